/** The kernels of x25519.h and ed25519.h. Those that both need are tuned and stored once. */

import { type FieldChoice, fieldContract } from "../../../fields/contracts.js";
import { formulaContract } from "../../../fields/formula/index.js";
import type { KernelJob } from "../../../project/recipe.js";
import { lookUpJobs } from "../look-up.js";
import { inversionJobs, scalarJob } from "../recipe.js";

export const P = 2n ** 255n - 19n;
/** The order of the base point. */
export const ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;

const field: FieldChoice = { modulus: P, strategy: "saturated", limbs: 4 };
const scalars: FieldChoice = { modulus: ORDER, strategy: "montgomery", limbs: 4 };

interface Needs {
  readonly formulas: readonly string[];
  readonly operations: readonly string[];
  /** Operations by the names that a field's procedures call them. */
  readonly renamed?: Readonly<Record<string, Needs["operations"][number]>>;
  readonly scalarOperations?: readonly string[];
}

/** Nearly all the time of X25519, of signing and of verification goes to these. */
const HOT = /^(ladder_step|edwards_add|edwards_double|square)/;

export async function kernelsFor({
  formulas,
  operations,
  renamed = {},
  scalarOperations = [],
}: Needs): Promise<Record<string, KernelJob>> {
  const kernels: Record<string, KernelJob> = lookUpJobs("look_up");
  const add = async (key: string, contract: Parameters<typeof scalarJob>[1]) => {
    kernels[key] = await scalarJob(`c25519_${key}`, contract, { hot: HOT.test(key) });
  };
  for (const name of formulas) await add(name, await formulaContract(field, name));
  for (const op of operations) await add(op, fieldContract(field, op));
  for (const [key, op] of Object.entries(renamed)) await add(key, fieldContract(field, op));
  for (const op of scalarOperations) await add(`scalar_${op}`, fieldContract(scalars, op));
  return { ...kernels, ...(await inversionJobs("c25519", P)) };
}

export const secrecy =
  "No branch or address depends on a secret, and each function clears the stack that it has used for secrets. An " +
  "output may be the same array as an input.";
