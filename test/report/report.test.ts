/** `fieldsmith report`, on real kernels with made-up races. */

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isReportFile } from "../../project/report/mark.js";
import { reportFiles, SUMMARY_CHARACTERS } from "../../project/report/pages.js";
import { functionText, newResult } from "../../project/store/format.js";
import { functionPath, readStore } from "../../project/store/store.js";
import type { StoredFunction, StoredRace, StoredResult } from "../../project/store/stored.js";
import { fieldsmith, scratchFolder } from "../scratch.js";
import { rendered, rowsOf, tagsOf } from "./reading.js";

const untimed = scratchFolder();
const table = 'name = "f"\nprime = "2^127 - 1"\nops = ["mul"]\noutputs = ["gnu"]\ninstruction_sets = ["adx"]';
writeFileSync(join(untimed, "fieldsmith.toml"), `[[field]]\n${table}\n`);
assert.equal(fieldsmith(["retune", untimed, "--time", "0"]).stderr.includes("fieldsmith:"), false);
const [original] = readStore(untimed).values();
const [start] = original.results;

const flat = (cycles: number) => ({ latency: cycles, throughput: cycles });

function foundOn(cpu: string): StoredResult {
  const history = [[0, 40] as const, [2, 33] as const, [7, 30] as const];
  return newResult({ ...start, search: { cpu, clock: "tsc", seed: 1, objective: "balanced", seconds: 10, history } });
}

function raceOn(cpu: string, compiled: number, ...entrants: [StoredResult, number][]): StoredRace {
  return {
    ...{ cpu, model: `<img src=x> @${cpu} | model`, instructionSet: "adx", generation: 1, clock: "tsc" },
    ...{ objective: "balanced", quiet: true, winner: entrants[0][0].id },
    cycles: Object.fromEntries(entrants.map(([{ id }, cycles]) => [id, flat(cycles)])),
    compiled: { compiler: "cc -O3", cycles: flat(compiled) },
  };
}

const [onZen, onSkylake] = [foundOn("zen3"), foundOn("skylake")];
const zenRace = raceOn("zen3", 60, [onZen, 30], [start, 40]);
const oneCpu: StoredFunction = { ...original, results: [onZen], races: [zenRace] };
const twoCpus: StoredFunction = {
  ...original,
  results: [onZen, onSkylake],
  races: [zenRace, raceOn("skylake", 120, [onSkylake, 40], [onZen, 50])],
};

function projectWith(stored: StoredFunction): string {
  const folder = scratchFolder();
  cpSync(untimed, folder, { recursive: true });
  writeFileSync(join(folder, functionPath(stored.symbol)), functionText(stored));
  return folder;
}

function reportOn(project: string, options: string[] = [], out = scratchFolder()) {
  const { status, stderr } = fieldsmith(["report", project, "--out", out, ...options]);
  const summary = existsSync(join(out, "summary.md")) ? readFileSync(join(out, "summary.md"), "utf8") : "";
  return { status, stderr, summary, out, rows: rowsOf(summary).map((row) => row.join(" ")) };
}

test("the summary has the gains, the speed-up over C, every CPU's code on every CPU, and the plots", () => {
  const options = ["--base", projectWith(oneCpu), "--image-url", "https://example.com/plots"];
  const { status, stderr, summary, rows, out } = reportOn(projectWith(twoCpus), options);
  assert.equal(status, 0, stderr);
  assert.match(summary, /certified 2 kernels for 1 function/);
  const changes = rows.filter((row) => row.endsWith(start.variant));
  assert.deepEqual(changes, [`f_mul adx skylake 50.0 40.0 1.25× ${start.variant}`]);
  for (const row of [
    ...["f_mul adx zen3 30.0 30.0 30.0 60.0 2.00× cc -O3", "f_mul adx skylake 40.0 40.0 40.0 120.0 3.00× cc -O3"],
    ...["zen3 1.25× 1.00×", "skylake 1.00× –", "f_mul adx zen3 50.0 30.0", "f_mul adx skylake 40.0 –"],
    "zen3 <img src=x> @zen3 | model time-stamp counter 1 0 2.00×",
  ]) {
    assert.ok(rows.includes(row), `${row} is not among\n${rows.join("\n")}`);
  }
  const pictures = [...rendered(summary).matchAll(/<img src="([^"]*)"/g)].map(([, url]) => url);
  assert.deepEqual(pictures, ["https://example.com/plots/speedup.svg", "https://example.com/plots/convergence-1.svg"]);
  assert.equal(readFileSync(join(out, "convergence-1.svg"), "utf8").match(/<path /g)?.length, 2);
});

test("the contract is in the checker's words, whatever the file says", () => {
  const { summary } = reportOn(projectWith({ ...oneCpu, contractText: ["It squares the circle."] }));
  assert.ok(summary.includes(original.contractText.join("\n")));
  assert.doesNotMatch(summary, /circle/);
});

test("a kernel that was changed is reported as refused, with no contract and no speed", () => {
  const instructions = onZen.kernel.instructions.map((each) =>
    each.mnemonic.startsWith("adc") ? { ...each, mnemonic: "sbb" } : each,
  );
  const results = [{ ...onZen, kernel: { ...onZen.kernel, instructions } }];
  const { status, stderr, summary } = reportOn(projectWith({ ...oneCpu, results }));
  assert.equal(status, 1);
  assert.match(stderr, /f_mul is not certified/);
  assert.match(summary, /refused 1 of 1 kernel/);
  assert.doesNotMatch(summary, /contracts proved|2\.00×/);
});

test("a project that was never timed has a report with no figures, and an earlier report's plots go", () => {
  const { out } = reportOn(projectWith(oneCpu));
  writeFileSync(join(out, "mine.svg"), "");
  const { status, summary } = reportOn(join(untimed, "fieldsmith.toml"), [], out);
  assert.equal(status, 0);
  assert.match(summary, /Nothing has been timed/);
  assert.deepEqual(readdirSync(out).sort(), ["mine.svg", "report.md", "summary.md"]);
});

test("a large project's summary fits a pull request, and the whole report has everything", () => {
  const functions = Array.from({ length: 400 }, (_, i) => ({
    stored: { ...twoCpus, symbol: `f${i}_mul` },
    contractText: original.contractText,
    refusals: [],
  }));
  const files = reportFiles({ functions });
  const [summary = "", whole = ""] = [files.get("summary.md"), files.get("report.md")];
  assert.ok(summary.length <= SUMMARY_CHARACTERS && whole.length > SUMMARY_CHARACTERS);
  assert.deepEqual(summary.match(/^## .*/gm), whole.match(/^## .*/gm));
  assert.deepEqual(tagsOf(rendered(summary)), tagsOf(rendered(whole)));
  assert.match(summary, /And \d+ more in `report\.md`/);
  assert.equal(whole.match(/```text/g)?.length, 400);
  assert.equal([...files.values()].join("").match(/<path /g)?.length, 800);
});

test("every file of a report is known as the report's, and the mark cannot be seen", () => {
  const files = reportFiles({ functions: [{ stored: twoCpus, contractText: [], refusals: [] }] });
  assert.deepEqual([...files.keys()], ["summary.md", "report.md", "speedup.svg", "convergence-1.svg"]);
  for (const [name, text] of files) {
    assert.ok(isReportFile(name, text) && isReportFile(name, text.replaceAll("\n", "\r\n")), name);
    assert.ok(!isReportFile(`my-${name}`, text) && !isReportFile(name, `My notes\n${text}`), name);
  }
  assert.match(rendered(files.get("report.md") ?? ""), /^<!--[^>]*-->\s*<h1>Fieldsmith report</);
});

test("bad input is refused by name", () => {
  const refusals: [string, string[], RegExp][] = [
    [scratchFolder(), [], /has no stored results; fieldsmith retune/],
    ["no-such-folder", [], /cannot read "no-such-folder": no such file or folder/],
    [untimed, ["--base", "package.json"], /"package.json" is no folder or manifest/],
    [untimed, ["--image-url", "plots"], /--image-url needs the http or https address/],
  ];
  for (const [project, options, message] of refusals) {
    const { status, stderr } = reportOn(project, options);
    assert.equal(status, 2, stderr);
    assert.match(stderr, message);
  }
});
