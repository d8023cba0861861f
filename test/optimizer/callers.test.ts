/** The callers that the harness draws, as a function sees them. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { timingCalls } from "../../optimizer/timing/calls.js";
import { Harness } from "../../optimizer/timing/harness.js";
import type { Callers } from "../../optimizer/timing/stopwatch.js";
import { outputOf, scratchFolder } from "../scratch.js";
import { words } from "./subjects.js";

const product = [words("out", "out", 4), words("a", "in", 4), words("b", "in", 4)];

test("a chain of products has two different factors, and either may be the late one", () => {
  const late = timingCalls(product).latency.map(([before, [, a, b]]) => [a === before[0], b === before[0]].join());
  assert.deepEqual(new Set(late), new Set(["true,false", "false,true"]));
});

test("each input of a formula waits for an output of its own", () => {
  const formula = [words("x", "out", 4), words("y", "out", 4), ...product.slice(1)];
  for (const [[x, y], [, , a, b]] of timingCalls(formula).latency) assert.deepEqual([a, b], [x, y]);
});

test("no call that is timed for throughput reads what another wrote", () => {
  for (const calls of timingCalls(product).throughput) {
    for (const [out] of calls) assert.ok(calls.every(([, ...inputs]) => !inputs.includes(out)));
  }
});

describe("callers", { skip: hostCpu().instructionSets.length === 0 && "needs an x86-64 CPU" }, () => {
  const folder = scratchFolder();
  const library = join(folder, "witness.so");
  const flags = ["-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"];
  outputOf("cc", [...flags, "test/optimizer/witness.c", "-o", library]);

  /** Of each call: the return address, the stack and the output within their pages, and which input the output is. */
  function sitesOf(...measurements: Callers[]): Set<string> {
    process.env.WITNESS = join(folder, "notes");
    const harness = new Harness({ arguments: product, convention: "sysv", objective: "balanced", patienceSeconds: 0 });
    try {
      for (const callers of measurements) {
        const { cycles, worst } = harness.measure([{ library, symbol: "witness" }], 0, callers);
        assert.ok(worst[0].latency >= cycles[0].latency && worst[0].throughput >= cycles[0].throughput);
      }
    } finally {
      harness.close();
    }
    return new Set(readFileSync(process.env.WITNESS, "utf8").trim().split("\n"));
  }

  test("differ in their code, their stack, their operands and their aliasing, and keep the stack aligned", () => {
    const sites = [...sitesOf("held out")].map((line) => line.split(" ").map(Number));
    const kinds = [0, 1, 2, 3, 4].map((column) => new Set(sites.map((site) => site[column])).size);
    assert.ok(
      kinds.slice(0, 3).every((count) => count > 32),
      `${kinds}`,
    );
    assert.deepEqual(kinds.slice(3), [2, 2]);
    assert.ok(sites.every(([, stack, out]) => stack % 16 === 0 && out % 8 === 0));
  });

  test("that are held out are always the same, and fresh ones are new each time", () => {
    const heldOut = sitesOf("held out");
    assert.deepEqual(sitesOf("held out", "held out"), heldOut);
    const fresh = sitesOf("fresh", "fresh");
    assert.ok(fresh.size > 1.9 * heldOut.size);
    assert.ok([...fresh].every((site) => !heldOut.has(site)));
  });
});
