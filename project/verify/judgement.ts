/** Judges whole functions together with the kernels that they call, so that no kernel is certified twice. */

import { availableParallelism } from "node:os";
import { inOrder } from "../../system/concurrently.js";
import { isFailure } from "../../system/failure.js";
import { certifyFunctions, type FunctionVerdict } from "../../toolchain/certify-functions.js";
import { type Accepted, type FunctionClaim, type ObjectClaim, requestOf, verdictsOn } from "./claims.js";

export interface Claims {
  readonly kernels: readonly ObjectClaim[];
  readonly functions: readonly FunctionClaim[];
}

/** One verdict for each claim. */
export interface Judgement {
  readonly kernels: (Accepted | { readonly certified: false; readonly reason: string })[];
  readonly functions: FunctionVerdict[];
}

/** Baseline code shares no kernel with the rest, so the two can be checked side by side. */
function runsOf(functions: readonly FunctionClaim[]): FunctionClaim[][] {
  const runs = new Map<string, FunctionClaim[]>();
  for (const claim of functions) {
    const key = JSON.stringify([claim.linked, claim.header, claim.instructionSet === "baseline"]);
    runs.set(key, [...(runs.get(key) ?? []), claim]);
  }
  return [...runs.values()];
}

const placeOf = ({ object, symbol }: Pick<ObjectClaim, "object" | "symbol">): string => `${object} ${symbol}`;

export async function judge({ kernels, functions }: Claims, cores = availableParallelism()): Promise<Judgement> {
  const ofFunctions = new Map<FunctionClaim, FunctionVerdict>();
  const onTheWay = new Map<string, Accepted>();
  const judgeRun = async (run: FunctionClaim[]) => {
    const called = [...new Map(run.flatMap((claim) => claim.kernels).map((each) => [each.symbol, each])).values()];
    const asked = called.map((each) => ({ ...requestOf(each), symbol: each.symbol, stackBytes: each.stackBytes }));
    const wanted = run.map(({ library, routine, instructionSet, symbol, convention }) => ({
      library,
      routine,
      instructionSet,
      symbol,
      convention,
    }));
    try {
      const reply = await certifyFunctions(run[0].linked, wanted, asked);
      for (const [i, claim] of run.entries()) ofFunctions.set(claim, reply.functions[i]);
      for (const [i, { certified, method }] of reply.kernels.entries())
        if (certified) onTheWay.set(placeOf(called[i]), { certified, method });
    } catch (error) {
      if (!isFailure(error, "usage", "rejected")) throw error;
      for (const claim of run)
        ofFunctions.set(claim, { certified: false, specification: claim.routine, reason: error.message });
    }
  };
  await inOrder(runsOf(functions), judgeRun, cores);

  const known = (claim: ObjectClaim) => (claim.frame.convention === "sysv" ? onTheWay.get(placeOf(claim)) : undefined);
  const rest = await verdictsOn(
    kernels.filter((claim) => !known(claim)),
    cores,
  );
  return {
    kernels: kernels.map((claim) => known(claim) ?? rest.splice(0, 1)[0]),
    functions: functions.map((claim) => ofFunctions.get(claim) as FunctionVerdict),
  };
}
