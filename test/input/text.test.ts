import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isFailure } from "../../system/failure.js";
import { readInput } from "../../system/files.js";
import { decodeText } from "../../system/text.js";
import { scratchFolder } from "../scratch.js";

const text = "p = 2²⁵⁵ − 19\n\nc = a * b\n";

test("a byte-order mark decides the encoding, and every line end becomes a line feed", () => {
  for (const end of ["\n", "\r\n", "\r", "\r\r\n"]) {
    const saved = text.replaceAll("\n", end);
    const wide = () => Buffer.from(`\ufeff${saved}`, "utf16le");
    for (const bytes of [Buffer.from(saved), Buffer.from(`\ufeff${saved}`), wide(), wide().swap16()]) {
      assert.equal(decodeText(bytes), text);
    }
  }
});

test("a comment in an older encoding spoils nothing around it", () => {
  assert.equal(decodeText(Buffer.from("# caf\xe9\nc = a", "latin1")), "# caf\ufffd\nc = a");
});

test("zero bytes are refused with the file's name, and no encoding is guessed from them", async () => {
  const path = join(scratchFolder(), "wide.txt");
  const utf32 = Buffer.from(new Uint32Array([0xfeff, 0x61, 0x0a]).buffer);
  for (const bytes of [Buffer.from("c = a\n", "utf16le"), Buffer.from("c = a\n\0\0\0"), utf32]) {
    writeFileSync(path, bytes);
    await assert.rejects(
      readInput(path, 100),
      (error) => isFailure(error, "usage") && /wide\.txt.*zero bytes.*save it as UTF-8/.test(error.message),
    );
  }
});
