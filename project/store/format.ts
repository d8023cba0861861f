/** A stored function as JSON. docs/formats.md describes it. */

import { createHash } from "node:crypto";
import { z } from "zod";
import { INSTRUCTION_SETS } from "../../ir/features.js";
import { canonical, integerSchema, programSchema, stringify } from "../../ir/json.js";
import type { Kernel, LoopLayout } from "../../ir/kernel.js";
import { MODELLED_CORES } from "../../optimizer/model/mca.js";
import { cycleFloor } from "../../optimizer/x86/floor.js";
import { badInput, Failure, quoted, reasonOf } from "../../system/failure.js";
import { tidied } from "./join.js";
import { instructionText, parseInstruction } from "./kernel-text.js";
import { packPrograms, unpackPrograms } from "./program-text.js";
import type { StoredFunction, StoredResult } from "./stored.js";

export const FUNCTION_FORMAT = "fieldsmith-function";
/** Version 2 is the same without AVX-512, and version 1 also without a race's `worst`, `general` and `modelled`. */
const VERSION = 3;

export const cpu = z.string().regex(/^(?!general$)[a-z][a-z\d_]{0,39}$/, "expected a microarchitecture such as zen3");
const id = z.string().regex(/^[\da-f]{1,64}$/);
const instructionSet = z.enum(INSTRUCTION_SETS);
const clock = z.enum(["counters", "tsc"]);
const objective = z.enum(["balanced", "latency", "throughput"]);
const cycles = z.object({ latency: z.number().positive(), throughput: z.number().positive() });

const instruction = z.string().transform((text, context) => {
  const parsed = parseInstruction(text);
  if (!parsed) context.addIssue({ code: "custom", message: `${quoted(text)} is not an instruction` });
  return parsed ?? z.NEVER;
});

const resultSchema = z
  .object({
    id,
    instructionSet,
    fieldsmith: z.string(),
    variant: z.string(),
    search: z
      .object({
        cpu,
        clock,
        seed: z.int(),
        objective,
        seconds: z.number(),
        evaluations: z.int().optional(),
        history: z.array(z.tuple([z.number(), z.number()])),
      })
      .optional(),
    sha256: z.string(),
    program: programSchema.optional(),
    hint: z.unknown().optional(),
    state: z.unknown().optional(),
    frame: z.object({ convention: z.enum(["sysv", "win64"]), framePointer: z.boolean(), redZone: z.boolean() }),
    loop: z.looseObject({ counter: z.int(), state: z.array(z.looseObject({ bytes: z.int() })) }).optional(),
    constants: z.array(integerSchema),
    code: z.array(instruction).min(1),
  })
  .transform(({ frame, loop, constants, code, ...result }): StoredResult => {
    const layout = loop && { loop: loop as unknown as LoopLayout };
    return {
      ...result,
      kernel: { instructionSet: result.instructionSet, frame, instructions: code, constants, ...layout },
    };
  });

const functionSchema = z
  .object({
    symbol: z.string().regex(/^[A-Za-z_]\w*$/),
    contract: z.looseObject({ kind: z.string() }),
    contractText: z.array(z.string()),
    portable: programSchema.optional(),
    portableHint: z.unknown().optional(),
    races: z.array(
      z.object({
        cpu,
        model: z.string(),
        instructionSet,
        generation: z.int().min(1),
        clock,
        objective,
        quiet: z.boolean(),
        winner: id,
        cycles: z.record(id, cycles),
        worst: cycles.optional(),
        general: id.optional(),
        modelled: z.record(id, z.record(z.enum(MODELLED_CORES), cycles)).optional(),
        start: cycles.optional(),
        effort: z.object({ seconds: z.number(), evaluations: z.int(), interrupted: z.boolean() }).optional(),
        compiled: z.object({ compiler: z.string(), variant: z.string().optional(), cycles }).optional(),
      }),
    ),
    results: z.array(resultSchema),
  })
  .refine(
    ({ races, results }) =>
      races.every(
        (race) =>
          race.winner in race.cycles &&
          results.some((result) => result.id === race.winner && result.instructionSet === race.instructionSet),
      ),
    { path: ["races"], message: "a race names a winner that is not there" },
  );

const envelopeSchema = z.looseObject({
  programs: z.array(z.object({ inputs: z.string(), body: z.array(z.string()), outputs: z.string() })),
});

export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

export function kernelHash({ instructions, constants }: Kernel): string {
  return sha256(stringify([instructions.map(instructionText), constants]));
}

/** Two results have one id only if they agree in everything, so a merge need not choose between them. */
export function newResult(result: Omit<StoredResult, "id" | "sha256">): StoredResult {
  const hashed = { ...result, id: "", sha256: kernelHash(result.kernel) };
  return { ...hashed, id: sha256(canonical(resultJson(hashed))).slice(0, 12) };
}

function resultJson({ id, instructionSet, fieldsmith, variant, search, sha256, kernel, ...rest }: StoredResult) {
  const { frame, loop, constants, instructions } = kernel;
  const [{ program, hint, state }, code] = [rest, instructions.map(instructionText)];
  return {
    id,
    instructionSet,
    fieldsmith,
    variant,
    search,
    sha256,
    program,
    hint,
    state,
    frame,
    loop,
    constants,
    code,
  };
}

/** Whatever has a line of its own in the file. Everything else is written without spaces, in a fixed order. */
const SPREAD = ["contractText", "races", "results", "programs", "code", "body"];

function layOut(value: unknown, indent: string, key = ""): string {
  const lines = (open: string, items: string[], close: string) =>
    items.length === 0
      ? open + close
      : `${open}\n${items.map((item) => `${indent} ${item}`).join(",\n")}\n${indent}${close}`;
  if (Array.isArray(value)) {
    const inner = (item: unknown) => (key === "races" ? canonical(item) : layOut(item, `${indent} `));
    return lines("[", value.map(inner), "]");
  }
  if (typeof value !== "object" || value === null) return canonical(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  const text = (name: string, member: unknown) =>
    SPREAD.includes(name) ? layOut(member, `${indent} `, name) : canonical(member);
  return lines(
    "{",
    members.map(([name, member]) => `"${name}": ${text(name, member)}`),
    "}",
  );
}

export function functionText(stored: StoredFunction): string {
  const { symbol, contract, contractText, portable, races, results } = stored;
  // Through `canonical`, so that the numbers of the programs do not depend on the order of any object's members.
  const fixed = (value: unknown) => (value === undefined ? undefined : JSON.parse(canonical(value)));
  const ordered = results.map((result) => ({ ...resultJson(result), hint: fixed(result.hint) }));
  const portableHint = fixed(stored.portableHint);
  const content = { symbol, contract: fixed(contract), contractText, portable, portableHint, races, results: ordered };
  const { packed, programs } = packPrograms(content);
  return `${layOut({ format: FUNCTION_FORMAT, version: VERSION, ...(packed as object), programs }, "")}\n`;
}

export const damaged = (path: string, reason: string): Failure =>
  new Failure("damaged", `${path} is damaged: ${reason}`);

/** The JSON in a file of Fieldsmith's own. */
export function jsonOf(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged(
      path,
      /^<{7} /m.test(text) ? "it has conflict markers; use `fieldsmith merge`" : quoted(reasonOf(error)),
    );
  }
}

export function checked<T>(path: string, schema: z.ZodType<T>, json: unknown): T {
  const { data, error } = schema.safeParse(json);
  if (error) throw damaged(path, `${error.issues[0].path.join(".")}: ${error.issues[0].message}`);
  return data;
}

export function versionOf(path: string, json: unknown, latest: number): number {
  const { version } = checked(path, z.object({ version: z.int().min(1) }), json);
  if (version > latest) throw badInput(`${path} has version ${version}, and this Fieldsmith reads up to ${latest}`);
  return version;
}

/** A clock that stalled gave figures that no core can reach. Code that also won a sound race stays. */
export function withoutImpossibleRaces(stored: StoredFunction): StoredFunction {
  const races = stored.races.filter(({ winner, cycles }) => {
    const { latency, throughput } = cycles[winner];
    return stored.results.every(
      ({ id, kernel }) => id !== winner || Math.min(latency, throughput) >= cycleFloor(kernel),
    );
  });
  return races.length === stored.races.length ? stored : tidied({ ...stored, races });
}

export function functionOf(path: string, json: unknown): StoredFunction {
  checked(path, z.object({ format: z.literal(FUNCTION_FORMAT) }), json);
  versionOf(path, json, VERSION);
  const { programs, ...packed } = checked(path, envelopeSchema, json);
  return withoutImpossibleRaces(checked(path, functionSchema, unpackPrograms(packed, programs)));
}
