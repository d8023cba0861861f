/** The constants of p256.h, and its table of multiples of the base point. */

import { inverse, modulo, wordArray, wordsOf } from "../shared/constants.js";

export const P = 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n;
export const A = -3n;
export const B = 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn;
const ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;

type Point = readonly [x: bigint, y: bigint];

const BASE: Point = [
  0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
  0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
];

/** As in multiply.h. */
const DIGITS = 51;
export const ODD_MULTIPLES = 16;

/** The points must not be opposite. */
function sum([x1, y1]: Point, [x2, y2]: Point): Point {
  const slope = x1 === x2 ? (3n * x1 * x1 + A) * inverse(2n * y1, P) : (y2 - y1) * inverse(x2 - x1, P);
  const x = modulo(slope * slope - x1 - x2, P);
  return [x, modulo(slope * (x1 - x) - y1, P)];
}

/** For each digit i the odd multiples of 32^i G, and at the end 32^51 G alone. */
function baseMultiples(): Point[] {
  const points: Point[] = [];
  let unit = BASE;
  for (let digit = 0; digit < DIGITS; digit++) {
    const twice = sum(unit, unit);
    points.push(unit);
    for (let i = 1; i < ODD_MULTIPLES; i++) points.push(sum(points[points.length - 1], twice));
    unit = sum(points[points.length - 1], unit);
  }
  return [...points, unit];
}

const inMontgomeryForm = (x: bigint): bigint[] => wordsOf((x << 256n) % P, 4);

export function curveConstants(): string {
  return [
    wordArray("fs_prime", wordsOf(P, 4)),
    wordArray("fs_order", wordsOf(ORDER, 4)),
    wordArray("fs_one", inMontgomeryForm(1n)),
    wordArray("fs_base_table", baseMultiples().flat().flatMap(inMontgomeryForm), { aligned: true }),
  ].join("\n");
}
