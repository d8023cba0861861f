/** Keeps the cores busy with work that runs in other processes. */

import { availableParallelism } from "node:os";

/** Like `Promise.all` over `map`, with a few at a time. Of several failures, that of the first item is thrown. */
export async function inOrder<T, R>(
  items: readonly T[],
  action: (item: T) => Promise<R>,
  width = availableParallelism(),
): Promise<R[]> {
  const results: R[] = [];
  const failures = new Map<number, unknown>();
  let next = 0;
  const lane = async () => {
    while (next < items.length && failures.size === 0) {
      const index = next++;
      try {
        results[index] = await action(items[index]);
      } catch (error) {
        failures.set(index, error);
      }
    }
  };
  await Promise.all(Array.from({ length: width }, lane));
  if (failures.size > 0) throw failures.get(Math.min(...failures.keys()));
  return results;
}
