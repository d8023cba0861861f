/** Machine code for a finished kernel: the way back from `Listing.unpack`. */

import type { Instruction, Kernel, MachineOperand } from "../../ir/kernel.js";
import { badInput } from "../../system/failure.js";
import { NONE } from "../graph.js";
import { Encoder, type Image } from "./encoder.js";
import { IMMEDIATE, Listing, memory, NO_REGISTER, Tag, tagged } from "./listing.js";
import { IMUL, IMUL_BY, LEA, MOVZX8, MOVZX16, OPCODES } from "./opcodes.js";

const NUMBERS = new Map(OPCODES.map(({ mnemonic }, opcode) => [mnemonic, opcode]));

const sizeOf = (operand?: MachineOperand): number => (operand && "size" in operand && operand.size) || 8;

/** Whether only `mov r64, imm64` can hold the immediate. */
function isLiteral({ operands: [target, source] }: Instruction): boolean {
  return source?.kind === "immediate" && sizeOf(target) === 8 && BigInt.asIntN(32, source.value) !== source.value;
}

function opcodeOf({ mnemonic, operands }: Instruction): number {
  if (mnemonic === "imul") return operands.length === 3 ? IMUL_BY : IMUL;
  if (mnemonic === "movzx") return sizeOf(operands[1]) === 1 ? MOVZX8 : MOVZX16;
  const opcode = NUMBERS.get(mnemonic);
  if (opcode === undefined) throw badInput(`cannot time a kernel that uses ${JSON.stringify(mnemonic)}`);
  return opcode;
}

export function assemble({ instructions, constants }: Kernel): Image {
  const pool = [...constants];
  const listing = new Listing(pool);
  for (const instruction of instructions) {
    const opcode = opcodeOf(instruction);
    let immediate = 0;
    const [a = NONE, b = NONE, c = NONE] = instruction.operands.map((operand) => {
      switch (operand.kind) {
        case "register":
          return operand.register;
        case "constant":
          return tagged(Tag.Pooled, operand.index);
        case "immediate":
          if (isLiteral(instruction)) return tagged(Tag.Literal, pool.push(BigInt.asUintN(64, operand.value)) - 1);
          immediate = Number(BigInt.asIntN(32, operand.value));
          return IMMEDIATE;
        case "memory": {
          const { base = NO_REGISTER, index = NO_REGISTER, scale = 1, displacement } = operand;
          if (opcode !== LEA) return memory(base, displacement);
          immediate = displacement;
          return tagged(Tag.Address, base | (index << 5) | (Math.log2(scale) << 10));
        }
        default:
          throw badInput("cannot time a kernel with vector operands");
      }
    });
    listing.addSized(opcode, sizeOf(instruction.operands[0]), a, b, c, immediate);
  }
  return new Encoder(listing).encode();
}
