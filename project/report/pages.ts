/** The report's files: the whole of it, a summary that fits a pull request, and their pictures. */

import type { StoredFunction } from "../store/stored.js";
import { type Checked, changesSince, type LengthChange, lapsOf } from "./findings.js";
import { marked } from "./mark.js";
import { image } from "./markdown.js";
import { convergencePictures, type Picture, speedupPicture } from "./plots.js";
import * as sections from "./sections.js";

/** GitHub refuses a pull request whose body has more than 65,536 characters. */
export const SUMMARY_CHARACTERS = 60_000;

export interface ReportRequest {
  readonly functions: readonly Checked[];
  /** The same project before the retuning. */
  readonly base?: ReadonlyMap<string, StoredFunction>;
  readonly lengths?: readonly LengthChange[];
  /** Where the pictures will be, for the summary: a pull request's body has no folder to be relative to. */
  readonly imageUrl?: string;
}

function verdictText(functions: readonly Checked[]): string {
  const inAssembly = functions.filter(({ stored }) => stored.results.length > 0);
  const kernels = inAssembly.reduce((sum, { stored }) => sum + stored.results.length, 0);
  const refused = inAssembly.reduce((sum, { refusals }) => sum + refusals.length, 0);
  const all = `${sections.counted(kernels, "kernel")} for ${sections.counted(inAssembly.length, "function")}`;
  if (refused > 0) return `**The checker refused ${refused} of ${all}.**`;
  return kernels === 0 ? "There is no machine code yet." : `The checker certified ${all} again for this report.`;
}

/** While the text is longer than `most`, the longest section loses a quarter of its items. */
function pageText(opening: readonly string[], parts: readonly sections.Section[], most: number): string {
  const counts = parts.map(({ items }) => items.length);
  for (;;) {
    const texts = parts.map(({ title, opening, items, show }, i) => {
      const left = items.length - counts[i];
      const blocks = [
        ...opening,
        ...(counts[i] > 0 ? show(items.slice(0, counts[i])) : []),
        ...(left > 0 ? [`And ${left} more in \`report.md\`.`] : []),
      ];
      return blocks.length > 0 ? [`## ${title}`, ...blocks].join("\n\n") : "";
    });
    const text = marked(`${[...opening, ...texts.filter((each) => each !== "")].join("\n\n")}\n`);
    const cuttable = [...counts.keys()].filter((i) => counts[i] > 0);
    if (text.length <= most || cuttable.length === 0) return text;
    const longest = cuttable.reduce((a, b) => (texts[b].length > texts[a].length ? b : a));
    counts[longest] = Math.floor(0.75 * counts[longest]);
  }
}

/** By file name. */
export function reportFiles({ functions, base, lengths = [], imageUrl }: ReportRequest): Map<string, string> {
  // The speed of wrong code means nothing.
  const sound = functions.filter(({ refusals }) => refusals.length === 0).map(({ stored }) => stored);
  const laps = lapsOf(sound);
  const speedups = [speedupPicture(laps) ?? []].flat();
  const searches = convergencePictures(sound);
  const units =
    "Figures are core cycles a call. A score is what the search minimised: the geometric mean of latency and " +
    "throughput, unless the manifest sets another objective.";
  const timing =
    laps.length > 0 ? [sections.cpuTable(laps), units] : ["Nothing has been timed: `fieldsmith retune` does that."];

  const page = (folder: string, most: number) => {
    const shown = ({ description, file }: Picture) => image(description, folder + file);
    const parts = [
      sections.refusalSection(functions),
      ...(base ? [sections.changeSection(changesSince(base, laps))] : []),
      sections.lengthSection(lengths),
      sections.speedSection(laps, speedups.map(shown)),
      sections.crossSection(laps),
      sections.searchSection(searches.map(shown)),
      sections.contractSection(functions),
    ];
    return pageText(["# Fieldsmith report", verdictText(functions), ...timing], parts, most);
  };
  return new Map([
    ["summary.md", page(imageUrl ? imageUrl.replace(/\/?$/, "/") : "", SUMMARY_CHARACTERS)],
    ["report.md", page("", Number.POSITIVE_INFINITY)],
    ...[...speedups, ...searches].map(({ file, svg }) => [file, marked(svg)] as const),
  ]);
}
