/**
 * Starting orders for code with vectors. Its operations on words keep an order of schedule.ts. Those on vectors are
 * list-scheduled: of the nodes that could come next it takes the one that starts soonest, and then the one on the longest
 * path, but under pressure none that needs a register while another does not. The two strands are then dealt together,
 * since a core runs them side by side only if they lie close.
 */

import { vectorRegisters } from "../../ir/lanes.js";
import { type Graph, Home, INPUTS, isOnVectors, isStore, Kind, NONE, readAt, stretches } from "../graph.js";
import { type Costs, costOf, PipeTable } from "../x86/costs.js";
import { OPCODES, VMOVDQA } from "../x86/opcodes.js";
import { storePrerequisites } from "./schedule.js";
import type { Stretch } from "./space.js";

interface Style {
  /** The order to depart from: the program's own, or each result just before its first use. */
  readonly base: "written" | "demanded";
  /** Each of the program's strands starts when the one before has done this share of its work. */
  readonly stagger?: number;
  /** How many nodes of that order are considered at a time. With 1 the order stands. */
  readonly window: number;
  /** With this many more values live than there are registers, nodes that add to them wait. */
  readonly excess: number;
}

const BASES = ["written", "demanded"] as const;

const STYLES: readonly Style[] = [
  ...[1, 6, 12, 32, 96].flatMap((window) => BASES.map((base) => ({ base, window, excess: -1 }))),
  ...[20, 64].map((window) => ({ base: BASES[0], window, excess: 2 })),
];

/** Beyond so many nodes in a straight line, trying every style would take most of a short search. */
const LONG_CODE = 400;
const LONG_STYLES = STYLES.filter(
  ({ base, window }) => window === 1 || (base === "written" && [32, 20].includes(window)),
);

/** With 32 registers there is room for several strands at once, so that one multiplies while another shuffles. */
const STAGGERED_STYLES: readonly Style[] = [0.5, 0.3, 0].flatMap((stagger) =>
  [1, 24].map((window) => ({ base: "written" as const, stagger, window, excess: -4 })),
);

function stylesFor({ nodes, loops, vectorBytes, stepOf }: Graph): readonly Style[] {
  if (vectorBytes === 64 && new Set(stepOf).size > 1) return [...STAGGERED_STYLES, LONG_STYLES[2]];
  return nodes > LONG_CODE && loops.length === 0 ? LONG_STYLES : STYLES;
}

class Strands {
  /** By node: its predecessors, and for a store the readers of what it may overwrite. */
  private readonly needs: readonly (readonly number[])[];

  constructor(
    private readonly graph: Graph,
    inPlace: boolean,
    private readonly costs: Costs,
  ) {
    const stores = storePrerequisites(graph, inPlace);
    this.needs = graph.predecessors.map((own, node) => stores.get(node) ?? own);
  }

  onVectors({ from, to }: Stretch, style: Style): number[] {
    const { graph, needs } = this;
    const strand = Array.from({ length: to - from }, (_, i) => from + i).filter((node) => isOnVectors(graph, node));
    const costs = new Map(strand.map((node) => [node, this.cost(node)]));
    const height = new Int32Array(graph.nodes);
    for (const node of [...strand].reverse()) {
      height[node] = this.cost(node).latency + Math.max(0, ...graph.successors[node].map((other) => height[other]));
    }
    const inputs = new Map(
      [...strand, ...(to < graph.nodes ? [to] : [])].map((node) => [node, this.computedInputs(node)]),
    );
    const uses = new Int32Array(graph.values);
    for (const values of inputs.values()) for (const value of values) uses[value]++;
    const makes = (node: number) => Number(!isStore(graph.kind[node]));
    const growth = (node: number) => (inputs.get(node) ?? []).reduce((n, x) => n - Number(uses[x] === 1), makes(node));
    let live = uses.filter((count) => count > 0).length - strand.filter(makes).length;

    const pipes = new PipeTable();
    const doneAt = new Int32Array(graph.nodes);
    for (const node of strand) doneAt[node] = -1;
    const waiting = this.baseOrder(strand, style);
    return strand.map(() => {
      let best = { at: 0, crowds: 2, start: 0 };
      for (let at = 0; at < Math.min(style.window, waiting.length); at++) {
        const node = waiting[at];
        if (needs[node].some((other) => doneAt[other] < 0)) continue;
        const operandsAt = needs[node].reduce((latest, other) => Math.max(latest, doneAt[other]), 0);
        const crowds = Number(live >= vectorRegisters(graph.vectorBytes) + style.excess && growth(node) > 0);
        const start = pipes.firstFree(costs.get(node)?.pipes ?? 0, operandsAt);
        const lead =
          best.crowds - crowds || (crowds ? 0 : best.start - start || height[node] - height[waiting[best.at]]);
        if (lead > 0) best = { at, crowds, start };
      }
      const [node] = waiting.splice(best.at, 1);
      doneAt[node] = pipes.take(this.cost(node), best.start) + this.cost(node).latency;
      live += growth(node);
      for (const value of inputs.get(node) ?? []) uses[value]--;
      return node;
    });
  }

  /** Each strand goes at its own even pace, as far as the other lets it. */
  dealt(strands: readonly (readonly number[])[]): number[] {
    const pending = new Set(strands.flat());
    const order: number[] = [];
    const place = (node: number): void => {
      if (!pending.delete(node)) return;
      this.needs[node].forEach(place);
      order.push(node);
    };
    const next = strands.map(() => 0);
    while (pending.size > 0) {
      for (const [i, strand] of strands.entries())
        while (next[i] < strand.length && !pending.has(strand[next[i]])) next[i]++;
      const heads = strands
        .flatMap((strand, i) =>
          next[i] < strand.length ? [{ node: strand[next[i]], done: (next[i] + 0.5) / strand.length }] : [],
        )
        .sort((a, b) => a.done - b.done);
      place((heads.find(({ node }) => !this.needs[node].some((other) => pending.has(other))) ?? heads[0]).node);
    }
    return order;
  }

  private cost(node: number) {
    const { kind, count } = this.graph;
    return costOf(this.costs, OPCODES[kind[node] === Kind.Vector ? count[node] & 255 : VMOVDQA].mnemonic);
  }

  private computedInputs(node: number): number[] {
    const { graph } = this;
    const all =
      graph.kind[node] >= Kind.Enter ? readAt(graph, node) : graph.inputs.subarray(node * INPUTS, (node + 1) * INPUTS);
    return [...new Set(all)].filter(
      (value) => value !== NONE && graph.isVector[value] && graph.home[value] === Home.Nowhere,
    );
  }

  /** A store comes as soon as it can, since that frees a register. */
  private baseOrder(strand: readonly number[], style: Style): number[] {
    const { graph, needs } = this;
    const waiting = new Set(strand);
    const stores = new Map<number, number[]>();
    for (const store of strand.filter((node) => isStore(graph.kind[node]))) {
      for (const other of needs[store]) stores.set(other, [...(stores.get(other) ?? []), store]);
    }
    const order: number[] = [];
    const place = (node: number): void => {
      if (!waiting.has(node)) return;
      needs[node].forEach(place);
      if (!waiting.delete(node)) return;
      order.push(node);
      for (const store of stores.get(node) ?? []) if (needs[store].every((other) => !waiting.has(other))) place(store);
    };
    const isSink = (node: number) => graph.successors[node].every((other) => !waiting.has(other));
    const written = style.stagger === undefined ? strand : this.staggered(strand, style.stagger);
    (style.base === "written" ? written : strand.filter(isSink)).forEach(place);
    return order;
  }

  private staggered(nodes: readonly number[], stagger: number): number[] {
    const { stepOf } = this.graph;
    const strands = [...new Set(nodes.map((node) => stepOf[node]))].map((own) =>
      nodes.filter((x) => stepOf[x] === own),
    );
    return strands
      .flatMap((own, i) => own.map((node, at) => ({ node, time: stagger * i + at / own.length })))
      .sort((a, b) => a.time - b.time)
      .map(({ node }) => node);
  }
}

/** Every style for the vectors beside the first of the `wordOrders`, and the first style beside each of the others. */
export function laneOrders(
  graph: Graph,
  wordOrders: readonly Int32Array[],
  inPlace: boolean,
  costs: Costs,
): Int32Array[] {
  const strands = new Strands(graph, inPlace, costs);
  const pairs = [
    ...stylesFor(graph).map((style) => [wordOrders[0], style] as const),
    ...wordOrders.slice(1).map((order) => [order, stylesFor(graph)[0]] as const),
  ];
  return pairs.map(([wordOrder, style]) => {
    const order = Int32Array.from(graph.kind.keys());
    for (const stretch of stretches(graph)) {
      const onWords = [...wordOrder.subarray(stretch.from, stretch.to)].filter((node) => !isOnVectors(graph, node));
      order.set(strands.dealt([strands.onVectors(stretch, style), onWords]), stretch.from);
    }
    return order;
  });
}
