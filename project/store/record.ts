/**
 * The record that `tune` and `lib` leave beside their files. It says what was asked for, sums up what came of it, and
 * holds the stored functions. Nothing in it is trusted. docs/formats.md describes it.
 */

import { format, parse } from "node:path";
import { z } from "zod";
import { ASSEMBLY_FILES } from "../../emitter/assembly/msvc.js";
import { strategies, WORD_SIZES } from "../../fields/contracts.js";
import { API_NAMES } from "../../fields/library.js";
import { INSTRUCTION_SETS } from "../../ir/features.js";
import { integerSchema, stringify } from "../../ir/json.js";
import { readText } from "../../system/files.js";
import { LANGUAGE_NAMES } from "../languages/language.js";
import { checked, functionOf, functionText, jsonOf, versionOf, withoutImpossibleRaces } from "./format.js";
import { migratedFunctions, migratedRequest } from "./migration.js";
import type { StoredFunction } from "./stored.js";

export const RECORD_VERSIONS = { tune: 2, lib: 3 } as const;
export const RESULT_FORMAT = "fieldsmith-result";

const identifier = z.string().regex(/^[A-Za-z_]\w*$/);
const convention = z.enum(["sysv", "win64"]);

const functionRequest = z.object({
  format: z.literal(RESULT_FORMAT),
  symbol: identifier,
  title: z.string(),
  command: z.string(),
  contract: z.looseObject({ kind: z.enum(["field", "formula", "lanes", "program"]), program: z.unknown().optional() }),
  hint: z.unknown().optional(),
  instructionSet: z.enum(INSTRUCTION_SETS),
  convention,
  framePointer: z.boolean(),
  redZone: z.boolean(),
  budget: z.union([z.object({ seconds: z.number() }), z.object({ evaluations: z.int() })]),
  seed: z.int(),
  objective: z.enum(["balanced", "latency", "throughput"]),
  jobs: z.int().optional(),
  /** Whose code the files hold. */
  microarchitecture: z.string().optional(),
});

const libraryRequest = z.object({
  kind: z.literal("library"),
  name: identifier,
  api: z.enum(API_NAMES),
  language: z.enum(LANGUAGE_NAMES).default("c"),
  /** Absent where the target chooses. */
  word: z.literal(WORD_SIZES).optional(),
  field: z.object({ modulus: integerSchema, strategy: z.enum(strategies), limbs: z.int() }),
  command: z.string(),
  framePointer: z.boolean(),
  assembly: z.array(z.enum(ASSEMBLY_FILES)),
});

export type FunctionRequest = z.infer<typeof functionRequest>;
export type LibraryRequest = z.infer<typeof libraryRequest>;

/** Which command wrote a record with this text, though it be damaged. Undefined for any other text. */
export function recordKind(text: string): "tune" | "lib" | undefined {
  if (/"format":\s*"fieldsmith-result"/.test(text)) return "tune";
  return /"kind":\s*"library"/.test(text) && /"command":\s*"fieldsmith lib /.test(text) ? "lib" : undefined;
}

/** What was asked for. Undefined if the file is missing, or is no record. */
export function readRequest(path: string, text = readText(path)): FunctionRequest | LibraryRequest | undefined {
  const kind = text === undefined ? undefined : recordKind(text);
  if (text === undefined || kind === undefined) return undefined;
  const json = jsonOf(path, text);
  const current = versionOf(path, json, RECORD_VERSIONS[kind]) === 1 ? migratedRequest(path, kind, json) : json;
  return kind === "tune" ? checked(path, functionRequest, current) : checked(path, libraryRequest, current);
}

/** The record of `tune` that lies with NAME_OP.asm, NAME_OP.S or an object made from either, if there is one. */
export function requestBeside(file: string): FunctionRequest | undefined {
  const request = readRequest(format({ ...parse(file), base: undefined, ext: ".json" }));
  return request && "symbol" in request ? { ...request, hint: request.hint ?? request.contract.program } : undefined;
}

export function recordFunctions(path: string, text: string): StoredFunction[] {
  const json = jsonOf(path, text);
  const kind = recordKind(text) ?? "tune";
  if (versionOf(path, json, RECORD_VERSIONS[kind]) === 1) {
    return migratedFunctions(path, kind, json).map(withoutImpossibleRaces);
  }
  const { functions } = checked(path, z.object({ functions: z.array(z.unknown()) }), json);
  return functions.map((each) => functionOf(path, each));
}

/** One member a line, and one kernel or statement a line, so that a change makes a short diff. */
export function recordText(summary: object, functions: readonly StoredFunction[]): string {
  const spread = (value: unknown) => stringify(value).replace(/(?<="body":\[|\},)(?=\{"(op|dst|name)")/g, "\n    ");
  const members = Object.entries(summary).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${spread(value)},\n`,
  );
  const stored = functions.map((each) => functionText(each).trimEnd()).join(",\n");
  return `{\n${members.join("")}  "functions": [\n${stored}\n]\n}\n`;
}
