/**
 * Unwind data, read off a kernel's prologue and epilogue.
 *
 * A debugger, a profiler or a signal handler can stop a function at any instruction, so each change to the stack
 * pointer and each saved or restored register is described right after the instruction that makes it.
 */

import type { Instruction, Kernel, MachineOperand } from "../../ir/kernel.js";

const rsp = 4;
const rbp = 5;
const DWARF_XMM0 = 17;

/** What one instruction does to the frame. */
export type FrameChange =
  | { readonly kind: "push" | "pop"; readonly register: number }
  | { readonly kind: "allocate" | "release"; readonly bytes: number }
  | { readonly kind: "set-frame-pointer" }
  /** An xmm register, at that many bytes above rsp. */
  | { readonly kind: "save-vector" | "restore-vector"; readonly register: number; readonly offset: number };

/** Further changes, which only Windows hears of. At "anchor", rbp takes the value of rsp and stands for it from then on. */
export type WindowsChange =
  | FrameChange
  | { readonly kind: "anchor" }
  | { readonly kind: "save"; readonly register: number; readonly offset: number };

/** DWARF's rules. The CFA is the stack pointer before the call; a register is saved `depth` bytes below it. */
export type CallFrameRule = { readonly vector?: true } & (
  | { readonly kind: "cfa"; readonly register: number; readonly offset: number }
  | { readonly kind: "saved"; readonly register: number; readonly depth: number }
  | { readonly kind: "restored"; readonly register: number }
);

export interface Step {
  readonly instruction: Instruction;
  readonly change?: WindowsChange;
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

/** The saves of xmm registers that follow the allocation of the frame, and the restores before its release. */
function addVectorChanges({ instructions }: Kernel, changes: (FrameChange | undefined)[]): void {
  const walk = (from: FrameChange["kind"], direction: 1 | -1, kind: "save-vector" | "restore-vector") => {
    const start = changes.findIndex((change) => change?.kind === from);
    for (let i = start + direction; start >= 0 && i in instructions; i += direction) {
      const [target, source] = instructions[i].operands;
      const [slot, vector] = direction > 0 ? [target, source] : [source, target];
      if (slot?.kind !== "memory" || slot.base !== rsp || vector?.kind !== "vector" || vector.size !== 16) return;
      changes[i] = { kind, register: vector.register, offset: slot.displacement };
    }
  };
  walk("allocate", 1, "save-vector");
  walk("release", -1, "restore-vector");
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
      case "save-vector":
        return [{ kind: "saved", vector: true, register: change.register, depth: depth - change.offset }];
      case "restore-vector":
        return [{ kind: "restored", vector: true, register: change.register }];
    }
  };
  const changes = kernel.instructions.map((instruction) => frameChange(instruction, kernel));
  if (kernel.frame.convention === "win64") {
    addVectorChanges(kernel, changes);
    if (changes.some((change) => change?.kind === "allocate" && change.bytes >= PAGE_BYTES)) {
      throw new Error("a Windows frame of a page or more would need a stack probe");
    }
  }
  return kernel.instructions.map((instruction, i) => {
    const change = changes[i];
    return { instruction, change, rules: change ? rulesAfter(change) : [] };
  });
}

function leb128(n: number): number[] {
  return n < 0x80 ? [n] : [(n & 0x7f) | 0x80, ...leb128(n >> 7)];
}

/** A rule as the bytes of .eh_frame, for NASM, which has no directives for it. The data alignment is -8. */
export function dwarfBytes(rule: CallFrameRule): number[] {
  const register = rule.vector
    ? DWARF_XMM0 + rule.register
    : ([0, 2, 1, 3, 7, 6, 4, 5][rule.register] ?? rule.register);
  switch (rule.kind) {
    case "cfa":
      return [0x0c, register, ...leb128(rule.offset)];
    case "saved":
      return [0x80 | register, ...leb128(rule.depth / 8)];
    case "restored":
      return [0xc0 | register];
  }
}

/** A stack grows by pages of this size on Windows, each of which must be touched before the next. */
export const PAGE_BYTES = 4096;

const littleEndian = (n: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, i) => (n >> (8 * i)) & 255);

/**
 * The bytes of a Windows UNWIND_CODE after its offset in the prologue. Windows recognises epilogues by their
 * instructions, and needs no frame register where rsp stays put, so only saves and the allocation have codes.
 */
export function windowsUnwindCode(change: WindowsChange): number[] | undefined {
  switch (change.kind) {
    case "push":
      return [change.register << 4];
    case "anchor":
      return [3];
    case "save":
      return [(change.register << 4) | 4, ...littleEndian(change.offset / 8, 2)];
    case "save-vector":
      return [(change.register << 4) | 8, ...littleEndian(change.offset / 16, 2)];
    case "allocate": {
      const words = change.bytes / 8;
      if (words <= 16) return [((words - 1) << 4) | 2];
      return words < 2 ** 16 ? [1, ...littleEndian(words, 2)] : [0x11, ...littleEndian(change.bytes, 4)];
    }
    default:
      return undefined;
  }
}
