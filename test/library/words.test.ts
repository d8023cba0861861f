/** Libraries on 32-bit limbs alone, and the choice between both sizes. */

import assert from "node:assert/strict";
import { dirname } from "node:path";
import { test } from "node:test";
import { chooseField } from "../../fields/choice.js";
import { formulaContract } from "../../fields/formula/index.js";
import { parseField } from "../../fields/modulus.js";
import { inWordSizes, operationMembers } from "../../project/recipes/members.js";
import { copyOf, edit, succeeds } from "../project/projects.js";
import { fieldsmith, outputOf, run } from "../scratch.js";
import { committedLibrary, fileWith, newLibrary, scratchFile, WARNINGS } from "./libraries.js";

const narrow = await newLibrary("2^89 - 1", "--name", "f", "--word", "32");
const folder = dirname(narrow.header);

test("a library without assembly passes, and nothing calls it certified", () => {
  const { passed, certified, libraries } = JSON.parse(succeeds("verify", folder, "--json").stdout);
  assert.deepEqual([passed, certified, libraries[0].portable > 10], [true, false, true]);
  assert.doesNotMatch(succeeds("verify", folder).stdout, /certified/);
  assert.equal(JSON.parse(succeeds("retune", folder, "--time", "0", "--json").stdout).certified, false);
});

test("verify refuses an edit of its C", () => {
  const copy = edit(copyOf(folder), "f.h", (text) => text.replace("(uint64_t)a * b", "(uint64_t)a + b"));
  assert.equal(fieldsmith(["verify", copy]).status, 1);
});

test("a header of one size refuses a macro for the other", () => {
  const { status, stderr } = run("gcc", ["-fsyntax-only", "-DF_WORD=64", "-xc", narrow.header]);
  assert.deepEqual([status, /F_WORD can only be 32/.test(stderr)], [1, true]);
});

test("one source, with its constants in 64-bit limbs, gives one result on both sizes", async () => {
  for (const name of ["p256", "poly1305"]) {
    const [{ header }, NAME] = [await committedLibrary(name), name.toUpperCase()];
    const source = fileWith(`#include <stdio.h>\n#include "${header}"
int main(void) {
  static const uint64_t constant[4] = {0x123456789ab, 5, 7};
  ${name}_fe x;
  uint8_t bytes[${NAME}_BYTES];
  ${name}_to_montgomery(x, constant);
  ${name}_inv(x, x);
  ${name}_to_bytes(bytes, x);
  for (int i = 0; i < ${NAME}_BYTES; i++) printf("%02x", bytes[i]);
  return printf(" %d", (int)sizeof(${name}_limb)) < 0;
}\n`);
    const [wide, other] = [64, 32].map((word) => {
      const program = scratchFile();
      outputOf("gcc", [...WARNINGS, `-DFIELDSMITH_WORD=${word}`, source, "-o", program]);
      return outputOf(program, []);
    });
    assert.equal(other, wide.replace(/ 8$/, " 4"));
  }
});

test("a large prime, or many products, get 32-bit limbs only when asked", async () => {
  const hasBoth = async (prime: string, formulas: number) => {
    const sizes = await inWordSizes(await chooseField(parseField(prime), {}), { api: "default" }, async (field) => {
      const contract = await formulaContract(field, "weierstrass_add");
      return { field, members: Array.from({ length: formulas }, (_, i) => ({ name: `f${i}`, contract, hot: true })) };
    });
    return sizes.narrow !== undefined;
  };
  const cases = [hasBoth("p521", 1), hasBoth("p521", 5), hasBoth("2^607 - 1", 0)];
  assert.deepEqual(await Promise.all(cases), [true, false, false]);
});

test("an operation on bare words keeps its meaning on every target", async () => {
  const field = await chooseField(parseField("2^89 - 1"), {});
  const sizesWith = (op: string) =>
    inWordSizes(field, { api: "default" }, (each) => operationMembers(each, [op], "default"));
  assert.ok((await sizesWith("halve")).narrow);
  assert.equal((await sizesWith("mulx")).narrow, undefined);
});
