/** Whatever a CPU has chosen to run at each length, both headers are right and leave no secret. */

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gnuFile } from "../../../emitter/assembly/files.js";
import { stackBytes } from "../../../emitter/assembly/stack.js";
import { bestWithin } from "../../../emitter/assembly/targets.js";
import { hostCpu } from "../../../optimizer/index.js";
import { printed } from "../../../project/printing.js";
import type { KernelJob } from "../../../project/recipe.js";
import { resultFor } from "../../../project/store/choice.js";
import { Snapshot } from "../../../project/store/store.js";
import { versionsOf } from "../../../project/workloads/versions.js";
import type { Choice } from "../../../project/workloads/workload.js";
import { generatedFolder } from "../../../test/library/libraries.js";
import {
  assertAnswers,
  assertKeepsSecrets,
  Exerciser,
  forcing,
  scratchFile,
  seededBytes,
  subjectOf,
  testFile,
  WARNINGS,
} from "../../../test/primitives/kit.js";
import { outputOf } from "../../../test/scratch.js";
import { needsAvx512 } from "../../../test/vector/subjects.js";
import { recipe as macRecipe } from "../../poly1305/recipe.js";
import { recipe as aeadRecipe } from "../recipe.js";

const needsVectors = { skip: !hostCpu().instructionSets.includes("avx2") && "this CPU has nothing to choose" };
const [LENGTHS, RESULTS_A_LENGTH, MIXTURES] = [2301, 5, 30];

const [aead, mac] = await Promise.all([aeadRecipe(), macRecipe()]);
const snapshot = new Snapshot(generatedFolder, aead.jobs, [aead]);
const storedOf = (job: KernelJob) => snapshot.stored(job);

type Picker = (options: string[], choice: Choice, index: number) => string;

const optionsOf = (choices: readonly Choice[], pick: Picker): string[] =>
  choices.map((choice, i) => pick(Object.keys(choice.options), choice, i));

/** A new folder to include from, which has these headers by their names. */
function folderOf(headers: Record<string, string>): string {
  const folder = scratchFile();
  mkdirSync(join(folder, "fieldsmith"), { recursive: true });
  for (const [name, text] of Object.entries(headers)) writeFileSync(join(folder, "fieldsmith", `${name}.h`), text);
  return folder;
}

/** A header whose functions run the row that is asked for, and the file of assembly that it needs. */
async function withRows({ workloads }: typeof aead, rows: readonly Picker[], set): Promise<[string, string]> {
  const kernels = workloads.kernels.flatMap(({ job, key }) => {
    const best = bestWithin(job.instructionSets, set);
    if (best === undefined) return [];
    const { kernel } = resultFor(storedOf(job), best);
    return { name: key, symbol: `${workloads.prefix}_${key}`, kernel, stackBytes: stackBytes(kernel) };
  });
  const options = rows.map((pick) => optionsOf(workloads.choices, pick));
  const { source, assembly } = await versionsOf(workloads, set, kernels, options);
  const path = scratchFile(".S");
  writeFileSync(path, `${assembly}.text\n${gnuFile({ header: [], functions: kernels })}`);
  return [source, path];
}

async function agreesWithLibsodium(set) {
  const alone = aead.workloads.choices.flatMap(({ name, options }) =>
    Object.keys(options).map(
      (option): Picker =>
        (_, choice) =>
          choice.name === name ? option : choice.general,
    ),
  );
  const mixtures = Array.from({ length: MIXTURES }, (_, seed): Picker => {
    const bytes = seededBytes(`mixture ${seed}`, aead.workloads.choices.length);
    return (options, _choice, i) => options[bytes[i] % options.length];
  });
  const rows = [...alone, ...mixtures];
  const [chacha20poly1305, aeadCode] = await withRows(aead, rows, set);
  const [poly1305, macCode] = await withRows(mac, rows, set);
  const program = scratchFile();
  const flags = [...WARNINGS, "-O2", `-DROWS=${rows.length}`, "-I", folderOf({ chacha20poly1305, poly1305 })];
  outputOf("gcc", [...flags, testFile("chacha20poly1305", "choices.c"), aeadCode, macCode, "-lsodium", "-o", program]);
  assert.equal(Number(outputOf(program, [])), 1 + rows.length * LENGTHS * RESULTS_A_LENGTH);
}

for (const [set, needs] of Object.entries({ avx2: needsVectors, avx512: needsAvx512 })) {
  test(`every option, alone and in mixtures, agrees with libsodium at every length, with ${set}`, needs, () =>
    agreesWithLibsodium(set),
  );
}

const isSwitch = ({ number }: Choice) => number === "poly_vector_bytes";
const EXTREMES: Record<string, Picker> = {
  narrowest: (options, choice) => options.at(isSwitch(choice) ? -1 : 0),
  widest: (options, choice) => options.at(isSwitch(choice) ? 0 : -1),
};

for (const recipe of [mac, aead]) {
  const { name, choices } = recipe.workloads;
  for (const [kind, pick] of Object.entries(EXTREMES)) {
    test(`${name}.h keeps its secrets with the ${kind} kernels`, needsVectors, async () => {
      const chosen = Object.fromEntries(optionsOf(choices, pick).map((option, i) => [choices[i].name, option]));
      const [{ text }] = await printed(recipe, storedOf, [{ cpu: "zen3", model: "", generation: 1, choices: chosen }]);
      const command = ["gcc", "-O2", forcing("avx2"), "-DFIELDSMITH_PIN_ZEN3", `-I${folderOf({ [name]: text })}`];
      const exerciser = new Exerciser(testFile(name), command);
      const { knownCases, secretCalls } = await subjectOf(name);
      assertAnswers(exerciser, knownCases());
      assertKeepsSecrets(exerciser, secretCalls);
    });
  }
}
