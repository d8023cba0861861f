import assert from "node:assert/strict";
import { test } from "node:test";
import { fileWith, scratchFile } from "../library/libraries.js";
import { fieldsmith, outputOf } from "../scratch.js";
import { checkSlices } from "./slices.js";

test("the slices of a field of three limbs agree with its single operations, at any count and address", async () => {
  await checkSlices("2^160 + 57 * 2^16 + 1", "--word", "64");
});

test("so do those of a small field, whose elements have 32 bits and whose products are inline", async () => {
  const { field, header } = await checkSlices("koalabear");
  assert.deepEqual([field.word, field.limbs], [32, 1]);
  const source = fileWith(
    `#include "${header}"\nvoid g(f_fe out, const f_fe a) { f_mul(out, a, a); f_add(out, out, a); }`,
  );
  const calls = (...flags) => {
    const object = scratchFile(".o");
    outputOf("gcc", ["-O2", ...flags, "-c", source, "-o", object]);
    return /\t(call|jmp)/.test(outputOf("objdump", ["--disassemble=g", object]));
  };
  assert.deepEqual([calls(), calls("-DF_NO_INLINE_C")], [false, true]);
  const { stdout } = fieldsmith(["verify", header]);
  assert.match(stdout, /f_mul_slice meets/);
  assert.doesNotMatch(stdout, /f_(mul|add|mul_lazy) meets/);
});
