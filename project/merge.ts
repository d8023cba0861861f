/** Joins what shards and CPUs have found. The order of the folders does not matter. */

import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { badInput, quoted } from "../system/failure.js";
import { prepareFolder, readText, type TextFile } from "../system/files.js";
import { whileLocked, writeTogether } from "../system/transaction.js";
import { prepare } from "./build/prepare.js";
import { MANIFEST_NAME, type Manifest, parseManifest } from "./manifest/manifest.js";
import { projectOf } from "./manifest/parts.js";
import { requireRoomFor, sameContract } from "./printing.js";
import { type Events, hasAssembly, tellPrimes } from "./project.js";
import { joinedLengths, lengthsHomes, type StoredLengths } from "./store/lengths.js";
import { RESULTS_FOLDER, readLengths, readStore } from "./store/store.js";
import type { StoredFunction } from "./store/stored.js";
import { Ledger } from "./verify/ledger.js";

/** The output's own manifest, or else the one that the sources agree on. */
function manifestFor(out: string, sources: readonly string[]): TextFile {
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

/** The user's own formulas go with a manifest that is copied, if they lie below it. */
function formulaFiles({ entries, path: manifest }: Manifest): TextFile[] {
  const uses = entries.flatMap((entry) => (entry.kind === "field" ? (entry.settings.formulas ?? []) : []));
  return [...new Set(uses.map(({ file }) => normalize(file)))].flatMap((path) => {
    const text = isAbsolute(path) || path.startsWith("..") ? undefined : readText(join(dirname(manifest), path));
    return text === undefined ? [] : [{ path, text }];
  });
}

export async function merge(sources: readonly string[], out: string, events: Events) {
  for (const folder of sources) {
    if (!existsSync(join(folder, RESULTS_FOLDER)))
      throw badInput(`${quoted(folder)} is not a folder with ${RESULTS_FOLDER}/ in it`);
  }
  const { path, text } = manifestFor(out, sources);
  const manifest = parseManifest(path, text);
  const { parts } = await projectOf(manifest);
  const jobs = new Map(parts.flatMap(({ recipe }) => recipe.jobs.map((job) => [job.symbol, job] as const)));
  for (const { recipe } of parts) requireRoomFor(out, recipe);
  tellPrimes(parts, events);

  const incoming = new Map<string, StoredFunction[]>();
  const skipped: string[] = [];
  const homes = lengthsHomes(parts.map(({ recipe }) => recipe));
  const lengths = new Map<string, StoredLengths>();
  for (const folder of sources) {
    for (const [home, stored] of await whileLocked(folder, () => readLengths(folder))) {
      if (homes.includes(home)) lengths.set(home, joinedLengths(lengths.get(home) ?? [], stored));
      else skipped.push(`${join(folder, home)} is left out: the manifest lacks its primitive`);
    }
    for (const [symbol, stored] of await whileLocked(folder, () => readStore(folder))) {
      const job = jobs.get(symbol);
      if (job && sameContract(stored, job)) incoming.set(symbol, [...(incoming.get(symbol) ?? []), stored]);
      else
        skipped.push(
          `${symbol} of ${folder} is left out: the manifest ${job ? "gives it another contract" : "lacks it"}`,
        );
    }
  }
  for (const line of skipped) events.warn(line);

  prepareFolder(out);
  const request = { folder: out, parts, whole: parts, fresh: [], ledger: new Ledger() };
  const written = await prepare(
    {
      ...request,
      incomingLengths: (home) => lengths.get(home) ?? [],
      incoming: ({ symbol }) => incoming.get(symbol) ?? [],
    },
    events,
  );
  await whileLocked(out, () => {
    const copies = existsSync(join(out, MANIFEST_NAME))
      ? []
      : [{ path: MANIFEST_NAME, text }, ...formulaFiles(manifest)];
    writeTogether(
      out,
      copies.filter((copy) => !existsSync(join(out, copy.path))),
    );
  });
  return { certified: hasAssembly(parts), files: written.sort().map((file) => join(out, file)), skipped };
}
