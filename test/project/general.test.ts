/** The code that a CPU gets if it has not raced. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/host.js";
import { MODELLED_CORES } from "../../optimizer/model/mca.js";
import { generalWinners } from "../../project/build/general.js";
import { resultFor } from "../../project/store/choice.js";
import { functionText } from "../../project/store/format.js";
import { joined, tidied, without } from "../../project/store/join.js";
import { parseFunction, readFunction } from "../../project/store/store.js";
import { generatedFolder } from "../library/libraries.js";
import { madeUpRace, newProject, padded, retune, SMALL, succeeds } from "./projects.js";

const base = readFunction(generatedFolder, "poly1305_add");
const [old, own, mixed] = [0, 1, 2].map((count) => padded(resultFor(base, "baseline"), count));
const everywhere = (cycles: number) =>
  Object.fromEntries(MODELLED_CORES.map((core) => [core, { latency: cycles, throughput: cycles }]));

/** Zen 3 has seen only its own code. */
const racesWith = (modelledCycles: number) => [
  madeUpRace("zen3", old, { [old.id]: 10 }),
  {
    ...madeUpRace("zen5", own, { [old.id]: 11, [own.id]: 10, [mixed.id]: 10.2 }),
    general: mixed.id,
    modelled: { [old.id]: everywhere(20), [own.id]: everywhere(20), [mixed.id]: everywhere(modelledCycles) },
  },
];
const record = tidied({ ...base, results: [old, own, mixed], races: racesWith(17) });

test("code for a mix of cores is stored beside the winners, and only other CPUs run it", () => {
  const read = parseFunction("poly1305_add.json", functionText(joined(record, record)));
  const choices = ["zen3", "zen5", "skylake", undefined].map((cpu) => resultFor(read, "baseline", cpu).id);
  assert.deepEqual(choices, [old.id, own.id, mixed.id, mixed.id]);
});

test("if that code is lost, the races stay and the best winner takes its place", () => {
  const rest = without(record, ({ id }) => id === mixed.id);
  assert.equal(rest.races.length, 2);
  assert.equal(resultFor(rest, "baseline").id, own.id);
});

test("general code is kept only for a clear gain", () => {
  const winners = (modelledCycles: number, minGain = 0) =>
    generalWinners(racesWith(modelledCycles), [old, own], [mixed], minGain);
  assert.deepEqual(winners(17), [mixed]);
  assert.deepEqual(winners(19.8), []);
  assert.deepEqual(winners(17, 0.2), []);
});

const skip = !hostCpu().instructionSets.includes("adx") && "needs ADX";

test("a retune models its results and records the worst caller, and the project still verifies", { skip }, () => {
  const folder = newProject(SMALL.replace("baseline", "adx"));
  retune(folder, "--only", "f_mul", "--time", "4s");
  const { races, results } = readFunction(folder, "f_mul");
  const [{ modelled, worst, cycles, winner }] = races;
  for (const { id } of results) assert.deepEqual(Object.keys(modelled[id]).sort(), [...MODELLED_CORES].sort());
  assert.ok(worst.latency >= cycles[winner].latency);
  succeeds("verify", folder);
});
