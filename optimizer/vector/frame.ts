/**
 * What surrounds the vector code: the general registers, the stack frame, the prologue and the epilogue.
 *
 * From rsp upwards the frame holds copies of kept arguments, spill slots and, under Win64, saved xmm registers. The
 * checker cannot follow `and rsp`, so all are reached by unaligned moves. They are aligned if the caller's rsp was.
 */

import type { Frame, Instruction, MachineOperand, Place, Size, VectorSize } from "../../ir/kernel.js";
import { argumentBytes, callArguments, type Lanes, type Span, VECTOR_BYTES } from "../../ir/lanes.js";
import type { Argument } from "../../ir/program.js";
import { badInput } from "../../system/failure.js";
import { CONVENTIONS } from "../codegen/conventions.js";
import { RBP, RSP } from "../x86/listing.js";
import { LOADS, STORES, VMOVDQU, VZEROUPPER } from "./opcodes.js";

const FIRST_SAVED_VECTOR = 6;
const WINDOWS_PAGE = 4096;

export const instruction = (mnemonic: string, ...operands: MachineOperand[]): Instruction => ({ mnemonic, operands });
export const general = (register: number, size: Size = 8): MachineOperand => ({ kind: "register", register, size });
export const immediate = (value: number): MachineOperand => ({ kind: "immediate", value: BigInt(value) });
export const vector = (register: number, size: VectorSize = 32): MachineOperand => ({ kind: "vector", register, size });

export function memory(base: number, displacement: number, size: Span["bytes"]): MachineOperand {
  return { kind: "memory", base, displacement, size };
}

export function storeOf(target: MachineOperand, bytes: Span["bytes"], register: number): Instruction {
  return instruction(STORES[bytes].mnemonic, target, vector(register, bytes === 32 ? 32 : 16));
}

const roundUp = (bytes: number): number => VECTOR_BYTES * Math.ceil(bytes / VECTOR_BYTES);

export class Surroundings {
  /** Counts the turns of a repetition. */
  readonly turnCounter: number;
  private readonly signature: readonly Argument[];
  /** By argument. */
  private readonly registers: readonly number[];
  private readonly pushed: readonly number[];
  /** By name: where on the stack a kept argument is copied, because `out` could overwrite it. */
  private readonly copies = new Map<string, number>();
  private readonly slotsAt: number;

  constructor(
    lanes: Lanes,
    private readonly frame: Frame,
    inPlace: boolean,
  ) {
    this.signature = callArguments(lanes);
    const { argumentRegisters, volatile, calleeSaved } = CONVENTIONS[frame.convention];
    const passed = argumentRegisters.slice(0, this.signature.length);
    const scratch = [...Array(16).keys()].filter(
      (register) => (volatile >> register) & 1 && !passed.includes(register),
    );
    const usable = [
      ...passed,
      ...scratch,
      ...calleeSaved.filter((register) => register !== RBP || !frame.framePointer),
    ];
    if (this.signature.length >= usable.length) {
      throw badInput(`vector code takes at most ${usable.length - 1} arguments, not ${this.signature.length}`);
    }
    this.registers = usable.slice(0, this.signature.length);
    this.turnCounter = usable[this.signature.length];
    this.pushed = [...this.registers, this.turnCounter].filter((register) => calleeSaved.includes(register));

    let bytes = 0;
    for (const name of lanes.kind === "loop" && inPlace && lanes.block.written ? lanes.kept : []) {
      const argument = this.signature[this.indexOf(name)];
      if (argument.passed !== "in") continue;
      this.copies.set(name, bytes);
      bytes += roundUp(argumentBytes(argument));
    }
    this.slotsAt = bytes;
  }

  registerOf(name: string): number {
    return this.registers[this.indexOf(name)];
  }

  address({ argument, offset, bytes }: Span): MachineOperand {
    const copy = this.copies.get(argument);
    return copy === undefined ? memory(this.registerOf(argument), offset, bytes) : memory(RSP, copy + offset, bytes);
  }

  slotOffset(slot: number): number {
    return this.slotsAt + VECTOR_BYTES * slot;
  }

  /** Where the loop finds each element of a kept argument. */
  placesOf(name: string): Place[] {
    const [argument, copy] = [this.indexOf(name), this.copies.get(name)];
    const { bounds, elementBytes: bytes } = this.signature[argument];
    return bounds.map((_, i) =>
      copy === undefined ? { bytes, argument, offset: i * bytes } : { bytes, stack: copy + i * bytes },
    );
  }

  /** The whole function, from a body that uses that many slots and the vector registers of the mask. */
  enclose(body: readonly Instruction[], slots: number, usedVectors: number): Instruction[] {
    const { convention, framePointer } = this.frame;
    const pushed = framePointer ? [RBP, ...this.pushed] : this.pushed;
    const isSaved = (register: number) => register >= FIRST_SAVED_VECTOR && (usedVectors >> register) & 1;
    const saves = (convention === "win64" ? [...Array(16).keys()].filter(isSaved) : []).map((register, i) => [
      memory(RSP, this.slotOffset(slots) + 16 * i, 16),
      vector(register, 16),
    ]);
    const needed = this.slotOffset(slots) + 16 * saves.length;
    const above = 8 * (pushed.length + 1);
    const reserved = needed === 0 ? 0 : roundUp(needed + above) - above;
    if (convention === "win64" && reserved >= WINDOWS_PAGE) {
      throw badInput(`the code needs ${reserved} bytes of stack, and a Win64 frame must be less than a page`);
    }
    const moveStack = (mnemonic: string) =>
      reserved > 0 ? [instruction(mnemonic, general(RSP), immediate(reserved))] : [];
    const pushes = pushed.map((register) => instruction("push", general(register)));
    if (framePointer) pushes.splice(1, 0, instruction("mov", general(RBP), general(RSP)));
    const prologue = [
      ...pushes,
      ...moveStack("sub"),
      ...saves.map(([slot, register]) => instruction(VMOVDQU.mnemonic, slot, register)),
      ...this.fetchArguments(reserved + above - 8),
      ...this.copyKept(),
    ];
    const moved = (jump: Instruction): Instruction => {
      const [head] = jump.operands;
      if (head?.kind !== "head") return jump;
      return instruction(jump.mnemonic, { kind: "head", instruction: head.instruction + prologue.length });
    };
    return prologue.concat(body.map(moved), [
      instruction(VZEROUPPER.mnemonic),
      ...saves.map(([slot, register]) => instruction(VMOVDQU.mnemonic, register, slot)),
      ...moveStack("add"),
      ...pushed.map((register) => instruction("pop", general(register))).reverse(),
      instruction("ret"),
    ]);
  }

  private fetchArguments(returnAddressAt: number): Instruction[] {
    const { argumentRegisters, stackArgumentsAt } = CONVENTIONS[this.frame.convention];
    const stacked = (i: number) => memory(RSP, returnAddressAt + stackArgumentsAt + 8 * i, 8);
    return this.registers.slice(argumentRegisters.length).map((to, i) => instruction("mov", general(to), stacked(i)));
  }

  private copyKept(): Instruction[] {
    const code: Instruction[] = [];
    for (const [name, copy] of this.copies) {
      const total = argumentBytes(this.signature[this.indexOf(name)]);
      let offset = 0;
      for (const bytes of [32, 16, 8, 4] as const) {
        for (; offset + bytes <= total; offset += bytes) {
          code.push(instruction(LOADS[bytes].mnemonic, vector(0), memory(this.registerOf(name), offset, bytes)));
          code.push(storeOf(memory(RSP, copy + offset, bytes), bytes, 0));
        }
      }
    }
    return code;
  }

  private indexOf(name: string): number {
    return this.signature.findIndex((argument) => argument.name === name);
  }
}
