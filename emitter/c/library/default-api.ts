/**
 * The default API: one type of element, closed under every function, and a second type for unreduced sums. Here are its
 * declarations. Each function is a routine of coq/Field/FieldLibrary.v.
 */

import type { FieldLibrary } from "../../../fields/library.js";
import { type Representation, sizesOf, wordBitsOf } from "../../../fields/representation.js";
import { type Api, exported, type RoutineFunction } from "./api.js";
import { INLINED_KERNELS, inliningRule } from "./inlining.js";

const ORDERS = [
  { suffix: "", order: "little-endian" },
  { suffix: "_be", order: "big-endian" },
];

const checked = { checked: true };

const limbTypes = (field: Representation): string => `typedef uint${wordBitsOf(field)}_t field_limb;
#define FIELD_LIMBS ${sizesOf(field).limbs} /* In an element. */`;

function types(field: Representation): string {
  const { bits, bytes, words } = sizesOf(field);
  return `/* The size of p in bits, bytes and 64-bit words. */
#define FIELD_BITS ${bits}
#define FIELD_BYTES ${bytes}
#define FIELD_WORDS ${words}

/* An element. Its limbs need not be unique: compare with field_equal. */
typedef field_limb field_fe[FIELD_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  field_limb limbs[FIELD_LIMBS];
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

const basics: readonly RoutineFunction[] = [
  exported(signature("copy", "a"), "out = a."),
  exported(signature("set_zero", ""), "out = 0."),
  exported(signature("set_one", ""), "out = 1."),
  exported(signature("add", "ab"), "out = a + b."),
  exported(signature("sub", "ab"), "out = a - b."),
  exported(signature("neg", "a"), "out = -a."),
  exported(signature("mul", "ab"), "out = a * b."),
  exported(signature("square", "a"), "out = a * a."),
  exported(signature("mul_add", "abcd"), "out = a * b + c * d, with one reduction."),
  exported("void field_mul_small(field_fe out, const field_fe a, uint32_t k)", "out = k * a."),
  exported(signature("reduce", "a"), "out = a, in the one form whose limbs are those of a number below p."),
];

const choices: readonly RoutineFunction[] = [
  exported(
    "void field_select(field_fe out, int condition, const field_fe if_zero, const field_fe otherwise)",
    "out = condition ? otherwise : if_zero.",
  ),
  {
    ...exported("void field_cswap(int condition, field_fe a, field_fe b)", "Swaps a and b unless condition is zero."),
    // No specification lets two outputs be one array, and then there is nothing to do.
    onlyIf: "a != b",
  },
  exported("int field_is_zero(const field_fe a)", "1 if a is zero, and else 0."),
  exported("int field_equal(const field_fe a, const field_fe b)", "1 if a and b are the same element, and else 0."),
  exported("int field_is_odd(const field_fe a)", "The lowest bit of a, as a number below p."),
];

const powers: readonly RoutineFunction[] = [
  exported("void field_square_times(field_fe out, const field_fe a, size_t count)", "out = a^(2^count)."),
  exported(signature("inv", "a"), "out = 1 / a, or zero if a is zero, by a fixed number of divsteps."),
  exported(signature("inv_by_power", "a"), "out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero."),
  exported(
    "void field_batch_inv(field_fe *out, FIELD_CONST field_fe *a, size_t count)",
    "out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element, and " +
      "at most one inversion for every 64 elements.",
  ),
  exported(
    "int field_sqrt(field_fe out, const field_fe a)",
    "If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0.",
    checked,
  ),
];

const ARRAYS = "field_fe *out, FIELD_CONST field_fe *a";
const SIZES = "Returns 0 and writes nothing unless count is a power of 2 that divides p - 1, and else returns 1.";

const slices: readonly RoutineFunction[] = [
  ...Object.entries({ add: "+", sub: "-", mul: "*" }).map(([name, sign]) =>
    exported(
      `void field_${name}_slice(${ARRAYS}, FIELD_CONST field_fe *b, size_t count)`,
      `out[i] = a[i] ${sign} b[i] for each i below count.`,
    ),
  ),
  exported(
    `void field_scale_slice(${ARRAYS}, const field_fe k, size_t count)`,
    "out[i] = a[i] * k for each i below count.",
  ),
  exported(
    "void field_dot(field_fe out, FIELD_CONST field_fe *a, FIELD_CONST field_fe *b, size_t count)",
    "out = the sum of a[i] * b[i] for each i below count.",
  ),
  exported(
    "int field_root_of_unity(field_fe out, size_t count)",
    `out = w, the root of unity of order count that the transforms use. ${SIZES}`,
    checked,
  ),
  exported(
    `int field_ntt(${ARRAYS}, size_t count)`,
    `out[k] = the sum of a[i] * w^(i k), in natural order. ${SIZES}`,
    checked,
  ),
  exported(`int field_inverse_ntt(${ARRAYS}, size_t count)`, `Undoes field_ntt. ${SIZES}`, checked),
];

const bytes = "uint8_t bytes[FIELD_BYTES]";

const encodings: readonly RoutineFunction[] = [
  ...ORDERS.flatMap(({ suffix, order }) => [
    exported(
      `void field_from_bytes${suffix}(field_fe out, const ${bytes})`,
      `Reads a ${order} number. Every bit counts, and a number that is not below p is reduced.`,
    ),
    exported(`void field_to_bytes${suffix}(${bytes}, const field_fe a)`, `Writes a as a ${order} number below p.`),
    exported(
      `int field_is_canonical${suffix}(const ${bytes})`,
      `1 if the ${order} number is below p, and else 0.`,
      checked,
    ),
    exported(
      `int field_from_canonical_bytes${suffix}(field_fe out, const ${bytes})`,
      `Reads a ${order} number and returns 1 if it is below p. Otherwise sets out to zero and returns 0.`,
      checked,
    ),
  ]),
  exported(
    "void field_reduce_wide(field_fe out, const uint64_t x[2 * FIELD_WORDS])",
    "Reduces any double-width number, given least significant word first.",
  ),
  ...ORDERS.map(({ suffix, order }) =>
    exported(
      `void field_reduce_bytes${suffix}(field_fe out, const uint8_t *bytes, size_t length)`,
      `Reduces a ${order} number of any length, such as a hash.`,
    ),
  ),
];

/** Only the strategy montgomery has a factor R; for the others these two convert plain limbs, as if R were 1. */
function conversions({ strategy }: Representation): RoutineFunction[] {
  const remark = strategy === "montgomery" ? "" : " This field has no factor R, so it is a copy.";
  return [
    exported(
      "void field_to_montgomery(field_fe out, const field_limb a[FIELD_LIMBS])",
      `The element for the number below p that has the limbs a.${remark}`,
    ),
    exported(
      "void field_from_montgomery(field_limb out[FIELD_LIMBS], const field_fe a)",
      "The limbs of the number below p that a stands for.",
    ),
  ];
}

/** Full limbs have no room for a lazy sum. There these functions reduce at once, so one source suits every strategy. */
const lazyForms: readonly RoutineFunction[] = [
  exported(signature("add_lazy", "ab", "lazy"), "out = a + b."),
  exported(signature("sub_lazy", "ab", "lazy"), "out = a - b."),
  exported(signature("neg_lazy", "a", "lazy"), "out = -a."),
  exported(signature("relax", "a", "lazy"), "out = a."),
  exported(signature("carry", "a", "fe", "lazy"), "out = a, reduced to an element."),
  exported(signature("mul_lazy", "ab", "fe", "lazy"), "out = a * b."),
  exported(signature("square_lazy", "a", "fe", "lazy"), "out = a * a."),
  exported(signature("mul_add_lazy", "abcd", "fe", "lazy"), "out = a * b + c * d."),
  exported("void field_mul_small_lazy(field_fe out, const field_lazy a, uint32_t k)", "out = k * a."),
];

export function defaultApi(field: Representation, { kernels, routines, sharedKernels }: FieldLibrary): Api {
  const isShort = field.weights.length === 1;
  return {
    kind: "default",
    inlined: isShort ? INLINED_KERNELS : [],
    rules: [
      "Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, " +
        "counts and addresses. An output may be the same array as an input; it must not overlap one otherwise.",
      "Inversion, square roots, field_is_odd, field_from_canonical_bytes and field_reduce_bytes clear the stack that " +
        "they have used. Any other function may leave there what its kernel spills.",
      ...(isShort ? [inliningRule] : []),
    ],
    word: field.word,
    limbTypes: limbTypes(field),
    types: types(field),
    kernels,
    library: routines,
    sharedKernels,
    functions: [...basics, ...choices, ...powers, ...slices, ...encodings, ...conversions(field), ...lazyForms],
  };
}
