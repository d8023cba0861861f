/**
 * A library of routines as a part of a header. Where the header embeds its kernels, a public procedure is glue in assembly.
 * Anywhere else it is printed C, over portable kernels or those of an assembly file.
 */

import { hex } from "../../../ir/json.js";
import { type Library, type Procedure, routineIn, type Table } from "../../../ir/procedure.js";
import { Copies, glueName, type PlacedExport, type PlacedProcedure, type Tables } from "../../assembly/copies.js";
import { entryBytes, type PlacedEntry } from "../../assembly/entry.js";
import { stackBytes } from "../../assembly/stack.js";
import type { CompiledLibrary } from "../../assembly/targets.js";
import { glueEntries } from "../../assembly/targets.js";
import { has, implementationName, type LibraryKernel, routinesOf } from "../../kernels.js";
import { printedOnce } from "../../once.js";
import { named, parseSignature } from "../library/api.js";
import { firstCallBytes } from "../library/calls.js";
import { portableText, suitsWindows } from "../library/implementations.js";
import { elementsMacro, embeddedGlue } from "./embedded-glue.js";
import { type Depth, erasurePrelude } from "./erasure.js";
import { Functions } from "./functions.js";
import { procedurePrelude } from "./prelude.js";
import { wordType } from "./scope.js";
import { type Entry, stubBody } from "./stubs.js";

export interface PrintedLibrary {
  /** Follows `implementationsText`. */
  readonly text: string;
  /** The body of each entry. */
  readonly bodies: readonly (readonly string[])[];
  readonly procedures: readonly PlacedProcedure[];
  readonly exports: readonly PlacedExport[];
  /** Those of the glue, by their symbols. */
  readonly tables: ReadonlyMap<string, Table>;
  /** The ways from Windows into the glue. */
  readonly entries: readonly PlacedEntry[];
  /** The part of `text` that is C for a CPU that can run no glue. */
  readonly fallback: string;
}

/** The text of a whole header, and the assembly that it holds beside its kernels. */
export type PrintedHeader = Pick<PrintedLibrary, "text" | "entries"> &
  Partial<Pick<PrintedLibrary, "procedures" | "exports" | "tables">>;

export function printedHeader(
  text: string,
  ofKernels: readonly PlacedEntry[],
  library?: PrintedLibrary,
): PrintedHeader {
  const { procedures, exports, tables, entries = [] } = library ?? {};
  return { text, procedures, exports, tables, entries: [...ofKernels, ...entries] };
}

/** For the opening comment of a header with a library, before its kernels' contracts. */
export const certifiedWhole =
  "The checker, extracted from Coq, has certified the machine code that this header embeds: each kernel against its " +
  "contract below, and each other function, from its entry to its return and with its tables, against its " +
  "specification. `fieldsmith verify` names those. The stub that picks the code is tested. So is the C that runs in " +
  "its place on other targets, which is printed from the same proved programs.";

/** For the opening comment of any header with assembly. */
export const certifiedFormat =
  "This header's assembly is certified as an ELF object has it, Win64 entries included. Builds for Windows and macOS " +
  "assemble the same instructions as COFF and Mach-O, and `fieldsmith verify --program` certifies what they make.";

/** What printed procedures need. FIELD_ is the prefix. */
export const libraryPrelude = (word?: 32): string => `${procedurePrelude}\n\n${erasurePrelude(word)}`;

/** Below its return address, what asks CPUID takes rbx, and at most a frame pointer and a canary with their padding. */
const DETECTION_BYTES = 40;

const kernelDepth = printedOnce((prefix: string, kernel: LibraryKernel): Depth => {
  const { assembly, special = [], arguments: args } = kernel;
  const lines = portableText(prefix, kernel).join("").split("\n").length;
  const frames = [...assembly, ...special.map((code) => code.kernel)].map(stackBytes);
  const bytes = firstCallBytes(args.length) + entryBytes(args.length) + 8 + Math.max(DETECTION_BYTES, ...frames);
  return {
    portable: { bytes: 0, lines, steps: 0 },
    assembly: { bytes, lines: has(kernel, "baseline") ? 0 : lines, steps: 0 },
  };
});

function callableKernel(
  prefix: string,
  kernels: readonly LibraryKernel[],
  name: string,
  inlined: readonly string[] = [],
) {
  const kernel = kernels.find((each) => routinesOf(each).includes(name));
  if (kernel === undefined) throw new Error(`the library of ${prefix} calls the kernel ${name}, which has no job`);
  const opening =
    kernel.assembly.length > 0
      ? `${prefix.toUpperCase()}_${inlined.includes(kernel.name) ? "SHORT" : "RUN"}(${kernel.name}, `
      : `${implementationName(prefix, kernel.name, "portable")}(`;
  return { opening, depth: kernelDepth(prefix, kernel) };
}

/** A macro for its elements, so that the C and the assembly have them from one text. */
function elementsText(symbol: string, { bytes, contents }: Table): string {
  const inRow = { 1: 16, 2: 12, 4: 8, 8: 4 }[bytes];
  const elements = contents.map((element, i) => `${i % inRow === 0 ? " \\\n  " : " "}${hex(element)}`);
  return `#define ${elementsMacro(symbol)}${elements.join(",")}`;
}

/** The C of those procedures and of all that they call, and the name of each. It follows the elements of its tables. */
export function portableProcedures(
  prefix: string,
  library: Library,
  kernels: readonly LibraryKernel[],
  roots: readonly Procedure[],
  tables: Tables,
) {
  const arrays = new Map<string, string>();
  const functions = new Functions({
    prefix,
    library,
    kernel: (name) => callableKernel(prefix, kernels, name),
    table(table) {
      const symbol = tables.symbolOf(table);
      const name = `${symbol}_portable`;
      arrays.set(name, `static const ${wordType(table.bytes)} ${name}[] = {${elementsMacro(symbol)}};`);
      return name;
    },
  });
  const names = roots.map((procedure) => functions.printed(procedure).name);
  const prelude = named(prefix, libraryPrelude(kernels.at(0)?.word));
  return { names, text: [prelude, ...arrays.values(), ...functions.definitions].join("\n\n") };
}

/** `entries` have their final names. */
export function printedLibrary(
  prefix: string,
  { portable, builds }: CompiledLibrary,
  kernels: readonly LibraryKernel[],
  entries: readonly Entry[],
  inlined: readonly string[] = [],
): PrintedLibrary {
  const roots = [...new Set(entries.map(({ routine }) => routine))];
  const hidden = roots.find((name) => !portable.exported.includes(name));
  if (hidden !== undefined) throw new Error(`the library of ${prefix} does not export ${hidden}`);
  const procedures = roots.map((name) => routineIn(portable, name)).filter((routine) => routine.kind === "procedure");

  const copies = new Copies(prefix);
  const linked = builds.map((build) => ({ ...build, symbols: copies.add(build, roots) }));
  const tables = new Map(copies.tables.bySymbol);
  const inC = portableProcedures(prefix, portable, kernels, procedures, copies.tables);
  const isCovered = builds.some(({ instructionSet }) => instructionSet === "baseline");
  const exported = procedures.map((procedure, i) => ({ procedure, fallback: isCovered ? undefined : inC.names[i] }));
  const ways = suitsWindows(kernels) ? glueEntries(copies.procedures, procedures) : [];
  const aliases = procedures.map(({ name }, i) => `#define ${glueName(prefix, name)} ${inC.names[i]}`).join("\n");
  const glueOrC = () => [
    named(prefix, "#if defined(FIELD_USE_PORTABLE) || defined(FIELD_EXTERNAL_ASSEMBLY)"),
    ...(isCovered ? [inC.text] : []),
    aliases,
    "#else /* glue */",
    embeddedGlue(prefix, { linked, copies: copies.procedures, tables, exported, entries: ways }),
    "#endif /* glue */",
  ];
  const text = [
    ...[...copies.tables.bySymbol].map(([symbol, table]) => elementsText(symbol, table)),
    ...(isCovered ? [] : [inC.text]),
    ...(builds.length > 0 ? glueOrC() : [aliases]),
  ].join("\n\n");

  const bodies = entries.map(({ signature, routine: name }) => {
    const routine = routineIn(portable, name);
    const opening =
      routine.kind === "kernel" ? callableKernel(prefix, kernels, name, inlined).opening : `${glueName(prefix, name)}(`;
    return stubBody(signature, routine, opening);
  });
  // Inline C is not the certified code, so no verdict may name its function.
  const isInline = (i: number) => bodies[i].some((line) => line.startsWith(`${prefix.toUpperCase()}_SHORT(`));
  const exports = entries
    .filter((_, i) => !isInline(i))
    .map(({ signature, routine }) => {
      const all = linked.map(({ library, instructionSet, symbols }) => ({
        library,
        instructionSet,
        symbol: symbols.get(routine) as string,
      }));
      const codes = all.filter(({ symbol }, i) => all.findIndex((other) => other.symbol === symbol) === i);
      return { name: parseSignature(signature).name, routine, codes };
    });
  const fallback = isCovered ? "" : inC.text;
  return { text, bodies, procedures: copies.procedures, exports, tables, entries: ways, fallback };
}
