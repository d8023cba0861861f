/** Makes the code of a candidate in one forward pass. Every candidate has code: registers and flags spill if need be. */

import { featuresOf, provides } from "../../ir/features.js";
import type { Frame, InstructionSet, Kernel } from "../../ir/kernel.js";
import type { Candidate } from "../candidate.js";
import { type Graph, INPUTS, Kind, NONE, OUTPUTS, overwrites, storeBytes } from "../graph.js";
import { IMMEDIATE, Listing, memory, RBP, type Rows, RSP } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { bitwise, funnel, halve, mask, shift, unary } from "./bits.js";
import { add, addWide, flagToWord, select, subtract } from "./carries.js";
import { Flags } from "./flags.js";
import { halfUpdate, rotate } from "./halves.js";
import { Plan } from "./plan.js";
import { multiplyLow, multiplyWide } from "./products.js";
import { Registers } from "./registers.js";
import { Site } from "./site.js";

const RED_ZONE_SLOTS = 16;
/** A change to the order shows in the allocation of about this many nodes before it, and after it. */
const LEAD_IN = 12;
const LEAD_OUT = 20;

export interface Target {
  readonly instructionSet: InstructionSet;
  readonly frame: Frame;
  readonly inPlace: boolean;
  /** A mask of the registers whose pointers must stay where they were passed, for code that is woven in. */
  readonly pinned?: number;
}

export class Generator {
  readonly listing: Listing;
  private readonly site: Site;
  private resumeAt = 0;
  private pauseAt = 0;
  private marks: (() => void)[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly target: Target,
  ) {
    const adx = provides(target.instructionSet, featuresOf("adx"));
    const plan = new Plan(graph, adx);
    this.listing = new Listing(graph.constants);
    const registers = new Registers(graph, plan, this.listing, target.frame, target.pinned);
    this.site = new Site(graph, plan, this.listing, registers, new Flags(registers, this.listing), adx);
  }

  /** Fills the listing, which is valid until the next call. */
  generate(candidate: Candidate): Listing {
    this.site.plan.make(candidate, 0, this.graph.nodes);
    this.begin(candidate);
    this.run(candidate, 0, this.graph.nodes);
    return this.listing;
  }

  /** Makes the code before a stretch of positions once, for all candidates that differ from this one only there. */
  focus(candidate: Candidate, { from, to }: { from: number; to: number }): void {
    const { plan, registers, flags } = this.site;
    this.resumeAt = Math.max(0, from - LEAD_IN);
    this.pauseAt = Math.min(this.graph.nodes, to + LEAD_OUT);
    plan.make(candidate, this.resumeAt, to);
    if (this.resumeAt === 0) return;
    this.begin(candidate);
    this.run(candidate, 0, this.resumeAt);
    this.marks = [registers.mark(), flags.mark(), this.listing.mark()];
  }

  /** The instructions for the stretch and a little on each side. */
  sketch(candidate: Candidate): Rows {
    const { listing, resumeAt } = this;
    this.site.plan.revise(candidate);
    if (resumeAt === 0) this.begin(candidate);
    else for (const goBack of this.marks) goBack();
    const start = listing.end;
    this.run(candidate, resumeAt, this.pauseAt);
    return { rows: listing.rows, start: resumeAt === 0 ? listing.start : start, end: listing.end };
  }

  /** Completes the listing after `sketch`. */
  finish(candidate: Candidate): void {
    if (this.pauseAt < this.graph.nodes) this.run(candidate, this.pauseAt, this.graph.nodes);
  }

  kernel(candidate: Candidate): Kernel {
    const { instructionSet, frame } = this.target;
    return { instructionSet, frame, ...this.generate(candidate).unpack() };
  }

  private begin(candidate: Candidate): void {
    this.listing.clear();
    this.site.registers.reset(candidate.savedRegisters);
    this.site.flags.setBoth(NONE);
  }

  private run({ order, choices }: Candidate, from: number, to: number): void {
    const { kind } = this.site.plan;
    for (let position = from; position < to; position++) {
      const node = order[position];
      if (kind[node] !== Kind.Nothing) this.visit(position, node, choices[node]);
    }
    if (to === order.length) this.addFrame();
  }

  private visit(position: number, node: number, choice: number): void {
    const { site } = this;
    const { registers, plan } = site;
    const { inputs, outputs } = plan;
    const first = node * INPUTS;
    site.position = position;
    site.node = node;
    site.choice = choice;
    site.count = this.graph.count[node];
    site.a = inputs[first];
    site.b = inputs[first + 1];
    site.c = inputs[first + 2];
    site.d = inputs[first + 3];
    site.result = outputs[node * OUTPUTS];
    site.second = outputs[node * OUTPUTS + 1];
    registers.beginNode(position, choice);
    for (let i = 0; i < INPUTS; i++) {
      if (inputs[first + i] !== NONE) registers.reads(inputs[first + i], plan.useAfter[position * INPUTS + i]);
    }
    this.emit(plan.kind[node]);
    registers.endNode();
    for (let i = 0; i < INPUTS; i++) if (inputs[first + i] !== NONE) registers.releaseIfDead(inputs[first + i]);
    if (site.result !== NONE) registers.releaseIfDead(site.result);
  }

  private emit(kind: Kind): void {
    const { site } = this;
    switch (kind) {
      case Kind.Add:
        add(site);
        break;
      case Kind.Subtract:
        subtract(site);
        break;
      case Kind.AddWide:
        addWide(site);
        break;
      case Kind.FlagToWord:
        flagToWord(site);
        break;
      case Kind.MultiplyLow:
        multiplyLow(site);
        break;
      case Kind.MultiplyWide:
        multiplyWide(site);
        break;
      case Kind.ShiftLeft:
      case Kind.ShiftRight:
        shift(site, kind === Kind.ShiftLeft);
        break;
      case Kind.Halve:
        halve(site);
        break;
      case Kind.Funnel:
        funnel(site);
        break;
      case Kind.Mask:
        mask(site);
        break;
      case Kind.And:
      case Kind.Or:
      case Kind.Xor:
        bitwise(site, kind === Kind.And ? x86.AND : kind === Kind.Or ? x86.OR : x86.XOR);
        break;
      case Kind.Add32:
      case Kind.Subtract32:
        halfUpdate(site, kind === Kind.Add32 ? x86.ADD : x86.SUB);
        break;
      case Kind.Rotate32:
      case Kind.Rotate64:
        rotate(site, kind === Kind.Rotate32 ? 4 : 8);
        break;
      case Kind.Not:
        unary(site, x86.NOT, 8);
        break;
      case Kind.SwapBytes:
        unary(site, x86.BSWAP, site.count);
        break;
      case Kind.Select:
        select(site);
        break;
      default:
        this.store(storeBytes(kind));
    }
  }

  private store(bytes: number): void {
    const { graph, listing } = this;
    const { registers, node, a: value, b: pointer, count: offset } = this.site;
    const source = registers.isImmediate(value) ? IMMEDIATE : registers.load(value);
    const target = memory(registers.load(pointer), offset);
    for (const element of graph.elements) {
      const aliased = this.target.inPlace || graph.pointerOf[element] === pointer;
      if (aliased && !registers.dies(element) && overwrites(graph, node, element)) registers.rescue(element);
    }
    listing.addSized(x86.MOV, bytes, target, source, NONE, source === IMMEDIATE ? registers.low32[value] : 0);
  }

  private addFrame(): void {
    const { listing } = this;
    const { calleeSaved, saved, slots } = this.site.registers;
    const { convention, framePointer, redZone } = this.target.frame;
    const below = redZone && convention === "sysv" ? Math.min(slots, RED_ZONE_SLOTS) : 0;
    const reserved = 8 * (slots - below);
    listing.slotsAt = -8 * below;
    listing.returnAddressAt = reserved + 8 * saved + (framePointer ? 8 : 0);
    if (reserved > 0) {
      listing.prepend(x86.SUB, RSP, IMMEDIATE, reserved);
      listing.add(x86.ADD, RSP, IMMEDIATE, NONE, reserved);
    }
    for (let i = saved - 1; i >= 0; i--) {
      listing.prepend(x86.PUSH, calleeSaved[i]);
      listing.add(x86.POP, calleeSaved[i]);
    }
    if (framePointer) {
      listing.prepend(x86.MOV, RBP, RSP);
      listing.prepend(x86.PUSH, RBP);
      listing.add(x86.POP, RBP);
    }
    listing.add(x86.RET, NONE);
  }
}
