/** Makes libraries, builds the exercisers over them, and has GMP check what those print. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type LibraryRecord, readRecord } from "../../cli/lib/record.js";
import { type FieldInfo, fieldInfo } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import { mainScript, outputOf, run, scratchFolder } from "../scratch.js";
import { casesText } from "./cases.js";

const root = fileURLToPath(new URL("../../../", import.meta.url));
export const generatedFolder = join(root, "generated");
export const sourceFile = (name: string) => join(root, "test", "library", name);

export const WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];
export const IMPLEMENTATIONS = ["adx", "baseline", "portable"] as const;
export const forcing = (implementation: string) => `-DFIELDSMITH_FORCE_${implementation.toUpperCase()}`;

export interface Library {
  readonly header: string;
  /** A committed library has only the name and the API. */
  readonly record: Partial<LibraryRecord>;
  readonly field: FieldInfo;
}

const scratch = scratchFolder();
let files = 0;
export const scratchFile = (suffix = "") => join(scratch, `file${files++}${suffix}`);

async function libraryAt(header: string): Promise<Library> {
  const record = await readRecord(header.replace(/\.h$/, ".json"));
  assert.ok(record);
  return { header, record, field: await fieldInfo(record.field) };
}

export async function committedLibrary(name: string): Promise<Library> {
  const field = await fieldInfo({ modulus: parseField(name).modulus });
  return { header: join(generatedFolder, `${name}.h`), record: { name, api: "default" }, field };
}

/** Without a search, unless the arguments ask for one. */
export function newLibrary(field: string, ...args: string[]): Promise<Library> {
  const budget = args.includes("--evals") ? [] : ["--time", "0"];
  const command = [mainScript, "lib", field, ...budget, ...args, "--out", scratchFile(), "--json"];
  return libraryAt(JSON.parse(outputOf(process.execPath, command, { timeout: 1_800_000 })).files[0]);
}

/** `command` is a compiler with its options and any further inputs. */
export function buildExerciser({ header, record, field }: Library, command: readonly string[]): string {
  const macros = {
    HEADER: `"${basename(header)}"`,
    NAME: record.name,
    LIMBS: field.limbs,
    BITS: field.bits,
    BYTES: field.bytes,
    WORDS: Math.ceil(field.bits / 64),
    [`STRATEGY_${field.strategy}`]: 1,
  };
  const [compiler, ...options] = command;
  const language = compiler.includes("++") ? ["-std=c++17", "-x", "c++"] : ["-std=c99"];
  const source = sourceFile(record.api === "fiat" ? "exercise_fiat.c" : "exercise.c");
  const defines = Object.entries(macros).map(([name, value]) => `-D${name}=${value}`);
  const program = scratchFile();
  outputOf(compiler, [...options, ...WARNINGS, ...defines, "-I", dirname(header), ...language, source, "-o", program]);
  return program;
}

const oracle = scratchFile();

export function runOracle(field: FieldInfo, transcript: string) {
  if (!existsSync(oracle)) outputOf("gcc", ["-O1", ...WARNINGS, sourceFile("oracle.c"), "-o", oracle, "-lgmp"]);
  const factor = field.strategy === "montgomery" ? 1n << BigInt(64 * field.limbs) : 1n;
  const limbs = field.weights.flatMap((weight, i) => [weight, field.tight[i][1], field.loose[i][1]]);
  const args = [field.modulus, factor, ...limbs].map((number) => number.toString(16));
  return run(oracle, args, { input: transcript });
}

export interface Outcome {
  readonly implementation: string;
  /** The functions whose results GMP has confirmed. */
  readonly checked: readonly string[];
  readonly transcript: string;
}

/** Runs an exerciser, which `command` ends with, and fails unless GMP agrees with every result. */
export function agreesWithGmp({ field }: Library, [command, ...args]: readonly string[], cases: number): Outcome {
  const exercised = run(command, args, { input: casesText(field, cases) });
  assert.equal(exercised.status, 0, `${command} ${args.join(" ")}: ${exercised.signal ?? exercised.stderr}`);
  assert.equal(exercised.stdout.match(/^let a /gm)?.length, cases);
  const verdict = runOracle(field, exercised.stdout);
  assert.equal(verdict.status, 0, verdict.stderr);
  const checked = verdict.stdout.trim().split(" ");
  return { implementation: exercised.stderr.trim(), checked, transcript: exercised.stdout };
}

/** Whether memcheck sees a branch or an address that depends on an input. Its report is for the failure's message. */
export function leaks(library: Library, command: readonly string[]): { leaked: boolean; report: string } {
  const program = buildExerciser(library, [...command, "-DWITH_VALGRIND"]);
  const result = run("valgrind", ["-q", "--error-limit=no", program], { input: casesText(library.field, 1) });
  assert.ok(result.status === 0 || result.status === 3, `valgrind: ${result.error ?? result.stderr}`);
  return { leaked: result.status === 3, report: result.stderr };
}

/** The functions that the header declares before its API ends, without the library's name. */
export function declaredFunctions({ header, record }: Library): string[] {
  const [declarations] = readFileSync(header, "utf8").split("The API ends here");
  const names = declarations.matchAll(new RegExp(`^\\w+_LOCAL [^(]*?\\b${record.name}_(\\w+)\\(`, "gm"));
  return [...names].map(([, name]) => name);
}
