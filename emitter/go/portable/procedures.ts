/** Prints procedures as Go, with no `unsafe`. Nothing in them escapes to the heap unless a kernel lets it. */

import type { ElementBytes } from "../../../ir/procedure.js";
import { type Actual, type Dialect, isWhole, type Parameter, type Part } from "../../portable/dialect.js";
import { helpersFor, numeral } from "../../portable/names.js";
import { type ProceduresRequest, printedProcedures } from "../../portable/procedures.js";
import { maskOf } from "../../portable/scope.js";
import type { Word } from "../../portable/words.js";
import { goDeclarations, goFunction, goWord, indented, RESERVED, referenceType } from "./text.js";

const HELPERS = {
  procBit: `// procBit is for public conditions only.
func procBit(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}`,
  procSameStart: `func procSameStart[T any](a, b []T) uint64 {
	return procBit(len(a) > 0 && len(b) > 0 && &a[0] == &b[0])
}`,
  procKeep: `// procKeep makes its caller store those words.
//
//go:noinline
func procKeep([]uint64) {}`,
};

const SIGNS = { add: "+", sub: "-", mul: "*", and: "&", or: "|", xor: "^", shl: "<<", shr: ">>" };

function narrowed(word: Word, bytes: ElementBytes): string {
  if (typeof word === "bigint") return numeral(word & maskOf(bytes));
  return bytes === 8 ? word : `uint${8 * bytes}(${word})`;
}

function reference(part: Part): string {
  const { storage, index, count } = part;
  if (isWhole(part)) return storage.held === "own" ? `&${storage.name}` : storage.name;
  const slice = `${storage.name}[${index === 0n ? "" : index}:]`;
  return count === undefined ? slice : `(${referenceType(storage.bytes, count)})(${slice})`;
}

const called = (name: string, actuals: readonly Actual[]): string =>
  `${name}(${actuals.map((actual) => ("value" in actual ? actual.value : reference(actual))).join(", ")})`;

function parameterText(parameter: Parameter): string {
  const { name, bytes, held } = parameter;
  return `${name} ${held === "value" ? `uint${8 * bytes}` : referenceType(bytes, parameter.count)}`;
}

const go: Dialect = {
  reserved: RESERVED,
  allowsAliases: true,
  privateName: (stem, index) => `proc${`_${stem}`.replace(/_+(.?)/g, (_, letter) => letter.toUpperCase())}_${index}`,

  operation: (op, a, b) => `${typeof a === "bigint" ? `uint64(${numeral(a)})` : a} ${SIGNS[op]} ${goWord(b)}`,
  comparison: (op, a, b) => `${goWord(a)} ${op} ${goWord(b)}`,
  wordOf: (condition) => `procBit(${condition})`,
  byteSwap: (a) => `bits.ReverseBytes64(${goWord(a)})`,
  narrowed,
  element: ({ name, bytes }, index) => (bytes === 8 ? `${name}[${index}]` : `uint64(${name}[${index}])`),
  sameStart: (a, b) => `procSameStart(${reference(a)}, ${reference(b)})`,

  define: (name, value) => `${name} := ${value}`,
  variable: (name, value) => (value === 0n ? `var ${name} uint64` : `${name} := ${value}`),
  array: ({ name, bytes, count }, _, from) =>
    from === undefined ? `var ${name} [${count}]uint${8 * bytes}` : `${name} := [1]uint${8 * bytes}{${from}}`,
  ignore: (name) => `_ = ${name}`,
  assign: (name, value) => `${name} = ${goWord(value)}`,
  store: ({ name, bytes }, index, value) => `${name}[${index}] = ${narrowed(value, bytes)}`,
  call: (name, actuals, _, result) => [
    `${result === true ? "return " : result === undefined ? "" : `${result} := `}${called(name, actuals)}`,
  ],
  kernelCall: (name, actuals) => [called(name, actuals)],
  loop: (condition) => (condition === undefined ? "for {" : `for ${condition} {`),
  leave: "break",
  trap: 'panic("unreachable")',
  indented,
  result: (value) => `return ${goWord(value)}`,

  definition: ({ name, role, parameters, returns, body }) =>
    (role === "out-of-line" ? "//go:noinline\n" : "") +
    goFunction(name, parameters.map(parameterText), returns ? "uint64" : "", body),
  table(name, { bytes, contents }) {
    const rows = contents.map((element, i) => `${i % 4 === 0 ? "\n\t" : " "}${numeral(element)},`);
    return `var ${name} = [${contents.length}]uint${8 * bytes}{${rows.join("")}\n}`;
  },
  wipe: (name, words) =>
    `//go:noinline\n${goFunction(name, [], "", [`var used [${words}]uint64`, "procKeep(used[:])"])}`,
};

/** A file from its imports on. */
export function goProcedures(request: ProceduresRequest): string {
  const functions = printedProcedures(go, request);
  return goDeclarations([...helpersFor(functions.join("\n"), HELPERS), ...functions]);
}

/** Further procedures for a package that has those above, and so their helpers. */
export function furtherProcedures(stem: string, request: ProceduresRequest): string[] {
  return printedProcedures(
    { ...go, privateName: (name, ...rest) => go.privateName(`${stem}_${name}`, ...rest) },
    request,
  );
}
