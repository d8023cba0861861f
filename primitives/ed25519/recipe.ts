import { divstepsText } from "../../emitter/c/divsteps.js";
import type { Recipe } from "../../project/recipe.js";
import { combTable, P, verificationConstants } from "../shared/curve25519/edwards.js";
import { kernelsFor, secrecy } from "../shared/curve25519/kernels.js";
import { powerText, primitiveRecipe } from "../shared/recipe.js";
import { selfTest } from "./self-test.js";
import { sha512Constants } from "./sha512.js";

export async function recipe(): Promise<Recipe> {
  return primitiveRecipe({
    name: "ed25519",
    selfTest,
    title: ["Ed25519, the signatures of RFC 8032.", `${secrecy} All that verification reads is taken to be public.`],
    kernels: await kernelsFor({
      formulas: ["add_affine", "add_cached", "cache", "double", "double_projective"].map((name) => `edwards_${name}`),
      operations: ["mul", "square", "add", "sub", "reduce"],
      scalarOperations: ["mul", "add", "reduce_wide", "from_montgomery", "is_canonical"],
    }),
    insertions: {
      divsteps: divstepsText(P),
      comb: combTable(),
      verification_constants: verificationConstants(),
      root_chain: await powerText((P - 5n) / 8n),
      sha512_constants: sha512Constants(),
    },
  });
}
