/** The options that several commands share, and their way from text to values. */

import { type Command, Option } from "commander";
import { formSyntax } from "../fields/contract-options.js";
import { strategies, WORD_SIZES, type WordBits } from "../fields/contracts.js";
import { MAX_SEED, type SearchOptions } from "../project/search-options.js";
import type { Subject } from "../project/subject.js";
import { parseSeconds } from "../system/duration.js";
import { badInput, quoted } from "../system/failure.js";

export const fieldHelp = 'a name such as p256 or curve25519, or a prime such as "2^255 - 19"';

export const collect = (item: string, earlier: readonly string[] = []): string[] => [...earlier, item];

export function wholeNumber(setting: string, least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+(_\d+)*|0x[\da-f]+)$/i.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw badInput(`needs a whole number from ${least} to ${most}, not ${quoted(text)}`, { setting });
  };
}

export function duration(setting: string): (text: string) => number {
  return (text) => parseSeconds(text, setting);
}

function collectConstant(text: string, earlier: Readonly<Record<string, string>> = {}): Record<string, string> {
  const [, name, value] = /^\s*(\w+)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw badInput(`needs NAME=VALUE, not ${quoted(text)}`, { setting: "constants" });
  return { ...earlier, [name]: value };
}

export function addFieldOptions(command: Command): Command {
  return command
    .addOption(new Option("--strategy <name>", "representation (default: by the prime's shape)").choices(strategies))
    .option("--limbs <count>", "number of limbs, where the strategy leaves a choice", wholeNumber("limbs", 1, 64));
}

export function addSubjectOptions(command: Command, operations: string): Command {
  return addFieldOptions(command)
    .option("--op <list>", operations, collect)
    .option("--formula <file>", "a formula file, or a provided one such as ladder_step, in place of --op")
    .option("--set <name=value>", "a constant of the formula; may be repeated", collectConstant)
    .option("--input <form>", `bounds of the inputs, or of each if repeated: ${formSyntax}`, collect)
    .option("--output <form>", "bounds of the result, in the same forms")
    .option("--plain", "full limbs below p that are not in Montgomery form")
    .option("--product-bound", "mul and square take any words with a * b <= R * p")
    .option("--big-endian", "bytes have the most significant first")
    .option("--constant <number>", "the multiplier of mul_small, in place of its last argument")
    .option(
      "--bits <count>",
      "the word width of addcarryx and subborrowx (default: a limb's)",
      wholeNumber("bits", 1, 64),
    );
}

/** For the commands that print code. */
export function addOperationsOptions(command: Command): Command {
  const operations = "operations, such as mul,square,add,sub (default: mul,square)";
  return addSubjectOptions(command, operations).option(
    "--name <name>",
    "what the symbols start with (default: the field's name)",
  );
}

/** As commander gives them. */
export type SubjectFlags = Omit<Subject, "constants" | "inPlace"> & {
  readonly set?: Subject["constants"];
  readonly alias?: boolean;
};

export const subjectOf = (flags: SubjectFlags): Subject => ({ ...flags, constants: flags.set, inPlace: flags.alias });

export function addSeedAndJobs(command: Command): Command {
  return command
    .option("--seed <number>", "seed of the search (default: random)", wholeNumber("seed", 0, MAX_SEED))
    .option("--jobs <count>", "cores to use (default: all)", wholeNumber("jobs", 1, 1024));
}

export function addSearchOptions(command: Command, defaultSeconds: number): Command {
  const evaluations = new Option("--evals <count>", "search budget in candidates timed, in place of --time");
  const objective = new Option("--objective <goal>", "what to minimise (default: balanced)");
  return addSeedAndJobs(
    command
      .option(
        "--time <duration>",
        `search budget for each function; 0 times nothing (default: ${defaultSeconds}s)`,
        duration("time"),
      )
      .addOption(evaluations.argParser(wholeNumber("evaluations", 0, 1e12)).conflicts("time")),
  ).addOption(objective.choices(["balanced", "latency", "throughput"]));
}

/** As commander gives them. */
export type SearchFlags = Pick<SearchOptions, "seed" | "objective" | "jobs"> & {
  readonly time?: number;
  readonly evals?: number;
};

export const searchOptionsOf = (flags: SearchFlags): SearchOptions => ({
  ...flags,
  seconds: flags.time,
  evaluations: flags.evals,
});

export function wordSize(text: string): WordBits {
  const bits = WORD_SIZES.find((each) => `${each}` === text.trim());
  if (bits === undefined) throw badInput(`needs 32 or 64, not ${quoted(text)}`, { setting: "word" });
  return bits;
}

/** For the commands about x86-64 code, to say where the other size is to be had. */
export const onlyWideWords = (): Option =>
  new Option("--word <bits>").hideHelp().argParser((text) => {
    if (wordSize(text) === 64) return 64;
    throw badInput("32 is for synth and lib: x86-64 assembly has 64-bit limbs", { setting: "word" });
  });
