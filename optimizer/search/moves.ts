/** Changes to the order of a candidate that keep every node after its predecessors. */

import { type Graph, NONE } from "../graph.js";

export class Mover {
  /** By node. Valid after `survey`. */
  readonly positionOf: Int32Array;
  /** By position: whether a carry is live just before it. Valid after `survey`. */
  readonly carryLive: Uint8Array;
  private readonly moving: Uint8Array;
  private readonly carried: Int32Array;

  constructor(private readonly graph: Graph) {
    this.positionOf = new Int32Array(graph.nodes);
    this.carryLive = new Uint8Array(graph.nodes + 1);
    this.moving = new Uint8Array(graph.nodes);
    this.carried = new Int32Array(graph.nodes);
  }

  survey(order: Int32Array): void {
    const { graph, positionOf, carryLive } = this;
    for (let position = 0; position < order.length; position++) positionOf[order[position]] = position;
    carryLive.fill(0);
    for (const chain of graph.chains) carryLive.fill(1, positionOf[chain[0]] + 1, this.last(chain) + 1);
  }

  first(nodes: readonly number[], otherwise = this.graph.nodes): number {
    let first = otherwise;
    for (const node of nodes) first = Math.min(first, this.positionOf[node]);
    return first;
  }

  last(nodes: readonly number[]): number {
    let last = NONE;
    for (const node of nodes) last = Math.max(last, this.positionOf[node]);
    return last;
  }

  /**
   * Moves the nodes, side by side, to just before position `target`. Whatever lies in the way and must stay before
   * or after one of them comes along.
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
