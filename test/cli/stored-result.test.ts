import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readStoredResult, storedResultBeside } from "../../cli/stored-result.js";
import { fieldsmith, scratchFolder } from "../scratch.js";

/** Written by release 0.1.0. These files must stay readable, so they are never made again. */
const fixture = "test/cli/fixtures/stored_mul";
const original = readFileSync(`${fixture}.json`, "utf8");
const folder = scratchFolder();

function stored(content: string | Buffer): string {
  writeFileSync(join(folder, "f.json"), content);
  return join(folder, "f.json");
}

const check = (file: string) =>
  JSON.parse(fieldsmith(["check", file, "--field", "2^127 - 1", "--op", "mul", "--json"]).stdout);

test("a version 1 result is re-certified by way of its hint", () => {
  const { certified, method, sha256 } = check(`${fixture}.S`);
  assert.deepEqual([certified, method, sha256.length], [true, "hint", 64]);
});

test("a stored result neither rescues wrong code nor, if its hint is wrong, condemns right code", () => {
  const source = readFileSync(`${fixture}.S`, "utf8");
  stored(original);
  writeFileSync(join(folder, "f.S"), source.replace(/adcq|adcxq/, "addq"));
  assert.equal(check(join(folder, "f.S")).certified, false);
  stored(original.replace('"addcarry"', '"subborrow"'));
  copyFileSync(`${fixture}.S`, join(folder, "f.S"));
  assert.equal(check(join(folder, "f.S")).method, "algebra");
});

test("an editor's encoding and unknown members change nothing", async () => {
  const expected = await readStoredResult(`${fixture}.json`);
  assert.equal(expected?.symbol, "stored_mul");
  const windows = `\ufeff${original.replaceAll("\n", "\r\n")}`;
  for (const content of [windows, Buffer.from(windows, "utf16le"), original.replace("{", '{"later": [],')]) {
    assert.deepEqual(await readStoredResult(stored(content)), expected);
  }
});

test("a later version and a damaged file are named as such, and other JSON is passed over", async () => {
  await assert.rejects(readStoredResult(stored(original.replace('"version": 1', '"version": 2'))), /version is "2"/);
  await assert.rejects(readStoredResult(stored(original.slice(0, 900))), /not JSON/);
  await assert.rejects(readStoredResult(stored(original.replace('"addcarry"', '"divide"'))), /hint\.body\.\d+\.op/);
  assert.equal(await readStoredResult(stored("[]")), undefined);
  assert.equal(await storedResultBeside(join(folder, "absent.S")), undefined);
});
