/** Inversion by divsteps for one modulus: primitives/shared/divsteps.h with its constants. */

import { inverse } from "../../primitives/shared/constants.js";
import { initializer, literal } from "./constants.js";
import { driverText } from "./driver.js";
import type { CFunction } from "./library/api.js";

const LIMB_BITS = 60;

/**
 * DIVSTEP_ENDTOEND_BITS_SIMPLE in HOL Light's Divstep/divstep_bounds.ml, by Bernstein and Harrison: from delta = 1/2,
 * an odd f and 0 <= g <= f <= 2^b, n steps give g = 0 if 9437 b + 1 <= 4096 n. It is not proved here.
 */
export function divstepCount(bits: number): number {
  return Math.ceil((9437 * bits + 1) / 4096);
}

/** With signs, a run of ones in the modulus becomes limbs of zero, whose products the compiler drops. */
function signedLimbs(value: bigint, count: number): bigint[] {
  const low = BigInt.asIntN(LIMB_BITS, value);
  return count === 1 ? [value] : [low, ...signedLimbs((value - low) >> BigInt(LIMB_BITS), count - 1)];
}

/** Defines `fs_invert_words`. It follows a header's kernels, whose word helpers and macros it uses. */
export function divstepsText(modulus: bigint): string {
  const bits = modulus.toString(2).length;
  const limbs = signedLimbs(modulus, Math.ceil(bits / LIMB_BITS));
  const constants = `#define FS_DIVSTEP_WORDS ${Math.ceil(bits / 64)}
#define FS_DIVSTEP_LIMBS ${limbs.length}
#define FS_DIVSTEP_ROUNDS ${Math.ceil(divstepCount(bits) / LIMB_BITS)} /* of 60 steps; ${divstepCount(bits)} steps suffice */
#define FS_MODULUS_INVERSE ${literal("uint64_t", inverse(modulus, 1n << BigInt(LIMB_BITS)))} /* modulo 2^60 */
static const int64_t fs_divstep_modulus[FS_DIVSTEP_LIMBS] = ${initializer("int64_t", limbs)};`;
  return driverText("shared/divsteps.h", { divstep_constants: constants });
}

/**
 * The stack that an inversion takes: eight numbers and the words of one, and room to spill as much again. Its steps
 * spill like 200 lines of a portable kernel, which is what gcc 12 takes for them on a Cortex-M0.
 */
export const INVERSION_BYTES = "144 * FIELD_DIVSTEP_LIMBS + 512 + 200 * FIELD_LINE_STACK";

export const wordOrder: CFunction = {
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

/** Bytes are the one form that every strategy gives and takes as a plain number. */
export const divstepInversion: CFunction = {
  signature: "void field_inv(field_fe out, const field_fe a)",
  doc: "out = 1 / a, or zero if a is zero, by a fixed number of divsteps. That they suffice is cited, not proved.",
  body: `uint64_t words[FIELD_WORDS];
words[FIELD_WORDS - 1] = 0;
field_to_bytes((uint8_t *)words, a);
field_little_endian(words);
field_invert_words(words);
field_little_endian(words);
field_from_bytes(out, (const uint8_t *)words);`,
};
