/** What the tests of every primitive share: exercisers, valgrind, the stack, and Project Wycheproof's files. */

import assert from "node:assert/strict";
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

export { flipped, littleEndian, seededBytes } from "../../primitives/shared/self-test.js";

/** An operation of the exerciser, and its inputs. */
export type Call = readonly [operation: string, ...inputs: Uint8Array[]];

export interface Answer {
  readonly status: number;
  /** In hexadecimal. */
  readonly outputs: readonly string[];
}

export const bytes = (hex: string) => Buffer.from(hex.replace(/\s/g, ""), "hex");
export const hexOf = (data: Uint8Array) => Buffer.from(data).toString("hex");

const scratch = scratchFolder();
let files = 0;
export const scratchFile = (suffix = "") => join(scratch, `file${files++}${suffix}`);

const kitFolder = join(root, "test", "primitives");

/** A file in the folder test/ of a primitive. */
export const testFile = (primitive: string, name = "operations.c") => join(root, "primitives", primitive, "test", name);
export const kitFile = (name: string) => join(kitFolder, name);

/** The name that runs a cross compiler's programs, with the folder of that target's shared libraries. */
export const CROSS_TARGETS = [
  { compiler: "aarch64-linux-gnu-gcc", emulator: ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"] },
  { compiler: "i686-linux-gnu-gcc", emulator: ["qemu-i386", "-L", "/usr/i686-linux-gnu"] },
];

const mainObjects = new Map<string, string>();

function mainObject(compiler: string, tools: readonly string[]): string {
  if (!mainObjects.has(compiler)) {
    mainObjects.set(compiler, scratchFile(".o"));
    outputOf(compiler, [...WARNINGS, ...tools, "-O1", "-c", kitFile("exerciser.c"), "-o", mainObjects.get(compiler)]);
  }
  return mainObjects.get(compiler);
}

/** A file of operations over exerciser.c, linked as users link. One build serves for answers, valgrind and the stack. */
export class Exerciser {
  readonly object = scratchFile(".o");
  /** Valgrind cannot run AVX-512. */
  readonly suitsValgrind: boolean;
  private readonly program = scratchFile();

  /**
   * `command` is a compiler with its options and libraries. `emulator` is what runs the program, if the host cannot;
   * valgrind is then out of reach.
   */
  constructor(
    source: string,
    [compiler, ...options]: readonly string[],
    private readonly emulator: readonly string[] = [],
  ) {
    this.suitsValgrind = !options.includes(forcing("avx512"));
    const language = compiler.includes("++") ? ["-std=c++17", "-x", "c++"] : ["-std=c99"];
    // Valgrind's macros are for this CPU, and in AT&T syntax.
    const isCross = compiler.includes("-linux-");
    const tools = isCross || options.includes("-masm=intel") ? [] : ["-DWITH_VALGRIND"];
    const flags = [...WARNINGS, ...tools, "-I", kitFolder, ...language];
    outputOf(compiler, [
      ...flags,
      ...options.filter((option) => !option.startsWith("-l")),
      `-I${includeFolder}`,
      "-c",
      source,
      "-o",
      this.object,
    ]);
    const main = isCross ? mainObject(compiler, []) : mainObject("gcc", ["-DWITH_VALGRIND"]);
    const linking = options.filter((option) => /^-(l|flto|fsanitize|O)/.test(option));
    outputOf(compiler, [this.object, main, ...linking, "-o", this.program]);
  }

  /** What the operations and their header call outside this program. The stack protector calls only to abort. */
  imports(): string[] {
    const names = outputOf("nm", ["--undefined-only", "--format=just-symbols", this.object]).split("\n");
    return names.filter((name) => !/^(|output|copied|_GLOBAL_OFFSET_TABLE_|__stack_chk_\w+)$/.test(name));
  }

  private lines(series: readonly (readonly Call[])[], prefix: readonly string[], args: readonly string[] = []) {
    const line = ([name, ...inputs]: Call) => `${[name, ...inputs.map((x) => hexOf(x) || "-")].join(" ")}\n`;
    const [command, ...rest] = [...prefix, this.program, ...args];
    const result = run(command, rest, { input: series.map((calls) => calls.map(line).join("")).join(";") });
    assert.equal(result.status, 0, `${command}: ${result.error ?? result.signal ?? result.stderr}`);
    const [implementation, ...answers] = result.stdout.trimEnd().split("\n");
    assert.equal(answers.length, series.flat().length);
    return { implementation, answers: answers.map((line) => line.split(" ")), stderr: result.stderr };
  }

  implementation(emulator = this.emulator): string {
    return this.lines([], emulator).implementation;
  }

  answers(calls: readonly Call[], emulator = this.emulator): Answer[] {
    return this.lines([calls], emulator).answers.map(([status, ...outputs]) => ({
      status: Number(status),
      outputs: outputs.map((hex) => (hex === "-" ? "" : hex)),
    }));
  }

  /** What memcheck says of branches and addresses that depend on a secret input. Empty if there are none. */
  leaks(calls: readonly Call[]): string {
    const declared = `--suppressions=${join(kitFolder, "declared-leaks.supp")}`;
    return this.lines([calls], ["valgrind", "-q", "--error-limit=no", declared]).stderr;
  }

  /**
   * For each call the bytes of stack that it uses, and hashes of what it leaves there and in registers. LD_BIND_NOT
   * makes every call through the PLT a first call, as it may be in a user's program. Each series starts afresh.
   */
  stacks(...series: (readonly Call[])[]): { depth: number; residue: string; registers: string }[] {
    const prefix = this.emulator.length > 0 ? [...this.emulator, "-E", "LD_BIND_NOT=1"] : ["env", "LD_BIND_NOT=1"];
    const { answers } = this.lines(series, prefix, ["stack"]);
    return answers.map(([, depth, residue, registers]) => ({ depth: Number(depth), residue, registers }));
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

export const gives = (call: Call, ...outputs: (string | Uint8Array)[]): Case => ({
  call,
  status: 1,
  outputs: outputs.map((output) => (typeof output === "string" ? output.replace(/\s/g, "") : hexOf(output))),
});

/** Gives calls whose secret inputs come from `secret`. Their public inputs and their statuses must not vary. */
export type SecretCalls = (secret: string) => readonly Call[];

export function assertKeepsSecrets(exerciser: Exerciser, callsWith: SecretCalls, mostBytes?: number): void {
  if (exerciser.suitsValgrind) assert.equal(exerciser.leaks(callsWith("first")), "");
  assertWipesStack(exerciser, callsWith, mostBytes);
  assert.deepEqual(exerciser.imports(), []);
}

/** Each call stays under 16 KB of stack, and leaves nothing that depends on a secret there or in a register. */
export function assertWipesStack(exerciser: Exerciser, callsWith: SecretCalls, mostBytes = 16_000): void {
  const calls = callsWith("first");
  const stacks = exerciser.stacks(calls, callsWith("second"));
  for (const [i, [name, ...inputs]] of calls.entries()) {
    const [{ depth, residue, registers }, other] = [stacks[i], stacks[calls.length + i]];
    const call = `${name}, on inputs of ${inputs.map(({ length }) => length).join(", ")} bytes,`;
    assert.ok(depth > 0 && depth < mostBytes, `${call} uses ${depth} bytes of stack`);
    assert.equal(other.residue, residue, `${call} leaves a secret in its ${depth} bytes of stack`);
    assert.equal(other.registers, registers, `${call} leaves a secret in a register`);
  }
}

/** What the file test/cases.ts of every primitive exports, for the tests that treat them all alike. */
export interface Subject {
  /** A few cases of every operation. */
  knownCases(): Case[];
  readonly secretCalls: SecretCalls;
}

export const subjectOf = (primitive: string): Promise<Subject> => import(`../../primitives/${primitive}/test/cases.js`);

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
