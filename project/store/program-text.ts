/**
 * Word programs make up most of a stored function, and its results often share them. So each is written once, as
 * text such as "8,9=mulwide:64 4 0", and stands elsewhere as {"$program": NUMBER}.
 */

import { hex } from "../../ir/json.js";
import type { Operand, Program, Statement } from "../../ir/program.js";

export interface PackedProgram {
  readonly inputs: string;
  /** Statements, with ";" between those of one line. */
  readonly body: readonly string[];
  readonly outputs: string;
}

const STATEMENTS_A_LINE = 8;
const SPLITS = ["addcarry", "subborrow", "mulwide"];
const OPS = ["copy", "add", "sub", "mul", "and", "or", "xor", "shl", "shr", "funnel", "select", ...SPLITS];

/** The members that follow the operation's name. */
function parametersOf(op: string): string[] {
  if (SPLITS.includes(op)) return ["bits"];
  return ["type", ...(op === "funnel" ? ["bits", "count"] : op === "shl" || op === "shr" ? ["count"] : [])];
}

/** In a program that was read back from a file, constants are already text. */
const operandsText = (operands: readonly Operand[]) =>
  operands.map((x) => (typeof x === "bigint" ? hex(x) : x)).join(" ");

function statementText(statement: Statement): string {
  const parameters = parametersOf(statement.op).map((key) => statement[key as keyof Statement]);
  return `${statement.dst.join(",")}=${[statement.op, ...parameters].join(":")} ${operandsText(statement.args)}`;
}

function packProgram({ inputs, body, outputs }: Program): PackedProgram {
  const lines = Array.from({ length: Math.ceil(body.length / STATEMENTS_A_LINE) }, (_, line) =>
    body
      .slice(line * STATEMENTS_A_LINE, (line + 1) * STATEMENTS_A_LINE)
      .map(statementText)
      .join(";"),
  );
  return { inputs: operandsText(inputs), body: lines, outputs: operandsText(outputs) };
}

const numberOrText = (word: string) => (/^-?\d+$/.test(word) ? Number(word) : word);
const wordsOf = (text: string) => (text === "" ? [] : text.split(" ").map(numberOrText));

/** The program's ordinary JSON, which is not validated yet. */
function unpackProgram({ inputs, body, outputs }: PackedProgram): unknown {
  const statements = body.flatMap((line) => line.split(";"));
  return {
    inputs: wordsOf(inputs),
    body: statements.map((text) => {
      const [, dst = "", head = "", args = ""] = /^(.*?)=(\S*) (.*)$/.exec(text) ?? [];
      const [op, ...values] = head.split(":");
      const parameters = parametersOf(op).map((key, i) => [key, numberOrText(values[i] ?? "")]);
      return { op, dst: dst.split(",").map(numberOrText), ...Object.fromEntries(parameters), args: wordsOf(args) };
    }),
    outputs: wordsOf(outputs),
  };
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function isProgram(value: Record<string, unknown>): boolean {
  const { inputs, body, outputs } = value;
  const isWords = (list: unknown) =>
    Array.isArray(list) && list.every((x) => typeof x === "bigint" || Number.isInteger(x) || /^-?0x[\da-f]+$/.test(x));
  const isStatement = (s: unknown) => isObject(s) && OPS.includes(s.op as string) && isWords(s.dst) && isWords(s.args);
  const shaped = Object.keys(value).length === 3 && isWords(inputs) && isWords(outputs);
  return shaped && Array.isArray(body) && body.every(isStatement);
}

function mapMembers(value: Record<string, unknown>, change: (member: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, change(member)]));
}

/** Takes the programs out of `value`, at any depth. */
export function packPrograms(value: unknown): { packed: unknown; programs: PackedProgram[] } {
  const numbers = new Map<string, number>();
  const programs: PackedProgram[] = [];
  const pack = (member: unknown): unknown => {
    if (!isObject(member)) return member;
    if (!isProgram(member)) return mapMembers(member, pack);
    const program = packProgram(member as unknown as Program);
    const key = JSON.stringify(program);
    if (!numbers.has(key)) numbers.set(key, programs.push(program) - 1);
    return { $program: numbers.get(key) };
  };
  return { packed: pack(value), programs };
}

export function unpackPrograms(packed: unknown, programs: readonly PackedProgram[]): unknown {
  const unpacked = programs.map(unpackProgram);
  const unpack = (member: unknown): unknown => {
    if (!isObject(member)) return member;
    return typeof member.$program === "number" ? (unpacked[member.$program] ?? null) : mapMembers(member, unpack);
  };
  return unpack(packed);
}
