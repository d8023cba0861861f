/** NAME.json, which lies beside a library and holds what it takes to certify its files again. */

import { createHash } from "node:crypto";
import { z } from "zod";
import { strategies } from "../../fields/contracts.js";
import { integerSchema, programSchema, stringify } from "../../ir/json.js";
import { badInput, quoted, reasonOf } from "../../system/failure.js";
import { readInput } from "../../system/files.js";

export const RECORD_VERSION = 1;
export const MAX_FILE_BYTES = 256 << 20;

const identifier = z.string().regex(/^[A-Za-z_]\w*$/);

const fileSchema = z.object({
  name: z.string().regex(/^\w+\.(h|S|asm)$/),
  convention: z.enum(["sysv", "win64"]),
  redZone: z.boolean(),
  /** Of the text. It shows an edit to the parts that no certificate covers. */
  sha256: z.string(),
});

const implementationSchema = z.object({
  instructionSet: z.enum(["avx2", "adx", "baseline"]),
  /** In the assembly files, and in the header. */
  symbol: identifier,
  embeddedSymbol: identifier,
  /** The name of its hint. */
  variant: z.string(),
  cycles: z.object({ latency: z.number(), throughput: z.number() }).optional(),
});

const kernelSchema = z.object({
  name: identifier,
  operation: z.looseObject({ op: z.string() }),
  implementations: z.array(implementationSchema).min(1),
  /** Word programs by variant. They are not trusted: a wrong one only costs time. */
  hints: z.record(z.string(), programSchema),
});

/** What the header is printed from. The code of a kernel is its instructions, with ";" between them. */
const printingSchema = z.object({
  frame: z.object({ convention: z.enum(["sysv", "win64"]), framePointer: z.boolean(), redZone: z.boolean() }),
  interrupted: z.boolean(),
  kernels: z.record(
    identifier,
    z.object({
      portable: programSchema,
      assembly: z.array(
        z.object({ instructionSet: z.enum(["adx", "baseline"]), constants: z.array(integerSchema), code: z.string() }),
      ),
    }),
  ),
});

const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  kind: z.literal("library"),
  name: identifier,
  api: z.enum(["default", "fiat"]),
  field: z.object({ modulus: integerSchema, strategy: z.enum(strategies), limbs: z.int() }),
  command: z.string(),
  /** Where the search ran. Absent if there was none. */
  cpu: z.string().optional(),
  files: z.array(fileSchema).min(1),
  kernels: z.array(kernelSchema).min(1),
  /** Absent from the earliest records. */
  printing: printingSchema.optional(),
});

export type LibraryRecord = z.infer<typeof recordSchema>;
export type FileRecord = z.infer<typeof fileSchema>;
export type KernelRecord = z.infer<typeof kernelSchema>;

/** Line ends do not count, as a checkout may change them. */
export function textHash(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex");
}

/** Indented for reading, but with each hint on one line. */
export function recordText(record: LibraryRecord): string {
  const hints: string[] = [];
  const placeholder = (program: unknown) => `hint ${hints.push(stringify(program)) - 1}`;
  const kernels = record.kernels.map((kernel) => ({
    ...kernel,
    hints: Object.fromEntries(Object.entries(kernel.hints).map(([name, program]) => [name, placeholder(program)])),
  }));
  return `${stringify({ ...record, kernels, printing: record.printing && placeholder(record.printing) }, 2).replace(/"hint (\d+)"/g, (_, index) => hints[Number(index)])}\n`;
}

/** Undefined for JSON that describes something other than a library. */
export async function readRecord(path: string): Promise<LibraryRecord | undefined> {
  const text = await readInput(path, MAX_FILE_BYTES);
  let json: { kind?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw badInput(`${quoted(path)} is not JSON: ${reasonOf(error)}`);
  }
  if (json?.kind !== "library") return undefined;
  if (json.version !== RECORD_VERSION) {
    throw badInput(`${quoted(path)} has version ${json.version}, and this Fieldsmith reads ${RECORD_VERSION}`);
  }
  const parsed = recordSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path: place, message }] = parsed.error.issues;
  throw badInput(`${quoted(path)} is damaged at ${place.join(".")}: ${message}`);
}
