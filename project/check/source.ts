/** From assembly or an object to a verdict on one of its functions. */

import { readFileSync } from "node:fs";
import { type ObjectFile, type Source, withObject } from "../../toolchain/assemble.js";
import { isMachO } from "../../toolchain/assemble-text.js";
import { type Certified, type CertifyRequest, certify, symbolsOf } from "../../toolchain/certify.js";
import { isWholeInstructions } from "./disassemble.js";
import { type LocatedRefusal, locate } from "./refusal.js";
import { chooseSymbol } from "./symbol.js";

type Judged = Certified | LocatedRefusal;

/** `warnings` are those of the assembler, a line each. */
export type Outcome = Judged & { readonly warnings: readonly string[] };

export interface Check extends Omit<CertifyRequest, "object"> {
  /** Names, or ends of names, that pick the function out of several when there is no `symbol`. */
  readonly likelySymbols?: readonly string[];
}

/** Bytes that are neither run nor read do not matter to the theorem. They still mislead whoever reads the code. */
async function withoutDataInCode({ jumpedOver = [], ...verdict }: Certified, object: ObjectFile): Promise<Judged> {
  for (const { jump, bytes } of jumpedOver) {
    if (await isWholeInstructions(Buffer.from(bytes, "hex"))) continue;
    const { symbol, text } = verdict;
    const reason = "it jumps over data placed among the instructions; move the data to a read-only data section";
    return locate(
      { certified: false, symbol, text, kind: "unsafe", rule: "data-in-code", reason, place: jump },
      object,
    );
  }
  return verdict;
}

export function checkSource(source: Source, { likelySymbols = [], ...request }: Check): Promise<Outcome> {
  return withObject({ ...source, convention: request.convention }, async (object) => {
    const symbols = await symbolsOf(object.path);
    const isUnderscored = request.symbol?.startsWith("_") && isMachO(readFileSync(object.path));
    const symbol = chooseSymbol(symbols, request.symbol, likelySymbols, isUnderscored);
    const verdict = await certify({ ...request, object: object.path, symbol, jumpedOver: true });
    const judged = await (verdict.certified ? withoutDataInCode(verdict, object) : locate(verdict, object));
    return { ...judged, warnings: object.warnings };
  });
}
