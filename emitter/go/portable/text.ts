/** Go's syntax, laid out as gofmt would. */

import { numeral, wordsIn } from "../../portable/names.js";
import type { Word } from "../../portable/words.js";

export const KEYWORDS = wordsIn(`
  break case chan const continue default defer else fallthrough for func go goto if import interface map package range
  return select struct switch type var`);

/** With the other names that printed code uses. */
export const RESERVED: ReadonlySet<string> = new Set([...KEYWORDS, "bits", "len", "panic"]);

export const goWord = (word: Word): string => (typeof word === "bigint" ? numeral(word) : word);

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `\t${line}`);

/** A pointer to an array, or with no count a slice. */
export const referenceType = (bytes: number, count?: number): string =>
  `${count === undefined ? "[]" : `*[${count}]`}uint${8 * bytes}`;

export function goFunction(name: string, parameters: readonly string[], result: string, body: readonly string[]) {
  return [`func ${name}(${parameters.join(", ")}) ${result}${result && " "}{`, ...indented(body), "}"].join("\n");
}

/** A file from its imports on. */
export function goDeclarations(declarations: readonly string[]): string {
  const imports = declarations.some((text) => /\bbits\.[A-Z]/.test(text)) ? ['import "math/bits"'] : [];
  return `${[...imports, ...declarations].join("\n\n")}\n`;
}

/** `mul_add` becomes `MulAdd`. */
export function exportedName(name: string): string {
  return name.replace(/(?:^_*|_+)(.?)/g, (_, letter: string) => letter.toUpperCase());
}
