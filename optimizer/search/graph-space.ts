/** The candidates of a variant, in general registers, in vectors or in both. */

import { createHash } from "node:crypto";
import { featuresOf, hasAvx512, provides } from "../../ir/features.js";
import type { Frame, Kernel } from "../../ir/kernel.js";
import { isLaneVariant, laneFeatures } from "../../ir/lanes.js";
import type { Variant } from "../../ir/program.js";
import { badInput } from "../../system/failure.js";
import {
  type Candidate,
  cloneCandidate,
  EXTENDED,
  KEEP,
  LOAD_ONCE,
  MOST_SAVED_REGISTERS,
  POOLED,
} from "../candidate.js";
import { Generator } from "../codegen/generator.js";
import { type Graph, Home, INPUTS, Kind, RESIDENT } from "../graph.js";
import { loopLayout, lowerLanes } from "../lowering/lanes.js";
import { lower } from "../lowering/lower.js";
import type { Modelled } from "../model/mca.js";
import { simulate } from "../model/pipeline.js";
import type { Random } from "../random.js";
import { score } from "../request.js";
import type { Costs } from "../x86/costs.js";
import { Encoder, type Image } from "../x86/encoder.js";
import { cycleFloor } from "../x86/floor.js";
import { formGroups, formOf, optionsOf, withForm } from "./choices.js";
import { CoreModel } from "./estimate.js";
import { laneOrders } from "./list-schedule.js";
import { Mutator } from "./mutator.js";
import { Outline } from "./outline.js";
import { abreast, type Style, startingOrder } from "./schedule.js";
import type { Lens, Sketch, Space, Start, Stretch } from "./space.js";
import type { Problem } from "./starts.js";

/** With fewer field operations than this, ordinary moves reorder them well enough. */
const FEWEST_STEPS = 3;
const SPANS = [16, 24, 32, 36, 48];

export class GraphSpace implements Space, Lens {
  readonly graph: Graph;
  readonly nodes: number;
  readonly lens?: Lens;
  readonly reorder: Space["reorder"];
  readonly simulate: Space["simulate"];
  private readonly adx: boolean;
  private readonly model: CoreModel;
  private readonly generator: Generator;
  private readonly encoder: Encoder;
  private readonly outline?: Outline;
  private mutator?: Mutator;
  private stretch: Stretch;

  constructor(
    readonly variant: Variant,
    private readonly problem: Problem,
    private readonly costs: Costs,
  ) {
    const lanes = isLaneVariant(variant) ? variant.lanes : undefined;
    const graph = lanes
      ? lowerLanes(lanes, problem.inPlace, hasAvx512(problem.instructionSet))
      : lower(problem.arguments, variant.live, variant.steps);
    if (graph.hasVectors && lanes && !provides(problem.instructionSet, laneFeatures(lanes))) {
      throw badInput(`vector code needs ${laneFeatures(lanes).at(-1)}: it has no ${problem.instructionSet} form`);
    }
    this.graph = graph;
    this.model = new CoreModel(costs, graph.hasVectors, graph.vectorBytes);
    this.nodes = graph.nodes;
    this.adx = provides(problem.instructionSet, featuresOf("adx"));
    this.generator = new Generator(graph, problem);
    this.encoder = new Encoder(this.generator.listing);
    this.stretch = { from: 0, to: this.nodes };
    // The end of a turn has a say in all of a loop's code.
    if (graph.loops.length === 0) this.lens = this;
    if (lanes) return;
    this.simulate = (): Modelled => simulate(this.generator.listing);
    if (new Set(graph.stepOf).size < FEWEST_STEPS) return;
    const outline = new Outline(graph, problem.inPlace);
    this.outline = outline;
    this.reorder = ({ order }, random) => outline.mutate(order, random);
  }

  get fingerprint(): string {
    const { kind, count, inputs, outputs, offsetOf, pointerOf, constants, vectorWords } = this.graph;
    const hash = createHash("sha256").update([...constants, ...vectorWords].join());
    for (const table of [kind, count, inputs, outputs, offsetOf, pointerOf]) hash.update(table);
    return hash.digest("hex").slice(0, 16);
  }

  /** One for each style of schedule, with the choices that the static model likes. */
  starts(): Start[] {
    const { graph, problem, outline } = this;
    const orders = this.orders();
    const groups = formGroups(graph, this.adx).filter(({ form }) => form !== 0);
    const rate = (candidate: Candidate): Start => {
      const cycles = this.model.estimate(this.generator.generate(candidate));
      return { space: this, candidate, estimate: score(cycles, problem.objective) };
    };
    const better = (best: Start, change: Partial<Candidate>): Start => {
      const next = rate({ ...best.candidate, ...change });
      return next.estimate < best.estimate ? next : best;
    };
    // The forms that suit one order are a good first guess for the next.
    let choices = firstChoices(graph);
    return [...new Map(orders.map((order) => [order.join(), order])).values()].map((order, index) => {
      let best = rate(this.withResidents({ order, choices, savedRegisters: MOST_SAVED_REGISTERS }));
      for (const { form, nodes } of index === 0 ? groups : []) {
        const changed = best.candidate.choices.slice();
        for (const node of nodes) changed[node] = withForm(changed[node], form);
        best = better(best, { choices: changed });
      }
      best = better(best, toggled(best.candidate));
      choices = best.candidate.choices.slice();
      for (const savedRegisters of outline || graph.hasVectors ? [] : [4, 2, 0])
        best = better(best, { savedRegisters });
      return best;
    });
  }

  /**
   * Whether `adcx` and `adox` beat the plain additions depends on the CPU. So does whether it pays to load the inputs
   * of rotations once: some cores forward a store at no cost only to a plain load.
   */
  alternative(candidate: Candidate): Candidate | undefined {
    const { graph } = this;
    if (graph.kind.includes(Kind.Rotate64)) return withInputsKept(graph, candidate);
    return this.adx && graph.kind.includes(Kind.MultiplyWide) ? toggled(candidate) : undefined;
  }

  generate(candidate: Candidate): number {
    this.stretch = { from: 0, to: this.nodes };
    return this.model.microOps(this.generator.generate(candidate));
  }

  encode(): Image {
    return this.encoder.encode();
  }

  floor(): number {
    return cycleFloor(this.generator.listing.unpack());
  }

  mutate(candidate: Candidate, random: Random): void {
    this.mutator ??= new Mutator(this.graph, this.adx);
    this.mutator.mutate(candidate, this.stretch, random);
  }

  focus(candidate: Candidate, stretch: Stretch): Sketch {
    this.stretch = stretch;
    this.generator.focus(candidate, stretch);
    const sketch = this.sketch(candidate);
    this.finish(candidate);
    return sketch;
  }

  sketch(candidate: Candidate): Sketch {
    const part = this.generator.sketch(candidate);
    let hash = 0;
    for (let at = part.start; at < part.end; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ part.rows[at], 0x9e3779b1);
    return { microOps: this.model.microOps(part), hash };
  }

  finish(candidate: Candidate): void {
    this.generator.finish(candidate);
  }

  isValid({ order, choices }: Candidate): boolean {
    const { graph, adx } = this;
    const done = new Uint8Array(graph.nodes);
    return order.every((node) => {
      done[node] = 1;
      const isReady = graph.predecessors[node].every((other) => done[other]);
      return isReady && optionsOf(graph, node, adx).forms.includes(formOf(choices[node]));
    });
  }

  kernel(candidate: Candidate, frame: Frame): Kernel {
    const { variant } = this;
    const generator = new Generator(this.graph, { ...this.problem, frame });
    const kernel = generator.kernel(candidate);
    if (!isLaneVariant(variant) || variant.lanes.kind !== "loop") return kernel;
    return { ...kernel, loop: loopLayout(variant.lanes, generator.counter, generator.residences()) };
  }

  /** One for each style of schedule. */
  orders(): Int32Array[] {
    const { graph, problem, outline } = this;
    const orders = this.styles()
      .map((style) => startingOrder(graph, problem, style))
      .flatMap((order) => (outline ? [outline.overlapped(order), order] : [order]));
    if (graph.hasVectors) return laneOrders(graph, orders, problem.inPlace, this.costs);
    if (graph.chains.length === 0 && !graph.kind.includes(Kind.MultiplyWide) && !outline && graph.loops.length === 0) {
      orders.push(...SPANS.map((span) => abreast(graph, orders[0], problem.inPlace, span)));
    }
    return orders;
  }

  /** Starts with the carried values in registers, and tries the other way for each value of each loop in turn. */
  private withResidents(start: Candidate): Candidate {
    const { loops } = this.graph;
    if (loops.length === 0) return start;
    const candidate = cloneCandidate(start);
    const flips = [...loops].reverse().flatMap(({ carried, held }) => [...carried, ...held]);
    const place = (node: number, form: number) => candidate.choices.fill(withForm(0, form), node, node + 1);
    for (const each of flips) place(each.node, "first" in each ? RESIDENT : 0);
    const size = () => this.model.executed(this.generator.generate(candidate));
    let least = size();
    for (const { node } of [...flips, ...flips]) {
      const form = formOf(candidate.choices[node]);
      place(node, RESIDENT - form);
      const changed = size();
      if (changed < least) least = changed;
      else place(node, form);
    }
    return candidate;
  }

  private styles(): Style[] {
    const { graph, adx } = this;
    const pairings: Style["pairs"][] = adx && graph.chains.length > 1 ? ["rows", "all", "none"] : ["none"];
    const wideSums = graph.sums.filter(({ nodes }) => graph.kind[nodes[0]] === Kind.AddWide).length;
    const widths = [1, 2, 3, 4, 5].filter((columns) => columns === 1 || (adx && columns <= wideSums));
    return pairings.flatMap((pairs) => widths.map((columns) => ({ pairs, columns })));
  }
}

/** So many vector constants are worth a register each, where many short computations read them. */
const FEW_CONSTANTS = 6;

function firstChoices(graph: Graph): Uint16Array<ArrayBuffer> {
  const { nodes, kind, inputs, home, isVector, vectorWords, vectorBytes, stepOf } = graph;
  const keeps = 8 * vectorWords.length <= FEW_CONSTANTS * vectorBytes && new Set(stepOf).size > FEW_CONSTANTS;
  const readsConstant = (node: number) =>
    inputs.subarray(node * INPUTS, (node + 1) * INPUTS).some((x) => isVector[x] && home[x] === Home.Constant);
  return Uint16Array.from({ length: nodes }, (_, node) =>
    keeps && kind[node] === Kind.Vector && readsConstant(node) ? KEEP : 0,
  );
}

function toggled(candidate: Candidate): Candidate {
  return { ...candidate, choices: candidate.choices.map((choice) => choice ^ (EXTENDED | POOLED)) };
}

/** Each element that several nodes read stays in the register into which the first loads it. */
function withInputsKept({ elements, inputs }: Graph, candidate: Candidate): Candidate {
  const shared = new Set(elements.filter((element) => inputs.indexOf(element) !== inputs.lastIndexOf(element)));
  const readsShared = (node: number) => inputs.subarray(node * INPUTS, (node + 1) * INPUTS).some((x) => shared.has(x));
  return {
    ...candidate,
    choices: candidate.choices.map((choice, node) => (readsShared(node) ? choice | KEEP | LOAD_ONCE : choice)),
  };
}
