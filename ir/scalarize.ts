/** The word programs that lane programs stand for. A lane program that is not well formed is refused here. */

import { type Cell, type Cells, cellsOf, WordWriter } from "./lane-words.js";
import {
  argumentBytes,
  callArguments,
  type LaneLoop,
  type LaneProgram,
  type LaneStatement,
  type Lanes,
  type LaneVariant,
  laneFeatures,
  type Segment,
  type Span,
  streamArguments,
  type Vector,
  type VectorBytes,
} from "./lanes.js";
import { type Argument, isRead, isWritten, type Operand, type Program, type Variable } from "./program.js";
import { prune } from "./prune.js";

/** The arrays that a segment may read, as cells, and those that it must write. */
interface Access {
  readonly read: ReadonlyMap<string, Cells>;
  readonly written: readonly Argument[];
}

function cellRange({ argument, offset, bytes }: Span, cells: number | undefined, verb: string): [number, number] {
  if (cells === undefined) throw new Error(`a lane program may not ${verb} ${argument} here`);
  if (offset % 4 !== 0 || offset < 0 || offset + bytes > 4 * cells) {
    throw new RangeError(`a lane program cannot ${verb} ${bytes} bytes at offset ${offset} of ${argument}`);
  }
  return [offset / 4, (offset + bytes) / 4];
}

class Scalarizer {
  readonly words = new WordWriter();
  readonly inputs: Variable[] = [];

  constructor(private readonly bytes: VectorBytes) {}

  fresh(count: number): Variable[] {
    const variables = Array.from({ length: count }, () => this.words.fresh());
    for (const variable of variables) this.inputs.push(variable);
    return variables;
  }

  /** New inputs for the elements of these arguments. */
  given(signature: readonly Argument[]): Map<string, Operand[]> {
    return new Map(signature.filter(isRead).map(({ name, bounds }) => [name, this.fresh(bounds.length)]));
  }

  access(signature: readonly Argument[], elements: ReadonlyMap<string, readonly Operand[]>): Access {
    const read = new Map<string, Cells>();
    for (const { name, passed, elementBytes } of signature) {
      const words = elements.get(name);
      if (words === undefined) continue;
      const each = 4 / elementBytes;
      const pieces = (_: unknown, i: number): Cell => ({ pieces: words.slice(i * each, (i + 1) * each) });
      const narrow = () => Array.from({ length: Math.floor(words.length / each) }, pieces);
      const bits = elementBytes === 4 && passed !== "scalar" ? 32 : 64;
      read.set(name, elementBytes < 4 && passed !== "scalar" ? narrow() : cellsOf(words, bits));
    }
    return { read, written: signature.filter(isWritten) };
  }

  /** The vectors that the segment gives, and the elements that it writes. */
  run(segment: Segment, taken: readonly Cells[], access: Access): { gives: Cells[]; outputs: Operand[] } {
    const scope = new Map(segment.takes.map((vector, i) => [vector, taken[i]]));
    this.statements(segment.body, scope, access);
    const arrays = new Map(access.written.map((array) => [array.name, new Map<number, Cell>()]));
    for (const store of segment.stores) {
      const array = access.written.find(({ name }) => name === store.argument);
      const [from, to] = cellRange(store, array && argumentBytes(array) / 4, "write");
      const cells = lookUp(scope, store.value).slice(store.high ? 4 : 0);
      const target = arrays.get(store.argument) as Map<number, Cell>;
      for (let i = from; i < to; i++) {
        if (target.has(i)) throw new Error(`a lane program writes offset ${4 * i} of ${store.argument} twice`);
        target.set(i, cells[i - from]);
      }
    }
    const outputs = access.written.flatMap((array) => {
      const cells = Array.from({ length: Math.ceil(argumentBytes(array) / 4) }, (_, i) => {
        const cell = arrays.get(array.name)?.get(i);
        if (cell === undefined) throw new Error(`a lane program does not write offset ${4 * i} of ${array.name}`);
        return cell;
      });
      return this.words.elements(cells, array.elementBytes);
    });
    return { gives: segment.gives.map((vector) => lookUp(scope, vector)), outputs };
  }

  program(outputs: readonly Operand[]): Program {
    return prune({ inputs: this.inputs, body: this.words.body, outputs });
  }

  private statements(body: readonly LaneStatement[], scope: Map<Vector, Cells>, access: Access, turns = 0): void {
    for (const statement of body) {
      if (statement.op === "repeat") {
        let vectors = statement.carried.map(({ first }) => lookUp(scope, first));
        for (let turn = 0; turn < statement.count; turn++) {
          const inner = new Map([...scope, ...statement.carried.map(({ before }, i) => [before, vectors[i]] as const)]);
          this.statements(statement.body, inner, access, turn);
          vectors = statement.carried.map(({ after }) => lookUp(inner, after));
        }
        for (const [i, { last }] of statement.carried.entries()) scope.set(last, vectors[i]);
      } else if (statement.op === "load" || statement.op === "fetch") {
        const array = access.read.get(statement.argument);
        const span = { ...statement, offset: statement.offset + turns * (statement.stride ?? 0) };
        const cells = (array ?? []).slice(...cellRange(span, array?.length, "read"));
        const repeated = () => Array.from({ length: this.bytes / statement.bytes }, () => cells).flat();
        scope.set(statement.dst, statement.op === "load" ? repeated() : asWord(cells));
      } else if (statement.op === "extract") {
        const { offset, bytes } = statement;
        scope.set(statement.dst, asWord(lookUp(scope, statement.args[0]).slice(offset / 4, (offset + bytes) / 4)));
      } else if (statement.op === "words") {
        const given = statement.args.flatMap((word) => this.words.lanes(lookUp(scope, word), 64));
        const outputs = this.words.inline(statement.program, given);
        for (const [i, word] of statement.dst.entries()) scope.set(word, cellsOf([outputs[i]], 64));
      } else {
        const operands = statement.args.map((vector) => lookUp(scope, vector));
        scope.set(statement.dst, this.words.apply(statement, operands));
      }
    }
  }
}

/** A word is two cells. */
const asWord = (cells: Cells): Cells => [...cells, ...cellsOf([0n], 32)].slice(0, 2);

function lookUp(scope: ReadonlyMap<Vector, Cells>, vector: Vector): Cells {
  const cells = scope.get(vector);
  if (cells === undefined) throw new Error(`vector ${vector} is used where it has no value`);
  return cells;
}

export function scalarize({ arguments: signature, bytes, main }: LaneProgram): Program {
  const scalarizer = new Scalarizer(bytes);
  return scalarizer.program(
    scalarizer.run(main, [], scalarizer.access(signature, scalarizer.given(signature))).outputs,
  );
}

/** The three parts of a loop, with the inputs and outputs of their contracts in coq/Spec/Loop.v. */
export interface LoopPrograms {
  readonly setup: Program;
  readonly step: Program;
  readonly finish: Program;
}

function keptArguments(loop: LaneLoop): Argument[] {
  return loop.kept.map((name) => {
    const argument = loop.arguments.find((argument) => argument.name === name);
    if (
      argument === undefined ||
      argument.passed === "scalar" ||
      !isRead(argument) ||
      argumentBytes(argument) % 4 !== 0
    ) {
      throw new Error(`a loop cannot keep ${name}: it must be an array that is read, of a multiple of 4 bytes`);
    }
    return { ...argument, passed: "in" };
  });
}

type Part = keyof LoopPrograms;

/** The arrays that a part of a loop reads and writes. */
function signatureOf(loop: LaneLoop, part: Part): Argument[] {
  const only = (passed: "in" | "out") => (array: Argument) => (isWritten(array) ? { ...array, passed } : array);
  if (part === "setup") return loop.arguments.filter(isRead).map(only("in"));
  const own = part === "step" ? streamArguments(loop.block, 1) : loop.arguments.filter(isWritten).map(only("out"));
  return [...keptArguments(loop), ...own];
}

function scalarizePart(loop: LaneLoop, part: Part): Program {
  const scalarizer = new Scalarizer(loop.bytes);
  const signature = signatureOf(loop, part);
  const widths = loop.laneBits.map((bits) => (typeof bits === "bigint" ? 64 : bits));
  const counts = loop.laneBits.map((bits) => (typeof bits === "bigint" ? 1 : (8 * loop.bytes) / bits));
  const taken = part === "setup" ? [] : widths.map((bits, i) => cellsOf(scalarizer.fresh(counts[i]), bits));
  const given = scalarizer.given(signature);
  const { gives, outputs } = scalarizer.run(loop[part], taken, scalarizer.access(signature, given));
  if (part === "finish") return scalarizer.program(outputs);
  if (gives.length !== loop.laneBits.length) throw new Error(`a loop's ${part} must give every carried vector`);
  const carried = gives.flatMap((cells, i) => scalarizer.words.lanes(cells, widths[i]));
  return scalarizer.program([
    ...carried,
    ...keptArguments(loop).flatMap(({ name }) => given.get(name) ?? []),
    ...outputs,
  ]);
}

export function scalarizeLoop(loop: LaneLoop): LoopPrograms {
  const [setup, step, finish] = (["setup", "step", "finish"] as const).map((part) => scalarizePart(loop, part));
  return { setup, step, finish };
}

/** The whole of a call whose arguments are `callArguments(lanes, count)`. */
export function scalarizeCall(lanes: Lanes, count?: number): Program {
  if (lanes.kind === "program") return scalarize(lanes);
  const scalarizer = new Scalarizer(lanes.bytes);
  const given = scalarizer.given(callArguments(lanes, count));
  const run = (part: Part, taken: readonly Cells[]) =>
    scalarizer.run(lanes[part], taken, scalarizer.access(signatureOf(lanes, part), given));
  const stream = given.get("in") ?? [];
  const written: Operand[][] = [];
  let state = run("setup", []).gives;
  for (let at = 0; at < stream.length; at += lanes.block.elements) {
    given.set("in", stream.slice(at, at + lanes.block.elements));
    const { gives, outputs } = run("step", state);
    state = gives;
    written.push(outputs);
  }
  return scalarizer.program([run("finish", state).outputs, ...written].flat());
}

export function laneVariant(name: string, lanes: Lanes): LaneVariant {
  const program = scalarizeCall(lanes);
  return { name, features: laneFeatures(lanes), program, live: program, lanes };
}
