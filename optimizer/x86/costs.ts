/**
 * What instructions cost, in one table for each core. The static models rank starting points by it, and the search
 * weighs a mutant's growth by it. Live cycles decide everything else.
 */

import { hasAvx512, type InstructionSet } from "../../ir/features.js";

export interface InstructionCost {
  /** In cycles. The high half of a product comes one later. */
  readonly latency: number;
  /** Places in the dispatch. */
  readonly microOps: number;
  /** A bit for each pipe that can take it, of its class of register. 0 if pipes are never what it waits for. */
  readonly pipes: number;
  /** How many times it takes one of those pipes, or an integer unit. */
  readonly turns: number;
}

export interface ClassCosts {
  /** Micro-ops a cycle. */
  readonly dispatchWidth: number;
  /** How many instructions the core looks ahead, in effect. */
  readonly window: number;
  readonly loadLatency: number;
}

/** Plain data. */
export interface Costs {
  readonly scalar: ClassCosts & {
    /** Micro-ops a cycle, over a whole function. */
    readonly sustainedWidth: number;
    /** Turns of the integer units a cycle, in code that multiplies. Absent if the dispatch is the narrower. */
    readonly integerWidth?: number;
    readonly callCycles: number;
    /** The cycles that a multiplication loses when a plain arithmetic instruction comes before the next. */
    readonly interference: number;
  };
  readonly vector: ClassCosts;
  /** By mnemonic. Any other is `SIMPLE`. */
  readonly instructions: Readonly<Record<string, InstructionCost>>;
}

const SIMPLE: InstructionCost = { latency: 1, microOps: 1, pipes: 0, turns: 1 };

export const costOf = (costs: Costs, mnemonic: string): InstructionCost => costs.instructions[mnemonic] ?? SIMPLE;

function table(...rows: [mnemonics: string, cost: Partial<InstructionCost>][]): Costs["instructions"] {
  return Object.fromEntries(
    rows.flatMap(([mnemonics, cost]) => mnemonics.split(" ").map((mnemonic) => [mnemonic, { ...SIMPLE, ...cost }])),
  );
}

/** The vector pipes. An instruction takes the lowest that is free, so the scarcest are the highest. */
const [ANY, MULTIPLY, SHIFT, CROSS] = [0b1111, 0b0011, 0b1100, 0b1000];

const MOVES = "mov vmovdqa vmovdqu vmovd vmovq vpbroadcastd vpbroadcastq vbroadcasti128 vzeroupper";
const WIDE_MOVES = "vmovdqa64 vmovdqu64 vbroadcasti64x2";
const LANEWISE = "vpaddd vpaddq vpsubd vpsubq vpand vpandn vpor vpxor vpblendd vpminud vpcmpgtq";
const SHIFTS = "vpslld vpsrld vpsllq vpsrlq";
const SHUFFLES = "vpunpckldq vpunpckhdq vpunpcklqdq vpunpckhqdq vpshufd vshufps";

const zen3: Costs = {
  scalar: { dispatchWidth: 5, window: 80, loadLatency: 5, sustainedWidth: 4.5, callCycles: 3, interference: 0.5 },
  vector: { dispatchWidth: 6, window: 96, loadLatency: 8 },
  instructions: table(
    [MOVES, { latency: 0 }],
    ["imul", { latency: 3, pipes: 0b1 }],
    ["mul mulx", { latency: 3, pipes: 0b1, microOps: 2 }],
    ["shld shrd", { latency: 3, microOps: 4 }],
    [LANEWISE, { pipes: ANY }],
    ["vpmuludq vpmulld", { latency: 3, pipes: MULTIPLY }],
    [`${SHIFTS} ${SHUFFLES} vpshufb`, { pipes: SHIFT }],
    ["vinserti128 vextracti128", { pipes: CROSS }],
    ["vperm2i128 vpinsrq", { latency: 3, pipes: CROSS }],
    ["vpermq", { latency: 6, pipes: CROSS }],
  ),
};

/**
 * It has three multipliers, and each half of a product takes one. Its six integer units do the work of four when
 * products are added up. A double shift has a cycle to itself. No vector operation takes less than two cycles.
 */
const zen5: Costs = {
  scalar: {
    dispatchWidth: 7,
    window: 120,
    loadLatency: 4,
    sustainedWidth: 7,
    integerWidth: 4,
    callCycles: 3,
    interference: 0,
  },
  vector: { dispatchWidth: 6, window: 160, loadLatency: 8 },
  instructions: table(
    [MOVES, { latency: 0 }],
    ["imul", { latency: 3, pipes: 0b111 }],
    ["mul mulx", { latency: 3, pipes: 0b111, microOps: 2, turns: 2 }],
    ["shld shrd", { latency: 2, microOps: 8, turns: 5 }],
    [`${LANEWISE} ${SHUFFLES}`, { latency: 2, pipes: ANY }],
    ["vpmuludq vpmulld", { latency: 3, pipes: MULTIPLY }],
    [`${SHIFTS} vpshufb vinserti128 vextracti128`, { latency: 2, pipes: SHIFT }],
    ["vperm2i128 vpinsrq", { latency: 3, pipes: SHIFT }],
    ["vpermq", { latency: 4, pipes: SHIFT }],
    [WIDE_MOVES, { latency: 0 }],
    ["vpandq vpandnq vporq vpxorq vpblendmq", { latency: 2, pipes: ANY }],
    ["vprold vpshrdq vextracti64x2", { latency: 2, pipes: SHIFT }],
    ["vpcmpuq", { latency: 3, pipes: ANY }],
    ["vpmadd52luq vpmadd52huq", { latency: 4, pipes: MULTIPLY }],
    ["vshufi64x2 vpermd vpermt2d vpermt2q", { latency: 5, pipes: SHIFT }],
  ),
};

/** For code that is not timed, which must be the same on every machine, and for a core without a table. */
export const generalCosts = (set: InstructionSet): Costs => (hasAvx512(set) ? zen5 : zen3);

export const CORE_COSTS: ReadonlyMap<string, Costs> = new Map(Object.entries({ zen3, zen5 }));

/** Which pipes are taken in each cycle. */
export class PipeTable {
  private readonly taken: number[] = [];

  /** The first cycle from `ready` on in which one of the pipes is free. */
  firstFree(pipes: number, ready: number): number {
    let cycle = ready;
    while (pipes !== 0 && (pipes & ~(this.taken[cycle] ?? 0)) === 0) cycle++;
    return cycle;
  }

  /** Books the instruction from `ready` on, and gives the cycle in which it starts. */
  take({ pipes, turns }: InstructionCost, ready: number): number {
    const start = this.firstFree(pipes, ready);
    for (let turn = 0, cycle = start; turn < turns; turn++) {
      cycle = this.firstFree(pipes, cycle);
      const free = pipes & ~(this.taken[cycle] ?? 0);
      this.taken[cycle] = (this.taken[cycle] ?? 0) | (free & -free);
    }
    return start;
  }
}
