/** The default API's conversions between elements and bytes, in both byte orders. */

import { wiping } from "../wiping.js";
import {
  type CFunction,
  elementConstant,
  forwarding,
  type KernelSpec,
  kernel,
  type Representation,
  sizesOf,
} from "./api.js";

const ORDERS = [
  { suffix: "", words: "little-endian", options: {} },
  { suffix: "_be", words: "big-endian", options: { bigEndian: true } },
];

export const encodingKernels: readonly KernelSpec[] = [
  ...ORDERS.flatMap(({ suffix, options }) =>
    ["from_bytes", "to_bytes", "is_canonical"].map((op) => kernel(`${op}${suffix}`, op, options)),
  ),
  kernel("reduce_wide"),
];

function fixedLength(suffix: string, order: string): CFunction[] {
  const bytes = "uint8_t bytes[FIELD_BYTES]";
  return [
    forwarding(
      `void field_from_bytes${suffix}(field_fe out, const ${bytes})`,
      `Reads a ${order} number. Every bit counts, and a number that is not below p is reduced.`,
    ),
    forwarding(`void field_to_bytes${suffix}(${bytes}, const field_fe a)`, `Writes a as a ${order} number below p.`),
    {
      signature: `int field_is_canonical${suffix}(const ${bytes})`,
      doc: `1 if the ${order} number is below p, and else 0.`,
      checked: true,
      body: `uint64_t answer;\nFIELD_RUN(is_canonical${suffix}, &answer, bytes);\nreturn (int)answer;`,
    },
    ...wiping(
      {
        checked: true,
        signature: `int field_from_canonical_bytes${suffix}(field_fe out, const ${bytes})`,
        doc: `Reads a ${order} number and returns 1 if it is below p. Otherwise sets out to zero and returns 0.`,
        body: `const int canonical = field_is_canonical${suffix}(bytes);
field_fe zero;
field_set_zero(zero);
field_from_bytes${suffix}(out, bytes);
field_select(out, canonical, zero, out);
return canonical;`,
      },
      "sizeof(field_fe)",
    ),
  ];
}

function anyLength(field: Representation): CFunction[] {
  const blockBytes = 16 * sizesOf(field).words;
  const horner: CFunction = {
    signature: "void field_reduce_ordered(field_fe out, const uint8_t *bytes, size_t length, int big_endian)",
    doc: `Horner's rule on blocks of ${blockBytes} bytes, from the most significant down.`,
    body: `${elementConstant(field, "block_weight", 1n << BigInt(8 * blockBytes))}
field_fe sum, block;
size_t start, end, i;
field_set_zero(sum);
for (end = length; end > 0; end = start) {
  uint64_t words[2 * FIELD_WORDS];
  for (i = 0; i < 2 * FIELD_WORDS; i++) words[i] = field_barrier(0);
  start = (end - 1) / ${blockBytes} * ${blockBytes};
  for (i = start; i < end; i++) {
    words[(i - start) / 8] |= (uint64_t)bytes[big_endian ? length - 1 - i : i] << (8 * (i % 8));
  }
  field_reduce_wide(block, words);
  if (end < length) field_mul(sum, sum, block_weight);
  field_add(sum, sum, block);
}
field_copy(out, sum);`,
    internal: true,
  };
  const ordered = ORDERS.flatMap(({ suffix, words }, bigEndian) =>
    wiping(
      {
        signature: `void field_reduce_bytes${suffix}(field_fe out, const uint8_t *bytes, size_t length)`,
        doc: `Reduces a ${words} number of any length, such as a hash.`,
        body: `field_reduce_ordered(out, bytes, length, ${bigEndian});`,
      },
      "4 * sizeof(field_fe)",
    ),
  );
  return [horner, ...ordered];
}

export function encodingFunctions(field: Representation): CFunction[] {
  return [
    ...ORDERS.flatMap(({ suffix, words }) => fixedLength(suffix, words)),
    forwarding(
      "void field_reduce_wide(field_fe out, const uint64_t x[2 * FIELD_WORDS])",
      "Reduces any double-width number, given least significant word first.",
    ),
    ...anyLength(field),
  ];
}
