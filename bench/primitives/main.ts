/** `make bench-primitives`: races the primitives' headers against other libraries. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Argument, Command } from "commander";
import { printLines } from "../../cli/output.js";
import { hostCpu } from "../../optimizer/index.js";
import { primitives } from "../../primitives/index.js";
import { parseSeconds } from "../../system/duration.js";
import { Failure } from "../../system/failure.js";
import { runCommand } from "../run.js";
import { buildFolder, projectRoot, ToolError } from "../tools.js";
import { admit, type Outcome, type Race, runContest } from "./contest.js";
import { reportLines } from "./report.js";

interface Options {
  readonly time: string;
  readonly include: string;
  readonly charts?: string;
  readonly only?: string;
  readonly buildOnly?: boolean;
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
  const cpu = `${hostCpu().model} (${hostCpu().microarchitecture})`;
  const save = (file: string, text: string, folder = buildFolder("bench")) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, file), text);
  };
  const all: Outcome[] = [];
  for (const name of families) {
    const members = wanted.filter(({ family }) => family === name);
    const contests = members
      .flatMap((race) => race.contests(resolve(options.include)))
      .filter((own) => own.name.includes(options.only ?? ""));
    if (options.buildOnly) {
      const absent = contests.flatMap((contest) => admit(contest).absent);
      printLines([...new Set(absent.map(({ name, reason }) => `Left out: ${name} (${reason})`))]);
    }
    if (options.buildOnly || contests.length === 0) continue;
    const outcomes = contests.map((contest) => runContest(contest, contest.untabled ? seconds / 5 : seconds));
    save(`${name}.json`, `${JSON.stringify({ version: 2, cpu: hostCpu().model, outcomes }, null, 2)}\n`);
    if (members[0].chart) save(`${name}.svg`, members[0].chart(outcomes, cpu), options.charts);
    all.push(...outcomes);
  }
  if (options.buildOnly) return;
  if (all.length === 0) throw new ToolError(`no chosen race has "${options.only}" in its name`);
  const lines = reportLines(all, cpu);
  save("primitives.md", `${lines.join("\n")}\n`);
  printLines(lines);
}

const command = new Command("bench-primitives")
  .description('Races the primitives against their peers. Run it as: make bench-primitives PRIMITIVES="OPTIONS"')
  .addArgument(
    new Argument("[races...]", "primitives or families (default: all)").choices([
      ...new Set([...Object.keys(primitives), ...families]),
    ]),
  )
  .option("--time <duration>", "for each row, and a fifth of it for the other lengths", "2s")
  .option("--only <text>", "only the races with this text in their names")
  .option("--include <folder>", "the folder that holds fieldsmith/", join(projectRoot, "generated", "include"))
  .option("--charts <folder>", "where the charts go (default: build/bench)")
  .option("--build-only", "fetch and compile the entrants, and time nothing")
  .exitOverride()
  .action(benchmark);

await runCommand(command, [Failure, ToolError]);
