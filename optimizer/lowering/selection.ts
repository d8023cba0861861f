/** Instruction selection: the instructions for each operation of the lane IR. */

import type { LaneOperation, VectorBytes } from "../../ir/lanes.js";
import * as avx from "../x86/opcodes.js";
import type { Word } from "./words.js";

/** Both methods give a vector. */
export interface Selector {
  readonly bytes: VectorBytes;
  readonly avx512: boolean;
  compute(opcode: number, inputs: readonly Word[], immediate?: number): Word;
  constant(words: readonly bigint[]): Word;
}

const DIRECT = {
  add32: avx.VPADDD,
  add64: avx.VPADDQ,
  sub32: avx.VPSUBD,
  sub64: avx.VPSUBQ,
  mul32: avx.VPMULUDQ,
  mullow32: avx.VPMULLD,
  min32: avx.VPMINUD,
  greater64: avx.VPCMPGTQ,
  select32: avx.VSHUFPS,
  and: avx.VPAND,
  andnot: avx.VPANDN,
  or: avx.VPOR,
  xor: avx.VPXOR,
  unpacklo32: avx.VPUNPCKLDQ,
  unpackhi32: avx.VPUNPCKHDQ,
  unpacklo64: avx.VPUNPCKLQDQ,
  unpackhi64: avx.VPUNPCKHQDQ,
  shl32: avx.VPSLLD,
  shr32: avx.VPSRLD,
  shl64: avx.VPSLLQ,
  shr64: avx.VPSRLQ,
  shuffle32: avx.VPSHUFD,
  permute64: avx.VPERMQ,
  blend32: avx.VPBLENDD,
  madd52lo: avx.VPMADD52LUQ,
  madd52hi: avx.VPMADD52HUQ,
  selectbelow64: avx.VPBLENDMQ,
  addbelow64: avx.VPADDQ_MASKED,
};

/** The control of `vpshufb` that rotates each 32-bit lane left by whole bytes, after the `vpshufd` of `from`. */
function rotationControl({ bytes: length }: Selector, bytes: number, from = 0xe4): bigint[] {
  const sources = Uint8Array.from({ length }, (_, i) => (((from >> ((i & 12) >> 1)) & 3) << 2) | ((i - bytes) & 3));
  return [...new BigUint64Array(sources.buffer)];
}

/** The control of `vpshufb` that reverses each 64-bit lane of a half. */
const REVERSAL = [0x0001020304050607n, 0x08090a0b0c0d0e0fn];

/** An addition can take any pipe, and a shift cannot. */
function shiftLeft(to: Selector, op: "shl32" | "shl64", a: Word, count: number): Word {
  return count === 1
    ? to.compute(op === "shl32" ? avx.VPADDD : avx.VPADDQ, [a, a])
    : to.compute(DIRECT[op], [a], count);
}

function rotate(to: Selector, a: Word, count: number): Word {
  if (to.avx512) return to.compute(avx.VPROLD, [a], count);
  if (count % 8 === 0) return to.compute(avx.VPSHUFB, [a, to.constant(rotationControl(to, count / 8))]);
  return to.compute(avx.VPOR, [to.compute(avx.VPSRLD, [a], 32 - count), shiftLeft(to, "shl32", a, count)]);
}

/** Only an upper half that comes down needs the slow `vperm2i128`. */
function permuteHalves(to: Selector, inputs: readonly Word[], control: number): Word {
  const [low, high] = [control & 3, control >> 4];
  if (low & 1) return to.compute(avx.VPERM2I128, inputs, control);
  const sources = [inputs[low >> 1], inputs[high >> 1]];
  return high & 1 ? to.compute(avx.VPBLENDD, sources, 0xf0) : to.compute(avx.VINSERTI128, sources, 1);
}

function gather(to: Selector, words: readonly Word[]): Word {
  if (words.every((word) => word === words[0])) return to.compute(avx.VPERMQ, [to.compute(avx.VMOVQ, [words[0]])], 0);
  const half = (i: number) => to.compute(avx.VPINSRQ, [to.compute(avx.VMOVQ, [words[i]]), words[i + 1]], 1);
  return to.compute(avx.VINSERTI128, [half(0), half(2)], 1);
}

/** The lanes of so many cells that `cells` picks, if it moves those as wholes. */
function wholeLanes(cells: readonly number[], size: number): number[] | undefined {
  const isWhole = cells.every((cell, i) => cell % size === i % size && cell === cells[i - (i % size)] + (i % size));
  return isWhole ? cells.filter((_, i) => i % size === 0).map((cell) => cell / size) : undefined;
}

/** Only parts of 128 bits, two from one source and two from one, move without a vector of indices. */
function pick(to: Selector, inputs: readonly Word[], cells: readonly number[]): Word {
  const parts = wholeLanes(cells, 4);
  if (parts && parts[0] >> 2 === parts[1] >> 2 && parts[2] >> 2 === parts[3] >> 2) {
    const control = parts.reduce((bits, part, i) => bits | ((part & 3) << (2 * i)), 0);
    return to.compute(avx.VSHUFI64X2, [inputs[parts[0] >> 2], inputs[parts[2] >> 2]], control);
  }
  const words = wholeLanes(cells, 2);
  const indices = to.constant(words?.map(BigInt) ?? [...new BigUint64Array(Uint32Array.from(cells).buffer)]);
  if (cells.every((cell) => cell < cells.length))
    return to.compute(words ? avx.VPERMQ_BY : avx.VPERMD, [indices, inputs[0]]);
  return to.compute(words ? avx.VPERMT2Q : avx.VPERMT2D, [inputs[0], indices, inputs[1]]);
}

export function select(to: Selector, operation: Exclude<LaneOperation, { op: "load" }>, inputs: readonly Word[]): Word {
  switch (operation.op) {
    case "gather":
      return gather(to, inputs);
    case "constant":
      return to.constant(operation.words);
    case "shl32":
    case "shl64":
      return shiftLeft(to, operation.op, inputs[0], operation.count);
    case "shr32":
    case "shr64":
      return to.compute(DIRECT[operation.op], inputs, operation.count);
    case "rotl32":
      return rotate(to, inputs[0], operation.count);
    case "shufflerotl32":
      return to.compute(avx.VPSHUFB, [
        inputs[0],
        to.constant(rotationControl(to, operation.count / 8, operation.control)),
      ]);
    case "reverse64":
      return to.compute(avx.VPSHUFB, [
        inputs[0],
        to.constant(
          Array(to.bytes / 16)
            .fill(REVERSAL)
            .flat(),
        ),
      ]);
    case "permute128":
      return permuteHalves(to, inputs, operation.control);
    case "pick":
      return pick(to, inputs, operation.cells);
    case "funnel64":
      return to.compute(avx.VPSHRDQ, inputs, operation.count);
    default:
      return to.compute(DIRECT[operation.op], inputs, "control" in operation ? operation.control : undefined);
  }
}
