/** Kernels written by hand, so that every shape of frame is tested whatever the optimizer happens to choose. */

import type { Frame, Instruction, Kernel, MachineOperand, Size } from "../../ir/kernel.js";

export const register = (number: number, size: Size = 8): MachineOperand => ({
  kind: "register",
  register: number,
  size,
});
export const immediate = (value: number | bigint): MachineOperand => ({ kind: "immediate", value: BigInt(value) });
export const memory = (base: number, displacement = 0, size: Size = 8): MachineOperand => ({
  kind: "memory",
  base,
  displacement,
  size,
});
export const instruction = (mnemonic: string, ...operands: MachineOperand[]): Instruction => ({ mnemonic, operands });

export const addend = 0xfedcba9876543210n;

/** out[0] = a[0] + b[0] + addend, by way of a spill slot, after destroying every register that it saves. */
export function sumKernel(frame: Frame, frameBytes: number): Kernel {
  const windows = frame.convention === "win64";
  const [out, a, b] = windows ? [1, 2, 8] : [7, 6, 2];
  const [rax, rsp, rbp] = [0, 4, 5].map((number) => register(number));
  const saved = [3, ...(frame.framePointer ? [] : [5]), ...(windows ? [6, 7] : []), 12, 13, 14, 15].map((n) =>
    register(n),
  );
  const slot = memory(4, frameBytes > 0 ? frameBytes - 8 : -8);
  const moveStack = (mnemonic: string) => (frameBytes > 0 ? [instruction(mnemonic, rsp, immediate(frameBytes))] : []);
  const instructions = [
    ...(frame.framePointer ? [instruction("push", rbp), instruction("mov", rbp, rsp)] : []),
    ...saved.map((operand) => instruction("push", operand)),
    ...moveStack("sub"),
    ...saved.map((operand) => instruction("mov", operand, memory(a))),
    instruction("mov", slot, saved[0]),
    instruction("mov", rax, memory(b)),
    instruction("add", rax, slot),
    instruction("add", rax, { kind: "constant", index: 1 }),
    instruction("mov", memory(out), rax),
    ...moveStack("add"),
    ...[...(frame.framePointer ? [rbp] : []), ...saved].reverse().map((operand) => instruction("pop", operand)),
    instruction("ret"),
  ];
  return { instructionSet: "baseline", frame, instructions, constants: [1n, addend] };
}
