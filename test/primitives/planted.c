/* Faults that the kit must find, and the same work done properly. See exerciser.h. */

#include "exerciser.h"

#include <string.h>

const char *implementation(void) {
  return "planted";
}

static int clean(const struct buffer *in) {
  volatile uint8_t copy = in[0].bytes[0];
  copy = 0;
  return copy + 1;
}

static int branch(const struct buffer *in) {
  if (in[0].bytes[0] & 1) output(1);
  return 1;
}

static int address(const struct buffer *in) {
  *output(1) = in[0].bytes[in[0].bytes[0] & 7];
  return 1;
}

static int residue(const struct buffer *in) {
  volatile uint8_t copy[256];
  copy[0] = in[0].bytes[0];
  return copy[0] * 0 + 1;
}

static int deep(const struct buffer *in) {
  volatile uint8_t large[17000];
  large[0] = (uint8_t)in[0].length;
  return large[0];
}

static int overrun(const struct buffer *in) {
  return in[0].bytes[in[0].length];
}

static int in_register(const struct buffer *in) {
  __asm__ __volatile__("movq (%0), %%xmm9" : : "r"(in[0].bytes) : "xmm9");
  return 1;
}

/* It clears the register, but only after the dynamic linker has copied it. */
static int lazy(const struct buffer *in) {
  __asm__ __volatile__("movq (%0), %%xmm1" : : "r"(in[0].bytes) : "xmm1");
  const int length = (int)strlen(implementation());
  __asm__ __volatile__("pxor %%xmm1, %%xmm1" : : : "xmm1");
  return length;
}

const struct operation operations[] = {
    {"clean", "s", clean}, {"branch", "s", branch},   {"address", "s", address}, {"residue", "s", residue},
    {"deep", "s", deep},   {"overrun", "p", overrun}, {"register", "s", in_register},
    {"lazy", "s", lazy}, {NULL, NULL, NULL},
};
