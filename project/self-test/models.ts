/** What each public function of a field's header must do. */

import type { FieldContract, FieldInfo, Form } from "../../fields/contracts.js";
import type { FormulaContract } from "../../fields/formula/syntax.js";
import { modularPower } from "../../fields/primality.js";
import { wordBitsOf } from "../../fields/representation.js";
import { type Argument, type Interval, isRead, isWritten } from "../../ir/program.js";
import { formulaInputs, formulaJudge } from "./formulas.js";
import { byArgument, digitsOf, hasForm, isRight, joined, numberReader } from "./operations.js";
import { operationInputs, type Sampler } from "./samples.js";
import { sliceModels } from "./slices.js";

/** A function, at one value of each public count that it takes. */
export interface Model {
  /** In C's order, with a count as a number. */
  readonly arguments: readonly (Argument | number)[];
  /** Its first argument is no parameter, but the value that it returns. */
  readonly returnsFirst?: boolean;
  /** "never" if no output may lie over an input, and "always" if its last two arguments are one array. */
  readonly inPlace?: "never" | "always";
  /** If it is worth fewer samples than most. */
  readonly rounds?: number;
  /** One array for each argument that is read. */
  inputs(sampler: Sampler): bigint[][];
  /** Takes one array for each argument that is read, and one for each that is written. */
  isRight(inputs: bigint[][], outputs: bigint[][]): boolean;
}

export function kernelModel(field: FieldInfo, contract: FieldContract | FormulaContract, args: readonly Argument[]) {
  const shape = { arguments: args, inPlace: contract.inPlace === false ? ("never" as const) : undefined };
  if (contract.kind === "formula") {
    const judge = formulaJudge(field, contract.formula);
    const inputs = (sampler: Sampler) => formulaInputs(sampler, field, contract.formula);
    return { ...shape, inputs, isRight: (ins, outs) => judge(ins.flat(), outs.flat()) } satisfies Model;
  }
  const example = { field, op: contract.op, settings: contract };
  return {
    ...shape,
    inputs: (sampler) => operationInputs(sampler, example, args),
    isRight: (ins, outs) =>
      isRight(example, byArgument(args.filter(isRead), ins.flat()), byArgument(args.filter(isWritten), outs.flat())),
  } satisfies Model;
}

const repeated = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

function argument(passed: Argument["passed"], bounds: readonly Interval[], elementBytes: 1 | 4 | 8 = 8): Argument {
  return { name: "", passed, elementBytes, public: false, bounds };
}

/** The functions of Fiat's API that are no kernels. */
export function fiatModels(field: FieldInfo): Record<string, Model[]> {
  const bits = wordBitsOf(field);
  const word: Interval[] = [[0n, (1n << BigInt(bits)) - 1n]];
  const barrier: Model = {
    arguments: [argument("out", word), argument("scalar", word)],
    returnsFirst: true,
    inputs: (sampler) => [sampler.words(word)],
    isRight: ([[given]], [[returned]]) => returned === given,
  };
  return { [`value_barrier_u${bits}`]: [barrier] };
}

const limbArray = (field: FieldInfo, passed: "in" | "out", bounds = field.tight): Argument =>
  argument(passed, bounds, field.word ? 4 : 8);

/** Between an element of `field` and the limbs that the number below p has in `other`. */
export function conversionModels(field: FieldInfo, other: FieldInfo): Record<"to" | "from", Model> {
  const numberOf = numberReader(field);
  const below = (own: FieldInfo) => (sampler: Sampler) => [
    sampler.digits({ bounds: own.tight, weights: own.weights, most: own.modulus - 1n, carried: true }),
  ];
  const agree = (element: bigint[], limbs: bigint[]) =>
    hasForm(field, "tight", element) && `${digitsOf(numberOf(element), other.weights)}` === `${limbs}`;
  const shape = (to: FieldInfo, from: FieldInfo) => ({
    arguments: [limbArray(to, "out"), limbArray(from, "in")],
    inPlace: to === from ? undefined : ("never" as const),
    inputs: below(from),
  });
  return {
    to: { ...shape(field, other), isRight: ([limbs], [element]) => agree(element, limbs) },
    from: { ...shape(other, field), isRight: ([element], [limbs]) => agree(element, limbs) },
  };
}

/** The functions of the default API that are not just the kernel of their name. */
export function defaultModels(field: FieldInfo, kernels: ReadonlyMap<string, Model>): Record<string, Model[]> {
  const { modulus: p, limbs, weights, tight, strategy } = field;
  const numberOf = numberReader(field);
  const kernel = (name: string) => kernels.get(name) as Model;
  const [out, a, flag] = [limbArray(field, "out"), limbArray(field, "in"), argument("out", [[0n, 1n]])];
  const bytes = (length: number) => argument("in", repeated<Interval>(length, [0n, 255n]), 1);
  const element = (sampler: Sampler, form: Form = "tight") => {
    const carried = form === "reduced" || strategy === "montgomery";
    return sampler.digits({ bounds: tight, weights, most: carried ? p - 1n : undefined, carried });
  };
  const is = (result: bigint[], value: bigint) => hasForm(field, "tight", result) && numberOf(result) === value % p;
  const inverts = (x: bigint[], y: bigint[]) =>
    numberOf(x) === 0n ? is(y, 0n) : hasForm(field, "tight", y) && (numberOf(x) * numberOf(y)) % p === 1n;
  const unary = (check: (x: bigint[], y: bigint[]) => boolean, form?: Form): Model => ({
    arguments: [out, a],
    inputs: (sampler) => [element(sampler, form)],
    isRight: ([x], [y]) => check(x, y),
  });
  const same = (x: bigint[], y: bigint[]) => x.every((limb, i) => limb === y[i]);
  const setTo = (value: bigint): Model => ({
    arguments: [out],
    rounds: 1,
    inputs: () => [],
    isRight: (_, [y]) => is(y, value),
  });
  const answering = (name: string): Model => ({ ...kernel(name), returnsFirst: true });

  /** A condition is any int, where the kernel takes a bit. */
  const conditional = (name: string): Model => ({
    ...kernel(name),
    inputs: (sampler) => {
      const [[bit], ...rest] = kernel(name).inputs(sampler);
      return [[bit * sampler.random.pick([1n, 2n, 256n, 1n << 31n, (1n << 32n) - 1n])], ...rest];
    },
  });
  const swapWithItself: Model = {
    ...conditional("cswap"),
    inPlace: "always",
    rounds: 4,
    isRight: ([, x], [y]) => same(x, y),
  };

  const squareRoot: Model = {
    arguments: [flag, out, a],
    returnsFirst: true,
    rounds: 12,
    inputs: (sampler) => [element(sampler)],
    isRight: ([x], [[found], root]) =>
      found === 1n
        ? hasForm(field, "tight", root) && numberOf(root) ** 2n % p === numberOf(x)
        : found === 0n && is(root, 0n) && modularPower(numberOf(x), p / 2n, p) === p - 1n,
  };

  /** In place it works on 64 elements at a time. */
  const batch = (count: number): Model => {
    const [all, nth] = [
      repeated(count, tight).flat(),
      (xs: bigint[], i: number) => xs.slice(i * limbs).slice(0, limbs),
    ];
    return {
      arguments: [limbArray(field, "out", all), limbArray(field, "in", all), count],
      rounds: count > 8 ? 2 : 6,
      inputs: (sampler) => {
        const drawn = sampler.rounds(count + 4, () => element(sampler));
        return [drawn.splice(sampler.random.pick([0, 0, 3, 4]), count).flat()];
      },
      isRight: ([xs], [ys]) => repeated(count, 0).every((_, i) => inverts(nth(xs, i), nth(ys, i))),
    };
  };

  const encodings = ["", "_be"].flatMap((suffix) => {
    const ordered = (digits: bigint[]) => (suffix ? [...digits].reverse() : digits);
    const reading = (length: number) => (sampler: Sampler) => [ordered(sampler.number(bytes(length).bounds, 8))];
    const canonical: Model = {
      arguments: [flag, out, bytes(field.bytes)],
      returnsFirst: true,
      inputs: reading(field.bytes),
      isRight: ([given], [[accepted], y]) => {
        const value = joined(ordered(given), 8);
        return accepted === BigInt(value < p) && is(y, accepted * value);
      },
    };
    const block = 16 * Math.ceil(field.bits / 64);
    const anyLength = [0, 1, field.bytes, block - 1, block, block + 1, 2 * block + 5].map(
      (length): Model => ({
        arguments: [out, bytes(length), length],
        rounds: 6,
        inputs: reading(length),
        isRight: ([given], [y]) => is(y, joined(ordered(given), 8)),
      }),
    );
    return [
      [`is_canonical${suffix}`, [answering(`is_canonical${suffix}`)]],
      [`from_canonical_bytes${suffix}`, [canonical]],
      [`reduce_bytes${suffix}`, anyLength],
    ];
  });

  const orElse = (name: string, fallback: Model) => [name, [kernels.get(name) ?? fallback]];
  return {
    ...Object.fromEntries([
      ...encodings,
      ...["add", "sub", "neg", "mul", "square", "mul_add", "mul_small"].map((op) => orElse(`${op}_lazy`, kernel(op))),
      orElse("carry", unary(same)),
      orElse("to_montgomery", unary(same, "reduced")),
      orElse("from_montgomery", kernel("reduce")),
    ]),
    copy: [unary(same)],
    relax: [unary(same)],
    set_zero: [setTo(0n)],
    set_one: [setTo(1n)],
    select: [conditional("select")],
    cswap: [conditional("cswap"), swapWithItself],
    is_zero: [answering("is_zero")],
    equal: [answering("equal")],
    is_odd: [{ ...unary((x, [odd]) => odd === numberOf(x) % 2n), arguments: [flag, a], returnsFirst: true }],
    square_times: [0, 1, 3].map((count) => ({
      ...unary((x, y) => is(y, numberOf(x) ** (1n << BigInt(count)))),
      arguments: [out, a, count],
      rounds: 6,
    })),
    inv: [unary(inverts)],
    inv_by_power: [{ ...unary(inverts), rounds: 6 }],
    batch_inv: [0, 1, 5, 37, 64, 65].map(batch),
    ...sliceModels(field, element),
    sqrt: [squareRoot],
  };
}
