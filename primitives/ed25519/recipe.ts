import { divstepsText } from "../../emitter/c/divsteps.js";
import type { Recipe } from "../../project/recipe.js";
import { combTable, P, verificationConstants } from "../shared/curve25519/edwards.js";
import { kernelsFor, secrecy } from "../shared/curve25519/kernels.js";
import { powerText, primitiveRecipe, type Timing } from "../shared/recipe.js";
import { selfTest } from "./self-test.js";
import { sha512Constants } from "./sha512.js";

const timing: Timing = {
  variables: "static uint8_t public_key[32], secret_key[64], signature[64];",
  preparation: `fieldsmith_ed25519_keypair(public_key, secret_key, in + 64);
fieldsmith_ed25519_sign(signature, in, 64, secret_key);`,
  workloads: [
    {
      call: "(fieldsmith_ed25519_sign(out, in, length, secret_key), 1)",
      length: 64,
      kernels: /^edwards_add_affine|^look_up/,
    },
    {
      call: "fieldsmith_ed25519_verify(signature, in, length, public_key)",
      length: 64,
      kernels: /^edwards_(add_cached|double)|^square/,
    },
  ],
};

export async function recipe(): Promise<Recipe> {
  return primitiveRecipe({
    name: "ed25519",
    selfTest,
    timing,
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
