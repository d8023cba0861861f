/**
 * Unwind data, read off a kernel's prologue and epilogue.
 *
 * A debugger, a profiler or a signal handler can stop a function at any instruction, so each change to the stack
 * pointer and each saved or restored register is described right after the instruction that makes it.
 */

import type { Instruction, Kernel, MachineOperand } from "../ir/kernel.js";

const rsp = 4;
const rbp = 5;

/** What one instruction does to the frame. */
export type FrameChange =
  | { readonly kind: "push" | "pop"; readonly register: number }
  | { readonly kind: "allocate" | "release"; readonly bytes: number }
  | { readonly kind: "set-frame-pointer" };

/** DWARF's rules. The CFA is the stack pointer before the call; a register is saved `depth` bytes below it. */
export type CallFrameRule =
  | { readonly kind: "cfa"; readonly register: number; readonly offset: number }
  | { readonly kind: "saved"; readonly register: number; readonly depth: number }
  | { readonly kind: "restored"; readonly register: number };

export interface Step {
  readonly instruction: Instruction;
  readonly change?: FrameChange;
  /** The rules that hold from the end of this instruction on. */
  readonly rules: readonly CallFrameRule[];
}

function isRegister(operand: MachineOperand | undefined, register: number): boolean {
  return operand?.kind === "register" && operand.register === register;
}

function frameChange({ mnemonic, operands: [first, second] }: Instruction, kernel: Kernel): FrameChange | undefined {
  if ((mnemonic === "push" || mnemonic === "pop") && first.kind === "register") {
    return { kind: mnemonic, register: first.register };
  }
  if ((mnemonic === "sub" || mnemonic === "add") && isRegister(first, rsp) && second.kind === "immediate") {
    const growth = Number(mnemonic === "sub" ? second.value : -second.value);
    return { kind: growth > 0 ? "allocate" : "release", bytes: Math.abs(growth) };
  }
  if (kernel.frame.framePointer && mnemonic === "mov" && isRegister(first, rbp) && isRegister(second, rsp)) {
    return { kind: "set-frame-pointer" };
  }
  if (mnemonic === "push" || mnemonic === "pop" || isRegister(first, rsp)) {
    throw new Error(`no unwind data describes how ${mnemonic} moves the stack pointer`);
  }
  return undefined;
}

/** The kernel's instructions, each with its effect on unwinding. */
export function unwindSteps(kernel: Kernel): Step[] {
  let depth = 8; // The return address.
  let cfaRegister = rsp;
  const moveStack = (bytes: number): CallFrameRule[] => {
    depth += bytes;
    return cfaRegister === rsp ? [{ kind: "cfa", register: rsp, offset: depth }] : [];
  };
  const rulesAfter = (change: FrameChange): CallFrameRule[] => {
    switch (change.kind) {
      case "push":
        return [...moveStack(8), { kind: "saved", register: change.register, depth }];
      case "pop":
        if (change.register === cfaRegister) cfaRegister = rsp;
        return [...moveStack(-8), { kind: "restored", register: change.register }];
      case "allocate":
        return moveStack(change.bytes);
      case "release":
        return moveStack(-change.bytes);
      case "set-frame-pointer":
        cfaRegister = rbp;
        return [{ kind: "cfa", register: rbp, offset: depth }];
    }
  };
  return kernel.instructions.map((instruction) => {
    const change = frameChange(instruction, kernel);
    return { instruction, change, rules: change ? rulesAfter(change) : [] };
  });
}

function leb128(n: number): number[] {
  return n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...leb128(n >> 7)];
}

/** A rule as the bytes of .eh_frame, for NASM, which has no directives for it. The data alignment is -8. */
export function dwarfBytes(rule: CallFrameRule): number[] {
  const register = [0, 2, 1, 3, 7, 6, 4, 5][rule.register] ?? rule.register;
  switch (rule.kind) {
    case "cfa":
      return [0x0c, register, ...leb128(rule.offset)];
    case "saved":
      return [0x80 | register, ...leb128(rule.depth / 8)];
    case "restored":
      return [0xc0 | register];
  }
}

/**
 * The bytes of a Windows UNWIND_CODE after its offset in the prologue. Windows recognises epilogues by their
 * instructions, and needs no frame register where rsp stays put, so only pushes and the allocation have codes.
 */
export function windowsUnwindCode(change: FrameChange): number[] | undefined {
  if (change.kind === "push") return [change.register << 4];
  if (change.kind !== "allocate") return undefined;
  if (change.bytes >= 4096) throw new Error("a Windows frame of a page or more would need a stack probe");
  const words = change.bytes / 8;
  return words <= 16 ? [((words - 1) << 4) | 2] : [1, words & 0xff, words >> 8];
}
