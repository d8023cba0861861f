/** The code that each CPU runs at each length of a primitive: how it is decided, stored, merged and printed. */

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hostCpu, hostMicroarchitecture } from "../../optimizer/index.js";
import { timing } from "../../primitives/chacha20poly1305/timing.js";
import {
  type CpuLengths,
  joinedLengths,
  lengthsPath,
  lengthsText,
  parseLengths,
  tunedNumbers,
} from "../../project/store/lengths.js";
import { decide, type OptionRace } from "../../project/workloads/lengths.js";
import { fieldsmith, outputOf } from "../scratch.js";
import { contentOf, copyOf, edit, newPath, newProject, retune, SMALL, succeeds } from "./projects.js";

const HOME = lengthsPath("poly1305");
const hasVectors = hostCpu().instructionSets.includes("avx2");

const entry = (cpu: string, from: string, generation = 1): CpuLengths => ({
  cpu,
  model: "made up",
  generation,
  choices: { poly1305_vectors_from: from },
});

const plain = newProject('[[primitive]]\nname = "poly1305"\n');

function planted(...entries: CpuLengths[]): string {
  const folder = copyOf(plain);
  writeFileSync(join(folder, HOME), lengthsText(entries));
  return folder;
}

const storedIn = (folder: string) => parseLengths(HOME, readFileSync(join(folder, HOME), "utf8"));

/** The length from which the header runs its vector loop on this CPU, under those macros. The loop is made to say so. */
function switchIn(folder: string, ...macros: string[]): number {
  const program = newPath();
  const header = readFileSync(join(folder, "include/fieldsmith/poly1305.h"), "utf8");
  const input = `${header.replace(/_ASM_FUNCTION\("fs_poly1305_poly_(wide_)?loop_avx\d+_\w+".*/g, '$& "movl $$1, has_run(%rip)\\n"')}
#include <stdio.h>
int has_run;
int main(void) {
  static uint8_t bytes[9999];
  size_t n = 0;
  while (!has_run && ++n < sizeof bytes) fieldsmith_poly1305(bytes, bytes, n, bytes);
  printf("%zu", n);
}`;
  outputOf("gcc", [...macros.map((macro) => `-DFIELDSMITH_${macro}`), "-x", "c", "-", "-o", program], { input });
  return Number(outputOf(program, []));
}

test("the join is commutative, associative and idempotent, and keeps each CPU's latest", () => {
  const all = [[], [entry("zen3", "128")], [entry("zen3", "256"), entry("zen5", "384", 2)], [entry("zen5", "128")]];
  for (const a of all) {
    assert.deepEqual(joinedLengths(a, a), a);
    for (const b of all) {
      assert.deepEqual(joinedLengths(a, b), joinedLengths(b, a));
      for (const c of all)
        assert.deepEqual(joinedLengths(joinedLengths(a, b), c), joinedLengths(a, joinedLengths(b, c)));
    }
  }
  assert.deepEqual(joinedLengths(all[3], all[2]), all[2]);
});

test("a stored option that its choice does not offer gives the general one", () => {
  const numbersWith = (choices: Record<string, string>) =>
    tunedNumbers(timing.choices, [{ ...entry("zen5", ""), choices }]).filter((n) => n.byCpu.zen5 !== n.general);
  for (const option of ["loop16", "rows2", "5", "constructor", "__proto__", "1; }"])
    assert.deepEqual(numbersWith({ cipher_blocks_01: option, poly1305_vectors_from: option, unknown: "block" }), []);
  const [{ name, general, byCpu }] = numbersWith({ cipher_blocks_02: "block" });
  assert.deepEqual([name, general, byCpu.zen5], ["cipher_few", 0x44443321, 0x44443301]);
});

test("an option must win twice, by more than the noise and the least gain", async () => {
  const chosen = async (minGain: number, noise: number, ...races: Record<string, number>[]) => {
    const race: OptionRace = async (options) => {
      const times = races.shift();
      const ratios = options.map((option) => times[option] ?? 1);
      return { ratios, cycles: ratios, noise, quiet: true };
    };
    return (await decide("b", ["a", "b", "c"], minGain, race)).option;
  };
  assert.equal(await chosen(0.02, 0.01, { a: 0.95, c: 0.9 }, { c: 0.9 }), "c");
  assert.equal(await chosen(0.02, 0.01, { c: 0.9 }, { c: 0.99 }), "b");
  assert.equal(await chosen(0.2, 0.01, { c: 0.9 }), "b");
  assert.equal(await chosen(0.02, 0.2, { c: 0.9 }), "b");
});

test("a header gives each CPU its lengths, and verify holds it to the store", { skip: !hasVectors }, () => {
  assert.ok(!existsSync(join(plain, HOME)));
  const folder = planted(entry("haswell", "1024"), entry(hostMicroarchitecture(), "256", 2), entry("zen1", "768"));
  const stale = fieldsmith(["verify", folder]);
  assert.equal(stale.status, 1);
  assert.match(stale.stdout + stale.stderr, /poly1305\.h has changed/);
  retune(folder, "--time", "0");
  succeeds("verify", folder);
  const builds = [[], ["PIN_GENERAL"], ["PIN_HASWELL"], ["FORCE_AVX2"], ["FORCE_ADX"]];
  const switches = builds.map((macros) => switchIn(folder, ...macros));
  assert.deepEqual(switches, [256, 512, 1024, 256, 9999]);

  retune(folder, "--time", "0", "--fresh", "--only", "poly1305_lengths");
  assert.deepEqual(storedIn(folder), []);
  assert.equal(switchIn(folder), 512);
});

test("merge gives the same files in any order", () => {
  const sources = [planted(entry("zen3", "128"), entry("zen4", "256")), planted(entry("zen4", "384", 2))];
  const [forward, backward] = [sources, [...sources].reverse()].map((order) => {
    const out = newPath();
    succeeds("merge", ...order, "--out", out);
    return out;
  });
  assert.deepEqual(contentOf(forward), contentOf(backward));
  assert.deepEqual(storedIn(forward), [entry("zen3", "128"), entry("zen4", "384", 2)]);
});

test("a report lists the choices that have changed, as text", () => {
  const [base, out] = [planted(entry("zen3", "128"), entry("zen4", "256")), newPath()];
  const folder = planted(entry("zen3", "128"), entry("zen4", "384", 2), entry("zen5", "<img src=x>"));
  succeeds("report", folder, "--base", base, "--out", out);
  const [, section] = /## Lengths that change(.*?)## /s.exec(readFileSync(join(out, "summary.md"), "utf8"));
  assert.match(section, /zen4 .* 256 .* 384 .*\n.* zen5 /);
  assert.doesNotMatch(section, /zen3|[^\\]<img/);
});

test("an empty file is damaged, and is not taken for one without choices", () => {
  assert.deepEqual(parseLengths(HOME, undefined), []);
  assert.throws(() => parseLengths(HOME, ""), { kind: "damaged" });
});

test("a damaged file or a later version is named, and left alone", () => {
  const damages = [
    ['"zen3"', '"zen3) /*"', /lengths\.json is damaged: cpus\.0\.cpu/],
    ['"version": 1', '"version": 2', /lengths\.json has version 2/],
  ] as const;
  for (const [right, wrong, message] of damages) {
    const folder = edit(planted(entry("zen3", "128")), HOME, (text) => text.replace(right, wrong));
    const before = contentOf(folder);
    for (const command of [["verify"], ["retune", "--time", "0"]]) {
      const { status, stdout, stderr } = fieldsmith([...command, folder]);
      assert.notEqual(status, 0);
      assert.match(stdout + stderr, message);
    }
    assert.deepEqual(contentOf(folder), before);
  }
});

test("the lengths are one search, of one shard", () => {
  const listed = (...args: string[]) =>
    JSON.parse(retune(plain, "--list", "--json", ...args).stdout).searches.filter(({ symbol }) =>
      /length/.test(symbol),
    );
  assert.deepEqual(listed(), [{ symbol: "poly1305_lengths", instructionSet: "avx2", seconds: 0.2 }]);
  assert.equal(listed("--shard", "1/2").length + listed("--shard", "2/2").length, 1);
  assert.deepEqual([...listed("--time", "0"), ...listed("--only", "poly1305_mac_*")], []);
});

test("a run stores its CPU's choice beside the others', unless it gains too little", { skip: !hasVectors }, () => {
  const cpu = hostMicroarchitecture();
  const folder = planted(entry("zen1", "768"), entry(cpu, "2048"));
  const tune = () => JSON.parse(retune(folder, "--only", "*_lengths", "--json").stdout);
  const [{ symbol, outcome }] = tune().results;
  const own = storedIn(folder).find((each) => each.cpu === cpu);
  assert.deepEqual([symbol, own.generation], ["poly1305_lengths", outcome === "found" ? 2 : 1]);
  assert.equal(switchIn(folder), Number(own.choices.poly1305_vectors_from));
  assert.equal(switchIn(folder, "PIN_ZEN1"), 768);

  const before = contentOf(edit(folder, "fieldsmith.toml", (text) => `${text}min_gain = 100\n`));
  if (outcome === "found") assert.equal(tune().results[0].outcome, "kept");
  assert.deepEqual(contentOf(folder), before);
});

test("--prune deletes the lengths of a primitive that the manifest has lost", () => {
  const folder = newProject(SMALL);
  writeFileSync(join(folder, HOME), lengthsText([entry("zen3", "128")]));
  assert.match(retune(folder, "--time", "0").stderr, /no longer has poly1305\.lengths/);
  assert.ok(existsSync(join(folder, HOME)));
  retune(folder, "--time", "0", "--prune");
  assert.ok(!existsSync(join(folder, HOME)));
});
