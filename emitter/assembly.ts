/** A kernel as an assembly file that a library can take as it is. */

import type { Kernel } from "../ir/kernel.js";
import { gnuSource } from "./assembly-gnu.js";
import { nasmSource } from "./assembly-nasm.js";

export { gnuLines } from "./assembly-gnu.js";

export interface AssemblyFile {
  /** A C identifier that means nothing else to C or to the assemblers. */
  readonly symbol: string;
  readonly kernel: Kernel;
  /** The opening comment, without comment marks. Any text is safe here. */
  readonly header: readonly string[];
}

/** Lines of comment that no text can leave, by a line break, or extend, by a final backslash or its trigraph. */
export function commentLines(mark: string, text: readonly string[]): string[] {
  return text
    .flatMap((line) => line.split(/\r\n|[\n\r\u2028\u2029]/))
    .map((line) => `${mark} ${line.replace(/[\p{Cc}\p{Cf}]/gu, " ")}`.trimEnd().replace(/(\\|\?\?\/)$/, "$1."));
}

/** The calling convention, the frame and the CPU features that a kernel needs, in words. */
export function platformLines({ frame, instructionSet }: Kernel): string[] {
  const convention = frame.convention === "sysv" ? "System V AMD64" : "Windows x64 (ms_abi on other systems)";
  const pointer = frame.framePointer ? "keeps an rbp frame" : "no frame pointer";
  const redZone = frame.redZone ? "may use the red zone" : "no red zone";
  return [
    `ABI: ${convention}; ${pointer}; ${redZone}.`,
    instructionSet === "adx" ? "CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID." : "CPU: any x86-64.",
  ];
}

function file(mark: string, { symbol, kernel, header }: AssemblyFile, source: typeof gnuSource): string {
  if (!/^[A-Za-z_]\w*$/.test(symbol)) throw new Error(`the symbol ${JSON.stringify(symbol)} is not an identifier`);
  return `${commentLines(mark, header).join("\n")}\n\n${source(symbol, kernel)}`;
}

/** A .S file, for gcc or clang. */
export function gnuFile(assembly: AssemblyFile): string {
  return file("//", assembly, gnuSource);
}

/** A .asm file, for NASM. */
export function nasmFile(assembly: AssemblyFile): string {
  return file(";", assembly, nasmSource);
}
