/** Checks the multiplicative templates of one field: all are proved, and all agree with BigInt arithmetic. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { z } from "zod";
import { type FieldInfo, fieldContract, fieldInfo, strategies, synthesizeAll } from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import { evaluate } from "../../ir/evaluate.js";
import { type Argument, isRead } from "../../ir/program.js";
import { isFailure } from "../../system/failure.js";
import { probeAll } from "../checker/probe.js";

/** The entries of test/primes.txt, without their names. */
export function listedPrimes(): string[] {
  return (readFileSync("test/primes.txt", "utf8").match(/^[^#\n].*$/gm) ?? []).map((line) => line.replace(/.*: /, ""));
}

/** The prime under each strategy that suits it. */
export async function fieldsOf(prime: string): Promise<FieldInfo[]> {
  const { modulus } = parseField(prime);
  const fields: FieldInfo[] = [];
  for (const strategy of strategies) {
    try {
      fields.push(await fieldInfo({ modulus, strategy }));
    } catch (error) {
      if (!isFailure(error, "usage", "rejected", "damaged")) throw error;
    }
  }
  return fields;
}

export function productOperations(field: FieldInfo): string[] {
  const conversions = field.strategy === "montgomery" ? ["to_montgomery", "from_montgomery"] : [];
  return ["mul", "square", "mul_add", "mul_small", "reduce_wide", ...conversions];
}

/** What p must divide, given the result, the operands and the factor of the domain. */
const differences: Record<string, (out: bigint, operands: bigint[], factor: bigint) => bigint> = {
  mul: (out, [a, b], factor) => out * factor - a * b,
  square: (out, [a], factor) => out * factor - a * a,
  mul_add: (out, [a, b, c, d], factor) => out * factor - a * b - c * d,
  mul_small: (out, [a, k]) => out - a * k,
  reduce_wide: (out, [x], factor) => out - x * factor,
  to_montgomery: (out, [a], factor) => out - a * factor,
  from_montgomery: (out, [a], factor) => out * factor - a,
};

function weighed(limbs: readonly bigint[], weights?: readonly bigint[]): bigint {
  return limbs.reduce((sum, limb, i) => sum + limb * (weights?.[i] ?? 1n << BigInt(64 * i)), 0n);
}

function isElement(argument: Argument): boolean {
  return argument.passed !== "scalar" && argument.name !== "x";
}

/** Limbs that are often at their ends, where the carries are. */
function operand(argument: Argument, field: FieldInfo): fc.Arbitrary<bigint[]> {
  const limbs = fc.tuple(
    ...argument.bounds.map(([min, max]) => fc.oneof(fc.constantFrom(min, max, max), fc.bigInt({ min, max }))),
  );
  if (field.strategy !== "montgomery" || !isElement(argument)) return limbs;
  return limbs.map((words) => {
    const value = words.every((word) => word > 0n && word % 2n === 1n) ? field.modulus - 1n : weighed(words);
    return field.weights.map((weight) => BigInt.asUintN(64, (value % field.modulus) / weight));
  });
}

export async function checkVariants(field: FieldInfo, operations: readonly string[], runs: number): Promise<void> {
  const contracts = operations.map((op) => fieldContract(field, op));
  const requests = contracts.map((contract) => ({ request: "proposals", contract }));
  const proposals = await probeAll(requests, z.object({ names: z.array(z.string()) }));
  const factor = field.strategy === "montgomery" ? 1n << BigInt(64 * field.limbs) : 1n;

  for (const [i, synthesis] of (await synthesizeAll(contracts)).entries()) {
    const what = `${field.strategy} ${operations[i]}`;
    const names = synthesis.variants.map(({ name }) => name);
    assert.deepEqual(names, proposals[i].names, `${what}: every proposed variant is proved`);
    assert.equal(new Set(names).size, names.length, `${what}: the names differ`);
    assert.ok(
      synthesis.variants.some(({ features }) => features?.length === 0),
      `${what}: a variant suits baseline x86-64`,
    );
    const read = synthesis.arguments.filter(isRead);
    const agrees = (...operands: bigint[][]): void => {
      const values = operands.map((limbs, j) => weighed(limbs, isElement(read[j]) ? field.weights : undefined));
      for (const { name, live } of synthesis.variants) {
        const limbs = evaluate(live, operands.flat());
        const out = weighed(limbs, field.weights);
        assert.equal(differences[operations[i]](out, values, factor) % field.modulus, 0n, `${what} ${name}`);
        const isTight = limbs.every((limb, j) => limb <= field.tight[j][1]) && (factor === 1n || out < field.modulus);
        assert.ok(isTight, `${what} ${name}: the result is tight`);
      }
    };
    const inputs = fc.tuple(...read.map((argument) => operand(argument, field)));
    fc.assert(
      fc.property(inputs, (operands) => agrees(...operands)),
      { seed: 1, numRuns: runs },
    );
  }
}
