/** The starting points: each variant in each style of schedule, ranked by the static model alone. */

import type { Variant } from "../../ir/program.js";
import { type Candidate, EXTENDED, MOST_SAVED_REGISTERS, POOLED } from "../candidate.js";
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

/**
 * The starting points that are worth timing, the best guess first. Every variant gets its turn before any gets a
 * second, since the static model is poor at comparing algorithms. Nor does it know whether `adcx` and `adox` beat the
 * plain additions on this CPU, so each start comes both ways.
 */
export function contenders(starts: readonly Start[], { instructionSet }: Target, count: number): Start[] {
  const turn = (start: Start) => starts.filter(({ variant }) => variant === start.variant).indexOf(start);
  const chosen = [...starts].sort((a, b) => turn(a) - turn(b)).slice(0, count);
  const multiplies = ({ graph }: Start) => instructionSet === "adx" && graph.kind.includes(Kind.MultiplyWide);
  const toggled = chosen.filter(multiplies).map((start) => {
    const choices = start.candidate.choices.map((choice) => choice ^ (EXTENDED | POOLED));
    return { ...start, candidate: { ...start.candidate, choices } };
  });
  return [...chosen, ...toggled];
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
  let choices = new Uint16Array(graph.nodes);
  return [...new Map(orders.map((order) => [order.join(), order])).values()].map((order, index) => {
    let best = rate({ order, choices, savedRegisters: MOST_SAVED_REGISTERS });
    for (const { form, nodes } of index === 0 ? groups : []) {
      const changed = best.candidate.choices.slice();
      for (const node of nodes) changed[node] = withForm(changed[node], form);
      best = better(best, { choices: changed });
    }
    best = better(best, { choices: best.candidate.choices.map((choice) => choice ^ (EXTENDED | POOLED)) });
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
