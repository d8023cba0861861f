/** The calls that chacha20poly1305.h is tuned for. */

import type { Timing } from "../shared/recipe.js";

const cipher = "fieldsmith_chacha20(out, in + 64, length, in, in + 32, 1)";
/** With the additional data of a TLS record. */
const aead = "fieldsmith_chacha20poly1305_encrypt(out + 64, out, in + 64, length, in + 48, 13, in, in + 32)";

export const timing: Timing = {
  workloads: [
    { call: cipher, length: 64, kernels: /^chacha_(block|rows1)/ },
    { call: aead, length: 64, kernels: /^(chacha|poly)_block/ },
    { call: cipher, length: 512, kernels: /^chacha_loop8/ },
    { call: aead, length: 1420, kernels: /^(chacha_loop|poly_loop)/ },
    { call: cipher, length: 16384, kernels: /^chacha_loop16/ },
    { call: aead, length: 16384, kernels: /^(chacha_loop16|poly_loop)/ },
  ],
};
