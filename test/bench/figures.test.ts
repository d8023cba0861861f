/** From made-up races to the tables and the verdicts. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { benchFields, operations } from "../../bench/fields.js";
import type { Standing } from "../../bench/race.js";
import { markdownLines, resultLines, speedChart, summaryTables } from "../../bench/report.js";
import type { Result } from "../../bench/results.js";
import { searchTargets } from "../../bench/search.js";
import { speedTargets } from "../../bench/targets.js";
import { rowsOf } from "../report/reading.js";

const timed = (ratio: number) => ({ latency: 40 * ratio, throughput: 40 * ratio, score: 40 * ratio, ratio });

function resultOf(field: string, op: Result["op"], { hand = 1.2, cryptOpt = 1.5, like = 1 } = {}): Result {
  const peers: Standing[] = [
    { name: "by hand", kind: "hand-written", differs: "reduces further", ...timed(hand) },
    { name: "a.asm", kind: "folder", from: "CryptOpt", ...timed(cryptOpt) },
    { name: "clang", kind: "compiler", from: "C", ...timed(2) },
    { name: "gcc", kind: "compiler", from: "C", ...timed(3) },
  ];
  return {
    ...{ field, op, contract: "4×64", contractText: [], variant: "rows", multiplies: 16, clock: "tsc", quiet: true },
    ...{ searchSeconds: 60, candidatesPerSecond: 2000, peakMemoryBytes: null, proofSeconds: 0.25, absent: [] },
    standings: [{ name: "Fieldsmith", kind: "ours", ...timed(1) }, ...peers.sort((a, b) => a.ratio - b.ratio)],
    start: timed(1.1),
    like: { field: "p256", ...timed(like) },
  };
}

const everyRow = (ratios = {}) => benchFields.flatMap(({ name }) => operations.map((op) => resultOf(name, op, ratios)));

function replacing(result: Result): Result[] {
  return everyRow().map((each) => (each.field === result.field && each.op === result.op ? result : each));
}

const missed = (results: readonly Result[]) => speedTargets(results).filter(({ verdict }) => verdict === "missed");

test("the tables compare ours with the fastest peer of each kind", () => {
  const results = [resultOf("p256", "mul"), resultOf("p256", "square", { hand: 2.7 }), resultOf("bn254", "mul")];
  const rows = rowsOf(markdownLines(summaryTables(results, [], "a CPU")).join("\n")).map((row) => row.join("|"));
  for (const row of [
    "p256 mul|4×64|40.0|40.0|1.20|1.20|1.50|2.00|by hand",
    "p256 square|4×64|40.0|40.0|1.50|2.70|1.50|2.00|CryptOpt",
    "Geometric mean||||1.34|1.80|1.50|2.00|",
    "p256 mul|rows|44.0|40.0|1.10|2.50|60|2000|0.25",
    "by hand|reduces further|p256, bn254 mul",
  ]) {
    assert.ok(rows.includes(row), `${row} is not among\n${rows.join("\n")}`);
  }
  assert.deepEqual(speedChart([results[1]], "a CPU").match(/(?<=font-size="10">)[\d.]+/g), ["2.70", "1.50", "2.00"]);
});

test("a race says who was left out, and that the machine was busy", () => {
  const result = { ...resultOf("p256", "mul"), quiet: false, absent: [{ name: "blst", reason: "cannot run cargo" }] };
  assert.match(resultLines(result).join("\n"), /Left out: blst \(cannot run cargo\)\n.*machine was busy/);
});

test("each target is missed by the row that falls short of it, and by no other", () => {
  assert.deepEqual([...new Set(speedTargets(everyRow()).map(({ verdict }) => verdict))], ["met"]);
  const cases: [Result, RegExp][] = [
    [resultOf("p384", "mul", { cryptOpt: 0.99 }), /CryptOpt/],
    [resultOf("p384", "mul", { hand: 0.94 }), /within 5% of the best peer/],
    [resultOf("bls12-381", "square", { hand: 1.14 }), /no peer has specialised/],
    [resultOf("bn254", "mul", { hand: 0.99 }), /Other primes: as fast/],
    [resultOf("bn254", "mul", { like: 0.94 }), /nearest main field/],
  ];
  for (const [result, target] of cases) {
    const [only, ...others] = missed(replacing(result));
    assert.match(only.target, target);
    assert.ok(only.measured.includes(`${result.field} ${result.op}`));
    assert.deepEqual(others, []);
  }
  assert.deepEqual(missed(replacing(resultOf("bls12-381", "mul", { hand: 0.96 }))), []);
  const means = (hand: number) => missed(everyRow({ hand })).filter(({ target }) => target.includes("mean")).length;
  assert.deepEqual([1.04, 1.1, 1.16].map(means), [2, 1, 0]);
});

test("no target is met by a run that lacks rows or peers", () => {
  const verdicts = (results: Result[]) => speedTargets(results).map(({ verdict }) => verdict);
  assert.deepEqual(new Set(verdicts([resultOf("p256", "mul")])), new Set(["met so far", "not measured"]));
  const lacking = { ...resultOf("p384", "mul"), absent: [{ name: "s2n-bignum", reason: "offline" }] };
  assert.equal(verdicts(replacing(lacking))[1], "met so far");
});

test("the search's targets are judged by the worst run", () => {
  const run = { function: "f", seed: 1, variant: "", seconds: 1, score: 100, candidatesPerCoreSecond: 4000 };
  const good = { ...run, peakMemoryBytes: 499e6 };
  const verdicts = (other: typeof good, largePrimeSeconds: number) =>
    searchTargets({ cores: 1, seeds: [[good, other]], p434: other, largePrimeSeconds }).map(({ verdict }) => verdict);
  assert.deepEqual(verdicts({ ...good, score: 102.9 }, 60), Array(5).fill("met"));
  const bad = { ...run, score: 103.1, candidatesPerCoreSecond: 799, peakMemoryBytes: 501e6 };
  assert.deepEqual(verdicts(bad, 61), Array(5).fill("missed"));
});
