import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { evaluate } from "../../ir/evaluate.js";
import { readFiat } from "../../ir/fiat.js";
import { fieldsmith, outputOf, scratchFolder } from "../scratch.js";

const p = 2n ** 127n - 1n;
const [a, b] = [p - 12345n, 3n ** 79n];
const words = (x: bigint) => [x % 2n ** 64n, x >> 64n];
const field = ["2^127 - 1", "--strategy", "saturated"];

test("the JSON is Fiat's IR, and multiplies", () => {
  const [mul, square] = readFiat(fieldsmith(["synth", ...field]).stdout);
  assert.deepEqual([mul.name, square.name], ["p127_1_mul", "p127_1_square"]);
  const [low, high] = evaluate(mul.program, [...words(a), ...words(b)]);
  assert.equal((low + (high << 64n)) % p, (a * b) % p);
});

test("the C compiles without a warning, and multiplies", () => {
  const cwd = scratchFolder();
  const array = (x: bigint) => `(const uint64_t[]){${words(x).map((word) => `${word}u`)}}`;
  const main = `#include <stdio.h>
    int main(void) {
      uint64_t out[2];
      fe_mul(out, ${array(a)}, ${array(b)});
      printf("0x%016lx%016lx", out[1], out[0]);
    }`;
  writeFileSync(join(cwd, "fe.c"), fieldsmith(["synth", ...field, "--name", "fe", "--format", "c"]).stdout + main);
  outputOf("cc", ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "fe.c", "-o", "fe"], { cwd });
  assert.equal(BigInt(outputOf("./fe", [], { cwd })) % p, (a * b) % p);
});

test("--variant takes the names that --list gives, and no other", () => {
  const synth = (...args: string[]) => fieldsmith(["synth", "p256", "--op", "mul", "--json", ...args]);
  const { variants } = JSON.parse(synth("--list").stdout).functions[0];
  const [first, last] = [variants[0], variants.at(-1)].map((name) => JSON.parse(synth("--variant", name).stdout));
  assert.notEqual(first.source, last.source);
  assert.match(JSON.parse(synth("--variant", "magic").stdout).error, /no variant "magic"/);
});
