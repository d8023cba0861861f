/** Prints word programs as safe Rust. A kernel takes what it reads and returns what it writes. */

import { type Argument, isRead, isWritten } from "../../../ir/program.js";
import { lowered, type PortableKernel } from "../../portable/kernels.js";
import { helpersFor } from "../../portable/names.js";
import type { Step } from "../../portable/steps.js";
import type { Word, WordBits } from "../../portable/words.js";
import { castName, wordHelpers } from "./prelude.js";
import { arrayType, RESERVED, rustFunction, rustWord, tuple } from "./text.js";

export interface RustKernels {
  readonly word: WordBits;
  readonly kernels: readonly PortableKernel[];
  /** Whether they are `const fn`, which have slower barriers and carries. */
  readonly isConst?: boolean;
}

const WRAPPING = { "+": "add", "-": "sub", "*": "mul" };

/** A kernel of no more steps costs less than a call. */
const SHORT_STEPS = 120;

/** `widths` has that of each name. */
function expressionOf({ op, bits, operands }: Step, widths: ReadonlyMap<Word, number>): string {
  const isProduct = op === "*" || op === "product";
  const texts = operands.map((x) => (isProduct && typeof x === "bigint" ? `factor(${rustWord(x)})` : rustWord(x)));
  const [a, b] = texts;
  switch (op) {
    case "load":
      return a;
    case "cast":
      return `${castName(widths.get(operands[0]) ?? bits, bits)}(${a})`;
    case "+":
    case "-":
    case "*":
      return `u${bits}::wrapping_${WRAPPING[op]}(${a}, ${b})`;
    case "&":
    case "|":
    case "^":
    case "<<":
    case ">>":
      return `${a} ${op} ${b}`;
    default:
      return `${op}(${texts.join(", ")})`;
  }
}

const typeOf = ({ passed, elementBytes, bounds }: Argument): string =>
  passed === "scalar" ? `u${8 * elementBytes}` : arrayType(elementBytes, bounds.length);

const wordAt = (array: string, index: number): string => `word_at(${array}, ${index})`;

function kernelText(kernel: PortableKernel, { word, isConst }: RustKernels): string {
  const isWide = word === 64;
  const machine = { bits: word, hasDouble: true, hasCarries: isWide, hasChoice: isWide, needsBarriers: true, wordAt };
  const { arguments: args, loaded, steps, stores } = lowered(kernel, machine, RESERVED);
  const [inputs, outputs] = [args.filter(isRead), args.filter(isWritten)];
  const parameters = inputs.map(
    (input) => `${loaded.has(input) ? "" : "_"}${input.name}: ${input.passed === "scalar" ? "" : "&"}${typeOf(input)}`,
  );
  const widths = new Map(steps.flatMap(({ results, bits }) => results.map((name) => [name, bits] as const)));
  const body = [
    ...steps.map((step) => `let ${tuple(step.results)} = ${expressionOf(step, widths)};`),
    ...outputs.map(({ name, bounds }) => `let mut ${name} = [0; ${bounds.length}];`),
    ...stores.map(({ argument, index, value }) => `${argument.name}[${index}] = ${rustWord(value)};`),
    tuple(outputs.map(({ name }) => name)),
  ];
  const head = `pub(crate) ${isConst ? "const " : ""}fn ${kernel.name}`;
  return [
    ...(kernel.doc ?? []).map((line) => `/// ${line}`.trimEnd()),
    ...(outputs.length > 2 ? ["#[allow(clippy::type_complexity)]"] : []),
    steps.length <= SHORT_STEPS ? "#[inline(always)]" : "#[inline]",
    rustFunction(head, parameters, tuple(outputs.map(typeOf)), body),
  ].join("\n");
}

/** The items of a module. */
export function rustKernels(request: RustKernels): string {
  const functions = request.kernels.map((kernel) => kernelText(kernel, request));
  const helpers = helpersFor(functions.join("\n"), wordHelpers(request.word, request.isConst ?? false));
  return `${[...helpers, ...functions].join("\n\n")}\n`;
}
