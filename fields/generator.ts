/** A generator of a field's multiplicative group, and the roots of unity that follow from it. */

import { isPrime, modularPower } from "./primality.js";

export interface MultiplicativeGroup {
  /** The least number that is no q-th power, for each q among `factors`. */
  readonly generator: bigint;
  /** The distinct factors of p - 1. All are prime but `unfactored`. */
  readonly factors: readonly bigint[];
  /** Those that are composite, and too hard to split. If there are none, the generator is certain. */
  readonly unfactored: readonly bigint[];
}

const TRIAL_LIMIT = 1n << 16n;

/** A count, and not a time, so that every machine gives the same result. It finds most factors below 2^32. */
const RHO_STEPS = 1 << 17;
const STEPS_FOR_A_GCD = 64;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

/** A proper factor of a composite, by Brent's form of Pollard's rho on x^2 + c. */
function split(n: bigint, c = 1n): bigint | undefined {
  // A walk that meets all factors at once is short, and is tried again with a gcd at each step.
  const stride = c === 1n ? STEPS_FOR_A_GCD : 1;
  let [x, saved, product] = [2n, 2n, 1n];
  for (let step = 1; step <= RHO_STEPS; step++) {
    x = (x * x + c) % n;
    product = (product * (x - saved)) % n;
    if ((step & (step - 1)) === 0) saved = x;
    const factor = step % stride === 0 ? gcd(product, n) : 1n;
    if (factor !== 1n) return factor === n ? split(n, c + 1n) : factor;
  }
  return undefined;
}

function largeFactors(n: bigint): bigint[] {
  const factor = n === 1n || isPrime(n) ? undefined : split(n);
  return factor === undefined ? [n] : [...largeFactors(factor), ...largeFactors(n / factor)];
}

/** The exponent of the largest power of `base` that divides n. */
export const adicity = (n: bigint, base: bigint): number => (n % base === 0n ? 1 + adicity(n / base, base) : 0);

function distinctFactors(n: bigint): bigint[] {
  const small: bigint[] = [];
  let rest = n;
  for (let factor = 2n; factor < TRIAL_LIMIT && factor <= rest; factor++) {
    if (rest % factor !== 0n) continue;
    small.push(factor);
    rest /= factor ** BigInt(adicity(rest, factor));
  }
  return [...new Set([...small, ...largeFactors(rest)])].filter((factor) => factor > 1n);
}

/** Each word size asks for it, and a build prints a library again after each search. */
const groups = new Map<bigint, MultiplicativeGroup>();

export function multiplicativeGroup(p: bigint): MultiplicativeGroup {
  const group = groups.get(p) ?? findGroup(p);
  groups.set(p, group);
  return group;
}

function findGroup(p: bigint): MultiplicativeGroup {
  const factors = distinctFactors(p - 1n);
  const isPower = (x: bigint) => factors.some((factor) => modularPower(x, (p - 1n) / factor, p) === 1n);
  let generator = 2n;
  while (isPower(generator)) generator++;
  return { generator, factors, unfactored: factors.filter((factor) => !isPrime(factor)) };
}
