/** The starting points: each variant in each style of schedule, ranked by the static model alone. */

import type { Variant } from "../../ir/program.js";
import { type Candidate, MOST_SAVED_REGISTERS } from "../candidate.js";
import { Generator, type Target } from "../codegen/generator.js";
import { type Graph, Kind } from "../graph.js";
import { lower } from "../lowering/lower.js";
import { score, type TuneRequest } from "../request.js";
import { Encoder, type Image } from "../x86/encoder.js";
import { formGroups, withForm } from "./choices.js";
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
  const suited = problem.variants.filter(({ name }) => problem.instructionSet === "adx" || !name.endsWith("/adx"));
  const variants = suited.length > 0 ? suited : problem.variants;
  return variants.flatMap((variant) => startsOf(variant, problem)).sort((a, b) => a.estimate - b.estimate);
}

export function imageOf({ generator, candidate }: Start): Image {
  return new Encoder(generator.generate(candidate)).encode();
}

function startsOf(variant: Variant, problem: Problem): Start[] {
  const graph = lower(problem.arguments, variant.live);
  const generator = new Generator(graph, problem);
  const orders = styles(graph, problem).map((style) => startingOrder(graph, problem, style));
  const groups = formGroups(graph, problem.instructionSet === "adx").filter(({ form }) => form !== 0);
  const rate = (candidate: Candidate): Start => {
    const cycles = estimate(generator.generate(candidate));
    return { variant, graph, generator, candidate, estimate: score(cycles, problem.objective) };
  };
  const better = (best: Start, change: Partial<Candidate>): Start => {
    const next = rate({ ...best.candidate, ...change });
    return next.estimate < best.estimate ? next : best;
  };
  // The forms that suit one order are a good first guess for the next.
  let choices = new Uint8Array(graph.nodes);
  return [...new Map(orders.map((order) => [order.join(), order])).values()].map((order, index) => {
    let best = rate({ order, choices, savedRegisters: MOST_SAVED_REGISTERS });
    for (const { form, nodes } of index === 0 ? groups : []) {
      const changed = best.candidate.choices.slice();
      for (const node of nodes) changed[node] = withForm(changed[node], form);
      best = better(best, { choices: changed });
    }
    choices = best.candidate.choices.slice();
    for (const savedRegisters of [4, 2, 0]) best = better(best, { savedRegisters });
    return best;
  });
}

function styles(graph: Graph, { instructionSet }: Target): Style[] {
  const adx = instructionSet === "adx";
  const pairings: Style["pairs"][] = adx && graph.chains.length > 1 ? ["rows", "all", "none"] : ["none"];
  const wideSums = graph.sums.filter(({ nodes }) => graph.kind[nodes[0]] === Kind.AddWide).length;
  const widths = [1, 2, 3, 4, 5].filter((columns) => columns === 1 || (adx && columns <= wideSums));
  return pairings.flatMap((pairs) => widths.map((columns) => ({ pairs, columns })));
}
