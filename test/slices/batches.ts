/** The first code of a batch's variant, and the checker's verdict on it. */

import { gnuFile } from "../../emitter/assembly/files.js";
import { describe } from "../../fields/contracts.js";
import { tune } from "../../optimizer/index.js";
import { headerFrame } from "../../project/recipe.js";
import { withObject } from "../../toolchain/assemble.js";
import { certify } from "../../toolchain/certify.js";

export async function startOf(contract, variant) {
  const instructionSet = variant.features?.includes("AVX512") ? "avx512" : "avx2";
  const [frame, { inPlace }] = [headerFrame(), contract];
  const request = { ...(await describe(contract)), inPlace, instructionSet, frame, variants: [variant] };
  const { champions } = await tune({ ...request, objective: "throughput", budget: { seconds: 0 }, seed: 0 });
  return champions[0].render(frame);
}

export async function isCertified(contract, kernel, hint) {
  const content = gnuFile({ header: [], functions: [{ symbol: "f", kernel }] });
  const request = {
    contract,
    hint,
    convention: "sysv",
    instructionSet: kernel.instructionSet,
    counterexample: false,
    timeLimit: 20,
  };
  const verdict = await withObject({ content, syntax: "gnu" }, ({ path }) => certify({ ...request, object: path }));
  return verdict.certified;
}
