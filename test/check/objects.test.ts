/** What the readers of ELF and COFF take from a file, and what they refuse to rely on. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { outputOf, scratchFolder } from "../scratch.js";
import { attSample, certified, edited, intelSample, nasmSample, refused, win64Sample } from "./samples.js";

const cwd = scratchFolder();
const changed = (changes: Record<string, string>) => edited(intelSample, changes);
const symbol = { symbol: "field_add" };

function built(source: string, ...options: string[]) {
  writeFileSync(join(cwd, "add.S"), source);
  outputOf("cc", [...options, "add.S", "-o", "built"], { cwd });
  return { content: readFileSync(join(cwd, "built")) };
}

test("the same bytes have the same hash from every assembler and syntax, and other bytes do not", async () => {
  const outcomes = await Promise.all(
    [nasmSample, intelSample, attSample, built(intelSample, "-c")].map((s) => certified(s)),
  );
  assert.equal(new Set(outcomes.map(({ sha256 }) => sha256)).size, 1);
  assert.notEqual((await certified(changed({ "    ret": "nop\nret" }))).sha256, outcomes[0].sha256);
});

test("functions with the same bytes but other relocations or another entry have other hashes", async () => {
  const reading = (offset: number) =>
    changed({ "prime]": `prime + ${offset}]`, "0x1fffffffffffffff": "0x1fffffffffffffff, 0x1fffffffffffffff" });
  const entered = changed({ "field_add:": "first: jmp 2f\n1: jmp 3f\n2: jmp 1b\nfield_add: jmp first\n3:" });
  const outcomes = [
    certified(reading(0)),
    certified(reading(8)),
    certified(entered),
    certified(entered, { symbol: "first" }),
  ];
  assert.equal(new Set((await Promise.all(outcomes)).map(({ sha256 }) => sha256)).size, 4);
});

test("a function that refers to nothing has the hash of its bytes", async () => {
  const bare = changed({ "sub rcx, [rip + prime]": "movabs rdx, 0x1fffffffffffffff\nsub rcx, rdx" });
  const { sha256 } = await certified(built(bare, "-c"));
  outputOf("objcopy", ["-Obinary", "-j.text", "built", "bytes"], { cwd });
  assert.equal(
    sha256,
    createHash("sha256")
      .update(readFileSync(join(cwd, "bytes")))
      .digest("hex"),
  );
});

test("constants are read through their relocations, addends included", async () => {
  const shifted = (offset: number) => ({
    "prime]": `prime + ${offset}]`,
    "prime:": "dummy: db 1\nprime: dq 5,",
    " dq 0x1f": " 0x1f",
  });
  for (const [sample, convention] of [
    [nasmSample, "sysv"],
    [win64Sample, "win64"],
  ] as const) {
    await certified(edited(sample, shifted(8)), { convention });
    assert.equal((await refused(edited(sample, shifted(7)), { convention })).kind, "wrong");
  }
});

test("an immediate after a relocated displacement does not move its target", async () => {
  const loading = (word: string) => ({ "mov rax, [": `imul r10, [prime], ${word}\nmov rax, [`, "[prime]\n": "r10\n" });
  for (const [sample, convention] of [
    [nasmSample, "sysv"],
    [win64Sample, "win64"],
  ] as const) {
    await certified(edited(sample, loading("1")), { convention });
    await certified(edited(sample, loading("strict dword 1")), { convention });
    assert.equal((await refused(edited(sample, loading("2")), { convention })).kind, "wrong");
  }
});

const calling = (declaration: string) =>
  changed({
    "add rax, [rdx]": "call helper",
    ".section .rodata": `${declaration}\nhelper: add rax, [rdx]\nret\n.section .rodata`,
  });

test("a call is followed into another section, and to a hidden function of the object", async () => {
  await certified(calling('.section .text.helper, "ax"'));
  await certified(calling(".globl helper\n.hidden helper"), symbol);
  await certified(calling(".globl helper\n.protected helper"), symbol);
});

const inGroup = (name: string) => `.section .text.field_add, "axG", @progbits, ${name}, comdat`;

const replaceable: [string, string, RegExp][] = [
  ["a weak function", calling(".weak helper"), /helper, which is open to replacement/],
  [
    "a weak function of its own group",
    edited(calling(".weak helper\n.hidden helper"), { ".text": inGroup("field_add") }),
    /helper, which is open to replacement/,
  ],
  ["a function that can be interposed", calling(".globl helper"), /make helper hidden/],
  ["a constant that can be interposed", changed({ "prime:": ".globl prime\nprime:" }), /make prime hidden/],
  ["a weak constant", changed({ "prime:": ".weak prime\n.hidden prime\nprime:" }), /prime, which is open to/],
  [
    "a unique constant",
    changed({ "prime:": ".globl prime\n.type prime, @gnu_unique_object\nprime:" }),
    /prime, which is open to/,
  ],
  ["another group", calling('.section .text.helper, "axG", @progbits, helper, comdat'), /open to replacement/],
  ["an indirect function", calling(".type helper, @gnu_indirect_function"), /chosen at run time/],
  ["writable code", calling('.section .patched, "awx"'), /writable/],
  ["a common symbol", changed({ "prime: .quad 0x1fffffffffffffff": ".comm prime, 8" }), /not defined/],
  ["zeroed memory", changed({ ".rodata": ".bss", ".quad 0x1fffffffffffffff": ".zero 8" }), /writable/],
  ["data that is read-only after loading", changed({ ".rodata": '.data.rel.ro, "aw"' }), /writable/],
  ["a section that is not loaded", changed({ ".rodata": '.extra, ""' }), /not loaded/],
  ["constants that the linker merges", changed({ ".rodata": '.rodata.cst8, "aM", @progbits, 8' }), /rearrange/],
  ["a section that the linker edits", changed({ ".rodata": '.eh_frame, "a"' }), /specially/],
  ["the global offset table", changed({ "rip + prime": "rip + prime@GOTPCREL" }), /through a table/],
  ["an address in an immediate", changed({ "mov rcx, rax": "movabs rcx, offset prime" }), /absolute/],
  ["an opcode that the linker writes", changed({ "    ret": ".reloc ., R_X86_64_8, elsewhere\nret" }), /elsewhere/],
  [
    "two relocations of one field",
    changed({ "    cmovnc": ".reloc . - 4, R_X86_64_PC32, prime\ncmovnc" }),
    /two things/,
  ],
];

for (const [name, source, reason] of replaceable) {
  test(`a reference to ${name} is refused`, async () => {
    const refusal = await refused(source, symbol);
    assert.equal(refusal.rule, "relocation");
    assert.match(refusal.reason, reason);
  });
}

test("a constant that the linker fills in is not taken for its placeholder", async () => {
  const refusal = await refused(changed({ "prime:": ".reloc ., R_X86_64_64, elsewhere\nprime:" }));
  assert.equal(refusal.kind, "unsafe");
});

test("a function and its constants may share a group", async () => {
  const group = (name: string, flags: string) =>
    `.section ${name}.field_add, "${flags}G", @progbits, field_add, comdat`;
  await certified(
    changed({ ".text": group(".text", "ax"), ".globl": ".weak", ".section .rodata": group(".rodata", "a") }),
  );
});

test("what other functions of the object refer to does not matter", async () => {
  const neighbour = "other: call *outside@GOTPCREL(%rip)\nmovq counter(%rip), %rax\njmp *outside@GOTPCREL(%rip)\n";
  await certified(
    edited(attSample, { "field_add:": `${neighbour}field_add:`, "    ret\n": `ret\nanother: jmp outside\n` }),
  );
});

test("COFF code that refers to writable or external data is refused", async () => {
  for (const change of [{ ".rdata rdata": ".data" }, { "prime: dq 0x1fffffffffffffff": "extern prime" }]) {
    assert.equal((await refused(edited(win64Sample, change), { convention: "win64" })).rule, "relocation");
  }
});

const program = ".text\n.globl main\nmain: xor eax, eax\nret\n";

for (const options of [["-pie"], ["-no-pie"], ["-static"], ["-shared", "-s"], ["-Wl,-z,noseparate-code"]]) {
  test(`a function is certified in a file linked with ${options.join(" ")}`, async () => {
    await certified(built(intelSample + program, ...options), symbol);
    assert.equal((await refused(built(changed({ "0x1f": "0x1e" }) + program, ...options), symbol)).kind, "wrong");
  });
}

test("a linked function may not read writable data, or call through the PLT", async () => {
  const writable = await refused(built(changed({ ".section .rodata": ".data" }) + program), symbol);
  assert.match(writable.reason, /\.data, which is writable/);
  await certified(built(calling(".globl helper\n.hidden helper"), "-shared"), symbol);
  assert.match(
    (await refused(built(calling(".globl helper"), "-shared"), symbol)).reason,
    /\.plt.*make the callee hidden/,
  );
});

/** A shared library of the sample, whose function is local, and of another source. */
function besideLocal(other: string, ...options: string[]) {
  writeFileSync(join(cwd, "other.s"), other);
  return built(changed({ ".globl field_add": "" }), "other.s", "-shared", "-Wl,-z,noexecstack", ...options);
}

const resolver = ".globl field_add\n.type field_add, @gnu_indirect_function\nfield_add: ret\n";

const doubtful: [string, () => Parameters<typeof refused>[0], RegExp][] = [
  ["is weak", () => changed({ ".globl": ".weak" }), /is weak/],
  ["is in the group of another name", () => changed({ ".text": inGroup("other") }), /in the group other/],
  ["is indirect", () => changed({ ".globl": ".type field_add, @gnu_indirect_function\n.globl" }), /indirect/],
  ["has an indirect namesake", () => besideLocal(resolver), /indirect/],
  ["has a global namesake", () => besideLocal(".globl field_add\nfield_add: ret\n"), /several symbols/],
  ["has a local namesake", () => besideLocal("field_add: ret\n"), /several symbols/],
  ["has an imported namesake", () => besideLocal("call field_add@PLT\n"), /several symbols/],
  [
    "has a namesake with a version",
    () => {
      writeFileSync(join(cwd, "versions"), "OLD { };");
      return besideLocal(".globl old\nold: ret\n.symver old, field_add@OLD\n", "-Wl,--version-script=versions");
    },
    /several symbols/,
  ],
  [
    "the linker compiles afresh",
    () => built("void field_add(void) {}", "-c", "-flto", "-ffat-lto-objects", "-xc"),
    /-flto/,
  ],
];

for (const [name, source, reason] of doubtful) {
  test(`a function that ${name} is refused`, async () => {
    const refusal = await refused(source(), symbol);
    assert.equal(refusal.rule, "symbol");
    assert.match(refusal.reason, reason);
  });
}

test("a local function with a name of its own, and a weak one that has been linked, are certified", async () => {
  await certified(besideLocal("other: ret\n"), symbol);
  await certified(built(changed({ ".globl": ".weak" }), "-shared"), symbol);
});

test("in COFF, only the function that names a COMDAT section is certified", async () => {
  const comdat = (leader: string) =>
    edited(win64Sample, {
      "section .text": `section .text$f code comdat=2:${leader}\nglobal ${leader}`,
      "section .rdata": "other: ret\nsection .rdata",
    });
  const check = { ...symbol, convention: "win64" } as const;
  await certified(comdat("field_add"), check);
  assert.match((await refused(comdat("other"), check)).reason, /COMDAT section of other/);
});

test("a library whose code is patched when it loads is refused whole", async () => {
  const patched = built(`${intelSample}.text\nmovabs rax, offset prime\n`, "-shared", "-Wl,-z,notext");
  await assert.rejects(certified(patched, symbol), /text relocations/);
});

test("an object for another processor is bad input", async () => {
  await assert.rejects(certified(built(".globl f\nf: ret\n", "-c", "-m32")), /not for x86-64/);
});
