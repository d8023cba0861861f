/** The starting points: each variant in each style of schedule, ranked by the static model alone. */

import type { Variant } from "../../ir/program.js";
import { type Candidate, FORM_SHIFT, MOST_SAVED_REGISTERS } from "../candidate.js";
import { FunnelForm } from "../codegen/bits.js";
import { Generator, type Target } from "../codegen/generator.js";
import { type Graph, Kind } from "../graph.js";
import { lower } from "../lowering/lower.js";
import { score, type TuneRequest } from "../request.js";
import { estimate } from "./estimate.js";
import { type Style, startingOrder } from "./schedule.js";

export interface Start {
  readonly variant: Variant;
  readonly graph: Graph;
  readonly generator: Generator;
  readonly candidate: Candidate;
  readonly estimate: number;
}

export type Problem = Target & Pick<TuneRequest, "arguments" | "variants" | "objective">;

/** Best first. */
export function startingPoints(problem: Problem): Start[] {
  const unsuited = problem.instructionSet === "adx" ? undefined : "/adx";
  const suited = problem.variants.filter(({ name }) => !unsuited || !name.endsWith(unsuited));
  const variants = suited.length > 0 ? suited : problem.variants;
  return variants.flatMap((variant) => startsOf(variant, problem)).sort((a, b) => a.estimate - b.estimate);
}

function startsOf(variant: Variant, problem: Problem): Start[] {
  const graph = lower(problem.arguments, variant.live);
  const generator = new Generator(graph, problem);
  const orders = styles(graph, problem).map((style) => startingOrder(graph, problem, style));
  return [...new Map(orders.map((order) => [order.join(), order])).values()].map((order) => {
    const tried = Array.from({ length: MOST_SAVED_REGISTERS / 2 + 1 }, (_, i) => {
      const candidate = { order, choices: usualChoices(graph), savedRegisters: MOST_SAVED_REGISTERS - 2 * i };
      return {
        variant,
        graph,
        generator,
        candidate,
        estimate: score(estimate(generator.generate(candidate)), problem.objective),
      };
    });
    return tried.reduce((best, next) => (next.estimate < best.estimate ? next : best));
  });
}

function styles(graph: Graph, { instructionSet }: Target): Style[] {
  const adx = instructionSet === "adx";
  const pairings: Style["pairs"][] = adx && graph.chains.length > 1 ? ["rows", "all", "none"] : ["none"];
  const wideSums = graph.sums.filter(({ nodes }) => graph.kind[nodes[0]] === Kind.AddWide).length;
  const widths = [1, 2, 3, 4, 5].filter((columns) => columns === 1 || (adx && columns <= wideSums));
  return pairings.flatMap((pairs) => widths.map((columns) => ({ pairs, columns })));
}

function usualChoices(graph: Graph): Uint8Array {
  return graph.kind.map((kind) => (kind === Kind.Narrow ? FunnelForm.Apart << FORM_SHIFT : 0));
}
