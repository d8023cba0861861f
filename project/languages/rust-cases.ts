/** What the self-test of a crate calls: each public function, as a Rust expression and with a model. */

import type { FieldCode } from "../../emitter/language.js";
import { type ListedFunction, listedFunctions } from "../../emitter/rust/listed.js";
import { modularPower } from "../../fields/primality.js";
import { sizesOf } from "../../fields/representation.js";
import { isRead } from "../../ir/program.js";
import { fieldCalls } from "../self-test/field.js";
import { joined, mod } from "../self-test/operations.js";
import { type Block, type Call, isBlock } from "../self-test/protocol.js";
import { Sampler } from "../self-test/samples.js";

export interface Cases {
  readonly calls: readonly Call[];
  /** By a call's function: a Rust expression of the type u64, over the `Call` named `c`. */
  readonly expressions: Readonly<Record<string, string>>;
  /** The items that those need. */
  readonly items: string;
}

/** The most elements and bytes that a call has in a slice. */
const [MOST_ELEMENTS, MOST_BYTES] = ["128 + 1024 / code::LIMBS", "32 * WORDS + 5"];

/** `E1` is argument 1 as an `Element`, `L1` as a `Lazy`, `S1` as an array of elements, and `A1` as whatever type is needed. */
const expanded = (text: string): string =>
  text.replace(/\b([AELS])(\d+)\b/g, (_, kind: "A" | "E" | "L" | "S", i) => {
    return `c.get${{ A: "", E: "::<Element>", L: "::<Lazy>", S: `::<[Element; ${MOST_ELEMENTS}]>` }[kind]}(${i})`;
  });

/** Of each function of the models that sets its first argument. */
const VALUES = {
  set_zero: "Element::ZERO",
  set_one: "Element::ONE",
  add: "E1 + E2",
  sub: "E1 - &E2",
  mul: "&E1 * E2",
  add_in_place: "{ let mut x = E1; x += &E2; x }",
  sub_in_place: "{ let mut x = E1; x -= E2; x }",
  mul_in_place: "{ let mut x = E1; x *= &E2; x }",
  neg: "-E1",
  square: "E1.square()",
  mul_add: "E1.mul_add(&E2, &E3, &E4)",
  mul_small: "E1.mul_small(A2)",
  select: "Element::select(A1, &E2, &E3)",
  square_times: "E1.square_times(A2)",
  inv: "E1.inv()",
  inv_by_power: "E1.inv_by_power()",
  batch_inv: "{ let mut out = S0; Element::batch_inv_into(&mut out[..A2], &S1[..A2]); out }",
  batch_inv_in_place: "{ let mut a = S1; Element::batch_inv(&mut a[..A2]); a }",
  ...Object.fromEntries(
    Object.entries({ add: "&S2[..A3]", sub: "&S2[..A3]", mul: "&S2[..A3]", scale: "&E2" }).flatMap(([op, b]) => [
      [`${op}_slice`, `{ let mut out = S0; Element::${op}_slice(&mut out[..A3], &S1[..A3], ${b}); out }`],
      [`${op}_slice_in_place`, `{ let mut a = S1; Element::${op}_assign_slice(&mut a[..A3], ${b}); a }`],
    ]),
  ),
  dot: "Element::dot(&S1[..A3], &S2[..A3])",
  add_lazy: "E1.add_lazy(&E2)",
  sub_lazy: "E1.sub_lazy(&E2)",
  neg_lazy: "E1.neg_lazy()",
  relax: "Lazy::from(E1)",
  carry: "L1.carry()",
  mul_lazy: "L1 * L2",
  square_lazy: "L1.square()",
  mul_add_lazy: "L1.mul_add(&L2, &L3, &L4)",
  mul_small_lazy: "L1.mul_small(A2)",
  ...inBothOrders((order) => ({
    [`from_bytes${order}`]: `Element::from_bytes${order}(&A1)`,
    [`to_bytes${order}`]: `E1.to_bytes${order}()`,
    [`reduce_bytes${order}`]: `Element::reduce_bytes${order}(&c.get::<[u8; ${MOST_BYTES}]>(1)[..A2])`,
  })),
};

function inBothOrders(cases: (order: string) => Record<string, string>): Record<string, string> {
  return { ...cases(""), ...cases("_be") };
}

const optional = (option: string) => `{ let x = ${option}; c.set(0, x.unwrap_or_default()); x.is_some().into() }`;

const transforming = (name: string) =>
  `{ let mut a = S1; let done = Element::${name}(&mut a[..A2]); c.set(0, a); done.is_ok().into() }`;

const OTHERS = {
  cswap: "{ let (mut a, mut b) = (E1, E2); Element::cswap(A0, &mut a, &mut b); c.set(1, a) + c.set(2, b) }",
  is_zero: "E0.is_zero().into()",
  is_odd: "E0.is_odd().into()",
  equal: "(E0 == E1).into()",
  sqrt: optional("E1.sqrt()"),
  root_of_unity: "Element::root_of_unity(A1).map_or(0, |x| c.set(0, x) + 1)",
  ntt: transforming("ntt"),
  inverse_ntt: transforming("inverse_ntt"),
  ...inBothOrders((order) => ({
    [`is_canonical${order}`]: `Element::is_canonical${order}(&A0).into()`,
    [`from_canonical_bytes${order}`]: optional(`Element::from_canonical_bytes${order}(&A1)`),
  })),
};

/** A number x of as many words as p, and a number y of two words. */
type Meaning = (x: bigint, y: bigint, p: bigint) => bigint;

const low = (y: bigint): bigint => BigInt.asUintN(64, y);
const quotient = (x: bigint, y: bigint, p: bigint): bigint => x * modularPower(y % p, p - 2n, p);

/** What only a crate has. `x` is an element, and `y` two words. */
const ON_NUMBERS: Readonly<Record<string, readonly [string, Meaning]>> = {
  from_words: ["x", (x) => x],
  from_u64: ["Element::from_u64(y[0])", (_, y) => low(y)],
  from: ["Element::from(y[0])", (_, y) => low(y)],
  from_u128: ["Element::from_u128(y[0] as u128 | (y[1] as u128) << 64)", (_, y) => y],
  from_literal: ['const { Element::from_literal("-0x1") } * x', (x) => -x],
  double: ["x.double()", (x) => 2n * x],
  halve: ["x.halve()", (x, _, p) => quotient(x, 2n, p)],
  div: ["x / Element::from(y[0])", (x, y, p) => quotient(x, low(y), p)],
  pow: ["x.pow(&y)", modularPower],
};

const NUMBER_ROUNDS = 8;

function numberCalls({ field }: FieldCode): Call[] {
  const [p, sampler] = [field.modulus, new Sampler(field.modulus)];
  const bounds = (length: number) => Array.from({ length }, () => [0n, (1n << 64n) - 1n] as const);
  const block = (elements: bigint[]): Block => ({ elementBytes: 8, elements });
  const { words } = sizesOf(field);
  return Object.entries(ON_NUMBERS).flatMap(([name, [, meaning]]) =>
    sampler.rounds(NUMBER_ROUNDS, (): Call => {
      const [x, y] = [sampler.number(bounds(words), 64), sampler.words(bounds(2))];
      const expected = mod(meaning(joined(x, 64), joined(y, 64), p), p);
      return {
        function: `number_${name}`,
        arguments: [block(x), block(x), block(y)],
        isRight: ({ after: [out] }) => joined(out, 64) === expected,
      };
    }),
  );
}

function listedExpression({ name, arguments: given }: ListedFunction): string {
  const args = given.map((argument, i) => ({ ...argument, i }));
  const borrow = { scalar: "", in: "&", inout: "&mut ", out: "" };
  const [inputs, returned] = [args.filter(isRead), args.filter(({ passed }) => passed === "out")];
  const results = returned.map(({ i }) => `v${i}`).join(", ");
  return `{ ${inputs.map(({ i, type }) => `let mut v${i}: ${type} = c.get(${i});`).join(" ")}
    let (${results}) = listed::${name}(${inputs.map(({ i, passed }) => `${borrow[passed]}v${i}`).join(", ")});
    ${args.flatMap(({ i, passed }) => (passed.endsWith("out") ? `c.set(${i}, v${i});` : [])).join(" ")} 0 }`;
}

/** Rust has no aliases. Where an output would lie over an input, it is apart, and a function that works in place runs. */
export function withoutAliases(calls: readonly Call[], known: (name: string) => boolean): Call[] {
  return calls.map((call) => {
    const args = call.arguments.map((given) => (isBlock(given) ? { ...given, over: undefined } : given));
    const inPlace = `${call.function}_in_place`;
    const isInPlace = call.arguments.some((given) => isBlock(given) && given.over !== undefined) && known(inPlace);
    return { ...call, function: isInPlace ? inPlace : call.function, arguments: args };
  });
}

const mapped = <T>(table: Readonly<Record<string, T>>, prefix: string, text: (value: T) => string) =>
  Object.entries(table).map(([name, value]) => [prefix + name, text(value)] as const);

export function elementCases(code: FieldCode): Cases {
  const listed = listedFunctions(code);
  const setsWords = ([value]: readonly [string, Meaning]) =>
    `{ let (x, y): (_, [u64; 2]) = (Element::from_words(&A1), A2); c.set(0, (${value}).to_words()) }`;
  const modelled = [...mapped(VALUES, "", (value) => `c.set(0, ${value})`), ...Object.entries(OTHERS)];
  const expressions = Object.fromEntries([
    ...[...modelled, ...mapped(ON_NUMBERS, "number_", setsWords)].map(([name, text]) => [name, expanded(text)]),
    ...listed.map((each) => [`listed::${each.name}`, listedExpression(each)]),
  ]);
  const kernels = code.kernels.map((kernel, i) =>
    i < code.library.kernels.length ? kernel : { ...kernel, name: `listed::${kernel.name}` },
  );
  const isSwapWithItself = (call: Call) => call.function === "cswap" && (call.arguments[2] as Block).over !== undefined;
  const onLimbs = fieldCalls({ ...code, kernels, api: { kind: "default" } }, Object.keys(expressions));
  const calls = [...onLimbs.filter((call) => !isSwapWithItself(call)), ...numberCalls(code)];
  return {
    calls: withoutAliases(calls, (name) => name in expressions),
    expressions,
    items: "use crate::*;\nwrappers!(Element: code::Limbs, Lazy: code::Limbs);",
  };
}
