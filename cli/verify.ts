/** `fieldsmith verify`: certifies projects and libraries again, from their files or from a program that has them. */

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { modulusText } from "../fields/modulus.js";
import { MANIFEST_NAME, readManifest } from "../project/manifest/manifest.js";
import { Project } from "../project/project.js";
import { type Examined, examineProject } from "../project/verify/examine.js";
import { badInput, quoted, reasonOf } from "../system/failure.js";
import { examineLibrary } from "./lib/examine.js";
import { readRecord } from "./lib/record.js";
import { exitStatus, printJson, printLines } from "./output.js";
import { examineTuned } from "./verify-tuned.js";

interface Options {
  readonly program?: string;
  readonly json?: boolean;
}

function namesIn(path: string): string[] | undefined {
  try {
    return statSync(path).isDirectory() ? readdirSync(path).sort() : undefined;
  } catch (error) {
    throw badInput(`cannot read ${quoted(path)}: ${reasonOf(error)}`);
  }
}

function manifestAbove(file: string): string | undefined {
  const folder = dirname(resolve(file));
  if (existsSync(join(folder, MANIFEST_NAME))) return relative(".", join(folder, MANIFEST_NAME));
  return folder === dirname(folder) ? undefined : manifestAbove(folder);
}

async function examineRecords(paths: readonly string[], program?: string): Promise<Examined[]> {
  const findings: Examined[] = [];
  for (const path of paths) {
    const record = await readRecord(path);
    const found = await (record ? examineLibrary(record, path, program) : program ? undefined : examineTuned(path));
    if (found) findings.push(found);
  }
  return findings.filter(({ functions, problems }) => functions + problems.length > 0);
}

async function examineFolder(folder: string, names: readonly string[], program?: string): Promise<Examined[]> {
  const project = names.includes(MANIFEST_NAME) ? new Project(await readManifest(folder)) : undefined;
  const { paths = [], findings = [] } = project ? await examineProject(project, { program }) : {};
  // A project may have taken over a header from `lib`, and may lie among any other JSON.
  const isRecord = (name: string) => {
    const header = name.replace(/\.json$/, ".h");
    return name.endsWith(".json") && (!project || (names.includes(header) && !paths.includes(header)));
  };
  const records = names.filter(isRecord).map((name) => join(folder, name));
  return [...findings, ...(await examineRecords(records, program))];
}

export async function examine(path: string, program?: string): Promise<Examined[]> {
  const names = namesIn(path);
  if (names) return examineFolder(path, names, program);
  const isManifest = path.endsWith(".toml");
  const manifest = isManifest ? path : path.endsWith(".json") ? undefined : manifestAbove(path);
  if (manifest !== undefined) {
    const file = isManifest ? undefined : relative(dirname(manifest), path);
    const { findings } = await examineProject(new Project(await readManifest(manifest)), { file, program });
    if (findings.length > 0 || isManifest) return findings;
  }
  return examineRecords([join(dirname(path), basename(path).replace(/\.(h|S|asm)$/, ".json"))], program);
}

function lines({ name, field, functions, certified, problems, notes }: Examined): string[] {
  const subject = field ? `${name} (p = ${modulusText(field.modulus)}, ${field.strategy})` : name;
  return [...problems, ...notes, `${subject}: ${certified} of ${functions} functions certified`];
}

async function run(path: string, { program, json }: Options): Promise<void> {
  const findings = (await examine(path, program)).sort((a, b) => (a.name < b.name ? -1 : 1));
  if (findings.length === 0) {
    const missing =
      program === undefined
        ? `written by \`fieldsmith lib\`, and no ${MANIFEST_NAME}`
        : `with a symbol in ${quoted(program)}`;
    throw badInput(`${quoted(path)} holds no library ${missing}`);
  }
  const certified = findings.every(({ problems }) => problems.length === 0);
  const libraries = findings.flatMap(({ name, field, ...rest }) => (field ? [{ name, ...field, ...rest }] : []));
  if (json) printJson({ certified, libraries, others: findings.filter(({ field }) => !field) });
  else printLines(findings.flatMap(lines));
  if (!certified) process.exitCode = exitStatus.notCertified;
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("certify again what `retune`, `lib` or `tune` wrote")
    .argument("[path]", "a folder, a manifest, or one header", ".")
    .option("--program <file>", "certify the kernels inside this executable, shared library or object instead")
    .option("--json", "print one JSON object")
    .action(run);
}
