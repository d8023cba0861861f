/** Prints a word program as portable C99. It is straight-line and stores its outputs last, so it is safe in place. */

import { type Argument, isRead, isWritten, type Program, type Variant } from "../../../ir/program.js";
import { BodyWriter } from "../../portable/body.js";
import { bracketed, comment, definition, elementType, parameter, parameterName } from "../text.js";
import { attributeMacros, wordHelpers } from "./prelude.js";
import { CWordWriter, expression, LOCAL_NAME } from "./words.js";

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

function bodyOf(prefix: string, args: readonly Argument[], program: Program): string[] {
  const words = new CWordWriter(prefix);
  const body = new BodyWriter(words);
  for (const [i, { argument, index, text }] of [...elements(args.filter(isRead)).entries()].reverse()) {
    const word = argument.elementBytes === 8 ? text : `(uint64_t)${text}`;
    body.bind(program.inputs[i], { range: argument.bounds[index], words: [word] });
  }
  for (const statement of program.body) body.run(statement);
  const stores = elements(args.filter(isWritten)).map(({ argument, text }, i) => {
    const word = expression(words.load(body.read(program.outputs[i]).words[0]));
    return `${text} = ${argument.elementBytes === 8 ? "" : `(${elementType(argument)})`}${word};`;
  });
  const lines = words.finish(stores);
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
