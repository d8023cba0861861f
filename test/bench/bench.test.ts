/** The benchmark, on a field whose peers need no download. Nothing here depends on a timing. */

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { loops } from "../../bench/callers/loops.js";
import { committedEntries } from "../../bench/committed.js";
import { benchField, benchFields, operations, rowOf } from "../../bench/fields.js";
import type { Result } from "../../bench/results.js";
import { hostCpu } from "../../optimizer/index.js";
import { MODELLED_CORES } from "../../optimizer/model/mca.js";
import { fieldsmith, run, scratchFolder } from "../scratch.js";

const skip = !hostCpu().instructionSets.includes("adx") && "this CPU has no ADX";

/** With a cargo and a go that always fail ahead on the PATH, so that nothing is fetched. */
function bench(...args: string[]) {
  const tools = scratchFolder();
  for (const program of ["cargo", "go"]) {
    writeFileSync(join(tools, program), "#!/bin/sh\necho 'error: offline' >&2\nexit 1\n", { mode: 0o755 });
  }
  const env = { ...process.env, PATH: `${tools}:${process.env.PATH}` };
  return run(process.execPath, ["dist/bench/main.js", "--report", tools, ...args], { env });
}

/** A folder with the starting point for the squaring of secp256k1 on full words. */
function readyResults(): string {
  const folder = scratchFolder();
  const options = ["--op", "square", "--name", "secp256k1_4x64", "--time", "0", "--out", folder];
  assert.equal(fieldsmith(["tune", "secp256k1", ...options]).status, 0);
  return folder;
}

const squareRow = await rowOf(benchField("secp256k1-4x64"), "square");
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
  for (let i = 0; i < 5; i++) copyFileSync(nasm, join(peers, "nested", `right${i}.asm`));
  writeFileSync(join(peers, "wrong.ASM"), broken(nasm));
  writeFileSync(join(peers, "other.asm"), "global other\nother: ret\n");

  const { status, stdout, stderr } = bench(...oneCase, "--results", results, "--assembly", peers, "--json");
  assert.equal(status, 0, stderr);
  const [{ standings, absent }]: Result[] = JSON.parse(stdout).results;
  assert.deepEqual([standings[0].kind, standings[0].ratio], ["ours", 1]);
  const files = standings.filter(({ kind }) => kind === "folder");
  assert.deepEqual(
    files.map(({ name }) => name).sort(),
    [0, 1, 2, 3, 4].map((i) => `peers/nested/right${i}.asm`),
  );
  assert.deepEqual(
    files.map(({ eliminated = false }) => eliminated),
    [false, false, false, true, true],
  );
  assert.match(absent.find(({ name }) => name === "peers/wrong.ASM")?.reason ?? "", /^wrong result for 0x/);
});

test("a folder's function that is not safe in place races in the callers that it suits", { skip }, () => {
  const [results, peers] = [readyResults(), scratchFolder()];
  const text = readFileSync(join(results, "secp256k1_4x64_square.asm"), "utf8");
  writeFileSync(join(peers, "hasty.asm"), text.replace(/endbr64/, "$&\n  mov qword [rdi], 0"));
  const { status, stdout, stderr } = bench(...oneCase, "--results", results, "--assembly", peers, "--json");
  assert.equal(status, 0, stderr);
  const [{ standings }]: Result[] = JSON.parse(stdout).results;
  const { cycles = {}, differs } = standings.find(({ kind }) => kind === "folder") ?? {};
  assert.equal(differs, "is not safe in place");
  assert.deepEqual(Object.keys(cycles).sort(), loops.filter((loop) => !/^(chain|header)/.test(loop)).sort());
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
    [["--project", scratchFolder()], /has no ADX code for p256 mul/],
    [["--search", "--time", "0"], /--search needs a budget/],
    [["--search", "--fields", "p256"], /cannot be used with/],
    [["--results", scratchFolder()], /--results lacks .*p256_mul\.S/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = bench(...args);
    assert.equal(status, 2, args.join(" "));
    assert.match(stderr, message);
  }
});

test("the manifest under generated/ has every function of the benchmark", async () => {
  const entryOf = committedEntries("generated");
  for (const field of benchFields) {
    for (const op of operations) assert.ok(entryOf(await rowOf(field, op)), `${field.name} ${op}`);
  }
});

test("the committed code is raced, and the run leaves JSON, Markdown and a chart", { skip }, () => {
  const folder = scratchFolder();
  const { status, stdout, stderr } = bench(
    "--fields",
    "brainpoolp256",
    "--op",
    "mul",
    "--markdown",
    "--report",
    folder,
  );
  assert.equal(status, 0, stderr);
  const read = (extension: string) => readFileSync(join(folder, `fields.${extension}`), "utf8");
  const [{ multiplies, contract, like, standings, general }]: Result[] = JSON.parse(read("json")).results;
  assert.deepEqual([contract, like?.field], ["4×64 Montgomery, below p", "p256-scalar"]);
  assert.ok(multiplies > 32 && multiplies <= 40, `${multiplies} multiply instructions`);
  for (const { cycles } of [standings[0], general]) assert.deepEqual(Object.keys(cycles).sort(), [...loops].sort());
  assert.deepEqual(Object.keys(general.modelled ?? {}), MODELLED_CORES);
  assert.equal(read("md").trim(), stdout.trim());
  assert.match(read("svg"), />brainpoolp256 mul</);
});

test("committed code that was changed is not raced", { skip }, () => {
  const project = scratchFolder();
  const { origin = "" } = committedEntries("generated")(squareRow) ?? {};
  mkdirSync(join(project, "results"));
  const text = readFileSync(origin, "utf8").replace(/"(adcx?|adox) /g, '"sbb ');
  writeFileSync(join(project, "results", basename(origin)), text);
  const { status, stderr } = bench(...oneCase, "--project", project);
  assert.equal(status, 1, stderr);
  assert.match(stderr, /is not certified/);
});
