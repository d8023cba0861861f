/** GitHub's Markdown. A string is always text: only this module makes markup. */

import { printable, xmlText } from "./plain-text.js";

export interface Markup {
  readonly markdown: string;
}

export type Cell = string | Markup;

/**
 * Renders as the text itself. A word joiner, which has no width, keeps GitHub from finding a mention, a reference to
 * an issue, an emoji or a link in it: it looks for those after it has undone the backslashes.
 */
export function markdownText(text: string): string {
  return printable(text)
    .trim()
    .replace(/[\\`*[\]<>|&~$]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)/gi, "\\$&")
    .replace(/[@#](?=\w)|:(?=[\w/+-])|(?<=www)\.|(?<=\bGH)-/gi, "$&&#8288;");
}

/** Inline code. Between backticks, a bar would need one spelling in a table and another outside. */
export function code(text: string): Markup {
  const shown = printable(text);
  if (shown.includes("|")) return { markdown: `<code>${markdownText(shown)}</code>` };
  const fence = fenceFor(shown, 1);
  const padding = /^[` ]|[` ]$|^$/.test(shown) ? " " : "";
  return { markdown: `${fence}${padding}${shown}${padding}${fence}` };
}

export function bold(text: string): Markup {
  return { markdown: `**${markdownText(text)}**` };
}

export function codeBlock(lines: readonly string[]): string[] {
  const shown = lines.map(printable);
  const fence = fenceFor(shown.join("\n"), 3);
  return [`${fence}text`, ...shown, fence];
}

/** Hidden until the reader opens it. `content` is Markdown. */
export function folded(caption: string, content: string): string {
  return `<details><summary>${xmlText(caption)}</summary>\n\n${content}\n\n</details>`;
}

export function image(description: string, url: string): string {
  const target = url.replace(/[^\w\-./:%?=~]/gu, (c) => Buffer.from(c).toString("hex").replace(/../g, "%$&"));
  // Readers differ in how they escape a description, so it keeps only harmless characters.
  return `![${markdownText(description.replace(/[^\p{L}\p{N}_,.()-]+/gu, " "))}](${target})`;
}

function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

function cellText(cell: Cell): string {
  return typeof cell === "string" ? markdownText(cell) : cell.markdown;
}

/** A number, perhaps bold or with a unit; a dash; or nothing. */
const FIGURE = /^(\*\*)?(\\?[+-])?[\d–]\S*( \S+)?$|^$/;

/** Columns that hold only numbers are set flush right. */
export function markdownTable(heads: readonly Cell[], rows: readonly (readonly Cell[])[]): string[] {
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const texts = rows.map((row) => row.map(cellText));
  const isNumeric = (column: number) => texts.every((row) => FIGURE.test(row[column] ?? ""));
  const rules = heads.map((_, column) => (column > 0 && isNumeric(column) ? "---:" : "---"));
  return [line(heads.map(cellText)), line(rules), ...texts.map(line)];
}
