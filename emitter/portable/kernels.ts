/** Lowers a word program to steps. All its loads come before all its stores, so it is safe in place. */

import { type Argument, isRead, isWritten, type Program } from "../../ir/program.js";
import { BodyWriter } from "./body.js";
import { usableName } from "./names.js";
import { type Machine, type Step, StepWriter } from "./steps.js";
import type { Word } from "./words.js";

export interface PortableKernel {
  /** An identifier of the language. */
  readonly name: string;
  readonly arguments: readonly Argument[];
  readonly program: Program;
  /** Lines of a comment. */
  readonly doc?: readonly string[];
}

export interface LoweredKernel {
  /** With names that the language can take. */
  readonly arguments: readonly Argument[];
  /** The arguments that a step loads from. */
  readonly loaded: ReadonlySet<Argument>;
  readonly steps: readonly Step[];
  readonly stores: readonly { readonly argument: Argument; readonly index: number; readonly value: Word }[];
}

const elementsOf = (args: readonly Argument[]) =>
  args.flatMap((argument) => argument.bounds.map((range, index) => ({ argument, index, range })));

export function lowered(kernel: PortableKernel, machine: Machine, reserved: ReadonlySet<string>): LoweredKernel {
  const { program } = kernel;
  const args = kernel.arguments.map((argument, i) => ({ ...argument, name: usableName(argument.name, i, reserved) }));
  const writer = new StepWriter(machine);
  const body = new BodyWriter(writer);
  const owners = new Map<Word, Argument>();
  for (const [i, { argument, index, range }] of elementsOf(args.filter(isRead)).entries()) {
    const place = argument.passed === "scalar" ? argument.name : `${argument.name}[${index}]`;
    const words = writer.load(place, 8 * argument.elementBytes, range[1]);
    owners.set(place, argument);
    body.bind(program.inputs[i], { range, words: range[1] > writer.allOnes ? words : words.slice(0, 1) });
  }
  for (const statement of program.body) body.run(statement);
  const stores = elementsOf(args.filter(isWritten)).map(({ argument, index }, i) => {
    const words = body.integers.words(body.read(program.outputs[i]), 2);
    return { argument, index, value: writer.element(8 * argument.elementBytes, words) };
  });
  const steps = writer.finish(stores.map(({ value }) => value));
  const loaded = new Set(steps.flatMap(({ op, operands }) => (op === "load" && owners.get(operands[0])) || []));
  return { arguments: args, loaded, steps, stores };
}
