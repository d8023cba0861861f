/** What the reader of linked Windows programs refuses to rely on. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { windowsLibrary } from "./pe-samples.js";
import { certified, edited, refused, win64Sample } from "./samples.js";

const check = { symbol: "field_add", convention: "win64" } as const;
const built = (changes: Record<string, string>, ...options: string[]) => ({
  content: windowsLibrary(edited(win64Sample, changes), ...options),
});

for (const options of [[], ["-s"]]) {
  test(`a DLL's function is certified by its ${options.length > 0 ? "export" : "symbol"}`, async () => {
    await certified(built({}, ...options), check);
    assert.equal((await refused(built({ "0x1f": "0x1e" }, ...options), check)).kind, "wrong");
  });
}

test("a constant that is writable, or that the loader relocates, is not relied on", async () => {
  assert.match((await refused(built({ ".rdata rdata": ".data" }), check)).reason, /writable/);
  const relocated = built({ "0x1fffffffffffffff": "field_add" });
  const placeholder = relocated.content.indexOf(Buffer.from("0010000001000000", "hex"));
  relocated.content.writeBigUInt64LE(2n ** 61n - 1n, placeholder);
  assert.equal((await refused(relocated, check)).kind, "unsafe");
});

test("a program whose sections share pages is refused whole", async () => {
  const packed = built({}, "-Wl,--section-alignment=512,--file-alignment=512");
  await assert.rejects(certified(packed, check), /not aligned to pages/);
});
