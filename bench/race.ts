/** Entrants timed side by side, each through its callers. */

import type { Clock } from "../optimizer/index.js";
import { geometricMean } from "../project/report/findings.js";
import { type Build, COUNT, type Loop, loops, loopsOf } from "./callers/loops.js";
import { encoded, type Layout, outputBytes, timedOperands } from "./callers/operands.js";
import { timeInTurns } from "./runner.js";

export interface Entrant {
  readonly layout: Layout;
  readonly builds: readonly Build[];
}

/** Core cycles a product, in the loops that an entrant has. */
export type LoopCycles = Readonly<Partial<Record<Loop, number>>>;

export interface Timed {
  readonly cycles: LoopCycles;
  /** Their geometric mean. */
  readonly score: number;
  /** These cycles over the first entrant's, by geometric mean over the loops of both: above 1 where that is faster. */
  readonly ratio: number;
}

export interface Pass {
  readonly timed: readonly Timed[];
  readonly clock: Clock;
  readonly quiet: boolean;
}

/** Every layout's operands start alike within a page, so that none is favoured by which addresses alias. */
const PAGE_BYTES = 4096;

/** A call takes some 100,000 cycles: short enough for the probe, and long beside the cost of entering Go. */
const passesFor = ({ field }: Layout): number => (field.limbs <= 5 ? 20 : 8);

export const quotient = (a?: number, b?: number): number | undefined => (a && b ? a / b : undefined);

function timedOf(cycles: LoopCycles, first: LoopCycles): Timed {
  const ratio = geometricMean(loops.map((loop) => quotient(cycles[loop], first[loop])));
  return { cycles, score: geometricMean(Object.values(cycles)) ?? Number.NaN, ratio: ratio ?? Number.NaN };
}

export function timeSideBySide(entrants: readonly Entrant[], secondsALoop: number): Pass {
  const blocks: Buffer[] = [];
  const offsetOf = (layout: Layout): number => {
    const operands = encoded(timedOperands(layout.field.modulus), layout);
    const block = Buffer.concat([operands], Math.ceil(operands.length / PAGE_BYTES) * PAGE_BYTES);
    if (!blocks.some((each) => each.equals(block))) blocks.push(block);
    return Buffer.concat(blocks).indexOf(block);
  };
  const turns = entrants.flatMap(({ layout, builds }, entrant) => {
    const offset = offsetOf(layout);
    return builds.flatMap(({ library, prefix, callers, compiler }) =>
      callers.map((caller) => ({
        ...{ library, symbol: prefix + caller, offset, entrant },
        countsFor: loopsOf(caller, compiler && [compiler]),
      })),
    );
  });
  const length = passesFor(entrants[0].layout);
  const longest = Math.max(...entrants.map(({ layout }) => outputBytes(layout)));
  const workload = { inputs: [Buffer.concat(blocks)], length, outputBytes: longest };
  const { timed, clock, quiet } = timeInTurns(turns, workload, secondsALoop * turns.length);

  const cycles = entrants.map((): Partial<Record<Loop, number>> => ({}));
  for (const [i, { entrant, countsFor }] of turns.entries()) {
    for (const loop of countsFor) cycles[entrant][loop] = timed[i].cycles / (length * COUNT);
  }
  return { timed: cycles.map((each) => timedOf(each, cycles[0])), clock, quiet };
}

/** Of two passes of the same entrants, the one in which all together ran fastest. */
export function lessDisturbed<P extends { readonly timed: readonly Pick<Timed, "score">[] }>(first: P, second: P): P {
  const total = ({ timed }: P) => timed.reduce((sum, { score }) => sum + Math.log(score), 0);
  return total(second) < total(first) ? second : first;
}

/**
 * For each group, the least disturbed of some passes over all the groups. A probe that learns during a busy spell of
 * the host takes it for quiet, and such a spell can outlast one group's race.
 */
export function bestPasses(groups: readonly (readonly Entrant[])[], secondsALoop: number, passes = 3): Pass[] {
  const all = Array.from({ length: passes }, () => groups.map((entrants) => timeSideBySide(entrants, secondsALoop)));
  return groups.map((_, i) => all.map((pass) => pass[i]).reduce(lessDisturbed));
}
