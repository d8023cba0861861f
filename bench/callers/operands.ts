/** What the callers take, and how an entrant keeps an element in memory. */

import { createHash } from "node:crypto";
import { type FieldInfo, fieldInfo } from "../../fields/contracts.js";
import { COUNT } from "./loops.js";

/** Limbs with the field's weights hold x * factor. */
export interface Layout {
  readonly field: FieldInfo;
  readonly factor: bigint;
}

export function layoutOf(field: FieldInfo): Layout {
  return { field, factor: field.strategy === "montgomery" ? 1n << BigInt(64 * field.limbs) : 1n };
}

/** The additions of Montgomery form suit any full words below p. */
export async function plainLayout(modulus: bigint, limbBits: number): Promise<Layout> {
  const field = await fieldInfo({ modulus, strategy: "montgomery" });
  return { field: { ...field, weights: field.weights.map((_, i) => 1n << BigInt(limbBits * i)) }, factor: 1n };
}

/** COUNT of each. The numbers are what the limbs hold, and are below p, so that every entrant accepts them. */
export interface Operands {
  readonly left: readonly number[];
  readonly right: readonly number[];
  readonly x: readonly bigint[];
  readonly y: readonly bigint[];
}

const hashOf = (text: string): bigint =>
  BigInt(`0x${createHash("shake256", { outputLength: 160 }).update(text).digest("hex")}`);

const indices = Array.from({ length: COUNT }, (_, i) => i);
const hashes = (name: string) => indices.map((i) => hashOf(`${name}${i}`));
const [xHashes, yHashes] = ["x", "y"].map(hashes);
const [left, right] = ["left", "right"].map((name) => hashes(name).map((hash) => Number(hash % BigInt(COUNT))));

export function timedOperands(p: bigint): Operands {
  return { left, right, x: xHashes.map((hash) => hash % p), y: yHashes.map((hash) => hash % p) };
}

/** Every pair from the ends of the field and long runs of ones, filled up with the timed operands. */
export function edgeOperands({ modulus: p, bits }: FieldInfo): Operands[] {
  const runs = Array.from({ length: Math.floor((bits - 1) / 32) }, (_, i) => (1n << BigInt(32 * (i + 1))) - 1n);
  const timed = timedOperands(p);
  const values = [0n, 1n, 2n, p - 1n, p - 2n, p / 2n, ...runs, timed.x[0]];
  const pairs = values.flatMap((a) => values.map((b) => [a, b]));
  return Array.from({ length: Math.ceil(pairs.length / COUNT) }, (_, block) => {
    const side = (which: number, rest: readonly bigint[]) =>
      rest.map((value, i) => pairs[block * COUNT + i]?.[which] ?? value);
    return { ...timed, x: side(0, timed.x), y: side(1, timed.y) };
  });
}

export const outputBytes = ({ field }: Layout): number => COUNT * field.limbs * 8;

/** As `struct operands` of callers.c. */
export function encoded({ left, right, x, y }: Operands, { field: { weights } }: Layout): Buffer {
  const limbs = [...x, ...y].flatMap((value) =>
    weights.map((weight, i) => (i + 1 < weights.length ? value % weights[i + 1] : value) / weight),
  );
  return Buffer.concat([Buffer.from(left), Buffer.from(right), Buffer.from(BigUint64Array.from(limbs).buffer)]);
}

/** What the limbs of the element at that index hold. */
export function decoded(output: Buffer, index: number, { field: { weights } }: Layout): bigint {
  return weights.reduce(
    (sum, weight, i) => sum + weight * output.readBigUInt64LE(8 * (index * weights.length + i)),
    0n,
  );
}
