/**
 * Makes a primitive runnable with any code in it. The C of its workloads is compiled once in a run. Each race links that
 * with glue and with the bytes of kernels. One stretch is the room that the timer patches: a kernel, or the number of a
 * version of the glue.
 */

import { randomUUID } from "node:crypto";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stackBytes } from "../../emitter/assembly/stack.js";
import { bestWithin } from "../../emitter/assembly/targets.js";
import { implementationName } from "../../emitter/kernels.js";
import type { InstructionSet, Kernel } from "../../ir/kernel.js";
import { encode } from "../../optimizer/race.js";
import { Failure, notCertified } from "../../system/failure.js";
import { runTool } from "../../toolchain/tool.js";
import { claimOf, shortfall } from "../printing.js";
import type { KernelJob, Outcome, Recipe } from "../recipe.js";
import { resultFor } from "../store/choice.js";
import { optionsFor } from "../store/lengths.js";
import type { Snapshot } from "../store/store.js";
import type { StoredFunction } from "../store/stored.js";
import type { Ledger } from "../verify/ledger.js";
import type { Course } from "./timer.js";
import { VERSION, versionsOf } from "./versions.js";
import type { Workload, Workloads } from "./workload.js";

/** A primitive as one CPU runs it. */
export interface Subject {
  readonly recipe: Recipe & { readonly workloads: Workloads };
  readonly storedOf: Outcome["storedOf"];
  readonly cpu: string;
  /** One for each of its choices. */
  readonly options: readonly string[];
  /** A folder that lasts for the run, and that its processes share. */
  readonly scratch: string;
}

const hasWorkloads = (recipe: Recipe): recipe is Subject["recipe"] => recipe.workloads !== undefined;

/** Those of the recipes that are primitives, and have all their code. */
export function subjectsOf(
  recipes: readonly Recipe[],
  snapshot: Snapshot,
  { cpu, scratch }: Pick<Subject, "cpu" | "scratch">,
): Subject[] {
  const storedOf = (job: KernelJob) => snapshot.stored(job) as StoredFunction;
  return recipes
    .filter(hasWorkloads)
    .filter(({ jobs }) => jobs.every((job) => !shortfall(snapshot.stored(job), job)))
    .map((recipe) => {
      const options = optionsFor(recipe.workloads.choices, snapshot.lengths(recipe), cpu);
      return { recipe, storedOf, cpu, options, scratch };
    });
}

/** Bytes for the linker, with a symbol at `entry`. Each version has the same length. */
interface Stretch {
  readonly symbol: string;
  readonly entry: number;
  readonly versions: readonly Uint8Array[];
}

const TRAP = 0xcc;
const LIMITS = { cpuSeconds: 600, wallSeconds: 3600, memoryBytes: 16 * 2 ** 30 };

const callsOf = ({ kernels, choices }: Workloads): string[] => [
  ...new Set([...kernels, ...choices].flatMap(({ workloads }) => workloads.map(({ call }) => call))),
];

async function compile(args: readonly string[], folder: string): Promise<void> {
  const { succeeded, output, exceeded } = await runTool("cc", args, folder, LIMITS);
  if (!succeeded)
    throw new Failure("machine", `cannot build a primitive to time it: cc ${exceeded ?? `says ${output}`}`);
}

function sourceOf({ recipe }: Subject, functions: string): string {
  const { variables = "", preparation = "" } = recipe.workloads;
  return [
    functions,
    variables,
    `void prepare(const uint8_t *in) {\n${preparation}\n}`,
    ...callsOf(recipe.workloads).map(
      (call, i) => `int workload${i}(uint8_t *out, const uint8_t *in, size_t length) {\n  return ${call};\n}`,
    ),
  ].join("\n");
}

async function objectOf(subject: Subject, functions: string): Promise<string> {
  const { scratch, recipe } = subject;
  const [object, own] = [join(scratch, `${recipe.workloads.name}.o`), join(scratch, randomUUID())];
  if (existsSync(object)) return object;
  writeFileSync(`${own}.c`, sourceOf(subject, functions));
  await compile(["-O2", "-fPIC", "-pipe", "-c", `${own}.c`, "-o", `${own}.o`], scratch);
  renameSync(`${own}.o`, object);
  return object;
}

/** The kernels are padded so that they all start at one place, each after its constants. */
function stretchOf(symbol: string, kernels: readonly Kernel[]): Stretch {
  const images = kernels.map(encode);
  const entry = Math.max(...images.map((image) => image.entry));
  const size = entry + Math.max(...images.map((image) => image.bytes.length - image.entry));
  const versions = images.map((image) => {
    const padded = Buffer.alloc(size, TRAP);
    padded.set(image.bytes, entry - image.entry);
    return padded;
  });
  return { symbol, entry, versions };
}

function stretchText({ symbol, entry, versions: [bytes] }: Stretch, isRoom: boolean): string[] {
  const label = (name: string) => (isRoom ? [`.globl ${name}`, `${name}:`] : []);
  const place = [`.globl ${symbol}`, `.hidden ${symbol}`, `.set ${symbol}, . + ${entry}`];
  return [".p2align 6", ...label("room_start"), ...place, `.byte ${[...bytes].join()}`, ...label("room_end")];
}

/** Either codes for one kernel, or options for all the choices. The first is the one to beat. */
export type Contestants =
  | { readonly job: KernelJob; readonly kernels: readonly Kernel[] }
  | { readonly options: readonly (readonly string[])[] };

/** The stored code that a course links, beside the contestants. */
function storedCode({ recipe, storedOf, cpu }: Subject) {
  return recipe.workloads.kernels.flatMap(({ job, key }) =>
    job.instructionSets.flatMap((set) => {
      const result = resultFor(storedOf(job), set, cpu);
      return result ? [{ job, key, result, symbol: implementationName(recipe.workloads.prefix, key, set) }] : [];
    }),
  );
}

/**
 * The primitive, as it runs where `set` is the best that the CPU has. The contestants must be certified. The rest is
 * certified here, since another run may have stored it; that is quick for what this one has certified before.
 */
export async function courseOf(
  subject: Subject,
  ledger: Ledger,
  set: InstructionSet,
  contestants: Contestants,
  workloads: readonly Workload[],
): Promise<Course> {
  const { recipe, scratch } = subject;
  const code = storedCode(subject);
  const refusal = (await ledger.refusalsOf(code.map(({ job, result }) => claimOf(job, result)))).find(Boolean);
  if (refusal) throw notCertified(`a stored kernel of ${recipe.workloads.name} is not certified: ${refusal}`);
  const raced = "job" in contestants ? contestants : undefined;
  const isRaced = ({ job, result }: (typeof code)[number]) =>
    job.symbol === raced?.job.symbol && result.instructionSet === raced.kernels[0].instructionSet;
  const kernelsOf = (own: (typeof code)[number]) => (raced && isRaced(own) ? raced.kernels : [own.result.kernel]);
  const bound = code
    .filter(({ job, result }) => result.instructionSet === bestWithin(job.instructionSets, set))
    .map((own) => ({
      name: own.key,
      symbol: own.symbol,
      kernel: own.result.kernel,
      stackBytes: Math.max(...kernelsOf(own).map(stackBytes)),
    }));
  const rows = "options" in contestants ? contestants.options : [subject.options];
  const { source, assembly } = await versionsOf(recipe.workloads, set, bound, rows);
  const version: Stretch = {
    symbol: VERSION,
    entry: 0,
    versions: rows.map((_, i) => new Uint8Array(Uint32Array.of(i).buffer)),
  };
  const stretches = code.map((own) => stretchOf(own.symbol, kernelsOf(own)));
  const room = stretches[code.findIndex(isRaced)] ?? version;
  const path = join(scratch, `course${process.pid}_${recipe.workloads.name}`);
  const lines = [...stretches, version].flatMap((stretch) => stretchText(stretch, stretch === room));
  writeFileSync(`${path}.s`, `.text\n${lines.join("\n")}\n${assembly}`);
  const linking = ["-shared", "-Wl,-Bsymbolic,-znoexecstack", "-o", `${path}.so`];
  await compile([await objectOf(subject, source), `${path}.s`, ...linking], scratch);
  const calls = callsOf(recipe.workloads);
  return {
    library: `${path}.so`,
    patches: room.versions,
    workloads: workloads.map(({ call, length }) => ({ symbol: `workload${calls.indexOf(call)}`, length })),
  };
}
