/** A table look-up at a secret index, as an AVX2 kernel. Its contract is the word program that its lanes stand for. */

import type { ProgramContract } from "../../fields/contracts.js";
import { laneProgram } from "../../ir/lane-builder.js";
import type { LaneProgram } from "../../ir/lanes.js";
import type { Argument } from "../../ir/program.js";
import { laneVariant } from "../../ir/scalarize.js";
import type { KernelJob } from "../../project/recipe.js";

/** As FS_ENTRY_WORDS in look-up.h. */
const USUAL_WORDS = 12;

function words(name: string, passed: Argument["passed"], count: number): Argument {
  const bounds = Array.from({ length: count }, () => [0n, 2n ** 64n - 1n] as const);
  return { name, passed, elementBytes: 8, public: false, bounds };
}

/** The high half of (index XOR i) - 1 is all ones if index is i, and else zero. */
function lookUp(entries: number, entryWords: number): LaneProgram {
  const signature = [
    words("out", "out", entryWords),
    words("table", "in", entries * entryWords),
    words("index", "in", 1),
  ];
  return laneProgram(signature, (v) => {
    const [index, one] = [v.load("index", 0, 8), v.constant64(1n)];
    const offsets = Array.from({ length: entryWords / 4 }, (_, i) => 32 * i);
    let [kept, tests] = [[] as number[], index];
    for (let i = 0; i < entries; i++) {
      if (i % 2 === 0) tests = v.sub64(v.xor(index, v.constant64(BigInt(i), BigInt(i + 1))), one);
      const mask = v.shuffle32(tests, i % 2 === 0 ? [1, 1, 1, 1] : [3, 3, 3, 3]);
      const masked = offsets.map((offset) => v.and(mask, v.load("table", 8 * entryWords * i + offset)));
      kept = masked.map((vector, j) => (i === 0 ? vector : v.or(kept[j], vector)));
    }
    for (const [j, offset] of offsets.entries()) v.store("out", offset, kept[j]);
  });
}

/** The driver calls `fs_KEY_avx2(out, table, &index)`. An entry has a multiple of four words. */
export function lookUpJob(entries: number, entryWords = USUAL_WORDS): KernelJob {
  const lanes = lookUp(entries, entryWords);
  const variant = laneVariant("masks", lanes);
  const contract: ProgramContract = {
    kind: "program",
    arguments: lanes.arguments,
    program: variant.live,
    inPlace: false,
  };
  return {
    symbol: entryWords === USUAL_WORDS ? `look_up_${entries}` : `look_up_${entries}_of_${entryWords}`,
    contract,
    arguments: lanes.arguments,
    text: [
      "Equivalent to a word program, of which this is tested:",
      `For an index below 2^32, out is that entry of ${entryWords} words in the table, or zeros past its ${entries} entries`,
    ],
    instructionSets: ["avx2"],
    hot: false,
    variants: async () => [variant],
  };
}
