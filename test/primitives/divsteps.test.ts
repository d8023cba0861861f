import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { divstepCount, divstepsText } from "../../emitter/c/divsteps.js";
import { withPrefix } from "../../emitter/c/driver.js";
import { attributeMacros, wordHelpers } from "../../emitter/c/portable/prelude.js";
import { outputOf } from "../scratch.js";
import { hexOf, scratchFile, seededBytes, WARNINGS } from "./kit.js";

const bitsOf = (n: bigint) => n.toString(2).length;

/** Sizes on both sides of a limb of 60 bits and of a word, from the smallest field to the largest. */
const PRIMES = [
  ...[3n, 5n, 251n, 65537n, 2n ** 59n - 55n, 2n ** 60n - 93n, 2n ** 61n - 1n, 2n ** 64n - 59n, 2n ** 64n + 13n],
  ...[2n ** 120n - 119n, 2n ** 127n - 1n, 2n ** 130n - 5n, 2n ** 224n - 2n ** 96n + 1n, 2n ** 255n - 19n],
  ...[2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n, 2n ** 521n - 1n, 2n ** 960n - 167n, 2n ** 1024n - 105n],
];

/** All of a small field; in a large one each power of 2 with its neighbours and negatives, and random elements. */
function elementsOf(p: bigint): bigint[] {
  if (p < 1000n) return Array.from({ length: Number(p) }, (_, i) => BigInt(i));
  const powers = Array.from({ length: bitsOf(p) }, (_, i) => 1n << BigInt(i)).filter(
    (_, i) => p < 2n ** 256n || i % 9 === 0,
  );
  const random = Array.from({ length: 200 }, (_, i) => BigInt(`0x${hexOf(seededBytes(`${p} ${i}`, 136))}`));
  return [...powers.flatMap((x) => [x, x - 1n, p - x, p / x]), ...random].map((x) => x % p);
}

const hexWords = (x: bigint, p: bigint) =>
  Array.from({ length: Math.ceil(bitsOf(p) / 64) }, (_, i) => BigInt.asUintN(64, x >> BigInt(64 * i)).toString(16));

const source = scratchFile(".c");
writeFileSync(
  source,
  `#include <inttypes.h>
#include <stdio.h>
${PRIMES.map((p, i) =>
  withPrefix(
    `p${i}`,
    `#if defined(PORTABLE)\n#define FS_USE_PORTABLE\n#endif
${attributeMacros("fs")}\n${wordHelpers("fs")}\n${divstepsText(p)}`,
  ),
).join("\n")}
static void (*const inversions[])(uint64_t *) = {${PRIMES.map((_, i) => `p${i}_invert_words`).join(", ")}};
int main(void) {
  uint64_t x[16];
  int prime, words;
  while (scanf("%d %d", &prime, &words) == 2) {
    for (int i = 0; i < words; i++) if (scanf("%" SCNx64, &x[i]) != 1) return 1;
    inversions[prime](x);
    while (words-- > 0) printf("%016" PRIx64, x[words]);
    putchar('\\n');
  }
  return 0;
}
`,
);

const cases = PRIMES.flatMap((p, index) => elementsOf(p).map((x) => ({ p, index, x })));
const input = cases
  .map(({ p, index, x }) => `${index} ${hexWords(x, p).length} ${hexWords(x, p).join(" ")}\n`)
  .join("");

for (const options of [
  process.arch === "x64" ? [] : ["-DPORTABLE"],
  ["-DPORTABLE", "-DFIELDSMITH_NO_INT128", "-fsanitize=undefined", "-fno-sanitize-recover"],
]) {
  test(`divsteps invert modulo primes of 2 to 1,024 bits, under gcc ${options.join(" ")}`, () => {
    const program = scratchFile();
    outputOf("gcc", ["-std=c99", "-O0", ...WARNINGS, ...options, source, "-o", program]);
    const answers = outputOf(program, [], { input }).trim().split("\n");
    assert.equal(answers.length, cases.length);
    for (const [i, { p, x }] of cases.entries()) {
      const y = BigInt(`0x${answers[i]}`);
      assert.ok(y < p && (x === 0n ? y === 0n : (x * y) % p === 1n), `1 / ${x} modulo ${p} is not ${y}`);
    }
  });
}

function stepsTaken(p: number, x: number): number {
  let [delta, f, g, steps] = [0.5, p, x, 0];
  for (; g !== 0; steps++) {
    [delta, f, g] = delta > 0 && g & 1 ? [1 - delta, g, (g - f) / 2] : [1 + delta, f, (g + (g & 1) * f) / 2];
  }
  return steps;
}

test("the cited number of steps suffices for every input of up to 9 bits", () => {
  for (let p = 3; p < 512; p += 2) {
    const most = Math.max(...Array.from({ length: p }, (_, x) => stepsTaken(p, x)));
    assert.ok(most <= divstepCount(bitsOf(BigInt(p))), `${p} takes ${most} steps`);
  }
});
