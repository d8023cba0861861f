/** Numbers the steps and their words, and finds the dependencies and the carry chains. */

import type { VectorBytes } from "../../ir/lanes.js";
import {
  carriesOut,
  type Graph,
  Home,
  INPUTS,
  isBarrier,
  type Loop,
  NONE,
  OUTPUTS,
  type Sum,
  stretches,
} from "../graph.js";
import type { Step } from "./sums.js";
import { isConstant, type Word } from "./words.js";

const HOMES = {
  constant: Home.Constant,
  "vector-constant": Home.Constant,
  parameter: Home.Parameter,
  element: Home.Element,
  result: Home.Nowhere,
  turn: Home.Nowhere,
};

/** The words that are mentioned, in that order but with the constants first. */
function wordsOf(steps: readonly Step[], first: readonly Word[]): Word[] {
  const seen = new Set<Word>();
  const mention = (words: readonly (Word | undefined)[]) => {
    for (const word of words) if (word) seen.add(word);
  };
  mention(first);
  for (const { terms, inputs, outputs } of steps) {
    if (terms) terms.forEach(mention);
    else mention(inputs);
    mention(outputs);
  }
  const words = [...seen];
  return words.filter(isConstant).concat(words.filter((word) => !isConstant(word)));
}

/** A sum of more than two terms has a node for each. */
export const nodesOf = ({ terms }: Step): number => (terms && terms.length > 2 ? terms.length : 1);

/** `Loop`, with each value under another name. */
function renamed<From, To>(loop: Loop<From>, name: (value: From) => To): Loop<To> {
  return {
    ...loop,
    counter: name(loop.counter),
    carried: loop.carried.map(({ node, first, before, after, last }) => ({
      node,
      first: name(first),
      before: name(before),
      after: name(after),
      last: name(last),
    })),
    moving: loop.moving.map(({ pointer, stride }) => ({ pointer: name(pointer), stride })),
    held: loop.held.map(({ node, value }) => ({ node, value: name(value) })),
    pointers: loop.pointers.map(name),
    needs: loop.needs.map(name),
  };
}

/** Each node comes after the end of a loop that is before it, and before the next. */
function keepWithinLoops(kind: Uint8Array, predecessors: number[][]): void {
  for (const { from, to } of stretches({ kind })) {
    for (let node = from; node <= to && node < kind.length; node++) {
      const within = node < to ? predecessors[node] : Array.from({ length: to - from }, (_, i) => from + i);
      predecessors[node] = [...(from > 0 ? [from - 1] : []), ...within.filter((other) => other >= from)];
    }
  }
}

/** A long formula has tens of thousands of steps, so they go straight into the tables. */
export function packGraph(
  steps: readonly Step[],
  parameters: readonly Word[],
  zero: Word,
  loops: readonly Loop<Word>[] = [],
  vectorBytes: VectorBytes = 32,
): Graph {
  const ofLoops: Word[] = [];
  for (const loop of loops) renamed(loop, (word) => ofLoops.push(word));
  const words = wordsOf(steps, [zero, ...parameters, ...ofLoops]);
  const numbers = new Int32Array(1 + words.reduce((most, { id }) => Math.max(most, id), 0)).fill(NONE);
  for (let value = 0; value < words.length; value++) numbers[words[value].id] = value;
  const number = (word: Word | undefined): number => (word ? (numbers[word.id] ?? NONE) : NONE);
  let values = words.length;

  const nodes = steps.reduce((total, step) => total + nodesOf(step), 0);
  const [kind, count, parts] = [new Uint8Array(nodes), new Int32Array(nodes), new Int32Array(nodes)];
  const [inputs, outputs] = [INPUTS, OUTPUTS].map((width) => new Int32Array(nodes * width).fill(NONE));
  const put = (table: Int32Array, at: number, row: readonly (Word | undefined)[]) => {
    for (let i = 0; i < row.length; i++) table[at + i] = number(row[i]);
  };
  const sums: Sum[] = [];
  /** By value: its nodes are these many, from this one on. */
  const [producers, firstProducer] = [new Int32Array(values), new Int32Array(values)];
  let next = 0;
  for (const step of steps) {
    const { terms } = step;
    const first = next;
    next += nodesOf(step);
    kind.fill(step.kind, first, next);
    count.fill(step.count, first, next);
    parts.fill(step.part, first, next);
    if (terms && terms.length > 2) {
      for (const [i, term] of terms.entries()) {
        put(inputs, (first + i) * INPUTS, [undefined, term[0], undefined, term[1]]);
        for (let half = 0; half < term.length; half++) outputs[(first + i) * OUTPUTS + half] = values++;
      }
      sums.push({ nodes: terms.map((_, i) => first + i), result: [number(step.outputs[0]), number(step.outputs[1])] });
    } else if (!isBarrier(step.kind)) {
      const [a, b = [zero]] = terms ?? [];
      put(inputs, first * INPUTS, a ? [a[0], b[0], a[1], b[1]] : step.inputs);
      put(outputs, first * OUTPUTS, step.outputs);
    }
    for (const word of step.outputs) {
      if (!word) continue;
      firstProducer[number(word)] = first;
      producers[number(word)] = next - first;
    }
  }

  const predecessors: number[][] = [];
  const successors = Array.from(kind, (): number[] => []);
  for (let node = 0; node < nodes; node++) {
    const list: number[] = [];
    for (let at = node * INPUTS; at < (node + 1) * INPUTS; at++) {
      const value = inputs[at];
      if (value === NONE || producers[value] === 0 || list.includes(firstProducer[value])) continue;
      for (let i = 0; i < producers[value]; i++) list.push(firstProducer[value] + i);
    }
    predecessors.push(list.slice());
  }
  if (loops.length > 0) keepWithinLoops(kind, predecessors);
  for (let node = 0; node < nodes; node++) for (const other of predecessors[node]) successors[other].push(node);

  // Merged loads are made last, and may be shared with an earlier step.
  const pullForward = (node: number): void => {
    for (const other of predecessors[node]) {
      if (parts[other] <= parts[node]) continue;
      parts[other] = parts[node];
      pullForward(other);
    }
  };
  for (let node = 0; node < nodes; node++) pullForward(node);

  const chains: number[][] = [];
  const chainFrom = new Map<number, number[]>();
  for (let node = 0; node < nodes; node++) {
    const carry = outputs[node * OUTPUTS + 1];
    const givesCarry = carriesOut(kind[node]) && carry !== NONE;
    const chain = chainFrom.get(inputs[node * INPUTS + 2]) ?? [];
    if (chain.length === 0 && !givesCarry) continue;
    if (chain.length === 0) chains.push(chain);
    chain.push(node);
    if (givesCarry) chainFrom.set(carry, chain);
  }

  const membership = (groups: readonly (readonly number[])[]) => {
    const groupOf = new Int32Array(nodes).fill(NONE);
    for (const [i, group] of groups.entries()) for (const node of group) groupOf[node] = i;
    return groupOf;
  };
  const [home, bytesOf] = [new Uint8Array(values).fill(Home.Nowhere), new Uint8Array(values).fill(8)];
  const [pointerOf, offsetOf] = [new Int32Array(values).fill(NONE), new Int32Array(values)];
  const [isVector, exposed] = [new Uint8Array(values), new Uint8Array(values)];
  const elements: number[] = [];
  const vectorWords: bigint[] = [];
  for (let value = 0; value < words.length; value++) {
    const { origin } = words[value];
    home[value] = HOMES[origin.kind];
    isVector[value] = Number(words[value].isVector === true);
    if (isVector[value]) bytesOf[value] = vectorBytes;
    if (origin.kind === "vector-constant") {
      offsetOf[value] = vectorWords.push(...origin.words) - origin.words.length;
      // Loads of 64 bytes are scarce, and registers are not. So such a constant is broadcast to one, and stays there.
      if (vectorBytes === 64 && new Set(origin.words).size === 1) bytesOf[value] = 8;
    }
    if (origin.kind !== "element") continue;
    exposed[value] = Number(!origin.isSheltered);
    elements.push(value);
    pointerOf[value] = number(origin.pointer);
    offsetOf[value] = origin.offset;
    bytesOf[value] = origin.bytes;
  }
  return {
    nodes,
    kind,
    count,
    inputs,
    outputs,
    predecessors,
    successors,
    sums,
    sumOf: membership(sums.map((sum) => sum.nodes)),
    chains,
    chainOf: membership(chains),
    stepOf: parts,
    loops: loops.map((loop) => renamed(loop, number)),
    hasVectors: isVector.includes(1),
    vectorBytes,
    values,
    home,
    constants: words.filter(isConstant).map((word) => word.lo),
    vectorWords,
    isVector,
    exposed,
    parameters: parameters.map(number),
    elements,
    pointerOf,
    offsetOf,
    bytesOf,
  };
}
