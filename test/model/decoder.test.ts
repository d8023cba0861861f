/** coq/Spec/Decoder.v against iced-x86. */

import assert from "node:assert/strict";
import { test } from "node:test";
import iced from "iced-x86";
import { encodings, listings, rounds } from "./encodings.js";
import { encoded, formOf, isPlain, listing, withDecoded } from "./iced.js";

const CONDITION = "(o|no|b|ae|e|ne|be|a|s|ns|l|ge|le|g)";

/** The forms, by iced's names, that the decoder should take. */
const MODELLED = new RegExp(
  `^(VEX_(Andn|Bzhi|Mulx|Shlx|Shrx|Sarx|Rorx)_|(${[
    "Mov|Movzx|Movsx|Movsxd|Lea|Xchg|Bswap|Add|Adc|Sub|Sbb|Cmp|Inc|Dec|Neg|Adcx|Adox|Mul|Imul|And|Or|Xor|Test|Not",
    `Shl|Shr|Sar|Rol|Ror|Shld|Shrd|Bt|Bts|Btr|Btc|Push|Cmov${CONDITION}|Set${CONDITION}|J${CONDITION}`,
  ].join("|")})_|(Cbw|Cwde|Cdqe|Clc|Stc|Cmc|Pop_r64|Leaveq|Retnq|Endbr64|Nop.*|(Jmp|Call)_rel\\d+_64)$)`,
);

/** Forms of those operations that are left out on purpose. */
const LEFT_OUT = new RegExp(
  [
    "moffs|_82$|_F[67]r1$", // Absolute addresses, and second encodings that no assembler writes.
    "^Imul_rm\\d+$|^Mul_rm8$", // Signed and byte products in two registers.
    "^Mov[sz]x_r16_rm16$|^Movsxd_r(16|32)|^Bswap_r16$", // Extensions that extend nothing, and an undefined result.
    "^Push_(r16|rm16|imm16)$",
  ].join("|"),
);

function isExpected(instruction): boolean {
  const form = formOf(instruction);
  const lockedExchange = form.startsWith("Xchg") && instruction.opKind(0) === iced.OpKind.Memory;
  return MODELLED.test(form) && !LEFT_OUT.test(form) && !lockedExchange && isPlain(instruction);
}

for (let seed = 0; seed < rounds; seed++) {
  const codes = encodings(seed);

  test(`whatever the decoder accepts, iced reads the same way, for Intel and AMD (seed ${seed})`, () => {
    const accepted = listings(codes).flatMap((text, i) => (text === null ? [] : [[codes[i], text]]));
    assert.ok(accepted.length > 10_000);
    for (const [code, text] of accepted) {
      for (const amd of [false, true]) assert.equal(text, withDecoded(code, listing, amd), `${code}: ${text}`);
    }
  });

  test(`the decoder accepts every modelled instruction that iced encodes (seed ${seed})`, () => {
    const canonical = codes.flatMap((code) => withDecoded(code, (i) => (isExpected(i) ? [encoded(i)] : [])));
    assert.ok(canonical.length > 10_000);
    for (const [i, text] of listings(canonical).entries()) {
      const [form, expected] = withDecoded(canonical[i], (...decoded) => [formOf(decoded[0]), listing(...decoded)]);
      assert.equal(text, expected, `${canonical[i]}, ${form}`);
    }
  });
}

test("prefixes whose effect is uncertain or unmodelled are refused", () => {
  const nearMisses = [
    ["480103", "f0480103", "lock"],
    ["488b03", "64488b03", "a segment"],
    ["488b03", "67488b03", "32-bit addressing"],
    ["4801d8", "f34801d8", "rep on an addition"],
    ["6601d8", "486601d8", "REX before another prefix"],
    ["4088e0", "88e0", "ah"],
    ["e900000000", "66e900000000", "a 16-bit jump"],
    ["50", "6650", "a 16-bit push"],
    ["c4e2fbf6c3", "c4e2fff6c3", "VEX.L"],
    ["c4e2fbf6c3", "48c4e2fbf6c3", "REX before VEX"],
    ["4887c3", "488703", "an exchange with memory, which locks"],
    ["48f7e3", "48f7f3", "division"],
  ];
  for (const [accepted, refused, what] of nearMisses) {
    assert.deepEqual(listings([accepted, refused]).map(Boolean), [true, false], what);
  }
});
