/**
 * Starting orders, as an expert would write them. Statements keep the order of the source, except that a product is
 * computed just before its first use, a carry chain runs unbroken, and an output is stored as soon as that is safe.
 */

import { featuresOf, provides } from "../../ir/features.js";
import type { Target } from "../codegen/generator.js";
import { type Graph, INPUTS, isStore, Kind, NONE, overwrites } from "../graph.js";

export interface Style {
  /** Which chains run side by side, in CF and OF: those that share products, or also one that feeds the next. */
  readonly pairs: "none" | "rows" | "all";
  /** How many sums of products are accumulated at once, so that they share the multiplier in rdx. */
  readonly columns: number;
}

export function startingOrder(graph: Graph, target: Target, style: Style): Int32Array {
  return new Scheduler(graph, target, style).run();
}

/** Whether a node's usual instructions leave the flags alone. */
export function sparesFlags(graph: Graph, node: number, adx: boolean): boolean {
  const kind = graph.kind[node];
  if (kind === Kind.Mask) return [8, 16, 32].includes(graph.count[node]);
  if (kind === Kind.MultiplyWide || kind === Kind.Rotate32 || kind === Kind.Rotate64) return adx;
  return kind === Kind.Not || kind === Kind.SwapBytes || isStore(kind);
}

/** For each store, the nodes that it should follow: its predecessors, and the readers of what it may overwrite. */
export function storePrerequisites(graph: Graph, inPlace: boolean): Map<number, number[]> {
  const readers = new Map(graph.elements.map((element): [number, number[]] => [element, []]));
  for (const [i, value] of graph.inputs.entries()) readers.get(value)?.push(Math.floor(i / INPUTS));
  const stores = new Map<number, number[]>();
  for (let node = 0; node < graph.nodes; node++) {
    if (!isStore(graph.kind[node])) continue;
    const atRisk = graph.elements.filter((element) => overwrites(graph, node, element, inPlace));
    const waitsFor = atRisk.flatMap((element) => readers.get(element) ?? []);
    stores.set(node, [
      ...graph.predecessors[node],
      ...waitsFor.filter((other) => other < node && !isStore(graph.kind[other])),
    ]);
  }
  return stores;
}

class Scheduler {
  private readonly order: number[] = [];
  private readonly done: Uint8Array;
  /** The nodes of the chains that are being prepared. Nothing that depends on them can run yet. */
  private readonly active = new Set<number>();
  /** The stores that are still to come, with the nodes that each must wait for. */
  private readonly stores: Map<number, number[]>;
  private readonly adx: boolean;

  constructor(
    private readonly graph: Graph,
    target: Target,
    private readonly style: Style,
  ) {
    this.adx = provides(target.instructionSet, featuresOf("adx"));
    this.done = new Uint8Array(graph.nodes);
    this.stores = storePrerequisites(graph, target.inPlace);
  }

  run(): Int32Array {
    const { graph } = this;
    const isLazy = (node: number) =>
      graph.kind[node] === Kind.MultiplyWide ||
      isStore(graph.kind[node]) ||
      (graph.predecessors[node].length === 0 &&
        graph.kind[node] < Kind.Vector &&
        graph.chainOf[node] === NONE &&
        graph.sumOf[node] === NONE &&
        !graph.successors[node].some((next) => isStore(graph.kind[next])));
    for (let node = 0; node < graph.nodes; node++) {
      if (isLazy(node) || this.done[node]) continue;
      if (graph.sumOf[node] !== NONE) this.accumulate(graph.sumOf[node]);
      this.demand(node);
    }
    for (let node = 0; node < graph.nodes; node++) this.demand(node);
    return Int32Array.from(this.order);
  }

  private emit(node: number): void {
    if (this.done[node]) return;
    this.done[node] = 1;
    this.order.push(node);
    this.stores.delete(node);
    for (const [store, waitsFor] of this.stores) {
      while (waitsFor.length > 0 && this.done[waitsFor[waitsFor.length - 1]]) waitsFor.pop();
      if (waitsFor.length === 0) this.emit(store);
    }
  }

  private demand(node: number): void {
    const chain = this.graph.chainOf[node];
    while (chain !== NONE && !this.done[node]) this.runChains(this.withPartner(chain));
    if (this.done[node]) return;
    for (const predecessor of this.graph.predecessors[node]) this.demand(predecessor);
    this.emit(node);
  }

  private pending(nodes: readonly number[]): number[] {
    return nodes.filter((node) => !this.done[node]);
  }

  /** A test for whether a node still depends on one of those that `blocks`, or is one. */
  private dependsOn(blocks: (node: number) => boolean): (node: number) => boolean {
    const known = new Map<number, boolean>();
    const blocked = (node: number): boolean => {
      if (this.done[node]) return false;
      if (!known.has(node)) known.set(node, blocks(node) || this.graph.predecessors[node].some(blocked));
      return known.get(node) === true;
    };
    return blocked;
  }

  /** The nearest ancestors that must run outside these chains, since they overwrite flags. */
  private obstacles(members: readonly number[]): number[] {
    const seen = new Set(members);
    const found: number[] = [];
    for (const node of seen) {
      for (const other of this.pending(this.graph.predecessors[node])) {
        if (seen.has(other) || found.includes(other)) continue;
        if (sparesFlags(this.graph, other, this.adx)) seen.add(other);
        else found.push(other);
      }
    }
    return found.sort((a, b) => a - b);
  }

  /** The pending nodes of a chain, and of the one that should run beside it. */
  private withPartner(chain: number): number[] {
    const { graph, style } = this;
    const own = this.pending(graph.chains[chain]);
    if (!this.adx || style.pairs === "none") return own;
    const feeds = (a: number, b: number) =>
      graph.chains[a].some((node) => graph.successors[node].some((next) => graph.chainOf[next] === b));
    const neighbours = [chain + 1, chain - 1].filter((other) => this.canPair(chain, other));
    const isTaken = (other: number) => this.canPair(other, other + 1) && this.formRow(other, other + 1);
    const partner =
      neighbours.find((other) => this.formRow(chain, other)) ??
      neighbours.find((other) => style.pairs === "all" && other > chain && feeds(chain, other) && !isTaken(other));
    if (partner === undefined) return own;
    const both = [...own, ...graph.chains[partner]].sort((a, b) => a - b);
    const blocked = this.dependsOn((node) => both.includes(node) || this.active.has(node));
    return this.obstacles(both).some(blocked) ? own : both;
  }

  private canPair(a: number, b: number): boolean {
    const { chains, kind, stepOf } = this.graph;
    const adds = (node: number) =>
      kind[node] !== Kind.Subtract && kind[node] !== Kind.Halve && !this.done[node] && !this.active.has(node);
    if (b < 0 || b >= chains.length || stepOf[chains[a][0]] !== stepOf[chains[b][0]]) return false;
    return chains[a].every(adds) && chains[b].every(adds);
  }

  /** Whether two chains overlap in the source, or take the two halves of a product. */
  private formRow(a: number, b: number): boolean {
    const { chains, chainOf, kind, predecessors, successors } = this.graph;
    if (chains[Math.max(a, b)][0] < Math.max(...chains[Math.min(a, b)])) return true;
    const isShared = (product: number) =>
      kind[product] === Kind.MultiplyWide && successors[product].some((next) => chainOf[next] === b);
    return chains[a].some((node) => predecessors[node].some(isShared));
  }

  /** Runs as much of these chains as can run without a break, each time the node that needs fewest new products. */
  private runChains(members: readonly number[]): void {
    const fresh = members.filter((node) => !this.active.has(node));
    for (const node of fresh) this.active.add(node);
    const blocked = this.dependsOn((node) => this.active.has(node));
    for (const node of this.obstacles(members)) if (!blocked(node)) this.demand(node);
    for (;;) {
      const ready = this.pending(members).flatMap((node) => {
        const needs = this.harmlessAncestors(node);
        return needs ? [[...needs, node]] : [];
      });
      if (ready.length === 0) break;
      // A node that only reads a carry goes before the one that overwrites it.
      const cost = (nodes: number[]) => nodes.length - (this.onlyReadsCarry(nodes[nodes.length - 1]) ? 0.5 : 0);
      for (const node of ready.reduce((best, next) => (cost(next) < cost(best) ? next : best))) this.emit(node);
    }
    for (const node of fresh) this.active.delete(node);
  }

  private onlyReadsCarry(node: number): boolean {
    return this.graph.kind[node] === Kind.Select || this.graph.kind[node] === Kind.FlagToWord;
  }

  /** A node's pending ancestors in order, if none of them touches a flag. */
  private harmlessAncestors(node: number): number[] | undefined {
    const ancestors: number[] = [];
    for (const other of this.pending(this.graph.predecessors[node])) {
      const further = sparesFlags(this.graph, other, this.adx) && this.harmlessAncestors(other);
      if (!further) return undefined;
      ancestors.push(...further, other);
    }
    return ancestors;
  }

  /** Adds up the products of this sum and of the next few, changing the multiplier as seldom as possible. */
  private accumulate(first: number): void {
    const { graph } = this;
    if (graph.sums[first].nodes.some((node) => this.done[node])) return;
    const blocked = this.dependsOn((node) => graph.chainOf[node] !== NONE || graph.kind[node] === Kind.AddWide);
    const products = (sum: number) =>
      this.pending(graph.sums[sum].nodes).flatMap((node) => {
        const product = graph.predecessors[node].find((other) => graph.kind[other] === Kind.MultiplyWide);
        if (product === undefined || graph.predecessors[node].some(blocked)) return [];
        return [{ node, factors: [...graph.inputs.subarray(product * INPUTS, product * INPUTS + 2)] }];
      });
    let terms = products(first);
    for (let sum = first + 1, taken = 1; sum < graph.sums.length && terms.length > 0; sum++) {
      const more = products(sum);
      if (graph.stepOf[graph.sums[sum].nodes[0]] !== graph.stepOf[graph.sums[first].nodes[0]]) break;
      if (more.length > 0 && ++taken <= this.style.columns) terms.push(...more);
    }
    while (terms.length > 0) {
      const counts = new Map<number, number>();
      for (const factor of terms.flatMap(({ factors }) => [...new Set(factors)]))
        counts.set(factor, (counts.get(factor) ?? 0) + 1);
      const [multiplier] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
      for (const { node, factors } of terms) if (factors.includes(multiplier)) this.demand(node);
      terms = terms.filter(({ node }) => !this.done[node]);
    }
  }
}

/**
 * The same order with independent work interleaved, for code without carries: each block of `span` nodes is
 * sorted by depth. A long span shows the core more at once, and needs more registers.
 */
export function abreast(graph: Graph, order: Int32Array, inPlace: boolean, span: number): Int32Array {
  const stores = storePrerequisites(graph, inPlace);
  const depth = new Int32Array(graph.nodes);
  const result: number[] = [];
  for (let first = 0; first < order.length; first += span) {
    const block = [...order.subarray(first, first + span)];
    for (const node of block) {
      const earlier = (stores.get(node) ?? graph.predecessors[node]).filter((other) => block.includes(other));
      depth[node] = 1 + Math.max(0, ...earlier.map((other) => depth[other]));
    }
    result.push(...block.sort((a, b) => depth[a] - depth[b]));
  }
  return Int32Array.from(result);
}
