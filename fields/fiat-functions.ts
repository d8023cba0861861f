/** The functions of Fiat Cryptography's generated code: their names, types and argument order, in no one language. */

import { fiatMultipliers } from "./fiat-fields.js";
import { type KernelSpec, kernel } from "./kernel-spec.js";
import { type Representation, sizesOf, wordBitsOf } from "./representation.js";

const MONTGOMERY = "montgomery_domain_field_element";
const PLAIN = "non_montgomery_domain_field_element";
const TIGHT = "tight_field_element";
const LOOSE = "loose_field_element";

/** Each is a named array of limbs. */
export type FiatElement = typeof MONTGOMERY | typeof PLAIN | typeof TIGHT | typeof LOOSE;

/** A word has the size of a limb. */
export type FiatType = "word" | "bit" | FiatElement | { readonly of: "word" | "byte"; readonly length: number };

/** It has its kernel's name. Fiat calls the outputs out1, out2 and so on, and the inputs arg1, arg2. */
export interface FiatFunction {
  readonly kernel: KernelSpec;
  readonly outputs: readonly FiatType[];
  readonly inputs: readonly FiatType[];
  readonly doc: string;
}

export interface FiatApi {
  readonly elements: readonly FiatElement[];
  readonly functions: readonly FiatFunction[];
}

function entry(spec: KernelSpec, outputs: readonly FiatType[], inputs: readonly FiatType[], doc: string): FiatFunction {
  return { kernel: spec, outputs, inputs, doc };
}

const words = (length: number): FiatType => ({ of: "word", length });
const inline = (name: string, op = name, options = {}) => kernel(name, op, options, "inline");

function wordPrimitives(field: Representation, carryWidths?: readonly number[]): FiatFunction[] {
  const word = wordBitsOf(field);
  const step = (op: string, bits: number, doc: string) =>
    entry(inline(`${op}_u${bits}`, op, { bits }), ["word", "bit"], ["bit", "word", "word"], doc);
  const product = `out1 + 2^${word} * out2 = arg1 * arg2.`;
  return [
    ...(carryWidths ?? [word]).flatMap((bits) => [
      step("addcarryx", bits, `out1 + 2^${bits} * out2 = arg1 + arg2 + arg3.`),
      step("subborrowx", bits, `out1 - 2^${bits} * out2 = arg2 - arg3 - arg1.`),
    ]),
    ...(carryWidths ? [] : [entry(inline(`mulx_u${word}`, "mulx"), ["word", "word"], ["word", "word"], product)]),
    entry(inline(`cmovznz_u${word}`, "cmovznz"), ["word"], ["bit", "word", "word"], "out1 = arg1 ? arg3 : arg2."),
  ];
}

function products(prefix: string, out: FiatType, from: FiatType, options = {}): FiatFunction[] {
  return [
    entry(kernel(`${prefix}mul`, "mul", options, "product"), [out], [from, from], "out1 = arg1 * arg2."),
    entry(kernel(`${prefix}square`, "square", options, "product"), [out], [from], "out1 = arg1 * arg1."),
  ];
}

function linear(prefix: string, suffix: string, out: FiatType, from: FiatType): FiatFunction[] {
  return [
    entry(kernel(`${prefix}add`, `add${suffix}`), [out], [from, from], "out1 = arg1 + arg2."),
    entry(kernel(`${prefix}sub`, `sub${suffix}`), [out], [from, from], "out1 = arg1 - arg2."),
    entry(kernel(`${prefix}opp`, `neg${suffix}`), [out], [from], "out1 = -arg1."),
  ];
}

function selectAndBytes(field: Representation, element: FiatType): FiatFunction[] {
  const { limbs, bytes } = sizesOf(field);
  const [array, encoding]: FiatType[] = [words(limbs), { of: "byte", length: bytes }];
  const options = field.strategy === "montgomery" ? { plain: true } : {};
  return [
    entry(kernel("selectznz", "select"), [array], ["bit", array, array], "out1 = arg1 ? arg3 : arg2."),
    entry(kernel("to_bytes", "to_bytes", options), [encoding], [element], "Little-endian bytes, below p."),
    entry(kernel("from_bytes", "unpack"), [element], [encoding], "The limbs of a little-endian number."),
  ];
}

function montgomery(field: Representation): FiatFunction[] {
  const { limbs } = sizesOf(field);
  const [array, signed] = [words(limbs), words(limbs + 1)];
  const state = [signed, signed, array, array];
  return [
    ...wordPrimitives(field),
    ...products("", MONTGOMERY, MONTGOMERY),
    ...linear("", "", MONTGOMERY, MONTGOMERY),
    entry(kernel("from_montgomery"), [PLAIN], [MONTGOMERY], "out1 = arg1 / R."),
    entry(kernel("to_montgomery"), [MONTGOMERY], [PLAIN], "out1 = arg1 * R."),
    entry(kernel("nonzero"), ["word"], [array], "out1 is zero exactly if arg1 is."),
    ...selectAndBytes(field, array),
    entry(inline("set_one"), [MONTGOMERY], [], "out1 = 1, in Montgomery form."),
    entry(inline("msat"), [signed], [], "out1 = p, in two's complement."),
    entry(kernel("divstep"), ["word", ...state], ["word", ...state], "One step of Bernstein and Yang."),
    entry(inline("divstep_precomp"), [array], [], "The factor that ends an inversion by divsteps."),
  ];
}

function unsaturated(field: Representation): FiatFunction[] {
  const positions = [...field.weights.map((weight) => weight.toString(2).length - 1), sizesOf(field).bits];
  const widths = new Set(field.weights.map((_, i) => positions[i + 1] - positions[i]));
  return [
    ...wordPrimitives(field, [...widths]),
    ...products("carry_", TIGHT, LOOSE),
    entry(kernel("carry"), [TIGHT], [LOOSE], "out1 = arg1, within the tight bounds."),
    ...linear("", "_lazy", LOOSE, TIGHT),
    ...linear("carry_", "", TIGHT, TIGHT),
    ...selectAndBytes(field, TIGHT),
    entry(inline("relax"), [LOOSE], [TIGHT], "out1 = arg1."),
    ...fiatMultipliers(field.modulus).map((k) =>
      entry(kernel(`carry_scmul_${k}`, "mul_small", { constant: k }), [TIGHT], [LOOSE], `out1 = ${k} * arg1.`),
    ),
  ];
}

/** Fiat's products take twice the greatest limb. In 32-bit words, more than that makes carries of two words. */
function dettmanInput({ word, weights, modulus }: Representation) {
  const end = 1n << BigInt(modulus.toString(2).length);
  const limbs = weights.map((weight, i) => 2n * ((weights[i + 1] ?? end) / weight - 1n));
  return word === 32 ? { input: { limbs } } : {};
}

export function fiatFunctions(field: Representation): FiatApi {
  const array = words(field.weights.length);
  switch (field.strategy) {
    case "montgomery":
      return { elements: [MONTGOMERY, PLAIN], functions: montgomery(field) };
    case "unsaturated":
      return { elements: [LOOSE, TIGHT], functions: unsaturated(field) };
    case "saturated":
      return { elements: [], functions: [...wordPrimitives(field), ...products("", array, array)] };
    case "dettman":
      return { elements: [], functions: products("", array, array, dettmanInput(field)) };
  }
}
