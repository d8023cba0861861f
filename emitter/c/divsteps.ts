/** Inversion by divsteps for one modulus: primitives/shared/divsteps.h with its kernels and constants. */

import type { DivstepContract } from "../../fields/contracts.js";
import { initializer } from "./constants.js";
import { driverText } from "./driver.js";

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
    divsteps_reduce: { ...shared, kernel: "reduction", limbs, modulus },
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
