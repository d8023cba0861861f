/** What the code generator needs to know about the future, worked out from a candidate before any code is made. */

import { type Candidate, FORM, FORM_SHIFT, SWAP } from "../candidate.js";
import { type Graph, Home, INPUTS, Kind, NONE, OUTPUTS } from "../graph.js";
import { RAX, RDX } from "../x86/listing.js";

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
  private readonly lastTerm: Int32Array;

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
    this.lastTerm = new Int32Array(graph.sums.length);
  }

  make(candidate: Candidate): void {
    if (this.graph.sums.length > 0) this.wireSums(candidate.order);
    this.lookAhead(candidate);
    this.chooseMultipliers(candidate);
  }

  private wireSums(order: Int32Array): void {
    const { graph, kind, inputs, outputs, lastTerm } = this;
    lastTerm.fill(NONE);
    for (let position = 0; position < order.length; position++) {
      const node = order[position];
      const sum = graph.sumOf[node];
      if (sum === NONE) continue;
      const previous = lastTerm[sum];
      lastTerm[sum] = node;
      kind[node] = previous === NONE ? Kind.Nothing : graph.kind[node];
      for (let word = 0; word < OUTPUTS; word++) {
        const input = node * INPUTS + 2 * word;
        const output = node * OUTPUTS + word;
        const term = graph.inputs[input + 1];
        inputs[input] = previous === NONE ? NONE : outputs[previous * OUTPUTS + word];
        inputs[input + 1] = previous === NONE ? NONE : term;
        outputs[output] = previous === NONE ? term : graph.outputs[output];
      }
    }
    for (let sum = 0; sum < lastTerm.length; sum++) outputs.set(graph.sums[sum].result, lastTerm[sum] * OUTPUTS);
  }

  private lookAhead({ order, choices }: Candidate): void {
    const { graph, inputs, firstUse, useAfter, chainEnd } = this;
    firstUse.fill(NEVER);
    chainEnd.fill(NONE);
    let nextProduct = NEVER;
    let nextChain = NEVER;
    for (let position = order.length - 1; position >= 0; position--) {
      const node = order[position];
      for (let i = 0; i < INPUTS; i++) {
        const value = inputs[node * INPUTS + i];
        if (value !== NONE) useAfter[position * INPUTS + i] = firstUse[value];
      }
      for (let i = 0; i < INPUTS; i++) {
        const value = inputs[node * INPUTS + i];
        if (value !== NONE) firstUse[value] = position;
      }
      this.nextProduct[position] = nextProduct;
      this.nextChain[position] = nextChain;
      this.implicit[position] = this.implicitRegister(this.kind[node], (choices[node] & FORM) >> FORM_SHIFT);
      if (this.implicit[position] !== NONE) nextProduct = position;
      const chain = graph.chainOf[node];
      if (chain === NONE) continue;
      if (chainEnd[chain] === NONE) chainEnd[chain] = position;
      if (graph.chains[chain][0] === node) nextChain = position;
    }
  }

  private implicitRegister(kind: Kind, form: number): number {
    if (kind === Kind.MultiplyLow) return this.adx && form === LowForm.Mulx ? RDX : NONE;
    if (kind !== Kind.MultiplyWide || form === WideForm.Shifts) return NONE;
    return this.adx && form === WideForm.Mulx ? RDX : RAX;
  }

  /** A factor stays in rdx for as long as it is one. The next is the factor that will stay longest. */
  private chooseMultipliers({ order, choices }: Candidate): void {
    const { graph, inputs, implicit } = this;
    let current = NONE;
    for (let position = 0; position < order.length; position++) {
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
