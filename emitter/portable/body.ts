/**
 * Turns the statements of a word program into operations on machine words, for any language.
 *
 * A compiler that can tell that a value is one of two may branch on it, so such a value passes through a barrier, unless
 * it only goes into a sum with a word that the compiler knows nothing about.
 */

import { evaluateStatement } from "../../ir/evaluate.js";
import type { Operand, Statement, Variable } from "../../ir/program.js";
import { type Integer, IntegerWriter, isBit } from "./integers.js";
import type { WordWriter } from "./words.js";

function isConstant({ range }: Integer): boolean {
  return range[0] === range[1];
}

/** Whether the statement leaves a single unknown bit somewhere above the lowest. */
function isolatesBit(statement: Statement): boolean {
  if (statement.op === "shl") return statement.count === Number(statement.type.slice(1)) - 1;
  return statement.op === "and" && statement.args.some((x) => typeof x === "bigint" && (x & (x - 1n)) === 0n);
}

export class BodyWriter {
  readonly integers: IntegerWriter;
  private readonly values = new Map<Variable, Integer>();

  constructor(private readonly words: WordWriter) {
    this.integers = new IntegerWriter(words);
  }

  bind(variable: Variable, value: Integer): void {
    this.values.set(variable, value);
  }

  read(operand: Operand): Integer {
    const { integers } = this;
    return typeof operand === "bigint"
      ? integers.constant(operand)
      : (this.values.get(operand) ?? integers.constant(0n));
  }

  run(statement: Statement): void {
    const operands = statement.args.map((operand) => this.read(operand));
    const known = operands.map((x) => x.range[0]);
    const results = operands.every(isConstant)
      ? evaluateStatement(statement, known).map((value) => this.integers.constant(value))
      : this.compute(statement, this.guarded(statement, operands));
    for (const [i, variable] of statement.dst.entries()) {
      this.bind(variable, isolatesBit(statement) ? this.hidden(results[i]) : results[i]);
    }
  }

  private hidden({ range, words }: Integer): Integer {
    return { range, words: words.map((word) => this.words.barrier(word)) };
  }

  private guarded(statement: Statement, operands: readonly Integer[]): readonly Integer[] {
    const isFlag = ({ range }: Integer) => range[1] - range[0] <= 1n;
    const isSum = ["add", "sub", "addcarry", "subborrow"].includes(statement.op);
    const cancels = statement.op === "subborrow" && statement.args[1] === statement.args[2];
    if (isSum && !cancels && !operands.every(isFlag)) return operands;
    const isCondition = (i: number) => statement.op === "select" && i === 0;
    return operands.map((x, i) => (isFlag(x) && !isCondition(i) ? this.hidden(x) : x));
  }

  private compute(statement: Statement, [a, b, c]: readonly Integer[]): Integer[] {
    const integers = this.integers;
    switch (statement.op) {
      case "copy":
        return [integers.cast(statement.type, integers.shiftRight(a, 0))];
      case "add":
      case "sub":
        return [integers.cast(statement.type, integers.sum(statement.op === "add" ? "+" : "-", a, b))];
      case "mul":
        return [integers.cast(statement.type, integers.product(a, b))];
      case "and":
      case "or":
      case "xor": {
        const operator = ({ and: "&", or: "|", xor: "^" } as const)[statement.op];
        return [integers.cast(statement.type, integers.bitwise(operator, a, b))];
      }
      case "shl":
        return [integers.cast(statement.type, integers.shiftRight(a, -statement.count))];
      case "shr":
        return [integers.cast(statement.type, integers.shiftRight(a, statement.count))];
      case "funnel": {
        const high = integers.cast("exact", integers.shiftRight(a, -statement.bits));
        const joined = integers.cast("exact", integers.sum("+", high, b));
        return [integers.cast(statement.type, integers.shiftRight(joined, statement.count))];
      }
      case "select":
        return [integers.cast(statement.type, integers.select(a, b, c))];
      case "addcarry":
        return integers.split(integers.sum("+", b, c, a), statement.bits);
      case "subborrow":
        return this.subBorrow(statement.bits, a, b, c);
      case "mulwide":
        return integers.split(integers.product(a, b), statement.bits);
    }
  }

  private subBorrow(bits: number, borrowIn: Integer, a: Integer, b: Integer): Integer[] {
    if (bits === this.words.bits && isBit(borrowIn) && this.integers.isWord(a) && this.integers.isWord(b)) {
      const [difference, borrow] = this.words.subBorrow(borrowIn.words[0], a.words[0], b.words[0]);
      return [
        { range: [0n, this.words.allOnes], words: [difference] },
        { range: [0n, 1n], words: [borrow] },
      ];
    }
    const [difference, high] = this.integers.split(this.integers.sum("-", a, b, borrowIn), bits);
    return [difference, this.integers.cast("exact", this.integers.sum("-", this.integers.constant(0n), high))];
  }
}
