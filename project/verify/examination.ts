/** What `verify` finds out about one part before it asks the checker. */

import type { PlacedExport } from "../../emitter/assembly/copies.js";
import type { SettledField } from "../../fields/contracts.js";
import { isFailure } from "../../system/failure.js";
import { decodeText } from "../../system/text.js";
import { version } from "../../system/version.js";
import { commandText } from "../command-line.js";
import { type PrintedFile, printed, releaseOf, shortfall, withoutRelease } from "../printing.js";
import type { Part } from "../project.js";
import { isAssemblyFile, type KernelJob } from "../recipe.js";
import { resultsOf } from "../store/choice.js";
import type { Snapshot } from "../store/store.js";
import type { StoredFunction } from "../store/stored.js";
import {
  type Claim,
  claimOn,
  type FunctionClaim,
  type ObjectClaim,
  type Objects,
  unqualified,
  withoutHash,
} from "./claims.js";
import { difference } from "./difference.js";
import { glueSymbols } from "./entries.js";

export interface ExaminedExport {
  /** In C. */
  readonly name: string;
  /** What it promises, in brief, and where Coq has that in full. */
  readonly specification: string;
  /** Whether every one of its codes is. */
  readonly certified: boolean;
}

export interface Examined {
  readonly name: string;
  readonly field?: SettledField;
  /** Whether it is a whole field in a header. */
  readonly isLibrary: boolean;
  readonly functions: number;
  readonly certified: number;
  /** The word programs of its portable code that are proved. */
  readonly portable: number;
  /** The public functions of its header. */
  readonly exports: readonly ExaminedExport[];
  /** Each says what is wrong or was not checked. Any of them makes the verdict "not certified". */
  readonly problems: readonly string[];
  /** Where a contract comes from, if not from a manifest. */
  readonly notes: readonly string[];
}

/** An executable, a shared library or an object. */
export interface Program {
  readonly path: string;
  /** Those that are named like kernels. */
  readonly symbols: readonly string[];
  /** Those of them that no part has accounted for so far. */
  readonly unclaimed: Set<string>;
}

/** The files at one moment, so that a run beside this one cannot make the folder look broken. */
interface Moment {
  readonly snapshot: Snapshot;
  readonly contents: ReadonlyMap<string, Buffer | undefined>;
}

const foreign = (program: string, symbol: string, { path }: PrintedFile): string =>
  `${program}: ${symbol} is not the code in ${path}; build the program again with that header`;

/** Collects what is to be asked about one part, and what is wrong with it already. */
export class Examination {
  readonly claims: ObjectClaim[] = [];
  readonly functions: FunctionClaim[] = [];
  readonly exports: PlacedExport[] = [];
  readonly portables: StoredFunction[] = [];
  readonly problems: string[] = [];
  readonly notes: string[] = [];
  /** How to print the files again. */
  readonly mend: string;

  constructor(
    readonly subject: Pick<Examined, "name" | "field" | "isLibrary">,
    source: string,
    private readonly moment: Moment,
    private readonly objects: Objects,
  ) {
    this.mend = `run \`${commandText(["retune", source, "--time", "0"])}\``;
  }

  stored(job: Pick<KernelJob, "symbol" | "record">): StoredFunction | undefined {
    return this.unlessDamaged(() => this.moment.snapshot.stored(job));
  }

  private unlessDamaged<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!isFailure(error, "damaged")) throw error;
      this.problems.push(error.message);
      return undefined;
    }
  }

  /** None if some function has no code to print. */
  async printing({ recipe }: Part): Promise<{ files: PrintedFile[]; isReliable: boolean }> {
    const all = new Map(recipe.jobs.map((job) => [job, this.stored(job)]));
    const gaps = [...all].flatMap(([job, stored]) =>
      shortfall(stored, job) ? `${job.symbol} ${shortfall(stored, job)}` : [],
    );
    const more = gaps.length > 1 ? `, and ${gaps.length - 1} more functions are out of date` : "";
    if (gaps.length > 0) this.problems.push(`${gaps[0]}${more}; ${this.mend}`);
    const isPrintable = [...all].every(
      ([job, stored]) => stored && job.instructionSets.every((set) => resultsOf(stored, set).length > 0),
    );
    const storedOf = (job: KernelJob) =>
      ({ ...all.get(job), ...(gaps.length > 0 && { portable: undefined }) }) as StoredFunction;
    const lengths = this.unlessDamaged(() => this.moment.snapshot.lengths(recipe));
    const isReliable = gaps.length === 0 && lengths !== undefined;
    return { files: isPrintable ? await printed(recipe, storedOf, lengths ?? []) : [], isReliable };
  }

  /** The compiler gets the file's very bytes. Gives whether the file is just what the store prints. */
  async file(printing: PrintedFile, isReliable: boolean): Promise<boolean> {
    const { path, text: fresh } = printing;
    const content = this.moment.contents.get(path);
    if (content === undefined) {
      this.problems.push(`${path} is missing; ${this.mend}`);
      return false;
    }
    try {
      const text = decodeText(content);
      const [place, release = version] = [difference(withoutRelease(text), withoutRelease(fresh)), releaseOf(text)];
      if (place && release !== version) {
        this.problems.push(
          `${path} is from Fieldsmith ${release}, whose text this release cannot confirm; ${this.mend}`,
        );
      } else if (place && isReliable) {
        this.problems.push(`${path} has changed: it differs from a fresh printing ${place}; ${this.mend}`);
      }
      const found = await this.objects.ofFile(printing, (other) => this.moment.contents.get(other) ?? "");
      this.claims.push(...found.kernels);
      this.functions.push(...found.functions);
      this.exports.push(...(printing.exports ?? []).filter((each) => !this.exports.includes(each)));
      this.problems.push(...found.problems);
      return place === undefined;
    } catch (error) {
      if (!isFailure(error, "rejected", "usage")) throw error;
      this.problems.push(`${path}: ${error.message}; ${this.mend}`);
      return false;
    }
  }

  async result(file: string, claim: Claim): Promise<void> {
    try {
      this.claims.push(await this.objects.ofResult(file, claim));
    } catch (error) {
      if (!isFailure(error, "rejected")) throw error;
      this.problems.push(`${file}: ${claim.symbol} is not certified: ${error.message}`);
    }
  }

  /** Every function that has the name of one of a header's kernels, procedures or entries, whatever its code is. The linker may drop any. */
  async program({ path, symbols, unclaimed }: Program, all: readonly PrintedFile[]): Promise<void> {
    const files = all.filter(({ isForMsvc }) => !isForMsvc);
    for (const file of files) {
      const { functions, entries } = await this.objects.functionsIn(path, symbols, file, path);
      this.functions.push(...functions);
      this.claims.push(...entries);
      this.exports.push(...(file.exports ?? []));
      const glue = glueSymbols(file);
      const names = new Set(glue.map(withoutHash));
      for (const symbol of symbols.filter((each) => names.has(withoutHash(each)))) {
        unclaimed.delete(symbol);
        if (!glue.includes(symbol)) this.problems.push(foreign(path, symbol, file));
      }
    }
    for (const symbol of symbols) {
      // Without a hash the name is that of an assembly file, which has it in one convention or in two.
      const isEmbedded = withoutHash(symbol) !== symbol;
      for (const file of files.filter((each) => isAssemblyFile(each.path) !== isEmbedded)) {
        const claim = claimOn(symbol, file.claims);
        if (claim === undefined) continue;
        unclaimed.delete(symbol);
        this.claims.push({ ...claim, file: path, object: path });
        if (!file.claims.some((each) => each.symbol === unqualified(symbol)))
          this.problems.push(foreign(path, symbol, file));
      }
    }
  }
}
