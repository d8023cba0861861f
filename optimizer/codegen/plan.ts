/** What the code generator needs to know about the future, worked out from a candidate before any code is made. */

import { type Candidate, FORM, FORM_SHIFT, SWAP } from "../candidate.js";
import { type Graph, Home, INPUTS, isBarrier, Kind, NONE, OUTPUTS, readAt } from "../graph.js";
import { RAX, RDX } from "../x86/listing.js";
import { Snapshot } from "./snapshot.js";

/** A position after every other. */
export const NEVER = 1 << 28;

export enum WideForm {
  Mulx,
  Mul,
  /** For a power of two. */
  Shifts,
}

export enum LowForm {
  Imul,
  /** For a small constant. */
  Lea,
  Mulx,
}

export class Plan {
  /** The graph's tables, with each sum wired up in the order of its terms. */
  readonly kind: Uint8Array;
  readonly inputs: Int32Array;
  readonly outputs: Int32Array;
  /** By value. */
  readonly firstUse: Int32Array;
  /** By position and input: the next position that reads the same value. */
  readonly useAfter: Int32Array;
  /** The same for the ends of loops, by node: each value that one reads, and the next position that does. */
  readonly usesAtEnds = new Map<number, readonly (readonly [value: number, nextUse: number])[]>();
  /** By position: the register that a multiplication there reads implicitly, and the factor that goes in it. */
  readonly implicit: Int8Array;
  readonly multiplier: Int32Array;
  /** Which input that factor is. */
  readonly multiplierInput: Uint8Array;
  /** By position: the next such multiplication, and the next start of a carry chain. */
  readonly nextProduct: Int32Array;
  readonly nextChain: Int32Array;
  /** By chain: its last position. */
  readonly chainEnd: Int32Array;
  /** By sum: how many of its terms have been wired up, and the last of them. */
  private readonly termCount: Int32Array;
  private readonly lastTerm: Int32Array;
  /** What the passes over a stretch start from, for `revise`. */
  private readonly boundary: Snapshot;
  private from = 0;
  private to = 0;

  constructor(
    private readonly graph: Graph,
    private readonly adx: boolean,
  ) {
    this.kind = graph.kind.slice();
    this.inputs = graph.inputs.slice();
    this.outputs = graph.outputs.slice();
    this.firstUse = new Int32Array(graph.values);
    this.useAfter = new Int32Array(graph.nodes * INPUTS);
    this.implicit = new Int8Array(graph.nodes);
    this.multiplier = new Int32Array(graph.nodes);
    this.multiplierInput = new Uint8Array(graph.nodes);
    this.nextProduct = new Int32Array(graph.nodes);
    this.nextChain = new Int32Array(graph.nodes);
    this.chainEnd = new Int32Array(graph.chains.length);
    this.termCount = new Int32Array(graph.sums.length);
    this.lastTerm = new Int32Array(graph.sums.length);
    this.boundary = new Snapshot([this.termCount, this.lastTerm, this.firstUse, this.chainEnd]);
  }

  /** Plans the whole candidate, and prepares for changes between two positions. */
  make(candidate: Candidate, from: number, to: number): void {
    const { nodes } = this.graph;
    this.from = from;
    this.to = to;
    this.termCount.fill(0);
    this.firstUse.fill(NEVER);
    this.chainEnd.fill(NONE);
    this.wireSums(candidate.order, 0, from);
    this.boundary.save();
    this.wireSums(candidate.order, from, nodes);
    this.boundary.restore();
    this.lookAhead(candidate, to, nodes);
    this.boundary.save();
    this.lookAhead(candidate, 0, to);
    this.chooseMultipliers(candidate, 0, nodes);
  }

  /** Plans those positions again. `firstUse` then counts from the first of them. */
  revise(candidate: Candidate): void {
    const { from, to } = this;
    this.boundary.restore();
    this.wireSums(candidate.order, from, to);
    this.lookAhead(candidate, from, to);
    this.chooseMultipliers(candidate, from, to);
  }

  /** The n-th partial sum is always the same value, so that the order of some terms does not concern the others. */
  private wireSums(order: Int32Array, from: number, to: number): void {
    const { graph, kind, inputs, outputs, termCount, lastTerm } = this;
    for (let position = from; position < to && termCount.length > 0; position++) {
      const node = order[position];
      const sum = graph.sumOf[node];
      if (sum === NONE) continue;
      const { nodes, result } = graph.sums[sum];
      const index = termCount[sum]++;
      const previous = lastTerm[sum];
      lastTerm[sum] = node;
      kind[node] = index === 0 ? Kind.Nothing : graph.kind[node];
      for (let word = 0; word < OUTPUTS; word++) {
        const input = node * INPUTS + 2 * word;
        const term = graph.inputs[input + 1];
        const partial = index === nodes.length - 1 ? result[word] : graph.outputs[nodes[index] * OUTPUTS + word];
        inputs[input] = index === 0 ? NONE : outputs[previous * OUTPUTS + word];
        inputs[input + 1] = index === 0 ? NONE : term;
        outputs[node * OUTPUTS + word] = index === 0 ? term : partial;
      }
    }
  }

  /** Goes backwards from `to`. What follows must have been planned. */
  private lookAhead({ order, choices }: Candidate, from: number, to: number): void {
    const { graph, kind, inputs, firstUse, useAfter, chainEnd, implicit } = this;
    let nextProduct = to === graph.nodes ? NEVER : implicit[to] === NONE ? this.nextProduct[to] : to;
    let nextChain = to === graph.nodes ? NEVER : this.startsChain(order[to]) ? to : this.nextChain[to];
    for (let position = to - 1; position >= from; position--) {
      const node = order[position];
      const first = node * INPUTS;
      const uses = position * INPUTS;
      const a = inputs[first];
      const b = inputs[first + 1];
      const c = inputs[first + 2];
      const d = inputs[first + 3];
      if (a >= 0) useAfter[uses] = firstUse[a];
      if (b >= 0) useAfter[uses + 1] = firstUse[b];
      if (c >= 0) useAfter[uses + 2] = firstUse[c];
      if (d >= 0) useAfter[uses + 3] = firstUse[d];
      if (a >= 0) firstUse[a] = position;
      if (b >= 0) firstUse[b] = position;
      if (c >= 0) firstUse[c] = position;
      if (d >= 0) firstUse[d] = position;
      if (isBarrier(kind[node])) this.lookAheadFromEnd(node, position);
      this.nextProduct[position] = nextProduct;
      this.nextChain[position] = nextChain;
      implicit[position] = this.implicitRegister(kind[node], (choices[node] & FORM) >> FORM_SHIFT);
      if (implicit[position] !== NONE) nextProduct = position;
      const chain = graph.chainOf[node];
      if (chain === NONE) continue;
      if (chainEnd[chain] === NONE) chainEnd[chain] = position;
      if (graph.chains[chain][0] === node) nextChain = position;
    }
  }

  private lookAheadFromEnd(node: number, position: number): void {
    const uses = readAt(this.graph, node).map((value) => [value, this.firstUse[value]] as const);
    this.usesAtEnds.set(node, uses);
    for (const [value] of uses) this.firstUse[value] = position;
  }

  private startsChain(node: number): boolean {
    const chain = this.graph.chainOf[node];
    return chain !== NONE && this.graph.chains[chain][0] === node;
  }

  private implicitRegister(kind: Kind, form: number): number {
    if (kind === Kind.MultiplyLow) return this.adx && form === LowForm.Mulx ? RDX : NONE;
    if (kind !== Kind.MultiplyWide || form === WideForm.Shifts) return NONE;
    return this.adx && form === WideForm.Mulx ? RDX : RAX;
  }

  /**
   * A factor stays in rdx for as long as it is one. The next is the factor that will stay longest. Beyond `to` this
   * goes on only until it meets its earlier choices.
   */
  private chooseMultipliers({ order, choices }: Candidate, from: number, to: number): void {
    const { graph, inputs, implicit } = this;
    let before = from - 1;
    while (before >= 0 && implicit[before] === NONE) before--;
    let current = before >= 0 && implicit[before] === RDX ? this.multiplier[before] : NONE;
    for (let position = from; position < order.length; position++) {
      if (implicit[position] === NONE) continue;
      const node = order[position];
      const a = inputs[node * INPUTS];
      const b = inputs[node * INPUTS + 1];
      const stays = implicit[position] === RDX;
      if (!stays || (a !== current && b !== current)) {
        const lead = stays ? this.run(order, position, b) - this.run(order, position, a) : 0;
        const second = lead > 0 || (lead === 0 && graph.home[b] === Home.Nowhere && graph.home[a] !== Home.Nowhere);
        current = second !== ((choices[node] & SWAP) !== 0) ? b : a;
      }
      if (position >= to && this.multiplier[position] === current) return;
      this.multiplier[position] = current;
      this.multiplierInput[position] = current === a ? 0 : 1;
      if (!stays) current = NONE;
    }
  }

  /** How many of the multiplications from `position` on have this factor. */
  private run(order: Int32Array, position: number, factor: number): number {
    let length = 0;
    for (let at = position; at !== NEVER && this.implicit[at] === RDX; at = this.nextProduct[at]) {
      const first = order[at] * INPUTS;
      if (this.inputs[first] !== factor && this.inputs[first + 1] !== factor) break;
      length++;
    }
    return length;
  }
}
