/** The races that decide which result a CPU runs. They are apart from the search, whose own figures flatter it. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { portableFile } from "../../emitter/portable.js";
import type { Argument, Program } from "../../ir/program.js";
import { type LinkedFunction, type Objective, type Race, raceKernels } from "../../optimizer/index.js";
import { buildLibrary, compilers } from "../compiled-rival.js";
import { announced } from "./hush.js";
import type { StoredResult } from "./stored.js";

export interface Rival extends LinkedFunction {
  readonly compiler: string;
}

export interface Contest {
  /** The project's. */
  readonly folder: string;
  readonly arguments: readonly Argument[];
  readonly objective: Objective;
  readonly secondsEach: number;
}

export function raceResults(contest: Contest, results: readonly StoredResult[], rivals: readonly Rival[] = []): Race {
  const contestants = [...results.map(({ kernel }) => kernel), ...rivals];
  const seconds = contest.secondsEach * contestants.length;
  return announced(contest.folder, seconds, () => raceKernels(contestants, { ...contest, seconds }));
}

/** The indices of the results that beat the first by more than the noise and than `minGain`, fastest first. */
export function clearWinners({ scores, noise }: Pick<Race, "scores" | "noise">, count: number, minGain: number) {
  const faster = [...scores.keys()].filter((i) => i < count && scores[i] * (1 + Math.max(noise, minGain)) < scores[0]);
  return faster.sort((a, b) => scores[a] - scores[b]);
}

/** The program as portable C, under each compiler that is installed and finishes in time. */
export async function compiledRivals(
  folder: string,
  signature: readonly Argument[],
  program: Program,
  native: boolean,
): Promise<Rival[]> {
  const source = join(folder, "rival.c");
  const functions = [{ name: "rival", comment: [], arguments: signature, program }];
  writeFileSync(source, portableFile({ prefix: "rival", comment: [], functions }));
  const flags = ["-O3", native ? "-march=native" : "-march=x86-64"];
  const rivals: Rival[] = [];
  for (const compiler of compilers) {
    const library = join(folder, `${compiler}.so`);
    const built = await buildLibrary(compiler, [...flags, source], library);
    if (built) rivals.push({ compiler: [compiler, ...flags].join(" "), library, symbol: "rival" });
  }
  return rivals;
}
