/* The operations of p256.h. */

#include "exerciser.h"

#include <fieldsmith/p256.h>

const char *implementation(void) {
  return fieldsmith_p256_implementation();
}

static int exchange(const struct buffer *in) {
  return fieldsmith_p256_ecdh(output(32), in[0].bytes, START(in[1]), in[1].length);
}

static int public_key(const struct buffer *in) {
  return fieldsmith_p256_public_key(output(65), in[0].bytes);
}

static int is_valid(const struct buffer *in) {
  return fieldsmith_p256_is_valid_point(in[0].bytes, in[0].length);
}

/* The scalar, and the start of the point, become the secret; the start of a buffer becomes its public key. */
static int in_place(const struct buffer *in) {
  uint8_t *const scalar = copied(in[0].bytes, 32);
  uint8_t *const point = copied(in[1].bytes, 65);
  uint8_t *const key = output(65);
  for (int i = 0; i < 32; i++) ((volatile uint8_t *)key)[i] = in[0].bytes[i];
  return fieldsmith_p256_ecdh(scalar, scalar, in[1].bytes, 65) & fieldsmith_p256_ecdh(point, in[0].bytes, point, 65) &
         fieldsmith_p256_public_key(key, key);
}

const struct operation operations[] = {
    {"ecdh", "sp", exchange}, {"public_key", "s", public_key}, {"is_valid", "p", is_valid},
    {"in_place", "sp", in_place}, {NULL, NULL, NULL},
};
