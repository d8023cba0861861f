import assert from "node:assert/strict";
import { test } from "node:test";
import { assertWipesStack, type Call, Exerciser, kitFile, seededBytes } from "./kit.js";

const planted = new Exerciser(kitFile("planted.c"), ["gcc", "-O0"]);
const calling =
  (name: string) =>
  (secret: string): Call[] => [[name, seededBytes(secret, 8)]];

test("the kit passes clean code", () => {
  assert.equal(planted.leaks(calling("clean")("")), "");
  assertWipesStack(planted, calling("clean"));
});

test("the kit finds a call of the C library, what the dynamic linker spills for it, and a secret in a register", () => {
  assert.deepEqual(planted.imports(), ["strlen"]);
  assert.throws(() => assertWipesStack(planted, calling("lazy")), /leaves a secret in its/);
  assert.throws(() => assertWipesStack(planted, calling("register")), /leaves a secret in a register/);
});

test("the kit finds a secret branch and a secret address", () => {
  const report = planted.leaks([...calling("branch")(""), ...calling("address")("")]);
  assert.match(report, /Conditional jump or move depends on uninitialised/);
  assert.match(report, /Use of uninitialised value/);
});

test("the kit finds a secret left on the stack, a deep stack and a read past an input", () => {
  assert.throws(() => assertWipesStack(planted, calling("residue")), /leaves a secret/);
  assert.throws(() => assertWipesStack(planted, calling("deep")), /uses 17\d\d\d bytes/);
  assert.throws(() => planted.answers(calling("overrun")("")), /SIGSEGV/);
});
