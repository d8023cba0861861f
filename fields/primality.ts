/**
 * The Baillie-PSW test: a strong Fermat test to base 2, then a strong Lucas test. It is exact below 2^64, and no
 * composite is known to pass it. No certified contract rests on it, since those hold for any odd modulus.
 */

export function bitLength(n: bigint): number {
  return n === 0n ? 0 : (n < 0n ? -n : n).toString(2).length;
}

function mod(a: bigint, n: bigint): bigint {
  return ((a % n) + n) % n;
}

export function modularPower(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === "1" ? base : 1n)) % modulus;
  return result;
}

/** Writes n > 0 as odd * 2^twos. */
function splitTwos(n: bigint): { odd: bigint; twos: number } {
  const twos = bitLength(n & -n) - 1;
  return { odd: n >> BigInt(twos), twos };
}

/** The Jacobi symbol (a / n), for odd n > 0. */
function jacobi(a: bigint, n: bigint): number {
  const residue = mod(a, n);
  if (residue === 0n) return n === 1n ? 1 : 0;
  const { odd, twos } = splitTwos(residue);
  const halvingFlips = twos % 2 === 1 && (n % 8n === 3n || n % 8n === 5n);
  const reciprocityFlips = odd % 4n === 3n && n % 4n === 3n;
  return (halvingFlips === reciprocityFlips ? 1 : -1) * jacobi(n, odd);
}

function isSquare(n: bigint): boolean {
  let root = 1n << BigInt(Math.ceil(bitLength(n) / 2));
  while (root * root > n) root = (root + n / root) / 2n;
  return root * root === n;
}

function passesStrongFermat(n: bigint): boolean {
  const { odd, twos } = splitTwos(n - 1n);
  let x = modularPower(2n, odd, n);
  if (x === 1n) return true;
  for (let i = 0; i < twos; i++, x = (x * x) % n) if (x === n - 1n) return true;
  return false;
}

/** With Selfridge's parameters: D is the first of 5, -7, 9, ... with (D / n) = -1, P = 1 and Q = (1 - D) / 4. */
function passesStrongLucas(n: bigint): boolean {
  if (isSquare(n)) return false; // A square has no such D.
  let d = 5n;
  while (jacobi(d, n) !== -1) d = d > 0n ? -d - 2n : -d + 2n;
  const q = (1n - d) / 4n;
  const half = (x: bigint) => mod((x & 1n ? x + n : x) / 2n, n);
  const { odd, twos } = splitTwos(n + 1n);
  let [u, v, qPower] = [0n, 2n, 1n];
  const double = () => [(u * v) % n, mod(v * v - 2n * qPower, n), (qPower * qPower) % n];
  for (const bit of odd.toString(2)) {
    [u, v, qPower] = double();
    if (bit === "1") [u, v, qPower] = [half(u + v), half(d * u + v), mod(qPower * q, n)];
  }
  if (u === 0n) return true;
  for (let i = 0; i < twos; i++, [u, v, qPower] = double()) if (v === 0n) return true;
  return false;
}

/** The least factor of n, if it is proper and below 1,000. */
export function smallFactor(n: bigint): bigint | undefined {
  for (let factor = 2n; factor < 1000n && factor * factor <= n; factor++) if (n % factor === 0n) return factor;
  return undefined;
}

export function isPrime(n: bigint): boolean {
  if (n < 2n || smallFactor(n) !== undefined) return false;
  return n < 1_000_000n || (passesStrongFermat(n) && passesStrongLucas(n));
}
