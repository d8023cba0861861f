/** Which batches a field's slices are cut into, as coq/Slices/SliceLibrary.v takes them, and the kernels for those. */

import type { BatchContract } from "./contracts.js";
import { adicity, multiplicativeGroup } from "./generator.js";
import { type KernelSpec, kernel } from "./kernel-spec.js";
import type { Representation } from "./representation.js";

/** By the names of coq/Slices/Batches.v: the widths above 1, the widest first. */
type Widths = Readonly<Record<string, readonly number[]>>;

interface Cuts {
  readonly widths: Widths;
  /** A transform is reordered in tiles of 2^tileBits rows. */
  readonly tileBits: number;
}

/** As templates/BatchSteps.v has it. */
const MOST_LANE_LIMBS = 9;

/** The transforms of a field with fewer roots are too short to fill a batch. */
const LEAST_BATCHED_ADICITY = 8;

const SCALAR_DOT = 4;

const each = (names: string, widths: readonly number[]): Widths =>
  Object.fromEntries(names.split(" ").map((name) => [name, widths]));

function scalarCuts({ weights, word }: Representation): Cuts {
  return { widths: word || weights.length > MOST_LANE_LIMBS ? {} : { dot: [SCALAR_DOT] }, tileBits: 0 };
}

function vectorCuts(field: Representation): Cuts {
  const { modulus, weights, word, strategy } = field;
  const limbs = weights.length;
  if (limbs > MOST_LANE_LIMBS || (word && limbs > 1)) return scalarCuts(field);
  const hasTransforms = adicity(modulus - 1n, 2n) >= LEAST_BATCHED_ADICITY;
  const cuts = (ofSlices: Widths, ofTransforms: Widths, tileBits: number): Cuts =>
    hasTransforms ? { widths: { ...ofSlices, ...ofTransforms }, tileBits } : { widths: ofSlices, tileBits: 0 };
  if (word) {
    const ofSlices = { ...each("add sub mul scale", [128, 8]), dot: [256, 32, 8] };
    return cuts(ofSlices, { ...each("butterfly butterfly_by cross", [64, 8]), copy: [16] }, 4);
  }
  const isReduced = strategy === "montgomery";
  if (limbs === 1 && isReduced) {
    const ofSlices = { ...each("add sub mul scale", [64, 4]), dot: [64, SCALAR_DOT] };
    return cuts(ofSlices, { ...each("butterfly butterfly_by cross", [16, 4]), copy: [8] }, 3);
  }
  const ofSlices = { ...each("add sub mul scale", [8]), dot: [...(isReduced ? [32] : []), SCALAR_DOT] };
  return cuts(ofSlices, { ...each("butterfly butterfly_by cross", [8]), copy: [4] }, 2);
}

/** AVX-512 puts its batches before those of AVX2, where it has a step in lanes. No two batches have one width. */
function wideWidths({ weights, word, strategy }: Representation): Widths {
  const [ofSlices, ofTransforms] = ["add sub mul scale", "butterfly butterfly_by cross"];
  if (word) return { ...each(ofSlices, [256]), dot: [512], ...each(ofTransforms, [128]) };
  if (strategy !== "montgomery") return each("mul scale", [16]);
  if (weights.length === 1) return { ...each(ofSlices, [128]), dot: [128], ...each(ofTransforms, [32]) };
  const narrow = { ...each(`${ofSlices} ${ofTransforms}`, [16]), dot: [128] };
  return weights.length > 4
    ? narrow
    : { ...narrow, ...each("mul scale butterfly butterfly_by", [32, 16]), dot: [256, 64] };
}

function wideCuts(field: Representation): Cuts {
  const { widths, tileBits } = vectorCuts(field);
  const wide = "mul" in widths ? wideWidths(field) : {};
  const widened = Object.entries(widths).map(([batch, own]) => [batch, [...(wide[batch] ?? []), ...own]]);
  return { widths: Object.fromEntries(widened), tileBits };
}

/** With `hasVectors` false, all sets of options are those for words. */
export function sliceOptions(field: Representation, hasVectors: boolean) {
  const { generator } = multiplicativeGroup(field.modulus);
  const options = (cutsOf: typeof scalarCuts) => {
    const { widths, tileBits } = (hasVectors ? cutsOf : scalarCuts)(field);
    return { generator, batches: Object.entries(widths).map(([batch, own]) => ({ batch, widths: own })), tileBits };
  };
  return { slices: options(scalarCuts), vectorSlices: options(vectorCuts), wideSlices: options(wideCuts) };
}

const batchesOf = ({ widths, tileBits }: Cuts): [batch: string, width: number][] => [
  ...Object.entries(widths).flatMap(([batch, own]) => own.map((width): [string, number] => [batch, width])),
  ...(tileBits > 0 ? [["reorder", 4 ** tileBits] as [string, number]] : []),
];

/** A count for which every function on slices runs a batch of each of its widths, and single elements. */
export function everyWidthCount(field: Representation): number {
  const all = Object.values(wideCuts(field).widths);
  const reaches = (count: number) =>
    all.every((widths) => widths.reduce((left, width) => (left >= width ? left % width : 0), count) > 0);
  let count = 3;
  while (!reaches(count)) count++;
  return count;
}

export function batchKernels(field: Representation, hasVectors: boolean): KernelSpec[] {
  const { modulus, strategy, weights, word } = field;
  const [inWords, narrow] = [scalarCuts, vectorCuts].map((cutsOf) => batchesOf(cutsOf(field)).map(String));
  return batchesOf((hasVectors ? wideCuts : scalarCuts)(field)).map(([batch, width]) => {
    const inPlace = ["add", "sub", "mul", "scale", "copy"].includes(batch);
    const limbs = weights.length;
    const part: BatchContract = {
      kind: "batch",
      modulus,
      strategy,
      limbs,
      ...(word && { word }),
      batch,
      width,
      inPlace,
    };
    const key = String([batch, width]);
    const vectors = inWords.includes(key) ? undefined : narrow.includes(key) ? "avx2" : "avx512";
    return { ...kernel(`${batch}_x${width}`, "slices"), part, vectors };
  });
}
