/** Word programs in Fiat's JSON, laid out as Fiat does and with only the operations that its format has. */

import {
  FiatError,
  type FiatFunction,
  fits,
  resultRanges,
  type SizedType,
  typeBits,
  typeRange,
} from "./fiat-format.js";
import { hex } from "./json.js";
import { type Argument, type Interval, isRead, isWritten, type Operand, type Statement } from "./program.js";

const TYPES: readonly SizedType[] = ["u1", "u8", "u32", "u64", "u128", "i1", "i8", "i32", "i64", "i128"];
const SYMBOLS = { add: "+", sub: "-", mul: "*", and: "&", or: "|", shl: "<<", shr: ">>" } as const;
const SPLITS = { addcarry: "addcarryx", subborrow: "subborrowx", mulwide: "mulx" } as const;

interface Expression {
  readonly datatype: string;
  readonly name: readonly string[];
  readonly operation: string;
  readonly parameters?: { readonly size: number };
  readonly arguments: readonly Term[];
}

type Term = Expression | string;

/** A variable of Fiat's, or a constant. */
interface Word {
  readonly term: Term;
  readonly type: SizedType;
  readonly range: Interval;
}

function narrowestType(range: Interval, leastBits = 1): SizedType {
  const type = TYPES.find((candidate) => typeBits(candidate) >= leastBits && fits(range, candidate));
  if (type === undefined) throw new FiatError("a value is wider than any type of Fiat's");
  return type;
}

function cast(datatype: SizedType, term: Term): Expression {
  return { datatype, name: [], operation: "static_cast", arguments: [term] };
}

/** Fiat states the type of each operation twice: on the operation, and in a cast around it. */
function apply(datatype: SizedType, operation: string, ...terms: Term[]): Expression {
  return cast(datatype, { datatype, name: [], operation, arguments: terms });
}

function variable(name: string, type: SizedType, range: Interval): Word {
  return { term: cast(type, name), type, range };
}

function assignment(statement: Extract<Statement, { type: unknown }>, type: SizedType, words: Word[]): Expression {
  const [a, b, c] = words.map(({ term }) => term);
  switch (statement.op) {
    case "copy":
      return cast(type, a);
    case "xor":
      return apply(type, "-", apply(type, "|", a, b), apply(type, "&", a, b));
    case "shl":
    case "shr":
      return apply(type, SYMBOLS[statement.op], a, String(statement.count));
    case "funnel": {
      const { bits, count } = statement;
      if (count > bits) throw new FiatError("a double-word shift by more than a word has no form in Fiat's IR");
      const low = apply(words[1].type, ">>", b, String(count));
      // Fiat's casts are meant to lose nothing, so the bits that leave the word are masked away first.
      const kept = typeBits(type) - (bits - count);
      const mask = (1n << BigInt(Math.max(kept, 0))) - 1n;
      const high = words[0].range[0] >= 0n && words[0].range[1] <= mask ? a : apply(type, "&", a, hex(mask));
      return apply(type, "+", low, apply(type, "<<", high, String(bits - count)));
    }
    case "select": {
      const condition = fits(words[0].range, "u1") ? cast("u1", a) : apply("u1", "!", apply("u1", "!", a));
      return { datatype: type, name: [], operation: "cmovznz", arguments: [condition, b, c] };
    }
    default:
      return apply(type, SYMBOLS[statement.op], a, b);
  }
}

function parameter(argument: Argument, name: string) {
  const { bounds, passed, elementBytes } = argument;
  const isArray = passed !== "scalar" && (passed !== "out" || bounds.length > 1);
  const isBit = elementBytes === 1 && !isArray && fits(bounds[0], "u1");
  const type: SizedType = isBit ? "u1" : `u${8 * elementBytes}`;
  const ends = (side: 0 | 1) => (isArray ? bounds.map((interval) => hex(interval[side])) : hex(bounds[0][side]));
  return {
    json: { datatype: isArray ? `${type}[${bounds.length}]` : type, name, lbound: ends(0), ubound: ends(1) },
    elements: bounds.map((range, i) => ({ name: isArray ? `${name}[${i}]` : name, type, range })),
  };
}

/** Fiat has no argument that is both read and written, so such an argument becomes a result and an argument. */
function writeFunction({ name, arguments: signature, program }: FiatFunction): object {
  const given = signature.filter(isRead).map((argument, i) => parameter(argument, `arg${i + 1}`));
  const results = signature.filter(isWritten).map((argument, i) => parameter(argument, `out${i + 1}`));
  const words = new Map(
    given
      .flatMap(({ elements }) => elements)
      .map((element, i) => [program.inputs[i], variable(element.name, element.type, element.range)]),
  );
  const constant = (n: bigint): Word => ({ term: hex(n), type: narrowestType([n, n]), range: [n, n] });
  const wordOf = (operand: Operand) =>
    typeof operand === "bigint" ? constant(operand) : (words.get(operand) ?? constant(0n));

  let variableCount = 0;
  const body = program.body.map((statement): Expression => {
    const operands = statement.args.map(wordOf);
    const ranges = resultRanges(
      statement,
      operands.map(({ range }) => range),
    );
    const names = statement.dst.map(() => `x${++variableCount}`);
    if ("type" in statement) {
      const type = statement.type === "exact" ? narrowestType(ranges[0]) : statement.type;
      words.set(statement.dst[0], variable(names[0], type, ranges[0]));
      return { ...assignment(statement, type, operands), name: names };
    }
    const { op, bits, dst } = statement;
    words.set(dst[0], variable(names[0], narrowestType(typeRange(`u${bits}`)), ranges[0]));
    words.set(dst[1], variable(names[1], narrowestType(ranges[1], op === "mulwide" ? bits : 1), ranges[1]));
    const terms = operands.map(({ term }) => term);
    return { datatype: "(auto)", name: names, operation: SPLITS[op], parameters: { size: bits }, arguments: terms };
  });
  const stores = results
    .flatMap(({ elements }) => elements)
    .map((element, i) => ({ ...cast(element.type, wordOf(program.outputs[i]).term), name: [element.name] }));
  return {
    operation: name,
    arguments: given.map(({ json }) => json),
    returns: results.map(({ json }) => json),
    body: [...body, ...stores],
  };
}

export function writeFiat(functions: readonly FiatFunction[]): string {
  return `${JSON.stringify(functions.map(writeFunction), undefined, 2)}\n`;
}
