/** A kernel for NASM. The output format, elf64 or win64, picks the sections and the kind of unwind data. */

import type { Kernel } from "../ir/kernel.js";
import { nasmInstruction, wordText } from "./assembly-syntax.js";
import { dwarfBytes, type Step, unwindSteps, windowsUnwindCode } from "./assembly-unwind.js";

/** The labels that start with `..@` neither enter nor end the scope of NASM's local labels. */
const after = (step: number) => `..@frame${step}`;

function byteList(bytes: readonly number[]): string {
  return bytes.map((byte) => `0x${byte.toString(16).padStart(2, "0")}`).join(", ");
}

function elfSections(changes: readonly Step[]): string {
  const rows = changes.map((step, i) => {
    const advance = `        db 4\n        dd ${after(i)} - ${i === 0 ? "..@start" : after(i - 1)}\n`;
    return step.rules.length === 0 ? advance : `${advance}        db ${byteList(step.rules.flatMap(dwarfBytes))}\n`;
  });
  return `; DWARF call frame information: the state on entry, then an advance and new rules for each change of the frame.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie: dd ..@fde - $ - 4, 0
        db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b
        db 0x0c, 7, 8, 0x90, 1
        align 8, db 0
..@fde: dd ..@fde_end - $ - 4
        dd $ - ..@cie
        dd ..@start - $
        dd ..@end - ..@start
        db 0
${rows.join("")}        align 8, db 0
..@fde_end:

; GNU_PROPERTY_X86_FEATURE_1_AND: fit for indirect branch tracking and shadow stacks.
section .note.gnu.property note alloc noexec nowrite align=8
        dd 4, 16, 5
        db "GNU", 0
        dd 0xc0000002, 4, 3, 0

section .note.GNU-stack progbits noalloc noexec nowrite
`;
}

function windowsSections(changes: readonly Step[]): string {
  const codes = changes.flatMap((step, i) => {
    const bytes = step.change && windowsUnwindCode(step.change);
    return bytes ? [{ offset: `${after(i)} - ..@start`, bytes }] : [];
  });
  const slots = codes.reduce((sum, code) => sum + (code.bytes.length + 1) / 2, 0);
  const rows = codes.map((code) => `        db ${code.offset}, ${byteList(code.bytes)}\n`).reverse();
  return `section .pdata rdata align=4
        dd ..@start wrt ..imagebase, ..@end wrt ..imagebase, ..@unwind wrt ..imagebase

; UNWIND_INFO: the version, the prologue's size, the number of slots, no frame register; then the prologue, backwards.
section .xdata rdata align=4
..@unwind:
        db 1, ${codes.at(-1)?.offset ?? 0}, ${slots}, 0
${rows.join("")}        align 4, db 0
`;
}

/** What follows the opening comment of a .asm file. A Win64 kernel also assembles for ELF, to be called by ms_abi. */
export function nasmSource(symbol: string, kernel: Kernel): string {
  const steps = unwindSteps(kernel);
  const changes = steps.filter((step) => step.change);
  const code = steps.flatMap((step) => [
    `        ${nasmInstruction(step.instruction, "..@constants")}`,
    ...(step.change ? [`${after(changes.indexOf(step))}:`] : []),
  ]);
  const words = kernel.constants.map((word) => `        dq ${wordText(word)}\n`).join("");
  const constants = words && `\nsection READ_ONLY align=8\n..@constants:\n${words}`;
  const windows = kernel.frame.convention === "win64";
  const windowsOpening = `%elifidn __?OUTPUT_FORMAT?__, win64
%define READ_ONLY .rdata rdata
global SYMBOL
`;
  const unwinding = windows
    ? `%ifidn __?OUTPUT_FORMAT?__, win64\n${windowsSections(changes)}%else\n${elfSections(changes)}%endif\n`
    : elfSections(changes);
  return `%ifdef FIELDSMITH_PREFIX
%xdefine SYMBOL FIELDSMITH_PREFIX %+ ${symbol}
%else
%xdefine SYMBOL ${symbol}
%endif

%ifidn __?OUTPUT_FORMAT?__, elf64
%define READ_ONLY .rodata
global SYMBOL:function hidden (..@end - ..@start)
${windows ? windowsOpening : ""}%else
%fatal assemble this file with ${windows ? "-f win64 or " : ""}-f elf64
%endif

section .text align=64
SYMBOL:
..@start:
        endbr64
${code.join("\n")}
..@end:
${constants}
${unwinding}`;
}
