/** `retune`: the recipes come from a manifest, or from the records that `tune` and `lib` left. */

import { randomInt } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { hostMicroarchitecture } from "../optimizer/host.js";
import { badInput, quoted } from "../system/failure.js";
import { type BuildOptions, build } from "./build/build.js";
import { planOf, type Selection, shardOf } from "./build/plan.js";
import { MANIFEST_NAME } from "./manifest/manifest.js";
import { projectsAt } from "./open.js";
import { type Events, hasAssembly, type Project, tellPrimes } from "./project.js";
import { MAX_SEED } from "./search-options.js";
import { lengthsHomes } from "./store/lengths.js";
import { functionPath, storedLengthsHomes, storedSymbols } from "./store/store.js";

export interface RetuneRequest extends Omit<BuildOptions, "seed"> {
  /** A manifest or a record, or their folder. */
  readonly path: string;
  readonly seed?: number;
  /** Deletes the results of functions that the manifest no longer has. */
  readonly prune?: boolean;
}

/** In a folder with a manifest, the records are left alone. */
async function projectsToTune(path: string, { only }: Selection): Promise<Project[]> {
  const manifest = join(path, MANIFEST_NAME);
  const projects = await projectsAt(existsSync(manifest) ? manifest : path, hostMicroarchitecture());
  if (projects.length === 0)
    throw badInput(`${quoted(path)} holds no ${MANIFEST_NAME}, and nothing from \`tune\` or \`lib\``);
  if (projects.length > 1 && only)
    throw badInput("needs a manifest or one record, not a folder of several", { setting: "only" });
  return projects;
}

/** The searches that `retune` would run. */
export async function listSearches(request: RetuneRequest, events: Events) {
  const projects = await projectsToTune(request.path, request);
  for (const { parts } of projects) tellPrimes(parts, events);
  return projects
    .flatMap(({ parts }) => shardOf(planOf(parts, request).tasks, request.shard))
    .filter(({ seconds }) => seconds > 0)
    .map(({ symbol, set, seconds }) => ({ symbol, instructionSet: set, seconds }));
}

function handleOrphans({ folder, parts }: Project, prune: boolean, events: Events): void {
  const wanted = new Set(parts.flatMap(({ recipe }) => recipe.jobs.map(({ symbol }) => symbol)));
  const lengths = lengthsHomes(parts.map(({ recipe }) => recipe));
  const homes = [
    ...storedSymbols(folder).flatMap((symbol) => (wanted.has(symbol) ? [] : functionPath(symbol))),
    ...storedLengthsHomes(folder).filter((home) => !lengths.includes(home)),
  ];
  if (homes.length === 0) return;
  if (prune) for (const home of homes) rmSync(join(folder, home), { force: true });
  const orphans = homes.map((home) => basename(home, ".json"));
  const names = [...orphans.slice(0, 4), ...(orphans.length > 4 ? [`${orphans.length - 4} more`] : [])].join(", ");
  events.warn(
    `The manifest no longer has ${names}; ${prune ? "their results are deleted" : "--prune deletes their results"}.`,
  );
}

export async function retune(request: RetuneRequest, events: Events) {
  const { path, seed = randomInt(MAX_SEED), prune = false } = request;
  const runs = [];
  for (const project of await projectsToTune(path, request)) {
    const built = await build(project, { ...request, seed }, events);
    if (project.manifest) handleOrphans(project, prune, events);
    runs.push({ ...built, parts: project.parts, files: built.written.map((file) => join(project.folder, file)) });
  }
  const failures = runs.flatMap(({ refusals }) => refusals.map(({ reason }) => reason));
  return {
    certified: failures.length === 0 && runs.some(({ parts }) => hasAssembly(parts)),
    cpu: runs[0].cpu,
    interrupted: runs.some(({ interrupted }) => interrupted),
    results: runs
      .flatMap(({ reports }) => reports)
      .map(({ symbol, set, kind, before, after, noise }) => ({
        symbol,
        before,
        after,
        noise,
        instructionSet: set,
        outcome: kind,
      })),
    failures,
    files: runs.flatMap(({ files }) => files),
  };
}
