/** The archive of `npm pack`, installed outside the checkout: its command, its API and its declarations. */

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { outputOf, run, scratchFolder } from "../scratch.js";
import { npmEnvironment, pack, pathWith, runtimeTools, testMainJobs } from "./installed.js";

const archive = pack();
const cwd = scratchFolder();
writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
outputOf("npm", ["install", archive], { cwd, env: { ...npmEnvironment, PATH: pathWith(["node", "npm", "sh"]) } });

test("the archive is small, and has what the commands read and no test", () => {
  const files = outputOf("tar", ["-tzf", archive]).split("\n");
  const sources = outputOf("git", ["ls-files", "formulas", "primitives", "workflows", "generated"]);
  for (const path of sources.trim().split("\n")) assert.ok(files.includes(`package/${path}`), path);
  assert.deepEqual(
    files.filter((file) => /\.test\.|\/(test|bench|coq|\.fieldsmith)\//.test(file)),
    [],
  );
  assert.ok(statSync(archive).size < 8 << 20);
});

testMainJobs("the archive", () => join(cwd, "node_modules/.bin/fieldsmith"));

test("a consumer of the API passes strict type checks, runs to its end, and hears nothing from the library", () => {
  copyFileSync("test/package/fixtures/consumer.ts", join(cwd, "consumer.ts"));
  // Without Node's types, which a consumer need not have.
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"];
  const compiled = run(resolve("node_modules/.bin/tsc"), [...flags, "consumer.ts"], { cwd });
  assert.equal(compiled.stdout, "");
  const before = readdirSync(cwd);
  const { status, stdout, stderr } = run("node", ["consumer.js"], { cwd, env: { PATH: pathWith(runtimeTools) } });
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  assert.deepEqual(JSON.parse(stdout), {
    symbols: ["p127_1_mul", "p127_1_mul"],
    hasC: true,
    timed: true,
    progressed: true,
    asMul: Array(12).fill(true),
    asAdd: "wrong",
    failure: "usage",
  });
  assert.deepEqual(readdirSync(cwd), before);
});
