/** What cannot become a Go package. */

import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { go } from "../../project/languages/go.js";
import { goBuild } from "../../toolchain/go.js";
import { newPath } from "../project/projects.js";
import { fieldsmith, outputOf, scratchFolder } from "../scratch.js";

test("a name that Go's tools would not take for a package is refused, and nothing is written", () => {
  for (const name of ["func", "main", "internal", "fp_test", "_fp", "aux", "C"]) {
    assert.throws(() => go.checkName(name), /means something else to Go's tools/, name);
  }
  for (const name of ["fp", "Fp", "big", "bits", "main2", "fp_linux"]) go.checkName(name);
  const out = newPath();
  const { status, stderr } = fieldsmith(["lib", "2^61 - 1", "--language", "go", "--name", "range", "--out", out]);
  assert.deepEqual([status, existsSync(out)], [2, false]);
  assert.match(stderr, /--name cannot be range/);
});

test("a formula cannot take a name that the package has, or that another formula comes to", () => {
  const isTaken = go.takenNames({ name: "fp", api: "default" });
  const taken = ["modulus", "batch_invert", "a_b", "aB", "_1", "ladder"].filter(isTaken);
  assert.deepEqual(taken, ["modulus", "batch_invert", "aB", "_1"]);
});

test("a machine without Go is told so", async (t) => {
  const [tools, module] = [scratchFolder(), join(scratchFolder(), "module")];
  mkdirSync(module);
  for (const tool of ["prlimit", "env"]) {
    const path = outputOf("sh", ["-c", `command -v ${tool}`]).trim();
    symlinkSync(path, join(tools, tool));
  }
  const { PATH } = process.env;
  t.after(() => Object.assign(process.env, { PATH }));
  process.env.PATH = tools;
  await assert.rejects(goBuild(module, "program"), { kind: "machine", message: /^go is not installed/ });
});
