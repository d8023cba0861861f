import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../../../fields/contracts.js";
import type { Kernel } from "../../../ir/kernel.js";
import { constant, countOffByOne, renamed, testNearMisses } from "../../../test/primitives/near-misses.js";
import { symmetricContract } from "../../shared/named-kernels.js";
import { chacha20Jobs } from "../recipe.js";

const twice = (word: number) => BigInt(word) * 0x100000001n;

const lowerHalfTwice = (kernel: Kernel): Kernel => {
  const [{ operands }, ...rest] = kernel.instructions;
  const narrowed = operands.map((x) => (x.kind === "memory" ? { ...x, size: 16 as const } : x));
  return { ...kernel, instructions: [{ mnemonic: "vbroadcasti128", operands: narrowed }, ...rest] };
};

testNearMisses(await chacha20Jobs(), {
  chacha_block: { "a wrong rotation": countOffByOne(/^ro[lr]x?$/) },
  chacha_rows1: { "a wrong rotation": countOffByOne(/^vpsrlq$/) },
  chacha_rows2: { "one counter for both blocks": constant(1n, 0n) },
  chacha_rows4: { "a carry from word to word": renamed(/^vpaddd$/, "vpaddq") },
  chacha_loop8: { "a counter that comes round again": constant(twice(8), twice(7)) },
  chacha_loop16: { "a counter that comes round again": constant(twice(16), twice(8)) },
  chacha_loop32: { "a counter that comes round again": constant(twice(32), twice(16)) },
  chacha_xor16: { "an AND": renamed(/^xor$/, "and") },
  chacha_xor32: { "an OR": renamed(/^xor$/, "or") },
  chacha_xor64: { "a sum": renamed(/^xor$/, "add") },
  chacha_wide_xor16: { "a sum": renamed(/^vpxor$/, "vpaddd") },
  chacha_wide_xor32: { "an AND": renamed(/^vpxor$/, "vpand") },
  chacha_wide_xor64: { "an OR": renamed(/^vpxor$/, "vpor") },
  chacha_wide_xor128: { "a sum": renamed(/^vpxor$/, "vpaddq") },
  chacha_wide_xor256: { "an AND": renamed(/^vpxor$/, "vpand") },
  chacha_wide_copy32: { "its lower half twice": lowerHalfTwice },
});

test("a request can only name a contract that Coq defines", async () => {
  await assert.rejects(describe(symmetricContract("chacha8_stream1")), /expected one of poly1305_block/);
});
