/** Asks the checker for its verdict on one function of an object file. */

import { createHash } from "node:crypto";
import { z } from "zod";
import type { Contract } from "../fields/contracts.js";
import { FEATURES } from "../ir/features.js";
import { integerSchema } from "../ir/json.js";
import type { Convention, InstructionSet } from "../ir/kernel.js";
import { ask, askAll } from "./checker.js";

/** The checker enforces both. */
export const MAX_STACK_BYTES = 1 << 16;
export const MAX_OBJECT_BYTES = 256 << 20;

export interface CertifyRequest {
  readonly contract: Contract;
  /** The path of an ELF object, executable or shared library, or of a COFF object. */
  readonly object: string;
  /** May be absent if the object has one global function. */
  readonly symbol?: string;
  readonly convention: Convention;
  readonly instructionSet: InstructionSet;
  /** False if the code must keep nothing below rsp. Win64 never has a red zone. */
  readonly redZone?: boolean;
  /** The most stack that the code may use. */
  readonly stackBytes?: number;
  /** A word program or a plan that the code should be equal to. A wrong one costs time, and nothing else. */
  readonly hint?: unknown;
  /** Seconds of processor time for the proof. */
  readonly timeLimit?: number;
  /** Asks for the `jumpedOver` of a certified function. */
  readonly jumpedOver?: boolean;
  /** False skips the search that tells "wrong" from "unproved". */
  readonly counterexample?: boolean;
}

/** With the frame that the TEXT line declares, and the size of a first argument for spills. */
export type GoRequest = Omit<CertifyRequest, "convention" | "redZone"> & {
  readonly convention: "go";
  readonly frameBytes: number;
  readonly spillBytes: number;
};

/** The code that a function can reach and the constants around those that it names, with relocations as zeros. */
const imageSchema = z.object({
  /** A section and an offset. */
  entry: z.tuple([z.int(), z.int()]),
  sections: z.array(z.object({ code: z.boolean(), bytes: z.string(), relocations: z.array(z.unknown()) })),
});

/** No instruction starts with this byte, so no certified code does. */
const NOT_CODE = "\x06";

/** A function that is just its bytes has their hash. Any other has that of its whole image, after `NOT_CODE`. */
function hashOf(image: z.infer<typeof imageSchema>): string {
  const [{ bytes, relocations }, ...others] = image.sections;
  const isBare = others.length === 0 && relocations.length === 0 && image.entry[1] === 0;
  return createHash("sha256")
    .update(isBare ? Buffer.from(bytes, "hex") : NOT_CODE + JSON.stringify(image))
    .digest("hex");
}

/** `text` is the contract in words. */
const subject = { symbol: z.string(), text: z.array(z.string()) };

/** An instruction. `bytes` start there, in hexadecimal, and may run past its end. */
const placeSchema = z.object({ section: z.string(), offset: z.int(), bytes: z.string() });

const certifiedSchema = z
  .object({
    certified: z.literal(true),
    ...subject,
    method: z.enum(["equivalence", "hint", "algebra"]),
    /** What the code needs and the theorem is about, which may be less than the request allowed. */
    features: z.array(z.enum(FEATURES)),
    stackBytes: z.int(),
    instructions: z.int(),
    /** A valid input, to show that the contract is not empty. */
    example: z.array(integerSchema),
    /** The bytes after each forward jump that never run, in hexadecimal. */
    jumpedOver: z.array(z.object({ jump: placeSchema, bytes: z.string() })).optional(),
    image: imageSchema,
  })
  .transform(({ image, ...verdict }) => ({ ...verdict, sha256: hashOf(image) }));

const argumentValues = z.array(z.object({ name: z.string(), elements: z.array(integerSchema) }));

const counterexampleSchema = z.object({
  inputs: argumentValues,
  outputs: argumentValues,
  /** Against a reference program only: a contract of claims allows more than one result. */
  expected: argumentValues.optional(),
  fault: z.object({
    promise: z.string(),
    subject: z.string(),
    expected: integerSchema.nullable(),
    actual: integerSchema,
  }),
});

const refusalSchema = z.object({
  certified: z.literal(false),
  ...subject,
  kind: z.enum(["wrong", "unproved", "unsafe", "unsupported", "limit"]),
  rule: z.string(),
  reason: z.string(),
  /** The instruction to blame. */
  place: placeSchema.optional(),
  counterexample: counterexampleSchema.optional(),
});

const verdictSchema = z.union([certifiedSchema, refusalSchema]);

export type Certified = z.infer<typeof certifiedSchema>;
export type Counterexample = z.infer<typeof counterexampleSchema>;
export type Refusal = z.infer<typeof refusalSchema>;
export type Verdict = Certified | Refusal;

/** In one run of the checker. */
export function certifyAll(requests: readonly (CertifyRequest | GoRequest)[]): Promise<Verdict[]> {
  return askAll(
    requests.map((request) => ({ request: "certify", ...request })),
    verdictSchema,
  );
}

export async function certify(request: CertifyRequest): Promise<Verdict> {
  const [verdict] = await certifyAll([request]);
  return verdict;
}

const symbolsSchema = z.object({
  symbols: z.array(z.object({ name: z.string(), global: z.boolean(), code: z.boolean() })),
});

export type ObjectSymbol = z.infer<typeof symbolsSchema>["symbols"][number];

export async function symbolsOf(object: string): Promise<ObjectSymbol[]> {
  return (await ask({ request: "symbols", object }, symbolsSchema)).symbols;
}
