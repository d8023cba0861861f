/** The kind and the place of each failure of the checker's client and of the tools, which callers act on. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { z } from "zod";
import { symbolsOf } from "../../toolchain/certify.js";
import { ask, askAll } from "../../toolchain/checker.js";
import { runTool } from "../../toolchain/tool.js";
import { scratchFolder } from "../scratch.js";

const folder = scratchFolder();

test("a contract that cannot be made names the setting to blame", async () => {
  const good = { kind: "field", modulus: 2n ** 255n - 19n, op: "mul" };
  const lanes = { kind: "lanes", op: "mul4" };
  const describe = (changes: object) => ask({ request: "describe", contract: { ...good, ...changes } }, z.any());
  await Promise.all([describe({}), describe(lanes)]);
  for (const [changes, place] of [
    [{ limbs: 5 }, { setting: "limbs" }],
    [{ ...lanes, limbs: 5 }, { setting: "limbs" }],
    [{ strategy: "fancy" }, { setting: "strategy" }],
    [{ modulus: 101n, strategy: "saturated" }, { setting: "strategy" }],
    [{ ...lanes, strategy: "saturated" }, { setting: "strategy" }],
    [{ op: "cube" }, { setting: "op" }],
    [{ ...lanes, op: "mul" }, { setting: "op" }],
    [{ modulus: 100n }, {}],
  ]) {
    await assert.rejects(describe(changes), { kind: "usage", place });
  }
});

test("a damaged object is rejected, and what is not installed is the machine's fault", async () => {
  writeFileSync(join(folder, "cut.o"), "\x7fELF\x02\x01\x01");
  await assert.rejects(symbolsOf(join(folder, "cut.o")), { kind: "rejected" });
  await assert.rejects(runTool(join(folder, "absent"), [], folder), { kind: "machine" });
  await assert.rejects(askAll([], z.any(), join(folder, "absent")), { kind: "machine" });
});

test("the shipped checker answers no request that only tests make", async () => {
  await assert.rejects(ask({ request: "judge" }, z.any()), /unknown request/);
});
