/** What kind of file a user gave. */

import { extname } from "node:path";

export type Syntax = "nasm" | "gnu";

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

const GNU_DIRECTIVE = /^[ \t]*(\.(intel_syntax|att_syntax|globa?l|section|text)(?![\w:.])|#[ \t]*include[ \t]*["<])/im;
const NASM_DIRECTIVE = /^[ \t]*(\[?(section|segment|global|bits|default)[ \t]|%(include|define|macro)[ \t])/im;

const syntaxByExtension: Readonly<Record<string, Syntax>> = {
  ".asm": "nasm",
  ".nasm": "nasm",
  ".s": "gnu",
  ".sx": "gnu",
};

/** The syntax that a build would take from the file's name, and then that of its directives, where they differ. */
export function syntaxesOf(name: string, text: string): Syntax[] {
  const named: Syntax | undefined = syntaxByExtension[extname(name).toLowerCase()];
  const gnu = GNU_DIRECTIVE.test(text);
  if (gnu === NASM_DIRECTIVE.test(text)) return [named ?? (/%r[a-z0-9]{1,2}\b/i.test(text) ? "gnu" : "nasm")];
  const written = gnu ? "gnu" : "nasm";
  return [...new Set([named ?? written, written] as const)];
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
