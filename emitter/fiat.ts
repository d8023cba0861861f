/** The functions of a library with Fiat Cryptography's API, as Rust and Go declare them. */

import type { FiatElement, FiatFunction, FiatType } from "../fields/fiat-functions.js";
import { type Argument, isWritten } from "../ir/program.js";
import type { LibraryKernel } from "./kernels.js";
import type { FieldCode } from "./language.js";

export interface FiatParameter {
  /** out1, arg1 and so on. */
  readonly name: string;
  readonly argument: Argument;
  /** A word or a bit is one number, even where the kernel writes it as an array. Absent for a plain array. */
  readonly type?: FiatElement | "word" | "bit";
}

export interface FiatSignature {
  /** Its kernel's. */
  readonly name: string;
  readonly parameters: readonly FiatParameter[];
  readonly summary: string;
  /** In the kernel's names. */
  readonly contract: readonly string[];
  /** A word primitive, such as `cmovznz_u64`. */
  readonly isPrimitive: boolean;
  readonly isPlain: boolean;
}

const PLAIN = "unpack relax set_one msat divstep_precomp nonzero add_lazy sub_lazy neg_lazy carry".split(" ");

/** It has no product, carry flag or mask. Assembly could save nothing, and would cost a call. */
export function isPlain(fiat?: FiatFunction): boolean {
  const operation = fiat?.kernel.operation;
  return (
    operation !== undefined &&
    (PLAIN.includes(operation.op) || (operation.op === "to_bytes" && operation.plain === true))
  );
}

/** Without `fiat`, it is a further operation or a formula of a manifest. */
function fiatSignature({ name, arguments: args, text }: LibraryKernel, fiat?: FiatFunction): FiatSignature {
  const types: readonly (FiatType | undefined)[] = fiat ? [...fiat.outputs, ...fiat.inputs] : [];
  const parameters = args.map((argument, i): FiatParameter => {
    const place = args.slice(0, i + 1).filter((each) => isWritten(each) === isWritten(argument)).length;
    const [type, own] = [types[i], `${isWritten(argument) ? "out" : "arg"}${place}`];
    return { name: own, argument, type: typeof type === "string" ? type : undefined };
  });
  return {
    name,
    parameters,
    summary: fiat?.doc ?? "A function that Fiat Cryptography does not have.",
    contract: [`Parameters: ${args.map((argument) => argument.name).join(", ")}`, ...text],
    isPrimitive: parameters.every(({ type }) => type === "word" || type === "bit"),
    isPlain: isPlain(fiat),
  };
}

/** One for each kernel. */
export function fiatSignatures({ library, kernels }: FieldCode): FiatSignature[] {
  return kernels.map((kernel, i) => fiatSignature(kernel, library.fiat?.functions[i]));
}

/** The types that the functions have. */
export function fiatElements(signatures: readonly FiatSignature[]): FiatElement[] {
  const types = signatures.flatMap(({ parameters }) => parameters.map(({ type }) => type));
  return [...new Set(types)].filter((type) => type !== undefined && type !== "word" && type !== "bit").sort();
}

export const ELEMENT_DOCS: Readonly<Record<FiatElement, string>> = {
  montgomery_domain_field_element: "an element times R, below p, with its least significant word first",
  non_montgomery_domain_field_element: "an element as it is, below p, with its least significant word first",
  tight_field_element: "an element whose limbs are within the tight bounds, as after a carry",
  loose_field_element: "an element whose limbs are within the loose bounds, as after one sum or difference",
};
