/**
 * Our portable code against Fiat Cryptography's in the same language: `make bench-portable`.
 *
 * The exit status is 1 if any of ours is slower, by more than the noise.
 */

import { Command } from "commander";
import { printLines } from "../../cli/output.js";
import { terminalLines } from "../report.js";
import { runCommand } from "../run.js";
import { ToolError } from "../tools.js";
import { cContests } from "./c.js";
import { goContests } from "./go.js";
import { type Contest, race, type Timing } from "./race.js";
import { FIELDS, FUNCTIONS, rowsOf } from "./rows.js";
import { rustContests } from "./rust.js";

/** The same instructions differ by this much, by where they lie. */
const NOISE = 0.03;

interface Options {
  readonly contests?: readonly string[];
  readonly fields: readonly string[];
  readonly functions: readonly string[];
  readonly fiatGo?: string;
}

const ratioOf = ({ ours, fiat }: Timing): number => fiat / ours;

async function run(contest: Contest, { fields, functions }: Options): Promise<Timing[]> {
  const timings: Timing[][] = [];
  for (const file of fields.filter((each) => contest.has(each))) {
    const rows = (await rowsOf(file, contest.word, functions)).filter((row) => contest.hasRow?.(row) ?? true);
    if (rows.length > 0) timings.push(race(contest.build(rows), rows));
  }
  const cell = (timing?: Timing) => (timing ? `${ratioOf(timing).toFixed(2)} (${timing.ours.toFixed(1)})` : "–");
  const rows = timings.map((own) => [
    own[0].row.file,
    ...functions.map((column) => cell(own.find(({ row }) => row.column === column))),
  ]);
  const title = `${contest.title}, ${contest.word}-bit limbs: Fiat's time over ours (our nanoseconds)`;
  const notes = rows.length === 0 ? ["Left out: there is none of Fiat's code for it."] : [];
  printLines(terminalLines([{ title, heads: ["", ...functions], rows, notes }]));
  return timings.flat();
}

async function main(options: Options): Promise<void> {
  const all = [...cContests, ...rustContests, ...goContests(options.fiatGo)];
  const known = { contests: all.map(({ name }) => name), fields: Object.keys(FIELDS), functions: FUNCTIONS };
  for (const [option, names] of Object.entries(known)) {
    const unknown = options[option as keyof typeof known]?.find((name) => !names.includes(name));
    if (unknown !== undefined) throw new ToolError(`--${option} has ${unknown}; choose from ${names.join(", ")}`);
  }
  const ratios: number[] = [];
  for (const contest of all.filter(({ name }) => options.contests?.includes(name) ?? true)) {
    ratios.push(...(await run(contest, options)).map(ratioOf));
  }
  if (ratios.length === 0) throw new ToolError("there is nothing to race");
  const losing = ratios.filter((ratio) => ratio < 1 - NOISE).length;
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  printLines([
    `${ratios.length} functions: ${mean.toFixed(2)} as a geometric mean, and ${Math.min(...ratios).toFixed(2)} at worst.`,
    `At least as fast as Fiat's, within ${100 * NOISE}%: ${losing === 0 ? "met" : `missed by ${losing}`}`,
  ]);
  process.exitCode = losing === 0 ? 0 : 1;
}

const list = (text: string): string[] => text.split(",");

await runCommand(
  new Command("bench-portable")
    .option("--contests <list>", "languages on targets, such as rust-wasm32", list)
    .option("--fields <list>", "by the names of Fiat's files", list, Object.keys(FIELDS))
    .option("--functions <list>", "of each field", list, FUNCTIONS)
    .option("--fiat-go <folder>", "Fiat Cryptography's fiat-go, for the fields and the word size that no module has")
    .exitOverride()
    .action(main),
  [ToolError],
);
