/** Writes the body of a C function whose values are all `uint64_t`, folding constants as it goes. */

import { fits, literal } from "../constants.js";

/** A constant, or a C expression of type `uint64_t`. An expression with an operator at its top is in brackets. */
export type Word = bigint | string;

export const ALL_ONES = (1n << 64n) - 1n;

/** The names of locals: words, carries, high halves and masks. */
export const LOCAL_NAME = /\b[xchm]\d+\b/g;

const FOLD = {
  "+": (a: bigint, b: bigint) => a + b,
  "-": (a: bigint, b: bigint) => a - b,
  "*": (a: bigint, b: bigint) => a * b,
  "&": (a: bigint, b: bigint) => a & b,
  "|": (a: bigint, b: bigint) => a | b,
  "^": (a: bigint, b: bigint) => a ^ b,
  "<<": (a: bigint, b: bigint) => a << b,
  ">>": (a: bigint, b: bigint) => a >> b,
};

export type Operator = keyof typeof FOLD;

/** Constants are folded, so one that is printed meets a `uint64_t`, to which C converts an int. */
function operand(word: Word): string {
  return typeof word === "bigint" ? literal(fits("int", word) ? "int" : "uint64_t", word) : word;
}

/** The word as a whole expression, without brackets around it. */
export function expression(word: Word): string {
  const text = operand(word);
  return text.startsWith("(") && !text.startsWith("(uint64_t)") ? text.slice(1, -1) : text;
}

export function apply(a: Word, operator: Operator, b: Word): Word {
  if (typeof a === "bigint" && typeof b === "bigint") return BigInt.asUintN(64, FOLD[operator](a, b));
  if (operator === "*" || operator === "&") {
    const neutral = operator === "*" ? 1n : ALL_ONES;
    if (a === 0n || b === 0n) return 0n;
    if (a === neutral || b === neutral) return a === neutral ? b : a;
  } else if (b === 0n) return a;
  else if (a === 0n && operator !== "-") return b;
  return `(${operand(a)} ${operator} ${operand(b)})`;
}

/** The low word of `high:low` shifted right by 0 to 63 bits. */
export function funnel(high: Word, low: Word, count: number): Word {
  if (count === 0) return low;
  return apply(apply(low, ">>", BigInt(count)), "|", apply(high, "<<", BigInt(64 - count)));
}

interface Line {
  readonly result: string;
  /** The second result, which `value` writes through a pointer. */
  readonly extra?: string;
  readonly value: string;
}

export class WordWriter {
  private readonly lines: Line[] = [];
  private readonly hidden = new Set<string>();
  private readonly named = new Map<string, string>();

  constructor(private readonly prefix: string) {}

  /** Gives a compound expression a name, so that it can be used many times. */
  name(word: Word): Word {
    if (typeof word === "bigint" || !word.includes(" ")) return word;
    const isLinear = / (\+|-|<<) /.test(word);
    return this.define("x", isLinear ? `${this.prefix.toUpperCase()}_APART(${expression(word)})` : expression(word));
  }

  /** Reads memory now, before any store. */
  load(word: Word): Word {
    return typeof word === "string" && word.includes("[") ? this.define("x", expression(word)) : word;
  }

  barrier(word: Word): Word {
    if (typeof word === "bigint" || this.hidden.has(word)) return word;
    const result = this.define("x", `${this.prefix}_barrier(${expression(word)})`);
    this.hidden.add(result);
    return result;
  }

  /** All ones where the bit is 1. */
  mask(bit: Word): Word {
    return typeof bit === "bigint" ? apply(0n, "-", bit) : this.define("m", `${this.prefix}_mask(${expression(bit)})`);
  }

  addCarry(carry: Word, a: Word, b: Word): [sum: Word, carry: Word] {
    if (carry === 0n && (a === 0n || b === 0n)) return [apply(a, "+", b), 0n];
    return this.split("adc", "c", [carry, a, b]);
  }

  subBorrow(borrow: Word, a: Word, b: Word): [difference: Word, borrow: Word] {
    if (borrow === 0n && b === 0n) return [a, 0n];
    return this.split("sbb", "c", [borrow, a, b]);
  }

  mulLow(a: Word, b: Word): Word {
    const folds = [a, b].some((factor) => factor === 0n || factor === 1n) || [a, b].every((x) => typeof x === "bigint");
    return folds
      ? apply(a, "*", b)
      : this.define("x", `${this.prefix}_low_product(${expression(a)}, ${expression(b)})`);
  }

  /** 1 unless the word is zero. */
  isNonzero(word: Word): Word {
    if (typeof word === "bigint") return BigInt(word !== 0n);
    return this.define("x", `${this.prefix}_is_nonzero(${expression(word)})`);
  }

  mulWide(a: Word, b: Word): [low: Word, high: Word] {
    if ([a, b].some((factor) => factor === 0n || factor === 1n)) return [apply(a, "*", b), 0n];
    return this.split("mulx", "h", [a, b]);
  }

  /** The lines that the given statements depend on, and then those statements. */
  finish(statements: readonly string[]): string[] {
    const used = new Set(statements.join(" ").match(LOCAL_NAME));
    const kept: string[] = [];
    for (const { result, extra, value } of [...this.lines].reverse()) {
      if (!used.has(result) && !(extra !== undefined && used.has(extra))) continue;
      const declaration = extra === undefined ? "" : `uint64_t ${extra}; `;
      kept.push(`${declaration}${used.has(result) ? `const uint64_t ${result} = ` : "(void)"}${value};`);
      for (const name of value.match(LOCAL_NAME) ?? []) used.add(name);
    }
    return [...kept.reverse(), ...statements];
  }

  private define(letter: string, value: string): string {
    const known = this.named.get(value);
    if (known !== undefined) return known;
    const result = `${letter}${this.lines.length}`;
    this.lines.push({ result, value });
    this.named.set(value, result);
    return result;
  }

  private split(helper: string, letter: string, operands: readonly Word[]): [Word, Word] {
    const [result, extra] = [`x${this.lines.length}`, `${letter}${this.lines.length}`];
    const value = `${this.prefix}_${helper}(&${extra}, ${operands.map(expression).join(", ")})`;
    this.lines.push({ result, extra, value });
    return [result, extra];
  }
}
