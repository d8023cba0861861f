/** Calls of a primitive's header whose right answers are known, for the self-test that runs before it is written. */

import { createHash } from "node:crypto";
import type { Call } from "../../project/self-test/protocol.js";

/** What an output holds before the call. */
export const UNWRITTEN = 0xa5;

/** An argument that the call must leave as `expected`. It shares the memory of the argument at `over`, if given. */
export interface Output {
  readonly expected: Uint8Array;
  readonly over?: number;
}

/** The same bytes for the same label, in every run. */
export function seededBytes(label: string, length: number): Buffer {
  return length === 0 ? Buffer.alloc(0) : createHash("shake128", { outputLength: length }).update(label).digest();
}

export function littleEndian(value: bigint | number, length: number): Buffer {
  return Buffer.from(Array.from({ length }, (_, i) => Number((BigInt(value) >> BigInt(8 * i)) & 255n)));
}

export const fromLittleEndian = (data: Uint8Array): bigint =>
  data.reduceRight((n, byte) => 256n * n + BigInt(byte), 0n);

/** A copy with that bit changed. */
export function flipped(data: Uint8Array, bit: number): Buffer {
  return Buffer.from(data.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)));
}

/** The function must return `status`, which is 0 if it returns nothing, give each output and change no input. */
export function expecting(name: string, status: number, ...args: (number | Uint8Array | Output)[]): Call {
  const isOutput = (given: (typeof args)[number]): given is Output => typeof given === "object" && "expected" in given;
  const wanted = args.map((given, position) => {
    const bytes = [given, ...args.filter((other) => isOutput(other) && other.over === position)].at(-1) ?? given;
    return typeof bytes === "number" ? [] : Array.from(isOutput(bytes) ? bytes.expected : bytes, BigInt);
  });
  return {
    function: name,
    arguments: args.map((given) => {
      if (typeof given === "number") return given;
      if (!isOutput(given)) return { elementBytes: 1, elements: Array.from(given, BigInt) };
      return { elementBytes: 1, elements: Array(given.expected.length).fill(BigInt(UNWRITTEN)), over: given.over };
    }),
    isRight: ({ returned, after }) =>
      returned === BigInt(status) && wanted.every((bytes, i) => bytes.every((byte, j) => byte === after[i][j])),
  };
}
