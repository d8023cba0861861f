/** The FIELD argument: a name, a number or an expression, which must come to an odd prime. */

import { createHash } from "node:crypto";
import { badInput, quoted } from "../system/failure.js";
import { parseInteger, plainNumber } from "./expression.js";
import { fieldNamed, fieldsKnownByValue, type NamedField, namedFields } from "./named-fields.js";
import { bitLength, isPrime, smallFactor } from "./primality.js";

export const maxModulusBits = 1024;

export interface Prime {
  readonly modulus: bigint;
  /** The prime's first name, if it was given by a name or is among `fieldsKnownByValue`. */
  readonly name?: string;
}

function entryFor(modulus: bigint): NamedField | undefined {
  return fieldsKnownByValue.find((field) => parseInteger(field.expression) === modulus);
}

/** A few signed powers of two and a small rest where that is all there is, and hexadecimal otherwise. */
export function modulusText(modulus: bigint): string {
  const known = entryFor(modulus);
  if (known) return known.expression;
  const terms: string[] = [];
  for (let rest = modulus; rest !== 0n; ) {
    const [sign, size] = rest < 0n ? [-1n, -rest] : [1n, rest];
    const exponent = bitLength(size + size / 3n) - 1;
    const small = size < 1n << 20n;
    terms.push(`${sign < 0n ? "-" : "+"} ${small ? size : `2^${exponent}`}`);
    rest = small ? 0n : rest - sign * (1n << BigInt(exponent));
    if (terms.length > 6) return `0x${modulus.toString(16)}`;
  }
  return terms.join(" ").slice(2);
}

/** How every command shows the prime that it read: "p = 2^255 - 19 (255 bits)". */
export function primeText(modulus: bigint): string {
  return `p = ${modulusText(modulus)} (${bitLength(modulus)} bits)`;
}

/** The identifier that symbols and files start with when --name is absent: p256, p127_1 or p255_c0ffee. */
export function defaultName({ modulus, name }: Prime): string {
  if (name) return name.replaceAll("-", "_");
  const bits = bitLength(modulus);
  const offset = (1n << BigInt(bits)) - modulus;
  const digest = createHash("sha256").update(modulus.toString(16)).digest("hex");
  return `p${bits}_${offset < 100_000n ? offset : digest.slice(0, 6)}`;
}

/** A word is taken for a name unless it is hexadecimal, and "ed25518" is a slip, not hexadecimal. */
function looksLikeName(plain: string): boolean {
  if (/^[a-f]{1,3}\d{3,5}$/i.test(plain)) return true;
  return /^[a-z][\w -]*$/i.test(plain) && !/^[\da-f _]{8}|^[\da-f _]+$/i.test(plain);
}

function flaw(modulus: bigint): string | undefined {
  const bits = bitLength(modulus);
  if (modulus < 0n) return "is negative";
  if (bits > maxModulusBits) return `is too large: it has ${bits} bits, and the limit is ${maxModulusBits}`;
  if (modulus % 2n === 0n) return "is even; it must be an odd prime";
  if (modulus === 1n) return "is 1, which is not prime";
  if (isPrime(modulus)) return undefined;
  const factor = smallFactor(modulus);
  return `is composite${factor ? ` (${factor} divides it)` : ""}; it must be an odd prime`;
}

export function parseField(text: string): Prime {
  const plain = plainNumber(text);
  if (plain === "") throw badInput('the field is empty: give a name such as p256, or a prime such as "2^255-19"');
  const named = fieldNamed(plain);
  if (named) return { modulus: parseInteger(named.expression), name: named.name };
  if (looksLikeName(plain)) {
    const names = namedFields.map((field) => field.name).join(", ");
    throw badInput(`unknown field ${quoted(plain)}: give a prime, or one of ${names}`);
  }
  const modulus = parseInteger(text);
  const reason = flaw(modulus);
  if (reason) throw badInput(`the modulus ${quoted(plain.replace(/\s+/g, " "))} ${reason}`);
  return { modulus, name: entryFor(modulus)?.name };
}
