/** A process of the crew. It ends with its parent, however that ends. */

import { isFailure, reasonOf } from "../../system/failure.js";
import { partOf } from "../manifest/parts.js";
import type { Events, Part } from "../project.js";
import type { FromWorker, ToWorker } from "./crew.js";
import { carryOut } from "./work.js";

const stopping = new AbortController();
const loaded = new Map<number, Part>();

const reply = (message: FromWorker): void => void process.send?.(message, undefined, {}, () => {});

const events: Events = { warn: (warning) => reply({ warning }), tell: (news) => reply({ news }) };

async function work({ manifest, order }: Exclude<ToWorker, "stop">): Promise<void> {
  try {
    for (const index of order.parts) loaded.set(index, loaded.get(index) ?? (await partOf(manifest, index)));
    const parts = order.parts.flatMap((index) => loaded.get(index) ?? []);
    reply({ receipt: await carryOut(order, parts, stopping.signal, events) });
  } catch (error) {
    reply(
      isFailure(error)
        ? { failure: error.message, kind: error.kind }
        : { error: error instanceof Error ? error : new Error(reasonOf(error)) },
    );
  }
}

process.on("message", (message: ToWorker) => (message === "stop" ? stopping.abort() : work(message)));
process.on("disconnect", () => process.exit());
// The terminal sends these to the parent too, which decides.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
