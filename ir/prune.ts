/** Removes the statements that no output depends on, as coq/DeadCode/Prune.v does. */

import type { Operand, Program, Statement } from "./program.js";

export function prune({ inputs, body, outputs }: Program): Program {
  const live = new Set<Operand>(outputs);
  const kept: Statement[] = [];
  for (let i = body.length - 1; i >= 0; i--) {
    const { dst, args } = body[i];
    if (dst.filter((variable) => live.delete(variable)).length === 0) continue;
    for (const arg of args) live.add(arg);
    kept.push(body[i]);
  }
  return { inputs, body: kept.reverse(), outputs };
}
