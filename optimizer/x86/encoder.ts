/** Machine code for a listing. Where there is a choice of encodings it is the one that the assemblers make. */

import { FIRST_MASK } from "../../ir/kernel.js";
import { NONE } from "../graph.js";
import {
  baseOf,
  IMMEDIATE,
  indexOf,
  isRegister,
  type Listing,
  NO_REGISTER,
  payloadOf,
  RAX,
  RBP,
  ROW,
  RSP,
  shiftOf,
  Tag,
  tagOf,
} from "./listing.js";
import { BSWAP, BT, Layout, OPCODES, type Opcode, VMOVDQA } from "./opcodes.js";

const LONGEST_INSTRUCTION = 15;
/** The emitter opens each function with it. It shifts the code within its cache lines, which shows in the timings. */
const ENDBR64 = 0xfa1e0ff3;
const [WIDE, LONG] = [0x80, 4];
const TURNED_MOVE: Opcode = { ...OPCODES[VMOVDQA], code: 0x17f };
const isByte = (x: number): boolean => x >= -128 && x <= 127;
const isHigh = (operand: number): boolean => tagOf(operand) === Tag.Vector && payloadOf(operand) >= 16;

/** The pool of constants, then the code. */
export interface Image {
  readonly bytes: Uint8Array;
  /** Where the code starts: a multiple of 64. */
  readonly entry: number;
}

export class Encoder {
  private bytes: Uint8Array;
  private at = 0;
  private immediate = 0;
  private readonly entry: number;
  /** Where each instruction so far starts. */
  private readonly starts: number[] = [];

  constructor(private readonly listing: Listing) {
    this.entry = 64 * Math.ceil(listing.constants.length / 8);
    this.bytes = new Uint8Array(this.entry);
    new BigUint64Array(this.bytes.buffer).set(listing.constants);
  }

  /** The image is valid until the next call. */
  encode(): Image {
    const { rows, start, end, length } = this.listing;
    const most = LONGEST_INSTRUCTION * (length + 1);
    if (this.bytes.length < this.entry + most) {
      const pool = this.bytes.subarray(0, this.entry);
      this.bytes = new Uint8Array(this.entry + 2 * most);
      this.bytes.set(pool);
    }
    this.at = this.entry;
    this.integer(ENDBR64, 4);
    for (let row = start, i = 0; row < end; row += ROW) {
      this.starts[i++] = this.at;
      this.immediate = rows[row + 5];
      this.instruction(rows[row], rows[row + 1], rows[row + 2], rows[row + 3], rows[row + 4]);
    }
    return { bytes: this.bytes.subarray(0, this.at), entry: this.entry };
  }

  private instruction(number: number, size: number, a: number, b: number, c: number): void {
    const opcode = OPCODES[number];
    const { code, digit } = opcode;
    const { immediate } = this;
    switch (opcode.layout) {
      case Layout.Arithmetic:
        if (b === IMMEDIATE) this.arithmeticImmediate(code, size, a);
        else if (isRegister(b)) this.general(8 * code + 1, size, b, a, 0);
        else this.general(8 * code + 3, size, a, b, 0);
        break;
      case Layout.Move:
        this.move(size, a, b);
        break;
      case Layout.Load:
        if (opcode.prefix !== 0) this.byte(opcode.prefix);
        this.general(code, size, a, b, 0, opcode.sourceSize === 1 ? b : NONE);
        break;
      case Layout.Reversed:
        this.general(code, size, b, a, c === NONE ? 0 : 1);
        break;
      case Layout.Unary:
        this.general(code, size, digit, a, 0, size === 1 ? a : NONE);
        break;
      case Layout.Counted:
        if (immediate === 1 && number !== BT) this.general(0xd1, size, digit, a, 0);
        else this.general(code, size, digit, a, 1);
        break;
      case Layout.Scale:
        this.general(isByte(immediate) ? code + 2 : code, size, a, b, isByte(immediate) ? 1 : 4);
        break;
      case Layout.Compact:
        this.compact(code, number === BSWAP && size === 8, a);
        break;
      case Layout.Bare:
        this.byte(code);
        break;
      case Layout.VexMultiply:
        this.vex(opcode, WIDE, a, b, c, 0);
        break;
      case Layout.VexShift:
        this.vex(opcode, WIDE, a, c, b, 0);
        break;
      case Layout.VexCounted:
        this.vex(opcode, size === 8 ? WIDE : 0, a, 0, b, 1);
        break;
      case Layout.Jump:
        this.jump(code, this.starts[(payloadOf(a) - this.listing.start) / ROW]);
        break;
      default:
        this.onVectors(opcode, size, a, b, c);
    }
  }

  private jump(code: number, target: number): void {
    const bytes = isByte(target - (this.at + 2)) ? 1 : 4;
    this.opcode(bytes === 1 ? code : 0x0f10 + code);
    this.integer(target - this.at - bytes, bytes);
  }

  private onVectors(opcode: Opcode, size: number, a: number, b: number, c: number): void {
    const { layout, sizes, digit } = opcode;
    const length = sizes[layout === Layout.LaneStore ? 1 : 0] || size;
    if (opcode.evex || length === 64 || isHigh(a) || isHigh(b) || isHigh(c)) {
      this.withEvex(opcode, length, a, b, c);
      return;
    }
    const bits = (opcode.wide ? WIDE : 0) | (length === 32 ? LONG : 0);
    const trailing = Number(opcode.takesByte);
    const [first, second] = [payloadOf(a), payloadOf(b)];
    if (a === NONE) this.vex(opcode, 0, 0, 0, NONE, 0);
    else if (layout === Layout.LaneShift) this.vex(opcode, bits, digit, first, b, 1);
    else if (layout === Layout.LaneStore) this.vex(opcode, bits, second, 0, a, trailing);
    else if (c !== NONE) this.vex(opcode, bits, first, second, c, trailing);
    // The GNU assembler turns a move around if that lets it have the short prefix.
    else if (opcode === OPCODES[VMOVDQA] && first < 8 && second >= 8) this.vex(TURNED_MOVE, bits, second, 0, a, 0);
    else this.vex(opcode, bits, first, 0, b, trailing);
  }

  private withEvex(opcode: Opcode, length: number, a: number, b: number, c: number): void {
    const { code, prefix, layout, sizes, digit } = opcode;
    const [first, second] = [payloadOf(a) % FIRST_MASK, payloadOf(b)];
    const isStore = layout === Layout.LaneStore;
    const reg = isStore ? second : layout === Layout.LaneShift ? digit : first;
    const extra = layout === Layout.LaneShift ? first : c === NONE ? 0 : second;
    const rm = isStore ? a : c === NONE ? b : c;
    const number = tagOf(rm) === Tag.Vector ? payloadOf(rm) : NONE;
    const extended = number === NONE ? extensions(reg, rm) : ((reg & 8) >> 1) | (number >> 3);
    this.byte(0x62);
    this.byte(((~extended & 7) << 5) | (~reg & 16) | (code >> 8));
    this.byte((opcode.evexWide ? WIDE : 0) | ((~extra & 15) << 3) | 4 | prefix);
    this.byte(((length >> 5) << 5) | ((~extra & 16) >> 1) | (opcode.masked ? this.immediate : 0));
    this.byte(code);
    const accessed = (isStore ? sizes[0] : sizes.at(-1)) || length;
    this.operands(reg, number === NONE ? rm : number & 7, Number(opcode.takesByte), accessed);
  }

  private arithmeticImmediate(operation: number, size: number, target: number): void {
    if (isByte(this.immediate)) {
      this.general(0x83, size, operation, target, 1);
    } else if (target === RAX) {
      this.compact(8 * operation + 5, size === 8, RAX);
      this.integer(this.immediate, 4);
    } else {
      this.general(0x81, size, operation, target, 4);
    }
  }

  private move(size: number, a: number, b: number): void {
    if (tagOf(b) === Tag.Literal) {
      this.compact(0xb8, true, a);
      for (let i = 0; i < 8; i++) this.byte(this.bytes[8 * payloadOf(b) + i]);
    } else if (b === IMMEDIATE && size === 4 && isRegister(a)) {
      this.compact(0xb8, false, a);
      this.integer(this.immediate, 4);
    } else if (b === IMMEDIATE) {
      this.general(size === 1 ? 0xc6 : 0xc7, size, 0, a, Math.min(size, 4));
    } else if (isRegister(b)) {
      this.general(size === 1 ? 0x88 : 0x89, size, b, a, 0, size === 1 ? b : NONE);
    } else {
      this.general(0x8b, size, a, b, 0);
    }
  }

  private compact(code: number, wide: boolean, register: number): void {
    if (wide || register >= 8) this.byte(0x40 | (wide ? 8 : 0) | (register >> 3));
    this.opcode(code + (register & 7));
  }

  /** `narrow` is the operand that is one byte wide, if any: spl to dil need a REX prefix. */
  private general(code: number, size: number, reg: number, rm: number, immediateBytes: number, narrow = NONE): void {
    if (size === 2) this.byte(0x66);
    const rex = (size === 8 ? 8 : 0) | extensions(reg, rm);
    if (rex !== 0 || (narrow >= 4 && narrow < 8)) this.byte(0x40 | rex);
    this.opcode(code);
    this.operands(reg, rm, immediateBytes);
  }

  /** `bits` are W and L. */
  private vex({ code, prefix }: Opcode, bits: number, reg: number, extra: number, rm: number, trailing: number): void {
    const operand = tagOf(rm) === Tag.Vector ? payloadOf(rm) : rm;
    const inverted = (~extensions(reg, rm === NONE ? 0 : operand) & 7) << 5;
    const last = bits | ((~extra & 15) << 3) | prefix;
    if (code >> 8 === 1 && (inverted & 0x60) === 0x60 && !(bits & WIDE)) {
      this.integer(0xc5 | (((inverted & 0x80) | last) << 8), 2);
    } else {
      this.integer(0xc4 | ((inverted | (code >> 8)) << 8) | (last << 16), 3);
    }
    this.byte(code);
    if (rm !== NONE) this.operands(reg, operand, trailing);
  }

  /** ModRM, SIB, the displacement and the immediate. A displacement of one byte counts in that `unit`. */
  private operands(reg: number, rm: number, immediateBytes: number, unit = 1): void {
    const field = (reg & 7) << 3;
    if (isRegister(rm)) {
      this.byte(0xc0 | field | (rm & 7));
    } else if (tagOf(rm) === Tag.Pooled) {
      this.byte(field | RBP);
      this.integer(8 * payloadOf(rm) - (this.at + 4 + immediateBytes), 4);
    } else {
      const base = baseOf(rm);
      const index = indexOf(rm);
      const displacement = this.listing.displacement(rm, this.immediate);
      const absent = displacement === 0 && (base & 7) !== RBP;
      const mode =
        base === NO_REGISTER || absent ? 0 : displacement % unit === 0 && isByte(displacement / unit) ? 0x40 : 0x80;
      if (index === NO_REGISTER && (base & 7) !== RSP) {
        this.byte(mode | field | (base & 7));
      } else {
        this.byte(mode | field | RSP);
        const scaled = (shiftOf(rm) << 6) | ((index === NO_REGISTER ? RSP : index & 7) << 3);
        this.byte(scaled | (base === NO_REGISTER ? RBP : base & 7));
      }
      this.integer(
        mode === 0x40 ? displacement / unit : displacement,
        base === NO_REGISTER || mode === 0x80 ? 4 : mode >> 6,
      );
    }
    this.integer(this.immediate, immediateBytes);
  }

  private opcode(code: number): void {
    if (code > 0xffff) this.byte(code >> 16);
    if (code > 0xff) this.byte(code >> 8);
    this.byte(code);
  }

  private integer(value: number, bytes: number): void {
    for (let i = 0; i < bytes; i++) this.byte(value >> (8 * i));
  }

  private byte(value: number): void {
    this.bytes[this.at++] = value;
  }
}

/** The R, X and B bits of a REX prefix. */
function extensions(reg: number, rm: number): number {
  const r = (reg & 8) >> 1;
  return isRegister(rm) ? r | (rm >> 3) : r | ((indexOf(rm) & 8) >> 2) | ((baseOf(rm) & 8) >> 3);
}
