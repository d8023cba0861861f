/** Makes the AVX2 code of a candidate in one forward pass. Every candidate has code: registers spill if need be. */

import type { Frame, Kernel, LoopLayout, MachineOperand, Place } from "../../ir/kernel.js";
import { type LaneLoop, type Lanes, VECTOR_BYTES } from "../../ir/lanes.js";
import type { Candidate } from "../candidate.js";
import { NONE } from "../graph.js";
import { general, immediate, instruction, Surroundings, storeOf } from "./frame.js";
import { KEEP, type Loop, type Node, SWAP, type VectorGraph } from "./graph.js";
import { LoopHead } from "./loop-head.js";
import { VEXTRACTI128, VINSERTI128 } from "./opcodes.js";
import { NEVER, VectorRegisters, YMM } from "./registers.js";

type NodeOf<Kind> = Extract<Node, { kind: Kind }>;

const BYTES = Array.from({ length: 256 }, (_, byte) => immediate(byte));

export class VectorGenerator {
  private readonly surroundings: Surroundings;
  private readonly registers: VectorRegisters;
  /** By input of a node, from the node's `firstInput` on: the next position that reads the same value. */
  private readonly useAfter: Int32Array;
  private readonly firstInput: number[] = [];
  private heads: LoopHead[] = [];
  private layout?: LoopLayout;

  constructor(
    private readonly lanes: Lanes,
    private readonly graph: VectorGraph,
    private readonly frame: Frame,
    inPlace: boolean,
  ) {
    this.surroundings = new Surroundings(lanes, frame, inPlace);
    this.registers = new VectorRegisters(graph, this.surroundings);
    let inputs = 0;
    for (const node of graph.nodes) {
      this.firstInput.push(inputs);
      inputs += node.inputs.length;
    }
    this.useAfter = new Int32Array(inputs);
  }

  kernel(candidate: Candidate): Kernel {
    const { registers, frame } = this;
    registers.reset();
    this.lookAhead(candidate.order);
    for (let position = 0; position < candidate.order.length; position++) this.visit(candidate, position);
    const instructions = this.surroundings.enclose(registers.code, registers.slotHolder.length, registers.used);
    const kernel = { instructionSet: "avx2", frame, instructions, constants: this.graph.constants } as const;
    return this.layout ? { ...kernel, loop: this.layout } : kernel;
  }

  private lookAhead(order: Int32Array): void {
    const { nextUse, lastUse } = this.registers;
    for (let position = order.length - 1; position >= 0; position--) {
      const { inputs } = this.graph.nodes[order[position]];
      const first = this.firstInput[order[position]];
      for (let i = 0; i < inputs.length; i++) this.useAfter[first + i] = nextUse[inputs[i]];
      for (const value of inputs) {
        if (nextUse[value] === NEVER) lastUse[value] = position;
        nextUse[value] = position;
      }
    }
  }

  private visit({ order, choices }: Candidate, position: number): void {
    const { registers, graph } = this;
    const number = order[position];
    const node = graph.nodes[number];
    registers.position = position;
    registers.locked = 0;
    for (let i = 0; i < node.inputs.length; i++) {
      const value = node.inputs[i];
      registers.nextUse[value] = this.useAfter[this.firstInput[number] + i];
      if (registers.inRegister(value)) registers.locked |= 1 << registers.registerOf[value];
    }
    if (node.kind === "compute") this.compute(node, choices[number]);
    if (node.kind === "copy") this.copy(node);
    if (node.kind === "store") this.store(node);
    if (node.kind === "leave") this.leave(node.loop);
    if (node.kind === "enter") {
      const end = graph.nodes.findIndex((other) => other.kind === "leave" && other.loop === node.loop);
      this.enter(node.loop, choices).steer(graph, order, position, end);
    }
  }

  private compute({ opcode, inputs, immediate, result }: NodeOf<"compute">, choice: number): void {
    const { registers } = this;
    let [a, b] = inputs.length === 1 ? [NONE, inputs[0]] : inputs;
    if (opcode.commutes) {
      const [foldsA, foldsB] = [registers.isFoldable(a), registers.isFoldable(b)];
      if (foldsA === foldsB ? choice & SWAP : foldsA) [a, b] = [b, a];
    }
    const sources = a === NONE ? [] : [YMM[registers.load(a)]];
    sources.push(choice & KEEP || opcode.digit !== undefined ? YMM[registers.load(b)] : registers.source(b));
    if (opcode === VINSERTI128) sources[1] = { ...sources[1], size: 16 } as MachineOperand;
    // A low register in the last place makes the instruction a byte shorter.
    if (opcode.commutes && sources[1].kind === "vector" && registers.registerOf[a] < sources[1].register)
      sources.reverse();
    // The result may overwrite a source, which is then spilled first, but not to a slot that is about to be read.
    for (const value of inputs) if (registers.inRegister(value)) registers.releaseIfDead(value);
    registers.locked = 0;
    const target = registers.take(result);
    for (const value of inputs) registers.releaseIfDead(value);
    const operands = [YMM[target], ...sources];
    if (immediate !== undefined) operands.push(BYTES[immediate]);
    registers.code.push({ mnemonic: opcode.mnemonic, operands });
    registers.define(result, target);
  }

  private copy({ inputs: [value], result }: NodeOf<"copy">): void {
    const { registers } = this;
    const handsOver = registers.nextUse[value] === NEVER && registers.inRegister(value) && !registers.isPinned(value);
    const target = handsOver ? registers.registerOf[value] : registers.take(result);
    if (!handsOver) registers.copyTo(target, value);
    registers.releaseIfDead(value);
    registers.define(result, target);
  }

  private store({ inputs: [value], span, high }: NodeOf<"store">): void {
    const { registers } = this;
    const [target, register] = [this.surroundings.address(span), registers.load(value)];
    const upper = () => instruction(VEXTRACTI128.mnemonic, target, YMM[register], BYTES[1]);
    registers.code.push(high ? upper() : storeOf(target, span.bytes, register));
    registers.releaseIfDead(value);
  }

  private enter(loop: Loop, choices: Candidate["choices"]): LoopHead {
    const { registers, lanes } = this;
    const head = new LoopHead(loop, registers, choices);
    if (loop.count !== undefined) {
      registers.code.push(instruction("mov", general(this.surroundings.turnCounter, 4), immediate(loop.count)));
    } else if (lanes.kind === "loop") {
      this.layout = this.layoutAt(head, lanes);
    }
    head.instruction = registers.code.length;
    this.heads.push(head);
    return head;
  }

  private leave(loop: Loop): void {
    const { surroundings, lanes } = this;
    const { code } = this.registers;
    const head = this.heads.pop() as LoopHead;
    head.close();
    if (loop.count !== undefined) {
      code.push(instruction("dec", general(surroundings.turnCounter, 4)));
    } else if (lanes.kind === "loop") {
      const stride = immediate(lanes.block.elements * lanes.block.elementBytes);
      for (const stream of lanes.block.written ? ["in", "out"] : ["in"]) {
        code.push(instruction("add", general(surroundings.registerOf(stream)), stride));
      }
      code.push(instruction("dec", general(surroundings.registerOf("count"))));
    }
    code.push(instruction("jnz", { kind: "head", instruction: head.instruction }));
  }

  private layoutAt({ places }: LoopHead, { laneBits, kept }: LaneLoop): LoopLayout {
    const { surroundings } = this;
    const state: Place[] = [];
    for (const [i, { register, slot }] of places.entries()) {
      const bytes = laneBits[i] / 8;
      for (let offset = 0; offset < VECTOR_BYTES; offset += bytes) {
        state.push(
          register === NONE
            ? { bytes, stack: surroundings.slotOffset(slot) + offset }
            : { bytes, vector: register, offset },
        );
      }
    }
    return {
      counter: surroundings.registerOf("count"),
      state: state.concat(...kept.map((name) => surroundings.placesOf(name))),
    };
  }
}
