/** The integer instructions of 32-bit PowerPC. Its manual counts bits from the top. */

import {
  add,
  and,
  highProduct,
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
  subtract,
  truth,
  type Word,
  xor,
} from "./machine.js";

const [ZERO, ONES] = [known(0), known(-1)];
const merged = (mask: number, inside: Word, outside: Word) => or(and(inside, known(mask)), and(outside, known(~mask)));
const reversed = (x: number) => (x << 24) | ((x & 0xff00) << 8) | ((x >>> 8) & 0xff00) | (x >>> 24);

/** By extended opcode. Those on bits of the condition register have the same truth tables. */
const LOGIC: Record<number, (a: Word, b: Word) => Word> = {
  28: and,
  60: (a, b) => and(a, not(b)),
  124: (a, b) => not(or(a, b)),
  284: (a, b) => not(xor(a, b)),
  316: xor,
  412: (a, b) => or(a, not(b)),
  444: or,
  476: (a, b) => not(and(a, b)),
  24: (a, b) => shifted(a, and(b, known(63)), "left"),
  536: (a, b) => shifted(a, and(b, known(63)), "right"),
  26: (a) => mixed(Math.clz32(a[0]), a),
  922: (a) => moved(a, (x) => signed(x, 16)),
  954: (a) => moved(a, (x) => signed(x, 8)),
};
const CONDITION_LOGIC: Record<number, number> = {
  257: 28,
  129: 60,
  33: 124,
  289: 284,
  193: 316,
  417: 412,
  449: 444,
  225: 476,
};

export class PowerPc extends Machine {
  readonly littleEndian = false;
  readonly firstArgument = 3;
  private conditions = ZERO;
  private carry = ZERO;
  /** By number: 8 is the link register and 9 the counter. */
  private readonly special: Record<number, Word> = {};

  enter(stack: number): void {
    [this.special[8], this.r[1]] = [ZERO, known(stack)];
  }

  private compare(field: number, a: Word, b: Word, unsigned = false): void {
    const less = unsigned ? a[0] >>> 0 < b[0] >>> 0 : a[0] < b[0];
    const bits = mixed((less ? 8 : a[0] === b[0] ? 2 : 4) << (28 - 4 * field), a, b);
    this.conditions = merged(15 << (28 - 4 * field), bits, this.conditions);
  }

  private set(register: number, word: Word, record: boolean | number = false): void {
    this.r[register] = word;
    if (record) this.compare(0, word, ZERO);
  }

  private carrying([sum, carry]: [Word, Word]): Word {
    this.carry = carry;
    return sum;
  }

  private branch(i: number, target: Word): void {
    const [options, bit] = [(i >> 21) & 31, and(rotatedLeft(this.conditions, ((i >> 16) + 1) & 31), known(1))];
    if (!(options & 4)) this.special[9] = plus(this.special[9], -1);
    const counted = options & 4 || (this.shown(this.special[9], "branch") === 0) === ((options & 2) !== 0);
    const holds = options & 16 || this.shown(bit, "branch") === ((options >> 3) & 1);
    if (counted && holds) this.next = this.shown(target, "branch");
    if (i & 1) this.special[8] = known(this.pc + 4);
  }

  /** A conditional trap is a branch. The bits of `when` are less, greater, equal, below and above. */
  private trap(when: number, a: Word, b: Word): void {
    const order = a[0] === b[0] ? 4 : (a[0] < b[0] ? 16 : 8) | (a[0] >>> 0 < b[0] >>> 0 ? 2 : 1);
    if (this.shown(mixed(when & order, a, b), "branch")) throw new Error(`the code traps at 0x${this.pc.toString(16)}`);
  }

  /** `kind` counts from lwz to sthu, as the opcodes from 32 do. */
  private transfer(kind: number, d: number, base: number, address: Word): void {
    const size = kind >= 8 ? 2 : kind & 2 ? 1 : 4;
    if (kind & 4) this.store(address, size, this.r[d]);
    else this.r[d] = this.load(address, size, kind >> 1 === 5);
    if (kind & 1) this.r[base] = address;
  }

  private arithmetic(code: number, a: Word, b: Word): Word | undefined {
    const first = code & 2 ? a : not(a);
    if (code === 266) return plus(a, b);
    if (code === 40 || code === 104) return subtract(code === 40 ? b : ZERO, a)[0];
    if (code === 8 || code === 10) return this.carrying(add(first, b, known(Number(code === 8))));
    // `subfe x, y, y` makes a mask of the carry, whatever y holds. One register is one object.
    if (code === 136 && a === b) return this.carrying(add(ONES, ZERO, this.carry));
    if (code === 136 || code === 138) return this.carrying(add(first, b, this.carry));
    if ([200, 202, 232, 234].includes(code)) return this.carrying(add(first, code & 32 ? ONES : ZERO, this.carry));
    if (code === 235) return mixed(Math.imul(a[0], b[0]), a, b);
    if (code === 11 || code === 75) return highProduct(a, b, code === 75, code === 75);
    if (code !== 459 && code !== 491) return undefined;
    const [x, y] = [this.shown(a, "division"), this.shown(b, "division")];
    return mixed(code === 459 ? (x >>> 0) / (y >>> 0) : x / y, a, b);
  }

  private extended(i: number, d: number, a: number, b: number): void {
    const [r, code, special] = [this.r, (i >> 1) & 1023, a | (b << 5)];
    const [result, address] = [this.arithmetic(code, r[a], r[b]), plus(a === 0 ? ZERO : r[a], r[b])];
    if (result) this.set(d, result, i & 1);
    else if (code in LOGIC) this.set(a, LOGIC[code](r[d], r[b]), i & 1);
    else if (code === 4) this.trap(d, r[a], r[b]);
    else if (code === 0 || code === 32) this.compare(d >> 2, r[a], r[b], code === 32);
    else if ((code & 31) === 23 && code < 448) this.transfer(code >> 5, d, a, address);
    else if (code === 534) r[d] = moved(this.load(address, 4), reversed);
    else if (code === 662) this.store(address, 4, moved(r[d], reversed));
    else if (code === 790) r[d] = moved(this.load(address, 2), (x) => reversed(x) >>> 16);
    else if (code === 918)
      this.store(
        address,
        2,
        moved(r[d], (x) => reversed(x) >>> 16),
      );
    else if (code === 792 || code === 824) {
      const count = code === 824 ? known(b) : and(r[b], known(63));
      this.carry = truth(r[d][0] < 0 && count[0] > 0 && r[d][0] << Math.max(0, 32 - count[0]) !== 0, r[d], count);
      this.set(a, shifted(r[d], count, "arithmetic"), i & 1);
    } else if (code === 339) r[d] = this.special[special];
    else if (code === 467) this.special[special] = r[d];
    else if (code === 19) r[d] = this.conditions;
    else if (code === 144) {
      const mask = [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, n) => sum | (((i >> (12 + n)) & 1) * (15 << (4 * n))), 0);
      this.conditions = merged(mask, r[d], this.conditions);
    } else this.unknown(i);
  }

  private onConditions(i: number, d: number, a: number, b: number): void {
    const [code, from] = [(i >> 1) & 1023, (bit: number) => rotatedLeft(this.conditions, (bit - d) & 31)];
    if (code === 16 || code === 528) this.branch(i, this.special[code === 16 ? 8 : 9]);
    else if (code === 0) this.conditions = merged(15 << (28 - d), from(a), this.conditions);
    else if (code in CONDITION_LOGIC) {
      const operands = a === b && (code === 193 || code === 289) ? [ZERO, ZERO] : [from(a), from(b)];
      this.conditions = merged(1 << (31 - d), LOGIC[CONDITION_LOGIC[code]](operands[0], operands[1]), this.conditions);
    } else this.unknown(i);
  }

  step(): void {
    const [r, i] = [this.r, this.bytes.getInt32(this.pc)];
    const [op, d, a, b, short] = [i >>> 26, (i >> 21) & 31, (i >> 16) & 31, (i >> 11) & 31, signed(i, 16)];
    const base = a === 0 ? ZERO : r[a];
    this.next = this.pc + 4;
    if (op === 31) this.extended(i, d, a, b);
    else if (op >= 32 && op < 46) this.transfer(op - 32, d, a, plus(base, short));
    else if (op === 14 || op === 15) r[d] = plus(base, op === 14 ? short : short << 16);
    else if (op === 20 || op === 21 || op === 23) {
      const [first, last] = [(i >> 6) & 31, (i >> 1) & 31];
      const mask = first <= last ? (-1 >>> first) & (-1 << (31 - last)) : (-1 >>> first) | (-1 << (31 - last));
      const rotated = rotatedLeft(r[d], op === 23 ? r[b][0] & 31 : b);
      this.set(a, merged(mask, op === 23 && r[b][1] ? [rotated[0], -1] : rotated, op === 20 ? r[a] : ZERO), i & 1);
    } else if (op >= 24 && op < 30) {
      this.set(a, [or, xor, and][(op - 24) >> 1](r[d], known((i & 0xffff) << (16 * (op & 1)))), op >= 28);
    } else if (op === 7) r[d] = mixed(Math.imul(r[a][0], short), r[a]);
    else if (op === 3) this.trap(d, r[a], known(short));
    else if (op === 8) r[d] = this.carrying(subtract(known(short), r[a]));
    else if (op === 12 || op === 13) this.set(d, this.carrying(add(r[a], known(short))), op === 13);
    else if (op === 10 || op === 11) this.compare(d >> 2, r[a], known(op === 10 ? i & 0xffff : short), op === 10);
    else if (op === 16) this.branch(i, known(this.pc + (short & ~3)));
    else if (op === 18) this.branch((20 << 21) | (i & 1), known(this.pc + (signed(i, 26) & ~3)));
    else if (op === 19) this.onConditions(i, d, a, b);
    else if (op === 46 || op === 47) {
      for (let n = d; n < 32; n++) this.transfer(op === 46 ? 0 : 4, n, a, plus(base, short + 4 * (n - d)));
    } else this.unknown(i);
  }
}
