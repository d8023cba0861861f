/** Runs entries of shared objects outside a race, by call.c. */

import { ownProgram } from "../runner.js";
import { once, runProgram } from "../tools.js";

export interface Call {
  readonly library: string;
  readonly symbol: string;
  /** All of one size. */
  readonly input: Buffer;
}

export const callProgram = once(() => ownProgram(["bench/callers/call.c"]));

/** The output of each. */
export function callEach(calls: readonly Call[], outputBytes: number, passes: number): Buffer[] {
  const entries = calls.flatMap(({ library, symbol }) => [library, symbol]);
  const args = [...[calls[0].input.length, outputBytes, passes].map(String), ...entries];
  const lines = runProgram(callProgram(), args, Buffer.concat(calls.map(({ input }) => input)));
  return lines.split("\n", calls.length).map((line) => Buffer.from(line, "hex"));
}

const LONGEST_INSTRUCTION = 15;

/** For each instruction that the product executes, bytes that start with it. The entry is a `traced`. */
export function stepsOf(call: Call): Buffer[] {
  const [bytes] = callEach([call], 0, 0);
  return Array.from({ length: bytes.length / LONGEST_INSTRUCTION }, (_, i) =>
    bytes.subarray(i * LONGEST_INSTRUCTION, (i + 1) * LONGEST_INSTRUCTION),
  );
}
