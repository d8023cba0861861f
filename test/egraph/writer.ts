/** A short way to write word programs in tests. */

import type { Interval, Operand, Program, Statement, WordType } from "../../ir/program.js";

export const MAX = 2n ** 64n - 1n;
export const WORD: Interval = [0n, MAX];
export const BIT: Interval = [0n, 1n];

export function below(bits: number): Interval {
  return [0n, 2n ** BigInt(bits) - 1n];
}

export class Writer {
  readonly body: Statement[] = [];

  constructor(private next: number) {}

  private assign(op: string, type: WordType, args: Operand[], rest = {}): Operand {
    this.body.push({ op, type, args, dst: [this.next], ...rest } as unknown as Statement);
    return this.next++;
  }

  private split(op: string, bits: number, args: Operand[]): [Operand, Operand] {
    const dst: [number, number] = [this.next++, this.next++];
    this.body.push({ op, bits, args, dst } as unknown as Statement);
    return dst;
  }

  private binary(op: string) {
    return (a: Operand, b: Operand, type: WordType = "u64") => this.assign(op, type, [a, b]);
  }

  add = this.binary("add");
  sub = this.binary("sub");
  mul = this.binary("mul");
  and = this.binary("and");
  or = this.binary("or");
  xor = this.binary("xor");
  cast = (a: Operand, type: WordType) => this.assign("copy", type, [a]);
  shl = (a: Operand, count: number, type: WordType = "u64") => this.assign("shl", type, [a], { count });
  shr = (a: Operand, count: number, type: WordType = "u64") => this.assign("shr", type, [a], { count });
  shrd = (high: Operand, low: Operand, count: number) => this.assign("funnel", "u64", [high, low], { bits: 64, count });
  rotl = (a: Operand, count: number, bits: number) =>
    this.assign("funnel", `u${bits}`, [a, a], { bits, count: bits - count });
  select = (c: Operand, ifZero: Operand, otherwise: Operand) => this.assign("select", "u64", [c, ifZero, otherwise]);
  adc = (a: Operand, b: Operand, carry: Operand = 0n, bits = 64) => this.split("addcarry", bits, [carry, a, b]);
  sbb = (a: Operand, b: Operand, borrow: Operand = 0n, bits = 64) => this.split("subborrow", bits, [borrow, a, b]);
  mulx = (a: Operand, b: Operand) => this.split("mulwide", 64, [a, b]);

  /** The sum of two numbers of equal length, with the carry as one more word. */
  chain(xs: readonly Operand[], ys: readonly Operand[]): Operand[] {
    const words: Operand[] = [0n];
    for (const [i, x] of xs.entries()) words.push(...this.adc(x, ys[i], words.pop()));
    return words;
  }

  /** The bytes of a word, as the lifter reads them back from memory. */
  bytes(word: Operand, count = 8): Operand[] {
    return Array.from({ length: count }, (_, i) => this.shr(word, 8 * i, "u8"));
  }

  join(bytes: readonly Operand[]): Operand {
    return bytes.map((byte, i) => this.shl(byte, 8 * i)).reduce((sum, part) => this.add(sum, part));
  }
}

export type Recipe = (w: Writer, inputs: Operand[]) => Operand[];

export function write(inputCount: number, recipe: Recipe): Program {
  const inputs = Array.from({ length: inputCount }, (_, i) => i);
  const writer = new Writer(inputCount);
  const outputs = recipe(writer, inputs);
  return { inputs, body: writer.body, outputs };
}
