/**
 * Certifies a project again from its files. Contracts come from the manifest, and the functions of a file from its
 * symbol table. The store gives only hints, and the code for a fresh printing.
 */

import { join } from "node:path";
import type { FieldChoice } from "../../fields/contracts.js";
import { inOrder } from "../../system/concurrently.js";
import { isFailure } from "../../system/failure.js";
import { version } from "../../system/version.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import { symbolsOf } from "../../toolchain/certify.js";
import { shortfall } from "../build/commit.js";
import { whileLocked } from "../folder.js";
import type { Part, Project } from "../project.js";
import type { KernelJob, OutputFile } from "../recipe.js";
import { resultsOf } from "../store/choice.js";
import { functionPath, parseFunction, readText, storedSymbols } from "../store/store.js";
import type { StoredFunction } from "../store/stored.js";
import { claimsOn, type Member, type ObjectClaim, Objects, printed, refusals, verdictsOn } from "./claims.js";
import { difference, releaseOf } from "./difference.js";
import { portableOf, unprovedPortables } from "./portable.js";

export interface Examined {
  readonly name: string;
  /** Of a whole library. */
  readonly field?: Required<FieldChoice>;
  readonly functions: number;
  readonly certified: number;
  readonly problems: readonly string[];
  /** What was not checked. */
  readonly notes: readonly string[];
}

export interface Scope {
  /** One file, from the project's folder. */
  readonly file?: string;
  /** An executable to look for the headers' functions in. */
  readonly program?: string;
}

interface Examination {
  readonly name: string;
  readonly field?: Required<FieldChoice>;
  readonly claims: ObjectClaim[];
  readonly problems: string[];
  readonly notes: string[];
  members: readonly Member[];
}

/** The folder at one moment, so that a run beside this one cannot make it look broken. */
class Snapshot {
  private readonly texts = new Map<string, string | undefined>();
  private readonly functions = new Map<string, StoredFunction | string | undefined>();
  readonly symbols: readonly string[];

  constructor(private readonly folder: string) {
    this.symbols = storedSymbols(folder);
    for (const symbol of this.symbols) this.texts.set(symbol, readText(join(folder, functionPath(symbol))));
  }

  isCurrent(): boolean {
    return this.symbols.every((symbol) => readText(join(this.folder, functionPath(symbol))) === this.texts.get(symbol));
  }

  /** Text if the file is damaged. */
  stored(symbol: string): StoredFunction | string | undefined {
    const text = this.texts.get(symbol);
    try {
      if (text !== undefined && !this.functions.has(symbol))
        this.functions.set(symbol, parseFunction(functionPath(symbol), text));
    } catch (error) {
      if (!isFailure(error, "damaged")) throw error;
      this.functions.set(symbol, error.message);
    }
    return this.functions.get(symbol);
  }
}

/** A part's files as they should be. `gaps` are the reasons why the printing cannot be relied on. */
function printing({ recipe }: Part, snapshot: Snapshot) {
  const gaps: string[] = [];
  const storedOf = (job: KernelJob): StoredFunction => {
    const stored = snapshot.stored(job.symbol);
    const lack = typeof stored === "string" ? undefined : shortfall(stored, job);
    if (typeof stored === "string" || lack)
      gaps.push(lack ? `${job.symbol} ${lack}; run \`fieldsmith retune\`` : `${stored}`);
    if (typeof stored === "object") return lack ? { ...stored, portable: undefined } : stored;
    return { symbol: job.symbol, contract: job.contract, contractText: job.text, results: [], races: [] };
  };
  return { ...printed(recipe, storedOf), gaps: [...new Set(gaps)] };
}

type Printing = ReturnType<typeof printing>;

/** Gives whether the file is just what the store prints. */
async function examineFile(
  found: Examination,
  fresh: OutputFile,
  text: string | undefined,
  { gaps }: Printing,
  objects: Objects,
) {
  const { path } = fresh;
  if (text === undefined) {
    found.problems.push(`${path} is missing; run \`fieldsmith retune\``);
    return false;
  }
  const release = releaseOf(text);
  if (release !== undefined && release !== version) {
    found.notes.push(
      `${path} is from Fieldsmith ${release}, so its ${path.endsWith(".h") ? "C" : "text"} was not compared`,
    );
  } else {
    const place = gaps.length === 0 && difference(text, fresh.text);
    if (place) found.problems.push(`${path} has changed: it differs from a fresh printing ${place}`);
    found.problems.push(...gaps.filter((gap) => !found.problems.includes(gap)));
  }
  try {
    const { claims, strangers } = await objects.ofFile({ path, text }, found.members);
    found.claims.push(...claims);
    found.problems.push(...strangers.map((symbol) => `${path}: ${symbol} is not certified: nothing is stored for it`));
    for (const member of found.members) {
      const has = (set: string) =>
        claims.some((claim) => claim.member === member && claim.result.instructionSet === set);
      const lost = member.job.instructionSets.filter((set) => resultsOf(member.stored, set).length > 0 && !has(set));
      if (lost.length > 0)
        found.problems.push(`${path} lacks the ${lost.join(" and the ")} code of ${member.job.symbol}`);
    }
  } catch (error) {
    if (!isFailure(error, "usage", "rejected", "damaged") || !/ rejects | is empty| is neither /.test(error.message))
      throw error;
    found.problems.push(`${path}: ${error.message}`);
  }
  return text === fresh.text;
}

/** Those of a function's results that no file has shown to be certified. */
async function addLoose(found: Examination, stored: StoredFunction, covered: Set<unknown>, objects: Objects) {
  const file = functionPath(stored.symbol);
  for (const result of stored.results.filter((each) => !covered.has(each))) {
    covered.add(result);
    await objects.ofResult(file, stored, result).then(
      (claim) => found.claims.push(claim),
      (error) => found.problems.push(`${file}: ${stored.symbol} is not certified: ${error.message}`),
    );
  }
}

async function programClaims(program: string, header: string | undefined, members: readonly Member[]) {
  const present = new Set((await symbolsOf(program)).filter(({ code }) => code).map(({ name }) => name));
  const embedded = [...(header ?? "").matchAll(/^ +"(\w+):\\n"$/gm)].map(([, symbol]) => symbol);
  const { claims } = claimsOn(embedded, members);
  return claims
    .filter(({ symbol }) => present.has(symbol))
    .map((claim) => ({ ...claim, file: program, object: program }));
}

async function readProject(project: Project, parts: readonly Part[]) {
  for (;;) {
    const snapshot = await whileLocked(project.folder, () => new Snapshot(project.folder));
    const printings = parts.map((part) => printing(part, snapshot));
    const paths = printings.flatMap(({ files }) => files.map(({ path }) => path));
    const read = () => new Map(paths.map((path) => [path, readText(join(project.folder, path))]));
    const texts = await whileLocked(project.folder, () => snapshot.isCurrent() && read());
    if (texts) return { snapshot, printings, texts };
  }
}

export async function examineProject(project: Project, { file, program }: Scope) {
  const parts = await project.parts();
  const { snapshot, printings, texts } = await readProject(project, parts);
  const whole = file === undefined && program === undefined;
  const covered = new Set<unknown>();
  const blank = (name: string): Examination => ({ name, claims: [], problems: [], notes: [], members: [] });

  return withTemporaryFolder(async (folder) => {
    const objects = new Objects(folder);
    const examinations = await inOrder(parts, async ({ index, entry, recipe }) => {
      const { files, members, gaps } = printings[index];
      const name = entry.kind === "field" ? entry.name : `fieldsmith/${entry.name}`;
      const found: Examination = { ...blank(name), field: recipe.library, members };
      const chosen = files.filter(({ path }) => file === undefined || path === file);
      for (const fresh of chosen) {
        const text = texts.get(fresh.path);
        if (program !== undefined) found.claims.push(...(await programClaims(program, text, members)));
        else if (await examineFile(found, fresh, text, printings[index], objects)) {
          for (const { result } of found.claims) covered.add(result);
        }
      }
      if (whole && files.length === 0) found.problems.push(...gaps);
      for (const { stored } of whole ? members : []) await addLoose(found, stored, covered, objects);
      if (program !== undefined || !chosen.some(({ path }) => path.endsWith(".h"))) found.members = [];
      return found;
    });

    const listed = new Set(parts.flatMap(({ recipe }) => recipe.jobs.map(({ symbol }) => symbol)));
    for (const symbol of whole ? snapshot.symbols.filter((each) => !listed.has(each)) : []) {
      const [found, stored] = [blank(symbol), snapshot.stored(symbol)];
      found.notes.push(`${symbol} is not in the manifest, so its contract is the one stored with it`);
      if (typeof stored === "object") await addLoose(found, stored, covered, objects);
      else found.problems.push(`${stored}`);
      examinations.push(found);
    }
    return { paths: [...texts.keys()], findings: await judged(examinations) };
  });
}

async function judged(examinations: readonly Examination[]): Promise<Examined[]> {
  const claims = examinations.flatMap((found) => found.claims);
  const all = await verdictsOn(claims);
  const members = examinations.flatMap((found) => found.members);
  const unproved = await unprovedPortables(members.flatMap(portableOf), claims, all);
  return examinations
    .map(({ name, field, claims: own, problems, notes, members: ownMembers }) => {
      const verdicts = all.splice(0, own.length);
      const portables = ownMembers.filter(({ job }) => unproved.has(job.symbol));
      return {
        name,
        field,
        functions: own.length,
        certified: verdicts.filter(({ certified }) => certified).length,
        problems: [
          ...refusals(own, verdicts),
          ...portables.map(
            ({ job }) => `${functionPath(job.symbol)}: the portable program of ${job.symbol} is not proved`,
          ),
          ...problems,
        ],
        notes,
      };
    })
    .filter(({ functions, problems }) => functions + problems.length > 0);
}
