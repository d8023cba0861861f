/** Machine code for a finished kernel: the way back from `Listing.unpack`. */

import type { Instruction, Kernel, MachineOperand } from "../../ir/kernel.js";
import { badInput } from "../../system/failure.js";
import { NONE } from "../graph.js";
import { Encoder, type Image } from "./encoder.js";
import { IMMEDIATE, Listing, memory, NO_REGISTER, ROW, Tag, tagged, vector } from "./listing.js";
import { IMUL, IMUL_BY, isVectorOpcode, Layout, LEA, MOVZX8, MOVZX16, OPCODES, type Opcode } from "./opcodes.js";

type Traits = Pick<Opcode, "mnemonic" | "masked" | "takesByte">;

/** Vector instructions of one name may differ in these. */
const keyOf = ({ mnemonic, masked, takesByte }: Traits, stores: boolean): string =>
  [mnemonic, masked, takesByte, stores].join();

const NUMBERS = new Map(OPCODES.map((opcode, i) => [keyOf(opcode, opcode.layout === Layout.LaneStore), i]));

const maskOf = ([target]: Instruction["operands"]): number | undefined =>
  target?.kind === "vector" ? target.mask : undefined;

const sizeOf = (operand?: MachineOperand): number => (operand && "size" in operand && operand.size) || 8;

/** Whether only `mov r64, imm64` can hold the immediate. */
function isLiteral({ operands: [target, source] }: Instruction): boolean {
  return source?.kind === "immediate" && sizeOf(target) === 8 && BigInt.asIntN(32, source.value) !== source.value;
}

function opcodeOf({ mnemonic, operands }: Instruction): number {
  if (mnemonic === "imul") return operands.length === 3 ? IMUL_BY : IMUL;
  if (mnemonic === "movzx") return sizeOf(operands[1]) === 1 ? MOVZX8 : MOVZX16;
  const takesByte = mnemonic.startsWith("v") && operands.at(-1)?.kind === "immediate";
  const traits = { mnemonic, masked: maskOf(operands) !== undefined, takesByte };
  const opcode = NUMBERS.get(keyOf(traits, operands[0]?.kind === "memory" && operands[1]?.kind === "vector"));
  if (opcode === undefined) throw badInput(`cannot time a kernel that uses ${JSON.stringify(mnemonic)}`);
  return opcode;
}

export function listingOf({ instructions, constants }: Kernel): Listing {
  const pool = [...constants];
  const listing = new Listing(pool);
  for (const instruction of instructions) {
    const opcode = opcodeOf(instruction);
    let immediate = maskOf(instruction.operands) ?? 0;
    const [a = NONE, b = NONE, c = NONE] = instruction.operands.map((operand) => {
      switch (operand.kind) {
        case "register":
          return operand.register;
        case "constant":
          return tagged(Tag.Pooled, operand.index);
        case "immediate":
          if (isLiteral(instruction)) return tagged(Tag.Literal, pool.push(BigInt.asUintN(64, operand.value)) - 1);
          immediate = Number(BigInt.asIntN(32, operand.value));
          return OPCODES[opcode].takesByte ? NONE : IMMEDIATE;
        case "memory": {
          const { base = NO_REGISTER, index = NO_REGISTER, scale = 1, displacement } = operand;
          if (opcode !== LEA) return memory(base, displacement);
          immediate = displacement;
          return tagged(Tag.Address, base | (index << 5) | (Math.log2(scale) << 10));
        }
        case "vector":
          return vector(operand.register);
        default:
          if (operand.instruction >= listing.length) throw badInput("cannot time a kernel that jumps forwards");
          return tagged(Tag.Head, listing.start + ROW * operand.instruction);
      }
    });
    const sizes = instruction.operands.map(sizeOf);
    listing.addSized(opcode, isVectorOpcode(opcode) ? Math.max(16, ...sizes) : (sizes[0] ?? 8), a, b, c, immediate);
  }
  return listing;
}

export const assemble = (kernel: Kernel): Image => new Encoder(listingOf(kernel)).encode();
