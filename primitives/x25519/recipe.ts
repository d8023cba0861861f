import { describe } from "../../fields/contracts.js";
import { hasAvx512, type InstructionSet } from "../../ir/features.js";
import type { KernelJob, Recipe } from "../../project/recipe.js";
import { variantsOf } from "../../project/subject.js";
import { kernelsFor, secrecy } from "../shared/curve25519/kernels.js";
import { primitiveRecipe } from "../shared/recipe.js";
import { selfTest } from "./self-test.js";

async function laddersJob(width: number, set: InstructionSet): Promise<KernelJob> {
  const contract = { kind: "ladders", width, inPlace: false } as const;
  const { arguments: args, text } = await describe(contract);
  const variants = () => variantsOf(contract, hasAvx512(set));
  return {
    symbol: `c25519_ladder_step_x${width}`,
    contract,
    arguments: args,
    text,
    instructionSets: [set],
    hot: true,
    variants,
  };
}

export async function recipe(): Promise<Recipe> {
  const scalar = await kernelsFor({
    formulas: ["ladder_step", "edwards_add_affine", "edwards_negate_affine", "edwards_double"],
    operations: ["mul", "add", "sub", "reduce"],
    renamed: { is_zero_into: "is_zero", select_by_bit: "select" },
  });
  return primitiveRecipe({
    name: "x25519",
    selfTest,
    timing: {
      workloads: [
        { call: "fieldsmith_x25519(out, in, in + 32)", length: 0, kernels: /^ladder_step$/ },
        { call: "fieldsmith_x25519_batch(out, in, in + 320, 10)", length: 0, kernels: /^ladder_step_x[46]/ },
        { call: "fieldsmith_x25519_batch(out, in, in + 512, 16)", length: 0, kernels: /^ladder_step_x8/ },
        { call: "(fieldsmith_x25519_base(out, in), 1)", length: 0, kernels: /^edwards_add|^look_up$/ },
      ],
    },
    title: ["X25519, the key exchange of RFC 7748.", secrecy],
    kernels: {
      ...scalar,
      ladder_step_x4: await laddersJob(4, "avx2"),
      ladder_step_x6: await laddersJob(6, "avx2"),
      ladder_step_x8: await laddersJob(8, "avx512"),
    },
    library: { name: "x25519" },
  });
}
