/* Exercises x25519.h and ed25519.h, or with WITH_LIBSODIUM the same operations of that library. See exerciser.h. */

#include "exerciser.h"

#if defined(WITH_LIBSODIUM)
#include <sodium.h>
#define fieldsmith_x25519_implementation() (sodium_init() < 0 ? "none" : "libsodium")
#define fieldsmith_x25519(out, scalar, point) (memset(out, 0, 32), crypto_scalarmult(out, scalar, point) == 0)
#define fieldsmith_x25519_base crypto_scalarmult_base
#define fieldsmith_ed25519_keypair crypto_sign_seed_keypair
#define fieldsmith_ed25519_sign(out, message, length, key) crypto_sign_detached(out, NULL, message, length, key)
#define fieldsmith_ed25519_verify(...) (crypto_sign_verify_detached(__VA_ARGS__) == 0)
#else
#include <fieldsmith/ed25519.h>
#include <fieldsmith/x25519.h>
#endif

static const char *implementation(void) {
  return fieldsmith_x25519_implementation();
}

static uint8_t *copied(struct buffer in) {
  return (uint8_t *)memcpy(output(in.length), in.bytes, in.length);
}

static int exchange(const struct buffer *in) {
  uint8_t *const out = output(32);
  return fieldsmith_x25519(out, in[0].bytes, in[1].bytes);
}

static int exchange_in_place(const struct buffer *in) {
  uint8_t *const scalar = copied(in[0]), *const point = copied(in[1]);
  return fieldsmith_x25519(scalar, scalar, in[1].bytes) & fieldsmith_x25519(point, in[0].bytes, point);
}

/* RFC 7748, section 5.2: each result is the next scalar, and each scalar the next point. */
static int iterate(const struct buffer *in) {
  uint8_t *const k = output(32), u[32] = {9}, next[32];
  int all = 1;
  memcpy(k, u, 32);
  for (long count = in[0].bytes[0] << 16 | in[0].bytes[1] << 8 | in[0].bytes[2]; count > 0; count--) {
    all &= fieldsmith_x25519(next, k, u);
    memcpy(u, k, 32);
    memcpy(k, next, 32);
  }
  return all;
}

static int base(const struct buffer *in) {
  fieldsmith_x25519_base(output(32), in[0].bytes);
  return 1;
}

static int keypair(const struct buffer *in) {
  uint8_t *const public_key = output(32);
  fieldsmith_ed25519_keypair(public_key, output(64), in[0].bytes);
  return 1;
}

static int sign(const struct buffer *in) {
  fieldsmith_ed25519_sign(output(64), in[1].length > 0 ? in[1].bytes : NULL, in[1].length, in[0].bytes);
  return 1;
}

/* The seed becomes its X25519 key, its public key and its secret key, and a message of 64 bytes its signature. */
static int all_in_place(const struct buffer *in) {
  uint8_t *const scalar = copied(in[0]), *const public_key = copied(in[0]), *const key = output(64);
  uint8_t *const message = copied(in[1]);
  fieldsmith_x25519_base(scalar, scalar);
  fieldsmith_ed25519_keypair(public_key, key, public_key);
  fieldsmith_ed25519_keypair(key + 32, key, key);
  fieldsmith_ed25519_sign(message, message, 64, key);
  return 1;
}

static int verify(const struct buffer *in) {
  return fieldsmith_ed25519_verify(in[0].bytes, in[1].length > 0 ? in[1].bytes : NULL, in[1].length, in[2].bytes);
}

const struct operation operations[] = {
    {"x25519", "ss", exchange}, {"x25519_in_place", "ss", exchange_in_place},
    {"iterate", "p", iterate},  {"x25519_base", "s", base},
    {"keypair", "s", keypair},  {"in_place", "sp", all_in_place},
    {"sign", "sp", sign},       {"verify", "ppp", verify},
    {NULL, NULL, NULL},
};
