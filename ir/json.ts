/** Programs and arguments as JSON: the shapes of program.ts, with every bigint a string such as "0x13" or "-0x1". */

import { z } from "zod";
import { FEATURES } from "./features.js";
import type { Argument, Program, Statement, Variant, WordType } from "./program.js";

export function hex(n: bigint): string {
  return n < 0n ? `-0x${(-n).toString(16)}` : `0x${n.toString(16)}`;
}

/** `JSON.stringify` for values that hold bigints. */
export function stringify(value: unknown, indent?: number): string {
  return JSON.stringify(value, (_, member) => (typeof member === "bigint" ? hex(member) : member), indent);
}

/** JSON text that does not depend on the order of members, or on whether integers were read back from a file. */
export function canonical(value: unknown): string {
  const sorted = (member: unknown): unknown => {
    if (Array.isArray(member)) return member.map(sorted);
    if (typeof member !== "object" || member === null) return member;
    const entries = Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, inner]) => [key, sorted(inner)]));
  };
  return stringify(sorted(value));
}

export const integerSchema = z
  .string()
  .regex(/^-?(0x[0-9a-fA-F]+|[0-9]+)$/, 'expected an integer such as "0x13"')
  .transform((text) => (text.startsWith("-") ? -BigInt(text.slice(1)) : BigInt(text)));

export const intervalSchema = z.tuple([integerSchema, integerSchema]);

/** The checker has the same limit. */
const MAX_BITS = 8192;

const variable = z.int();
const operand = z.union([variable, integerSchema]);
const bits = z.int().min(0).max(MAX_BITS);
const wordType = z.custom<WordType>(
  (name) => name === "exact" || (typeof name === "string" && /^[ui]\d+$/.test(name) && +name.slice(1) <= MAX_BITS),
  'expected a word type such as "u64"',
);

const assignment = { dst: z.tuple([variable]), type: wordType };
const split = { dst: z.tuple([variable, variable]), bits };
const one = z.tuple([operand]);
const two = z.tuple([operand, operand]);
const three = z.tuple([operand, operand, operand]);

const statementSchema: z.ZodType<Statement> = z.discriminatedUnion("op", [
  z.object({ op: z.literal("copy"), ...assignment, args: one }),
  z.object({ op: z.enum(["add", "sub", "mul", "and", "or", "xor"]), ...assignment, args: two }),
  z.object({ op: z.enum(["shl", "shr"]), ...assignment, args: one, count: bits }),
  z.object({ op: z.literal("funnel"), ...assignment, args: two, bits, count: bits }),
  z.object({ op: z.literal("select"), ...assignment, args: three }),
  z.object({ op: z.enum(["addcarry", "subborrow"]), ...split, args: three }),
  z.object({ op: z.literal("mulwide"), ...split, args: two }),
]);

export const programSchema: z.ZodType<Program> = z.object({
  inputs: z.array(variable),
  body: z.array(statementSchema),
  outputs: z.array(operand),
});

export const argumentSchema: z.ZodType<Argument> = z.object({
  name: z.string(),
  passed: z.enum(["scalar", "in", "out", "inout"]),
  elementBytes: z.literal([1, 2, 4, 8]),
  public: z.boolean(),
  bounds: z.array(intervalSchema),
});

export const variantSchema = z.object({
  name: z.string(),
  features: z.array(z.enum(FEATURES)),
  program: programSchema,
  live: programSchema,
  steps: z.array(z.int().min(0)).optional(),
}) satisfies z.ZodType<Variant>;
