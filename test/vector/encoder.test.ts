/** The vector code that is timed must be the code that ships. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Random } from "../../optimizer/random.js";
import { assemble } from "../../optimizer/x86/assemble.js";
import { assembledLines, disassemble } from "../optimizer/disassembly.js";
import { FRAMES } from "../optimizer/random-programs.js";
import { randomLoop, randomProgram } from "./random-lanes.js";
import { kernelsOf, VECTOR_MNEMONICS } from "./subjects.js";

const functions = Array.from({ length: 56 }, (_, seed) => {
  const random = new Random(seed);
  const lanes = (seed % 2 === 0 ? randomProgram : randomLoop)(random, "mixed", 60, seed < 32 ? 32 : 64);
  return {
    symbol: `f${seed}`,
    kernel: kernelsOf(lanes, FRAMES[seed % FRAMES.length], random, 1, true, seed < 16 ? "avx2" : "avx512")[0],
  };
});

test("the samples hold every vector instruction that the code generator knows", () => {
  const used = new Set(functions.flatMap(({ kernel }) => kernel.instructions.map(({ mnemonic }) => mnemonic)));
  assert.deepEqual(
    VECTOR_MNEMONICS.filter((mnemonic) => !used.has(mnemonic)),
    [],
  );
});

for (const syntax of ["nasm", "gnu"] as const) {
  test(`each vector instruction and its length are as ${syntax} assembles them`, async () => {
    const images = functions.map(({ kernel }) => assemble(kernel));
    const encoded = images.flatMap(({ bytes, entry }) => disassemble(bytes.subarray(entry)));
    const assembled = await assembledLines(functions, syntax);
    assert.equal(encoded.length, assembled.length);
    // NASM does not turn a move around to save a byte, which also shows in the distances of jumps.
    const shown = (line: string) => (syntax === "nasm" ? line.replace(/^\d+ (vmovdqa .*|jne).*/, "$1") : line);
    for (const [i, line] of encoded.entries()) assert.equal(shown(line), shown(assembled[i]));
  });
}
