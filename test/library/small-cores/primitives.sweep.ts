/** Every function of a primitive that handles secrets, on each small core and at each level. */

import { primitives } from "../../../primitives/index.js";
import { builds, scan, withoutMultiplier } from "./matrix.js";
import { primitiveLeaks } from "./subjects.js";

for (const name of Object.keys(primitives)) {
  const all = name.includes("poly1305") ? [...builds, ...withoutMultiplier] : builds;
  scan(`the primitive ${name}`, all, (build) => primitiveLeaks(build, name));
}
