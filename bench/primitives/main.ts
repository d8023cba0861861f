/** `make bench-primitives`: races the primitives' headers against other libraries. */

import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Argument, Command } from "commander";
import { printLines } from "../../cli/output.js";
import { hostCpu } from "../../optimizer/index.js";
import { primitives } from "../../primitives/index.js";
import { markdownTable, markdownText } from "../../project/report/markdown.js";
import { parseSeconds } from "../../system/duration.js";
import { Failure } from "../../system/failure.js";
import { runCommand } from "../run.js";
import { buildFolder, projectRoot, ToolError } from "../tools.js";
import { admit, type Outcome, type Race, runContest } from "./contest.js";

interface Options {
  readonly time: string;
  readonly include: string;
  readonly only?: string;
  readonly buildOnly?: boolean;
}

function targetRows({ name, standings, targets = [] }: Outcome): string[][] {
  return targets.map(({ peers, ratio }) => {
    const ratios = standings.filter((entrant) => peers.includes(entrant.name)).map((entrant) => entrant.ratio);
    const reached = Math.min(...ratios);
    const verdict = reached < ratio ? "missed" : ratios.length < peers.length ? "a peer is absent" : "met";
    return [name, peers.join(", "), ratio.toFixed(2), ratios.length > 0 ? reached.toFixed(3) : "–", verdict];
  });
}

function reportLines(all: readonly Outcome[]): string[] {
  const outcomes = all.filter(({ untabled }) => !untabled);
  const names = [...new Set(outcomes.flatMap(({ standings }) => standings.map(({ name }) => name)))];
  const rows = outcomes.map(({ name, standings }) => [
    name,
    ...names.map((entrant) => standings.find((own) => own.name === entrant)?.cycles.toFixed(0) ?? ""),
  ]);
  const targets = outcomes.flatMap(targetRows);
  const notes = new Set([
    ...all.flatMap(({ absent }) => absent.map(({ name, reason }) => `Left out: ${name} (${reason})`)),
    ...(all.every(({ quiet }) => quiet) ? [] : ["The machine was busy, so these figures are less exact."]),
  ]);
  const heads = ["", "Against the best of", "Target", "Their time over ours", ""];
  return [
    ...markdownTable(["Cycles a call", ...names], rows),
    ...(targets.length > 0 ? ["", ...markdownTable(heads, targets)] : []),
    ...[...notes].flatMap((text) => ["", markdownText(text)]),
    "",
  ];
}

const races = await Promise.all(
  Object.keys(primitives).map(
    async (name): Promise<Race & { name: string }> => ({
      name,
      ...(await import(`../../primitives/${name}/bench/race.js`)).race,
    }),
  ),
);
const families = [...new Set(races.map(({ family }) => family))];

async function benchmark(chosen: readonly string[], options: Options): Promise<void> {
  const seconds = parseSeconds(options.time);
  const wanted = races.filter(
    ({ name, family }) => chosen.length === 0 || chosen.includes(name) || chosen.includes(family),
  );
  for (const name of families) {
    const members = wanted.filter(({ family }) => family === name);
    const contests = members
      .flatMap((race) => race.contests(resolve(options.include)))
      .filter((own) => own.name.includes(options.only ?? ""));
    if (options.buildOnly) contests.forEach(admit);
    if (options.buildOnly || contests.length === 0) continue;
    const outcomes = contests.map((contest) => runContest(contest, contest.untabled ? seconds / 5 : seconds));
    const save = (file: string, text: string) => writeFileSync(join(buildFolder("bench"), file), text);
    save(`${name}.json`, `${JSON.stringify({ version: 1, cpu: hostCpu().model, outcomes }, null, 2)}\n`);
    if (members[0].chart) save(`${name}.svg`, members[0].chart(outcomes, hostCpu().model));
    printLines(reportLines(outcomes));
  }
}

const command = new Command("bench-primitives")
  .description('Races the primitives against their peers. Run it as: make bench-primitives PRIMITIVES="OPTIONS"')
  .addArgument(
    new Argument("[races...]", "primitives or families (default: all)").choices([
      ...new Set([...Object.keys(primitives), ...families]),
    ]),
  )
  .option("--time <duration>", "for each race", "1s")
  .option("--only <text>", "only the races with this text in their names")
  .option("--include <folder>", "the folder that holds fieldsmith/", join(projectRoot, "generated", "include"))
  .option("--build-only", "fetch and compile the entrants, and time nothing")
  .exitOverride()
  .action(benchmark);

await runCommand(command, [Failure, ToolError]);
