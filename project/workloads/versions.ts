/**
 * A primitive's glue for several rows of options, side by side over one set of kernels. Its public functions call through
 * a pointer, as a header's do, and one word says which row they run.
 */

import { type BoundKernel, Copies, identifierPart } from "../../emitter/assembly/copies.js";
import { linesFor } from "../../emitter/assembly/formats.js";
import { functionLines, tableLines } from "../../emitter/assembly/lines.js";
import { withTuning } from "../../emitter/assembly/targets.js";
import { declared, parametersOf } from "../../emitter/c/procedures/functions.js";
import { publicFunction, stubBody } from "../../emitter/c/procedures/stubs.js";
import type { InstructionSet } from "../../ir/kernel.js";
import { routineIn } from "../../ir/procedure.js";
import { buildsOf } from "../recipes/glue.js";
import { valuesOf } from "../store/lengths.js";
import type { Workloads } from "./workload.js";

/** The symbol of a 32-bit word with the number of a row. Neither text defines it. */
export const VERSION = "raced_version";

export interface Versions {
  /** C for the public functions, which is the same for all kernels and rows. */
  readonly source: string;
  /** The glue and its tables, which call the kernels by their symbols. */
  readonly assembly: string;
}

const HIDDEN = 'extern __attribute__((visibility("hidden")))';

const pointersTo = (routine: string): string => `raced_${identifierPart(routine)}`;

/** A row has an option for each choice. */
export async function versionsOf(
  { prefix, library, api: { text, entries }, choices }: Workloads,
  instructionSet: InstructionSet,
  kernels: readonly BoundKernel[],
  rows: readonly (readonly string[])[],
): Promise<Versions> {
  const builds = await buildsOf(
    rows.map((row) => ({
      library: withTuning(library, instructionSet, valuesOf(choices, row)),
      instructionSet,
      kernels,
    })),
  );
  const copies = new Copies(prefix);
  const roots = entries.map(({ routine }) => routine);
  const linked = builds.map((build) => copies.add(build, roots));
  const stubs = entries.flatMap(({ signature, routine: name }) => {
    const routine = routineIn(builds[0].described, name);
    const result = signature.startsWith("void ") ? "void" : "uint64_t";
    return [
      `${HIDDEN} ${result} (*const ${pointersTo(name)}[])(${parametersOf(routine.formals).map(declared).join(", ")});`,
      publicFunction(prefix, signature, stubBody(signature, routine, `${pointersTo(name)}[${VERSION}](`)),
    ];
  });
  const assembly = [
    ...[...copies.tables.bySymbol].flatMap(([symbol, table]) => linesFor("elf", tableLines(symbol, table))),
    ...copies.procedures.flatMap(({ symbol, code }) => linesFor("elf", functionLines(symbol, code))),
    '.section .data.rel.ro,"aw"',
    ".p2align 3",
    ...roots.flatMap((name) => [
      `.globl ${pointersTo(name)}`,
      `${pointersTo(name)}: .quad ${linked.map((symbols) => symbols.get(name)).join()}`,
    ]),
  ];
  return {
    source: [text, `${HIDDEN} const unsigned ${VERSION};`, ...stubs].join("\n"),
    assembly: `${assembly.join("\n")}\n`,
  };
}
