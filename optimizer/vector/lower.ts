/** From a lane program or a loop to its graph. */

import type { LaneStatement, Lanes, Segment, Span, Vector } from "../../ir/lanes.js";
import { type Home, isBarrier, type Loop, type Node, stretches, type VectorGraph } from "./graph.js";
import type { VectorOpcode } from "./opcodes.js";
import { type Selector, select } from "./selection.js";

type Scope = Map<Vector, number>;

/** The statements that matter to the `live` vectors, which become those that the statements need. */
function liveStatements<S extends LaneStatement>(body: readonly S[], live: Set<Vector>): S[] {
  const kept: S[] = [];
  for (const statement of [...body].reverse()) {
    if (statement.op === "repeat") {
      if (!statement.carried.some(({ last }) => live.has(last))) continue;
      for (const { first, after } of statement.carried) live.add(first).add(after);
      kept.push({ ...statement, body: liveStatements(statement.body, live) });
    } else if (live.has(statement.dst)) {
      for (const vector of statement.args) live.add(vector);
      kept.push(statement);
    }
  }
  return kept.reverse();
}

class Lowering implements Selector {
  readonly nodes: Node[] = [];
  readonly homes: (Home | undefined)[] = [];
  readonly constants: bigint[] = [];
  readonly loops: Loop[] = [];
  private readonly atHome = new Map<string, number>();

  compute(opcode: VectorOpcode, inputs: readonly number[], immediate?: number): number {
    const result = this.value();
    this.nodes.push({ kind: "compute", opcode, inputs, immediate, result });
    return result;
  }

  constant(words: readonly bigint[]): number {
    return this.homed(words.join(), () => ({ constant: this.constants.push(...words) - words.length }));
  }

  segment({ takes, body, stores, gives }: Segment, taken: readonly number[]): number[] {
    const scope: Scope = new Map(takes.map((vector, i) => [vector, taken[i]]));
    this.statements(liveStatements(body, new Set([...gives, ...stores.map(({ value }) => value)])), scope);
    // A store could overwrite a load, so what is only passed on is fetched first.
    const fetched = (vector: Vector) => {
      const [value] = valuesOf(scope, [vector]);
      return this.homes[value] ? this.copy(value) : value;
    };
    const [given, stored] = [gives.map(fetched), stores.map(({ value }) => fetched(value))];
    for (const [i, { argument, offset, bytes, high = false }] of stores.entries()) {
      this.nodes.push({ kind: "store", inputs: [stored[i]], span: { argument, offset, bytes }, high });
    }
    return given;
  }

  loop(count: number | undefined, firsts: readonly number[], turn: (befores: number[]) => number[]): number[] {
    const carried = firsts.map((value) => {
      const node = this.nodes.length;
      return { node, first: this.copy(value), before: this.value(), after: 0, last: this.value() };
    });
    const loop: Loop = { count, carried, held: [] };
    this.loops.push(loop);
    this.nodes.push({ kind: "enter", loop, inputs: carried.map(({ first }) => first) });
    const start = this.nodes.length;
    const afters = turn(carried.map(({ before }) => before));
    const made = new Set(this.nodes.slice(start).flatMap((node) => ("result" in node ? [node.result] : [])));
    for (const [i, after] of afters.entries()) carried[i].after = made.delete(after) ? after : this.copy(after);
    this.nodes.push({ kind: "leave", loop, inputs: carried.map(({ after }) => after) });
    return carried.map(({ last }) => last);
  }

  private statements(body: readonly LaneStatement[], scope: Scope): void {
    for (const statement of body) {
      if (statement.op === "load") {
        const { argument, offset, bytes } = statement;
        const value = this.homed(`${argument} ${offset} ${bytes}`, () => ({ argument, offset, bytes }));
        scope.set(statement.dst, value);
      } else if (statement.op === "repeat") {
        const { count, carried } = statement;
        const named = (role: "first" | "after") => carried.map((names) => names[role]);
        const lasts = this.loop(count, valuesOf(scope, named("first")), (befores) => {
          for (const [i, { before }] of carried.entries()) scope.set(before, befores[i]);
          this.statements(statement.body, scope);
          return valuesOf(scope, named("after"));
        });
        for (const [i, { last }] of carried.entries()) scope.set(last, lasts[i]);
      } else {
        scope.set(statement.dst, select(this, statement, valuesOf(scope, statement.args)));
      }
    }
  }

  private copy(value: number): number {
    const result = this.value();
    this.nodes.push({ kind: "copy", inputs: [value], result });
    return result;
  }

  private homed(key: string, home: () => Home): number {
    const value = this.atHome.get(key) ?? this.value(home());
    this.atHome.set(key, value);
    return value;
  }

  private value(home?: Home): number {
    return this.homes.push(home) - 1;
  }
}

function valuesOf(scope: Scope, vectors: readonly Vector[]): number[] {
  return vectors.map((vector) => scope.get(vector) as number);
}

function resultsOf(node: Node): number[] {
  if (isBarrier(node)) return node.loop.carried.map(({ before, last }) => (node.kind === "enter" ? before : last));
  return "result" in node ? [node.result] : [];
}

/**
 * Puts a "hold" node before each loop for each value that it could keep in a register, and makes the loop's end a use
 * of those that have no home. The loop over the blocks holds only constants: a word of its state has one place.
 */
function addHolds(plain: readonly Node[], homes: readonly (Home | undefined)[]): Node[] {
  const nodes: Node[] = [];
  const renumbered = new Map<number, number>();
  for (const [i, node] of plain.entries()) {
    if (node.kind === "enter") {
      const { loop } = node;
      const end = plain.findIndex((other) => other.kind === "leave" && other.loop === loop);
      const earlier = new Set(plain.slice(0, i).flatMap(resultsOf));
      const inputs = (from: number, to?: number) => plain.slice(from, to).flatMap((other) => other.inputs);
      const mayStay = (home?: Home) => home !== undefined && (loop.count !== undefined || "constant" in home);
      const homed = inputs(i + 1, end).filter((value) => mayStay(homes[value]));
      for (const value of new Set([...inputs(i + 1).filter((value) => earlier.has(value)), ...homed])) {
        loop.held.push({ value, node: nodes.push({ kind: "hold", inputs: [] }) - 1 });
      }
      for (const carried of loop.carried) carried.node = renumbered.get(carried.node) as number;
    }
    const held = node.kind === "leave" ? node.loop.held.map(({ value }) => value).filter((value) => !homes[value]) : [];
    renumbered.set(i, nodes.push({ ...node, inputs: [...node.inputs, ...held] }) - 1);
  }
  return nodes;
}

/** Whether a store could overwrite what is loaded, if the two arrays start at one address. */
function overlap(a: Span, b: Span): boolean {
  return a.offset < b.offset + b.bytes && b.offset < a.offset + a.bytes;
}

function predecessorsOf(nodes: readonly Node[], homes: readonly (Home | undefined)[], inPlace: boolean): number[][] {
  const spoils = (store: Span, home?: Home) =>
    home !== undefined && "argument" in home && (inPlace || home.argument === store.argument) && overlap(store, home);
  const maker = new Map(nodes.flatMap((node, i) => resultsOf(node).map((value) => [value, i] as const)));
  const predecessors = nodes.map((): number[] => []);
  for (const { from, to } of stretches({ nodes })) {
    const stretch = Array.from({ length: to - from }, (_, i) => from + i);
    for (const i of stretch) {
      const node = nodes[i];
      const makers = node.inputs.map((value) => maker.get(value) ?? -1).filter((other) => other >= from);
      const reads = (span: Span) => (other: number) => nodes[other].inputs.some((value) => spoils(span, homes[value]));
      const readers = node.kind === "store" ? stretch.filter(reads(node.span)) : [];
      predecessors[i] = [...new Set([...(from > 0 ? [from - 1] : []), ...makers, ...readers])];
    }
    if (to < nodes.length) predecessors[to] = from > 0 ? [from - 1, ...stretch] : stretch;
  }
  return predecessors;
}

export function lowerLanes(lanes: Lanes, inPlace: boolean): VectorGraph {
  const lowering = new Lowering();
  if (lanes.kind === "program") {
    lowering.segment(lanes.main, []);
  } else {
    const turn = (state: number[]) => lowering.segment(lanes.step, state);
    lowering.segment(lanes.finish, lowering.loop(undefined, lowering.segment(lanes.setup, []), turn));
  }
  const { homes, constants, loops } = lowering;
  const nodes = addHolds(lowering.nodes, homes);
  const predecessors = predecessorsOf(nodes, homes, inPlace);
  const successors = nodes.map((): number[] => []);
  for (const [node, earlier] of predecessors.entries()) for (const other of earlier) successors[other].push(node);
  return { nodes, predecessors, successors, homes, constants, loops };
}
