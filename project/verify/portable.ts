/** Proves again the word programs that the portable C of field operations is printed from. */

import { z } from "zod";
import type { Program } from "../../ir/program.js";
import { inOrder } from "../../system/concurrently.js";
import type { Verdict } from "../../toolchain/certify.js";
import { askAll } from "../../toolchain/checker.js";
import { canonical } from "../project.js";
import type { AnyContract, KernelJob } from "../recipe.js";
import type { StoredFunction } from "../store/stored.js";
import type { Claim } from "./claims.js";

const BATCH = 12;

export interface Portable {
  readonly symbol: string;
  readonly contract: AnyContract;
  readonly program: Program;
}

export function portableOf({ job, stored }: { job: KernelJob; stored: StoredFunction }): Portable[] {
  const { symbol, contract } = job;
  return contract.kind === "field" && stored.portable ? [{ symbol, contract, program: stored.portable }] : [];
}

/**
 * Gives the symbols whose programs the algebra check does not prove. A verdict "by hint" has proved its hint, which is
 * often the same program.
 */
export async function unprovedPortables(
  portables: readonly Portable[],
  claims: readonly Claim[] = [],
  verdicts: readonly Verdict[] = [],
): Promise<Set<string>> {
  const key = (contract: unknown, program: unknown) => canonical([contract, program]);
  const proved = new Set(
    claims.flatMap(({ contract, result }, i) => {
      const byHint = verdicts[i].certified && verdicts[i].method === "hint";
      return byHint && contract.kind === "field" && result.hint === undefined ? [key(contract, result.program)] : [];
    }),
  );
  const open = new Map<string, { symbols: string[]; contract: unknown; program: unknown }>();
  for (const { symbol, contract, program } of portables) {
    const text = key(contract, program);
    const symbols = [...(open.get(text)?.symbols ?? []), symbol];
    if (!proved.has(text)) open.set(text, { symbols, contract, program });
  }
  const all = [...open.values()];
  const batches = Array.from({ length: Math.ceil(all.length / BATCH) }, (_, i) =>
    all.slice(i * BATCH, (i + 1) * BATCH),
  );
  const replies = await inOrder(batches, (batch) =>
    askAll(
      batch.map(({ contract, program }) => ({ request: "prove", contract, program })),
      z.object({ proved: z.boolean() }),
    ),
  );
  return new Set(replies.flat().flatMap((reply, i) => (reply.proved ? [] : all[i].symbols)));
}
