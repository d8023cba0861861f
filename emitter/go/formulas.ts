/** The further operations and the formulas that a manifest lists, as functions on elements. */

import type { Declaration, Expression, Formula } from "../../fields/formula/syntax.js";
import { hasLazyForm } from "../../fields/representation.js";
import { badInput } from "../../system/failure.js";
import type { FieldCode, MemberContract } from "../language.js";
import { hasUniqueLimbs } from "./limbs.js";
import { exportedName, kernelName, parameterName } from "./names.js";
import { comment, verbatim } from "./text.js";

const OPERATIONS: Readonly<Record<string, Expression>> = {
  double: ["*", "0x2", "a"],
  triple: ["*", "0x3", "a"],
  halve: ["half", "a"],
};

function formulaOf(name: string, contract: MemberContract): Formula {
  if (contract.kind === "formula") return contract.formula;
  if (!Object.hasOwn(OPERATIONS, name)) {
    const others = Object.keys(OPERATIONS).join(", ");
    throw badInput(`${name} works on limbs, which Go's Element keeps to itself; the further operations are ${others}`);
  }
  const declared = (element: string, passed: "in" | "out") => ({ name: element, passed, elements: [element] });
  return { version: 1, arguments: [declared("out", "out"), declared("a", "in")], lines: [["out", OPERATIONS[name]]] };
}

export interface Extra {
  readonly name: string;
  readonly text: readonly string[];
  readonly formula: Formula;
  readonly inPlace: boolean;
}

export function extrasOf({ library, kernels, contracts }: FieldCode): Extra[] {
  const first = library.kernels.length;
  return kernels.slice(first).map(({ name, text }, i) => {
    const contract = contracts[first + i];
    return { name, text, formula: formulaOf(name, contract), inPlace: contract.inPlace !== false };
  });
}

export function declaredType({ passed, elements }: Declaration): string {
  return passed === "scalar" ? "int" : `*${elements.length > 1 ? `[${elements.length}]` : ""}Element`;
}

/** A kernel may want its input reduced, or leave its output lazy. An `Element` is neither. */
function passing({ field }: FieldCode, declaration: Declaration, position: number) {
  const { name, passed, form, elements } = declaration;
  const own = parameterName(name);
  if (passed === "scalar") return { before: [], actual: `uint64(bitOf(${own}))`, after: [] };
  const each = (kernel: string) =>
    elements.map((_, i) => `&${own}${elements.length > 1 ? `[${i}]` : ""}.limbs`).map((x) => `${kernel}(${x}, ${x})`);
  const reduces = passed !== "out" && !hasUniqueLimbs(field) && (form === "reduced" || form === "narrow");
  // An input is the caller's, and other goroutines may be reading it.
  const copy = passed === "in" ? [`copy${position}_ := *${own}`, `${own} = &copy${position}_`] : [];
  const array = `(*[${elements.length * field.weights.length}]limb)(flat(${own}[:]))`;
  return {
    before: reduces ? [...copy, ...each("kernelReduce")] : [],
    actual: elements.length > 1 ? array : `&${own}.limbs`,
    after: passed !== "in" && form === "loose" && hasLazyForm(field) ? each("kernelCarry") : [],
  };
}

function extraText(code: FieldCode, { name, text, formula, inPlace }: Extra): string {
  const declared = formula.arguments.map((each) => `${parameterName(each.name)} ${declaredType(each)}`);
  const passed = formula.arguments.map((each, i) => passing(code, each, i));
  const body = [
    ...passed.flatMap(({ before }) => before),
    `${kernelName(name)}(${passed.map(({ actual }) => actual).join(", ")})`,
    ...passed.flatMap(({ after }) => after),
  ];
  const sharing = inPlace ? "An output may be an input, but no other output." : "No output may be another argument.";
  const bits = formula.arguments.some(({ passed }) => passed === "scalar") ? " Any int but 0 is the bit 1." : "";
  return `${comment([`${exportedName(name)} is one kernel. ${sharing}${bits} Its contract, on limbs:`])}
//
${verbatim(text)}
func ${exportedName(name)}(${declared.join(", ")}) {
${body.map((statement) => `\t${statement}\n`).join("")}}`;
}

export const extraTexts = (code: FieldCode): string[] => extrasOf(code).map((extra) => extraText(code, extra));
