/** The one way in which a project's files change: join, print, certify, run, and then write everything together. */

import { join } from "node:path";
import { inOrder } from "../../system/concurrently.js";
import { isFailure, notCertified } from "../../system/failure.js";
import { readText, type TextFile } from "../../system/files.js";
import { whileLocked, writeTogether } from "../../system/transaction.js";
import { claimOf, type PrintedFile, printed, requireRoomFor, shortfall } from "../printing.js";
import type { Part } from "../project.js";
import { type KernelJob, needsPortable, type OutputFile, type Recipe } from "../recipe.js";
import { functionText } from "../store/format.js";
import { lengthsHomes, lengthsText, type StoredLengths } from "../store/lengths.js";
import { recordText } from "../store/record.js";
import { homeOf, Snapshot } from "../store/store.js";
import type { StoredFunction } from "../store/stored.js";
import { refusals, withObjects } from "../verify/claims.js";
import { kernelEntriesOf, wholesOf } from "../verify/entries.js";
import { judge } from "../verify/judgement.js";
import type { Ledger } from "../verify/ledger.js";

/** Where a run works, and what it has certified so far. */
export interface Workplace {
  readonly folder: string;
  readonly ledger: Ledger;
  readonly cores?: number;
}

export interface Commit extends Workplace {
  /** Those whose files may change. One that lacks a result is passed over. */
  readonly parts: readonly Part[];
  /** Those of them that are certified whole, even where nothing changes. */
  readonly whole: readonly Part[];
  /** By symbol. Each is applied to what is stored at the time, which another run may have changed. */
  readonly changes: ReadonlyMap<string, (stored: StoredFunction | undefined) => StoredFunction>;
  /** The same for primitives' lengths, by their files. `stored` reads what is there, and fails if that is damaged. */
  readonly lengths?: ReadonlyMap<string, (stored: () => StoredLengths) => StoredLengths>;
  /** Whether a change may replace a file that cannot be read. */
  readonly overDamage?: boolean;
}

function refuse(problems: readonly string[]): void {
  if (problems.length > 0) throw notCertified(`${problems.join("\n")}\nNone of this was written.`);
}

function certifyFiles(files: readonly PrintedFile[], { ledger, cores }: Workplace): Promise<void> {
  return withObjects(async (objects) => {
    const isOpen = (file: PrintedFile) =>
      [...file.claims, ...kernelEntriesOf(file)].some((claim) => !ledger.has(file.path, claim)) ||
      wholesOf(file).some((whole) => !ledger.hasFunction(file.path, whole));
    const contentOf = (path: string) => files.find((file) => file.path === path)?.text ?? "";
    const found = await inOrder(files.filter(isOpen), (file) => objects.ofFile(file, contentOf), cores);
    const kernels = found.flatMap((each) => each.kernels).filter((claim) => !ledger.has(claim.file, claim));
    const functions = found.flatMap((each) => each.functions).filter((claim) => !ledger.hasFunction(claim.file, claim));
    const verdicts = await judge({ kernels, functions }, cores);
    refuse([
      ...found.flatMap(({ problems }) => problems),
      ...refusals(kernels, verdicts.kernels),
      ...refusals(functions, verdicts.functions),
    ]);
    for (const [i, claim] of kernels.entries()) ledger.enter(claim.file, claim, verdicts.kernels[i]);
    for (const claim of functions) ledger.enterFunction(claim.file, claim);
  });
}

class Attempt {
  private readonly after = new Map<string, StoredFunction | undefined>();
  private readonly storedOf = (job: KernelJob): StoredFunction => this.after.get(job.symbol) as StoredFunction;

  constructor(
    private readonly request: Commit,
    private readonly jobs: readonly KernelJob[],
    private readonly snapshot: Snapshot,
  ) {
    for (const job of jobs) {
      const stored = this.before(job);
      this.after.set(job.symbol, request.changes.get(job.symbol)?.(stored) ?? stored);
    }
  }

  private before(job: KernelJob): StoredFunction | undefined {
    try {
      return this.snapshot.stored(job);
    } catch (error) {
      if (isFailure(error, "damaged") && this.request.overDamage) return undefined;
      throw error;
    }
  }

  private lengthsOf(recipe: Recipe): StoredLengths {
    const [home] = lengthsHomes([recipe]);
    const stored = () => this.snapshot.lengths(recipe);
    return this.request.lengths?.get(home)?.(stored) ?? stored();
  }

  /** A primitive has no such file until some CPU has chosen. */
  private lengthsFile(recipe: Recipe): TextFile[] {
    const [path] = lengthsHomes([recipe]);
    const lengths = this.request.lengths?.has(path) ? this.lengthsOf(recipe) : undefined;
    return lengths && (lengths.length > 0 || this.snapshot.text(path)) ? [{ path, text: lengthsText(lengths) }] : [];
  }

  /** The files to write. Nothing is run, or given out, that the checker has not accepted. */
  async files(): Promise<TextFile[]> {
    const { folder, parts, whole, changes } = this.request;
    const ready = parts.filter(({ recipe }) => recipe.jobs.every((job) => !shortfall(this.after.get(job.symbol), job)));
    const printings = await inOrder(ready, async (part) => {
      const files = await printed(part.recipe, this.storedOf, this.lengthsOf(part.recipe));
      const changed = files.filter(({ path, text }) => readText(join(folder, path)) !== text);
      return { recipe: part.recipe, files, changed, isDue: changed.length > 0 || whole.includes(part) };
    });
    const due = printings.filter(({ isDue, recipe }) => isDue || recipe.summary);
    const changedJobs = this.jobs.filter(({ symbol }) => changes.has(symbol));
    await certifyFiles(
      due.flatMap(({ files }) => files),
      this.request,
    );
    await this.certifyStored([...changedJobs, ...due.flatMap(({ recipe }) => recipe.jobs)]);
    const outputs = printings.flatMap(({ changed }) => changed);
    for (const file of printings.flatMap(({ changed, files }) => (changed.length > 0 ? files : [])))
      await file.selfTest?.();

    const homes = [
      ...changedJobs
        .filter(({ record }) => !record)
        .map((job) => ({ path: homeOf(job), text: functionText(this.storedOf(job)) })),
      ...printings.flatMap(({ recipe, files }) => this.recordOf(recipe, files)),
      ...printings.flatMap(({ recipe }) => this.lengthsFile(recipe)),
    ];
    return [...outputs, ...homes.filter(({ path, text }) => this.snapshot.text(path) !== text)];
  }

  /** The results that are in no file, and the portable programs. */
  private async certifyStored(all: readonly KernelJob[]): Promise<void> {
    const { ledger, cores } = this.request;
    const jobs = [...new Map(all.map((job) => [job.symbol, job])).values()];
    const claims = jobs.flatMap((job) =>
      this.storedOf(job).results.map((result) => ({ ...claimOf(job, result), file: homeOf(job) })),
    );
    const reasons = await ledger.refusalsOf(claims, cores);
    const unproved = await ledger.unproved(jobs.filter(needsPortable).map(this.storedOf), cores);
    refuse([
      ...claims.flatMap(({ file, symbol }, i) =>
        reasons[i] ? `${file}: ${symbol} is not certified: ${reasons[i]}` : [],
      ),
      ...unproved.map(({ symbol }) => `the portable program of ${symbol} is not proved`),
    ]);
  }

  private recordOf({ summary, jobs }: Recipe, files: readonly PrintedFile[]): TextFile[] {
    const certificateOf = (file: OutputFile) =>
      this.request.ledger.certificate(file.path, (file as PrintedFile).claims[0]);
    const members = summary?.({ files, storedOf: this.storedOf, certificateOf });
    return members ? [{ path: homeOf(jobs[0]), text: recordText(members, jobs.map(this.storedOf)) }] : [];
  }
}

/** Gives the paths that were written. Certifying takes long, so it is done without the lock, and again if need be. */
export async function commit(request: Commit): Promise<string[]> {
  const { folder, parts } = request;
  const jobs = [...new Map(parts.flatMap(({ recipe }) => recipe.jobs.map((job) => [job.symbol, job]))).values()];
  const recipes = parts.map(({ recipe }) => recipe);
  for (;;) {
    const snapshot = await whileLocked(folder, () => new Snapshot(folder, jobs, recipes));
    const files = await new Attempt(request, jobs, snapshot).files();
    if (files.length === 0) return [];
    const written = await whileLocked(folder, () => {
      if (!snapshot.isCurrent()) return false;
      for (const { recipe } of parts) requireRoomFor(folder, recipe);
      writeTogether(folder, files);
      return true;
    });
    if (written) return files.map(({ path }) => path);
  }
}
