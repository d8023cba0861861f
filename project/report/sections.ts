/** The sections of the report, in Markdown. */

import { score } from "../../optimizer/request.js";
import {
  type Change,
  type Checked,
  cpusOf,
  geometricMean,
  grouped,
  type Lap,
  type LengthChange,
  nameOf,
  visitorCycles,
} from "./findings.js";
import { bold, type Cell, code, codeBlock, folded, markdownTable, markdownText } from "./markdown.js";

export interface Section {
  readonly title: string;
  /** Paragraphs, pictures and tables, which are always shown. */
  readonly opening: readonly string[];
  /** The most important first, since a summary may have room only for some. */
  readonly items: readonly string[];
  /** The blocks that show some of the items. */
  show(items: readonly string[]): readonly string[];
}

const NONE = "–";
const MOST_ROWS_UNFOLDED = 24;

const cyclesText = (cycles: number | undefined): string => cycles?.toFixed(1) ?? NONE;
const times = (ratio: number | undefined): string => (ratio === undefined ? NONE : `${ratio.toFixed(2)}×`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function tableSection(title: string, opening: string[], heads: Cell[], rows: Cell[][], foldAs?: string): Section {
  const [head, rule, ...items] = markdownTable(heads, rows);
  const show = (some: readonly string[]) => {
    const table = [head, rule, ...some].join("\n");
    return [foldAs && some.length > MOST_ROWS_UNFOLDED ? folded(foldAs, table) : table];
  };
  return { title, opening, items, show };
}

const subject = ({ stored, race }: Lap): Cell[] => [code(stored.symbol), race.instructionSet];

export function cpuTable(laps: readonly Lap[]): string {
  const rows = grouped(laps, ({ race }) => race.cpu).map((same) => {
    const distinct = (text: (lap: Lap) => string) => [...new Set(same.map(text))].join("; ");
    return [
      same[0].race.cpu,
      distinct(({ race }) => race.model),
      distinct(({ race }) => (race.clock === "counters" ? "cycle counter" : "time-stamp counter")),
      `${same.length}`,
      `${same.filter(({ race }) => !race.quiet).length}`,
      times(geometricMean(same.map(({ speedup }) => speedup))),
    ];
  });
  rows.sort(([a], [b]) => (a < b ? -1 : 1));
  return markdownTable(["CPU", "Processor", "Clock", "Races", "While busy", "Mean speed-up over C"], rows).join("\n");
}

export function refusalSection(functions: readonly Checked[]): Section {
  const rows = functions.flatMap(({ stored, refusals }) => refusals.map((reason) => [code(stored.symbol), reason]));
  return tableSection("Not certified", [], ["Function", "The checker's reason"], rows);
}

export function lengthSection(changes: readonly LengthChange[]): Section {
  const rows = changes.map(({ home, cpu, choice, before, after }) => [code(home), cpu, choice, before ?? NONE, after]);
  return tableSection("Lengths that change", [], ["File", "CPU", "Choice", "Before", "After"], rows, "Every choice");
}

export function changeSection(changes: readonly Change[]): Section {
  const rows = changes.map(({ lap, isNew, before }) => [
    ...[...subject(lap), lap.race.cpu, isNew ? "new" : cyclesText(before), cyclesText(lap.cycles)],
    ...[before === undefined ? NONE : bold(times(before / lap.cycles)), lap.winner.variant],
  ]);
  const opening =
    changes.length === 0
      ? "Each CPU that has raced runs the same code as before."
      : "Before is the code that the CPU would have run until now, timed in the same race as its successor.";
  const heads = ["Function", "Instructions", "CPU", "Before", "After", "Gain", "Algorithm"];
  return tableSection("What changes", [opening], heads, rows);
}

export function speedSection(laps: readonly Lap[], picture: readonly string[]): Section {
  const rows = laps.flatMap((lap) => {
    const { cpu, cycles, winner, compiled, objective } = lap.race;
    if (!compiled) return [];
    const own = [cycles[winner].latency, cycles[winner].throughput, lap.cycles].map(cyclesText);
    const rival = [cyclesText(score(compiled.cycles, objective)), times(lap.speedup), code(compiled.compiler)];
    return [[...subject(lap), cpu, ...own, ...rival]];
  });
  const opening =
    rows.length > 0 ? ["The rival is the function's portable C, under the compiler that does best.", ...picture] : [];
  const heads = [
    "Function",
    "Instructions",
    "CPU",
    "Latency",
    "Throughput",
    "Score",
    "C's score",
    "Speed-up",
    "Compiler",
  ];
  return tableSection("Against the C compiler", opening, heads, rows, "The figures");
}

export function crossSection(laps: readonly Lap[]): Section {
  const title = "Every CPU's code on every CPU";
  const cpus = cpusOf(laps);
  if (cpus.length < 2) {
    const opening = cpus.map((cpu) => `Only ${markdownText(cpu)} has raced, so other CPUs run its code.`);
    return tableSection(title, opening, [], []);
  }
  const hosts = cpus.map((cpu) => `On ${cpu}`);
  const loss = (tunedFor: string, host: string) =>
    geometricMean(
      laps
        .filter(({ race }) => race.cpu === host)
        .flatMap((lap) => [visitorCycles(lap, tunedFor) ?? []].flat().map((cycles) => cycles / lap.cycles)),
    );
  const means = cpus.map((tunedFor) => [tunedFor, ...cpus.map((host) => times(loss(tunedFor, host)))]);
  const rows = grouped(laps, nameOf).flatMap((same) =>
    same.map((own) => {
      const cells = cpus.map((host): Cell => {
        const lap = same.find(({ race }) => race.cpu === host);
        const text = cyclesText(lap && visitorCycles(lap, own.race.cpu));
        return lap?.winner.id === own.winner.id ? bold(text) : text;
      });
      return [...subject(own), own.race.cpu, ...cells];
    }),
  );
  const opening = [
    "How long the code that one CPU chose takes on another, against that CPU's own choice, by geometric mean:",
    markdownTable(["Code of", ...hosts], means).join("\n"),
    "The scores, with each CPU's own choice in bold. A dash is code that a CPU has not raced: " +
      "`fieldsmith retune --time 0` there fills it in.",
  ];
  return tableSection(title, opening, ["Function", "Instructions", "Code of", ...hosts], rows, "Each function");
}

export function searchSection(pictures: readonly string[]): Section {
  const show = ([first, ...rest]: readonly string[]) => [
    first,
    ...(rest.length > 0 ? [folded("The other searches", rest.join("\n\n"))] : []),
  ];
  return { title: "How the searches converged", opening: [], items: pictures, show };
}

export function contractSection(functions: readonly Checked[]): Section {
  const items = functions
    .filter(({ stored, refusals }) => stored.results.length > 0 && refusals.length === 0)
    .sort((a, b) => Number(isCompared(b)) - Number(isCompared(a)))
    .map(({ stored, contractText }) => {
      const sets = [...new Set(stored.results.map(({ instructionSet }) => instructionSet))];
      return `${code(stored.symbol).markdown}, for ${sets.join(" and ")}:\n\n${codeBlock(contractText).join("\n")}`;
    });
  const opening = [
    "The checker proved of each kernel's machine code that it meets its contract, keeps the calling convention, " +
      "touches only its arguments and its stack, and has no branch or address that depends on a secret. " +
      "`fieldsmith verify` also checks the files that are printed from the kernels.",
  ];
  const show = (some: readonly string[]) => [folded(counted(some.length, "contract"), some.join("\n\n"))];
  return { title: "The contracts proved", opening: items.length > 0 ? opening : [], items, show };
}

/** Only the functions that matter most are raced against C. */
function isCompared({ stored }: Checked): boolean {
  return stored.races.some(({ compiled }) => compiled !== undefined);
}
