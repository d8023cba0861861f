import assert from "node:assert/strict";
import { test } from "node:test";
import type { Call } from "../../../project/self-test/protocol.js";
import { newLibrary } from "../libraries.js";
import { type Build, cores, leaksOn } from "./scan.js";
import { describe, fieldLeaks, primitiveLeaks, synthLeaks } from "./subjects.js";

const library = await newLibrary("2^191 - 19", "--name", "f");

const builds: Build[] = [
  { core: "Cortex-M0", compiler: "clang-19", level: "-O2" },
  { core: "Cortex-M0", compiler: "clang", level: "-O2" },
  { core: "PowerPC", compiler: "clang", level: "-O2" },
  { core: "RV32IM", compiler: "gcc", level: "-Os" },
];

for (const build of builds) {
  test(`no secret reaches a branch, an address or a helper on ${describe(build)}`, async () => {
    assert.deepEqual(fieldLeaks(build, library), []);
    assert.deepEqual(synthLeaks(build, library, ["mul", "neg", "select", "cswap", "is_zero", "equal"]), []);
    assert.deepEqual(await primitiveLeaks(build, "poly1305"), []);
  });
}

/** No call takes the rare branch, so traces would not show it. */
const text = `#include <stdint.h>
volatile uint64_t sink;
void rare(const uint64_t *a) { if (a[0] == 0x1234567812345678) sink = 1; }
void indexed(const uint64_t *a) { sink = ((const volatile uint64_t *)a)[a[0] & 1]; }
void divided(const uint64_t *a) { sink = (uint32_t)a[0] / (uint32_t)a[1]; }
void multiplied(const uint64_t *a) { sink = a[0] * a[1]; }
void masked(const uint64_t *a) { for (volatile int i = 0; i < 2; i++) sink = a[i] & (0 - a[0]); }`;

for (const core of Object.keys(cores) as Build["core"][]) {
  test(`planted leaks are found on ${core}, and a public loop is none`, () => {
    const calls = ["rare", "indexed", "divided", "multiplied", "masked"].map(
      (name): Call => ({ function: name, arguments: [{ elementBytes: 8, elements: [7n, 3n] }], isRight: () => true }),
    );
    const leaks = leaksOn({ core, compiler: "clang-19", level: "-O2" }, { file: "", text, reporter: "", calls });
    const helped = core === "Cortex-M0" || core === "RV32I";
    assert.deepEqual(
      leaks.map((leak) => leak.split(" in ")[0]).filter((leak, i, all) => all.indexOf(leak) === i),
      [
        "rare: a secret branch",
        "indexed: a secret address",
        `divided: a secret ${helped ? "branch" : "division"}`,
        ...(helped ? ["multiplied: a secret branch"] : []),
      ],
    );
  });
}
