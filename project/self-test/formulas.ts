/** What a formula means, in bigint arithmetic that shares nothing with the checker. */

import type { FieldInfo } from "../../fields/contracts.js";
import type { Declaration, Expression, Formula } from "../../fields/formula/syntax.js";
import { wordBitsOf } from "../../fields/representation.js";
import { integerSchema } from "../../ir/json.js";
import { elementValue, hasForm, mod, numberReader, within } from "./operations.js";
import type { Range, Sampler } from "./samples.js";

/** As docs/formulas.md states it. */
function rangeOf(field: FieldInfo, form: Declaration["form"]): Range {
  const { modulus, strategy, weights } = field;
  const bounds = form === "loose" ? field.loose : field.tight;
  const radix = 1n << BigInt(wordBitsOf(field) * field.limbs);
  if (form === "reduced" || strategy === "montgomery") return { bounds, weights, most: modulus - 1n, carried: true };
  const halves = form === "narrow" && strategy === "saturated" && (radix % modulus) % 2n === 0n;
  return { bounds, weights, most: halves ? radix / 2n + (radix >> 32n) - 1n : undefined };
}

export function valueOfExpression(e: Expression, values: ReadonlyMap<string, bigint>, p: bigint): bigint {
  if (typeof e === "string") return values.get(e) ?? mod(integerSchema.parse(e), p);
  const [a, b, c] = e.slice(1).map((part) => valueOfExpression(part, values, p));
  if (e[0] === "half") return (a % 2n === 0n ? a : a + p) / 2n;
  if (e[0] === "choose") return a === 0n ? b : c;
  return mod(e[0] === "+" ? a + b : e[0] === "-" ? a - b : a * b, p);
}

/** One array for each argument that is read. */
export function formulaInputs(sampler: Sampler, field: FieldInfo, formula: Formula): bigint[][] {
  return formula.arguments
    .filter(({ passed }) => passed !== "out")
    .map(({ passed, form, elements }) =>
      passed === "scalar" ? sampler.words([[0n, 1n]]) : elements.flatMap(() => sampler.digits(rangeOf(field, form))),
    );
}

/** Whether the words of all the outputs are what the formula makes of those of all the inputs, within their forms. */
export function formulaJudge(field: FieldInfo, formula: Formula) {
  const numberOf = numberReader(field);
  const flat = formula.arguments.flatMap((argument) => argument.elements.map((name) => ({ ...argument, name })));
  return (inputs: readonly bigint[], outputs: readonly bigint[]): boolean => {
    const [given, written] = [[...inputs], [...outputs]];
    const values = new Map<string, bigint>();
    for (const { name, passed } of flat.filter(({ passed }) => passed !== "out")) {
      values.set(name, passed === "scalar" ? given.splice(0, 1)[0] : numberOf(given.splice(0, field.limbs)));
    }
    for (const [name, e] of formula.lines) values.set(name, valueOfExpression(e, values, field.modulus));
    return flat
      .filter(({ passed }) => passed === "out" || passed === "inout")
      .every(({ name, form }) => {
        const limbs = written.splice(0, field.limbs);
        const { bounds, most, carried } = rangeOf(field, form);
        const sum = elementValue(field, limbs);
        const inForm = carried ? hasForm(field, "reduced", limbs) : within(bounds, limbs) && sum <= (most ?? sum);
        return inForm && numberOf(limbs) === values.get(name);
      });
  };
}
