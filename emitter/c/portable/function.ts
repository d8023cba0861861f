/** Prints a word program as portable C99. It is straight-line and stores its outputs last, so it is safe in place. */

import { type Argument, isRead, isWritten, type Program, type Variant } from "../../../ir/program.js";
import { BodyWriter } from "../../portable/body.js";
import type { WordBits } from "../../portable/words.js";
import { bracketed, comment, definition, parameter, parameterName } from "../text.js";
import { cutWords, joinedWords } from "./byte-runs.js";
import { DoubleWordWriter } from "./double-words.js";
import { attributeMacros, wordHelpers } from "./prelude.js";
import { CWordWriter, LOCAL_NAME } from "./words.js";

export interface PortableFunction {
  readonly name: string;
  readonly comment: readonly string[];
  readonly arguments: readonly Argument[];
  readonly program: Program;
}

function elements(args: readonly Argument[]): { argument: Argument; index: number; text: string }[] {
  return args.flatMap((argument) =>
    argument.bounds.map((_, index) => {
      const text = `${parameterName(argument)}${argument.passed === "scalar" ? "" : `[${index}]`}`;
      return { argument, index, text };
    }),
  );
}

const byteArrayOf = ({ argument }: { argument: Argument }): Argument | undefined =>
  argument.elementBytes === 1 && argument.passed !== "scalar" ? argument : undefined;

/** Whether it has arrays that a compiler takes to be apart, by their types. */
const mixesTypes = (args: readonly Argument[]): boolean =>
  new Set(args.flatMap(({ passed, elementBytes }) => (passed !== "scalar" && elementBytes > 1 ? elementBytes : [])))
    .size > 1;

/** Whether each output needs only the inputs at its own place, so that a compiler may well use vectors. */
const isLimbwise = ({ body }: Program): boolean =>
  body.every(({ op }) => ["copy", "add", "sub", "and", "or", "xor", "select"].includes(op));

function bodyOf(prefix: string, args: readonly Argument[], program: Program, bits: WordBits): string[] {
  const words = bits === 32 ? new DoubleWordWriter(prefix) : new CWordWriter(prefix, bits);
  const body = new BodyWriter(words);
  const [read, written] = [elements(args.filter(isRead)), elements(args.filter(isWritten))];
  for (const [i, { argument, index, text }] of [...read.entries()].reverse()) {
    body.bind(program.inputs[i], { range: argument.bounds[index], words: words.wordsOf(text, argument.elementBytes) });
  }
  const joined = joinedWords(program, read.map(byteArrayOf), bits / 8);
  for (const statement of program.body) {
    body.run(statement);
    const [run, [result]] = [joined.get(statement), statement.dst];
    if (run)
      body.bind(result, { ...body.read(result), words: [words.loadBytes(read[run.first].text, run.isBigEndian)] });
  }
  const cut = cutWords(program, written.map(byteArrayOf), bits / 8);
  const mayUseVectors = isLimbwise(program);
  const stores = written.flatMap(({ argument: { elementBytes, bounds }, text }, i) => {
    const run = cut.find(({ first }) => first <= i && i < first + bits / 8);
    if (run) {
      const [word] = body.integers.shiftRight(body.read(run.source), 8 * run.skipped).lowWords(1);
      return i === run.first ? words.storeBytes(text, run.isBigEndian, word) : [];
    }
    const value = body.integers.words(body.read(program.outputs[i]), Math.ceil((8 * elementBytes) / bits));
    const isAlone = !mayUseVectors && elementBytes > 1 && bounds.length > 1;
    const place = isAlone ? `${prefix.toUpperCase()}_ALONE(${text})` : text;
    return `${place} = ${words.element(
      value.map((word) => words.load(word)),
      elementBytes,
    )};`;
  });
  const order = bits === 32 && mixesTypes(args) ? [`${prefix.toUpperCase()}_LOADED();`] : [];
  const lines = words.finish([...order, ...stores]);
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
export function portableFunction(
  prefix: string,
  head: string,
  given: readonly Argument[],
  program: Program,
  bits: WordBits = 64,
): string {
  const args = withUsableNames(given);
  const parameters = args.map(parameter);
  return definition(head, parameters, bodyOf(prefix, args, program, bits));
}

/** A whole translation unit. The functions have external linkage; the prefix and their names must be identifiers. */
export function portableFile(file: {
  readonly prefix: string;
  readonly comment: readonly string[];
  readonly functions: readonly PortableFunction[];
  readonly word?: WordBits;
}): string {
  const functions = file.functions.map((f) => {
    const parameters = withUsableNames(f.arguments).map(parameter);
    const code = portableFunction(file.prefix, `void ${f.name}`, f.arguments, f.program, file.word);
    return `${comment(f.comment)}\n${bracketed(`void ${f.name}`, parameters, ";")}\n${code}`;
  });
  const prelude = ["#include <stdint.h>", attributeMacros(file.prefix), wordHelpers(file.prefix, file.word)];
  return `${[comment(file.comment), ...prelude, ...functions].join("\n\n")}\n`;
}
