/** Tuned code in another frame. Only the red zone can be given up without a new search. */

import type { Frame, Instruction, Kernel, MachineOperand } from "../../ir/kernel.js";

const RSP = 4;

const rsp: MachineOperand = { kind: "register", register: RSP, size: 8 };
const isRsp = (operand?: MachineOperand): boolean => operand?.kind === "register" && operand.register === RSP;

function reserving({ instructions, frame }: Kernel, bytes: number): Instruction[] {
  const [amount] = instructions.flatMap(({ mnemonic, operands: [target, source] }) =>
    mnemonic === "sub" && isRsp(target) && source.kind === "immediate" ? source.value : [],
  );
  const move = (mnemonic: string): Instruction => ({
    mnemonic,
    operands: [rsp, { kind: "immediate", value: (amount ?? 0n) + BigInt(bytes) }],
  });
  const shifted = instructions
    .filter(({ operands }) => !isRsp(operands[0]))
    .map(({ mnemonic, operands }) => ({
      mnemonic,
      operands: operands.map((operand) =>
        operand.kind === "memory" && operand.base === RSP
          ? { ...operand, displacement: operand.displacement + bytes }
          : operand,
      ),
    }));
  const saved = shifted.filter(({ mnemonic }) => mnemonic === "push").length;
  const [first, past] = [saved + Number(frame.framePointer), shifted.length - saved - 1];
  return [...shifted.slice(0, first), move("sub"), ...shifted.slice(first, past), move("add"), ...shifted.slice(past)];
}

/** The same instructions in the same order, with what lay below rsp moved above it. Undefined if that is not enough. */
export function inFrame(kernel: Kernel, frame: Frame): Kernel | undefined {
  if (kernel.frame.convention !== frame.convention || kernel.frame.framePointer !== frame.framePointer)
    return undefined;
  const below = kernel.instructions
    .flatMap(({ operands }) => operands)
    .reduce(
      (most, operand) =>
        operand.kind === "memory" && operand.base === RSP ? Math.max(most, -operand.displacement) : most,
      0,
    );
  return {
    ...kernel,
    frame,
    instructions: frame.redZone || below === 0 ? kernel.instructions : reserving(kernel, below),
  };
}
