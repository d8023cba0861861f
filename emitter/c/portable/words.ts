/** Writes the body of a C function whose values are all words. An expression with an operator at its top is in brackets. */

import {
  type Helper,
  type Operator,
  type SplitHelper,
  type Word,
  type WordBits,
  WordWriter,
} from "../../portable/words.js";
import { fits, literal } from "../constants.js";

/** The names of locals: words, carries, high halves, masks and double words. */
export const LOCAL_NAME = /\b[xchmd]\d+\b/g;

/** Constants are folded, so one that is printed meets a word, to which C converts an int. */
function operand(word: Word, type: "uint32_t" | "uint64_t"): string {
  return typeof word === "bigint" ? literal(fits("int", word) ? "int" : type, word) : word;
}

interface Line {
  readonly type: string;
  readonly result: string;
  /** The second result, which `value` writes through a pointer. */
  readonly extra?: string;
  readonly value: string;
}

const isPlain = ({ value }: Line): boolean => / (&|\||\^|>>|<<) /.test(value) && !/^\w*[a-z]\w*\(/.test(value);

export class CWordWriter extends WordWriter {
  private readonly lines: Line[] = [];
  /** The operands of additions and subtractions that take a carry. */
  private readonly inChains = new Set<Word>();
  private readonly named = new Map<string, string>();

  private readonly type: "uint32_t" | "uint64_t";
  protected readonly macro: string;
  /** What the names of the helpers for this word end in. */
  private readonly suffix: string;

  constructor(
    protected readonly prefix: string,
    bits: WordBits,
  ) {
    super(bits);
    this.type = `uint${bits}_t`;
    this.macro = prefix.toUpperCase();
    this.suffix = bits === 32 ? "32" : "";
  }

  /** The word as a whole expression, without brackets around it. */
  protected expression(word: Word): string {
    const text = operand(word, this.type);
    return text.startsWith("(") && !text.startsWith(`(${this.type})`) ? text.slice(1, -1) : text;
  }

  name(word: Word): Word {
    if (typeof word === "bigint" || !word.includes(" ")) return word;
    const isLinear = / (\+|-|<<) /.test(word);
    return this.define(
      "x",
      isLinear ? `${this.macro}_APART${this.suffix}(${this.expression(word)})` : this.expression(word),
    );
  }

  /** Those of an element of an argument. */
  wordsOf(element: string, bytes: number): Word[] {
    return [8 * bytes === this.bits ? element : `(${this.type})${element}`];
  }

  /** The value to store in one. */
  element([word]: readonly Word[], bytes: number): string {
    return `${8 * bytes === this.bits ? "" : `(uint${8 * bytes}_t)`}${this.expression(word)}`;
  }

  /** Reads memory now, before any store. */
  load(word: Word): Word {
    return typeof word === "string" && word.includes("[") ? this.define("x", this.expression(word)) : word;
  }

  /** The word whose bytes start at that element. */
  loadBytes(element: string, isBigEndian: boolean): Word {
    return this.define("x", `${this.prefix}_load_bytes${this.suffix}(&${element}, ${Number(isBigEndian)})`);
  }

  storeBytes(element: string, isBigEndian: boolean, word: Word): string {
    const value = this.expression(this.load(word));
    return `${this.prefix}_store_bytes${this.suffix}(&${element}, ${Number(isBigEndian)}, ${value});`;
  }

  protected operation(a: Word, operator: Operator, b: Word): Word {
    return `(${operand(a, this.type)} ${operator} ${operand(b, this.type)})`;
  }

  protected call(helper: Helper, operands: readonly Word[]): Word {
    return this.define(
      helper === "mask" ? "m" : "x",
      `${this.prefix}_${helper}${this.suffix}(${operands.map((word) => this.expression(word)).join(", ")})`,
    );
  }

  /** The lines that the given statements depend on, and then those statements. */
  finish(statements: readonly string[]): string[] {
    const used = new Set(statements.join(" ").match(LOCAL_NAME));
    const kept: string[] = [];
    for (const line of [...this.lines].reverse()) {
      const { type, result, extra } = line;
      const value =
        this.inChains.has(result) && isPlain(line) ? `${this.macro}_EARLY${this.suffix}(${line.value})` : line.value;
      if (!used.has(result) && !(extra !== undefined && used.has(extra))) continue;
      const declaration = extra === undefined ? "" : `${type} ${extra}; `;
      kept.push(`${declaration}${used.has(result) ? `const ${type} ${result} = ` : "(void)"}${value};`);
      for (const name of value.match(LOCAL_NAME) ?? []) used.add(name);
    }
    return [...kept.reverse(), ...statements];
  }

  protected define(letter: string, value: string, type = this.type): string {
    const known = this.named.get(value);
    if (known !== undefined) return known;
    const result = `${letter}${this.lines.length}`;
    this.lines.push({ type, result, value });
    this.named.set(value, result);
    return result;
  }

  protected split(helper: SplitHelper, operands: readonly Word[]): [Word, Word] {
    if (helper !== "mulx" && operands[0] !== 0n) for (const word of operands) this.inChains.add(word);
    const [result, extra] = [`x${this.lines.length}`, `${helper === "mulx" ? "h" : "c"}${this.lines.length}`];
    const value = `${this.prefix}_${helper}${this.suffix}(&${extra}, ${operands.map((word) => this.expression(word)).join(", ")})`;
    this.lines.push({ type: this.type, result, extra, value });
    return [result, extra];
  }
}
