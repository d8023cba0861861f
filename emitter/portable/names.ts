/** Names in printed Rust and Go. A printer's own have a digit or a capital, or are reserved, so no other can be one. */

export const wordsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Short names keep lines short. */
const PLAIN = /^(?=.{1,12}$)[a-z]+(_[a-z]+)*$/;

/** The name itself if the language can take it, and else a numbered one. */
export function usableName(name: string, index: number, reserved: ReadonlySet<string>): string {
  return PLAIN.test(name) && !reserved.has(name) ? name : `v${index}`;
}

export const numeral = (value: bigint): string => (value <= 128n ? `${value}` : `0x${value.toString(16)}`);

/** The definitions of those helpers that the code mentions, or that such a helper further down does. */
export function helpersFor(code: string, helpers: Readonly<Record<string, string>>): string[] {
  const needed: string[] = [];
  for (const [name, text] of Object.entries(helpers).reverse()) {
    const call = new RegExp(`(?<![\\w:.]|fn )${name}\\(`);
    if ([code, ...needed].some((user) => call.test(user))) needed.unshift(text);
  }
  return needed;
}
