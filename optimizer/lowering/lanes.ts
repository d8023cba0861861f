/** From a lane program or a loop to its graph. Loads and constants are no nodes: they are values with a home in memory. */

import type { LoopLayout, Place } from "../../ir/kernel.js";
import {
  callArguments,
  type LaneLoop,
  type LaneStatement,
  type LaneStore,
  type Lanes,
  type Reading,
  type Repetition,
  type Segment,
  timedBlocks,
  type Vector,
  type VectorBytes,
} from "../../ir/lanes.js";
import type { Argument } from "../../ir/program.js";
import { badInput } from "../../system/failure.js";
import type { Residence } from "../codegen/loop-head.js";
import { type Graph, Kind, NONE, vectorCount } from "../graph.js";
import { opcodeAt } from "../x86/opcodes.js";
import { type Outline, withLoops } from "./loops.js";
import { elements, lowerProgram, parametersOf } from "./lower.js";
import { packGraph } from "./pack.js";
import { type Selector, select } from "./selection.js";
import { gatherSteps } from "./sums.js";
import { type Operation, type Origin, ones, WORD_MAX, type Word, WordBuilder } from "./words.js";

type Scope = Map<Vector, Word>;

const VECTOR_STORES = { 4: Kind.StoreVector4, 8: Kind.StoreVector8, 16: Kind.StoreVector16 } as Record<number, Kind>;

const valuesOf = (scope: Scope, names: readonly Vector[]): Word[] => names.map((name) => scope.get(name) as Word);

class Lowering implements Selector {
  readonly builder = new WordBuilder();
  readonly parameters: readonly Word[];
  /** The stores and the ends of loops, for whose sake the rest is computed. */
  readonly roots: Operation[] = [];
  readonly loops: Outline[] = [];
  private readonly atHome = new Map<string, Word>();
  /** In a repetition: the pointers that move, by their arguments and strides. */
  private moving = new Map<string, Word>();

  constructor(
    private readonly signature: readonly Argument[],
    readonly bytes: VectorBytes,
    readonly avx512: boolean,
  ) {
    this.parameters = parametersOf(this.builder, signature);
  }

  compute(opcode: number, inputs: readonly Word[], immediate?: number): Word {
    const { builder } = this;
    const count = vectorCount(opcodeAt(opcode, this.bytes), immediate);
    return builder.append(Kind.Vector, inputs, count, (x) => builder.vector(x)).outputs[0];
  }

  constant(words: readonly bigint[]): Word {
    return this.homed(words.join(), () => this.builder.vector({ kind: "vector-constant", words }));
  }

  parameter(name: string): Word {
    return this.parameters[this.signature.findIndex((argument) => argument.name === name)];
  }

  segment({ takes, body, stores, gives }: Segment, taken: readonly Word[]): Word[] {
    const scope: Scope = new Map(takes.map((name, i) => [name, taken[i]]));
    // Each part of a loop reads the kept arguments afresh, since no copy of them is in its state.
    for (const [key, { origin }] of this.atHome) if (origin.kind === "element") this.atHome.delete(key);
    this.statements(body, scope);
    // A store could overwrite a load, so a vector that is only passed on is fetched first.
    const fetched = (word: Word) => (word.isVector && !/result|turn/.test(word.origin.kind) ? this.copy(word) : word);
    const given = valuesOf(scope, gives).map(fetched);
    const stored = stores.map(({ value }) => fetched(scope.get(value) as Word));
    for (const [i, store] of stores.entries()) this.roots.push(this.store(store, stored[i]));
    return given;
  }

  /** `bounds` has one for each value that is a word. */
  loop(
    shape: Pick<Outline, "turns" | "counter" | "moving">,
    given: readonly Word[],
    bounds: readonly (bigint | undefined)[],
    turn: (befores: Word[]) => Word[],
  ): Word[] {
    const { builder } = this;
    const named = () => given.map((word, i) => this.like(word, { kind: "turn" }, bounds[i]));
    const [firsts, befores, lasts] = [given.map((word) => this.copy(word)), named(), named()];
    const carried: Outline["carried"][number][] = [];
    const number = this.loops.push({ ...shape, carried }) - 1;
    const enter = builder.append(Kind.Enter, [...firsts, ...shape.moving.map(({ pointer }) => pointer)], number);
    const made = new Set<Word>();
    // Only what is carried may cross the head of the loop over the blocks.
    builder.forget();
    const afters = turn(befores).map((word) => {
      const isOwn = word.origin.kind === "result" && word.origin.operation.id > enter.id && !made.has(word);
      made.add(word);
      return isOwn ? word : this.copy(word);
    });
    carried.push(...firsts.map((first, i) => ({ first, before: befores[i], after: afters[i], last: lasts[i] })));
    this.roots.push(enter, builder.append(Kind.Leave, afters, number));
    builder.forget();
    return lasts;
  }

  private statements(body: readonly LaneStatement[], scope: Scope): void {
    const { builder } = this;
    for (const statement of body) {
      if ("strand" in statement) builder.part = statement.strand ?? builder.part;
      if (statement.op === "repeat") {
        this.repeat(statement, scope);
      } else if (statement.op === "load" || statement.op === "fetch") {
        scope.set(statement.dst, this.read(statement, statement.op === "load"));
      } else if (statement.op === "extract") {
        const { offset, bytes, most } = statement;
        const kind = bytes === 4 ? Kind.Extract32 : Kind.Extract64;
        scope.set(statement.dst, builder.operation(kind, valuesOf(scope, statement.args), [[0n, most]], offset)[0]);
      } else if (statement.op === "words") {
        const outputs = lowerProgram(builder, statement.program, valuesOf(scope, statement.args));
        for (const [i, name] of statement.dst.entries()) scope.set(name, builder.inRegister(outputs[i]));
      } else {
        scope.set(statement.dst, select(this, statement, valuesOf(scope, statement.args)));
      }
    }
  }

  private repeat({ count, carried, body }: Repetition, scope: Scope): void {
    const readings = body.flatMap((statement) => ("stride" in statement && statement.stride ? [statement] : []));
    const strides = new Map(readings.map((each) => [`${each.argument} ${each.stride}`, each]));
    const moving = [...strides].map(([key, { argument, stride = 0 }]) => {
      this.moving.set(key, this.copy(this.parameter(argument)));
      return { pointer: this.moving.get(key) as Word, stride };
    });
    const named = (role: "first" | "after") =>
      valuesOf(
        scope,
        carried.map((names) => names[role]),
      );
    const shape = { turns: count, counter: this.builder.word({ kind: "turn" }, [0n, WORD_MAX]), moving };
    const lasts = this.loop(
      shape,
      named("first"),
      carried.map(({ most }) => most),
      (befores) => {
        for (const [i, { before }] of carried.entries()) scope.set(before, befores[i]);
        this.statements(body, scope);
        return named("after");
      },
    );
    this.moving = new Map();
    for (const [i, { last }] of carried.entries()) scope.set(last, lasts[i]);
  }

  private read({ argument: name, offset, bytes, stride }: Reading, isVector: boolean): Word {
    const { builder } = this;
    const argument = this.signature.find((each) => each.name === name) as Argument;
    if (argument.passed === "scalar") return elements(builder, argument, this.parameter(name))[0];
    const pointer = this.moving.get(`${name} ${stride}`) ?? this.parameter(name);
    const origin: Origin = { kind: "element", pointer, offset, bytes, isSheltered: argument.passed !== "in" };
    const isElement = bytes === argument.elementBytes && !stride;
    const range = isElement ? argument.bounds[offset / bytes] : ([0n, ones(8 * bytes)] as const);
    const make = () => (isVector ? builder.vector(origin) : builder.word(origin, range));
    return this.homed(`${pointer.id} ${offset} ${bytes} ${isVector}`, make);
  }

  private store({ argument, offset, bytes, high }: LaneStore, value: Word): Operation {
    const pointer = this.parameter(argument);
    if (!value.isVector) return this.builder.store(pointer, offset, bytes, value);
    const kind = bytes === this.bytes ? Kind.StoreVector : high ? Kind.StoreHigh : VECTOR_STORES[bytes];
    if (kind === undefined) throw new Error(`a vector of ${this.bytes} bytes has no store of ${bytes}`);
    if (value.origin.kind === "result") this.builder.part = value.origin.operation.part;
    return this.builder.append(kind, [value, pointer], offset);
  }

  private copy(word: Word): Word {
    return this.builder.append(Kind.Copy, [word], 0, (origin) => this.like(word, origin)).outputs[0];
  }

  private like(word: Word, origin: Origin, most = WORD_MAX): Word {
    return word.isVector ? this.builder.vector(origin) : this.builder.word(origin, [0n, most]);
  }

  private homed(key: string, make: () => Word): Word {
    const word = this.atHome.get(key) ?? make();
    this.atHome.set(key, word);
    return word;
  }
}

function lowerLoop(lowering: Lowering, loop: LaneLoop, inPlace: boolean): void {
  const { block, kept, laneBits } = loop;
  const exposed = loop.arguments.find(({ name, passed }) => kept.includes(name) && passed === "in");
  if (exposed && inPlace && block.written)
    throw badInput(`a loop cannot keep ${exposed.name}, which out may overwrite`);
  const stride = block.elements * block.elementBytes;
  const moving = (block.written ? ["in", "out"] : ["in"]).map((name) => ({
    pointer: lowering.parameter(name),
    stride,
  }));
  const shape = { turns: timedBlocks(block), counter: lowering.parameter("count"), moving };
  const bounds = laneBits.map((bits) => (typeof bits === "bigint" ? bits : undefined));
  const turn = (state: Word[]) => lowering.segment(loop.step, state);
  lowering.segment(loop.finish, lowering.loop(shape, lowering.segment(loop.setup, []), bounds, turn));
}

export function lowerLanes(lanes: Lanes, inPlace: boolean, avx512: boolean): Graph {
  const lowering = new Lowering(callArguments(lanes), lanes.bytes, avx512);
  if (lanes.kind === "program") lowering.segment(lanes.main, []);
  else lowerLoop(lowering, lanes, inPlace);
  const { builder, parameters, roots } = lowering;
  const { steps, loops } = withLoops(gatherSteps(builder, roots), lowering.loops);
  return packGraph(steps, parameters, builder.zero, loops, lanes.bytes);
}

/** Where the checker finds each word of a loop's state. */
export function loopLayout(loop: LaneLoop, counter: number, residences: readonly Residence[]): LoopLayout {
  const carried = residences.flatMap(({ register, stack }, i): Place[] => {
    const bits = loop.laneBits[i];
    if (typeof bits === "bigint") return [register === NONE ? { bytes: 8, stack } : { bytes: 8, register }];
    const bytes = bits / 8;
    return Array.from({ length: loop.bytes / bytes }, (_, lane) =>
      register === NONE ? { bytes, stack: stack + lane * bytes } : { bytes, vector: register, offset: lane * bytes },
    );
  });
  const kept = loop.kept.flatMap((name) => {
    const argument = loop.arguments.findIndex((each) => each.name === name);
    const { bounds, elementBytes: bytes } = loop.arguments[argument];
    return bounds.map((_, i) => ({ bytes, argument, offset: i * bytes }));
  });
  return { counter, state: [...carried, ...kept] };
}
