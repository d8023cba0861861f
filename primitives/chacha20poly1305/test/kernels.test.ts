import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../../../fields/contracts.js";
import { constant, countOffByOne, renamed, testNearMisses } from "../../../test/primitives/near-misses.js";
import { symmetricContract } from "../../shared/named-kernels.js";
import { chacha20Jobs } from "../recipe.js";

const twice = (word: number) => BigInt(word) * 0x100000001n;

testNearMisses(await chacha20Jobs(), {
  chacha_block: { "a wrong rotation": countOffByOne(/^ro[lr]x?$/) },
  chacha_rows1: { "a wrong rotation": countOffByOne(/^vpsrlq$/) },
  chacha_rows2: { "one counter for both blocks": constant(1n, 0n) },
  chacha_rows4: { "a carry from word to word": renamed(/^vpaddd$/, "vpaddq") },
  chacha_loop8: { "a counter that comes round again": constant(twice(8), twice(7)) },
  chacha_loop16: { "a counter that comes round again": constant(twice(16), twice(8)) },
});

test("a request can only name a contract that Coq defines", async () => {
  await assert.rejects(describe(symmetricContract("chacha8_stream1")), /expected one of poly1305_block/);
});
