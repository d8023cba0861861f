/** Times functions of shared libraries in one process and in turns, by primitives/runner.c. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Clock } from "../optimizer/index.js";
import { cached } from "./cache.js";
import { projectRoot, runProgram } from "./tools.js";

export interface Turn {
  readonly library: string;
  /** `void SYMBOL(uint8_t *out, const uint8_t *in, size_t length)` */
  readonly symbol: string;
  /** Where its part of each input starts, in bytes. */
  readonly offset?: number;
}

export interface Workload {
  /** All of one size. Calls take them in turn. */
  readonly inputs: readonly Uint8Array[];
  readonly length: number;
  readonly outputBytes: number;
  readonly environment?: Readonly<Record<string, string>>;
}

export interface Timings {
  /** For each turn, the cycles of a call and a hash of its outputs. */
  readonly timed: readonly { readonly cycles: number; readonly hash: string }[];
  readonly quiet: boolean;
  readonly clock: Clock;
}

const QUIET_SHARE = 0.25;

/** A program from the project's own C, by paths from the project's folder. */
export function ownProgram(files: readonly string[]): string {
  const paths = files.map((file) => join(projectRoot, file));
  const sources = paths.filter((path) => path.endsWith(".c"));
  const args = ["-std=gnu11", "-O2", "-Wall", "-Wextra", "-Werror", ...sources, "-ldl", "-lm"];
  const recipe = [...args, ...paths.map((path) => readFileSync(path, "utf8"))];
  return cached(recipe, "elf", (output) => runProgram("cc", [...args, "-o", output]));
}

const runnerProgram = (): string =>
  ownProgram(["bench/primitives/runner.c", "optimizer/harness/clock.c", "optimizer/harness/clock.h"]);

export function timeInTurns(turns: readonly Turn[], workload: Workload, seconds: number): Timings {
  const { inputs, length, outputBytes, environment } = workload;
  const args = [
    ...[seconds, length, inputs.length, inputs[0].length, outputBytes],
    ...turns.flatMap(({ library, symbol, offset = 0 }) => [library, symbol, offset]),
  ];
  const lines = runProgram(runnerProgram(), args.map(String), Buffer.concat(inputs), undefined, environment)
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const [quietShare, clock] = lines[turns.length];
  const timed = turns.map((_, i) => ({ cycles: Number(lines[i][0]), hash: lines[i][1] }));
  return { timed, quiet: Number(quietShare) >= QUIET_SHARE, clock: clock as Clock };
}
