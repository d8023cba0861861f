/** Proves again the word programs that the portable C of field operations is printed from. */

import { z } from "zod";
import type { Verdict } from "../certify.js";
import { askAll } from "../checker.js";
import type { Claim } from "./claims.js";
import { inOrder } from "./concurrently.js";
import { canonical } from "./project.js";
import type { KernelJob } from "./recipe.js";
import type { StoredFunction } from "./stored.js";

const BATCH = 12;

/**
 * Gives the symbols whose programs the algebra check does not prove. A verdict "by hint" has proved its hint, which is
 * often the same program.
 */
export async function unprovedPortables(
  functions: readonly { readonly job: KernelJob; readonly stored: StoredFunction }[],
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
  for (const { job, stored } of functions) {
    if (job.contract.kind !== "field" || stored.portable === undefined) continue;
    const text = key(job.contract, stored.portable);
    const symbols = [...(open.get(text)?.symbols ?? []), job.symbol];
    if (!proved.has(text)) open.set(text, { symbols, contract: job.contract, program: stored.portable });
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
