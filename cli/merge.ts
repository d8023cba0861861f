/** `fieldsmith merge`: joins what shards and CPUs have found. The order of the folders does not matter. */

import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import type { Command } from "commander";
import { sameContract } from "../project/build/commit.js";
import { prepare } from "../project/build/prepare.js";
import { whileLocked } from "../project/folder.js";
import { MANIFEST_NAME, parseManifest } from "../project/manifest/manifest.js";
import { type Part, Project } from "../project/project.js";
import { RESULTS_FOLDER, readStore, readText } from "../project/store/store.js";
import type { StoredFunction } from "../project/store/stored.js";
import { portableOf, unprovedPortables } from "../project/verify/portable.js";
import { badInput, notCertified, quoted } from "../system/failure.js";
import { prepareFolder, type TextFile, writeAtomically } from "../system/files.js";
import { note, printJson, printLines } from "./output.js";

interface Options {
  readonly out: string;
  readonly json?: boolean;
}

/** The output's own manifest, or else the one that the sources agree on. */
function manifestFor(out: string, sources: readonly string[]) {
  const found = (existsSync(join(out, MANIFEST_NAME)) ? [out] : sources).flatMap((folder) => {
    const path = join(folder, MANIFEST_NAME);
    const text = readText(path);
    return text === undefined ? [] : [{ path, text }];
  });
  if (found.length === 0) throw badInput(`neither ${quoted(out)} nor any folder to merge has a ${MANIFEST_NAME}`);
  const other = found.find(({ text }) => text !== found[0].text);
  if (other) throw badInput(`${found[0].path} and ${other.path} differ; put the one you want in ${quoted(out)}`);
  return found[0];
}

async function run(sources: readonly string[], { out, json }: Options): Promise<void> {
  for (const folder of sources) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory() || !existsSync(join(folder, RESULTS_FOLDER))) {
      throw badInput(`${quoted(folder)} is not a folder with ${RESULTS_FOLDER}/ in it`);
    }
  }
  const manifest = manifestFor(out, sources);
  const parts = await new Project(parseManifest(manifest.path, manifest.text)).parts();
  const jobs = new Map(parts.flatMap(({ recipe }) => recipe.jobs.map((job) => [job.symbol, job] as const)));

  const incoming = new Map<string, StoredFunction[]>();
  const skipped: string[] = [];
  for (const folder of sources) {
    for (const [symbol, stored] of await whileLocked(folder, () => readStore(folder))) {
      const job = jobs.get(symbol);
      if (job && sameContract(stored, job)) incoming.set(symbol, [...(incoming.get(symbol) ?? []), stored]);
      else
        skipped.push(
          `${symbol} of ${folder} is left out: the manifest ${job ? "gives it another contract" : "lacks it"}`,
        );
    }
  }
  for (const line of skipped) note(line);

  const records = [...jobs.values()].flatMap((job) =>
    (incoming.get(job.symbol) ?? []).map((stored) => ({ job, stored })),
  );
  for (const symbol of await unprovedPortables(records.flatMap(portableOf))) {
    throw notCertified(`a portable program of ${symbol} is not proved. Nothing was written.`);
  }

  prepareFolder(out);
  const copy = join(out, MANIFEST_NAME);
  if (!existsSync(copy))
    writeAtomically([{ path: copy, text: manifest.text }, ...formulaFiles(parts, manifest.path, out)]);
  const request = { folder: out, jobs: [...jobs.values()], parts, fresh: [] };
  const written = await prepare({ ...request, incoming: ({ symbol }) => incoming.get(symbol) ?? [] });
  const files = written.sort().map((path) => join(out, path));
  if (json) printJson({ certified: true, files, skipped });
  else printLines(files.length === 0 ? ["No file has changed."] : files.map((path) => `Wrote ${path}`));
}

/** The user's own formulas go with a manifest that is copied, if they lie below it. */
function formulaFiles(parts: readonly Part[], manifest: string, out: string): TextFile[] {
  const uses = parts.flatMap(({ entry }) => (entry.kind === "field" ? (entry.settings.formulas ?? []) : []));
  return [...new Set(uses.map(({ file }) => normalize(file)))].flatMap((file) => {
    const text = isAbsolute(file) || file.startsWith("..") ? undefined : readText(join(dirname(manifest), file));
    if (text === undefined || existsSync(join(out, file))) return [];
    prepareFolder(dirname(join(out, file)));
    return [{ path: join(out, file), text }];
  });
}

export function register(program: Command): void {
  program
    .command("merge")
    .description("join the results of shards and of other CPUs, and print the files again")
    .argument("<folders...>", "folders that `retune` has run in")
    .option("--out <folder>", "the project to join them into", ".")
    .option("--json", "print one JSON object")
    .action(run);
}
