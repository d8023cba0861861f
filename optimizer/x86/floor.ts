/** A bound that no x86-64 core can beat. A figure below it comes from a broken clock. */

import type { Kernel } from "../../ir/kernel.js";

/** The widest cores rename eight micro-ops a cycle, and fuse two instructions into one at most. */
const MOST_INSTRUCTIONS_PER_CYCLE = 16;
/** Three scalar or three vector multiplications are the most that a core starts. */
const MOST_MULTIPLICATIONS_PER_CYCLE = 4;
/** A call and its return are two taken branches, and no core takes more in a cycle. */
export const LEAST_CALL_CYCLES = 1;

/**
 * The fewest cycles that a call can take, for latency and for throughput. A kernel only jumps backwards, so each
 * instruction runs at least once, whatever a loop's count is.
 */
export function cycleFloor({ instructions }: Pick<Kernel, "instructions">): number {
  const count = (...mnemonics: string[]) => instructions.filter(({ mnemonic }) => mnemonics.includes(mnemonic)).length;
  const multiplications = Math.max(
    count("mul", "mulx", "imul"),
    count("vpmuludq", "vpmulld", "vpmadd52luq", "vpmadd52huq"),
  );
  return Math.max(
    LEAST_CALL_CYCLES,
    instructions.length / MOST_INSTRUCTIONS_PER_CYCLE,
    multiplications / MOST_MULTIPLICATIONS_PER_CYCLE,
  );
}
