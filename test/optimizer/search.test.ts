/** The search, against a stopwatch whose time is a function of the code. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { cloneCandidate, transplant } from "../../optimizer/candidate.js";
import { mixedScore } from "../../optimizer/model/mix.js";
import { Random } from "../../optimizer/random.js";
import { type Cycles, type Objective, type Progress, score, type TuneRequest } from "../../optimizer/request.js";
import { searchBoth } from "../../optimizer/search/general.js";
import { type Errand, Relay } from "../../optimizer/search/relay.js";
import { type Entrant, search } from "../../optimizer/search/search.js";
import { imageOf } from "../../optimizer/search/space.js";
import { startingPoints } from "../../optimizer/search/starts.js";
import type { Challenger, Stage, Stopwatch } from "../../optimizer/timing/stopwatch.js";
import type { Image } from "../../optimizer/x86/encoder.js";
import { requestFor, walk, wideProduct, words } from "./subjects.js";

const length = ({ bytes, entry }: Image) => bytes.length - entry;
const byLength = (image: Image): Cycles => ({ latency: length(image), throughput: length(image) });

class FakeStopwatch implements Stopwatch {
  readonly clock = "tsc";
  now = 0;

  constructor(
    private readonly cycles: (image: Image) => Cycles = byLength,
    private readonly objective: Objective = "balanced",
  ) {}

  seconds = () => this.now;
  expect() {}

  race(holder: Image, challengers: readonly Challenger[], stages: readonly Stage[]) {
    this.now += 0.001 * (1 + challengers.length);
    return challengers.map(({ image, slack }) => {
      const ratio = Math.log(score(this.cycles(image), this.objective) / score(this.cycles(holder), this.objective));
      const won = stages.every(({ margin }) => ratio <= slack + margin);
      return { verdict: (won ? "won" : "lost") as "won" | "lost" | "faulty", score: ratio };
    });
  }

  measure(images: readonly Image[], seconds: number) {
    this.now += seconds;
    return { cycles: images.map(this.cycles), worst: images.map(this.cycles), quiet: true };
  }
}

const product = wideProduct(3);
function run(changes: Partial<TuneRequest>, stopwatch = new FakeStopwatch()) {
  const request = requestFor(product, { budget: { evaluations: 600 }, ...changes });
  return search(request, startingPoints(request), stopwatch);
}

test("the search improves on the start, and ranks its champions with the start among them", async () => {
  const { champions, timing, tally } = await run({});
  const latencies = champions.map(({ cycles }) => cycles.latency);
  assert.ok(latencies[0] < timing.start.latency);
  assert.ok(latencies.includes(timing.start.latency));
  assert.deepEqual(
    latencies,
    [...latencies].sort((a, b) => a - b),
  );
  assert.equal(length(imageOf(champions[0])), latencies[0]);
  assert.equal(tally.evaluations, 600);
});

test("a search for general code does better on the mix of cores, within the same budget", async () => {
  const fractions: number[] = [];
  const onProgress = ({ fraction }: Progress) => fractions.push(fraction);
  const request = requestFor(wideProduct(4), { budget: { evaluations: 2000 }, general: true, onProgress });
  const { champions, generalists, tally } = await searchBoth(request, startingPoints(request), new FakeStopwatch());
  const mixed = ({ space, candidate, cycles }: Entrant) => {
    space.generate(candidate);
    return mixedScore(cycles, space.simulate(), "balanced");
  };
  assert.ok(mixed(generalists[0]) < mixed(champions[0]));
  assert.equal(tally.evaluations, 2000);
  assert.deepEqual(
    fractions,
    [...fractions].sort((a, b) => a - b),
  );
});

test("a budget of evaluations is spent exactly, whatever its rounding", async () => {
  for (let evaluations = 1; evaluations < 120; evaluations += 7) {
    assert.equal((await run({ budget: { evaluations } })).tally.evaluations, evaluations);
  }
});

test("a seed replays the search", async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map(async (seed) => (await run({ seed })).champions[0].candidate),
  );
  assert.deepEqual(first, again);
  assert.notDeepEqual(first, other);
});

test("each objective pulls its own way", async () => {
  const opposed = (image: Image) => ({ latency: length(image), throughput: 1000 - length(image) });
  for (const objective of ["latency", "throughput"] as const) {
    const { champions, timing } = await run({ objective }, new FakeStopwatch(opposed, objective));
    assert.ok(champions[0].cycles[objective] < timing.start[objective], objective);
  }
});

test("the stopwatch, not the static model, picks the variant", async () => {
  const { program } = product;
  const last = program.outputs.length - 1;
  const padding = [1000, 1001, 1002, 1003].map(
    (dst, i) =>
      ({
        op: "xor",
        type: "u64",
        dst: [dst],
        args: [i === 0 ? program.outputs[last] : dst - 1, 0x1234567890n],
      }) as const,
  );
  const padded = {
    ...program,
    body: [...program.body, ...padding],
    outputs: [...program.outputs.slice(0, last), 1003],
  };
  const variants = [program, padded].map((live, i) => ({ name: ["short", "padded"][i], program: live, live }));
  const favoursPadding = ({ bytes }: Image) => {
    const cycles = Buffer.from(bytes).includes(Buffer.from("9078563412", "hex")) ? 90 : 100;
    return { latency: cycles, throughput: cycles };
  };
  assert.equal(startingPoints(requestFor(product, { variants }))[0].space.variant.name, "short");
  const { champions } = await run({ variants }, new FakeStopwatch(favoursPadding));
  assert.equal(champions[0].space.variant.name, "padded");
});

test("a budget of seconds is spent and not overrun, and progress only goes forward", async () => {
  const stopwatch = new FakeStopwatch();
  const reports: Progress[] = [];
  await run({ budget: { seconds: 2 }, onProgress: (progress) => reports.push(progress) }, stopwatch);
  assert.ok(stopwatch.now > 1.8 && stopwatch.now < 2.1, `${stopwatch.now}`);
  assert.ok(reports.length > 10);
  assert.ok(reports.every(({ fraction }, i) => i === 0 || fraction >= reports[i - 1].fraction));
  assert.equal(reports.at(-1)?.phase, "final");
});

test("an abort gives the best so far, even in the middle of the bets", async () => {
  const controller = new AbortController();
  const onProgress = ({ evaluations }: Progress) => evaluations > 400 && controller.abort();
  const { champions, timing, tally } = await run({ budget: { seconds: 3600 }, signal: controller.signal, onProgress });
  assert.ok(tally.evaluations < 600);
  assert.ok(champions[0].cycles.latency < timing.start.latency);
});

test("a search that is aborted before it starts gives the start", async () => {
  const { champions, tally } = await run({ signal: AbortSignal.abort() });
  assert.equal(tally.evaluations, 0);
  assert.ok(champions.length > 0);
});

test("a function with few candidates ends early", async () => {
  const request = requestFor(
    { arguments: [words("out", "out", 1), words("a", "in", 1)], program: { inputs: [0], body: [], outputs: [0] } },
    { budget: { evaluations: 1e6 } },
  );
  const { tally } = await search(request, startingPoints(request), new FakeStopwatch());
  assert.ok(tally.evaluations < 10);
});

test("races that mislead cannot make the result worse than the start", async () => {
  const stopwatch = new FakeStopwatch();
  stopwatch.race = (_, challengers) => challengers.map(({ image }) => ({ verdict: "won", score: -length(image) }));
  const { champions, timing } = await run({}, stopwatch);
  assert.ok(champions[0].cycles.latency <= timing.start.latency);
});

test("a continued search never loses its champion, however the races mislead", async () => {
  const [champion] = (await run({})).champions;
  const stopwatch = new FakeStopwatch();
  stopwatch.race = (_, challengers) => challengers.map(({ image }) => ({ verdict: "won", score: -length(image) }));
  const request = requestFor(product, { budget: { evaluations: 300 } });
  const { champions } = await search(request, startingPoints(request), stopwatch, { resumed: [champion] });
  assert.ok(champions[0].cycles.latency <= champion.cycles.latency);
});

test("checkpoints and the history follow the best so far", async () => {
  const saved: number[] = [];
  const { champions, history, timing } = await run({
    onCheckpoint: ({ cycles }) => void saved.push(cycles?.latency ?? 0),
  });
  assert.equal(saved.at(-1), champions[0].cycles.latency);
  assert.equal(history[0].cycles, timing.start.latency);
  assert.equal(history.at(-1)?.cycles, champions[0].cycles.latency);
  assert.ok(history.length <= 32);
});

test("a search whose last timings disagree is not quiet", async () => {
  const random = new Random(1);
  const unsteady = (image: Image) => ({ ...byLength(image), latency: length(image) * (1 + 0.2 * random.fraction()) });
  assert.equal((await run({})).timing.quiet, true);
  assert.equal((await run({}, new FakeStopwatch(unsteady))).timing.quiet, false);
});

test("faulty mutants are counted and never kept", async () => {
  const stopwatch = new FakeStopwatch();
  stopwatch.race = (_, challengers) => challengers.map(() => ({ verdict: "faulty", score: -1 }));
  const { tally } = await run({}, stopwatch);
  assert.equal(tally.accepted, 0);
  assert.ok(tally.faults >= 600);
});

test("mutations and transplants keep every node after its predecessors", () => {
  const [start] = startingPoints(requestFor(wideProduct(6)));
  const random = new Random(7);
  const children = Array.from({ length: 200 }, () => [...walk(start, random, 2, 1)][1].candidate);
  const merged = children.slice(1).flatMap((child, i) => {
    const onto = cloneCandidate(children[i]);
    return transplant(start.candidate, child, onto) ? [onto] : [];
  });
  assert.ok(merged.length > 50 && merged.length < 199);
  for (const candidate of [...children, ...merged]) {
    assert.ok(start.space.isValid(candidate));
    assert.equal(new Set(candidate.order).size, start.space.nodes);
  }
});

test("runners that disturb each other take turns for a while, but not if the noise comes from elsewhere", async () => {
  const [{ candidate }] = startingPoints(requestFor(product));
  const counts = { evaluations: 0, accepted: 0, faults: 0 };
  const runner = { counts, climb: async () => ({ candidate, exhausted: false, disturbed: relay.width > 1 ? 0.9 : 0 }) };
  const relay: Relay = new Relay([runner, runner]);
  const widths = [];
  for (const disturbedAlone of [0.9, 0, 0, 0, 0, 0, 0, 0, 0]) {
    await relay.run([{}, {}] as Errand[], { seconds: 1 });
    relay.adapt(disturbedAlone);
    widths.push(relay.width);
  }
  assert.deepEqual(widths, [2, 1, 1, 2, 1, 1, 1, 1, 2]);
});
