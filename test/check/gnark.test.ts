/** gnark-crypto's Vector.Mul, as Go builds it from the module: AVX-512 code that follows none of our templates. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GNARK, GNARK_VERSION } from "../../bench/peers/go.js";
import { check } from "../../project/check/check.js";
import { outputOf, scratchFolder } from "../scratch.js";
import { edited } from "./samples.js";

const CURVES = {
  bn254: "21888242871839275222246405745257275088548364400416034343698204186575808495617",
  "bls12-381": "bls12-381-scalar",
};

const folder = scratchFolder();
const imports = Object.keys(CURVES).map((curve, i) => `import f${i} "${GNARK}/ecc/${curve}/fr"`);
const calls = Object.keys(CURVES).map((_, i) => `v${i} := make(f${i}.Vector, 8); v${i}.Mul(v${i}, v${i})`);
writeFileSync(join(folder, "go.mod"), `module user\ngo 1.25\nrequire ${GNARK} ${GNARK_VERSION}\n`);
writeFileSync(join(folder, "main.go"), ["package main", ...imports, "func main() {", ...calls, "}"].join("\n"));
outputOf("go", ["build", "-mod=mod", "-buildvcs=false", "-o", "user"], { cwd: folder });

/** Its very bytes, behind a caller that passes the arguments on the stack and saves what Go does not. */
function source(curve: string, groups: number): string {
  const symbol = `${GNARK}/ecc/${curve}/fr.mulVec.abi0`;
  const listing = outputOf("objdump", [`--disassemble=${symbol}`, "--insn-width=16", join(folder, "user")]);
  const code = [...listing.matchAll(/^ +\w+:\t([\w ]+)\t(.*)/gm)].map(
    ([, bytes, text]) => `.byte 0x${bytes.trim().replaceAll(" ", ",0x")} # ${text}`,
  );
  assert.ok(code.length > 300);
  const saved = ["rbx", "r13", "r14", "r15"];
  return [
    ".intel_syntax noprefix\n.text\n.globl mul\nmul:",
    ...[...saved, groups, "rdx", "rsi", "rdi"].map((operand) => `push ${operand}`),
    "call .Lgo\nadd rsp, 32",
    ...saved.toReversed().map((register) => `pop ${register}`),
    "ret\n.Lgo:",
    ...code,
    "",
  ].join("\n");
}

async function verdictOn(text: string, field: string, count: number, op = "mul") {
  const request = { source: Buffer.from(text), syntax: "gnu", field, op: [op], count, timeLimit: 120 };
  return (await check(request, { warn: assert.fail })).outcome;
}

for (const [curve, field] of Object.entries(CURVES)) {
  test(`the products of 16 scalars of ${curve} are certified, and their near misses are not`, async () => {
    const code = source(curve, 2);
    const verdict = await verdictOn(code, field, 16);
    assert.ok(verdict.certified, verdict.reason);
    assert.ok(verdict.features.includes("AVX512"));
    assert.equal((await verdictOn(code, field, 15)).rule, "footprint");
    assert.equal((await verdictOn(code, field, 16, "add")).kind, "wrong");
    // Without its last subtraction of p, a few results in a hundred are too large.
    const unreduced = code.replace(/^.*# vpternlogq.*$/gm, (line) => edited(line, { ",0xe2 #": ",0xf0 #" }));
    assert.equal((await verdictOn(unreduced, field, 16)).certified, false);
  });
}
