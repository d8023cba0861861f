/** From assembly or an object to a verdict on one of its functions. */

import { type Source, withObject } from "../assemble.js";
import { type Certified, type CertifyRequest, certify, symbolsOf } from "../certify.js";
import { type LocatedRefusal, locate } from "./refusal.js";
import { chooseSymbol } from "./symbol.js";

export type Outcome = Certified | LocatedRefusal;

export interface Check extends Omit<CertifyRequest, "object"> {
  /** Names, or ends of names, that pick the function out of several when there is no `symbol`. */
  readonly likelySymbols?: readonly string[];
}

export function checkSource(source: Source, { likelySymbols = [], ...request }: Check): Promise<Outcome> {
  return withObject({ ...source, convention: request.convention }, async (object) => {
    const symbol = chooseSymbol(await symbolsOf(object.path), request.symbol, likelySymbols);
    const verdict = await certify({ ...request, object: object.path, symbol });
    return verdict.certified ? verdict : locate(verdict, object);
  });
}
