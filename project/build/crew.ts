/** Carries out orders on several cores. A search keeps its thread busy, so each core has a process. */

import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { inOrder } from "../../system/concurrently.js";
import { badInput } from "../../system/failure.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Project } from "../project.js";
import { carryOut, type Order, type Receipt } from "./work.js";

export type ToWorker = { readonly manifest: Manifest; readonly order: Order } | "stop";
export type FromWorker = { readonly receipt: Receipt } | { readonly error: string; readonly usage: boolean };

const WORKER = fileURLToPath(new URL("./worker.js", import.meta.url));

function ask(worker: ChildProcess, message: ToWorker): Promise<Receipt> {
  return new Promise<Receipt>((resolve, reject) => {
    worker.once("message", (reply: FromWorker) => {
      if ("receipt" in reply) resolve(reply.receipt);
      else reject(reply.usage ? badInput(reply.error) : new Error(reply.error));
    });
    worker.once("exit", (status, signal) => reject(new Error(`a worker ended with ${signal ?? `status ${status}`}`)));
    worker.send(message, (error) => error && reject(error));
  }).finally(() => worker.removeAllListeners("message").removeAllListeners("exit"));
}

export class Crew {
  private readonly workers: ChildProcess[] = [];
  private readonly idle: ChildProcess[] = [];

  constructor(
    private readonly project: Project,
    private readonly cores: number,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.stop());
  }

  /** Orders that have not begun when the signal aborts are left out. */
  async run(orders: readonly Order[]): Promise<Receipt[]> {
    const here = Math.min(this.cores, orders.length) === 1;
    const receipts = await inOrder(
      orders,
      async (order) => {
        if (this.signal.aborted) return [];
        return [await (here ? carryOut(this.project, order, this.signal) : this.delegate(order))];
      },
      this.cores,
    );
    return receipts.flat();
  }

  private async delegate(order: Order): Promise<Receipt> {
    const worker = this.idle.pop() ?? this.hire();
    try {
      const receipt = await ask(worker, { manifest: this.project.manifest, order });
      this.idle.push(worker);
      return receipt;
    } catch (error) {
      this.stop();
      throw error;
    }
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

  /** Ends the searches. What they have found is still stored. */
  private stop(): void {
    for (const worker of this.workers) if (worker.connected) worker.send("stop");
  }

  dismiss(): void {
    for (const worker of this.workers) if (worker.connected) worker.disconnect();
  }
}
