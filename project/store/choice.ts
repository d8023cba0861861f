/** Which of a function's stored results each CPU runs. */

import type { LibraryKernel } from "../../emitter/kernels.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { prune } from "../../ir/prune.js";
import { modelledScore } from "../../optimizer/model/mix.js";
import { score } from "../../optimizer/request.js";
import type { KernelJob } from "../recipe.js";
import { kernelHash } from "./format.js";
import type { StoredFunction, StoredRace, StoredResult } from "./stored.js";

export const resultsOf = (stored: StoredFunction, set: InstructionSet): StoredResult[] =>
  stored.results.filter(({ instructionSet }) => instructionSet === set);

export const racesOf = (stored: StoredFunction, set: InstructionSet): StoredRace[] =>
  stored.races.filter(({ instructionSet }) => instructionSet === set);

/** What code is taken to lose where nothing is known of it: a factor of 1.25. */
const UNKNOWN_LOSS = Math.log(1.25);

/**
 * What each result would lose as general code, as a logarithm: its mean loss to each CPU's winner, plus its loss to the
 * best on the modelled cores. On a CPU where it has not raced, it is taken to lose as on the models.
 */
export function generalLosses(races: readonly StoredRace[], results: readonly StoredResult[]) {
  const modelled = new Map(
    races.flatMap(({ modelled, objective }) =>
      results.flatMap(({ id }) => (modelled?.[id] ? [[id, modelledScore(modelled[id], objective)] as const] : [])),
    ),
  );
  const best = Math.min(...modelled.values());
  return ({ id }: StoredResult): number => {
    const known = modelled.get(id);
    const expected = known === undefined ? UNKNOWN_LOSS : Math.log(known / best);
    const loss = ({ cycles, winner, objective }: StoredRace) =>
      id in cycles ? Math.log(score(cycles[id], objective) / score(cycles[winner], objective)) : expected;
    return races.reduce((sum, race) => sum + loss(race) / races.length, expected);
  };
}

function generalResult(stored: StoredFunction, set: InstructionSet): StoredResult | undefined {
  const results = resultsOf(stored, set);
  const lossOf = generalLosses(racesOf(stored, set), results);
  return results.sort((a, b) => lossOf(a) - lossOf(b) || (a.id < b.id ? -1 : 1))[0];
}

/** The winner of that CPU's race. A CPU without one gets the general choice. */
export function resultFor(stored: StoredFunction, set: InstructionSet, cpu?: string): StoredResult | undefined {
  const race = racesOf(stored, set).find((each) => each.cpu === cpu);
  return race ? resultsOf(stored, set).find(({ id }) => id === race.winner) : generalResult(stored, set);
}

function specialCodes(stored: StoredFunction, general: StoredResult) {
  const codes = new Map([[kernelHash(general.kernel), { kernel: general.kernel, cpus: [] as string[] }]]);
  for (const { cpu } of racesOf(stored, general.instructionSet)) {
    const { kernel } = resultFor(stored, general.instructionSet, cpu) ?? general;
    const code = codes.get(kernelHash(kernel)) ?? { kernel, cpus: [] };
    codes.set(kernelHash(kernel), { kernel, cpus: [...code.cpus, cpu] });
  }
  return [...codes.values()].slice(1);
}

export function headerKernel(job: KernelJob, stored: StoredFunction, name: string): LibraryKernel {
  const general = job.instructionSets.flatMap((set) => generalResult(stored, set) ?? []);
  return {
    name,
    arguments: job.arguments,
    text: job.text,
    portable: stored.portable && prune(stored.portable),
    assembly: general.map(({ kernel }) => kernel),
    special: general.flatMap((result) => specialCodes(stored, result)),
    tunedOn: stored.races.map(({ cpu }) => cpu),
  };
}
