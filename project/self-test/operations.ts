/** What each operation means, in bigint arithmetic that shares nothing with the contracts in Coq. */

import type { ContractSettings, FieldInfo, Form } from "../../fields/contracts.js";
import { modularPower } from "../../fields/primality.js";
import { wordBitsOf } from "../../fields/representation.js";
import type { Argument, Interval } from "../../ir/program.js";

/** The elements of each argument, by name. */
export type Values = Record<string, bigint[]>;

export interface Case {
  readonly field: FieldInfo;
  readonly op: string;
  readonly settings: ContractSettings;
}

export function byArgument(args: readonly Argument[], elements: readonly bigint[]): Values {
  const rest = [...elements];
  return Object.fromEntries(args.map(({ name, bounds }) => [name, rest.splice(0, bounds.length)]));
}

export function joined(digits: readonly bigint[], bits: number): bigint {
  return digits.reduce((sum, digit, i) => sum + (digit << BigInt(bits * i)), 0n);
}

export const mod = (x: bigint, p: bigint): bigint => ((x % p) + p) % p;

export function weighted(digits: readonly bigint[], weights: readonly bigint[]): bigint {
  return digits.reduce((sum, digit, i) => sum + digit * weights[i], 0n);
}

/** The top digit takes whatever the others leave. */
export function digitsOf(value: bigint, weights: readonly bigint[]): bigint[] {
  return weights.map((weight, i) => (i + 1 < weights.length ? value % weights[i + 1] : value) / weight);
}

export function elementValue(field: FieldInfo, limbs: readonly bigint[]): bigint {
  return weighted(limbs, field.weights);
}

/** Reads limbs as the number below p that they stand for. */
export function numberReader(field: FieldInfo): (limbs: readonly bigint[]) => bigint {
  const p = field.modulus;
  const radixBits = BigInt(wordBitsOf(field) * field.limbs);
  const unit = field.strategy === "montgomery" ? modularPower((p + 1n) / 2n, radixBits, p) : 1n;
  return (limbs) => (elementValue(field, limbs) * unit) % p;
}

export function within(bounds: readonly Interval[], elements: readonly bigint[]): boolean {
  return elements.every((x, i) => bounds[i][0] <= x && x <= bounds[i][1]);
}

export function hasForm(field: FieldInfo, form: Form, limbs: readonly bigint[]): boolean {
  const value = elementValue(field, limbs);
  if (form === "unreduced") return limbs.every((limb) => limb >> BigInt(wordBitsOf(field)) === 0n);
  if (form === "reduced") {
    return value < field.modulus && field.weights.slice(1).every((next, i) => limbs[i] * field.weights[i] < next);
  }
  if (typeof form === "string") {
    return within(field[form], limbs) && (field.strategy !== "montgomery" || value < field.modulus);
  }
  if ("below" in form) return value < form.below && within(field.loose, limbs);
  return limbs.every((limb, i) => limb <= (form.limbs[i] ?? form.limbs[0]));
}

function divstepIsRight(field: FieldInfo, ins: Values, outs: Values): boolean {
  const word = wordBitsOf(field);
  const width = word * (field.limbs + 1);
  const [d, f, g, v, r] = ["d", "f", "g", "v", "r"].map((name) => joined(ins[name], word));
  const swaps = g % 2n === 1n && BigInt.asIntN(word, -d) < 0n;
  const [d1, f1, g1, v1, r1] = swaps ? [-d, g, -f, r, -v] : [d, f, g, v, r];
  const p = field.modulus;
  const expected = {
    d_out: BigInt.asUintN(word, d1 + 1n),
    f_out: f1,
    g_out: BigInt.asUintN(width, BigInt.asIntN(width, g1 + (g % 2n) * f1) >> 1n),
    v_out: (2n * v1) % p,
    r_out: (r1 + (g % 2n) * v1 + p) % p,
  };
  return Object.entries(expected).every(([name, value]) => joined(outs[name], word) === value);
}

/** Whether `outs` are a right answer for `ins`. Every element is taken to fit its C type. */
export function isRight({ field, op, settings }: Case, ins: Values, outs: Values): boolean {
  const p = field.modulus;
  const word = wordBitsOf(field);
  const radix = 1n << BigInt(word * Math.ceil(field.bits / word));
  const scale = field.strategy === "montgomery" && !settings.plain ? radix : 1n;
  const [a, b, c, d, out] = [ins.a, ins.b, ins.c, ins.d, outs.out].map((limbs) =>
    elementValue(field, limbs?.slice(0, field.limbs) ?? []),
  );
  const byteValue = (bytes: bigint[]): bigint => joined(settings.bigEndian ? [...bytes].reverse() : bytes, 8);
  const defaultForm = op === "reduce" ? "reduced" : /_lazy|relax/.test(op) ? "loose" : "tight";
  const gives = (value: bigint, factor = 1n): boolean =>
    (out * factor - value) % p === 0n && hasForm(field, settings.output ?? defaultForm, outs.out);
  const answers = (truth: boolean): boolean => outs.out[0] === (truth ? 1n : 0n);
  const same = (xs: bigint[], ys: bigint[]): boolean => xs.every((x, i) => x === ys[i]);
  const bits = settings.bits ?? word;
  const carries = (exact: bigint, sign: bigint): boolean =>
    outs.out[0] === BigInt.asUintN(bits, exact) && outs.carry_out[0] === sign * (exact >> BigInt(bits));
  const steps = (49n * BigInt(field.bits) + (field.bits < 46 ? 80n : 57n)) / 17n;
  const meanings: Record<string, () => boolean> = {
    mul: () => gives(a * b, scale),
    square: () => gives(a * a, scale),
    mul_add: () => gives(a * b + c * d, scale),
    mul_small: () => gives(a * (settings.constant ?? ins.k[0])),
    add: () => gives(a + b),
    sub: () => gives(a - b),
    neg: () => gives(-a),
    double: () => gives(2n * a),
    triple: () => gives(3n * a),
    halve: () => gives(a, 2n),
    carry: () => gives(a),
    reduce: () => gives(a),
    reduce_wide: () => gives(joined(ins.x, 64) * scale),
    to_montgomery: () => gives(a * radix),
    from_montgomery: () => gives(a, radix),
    from_bytes: () => gives(byteValue(ins.bytes) * scale),
    to_bytes: () => byteValue(outs.bytes) < p && (byteValue(outs.bytes) * scale - a) % p === 0n,
    unpack: () => gives(out) && out === byteValue(ins.bytes),
    is_canonical: () => answers(byteValue(ins.bytes) < p),
    is_zero: () => answers(a % p === 0n),
    equal: () => answers((a - b) % p === 0n),
    select: () => same(outs.out, ins.bit[0] ? ins.b : ins.a),
    cmovznz: () => same(outs.out, ins.bit[0] ? ins.b : ins.a),
    cswap: () => same([...outs.a, ...outs.b], ins.bit[0] ? [...ins.b, ...ins.a] : [...ins.a, ...ins.b]),
    relax: () => same(outs.out, ins.a),
    set_one: () => gives(scale),
    nonzero: () => (outs.out[0] === 0n) === (a === 0n),
    msat: () => joined(outs.out, word) === p,
    divstep: () => divstepIsRight(field, ins, outs),
    divstep_precomp: () => gives(radix, modularPower(2n, steps, p)),
    addcarryx: () => carries(ins.a[0] + ins.b[0] + ins.carry[0], 1n),
    subborrowx: () => carries(ins.a[0] - ins.b[0] - ins.carry[0], -1n),
    mulx: () => joined([...outs.low, ...outs.high], word) === ins.a[0] * ins.b[0],
  };
  return meanings[op.replace("_lazy", "")]();
}
