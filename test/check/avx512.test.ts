/** AVX-512 code through `check`: masks, fused products and ternary logic, with near misses of each. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { below, write } from "../egraph/writer.js";
import { certified, edited, refused } from "./samples.js";
import { sampleSource } from "./vector-samples.js";

const source = (code: string, changes = {}) => sampleSource("f", edited(code, changes));

const adding = {
  contract: { kind: "field", modulus: 2n ** 255n - 19n, strategy: "unsaturated", op: "add", output: "loose" },
  instructionSet: "avx512",
};

const fiveLimbs = `mov eax, 31
kmovb k1, eax
vmovdqu64 zmm16{k1}{z}, [rsi]
vmovdqu64 zmm31{k1}{z}, [rdx]
vpaddq zmm16, zmm16, zmm31
vmovdqu64 [rdi]{k1}, zmm16
ret
`;

test("a masked tail is certified where its whole vector would pass the end", async () => {
  assert.deepEqual((await certified(source(fiveLimbs), adding)).features, ["AVX512"]);
  assert.match((await refused(source(fiveLimbs), { ...adding, instructionSet: "avx2" })).reason, /needs AVX-?512/);
});

const secretMask = "vpcmpuq k1, zmm16, zmm31, 1\n";

for (const [what, changes, rule] of [
  ["a mask that reaches past the end", { "eax, 31": "eax, 63" }, "footprint"],
  ["a store without its mask", { "[rdi]{k1}": "[rdi]" }, "footprint"],
  ["a mask that leaves a limb out", { "eax, 31": "eax, 15" }, "output-not-written"],
  ["a secret mask on a store", { vpaddq: `${secretMask}vpaddq` }, "address-from-data"],
  ["a secret mask on a load", { ret: `${secretMask}vmovdqu64 zmm17{k1}{z}, [rsp]\nret` }, "address-from-data"],
  ["a secret permutation", { ret: "vpermt2q zmm17, zmm16, zmm31\nret" }, "shuffle-from-data"],
] as const) {
  test(`${what} is refused`, async () => {
    assert.equal((await refused(source(fiveLimbs, changes), adding)).rule, rule);
  });
}

const words = (name, passed, count) => ({
  name,
  passed,
  elementBytes: 8,
  public: false,
  bounds: Array(count).fill(below(64)),
});

const assorted = `vmovdqu xmm0, [rsi]
vmovdqu xmm1, [rsi + 16]
vmovdqa64 xmm20, xmm0
vpmadd52huq xmm20, xmm1, [rsi + 32]{1to2}
vmovdqa64 xmm21, xmm0
vpternlogq xmm21, xmm1, [rsi + 32]{1to2}, 0x96
vprolq xmm21, xmm21, 9
vpshrdq xmm22, xmm0, xmm1, 12
vpcmpuq k2, xmm0, xmm1, 1
vpblendmq xmm23{k2}, xmm22, xmm21
vmovdqu64 [rdi], xmm20
vmovdqu64 [rdi + 16], xmm23
ret
`;

test("fused products, ternary logic and a choice by a secret mask meet their word program", async () => {
  const program = write(5, (w, x) => {
    const fused = [0, 1].map((i) =>
      w.add(x[i], w.shr(w.mul(w.cast(x[2 + i], "u52"), w.cast(x[4], "u52"), "u128"), 52)),
    );
    const chosen = [0, 1].map((i) => {
      const joined = w.shr(w.add(x[i], w.shl(x[2 + i], 64, "u128"), "u128"), 12);
      const [, isBelow] = w.sbb(x[i], x[2 + i]);
      return w.select(isBelow, joined, w.rotl(w.xor(w.xor(x[i], x[2 + i]), x[4]), 9, 64));
    });
    return [...fused, ...chosen];
  });
  const signature = [words("out", "out", 4), words("x", "in", 5)];
  const check = { contract: { kind: "program", arguments: signature, program }, instructionSet: "avx512" };
  await certified(source(assorted), check);
  for (const miss of [{ huq: "luq" }, { "0x96": "0x97" }, { "xmm1, 12": "xmm1, 13" }, { "xmm1, 1\n": "xmm1, 5\n" }]) {
    assert.equal((await refused(source(assorted, miss), check)).kind, "wrong");
  }
});
