/* X25519 as the runner calls it, over the library that a macro names. The input is a scalar and a point, or for a batch `length` bytes of each. */

#include "entry.h"

#if defined(WITH_OPENSSL_CORE)
#include "openssl-core.h"
ENTRY(x25519, out[32] = (uint8_t)ossl_x25519(out, in, in + 32))
ENTRY(x25519_base, ossl_x25519_public_from_private(out, in))

#elif defined(WITH_LIBSODIUM)
#include "sodium-start.h"
ENTRY(x25519, out[32] = crypto_scalarmult(out, in, in + 32) == 0)
ENTRY(x25519_base, crypto_scalarmult_base(out, in))

#elif defined(WITH_AWS_LC)
#include <openssl/curve25519.h>
ENTRY(x25519, out[32] = (uint8_t)X25519(out, in, in + 32))
ENTRY(x25519_base, X25519_public_from_private(out, in))
ENTRY(x25519_batch, for (size_t at = 0; at < length; at += 32) MUST(X25519(out + at, in + at, in + length + at)))

#elif defined(WITH_LIBJADE)
/* It leaves the test for zero to the caller, and none is timed here. */
int jade_scalarmult_curve25519_amd64_mulx(uint8_t *out, const uint8_t *scalar, const uint8_t *point);
int jade_scalarmult_curve25519_amd64_mulx_base(uint8_t *out, const uint8_t *scalar);
ENTRY(x25519, out[32] = jade_scalarmult_curve25519_amd64_mulx(out, in, in + 32) == 0)
ENTRY(x25519_base, jade_scalarmult_curve25519_amd64_mulx_base(out, in))

#else
#include <fieldsmith/x25519.h>
ENTRY(x25519, out[32] = (uint8_t)fieldsmith_x25519(out, in, in + 32))
ENTRY(x25519_base, fieldsmith_x25519_base(out, in))
ENTRY(x25519_batch, MUST(fieldsmith_x25519_batch(out, in, in + length, length / 32)))
#endif
