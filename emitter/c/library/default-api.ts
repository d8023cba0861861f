/** The default API: one type of element, closed under every function, and a second type for unreduced sums. */

import { divstepKernels, divstepsText } from "../divsteps.js";
import { driverText, withPrefix } from "../driver.js";
import { wiping, wipingText } from "../wiping.js";
import {
  type Api,
  type CFunction,
  elementConstant,
  forwarding,
  hasLazyForm,
  kernel,
  type Representation,
  radixOf,
  sizesOf,
} from "./api.js";
import { encodingFunctions, encodingKernels } from "./encodings.js";
import { type Powers, powerFunctions } from "./powers.js";

function types(field: Representation): string {
  const { bits, bytes, words, limbs } = sizesOf(field);
  return `${withPrefix("field", driverText("shared/attributes.h", {}))}

/* The size of p in bits, bytes and 64-bit words, and the limbs of an element. */
#define FIELD_BITS ${bits}
#define FIELD_BYTES ${bytes}
#define FIELD_WORDS ${words}
#define FIELD_LIMBS ${limbs}

/* An element. Its limbs need not be unique: compare with field_equal. */
typedef uint64_t field_fe[FIELD_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  uint64_t limbs[FIELD_LIMBS];
} field_lazy[1];

/* C before C23 cannot pass an array of elements as an array of const elements. */
#if defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L)
#define FIELD_CONST const
#else
#define FIELD_CONST
#endif`;
}

/** `void field_NAME(OUT out, const IN a, const IN b)`, for as many inputs as there are letters. */
function signature(name: string, letters: string, out = "fe", from = "fe"): string {
  const inputs = [...letters].map((letter) => `, const field_${from} ${letter}`);
  return `void field_${name}(field_${out} out${inputs.join("")})`;
}

function basics(field: Representation): CFunction[] {
  // Not loops: gcc turns a copying loop into memcpy, and then warns about a copy in place. Constants pass
  // through a barrier, or clang joins their stores into a call of memset, which primitives/shared/wipe.h forbids.
  const eachLimb = (value: (i: number) => string) => field.weights.map((_, i) => `out[${i}] = ${value(i)};`).join("\n");
  return [
    { signature: signature("copy", "a"), doc: "out = a.", body: eachLimb((i) => `a[${i}]`) },
    { signature: signature("set_zero", ""), doc: "out = 0.", body: eachLimb(() => "field_barrier(0)") },
    {
      signature: signature("set_one", ""),
      doc: "out = 1.",
      body: `${elementConstant(field, "one", 1n)}\n${eachLimb((i) => `field_barrier(one[${i}])`)}`,
    },
  ];
}

const arithmetic: readonly CFunction[] = [
  forwarding(signature("add", "ab"), "out = a + b."),
  forwarding(signature("sub", "ab"), "out = a - b."),
  forwarding(signature("neg", "a"), "out = -a."),
  forwarding(signature("mul", "ab"), "out = a * b."),
  forwarding(signature("square", "a"), "out = a * a."),
  forwarding(signature("mul_add", "abcd"), "out = a * b + c * d, with one reduction."),
  forwarding("void field_mul_small(field_fe out, const field_fe a, uint32_t k)", "out = k * a."),
  forwarding(signature("reduce", "a"), "out = a, in the one form whose limbs are those of a number below p."),
];

const choices: readonly CFunction[] = [
  {
    signature: "void field_select(field_fe out, int condition, const field_fe if_zero, const field_fe otherwise)",
    doc: "out = condition ? otherwise : if_zero.",
    body: "FIELD_RUN(select, out, field_is_nonzero((unsigned)condition), if_zero, otherwise);",
  },
  {
    signature: "void field_cswap(int condition, field_fe a, field_fe b)",
    doc: "Swaps a and b unless condition is zero.",
    body: "if (a != b) FIELD_RUN(cswap, field_is_nonzero((unsigned)condition), a, b);",
  },
  {
    signature: "int field_is_zero(const field_fe a)",
    doc: "1 if a is zero, and else 0.",
    body: "uint64_t answer;\nFIELD_RUN(is_zero, &answer, a);\nreturn (int)answer;",
  },
  {
    signature: "int field_equal(const field_fe a, const field_fe b)",
    doc: "1 if a and b are the same element, and else 0.",
    body: "uint64_t answer;\nFIELD_RUN(equal, &answer, a, b);\nreturn (int)answer;",
  },
  ...wiping(
    {
      signature: "int field_is_odd(const field_fe a)",
      doc: "The lowest bit of a, as a number below p.",
      body: "uint8_t bytes[FIELD_BYTES];\nfield_to_bytes(bytes, a);\nreturn bytes[0] & 1;",
    },
    "FIELD_BYTES",
  ),
];

/** Full limbs have no room for a lazy sum. There these functions reduce at once, so one source suits every strategy. */
function lazyForms(field: Representation): CFunction[] {
  const suffix = hasLazyForm(field) ? "_lazy" : "";
  const carry = signature("carry", "a", "fe", "lazy");
  const carried = "out = a, reduced to an element.";
  return [
    forwarding(signature("add_lazy", "ab", "lazy"), "out = a + b.", `add${suffix}`),
    forwarding(signature("sub_lazy", "ab", "lazy"), "out = a - b.", `sub${suffix}`),
    forwarding(signature("neg_lazy", "a", "lazy"), "out = -a.", `neg${suffix}`),
    { signature: signature("relax", "a", "lazy"), doc: "out = a.", body: "field_copy(out->limbs, a);" },
    suffix ? forwarding(carry, carried) : { signature: carry, doc: carried, body: "field_copy(out, a->limbs);" },
    forwarding(signature("mul_lazy", "ab", "fe", "lazy"), "out = a * b.", "mul"),
    forwarding(signature("square_lazy", "a", "fe", "lazy"), "out = a * a.", "square"),
    forwarding(signature("mul_add_lazy", "abcd", "fe", "lazy"), "out = a * b + c * d.", "mul_add"),
    forwarding("void field_mul_small_lazy(field_fe out, const field_lazy a, uint32_t k)", "out = k * a.", "mul_small"),
  ];
}

/** Only the strategy montgomery has a factor R; for the others these two convert plain limbs, as if R were 1. */
function conversions({ strategy }: Representation): CFunction[] {
  const into = "void field_to_montgomery(field_fe out, const uint64_t a[FIELD_LIMBS])";
  const from = "void field_from_montgomery(uint64_t out[FIELD_LIMBS], const field_fe a)";
  const intoDoc = "The element for the number below p that has the limbs a.";
  const fromDoc = "The limbs of the number below p that a stands for.";
  if (strategy === "montgomery") return [forwarding(into, intoDoc), forwarding(from, fromDoc)];
  return [
    { signature: into, doc: `${intoDoc} This field has no factor R, so it is a copy.`, body: "field_copy(out, a);" },
    forwarding(from, fromDoc, "reduce"),
  ];
}

export function defaultApi(field: Representation, powers: Powers): Api {
  const others = [
    ...["mul_add", "mul_small", "add", "sub", "neg", "reduce", "select", "cswap", "is_zero", "equal"],
    ...(hasLazyForm(field) ? ["add_lazy", "sub_lazy", "neg_lazy", "carry"] : []),
    ...(field.strategy === "montgomery" ? ["to_montgomery", "from_montgomery"] : []),
  ];
  return {
    kind: "default",
    rules: [
      "Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, " +
        "counts and addresses. An output may be the same array as an input; it must not overlap one otherwise.",
      "Inversion, square roots, field_is_odd, field_from_canonical_bytes and field_reduce_bytes clear the stack that " +
        "they have used. Any other function may leave there what its kernel spills.",
    ],
    types: types(field),
    internals: (kernels, library) =>
      withPrefix(
        "field",
        `${wipingText(library, kernels, { KERNEL: /^(?!mul_add)/ })}\n\n${divstepsText(field.modulus, radixOf(field))}`,
      ),
    kernels: [
      ...["mul", "square"].map((op) => kernel(op, op, {}, "product")),
      ...others.map((op) => kernel(op)),
      ...encodingKernels,
      ...Object.entries(divstepKernels(field.modulus)).map(([name, part]) => ({ ...kernel(name, "inv"), part })),
    ],
    functions: [
      ...basics(field),
      ...arithmetic,
      ...choices,
      ...powerFunctions(field, powers),
      ...encodingFunctions(field),
      ...conversions(field),
      ...lazyForms(field),
    ],
  };
}
