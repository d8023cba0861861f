import { divstepsText } from "../../emitter/c/divsteps.js";
import { type FieldChoice, fieldContract } from "../../fields/contracts.js";
import { formulaContract } from "../../fields/formula/index.js";
import type { KernelJob, Recipe } from "../../project/recipe.js";
import { lookUpJob } from "../shared/look-up.js";
import { inversionJobs, powerText, primitiveRecipe, scalarJob, type Timing } from "../shared/recipe.js";
import { A, B, curveConstants, ODD_MULTIPLES, P } from "./curve.js";
import { selfTest } from "./self-test.js";

const field: FieldChoice = { modulus: P, strategy: "montgomery", limbs: 4 };

async function kernels(): Promise<Record<string, KernelJob>> {
  const jobs: Record<string, KernelJob> = {
    look_up: lookUpJob(ODD_MULTIPLES),
    look_up_affine: lookUpJob(ODD_MULTIPLES, 8),
  };
  for (const key of ["double", "add", "add_affine"]) {
    jobs[key] = await scalarJob(`nistp256_${key}`, await formulaContract(field, `weierstrass_${key}`), { hot: true });
  }
  const rightSide = await formulaContract(field, "weierstrass_right_side", { constants: { a: A, b: B } });
  jobs.right_side = await scalarJob("nistp256_right_side", rightSide);
  for (const op of ["mul", "square", "neg", "to_montgomery", "from_montgomery"]) {
    jobs[op] = await scalarJob(`nistp256_${op}`, fieldContract(field, op));
  }
  return { ...jobs, ...(await inversionJobs("nistp256", P)) };
}

const timing: Timing = {
  variables: "static uint8_t point[65];",
  preparation: "if (!fieldsmith_p256_public_key(point, in + 32)) __builtin_trap();",
  workloads: [
    { call: "fieldsmith_p256_ecdh(out, in, point, sizeof point)", length: 0, kernels: /^(double|add|look_up)$/ },
    { call: "fieldsmith_p256_public_key(out, in)", length: 0, kernels: /_affine$/ },
  ],
};

export async function recipe(): Promise<Recipe> {
  return primitiveRecipe({
    name: "p256",
    selfTest,
    timing,
    title: [
      "Diffie-Hellman on the curve P-256, as in RFC 5903 and SEC 1.",
      "No branch or address depends on the scalar, and each function clears the stack that it has used for it. Points " +
        "are taken to be public. An output may be the same array as an input.",
    ],
    kernels: await kernels(),
    insertions: {
      divsteps: divstepsText(P, 1n << 256n),
      curve_constants: curveConstants(),
      root_chain: await powerText((P + 1n) / 4n),
    },
  });
}
