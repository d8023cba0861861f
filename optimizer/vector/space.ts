/** Lane programs and loops, as the search sees them. */

import { createHash } from "node:crypto";
import { provides } from "../../ir/features.js";
import { stringify } from "../../ir/json.js";
import type { Frame, Kernel } from "../../ir/kernel.js";
import { callArguments, isLaneVariant, type LaneVariant, timedBlocks } from "../../ir/lanes.js";
import type { Argument, Variant } from "../../ir/program.js";
import { badInput } from "../../system/failure.js";
import type { Candidate } from "../candidate.js";
import type { Random } from "../random.js";
import type { TuneRequest } from "../request.js";
import type { Space, Start } from "../search/space.js";
import type { Costs } from "../x86/costs.js";
import type { Image } from "../x86/encoder.js";
import { cycleFloor } from "../x86/floor.js";
import { VectorEncoder } from "./encoder.js";
import { estimate, executedSize } from "./estimate.js";
import { VectorGenerator } from "./generator.js";
import { RESIDENT, type VectorGraph } from "./graph.js";
import { lowerLanes } from "./lower.js";
import { VectorMutator } from "./mutator.js";
import { STYLES, scheduled } from "./schedule.js";

/** The arguments with which the code of a variant is timed: for a loop, those of a call on a few blocks. */
export function raceArguments(variant: Variant | undefined, signature: readonly Argument[]): readonly Argument[] {
  return variant && isLaneVariant(variant) ? callArguments(variant.lanes) : signature;
}

export class VectorSpace implements Space {
  readonly nodes: number;
  private readonly graph: VectorGraph;
  private readonly blocks: number;
  private readonly generator: VectorGenerator;
  private readonly mutator: VectorMutator;
  private readonly encoder = new VectorEncoder();
  private latest?: Kernel;
  private styled?: Int32Array[];

  constructor(
    readonly variant: LaneVariant,
    private readonly target: Pick<TuneRequest, "inPlace" | "instructionSet" | "frame">,
    private readonly costs: Costs,
  ) {
    const { lanes } = variant;
    if (!provides(target.instructionSet, ["AVX2"])) throw badInput("vector code needs AVX2: it has no baseline form");
    this.graph = lowerLanes(lanes, target.inPlace);
    this.nodes = this.graph.nodes.length;
    this.blocks = lanes.kind === "loop" ? timedBlocks(lanes.block) : 1;
    this.generator = new VectorGenerator(lanes, this.graph, target.frame, target.inPlace);
    this.mutator = new VectorMutator(this.graph, this.blocks, () => this.orders);
  }

  get fingerprint(): string {
    const { nodes, homes, constants } = this.graph;
    const shapes = nodes.map((node) => (node.kind === "compute" ? { ...node, opcode: node.opcode.mnemonic } : node));
    return createHash("sha256")
      .update(stringify([shapes, homes, constants]))
      .digest("hex")
      .slice(0, 16);
  }

  /** One for each style of schedule, with the residents that make the code smallest. */
  starts(): Start[] {
    return this.orders.map((order) => {
      const candidate = this.withResidents(order.slice());
      return { space: this, candidate, estimate: estimate(this.generator.kernel(candidate), this.blocks, this.costs) };
    });
  }

  /** An instruction in a loop counts once: the search weighs growth in size, and times the rest. */
  generate(candidate: Candidate): number {
    this.latest = this.generator.kernel(candidate);
    return this.latest.instructions.length;
  }

  encode(): Image {
    return this.encoder.encode(this.latest as Kernel);
  }

  floor(): number {
    return cycleFloor(this.latest as Kernel);
  }

  mutate(candidate: Candidate, random: Random): void {
    this.mutator.mutate(candidate, random);
  }

  isValid({ order }: Candidate): boolean {
    const positionOf = new Int32Array(this.nodes);
    for (const [position, node] of order.entries()) positionOf[node] = position;
    return this.graph.predecessors.every((earlier, node) =>
      earlier.every((other) => positionOf[other] < positionOf[node]),
    );
  }

  kernel(candidate: Candidate, frame: Frame): Kernel {
    return new VectorGenerator(this.variant.lanes, this.graph, frame, this.target.inPlace).kernel(candidate);
  }

  private get orders(): readonly Int32Array[] {
    const all = () => STYLES.map((style) => scheduled(this.graph, style, this.costs));
    this.styled ??= [...new Map(all().map((order) => [order.join(), order])).values()];
    return this.styled;
  }

  /** Starts with the carried vectors in registers, and tries the other way for each value in turn. */
  private withResidents(order: Int32Array): Candidate {
    const { loops } = this.graph;
    const candidate = { order, choices: new Uint16Array(this.nodes), savedRegisters: 0 };
    for (const { node } of loops.flatMap(({ carried }) => carried)) candidate.choices[node] = RESIDENT;
    const size = () => executedSize(this.generator.kernel(candidate), this.blocks);
    const flips = [...loops].reverse().flatMap(({ carried, held }) => [...carried, ...held]);
    let least = size();
    for (const { node } of [...flips, ...flips]) {
      candidate.choices[node] ^= RESIDENT;
      const changed = size();
      if (changed < least) least = changed;
      else candidate.choices[node] ^= RESIDENT;
    }
    return candidate;
  }
}
