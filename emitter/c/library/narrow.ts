/** The kernels of a field on 32-bit limbs, which have only portable C. */

import type { LibraryKernel } from "../../kernels.js";
import { wordHelpers } from "../portable/prelude.js";
import { named } from "./api.js";
import { portableChoice } from "./dispatch.js";
import { portableText } from "./implementations.js";

/** In the place of `implementationsText`. */
export function narrowImplementations(name: string, kernels: readonly LibraryKernel[]): string {
  const definitions = kernels.flatMap((kernel) => portableText(name, kernel));
  return [named(name, portableChoice), wordHelpers(name, 32), ...definitions].join("\n\n");
}
