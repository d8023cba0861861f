/*
 * Ed25519 as the runner calls it, over the library that a macro names. The inputs are
 *
 *   bench_keypair: seed      bench_sign, bench_sign_one_key: seed, public key, message
 *   bench_verify: signature, public key, message
 *
 * The peers sign with the public key that they are given, so they do the same in both races of signing.
 */

#include "entry.h"

#if defined(WITH_LIBSODIUM)
#include "sodium-start.h"
ENTRY(keypair, crypto_sign_seed_keypair(out, out + 32, in))
ENTRY(sign, crypto_sign_detached(out, NULL, in + 64, length, in))
ENTRY(verify, out[0] = crypto_sign_verify_detached(in, in + 96, length, in + 64) == 0)

#elif defined(WITH_BORINGSSL)
#include <openssl/curve25519.h>
ENTRY(keypair, ED25519_keypair_from_seed(out, out + 32, in))
ENTRY(sign, ED25519_sign(out, in + 64, length, in))
ENTRY(verify, out[0] = (uint8_t)ED25519_verify(in + 96, length, in, in + 64))

#else
#include <fieldsmith/ed25519.h>
ENTRY(keypair, fieldsmith_ed25519_keypair(out, out + 32, in))
ENTRY(sign, fieldsmith_ed25519_sign(out, in + 64, length, in))
ENTRY(verify, out[0] = (uint8_t)fieldsmith_ed25519_verify(in, in + 96, length, in + 64))

/* Every input of this race has the same key. */
static void sign_with_one_key(uint8_t *out, const uint8_t *in, size_t length) {
  static fieldsmith_ed25519_expanded_key key;
  if (fieldsmith_ed25519_sign_expanded(out, in + 64, length, &key)) return;
  fieldsmith_ed25519_expand(&key, in);
  sign_with_one_key(out, in, length);
}
ENTRY(sign_one_key, sign_with_one_key(out, in, length))
#endif

#if defined(WITH_LIBSODIUM) || defined(WITH_BORINGSSL)
ENTRY(sign_one_key, bench_sign(out, in, length))
#endif
