/**
 * Where stored functions lie. A manifest's are in results/SYMBOL.json. Those of `tune` and `lib` are in the record
 * beside their files, so that the files and the record can be copied together.
 */

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { namesIn, readIfThere, readText } from "../../system/files.js";
import type { KernelJob, Recipe } from "../recipe.js";
import { damaged, FUNCTION_FORMAT, functionOf, jsonOf } from "./format.js";
import { isStoredLengths, lengthsHomes, parseLengths, type StoredLengths } from "./lengths.js";
import { recordFunctions } from "./record.js";
import type { StoredFunction } from "./stored.js";

export const RESULTS_FOLDER = "results";

/** From the project's folder, as are the other paths here. */
export const functionPath = (symbol: string): string => `${RESULTS_FOLDER}/${symbol}.json`;

type Housed = Pick<KernelJob, "symbol" | "record">;

export const homeOf = ({ symbol, record }: Housed): string => record ?? functionPath(symbol);

/** True of a damaged one too. */
export const isStoredFunction = (text: string): boolean => text.includes(`"format": "${FUNCTION_FORMAT}"`);

export function parseFunction(path: string, text: string): StoredFunction {
  const stored = functionOf(path, jsonOf(path, text));
  if (`${stored.symbol}.json` !== basename(path)) throw damaged(path, `it holds ${stored.symbol}`);
  return stored;
}

/** Other JSON in results/ is the user's own. */
export function storedSymbols(folder: string): string[] {
  const results = join(folder, RESULTS_FOLDER);
  const symbols = (existsSync(results) ? namesIn(results) : [])?.flatMap(
    (name) => /^(\w+)\.json$/.exec(name)?.[1] ?? [],
  );
  const isOurs = (symbol: string) =>
    readIfThere(join(folder, functionPath(symbol)), (bytes) => isStoredFunction(`${bytes}`));
  return symbols?.filter(isOurs) ?? [];
}

/** Every primitive's lengths, by their files. */
export function readLengths(folder: string): Map<string, StoredLengths> {
  const read = (path: string) => parseLengths(path, readText(path));
  return new Map(storedLengthsHomes(folder).map((home) => [home, read(join(folder, home))]));
}

/** The files in results/ that hold a primitive's lengths. */
export function storedLengthsHomes(folder: string): string[] {
  const results = join(folder, RESULTS_FOLDER);
  return ((existsSync(results) && namesIn(results)) || [])
    .filter((name) => /^\w+\.lengths\.json$/.test(name))
    .map((name) => `${RESULTS_FOLDER}/${name}`)
    .filter((home) => readIfThere(join(folder, home), (bytes) => isStoredLengths(`${bytes}`)));
}

export function readFunction(folder: string, symbol: string): StoredFunction | undefined {
  return new Snapshot(folder, [{ symbol }]).stored({ symbol });
}

/** Every function that is stored beside a manifest, by symbol. */
export function readStore(folder: string): Map<string, StoredFunction> {
  const functions = storedSymbols(folder).flatMap((symbol) => readFunction(folder, symbol) ?? []);
  return new Map(functions.map((stored) => [stored.symbol, stored]));
}

/** The homes of some functions, and of the lengths of some recipes, at one moment. Take it under the folder's lock. */
export class Snapshot {
  private readonly texts: ReadonlyMap<string, string | undefined>;
  private readonly parsed = new Map<string, readonly StoredFunction[]>();

  constructor(
    private readonly folder: string,
    functions: readonly Housed[],
    recipes: readonly Recipe[] = [],
  ) {
    const homes = [...new Set([...functions.map(homeOf), ...lengthsHomes(recipes)])];
    this.texts = new Map(homes.map((home) => [home, readText(join(folder, home))]));
  }

  isCurrent(): boolean {
    return [...this.texts].every(([home, text]) => readText(join(this.folder, home)) === text);
  }

  text(home: string): string | undefined {
    return this.texts.get(home);
  }

  /** All that share a home with the job. */
  housemates(job: Housed): readonly StoredFunction[] {
    const home = homeOf(job);
    const [path, text] = [join(this.folder, home), this.texts.get(home)];
    if (!text) return [];
    const functions = this.parsed.get(home) ?? (job.record ? recordFunctions(path, text) : [parseFunction(path, text)]);
    this.parsed.set(home, functions);
    return functions;
  }

  lengths(recipe: Recipe): StoredLengths {
    return lengthsHomes([recipe]).flatMap((home) => parseLengths(join(this.folder, home), this.texts.get(home)));
  }

  stored(job: Housed): StoredFunction | undefined {
    return this.housemates(job).find(({ symbol }) => symbol === job.symbol);
  }
}
