/** One small field on Windows and macOS: right answers from its assembly, certified as it is linked. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fieldTrial } from "../../project/self-test/field.js";
import { fileWith, newLibrary } from "../library/libraries.js";
import { copyOf, edit } from "../project/projects.js";
import { fieldsmith } from "../scratch.js";
import { answersRightly, BEST_SCALAR, outcomeOf, programOver, toolchains, verifiedIn } from "./programs.js";
import { apple, asMsvc, mingw } from "./toolchains.js";

const library = await newLibrary("2^89 - 1", "--strategy", "montgomery", "--name", "f", "--assembly", "msvc");
const { header } = library;
const [folder, msvcFile] = [header.replace(/f\.h$/, ""), header.replace(/\.h$/, "_msvc.asm")];
const trial = fieldTrial(library, 2);

/** The program with other bytes in every place that has those. */
function patched(program: string, from: string, to: string): string {
  const [text, old] = [readFileSync(program, "latin1"), Buffer.from(from, "hex").toString("latin1")];
  assert.ok(text.includes(old));
  return fileWith(Buffer.from(text.replaceAll(old, Buffer.from(to, "hex").toString("latin1")), "latin1"), ".exe");
}

/** The modulus's high word, which the code has as an immediate, and one that is a bit away. */
const OTHER_MODULUS = ["ffffff01", "ffffff03"] as const;

/** `pop rsi; pop rdi; ret`, and the same in the wrong order. */
const SWAPPED_REGISTERS = ["5e5fc3", "5f5ec3"] as const;

for (const toolchain of toolchains(msvcFile)) {
  test(`under ${toolchain.name} the assembly runs, and is certified in the program`, () => {
    const onWindows = toolchain !== apple;
    const program = programOver(toolchain, header, trial, ["-O2"], onWindows);
    const { implementation, unwound } = answersRightly(toolchain, trial, program);
    assert.deepEqual([implementation, unwound > 1000], [BEST_SCALAR, onWindows]);

    const { status, problems, exports } = verifiedIn(header, program);
    assert.deepEqual({ status, problems }, { status: 0, problems: [] });
    assert.ok(exports.some(({ name, certified }) => name === "f_inv" && certified));

    const nearMiss = verifiedIn(header, patched(program, ...(onWindows ? SWAPPED_REGISTERS : OTHER_MODULUS)));
    assert.equal(nearMiss.status, 1);
    assert.match(
      nearMiss.problems.join("\n"),
      onWindows ? /f_mul_\w+_win64 is not certified/ : /f_\w+ is not certified/,
    );
  });
}

test("the watcher finds unwind data that is wrong", () => {
  const wrong = fileWith(readFileSync(header, "utf8").replaceAll(".seh_pushreg %rsi", ".seh_pushreg %rbx"), ".h");
  const { status, stderr } = outcomeOf(mingw, trial, programOver(mingw, wrong, trial, ["-O1"], true));
  assert.deepEqual([status, /unwinding is wrong/.test(stderr)], [3, true]);
});

test("without its file, MSVC's dialect gets portable C", () => {
  const msvc = asMsvc([]);
  assert.equal(answersRightly(msvc, trial, programOver(msvc, header, trial, ["-O2"])).implementation, "portable");
});

test("verify certifies the file for MSVC, and refuses an entry that loses a register", () => {
  assert.equal(fieldsmith(["verify", folder]).status, 0);
  const copy = edit(copyOf(folder), "f_msvc.asm", (text) => text.replace(/pop rsi\n\tpop rdi/, "pop rdi\n\tpop rsi"));
  const { status, stdout } = fieldsmith(["verify", copy]);
  assert.equal(status, 1);
  assert.match(stdout, /f_msvc\.asm: \w+_win64 is not certified/);
});
