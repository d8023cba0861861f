import type { InstructionSet } from "../../ir/features.js";
import type { KernelJob, Recipe } from "../../project/recipe.js";
import { poly1305Jobs } from "../poly1305/recipe.js";
import { fixedArguments, jobsOf, type NamedKernel } from "../shared/named-kernels.js";
import { primitiveRecipe } from "../shared/recipe.js";
import { chacha20LoopVariants, chacha20StreamVariants, xorVariants } from "./lanes.js";
import { selfTest } from "./self-test.js";
import { timing } from "./timing.js";

export function chacha20Jobs(): Promise<Record<string, KernelJob>> {
  const stream = (symbol: string, blocks: number): NamedKernel => ({
    symbol,
    contract: `chacha20_stream${blocks}`,
    summary: [
      `In full: stream_contract ${blocks} in the Coq module ChaCha20Contracts`,
      `${64 * blocks} bytes of RFC 8439's key stream, from the key, the counter and the nonce in state`,
    ],
  });
  const rows = (blocks: number): NamedKernel => ({
    ...stream(`chacha20_rows${blocks}`, blocks),
    hot: blocks === 1,
    sets: ["avx512", "avx2"],
    lanes: (signature) => chacha20StreamVariants(signature, blocks),
  });
  const loop = (blocks: number, ...sets: InstructionSet[]): NamedKernel => ({
    symbol: `chacha20_loop${blocks}`,
    summary: [
      `In full: chacha20_loop ${blocks} in the Coq module ChaCha20Contracts`,
      `out is the ${64 * blocks} * count bytes of in, XOR RFC 8439's key stream; state is unchanged; out may be in`,
    ],
    sets,
    lanes: (signature) => chacha20LoopVariants(fixedArguments(signature), blocks),
  });
  const xor = (bytes: number): NamedKernel => ({
    symbol: `chacha20_xor${bytes}`,
    summary: [
      `In full: xor_contract ${bytes / 8} in the Coq module ChaCha20Contracts`,
      `out is the ${bytes} bytes of in, XOR those of stream; out may be either`,
    ],
    hot: false,
  });
  const wideXor = (bytes: number): NamedKernel => ({
    ...xor(bytes),
    symbol: `chacha20_wide_xor${bytes}`,
    contract: `chacha20_xor${bytes}`,
    lanes: xorVariants,
  });
  return jobsOf({
    chacha_block: stream("chacha20_block", 1),
    chacha_rows1: rows(1),
    chacha_rows2: rows(2),
    chacha_rows4: rows(4),
    chacha_loop8: loop(8, "avx2"),
    chacha_loop16: loop(16, "avx512", "avx2"),
    chacha_loop32: loop(32, "avx512"),
    chacha_xor16: xor(16),
    chacha_xor32: xor(32),
    chacha_xor64: xor(64),
    chacha_wide_xor16: wideXor(16),
    chacha_wide_xor32: wideXor(32),
    chacha_wide_xor64: wideXor(64),
    chacha_wide_xor128: wideXor(128),
    chacha_wide_xor256: wideXor(256),
    chacha_wide_copy32: {
      symbol: "chacha20_wide_copy32",
      contract: "chacha20_copy32",
      summary: [
        "In full: copy_contract 4 in the Coq module ChaCha20Contracts",
        "out is the 32 bytes of in, and may be in",
      ],
      hot: false,
      lanes: xorVariants,
    },
  });
}

export async function recipe(): Promise<Recipe> {
  const title = ["ChaCha20 and the AEAD ChaCha20-Poly1305 (RFC 8439), in constant time."];
  const [cipher, mac] = await Promise.all([chacha20Jobs(), poly1305Jobs()]);
  const name = "chacha20poly1305";
  return primitiveRecipe({ name, library: { name }, selfTest, timing, title, kernels: { ...cipher, ...mac } });
}
