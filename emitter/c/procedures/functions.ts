/**
 * Prints procedures as portable C99, over kernels in C or in assembly.
 *
 * A caller may pass a part of an array whose elements are not the callee's, or that starts within an element. A kernel
 * then gets a copy. A procedure is printed once more, for the caller's array and an offset into it.
 */

import {
  type Address,
  type Block,
  type Command,
  type ElementBytes,
  type Expression,
  type Formal,
  isAddress,
  isOutput,
  type KernelRoutine,
  type Library,
  type Procedure,
  routineIn,
  type Table,
} from "../../../ir/procedure.js";
import { glueName } from "../../assembly/copies.js";
import { alignmentIn } from "../../portable/expressions.js";
import { bracketed, definition, indented } from "../text.js";
import { AFTER_ERASURE, type Depth, depthOf, erasing } from "./erasure.js";
import { type Holder, localName, narrowed, Scope, wordType } from "./scope.js";

/** What the procedures are printed over. */
export interface Surroundings {
  readonly prefix: string;
  readonly library: Library;
  /** The start of a call, up to its first argument, and the stack that it may take. */
  kernel(name: string): { readonly opening: string; readonly depth: Depth };
  /** The name of a C array. */
  table(table: Table): string;
}

/** For each formal, the size of the elements of a caller's array that is passed with an offset. */
type Layout = readonly (ElementBytes | undefined)[];

interface Printed {
  readonly name: string;
  readonly text: string;
  /** How much of the stack it may leave secrets in. */
  readonly depth: Depth;
}

export interface Parameter {
  /** Ends so that the name can follow. */
  readonly type: string;
  readonly name: string;
}

const startName = (array: string): string => `start_of_${localName(array)}`;

export const declared = ({ type, name }: Parameter): string => type + name;

export const resultType = ({ returned }: Procedure): string => (returned ? "uint64_t" : "void");

/** A public word is a variable, which may come to hold any word. */
export function parametersOf(formals: readonly Formal[], layout: Layout = []): Parameter[] {
  return formals.flatMap((formal, i) => {
    const name = localName(formal.name);
    if (!("count" in formal)) return { type: `${wordType(formal.kind === "public" ? 8 : formal.bytes)} `, name };
    const pointer = { type: `${isOutput(formal) ? "" : "const "}${wordType(layout[i] ?? formal.bytes)} *`, name };
    return layout[i] ? [pointer, { type: "size_t ", name: startName(formal.name) }] : pointer;
  });
}

function holdersOf({ formals, mayShare, locals, tables }: Procedure, layout: Layout, around: Surroundings) {
  const holders = new Map<string, Holder>();
  for (const [i, formal] of formals.entries()) {
    const { name, bytes } = formal;
    if (formal.kind === "secret") holders.set(name, { pointer: `(&${localName(name)})`, bytes });
    if (!("count" in formal)) continue;
    holders.set(name, {
      pointer: localName(name),
      bytes: layout[i] ?? bytes,
      start: layout[i] && startName(name),
      mayBeNull: formal.per !== undefined || formal.count === 0,
      shared: mayShare ? (isOutput(formal) ? "output" : "input") : undefined,
    });
  }
  for (const { name, bytes } of locals) holders.set(name, { pointer: localName(name), bytes });
  for (const table of tables) holders.set(table.name, { pointer: around.table(table), bytes: table.bytes });
  return holders;
}

class Body {
  readonly scope: Scope;
  /** The arrays for kernels' copies of their arguments, which all calls share. */
  readonly copies = new Map<string, { bytes: ElementBytes; count: number }>();
  readonly callees: Depth[] = [];

  constructor(
    private readonly functions: Functions,
    procedure: Procedure,
    layout: Layout,
  ) {
    const { around } = functions;
    this.scope = new Scope(around.prefix, holdersOf(procedure, layout, around), alignmentIn(procedure));
  }

  block(commands: Block): string[] {
    return commands.flatMap((command) => this.command(command));
  }

  private command(command: Command): string[] {
    const { scope } = this;
    const macro = this.functions.around.prefix.toUpperCase();
    switch (command.kind) {
      case "set":
      case "reveal": {
        const [name, value] = [localName(command.variable), scope.word(command.value)];
        const assignment = name === value ? `(void)${name};` : `${name} = ${value};`;
        return command.kind === "set" ? [assignment] : [assignment, `${macro}_REVEAL(${name});`];
      }
      case "put":
        return [scope.put(command, command.bytes, scope.word(command.value))];
      case "call": {
        const callee = routineIn(this.functions.around.library, command.callee);
        return callee.kind === "kernel" ? this.kernelCall(callee, command.actuals) : this.call(callee, command.actuals);
      }
      case "if": {
        const yes = [`if (${scope.condition(command.condition)}) {`, ...indented(this.block(command.yes))];
        return [...yes, ...(command.no.length > 0 ? ["} else {", ...indented(this.block(command.no))] : []), "}"];
      }
      case "while":
        return [`while (${scope.loopCondition(command.condition)}) {`, ...indented(this.block(command.body)), "}"];
      case "trap":
        return [`${macro}_TRAP();`];
    }
  }

  private call(callee: Procedure, actuals: readonly (Address | Expression)[]): string[] {
    const { scope } = this;
    const layout = actuals.map((actual, i) =>
      isAddress(actual) && !scope.isElement(actual, callee.formals[i].bytes)
        ? scope.holder(actual.array).bytes
        : undefined,
    );
    const args = actuals.flatMap((actual, i) => {
      if (!isAddress(actual)) return narrowed(callee.formals[i].bytes, scope.word(actual));
      return layout[i] ? [scope.holder(actual.array).pointer, scope.distance(actual)] : scope.pointer(actual);
    });
    const { name, depth } = this.functions.printed(callee, layout);
    this.callees.push(depth);
    return bracketed(name, args, ";").split("\n");
  }

  private kernelCall({ name, formals }: KernelRoutine, actuals: readonly (Address | Expression)[]): string[] {
    const { scope } = this;
    const [before, after]: string[][] = [[], []];
    let copied = 0;
    const args = actuals.map((actual, i) => {
      const { bytes, ...formal } = formals[i];
      if (!isAddress(actual)) return narrowed(bytes, scope.word(actual));
      if (scope.isElement(actual, bytes)) return scope.pointer(actual);
      if (!("count" in formal) || formal.per !== undefined) throw new Error(`C cannot copy ${formal.name} for ${name}`);
      const copy = `copy_${copied++}_${8 * bytes}`;
      this.copies.set(copy, { bytes, count: Math.max(formal.count, this.copies.get(copy)?.count ?? 0) });
      const each = `for (size_t copy_at = 0; copy_at < ${formal.count}; copy_at++)`;
      const [element, more] = [`[copy_at]`, `${bytes} * copy_at`];
      const fetched = narrowed(bytes, scope.fetch(actual, bytes, more));
      if (formal.kind !== "writes")
        before.push(each, `  ((volatile ${wordType(bytes)} *)${copy})${element} = ${fetched};`);
      if (formal.kind !== "reads") after.push(each, `  ${scope.put(actual, bytes, copy + element, more)}`);
      return copy;
    });
    const { opening, depth } = this.functions.around.kernel(name);
    this.callees.push(depth);
    return [...before, `${opening}${args.join(", ")});`, ...after];
  }
}

export class Functions {
  private readonly known = new Map<string, Printed>();

  constructor(readonly around: Surroundings) {}

  /** The definitions so far, each after those that it calls. */
  get definitions(): string[] {
    return [...this.known.values()].map(({ text }) => text);
  }

  printed(procedure: Procedure, layout: Layout = []): Printed {
    const suffix = layout.some(Boolean) ? `_${layout.map((bytes) => bytes ?? 0).join("")}` : "";
    const name = `${glueName(this.around.prefix, procedure.name)}_portable${suffix}`;
    const printed = this.known.get(name) ?? this.print(name, procedure, layout);
    this.known.set(name, printed);
    return printed;
  }

  private print(name: string, procedure: Procedure, layout: Layout): Printed {
    const { prefix } = this.around;
    const { formals, variables, locals, tables, returned } = procedure;
    const macro = prefix.toUpperCase();
    const body = new Body(this, procedure, layout);
    const { scope } = body;
    const statements = [...body.block(procedure.body), ...(returned ? [`return ${scope.word(returned)};`] : [])];
    const arrays = [
      ...locals.map((local) => ({ ...local, name: localName(local.name) })),
      ...[...body.copies].map(([copy, size]) => ({ ...size, name: copy })),
    ];
    const isUnused = (own: string) => !scope.used.has(own);
    const unused = [
      ...formals
        .flatMap((formal, i) => (isUnused(formal.name) ? parametersOf([formal], [layout[i]]) : []))
        .map((x) => x.name),
      ...variables.filter(isUnused).map(localName),
      ...tables.filter((table) => isUnused(table.name)).map((table) => this.around.table(table)),
    ];
    const lines = [
      ...arrays.map(({ name: own, bytes, count }) => `${wordType(bytes)} ${own}[${Math.max(1, count)}];`),
      ...variables.map((variable) => `uint64_t ${localName(variable)} = 0;`),
      ...arrays.map((array) => `${macro}_KEEP(${array.name});`),
      ...unused.map((own) => `(void)${own};`),
      ...statements,
    ];
    const parameters = parametersOf(formals, layout);
    const depth = depthOf({ arrays, words: variables.length + parameters.length, steps: scope.steps }, body.callees);
    const result = resultType(procedure);
    if (procedure.erases !== "nothing") {
      return { name, text: erasing(prefix, { name, result, parameters, lines }, depth), depth: AFTER_ERASURE };
    }
    // With a frame of their own, its arrays lie only once on the stack, however often it is called.
    const linkage = `${macro}_${arrays.length > 0 ? "OUT_OF_LINE" : "LOCAL"}`;
    return { name, text: definition(`${linkage} ${result} ${name}`, parameters.map(declared), lines), depth };
  }
}
