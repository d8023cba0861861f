/** Makes libraries, and builds and runs the self-test's program over them with any compiler and any emulator. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cApi } from "../../emitter/c/library/print.js";
import { chooseField, narrowField } from "../../fields/choice.js";
import { describeAll, type FieldChoice, type FieldInfo, fieldContract } from "../../fields/contracts.js";
import { type ApiName, fieldLibrary } from "../../fields/library.js";
import { parseField } from "../../fields/modulus.js";
import { driverSource, type Trial } from "../../project/self-test/driver.js";
import { type FieldHeader, fieldTrial } from "../../project/self-test/field.js";
import { answersIn, mismatch, questions } from "../../project/self-test/protocol.js";
import { mainScript, outputOf, run, scratchFolder } from "../scratch.js";

const root = fileURLToPath(new URL("../../../", import.meta.url));
export const generatedFolder = join(root, "generated");
export const sourceFile = (name: string) => join(root, "test", "library", name);

export const WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];
export const forcing = (implementation: string) => `-DFIELDSMITH_FORCE_${implementation.toUpperCase()}`;

/** Its kernels have their names and arguments, and no code. */
export interface Library extends FieldHeader {
  readonly header: string;
}

const scratch = scratchFolder();
let files = 0;
export const scratchFile = (suffix = "") => join(scratch, `file${files++}${suffix}`);

export function fileWith(content: string | Buffer, suffix = ".c"): string {
  const path = scratchFile(suffix);
  writeFileSync(path, content);
  return path;
}

async function functionsOf(field: FieldInfo, kind: ApiName) {
  const api = cApi(field, await fieldLibrary(field, kind));
  const contracts = api.kernels.map(
    ({ part, operation: { op, ...settings } }) => part ?? fieldContract(field, op, settings),
  );
  const kernels = (await describeAll(contracts)).map((own, i) => ({ ...own, name: api.kernels[i].name, assembly: [] }));
  return { field, api, kernels, contracts };
}

async function libraryAt(header: string, name: string, choice: FieldChoice, kind = "default"): Promise<Library> {
  const [text, field] = [readFileSync(header, "utf8"), await chooseField(parseField(`${choice.modulus}`), choice)];
  const hasBoth = text.includes("#else /* 32-bit limbs */");
  const narrow = hasBoth ? { ...(await functionsOf(await narrowField(field), kind)), wide: field } : undefined;
  return { header, name, text, narrow, ...(await functionsOf(field, kind)) };
}

export function committedLibrary(name: string): Promise<Library> {
  return libraryAt(join(generatedFolder, `${name}.h`), name, { modulus: parseField(name).modulus });
}

/** The self-test of a field's or a primitive's header, by its path in generated/. */
export async function committedTrial(path: string, rounds?: number): Promise<Trial> {
  const [, isPrimitive, name] = /^(include\/fieldsmith\/)?(\w+)\.h$/.exec(path);
  if (!isPrimitive) return fieldTrial(await committedLibrary(name), rounds);
  const { selfTest } = await import(`../../primitives/${name}/self-test.js`);
  const text = readFileSync(join(generatedFolder, path), "utf8");
  return { file: path, text, reporter: `fieldsmith_${name}_implementation`, ...selfTest() };
}

/** Without a search, unless the arguments ask for one. */
export function newLibrary(prime: string, ...args: string[]): Promise<Library> {
  const budget = args.includes("--evals") ? [] : ["--time", "0"];
  const command = [mainScript, "lib", prime, ...budget, ...args, "--out", scratchFile(), "--json"];
  const { name, api, field, word, files } = JSON.parse(outputOf(process.execPath, command, { timeout: 1_800_000 }));
  const header = files.find((file: string) => file.endsWith(".h"));
  return libraryAt(header, name, { ...field, word, modulus: BigInt(field.modulus) }, api);
}

/** `command` is a compiler with its options and any further inputs. */
export function buildExerciser(library: Library, command: readonly string[], trial = fieldTrial(library, 1)): string {
  const [compiler, ...options] = command;
  const language = compiler.includes("++") ? ["-std=c++17", "-x", "c++"] : ["-std=c99"];
  const source = fileWith(`#include "${library.header}"\n${driverSource(trial)}`);
  const program = scratchFile(compiler.includes("mingw") ? ".exe" : "");
  outputOf(compiler, [...options, ...WARNINGS, ...language, source, "-o", program]);
  return program;
}

/** Runs an exerciser, which `command` ends with. */
export function exercise(trial: Trial, [command, ...args]: readonly string[]) {
  const answers = fileWith("", "");
  const result = run(command, [...args, fileWith(questions(trial), ""), answers]);
  return { ...result, wrong: mismatch(trial, answersIn(readFileSync(answers), trial.calls)) };
}

/** Fails unless every function gives what big integers give. Returns the implementation that ran. */
export function agreesWithModels(library: Library, command: readonly string[], rounds: number): string {
  const { wrong, status, signal, stdout, stderr } = exercise(fieldTrial(library, rounds), command);
  assert.equal(wrong, undefined, `${wrong}\n${stderr}`);
  assert.equal(status, 0, `${command.join(" ")}: ${signal ?? stderr}`);
  return stdout;
}

/** Whether memcheck sees a branch or an address that depends on an input. Its report is for the failure's message. */
export function leaks(library: Library, command: readonly string[], trial = fieldTrial(library, 2)) {
  const program = buildExerciser(library, [...command, "-include", sourceFile("memcheck.h")], trial);
  const { status, wrong, error, stderr } = exercise(trial, ["valgrind", "-q", "--error-limit=no", program]);
  assert.ok(status === 3 || (status === 0 && wrong === undefined), `valgrind: ${error ?? wrong} ${stderr}`);
  return { leaked: status === 3, report: stderr };
}
