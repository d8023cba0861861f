import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, FieldsmithError, lib, retune, synth, tune, verify } from "../../api/index.js";
import { fieldsmith, scratchFolder } from "../scratch.js";

const mul = { field: "2^127 - 1", op: "mul" };
const folder = scratchFolder();

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("tune gives the very files that the command writes", async () => {
  const out = scratchFolder();
  const flags = ["--time", "0", "--convention", "win64", "--no-alias", "--baseline", "--out", out];
  assert.equal(fieldsmith(["tune", mul.field, "--op", "mul", ...flags]).status, 0);
  const tuned = await tune({ ...mul, seconds: 0, convention: "win64", inPlace: false, baseline: true });
  const written = ["S", "asm", "json"].map((end) => readFileSync(join(out, `${tuned.symbol}.${end}`), "utf8"));
  assert.deepEqual([tuned.gnu, tuned.nasm, tuned.record], written);
  assert.equal(tuned.timing, undefined);
});

test("check reads the record beside a file, and a broken one is a warning where the contract is given", async () => {
  const { gnu, record } = await tune({ ...mul, seconds: 0 });
  const file = saved("mul.S", gnu);
  saved("mul.json", record);
  assert.equal((await check({ file })).certified, true);
  saved("mul.json", record.slice(0, 200));
  const verdict = await check({ file, ...mul });
  assert.equal(verdict.certified, true);
  assert.match(verdict.warnings.join(), /is damaged.*checking without it/);
});

test("a refusal is a value, with its line or its counterexample", async () => {
  const unsafe = await check({ ...mul, source: "global f\nf:\n  mov [rsi], rax\n  ret\n", syntax: "nasm" });
  assert.deepEqual([unsafe.certified, unsafe.kind, unsafe.location.line], [false, "unsafe", 3]);
  const { gnu } = await tune({ ...mul, op: "sub", seconds: 0 });
  const wrong = await check({ ...mul, op: "add", source: new TextEncoder().encode(gnu) });
  assert.equal(wrong.kind, "wrong");
  assert.equal(typeof wrong.counterexample.inputs.a[0], "bigint");
});

test("what synth prints can be tuned and checked as Fiat's IR", async () => {
  const ir = saved("ir.json", (await synth(mul)).source);
  const { nasm, symbol } = await tune({ ir, name: "mine", seconds: 0 });
  assert.equal(symbol, "mine");
  assert.equal((await check({ ir, source: nasm })).certified, true);
  const edited = nasm.replace(/^(\s*)mulx +(\w+), (\w+),/m, "$1mulx $3, $2,");
  assert.notEqual(edited, nasm);
  assert.equal((await check({ ir, source: edited })).certified, false);
});

test("a formula takes its constants", async () => {
  const step = (a24: bigint) => ({ field: "2^61 - 1", formula: "ladder_step", constants: { a24 } });
  const { gnu } = await tune({ ...step(5n), seconds: 0 });
  assert.equal((await check({ ...step(5n), source: gnu })).certified, true);
  assert.equal((await check({ ...step(7n), source: gnu })).certified, false);
});

test("an abort ends the search with certified code", async () => {
  const controller = new AbortController();
  const onProgress = () => controller.abort();
  const tuned = await tune({ ...mul, baseline: true, seconds: 600, jobs: 1, signal: controller.signal, onProgress });
  assert.equal(tuned.timing.interrupted, true);
  assert.equal((await check({ ...mul, source: tuned.gnu })).certified, true);
});

test("a library is written, retuned and verified, and an edit to it is a verdict", async () => {
  const out = scratchFolder();
  const { files, kernels } = await lib({ field: 2n ** 61n - 1n, name: "m", seconds: 0, out });
  assert.deepEqual([files, kernels.includes("mul")], [[join(out, "m.h"), join(out, "m.json")], true]);
  const { certified, results } = await retune({ path: out, seconds: 0.02, only: ["m_mul_baseline"], jobs: 1 });
  assert.deepEqual([certified, results.map(({ symbol }) => symbol)], [true, ["m_mul"]]);
  assert.equal((await verify({ path: out })).certified, true);
  writeFileSync(files[0], `${readFileSync(files[0], "utf8")}#define m_mul m_add\n`);
  const edited = await verify({ path: files[0] });
  assert.equal(edited.certified, false);
  assert.match(edited.libraries[0].problems[0], /m\.h has changed/);
});

test("bad options reject with a usage error that names the cause, and leave the process alone", async () => {
  const cases = [
    [synth, undefined, /options: .*object/],
    [synth, { op: "mul" }, /op needs field/],
    [synth, { field: "p256" }, /field needs op or formula/],
    [synth, { field: 2 ** 61 - 1, op: "mul" }, /options.field: .*bigint/],
    [synth, { field: 91n, op: "mul" }, /composite/],
    [synth, { ...mul, op: "mul,square" }, /one operation/],
    [synth, { ...mul, variant: "none" }, /has no variant "none"/],
    [tune, {}, /needs field or ir/],
    [tune, { ...mul, time: 1 }, /"time"/],
    [tune, { ...mul, seconds: Number.NaN }, /options.seconds/],
    [tune, { ...mul, seconds: 1, evaluations: 1 }, /seconds or evaluations, not both/],
    [tune, { ...mul, formula: "mul2" }, /op does not go with formula/],
    [tune, { ir: "-" }, /cannot read "\.\/-"/],
    [lib, { field: "p256" }, /lib needs out/],
    [retune, { path: folder, shard: { number: 3, count: 2 } }, /options.shard/],
    [verify, { path: join(folder, "absent") }, /no such file/],
    [check, mul, /needs file or source/],
    [check, { source: "ret" }, /source needs field or ir/],
    [check, { ...mul, source: "f: nonsense ,," }, /rejects/],
  ];
  const { exitCode } = process;
  for (const [call, options, cause] of cases) {
    await assert.rejects(call(options), (error) => {
      assert.ok(error instanceof FieldsmithError);
      assert.match(error.message, cause);
      return error.code === "usage";
    });
  }
  assert.equal(process.exitCode, exitCode);
});
