/** coq/Spec/X86/Semantics.v against this processor, one instruction at a time: registers, vectors, flags and memory. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { encodings, listings, probe, rounds } from "./encodings.js";
import { formOf, withDecoded } from "./iced.js";

const features: string[] = probe({ request: "features" });

/** For each instruction, the number of states on which the two agreed, or the first difference. */
function compare(codes: readonly string[], states: number, seed: number, impostor?: string): (number | string)[] {
  return probe({ request: "compare", codes, states, seed, impostor });
}

/** An operation with the kinds and sizes of its operands. */
const shapeOf = (text: string) =>
  text
    .replace(/ length.*/, "")
    .replace(/\[.*?\]/g, "m")
    .replace(/\br\w+:/g, "r:")
    .replace(/(mm|\bk)\d+/g, "$1")
    .replace(/ \d+\b/g, " i");

/** The model faults on these, so there is nothing to compare. */
const BIT_STRING = /^bt[src]? m:\d+ r/;

const STATES_FOR_EACH_SHAPE = 48;

/** Most random counts are out of range for a narrow shift, where the model faults. Every other trial gets a small one. */
function withSmallCount(form: string, code: string, text: string, trial: number): string {
  if (!/^(Sh|Sar|Ro)\w+_imm8:/.test(form) || trial % 2 === 1) return code;
  const bytes = Buffer.from(code, "hex");
  bytes[Number(/length=(\d+)/.exec(text)?.[1]) - 1] = trial / 2;
  return bytes.toString("hex");
}

for (let seed = 0; seed < rounds; seed++) {
  test(`every form of every instruction does what this processor does (seed ${seed})`, (t) => {
    const codes = encodings(seed);
    const forms = new Map<string, { code: string; text: string }[]>();
    for (const [i, text] of listings(codes).entries()) {
      const needs = text && /needs=(\w+)/.exec(text)?.[1];
      if (!text || (needs && !features.includes(needs)) || BIT_STRING.test(shapeOf(text))) continue;
      const form = `${withDecoded(codes[i], formOf)}: ${shapeOf(text)}`;
      forms.set(form, [...(forms.get(form) ?? []), { code: codes[i], text }]);
    }
    // Rare forms are repeated and common ones thinned, so that each gets the same number of states.
    const trials = [...forms].flatMap(([form, found]) =>
      Array.from({ length: STATES_FOR_EACH_SHAPE }, (_, i) => {
        const { code, text } = found[Math.floor((i * found.length) / STATES_FOR_EACH_SHAPE)];
        return { form, code: withSmallCount(form, code, text, i) };
      }),
    );
    const results = compare(
      trials.map(({ code }) => code),
      1,
      seed,
    );
    const compared = new Set<string>();
    for (const [i, { form, code }] of trials.entries()) {
      assert.equal(typeof results[i], "number", `${form} (${code}): ${results[i]}`);
      if (results[i] !== 0) compared.add(form);
    }
    assert.deepEqual(
      [...forms.keys()].filter((form) => !compared.has(form)),
      [],
    );
    assert.ok(compared.size > 600);
    t.diagnostic(`${compared.size} forms, ${results.filter(Boolean).length} states, with ${features.join(" ")}`);
  });
}

test("the comparison sees a difference in a register, a flag, memory or the next instruction", () => {
  const nearMisses = [
    ["4801d8", "4811d8", /^(rax|[COZS]F)/], // add, adc
    ["48ffc0", "48ffc8", /^rax/], // inc, dec
    ["4883c001", "6648ffc0", /^CF/], // add 1, inc
    ["4839d8", "4885d8", /^[COZS]F/], // cmp, test
    ["488903", "408903", /^byte/], // a store of 8 bytes, and one of 4
    ["7210", "7310", /^rip/], // jb, jae
    ["90", "f4", /^the processor faults/], // nop, hlt
  ] as const;
  for (const [code, impostor, difference] of nearMisses) {
    assert.deepEqual(compare([code], 200, 0), [200]);
    assert.match(`${compare([code], 200, 0, impostor)[0]}`, difference);
  }
});

const skip = !features.includes("AVX2") && "this processor lacks AVX2";

test("vector instructions do what this processor does with every immediate", { skip }, () => {
  const codes = encodings(0);
  const forms = new Map<string, string>();
  for (const [i, text] of listings(codes).entries()) {
    const length = text && /^v[^[]* \d+ length=(\d+)/.exec(text)?.[1];
    if (length) forms.set(shapeOf(text), codes[i].slice(0, 2 * Number(length) - 2));
  }
  assert.ok(forms.size >= 28, `${forms.size} forms`);
  for (const [form, start] of forms) {
    const all = Array.from({ length: 256 }, (_, immediate) => start + immediate.toString(16).padStart(2, "0"));
    assert.deepEqual(compare(all, rounds, 0), Array(256).fill(rounds), form);
  }
});

test("the comparison sees a difference in either half of a vector register", { skip }, () => {
  const nearMisses = [
    ["c5f5fec2", "c5f5d4c2"], // vpaddd, vpaddq
    ["c5f5efc2", "c5f1efc2"], // vpxor of 256 bits, and of 128
    ["c5f877", "0f1f00"], // vzeroupper, nop
  ];
  for (const [code, impostor] of nearMisses) {
    assert.deepEqual(compare([code], 50, 0), [50]);
    assert.match(`${compare([code], 50, 0, impostor)[0]}`, /^ymm0/);
  }
});

const skipWide = !features.includes("AVX512") && "this processor lacks AVX-512";

test("the comparison sees a difference in the state that AVX-512 adds", { skip: skipWide }, () => {
  const nearMisses = [
    ["62f17548efc2", "62f17528efc2", /^ymm0/], // vpxord of 512 bits, and of 256
    ["62e17548fec2", "62e1f548d4c2", /^ymm16/], // vpaddd, vpaddq
    ["62f17549fec2", "62f175c9fec2", /^ymm0/], // merging, zeroing
    ["62f3f5481eca01", "62f3f5481eca05", /^k1/], // below, not below
    ["62f17e497f03", "62f17e487f03", /^byte/], // a store with a mask, and without
  ] as const;
  for (const [code, impostor, difference] of nearMisses) {
    assert.deepEqual(compare([code], 50, 0), [50]);
    assert.match(`${compare([code], 50, 0, impostor)[0]}`, difference);
  }
});
