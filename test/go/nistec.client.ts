/** The tests of filippo.io/nistec, with packages from `lib --api fiat` in place of its files from Fiat Cryptography. */

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { moduleFolder } from "../../bench/go-modules.js";
import { succeeds } from "../project/projects.js";
import { outputOf, scratchFolder } from "../scratch.js";
import { goIn } from "./packages.js";

const CURVES = ["p224", "p256", "p384", "p521"];

/** Fiat's names have a prefix there. This declares them again, over the package of the curve's name. */
function forwarding(curve: string, original: string): string {
  const types = ["Uint1", "MontgomeryDomainFieldElement", "NonMontgomeryDomainFieldElement"];
  const functions = [...original.matchAll(RegExp(`^func ${curve}(\\w+)\\((.*)\\) \\{$`, "gm"))]
    .filter(([, name]) => name !== "CmovznzU64")
    .map(([head, name, parameters]) => `${head} ${curve}.${name}(${parameters.match(/\b(out|arg)\d/g)}) }`);
  return [
    `package fiat\n\nimport "filippo.io/nistec/internal/fiat/${curve}"`,
    ...types.map((type) => `type ${curve}${type} = ${curve}.${type}`),
    ...functions,
  ].join("\n\n");
}

test("nistec passes its tests over the assembly and over portable Go", () => {
  const module = join(scratchFolder(), "nistec");
  cpSync(moduleFolder("filippo.io/nistec"), module, { recursive: true });
  outputOf("chmod", ["-R", "u+w", module]);
  const fiat = join(module, "internal", "fiat");
  for (const curve of CURVES) {
    const options = ["--language", "go", "--api", "fiat", "--strategy", "montgomery", "--time", "0"];
    succeeds("lib", curve, ...options, "--name", curve, "--out", fiat);
    const path = join(fiat, `${curve}_fiat64.go`);
    writeFileSync(path, forwarding(curve, readFileSync(path, "utf8")));
  }
  for (const tags of ["", "purego"]) {
    assert.match(goIn(module, ["test", `-tags=${tags}`, ".", "./internal/fiat"]), /^ok\s+filippo.io\/nistec\s/m);
  }
  const program = join(scratchFolder(), "tests");
  goIn(module, ["test", "-c", "-o", program, "."]);
  const { libraries } = JSON.parse(succeeds("verify", join(fiat, "p384"), "--program", program, "--json").stdout);
  assert.ok(libraries[0].certified > 0);
});
