/** Stored functions as files. docs/formats.md describes them. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { integerSchema, programSchema, stringify } from "../../ir/json.js";
import type { Kernel, LoopLayout } from "../../ir/kernel.js";
import { badInput, Failure, quoted, reasonOf } from "../../system/failure.js";
import { decodeText } from "../../system/text.js";
import { canonical } from "../project.js";
import { instructionText, parseInstruction } from "./kernel-text.js";
import { packPrograms, unpackPrograms } from "./program-text.js";
import type { StoredFunction, StoredResult } from "./stored.js";

const FORMAT = "fieldsmith-function";
const VERSION = 1;
const MAX_FILE_BYTES = 256 << 20;
export const RESULTS_FOLDER = "results";

const cpu = z.string().regex(/^(?!general$)[a-z][a-z\d_]{0,39}$/, "expected a microarchitecture such as zen3");
const id = z.string().regex(/^[\da-f]{1,64}$/);
const instructionSet = z.enum(["avx2", "adx", "baseline"]);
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
    program: programSchema,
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
        start: cycles.optional(),
        compiled: z.object({ compiler: z.string(), cycles }).optional(),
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

export function functionText({ symbol, contract, contractText, portable, races, results }: StoredFunction): string {
  // Through `canonical`, so that the numbers of the programs do not depend on the order of any object's members.
  const fixed = (value: unknown) => (value === undefined ? undefined : JSON.parse(canonical(value)));
  const ordered = results.map((result) => ({ ...resultJson(result), hint: fixed(result.hint) }));
  const content = { symbol, contract: fixed(contract), contractText, portable, races, results: ordered };
  const { packed, programs } = packPrograms(content);
  return `${layOut({ format: FORMAT, version: VERSION, ...(packed as object), programs }, "")}\n`;
}

export function parseFunction(path: string, text: string): StoredFunction {
  const damaged = (reason: string) => new Failure("damaged", `${path} is damaged: ${reason}`);
  const checked = <T>({ data, error }: z.ZodSafeParseResult<T>): T => {
    if (data === undefined) throw damaged(`${error?.issues[0].path.join(".")}: ${error?.issues[0].message}`);
    return data;
  };
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw damaged(/^<{7} /m.test(text) ? "it has conflict markers; use `fieldsmith merge`" : quoted(reasonOf(error)));
  }
  if (json?.format !== FORMAT) throw damaged("it is not a stored function");
  if (json.version !== VERSION) {
    throw badInput(`${path} has version ${quoted(`${json.version}`)}, and this Fieldsmith reads ${VERSION}`);
  }
  const { programs, ...packed } = checked(envelopeSchema.safeParse(json));
  const stored = checked(functionSchema.safeParse(unpackPrograms(packed, programs)));
  if (`${stored.symbol}.json` !== basename(path)) throw damaged(`it holds ${stored.symbol}`);
  return stored;
}

/** From the project's folder. */
export const functionPath = (symbol: string): string => `${RESULTS_FOLDER}/${symbol}.json`;

/** With plain line ends. Undefined if there is no such file. */
export function readText(path: string): string | undefined {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found === undefined) return undefined;
    if (!found.isFile()) throw new Error("it is not a regular file");
    if (found.size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES >> 20} MiB`);
    return decodeText(readFileSync(path));
  } catch (error) {
    throw badInput(`cannot read ${quoted(path)}: ${reasonOf(error)}`);
  }
}

export function storedSymbols(folder: string): string[] {
  const results = join(folder, RESULTS_FOLDER);
  try {
    const names = existsSync(results) ? readdirSync(results) : [];
    return names.flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []).sort();
  } catch (error) {
    throw badInput(`cannot read ${quoted(results)}: ${reasonOf(error)}`);
  }
}

export function readFunction(folder: string, symbol: string): StoredFunction | undefined {
  const path = join(folder, functionPath(symbol));
  const text = readText(path);
  return text === undefined ? undefined : parseFunction(path, text);
}

/** Every function that is stored beside a manifest, by symbol. */
export function readStore(folder: string): Map<string, StoredFunction> {
  const functions = storedSymbols(folder).flatMap((symbol) => readFunction(folder, symbol) ?? []);
  return new Map(functions.map((stored) => [stored.symbol, stored]));
}
