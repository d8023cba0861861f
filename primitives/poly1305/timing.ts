/** The calls that poly1305.h is tuned for, and what it chooses by their length. */

import type { Choice } from "../../project/workloads/workload.js";
import type { Timing } from "../shared/recipe.js";

const call = "(fieldsmith_poly1305(out, in + 64, length, in), 1)";

/** The vector loop takes 128 bytes a turn, so nothing changes between the multiples of that. */
const SWITCHES = [128, 256, 384, 512, 640, 768, 1024, 1536, 2048];

/** The length from which Poly1305 runs its vector code, in the primitive that `timed` calls. */
export const vectorChoice = (timed: string): Choice => ({
  name: "poly1305_vectors_from",
  number: "poly_vector_bytes",
  shift: 0,
  options: Object.fromEntries(SWITCHES.map((length) => [length, length])),
  general: "512",
  workloads: SWITCHES.slice(0, -1).map((length) => ({ call: timed, length })),
  share: 1 / (SWITCHES.length - 1),
});

export const timing: Timing = {
  choices: [vectorChoice(call)],
  workloads: [
    ...[16, 40].map((length) => ({ call, length, kernels: /^poly_block/ })),
    ...[64, 128].map((length) => ({ call, length, kernels: /^poly_four/ })),
    ...[1420, 16384].map((length) => ({ call, length, kernels: /^poly_(wide_)?loop/ })),
  ],
};
