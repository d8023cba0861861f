/** What the tests of every primitive share: exercisers, valgrind, the stack, and Project Wycheproof's files. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { outputOf, run, scratchFolder } from "../scratch.js";

const root = fileURLToPath(new URL("../../../", import.meta.url));

/** FIELDSMITH_INCLUDE names another folder that holds fieldsmith/, such as that of a retuned project. */
export const includeFolder = process.env.FIELDSMITH_INCLUDE ?? join(root, "generated", "include");

export const WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"];
export const forcing = (implementation: string) => `-DFIELDSMITH_FORCE_${implementation.toUpperCase()}`;

const MOST_STACK_BYTES = 16_000;

/** An operation of the exerciser, and its inputs. */
export type Call = readonly [operation: string, ...inputs: Uint8Array[]];

export interface Answer {
  readonly status: number;
  /** In hexadecimal. */
  readonly outputs: readonly string[];
}

export const bytes = (hex: string) => Buffer.from(hex.replace(/\s/g, ""), "hex");
export const hexOf = (data: Uint8Array) => Buffer.from(data).toString("hex");

/** The same bytes for the same label, in every run. */
export function seededBytes(label: string, length: number): Buffer {
  return length === 0 ? Buffer.alloc(0) : createHash("shake128", { outputLength: length }).update(label).digest();
}

const scratch = scratchFolder();
let files = 0;
export const scratchFile = (suffix = "") => join(scratch, `file${files++}${suffix}`);

/** A program over exerciser.h. One build serves for answers, for valgrind and for the stack. */
export class Exerciser {
  private readonly program = scratchFile();

  /**
   * `source` is in test/primitives/, and `command` is a compiler with its options and libraries. `emulator` is what
   * runs the program, if the host cannot; valgrind is then out of reach.
   */
  constructor(
    source: string,
    [compiler, ...options]: readonly string[],
    private readonly emulator: readonly string[] = [],
  ) {
    const language = compiler.includes("++") ? ["-std=c++17", "-x", "c++"] : ["-std=c99"];
    // Valgrind's macros are for this CPU, and in AT&T syntax.
    const tools = compiler.includes("-linux-") || options.includes("-masm=intel") ? [] : ["-DWITH_VALGRIND"];
    const path = join(root, "test", "primitives", source);
    // Lazy binding would put the dynamic linker's frames on the measured stack.
    const common = [...WARNINGS, ...tools, "-I", includeFolder, "-Wl,-z,now"];
    outputOf(compiler, [...common, ...language, path, ...options, "-o", this.program]);
  }

  private lines(calls: readonly Call[], prefix: readonly string[], args: readonly string[] = []) {
    const input = calls.map(([name, ...inputs]) => `${[name, ...inputs.map((x) => hexOf(x) || "-")].join(" ")}\n`);
    const [command, ...rest] = [...prefix, this.program, ...args];
    const result = run(command, rest, { input: input.join("") });
    assert.equal(result.status, 0, `${command}: ${result.error ?? result.signal ?? result.stderr}`);
    const [implementation, ...answers] = result.stdout.trimEnd().split("\n");
    assert.equal(answers.length, calls.length);
    return { implementation, answers: answers.map((line) => line.split(" ")), stderr: result.stderr };
  }

  implementation(emulator = this.emulator): string {
    return this.lines([], emulator).implementation;
  }

  answers(calls: readonly Call[], emulator = this.emulator): Answer[] {
    return this.lines(calls, emulator).answers.map(([status, , , ...outputs]) => ({
      status: Number(status),
      outputs: outputs.map((hex) => (hex === "-" ? "" : hex)),
    }));
  }

  /** What memcheck says of branches and addresses that depend on a secret input. Empty if there are none. */
  leaks(calls: readonly Call[]): string {
    return this.lines(calls, ["valgrind", "-q", "--error-limit=no"]).stderr;
  }

  /** For each call the bytes of stack that it uses, and a hash of what it leaves there. */
  stacks(calls: readonly Call[]): { depth: number; residue: string }[] {
    const { answers } = this.lines(calls, this.emulator, ["stack"]);
    return answers.map(([, depth, residue]) => ({ depth: Number(depth), residue }));
  }
}

export interface Case extends Answer {
  readonly call: Call;
}

export function assertAnswers(exerciser: Exerciser, cases: readonly Case[], emulator?: readonly string[]): void {
  assert.ok(cases.length > 0);
  const answers = exerciser.answers(
    cases.map(({ call }) => call),
    emulator,
  );
  for (const [i, { call, status, outputs }] of cases.entries()) {
    if (isDeepStrictEqual(answers[i], { status, outputs })) continue;
    const [name, ...inputs] = call;
    assert.deepEqual(
      { name, inputs: inputs.map(hexOf), ...answers[i] },
      { name, inputs: inputs.map(hexOf), status, outputs },
    );
  }
}

/** Gives calls whose secret inputs come from `secret`. Their public inputs and their statuses must not vary. */
export type SecretCalls = (secret: string) => readonly Call[];

export function assertKeepsSecrets(exerciser: Exerciser, callsWith: SecretCalls, mostBytes?: number): void {
  assert.equal(exerciser.leaks(callsWith("first")), "");
  assertWipesStack(exerciser, callsWith, mostBytes);
}

/** Each call stays under 16 KB of stack, and leaves nothing there that depends on a secret. */
export function assertWipesStack(exerciser: Exerciser, callsWith: SecretCalls, mostBytes = MOST_STACK_BYTES): void {
  const calls = callsWith("first");
  const stacks = exerciser.stacks([...calls, ...callsWith("second")]);
  for (const [i, [name]] of calls.entries()) {
    const { depth, residue } = stacks[i];
    assert.ok(depth > 0 && depth < mostBytes, `${name} uses ${depth} bytes of stack`);
    assert.equal(stacks[calls.length + i].residue, residue, `${name} leaves a secret in its ${depth} bytes of stack`);
  }
}

const wycheproofFolder = process.env.FIELDSMITH_WYCHEPROOF;

/** The options of a test that needs Wycheproof's files. */
export const needsWycheproof = { skip: wycheproofFolder ? false : "FIELDSMITH_WYCHEPROOF names no folder" };

export interface WycheproofCase {
  readonly tcId: number;
  readonly comment: string;
  readonly result: "valid" | "invalid" | "acceptable";
  readonly flags: readonly string[];
}

/** Every case of a file, each with its group. */
export function wycheproofCases<Case, Group = unknown>(file: string): (WycheproofCase & Case & { group: Group })[] {
  const { numberOfTests, testGroups } = JSON.parse(readFileSync(join(wycheproofFolder ?? "", file), "utf8"));
  const cases = testGroups.flatMap((group: { tests: object[] }) => group.tests.map((item) => ({ ...item, group })));
  assert.equal(cases.length, numberOfTests);
  return cases;
}
