/** Numbers as C initialisers, and the modular arithmetic that computes them. */

import { initializer } from "../../emitter/c/constants.js";

export function wordsOf(value: bigint, count: number, bits = 64): bigint[] {
  return Array.from({ length: count }, (_, i) => BigInt.asUintN(bits, value >> BigInt(bits * i)));
}

/** `static const uint64_t NAME[n] = {...};`. An aligned table starts at a cache line. */
export function wordArray(name: string, words: readonly bigint[], { aligned = false } = {}): string {
  return `${aligned ? "FS_ALIGNED " : ""}static const uint64_t ${name}[${words.length}] = ${initializer("uint64_t", words)};`;
}

export function modulo(x: bigint, modulus: bigint): bigint {
  return ((x % modulus) + modulus) % modulus;
}

export function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = modulo(result * result * (bit === "1" ? base : 1n), modulus);
  return result;
}

/** x must be prime to the modulus. */
export function inverse(x: bigint, modulus: bigint): bigint {
  let [a, b, u, v] = [modulo(x, modulus), modulus, 1n, 0n];
  while (b !== 0n) [a, b, u, v] = [b, a % b, v, u - (a / b) * v];
  if (a !== 1n) throw new Error(`${x} has no inverse modulo ${modulus}`);
  return modulo(u, modulus);
}
