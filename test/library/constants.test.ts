import assert from "node:assert/strict";
import { test } from "node:test";
import { fits, type IntegerType, literal } from "../../emitter/c/constants.js";
import { parseField } from "../../fields/modulus.js";
import { outputOf } from "../scratch.js";
import { assertRightAtEdge, edgePrimes } from "./edge-primes.js";
import { fileWith, WARNINGS } from "./libraries.js";

const types: IntegerType[] = ["int", "uint32_t", "uint64_t", "int64_t"];
const edges = [0n, 7n, 15n, 16n, 31n, 32n, 63n, 64n]
  .flatMap((bits) => [-1n, 0n, 1n].map((offset) => (1n << bits) + offset))
  .flatMap((x) => [x, -x]);

test("a constant has its type and its value whatever the sizes of int and long", () => {
  const assertions = types.flatMap((type) =>
    edges
      .filter((value) => fits(type, value))
      .map((value) => {
        const text = literal(type, value);
        const bytes = Array.from({ length: 8 }, (_, i) => `<< 8 | ${(value >> BigInt(56 - 8 * i)) & 255n})`);
        const bits = `${"(".repeat(8)}0ULL ${bytes.join(" ")}`;
        const typed = `_Generic(${text}, ${type}: 1, default: 0)`;
        return `_Static_assert(${typed} && (unsigned long long)(${text}) == ${bits}, "${value}");`;
      }),
  );
  const source = fileWith(`#include <stdint.h>\n${assertions.join("\n")}\n`);
  outputOf("gcc", ["-fsyntax-only", ...WARNINGS, source]);
  for (const target of ["i386-linux-gnu", "x86_64-w64-windows-gnu", "msp430"]) {
    outputOf("clang", [`--target=${target}`, "-ffreestanding", "-fsyntax-only", ...WARNINGS, source]);
  }
});

test("a value outside its type is not printed", () => {
  assert.throws(() => literal("int64_t", 1n << 63n), RangeError);
  assert.throws(() => literal("uint64_t", -1n), RangeError);
  assert.throws(() => literal("int", 1n << 15n), RangeError);
});

const all = edgePrimes();
const some = [/^signed limbs \S+ -80000000 _/, /^words ffffffff _/, /^unsaturated limbs of 32/].map((pattern) => {
  const edge = all.find(({ why }) => pattern.test(why));
  assert.ok(edge, `${pattern}`);
  return edge;
});
const named = ["bls12-381-scalar", "2^64 - 2^32 + 1"].map((why) => ({
  why,
  prime: parseField(why).modulus,
  options: [],
}));

for (const edge of [...named, ...some]) test(`a library is right with ${edge.why}`, () => assertRightAtEdge(edge));
