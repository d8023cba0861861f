/**
 * The expressions and the arrays of one procedure in C.
 *
 * An array keeps the type of its elements, in the target's byte order. An access that is one whole element indexes it,
 * and any other goes by bytes. Each step of a secret expression passes through a barrier, so that a compiler never knows
 * a value to be one of two, and never sees a copy or a product in a run of them.
 */

import { type Address, type ElementBytes, type Expression, isSecret, type Operator } from "../../../ir/procedure.js";
import { identifierPart } from "../../assembly/copies.js";
import { type Alignment, folded } from "../../portable/expressions.js";
import { fits, literal } from "../constants.js";
import { isFreeInC } from "../names.js";

/** How C holds an array. */
export interface Holder {
  /** A pointer to its elements. */
  readonly pointer: string;
  readonly bytes: ElementBytes;
  /** For a part of a caller's array that is no array of the formal's type: the variable with its offset in bytes. */
  readonly start?: string;
  /** Whether it may have no elements, and so be null. */
  readonly mayBeNull?: boolean;
  /** For a parameter whose address the caller may give to another one too. */
  readonly shared?: "input" | "output";
}

export const wordType = (bytes: ElementBytes): string => `uint${8 * bytes}_t`;

/** The printer's own names have an underscore, and do not start like these. */
export const localName = (name: string): string => (isFreeInC(name) ? name : `the_${identifierPart(name)}`);

export const narrowed = (bytes: ElementBytes, word: string): string =>
  bytes === 8 ? word : `(${wordType(bytes)})${word}`;

const SIGNS: Partial<Record<Operator, string>> = { add: "+", sub: "-", mul: "*", and: "&", or: "|", xor: "^" };

export class Scope {
  /** The variables and the arrays that have been read or passed on. */
  readonly used = new Set<string>();
  /** How many values the C computes, each of which unoptimized code may keep in its frame. */
  steps = 0;

  constructor(
    private readonly prefix: string,
    private readonly holders: ReadonlyMap<string, Holder>,
    private readonly alignment: Alignment,
  ) {}

  holder(array: string): Holder {
    const holder = this.holders.get(array);
    if (holder === undefined) throw new Error(`a procedure has no array ${array}`);
    this.used.add(array);
    return holder;
  }

  private helper(name: string, ...args: readonly (string | number)[]): string {
    this.steps++;
    return `${this.prefix}_${name}(${args.join(", ")})`;
  }

  /** A C expression of type uint64_t, which can be an operand as it is. */
  word(given: Expression): string {
    const e = folded(given);
    const plain = this.operation(e);
    return isSecret(e) ? this.helper("barrier", plain) : plain;
  }

  private operation(e: Expression): string {
    switch (e.op) {
      case "constant":
        return literal("uint64_t", e.value);
      case "get":
        this.used.add(e.variable);
        return localName(e.variable);
      case "fetch":
        return this.fetch(e, e.bytes);
      case "byte-swap":
        return this.helper("byte_swap", this.word(e.a));
      case "same-start":
        return this.sameStart(e.output, e.input);
      default:
        return this.binary(e.op, e.a, e.b);
    }
  }

  private binary(op: Operator, left: Expression, right: Expression): string {
    const isHidden = isSecret(left) || isSecret(right);
    const a = this.word(left);
    const b = right.op === "constant" && fits("int", right.value) ? literal("int", right.value) : this.word(right);
    if (op === "below" || op === "equal") {
      return this.helper(`${isHidden ? "secret" : "is"}_${op === "below" ? "below" : "same"}`, a, b);
    }
    if (op === "mul" && isHidden) return this.helper("low_product", a, b);
    if (op === "sub" && right.op === "shl" && !isHidden) return `(${a} - ${this.helper("opaque_if_narrow", b)})`;
    if (op !== "shl" && op !== "shr") return `(${a} ${SIGNS[op]} ${b})`;
    if (isSecret(right)) return this.helper("secret_shift", a, b, Number(op === "shl"));
    return `(${a} ${op === "shl" ? "<<" : ">>"} ${right.op === "constant" ? right.value % 64n : `(${b} & 63)`})`;
  }

  /** A test of whether a public word is not zero. */
  condition(given: Expression): string {
    const e = folded(given);
    return e.op === "below" || e.op === "equal" ? this.word(e) : `!${this.helper("is_same", this.word(e), 0)}`;
  }

  loopCondition(given: Expression): string {
    return this.helper("opaque_if_narrow", this.condition(given));
  }

  private sameStart(output: string, input: string): string {
    const holders = [this.holder(output), this.holder(input)];
    if (holders[0].shared !== "output" || holders[1].shared !== "input") {
      return `((void)${holders[0].pointer}, (void)${holders[1].pointer}, UINT64_C(0))`;
    }
    return this.helper(
      "is_same",
      ...holders.map(({ pointer, start }) => `(uintptr_t)${pointer}${start ? ` + ${start}` : ""}`),
    );
  }

  /** Whether the address is that of an element, of that size. */
  isElement({ array, offset }: Address, bytes: ElementBytes): boolean {
    const holder = this.holder(array);
    return holder.bytes === bytes && (bytes === 1 || (holder.start === undefined && this.alignment(offset) >= bytes));
  }

  /** A size_t or an int: how many of those units the address lies past its holder's pointer. */
  distance({ array, offset }: Address, unit: number = 1): string {
    const [{ start }, e] = [this.holder(array), folded(offset)];
    const own =
      e.op === "constant" ? `${e.value / BigInt(unit)}` : `(size_t)${this.word(e)}${unit > 1 ? ` / ${unit}` : ""}`;
    return start === undefined ? own : own === "0" ? start : `${start} + ${own}`;
  }

  /** For an address that `isElement`. */
  pointer(address: Address): string {
    const { pointer, bytes, mayBeNull } = this.holder(address.array);
    const count = this.distance(address, bytes);
    if (count === "0") return pointer;
    return mayBeNull ? `${this.prefix.toUpperCase()}_ADVANCED(${pointer}, ${count})` : `${pointer} + ${count}`;
  }

  /** `more` is a C expression for further bytes of offset. */
  fetch(address: Address, bytes: ElementBytes, more?: string): string {
    const { pointer, bytes: size } = this.holder(address.array);
    if (more === undefined && this.isElement(address, bytes)) return `${pointer}[${this.distance(address, bytes)}]`;
    return this.helper("fetch", pointer, size, this.past(address, more), bytes);
  }

  put(address: Address, bytes: ElementBytes, word: string, more?: string): string {
    const { pointer, bytes: size } = this.holder(address.array);
    if (more !== undefined || !this.isElement(address, bytes)) {
      return `${this.helper("put", pointer, size, this.past(address, more), bytes, word)};`;
    }
    return `((volatile ${wordType(bytes)} *)${pointer})[${this.distance(address, bytes)}] = ${narrowed(bytes, word)};`;
  }

  private past(address: Address, more?: string): string {
    const distance = this.distance(address);
    return more === undefined ? distance : distance === "0" ? more : `${distance} + ${more}`;
  }
}
