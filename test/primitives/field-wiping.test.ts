import { join } from "node:path";
import { USUAL_BUILDS } from "./builds.js";
import { testFieldWiping } from "./field-wiping.js";
import { includeFolder } from "./kit.js";

// Montgomery form with a direct square root, and plain limbs with Tonelli and Shanks's.
for (const name of ["p256", "curve25519"]) {
  for (const command of USUAL_BUILDS) testFieldWiping(join(includeFolder, "..", `${name}.h`), command);
}
