/** The small pieces of C syntax that every generated file shares. */

import { type Argument, isWritten } from "../../ir/program.js";
import { wrapped } from "../text.js";
import { isFreeInC } from "./names.js";

const LINE_WIDTH = 120;

/** Makes text safe inside a comment: it cannot close it, open another, splice lines or form a trigraph. */
function commentSafe(text: string): string {
  return text
    .replace(/\p{Cc}/gu, " ")
    .replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)|\\$/g, "$& ")
    .replace(/\\\s*$/, "\\.");
}

export function comment(text: readonly string[]): string {
  const lines = text.flatMap((line) => wrapped(line, LINE_WIDTH - 6)).map(commentSafe);
  if (lines.length === 1) return `/* ${lines[0]} */`;
  return ["/*", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"].join("\n");
}

export function elementType(argument: Argument): string {
  return `uint${8 * argument.elementBytes}_t`;
}

/** An argument's name in C. One that may mean something else there, such as `switch`, becomes `arg_switch`. */
export function parameterName({ name }: Argument): string {
  return isFreeInC(name) ? name : `arg_${name}`;
}

/** Declares the argument with plain integer types: `const uint64_t a[4]`. */
export function parameter(argument: Argument): string {
  const name = parameterName(argument);
  if (argument.passed === "scalar") return `${elementType(argument)} ${name}`;
  return `${isWritten(argument) ? "" : "const "}${elementType(argument)} ${name}[${argument.bounds.length}]`;
}

/** `head(item, item)tail`, over several lines if one is too short. */
export function bracketed(head: string, items: readonly string[], tail = ""): string {
  const oneLine = `${head}(${items.join(", ")})${tail}`;
  if (oneLine.length <= LINE_WIDTH) return oneLine;
  const margin = " ".repeat(head.length - head.trimStart().length + 4);
  const rows: string[] = [];
  for (const item of items) {
    const last = rows.length - 1;
    if (last >= 0 && rows[last].length + item.length + tail.length + 3 <= LINE_WIDTH) rows[last] += `, ${item}`;
    else rows.push(margin + item);
  }
  return `${head}(\n${rows.join(",\n")})${tail}`;
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line === "" || line.startsWith("#") ? line : `  ${line}`));
}

/** `head` is everything before the parameters: `static inline void f`. */
export function definition(head: string, parameters: readonly string[], body: readonly string[]): string {
  return [bracketed(head, parameters.length > 0 ? parameters : ["void"], " {"), ...indented(body), "}"].join("\n");
}
