/** `make test-axioms` runs no-axioms.sh on every module. These tests show that it can fail. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../scratch.js";
import { repository } from "./repository.js";

function audit(text: string) {
  const cwd = scratchFolder();
  // Without the standard library, coqchk takes no time.
  writeFileSync(join(cwd, "Planted.v"), `Inductive false : Prop := .\n${text}\n`);
  execFileSync("coqc", ["-noinit", "-Q", ".", "Test", "Planted.v"], { cwd });
  const script = join(repository, "checker/no-axioms.sh");
  return spawnSync(script, ["-Q", ".", "Test", "Test.Planted"], { cwd, encoding: "utf8" });
}

test("a module that assumes nothing passes", () => {
  assert.equal(audit("Definition same (x : false) := x.").status, 0);
});

const planted = {
  "an unfinished proof": ["Lemma planted : false. Admitted.", "Axioms"],
  "an axiom": ["Axiom planted : false.", "Axioms"],
  "type in type": ["Unset Universe Checking. Definition planted := Type.", "type-in-type"],
  "an unguarded fixpoint": [
    "Inductive one := it. Unset Guard Checking. Fixpoint planted (x : one) : false := planted x.",
    "unsafe (co)fixpoints",
  ],
  "a negative inductive type": [
    "Unset Positivity Checking. Inductive planted := wrap (_ : forall _ : planted, false).",
    "positivity is assumed",
  ],
};

for (const [name, [text, list]] of Object.entries(planted)) {
  test(`${name} fails the audit`, () => {
    const { status, stderr } = audit(text);
    assert.equal(status, 1);
    assert.match(stderr, /Test\.Planted\.planted/);
    assert.ok(stderr.trimEnd().endsWith(list), stderr);
  });
}
