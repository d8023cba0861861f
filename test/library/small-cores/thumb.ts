/** ARMv6-M, the instruction set of the Cortex-M0. */

import {
  add,
  and,
  known,
  Machine,
  mixed,
  moved,
  not,
  or,
  plus,
  rotatedLeft,
  shifted,
  signed,
  truth,
  type Word,
  xor,
} from "./machine.js";

const [SP, LR, PC] = [13, 14, 15];
const SHIFTS = ["left", "right", "arithmetic"] as const;
const top = (word: Word) => moved(word, (x) => x >>> 31);
const swapHalves = (x: number) => ((x & 0xff00ff) << 8) | ((x >>> 8) & 0xff00ff);

export class Thumb extends Machine {
  readonly littleEndian = true;
  readonly firstArgument = 0;
  /** The result that N and Z describe. */
  private last = known(0);
  private carry = known(0);
  private overflow = known(0);

  enter(stack: number): void {
    [this.r[LR], this.r[SP]] = [known(0), known(stack)];
  }

  private tested(result: Word): Word {
    this.last = result;
    return result;
  }

  private sum(a: Word, b: Word, carry = known(0)): Word {
    const [result, carryOut] = add(a, b, carry);
    this.carry = carryOut;
    this.overflow = top(and(xor(a, result), xor(b, result)));
    return this.tested(result);
  }

  private difference(a: Word, b: Word): Word {
    return this.sum(a, not(b), known(1));
  }

  private shift(kind: number, a: Word, count: Word): Word {
    if (count[0] !== 0) {
      const allButOne = shifted(a, known(count[0] - 1), SHIFTS[kind]);
      this.carry = kind === 0 ? top(allButOne) : and(allButOne, known(1));
    }
    if (count[1] !== 0) this.carry = [this.carry[0], 1];
    return this.tested(shifted(a, count, SHIFTS[kind]));
  }

  private holds(condition: number): Word {
    const [zero, less] = [truth(this.last[0] === 0, this.last), xor(top(this.last), this.overflow)];
    const pairs = [
      zero,
      this.carry,
      top(this.last),
      this.overflow,
      and(this.carry, not(zero)),
      not(less),
      not(or(less, zero)),
    ];
    return and(xor(pairs[condition >> 1], known(condition)), known(1));
  }

  /** Undefined for an instruction that only sets flags. */
  private onRegisters(kind: number, a: Word, b: Word): Word | undefined {
    if (kind >= 2 && kind <= 4) return this.shift(kind - 2, a, and(b, known(255)));
    if (kind === 5 || kind === 6) return this.sum(a, kind === 5 ? b : not(b), this.carry);
    if (kind === 7) {
      const rotated = b[1] ? mixed(rotatedLeft(a, -b[0] & 31)[0], b) : rotatedLeft(a, -b[0] & 31);
      if (b[0] & 255 || b[1]) this.carry = top(rotated);
      return this.tested(rotated);
    }
    if (kind === 9) return this.difference(known(0), b);
    if (kind === 8) this.tested(and(a, b));
    if (kind === 10) this.difference(a, b);
    if (kind === 11) this.sum(a, b);
    if (kind >= 8 && kind <= 11) return undefined;
    if (kind === 13) return this.tested(mixed(Math.imul(a[0], b[0]), a, b));
    if (kind >= 14) return this.tested(kind === 14 ? and(a, not(b)) : not(b));
    return this.tested((kind === 0 ? and : kind === 1 ? xor : or)(a, b));
  }

  private set(register: number, word: Word): void {
    if (register === PC) this.next = this.shown(word, "branch") & ~1;
    else this.r[register] = word;
  }

  private transfer(loads: boolean, register: number, address: Word, size: number, extendSign = false): void {
    if (loads) this.set(register, this.load(address, size, extendSign));
    else this.store(address, size, this.r[register]);
  }

  /** Returns the address after the last register. */
  private transferAll(loads: boolean, list: number, start: Word): Word {
    let address = start;
    for (let register = 0; register < 16; register++) {
      if (!((list >> register) & 1)) continue;
      this.transfer(loads, register, address, 4);
      address = plus(address, 4);
    }
    return address;
  }

  private onHighRegisters(i: number): void {
    const [to, from, kind] = [(i & 7) | ((i >> 4) & 8), this.r[(i >> 3) & 15], (i >> 8) & 3];
    if (kind === 1) this.difference(this.r[to], from);
    else this.set(kind === 3 ? PC : to, kind === 0 ? plus(this.r[to], from) : from);
    if (kind === 3 && i & 0x80) this.r[LR] = known(this.pc + 3);
  }

  private miscellaneous(i: number): void {
    const [r, from, kind] = [this.r, this.r[(i >> 3) & 7], (i >> 6) & 3];
    if (i >> 8 === 0xb0) r[SP] = plus(r[SP], (i & 0x80 ? -4 : 4) * (i & 127));
    else if (i >> 8 === 0xb2) r[i & 7] = moved(from, (x) => [signed(x, 16), signed(x, 8), x & 0xffff, x & 255][kind]);
    else if (i >> 8 === 0xba && kind < 2) r[i & 7] = rotatedLeft(moved(from, swapHalves), kind === 0 ? 16 : 0);
    else if (i >> 9 === 0x5e) r[SP] = this.transferAll(true, (i & 255) | ((i & 256) << 7), r[SP]);
    else if (i >> 9 === 0x5a) {
      r[SP] = plus(r[SP], -4 * (i & 511).toString(2).replaceAll("0", "").length);
      this.transferAll(false, (i & 255) | ((i & 256) << 6), r[SP]);
    } else if (i !== 0xbf00) this.unknown(i);
  }

  step(): void {
    const [r, i] = [this.r, this.bytes.getUint16(this.pc, true)];
    const [low, high, middle, third] = [i & 7, (i >> 8) & 7, r[(i >> 3) & 7], (i >> 6) & 7];
    const [group, byte, five, loads] = [i >> 11, i & 255, (i >> 6) & 31, (i & 0x800) !== 0];
    const aligned = (this.pc + 4) & ~3;
    this.next = this.pc + 2;
    r[PC] = known(this.pc + 4);
    if (group < 3) r[low] = this.shift(group, middle, known(group > 0 && five === 0 ? 32 : five));
    else if (group === 3) {
      const operand = i & 0x400 ? known(third) : r[third];
      r[low] = i & 0x200 ? this.difference(middle, operand) : this.sum(middle, operand);
    } else if (group === 4) r[high] = this.tested(known(byte));
    else if (group === 5) this.difference(r[high], known(byte));
    else if (group < 8) r[high] = loads ? this.difference(r[high], known(byte)) : this.sum(r[high], known(byte));
    else if (i >> 10 === 16) r[low] = this.onRegisters((i >> 6) & 15, r[low], middle) ?? r[low];
    else if (i >> 10 === 17) this.onHighRegisters(i);
    else if (group === 9) r[high] = this.load(known(aligned + 4 * byte), 4);
    else if (group < 12) {
      const kind = (i >> 9) & 7;
      this.transfer(kind >= 3, low, plus(middle, r[third]), [4, 2, 1, 1, 4, 2, 1, 2][kind], (kind & 3) === 3);
    } else if (group < 18) {
      const size = group < 14 ? 4 : group < 16 ? 1 : 2;
      this.transfer(loads, low, plus(middle, size * five), size);
    } else if (group < 20) this.transfer(loads, high, plus(r[SP], 4 * byte), 4);
    else if (group < 22) r[high] = plus(loads ? r[SP] : known(aligned), 4 * byte);
    else if (group < 24) this.miscellaneous(i);
    else if (group < 26) {
      const after = this.transferAll(loads, byte, r[high]);
      if (!loads || !((byte >> high) & 1)) r[high] = after;
    } else if (i >> 8 < 0xde) {
      if (this.shown(this.holds((i >> 8) & 15), "branch")) this.next = this.pc + 4 + 2 * signed(byte, 8);
    } else if (group === 28) this.next = this.pc + 4 + 2 * signed(i, 11);
    else {
      const second = this.bytes.getUint16(this.pc + 2, true);
      if (group !== 30 || second >> 11 !== 31) this.unknown(i);
      r[LR] = known(this.pc + 5);
      this.next = this.pc + 4 + (signed(i, 11) << 12) + 2 * (second & 0x7ff);
    }
  }
}
