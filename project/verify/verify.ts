/**
 * Certifies again what a build wrote. Contracts come from the recipes, and the functions of a file from its symbol
 * table. The store gives only hints, and the code for a fresh printing. Whatever cannot be checked is a problem.
 */

import { dirname, join } from "node:path";
import type { PlacedExport } from "../../emitter/assembly/copies.js";
import { entrySymbol } from "../../emitter/assembly/entry.js";
import { inOrder } from "../../system/concurrently.js";
import { badInput, quoted } from "../../system/failure.js";
import { namesIn, readIfThere } from "../../system/files.js";
import { whileLocked } from "../../system/transaction.js";
import { symbolsOf } from "../../toolchain/certify.js";
import { MANIFEST_NAME } from "../manifest/manifest.js";
import { isAsked, type Opened, projectsAt } from "../open.js";
import { claimOf, shortfall, strayFiles } from "../printing.js";
import type { Part } from "../project.js";
import { isAssemblyFile, needsPortable } from "../recipe.js";
import { functionPath, homeOf, Snapshot, storedSymbols } from "../store/store.js";
import { KERNEL_NAME, type ObjectClaim, refusals, withObjects, withoutHash } from "./claims.js";
import { Examination, type Examined, type ExaminedExport, type Program } from "./examination.js";
import { judge } from "./judgement.js";
import { Ledger } from "./ledger.js";

const PROMISE = "Promises: ";

async function examinePart(found: Examination, part: Part, project: Opened, covered: Set<unknown>, program?: Program) {
  const [{ recipe }, { file }] = [part, project];
  const { files, isReliable } = await found.printing(part);
  if (program) return found.program(program, files);
  for (const fresh of files.filter(({ path }) => isAsked(project, path))) {
    if (await found.file(fresh, isReliable)) for (const { result } of fresh.claims) covered.add(result);
  }
  for (const job of recipe.jobs) {
    const stored = found.stored(job);
    if (stored && isReliable && needsPortable(job) && !isAssemblyFile(file ?? "")) found.portables.push(stored);
    for (const result of file === undefined && !shortfall(stored, job) ? (stored?.results ?? []) : []) {
      if (covered.has(result)) continue;
      covered.add(result);
      await found.result(homeOf(job), claimOf(job, result));
    }
  }
  if (recipe.summary && !found.subject.isLibrary) {
    const text = recipe.jobs[0].text.map((line) => `\n  ${line}`).join("");
    found.notes.push(`${part.name} has no manifest, so its contract is the one stored with it:${text}`);
  }
}

async function examineOrphan(found: Examination, symbol: string): Promise<void> {
  found.notes.push(`${symbol} is not in the manifest, so its contract is the one stored with it`);
  const stored = found.stored({ symbol });
  for (const result of stored?.results ?? []) {
    const claim = { symbol: `${symbol}_${result.instructionSet}`, frame: result.kernel.frame, result };
    if (stored) await found.result(functionPath(symbol), { ...claim, contract: stored.contract });
  }
}

/** What was found of the code at a symbol. */
interface Finding extends Omit<ExaminedExport, "name"> {
  readonly symbol: string;
}

function kernelFinding({ symbol, text = [] }: ObjectClaim, { certified }: { certified: boolean }): Finding {
  const promise = text.find((line) => line.startsWith(PROMISE))?.slice(PROMISE.length);
  return { symbol, certified, specification: `its contract${promise ? `, ${promise}` : ""}` };
}

/** A program has only the functions that it calls. Where a file is not as it was printed, a name may lead anywhere. */
function examinedExports(
  exports: readonly PlacedExport[],
  findings: readonly Finding[],
  isIntact: boolean,
): ExaminedExport[] {
  return exports.flatMap(({ name, codes }) => {
    const symbols = codes.flatMap(({ symbol }) => [symbol, entrySymbol(symbol)]);
    const own = findings.filter(({ symbol }) => symbols.includes(symbol));
    const certified = isIntact && own.every((found) => found.certified);
    return own.length > 0 ? [{ name, specification: own[0].specification, certified }] : [];
  });
}

async function judged(examinations: readonly Examination[], isProgram: boolean): Promise<Examined[]> {
  const claims = examinations.flatMap((found) => found.claims);
  const judgement = await judge({ kernels: claims, functions: examinations.flatMap((found) => found.functions) });
  const all = judgement.kernels;
  const ledger = new Ledger();
  for (const [i, claim] of claims.entries()) ledger.enterHint(claim, all[i]);
  const unproved = await ledger.unproved([...new Set(examinations.flatMap(({ portables }) => portables))]);
  return examinations.map(({ subject, claims: asked, functions, exports, portables, problems, notes, mend }) => {
    const replies = all.splice(0, asked.length);
    const wholes = judgement.functions.splice(0, functions.length);
    // A program has a function in one of the conventions that were tried.
    const isAnswered = (i: number) =>
      isProgram &&
      asked.some(
        ({ symbol }, j) =>
          j !== i && symbol === asked[i].symbol && replies[j].certified && (!replies[i].certified || j < i),
      );
    const [own, verdicts] = [asked.filter((_, i) => !isAnswered(i)), replies.filter((_, i) => !isAnswered(i))];
    const findings: Finding[] = [
      ...own.map((claim, i) => kernelFinding(claim, verdicts[i])),
      ...functions.map(({ symbol }, i) => ({ symbol, ...wholes[i] })),
    ];
    const weak = portables.filter((stored) => unproved.includes(stored));
    return {
      ...subject,
      functions: findings.length,
      certified: findings.filter(({ certified }) => certified).length,
      portable: portables.length - weak.length,
      exports: examinedExports(exports, findings, problems.length === 0),
      problems: [
        ...new Set([
          ...refusals(own, verdicts),
          ...refusals(functions, wholes),
          ...weak.map(({ symbol }) => `the portable program of ${symbol} is not proved; ${mend}`),
          ...problems,
        ]),
      ],
      notes,
    };
  });
}

async function examineProject(project: Opened, program?: Program): Promise<Examined[]> {
  const { folder, source, manifest, file } = project;
  const jobs = project.parts.flatMap(({ recipe }) => recipe.jobs);
  const parts = project.parts.filter(
    ({ recipe: { paths } }) =>
      paths.some((path) => isAsked(project, path) && (program === undefined || !isAssemblyFile(path))) ||
      (file ?? program) === undefined,
  );
  const { orphans, ...moment } = await whileLocked(folder, () => {
    const symbols = manifest && (file ?? program) === undefined ? storedSymbols(folder) : [];
    const orphans = symbols.filter((symbol) => !jobs.some((job) => job.symbol === symbol));
    const paths = parts.flatMap(({ recipe }) => recipe.paths);
    const contents = new Map(paths.map((path) => [path, readIfThere(join(folder, path), (bytes) => bytes)]));
    const functions = [...jobs, ...orphans.map((symbol) => ({ symbol }))];
    const recipes = parts.map(({ recipe }) => recipe);
    return { orphans, contents, snapshot: new Snapshot(folder, functions, recipes) };
  });
  const covered = new Set<unknown>();
  return withObjects(async (objects) => {
    const ofParts = await inOrder(parts, async (part) => {
      const { field, paths } = part.recipe;
      const name = manifest?.entries[part.index].kind === "primitive" ? `fieldsmith/${part.name}` : part.name;
      const isLibrary = field !== undefined && !paths.every(isAssemblyFile);
      const shown = field && {
        modulus: field.modulus,
        strategy: field.strategy,
        limbs: field.limbs,
        ...(field.word && { word: field.word }),
      };
      const found = new Examination({ name, field: shown, isLibrary }, source, moment, objects);
      await examinePart(found, part, project, covered, program);
      return found;
    });
    const ofOrphans = await inOrder(orphans, async (name) => {
      const found = new Examination({ name, isLibrary: false }, source, moment, objects);
      await examineOrphan(found, name);
      return found;
    });
    return judged([...ofParts, ...ofOrphans], program !== undefined);
  });
}

function unchecked(name: string, reason: string): Examined {
  return {
    name,
    isLibrary: false,
    functions: 0,
    certified: 0,
    portable: 0,
    exports: [],
    problems: [`${name} was not checked: ${reason}`],
    notes: [],
  };
}

/** The files that Fieldsmith wrote, in the folders that were examined, and that no manifest or record accounts for. */
function unaccounted(folder: string, projects: readonly Opened[]): Examined[] {
  const known = projects.flatMap((project) =>
    project.parts.flatMap(({ recipe }) => recipe.paths.map((path) => join(project.folder, path))),
  );
  const reason = `no ${MANIFEST_NAME} and no record names it; run the command in its opening comment, or remove it`;
  return strayFiles([join(folder, "."), ...known.map(dirname)], known).map((path) => unchecked(path, reason));
}

/** Code from a header of a library's name, with a function that this library does not have. */
function strayKernels({ path, unclaimed }: Program, findings: readonly Examined[]): Examined[] {
  const isOurs = (symbol: string) =>
    findings.some(({ name, isLibrary }) => isLibrary && withoutHash(symbol).startsWith(`${name}_`));
  return [...unclaimed]
    .filter((symbol) => withoutHash(symbol) !== symbol && isOurs(symbol))
    .map((symbol) =>
      unchecked(
        symbol,
        `it is in ${path}, and in no header here; build the program again, or verify it against each header by itself`,
      ),
    );
}

/** A function with a kernel's name counts wherever it lies: the checker refuses one that is not in read-only code. */
async function programAt(path: string): Promise<Program> {
  const symbols = [
    ...new Set((await symbolsOf(path)).map(({ name }) => name).filter((name) => KERNEL_NAME.test(name))),
  ];
  return { path, symbols, unclaimed: new Set(symbols) };
}

/** With `program`, certifies the headers' functions as they are inside that executable, shared library or object. */
export async function verify(path: string, program?: string) {
  const projects = await projectsAt(path);
  const linked = program === undefined ? undefined : await programAt(program);
  const all: Examined[] = [];
  for (const project of projects) all.push(...(await examineProject(project, linked)));
  if (namesIn(path)) all.push(...(linked ? strayKernels(linked, all) : unaccounted(path, projects)));
  const findings = all
    .filter(({ functions, portable, problems }) => functions + portable + problems.length > 0)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  if (findings.length === 0) {
    const missing =
      program === undefined
        ? `written by \`fieldsmith lib\`, and no ${MANIFEST_NAME}`
        : `with a symbol in ${quoted(program)}`;
    throw badInput(`${quoted(path)} holds no library ${missing}`);
  }
  const [libraries, others] = [true, false].map((wanted) =>
    findings
      .filter(({ isLibrary }) => isLibrary === wanted)
      .map(({ name, field, isLibrary: _, ...rest }) => ({ name, ...field, ...rest })),
  );
  const passed = findings.every(({ problems }) => problems.length === 0);
  return { passed, certified: passed && findings.some(({ functions }) => functions > 0), libraries, others };
}
