/** A race means something only if everyone computes the same thing, so each caller is first run and compared. */

import { callEach } from "./callers/call.js";
import { exactCallers } from "./callers/expected.js";
import { type Build, type Caller, callers } from "./callers/loops.js";
import {
  decoded,
  edgeOperands,
  encoded,
  type Layout,
  type Operands,
  outputBytes,
  timedOperands,
} from "./callers/operands.js";
import type { Operation } from "./fields.js";

/** More than one, so that a caller's state must survive a pass. */
const PASSES = 2;

interface Case {
  readonly caller: Caller;
  readonly operands: Operands;
  readonly input: Buffer;
  readonly expected: readonly bigint[];
}

/** All the entrants of a row with one layout share them. */
const known = new Map<string, readonly Case[]>();

function casesOf(op: Operation, layout: Layout): readonly Case[] {
  const { field, factor } = layout;
  const key = [op, field.modulus, field.weights, factor].join();
  if (!known.has(key)) {
    const exact = exactCallers(op, layout, PASSES);
    const caseOf = (caller: Caller, operands: Operands): Case => ({
      ...{ caller, operands },
      input: encoded(operands, layout),
      expected: exact[caller](operands),
    });
    const edges = edgeOperands(field).map((operands) => caseOf("arrays", operands));
    known.set(key, [...edges, ...callers.map((caller) => caseOf(caller, timedOperands(field.modulus)))]);
  }
  return known.get(key) ?? [];
}

/** The first output of the builds' callers that is not congruent to the exact one, in words. */
export function disagreement(builds: readonly Build[], op: Operation, layout: Layout): string | undefined {
  const calls = builds.flatMap(({ library, prefix, callers }) =>
    casesOf(op, layout)
      .filter(({ caller }) => callers.includes(caller))
      .map((each) => ({ ...each, library, symbol: prefix + each.caller })),
  );
  const outputs = callEach(calls, outputBytes(layout), PASSES);
  for (const [i, { caller, operands, expected }] of calls.entries()) {
    const wrong = expected.findIndex(
      (value, j) => (decoded(outputs[i], j, layout) - value) % layout.field.modulus !== 0n,
    );
    if (wrong < 0) continue;
    if (caller !== "arrays") return `wrong result in the caller ${caller}`;
    const factors = op === "square" ? [operands.x] : [operands.x, operands.y];
    return `wrong result for ${factors.map((values) => `0x${values[wrong].toString(16)}`).join(" and ")}`;
  }
  return undefined;
}
