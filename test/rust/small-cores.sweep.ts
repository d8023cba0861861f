/** Portable Rust on small cores, where a compiler is most apt to make a branch of a carry. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildFolder, projectRoot } from "../../bench/tools.js";
import { parseField } from "../../fields/modulus.js";
import { expecting, littleEndian } from "../../primitives/shared/self-test.js";
import { invert, mod } from "../formula/model.js";
import { leaksOn } from "../library/small-cores/scan.js";
import { scratchFolder } from "../scratch.js";
import { writeCrate } from "./crates.js";
import { rustc, withOwnCore } from "./cross.js";

const TARGETS = { "Cortex-M0": "thumbv6m-none-eabi", RV32IM: "riscv32im-unknown-none-elf" };

/** On the Cortex-M0 every wide product is a call. Rust's own helper has no branch, unlike that of the model. */
const isInHelper = (leak: string) => leak.endsWith("in __muldi3") || leak.endsWith("in __aeabi_lmul");

function trialOver(p: bigint) {
  const [a, b, length] = [3n ** 999n % p, 5n ** 999n % p, Math.ceil(p.toString(2).length / 8)];
  const results = {
    ...{ sum: a + b, difference: b - a, product: a * b * b, quotient: a * invert(b, p) },
    ...{ choice: b % 2n ? b : a, decoding: a + b, root: a * a + b },
  };
  const bytes = (x: bigint) => littleEndian(mod(x, p), length);
  const declarations = Object.keys(results).map((name) => `void ${name}(uint8_t *, uint8_t *, uint8_t *);`);
  const calls = Object.entries(results).map(([name, x]) =>
    expecting(name, 0, { expected: bytes(x) }, bytes(a), bytes(b)),
  );
  return { file: "", reporter: "", text: ["#include <stdint.h>", ...declarations].join("\n"), calls };
}

for (const [prime, strategy] of [
  ["2^128 - 2^97 - 1", "montgomery"],
  ["poly1305", "unsaturated"],
  ["2^128 - 159", "saturated"],
]) {
  const out = buildFolder("rust", "small-cores", strategy);
  const crate = writeCrate(out, "field", prime, "--strategy", strategy, "--word", "32");
  for (const [core, target] of Object.entries(TARGETS)) {
    for (const level of ["3", "s"]) {
      test(`the ${strategy} crate has no secret branch or address on ${core}, at level ${level}`, () => {
        const folder = scratchFolder();
        const common = [...withOwnCore(target), "--edition=2021", `-Copt-level=${level}`, `--out-dir=${folder}`];
        rustc([...common, "--crate-type=rlib", "--crate-name=field", join(crate, "src/lib.rs")]);
        const user = [join(projectRoot, "test/rust/on_bytes.rs"), `--extern=field=${join(folder, "libfield.rlib")}`];
        rustc([...common, "--crate-type=staticlib", "-Clto", ...user]);
        const build = { core, compiler: "clang-19", level: "-O1", inputs: [join(folder, "libon_bytes.a")] };
        const leaks = leaksOn(build, trialOver(parseField(prime).modulus));
        assert.deepEqual(
          leaks.filter((leak) => !isInHelper(leak)),
          [],
        );
      });
    }
  }
}
