/** The self-test of a Go package with Fiat's API: every function, apart from its inputs and on top of them. */

import { type FiatParameter, type FiatSignature, fiatSignatures } from "../../emitter/fiat.js";
import { fiatName, fiatType } from "../../emitter/go/fiat.js";
import type { FieldCode } from "../../emitter/language.js";
import type { TextFile } from "../../system/files.js";
import type { Call } from "../self-test/protocol.js";
import { fiatCalls } from "./fiat-calls.js";
import { goDriver } from "./go-driver.js";

const HELPERS = `// loans has an array for each memory that the call is given, and repayments copy them back.
var loans = map[*uint64]any{}
var repayments []func()

func lent[T uint8 | uint32 | uint64 | field.Uint1](given argument) []T {
\tif array, known := loans[&given.words[0]]; known {
\t\treturn array.([]T)
\t}
\tarray := make([]T, len(given.words))
\tfor i, word := range given.words {
\t\tarray[i] = T(word)
\t}
\tloans[&given.words[0]] = array
\trepayments = append(repayments, func() {
\t\tfor i, element := range array {
\t\t\tgiven.words[i] = uint64(element)
\t\t}
\t})
\treturn array
}

func repay() {
\tfor _, repayment := range repayments {
\t\trepayment()
\t}
\tloans, repayments = map[*uint64]any{}, nil
}`;

function argumentText(parameter: FiatParameter, i: number): string {
  const { type, argument } = parameter;
  const element = type === "bit" ? "field.Uint1" : `uint${8 * argument.elementBytes}`;
  if (argument.passed === "scalar") return `${element}(in[${i}].scalar)`;
  const array = `lent[${element}](in[${i}])`;
  if (type === "word" || type === "bit") return `&${array}[0]`;
  return `(${type === undefined ? fiatType(parameter) : `*field.${fiatType(parameter).slice(1)}`})(${array})`;
}

const calledName = (signature: FiatSignature): string => (signature.isPrimitive ? "Own_" : "") + fiatName(signature);

/** `exports` is one more file for the package, through which `main` reaches the word primitives. */
export function fiatTrial(name: string, code: FieldCode): { calls: Call[]; main: string; exports: TextFile } {
  const [signatures, calls] = [fiatSignatures(code), fiatCalls(code)];
  const body = (each: FiatSignature) => `field.${calledName(each)}(${each.parameters.map(argumentText)}); repay()`;
  const primitives = signatures.filter(({ isPrimitive }) => isPrimitive);
  const lines = primitives.map((each) => `var ${calledName(each)} = ${fiatName(each)}\n`);
  return {
    calls,
    main: goDriver({ calls }, new Map(signatures.map((each) => [each.name, body(each)])), HELPERS),
    exports: { path: "exports.go", text: `package ${name}\n\n${lines.join("")}` },
  };
}
