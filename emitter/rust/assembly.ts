/** A crate's certified assembly: its text for each object format, and which code each processor runs. */

import type { InstructionSet } from "../../ir/kernel.js";
import { type Procedure, routineIn, type Table } from "../../ir/procedure.js";
import { kernelCode } from "../assembly/code.js";
import type { NamedKernel } from "../assembly/comment.js";
import { Copies, type PlacedExport, type PlacedProcedure } from "../assembly/copies.js";
import { entryCode, entrySymbol, type PlacedEntry } from "../assembly/entry.js";
import { type Format, linesFor } from "../assembly/formats.js";
import { functionLines, tableLines } from "../assembly/lines.js";
import { glueEntries, glueTargets } from "../assembly/targets.js";
import { embeddedFunctions, type LibraryKernel } from "../kernels.js";
import type { FieldCode } from "../language.js";

/** The code of a function for one instruction set, on one kind of processor. Kind 0 is any that has nothing of its own. */
export interface Choice {
  readonly instructionSet: InstructionSet;
  readonly cpu: number;
  readonly symbol: string;
  readonly stackBytes: number;
}

export interface Assembly {
  readonly functions: readonly NamedKernel[];
  readonly procedures: readonly PlacedProcedure[];
  readonly exports: readonly PlacedExport[];
  readonly entries: readonly PlacedEntry[];
  readonly tables: ReadonlyMap<string, Table>;
  /** For each kernel and procedure that Rust calls, by its name. */
  readonly choices: ReadonlyMap<string, readonly Choice[]>;
}

/** `called` are the kernels that Rust calls, and `roots` the procedures. */
export function assemblyOf(
  prefix: string,
  { kernels, compiled }: FieldCode,
  called: readonly LibraryKernel[],
  roots: readonly string[],
): Assembly {
  const targets = glueTargets(prefix, { name: prefix }, kernels, []);
  const choices = new Map<string, Choice[]>();
  const entries = new Map<string, PlacedEntry>();
  for (const { name, arguments: args } of called) {
    const own = targets.flatMap((target) =>
      target.kernels.filter((kernel) => kernel.name === name).map((kernel) => ({ ...target, ...kernel })),
    );
    choices.set(name, own);
    for (const { symbol: callee, stackBytes } of own) {
      entries.set(callee, { callee, argumentCount: args.length, usesVectors: false, stackBytes, erases: false });
    }
  }

  const copies = new Copies(prefix);
  const linked = (compiled?.builds ?? []).map((build) => ({ ...build, symbols: copies.add(build, roots) }));
  const exports = roots.map((routine) => {
    const all = linked.map(({ library, instructionSet, cpu, symbols }) => {
      const { symbol, stackBytes } = copies.procedures.find(
        (copy) => copy.symbol === symbols.get(routine),
      ) as PlacedProcedure;
      return { library, instructionSet, cpu, symbol, stackBytes };
    });
    choices.set(routine, all);
    const codes = all
      .filter(({ symbol }, i) => all.findIndex((other) => other.symbol === symbol) === i)
      .map(({ library, instructionSet, symbol }) => ({ library, instructionSet, symbol }));
    return { name: `${prefix}_${routine}`, routine, codes };
  });
  const exported = compiled ? roots.map((name) => routineIn(compiled.portable, name) as Procedure) : [];
  return {
    functions: embeddedFunctions(prefix, kernels),
    procedures: copies.procedures,
    exports,
    entries: [...entries.values(), ...glueEntries(copies.procedures, exported)],
    tables: copies.tables.bySymbol,
    choices,
  };
}

/** For LLVM's assembler. Only Windows calls the entries. ELF has them to be certified, and its linker drops them. */
export function assemblyText({ functions, procedures, entries, tables }: Assembly, format: Format): string {
  const definitions = [
    ...functions.map(({ symbol, kernel }) => functionLines(symbol, kernelCode(kernel))),
    ...[...tables].map(([symbol, table]) => tableLines(symbol, table)),
    ...procedures.map(({ symbol, code }) => functionLines(symbol, code)),
    ...(format === "macho" ? [] : entries).map((entry) =>
      functionLines(entrySymbol(entry.callee), entryCode(entry), "entry"),
    ),
  ];
  return `${definitions.map((lines) => linesFor(format, lines).join("\n")).join("\n\n")}\n`;
}
