/** Which of a function's stored results each CPU runs. */

import type { HeaderKernel } from "../../emitter/c/library/print.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { prune } from "../../ir/prune.js";
import { score } from "../../optimizer/request.js";
import type { KernelJob } from "../recipe.js";
import { kernelHash } from "./format.js";
import type { StoredFunction, StoredRace, StoredResult } from "./stored.js";

export const resultsOf = (stored: StoredFunction, set: InstructionSet): StoredResult[] =>
  stored.results.filter(({ instructionSet }) => instructionSet === set);

export const racesOf = (stored: StoredFunction, set: InstructionSet): StoredRace[] =>
  stored.races.filter(({ instructionSet }) => instructionSet === set);

/** What code is taken to lose on a CPU where it has not raced: a factor of 1.25. */
const UNRACED_LOSS = Math.log(1.25);

function loss({ cycles, winner, objective }: StoredRace, id: string): number {
  return id in cycles ? Math.log(score(cycles[id], objective) / score(cycles[winner], objective)) : UNRACED_LOSS;
}

/** The result that loses least to the winners of all the CPUs, by geometric mean. */
function generalResult(stored: StoredFunction, set: InstructionSet): StoredResult | undefined {
  const races = racesOf(stored, set);
  const total = ({ id }: StoredResult) => races.reduce((sum, race) => sum + loss(race, id), 0);
  return resultsOf(stored, set).sort((a, b) => total(a) - total(b) || (a.id < b.id ? -1 : 1))[0];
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

export function headerKernel(job: KernelJob, stored: StoredFunction, name: string): HeaderKernel {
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
