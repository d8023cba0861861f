/** Lowers a word program to steps, in an order that keeps few values alive: Go's compiler follows it. */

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

interface Element {
  readonly argument: Argument;
  readonly index: number;
}

export interface Store extends Element {
  readonly value: Word;
}

export interface LoweredKernel {
  /** With names that the language can take. */
  readonly arguments: readonly Argument[];
  /** The arguments that a step loads from. */
  readonly loaded: ReadonlySet<Argument>;
  readonly steps: readonly Step[];
  /** Without `wordAt`, each may follow that many steps, even if an output starts where an input does. */
  readonly stores: readonly (Store & { readonly after: number })[];
}

const elementsOf = (args: readonly Argument[]): Element[] =>
  args.flatMap((argument) => argument.bounds.map((_, index) => ({ argument, index })));

function mayOverlap(a: Element, b: Element): boolean {
  const [x, y] = [a, b].map(({ argument: { elementBytes }, index }) => [index, index + 1].map((i) => i * elementBytes));
  return a.argument.passed !== "scalar" && x[0] < y[1] && y[0] < x[1];
}

function loadOf(writer: StepWriter, { bits, wordAt }: Machine, { argument, index }: Element) {
  const { name, passed, elementBytes, bounds } = argument;
  const first = index - (index % (bits / 8));
  if (wordAt === undefined || elementBytes > 1 || first + bits / 8 > bounds.length) {
    const place = passed === "scalar" ? name : `${name}[${index}]`;
    return { place, words: writer.load(place, 8 * elementBytes, bounds[index][1]) };
  }
  const place = wordAt(name, first);
  const [word] = writer.load(place, bits, writer.allOnes);
  return { place, words: [writer.apply(writer.apply(word, ">>", BigInt(8 * (index - first))), "&", 0xffn)] };
}

export function lowered(kernel: PortableKernel, machine: Machine, reserved: ReadonlySet<string>): LoweredKernel {
  const { program } = kernel;
  const args = kernel.arguments.map((argument, i) => ({ ...argument, name: usableName(argument.name, i, reserved) }));
  const writer = new StepWriter(machine);
  const body = new BodyWriter(writer);
  const places = new Map<Word, Element>();
  for (const [i, { argument, index }] of elementsOf(args.filter(isRead)).entries()) {
    const range = argument.bounds[index];
    const { place, words } = loadOf(writer, machine, { argument, index });
    places.set(place, { argument, index });
    body.bind(program.inputs[i], { range, words: range[1] > writer.allOnes ? words : words.slice(0, 1) });
  }
  for (const statement of program.body) body.run(statement);
  const stores = elementsOf(args.filter(isWritten)).map((element, i) => {
    const words = body.integers.words(body.read(program.outputs[i]), 2);
    return { ...element, value: writer.element(8 * element.argument.elementBytes, words) };
  });
  const steps = writer.finish(stores.map(({ value }) => value));
  const loads = steps.flatMap(({ op, operands }, i) =>
    op === "load" ? { ...(places.get(operands[0]) as Element), i } : [],
  );
  const earliest = (store: Store) => {
    const defined = steps.findIndex(({ results }) => results.some((result) => result === store.value));
    return 1 + Math.max(defined, ...loads.filter((load) => mayOverlap(load, store)).map(({ i }) => i));
  };
  const placed: (Store & { readonly after: number })[] = [];
  for (const store of stores) {
    // Go merges the stores of bytes only if they are in order.
    const followsByte = store.argument.elementBytes === 1 && store.index > 0;
    placed.push({ ...store, after: Math.max(earliest(store), followsByte ? placed[placed.length - 1].after : 0) });
  }
  return { arguments: args, loaded: new Set(loads.map(({ argument }) => argument)), steps, stores: placed };
}
