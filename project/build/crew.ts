/** Carries out orders on several cores. A search keeps its thread busy, so each core has a process. */

import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { inOrder } from "../../system/concurrently.js";
import { Failure, type FailureKind } from "../../system/failure.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Events, Project } from "../project.js";
import { carryOut, type Order, type Receipt } from "./work.js";

export type ToWorker = { readonly manifest: Manifest; readonly order: Order } | "stop";

export type FromWorker =
  | { readonly warning: string }
  | { readonly news: string }
  | { readonly receipt: Receipt }
  | { readonly failure: string; readonly kind: FailureKind }
  | { readonly error: Error };

const WORKER = fileURLToPath(new URL("./worker.js", import.meta.url));

function ask(worker: ChildProcess, message: ToWorker, events: Events): Promise<Receipt> {
  return new Promise<Receipt>((resolve, reject) => {
    worker.on("message", (reply: FromWorker) => {
      if ("warning" in reply) events.warn(reply.warning);
      else if ("news" in reply) events.tell?.(reply.news);
      else if ("receipt" in reply) resolve(reply.receipt);
      else reject("error" in reply ? reply.error : new Failure(reply.kind, reply.failure));
    });
    worker.once("exit", (status, signal) => reject(new Error(`a worker ended with ${signal ?? `status ${status}`}`)));
    worker.send(message, (error) => error && reject(error));
  }).finally(() => worker.removeAllListeners("message").removeAllListeners("exit"));
}

export class Crew {
  private readonly workers: ChildProcess[] = [];
  private readonly idle: ChildProcess[] = [];

  /** Ends the searches. What they have found is still stored. */
  private readonly stop = (): void => {
    for (const worker of this.workers) if (worker.connected) worker.send("stop");
  };

  /** A worker loads its recipes from the manifest, so a project without one takes `width` 1. */
  constructor(
    private readonly project: Project,
    private readonly width: number,
    private readonly signal: AbortSignal,
    private readonly events: Events,
  ) {
    signal.addEventListener("abort", this.stop);
  }

  /** After a failure the searches under way are ended and stored, and no order is begun. */
  async run(orders: readonly Order[], isWanted: () => boolean): Promise<Receipt[]> {
    const { manifest, parts } = this.project;
    const failures: unknown[] = [];
    const take = (order: Order): Promise<Receipt> =>
      manifest && Math.min(this.width, orders.length) > 1
        ? this.delegate({ manifest, order })
        : carryOut(
            order,
            order.parts.map((index) => parts[index]),
            this.signal,
            this.events,
          );
    const attempt = async (order: Order): Promise<Receipt[]> => {
      try {
        return failures.length === 0 && isWanted() ? [await take(order)] : [];
      } catch (error) {
        failures.push(error);
        this.stop();
        return [];
      }
    };
    const receipts = await inOrder(orders, attempt, this.width);
    if (failures.length > 0) throw failures[0];
    return receipts.flat();
  }

  private async delegate(message: ToWorker): Promise<Receipt> {
    const worker = this.idle.pop() ?? this.hire();
    const receipt = await ask(worker, message, this.events);
    this.idle.push(worker);
    return receipt;
  }

  private hire(): ChildProcess {
    const worker = fork(WORKER, {
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      execArgv: [],
    });
    // `ask` learns of a failure from its callback or from "exit".
    worker.on("error", () => {});
    this.workers.push(worker);
    return worker;
  }

  dismiss(): void {
    this.signal.removeEventListener("abort", this.stop);
    for (const worker of this.workers) if (worker.connected) worker.disconnect();
  }
}
