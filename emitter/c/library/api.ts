/**
 * What an API consists of: kernels, which have contracts, and public functions, each a kernel or a routine of a library.
 *
 * C text here calls the library `field`: `field_mul` becomes `p256_mul`, and `FIELD_BYTES` becomes `P256_BYTES`.
 * `FIELD_RUN(mul, ...)` calls the chosen implementation of a kernel.
 */

import type { KernelSpec } from "../../../fields/kernel-spec.js";
import type { LibraryChoice } from "../../../ir/procedure.js";

export interface CFunction {
  /** `void field_neg(field_fe out, const field_fe a)` */
  readonly signature: string;
  readonly doc: string;
  readonly body: string;
  /** Its result says whether the input was valid, so compilers warn a caller that ignores it. */
  readonly checked?: boolean;
}

/** A public function that is a routine of the API's library. Its parameters are the routine's, in order. */
export interface RoutineFunction extends Pick<CFunction, "signature" | "doc" | "checked"> {
  readonly routine: string;
  /** A C condition, without which a function that returns nothing does nothing. */
  readonly onlyIf?: string;
}

export interface Api {
  readonly kind: "default" | "fiat";
  /** What holds for every function, for the opening comment. */
  readonly rules: readonly string[];
  /** The size of a limb. Absent for 64 bits. */
  readonly word?: 32;
  /** The macros and types that depend on the size of a limb, where a header may have two. */
  readonly limbTypes?: string;
  /** The other macros and types. */
  readonly types: string;
  readonly kernels: readonly KernelSpec[];
  /** Where the routines among the functions are defined. */
  readonly library?: LibraryChoice;
  /** For each kernel routine that has no job of its own, the kernel whose contract it has. */
  /** The kernels whose portable C the public functions run on every target. */
  readonly inlined?: readonly string[];
  readonly sharedKernels?: Readonly<Record<string, string>>;
  readonly functions: readonly (CFunction | RoutineFunction)[];
}

/** By default the routine has the function's name, without the prefix. */
export function exported(
  signature: string,
  doc: string,
  { routine = parseSignature(signature).name.replace("field_", ""), checked = false } = {},
): RoutineFunction {
  return { signature, doc, routine, checked };
}

/** A function that passes its parameters on to a kernel, which by default has its name. */
export function forwarding(signature: string, doc: string, kernelName?: string): CFunction {
  const { name, parameters } = parseSignature(signature);
  const args = argumentNames(parameters).map((x, i) => (parameters[i].includes("field_lazy ") ? `${x}->limbs` : x));
  return { signature, doc, body: `FIELD_RUN(${[kernelName ?? name.replace("field_", ""), ...args].join(", ")});` };
}

/** A function over an inline kernel, which has only its portable implementation. */
export function inlined(f: CFunction): CFunction {
  return { ...f, body: f.body.replace(/^FIELD_RUN\((\w+), /, "field_$1_portable(") };
}

export function parseSignature(signature: string): { head: string; name: string; parameters: string[] } {
  const parts = /^(.*?(\w+))\((.*)\)$/s.exec(signature);
  if (parts === null) throw new Error(`${signature} is not a C signature`);
  return { head: parts[1], name: parts[2], parameters: parts[3].split(",").map((text) => text.trim()) };
}

export function argumentNames(parameters: readonly string[]): string[] {
  return parameters.map((text) => text.replace(/^.*?(\w+)(\[.*\])?$/, "$1"));
}

/** Puts the library's name into C text. */
export function named(name: string, text: string): string {
  return text.replace(/\b(field|FIELD)_/g, (_, word) => `${word === "field" ? name : name.toUpperCase()}_`);
}
