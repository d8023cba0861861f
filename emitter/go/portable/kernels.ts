/**
 * Prints word programs as Go. Go's compiler makes no branch of arithmetic, so there are no barriers; and it inlines
 * little into a long function, so there are no helpers but the intrinsics of math/bits.
 */

import type { Argument } from "../../../ir/program.js";
import { type LoweredKernel, lowered, type PortableKernel } from "../../portable/kernels.js";
import type { Step } from "../../portable/steps.js";
import type { Word, WordBits } from "../../portable/words.js";
import { goDeclarations, goFunction, goWord, RESERVED, referenceType } from "./text.js";

export interface GoKernels {
  readonly word: WordBits;
  readonly kernels: readonly PortableKernel[];
}

/** What is assigned, and its value. */
interface Line {
  readonly targets: string;
  readonly value: string;
  /** Absent for a store. */
  readonly op?: Step["op"];
}

const isOperator = (op: Line["op"]): boolean => op !== undefined && /^\W/.test(op);

function expressionOf({ op, bits }: Step, [a, b, c]: readonly string[]): string {
  const type = `uint${bits}`;
  switch (op) {
    case "load":
      return a;
    case "cast":
      return `${type}(${a})`;
    case "join":
      return `${type}(${a}) | ${type}(${b})<<${bits / 2}`;
    case "product":
      return `${type}(${a}) * ${type}(${b})`;
    case "mulx":
      return `bits.Mul${bits}(${a}, ${b})`;
    case "adc":
    case "sbb":
      return `bits.${op === "adc" ? "Add" : "Sub"}${bits}(${b}, ${c}, ${a})`;
    case "is_nonzero":
      return `(${a} | -${a}) >> ${bits - 1}`;
    default:
      return op === "-" && a === "0" ? `-${b}` : `${a} ${op} ${b}`;
  }
}

/**
 * A value that only the next line uses is written there. That keeps the order, and the compiler counts each variable
 * against inlining. gofmt would take the spaces out of an operation in a call, so that has a line of its own.
 */
function bodyOf({ steps, stores }: LoweredKernel): string[] {
  const uses = new Map<Word, number>();
  for (const word of [...steps.flatMap(({ operands }) => operands), ...stores.map(({ value }) => value)]) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const lines: Line[] = [];
  const written = (operands: readonly Word[], user: Line["op"]): string[] => {
    const texts = operands.map(goWord);
    for (let last = lines.at(-1); last !== undefined; last = lines.at(-1)) {
      const { targets, op, value } = last;
      const position = operands.indexOf(targets);
      const fits = user === undefined || op === "load" || (isOperator(user) && (isOperator(op) || op === "cast"));
      if (position < 0 || uses.get(targets) !== 1 || !fits) break;
      texts[position] = user !== undefined && isOperator(op) ? `(${value})` : value;
      lines.pop();
    }
    return texts;
  };
  const storeAfter = (count: number) => {
    for (const { argument, index, value } of stores.filter(({ after }) => after === count)) {
      const [text] = written([value], undefined);
      lines.push({ targets: `${argument.name}[${index}]`, value: text });
    }
  };
  storeAfter(0);
  for (const [i, step] of steps.entries()) {
    const { op, results, operands } = step;
    const value = expressionOf(step, op === "load" ? operands.map(goWord) : written(operands, op));
    lines.push({ targets: (op === "mulx" ? [...results].reverse() : results).join(", "), value, op });
    storeAfter(i + 1);
  }
  return lines.map(({ targets, value, op }) => `${targets} ${op === undefined ? "=" : ":="} ${value}`);
}

export function goParameter({ name, passed, elementBytes, bounds }: Argument): string {
  return `${name} ${passed === "scalar" ? `uint${8 * elementBytes}` : referenceType(elementBytes, bounds.length)}`;
}

function kernelText(kernel: PortableKernel, word: WordBits): string {
  const machine = { bits: word, hasDouble: word === 32, hasCarries: word === 64, needsBarriers: false };
  const own = lowered(kernel, machine, RESERVED);
  const doc = (kernel.doc ?? []).map((line) => `// ${line}`.trimEnd());
  return [...doc, goFunction(kernel.name, own.arguments.map(goParameter), "", bodyOf(own))].join("\n");
}

/** A file from its imports on. */
export function goKernels({ word, kernels }: GoKernels): string {
  return goDeclarations(kernels.map((kernel) => kernelText(kernel, word)));
}
