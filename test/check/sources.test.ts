/** Source files as editors save them, and sources that an assembler cannot finish. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reportJson, reportLines } from "../../cli/check-report.js";
import { checkSource } from "../../project/check/source.js";
import { chooseSymbol } from "../../project/check/symbol.js";
import { type FailureKind, isFailure } from "../../system/failure.js";
import { MAX_SOURCE_BYTES } from "../../toolchain/assemble.js";
import { outputOf, scratchFolder } from "../scratch.js";
import { addition, attSample, certified, edited, intelSample, nasmSample, refused } from "./samples.js";

const folder = scratchFolder();

function saved(name: string, content: string | Buffer) {
  const path = join(folder, name);
  writeFileSync(path, content);
  return { path, content };
}

const windows = (text: string) => text.replaceAll("\n", "\r\n");

const savings: Record<string, (text: string) => string | Buffer> = {
  CRLF: windows,
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16 from Windows": (text) => Buffer.from(`\ufeff${windows(text)}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "a comment in Latin-1": (text) => Buffer.from(edited(text, { "2^61": "2\u00b9\u00b2" }), "latin1"),
  "capital mnemonics": (text) => text.replace(/^ {4}\w+( r[ac]x)?/gm, (start) => start.toUpperCase()),
  "no last line break": (text) => text.trimEnd(),
};

for (const [name, save] of Object.entries(savings)) {
  test(`${name} changes neither the verdict nor the line of a refusal`, async () => {
    for (const [file, sample] of [
      ["add.asm", nasmSample],
      ["add.S", intelSample],
    ]) {
      await certified(saved(file, save(sample)));
      const stray = saved(file, save(edited(sample, { "[rdx]": "[rdx + 8]" })));
      assert.deepEqual((await refused(stray)).source, { file: stray.path, line: 7 });
    }
  });
}

/** The outcome on a source, which must be that on the object that `cc -c` makes of the very file. */
async function asItsObject(name: string, text: string) {
  const source = saved(name, text);
  outputOf("cc", ["-c", name, "-o", "real.o"], { cwd: folder });
  const sources = [source, { content: readFileSync(join(folder, "real.o")) }];
  const outcomes = await Promise.all(sources.map((each) => checkSource(each, addition)));
  const [ours, real] = outcomes.map((outcome) => (outcome.certified ? outcome.sha256 : outcome.rule));
  assert.equal(ours, real);
  return outcomes[0];
}

test("a lone carriage return ends a comment only where the assembler says so", async () => {
  const hiding = (comment: string) => edited(attSample, { "    cmovncq": `${comment} reduce\r    cmovncq` });
  assert.equal((await asItsObject("return.s", hiding("#"))).certified, false);
  assert.equal((await asItsObject("return.S", hiding("//"))).certified, true);
  assert.equal((await asItsObject("spared.s", edited(attSample, { "    ret": "ret # done\rud2" }))).certified, true);
});

test("a line end within a string is assembled as it stands", async () => {
  const text = edited(attSample, { ".quad 0x1fffffffffffffff": '.ascii "\r\n"\n.quad 0x1fffffffffffffff' });
  for (const skipped of [1, 2]) {
    const outcome = await asItsObject("string.s", edited(text, { "prime(": `prime+${skipped}(` }));
    assert.equal(outcome.certified, skipped === 2);
  }
});

test("a file that its assembler cannot read is converted with its line ends kept, and with a warning", async () => {
  const utf16 = (text: string) => saved("wide.s", Buffer.from(`\ufeff${text}`, "utf16le"));
  assert.match((await certified(utf16(attSample))).warnings.join(), /wide\.s does not assemble as it is/);
  assert.equal((await refused(utf16(edited(attSample, { "    cmovncq": "# reduce\r cmovncq" })))).kind, "wrong");
});

test("code that is given in place of a file's is what is checked", async () => {
  const { path } = saved("other.S", intelSample);
  assert.equal((await refused({ path, content: edited(intelSample, { cmovnc: "cmovc" }) })).kind, "wrong");
});

test("the assembler's warnings come with the verdict", async () => {
  assert.deepEqual((await certified(intelSample)).warnings, []);
  const truncating = saved("warned.s", `${attSample}.byte 0x1234\n`);
  assert.match((await certified(truncating)).warnings.join("\n"), /warned\.s:13: Warning: .*truncated/);
  const orphan = await checkSource(saved("warned.asm", edited(nasmSample, { "    ret": "    rte" })), addition);
  assert.equal(orphan.certified, false);
  assert.match(orphan.warnings.join("\n"), /warned\.asm:12: warning: label alone/);
  assert.match(reportLines(orphan, addition).join("\n"), /^Warnings:\n {2}.*warned\.asm:12/m);
  assert.ok(JSON.stringify(reportJson(orphan, addition, "warned.asm")).includes('"warnings":["'));
});

test("a file that both assemblers accept goes to the one that its name asks for", async () => {
  const nasm = nasmSample.replace(/^;.*\n/, "");
  const wrong = edited(attSample, { cmovncq: "cmovcq" }).replaceAll("\n", "; ");
  const both = `;/*\n${nasm}; */ ${wrong}\n`;
  await certified(saved("both.asm", both));
  assert.equal((await asItsObject("both.s", both)).certified, false);
});

test("the directives choose the assembler when the name misleads", async () => {
  await certified(saved("gnu.asm", attSample));
  await certified(saved("nasm.s", nasmSample));
});

test("files are included from beside the source, even when it had to be converted", async () => {
  saved("prime.inc", "%define PRIME 0x1fffffffffffffff\n");
  saved("prime.h", "#define PRIME 0x1fffffffffffffff\n");
  const named = (sample: string) => windows(edited(sample, { "0x1fffffffffffffff": "PRIME" }));
  await certified(saved("including.asm", `%include "prime.inc"\n${named(nasmSample)}`));
  await certified(saved("including.S", `#include "prime.h"\n${named(intelSample)}`));
});

test("a name that a shell or an assembler would misread is only a name", async () => {
  await certified(saved("-o $(x) 'a b';.S", intelSample));
  await certified(saved("@list.asm", nasmSample));
});

const badSources: [string, Parameters<typeof certified>[0], RegExp, FailureKind?][] = [
  [
    "NASM's own message",
    saved("typo.asm", windows(edited(nasmSample, { "[rdx]": "ecx" }))),
    /nasm rejects.*\n.*typo\.asm:7: error/,
  ],
  [
    "the GNU assembler's own message",
    saved("typo.S", edited(intelSample, { cmovnc: "cmovxx" })),
    /typo\.S:10: Error: no such instruction/,
  ],
  ["a no-break space", edited(nasmSample, { "add rax": "add\u00a0rax" }), /Line 7 has the character U\+00A0/],
  ["a missing header", `#include "absent.h"\n${intelSample}`, /absent\.h/],
  ["an empty file", " \n", /is empty/],
  ["a binary file", { content: Buffer.from([1, 2, 0, 0, 3]) }, /neither assembly text nor/],
  ["UTF-16 with no mark", { content: Buffer.from(attSample, "utf16le") }, /save it as UTF-8/],
  ["a stored result", '{\n  "version": 1\n}', /is JSON/],
  ["an archive", "!<arch>\n", /ar x/],
  ["code that the preprocessor removes", `#if ENABLED\n${intelSample}#endif\n`, /found no function.*-D/],
  ["code in a data section", edited(intelSample, { ".text": ".data" }), /field_add is not in a read-only code section/],
  ["a define that is an option", { content: nasmSample, defines: ["-o x"] }, /-D needs NAME/, "usage"],
  [
    "an include folder that is not there",
    { content: nasmSample, includeFolders: ["absent"] },
    /-I needs a folder/,
    "usage",
  ],
  ["an oversized source", ";".repeat(MAX_SOURCE_BYTES + 1), /larger than 16 MB/],
  ["an assembler that floods the disk", ".text\n.fill 0x40000000, 1, 0x90\n", /wrote more than 64 MB/],
  [
    "an assembler that floods the terminal",
    '.text\n.rept 1000000\n.warning "again"\n.endr\n',
    /more than 1 MB of messages/,
  ],
  ["a macro that calls itself", ".text\n.macro again\nagain\n.endm\nagain\n", /nested too deeply/],
  [
    "an assembler that loops",
    "section .text\n%rep 1000000\n%rep 1000000\n%assign i 1\n%endrep\n%endrep\n",
    /ran for more than 5 s/,
  ],
];

for (const [name, source, message, kind = "rejected"] of badSources) {
  test(`bad input: ${name}`, async () => {
    await assert.rejects(certified(source), (error: Error) => {
      assert.ok(isFailure(error, kind), error.stack);
      assert.match(error.message, message);
      assert.ok(error.message.length < 5000);
      return true;
    });
  });
}

test("without --symbol, only a function that is alone or named like the operation is taken", () => {
  const globals = (...names: string[]) => names.map((name) => ({ name, global: true, code: true }));
  const local = { name: "helper", global: false, code: true };
  assert.equal(chooseSymbol([local, ...globals("f")], undefined, ["mul"]), "f");
  assert.equal(chooseSymbol([local, ...globals("f")], "helper", []), "helper");
  assert.equal(chooseSymbol(globals("fe_mul", "fe_sqr", "fe_mul_small"), undefined, ["mul"]), "fe_mul");
  assert.throws(() => chooseSymbol(globals("fe_mul", "sc_mul"), undefined, ["mul"]), /--symbol: fe_mul, sc_mul/);
});
