/** The report's pictures. */

import type { StoredFunction } from "../store/stored.js";
import { barChart, type Line, lineChart, type Panel } from "./charts.js";
import { cpusOf, grouped, type Lap, nameOf } from "./findings.js";

export interface Picture {
  readonly file: string;
  readonly description: string;
  readonly svg: string;
}

const PANELS_A_PICTURE = 8;

export function speedupPicture(laps: readonly Lap[]): Picture | undefined {
  const compared = laps.filter(({ speedup }) => speedup !== undefined);
  if (compared.length === 0) return undefined;
  const cpus = cpusOf(compared);
  const title = "How many times as fast as compiled C";
  const svg = barChart({
    title,
    subtitle: cpus.length === 1 ? `On ${cpus[0]}` : undefined,
    axis: "The C's cycles over the tuned code's: right of the line, tuned is faster",
    series: cpus,
    groups: grouped(compared, nameOf).map((same) => ({
      label: nameOf(same[0]),
      values: cpus.map((cpu) => same.find(({ race }) => race.cpu === cpu)?.speedup),
    })),
  });
  return { file: "speedup.svg", description: title, svg };
}

/** A panel for each function and instruction set, the longest searches first, with a line for each search. */
function panelsOf(functions: readonly StoredFunction[]): Panel[] {
  const searches = functions.flatMap(({ symbol, results }) =>
    results.flatMap(({ instructionSet, search }) =>
      search && search.history.length > 0 ? { title: `${symbol} (${instructionSet})`, ...search } : [],
    ),
  );
  const longest = (same: typeof searches) => Math.round(Math.max(...same.map(({ seconds }) => seconds)));
  const lineOf = ({ cpu, seconds, history }: (typeof searches)[number]): Line => {
    const [time, cycles] = history[history.length - 1];
    return { name: cpu, steps: true, points: [...history, [Math.max(time, seconds), cycles]] };
  };
  return grouped(searches, ({ title }) => title)
    .sort((a, b) => longest(b) - longest(a))
    .map((same) => ({
      title: same[0].title,
      x: { label: "Seconds of search", zero: true },
      y: { label: "Cycles a call" },
      lines: same.map(lineOf),
    }));
}

export function convergencePictures(functions: readonly StoredFunction[]): Picture[] {
  const panels = panelsOf(functions);
  // A CPU has one colour in all the pictures.
  const names = [...new Set(panels.flatMap(({ lines }) => lines.map(({ name }) => name)))].sort();
  return Array.from({ length: Math.ceil(panels.length / PANELS_A_PICTURE) }, (_, i) => {
    const some = panels.slice(i * PANELS_A_PICTURE, (i + 1) * PANELS_A_PICTURE);
    const heading = {
      title: "The best score so far in each search",
      subtitle: "Lower is faster. Each panel has its own range of cycles.",
    };
    return {
      file: `convergence-${i + 1}.svg`,
      description: `The searches for ${some.map(({ title }) => title).join(", ")}`,
      svg: lineChart({ ...heading, names, panels: some }),
    };
  });
}
