/** The code that is timed must be the code that ships, so the encoder has to agree with the assemblers. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Random } from "../../optimizer/random.js";
import { imageOf } from "../../optimizer/search/space.js";
import { startingPoints } from "../../optimizer/search/starts.js";
import { assemble } from "../../optimizer/x86/assemble.js";
import type { Image } from "../../optimizer/x86/encoder.js";
import { OPCODES } from "../../optimizer/x86/opcodes.js";
import { assembledLines, disassemble } from "./disassembly.js";
import { FRAMES, randomExample } from "./random-programs.js";
import { requestFor, walk } from "./subjects.js";

/** One stop of each walk, and any other that has a new instruction: few schedules leave a selection's condition in OF. */
const seen = new Set<string>();
const samples = Array.from({ length: 120 }, (_, seed) => {
  const random = new Random(seed);
  const instructionSet = random.pick(["adx", "adx", "baseline"] as const);
  const request = requestFor(randomExample(random, 40), { instructionSet, frame: FRAMES[seed % 3] });
  return [...walk(startingPoints(request)[0], random, 20)].flatMap((start, stop) => {
    const [kernel, known] = [start.space.kernel(start.candidate, request.frame), seen.size];
    for (const { mnemonic } of kernel.instructions) seen.add(mnemonic);
    return stop === seed % 20 || seen.size > known ? [{ ...start, kernel }] : [];
  });
}).flat();
const functions = samples.map(({ kernel }, i) => ({ symbol: `f${i}`, kernel }));

// test/vector/ has the instructions of vectors and of loops.
test("the samples hold every scalar instruction that the code generator knows", () => {
  const used = new Set(functions.flatMap(({ kernel }) => kernel.instructions.map(({ mnemonic }) => mnemonic)));
  assert.deepEqual(
    OPCODES.map(({ mnemonic }) => mnemonic).filter((mnemonic) => !used.has(mnemonic) && !/^(v|jnz)/.test(mnemonic)),
    [],
  );
});

for (const syntax of ["nasm", "gnu"] as const) {
  test(`each instruction and its length are as ${syntax} assembles them`, async () => {
    const encoded = samples.map(imageOf).flatMap(({ bytes, entry }) => disassemble(bytes.subarray(entry)));
    const assembled = await assembledLines(functions, syntax);
    assert.equal(encoded.length, assembled.length);
    for (const [i, line] of encoded.entries()) assert.equal(line, assembled[i]);
  });
}

test("a finished kernel encodes as its candidate did", () => {
  const text = ({ bytes, entry }: Image) => disassemble(bytes.subarray(entry));
  for (const [i, { kernel }] of functions.entries())
    assert.deepEqual(text(assemble(kernel)), text(imageOf(samples[i])));
});
