/**
 * Integers as C constants. A bare numeral takes its type from its size and from the target: `-0xffffffff` is 1, since
 * its digits make an unsigned int. So every constant is printed here, with a type that is the same everywhere.
 */

/** An int may have as few as 16 bits. */
const RANGES = {
  int: [-0x7fffn, 0x7fffn],
  uint32_t: [0n, (1n << 32n) - 1n],
  uint64_t: [0n, (1n << 64n) - 1n],
  int64_t: [-(1n << 63n), (1n << 63n) - 1n],
} as const;

export type IntegerType = keyof typeof RANGES;

export function fits(type: IntegerType, value: bigint): boolean {
  return RANGES[type][0] <= value && value <= RANGES[type][1];
}

/** A constant expression of exactly that type and value. */
export function literal(type: IntegerType, value: bigint): string {
  if (!fits(type, value)) throw new RangeError(`${value} is no ${type}`);
  if (value < 0n) return fits(type, -value) ? `-${literal(type, -value)}` : "INT64_MIN";
  const digits = value < 128n ? value.toString() : `0x${value.toString(16)}`;
  return type === "int" ? digits : `${type.replace("_t", "_C").toUpperCase()}(${digits})`;
}

/** `{...}`, with a few elements on each line. */
export function initializer(type: IntegerType, values: readonly bigint[]): string {
  return `{${values.map((value, i) => `${i % 3 === 0 ? "\n    " : " "}${literal(type, value)}`).join(",")}}`;
}
