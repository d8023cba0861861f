/**
 * The expressions and arrays of one procedure in Rust or Go, one operation to a line.
 *
 * An array keeps the type of its elements. An access that is not one whole element is put together from shifts and
 * masks, so it needs no cast of a pointer, and the target's byte order plays no part.
 */

import {
  type Address,
  type ElementBytes,
  type Expression,
  isSecret,
  type Operator,
  operatorValue,
} from "../../ir/procedure.js";
import type { Dialect, Part, Storage } from "./dialect.js";
import { type Alignment, folded } from "./expressions.js";
import type { Word } from "./words.js";

/** Where a procedure's array is. */
export interface Holder {
  readonly storage: Storage;
  /** For a part of a caller's storage: the parameter with its offset in bytes, and whether that is on an element. */
  readonly start?: { readonly name: string; readonly isAligned: boolean };
  /** For a parameter whose address the caller may give to another one too. */
  readonly shared?: "input" | "output";
}

/** An offset in bytes, and a power of two that divides it. */
export interface Place {
  readonly storage: Storage;
  readonly offset: Word;
  readonly alignment: number;
}

const ALL_ONES = (1n << 64n) - 1n;
export const maskOf = (bytes: number): bigint => (1n << BigInt(8 * bytes)) - 1n;

export class Scope {
  /** The names whose values are needed, and those that are changed. */
  readonly read = new Set<Word>();
  readonly written = new Set<string>();
  /** Each with the words that it needs, if it only defines a name. */
  private lines: { readonly text: string; readonly defines?: string; readonly needs: readonly Word[] }[] = [];
  private count = 0;

  constructor(
    private readonly dialect: Dialect,
    private readonly holders: ReadonlyMap<string, Holder>,
    private readonly variables: ReadonlyMap<string, string>,
    private readonly alignment: Alignment,
  ) {}

  readonly fresh = (): string => `t${this.count++}`;

  emit(texts: readonly string[], needs: readonly Word[] = []): void {
    this.lines.push(...texts.map((text) => ({ text, needs })));
  }

  /** The lines that `write` emits, less the definitions that nothing needs. It gives the words that are needed after. */
  linesOf(write: () => readonly Word[]): string[] {
    const outer = this.lines;
    this.lines = [];
    for (const word of write()) this.read.add(word);
    const kept = this.lines.reverse().filter(({ defines, needs }) => {
      if (defines !== undefined && !this.read.has(defines)) return false;
      for (const word of needs) this.read.add(word);
      return true;
    });
    this.lines = outer;
    return kept.reverse().map(({ text }) => text);
  }

  private define(value: string, needs: readonly Word[]): string {
    const name = this.fresh();
    this.lines.push({ text: this.dialect.define(name, value), defines: name, needs });
    return name;
  }

  variable(name: string): string {
    const own = this.variables.get(name);
    if (own === undefined) throw new Error(`a procedure has no variable ${name}`);
    return own;
  }

  private holder(array: string): Holder {
    const holder = this.holders.get(array);
    if (holder === undefined) throw new Error(`a procedure has no array ${array}`);
    return holder;
  }

  /** With the identities applied, of which linters would otherwise complain. */
  apply(op: Operator, a: Word, b: Word): Word {
    const { dialect } = this;
    if (typeof a === "bigint" && typeof b === "bigint") return operatorValue(op, a, b);
    if (op === "below" || op === "equal") {
      const condition = this.compare(op, a, b);
      return typeof condition === "bigint" ? condition : this.define(dialect.wordOf(condition), [a, b]);
    }
    const isShift = op === "shl" || op === "shr";
    if (typeof a === "bigint" && !isShift && op !== "sub") return this.apply(op, b, a);
    const second = isShift ? this.apply("and", b, 63n) : b;
    if (second === (op === "mul" ? 1n : op === "and" ? ALL_ONES : 0n)) return a;
    if (second === 0n || (isShift && a === 0n)) return 0n;
    if (a === b && (op === "and" || op === "or" || op === "xor")) return op === "xor" ? 0n : a;
    return this.define(dialect.operation(op, a, second), [a, second]);
  }

  /** A constant if it is always or never so. */
  private compare(op: "below" | "equal", a: Word, b: Word, holds = true): Word {
    if (typeof a === "bigint" && typeof b === "bigint") return operatorValue(op, a, b) ^ BigInt(!holds);
    if (a === b) return BigInt((op === "equal") === holds);
    if (op === "below" && (b === 0n || a === ALL_ONES)) return BigInt(!holds);
    if (op === "below" && a === 0n) return this.compare("equal", b, 0n, !holds);
    return this.dialect.comparison(op === "below" ? (holds ? "<" : ">=") : holds ? "==" : "!=", a, b);
  }

  /** Whether a public word is not zero, or with `holds` false whether it is; and the words that the test needs. */
  condition(given: Expression, holds = true): { readonly test: Word; readonly needs: readonly Word[] } {
    const e = folded(given);
    if (e.op === "below" || e.op === "equal") {
      const [a, b] = [this.word(e.a), this.word(e.b)];
      const test = this.compare(e.op, a, b, holds);
      return { test, needs: typeof test === "bigint" ? [] : [a, b] };
    }
    const word = this.word(e);
    return { test: this.compare("equal", word, 0n, !holds), needs: [word] };
  }

  private hidden(word: Word): Word {
    const { barrier } = this.dialect;
    return barrier === undefined || typeof word === "bigint" ? word : this.define(barrier(word), [word]);
  }

  word(given: Expression): Word {
    const e = folded(given);
    switch (e.op) {
      case "constant":
        return e.value;
      case "get":
        return this.variable(e.variable);
      case "fetch":
        return this.fetch(this.place(e), e.bytes);
      case "byte-swap": {
        const a = this.word(e.a);
        return this.define(this.dialect.byteSwap(a), [a]);
      }
      case "same-start":
        return this.sameStart(this.holder(e.output), this.holder(e.input));
      default: {
        const [a, b] = [this.word(e.a), this.word(e.b)];
        if (!isSecret(e)) return this.apply(e.op, a, b);
        const isPlainShift = (e.op === "shl" || e.op === "shr") && !isSecret(e.b);
        return this.hidden(isPlainShift ? this.apply(e.op, a, b) : this.secretly(e.op, a, b));
      }
    }
  }

  /** Where a word takes two registers, a comparison and a shift by a variable may branch. */
  private secretly(op: Operator, a: Word, b: Word): Word {
    const apply = (operator: Operator, x: Word, y: Word) => this.apply(operator, x, y);
    if (op === "equal") return apply("xor", this.hidden(this.secretly("below", 0n, apply("xor", a, b))), 1n);
    if (op === "below") {
      const difference = this.hidden(apply("sub", a, b));
      const mixed = apply("or", apply("xor", a, b), apply("xor", difference, b));
      return apply("shr", this.hidden(apply("xor", a, mixed)), 63n);
    }
    if (op !== "shl" && op !== "shr") return apply(op, a, b);
    return [0n, 1n, 2n, 3n, 4n, 5n].reduce((x: Word, bit) => {
      const mask = this.hidden(apply("sub", 0n, this.hidden(apply("and", apply("shr", b, bit), 1n))));
      return apply("xor", x, apply("and", mask, apply("xor", x, apply(op, x, 1n << bit))));
    }, a);
  }

  private sameStart(output: Holder, input: Holder): Word {
    if (output.shared !== "output" || input.shared !== "input") return 0n;
    const [first, second] = [output, input].map((holder) => this.placeIn(holder, 0n, 8));
    if (first.storage === second.storage) return this.apply("equal", first.offset, second.offset);
    const { sameStart } = this.dialect;
    if (sameStart === undefined || first.storage.bytes !== second.storage.bytes) return 0n;
    const [a, b] = [this.part(first), this.part(second)];
    const same = this.define(sameStart(a, b), [a.storage.name, a.index, b.storage.name, b.index]);
    return this.apply("and", same, this.apply("equal", this.shiftWithin(first), this.shiftWithin(second)));
  }

  private placeIn({ storage, start }: Holder, offset: Word, alignment: number): Place {
    if (start === undefined) return { storage, offset, alignment };
    const least = Math.min(alignment, start.isAligned ? storage.bytes : 1);
    return { storage, offset: this.apply("add", start.name, offset), alignment: least };
  }

  place({ array, offset }: Address): Place {
    return this.placeIn(this.holder(array), this.word(offset), this.alignment(offset));
  }

  /** The elements from the one that the place is in. */
  part({ storage, offset }: Place, count?: number): Part {
    return { storage, index: this.apply("shr", offset, BigInt(Math.log2(storage.bytes))), count };
  }

  /** How many bits into its element the place is. */
  private shiftWithin({ storage, offset, alignment }: Place): Word {
    return alignment >= storage.bytes
      ? 0n
      : this.apply("shl", this.apply("and", offset, BigInt(storage.bytes - 1)), 3n);
  }

  /** Pieces of an access that each lie within an element. */
  private pieces(place: Place, bytes: ElementBytes) {
    const size = Math.min(place.alignment, place.storage.bytes, bytes);
    return Array.from({ length: bytes / size }, (_, i) => {
      const own = { ...place, offset: this.apply("add", place.offset, BigInt(i * size)) };
      const shift = this.shiftWithin(i === 0 ? own : { ...own, alignment: size });
      return { index: this.part(own).index, shift, size, position: BigInt(8 * i * size) };
    });
  }

  private element(storage: Storage, index: Word): Word {
    return this.define(this.dialect.element(storage, index), [storage.name, index]);
  }

  fetch(place: Place, bytes: ElementBytes): Word {
    const { storage } = place;
    return this.pieces(place, bytes).reduce((word: Word, { index, shift, size, position }) => {
      const shifted = this.apply("shr", this.element(storage, index), shift);
      const piece = size < storage.bytes ? this.apply("and", shifted, maskOf(size)) : shifted;
      return this.apply("or", word, this.apply("shl", piece, position));
    }, 0n);
  }

  put(place: Place, bytes: ElementBytes, word: Word): void {
    const { storage } = place;
    this.written.add(storage.name);
    for (const { index, shift, size, position } of this.pieces(place, bytes)) {
      let value = this.apply("shr", word, position);
      if (size < storage.bytes) {
        const old = this.element(storage, index);
        const changes = this.apply("xor", this.apply("shr", old, shift), value);
        value = this.apply("xor", old, this.apply("shl", this.apply("and", changes, maskOf(size)), shift));
      }
      this.emit([this.dialect.store(storage, index, value)], [storage.name, index, value]);
    }
  }
}
