/** Whatever a user's text holds, a Markdown or SVG reader sees it as that text. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { barChart, lineChart } from "../../project/report/charts.js";
import { bold, code, codeBlock, image, markdownTable, markdownText } from "../../project/report/markdown.js";
import { printable } from "../../project/report/plain-text.js";
import { scaleOf } from "../../project/report/scale.js";
import { INK } from "../../project/report/svg.js";
import { rendered, tagsOf, textOf } from "./reading.js";

const pieces = [
  ...["<b>", "</text>", "</details>", "<!--", "]]>", "&amp;", "&", "|", "\\|", "\\", "`", "```", "*", "**", "_", "~~"],
  ...["[a](b)", "![a](b)", "http://example.com", "www.example.com", "a@example.com", "@a", "#1", ":x:", "$x$", "# "],
  ...['"', "'", "\n", "\r\n\r\n", "\u0000", "\u202e", "\ud800", "é", "a", "1", " ", "-", "+", "(", "."],
];
const userText = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((some) => `x${some.join("")}y`);
const forAllText = (holds: (text: string) => void) =>
  fc.assert(fc.property(userText, holds), { seed: 1, numRuns: 400 });

test("text in a table stays in its cell, as it was written", () => {
  forAllText((text) => {
    const html = rendered(markdownTable(["head", text, "last"], [[text, code(text), bold(text)]]).join("\n"));
    assert.deepEqual(tagsOf(html), ["code", "strong", "table", "tbody", "td", "th", "thead", "tr"]);
    const cells = [...html.matchAll(/<td.*?>(.*?)<\/td>/g)].map(([, cell]) => textOf(cell));
    assert.deepEqual(cells, Array(3).fill(printable(text)));
  });
});

test("text in a paragraph, a block of code or a picture's description makes no markup", () => {
  forAllText((text) => {
    for (const opening of ["", "# ", "- ", "1. ", "> ", "    "]) {
      const html = rendered(markdownText(opening + text));
      assert.deepEqual([tagsOf(html), textOf(html).trim()], [["p"], printable(opening + text).trim()]);
    }
    const block = rendered(codeBlock([text, "```", text]).join("\n"));
    assert.equal(textOf(block).trim(), [printable(text), "```", printable(text)].join("\n"));
    assert.deepEqual(tagsOf(rendered(image(text, `${text}.svg`))), ["img", "p"]);
  });
});

test("text mentions nobody and refers to no issue", () => {
  assert.doesNotMatch(rendered(markdownText("@team fixes #12 and GH-13 :tada:")), /@\w|#\d\d\b|GH-\d|:\w+:/);
});

test("text in a chart makes no markup", () => {
  forAllText((text) => {
    const heading = { title: text, subtitle: text };
    const bars = barChart({ ...heading, axis: text, series: [text, "b"], groups: [{ label: text, values: [1, 2] }] });
    const axis = { label: text };
    const lines = [{ name: text, points: [[1, 2] as const] }];
    for (const svg of [bars, lineChart({ ...heading, panels: [{ title: text, x: axis, y: axis, lines }] })]) {
      const known = ["circle", "line", "path", "rect", "svg", "text", "title"];
      assert.deepEqual(
        tagsOf(svg).filter((tag) => !known.includes(tag)),
        [],
      );
      assert.equal(svg.split("<text").length, svg.split("</text>").length);
      assert.doesNotMatch(svg.replaceAll("\n", ""), /&(?!#\d+;)|<!|\]\]>|[\p{Cc}\p{Cs}]/u);
      assert.equal(textOf(/<title>(.*)<\/title>/.exec(svg)?.[1] ?? ""), printable(text));
    }
  });
});

test("an axis holds all its values, however few or alike they are", () => {
  const values = fc.array(
    fc.integer({ min: 1, max: 1e7 }).map((n) => n / 100),
    { maxLength: 3 },
  );
  const holds = (some: number[], log: boolean, zero: boolean) => {
    const { ticks, position } = scaleOf({ label: "", log, zero }, some, 0, 100);
    assert.ok(ticks.length >= 2 && ticks.length <= 10, `${ticks.length} ticks`);
    assert.equal(new Set(ticks.map(({ text }) => text)).size, ticks.length);
    for (const value of some) assert.ok(position(value) > -1e-6 && position(value) < 100 + 1e-6);
  };
  fc.assert(fc.property(values, fc.boolean(), fc.boolean(), holds), { seed: 1, numRuns: 500 });
});

test("a chart of ratios has a line at 1, even if no value is near it", () => {
  const bars = barChart({ title: "", axis: "", series: ["a"], groups: [{ label: "", values: [0.3] }] });
  const [, x] = /<text x="([\d.]+)"[^>]*>1\.0×</.exec(bars) ?? [];
  assert.match(bars, new RegExp(`<line x1="${x}" [^>]* x2="${x}" [^>]*stroke="${INK}"`));

  const lines = [{ name: "a", points: [[1, 1.7] as const, [2, 1.9] as const] }];
  const plot = lineChart({ title: "", panels: [{ x: { label: "" }, y: { label: "", ratio: true }, lines }] });
  const [, y] = /<line [^>]*y1="([\d.]+)"[^>]*>\n<text [^>]*>1\.0×</.exec(plot) ?? [];
  assert.match(plot, new RegExp(`<line [^>]*y1="${y}" [^>]* y2="${y}" stroke="${INK}"`));
});

test("values that cannot be drawn are left out", () => {
  const bars = barChart({ title: "", axis: "", series: ["a"], groups: [{ label: "", values: [Number.NaN] }] });
  const lines = [
    {
      name: "a",
      points: [
        [0, 1],
        [1, Number.POSITIVE_INFINITY],
      ] as const,
    },
  ];
  const plot = lineChart({ title: "", panels: [{ x: { label: "", log: true }, y: { label: "" }, lines }] });
  assert.doesNotMatch(bars + plot, /NaN|Infinity/);
});
