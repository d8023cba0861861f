/** Random kernels and procedures for the printers of Rust and Go, and calls of them with the reference's answers. */

import assert from "node:assert/strict";
import type { PortableKernel } from "../../emitter/portable/kernels.js";
import type { Root } from "../../emitter/portable/procedures.js";
import { evaluate } from "../../ir/evaluate.js";
import { type Library, type Procedure, routineIn } from "../../ir/procedure.js";
import { type Argument, isRead, isWritten } from "../../ir/program.js";
import { Random } from "../../optimizer/random.js";
import { type Call, isBlock } from "../../project/self-test/protocol.js";
import { inputs, LIMITS, MAX, samples } from "../emitter/random-programs.js";
import { sumArguments, sumProgram, trialOf } from "../procedures/headers.js";
import { randomLibrary } from "../procedures/random-procedures.js";

const argument = (name: string, passed: Argument["passed"], elementBytes: Argument["elementBytes"], limits: bigint[]) =>
  ({ name, passed, elementBytes, public: false, bounds: limits.map((limit) => [0n, limit] as const) }) as const;

/** Some names mean something else to a language or to its printer. An output keeps the low bits of what it gets. */
export const signature: readonly Argument[] = [
  argument("x1", "out", 4, [MAX, MAX]),
  argument("type", "out", 1, [MAX]),
  argument("mask", "in", 8, LIMITS.slice(0, 2)),
  argument("bits", "scalar", 1, LIMITS.slice(2, 3)),
  argument("both", "inout", 8, LIMITS.slice(3, 4)),
  argument("bytes", "in", 1, LIMITS.slice(4)),
  argument("out", "out", 8, Array(8).fill(MAX)),
];

/** FIELDSMITH_ROUNDS multiplies the work. */
const rounds = Number(process.env.FIELDSMITH_ROUNDS ?? 1);

export const randomKernels: readonly PortableKernel[] = samples
  .slice(0, 50 * rounds)
  .map((program, i) => ({ name: `f${i}`, arguments: signature, program, doc: ["A test."] }));

export const sumKernel: PortableKernel = { name: "sum", arguments: sumArguments, program: sumProgram };

/** The values of each argument that is read, for each call. */
export const kernelInputs: readonly (readonly bigint[][])[] = inputs.map((words) => {
  const left = [...words];
  return signature.filter(isRead).map(({ bounds }) => left.splice(0, bounds.length));
});

const numbers = (line: string): bigint[] => (line.match(/\d+/g) ?? []).map(BigInt);

/** A line for each kernel and input, with all that it wrote. */
export function assertKernelsAgree(lines: readonly string[]): void {
  const sizes = signature.filter(isWritten).flatMap(({ bounds, elementBytes }) => bounds.map(() => 8 * elementBytes));
  assert.equal(lines.length, randomKernels.length * inputs.length);
  for (const [i, line] of lines.entries()) {
    const { name, program } = randomKernels[Math.floor(i / inputs.length)];
    const expected = evaluate(program, inputs[i % inputs.length]).map((word, j) => BigInt.asUintN(sizes[j], word));
    assert.deepEqual(numbers(line), expected, name);
  }
}

export interface ProcedureCall extends Call {
  readonly procedure: Procedure;
  readonly isInPlace: boolean;
}

const random = new Random(rounds);
export const library: Library = randomLibrary(random, 6 * rounds);

export const procedureCalls: readonly ProcedureCall[] = trialOf(library, "", random, 6).calls.map((call) => ({
  ...call,
  procedure: routineIn(library, call.function.replace(/.*_/, "")) as Procedure,
  isInPlace: call.arguments.some((given) => isBlock(given) && given.over !== undefined),
}));

export const roots: readonly Root[] = library.exported.map((routine) => ({ routine, name: routine }));

/** A line for each call, with what it returned and then its output. */
export function assertProceduresAgree(lines: readonly string[]): void {
  assert.equal(lines.length, procedureCalls.length);
  for (const [i, call] of procedureCalls.entries()) {
    const [returned, ...out] = numbers(lines[i]);
    const after = call.arguments.map((given, j) => (isBlock(given) ? ((given.over ?? j) ? given.elements : out) : []));
    assert.ok(call.isRight({ returned, after }), `call ${i}, of ${call.procedure.name}`);
  }
}
