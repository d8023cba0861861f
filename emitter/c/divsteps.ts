/** Inversion by divsteps for one modulus: primitives/shared/divsteps.h with its kernels and constants. */

import type { DivstepContract } from "../../fields/contracts.js";
import { initializer } from "./constants.js";
import { driverText } from "./driver.js";
import type { CFunction, Representation } from "./library/api.js";
import { wiping } from "./wiping.js";

const ROUND_STEPS = 60;

/**
 * DIVSTEP_ENDTOEND_BITS_SIMPLE in HOL Light's Divstep/divstep_bounds.ml, by Bernstein and Harrison: from delta = 1/2,
 * an odd f and 0 <= g <= f <= 2^b, n steps give g = 0 if 9437 b + 1 <= 4096 n. It is not proved here.
 */
export function divstepCount(bits: number): number {
  return Math.ceil((9437 * bits + 1) / 4096);
}

/** f and g need a bit for their sign, and d and e go up to 2 p. */
const limbCount = (modulus: bigint): number => Math.ceil((modulus.toString(2).length + 1) / 64);

/** The kernels that the C calls, by the names that it has for them. */
export function divstepKernels(modulus: bigint) {
  const [shared, limbs] = [{ kind: "divsteps", inPlace: false } as const, limbCount(modulus)];
  return {
    divsteps: { ...shared, kernel: "batch" },
    divsteps_fg: { ...shared, kernel: "exact", limbs },
    divsteps_de: { ...shared, kernel: "modular", limbs, modulus },
  } as const satisfies Record<string, DivstepContract>;
}

/**
 * Defines `fs_invert_words`, for words that hold a number times `radix`. It follows a header's kernels, which must
 * include `divstepKernels`.
 */
export function divstepsText(modulus: bigint, radix = 1n): string {
  const [bits, count] = [modulus.toString(2).length, limbCount(modulus)];
  const rounds = Math.ceil(divstepCount(bits) / ROUND_STEPS);
  const inLimbs = (name: string, value: bigint) => {
    const limbs = Array.from({ length: count }, (_, i) => BigInt.asUintN(64, value >> BigInt(64 * i)));
    return `static const uint64_t fs_divstep_${name}[FS_DIVSTEP_LIMBS] = ${initializer("uint64_t", limbs)};`;
  };
  const constants = `#define FS_DIVSTEP_WORDS ${Math.ceil(bits / 64)}
#define FS_DIVSTEP_LIMBS ${count}
#define FS_DIVSTEP_ROUNDS ${rounds} /* of 60 steps; ${divstepCount(bits)} steps suffice */
${inLimbs("modulus", modulus)}
/* 16^rounds c mod p */
${inLimbs("scale", (16n ** BigInt(rounds) * radix ** 2n) % modulus)}`;
  return driverText("shared/divsteps.h", { divstep_constants: constants });
}

/** The stack that an inversion takes beside its kernels: ten numbers, four states and a matrix. */
export const INVERSION_BYTES = "80 * FIELD_DIVSTEP_LIMBS + 256";

const wordOrder: CFunction = {
  signature: "void field_little_endian(uint64_t words[FIELD_WORDS])",
  doc: "Turns little-endian bytes into words, or back.",
  body: `#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
(void)words;
#else
for (int i = 0; i < FIELD_WORDS; i++) {
  uint64_t word = 0;
  for (int j = 0; j < 8; j++) word |= (uint64_t)((const uint8_t *)(words + i))[j] << 8 * j;
  words[i] = word;
}
#endif`,
  internal: true,
};

/** Only bytes turn limbs that are no whole words into a plain number, and back. */
const THROUGH_BYTES = `uint64_t words[FIELD_WORDS];
words[FIELD_WORDS - 1] = 0;
field_to_bytes((uint8_t *)words, a);
field_little_endian(words);
field_invert_words(words, words);
field_little_endian(words);
field_from_bytes(out, (const uint8_t *)words);`;

const ON_WORDS: Partial<Record<Representation["strategy"], string>> = {
  montgomery: "field_invert_words(out, a);",
  saturated: "field_reduce(out, a);\nfield_invert_words(out, out);",
};

/** A library's `inv`, after what it needs. */
export function divstepInversion({ strategy }: Representation): CFunction[] {
  const inversion: CFunction = {
    signature: "void field_inv(field_fe out, const field_fe a)",
    doc: "out = 1 / a, or zero if a is zero, by a fixed number of divsteps. That they suffice is cited, not proved.",
    body: ON_WORDS[strategy] ?? THROUGH_BYTES,
  };
  return [...(strategy in ON_WORDS ? [] : [wordOrder]), ...wiping(inversion, INVERSION_BYTES)];
}
