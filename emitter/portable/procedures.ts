/**
 * Prints procedures in Rust or Go, over kernels in the language or in assembly.
 *
 * A caller may pass what the callee's types cannot name: a part of an array with other elements, or in Rust one array as
 * both an output and an input. The callee is then printed once more, for the caller's storage and offsets into it.
 */

import {
  commandsIn,
  isOutput,
  type Library,
  type Procedure,
  type Routine,
  routineIn,
  type Table,
} from "../../ir/procedure.js";
import { identifierPart } from "../assembly/copies.js";
import { type Callees, Commands, isWrittenThrough, type Layout } from "./commands.js";
import type { Actual, Definition, Dialect, Parameter, Storage } from "./dialect.js";
import { alignmentIn } from "./expressions.js";
import { usableName } from "./names.js";
import { type Holder, Scope } from "./scope.js";

/** A function that the rest of the crate or package calls. Its parameters are the routine's. */
export interface Root {
  readonly routine: string;
  /** An identifier of the language. */
  readonly name: string;
  /** Two formals: the input is no parameter, and is the output. */
  readonly inPlace?: { readonly output: string; readonly input: string };
}

export interface ProceduresRequest {
  readonly library: Library;
  readonly roots: readonly Root[];
  /** What to call for a kernel routine. */
  kernel(routine: string): string;
  /** The stack that a kernel takes, if it is sure to run as assembly. */
  kernelStack?(routine: string): number | undefined;
}

/** A return address, saved registers and a procedure's spilled words. */
const FRAME_BYTES = 256;

/** A compiler may spill every partial product of the longest operand. */
function kernelDepth({ formals }: Routine): number {
  const longest = Math.max(0, ...formals.map((formal) => ("count" in formal ? formal.bytes * formal.count : 0)));
  return FRAME_BYTES + 8 * longest + Math.ceil(longest ** 2 / 2);
}

/** The parameters of a procedure, and where its formals are. */
function frameOf({ formals, mayShare }: Procedure, layout: Layout, own: (name: string) => string) {
  const parameters: Parameter[] = [];
  const holders = new Map<string, Holder>();
  for (const [i, formal] of formals.entries()) {
    const [name, passing] = [own(formal.name), layout[i]];
    if (!("count" in formal)) {
      parameters.push({ name, bytes: formal.kind === "public" ? 8 : formal.bytes, held: "value" });
      continue;
    }
    const held = isWrittenThrough(formals, layout, i) ? "writes" : "reads";
    const count = passing !== undefined || formal.per !== undefined ? undefined : formal.count;
    const earlier = passing && holders.get(formals[passing.owner].name)?.storage;
    const storage: Storage = earlier ?? { name, bytes: passing?.bytes ?? formal.bytes, count, held };
    const start = passing && { name: `at${i}`, isAligned: passing.isAligned };
    if (earlier === undefined) parameters.push(storage);
    if (start !== undefined) parameters.push({ name: start.name, bytes: 8, held: "value" });
    holders.set(formal.name, {
      storage,
      start,
      shared: mayShare ? (isOutput(formal) ? "output" : "input") : undefined,
    });
  }
  return { parameters, holders };
}

class Functions implements Callees {
  /** Each after those that it calls. */
  readonly definitions: string[] = [];
  private readonly known = new Map<string, { name: string; depth: number }>();
  private readonly tables = new Map<Table, Storage>();
  private readonly printedTables = new Set<Table>();
  private count = 0;

  constructor(
    private readonly dialect: Dialect,
    private readonly request: ProceduresRequest,
  ) {}

  routine(name: string): Routine {
    return routineIn(this.request.library, name);
  }

  printed(callee: Routine, layout: Layout) {
    if (callee.kind === "kernel") {
      const known = this.request.kernelStack?.(callee.name);
      return {
        name: this.request.kernel(callee.name),
        depth: known === undefined ? kernelDepth(callee) : FRAME_BYTES + known,
      };
    }
    const key = JSON.stringify([callee.name, layout]);
    const printed = this.known.get(key) ?? this.print(callee, layout);
    this.known.set(key, printed);
    return printed;
  }

  private privateName(stem: string, kind: "function" | "table" = "function"): string {
    return this.dialect.privateName(identifierPart(stem).slice(0, 24), this.count++, kind);
  }

  private define(definition: Definition): void {
    this.definitions.push(this.dialect.definition(definition));
  }

  /** No local name may hide a kernel. */
  private namer({ formals, variables, locals, body }: Procedure): (name: string) => string {
    const callees = commandsIn(body).flatMap((command) =>
      command.kind === "call" ? this.routine(command.callee) : [],
    );
    const kernels = callees.flatMap(({ kind, name }) => (kind === "kernel" ? this.request.kernel(name) : []));
    const reserved = new Set([...this.dialect.reserved, ...kernels]);
    const names = [...formals.map(({ name }) => name), ...variables, ...locals.map(({ name }) => name)];
    return (name) => usableName(name, names.indexOf(name), reserved);
  }

  private table(table: Table): Storage {
    const known = this.tables.get(table);
    if (known !== undefined) return known;
    const name = this.privateName(table.name, "table");
    const storage = { name, bytes: table.bytes, count: table.contents.length, held: "own" } as const;
    this.tables.set(table, storage);
    return storage;
  }

  private print(procedure: Procedure, layout: Layout) {
    const { dialect } = this;
    const { formals, locals, returned } = procedure;
    const own = this.namer(procedure);
    const frame = frameOf(procedure, layout, own);
    const { holders } = frame;
    const secrets = formals.filter(({ kind }) => kind === "secret").map((formal) => ({ ...formal, count: 1 }));
    const arrays = [...secrets, ...locals].map(({ name, bytes, count }): Storage => {
      const storage = { name: own(name), bytes, count, held: "own" } as const;
      holders.set(name, { storage });
      return storage;
    });
    for (const table of procedure.tables) holders.set(table.name, { storage: this.table(table) });
    const publics = formals.filter(({ kind }) => kind === "public").map(({ name }) => name);
    const variables = new Map([...publics, ...procedure.variables].map((name) => [name, own(name)]));

    const scope = new Scope(dialect, holders, variables, alignmentIn(procedure));
    const commands = new Commands(dialect, scope, this);
    const statements = scope.linesOf(() => {
      if (!commands.block(procedure.body) || returned === undefined) return [];
      const word = scope.word(returned);
      scope.emit([dialect.result(word)]);
      return [word];
    });

    // A parameter that is changed, or is an array within, gives its name to a local.
    const isRenamed = (name: string) => scope.written.has(name) || arrays.some((array) => array.name === name);
    const given = new Map<string, string>();
    const parameters = frame.parameters.map((parameter, i) => {
      if (parameter.held !== "value" || !isRenamed(parameter.name)) return parameter;
      given.set(parameter.name, `given${i}`);
      return { ...parameter, name: `given${i}` };
    });
    const isUsed = (name: string) => scope.read.has(name) || scope.written.has(name);
    const used = [...arrays, ...commands.copies.values()].filter(({ name }) => isUsed(name) || given.has(name));
    const words = [...variables].filter(
      ([name, local]) => given.has(local) || (!publics.includes(name) && isUsed(local)),
    );
    const declared = [...frame.parameters, ...used].map(({ name }) => name).concat(words.map(([, local]) => local));
    const body = [
      ...used.map((array) => dialect.array(array, scope.written.has(array.name), given.get(array.name))),
      ...words.map(([, name]) => dialect.variable(name, given.get(name) ?? 0n, scope.written.has(name))),
      ...[...new Set(declared)].filter((name) => !scope.read.has(name)).map((name) => dialect.ignore(name)),
      ...statements,
    ];
    for (const table of procedure.tables) {
      const { name } = this.table(table);
      if (scope.read.has(name) && !this.printedTables.has(table)) this.definitions.push(dialect.table(name, table));
      if (scope.read.has(name)) this.printedTables.add(table);
    }

    const depth = used.reduce((sum, { bytes, count = 0 }) => sum + bytes * count, FRAME_BYTES + commands.depth);
    const erases = procedure.erases !== "nothing";
    const work = { name: this.privateName(procedure.name), parameters, returns: returned !== undefined, body };
    this.define({ ...work, role: erases ? "out-of-line" : "inner" });
    return erases ? this.erasing(work, procedure.name, depth) : { name: work.name, depth };
  }

  /** Secrets lie in arrays, and wherever a compiler has spilled them. So all the stack that the work took is cleared. */
  private erasing(work: Omit<Definition, "role">, stem: string, depth: number) {
    const { dialect } = this;
    const [name, wipe] = [this.privateName(stem), this.privateName("wipe")];
    const actuals = work.parameters.map((parameter): Actual => {
      if (parameter.held === "value") return { kind: "secret", value: parameter.name };
      return {
        kind: parameter.held === "reads" ? "reads" : "updates",
        storage: parameter,
        index: 0n,
        count: parameter.count,
      };
    });
    const unused = () => "";
    const body = [
      ...dialect.call(work.name, actuals, unused, work.returns ? "t0" : undefined),
      ...dialect.call(wipe, [], unused),
      ...(work.returns ? [dialect.result("t0")] : []),
    ];
    this.definitions.push(dialect.wipe(wipe, Math.ceil(depth / 8)));
    this.define({ ...work, name, role: "inner", body });
    return { name, depth: FRAME_BYTES };
  }

  root({ routine, name, inPlace }: Root): void {
    const { dialect } = this;
    const procedure = this.routine(routine);
    if (procedure.kind !== "procedure") throw new Error(`${routine} is a kernel, and no procedure`);
    const own = this.namer(procedure);
    const { parameters, holders } = frameOf(procedure, [], own);
    const scope = new Scope(dialect, holders, new Map(), () => 8);
    const given = procedure.formals.map(({ name: formal, kind }) => {
      if (kind === "public" || kind === "secret") return { word: own(formal), value: own(formal) };
      const array = formal === inPlace?.input ? inPlace.output : formal;
      return scope.place({ array, offset: { op: "constant", value: 0n } });
    });
    const returns = procedure.returned !== undefined;
    const body = scope.linesOf(() => {
      new Commands(dialect, scope, this).procedureCall(procedure, given, returns || undefined);
      return [];
    });
    const kept = parameters.filter((_, i) => procedure.formals[i].name !== inPlace?.input);
    this.define({ name, role: "root", parameters: kept, returns, body });
  }
}

/** The definitions of the roots, and of all that they need. */
export function printedProcedures(dialect: Dialect, request: ProceduresRequest): string[] {
  const functions = new Functions(dialect, request);
  for (const root of request.roots) functions.root(root);
  return functions.definitions;
}
