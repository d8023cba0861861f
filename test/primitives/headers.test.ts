/** What the committed headers of fields and primitives have in common. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { publicFunctions } from "../../project/self-test/run.js";
import { outputOf, run } from "../scratch.js";
import { includeFolder, scratchFile, WARNINGS } from "./kit.js";

const headers = [join(includeFolder, ".."), join(includeFolder, "fieldsmith")].flatMap((folder) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(".h") ? [join(folder, file)] : [])),
);

function sourceWith(included: readonly string[], code = ""): string {
  const source = scratchFile(".c");
  writeFileSync(source, included.map((path) => `#include "${path}"\n`).join("") + code);
  return source;
}

test("every header can be included twice, with all the others, in C and in C++", () => {
  assert.ok(headers.some((path) => path.endsWith("fieldsmith/x25519.h")));
  const source = sourceWith([...headers, ...headers]);
  outputOf("gcc", [...WARNINGS, "-std=c99", "-c", source, "-o", scratchFile(".o")]);
  outputOf("clang++", [...WARNINGS, "-std=c++17", "-fsyntax-only", "-x", "c++", source]);
});

function accessesBelowRsp(source: string, ...options: string[]): string[] {
  const object = scratchFile(".o");
  outputOf("gcc", ["-O1", ...options, "-c", source, "-o", object]);
  return outputOf("objdump", ["-d", "--no-show-raw-insn", object]).match(/^.*-0x\w+\(%rsp[,)].*$/gm) ?? [];
}

test("the scan finds a use of the red zone", () => {
  const source = sourceWith([], "int f(int x) { volatile int kept = x; return kept; }\n");
  assert.equal(accessesBelowRsp(source).length, 2);
});

for (const header of headers) {
  test(`${header.slice(includeFolder.length - "include".length)} keeps nothing below rsp under -mno-red-zone`, () => {
    const functions = publicFunctions(readFileSync(header, "utf8")).map((name) => `(void (*)(void))${name}`);
    assert.ok(functions.length > 2);
    const source = sourceWith([header], `void (*const kept[])(void) = {${functions.join(", ")}};\n`);
    assert.deepEqual(accessesBelowRsp(source, "-mno-red-zone").slice(0, 5), []);
  });
}

test("a verdict on an input cannot be ignored in silence", () => {
  const calls = [
    "p256_sqrt(a, a)",
    ...["", "_be"].flatMap((order) => [`p256_from_canonical_bytes${order}(a, b)`, `p256_is_canonical${order}(b)`]),
    "fieldsmith_ed25519_sign_expanded(b, b, 0, key)",
  ];
  const included = headers.filter((path) => ["p256.h", "ed25519.h"].includes(basename(path)));
  const parameters = "p256_fe a, uint8_t *b, fieldsmith_ed25519_expanded_key *key";
  const source = sourceWith(included, `void f(${parameters}) {\n${calls.join(";\n")};\n}\n`);
  for (const compiler of ["gcc", "clang"]) {
    const { stderr } = run(compiler, ["-S", source, "-o", scratchFile(".s")]);
    assert.equal(stderr.match(/ignoring return value/g)?.length, calls.length, stderr);
  }
});
