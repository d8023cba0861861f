/** Machine code for a kernel with vector instructions and loops. Its lengths are those of the GNU assembler. */

import type { Instruction, Kernel, MachineOperand } from "../../ir/kernel.js";
import { badInput } from "../../system/failure.js";
import { assemble } from "../x86/assemble.js";
import type { Image } from "../x86/encoder.js";
import { RBP, RSP } from "../x86/listing.js";
import { VECTOR_OPCODES, type VectorOpcode, VMOVDQA } from "./opcodes.js";

const ENDBR64 = [0xf3, 0x0f, 0x1e, 0xfa];
const LONGEST_INSTRUCTION = 15;
const isByte = (x: number): boolean => x >= -128 && x <= 127;

/** The number that an operand puts in ModRM or VEX. */
function numberOf(operand?: MachineOperand): number {
  return operand?.kind === "vector" ? operand.register : operand?.kind === "memory" ? (operand.base ?? 0) : 0;
}

export class VectorEncoder {
  private bytes = Buffer.alloc(0);
  private at = 0;
  /** The few scalar instructions are left to the scalar encoder, and remembered. */
  private readonly scalar = new Map<string, Uint8Array>();

  encode(kernel: Kernel): Image {
    const { instructions, constants } = kernel;
    const entry = 64 * Math.ceil(constants.length / 8);
    this.bytes = Buffer.allocUnsafe(entry + LONGEST_INSTRUCTION * (instructions.length + 1)).fill(0, 0, entry);
    for (const [i, word] of constants.entries()) this.bytes.writeBigUInt64LE(word, 8 * i);
    this.at = entry;
    this.append(ENDBR64);
    const starts: number[] = [];
    for (const instruction of instructions) {
      starts.push(this.at);
      const opcode = VECTOR_OPCODES.get(instruction.mnemonic);
      const [first] = instruction.operands;
      if (opcode) this.vex(opcode, instruction.operands);
      else if (first?.kind === "head") this.jumpUnlessZero(starts[first.instruction]);
      else this.append(this.scalarBytes(instruction, kernel));
    }
    return { bytes: this.bytes.subarray(0, this.at), entry };
  }

  private scalarBytes(instruction: Instruction, kernel: Kernel): Uint8Array {
    const key = `${instruction.mnemonic} ${instruction.operands.map((operand) => Object.entries(operand)).join(" ")}`;
    let bytes = this.scalar.get(key);
    if (bytes === undefined) {
      const alone = { ...kernel, instructionSet: "adx", instructions: [instruction], constants: [] } as const;
      bytes = assemble(alone).bytes.slice(ENDBR64.length);
      this.scalar.set(key, bytes);
    }
    return bytes;
  }

  private jumpUnlessZero(target: number | undefined): void {
    if (target === undefined) throw badInput("cannot time a kernel that jumps forwards");
    const short = isByte(target - (this.at + 2));
    this.append(short ? [0x75] : [0x0f, 0x85]);
    this.integer(target - this.at - (short ? 1 : 4), short ? 1 : 4);
  }

  private vex(opcode: VectorOpcode, operands: readonly MachineOperand[]): void {
    const last = operands.at(-1);
    const count = operands.length - (last?.kind === "immediate" ? 1 : 0);
    const [first, second] = operands;
    // The GNU assembler turns a move around if that lets it have the short prefix.
    const stores = first?.kind === "memory" || (opcode === VMOVDQA && numberOf(first) < 8 && numberOf(second) >= 8);
    const rm: MachineOperand | undefined = stores ? first : operands[count - 1];
    const reg = opcode.digit ?? numberOf(stores ? second : first);
    const extra = opcode.digit !== undefined ? numberOf(first) : count === 3 ? numberOf(second) : 0;
    const code = stores ? (opcode.storeCode ?? opcode.code) : opcode.code;
    const sized = stores ? second : first;
    const tail = ((~extra & 15) << 3) | (sized?.kind === "vector" && sized.size === 32 ? 4 : 0) | opcode.prefix;
    const [r, b] = [reg < 8 ? 0x80 : 0, numberOf(rm) < 8 ? 0x20 : 0];
    if (code >> 8 === 1 && b !== 0 && !opcode.wide) {
      this.integer(0xc5 | ((r | tail) << 8), 2);
    } else {
      this.integer(0xc4 | ((r | 0x40 | b | (code >> 8)) << 8) | (((opcode.wide ? 0x80 : 0) | tail) << 16), 3);
    }
    this.integer(code, 1);
    if (rm) this.address((reg & 7) << 3, rm, operands.length - count);
    if (last?.kind === "immediate") this.integer(Number(last.value), 1);
  }

  /** ModRM, SIB and the displacement. */
  private address(field: number, rm: MachineOperand, immediateBytes: number): void {
    const low = numberOf(rm) & 7;
    if (rm.kind === "constant") {
      this.integer(field | RBP, 1);
      this.integer(8 * rm.index - (this.at + 4 + immediateBytes), 4);
    } else if (rm.kind === "memory") {
      const mode = rm.displacement === 0 && low !== RBP ? 0 : isByte(rm.displacement) ? 1 : 2;
      this.integer((mode << 6) | field | low, 1);
      if (low === RSP) this.integer(0x24, 1);
      this.integer(rm.displacement, mode === 2 ? 4 : mode);
    } else {
      this.integer(0xc0 | field | low, 1);
    }
  }

  private append(bytes: ArrayLike<number>): void {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  private integer(value: number, bytes: number): void {
    for (let i = 0; i < bytes; i++) this.bytes[this.at++] = value >> (8 * i);
  }
}
