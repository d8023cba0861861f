/** Instruction selection: the AVX2 instructions for each operation of the lane IR. */

import type { LaneOperation } from "../../ir/lanes.js";
import type { VectorOpcode } from "./opcodes.js";
import * as avx from "./opcodes.js";

/** Both methods give a value. */
export interface Selector {
  compute(opcode: VectorOpcode, inputs: readonly number[], immediate?: number): number;
  constant(words: readonly bigint[]): number;
}

const DIRECT = {
  add32: avx.VPADDD,
  add64: avx.VPADDQ,
  sub32: avx.VPSUBD,
  sub64: avx.VPSUBQ,
  mul32: avx.VPMULUDQ,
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
};

/** The control of `vpshufb` that rotates each 32-bit lane left by whole bytes, after the `vpshufd` of `from`. */
function rotationControl(bytes: number, from = 0xe4): bigint[] {
  const sources = Uint8Array.from({ length: 32 }, (_, i) => (((from >> ((i & 12) >> 1)) & 3) << 2) | ((i - bytes) & 3));
  return [...new BigUint64Array(sources.buffer)];
}

/** The control of `vpshufb` that reverses each 64-bit lane of a half. */
const REVERSAL = [0x0001020304050607n, 0x08090a0b0c0d0e0fn];

/** An addition can take any pipe, and a shift cannot. */
function shiftLeft(to: Selector, op: "shl32" | "shl64", a: number, count: number): number {
  return count === 1
    ? to.compute(op === "shl32" ? avx.VPADDD : avx.VPADDQ, [a, a])
    : to.compute(DIRECT[op], [a], count);
}

function rotate(to: Selector, a: number, count: number): number {
  if (count % 8 === 0) return to.compute(avx.VPSHUFB, [a, to.constant(rotationControl(count / 8))]);
  return to.compute(avx.VPOR, [to.compute(avx.VPSRLD, [a], 32 - count), shiftLeft(to, "shl32", a, count)]);
}

/** Only an upper half that comes down needs the slow `vperm2i128`. */
function permuteHalves(to: Selector, inputs: readonly number[], control: number): number {
  const [low, high] = [control & 3, control >> 4];
  if (low & 1) return to.compute(avx.VPERM2I128, inputs, control);
  const sources = [inputs[low >> 1], inputs[high >> 1]];
  return high & 1 ? to.compute(avx.VPBLENDD, sources, 0xf0) : to.compute(avx.VINSERTI128, sources, 1);
}

export function select(to: Selector, operation: Exclude<LaneOperation, { op: "load" }>, inputs: readonly number[]) {
  switch (operation.op) {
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
      return to.compute(avx.VPSHUFB, [inputs[0], to.constant(rotationControl(operation.count / 8, operation.control))]);
    case "reverse64":
      return to.compute(avx.VPSHUFB, [inputs[0], to.constant([...REVERSAL, ...REVERSAL])]);
    case "permute128":
      return permuteHalves(to, inputs, operation.control);
    default:
      return to.compute(DIRECT[operation.op], inputs, "control" in operation ? operation.control : undefined);
  }
}
