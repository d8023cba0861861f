/** The command that makes a file again, for its opening comment and for advice. */

import type { ChosenField, FieldOptions } from "../fields/choice.js";
import { modulusText } from "../fields/modulus.js";
import { type Budget, type Objective, secondsOf } from "../optimizer/request.js";

/** The settings whose flags are not their own names. */
const FLAGS: Readonly<Record<string, string>> = {
  constants: "set",
  evaluations: "evals",
  seconds: "time",
  otherSeconds: "other-time",
};

export const flagOf = (setting: string): string =>
  `--${FLAGS[setting] ?? setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

type Value = string | number | bigint | boolean | undefined | readonly string[];

/** A flag for each setting that is given, and for each member of a list. */
export function flagsOf(settings: Readonly<Record<string, Value>>): string[] {
  return Object.entries(settings).flatMap(([setting, value]) => {
    if (value === undefined || typeof value === "boolean") return value ? [flagOf(setting)] : [];
    return [value].flat().flatMap((each) => [flagOf(setting), `${each}`]);
  });
}

/** As it could be typed into a shell. */
export function commandText(args: readonly string[]): string {
  const word = (arg: string) => (/^[\w.,:=/+-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`);
  return ["fieldsmith", ...args.map(word)].join(" ");
}

/** They choose this field again, whatever the defaults become. */
export function fieldArguments({ prime, strategy }: ChosenField, { limbs, name }: FieldOptions): string[] {
  return [prime.name ?? modulusText(prime.modulus), ...flagsOf({ strategy, limbs, name })];
}

export interface Search {
  readonly budget: Budget;
  readonly seed: number;
  readonly objective: Objective;
  /** How many cores to search on. All, if absent. */
  readonly jobs?: number;
}

export const durationText = (seconds: number): string => `${Number(seconds.toFixed(6))}s`;

export function searchArguments({ budget, seed, objective, jobs }: Search): string[] {
  if (secondsOf(budget) === 0) return ["--time", "0"];
  const spent = "seconds" in budget ? { seconds: durationText(budget.seconds) } : budget;
  return flagsOf({ ...spent, seed, jobs, objective: objective === "balanced" ? undefined : objective });
}
