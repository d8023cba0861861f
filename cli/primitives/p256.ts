/** The recipe of p256.h. */

import { indented } from "../../emitter/c-text.js";
import { divstepsText } from "../../emitter/divsteps.js";
import { chainBody } from "../../emitter/library/powers.js";
import { wordArray, wordsOf } from "../../emitter/primitives/constants.js";
import { exponentChain } from "../exponents.js";
import { type FieldChoice, fieldContract } from "../fields.js";
import { formulaContract } from "../formula/index.js";
import type { KernelJob, Recipe } from "../project/recipe.js";
import { primitiveRecipe, scalarJob } from "./recipe.js";

const P = 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n;
const ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;
const B = 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn;
const BASE = [
  0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
  0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
];

const field: FieldChoice = { modulus: P, strategy: "montgomery", limbs: 4 };

const inMontgomeryForm = (x: bigint): bigint[] => wordsOf((x << 256n) % P, 4);

async function kernels(): Promise<Record<string, KernelJob>> {
  const jobs: Record<string, KernelJob> = {};
  for (const key of ["double", "add"]) {
    jobs[key] = await scalarJob(`nistp256_${key}`, await formulaContract(field, `weierstrass_${key}`), { hot: true });
  }
  const rightSide = await formulaContract(field, "weierstrass_right_side", { constants: { a: -3n, b: B } });
  jobs.right_side = await scalarJob("nistp256_right_side", rightSide);
  for (const op of ["mul", "square", "neg", "to_montgomery", "from_montgomery"]) {
    jobs[op] = await scalarJob(`nistp256_${op}`, fieldContract(field, op));
  }
  return jobs;
}

export async function p256(): Promise<Recipe> {
  const chain = chainBody(await exponentChain((P + 1n) / 4n)).replaceAll("field_", "fs_");
  return primitiveRecipe({
    name: "p256",
    title: [
      "Diffie-Hellman on the curve P-256, as in RFC 5903 and SEC 1.",
      "No branch or address depends on the scalar, and each function clears the stack that it has used for it. Points " +
        "are taken to be public. An output may be the same array as an input.",
    ],
    kernels: await kernels(),
    insertions: {
      divsteps: divstepsText(P),
      curve_constants: [
        wordArray("fs_prime", wordsOf(P, 4)),
        wordArray("fs_order", wordsOf(ORDER, 4)),
        wordArray("fs_one", inMontgomeryForm(1n)),
        wordArray("fs_base", BASE.flatMap(inMontgomeryForm)),
      ].join("\n"),
      root_chain: indented(chain.split("\n")).join("\n"),
    },
  });
}
