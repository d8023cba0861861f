/**
 * Reads version 1 of the records of `tune` and `lib`, as releases 0.1.0 and 0.2.0 wrote them. Nothing else knows of
 * that version. Most of its code is in the files beside the record, and is certified again before it is used.
 */

import { dirname, join } from "node:path";
import { z } from "zod";
import { integerSchema, programSchema } from "../../ir/json.js";
import type { Frame } from "../../ir/kernel.js";
import { readText } from "../../system/files.js";
import { checked, newResult } from "./format.js";
import { parseInstruction } from "./kernel-text.js";
import { codeIn } from "./printed-code.js";
import { type StoredFunction, type StoredRace, type StoredResult, UNRECORDED_CPU } from "./stored.js";

const instructionSet = z.enum(["avx2", "adx", "baseline"]);
const convention = z.enum(["sysv", "win64"]);
const cycles = z.object({ latency: z.number().positive(), throughput: z.number().positive() });
const identifier = z.string().regex(/^[A-Za-z_]\w*$/);

const tuneSchema = z.looseObject({
  fieldsmith: z.string(),
  symbol: identifier,
  contract: z.looseObject({ kind: z.string(), program: z.unknown().optional() }),
  contractText: z.array(z.string()),
  instructionSet,
  convention,
  framePointer: z.boolean(),
  redZone: z.boolean(),
  variant: z.string(),
  seed: z.int(),
  objective: z.enum(["balanced", "latency", "throughput"]),
  timing: z
    .object({
      cpu: z.string(),
      clock: z.enum(["counters", "tsc"]),
      quiet: z.boolean(),
      seconds: z.number(),
      evaluations: z.int(),
      interrupted: z.boolean(),
      cycles,
      startCycles: cycles,
    })
    .nullable(),
  hint: z.unknown().optional(),
});

const libSchema = z.looseObject({
  name: identifier,
  field: z.looseObject({}),
  command: z.string(),
  cpu: z.string().optional(),
  files: z.array(z.object({ name: z.string().regex(/^\w+\.(h|S|asm)$/), convention, redZone: z.boolean() })).min(1),
  kernels: z.array(
    z.object({
      name: identifier,
      operation: z.looseObject({}),
      implementations: z.array(
        z.object({
          instructionSet,
          symbol: identifier,
          embeddedSymbol: identifier,
          variant: z.string(),
          cycles: cycles.optional(),
        }),
      ),
      hints: z.record(z.string(), programSchema),
    }),
  ),
  /** Since 0.2.0. The header's code, with ";" between the instructions. */
  printing: z
    .object({
      kernels: z.record(
        z.string(),
        z.object({
          assembly: z.array(z.object({ instructionSet, constants: z.array(integerSchema), code: z.string() })),
        }),
      ),
    })
    .optional(),
});

/** Without a hash of its code, it counts as edited, and is kept only if the checker accepts it. */
const unvouched = (result: Parameters<typeof newResult>[0]): StoredResult => ({ ...newResult(result), sha256: "" });

const beside = (record: string, name: string): string => readText(join(dirname(record), name)) ?? "";

/** The members that version 2 has gained. */
export function migratedRequest(path: string, kind: "tune" | "lib", json: unknown): unknown {
  if (kind === "lib") {
    const record = checked(path, libSchema, json);
    const assembly = record.files.slice(1).map((file) => file.convention);
    return { ...record, assembly, framePointer: record.command.includes(" --frame-pointer") };
  }
  const record = checked(path, tuneSchema, json);
  const opening = beside(path, `${record.symbol}.S`) || beside(path, `${record.symbol}.asm`);
  return { ...record, title: /^\S+ \w+: (.*)\.\n/.exec(opening)?.[1] ?? "a tuned function" };
}

type Timing = Pick<StoredRace, "model" | "clock" | "objective" | "quiet" | "start" | "effort">;

function raceWonBy({ id, instructionSet }: StoredResult, figures: z.infer<typeof cycles>, timing: Timing): StoredRace {
  return { ...timing, cpu: UNRECORDED_CPU, instructionSet, generation: 1, winner: id, cycles: { [id]: figures } };
}

function tunedFunction(path: string, record: z.infer<typeof tuneSchema>): StoredFunction {
  const { symbol, contract, contractText, instructionSet, fieldsmith, variant, timing, objective, seed } = record;
  const frame: Frame = { convention: record.convention, framePointer: record.framePointer, redZone: record.redZone };
  const code =
    codeIn(beside(path, `${symbol}.asm`), symbol, "nasm") ?? codeIn(beside(path, `${symbol}.S`), symbol, "gnu");
  if (code === undefined) return { symbol, contract, contractText, results: [], races: [] };
  const proof =
    contract.kind === "formula"
      ? { hint: record.hint }
      : { program: programSchema.safeParse(record.hint ?? contract.program).data };
  const found = { instructionSet, fieldsmith, variant, kernel: { instructionSet, frame, ...code }, ...proof };
  if (timing === null) return { symbol, contract, contractText, results: [unvouched(found)], races: [] };
  const { cpu: model, clock, quiet, cycles: figures, startCycles: start, ...effort } = timing;
  const { seconds, evaluations } = effort;
  const result = unvouched({
    ...found,
    search: { cpu: UNRECORDED_CPU, clock, seed, objective, seconds, evaluations, history: [] },
  });
  const race = raceWonBy(result, figures, { model, clock, objective, quiet, start, effort });
  return { symbol, contract, contractText, results: [result], races: [race] };
}

type LibraryRecord = z.infer<typeof libSchema>;
type Implementation = LibraryRecord["kernels"][number]["implementations"][number];

function headerCode({ printing }: LibraryRecord, name: string, implementation: Implementation, header: string) {
  const kept = printing?.kernels[name]?.assembly.find((each) => each.instructionSet === implementation.instructionSet);
  if (kept === undefined) return codeIn(header, implementation.embeddedSymbol, "gnu");
  return {
    constants: kept.constants,
    instructions: kept.code.split(";").flatMap((line) => parseInstruction(line) ?? []),
  };
}

/** NAME.S has the header's code, and NAME_win64.asm code of its own. */
function libraryFunctions(path: string, record: LibraryRecord): StoredFunction[] {
  const { command, cpu: model = "" } = record;
  const objective = (["latency", "throughput"] as const).find((goal) => command.includes(` --objective ${goal}`));
  // The record names no clock, and does not say that the machine was quiet.
  const timing: Timing = { model, clock: "tsc", objective: objective ?? "balanced", quiet: false };
  const fieldsmith = record.printing ? "0.2.0" : "0.1.0";

  const files = record.files.filter(({ name }) => !name.endsWith(".S"));
  return files.flatMap(({ name: file, convention, redZone }) => {
    const text = beside(path, file);
    const frame: Frame = { convention, framePointer: command.includes(" --frame-pointer"), redZone };
    return record.kernels.map(({ name, operation, implementations, hints }): StoredFunction => {
      const found = implementations.flatMap((each) => {
        const { instructionSet, variant, cycles: figures } = each;
        const code = convention === "win64" ? codeIn(text, each.symbol, "nasm") : headerCode(record, name, each, text);
        if (code === undefined) return [];
        const kernel = { instructionSet, frame, ...code };
        const result = unvouched({ instructionSet, fieldsmith, variant, kernel, program: hints[variant] });
        return [{ result, race: figures && raceWonBy(result, figures, timing) }];
      });
      return {
        symbol: `${record.name}_${name}${convention === "win64" ? "_win64" : ""}`,
        contract: { kind: "field", ...record.field, ...operation },
        contractText: [],
        results: found.map(({ result }) => result),
        races: found.flatMap(({ race }) => race ?? []),
      };
    });
  });
}

export function migratedFunctions(path: string, kind: "tune" | "lib", json: unknown): StoredFunction[] {
  if (kind === "lib") return libraryFunctions(path, checked(path, libSchema, json));
  return [tunedFunction(path, checked(path, tuneSchema, json))];
}
