/** Small programs in the idioms of real field code. Each is right unless `wrong` is set, which changes one detail. */

import { type ContractSettings, type FieldContract, fieldContract } from "../../fields/contracts.js";
import type { Operand } from "../../ir/program.js";
import { MAX, type Writer } from "../egraph/writer.js";

export interface Idiom {
  readonly name: string;
  readonly contract: FieldContract;
  readonly inputCount: number;
  readonly recipe: (w: Writer, inputs: Operand[], wrong: boolean) => Operand[];
}

const R = 2n ** 64n;
const P64 = R - 59n;
const P61 = 2n ** 61n - 1n;
const P127 = 2n ** 127n - 1n;
/** The inverse of -P64 modulo R. */
const NEGATED_INVERSE = 0xcbeea4e1a08ad8f3n;

function words(modulus: bigint, op: string, settings: ContractSettings = {}): FieldContract {
  return fieldContract({ modulus, strategy: "montgomery" }, op, settings);
}

/** Takes p from the number [low, high] unless that is negative. */
function subtractOnce(w: Writer, low: Operand, high: Operand, p: bigint): Operand {
  const [less, borrow] = w.sbb(low, p);
  return w.select(w.sbb(high, 0n, borrow)[1], less, low);
}

function montgomeryProduct(w: Writer, a: Operand, b: Operand, inverse: bigint): [Operand, Operand] {
  const product = w.mulx(a, b);
  const [, low, high] = w.chain(product, w.mulx(w.mul(product[0], inverse), P64));
  return [low, high];
}

const borrowMask = (w: Writer, borrow: Operand) => w.sbb(0n, 0n, borrow)[0];

export const idioms: readonly Idiom[] = [
  {
    name: "a conditional subtraction by cmov",
    contract: words(P64, "add"),
    inputCount: 2,
    recipe(w, [a, b], wrong) {
      const [sum, carry] = w.adc(a, b);
      return [subtractOnce(w, sum, wrong ? 0n : carry, P64)];
    },
  },
  {
    name: "a correction under an sbb mask",
    contract: words(P64, "sub"),
    inputCount: 2,
    recipe(w, [a, b], wrong) {
      const [difference, borrow] = w.sbb(a, b, wrong ? 1n : 0n);
      return [w.add(difference, w.and(borrowMask(w, borrow), P64))];
    },
  },
  {
    name: "a mask from an arithmetic shift",
    contract: words(P61, "sub"),
    inputCount: 2,
    recipe(w, [a, b], wrong) {
      const difference = w.sub(a, b);
      return [w.add(difference, w.and(w.shr(w.cast(difference, "i64"), wrong ? 60 : 63), P61))];
    },
  },
  {
    name: "a negation by xor with a mask, and a zero test",
    contract: words(P61, "neg"),
    inputCount: 1,
    recipe: (w, [a], wrong) => [w.xor(a, w.and(borrowMask(w, w.sbb(0n, a, wrong ? 1n : 0n)[1]), P61))],
  },
  {
    name: "a Montgomery round, whose low word is zero",
    contract: words(P64, "mul"),
    inputCount: 2,
    recipe: (w, [a, b], wrong) => [
      subtractOnce(w, ...montgomeryProduct(w, a, b, NEGATED_INVERSE + (wrong ? R / 2n : 0n)), P64),
    ],
  },
  {
    name: "a halving by a funnel shift",
    contract: words(P64, "halve"),
    inputCount: 1,
    recipe(w, [a], wrong) {
      const [low, high] = w.adc(a, w.select(w.and(a, 1n), 0n, P64));
      return [w.shrd(wrong ? 0n : high, low, 1)];
    },
  },
  {
    name: "a rotation made of two shifts and an or",
    contract: words(P61, "double"),
    inputCount: 1,
    recipe: (w, [a], wrong) => [w.or(w.and(w.shl(a, 1), P61), w.shr(a, wrong ? 61 : 60))],
  },
  {
    name: "a top bit taken by bt and cleared by btr",
    contract: fieldContract({ modulus: P127, strategy: "saturated" }, "carry"),
    inputCount: 2,
    recipe(w, [low, high], wrong) {
      const rest = w.and(high, MAX >> (wrong ? 2n : 1n));
      return w.chain([low, rest], [w.shr(high, 63, "u1"), 0n]).slice(0, 2);
    },
  },
  {
    name: "a mask of the middle bits",
    contract: words(P61, "carry"),
    inputCount: 1,
    recipe: (w, [a], wrong) => [w.add(w.and(a, wrong ? P61 - 31n : P61 - 15n), w.and(a, 15n))],
  },
  {
    name: "an or chain for a zero test",
    contract: words(P127, "is_zero"),
    inputCount: 2,
    recipe: (w, [low, high], wrong) => [w.select((wrong ? w.and : w.or)(low, high), 1n, 0n)],
  },
  {
    name: "an equality test by xor",
    contract: words(P127, "equal"),
    inputCount: 4,
    recipe: (w, [a0, a1, b0, b1], wrong) => [w.select(w.or(w.xor(a0, b0), w.xor(a1, wrong ? b0 : b1)), 1n, 0n)],
  },
  {
    name: "a selection by a mask and its complement",
    contract: words(P64, "select"),
    inputCount: 3,
    recipe(w, [bit, a, b], wrong) {
      const mask = w.sub(0n, bit);
      return [w.or(w.and(b, mask), w.and(a, w.xor(mask, wrong ? MAX - 1n : MAX)))];
    },
  },
  {
    name: "a selection by multiplying with a flag",
    contract: words(P64, "select"),
    inputCount: 3,
    recipe: (w, [bit, a, b], wrong) => [w.add(w.mul(b, bit), w.mul(a, wrong ? bit : w.sub(1n, bit)))],
  },
  {
    name: "bytes joined out of order",
    contract: words(2n ** 31n - 1n, "unpack"),
    inputCount: 4,
    recipe: (w, [b0, b1, b2, b3], wrong) => [
      w.or(w.or(b0, w.shl(b2, 16)), w.or(w.shl(b3, 24), w.shl(b1, wrong ? 9 : 8))),
    ],
  },
  {
    name: "a word cut into bytes",
    contract: words(P64, "to_bytes", { plain: true }),
    inputCount: 1,
    recipe: (w, [a], wrong) => [...w.bytes(a, 7), w.shr(a, 56, wrong ? "u7" : "u8")],
  },
];

/** Right if a * b <= R * p, and wrong for larger products. */
export const anyWordsProduct = (w: Writer, [a, b]: Operand[]) => [
  subtractOnce(w, ...montgomeryProduct(w, a, b, NEGATED_INVERSE), P64),
];

export const productContract = (settings: ContractSettings) => words(P64, "mul", settings);
