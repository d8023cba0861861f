/**
 * Starting orders, by list scheduling. Of the nodes that could come next it takes the one that starts soonest, and
 * then the one on the longest path, but under pressure none that needs a register while another does not.
 */

import { type Costs, costOf, PipeTable } from "../x86/costs.js";
import { stretches, VECTOR_REGISTERS, type VectorGraph } from "./graph.js";
import { VMOVDQA } from "./opcodes.js";

export interface Style {
  /** The order to depart from: the program's own, or each result just before its first use. */
  readonly base: "written" | "demanded";
  /** How many nodes of that order are considered at a time. With 1 the order stands. */
  readonly window: number;
  /** With this many values live, nodes that add to them wait. More than the registers trades spills for freedom. */
  readonly room: number;
}

const BASES = ["written", "demanded"] as const;

export const STYLES: readonly Style[] = [
  ...[1, 6, 12, 32, 96].flatMap((window) => BASES.map((base) => ({ base, window, room: VECTOR_REGISTERS - 1 }))),
  ...[20, 64].map((window) => ({ base: BASES[0], window, room: VECTOR_REGISTERS + 2 })),
];

/** A store comes as soon as it can, since that frees a register. */
function baseOrder(
  { nodes, predecessors, successors }: VectorGraph,
  stretch: readonly number[],
  style: Style,
): number[] {
  const waiting = new Set(stretch);
  const order: number[] = [];
  const isReady = (node: number) => predecessors[node].every((other) => !waiting.has(other));
  const place = (node: number): void => {
    if (!waiting.has(node)) return;
    for (const other of predecessors[node]) place(other);
    if (!waiting.delete(node)) return;
    order.push(node);
    for (const other of successors[node]) if (nodes[other].kind === "store" && isReady(other)) place(other);
  };
  const isSink = (node: number) => successors[node].every((other) => !waiting.has(other));
  for (const node of style.base === "written" ? stretch : stretch.filter(isSink)) place(node);
  return order;
}

function scheduleStretch(graph: VectorGraph, from: number, to: number, style: Style, costs: Costs): number[] {
  const { nodes, predecessors, successors, homes } = graph;
  const cost = (number: number) => {
    const node = nodes[number];
    return costOf(costs, (node.kind === "compute" ? node.opcode : VMOVDQA).mnemonic);
  };
  const stretch = Array.from({ length: to - from }, (_, i) => from + i);
  const height = new Int32Array(nodes.length);
  for (const node of [...stretch].reverse()) {
    height[node] = cost(node).latency + Math.max(0, ...successors[node].map((other) => height[other]));
  }
  const inputsOf = (node: number) => [...new Set(nodes[node]?.inputs)].filter((value) => !homes[value]);
  const inputs = new Map([...stretch, to].map((node) => [node, inputsOf(node)]));
  const uses = new Int32Array(homes.length);
  for (const value of [...inputs.values()].flat()) uses[value]++;
  const makes = (node: number) => Number("result" in nodes[node]);
  const growth = (node: number) => makes(node) - (inputs.get(node) ?? []).filter((value) => uses[value] === 1).length;
  let live = uses.filter((count) => count > 0).length - stretch.filter(makes).length;

  const pipes = new PipeTable();
  const doneAt = new Int32Array(nodes.length).fill(-1, from, to);
  const waiting = baseOrder(graph, stretch, style);
  return stretch.map(() => {
    const ready = waiting
      .slice(0, style.window)
      .filter((node) => predecessors[node].every((other) => doneAt[other] >= 0));
    const [best] = ready
      .map((node) => {
        const operandsAt = Math.max(0, ...predecessors[node].map((other) => doneAt[other]));
        const crowds = Number(growth(node) > 0 && live >= style.room);
        return { node, crowds, start: pipes.firstFree(cost(node).pipes, operandsAt) };
      })
      .sort((a, b) => a.crowds - b.crowds || (a.crowds ? 0 : a.start - b.start || height[b.node] - height[a.node]));
    const { node, start } = best;
    waiting.splice(waiting.indexOf(node), 1);
    pipes.take(cost(node), start);
    doneAt[node] = start + cost(node).latency;
    live += growth(node);
    for (const value of inputs.get(node) ?? []) uses[value]--;
    return node;
  });
}

export function scheduled(graph: VectorGraph, style: Style, costs: Costs): Int32Array {
  const order = Int32Array.from(graph.nodes.keys());
  for (const { from, to } of stretches(graph)) order.set(scheduleStretch(graph, from, to, style, costs), from);
  return order;
}
