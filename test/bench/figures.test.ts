/** From made-up races to the tables and the verdicts. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { loops } from "../../bench/callers/loops.js";
import { benchFields, operations } from "../../bench/fields.js";
import type { LoopCycles } from "../../bench/race.js";
import { markdownLines, resultLines, speedChart, summaryTables } from "../../bench/report.js";
import { leadOf, type Result, type Standing } from "../../bench/results.js";
import { searchTargets } from "../../bench/search.js";
import { speedTargets } from "../../bench/targets.js";
import { rowsOf } from "../report/reading.js";

/** Ours takes 40 cycles everywhere. `skylake` is the ratio under that model alone. */
function figures(ratio: number, except: LoopCycles = {}, skylake = ratio) {
  const cycles = { ...Object.fromEntries(loops.map((loop) => [loop, 40 * ratio])), ...except };
  const model = (times: number) => ({ latency: 40 * times, throughput: 40 * times });
  const modelled = { skylake: model(skylake), goldencove: model(ratio), zen4: model(ratio) };
  return { cycles, score: 40 * ratio, ratio, modelled };
}

const vector = (cycles: number): Standing => ({
  ...{ name: "vector", kind: "hand-written", manyAtOnce: true, score: cycles, ratio: cycles / 40 },
  cycles: { "arrays, gcc": cycles, "arrays, clang": cycles },
});

interface Settings {
  readonly hand?: number;
  readonly compiled?: number;
  readonly general?: Result["general"];
  readonly like?: number;
  readonly others?: readonly Standing[];
}

function resultOf(field: string, op: Result["op"], settings: Settings = {}): Result {
  const { hand = 1.6, compiled = 2, general = figures(1), like = 1, others = [] } = settings;
  const peers: Standing[] = [
    { name: "by hand", kind: "hand-written", differs: "reduces further", ...figures(hand) },
    { name: "a.asm", kind: "folder", from: "CryptOpt", ...figures(1.8) },
    { name: "Fiat's C, clang", kind: "compiler", from: "C", ...figures(compiled) },
    { name: "Fiat's C, gcc", kind: "compiler", from: "C", ...figures(3) },
  ];
  const isUnlisted = benchFields.some((each) => each.name === field && each.like);
  return {
    ...{ field, op, contract: "4×64", contractText: [], variant: "rows", multiplies: 16, clock: "tsc", quiet: true },
    ...{ searchSeconds: 60, candidatesPerSecond: 2000, peakMemoryBytes: null, proofSeconds: 0.25, absent: [] },
    standings: [{ name: "Fieldsmith", kind: "ours", ...figures(1) }, ...peers, ...others],
    general,
    start: figures(1.1),
    like: isUnlisted ? { field: "p256", ...figures(like) } : undefined,
  };
}

const everyRow = (settings: Settings = {}) =>
  benchFields.flatMap(({ name }) => operations.map((op) => resultOf(name, op, settings)));

function replacing(result: Result): Result[] {
  return everyRow().map((each) => (each.field === result.field && each.op === result.op ? result : each));
}

const missed = (results: readonly Result[], cpu = "zen3") =>
  speedTargets(results, cpu).filter(({ verdict }) => verdict === "missed");

const specialist = (cycles: number): Standing => ({
  ...{ name: "specialist", kind: "hand-written" },
  ...figures(4, { "point, clang": cycles }),
});

test("each caller has its own best peer, and a file that lost a heat is none", () => {
  const lucky: Standing = { name: "lucky.asm", kind: "folder", eliminated: true, ...figures(0.5) };
  const lead = leadOf(resultOf("p256", "mul", { others: [specialist(32), lucky] }), "Best peer");
  assert.deepEqual(
    [lead?.worst.measure, lead?.worst.peer.name, lead?.worst.ratio],
    ["point, clang", "specialist", 0.8],
  );
  assert.equal(lead?.ratio.toFixed(6), ((1.6 ** 9 * 0.8) ** 0.1).toFixed(6));
});

test("the tables show a peer that takes whole arrays, and the figures without it", () => {
  const results = [
    resultOf("p256", "mul", { others: [vector(20)] }),
    resultOf("p256", "square", { hand: 2.7, general: figures(1.2, {}, 2) }),
  ];
  const rows = rowsOf(markdownLines(summaryTables(results, [], "a CPU")).join("\n")).map((row) => row.join("|"));
  for (const row of [
    "p256 mul|4×64|40.0|1.27|0.50|arrays, gcc: vector|1.60|1.60|1.27",
    "p256 square|4×64|40.0|1.80|1.80|chain, gcc: CryptOpt|1.80|1.80|2.70",
    "Geometric mean|||1.51|0.95||1.70|1.70|1.85",
    "p256 mul|1.60|0.50|1.60|1.60|1.60|1.60|vector, by hand",
    "p256 square|2.70|2.70|1.80|2.00",
    "p256 square|1.50|1.50|0.90|1.50|1.50|CryptOpt",
    "p256 mul|rows|44.0|40.0|1.10|2.50|60|2000|0.25",
    "by hand|reduces further|p256",
  ]) {
    assert.ok(rows.includes(row), `${row} is not among\n${rows.join("\n")}`);
  }
  assert.deepEqual(speedChart([results[0]], "a CPU").match(/(?<=font-size="10">)[\d.]+/g), ["1.27", "0.50", "1.60"]);
});

test("a race says who was left out, and that the machine was busy", () => {
  const result = { ...resultOf("p256", "mul"), quiet: false, absent: [{ name: "blst", reason: "cannot run cargo" }] };
  assert.match(resultLines(result).join("\n"), /Left out: blst \(cannot run cargo\)\n.*machine was busy/);
});

test("each target is missed by the row that falls short of it, and by no other", () => {
  assert.deepEqual([...new Set(speedTargets(everyRow(), "zen5").map(({ verdict }) => verdict))], ["met"]);
  const cases: [Result, RegExp][] = [
    [resultOf("p384", "mul", { others: [specialist(43.9)] }), /worst caller: 1.10 times the best peer$/],
    [resultOf("p384", "mul", { others: [vector(43.9)] }), /worst caller: 1.10 times the best peer$/],
    [
      resultOf("p384", "mul", { general: { ...figures(1.61), modelled: figures(1).modelled } }),
      /general code, measured/,
    ],
    [resultOf("p384", "mul", { general: figures(1, {}, 1.61) }), /modelled on Skylake/],
    [resultOf("bls12-377", "mul", { like: 0.94 }), /Unlisted primes/],
  ];
  for (const [result, target] of cases) {
    const [only, ...others] = missed(replacing(result));
    assert.match(only.target, target);
    assert.ok(only.measured.includes(`${result.field} ${result.op}`));
    assert.deepEqual(others, []);
  }
  const means = (hand: number) => missed(everyRow({ hand })).filter(({ target }) => target.includes("mean")).length;
  assert.deepEqual([1.34, 1.36, 1.51].map(means), [2, 1, 0]);
});

test("Zen 5 has a lower floor, and a target against hand-written code alone", () => {
  const worst = (cycles: number) =>
    missed(replacing(resultOf("p384", "mul", { others: [specialist(cycles)] })), "zen5");
  assert.deepEqual(
    [41.9, 42.1].map((cycles) => worst(cycles).length),
    [1, 0],
  );
  const lacks = (settings: Settings) =>
    missed(everyRow(settings), "zen5").some(({ target }) => target.includes("Zen 5"));
  assert.deepEqual([{ hand: 1.24 }, { hand: 1.26, compiled: 1.1 }].map(lacks), [true, false]);
});

test("no target is met by a run that lacks rows or peers", () => {
  const verdicts = (results: Result[]) => speedTargets(results, "zen3").map(({ verdict }) => verdict);
  assert.deepEqual(new Set(verdicts([resultOf("p256", "mul")])), new Set(["met so far", "not measured"]));
  const lacking = { ...resultOf("p384", "mul"), absent: [{ name: "s2n-bignum", reason: "offline" }] };
  assert.equal(verdicts(replacing(lacking))[0], "met so far");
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
