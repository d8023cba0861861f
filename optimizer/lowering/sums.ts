/**
 * Drops dead operations, and flattens each tree of additions whose partial sums have no other use into a list of
 * terms. The schedule then decides in which order the terms are added.
 */

import { Kind } from "../graph.js";
import { mergeLoads } from "./bytes.js";
import { type Operation, operand, type Word, type WordBuilder } from "./words.js";

/** A live operation. An output that nothing reads is absent. */
export interface Step {
  readonly kind: Kind;
  readonly inputs: readonly (Word | undefined)[];
  readonly outputs: readonly (Word | undefined)[];
  readonly count: number;
  readonly part: number;
  /** For a sum, these replace the inputs. Each has one word, or a low and a high word. */
  readonly terms?: readonly (readonly Word[])[];
}

function operationOf(word: Word | undefined): Operation | undefined {
  return word?.origin.kind === "result" ? word.origin.operation : undefined;
}

/** How often each word is read on the way to the stores. */
function countUses(stores: readonly Operation[]): Map<Word, number> {
  const reached = new Set(stores);
  for (const operation of reached) {
    for (const word of operation.inputs) reached.add(operationOf(word) ?? operation);
  }
  const uses = new Map<Word, number>();
  for (const operation of [...reached].sort((a, b) => b.id - a.id)) {
    if (operation.outputs.length > 0 && !operation.outputs.some((word) => uses.has(word))) continue;
    for (const word of narrowed(operation, uses).inputs) if (word) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  return uses;
}

/** A double-word operation whose high word nothing reads is an operation on words. */
function narrowed({ kind, inputs, outputs, count, part }: Operation, uses: ReadonlyMap<Word, number>): Step {
  const live = outputs.map((word) => (uses.has(word) ? word : undefined));
  if (live[1] === undefined && (kind === Kind.AddWide || kind === Kind.MultiplyWide)) {
    const low = kind === Kind.AddWide ? Kind.Add : Kind.MultiplyLow;
    return { kind: low, inputs: inputs.slice(0, 2), outputs: live, count: 0, part };
  }
  return { kind, inputs, outputs: live, count, part };
}

/** The live steps, in the order of the source program. */
export function gatherSteps(builder: WordBuilder, stores: readonly Operation[]): Step[] {
  const uses = countUses(stores);

  /** The two addends of an addition that neither takes nor gives a carry. */
  const addends = (operation: Operation): Word[][] | undefined => {
    const { kind, inputs, outputs } = narrowed(operation, uses);
    if (kind === Kind.AddWide) return [0, 1].map((i) => [operand(operation, i), operand(operation, i + 2)]);
    const plain = kind === Kind.Add && inputs[2] === undefined && outputs[1] === undefined;
    return plain ? [0, 1].map((i) => [operand(operation, i)]) : undefined;
  };

  const flatten = (roots: readonly Word[][]): Word[][] => {
    const terms: Word[][] = [];
    const pending = [...roots].reverse();
    for (let term = pending.pop(); term; term = pending.pop()) {
      const inner = operationOf(term[0]);
      const unshared = inner && term.every((word, i) => word === inner.outputs[i] && uses.get(word) === 1);
      const parts = unshared ? addends(inner) : undefined;
      if (parts?.[0].length === term.length) pending.push(...parts.reverse());
      else terms.push(term);
    }
    return terms[0].length === 1 ? mergeLoads(builder, terms.flat()).map((word) => [word]) : terms;
  };

  const steps = new Map<Operation, Step>();
  const reached = new Set(stores);
  const isNew = (operation: Operation) => !operation.outputs.some((word) => uses.has(word));
  for (const operation of reached) {
    // Merging loads makes operations that were not there when uses were counted.
    const step = isNew(operation) ? operation : narrowed(operation, uses);
    const roots = addends(operation);
    builder.part = operation.part;
    const terms = roots && flatten(roots);
    steps.set(operation, terms ? { ...step, terms } : step);
    for (const word of terms?.flat() ?? step.inputs) reached.add(operationOf(word) ?? operation);
  }
  return [...steps].sort(([a], [b]) => a.id - b.id).map(([, step]) => step);
}
