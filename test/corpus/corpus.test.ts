import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { writeFiat } from "../../ir/fiat.js";
import type { Argument } from "../../ir/program.js";
import { WORD, write } from "../egraph/writer.js";
import { fieldsmith, scratchFolder } from "../scratch.js";

/** A small stand-in for each corpus, laid out like the real one. */
const root = scratchFolder();

function place(path: string, text: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const pair = (name: string, passed: Argument["passed"]): Argument => {
  return { name, passed, elementBytes: 8, public: false, bounds: [WORD, WORD] };
};
const program = write(2, (w, [a, b]) => w.mulx(a, b));
const toy = { name: "fiat_toy_mul", arguments: [pair("out", "out"), pair("a", "in")], program };
place("fiat/fiat-json/src/toy_64.json", writeFiat([toy]));
place("fiat/fiat-json/src/broken_32.json", "[");

const toyBodies = {
  right: "mov rax, [rsi]\nmul qword [rsi + 8]\nmov [rdi], rax\nmov [rdi + 8], rdx",
  apart: "mov [rdi], rsi\nmov rax, [rsi]\nmul qword [rsi + 8]\nmov [rdi], rax\nmov [rdi + 8], rdx",
  wrong: "mov rax, [rsi]\nmul qword [rsi]\nmov [rdi], rax\nmov [rdi + 8], rdx",
  typo: "move rax, [rsi]",
};
for (const [name, body] of Object.entries(toyBodies)) {
  place(`fiat/fiat-amd64/fiat_toy_mul/${name}.asm`, `SECTION .text\nGLOBAL f\nf:\n${body}\nret\n`);
}

const tuned = scratchFolder();
assert.equal(fieldsmith(["tune", "p256", "--op", "mul,sub", "--time", "0", "--name", "t", "--out", tuned]).status, 0);
const renamed = (op: string, symbol: string) =>
  readFileSync(join(tuned, `t_${op}.S`), "utf8").replaceAll(`t_${op}`, symbol);
for (const symbol of ["bignum_sub_p256", "bignum_add_p256", "bignum_mod_p256", "bignum_inv_p256"]) {
  place(`s2n/x86/p256/${symbol}.S`, renamed("sub", symbol));
}
place("s2n/include/empty.h", "");
place("vendor/boringssl/third_party/fiat/asm/fiat_p256_adx_mul.S", renamed("mul", "fiat_p256_adx_mul"));
place("vendor/boringssl/include/empty.h", "");
symlinkSync(root, join(root, "loop"));

test("each corpus is found once, and each case gets its own verdict", () => {
  const { status, stdout } = fieldsmith(["corpus", root, "--json"]);
  const results = JSON.parse(stdout).suites.flatMap((suite) => suite.results);
  assert.deepEqual(
    results.map((result) => `${result.suite}/${result.name} ${result.status}`),
    [
      "fiat-json/broken_32.json failed",
      "fiat-json/toy_64.json passed",
      "fiat-amd64/fiat_toy_mul/apart.asm no-alias",
      "fiat-amd64/fiat_toy_mul/right.asm passed",
      "fiat-amd64/fiat_toy_mul/typo.asm failed",
      "fiat-amd64/fiat_toy_mul/wrong.asm failed",
      "s2n-bignum/bignum_add_p256 failed",
      "s2n-bignum/bignum_sub_p256 passed",
      "boringssl/fiat_p256_adx_mul passed",
    ],
  );
  assert.match(results[2].reason, /in place/);
  assert.match(results[5].reason, /^wrong/);
  assert.equal(status, 1);
});

test("the table counts the cases that the filter keeps", () => {
  const { status, stdout } = fieldsmith(["corpus", root, "--filter", "right,apart"]);
  assert.match(stdout, /^ {2}fiat_toy_mul +2 +1 +1 +0 +\d+ ms$/m);
  assert.equal(status, 0);
});

const mistakes: [string, string[], RegExp][] = [
  ["a missing folder", [join(root, "missing")], /no such file or folder/],
  ["a folder without a corpus", [tuned], /found no checkout/],
  ["a filter that keeps nothing", [root, "--filter", "p999"], /none of the 9 cases/],
];

for (const [what, args, message] of mistakes) {
  test(`${what} is a usage error`, () => {
    const { status, stderr } = fieldsmith(["corpus", ...args]);
    assert.match(stderr, message);
    assert.equal(status, 2);
  });
}
