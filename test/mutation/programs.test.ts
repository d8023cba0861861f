import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import { generatedFolder } from "../library/libraries.js";
import { fieldsmith } from "../scratch.js";
import { mutateProgram, PARTS, programOf, randomFlip, withFlip } from "./programs.js";

const [best] = hostCpu().instructionSets;
const x25519 = await programOf("include/fieldsmith/x25519.h", best);
const poly1305 = await programOf("include/fieldsmith/poly1305.h", "baseline");

const verified = (program: string) => fieldsmith(["verify", join(generatedFolder, x25519.path), "--program", program]);

test("verify names each function of a program with its specification", () => {
  const { status, stdout } = verified(x25519.file);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /fieldsmith_x25519 meets "x25519" in coq\/Spec\/Primitives\/X25519Functions\.v, erasing/);
  assert.match(stdout, /fieldsmith_x25519_base meets "x25519_base"/);
});

const BLAME = {
  glue: /the procedure \w+ (has|calls) other code/,
  table: /differs from its definition/,
  kernel: /the kernel \w+ is refused/,
};

for (const part of PARTS) {
  test(`a flipped bit in a ${part} that changes an answer fails verify --program`, async () => {
    const [random, right] = [new Random(1), await x25519.answers(x25519.file)];
    let mutant: string;
    do mutant = withFlip(x25519, randomFlip(x25519, part, random));
    while ((await x25519.answers(mutant)) === right);
    const { status, stdout } = verified(mutant);
    assert.equal(status, 1);
    assert.match(stdout, BLAME[part]);
    assert.match(stdout, /fieldsmith_x25519\w* is not certified to meet/);
  });
}

test("no wrong mutant of Poly1305's glue is accepted", async () => {
  const { differing, falselyAccepted } = await mutateProgram(poly1305, "glue", 40, new Random(2));
  assert.deepEqual(falselyAccepted, []);
  assert.ok(differing > 10);
});

test("the campaign catches a checker that accepts everything", async () => {
  const tally = await mutateProgram(poly1305, "glue", 20, new Random(3), async () => true);
  assert.ok(tally.falselyAccepted.length > 3);
});
