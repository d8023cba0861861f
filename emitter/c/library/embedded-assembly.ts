/** Kernels as top-level `__asm__` statements, and the C declarations that reach them. */

import type { Kernel } from "../../../ir/kernel.js";
import type { Argument } from "../../../ir/program.js";
import { kernelCode } from "../../assembly/code.js";
import type { PlacedEntry } from "../../assembly/entry.js";
import { functionLines } from "../../assembly/lines.js";
import { stackBytes } from "../../assembly/stack.js";
import { embeddedSymbol, type Special } from "../../kernels.js";
import { printedOnce } from "../../once.js";
import { bracketed, parameter } from "../text.js";
import { asmStatements, type Naming, statementMacros, throughEntries } from "./asm-statements.js";
import { callMacros, choosingFunction, kernelPrototype } from "./calls.js";
import { isAmong, keptWhen } from "./cpu-choice.js";
import { keptFor } from "./dispatch.js";

export interface Embedded {
  /** The name in C, and in the separate assembly files. */
  readonly name: string;
  readonly arguments: readonly Argument[];
  /** The general code. */
  readonly kernel: Kernel;
  readonly special?: readonly Special[];
  /** Whether C calls it on Windows, and not only glue. */
  readonly hasEntry: boolean;
}

const definitionOf = printedOnce((symbol, kernel: Kernel) => functionLines(symbol, kernelCode(kernel)));

/** C calls only scalar kernels, none of which erases. */
const entryOf = (f: Embedded): PlacedEntry => ({
  callee: embeddedSymbol(f),
  argumentCount: f.arguments.length,
  usesVectors: false,
  stackBytes: stackBytes(f.kernel),
  erases: false,
});

/** One for each code of a function that has any. */
export const entriesOf = (f: Embedded): PlacedEntry[] =>
  f.hasEntry ? [...(f.special ?? []), f].map(({ kernel }) => entryOf({ ...f, kernel })) : [];

/** Declarations take the symbol inside this header, or with FIELD_EXTERNAL_ASSEMBLY that of a separate file. */
const linkage = `#if defined(__ELF__) || defined(__APPLE__)
#define FIELD_HIDDEN __attribute__((visibility("hidden")))
#else
#define FIELD_HIDDEN
#endif
#if defined(__cplusplus)
#define FIELD_EXTERN extern "C" FIELD_HIDDEN
#else
#define FIELD_EXTERN extern FIELD_HIDDEN
#endif
#if defined(FIELD_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define FIELD_KERNEL FIELD_EXTERN __attribute__((ms_abi))
#else
#define FIELD_KERNEL FIELD_EXTERN
#endif
#define FIELD_QUOTE(text) #text
#define FIELD_TEXT(macro) FIELD_QUOTE(macro)
#if defined(FIELD_ENTRIES)
#define FIELD_SYMBOL(name, embedded)
#elif !defined(FIELD_EXTERNAL_ASSEMBLY)
#define FIELD_SYMBOL(name, embedded) __asm__(FIELD_TEXT(__USER_LABEL_PREFIX__) #embedded)
#elif defined(FIELDSMITH_PREFIX)
#define FIELD_SYMBOL(name, embedded) __asm__(FIELD_TEXT(__USER_LABEL_PREFIX__) FIELD_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FIELD_SYMBOL(name, embedded) __asm__(FIELD_TEXT(__USER_LABEL_PREFIX__) #name)
#endif`;

function declaration(f: Embedded, cName: string, named: Naming): string {
  const parameters = f.arguments.map(parameter);
  const symbol = `    ${named("FIELD_SYMBOL")}(${f.name}, ${embeddedSymbol(f)});`;
  return `${bracketed(`${named("FIELD_KERNEL")} void ${cName}`, parameters)}\n${symbol}`;
}

/** Each code of a function, the general one last, with the numbers of the CPUs that run it. */
function codesOf(f: Embedded, cpus: readonly string[]) {
  const special = (f.special ?? []).map(({ kernel, cpus: own }) => ({
    code: { ...f, kernel },
    cName: `${f.name}_${own[0]}`,
    numbers: own.map((cpu) => cpus.indexOf(cpu) + 1),
  }));
  const rest = [0, ...cpus.map((_, i) => i + 1)].filter((n) => !special.some(({ numbers }) => numbers.includes(n)));
  return [...special, { code: f, cName: `${f.name}_general`, numbers: rest }];
}

/** The function's name is that of a C function, which picks one code. Pinned, it refers to no other. */
function choosingDeclaration(f: Embedded, cpus: readonly string[], named: Naming): string {
  const codes = codesOf(f, cpus);
  const branches = codes.map(({ cName, numbers }) => ({ when: named(isAmong("FIELD_CPU", numbers)), callee: cName }));
  return [
    ...codes.map(({ code, cName }) => declaration(code, cName, named)),
    choosingFunction(named("FIELD_BY_CPU"), f.name, kernelPrototype(f.arguments), branches),
  ].join("\n");
}

/** Windows cannot call a function that has no entry, so it does not get its declaration. */
export function unlessWindows(declarations: readonly string[], named: Naming): string[] {
  return declarations.length > 0 ? [named("#if !defined(FIELD_ENTRIES)"), ...declarations, "#endif"] : [];
}

/** `cpus` are those that have special code. */
export function embeddedAssembly(functions: readonly Embedded[], named: Naming, cpus: readonly string[] = []): string {
  const declarations = (hasEntry: boolean) =>
    functions
      .filter((f) => f.hasEntry === hasEntry)
      .map((f) => (f.special?.length ? choosingDeclaration(f, cpus, named) : declaration(f, f.name, named)));
  const codes = functions.flatMap((f): { code: Embedded; cName: string; numbers?: number[] }[] =>
    f.special?.length ? codesOf(f, cpus) : [{ code: f, cName: f.name }],
  );
  const embeddings = codes.map(({ code, numbers }) => ({
    lines: definitionOf(embeddedSymbol(code), code.kernel),
    entry: code.hasEntry ? entryOf(code) : undefined,
    when: keptFor(code.kernel.instructionSet, numbers && keptWhen(numbers)),
  }));
  const entered = codes.filter(({ code }) => code.hasEntry);
  return [
    named(linkage),
    named(callMacros),
    throughEntries(
      entered.map(({ cName, code }) => [cName, embeddedSymbol(code)]),
      named,
    ),
    [...declarations(true), ...unlessWindows(declarations(false), named)].join("\n"),
    named(`#if !defined(FIELD_EXTERNAL_ASSEMBLY) && !defined(FIELD_MSVC_FILE)\n${statementMacros}`),
    asmStatements("kernels", embeddings, named),
    "#endif",
  ].join("\n\n");
}
