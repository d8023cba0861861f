/** Kernels as assembly files that a library can take as they are. */

import { commentLines, type NamedKernel } from "./comment.js";
import { gnuSource } from "./gnu.js";
import { nasmSource } from "./nasm.js";

export { commentLines, type NamedKernel, platformLines } from "./comment.js";
export { gnuLines } from "./gnu.js";

export interface AssemblyFile {
  /** The opening comment, without comment marks. Any text is safe here. */
  readonly header: readonly string[];
  readonly functions: readonly NamedKernel[];
}

function fileText(mark: string, { header, functions }: AssemblyFile, source: typeof gnuSource): string {
  for (const { symbol } of functions) {
    if (!/^[A-Za-z_]\w*$/.test(symbol)) throw new Error(`the symbol ${JSON.stringify(symbol)} is not an identifier`);
  }
  return `${commentLines(mark, header).join("\n")}\n\n${source(functions)}`;
}

/** A .S file, for gcc or clang. */
export function gnuFile(file: AssemblyFile): string {
  return fileText("//", file, gnuSource);
}

/** A .asm file, for NASM. */
export function nasmFile(file: AssemblyFile): string {
  return fileText(";", file, nasmSource);
}
