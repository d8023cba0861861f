/*
 * The helpers that compilers call. Each branches on whatever some real runtime library does: a product or a quotient
 * on both operands, and a shift on its count. So to give one a secret is a leak. Any other helper fails to link.
 */

#include <stdint.h>
#include <string.h>

typedef union {
  uint64_t whole;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  struct { uint32_t high, low; };
#else
  struct { uint32_t low, high; };
#endif
} halves;

void *memmove(void *to, const void *from, size_t length) {
  volatile uint8_t *out = to;
  for (size_t i = 0; i < length; i++) {
    const size_t at = to < from ? i : length - 1 - i;
    out[at] = ((const uint8_t *)from)[at];
  }
  return to;
}

void *memset(void *to, int byte, size_t length) {
  while (length > 0) ((volatile uint8_t *)to)[--length] = (uint8_t)byte;
  return to;
}

int memcmp(const void *a, const void *b, size_t length) {
  const uint8_t *x = a, *y = b;
  for (size_t i = 0; i < length; i++) {
    if (x[i] != y[i]) return x[i] - y[i];
  }
  return 0;
}

uint64_t __muldi3(uint64_t a, uint64_t b) {
  volatile uint64_t product = 0;
  for (; a != 0 && b != 0; a <<= 1, b >>= 1) {
    if (b & 1) product += a;
  }
  return product;
}

uint32_t __mulsi3(uint32_t a, uint32_t b) { return (uint32_t)__muldi3(a, b); }

/* The quotient in the low half, and the remainder in the high one. */
uint64_t __aeabi_uidivmod(uint32_t a, uint32_t b) {
  volatile halves result = {0};
  for (result.high = a; result.high >= b; result.high -= b) result.low++;
  return result.whole;
}

uint32_t __udivsi3(uint32_t a, uint32_t b) { return (uint32_t)__aeabi_uidivmod(a, b); }
uint32_t __umodsi3(uint32_t a, uint32_t b) { return (uint32_t)(__aeabi_uidivmod(a, b) >> 32); }

#define SHIFT(name, type, operator)               \
  type name(type x, int count) {                  \
    volatile type result = x;                     \
    for (; count >= 8; count -= 8) result operator 8; \
    for (; count > 0; count--) result operator 1; \
    return result;                                \
  }
SHIFT(__ashldi3, uint64_t, <<=)
SHIFT(__lshrdi3, uint64_t, >>=)
SHIFT(__ashrdi3, int64_t, >>=)

uint32_t __bswapsi2(uint32_t x) {
  const volatile uint32_t middle = (x << 8 & 0xff0000) | (x >> 8 & 0xff00);
  return x << 24 | middle | x >> 24;
}

uint64_t __bswapdi2(uint64_t x) {
  const volatile uint32_t high = __bswapsi2((uint32_t)x);
  return (uint64_t)high << 32 | __bswapsi2((uint32_t)(x >> 32));
}

void arm_memset(void *to, size_t length, int byte) { memset(to, byte, length); }
void arm_memclr(void *to, size_t length) { memset(to, 0, length); }

/* The machine sees this call, and makes the bytes public. */
void declassify(const void *bytes, size_t length) { (void)bytes, (void)length; }

#define ALIAS(name, target) __asm__(".globl " #name "\n.set " #name ", " #target);
#define ALIGNED(name, target) ALIAS(name, target) ALIAS(name##4, target) ALIAS(name##8, target)
ALIAS(memcpy, memmove)
ALIGNED(__aeabi_memcpy, memmove) ALIGNED(__aeabi_memmove, memmove)
ALIGNED(__aeabi_memset, arm_memset) ALIGNED(__aeabi_memclr, arm_memclr)
ALIAS(__aeabi_lmul, __muldi3) ALIAS(__aeabi_uidiv, __udivsi3)
/* Only indices are divided with a sign. */
ALIAS(__aeabi_idiv, __udivsi3) ALIAS(__aeabi_idivmod, __aeabi_uidivmod) ALIAS(__divsi3, __udivsi3) ALIAS(__modsi3, __umodsi3)
ALIAS(__aeabi_llsl, __ashldi3) ALIAS(__aeabi_llsr, __lshrdi3) ALIAS(__aeabi_lasr, __ashrdi3)

/* To save space, gcc ends a function in a jump to one of these. Register 11 has the caller's stack pointer. */
#if defined(__powerpc__)
__asm__(".text\n.irp n, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
        ".globl _restgpr_\\n\\()_x\n_restgpr_\\n\\()_x: lwz \\n, 4 * \\n - 128(11)\n.endr\n"
        "lwz 0, 4(11)\nmtlr 0\nmr 1, 11\nblr");
#endif
