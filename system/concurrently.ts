/** Keeps the cores busy with work that runs in other processes. */

import { availableParallelism } from "node:os";
import pMap from "p-map";

export function inOrder<T, R>(
  items: readonly T[],
  action: (item: T) => Promise<R>,
  concurrency = availableParallelism(),
): Promise<R[]> {
  return pMap(items, (item) => action(item), { concurrency });
}
