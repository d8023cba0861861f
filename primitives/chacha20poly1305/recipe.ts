import type { KernelJob, Recipe } from "../../project/recipe.js";
import { poly1305Jobs } from "../poly1305/recipe.js";
import { fixedArguments, jobsOf, type NamedKernel } from "../shared/named-kernels.js";
import { primitiveRecipe } from "../shared/recipe.js";
import { chacha20LoopVariants, chacha20StreamVariants } from "./lanes.js";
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
    lanes: (signature) => chacha20StreamVariants(signature, blocks),
  });
  const loop = (blocks: number): NamedKernel => ({
    symbol: `chacha20_loop${blocks}`,
    summary: [
      `In full: chacha20_loop ${blocks} in the Coq module ChaCha20Contracts`,
      `out is the ${64 * blocks} * count bytes of in, XOR RFC 8439's key stream; state is unchanged; out may be in`,
    ],
    lanes: (signature) => chacha20LoopVariants(fixedArguments(signature), blocks),
  });
  return jobsOf({
    chacha_block: stream("chacha20_block", 1),
    chacha_rows1: rows(1),
    chacha_rows2: rows(2),
    chacha_rows4: rows(4),
    chacha_loop8: loop(8),
    chacha_loop16: loop(16),
  });
}

export async function recipe(): Promise<Recipe> {
  const title = ["ChaCha20 and the AEAD ChaCha20-Poly1305 (RFC 8439), in constant time."];
  const [cipher, mac] = await Promise.all([chacha20Jobs(), poly1305Jobs()]);
  const stacks = {
    POLY_KERNEL: /^poly_/,
    CHACHA_NARROW: /^chacha_(block|rows)/,
    CHACHA_LOOP: /^chacha_loop/,
  };
  return primitiveRecipe({ name: "chacha20poly1305", selfTest, timing, title, kernels: { ...cipher, ...mac }, stacks });
}
