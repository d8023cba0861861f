/**
 * Flips one bit of a linked program, in the glue, a table or a kernel of a header. The program runs the header's
 * self-test, and the checker must refuse whatever changes an answer.
 */

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { InstructionSet } from "../../ir/kernel.js";
import type { Random } from "../../optimizer/random.js";
import { projectsAt } from "../../project/open.js";
import { type PrintedFile, printed } from "../../project/printing.js";
import { driverSource } from "../../project/self-test/driver.js";
import { questions } from "../../project/self-test/protocol.js";
import { Snapshot } from "../../project/store/store.js";
import { type FunctionClaim, Objects } from "../../project/verify/claims.js";
import { judge } from "../../project/verify/judgement.js";
import { runTool } from "../../toolchain/tool.js";
import { committedTrial, forcing, generatedFolder } from "../library/libraries.js";
import { outputOf, scratchFolder } from "../scratch.js";

export const PARTS = ["glue", "table", "kernel"] as const;
export type Part = (typeof PARTS)[number];

/** The bytes of a symbol in the program's file, with the cheapest function to check that reaches them. */
interface Region {
  readonly part: Part;
  readonly symbol: string;
  readonly start: number;
  readonly size: number;
  readonly root: FunctionClaim;
}

export interface Program {
  /** That of the header. */
  readonly path: string;
  readonly file: string;
  readonly regions: readonly Region[];
  /** What a copy of the program answers. Empty if it crashes or does not end. */
  answers(file: string): Promise<string>;
}

const confined = fileURLToPath(new URL("../../../test/mutation/confined.h", import.meta.url));

async function printedHeader(path: string): Promise<PrintedFile> {
  const [{ parts }] = await projectsAt(generatedFolder);
  const { recipe } = parts.find((part) => part.recipe.paths.includes(path));
  const snapshot = new Snapshot(generatedFolder, recipe.jobs, [recipe]);
  const stored = new Map(recipe.jobs.map((job) => [job, snapshot.stored(job)]));
  return (await printed(recipe, (job) => stored.get(job), snapshot.lengths(recipe))).find((file) => file.path === path);
}

/** The symbols that the code at `root` refers to, however indirectly, and its own. */
function reachedFrom(header: PrintedFile, root: string): string[] {
  const steps = header.procedures.find(({ symbol }) => symbol === root)?.code.steps ?? [];
  const named = new Set(steps.flatMap(({ symbol }) => symbol ?? []));
  return [root, ...[...named].flatMap((name) => reachedFrom(header, name))];
}

/** The program is position-independent, and its read-only segments lie in the file at their addresses. */
function regionsOf(header: PrintedFile, file: string, functions: readonly FunctionClaim[]): Region[] {
  const cost = ({ kernels }: FunctionClaim) => kernels.reduce((sum, k) => sum + k.result.kernel.instructions.length, 0);
  const roots = [...functions].sort((a, b) => cost(a) - cost(b));
  const reached = roots.map(({ symbol }) => new Set(reachedFrom(header, symbol)));
  return [...outputOf("nm", ["-S", file]).matchAll(/^(\w+) (\w+) \w (\w+)$/gm)].flatMap(([, start, size, symbol]) => {
    const root = roots.find((_, i) => reached[i].has(symbol));
    const isGlue = header.procedures.some((each) => each.symbol === symbol);
    const part = isGlue ? "glue" : header.claims.some((each) => each.symbol === symbol) ? "kernel" : "table";
    return root ? [{ part, symbol, start: Number(`0x${start}`), size: Number(`0x${size}`), root }] : [];
  });
}

/** It holds one implementation of a committed header, so all of its code can run. */
export async function programOf(path: string, set: InstructionSet): Promise<Program> {
  const [header, folder] = [await printedHeader(path), scratchFolder()];
  const trial = await committedTrial(path);
  const [source, file, asked] = ["program.c", "program", "questions"].map((name) => join(folder, name));
  writeFileSync(source, `#include "${join(generatedFolder, path)}"\n${driverSource(trial)}`);
  writeFileSync(asked, questions(trial));
  const options = [forcing(set), "-DFIELDSMITH_PIN_GENERAL", "-O1", "-fPIE", "-pie", "-Wl,--gc-sections"];
  outputOf("cc", [...options, "-include", confined, source, "-o", file]);
  const symbols = outputOf("nm", ["-j", file]).split("\n");
  const { functions } = await new Objects(folder).functionsIn(file, symbols, header);
  const answers = async (copy: string) => {
    const limits = { cpuSeconds: 2, wallSeconds: 300, memoryBytes: 2 ** 30 };
    const { succeeded } = await runTool(copy, [asked, `${copy}.answers`], folder, limits);
    const found = succeeded ? readFileSync(`${copy}.answers`, "latin1") : "";
    rmSync(`${copy}.answers`, { force: true });
    return found;
  };
  return { path, file, regions: regionsOf(header, file, functions), answers };
}

export interface Flip {
  readonly region: Region;
  readonly bit: number;
}

/** Every bit of that part is as likely. */
export function randomFlip({ regions }: Program, part: Part, random: Random): Flip {
  const own = regions.filter((region) => region.part === part);
  let bit = random.below(8 * own.reduce((sum, { size }) => sum + size, 0));
  for (const region of own) {
    if (bit < 8 * region.size) return { region, bit };
    bit -= 8 * region.size;
  }
  throw new Error(`the program has no ${part}`);
}

/** Gives the path of the mutant. */
export function withFlip(program: Program, { region, bit }: Flip): string {
  const bytes = readFileSync(program.file);
  bytes[region.start + (bit >> 3)] ^= 1 << (bit & 7);
  const path = join(dirname(program.file), `${region.symbol}.${bit}`);
  writeFileSync(path, bytes, { mode: 0o755 });
  return path;
}

/** What `verify --program` asks of one function. If that is refused, so is the program. */
async function isAccepted(root: FunctionClaim, linked: string): Promise<boolean> {
  return (await judge({ kernels: [], functions: [{ ...root, linked }] }, 1)).functions[0].certified;
}

export interface Tally {
  mutants: number;
  differing: number;
  accepted: number;
  /** Accepted, with other answers. There must be none. */
  readonly falselyAccepted: string[];
}

export async function mutateProgram(program: Program, part: Part, count: number, random: Random, accepts = isAccepted) {
  const right = await program.answers(program.file);
  assert.notEqual(right, "", "the program itself runs");
  const tally: Tally = { mutants: 0, differing: 0, accepted: 0, falselyAccepted: [] };
  for (; tally.mutants < count; tally.mutants++) {
    const flip = randomFlip(program, part, random);
    if (tally.mutants === 0)
      assert.ok(await accepts(flip.region.root, program.file), "the program itself is certified");
    const mutant = withFlip(program, flip);
    const [accepted, differs] = [await accepts(flip.region.root, mutant), (await program.answers(mutant)) !== right];
    tally.differing += Number(differs);
    tally.accepted += Number(accepted);
    if (accepted && differs) tally.falselyAccepted.push(`bit ${flip.bit} of ${flip.region.symbol}`);
    rmSync(mutant);
  }
  return tally;
}
