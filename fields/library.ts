/** What a field's library consists of, in any language: kernels, and the routines of coq/Field/FieldLibrary.v over them. */

import type { LibraryChoice } from "../ir/procedure.js";
import { fieldRoots } from "./exponents.js";
import { type FiatApi, fiatFunctions } from "./fiat-functions.js";
import { divstepKernels } from "./inversion.js";
import { type KernelSpec, kernel } from "./kernel-spec.js";
import { hasLazyForm, type Representation } from "./representation.js";
import { batchKernels, sliceOptions } from "./slices.js";

export const API_NAMES = ["default", "fiat"] as const;
export type ApiName = (typeof API_NAMES)[number];

export interface FieldLibrary {
  readonly kernels: readonly KernelSpec[];
  /** Where the routines of the default API are defined. */
  readonly routines?: LibraryChoice;
  /** For each kernel routine that has no job of its own, the kernel whose contract it has. */
  readonly sharedKernels?: Readonly<Record<string, string>>;
  /** Fiat's API has no routines: each function is a kernel. */
  readonly fiat?: FiatApi;
}

function kernels(field: Representation, hasVectors: boolean): KernelSpec[] {
  const others = [
    ...["mul_add", "mul_small", "add", "sub", "neg", "reduce", "select", "cswap", "is_zero", "equal"],
    ...(hasLazyForm(field) ? ["add_lazy", "sub_lazy", "neg_lazy", "carry"] : []),
    ...(field.strategy === "montgomery" ? ["to_montgomery", "from_montgomery"] : []),
  ];
  const encodings = ["from_bytes", "to_bytes", "is_canonical"];
  return [
    ...["mul", "square"].map((op) => kernel(op, op, {}, "product")),
    ...[...others, ...encodings].map((op) => kernel(op)),
    ...encodings.map((op) => kernel(`${op}_be`, op, { bigEndian: true })),
    kernel("reduce_wide"),
    ...Object.entries(divstepKernels(field.modulus)).map(([name, part]) => ({ ...kernel(name, "inv"), part })),
    ...batchKernels(field, hasVectors),
  ];
}

/** A kernel routine has a name of its own where a procedure has its kernel's, or where it is a second export. */
function sharedKernels(field: Representation): Record<string, string> {
  const suffixed = (suffix: string, names: string[]) => names.map((name) => [`${name}${suffix}`, name]);
  return Object.fromEntries([
    ...suffixed("_by_bit", ["select", "cswap"]),
    ...suffixed("_into", ["is_zero", "equal", "is_canonical", "is_canonical_be"]),
    ...suffixed("_lazy", ["mul", "square", "mul_add", "mul_small"]),
    ...suffixed("_lazy", hasLazyForm(field) ? [] : ["add", "sub", "neg"]),
    ...suffixed("_x1", ["add", "sub", "mul"]),
    ["scale_x1", "mul"],
    ...(field.strategy === "montgomery" ? [] : [["from_montgomery", "reduce"]]),
  ]);
}

export async function fieldLibrary(
  field: Representation,
  api: ApiName = "default",
  hasVectors = false,
): Promise<FieldLibrary> {
  if (api === "fiat") {
    const fiat = fiatFunctions(field);
    return { kernels: fiat.functions.map((each) => each.kernel), fiat };
  }
  const { modulus, strategy, weights, word } = field;
  const { inverse, chain: root, rootOfUnity } = await fieldRoots(modulus);
  return {
    kernels: kernels(field, hasVectors),
    routines: {
      name: "field",
      modulus,
      strategy,
      limbs: weights.length,
      ...(word && { word }),
      inverse,
      root,
      rootOfUnity,
      ...sliceOptions(field, hasVectors),
    },
    sharedKernels: sharedKernels(field),
  };
}
