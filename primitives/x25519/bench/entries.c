/* X25519 as the runner calls it, over the library that a macro names. The input is a scalar and a point. */

#include "entry.h"

#if defined(WITH_OPENSSL)
/* What EVP calls in the end, from the static library, so that no allocation is timed. */
int ossl_x25519(uint8_t *out, const uint8_t *scalar, const uint8_t *point);
void ossl_x25519_public_from_private(uint8_t *out, const uint8_t *scalar);
ENTRY(x25519, out[32] = (uint8_t)ossl_x25519(out, in, in + 32))
ENTRY(x25519_base, ossl_x25519_public_from_private(out, in))

#elif defined(WITH_LIBSODIUM)
#include "sodium-start.h"
ENTRY(x25519, out[32] = crypto_scalarmult(out, in, in + 32) == 0)
ENTRY(x25519_base, crypto_scalarmult_base(out, in))

#elif defined(WITH_BORINGSSL)
#include <openssl/curve25519.h>
ENTRY(x25519, out[32] = (uint8_t)X25519(out, in, in + 32))
ENTRY(x25519_base, X25519_public_from_private(out, in))

#elif defined(WITH_HACL)
#include <Hacl_Curve25519_64.h>
ENTRY(x25519, out[32] = Hacl_Curve25519_64_ecdh(out, in, in + 32))
ENTRY(x25519_base, Hacl_Curve25519_64_secret_to_public(out, in))

#elif defined(WITH_S2N_BIGNUM)
/* Its functions have no status, and leave the test for zero to the caller. */
void curve25519_x25519_byte(uint8_t *out, const uint8_t *scalar, const uint8_t *point);
void curve25519_x25519base_byte(uint8_t *out, const uint8_t *scalar);
void bignum_inv_p25519(void *out, const void *x);
ENTRY(x25519, curve25519_x25519_byte(out, in, in + 32), out[32] = 1)
ENTRY(x25519_base, curve25519_x25519base_byte(out, in))
ENTRY(invert, bignum_inv_p25519(out, in))

#elif defined(WITH_FIELD_LIBRARY)
#include <curve25519.h>
ENTRY(invert, WITH_FIELD_LIBRARY((uint64_t *)out, (uint64_t *)in), curve25519_reduce((uint64_t *)out, (uint64_t *)out))

#else
#include <fieldsmith/x25519.h>
ENTRY(x25519, out[32] = (uint8_t)fieldsmith_x25519(out, in, in + 32))
ENTRY(x25519_base, fieldsmith_x25519_base(out, in))
#endif
