/** `tune`: the recipes come from a command's options, one for each function. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Convention, InstructionSet } from "../ir/kernel.js";
import { hostCpu, hostMicroarchitecture } from "../optimizer/host.js";
import { secondsOf } from "../optimizer/request.js";
import { badInput, Failure } from "../system/failure.js";
import type { TaskReport } from "./build/work.js";
import { commandText, flagsOf, type Search, searchArguments } from "./command-line.js";
import type { Events } from "./project.js";
import type { Recipe } from "./recipe.js";
import { type FunctionSummary, functionRecipe } from "./recipes/function.js";
import { buildRecorded, delivered, type SearchOptions, searchOf } from "./search-options.js";
import { RESULT_FORMAT } from "./store/record.js";
import { checkOwnSymbol, type StatedFunction, type Subject, statedFunctions } from "./subject.js";

export const DEFAULT_SECONDS = 30;

export interface TuneRequest extends Subject, SearchOptions {
  readonly out: string;
  readonly convention?: Convention;
  readonly framePointer?: boolean;
  readonly redZone?: boolean;
  readonly baseline?: boolean;
  /** False skips the race against compiled C. */
  readonly compare?: boolean;
}

export interface Delivery {
  /** NAME_OP.asm, NAME_OP.S and NAME_OP.json. */
  readonly files: readonly string[];
  readonly summary: FunctionSummary;
  /** Absent if nothing was timed in this run. */
  readonly report?: TaskReport;
}

export interface TuneOutcome {
  readonly deliveries: readonly Delivery[];
  readonly failures: readonly { readonly symbol: string; readonly reason: string }[];
  /** The functions that had files already, and whose search an interruption forestalled. */
  readonly skipped: readonly string[];
  readonly interrupted: boolean;
}

/** A search runs its candidates, so say at once if this CPU cannot. */
function instructionSetOf({ contract }: StatedFunction, { baseline }: TuneRequest, { budget }: Search): InstructionSet {
  if (baseline && contract.kind === "lanes") {
    throw badInput((spell) => `operations in four lanes need AVX2, so they do not go with ${spell("baseline")}`);
  }
  const set = contract.kind === "lanes" ? "avx2" : baseline ? "baseline" : "adx";
  const { model, instructionSets } = hostCpu();
  if (secondsOf(budget) === 0 || instructionSets.length === 0 || instructionSets.includes(set)) return set;
  throw new Failure("machine", (spell) => {
    const other = set === "adx" ? `${spell("baseline")} tunes code that it can run, and ` : "";
    const untimed = `${spell("seconds")} 0 gives certified code without running any`;
    return `this CPU (${model}) lacks ${set === "adx" ? "BMI2 or ADX" : "AVX2"}, so it cannot time that code; ${other}${untimed}`;
  });
}

function recipeOf(stated: StatedFunction, request: TuneRequest, search: Search): Promise<Recipe> {
  const { convention = "sysv", framePointer = false, redZone = true, baseline, inPlace } = request;
  checkOwnSymbol(stated, request);
  const target = convention === "win64" ? { convention } : { noRedZone: !redZone };
  const flags = flagsOf({ noAlias: inPlace === false, ...target, framePointer, baseline });
  return functionRecipe({
    ...search,
    format: RESULT_FORMAT,
    symbol: stated.symbol,
    title: stated.title,
    command: commandText(["tune", ...stated.commandArguments, ...flags, ...searchArguments(search)]),
    contract: { ...stated.contract } as Parameters<typeof functionRecipe>[0]["contract"],
    instructionSet: instructionSetOf(stated, request, search),
    convention,
    framePointer,
    redZone: redZone && convention === "sysv",
    microarchitecture: hostMicroarchitecture(),
  });
}

export async function tune(request: TuneRequest, events: Events): Promise<TuneOutcome> {
  const { out, compare = true, signal } = request;
  const search = searchOf(request, DEFAULT_SECONDS);
  if (request.field === undefined && request.ir === undefined) {
    throw badInput(
      (spell) => `tune needs ${spell("ir")} FILE or a field: a name such as p256, or a prime such as "2^255 - 19"`,
    );
  }
  const recipes = new Map<string, Recipe>();
  for (const stated of (await statedFunctions(request)).functions)
    recipes.set(stated.symbol, await recipeOf(stated, request, search));
  const earlier = [...recipes.keys()].filter((symbol) => existsSync(join(out, `${symbol}.json`)));

  const built = await buildRecorded(recipes, { ...search, out, otherBudget: search.budget, compare, signal }, events);
  const outcomes = [...recipes].map(([symbol, recipe], index) => {
    const report = built.reports.find((each) => each.symbol === symbol);
    const reason = built.refusals.find(({ parts }) => parts.includes(index))?.reason;
    return { symbol, recipe, report, reason, isSkipped: built.interrupted && !report && earlier.includes(symbol) };
  });
  return {
    deliveries: outcomes.flatMap(({ recipe, report, reason }) =>
      reason ? [] : { ...delivered<FunctionSummary>(out, recipe), report },
    ),
    failures: outcomes.flatMap(({ symbol, reason }) => (reason ? { symbol, reason } : [])),
    skipped: outcomes.flatMap(({ symbol, reason, isSkipped }) => (isSkipped && !reason ? symbol : [])),
    interrupted: built.interrupted,
  };
}
