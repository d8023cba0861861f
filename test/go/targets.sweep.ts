/** Go packages on other targets and of other fields, under the race detector, and with code for several CPUs. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseField } from "../../fields/modulus.js";
import { copyOf, newPath, padded, plant, succeeds } from "../project/projects.js";
import { assertClean, Caller, GO_MOD, goIn, newModule, runtimeModule, TWO_LIMBS } from "./packages.js";

let made: string | undefined;
const shared = (): string => (made ??= runtimeModule());

const wasmScript = join(goIn(".", ["env", "GOROOT"]).trim(), "lib", "wasm", "wasm_exec_node.js");

// 386 runs on the CPU itself: qemu gives all of Go's threads there one local storage.
for (const [GOOS, GOARCH, word, ...emulator] of [
  ["linux", "386", "32"],
  ["linux", "arm", "32", "qemu-arm"],
  ["linux", "arm64", "64", "qemu-aarch64"],
  ["js", "wasm", "32", process.execPath, wasmScript],
]) {
  test(`${GOARCH} takes ${word}-bit limbs, and gives the right answers`, () => {
    const files = goIn(shared(), ["list", "-f", "{{.GoFiles}}{{.SFiles}}", "./field"], { GOOS, GOARCH });
    assert.equal(files, `[element.go encoding.go field${word}.go kernels${word}.go slices.go][]\n`);
    assert.equal(new Caller(shared(), TWO_LIMBS.modulus, { GOOS, GOARCH }).outcome(emulator), "portable");
  });
}

for (const [GOOS, ...flags] of [["windows"], ["darwin"], ["linux", "-buildmode=pie"]]) {
  test(`the assembly is certified in a program for ${[GOOS, ...flags].join(" ")}`, () => {
    const { path } = new Caller(shared(), TWO_LIMBS.modulus, { GOOS }, flags);
    const [library] = JSON.parse(succeeds("verify", shared(), "--program", path, "--json").stdout).libraries;
    assert.ok(library.certified >= 20);
  });
}

test("the runtime's tests pass under the race detector, and on the baseline code", () => {
  assert.match(goIn(shared(), ["test", "-vet=off", "-race", "."], { CGO_ENABLED: "1" }), /^ok\s/);
  assert.match(goIn(shared(), ["test", "-vet=off", "."], { GODEBUG: "cpu.adx=off" }), /^ok\s/);
});

test("vet finds nothing in the portable code", () => assertClean(shared(), "purego", "fieldsmith_word32"));

test("after a merge, each CPU runs its own code", () => {
  const folder = newModule(`${TWO_LIMBS.table}\nword = 64`);
  const others = ["zen2", "zen3"].map((cpu, i) => {
    const other = copyOf(folder);
    plant(other, "field_mul", cpu, (result) => padded(result, i + 1));
    return other;
  });
  succeeds("merge", ...others, "--out", folder);
  assertClean(folder);
  const own = /Certified. For (zen\d) without ADX.\nTEXT ·(\w+)/.exec(
    readFileSync(join(folder, "field/kernels_amd64.s"), "utf8"),
  );
  const caller = new Caller(folder, TWO_LIMBS.modulus);
  const runsIt = (model: string) => {
    const log = `${caller.path}.log`;
    assert.equal(caller.outcome(["qemu-x86_64", "-cpu", `${model},-adx`, "-d", "in_asm", "-D", log]), "baseline");
    const [address] = new RegExp(`\\w+(?= T \\S+${own[2]})`).exec(goIn(folder, ["tool", "nm", caller.path]));
    return new RegExp(`^0x0*${address}:`, "m").test(readFileSync(log, "utf8"));
  };
  assert.deepEqual(["EPYC-Rome", "EPYC-Milan", "Nehalem"].map(runsIt), [own[1] === "zen2", own[1] === "zen3", false]);
});

// Writing a package runs its self-test in every implementation.
for (const [title, table] of [
  ["a field of one narrow limb", 'prime = "babybear"\nops = ["mul", "halve", "triple"]'],
  ["a field of one full limb", 'prime = "goldilocks"'],
  ["full limbs that are not unique", 'prime = "curve25519"\nformulas = ["ladder_step"]'],
  ["limbs with room, and frame pointers", 'prime = "poly1305"\nstrategy = "unsaturated"\nframe_pointer = true'],
  ["seven limbs", 'prime = "p434"\nword = 64'],
]) {
  test(`a package of ${title} passes its self-test, gofmt and vet`, () => assertClean(newModule(table)));
}

test("without baseline code, a CPU without ADX runs portable Go", () => {
  const folder = newModule(`${TWO_LIMBS.table}\nword = 64\ninstruction_sets = ["adx"]`);
  assertClean(folder);
  assert.equal(new Caller(folder, TWO_LIMBS.modulus).outcome(["qemu-x86_64", "-cpu", "Nehalem"]), "portable");
});

for (const [word, GOARCH] of [
  ["32", "amd64"],
  ["64", "386"],
]) {
  test(`lib --word ${word} writes only those limbs, which ${GOARCH} then takes`, () => {
    const [out, prime] = [newPath(), "2^130 - 5"];
    succeeds("lib", prime, "--language", "go", "--name", "field", "--word", word, "--out", out, "--time", "0");
    writeFileSync(join(out, "go.mod"), GO_MOD);
    const sized = readdirSync(join(out, "field")).filter((name) => /^(field|kernels)\d/.test(name));
    assert.deepEqual(sized, [`field${word}.go`, `kernels${word}.go`]);
    assert.equal(new Caller(out, parseField(prime).modulus, { GOARCH }).outcome(), "portable");
    succeeds("verify", join(out, "field"));
  });
}
