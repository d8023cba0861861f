/** Numbers the steps and their words, and finds the dependencies and the carry chains. */

import { type Graph, Home, INPUTS, Kind, NONE, OUTPUTS, type Sum } from "../graph.js";
import type { Step } from "./sums.js";
import { isConstant, type Word } from "./words.js";

const HOMES = { constant: Home.Constant, parameter: Home.Parameter, element: Home.Element, result: Home.Nowhere };

interface Node {
  readonly kind: Kind;
  readonly count: number;
  readonly inputs: readonly number[];
  readonly outputs: readonly number[];
}

export function packGraph(steps: readonly Step[], parameters: readonly Word[], zero: Word): Graph {
  const mentioned = steps.flatMap((step) => [...(step.terms?.flat() ?? step.inputs), ...step.outputs]);
  const all = [zero, ...parameters, ...mentioned.filter((word) => word !== undefined)];
  const words = [...new Set([...all.filter(isConstant), ...all])];
  const numbers = new Map(words.map((word, value) => [word, value]));
  const number = (word: Word | undefined): number => (word && numbers.get(word)) ?? NONE;
  let values = words.length;

  const nodes: Node[] = [];
  const sums: Sum[] = [];
  const parts: number[] = [];
  const producers = new Map<number, number[]>();
  for (const { kind, count, inputs, outputs, terms, part } of steps) {
    const first = nodes.length;
    const results = outputs.map(number);
    if (terms === undefined) {
      nodes.push({ kind, count, inputs: inputs.map(number), outputs: results });
    } else if (terms.length <= 2) {
      const [a, b = [zero]] = terms;
      nodes.push({ kind, count, inputs: [a[0], b[0], a[1], b[1]].map(number), outputs: results });
    } else {
      for (const term of terms) {
        const partial = term.map(() => values++);
        nodes.push({ kind, count, inputs: [NONE, number(term[0]), NONE, number(term[1])], outputs: partial });
      }
      sums.push({ nodes: terms.map((_, i) => first + i), result: [results[0], results[1] ?? NONE] });
    }
    const made = Array.from({ length: nodes.length - first }, (_, i) => first + i);
    for (const node of made) parts[node] = part;
    for (const value of results) if (value !== NONE) producers.set(value, made);
  }

  const predecessors = nodes.map(({ inputs }) => [...new Set(inputs.flatMap((value) => producers.get(value) ?? []))]);
  const successors = nodes.map((): number[] => []);
  for (const [node, list] of predecessors.entries()) for (const other of list) successors[other].push(node);

  // Merged loads are made last, and may be shared with an earlier step.
  const pullForward = (node: number): void => {
    for (const other of predecessors[node]) {
      if (parts[other] <= parts[node]) continue;
      parts[other] = parts[node];
      pullForward(other);
    }
  };
  for (const node of nodes.keys()) pullForward(node);

  const chains: number[][] = [];
  const chainFrom = new Map<number, number[]>();
  for (const [node, { kind, inputs, outputs }] of nodes.entries()) {
    const givesCarry = (kind === Kind.Add || kind === Kind.Subtract) && (outputs[1] ?? NONE) !== NONE;
    const chain = chainFrom.get(inputs[2]) ?? [];
    if (chain.length === 0 && !givesCarry) continue;
    if (chain.length === 0) chains.push(chain);
    chain.push(node);
    if (givesCarry) chainFrom.set(outputs[1], chain);
  }

  const table = (width: number, row: (node: Node) => readonly number[]) =>
    Int32Array.from({ length: nodes.length * width }, (_, i) => row(nodes[Math.floor(i / width)])[i % width] ?? NONE);
  const membership = (groups: readonly (readonly number[])[]) => {
    const groupOf = new Int32Array(nodes.length).fill(NONE);
    for (const [i, group] of groups.entries()) for (const node of group) groupOf[node] = i;
    return groupOf;
  };
  const origins = Array.from({ length: values }, (_, value) => words[value]?.origin);
  const elements = origins.map((origin) => (origin?.kind === "element" ? origin : undefined));
  return {
    nodes: nodes.length,
    kind: Uint8Array.from(nodes, (node) => node.kind),
    count: Int32Array.from(nodes, (node) => node.count),
    inputs: table(INPUTS, (node) => node.inputs),
    outputs: table(OUTPUTS, (node) => node.outputs),
    predecessors,
    successors,
    sums,
    sumOf: membership(sums.map((sum) => sum.nodes)),
    chains,
    chainOf: membership(chains),
    stepOf: Int32Array.from(parts),
    values,
    home: Uint8Array.from(origins, (origin) => HOMES[origin?.kind ?? "result"]),
    constants: words.filter(isConstant).map((word) => word.lo),
    parameters: parameters.map(number),
    elements: elements.flatMap((element, value) => (element ? [value] : [])),
    pointerOf: Int32Array.from(elements, (element) => number(element?.pointer)),
    offsetOf: Int32Array.from(elements, (element) => element?.offset ?? 0),
    bytesOf: Uint8Array.from(elements, (element) => element?.bytes ?? 8),
  };
}
