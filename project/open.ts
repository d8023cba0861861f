/** Finds the projects that a path stands for. A manifest is one, and so is each record of `tune` or `lib`. */

import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { namesIn, readIfThere } from "../system/files.js";
import { DEFAULT_EFFORT, MANIFEST_NAME, readManifest } from "./manifest/manifest.js";
import { projectOf } from "./manifest/parts.js";
import type { Project } from "./project.js";
import { functionRecipe } from "./recipes/function.js";
import { libraryRecipe } from "./recipes/library.js";
import { readRequest } from "./store/record.js";

export interface Opened extends Project {
  /** The manifest or the record. */
  readonly source: string;
  /** The one file or library that was asked about, from the project's folder. */
  readonly file?: string;
}

export const isAsked = ({ file }: Opened, path: string): boolean =>
  file === undefined || path === file || path.startsWith(`${file}/`);

const pathsOf = ({ parts }: Project): string[] => parts.flatMap(({ recipe }) => recipe.paths);

async function manifestProject(source: string): Promise<Opened> {
  return { ...(await projectOf(await readManifest(source))), source };
}

/** None for other JSON. The files of `tune` get the code of `cpu`, or else of the CPU that they have it from. */
async function recordProjects(source: string, cpu?: string): Promise<Opened[]> {
  const request = readRequest(source);
  if (request === undefined) return [];
  const isFunction = "symbol" in request;
  const recipe = await (isFunction
    ? functionRecipe({ ...request, microarchitecture: cpu ?? request.microarchitecture })
    : libraryRecipe(request));
  const own = isFunction ? { name: request.symbol, objective: request.objective } : { name: request.name };
  return [{ source, folder: dirname(source), parts: [{ index: 0, ...DEFAULT_EFFORT, ...own, recipe }] }];
}

async function folderProjects(folder: string, names: readonly string[], cpu?: string): Promise<Opened[]> {
  const projects = names.includes(MANIFEST_NAME) ? [await manifestProject(join(folder, MANIFEST_NAME))] : [];
  // A manifest may have taken over the files of a record.
  const taken = projects.flatMap(pathsOf);
  const isPrinted = (name: string) => [".h", ".S", ".asm"].some((end) => names.includes(name.replace(/\.json$/, end)));
  // A crate or a package has its record inside.
  const inside = names.map((name) => join(name, `${name}.json`)).filter((path) => existsSync(join(folder, path)));
  for (const name of [...names.filter((each) => each.endsWith(".json")), ...inside]) {
    const mentions = () => readIfThere(join(folder, name), (bytes) => bytes.includes("fieldsmith"));
    if (!isPrinted(name) && !mentions()) continue;
    const found = await recordProjects(join(folder, name), cpu);
    const isTaken = (path: string) => taken.includes(join(dirname(name), path));
    projects.push(...found.filter((project) => !pathsOf(project).some(isTaken)));
  }
  return projects;
}

function manifestAbove(file: string): string | undefined {
  const folder = dirname(resolve(file));
  if (existsSync(join(folder, MANIFEST_NAME))) return relative(".", join(folder, MANIFEST_NAME));
  return folder === dirname(folder) ? undefined : manifestAbove(folder);
}

/** The projects that print that file, or the files in that folder. */
async function projectsPrinting(path: string, cpu?: string): Promise<Opened[]> {
  const printing = (projects: readonly Opened[]) =>
    projects
      .map((project) => ({ ...project, file: relative(project.folder, path) }))
      .filter((project) => pathsOf(project).some((each) => isAsked(project, each)));
  const manifest = manifestAbove(path);
  const found = manifest === undefined ? [] : printing([await manifestProject(manifest)]);
  const beside = [/\.\w+$/, /(_win64|_msvc)?\.\w+$/].map((ending) => path.replace(ending, ".json"));
  const around = [dirname(path), join(path, "..", "..")].map((each) => join(each, `${basename(resolve(each))}.json`));
  for (const record of [...beside.filter((each) => each !== path), ...around]) {
    if (found.length === 0) found.push(...printing(await recordProjects(record, cpu)));
  }
  return found;
}

/** `path` is a folder, a manifest, a record, or a file or a library's folder that either of those prints. */
export async function projectsAt(path: string, cpu?: string): Promise<Opened[]> {
  const names = namesIn(path);
  if (names) {
    const own = await folderProjects(path, names, cpu);
    const isLibrary = names.some((name) => name === "Cargo.toml" || name.endsWith(".go"));
    return own.length === 0 && isLibrary ? projectsPrinting(path, cpu) : own;
  }
  if (path.endsWith(".json")) return recordProjects(path, cpu);
  return /\.(h|S|asm|rs|go|s)$|(^|\/)Cargo\.toml$/.test(path)
    ? projectsPrinting(path, cpu)
    : [await manifestProject(path)];
}
