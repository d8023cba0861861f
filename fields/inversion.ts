/** The kernels of inversion by divsteps, by the names that coq/Divsteps/Inversion.v has for them. */

import type { DivstepContract } from "./contracts.js";

export function divstepKernels(modulus: bigint) {
  const shared = { kind: "divsteps", inPlace: false } as const;
  // f and g need a bit for their sign, and d and e go up to 2 p.
  const limbs = Math.ceil((modulus.toString(2).length + 1) / 64);
  return {
    divsteps: { ...shared, kernel: "batch" },
    divsteps_fg: { ...shared, kernel: "exact", limbs },
    divsteps_de: { ...shared, kernel: "modular", limbs, modulus },
    divsteps_reduce: { ...shared, kernel: "reduction", limbs, modulus },
  } as const satisfies Record<string, DivstepContract>;
}
