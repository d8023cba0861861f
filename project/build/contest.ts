/** The races that decide which result a CPU runs. They are apart from the search, whose own figures flatter it. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { portableFile } from "../../emitter/c/portable/function.js";
import type { Argument, Variant } from "../../ir/program.js";
import { type LinkedFunction, type Objective, type Race, raceKernels } from "../../optimizer/index.js";
import { runTool } from "../../toolchain/tool.js";
import type { StoredResult } from "../store/stored.js";
import { announced } from "./hush.js";

export interface Rival extends LinkedFunction {
  readonly compiler: string;
  readonly variant: string;
}

export interface Contest {
  /** The project's. */
  readonly folder: string;
  readonly arguments: readonly Argument[];
  readonly objective: Objective;
  readonly secondsEach: number;
  /** How long a noisy race may be repeated for. */
  readonly patienceSeconds: number;
}

/** Repeats a race until it is calm, and gives the calmest. Who won plays no part in that choice. */
export function calmest<R extends Pick<Race, "noise" | "quiet">>(
  race: (again: boolean) => R,
  isPatient: () => boolean,
): R {
  let best = race(false);
  while (!best.quiet && isPatient()) {
    const next = race(true);
    if (next.noise < best.noise) best = next;
  }
  return best;
}

export function raceResults(contest: Contest, results: readonly StoredResult[], rivals: readonly Rival[] = []): Race {
  const contestants = [...results.map(({ kernel }) => kernel), ...rivals];
  const seconds = contest.secondsEach * contestants.length;
  const deadline = performance.now() + 1000 * contest.patienceSeconds;
  // A repeat is overdue from its start, so the other searches pause for it.
  return calmest(
    (again) => announced(contest.folder, again ? 0 : seconds, () => raceKernels(contestants, { ...contest, seconds })),
    () => performance.now() < deadline,
  );
}

/** The indices of the results that beat the first by more than the noise and than `minGain`, fastest first. */
export function clearWinners({ scores, noise }: Pick<Race, "scores" | "noise">, count: number, minGain: number) {
  const faster = [...scores.keys()].filter((i) => i < count && scores[i] * (1 + Math.max(noise, minGain)) < scores[0]);
  return faster.sort((a, b) => scores[a] - scores[b]);
}

/** The variants as portable C, under each compiler that is installed and finishes in time. */
export async function compiledRivals(
  folder: string,
  signature: readonly Argument[],
  variants: readonly Variant[],
  native: boolean,
): Promise<Rival[]> {
  const source = join(folder, "rivals.c");
  const functions = variants.map(({ live }, i) => ({
    name: `rival${i}`,
    comment: [],
    arguments: signature,
    program: live,
  }));
  writeFileSync(source, portableFile({ prefix: "rival", comment: [], functions }));
  const flags = ["-O3", native ? "-march=native" : "-march=x86-64"];
  const rivals: Rival[] = [];
  for (const tool of ["cc", "clang"]) {
    const [compiler, library] = [[tool, ...flags].join(" "), join(folder, `${tool}.so`)];
    const args = [...flags, "-shared", "-fPIC", "-Wl,-Bsymbolic,-znoexecstack", source, "-o", library];
    const built = await runTool(tool, args, folder).catch(() => undefined);
    if (built?.succeeded)
      rivals.push(...variants.map(({ name }, i) => ({ compiler, variant: name, library, symbol: functions[i].name })));
  }
  return rivals;
}
