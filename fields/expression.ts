/**
 * Integers as people paste them: from a shell, a program, an RFC, OpenSSL, a PDF or LaTeX.
 *
 * Once its typography is plain, the text is a block of hexadecimal digits or an expression, which is evaluated as it is
 * parsed. Every value is checked for size before it is computed. What two readers would read differently is refused.
 */

import { badInput, quoted } from "../system/failure.js";
import { bitLength } from "./primality.js";
import { lostSuperscripts, refuseLostSuperscripts } from "./superscripts.js";
import { plainText, type Respellings } from "./typography.js";

const maxNesting = 50;
const maxIntermediateBits = 8192;

/** Comments, and spellings that have one meaning in a number, though not in a formula. */
const respellings: Respellings = [
  // "//" is also Python's division, so it opens a comment only before a word. The last is what `primeText` adds.
  [/(?<!\S)#.*|\/\/\s*(?!pow\b)[a-z]\w.*|\/\*.*?\*\/|\(\d+[ -]bits?\)/gi, " "],
  [/\\\r?\n/g, ""],
  [/∧/g, "^"],
  [/≪|\\ll(?![a-z])/g, "<<"],
  // LaTeX's tie, where it cannot be C's complement.
  [/(?<=[\w)}])~(?:([-+=]|\\cdot|\\times)~?)?/g, " $1 "],
];

/** One number, without its typography and its comments. */
export function plainNumber(text: string): string {
  return plainText(text, respellings);
}

/** One integer in any radix, as a program writes it. Undefined for a word that is none. */
export function literalValue(word: string): bigint | undefined {
  const digits = word.replace(/(?<=.)_/g, "");
  if (/^0\d+$/.test(digits)) {
    throw badInput(`${quoted(word)} starts with a zero: drop it, or write 0o for octal or 0x for hexadecimal`);
  }
  return /^(0x[\da-f]+|0o[0-7]+|0b[01]+|\d+)$/i.test(digits) ? BigInt(digits) : undefined;
}

/** Digits with no 0x are hexadecimal when a letter or a colon is among them, and nothing else is as likely. */
function hexadecimalBlock(text: string): bigint | undefined {
  if (!/^[\da-f][\da-f\s_:]*$/i.test(text) || !/[a-f:]/i.test(text)) return undefined;
  if (/^0b_?[01][01\s_]*$|^\d+e\d{1,4}$/i.test(text)) return undefined;
  if (/^0b[\d\s_]*$/i.test(text)) {
    throw badInput(`${quoted(text)} may be binary or hexadecimal: put only 0 and 1 straight after 0b, or 0x in front`);
  }
  const groups = text.replace(/\s/g, "").split(":");
  if (groups.length > 1 && groups.some((group) => group.length % 2 === 1)) {
    throw badInput(`${quoted(text)} has colons, but not between whole bytes in hexadecimal`);
  }
  return BigInt(`0x${text.replace(/[\s_:]/g, "")}`);
}

const prefixed = /^(?:0x[\s_]*[\da-f](?:[\s_:]*(?!0x)[\da-f])*|0b_?[01](?:[\s_]*(?!0[box])\d)*|0o[\d_]+)/i;
const thousands = /^\d{1,3}(?:[,'’]\s*\d{3})+(?!\d)/;
/** Spaces group the digits of a long number, or thousands. Elsewhere they stand for a lost operator. */
const spacedDecimal = /^\d(?:[\s_]*(?!0[box])\d){15,}|^\d{1,3}(?:\s\d{3})+(?!\d)/i;
const unspacedNumber = /^(?:0x[\da-f_]+|0[bo][\d_]+|\d[\d_]*)/i;
const literalSuffix = /^(?:n|u?l{0,2})/i;

interface Context {
  /** Whether the text has the operators of a programming language, so that 19n is a number and not 19 * n. */
  readonly isProgram: boolean;
  /** The value of "p", where it has one. */
  readonly p?: bigint;
}

class Evaluator {
  private rest: string;
  private depth = 0;
  /** Whether a closing bracket was read last, as in 2^{216}3^{137}, where a product needs no sign. */
  private afterBracket = false;

  constructor(
    private readonly text: string,
    private readonly context: Context,
  ) {
    this.rest = text;
  }

  whole(): bigint {
    if (/-\s*-/.test(this.text)) this.fail('"--" may be a dash or two signs; write one sign');
    if (this.text.includes("//")) this.fail('"//" may be a division or a comment; write "/" or "#"');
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
      else if (this.take("*") || this.isFactorNext()) value *= this.power();
      else return value;
      this.limit(bitLength(value));
    }
  }

  /** Not a lone number in brackets, which is a citation, or the same number again as in "65537 (0x10001)". */
  private isFactorNext(): boolean {
    if (this.rest.startsWith("(")) return !/^\(\s*\w+\s*\)(?!\s*\^)/.test(this.rest);
    return (this.afterBracket && /^\d/.test(this.rest)) || this.isModulusNext();
  }

  private isModulusNext(): boolean {
    return this.context.p !== undefined && /^p(?!\w)/.test(this.rest);
  }

  private power(digits?: RegExp): bigint {
    if (++this.depth > maxNesting) this.fail(`it is nested more than ${maxNesting} deep`);
    let value: bigint;
    if (this.take("-")) value = -this.power(digits);
    else {
      value = this.atom(digits);
      if (this.take("^")) value = this.raise(value, this.power(unspacedNumber));
    }
    this.depth--;
    return value;
  }

  private atom(digits?: RegExp): bigint {
    if (this.take("(")) return this.bracketed();
    if (this.isModulusNext() && this.take("p")) return this.context.p as bigint;
    if (!this.take("pow(")) return this.literal(digits);
    const base = this.power(unspacedNumber);
    if (!this.take(",")) this.fail("pow needs a number, a comma and an exponent");
    return this.raise(base, this.bracketed());
  }

  private bracketed(): bigint {
    const value = this.sum();
    if (this.take(")")) return value;
    return this.fail(this.rest === "" ? 'a "(" has no ")"' : `unexpected ${quoted(this.rest)}`);
  }

  /** Spaces may group the digits of a number, but not of an exponent: 2^216 3^137 is not 2^2163^137. */
  private literal(digits?: RegExp): bigint {
    const forms = [...(digits ? [] : [prefixed, thousands, spacedDecimal]), unspacedNumber];
    const token = forms.map((form) => form.exec(this.rest)?.[0]).find((match) => match !== undefined);
    if (token === undefined) {
      this.fail(this.rest === "" ? "a number is missing at the end" : `expected a number at ${quoted(this.rest)}`);
    }
    const value = literalValue(token.replace(/\W/g, "")) ?? this.fail(`${quoted(token)} is not a number`);
    const following = this.rest.slice(token.length);
    const [, tens] = /^e(\+?\d+)/i.exec(following) ?? [];
    if (tens) this.fail(`write ${token}*10^${Number(tens)} for a power of ten, or 0x in front for hexadecimal`);
    if (/^[1-9]\d{0,7}(\s+\d{8})+$/.test(token)) {
      this.fail("its groups of eight digits may be hexadecimal; put 0x in front, or remove the spaces");
    }
    const suffix = literalSuffix.exec(following)?.[0] ?? "";
    if (suffix.length === 1 && /^\d{1,3}$/.test(token) && !this.context.isProgram) {
      this.fail(`the ${suffix} in ${token}${suffix} may be a variable; write its value, or remove it`);
    }
    this.take(token + suffix);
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
export function parseInteger(text: string, p?: bigint): bigint {
  const context = { isProgram: /\*\*|<<|pow\(/.test(text), p };
  const evaluate = (side: string) => hexadecimalBlock(side) ?? new Evaluator(side, context).whole();
  const [value, ...others] = plainNumber(text)
    .replace(/^(?:[a-z](?:[\w()]|-(?!\d\b))*\s*:?=|[g-z]\w*\s*:)/i, "")
    .split("=")
    .map((written) => {
      const side = written.trim().replace(/^(?:GF|FiniteField|F_)\s*(?=\()/, "");
      refuseLostSuperscripts(side, evaluate);
      return evaluate(side);
    });
  if (others.some((other) => other !== value)) throw badInput(`the sides of ${quoted(text)} are not equal`);
  return value;
}

/** An expression in which p is the modulus: "2p", "2*p + 1", "2^255". */
export function parseBound(text: string, modulus: bigint): bigint {
  const bound = parseInteger(text, modulus);
  // A bound is seldom far below p, and often a power of two near it.
  const exponent = Number(/^2([1-9]\d+)$/.exec(text.trim())?.[1]);
  if (bound < modulus && Math.abs(exponent - bitLength(modulus)) <= 64) {
    throw lostSuperscripts(text, `2^${exponent}`, `0x${bound.toString(16)}`);
  }
  return bound;
}
