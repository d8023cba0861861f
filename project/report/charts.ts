/** Bar and line charts as SVG text, for the reports and the benchmarks. */

import { type Axis, isDrawable, scaleOf } from "./scale.js";
import * as svg from "./svg.js";

const WIDTH = 840;
const MIDDLE = { "text-anchor": "middle" };
const END = { "text-anchor": "end" };
/** Keeps a figure legible where it crosses a line. */
const HALO = { stroke: "#fff", "stroke-width": 2.5, "paint-order": "stroke" };
const FAINT = { fill: svg.FAINT_INK };
/** The line at a ratio of 1. */
const PARITY = { stroke: svg.INK, "stroke-width": 1.5 };

export interface BarChart extends svg.Heading {
  /** What is divided by what. */
  readonly axis: string;
  readonly series: readonly string[];
  /** One value for each series, or undefined where there is none. */
  readonly groups: readonly { readonly label: string; readonly values: readonly (number | undefined)[] }[];
}

const BAR_HEIGHT = 12;
const GROUP_GAP = 8;

/** Ratios as horizontal bars from zero, a group for each label. The chart can be long, so its axis is at both ends. */
export function barChart(chart: BarChart): string {
  const { groups, series } = chart;
  const head = svg.header(chart, series.length > 1 ? series : [], WIDTH);
  const labelWidth = Math.min(0.45 * WIDTH, Math.max(0, ...groups.map(({ label }) => svg.textWidth(label))));
  const left = svg.MARGIN + labelWidth + 8;
  const values = groups.flatMap((group) => group.values).filter((value) => isDrawable(value, {}));
  const scale = scaleOf({ label: chart.axis, zero: true, ratio: true }, values, left, WIDTH - 64, 8);

  const bars: string[] = [];
  const texts: string[] = [];
  const axisTop = head.height + 40;
  let y = axisTop + GROUP_GAP;
  for (const group of groups) {
    const top = y;
    for (const [i, value] of group.values.entries()) {
      if (!isDrawable(value, {})) continue;
      const [x, end] = [scale.position(0), scale.position(Math.max(0, value))];
      bars.push(svg.element("rect", { x, y, width: end - x, height: BAR_HEIGHT - 1, fill: svg.colour(i) }));
      texts.push(svg.label(value.toFixed(2), end + 4, y + BAR_HEIGHT - 3, { ...HALO, "font-size": 10 }));
      y += BAR_HEIGHT;
    }
    y = Math.max(y, top + BAR_HEIGHT);
    bars.push(svg.label(svg.fitted(group.label, labelWidth), left - 8, (top + y) / 2 + 4, END));
    y += GROUP_GAP;
  }

  const upright = (x: number, style = {}) => svg.rule(x, axisTop, x, y, style);
  const axis = (ticksAt: number, labelAt: number) => [
    ...scale.ticks.map(({ position, text }) => svg.label(text, position, ticksAt, MIDDLE)),
    svg.label(svg.fitted(chart.axis, WIDTH - left), (left + WIDTH - 64) / 2, labelAt, { ...MIDDLE, ...FAINT }),
  ];
  return svg.picture(chart, WIDTH, y + 48, [
    ...head.parts,
    ...axis(axisTop - 6, axisTop - 25),
    ...scale.ticks.map(({ position }) => upright(position)),
    ...bars,
    upright(scale.position(1), PARITY),
    ...texts,
    ...axis(y + 15, y + 35),
  ]);
}

export interface Line {
  /** Lines of one name have one colour in all the panels. */
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  /** Holds each value until the next, as a best-so-far does. */
  readonly steps?: boolean;
}

export interface Panel {
  readonly title?: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly lines: readonly Line[];
}

export interface LineChart extends svg.Heading {
  /** One fills the width; more are set two to a row. */
  readonly panels: readonly Panel[];
  /** The order of the key, and so of the colours. Other names follow as they appear. */
  readonly names?: readonly string[];
}

const MOST_DOTS = 24;

function panelParts(panel: Panel, names: readonly string[], box: Record<"x" | "y" | "width" | "height", number>) {
  const [left, right] = [box.x + 72, box.x + box.width - 28];
  const [top, bottom] = [box.y + (panel.title ? 32 : 12), box.y + box.height - 48];
  const lines = panel.lines.map((line) => ({
    ...line,
    points: line.points.filter(([x, y]) => isDrawable(x, panel.x) && isDrawable(y, panel.y)),
  }));
  const along = (axis: 0 | 1) => lines.flatMap(({ points }) => points.map((point) => point[axis]));
  const [xs, ys] = [scaleOf(panel.x, along(0), left, right), scaleOf(panel.y, along(1), bottom, top, 5)];

  const drawn = lines.flatMap(({ name, points, steps }) => {
    const colour = svg.colour(names.indexOf(name));
    const places = points.map(([x, y]) => [xs.position(x), ys.position(y)].map(svg.coordinate));
    const d = places.map(([x, y], i) => (i === 0 ? `M${x} ${y}` : steps ? `H${x}V${y}` : `L${x} ${y}`)).join("");
    const style = { fill: "none", stroke: colour, "stroke-width": 2 };
    const dots = steps || places.length > MOST_DOTS ? places.slice(-1) : places;
    return [
      svg.element("path", { d, ...style }),
      ...dots.map(([cx, cy]) => svg.element("circle", { cx, cy, r: 3, fill: colour })),
    ];
  });
  const turned = { transform: `translate(${box.x + 24} ${svg.coordinate((top + bottom) / 2)}) rotate(-90)` };
  const title = svg.fitted(panel.title ?? "", right - left + 20, 13);
  return [
    ...(title ? [svg.label(title, left, box.y + 20, { "font-weight": "bold" })] : []),
    ...xs.ticks.flatMap(({ position: x, text }) => [
      svg.rule(x, top, x, bottom),
      svg.label(text, x, bottom + 16, MIDDLE),
    ]),
    ...ys.ticks.flatMap(({ position: y, text }) => [
      svg.rule(left, y, right, y),
      svg.label(text, left - 6, y + 4, END),
    ]),
    svg.label(svg.fitted(panel.x.label, right - left), (left + right) / 2, bottom + 34, { ...MIDDLE, ...FAINT }),
    svg.label(svg.fitted(panel.y.label, box.height), 0, 0, { ...MIDDLE, ...FAINT, ...turned }),
    ...(panel.y.ratio ? [svg.rule(left, ys.position(1), right, ys.position(1), PARITY)] : []),
    ...drawn,
  ];
}

export function lineChart(chart: LineChart): string {
  const names = [
    ...new Set([...(chart.names ?? []), ...chart.panels.flatMap(({ lines }) => lines.map(({ name }) => name))]),
  ];
  const head = svg.header(chart, names, WIDTH);
  const columns = chart.panels.length > 1 ? 2 : 1;
  const [width, height] = [WIDTH / columns, columns === 1 ? 340 : 250];
  const panels = chart.panels.flatMap((panel, i) =>
    panelParts(panel, names, {
      x: (i % columns) * width,
      y: head.height + Math.floor(i / columns) * height,
      width,
      height,
    }),
  );
  const total = head.height + Math.ceil(chart.panels.length / columns) * height;
  return svg.picture(chart, WIDTH, total, [...head.parts, ...panels]);
}
