/**
 * A System V kernel under Go's ABI0, which passes every argument on the stack and keeps no register but BP. The body
 * stays as it was tuned. Its saves and its frame give way to loads of the arguments, and to a frame that is declared.
 */

import type { Instruction, Kernel, MachineOperand } from "../../ir/kernel.js";
import type { Argument } from "../../ir/program.js";
import { unwindSteps } from "../assembly/unwind.js";

const [RSP, RBP] = [4, 5];
const ARGUMENT_REGISTERS = [7, 6, 2, 1, 8, 9];
const SAVED_BY_SYSTEM_V_ONLY = [3, 12, 13, 14, 15];

/** Less than coq/Spec/GoConvention.v allows, since Go's linker also counts a wrapper and the choice of code. */
const LARGEST_FRAME = 640;

/** What a TEXT line declares, and the checker holds the code to. */
export interface GoFrame {
  readonly frameBytes: number;
  /** Those of a first argument, in which a kernel spills what is too much for a NOSPLIT frame. */
  readonly spillBytes: number;
}

export type GoOperand =
  | MachineOperand
  | { readonly kind: "argument"; readonly position: number; readonly size: number }
  | { readonly kind: "spill"; readonly offset: number; readonly size: number };

export interface GoInstruction {
  readonly mnemonic: string;
  readonly operands: readonly GoOperand[];
}

/** Without the prologue and the epilogue, which Go's assembler adds. */
export interface GoKernel extends GoFrame {
  readonly instructions: readonly GoInstruction[];
  readonly constants: readonly bigint[];
}

function registersOf(operand: MachineOperand): (number | undefined)[] {
  return operand.kind === "register"
    ? [operand.register]
    : operand.kind === "memory"
      ? [operand.base, operand.index]
      : [];
}

const usedBy = (body: readonly Instruction[]) => new Set(body.flatMap(({ operands }) => operands.flatMap(registersOf)));

/** Where another register is idle, BP stays a frame pointer for profilers, and need not be saved. */
function sparingBp(body: readonly Instruction[]): readonly Instruction[] {
  const used = usedBy(body);
  const idle = SAVED_BY_SYSTEM_V_ONLY.find((register) => !used.has(register));
  if (idle === undefined) return body;
  const renamed = (operand: MachineOperand): MachineOperand => {
    if (operand.kind === "register") return operand.register === RBP ? { ...operand, register: idle } : operand;
    if (operand.kind !== "memory") return operand;
    return { ...operand, ...(operand.base === RBP && { base: idle }), ...(operand.index === RBP && { index: idle }) };
  };
  return body.map(({ mnemonic, operands }) => ({ mnemonic, operands: operands.map(renamed) }));
}

/** A narrow number is read at its own size, so that the caller's store is forwarded. */
function load({ passed, elementBytes }: Argument, position: number): GoInstruction {
  const size = passed === "scalar" ? elementBytes : 8;
  const target: GoOperand = { kind: "register", register: ARGUMENT_REGISTERS[position], size: size === 8 ? 8 : 4 };
  return { mnemonic: size < 4 ? "movzx" : "mov", operands: [target, { kind: "argument", position, size }] };
}

export function goKernel(kernel: Kernel, args: readonly Argument[]): GoKernel {
  const steps = unwindSteps(kernel);
  const body = sparingBp(steps.flatMap(({ instruction, change }) => (change ? [] : [instruction])));
  const depth = steps.reduce(
    (sum, { change }) => sum + (change?.kind === "push" ? 8 : change?.kind === "allocate" ? change.bytes : 0),
    0,
  );
  const slots = body
    .flatMap(({ operands }) => operands)
    .flatMap((operand) =>
      operand.kind === "memory" && operand.base === RSP && operand.displacement < depth ? operand : [],
    );
  const lowest = slots.reduce((least, { displacement }) => Math.min(least, displacement & ~7), depth);
  const bytes = slots.reduce(
    (most, { displacement, size }) => Math.max(most, (displacement & ~7) + Math.max(8, size) - lowest),
    0,
  );
  const spillBytes = bytes > LARGEST_FRAME ? bytes : 0;

  const placed = (operand: MachineOperand): GoOperand => {
    if (operand.kind !== "memory" || operand.base !== RSP) return operand;
    const { displacement, size } = operand;
    if (displacement > depth) {
      return { kind: "argument", position: ARGUMENT_REGISTERS.length + (displacement - depth - 8) / 8, size };
    }
    const offset = displacement - lowest;
    return spillBytes > 0 ? { kind: "spill", offset, size } : { ...operand, displacement: offset };
  };
  return {
    // The assembler saves BP only for a function that has a frame.
    frameBytes: Math.max(bytes - spillBytes, usedBy(body).has(RBP) ? 8 : 0),
    spillBytes,
    instructions: [
      ...args.slice(0, ARGUMENT_REGISTERS.length).map(load),
      ...body.map(({ mnemonic, operands }) => ({ mnemonic, operands: operands.map(placed) })),
    ],
    constants: kernel.constants,
  };
}
