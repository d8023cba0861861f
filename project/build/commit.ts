/** The one way in which a project's files change: join, print, certify, and then write everything together. */

import { join } from "node:path";
import { badInput, isFailure, notCertified, quoted } from "../../system/failure.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import { whileLocked, writeTogether } from "../folder.js";
import { canonical, frameOf, needsPortable, type Part } from "../project.js";
import type { KernelJob, OutputFile } from "../recipe.js";
import { resultsOf } from "../store/choice.js";
import { functionPath, functionText, kernelHash, parseFunction, readText } from "../store/store.js";
import type { StoredFunction, StoredResult } from "../store/stored.js";
import { type Member, type ObjectClaim, Objects, printed, refusals, verdictsOn } from "../verify/claims.js";

export interface Commit {
  readonly folder: string;
  /** Those whose files may change. One that lacks a result is passed over. */
  readonly parts: readonly Part[];
  /** By symbol. Each is applied to what is stored at the time, which another run may have changed. */
  readonly changes: ReadonlyMap<string, (stored: StoredFunction | undefined) => StoredFunction>;
  /** The results that this run has certified by themselves. */
  readonly certified: ReadonlySet<StoredResult>;
  /** Whether a change may replace a file that cannot be read. */
  readonly overDamage?: boolean;
  readonly cores?: number;
}

export function sameContract(stored: StoredFunction, job: Pick<KernelJob, "contract" | "text">): boolean {
  return canonical([stored.contract, stored.contractText]) === canonical([job.contract, job.text]);
}

/** Why the job's files cannot be printed from this. Undefined if they can. */
export function shortfall(stored: StoredFunction | undefined, job: KernelJob): string | undefined {
  if (stored === undefined) return "has no stored result";
  if (!sameContract(stored, job)) return "is stale: its contract has changed";
  if (stored.results.some(({ kernel }) => canonical(kernel.frame) !== canonical(frameOf(job)))) {
    return "is stale: its frame has changed";
  }
  const lacking = job.instructionSets.find((set) => resultsOf(stored, set).length === 0);
  if (lacking) return `has no ${lacking} code`;
  return needsPortable(job) && !stored.portable ? "has no portable program" : undefined;
}

function replaceableText(path: string): string | undefined {
  const text = readText(path);
  if (text === undefined || text.trim() === "" || /fieldsmith/i.test(text)) return text;
  throw badInput(`${quoted(path)} is in the way, and Fieldsmith did not write it; move it, or change the name`);
}

class Attempt {
  private readonly before = new Map<string, StoredFunction | undefined>();
  private readonly after = new Map<string, StoredFunction | undefined>();
  private readonly claims: ObjectClaim[] = [];
  private readonly inFiles = new Set<string>();
  readonly files: OutputFile[] = [];

  constructor(
    private readonly request: Commit,
    texts: ReadonlyMap<string, string | undefined>,
    /** Symbols of headers that an earlier attempt certified. */
    private readonly settled: Set<string>,
  ) {
    for (const [symbol, text] of texts) {
      const change = request.changes.get(symbol);
      const stored = this.parsed(symbol, text);
      const changed = change?.(stored);
      this.before.set(symbol, stored);
      this.after.set(symbol, changed ?? stored);
      const changedText = changed && functionText(changed);
      if (changedText && changedText !== text) this.files.push({ path: functionPath(symbol), text: changedText });
    }
  }

  private parsed(symbol: string, text: string | undefined): StoredFunction | undefined {
    try {
      return text === undefined ? undefined : parseFunction(join(this.request.folder, functionPath(symbol)), text);
    } catch (error) {
      if (isFailure(error, "damaged") && this.request.overDamage) return undefined;
      throw error;
    }
  }

  async certify(objects: Objects): Promise<void> {
    for (const { recipe } of this.request.parts) {
      if (recipe.jobs.some((job) => shortfall(this.after.get(job.symbol), job))) continue;
      const { files, members } = printed(recipe, (job) => this.after.get(job.symbol) as StoredFunction);
      for (const file of files) await this.addFile(file, members, objects);
    }
    for (const [symbol, stored] of this.after) {
      if (stored === undefined) continue;
      for (const result of stored.results) {
        if (this.wasStored(stored, result) || this.inFiles.has(`${symbol} ${result.id}`)) continue;
        if (this.request.certified.has(result)) continue;
        this.claims.push(await objects.ofResult(functionPath(symbol), stored, result));
      }
    }
    const refused = refusals(this.claims, await verdictsOn(this.claims, this.request.cores));
    if (refused.length > 0) throw notCertified(`${refused.join("\n")}\nNone of this was written.`);
    for (const { symbol, file } of this.claims) if (file.endsWith(".h")) this.settled.add(symbol);
  }

  private wasStored({ symbol, contract, contractText }: StoredFunction, { id, kernel }: StoredResult): boolean {
    const before = this.before.get(symbol);
    if (before === undefined || !sameContract(before, { contract, text: contractText })) return false;
    return before.results.some((result) => result.id === id && result.sha256 === kernelHash(kernel));
  }

  /** A symbol in a header ends in a hash of its code. One that the header has already was certified when it came in. */
  private async addFile(file: OutputFile, members: readonly Member[], objects: Objects): Promise<void> {
    const old = replaceableText(join(this.request.folder, file.path));
    if (old === file.text) return;
    this.files.push(file);
    await file.selfTest?.();
    const { claims, strangers } = await objects.ofFile(file, members);
    if (strangers.length > 0) throw notCertified(`${file.path}: ${strangers[0]} has no contract`);
    for (const claim of claims) {
      const { symbol, member, result } = claim;
      this.inFiles.add(`${member.job.symbol} ${result.id}`);
      const unchanged =
        file.path.endsWith(".h") && this.wasStored(member.stored, result) && old?.includes(`"${symbol}:`);
      if (!unchanged && !this.settled.has(symbol)) this.claims.push(claim);
    }
  }
}

/** Gives the paths that were written. Certifying takes long, so it is done without the lock, and again if need be. */
export async function commit(request: Commit): Promise<string[]> {
  const { folder, parts, changes } = request;
  const symbols = new Set([...changes.keys(), ...parts.flatMap(({ recipe }) => recipe.jobs.map((job) => job.symbol))]);
  const read = () => new Map([...symbols].map((symbol) => [symbol, readText(join(folder, functionPath(symbol)))]));
  const settled = new Set<string>();
  for (;;) {
    const texts = await whileLocked(folder, read);
    const attempt = new Attempt(request, texts, settled);
    await withTemporaryFolder((temporary) => attempt.certify(new Objects(temporary)));
    if (attempt.files.length === 0) return [];
    const written = await whileLocked(folder, () => {
      if ([...read()].some(([symbol, text]) => texts.get(symbol) !== text)) return false;
      writeTogether(folder, attempt.files);
      return true;
    });
    if (written) return attempt.files.map(({ path }) => path);
  }
}
