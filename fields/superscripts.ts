/**
 * Text that is copied from a PDF or a browser often loses its superscripts, and "2448 - 2224 - 1" is even a prime.
 *
 * Nobody does sums on small numbers to write a prime or a constant. So in an expression, a number that splits into a
 * base and an exponent is taken for a lost power wherever a power would stand. Where honest text has such numbers too,
 * as in 2*23 + 1, it is taken for one only if that makes a larger prime of the whole.
 */

import { badInput, type Failure, isFailure, quoted } from "../system/failure.js";
import { isPrime } from "./primality.js";

const maxExponent = 1300;
/** The search for the likely reading evaluates at most this much text, and at most this many guesses. */
const maxSearchedCharacters = 50_000;
const maxGuesses = 256;

interface Suspect {
  readonly start: number;
  readonly end: number;
  readonly value: bigint;
  readonly power: string;
  /** Whether its place and its digits suffice to refuse the text. */
  readonly telling: boolean;
}

/** "2255" as 2^255, "109" as 10^9, and "22163137" as 2^216 * 3^137. */
function asPower(digits: string): string | undefined {
  if (/^2[1-9]\d\d3[1-9]\d\d$/.test(digits)) return `2^${digits.slice(1, 4)} * 3^${digits.slice(5)}`;
  const [, base, exponent] = /^(10|[2357])([1-9]\d*)$/.exec(digits) ?? [];
  return Number(exponent) > 1 && Number(exponent) <= maxExponent ? `${base}^${exponent}` : undefined;
}

/** Text of the same length, in which each power that is still there has become a run of carets. */
function withoutPowers(text: string): string {
  let depth = 0;
  const flat = text.replace(/(?:\^|<<|pow)\s*\(|[\s\S]/g, (part) => {
    const inside = depth > 0 || part.length > 1;
    if (inside) depth += Number(part.endsWith("(")) - Number(part === ")");
    return inside ? "^".repeat(part.length) : part;
  });
  return flat.replace(/(?<!\w)\w*(?:\^|\s*<<|\s+\^)(?:[\^\s]*\w+|\^*)/g, (power) => "^".repeat(power.length));
}

function suspectsOf(text: string): Suspect[] {
  const flat = withoutPowers(text);
  const numbers = [...flat.matchAll(/(?<![\w,'’])\d+(?:\s+\d+)*(?![\w,'’])/g)];
  const values = numbers.map(([digits]) => BigInt(digits.replace(/\s/g, "")));
  const plainTerms = flat.split(/[+-]/).filter((term) => /\d/.test(term) && !term.includes("^")).length;
  return numbers.flatMap(({ 0: written, index: start }, i) => {
    const [value, end, power] = [values[i], start + written.length, asPower(`${values[i]}`)];
    if (power === undefined) return [];
    const [before, after] = [flat.slice(0, start).trimEnd(), flat.slice(end).trimStart()];
    const term = `${before.split(/[-+(]/).at(-1)}${after.split(/[-+]/, 1)[0]}`;
    const isFactor = /[*/)]$/.test(before) || /^[*/(]/.test(after);
    const isLast = !isFactor && !/^[+-]/.test(after);
    const ofTwo = power.startsWith("2^");
    // Once some powers are written, what gives the others away is a second term without one: 2^256 - 232 - 977.
    if (flat.includes("^")) {
      const telling = ofTwo && !isLast && plainTerms > 1 && !/[\^()]/.test(term);
      return telling ? [{ start, end, value, power, telling }] : [];
    }
    // A list of small primes, as in CSIDH, and the offset that follows a larger number.
    if (isPrime(value) && term.split("*").length > 3) return [];
    const isOffset = isLast && (values.length === 1 || values.some((other) => other > value));
    const isCommonFactor = isFactor && (isPrime(value) || value === 256n || before.endsWith("/"));
    const leads = i === 0 && !isFactor;
    const isLikely = ofTwo ? value > 99n || leads : leads && power.startsWith("10^") && value !== 1024n;
    return [{ start, end, value, power, telling: isLikely && !isOffset && !isCommonFactor }];
  });
}

function restore(text: string, chosen: readonly Suspect[]): string {
  return chosen.reduceRight((rest, { start, end, power }) => rest.slice(0, start) + power + rest.slice(end), text);
}

export function lostSuperscripts(text: string, reading: string, literal: string): Failure {
  return badInput(
    `${quoted(text)} seems to have lost its superscripts: write ${quoted(reading)}, or ${quoted(literal)} if it is meant as it stands`,
  );
}

/** `text` is plain, and `read` is its reader, which gives a bigint or something else, or fails. */
export function refuseLostSuperscripts(text: string, read: (text: string) => unknown): void {
  const evaluate = (reading: string) => {
    try {
      const value = read(reading);
      return typeof value === "bigint" ? value : undefined;
    } catch (error) {
      if (isFailure(error)) return undefined;
      throw error;
    }
  };
  if (!/\w\s*\)*\s*[-+*/(]/.test(text)) return;
  const suspects = suspectsOf(text);
  if (suspects.length === 0) return;
  const telling = suspects.filter((suspect) => suspect.telling);
  const literal = evaluate(text);
  // Powers of two are the likelier, so the first guesses keep them and drop the others, from the right.
  const doubts = [...suspects].reverse().sort((a, b) => Number(a.power[0] === "2") - Number(b.power[0] === "2"));
  const length = Math.min(2 ** doubts.length, maxGuesses, maxSearchedCharacters / text.length);
  const guesses = Array.from({ length }, (_, dropped) =>
    suspects.filter((suspect) => Math.floor(dropped / 2 ** doubts.indexOf(suspect)) % 2 === 0),
  );
  const isLargerPrime = (chosen: readonly Suspect[]) => {
    const value = evaluate(restore(text, chosen)) ?? 0n;
    return value > (literal ?? 0n) && value > 0n && value >> BigInt(maxExponent) === 0n && isPrime(value);
  };
  const prime = [telling, ...guesses].find(isLargerPrime);
  if (prime === undefined && telling.length === 0) return;
  const likely = prime ?? suspects.filter(({ telling, power }) => telling || /^2\^\d\d/.test(power));
  const inHexadecimal = suspects.map((suspect) => ({ ...suspect, power: `0x${suspect.value.toString(16)}` }));
  const isShort = literal !== undefined && `${literal}`.length <= text.length;
  throw lostSuperscripts(text, restore(text, likely), isShort ? `${literal}` : restore(text, inHexadecimal));
}
