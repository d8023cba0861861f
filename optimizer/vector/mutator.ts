/** Random changes to a candidate. A node is picked as often as it runs, so the search goes where the time does. */

import type { Candidate } from "../candidate.js";
import type { Random } from "../random.js";
import { KEEP, RESIDENT, SWAP, stretches, type VectorGraph } from "./graph.js";

/** The chances of the kinds of mutation. What is left goes to moving one node within its dependencies. */
const RESIDENCE = 0.03;
const RESTYLE = 0.02;
const SWITCH = 0.1;
const DRAG = 0.4;
const LONGEST_BLOCK = 8;
const LONGEST_DRAG = 48;

export class VectorMutator {
  /** Each as often as it should be picked. */
  private readonly lottery: { readonly from: number; readonly to: number }[] = [];
  /** By loop: the nodes whose `RESIDENT` counts. */
  private readonly residents: readonly (readonly number[])[];

  constructor(
    private readonly graph: VectorGraph,
    blocks: number,
    /** The starting orders. The style that suits one stretch need not suit the next. */
    private readonly styled: () => readonly Int32Array[],
  ) {
    const { nodes, loops } = graph;
    this.residents = loops
      .map(({ carried, held }) => [...carried, ...held].map(({ node }) => node))
      .filter((some) => some.length > 0);
    let runs = 1;
    for (const { from, to } of stretches(graph)) {
      const real = nodes.slice(from, to).filter(({ kind }) => kind !== "hold").length;
      // Less than in proportion, since a gain in code that runs often is found sooner.
      for (let i = 0; i < real * Math.sqrt(runs); i++) this.lottery.push({ from, to });
      const end = nodes[to];
      if (end?.kind === "enter") runs *= end.loop.count ?? blocks;
      if (end?.kind === "leave") runs /= end.loop.count ?? blocks;
    }
  }

  mutate({ order, choices }: Candidate, random: Random): void {
    const lot = random.fraction();
    if (lot < RESIDENCE && this.residents.length > 0) {
      const nodes = random.pick(this.residents);
      for (let flips = 1 + random.below(2); flips > 0; flips--) choices[random.pick(nodes)] ^= RESIDENT;
      return;
    }
    if (this.lottery.length === 0) return;
    const { from, to } = random.pick(this.lottery);
    if (lot > 1 - RESTYLE) {
      order.set(random.pick(this.styled()).subarray(from, to), from);
      return;
    }
    const position = from + random.below(to - from);
    if (lot < RESIDENCE + SWITCH) {
      choices[order[position]] ^= random.chance(0.5) ? SWAP : KEEP;
      return;
    }
    const distance = (limit: number) => Math.floor((limit + 1) ** random.fraction());
    const later = random.chance(0.5);
    const ties = later ? this.graph.predecessors : this.graph.successors;
    // Moving earlier is moving later in the reversed order.
    const ahead = later ? order.subarray(position, to) : order.subarray(from, position + 1).reverse();
    if (lot < RESIDENCE + SWITCH + DRAG) {
      const count = distance(LONGEST_BLOCK);
      delay(ahead.subarray(0, count + distance(LONGEST_DRAG)), count, ties);
    } else {
      const user = ahead.findIndex((node) => ties[node].includes(ahead[0]));
      delay(ahead.subarray(0, 1 + distance((user < 0 ? ahead.length : user) - 1)), 1, ties);
    }
    if (!later) ahead.reverse();
  }
}

/** Moves the first `count` nodes to the end, with all that must stay after them. */
function delay(nodes: Int32Array, count: number, ties: readonly (readonly number[])[]): void {
  const moving: number[] = [];
  let free = 0;
  for (let i = 0; i < nodes.length; i++) {
    if (i < count || ties[nodes[i]].some((other) => moving.includes(other))) moving.push(nodes[i]);
    else nodes[free++] = nodes[i];
  }
  nodes.set(moving, free);
}
