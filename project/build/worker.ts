/** A process of the crew. It ends with its parent, however that ends. */

import { note } from "../../cli/output.js";
import { isFailure, reasonOf } from "../../system/failure.js";
import { Project } from "../project.js";
import type { FromWorker, ToWorker } from "./crew.js";
import { carryOut } from "./work.js";

const stopping = new AbortController();
let project: Project | undefined;

const reply = (message: FromWorker) => process.send?.(message, undefined, {}, () => {});

process.on("message", (message: ToWorker) => {
  if (message === "stop") return stopping.abort();
  project ??= new Project(message.manifest);
  carryOut(project, message.order, stopping.signal).then(
    (receipt) => reply({ receipt }),
    (error) => {
      if (process.env.FIELDSMITH_DEBUG && error instanceof Error) note(error.stack ?? "");
      reply({ error: reasonOf(error), usage: isFailure(error, "usage", "rejected", "damaged") });
    },
  );
});
process.on("disconnect", () => process.exit());
process.stderr.on("error", () => {});
// The terminal sends these to the parent too, which decides.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
