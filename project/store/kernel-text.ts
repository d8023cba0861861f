/** A stored instruction is one short line, such as "mulx r9, r8, 8[rsi+16]". The number before a bracket is a size. */

import { registerName, vectorName } from "../../emitter/assembly/syntax.js";
import { hex } from "../../ir/json.js";
import { FIRST_MASK, type Instruction, type MachineOperand, type Size, type VectorSize } from "../../ir/kernel.js";
import { range } from "../../ir/lane-builder.js";

const numbers = range(16);

const vectors = [
  ...([16, 32, 64] as const).flatMap((size) => range(FIRST_MASK).map((register) => ({ register, size }))),
  ...range(FIRST_MASK).flatMap((register) => range(7).map((k) => ({ register, size: 64 as const, mask: k + 1 }))),
  ...range(8).map((k) => ({ register: FIRST_MASK + k, size: 16 as const })),
].map((vector) => ({ kind: "vector" as const, ...vector }));

const registers = new Map<string, MachineOperand>([
  ...([1, 2, 4, 8] as const).flatMap((size) =>
    numbers.map((register) => [registerName(register, size), { kind: "register", register, size }] as const),
  ),
  ...vectors.map((vector) => [vectorName(vector), vector] as const),
]);

function operandText(operand: MachineOperand): string {
  switch (operand.kind) {
    case "register":
      return registerName(operand.register, operand.size);
    case "vector":
      return vectorName(operand);
    case "immediate":
      return hex(operand.value);
    case "constant":
      return `${operand.size ?? ""}[#${operand.index}]`;
    case "head":
      return `@${operand.instruction}`;
    case "memory": {
      const { base, index, scale = 1, displacement, size } = operand;
      const scaled = index === undefined ? "" : `+${registerName(index)}*${scale}`;
      const offset = displacement === 0 ? "" : `${displacement > 0 ? "+" : ""}${displacement}`;
      return `${size}[${base === undefined ? "" : registerName(base)}${scaled}${offset}]`;
    }
  }
}

export function instructionText({ mnemonic, operands }: Instruction): string {
  return `${mnemonic} ${operands.map(operandText).join(", ")}`.trimEnd();
}

function addressRegister(name: string): number {
  const number = numbers.findIndex((register) => registerName(register) === name);
  if (number < 0) throw new SyntaxError("no such register");
  return number;
}

function parseOperand(text: string): MachineOperand {
  const register = registers.get(text);
  if (register) return register;
  const immediate = /^(-?)(0x[\da-f]{1,16})$/.exec(text);
  if (immediate) return { kind: "immediate", value: BigInt(immediate[2]) * (immediate[1] ? -1n : 1n) };
  if (/^@\d{1,9}$/.test(text)) return { kind: "head", instruction: Number(text.slice(1)) };
  const constant = /^(16|32|64)?\[#(\d{1,9})\]$/.exec(text);
  if (constant) {
    const size = constant[1] ? { size: Number(constant[1]) as VectorSize } : {};
    return { kind: "constant", index: Number(constant[2]), ...size };
  }
  const memory = /^(1|2|4|8|16|32|64)\[(r\w+)?(?:\+(r\w+)\*([1248]))?([+-]\d{1,10})?\]$/.exec(text);
  if (!memory) throw new SyntaxError("no such operand");
  const [, size, base, index, scale, displacement = "0"] = memory;
  return {
    kind: "memory",
    ...(base && { base: addressRegister(base) }),
    ...(index && { index: addressRegister(index), scale: Number(scale) as Size }),
    displacement: Number(displacement),
    size: Number(size) as Size,
  };
}

/** Undefined for any other text, so nothing but an instruction can get from a stored result into assembly. */
export function parseInstruction(text: string): Instruction | undefined {
  const [, mnemonic, operands] = /^([a-z][a-z\d]{1,19})(?: (.+))?$/.exec(text) ?? [];
  try {
    return mnemonic ? { mnemonic, operands: operands?.split(", ").map(parseOperand) ?? [] } : undefined;
  } catch {
    return undefined;
  }
}
