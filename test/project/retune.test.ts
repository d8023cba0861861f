import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hostMicroarchitecture } from "../../optimizer/host.js";
import { resultFor } from "../../project/store/choice.js";
import { readFunction } from "../../project/store/store.js";
import { fieldsmith } from "../scratch.js";
import { contentOf, copyOf, edit, newPath, newProject, padded, plant, retune, SMALL, succeeds } from "./projects.js";

const host = hostMicroarchitecture();
// No search halves the time of a starting point, and any beats one with a hundred multiplications more.
const base = newProject(`min_gain = 100\n${SMALL}`);
const slow = (result) => padded(result, 100);
const outcomes = (folder: string, ...args: string[]) =>
  JSON.parse(retune(folder, "--json", ...args).stdout).results.map(({ outcome }) => outcome);

test("a search replaces slow code and records how, and a second run changes no file", () => {
  const folder = copyOf(base);
  const old = plant(folder, "f_mul", host, slow);
  const args = ["--only", "f_mul", "--time", "100ms", "--seed", "7"];
  assert.deepEqual(outcomes(folder, ...args), ["found"]);
  const { results, races } = readFunction(folder, "f_mul");
  assert.equal(results.length, 1);
  const [{ id, search, state }] = results;
  assert.deepEqual([search.cpu, search.seed, races[0].winner, races[0].generation], [host, 7, id, 2]);
  assert.ok(state && search.history.length > 0 && races[0].compiled && races[0].start && old.id in races[0].cycles);
  const before = contentOf(folder);
  assert.doesNotMatch(before["f.S"], /imulq +%rdi, %rdi/);
  assert.deepEqual(outcomes(folder, ...args), ["kept"]);
  assert.deepEqual(contentOf(folder), before);
});

test("code from another CPU is raced here and adopted, even for a function with no budget", () => {
  const folder = copyOf(base);
  const foreign = plant(folder, "f_mul", "elsewhere", (result) => result);
  plant(folder, "f_mul", host, slow);
  assert.deepEqual(outcomes(folder, "--scale", "0"), ["adopted"]);
  assert.equal(resultFor(readFunction(folder, "f_mul"), "baseline", host).id, foreign.id);
});

test("a changed contract is noticed, and changing it back restores the tuned code", () => {
  const folder = copyOf(base);
  const tuned = plant(folder, "f_mul", "zen4", slow);
  edit(folder, "fieldsmith.toml", (text) => text.replace("2^127 - 1", "2^128 - 159"));
  const stale = fieldsmith(["verify", folder]);
  assert.equal(stale.status, 1);
  assert.match(stale.stdout, /f_mul is stale/);
  assert.match(stale.stdout, /f\.S: f_mul_baseline is not certified/);
  assert.match(retune(folder, "--time", "0").stderr, /f_mul: its contract has changed; 0 of 1 results stay/);
  assert.deepEqual(readFunction(folder, "f_mul").races, []);
  edit(folder, "fieldsmith.toml", (text) => text.replace("2^128 - 159", "2^127 - 1"));
  retune(folder, "--time", "0");
  assert.equal(readFunction(folder, "f_mul").races[0].winner, tuned.id);
});

test("stored code that an edit has broken is dropped, and never printed", () => {
  const folder = copyOf(base);
  plant(folder, "f_mul", "zen4", slow);
  edit(folder, "results/f_mul.json", (text) => text.replace('"adc ', '"add '));
  assert.match(retune(folder, "--time", "0").stderr, /f_mul: edited baseline code is dropped/);
  assert.deepEqual(contentOf(folder), contentOf(base));
});

test("stored code that the checker refuses is not run", () => {
  const folder = copyOf(base);
  plant(folder, "f_mul", "zen4", (result) => padded(result, 1, "mov 8[rdi], 0x0"));
  const result = fieldsmith(["retune", folder, "--time", "1ms", "--json"]);
  assert.equal(result.status, 1);
  assert.deepEqual(JSON.parse(result.stdout).results, []);
  retune(folder, "--time", "0", "--fresh", "--only", "f_mul");
  assert.deepEqual(contentOf(folder), contentOf(base));
});

test("a damaged result and a stranger's file are left as they are", () => {
  const torn = readFileSync(join(base, "results/f_mul.json"), "utf8").slice(0, 200);
  for (const [name, text, message] of [
    ["results/f_mul.json", torn, /f_mul\.json is damaged/],
    ["results/f_mul.json", '{"tool": "fieldsmith"}', /f_mul\.json" is in the way/],
    ["f.S", "// Faster than Fieldsmith 0.2.0\n", /f\.S" is in the way/],
  ] as const) {
    const folder = copyOf(base);
    writeFileSync(join(folder, name), text);
    const result = fieldsmith(["retune", folder, "--time", "0"]);
    assert.equal(result.status, 2);
    assert.match(result.stderr, message);
    assert.equal(readFileSync(join(folder, name), "utf8"), text);
  }
});

test("shards and CPUs merge to the same files in any order", () => {
  const shards = ["1/2", "2/2"].map((shard) => {
    const folder = copyOf(base);
    assert.equal(outcomes(folder, "--shard", shard, "--time", "20ms").length, 1);
    return folder;
  });
  const other = copyOf(base);
  plant(other, "f_mul", "elsewhere", slow);
  const [first, second] = [newPath(), copyOf(base)];
  succeeds("merge", ...shards, other, "--out", first);
  succeeds("merge", other, shards[1], "--out", second);
  succeeds("merge", shards[0], base, "--out", second);
  assert.deepEqual(contentOf(first), contentOf(second));
  const cpus = (symbol: string) => new Set(readFunction(first, symbol).races.map(({ cpu }) => cpu));
  assert.deepEqual([cpus("f_mul"), cpus("f_square")], [new Set([host, "elsewhere"]), new Set([host])]);
  assert.match(
    succeeds("verify", first).stdout,
    /f, p = 2\^127 - 1 \(127 bits\), saturated: 3 of 3 functions certified/,
  );
});

test("merge refuses wrong code, though its hash is in order", () => {
  const [source, target] = [copyOf(base), copyOf(base)];
  plant(source, "f_square", "zen4", (result) => padded(result, 1, "mov 8[rdi], 0x0"));
  const result = fieldsmith(["merge", source, "--out", target]);
  assert.equal(result.status, 1);
  assert.match(result.stderr, /f_square_baseline is not certified/);
  assert.deepEqual(contentOf(target), contentOf(base));
});

test("results that the manifest drops stay until --prune", () => {
  const folder = edit(copyOf(base), "fieldsmith.toml", (text) => `${text}ops = ["mul"]\n`);
  const stays = (...args: string[]) =>
    retune(folder, "--time", "0", ...args) && existsSync(join(folder, "results/f_square.json"));
  writeFileSync(join(folder, "results/mine.json"), "{}");
  assert.deepEqual([stays(), stays("--prune")], [true, false]);
  assert.equal(readFileSync(join(folder, "results/mine.json"), "utf8"), "{}");
  succeeds("verify", folder);
});
