/**
 * Woven code: scalar code with a lane program's instructions, the strand, spread among its own, so that the integer
 * and the vector units work at once. The scalar part is what is searched. The strand keeps its first starting point.
 */

import type { Frame, Instruction, Kernel } from "../../ir/kernel.js";
import type { LaneProgram, WovenVariant } from "../../ir/lanes.js";
import { type Argument, isWritten, type Variant } from "../../ir/program.js";
import { prune } from "../../ir/prune.js";
import { laneVariant } from "../../ir/scalarize.js";
import { badInput } from "../../system/failure.js";
import type { Candidate } from "../candidate.js";
import { CONVENTIONS } from "../codegen/conventions.js";
import { Kind } from "../graph.js";
import { ScalarSpace } from "../search/scalar-space.js";
import type { Problem } from "../search/starts.js";
import type { Costs } from "../x86/costs.js";
import type { Image } from "../x86/encoder.js";
import { RSP } from "../x86/listing.js";
import { VectorEncoder } from "./encoder.js";
import { VectorSpace } from "./space.js";

/** No prologue or epilogue is longer, and nothing may come between their instructions. */
const MARGIN = 8;
const ENDBR64_BYTES = 4;
const { argumentRegisters } = CONVENTIONS.sysv;

const stores = ({ main }: LaneProgram, name: string): boolean => main.stores.some(({ argument }) => argument === name);

const uses = (lanes: LaneProgram, name: string): boolean =>
  stores(lanes, name) || lanes.main.body.some((each) => each.op === "load" && each.argument === name);

/** To one part, what the other writes is an array of no elements. */
function signatureOf(lanes: LaneProgram, part: "scalar" | "strand"): Argument[] {
  const isOthers = (array: Argument) => isWritten(array) && stores(lanes, array.name) !== (part === "strand");
  return lanes.arguments.map((array) => (isOthers(array) ? { ...array, passed: "in", bounds: [] } : array));
}

function scalarPart({ name, live: whole, woven }: WovenVariant): Variant {
  const owners = woven.arguments.filter(isWritten).flatMap(({ name, bounds }) => bounds.map(() => name));
  const live = prune({ ...whole, outputs: whole.outputs.filter((_, i) => !stores(woven, owners[i])) });
  return { name, program: live, live };
}

/** The lanes' code, without its `ret`. */
function strandOf({ name, woven }: WovenVariant, problem: Problem, costs: Costs): Kernel {
  const lanes = laneVariant(name, { ...woven, arguments: signatureOf(woven, "strand") });
  const space = new VectorSpace(lanes, problem, costs);
  const kernel = space.kernel(space.starts()[0].candidate, problem.frame);
  const instructions = kernel.instructions.slice(0, -1);
  const isBound = ({ operands }: Instruction) =>
    operands.some((x) => x.kind === "register" || x.kind === "constant" || (x.kind === "memory" && x.base === RSP));
  if (instructions.some(isBound)) throw badInput("the lanes of woven code cannot spill, repeat or read constants");
  return { ...kernel, instructions };
}

export class WovenSpace extends ScalarSpace {
  private readonly strand: Kernel;
  private readonly strandBytes: readonly Uint8Array[];

  constructor(
    override readonly variant: WovenVariant,
    problem: Problem,
    costs: Costs,
  ) {
    const { woven } = variant;
    const used = woven.arguments.filter(({ name }) => uses(woven, name));
    const pinned = used.reduce((mask, array) => mask | (1 << argumentRegisters[woven.arguments.indexOf(array)]), 0);
    super(scalarPart(variant), { ...problem, arguments: signatureOf(woven, "scalar"), pinned }, costs);
    if (problem.inPlace || used.some(({ passed }) => passed === "inout")) {
      throw badInput("the lanes of woven code cannot use an array that is both read and written");
    }
    // A product needs particular registers, which may be pinned.
    const multiplies = [Kind.MultiplyLow, Kind.MultiplyWide].some((kind) => this.graph.kind.includes(kind));
    if (multiplies || woven.arguments.length > argumentRegisters.length) {
      throw badInput(`woven code has no scalar product, and at most ${argumentRegisters.length} arguments`);
    }
    this.strand = strandOf(variant, problem, costs);
    const encoded = (one: Instruction) => new VectorEncoder().encode({ ...this.strand, instructions: [one] });
    this.strandBytes = this.strand.instructions.map((one) => encoded(one).bytes.subarray(ENDBR64_BYTES));
  }

  override encode(): Image {
    return this.encoder.encodeWith(this.strandBytes, (index, length) => this.placeOf(index, length));
  }

  override kernel(candidate: Candidate, frame: Frame): Kernel {
    if (frame.convention !== "sysv") throw badInput("woven code is for System V");
    const scalar = super.kernel(candidate, frame);
    const groups = scalar.instructions.map((own) => [own]);
    for (const [index, one] of this.strand.instructions.entries()) groups[this.placeOf(index, groups.length)].push(one);
    return { ...scalar, instructions: groups.flat() };
  }

  /** The scalar instruction, of `length`, that this one of the strand follows. */
  private placeOf(index: number, length: number): number {
    if (length <= 2 * MARGIN) throw badInput("the scalar part of woven code is too short");
    return MARGIN - 1 + Math.floor((index * (length - 2 * MARGIN)) / this.strand.instructions.length);
  }
}
