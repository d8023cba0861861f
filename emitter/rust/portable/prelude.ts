/** The word operations that portable Rust kernels are written in. Each helper comes after those that it calls. */

import type { WordBits } from "../../portable/words.js";

/** `asm!` is stable for these, and their registers hold a word of that size. */
const REGISTERS: Record<WordBits, readonly string[]> = {
  32: ["aarch64", "arm", "riscv32", "riscv64", "x86", "x86_64"],
  64: ["aarch64", "riscv64", "x86_64"],
};

/** Two definitions of a function: with assembly or intrinsics for those architectures, and plain for all others. */
function either(architectures: readonly string[], doc: string, signature: string, special: string, plain: string) {
  const tests = architectures.map((name) => `target_arch = "${name}"`).join(", ");
  const test = `all(${architectures.length > 1 ? `any(${tests})` : tests}, not(miri))`;
  const define = (condition: string, attribute: string, body: string) =>
    `${doc}\n#[rustfmt::skip]\n#[cfg(${condition})]\n${attribute}#[inline(always)]\nfn ${signature} {\n${body}\n}`;
  return `${define(test, "#[allow(unsafe_code, unused_unsafe, asm_sub_register)]\n", special)}\n\n${define(`not(${test})`, "", plain)}`;
}

/** A kernel has no `as`: at each one clippy follows every path back to the inputs, which takes exponential time. */
export const castName = (from: number, to: number): string => `u${from}_as_u${to}`;

const WIDTHS = [8, 16, 32, 64, 128];

export function wordHelpers(bits: WordBits, isConst: boolean): Record<string, string> {
  const [word, double] = [`u${bits}`, `u${2 * bits}`];
  const helper = (doc: string, signature: string, plain: string, special?: [readonly string[], string]) =>
    special === undefined || isConst
      ? `/// ${doc}\n#[inline(always)]\n${isConst ? "const " : ""}fn ${signature} {\n${plain}\n}`
      : either(special[0], `/// ${doc}`, signature, special[1], plain);
  const carrying = (doc: string, name: string, operation: string, intrinsic: string) =>
    helper(
      doc,
      `${name}(carry: ${word}, a: ${word}, b: ${word}) -> (${word}, ${word})`,
      `    let partial = ${double}::wrapping_${operation}(a as ${double}, b as ${double});
    let whole = ${double}::wrapping_${operation}(partial, carry as ${double});
    (whole as ${word}, (whole >> ${bits}) as ${word} & 1)`,
      [
        ["x86_64"],
        `    let mut low = 0;
    // SAFETY: every x86-64 CPU has the instruction.
    let out = unsafe { core::arch::x86_64::_${intrinsic}_${word}(carry as u8, a, b, &mut low) };
    (low, out as ${word})`,
      ],
    );
  const casts = WIDTHS.flatMap((from) =>
    WIDTHS.map((to) => [
      castName(from, to),
      helper("A cast.", `${castName(from, to)}(x: u${from}) -> u${to}`, `    x as u${to}`),
    ]),
  );
  return {
    ...Object.fromEntries(casts),
    barrier: helper(
      "Returns `x`, and hides from the compiler what it knew of it, lest a mask become a branch.",
      `barrier(x: ${word}) -> ${word}`,
      "    core::hint::black_box(x)",
      [
        REGISTERS[bits],
        `    let mut x = x;
    // SAFETY: it has no instruction.
    unsafe { core::arch::asm!("/* {} */", inout(reg) x, options(pure, nomem, nostack, preserves_flags)) };
    x`,
      ],
    ),
    mask: helper(
      "All ones if `bit` is 1, and zero if it is 0.",
      `mask(bit: ${word}) -> ${word}`,
      "    barrier(bit.wrapping_neg())",
    ),
    choose: helper(
      "`a` if the mask is zero, and `b` if it is all ones. Of masks, LLVM would make slow vector code.",
      `choose(mask: ${word}, a: ${word}, b: ${word}) -> ${word}`,
      "    a ^ (mask & (a ^ b))",
      [
        ["x86_64"],
        `    let mut a = a;
    // SAFETY: every x86-64 CPU has the instructions.
    unsafe { core::arch::asm!("test {0}, {0}", "cmovnz {1}, {2}", in(reg) mask, inout(reg) a, in(reg) b, options(pure, nomem, nostack)) };
    a`,
      ],
    ),
    is_nonzero: helper(
      "1 unless the word is zero.",
      `is_nonzero(x: ${word}) -> ${word}`,
      `    barrier(x | barrier(x.wrapping_neg())) >> ${bits - 1}`,
    ),
    adc: carrying("The low word of `a + b + carry`, and the carry.", "adc", "add", "addcarry"),
    sbb: carrying("The low word of `a - b - carry`, and the borrow.", "sbb", "sub", "subborrow"),
    factor: helper(
      "Hides a constant factor on 32-bit RISC-V, where LLVM gets some such products wrong.",
      "factor<T>(constant: T) -> T",
      `    if cfg!(target_arch = "riscv32") {
        return core::hint::black_box(constant);
    }
    constant`,
    ),
    product: helper(
      "The whole product of two words.",
      `product(a: ${word}, b: ${word}) -> ${double}`,
      `    ${double}::wrapping_mul(a as ${double}, b as ${double})`,
    ),
    word_at: helper(
      "The little-endian word that starts at that index.",
      `word_at(bytes: &[u8], index: usize) -> ${word}`,
      `    ${word}::from_le_bytes(*bytes.split_at(index).1.first_chunk().unwrap())`,
    ),
    join: helper(
      "The double word with those halves.",
      `join(low: ${word}, high: ${word}) -> ${double}`,
      `    (low as ${double}) | ((high as ${double}) << ${bits})`,
    ),
  };
}
