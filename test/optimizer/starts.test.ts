/** The starting points, and what the checker makes of them and of their mutants. Nothing here is run. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { nasmFile } from "../../emitter/assembly/files.js";
import { type Contract, fieldContract, synthesize } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import type { Kernel } from "../../ir/kernel.js";
import { tune } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import type { TuneRequest } from "../../optimizer/request.js";
import { startingPoints } from "../../optimizer/search/starts.js";
import { withObject } from "../../toolchain/assemble.js";
import { certify } from "../../toolchain/certify.js";
import { FRAMES } from "./random-programs.js";
import { requestFor, walk, wideProduct } from "./subjects.js";

async function startOf(request: TuneRequest): Promise<Kernel> {
  return (await tune(request)).champions[0].render(request.frame);
}

const count = (kernel: Kernel, pattern: RegExp) =>
  kernel.instructions.filter(({ mnemonic }) => pattern.test(mnemonic)).length;

test("a product starts as unbroken carry chains, with no carry or word spilled", async () => {
  const kernel = await startOf(requestFor(wideProduct(4), { inPlace: false }));
  assert.equal(count(kernel, /^mulx$/), 16);
  assert.equal(count(kernel, /^(set|bt)/), 0);
  assert.ok(kernel.instructions.every(({ operands }) => operands.every((x) => x.kind !== "memory" || x.base !== 4)));
  assert.ok(kernel.instructions.length <= 75, `${kernel.instructions.length}`);
});

test("a long row starts in adcx and adox, which needs fewer registers", async () => {
  const kernel = await startOf(requestFor(wideProduct(7), { inPlace: false }));
  assert.ok(count(kernel, /^adox$/) >= 36);
  assert.equal(count(kernel, /^(set|bt)/), 0);
});

test("a budget of 0 gives the same code whatever the seed", async () => {
  const [a, b] = await Promise.all([1, 2].map((seed) => startOf(requestFor(wideProduct(5), { seed }))));
  assert.deepEqual(a, b);
});

test("with a frame pointer, rbp is set once and then left alone", async () => {
  const { instructions } = await startOf(requestFor(wideProduct(9), { frame: FRAMES[1] }));
  const uses = instructions.flatMap(({ mnemonic, operands }, i) =>
    operands.some((x) => x.kind === "register" && x.register === 5) ? [`${mnemonic} ${i}`] : [],
  );
  assert.deepEqual(uses, ["push 0", "mov 1", `pop ${instructions.length - 2}`]);
});

async function isCertified(kernel: Kernel, contract: Contract): Promise<boolean> {
  const { instructionSet, frame } = kernel;
  const content = nasmFile({ header: [], functions: [{ symbol: "f", kernel }] });
  const verdict = await withObject({ content, syntax: "nasm" }, ({ path }) =>
    certify({ contract, object: path, instructionSet, ...frame, counterexample: false }),
  );
  return verdict.certified;
}

const SUBJECTS = [
  ["p256", "montgomery", "mul"],
  ["curve25519", "saturated", "square"],
  ["curve25519", "unsaturated", "square"],
  ["poly1305", "unsaturated", "from_bytes"],
  ["curve25519", "unsaturated", "to_bytes"],
  ["p256", "montgomery", "cswap"],
] as const;

for (const [seed, [name, strategy, op]] of SUBJECTS.entries()) {
  test(`mutants of ${name} ${strategy} ${op} are equal to their IR, and not once a store is lost`, async () => {
    const random = new Random(seed);
    const { arguments: signature, variants } = await synthesize(
      fieldContract({ modulus: parseField(name).modulus, strategy }, op),
    );
    for (const instructionSet of ["adx", "baseline"] as const) {
      const problem = { arguments: signature, variants, instructionSet, inPlace: true, frame: random.pick(FRAMES) };
      const start = random.pick(startingPoints({ ...problem, objective: "balanced" }));
      const contract = {
        kind: "program",
        arguments: signature,
        program: start.space.variant.program,
        inPlace: true,
      } as const;
      const [first, , last] = [...walk(start, random, 3, 40)].map(({ candidate }) =>
        start.space.kernel(candidate, problem.frame),
      );
      assert.ok(await isCertified(first, contract));
      assert.ok(await isCertified(last, contract));
      const store = last.instructions
        .filter(({ mnemonic, operands }) => mnemonic === "mov" && operands[0].kind === "memory")
        .pop();
      assert.ok(
        !(await isCertified({ ...last, instructions: last.instructions.filter((x) => x !== store) }, contract)),
      );
    }
  });
}
