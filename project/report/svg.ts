/** The parts that every chart is drawn from. All text and attributes are escaped here. */

import { shortened, xmlText } from "./plain-text.js";

type Attributes = Readonly<Record<string, string | number>>;

/** Okabe and Ito's palette, which most colour-blind readers can tell apart. */
const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777", "#000000"];

export const INK = "#1f2328";
export const FAINT_INK = "#59636e";
export const GRID = "#dfe3e8";
export const MARGIN = 16;
export const FONT_SIZE = 12;

export function colour(index: number): string {
  return PALETTE[index % PALETTE.length];
}

export function coordinate(value: number): string {
  return `${Number(value.toFixed(1))}`;
}

/** `content` is markup. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const listed = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? coordinate(value) : xmlText(value)}"`,
  );
  return `<${name}${listed.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

export function label(text: string, x: number, y: number, attributes: Attributes = {}): string {
  return element("text", { x, y, ...attributes }, xmlText(text));
}

export function rule(x1: number, y1: number, x2: number, y2: number, attributes: Attributes = {}): string {
  return element("line", { x1, y1, x2, y2, stroke: GRID, ...attributes });
}

/** The viewer chooses the font, so this is the mean width of a character in a wide one. */
const CHARACTER_WIDTH = 0.58;

export function textWidth(text: string, size = FONT_SIZE): number {
  return [...text].length * size * CHARACTER_WIDTH;
}

export function fitted(text: string, width: number, size = FONT_SIZE): string {
  return shortened(text, Math.max(2, Math.floor(width / (size * CHARACTER_WIDTH) + 1e-6)));
}

export interface Heading {
  readonly title: string;
  readonly subtitle?: string;
}

/** The title, the subtitle and a key to the colours, and the height that they take. */
export function header({ title, subtitle }: Heading, names: readonly string[], width: number) {
  const room = width - 2 * MARGIN;
  const parts = [label(fitted(title, room, 17), MARGIN, 28, { "font-size": 15, "font-weight": "bold" })];
  let [x, y] = [MARGIN, 48];
  if (subtitle) {
    parts.push(label(fitted(subtitle, room), x, y, { fill: FAINT_INK }));
    y += 22;
  }
  for (const [i, name] of names.map((text) => fitted(text, room - 16)).entries()) {
    if (x > MARGIN && x + 16 + textWidth(name) > width - MARGIN) [x, y] = [MARGIN, y + 18];
    parts.push(element("rect", { x, y: y - 10, width: 11, height: 11, fill: colour(i) }), label(name, x + 16, y));
    x += 34 + textWidth(name);
  }
  return { parts, height: names.length > 0 ? y + 14 : y - 8 };
}

/** On white, so that it can be read on a dark page too. */
export function picture({ title }: Heading, width: number, height: number, parts: readonly string[]): string {
  const attributes = {
    ...{ xmlns: "http://www.w3.org/2000/svg", role: "img", width, height },
    ...{ viewBox: `0 0 ${coordinate(width)} ${coordinate(height)}`, fill: INK },
    ...{ "font-family": "Helvetica, Arial, sans-serif", "font-size": FONT_SIZE },
  };
  const content = [element("title", {}, xmlText(title)), element("rect", { width, height, fill: "#fff" }), ...parts];
  return `${element("svg", attributes, `\n${content.join("\n")}\n`)}\n`;
}
