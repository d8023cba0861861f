/** The calls that each mutant gets on the real CPU: their inputs, where the arrays lie, and the right result. */

import type { FieldInfo } from "../../fields/contracts.js";
import { evaluate } from "../../ir/evaluate.js";
import { type Argument, type Interval, isRead, isWritten, type Program } from "../../ir/program.js";
import type { Random } from "../../optimizer/random.js";

/** As in runner.c. */
const ARENA_BYTES = 512;
const ARGUMENT_REGISTERS = 6;

const GUARD_BYTES = 16;

export interface Trial {
  readonly inputs: readonly bigint[];
  /** For each argument, its offset in the arena or, for a scalar, its register's contents. */
  readonly places: readonly bigint[];
  /** The memory of all arrays, with random guard bytes around each. */
  readonly before: Buffer;
  readonly after: Buffer;
}

export function edgeWord([lo, hi]: Interval, random: Random): bigint {
  const power = 1n << BigInt(random.pick([32, 63, random.below(64)]));
  const word = random.pick([hi, hi, hi, lo, lo, hi - 1n, lo + 1n, power, power - 1n, hi - power, random.word()]);
  return lo <= word && word <= hi ? word : lo + (random.word() % (hi - lo + 1n));
}

/** Words that provoke carries, or an element near p, near p / 2 or without any pattern. */
function edgeArgument({ bounds }: Argument, { modulus, weights }: FieldInfo, random: Random): bigint[] {
  const style = random.below(8);
  if (style === 0) return bounds.map(([lo, hi]) => lo + (random.word() % (hi - lo + 1n)));
  if (style > 2 || bounds.length !== weights.length) return bounds.map((interval) => edgeWord(interval, random));
  const value = modulus / random.pick([1n, 1n, 2n]) - random.pick([-1n, 0n, 1n, 1n, 2n, 19n, random.word()]);
  return weights.map((weight, i) => (i + 1 < weights.length ? value % weights[i + 1] : value) / weight);
}

/** The contract may ask for more than the bounds, so the caller has to filter these. */
export function edgeInputs(signature: readonly Argument[], field: FieldInfo, random: Random): bigint[] {
  return signature.filter(isRead).flatMap((argument) => edgeArgument(argument, field, random));
}

/** The offsets of the arguments: first all apart, then with the output at each input in turn. */
function layouts(signature: readonly Argument[]): number[][] {
  const stride = GUARD_BYTES + 8 * Math.ceil(Math.max(...signature.map((a) => a.elementBytes * a.bounds.length)) / 8);
  if (GUARD_BYTES + stride * signature.length > ARENA_BYTES) throw new Error("the arguments do not fit the arena");
  const apart = signature.map((_, i) => GUARD_BYTES + stride * i);
  const inPlace = signature.flatMap(({ passed }, i) => (passed === "in" ? [[apart[i], ...apart.slice(1)]] : []));
  return signature[0].passed === "out" ? [apart, ...inPlace] : [apart];
}

function elements(signature: readonly Argument[], places: readonly bigint[], chosen: (a: Argument) => boolean) {
  return signature.flatMap((argument, i) => {
    const { elementBytes: size, bounds, passed } = argument;
    const offset = (j: number) => (passed === "scalar" ? undefined : Number(places[i]) + size * j);
    return chosen(argument) ? bounds.map((_, j) => ({ size, offset: offset(j) })) : [];
  });
}

function stored(arena: Buffer, where: ReturnType<typeof elements>, values: readonly bigint[]): Buffer {
  const [copy, word] = [Buffer.from(arena), Buffer.alloc(8)];
  for (const [i, { size, offset }] of where.entries()) {
    word.writeBigUInt64LE(values[i]);
    if (offset !== undefined) word.copy(copy, offset, 0, size);
  }
  return copy;
}

export function trialsOn(inputs: bigint[], signature: readonly Argument[], program: Program, random: Random): Trial[] {
  const outputs = evaluate(program, inputs);
  return layouts(signature).map((offsets) => {
    const places = signature.map(({ passed, elementBytes }, i) => {
      const position = signature
        .slice(0, i)
        .filter(isRead)
        .flatMap(({ bounds }) => bounds).length;
      const undefinedBits = BigInt.asUintN(64, random.word() << BigInt(8 * elementBytes));
      return passed === "scalar" ? inputs[position] | undefinedBits : BigInt(offsets[i]);
    });
    const junk = BigUint64Array.from({ length: ARENA_BYTES / 8 }, () => random.word());
    const before = stored(Buffer.from(junk.buffer), elements(signature, places, isRead), inputs);
    return { inputs, places, before, after: stored(before, elements(signature, places, isWritten), outputs) };
  });
}

/** The outputs in the arena that a call left, or undefined if it changed any other byte. */
export function outputsIn(arena: Buffer, trial: Trial, signature: readonly Argument[]): bigint[] | undefined {
  const where = elements(signature, trial.places, isWritten);
  const outputs = where.map(({ size, offset }) => BigInt.asUintN(8 * size, arena.readBigUInt64LE(offset)));
  return stored(trial.before, where, outputs).equals(arena) ? outputs : undefined;
}

/** An array of runner.c's `struct trial`. */
export function encodeTrials(trials: readonly Trial[], signature: readonly Argument[]): Buffer {
  const pointers = signature.reduce((mask, { passed }, i) => (passed === "scalar" ? mask : mask | (1 << i)), 0);
  return Buffer.concat(
    trials.flatMap(({ places, before, after }) => {
      const header = new BigUint64Array(1 + ARGUMENT_REGISTERS);
      header.set([BigInt(pointers), ...places]);
      return [Buffer.from(header.buffer), before, after];
    }),
  );
}
