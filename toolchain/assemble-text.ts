/** What kind of file a user gave, and its text as an assembler wants it. */

import { extname } from "node:path";

export type Syntax = "nasm" | "gnu";

const UTF8_MARK = Buffer.from([0xef, 0xbb, 0xbf]);

export function isCoff(content: Buffer): boolean {
  return content.toString("latin1", 0, 2) === "\x64\x86";
}

/** ELF, or COFF for x86-64. Other binary formats are left to `foreignFormat`. */
export function isObject(content: Buffer): boolean {
  return content.toString("latin1", 0, 4) === "\x7fELF" || isCoff(content);
}

const foreignMagics: readonly (readonly [magic: string, name: string])[] = [
  ["!<arch>\n", "an archive; take the object out with `ar x`"],
  ["\xcf\xfa\xed\xfe", "a Mach-O object; give its source, or an ELF object"],
  ["MZ\x90\x00", "a Windows executable; give the source or the object"],
  ["BC\xc0\xde", "LLVM bitcode; link it, or compile without -flto"],
];

/** What a binary file is, where it is not an object that the checker reads. */
export function foreignFormat(content: Buffer): string | undefined {
  const start = content.toString("latin1", 0, 8);
  return foreignMagics.find(([magic]) => start.startsWith(magic))?.[1];
}

/** By the byte-order mark or, without one, by where the zero bytes of two ASCII characters fall. */
function utf16Order([a, b, c, d]: Buffer): "little" | "big" | undefined {
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return "little";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0)) return "big";
  return undefined;
}

function withoutUtf16(content: Buffer): Buffer {
  const order = content.length % 2 === 0 ? utf16Order(content) : undefined;
  if (!order) return content;
  return Buffer.from((order === "big" ? Buffer.from(content).swap16() : content).toString("utf16le"));
}

/**
 * The same lines without UTF-16, a byte-order mark, carriage returns or DOS's end-of-file mark. Every other byte stays,
 * so that a comment may be in any encoding.
 */
export function plainText(content: Buffer): Buffer {
  const bytes = withoutUtf16(content);
  const start = bytes.subarray(0, 3).equals(UTF8_MARK) ? 3 : 0;
  const end = bytes.at(-1) === 0x1a ? -1 : undefined;
  return Buffer.from(
    bytes
      .subarray(start, end)
      .toString("latin1")
      .replace(/\r{0,2}\n|\r/g, "\n"),
    "latin1",
  );
}

const GNU_DIRECTIVE = /^[ \t]*(\.(intel_syntax|att_syntax|globa?l|section|text)(?![\w:.])|#[ \t]*include[ \t]*["<])/im;
const NASM_DIRECTIVE = /^[ \t]*(\[?(section|segment|global|bits|default)[ \t]|%(include|define|macro)[ \t])/im;

/** By the directives, where only one assembler's appear, and otherwise by the file's name. */
export function syntaxOf(name: string, text: string): Syntax {
  const gnu = GNU_DIRECTIVE.test(text);
  if (gnu !== NASM_DIRECTIVE.test(text)) return gnu ? "gnu" : "nasm";
  const extension = extname(name).toLowerCase();
  if ([".asm", ".nasm"].includes(extension)) return "nasm";
  return [".s", ".sx"].includes(extension) || /%r[a-z0-9]{1,2}\b/i.test(text) ? "gnu" : "nasm";
}

/** Spaces, dashes and quotation marks that come with text from a web page or a PDF. */
const LOOKALIKE = /(?! )[\p{Zs}\p{Cf}\u2010-\u2015\u2018-\u201f\u2212]/u;

/** An assembler's message about a line with such a character does not say what is wrong with it. */
export function lookalikeNotes(text: string, messages: string): string[] {
  const lines = text.split("\n");
  return [...messages.matchAll(/:(\d+):(?:\d+:)? error/gi)].flatMap(([, number]) => {
    const code = LOOKALIKE.exec(lines[Number(number) - 1] ?? "")?.[0].codePointAt(0);
    const name = `U+${code?.toString(16).toUpperCase().padStart(4, "0")}`;
    return code ? [`Line ${number} has the character ${name}, which only looks like ASCII: type it again.`] : [];
  });
}
