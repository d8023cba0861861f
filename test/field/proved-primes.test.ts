/** coq/Primes/ proves a list of numbers prime. These tests tie it to the primes that the command line knows. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseInteger } from "../../fields/expression.js";
import { namedFields } from "../../fields/named-fields.js";
import { repository } from "../checker/repository.js";
import { scratchFolder } from "../scratch.js";

/** The values of boolean terms, in Coq. */
function decided(terms: readonly string[]): boolean[] {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, "Ask.v"),
    `From Coq Require Import ZArith List.
From Fieldsmith Require Import Primes.Pocklington Primes.Named.
Import ListNotations.
Open Scope Z_scope.
${terms.map((term) => `Compute (${term}).`).join("\n")}
`,
  );
  const coq = spawnSync("coqc", ["-Q", join(repository, "coq"), "Fieldsmith", "Ask.v"], { cwd, encoding: "utf8" });
  assert.equal(coq.status, 0, coq.stderr);
  return [...coq.stdout.matchAll(/= (true|false)/g)].map(([, answer]) => answer === "true");
}

test("every named field is among the proved primes", () => {
  const listed = (p: bigint) => `existsb (Z.eqb ${p}) named_primes`;
  const primes = namedFields.map(({ expression }) => parseInteger(expression));
  const [unnamed, ...named] = decided([2n ** 127n - 1n, ...primes].map(listed));
  assert.deepEqual(
    namedFields.filter((_, i) => !named[i]).map(({ name }) => name),
    [],
  );
  assert.equal(unnamed, false);
});

const certificates: Record<string, [chain: string, candidate: number, accepted: boolean]> = {
  "65537 by its factor 2^16": ["Below 65537 3 [(2, 16)]", 65537, true],
  "a base of too small an order": ["Below 65537 2 [(2, 16)]", 65537, false],
  "another number's certificate": ["Below 65537 3 [(2, 16)]", 65539, false],
  "341 = 11 * 31, whose element of order 5 shows too little": ["Below 341 4 [(5, 1)]", 341, false],
  "a factor that is no prime": ["Below 65537 3 [(4, 8)]", 65537, false],
  "a large factor with its link": ["Below 2097779 2 [(1048889, 1)]; Below 1048889 2 [(131111, 1)]", 2097779, true],
  "a large factor without its link": ["Below 2097779 2 [(1048889, 1)]", 2097779, false],
  "31 by an element of order 32": ["Above 31 (2, 11) [(2, 5)]", 31, true],
  "31 by its square, of order 16": ["Above 31 (7, 13) [(2, 4)]", 31, false],
};

test("a certificate is accepted, and its near misses are not", () => {
  const cases = Object.entries(certificates);
  const verdicts = decided(cases.map(([, [chain, candidate]]) => `certifies [${chain}] ${candidate}`));
  assert.deepEqual(
    cases.map(([name], i) => [name, verdicts[i]]),
    cases.map(([name, [, , accepted]]) => [name, accepted]),
  );
});
