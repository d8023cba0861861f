import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { portableFile } from "../../emitter/c/portable/function.js";
import { comment } from "../../emitter/c/text.js";
import { evaluate } from "../../ir/evaluate.js";
import type { Argument } from "../../ir/program.js";
import { inputs, LIMITS, MAX, OUTPUTS, samples } from "./random-programs.js";

const folder = mkdtempSync(join(tmpdir(), "fieldsmith-portable-"));
after(() => rmSync(folder, { recursive: true }));

const signature: Argument[] = [
  { name: "out", passed: "out", elementBytes: 8, public: false, bounds: Array(OUTPUTS).fill([0n, MAX]) },
  { name: "a", passed: "in", elementBytes: 8, public: false, bounds: LIMITS.map((limit) => [0n, limit]) },
];

const functions = samples.map((program, i) => ({ name: `f${i}`, comment: ["A test."], arguments: signature, program }));
const source = join(folder, "programs.c");
writeFileSync(
  source,
  `${portableFile({ prefix: "t", comment: ["Random programs."], functions })}
#include <stdio.h>
#include <string.h>
static void (*const functions[])(uint64_t *, const uint64_t *) = {${functions.map(({ name }) => name)}};
static const uint64_t inputs[][${LIMITS.length}] = {${inputs.map((words) => `{${words.map((word) => `${word}ULL`)}}`)}};
int main(void) {
  for (int f = 0; f < ${functions.length}; f++) {
    for (int i = 0; i < ${inputs.length}; i++) {
      uint64_t words[${OUTPUTS}];
      memcpy(words, inputs[i], sizeof inputs[i]);
      functions[f](words, words);
      for (int w = 0; w < ${OUTPUTS}; w++) printf("%llu%c", (unsigned long long)words[w], w + 1 < ${OUTPUTS} ? ',' : 10);
    }
  }
  return 0;
}
`,
);
const expected = samples.flatMap((program) => inputs.map((words) => evaluate(program, words).join()));

for (const [compiler, ...flags] of [
  ["gcc", "-O1"],
  ["gcc", "-O0", "-DFIELDSMITH_NO_INT128"],
  ["clang", "-O0", "-DFIELDSMITH_NO_INTRINSICS"],
  ["clang", "-O0"],
]) {
  test(`random word programs compute in place what the IR says, under ${compiler} ${flags.join(" ")}`, () => {
    const program = join(folder, "programs");
    execFileSync(compiler, ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", ...flags, source, "-o", program]);
    const lines = execFileSync(program, { encoding: "utf8", maxBuffer: 1 << 26 }).split("\n");
    for (const [i, line] of expected.entries()) assert.equal(lines[i], line, `f${Math.floor(i / inputs.length)}`);
  });
}

test("no text breaks out of a comment", () => {
  const hostile = ["*/ #error out", "a /* b", "*\\", "/ #error out", "*??/", "/ #error out", "*\n/", "**//", "*\\ "];
  const file = join(folder, "comment.c");
  writeFileSync(file, `${[hostile, ...hostile.map((line) => [line])].map(comment).join("\n")}\nint x;\n`);
  const kept = execFileSync("gcc", ["-std=c99", "-Wall", "-Werror", "-E", "-P", file], { encoding: "utf8" });
  assert.equal(kept.trim(), "int x;");
});
