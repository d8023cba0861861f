import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { exported } from "../../emitter/c/library/api.js";
import { cApi, fieldHeader } from "../../emitter/c/library/print.js";
import { portableVariant } from "../../emitter/c/portable/function.js";
import { chooseField } from "../../fields/choice.js";
import { synthesize } from "../../fields/contracts.js";
import { divstepKernels } from "../../fields/inversion.js";
import { fieldLibrary } from "../../fields/library.js";
import { parseField } from "../../fields/modulus.js";
import { evaluate } from "../../ir/evaluate.js";
import { Random } from "../../optimizer/random.js";
import { inversionJobs } from "../../primitives/shared/recipe.js";
import { inOrder } from "../../system/concurrently.js";
import { describeLibraries } from "../../toolchain/library.js";
import { outputOf } from "../scratch.js";
import { hexOf, scratchFile, seededBytes, WARNINGS } from "./kit.js";
import { countOffByOne, renamed, testNearMisses } from "./near-misses.js";

const bitsOf = (n: bigint) => n.toString(2).length;

/** Sizes that fill a word with their sign and without it, from the smallest field to the largest. */
const PRIMES = [
  ...[
    3n,
    5n,
    251n,
    65537n,
    2n ** 59n - 55n,
    2n ** 60n - 93n,
    2n ** 61n - 1n,
    2n ** 63n - 25n,
    2n ** 64n - 59n,
    2n ** 64n + 13n,
  ],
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

/** A header with only the inversion of a Montgomery field's library, in C. The tests of whole libraries run its glue. */
async function portableInversion([i, p]: [number, bigint]): Promise<string> {
  const kernels = await inOrder(Object.entries(divstepKernels(p)), async ([name, contract]) => {
    const { arguments: signature, variants } = await synthesize(contract);
    return { name, arguments: signature, text: [], portable: portableVariant(variants).live, assembly: [] };
  });
  const field = await chooseField(parseField(`0x${p.toString(16)}`), { strategy: "montgomery" });
  const own = cApi(field, await fieldLibrary(field, "default"));
  const [{ routines }] = await describeLibraries([own.library]);
  const functions = [exported("void field_invert_words(uint64_t *out, const uint64_t *x)", "R^2 / x.")];
  const library = { portable: { exported: ["invert_words"], routines }, builds: [] };
  return fieldHeader({ name: `p${i}`, title: [], api: { ...own, functions }, kernels, assemblyFiles: [], library })
    .text;
}

const source = scratchFile(".c");
writeFileSync(
  source,
  `#include <inttypes.h>
#include <stdio.h>
#define FIELDSMITH_FORCE_PORTABLE
${(await inOrder([...PRIMES.entries()], portableInversion)).join("\n")}
static void (*const inversions[])(uint64_t *, const uint64_t *) = {${PRIMES.map((_, i) => `p${i}_invert_words`).join(", ")}};
int main(void) {
  uint64_t x[16];
  int prime, words;
  while (scanf("%d %d", &prime, &words) == 2) {
    for (int i = 0; i < words; i++) if (scanf("%" SCNx64, &x[i]) != 1) return 1;
    inversions[prime](x, x);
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

for (const options of [[], ["-DFIELDSMITH_NO_INT128", "-fsanitize=undefined", "-fno-sanitize-recover"]]) {
  test(`divsteps invert modulo primes of 2 to 1,024 bits, under gcc ${options.join(" ")}`, () => {
    const program = scratchFile();
    outputOf("gcc", ["-std=c99", "-O0", ...WARNINGS, ...options, source, "-o", program]);
    const answers = outputOf(program, [], { input }).trim().split("\n");
    assert.equal(answers.length, cases.length);
    for (const [i, { p, x }] of cases.entries()) {
      const [y, scale] = [BigInt(`0x${answers[i]}`), 2n ** BigInt(128 * hexWords(x, p).length) % p];
      assert.ok(y < p && (x === 0n ? y === 0n : (x * y) % p === scale), `R^2 / ${x} modulo ${p} is not ${y}`);
    }
  });
}

/** As in the paper, with delta doubled. */
function divstep([delta, f, g]: readonly bigint[]): bigint[] {
  return delta > 0n && g & 1n ? [2n - delta, g, (g - f) / 2n] : [2n + delta, f, (g + (g & 1n) * f) / 2n];
}

test("a batch takes twenty divsteps, and its matrix does the same to f and g", async () => {
  const [{ program }] = (await synthesize(divstepKernels(3n).divsteps)).variants;
  const random = new Random(1);
  const word = () =>
    random.pick([0n, 1n, 2n ** 64n - 1n, random.word() << 44n, random.word(), random.word()]) % 2n ** 64n;
  for (let i = 0; i < 500; i++) {
    const [d, half, g] = [random.pick([-(2n ** 62n), 2n ** 62n, BigInt(random.below(50) - 25), 0n]), word(), word()];
    const f = 2n * half + 1n;
    let expected = [2n * d + 1n, f, g];
    for (let step = 0; step < 20; step++) expected = divstep(expected);
    const [counter, lowF, lowG, ...matrix] = evaluate(program, [d + 2n ** 63n, half, g, 1n, 0n, 0n, 1n]);
    const [u, v, q, r] = matrix.map((entry) => BigInt.asIntN(64, entry));
    assert.deepEqual([2n * (counter - 2n ** 63n) + 1n, (u * f + v * g) >> 20n, (q * f + r * g) >> 20n], expected);
    assert.deepEqual(
      [2n * lowF + 1n, lowG],
      expected.slice(1).map((x) => BigInt.asUintN(44, x)),
    );
  }
});

testNearMisses(await inversionJobs("test", 2n ** 255n - 19n), {
  divsteps: { "a lost low bit": renamed(/^adc$/, "add"), "a shift that is one short": countOffByOne(/^shr$/) },
  divsteps_fg: { "a lost carry": renamed(/^adc$/, "add"), "a lost borrow": renamed(/^sbb$/, "sub") },
  divsteps_de: { "a lost carry": renamed(/^adc$/, "add"), "a lost borrow": renamed(/^sbb$/, "sub") },
  divsteps_reduce: { "a lost borrow": renamed(/^sbb$/, "sub") },
});
