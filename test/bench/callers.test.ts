/** The callers, on a product in plain C: what the comparison refuses, and what a trace holds. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { disagreement } from "../../bench/agreement.js";
import { plainLayout } from "../../bench/callers/operands.js";
import { entryCall, entryObject, underBothCompilers } from "../../bench/libraries.js";
import { executedInstructions } from "../../bench/models.js";
import { settingOf } from "../../bench/starts.js";
import { hostCpu } from "../../optimizer/index.js";

const skip = !hostCpu().instructionSets.includes("adx") && "this CPU has no ADX";

const modulus = 0xfffffffffffffe95n;
const layout = await plainLayout(modulus, 64);

/** `fault` is added to each result. */
async function verdictOn(op: "mul" | "square", fault: string) {
  const prelude = `static inline void product(uint64_t *z, const uint64_t *x, const uint64_t *y) {
      *z = (uint64_t)((unsigned __int128)*x * *y % ${modulus}u) + (${fault});
    }
    #define PRODUCT(z, x, y) product(z, x, ${op === "mul" ? "y" : "x"})`;
  return disagreement(underBothCompilers(await settingOf(op, layout), { prelude }), op, layout);
}

test("a right product agrees with exact arithmetic in every caller", { skip }, async () => {
  for (const op of ["mul", "square"] as const) assert.equal(await verdictOn(op, "0"), undefined);
});

test("a product that is wrong only at an edge, or only in place, is refused", { skip }, async () => {
  assert.equal(
    await verdictOn("mul", `*x == ${modulus - 1n}u && *y == 2`),
    "wrong result for 0xfffffffffffffe94 and 0x2",
  );
  assert.equal(await verdictOn("square", "z == x"), "wrong result in the caller chain");
});

async function traceOf(instructions: string): Promise<string[]> {
  const content = `.intel_syntax noprefix\n.text\n.globl subject\nsubject:\n${instructions}\n`;
  const objects = [await entryObject({ path: "subject.S", content }, "subject")];
  const builds = underBothCompilers(await settingOf("mul", layout), { prelude: entryCall("mul"), objects });
  return executedInstructions({ layout, builds }).map((line) => line.replace(/ +/, " "));
}

test("a trace that leaves for another stack is not taken for a whole product", { skip }, async () => {
  await assert.rejects(traceOf("sub rsp, 65536\nadd rsp, 65536\nret"), /could not be traced/);
});

test("a trace follows branches and inner calls, and holds only what ran", { skip }, async () => {
  const trace = await traceOf(`
      mov ecx, 2
    1:
      call inner
      dec ecx
      jnz 1b
      jmp 2f
      imul rax, rax
    2:
      movabs rax, 0x9090909090909090
      ret
    inner:
      add rax, qword ptr [rsi]
      ret
  `);
  const round = ["add rax,qword ptr [rsi]", "dec ecx"];
  assert.deepEqual(trace, ["mov ecx,0x2", ...round, ...round, "movabs rax,0x9090909090909090"]);
});
