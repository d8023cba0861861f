/** Rust's syntax, laid out as rustfmt would. Printed lines are simple, so only a list in brackets can be too long. */

import { numeral, wordsIn } from "../../portable/names.js";
import type { Word } from "../../portable/words.js";

const LINE_WIDTH = 100;
const LIST_WIDTH = 60;
/** rustfmt fills lines with the items of a list if none is longer, and otherwise gives each a line. */
const SHORT_ITEM = 10;
const INDENT = "    ";

export const KEYWORDS = wordsIn(`
  abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if impl in
  let loop macro match mod move mut override priv pub ref return self static struct super trait true try type typeof
  unsafe unsized use virtual where while yield Self`);

/** The keywords, the names that clippy forbids, and the printers' helpers. */
export const RESERVED = wordsIn(`${[...KEYWORDS].join(" ")} core foo baz quux
  adc sbb barrier mask choose factor is_nonzero product join word_at black_box part part_mut`);

export const rustWord = (word: Word): string => (typeof word === "bigint" ? numeral(word) : word);

export const indented = (lines: readonly string[]): string[] => lines.map((line) => INDENT + line);

export const arrayType = (bytes: number, count?: number): string =>
  `[u${8 * bytes}${count === undefined ? "" : `; ${count}`}]`;

export const tuple = (items: readonly string[]): string => (items.length === 1 ? items[0] : `(${items.join(", ")})`);

function itemLines(items: readonly string[], margin: string): string[] {
  const fills = items.every((item) => item.length <= SHORT_ITEM && !item.includes("("));
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.length - 1;
    if (fills && last >= 0 && lines[last].length + item.length + 2 < LINE_WIDTH) lines[last] += ` ${item},`;
    else lines.push(`${margin}${item},`);
  }
  return lines;
}

/** Breaks a call or a tuple whose items have no commas, and which is a statement, a result or the value of a `let`. */
function laidOut(line: string): string[] {
  const parts = line.length > LIST_WIDTH ? /^( *)(.* = )?([\w:]*)\((.*)\)(;?)$/.exec(line) : null;
  if (parts === null) return [line];
  const [, margin, target = "", callee, list, end] = parts;
  const items = list.split(", ");
  if (list.length <= LIST_WIDTH || items.length === 1) {
    if (line.length <= LINE_WIDTH) return [line];
    const below = `${margin}${INDENT}${callee}(${list})${end}`;
    if (target !== "" && below.length <= LINE_WIDTH) return [margin + target.trimEnd(), below];
  }
  return [`${margin}${target}${callee}(`, ...itemLines(items, margin + INDENT), `${margin})${end}`];
}

/** `head` is all before the parameters: `pub fn f`. */
export function rustFunction(
  head: string,
  parameters: readonly string[],
  result: string | undefined,
  body: readonly string[],
): string {
  const tail = `)${result === undefined ? "" : ` -> ${result}`} {`;
  const oneLine = `${head}(${parameters.join(", ")}${tail}`;
  const opening =
    oneLine.length <= LINE_WIDTH ? [oneLine] : [`${head}(`, ...indented(parameters.map((each) => `${each},`)), tail];
  if (body.length === 0 && opening.length === 1 && oneLine.length < LINE_WIDTH) return `${oneLine}}`;
  return [...opening, ...indented(body).flatMap(laidOut), "}"].join("\n");
}
