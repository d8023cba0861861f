/** `fieldsmith report`: stored results as Markdown and plots. It certifies them again, and times nothing. */

import { readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Command } from "commander";
import type { Checked } from "../project/report/findings.js";
import { reportFiles } from "../project/report/pages.js";
import { isPictureFile } from "../project/report/plots.js";
import { functionPath, readStore } from "../project/store/store.js";
import type { StoredFunction } from "../project/store/stored.js";
import { Objects, verdictsOn } from "../project/verify/claims.js";
import { inOrder } from "../system/concurrently.js";
import { badInput, quoted, reasonOf } from "../system/failure.js";
import { prepareFolder, writeAtomically } from "../system/files.js";
import { withTemporaryFolder } from "../toolchain/assemble.js";
import { exitStatus, note, printJson, printLines } from "./output.js";

interface ReportOptions {
  readonly out: string;
  readonly base?: string;
  readonly imageUrl?: string;
  readonly json?: boolean;
}

/** A project is named by its folder or by its manifest. */
function storeAt(path: string): Map<string, StoredFunction> {
  let isFolder: boolean;
  try {
    isFolder = statSync(path).isDirectory();
  } catch (error) {
    throw badInput(`cannot read ${quoted(path)}: ${reasonOf(error)}`);
  }
  if (!isFolder && !/\.toml$/i.test(basename(path))) throw badInput(`${quoted(path)} is no folder or manifest`);
  return readStore(isFolder ? path : dirname(path));
}

function checkAll(functions: readonly StoredFunction[]): Promise<Checked[]> {
  return withTemporaryFolder(async (folder) => {
    const objects = new Objects(folder);
    const kernels = functions.flatMap((stored) => stored.results.map((result) => ({ stored, result })));
    const built = await inOrder(kernels, ({ stored, result }) =>
      objects.ofResult(functionPath(stored.symbol), stored, result).catch(reasonOf),
    );
    const claims = built.filter((claim) => typeof claim !== "string");
    const verdicts = await verdictsOn(claims);
    const outcomes = kernels.map(({ stored }, i) => {
      const claim = built[i];
      if (typeof claim === "string") return { stored, refusal: claim };
      const verdict = verdicts[claims.indexOf(claim)];
      return verdict.certified ? { stored, text: verdict.text } : { stored, refusal: verdict.reason };
    });
    return functions.map((stored) => {
      const own = outcomes.filter((outcome) => outcome.stored === stored);
      return { stored, contractText: own[0]?.text ?? [], refusals: own.flatMap(({ refusal }) => refusal ?? []) };
    });
  });
}

async function report(project: string, options: ReportOptions): Promise<void> {
  const { out, imageUrl } = options;
  const store = storeAt(project);
  if (store.size === 0) throw badInput(`${quoted(project)} has no stored results; fieldsmith retune makes them`);
  const base = options.base === undefined ? undefined : storeAt(options.base);
  if (imageUrl !== undefined && !/^https?:\/\/[^\s?#]+$/.test(imageUrl)) {
    throw badInput(`--image-url needs the http or https address of a folder, not ${quoted(imageUrl)}`);
  }
  prepareFolder(out, ["summary.md", "report.md"]);

  const functions = await checkAll([...store.values()]);
  const texts = reportFiles({ functions, base, imageUrl });
  const files = [...texts].map(([name, text]) => ({ path: join(out, name), text }));
  writeAtomically(files);
  for (const name of readdirSync(out)) if (isPictureFile(name) && !texts.has(name)) rmSync(join(out, name));

  const failures = functions.flatMap(({ stored: { symbol }, refusals }) =>
    refusals.map((reason) => ({ symbol, reason })),
  );
  for (const { symbol, reason } of failures) note(`fieldsmith: ${symbol} is not certified: ${reason}`);
  if (failures.length > 0) process.exitCode = exitStatus.notCertified;
  const paths = files.map(({ path }) => path);
  if (options.json) printJson({ certified: failures.length === 0, failures, files: paths });
  else printLines(paths.map((path) => `Wrote ${path}`));
}

export function register(program: Command): void {
  program
    .command("report")
    .description("write a project's speed, searches and contracts as Markdown and plots")
    .argument("[project]", "the folder of fieldsmith.toml, or that file", ".")
    .option("--out <folder>", "where the files go", "report")
    .option("--base <project>", "a copy of the project from before, to say what changes")
    .option("--image-url <url>", "the address at which the plots' folder will be, for the links in summary.md")
    .option("--json", "print one JSON object")
    .action(report);
}
