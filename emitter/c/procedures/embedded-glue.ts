/** A library's glue as top-level `__asm__` statements, and the functions that pick a copy of each public procedure. */

import type { InstructionSet } from "../../../ir/kernel.js";
import type { Procedure, Table } from "../../../ir/procedure.js";
import { glueName, type PlacedProcedure } from "../../assembly/copies.js";
import type { PlacedEntry } from "../../assembly/entry.js";
import { functionLines, tableLines } from "../../assembly/lines.js";
import { named } from "../library/api.js";
import { asmStatements, throughEntries } from "../library/asm-statements.js";
import { type Branch, choosingFunction } from "../library/calls.js";
import { isAmong, keptWhen } from "../library/cpu-choice.js";
import { ASSEMBLY_IS_FORCED, keptFor } from "../library/dispatch.js";
import { bracketed } from "../text.js";
import { declared, parametersOf, resultType } from "./functions.js";

/** The symbols of the routines that one instruction set runs on one CPU. */
export interface Linked {
  readonly instructionSet: InstructionSet;
  readonly cpu: number;
  readonly symbols: ReadonlyMap<string, string>;
}

/** A choice that the macros of a build have already made needs no pointer. */
const choosers = `#if ${ASSEMBLY_IS_FORCED}
#define FIELD_BY_SET FIELD_FIXED
#define FIELD_BY_SET_AND_CPU FIELD_BY_CPU
#else
#define FIELD_BY_SET FIELD_DISPATCH
#define FIELD_BY_SET_AND_CPU FIELD_DISPATCH
#endif

#define FIELD_LISTED(...) #__VA_ARGS__
#define FIELD_LIST(elements) FIELD_LISTED(elements)`;

/** The macro that lists a table's elements, for the C and for the assembly. */
export const elementsMacro = (symbol: string): string => `${symbol}_elements`;

const distinct = <T>(all: readonly T[]): T[] => [...new Set(all)];

/** The general code comes last. */
function byCpu(prefix: string, linked: readonly Linked[], name: string): Branch[] {
  const symbolIn = ({ symbols }: Linked) => symbols.get(name) as string;
  return distinct(linked.map(symbolIn))
    .reverse()
    .map((symbol) => {
      const numbers = linked.filter((each) => symbolIn(each) === symbol).map(({ cpu }) => cpu);
      return { when: named(prefix, isAmong("FIELD_CPU", numbers)), callee: symbol };
    });
}

/** `fallback` is the C function that runs where no glue can. */
function chooser(prefix: string, linked: readonly Linked[], procedure: Procedure, fallback?: string): string {
  const sets = distinct(linked.map(({ instructionSet }) => instructionSet)).reverse();
  const all = sets.map((set) => {
    const own = linked.filter(({ instructionSet }) => instructionSet === set);
    return { when: named(prefix, `FIELD_HAS_${set.toUpperCase()}`), callee: byCpu(prefix, own, procedure.name) };
  });
  const branches = [
    ...all.filter(({ callee }, i) => JSON.stringify(callee) !== JSON.stringify(all[i + 1]?.callee)),
    ...(fallback === undefined ? [] : [{ when: "", callee: [{ when: "", callee: fallback }] }]),
  ];
  const grounds = [
    ...(branches.length > 1 ? ["SET"] : []),
    ...(branches.some(({ callee }) => callee.length > 1) ? ["CPU"] : []),
  ];
  const macro = named(prefix, grounds.length > 0 ? `FIELD_BY_${grounds.join("_AND_")}` : "FIELD_FIXED");
  const [result, parameters] = [resultType(procedure), parametersOf(procedure.formals)];
  const prototype = { result, parameters: parameters.map(declared), names: parameters.map(({ name }) => name) };
  const declarations = distinct(linked.map(({ symbols }) => symbols.get(procedure.name))).map((symbol) =>
    bracketed(`${named(prefix, "FIELD_EXTERN")} ${result} ${symbol}`, prototype.parameters, ";"),
  );
  return [...declarations, choosingFunction(macro, glueName(prefix, procedure.name), prototype, branches)].join("\n");
}

export interface EmbeddedGlue {
  readonly linked: readonly Linked[];
  readonly copies: readonly PlacedProcedure[];
  readonly tables: ReadonlyMap<string, Table>;
  /** Each with the C function that runs on a CPU that can run no copy, if there can be one. */
  readonly exported: readonly { readonly procedure: Procedure; readonly fallback?: string }[];
  readonly entries: readonly PlacedEntry[];
}

/** Follows the kernels. Defines `PREFIX_ROUTINE_glue` for each exported procedure. */
export function embeddedGlue(prefix: string, { linked, copies, tables, exported, entries }: EmbeddedGlue): string {
  const withName = (text: string) => named(prefix, text);
  const cpusOf = (all: readonly Linked[]) => distinct(all.map(({ cpu }) => cpu)).sort((a, b) => a - b);
  const functions = copies.map(({ symbol, routine, code, instructionSet }) => {
    const numbers = cpusOf(linked.filter(({ symbols }) => symbols.get(routine) === symbol));
    return {
      lines: functionLines(symbol, code),
      entry: entries.find(({ callee }) => callee === symbol),
      when: keptFor(instructionSet, numbers.length < cpusOf(linked).length ? keptWhen(numbers) : undefined),
    };
  });
  const data = [...tables].map(([symbol, table]) => ({
    lines: tableLines(symbol, table, `{${withName("FIELD_LIST")}(${elementsMacro(symbol)})}`),
  }));
  return [
    withName(choosers),
    throughEntries(
      entries.map(({ callee }) => [callee, callee]),
      withName,
    ),
    ...exported.map(({ procedure, fallback }) => chooser(prefix, linked, procedure, fallback)),
    withName("#if !defined(FIELD_MSVC_FILE)"),
    asmStatements("procedures", [...data, ...functions], withName),
    "#endif",
  ].join("\n\n");
}
