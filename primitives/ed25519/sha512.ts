/** The constants of SHA-512, from their definition in FIPS 180-4. */

import { wordArray } from "../shared/constants.js";

function firstPrimes(count: number): bigint[] {
  const primes: bigint[] = [];
  for (let n = 2n; primes.length < count; n++) if (primes.every((prime) => n % prime !== 0n)) primes.push(n);
  return primes;
}

/** The first 64 bits after the point, of a root below 32. */
function rootFraction(n: bigint, degree: bigint): bigint {
  let root = 0n;
  for (let bit = 1n << 68n; bit > 0n; bit >>= 1n) if ((root + bit) ** degree <= n << (64n * degree)) root += bit;
  return BigInt.asUintN(64, root);
}

export function sha512Constants(): string {
  const roots = (count: number, degree: bigint) => firstPrimes(count).map((prime) => rootFraction(prime, degree));
  return `${wordArray("fs_sha512_first_state", roots(8, 2n))}\n\n${wordArray("fs_sha512_rounds", roots(80, 3n))}`;
}
