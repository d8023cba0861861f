import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fieldsmith, mainScript, outputOf } from "../scratch.js";
import { agreesWithModels, buildExerciser, forcing, newLibrary, scratchFile } from "./libraries.js";

const options = ["--name", "m", "--assembly", "sysv,win64", "--frame-pointer", "--no-red-zone"];
const library = await newLibrary("2^89 - 1", ...options);
const folder = dirname(library.header);
const textOf = (name: string, where = folder) => readFileSync(join(where, name), "utf8");

const record = JSON.parse(textOf("m.json"));

/** Verifies a copy of the library in which one file is edited. */
function verifyEdited(name: string, edit: (text: string) => string) {
  const copy = scratchFile();
  cpSync(folder, copy, { recursive: true });
  const edited = edit(textOf(name));
  assert.notEqual(edited, textOf(name));
  writeFileSync(join(copy, name), edited);
  return fieldsmith(["verify", copy]);
}

test("each file opens with a command that makes it again, and the header with every contract", () => {
  const files = ["m.S", "m.h", "m.json", "m_win64.asm"];
  assert.deepEqual(readdirSync(folder).sort(), files);
  const [opening] = textOf("m.h").split("*/");
  for (const { name } of record.kernels) assert.match(opening, new RegExp(`m_${name}\\n \\* +Promises`));
  const [, command] = /Command: fieldsmith (.*)/.exec(opening);
  const again = scratchFile();
  const args = command.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));
  assert.equal(fieldsmith([...args, "--out", again]).status, 0);
  for (const name of files) assert.equal(textOf(name, again), textOf(name), name);
});

test("the frame options reach every kernel, and all glue", () => {
  const sets = record.kernels.flatMap(({ implementations }) => implementations.map((each) => each.instructionSet));
  for (const [text, kernels] of [
    [outputOf("gcc", ["-E", join(folder, "m.h")]), sets.length],
    [textOf("m.S"), sets.filter((set) => !set.startsWith("avx")).length],
  ]) {
    const functions = kernels + (text.match(/_glue_\w+" ", @function/g)?.length ?? 0);
    assert.equal(text.match(/endbr64/g).length, functions);
    assert.equal(text.match(/movq +%rsp, %rbp/g).length, functions);
  }
  assert.ok(record.files.every(({ redZone }) => !redZone));
});

test("the header runs over the .S file, with prefixed symbols", () => {
  const command = ["gcc", "-DFIELDSMITH_EXTERNAL_ASSEMBLY", "-DFIELDSMITH_PREFIX=mine_", join(folder, "m.S")];
  const program = buildExerciser(library, command);
  assert.match(outputOf("nm", [program]), / mine_m_mul_adx\n/);
  agreesWithModels(library, [program], 40);
});

test("the header runs over the Win64 file, through ms_abi", () => {
  const object = scratchFile(".o");
  outputOf("nasm", ["-f", "elf64", join(folder, "m_win64.asm"), "-o", object]);
  for (const choice of [[], [forcing("baseline")]]) {
    const command = ["gcc", "-O1", "-DFIELDSMITH_EXTERNAL_ASSEMBLY", "-DFIELDSMITH_MS_ABI", ...choice, object];
    agreesWithModels(library, [buildExerciser(library, command)], 40);
  }
});

test("verify names a kernel that was changed, in any of the files", () => {
  for (const name of ["m.h", "m.S", "m_win64.asm"]) {
    const result = verifyEdited(name, (text) => text.replace(/\badc(?=q? +%?r)/, "add"));
    assert.equal(result.status, 1);
    assert.match(result.stdout, new RegExp(`${name}: m_\\w+ is not certified`));
  }
});

test("verify notices an edit to the C, and a record of a later version", () => {
  const edited = verifyEdited("m.h", (text) => text.replace("return found;", "return 1;"));
  assert.equal(edited.status, 1);
  assert.match(edited.stdout, /m\.h has changed: it differs from a fresh printing at line \d+, in m_detect_class/);
  const later = verifyEdited("m.json", (text) => text.replace('"version": 3', '"version": 4'));
  assert.equal(later.status, 2);
  assert.match(later.stderr, /has version 4/);
});

test("verify takes the kernels from the API, and not from the record's list", () => {
  const copy = scratchFile();
  cpSync(folder, copy, { recursive: true });
  const forged = { ...record, assembly: [], files: record.files.slice(0, 1), kernels: record.kernels.slice(0, 1) };
  writeFileSync(join(copy, "m.json"), JSON.stringify(forged));
  const { certified, libraries, others } = JSON.parse(fieldsmith(["verify", copy, "--json"]).stdout);
  assert.ok(!certified && libraries[0].functions >= 2 * record.kernels.length);
  assert.deepEqual(
    others.map(({ name }) => name),
    [join(copy, "m.S"), join(copy, "m_win64.asm")],
  );
});

test("a search gives a library that is certified and right", async () => {
  const tuned = await newLibrary(
    "2^127 - 1",
    "--evals",
    "200",
    "--other-time",
    "0",
    "--seed",
    "1",
    "--assembly",
    "win64",
  );
  const found = JSON.parse(readFileSync(tuned.header.replace(/h$/, "json"), "utf8"));
  assert.ok(found.kernels[0].implementations[1].cycles);
  const win64 = found.functions.find(({ symbol }) => symbol.endsWith("_mul_win64"));
  assert.ok(win64.races.length > 0 && win64.results.every(({ frame }) => frame.convention === "win64"));
  agreesWithModels(tuned, [buildExerciser(tuned, ["gcc"])], 40);
});

test("Ctrl-C ends the search, and the library is still written and certified", async () => {
  const out = scratchFile();
  const child = spawn(process.execPath, [mainScript, "lib", "2^127 - 1", "--name", "m", "--time", "1m", "--out", out]);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [0, null]);
  assert.equal(fieldsmith(["verify", out]).status, 0);
});

for (const [args, message] of [
  [["lib", "2^255 - 21"], /not prime|composite/],
  [["lib", "p256", "--name", "a*/b"], /not an identifier/],
  [["lib", "p256", "--strategy", "dettman"], /dettman needs/],
  [["lib", "p256", "--api", "boring"], /Allowed choices/],
  [["lib", "p256", "--assembly", "arm"], /--assembly needs sysv, win64/],
  [["lib", "p256", "--other-time", "soon"], /--other-time needs a duration/],
] as const) {
  test(`${args.join(" ")} is refused before anything is written`, () => {
    const out = scratchFile();
    const result = fieldsmith([...args, "--out", out]);
    assert.equal(result.status, 2);
    assert.match(result.stderr, message);
    assert.ok(!existsSync(out));
  });
}

test("verify does not pass a folder without a library", () => {
  const result = fieldsmith(["verify", dirname(scratchFile())]);
  assert.equal(result.status, 2);
  assert.match(result.stderr, /holds no library/);
});
