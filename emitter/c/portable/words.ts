/** Writes the body of a C function whose values are all words. An expression with an operator at its top is in brackets. */

import { type Helper, type Operator, type SplitHelper, type Word, WordWriter } from "../../portable/words.js";
import { fits, literal } from "../constants.js";

/** The names of locals: words, carries, high halves and masks. */
export const LOCAL_NAME = /\b[xchm]\d+\b/g;

/** Constants are folded, so one that is printed meets a `uint64_t`, to which C converts an int. */
function operand(word: Word): string {
  return typeof word === "bigint" ? literal(fits("int", word) ? "int" : "uint64_t", word) : word;
}

/** The word as a whole expression, without brackets around it. */
export function expression(word: Word): string {
  const text = operand(word);
  return text.startsWith("(") && !text.startsWith("(uint64_t)") ? text.slice(1, -1) : text;
}

interface Line {
  readonly result: string;
  /** The second result, which `value` writes through a pointer. */
  readonly extra?: string;
  readonly value: string;
}

export class CWordWriter extends WordWriter {
  private readonly lines: Line[] = [];
  private readonly named = new Map<string, string>();

  constructor(private readonly prefix: string) {
    super(64);
  }

  name(word: Word): Word {
    if (typeof word === "bigint" || !word.includes(" ")) return word;
    const isLinear = / (\+|-|<<) /.test(word);
    return this.define("x", isLinear ? `${this.prefix.toUpperCase()}_APART(${expression(word)})` : expression(word));
  }

  /** Reads memory now, before any store. */
  load(word: Word): Word {
    return typeof word === "string" && word.includes("[") ? this.define("x", expression(word)) : word;
  }

  protected operation(a: Word, operator: Operator, b: Word): Word {
    return `(${operand(a)} ${operator} ${operand(b)})`;
  }

  protected call(helper: Helper, operands: readonly Word[]): Word {
    return this.define(
      helper === "mask" ? "m" : "x",
      `${this.prefix}_${helper}(${operands.map(expression).join(", ")})`,
    );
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

  protected split(helper: SplitHelper, operands: readonly Word[]): [Word, Word] {
    const [result, extra] = [`x${this.lines.length}`, `${helper === "mulx" ? "h" : "c"}${this.lines.length}`];
    const value = `${this.prefix}_${helper}(&${extra}, ${operands.map(expression).join(", ")})`;
    this.lines.push({ result, extra, value });
    return [result, extra];
  }
}
