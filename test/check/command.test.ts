/** `fieldsmith check` as a user runs it. */

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeFiat } from "../../ir/fiat.js";
import { stringify } from "../../ir/json.js";
import type { Argument, Program } from "../../ir/program.js";
import { fieldsmith, scratchFolder } from "../scratch.js";
import { addition, contractArguments, edited, intelSample, modulus, nasmSample } from "./samples.js";

const cwd = scratchFolder();
const temporary = scratchFolder();

function check(args: readonly string[], input?: string) {
  return fieldsmith(["check", ...args], { cwd, input, env: { ...process.env, TMPDIR: temporary } });
}

function file(name: string, content: string): string {
  writeFileSync(join(cwd, name), content);
  return name;
}

const good = file("good.asm", nasmSample);
const wrong = file("wrong.asm", edited(nasmSample, { cmovnc: "cmovc" }));

const element = (name: string, passed: Argument["passed"]): Argument => {
  return { name, passed, elementBytes: 8, public: false, bounds: [[0n, modulus - 1n]] };
};
const program: Program = {
  inputs: [0, 1],
  body: [
    { op: "add", dst: [2], type: "u64", args: [0, 1] },
    { op: "subborrow", dst: [3, 4], bits: 64, args: [0n, 2, modulus] },
    { op: "select", dst: [5], type: "u64", args: [4, 3, 2] },
  ],
  outputs: [5],
};
const ir = writeFiat([
  { name: "sum", arguments: [element("out1", "out"), element("arg1", "in"), element("arg2", "in")], program },
]);

function stored(hint: Program, contract: object = addition.contract): string {
  const target = { convention: "sysv", redZone: true, framePointer: false, instructionSet: "adx" };
  const origin = { format: "fieldsmith-result", version: 1, fieldsmith: "0.2.0", command: "fieldsmith tune" };
  const search = { variant: "sum", budget: { seconds: 0 }, seed: 1, objective: "balanced", timing: null };
  return stringify({ ...origin, ...search, symbol: "field_add", ...target, contract, contractText: [], hint });
}

test("a verdict states the contract that was proved", () => {
  const { status, stdout } = check([good, ...contractArguments]);
  assert.equal(status, 0);
  assert.match(stdout, /^field_add is certified\n/);
  assert.match(stdout, /out = a \+ b \(mod p\)/);
  assert.match(stdout, /System V; 0 bytes of stack/);
});

test("wrong code ends with status 1 and a counterexample", () => {
  const { status, stdout } = check([wrong, ...contractArguments]);
  assert.equal(status, 1);
  assert.match(stdout, /^field_add is not certified: wrong\n.*With the inputs\n +a = \[0x.*actual +out = 0x/s);
});

test("a refusal gives the line, the instruction and the way out", () => {
  const early = file("early.asm", edited(nasmSample, { "    add rax": "mov [rdi], rax\nadd rax" }));
  const { status, stdout } = check([early, ...contractArguments]);
  assert.equal(status, 1);
  assert.match(stdout, /at early\.asm:8 \(\.text\+0x6\): add rax, \[rdx\]\n.*wrong in place.*--no-alias/s);
  const apart = JSON.parse(check([early, ...contractArguments, "--no-alias", "--json"]).stdout);
  assert.deepEqual([apart.version, apart.certified, apart.inPlace], [1, true, false]);
});

test("against an IR, from a file or a pipe, the verdict is equivalence", () => {
  assert.match(
    check([good, "--ir", file("ir.json", ir), "--function", "sum"]).stdout,
    /certified equivalent to the IR/,
  );
  const { certified, counterexample } = JSON.parse(check([wrong, "--ir", "-", "--json"], ir).stdout);
  assert.equal(certified, false);
  assert.notDeepEqual(counterexample.outputs, counterexample.expected);
});

test("the IR beside a file is a hint, and its contract only a default", () => {
  const kept = file("kept.asm", nasmSample);
  file("kept.json", stored(program));
  assert.equal(JSON.parse(check([kept, "--json"]).stdout).method, "hint");
  assert.equal(JSON.parse(check([kept, "--json", "--no-hint"]).stdout).method, "algebra");
  assert.equal(check([kept, ...contractArguments.with(-1, "sub")]).status, 1);
});

test("a hint that matches wrong code proves nothing", () => {
  const swapped: Program = {
    ...program,
    body: [...program.body.slice(0, 2), { op: "select", dst: [5], type: "u64", args: [4, 2, 3] }],
  };
  file("wrong.json", stored(swapped));
  assert.equal(check([wrong, ...contractArguments]).status, 1);
});

test("a damaged hint is reported and passed over", () => {
  file("damaged.json", stored(program).slice(0, -9));
  const { status, stderr } = check([file("damaged.asm", nasmSample), ...contractArguments]);
  assert.equal(status, 0);
  assert.match(stderr, /damaged\.json.*checking without it/);
});

test("the source may come from a pipe, with -I and -D", () => {
  mkdirSync(join(cwd, "my headers"));
  file("my headers/prime.h", "#define PRIME ((1 << BITS) - 1)\n");
  const source = `#include <prime.h>\n${edited(intelSample, { "0x1fffffffffffffff": "PRIME" })}`;
  const statusWith = (bits: number) =>
    check(["-", ...contractArguments, "-I", "my headers", `-DBITS=${bits}`], source).status;
  assert.deepEqual([statusWith(61), statusWith(60)], [0, 1]);
});

const mistakes: [readonly string[], RegExp][] = [
  [[good], /--field FIELD --op OP, or --ir/],
  [[good, "--field", "p256"], /--field needs --op/],
  [[good, "--ir", "ir.json", "--product-bound"], /--product-bound does not go with --ir/],
  [[good, "--field", "p256", "--op", "cube"], /unknown operation "cube"/],
  [["absent.S", ...contractArguments], /cannot read "absent\.S": no such file/],
  [[good, ...contractArguments, "--symbol", "add"], /no function is called "add"; there is field_add/],
];

for (const [args, message] of mistakes) {
  test(`check ${args.join(" ")} is bad usage`, () => {
    const { status, stdout, stderr } = check(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  });
}

test("no temporary file is left behind", () => {
  assert.deepEqual(readdirSync(temporary), []);
});
