/** Runs Windows programs under Wine, in a home that lasts as long as the test file. */

import { after, before } from "node:test";
import { outputOf, run, scratchFolder } from "../scratch.js";

const settings = [`WINEPREFIX=${scratchFolder()}`, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=", "DISPLAY="];

/** A program's path goes after this command. */
export const WINE = ["env", ...settings, "wine"];

export const underWine = (program: string): string => outputOf("env", [...WINE.slice(1), program]);

// Wine's services outlive a program and would hold its output open, so they start first, with none.
before(() => {
  for (const command of [
    ["wineserver", "-p600"],
    ["wineboot", "-i"],
  ]) {
    outputOf("env", [...settings, ...command], { stdio: "ignore" });
  }
});
after(() => run("env", [...settings, "wineserver", "-k"]));
