/**
 * Prints word programs as Go. Go's compiler makes no branch of arithmetic, so there are no barriers; and it inlines
 * little into a long function, so there are no helpers but the intrinsics of math/bits.
 */

import type { Argument } from "../../../ir/program.js";
import { lowered, type PortableKernel } from "../../portable/kernels.js";
import type { Step } from "../../portable/steps.js";
import type { WordBits } from "../../portable/words.js";
import { goDeclarations, goFunction, goWord, RESERVED, referenceType } from "./text.js";

export interface GoKernels {
  readonly word: WordBits;
  readonly kernels: readonly PortableKernel[];
}

function statementOf({ op, bits, results, operands }: Step): string {
  const [a, b, c] = operands.map(goWord);
  const [type, names] = [`uint${bits}`, results.join(", ")];
  switch (op) {
    case "load":
      return `${names} := ${a}`;
    case "cast":
      return `${names} := ${type}(${a})`;
    case "join":
      return `${names} := ${type}(${a}) | ${type}(${b})<<${bits / 2}`;
    case "product":
      return `${names} := ${type}(${a}) * ${type}(${b})`;
    case "mulx":
      return `${results[1]}, ${results[0]} := bits.Mul${bits}(${a}, ${b})`;
    case "adc":
    case "sbb":
      return `${names} := bits.${op === "adc" ? "Add" : "Sub"}${bits}(${b}, ${c}, ${a})`;
    case "is_nonzero":
      return `${names} := (${a} | -${a}) >> ${bits - 1}`;
    default:
      return `${names} := ${op === "-" && a === "0" ? `-${b}` : `${a} ${op} ${b}`}`;
  }
}

export function goParameter({ name, passed, elementBytes, bounds }: Argument): string {
  return `${name} ${passed === "scalar" ? `uint${8 * elementBytes}` : referenceType(elementBytes, bounds.length)}`;
}

function kernelText(kernel: PortableKernel, word: WordBits): string {
  const machine = { bits: word, hasDouble: word === 32, hasCarries: word === 64, needsBarriers: false };
  const { arguments: args, steps, stores } = lowered(kernel, machine, RESERVED);
  const storesAfter = (count: number) =>
    stores
      .filter(({ after }) => after === count)
      .map(({ argument, index, value }) => `${argument.name}[${index}] = ${goWord(value)}`);
  const body = [...storesAfter(0), ...steps.flatMap((step, i) => [statementOf(step), ...storesAfter(i + 1)])];
  const doc = (kernel.doc ?? []).map((line) => `// ${line}`.trimEnd());
  return [...doc, goFunction(kernel.name, args.map(goParameter), "", body)].join("\n");
}

/** A file from its imports on. */
export function goKernels({ word, kernels }: GoKernels): string {
  return goDeclarations(kernels.map((kernel) => kernelText(kernel, word)));
}
