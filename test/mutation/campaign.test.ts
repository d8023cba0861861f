import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import { scratchFolder } from "../scratch.js";
import { mutateSubject } from "./campaign.js";
import { applyMutant, Mutator } from "./mutate.js";
import { link, runNatively, SYMBOL } from "./native.js";
import { buildSubject, type Recipe, recipeName } from "./subjects.js";

const INPUTS = 100;
const instructionSet = hostCpu().instructionSets.includes("adx") ? "adx" : "baseline";

const quickCampaign: [Recipe, mutants: number][] = [
  [{ field: "p256", strategy: "montgomery", op: "mul", instructionSet, route: "equivalence" }, 250],
  [{ field: "poly1305", strategy: "unsaturated", op: "square", instructionSet, route: "equivalence" }, 250],
  [{ field: "p256", strategy: "montgomery", op: "sub", instructionSet: "baseline", route: "algebra" }, 200],
  [{ field: "2^127 - 1", strategy: "saturated", op: "mul", instructionSet, route: "hint" }, 200],
];

if (hostCpu().instructionSets.includes("avx2")) {
  quickCampaign.push([{ sample: "limb-products", instructionSet: "avx2" }, 150]);
}

for (const [recipe, count] of quickCampaign) {
  test(`no wrong mutant of ${recipeName(recipe)} is accepted`, async () => {
    const random = new Random(1);
    const tally = await mutateSubject(await buildSubject(recipe, INPUTS, random), count, random);
    assert.deepEqual(tally.falselyAccepted, []);
    assert.ok(tally.differing > count / 2 && tally.reachedProver > count / 4, JSON.stringify(tally));
    assert.ok(tally.accepted > 0, "harmless mutants are still accepted");
  });
}

const copy: Recipe = { field: "2^127 - 1", strategy: "saturated", op: "relax", instructionSet, route: "algebra" };
const subject = await buildSubject(copy, INPUTS, new Random(2));

test("the campaign catches a checker that accepts everything", async () => {
  const tally = await mutateSubject(subject, 40, new Random(3), async (files) => files.map(() => "accepted"));
  assert.ok(tally.falselyAccepted.length > 20);
  assert.equal(tally.falselyAccepted.length + tally.alsoRight, tally.differing);
});

test("a seed replays its mutants, and no two are the same", () => {
  const mutants = (seed: number) => {
    const mutator = new Mutator(subject.linked, new Random(seed));
    return Array.from({ length: 300 }, () => applyMutant(subject.linked, mutator.next()).toString("latin1"));
  };
  const [first, again, other] = [1, 1, 2].map(mutants);
  assert.ok(first.join() === again.join() && first.join() !== other.join());
  assert.equal(new Set([subject.linked.bytes.toString("latin1"), ...first]).size, 301);
});

const COPY = "mov rax, [rsi]; mov rcx, [rsi + 8]; mov [rdi], rax; mov [rdi + 8], rcx";

const plantedFaults: [what: string, code: string, ending: string, differences: number][] = [
  ["nothing in a right function", COPY, "returned", 0],
  ["a fault that shows only in place", `mov qword ptr [rdi], 0; ${COPY}`, "returned", 1],
  ["a result that depends on the caller's flags", `${COPY}; adc qword ptr [rdi], 0`, "returned", 1],
  ["a write just past the output", `${COPY}; mov byte ptr [rdi + 16], 0`, "returned", 1],
  ["a write far from the output", `${COPY}; mov byte ptr [rdi + 2000], 0`, "guard", 0],
  ["a write to the caller's stack", `${COPY}; mov [rsp + 8], rax`, "guard", 0],
  ["an unrestored register", `${COPY}; inc r15`, "registers", 0],
  ["a direction flag that is left set", `${COPY}; std`, "registers", 0],
  ["an invalid instruction", "ud2", "crashed", 0],
  ["an endless loop", "jmp .", "crashed", 0],
  ["a system call", `${COPY}; mov eax, 39; syscall`, "crashed", 0],
];

for (const [what, code, ending, differences] of plantedFaults) {
  test(`the runner finds ${what}`, async () => {
    const folder = scratchFolder();
    const source = `.intel_syntax noprefix\n${SYMBOL}: ${code}; ret\n.size ${SYMBOL}, . - ${SYMBOL}\n`;
    const { entry } = link(source, [], folder);
    const [found] = await runNatively("first", subject.trialsPath, entry, [join(folder, "subject.so")]);
    assert.deepEqual([found.ending, found.differences.length], [ending, differences]);
  });
}
