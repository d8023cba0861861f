/** edwards25519 in big integers, from the curve's definition in RFC 8032, section 5.1, for tests to make cases with. */

import { ORDER, P } from "../../primitives/shared/curve25519/kernels.js";

const reduced = (x: bigint) => ((x % P) + P) % P;

function power(base: bigint, exponent: bigint): bigint {
  return [...exponent.toString(2)].reduce((result, bit) => reduced(result * result * (bit === "1" ? base : 1n)), 1n);
}

const quotient = (a: bigint, b: bigint) => reduced(a * power(b, P - 2n));

const D = quotient(-121665n, 121666n);
const ROOT_OF_MINUS_ONE = power(2n, (P - 1n) / 4n);

/** On -x^2 + y^2 = 1 + d x^2 y^2, with x = X/Z and y = Y/Z. */
export type Point = readonly [X: bigint, Y: bigint, Z: bigint];

const NEUTRAL: Point = [0n, 1n, 1n];

export function add([x1, y1, z1]: Point, [x2, y2, z2]: Point): Point {
  const [z, e] = [reduced(z1 * z2), reduced(D * x1 * x2 * y1 * y2)];
  const [f, g] = [reduced(z * z - e), reduced(z * z + e)];
  return [reduced(z * f * (x1 * y2 + y1 * x2)), reduced(z * g * (y1 * y2 + x1 * x2)), reduced(f * g)];
}

export function multiple(k: bigint, point: Point): Point {
  return [...k.toString(2)].reduce((sum, bit) => add(add(sum, sum), bit === "1" ? point : NEUTRAL), NEUTRAL);
}

export const affine = ([x, y, z]: Point) => [quotient(x, z), quotient(y, z)] as const;

/** The point with this y and an even x, if there is one. */
export function pointAt(y: bigint): Point | undefined {
  const square = quotient(y * y - 1n, D * y * y + 1n);
  const candidate = power(square, (P + 3n) / 8n);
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
