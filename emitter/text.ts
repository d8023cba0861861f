/** Lines of prose, for the comments of any language. */

/** Breaks a line at spaces, unless it is a command to be copied. An indented line's continuations go further in. */
export function wrapped(line: string, width: number): string[] {
  if (line.includes(": fieldsmith ")) return [line];
  const margin = line.length - line.trimStart().length;
  const lines: string[] = [];
  let current = "";
  for (const piece of line.split(/(?<=\S) (?=\S)/)) {
    if (current !== "" && current.length + 1 + piece.length > width) {
      lines.push(current);
      current = " ".repeat(margin > 0 ? margin + 2 : 0) + piece;
    } else {
      current = current === "" ? piece : `${current} ${piece}`;
    }
  }
  return [...lines, current];
}
