/** `fieldsmith check`: certifies one function of any assembly or object file. */

import { type Command, Option } from "commander";
import { check, DEFAULT_TIME_LIMIT } from "../project/check/check.js";
import { MAX_COUNT } from "../project/subject.js";
import { MAX_STACK_BYTES } from "../toolchain/certify.js";
import { reportJson, reportLines } from "./check-report.js";
import { events } from "./events.js";
import {
  addSubjectOptions,
  collect,
  fieldHelp,
  onlyWideWords,
  type SubjectFlags,
  subjectOf,
  wholeNumber,
} from "./options.js";
import { exitStatus, printJson, printLines } from "./output.js";

async function run(file: string, flags: SubjectFlags & { json?: boolean }): Promise<void> {
  const { check: asked, outcome } = await check({ ...subjectOf(flags), file }, events);
  if (flags.json) printJson(reportJson(outcome, asked, file));
  else printLines(reportLines(outcome, asked));
  if (!outcome.certified) process.exitCode = exitStatus.notCertified;
}

export function register(program: Command): void {
  const command = program
    .command("check")
    .description("certify a function in assembly or an object file, against a field operation or Fiat's IR")
    .argument("<file>", "NASM or GNU assembly, an object, a program or a shared library; - is the standard input")
    .option("--field <field>", fieldHelp);
  addSubjectOptions(command, "the operation that the function should compute, such as mul or square")
    .option(
      "--count <elements>",
      "the function works on arrays of so many elements",
      wholeNumber("count", 2, MAX_COUNT),
    )
    .option("--ir <file>", "Fiat Cryptography's JSON, to prove the code equivalent to")
    .option("--function <name>", "the function in the IR (default: the only one)")
    .option("--symbol <name>", "the function in the file (default: the only one, or the one named like the operation)")
    .option("-I, --include <folder>", "where the assembler looks for included files; may be repeated", collect)
    .option("-D, --define <name[=value]>", "a macro for the preprocessor; may be repeated", collect)
    .addOption(new Option("--syntax <assembler>", "the assembler (default: by the file)").choices(["nasm", "gnu"]))
    .addOption(new Option("--convention <abi>", "the calling convention (default: sysv)").choices(["sysv", "win64"]))
    .option("--no-alias", "the output never overlaps an input")
    .option("--no-red-zone", "refuse code that keeps values below the stack pointer")
    .option("--baseline", "refuse instructions that need BMI1, BMI2, ADX, AVX2 or AVX-512")
    .option(
      "--max-stack <bytes>",
      `refuse code that uses more stack (default: ${MAX_STACK_BYTES}; 4096 for win64)`,
      wholeNumber("maxStack", 0, MAX_STACK_BYTES),
    )
    .option(
      "--time-limit <seconds>",
      "processor time after which the proof is given up",
      wholeNumber("timeLimit", 1, 86_400),
      DEFAULT_TIME_LIMIT,
    )
    .option("--no-hint", "ignore the IR that is stored beside the file")
    .option("--json", "print the verdict as one JSON object")
    .addOption(onlyWideWords())
    .action(run);
}
