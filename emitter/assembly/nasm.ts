/** Kernels for NASM. The output format, elf64 or win64, picks the sections and the kind of unwind data. */

import { type Code, kernelCode } from "./code.js";
import { commentLines, type NamedKernel } from "./comment.js";
import { nasmInstruction, wordText } from "./syntax.js";
import { dwarfBytes, type Step, type WindowsChange, windowsUnwindCode } from "./unwind.js";

const RBP = 5;

const isWindows = "%ifidn __?OUTPUT_FORMAT?__, win64";

export const indent = (line: string) => `        ${line}`;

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

/** UNWIND_INFO is the version, the prologue's size, the number of slots, the frame register, then codes, last first. */
function unwindInfo(changes: readonly { readonly offset: string; readonly change?: WindowsChange }[]): string[] {
  const codes = changes.flatMap(({ offset, change }) => {
    const bytes = change && windowsUnwindCode(change);
    return bytes ? [{ offset, bytes }] : [];
  });
  const slots = codes.reduce((sum, code) => sum + (code.bytes.length + 1) / 2, 0);
  const frameRegister = changes.some(({ change }) => change?.kind === "anchor") ? RBP : 0;
  const rows = codes.map((code) => `db ${code.offset}, ${byteList(code.bytes)}`).reverse();
  return [`db 1, ${codes.at(-1)?.offset ?? 0}, ${slots}, ${frameRegister}`, ...rows, "align 4, db 0"];
}

/** To Windows, what follows a `frameFromHere` is another function, whose prologue is empty and has already run. */
export function windowsUnwindData(name: string, { steps }: Code): string[] {
  const prologue = steps.filter((step) => step.change).map(({ change }, i) => ({ change, offset: offsetAfter(i) }));
  const later = steps.find((step) => step.frameFromHere)?.frameFromHere?.map((change) => ({ change, offset: "0" }));
  const [rest, end] = [`${name} + .rest`, `${name} + .size`];
  const parts = [
    { range: [name, later ? rest : end], label: ".unwind", changes: prologue },
    ...(later ? [{ range: [rest, end], label: ".unwind_rest", changes: later }] : []),
  ];
  return parts.flatMap(({ range, label, changes }) => [
    "section .pdata",
    ...[...range, label].map((address) => indent(`dd ${address} wrt ..imagebase`)),
    "section .xdata",
    `${label}:`,
    ...unwindInfo(changes).map(indent),
  ]);
}

/** From its alignment to its constants, which go in the section FIELDSMITH_READ_ONLY. */
export function nasmDefinition(name: string, { steps, alignment, pool }: Code): string[] {
  const here = (label: string) => `${label} equ $ - ${name}`;
  let changes = 0;
  const code = steps.flatMap(({ instruction, labels = [], symbol, change, frameFromHere }) => {
    const head = (label: number) => symbol ?? `${name} + .head${label}`;
    return [
      ...labels.map((label) => here(`.head${label}`)),
      ...(frameFromHere ? [here(".rest")] : []),
      indent(nasmInstruction(instruction, { pool: symbol ?? ".constants", head })),
      ...(change ? [here(offsetAfter(changes++))] : []),
    ];
  });
  const constants = pool && [
    "",
    "section FIELDSMITH_READ_ONLY",
    ...(pool.alignment > 8 ? [indent(`align ${pool.alignment}, db 0`)] : []),
    ".constants:",
    ...pool.words.map((word) => indent(`dq ${wordText(word)}`)),
  ];
  return [
    indent(`align ${alignment}, int3`),
    `${name}:`,
    indent("endbr64"),
    ...code,
    here(".size"),
    ...(constants ?? []),
  ];
}

function functionSource({ symbol, kernel, comment = [] }: NamedKernel): string {
  const name = `FIELDSMITH_SYMBOL(${symbol})`;
  const code = kernelCode(kernel);
  const changes = code.steps.filter((step) => step.change);
  const byFormat = (windows: string[], elf: string[]) =>
    kernel.frame.convention === "win64" ? [isWindows, ...windows, "%else", ...elf, "%endif"] : elf;
  return [
    ...commentLines(";", comment),
    "section .text",
    ...byFormat([`global ${name}`], [`global ${name}:function hidden (${name} %+ .size)`]),
    ...nasmDefinition(name, code),
    "",
    "; Unwind data.",
    ...byFormat(windowsUnwindData(name, code), dwarfUnwindData(name, changes)),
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
