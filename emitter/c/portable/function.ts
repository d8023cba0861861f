/**
 * Prints a word program as portable C99.
 *
 * The C is straight-line and stores its outputs last, so it is safe in place. A compiler that can tell that a value is
 * one of two may branch on it, so such a value passes through a barrier, unless it only goes into a sum with a word that
 * the compiler knows nothing about.
 */

import { evaluateStatement } from "../../../ir/evaluate.js";
import {
  type Argument,
  isRead,
  isWritten,
  type Operand,
  type Program,
  type Statement,
  type Variable,
  type Variant,
} from "../../../ir/program.js";
import { bracketed, comment, definition, elementType, parameter, parameterName } from "../text.js";
import { constant, type Integer, IntegerWriter, isBit, isWord } from "./integers.js";
import { attributeMacros, wordHelpers } from "./prelude.js";
import { expression, LOCAL_NAME, WordWriter } from "./words.js";

export interface PortableFunction {
  readonly name: string;
  readonly comment: readonly string[];
  readonly arguments: readonly Argument[];
  readonly program: Program;
}

function isConstant({ range }: Integer): boolean {
  return range[0] === range[1];
}

/** Whether the statement leaves a single unknown bit somewhere above the lowest. */
function isolatesBit(statement: Statement): boolean {
  if (statement.op === "shl") return statement.count === Number(statement.type.slice(1)) - 1;
  return statement.op === "and" && statement.args.some((x) => typeof x === "bigint" && (x & (x - 1n)) === 0n);
}

class BodyWriter {
  readonly words: WordWriter;
  readonly integers: IntegerWriter;
  private readonly values = new Map<Variable, Integer>();

  constructor(prefix: string) {
    this.words = new WordWriter(prefix);
    this.integers = new IntegerWriter(this.words);
  }

  bind(variable: Variable, value: Integer): void {
    this.values.set(variable, value);
  }

  read(operand: Operand): Integer {
    return typeof operand === "bigint" ? constant(operand) : (this.values.get(operand) ?? constant(0n));
  }

  run(statement: Statement): void {
    const operands = statement.args.map((operand) => this.read(operand));
    const known = operands.map((x) => x.range[0]);
    const results = operands.every(isConstant)
      ? evaluateStatement(statement, known).map(constant)
      : this.compute(statement, this.guarded(statement, operands));
    for (const [i, variable] of statement.dst.entries()) {
      this.bind(variable, isolatesBit(statement) ? this.hidden(results[i]) : results[i]);
    }
  }

  private hidden({ range, words }: Integer): Integer {
    return { range, words: words.map((word) => this.words.barrier(word)) };
  }

  private guarded(statement: Statement, operands: readonly Integer[]): readonly Integer[] {
    const isFlag = ({ range }: Integer) => range[1] - range[0] <= 1n;
    const isSum = ["add", "sub", "addcarry", "subborrow"].includes(statement.op);
    const cancels = statement.op === "subborrow" && statement.args[1] === statement.args[2];
    if (isSum && !cancels && !operands.every(isFlag)) return operands;
    const isCondition = (i: number) => statement.op === "select" && i === 0;
    return operands.map((x, i) => (isFlag(x) && !isCondition(i) ? this.hidden(x) : x));
  }

  private compute(statement: Statement, [a, b, c]: readonly Integer[]): Integer[] {
    const integers = this.integers;
    switch (statement.op) {
      case "copy":
        return [integers.cast(statement.type, integers.shiftRight(a, 0))];
      case "add":
      case "sub":
        return [integers.cast(statement.type, integers.sum(statement.op === "add" ? "+" : "-", a, b))];
      case "mul":
        return [integers.cast(statement.type, integers.product(a, b))];
      case "and":
      case "or":
      case "xor": {
        const operator = ({ and: "&", or: "|", xor: "^" } as const)[statement.op];
        return [integers.cast(statement.type, integers.bitwise(operator, a, b))];
      }
      case "shl":
        return [integers.cast(statement.type, integers.shiftRight(a, -statement.count))];
      case "shr":
        return [integers.cast(statement.type, integers.shiftRight(a, statement.count))];
      case "funnel": {
        const high = integers.cast("exact", integers.shiftRight(a, -statement.bits));
        const joined = integers.cast("exact", integers.sum("+", high, b));
        return [integers.cast(statement.type, integers.shiftRight(joined, statement.count))];
      }
      case "select":
        return [integers.cast(statement.type, integers.select(a, b, c))];
      case "addcarry":
        return integers.split(integers.sum("+", b, c, a), statement.bits);
      case "subborrow":
        return this.subBorrow(statement.bits, a, b, c);
      case "mulwide":
        return integers.split(integers.product(a, b), statement.bits);
    }
  }

  private subBorrow(bits: number, borrowIn: Integer, a: Integer, b: Integer): Integer[] {
    if (bits === 64 && isBit(borrowIn) && isWord(a) && isWord(b)) {
      const [difference, borrow] = this.words.subBorrow(borrowIn.words[0], a.words[0], b.words[0]);
      return [
        { range: [0n, (1n << 64n) - 1n], words: [difference] },
        { range: [0n, 1n], words: [borrow] },
      ];
    }
    const [difference, high] = this.integers.split(this.integers.sum("-", a, b, borrowIn), bits);
    return [difference, this.integers.cast("exact", this.integers.sum("-", constant(0n), high))];
  }
}

function elements(args: readonly Argument[]): { argument: Argument; index: number; text: string }[] {
  return args.flatMap((argument) =>
    argument.bounds.map((_, index) => {
      const text = `${parameterName(argument)}${argument.passed === "scalar" ? "" : `[${index}]`}`;
      return { argument, index, text };
    }),
  );
}

function bodyOf(prefix: string, args: readonly Argument[], program: Program): string[] {
  const body = new BodyWriter(prefix);
  for (const [i, { argument, index, text }] of [...elements(args.filter(isRead)).entries()].reverse()) {
    const word = argument.elementBytes === 8 ? text : `(uint64_t)${text}`;
    body.bind(program.inputs[i], { range: argument.bounds[index], words: [word] });
  }
  for (const statement of program.body) body.run(statement);
  const stores = elements(args.filter(isWritten)).map(({ argument, text }, i) => {
    const word = expression(body.words.load(body.read(program.outputs[i]).words[0]));
    return `${text} = ${argument.elementBytes === 8 ? "" : `(${elementType(argument)})`}${word};`;
  });
  const lines = body.words.finish(stores);
  const mentioned = new Set(lines.join(" ").match(/\w+/g));
  return [...args.map(parameterName).flatMap((name) => (mentioned.has(name) ? [] : `(void)${name};`)), ...lines];
}

/** Names that are no identifiers, or that locals use, give way to numbered ones. */
function withUsableNames(args: readonly Argument[]): readonly Argument[] {
  const usable = ({ name }: Argument) => /^\w+$/.test(name) && name.match(LOCAL_NAME) === null;
  return args.every(usable) ? args : args.map((argument, i) => ({ ...argument, name: `arg${i + 1}` }));
}

/** The variant that compiles best: C has no way to ask for a CPU's features, such as two interleaved carry chains. */
export function portableVariant(variants: readonly Variant[]): Variant {
  return variants.find(({ features }) => !features?.length) ?? variants[0];
}

/** Defines one function over the prelude of that prefix. `head` is what precedes the parameters: `void f`. */
export function portableFunction(prefix: string, head: string, given: readonly Argument[], program: Program): string {
  const args = withUsableNames(given);
  const parameters = args.map(parameter);
  return definition(head, parameters, bodyOf(prefix, args, program));
}

/** A whole translation unit. The functions have external linkage; the prefix and their names must be identifiers. */
export function portableFile(file: {
  readonly prefix: string;
  readonly comment: readonly string[];
  readonly functions: readonly PortableFunction[];
}): string {
  const functions = file.functions.map((f) => {
    const parameters = withUsableNames(f.arguments).map(parameter);
    const code = portableFunction(file.prefix, `void ${f.name}`, f.arguments, f.program);
    return `${comment(f.comment)}\n${bracketed(`void ${f.name}`, parameters, ";")}\n${code}`;
  });
  const prelude = ["#include <stdint.h>", attributeMacros(file.prefix), wordHelpers(file.prefix)];
  return `${[comment(file.comment), ...prelude, ...functions].join("\n\n")}\n`;
}
