/** The arguments that a function is called with, for timing it and for checking its outputs against the IR. */

import { evaluate } from "../../ir/evaluate.js";
import { type Argument, type Interval, isRead, isWritten, type Program } from "../../ir/program.js";
import type { Random } from "../random.js";
import { PATTERNS } from "./protocol.js";

/** For each argument: an offset into the harness's memory, or a scalar. */
export type Call = readonly (number | bigint)[];

export interface TestCase {
  readonly call: Call;
  readonly before: Uint8Array;
  readonly after: Uint8Array;
}

const CACHE_LINE = 64;
const FILLER = 0xa5;

/** Every argument has a buffer of this size, so that any can stand in for another. */
function stride(signature: readonly Argument[]): number {
  const longest = Math.max(1, ...signature.map(({ bounds, elementBytes }) => bounds.length * elementBytes));
  return CACHE_LINE * Math.ceil(longest / CACHE_LINE);
}

function positions(signature: readonly Argument[], passed: Argument["passed"]): number[] {
  return signature.flatMap((argument, i) => (argument.passed === passed ? [i] : []));
}

/** The two calls that a timing loop makes in turn. */
export type Pattern = readonly [Call, Call];

/**
 * Calls that wait for each other. Of a function with one output, as in `x = x * y`, only one input is late: the first in
 * three patterns, and the first and the last in turn in the other. Of a formula all are. Half of them work in place.
 */
function dependentPatterns(signature: readonly Argument[], plain: Call, size: number): Pattern[] {
  const [inputs, outputs] = [positions(signature, "in"), positions(signature, "out")];
  if (outputs.length === 0) return Array(PATTERNS).fill([plain, plain]);
  const alike = (i: number) =>
    outputs.filter((output) => signature[output].bounds.length === signature[i].bounds.length);
  const feeder = (i: number) => alike(i)[inputs.indexOf(i) % alike(i).length] ?? outputs[0];
  const factors = outputs.length === 1 ? inputs.filter((i) => alike(i).length > 0) : [];
  const [first, last] = factors.length > 1 ? [factors.slice(0, 1), factors.slice(-1)] : [inputs, inputs];
  const inBank = (bank: number, i: number) => (bank * signature.length + i) * size;
  const call = (from: number, to: number, late: readonly number[]): Call =>
    plain.map((given, i) => (outputs.includes(i) ? inBank(to, i) : late.includes(i) ? inBank(from, feeder(i)) : given));
  return [
    [call(0, 0, first), call(0, 0, first)],
    [call(1, 0, first), call(0, 1, first)],
    [call(0, 0, first), call(0, 0, last)],
    [call(1, 0, first), call(0, 1, first)],
  ];
}

/** For throughput, the calls are on the same arrays or on two sets of them. */
export function timingCalls(signature: readonly Argument[]): { latency: Pattern[]; throughput: Pattern[] } {
  const size = stride(signature);
  const inBank = (bank: number): Call =>
    signature.map(({ passed, bounds }, i) =>
      passed === "scalar" ? bounds[0][1] : (bank * signature.length + i) * size,
    );
  return {
    latency: dependentPatterns(signature, inBank(0), size),
    throughput: Array.from({ length: PATTERNS }, (_, i) => [inBank(0), inBank(i % 2)]),
  };
}

/** Values near the ends of an interval provoke carries. */
function sample([lo, hi]: Interval, random: Random, edgeChance: number): bigint {
  if (!random.chance(edgeChance)) return lo + (random.word() % (hi - lo + 1n));
  const step = BigInt(random.below(2)) % (hi - lo + 1n);
  return random.chance(0.7) ? hi - step : lo + step;
}

/** Random inputs with the program's outputs. With `inPlace`, every other case has outputs on top of inputs. */
export function testCases(
  signature: readonly Argument[],
  program: Program,
  { inPlace, count, random }: { inPlace: boolean; count: number; random: Random },
): TestCase[] {
  const size = stride(signature);
  return Array.from({ length: count }, (_, index) => {
    const offsets = signature.map((_, i) => i * size);
    const unshared = inPlace && index % 2 === 1 ? positions(signature, "in") : [];
    for (const output of positions(signature, "out")) {
      if (unshared.length > 0) offsets[output] = offsets[unshared.splice(random.below(unshared.length), 1)[0]];
    }
    const edgeChance = [0, 0.5, 0.9][index % 3];
    const inputs = signature.map((argument) =>
      isRead(argument) ? argument.bounds.map((bounds) => sample(bounds, random, edgeChance)) : [],
    );
    const before = new Uint8Array(size * signature.length).fill(FILLER);
    for (const [i, { elementBytes }] of signature.entries()) write(before, offsets[i], elementBytes, inputs[i]);
    const after = before.slice();
    const outputs = evaluate(program, inputs.flat());
    for (const [i, argument] of signature.entries()) {
      if (isWritten(argument))
        write(after, offsets[i], argument.elementBytes, outputs.splice(0, argument.bounds.length));
    }
    // Above a narrow scalar there may be anything.
    const call = signature.map(({ passed, elementBytes }, i) =>
      passed === "scalar" ? BigInt.asUintN(64, inputs[i][0] + (random.word() << BigInt(8 * elementBytes))) : offsets[i],
    );
    return { call, before, after };
  });
}

function write(memory: Uint8Array, offset: number, bytes: number, elements: readonly bigint[]): void {
  for (const [i, element] of elements.entries()) {
    for (let byte = 0; byte < bytes; byte++)
      memory[offset + i * bytes + byte] = Number((element >> BigInt(8 * byte)) & 255n);
  }
}
