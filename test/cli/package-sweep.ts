/** `make test-package`: the packed package works away from the checkout. It needs the npm registry. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { outputOf, scratchFolder } from "../scratch.js";

test("npm pack, then npm install, gives a fieldsmith that tunes, checks and writes a library", () => {
  const cwd = scratchFolder();
  const archive = outputOf("npm", ["pack", "--silent", "--pack-destination", cwd]).trim();
  outputOf("npm", ["install", "--global", "--prefix", cwd, "--no-audit", "--no-fund", join(cwd, archive)]);
  const installed = (...args: string[]) => outputOf(join(cwd, "bin/fieldsmith"), args, { cwd });
  assert.match(installed("tune", "poly1305", "--op", "mul", "--baseline", "--evals", "200"), /as fast as/);
  installed("check", "out/poly1305_mul.S", "--field", "poly1305", "--op", "mul");
  installed("lib", "poly1305", "--time", "0", "--out", "out");
  outputOf("cc", ["-fsyntax-only", "out/poly1305.h"], { cwd });
});
