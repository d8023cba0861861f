import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { LibraryKernel } from "../../emitter/kernels.js";
import { fieldTrial, selfTestField } from "../../project/self-test/field.js";
import { type Answer, answersIn, questions } from "../../project/self-test/protocol.js";
import { implementationsOf, publicFunctions } from "../../project/self-test/run.js";
import { isFailure } from "../../system/failure.js";
import { fieldsmith, outputOf, scratchFolder } from "../scratch.js";
import { buildExerciser, fileWith, type Library, newLibrary } from "./libraries.js";

const goldilocks = await newLibrary("2^64 - 2^32 + 1", "--name", "f");

async function assertRefused(from: string | RegExp, to: string, reason: RegExp, library = goldilocks): Promise<void> {
  const text = library.text.replace(from, to);
  assert.notEqual(text, library.text);
  await assert.rejects(selfTestField({ ...library, text }), (error) => {
    assert.ok(isFailure(error, "not-certified"));
    assert.match(error.reason, reason);
    return true;
  });
}

/** Puts a statement at the start of a function's definition. */
const opening = (name: string) => new RegExp(`\\bf_${name}\\([^()]*\\) \\{`);

test("a word of p that has lost its upper half is found, with the function and its input", () =>
  assertRefused(
    /(\bfg\)?\[0\] = )UINT64_C\(0xffffffff00000001\)/,
    "$1 1",
    /^f\.h .*: f_inv gives a wrong result\n.*\n {2}argument 2: \{0x/,
  ));

for (const [implementation, condition] of [
  ["baseline", "defined(F_USE_BASELINE)"],
  ["portable", "defined(F_USE_PORTABLE) && defined(F_SBB)"],
  ["portable with FIELDSMITH_NO_INT128", "!defined(F_HAS_INT128)"],
]) {
  test(`a fault of only the implementation ${implementation} is found`, () =>
    assertRefused(
      opening("is_odd"),
      `$&\n#if ${condition}\nreturn 0;\n#endif`,
      RegExp(`${implementation}: f_is_odd `),
    ));
}

test("a fault of only one CPU's code is found", () => {
  const special = [{ cpus: ["zen3"] }] as unknown as LibraryKernel["special"];
  const tuned = { ...goldilocks, kernels: goldilocks.kernels.map((kernel) => ({ ...kernel, special })) };
  const fault = "$&\n#if defined(FIELDSMITH_PIN_ZEN3) && defined(F_USE_BASELINE)\nreturn;\n#endif";
  assert.ok(implementationsOf(tuned.kernels).some(({ name }) => name === "baseline with FIELDSMITH_PIN_GENERAL"));
  return assertRefused(opening("neg"), fault, /baseline with FIELDSMITH_PIN_ZEN3: f_neg /, tuned);
});

for (const [what, name, statement, reason] of [
  ["only in place", "mul_add", "if (out == d) out[0] = 0;", "gives"],
  ["only for a condition above 255", "select", "condition = (uint8_t)condition;", "gives"],
  ["only for one array given twice", "cswap", "if (a == b) a[0] = 0;", "gives"],
  ["only past a whole batch", "batch_inv", "if (count > 64) count = 64;", "gives"],
  ["that changes an input", "is_odd", "*(volatile uint64_t *)a ^= a[0] == 0; if (a[0] == 1) return 0;", "gives"],
  ["that crashes", "sqrt", "__builtin_trap();", "does not return"],
]) {
  test(`a fault ${what} is found`, () =>
    assertRefused(opening(name), `$& ${statement}`, RegExp(`f_${name} ${reason}`)));
}

test("a public function with no model is a failure", () =>
  assertRefused("/* The API ends", "F_LOCAL void f_cube(f_fe out);\n$&", /no model of f_cube$/));

test("a header that runs another implementation than it is told to is a failure", () =>
  assertRefused('F_CHOSEN "baseline"', 'F_CHOSEN "adx"', /f_implementation gives "adx"/));

/** Each right answer, with one bit changed in its returned value or in one of its outputs. */
function assertModelsAreStrict(library: Library): void {
  const trial = fieldTrial(library, 8);
  const answered = fileWith("", "");
  outputOf(buildExerciser(library, ["gcc"]), [fileWith(questions(trial), ""), answered]);
  const answers = answersIn(readFileSync(answered), trial.calls);
  const voids = (name: string) => library.text.includes(`void ${name}(`);
  for (const [i, call] of trial.calls.entries()) {
    const { returned, after } = answers[i];
    const changed = call.arguments.flatMap((given, j): Answer[] => {
      const isApart =
        typeof given === "object" &&
        call.arguments.every((x) => typeof x !== "object" || !("over" in x) || x.over === undefined);
      if (!isApart || after[j].length === 0) return [];
      // Any word but zero is a right answer of Fiat's nonzero.
      const flipped = call.function.endsWith("nonzero") && j === 0 ? BigInt(!after[j][0]) : after[j][0] ^ 1n;
      return [{ returned, after: after.map((words, k) => (k === j ? [flipped, ...words.slice(1)] : words)) }];
    });
    assert.ok(call.isRight(answers[i]), call.function);
    for (const wrong of [...changed, ...(voids(call.function) ? [] : [{ returned: returned ^ 1n, after }])]) {
      assert.ok(!call.isRight(wrong), call.function);
    }
  }
  const called = new Set(trial.calls.map((call) => call.function));
  assert.deepEqual(publicFunctions(library.text), [...called, trial.reporter]);
}

test("no model accepts one wrong bit in any result", async () => {
  assertModelsAreStrict(goldilocks);
  assertModelsAreStrict(await newLibrary("2^127 - 1", "--strategy", "unsaturated"));
  assertModelsAreStrict(await newLibrary("2^127 - 1", "--strategy", "montgomery", "--api", "fiat"));
});

test("a manifest's further operations and formulas pass, whatever their arguments are called", () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, "pick.formula"),
    "out int\nin new f_adc uint64_t : loose\nin EOF = x1 I\nbit switch\nint = switch ? new * x1 : (f_adc - uint64_t * I) / 2\n",
  );
  writeFileSync(
    join(folder, "fieldsmith.toml"),
    `version = 1
[[field]]
name = "f"
prime = "2^61 - 1"
strategy = "montgomery"
ops = ["halve", "triple_lazy", "divstep", "subborrowx"]
formulas = ["pick.formula", "fp2_mul"]
`,
  );
  const { status, stderr } = fieldsmith(["retune", folder, "--time", "0"]);
  assert.equal(status, 0, stderr);
  const declared = publicFunctions(readFileSync(join(folder, "f.h"), "utf8"));
  for (const name of ["halve", "divstep", "pick", "fp2_mul"]) assert.ok(declared.includes(`f_${name}`), name);
});
