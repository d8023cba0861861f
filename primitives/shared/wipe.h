/*
 * Secrets lie in variables, and wherever a compiler or a kernel has spilled them. So a public function leaves its work
 * to a function that is out of line, and then clears the registers and all the stack that this may have used.
 *
 * Nothing may come between the work and the clearing, so how much to clear is reckoned first. gcc can make such code a
 * function of its own, which pads its frame with a register that still holds a secret, above all that is cleared.
 *
 * Nothing here calls the C library, not even memcpy or memset: the first such call runs the dynamic linker, which
 * copies the registers far down the stack. A compiler makes those calls itself out of loops, initialisers and copies of
 * structures, unless the stores are volatile or the values come through fs_barrier.
 */

/* The most that one instruction moves. A loose chunk may lie at any address, in an object of any type. */
#if defined(__GNUC__) || defined(__clang__)
#if defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON))
typedef uint64_t fs_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t fs_chunk __attribute__((may_alias));
#endif
typedef fs_chunk fs_loose_chunk __attribute__((aligned(1)));
#else
typedef uint64_t fs_chunk;
typedef uint8_t fs_loose_chunk;
#endif

/* Makes a function keep an array in its frame until this point. */
#if defined(__GNUC__) || defined(__clang__)
#define FS_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#define FS_KEEP(array) (*(volatile uint64_t *)(array) = 0)
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
FS_INLINE void fs_wipe_registers(void) {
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
}

#if !defined(FS_USE_PORTABLE) && defined(__SSE2__)
#define FS_WIPES_WIDE
/*
 * Clears 128 bytes or more, in half the stores. All but the first and the last two are aligned. As C this would be a
 * call, since its caller may not use AVX. No upper half of a register is written, so SSE code pays nothing afterwards.
 */
FS_INLINE void fs_wipe_wide(uint8_t *start, uint8_t *end) {
  uint8_t *at = start + (0 - (uintptr_t)start) % 32;
  __asm__ __volatile__("{vpxor %%xmm0, %%xmm0, %%xmm0|vpxor xmm0, xmm0, xmm0}\n"
                       "{vmovdqu %%ymm0, (%1)|vmovdqu [%1], ymm0}\n"
                       ".Lfieldsmith_wipe%=:\n"
                       "{vmovdqa %%ymm0, (%0)|vmovdqa [%0], ymm0}\n"
                       "{vmovdqa %%ymm0, 32(%0)|vmovdqa [%0 + 32], ymm0}\n"
                       "{addq $64, %0|add %0, 64}\n"
                       "{cmpq %2, %0|cmp %0, %2}\n"
                       "jb .Lfieldsmith_wipe%=\n"
                       "{vmovdqu %%ymm0, (%2)|vmovdqu [%2], ymm0}\n"
                       "{vmovdqu %%ymm0, 32(%2)|vmovdqu [%2 + 32], ymm0}"
                       : "+&r"(at) : "r"(start), "r"(end - 64) : "xmm0", "cc", "memory");
}
#endif

/* Clears a multiple of 64 bytes, at least 128, and then the registers. */
FS_INLINE void fs_wipe_chunks(fs_chunk *start, fs_chunk *end) {
  const fs_chunk zero = {0};
#if defined(FS_WIPES_WIDE)
  if (FS_HAS_AVX2) fs_wipe_wide((uint8_t *)start, (uint8_t *)end);
  else
#endif
  for (volatile fs_chunk *at = start; at < end; at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  fs_wipe_registers();
}

/* Callers give the frames of optimized C over assembly. Portable and unoptimized C take this much more. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_STACK_MARGIN 2048
#elif defined(FS_USE_PORTABLE)
#define FS_STACK_MARGIN 512
#else
#define FS_STACK_MARGIN 0
#endif

#define FS_STACK_CHUNKS(bytes) (((bytes) + FS_STACK_MARGIN + 63) / 64 * (64 / sizeof(fs_chunk)))

/*
 * Defines `void NAME(size_t bytes)`, which clears the registers and that many bytes, at most MOST, of the stack below
 * its caller. A short message need not pay for what only a long one uses.
 */
#define FS_DEFINE_STACK_WIPE(NAME, MOST) \
  FS_OUT_OF_LINE void NAME(size_t bytes) { \
    fs_chunk used[FS_STACK_CHUNKS(MOST)]; \
    fs_wipe_chunks(used + (FS_STACK_CHUNKS(MOST) - FS_STACK_CHUNKS(bytes)), used + FS_STACK_CHUNKS(MOST)); \
  }
