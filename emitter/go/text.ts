/** The small pieces of Go syntax that a package's files share. */

import type { Argument } from "../../ir/program.js";
import { commentLines } from "../assembly/comment.js";
import { wrapped } from "../text.js";
import { parameterName } from "./names.js";
import { goParameter } from "./portable/kernels.js";

const WIDTH = 110;

export function comment(text: readonly string[]): string {
  return commentLines(
    "//",
    text.flatMap((line) => wrapped(line, WIDTH)),
  ).join("\n");
}

/** Lines of a doc comment that go doc shows, and gofmt leaves, as they are. */
export const verbatim = (text: readonly string[]): string =>
  commentLines(
    "//",
    text.map((line) => line.trim()),
  )
    .join("\n")
    .replace(/^\/\/ /gm, "//\t");

export const parameters = (args: readonly Argument[]): string[] =>
  args.map((argument) => goParameter({ ...argument, name: parameterName(argument.name) }));

export const paragraphs = (...parts: readonly string[]): string =>
  `${parts
    .map((part) => part.trim())
    .filter((part) => part !== "")
    .join("\n\n")}\n`;
