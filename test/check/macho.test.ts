/** What the reader of Mach-O takes from a file, and what it refuses to rely on. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assembled, commandsOf, linked, machoSample, universal } from "./macho-samples.js";
import { certified, edited, refused } from "./samples.js";

const symbol = { symbol: "field_add" };
const changed = (changes: Record<string, string>) => edited(machoSample, changes);
const object = (source: string) => ({ content: assembled(source) });

const forms: [string, (source: string) => Buffer][] = [
  ["an object", assembled],
  ["an object of atoms", (source) => assembled(`${source}.subsections_via_symbols\n`)],
  ["a universal file", (source) => universal(assembled(source))],
  ["a program", (source) => assembled(source) && linked("-e", "_field_add")],
  ["a library", (source) => assembled(source) && linked("-dylib", "-no_fixup_chains")],
  ["a library with chained fixups", (source) => assembled(source) && linked("-dylib", "-fixup_chains")],
];

for (const [name, build] of forms) {
  test(`a function in ${name} is certified under its name in C, and refused with another constant`, async () => {
    await certified({ content: build(machoSample) }, symbol);
    assert.equal((await refused({ content: build(changed({ "0x1f": "0x1e" })) }, symbol)).kind, "wrong");
  });
}

test("an addend, and an immediate after the displacement, leave the target right", async () => {
  for (const label of ["prime", "Lprime"]) {
    const loading = (offset: number, factor: number) =>
      changed({
        "sub rcx, [rip + prime]": `imul r10, [rip + ${label} + ${offset}], ${factor}\nsub rcx, r10`,
        "prime: .quad": `.byte 1\n${label}: .quad 5,`,
      });
    await certified(object(loading(8, 1)), symbol);
    assert.equal((await refused(object(loading(7, 1)), symbol)).kind, "wrong");
    assert.equal((await refused(object(loading(8, 2)), symbol)).kind, "wrong");
  }
});

const calling = (declaration: string) =>
  changed({ "add rax, [rdx]": "call _helper", ".const": `${declaration}\n_helper: add rax, [rdx]\nret\n.const` });

test("a call is followed to a private function", async () => {
  await certified(object(`${calling(".private_extern _helper")}.subsections_via_symbols\n`), symbol);
});

const replaceable: [string, string, RegExp][] = [
  ["a weak function", calling(".globl _helper\n.weak_definition _helper"), /open to replacement/],
  ["an exported constant", changed({ "prime:": ".globl prime\nprime:" }), /interposition/],
  ["writable data", changed({ ".const": ".data" }), /writable/],
  ["another object's constant", changed({ "prime: .quad": "other: .quad" }), /not defined/],
  ["the global offset table", changed({ "rip + prime": "rip + prime@GOTPCREL" }), /through a table/],
];

for (const [name, source, reason] of replaceable) {
  test(`a reference to ${name} is refused`, async () => {
    const refusal = await refused(object(source), symbol);
    assert.equal(refusal.rule, "relocation");
    assert.match(refusal.reason, reason);
  });
}

test("code that runs on into the next atom is refused, since the linker may part them", async () => {
  const split = changed({ "    mov [rdi]": "_rest:\n    mov [rdi]" });
  await certified(object(split), symbol);
  await refused(object(`${split}.subsections_via_symbols\n`), symbol);
});

test("a weak function is certified only if it is private", async () => {
  const weak = (visibility: string) => changed({ ".globl": `.weak_definition _field_add\n${visibility}` });
  await certified(object(weak(".private_extern")), symbol);
  assert.match((await refused(object(weak(".globl")), symbol)).reason, /weak/);
  assert.match((await refused({ content: linked("-dylib") }, symbol)).reason, /weak and exported/);
});

test("a function in a segment that is mapped writable is refused", async () => {
  assembled(machoSample);
  const [content, LC_SEGMENT_64, INITPROT, WRITE] = [linked("-dylib"), 0x19, 60, 2];
  content[commandsOf(content, LC_SEGMENT_64)[0] + INITPROT] |= WRITE;
  await assert.rejects(certified({ content }, symbol), /not loaded as read-only/);
});

test("a file for arm64 is bad input", async () => {
  await assert.rejects(certified({ content: assembled(".globl _f\n_f: ret\n", "arm64") }), /for arm64/);
});
