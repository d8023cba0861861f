import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { batchesOf, planOf, shardOf } from "../../project/build/plan.js";
import { parseManifest, readManifest } from "../../project/manifest/manifest.js";
import { projectOf } from "../../project/manifest/parts.js";
import { isFailure } from "../../system/failure.js";
import { fieldsmith } from "../scratch.js";
import { newPath } from "./projects.js";

const load = async (text: string) => (await projectOf(parseManifest("m.toml", text))).parts;
const field = '[[field]]\nname = "f"\nprime = "p256"\n';
const kernels = `${field}outputs = []\n`;

for (const [text, line, message] of [
  [`${field}op = ["mul"]`, 4, /unknown key "op" in \[\[field\]\]; did you mean ops\?/],
  [`${field}__proto__ = 1`, 4, /unknown key "__proto__".*the keys are name, prime/],
  [`name = "f"\n${field}`, 1, /unknown key "name" before the first/],
  [`version = 2\n${field}`, 1, /only version = 1/],
  [`${field}\n[[fields]]`, 5, /unknown table "fields"/],
  ['[field]\nprime = "p256"', 1, /two brackets/],
  ['\n[[field]]\nname = "f"', 2, /has no prime/],
  ["[[field]]\nprime = 2^255 - 19", 2, /need quotes/],
  ["[[field]]\nprime = \u201cp256\u201d", 2, /straight quotes/],
  ['[[field]]\nprime = "2^255 - 21"', 2, /not prime|composite/],
  ['[[field]]\nname = "a*/b"\nprime = "p256"', 2, /not an identifier/],
  [`${field}prime = "p224"`, 4, /multiple times/],
  [`${field}ops = "mul"`, 4, /ops needs a list/],
  [`${field}ops = ["mul", "cube"]`, 4, /unknown operation "cube"/],
  [`${field}ops = ["mulx"]`, 4, /which is no kernel/],
  ...["inv_glue", "which_cpu", "mul_portable"].map((name) => [
    `${field}formulas = [{ file = "mul2", name = "${name}" }]`,
    4,
    /which is no kernel/,
  ]),
  [`${field}strategy = "dettman"`, 4, /dettman needs/],
  [`${field}limbs = 4.5`, 4, /whole number/],
  [`${field}budget = "soon"`, 4, /budget needs a duration/],
  [`${field}objective = "size"`, 4, /one of "balanced"/],
  [`${field}folder = "../elsewhere"`, 4, /below the manifest's folder/],
  [`${field}convention = "win64"`, 4, /needs outputs = \["nasm"\]/],
  [`${field}language = "java"`, 4, /one of "c", "rust", "go"/],
  [`${field}word = 16`, 4, /needs 32 or 64/],
  [`${field}word = "32"`, 4, /with no quotes/],
  [`${field}word = 32\noutputs = ["gnu"]`, 4, /assembly files need 64-bit limbs/],
  [`${field}language = "go"\noutputs = ["gnu"]`, 4, /language needs the output "header"/],
  [`${field}language = "rust"\noutputs = ["header", "gnu"]`, 4, /only with a C header/],
  [`${field}language = "go"\nred_zone = true`, 5, /only C may use the red zone/],
  [`${kernels}formulas = ["missing.formula"]`, 5, /no such file/],
  [`${kernels}formulas = [{ file = "mul2", name = "mul" }]`, 5, /already has a function named mul/],
  [`${field}${field.replace('"f"', '"F"')}`, 5, /on line 1 is named F too/],
  [
    `${kernels}ops = ["mul_add"]\n[[field]]\nname = "f_mul"\nprime = "p224"\noutputs = []\nops = ["add"]`,
    6,
    /named f_mul_add/,
  ],
  ['[[primitive]]\nname = "rsa"', 2, /name needs one of/],
] as const) {
  test(`${JSON.stringify(text.split("\n")[line - 1])} is refused at its line: ${message.source}`, () =>
    assert.rejects(load(text), (error: Error) => {
      assert.ok(isFailure(error, "usage", "rejected", "damaged"), error.stack);
      assert.ok(error.message.startsWith(`m.toml, line ${line}: `), error.message);
      assert.match(error.message, message);
      return true;
    }));
}

test("a bad manifest ends the command before it writes anything", () => {
  const folder = newPath();
  mkdirSync(folder);
  writeFileSync(join(folder, "fieldsmith.toml"), `${field}time = "1s"\n`);
  const result = fieldsmith(["retune"], { cwd: folder });
  assert.equal(result.status, 2);
  assert.match(result.stderr, /^fieldsmith: fieldsmith.toml, line 4: unknown key "time"/);
  assert.deepEqual(readdirSync(folder), ["fieldsmith.toml"]);
});

test("a manifest reads the same with CRLF, a byte-order mark, or in UTF-16", async () => {
  const path = `${newPath()}.toml`;
  const crlf = `\ufeff${kernels.replaceAll("\n", "\r\n")}`;
  for (const bytes of [Buffer.from(crlf), Buffer.from(crlf, "utf16le")]) {
    writeFileSync(path, bytes);
    assert.deepEqual(await readManifest(path), parseManifest(path, kernels));
  }
});

test("a prime may be a bare integer of any size", () => {
  const prime = 2n ** 127n - 1n;
  assert.equal(parseManifest("m.toml", `[[field]]\nprime = 0x${prime.toString(16)}`).entries[0].prime, `${prime}`);
});

const parts = await load(
  `budget = "8s"\n${kernels}[[field]]\nname = "g"\nprime = "2^61 - 1"\nops = ["add"]\nbudget = 4\nother_budget = "1s"`,
);
const budgets = (options) => {
  const { tasks } = planOf(parts, { scale: 1, ...options });
  return Object.fromEntries(tasks.map(({ symbol, set, seconds }) => [`${symbol}_${set}`, seconds]));
};

test("listed operations get the budget, the rest of a library the other budget, and options override both", () => {
  const { f_mul_adx, f_mul_baseline, g_add_adx, g_mul_adx } = budgets({});
  assert.deepEqual([f_mul_adx, f_mul_baseline, g_add_adx, g_mul_adx], [6, 2, 3, 0.75]);
  assert.deepEqual(new Set(Object.values(budgets({ time: 0 }))), new Set([0]));
  assert.deepEqual(budgets({ time: 4, scale: 2, only: ["f_*_adx"] }), { f_mul_adx: 6, f_square_adx: 6 });
  assert.throws(() => budgets({ only: ["h"] }), /matches no table/);
});

test("shards divide the tasks exactly, and evenly", () => {
  const { tasks } = planOf(parts, { scale: 1 });
  for (const count of [1, 2, 3, 100]) {
    const shards = Array.from({ length: count }, (_, i) => shardOf(tasks, { number: i + 1, count }));
    const dealt = shards.flatMap(batchesOf).flat();
    assert.equal(dealt.length, tasks.length);
    assert.deepEqual(new Set(dealt), new Set(tasks));
    const loads = shards.map((shard) => shard.reduce((sum, { seconds }) => sum + seconds, 0));
    assert.ok(Math.max(...loads) - Math.min(...loads) <= 6);
  }
});
