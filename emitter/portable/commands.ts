/** The commands of one procedure in Rust or Go. */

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
  type Procedure,
  type Routine,
} from "../../ir/procedure.js";
import type { Actual, Dialect, Storage } from "./dialect.js";
import { maskOf, type Place, type Scope } from "./scope.js";
import type { Word } from "./words.js";

/**
 * For each formal that gets a caller's whole storage and an offset into it: the size of that storage's elements, and
 * the formal that brings it, which is an earlier one if they share it.
 */
export type Layout = readonly (
  | { readonly bytes: ElementBytes; readonly isAligned: boolean; readonly owner: number }
  | undefined
)[];

export interface Callees {
  routine(name: string): Routine;
  /** The name to call, and the bytes of stack that the call may leave secrets in. */
  printed(callee: Routine, layout: Layout): { readonly name: string; readonly depth: number };
}

/** An array, or a word with its text in the formal's type. */
export type Given = Place | { readonly word: Word; readonly value: string };

const fixedCount = (formal: Formal): number | undefined =>
  "count" in formal && formal.per === undefined ? formal.count : undefined;

export const isWrittenThrough = (formals: readonly Formal[], layout: Layout, owner: number): boolean =>
  formals.some((formal, i) => (layout[i]?.owner ?? i) === owner && isOutput(formal));

const isElement = ({ storage, alignment }: Place, bytes: number) => storage.bytes === bytes && alignment >= bytes;

function layoutOf(dialect: Dialect, formals: readonly Formal[], given: readonly Given[]): Layout {
  return given.map((place, i) => {
    if ("word" in place) return undefined;
    const { storage, alignment } = place;
    const sharers = given.flatMap((other, j) => ("storage" in other && other.storage === storage ? j : []));
    const isShared = !dialect.allowsAliases && sharers.length > 1 && sharers.some((j) => isOutput(formals[j]));
    if (!isShared && isElement(place, formals[i].bytes)) return undefined;
    return { bytes: storage.bytes, isAligned: alignment >= storage.bytes, owner: isShared ? sharers[0] : i };
  });
}

export class Commands {
  /** Kernels' copies of their arguments, which all calls share. */
  readonly copies = new Map<string, Storage>();
  /** The most stack that a callee takes. */
  depth = 0;

  constructor(
    private readonly dialect: Dialect,
    private readonly scope: Scope,
    private readonly callees: Callees,
  ) {}

  /** Whether control reaches its end. */
  block(commands: Block): boolean {
    return commands.every((command) => this.command(command));
  }

  private nested(write: () => unknown): string[] {
    return this.dialect.indented(
      this.scope.linesOf(() => {
        write();
        return [];
      }),
    );
  }

  private command(command: Command): boolean {
    const { dialect, scope } = this;
    switch (command.kind) {
      case "set":
      case "reveal":
        this.assign(scope.variable(command.variable), scope.word(command.value));
        return true;
      case "put":
        scope.put(scope.place(command), command.bytes, scope.word(command.value));
        return true;
      case "call":
        this.call(this.callees.routine(command.callee), command.actuals);
        return true;
      case "if":
        return this.branch(command.condition, command.yes, command.no);
      case "while":
        this.loop(command.condition, command.body);
        return true;
      case "trap":
        scope.emit([dialect.trap]);
        return false;
    }
  }

  private assign(name: string, value: Word): void {
    if (name === value) return;
    this.scope.written.add(name);
    this.scope.emit([this.dialect.assign(name, value)], [value]);
  }

  private branch(condition: Expression, yes: Block, no: Block): boolean {
    const { test, needs } = this.scope.condition(condition);
    if (typeof test === "bigint") return this.block(test ? yes : no);
    const ends: boolean[] = [];
    const [first, second] = [yes, no].map((block) => this.nested(() => ends.push(this.block(block))));
    if (first.length + second.length === 0) return true;
    this.scope.emit([`if ${test} {`, ...first, ...(second.length > 0 ? ["} else {", ...second] : []), "}"], needs);
    return ends.includes(true);
  }

  private loop(condition: Expression, body: Block): void {
    const { dialect, scope } = this;
    const isAtom = (e: Expression) => e.op === "get" || e.op === "constant";
    const isPlain =
      isAtom(condition) ||
      ("b" in condition && /below|equal/.test(condition.op) && [condition.a, condition.b].every(isAtom));
    const plain = isPlain ? scope.condition(condition) : undefined;
    if (typeof plain?.test === "string") {
      scope.emit([dialect.loop(plain.test), ...this.nested(() => this.block(body)), "}"], plain.needs);
      return;
    }
    let isNever = false;
    const lines = this.nested(() => {
      const { test, needs } = scope.condition(condition, false);
      if (typeof test === "string") scope.emit([`if ${test} {`, ...dialect.indented([dialect.leave]), "}"], needs);
      isNever = test === 1n;
      if (!isNever) this.block(body);
    });
    if (!isNever) scope.emit([dialect.loop(), ...lines, "}"]);
  }

  private call(callee: Routine, actuals: readonly (Address | Expression)[]): void {
    const { dialect, scope } = this;
    const given = actuals.map((actual, i): Given => {
      if (isAddress(actual)) return scope.place(actual);
      const { kind, bytes } = callee.formals[i];
      // A procedure holds a public word in a variable.
      const isVariable = kind === "public" && callee.kind === "procedure";
      const word = isVariable ? scope.apply("and", scope.word(actual), maskOf(bytes)) : scope.word(actual);
      return { word, value: dialect.narrowed(word, isVariable ? 8 : bytes) };
    });
    if (callee.kind === "kernel") this.kernelCall(callee, given);
    else this.procedureCall(callee, given);
  }

  private emitCall(callee: Routine, layout: Layout, given: readonly Given[], result?: true): void {
    const { dialect, scope } = this;
    const needs: Word[] = [];
    const actuals = given.flatMap((actual, i): Actual[] => {
      const [formal, passing] = [callee.formals[i], layout[i]];
      if ("word" in actual) {
        needs.push(actual.word);
        return [{ kind: formal.kind, value: actual.value }];
      }
      const { storage, offset } = actual;
      const part = passing ? { storage, index: 0n } : scope.part(actual, fixedCount(formal));
      const isWritten = isWrittenThrough(callee.formals, layout, i);
      if (isWritten) scope.written.add(storage.name);
      needs.push(storage.name, passing ? offset : part.index);
      if (passing === undefined) return [{ kind: formal.kind, ...part }];
      const start = { kind: "public", value: dialect.narrowed(offset, 8) } as const;
      return passing.owner === i ? [{ kind: isWritten ? "updates" : "reads", ...part }, start] : [start];
    });
    const { name, depth } = this.callees.printed(callee, layout);
    this.depth = Math.max(this.depth, depth);
    const isKernel = callee.kind === "kernel";
    scope.emit(
      isKernel ? dialect.kernelCall(name, actuals, scope.fresh) : dialect.call(name, actuals, scope.fresh, result),
      needs,
    );
  }

  /** With `returns`, the function returns what the callee does. */
  procedureCall(callee: Procedure, given: readonly Given[], returns?: true): void {
    this.emitCall(callee, layoutOf(this.dialect, callee.formals, given), given, returns);
  }

  /** A kernel gets a copy of what is no array of its own type. */
  private kernelCall(kernel: KernelRoutine, given: readonly Given[]): void {
    const after: (() => void)[] = [];
    const passed = given.map((actual, i) => {
      const formal = kernel.formals[i];
      if ("word" in actual || isElement(actual, formal.bytes)) return actual;
      const [{ bytes }, count] = [formal, fixedCount(formal)];
      if (count === undefined) throw new Error(`${formal.name} cannot be copied for ${kernel.name}`);
      const name = `copy${i}_${8 * bytes}_${count}`;
      const storage = this.copies.get(name) ?? { name, bytes, count, held: "own" };
      this.copies.set(name, storage);
      const copy = { storage, offset: 0n, alignment: 8 };
      if (formal.kind !== "writes") this.copy(copy, actual, bytes, count);
      if (formal.kind !== "reads") after.push(() => this.copy(actual, copy, bytes, count));
      return copy;
    });
    this.emitCall(kernel, [], passed);
    for (const copyBack of after) copyBack();
  }

  private copy(to: Place, from: Place, bytes: ElementBytes, count: number): void {
    const { dialect, scope } = this;
    const at = scope.fresh();
    const lines = this.nested(() => {
      const [target, source] = [to, from].map(({ storage, offset, alignment }) => ({
        storage,
        offset: scope.apply("add", offset, at),
        alignment: Math.min(alignment, bytes),
      }));
      scope.put(target, bytes, scope.fetch(source, bytes));
      this.assign(at, scope.apply("add", at, BigInt(bytes)));
    });
    const opening = dialect.loop(dialect.comparison("<", at, BigInt(bytes * count)));
    scope.emit([dialect.variable(at, 0n, true), opening, ...lines, "}"]);
  }
}
