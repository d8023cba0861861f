/** Runs what `tune` wrote on the real CPU, against the integers. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fieldInfo } from "../../fields/contracts.js";
import { modularPower } from "../../fields/primality.js";
import { hostCpu } from "../../optimizer/index.js";
import { singleStep } from "../assembly/single-step.js";

/** For the `skip` option of a test that runs or times ADX code. */
export const lacksAdx = !hostCpu().instructionSets.includes("adx") && "this CPU lacks ADX";

export function storedRecord(folder: string, symbol: string) {
  return JSON.parse(readFileSync(join(folder, `${symbol}.json`), "utf8"));
}

/** Both assembly files of a multiplication or squaring give the right value, and unwind at every instruction. */
export async function assertMultiplies(folder: string, symbol: string): Promise<void> {
  const record = storedRecord(folder, symbol);
  const { modulus: p, weights, strategy, limbs } = await fieldInfo(record.contract);
  const limbsOf = (x: bigint) => weights.map((weight, i) => (i + 1 < limbs ? x % weights[i + 1] : x) / weight);
  const a = modularPower(7n, 1001n, p);
  const b = record.contract.op === "square" ? a : p - 2n;
  const radix = strategy === "montgomery" ? 1n << BigInt(64 * limbs) : 1n;
  for (const file of [`${symbol}.S`, `${symbol}.asm`]) {
    const { stops, out, complaint } = singleStep(folder, file, symbol, record, limbsOf(a), limbsOf(b));
    assert.deepEqual({ stops, complaint }, { stops: record.instructions, complaint: "" }, file);
    assert.equal((out.reduce((sum, limb, i) => sum + limb * weights[i], 0n) * radix) % p, (a * b) % p, file);
  }
}
