/** The thread behind a `WorkerRunner`. */

import { parentPort, workerData } from "node:worker_threads";
import { isFailure } from "../../system/failure.js";
import { Harness } from "../timing/harness.js";
import type { Briefing, Order, Report } from "./crew.js";
import { LocalRunner } from "./runner.js";
import type { Space } from "./space.js";
import { spaceOf } from "./starts.js";

const { problem, harness: options, abort }: Briefing = workerData;
const spaces: Space[] = [];
let harness: Harness | undefined;
let runner: LocalRunner | undefined;

async function serve({ space, variant, leg }: Order): Promise<Report> {
  try {
    const began = performance.now();
    harness ??= new Harness(options);
    runner ??= new LocalRunner(problem, harness, () => Atomics.load(abort, 0) !== 0);
    if (variant) spaces[space] = spaceOf(variant, problem);
    const seconds = Math.max(0, leg.seconds - (performance.now() - began) / 1000);
    const arrival = await runner.climb(spaces[space], { ...leg, seconds });
    const { evaluations, accepted, faults } = runner.counts;
    return { ...arrival, counts: { evaluations, accepted, faults } };
  } catch (error) {
    return { error: (error as Error).message, kind: isFailure(error) ? error.kind : undefined };
  }
}

parentPort?.on("message", async (order: Order | null) => {
  if (order !== null) return parentPort?.postMessage(await serve(order));
  harness?.close();
  parentPort?.close();
});
