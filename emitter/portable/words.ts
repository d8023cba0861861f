/** The operations on machine words that every portable language is written in, with their constants folded. */

export type WordBits = 32 | 64;

/** A constant, or an expression of the language's unsigned word type. */
export type Word = bigint | string;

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

export function foldedValue(bits: number, a: bigint, operator: Operator, b: bigint): bigint {
  return BigInt.asUintN(bits, FOLD[operator](a, b));
}

/** Those with one result. */
export type Helper = "barrier" | "mask" | "is_nonzero" | "low_product";

/** Those that also give a carry, a borrow or a high word. */
export type SplitHelper = "adc" | "sbb" | "mulx";

const isTrivialFactor = (word: Word): boolean => word === 0n || word === 1n;

/** A language says how to write an operation that is left after folding. */
export abstract class WordWriter {
  readonly allOnes: bigint;
  private readonly hidden = new Set<Word>();

  constructor(readonly bits: WordBits) {
    this.allOnes = (1n << BigInt(bits)) - 1n;
  }

  /** Gives a compound expression a name, so that it can be used many times. */
  abstract name(word: Word): Word;
  protected abstract operation(a: Word, operator: Operator, b: Word): Word;
  protected abstract call(helper: Helper, operands: readonly Word[]): Word;
  protected abstract split(helper: SplitHelper, operands: readonly Word[]): [Word, Word];

  apply(a: Word, operator: Operator, b: Word): Word {
    if (typeof a === "bigint" && typeof b === "bigint") return foldedValue(this.bits, a, operator, b);
    if (operator === "*" || operator === "&") {
      const neutral = operator === "*" ? 1n : this.allOnes;
      if (a === 0n || b === 0n) return 0n;
      if (a === neutral || b === neutral) return a === neutral ? b : a;
    } else if (b === 0n) return a;
    else if (a === 0n && operator !== "-") return b;
    return this.operation(a, operator, b);
  }

  /** The low word of `high:low` shifted right by less than a word. */
  funnel(high: Word, low: Word, count: number): Word {
    if (count === 0) return low;
    return this.apply(this.apply(low, ">>", BigInt(count)), "|", this.apply(high, "<<", BigInt(this.bits - count)));
  }

  /** The same word, of which the compiler knows nothing. */
  barrier(word: Word): Word {
    if (typeof word === "bigint" || this.hidden.has(word)) return word;
    const result = this.call("barrier", [word]);
    this.hidden.add(result);
    return result;
  }

  /** All ones where the bit is 1. */
  mask(bit: Word): Word {
    return typeof bit === "bigint" ? this.apply(0n, "-", bit) : this.call("mask", [bit]);
  }

  /** 1 unless the word is zero. */
  isNonzero(word: Word): Word {
    return typeof word === "bigint" ? BigInt(word !== 0n) : this.call("is_nonzero", [word]);
  }

  addCarry(carry: Word, a: Word, b: Word): [sum: Word, carry: Word] {
    if (carry === 0n && (a === 0n || b === 0n)) return [this.apply(a, "+", b), 0n];
    return this.split("adc", [carry, a, b]);
  }

  subBorrow(borrow: Word, a: Word, b: Word): [difference: Word, borrow: Word] {
    if (borrow === 0n && b === 0n) return [a, 0n];
    return this.split("sbb", [borrow, a, b]);
  }

  mulLow(a: Word, b: Word): Word {
    const folds = [a, b].some(isTrivialFactor) || [a, b].every((x) => typeof x === "bigint");
    return folds ? this.apply(a, "*", b) : this.call("low_product", [a, b]);
  }

  mulWide(a: Word, b: Word): [low: Word, high: Word] {
    return [a, b].some(isTrivialFactor) ? [this.apply(a, "*", b), 0n] : this.split("mulx", [a, b]);
  }

  /** a * b, in as many words as each has. */
  product(a: readonly Word[], b: readonly Word[]): Word[] {
    let total: Word[] = a.map(() => 0n);
    for (const [i, x] of a.entries()) {
      for (const [j, y] of b.slice(0, a.length - i).entries()) {
        const halves = i + j === a.length - 1 ? [this.mulLow(x, y)] : this.mulWide(x, y);
        total = this.chain(
          "+",
          total,
          a.map((_, k) => halves[k - i - j] ?? 0n),
          0n,
        );
      }
    }
    return total;
  }

  /** The words of one of two numbers, by a bit. */
  choose(bit: Word, ifZero: readonly Word[], otherwise: readonly Word[]): Word[] {
    const mask = this.mask(bit);
    return ifZero.map((a, i) =>
      a === otherwise[i] ? a : this.apply(a, "^", this.apply(mask, "&", this.apply(a, "^", otherwise[i]))),
    );
  }

  /** a + b + carry or a - b - carry, in as many words as each has. */
  chain(operator: "+" | "-", a: readonly Word[], b: readonly Word[], carryIn: Word): Word[] {
    let carry = carryIn;
    return a.map((x, i) => {
      const plain = a.length === 1 || (i === a.length - 1 && (carry === 0n || (x === 0n && b[i] === 0n)));
      if (plain) return this.apply(this.apply(x, operator, b[i]), operator, carry);
      const [word, next] = operator === "+" ? this.addCarry(carry, x, b[i]) : this.subBorrow(carry, x, b[i]);
      carry = next;
      return word;
    });
  }
}
