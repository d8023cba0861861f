/** What each loop needs from outside, and a `Hold` before it for each value that it could keep in a register. */

import { type Carried, Kind, type Loop } from "../graph.js";
import { nodesOf } from "./pack.js";
import type { Step } from "./sums.js";
import { isConstant, type Word } from "./words.js";

/** A loop as it was written. */
export interface Outline extends Pick<Loop<Word>, "turns" | "counter" | "moving"> {
  readonly carried: readonly Omit<Carried<Word>, "node">[];
}

const present = (words: readonly (Word | undefined)[]): Word[] => words.filter((word) => word !== undefined);

const readBy = ({ terms, inputs }: Step): Word[] => terms?.flat() ?? present(inputs);

const pointerOf = ({ origin }: Word): Word[] => (origin.kind === "element" ? [origin.pointer] : []);

function madeBy(step: Step, outlines: readonly Outline[]): Word[] {
  if (step.kind < Kind.Enter) return present(step.outputs);
  return outlines[step.count].carried.map(({ before, last }) => (step.kind === Kind.Enter ? before : last));
}

function survey(steps: readonly Step[], enter: number, outlines: readonly Outline[]) {
  const { counter, moving } = outlines[steps[enter].count];
  const leave = steps.findIndex(({ kind, count }) => kind === Kind.Leave && count === steps[enter].count);
  const body = steps.slice(enter + 1, leave);
  const earlier = new Set(steps.slice(0, enter).flatMap((step) => madeBy(step, outlines)));
  const isMoving = (pointer: Word) => moving.some((each) => each.pointer === pointer);
  const isOutside = (word: Word) => word.origin.kind === "parameter" || earlier.has(word);
  const isHomed = (word: Word) =>
    word.origin.kind === "vector-constant" || pointerOf(word).some((x) => isOutside(x) && !isMoving(x));
  const read = [...new Set(body.flatMap(readBy))];
  const addresses = [...moving.map(({ pointer }) => pointer), ...read.flatMap(pointerOf)];
  const pointers = [...new Set(addresses)].filter(isOutside);
  // The loop over the blocks holds no element: a word of its state has one place.
  const mayStay = (word: Word) => counter.origin.kind !== "parameter" || word.origin.kind === "vector-constant";
  const later = steps
    .slice(enter + 1)
    .flatMap(readBy)
    .filter((word) => earlier.has(word));
  return {
    held: [...new Set([...later, ...read.filter((word) => isHomed(word) && mayStay(word))])].filter(
      (word) => !pointers.includes(word),
    ),
    pointers,
    needs: read.filter((word) => isOutside(word) || isHomed(word) || isConstant(word)),
    hasWords: body.some((step) => madeBy(step, outlines).some((word) => !word.isVector) || step.kind < Kind.Vector),
  };
}

export function withLoops(
  plain: readonly Step[],
  outlines: readonly Outline[],
): { steps: Step[]; loops: Loop<Word>[] } {
  const steps: Step[] = [];
  const loops: Loop<Word>[] = [];
  const nodeOf = new Map<Word | undefined, number>();
  let nodes = 0;
  const add = (step: Step): number => {
    steps.push(step);
    nodeOf.set(step.outputs[0], nodes);
    nodes += nodesOf(step);
    return nodes - 1;
  };
  for (const [i, step] of plain.entries()) {
    if (step.kind === Kind.Enter) {
      const { held, ...found } = survey(plain, i, outlines);
      const hold: Step = { kind: Kind.Hold, inputs: [], outputs: [], count: 0, part: 0 };
      loops[step.count] = {
        ...outlines[step.count],
        ...found,
        carried: outlines[step.count].carried.map((each) => ({ ...each, node: nodeOf.get(each.first) as number })),
        held: held.map((value) => ({ value, node: add(hold) })),
      };
    }
    add(step);
  }
  return { steps, loops };
}
