/** Tests that a field library's functions with temporaries leave nothing of their input behind. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { emulatorOf } from "./builds.js";
import { assertWipesStack, type Call, Exerciser, kitFile, seededBytes } from "./kit.js";

function callsWith(header: string, secret: string): Call[] {
  const text = readFileSync(header, "utf8");
  const [limbs, length] = ["LIMBS", "BYTES"].map((size) =>
    Number(new RegExp(`#define \\w+_${size} (\\d+)`).exec(text)[1]),
  );
  // Every strategy takes limbs of 24 bits.
  const elements = (count: number) => seededBytes(secret, 8 * limbs * count).map((byte, i) => (i % 8 < 3 ? byte : 0));
  const canonical = seededBytes(secret, length).fill(0, length - 1);
  return [
    ...["inv", "inv_by_power", "sqrt", "is_odd"].map((name): Call => [name, elements(1)]),
    ["batch_inv", elements(3)],
    ["batch_inv_in_place", elements(70)],
    ["from_canonical_bytes", canonical],
    ["from_canonical_bytes_be", Buffer.from(canonical).reverse()],
    ...["reduce_bytes", "reduce_bytes_be"].map((name): Call => [name, seededBytes(secret, 300)]),
  ];
}

export function testFieldWiping(header: string, command: readonly string[]): void {
  const name = basename(header, ".h");
  test(`the field ${name} leaves no secret, under ${command.join(" ")}`, () => {
    const macros = [`-DHEADER="${header}"`, `-DNAME=${name}`];
    const exerciser = new Exerciser(kitFile("field.c"), [...command, ...macros], emulatorOf(command[0]));
    // What a function returns is its caller's to clear, so the two secrets must agree in that.
    const results = (secret: string) =>
      exerciser
        .answers(callsWith(header, secret))
        .map(({ status }) => status)
        .join();
    const wanted = results("first");
    const other = Array.from({ length: 200 }, (_, i) => `other ${i}`).find((secret) => results(secret) === wanted);
    assert.ok(other);
    assertWipesStack(exerciser, (secret) => callsWith(header, secret === "first" ? secret : other), 100_000);
    if (!command.includes("-flto")) assert.deepEqual(exerciser.imports(), []);
  });
}
