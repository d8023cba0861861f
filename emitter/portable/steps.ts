/** A kernel as a list of steps, each one operation that names its results: what Rust and Go print a line for. */

import {
  foldedValue,
  type Helper,
  type Operator,
  type SplitHelper,
  type Word,
  type WordBits,
  WordWriter,
} from "./words.js";

/** A cast has its width. "join" makes a double word of a low and a high one. "choose" takes a mask and two words. */
export type Operation =
  Operator | Exclude<Helper, "low_product"> | SplitHelper | "cast" | "join" | "product" | "choose";

export interface Step {
  readonly op: Operation | "load";
  /** The width of the results. */
  readonly bits: number;
  /** One that nothing uses is `_`. */
  readonly results: readonly string[];
  /** That of a load is its place. */
  readonly operands: readonly Word[];
}

export const STEP_NAME = /^[xcd]\d+$/;

/** What a language and a word size offer. */
export interface Machine {
  readonly bits: WordBits;
  /** A type of two words. */
  readonly hasDouble: boolean;
  /** Sums and differences that take and give a carry. Otherwise those are done in double words. */
  readonly hasCarries: boolean;
  /** A choice between two words, as one step. */
  readonly hasChoice?: boolean;
  /** Whether the compiler may make a branch of a mask. */
  readonly needsBarriers: boolean;
  /** The place of the little-endian word at that index of an array of bytes, if the compiler may not merge their loads. */
  readonly wordAt?: (array: string, index: number) => string;
}

const ones = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

export class StepWriter extends WordWriter {
  private readonly steps: Step[] = [];
  private readonly known = new Map<string, readonly string[]>();
  /** The step that gave each name. */
  private readonly origins = new Map<Word, Step>();
  /** The bits that may be set in each name, where that is not all of them. */
  private readonly possible = new Map<Word, bigint>();
  /** The double word that a low and a high word were taken from. */
  private readonly doubles = new Map<string, Word>();
  private readonly doubleOfHigh = new Map<Word, Word>();

  constructor(private readonly machine: Machine) {
    super(machine.bits);
  }

  name(word: Word): Word {
    return word;
  }

  private step(op: Step["op"], bits: number, operands: readonly Word[], count = 1): readonly string[] {
    const key = `${op} ${bits} ${operands.join(" ")}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const letters = [bits > this.bits ? "d" : "x", "c"].slice(0, count);
    const step = { op, bits, operands, results: letters.map((letter) => `${letter}${this.steps.length}`) };
    this.steps.push(step);
    // Two chains that start alike cannot share a flag.
    if (op !== "adc" && op !== "sbb") this.known.set(key, step.results);
    for (const result of step.results) this.origins.set(result, step);
    return step.results;
  }

  private bitsOf(word: Word): number {
    return this.origins.get(word)?.bits ?? this.bits;
  }

  private possibleIn(word: Word): bigint {
    return typeof word === "bigint" ? word : (this.possible.get(word) ?? ones(this.bitsOf(word)));
  }

  private having(possible: bigint, [name]: readonly string[]): Word {
    const kept = possible & ones(this.bitsOf(name));
    this.possible.set(name, kept);
    return kept === 0n ? 0n : name;
  }

  private cast(bits: number, word: Word): Word {
    if (typeof word === "bigint") return word & ones(bits);
    const { op, operands = [] } = this.origins.get(word) ?? {};
    if (op === "&" && operands[1] === ones(bits)) return this.cast(bits, operands[0]);
    return this.bitsOf(word) === bits ? word : this.having(this.possibleIn(word), this.step("cast", bits, [word]));
  }

  /** The words of an element of that size, which is at most `limit`. */
  load(place: string, bits: number, limit: bigint): Word[] {
    const element = this.having(ones(limit.toString(2).length), this.step("load", bits, [place]));
    return bits > this.bits ? this.halves(element) : [this.cast(this.bits, element)];
  }

  /** An element of that size, from the two lowest words of a number. */
  element(bits: number, [low, high]: readonly Word[]): Word {
    return bits > this.bits ? this.joined(low, high) : this.cast(bits, low);
  }

  private halves(double: Word): [Word, Word] {
    const high = this.cast(this.bits, this.binary(2 * this.bits, double, ">>", BigInt(this.bits)));
    const low = this.cast(this.bits, double);
    this.doubles.set(`${low} ${high}`, double);
    if (typeof high === "string") this.doubleOfHigh.set(high, double);
    return [low, high];
  }

  private joined(low: Word, high: Word): Word {
    const [bits, shift] = [2 * this.bits, BigInt(this.bits)];
    if (typeof low === "bigint" && typeof high === "bigint") return low | (high << shift);
    const known = this.doubles.get(`${low} ${high}`);
    if (known !== undefined) return known;
    if (high === 0n) return this.cast(bits, low);
    return this.having(this.possibleIn(low) | (this.possibleIn(high) << shift), this.step("join", bits, [low, high]));
  }

  /** Where no bit can be set in both operands a sum is an `or`, of which compilers make wider loads. */
  private binary(bits: number, a: Word, operator: Operator, b: Word): Word {
    const [x, y] = [this.possibleIn(a), this.possibleIn(b)];
    if (typeof a === "bigint" && typeof b === "bigint") return foldedValue(bits, a, operator, b);
    if (b === 0n && operator !== "&" && operator !== "*") return a;
    if (a === 0n && operator === "+") return b;
    if (a === b && ["&", "|", "^", "-"].includes(operator)) return operator === "&" || operator === "|" ? a : 0n;
    if (operator === "&" && typeof b === "bigint" && (x & ~b) === 0n) return a;
    // Go merges the stores of bytes only if each is one shift of the word.
    const inner = this.origins.get(a);
    if (operator === ">>" && inner?.op === ">>" && bits === this.bits) {
      const total = (inner.operands[1] as bigint) + (b as bigint);
      return total < bits ? this.binary(bits, inner.operands[0], ">>", total) : 0n;
    }
    const isNegated = inner?.op === "-" && inner.operands[0] === 0n;
    if (operator === "&" && b === 1n && isNegated) return this.binary(bits, inner.operands[1], "&", 1n);
    const op = operator === "+" && (x & y) === 0n ? "|" : operator;
    const upTo = (limit: bigint) => ones(limit.toString(2).length);
    const possible = {
      "&": () => x & y,
      "|": () => x | y,
      "^": () => x | y,
      "<<": () => x << y,
      ">>": () => x >> y,
      "+": () => upTo(x + y),
      "*": () => upTo(x * y),
      "-": () => -1n,
    }[op]();
    return this.having(possible, this.step(op, bits, [a, b]));
  }

  protected operation(a: Word, operator: Operator, b: Word): Word {
    return this.binary(this.bits, a, operator, b);
  }

  protected call(helper: Helper, [a, b]: readonly Word[]): Word {
    if (helper === "low_product") return this.apply(a, "*", b);
    if (helper === "is_nonzero") return this.having(1n, this.step(helper, this.bits, [a]));
    if (this.machine.needsBarriers) return this.step(helper, this.bits, [a])[0];
    return helper === "mask" ? this.apply(0n, "-", a) : a;
  }

  protected split(helper: SplitHelper, operands: readonly Word[]): [Word, Word] {
    const { hasDouble, hasCarries } = this.machine;
    if (helper === "mulx" && hasDouble) {
      const [a, b] = typeof operands[0] === "bigint" ? [...operands].reverse() : operands;
      if (typeof b === "bigint" && (b & (b - 1n)) === 0n) {
        const double = 2 * this.bits;
        return this.halves(this.binary(double, this.cast(double, a), "<<", BigInt(b.toString(2).length - 1)));
      }
      return this.halves(this.step("product", 2 * this.bits, operands)[0]);
    }
    if (helper !== "mulx" && !hasCarries) {
      const [carry, a, b] = operands;
      const [low, high] = this.chain(helper === "adc" ? "+" : "-", [a, 0n], [b, 0n], carry);
      return [low, this.apply(high, "&", 1n)];
    }
    const [low, high] = this.step(helper, this.bits, operands, 2);
    return [low, helper === "mulx" ? high : this.having(1n, [high])];
  }

  /** The word, and all that it is the `or` of. */
  private termsOf(word: Word): Word[] {
    const { op, operands = [] } = this.origins.get(word) ?? {};
    return [word, ...(op === "|" ? operands.flatMap((term) => this.termsOf(term)) : [])];
  }

  /** A word that is chosen only where it is zero needs no more than a mask, as in a negation. */
  override choose(bit: Word, ifZero: readonly Word[], otherwise: readonly Word[]): Word[] {
    const test = this.origins.get(bit);
    const zeros = test?.op === "is_nonzero" ? this.termsOf(test.operands[0]) : [];
    const known = ifZero.map((word) => (zeros.includes(word) ? 0n : word));
    const masked = super.choose(bit, known, otherwise);
    if (!this.machine.hasChoice || typeof bit === "bigint") return masked;
    return known.map((a, i) => {
      const b = otherwise[i];
      if (a === b || typeof b === "bigint") return masked[i];
      return this.having(
        this.possibleIn(a) | this.possibleIn(b),
        this.step("choose", this.bits, [this.mask(bit), a, b]),
      );
    });
  }

  override chain(operator: "+" | "-", a: readonly Word[], b: readonly Word[], carryIn: Word): Word[] {
    const isOneWord = a[1] === 0n && b[1] === 0n;
    if (a.length !== 2 || !this.machine.hasDouble || (isOneWord && this.machine.hasCarries)) {
      return super.chain(operator, a, b, carryIn);
    }
    const terms = [this.joined(a[0], a[1]), this.joined(b[0], b[1]), this.joined(carryIn, 0n)];
    return this.halves(terms.reduce((sum, term) => this.binary(2 * this.bits, sum, operator, term)));
  }

  override product(a: readonly Word[], b: readonly Word[]): Word[] {
    const hasLongFactor = a.length === 2 && (a[1] !== 0n || b[1] !== 0n);
    if (!hasLongFactor || !this.machine.hasDouble) return super.product(a, b);
    return this.halves(this.binary(2 * this.bits, this.joined(a[0], a[1]), "*", this.joined(b[0], b[1])));
  }

  override funnel(high: Word, low: Word, count: number): Word {
    const shifted = (double: Word) => this.halves(this.binary(2 * this.bits, double, ">>", BigInt(count)));
    const [whole, above] = [this.doubles.get(`${low} ${high}`), high === 0n ? this.doubleOfHigh.get(low) : undefined];
    if (count === 0 || (whole ?? above) === undefined) return super.funnel(high, low, count);
    return whole === undefined ? shifted(above as Word)[1] : shifted(whole)[0];
  }

  /** The steps that those words depend on. Loads and casts wait until they are needed. */
  finish(outputs: readonly Word[]): Step[] {
    const used = new Set(outputs);
    const isUsed = ({ results }: Step) => results.some((result) => used.has(result));
    for (const step of [...this.steps].reverse()) {
      if (isUsed(step)) for (const operand of step.operands) used.add(operand);
    }
    const ordered = new Set<Step>();
    const place = (step?: Step) => {
      if (step === undefined || ordered.has(step)) return;
      for (const operand of step.operands) place(this.origins.get(operand));
      ordered.add(step);
      for (const output of outputs) {
        const last = this.origins.get(output);
        if (last?.op === "cast" && last.operands[0] === step.results[0]) ordered.add(last);
      }
    };
    for (const step of this.steps) if (isUsed(step) && step.op !== "load" && step.op !== "cast") place(step);
    for (const output of outputs) place(this.origins.get(output));
    return [...ordered].map((step) => ({
      ...step,
      results: step.results.map((name) => (used.has(name) ? name : "_")),
    }));
  }
}
