/** What an entrant's product would take on other cores, by llvm-mca's models of the instructions that it executes. */

import { readFileSync, writeFileSync } from "node:fs";
import { type Modelled, modelCycles } from "../optimizer/model/mca.js";
import { isFailure } from "../system/failure.js";
import { cached } from "./cache.js";
import { callProgram, stepsOf } from "./callers/call.js";
import { encoded, timedOperands } from "./callers/operands.js";
import type { Entrant } from "./race.js";
import { runProgram } from "./tools.js";

/** Each step is padded to this size with one-byte `nop`, so that the disassembler starts afresh at the next. */
const SLOT_BYTES = 32;
const NOP = 0x90;

/** The models take straight-line code. So a peer's jumps and inner calls cost it nothing. */
const UNMODELLED = /^(j\w+|call|ret|repz ret|notrack|nop|cs nop|data16|endbr64|xchg +ax,ax)\b/;

function disassembled(steps: readonly Buffer[], scratch: string): string[] {
  const padded = steps.flatMap((step) => [step, Buffer.alloc(SLOT_BYTES - step.length, NOP)]);
  writeFileSync(scratch, Buffer.concat(padded));
  const listing = runProgram("objdump", ["-D", "-bbinary", "-mi386:x86-64", "-Mintel", "--no-show-raw-insn", scratch]);
  return [...listing.matchAll(/^ *([0-9a-f]+):\t([^#\n]*)/gm)]
    .filter(([, address]) => Number.parseInt(address, 16) % SLOT_BYTES === 0)
    .map(([, , text]) => text.trim().toLowerCase())
    .filter((text) => !UNMODELLED.test(text));
}

/** The instructions of one product, inner functions included, in Intel's syntax. */
export function executedInstructions({ builds: [{ library, prefix }], layout }: Entrant): string[] {
  const call = { library, symbol: `${prefix}traced`, input: encoded(timedOperands(layout.field.modulus), layout) };
  const path = cached([callProgram(), library, prefix, UNMODELLED.source], "txt", (output) =>
    writeFileSync(output, disassembled(stepsOf(call), output).join("\n")),
  );
  return readFileSync(path, "utf8").split("\n");
}

/**
 * A peer that was compiled for a CPU with AVX-512 may use it, and two of the models have no vectors that wide. Half
 * the width in the same time favours the peer. A broadcast, which objdump spells in its own way, becomes a load.
 */
const narrowed = (line: string): string => line.replaceAll("zmm", "ymm").replace(/\b[dq]word bcst /, "");

/** Undefined for an entrant with an instruction that a model lacks. */
export function modelled(entrants: readonly Entrant[]): (Modelled | undefined)[] {
  try {
    return modelCycles(entrants.map((entrant) => executedInstructions(entrant).map(narrowed)));
  } catch (error) {
    if (!isFailure(error, "machine")) throw error;
    return entrants.length === 1 ? [undefined] : entrants.flatMap((entrant) => modelled([entrant]));
  }
}
