/** How a header picks among codes of one instruction set, or among numbers, that were tuned on different microarchitectures. */

import { type ModelRange, modelRangesOf, vendors } from "../../../ir/microarchitecture.js";
import { literal } from "../constants.js";

export function cpuRules(cpus: readonly string[]): string[] {
  if (cpus.length === 0) return [];
  return [
    `Some kernels have code of their own for ${cpus.join(", ")}. CPUID picks it there, and the general code ` +
      `elsewhere. To keep one code only, define FIELD_PIN_${cpus[0].toUpperCase()} and so on, or FIELD_PIN_GENERAL; ` +
      "or for every header, FIELDSMITH_PIN_ and the same.",
  ];
}

/** FIELD_PIN is 0 for the general code and counts the CPUs from 1. It stays undefined if CPUID is to decide. */
function pinning(cpus: readonly string[], others: readonly string[]): string {
  const choices = [
    ...["general", ...others].map((cpu) => [cpu, 0] as const),
    ...cpus.map((cpu, i) => [cpu, i + 1] as const),
  ];
  const tests = ["FIELD", "FIELDSMITH"].flatMap((stem) =>
    choices.map(([cpu, number]) => `#elif defined(${stem}_PIN_${cpu.toUpperCase()})\n#define FIELD_PIN ${number}`),
  );
  return ["#if defined(FIELD_EXTERNAL_ASSEMBLY)\n#define FIELD_PIN 0", ...tests, "#endif"].join("\n");
}

const hex = (n: number) => literal("uint32_t", BigInt(n));

/** The first four letters of the vendor's name are in ebx. */
function rangeTest({ vendor, family, models: [first, last] }: ModelRange): string {
  const letters = hex(Buffer.from(vendors[vendor]).readUInt32LE(0));
  const model = first === last ? `model == ${hex(first)}` : `model - ${hex(first)} <= ${hex(last - first)}`;
  return `vendor == ${letters} && family == ${hex(family)} && ${model}`;
}

function detection(cpus: readonly string[]): string {
  const tests = cpus.flatMap((cpu, i) =>
    modelRangesOf(cpu).map((range) => `\n  if (${rangeTest(range)}) found = ${i + 1}; /* ${cpu} */`),
  );
  return `/* Negative until CPUID has been asked. */
static FIELD_SHARED int field_cpu_kind = -1;

FIELD_RARE int field_detect_kind(void) {
  uint32_t vendor, family, model, a, b, c, d;
  int found = 0;
  FIELD_CPUID(0, a, vendor, c, d);
  FIELD_CPUID(1, a, b, c, d);
  family = a >> 8 & 15;
  model = (a >> 4 & 15) | (family >= 6 ? a >> 12 & 0xf0 : 0);
  family += family == 15 ? a >> 20 & 0xff : 0;
  (void)model;${tests.join("")}
  FIELD_STORE(field_cpu_kind, found);
  return found;
}

FIELD_INLINE int field_which_cpu(void) {
  const int known = FIELD_LOAD(field_cpu_kind);
  return FIELD_EXPECT(known >= 0, 1) ? known : field_detect_kind();
}`;
}

/**
 * Defines FIELD_CPU, which is numbered as FIELD_PIN is, and FIELD_BY_CPU, for a function that chooses by it. `cpus` have
 * code or numbers of their own; `others` were tuned on too, and run the general code.
 */
export function cpuChoice(cpus: readonly string[], others: readonly string[]): string {
  return `${pinning(cpus, others)}

#if defined(FIELD_PIN)
#define FIELD_CPU FIELD_PIN
#define FIELD_BY_CPU FIELD_FIXED
#else
${detection(cpus)}

#define FIELD_CPU field_which_cpu()
#define FIELD_BY_CPU FIELD_DISPATCH
#endif`;
}

export function isAmong(cpu: string, numbers: readonly number[]): string {
  return numbers.map((number) => `${cpu} == ${number}`).join(" || ");
}

/** The condition under which a code for these CPU numbers is kept. 0 stands for every CPU that has no code here. */
export function keptWhen(numbers: readonly number[]): string {
  return `!defined(FIELD_PIN) || ${isAmong("FIELD_PIN", numbers)}`;
}
