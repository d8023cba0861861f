/** One primitive's race: each entrant is a shared library, whose outputs must equal ours before its time counts. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, toolchain } from "../cache.js";
import { timeInTurns, type Workload } from "../runner.js";
import { projectRoot, runProgram, ToolError } from "../tools.js";

export const OURS = "Fieldsmith";

interface Named {
  /** Of the library. */
  readonly name: string;
  /** Where a library races in several ways, of which its fastest counts. */
  readonly variant?: string;
}

export const fullName = ({ name, variant }: Named) => (variant ? `${name}, ${variant}` : name);

export interface Entrant extends Named {
  /** The path of a shared library. A ToolError leaves a peer out. */
  build(): string;
}

export interface Contest extends Pick<Workload, "inputs" | "length"> {
  readonly name: string;
  /** Every entrant exports `void ENTRY(uint8_t *out, const uint8_t *in, size_t length)`. */
  readonly entry: string;
  /** Ours, and then the peers. */
  readonly entrants: readonly Entrant[];
  /** The fastest of these peers should take at least `ratio` times as long as ours. */
  readonly targets?: readonly { readonly peers: readonly string[]; readonly ratio: number }[];
  /** It has no row: only a point in the JSON file and the charts. */
  readonly untabled?: boolean;
}

export interface Standing extends Named {
  readonly cycles: number;
  /** Its time over ours. */
  readonly ratio: number;
}

export interface Outcome extends Pick<Contest, "name" | "entry" | "length" | "targets" | "untabled"> {
  /** Ours first. */
  readonly standings: readonly Standing[];
  readonly absent: readonly { readonly name: string; readonly reason: string }[];
  readonly quiet: boolean;
}

/** What the file bench/race.ts of every primitive exports. */
export interface Race {
  /** Races of one family share a JSON file and a chart, and the command takes its name too. */
  readonly family: string;
  /** `includeFolder` holds fieldsmith/. */
  contests(includeFolder: string): readonly Contest[];
  /** An SVG picture of the family's outcomes. */
  chart?(outcomes: readonly Outcome[], cpu: string): string;
}

/** An entry may write this many bytes more than the message has, and all are compared. rust/entry.rs repeats it. */
const OUTPUT_ROOM = 96;

export const sharedFile = (...path: readonly string[]) => join(projectRoot, "bench", "primitives", ...path);

/** The entries in the folder bench/ of a primitive. */
export const raceFile = (primitive: string) => join(projectRoot, "primitives", primitive, "bench", "entries.c");

export const against = (peers: readonly Entrant[], ratio: number) => ({ peers: peers.map(({ name }) => name), ratio });

const headersIn = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(".h"))
    .map((file) => join(folder, file));

/** `args` are sources, options and libraries. It is compiled again when they, or the headers in `reads`, change. */
export function sharedLibrary(args: readonly string[], reads: readonly string[] = []): string {
  const linking = ["-shared", "-fPIC", "-Wl,-Bsymbolic", "-Wl,-z,noexecstack", "-Wl,--no-undefined"];
  const command = ["-O2", "-Wall", "-Wextra", "-Werror", "-I", sharedFile(), ...linking, ...args];
  const files = [...args.filter((word) => word.endsWith(".c")), ...headersIn(sharedFile()), ...reads];
  const recipe = [toolchain("cc"), ...command, ...files.filter(existsSync).map((file) => readFileSync(file, "utf8"))];
  return cached(recipe, "so", (output) => runProgram("cc", [...command, "-o", output]));
}

/** Our headers under a source file, built as a user would: -O2, and the choice made at run time. */
export function ourEntrant(source: string, includeFolder: string): Entrant {
  const build = () => sharedLibrary(["-I", includeFolder, source], headersIn(join(includeFolder, "fieldsmith")));
  return { name: OURS, build };
}

/** An entrant runs in many contests, and one that has failed to build is not tried again. */
const builds = new Map<Entrant, string | ToolError>();

function built(entrant: Entrant): string | ToolError {
  try {
    return builds.get(entrant) ?? entrant.build();
  } catch (error) {
    if (entrant.name === OURS || !(error instanceof ToolError)) throw error;
    return error;
  }
}

/** Builds what the contest needs. */
export function admit({ entrants }: Contest) {
  const present: (Named & { library: string })[] = [];
  const absent: { name: string; reason: string }[] = [];
  for (const entrant of entrants) {
    const library = built(entrant);
    builds.set(entrant, library);
    if (library instanceof ToolError) absent.push({ name: fullName(entrant), reason: library.message });
    else present.push({ name: entrant.name, variant: entrant.variant, library });
  }
  return { present, absent };
}

export function runContest(contest: Contest, seconds: number): Outcome {
  const { name, entry, inputs, length, targets, untabled } = contest;
  const { present, absent } = admit(contest);
  const turns = present.map(({ library }) => ({ library, symbol: entry }));
  const { timed, quiet } = timeInTurns(turns, { inputs, length, outputBytes: length + OUTPUT_ROOM }, seconds);
  const [ours] = timed;
  const differing = present.filter((_, i) => timed[i].hash !== ours.hash).map(fullName);
  if (differing.length > 0) throw new ToolError(`${name}: the outputs of ${differing.join("; ")} differ from ours`);
  const standings = timed.map(({ cycles }, i) => {
    const { name, variant } = present[i];
    return { name, variant, cycles, ratio: cycles / ours.cycles };
  });
  return { name, entry, length, targets, untabled, standings, absent, quiet };
}
