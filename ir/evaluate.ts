/** Runs a word program on concrete inputs, as `run` in coq/Spec/Ir.v does. */

import type { Operand, Program, Statement, Variable, WordType } from "./program.js";

export function wrap(type: WordType, x: bigint): bigint {
  if (type === "exact") return x;
  const bits = Number(type.slice(1));
  return type.startsWith("u") ? BigInt.asUintN(bits, x) : BigInt.asIntN(bits, x);
}

function split(exact: bigint, bits: number): [bigint, bigint] {
  return [BigInt.asUintN(bits, exact), exact >> BigInt(bits)];
}

/** The values that a statement gives its destinations, from the values of its arguments. */
export function evaluateStatement(statement: Statement, [a, b, c]: readonly bigint[]): bigint[] {
  switch (statement.op) {
    case "copy":
      return [wrap(statement.type, a)];
    case "add":
      return [wrap(statement.type, a + b)];
    case "sub":
      return [wrap(statement.type, a - b)];
    case "mul":
      return [wrap(statement.type, a * b)];
    case "and":
      return [wrap(statement.type, a & b)];
    case "or":
      return [wrap(statement.type, a | b)];
    case "xor":
      return [wrap(statement.type, a ^ b)];
    case "shl":
      return [wrap(statement.type, a << BigInt(statement.count))];
    case "shr":
      return [wrap(statement.type, a >> BigInt(statement.count))];
    case "funnel":
      return [wrap(statement.type, ((a << BigInt(statement.bits)) + b) >> BigInt(statement.count))];
    case "select":
      return [wrap(statement.type, a === 0n ? b : c)];
    case "addcarry":
      return split(a + b + c, statement.bits);
    case "subborrow": {
      const [difference, high] = split(b - c - a, statement.bits);
      return [difference, -high];
    }
    case "mulwide":
      return split(a * b, statement.bits);
  }
}

export function evaluate(program: Program, inputs: readonly bigint[]): bigint[] {
  const values = new Map<Variable, bigint>(program.inputs.map((variable, i) => [variable, inputs[i]]));
  const read = (operand: Operand): bigint => (typeof operand === "bigint" ? operand : (values.get(operand) ?? 0n));
  for (const statement of program.body) {
    const results = evaluateStatement(statement, statement.args.map(read));
    for (const [i, variable] of statement.dst.entries()) values.set(variable, results[i]);
  }
  return program.outputs.map(read);
}
