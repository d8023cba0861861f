/** The API of Fiat Cryptography's generated 64-bit C: its names, types, bounds and argument order. */

import {
  type Api,
  type CFunction,
  forwarding,
  inlined,
  type KernelSpec,
  kernel,
  type Representation,
  sizesOf,
} from "./api.js";

interface Entry {
  readonly kernel: KernelSpec;
  readonly function: CFunction;
}

/** Fiat calls its outputs out1, out2 and so on, and its inputs arg1, arg2. A type may end in an array length. */
function entry(spec: KernelSpec, outputs: readonly string[], inputs: readonly string[], doc: string): Entry {
  const declare = (stem: string) => (type: string, i: number) => type.replace(/(\[\d+\])?$/, ` ${stem}${i + 1}$1`);
  const parameters = [...outputs.map(declare("out")), ...inputs.map(declare("arg"))];
  const call = forwarding(`void field_${spec.name}(${parameters.join(", ")})`, doc);
  return { kernel: spec, function: spec.role === "inline" ? inlined(call) : call };
}

const WORD = "uint64_t";
const BIT = "field_uint1";
const words = (count: number) => `${WORD}[${count}]`;
const given = (...types: string[]) => types.map((type) => `const ${type}`);
const inline = (name: string, op = name, options = {}) => kernel(name, op, options, "inline");

function wordPrimitives(carryWidths: readonly number[], withMulx: boolean): Entry[] {
  const step = (op: string, bits: number, doc: string) =>
    entry(inline(`${op}_u${bits}`, op, { bits }), [`${WORD}*`, `${BIT}*`], [BIT, WORD, WORD], doc);
  const mulx = "out1 + 2^64 * out2 = arg1 * arg2.";
  return [
    ...carryWidths.flatMap((bits) => [
      step("addcarryx", bits, `out1 + 2^${bits} * out2 = arg1 + arg2 + arg3.`),
      step("subborrowx", bits, `out1 - 2^${bits} * out2 = arg2 - arg3 - arg1.`),
    ]),
    ...(withMulx ? [entry(inline("mulx_u64", "mulx"), [`${WORD}*`, `${WORD}*`], [WORD, WORD], mulx)] : []),
    entry(inline("cmovznz_u64", "cmovznz"), [`${WORD}*`], [BIT, WORD, WORD], "out1 = arg1 ? arg3 : arg2."),
  ];
}

function products(prefix: string, out: string, from: string): Entry[] {
  return [
    entry(kernel(`${prefix}mul`, "mul", {}, "product"), [out], given(from, from), "out1 = arg1 * arg2."),
    entry(kernel(`${prefix}square`, "square", {}, "product"), [out], given(from), "out1 = arg1 * arg1."),
  ];
}

function linear(prefix: string, suffix: string, out: string, from: string): Entry[] {
  return [
    entry(kernel(`${prefix}add`, `add${suffix}`), [out], given(from, from), "out1 = arg1 + arg2."),
    entry(kernel(`${prefix}sub`, `sub${suffix}`), [out], given(from, from), "out1 = arg1 - arg2."),
    entry(kernel(`${prefix}opp`, `neg${suffix}`), [out], given(from), "out1 = -arg1."),
  ];
}

function selectAndBytes(field: Representation, element: string): Entry[] {
  const { limbs, bytes } = sizesOf(field);
  const [array, encoding] = [words(limbs), `uint8_t[${bytes}]`];
  const options = field.strategy === "montgomery" ? { plain: true } : {};
  return [
    entry(kernel("selectznz", "select"), [array], [BIT, ...given(array, array)], "out1 = arg1 ? arg3 : arg2."),
    entry(kernel("to_bytes", "to_bytes", options), [encoding], given(element), "Little-endian bytes, below p."),
    entry(kernel("from_bytes", "unpack"), [element], given(encoding), "The limbs of a little-endian number."),
  ];
}

const MONTGOMERY = "field_montgomery_domain_field_element";
const PLAIN = "field_non_montgomery_domain_field_element";

function montgomery(field: Representation): Entry[] {
  const { limbs } = sizesOf(field);
  const [array, signed] = [words(limbs), words(limbs + 1)];
  const state = [signed, signed, array, array];
  return [
    ...wordPrimitives([64], true),
    ...products("", MONTGOMERY, MONTGOMERY),
    ...linear("", "", MONTGOMERY, MONTGOMERY),
    entry(kernel("from_montgomery"), [PLAIN], given(MONTGOMERY), "out1 = arg1 / R."),
    entry(kernel("to_montgomery"), [MONTGOMERY], given(PLAIN), "out1 = arg1 * R."),
    entry(kernel("nonzero"), [`${WORD}*`], given(array), "out1 is zero exactly if arg1 is."),
    ...selectAndBytes(field, array),
    entry(inline("set_one"), [MONTGOMERY], [], "out1 = 1, in Montgomery form."),
    entry(inline("msat"), [signed], [], "out1 = p, in two's complement."),
    entry(kernel("divstep"), [`${WORD}*`, ...state], [WORD, ...given(...state)], "One step of Bernstein and Yang."),
    entry(inline("divstep_precomp"), [array], [], "The factor that ends an inversion by divsteps."),
  ];
}

const TIGHT = "field_tight_field_element";
const LOOSE = "field_loose_field_element";

function unsaturated(field: Representation, multipliers: readonly bigint[]): Entry[] {
  const positions = [...field.weights.map((weight) => weight.toString(2).length - 1), sizesOf(field).bits];
  const widths = new Set(field.weights.map((_, i) => positions[i + 1] - positions[i]));
  return [
    ...wordPrimitives([...widths], false),
    ...products("carry_", TIGHT, LOOSE),
    entry(kernel("carry"), [TIGHT], given(LOOSE), "out1 = arg1, within the tight bounds."),
    ...linear("", "_lazy", LOOSE, TIGHT),
    ...linear("carry_", "", TIGHT, TIGHT),
    ...selectAndBytes(field, TIGHT),
    entry(inline("relax"), [LOOSE], given(TIGHT), "out1 = arg1."),
    ...multipliers.map((k) =>
      entry(kernel(`carry_scmul_${k}`, "mul_small", { constant: k }), [TIGHT], given(LOOSE), `out1 = ${k} * arg1.`),
    ),
  ];
}

function types(limbs: number, elements: readonly string[]): string {
  return [
    "typedef unsigned char field_uint1;",
    "typedef signed char field_int1;",
    "#if defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)",
    "__extension__ typedef signed __int128 field_int128;",
    "__extension__ typedef unsigned __int128 field_uint128;",
    "#endif",
    ...elements.map((name) => `typedef uint64_t ${name}[${limbs}];`),
  ].join("\n");
}

/** Each multiplier gives an unsaturated field a function `carry_scmul_K`. */
export function fiatApi(field: Representation, multipliers: readonly bigint[]): Api {
  const { limbs } = sizesOf(field);
  const productsAlone = products("", words(limbs), words(limbs));
  const { entries, elements } = {
    montgomery: { entries: montgomery(field), elements: [MONTGOMERY, PLAIN] },
    unsaturated: { entries: unsaturated(field, multipliers), elements: [LOOSE, TIGHT] },
    saturated: { entries: [...wordPrimitives([64], true), ...productsAlone], elements: [] },
    dettman: { entries: productsAlone, elements: [] },
  }[field.strategy];
  const barrier: CFunction = {
    signature: "uint64_t field_value_barrier_u64(uint64_t a)",
    doc: "Returns a, and hides its value from the compiler.",
    body: "return field_barrier(a);",
  };
  return {
    kind: "fiat",
    rules: [
      "The functions have the names, types, bounds and argument order of Fiat Cryptography's generated 64-bit C. " +
        "All are constant-time. An output may be the same array as an input; it must not overlap one otherwise.",
      "No two outputs may overlap.",
    ],
    types: types(limbs, elements),
    kernels: entries.map((item) => item.kernel),
    functions: [barrier, ...entries.map((item) => item.function)],
  };
}
