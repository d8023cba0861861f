/** Ctrl-C ends the search, not the command: the best result so far is still certified and written. */

import { NotCertifiedError } from "./errors.js";

/** npx passes on a signal that the terminal has already sent to the whole group, so one key press arrives twice. */
const echoMilliseconds = 1000;

/** Aborts at the first SIGINT or SIGTERM. A later one stops the command at once. Call it once, before the search. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  const onSignal = (): void => {
    first ??= performance.now();
    controller.abort();
    if (performance.now() - first > echoMilliseconds) throw new NotCertifiedError("stopped by a second interrupt");
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  return controller.signal;
}
