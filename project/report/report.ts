/** Stored results as Markdown and plots. It certifies them again, and times nothing. */

import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { badInput, quoted } from "../../system/failure.js";
import { namesIn, prepareFolder, readIfThere, requireReplaceable } from "../../system/files.js";
import { whileLocked, writeTogether } from "../../system/transaction.js";
import type { Events } from "../project.js";
import { readLengths, readStore } from "../store/store.js";
import type { StoredFunction } from "../store/stored.js";
import { verdictsOnResults } from "../verify/claims.js";
import { type Checked, lengthChanges } from "./findings.js";
import { isReportFile } from "./mark.js";
import { reportFiles } from "./pages.js";

export interface ReportRequest {
  /** The folder of a manifest, or that file. */
  readonly project: string;
  readonly out: string;
  /** A copy of the project from before. */
  readonly base?: string;
  readonly imageUrl?: string;
}

function folderOf(path: string): string {
  const isFolder = namesIn(path) !== undefined;
  if (!isFolder && !/\.toml$/i.test(path)) throw badInput(`${quoted(path)} is no folder or manifest`);
  return isFolder ? path : dirname(path);
}

async function checkAll(functions: readonly StoredFunction[]): Promise<Checked[]> {
  const verdicts = await verdictsOnResults(
    functions.flatMap(({ symbol, contract, results }) =>
      results.map((result) => ({
        symbol: `${symbol}_${result.instructionSet}`,
        contract,
        frame: result.kernel.frame,
        result,
      })),
    ),
  );
  return functions.map((stored) => {
    const own = verdicts.splice(0, stored.results.length);
    const refusals = own.flatMap((verdict) => (verdict.certified ? [] : verdict.reason));
    return { stored, contractText: own[0]?.certified ? own[0].text : [], refusals };
  });
}

export async function report({ project, out, base, imageUrl }: ReportRequest, events: Events) {
  const store = readStore(folderOf(project));
  if (store.size === 0) throw badInput(`${quoted(project)} has no stored results; fieldsmith retune makes them`);
  const before = base === undefined ? undefined : readStore(folderOf(base));
  const lengths = base === undefined ? [] : lengthChanges(readLengths(folderOf(base)), readLengths(folderOf(project)));
  if (imageUrl !== undefined && !/^https?:\/\/[^\s?#]+$/.test(imageUrl)) {
    throw badInput(`needs the http or https address of a folder, not ${quoted(imageUrl)}`, { setting: "imageUrl" });
  }
  const requireRoom = (names: readonly string[]) => {
    for (const name of names) requireReplaceable(join(out, name), (text) => isReportFile(name, text));
  };
  prepareFolder(out);
  requireRoom(["summary.md", "report.md"]);

  const functions = await checkAll([...store.values()]);
  const proved = functions.filter(({ contractText }) => contractText.length > 0);
  for (const modulus of new Set(
    proved.flatMap(({ stored: { contract } }) => ("modulus" in contract ? `${contract.modulus}` : [])),
  )) {
    events.prime?.(BigInt(modulus));
  }
  const texts = reportFiles({ functions, base: before, lengths, imageUrl });
  await whileLocked(out, () => {
    requireRoom([...texts.keys()]);
    writeTogether(
      out,
      [...texts].map(([path, text]) => ({ path, text })),
    );
    for (const name of namesIn(out) ?? []) {
      const isSpare = name.endsWith(".svg") && !texts.has(name) && namesIn(join(out, name)) === undefined;
      if (isSpare && readIfThere(join(out, name), (bytes) => isReportFile(name, `${bytes}`))) rmSync(join(out, name));
    }
  });
  const failures = functions.flatMap(({ stored: { symbol }, refusals }) =>
    refusals.map((reason) => ({ symbol, reason })),
  );
  return { certified: failures.length === 0, failures, files: [...texts.keys()].map((name) => join(out, name)) };
}
