/** Each contract of Poly1305 and ChaCha20 accepts its kernel, and refuses that kernel with one small change. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { gnuFile } from "../../emitter/assembly/files.js";
import { describe } from "../../fields/contracts.js";
import { hintFor } from "../../ir/hint.js";
import type { Instruction, Kernel } from "../../ir/kernel.js";
import type { Variant } from "../../ir/program.js";
import { tune } from "../../optimizer/index.js";
import { chacha20Jobs } from "../../primitives/chacha20poly1305/recipe.js";
import { poly1305Jobs } from "../../primitives/poly1305/recipe.js";
import { symmetricContract } from "../../primitives/shared/named-kernels.js";
import type { KernelJob } from "../../project/recipe.js";
import { withObject } from "../../toolchain/assemble.js";
import { certify } from "../../toolchain/certify.js";

const FRAME = { convention: "sysv", framePointer: false, redZone: true } as const;

type Change = (kernel: Kernel) => Kernel;

/** Changes the last instruction that the pattern names. */
const atLast =
  (mnemonics: RegExp, change: (instruction: Instruction) => Instruction): Change =>
  (kernel) => {
    const at = kernel.instructions.findLastIndex(({ mnemonic }) => mnemonics.test(mnemonic));
    assert.ok(at >= 0, `no instruction is ${mnemonics}`);
    return { ...kernel, instructions: kernel.instructions.map((own, i) => (i === at ? change(own) : own)) };
  };

const renamed = (from: RegExp, mnemonic: string) => atLast(from, (instruction) => ({ ...instruction, mnemonic }));

const countOffByOne = (mnemonics: RegExp) =>
  atLast(mnemonics, ({ mnemonic, operands }) => ({
    mnemonic,
    operands: operands.map((x) => (x.kind === "immediate" ? { ...x, value: x.value - 1n } : x)),
  }));

const constant =
  (from: bigint, to: bigint): Change =>
  (kernel) => {
    assert.ok(kernel.constants.includes(from), `no constant is ${from}`);
    return { ...kernel, constants: kernel.constants.map((word) => (word === from ? to : word)) };
  };

const twice = (word: number) => BigInt(word) * 0x100000001n;

const nearMisses: Readonly<Record<string, Readonly<Record<string, Change>>>> = {
  poly_block: { "a lost carry": renamed(/^adc$/, "add") },
  poly_tag: { "a lost carry": renamed(/^adc$/, "add") },
  poly_table: { "three times a limb, not five": countOffByOne(/^vpsllq$/) },
  poly_loop: {
    "no bit above the block": constant(1n << 24n, 0n),
    "a mask that is one bit short": constant((1n << 52n) - 1n, (1n << 51n) - 1n),
  },
  chacha_block: { "a wrong rotation": countOffByOne(/^ro[lr]x?$/) },
  chacha_rows1: { "a wrong rotation": countOffByOne(/^vpsrlq$/) },
  chacha_rows2: { "one counter for both blocks": constant(1n, 0n) },
  chacha_rows4: { "a carry from word to word": renamed(/^vpaddd$/, "vpaddq") },
  chacha_loop8: { "a counter that comes round again": constant(twice(8), twice(7)) },
  chacha_loop16: { "a counter that comes round again": constant(twice(16), twice(8)) },
};

function verdictOn({ contract }: KernelJob, variant: Variant, kernel: Kernel) {
  const content = gnuFile({ header: [], functions: [{ symbol: "f", kernel }] });
  const { convention } = FRAME;
  const { instructionSet } = kernel;
  const hint = hintFor(variant, kernel);
  return withObject({ content, syntax: "gnu", convention }, ({ path }) =>
    certify({ contract, object: path, convention, instructionSet, hint, counterexample: false }),
  );
}

for (const [key, job] of Object.entries({ ...(await poly1305Jobs()), ...(await chacha20Jobs()) })) {
  test(`${job.symbol} is certified, but not with ${Object.keys(nearMisses[key]).join(" or ")}`, async () => {
    const { champions } = await tune({
      arguments: job.arguments,
      inPlace: "inPlace" in job.contract && job.contract.inPlace === true,
      variants: (await job.variants()).slice(0, 1),
      instructionSet: job.instructionSets[0] === "avx2" ? "avx2" : "baseline",
      frame: FRAME,
      budget: { seconds: 0 },
      seed: 1,
      objective: "balanced",
    });
    const [{ variant, render }] = champions;
    const kernel = render(FRAME);
    const verdict = await verdictOn(job, variant, kernel);
    assert.ok(verdict.certified, verdict.reason);
    for (const [name, change] of Object.entries(nearMisses[key])) {
      assert.equal((await verdictOn(job, variant, change(kernel))).kind, "unproved", name);
    }
  });
}

test("a request can only name a contract that Coq defines", async () => {
  await assert.rejects(describe(symmetricContract("chacha8_stream1")), /expected one of poly1305_block/);
});
