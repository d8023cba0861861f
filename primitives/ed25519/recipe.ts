import { exponentChain } from "../../fields/exponents.js";
import type { Recipe } from "../../project/recipe.js";
import { sha512Jobs } from "../sha512/kernels.js";
import { kernelsFor, P, secrecy } from "../shared/curve25519/kernels.js";
import { primitiveRecipe, type Timing } from "../shared/recipe.js";
import { selfTest } from "./self-test.js";

const FORMULAS = ["add_affine", "add_cached", "negate_affine", "cache", "double", "double_projective"];

const timing: Timing = {
  variables: "static uint8_t public_key[32], secret_key[64], signature[64];",
  preparation: `fieldsmith_ed25519_keypair(public_key, secret_key, in + 64);
fieldsmith_ed25519_sign(signature, in, 64, secret_key);`,
  workloads: [
    {
      call: "(fieldsmith_ed25519_sign(out, in, length, secret_key), 1)",
      length: 64,
      kernels: /^edwards_add_affine|^look_up$/,
    },
    {
      call: "(fieldsmith_ed25519_sign(out, in, length, secret_key), 1)",
      length: 16384,
      kernels: /^sha512_(rounds|last)/,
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
    kernels: {
      ...(await kernelsFor({
        formulas: FORMULAS.map((name) => `edwards_${name}`),
        operations: ["mul", "square", "add", "sub", "neg", "reduce", "is_zero"],
        scalarOperations: ["mul", "add", "reduce_wide", "from_montgomery", "is_canonical"],
      })),
      ...(await sha512Jobs()),
    },
    library: { name: "ed25519", root: await exponentChain((P - 5n) / 8n) },
  });
}
