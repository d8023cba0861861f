/** A kernel for the GNU and LLVM assemblers, in AT&T syntax. */

import type { Kernel } from "../../ir/kernel.js";
import { commentLines, type NamedKernel } from "./comment.js";
import { attInstruction, loopHeads, poolAlignment, registerName, wordText } from "./syntax.js";
import { type CallFrameRule, type FrameChange, unwindSteps, windowsUnwindCode } from "./unwind.js";

function directive(rule: CallFrameRule): string {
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
function windowsDirective(change?: FrameChange): string[] {
  if (change === undefined || windowsUnwindCode(change) === undefined) return [];
  if ("bytes" in change) return [`.seh_stackalloc ${change.bytes}`];
  if ("offset" in change) return [`.seh_savexmm %xmm${change.register}, ${change.offset}`];
  return "register" in change ? [`.seh_pushreg %${registerName(change.register)}`] : [];
}

/** Lines for COFF, and lines for the other formats. */
function byFormat(windows: readonly string[], others: readonly string[]): string[] {
  if (windows.length + others.length === 0) return [];
  return ["#if defined(FIELDSMITH_COFF)", ...windows, "#else", ...others, "#endif"];
}

/** With `windowsName`, the unwind data is there in both forms, and the object format picks one. */
function body(kernel: Kernel, pool: string, windowsName?: string): string[] {
  const heads = loopHeads(kernel);
  // A numeric label is local in every object format, and needs no name of its own in each function.
  const labels = { pool, head: (instruction: number) => `${instruction}b` };
  const unwind = (dwarf: string[], windows: string[]) => (windowsName ? byFormat(windows, dwarf) : dwarf);
  const steps = unwindSteps(kernel).map((step) => ({ ...step, windows: windowsDirective(step.change) }));
  const prologue = steps.map(({ windows }) => windows.length > 0).lastIndexOf(true) + 1;
  const code = steps.flatMap((step, i) => [
    ...unwind([], i === prologue ? [".seh_endprologue"] : []),
    ...(heads.has(i) ? [`${i}:`] : []),
    attInstruction(step.instruction, labels),
    ...unwind(step.rules.map(directive), step.windows),
  ]);
  const [start, end] = [
    unwind([".cfi_startproc"], [`.seh_proc ${windowsName}`]),
    unwind([".cfi_endproc"], [".seh_endproc"]),
  ];
  return [...start, "endbr64", ...code, ...end];
}

const alignPool = (kernel: Kernel) => `.p2align ${Math.log2(poolAlignment(kernel))}`;

function constantWords(kernel: Kernel): string[] {
  return kernel.constants.map((word) => `.quad ${wordText(word)}`);
}

const groupSection = (symbol: string, name: string, flags: string) =>
  `.pushsection ${name}.${symbol},"${flags}G",@progbits,${symbol},comdat`;

/**
 * Bare lines for a top-level `__asm__` on an ELF target: no comment, no preprocessor, and the current section is
 * put back. The symbol is weak, hidden and in a COMDAT group, so any number of translation units can hold it and
 * the linker keeps one copy. The `.ifndef` is for link-time optimisation, which joins their text into one file.
 * `alignment` is a power of two, and the lines `after` come with the symbol or not at all.
 */
export function groupLines(
  symbol: string,
  kind: "function" | "object",
  content: readonly string[],
  { alignment = 6, after = [] as readonly string[] } = {},
): string[] {
  return [
    `.ifndef ${symbol}`,
    kind === "function" ? groupSection(symbol, ".text", "ax") : groupSection(symbol, ".rodata", "a"),
    `.weak ${symbol}`,
    `.hidden ${symbol}`,
    `.type ${symbol}, @${kind}`,
    `.p2align ${alignment}`,
    `${symbol}:`,
    ...content,
    `.size ${symbol}, .-${symbol}`,
    ".popsection",
    ...after,
    ".endif",
  ];
}

/** A kernel with its constants, as `groupLines` has it. */
export function gnuLines(symbol: string, kernel: Kernel): string[] {
  const pool = `.L${symbol}_constants`;
  const constants = [groupSection(symbol, ".rodata", "a"), alignPool(kernel), `${pool}:`, ...constantWords(kernel)];
  const after = kernel.constants.length > 0 ? [...constants, ".popsection"] : [];
  return groupLines(symbol, "function", body(kernel, pool), { after });
}

const isWin64 = ({ frame }: Kernel) => frame.convention === "win64";

const indent = (line: string) => (line.startsWith("#") ? line : `        ${line}`);

function functionSource({ symbol, kernel, comment = [] }: NamedKernel): string {
  const name = `FIELDSMITH_SYMBOL(${symbol})`;
  const pool = `FIELDSMITH_LOCAL(${symbol}_constants)`;
  const constants = [
    "",
    ...["FIELDSMITH_READ_ONLY", alignPool(kernel)].map(indent),
    `${pool}:`,
    ...constantWords(kernel).map(indent),
  ];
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
    ...(kernel.constants.length > 0 ? constants : []),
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
