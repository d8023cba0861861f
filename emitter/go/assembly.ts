/** A kernel in the syntax of Go's assembler. */

import type { Argument } from "../../ir/program.js";
import { numberText, vectorName, wordText } from "../assembly/syntax.js";
import type { GoInstruction, GoKernel, GoOperand } from "./frame.js";
import { parameterName } from "./names.js";

const REGISTERS = ["AX", "CX", "DX", "BX", "SP", "BP", "SI", "DI"];
const BYTE_REGISTERS = ["AL", "CL", "DL", "BL", "SPB", "BPB", "SIB", "DIB"];
const SUFFIXES: Readonly<Record<number, string>> = { 1: "B", 2: "W", 4: "L", 8: "Q" };
const CONDITIONS: Readonly<Record<string, string>> = { c: "CS", nc: "CC", o: "OS", no: "OC", z: "EQ", nz: "NE" };

/** The first argument of a kernel whose spills lie in its caller's frame. */
export const SPILLS = "spills";

function registerName(register: number, size = 8): string {
  return size === 1 ? (BYTE_REGISTERS[register] ?? `R${register}B`) : (REGISTERS[register] ?? `R${register}`);
}

const suffixOf = (operand?: GoOperand): string => (operand ? SUFFIXES[("size" in operand && operand.size) || 8] : "");

function mnemonicOf({ mnemonic, operands }: GoInstruction): string {
  if (mnemonic.startsWith("v")) return mnemonic.toUpperCase();
  const suffix = suffixOf(operands[0]);
  const [, stem, condition] = /^(set|cmov)(\w+)$/.exec(mnemonic) ?? [];
  if (stem) return `${stem === "set" ? "SET" : `CMOV${suffix}`}${CONDITIONS[condition]}`;
  if (mnemonic === "movzx") return `MOV${suffixOf(operands[1])}${suffix}ZX`;
  if (mnemonic === "imul" && operands.length === 3) return `IMUL3${suffix}`;
  return `${mnemonic.replace(/^(sh[lr])d$/, "$1").toUpperCase()}${suffix}`;
}

interface Scope {
  readonly pool: string;
  readonly args: readonly Argument[];
  readonly spillBytes: number;
}

function operandText(operand: GoOperand, { pool, args, spillBytes }: Scope): string {
  switch (operand.kind) {
    case "register":
      return registerName(operand.register, operand.size);
    case "vector":
      // A mask is an operand of its own, just before the destination.
      return `${operand.mask === undefined ? "" : `K${operand.mask}, `}${vectorName({ ...operand, mask: undefined })
        .replace("mm", "")
        .toUpperCase()}`;
    case "immediate":
      return `$${numberText(operand.value)}`;
    case "constant":
      return `${pool}+${8 * operand.index}(SB)`;
    case "argument":
      return `${parameterName(args[operand.position].name)}+${spillBytes + 8 * operand.position}(FP)`;
    case "spill":
      // With a bare offset, go vet would ask for an element's own name and size. A spilled flag is a byte of one.
      return `${SPILLS}+(${operand.offset})(FP)`;
    case "memory": {
      const { base, index, scale = 1, displacement } = operand;
      const terms = [
        base !== undefined && registerName(base),
        index !== undefined && `${registerName(index)}*${scale}`,
      ];
      return `${displacement}${terms.map((term) => (term ? `(${term})` : "")).join("")}`;
    }
    default:
      throw new Error("a field's kernel has no loop");
  }
}

export const line = (mnemonic: string, ...operands: string[]): string =>
  `\t${mnemonic.padEnd(7)} ${operands.join(", ")}`.trimEnd();

/** The destination comes last, except that a comparison reads as it does in Go. */
function instructionLine(instruction: GoInstruction, scope: Scope): string {
  const operands = instruction.operands.map((operand) => operandText(operand, scope));
  return line(mnemonicOf(instruction), ...(instruction.mnemonic === "cmp" ? operands : operands.reverse()));
}

/** Go packs narrow numbers, and the theorem gives each argument a word. The two agree unless two such are adjacent. */
function argumentBytes(args: readonly Argument[]): number {
  const sizes = args.map(({ passed, elementBytes }) => (passed === "scalar" ? elementBytes : 8));
  if (sizes.some((size, i) => size < 8 && sizes[i + 1] < 8)) throw new Error("two arguments would share a word in Go");
  return 8 * (sizes.length - 1) + sizes[sizes.length - 1];
}

export function textLine(symbol: string, args: readonly Argument[], frameBytes = 0, spillBytes = 0): string {
  return `TEXT ·${symbol}(SB), NOSPLIT, $${frameBytes}-${spillBytes + argumentBytes(args)}`;
}

/** The pool is private to the file, so that no kind of linking reaches it through a table and a register. */
export function kernelLines(symbol: string, kernel: GoKernel, args: readonly Argument[]): string[] {
  const { frameBytes, spillBytes, instructions, constants } = kernel;
  const pool = `pool_${symbol.slice(symbol.lastIndexOf("_") + 1)}<>`;
  const data = constants.map((word, i) => `DATA ${pool}+${8 * i}(SB)/8, $${wordText(word)}`);
  return [
    textLine(symbol, args, frameBytes, spillBytes),
    ...(frameBytes > 0 ? [line("NO_LOCAL_POINTERS")] : []),
    ...instructions.map((instruction) => instructionLine(instruction, { pool, args, spillBytes })),
    ...(data.length > 0 ? ["", ...data, `GLOBL ${pool}(SB), RODATA|NOPTR, $${8 * data.length}`] : []),
  ];
}
