/** Crates of each representation, with every feature: other projects' test suites, the linters, and a manifest's life. */

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dependencyLine } from "../../bench/crates.js";
import { buildFolder, projectRoot } from "../../bench/tools.js";
import { DEPENDENCIES } from "../../emitter/rust/root.js";
import { scratchFolder } from "../scratch.js";
import { assertFormatted, assertNoLints, cargo, ownText, succeeds, writePackage } from "./crates.js";

const MONTGOMERY = "mont_prime_field";

/** Each table's settings, and the kind of arkworks' tests that it takes. */
const FIELDS = {
  poly1305: ['prime = "poly1305"\nword = 64', "prime"],
  bn254_scalar: ['prime = "bn254-scalar"\nword = 64', MONTGOMERY],
  long: ['prime = "2^266 - 3"\nstrategy = "unsaturated"\nword = 64\ninstruction_sets = ["baseline"]', "prime"],
  narrow: ['prime = "2^89 - 1"\nstrategy = "montgomery"\nword = 32', MONTGOMERY],
  goldilocks: ['prime = "goldilocks"\nstrategy = "montgomery"', MONTGOMERY],
  words: ['prime = "2^61 - 1"\nops = ["mulx"]', "prime"],
  fused: [
    'prime = "2^127 - 1"\nstrategy = "saturated"\nops = ["triple", "double_lazy"]\nformulas = ["ladder_step", "mul2"]',
    "prime",
  ],
};

const manifestOf = (names: readonly string[]) =>
  ["version = 1", ...names.map((name) => `[[field]]\nname = "${name}"\nlanguage = "rust"\n${FIELDS[name][0]}\n`)].join(
    "\n",
  );

/** It is kept, so that a second run only certifies the crates again. */
const folder = buildFolder("rust", "fields");
const [names, target] = [Object.keys(FIELDS), { CARGO_TARGET_DIR: buildFolder("rust", "target") }];

test("`retune` writes a manifest's crates, and `merge` gives one the code of other processors", () => {
  writeFileSync(join(folder, "fieldsmith.toml"), manifestOf(names));
  succeeds("retune", folder, "--time", "0");
  const other = scratchFolder();
  mkdirSync(join(other, "results"));
  writeFileSync(join(other, "fieldsmith.toml"), manifestOf(["poly1305"]));
  copyFileSync(join(projectRoot, "generated/results/poly1305_mul.json"), join(other, "results/poly1305_mul.json"));
  succeeds("merge", other, "--out", folder);
  assert.match(readFileSync(join(folder, "poly1305/src/code/assembly/mod.rs"), "utf8"), /by_kind = true/);
  assert.ok(JSON.parse(succeeds("verify", folder, "--json")).certified);
});

test("they satisfy rustfmt, clippy and rustdoc, and their examples run", () => {
  for (const name of names) {
    const crate = join(folder, name);
    assertFormatted(crate);
    cargo(crate, ["clippy", "--all-features", "--", "-Dwarnings"], target);
    assertNoLints(crate, scratchFolder(), 'fieldsmith_force="portable"');
  }
  const crate = join(folder, "fused");
  for (const feature of ["ark-ff", "ff", "ff-013", "subtle", "zeroize", "bits"]) {
    cargo(crate, ["clippy", `--features=${feature}`, "--", "-Dwarnings"], target);
  }
  assertNoLints(crate, scratchFolder(), 'fieldsmith_word="32"');
  cargo(crate, ["doc", "--no-deps", "--all-features"], { ...target, RUSTDOCFLAGS: "-Dwarnings" });
  assert.match(cargo(crate, ["test", "--doc"], target), /ok\. 1 passed/);
});

test("they pass the test suites of ff and arkworks", () => {
  const features = JSON.stringify(["ark-ff", "bits", "ff", "ff-013", "zeroize"]);
  const peers = ["ark-algebra-test-templates", "ark-bn254", "ark-serialize", "ark-std", "ff-group-tests"] as const;
  const dependencies = [
    ...names.map((name) => `${name} = { path = "../fields/${name}", features = ${features} }`),
    ...Object.entries(DEPENDENCIES).map(([name, release]) => `${name} = { ${release} }`),
    ...peers.map((name) => dependencyLine(name)),
    "\n[profile.dev]\ndebug = false",
  ];
  const main = [ownText("suites.rs"), ...names.map((name) => `suites!(${name}, ${FIELDS[name][1]});`)].join("\n");
  const output = cargo(writePackage(buildFolder("rust", "suites"), main, dependencies.join("\n")), ["test"], target);
  for (const name of names) {
    for (const each of ["ff_013_suite", "arkworks::test_mul_properties", "arkworks::test_constants"]) {
      assert.ok(output.includes(`test ${name}::${each} ... ok`), `${name}::${each}\n${output}`);
    }
  }
});
