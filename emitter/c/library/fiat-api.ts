/** The API of Fiat Cryptography's generated C. */

import type { FiatApi, FiatFunction, FiatType } from "../../../fields/fiat-functions.js";
import type { FieldLibrary } from "../../../fields/library.js";
import { type Representation, wordBitsOf } from "../../../fields/representation.js";
import { type Api, type CFunction, forwarding, inlined } from "./api.js";

function parameter(word: string, type: FiatType, name: string, isOutput: boolean): string {
  if (type === "word" || type === "bit")
    return `${type === "bit" ? "field_uint1" : word}${isOutput ? "*" : ""} ${name}`;
  const declared =
    typeof type === "string"
      ? `field_${type} ${name}`
      : `${type.of === "byte" ? "uint8_t" : word} ${name}[${type.length}]`;
  return isOutput ? declared : `const ${declared}`;
}

function cFunction(word: string, { kernel, outputs, inputs, doc }: FiatFunction): CFunction {
  const parameters = [
    ...outputs.map((type, i) => parameter(word, type, `out${i + 1}`, true)),
    ...inputs.map((type, i) => parameter(word, type, `arg${i + 1}`, false)),
  ];
  const call = forwarding(`void field_${kernel.name}(${parameters.join(", ")})`, doc);
  return kernel.role === "inline" ? inlined(call) : call;
}

const DOUBLE_WORDS = `#if defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
__extension__ typedef signed __int128 field_int128;
__extension__ typedef unsigned __int128 field_uint128;
#endif`;

function types(field: Representation, elements: readonly string[]): string {
  return [
    "typedef unsigned char field_uint1;",
    "typedef signed char field_int1;",
    ...(field.word ? [] : [DOUBLE_WORDS]),
    ...elements.map((name) => `typedef uint${wordBitsOf(field)}_t field_${name}[${field.weights.length}];`),
  ].join("\n");
}

export function fiatApi(field: Representation, { kernels }: FieldLibrary, { elements, functions }: FiatApi): Api {
  const bits = wordBitsOf(field);
  const word = `uint${bits}_t`;
  const barrier: CFunction = {
    signature: `${word} field_value_barrier_u${bits}(${word} a)`,
    doc: "Returns a, and hides its value from the compiler.",
    body: `return field_barrier${field.word ?? ""}(a);`,
  };
  return {
    kind: "fiat",
    rules: [
      `The functions have the names, types, bounds and argument order of Fiat Cryptography's generated ${bits}-bit C. ` +
        "All are constant-time. An output may be the same array as an input; it must not overlap one otherwise.",
      "No two outputs may overlap.",
    ],
    word: field.word,
    types: types(field, elements),
    kernels,
    functions: [barrier, ...functions.map((each) => cFunction(word, each))],
  };
}
