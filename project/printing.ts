/** A recipe's files as the store prints them, and how to tell such a file from a user's own. */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { canonical } from "../ir/json.js";
import type { Kernel } from "../ir/kernel.js";
import { badInput, quoted } from "../system/failure.js";
import { namesIn, readIfThere, requireReplaceable } from "../system/files.js";
import {
  frameOf,
  isAssemblyFile,
  type KernelJob,
  needsPortable,
  type Outcome,
  type OutputFile,
  type Recipe,
} from "./recipe.js";
import { headerKernel, resultsOf } from "./store/choice.js";
import { isStoredLengths, lengthsHomes, type StoredLengths } from "./store/lengths.js";
import { recordKind } from "./store/record.js";
import { homeOf, isStoredFunction } from "./store/store.js";
import type { StoredFunction, StoredResult } from "./store/stored.js";
import type { Claim } from "./verify/claims.js";

export interface PrintedFile extends OutputFile {
  /** One for each of its functions. */
  readonly claims: readonly Claim[];
}

export const claimOf = (
  job: KernelJob,
  result: StoredResult,
  symbol = `${job.symbol}_${result.instructionSet}`,
): Claim => ({
  symbol,
  contract: job.contract,
  text: job.text,
  frame: frameOf(job),
  result,
});

export async function printed(
  recipe: Recipe,
  storedOf: Outcome["storedOf"],
  lengths: StoredLengths,
): Promise<PrintedFile[]> {
  const owners = new Map<Kernel, readonly [KernelJob, StoredResult]>(
    recipe.jobs.flatMap((job) => storedOf(job).results.map((result) => [result.kernel, [job, result]] as const)),
  );
  const files = await recipe.print((job, name) => headerKernel(job, storedOf(job), name), storedOf, lengths);
  return files.map((file) => ({
    ...file,
    claims: file.functions.map(({ symbol, kernel, go }) => {
      const owner = owners.get(kernel);
      if (owner === undefined) throw new Error(`${symbol} was not printed from a stored result`);
      return { ...claimOf(...owner, symbol), ...(go && { go }) };
    }),
  }));
}

export const sameContract = (stored: StoredFunction, job: KernelJob): boolean =>
  canonical(stored.contract) === canonical(job.contract);

/** A release that words a contract differently may mean something else by it. */
export const isCurrent = (stored: StoredFunction, job: KernelJob): boolean =>
  sameContract(stored, job) && canonical(stored.contractText) === canonical(job.text);

/** Why the job's files cannot be printed from this. Undefined if they can. */
export function shortfall(stored: StoredFunction | undefined, job: KernelJob): string | undefined {
  if (stored === undefined) return "has no stored result";
  if (!isCurrent(stored, job)) return "is stale: its contract has changed";
  if (stored.results.some(({ kernel }) => canonical(kernel.frame) !== canonical(frameOf(job)))) {
    return "is stale: its frame has changed";
  }
  const lacking = job.instructionSets.find((set) => resultsOf(stored, set).length === 0);
  if (lacking) return `has no ${lacking} code`;
  if (!needsPortable(job)) return undefined;
  if (!stored.portable) return "has no portable program";
  return job.contract.kind === "formula" && !stored.portableHint
    ? "has no plan to prove its portable program"
    : undefined;
}

const OPENING_COMMENT = /^\/\*.*?\*\/|^(?:(?:\/\/|[;#])[^\n]*\n+)+|^<!--.*?-->/s;
const SIGNATURE = /(?<=(?:Written|Generated)[\s*]+by[\s*]+Fieldsmith[\s*]+)\d+\.\d+\.\d+(?:[+-][\w.-]*\w)?/;

/** The release that a header or an assembly file opens with. Undefined if Fieldsmith did not write it. */
export const releaseOf = (text: string): string | undefined =>
  SIGNATURE.exec(OPENING_COMMENT.exec(text)?.[0] ?? "")?.[0];

export const withoutRelease = (text: string): string => text.replace(SIGNATURE, "");

const PRINTED_NAME = /\.(h|S|asm|rs|go|s|toml)$/;

/** The files right in those folders that Fieldsmith wrote, but for the known ones. */
export function strayFiles(folders: readonly string[], known: readonly string[]): string[] {
  return [...new Set(folders)]
    .flatMap((folder) => (existsSync(folder) ? (namesIn(folder) ?? []) : []).map((name) => join(folder, name)))
    .filter((path) => PRINTED_NAME.test(path) && !known.includes(path) && namesIn(path) === undefined)
    .filter((path) => readIfThere(path, (bytes) => releaseOf(`${bytes}`)));
}

/** A compiler would take what is left of a library with other options for a part of this one. */
function requireNoLeftovers(folder: string, { paths, folder: own }: Recipe): void {
  if (own === undefined) return;
  const known = paths.map((path) => join(folder, path));
  const inside = known.filter((path) => !isAssemblyFile(path)).map(dirname);
  const left = strayFiles(inside, known).map((path) => quoted(path));
  if (left.length > 0)
    throw badInput(`a library with other options left ${left.join(", ")}; remove that, or change the name`);
}

/** Stops at a file that the recipe would replace, and that is not Fieldsmith's. */
export function requireRoomFor(folder: string, recipe: Recipe): void {
  for (const path of recipe.paths) requireReplaceable(join(folder, path), (text) => releaseOf(text) !== undefined);
  requireNoLeftovers(folder, recipe);
  for (const home of lengthsHomes([recipe])) requireReplaceable(join(folder, home), isStoredLengths);
  const kind = recipe.paths.every(isAssemblyFile) ? "tune" : "lib";
  for (const [home, { record }] of new Map(recipe.jobs.map((job) => [homeOf(job), job]))) {
    requireReplaceable(join(folder, home), record ? (text) => recordKind(text) === kind : isStoredFunction);
  }
}
