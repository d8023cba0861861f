import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkIdentifier, checkSymbol } from "../../fields/identifiers.js";
import { parseSeconds } from "../../system/duration.js";
import { whileLocked, writeTogether } from "../../system/transaction.js";
import { fieldsmith, mainScript, run, scratchFolder } from "../scratch.js";

const cwd = scratchFolder();

test("a bad request gets its cause and status 2 before any search, and --json still gives one object", () => {
  writeFileSync(join(cwd, "file"), "");
  mkdirSync(join(cwd, "taken/p256_square.S"), { recursive: true });
  const refusals: [string[], RegExp][] = [
    [["tnue"], /unknown command 'tnue'.*tune/s],
    [["tune"], /needs --ir FILE or a field/],
    [["tune", "2^255", "-", "19"], /quotes/],
    [["tune", "2^255 - 17"], /composite/],
    [["tune", "p256", "--strategy", "unsaturated"], /unsaturated.*not suit/],
    [["tune", "p256", "--op", "mul,cube"], /unknown operation "cube"/],
    [["tune", "curve25519", "--limbs", "5"], /--limbs 5 does not suit.*only the unsaturated strategy leaves a choice/],
    [["tune", "p256", "--name", "a-b"], /not an identifier/],
    [["tune", "p256", "--out", "file/below"], /cannot write to the folder "file\/below"/],
    [["tune", "p256", "--out", "taken"], /p256_square.S.*not a regular file/],
    [["tune", "p256", "--evals", "5"], /cannot be used with/],
    [["tune", "p256", "--ir", "file"], /a field does not go with --ir/],
    [["tune", "--ir", "missing.json"], /cannot read "missing.json": no such file/],
  ];
  for (const [args, cause] of refusals) {
    const { status, stdout, stderr } = fieldsmith([...args, "--time", "1h", "--json"], { cwd });
    const reply = JSON.parse(stdout);
    assert.deepEqual([status, reply.status], [2, 2], args.join(" "));
    assert.match(reply.error, cause);
    assert.equal(stderr, `fieldsmith: ${reply.error}\n`);
  }
  assert.ok(!existsSync(join(cwd, "out")));
});

test("help and the version succeed, and no command at all does not", () => {
  assert.match(fieldsmith(["--help"]).stdout, /synth.*tune/s);
  assert.equal(fieldsmith(["--version"]).stdout.trim(), JSON.parse(readFileSync("package.json", "utf8")).version);
  assert.equal(fieldsmith([]).status, 2);
});

test("a reader that leaves early is no error, and a full disk is", () => {
  const shell = (redirection: string) =>
    run("bash", ["-o", "pipefail", "-c", `"$@" ${redirection}`, "bash", process.execPath, mainScript, "--help"]);
  const closed = shell("| true");
  assert.deepEqual([closed.status, closed.stderr], [0, ""]);
  const full = shell("> /dev/full");
  assert.deepEqual([full.status, full.stderr], [2, "fieldsmith: cannot write the output: the disk is full\n"]);
});

test("a CPU without ADX gets advice, not an illegal instruction", () => {
  // qemu hands the host's /proc/cpuinfo to the guest, unless its prefix folder has one.
  mkdirSync(join(cwd, "proc"));
  writeFileSync(join(cwd, "proc/cpuinfo"), readFileSync("/proc/cpuinfo", "utf8").replace(/ (adx|bmi[12])\b/g, ""));
  const args = ["-cpu", "Nehalem", "-L", cwd, process.execPath, mainScript, "tune", "p256"];
  const { status, stderr } = run("qemu-x86_64", args, { cwd });
  assert.match(stderr, /lacks BMI2 or ADX.*--baseline.*--time 0/);
  assert.equal(status, 2);
});

test("durations", () => {
  const durations = { 0: 0, 30: 30, "30s": 30, "1.5 min": 90, "250ms": 0.25, "1h 30m": 5400, "2H": 7200 };
  for (const [text, seconds] of Object.entries(durations)) assert.equal(parseSeconds(text), seconds);
  for (const text of ["", "-1", "s", "1e3", "3 0", "1..2", "1h30", "30x", "99d"]) {
    assert.throws(() => parseSeconds(text), { place: { setting: "time" } }, text);
  }
});

test("a symbol may not mean something else to C or to an assembler", () => {
  for (const name of ["rax", "R8D", "xmm0", "qword", "Section", "int", "class", "linux", "uint64_t"]) {
    assert.throws(() => checkSymbol(name, "--name"), /cannot be a symbol/, name);
    assert.equal(checkIdentifier(name, "--name"), name);
  }
  for (const name of ["", "9a", "a b", "../a", "é", "a\n", "__x", "_X", "FIELDSMITH_SYMBOL", "a".repeat(101)]) {
    assert.throws(() => checkIdentifier(name, "--name"), /--name/, name);
  }
  for (const name of ["mul", "fe_mul", "_f"]) assert.equal(checkSymbol(name, "--name"), name);
});

test("if one file cannot be written, none changes; a symbolic link is followed", async () => {
  const folder = scratchFolder();
  const real = join(folder, "real");
  writeFileSync(real, "old");
  symlinkSync("real", join(folder, "link"));
  const write = (...paths: string[]) =>
    whileLocked(folder, () =>
      writeTogether(
        folder,
        paths.map((path) => ({ path, text: "new" })),
      ),
    );
  await assert.rejects(write("link", "real/below"), { kind: "unwritable" });
  assert.equal(readFileSync(real, "utf8"), "old");
  await write("link");
  assert.equal(readFileSync(real, "utf8"), "new");
  assert.deepEqual(readdirSync(folder).sort(), ["link", "real"]);
});

test("every command shows the prime that it read, with its size", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "fieldsmith.toml"), '[[field]]\nprime = "0x1fffffffffffffff"\noutputs = ["gnu"]\n');
  const field = "2305843009213693951";
  for (const args of [
    ["synth", field],
    ["tune", field, "--op", "add", "--name", "t", "--time", "0"],
    ["check", "out/t_add.S"],
    ["lib", field, "--time", "0"],
    ["retune", "--time", "0"],
    ["merge", ".", "--out", "merged"],
    ["verify"],
    ["report"],
  ]) {
    const { status, stdout, stderr } = fieldsmith(args, { cwd: folder });
    assert.equal(status, 0, stderr);
    assert.ok((stdout + stderr).includes("p = 2^61 - 1 (61 bits)"), args[0]);
  }
});
