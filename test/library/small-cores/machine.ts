/**
 * A 32-bit core that knows which bits depend on a secret. Whatever a secret bit may reach counts as secret, whatever
 * the values are. So one run with no leak shows that every run with those public arguments has the same branches and
 * addresses, which no comparison of traces can.
 */

/** A value, and the mask of its secret bits. */
export type Word = readonly [value: number, secret: number];

export const known = (value: number): Word => [value | 0, 0];

/** A result of which every bit may depend on every bit of the operands. */
export const mixed = (value: number, a: Word, b: Word = a): Word => [value | 0, a[1] | b[1] ? -1 : 0];

/** For a function that only moves bits, or fills in zeros. */
export const moved = (a: Word, move: (bits: number) => number): Word => [move(a[0]) | 0, move(a[1]) | 0];

export const and = (a: Word, b: Word): Word => [a[0] & b[0], (a[1] & (b[0] | b[1])) | (b[1] & a[0])];
export const or = (a: Word, b: Word): Word => [a[0] | b[0], a[1] | b[1]];
export const xor = (a: Word, b: Word): Word => [a[0] ^ b[0], a[1] | b[1]];
export const not = (a: Word): Word => [~a[0], a[1]];
export const signed = (bits: number, width: number) => (bits << (32 - width)) >> (32 - width);
export const truth = (holds: boolean, a: Word, b: Word = a): Word => [Number(holds), a[1] | b[1] ? 1 : 0];

export function add(a: Word, b: Word, carry: Word = known(0)): [sum: Word, carry: Word] {
  const sum = (a[0] >>> 0) + (b[0] >>> 0) + carry[0];
  const secret = a[1] | b[1] | carry[1] ? -1 : 0;
  return [
    [sum | 0, secret],
    [Number(sum > 0xffffffff), secret & 1],
  ];
}

export const subtract = (a: Word, b: Word) => add(a, not(b), known(1));

export function shifted(a: Word, count: Word, kind: "left" | "right" | "arithmetic"): Word {
  const n = count[0];
  const shift = (x: number) =>
    kind === "arithmetic" ? x >> Math.min(n, 31) : n > 31 ? 0 : kind === "left" ? x << n : x >>> n;
  return count[1] ? [shift(a[0]) | 0, -1] : moved(a, shift);
}

export const rotatedLeft = (a: Word, n: number) => moved(a, (x) => (x << n) | (x >>> (32 - n)));

export function highProduct(a: Word, b: Word, aSigned: boolean, bSigned: boolean): Word {
  const [x, y] = [a[0] >>> 0, b[0] >>> 0];
  const high = Math.round((x * y - (Math.imul(x, y) >>> 0)) / 2 ** 32);
  return mixed(high - (aSigned && a[0] < 0 ? y : 0) - (bSigned && b[0] < 0 ? x : 0), a, b);
}

export const MEMORY_BYTES = 16 << 20;

export abstract class Machine {
  abstract readonly littleEndian: boolean;
  readonly bytes = new DataView(new ArrayBuffer(MEMORY_BYTES));
  readonly secrets = new DataView(new ArrayBuffer(MEMORY_BYTES));
  readonly r: Word[] = Array.from({ length: 32 }, () => known(0));
  /** By the address of the instruction. */
  readonly leaks = new Map<number, "branch" | "address" | "division">();
  /** The instruction that runs, and the one to follow it. */
  pc = 0;
  next = 0;

  /** The register of the first argument. The others follow it, and so does the second word of a result. */
  abstract readonly firstArgument: number;
  /** Sets up a call that returns to address 0. */
  abstract enter(stack: number): void;
  /** Runs the instruction at `pc`, and sets `next`. */
  abstract step(): void;

  /** The value of a word that an observer learns. */
  shown(word: Word, kind: "branch" | "address" | "division"): number {
    if (word[1] !== 0) this.leaks.set(this.pc, kind);
    return word[0];
  }

  private read(view: DataView, at: number, size: number): number {
    if (size === 4) return view.getInt32(at, this.littleEndian);
    return size === 2 ? view.getUint16(at, this.littleEndian) : view.getUint8(at);
  }

  private write(view: DataView, at: number, size: number, bits: number): void {
    if (size === 4) view.setInt32(at, bits, this.littleEndian);
    else if (size === 2) view.setUint16(at, bits, this.littleEndian);
    else view.setUint8(at, bits);
  }

  load(address: Word, size: number, extendSign = false): Word {
    const at = this.shown(address, "address");
    const word: Word = [this.read(this.bytes, at, size), this.read(this.secrets, at, size)];
    return extendSign ? moved(word, (x) => signed(x, 8 * size)) : word;
  }

  store(address: Word, size: number, [value, secret]: Word): void {
    const at = this.shown(address, "address");
    this.write(this.bytes, at, size, value);
    this.write(this.secrets, at, size, secret);
  }

  protected unknown(instruction: number): never {
    throw new Error(`the instruction 0x${(instruction >>> 0).toString(16)} at 0x${this.pc.toString(16)} has no model`);
  }
}

export const plus = (a: Word, b: Word | number): Word =>
  typeof b === "number" ? mixed(a[0] + b, a) : mixed(a[0] + b[0], a, b);
