/** For each public function of a Go package, a call of it and what big integers say that it gives. */

import { declaredType, type Extra } from "../../emitter/go/formulas.js";
import { exportedName } from "../../emitter/go/names.js";
import { adicity, multiplicativeGroup } from "../../fields/generator.js";
import { modularPower } from "../../fields/primality.js";
import { valueOfExpression } from "../self-test/formulas.js";
import { transformed } from "../self-test/slices.js";
import { type Taken, type ValueModel, valueModels } from "../self-test/values.js";

/** `body` finds its inputs in `x(in, 1)`, `in[1].scalar` and so on, and leaves its result in `z`. */
export interface GoCase {
  readonly name: string;
  readonly body: string;
  readonly model: ValueModel;
}

export const CASE_HELPERS = `func bigEndian(in []argument, i int) (b []byte) {
\tfor j := len(in[i].words) - 1; j >= 0; j-- {
\t\tb = append(b, byte(in[i].words[j]))
\t}
\treturn b
}

func x(in []argument, i int) *field.Element { return new(field.Element).SetBytes(bigEndian(in, i)) }

func integer(in []argument, i int) *big.Int { return new(big.Int).SetBytes(bigEndian(in, i)) }

func give(in []argument, z *field.Element) {
\tfor i, b := range z.Bytes() {
\t\tin[0].words[field.Bytes-1-i] = uint64(b)
\t}
}

// ramp has a, a b, a b^2 + 1, and so on.
func ramp(a, b *field.Element, count int) (v field.Vector) {
\tfor i := 0; i < count; i++ {
\t\tv = append(v, *a)
\t\tstep := field.NewElement(uint64(i))
\t\ta = step.Add(&step, new(field.Element).Mul(a, b))
\t}
\treturn v
}

func digest(v field.Vector) *field.Element {
\tz := new(field.Element)
\tfor i := range v {
\t\tz.Add(z.MulSmall(z, 7), &v[i])
\t}
\treturn z
}

func bit(truth bool) uint64 {
\tif truth {
\t\treturn 1
\t}
\treturn 0
}`;

const [a, b] = ["x(in, 1)", "x(in, 2)"];

/** Each is called apart from its inputs, and with the first as its receiver. */
function arithmetic(p: bigint): GoCase[] {
  const m = valueModels(p);
  const inverse = (n: bigint) => (n === 0n ? 0n : modularPower(n, p - 2n, p));
  const methods: [string, ValueModel, ...string[]][] = [
    ["Set", m.gives(["element"], (n) => n)],
    ["Neg", m.neg],
    ["Double", m.double],
    ["Square", m.square],
    ["Inverse", m.inv],
    ["Add", m.add, b],
    ["Sub", m.sub, b],
    ["Mul", m.mul, b],
    ["Div", m.gives(["element", "element"], (n, d) => n * inverse(d)), b],
    ["MulAdd", m.mulAdd, b, "x(in, 3)", "x(in, 4)"],
    ["MulSmall", m.mulSmall, "uint32(in[2].scalar)"],
  ];
  const exponent = (bytes: number): Taken[] => ["element", { bytes }];
  return [
    ...methods.flatMap(([name, model, ...rest]) => [
      { name, model, body: `z.${name}(${[a, ...rest].join(", ")})` },
      { name: `${name} in place`, model, body: `z = ${a}; z.${name}(${["z", ...rest].join(", ")})` },
    ]),
    { name: "Sqrt", model: m.sqrt, body: `z = ${a}; returned = bit(z.Sqrt(z) != nil)` },
    { name: "Select", model: m.select, body: `z.Select(int(in[1].scalar)<<30, ${b}, x(in, 3))` },
    { name: "Swap", model: m.select, body: `z = ${b}; z.Swap(-int(in[1].scalar), x(in, 3)); z.Swap(1, z)` },
    ...[1, 20].map((bytes) => ({
      name: "Exp",
      model: m.gives(exponent(bytes), (n, k) => modularPower(n, k, p)),
      body: `z.Exp(*${a}, integer(in, 2))`,
    })),
    {
      name: "Exp of a negative exponent",
      model: m.gives(exponent(8), (n, k) => modularPower(inverse(n), k, p)),
      body: `z.Exp(*${a}, new(big.Int).Neg(integer(in, 2)))`,
    },
    ...[0, 1, 2].map((i) => ({
      name: `BatchInvert, element ${i}`,
      model: m.gives(["element", "element", "element"], (...all) => inverse(all[i])),
      body: `z = &field.BatchInvert([]field.Element{*${a}, *${b}, *x(in, 3)})[${i}]`,
    })),
  ];
}

/** The vectors are made from two elements, and a result is summed up in one. */
function vectors(p: bigint, count: number): GoCase[] {
  const m = valueModels(p);
  const ramp = (x: bigint, y: bigint, count: number): bigint[] => {
    const all = [x];
    for (let i = 0n; all.length < count; i++) all.push((all[Number(i)] * y + i) % p);
    return all;
  };
  const digest = (xs: readonly bigint[]) => xs.reduce((sum, x) => (7n * sum + x) % p, 0n);
  const row = (name: string, count: number, body: string, values: (u: bigint[], v: bigint[]) => bigint[]): GoCase => ({
    name,
    body: `u, v := ramp(${a}, ${b}, ${count}), ramp(${b}, ${a}, ${count}); _ = v; ${body}; z = digest(u)`,
    model: m.gives(["element", "element"], (x, y) => digest(values(ramp(x, y, count), ramp(y, x, count)))),
  });
  const size = 2 ** Math.min(adicity(p - 1n, 2n), p >> 64n === 0n ? 8 : 6);
  const root = modularPower(multiplicativeGroup(p).generator, (p - 1n) / BigInt(size), p);
  return [
    row("Vector.Add", count, "u.Add(u, v)", (u, v) => u.map((x, i) => x + v[i])),
    row("Vector.Sub", count, "u.Sub(v, u)", (u, v) => u.map((x, i) => p + v[i] - x)),
    row("Vector.Mul", count, "u.Mul(v, v)", (_, v) => v.map((x) => x * x)),
    row("ScalarMul", count, "u.ScalarMul(v, &u[0])", (u, v) => v.map((x) => x * u[0])),
    row("InnerProduct", count, "u = field.Vector{u.InnerProduct(v)}", (u, v) => [
      u.reduce((sum, x, i) => sum + x * v[i], 0n),
    ]),
    row("BatchInvert twice", 37, "u = field.BatchInvert(field.BatchInvert(v))", (_, v) => v),
    row("NTT", size, "must(0, u.NTT())", (u) => transformed(u, root, p)),
    row("InverseNTT", size, "must(0, u.NTT()); must(0, u.InverseNTT())", (u) => u),
    row("NTT of no size", 3, "if u.NTT() != field.ErrSize { u = nil }", (u) => u),
    row("RootOfUnity", 1, `u[0] = must(field.RootOfUnity(${size}))`, () => [root]),
  ];
}

function queries(p: bigint): GoCase[] {
  const m = valueModels(p);
  const returns = (count: number, value: (...inputs: bigint[]) => bigint): ValueModel => ({
    takes: new Array<Taken>(count).fill("element"),
    isRight: (inputs, _, returned) => returned === BigInt.asUintN(64, value(...inputs)),
  });
  const legendre = (n: bigint) => (modularPower(n, p / 2n, p) === p - 1n ? -1n : BigInt(n !== 0n));
  const rows: [string, ValueModel, string][] = [
    ["Equal", m.equal, `bit(${a}.Equal(${b}))`],
    ["Equal to itself", m.answers(["element"], () => true), `bit(${a}.Equal(z.Neg(z.Neg(${a}))))`],
    ["NotEqual", m.equal, `bit(${a}.NotEqual(${b}) == 0)`],
    ["IsZero", m.isZero, `bit(${a}.IsZero())`],
    ["IsOne", m.answers(["element"], (n) => n === 1n), `bit(${a}.IsOne())`],
    ["IsOdd", m.isOdd, `bit(${a}.IsOdd())`],
    ["IsUint64", m.answers(["element"], (n) => n >> 64n === 0n), `bit(${a}.IsUint64())`],
    ["LexicographicallyLargest", m.answers(["element"], (n) => 2n * n > p), `bit(${a}.LexicographicallyLargest())`],
    ["Uint64", returns(1, (n) => n), `${a}.Uint64()`],
    ["Cmp", returns(2, (n, k) => BigInt(n > k) - BigInt(n < k)), `uint64(${a}.Cmp(${b}))`],
    ["Legendre", returns(1, legendre), `uint64(${a}.Legendre())`],
  ];
  return rows.map(([name, model, value]) => ({ name, model, body: `returned = ${value}` }));
}

function conversions(p: bigint): GoCase[] {
  const m = valueModels(p);
  const bytes = Math.ceil(p.toString(2).length / 8);
  const [same, constant] = [m.gives(["element"], (n) => n), (n: bigint) => m.gives(["element"], () => n)];
  const lengths = [1, bytes, bytes + 1, 5 * bytes + 3];
  const negated = (length: number) => m.gives([{ bytes: length }], (n) => -n);
  // In a small field, two random elements may well be the same.
  const differ = "returned = bit(!z.Equal(new(field.Element).MustSetRandom()) || field.Bits < 64)";
  const rows: [string, ValueModel[], string][] = [
    ["SetZero", [constant(0n)], `z = ${a}.SetZero()`],
    ["SetOne", [constant(1n)], `z = ${a}.SetOne()`],
    ["One", [constant(1n)], "*z = field.One()"],
    ["NewElement", [m.fromUint64], "*z = field.NewElement(in[1].scalar)"],
    ["SetUint64", [m.fromUint64], "z.SetOne().SetUint64(in[1].scalar)"],
    ["SetInt64", [m.gives(["uint64"], (n) => BigInt.asIntN(64, n))], "z.SetInt64(int64(in[1].scalar))"],
    ["SetBytes", lengths.map(m.reduceBytes), "z.SetBytes(bigEndian(in, 1))"],
    ["SetBytes of nothing", [constant(0n)], `z = ${a}.SetBytes(nil)`],
    ["SetBytesCanonical", [m.fromCanonical], "returned = bit(z.SetBytesCanonical(bigEndian(in, 1)) == nil)"],
    ["Marshal", [same], `z.Unmarshal(${a}.Marshal())`],
    ["SetBigInt", lengths.map(negated), "z.SetBigInt(new(big.Int).Neg(integer(in, 1)))"],
    ["BigInt", [same], `z.SetBytes(${a}.BigInt(new(big.Int)).Bytes())`],
    ["Modulus", [m.answers(["bit"], () => true)], `returned = bit(field.Modulus().String() == "${p}")`],
    ["SetString", [negated(bytes + 1)], 'must(z.SetString("-0x" + integer(in, 1).Text(16)))'],
    ["String", [m.answers(["element"], () => true)], `returned = bit(${a}.String() == integer(in, 1).String())`],
    ["Text", [m.answers(["element"], () => true)], `returned = bit(${a}.Text(16) == integer(in, 1).Text(16))`],
    ["MarshalJSON", [same], `must(0, z.UnmarshalJSON(must(${a}.MarshalJSON())))`],
    ["SetRandom", [m.answers(["bit"], () => true)], `must(z.SetRandom()); ${differ}`],
  ];
  return rows.flatMap(([name, models, body]) => models.map((model) => ({ name, model, body })));
}

/** A case for each element that the formula writes. */
function formulaCases(p: bigint, { name, formula }: Extra): GoCase[] {
  const flat = formula.arguments.flatMap((argument, i) =>
    argument.elements.map((element, j) => ({
      element,
      passed: argument.passed,
      place: argument.passed === "scalar" ? `v${i}` : argument.elements.length > 1 ? `v${i}[${j}]` : `*v${i}`,
    })),
  );
  const read = flat.filter(({ passed }) => passed !== "out");
  const statements = [
    ...formula.arguments.map((each, i) => `v${i} := ${each.passed === "scalar" ? 0 : `new(${typeIn(each)})`}`),
    ...read.map(
      ({ passed, place }, i) => `${place} = ${passed === "scalar" ? `int(in[${i + 1}].scalar)` : `*x(in, ${i + 1})`}`,
    ),
    `field.${exportedName(name)}(${formula.arguments.map((_, i) => `v${i}`).join(", ")})`,
  ];
  const takes = read.map(({ passed }): Taken => (passed === "scalar" ? "bit" : "element"));
  return flat
    .filter(({ passed }) => passed === "out" || passed === "inout")
    .map(({ element, place }) => ({
      name: `${exportedName(name)}, output ${element}`,
      body: [...statements, `*z = ${place}`].join("; "),
      model: valueModels(p).gives(takes, (...inputs) => {
        const values = new Map(read.map((each, i) => [each.element, inputs[i]]));
        for (const [assigned, e] of formula.lines) values.set(assigned, valueOfExpression(e, values, p));
        return valueOfExpression(element, values, p);
      }),
    }));
}

const typeIn = (declaration: Parameters<typeof declaredType>[0]): string =>
  declaredType(declaration).slice(1).replace("Element", "field.Element");

/** `count` is the length of vectors. */
export function goCases(p: bigint, extras: readonly Extra[], count: number): GoCase[] {
  return [
    ...arithmetic(p),
    ...vectors(p, count),
    ...queries(p),
    ...conversions(p),
    ...extras.flatMap((extra) => formulaCases(p, extra)),
  ];
}
