/** AVX2 code through `check`: what it accepts, and near misses of each. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Check } from "../../project/check/source.js";
import { certified, edited, refused } from "./samples.js";
import {
  assorted,
  chachaByLanes,
  chachaByRows,
  limbProducts,
  sampleSource,
  type VectorSample,
} from "./vector-samples.js";

const against = ({ arguments: signature, program }: VectorSample, inPlace = true): Partial<Check> => ({
  contract: { kind: "program", arguments: signature, program, inPlace },
  instructionSet: "avx2",
});

const source = (code: string, changes: Record<string, string> = {}) => sampleSource("f", edited(code, changes));

const samples: [name: string, sample: VectorSample, inPlace: boolean, nearMisses: Record<string, string>[]][] = [
  ["ChaCha20 by rows", chachaByRows(10), true, [{ "0x93": "0x39" }, { by16: "by8" }, { "eax, 10": "eax, 9" }]],
  ["ChaCha20 by lanes", chachaByLanes(), false, [{ "0x31": "0x13" }]],
  ["limbs of 26 bits", limbProducts, true, [{ "ymm4, 12": "ymm4, 13" }, { "1 << 24\n": "1 << 25\n" }]],
  ["assorted forms", assorted, true, [{ "0xf0": "0xe0" }, { "31, 32": "31, 0" }, { vpsubq: "vpsubd" }]],
];

for (const [name, sample, inPlace, nearMisses] of samples) {
  test(`${name}: the code is certified, and its near misses are wrong`, async () => {
    const check = against(sample, inPlace);
    assert.deepEqual((await certified(source(sample.code), check)).features, ["AVX2"]);
    for (const miss of nearMisses) assert.equal((await refused(source(sample.code, miss), check)).kind, "wrong");
  });
}

test("a rotation in a general register meets the vector forms", async () => {
  const sample = chachaByRows(1);
  const byScalars = (rotate: string) => ({
    "vpshufb xmm3, xmm3, [rip + by8]": [0, 1, 2, 3]
      .map((lane) => `vpextrd ecx, xmm3, ${lane}\n${rotate}\nvpinsrd xmm3, xmm3, ecx, ${lane}`)
      .join("\n"),
  });
  for (const rotate of ["rol ecx, 8", "rorx ecx, ecx, 24"]) {
    await certified(source(sample.code, byScalars(rotate)), against(sample));
  }
  assert.equal((await refused(source(sample.code, byScalars("ror ecx, 8")), against(sample))).kind, "wrong");
});

test("limbs that are cut by shifting bytes meet those cut by shifting bits", async () => {
  const byBytes = (count: number) => ({
    "vpunpckhqdq ymm4": `vpsrldq ymm2, ymm0, ${count}\nvpsrldq ymm3, ymm1, 6\nvpunpckhqdq ymm4`,
    "vpsrlq ymm2, ymm0, 52\nvpsllq ymm3, ymm4, 12\nvpor ymm2, ymm2, ymm3":
      "vpunpcklqdq ymm6, ymm2, ymm3\nvpermq ymm6, ymm6, 0xd8\nvpsrlq ymm2, ymm6, 4",
    "vpsrlq ymm3, ymm4, 14": "vpsrlq ymm3, ymm6, 30",
  });
  await certified(source(limbProducts.code, byBytes(6)), against(limbProducts));
  assert.equal((await refused(source(limbProducts.code, byBytes(5)), against(limbProducts))).kind, "wrong");
});

const fieldAddition = `vmovdqu ymm0, [rsi]
vpaddq ymm0, ymm0, [rdx]
vmovq xmm1, [rsi + 32]
vmovq xmm2, [rdx + 32]
vpaddq xmm1, xmm1, xmm2
vmovdqu [rdi], ymm0
vmovq [rdi + 32], xmm1
vzeroupper
ret
`;

const adding: Partial<Check> = {
  contract: { kind: "field", modulus: 2n ** 255n - 19n, strategy: "unsaturated", op: "add", output: "loose" },
  instructionSet: "avx2",
};

test("the algebra check proves vector code against a field contract", async () => {
  assert.equal((await certified(source(fieldAddition), adding)).method, "algebra");
  assert.equal((await refused(source(fieldAddition, { vpaddq: "vpaddd" }), adding)).kind, "wrong");
});

const refusals: [what: string, changes: Record<string, string>, rule: string][] = [
  ["a load past the end", { "vmovq xmm1": "vmovdqu xmm1" }, "footprint"],
  ["a store past the end", { "vmovq [rdi + 32]": "vmovdqu [rdi + 32]" }, "footprint"],
  ["a move that needs alignment", { vmovdqu: "vmovdqa" }, "instruction"],
  ["a lane that was never set", { "xmm1, xmm2": "xmm1, xmm3" }, "output-not-written"],
  ["a secret shuffle", { vzeroupper: "vpshufb ymm0, ymm0, ymm0" }, "shuffle-from-data"],
  ["a secret shift count", { vzeroupper: "vpsllvq ymm0, ymm0, ymm0" }, "count-from-data"],
  ["a read after an aliased write", { vzeroupper: "vmovdqu ymm0, [rsi]" }, "aliasing"],
  [
    "a spill below the red zone",
    { "[rdx]": "[rdx]\nvmovdqu [rsp - 136], ymm0\nvmovdqu ymm0, [rsp - 136]" },
    "red-zone",
  ],
];

for (const [what, changes, rule] of refusals) {
  test(`${what} is refused`, async () => {
    assert.equal((await refused(source(fieldAddition, changes), adding)).rule, rule);
  });
}

test("vector code needs an instruction set that has it", async () => {
  assert.match((await refused(source(fieldAddition), { ...adding, instructionSet: "adx" })).reason, /needs AVX2/);
});

test("Win64 keeps the low halves of xmm6 to xmm15, and only those", async () => {
  const win64: Partial<Check> = { ...adding, convention: "win64" };
  const code = fieldAddition.replaceAll("rdx", "r8").replaceAll("rsi", "rdx").replaceAll("rdi", "rcx");
  const using = (n: number, move?: string) => {
    const [save, restore] = move ? [`${move} [rsp + 8], xmm${n}\n`, `${move} xmm${n}, [rsp + 8]\n`] : ["", ""];
    return source(save + code.replaceAll("ymm0", `ymm${n}`), { vzeroupper: `${restore}vzeroupper` });
  };
  await certified(using(5), win64);
  for (const n of [6, 15]) {
    await certified(using(n, "vmovdqu"), win64);
    for (const move of [undefined, "vmovq"]) {
      assert.equal((await refused(using(n, move), win64)).reason, `it returns without restoring xmm${n}`);
    }
  }
});
