import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { outputOf } from "../scratch.js";
import {
  assertKeepsSecrets,
  assertWipesStack,
  type Call,
  Exerciser,
  includeFolder,
  scratchFile,
  seededBytes,
  WARNINGS,
} from "./kit.js";

const planted = new Exerciser("planted.c", ["gcc", "-O0"]);
const calling =
  (name: string) =>
  (secret: string): Call[] => [[name, seededBytes(secret, 8)]];

test("the kit passes clean code", () => assertKeepsSecrets(planted, calling("clean")));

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

test("every header can be included twice, with all the others, in C and in C++", () => {
  const headers = [join(includeFolder, ".."), join(includeFolder, "fieldsmith")].flatMap((folder) =>
    readdirSync(folder).flatMap((file) => (file.endsWith(".h") ? [join(folder, file)] : [])),
  );
  assert.ok(headers.some((path) => path.endsWith("fieldsmith/x25519.h")));
  const source = scratchFile(".c");
  writeFileSync(source, [...headers, ...headers].map((path) => `#include "${path}"\n`).join(""));
  outputOf("gcc", [...WARNINGS, "-std=c99", "-c", source, "-o", scratchFile(".o")]);
  outputOf("clang++", [...WARNINGS, "-std=c++17", "-fsyntax-only", "-x", "c++", source]);
});
