/** AVX2 functions that follow no template, each with the word program that it should be equal to. */

import type { Argument, Operand, Program } from "../../ir/program.js";
import { below, type Writer, write } from "../egraph/writer.js";

export interface VectorSample {
  readonly arguments: readonly Argument[];
  readonly program: Program;
  /** Intel syntax for the GNU assembler, from the function's first instruction on. */
  readonly code: string;
}

function array(name: string, passed: Argument["passed"], elementBytes: 4 | 8, length: number): Argument {
  return { name, passed, elementBytes, public: false, bounds: Array(length).fill(below(8 * elementBytes)) };
}

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);
const lines = (parts: readonly string[]) => `${parts.join("\n")}\n`;

export function sampleSource(symbol: string, code: string): string {
  const [text, data = ""] = code.split(".section .rodata\n");
  const head = `.intel_syntax noprefix\n.text\n.globl ${symbol}\n${symbol}:\n`;
  const pool = `.section .rodata\npool:\n${data}.size pool, . - pool\n`;
  return `${head}${text}.size ${symbol}, . - ${symbol}\n${pool}.section .note.GNU-stack\n`;
}

const COLUMNS = upTo(4).map((i) => [i, 4 + i, 8 + i, 12 + i]);
const DIAGONALS = upTo(4).map((i) => [i, 4 + ((i + 1) % 4), 8 + ((i + 2) % 4), 12 + ((i + 3) % 4)]);

/** A quarter round is four steps: add `from` to `sum`, xor that into `mixed`, and rotate it. */
const quarterRound = ([a, b, c, d]: readonly number[]) =>
  [16, 12, 8, 7].map((count, i) =>
    i % 2 ? { sum: c, from: d, mixed: b, count } : { sum: a, from: b, mixed: d, count },
  );

const DOUBLE_ROUND = [...COLUMNS, ...DIAGONALS].flatMap(quarterRound);

function chachaBlock(w: Writer, state: readonly Operand[], doubleRounds: number): Operand[] {
  const x = [...state];
  for (const { sum, from, mixed, count } of upTo(doubleRounds).flatMap(() => DOUBLE_ROUND)) {
    x[sum] = w.add(x[sum], x[from], "u32");
    x[mixed] = w.rotl(w.xor(x[mixed], x[sum], "u32"), count, 32);
  }
  return x.map((word, i) => w.add(word, state[i], "u32"));
}

const rotationTable = (bytes: number) => upTo(32).map((i) => (i & 12) + ((i - bytes) & 3));
const ROTATION_TABLES = `by8: .byte ${rotationTable(1)}\nby16: .byte ${rotationTable(2)}\n`;

/** Whole bytes go by a shuffle. The two shifts of the others are joined once by or and once by xor. */
function rotate(x: string, count: number, spare: string): string {
  if (count % 8 === 0) return `vpshufb ${x}, ${x}, [rip + by${count}]`;
  const join = count === 12 ? "vpor" : "vpxor";
  return `vpslld ${spare}, ${x}, ${count}\nvpsrld ${x}, ${x}, ${32 - count}\n${join} ${x}, ${x}, ${spare}`;
}

/** One block of ChaCha, a row to a register, which is turned to bring the diagonals into line. */
export function chachaByRows(doubleRounds: number): VectorSample {
  const round = quarterRound([0, 1, 2, 3]).flatMap(({ sum, from, mixed, count }) => [
    `vpaddd xmm${sum}, xmm${sum}, xmm${from}`,
    `vpxor xmm${mixed}, xmm${mixed}, xmm${sum}`,
    rotate(`xmm${mixed}`, count, "xmm4"),
  ]);
  return {
    arguments: [array("out", "out", 4, 16), array("state", "in", 4, 16)],
    program: write(16, (w, state) => chachaBlock(w, state, doubleRounds)),
    code: lines([
      ...upTo(4).map((i) => `vmovdqu xmm${i}, [rsi + ${16 * i}]`),
      `mov eax, ${doubleRounds}\nagain:`,
      ...round,
      "vpshufd xmm1, xmm1, 0x39\nvpshufd xmm2, xmm2, 0x4e\nvshufps xmm3, xmm3, xmm3, 0x93",
      ...round,
      ...[1, 2, 3].map((i) => `vpalignr xmm${i}, xmm${i}, xmm${i}, ${16 - 4 * i}`),
      "dec eax\njnz again",
      ...[0, 2].flatMap((i) => [
        `vinserti128 ymm${i}, ymm${i}, xmm${i + 1}, 1`,
        `vpaddd ymm${i}, ymm${i}, [rsi + ${16 * i}]`,
        `vmovdqu [rdi + ${16 * i}], ymm${i}`,
      ]),
      `vzeroupper\nret\n.section .rodata\n${ROTATION_TABLES}`,
    ]),
  };
}

/** Eight blocks of ChaCha20, a block to a lane, xored into `data`. The state lives on the stack. */
export function chachaByLanes(): VectorSample {
  const slot = (word: number) => `[rsp + ${32 * word}]`;
  const initial = (word: number) =>
    `vpbroadcastd ymm0, [rsi + ${4 * word}]${word === 12 ? "\nvpaddd ymm0, ymm0, [rip + counts]" : ""}`;
  const quarter = (words: readonly number[]) => [
    ...words.map((word, i) => `vmovdqu ymm${i}, ${slot(word)}`),
    ...quarterRound([0, 1, 2, 3]).flatMap(({ sum, from, mixed, count }) => [
      `vpaddd ymm${sum}, ymm${sum}, ymm${from}`,
      `vpxor ymm${mixed}, ymm${mixed}, ymm${sum}`,
      rotate(`ymm${mixed}`, count, "ymm4"),
    ]),
    ...words.map((word, i) => `vmovdqu ${slot(word)}, ymm${i}`),
  ];
  // Leaves four words of block i in the low half of ymm(to + i), and those of block 4 + i in the high half.
  const transpose = (first: number, to: number) => [
    ...upTo(4).map((i) => `vmovdqu ymm${i}, ${slot(first + i)}`),
    "vpunpckldq ymm4, ymm0, ymm1\nvpunpckhdq ymm5, ymm0, ymm1",
    "vpunpckldq ymm6, ymm2, ymm3\nvpunpckhdq ymm7, ymm2, ymm3",
    ...upTo(4).map((i) => `vpunpck${"lh"[i % 2]}qdq ymm${to + i}, ymm${4 + (i >> 1)}, ymm${6 + (i >> 1)}`),
  ];
  const output = (half: number) => (block: number) => [
    `vperm2i128 ymm0, ymm${8 + (block % 4)}, ymm${12 + (block % 4)}, ${block < 4 ? "0x20" : "0x31"}`,
    `vpxor ymm0, ymm0, [rdi + ${64 * block + 32 * half}]`,
    `vmovdqu [rdi + ${64 * block + 32 * half}], ymm0`,
  ];
  return {
    arguments: [array("data", "inout", 4, 128), array("state", "in", 4, 16)],
    program: write(144, (w, inputs) =>
      upTo(8).flatMap((block) => {
        const state = inputs.slice(128).map((word, i) => (i === 12 ? w.add(word, BigInt(block), "u32") : word));
        return chachaBlock(w, state, 10).map((word, i) => w.xor(inputs[16 * block + i], word, "u32"));
      }),
    ),
    code: lines([
      "sub rsp, 512",
      ...upTo(16).flatMap((word) => [initial(word), `vmovdqu ${slot(word)}, ymm0`]),
      "mov eax, 10\nagain:",
      ...[...COLUMNS, ...DIAGONALS].flatMap(quarter),
      "dec eax\njnz again",
      ...upTo(16).flatMap((word) => [initial(word), `vpaddd ymm0, ymm0, ${slot(word)}\nvmovdqu ${slot(word)}, ymm0`]),
      ...upTo(2).flatMap((half) => [
        ...transpose(8 * half, 8),
        ...transpose(8 * half + 4, 12),
        ...upTo(8).flatMap(output(half)),
      ]),
      `add rsp, 512\nvzeroupper\nret\n.section .rodata\n${ROTATION_TABLES}counts: .long ${upTo(8)}`,
    ]),
  };
}

const LIMB_MASK = 2n ** 26n - 1n;

/** Four blocks of Poly1305 cut into limbs of 26 bits, with the 1 above each; every limb is then multiplied. */
export const limbProducts: VectorSample = {
  arguments: [array("out", "out", 8, 20), array("blocks_and_factor", "in", 8, 9)],
  program: write(9, (w, inputs) => {
    const blocks = upTo(4).map((i) => w.add(inputs[2 * i], w.shl(inputs[2 * i + 1], 64, "u128"), "u128"));
    const padded = blocks.map((block) => w.add(block, 2n ** 128n, "u129"));
    const limbs = upTo(5).flatMap((i) => padded.map((block) => w.shr(block, 26 * i, "u26")));
    return limbs.map((limb) => w.mul(limb, w.cast(inputs[8], "u32")));
  }),
  code: lines([
    "vmovdqu ymm0, [rsi]\nvmovdqu ymm1, [rsi + 32]",
    "vpunpckhqdq ymm4, ymm0, ymm1\nvpunpcklqdq ymm0, ymm0, ymm1\nvpermq ymm4, ymm4, 0xd8\nvpermq ymm0, ymm0, 0xd8",
    `mov eax, ${LIMB_MASK}\nvmovq xmm5, rax\nvpbroadcastq ymm5, xmm5`,
    "vpsrlq ymm1, ymm0, 26",
    "vpsrlq ymm2, ymm0, 52\nvpsllq ymm3, ymm4, 12\nvpor ymm2, ymm2, ymm3",
    "vpsrlq ymm3, ymm4, 14",
    "vpsrlq ymm4, ymm4, 40\nvpor ymm4, ymm4, [rip + one]",
    ...upTo(4).map((i) => `vpand ymm${i}, ymm${i}, ymm5`),
    "mov edx, [rsi + 64]\nvmovd xmm5, edx\nvpbroadcastd ymm5, xmm5",
    ...upTo(5).map((i) => `vpmuludq ymm${i}, ymm${i}, ymm5\nvmovdqu [rdi + ${32 * i}], ymm${i}`),
    "vzeroupper\nret\n.section .rodata\none: .quad 1 << 24, 1 << 24, 1 << 24, 1 << 24",
  ]),
};

/** The forms that the others leave out. Each output is one input, or a short function of two. */
export const assorted: VectorSample = {
  arguments: [array("out", "out", 4, 24), array("a", "in", 4, 8)],
  program: write(8, (w, a) => {
    const reversed = [...a].reverse();
    const [pair, other] = [0, 2].map((i) => w.add(a[i], w.shl(a[i + 1], 32)));
    const difference = w.sub(pair, other);
    return [
      ...a.map((x, i) => (i < 4 ? w.sub(x, reversed[i], "u32") : w.and(w.xor(x, 2n ** 32n - 1n), reversed[i]))),
      ...[1, 31, 32, 4].map((count, i) => (count < 32 ? w.shl(a[4 + i], count, "u32") : 0n)),
      ...[a[1], a[7], a[3], 0n],
      ...[a[0], 0n, a[1], 0n],
      ...[w.cast(difference, "u32"), w.shr(difference, 32), a[6], a[7]],
    ];
  }),
  code: lines([
    "vmovups ymm0, [rsi]\nvpmovzxdq xmm5, [rsi]",
    "vmovdqu ymm1, [rip + backwards]\nvpermd ymm1, ymm1, ymm0",
    "vpsubd ymm2, ymm0, ymm1\nvpandn ymm3, ymm0, ymm1\nvpblendd ymm2, ymm2, ymm3, 0xf0\nvmovdqu [rdi], ymm2",
    "vextracti128 xmm4, ymm0, 1\nvbroadcasti128 ymm2, [rip + counts]",
    "vpsllvd xmm2, xmm4, xmm2\nvmovdqu [rdi + 32], xmm2",
    "vpextrd eax, xmm4, 3\nvpsrldq xmm2, xmm0, 4\nvpinsrd xmm2, xmm2, eax, 1\nvmovdqu [rdi + 48], xmm2",
    "vmovdqu [rdi + 64], xmm5",
    // The high lane is the caller's garbage.
    "vpextrq rax, xmm0, 1\nvpinsrq xmm3, xmm9, rax, 0\nvpsubq xmm3, xmm0, xmm3\nvmovq [rdi + 80], xmm3",
    "vpextrq [rdi + 88], xmm4, 1",
    "vzeroupper\nret\n.section .rodata\nbackwards: .long 7, 6, 5, 4, 3, 2, 1, 0\ncounts: .long 1, 31, 32, 4",
  ]),
};
