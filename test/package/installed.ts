/** Packs and installs Fieldsmith as a user would, and runs it where no Coq and no OCaml can be found. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { outputOf, scratchFolder } from "../scratch.js";

/** What docs/start.md says that a machine needs. */
export const runtimeTools = ["node", "nasm", "cc", "as", "ld", "addr2line", "prlimit", "taskset", "flock", "mkfifo"];

/** A folder to serve as the whole PATH. */
export function pathWith(tools: readonly string[]): string {
  const folder = scratchFolder();
  for (const tool of tools) symlinkSync(outputOf("sh", ["-c", 'command -v "$0"', tool]).trim(), join(folder, tool));
  return folder;
}

/** The path of the archive. Without `build` it has what `make` has left in the checkout. */
export function pack({ build = false } = {}): string {
  const folder = scratchFolder();
  const args = ["pack", "--silent", "--pack-destination", folder, ...(build ? [] : ["--ignore-scripts"])];
  return join(folder, outputOf("npm", args, { timeout: 0 }).trim());
}

/** For npm. The registry is asked only for what its cache lacks. */
export const npmEnvironment = {
  ...process.env,
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

/** The installed package holds every library that it runs, at its locked version and with its licence. */
export function assertPinned(installed: string): void {
  const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));
  const locked: Record<string, { version: string; dev?: boolean }> = read("package-lock.json").packages;
  const libraries = Object.entries(locked).filter(([path, { dev }]) => path !== "" && !dev);
  assert.ok(libraries.length > 0);
  for (const [path, { version }] of libraries) {
    assert.equal(read(join(installed, path, "package.json")).version, version, path);
    const notices = readdirSync(join(installed, path)).filter((name) => /^(licen[cs]e|readme)/i.test(name));
    const text = notices.map((name) => readFileSync(join(installed, path, name), "utf8")).join();
    assert.match(text, /Permission (is hereby granted|to use)|Apache License|Redistribution and use/, path);
  }
}

const manifest = `
[[field]]
name = "myfield"
prime = "2^127 - 1"
ops = ["mul"]
formulas = ["mul2"]
outputs = ["gnu"]

[[primitive]]
name = "poly1305"
`;

/** `command` gives the path of the installed program, once the tests run. */
export function testMainJobs(origin: string, command: () => string): void {
  const cwd = scratchFolder();
  const env = { PATH: pathWith(runtimeTools) };
  const installed = (...args: string[]) => outputOf(command(), args, { cwd, env });

  test(`from ${origin}, it tunes a function and checks it`, () => {
    assert.match(installed("tune", "poly1305", "--op", "mul", "--baseline", "--evals", "200"), /as fast as its C/);
    assert.match(installed("check", "out/poly1305_mul.S", "--field", "poly1305", "--op", "mul"), /is certified/);
  });

  test(`from ${origin}, it makes and verifies a project with a formula and a primitive`, () => {
    writeFileSync(join(cwd, "fieldsmith.toml"), manifest);
    installed("retune", "--time", "0");
    const verdict = JSON.parse(installed("verify", "--json"));
    assert.equal(verdict.certified, true);
    assert.match(readFileSync(join(cwd, "myfield.S"), "utf8"), /myfield_mul2/);
    outputOf("cc", ["-fsyntax-only", "include/fieldsmith/poly1305.h"], { cwd, env });
    assert.ok(existsSync(join(cwd, "results/myfield_mul.json")));
  });
}
