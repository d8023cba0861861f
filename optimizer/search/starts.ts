/** The starting points of all variants, ranked by the static model alone. */

import { isLaneVariant } from "../../ir/lanes.js";
import type { Variant } from "../../ir/program.js";
import type { TuneRequest } from "../request.js";
import { VectorSpace } from "../vector/space.js";
import { ScalarSpace } from "./scalar-space.js";
import type { Space, Start } from "./space.js";

/** What a variant's code depends on. It is plain data. */
export type Problem = Pick<TuneRequest, "arguments" | "inPlace" | "instructionSet" | "frame" | "objective">;

export function problemOf({ arguments: signature, inPlace, instructionSet, frame, objective }: Problem): Problem {
  return { arguments: signature, inPlace, instructionSet, frame, objective };
}

export function spaceOf(variant: Variant, problem: Problem): Space {
  return isLaneVariant(variant) ? new VectorSpace(variant, problem) : new ScalarSpace(variant, problem);
}

/** Best first. */
export function startingPoints(problem: Problem & Pick<TuneRequest, "variants">): Start[] {
  const suited = problem.variants.filter(({ name }) => problem.instructionSet !== "baseline" || !name.endsWith("/adx"));
  const variants = suited.length > 0 ? suited : problem.variants;
  return variants.flatMap((variant) => spaceOf(variant, problem).starts()).sort((a, b) => a.estimate - b.estimate);
}

/**
 * The starting points that are worth timing, the best guess first. Every variant gets its turn before any gets a
 * second, since the static model is poor at comparing algorithms.
 */
export function contenders(starts: readonly Start[], count: number): Start[] {
  const turn = (start: Start) => starts.filter(({ space }) => space === start.space).indexOf(start);
  const chosen = [...starts].sort((a, b) => turn(a) - turn(b)).slice(0, count);
  const alternatives = chosen.flatMap((start) => {
    const candidate = start.space.alternative?.(start.candidate);
    return candidate ? [{ ...start, candidate }] : [];
  });
  return [...chosen, ...alternatives];
}
