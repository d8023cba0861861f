/** Brings a recipe's functions and files up to date without timing anything. */

import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { note } from "../../cli/output.js";
import { portableVariant } from "../../emitter/c/portable/function.js";
import type { Variant } from "../../ir/program.js";
import { inOrder } from "../../system/concurrently.js";
import { badInput, isFailure } from "../../system/failure.js";
import { prepareFolder } from "../../system/files.js";
import { prepareWorkFolder, WORK_FOLDER, whileLocked } from "../folder.js";
import { canonical, frameOf, needsPortable, type Part } from "../project.js";
import type { KernelJob } from "../recipe.js";
import { resultsOf } from "../store/choice.js";
import { joined, tidied, without } from "../store/join.js";
import { functionPath, kernelHash, RESULTS_FOLDER, readFunction, sha256 } from "../store/store.js";
import type { StoredFunction, StoredResult } from "../store/stored.js";
import { refusalOf } from "../verify/claims.js";
import { commit, sameContract } from "./commit.js";
import { resultOf, searchJob } from "./search.js";

export interface Preparation {
  readonly folder: string;
  readonly jobs: readonly KernelJob[];
  /** Every recipe that has one of the jobs. */
  readonly parts: readonly Part[];
  /** Functions to begin again. */
  readonly fresh: readonly string[];
  /** Records of the jobs from other folders. */
  readonly incoming?: (job: KernelJob) => readonly StoredFunction[];
  readonly cores?: number;
}

/** Tuned code that a change to the manifest has made stale waits here, in case the change is undone. */
function shelf(folder: string, { contract }: Pick<KernelJob, "contract">): string {
  return join(folder, WORK_FOLDER, "stale", sha256(canonical(contract)).slice(0, 12));
}

function shelve(folder: string, stored: StoredFunction): void {
  prepareWorkFolder(folder);
  prepareFolder(join(shelf(folder, stored), RESULTS_FOLDER));
  copyFileSync(join(folder, functionPath(stored.symbol)), join(shelf(folder, stored), functionPath(stored.symbol)));
}

function readOrExplain(folder: string, { symbol }: KernelJob): StoredFunction | undefined {
  try {
    return readFunction(folder, symbol);
  } catch (error) {
    if (!isFailure(error, "damaged")) throw error;
    throw badInput(`${error.message}. Restore it, or delete it to tune ${symbol} afresh`);
  }
}

function shelved(folder: string, job: KernelJob): StoredFunction | undefined {
  try {
    return existsSync(shelf(folder, job)) ? readFunction(shelf(folder, job), job.symbol) : undefined;
  } catch {
    return undefined;
  }
}

const suits = (job: KernelJob, { instructionSet, kernel }: StoredResult) =>
  job.instructionSets.includes(instructionSet) && canonical(kernel.frame) === canonical(frameOf(job));

/** What the job can use of a record. Code that was edited, or made for another contract, must be certified again. */
async function usablePart(
  stored: StoredFunction,
  job: KernelJob,
  certified: Set<StoredResult>,
): Promise<StoredFunction> {
  const current = sameContract(stored, job);
  const results: StoredResult[] = [];
  for (const result of stored.results.filter((each) => suits(job, each))) {
    const sha256 = kernelHash(result.kernel);
    const trusted = current && sha256 === result.sha256;
    const refusal = trusted ? undefined : result.search ? await refusalOf(job, result) : "it was not tuned";
    if (refusal === undefined) results.push({ ...result, sha256 });
    else if (current) note(`${job.symbol}: edited ${result.instructionSet} code is dropped: ${refusal}`);
    if (!trusted && refusal === undefined) certified.add(results[results.length - 1]);
  }
  if (!current)
    note(`${job.symbol}: its contract has changed; ${results.length} of ${stored.results.length} results stay`);
  const portable =
    canonical(stored.contract) === canonical(job.contract) && needsPortable(job) ? stored.portable : undefined;
  const kept = without(stored, ({ id }) => !results.some((result) => result.id === id));
  return { ...kept, contract: job.contract, contractText: job.text, portable, results };
}

async function completed(stored: StoredFunction, job: KernelJob): Promise<StoredFunction> {
  const sets = job.instructionSets.filter((set) => resultsOf(stored, set).length === 0);
  const lacksPortable = needsPortable(job) && stored.portable === undefined;
  if (sets.length === 0 && !lacksPortable) return stored;
  const variants: readonly Variant[] = await job.variants();
  const starts: StoredResult[] = [];
  for (const set of sets) starts.push(resultOf(job, (await searchJob(job, variants, set)).champions[0]));
  const portable = lacksPortable ? portableVariant(variants).program : stored.portable;
  return tidied({ ...stored, portable, results: [...stored.results, ...starts] });
}

/** Gives the paths that were written. */
export async function prepare({ folder, jobs, parts, fresh, incoming, cores }: Preparation): Promise<string[]> {
  const found = await whileLocked(folder, () =>
    jobs.map((job) => (fresh.includes(job.symbol) ? undefined : readOrExplain(folder, job))),
  );
  const certified = new Set<StoredResult>();
  const change = async (job: KernelJob) => {
    const own = found[jobs.indexOf(job)];
    const stale = own !== undefined && !(sameContract(own, job) && own.results.every((result) => suits(job, result)));
    const earlier = stale ? shelved(folder, job) : undefined;
    if (stale && own.races.length > 0) shelve(folder, own);
    const empty = { symbol: job.symbol, contract: job.contract, contractText: job.text, results: [], races: [] };
    let record: StoredFunction = empty;
    for (const stored of [own, earlier, ...(incoming?.(job) ?? [])]) {
      if (stored) record = joined(record, await usablePart(stored, job, certified));
    }
    const wanted = await completed(record, job);
    // Another run may have stored something meanwhile.
    const isNews = (now: StoredFunction) =>
      sameContract(now, job) && !fresh.includes(job.symbol) && canonical(now.races) !== canonical(own?.races ?? []);
    const apply = (now?: StoredFunction) =>
      now && isNews(now)
        ? joined(
            wanted,
            without(now, (result) => !suits(job, result)),
          )
        : wanted;
    return [job.symbol, apply] as const;
  };
  const changes = new Map(await inOrder(jobs, change, cores));
  return commit({ folder, parts, changes, certified, overDamage: fresh.length > 0, cores });
}
