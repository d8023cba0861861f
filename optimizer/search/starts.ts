/** The starting points of all variants, ranked by the static model alone. */

import { provides } from "../../ir/features.js";
import type { Variant } from "../../ir/program.js";
import type { TuneRequest } from "../request.js";
import { type Costs, generalCosts } from "../x86/costs.js";
import { GraphSpace } from "./graph-space.js";
import type { Space, Start } from "./space.js";

/** What a variant's code depends on. It is plain data. */
export interface Problem extends Pick<TuneRequest, "arguments" | "inPlace" | "instructionSet" | "frame" | "objective"> {
  /** The general ones if absent. They guide the search, and a candidate's code does not depend on them. */
  readonly costs?: Costs;
}

export function problemOf({
  arguments: signature,
  inPlace,
  instructionSet,
  frame,
  objective,
  costs,
}: Problem): Problem {
  return { arguments: signature, inPlace, instructionSet, frame, objective, costs };
}

export function spaceOf(variant: Variant, problem: Problem): Space {
  return new GraphSpace(variant, problem, problem.costs ?? generalCosts(problem.instructionSet));
}

export function suitedVariants({
  variants,
  instructionSet,
}: Pick<TuneRequest, "variants" | "instructionSet">): readonly Variant[] {
  const suited = variants.filter(({ features }) => provides(instructionSet, features));
  return suited.length > 0 ? suited : variants;
}

/** Best first. */
export function startingPoints(problem: Problem & Pick<TuneRequest, "variants">): Start[] {
  return suitedVariants(problem)
    .flatMap((variant) => spaceOf(variant, problem).starts())
    .sort((a, b) => a.estimate - b.estimate);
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
