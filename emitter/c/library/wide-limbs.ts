/**
 * Lets one source hold its constants for every target. Where a header has taken 32-bit limbs, `to_montgomery` and
 * `from_montgomery` still accept an array of `uint64_t`, with the limbs that a 64-bit target has.
 */

import { type Representation, sizesOf } from "../../../fields/representation.js";
import type { Argument, Operand, Program, Statement } from "../../../ir/program.js";
import { portableFunction } from "../portable/function.js";
import { named } from "./api.js";

/** A number in digits: digit i has the bits from `positions[i]` to the next. */
interface Digits {
  readonly elementBytes: 1 | 8;
  readonly positions: readonly number[];
}

const spans = ({ positions }: Digits) => positions.slice(1).map((end, i) => [positions[i], end]);
const ones = (count: number): bigint => (1n << BigInt(count)) - 1n;

function argument(name: string, passed: "in" | "out", digits: Digits): Argument {
  const bounds = spans(digits).map(([start, end]) => [0n, ones(end - start)] as const);
  return { name, passed, elementBytes: digits.elementBytes, public: false, bounds };
}

/** Gives the same number in other digits. */
function regrouping(from: Digits, to: Digits): Program {
  const inputs = spans(from).map((_, i) => i);
  const body: Statement[] = [];
  const next = () => ({ dst: [inputs.length + body.length], type: "u64" }) as const;
  const emit = (statement: Statement): Operand => body[body.push(statement) - 1].dst[0];
  const outputs = spans(to).map(([start, end]) => {
    const parts = spans(from).flatMap(([low, high], i) =>
      low < end && start < high
        ? [emit({ ...next(), op: low < start ? "shr" : "shl", args: [i], count: Math.abs(low - start) })]
        : [],
    );
    const whole = parts.reduce((a, b) => emit({ ...next(), op: "or", args: [a, b] }));
    return emit({ ...next(), op: "and", args: [whole, ones(end - start)] });
  });
  return { inputs, body, outputs };
}

export const wideLimbsRule =
  "On any target, field_to_montgomery and field_from_montgomery also take an array of uint64_t, with the limbs that a " +
  "64-bit target has.";

/** An array whose elements have any other size does not compile. */
export const limbsBySize = `FIELD_INLINE void field_import_limbs(field_fe out, const void *a, int is_wide) {
  uint8_t bytes[FIELD_BYTES];
  if (is_wide) {
    field_wide_to_bytes(bytes, (const uint64_t *)a);
    field_from_bytes(out, bytes);
  } else {
    field_to_montgomery(out, (const field_limb *)a);
  }
}

FIELD_INLINE void field_export_limbs(void *out, int is_wide, const field_fe a) {
  uint8_t bytes[FIELD_BYTES];
  if (is_wide) {
    field_to_bytes(bytes, a);
    field_wide_from_bytes((uint64_t *)out, bytes);
  } else {
    field_from_montgomery((field_limb *)out, a);
  }
}

#define FIELD_IS_WIDE(size) (sizeof(char[size == 4 || size == 8 ? (int)size : -1]) == 8)
#define field_to_montgomery(out, ...) field_import_limbs(out, __VA_ARGS__, FIELD_IS_WIDE(sizeof *(__VA_ARGS__)))
#define field_from_montgomery(out, ...) field_export_limbs(out, FIELD_IS_WIDE(sizeof *(out)), __VA_ARGS__)`;

/** Ends the part for 32-bit limbs, since its macros have the names of functions. */
export function wideLimbsText(name: string, wide: Representation): string {
  const { bits, bytes: length } = sizesOf(wide);
  const starts = wide.weights.map((weight) => weight.toString(2).length - 1);
  const limbs: Digits = { elementBytes: 8, positions: [...starts, bits] };
  const bytes: Digits = { elementBytes: 1, positions: Array.from({ length: length + 1 }, (_, i) => 8 * i) };
  const regroup = (own: string, from: Digits, to: Digits) => {
    const args = [argument("out", "out", to), argument("a", "in", from)];
    return portableFunction(name, named(name, `FIELD_LOCAL void field_${own}`), args, regrouping(from, to), 32);
  };
  const both = [regroup("wide_to_bytes", limbs, bytes), regroup("wide_from_bytes", bytes, limbs)];
  return [...both, named(name, limbsBySize)].join("\n\n");
}
