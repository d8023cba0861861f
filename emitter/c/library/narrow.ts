/** The kernels of a field on 32-bit limbs, which have only portable C. */

import { wordHelpers } from "../portable/prelude.js";
import { named } from "./api.js";
import { portableChoice } from "./dispatch.js";
import { type HeaderKernel, portableText } from "./implementations.js";

/** In the place of `implementationsText`. */
export function narrowImplementations(name: string, kernels: readonly HeaderKernel[]): string {
  const definitions = kernels.flatMap((kernel) => portableText(name, kernel));
  return [named(name, portableChoice), wordHelpers(name, 32), ...definitions].join("\n\n");
}
