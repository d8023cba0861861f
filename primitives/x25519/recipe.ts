import type { Recipe } from "../../project/recipe.js";
import { kernelsFor, secrecy } from "../shared/curve25519/kernels.js";
import { primitiveRecipe } from "../shared/recipe.js";
import { selfTest } from "./self-test.js";

export async function recipe(): Promise<Recipe> {
  return primitiveRecipe({
    name: "x25519",
    selfTest,
    timing: {
      workloads: [
        { call: "fieldsmith_x25519(out, in, in + 32)", length: 0, kernels: /^ladder_/ },
        { call: "(fieldsmith_x25519_base(out, in), 1)", length: 0, kernels: /^edwards_add|^look_up$/ },
      ],
    },
    title: ["X25519, the key exchange of RFC 7748.", secrecy],
    kernels: await kernelsFor({
      formulas: ["ladder_step", "edwards_add_affine", "edwards_negate_affine", "edwards_double"],
      operations: ["mul", "add", "sub", "reduce"],
    }),
    library: { name: "x25519" },
  });
}
