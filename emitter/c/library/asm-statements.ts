/** Lines of assembly as top-level `__asm__` statements. Macros give the directives of the target's object format. */

import { entryCode, entrySymbol, type PlacedEntry } from "../../assembly/entry.js";
import { type Definition, DIRECTIVES, FORMATS, type Format, type Line } from "../../assembly/formats.js";
import { shortHash } from "../../assembly/hash.js";
import { functionLines } from "../../assembly/lines.js";

/** Puts the library's name into fixed text. It is kept away from the kernels' own. */
export type Naming = (text: string) => string;

/** A C string, in which `{expression}` stands for that further string. */
function literal(text: string): string {
  const quoted = `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return text.includes("{") ? quoted.replace(/\{(?!%)([^}]*)\}/g, '" $1 "').replace(/^"" | ""$/g, "") : quoted;
}

const macroOf = (name: string): string => `FIELD_ASM_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

const continued = (lines: readonly string[]): string => lines.join(" \\\n  ");

function directiveMacros(format: Format): string[] {
  return Object.entries<Definition>(DIRECTIVES).map(([name, { parameters, [format]: lines }]) => {
    const parts = [`#define ${macroOf(name)}(${parameters.join(", ")})`, ...lines.map((line) => literal(`${line}\n`))];
    return parts.length > 2 ? continued(parts) : parts.join(" ");
  });
}

const FORMAT_TESTS: Readonly<Record<Format, string>> = {
  elf: "#if defined(__ELF__)",
  macho: "#elif defined(__APPLE__)",
  coff: "#elif defined(__clang__)",
  gnuCoff: "#else",
};

/**
 * Under -masm=intel, gcc's whole output is in Intel syntax, and no macro says so. `push 1` assembles in both
 * syntaxes, to two bytes only in Intel's, and the linker drops its section. Clang parses each top-level statement
 * apart from its own output, so there is nothing to put back.
 *
 * For COFF, the statements leave the assembler in .text. gcc does not know, and would go on with its data there.
 */
const forGcc = String.raw`#if defined(__clang__) || defined(__ELF__) || defined(__APPLE__)
#define FIELD_ENTER_TEXT(name)
#else
#define FIELD_ENTER_TEXT(name) static __attribute__((used, no_reorder)) void name(void) {}
#endif
#if defined(__clang__) || defined(__APPLE__)
#define FIELD_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
FIELD_ENTER_TEXT(field_before_probe)
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
#if defined(__ELF__)
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
#else
    ".section .fieldsmith.probe,\"e\"\n"
#endif
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    FIELD_ASM_END_CONSTANTS()
    ".endif\n");
#define FIELD_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif`;

/** Fieldsmith certifies the entries in an ELF object, for which it defines this. */
export const KEEP_ENTRIES = "FIELDSMITH_KEEP_ENTRIES";

const entryStatement = `#if defined(FIELD_ENTRIES) || defined(${KEEP_ENTRIES})
#define FIELD_ENTRY(text) __asm__(".att_syntax\\n" text FIELD_RESTORE_SYNTAX);
#else
#define FIELD_ENTRY(text)
#endif`;

/** What the statements need, once in a header. FIELD_ is the prefix. */
export const statementMacros = [
  [...FORMATS.flatMap((format) => [FORMAT_TESTS[format], ...directiveMacros(format)]), "#endif"].join("\n"),
  forGcc,
  entryStatement,
].join("\n\n");

function strings(lines: readonly Line[], named: Naming): string[] {
  return lines.map((line) =>
    typeof line === "string"
      ? literal(`${line}\n`)
      : `${named(macroOf(line.name))}(${line.operands.map(literal).join(", ")})`,
  );
}

/** A function or a table. */
export interface Embedding {
  readonly lines: readonly Line[];
  /** If C calls it. */
  readonly entry?: PlacedEntry;
  /** The condition under which the header keeps it, if not always. */
  readonly when?: string;
}

/** Entries have few shapes, so each is a macro of the callee's symbol. */
function entryMacro(entry: PlacedEntry, named: Naming) {
  const code = entryCode({ ...entry, callee: "{callee}" });
  const lines = strings(functionLines(entrySymbol("{callee}"), code, "entry"), named);
  const name = named(`FIELD_ENTRY_${shortHash(lines.join()).slice(0, 8).toUpperCase()}`);
  return { name, definition: continued([`#define ${name}(callee)`, ...lines]) };
}

/** Only clang counts the text of assembly as a string that C need not take. */
const forClang = (...pragmas: string[]) =>
  ["#if defined(__clang__)", ...pragmas.map((pragma) => `#pragma clang diagnostic ${pragma}`), "#endif"].join("\n");

/** Follows `statementMacros`. `part` is a word that tells these from the header's other statements. */
export function asmStatements(part: string, all: readonly Embedding[], named: Naming): string {
  const shapes = new Set<string>();
  const statements = all.map(({ lines, entry, when }) => {
    const text = [...strings([".att_syntax", ...lines], named), named("FIELD_RESTORE_SYNTAX")].join("\n    ");
    const own = [`__asm__(\n    ${text});`];
    if (entry) {
      const { name, definition } = entryMacro(entry, named);
      shapes.add(definition);
      own.push(`${named("FIELD_ENTRY")}(${name}("${entry.callee}"))`);
    }
    return (when === undefined ? own : [`#if ${named(when)}`, ...own, "#endif"]).join("\n");
  });
  const opening = `${forClang("push", 'ignored "-Woverlength-strings"')}\n${named(`FIELD_ENTER_TEXT(field_before_${part})`)}`;
  return [...shapes, opening, ...statements, forClang("pop")].join("\n\n");
}

/** On Windows, each of those names in C stands for the entry of that symbol. */
export function throughEntries(names: readonly (readonly [cName: string, symbol: string])[], named: Naming): string {
  const aliases = names.map(([cName, symbol]) => `#define ${cName} ${entrySymbol(symbol)}`);
  return [named("#if defined(FIELD_ENTRIES)"), ...aliases, "#endif"].join("\n");
}
