/**
 * All of a header's assembly as one file, for MSVC, which has no `__asm__`. It is for NASM and not for MASM, since its
 * bytes are to be certified as the user's own assembler makes them, and only NASM runs where Fieldsmith does.
 */

import type { Table } from "../../ir/procedure.js";
import { type Code, kernelCode } from "./code.js";
import { commentLines, type NamedKernel } from "./comment.js";
import type { PlacedProcedure } from "./copies.js";
import { entryCode, entrySymbol, type PlacedEntry } from "./entry.js";
import { tableAlignment } from "./lines.js";
import { indent, nasmDefinition, windowsUnwindData } from "./nasm.js";

/** The files that can go beside a header: its kernels under a convention, or all of its assembly for MSVC. */
export const ASSEMBLY_FILES = ["sysv", "win64", "msvc"] as const;

export type AssemblyFile = (typeof ASSEMBLY_FILES)[number];

export interface HeaderAssembly {
  readonly functions: readonly NamedKernel[];
  readonly procedures?: readonly PlacedProcedure[];
  readonly tables?: ReadonlyMap<string, Table>;
  readonly entries?: readonly PlacedEntry[];
}

const SECTIONS = `%ifnidn __?OUTPUT_FORMAT?__, win64
%fatal assemble this file with -f win64
%endif
%define FIELDSMITH_READ_ONLY .rdata
section .rdata rdata align=64
section .pdata rdata align=4
section .xdata rdata align=4`;

const ROW_BYTES = 32;

function tableSource(symbol: string, table: Table): string[] {
  const { bytes, contents } = table;
  const inRow = ROW_BYTES / bytes;
  const rows = Array.from({ length: Math.ceil(contents.length / inRow) }, (_, row) =>
    contents.slice(row * inRow, (row + 1) * inRow).map((element) => `0x${element.toString(16)}`),
  );
  const size = { 1: "db", 2: "dw", 4: "dd", 8: "dq" }[bytes];
  return [
    "section FIELDSMITH_READ_ONLY",
    indent(`align ${tableAlignment(table)}, db 0`),
    `${symbol}:`,
    ...rows.map((row) => indent(`${size} ${row.join(", ")}`)),
  ];
}

const functionSource = (symbol: string, code: Code): string[] => [
  "section .text",
  `global ${symbol}`,
  ...nasmDefinition(symbol, code),
  ...windowsUnwindData(symbol, code),
];

/** `opening` has no comment marks. Tabs and single spaces save a third of the file. */
export function msvcSource(opening: readonly string[], assembly: HeaderAssembly): string {
  const { functions, procedures = [], tables = [], entries = [] } = assembly;
  const definitions = [
    ...[...tables].map(([symbol, table]) => tableSource(symbol, table)),
    ...functions.map(({ symbol, kernel }) => functionSource(symbol, kernelCode(kernel))),
    ...procedures.map(({ symbol, code }) => functionSource(symbol, code)),
    ...entries.map((entry) => functionSource(entrySymbol(entry.callee), entryCode(entry))),
  ].map((lines) => lines.join("\n").replace(/^ +/gm, "\t").replace(/ {2,}/g, " "));
  return `${[commentLines(";", opening).join("\n"), SECTIONS, ...definitions].join("\n\n")}\n`;
}
