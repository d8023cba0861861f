/** Axes: which values are marked, and where a value lies. */

export interface Axis {
  readonly label: string;
  /** Only positive values can be drawn on such an axis. */
  readonly log?: boolean;
  /** Starts at zero, and not near the least value. */
  readonly zero?: boolean;
  readonly format?: (value: number) => string;
}

export interface Scale {
  readonly ticks: readonly { readonly position: number; readonly text: string }[];
  position(value: number): number;
}

export function isDrawable(value: number | undefined, axis: Pick<Axis, "log">): value is number {
  return value !== undefined && Number.isFinite(value) && (!axis.log || value > 0);
}

/** About `count` multiples of 1, 2 or 5 times a power of ten, from below `least` to above `most`. */
function linearTicks(least: number, most: number, count: number): number[] {
  const rough = (most - least || Math.abs(most) / 10 || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const flat = Number(least === most);
  const [first, last] = [Math.floor(least / step) - (least === 0 ? 0 : flat), Math.ceil(most / step) + flat];
  return Array.from({ length: last - first + 1 }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** Powers of two if the values start and end at such, as sizes in bytes do; otherwise powers of ten. */
function logTicks(least: number, most: number, count: number): number[] {
  const base = least < most && [least, most].every((value) => Number.isInteger(Math.log2(value))) ? 2 : 10;
  const log = base === 2 ? Math.log2 : Math.log10;
  const first = Math.floor(log(least));
  const span = Math.max(1, Math.ceil(log(most)) - first);
  const step = Math.ceil(span / (count + 1));
  return Array.from({ length: Math.ceil(span / step) + 1 }, (_, i) => base ** (first + i * step));
}

/** Maps a round range that covers `values` onto the pixels `from` to `to`. */
export function scaleOf(axis: Axis, values: readonly number[], from: number, to: number, count = 6): Scale {
  const covered = [...(values.length > 0 ? values : [1]), ...(axis.zero && !axis.log ? [0] : [])];
  const [least, most] = [covered.reduce((a, b) => Math.min(a, b)), covered.reduce((a, b) => Math.max(a, b))];
  const marks = (axis.log ? logTicks : linearTicks)(least, most, count);
  const warp = axis.log ? Math.log : (value: number) => value;
  const [low, high] = [warp(marks[0]), warp(marks[marks.length - 1])];
  const position = (value: number) => from + ((to - from) * (warp(value) - low)) / (high - low);
  const format = axis.format ?? ((value) => value.toLocaleString("en-US", { maximumSignificantDigits: 6 }));
  return { position, ticks: marks.map((value) => ({ position: position(value), text: format(value) })) };
}
