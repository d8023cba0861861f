/** Checks the API's options, which may come from untyped code. */

import { z } from "zod";
import { strategies, WORD_SIZES } from "../fields/contracts.js";
import { API_NAMES } from "../fields/library.js";
import { LANGUAGE_NAMES } from "../project/languages/language.js";
import { MAX_SEED } from "../project/search-options.js";
import { MAX_COUNT } from "../project/subject.js";
import { MAX_SECONDS } from "../system/duration.js";
import { badInput } from "../system/failure.js";
import { MAX_STACK_BYTES } from "../toolchain/certify.js";

const integer = z.union([z.bigint(), z.string()], "expected a bigint or a string");
const whole = (least: number, most: number) => z.int().min(least).max(most);
const seconds = z.number().min(0).max(MAX_SECONDS);
const flag = z.boolean();
const texts = z.array(z.string());
const convention = z.enum(["sysv", "win64"]);

/** To the commands, "-" is the standard input, which is not the API's to read. */
const path = z.string().transform((given) => (given === "-" ? "./-" : given));

const inField = { field: integer, strategy: z.enum(strategies), limbs: whole(1, 64) };

const subject = {
  ...inField,
  op: z
    .string()
    .regex(/^[\w-]+$/, "expected one operation, such as mul")
    .transform((op) => [op]),
  input: texts,
  output: z.string(),
  plain: flag,
  productBound: flag,
  bigEndian: flag,
  constant: integer,
  bits: whole(1, 64),
  formula: path,
  constants: z.record(z.string(), integer),
};

const code = { ...subject, ir: path, function: z.string(), convention, baseline: flag, redZone: flag, inPlace: flag };

const control = {
  seed: whole(0, MAX_SEED),
  jobs: z.int().min(1),
  signal: z.instanceof(AbortSignal),
  onProgress: z.function(),
};

const search = {
  ...control,
  seconds,
  evaluations: whole(0, 1e12),
  objective: z.enum(["balanced", "latency", "throughput"]),
  name: z.string(),
  framePointer: flag,
  out: path,
};

const rivals = [
  ["seconds", "evaluations"],
  ["file", "source"],
];

function parser<Shape extends z.ZodRawShape>(shape: Shape) {
  const schema = z.strictObject(shape).partial();
  return (options: unknown): z.infer<typeof schema> => {
    const { data, error } = schema.safeParse(options);
    if (error) throw badInput(`${["options", ...error.issues[0].path].join(".")}: ${error.issues[0].message}`);
    const given = Object.entries(data).flatMap(([key, value]) => (value === undefined ? [] : [key]));
    for (const pair of rivals) {
      if (pair.every((key) => given.includes(key))) throw badInput(`give ${pair.join(" or ")}, not both`);
    }
    if ("op" in shape && given.includes("field") && !given.includes("op") && !given.includes("formula")) {
      throw badInput("field needs op or formula");
    }
    return data;
  };
}

export const synthOptions = parser({
  ...subject,
  name: z.string(),
  word: z.literal(WORD_SIZES),
  format: z.enum(["fiat-json", "c"]),
  variant: z.string(),
});

export const tuneOptions = parser({ ...code, ...search });

export const checkOptions = parser({
  ...code,
  file: path,
  source: z
    .union([z.string(), z.instanceof(Uint8Array)], "expected a string or a Uint8Array")
    .transform((given) => Buffer.from(given)),
  symbol: z.string(),
  syntax: z.enum(["nasm", "gnu"]),
  include: texts,
  define: texts,
  maxStack: whole(0, MAX_STACK_BYTES),
  timeLimit: whole(1, 86_400),
  count: whole(2, MAX_COUNT),
});

export const libOptions = parser({
  ...inField,
  ...search,
  api: z.enum(API_NAMES),
  language: z.enum(LANGUAGE_NAMES),
  word: z.literal(WORD_SIZES),
  otherSeconds: seconds,
  assembly: z.array(z.enum([...convention.options, "msvc"])),
});

export const retuneOptions = parser({
  ...control,
  path,
  seconds,
  otherSeconds: seconds,
  scale: z.number().min(0).max(9999),
  only: texts.min(1),
  shard: z
    .strictObject({ number: whole(1, 9999), count: whole(1, 9999) })
    .refine(({ number, count }) => number <= count, "number is above count"),
  fresh: flag,
  prune: flag,
});

export const verifyOptions = parser({ path, program: path });
