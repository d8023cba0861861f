/** What an assembly file says about its functions. */

import type { InstructionSet, Kernel } from "../../ir/kernel.js";

export interface NamedKernel {
  /** A C identifier that means nothing else to C or to the assemblers. */
  readonly symbol: string;
  readonly kernel: Kernel;
  /** Goes before the function, in a file of several. */
  readonly comment?: readonly string[];
}

/** Lines of comment that no text can leave, by a line break, or extend, by a final backslash or its trigraph. */
export function commentLines(mark: string, text: readonly string[]): string[] {
  return text
    .flatMap((line) => line.split(/\r\n|[\n\r\u2028\u2029]/))
    .map((line) => `${mark} ${line.replace(/[\p{Cc}\p{Cf}]/gu, " ")}`.trimEnd().replace(/(\\|\?\?\/)$/, "$1."));
}

const CPU_LINES: Readonly<Record<InstructionSet, string>> = {
  avx512:
    "CPU: x86-64 with AVX-512 (F, VL, BW, DQ, IFMA and VBMI2), AVX2, BMI1, BMI2 and ADX. The caller checks CPUID and XGETBV.",
  avx2: "CPU: x86-64 with AVX2, BMI1, BMI2 and ADX. The caller checks CPUID, and by XGETBV that the system saves ymm.",
  adx: "CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.",
  baseline: "CPU: any x86-64.",
};

/** The calling convention, the frame and the CPU features that a kernel needs, in words. */
export function platformLines({ frame, instructionSet }: Pick<Kernel, "frame" | "instructionSet">): string[] {
  const convention = frame.convention === "sysv" ? "System V AMD64" : "Windows x64 (ms_abi on other systems)";
  const pointer = frame.framePointer ? "keeps an rbp frame" : "no frame pointer";
  const redZone = frame.redZone ? "may use the red zone" : "no red zone";
  return [`ABI: ${convention}; ${pointer}; ${redZone}.`, CPU_LINES[instructionSet]];
}
