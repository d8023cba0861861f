/** The progress of a search, on stderr: a bar on a terminal, and a plain line for each tenth elsewhere. */

import cliProgress from "cli-progress";
import { type Cycles, type Objective, type Progress, score } from "../optimizer/request.js";
import type { SearchWatcher } from "../project/project.js";
import { note } from "./output.js";

export function cyclesText({ latency, throughput }: Cycles): string {
  return `${latency.toFixed(1)}/${throughput.toFixed(1)}`;
}

function statusText({ start, best, evaluations, variant }: Progress, objective: Objective): string {
  const gain = score(start, objective) / score(best, objective);
  const timed = Number.isFinite(gain) && gain > 0 ? `${cyclesText(best)} cycles, ${gain.toFixed(2)}x, ` : "";
  return `${timed}${evaluations.toLocaleString("en-US")} timed, ${variant}`;
}

const percentText = (fraction: number) => `${Math.floor(100 * fraction)}%`.padStart(4);

function barDisplay(label: string, objective: Objective): SearchWatcher {
  // The ^C that a terminal echoes must fit on the same line, or the bar stays behind on the line above.
  const width = () => (process.stderr.columns || 80) - 3;
  const bar = new cliProgress.SingleBar({
    stream: process.stderr,
    format: (options, { progress }, { status }) =>
      `${label} ${cliProgress.Format.BarFormat(progress, options)} ${percentText(progress)} ${status}`.slice(
        0,
        width(),
      ),
    barsize: Math.max(8, Math.min(30, width() - label.length - 50)),
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    // Leaves the terminal's wrapping mode alone, which a crash would leave changed.
    linewrap: true,
  });
  bar.start(1, 0, { status: "starting" });
  return {
    update: (progress) => bar.update(progress.fraction, { status: statusText(progress, objective) }),
    stop: () => bar.stop(),
  };
}

function lineDisplay(label: string, objective: Objective): SearchWatcher {
  let shownTenth = -1;
  return {
    update(progress) {
      const tenth = Math.floor(10 * progress.fraction);
      if (tenth > shownTenth) note(`${label} ${percentText(progress.fraction)} ${statusText(progress, objective)}`);
      shownTenth = Math.max(shownTenth, tenth);
    },
    stop() {},
  };
}

export function showProgress(label: string, objective: Objective): SearchWatcher {
  const terminal = process.stderr.isTTY && process.env.TERM !== "dumb";
  return (terminal ? barDisplay : lineDisplay)(label, objective);
}
