/** The right-hand side of one line. What involves only constants is worked out here. */

import { hex } from "../../ir/json.js";
import { badInput, quoted } from "../../system/failure.js";
import { literalValue } from "../expression.js";
import { bitLength } from "../primality.js";
import { refuseLostSuperscripts } from "../superscripts.js";
import type { Expression } from "./syntax.js";

export type Meaning = bigint | "element" | "bit";

/** `size` counts the operations of the expression with every power written out. */
export type Term = bigint | { readonly expression: Expression; readonly size: number };

const maxOperations = 100;
const maxNesting = 50;
const maxConstantBits = 8192;

function inverse(n: bigint, modulus: bigint): bigint {
  let [a, b, x, y] = [((n % modulus) + modulus) % modulus, modulus, 1n, 0n];
  while (b !== 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  if (a !== 1n) throw badInput("it divides by zero, modulo p");
  return (x + modulus) % modulus;
}

export function expressionOf(term: Term, modulus: bigint): Expression {
  return typeof term === "bigint" ? hex(term % modulus) : term.expression;
}

class Reader {
  private readonly tokens: string[];
  private depth = 0;

  constructor(
    text: string,
    private readonly scope: ReadonlyMap<string, Meaning>,
    private readonly modulus: bigint,
  ) {
    this.tokens = text.match(/\w+|\S/gu) ?? [];
  }

  whole(): Term {
    const term = this.choice();
    const [next] = this.tokens;
    if (next === undefined) return term;
    if (next === ")") throw badInput('a ")" has no "("');
    throw badInput(`${/^[\w(]/.test(next) ? "an operator is missing before" : "unexpected"} ${quoted(next)}`);
  }

  private take(token: string): boolean {
    return this.tokens[0] === token && this.tokens.shift() !== undefined;
  }

  private node(parts: readonly Term[], spell: (...parts: Expression[]) => Expression): Term {
    const size = parts.reduce((sum: number, part) => sum + (typeof part === "bigint" ? 0 : part.size), 1);
    if (size > maxOperations) throw badInput(`it has more than ${maxOperations} operations: split it into lines`);
    return { expression: spell(...parts.map((part) => expressionOf(part, this.modulus))), size };
  }

  private apply(operator: "+" | "-" | "*", a: Term, b: Term): Term {
    // A constant that is set to 0 or 1 should cost nothing.
    const neutral = operator === "*" ? 1n : 0n;
    if (b === neutral) return a;
    if (a === neutral && operator !== "-") return b;
    if (operator === "*" && (a === 0n || b === 0n)) return 0n;
    if (typeof a !== "bigint" || typeof b !== "bigint") return this.node([a, b], (x, y) => [operator, x, y]);
    const value = operator === "+" ? a + b : operator === "-" ? a - b : a * b;
    return bitLength(value < 0n ? -value : value) > maxConstantBits ? value % this.modulus : value;
  }

  private nested(read: () => Term): Term {
    if (++this.depth > maxNesting) throw badInput(`it is nested more than ${maxNesting} deep`);
    const term = read();
    this.depth--;
    return term;
  }

  private choice(): Term {
    const [bit, mark] = this.tokens;
    if (mark !== "?" || this.scope.get(bit) !== "bit") {
      const term = this.sum();
      if (this.take("?")) throw badInput('only a name that is declared with "bit" may stand before "?"');
      return term;
    }
    this.tokens.splice(0, 2);
    const ifOne = this.nested(() => this.choice());
    if (!this.take(":")) throw badInput('a "?" has no ":"');
    return this.node([this.nested(() => this.choice()), ifOne], (zero, one) => ["choose", bit, zero, one]);
  }

  private sum(): Term {
    let term = this.product();
    for (;;) {
      if (this.take("+")) term = this.apply("+", term, this.product());
      else if (this.take("-")) term = this.apply("-", term, this.product());
      else return term;
    }
  }

  private product(): Term {
    let term = this.signed();
    for (;;) {
      if (this.take("*")) term = this.apply("*", term, this.signed());
      else if (this.take("/")) term = this.divide(term, this.signed());
      else return term;
    }
  }

  private divide(a: Term, b: Term): Term {
    if (typeof b !== "bigint") throw badInput("only a constant can divide: an inversion is not one operation");
    if (typeof a === "bigint" && b !== 0n && a % b === 0n) return a / b;
    if (typeof a !== "bigint" && b === 2n) return this.node([a], (x) => ["half", x]);
    return this.apply("*", a, inverse(b, this.modulus));
  }

  private signed(): Term {
    if (this.take("-")) {
      const negated = this.nested(() => this.signed());
      return this.apply("-", 0n, negated);
    }
    const base = this.atom();
    if (!this.take("^")) return base;
    const bracketed = this.take("(");
    const exponent = this.tokens.shift() ?? "";
    if (!/^\d{1,4}$/.test(exponent) || (bracketed && !this.take(")"))) {
      throw badInput("an exponent must be a number from 0 to 9999");
    }
    return this.raise(base, Number(exponent));
  }

  private raise(base: Term, exponent: number): Term {
    if (exponent < 2) return exponent === 0 ? 1n : base;
    const root = this.raise(base, exponent >> 1);
    const square = this.apply("*", root, root);
    return exponent % 2 === 0 ? square : this.apply("*", square, base);
  }

  private atom(): Term {
    const token = this.tokens.shift();
    if (token === undefined) throw badInput("a name or a number is missing at the end");
    if (token === "(") {
      const term = this.nested(() => this.choice());
      if (this.take(")")) return term;
      throw badInput(this.tokens.length === 0 ? 'a "(" has no ")"' : `unexpected ${quoted(this.tokens[0])}`);
    }
    const value = literalValue(token);
    if (value !== undefined) return value;
    if (/^\d/.test(token)) throw badInput(`${quoted(token)} is not a number; a product needs its "*"`);
    if (!/^\w/.test(token)) throw badInput(`expected a name or a number, found ${quoted(token)}`);
    const meaning = this.scope.get(token);
    if (meaning === undefined) throw badInput(`${quoted(token)} is not an input, and has no value yet`);
    if (meaning === "bit") throw badInput(`the bit ${token} can only choose, as in (${token} ? a : b)`);
    return meaning === "element" ? { expression: token, size: 0 } : meaning;
  }
}

/** What other languages write, and what this one has in its place. */
const foreignSigns: readonly (readonly [RegExp, string])[] = [
  [/--/, '"--" may be a dash, a decrement or two signs: write "-" or "+"'],
  [/~/, '"~" has no meaning for an element of a field: write -a to negate a, or swap the arms of a choice'],
];

/** `text` is plain. Lost superscripts are sought in it, and in each pair of brackets, if that has no element. */
export function readExpression(text: string, scope: ReadonlyMap<string, Meaning>, modulus: bigint): Term {
  for (const [sign, reason] of foreignSigns) if (sign.test(text)) throw badInput(reason);
  const read = (part: string) => new Reader(part, scope, modulus).whole();
  const isConstant = (part: string) => namesIn(part).every((name) => typeof scope.get(name) === "bigint");
  const parts = isConstant(text) ? [text] : (text.match(/(?<=\()[^()]*(?=\))/g) ?? []).filter(isConstant);
  for (const part of parts) refuseLostSuperscripts(part.trim(), read);
  return read(text);
}

/** The names that an expression mentions, even those that a constant of 0 makes needless. */
export function namesIn(text: string): string[] {
  return text.match(/\b[a-z_]\w*/gi) ?? [];
}
