/** coq/Spec/X86/Decoder.v against iced-x86. */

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

const MODELLED_VECTOR = new RegExp(
  `^VEX_V(${[
    "mov(dq[ua]|[ua]ps|[dq])|p(add|sub|ins|ext)r?[dq]|pmuludq|ps[lr]l(v?[dq]|dq)|p(and|andn|or|xor)|zeroupper",
    "pbroadcast[dq]|(broadcast|insert|extract|perm2)i128|pmovzxdq|pshuf[bd]|shufps|palignr",
    "punpck[lh]q?dq|pblendd|perm[dq]",
  ].join("|")})(_|$)`,
);

const MODELLED_WIDE = new RegExp(
  `^(VEX_K(andn?|x?or)[bw]_|VEX_Kmov[bw]_kr_r32|EVEX_V(${[
    "mov(dq[ua](32|64)|[ua]ps|[dq])|p(add|sub|ins|ext)r?[dq]|pmuludq|pmull[dq]|pminu[dq]|ps(ll|rl|ra)v?[dq]|pro[lr][dq]",
    "psh[lr]d[dq]|pmadd52[lh]uq|p(and|andn|or|xor|ternlog|cmpu|blendm|broadcast)[dq]|punpck[lh]q?dq|pshuf[bd]|shufps",
    "palignr|align[dq]|perm([it]2)?[dq]|pmovzxdq|(broadcast|insert|extract|shuf)i(32x[48]|64x[24])",
  ].join("|")})_)`,
);

function isExpectedWide(instruction, form: string, inMemory: boolean): boolean {
  if (!MODELLED_WIDE.test(form) || /^EVEX_V(shufi.*_ymm|ps(ll|rl|ra)[dq]_.*m128$)/.test(form)) return false;
  if (inMemory && /^EVEX_V(mov(dqa|aps)|p(s(ll|rl|ra)|ro[lr])[dq]_)/.test(form)) return false;
  if (!instruction.hasOpMask) return !/blendm/.test(form);
  return inMemory ? /^EVEX_Vmov/.test(form) : !/^EVEX_V(pcmpu|pshufb|palignr|pmovzx|broadcast|extract)/.test(form);
}

/** Forms of those operations that are left out on purpose. */
const LEFT_OUT = new RegExp(
  [
    "moffs|_82$|_F[67]r1$", // Absolute addresses, and second encodings that no assembler writes.
    "^Imul_rm\\d+$|^Mul_rm8$", // Signed and byte products in two registers.
    "^Mov[sz]x_r16_rm16$|^Movsxd_r(16|32)|^Bswap_r16$", // Extensions that extend nothing, and an undefined result.
    "^Push_(r16|rm16|imm16)$",
    "^VEX_Vps[lr]l[dq]_.*m128$", // One count for all lanes, in a register.
  ].join("|"),
);

function isExpected(instruction): boolean {
  const form = formOf(instruction);
  const inMemory = [0, 1, 2].some((i) => instruction.opKind(i) === iced.OpKind.Memory);
  if (/^(EVEX|VEX_K)/.test(form)) return isExpectedWide(instruction, form, inMemory) && isPlain(instruction);
  // An exchange with memory locks, and an aligned move may fault.
  if (inMemory && /^(Xchg|VEX_Vmov(dqa|aps))/.test(form)) return false;
  return (MODELLED.test(form) || MODELLED_VECTOR.test(form)) && !LEFT_OUT.test(form) && isPlain(instruction);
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
    ["c5fe6f03", "c5fd6f03", "a vector load that needs alignment"],
    ["c5f877", "c5fc77", "vzeroall"],
    ["c5f9efc0", "660fefc0", "SSE, which keeps the upper half"],
    ["c5fdefc0", "66c5fdefc0", "a prefix before VEX"],
    ["62f17d28efc0", "62f17d68efc0", "a length that EVEX reserves"],
    ["62f17d48fe03", "62f17d49fe03", "a masked sum that may skip memory"],
    ["62f17d48fec0", "62f17d58fec0", "a broadcast of a register"],
    ["62f17d49fec0", "62f17dc8fec0", "zeroing without a mask"],
    ["62f17e497f03", "62f17ec97f03", "a zeroing store"],
    ["62f17d48fec0", "62f97d48fec0", "a register of APX"],
  ];
  for (const [accepted, refused, what] of nearMisses) {
    assert.deepEqual(listings([accepted, refused]).map(Boolean), [true, false], what);
  }
});
