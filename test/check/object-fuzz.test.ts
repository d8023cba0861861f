/** Damaged objects get a verdict or a message, never a crash, and are certified only if what matters is intact. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { stringify } from "../../ir/json.js";
import { withObject } from "../../toolchain/assemble.js";
import { repository } from "../checker/repository.js";
import { byteSource, rounds } from "../model/encodings.js";
import { outputOf, scratchFolder } from "../scratch.js";
import { assembled, linked, machoSample } from "./macho-samples.js";
import { windowsLibrary } from "./pe-samples.js";
import { addition, edited, intelSample, nasmSample, win64Sample } from "./samples.js";

const folder = scratchFolder();
const MUTANTS = 600;

const objectOf = (content: string, convention?: "win64") =>
  withObject({ content, convention }, async ({ path }) => readFileSync(path));

function library(): Buffer {
  writeFileSync(join(folder, "add.S"), intelSample);
  const small = "-Wl,-z,noseparate-code,-z,norelro,--build-id=none";
  outputOf("cc", ["add.S", "-shared", "-nostdlib", small, "-o", "add.so"], { cwd: folder });
  return readFileSync(join(folder, "add.so"));
}

const grouped = edited(intelSample, { ".text": '.section .text.f, "axG", @progbits, field_add, comdat' });

const originals = [
  ["an ELF object from NASM", await objectOf(nasmSample), "sysv"],
  ["an ELF object with a group", await objectOf(grouped), "sysv"],
  ["a COFF object", await objectOf(win64Sample, "win64"), "win64"],
  ["a shared library", library(), "sysv"],
  ["a DLL", windowsLibrary(win64Sample), "win64"],
  ["a Mach-O object", assembled(machoSample), "sysv"],
  ["a Mach-O library", linked("-dylib"), "sysv"],
] as const;

/** Sizes and offsets at the edges of their types. */
const EXTREMES = [
  "ffffffffffffffff",
  "ffffffffffffff7f",
  "0000000000000080",
  "ffffffffffffff3f",
  "ffffff7f",
  "00000000",
  "ffff",
];

function damage(original: Buffer, byte: () => number): Buffer {
  const position = () => (byte() * 256 + byte()) % original.length;
  if (byte() < 12) return original.subarray(0, position());
  const copy = Buffer.from(original);
  for (let count = 1 + (byte() % 4); count > 0; count--) {
    const choice = byte();
    if (choice < 96) copy[position()] ^= 1 << (byte() & 7);
    else if (choice < 160) copy[position()] = byte();
    else Buffer.from(EXTREMES[byte() % EXTREMES.length], "hex").copy(copy, position() & ~3);
  }
  return copy;
}

const PRIME_BYTES = "ffffffffffffff1f";

for (const [name, original, convention] of originals) {
  test(`damage to ${name} never crashes the checker`, () => {
    const byte = byteSource(name);
    for (let round = 0; round < rounds; round++) {
      const mutants = Array.from({ length: MUTANTS }, () => damage(original, byte));
      const requests = mutants.map((mutant, i) => {
        const object = join(folder, `${i}.o`);
        writeFileSync(object, mutant);
        return stringify({
          request: "certify",
          ...addition,
          convention,
          object,
          symbol: "field_add",
          counterexample: false,
        });
      });
      const output = outputOf(join(repository, "build/fieldsmith-checker"), [], { input: requests.join("\n") });
      const replies = output
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
      assert.equal(replies.length, MUTANTS);
      for (const [i, reply] of replies.entries()) {
        assert.ok(!reply.internal && !/ran out of/.test(reply.error), `round ${round}, mutant ${i}: ${reply.error}`);
        if (reply.certified)
          assert.ok(reply.image.sections.some(({ bytes }: { bytes: string }) => bytes.includes(PRIME_BYTES)));
      }
      const outcomes = new Set(replies.map((reply) => (reply.error ? "error" : reply.certified)));
      assert.deepEqual([...outcomes].sort(), ["error", false, true]);
    }
  });
}
