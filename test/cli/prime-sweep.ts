/** `make sweep-primes`: the starting points for every listed prime are certified, and right on the real CPU. */

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mainScript, outputOf, scratchFolder } from "../scratch.js";
import { assertMultiplies, lacksAdx } from "./tuned-product.js";

for (const line of readFileSync("test/primes.txt", "utf8").match(/^[^#\n].*$/gm) ?? []) {
  const [field] = line.split(":");
  test(field, async () => {
    const cwd = scratchFolder();
    const args = ["tune", field, "--time", "0", "--name", "fe", "--out", ".", ...(lacksAdx ? ["--baseline"] : [])];
    outputOf(process.execPath, [mainScript, ...args], { cwd });
    for (const symbol of ["fe_mul", "fe_square"]) await assertMultiplies(cwd, symbol);
  });
}
