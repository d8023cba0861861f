/** From a word program to operations on 64-bit words, ending in the stores of its outputs. */

import { type Argument, isRead, isWritten, type Operand, type Program, type Statement } from "../../ir/program.js";
import { type Graph, Kind } from "../graph.js";
import { storeElements } from "./bytes.js";
import { type Integer, IntegerBuilder } from "./integers.js";
import { packGraph } from "./pack.js";
import { gatherSteps } from "./sums.js";
import { ones, WORD_MAX, type Word, WordBuilder } from "./words.js";

const BITWISE = { and: Kind.And, or: Kind.Or, xor: Kind.Xor } as const;

/** `steps` has the number of statements of each field operation, if there are several. */
export function lower(signature: readonly Argument[], program: Program, steps: readonly number[] = []): Graph {
  const builder = new WordBuilder();
  const parameters = parametersOf(builder, signature);
  const inputs = signature.flatMap((argument, i) =>
    isRead(argument) ? elements(builder, argument, parameters[i]) : [],
  );
  const outputs = lowerProgram(builder, program, inputs, steps);
  const stores = signature.flatMap((argument, i) =>
    isWritten(argument)
      ? storeElements(builder, parameters[i], argument.elementBytes, outputs.splice(0, argument.bounds.length))
      : [],
  );
  return packGraph(gatherSteps(builder, stores), parameters, builder.zero);
}

export function parametersOf(builder: WordBuilder, signature: readonly Argument[]): Word[] {
  return signature.map(({ passed, elementBytes, bounds }, argument) => {
    const whole = passed === "scalar" && elementBytes === 8;
    return builder.word({ kind: "parameter", argument }, whole ? bounds[0] : [0n, WORD_MAX]);
  });
}

/** Gives its outputs. */
export function lowerProgram(
  builder: WordBuilder,
  program: Program,
  inputs: readonly Word[],
  steps: readonly number[] = [],
): Word[] {
  const integers = new IntegerBuilder(builder);
  const values = new Map(program.inputs.map((variable, i) => [variable, integers.ofWord(inputs[i])]));
  const read = (operand: Operand): Integer =>
    typeof operand === "bigint" ? integers.constant(operand) : (values.get(operand) ?? integers.constant(0n));

  const parts = steps.flatMap((length, part) => Array<number>(Math.min(length, program.body.length)).fill(part));
  for (const [index, statement] of program.body.entries()) {
    builder.part = parts[index] ?? builder.part;
    const results = lowerStatement(builder, integers, statement, statement.args.map(read));
    for (const [i, variable] of statement.dst.entries()) values.set(variable, results[i]);
  }
  return program.outputs.map((output) => integers.word(integers.modulo(read(output), 64), 0));
}

export function elements(
  builder: WordBuilder,
  { passed, elementBytes: bytes, bounds }: Argument,
  parameter: Word,
): Word[] {
  if (passed !== "scalar") {
    return bounds.map((range, i) =>
      builder.word({ kind: "element", pointer: parameter, offset: i * bytes, bytes }, range),
    );
  }
  // The upper bits of a narrow scalar's register are undefined.
  const mask = builder.constant(ones(8 * bytes));
  return bytes === 8 ? [parameter] : builder.operation(Kind.Mask, [parameter, mask], bounds, 8 * bytes);
}

function lowerStatement(
  builder: WordBuilder,
  integers: IntegerBuilder,
  statement: Statement,
  args: readonly Integer[],
): Integer[] {
  const [a, b, c] = args;
  const words = args.every((x) => x.bias === 0n && x.hi <= WORD_MAX) && args.map((x) => integers.word(x, 0));
  const ofWords = (results: Word[]) => results.map((word) => integers.ofWord(word));
  const split = (x: Integer, bits: number) => [integers.modulo(x, bits), integers.shiftRight(x, bits)];
  const halves = words && "type" in statement && statement.type === "u32" && args.every((x) => x.hi <= ones(32));
  switch (statement.op) {
    case "copy":
      return [integers.wrap(a, statement.type)];
    case "add":
    case "sub":
      if (halves && (statement.op === "add" ? a.hi + b.hi > ones(32) : a.lo < b.hi)) {
        return ofWords([builder.wrapping32(statement.op === "add" ? Kind.Add32 : Kind.Subtract32, words[0], words[1])]);
      }
      return [integers.sum(a, b, statement.op === "sub", statement.type)];
    case "mul":
      return [integers.product(a, b, statement.type)];
    case "and":
    case "or":
    case "xor":
      return [integers.wrap(integers.bitwise(BITWISE[statement.op], a, b), statement.type)];
    case "shl":
      return [integers.wrap(integers.shiftLeft(a, statement.count), statement.type)];
    case "shr":
      return [integers.wrap(integers.shiftRight(a, statement.count), statement.type)];
    case "funnel": {
      if (halves && words[0] === words[1] && statement.bits === 32 && statement.count > 0 && statement.count < 32) {
        return ofWords([builder.rotate(words[0], statement.count, 32)]);
      }
      const joined = integers.sum(integers.shiftLeft(a, statement.bits), b, false);
      return [integers.wrap(integers.shiftRight(joined, statement.count), statement.type)];
    }
    case "select":
      return [integers.wrap(integers.select(a, b, c), statement.type)];
    case "addcarry":
      if (words && statement.bits === 1 && a.hi + c.hi === 0n) return ofWords([...builder.halve(words[1])].reverse());
      if (words && statement.bits === 64 && a.hi <= 1n) return ofWords(builder.addCarry(words[0], words[1], words[2]));
      return split(integers.sum(integers.sum(b, c, false), a, false), statement.bits);
    case "subborrow": {
      if (words && statement.bits === 64 && a.hi <= 1n) return ofWords(builder.subBorrow(words[0], words[1], words[2]));
      // Borrowing 2^bits beforehand keeps the difference of two narrow limbs from being negative.
      const raised = integers.sum(b, integers.constant(1n << BigInt(statement.bits)), false);
      const [low, high] = split(integers.sum(integers.sum(raised, c, true), a, true), statement.bits);
      return [low, integers.sum(integers.constant(1n), high, true)];
    }
    case "mulwide":
      return split(integers.product(a, b), statement.bits);
  }
}
