/** `lib --language rust`, and `verify` on the crate and on programs over it. */

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { selfTestCrate } from "../../project/languages/rust-self-test.js";
import { fieldsmith, outputOf, scratchFolder } from "../scratch.js";
import * as crates from "./crates.js";

const folder = scratchFolder();
const crate = crates.writeCrate(folder, "small", ...crates.SMALL_PRIME);
const best = hostCpu().instructionSets.includes("adx") ? "adx" : "baseline";

const user = crates.writePackage(
  scratchFolder(),
  crates.ownText("user.rs"),
  `small = { path = ${JSON.stringify(crate)} }\n\n[profile.release]\nlto = true`,
);

function built(profile: "dev" | "release"): string {
  crates.cargo(user, ["build", "--offline", `--profile=${profile}`, "--target-dir=target"], {
    RUSTFLAGS: "-Dwarnings",
  });
  return join(user, "target", profile === "dev" ? "debug" : profile, "user");
}

function assertRefused(args: readonly string[], reason: RegExp): void {
  const { status, stdout, stderr } = fieldsmith(["verify", ...args]);
  assert.equal(status, 1, stdout + stderr);
  assert.match(stdout + stderr, reason);
}

test("the crate satisfies rustfmt, and clippy in each implementation", () => {
  crates.assertFormatted(crate);
  for (const settings of [[], ['fieldsmith_force="portable"'], ['fieldsmith_word="32"']]) {
    crates.assertNoLints(crate, scratchFolder(), ...settings);
  }
});

test("cargo builds a program with no registry, and `verify` certifies the code in it, also after LTO", () => {
  for (const program of [built("dev"), built("release")]) {
    assert.equal(outputOf(program, []), best);
    const { certified, libraries } = JSON.parse(crates.succeeds("verify", crate, "--program", program, "--json"));
    assert.ok(certified);
    const names = libraries[0].exports.filter((each) => each.certified).map(({ name }) => name);
    const reached = ["batch_inv", "from_canonical_bytes", "inv", "mul_slice", "sqrt", "square_times"];
    assert.deepEqual(
      names.sort(),
      reached.map((name) => `small_${name}`),
    );
  }
});

/** Makes the first such instruction of a function another, of the same length. */
function planted(program: string, symbol: RegExp, instruction: RegExp, change: (bytes: Buffer) => void): string {
  const [name] = outputOf("nm", [program]).match(symbol);
  const listing = outputOf("objdump", ["-F", `--disassemble=${name}`, program]);
  const [, start, offset] = /^([\da-f]+) <.*File Offset: 0x([\da-f]+)/m.exec(listing);
  const [address] = listing
    .split("\n")
    .find((line) => instruction.test(line))
    .match(/[\da-f]+/);
  const bytes = readFileSync(program);
  change(bytes.subarray(Number(`0x${address}`) - Number(`0x${start}`) + Number(`0x${offset}`)));
  const path = join(scratchFolder(), "planted");
  writeFileSync(path, bytes);
  return path;
}

test("`verify` refuses a program with a lost carry in a kernel, or a wrong address in a procedure", () => {
  const program = built("release");
  const adcToAdd = (bytes: Buffer) => bytes.writeUInt8(bytes[1] & ~0x10, 1);
  const lostCarry = planted(program, /small_mul_baseline_\w+/, /\tadc +%r\w+,%r/, adcToAdd);
  assertRefused([crate, "--program", lostCarry], /small_mul_baseline_\w+ is not certified/);
  const otherRegister = (bytes: Buffer) => bytes.writeUInt8(bytes[2] ^ 0x08, 2);
  const astray = planted(program, /small_sqrt_glue_baseline_\w+/, /\t(lea|mov) +\S*\(%r\w+\),%rdi/, otherRegister);
  assertRefused([crate, "--program", astray], /small_sqrt_glue_baseline_\w+ is not certified/);
});

test("`verify` certifies the crate as it is on disk, and refuses edits of its assembly and of its Rust", () => {
  assert.match(crates.succeeds("verify", crate), /small/);
  const copy = join(scratchFolder(), "small");
  cpSync(crate, copy, { recursive: true });
  const edit = (path: string, from: RegExp, to: string) =>
    writeFileSync(join(copy, path), readFileSync(join(copy, path), "utf8").replace(from, to));
  edit("src/code/assembly/elf.s", /^adcq(?= +%r\w+, %r)/m, "addq");
  edit("src/element.rs", /self \+ self/, "self * self");
  assertRefused([copy], /^(?=.*elf\.s: small_\w+ is not certified)(?=.*element\.rs has changed)/s);
});

test("the self-test finds a fault in the Rust around the kernels", async () => {
  const { source, files } = await crates.printedFrom(crate);
  const faulty = files.map(({ path, text }) => ({ path, text: text.replace("self * Self::TWO_INV", "self + self") }));
  await assert.rejects(selfTestCrate({ ...source, wide: undefined }, faulty), /number_halve gives a wrong result/);
});

test("a name that no crate can have is refused before anything is written", () => {
  const reasons = {
    fn: "keyword",
    core: "Rust has a crate",
    ff: "depends on",
    Fq: "capitals",
    my_adx: "instruction set",
  };
  for (const [name, reason] of Object.entries(reasons)) {
    const { status, stderr } = fieldsmith(["lib", "p256", "--language", "rust", "--name", name, "--out", folder]);
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`${name}.* cannot name a crate: .*${reason}`));
    assert.ok(!existsSync(join(folder, name)));
  }
});

test("a manifest's crate needs baseline code", () => {
  const manifest = join(scratchFolder(), "fieldsmith.toml");
  writeFileSync(manifest, 'version = 1\n[[field]]\nprime = "p256"\nlanguage = "rust"\ninstruction_sets = ["adx"]\n');
  assert.match(fieldsmith(["retune", manifest]).stderr, /5.*a crate needs the instruction set baseline/);
});
