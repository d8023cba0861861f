/** What the checker is told about a kernel beside its bytes. A wrong hint can only make it refuse. */

import type { Kernel } from "./kernel.js";
import { isLaneVariant } from "./lanes.js";
import type { Variant } from "./program.js";
import { scalarizeLoop } from "./scalarize.js";

/** The `hint` of a `certify` request. A loop's depends on the kernel, and so on the frame. */
export function hintFor(variant: Variant, kernel: Kernel): unknown {
  if (isLaneVariant(variant) && variant.lanes.kind === "loop")
    return { ...kernel.loop, ...scalarizeLoop(variant.lanes) };
  return variant.hint ?? variant.program;
}
