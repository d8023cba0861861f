/** A kernel for the GNU and LLVM assemblers, in AT&T syntax. */

import type { Kernel } from "../../ir/kernel.js";
import { kernelCode } from "./code.js";
import { commentLines, type NamedKernel } from "./comment.js";
import { linesFor } from "./formats.js";
import { bodyLines, functionLines, poolLines } from "./lines.js";

/** Bare lines for an ELF target: no comment, no preprocessor, and the current section is put back. */
export const gnuLines = (symbol: string, kernel: Kernel): string[] =>
  linesFor("elf", functionLines(symbol, kernelCode(kernel)));

/** Lines for COFF, and lines for the other formats. */
function byFormat(windows: readonly string[], others: readonly string[]): string[] {
  if (windows.length + others.length === 0) return [];
  return ["#if defined(FIELDSMITH_COFF)", ...windows, "#else", ...others, "#endif"];
}

/** With `windowsName`, the unwind data is there in both forms, and the object format picks one. */
function body(kernel: Kernel, pool: string, windowsName?: string): string[] {
  const unwind = (dwarf: string[], windows: string[]) => (windowsName ? byFormat(windows, dwarf) : dwarf);
  return [
    ...unwind([".cfi_startproc"], [`.seh_proc ${windowsName}`]),
    ...bodyLines(kernelCode(kernel), pool).flatMap((line) =>
      typeof line === "string" ? line : unwind(linesFor("elf", [line]), linesFor("coff", [line])),
    ),
    ...unwind([".cfi_endproc"], [".seh_endproc"]),
  ];
}

const isWin64 = ({ frame }: Kernel) => frame.convention === "win64";

const indent = (line: string) => (line.startsWith("#") ? line : `        ${line}`);

function functionSource({ symbol, kernel, comment = [] }: NamedKernel): string {
  const name = `FIELDSMITH_SYMBOL(${symbol})`;
  const pool = `FIELDSMITH_LOCAL(${symbol}_constants)`;
  const constants = ["FIELDSMITH_READ_ONLY", ...poolLines(kernelCode(kernel), pool)].map((line) =>
    line.endsWith(":") ? line : indent(line),
  );
  const windows = isWin64(kernel);
  const hidden = [`FIELDSMITH_HIDDEN ${name}`];
  const kind = windows ? byFormat([`.def ${name}; .scl 2; .type 32; .endef`], hidden) : hidden;
  return [
    ...commentLines("//", comment),
    ...[".text", `.globl ${name}`, ...kind, ".p2align 6"].map(indent),
    `${name}:`,
    ...body(kernel, pool, windows ? name : undefined).map(indent),
    "#if defined(__ELF__)",
    ...[`.type ${name}, @function`, `.size ${name}, .-${name}`].map(indent),
    "#endif",
    ...(kernel.constants.length > 0 ? ["", ...constants] : []),
  ].join("\n");
}

const windowsNote = `// Certified: this file's ELF object, and its COFF object only if MinGW's gcc or clang was installed beside Fieldsmith.
// \`fieldsmith check\` certifies the COFF object that your own build makes.

`;

const windowsMacros = `#elif !defined(__ELF__)
#define FIELDSMITH_COFF
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_PREFIXED(name)
#define FIELDSMITH_LOCAL(name) .L##name
#define FIELDSMITH_READ_ONLY .section .rdata, "dr"
`;

/** What follows the opening comment of a .S file. It assembles to nothing on other CPUs, and System V code on Windows. */
export function gnuSource(functions: readonly NamedKernel[]): string {
  const windows = functions.every(({ kernel }) => isWin64(kernel));
  const systems = ["__ELF__", "__APPLE__", ...(windows ? ["_WIN64", "__CYGWIN__"] : [])];
  const known = systems.map((system) => `defined(${system})`).join(" || ");
  return `${windows ? windowsNote : ""}#if defined(__x86_64__) && !defined(__ILP32__) && (${known})

// With -DFIELDSMITH_PREFIX=my_ each symbol starts with my_.
#if defined(FIELDSMITH_PREFIX)
#define FIELDSMITH_PREFIXED(name) FIELDSMITH_JOIN(FIELDSMITH_PREFIX, name)
#else
#define FIELDSMITH_PREFIXED(name) name
#endif
#define FIELDSMITH_PASTE(a, b) a##b
#define FIELDSMITH_JOIN(a, b) FIELDSMITH_PASTE(a, b)

#if defined(__APPLE__)
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_JOIN(_, FIELDSMITH_PREFIXED(name))
#define FIELDSMITH_LOCAL(name) L##name
#define FIELDSMITH_HIDDEN .private_extern
#define FIELDSMITH_READ_ONLY .const
${windows ? windowsMacros : ""}#else
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_PREFIXED(name)
#define FIELDSMITH_LOCAL(name) .L##name
#define FIELDSMITH_HIDDEN .hidden
#define FIELDSMITH_READ_ONLY .section .rodata
#endif

${functions.map(functionSource).join("\n\n")}

#if defined(__ELF__)
// GNU_PROPERTY_X86_FEATURE_1_AND: fit for indirect branch tracking and shadow stacks.
        .section .note.gnu.property, "a", @note
        .p2align 3
        .long 4, 16, 5
        .asciz "GNU"
        .long 0xc0000002, 4, 3, 0
#endif

#endif

#if defined(__ELF__)
        .section .note.GNU-stack, "", %progbits
#endif
`;
}
