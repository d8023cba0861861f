/**
 * The lane program of a batch, from its plan. The steps of a group run side by side in lanes, and the others in words. This file
 * moves the elements between memory, lanes and words.
 */

import { z } from "zod";
import { programSchema } from "./json.js";
import { type LaneBuilder, laneProgram, range } from "./lane-builder.js";
import type { LaneVariant, Vector, Word } from "./lanes.js";
import { type Argument, isRead, isWritten, type Variant } from "./program.js";
import { prune } from "./prune.js";
import { SideBySide, type Spread } from "./side-by-side.js";
import { inLaneOrder, inMemoryOrder, limbInLanes } from "./transposition.js";

/** What is needed here of a plan, as coq/Formula/Plan.v has it. Its slots are the elements that are read, then the steps' results. */
const planSchema = z.object({
  routines: z.array(z.object({ program: programSchema.transform(prune) })),
  steps: z.array(z.object({ routine: z.int(), operands: z.array(z.int()) })),
  results: z.array(z.int()),
});

type Plan = z.infer<typeof planSchema>;

interface Stored {
  readonly argument: string;
  readonly offset: number;
}

interface InLane {
  readonly spread: Spread;
  readonly lane: number;
  readonly strand: number;
}

/** Where a limb is. */
type Limb = Stored | InLane | { readonly word: Word };

const isStored = (limb: Limb): limb is Stored => "argument" in limb;
const isInLane = (limb: Limb): limb is InLane => "spread" in limb;

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

class Batch {
  private readonly bytes: 4 | 8;
  private readonly lanes: SideBySide;
  private readonly slots: (readonly Limb[])[];
  private readonly sources: number;
  /** Whether elements of several limbs go into eight lanes. */
  private readonly isWide: boolean;
  private strands = 0;

  constructor(
    private readonly v: LaneBuilder,
    private readonly signature: readonly Argument[],
    private readonly limbs: number,
    private readonly plan: Plan,
  ) {
    this.bytes = signature[0].elementBytes === 4 ? 4 : 8;
    this.lanes = new SideBySide(v, v.bytes / this.bytes);
    this.isWide = v.bytes === 64 && limbs > 1;
    this.slots = signature
      .filter(isRead)
      .flatMap((array) => chunks(this.limbsOf(array), this.isBits(array.name) ? 1 : limbs));
    this.sources = this.slots.length;
  }

  write(groups: readonly (readonly number[])[]): void {
    const { plan, lanes, limbs } = this;
    const groupOf = new Map(groups.flatMap((group) => group.map((step) => [step, group])));
    const run = (step: number): void => {
      if (step < 0 || this.slots[this.sources + step]) return;
      const group = groupOf.get(step);
      for (const each of group ?? [step]) for (const slot of plan.steps[each].operands) run(slot - this.sources);
      if (group) this.inLanes(this.isWide ? inLaneOrder(group) : group);
      else this.inWords(step);
    };
    for (const step of plan.steps.keys()) run(step);

    const places = this.signature.filter(isWritten).flatMap((array) => this.limbsOf(array));
    const values = plan.results.flatMap((slot) => this.slots[slot]);
    for (let at = 0; at < places.length; ) {
      const [first, own] = [
        values[at],
        values.slice(at, at + lanes.lanes).filter((_, i) => places[at + i].argument === places[at].argument),
      ];
      if (isInLane(first)) this.v.strand = first.strand;
      if (limbs === 1 && own.length === lanes.lanes && (own.every(isInLane) || own.every(isStored))) {
        const column = this.spread(own);
        this.v.store(places[at].argument, places[at].offset, this.bytes === 4 ? column.halves() : column.whole()[0]);
        at += own.length;
      } else if (this.isWide && isInLane(first)) {
        this.storeFromLanes(places[at], values, at);
        at += lanes.lanes;
      } else if (isInLane(first)) {
        this.storeFromLane(places[at], values.slice(at, at + limbs).filter(isInLane));
        at += limbs;
      } else {
        at += this.storeRun(places[at], own);
      }
    }
  }

  private argument(name: string): Argument {
    return this.signature.find((each) => each.name === name) as Argument;
  }

  private isBits(name: string): boolean {
    return this.argument(name).bounds[0][1] === 1n;
  }

  private limbsOf({ name, bounds }: Argument): Stored[] {
    return bounds.map((_, i) => ({ argument: name, offset: this.bytes * i }));
  }

  private operandsOf(step: number): Limb[] {
    return this.plan.steps[step].operands.flatMap((slot) => this.slots[slot]);
  }

  private programOf(step: number) {
    return this.plan.routines[this.plan.steps[step].routine].program;
  }

  private inWords(step: number): void {
    const words = this.operandsOf(step).map((limb) => this.word(limb));
    this.slots[this.sources + step] = this.v.words(this.programOf(step), words).map((word) => ({ word }));
  }

  private inLanes(group: readonly number[]): void {
    const operands = group.map((step) => this.operandsOf(step));
    const strand = operands[0].find(isInLane)?.strand ?? this.strands++;
    this.v.strand = strand;
    const given = operands[0].map((_, i) => this.spread(operands.map((limbs) => limbs[i])));
    const results = this.lanes.run(this.programOf(group[0]), given);
    for (const [lane, step] of group.entries())
      this.slots[this.sources + step] = results.map((spread) => ({ spread, lane, strand }));
  }

  private word(limb: Limb): Word {
    const { v } = this;
    if (isStored(limb)) return v.fetch(limb.argument, limb.offset, this.bytes);
    if (!isInLane(limb)) return limb.word;
    const vectors = limb.spread.whole();
    return v.extract(vectors[limb.lane % vectors.length], 8 * Math.floor(limb.lane / vectors.length), 8);
  }

  /** One limb for each lane. */
  private spread(limbs: readonly Limb[]): Spread {
    const { v, lanes, bytes } = this;
    const [first] = limbs;
    if (
      isInLane(first) &&
      limbs.every((limb, i) => isInLane(limb) && limb.spread === first.spread && limb.lane === i)
    ) {
      return first.spread;
    }
    if (!limbs.every(isStored))
      throw new Error("the lanes of a group take their operands from memory, or from one group");
    const [{ argument, offset }] = limbs;
    const isSpaced = (by: number) =>
      limbs.every((limb, i) => limb.argument === argument && limb.offset === offset + by * i);
    if (isSpaced(0) && bytes === 4) return lanes.ofRepeated(v.load(argument, offset, bytes));
    if (this.isWide && !isSpaced(0) && !this.isBits(argument)) {
      const indices = limbs.map((limb) => limb.offset / 8);
      const words = this.argument(argument).bounds.length;
      // A step with many operands would otherwise begin by spilling them all.
      return lanes.postponed(() => lanes.ofWhole([limbInLanes(v, argument, words, this.limbs, indices)]));
    }
    if (this.isWide && this.isBits(argument)) {
      return lanes.ofWhole([v.pick(v.load(argument, offset), v.load(argument, offset), inLaneOrder(range(8)))]);
    }
    const vector = isSpaced(0)
      ? v.load(argument, offset, bytes)
      : isSpaced(bytes)
        ? v.load(argument, offset)
        : this.transposed(limbs);
    return bytes === 4 ? lanes.ofHalves(vector) : lanes.ofWhole([vector]);
  }

  /** Each limb comes with its neighbours in 16 bytes, and other calls pick those from the same loads. */
  private transposed(limbs: readonly Stored[]): Vector {
    const { v, bytes } = this;
    const element = bytes * this.limbs;
    const within = element < 16 ? limbs[0].offset % 16 : limbs[0].offset % element;
    const before = element < 16 ? within : within - Math.min(within - (within % 16), element - 16);
    const window = ({ argument, offset }: Stored) => v.load(argument, offset - before, 16);
    const half = limbs.length / 2;
    const rows = limbs.slice(0, half).map((limb, i) => v.blend32(window(limb), window(limbs[half + i]), 0xf0));
    if (bytes === 8) return (before === 0 ? v.unpacklo64 : v.unpackhi64)(rows[0], rows[1]);
    const pairs = chunks(rows, 2).map(([a, b]) => (before < 8 ? v.unpacklo32 : v.unpackhi32)(a, b));
    return (before % 8 === 0 ? v.unpacklo64 : v.unpackhi64)(pairs[0], pairs[1]);
  }

  /** The eight of the `values` from `first` on. */
  private storeFromLanes({ argument, offset }: Stored, values: readonly Limb[], first: number): void {
    const words = range(8).map((i) => {
      const limb = (first + i) % this.limbs;
      const element = values.slice(first + i - limb, first + i - limb + this.limbs).filter(isInLane);
      return { limbs: element.map(({ spread }) => spread.whole()[0]), limb, lane: element[0].lane };
    });
    this.v.store(argument, offset, inMemoryOrder(this.v, words));
  }

  /** One element of 64-bit limbs, two at a time. The other lanes share the shuffles. */
  private storeFromLane({ argument, offset }: Stored, element: readonly InLane[]): void {
    const { v } = this;
    const [{ lane }] = element;
    const vectors = element.map(({ spread }) => spread.whole()[0]);
    for (const [k, [low, high]] of chunks(vectors, 2).entries()) {
      const at = offset + 16 * k;
      if (high === undefined) {
        v.store(
          argument,
          at,
          lane === 0 ? low : lane === 1 ? v.unpackhi64(low, low) : v.permute64(low, [lane, 0, 0, 0]),
          8,
        );
      } else {
        const pair = (lane % 2 === 0 ? v.unpacklo64 : v.unpackhi64)(low, high);
        if (lane < 2) v.store(argument, at, pair, 16);
        else v.storeHigh(argument, at, pair);
      }
    }
  }

  /** Stores as many of the first limbs as one move can, and gives their number. */
  private storeRun({ argument, offset }: Stored, values: readonly Limb[]): number {
    const { v, bytes } = this;
    const [first] = values;
    for (const span of isStored(first) ? ([v.bytes, 16] as const) : []) {
      const { argument: source, offset: from } = first as Stored;
      const follows = (limb: Limb, i: number) =>
        isStored(limb) && limb.argument === source && limb.offset === from + bytes * i;
      if (values.slice(0, span / bytes).filter(follows).length < span / bytes) continue;
      v.store(argument, offset, v.load(source, from, span), span);
      return span / bytes;
    }
    v.store(argument, offset, this.word(first), bytes);
    return 1;
  }
}

/** `groups` lists steps of the variant's plan. An element has so many limbs. */
export function inBatch(
  signature: readonly Argument[],
  limbs: number,
  variant: Variant,
  groups: readonly (readonly number[])[],
): LaneVariant {
  const plan = planSchema.parse(variant.hint);
  const write = (v: LaneBuilder) => {
    v.shareResults();
    new Batch(v, signature, limbs, plan).write(groups);
  };
  const lanes = laneProgram(signature, write, variant.features?.includes("AVX512") ? 64 : 32);
  return { ...variant, lanes };
}
