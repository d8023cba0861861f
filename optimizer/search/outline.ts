/**
 * The order of the steps of a fused kernel, each of which is one field operation. A core overlaps the end of one step
 * with the start of the next only if that does not wait for it, so this order matters more than any finer one.
 */

import { type Graph, isStore, Kind, NONE } from "../graph.js";
import type { Random } from "../random.js";
import { storePrerequisites } from "./schedule.js";

/** A step's result is ready this long after its last instruction enters the core, in instructions. */
const PRODUCT_TAIL = 50;
const LINEAR_TAIL = 25;
/** The chance of moving one more step. */
const COMPOUND = 0.4;

export class Outline {
  /** By step: its nodes, and the steps whose results it reads. */
  private readonly members: number[][];
  private readonly needs: Set<number>[];
  /** By step: the nodes that read only inputs, which wait for the first step that needs them. */
  private readonly floaters: Set<number>[];
  private readonly stores: Map<number, number[]>;

  constructor(
    private readonly graph: Graph,
    inPlace: boolean,
  ) {
    const { kind, stepOf, chainOf, sumOf, predecessors, successors } = graph;
    const count = 1 + stepOf.reduce((a, b) => Math.max(a, b));
    this.members = Array.from({ length: count }, () => []);
    this.needs = this.members.map(() => new Set());
    this.floaters = this.members.map(() => new Set());
    this.stores = storePrerequisites(graph, inPlace);
    const floats = (node: number) =>
      predecessors[node].length === 0 &&
      chainOf[node] === NONE &&
      sumOf[node] === NONE &&
      successors[node].every((next) => !isStore(kind[next]) && stepOf[next] !== stepOf[node]);
    for (let node = 0; node < graph.nodes; node++) {
      if (isStore(kind[node]) || floats(node)) continue;
      const step = stepOf[node];
      this.members[step].push(node);
      for (const other of predecessors[node]) {
        if (floats(other)) this.floaters[step].add(other);
        else if (stepOf[other] !== step) this.needs[step].add(stepOf[other]);
      }
    }
  }

  /** A list schedule of the steps: next comes one whose operands are ready, the one with the longest way to go. */
  overlapped(order: Int32Array): Int32Array {
    const { graph, members, needs } = this;
    const tails = members.map((nodes) =>
      nodes.some((node) => graph.kind[node] === Kind.MultiplyWide) ? PRODUCT_TAIL : LINEAR_TAIL,
    );
    const remaining = members.map(() => 0);
    for (let step = members.length - 1; step >= 0; step--) {
      remaining[step] += members[step].length + tails[step];
      for (const other of needs[step]) remaining[other] = Math.max(remaining[other], remaining[step]);
    }
    const readyAt = new Map<number, number>();
    let now = 0;
    const startOf = (step: number) => Math.max(now, ...[...needs[step]].map((other) => readyAt.get(other) ?? Infinity));
    for (const pending = new Set(this.stepsOf(order).steps); pending.size > 0; ) {
      const step = [...pending].reduce((a, b) =>
        (startOf(b) - startOf(a) || remaining[a] - remaining[b]) < 0 ? b : a,
      );
      now = startOf(step) + members[step].length;
      readyAt.set(step, now + tails[step]);
      pending.delete(step);
    }
    return this.arrange([...readyAt.keys()], this.stepsOf(order).nodesOf);
  }

  mutate(order: Int32Array, random: Random): void {
    const { needs } = this;
    const { steps, nodesOf } = this.stepsOf(order);
    do {
      // One step moves, and takes along those in its way that are tied to it.
      const [from, to] = [random.below(steps.length), random.below(steps.length)];
      const way = from < to ? steps.slice(from, to + 1) : steps.slice(to, from + 1).reverse();
      const moving = [way[0]];
      const staying = way.slice(1, 2 + Math.floor(way.length ** random.fraction())).filter((step) => {
        const tied = moving.some((other) => needs[step].has(other) || needs[other].has(step));
        if (tied) moving.push(step);
        return !tied;
      });
      for (const [i, step] of [...staying, ...moving].entries()) steps[from < to ? from + i : from - i] = step;
    } while (random.chance(COMPOUND));
    order.set(this.arrange(steps, nodesOf));
  }

  /** The steps in the order in which they end, each after those that it needs, and the nodes of each in order. */
  private stepsOf(order: Int32Array): { steps: number[]; nodesOf: number[][] } {
    const positionOf = new Int32Array(order.length);
    for (let position = 0; position < order.length; position++) positionOf[order[position]] = position;
    const nodesOf = this.members.map((nodes) => [...nodes].sort((a, b) => positionOf[a] - positionOf[b]));
    const end = (step: number) => positionOf[nodesOf[step][nodesOf[step].length - 1]];
    const steps = new Set<number>();
    const add = (step: number) => {
      for (const other of this.needs[step]) if (!steps.has(other)) add(other);
      steps.add(step);
    };
    const present = [...nodesOf.keys()].filter((step) => nodesOf[step].length > 0);
    for (const step of present.sort((a, b) => end(a) - end(b))) add(step);
    return { steps: [...steps], nodesOf };
  }

  /** The steps one after the other, with each store as early as is safe. */
  private arrange(steps: readonly number[], nodesOf: readonly number[][]): Int32Array {
    const keys = new Float64Array(this.graph.nodes);
    let position = 0;
    for (const step of steps) {
      for (const node of this.floaters[step]) keys[node] ||= ++position;
      for (const node of nodesOf[step]) keys[node] = ++position;
    }
    for (const [store, earlier] of this.stores) keys[store] = 0.5 + Math.max(0, ...earlier.map((node) => keys[node]));
    return Int32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b]);
  }
}
