#!/usr/bin/env node
/** The `fieldsmith` command: picks a subcommand, and turns every failure into a message and an exit status. */

import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { flagOf } from "../project/command-line.js";
import { isFailure, reasonOf } from "../system/failure.js";
import { version } from "../system/version.js";
import { examples, examplesText, firstSteps } from "./examples.js";
import { cleanUpOnSignals } from "./interrupt.js";
import { exitStatus, note, printJson } from "./output.js";

// Left to itself, V8 lets the heap grow to four times what is live, beside the checkers and compilers that need room.
setFlagsFromString("--heap-growing-percent=20");

type CommandModule = { register(program: Command): void };

/** Loaded on demand, so that no command pays for another's imports. */
const commands = new Map<string, () => Promise<CommandModule>>([
  ["synth", () => import("./synth.js")],
  ["tune", () => import("./tune.js")],
  ["check", () => import("./check.js")],
  ["corpus", () => import("./corpus.js")],
  ["lib", () => import("./lib.js")],
  ["retune", () => import("./retune.js")],
  ["merge", () => import("./merge.js")],
  ["verify", () => import("./verify.js")],
  ["report", () => import("./report.js")],
  ["fields", () => import("./list-fields.js")],
  ["doctor", () => import("./doctor.js")],
]);

async function run(args: readonly string[]): Promise<void> {
  const program = new Command("fieldsmith")
    .description("Tuned x86-64 field arithmetic for any prime, with a Coq proof about the bytes that ship.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText("after", examplesText(firstSteps))
    .addHelpText("after", "\nExit status: 0 done or certified, 1 not certified, 2 bad usage or input.");
  const chosen = commands.get(args[0]);
  const needed = chosen ? [chosen] : args[0] === "--version" ? [] : [...commands.values()];
  for (const load of needed) (await load()).register(program);
  for (const command of program.commands) command.addHelpText("after", examplesText(examples[command.name()]));
  await program.parseAsync(args, { from: "user" });
}

function explain(error: unknown): { message: string; status: number } {
  if (error instanceof CommanderError) {
    const message = error.code === "commander.help" ? "name a command" : error.message.replace(/^error: /, "");
    const advice = error.code === "commander.excessArguments" ? " An expression with spaces needs quotes." : "";
    return { message: message + advice, status: exitStatus.usage };
  }
  if (isFailure(error)) {
    const status = error.kind === "not-certified" ? exitStatus.notCertified : exitStatus.usage;
    return { message: error.spelled(flagOf), status };
  }
  const message = `unexpected failure: ${reasonOf(error)} (FIELDSMITH_DEBUG=1 shows where)`;
  return { message, status: exitStatus.notCertified };
}

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const { message, status } = explain(error);
  if (process.env.FIELDSMITH_DEBUG && error instanceof Error) note(error.stack ?? "");
  note(`fieldsmith: ${message}`);
  if (process.argv.includes("--json")) printJson({ error: message, status });
  process.exitCode = status;
}

// A reader that leaves early, as `head` does, neither stops the work nor changes the verdict.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  note(`fieldsmith: cannot write the output: ${reasonOf(error)}`);
  process.exitCode = exitStatus.usage;
});
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});
cleanUpOnSignals();

await run(process.argv.slice(2)).catch(fail);
