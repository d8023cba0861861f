/** Release 0.2.0 made no mark, so its files are known by their openings, and nothing that is only like them is. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { isReportFile } from "../../project/report/mark.js";

const page = (verdict: string, next: string): string => `# Fieldsmith report\n\n${verdict}\n\n${next}\n`;
const certified = "The checker certified 304 kernels for 171 functions again for this report.";
const table = "| CPU | Processor | Clock | Races | While busy | Mean speed-up over C |";
const untimed = "Nothing has been timed: `fieldsmith retune` does that.";

const picture = (title: string): string =>
  '<svg xmlns="http://www.w3.org/2000/svg" role="img" width="840" height="1084" viewBox="0 0 840 1084" ' +
  `fill="#1f2328" font-family="Helvetica, Arial, sans-serif" font-size="12">\n<title>${title}</title>\n</svg>\n`;
const speedup = picture("How many times as fast as compiled C");

test("the files of release 0.2.0 are the report's", () => {
  for (const [name, text] of [
    ["report.md", page(certified, table)],
    ["summary.md", page("The checker certified 1 kernel for 1 function again for this report.", untimed)],
    ["report.md", page("**The checker refused 1 of 2 kernels for 1 function.**", untimed)],
    ["summary.md", page("There is no machine code yet.", untimed)],
    ["speedup.svg", speedup],
    ["convergence-12.svg", picture("The best score so far in each search")],
  ]) {
    assert.ok(isReportFile(name, text), text);
  }
});

test("a user's file is not the report's, however like it", () => {
  for (const [name, text] of [
    ["report.md", ""],
    ["report.md", "# Fieldsmith report\n\nWe tried Fieldsmith this week.\n"],
    ["report.md", page(certified, "That is what it told me.")],
    ["report.md", `# Our audit\n\n${page(certified, table)}`],
    ["report.md", speedup],
    ["notes.md", page(certified, table)],
    ["speed.svg", speedup],
    ["convergence-1.svg", speedup],
    ["speedup.svg", picture("Fieldsmith against our code")],
    ["speedup.svg", '<svg xmlns="http://www.w3.org/2000/svg">\n<title>How many times as fast as compiled C</title>\n'],
  ]) {
    assert.ok(!isReportFile(name, text), `${name}: ${text}`);
  }
});
