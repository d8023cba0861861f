/** Prints procedures as safe Rust. Only public words are indices, so no check of a bound depends on a secret. */

import type { ElementBytes } from "../../../ir/procedure.js";
import { type Actual, type Dialect, isWhole, type Parameter, type Part } from "../../portable/dialect.js";
import { helpersFor, numeral } from "../../portable/names.js";
import { type ProceduresRequest, printedProcedures } from "../../portable/procedures.js";
import { maskOf } from "../../portable/scope.js";
import type { Word } from "../../portable/words.js";
import { arrayType, indented, RESERVED, rustFunction, rustWord, tuple } from "./text.js";

const partHelper = (name: string, kind: string, chunk: string) => `/// \`N\` elements of an array, from that index on.
#[inline(always)]
fn ${name}<T, const N: usize>(array: &${kind}[T], index: usize) -> &${kind}[T; N] {
    array[index..].${chunk}().unwrap()
}`;

const HELPERS = {
  part: partHelper("part", "", "first_chunk"),
  part_mut: partHelper("part_mut", "mut ", "first_chunk_mut"),
};

/** Every variable starts at zero, a procedure has the parameters that it has, and its branches are as they were proved. */
const ALLOWED = `#![allow(unused_assignments, clippy::too_many_arguments, clippy::let_and_return)]
#![allow(clippy::collapsible_if, clippy::collapsible_else_if)]`;

const SIGNS = { and: "&", or: "|", xor: "^", shl: "<<", shr: ">>" };

const indexText = (index: Word): string => (typeof index === "bigint" ? `${index}` : `${index} as usize`);

function narrowed(word: Word, bytes: ElementBytes): string {
  if (typeof word === "bigint") return numeral(word & maskOf(bytes));
  return bytes === 8 ? word : `${word} as u${8 * bytes}`;
}

function reference(part: Part, isWritten: boolean): string {
  const { storage, index, count } = part;
  const borrow = isWritten ? "&mut " : "&";
  const whole = storage.held === "own" ? borrow + storage.name : storage.name;
  if (isWhole(part) || (count === undefined && index === 0n)) return whole;
  if (count === undefined) return `${borrow}${storage.name}[${indexText(index)}..]`;
  return `${isWritten ? "part_mut" : "part"}(${whole}, ${indexText(index)})`;
}

/** The lines that name the parts of arrays, and then the call. */
function called(name: string, actuals: readonly Actual[], fresh: () => string, isKernel: boolean) {
  const lines: string[] = [];
  const args = actuals.map((actual) => {
    if ("value" in actual) return actual.value;
    const text = reference(actual, !isKernel && actual.kind !== "reads");
    if (!/[([]/.test(text)) return text;
    const own = fresh();
    lines.push(`let ${own} = ${text};`);
    return own;
  });
  return { lines, call: `${name}(${args.join(", ")})` };
}

function target(part: Part): string {
  const { name, held } = part.storage;
  return isWhole(part) && held === "own" ? name : `*${reference(part, true)}`;
}

function parameterText(parameter: Parameter): string {
  const { name, bytes, held } = parameter;
  if (held === "value") return `${name}: u${8 * bytes}`;
  return `${name}: &${held === "writes" ? "mut " : ""}${arrayType(bytes, parameter.count)}`;
}

const rust: Dialect = {
  reserved: RESERVED,
  allowsAliases: false,
  privateName(stem, index, kind) {
    const name = `${stem.replace(/_+/g, "_").replace(/_$/, "")}_${index}`;
    return kind === "table" ? name.toUpperCase() : name.toLowerCase();
  },

  operation(op, a, b) {
    if (op === "add" || op === "sub" || op === "mul") return `u64::wrapping_${op}(${rustWord(a)}, ${rustWord(b)})`;
    return `${rustWord(a)}${typeof a === "bigint" ? "u64" : ""} ${SIGNS[op]} ${rustWord(b)}`;
  },
  comparison: (op, a, b) => `${rustWord(a)} ${op} ${rustWord(b)}`,
  wordOf: (condition) => `u64::from(${condition})`,
  byteSwap: (a) => `u64::swap_bytes(${rustWord(a)})`,
  narrowed,
  barrier: (a) => `core::hint::black_box(${rustWord(a)})`,
  element: ({ name, bytes }, index) => `${name}[${indexText(index)}]${bytes === 8 ? "" : " as u64"}`,

  define: (name, value) => `let ${name} = ${value};`,
  variable: (name, value, isAssigned) => `let ${isAssigned ? "mut " : ""}${name}: u64 = ${rustWord(value)};`,
  array: ({ name, bytes, count }, isWritten, from) =>
    `let ${isWritten ? "mut " : ""}${name} = [${from ?? `0u${8 * bytes}; ${count}`}];`,
  ignore: (name) => `let _ = ${name};`,
  assign: (name, value) => `${name} = ${rustWord(value)};`,
  store: ({ name, bytes }, index, value) => `${name}[${indexText(index)}] = ${narrowed(value, bytes)};`,
  call(name, actuals, fresh, result) {
    const { lines, call } = called(name, actuals, fresh, false);
    return [...lines, result === true ? call : result === undefined ? `${call};` : `let ${result} = ${call};`];
  },
  kernelCall(name, actuals, fresh) {
    const inputs = actuals.filter(({ kind }) => kind !== "writes");
    const outputs = actuals.flatMap((actual) => ("storage" in actual && actual.kind !== "reads" ? actual : []));
    const { lines, call } = called(name, inputs, fresh, true);
    if (outputs.length === 1 && isWhole(outputs[0])) return [...lines, `${target(outputs[0])} = ${call};`];
    const results = outputs.map(fresh);
    const stores = outputs.map((output, i) => `${target(output)} = ${results[i]};`);
    return [...lines, `let ${tuple(results)} = ${call};`, ...stores];
  },
  loop: (condition) => (condition === undefined ? "loop {" : `while ${condition} {`),
  leave: "break;",
  trap: "unreachable!();",
  indented,
  result: rustWord,

  definition({ name, role, parameters, returns, body }) {
    const attribute = { root: "#[inline]\n", inner: "", "out-of-line": "#[inline(never)]\n" }[role];
    const head = `${role === "root" ? "pub(crate) " : ""}fn ${name}`;
    return attribute + rustFunction(head, parameters.map(parameterText), returns ? "u64" : undefined, body);
  },
  table(name, { bytes, contents }) {
    const rows = contents.map((element, i) => `${i % 4 === 0 ? "\n    " : " "}${numeral(element)},`);
    return `#[rustfmt::skip]\nstatic ${name}: ${arrayType(bytes, contents.length)} = [${rows.join("")}\n];`;
  },
  wipe: (name, words) => `#[inline(never)]\nfn ${name}() {\n    core::hint::black_box(&mut [0u64; ${words}]);\n}`,
};

/** The inner attributes and the items of a module. */
export function rustProcedures(request: ProceduresRequest): string {
  const functions = printedProcedures(rust, request);
  return `${[ALLOWED, ...helpersFor(functions.join("\n"), HELPERS), ...functions].join("\n\n")}\n`;
}
