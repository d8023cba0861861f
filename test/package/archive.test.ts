/** The archive of `npm pack`, installed outside the checkout: its command, its API and its declarations. */

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { outputOf, run, scratchFolder } from "../scratch.js";
import { assertPinned, npmEnvironment, pack, pathWith, runtimeTools, testMainJobs } from "./installed.js";

const archive = pack();
const cwd = scratchFolder();
writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
const offline = {
  ...npmEnvironment,
  PATH: pathWith(["node", "npm", "sh"]),
  npm_config_offline: "true",
  npm_config_cache: scratchFolder(),
};
outputOf("npm", ["install", archive], { cwd, env: offline });
const installed = join(cwd, "node_modules/fieldsmith");
const lines = (text: string) => text.trim().split("\n");

test("the archive is small, has what the commands read and the checker's source, and has no test", () => {
  const files = lines(outputOf("tar", ["-tzf", archive])).filter((file) => !file.includes("/node_modules/"));
  const folders = ["formulas", "primitives", "workflows", "generated", "checker", "coq", "templates", "make"];
  const left = [":!*.gitignore", ":!checker/probe", ":!*/test/*", ":!*/bench/*", ":!*.test.*"];
  for (const path of lines(outputOf("git", ["ls-files", "Makefile", "_CoqProject", ...folders, ...left]))) {
    assert.ok(files.includes(`package/${path}`), path);
  }
  assert.deepEqual(
    files.filter((file) => /\.test\.|\/(test|bench|\.fieldsmith)\/|\.(vo[ks]?|glob|aux)$/.test(file)),
    [],
  );
  assert.ok(statSync(archive).size < 16 << 20);
});

test("a global install takes no registry, and gets exactly the locked version of every library", () => {
  const prefix = scratchFolder();
  outputOf("npm", ["install", "--global", "--prefix", prefix, archive], { cwd: prefix, env: offline });
  assertPinned(join(prefix, "lib/node_modules/fieldsmith"));
  assert.match(outputOf(join(prefix, "bin/fieldsmith"), ["fields"], { cwd: prefix }), /curve25519/);
});

test("npm refuses the archive on another system or processor", () => {
  for (const [member, value] of Object.entries({ platform: "darwin", arch: "arm64" })) {
    const elsewhere = scratchFolder();
    writeFileSync(join(elsewhere, "as.cjs"), `Object.defineProperty(process, "${member}", { value: "${value}" });`);
    const env = { ...offline, NODE_OPTIONS: `--require ${join(elsewhere, "as.cjs")}` };
    const { status, stderr } = run("npm", ["install", "--prefix", elsewhere, archive], { cwd: elsewhere, env });
    assert.notEqual(status, 0);
    assert.match(stderr, /EBADPLATFORM/);
  }
});

test("GMP and the C library are the system's, and every other library comes with its licence", () => {
  const needed = (name: string) => outputOf("readelf", ["--dynamic", join(installed, "build", name)]);
  assert.match(needed("fieldsmith-checker"), /NEEDED.*libgmp\.so.*NEEDED.*libc\.so/s);
  assert.match(needed("fieldsmith-harness"), /NEEDED.*libc\.so/);
  const licence = (name: string) => readFileSync(join(installed, "build/licences", name), "utf8");
  // Whatever a dune file links, and is not Fieldsmith's own.
  const dune = outputOf("git", ["grep", "-h", "", "--", "checker/*dune", ":!checker/probe"]);
  const linked = [...dune.matchAll(/\(libraries([^)]*)\)/g)].flatMap(([, names]) => names.trim().split(/\s+/));
  assert.deepEqual(new Set(linked.filter((name) => !name.startsWith("fieldsmith_"))), new Set(["zarith", "yojson"]));
  for (const name of ["OCaml", "Zarith", "Yojson", "Coq", "GMP", "glibc"]) {
    assert.ok(licence("NOTICE").includes(name), name);
    assert.match(licence(`${name}.txt`), /copyright/i);
    for (const [, named] of licence(`${name}.txt`).matchAll(/common-licenses\/(L?GPL-\d(?:\.\d)?)/g)) {
      assert.match(licence(`${named}.txt`), /GENERAL PUBLIC LICENSE/);
    }
  }
  const coqLibrary = lines(outputOf("tar", ["-tzf", join(installed, "build/licences/coq-library.tar.gz")]));
  assert.ok(coqLibrary.includes("theories/FSets/FMapPositive.v"));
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
