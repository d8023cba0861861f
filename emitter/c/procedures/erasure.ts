/**
 * How a procedure in C clears the stack and the registers after its work.
 *
 * Secrets lie in arrays, and wherever a compiler or a kernel has spilled them. So the work is left to a function that is
 * out of line, and its caller then clears the registers and all the stack that this may have used. Nothing comes between
 * the two, and nothing calls the C library: the first such call runs the dynamic linker, which copies the registers far
 * down the stack.
 */

import type { ElementBytes } from "../../../ir/procedure.js";
import { definition } from "../text.js";

/** Stack, in three units. How many bytes the last two take depends on the compiler and its options. */
interface Amount {
  readonly bytes: number;
  /** Of portable kernels. Each defines a word or two. */
  readonly lines: number;
  /** The steps of procedures' expressions, which are all short. */
  readonly steps: number;
}

/** With portable kernels, and with those in assembly. */
export type Depth = Readonly<Record<"portable" | "assembly", Amount>>;

function depthBy(count: (kind: keyof Depth, unit: keyof Amount) => number): Depth {
  const amount = (kind: keyof Depth) => ({
    bytes: count(kind, "bytes"),
    lines: count(kind, "lines"),
    steps: count(kind, "steps"),
  });
  return { portable: amount("portable"), assembly: amount("assembly") };
}

/** A return address, saved registers, a canary and padding, on the target that saves the most. */
const FRAME_BYTES = 176;

/** Only the frames that do the clearing stay as they were. */
export const AFTER_ERASURE = depthBy((_, unit) => (unit === "bytes" ? 2 * FRAME_BYTES : 0));

export interface Frame {
  readonly arrays: readonly { readonly bytes: ElementBytes; readonly count: number }[];
  /** Its parameters and variables. */
  readonly words: number;
  readonly steps: number;
}

/** The depth of a function with that frame and those callees. */
export function depthOf({ arrays, words, steps }: Frame, callees: readonly Depth[]): Depth {
  const bytes = arrays.reduce(
    (sum, own) => sum + 16 * Math.ceil((own.bytes * own.count) / 16),
    FRAME_BYTES + 8 * words,
  );
  const own = { bytes, lines: 0, steps };
  return depthBy((kind, unit) => own[unit] + Math.max(0, ...callees.map((callee) => callee[kind][unit])));
}

interface Work {
  readonly name: string;
  readonly result: string;
  readonly parameters: readonly { readonly type: string; readonly name: string }[];
  readonly lines: readonly string[];
}

/**
 * The work runs below a gap, since the top of the clearing frame may be padding or a canary, which nothing clears.
 * Without the first barrier there, clang has the caller load a small argument and pass it on its own stack.
 */
export function erasing(prefix: string, { name, result, parameters, lines }: Work, depth: Depth): string {
  const macro = prefix.toUpperCase();
  const define = (linkage: string, suffix: string, body: readonly string[]) =>
    definition(
      `${macro}_${linkage} ${result} ${name}${suffix}`,
      parameters.map((each) => each.type + each.name),
      body,
    );
  const calling = (suffix: string, then: string) => {
    const call = `${name}${suffix}(${parameters.map((each) => each.name).join(", ")});`;
    return result === "void" ? [call, then] : [`const ${result} its_result = ${call}`, then, "return its_result;"];
  };
  const keep = `${macro}_KEEP(its_gap);`;
  const { portable, assembly } = depthOf({ arrays: [], words: parameters.length, steps: 0 }, [depth]);
  const amounts = [portable, assembly].map((own) => `${macro}_STACK(${own.bytes}, ${own.lines}, ${own.steps})`);
  return [
    define("OUT_OF_LINE", "_unwiped", lines),
    define("OUT_OF_LINE", "_below_gap", ["uint64_t its_gap[4];", keep, ...calling("_unwiped", keep)]),
    `${macro}_DEFINE_WIPE(${name}_wipe, ${macro}_BY_KERNELS(${amounts.join(", ")}))`,
    define("LOCAL", "", calling("_below_gap", `${name}_wipe();`)),
  ].join("\n\n");
}

const registers = String.raw`/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
FIELD_INLINE void field_wipe_registers(void) {
#if defined(__x86_64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp r, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d\n"
                       "{xorl %%\\r, %%\\r|xor \\r, \\r}\n.endr"
                       : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
#if defined(__SSE2__)
  __asm__ __volatile__(
#if defined(__AVX__)
      "vzeroall"
#else
      ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
      "{pxor %%xmm\\n, %%xmm\\n|pxor xmm\\n, xmm\\n}\n.endr"
#endif
      : : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12",
        "xmm13", "xmm14", "xmm15");
#endif
#if defined(__AVX512F__)
  __asm__ __volatile__(".irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "{vmovd %%eax, %%xmm\\n|vmovd xmm\\n, eax}\n.endr\n"
                       ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n{kmovw %%eax, %%k\\n|kmovw k\\n, eax}\n.endr"
                       : : "a"(0)
                       : "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",
                         "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",
                         "k6", "k7");
#endif
#elif defined(__i386__) && defined(__GNUC__)
  __asm__ __volatile__("" : : "a"(0), "c"(0), "d"(0));
#elif defined(__aarch64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17\nmov x\\n, xzr\n.endr"
                       : : : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13",
                         "x14", "x15", "x16", "x17");
#if defined(__ARM_NEON)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "movi v\\n\\().2d, #0\n.endr"
                       : : : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19", "v20", "v21",
                         "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31");
#endif
#endif
}`;

/**
 * For a line, gcc 12 and clang 14 take at most 14.5, 11.2, 3.1 and 1.8 bytes in the four cases below. In the third, clang
 * may inline one such kernel and call another below it.
 */
const wideAmount = `/* Unoptimized code keeps the words of every line in its frame, gcc without __int128 most of them, and other code few. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FIELD_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#elif !defined(FIELD_HAS_INT128) && !defined(__clang__)
#define FIELD_STACK(bytes, lines, steps) (bytes + 512 + (size_t)15 * lines + 8 * steps)
#elif !defined(FIELD_HAS_INT128)
#define FIELD_STACK(bytes, lines, steps) (bytes + 256 + (size_t)6 * lines)
#else
#define FIELD_STACK(bytes, lines, steps) (bytes + 256 + (size_t)2 * lines)
#endif`;

const narrowAmount = `#define FIELD_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))`;

const stack = (amount: string): string => String.raw`/* The most that one instruction stores. */
#if (defined(__GNUC__) || defined(__clang__)) && (defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON)))
typedef uint64_t field_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t field_chunk;
#endif

${amount}
#if defined(FIELD_USE_PORTABLE)
#define FIELD_BY_KERNELS(portable, assembly) portable
#else
#define FIELD_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
FIELD_INLINE void field_wipe_chunks(volatile field_chunk *at, size_t count) {
  const field_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  field_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define FIELD_DEFINE_WIPE(name, bytes) \
  FIELD_OUT_OF_LINE void name(void) { \
    field_chunk used[(bytes + 63) / 64 * (64 / sizeof(field_chunk))]; \
    field_wipe_chunks(used, sizeof used / sizeof(field_chunk)); \
  }`;

/** What `erasing` needs, over kernels on such words. FIELD_ is the prefix. */
export const erasurePrelude = (word?: 32): string => `${registers}\n\n${stack(word ? narrowAmount : wideAmount)}`;
