/* The operations of ed25519.h, or with WITH_LIBSODIUM those that this library has too. */

#include "exerciser.h"

#if defined(WITH_LIBSODIUM)
#include <sodium.h>
#define fieldsmith_ed25519_implementation() (sodium_init() < 0 ? "none" : "libsodium")
#define fieldsmith_ed25519_keypair crypto_sign_seed_keypair
#define fieldsmith_ed25519_sign(out, message, length, key) crypto_sign_detached(out, NULL, message, length, key)
#define fieldsmith_ed25519_verify(...) (crypto_sign_verify_detached(__VA_ARGS__) == 0)
#else
#include <fieldsmith/ed25519.h>

static fieldsmith_ed25519_expanded_key expanded;

static int expand(const struct buffer *in) {
  fieldsmith_ed25519_expand(&expanded, in[0].bytes);
  return 1;
}

static int sign_expanded(const struct buffer *in) {
  return fieldsmith_ed25519_sign_expanded(output(64), START(in[0]), in[0].length, &expanded);
}

static int wipe_expanded(const struct buffer *in) {
  (void)in;
  fieldsmith_ed25519_wipe_expanded(&expanded);
  copied(&expanded, 100);
  return 1;
}
#endif

const char *implementation(void) {
  return fieldsmith_ed25519_implementation();
}

static int keypair(const struct buffer *in) {
  uint8_t *const public_key = output(32);
  fieldsmith_ed25519_keypair(public_key, output(64), in[0].bytes);
  return 1;
}

static int sign(const struct buffer *in) {
  fieldsmith_ed25519_sign(output(64), START(in[1]), in[1].length, in[0].bytes);
  return 1;
}

/* The seed becomes its public key and its secret key, and a message of 64 bytes its signature. */
static int in_place(const struct buffer *in) {
  uint8_t *const public_key = copied(in[0].bytes, 32), *const key = output(64);
  uint8_t *const message = copied(in[1].bytes, 64);
  fieldsmith_ed25519_keypair(public_key, key, public_key);
  fieldsmith_ed25519_keypair(key + 32, key, key);
  fieldsmith_ed25519_sign(message, message, 64, key);
  return 1;
}

static int verify(const struct buffer *in) {
  return fieldsmith_ed25519_verify(in[0].bytes, START(in[1]), in[1].length, in[2].bytes);
}

const struct operation operations[] = {
    {"keypair", "s", keypair}, {"in_place", "sp", in_place}, {"sign", "sp", sign}, {"verify", "ppp", verify},
#if !defined(WITH_LIBSODIUM)
    {"expand", "s", expand}, {"sign_expanded", "p", sign_expanded}, {"wipe_expanded", "", wipe_expanded},
#endif
    {NULL, NULL, NULL},
};
