/** The figures that llvm-mca 19 has for the scalar instructions, whether or not the cores bear them out. */

import type { ModelledCore } from "./mca.js";

export interface Use {
  /** Of a multiplication, that of its low half. */
  readonly latency: number;
  readonly microOps: number;
  /** It takes one port of each set, which has a bit for each, for `cycles`. */
  readonly ports: readonly number[];
  readonly cycles: number;
}

export interface Core {
  /** How many instructions can wait for their operands. */
  readonly scheduler: number;
  readonly loadPorts: number;
  readonly simple: Use;
  /** By mnemonic, and for `store`, `copy` between registers and `zero` by `xor`. Any other is `simple`. */
  readonly uses: Readonly<Record<string, Use>>;
}

export const DISPATCH_WIDTH = 6;
export const LOAD_LATENCY = 5;

const [LOAD, STORE] = [8, 12];
const first = (count: number, from = 0): number => (2 ** count - 1) << from;

function core(scheduler: number, alus: number, loads: number, ...rows: [string, Partial<Use>][]): Core {
  const simple = { latency: 1, microOps: 1, ports: [first(alus)], cycles: 1 };
  const uses = rows.flatMap(([names, use]) => names.split(" ").map((name) => [name, { ...simple, ...use }]));
  return { scheduler, loadPorts: first(loads, LOAD), simple, uses: Object.fromEntries(uses) };
}

/** Intel's ports 0 and 6, 1, and 5; then AMD's ALU 1, ALUs 1 and 2, and ALUs 0 and 3. The lowest free one is taken. */
const [P06, P1, P5] = [0b0110, 0b1000, 0b0001];
const [ALU1, ALU12, ALU03] = [0b0010, 0b0011, 0b1100];

const CARRIES = "adc sbb adcx adox";
const SELECTS = "cmovc cmovnc cmovo cmovno cmovz cmovnz";
const SHIFTS = "shl shr sar ror rorx";

export const CORES: Readonly<Record<ModelledCore, Core>> = {
  skylake: core(
    60,
    4,
    2,
    ["zero", { latency: 0, ports: [] }],
    ["store", { ports: [first(1, STORE)] }],
    [`${CARRIES} ${SELECTS} ${SHIFTS} shlx shrx bt setc seto`, { ports: [P06] }],
    ["lea bzhi", { ports: [P1 | P5] }],
    ["imul shld shrd", { latency: 3, ports: [P1] }],
    ["mul", { latency: 4, microOps: 2, ports: [P1, P5] }],
    ["mulx", { latency: 3, microOps: 3, ports: [P1, P5] }],
  ),
  goldencove: core(
    112,
    5,
    3,
    ["copy", { microOps: 0, ports: [] }],
    ["store", { latency: 12, microOps: 2, ports: [first(2, STORE)] }],
    ["zero xor or and test clc", { latency: 2 }],
    [`${CARRIES} ${SELECTS} ${SHIFTS}`, { ports: [P06] }],
    ["shlx shrx", { latency: 3, ports: [P06] }],
    ["setc seto", { latency: 2, microOps: 2, ports: [P06], cycles: 2 }],
    ["lea bt", { ports: [P1] }],
    ["imul shld shrd bzhi", { latency: 3, ports: [P1] }],
    ["mul", { latency: 4, microOps: 2, ports: [P1, P5] }],
    ["mulx", { latency: 3, microOps: 2, ports: [P1, P5] }],
  ),
  zen4: core(
    96,
    4,
    3,
    ["zero copy", { latency: 0, ports: [] }],
    ["store", { ports: [first(1, STORE)] }],
    [CARRIES, { cycles: 4 }],
    [SELECTS, { ports: [ALU03] }],
    ["setc seto", { ports: [ALU03], cycles: 2 }],
    [`${SHIFTS} shlx shrx bzhi bt`, { ports: [ALU12] }],
    ["shld shrd", { latency: 2, microOps: 4, ports: [ALU12], cycles: 3 }],
    ["imul", { latency: 3, ports: [ALU1] }],
    ["mul", { latency: 3, microOps: 2, ports: [ALU1], cycles: 3 }],
    ["mulx", { latency: 3, microOps: 2, ports: [ALU1] }],
  ),
};
