/** One fused kernel through the command line, and near misses of its code, its formula and its plan. */

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { contractOfText } from "../../fields/formula/index.js";
import { withObject } from "../../toolchain/assemble.js";
import { certifyAll } from "../../toolchain/certify.js";
import { fieldsmith, scratchFolder } from "../scratch.js";

const field = { modulus: 2n ** 127n - 1n, strategy: "saturated" } as const;
const fieldArguments = ["2^127 - 1", "--strategy", "saturated"];
const text = `constant k = 5
out r = u v : narrow
in a b : narrow
bit s
t = a - b
u = (s ? t : a) * b
v = t^2 + k*a
`;

const cwd = scratchFolder();
writeFileSync(join(cwd, "my step.txt"), text);
const formulaArguments = ["--formula", "my step.txt", "--set", "k=9"];
const tuned = fieldsmith(["tune", ...fieldArguments, ...formulaArguments, "--name", "f", "--time", "0", "--out", "."], {
  cwd,
});
const assembly = () => readFileSync(join(cwd, "f_my_step.S"), "utf8");
const storedPlan = () => JSON.parse(readFileSync(join(cwd, "f_my_step.json"), "utf8")).hint;

async function verdicts(code: string, cases: readonly { text: string; hint: unknown }[]): Promise<string[]> {
  const target = { convention: "sysv", instructionSet: "adx" } as const;
  return withObject({ content: code, syntax: "gnu" }, async ({ path }) => {
    const contractOf = (source: string) => contractOfText(field, source, "f", { constants: { k: 9n } });
    const requests = cases.map(({ text, hint }) => ({ ...target, object: path, contract: contractOf(text), hint }));
    return (await certifyAll(requests.map((request) => ({ ...request, counterexample: false })))).map((verdict) =>
      verdict.certified ? "certified" : verdict.kind,
    );
  });
}

test("tune certifies a user's formula, and check agrees with the stored plan or without it", () => {
  assert.match(tuned.stdout, /^f_my_step: certified\n.*v = t \* t \+ 9 \* a\n/s, tuned.stderr);
  assert.equal(fieldsmith(["check", "f_my_step.S"], { cwd }).status, 0);
  writeFileSync(join(cwd, "alone.S"), assembly());
  const check = (...more: string[]) => fieldsmith(["check", "alone.S", "--field", ...fieldArguments, ...more], { cwd });
  assert.equal(check(...formulaArguments).status, 0);
  const wrong = check("--formula", "my step.txt");
  assert.equal(wrong.status, 1);
  assert.match(wrong.stdout, /v is as the formula says/);
  rmSync(join(cwd, "alone.S"));
});

test("the proof refuses the same code and plan under another formula or other bounds", async () => {
  const changes = [
    ["a - b", "b - a"],
    ["t : a", "a : t"],
    ["k*a", "k*b"],
    ["u v :", "v u :"],
    ["u v : narrow", "u v : reduced"],
    ["a b : narrow", "a b : tight"],
  ];
  const texts = [text, ...changes.map(([from, to]) => text.replace(from, to))];
  const cases = texts.map((source) => ({ text: source, hint: storedPlan() }));
  assert.deepEqual(await verdicts(assembly(), cases), ["certified", ...changes.map(() => "unproved")]);
});

test("a plan that lies about a bound, a unit or what a routine computes proves nothing", async () => {
  const lying = (source: string, change: (plan: ReturnType<typeof storedPlan>) => void) => {
    const hint = storedPlan();
    change(hint);
    return { text: source, hint };
  };
  const understate = (plan: ReturnType<typeof storedPlan>) => {
    for (const slot of plan.results) {
      const routine = plan.routines[plan.steps[slot - 3].routine];
      routine.result = plan.shapes.push({ ...plan.shapes[routine.result], most: `${field.modulus - 1n}` }) - 1;
    }
  };
  const cases = [
    lying(text.replace("u v : narrow", "u v : reduced"), understate),
    lying(text.replace("a b : narrow", "a b : tight"), (plan) => {
      for (const routine of plan.routines) {
        routine.operands = routine.operands.map((i: number) => plan.shapes.push({ ...plan.shapes[i], most: null }) - 1);
      }
    }),
    lying(text.replace("a - b", "a + b"), (plan) => {
      plan.routines[plan.steps[0].routine].computes[0] = "+";
      plan.steps[0].means[0] = "+";
    }),
    lying(text, (plan) => {
      for (const shape of plan.shapes) shape.unit = "0";
    }),
    lying(text, (plan) => plan.routines.pop()),
    { text, hint: undefined },
  ];
  assert.deepEqual(
    await verdicts(assembly(), cases),
    cases.map(() => "unproved"),
  );
});

test("code that drops a carry is refused", async () => {
  const broken = assembly().replace(/\bsbb/, "sub");
  assert.notEqual(broken, assembly());
  assert.deepEqual(await verdicts(broken, [{ text, hint: storedPlan() }]), ["unproved"]);
});

test("a bad formula or option is a usage error", () => {
  const refused = (args: string[], reason: RegExp) => {
    const { status, stderr } = fieldsmith(["synth", "p256", ...args], { cwd, input: "out r\nr = x" });
    assert.equal(status, 2);
    assert.match(stderr, reason);
  };
  refused(["--formula", "-"], /line 2: "x" is not an input/);
  refused(["--formula", "ladder"], /no provided formula; those are .*ladder_step/);
  refused(["--formula", "mul2", "--op", "mul"], /--op does not go with --formula/);
  refused(["--set", "k=1"], /--set needs --formula/);
});
