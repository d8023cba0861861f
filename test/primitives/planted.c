/* Faults that the kit must find, and the same work done properly. See exerciser.h. */

#include "exerciser.h"

static const char *implementation(void) {
  return "planted";
}

static int clean(const struct buffer *in) {
  memcpy(output(8), in[0].bytes, 8);
  return 1;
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

const struct operation operations[] = {
    {"clean", "s", clean}, {"branch", "s", branch},   {"address", "s", address}, {"residue", "s", residue},
    {"deep", "s", deep},   {"overrun", "p", overrun}, {NULL, NULL, NULL},
};
