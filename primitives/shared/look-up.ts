/**
 * The kernels of a table look-up at a secret index. While one is tuned its contract is its own word program. In a
 * header it is certified against the reference program of LookUp.v.
 */

import type { ProgramContract } from "../../fields/contracts.js";
import { laneProgram } from "../../ir/lane-builder.js";
import type { LaneProgram } from "../../ir/lanes.js";
import type { Argument, Program, Statement, Variable, Variant } from "../../ir/program.js";
import { laneVariant } from "../../ir/scalarize.js";
import type { KernelJob } from "../../project/recipe.js";

const ENTRIES = 16;
const USUAL_WORDS = 12;

function words(name: string, passed: Argument["passed"], count: number): Argument {
  const bounds = Array.from({ length: count }, () => [0n, 2n ** 64n - 1n] as const);
  return { name, passed, elementBytes: 8, public: false, bounds };
}

const signatureOf = (entries: number, entryWords: number) => [
  words("out", "out", entryWords),
  words("table", "in", entries * entryWords),
  words("index", "in", 1),
];

/** The high half of (index XOR i) - 1 is all ones if index is i, and else zero. */
function lookUp(entries: number, entryWords: number): LaneProgram {
  return laneProgram(signatureOf(entries, entryWords), (v) => {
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

/** Each bit of the index halves the candidates for a word. So in portable C four masks serve the whole table. */
function conditionalMoves(entryWords: number): Program {
  const index: Variable = ENTRIES * entryWords;
  const body: Statement[] = [];
  const next = () => index + 1 + body.length;
  const bits = [1n, 2n, 4n, 8n].map((weight) => {
    const bit = next();
    body.push({ op: "and", dst: [bit], type: "u64", args: [index, weight] });
    return bit;
  });
  const halved = (candidates: readonly Variable[], bit: Variable) =>
    Array.from({ length: candidates.length / 2 }, (_, i) => {
      const chosen = next();
      body.push({ op: "select", dst: [chosen], type: "u64", args: [bit, candidates[2 * i], candidates[2 * i + 1]] });
      return chosen;
    });
  const column = (word: number) => Array.from({ length: ENTRIES }, (_, i) => entryWords * i + word);
  const outputs = Array.from({ length: entryWords }, (_, word) => bits.reduce(halved, column(word))[0]);
  return { inputs: Array.from({ length: index + 1 }, (_, i) => i), body, outputs };
}

function jobOf(entries: number, entryWords: number, variant: Variant, suffix: string) {
  const signature = signatureOf(entries, entryWords);
  const contract: ProgramContract = { kind: "program", arguments: signature, program: variant.live, inPlace: false };
  return {
    symbol: `look_up_${entries}${entryWords === USUAL_WORDS ? "" : `_of_${entryWords}`}${suffix}`,
    contract,
    arguments: signature,
    text: [
      "In full: look_up_contract in the Coq module LookUp",
      `For an index below ${entries}, out is that entry of ${entryWords} words in the table`,
    ],
    hot: false,
    variants: async () => [variant],
  };
}

/** An entry has a multiple of four words. */
function lookUpJob(entries: number, entryWords = USUAL_WORDS): KernelJob {
  const variant = laneVariant("masks", lookUp(entries, entryWords));
  return { ...jobOf(entries, entryWords, variant, ""), instructionSets: ["avx2"] };
}

/** Both kernels of the routine `look_up name` in LookUp.v. */
export function lookUpJobs(name: string, entryWords = USUAL_WORDS): Record<string, KernelJob> {
  const program = conditionalMoves(entryWords);
  const scalar = jobOf(ENTRIES, entryWords, { name: "moves", program, live: program }, "_scalar");
  return {
    [name]: lookUpJob(ENTRIES, entryWords),
    [`${name}_scalar`]: { ...scalar, instructionSets: ["adx", "baseline"] },
  };
}
