/** Joins two records of one function. The join is commutative, associative and idempotent. */

import { canonical } from "../../ir/json.js";
import { score } from "../../optimizer/request.js";
import { type StoredFunction, type StoredRace, type StoredResult, UNRECORDED_CPU } from "./stored.js";

const byText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
export const byContent = (a: unknown, b: unknown) => (a === b ? 0 : byText(canonical(a), canonical(b)));

/** The first of each key under `order`, sorted by key. */
export function bestOfEach<T>(items: readonly T[], key: (item: T) => string, order: (a: T, b: T) => number): T[] {
  const sorted = [...items].sort((a, b) => byText(key(a), key(b)) || order(a, b));
  return sorted.filter((item, i) => i === 0 || key(sorted[i - 1]) !== key(item));
}

/** A later race saw the winner of an earlier one. Of two that went on from the same, a quiet and fast one stays. */
function raceOrder(a: StoredRace, b: StoredRace): number {
  const best = ({ cycles, winner, objective }: StoredRace) => score(cycles[winner], objective);
  return b.generation - a.generation || Number(b.quiet) - Number(a.quiet) || best(a) - best(b) || byContent(a, b);
}

/** One race for each CPU and instruction set, and only the results that some CPU would run, in a fixed order. */
export function tidied(stored: StoredFunction): StoredFunction {
  const latest = bestOfEach(stored.races, (race) => `${race.instructionSet} ${race.cpu}`, raceOrder);
  const races = latest.filter(
    (race) => race.cpu !== UNRECORDED_CPU || !latest.some((other) => other !== race && race.winner in other.cycles),
  );
  const isRaced = (result: StoredResult) =>
    races.some(({ instructionSet }) => instructionSet === result.instructionSet);
  const wanted = stored.results.filter(
    (result) => !isRaced(result) || races.some(({ winner, general }) => winner === result.id || general === result.id),
  );
  const key = (result: StoredResult) => `${result.instructionSet} ${isRaced(result) ? result.id : ""}`;
  return { ...stored, races, results: bestOfEach(wanted, key, (a, b) => byText(a.id, b.id) || byContent(a, b)) };
}

/** They must have one contract. */
export function joined(a: StoredFunction, b: StoredFunction): StoredFunction {
  const [{ portable, portableHint }] = [a, b].sort(
    (x, y) =>
      Number(!x.portable) - Number(!y.portable) ||
      byContent([x.portable, x.portableHint], [y.portable, y.portableHint]),
  );
  return tidied({
    ...a,
    portable,
    portableHint,
    results: [...a.results, ...b.results],
    races: [...a.races, ...b.races],
  });
}

/** Without those results, and without the races that they won. */
export function without(stored: StoredFunction, unwanted: (result: StoredResult) => boolean): StoredFunction {
  const results = stored.results.filter((result) => !unwanted(result));
  return { ...stored, results, races: stored.races.filter(({ winner }) => results.some(({ id }) => id === winner)) };
}
