/** Signals. Ctrl-C ends a search, not the command: the best result so far is still certified and written. */

const searchEnders = ["SIGINT", "SIGTERM"] as const;

/** npx passes on a signal that the terminal has already sent to the whole group, so one key press arrives twice. */
const echoMilliseconds = 1000;

/** Runs the exit handlers, which end children and remove temporary folders, and then dies of the signal. */
function dieOf(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  process.once("exit", () => process.kill(process.pid, signal));
  process.exit(1);
}

export function cleanUpOnSignals(): void {
  for (const signal of [...searchEnders, "SIGHUP"]) process.on(signal, dieOf);
}

/** Aborts at the first SIGINT or SIGTERM. A later one stops the command at once. Call it once, before the search. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let first: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    first ??= performance.now();
    controller.abort();
    if (performance.now() - first > echoMilliseconds) dieOf(signal);
  };
  for (const signal of searchEnders) process.on(signal, onSignal).off(signal, dieOf);
  return controller.signal;
}
