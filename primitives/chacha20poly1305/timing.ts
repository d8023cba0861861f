/** The calls that chacha20poly1305.h is tuned for, and what it chooses by their length. */

import type { Choice } from "../../project/workloads/workload.js";
import { vectorChoice } from "../poly1305/timing.js";
import type { Timing } from "../shared/recipe.js";

const cipher = "fieldsmith_chacha20(out, in + 64, length, in, in + 32, 1)";
/** With the additional data of a TLS record. */
const aead = "fieldsmith_chacha20poly1305_encrypt(out + 64, out, in + 64, length, in + 48, 13, in, in + 32)";

/** The blocks that each kernel makes at once, in the order of their numbers in ChaCha20Kernels.v. */
const WIDTHS = { block: 1, rows1: 1, rows2: 2, rows4: 4, loop8: 8, loop16: 16 };
/** A plan's last entry stands for this many blocks or more. */
const MOST_BLOCKS = 16;
const BLOCKS_A_NUMBER = 8;

/** The narrowest vector kernel that makes them all, but for two rounds of eight in place of an unfilled one of 16. */
const generalKernel = (blocks: number): string =>
  blocks === MOST_BLOCKS ? "loop16" : blocks > 4 ? "loop8" : blocks > 2 ? "rows4" : `rows${blocks}`;

/**
 * Which kernel runs next, for each count of blocks that are left. No option makes twice that many, so each fits
 * the room that ChaCha20Blocks.v has for it. `keyBlocks` of them are not the message's.
 */
function plan(name: string, call: string, keyBlocks: number): Choice[] {
  return Array.from({ length: MOST_BLOCKS }, (_, i) => {
    const blocks = i + 1;
    const options = Object.entries(WIDTHS).flatMap(([kernel, width], number) =>
      width < 2 * blocks && 4 * width >= blocks ? [[kernel, number]] : [],
    );
    const whole = 64 * (blocks - keyBlocks);
    // A key block is also made alone before whole turns of a loop.
    const lengths = whole === 0 ? [0, 1024] : [whole - 24, blocks === MOST_BLOCKS ? 4096 : whole];
    return {
      name: `${name}_blocks_${String(blocks).padStart(2, "0")}`,
      number: `${name}_${i < BLOCKS_A_NUMBER ? "few" : "many"}`,
      shift: 4 * (i % BLOCKS_A_NUMBER),
      options: Object.fromEntries(options),
      general: generalKernel(blocks),
      workloads: lengths.map((length) => ({ call, length })),
    };
  });
}

export const timing: Timing = {
  choices: [...plan("cipher", cipher, 0), ...plan("aead", aead, 1), vectorChoice(aead)],
  workloads: [
    { call: cipher, length: 64, kernels: /^chacha_(block|rows1)/ },
    { call: aead, length: 64, kernels: /^(chacha_block|poly_block|poly_four)/ },
    { call: cipher, length: 512, kernels: /^chacha_loop8/ },
    { call: aead, length: 1420, kernels: /^(chacha_loop|poly_(wide_)?loop)/ },
    { call: cipher, length: 16384, kernels: /^chacha_loop(16|32)/ },
    { call: aead, length: 16384, kernels: /^(chacha_loop(16|32)|poly_(wide_)?loop)/ },
  ],
};
