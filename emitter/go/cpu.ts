/** How a package asks CPUID which code to run. No level of GOAMD64 promises ADX, so it always asks. */

import type { InstructionSet } from "../../ir/kernel.js";
import { type ModelRange, modelRangesOf, vendors } from "../../ir/microarchitecture.js";

/** The value of `choice` that runs a CPU's code. One that is not among `cpus` runs the general code. */
export function choiceFor(cpus: readonly string[], cpu: string, set: InstructionSet): number {
  return 2 * (cpus.indexOf(cpu) + 1) + Number(set !== "baseline");
}

export const CPUID_ASSEMBLY = `TEXT ·cpuid(SB), NOSPLIT, $0-24
\tMOVL    leaf+0(FP), AX
\tXORL    CX, CX
\tCPUID
\tMOVL    AX, a+8(FP)
\tMOVL    BX, b+12(FP)
\tMOVL    CX, c+16(FP)
\tMOVL    DX, d+20(FP)
\tRET

TEXT ·savedState(SB), NOSPLIT, $0-4
\tXORL    CX, CX
\tXGETBV
\tMOVL    AX, ret+0(FP)
\tRET`;

const hex = (n: number): string => `0x${n.toString(16)}`;

/** The first four letters of the vendor's name are in BX. */
function rangeTest({ vendor, family, models: [first, last] }: ModelRange): string {
  const model = first === last ? `model == ${hex(first)}` : `${hex(first)} <= model && model <= ${hex(last)}`;
  return `vendor == ${hex(Buffer.from(vendors[vendor]).readUInt32LE(0))} && family == ${hex(family)} && ${model}`;
}

function kindOfCpu(cpus: readonly string[]): string {
  const cases = cpus.flatMap((cpu, i) =>
    modelRangesOf(cpu).map((range) => `\tcase ${rangeTest(range)}:\n\t\treturn ${i + 1} // ${cpu}\n`),
  );
  if (cases.length === 0) return "// No CPU has code of its own.\nfunc kindOfCPU() uint8 { return 0 }";
  return `// kindOfCPU counts the CPUs that have code of their own from 1. Any other is 0.
func kindOfCPU() uint8 {
\t_, vendor, _, _ := cpuid(0)
\tversion, _, _, _ := cpuid(1)
\tfamily, model := version>>8&15, version>>4&15
\tif family >= 6 {
\t\tmodel |= version >> 12 & 0xf0
\t}
\tif family == 15 {
\t\tfamily += version >> 20 & 0xff
\t}
\tswitch {
${cases.join("")}\t}
\treturn 0
}`;
}

export function cpuText(cpus: readonly string[], implementationOn: (set: InstructionSet) => string): string {
  return `import (
\t"os"
\t"strings"
)

// choice is twice the kind of the CPU, and one more if it has ADX. Until it is set, the code for any CPU runs.
var choice = 2*kindOfCPU() + hasADX()

// vectors says which code the slices run.
var vectors = bestVectors()

const (
\tnoVectors = iota
\twithAVX2
\twithAVX512
)

func cpuid(leaf uint32) (a, b, c, d uint32)

func savedState() uint32

// isTurnedOff reports whether GODEBUG turns one of these features off, as it does for the standard library.
func isTurnedOff(features ...string) bool {
\tfor _, setting := range strings.Split(os.Getenv("GODEBUG"), ",") {
\t\tfor _, feature := range features {
\t\t\tif setting == "cpu."+feature+"=off" {
\t\t\t\treturn true
\t\t\t}
\t\t}
\t}
\treturn false
}

// bestVectors also asks whether the operating system saves the registers: xmm and ymm, and then zmm and the masks.
func bestVectors() uint8 {
\tconst osxsaveAndAVX, avx2, avx512, vbmi2 = 3 << 27, 1 << 5, 0xc0230000, 1 << 6
\t_, _, basic, _ := cpuid(1)
\t_, extended, more, _ := cpuid(7)
\tswitch {
\tcase choice&1 == 0, isTurnedOff("avx", "avx2"), extended&avx2 == 0, basic&osxsaveAndAVX != osxsaveAndAVX, savedState()&6 != 6:
\t\treturn noVectors
\tcase isTurnedOff("avx512", "avx512f"), extended&avx512 != avx512, more&vbmi2 == 0, savedState()&0xe0 != 0xe0:
\t\treturn withAVX2
\t}
\treturn withAVX512
}

// hasADX gives 1 for BMI1, BMI2 and ADX.
func hasADX() uint8 {
\tconst wanted = 1<<3 | 1<<8 | 1<<19
\tif isTurnedOff("all", "bmi1", "bmi2", "adx") {
\t\treturn 0
\t}
\tif lastLeaf, _, _, _ := cpuid(0); lastLeaf < 7 {
\t\treturn 0
\t}
\tif _, features, _, _ := cpuid(7); features&wanted != wanted {
\t\treturn 0
\t}
\treturn 1
}

${kindOfCpu(cpus)}

func implementation() string {
\tif choice&1 != 0 {
\t\treturn "${implementationOn("adx")}"
\t}
\treturn "${implementationOn("baseline")}"
}`;
}
