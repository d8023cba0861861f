/** Synthesises every kernel of an API, and tunes it for both instruction sets. */

import type { KernelSpec } from "../../emitter/c/library/print.js";
import { type FieldChoice, fieldContract, type Synthesis, synthesizeAll } from "../../fields/contracts.js";
import type { Frame, InstructionSet } from "../../ir/kernel.js";
import { type Budget, type Champion, hostCpu, tune } from "../../optimizer/index.js";
import { note } from "../output.js";
import { cyclesText, showProgress } from "../progress.js";
import { isSearching, type Search } from "../search-options.js";
import { inParallel } from "./certification.js";

export interface LibrarySearch extends Search {
  /** For each function but the products, which have `budget`. */
  readonly otherBudget: Budget;
  readonly frame: Frame;
  readonly signal: AbortSignal;
}

export interface Implementation {
  readonly instructionSet: InstructionSet;
  /** Best first. */
  readonly champions: readonly Champion[];
}

export interface SearchedKernel extends KernelSpec, Synthesis {
  /** Empty for an inline kernel. */
  readonly implementations: readonly Implementation[];
}

const INSTRUCTION_SETS: readonly InstructionSet[] = ["adx", "baseline"];

/** Most CPUs in use have ADX, so its code gets most of a function's budget. */
const ADX_SHARE = 0.75;

/** A search shorter than this gets no progress display. */
const WATCHED_SECONDS = 1;

/** Code that this CPU cannot run gets no share, and so stays at its starting point. */
function shareOf(budget: Budget, set: InstructionSet, runnable: readonly InstructionSet[]): Budget {
  const whenBoth = set === "adx" ? ADX_SHARE : 1 - ADX_SHARE;
  const share = !runnable.includes(set) ? 0 : runnable.length === 1 ? 1 : whenBoth;
  return "seconds" in budget
    ? { seconds: budget.seconds * share }
    : { evaluations: Math.ceil(budget.evaluations * share) };
}

async function tuneOne(
  label: string,
  synthesis: Synthesis,
  instructionSet: InstructionSet,
  search: LibrarySearch,
): Promise<Implementation> {
  const { frame, seed, objective, signal, jobs } = search;
  const budget = signal.aborted ? { seconds: 0 } : search.budget;
  const watched = "seconds" in budget ? budget.seconds >= WATCHED_SECONDS : isSearching(budget);
  const display = watched ? showProgress(label, objective) : undefined;
  const request = { ...synthesis, inPlace: true, instructionSet, frame, budget, seed, objective, signal, jobs };
  const { champions, faults } = await tune({ ...request, onProgress: display?.update }).finally(() => display?.stop());
  if (faults > 0) note(`${label}: ${faults} candidates gave wrong results, and were dropped`);
  const [{ cycles, variant }] = champions;
  if (cycles) note(`${label}: ${cyclesText(cycles)} cycles, ${variant.name}`);
  return { instructionSet, champions };
}

export async function searchKernels(
  field: FieldChoice & { readonly name: string },
  specs: readonly KernelSpec[],
  search: LibrarySearch,
): Promise<SearchedKernel[]> {
  const contracts = specs.map(({ operation: { op, ...settings } }) => fieldContract(field, op, settings));
  const syntheses = await inParallel(contracts, synthesizeAll);
  const runnable = hostCpu().instructionSets;
  const untimed = INSTRUCTION_SETS.filter((set) => !runnable.includes(set));
  if (untimed.length > 0 && (isSearching(search.budget) || isSearching(search.otherBudget))) {
    note(`This CPU cannot run the ${untimed.join(" or the ")} code, which is therefore certified but not tuned.`);
  }
  const kernels: SearchedKernel[] = [];
  for (const [i, spec] of specs.entries()) {
    const implementations: Implementation[] = [];
    for (const set of spec.role === "inline" ? [] : INSTRUCTION_SETS) {
      const budget = shareOf(spec.role === "product" ? search.budget : search.otherBudget, set, runnable);
      implementations.push(
        await tuneOne(`${field.name}_${spec.name} ${set}`, syntheses[i], set, { ...search, budget }),
      );
    }
    kernels.push({ ...spec, ...syntheses[i], implementations });
  }
  return kernels;
}
