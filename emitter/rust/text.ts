/** A crate's files: their opening comments, and the parts that are the same for every field. */

import { readFileSync } from "node:fs";
import { wrapped } from "../text.js";

/** Gives a file's text after its opening comment. */
export type Body = () => string;

/** By their paths in the crate. A body is asked for only when it is printed. */
export type Files = Readonly<Record<string, Body>>;

const COMMENT_WIDTH = 96;

/** No text can leave its line, or turn the lines around it. */
export function comment(lines: readonly string[], marker = "//"): string {
  return lines
    .flatMap((line) => wrapped(line.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, " "), COMMENT_WIDTH))
    .map((line) => `${marker} ${line}`.trimEnd())
    .join("\n");
}

/** A file of emitter/rust/crate/. */
export const fixed = (name: string): string =>
  readFileSync(new URL(`../../../emitter/rust/crate/${name}.rs`, import.meta.url), "utf8");

export const paragraphs = (...parts: readonly string[]): string =>
  `${parts.flatMap((part) => part.trim() || []).join("\n\n")}\n`;

/** rustfmt would lay out a long value in a way of its own. */
export function constant(head: string, value: string): string {
  const line = `${head} = ${value};`;
  return line.length <= 100 && !value.includes("0x", 6) ? line : `#[rustfmt::skip]\n${line}`;
}
