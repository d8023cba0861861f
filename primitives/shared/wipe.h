/*
 * Secrets lie in variables, and wherever a compiler or a kernel has spilled them. So a public function leaves its work
 * to an FS_OUT_OF_LINE function, and then clears all the stack that this may have used.
 */

/* A memset that no compiler drops. */
FS_INLINE void fs_wipe(void *bytes, size_t length) {
#if defined(__GNUC__) || defined(__clang__)
  memset(bytes, 0, length);
  __asm__ __volatile__("" : : "r"(bytes) : "memory");
#else
  for (size_t i = 0; i < length; i++) ((volatile uint8_t *)bytes)[i] = 0;
#endif
}

/* Clears the registers that a call may change, which a signal or the dynamic linker would copy to the stack. */
FS_INLINE void fs_wipe_registers(void) {
#if !defined(FS_USE_PORTABLE)
#define FS_CLEAR(r) "{xorl %%" #r ", %%" #r "|xor " #r ", " #r "}\n\t"
#define FS_CLEAR_XMM(n) "{pxor %%xmm" #n ", %%xmm" #n "|pxor xmm" #n ", xmm" #n "}\n\t"
  __asm__ __volatile__(
      FS_CLEAR(eax) FS_CLEAR(ecx) FS_CLEAR(edx) FS_CLEAR(esi) FS_CLEAR(edi)
      FS_CLEAR(r8d) FS_CLEAR(r9d) FS_CLEAR(r10d) FS_CLEAR(r11d)
      : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
#if defined(__SSE2__)
  __asm__ __volatile__(
      FS_CLEAR_XMM(0) FS_CLEAR_XMM(1) FS_CLEAR_XMM(2) FS_CLEAR_XMM(3) FS_CLEAR_XMM(4) FS_CLEAR_XMM(5)
      FS_CLEAR_XMM(6) FS_CLEAR_XMM(7) FS_CLEAR_XMM(8) FS_CLEAR_XMM(9) FS_CLEAR_XMM(10) FS_CLEAR_XMM(11)
      FS_CLEAR_XMM(12) FS_CLEAR_XMM(13) FS_CLEAR_XMM(14) FS_CLEAR_XMM(15)
      : : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12",
        "xmm13", "xmm14", "xmm15");
#endif
#endif
}

/*
 * Defines `void NAME(void)`, which clears the registers and BYTES bytes of the stack below its caller. The size is
 * hidden from the compiler, whose own memset for long arrays is slower than the library's.
 */
#define FS_DEFINE_STACK_WIPE(NAME, BYTES) \
  FS_OUT_OF_LINE void NAME(void) { \
    uint64_t used[(BYTES) / 8]; \
    fs_wipe_registers(); \
    fs_wipe(used, (size_t)fs_barrier(sizeof used)); \
  }
