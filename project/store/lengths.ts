/** Which code each CPU runs at each length of a primitive's input. docs/formats.md describes the file. */

import { z } from "zod";
import type { TunedNumber } from "../../emitter/kernels.js";
import { canonical } from "../../ir/json.js";
import type { Recipe } from "../recipe.js";
import type { Choice } from "../workloads/workload.js";
import { checked, cpu, jsonOf, versionOf } from "./format.js";
import { bestOfEach, byContent } from "./join.js";

const LENGTHS_FORMAT = "fieldsmith-lengths";
const VERSION = 1;

const entrySchema = z.object({
  cpu,
  model: z.string(),
  /** Counts this CPU's changes, so that a merge can tell which is later. */
  generation: z.int().min(1),
  /** Options by the names of their choices. */
  choices: z.record(z.string(), z.string()),
});

export type CpuLengths = Readonly<z.infer<typeof entrySchema>>;
export type StoredLengths = readonly CpuLengths[];

/** What `--only`, `--list` and the reports call the tuning of a primitive's lengths. */
export const lengthsSymbol = (primitive: string): string => `${primitive}_lengths`;

/** No function's file has a second dot. */
export const lengthsPath = (primitive: string): string => `results/${primitive}.lengths.json`;

/** The files of those recipes that have anything to choose. */
export const lengthsHomes = (recipes: readonly Recipe[]): string[] =>
  recipes.flatMap(({ workloads }) => (workloads?.choices.length ? lengthsPath(workloads.name) : []));

/** True of a damaged file too. */
export const isStoredLengths = (text: string): boolean => text.includes(`"format": "${LENGTHS_FORMAT}"`);

/** The latest entry of each CPU. The join is commutative, associative and idempotent. */
export function joinedLengths(...all: readonly StoredLengths[]): StoredLengths {
  return bestOfEach(
    all.flat(),
    (entry) => entry.cpu,
    (a, b) => b.generation - a.generation || byContent(a, b),
  );
}

export function parseLengths(path: string, text: string | undefined): StoredLengths {
  if (text === undefined) return [];
  const json = jsonOf(path, text);
  checked(path, z.object({ format: z.literal(LENGTHS_FORMAT) }), json);
  versionOf(path, json, VERSION);
  return joinedLengths(checked(path, z.object({ cpus: z.array(entrySchema) }), json).cpus);
}

export function lengthsText(stored: StoredLengths): string {
  return `${JSON.stringify({ format: LENGTHS_FORMAT, version: VERSION, cpus: JSON.parse(canonical(stored)) }, null, 1)}\n`;
}

/**
 * That CPU's option for each choice. A stored name only ever selects among the recipe's own options, so no file can
 * make a header wrong: one that is missing or unknown gives the general option.
 */
export function optionsFor(choices: readonly Choice[], stored: StoredLengths, name?: string): string[] {
  const own = stored.find((entry) => entry.cpu === name)?.choices ?? {};
  return choices.map(
    ({ name: key, options, general }) => Object.keys(options).find((option) => option === own[key]) ?? general,
  );
}

/** The options as the library reads them, by the names of the numbers. */
export function valuesOf(choices: readonly Choice[], options: readonly string[]): Map<string, number> {
  const values = new Map<string, number>();
  for (const [i, { number, shift, options: own }] of choices.entries())
    values.set(number, (values.get(number) ?? 0) + own[options[i]] * 2 ** shift);
  return values;
}

export function tunedNumbers(choices: readonly Choice[], stored: StoredLengths): TunedNumber[] {
  const valuesFor = (name?: string) => valuesOf(choices, optionsFor(choices, stored, name));
  return [...valuesFor()].map(([name, general]) => ({
    name,
    general,
    byCpu: Object.fromEntries(stored.map((entry) => [entry.cpu, valuesFor(entry.cpu).get(name) ?? general])),
  }));
}
