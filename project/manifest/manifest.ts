import { dirname } from "node:path";
import { strategies, WORD_SIZES, type WordBits } from "../../fields/contracts.js";
import { checkIdentifier } from "../../fields/identifiers.js";
import { API_NAMES } from "../../fields/library.js";
import { defaultName, parseField } from "../../fields/modulus.js";
import { primitives } from "../../primitives/index.js";
import { badInput, quoted } from "../../system/failure.js";
import { readInput } from "../../system/files.js";
import { LANGUAGE_NAMES } from "../languages/language.js";
import type { Effort } from "../project.js";
import { duration, flag, listOf, number, oneOf, type Reader, readSettings, text, type Values } from "./settings.js";
import { errorAt, readToml, type Table } from "./toml.js";

export const MANIFEST_NAME = "fieldsmith.toml";
const MANIFEST_VERSION = 1n;
const MAX_BYTES = 1 << 20;

const searchKeys = {
  budget: duration,
  other_budget: duration,
  objective: oneOf(["balanced", "latency", "throughput"]),
  min_gain: number(0, 100),
};

const version: Reader<void> = (value) => {
  if (value !== MANIFEST_VERSION)
    throw badInput(`this Fieldsmith reads only version = ${MANIFEST_VERSION}, with no quotes`);
};

const numberOrText: Reader<string> = (value, key) => (typeof value === "bigint" ? `${value}` : text(value, key));

const prime: Reader<string> = (value, key) => {
  const given = numberOrText(value, key);
  parseField(given);
  return given;
};

const word: Reader<WordBits> = (value, key) => {
  const bits = WORD_SIZES.find((each) => BigInt(each) === value);
  if (bits === undefined) throw badInput(`${key} needs 32 or 64, with no quotes`);
  return bits;
};

const folder: Reader<string> = (value, key) => {
  const given = text(value, key).replace(/^\.\/|\/$/g, "");
  if (/^\w[\w.-]*(\/\w[\w.-]*)*$/.test(given)) return given;
  throw badInput(`${key} needs a plain path below the manifest's folder, not ${quoted(given)}`);
};

export interface FormulaUse {
  /** A provided formula, or a path from the manifest's folder. */
  readonly file: string;
  readonly name?: string;
  readonly constants?: Readonly<Record<string, string>>;
}

const formula: Reader<FormulaUse> = (value, key) => {
  if (!(value instanceof Map)) return { file: text(value, key) };
  const { file, name, constants = new Map(), ...rest } = Object.fromEntries(value);
  if (file === undefined || Object.keys(rest).length > 0 || !(constants instanceof Map)) {
    throw badInput(`a table in ${key} has the form { file = "...", name = "...", constants = { a = 1 } }`);
  }
  return {
    file: text(file, "file"),
    name: name === undefined ? undefined : checkIdentifier(text(name, "name"), "name"),
    constants: Object.fromEntries(
      [...constants].map(([constant, given]) => [constant, numberOrText(given, "a constant")]),
    ),
  };
};

const fieldKeys = {
  name: (value: unknown, key: string) => checkIdentifier(text(value, key), key),
  prime,
  ops: listOf(text),
  formulas: listOf(formula),
  strategy: oneOf(strategies),
  limbs: number(1, 64, { whole: true }),
  ...searchKeys,
  outputs: listOf(oneOf(["header", "gnu", "nasm"])),
  folder,
  api: oneOf(API_NAMES),
  language: oneOf(LANGUAGE_NAMES),
  word,
  instruction_sets: listOf(oneOf(["adx", "baseline"])),
  convention: oneOf(["sysv", "win64"]),
  frame_pointer: flag,
  red_zone: flag,
  msvc: flag,
};

interface Common {
  readonly name: string;
  readonly effort: Effort;
  /** Of the table, and of each of its keys. */
  readonly line: number;
  readonly lines: Readonly<Record<string, number>>;
}

export interface FieldEntry extends Common {
  readonly kind: "field";
  readonly prime: string;
  readonly settings: Values<typeof fieldKeys>;
}

export type Entry = FieldEntry | (Common & { readonly kind: "primitive"; readonly msvc?: boolean });

/** Plain data, so that it can be sent to another process. */
export interface Manifest {
  readonly path: string;
  readonly folder: string;
  readonly entries: readonly Entry[];
}

function effortOf(values: Values<typeof searchKeys>): Effort {
  const { budget = 10, other_budget = 0, objective = "balanced", min_gain = 2 } = values;
  return { budget: { seconds: budget }, otherBudget: { seconds: other_budget }, objective, minGain: min_gain / 100 };
}

export const DEFAULT_EFFORT = effortOf({});

function entryOf(path: string, table: Table, defaults: Values<typeof searchKeys>): Entry {
  const { line, settings: given } = table;
  const place = { line, lines: Object.fromEntries(given.map((setting) => [setting.key, setting.line])) };
  if (table.name !== "field" && table.name !== "primitive") {
    throw errorAt(path, line, `unknown table ${quoted(table.name)}; the tables are [[field]] and [[primitive]]`);
  }
  if (!table.repeated) throw errorAt(path, line, `write [[${table.name}]], with two brackets`);
  if (table.name === "primitive") {
    const keys = { name: oneOf(Object.keys(primitives)), msvc: flag, ...searchKeys };
    const values = readSettings(path, given, keys, "in [[primitive]]");
    if (values.name === undefined) throw errorAt(path, line, "this [[primitive]] has no name");
    return {
      kind: "primitive",
      name: values.name,
      msvc: values.msvc,
      ...place,
      effort: effortOf({ ...defaults, ...values }),
    };
  }
  const settings = readSettings(path, given, fieldKeys, "in [[field]]");
  if (settings.prime === undefined) throw errorAt(path, line, "this [[field]] has no prime");
  const name = settings.name ?? defaultName(parseField(settings.prime));
  return {
    kind: "field",
    name,
    prime: settings.prime,
    settings,
    ...place,
    effort: effortOf({ ...defaults, ...settings }),
  };
}

export function parseManifest(path: string, content: string): Manifest {
  const { settings, tables } = readToml(path, content);
  const defaults = readSettings(path, settings, { version, ...searchKeys }, "before the first [[field]]");
  const entries = tables.map((table) => entryOf(path, table, defaults));
  if (entries.length === 0) throw badInput(`${path} has no [[field]] and no [[primitive]]`);
  // Macros have the name in capitals, and some file systems ignore case.
  const lines = new Map<string, number>();
  for (const { kind, name, line, lines: own } of entries) {
    const key = `${kind} ${name.toLowerCase()}`;
    if (lines.has(key))
      throw errorAt(path, own.name ?? line, `the ${kind} on line ${lines.get(key)} is named ${name} too`);
    lines.set(key, line);
  }
  return { path, folder: dirname(path), entries };
}

export async function readManifest(path: string): Promise<Manifest> {
  return parseManifest(path, await readInput(path, MAX_BYTES));
}
