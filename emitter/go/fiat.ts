/** The API of Fiat Cryptography's Go, as its packages under fiat-go have it. */

import { modulusText } from "../../fields/modulus.js";
import { type Representation, wordBitsOf } from "../../fields/representation.js";
import { isWritten } from "../../ir/program.js";
import { ELEMENT_DOCS, type FiatParameter, type FiatSignature, fiatElements, fiatSignatures } from "../fiat.js";
import type { FieldCode } from "../language.js";
import { exportedName, kernelName } from "./names.js";
import { goFunction, referenceType } from "./portable/text.js";
import { comment, paragraphs, verbatim } from "./text.js";

export function fiatComment(name: string, field: Representation): string {
  const rules = [
    `It has the names, types, bounds and argument order of Fiat Cryptography's ${wordBitsOf(field)}-bit Go. Every ` +
      "function takes constant time, and allocates nothing. An output may be an input too, but no two outputs may overlap.",
  ];
  const title = `// Package ${name} does arithmetic modulo the prime`;
  return [title, verbatim([`p = ${modulusText(field.modulus)}`]), comment(rules)].join("\n//\n");
}

/** Fiat does not export its word primitives. */
export function fiatName({ name, isPrimitive }: FiatSignature): string {
  return isPrimitive ? name[0] + exportedName(name).slice(1) : exportedName(name);
}

export function fiatType({ type, argument: { passed, elementBytes, bounds } }: FiatParameter): string {
  const word = `uint${8 * elementBytes}`;
  if (type === undefined) return passed === "scalar" ? word : referenceType(elementBytes, bounds.length);
  return `${passed === "scalar" ? "" : "*"}${type === "word" ? word : type === "bit" ? "uint1" : exportedName(type)}`;
}

/** The kernel writes such a number to an array of its own. */
const isWrittenNumber = ({ type, argument }: FiatParameter): boolean =>
  isWritten(argument) && (type === "word" || type === "bit");

function passedOn(parameter: FiatParameter): string {
  const { name, type, argument } = parameter;
  if (isWrittenNumber(parameter)) return `&${name}Array`;
  if (type === undefined || type === "word") return name;
  return type === "bit"
    ? `uint8(${name})`
    : `(${referenceType(argument.elementBytes, argument.bounds.length)})(${name})`;
}

function functionText(signature: FiatSignature): string {
  const { parameters, summary, contract } = signature;
  const numbers = parameters.filter(isWrittenNumber);
  const body = [
    ...numbers.map(({ name, argument }) => `var ${name}Array [1]uint${8 * argument.elementBytes}`),
    `${kernelName(signature.name)}(${parameters.map(passedOn).join(", ")})`,
    ...numbers.map(({ name, type }) => `*${name} = ${type === "bit" ? `uint1(${name}Array[0])` : `${name}Array[0]`}`),
  ];
  const declared = parameters.map((parameter) => `${parameter.name} ${fiatType(parameter)}`);
  return [
    comment([`${fiatName(signature)}: ${summary}`, ""]),
    verbatim(contract),
    goFunction(fiatName(signature), declared, "", body),
  ].join("\n");
}

const BITS = `// Uint1 is 0 or 1. Fiat Cryptography has the type, but does not export it.
type Uint1 = uint1

type uint1 uint64

type int1 int64`;

const IMPLEMENTATION = `// Implementation names the code in use: "adx", "baseline" or "portable".
func Implementation() string { return implementation() }`;

/** The declarations of a file, over the package's kernels. */
export function fiatGo(code: FieldCode): string {
  const signatures = fiatSignatures(code);
  const limbs = `[${code.field.weights.length}]uint${wordBitsOf(code.field)}`;
  const elements = fiatElements(signatures).map((element) => {
    const name = exportedName(element);
    return `// A ${name} has the limbs of ${ELEMENT_DOCS[element]}.\ntype ${name} ${limbs}`;
  });
  return paragraphs(BITS, ...elements, IMPLEMENTATION, ...signatures.map(functionText));
}
