/** Whatever a CPU has chosen to run at each length, both headers are right and leave no secret. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hostCpu } from "../../../optimizer/index.js";
import { valuesOf } from "../../../project/store/lengths.js";
import type { Choice } from "../../../project/workloads/workload.js";
import {
  assertAnswers,
  assertKeepsSecrets,
  Exerciser,
  forcing,
  includeFolder,
  scratchFile,
  seededBytes,
  subjectOf,
  testFile,
  WARNINGS,
} from "../../../test/primitives/kit.js";
import { outputOf } from "../../../test/scratch.js";
import { timing as mac } from "../../poly1305/timing.js";
import { timing as aead } from "../timing.js";

const needsVectors = { skip: !hostCpu().instructionSets.includes("avx2") && "this CPU has nothing to choose" };
const [LENGTHS, RESULTS_A_LENGTH, MIXTURES] = [2301, 5, 30];

type Picker = (options: string[], choice: Choice, index: number) => string;

function numbersOf(choices: readonly Choice[], pick: Picker): number[] {
  const options = choices.map((choice, i) => pick(Object.keys(choice.options), choice, i));
  return [...valuesOf(choices, options).values()];
}

test("every option, alone and in mixtures, agrees with libsodium at every length", needsVectors, () => {
  const alone = aead.choices.flatMap(({ name, options }) =>
    Object.keys(options).map(
      (option): Picker =>
        (_, choice) =>
          choice.name === name ? option : choice.general,
    ),
  );
  const mixtures = Array.from({ length: MIXTURES }, (_, seed): Picker => {
    const bytes = seededBytes(`mixture ${seed}`, aead.choices.length);
    return (options, _choice, i) => options[bytes[i] % options.length];
  });
  const rows = [...alone, ...mixtures].map((pick) => [aead, mac].flatMap(({ choices }) => numbersOf(choices, pick)));
  const program = scratchFile();
  const flags = [...WARNINGS, "-O2", "-fstack-protector-all", `-DNUMBERS=${rows[0].length}`, "-I", includeFolder];
  outputOf("gcc", [...flags, testFile("chacha20poly1305", "choices.c"), "-lsodium", "-o", program]);
  const compared = outputOf(program, [], { input: rows.flat().join(" ") });
  assert.equal(Number(compared), 1 + rows.length * LENGTHS * RESULTS_A_LENGTH);
});

const isSwitch = ({ number }: Choice) => number === "poly_vector_bytes";
const EXTREMES: Record<string, Picker> = {
  narrowest: (options, choice) => options.at(isSwitch(choice) ? -1 : 0),
  widest: (options, choice) => options.at(isSwitch(choice) ? 0 : -1),
};

for (const [name, { choices }] of Object.entries({ poly1305: mac, chacha20poly1305: aead })) {
  for (const [kind, pick] of Object.entries(EXTREMES)) {
    test(`${name}.h keeps its secrets with the ${kind} kernels`, needsVectors, async () => {
      const given = `-DFS_${name.toUpperCase()}_NUMBERS=((const unsigned[]){${numbersOf(choices, pick).join("u, ")}u})`;
      const exerciser = new Exerciser(testFile(name), ["gcc", "-O2", forcing("avx2"), given]);
      const { knownCases, secretCalls } = await subjectOf(name);
      assertAnswers(exerciser, knownCases());
      assertKeepsSecrets(exerciser, secretCalls);
    });
  }
}
