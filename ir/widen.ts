/** The lane program of a word program that is four copies of one computation, as in templates/LaneProducts.v. */

import { laneProgram } from "./lane-builder.js";
import type { LaneProgram, LaneVariant } from "./lanes.js";
import { type Argument, isRead, isWritten, type Program, type Variant } from "./program.js";
import { prune } from "./prune.js";
import { SideBySide } from "./side-by-side.js";

const LANES = 4;

/** The arguments are arrays of 64-bit words, with the four lanes in turn. Only the first lane's code is read. */
function widen(signature: readonly Argument[], program: Program): LaneProgram {
  const vectorsOf = ({ name, bounds }: Argument) =>
    Array.from({ length: bounds.length / LANES }, (_, i) => ({ name, offset: 8 * LANES * i }));
  const ofFirstLane = <T>(words: readonly T[]) => words.filter((_, i) => i % LANES === 0);
  const first = prune({ ...program, inputs: ofFirstLane(program.inputs), outputs: ofFirstLane(program.outputs) });
  return laneProgram(signature, (v) => {
    const lanes = new SideBySide(v, LANES);
    const loads = signature.filter(isRead).flatMap(vectorsOf);
    const results = lanes.run(
      first,
      loads.map(({ name, offset }) => lanes.ofWhole([v.load(name, offset)])),
    );
    const stores = signature.filter(isWritten).flatMap(vectorsOf);
    for (const [i, { name, offset }] of stores.entries()) v.store(name, offset, results[i].whole()[0]);
  });
}

/** The variant keeps its proved word program, which is the hint for its vector code. */
export function inLanes(signature: readonly Argument[], variant: Variant): LaneVariant {
  return { ...variant, features: ["AVX2"], lanes: widen(signature, variant.live) };
}
