/** The options that say where tuned code will run. */

import { type Command, Option } from "commander";
import type { Convention, Frame, InstructionSet } from "../ir/kernel.js";

/** As commander gives them. */
export interface TargetOptions {
  readonly convention: Convention;
  readonly framePointer?: boolean;
  readonly redZone: boolean;
  readonly baseline?: boolean;
}

export interface Target {
  readonly instructionSet: InstructionSet;
  readonly frame: Frame;
}

export function addTargetOptions(command: Command): Command {
  return command
    .addOption(new Option("--convention <abi>", "calling convention").choices(["sysv", "win64"]).default("sysv"))
    .option("--frame-pointer", "keep an rbp frame")
    .option("--no-red-zone", "leave the stack below rsp alone")
    .option("--baseline", "use only what every x86-64 CPU has: no BMI and no ADX");
}

export function targetOf({ convention, framePointer = false, redZone, baseline }: TargetOptions): Target {
  return {
    instructionSet: baseline ? "baseline" : "adx",
    frame: { convention, framePointer, redZone: redZone && convention === "sysv" },
  };
}

/** The arguments that ask for this target again. */
export function targetArguments({ instructionSet, frame }: Target): string[] {
  return [
    ...(frame.convention === "win64" ? ["--convention", "win64"] : frame.redZone ? [] : ["--no-red-zone"]),
    ...(frame.framePointer ? ["--frame-pointer"] : []),
    ...(instructionSet === "baseline" ? ["--baseline"] : []),
  ];
}
