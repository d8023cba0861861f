/** What a project's stored results say about speed, before it is put into words. */

import { score } from "../../optimizer/request.js";
import { racesOf, resultFor } from "../store/choice.js";
import type { StoredLengths } from "../store/lengths.js";
import type { StoredFunction, StoredRace, StoredResult } from "../store/stored.js";

/** A function, with the checker's word on it. */
export interface Checked {
  readonly stored: StoredFunction;
  /** As the checker states it, and not as the file does. Empty if it has no assembly. */
  readonly contractText: readonly string[];
  /** Why each of its results that is not certified was refused. */
  readonly refusals: readonly string[];
}

/** One CPU's race of one function's code for one instruction set. */
export interface Lap {
  readonly stored: StoredFunction;
  readonly race: StoredRace;
  readonly winner: StoredResult;
  /** The winner's score, in cycles. */
  readonly cycles: number;
  /** Compiled C's score over the winner's. */
  readonly speedup?: number;
}

export function cyclesIn(race: StoredRace, id: string | undefined): number | undefined {
  return id !== undefined && Object.hasOwn(race.cycles, id) ? score(race.cycles[id], race.objective) : undefined;
}

export function lapsOf(functions: readonly StoredFunction[]): Lap[] {
  return functions.flatMap((stored) =>
    stored.races.flatMap((race) => {
      const winner = resultFor(stored, race.instructionSet, race.cpu);
      const cycles = cyclesIn(race, race.winner);
      if (winner === undefined || cycles === undefined) return [];
      const speedup = race.compiled && score(race.compiled.cycles, race.objective) / cycles;
      return { stored, race, winner, cycles, speedup };
    }),
  );
}

export const nameOf = ({ stored, race }: Lap): string => `${stored.symbol} (${race.instructionSet})`;

export const cpusOf = (laps: readonly Lap[]): string[] => [...new Set(laps.map(({ race }) => race.cpu))].sort();

/** In the order in which the keys first appear. */
export function grouped<T>(items: readonly T[], key: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups.values()];
}

/** Of the values that there are. */
export function geometricMean(values: readonly (number | undefined)[]): number | undefined {
  const logs = values.filter((value) => value !== undefined).map(Math.log);
  return logs.length === 0 ? undefined : Math.exp(logs.reduce((sum, each) => sum + each) / logs.length);
}

/** What the code that `cpu` chose for itself scored in this lap. */
export function visitorCycles({ stored, race }: Lap, cpu: string): number | undefined {
  return cyclesIn(race, racesOf(stored, race.instructionSet).find((each) => each.cpu === cpu)?.winner);
}

export interface Change {
  readonly lap: Lap;
  readonly isNew: boolean;
  /** The score of the code that this CPU ran before, if it was in the same race. */
  readonly before?: number;
}

/** The laps whose CPU runs other code than it would under `base`, the largest gain first. */
export function changesSince(base: ReadonlyMap<string, StoredFunction>, laps: readonly Lap[]): Change[] {
  const gain = ({ lap, before }: Change) => (before ?? 0) / lap.cycles;
  return laps
    .flatMap((lap) => {
      const earlier = base.get(lap.stored.symbol);
      const replaced = earlier && resultFor(earlier, lap.race.instructionSet, lap.race.cpu);
      if (replaced?.id === lap.winner.id) return [];
      return { lap, isNew: replaced === undefined, before: cyclesIn(lap.race, replaced?.id) };
    })
    .sort((a, b) => gain(b) - gain(a));
}

/** An option that a CPU has newly stored for a primitive. */
export interface LengthChange {
  readonly home: string;
  readonly cpu: string;
  readonly choice: string;
  /** Absent if the CPU had stored none. */
  readonly before?: string;
  readonly after: string;
}

type LengthsByHome = ReadonlyMap<string, StoredLengths>;

export function lengthChanges(base: LengthsByHome, now: LengthsByHome): LengthChange[] {
  const all = [...now].flatMap(([home, stored]) =>
    stored.flatMap(({ cpu, choices }) => {
      const earlier = new Map(Object.entries(base.get(home)?.find((entry) => entry.cpu === cpu)?.choices ?? {}));
      return Object.entries(choices).map(([choice, after]) => ({
        home,
        cpu,
        choice,
        before: earlier.get(choice),
        after,
      }));
    }),
  );
  return all.filter(({ before, after }) => before !== after);
}
