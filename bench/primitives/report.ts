/** The outcomes of the primitives' races as Markdown. */

import { bold, type Cell, markdownTable, markdownText } from "../../project/report/markdown.js";
import { fullName, type Outcome, type Standing } from "./contest.js";

/** Each library once, by its fastest variant, and the fastest library first. */
export function fastestOfEach(standings: readonly Standing[]): Standing[] {
  const sorted = [...standings].sort((a, b) => a.cycles - b.cycles);
  return sorted.filter((standing) => standing === sorted.find(({ name }) => name === standing.name));
}

const peersOf = ({ standings }: Outcome) => fastestOfEach(standings.slice(1));

/** Three digits are as many as two runs share. */
const cyclesText = (cycles: number) => Math.round(cycles).toLocaleString("en", { maximumSignificantDigits: 3 });

/** Never rounds a loss up to a draw. */
const ratioText = (ratio: number) => (ratio < 1 ? Math.min(ratio, 0.99) : ratio).toFixed(2);

function summaryRow(outcome: Outcome): Cell[] {
  const [best, next] = peersOf(outcome);
  const cells = (peer?: Standing): Cell[] => {
    if (!peer) return ["–", "–"];
    return [fullName(peer), peer.ratio < 1 ? bold(ratioText(peer.ratio)) : ratioText(peer.ratio)];
  };
  const verdict = best?.ratio < 1 ? "lost" : "";
  return [outcome.name, cyclesText(outcome.standings[0].cycles), ...cells(best), ...cells(next), verdict];
}

function everyPeerTable(outcomes: readonly Outcome[]): string[] {
  const names = [...new Set(outcomes.flatMap(({ standings }) => standings.slice(1).map(({ name }) => name)))];
  const rows = outcomes.map((outcome) => {
    const ratios = new Map(peersOf(outcome).map(({ name, ratio }) => [name, ratioText(ratio)]));
    return [outcome.name, ...names.map((name) => ratios.get(name) ?? "–")];
  });
  return markdownTable(["Every ratio", ...names], rows);
}

function targetLines({ name, standings, targets = [] }: Outcome): string[] {
  return targets.map(({ peers, ratio }) => {
    const ratios = standings.filter((entrant) => peers.includes(entrant.name)).map((entrant) => entrant.ratio);
    const verdict = Math.min(...ratios) < ratio ? "missed" : ratios.length < peers.length ? "not measured" : "met";
    return `${name}: the target of ${ratio.toFixed(2)} against ${peers.join(", ")} is ${verdict}.`;
  });
}

/** A loss at a length that has no row would otherwise show only in the chart. */
function untabledLosses(all: readonly Outcome[]): string[] {
  const lost = all.filter((outcome) => outcome.untabled && peersOf(outcome)[0]?.ratio < 1);
  return [...new Set(lost.map(({ entry }) => entry))].map((entry) => {
    const own = lost.filter((outcome) => outcome.entry === entry);
    const lengths = own.map((outcome) => `${outcome.length} (${ratioText(peersOf(outcome)[0].ratio)})`);
    return `${own[0].name.split(",")[0]} also loses at these lengths in bytes: ${lengths.join(", ")}.`;
  });
}

export function reportLines(all: readonly Outcome[], cpu: string): string[] {
  const outcomes = all.filter(({ untabled }) => !untabled);
  const lost = outcomes.filter((outcome) => peersOf(outcome)[0]?.ratio < 1);
  const notes = new Set([
    ...untabledLosses(all),
    ...outcomes.flatMap(targetLines),
    ...all.flatMap(({ absent }) => absent.map(({ name, reason }) => `Left out: ${name} (${reason})`)),
    ...(all.every(({ quiet }) => quiet) ? [] : ["The machine was busy, so these figures are less exact."]),
  ]);
  return [
    markdownText(`On ${cpu}. A ratio is the peer's cycles over ours. Rows lost: ${lost.length} of ${outcomes.length}.`),
    "",
    ...markdownTable(["Call", "Cycles", "Best peer", "Ratio", "Next", "Ratio", ""], outcomes.map(summaryRow)),
    "",
    ...everyPeerTable(outcomes),
    ...(notes.size > 0 ? ["", ...[...notes].map((text) => `- ${markdownText(text)}`)] : []),
  ];
}
