/** The harness with clocks that break, and the floor below which no figure is believed. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { Instruction, Kernel } from "../../ir/kernel.js";
import { timingCpus } from "../../optimizer/cpu.js";
import { cycleFloor, hostCpu, raceKernels, tune } from "../../optimizer/index.js";
import { Harness } from "../../optimizer/timing/harness.js";
import { assemble } from "../../optimizer/x86/assemble.js";
import { general, instruction } from "../vector/subjects.js";
import { requestFor, wideProduct } from "./subjects.js";

const request = requestFor(wideProduct(4), { instructionSet: "baseline" });
const kernelOf = (...body: Instruction[]): Kernel => ({
  instructionSet: "baseline",
  frame: request.frame,
  instructions: [...body, instruction("ret")],
  constants: [],
});
const STEPS = 400;
/** It takes three cycles a step. */
const chain = kernelOf(...Array(STEPS).fill(instruction("imul", general(0), general(0))));

test("the floor follows from a kernel's multiplications or its length, and counts a loop's body once", () => {
  const moves = Array(158).fill(instruction("mov", general(0), general(1)));
  assert.equal(cycleFloor(kernelOf()), 1);
  assert.equal(cycleFloor(chain), STEPS / 4);
  assert.equal(cycleFloor(kernelOf(...moves, instruction("jnz", { kind: "head", instruction: 0 }))), 10);
});

describe("the harness", { skip: hostCpu().instructionSets.length === 0 && "needs an x86-64 CPU" }, () => {
  const folder = mkdtempSync(join(tmpdir(), "fieldsmith-clocks-"));
  const mock = join(folder, "faulty-clocks.so");
  const flags = ["-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"];
  execFileSync("cc", [...flags, "test/optimizer/faulty-clocks.c", "-o", mock]);
  after(() => rmSync(folder, { recursive: true }));

  /** Past the harness's start, which reads the counter 8,000 times. */
  const IN_USE = 9000;

  async function withFault<T>(fault: string, goodReadings: number, run: () => T): Promise<Awaited<T>> {
    Object.assign(process.env, { LD_PRELOAD: mock, FAULT: fault, FAULT_AFTER: `${goodReadings}` });
    try {
      return await run();
    } finally {
      delete process.env.LD_PRELOAD;
    }
  }

  const race = () => raceKernels([chain], { ...request, seconds: 0.05 });

  /** Load can only make it longer. */
  function assertBelievable({ cycles: [{ latency }] }: ReturnType<typeof race>): void {
    assert.ok(latency > 2 * STEPS, `${latency} cycles`);
  }

  test("keeps a counter that counts cycles", async () => {
    const result = await withFault("none", 0, race);
    assert.equal(result.clock, "counters");
    assertBelievable(result);
  });

  for (const fault of ["forbidden", "stalled", "evicted", "slow", "fast", "backwards", "flickering"]) {
    test(`gives up a counter that is ${fault}, at the start or in a race`, async () => {
      for (const goodReadings of [0, IN_USE]) {
        const result = await withFault(fault, goodReadings, race);
        assert.equal(result.clock, "tsc");
        assertBelievable(result);
      }
    });
  }

  test("finishes a search in which the counter stalls", async () => {
    const search = () => tune({ ...request, budget: { evaluations: 600 }, jobs: 1 });
    const { champions, timing, evaluations } = await withFault("stalled", 4 * IN_USE, search);
    assert.deepEqual([timing?.clock, evaluations], ["tsc", 600]);
    for (const { cycles, render } of champions) {
      assert.ok(cycles && Math.min(cycles.latency, cycles.throughput) >= cycleFloor(render(request.frame)));
    }
  });

  test("fails clearly when no clock is left", async () => {
    for (const goodReadings of [0, IN_USE]) {
      await assert.rejects(withFault("both stalled", goodReadings, race), { kind: "machine", message: /no clock/ });
    }
  });

  test("reports no figure below the floor, on any clock", async () => {
    const options = { ...request, convention: "sysv", patienceSeconds: 0 } as const;
    const harness = await withFault("none", 0, () => new Harness(options));
    const measure = (floor: number) => harness.measure([{ ...assemble(chain), floor }], 0, "fresh");
    try {
      assert.ok(measure(STEPS).cycles[0].latency > STEPS);
      assert.throws(() => measure(1e9), { kind: "machine", message: /no clock/ });
    } finally {
      harness.close();
    }
  });

  test("keeps to the CPUs that it is given", { timeout: 60_000 }, async () => {
    const cpu = `${timingCpus().at(-1)}`;
    const child = spawn("build/fieldsmith-harness", [cpu], { timeout: 60_000 });
    const allowed = () => /^Cpus_allowed_list:\s*(.*)/m.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1];
    while (allowed() !== cpu) await setTimeout(10);
    child.stdin.end();
    assert.deepEqual(await once(child, "exit"), [0, null]);
  });
});
