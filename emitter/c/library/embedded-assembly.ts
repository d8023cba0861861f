/** Kernels as top-level `__asm__` statements, and the C declarations that reach them. */

import type { Kernel } from "../../../ir/kernel.js";
import type { Argument } from "../../../ir/program.js";
import { gnuLines } from "../../assembly/files.js";
import { shortHash } from "../../assembly/hash.js";
import { printedOnce } from "../once.js";
import { bracketed, parameter } from "../text.js";
import { callMacros, choosingFunction, kernelPrototype } from "./calls.js";
import { isAmong, keptWhen } from "./cpu-choice.js";

/** Code that beats the general one on some microarchitectures. */
export interface Special {
  readonly cpus: readonly string[];
  readonly kernel: Kernel;
}

export interface Embedded {
  /** The name in C, and in the separate assembly files. */
  readonly name: string;
  readonly arguments: readonly Argument[];
  /** The general code. */
  readonly kernel: Kernel;
  readonly special?: readonly Special[];
}

const embeddedCode = printedOnce((name, kernel: Kernel) => {
  const text = gnuLines(name, kernel).join("\n");
  const symbol = `${name}_${shortHash(text)}`;
  return { symbol, text: text.replaceAll(name, symbol) };
});

/** The linker keeps one copy of each symbol. With the code's hash in it, only equal code is ever merged. */
export function embeddedSymbol({ name, kernel }: Pick<Embedded, "name" | "kernel">): string {
  return embeddedCode(name, kernel).symbol;
}

/** A string literal for each line. */
function stringLines(text: string): string {
  return `    "${text.replace(/["\\]/g, "\\$&").replaceAll("\n", '\\n"\n    "')}\\n"`;
}

/**
 * Under -masm=intel, gcc's whole output is in Intel syntax, and no macro says so. `push 1` assembles in both
 * syntaxes, to two bytes only in Intel's, and the linker drops its section. Clang parses each top-level statement
 * apart from its own output, so there is nothing to put back.
 */
const syntaxProbe = [
  ".ifndef .Lfieldsmith_probe",
  '.pushsection .fieldsmith.probe,"e",@progbits',
  ".Lfieldsmith_probe: push 1",
  ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe",
  ".popsection",
  ".endif",
];

const syntaxSwitches = `#if defined(__clang__)
#define FIELD_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
${stringLines(syntaxProbe.join("\n"))});
#define FIELD_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\\n.intel_syntax noprefix\\n.endif\\n"
#endif`;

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
#if !defined(FIELD_EXTERNAL_ASSEMBLY)
#define FIELD_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define FIELD_QUOTE(text) #text
#define FIELD_TEXT(macro) FIELD_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define FIELD_SYMBOL(name, embedded) __asm__(FIELD_TEXT(__USER_LABEL_PREFIX__) FIELD_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FIELD_SYMBOL(name, embedded) __asm__(FIELD_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif`;

type Naming = (text: string) => string;

function declaration(f: Embedded, cName: string, named: Naming): string {
  const parameters = f.arguments.map(parameter);
  const symbol = `    ${named("FIELD_SYMBOL")}(${f.name}, ${embeddedSymbol(f)});`;
  return `${bracketed(`${named("FIELD_KERNEL")} void ${cName}`, parameters)}\n${symbol}`;
}

export function assemblyStatement(text: string, named: Naming): string {
  return `__asm__(\n${stringLines(`.att_syntax\n${text}`)}\n    ${named("FIELD_RESTORE_SYNTAX")});`;
}

const statement = (f: Embedded, named: Naming): string => assemblyStatement(embeddedCode(f.name, f.kernel).text, named);

/** Only clang counts the text of assembly as a string that C need not take. */
export function withLongStrings(statements: readonly string[]): string[] {
  const forClang = (...pragmas: string[]) =>
    ["#if defined(__clang__)", ...pragmas.map((pragma) => `#pragma clang diagnostic ${pragma}`), "#endif"].join("\n");
  return [forClang("push", 'ignored "-Woverlength-strings"'), ...statements, forClang("pop")];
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

/**
 * `cpus` are those that have special code. `named` puts the library's name into the fixed text, and is kept away from
 * the kernels' own.
 */
export function embeddedAssembly(functions: readonly Embedded[], named: Naming, cpus: readonly string[] = []): string {
  const declarations = functions.map((f) =>
    f.special?.length ? choosingDeclaration(f, cpus, named) : declaration(f, f.name, named),
  );
  const statements = functions.flatMap((f) =>
    f.special?.length
      ? codesOf(f, cpus).map(
          ({ code, numbers }) => `#if ${named(keptWhen(numbers))}\n${statement(code, named)}\n#endif`,
        )
      : [statement(f, named)],
  );
  return [
    named(linkage),
    named(callMacros),
    declarations.join("\n"),
    named(`#if !defined(FIELD_EXTERNAL_ASSEMBLY)\n${syntaxSwitches}`),
    ...withLongStrings(statements),
    "#endif",
  ].join("\n\n");
}
