/** `make test-package`: the global installs. The one from git builds the last commit from nothing, which takes minutes. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { outputOf, run, scratchFolder } from "../scratch.js";
import { assertPinned, npmEnvironment, pack, pathWith, testMainJobs } from "./installed.js";

const gitUrl = `git+${pathToFileURL(process.cwd())}`;

const origins = {
  "a git URL": () => ["--install-links", gitUrl],
  "a freshly built archive": () => [pack({ build: true })],
};

for (const [origin, args] of Object.entries(origins)) {
  const prefix = scratchFolder();
  const command = join(prefix, "bin/fieldsmith");
  test(`from ${origin}, it installs`, () => {
    const install = ["install", "--global", "--prefix", prefix, ...args()];
    outputOf("npm", install, { cwd: prefix, env: npmEnvironment, timeout: 0 });
    assert.match(outputOf(command, ["doctor"], { cwd: prefix }), /Ready/);
    assertPinned(join(prefix, "lib/node_modules/fieldsmith"));
  });
  testMainJobs(origin, () => command);
}

test("the archive alone builds its checker again, as the licence of Coq's library requires", () => {
  const cwd = scratchFolder();
  outputOf("tar", ["-xzf", pack(), "--strip-components=1", "--exclude=fieldsmith-checker"], { cwd });
  outputOf("make", ["-j2", "checker"], { cwd, timeout: 0 });
  assert.match(outputOf("node", ["dist/cli/main.js", "synth", "p256", "--op", "add"], { cwd }), /p256_add/);
});

test("from a git URL without Coq, the install says what is missing", () => {
  const PATH = pathWith(["node", "npm", "sh", "git", "git-upload-pack", "basename", "sed", "uname", "make", "cc"]);
  const cwd = scratchFolder();
  const { status, stderr } = run("npm", ["install", "--prefix", cwd, gitUrl], {
    cwd,
    env: { ...npmEnvironment, PATH },
  });
  assert.notEqual(status, 0);
  assert.match(stderr, /building from source needs: coqc dune ocamlfind/);
});
