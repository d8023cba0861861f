/** Axes: which values are marked, and where a value lies. */

export interface Axis {
  readonly label: string;
  /** Only positive values can be drawn on such an axis. */
  readonly log?: boolean;
  /** Starts at zero, and not near the least value. */
  readonly zero?: boolean;
  /** The values are ratios: the axis reaches 1, and the chart has a line there. */
  readonly ratio?: boolean;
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

/** Powers of two: they suit sizes in bytes, and waste less room than powers of ten. */
function logTicks(least: number, most: number, count: number): number[] {
  const first = Math.floor(Math.log2(least));
  const span = Math.max(1, Math.ceil(Math.log2(most)) - first);
  const step = Math.ceil(span / (count + 1));
  return Array.from({ length: Math.ceil(span / step) + 1 }, (_, i) => 2 ** (first + i * step));
}

/** Maps a round range that covers `values` onto the pixels `from` to `to`. */
export function scaleOf(axis: Axis, values: readonly number[], from: number, to: number, count = 6): Scale {
  const covered = [
    ...values,
    ...(axis.ratio || values.length === 0 ? [1] : []),
    ...(axis.zero && !axis.log ? [0] : []),
  ];
  const [least, most] = [covered.reduce((a, b) => Math.min(a, b)), covered.reduce((a, b) => Math.max(a, b))];
  const marks = (axis.log ? logTicks : linearTicks)(least, most, count);
  const warp = axis.log ? Math.log : (value: number) => value;
  const [low, high] = [warp(marks[0]), warp(marks[marks.length - 1])];
  const position = (value: number) => from + ((to - from) * (warp(value) - low)) / (high - low);
  const format = (value: number) =>
    axis.ratio
      ? `${value.toLocaleString("en-US", { minimumFractionDigits: 1 })}×`
      : value.toLocaleString("en-US", { maximumSignificantDigits: 6 });
  return { position, ticks: marks.map((value) => ({ position: position(value), text: format(value) })) };
}
