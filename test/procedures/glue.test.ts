/** What surrounds a procedure's glue: its unwind data, its symbol and its stub. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { linesFor } from "../../emitter/assembly/formats.js";
import { functionLines } from "../../emitter/assembly/lines.js";
import { stubBody } from "../../emitter/c/procedures/stubs.js";
import type { Expression, Library, Procedure, Routine } from "../../ir/procedure.js";
import { headerFrame } from "../../project/recipe.js";
import { singleStep } from "../assembly/single-step.js";
import { fileWith, scratchFile } from "../library/libraries.js";
import { outputOf, run, scratchFolder } from "../scratch.js";
import { headerOf, PREFIX } from "./headers.js";
import { binary, constant, sumRoutine } from "./random-procedures.js";

const start = (array: string) => ({ array, offset: constant(0) });
const first = (array: string): Expression => ({ op: "fetch", ...start(array), bytes: 8 });

const plain: Procedure = {
  kind: "procedure",
  name: "f",
  formals: sumRoutine.formals,
  mayShare: true,
  erases: "nothing",
  variables: [],
  locals: [],
  tables: [],
  aligned: false,
  body: [],
};

/** The last is exported. */
const libraryOf = (...routines: Routine[]): Library => ({
  exported: [routines.at(-1).name],
  routines: new Map([sumRoutine, ...routines].map((routine) => [routine.name, routine])),
});

test("unwinding is right at every instruction, in a frame that is aligned and erased", async () => {
  const procedure: Procedure = {
    ...plain,
    erases: "stack-and-registers",
    locals: [{ name: "kept", bytes: 8, count: 100 }],
    aligned: true,
    body: [
      { kind: "put", ...start("kept"), bytes: 8, value: first("a") },
      { kind: "put", ...start("out"), bytes: 8, value: binary("mul", first("kept"), first("b")) },
    ],
  };
  const [{ code }] = (await headerOf(libraryOf(procedure))).procedures;
  const body = linesFor("elf", functionLines("kernel", code));
  const cwd = scratchFolder();
  const stepped = (lines: readonly string[]) => {
    writeFileSync(join(cwd, "glue.s"), `${lines.join("\n")}\n`);
    return singleStep(cwd, "glue.s", "kernel", headerFrame(), [5n], [7n]);
  };
  const { stops, out, complaint } = stepped(body);
  assert.deepEqual([stops > 100, out, complaint], [true, [35n], ""]);
  assert.notEqual(stepped(body.filter((line) => line !== ".cfi_def_cfa %rbp, 16")).complaint, "");
});

test("a symbol changes with a callee's table, and copies with equal code are one", async () => {
  const symbolsWith = async (word: bigint) => {
    const inner: Procedure = {
      ...plain,
      name: "inner",
      tables: [{ name: "t", bytes: 8, contents: [word] }],
      body: [{ kind: "put", ...start("out"), bytes: 8, value: first("t") }],
    };
    const calls = ["inner", "sum"].map((callee) => ({
      kind: "call" as const,
      callee,
      actuals: ["out", "a", "b"].map(start),
    }));
    return (await headerOf(libraryOf(inner, { ...plain, body: calls }))).procedures.map(({ symbol }) => symbol);
  };
  const [one, other] = [await symbolsWith(1n), await symbolsWith(2n)];
  const names = ["inner_glue_baseline", "f_glue_baseline", "f_glue_adx"].map((name) => `${PREFIX}_${name}`);
  assert.deepEqual(
    one.map((symbol) => symbol.slice(0, -13)),
    names,
  );
  assert.equal(new Set([...one, ...other]).size, 6);
  assert.deepEqual(await symbolsWith(1n), one);
});

test("a trap stops the program, in glue and in C", async () => {
  const { text } = await headerOf(libraryOf({ ...plain, body: [{ kind: "trap" }] }));
  const source = fileWith(`${text}\nint main(void) { uint64_t x = 0; ${PREFIX}_f(&x, &x, &x); return 0; }\n`);
  for (const options of [[], ["-DFIELDSMITH_FORCE_PORTABLE"]]) {
    const program = scratchFile();
    outputOf("gcc", [...options, source, "-o", program]);
    assert.equal(run(program, []).signal, "SIGILL");
  }
});

test("a declaration that does not suit its routine is refused", () => {
  const stub = (signature: string) => stubBody(signature, plain, "g(");
  assert.deepEqual(stub("void f(uint64_t *x, const uint64_t y[1], const pair z)"), ["g(x, y, (const uint64_t *)z);"]);
  for (const signature of [
    "void f(uint8_t *x, const uint64_t *y, const uint64_t *z)",
    "void f(uint64_t *x, const uint64_t *y, uint64_t z)",
    "void f(uint64_t *x, const uint64_t *y)",
    "void f(uint64_t *x, const uint64_t *y, const uint64_t *z, size_t more)",
    "int f(uint64_t *x, const uint64_t *y, const uint64_t *z)",
  ]) {
    assert.throws(() => stub(signature), /does not suit/, signature);
  }
});
