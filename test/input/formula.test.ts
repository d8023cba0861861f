import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../../fields/contracts.js";
import { contractOfText } from "../../fields/formula/index.js";
import { type Constants, parseFormula } from "../../fields/formula/parse.js";
import type { Formula } from "../../fields/formula/syntax.js";
import { isFailure } from "../../system/failure.js";

const head = "out r\nin a b\nbit s\n";
const parse = (text: string, constants?: Constants) => parseFormula(text, "f.txt", 101n, constants).formula;
const rightSide = (text: string, constants?: Constants) => parse(head + text, constants).lines[0][1];

test("operators bind as in arithmetic, and constants are worked out", () => {
  assert.deepEqual(rightSide("r = a - b - 2*3*a^2"), ["-", ["-", "a", "b"], ["*", "0x6", ["*", "a", "a"]]]);
  assert.deepEqual(rightSide("r = -a^2"), ["-", "0x0", ["*", "a", "a"]]);
  assert.deepEqual(rightSide("r = s ? a : b/2"), ["choose", "s", ["half", "b"], "a"]);
  assert.deepEqual(rightSide("r = a/3"), ["*", "a", "0x22"]);
  assert.deepEqual(rightSide("constant k = 1/2\nr = k*a"), ["*", "0x33", "a"]);
  assert.deepEqual(rightSide("constant k = 5\nr = k*a + b", { k: "1 - 1" }), "b");
});

test("the typography of papers and of other systems changes nothing", () => {
  const plain = parse(`${head}t = a^2\nr = t * (a - b)\n`);
  const typed = "out\tr # result // of it\r\nin a, b\r\nbit s\r\n\r\n  t := a²;  r = t·(a\u00a0−\u00a0b).";
  assert.deepEqual(parse(typed), plain);
});

const mistakes: readonly (readonly [text: string, line: number, reason: RegExp])[] = [
  ["r = a * c", 4, /"c" is not an input, and has no value yet/],
  ["\nr = r + a", 5, /"r" is not an input/],
  ["r = a b", 4, /an operator is missing before "b"/],
  ["r = 2a", 4, /a product needs its "\*"/],
  ["r = (a + b", 4, /a "\(" has no "\)"/],
  ["r = a +", 4, /missing at the end/],
  ["r = a / b", 4, /only a constant can divide/],
  ["r = a / 101", 4, /divides by zero/],
  ["r = a^b", 4, /an exponent must be a number/],
  ["r = a^9999", 4, /more than 100 operations/],
  [`r = ${"(".repeat(99)}a`, 4, /nested more than 50 deep/],
  ["r = a * s", 4, /the bit s can only choose/],
  ["r = a ? a : b", 4, /only a name that is declared with "bit"/],
  ["s = a", 4, /s is a bit, and cannot change/],
  ["in a", 4, /a is already declared, on line 2/],
  ["in c : snug", 4, /unknown form "snug"/],
  ["constant k", 4, /must give the constant k a value/],
  ["constant k = a", 4, /depends on an element/],
  ["in c*/", 4, /is not an identifier/],
  ["input c", 4, /is not "name = expression"/],
  ["constant k = (486662 - 2) // 4\nr = k*a", 4, /"\/\/" may be a division or a comment/],
  ["r = a // half of it", 4, /"\/\/" may be a division or a comment/],
  ["r = ~a", 4, /"~" has no meaning/],
  ["r = ~s ? a : b", 4, /"~" has no meaning/],
  ["r = a -- b", 4, /"--" may be a dash/],
  ["r = a ∧ 1", 4, /unexpected "∧"/],
  ["ab = a*b\nr = a$b", 5, /unexpected "\$"/],
  ["ab = a*b\nr = aᵇ", 5, /unexpected "ᵇ"/],
  ["ab = a*b\nr = a\u00adb", 5, /unexpected "\\u\{ad\}"/],
  ["r = 010 * a", 4, /starts with a zero/],
  ["constant k = 264 − 232\nr = k*a", 4, /write "2\^64 - 2\^32", or "32"/],
  ["r = (251 - 1) * a", 4, /write "2\^51 - 1"/],
  ["t = a*b\nu = t + a\nr = t", 5, /u reaches no output/],
  ["t = a*b\nR = t + a\nr = a", 5, /R reaches no output/],
  ["r = a*b\nr = a + b", 4, /this value of r reaches no output: line 5 replaces it/],
  ["r = a*b\na = r", 5, /a reaches no output/],
  ["out q = x y\nr = a; x = a; y = b\nq = a", 6, /q reaches no output/],
  ["constant k = 3\nr = a", 4, /k reaches no output/],
  ["inout P = X1 Y1\nr = a\nX3 = X1*Y1", 6, /X3 reaches no output/],
  ["inout P = X Y\nr = X*Y", 4, /P is declared inout, but no line assigns X or Y/],
  ["in c reduced\nr = c", 4, /a form needs ":"/],
  ["in q = x y narrow\nr = x*y", 4, /a form needs ":"/],
  ["in c disjoint\nr = c", 4, /a line of its own/],
  ["in q x y\nr = x*y", 4, /write "q = \.\.\." for one array/],
  ["t = a", 1, /the result r is never given a value/],
  [`${"a = a + b\n".repeat(301)}`, 304, /more than 300 operations/],
];

test("a mistake names its line and its cause", () => {
  for (const [text, line, reason] of mistakes) {
    const isReported = (error: Error) =>
      isFailure(error, "usage") &&
      error.place.file === "f.txt" &&
      error.place.line === line &&
      reason.test(error.message);
    assert.throws(() => parse(head + text), isReported, text.slice(0, 40));
  }
  assert.throws(() => parse("in a\nb = a"), /declares no result/);
  assert.throws(() => parse(`${head}r = a`, { k: 1n }), /has no constant "k"/);
});

test("a value that is set is read as strictly as one in the file", () => {
  const set = (k: string) => rightSide("constant k\nr = k*a", { k });
  assert.deepEqual(set("0b111"), ["*", "0x7", "a"]);
  for (const k of ["2255 - 19", "7 // 2", "~7", "017", "1e3", "7 # 2"]) assert.throws(() => set(k), /is set for k/, k);
});

test("what a constant or a layout leaves unused is no slip", () => {
  assert.deepEqual(parse(`${head}constant k = 0\nt = a^2\nr = b + k*t`).lines[1], ["r", "b"]);
  assert.deepEqual(rightSide("constant A = 6\nconstant k = (A + 2)/4\nr = k*a", { k: 3n }), ["*", "0x3", "a"]);
  assert.deepEqual(parse("inout P = X Y Z\nY = -Y").lines, [["Y", ["-", "0x0", "Y"]]]);
  assert.equal(parse("out r\nin P = X Y Z T\nr = X*Z").arguments[1].elements.length, 4);
  assert.equal(parse(`${head}r = a*b\nr = r + a`).lines.length, 2);
});

test("the contract is worded from what the checker read", async () => {
  const text = "inout x = u v : reduced\nbit s\nu = (u - (v - 1)) * (u * v) / 2\nv = s ? u : v";
  const contract = contractOfText({ modulus: 2n ** 127n - 1n, strategy: "montgomery" }, text, "f");
  assert.deepEqual((await describe(contract)).text.slice(0, 8), [
    "Promises, modulo p:",
    "  reads u in x[0..1], v in x[2..3], s",
    "  u = (u - (v - 1)) * (u * v) / 2",
    "  v = s ? u : v",
    "  writes u in x[0..1], v in x[2..3]",
    "Promises of what is written: u < p; v < p",
    "The value of each element x is x[0] + x[1]*2^64, and in the formula that divided by 2^128",
    "Requires: u < p; v < p",
  ]);
});

test("the checker refuses a stored formula whose names are not identifiers or have no value", async () => {
  const contract = contractOfText({ modulus: 101n }, `${head}r = a`, "f");
  const withLines = (...lines: Formula["lines"]) => describe({ ...contract, formula: { ...contract.formula, lines } });
  await assert.rejects(withLines(["*/", "a"]), /is not an identifier/);
  await assert.rejects(withLines(["r", "c"]), /gives c no value/);
  await assert.rejects(withLines(["r", ["choose", "a", "a", "b"]]), /only a bit can choose/);
  await assert.rejects(withLines(), /gives r no value/);
});
