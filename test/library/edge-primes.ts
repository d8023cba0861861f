/** Primes that put the constants of their headers where a C numeral changes its type, or a type ends. */

import assert from "node:assert/strict";
import { isPrime } from "../../fields/primality.js";
import { narrowView } from "../../project/self-test/field.js";
import { agreesWithModels, buildExerciser, newLibrary } from "./libraries.js";

export interface EdgePrime {
  readonly why: string;
  readonly prime: bigint;
  readonly options: readonly string[];
}

const two = (exponent: number) => 1n << BigInt(exponent);
const around = (...exponents: number[]) => exponents.flatMap((exponent) => [two(exponent) - 1n, two(exponent)]);
const hex = (x: bigint) => x.toString(16);

function firstPrime(start: bigint, step: bigint): bigint {
  let candidate = start;
  while (!isPrime(candidate)) candidate += step;
  return candidate;
}

/**
 * Each edge stands in each limb of some prime, but that the lowest limb is odd and the highest positive. One limb is
 * left to the search, so there are two primes for each turn of the list. `whole` makes the prime of those limbs.
 */
function inEachLimb(what: string, bits: number, count: number, edges: readonly bigint[], whole = (x: bigint) => x) {
  return [...edges.keys()].flatMap((turn) =>
    [1, 2].map((free): EdgePrime => {
      const limbs = Array.from({ length: count }, (_, i) => (i === free ? 0n : edges[(turn + i) % edges.length]));
      limbs[0] |= 1n;
      if (limbs[count - 1] < 0n) limbs[count - 1] *= -1n;
      const start = limbs.reduce((sum, limb, i) => sum + (limb << BigInt(bits * i)), 0n);
      const prime = firstPrime(whole(start), whole(two(bits * free)) - whole(0n));
      const shown = limbs.map((limb, i) => (i === free ? "_" : hex(limb))).join(" ");
      return { why: `${what} ${shown}`, prime, options: [] };
    }),
  );
}

/** The odd number x has x^(2^62 - 1) for its inverse modulo 2^64. */
function lowInverse(x: bigint): bigint {
  let [inverse, power] = [1n, x];
  for (let i = 0; i < 62; i++) [inverse, power] = [inverse * power, power * power].map((y) => BigInt.asUintN(64, y));
  return inverse;
}

/** The primes 2^k - c with c nearest to the edge, on each side. */
function beside(why: string, k: number, edge: bigint, ...options: string[]): EdgePrime[] {
  return [-1n, 1n].map((side) => {
    const prime = firstPrime(two(k) - edge - side, -2n * side);
    return { why: `${why} ${side < 0n ? "below" : "above"} ${hex(edge)}`, prime, options };
  });
}

const signedEdges = [...around(15, 16, 31, 32), two(59) - 1n].flatMap((x) => [x, -x]);
const wordEdges = [...around(15, 31, 32, 63), two(64) - 1n];

export function edgePrimes(): EdgePrime[] {
  return [
    ...inEachLimb("signed limbs", 60, 4, [...signedEdges, -two(59)]),
    ...inEachLimb("words", 64, 4, wordEdges),
    ...inEachLimb("half words", 32, 4, [...around(15, 16, 31), two(32) - 1n]),
    ...inEachLimb("R mod p", 64, 4, wordEdges.slice(0, -2), (x) => two(256) - x),
    ...[two(31) - 1n, two(31) + 1n, two(32) - 1n, two(32) + 1n, two(63) - 1n, two(63) + 1n].flatMap((edge) =>
      [1n, -1n].map((sign) => {
        const prime = firstPrime(two(127) + lowInverse(sign * edge), two(64));
        return { why: `1/p mod 2^64 is ${hex(sign * edge)}`, prime, options: ["--strategy", "montgomery"] };
      }),
    ),
    ...[46340n, two(16), two(32)].flatMap((c) => beside("the root of R^2 mod p", 128, c, "--strategy", "montgomery")),
    ...[15, 31, 32].flatMap((bits) => beside("saturated, with c", 128, two(bits), "--strategy", "saturated")),
    ...[27, 28].flatMap((bits) => beside("dettman, with c", 152, two(bits), "--strategy", "dettman")),
    ...[15, 16].flatMap((bits) => beside("unsaturated, with c", 200, two(bits), "--strategy", "unsaturated")),
    ...[30, 31, 32, 33].map((width) => ({
      why: `unsaturated limbs of ${width} bits`,
      prime: firstPrime(two(4 * width) - 1n, -2n),
      options: ["--strategy", "unsaturated", "--limbs", "4"],
    })),
    ...[15, 16, 31, 32, 60, 63, 64, 120, 180].flatMap((bits) =>
      [-1n, 1n].map((side) => {
        const prime = firstPrime(two(bits) + side, 2n * side);
        return { why: `the prime just ${side < 0n ? "below" : "above"} 2^${bits}`, prime, options: [] };
      }),
    ),
  ];
}

/** `lib` tries every implementation here. On i386 a long has 32 bits, so numerals have other types. */
export async function assertRightAtEdge({ prime, options }: EdgePrime): Promise<void> {
  const library = await newLibrary(`0x${hex(prime)}`, "--name", "edge", ...options);
  for (const [view, ...macros] of [[narrowView(library)], [library, "-DFIELDSMITH_WORD=64"]] as const) {
    const program = buildExerciser(view, ["i686-linux-gnu-gcc", "-static", ...macros]);
    assert.equal(agreesWithModels(view, ["qemu-i386", program], 16), "portable");
  }
}
