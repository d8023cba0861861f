/** The primitives' races: who counts as the best peer, and that a wrong or missing entrant is never ranked. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { sourceFile } from "../../bench/cache.js";
import { type Entrant, OURS, type Outcome, runContest, sharedLibrary } from "../../bench/primitives/contest.js";
import { reportLines } from "../../bench/primitives/report.js";
import { ToolError } from "../../bench/tools.js";

function outcome(name: string, peers: readonly [name: string, ratio: number, variant?: string][]): Outcome {
  const standings = peers.map(([name, ratio, variant]) => ({ name, variant, ratio, cycles: 1234 * ratio }));
  const ours = { name: OURS, cycles: 1234, ratio: 1 };
  return { name, entry: "bench", length: 64, standings: [ours, ...standings], absent: [], quiet: true };
}

test("a row names the best peer by its fastest variant, then another library, and marks the narrowest loss", () => {
  const lost = outcome("Close", [
    ["B", 1.5],
    ["A", 1.2, "narrow"],
    ["A", 0.999, "wide"],
  ]);
  const lines = reportLines([lost, outcome("Won", [["B", 1.25]])], "Some CPU");
  assert.match(lines[0], /Some CPU.*lost: 1 of 2/);
  assert.ok(lines.includes("| Close | 1,230 | A, wide | **0.99** | B | 1.50 | lost |"));
  assert.ok(lines.includes("| Won | 1,230 | B | 1.25 | – | – |  |"));
});

test("a loss at a length without a row is reported, and a target is not met by a peer's absence", () => {
  const hidden = { ...outcome("Hash, 64 B", [["A", 0.8]]), untabled: true };
  const unopposed = { ...outcome("Invert", []), targets: [{ peers: ["A"], ratio: 1.15 }] };
  const report = reportLines([hidden, unopposed], "Some CPU").join("\n");
  assert.match(report, /Hash also loses .* 64 \(0\.80\)/);
  assert.match(report, /1\.15 against A is not measured/);
});

function race(...peers: readonly [name: string, statement: string][]): Outcome {
  const entrant = ([name, statement]: readonly [string, string]): Entrant => ({
    name,
    build: () => sharedLibrary([sourceFile(`#include "entry.h"\nENTRY(copy, ${statement})\n`, "c")]),
  });
  const entrants = [entrant([OURS, "memcpy(out, in, length)"]), ...peers.map(entrant)];
  const inputs = [Buffer.alloc(8, 1), Buffer.alloc(8, 2)];
  return runContest({ name: "Copy", entry: "bench_copy", inputs, length: 8, entrants }, 0);
}

test("a peer that does not build is left out by name", () => {
  const { standings, absent } = race(["Right", "memmove(out, in, length)"], ["Broken", "no such thing"]);
  const names = [standings, absent].map((list) => list.map(({ name }) => name));
  assert.deepEqual(names, [[OURS, "Right"], ["Broken"]]);
});

test("a peer that is wrong in one byte of one input fails the race", () => {
  assert.throws(() => race(["Wrong", "memcpy(out, in, length), out[7] = 1"]), ToolError);
});
