import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readRequest, requestBeside } from "../../project/store/record.js";
import { fieldsmith, scratchFolder } from "../scratch.js";

/** Written by release 0.1.0. These files must stay readable, so they are never made again. */
const fixture = "test/project/fixtures/0.1.0/stored_mul";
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

test("an editor's encoding and unknown members change nothing", () => {
  const expected = readRequest(stored(original));
  assert.equal(expected?.symbol, "stored_mul");
  const windows = `\ufeff${original.replaceAll("\n", "\r\n")}`;
  for (const content of [windows, Buffer.from(windows, "utf16le"), original.replace("{", '{"later": [],')]) {
    assert.deepEqual(readRequest(stored(content)), expected);
  }
});

test("a later version and a damaged file are named as such, and other JSON is passed over", () => {
  assert.throws(() => readRequest(stored(original.replace('"version": 1', '"version": 3'))), /has version 3/);
  assert.throws(() => readRequest(stored(original.slice(0, 900))), /is damaged: .*JSON/);
  assert.throws(() => readRequest(stored(original.replace('"sysv"', '"pascal"'))), /is damaged: convention/);
  assert.equal(readRequest(stored('{"kind": "library"}')), undefined);
  assert.equal(requestBeside(join(folder, "absent.S")), undefined);
});
