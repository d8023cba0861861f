/** The recipes of x25519.h and ed25519.h. They share the kernels that both need. */

import { divstepsText } from "../../emitter/c/divsteps.js";
import { chainBody } from "../../emitter/c/library/powers.js";
import { indented } from "../../emitter/c/text.js";
import { COMB, combTable, ORDER, P, verificationConstants } from "../../emitter/primitives/edwards25519.js";
import { sha512Constants } from "../../emitter/primitives/sha512.js";
import { type FieldChoice, fieldContract } from "../../fields/contracts.js";
import { exponentChain } from "../../fields/exponents.js";
import { formulaContract } from "../../fields/formula/index.js";
import type { KernelJob, Recipe } from "../../project/recipe.js";
import { lookUpJob } from "./look-up.js";
import { primitiveRecipe, scalarJob } from "./recipe.js";

const field: FieldChoice = { modulus: P, strategy: "saturated", limbs: 4 };
const scalars: FieldChoice = { modulus: ORDER, strategy: "montgomery", limbs: 4 };

interface Needs {
  readonly formulas: readonly string[];
  readonly operations: readonly string[];
  readonly scalarOperations?: readonly string[];
}

/** Nearly all the time of X25519, of signing and of verification goes to these. */
const HOT = /^(ladder_step|edwards_add|edwards_double|square)/;

async function kernelsFor({ formulas, operations, scalarOperations = [] }: Needs): Promise<Record<string, KernelJob>> {
  const kernels: Record<string, KernelJob> = { look_up: lookUpJob(2 ** (COMB.teeth - 1)) };
  const add = async (key: string, contract: Parameters<typeof scalarJob>[1]) => {
    kernels[key] = await scalarJob(`c25519_${key}`, contract, { hot: HOT.test(key) });
  };
  for (const name of formulas) await add(name, await formulaContract(field, name));
  for (const op of operations) await add(op, fieldContract(field, op));
  for (const op of scalarOperations) await add(`scalar_${op}`, fieldContract(scalars, op));
  return kernels;
}

const secrecy =
  "No branch or address depends on a secret, and each function clears the stack that it has used for secrets. An " +
  "output may be the same array as an input.";

export async function x25519(): Promise<Recipe> {
  return primitiveRecipe({
    name: "x25519",
    title: ["X25519, the key exchange of RFC 7748.", secrecy],
    kernels: await kernelsFor({
      formulas: ["ladder_step", "edwards_add_affine", "edwards_double"],
      operations: ["mul", "add", "sub", "reduce"],
    }),
    insertions: { divsteps: divstepsText(P), comb: combTable() },
  });
}

export async function ed25519(): Promise<Recipe> {
  const chain = chainBody(await exponentChain((P - 5n) / 8n)).replaceAll("field_", "fs_");
  return primitiveRecipe({
    name: "ed25519",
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
      root_chain: indented(chain.split("\n")).join("\n"),
      sha512_constants: sha512Constants(),
    },
  });
}
