/** What is claimed of a file's Win64 entries: each meets, under that convention, all that is claimed of its callee. */

import { entrySymbol } from "../../emitter/assembly/entry.js";
import type { WholeFunction } from "../../toolchain/certify-functions.js";
import type { PrintedFile } from "../printing.js";
import type { Claim } from "./claims.js";

/** A code of a public function, or the entry of one. `body` is the symbol of the System V code. */
export type Whole = WholeFunction & { readonly body: string };

const exportedCodes = ({ exports = [] }: PrintedFile): Whole[] =>
  exports.flatMap(({ routine, codes }) => codes.map((code) => ({ routine, ...code, body: code.symbol })));

/** The glue of the file's public functions, and their entries. Routines that share a kernel have one contract, and one entry. */
export function wholesOf(file: PrintedFile): Whole[] {
  const codes = exportedCodes(file);
  const entered = (file.entries ?? []).flatMap(({ callee }) => codes.find(({ body }) => body === callee) ?? []);
  return [
    ...codes.filter(({ body }) => file.procedures?.some(({ symbol }) => symbol === body)),
    ...entered.map((code) => ({ ...code, symbol: entrySymbol(code.body), convention: "win64" as const })),
  ];
}

/** The entries of the other kernels, such as Fiat's and a formula's. The checker follows the call, and proves both as one. */
export function kernelEntriesOf(file: PrintedFile): Claim[] {
  const known = new Set(exportedCodes(file).map(({ body }) => body));
  return file.claims
    .filter(({ symbol }) => !known.has(symbol) && file.entries?.some(({ callee }) => callee === symbol))
    .map((claim) => ({ ...claim, symbol: entrySymbol(claim.symbol), frame: { ...claim.frame, convention: "win64" } }));
}

/** All of the file's code that is no kernel. */
export const glueSymbols = ({ procedures = [], entries = [] }: PrintedFile): string[] => [
  ...procedures.map(({ symbol }) => symbol),
  ...entries.map(({ callee }) => entrySymbol(callee)),
];
