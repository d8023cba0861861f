import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { fieldsmith, mainScript, outputOf, scratchFolder } from "../scratch.js";
import { assertMultiplies, lacksAdx, storedRecord } from "./tuned-product.js";

function tune(cwd: string, args: string[], input?: string) {
  return JSON.parse(outputOf(process.execPath, [mainScript, "tune", ...args, "--out", ".", "--json"], { cwd, input }));
}

const contents = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test("a search ends in three files that work and that check accepts", { skip: lacksAdx }, async () => {
  const cwd = scratchFolder();
  const [result] = tune(cwd, ["P-256", "--op", "mul", "--evals", "300", "--seed", "7"]).results;
  assert.deepEqual(result.files, ["p256_mul.asm", "p256_mul.S", "p256_mul.json"]);
  assert.ok(result.timing.evaluations > 0 && result.speedup > 0 && result.compiledC.speedup > 0);
  const { seed, sha256 } = storedRecord(cwd, "p256_mul");
  assert.equal(seed, 7);
  assert.equal(
    sha256.S,
    createHash("sha256")
      .update(readFileSync(join(cwd, "p256_mul.S")))
      .digest("hex"),
  );
  await assertMultiplies(cwd, "p256_mul");
  const check = (op: string) => fieldsmith(["check", "p256_mul.asm", "--field", "p256", "--op", op], { cwd }).status;
  assert.deepEqual([check("mul"), check("add")], [0, 1]);
});

for (const args of [
  ["curve25519", "--convention", "win64", "--frame-pointer"],
  ["poly1305", "--baseline", "--no-red-zone"],
  ["2^221 - 3", "--strategy", "unsaturated", "--limbs", "5", "--frame-pointer"],
]) {
  test(`the command in a file's header makes that file again: ${args.join(" ")}`, { skip: lacksAdx }, async () => {
    const [cwd, again] = [scratchFolder(), scratchFolder()];
    tune(cwd, [...args, "--op", "mul", "--name", "fe", "--time", "0"]);
    const command = /Command: fieldsmith (.*)/.exec(readFileSync(join(cwd, "fe_mul.S"), "utf8"))?.[1];
    outputOf("sh", ["-c", `"$@" ${command} --out .`, "sh", process.execPath, mainScript], { cwd: again });
    assert.deepEqual(contents(again), contents(cwd));
    await assertMultiplies(cwd, "fe_mul");
  });
}

test("IR comes from a pipe or a file, and the result never replaces it", () => {
  const cwd = scratchFolder();
  const ir = fieldsmith(["synth", "poly1305", "--op", "square,to_bytes"]).stdout;
  tune(cwd, ["--ir", "-", "--function", "poly1305_square", "--name", "sq", "--time", "0"], ir);
  assert.equal(fieldsmith(["check", "sq.S", "--field", "poly1305", "--op", "square"], { cwd }).status, 0);
  writeFileSync(join(cwd, "poly1305_to_bytes.json"), ir);
  const args = ["--ir", "poly1305_to_bytes.json", "--function", "poly1305_to_bytes", "--time", "0"];
  assert.match(fieldsmith(["tune", ...args, "--out", "."], { cwd }).stderr, /poly1305_to_bytes.json" is in the way/);
  assert.match(fieldsmith(["tune", ...args], { cwd }).stdout, /certified equivalent to the IR/);
});

test("Ctrl-C delivers the best so far, and keeps the results of earlier searches", { skip: lacksAdx }, async () => {
  const cwd = scratchFolder();
  tune(cwd, ["poly1305", "--op", "add", "--evals", "20"]);
  const code = () => readFileSync(join(cwd, "poly1305_add.S"), "utf8").replace(/Command: .*/, "");
  const earlier = code();
  const args = ["tune", "poly1305", "--op", "mul,square,add", "--time", "1h", "--out", ".", "--json"];
  const child = spawn(process.execPath, [mainScript, ...args], { cwd, detached: true });
  // As a terminal does: to the whole process group.
  let signalled = false;
  child.stderr.on("data", (chunk) => {
    if (!signalled && `${chunk}`.includes("timed")) signalled = process.kill(-child.pid, "SIGINT");
  });
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  const { results, skipped, interrupted } = JSON.parse(stdout);
  assert.deepEqual([status, interrupted, skipped], [0, true, ["poly1305_add"]]);
  assert.deepEqual([results[0].timing.interrupted, results[1].timing], [true, null]);
  assert.equal(code(), earlier);
  await assertMultiplies(cwd, "poly1305_mul");
});
