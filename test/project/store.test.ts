import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { cpuIn } from "../../optimizer/host.js";
import { calmest, clearWinners } from "../../project/build/contest.js";
import { resultFor } from "../../project/store/choice.js";
import { functionText } from "../../project/store/format.js";
import { joined, tidied } from "../../project/store/join.js";
import { instructionText, parseInstruction } from "../../project/store/kernel-text.js";
import { functionPath, parseFunction, readFunction } from "../../project/store/store.js";
import { readText } from "../../system/files.js";
import { generatedFolder } from "../library/libraries.js";
import { madeUpRace, padded } from "./projects.js";

const base = readFunction(generatedFolder, "poly1305_add");
const results = [0, 1, 2, 3].map((count) => padded(resultFor(base, "baseline"), count));
const withRaces = (races) => tidied({ ...base, results, races });

test("a stored function reads back to the same text", () => {
  for (const symbol of ["p256_mul", "poly1305_to_bytes", "p521_square"]) {
    const text = readText(join(generatedFolder, functionPath(symbol)));
    assert.equal(functionText(readFunction(generatedFolder, symbol)), text);
  }
});

test("a function of version 1 or 2 reads whole", () => {
  const text = functionText(withRaces([madeUpRace("zen4", results[0], { [results[0].id]: 5 })]));
  for (const version of [1, 2]) {
    const earlier = text.replace('"version": 3', `"version": ${version}`);
    assert.notEqual(earlier, text);
    assert.equal(functionText(parseFunction("poly1305_add.json", earlier)), text);
  }
});

test("every form of operand reads back, and nothing else is read", () => {
  const lines = [
    "ret",
    "lea r9d, 8[+rax*2-8]",
    "and r8b, -0x80",
    "mulx r9, rdx, [#2]",
    "vpxor ymm1, ymm15, 32[#4]",
    "vpaddq zmm31{k1}, zmm16, 64[#8]",
    "vpcmpuq k7, zmm0, zmm1, 0x1",
    "jnz @7",
  ];
  for (const line of [...lines, "vmovdqu 16[rsp+r12*8+32], xmm0"])
    assert.equal(instructionText(parseInstruction(line)), line);
  for (const line of [".byte 0x90", "mov rax, rbx; syscall", 'mov rax, "', "mov rax, 8[rip]", "ret\nret", ""]) {
    assert.equal(parseInstruction(line), undefined, line);
  }
});

test("a damaged file is refused with its name and the cause", () => {
  const text = functionText(withRaces([madeUpRace("zen4", results[0], { [results[0].id]: 5 })]));
  for (const [damaged, message] of [
    [text.slice(0, 500), /is damaged: .*JSON/],
    [`<<<<<<< HEAD\n${text}`, /conflict markers/],
    [text.replace('"version": 3', '"version": 4'), /has version 4/],
    [text.replace('"zen4"', '"zen4 */"'), /races\.0\.cpu/],
    [text.replace('"ret"', '".incbin x"'), /not an instruction/],
    [text.replace(/"winner":"\w+"/, '"winner":"0"'), /a winner that is not there/],
    [text.replace('{"$program":0}', '{"$program":99}'), /is damaged/],
  ] as const) {
    assert.throws(() => parseFunction("poly1305_add.json", damaged), message);
  }
  assert.throws(() => parseFunction("other.json", text), /it holds poly1305_add/);
});

test("joining is commutative, associative and idempotent, to the byte", () => {
  const race = fc
    .tuple(
      fc.constantFrom("zen4", "skylake"),
      fc.constantFrom(...results),
      fc.integer({ min: 1, max: 2 }),
      fc.integer({ min: 1, max: 2 }),
    )
    .map(([cpu, winner, score, generation]) => madeUpRace(cpu, winner, { [winner.id]: 5 * score }, generation));
  const record = fc.array(race, { maxLength: 3 }).map(withRaces);
  const same = (a, b) => assert.equal(functionText(a), functionText(b));
  const laws = fc.property(record, record, record, (a, b, c) => {
    same(joined(a, b), joined(b, a));
    same(joined(joined(a, b), c), joined(a, joined(b, c)));
    same(joined(a, a), a);
  });
  fc.assert(laws, { seed: 1, numRuns: 50 });
});

test("a later race replaces an earlier one, even with higher figures, and its loser goes", () => {
  const [a, b] = results;
  const record = withRaces([madeUpRace("zen4", a, { [a.id]: 5 }), madeUpRace("zen4", b, { [a.id]: 9, [b.id]: 7 }, 2)]);
  assert.deepEqual(record.results, [b]);
});

test("a race that no core could have run is dropped on reading, and a quiet race beats a noisy one", () => {
  const [a, b] = results;
  const sound = withRaces([madeUpRace("zen4", a, { [a.id]: 9 })]);
  const read = (stored) => parseFunction("poly1305_add.json", functionText(stored));
  const stalled = read(withRaces([madeUpRace("zen4", b, { [b.id]: 0.24 })]));
  assert.deepEqual(stalled.races, []);
  assert.equal(resultFor(joined(sound, stalled), "baseline", "zen4").id, a.id);
  const fast = madeUpRace("zen4", b, { [b.id]: 8 });
  assert.equal(resultFor(joined(sound, read(withRaces([fast]))), "baseline", "zen4").id, b.id);
  assert.equal(resultFor(joined(sound, withRaces([{ ...fast, quiet: false }])), "baseline", "zen4").id, a.id);
});

test("a known CPU gets its own winner, and any other the code that loses least overall", () => {
  for (const [a, b] of [results, [results[1], results[0]]]) {
    const record = withRaces([
      madeUpRace("zen4", a, { [a.id]: 10, [b.id]: 11 }),
      madeUpRace("skylake", b, { [a.id]: 30, [b.id]: 20 }),
    ]);
    const choices = ["zen4", "skylake", "zen1", undefined].map((cpu) => resultFor(record, "baseline", cpu));
    assert.deepEqual(choices, [a, b, b, b]);
  }
});

test("only a gain beyond both the noise and the least gain wins", () => {
  const scores = [100, 99.5, 97, 90, 50];
  assert.deepEqual(clearWinners({ scores, noise: 0.01 }, 4, 0), [3, 2]);
  assert.deepEqual(clearWinners({ scores, noise: 0.01 }, 4, 0.05), [3]);
  assert.deepEqual(clearWinners({ scores, noise: 0.2 }, 4, 0), []);
});

test("a microarchitecture is named by CPUID's numbers, and a new one gets a name too", () => {
  const name = (vendor: string, family: number, model: number) =>
    cpuIn(`vendor_id\t: ${vendor}\ncpu family\t: ${family}\nmodel name\t: 7\nmodel\t\t: ${model}\n`).microarchitecture;
  assert.deepEqual(
    [
      name("AuthenticAMD", 25, 1),
      name("AuthenticAMD", 25, 17),
      name("GenuineIntel", 6, 85),
      name("GenuineIntel", 19, 1),
      name("Other", 6, 1),
    ],
    ["zen3", "zen4", "skylake", "intel_f13_m1", "unknown"],
  );
});

test("a noisy race is repeated until it is calm or patience ends, and the calmest counts", () => {
  const outcome = (noises, patience) => {
    let races = 0;
    const { noise } = calmest(
      () => ({ quiet: noises[races] <= 0.02, noise: noises[races++] }),
      () => races <= patience,
    );
    return [noise, races];
  };
  assert.deepEqual(outcome([0.01, 0.001], 5), [0.01, 1]);
  assert.deepEqual(outcome([0.1, 0.3, 0.015, 0.01], 5), [0.015, 3]);
  assert.deepEqual(outcome([0.1, 0.05, 0.3, 0.01], 2), [0.05, 3]);
});
