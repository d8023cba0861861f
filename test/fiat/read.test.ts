import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { loadFiatFunction } from "../../fields/fiat-file.js";
import { evaluate } from "../../ir/evaluate.js";
import { FiatError, readFiat, readFiatFunction } from "../../ir/fiat.js";
import { isRead } from "../../ir/program.js";
import { Failure } from "../../system/failure.js";
import { inputsWithin } from "../egraph/compare.js";
import { scratchFolder } from "../scratch.js";
import { node, sample, sampleOutputs } from "./sample.js";

const text = JSON.stringify([sample()], undefined, 2);
const [loaded] = readFiat(text);

test("every operation means what it does in C", () => {
  const bounds = loaded.arguments.filter(isRead).flatMap((argument) => argument.bounds);
  fc.assert(
    fc.property(inputsWithin(bounds), (xs) => assert.deepEqual(evaluate(loaded.program, xs), sampleOutputs(xs))),
    { seed: 1 },
  );
});

test("the signature is that of Fiat's C, results first", () => {
  assert.deepEqual(
    loaded.arguments.map(({ name, passed, elementBytes, bounds }) => [name, passed, elementBytes, bounds.at(-1)]),
    [
      ["out1", "out", 8, [0n, 2n ** 64n - 1n]],
      ["out2", "out", 1, [0n, 255n]],
      ["arg1", "scalar", 1, [0n, 1n]],
      ["arg2", "in", 8, [0n, 2n ** 51n - 1n]],
    ],
  );
});

test("only the casts that lose bits remain", () => {
  const copies = loaded.program.body.flatMap((statement) => (statement.op === "copy" ? [statement.type] : []));
  assert.deepEqual(copies, ["u64", "u8"]);
});

test("a byte-order mark, CRLF and UTF-16 change nothing", async () => {
  const marked = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const path = join(scratchFolder(), "sample.json");
  for (const bytes of [Buffer.from(marked), Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
    writeFileSync(path, bytes);
    assert.deepEqual(await loadFiatFunction(path, undefined), loaded);
  }
  writeFileSync(path, "{");
  await assert.rejects(loadFiatFunction(path, undefined), Failure);
});

test("a wrong or missing function name gets the list of names", () => {
  const two = JSON.stringify([sample(), { ...sample(), operation: "other" }]);
  assert.equal(readFiatFunction(two, "other").name, "other");
  assert.throws(() => readFiatFunction(two, "mul"), /no function "mul"; it has sample, other/);
  assert.throws(() => readFiatFunction(two, undefined), /name a function; it has sample, other/);
});

const withStatements = (statements: unknown[]) =>
  JSON.stringify({ ...sample(), body: [...sample().body, ...statements] });
const withStatement = (statement: unknown) => withStatements([statement]);
const nested = (depth: number) =>
  withStatement("HOLE").replace(
    '"HOLE"',
    `${'{"datatype":"u64","name":[],"operation":"~","arguments":['.repeat(depth)}"x1"${"]}".repeat(depth)}`,
  );
const squaring = { ...node("mulx", "(auto)", ["x2", "x2"], ["_", "x2"]), parameters: { size: 1 } };

const refusals: [what: string, text: string, message: RegExp][] = [
  ["an empty file", " \n", /empty/],
  ["a file that was cut short", text.slice(0, 300), /not JSON/],
  ["other JSON", '{"version": 1}', /unknown member "version"/],
  ["an unknown operation", withStatement(node("/", "u64", ["x1", "x2"], ["x9"])), /sample: statement 13: .*"\/"/],
  ["a variable without a value", withStatement(node("~", "u64", ["x99"], ["x9"])), /assigned to "x99"/],
  ["a read past an array", withStatement(node("~", "u64", ["arg2[2]"], ["x9"])), /"arg2\[2\]"/],
  ["a write to an argument", withStatement(node("~", "u64", ["x1"], ["arg2[0]"])), /found "arg2\[0\]"/],
  ["a shift by a variable", withStatement(node("<<", "u64", ["x1", "x2"], ["x9"])), /constant from 0 to 512/],
  ["a third operand", withStatement(node("+", "u64", ["x1", "x1", "x1"], ["x9"])), /expected 2 arguments, found 3/],
  ["a sum without a type", withStatement(node("+", "(auto)", ["x1", "x1"], ["x9"])), /datatype/],
  ["a huge type", withStatement(node("+", "u99999999999", ["x1", "x1"], ["x9"])), /datatype/],
  ["a result that is never set", JSON.stringify({ ...sample(), body: sample().body.slice(0, -1) }), /"out2"/],
  ["bounds beyond the type", text.replace('"ubound": "0x1"', '"ubound": "0x2"'), /arg1: .*exceed u1/],
  ["bounds that hold nothing", text.replace('"lbound": "0x0"', '"lbound": "0x2"'), /above the upper bound/],
  ["a huge array", text.replace("u64[5]", "u64[999999999999]"), /over 1024 elements/],
  ["a name that is no identifier", text.replace('"sample"', '"f(); /*"'), /identifier/],
  ["two functions of one name", JSON.stringify([sample(), sample()]), /two functions are called sample/],
  ["deep nesting", nested(100_000), /nested over 500 deep/],
  ["numbers that grow without end", withStatements(Array(64).fill(squaring)), /does not fit/],
];

for (const [what, json, message] of refusals) {
  test(`refuses ${what}`, () => {
    assert.throws(
      () => readFiat(json),
      (error) => error instanceof FiatError && message.test(error.message),
    );
  });
}

test("a damaged file is refused with a message, or gives a program that runs", () => {
  const tokens = JSON.stringify([sample()]).match(/"[^"]*"|\d+|null|./g) ?? [];
  const values = tokens.flatMap((token, i) => (/^["\dn]/.test(token) ? [i] : []));
  const replacement = fc.oneof(
    fc.constantFrom(...tokens, '"__proto__"', '"constructor"', "-1", "1e999", "0.5", '"-0x1"', '"u0"', ""),
    fc.json({ maxDepth: 2 }),
  );
  const damage = fc.array(fc.tuple(fc.constantFrom(...values), replacement), { minLength: 1, maxLength: 2 });
  let accepted = 0;
  for (const edits of fc.sample(damage, { seed: 2, numRuns: 4000 })) {
    const damaged = [...tokens];
    for (const [position, token] of edits) damaged[position] = token;
    try {
      const [{ program }] = readFiat(damaged.join(""));
      assert.ok(evaluate(program, [1n, 2n, 3n]).every((output) => output >= 0n && output < 2n ** 64n));
      accepted++;
    } catch (error) {
      assert.ok(error instanceof FiatError, `${error}\n${damaged.join("")}`);
      assert.match(error.message, /^[ -~]+$/);
    }
  }
  assert.ok(accepted > 20 && accepted < 2000, `${accepted} were accepted`);
});
