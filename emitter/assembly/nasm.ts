/** Kernels for NASM. The output format, elf64 or win64, picks the sections and the kind of unwind data. */

import { commentLines, type NamedKernel } from "./comment.js";
import { loopHeads, nasmInstruction, poolAlignment, wordText } from "./syntax.js";
import { dwarfBytes, type Step, unwindSteps, windowsUnwindCode } from "./unwind.js";

const isWindows = "%ifidn __?OUTPUT_FORMAT?__, win64";

const indent = (line: string) => `        ${line}`;

/** The offset after a change of the frame. It is no label, since a profiler would take that for a new function. */
const offsetAfter = (step: number) => `.frame${step}`;

function byteList(bytes: readonly number[]): string {
  return bytes.map((byte) => `0x${byte.toString(16).padStart(2, "0")}`).join(", ");
}

/** A frame description entry of .eh_frame: for each change of the frame, an advance to its end and the new rules. */
function dwarfUnwindData(name: string, changes: readonly Step[]): string[] {
  const rows = changes.flatMap((step, i) => [
    "db 4",
    i === 0 ? `dd ${offsetAfter(i)}` : `dd ${offsetAfter(i)} - ${offsetAfter(i - 1)}`,
    ...(step.rules.length === 0 ? [] : [`db ${byteList(step.rules.flatMap(dwarfBytes))}`]),
  ]);
  const opening = ["dd .unwind_end - $ - 4", "dd $ - ..@cie", `dd ${name} - $`, "dd .size", "db 0"];
  return ["section .eh_frame", ...[...opening, ...rows, "align 8, db 0"].map(indent), ".unwind_end:"];
}

/** UNWIND_INFO is the version, the prologue's size, the number of slots, no frame register, then codes, last first. */
function windowsUnwindData(name: string, changes: readonly Step[]): string[] {
  const codes = changes.flatMap((step, i) => {
    const bytes = step.change && windowsUnwindCode(step.change);
    return bytes ? [{ offset: offsetAfter(i), bytes }] : [];
  });
  const slots = codes.reduce((sum, code) => sum + (code.bytes.length + 1) / 2, 0);
  const rows = codes.map((code) => `db ${code.offset}, ${byteList(code.bytes)}`).reverse();
  return [
    "section .pdata",
    ...[name, `${name} + .size`, ".unwind"].map((address) => indent(`dd ${address} wrt ..imagebase`)),
    "section .xdata",
    ".unwind:",
    ...[`db 1, ${codes.at(-1)?.offset ?? 0}, ${slots}, 0`, ...rows, "align 4, db 0"].map(indent),
  ];
}

function functionSource({ symbol, kernel, comment = [] }: NamedKernel): string {
  const name = `FIELDSMITH_SYMBOL(${symbol})`;
  const steps = unwindSteps(kernel);
  const changes = steps.filter((step) => step.change);
  const heads = loopHeads(kernel);
  const labels = { pool: ".constants", head: (instruction: number) => `${name} + .head${instruction}` };
  const code = steps.flatMap((step, i) => [
    ...(heads.has(i) ? [`.head${i} equ $ - ${name}`] : []),
    indent(nasmInstruction(step.instruction, labels)),
    ...(step.change ? [`${offsetAfter(changes.indexOf(step))} equ $ - ${name}`] : []),
  ]);
  const constants = kernel.constants.map((word) => indent(`dq ${wordText(word)}`));
  const alignment = poolAlignment(kernel) > 8 ? [indent(`align ${poolAlignment(kernel)}, db 0`)] : [];
  const byFormat = (windows: () => string[], elf: string[]) =>
    kernel.frame.convention === "win64" ? [isWindows, ...windows(), "%else", ...elf, "%endif"] : elf;
  return [
    ...commentLines(";", comment),
    "section .text",
    ...byFormat(() => [`global ${name}`], [`global ${name}:function hidden (${name} %+ .size)`]),
    indent("align 64, int3"),
    `${name}:`,
    indent("endbr64"),
    ...code,
    `.size equ $ - ${name}`,
    ...(constants.length > 0 ? ["", "section FIELDSMITH_READ_ONLY", ...alignment, ".constants:", ...constants] : []),
    "",
    "; Unwind data.",
    ...byFormat(() => windowsUnwindData(name, changes), dwarfUnwindData(name, changes)),
  ].join("\n");
}

const windowsSections = `%elifidn __?OUTPUT_FORMAT?__, win64
%define FIELDSMITH_READ_ONLY .rdata
section .rdata rdata align=8
section .pdata rdata align=4
section .xdata rdata align=4
`;

/** What follows the opening comment of a .asm file. Win64 kernels also assemble for ELF, to be called by ms_abi. */
export function nasmSource(functions: readonly NamedKernel[]): string {
  const windows = functions.every(({ kernel }) => kernel.frame.convention === "win64");
  return `; With -DFIELDSMITH_PREFIX=my_ each symbol starts with my_.
%ifdef FIELDSMITH_PREFIX
%define FIELDSMITH_SYMBOL(name) FIELDSMITH_PREFIX %+ name
%else
%define FIELDSMITH_SYMBOL(name) name
%endif

%ifidn __?OUTPUT_FORMAT?__, elf64
%define FIELDSMITH_READ_ONLY .rodata
section .rodata align=8
section .note.GNU-stack progbits noalloc noexec nowrite
; GNU_PROPERTY_X86_FEATURE_1_AND: fit for indirect branch tracking and shadow stacks.
section .note.gnu.property note alloc noexec nowrite align=8
        dd 4, 16, 5
        db "GNU", 0
        dd 0xc0000002, 4, 3, 0
; DWARF's common information entry: on entry the return address is at rsp.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie: dd 20, 0
        db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b
        db 0x0c, 7, 8, 0x90, 1, 0, 0
${windows ? windowsSections : ""}%else
%fatal assemble this file with ${windows ? "-f win64 or " : ""}-f elf64
%endif

${functions.map(functionSource).join("\n\n")}
`;
}
