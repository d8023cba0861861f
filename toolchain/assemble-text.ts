/** What kind of file a user gave. */

import { extname } from "node:path";

export type Syntax = "nasm" | "gnu";

const startOf = (content: Buffer): string => content.toString("latin1", 0, 64);

/** A COFF object for x86-64, or a linked Windows program. Unlike text that starts with MZ, that has zero bytes. */
export function isForWindows(content: Buffer): boolean {
  const start = startOf(content);
  return start.startsWith("\x64\x86") || (start.startsWith("MZ") && start.includes("\0"));
}

/** Of any processor, or universal. */
export function isMachO(content: Buffer): boolean {
  return /^([\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba[\xbe\xbf])/.test(startOf(content));
}

/** Other binary formats are left to `foreignFormat`. */
export function isObject(content: Buffer): boolean {
  return startOf(content).startsWith("\x7fELF") || isForWindows(content) || isMachO(content);
}

const foreignMagics: readonly (readonly [magic: string, name: string])[] = [
  ["!<arch>\n", "an archive; take the object out with `ar x`"],
  ["BC\xc0\xde", "LLVM bitcode; link it, or compile without -flto"],
  ["\xde\xc0\x17\x0b", "LLVM bitcode for macOS; link it, or compile without -flto"],
];

/** What a binary file is, where it is not an object that the checker reads. */
export function foreignFormat(content: Buffer): string | undefined {
  return foreignMagics.find(([magic]) => startOf(content).startsWith(magic))?.[1];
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
