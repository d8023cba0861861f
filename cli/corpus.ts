/** `fieldsmith corpus`: checks the published corpora that are under a folder, and prints a table for each. */

import type { Command } from "commander";
import { FiatError } from "../ir/fiat.js";
import { boringsslCases } from "../project/corpus/boringssl.js";
import type { Case, Outcome } from "../project/corpus/case.js";
import { fiatAmd64Cases, fiatJsonCases } from "../project/corpus/fiat.js";
import { filesUnder } from "../project/corpus/find.js";
import { type Result, reportLines, suiteReports } from "../project/corpus/report.js";
import { s2nBignumCases } from "../project/corpus/s2n-bignum.js";
import { badInput, isFailure, quoted } from "../system/failure.js";
import { exitStatus, note, printJson, printLines } from "./output.js";

interface Options {
  readonly filter?: string;
  readonly verbose?: boolean;
  readonly json?: boolean;
}

function casesUnder(folder: string, filter = ""): Case[] {
  const files = filesUnder(folder);
  const found = [fiatJsonCases, fiatAmd64Cases, s2nBignumCases, boringsslCases].flatMap((find) => find(files));
  if (found.length === 0) {
    throw badInput(`found no checkout of Fiat Cryptography, s2n-bignum or BoringSSL under ${quoted(folder)}`);
  }
  const wanted = filter.split(",");
  const chosen = found.filter(({ suite, name }) => wanted.some((text) => `${suite}/${name}`.includes(text)));
  if (chosen.length === 0) throw badInput(`none of the ${found.length} cases has ${quoted(filter)} in its name`);
  return chosen;
}

/** A file that cannot be read or assembled is one failure, and does not end the run. */
async function runCase({ run, ...identity }: Case): Promise<Result> {
  const start = performance.now();
  const outcome = await run().catch((error): Outcome => {
    if (!(isFailure(error, "usage", "rejected", "damaged") || error instanceof FiatError)) throw error;
    return { status: "failed", reason: error.message };
  });
  return { ...identity, ...outcome, milliseconds: Math.round(performance.now() - start) };
}

async function corpus(folder: string, options: Options): Promise<void> {
  const cases = casesUnder(folder, options.filter);
  const results: Result[] = [];
  // One at a time, so that each time is that of a lone `check`.
  for (const [i, next] of cases.entries()) {
    const previous = cases[i - 1];
    if (previous?.suite !== next.suite || (next.suite !== "fiat-json" && previous.group !== next.group)) {
      note(`[${i + 1}/${cases.length}] ${next.suite}: ${next.name}`);
    }
    results.push(await runCase(next));
  }
  const suites = suiteReports(results);
  if (options.json) printJson({ version: 1, suites });
  else printLines(suites.flatMap((suite) => ["", ...reportLines(suite, options.verbose === true)]).slice(1));
  if (suites.some(({ failed }) => failed > 0)) process.exitCode = exitStatus.notCertified;
}

export function register(program: Command): void {
  program
    .command("corpus")
    .description("check the field arithmetic of Fiat Cryptography, s2n-bignum and BoringSSL, and print tables")
    .argument("<folder>", "holds a checkout of any of them, at any depth")
    .option("--filter <texts>", "only cases whose SUITE/NAME contains one of these comma-separated texts")
    .option("--verbose", "list every case, not only the failures")
    .option("--json", "print one JSON object")
    .action(corpus);
}
