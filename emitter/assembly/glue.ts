/** A procedure's machine code and its tables, for the GNU and LLVM assemblers on an ELF target. */

import type { Instruction } from "../../ir/kernel.js";
import type { GlueLine, Table } from "../../ir/procedure.js";
import { groupLines } from "./gnu.js";
import { attInstruction } from "./syntax.js";

export interface Targets {
  callee(name: string): string;
  table(name: string): string;
}

const RBP = 5;

/** The frame opens with `push rbp; mov rbp, rsp`, and no other register is saved. */
function unwindAfter({ mnemonic, operands: [first] }: Instruction): string[] {
  if (mnemonic === "leave") return [".cfi_def_cfa %rsp, 8", ".cfi_restore %rbp"];
  if (first?.kind !== "register" || first.register !== RBP) return [];
  if (mnemonic === "push") return [".cfi_def_cfa %rsp, 16", ".cfi_offset %rbp, -16"];
  if (mnemonic === "mov") return [".cfi_def_cfa %rbp, 16"];
  throw new Error(`no unwind data describes what ${mnemonic} does to rbp`);
}

/** Labels are numeric, so the lines do not depend on the procedure's own symbol. */
export function glueBody(lines: readonly GlueLine[], targets: Targets): string[] {
  const passed = new Set<number>();
  const code = lines.flatMap((line) => {
    if ("label" in line) {
      passed.add(line.label);
      return `${line.label}:`;
    }
    const { callee, table } = line;
    const head = (label: number) =>
      callee === undefined ? `${label}${passed.has(label) ? "b" : "f"}` : targets.callee(callee);
    const pool = table === undefined ? "" : targets.table(table);
    return [attInstruction(line, { pool, head }), ...unwindAfter(line)];
  });
  return [".cfi_startproc", "endbr64", ...code, ".cfi_endproc"];
}

/** `elements` is a list with commas, or stands for one. A table takes as few cache lines as it can. */
export function tableLines(symbol: string, { bytes, contents }: Table, elements = contents.join()): string[] {
  const directive = { 1: ".byte", 2: ".short", 4: ".long", 8: ".quad" }[bytes];
  const alignment = Math.min(6, Math.ceil(Math.log2(bytes * Math.max(1, contents.length))));
  return groupLines(symbol, "object", [`${directive} ${elements}`], { alignment });
}
