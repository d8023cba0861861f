/**
 * Writes with 32-bit words, and keeps a number of two of them in one `uint64_t`, from a product through its sums to its
 * shift. No compiler finds such a number again in the carries of its halves, and WebAssembly has no carries at all. Each
 * is written both ways, and whatever goes unused is dropped.
 */

import type { Word } from "../../portable/words.js";
import { literal } from "../constants.js";
import { CWordWriter } from "./words.js";

export class DoubleWordWriter extends CWordWriter {
  /** By their two halves. */
  private readonly doubles = new Map<string, string>();

  constructor(prefix: string) {
    super(prefix, 32);
  }

  private double(value: string): string {
    return this.define("d", value, "uint64_t");
  }

  private remember(low: Word, high: Word, double: string): void {
    this.doubles.set(`${this.name(low)} ${this.name(high)}`, double);
  }

  override wordsOf(element: string, bytes: number): Word[] {
    return bytes === 8 ? this.halves(element) : super.wordsOf(element, bytes);
  }

  override element(words: readonly Word[], bytes: number): string {
    return bytes === 8 ? this.joined(words[0], words[1]) : super.element(words, bytes);
  }

  private halves(double: string): [low: Word, high: Word] {
    const [low, high] = [double, `(${double} >> 32)`].map((x) => this.define("x", `(uint32_t)${x}`));
    this.remember(low, high, double);
    return [low, high];
  }

  private joined(low: Word, high: Word): string {
    const known = this.doubles.get(`${low} ${high}`);
    if (known !== undefined) return known;
    const widened = (word: Word) => (typeof word === "bigint" ? literal("uint64_t", word) : `(uint64_t)${word}`);
    if (typeof low === "bigint" && typeof high === "bigint") return widened((high << 32n) | low);
    return high === 0n ? widened(low) : `(${widened(high)} << 32 | ${widened(low)})`;
  }

  override mulWide(a: Word, b: Word): [low: Word, high: Word] {
    if ([a, b].some((factor) => factor === 0n || factor === 1n)) return super.mulWide(a, b);
    return this.halves(this.double(`${this.prefix}_half_product(${this.expression(a)}, ${this.expression(b)})`));
  }

  override chain(operator: "+" | "-", a: readonly Word[], b: readonly Word[], carry: Word): Word[] {
    const isLowZero = b[0] === 0n || (operator === "+" && a[0] === 0n);
    if (a.length !== 2 || carry !== 0n || isLowZero) return super.chain(operator, a, b, carry);
    // clang would subtract a shifted word by a multiplication.
    const apart = (double: string) => `${this.macro}_APART(${double})`;
    const second = operator === "-" && b[1] !== 0n ? apart(this.joined(b[0], b[1])) : this.joined(b[0], b[1]);
    const sum = this.double(apart(`${this.joined(a[0], a[1])} ${operator} ${second}`));
    if (a[1] !== 0n || b[1] !== 0n) return this.halves(sum);
    // This may as well be the start of a chain of carries.
    const words = super.chain(operator, a, b, carry);
    this.remember(words[0], words[1], sum);
    return words;
  }

  override funnel(high: Word, low: Word, count: number): Word {
    const whole = this.doubles.get(`${low} ${high}`);
    if (whole === undefined || count === 0) return super.funnel(high, low, count);
    const [down, up] = [BigInt(count), BigInt(32 - count)];
    const shifted = this.double(`${whole} >> ${down}`);
    const [middle] = this.halves(shifted);
    this.remember(middle, this.apply(high, ">>", down), shifted);
    this.remember(this.apply(low, "<<", up), middle, this.double(`${this.macro}_APART(${whole} << ${up})`));
    return middle;
  }
}
