import { type FieldChoice, fieldContract } from "../../fields/contracts.js";
import { contractOfText, formulaContract } from "../../fields/formula/index.js";
import type { KernelJob, Recipe } from "../../project/recipe.js";
import { lookUpJobs } from "../shared/look-up.js";
import { inversionJobs, primitiveRecipe, scalarJob, type Timing } from "../shared/recipe.js";
import { selfTest } from "./self-test.js";

const P = 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n;
const curve = { a: -3n, b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn };
const field: FieldChoice = { modulus: P, strategy: "montgomery", limbs: 4 };

const NEGATE_IF = "inout y\nbit negative\ny = negative ? -y : y\n";

async function kernels(): Promise<Record<string, KernelJob>> {
  const jobs = { ...lookUpJobs("look_up"), ...lookUpJobs("look_up_affine", 8) };
  for (const key of ["double", "add", "add_affine"]) {
    jobs[key] = await scalarJob(`nistp256_${key}`, await formulaContract(field, `weierstrass_${key}`), { hot: true });
  }
  const rightSide = await formulaContract(field, "weierstrass_right_side", { constants: curve });
  jobs.right_side = await scalarJob("nistp256_right_side", rightSide);
  jobs.negate_if = await scalarJob("nistp256_negate_if", contractOfText(field, NEGATE_IF, "negate_if"));
  for (const op of ["mul", "square", "equal"]) jobs[op] = await scalarJob(`nistp256_${op}`, fieldContract(field, op));
  for (const op of ["from_bytes", "to_bytes", "is_canonical"]) {
    jobs[op] = await scalarJob(`nistp256_${op}`, fieldContract(field, op, { bigEndian: true }));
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
    library: { name: "p256" },
    kernels: await kernels(),
  });
}
