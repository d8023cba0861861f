/** A crate's self-test on other targets, with no setting: each must take the right code by itself. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { buildFolder, projectRoot } from "../../bench/tools.js";
import type { FieldCode } from "../../emitter/language.js";
import { hostCpu } from "../../optimizer/index.js";
import { crateDriver } from "../../project/languages/rust-self-test.js";
import { answersIn, mismatch, questions } from "../../project/self-test/protocol.js";
import { clangCl, made } from "../platforms/toolchains.js";
import { WINE } from "../platforms/wine.js";
import { outputOf, scratchFolder } from "../scratch.js";
import { ownText, printedFrom, SMALL_PRIME, succeeds, writeCrate } from "./crates.js";
import { rustc, withOwnCore } from "./cross.js";

const HOST = join(projectRoot, "test/rust/host.c");

const crate = writeCrate(buildFolder("rust", "targets"), "small", ...SMALL_PRIME);
const { source, files } = await printedFrom(crate);

/** The self-test of that code as a library, and the judge of its answers. */
function trial(code: FieldCode, suffix: string, options: readonly string[]) {
  const driver = crateDriver(source, code, files, ownText("entry.rs"));
  const folder = scratchFolder();
  for (const { path, text } of driver.files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const library = join(folder, `small${suffix}`);
  rustc(["--edition=2021", "--crate-name=small", "-O", ...options, join(folder, "src/lib.rs"), "-o", library]);
  const judge = (answers: Buffer) => assert.equal(mismatch(driver, answersIn(answers, driver.calls)), undefined);
  /** Gives the letter of the implementation. */
  const run = ([command, ...args]: readonly string[]) => {
    const [asked, answered] = ["questions", "answers"].map((name) => join(folder, name));
    writeFileSync(asked, questions(driver));
    const letter = outputOf(command, [...args, asked, answered]);
    judge(readFileSync(answered));
    return letter.trim();
  };
  return { library, asked: questions(driver), judge, run };
}

test("wasm32 takes 32-bit limbs", async () => {
  const options = ["--target=wasm32-unknown-unknown", "--crate-type=cdylib"];
  const { library, asked, judge } = trial(source.narrow, ".wasm", options);
  const { exports } = (await WebAssembly.instantiate(readFileSync(library))).instance;
  const memory = Buffer.from(exports.memory.buffer, exports.self_test_memory());
  asked.copy(memory);
  judge(memory.subarray(0, 8 * exports.self_test_run()));
});

for (const [target, gcc, emulator, code] of [
  ["i686-unknown-linux-gnu", "i686-linux-gnu-gcc", "qemu-i386", source.narrow],
  ["armv7-unknown-linux-gnueabi", "arm-linux-gnueabi-gcc", "qemu-arm", source.narrow],
] as const) {
  test(`${target} takes 32-bit limbs`, () => {
    const { library, run } = trial(code, ".a", [...withOwnCore(target), "--crate-type=staticlib"]);
    assert.equal(run([emulator, made("", gcc, ["-static", "-Wl,--gc-sections", HOST, library])]), "p");
  });
}

test("an x86-64 processor without ADX takes the baseline code", () => {
  const { library, run } = trial(source.wide, ".a", ["--crate-type=staticlib", "-Clto"]);
  assert.equal(run(["qemu-x86_64", "-cpu", "Nehalem", made("", "gcc", [HOST, library])]), "b");
});

test("Windows takes the assembly, which `verify` certifies in the program with its entries", () => {
  const options = ["--target=x86_64-pc-windows-msvc", "--crate-type=staticlib"];
  for (const optimization of [[], ["-Clto"]]) {
    const { library, run } = trial(source.wide, ".lib", [...options, ...optimization]);
    const program = clangCl.link([clangCl.compile(HOST, ["-O1"]), library]);
    assert.equal(run([...WINE, program]), hostCpu().instructionSets.includes("adx") ? "a" : "b");
    assert.ok(JSON.parse(succeeds("verify", crate, "--program", program, "--json")).certified);
  }
});

test("LLVM makes a Mach-O object of the assembly for macOS, which `verify` certifies", () => {
  const object = made(".o", "clang-19", [
    "--target=x86_64-apple-macos11",
    "-c",
    join(crate, "src/code/assembly/macho.s"),
  ]);
  assert.ok(JSON.parse(succeeds("verify", crate, "--program", object, "--json")).certified);
});
