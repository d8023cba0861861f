/**
 * Integers as people paste them: from a shell, a program, an RFC, OpenSSL, a PDF or LaTeX.
 *
 * `plainText` first reduces all that typography to ASCII. What remains is a block of hexadecimal digits or an
 * expression, which is evaluated as it is parsed. Every value is checked for size before it is computed.
 */

import { badInput, quoted } from "../system/failure.js";
import { bitLength } from "./primality.js";

const maxCharacters = 10_000;
const maxNesting = 50;
const maxIntermediateBits = 8192;

const respellings: readonly (readonly [RegExp, string])[] = [
  [/[\p{Pd}\u2212\u2796]/gu, "-"],
  [/[×·⋅∙•∗]/g, "*"],
  [/\*\*|[↑∧]/g, "^"],
  [/≪/g, "<<"],
  [/\p{Cf}|\\\r?\n/gu, ""],
  [/\\(cdot|times|ast)(?![a-z])/g, "*"],
  [/\\ll(?![a-z])/g, "<<"],
  [/\\(?:math(?:tt|rm|sf)|text(?:tt|rm|sf)?)\s*\{([^{}]*)\}/g, "$1"],
  [/\\(left|right|bigl?|bigr)(?![a-z])|\\[!()[\]]|[$`"]/g, ""],
  [/\\q?quad|\\[,;: \\_]|~/g, " "],
  [/<sup>([^<]*)<\/sup>/g, "^($1)"],
  [/\{,\}/g, ","],
  [/[{[]/g, "("],
  [/[}\]]/g, ")"],
];

export function plainText(text: string): string {
  if (text.length > maxCharacters) throw badInput(`the number is longer than ${maxCharacters} characters`);
  // Before NFKC, which would turn 2²⁵⁵ into 2255 and the circumflex of some PDFs into a space.
  const raised = text.replace(/[⁰¹²³⁴-⁹⁺⁻]+/g, "^($&)").replace(/ˆ|\u0302/g, "^");
  const ascii = respellings.reduce((result, [from, to]) => result.replace(from, to), raised.normalize("NFKC"));
  return ascii.trim().replace(/[.,;]$/, "");
}

/** Digits with no 0x are hexadecimal when a letter or a colon is among them. */
function hexadecimalBlock(text: string): bigint | undefined {
  if (!/^[\da-f][\da-f\s_:]*$/i.test(text) || !/[a-f:]/i.test(text)) return undefined;
  return BigInt(`0x${text.replace(/[\s_:]/g, "")}`);
}

const hexadecimal = /^0x[\s_]*[\da-f](?:[\s_:]*(?!0x)[\da-f])*/i;
const thousands = /^\d{1,3}(?:[,'’]\s*\d{3})+(?!\d)/;
const spacedDecimal = /^\d(?:[\s_]*(?!0x)\d)*/i;
const unspacedNumber = /^(?:0x[\da-f]+|\d+)/i;
const literalSuffix = /^(?:n|u?l{0,2})/i;

class Evaluator {
  private rest: string;
  private depth = 0;
  /** Whether a closing bracket was read last, as in 2^{216}3^{137}, where a product needs no sign. */
  private afterBracket = false;

  constructor(private readonly text: string) {
    this.rest = text;
  }

  whole(): bigint {
    const value = this.sum();
    if (this.rest === "") return value;
    if (this.rest.startsWith(")")) this.fail('a ")" has no "("');
    return this.fail(`${/^\d/.test(this.rest) ? "an operator is missing before" : "unexpected"} ${quoted(this.rest)}`);
  }

  private fail(reason: string): never {
    throw badInput(`cannot read ${quoted(this.text)}: ${reason}`);
  }

  private limit(bits: number): void {
    if (bits > maxIntermediateBits) {
      throw badInput(`${quoted(this.text)} is too large: a part of it has over ${maxIntermediateBits} bits`);
    }
  }

  private take(token: string): boolean {
    if (!this.rest.startsWith(token)) return false;
    this.rest = this.rest.slice(token.length).trimStart();
    this.afterBracket = token === ")";
    return true;
  }

  private sum(): bigint {
    let value = this.product();
    for (;;) {
      if (this.take("+")) value += this.product();
      else if (this.take("-")) value -= this.product();
      else return value;
    }
  }

  /** A shift binds like a product. By C's rule 1<<255-19 would be even, which nobody means here. */
  private product(): bigint {
    let value = this.power();
    for (;;) {
      if (this.take("<<")) value *= this.raise(2n, this.power(unspacedNumber));
      else if (this.take("/")) value = this.divide(value, this.power());
      else if (this.take("*") || (this.afterBracket ? /^[(\d]/ : /^\(/).test(this.rest)) value *= this.power();
      else return value;
      this.limit(bitLength(value));
    }
  }

  private power(digits?: RegExp): bigint {
    if (++this.depth > maxNesting) this.fail(`it is nested more than ${maxNesting} deep`);
    let value: bigint;
    if (this.take("-")) value = -this.power(digits);
    else {
      value = this.take("(") ? this.bracketed() : this.literal(digits);
      if (this.take("^")) value = this.raise(value, this.power(unspacedNumber));
    }
    this.depth--;
    return value;
  }

  private bracketed(): bigint {
    const value = this.sum();
    if (this.take(")")) return value;
    return this.fail(this.rest === "" ? 'a "(" has no ")"' : `unexpected ${quoted(this.rest)}`);
  }

  /** Spaces may group the digits of a number, but not of an exponent: 2^216 3^137 is not 2^2163^137. */
  private literal(digits?: RegExp): bigint {
    const forms = digits ? [digits] : [hexadecimal, thousands, spacedDecimal];
    const token = forms.map((form) => form.exec(this.rest)?.[0]).find((match) => match !== undefined);
    if (token === undefined) {
      this.fail(this.rest === "" ? "a number is missing at the end" : `expected a number at ${quoted(this.rest)}`);
    }
    this.take(token + (literalSuffix.exec(this.rest.slice(token.length))?.[0] ?? ""));
    const value = BigInt(token.replace(/[^\da-fx]/gi, ""));
    this.limit(bitLength(value));
    return value;
  }

  private raise(base: bigint, exponent: bigint): bigint {
    if (exponent < 0n) this.fail("an exponent is negative");
    this.limit(Math.max(bitLength(base) - 1, 1) * Number(exponent));
    return base ** exponent;
  }

  private divide(a: bigint, b: bigint): bigint {
    if (b === 0n) this.fail("it divides by zero");
    if (a % b !== 0n) this.fail("a division leaves a remainder");
    return a / b;
  }
}

/** The value of a number or an expression. "p = 0x7f = 2^7 - 1" is read too, and its sides must agree. */
export function parseInteger(text: string): bigint {
  const unlabelled = plainText(text).replace(/^(?:[a-z][\w()-]*\s*:?=|[g-z]\w*\s*:)/i, "");
  const sides = unlabelled.split("=").map((side) => side.trim());
  const [value, ...others] = sides.map((side) => hexadecimalBlock(side) ?? new Evaluator(side).whole());
  if (others.some((other) => other !== value)) throw badInput(`the sides of ${quoted(text)} are not equal`);
  return value;
}
