/** `make mutation-campaign`: the long campaign, on every core. It fails if the checker accepts one wrong mutant. */

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { hostCpu } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import { emptyTally, mutateSubject, type Tally } from "./campaign.js";
import { longCampaign } from "./recipes.js";
import { buildSubject, recipeName } from "./subjects.js";

const INPUTS = 500;
const COLUMNS = ["mutants", "differing", "reachedProver", "accepted", "alsoRight"] as const;
const HEADINGS = ["mutants", "differ", "to prover", "accepted", "also right", "FALSE", "seconds"];

const options = { mutants: { type: "string" }, seed: { type: "string" }, filter: { type: "string" } } as const;
const { mutants = "100000", seed = "1", filter = "" } = parseArgs({ options }).values;
const recipes = longCampaign.filter(
  (recipe) => hostCpu().instructionSets.includes(recipe.instructionSet) && recipeName(recipe).includes(filter),
);
if (![mutants, seed].every((text) => /^[1-9]\d{0,8}$/.test(text))) {
  throw new Error("--mutants and --seed need positive whole numbers");
}
if (recipes.length === 0) throw new Error("no function matches the filter and runs on this CPU");

function printRow(name: string, cells: readonly (string | number)[]): void {
  console.log(name.padEnd(62) + cells.map((cell) => String(cell).padStart(11)).join(""));
}

function printTally(name: string, tally: Tally, startTime: number): void {
  const seconds = ((performance.now() - startTime) / 1000).toFixed(1);
  printRow(name, [...COLUMNS.map((column) => tally[column]), tally.falselyAccepted.length, seconds]);
}

/** The mutants of the first `count` recipes together, so that rounding loses none. */
function quotaOfFirst(count: number): number {
  const shares = (end: number) => recipes.slice(0, end).reduce((sum, { share }) => sum + share, 0);
  return Math.round((Number(mutants) * shares(count)) / shares(recipes.length));
}

const total = emptyTally();
const queue = recipes.entries();

async function work(): Promise<void> {
  for (const [i, recipe] of queue) {
    const [name, startTime] = [recipeName(recipe), performance.now()];
    const random = new Random(Number(seed) * longCampaign.length + longCampaign.indexOf(recipe));
    const subject = await buildSubject(recipe, INPUTS, random);
    const tally = await mutateSubject(subject, quotaOfFirst(i + 1) - quotaOfFirst(i), random).catch((error) => {
      throw new Error(`${name}: ${error.message}`);
    });
    printTally(name, tally, startTime);
    for (const column of COLUMNS) total[column] += tally[column];
    total.falselyAccepted.push(...tally.falselyAccepted);
    for (const { offset, bytes } of tally.falselyAccepted.flatMap(({ patches }) => patches)) {
      console.log(`  accepted, but wrong: ${Buffer.from(bytes).toString("hex")} at +${offset - subject.linked.entry}`);
    }
  }
}

printRow(`seed ${seed}: ${recipes.length} of ${longCampaign.length} functions`, HEADINGS);
await Promise.all(cpus().map(work));
printTally("all", total, 0);
process.exitCode = total.falselyAccepted.length > 0 ? 1 : 0;
