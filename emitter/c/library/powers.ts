/** Inversion and square roots: C over the kernels, along addition chains whose exponents the checker has confirmed. */

import { divstepInversion, INVERSION_BYTES } from "../divsteps.js";
import { wiping } from "../wiping.js";
import { type CFunction, elementConstant, type Representation } from "./api.js";

/** Register 0 starts as x. A step sets t[target] = t[source]^(2^squarings) * t[factor]. */
export interface Chain {
  readonly registers: number;
  readonly result: number;
  readonly steps: readonly {
    readonly target: number;
    readonly source: number;
    readonly squarings: number;
    readonly factor: number | null;
  }[];
}

/** With p - 1 = q * 2^s and q odd. */
export interface Powers {
  /** For p - 2. */
  readonly inverse: Chain;
  readonly twoAdicity: number;
  /** For (p + 1) / 4 if s is 1, and else for (q - 1) / 2. Null stands for the exponent 0. */
  readonly chain: Chain | null;
  /** Of order exactly 2^s. */
  readonly rootOfUnity: bigint;
}

/** Inverting in place keeps this many running products on the stack. */
const BATCH_IN_PLACE = 64;

const elements = (count: number) => `${count} * sizeof(field_fe)`;

export function chainBody(chain: Chain | null): string {
  if (chain === null) return "(void)a;\nfield_set_one(out);";
  const steps = chain.steps.map(({ target, source, squarings, factor }) => {
    const squared = `field_square_times(t[${target}], t[${source}], ${squarings});`;
    if (factor === null) return squared;
    if (squarings === 0) return `field_mul(t[${target}], t[${source}], t[${factor}]);`;
    return `${squared}\nfield_mul(t[${target}], t[${target}], t[${factor}]);`;
  });
  const opening = [`field_fe t[${chain.registers}];`, "field_copy(t[0], a);"];
  return [...opening, ...steps, `field_copy(out, t[${chain.result}]);`].join("\n");
}

/**
 * Tonelli and Shanks clear the 2-power part of a^q one bit at a time, at s^2 / 2 squarings in all. Taking the bits in
 * windows of about sqrt(s) shares most of those squarings, and leaves s^1.5.
 */
function tonelliShanks(field: Representation, { twoAdicity, rootOfUnity }: Powers): string {
  const window = Math.ceil(Math.sqrt(twoAdicity));
  let windowRoot = rootOfUnity;
  for (let order = twoAdicity; order > window + 1; order--) windowRoot = windowRoot ** 2n % field.modulus;
  return `${elementConstant(field, "root_of_unity", rootOfUnity)}
${elementConstant(field, "window_root", windowRoot)}
field_fe one, error, c, high_error, high_c, t;
int order = ${twoAdicity};
field_set_one(one);
field_copy(c, root_of_unity);
field_root_power(t, a);
field_mul(root, t, a);
field_mul(error, root, t);
/* Throughout, root^2 = a * error and c has order 2^order. If a is a square, error has a smaller order. */
while (order > 1) {
  const int skipped = order > ${window + 1} ? order - ${window + 1} : 0;
  field_square_times(high_error, error, (size_t)skipped);
  field_copy(high_c, skipped > 0 ? window_root : c);
  for (; order > skipped + 1; order--) {
    int fine;
    field_square_times(t, high_error, (size_t)(order - skipped - 2));
    fine = field_equal(t, one);
    field_mul(t, root, c);
    field_select(root, fine, t, root);
    field_square(c, c);
    field_mul(t, error, c);
    field_select(error, fine, t, error);
    field_square(high_c, high_c);
    field_mul(t, high_error, high_c);
    field_select(high_error, fine, t, high_error);
  }
}`;
}

function squareRoots(field: Representation, powers: Powers): CFunction[] {
  const direct = powers.twoAdicity === 1;
  const power: CFunction = {
    signature: "void field_root_power(field_fe out, const field_fe a)",
    doc: direct ? "out = a^((p + 1) / 4)." : `out = a^((q - 1) / 2), where p - 1 = q * 2^${powers.twoAdicity}.`,
    body: chainBody(powers.chain),
    internal: true,
  };
  const candidate: CFunction = {
    signature: "void field_tonelli_shanks(field_fe root, const field_fe a)",
    doc: "A square root of a, if it has one. The two arguments must not overlap.",
    body: direct ? "" : tonelliShanks(field, powers),
    internal: true,
  };
  const sqrt: CFunction = {
    signature: "int field_sqrt(field_fe out, const field_fe a)",
    doc: "If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0.",
    checked: true,
    body: `field_fe root, t;
int found;
field_${direct ? "root_power" : "tonelli_shanks"}(root, a);
field_square(t, root);
found = field_equal(t, a);
field_set_zero(t);
field_select(out, found, t, root);
return found;`,
  };
  const temporaries = elements((powers.chain?.registers ?? 0) + (direct ? 2 : 8));
  return [power, ...(direct ? [] : [candidate]), ...wiping(sqrt, temporaries)];
}

const batchInversion: CFunction[] = [
  {
    signature: "void field_invert_run(field_fe *out, FIELD_CONST field_fe *a, field_fe *products, size_t count)",
    doc: "Montgomery's trick, with one in place of each zero. products may be out if that is not a.",
    body: `field_fe zero, one, running, factor, inverse;
size_t i;
field_set_zero(zero);
field_set_one(one);
field_set_one(running);
for (i = 0; i < count; i++) {
  field_select(factor, field_is_zero(a[i]), a[i], one);
  field_copy(products[i], running);
  field_mul(running, running, factor);
}
field_inv_unwiped(running, running);
while (i-- > 0) {
  const int is_zero = field_is_zero(a[i]);
  field_select(factor, is_zero, a[i], one);
  field_mul(inverse, running, products[i]);
  field_mul(running, running, factor);
  field_select(out[i], is_zero, inverse, zero);
}`,
    internal: true,
  },
  ...wiping(
    {
      signature: "void field_batch_inv(field_fe *out, FIELD_CONST field_fe *a, size_t count)",
      doc:
        "out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and " +
        `one inversion; in place, one inversion for every ${BATCH_IN_PLACE} elements.`,
      body: `field_fe products[${BATCH_IN_PLACE}];
const int in_place = (const void *)out == (const void *)a;
size_t done, run;
for (done = 0; done < count; done += run) {
  run = in_place && count - done > ${BATCH_IN_PLACE} ? ${BATCH_IN_PLACE} : count - done;
  field_invert_run(out + done, a + done, in_place ? products : out, run);
}`,
    },
    `${elements(BATCH_IN_PLACE + 8)} + ${INVERSION_BYTES}`,
  ),
];

export function powerFunctions(field: Representation, powers: Powers): CFunction[] {
  return [
    {
      signature: "void field_square_times(field_fe out, const field_fe a, size_t count)",
      doc: "out = a^(2^count).",
      body: `if (count == 0) {
  field_copy(out, a);
  return;
}
field_square(out, a);
while (--count > 0) field_square(out, out);`,
    },
    ...divstepInversion(field),
    ...wiping(
      {
        signature: "void field_inv_by_power(field_fe out, const field_fe a)",
        doc: "out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero.",
        body: chainBody(powers.inverse),
      },
      elements(powers.inverse.registers),
    ),
    ...batchInversion,
    ...squareRoots(field, powers),
  ];
}
