/** llvm-mca, and the stand-in for it that rates mutants. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { MODELLED_CORES, modelCycles, modelText } from "../../optimizer/model/mca.js";
import { Random } from "../../optimizer/random.js";
import { score } from "../../optimizer/request.js";
import { startingPoints } from "../../optimizer/search/starts.js";
import { requestFor, walk, wideProduct } from "./subjects.js";

const times = (count: number, ...lines: string[]): string[] => Array(count).fill(lines).flat();

test("a chain of multiplications is modelled at three cycles a step, and independent ones at one", () => {
  const [chain, apart] = modelCycles([times(100, "imul rdi, rdi"), times(100, "imul rax, rdi, 19")]);
  for (const core of MODELLED_CORES) {
    assert.ok(Math.abs(chain[core].latency - 300) < 10, core);
    assert.ok(Math.abs(apart[core].throughput - 100) < 5, core);
  }
});

test("no model makes pops, loads or the next call wait where a core would not", () => {
  const [stack, loads, clobbers] = modelCycles([
    times(20, "push rbx", "pop rbx"),
    times(20, "adc rax, qword ptr [rsi]"),
    times(4, "imul rsi, rsi"),
  ]);
  for (const core of MODELLED_CORES) {
    assert.ok(stack[core].throughput < 140, core);
    assert.ok(loads[core].throughput < 25, core);
    assert.ok(clobbers[core].throughput < 6, core);
  }
});

test("what llvm-mca cannot read is an error that quotes it", () => {
  assert.throws(() => modelCycles([["frobnicate rax"]]), { kind: "machine", message: /frobnicate/ });
});

test("the stand-in is near llvm-mca on every core, for code that is ever more disordered", () => {
  for (const limbs of [3, 6]) {
    const request = requestFor(wideProduct(limbs));
    const mutants = [...walk(startingPoints(request)[0], new Random(limbs), 12)];
    const real = modelCycles(
      mutants.map(({ space, candidate }) => modelText(space.kernel(candidate, request.frame).instructions)),
    );
    for (const [i, { space, candidate }] of mutants.entries()) {
      space.generate(candidate);
      const simulated = space.simulate();
      for (const core of MODELLED_CORES) {
        const ratio = score(simulated[core], "balanced") / score(real[i][core], "balanced");
        assert.ok(ratio > 0.75 && ratio < 1.1, `${core}, ${limbs} limbs, mutant ${i}: ${ratio}`);
      }
    }
  }
});
