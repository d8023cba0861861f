import type { KernelJob, Recipe } from "../../project/recipe.js";
import { fixedArguments, jobsOf } from "../shared/named-kernels.js";
import { primitiveRecipe } from "../shared/recipe.js";
import { poly1305LoopVariants, poly1305TableVariants } from "./lanes.js";
import { selfTest } from "./self-test.js";
import { timing } from "./timing.js";
import { wideLoopVariants } from "./wide-lanes.js";

export function poly1305Jobs(): Promise<Record<string, KernelJob>> {
  return jobsOf({
    poly_block: { symbol: "poly1305_mac_block", contract: "poly1305_block", hot: false },
    poly_four: { symbol: "poly1305_mac_four", contract: "poly1305_four" },
    poly_tag: { symbol: "poly1305_mac_tag", contract: "poly1305_tag", hot: false },
    poly_table: {
      symbol: "poly1305_mac_table",
      contract: "poly1305_table",
      summary: [
        "In full: table_contract in the Coq module Poly1305Contracts",
        "From r^0 to r^4, the multipliers for r^8, r^4 and r^3 down to r^0, in four lanes of 26-bit limbs",
      ],
      hot: false,
      lanes: poly1305TableVariants,
    },
    poly_loop: {
      symbol: "poly1305_mac_loop",
      contract: "poly1305_loop",
      summary: [
        "In full: poly1305_loop in the Coq module Poly1305Contracts",
        "With the table of r, for each of 8 * count blocks n: g = g * r + n + 2^128 (mod 2^130 - 5)",
      ],
      lanes: (signature) => poly1305LoopVariants(fixedArguments(signature)),
    },
    poly_wide_loop: {
      symbol: "poly1305_mac_wide_loop",
      contract: "poly1305_wide_loop",
      summary: [
        "In full: wide_loop in the Coq module Poly1305WideContracts",
        "With r^0 to r^4, for each of 8 * count blocks n: g = g * r + n + 2^128 (mod 2^130 - 5)",
      ],
      sets: ["avx512"],
      lanes: (signature) => wideLoopVariants(fixedArguments(signature)),
    },
  });
}

export async function recipe(): Promise<Recipe> {
  const title = ["Poly1305 (RFC 8439): a one-time authenticator, in constant time."];
  return primitiveRecipe({
    name: "poly1305",
    selfTest,
    timing,
    title,
    kernels: await poly1305Jobs(),
    library: { name: "poly1305" },
  });
}
