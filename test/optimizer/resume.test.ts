/** Search states as JSON, and races of finished kernels. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hostCpu, isClearGain, raceKernels, tune } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import { startingPoints } from "../../optimizer/search/starts.js";
import { championOf } from "../../optimizer/state.js";
import { summarize } from "../../optimizer/timing/heats.js";
import { requestFor, walk, wideProduct } from "./subjects.js";

const request = requestFor(wideProduct(4));
const mutant = championOf([...walk(startingPoints(request)[0], new Random(3), 8)][7]);
const state = JSON.parse(JSON.stringify(mutant.state));

test("a state gives its code back", async () => {
  const { champions, rejected } = await tune({ ...request, earlier: [{ state }] });
  assert.deepEqual(rejected, []);
  assert.deepEqual(champions[0].render(request.frame), mutant.render(request.frame));
  assert.notDeepEqual(champions[1].render(request.frame), mutant.render(request.frame));
});

test("a state outlives its template if it comes with its program", async () => {
  const { program } = mutant.variant;
  const swapped = { ...program, inputs: [...program.inputs.slice(4), ...program.inputs.slice(0, 4)] };
  const variants = [{ name: "new", program: swapped, live: swapped }];
  const { champions, rejected } = await tune({ ...request, variants, earlier: [{ state }, { state, program }] });
  assert.deepEqual(
    rejected?.map(({ index }) => index),
    [0],
  );
  assert.equal(champions[0].variant.name, "only");
  assert.deepEqual(champions[0].render(request.frame), mutant.render(request.frame));
});

test("a bad state is set aside with its reason", async () => {
  const [start] = startingPoints(request);
  const backwards = { ...start, candidate: { ...start.candidate, order: start.candidate.order.slice().reverse() } };
  const cases: [unknown, RegExp][] = [
    [null, /malformed/],
    [{ ...state, version: 3 }, /version is 3/],
    [{ ...state, savedRegisters: -1 }, /savedRegisters/],
    [{ ...state, graph: "0" }, /another program/],
    [{ ...state, schedule: state.schedule.slice(0, 40) }, /damaged/],
    [championOf(backwards).state, /damaged/],
  ];
  const program = { inputs: [], body: [], outputs: [] };
  const { champions, rejected = [] } = await tune({
    ...request,
    earlier: cases.map(([state]) => ({ state, program })),
  });
  assert.equal(champions.length, 1);
  for (const [i, [, pattern]] of cases.entries()) assert.match(rejected[i].reason, pattern);
});

function heatOf(times: number[], quiet: boolean) {
  const cycles = times.map((time) => ({ latency: time, throughput: time }));
  return { quiet, cycles, worst: cycles };
}

test("a gain counts only beyond the noise", () => {
  const race = (times: number[], quiet = true) => {
    const heats = times.map((time) => heatOf([100, time], quiet));
    return isClearGain(summarize(heats, "balanced"), 1, 0);
  };
  assert.ok(race([97, 97.1, 96.9, 97, 120]));
  assert.ok(!race([97, 94, 100, 91, 103]));
  assert.ok(!race([99.5, 99.5, 99.5, 99.5, 99.5]));
  assert.ok(!race([97, 97, 97, 97, 97], false));
});

test("heats that disagree are not quiet, though the probe saw nothing", () => {
  const isQuiet = (times: number[], quiet = true) =>
    summarize(
      times.map((time) => heatOf([time], quiet)),
      "balanced",
    ).quiet;
  assert.ok(isQuiet([97, 97.1, 96.9, 97, 120]));
  assert.ok(!isQuiet([97, 94, 100, 91, 103]));
  assert.ok(!isQuiet([97, 97, 97, 97, 97], false));
});

test("a race gives each kernel its own time", { skip: hostCpu().instructionSets.length === 0 }, async () => {
  const large = requestFor(wideProduct(8), { instructionSet: "baseline" });
  const slow = (await tune(large)).champions[0].render(large.frame);
  const empty = { ...slow, instructions: slow.instructions.slice(-1) };
  const { scores } = raceKernels([slow, empty, slow], { ...large, seconds: 0.01 });
  assert.ok(scores[1] < scores[0] && scores[1] < scores[2]);
});
