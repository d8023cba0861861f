/** Runs slices.c over a new header, with each kind of vectors that the CPU has, and without. */

import assert from "node:assert/strict";
import { adicity } from "../../fields/generator.js";
import { hostCpu } from "../../optimizer/index.js";
import { forcing, type Library, newLibrary, scratchFile, sourceFile, WARNINGS } from "../library/libraries.js";
import { outputOf } from "../scratch.js";

const LONGEST_BITS = 15;

export async function checkSlices(prime: string, ...options: string[]): Promise<Library> {
  const library = await newLibrary(prime, "--name", "f", ...options);
  const narrower = hostCpu().instructionSets.includes("avx512") ? [["-DFIELDSMITH_NO_AVX512"]] : [];
  for (const flags of [[], ...narrower, [forcing("baseline")]]) {
    const program = scratchFile();
    const header = `-DFIELD_HEADER="${library.header}"`;
    outputOf("gcc", [
      "-std=c99",
      "-O1",
      ...WARNINGS,
      ...flags,
      header,
      sourceFile("../slices/slices.c"),
      "-o",
      program,
    ]);
    const sizes = 1 + Math.min(LONGEST_BITS, adicity(library.field.modulus - 1n, 2n));
    assert.equal(outputOf(program, []), `${sizes}`);
  }
  return library;
}
