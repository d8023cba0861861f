import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import fc from "fast-check";
import { portableFile } from "../../emitter/c/portable/function.js";
import { comment } from "../../emitter/c/text.js";
import { evaluate } from "../../ir/evaluate.js";
import type { Argument, Operand, Program, Statement } from "../../ir/program.js";

const folder = mkdtempSync(join(tmpdir(), "fieldsmith-portable-"));
after(() => rmSync(folder, { recursive: true }));

const MAX = 2n ** 64n - 1n;
const LIMITS = [MAX, MAX, 1n, 2n ** 51n, 255n];
const OUTPUTS = 12;
const TYPES = ["u1", "u8", "u32", "u51", "u64", "u64", "u128", "u128", "i1", "i8", "i64", "i128", "u192"] as const;
const OPS = "copy add sub mul and or xor shl shr funnel select addcarry subborrow mulwide".split(" ");
const ARITY = { copy: 1, shl: 1, shr: 1, select: 3, addcarry: 3, subborrow: 3 };

const signature: Argument[] = [
  { name: "out", passed: "out", elementBytes: 8, public: false, bounds: Array(OUTPUTS).fill([0n, MAX]) },
  { name: "a", passed: "in", elementBytes: 8, public: false, bounds: LIMITS.map((limit) => [0n, limit]) },
];

const edge = fc.oneof(fc.constantFrom(0n, 1n, 2n ** 63n, 2n ** 32n, MAX, MAX - 1n), fc.bigInt({ min: 0n, max: MAX }));
const step = fc.record({
  op: fc.constantFrom(...OPS),
  type: fc.constantFrom(...TYPES),
  bits: fc.constantFrom(64, 64, 64, 32, 51),
  count: fc.constantFrom(0, 1, 13, 51, 63, 64, 70),
  picks: fc.array(fc.oneof(fc.nat(), fc.nat(), fc.nat(), edge, fc.constant(-19n)), { minLength: 3, maxLength: 3 }),
});

/** Any operation on any earlier values. The outputs are the low and the high words of the last few. */
const programs = fc.array(step, { minLength: 10, maxLength: 10 }).map((steps): Program => {
  let next = LIMITS.length;
  const body = steps.map(({ picks, ...fields }) => {
    const args: Operand[] = picks.map((pick) => (typeof pick === "number" ? pick % next : pick));
    const dst = ["addcarry", "subborrow", "mulwide"].includes(fields.op) ? [next++, next++] : [next++];
    return { ...fields, dst, args: args.slice(0, ARITY[fields.op] ?? 2) } as unknown as Statement;
  });
  const outputs = Array.from({ length: OUTPUTS }, (_, i) => next + i);
  for (const [i, dst] of outputs.entries()) {
    body.push({ op: "shr", dst: [dst], type: "u64", count: 64 * (i % 2), args: [next - 1 - (i >> 1)] });
  }
  return { inputs: LIMITS.map((_, i) => i), body, outputs };
});

const samples = fc.sample(programs, { seed: 1, numRuns: 150 });
const inputs = fc
  .sample(fc.array(edge, { minLength: LIMITS.length, maxLength: LIMITS.length }), { seed: 2, numRuns: 24 })
  .map((words) => words.map((word, i) => (word === MAX ? LIMITS[i] : word % (LIMITS[i] + 1n))));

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
