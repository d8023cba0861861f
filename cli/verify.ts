/** `fieldsmith verify`: certifies projects and libraries again, from their files or from a program that has them. */

import type { Command } from "commander";
import { primeText } from "../fields/modulus.js";
import { verify } from "../project/verify/verify.js";
import { exitStatus, printJson, printLines } from "./output.js";

async function run(path: string, { program, json }: { program?: string; json?: boolean }): Promise<void> {
  const outcome = await verify(path, program);
  if (!outcome.passed) process.exitCode = exitStatus.notCertified;
  if (json) return printJson(outcome);
  for (const { name, modulus, strategy, functions, certified, portable, exports, problems, notes } of [
    ...outcome.libraries,
    ...outcome.others,
  ]) {
    const subject = modulus === undefined ? name : `${name}, ${primeText(modulus)}, ${strategy}`;
    const count = `${certified} of ${functions} functions`;
    const verdict =
      functions === 0 && portable > 0 ? `no assembly; ${portable} word programs proved` : `${count} certified`;
    printLines([
      ...problems,
      ...notes,
      ...exports.map(
        (each) => `  ${each.name} ${each.certified ? "meets" : "is not certified to meet"} ${each.specification}`,
      ),
      `${subject}: ${problems.length === 0 ? verdict : `not certified; the checker accepted ${count}`}`,
    ]);
  }
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("certify again what `retune`, `lib` or `tune` wrote")
    .argument("[path]", "a folder, a manifest, or one header, crate or package", ".")
    .option("--program <file>", "certify the functions inside this executable, shared library or object instead")
    .option("--json", "print one JSON object")
    .action(run);
}
