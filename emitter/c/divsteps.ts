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

/** Bytes are the one form that every strategy gives and takes as a plain number. */
export const divstepInversion: CFunction = {
  signature: "void field_inv(field_fe out, const field_fe a)",
  doc: "out = 1 / a, or zero if a is zero, by a fixed number of divsteps. That they suffice is cited, not proved.",
  body: `uint64_t words[FIELD_WORDS] = {0};
uint8_t bytes[FIELD_BYTES];
field_to_bytes(bytes, a);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && defined(__GNUC__)
__builtin_memcpy(words, bytes, sizeof bytes);
field_invert_words(words);
__builtin_memcpy(bytes, words, sizeof bytes);
#else
for (int i = 0; i < FIELD_BYTES; i++) words[i / 8] |= (uint64_t)bytes[i] << i % 8 * 8;
field_invert_words(words);
for (int i = 0; i < FIELD_BYTES; i++) bytes[i] = (uint8_t)(words[i / 8] >> i % 8 * 8);
#endif
field_from_bytes(out, bytes);`,
};
