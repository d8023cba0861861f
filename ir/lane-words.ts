/**
 * Vectors as words of the word IR. A vector is cells of 32 bits, and a cell is a part of some word. Words are
 * split and joined only when an operation needs lanes of another width, so a shuffle costs no statement.
 */

import { evaluateStatement } from "./evaluate.js";
import type { LaneOperation } from "./lanes.js";
import type { Operand, Program, Statement, Variable } from "./program.js";

export type LaneBits = 32 | 64;

export type Cell =
  /** The 32 bits from `shift` on of a word that has `bits`. */
  | { readonly word: Operand; readonly bits: LaneBits; readonly shift: 0 | 32 }
  /** Elements of one or two bytes, lowest first. */
  | { readonly pieces: readonly Operand[] };

export type Cells = readonly Cell[];

type Binary = "add" | "sub" | "mul" | "and" | "or" | "xor";

const ones = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

export function cellsOf(words: readonly Operand[], bits: LaneBits): Cell[] {
  return words.flatMap((word) =>
    (bits === 32 ? ([0] as const) : ([0, 32] as const)).map((shift) => ({ word, bits, shift })),
  );
}

/** For each cell of a shuffle's result, the cell that it copies: those of the second operand count from `second`. */
function sourceOf(operation: LaneOperation, i: number, second: number): number {
  const [part, within] = [i & ~3, i & 3];
  switch (operation.op) {
    case "unpacklo32":
    case "unpackhi32":
      return second * (i & 1) + part + (within >> 1) + (operation.op === "unpackhi32" ? 2 : 0);
    case "unpacklo64":
    case "unpackhi64":
      return second * (within >> 1) + part + (i & 1) + (operation.op === "unpackhi64" ? 2 : 0);
    case "shuffle32":
      return part + ((operation.control >> (2 * within)) & 3);
    case "select32":
      return second * (within >> 1) + part + ((operation.control >> (2 * within)) & 3);
    case "permute64":
      return 2 * ((operation.control >> (i & 6)) & 3) + (i & 1);
    case "permute128":
      return 4 * ((operation.control >> part) & 3) + within;
    case "blend32":
      return second * ((operation.control >> i) & 1) + i;
    case "pick":
      return operation.cells[i];
    default:
      throw new Error(`${operation.op} is no shuffle`);
  }
}

export class WordWriter {
  readonly body: Statement[] = [];
  private variables = 0;
  private readonly known = new Map<string, Variable>();

  fresh(): Variable {
    return this.variables++;
  }

  /** The lanes of a vector, or of its first cells. */
  lanes(cells: Cells, bits: LaneBits): Operand[] {
    if (bits === 32) return cells.map((cell) => this.dword(cell));
    return Array.from({ length: cells.length / 2 }, (_, i) => this.qword(cells[2 * i], cells[2 * i + 1]));
  }

  /** Cells as array elements of that size. */
  elements(cells: Cells, bytes: number): Operand[] {
    if (bytes >= 4) return this.lanes(cells, bytes === 4 ? 32 : 64);
    const shifts = bytes === 1 ? [0, 8, 16, 24] : [0, 16];
    return cells.flatMap((cell) => shifts.map((shift) => this.shift("shr", 8 * bytes, this.dword(cell), shift)));
  }

  /** The outputs of a word program on these words. */
  inline({ inputs, body, outputs }: Program, words: readonly Operand[]): Operand[] {
    const names = new Map(inputs.map((variable, i) => [variable, words[i]]));
    const read = (operand: Operand) => (typeof operand === "bigint" ? operand : (names.get(operand) ?? 0n));
    for (const statement of body) {
      const [args, dst] = [statement.args.map(read), statement.dst.map(() => this.fresh())];
      this.body.push({ ...statement, args, dst } as unknown as Statement);
      for (const [i, variable] of statement.dst.entries()) names.set(variable, dst[i]);
    }
    return outputs.map(read);
  }

  /** Any operation but a load. */
  apply(operation: LaneOperation, operands: readonly Cells[]): Cells {
    const [a, b] = operands;
    const map = (bits: LaneBits, lane: (x: Operand) => Operand) => cellsOf(this.lanes(a, bits).map(lane), bits);
    const zip = (bits: LaneBits, lane: (x: Operand, y: Operand) => Operand) => {
      const ys = this.lanes(b, bits);
      return cellsOf(
        this.lanes(a, bits).map((x, i) => lane(x, ys[i])),
        bits,
      );
    };
    const across = (lane: (...words: Operand[]) => Operand) => {
      const all = operands.map((cells) => this.lanes(cells, 64));
      return cellsOf(
        all[0].map((_, i) => lane(...all.map((words) => words[i]))),
        64,
      );
    };
    const bits = operation.op.endsWith("32") ? 32 : 64;
    switch (operation.op) {
      case "constant":
        return cellsOf(operation.words, 64);
      case "add32":
      case "add64":
        return zip(bits, (x, y) => this.binary("add", bits, x, y));
      case "sub32":
      case "sub64":
        return zip(bits, (x, y) => this.binary("sub", bits, x, y));
      case "gather":
        return operands.flat();
      case "mullow32":
        return zip(32, (x, y) => this.binary("mul", 32, x, y));
      case "min32":
        return zip(32, (x, y) =>
          this.emit({ op: "select", dst: [0], type: "u32", args: [this.isBelow(32, x, y), y, x] }),
        );
      case "greater64": {
        const biased = (x: Operand) => this.binary("add", 64, x, 1n << 63n);
        return zip(64, (x, y) => this.binary("sub", 64, 0n, this.isBelow(64, biased(y), biased(x))));
      }
      case "mul32":
        return cellsOf(
          a.flatMap((cell, i) => (i % 2 === 0 ? this.binary("mul", 64, this.dword(cell), this.dword(b[i])) : [])),
          64,
        );
      case "madd52lo":
      case "madd52hi":
        return across((sum, ...factors) => {
          const [x, y] = factors.map((factor) => this.shift("shr", 52, factor, 0));
          const product = this.emit({ op: "mul", dst: [0], type: "u104", args: [x, y] });
          return this.binary("add", 64, sum, this.shift("shr", 52, product, operation.op === "madd52lo" ? 0 : 52));
        });
      case "funnel64":
        return across((low, high) =>
          this.emit({ op: "funnel", dst: [0], type: "u64", args: [high, low], bits, count: operation.count }),
        );
      case "addbelow64":
      case "selectbelow64":
        return across((x, y, lower, upper) => {
          const ifBelow = operation.op === "addbelow64" ? this.binary("add", 64, x, y) : y;
          const args = [this.isBelow(64, lower, upper), x, ifBelow] as const;
          return this.emit({ op: "select", dst: [0], type: "u64", args });
        });
      case "and":
      case "or":
      case "xor":
      case "andnot": {
        const { op } = operation;
        const narrow = [...a, ...b].some((cell) => "pieces" in cell || cell.bits === 32);
        const width = narrow ? 32 : 64;
        if (op !== "andnot") return zip(width, (x, y) => this.binary(op, width, x, y));
        return zip(width, (x, y) => this.binary("and", width, this.binary("xor", width, x, ones(width)), y));
      }
      case "shl32":
      case "shl64":
        return map(bits, (x) => this.shift("shl", bits, x, operation.count));
      case "shr32":
      case "shr64":
        return map(bits, (x) => this.shift("shr", bits, x, operation.count));
      case "shufflerotl32":
        return this.apply({ ...operation, op: "rotl32" }, [this.apply({ ...operation, op: "shuffle32" }, [a])]);
      case "reverse64":
        return a.map((_, i) => {
          const cell = a[i ^ 1];
          const bytes = "pieces" in cell && cell.pieces.length === 4 ? cell.pieces : this.elements([cell], 1);
          return { pieces: [...bytes].reverse() };
        });
      case "rotl32":
        return map(32, (x) =>
          this.emit({ op: "funnel", dst: [0], type: "u32", args: [x, x], bits, count: 32 - operation.count }),
        );
      default:
        return a.map((_, i) => {
          const source = sourceOf(operation, i, a.length);
          return source < a.length ? a[source] : b[source - a.length];
        });
    }
  }

  private isBelow(bits: number, a: Operand, b: Operand): Variable {
    const dst = [this.fresh(), this.fresh()] as const;
    this.body.push({ op: "subborrow", dst, bits, args: [0n, a, b] });
    return dst[1];
  }

  private dword(cell: Cell): Operand {
    if ("pieces" in cell) return this.join(cell.pieces, 32);
    return cell.bits === 32 ? cell.word : this.shift("shr", 32, cell.word, cell.shift);
  }

  private qword(low: Cell, high: Cell): Operand {
    const whole = "word" in low && "word" in high && low.word === high.word && low.shift === 0 && high.shift === 32;
    return whole ? low.word : this.join([this.dword(low), this.dword(high)], 64);
  }

  private join(pieces: readonly Operand[], bits: number): Operand {
    const width = bits / pieces.length;
    return pieces.reduce((sum, piece, i) => this.binary("add", bits, sum, this.shift("shl", bits, piece, i * width)));
  }

  private binary(op: Binary, bits: number, a: Operand, b: Operand): Operand {
    if (b === 0n && op !== "mul" && op !== "and") return a;
    return this.emit({ op, dst: [0], type: `u${bits}`, args: [a, b] });
  }

  private shift(op: "shl" | "shr", bits: number, a: Operand, count: number): Operand {
    const type = `u${bits}` as const;
    return this.emit(
      count === 0 ? { op: "copy", dst: [0], type, args: [a] } : { op, dst: [0], type, args: [a], count },
    );
  }

  /** Gives the statement a destination, unless its value is a constant or has been computed. */
  private emit(statement: Extract<Statement, { type: unknown }>): Operand {
    const args: readonly Operand[] = statement.args;
    if (args.every((arg): arg is bigint => typeof arg === "bigint")) return evaluateStatement(statement, args)[0];
    const operands = args.map((arg) => (typeof arg === "bigint" ? `#${arg}` : arg));
    const key = `${statement.op} ${statement.type} ${operands} ${"count" in statement ? statement.count : ""}`;
    const earlier = this.known.get(key);
    if (earlier !== undefined) return earlier;
    const variable = this.fresh();
    this.known.set(key, variable);
    this.body.push({ ...statement, dst: [variable] });
    return variable;
  }
}
