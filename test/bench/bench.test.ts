/** The benchmark, on a field whose peers need no download. Nothing here depends on a timing. */

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { benchFields } from "../../bench/fields.js";
import { type Result, resultLines, summaryLines } from "../../bench/report.js";
import { fieldInfo } from "../../cli/fields.js";
import { parseField } from "../../cli/modulus.js";
import { hostCpu } from "../../optimizer/index.js";
import { fieldsmith, run, scratchFolder } from "../scratch.js";

const skip = !hostCpu().instructionSets.includes("adx") && "this CPU has no ADX";

/** With a cargo that always fails ahead on the PATH, so that no crate is fetched. */
function bench(...args: string[]) {
  const tools = scratchFolder();
  writeFileSync(join(tools, "cargo"), "#!/bin/sh\necho 'error: offline' >&2\nexit 1\n", { mode: 0o755 });
  const env = { ...process.env, PATH: `${tools}:${process.env.PATH}` };
  return run(process.execPath, ["dist/bench/main.js", ...args], { env });
}

/** A folder with the starting point for the squaring of secp256k1 on full words. */
function readyResults(): string {
  const folder = scratchFolder();
  const options = ["--op", "square", "--name", "secp256k1_4x64", "--time", "0", "--out", folder];
  assert.equal(fieldsmith(["tune", "secp256k1", ...options]).status, 0);
  return folder;
}

const oneCase = ["--fields", "secp256k1-4x64", "--op", "square"];

/** The same code with its first addition with carry turned into a subtraction. */
function broken(path: string): string {
  const text = readFileSync(path, "utf8");
  const changed = text.replace(/^(\s+)(?:adcx?|adox)(q?\s)/m, "$1sbb$2");
  assert.notEqual(changed, text);
  return changed;
}

test("a folder's function that agrees is raced, and one that does not is left out", { skip }, () => {
  const [results, peers] = [readyResults(), join(scratchFolder(), "peers")];
  const nasm = join(results, "secp256k1_4x64_square.asm");
  mkdirSync(join(peers, "nested"), { recursive: true });
  copyFileSync(nasm, join(peers, "nested", "right.asm"));
  writeFileSync(join(peers, "wrong.asm"), broken(nasm));
  writeFileSync(join(peers, "other.asm"), "global other\nother: ret\n");

  const { status, stdout, stderr } = bench(...oneCase, "--results", results, "--assembly", peers, "--json");
  assert.equal(status, 0, stderr);
  const [{ standings, absent }]: Result[] = JSON.parse(stdout).results;
  assert.deepEqual([standings[0].kind, standings[0].ratio], ["ours", 1]);
  assert.deepEqual(
    standings.filter(({ kind }) => kind === "folder").map(({ name }) => name),
    ["peers/nested/right.asm"],
  );
  assert.match(absent.find(({ name }) => name === "peers/wrong.asm")?.reason ?? "", /^wrong result for 0x/);
});

test("a ready result that was changed is not raced", { skip }, () => {
  const results = readyResults();
  const path = join(results, "secp256k1_4x64_square.S");
  writeFileSync(path, broken(path));
  const { status, stderr } = bench(...oneCase, "--results", results);
  assert.equal(status, 1);
  assert.match(stderr, /is not certified/);
});

test("bad options are refused before any work", () => {
  const refusals: [string[], RegExp][] = [
    [["--fields", "p257"], /--fields has no "p257"; choose from all, p256,/],
    [["--op", "cube"], /--op has no "cube"/],
    [["--time", "soon"], /--time needs a duration/],
    [["--assembly", "package.json"], /--assembly needs a folder/],
    [["--results", scratchFolder()], /--results lacks .*p256_mul\.S/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = bench(...args);
    assert.equal(status, 2, args.join(" "));
    assert.match(stderr, message);
  }
});

test("each field's strategy suits its prime", async () => {
  for (const { prime, strategy } of benchFields) {
    assert.equal((await fieldInfo({ modulus: parseField(prime).modulus, strategy })).strategy, strategy);
  }
});

test("the summary compares ours with the fastest peer of each kind", () => {
  const standing = (name: string, kind: Result["standings"][0]["kind"], score: number) => ({
    ...{ name, kind, score, ratio: score / 40 },
    ...{ latency: score, throughput: score },
  });
  const result: Result = {
    ...{ field: "p256", op: "mul", variant: "interleaved/adx", clock: "tsc", quiet: false },
    ...{ candidatesPerSecond: 2000, peakMemoryBytes: 150e6, proofSeconds: 0.25 },
    standings: [
      standing("Fieldsmith", "ours", 40),
      standing("clang", "compiler", 80),
      standing("gcc", "compiler", 120),
    ],
    absent: [{ name: "blst", reason: "cannot run cargo" }],
  };
  assert.deepEqual(summaryLines([result], "a CPU")[1].split(/\s{2,}/), [
    ...["p256 mul", "40.0", "2.00", "-", "-", "2000", "150", "0.25"],
  ]);
  assert.match(resultLines(result).join("\n"), /Left out: blst \(cannot run cargo\)\n.*machine was busy/);
});
