/** Runners in worker threads, each with a harness process of its own. worker.ts is the other end. */

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Variant } from "../../ir/program.js";
import { Failure, type FailureKind } from "../../system/failure.js";
import type { HarnessOptions } from "../timing/harness.js";
import type { Arrival, Counts, Leg, Runner } from "./runner.js";
import type { Space } from "./space.js";
import type { Problem } from "./starts.js";

export interface Briefing {
  readonly problem: Problem;
  readonly harness: HarnessOptions;
  /** One shared byte, which is set to abort. */
  readonly abort: Uint8Array;
}

/** A variant is sent only the first time. `null` in place of an order ends the thread. */
export interface Order {
  readonly space: number;
  readonly variant?: Variant;
  readonly leg: Leg;
}

export type Report = (Arrival & { readonly counts: Counts }) | { readonly error: string; readonly kind?: FailureKind };

export class WorkerRunner implements Runner {
  counts: Counts = { evaluations: 0, accepted: 0, faults: 0 };
  private readonly worker: Worker;
  private readonly known: Space[] = [];
  private readonly exited: Promise<unknown>;
  private readonly failure: Promise<never>;

  constructor(briefing: Briefing) {
    // The young generation would otherwise grow to 48 MB on every core.
    const resourceLimits = { maxYoungGenerationSizeMb: 12 };
    this.worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: briefing,
      resourceLimits,
      execArgv: [],
    });
    this.failure = new Promise((_, reject) => this.worker.on("error", reject));
    this.exited = new Promise((resolve) => this.worker.on("exit", resolve));
    this.failure.catch(() => {});
  }

  async climb(space: Space, leg: Leg): Promise<Arrival> {
    const isNew = !this.known.includes(space);
    if (isNew) this.known.push(space);
    const order: Order = { space: this.known.indexOf(space), leg, ...(isNew && { variant: space.variant }) };
    this.worker.postMessage(order);
    const [report] = (await Promise.race([once(this.worker, "message"), this.failure])) as Report[];
    if ("error" in report) throw report.kind ? new Failure(report.kind, report.error) : new Error(report.error);
    this.counts = report.counts;
    return report;
  }

  async close(): Promise<void> {
    this.worker.postMessage(null);
    await this.exited;
  }
}
