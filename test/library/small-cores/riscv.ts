/** RV32IM. */

import {
  and,
  highProduct,
  known,
  Machine,
  mixed,
  or,
  plus,
  shifted,
  signed,
  truth,
  type Word,
  xor,
} from "./machine.js";

function arithmetic(kind: number, alternate: boolean, a: Word, b: Word): Word {
  if (kind === 0) return mixed(alternate ? a[0] - b[0] : a[0] + b[0], a, b);
  if (kind === 2 || kind === 3) return truth(kind === 2 ? a[0] < b[0] : a[0] >>> 0 < b[0] >>> 0, a, b);
  if (kind === 1 || kind === 5)
    return shifted(a, and(b, known(31)), kind === 1 ? "left" : alternate ? "arithmetic" : "right");
  return (kind === 4 ? xor : kind === 6 ? or : and)(a, b);
}

export class RiscV extends Machine {
  readonly littleEndian = true;
  readonly firstArgument = 10;

  enter(stack: number): void {
    [this.r[1], this.r[2]] = [known(0), known(stack)];
  }

  private product(kind: number, a: Word, b: Word): Word {
    if (kind < 4) return kind === 0 ? mixed(Math.imul(a[0], b[0]), a, b) : highProduct(a, b, kind < 3, kind === 1);
    const [x, y] = [a, b].map((word) => (kind & 1 ? this.shown(word, "division") >>> 0 : this.shown(word, "division")));
    return mixed(kind & 2 ? x % y : x / y, a, b);
  }

  step(): void {
    const i = this.bytes.getInt32(this.pc, true);
    const result = this.execute(i);
    if (result && i & 0xf80) this.r[(i >> 7) & 31] = result;
  }

  /** Gives the value of the destination register, if there is one. */
  private execute(i: number): Word | undefined {
    const [kind, a, b, immediate] = [(i >> 12) & 7, this.r[(i >> 15) & 31], this.r[(i >> 20) & 31], i >> 20];
    this.next = this.pc + 4;
    switch (i & 0x7f) {
      case 0x37:
        return known(i & ~0xfff);
      case 0x17:
        return known(this.pc + (i & ~0xfff));
      case 0x13:
        return arithmetic(kind, kind === 5 && (i & (1 << 30)) !== 0, a, known(immediate));
      case 0x33:
        return i >> 25 === 1 ? this.product(kind, a, b) : arithmetic(kind, (i & (1 << 30)) !== 0, a, b);
      case 0x03:
        return this.load(plus(a, immediate), 1 << (kind & 3), kind < 2);
      case 0x23:
        this.store(plus(a, (immediate & ~31) | ((i >> 7) & 31)), 1 << kind, b);
        return undefined;
      case 0x6f:
        this.next =
          this.pc + signed(((i >> 11) & (1 << 20)) | (i & 0xff000) | ((i >> 9) & 0x800) | (immediate & 0x7fe), 21);
        return known(this.pc + 4);
      case 0x67:
        this.next = this.shown(plus(a, immediate), "branch");
        return known(this.pc + 4);
      case 0x63: {
        const holds = kind < 2 ? truth(a[0] === b[0], a, b) : arithmetic(kind >> 1, false, a, b);
        const distance = signed(((i >> 19) & 0x1000) | ((i << 4) & 0x800) | (immediate & 0x7e0) | ((i >> 7) & 30), 13);
        if (this.shown(holds, "branch") !== (kind & 1)) this.next = this.pc + distance;
        return undefined;
      }
      default:
        return this.unknown(i);
    }
  }
}
