/**
 * NAME_OP.json, the record that `tune` leaves beside the assembly. Nothing in it is trusted: its hint only helps the
 * checker to find a proof. docs/formats.md describes it.
 */

import { existsSync } from "node:fs";
import { format, parse } from "node:path";
import { z } from "zod";
import type { Contract } from "../fields/contracts.js";
import { programSchema, stringify } from "../ir/json.js";
import type { Frame, InstructionSet } from "../ir/kernel.js";
import type { Budget, Clock, Cycles, Objective } from "../optimizer/request.js";
import { badInput, quoted, reasonOf } from "../system/failure.js";
import { readInput } from "../system/files.js";
import { version } from "../system/version.js";

const formatName = "fieldsmith-result";
const formatVersion = 1;
const maxBytes = 64 << 20;

export interface Timings {
  readonly cpu: string;
  readonly clock: Clock;
  /** False if the machine was too busy for exact figures. */
  readonly quiet: boolean;
  readonly seconds: number;
  readonly evaluations: number;
  readonly interrupted: boolean;
  readonly cycles: Cycles;
  readonly startCycles: Cycles;
}

export interface ResultRecord extends Frame {
  readonly symbol: string;
  readonly command: string;
  readonly contractText: readonly string[];
  readonly instructionSet: InstructionSet;
  readonly variant: string;
  readonly budget: Budget;
  readonly seed: number;
  readonly objective: Objective;
  /** Null when nothing was timed. */
  readonly timing: Timings | null;
  readonly instructions: number;
  readonly stackBytes: number;
  /** Of the certified machine code and its constants, and of each assembly file by its extension. */
  readonly sha256: Readonly<Record<string, string>>;
  readonly contract: Contract;
  /** The word program that the code implements, or a formula's plan. Absent where the contract is that program. */
  readonly hint?: unknown;
}

/** One member a line and one statement a line, so that a change makes a short diff. */
export function storedResultText(record: ResultRecord): string {
  const members = Object.entries({ format: formatName, version: formatVersion, fieldsmith: version, ...record });
  const lines = members
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${stringify(value).replace(/(?<="body":\[|\},)(?=\{"(op|dst)")/g, "\n    ")}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** What `check` can use. Other members are ignored, so that version 1 can gain some. */
const storedSchema = z.object({
  symbol: z.string(),
  convention: z.enum(["sysv", "win64"]),
  redZone: z.boolean(),
  instructionSet: z.enum(["avx2", "adx", "baseline"]),
  /** As the checker reads it. */
  contract: z.looseObject({
    kind: z.enum(["field", "formula", "lanes", "program"]),
    program: programSchema.optional(),
  }),
  hint: programSchema.optional(),
});

/** The checker reads a plan itself. */
const formulaSchema = storedSchema.extend({ hint: z.looseObject({}).optional() });

export type StoredResult = Omit<z.infer<typeof storedSchema>, "hint"> & { readonly hint?: unknown };

/** Undefined if the file is JSON of some other kind. */
export async function readStoredResult(path: string): Promise<StoredResult | undefined> {
  const refuse = (reason: string) => badInput(`cannot use the stored result ${quoted(path)}: ${reason}`);
  const text = await readInput(path, maxBytes);
  if (!text.includes(`"${formatName}"`)) return undefined;
  let json: { version?: unknown; contract?: { kind?: unknown } };
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw refuse(`it is not JSON (${quoted(reasonOf(error))})`);
  }
  if (json.version !== formatVersion) {
    throw refuse(
      `its version is ${quoted(`${stringify(json.version)}`)}, and this Fieldsmith reads version ${formatVersion}`,
    );
  }
  const { data, error } = (json.contract?.kind === "formula" ? formulaSchema : storedSchema).safeParse(json);
  if (!data) throw refuse(`${error.issues[0].path.join(".")}: ${error.issues[0].message}`);
  return { ...data, hint: data.hint ?? data.contract.program };
}

/** The result stored with NAME_OP.asm, NAME_OP.S or an object made from either, if there is one. */
export async function storedResultBeside(file: string): Promise<StoredResult | undefined> {
  const path = format({ ...parse(file), base: undefined, ext: ".json" });
  return existsSync(path) ? readStoredResult(path) : undefined;
}
