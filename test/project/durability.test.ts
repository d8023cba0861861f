import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { hostMicroarchitecture } from "../../optimizer/host.js";
import { checkpointPath } from "../../project/build/checkpoint.js";
import { readFunction } from "../../project/store/store.js";
import { mainScript, run } from "../scratch.js";
import {
  contentOf,
  copyOf,
  edit,
  newPath,
  newProject,
  padded,
  plant,
  retune,
  SMALL,
  start,
  succeeds,
} from "./projects.js";

const host = hostMicroarchitecture();
const base = newProject(SMALL);

/** A project whose next run must change a result and the assembly file together. */
const pending = edit(copyOf(base), "fieldsmith.toml", (text) => `${text}ops = ["mul", "square", "add"]\n`);
const finished = copyOf(pending);
retune(finished, "--time", "0");

async function checkpointed(folder: string): Promise<string> {
  const path = checkpointPath(folder, host, "f_mul", "baseline");
  const deadline = Date.now() + 120_000;
  while (!(existsSync(path) && JSON.parse(readFileSync(path, "utf8")).best)) {
    assert.ok(Date.now() < deadline, "no checkpoint was written");
    await setTimeout(20);
  }
  return path;
}

test("after kill -9 in a search, everything is certified and the search resumes", async () => {
  const folder = copyOf(base);
  const { child, ended } = start(["retune", folder, "--time", "5s", "--jobs", "2"]);
  const checkpoint = await checkpointed(folder);
  child.kill("SIGKILL");
  // The workers share the parent's stderr, so this waits for them too.
  assert.equal((await ended).signal, "SIGKILL");
  succeeds("verify", folder);
  assert.match(retune(folder, "--time", "1s", "--only", "f_mul").stderr, /f_mul baseline: resuming after [1-9]/);
  assert.ok(!existsSync(checkpoint));
  assert.equal(readFunction(folder, "f_mul").races[0].cpu, host);
});

test("Ctrl-C stores the best so far", async () => {
  const folder = copyOf(base);
  const old = plant(folder, "f_mul", host, (result) => padded(result, 100));
  const { child, ended } = start(["retune", folder, "--time", "20s", "--jobs", "1"]);
  const checkpoint = await checkpointed(folder);
  child.kill("SIGINT");
  const { status, stdout } = await ended;
  assert.equal(status, 0);
  assert.match(stdout, /Interrupted/);
  assert.notEqual(readFunction(folder, "f_mul").races[0].winner, old.id);
  assert.ok(existsSync(checkpoint));
});

test("kill -9 while files are written leaves all of them old, or all new", () => {
  const fault = new URL("./fault.js", import.meta.url).href;
  for (const [target, expected] of [
    ["staged.json", pending],
    ["f.S", finished],
  ]) {
    const folder = copyOf(pending);
    const env = { ...process.env, FAULT_TARGET: target };
    assert.equal(
      run(process.execPath, ["--import", fault, mainScript, "retune", folder, "--time", "0"], { env }).signal,
      "SIGKILL",
    );
    assert.notDeepEqual(contentOf(folder), contentOf(expected));
    assert.equal(run(process.execPath, [mainScript, "verify", folder]).status, expected === finished ? 0 : 1);
    assert.deepEqual(contentOf(folder), contentOf(expected));
  }
});

const canMount = run("unshare", ["-rm", "true"]).status === 0;

test("a full disk changes nothing, and says so", {
  skip: !canMount && "needs user namespaces, for a small disk",
}, () => {
  const [disk, after] = [newPath(), newPath()];
  mkdirSync(disk);
  // With three pages free, the journal and the new result are written, and the assembly file is not.
  const script = `mount -t tmpfs -o size=1m none "$1" && cp -r "$2" "$1/p" || exit 99
    head -c 12288 /dev/zero > "$1/spare"; cat /dev/zero > "$1/filler"; rm "$1/spare"
    "$4" "$5" retune "$1/p" --time 0; status=$?; cp -r "$1/p" "$3"; exit $status`;
  const result = run("unshare", ["-rm", "sh", "-c", script, "sh", disk, pending, after, process.execPath, mainScript]);
  assert.equal(result.status, 2, result.stderr);
  assert.match(result.stderr, /fieldsmith: cannot write .*: the disk is full/);
  assert.deepEqual(contentOf(after), contentOf(pending));
});

test("two runs in one folder both keep their results", async () => {
  const folder = copyOf(pending);
  const runs = ["f_mul,f_add", "f_square,f_add"].map((only) =>
    start(["retune", folder, "--time", "20ms", "--jobs", "1", "--only", only]),
  );
  for (const { status, stderr } of await Promise.all(runs.map(({ ended }) => ended))) assert.equal(status, 0, stderr);
  for (const symbol of ["f_mul", "f_square", "f_add"])
    assert.equal(readFunction(folder, symbol).races.length, 1, symbol);
  succeeds("verify", folder);
});
