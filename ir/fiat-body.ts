/**
 * The meaning of a function body in Fiat's JSON. Each operation is exact and is then wrapped to its datatype. Fiat
 * chooses those types so that this is also what its printed C computes, on arguments within their bounds.
 */

import { FiatError, fits, resultRanges, type SizedType, typeRange } from "./fiat-format.js";
import {
  expected,
  isNumeral,
  readBitCount,
  readList,
  readNumber,
  readObject,
  readType,
  shown,
} from "./fiat-members.js";
import type { Interval, Operand, Statement, Variable } from "./program.js";

/** Fiat's own files nest up to 75 deep, and its longest function has about 4,000 statements. */
const MAX_NESTING = 500;
const MAX_STATEMENTS = 100_000;
const WIDEST_VALUE = "i1024";

const BINARY = new Map<unknown, "add" | "sub" | "mul" | "and" | "or">([
  ["+", "add"],
  ["-", "sub"],
  ["*", "mul"],
  ["&", "and"],
  ["|", "or"],
]);

type Expression = Record<"datatype" | "name" | "operation" | "parameters" | "arguments", unknown>;

function readExpression(json: unknown): Expression {
  return readObject(json, "an expression", ["datatype", "name", "operation", "parameters", "arguments"]);
}

/** Flattens a body into statements that assign each variable once. */
export class BodyReader {
  readonly statements: Statement[] = [];
  /** By variable. They serve to drop the casts that change nothing, which are most of a file. */
  private readonly ranges: Interval[] = [];
  private readonly values = new Map<string, Operand>();

  /** `results` has the name and type of each element that the function returns. */
  constructor(private readonly results: ReadonlyMap<string, SizedType>) {}

  addInput(name: string, bounds: Interval): Variable {
    const variable = this.ranges.push(bounds) - 1;
    this.values.set(name, variable);
    return variable;
  }

  valueOf(name: string): Operand {
    const value = this.values.get(name);
    if (value === undefined) throw new FiatError(`nothing has been assigned to ${shown(name)}`);
    return value;
  }

  readStatement(json: unknown): void {
    const expression = readExpression(json);
    const values = this.readSplit(expression) ?? [this.readOperation(expression, 0)];
    for (const [i, name] of readList(expression.name, "names", values.length).entries()) this.assign(name, values[i]);
  }

  private assign(name: unknown, value: Operand): void {
    if (name === "_") return;
    if (typeof name !== "string") expected("a name", name);
    const type = this.results.get(name);
    if (type === undefined && !/^x\d+$/.test(name)) expected("a variable such as x1, or an element of a result", name);
    this.values.set(name, type === undefined ? value : this.cast(type, value));
  }

  private rangeOf(operand: Operand): Interval {
    return typeof operand === "bigint" ? [operand, operand] : this.ranges[operand];
  }

  /** `build` is given the first free variable. */
  private emit(build: (free: Variable) => Statement): readonly Variable[] {
    if (this.statements.length === MAX_STATEMENTS) throw new FiatError(`it has over ${MAX_STATEMENTS} operations`);
    const statement = build(this.ranges.length);
    const argumentRanges = statement.args.map((operand) => this.rangeOf(operand));
    for (const range of resultRanges(statement, argumentRanges)) {
      // No type bounds the high part of a product, so repeated squaring could otherwise exhaust memory.
      if (!fits(range, WIDEST_VALUE)) throw new FiatError(`a result does not fit the type ${WIDEST_VALUE}`);
      this.ranges.push(range);
    }
    this.statements.push(statement);
    return statement.dst;
  }

  private cast(type: SizedType, value: Operand): Operand {
    if (fits(this.rangeOf(value), type)) return value;
    return this.emit((v) => ({ op: "copy", dst: [v], type, args: [value] }))[0];
  }

  private readOperand(json: unknown, depth: number): Operand {
    if (isNumeral(json)) return readNumber(json);
    if (typeof json === "string") return this.valueOf(json);
    if (depth >= MAX_NESTING) throw new FiatError(`an expression is nested over ${MAX_NESTING} deep`);
    const expression = readExpression(json);
    readList(expression.name, "names in a nested expression", 0);
    return this.readOperation(expression, depth + 1);
  }

  private readOperands(expression: Expression, count: number, depth: number): Operand[] {
    return readList(expression.arguments, "arguments", count).map((json) => this.readOperand(json, depth));
  }

  /** The operations with two results, which cannot be nested. */
  private readSplit(expression: Expression): readonly Operand[] | undefined {
    const { operation, datatype, parameters } = expression;
    if (operation !== "mulx" && operation !== "addcarryx" && operation !== "subborrowx") return undefined;
    if (datatype !== "(auto)") expected(`the datatype "(auto)" for ${operation}`, datatype);
    const bits = readBitCount(readObject(parameters, "a set of parameters", ["size"]).size);
    if (bits === 0) expected("a size above 0", bits);
    const [a, b, c] = this.readOperands(expression, operation === "mulx" ? 2 : 3, 0);
    if (operation === "mulx") return this.emit((v) => ({ op: "mulwide", dst: [v, v + 1], bits, args: [a, b] }));
    const op = operation === "addcarryx" ? "addcarry" : "subborrow";
    return this.emit((v) => ({ op, dst: [v, v + 1], bits, args: [a, b, c] }));
  }

  private readOperation(expression: Expression, depth: number): Operand {
    const { operation, datatype, parameters } = expression;
    const operands = (count: number) => this.readOperands(expression, count, depth);
    if (parameters !== undefined) throw new FiatError(`${shown(operation)} cannot have parameters here`);
    if (operation === "=" && datatype === "(auto)") return operands(1)[0];
    const type = readType(datatype);
    const op = BINARY.get(operation);
    if (op !== undefined) {
      const [a, b] = operands(2);
      return this.emit((v) => ({ op, dst: [v], type, args: [a, b] }))[0];
    }
    switch (operation) {
      case "=":
      case "static_cast":
        return this.cast(type, operands(1)[0]);
      case "<<":
      case ">>": {
        const [shifted, countJson] = readList(expression.arguments, "arguments", 2);
        const [a, count] = [this.readOperand(shifted, depth), readBitCount(countJson)];
        return this.emit((v) => ({ op: operation === "<<" ? "shl" : "shr", dst: [v], type, args: [a], count }))[0];
      }
      case "~": {
        const [[a], ones] = [operands(1), type.startsWith("u") ? typeRange(type)[1] : -1n];
        return this.emit((v) => ({ op: "sub", dst: [v], type, args: [ones, a] }))[0];
      }
      case "!": {
        const [a] = operands(1);
        return this.emit((v) => ({ op: "select", dst: [v], type, args: [a, 1n, 0n] }))[0];
      }
      case "cmovznz": {
        const [condition, ifZero, otherwise] = operands(3);
        return this.emit((v) => ({ op: "select", dst: [v], type, args: [condition, ifZero, otherwise] }))[0];
      }
      default:
        throw new FiatError(`the operation ${shown(operation)} is not supported`);
    }
  }
}
