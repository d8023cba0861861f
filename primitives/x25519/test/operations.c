/* The operations of x25519.h, or with WITH_LIBSODIUM the same of that library. */

#include "exerciser.h"

#if defined(WITH_LIBSODIUM)
#include <sodium.h>
#include <string.h>
#define fieldsmith_x25519_implementation() (sodium_init() < 0 ? "none" : "libsodium")
#define fieldsmith_x25519(out, scalar, point) (memset(out, 0, 32), crypto_scalarmult(out, scalar, point) == 0)
#define fieldsmith_x25519_base crypto_scalarmult_base
static int fieldsmith_x25519_batch(uint8_t *out, const uint8_t *scalars, const uint8_t *points, size_t count) {
  int all = 1;
  for (size_t at = 0; at < 32 * count; at += 32) all &= fieldsmith_x25519(out + at, scalars + at, points + at);
  return all;
}
#else
#include <fieldsmith/x25519.h>
#endif

const char *implementation(void) {
  return fieldsmith_x25519_implementation();
}

static int exchange(const struct buffer *in) {
  uint8_t *const out = output(32);
  return fieldsmith_x25519(out, in[0].bytes, in[1].bytes);
}

static int exchange_in_place(const struct buffer *in) {
  uint8_t *const scalar = copied(in[0].bytes, 32), *const point = copied(in[1].bytes, 32);
  return fieldsmith_x25519(scalar, scalar, in[1].bytes) & fieldsmith_x25519(point, in[0].bytes, point);
}

static int batch(const struct buffer *in) {
  return fieldsmith_x25519_batch(output(in[0].length), in[0].bytes, in[1].bytes, in[0].length / 32);
}

/* RFC 7748, section 5.2: each result is the next scalar, and each scalar the next point. */
static int iterate(const struct buffer *in) {
  static uint8_t values[2][32];
  const long count = in[0].bytes[0] << 16 | in[0].bytes[1] << 8 | in[0].bytes[2];
  int all = 1;
  for (int i = 0; i < 64; i++) ((volatile uint8_t *)values)[i] = i % 32 == 0 ? 9 : 0;
  for (long i = 0; i < count; i++) all &= fieldsmith_x25519(values[(i + 1) % 2], values[i % 2], values[(i + 1) % 2]);
  copied(values[count % 2], 32);
  return all;
}

static int base(const struct buffer *in) {
  uint8_t *const scalar = copied(in[0].bytes, 32);
  fieldsmith_x25519_base(output(32), scalar);
  fieldsmith_x25519_base(scalar, scalar);
  return 1;
}

const struct operation operations[] = {
    {"x25519", "ss", exchange}, {"x25519_in_place", "ss", exchange_in_place},
    {"iterate", "p", iterate},  {"x25519_base", "s", base},
    {"x25519_batch", "ss", batch},
    {NULL, NULL, NULL},
};
