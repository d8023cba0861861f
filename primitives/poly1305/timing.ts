/** The calls that poly1305.h is tuned for. */

import type { Timing } from "../shared/recipe.js";

const call = "(fieldsmith_poly1305(out, in + 64, length, in), 1)";

export const timing: Timing = {
  workloads: [
    ...[64, 120].map((length) => ({ call, length, kernels: /^poly_block/ })),
    ...[1420, 16384].map((length) => ({ call, length, kernels: /^poly_loop/ })),
  ],
};
