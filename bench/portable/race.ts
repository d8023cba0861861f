/** Races our portable code and Fiat's in one program, in turns. */

import type { WordBits } from "../../fields/contracts.js";
import { runProgram, ToolError } from "../tools.js";
import { CALLS, type Row } from "./rows.js";

/**
 * One language on one target. Its program has two entries for each row: number 2i is ours for row i, and 2i + 1 is
 * Fiat's. It reads lines "ENTRY PASSES", and answers each with a line: the nanoseconds that the passes took, and then the
 * elements of the last output, all in decimal.
 */
export interface Contest {
  /** For `--contests`. */
  readonly name: string;
  readonly title: string;
  readonly word: WordBits;
  /** Whether there is code of Fiat's for that file. */
  has(file: string): boolean;
  /** Where a file may lack a function. */
  hasRow?(row: Row): boolean;
  /** Gives the command that runs the program. The rows are those of one file. */
  build(rows: readonly Row[]): readonly string[];
}

export interface Timing {
  readonly row: Row;
  /** Nanoseconds a call. */
  readonly ours: number;
  readonly fiat: number;
}

const ROUNDS = 21;
const TURN_NANOSECONDS = 300_000;
/** Enough for a runtime to have optimized the code. */
const FIRST_PASSES = 200;

function ask([program, ...args]: readonly string[], turns: readonly (readonly [entry: number, passes: number])[]) {
  const lines = runProgram(program, args, turns.map((turn) => `${turn.join(" ")}\n`).join(""));
  return turns.map(([, passes], i, _, all = lines.split("\n")) => {
    const [nanoseconds, ...output] = all[i].trim().split(" ");
    return { pass: Number(nanoseconds) / passes, output: output.map(BigInt) };
  });
}

export function race(command: readonly string[], rows: readonly Row[]): Timing[] {
  const entries = rows.flatMap((_, i) => [2 * i, 2 * i + 1]);
  const trials = ask(
    command,
    [...entries, ...entries].map((entry) => [entry, FIRST_PASSES]),
  ).slice(entries.length);
  for (const [entry, { output }] of trials.entries()) {
    const { kernel, isRight } = rows[entry >> 1];
    if (!isRight(output)) throw new ToolError(`${entry % 2 ? "Fiat's" : "our"} ${kernel.name} gives a wrong result`);
  }
  const turns = entries.flatMap((entry) => {
    const pair = [entry, entry ^ 1].map((own) => [own, Math.ceil(TURN_NANOSECONDS / trials[own].pass)] as const);
    return entry % 2
      ? []
      : Array.from({ length: ROUNDS }, (_, round) => (round % 2 ? [pair[1], pair[0]] : pair)).flat();
  });
  const answers = ask(command, turns);
  const best = (entry: number) => Math.min(...answers.filter((_, i) => turns[i][0] === entry).map(({ pass }) => pass));
  return rows.map((row, i) => ({ row, ours: best(2 * i) / CALLS, fiat: best(2 * i + 1) / CALLS }));
}
