/** Clean-up for a process that ends early. One listener serves all, since Node prints a warning at the eleventh. */

const pending = new Set<() => void>();

function runPending(): void {
  for (const action of pending) action();
}

/** Runs `action` when the process exits, unless the function that is returned has been called by then. */
export function atExit(action: () => void): () => void {
  if (pending.size === 0) process.on("exit", runPending);
  pending.add(action);
  return () => {
    if (pending.delete(action) && pending.size === 0) process.off("exit", runPending);
  };
}
