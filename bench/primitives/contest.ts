/** One primitive's race: each entrant is a shared library, whose outputs must equal ours before its time counts. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { timeInTurns } from "../runner.js";
import { buildFolder, projectRoot, runProgram, ToolError } from "../tools.js";

export interface Entrant {
  readonly name: string;
  /** The path of a shared library. A ToolError leaves a peer out. */
  build(): string;
}

export interface Contest {
  readonly name: string;
  /** Every entrant exports `void ENTRY(uint8_t *out, const uint8_t *in, size_t length)`. */
  readonly entry: string;
  /** All of one size. Calls take them in turn. */
  readonly inputs: readonly Uint8Array[];
  readonly length: number;
  readonly outputBytes: number;
  /** Ours, and then the peers. */
  readonly entrants: readonly Entrant[];
  /** The fastest of these peers should take at least `ratio` times as long as ours. */
  readonly targets?: readonly { readonly peers: readonly string[]; readonly ratio: number }[];
  /** Only in the JSON file and the charts. */
  readonly untabled?: boolean;
  readonly environment?: Readonly<Record<string, string>>;
}

export interface Outcome extends Pick<Contest, "name" | "entry" | "length" | "targets" | "untabled"> {
  /** Ours first. A ratio is that entrant's time over ours. */
  readonly standings: readonly { readonly name: string; readonly cycles: number; readonly ratio: number }[];
  readonly absent: readonly { readonly name: string; readonly reason: string }[];
  readonly quiet: boolean;
}

/** What the file bench/race.ts of every primitive exports. */
export interface Race {
  /** Races of one family share a table, a JSON file and a chart, and the command takes its name too. */
  readonly family: string;
  /** `includeFolder` holds fieldsmith/. */
  contests(includeFolder: string): readonly Contest[];
  /** An SVG picture of the family's outcomes. */
  chart?(outcomes: readonly Outcome[], cpu: string): string;
}

const sharedFolder = join(projectRoot, "bench", "primitives");

/** A file in the folder bench/ of a primitive. */
export const raceFile = (primitive: string, name = "entries.c") =>
  join(projectRoot, "primitives", primitive, "bench", name);

export const against = (peers: readonly Entrant[], ratio: number) => ({ peers: peers.map(({ name }) => name), ratio });

/** Compiles only if the command, or a file that it names or that `reads` lists, has changed. */
function compiled(command: readonly string[], suffix: string, reads: readonly string[] = []): string {
  const hash = createHash("sha256").update(JSON.stringify(command));
  for (const file of [...command.filter((word) => /\.(c|cc|S|s)$/.test(word)), ...reads]) {
    if (existsSync(file)) hash.update(readFileSync(file));
  }
  const path = join(buildFolder("bench", "primitives"), hash.digest("hex").slice(0, 16) + suffix);
  if (!existsSync(path)) {
    runProgram(command[0], [...command.slice(1), "-o", `${path}.partial`]);
    renameSync(`${path}.partial`, path);
  }
  return path;
}

/** `args` are sources, options and libraries. */
export function sharedLibrary(compiler: string, args: readonly string[], reads: readonly string[] = []): string {
  const linking = ["-shared", "-fPIC", "-Wl,-Bsymbolic", "-Wl,-z,noexecstack", "-Wl,--no-undefined"];
  return compiled([compiler, "-O2", "-I", sharedFolder, ...linking, ...args], ".so", reads);
}

/** Our headers under a source file, built as a user would: -O2, and the choice made at run time. */
export function ourEntrant(source: string, includeFolder: string, name = "Fieldsmith", ...options: string[]): Entrant {
  const folder = join(includeFolder, "fieldsmith");
  const headers = () => (existsSync(folder) ? readdirSync(folder) : []).map((file) => join(folder, file));
  return { name, build: () => sharedLibrary("cc", [...options, "-I", includeFolder, source], headers()) };
}

/** Builds what the contest needs. */
export function admit({ entrants }: Contest) {
  const present: { name: string; library: string }[] = [];
  const absent: { name: string; reason: string }[] = [];
  for (const [i, { name, build }] of entrants.entries()) {
    try {
      present.push({ name, library: build() });
    } catch (error) {
      if (i === 0 || !(error instanceof ToolError)) throw error;
      absent.push({ name, reason: error.message });
    }
  }
  return { present, absent };
}

export function runContest(contest: Contest, seconds: number): Outcome {
  const { name, entry, length, targets, untabled } = contest;
  const { present, absent } = admit(contest);
  const turns = present.map(({ library }) => ({ library, symbol: entry }));
  const timings = timeInTurns(turns, contest, seconds);
  const timed = present.map(({ name }, i) => ({ name, ...timings.timed[i] }));
  const [ours] = timed;
  const differing = timed.filter(({ hash }) => hash !== ours.hash).map((peer) => peer.name);
  if (differing.length > 0) throw new ToolError(`${name}: the outputs of ${differing.join(", ")} differ from ours`);
  const standings = timed.map(({ name, cycles }) => ({ name, cycles, ratio: cycles / ours.cycles }));
  return { name, entry, length, targets, untabled, standings, absent, quiet: timings.quiet };
}
