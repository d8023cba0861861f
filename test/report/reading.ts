/** Reads Markdown as GitHub's dialect has it, and the markup that comes of that. */

import { marked } from "marked";

export const rendered = (markdown: string): string => marked.parse(markdown, { gfm: true, async: false });

export function tagsOf(markup: string): string[] {
  return [...new Set([...markup.matchAll(/<\/?([^\s/>]+)/g)].map(([, name]) => name))].sort();
}

const entities: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** What the reader sees, which leaves out word joiners. */
export function textOf(markup: string): string {
  return markup
    .replace(/<[^>]*>/g, "")
    .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCodePoint(Number(code)) : entities[name]))
    .replaceAll("\u2060", "");
}

/** The cells of each row of each table. */
export function rowsOf(markdown: string): string[][] {
  const rows = [...rendered(markdown).matchAll(/<tr>(.*?)<\/tr>/gs)];
  return rows.map(([, row]) => [...row.matchAll(/<t[dh].*?>(.*?)<\/t[dh]>/g)].map(([, cell]) => textOf(cell)));
}
