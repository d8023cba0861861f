/** Changes to a stretch of an order that keep every node after its predecessors. */

import { type Graph, NONE } from "../graph.js";
import type { Stretch } from "./space.js";

export class Mover {
  /** By node: its position if it is in the stretch, and otherwise `NONE`. Valid after `survey`. */
  readonly positionOf: Int32Array;
  /** By position: whether a carry is live just before it. Valid after `survey`. */
  readonly carryLive: Uint8Array;
  private readonly moving: Uint8Array;
  private readonly carried: Int32Array;
  private readonly chainSeenAt: Int32Array;

  constructor(private readonly graph: Graph) {
    this.positionOf = new Int32Array(graph.nodes);
    this.carryLive = new Uint8Array(graph.nodes + 1);
    this.moving = new Uint8Array(graph.nodes);
    this.carried = new Int32Array(graph.nodes);
    this.chainSeenAt = new Int32Array(graph.chains.length);
  }

  survey(order: Int32Array, { from, to }: Stretch): void {
    const { graph, positionOf, carryLive, chainSeenAt } = this;
    positionOf.fill(NONE);
    carryLive.fill(0, from, to + 1);
    chainSeenAt.fill(from);
    for (let position = from; position < to; position++) {
      const node = order[position];
      const chain = graph.chainOf[node];
      positionOf[node] = position;
      if (chain === NONE) continue;
      if (graph.chains[chain][0] !== node)
        for (let at = chainSeenAt[chain] + 1; at <= position; at++) carryLive[at] = 1;
      chainSeenAt[chain] = position;
    }
  }

  /** The first position of those nodes that are in the stretch. */
  first(nodes: readonly number[], otherwise = this.graph.nodes): number {
    let first = otherwise;
    for (const node of nodes) if (this.positionOf[node] !== NONE) first = Math.min(first, this.positionOf[node]);
    return first;
  }

  last(nodes: readonly number[], otherwise = NONE): number {
    let last = otherwise;
    for (const node of nodes) last = Math.max(last, this.positionOf[node]);
    return last;
  }

  /**
   * Moves nodes of the stretch, side by side, to just before position `target`. Whatever lies in the way and must
   * stay before or after one of them comes along.
   */
  move(order: Int32Array, nodes: readonly number[], target: number): void {
    const { graph, moving, carried } = this;
    const later = target > this.first(nodes);
    const [from, to, step] = later ? [this.first(nodes), target, 1] : [this.last(nodes), target - 1, -1];
    const ties = later ? graph.predecessors : graph.successors;
    for (const node of nodes) moving[node] = 1;
    let count = 0;
    let free = from;
    for (let position = from; position !== to; position += step) {
      const node = order[position];
      const tied = ties[node];
      for (let i = 0; i < tied.length; i++) moving[node] |= moving[tied[i]];
      if (moving[node]) {
        carried[count++] = node;
      } else {
        order[free] = node;
        free += step;
      }
    }
    for (let i = 0; i < count; i++) order[free + i * step] = carried[i];
    moving.fill(0);
  }
}
