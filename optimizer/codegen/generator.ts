/** Makes the code of a candidate in one forward pass. Every candidate has code: registers and flags spill if need be. */

import { featuresOf, provides } from "../../ir/features.js";
import type { Frame, InstructionSet, Kernel } from "../../ir/kernel.js";
import type { Candidate } from "../candidate.js";
import { type Graph, INPUTS, isVectorStore, Kind, NONE, OUTPUTS } from "../graph.js";
import { Listing, type Rows } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { bitwise, funnel, halve, mask, shift, unary } from "./bits.js";
import { add, addWide, flagToWord, select, subtract } from "./carries.js";
import { Flags } from "./flags.js";
import { addFrame } from "./frame.js";
import { GeneralRegisters } from "./general-registers.js";
import { halfUpdate, rotate } from "./halves.js";
import { extract, onVectors } from "./lanes.js";
import { LoopHead, type Residence } from "./loop-head.js";
import { copy, store, storeVector } from "./moves.js";
import { Plan } from "./plan.js";
import { multiplyLow, multiplyWide } from "./products.js";
import { Site } from "./site.js";
import { poolOf, VectorRegisters } from "./vector-registers.js";

/** A change to the order shows in the allocation of about this many nodes before it, and after it. */
const LEAD_IN = 12;
const LEAD_OUT = 20;

export interface Target {
  readonly instructionSet: InstructionSet;
  readonly frame: Frame;
  readonly inPlace: boolean;
}

export class Generator {
  readonly listing: Listing;
  private readonly site: Site;
  private resumeAt = 0;
  private pauseAt = 0;
  private marks: (() => void)[] = [];
  /** The loops that have been entered and not left. */
  private heads: LoopHead[] = [];
  private overBlocks?: LoopHead;

  constructor(
    private readonly graph: Graph,
    private readonly target: Target,
  ) {
    const adx = provides(target.instructionSet, featuresOf("adx"));
    const plan = new Plan(graph, adx);
    const listing = new Listing(poolOf(graph), graph.vectorBytes);
    const registers = new GeneralRegisters(graph, plan, listing, target.frame);
    const vectors = new VectorRegisters(graph, listing, registers);
    this.listing = listing;
    this.site = new Site(graph, plan, listing, registers, vectors, new Flags(registers, listing), adx);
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
    const { plan, registers, vectors, flags } = this.site;
    this.resumeAt = Math.max(0, from - LEAD_IN);
    this.pauseAt = Math.min(this.graph.nodes, to + LEAD_OUT);
    plan.make(candidate, this.resumeAt, to);
    if (this.resumeAt === 0) return;
    this.begin(candidate);
    this.run(candidate, 0, this.resumeAt);
    this.marks = [
      registers.mark(),
      ...(this.graph.hasVectors ? [vectors.mark()] : []),
      flags.mark(),
      this.listing.mark(),
    ];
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

  /** Where the carried values are at the head of the loop over the blocks, in the code that was made last. */
  residences(): Residence[] {
    return this.overBlocks?.residences() ?? [];
  }

  /** The register that counts the turns of that loop. */
  get counter(): number {
    return this.overBlocks?.counter ?? NONE;
  }

  private begin(candidate: Candidate): void {
    this.listing.clear();
    this.site.registers.reset(candidate.savedRegisters);
    if (this.graph.hasVectors) this.site.vectors.reset();
    this.site.flags.setBoth(NONE);
    this.overBlocks = undefined;
  }

  private run(candidate: Candidate, from: number, to: number): void {
    const { order, choices } = candidate;
    const { kind } = this.site.plan;
    for (let position = from; position < to; position++) {
      const node = order[position];
      if (kind[node] >= Kind.Enter) this.visitEnd(candidate, position);
      else if (kind[node] !== Kind.Nothing && kind[node] !== Kind.Hold) this.visit(position, node, choices[node]);
    }
    if (to === order.length) addFrame(this.site, this.target.frame);
  }

  private visitEnd(candidate: Candidate, position: number): void {
    const { site, graph } = this;
    const node = candidate.order[position];
    for (const registers of [site.registers, site.vectors]) registers.beginNode(position, 0);
    site.flags.clobber();
    site.vectors.masks.forget();
    site.registers.endNode();
    if (graph.kind[node] === Kind.Leave) {
      this.heads.pop()?.leave(node);
      return;
    }
    const head = new LoopHead(site, candidate, position);
    this.heads.push(head);
    if (head.isCounted) this.overBlocks = head;
  }

  private visit(position: number, node: number, choice: number): void {
    const { site } = this;
    const { registers, vectors, plan } = site;
    const { inputs, outputs } = plan;
    const first = node * INPUTS;
    const mayHaveVectors = plan.kind[node] >= Kind.Vector;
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
    if (this.graph.hasVectors) vectors.beginNode(position, choice);
    for (let i = 0; i < INPUTS; i++) {
      const value = inputs[first + i];
      if (value === NONE) continue;
      (mayHaveVectors ? site.classOf(value) : registers).reads(value, plan.useAfter[position * INPUTS + i]);
    }
    this.emit(plan.kind[node]);
    registers.endNode();
    if (this.graph.hasVectors) vectors.endNode();
    for (let i = 0; i < INPUTS; i++) {
      const value = inputs[first + i];
      if (value !== NONE) (mayHaveVectors ? site.classOf(value) : registers).releaseIfDead(value);
    }
    if (site.result !== NONE) site.classOf(site.result).releaseIfDead(site.result);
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
      case Kind.Vector:
        onVectors(site);
        break;
      case Kind.Extract32:
      case Kind.Extract64:
        extract(site, kind === Kind.Extract32 ? 4 : 8);
        break;
      case Kind.Copy:
        copy(site);
        break;
      default:
        (isVectorStore(kind) ? storeVector : store)(site, this.target.inPlace);
    }
  }
}
