/** Functions and tables for the GNU and LLVM assemblers, in AT&T syntax and for every object format. */

import type { Table } from "../../ir/procedure.js";
import type { Code, CodeStep } from "./code.js";
import { directive, type Line } from "./formats.js";
import { attInstruction, registerName, wordText } from "./syntax.js";
import type { CallFrameRule, WindowsChange } from "./unwind.js";

function dwarfDirective(rule: CallFrameRule): string {
  const register = rule.vector ? `%xmm${rule.register}` : `%${registerName(rule.register)}`;
  switch (rule.kind) {
    case "cfa":
      return `.cfi_def_cfa ${register}, ${rule.offset}`;
    case "saved":
      return `.cfi_offset ${register}, -${rule.depth}`;
    case "restored":
      return `.cfi_restore ${register}`;
  }
}

/** Windows needs to hear only of the changes that have an unwind code. */
function windowsDirective(change?: WindowsChange): string[] {
  switch (change?.kind) {
    case "push":
      return [`.seh_pushreg %${registerName(change.register)}`];
    case "allocate":
      return [`.seh_stackalloc ${change.bytes}`];
    case "anchor":
      return [".seh_setframe %rbp, 0"];
    case "save":
      return [`.seh_savereg %${registerName(change.register)}, ${change.offset}`];
    case "save-vector":
      return [`.seh_savexmm %xmm${change.register}, ${change.offset}`];
    default:
      return [];
  }
}

const unwind = (dwarf: readonly string[], windows: readonly string[]): Line[] =>
  dwarf.length + windows.length > 0 ? [directive("unwind", dwarf.join("\n"), windows.join("\n"))] : [];

/** To Windows the rest is another function, whose prologue is empty and has already run. */
function secondPart(label: string, changes: readonly WindowsChange[]): Line[] {
  const start = [".seh_endproc", `${label}:`, `.seh_proc ${label}`];
  return unwind([], [...start, ...changes.flatMap(windowsDirective), ".seh_endprologue"]);
}

/**
 * A numeric label is local in every object format, and needs no name of its own in each function. Where clang writes
 * Intel syntax, as clang-cl does, it reads `10b` as a binary number, so each label starts with another digit.
 */
const labelText = (label: number): string => `2${label}`;

function instructionLine({ instruction, symbol }: CodeStep, pool: string, passed: ReadonlySet<number>): Line {
  const head = (label: number) => `${labelText(label)}${passed.has(label) ? "b" : "f"}`;
  if (symbol === undefined) return attInstruction(instruction, { pool, head });
  const [before, after] = attInstruction(instruction, { pool: "@", head: () => "@" }).split("@");
  return directive("use", before, symbol, after);
}

/** What stands between a function's label and its end. `pool` is a local label of its own. */
export function bodyLines({ steps }: Code, pool: string): Line[] {
  const prologue = steps.map(({ change }) => windowsDirective(change).length > 0).lastIndexOf(true) + 1;
  const passed = new Set<number>();
  const lines: Line[] = ["endbr64"];
  for (const [i, step] of steps.entries()) {
    if (i === prologue) lines.push(...unwind([], [".seh_endprologue"]));
    if (step.frameFromHere) lines.push(...secondPart(`${pool}_rest`, step.frameFromHere));
    for (const label of step.labels ?? []) {
      passed.add(label);
      lines.push(`${labelText(label)}:`);
    }
    lines.push(instructionLine(step, pool, passed));
    lines.push(...unwind(step.rules.map(dwarfDirective), windowsDirective(step.change)));
  }
  return lines;
}

/** The alignment, the label and then the words. */
export function poolLines({ pool }: Code, label: string): string[] {
  if (pool === undefined) return [];
  return [`.p2align ${Math.log2(pool.alignment)}`, `${label}:`, ...pool.words.map((word) => `.quad ${wordText(word)}`)];
}

/** A whole definition, with its constants. */
export function functionLines(symbol: string, code: Code, kind: "function" | "entry" = "function"): Line[] {
  const pool = `.L${symbol}_constants`;
  return [
    directive(kind, symbol, `${Math.log2(code.alignment)}`),
    ...bodyLines(code, pool),
    directive("endFunction", symbol),
    ...(code.pool ? [directive("constants", symbol), ...poolLines(code, pool), directive("endConstants")] : []),
    directive("end"),
  ];
}

/** In bytes. A table takes as few cache lines as it can. */
export const tableAlignment = ({ bytes, contents }: Table): number =>
  2 ** Math.min(6, Math.ceil(Math.log2(bytes * Math.max(1, contents.length))));

/** `elements` is a list with commas, or stands for one. */
export function tableLines(symbol: string, table: Table, elements = table.contents.join()): Line[] {
  const size = { 1: ".byte", 2: ".short", 4: ".long", 8: ".quad" }[table.bytes];
  const start = directive("table", symbol, `${Math.log2(tableAlignment(table))}`);
  return [start, `${size} ${elements}`, directive("endTable", symbol), directive("end")];
}
