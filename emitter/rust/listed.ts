/** The module `listed`: the further operations and the formulas that a manifest lists, as public functions. */

import type { Declaration } from "../../fields/formula/syntax.js";
import { type Argument, isRead, isWritten } from "../../ir/program.js";
import type { FieldCode } from "../language.js";
import { usableName } from "../portable/names.js";
import { kernelName } from "./code.js";
import { RESERVED, rustFunction, tuple } from "./portable/text.js";
import { comment, fixed, paragraphs } from "./text.js";

export interface ListedArgument extends Pick<Argument, "name" | "passed"> {
  /** In Rust, without any reference. */
  readonly type: string;
  /** Whether the kernel needs the limbs of numbers below p. */
  readonly isReduced?: boolean;
}

export interface ListedFunction {
  readonly name: string;
  /** In `code`. */
  readonly kernel: string;
  readonly text: readonly string[];
  readonly arguments: readonly ListedArgument[];
}

/** The result and the operand of each operation on elements. Any other works on plain words. */
const OPERATIONS: Readonly<Record<string, readonly string[]>> = {
  double: ["Element", "Element"],
  triple: ["Element", "Element"],
  halve: ["Element", "Element"],
  set_one: ["Element"],
  carry: ["Element", "Lazy"],
  relax: ["Lazy", "Element"],
  double_lazy: ["Lazy", "Element"],
  triple_lazy: ["Lazy", "Element"],
  neg_lazy: ["Lazy", "Element"],
  add_lazy: ["Lazy", "Element", "Element"],
  sub_lazy: ["Lazy", "Element", "Element"],
};

function ofFormula({ name, passed, form, elements }: Declaration): ListedArgument {
  if (passed === "scalar") return { name, passed, type: "bool" };
  const element = form === "loose" ? "Lazy" : "Element";
  const type = elements.length === 1 ? element : `[${element}; ${elements.length}]`;
  return { name, passed, type, isReduced: form === "reduced" || form === "narrow" };
}

function ofWords({ name, passed, elementBytes, bounds }: Argument): ListedArgument {
  const word = `u${8 * elementBytes}`;
  return { name, passed, type: passed === "scalar" ? word : `[${word}; ${bounds.length}]` };
}

export function listedFunctions(code: FieldCode): ListedFunction[] {
  return code.kernels.slice(code.library.kernels.length).map((kernel) => {
    const contract = code.contracts[code.kernels.indexOf(kernel)];
    const types = contract.kind === "field" ? OPERATIONS[contract.op] : undefined;
    const args =
      contract.kind === "formula"
        ? contract.formula.arguments.map(ofFormula)
        : kernel.arguments.map((argument, i) => (types ? { ...argument, type: types[i] } : ofWords(argument)));
    return { name: kernel.name, kernel: kernelName(code, kernel), text: kernel.text, arguments: args };
  });
}

export const isOfWords = ({ type }: ListedArgument): boolean => /^\[?u\d/.test(type);

/** It takes what it reads, changes in place what it both reads and writes, and returns the rest. */
function functionText({ name, kernel, text, arguments: given }: ListedFunction): string {
  const args = given.map((argument, i) => ({ ...argument, i, name: usableName(argument.name, i, RESERVED) }));
  const [inputs, outputs] = [args.filter(isRead), args.filter(isWritten)];
  const returned = outputs.filter(({ passed }) => passed === "out");
  const borrow = { scalar: "", in: "&", inout: "&mut ", out: "" };
  const passed = (argument: (typeof args)[number]) => {
    if (argument.type === "bool") return `${argument.name}.into()`;
    return isOfWords(argument) ? argument.name : `&${argument.name}.limbs(${argument.isReduced ?? false})`;
  };
  const read = (argument: (typeof args)[number]) =>
    isOfWords(argument) ? `o${argument.i}` : `Argument::read(&o${argument.i})`;
  const body = [
    ...inputs.map((argument) => `let a${argument.i} = ${passed(argument)};`),
    `let ${tuple(outputs.map(({ i }) => `o${i}`))} = crate::code::${kernel}(${inputs.map(({ i }) => `a${i}`).join(", ")});`,
    ...outputs.map((own) => `${own.passed === "inout" ? `*${own.name}` : `let r${own.i}`} = ${read(own)};`),
    ...(returned.length > 0 ? [tuple(returned.map(({ i }) => `r${i}`))] : []),
  ];
  const parameters = inputs.map((own) => `${own.name}: ${borrow[own.passed]}${own.type}`);
  const result = returned.length > 0 ? tuple(returned.map(({ type }) => type)) : undefined;
  const results = returned.length > 0 ? `Returns ${returned.map((own) => `\`${own.name}\``).join(", ")}. ` : "";
  const contract = text.map((line) => line.replaceAll("`", "'"));
  return [
    comment([`${results}Its contract, on limbs:`, "", "```text", ...contract, "```"], "///"),
    "#[inline]",
    ...(result === undefined ? [] : ["#[must_use]"]),
    "#[rustfmt::skip]",
    rustFunction(`pub fn ${name}`, parameters, result, body),
  ].join("\n");
}

export function listedModule(code: FieldCode): string {
  const functions = listedFunctions(code);
  const hasElements = functions.some((each) => !each.arguments.every(isOfWords));
  return paragraphs(
    "//! The further operations and the formulas that the manifest lists, if any.",
    ...(functions.length === 0
      ? []
      : [
          "#![allow(non_snake_case, clippy::let_and_return)]\n#![allow(clippy::too_many_arguments, clippy::type_complexity)]",
        ]),
    hasElements ? fixed("listed") : "",
    ...functions.map(functionText),
  );
}
