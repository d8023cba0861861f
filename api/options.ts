/** Checks the API's options, which may come from untyped code, and turns them into those of the commands. */

import { z } from "zod";
import { strategies } from "../fields/contracts.js";
import { badInput } from "../system/failure.js";
import { MAX_STACK_BYTES } from "../toolchain/certify.js";

const integer = z.union([z.bigint(), z.string()], "expected a bigint or a string").transform(String);
const whole = (least: number, most: number) => z.int().min(least).max(most).transform(String);
const flag = z.boolean();
const texts = z.array(z.string());

/** To the commands, "-" is the standard input, which is not the API's to read. */
const path = z.string().transform((given) => (given === "-" ? "./-" : given));

const inField = {
  field: integer,
  strategy: z.enum(strategies),
  limbs: whole(1, 64),
};

const operation = {
  op: z.string().regex(/^[\w-]+$/, "expected one operation, such as mul"),
  input: texts,
  output: z.string(),
  plain: flag,
  productBound: flag,
  bigEndian: flag,
  constant: integer,
  bits: whole(1, 64),
};

const formula = { formula: path, constants: z.record(z.string(), integer) };
const fiat = { ir: path, function: z.string() };
const platform = { convention: z.enum(["sysv", "win64"]), baseline: flag, redZone: flag, inPlace: flag };

const synthSchema = z.strictObject({
  ...inField,
  ...operation,
  ...formula,
  name: z.string(),
  format: z.enum(["fiat-json", "c"]),
  variant: z.string(),
});

const tuneSchema = z.strictObject({
  ...inField,
  ...operation,
  ...formula,
  ...fiat,
  ...platform,
  name: z.string(),
  seconds: z.number().min(0).max(604_800),
  evaluations: whole(0, 1e12),
  seed: whole(0, 2 ** 32 - 1),
  objective: z.enum(["balanced", "latency", "throughput"]),
  jobs: z.int().min(1).transform(String),
  framePointer: flag,
  signal: z.instanceof(AbortSignal),
  onProgress: z.function(),
});

const checkSchema = z.strictObject({
  ...inField,
  ...operation,
  ...formula,
  ...fiat,
  ...platform,
  file: path,
  source: z.union([z.string(), z.instanceof(Uint8Array)], "expected a string or a Uint8Array"),
  symbol: z.string(),
  syntax: z.enum(["nasm", "gnu"]),
  include: texts,
  define: texts,
  maxStack: whole(0, MAX_STACK_BYTES),
  timeLimit: whole(1, 86_400),
});

/** The options that are of no use without another. */
const needs: readonly [dependents: object, needed: string][] = [
  [operation, "op"],
  [formula, "formula"],
  [fiat, "ir"],
  [{ ...inField, ...operation, ...formula }, "field"],
];

const rivals = [
  ["op", "formula"],
  ["field", "ir"],
  ["seconds", "evaluations"],
  ["file", "source"],
];

function parse<T extends object>(schema: z.ZodType<T>, options: unknown): T {
  const { data, error } = schema.safeParse(options);
  if (error) throw badInput(`${["options", ...error.issues[0].path].join(".")}: ${error.issues[0].message}`);
  const given = Object.entries(data).flatMap(([key, value]) => (value === undefined ? [] : [key]));
  for (const pair of rivals) {
    if (pair.every((key) => given.includes(key))) throw badInput(`give ${pair.join(" or ")}, not both`);
  }
  for (const [dependents, needed] of needs) {
    const stray = given.find((key) => key in dependents);
    if (stray && !given.includes(needed)) throw badInput(`${stray} needs ${needed}`);
  }
  if (given.includes("field") && !given.includes("op") && !given.includes("formula")) {
    throw badInput("field needs op or formula");
  }
  return data;
}

function commonOptions(options: { constants?: Record<string, string>; inPlace?: boolean; redZone?: boolean }) {
  const { constants = {}, inPlace = true, redZone = true } = options;
  return { set: Object.entries(constants).map(([name, value]) => `${name}=${value}`), alias: inPlace, redZone };
}

export function synthOptions(options: unknown) {
  const { field, format = "fiat-json", ...rest } = parse(synthSchema.partial(), options);
  if (field === undefined) throw badInput("synth needs field");
  return { ...rest, ...commonOptions(rest), field, format };
}

export function tuneOptions(options: unknown) {
  const given = parse(tuneSchema.partial(), options);
  const { seconds = 30, evaluations: evals, objective = "balanced", convention = "sysv" } = given;
  return { ...given, ...commonOptions(given), time: seconds.toFixed(6), evals, objective, convention };
}

export function checkOptions(options: unknown) {
  const given = parse(checkSchema.partial(), options);
  const { file, source, field, ir, timeLimit = "20" } = given;
  if ((file ?? source) === undefined) throw badInput("check needs file or source");
  if ((file ?? field ?? ir) === undefined) throw badInput("source needs field or ir, to say what it should do");
  return { ...given, ...commonOptions(given), timeLimit, hint: file !== undefined };
}
