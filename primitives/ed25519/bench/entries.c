/*
 * Ed25519 as the runner calls it, over the library that a macro names. The inputs are
 *
 *   bench_keypair: seed      bench_sign, bench_sign_one_key: seed, public key, message
 *   bench_verify, bench_verify_one_key: signature, public key, message
 *
 * These peers sign with the public key that they are given, and have no expanded key, so they do the same in both
 * races of signing. No library here keeps a decoded key for verification.
 */

#include "entry.h"

#if defined(WITH_LIBSODIUM)
#include "sodium-start.h"
ENTRY(keypair, crypto_sign_seed_keypair(out, out + 32, in))
ENTRY(sign, crypto_sign_detached(out, NULL, in + 64, length, in))
ENTRY(sign_one_key, bench_sign(out, in, length))
ENTRY(verify, out[0] = crypto_sign_verify_detached(in, in + 96, length, in + 64) == 0)

#elif defined(WITH_AWS_LC)
#include <openssl/curve25519.h>
ENTRY(keypair, ED25519_keypair_from_seed(out, out + 32, in))
ENTRY(sign, ED25519_sign(out, in + 64, length, in))
ENTRY(sign_one_key, bench_sign(out, in, length))
ENTRY(verify, out[0] = (uint8_t)ED25519_verify(in + 96, length, in, in + 64))

#elif defined(WITH_OPENSSL_CORE)
#include "openssl-core.h"
ENTRY(keypair, ossl_ed25519_public_from_private(NULL, out, in, NULL), memcpy(out + 32, in, 32),
      memcpy(out + 64, out, 32))
ENTRY(sign, ossl_ed25519_sign(out, in + 64, length, in + 32, in, 0, 0, 0, NULL, 0, NULL, NULL))
ENTRY(sign_one_key, bench_sign(out, in, length))
ENTRY(verify, out[0] = (uint8_t)ossl_ed25519_verify(in + 96, length, in, in + 64, 0, 0, 0, NULL, 0, NULL, NULL))

#else
#include <fieldsmith/ed25519.h>
static fieldsmith_ed25519_expanded_key key;
ENTRY(keypair, fieldsmith_ed25519_keypair(out, out + 32, in))
ENTRY(sign, fieldsmith_ed25519_sign(out, in + 64, length, in))
ENTRY(sign_one_key, ONCE(fieldsmith_ed25519_expand(&key, in));
      MUST(fieldsmith_ed25519_sign_expanded(out, in + 64, length, &key)))
ENTRY(verify, out[0] = (uint8_t)fieldsmith_ed25519_verify(in, in + 96, length, in + 64))
#endif

ENTRY(verify_one_key, bench_verify(out, in, length))
