/** The frames grow with the field, so the smallest and the largest are tried, and unsaturated limbs. */

import { join } from "node:path";
import { mainScript, outputOf } from "../scratch.js";
import { OTHER_BUILDS, USUAL_BUILDS } from "./builds.js";
import { testFieldWiping } from "./field-wiping.js";
import { scratchFile } from "./kit.js";

const FIELDS = { small: "2^61 - 1", scalar: "bls12-381-scalar", p521: "p521", large: "2^1024 - 105" };

for (const [name, field] of Object.entries(FIELDS)) {
  const folder = scratchFile();
  outputOf(process.execPath, [mainScript, "lib", field, "--name", name, "--time", "0", "--out", folder]);
  for (const command of [...USUAL_BUILDS, ...OTHER_BUILDS.filter((words) => !words.join().includes("FORCE_AVX2"))]) {
    testFieldWiping(join(folder, `${name}.h`), command);
  }
}
