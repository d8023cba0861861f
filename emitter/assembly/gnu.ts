/** A kernel for the GNU and LLVM assemblers, in AT&T syntax. */

import type { Kernel } from "../../ir/kernel.js";
import { commentLines, type NamedKernel } from "./comment.js";
import { attInstruction, loopHeads, poolAlignment, registerName, wordText } from "./syntax.js";
import { type CallFrameRule, unwindSteps } from "./unwind.js";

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

function body(kernel: Kernel, pool: string): string[] {
  const heads = loopHeads(kernel);
  // A numeric label is local in every object format, and needs no name of its own in each function.
  const labels = { pool, head: (instruction: number) => `${instruction}b` };
  const steps = unwindSteps(kernel).flatMap((step, i) => [
    ...(heads.has(i) ? [`${i}:`] : []),
    attInstruction(step.instruction, labels),
    ...step.rules.map(directive),
  ]);
  return [".cfi_startproc", "endbr64", ...steps, ".cfi_endproc"];
}

const alignPool = (kernel: Kernel) => `.p2align ${Math.log2(poolAlignment(kernel))}`;

function constantWords(kernel: Kernel): string[] {
  return kernel.constants.map((word) => `.quad ${wordText(word)}`);
}

/**
 * Bare lines for a top-level `__asm__` on an ELF target: no comment, no preprocessor, and the current section is
 * put back. The function is weak, hidden and in a COMDAT group, so any number of translation units can hold it and
 * the linker keeps one copy. The `.ifndef` is for link-time optimisation, which joins their text into one file.
 */
export function gnuLines(symbol: string, kernel: Kernel): string[] {
  const pool = `.L${symbol}_constants`;
  const section = (name: string, flags: string) =>
    `.pushsection ${name}.${symbol},"${flags}G",@progbits,${symbol},comdat`;
  const constants = [section(".rodata", "a"), alignPool(kernel), `${pool}:`, ...constantWords(kernel), ".popsection"];
  return [
    `.ifndef ${symbol}`,
    section(".text", "ax"),
    `.weak ${symbol}`,
    `.hidden ${symbol}`,
    `.type ${symbol}, @function`,
    ".p2align 6",
    `${symbol}:`,
    ...body(kernel, pool),
    `.size ${symbol}, .-${symbol}`,
    ".popsection",
    ...(kernel.constants.length > 0 ? constants : []),
    ".endif",
  ];
}

const indent = (line: string) => `        ${line}`;

function functionSource({ symbol, kernel, comment = [] }: NamedKernel): string {
  const name = `FIELDSMITH_SYMBOL(${symbol})`;
  const pool = `FIELDSMITH_LOCAL(${symbol}_constants)`;
  const constants = [
    "",
    ...["FIELDSMITH_READ_ONLY", alignPool(kernel)].map(indent),
    `${pool}:`,
    ...constantWords(kernel).map(indent),
  ];
  return [
    ...commentLines("//", comment),
    ...[".text", `.globl ${name}`, `FIELDSMITH_HIDDEN ${name}`, ".p2align 6"].map(indent),
    `${name}:`,
    ...body(kernel, pool).map(indent),
    "#if defined(__ELF__)",
    ...[`.type ${name}, @function`, `.size ${name}, .-${name}`].map(indent),
    "#endif",
    ...(kernel.constants.length > 0 ? constants : []),
  ].join("\n");
}

/** What follows the opening comment of a .S file. On other CPUs and on Windows it assembles to nothing. */
export function gnuSource(functions: readonly NamedKernel[]): string {
  return `#if defined(__x86_64__) && !defined(__ILP32__) && (defined(__ELF__) || defined(__APPLE__))

// With -DFIELDSMITH_PREFIX=my_ each symbol starts with my_.
#if !defined(FIELDSMITH_PREFIX)
#define FIELDSMITH_PREFIX
#endif
#define FIELDSMITH_PASTE(a, b) a##b
#define FIELDSMITH_JOIN(a, b) FIELDSMITH_PASTE(a, b)

#if defined(__APPLE__)
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_JOIN(_, FIELDSMITH_JOIN(FIELDSMITH_PREFIX, name))
#define FIELDSMITH_LOCAL(name) L##name
#define FIELDSMITH_HIDDEN .private_extern
#define FIELDSMITH_READ_ONLY .const
#else
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_JOIN(FIELDSMITH_PREFIX, name)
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
