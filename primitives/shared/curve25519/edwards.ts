/** The constants and tables of edwards25519, computed from the curve's definition in RFC 8032, section 5.1. */

import { inverse, modulo, power, wordArray, wordsOf } from "../constants.js";

export const P = 2n ** 255n - 19n;
/** The order of the base point. */
export const ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;

const reduced = (x: bigint) => modulo(x, P);
const quotient = (a: bigint, b: bigint) => reduced(a * inverse(b, P));

const D = quotient(-121665n, 121666n);
const ROOT_OF_MINUS_ONE = power(2n, (P - 1n) / 4n, P);

/** edwards-base.h explains these. The blocks must cover 256 bits, and the last start below bit 252. */
export const COMB = { blocks: 13, teeth: 5, spacing: 4 };
/** Verification has the multiples 1, 3, ... of the base point below 2^(BASE_WIDTH - 1). */
const BASE_WIDTH = 8;

/** On -x^2 + y^2 = 1 + d x^2 y^2, with x = X/Z and y = Y/Z. */
export type Point = readonly [X: bigint, Y: bigint, Z: bigint];

const NEUTRAL: Point = [0n, 1n, 1n];

export function add([x1, y1, z1]: Point, [x2, y2, z2]: Point): Point {
  const [z, e] = [reduced(z1 * z2), reduced(D * x1 * x2 * y1 * y2)];
  const [f, g] = [reduced(z * z - e), reduced(z * z + e)];
  return [reduced(z * f * (x1 * y2 + y1 * x2)), reduced(z * g * (y1 * y2 + x1 * x2)), reduced(f * g)];
}

const negative = ([x, y, z]: Point): Point => [reduced(-x), y, z];

export function multiple(k: bigint, point: Point): Point {
  return [...k.toString(2)].reduce((sum, bit) => add(add(sum, sum), bit === "1" ? point : NEUTRAL), NEUTRAL);
}

export const affine = ([x, y, z]: Point) => [quotient(x, z), quotient(y, z)] as const;

/** The point with this y and an even x, if there is one. */
export function pointAt(y: bigint): Point | undefined {
  const square = quotient(y * y - 1n, D * y * y + 1n);
  const candidate = power(square, (P + 3n) / 8n, P);
  const x = [candidate, reduced(candidate * ROOT_OF_MINUS_ONE)].find((root) => reduced(root * root) === square);
  return x === undefined ? undefined : [x % 2n === 0n ? x : P - x, y, 1n];
}

export const BASE = pointAt(quotient(4n, 5n)) as Point;

/** The multiples 0 to 7 of a point of order 8. */
export function smallOrderPoints(): Point[] {
  for (let y = 2n; ; y++) {
    const torsion = multiple(ORDER, pointAt(y) ?? NEUTRAL);
    if (affine(multiple(4n, torsion))[1] !== 1n)
      return Array.from({ length: 8 }, (_, k) => multiple(BigInt(k), torsion));
  }
}

function entryWords(point: Point): bigint[] {
  const [x, y] = affine(point);
  const words = [y + x, y - x, 2n * D * x * y].flatMap((value) => wordsOf(reduced(value), 4));
  if (BigInt.asUintN(64, ~words[8]) < 18n) throw new Error("fs_negate_entry cannot negate an entry of this table");
  return words;
}

export function combTable(): string {
  const { blocks, teeth, spacing } = COMB;
  const half = inverse(2n, ORDER);
  const entries: Point[] = [];
  let tooth = multiple(half, BASE);
  for (let block = 0; block < blocks; block++) {
    let sums = [NEUTRAL];
    for (let i = 0; i < teeth; i++) {
      const terms = i + 1 < teeth ? [negative(tooth), tooth] : [tooth];
      sums = terms.flatMap((term) => sums.map((sum) => add(sum, term)));
      tooth = multiple(1n << BigInt(spacing), tooth);
    }
    entries.push(...sums);
  }
  const offset = modulo((2n ** BigInt(blocks * teeth * spacing) - 1n) * half, ORDER);
  return [
    `enum { FS_COMB_BLOCKS = ${blocks}, FS_COMB_TEETH = ${teeth}, FS_COMB_SPACING = ${spacing} };`,
    wordArray("fs_comb_offset", wordsOf(offset, 4)),
    wordArray("fs_comb_table", entries.flatMap(entryWords), { aligned: true }),
  ].join("\n\n");
}

export function verificationConstants(): string {
  const multiples = Array.from({ length: 2 ** (BASE_WIDTH - 2) }, (_, i) => multiple(BigInt(2 * i + 1), BASE));
  const smallOrderY = [...new Set(smallOrderPoints().map((point) => affine(point)[1]))];
  const elements = (name: string, values: readonly bigint[]) =>
    wordArray(
      name,
      values.flatMap((value) => wordsOf(value, 4)),
    );
  return [
    elements("fs_curve_d", [D]),
    elements("fs_root_of_minus_one", [ROOT_OF_MINUS_ONE]),
    elements("fs_small_order_y", smallOrderY),
    `/* B, 3B, 5B and so on, as the comb's entries are. */\nenum { FS_BASE_WIDTH = ${BASE_WIDTH} };`,
    wordArray("fs_base_multiples", multiples.flatMap(entryWords), { aligned: true }),
  ].join("\n\n");
}
