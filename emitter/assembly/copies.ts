/**
 * Links a library's glue to kernels. Calls are direct, so each set of kernels and options has its own copy of a
 * procedure. Copies whose code, callees and tables are equal are one.
 */

import type { InstructionSet, Kernel } from "../../ir/kernel.js";
import type { CompiledProcedure, Glue, Library, LibraryChoice, Table } from "../../ir/procedure.js";
import { reachedFrom } from "../../ir/procedure.js";
import { type Code, glueCode } from "./code.js";
import { shortHash } from "./hash.js";
import { bodyLines } from "./lines.js";

export interface BoundKernel {
  /** That of its routine. */
  readonly name: string;
  readonly symbol: string;
  readonly kernel: Kernel;
  /** The most that it writes below its return address. The glue's erasure rests on this. */
  readonly stackBytes: number;
}

/** What glue is compiled for. */
export interface GlueTarget {
  readonly library: LibraryChoice;
  readonly instructionSet: InstructionSet;
  readonly kernels: readonly BoundKernel[];
}

export interface Build extends GlueTarget {
  readonly described: Library;
  readonly glue: Glue;
}

/** One copy of a procedure, with the first target that it was compiled for. It has only the kernels that it reaches. */
export interface PlacedProcedure extends GlueTarget, Omit<CompiledProcedure, "lines"> {
  /** `PREFIX_ROUTINE_glue_SET_HASH`. The hash covers its callees and its tables. */
  readonly symbol: string;
  readonly routine: string;
  readonly exported: boolean;
  readonly code: Code;
}

/** A public function. Its stub calls one of the symbols, which are those of procedures or of kernels. */
export interface PlacedExport {
  /** In C. */
  readonly name: string;
  readonly routine: string;
  readonly codes: readonly (Pick<GlueTarget, "library" | "instructionSet"> & { readonly symbol: string })[];
}

/** Tables with the same contents are one, which has the name of the first. */
export class Tables {
  readonly bySymbol = new Map<string, Table>();
  private readonly byContents = new Map<string, string>();
  private readonly known = new Map<Table, string>();

  constructor(private readonly prefix: string) {}

  symbolOf(table: Table): string {
    const known = this.known.get(table);
    if (known !== undefined) return known;
    const hash = shortHash(`${table.bytes} ${table.contents.join()}`);
    const symbol = this.byContents.get(hash) ?? `${glueName(this.prefix, table.name)}_table_${hash}`;
    this.known.set(table, symbol);
    this.byContents.set(hash, symbol);
    this.bySymbol.set(symbol, table);
    return symbol;
  }
}

/** Any name of Coq's as a part of an identifier. */
export const identifierPart = (name: string): string =>
  name.replace(/\W/g, (letter) => `_${letter.charCodeAt(0).toString(16)}`);

/** What every private name of a procedure starts with. No kernel may have "glue" in its own. */
export const glueName = (prefix: string, routine: string): string => `${prefix}_${identifierPart(routine)}_glue`;

export class Copies {
  readonly tables: Tables;
  private readonly byCode = new Map<string, PlacedProcedure>();

  constructor(private readonly prefix: string) {
    this.tables = new Tables(prefix);
  }

  /** Each after its callees. */
  get procedures(): PlacedProcedure[] {
    return [...this.byCode.values()];
  }

  /** Adds the copies that those routines need, and gives the symbol of each routine that they reach. */
  add({ library, instructionSet, kernels, described, glue }: Build, roots: readonly string[]): Map<string, string> {
    const symbols = new Map<string, string>();
    for (const routine of reachedFrom(described, roots)) {
      const { name } = routine;
      if (routine.kind === "kernel") {
        symbols.set(name, found(kernels, name).symbol);
        continue;
      }
      const { lines, stackBytes, erasedBytes } = glue.get(name) as CompiledProcedure;
      const code = glueCode(lines, {
        callee: (callee) => symbols.get(callee) as string,
        table: (table) => this.tables.symbolOf(found(routine.tables, table)),
      });
      const hash = shortHash(JSON.stringify([glueName(this.prefix, name), bodyLines(code, "")]));
      const reached = reachedFrom(described, [name]).filter(({ kind }) => kind === "kernel");
      const copy = this.byCode.get(hash) ?? {
        symbol: `${glueName(this.prefix, name)}_${instructionSet}_${hash}`,
        routine: name,
        exported: described.exported.includes(name),
        library,
        instructionSet,
        kernels: reached.map((kernel) => found(kernels, kernel.name)),
        stackBytes,
        erasedBytes,
        code,
      };
      this.byCode.set(hash, copy);
      symbols.set(name, copy.symbol);
    }
    return symbols;
  }
}

function found<Named extends { readonly name: string }>(all: readonly Named[], name: string): Named {
  const one = all.find((each) => each.name === name);
  if (one === undefined) throw new Error(`the glue refers to ${name}, which is not there`);
  return one;
}
