/** Says where a file differs from its fresh printing, by line and by function. */

/** A C definition at the margin, the start of embedded assembly, or a label of plain assembly. */
const FUNCTION_START =
  /^(?:[A-Za-z_][^(;=]*?\b(\w+)\((?:.*\{|)|\s*\w+_ASM_(?:FUNCTION|TABLE)\("(\w+)".*|FIELDSMITH_SYMBOL\((\w+)\):|\$?(\w+):)$/;
const FUNCTION_END = /^\}$|RESTORE_SYNTAX\);$/;

function functionAround(lines: readonly string[], line: number): string | undefined {
  for (let at = line; at >= 0; at--) {
    const name = FUNCTION_START.exec((lines[at] ?? "").slice(0, 300).replace(/__attribute__\(\(.*?\)\) /g, ""))
      ?.slice(1)
      .find(Boolean);
    if (name) return name;
    if (at < line && FUNCTION_END.test(lines[at] ?? "")) return undefined;
  }
  return undefined;
}

/** Names the first and the last function that differ. Undefined if the texts are equal. */
export function difference(found: string, fresh: string): string | undefined {
  if (found === fresh) return undefined;
  // The guard's number is a hash of the rest, and so differs whenever the stored code does.
  const linesOf = (text: string) =>
    text.split("\n").map((line) => line.replace(/(?<=^#\w+ FIELDSMITH_\w+_H .*)0x\w+/, ""));
  const [ours, theirs] = [linesOf(found), linesOf(fresh)];
  const first = ours.findIndex((line, i) => line !== theirs[i]);
  if (first < 0) return ours.length === theirs.length ? "in its include guard" : `at its end, line ${ours.length}`;
  const fromEnd = ours.findIndex((_, i) => ours.at(-1 - i) !== theirs.at(-1 - i));
  const last = Math.max(first, ours.length - 1 - (fromEnd < 0 ? ours.length : fromEnd));
  const names = [...new Set([first, last].flatMap((line) => functionAround(ours, line) ?? []))];
  const place = first === last ? `at line ${first + 1}` : `from line ${first + 1} to ${last + 1}`;
  return names.length > 0 ? `${place}, in ${names.join(" and ")}` : place;
}
