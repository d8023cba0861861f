import assert from "node:assert/strict";
import { checkPrimeSync, createECDH } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { parseBound, parseInteger } from "../../fields/expression.js";
import { checkIdentifier } from "../../fields/identifiers.js";
import { defaultName, modulusText, parseField, primeText } from "../../fields/modulus.js";
import { namedFields } from "../../fields/named-fields.js";
import { isPrime } from "../../fields/primality.js";
import { isFailure } from "../../system/failure.js";

const curve25519 = 2n ** 255n - 19n;
const p256 = 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n;
const p434 = 2n ** 216n * 3n ** 137n - 1n;

const spellings = new Map([
  [
    curve25519,
    [
      ...["curve25519", "Ed25519", "X25519", `${curve25519}`, `${curve25519}n`, curve25519.toLocaleString("en-US")],
      ...["2^255 - 19", "2**255-19", "(1<<255)-19", "1<<255 - 19", "(1n << 255n) - 19n", "-19 + 2^255", "2^255-0x13"],
      ...[
        "2²⁵⁵ − 19",
        "2²⁵⁵–19",
        "2ˆ255\u00a0−\u200919",
        "\ufeff2^255\u200b-19\r\n",
        "２＾２５５－１９",
        "𝑝 = 2²⁵⁵ − 19.",
      ],
      ...["$2^{255}-19$", "\\(p := 2^{255} - 19\\)", "2<sup>255</sup> - 19", "2^(2^8 - 1) - 19", "(2^256 - 38)/2"],
      ...[`0x${curve25519.toString(16)}`, `0X${curve25519.toString(16).toUpperCase()}`, curve25519.toString(16)],
      ...["GF(2^255-19)", "F = GF(2**255 - 19)", "\\mathbb{F}_{2^{255}-19}", "pow(2,255)-19", "pow(2, 256 - 1) - 19"],
      ...["2^255-19 # Curve25519", "2**255 - 19L  // base field", "(1<<255) - 19; /* 2 */", "curve25519 # 2255 - 19"],
      ...[`0b${curve25519.toString(2)}`, `0o${curve25519.toString(8)}`, "2^255 - 0b1_0011", "$2^{255}~-~19$"],
      "0x7fffffff_ffffffff_ffffffff_ffffffff_ffffffff_ffffffff_ffffffff_ffffffed",
      "57896044618658097711785492504343953926634992332820282019728792003956\\\n564819949",
      "57896044618658097711785492504343953926\n   634992332820282019728792003956564819949",
    ],
  ],
  [
    p256,
    [
      ...["p256", "P-256", "P‑256", "NIST P-256", "secp256r1", "prime256v1", "2²²⁴(2³² − 1) + 2¹⁹² + 2⁹⁶ − 1"],
      `Prime:
          00:ff:ff:ff:ff:00:00:00:01:00:00:00:00:00:00:
          00:00:00:00:00:00:ff:ff:ff:ff:ff:ff:ff:ff:ff:
          ff:ff:ff`,
      "FFFFFFFF 00000001 00000000 00000000 00000000 FFFFFFFF FFFFFFFF FFFFFFFF",
      "p = FFFFFFFF 00000001 00000000 00000000\n 00000000 FFFFFFFF FFFFFFFF FFFFFFFF\n = 2^256 - 2^224 + 2^192 + 2^96 - 1",
      "0x ffffffff 00000001 00000000 00000000\n00000000 ffffffff ffffffff ffffffff",
      "2^{224}\\left(2^{32}-1\\right)+2^{192}+2^{96}-1",
    ],
  ],
  [
    p434,
    [
      "2^216 * 3^137 - 1",
      "2²¹⁶3¹³⁷ − 1",
      "2^{216}3^{137}-1",
      "2^{216}\\cdot 3^{137}-1",
      "2²¹⁶ · 3¹³⁷ − 1",
      "2^216×3^137-1",
    ],
  ],
]);

test("every way to paste a prime gives the same field", () => {
  for (const [modulus, texts] of spellings) {
    for (const text of texts) assert.deepEqual(parseField(text), parseField(`${modulus}`), text);
    assert.equal(parseField(texts[0]).modulus, modulus);
  }
});

test("each refusal names its cause", () => {
  const refusals: [string, RegExp][] = [
    [" ", /empty/],
    ["p257", /unknown field "p257".*p256/],
    ["ed25518", /unknown field/],
    ["2^255 - 18", /is even/],
    ["2", /is even/],
    ["1", /not prime/],
    ["19 - 2^255", /negative/],
    ["2^255 - 17", /composite \(3 divides it\)/],
    ["(2^127 - 1) * (2^89 - 1)", /is composite;/],
    ["2^1279 - 1", /1279 bits.*1024/],
    ["9^9^9", /too large/],
    ["1 << 99999999999", /too large/],
    ["1^9^999 + 2", /too large/],
    [Array(99).fill("2^8000").join("*"), /too large/],
    ["7".repeat(20_000), /longer than/],
    [`${"(".repeat(4000)}7`, /nested/],
    [`${"-(".repeat(4000)}7`, /nested/],
    ["2^255 -", /missing at the end/],
    ["(2^255 - 19", /has no "\)"/],
    ["2^255) - 19", /has no "\("/],
    ["2^216 3^137 - 1", /operator is missing/],
    ["0xffffffff 0x00000001", /operator is missing/],
    ["2^255 - c", /expected a number at "c"/],
    ["2^-1", /exponent is negative/],
    ["7/0", /by zero/],
    ["15/2", /remainder/],
    ["3.5", /unexpected ".5"/],
    ["p = 127 = 2^7 + 1", /not equal/],
    ["0b12", /binary or hexadecimal/],
    ["0b 01 01", /binary or hexadecimal/],
    ["2^7 - 0b2", /"0b2" is not a number/],
    ["0o18", /not a number/],
    ["017", /starts with a zero/],
    ["00000001 00000000 00000001", /starts with a zero/],
    ["80000000 00000011", /may be hexadecimal/],
    ["1e7", /10\^7/],
    ["1e9+7", /10\^9/],
    ["2^255-19L", /L in 19L may be a variable/],
    ["36u^4 + 36u^3 + 24u^2 + 6u + 1", /u in 36u may be a variable/],
    ["2n + 1", /may be a variable/],
    ["2ⁿ + 1", /unexpected "ⁿ/],
    ["101₂", /unexpected "₂"/],
    ["~7", /expected a number at "~7"/],
    ["$13", /expected a number at "\$13"/],
    ["2^4 -- 3", /dash or two signs/],
    ["2^3\u00ad1", /unexpected "\\u\{ad\}1"/],
    ["7 // 1 # whole", /division or a comment/],
    ["31#+1", /unexpected "#\+1"/],
    ["2^4 - 1 [3]", /unexpected "\(3\)"/],
    ["12 7", /operator is missing/],
    ["1:3", /whole bytes/],
    ["p-2 = 5", /cannot read "p-2"/],
    ["pow(2, 5, 7)", /unexpected ", 7\)"/],
    ["\u001b[2J", /^[^\p{Cc}]*$/u],
  ];
  for (const [text, cause] of refusals) {
    const matches = (error: unknown) => isFailure(error, "usage", "rejected", "damaged") && cause.test(error.message);
    assert.throws(() => parseField(text), matches, text.slice(0, 40));
  }
});

/** The two texts that a refusal offers: the likely reading, and the way to say what was written. */
function offers(read: () => unknown): string[] {
  try {
    read();
  } catch (error) {
    assert.ok(isFailure(error, "usage"));
    return /lost its superscripts: write "(.*)", or "(.*)"/.exec(error.reason)?.slice(1) ?? assert.fail(error.reason);
  }
  return assert.fail("it was read");
}

test("text that lost its superscripts is refused, prime or not, with two readings that are both accepted", () => {
  const cases: [text: string, likely: bigint, literal: bigint][] = [
    ["p = 2384 − 2128 − 296 + 232 − 1", 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n, 191n],
    ["2224(232 − 1) + 2192 + 296 − 1", p256, 516231n],
    ["2256 − 232 − 29 − 28 − 27 − 26 − 24 − 1", 2n ** 256n - 2n ** 32n - 977n, 1889n],
    ["2^256 - 232 - 977", 2n ** 256n - 2n ** 32n - 977n, 2n ** 256n - 1209n],
    ["2216 · 3137 − 1", p434, 6951591n],
    ["22163137 − 1", p434, 22163136n],
    ["GF(2 255 − 19)", curve25519, 2236n],
    [`p = ${curve25519} = 2255 − 19`, curve25519, 2236n],
    ["−19 + 2255", curve25519, 2236n],
    ["2255 − 18", curve25519 + 1n, 2237n],
    ["28 + 1", 257n, 29n],
    ["13·28 + 1", 3329n, 365n],
    ["15·227 + 1", 2013265921n, 3406n],
    ["27·2500 − 1", 27n * 2n ** 500n - 1n, 67499n],
    ["1018 + 3", 10n ** 18n + 3n, 1021n],
    ["(371 − 1)/2", (3n ** 71n - 1n) / 2n, 185n],
  ];
  for (const [text, ...values] of cases) {
    for (const read of [parseField, parseInteger]) {
      assert.deepEqual(
        offers(() => read(text)).map((offer) => parseInteger(offer)),
        values,
        text,
      );
    }
  }
});

test("every listed prime is recovered from its text without carets", () => {
  const expressions = readFileSync("test/primes.txt", "utf8").match(/2\^.*$/gm) ?? [];
  assert.ok(expressions.length > 80);
  for (const text of expressions) assert.equal(offers(() => parseField(text.replaceAll("^", "")))[0], text);
});

test("ordinary numbers and honest expressions are read as they stand", () => {
  const values = {
    ...{ "251": 251n, "2255": 2255n, "1 000 003": 1000003n, "100 + 1": 101n, "65536 - 255": 65281n, "512 + 9": 521n },
    ...{ "2*23 + 1": 47n, "2*233 + 1": 467n, "13*256 + 1": 3329n, "12*1024 + 1": 12289n, "(486662 - 2)/4": 121665n },
    ...{ "2^(25 - 1) - 3": 16777213n, "2^16 - 229": 65307n, "290*2^4 - 1": 4639n, "(2^8 + 215)/3": 157n },
    ...{ "0b111": 7n, "0o17": 15n, "0b:11": 0xb11n, "0b1f": 0xb1fn, "(1ULL << 5) - 1": 31n, "121666L": 121666n },
  };
  for (const [text, value] of Object.entries(values)) assert.equal(parseInteger(text), value, text);
  const small = Array.from({ length: 371 }, (_, i) => BigInt(i + 3)).filter((n) => checkPrimeSync(n));
  const csidh512 = parseField(`4*${small.join("*")}*587 - 1`).modulus;
  assert.equal(csidh512, small.reduce((a, b) => a * b) * 4n * 587n - 1n);
});

test("a bound may name p, and is refused where it lost a superscript", () => {
  const bounds = { p: 1n, "2p": 2n, "2*p": 2n, "pow(2, 2) p": 4n, "3(p + p)": 6n };
  for (const [text, times] of Object.entries(bounds)) assert.equal(parseBound(text, p256), times * p256, text);
  assert.equal(parseBound("p + 255", 2n ** 61n - 1n), 2n ** 61n + 254n);
  assert.equal(parseBound("256", p256), 256n);
  assert.deepEqual(
    offers(() => parseBound("2256", p256)),
    ["2^256", "0x8d0"],
  );
  assert.deepEqual(offers(() => parseBound("2256 - p", p256))[0], "2^256 - p");
  assert.throws(() => parseInteger("2*p"), /expected a number at "p"/);
});

test("the prime is shown with its size, in words that can be pasted back", () => {
  assert.equal(primeText(curve25519), "p = 2^255 - 19 (255 bits)");
  const anyPrime = fc.bigInt(3n, 2n ** 24n).filter((n) => n % 2n === 1n && checkPrimeSync(n));
  fc.assert(
    fc.property(anyPrime, (p) => parseField(primeText(p)).modulus === p),
    { seed: 4, numRuns: 300 },
  );
});

test("the listed primes are read, by name too, and get distinct identifiers", () => {
  const lines = readFileSync("test/primes.txt", "utf8").match(/^[^#\n].*$/gm) ?? [];
  assert.ok(lines.length > 90);
  const names = lines.map((line) => {
    const [expression, name] = line.split(": ").reverse();
    const prime = parseField(expression);
    assert.equal(prime.name, name);
    if (name) assert.deepEqual(parseField(name), prime);
    assert.equal(parseInteger(modulusText(prime.modulus)), prime.modulus);
    return checkIdentifier(defaultName(prime), "name");
  });
  assert.equal(new Set(names).size, lines.length);
});

test("each alias means one field", () => {
  for (const { name, aliases } of namedFields) for (const alias of aliases) assert.equal(parseField(alias).name, name);
});

test("a prime that is known by name alone keeps the default prefix of its number", () => {
  assert.equal(defaultName(parseField("M31")), "mersenne31");
  assert.equal(defaultName(parseField("2^31 - 1")), "p31_1");
});

test("the named orders are those of OpenSSL's curves", () => {
  for (const curve of ["prime192v1", "secp224r1", "prime256v1", "secp384r1", "secp521r1", "secp256k1"]) {
    const multiple = (scalar: bigint) => {
      const key = createECDH(curve);
      key.setPrivateKey(scalar.toString(16).padStart(132, "0"), "hex");
      const point = key.getPublicKey("hex").slice(2);
      return [point.slice(0, point.length / 2), point.slice(point.length / 2)].map((half) => BigInt(`0x${half}`));
    };
    const [x, y] = multiple(1n);
    assert.deepEqual(multiple(parseField(`${curve}-order`).modulus - 1n), [x, parseField(curve).modulus - y], curve);
  }
});

test("the primality test agrees with OpenSSL's", () => {
  for (let n = 0n; n < 2000n; n++) assert.equal(isPrime(n), checkPrimeSync(n), `${n}`);
  for (let n = 999_001n; n < 1_040_000n; n += 2n) assert.equal(isPrime(n), checkPrimeSync(n), `${n}`);
  const odd = fc.bigInt(0n, 2n ** 130n).map((n) => 2n * n + 1n);
  fc.assert(
    fc.property(odd, (n) => isPrime(n) === checkPrimeSync(n)),
    { seed: 1, numRuns: 2000 },
  );
});

test("strong pseudoprimes with no small factor are composite", () => {
  const toBaseTwo = [1093n ** 2n, 3511n ** 2n, 25326001n, 3825123056546413051n, 3317044064679887385961981n];
  const lucas = [1711469n, 2263127n, 2518889n];
  for (const n of [...toBaseTwo, ...lucas, 2n ** 128n + 1n, 2n ** 67n - 1n]) assert.equal(isPrime(n), false, `${n}`);
});

test("a random expression has the value that it was built to have", () => {
  type Tree = { text: string; value: bigint };
  const combine = ([a, sign, b]: [Tree, string, Tree]): Tree => ({
    text: `(${a.text} ${sign} ${b.text})`,
    value: sign === "+" ? a.value + b.value : sign === "−" ? a.value - b.value : a.value * b.value,
  });
  const { tree } = fc.letrec<{ tree: Tree }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.bigInt(0n, 2n ** 70n).map((value) => ({ text: value & 1n ? `${value}` : `0x${value.toString(16)}`, value })),
      fc.tuple(fc.bigInt(0n, 9n), fc.bigInt(0n, 90n)).map(([a, b]) => ({ text: `${a}^${b}`, value: a ** b })),
      fc.tuple(tie("tree"), fc.constantFrom("+", "−", "*", "\\cdot"), tie("tree")).map(combine),
    ),
  }));
  fc.assert(
    fc.property(tree, ({ text, value }) => parseInteger(text) === value),
    { seed: 2, numRuns: 1000 },
  );
});

test("any text gives an odd prime or a usage error", () => {
  const tokens = [
    ..."0123789afxXnp_:,.=+-*/^()<{}$\\ \n²⁹−",
    "0x",
    "<<",
    "**",
    "255",
    "\\cdot",
    "\\text{",
    "2^",
    "0b",
    "0o",
    "e",
    "pow(",
    "#",
    "~",
  ];
  const pasted = fc.string({ unit: fc.constantFrom(...tokens), maxLength: 12 });
  const survives = (text: string) => {
    try {
      const { modulus } = parseField(text);
      return modulus > 2n && checkPrimeSync(modulus);
    } catch (error) {
      return isFailure(error, "usage", "rejected", "damaged");
    }
  };
  const texts = fc.oneof({ arbitrary: pasted, weight: 5 }, fc.string({ unit: "binary" }));
  fc.assert(fc.property(texts, survives), { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 10_000) });
});
