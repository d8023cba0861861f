/** Runs a benchmark's command line, and turns the errors that it expects into a message and an exit status. */

import { type Command, CommanderError } from "commander";
import { exitStatus, note } from "../cli/output.js";
import { flagOf } from "../project/command-line.js";
import { isFailure } from "../system/failure.js";

type ErrorKind = new (...args: never[]) => Error;

export async function runCommand(command: Command, expected: readonly ErrorKind[]): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? exitStatus.done : exitStatus.usage;
    } else if (expected.some((kind) => error instanceof kind)) {
      note(`${command.name()}: ${isFailure(error) ? error.spelled(flagOf) : (error as Error).message}`);
      process.exitCode = isFailure(error, "not-certified") ? exitStatus.notCertified : exitStatus.usage;
    } else throw error;
  }
}
