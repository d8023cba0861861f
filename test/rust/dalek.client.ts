/** curve25519-dalek's own tests, with a crate from `lib --api fiat` in place of the module that it takes from fiat-crypto. */

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crateFolder } from "../../bench/crates.js";
import { buildFolder } from "../../bench/tools.js";
import { outputOf, scratchFolder } from "../scratch.js";
import { cargo, succeeds, writeCrate } from "./crates.js";

/** A package of fiat-crypto's name and release, with one module. */
function standIn(folder: string, word: number): string {
  const manifest = `[package]\nname = "fiat-crypto"\nversion = "0.3.0"\nedition = "2021"\n
[features]\nstd = []\n\n[dependencies]\nfiat_25519 = { path = "../fiat_25519" }\n`;
  const own = join(folder, "fiat-crypto");
  mkdirSync(join(own, "src"), { recursive: true });
  writeFileSync(join(own, "Cargo.toml"), manifest);
  writeFileSync(join(own, "src/lib.rs"), `#![no_std]\npub use fiat_25519 as curve25519_${word};\n`);
  return own;
}

for (const word of [64, 32]) {
  test(`curve25519-dalek passes its tests over ${word}-bit limbs`, () => {
    const folder = scratchFolder();
    const crate = writeCrate(folder, "fiat_25519", "curve25519", "--api", "fiat", "--word", `${word}`);
    const dalek = join(folder, "dalek");
    cpSync(crateFolder("curve25519-dalek"), dalek, { recursive: true });
    const patch = `\n[workspace]\n\n[patch.crates-io]\nfiat-crypto = { path = ${JSON.stringify(standIn(folder, word))} }\n`;
    appendFileSync(join(dalek, "Cargo.toml"), patch);
    const output = cargo(dalek, ["test", "--lib", "--release"], {
      RUSTFLAGS: `--cfg curve25519_dalek_backend="fiat" --cfg curve25519_dalek_bits="${word}"`,
      CARGO_TARGET_DIR: buildFolder("rust", "dalek"),
    });
    assert.ok(Number(/test result: ok\. (\d+) passed/.exec(output)[1]) > 100, output);
    assert.match(readFileSync(join(dalek, "Cargo.lock"), "utf8"), /name = "fiat_25519"/);
    if (word === 32) return;

    const deps = buildFolder("rust", "dalek", "release", "deps");
    const [program] = outputOf("ls", ["-t", deps]).match(/^curve25519_dalek-\w+$/m);
    const { libraries } = JSON.parse(succeeds("verify", crate, "--program", join(deps, program), "--json"));
    assert.ok(libraries[0].certified > 0);
  });
}
