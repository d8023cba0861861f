/** The kernels of SHA-512. Each has scalar code too, so one procedure serves every instruction set. */

import type { LaneVariant } from "../../ir/lanes.js";
import type { Variant } from "../../ir/program.js";
import { laneVariant } from "../../ir/scalarize.js";
import type { KernelJob } from "../../project/recipe.js";
import { jobsOf } from "../shared/named-kernels.js";
import { firstWindow, roundsBesideWindow } from "./lanes.js";

const inFull = (name: string) => `In full: ${name}_contract in the Coq module Sha512Contracts`;

/** Adds AVX2 code to a job, made from its scalar variant. */
function withVectors(job: KernelJob, vectorised: (scalar: Variant) => LaneVariant): KernelJob {
  const variants = async () => (await job.variants()).flatMap((scalar) => [vectorised(scalar), scalar]);
  return { ...job, instructionSets: ["avx2", ...job.instructionSets], variants };
}

export async function sha512Jobs(): Promise<Record<string, KernelJob>> {
  const { sha512_load, sha512_rounds, sha512_last } = await jobsOf({
    sha512_load: {
      symbol: "sha512_load",
      summary: [inFull("load"), "next is the block's 16 big-endian words, and then each plus its constant"],
      hot: false,
    },
    sha512_rounds: {
      symbol: "sha512_rounds",
      summary: [
        inFull("rounds"),
        "16 rounds on the second half of window. next is the 16 words after its first half, and each plus its constant",
      ],
    },
    sha512_last: {
      symbol: "sha512_last",
      summary: [inFull("last"), "16 rounds on the first half of state. Both halves then become the sum of the two"],
    },
  });
  return {
    sha512_load: withVectors(sha512_load, () => laneVariant("lanes", firstWindow(sha512_load.arguments))),
    sha512_rounds: withVectors(sha512_rounds, (scalar) => ({
      ...scalar,
      name: `${scalar.name}, woven`,
      features: ["AVX2"],
      lanes: roundsBesideWindow(sha512_rounds.arguments, scalar.live),
    })),
    sha512_last,
  };
}
