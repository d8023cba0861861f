/** A function's instructions in one reusable array, with every operand packed into an integer. */

import { FIRST_MASK, type Instruction, type MachineOperand, type Size, type VectorSize } from "../../ir/kernel.js";
import { NONE } from "../graph.js";
import { isVectorOpcode, MULX, OPCODES, VPBROADCASTQ } from "./opcodes.js";

export const RAX = 0;
export const RDX = 2;
export const RSP = 4;
export const RBP = 5;

/** A general register is its number. Any other operand has one of these in its top byte. */
export enum Tag {
  Register,
  Vector,
  Memory,
  /** A spill slot, by number. */
  Slot,
  /** A place among the spilled vectors, by its offset from rsp. */
  VectorSlot,
  /** An argument on the stack, by its offset from the return address. */
  Stacked,
  /** A constant read from the pool, by number. */
  Pooled,
  /** What `lea` computes. The instruction's immediate is the displacement. */
  Address,
  /** The instruction's immediate. */
  Immediate,
  /** A constant as a 64-bit immediate, by number. */
  Literal,
  /** The head of a loop, by the start of its row. The instruction's immediate is the number of turns. */
  Head,
}

export const IMMEDIATE = Tag.Immediate << 24;
export const NO_REGISTER = 16;

export const tagged = (tag: Tag, payload: number): number => (tag << 24) | payload;
export const tagOf = (operand: number): Tag => operand >> 24;
export const payloadOf = (operand: number): number => operand & 0xffffff;
export const isRegister = (operand: number): boolean => operand >>> 4 === 0;
export const vector = (register: number): number => tagged(Tag.Vector, register);
export const isMemory = (operand: number): boolean => tagOf(operand) >= Tag.Memory && tagOf(operand) <= Tag.Pooled;
export const memory = (base: number, offset: number): number => tagged(Tag.Memory, base | ((offset << 5) & 0xffffff));

/** base + (index << shift). */
export function address(base: number, index: number, shift: number): number {
  // As a base, rbp and r13 need a displacement, which makes `lea` slower.
  if (shift === 0 && (base & 7) === RBP && index !== NO_REGISTER) return tagged(Tag.Address, index | (base << 5));
  return tagged(Tag.Address, base | (index << 5) | (shift << 10));
}

export const baseOf = (operand: number): number =>
  tagOf(operand) === Tag.Memory || tagOf(operand) === Tag.Address ? operand & 31 : RSP;
export const indexOf = (operand: number): number =>
  tagOf(operand) === Tag.Address ? (operand >> 5) & 31 : NO_REGISTER;
export const shiftOf = (operand: number): number => (tagOf(operand) === Tag.Address ? (operand >> 10) & 3 : 0);

/** A row holds the opcode, the size in bytes, three operands and the immediate. */
export const ROW = 6;
const PROLOGUE_ROOM = 24 * ROW;

/** Consecutive instructions. */
export interface Rows {
  readonly rows: Int32Array;
  readonly start: number;
  readonly end: number;
}

export class Listing implements Rows {
  rows = new Int32Array(1024 * ROW);
  start = PROLOGUE_ROOM;
  end = PROLOGUE_ROOM;
  /** Where slot 0 and the return address are, from rsp. Known once the body is complete. */
  slotsAt = 0;
  returnAddressAt = 0;
  /** The head of the latest loop, which no instruction may cross. */
  fence = 0;

  constructor(
    readonly constants: readonly bigint[],
    private readonly vectorBytes = 32,
  ) {}

  get length(): number {
    return (this.end - this.start) / ROW;
  }

  clear(): void {
    this.start = PROLOGUE_ROOM;
    this.end = this.fence = PROLOGUE_ROOM;
  }

  /** Gives a way back to the present body. Its last instruction may yet be swapped with the next. */
  mark(): () => void {
    const { end } = this;
    const last = this.rows.slice(end - ROW, end);
    return () => {
      this.start = PROLOGUE_ROOM;
      this.end = end;
      this.rows.set(last, end - ROW);
    };
  }

  add(opcode: number, a: number, b = NONE, c = NONE, immediate = 0): void {
    this.addSized(opcode, 8, a, b, c, immediate);
  }

  addSized(opcode: number, size: number, a: number, b = NONE, c = NONE, immediate = 0): void {
    if (this.end === this.rows.length) {
      const rows = new Int32Array(2 * this.end);
      rows.set(this.rows);
      this.rows = rows;
    }
    const { rows, end } = this;
    rows[end] = opcode;
    rows[end + 1] = size;
    rows[end + 2] = a;
    rows[end + 3] = b;
    rows[end + 4] = c;
    rows[end + 5] = immediate;
    this.end = end + ROW;
  }

  prepend(opcode: number, a: number, b = NONE, immediate = 0, size = 8): void {
    const { end } = this;
    this.start -= ROW;
    this.end = this.start;
    this.addSized(opcode, size, a, b, NONE, immediate);
    this.end = end;
  }

  /** A register that the last instruction writes without reading it, if that is a `mulx`. */
  overwrittenByLastMulx(): number {
    const { rows, end } = this;
    if (end === this.fence || rows[end - ROW] !== MULX) return NONE;
    const source = rows[end - ROW + 4];
    const read = isRegister(source) ? source : baseOf(source);
    const high = rows[end - ROW + 2];
    const low = rows[end - ROW + 3];
    return high !== RDX && high !== read ? high : low !== RDX && low !== read ? low : NONE;
  }

  swapLastTwo(): void {
    const { rows } = this;
    for (let at = this.end - ROW; at < this.end; at++) {
      const field = rows[at];
      rows[at] = rows[at - ROW];
      rows[at - ROW] = field;
    }
  }

  displacement(operand: number, immediate: number): number {
    switch (tagOf(operand)) {
      case Tag.Memory:
        return (operand << 8) >> 13;
      case Tag.Slot:
        return this.slotsAt + 8 * payloadOf(operand);
      case Tag.VectorSlot:
        return payloadOf(operand);
      case Tag.Stacked:
        return this.returnAddressAt + payloadOf(operand);
      default:
        return immediate;
    }
  }

  /** The instructions as objects, with a pool of only the constants that they read. Its vectors come first. */
  unpack(): { instructions: Instruction[]; constants: bigint[] } {
    const rows = Array.from({ length: this.length }, (_, i) =>
      this.rows.slice(this.start + i * ROW, this.start + (i + 1) * ROW),
    );
    const read = rows.flatMap(([opcode, , , b, c]) =>
      isVectorOpcode(opcode) && opcode !== VPBROADCASTQ ? [b, c] : [],
    );
    const vectors = [...new Set(read.filter((operand) => tagOf(operand) === Tag.Pooled))];
    const words = this.vectorBytes / 8;
    const constants = vectors.flatMap((operand) =>
      this.constants.slice(payloadOf(operand), payloadOf(operand) + words),
    );
    const instructions = rows.map(([opcode, size, a, b, c, immediate]) => {
      const { mnemonic, sourceSize, sizes, takesByte, masked } = OPCODES[opcode];
      const operands = [a, b, c, takesByte ? IMMEDIATE : NONE]
        .filter((operand) => operand !== NONE)
        .map((operand, i): MachineOperand => {
          const bytes = sizes[i] || (i && sourceSize) || size;
          if (masked && i === 0)
            return { kind: "vector", register: payloadOf(a), size: size as VectorSize, mask: immediate };
          return vectors.includes(operand) && bytes > 8
            ? { kind: "constant", index: words * vectors.indexOf(operand), size: bytes as VectorSize }
            : this.unpackOperand(operand, bytes as Size, immediate, constants);
        });
      return { mnemonic, operands };
    });
    return { instructions, constants };
  }

  private unpackOperand(operand: number, size: Size, immediate: number, pool: bigint[]): MachineOperand {
    switch (tagOf(operand)) {
      case Tag.Register:
        return { kind: "register", register: operand, size };
      case Tag.Vector:
        return {
          kind: "vector",
          register: payloadOf(operand),
          size: (payloadOf(operand) < FIRST_MASK ? Math.max(16, size) : 16) as VectorSize,
        };
      case Tag.Head:
        return { kind: "head", instruction: (payloadOf(operand) - this.start) / ROW };
      case Tag.Immediate:
        return { kind: "immediate", value: BigInt(size === 4 ? immediate >>> 0 : immediate) };
      case Tag.Literal:
        return { kind: "immediate", value: this.constants[payloadOf(operand)] };
      case Tag.Pooled: {
        const constant = this.constants[payloadOf(operand)];
        if (!pool.includes(constant)) pool.push(constant);
        return { kind: "constant", index: pool.indexOf(constant) };
      }
      default: {
        const [base, index] = [baseOf(operand), indexOf(operand)];
        return {
          kind: "memory",
          ...(base !== NO_REGISTER && { base }),
          ...(index !== NO_REGISTER && { index, scale: (1 << shiftOf(operand)) as Size }),
          displacement: this.displacement(operand, immediate),
          size,
        };
      }
    }
  }
}
