/** Brings a recipe's functions and files up to date without timing anything. */

import { portableVariant } from "../../emitter/c/portable/function.js";
import { canonical } from "../../ir/json.js";
import type { Variant } from "../../ir/program.js";
import { inOrder } from "../../system/concurrently.js";
import { Failure, isFailure, notCertified } from "../../system/failure.js";
import { whileLocked } from "../../system/transaction.js";
import { claimOf, isCurrent, sameContract, shortfall } from "../printing.js";
import type { Events, Part } from "../project.js";
import { frameOf, type KernelJob, needsPortable, type Recipe } from "../recipe.js";
import { resultsOf } from "../store/choice.js";
import { kernelHash } from "../store/format.js";
import { inFrame } from "../store/frames.js";
import { joined, tidied, without } from "../store/join.js";
import { joinedLengths, lengthsHomes, lengthsSymbol, type StoredLengths } from "../store/lengths.js";
import { shelve, shelved } from "../store/shelf.js";
import { Snapshot } from "../store/store.js";
import type { StoredFunction, StoredResult } from "../store/stored.js";
import type { Ledger } from "../verify/ledger.js";
import { commit, type Workplace } from "./commit.js";
import { resultOf, searchJob } from "./search.js";

export interface Preparation extends Workplace {
  /** Those to bring up to date. */
  readonly whole: readonly Part[];
  /** Those, and any other that shares a function with them. */
  readonly parts: readonly Part[];
  /** Functions, and primitives' lengths, to begin again. */
  readonly fresh: readonly string[];
  /** What other folders have stored for a job. */
  readonly incoming?: (job: KernelJob) => readonly StoredFunction[];
  /** The same for a file of lengths. */
  readonly incomingLengths?: (home: string) => StoredLengths;
}

function storedOrExplain(snapshot: Snapshot, job: KernelJob): readonly StoredFunction[] {
  try {
    return snapshot.housemates(job);
  } catch (error) {
    if (!isFailure(error, "damaged")) throw error;
    throw new Failure("damaged", `${error.message}. Restore it, or delete it to tune ${job.symbol} afresh`);
  }
}

/** Undefined if the job has no use for it. */
function fitted(job: KernelJob, result: StoredResult): StoredResult | undefined {
  const kernel = job.instructionSets.includes(result.instructionSet) ? inFrame(result.kernel, frameOf(job)) : undefined;
  return kernel && { ...result, kernel, sha256: kernelHash(kernel) };
}

/** One function on its way from whatever is stored to all that its job needs. */
class Renewal {
  private synthesized?: Promise<readonly Variant[]>;

  constructor(
    private readonly job: KernelJob,
    private readonly ledger: Ledger,
    private readonly events: Events,
  ) {}

  private variants(): Promise<readonly Variant[]> {
    this.synthesized ??= this.job.variants();
    return this.synthesized;
  }

  /** Code that was edited, or made for another contract, stays only if the checker accepts it. */
  private async usableResults(stored: StoredFunction): Promise<StoredResult[]> {
    const { job, ledger, events } = this;
    const same = sameContract(stored, job);
    const results: StoredResult[] = [];
    for (const own of stored.results) {
      const result = fitted(job, own);
      const isIntact = isCurrent(stored, job) && kernelHash(own.kernel) === own.sha256;
      const isTuned = own.search !== undefined || stored.races.some(({ winner }) => winner === own.id);
      if (result === undefined || !(isIntact || isTuned || same)) continue;
      const [refusal] = isIntact ? [] : await ledger.refusalsOf([claimOf(job, result)], 1);
      if (refusal === undefined) results.push(result);
      else if (same) events.warn(`${job.symbol}: edited ${result.instructionSet} code is dropped: ${refusal}`);
    }
    if (!same && stored.results.length > 0)
      events.warn(
        `${job.symbol}: its contract has changed; ${results.length} of ${stored.results.length} results stay`,
      );
    return results;
  }

  /** The stored portable program, with the plan that proves it. Undefined if nothing does. */
  private async provedPortable(stored: StoredFunction) {
    const lacksPlan = this.job.contract.kind === "formula" && stored.portableHint === undefined;
    const isOwn = ({ program }: Variant) => canonical(program) === canonical(stored.portable);
    const portableHint = lacksPlan ? (await this.variants()).find(isOwn)?.hint : stored.portableHint;
    const found = { portable: stored.portable, portableHint };
    return (await this.ledger.isProved({ ...stored, ...found })) ? found : undefined;
  }

  /** What the job can use of a stored function. `isForeign` if it comes from another folder. */
  async usablePart(stored: StoredFunction, isForeign = false): Promise<StoredFunction> {
    const { job } = this;
    const results = await this.usableResults(stored);
    const hasPortable = sameContract(stored, job) && needsPortable(job) && stored.portable !== undefined;
    const portable = hasPortable ? await this.provedPortable(stored) : undefined;
    if (hasPortable && portable === undefined) {
      const problem = `a portable program of ${job.symbol} is not proved`;
      if (isForeign)
        throw notCertified(
          `${problem}; \`fieldsmith retune --time 0\` in its folder replaces it. Nothing was written.`,
        );
      this.events.warn(`${problem}, and is replaced`);
    }
    const { races } = without(stored, ({ id }) => !results.some((result) => result.id === id));
    return { symbol: job.symbol, contract: job.contract, contractText: job.text, ...portable, results, races };
  }

  async completed(stored: StoredFunction): Promise<StoredFunction> {
    const { job } = this;
    const starts: StoredResult[] = [];
    for (const set of job.instructionSets.filter((each) => resultsOf(stored, each).length === 0)) {
      starts.push(resultOf(job, (await searchJob(job, await this.variants(), set)).champions[0]));
    }
    const variant = needsPortable(job) && !stored.portable ? portableVariant(await this.variants()) : undefined;
    const portable = variant && { portable: variant.program, portableHint: variant.hint };
    return tidied({ ...stored, ...portable, results: [...stored.results, ...starts] });
  }
}

function lengthsChange(recipe: Recipe, { fresh, incomingLengths }: Preparation) {
  const isFresh = fresh.includes(lengthsSymbol(recipe.workloads?.name ?? ""));
  return lengthsHomes([recipe]).map((home) => {
    const change = (stored: () => StoredLengths) =>
      joinedLengths(isFresh ? [] : stored(), incomingLengths?.(home) ?? []);
    return [home, change] as const;
  });
}

/** Gives the paths that were written. */
export async function prepare(request: Preparation, events: Events): Promise<string[]> {
  const { folder, whole, fresh, incoming, ledger, cores } = request;
  const jobs = new Map(whole.flatMap(({ recipe }) => recipe.jobs.map((job) => [job.symbol, job])));
  const kept = [...jobs.values()].filter(({ symbol }) => !fresh.includes(symbol));
  const snapshot = await whileLocked(folder, () => new Snapshot(folder, kept));
  const found = new Map(kept.flatMap((job) => storedOrExplain(snapshot, job).map((stored) => [stored.symbol, stored])));
  const isStale = (stored: StoredFunction, job = jobs.get(stored.symbol)) =>
    job === undefined || !sameContract(stored, job) || stored.results.some((result) => !fitted(job, result));
  for (const stored of found.values()) if (stored.races.length > 0 && isStale(stored)) shelve(folder, stored);

  const change = async (job: KernelJob) => {
    const own = kept.includes(job) ? found.get(job.symbol) : undefined;
    const renewal = new Renewal(job, ledger, events);
    const earlier = (own ? isStale(own) : job.record && kept.includes(job)) ? shelved(folder, job) : [];
    let all: StoredFunction = {
      symbol: job.symbol,
      contract: job.contract,
      contractText: job.text,
      results: [],
      races: [],
    };
    for (const stored of [...(own ? [own] : []), ...earlier]) all = joined(all, await renewal.usablePart(stored));
    for (const stored of incoming?.(job) ?? []) all = joined(all, await renewal.usablePart(stored, true));
    const wanted = await renewal.completed(all);
    // Another run may have stored something meanwhile.
    const isNews = (now: StoredFunction) =>
      kept.includes(job) && !shortfall(now, job) && canonical(now.races) !== canonical(own?.races ?? []);
    return [job.symbol, (now?: StoredFunction) => (now && isNews(now) ? joined(wanted, now) : wanted)] as const;
  };
  const changes = new Map(await inOrder([...jobs.values()], change, cores));
  const lengths = new Map(whole.flatMap(({ recipe }) => lengthsChange(recipe, request)));
  return commit({ ...request, changes, lengths, overDamage: fresh.length > 0 });
}
