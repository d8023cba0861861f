/** Reads the settings of one table, so that every complaint names its line. */

import { parseSeconds } from "../../system/duration.js";
import { badInput, isFailure, quoted, type Spelling } from "../../system/failure.js";
import { errorAt, type Setting } from "./toml.js";

/** Throws a Failure whose message can follow the line's number. */
export type Reader<T> = (value: unknown, key: string) => T;

function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  return Array.isArray(value) ? "a list" : typeof value === "object" ? "a table or a date" : `${value}`.slice(0, 80);
}

function refuse(key: string, need: string, value: unknown): never {
  throw badInput(`${key} needs ${need}, not ${shown(value)}`);
}

export const text: Reader<string> = (value, key) =>
  typeof value === "string" ? value : refuse(key, "text in quotes", value);

export const flag: Reader<boolean> = (value, key) =>
  typeof value === "boolean" ? value : refuse(key, "true or false", value);

export function number(least: number, most: number, { whole = false } = {}): Reader<number> {
  return (value, key) => {
    const given = typeof value === "bigint" || (typeof value === "number" && !whole) ? Number(value) : Number.NaN;
    const need = `a ${whole ? "whole " : ""}number from ${least} to ${most}`;
    return given >= least && given <= most ? given : refuse(key, need, value);
  };
}

/** In seconds. */
export const duration: Reader<number> = (value, key) =>
  typeof value === "object" ? refuse(key, 'a duration such as "30s"', value) : parseSeconds(`${value}`, key);

/** How a manifest spells a setting. */
export const keyOf: Spelling = (setting) =>
  setting === "op" ? "ops" : setting.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function oneOf<const T extends string>(choices: readonly T[]): Reader<T> {
  const need = `one of ${choices.map((choice) => `"${choice}"`).join(", ")}`;
  return (value, key) => choices.find((choice) => choice === value) ?? refuse(key, need, value);
}

export function listOf<T>(item: Reader<T>): Reader<T[]> {
  return (value, key) =>
    Array.isArray(value) ? [...new Set(value.map((each) => item(each, key)))] : refuse(key, "a list in [ ]", value);
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const [i, letter] of [...a].entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(letter !== b[j])));
    row = next;
  }
  return row[b.length];
}

function unknownKey(key: string, known: readonly string[], where: string): string {
  const distance = (name: string) => editDistance(key.slice(0, 40).toLowerCase(), name);
  const [nearest] = [...known].sort((a, b) => distance(a) - distance(b));
  const help = distance(nearest) <= 2 ? `did you mean ${nearest}?` : `the keys are ${known.join(", ")}`;
  return `unknown key ${quoted(key)} ${where}; ${help}`;
}

type Readers = Readonly<Record<string, Reader<unknown>>>;
export type Values<R extends Readers> = { readonly [K in keyof R]?: ReturnType<R[K]> };

/** `where` follows "unknown key", as in "in [[field]]". */
export function readSettings<R extends Readers>(file: string, settings: readonly Setting[], readers: R, where: string) {
  const entries = settings.map(({ key, value, line }) => {
    if (!Object.hasOwn(readers, key)) throw errorAt(file, line, unknownKey(key, Object.keys(readers), where));
    try {
      return [key, readers[key](value, key)];
    } catch (error) {
      throw isFailure(error, "usage") ? errorAt(file, line, error.spelled(keyOf)) : error;
    }
  });
  return Object.fromEntries(entries) as Values<R>;
}
