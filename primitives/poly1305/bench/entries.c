/* Poly1305 as the runner calls it, over the library that a macro names. The input is a key, and the message at 64. */

#include "entry.h"

#if defined(WITH_OPENSSL)
/* OpenSSL's cheapest public way: algorithms are fetched and contexts made once, and a call only sets the key. */
#include <openssl/evp.h>
static EVP_MAC_CTX *mac;
__attribute__((constructor)) static void start(void) {
  mac = EVP_MAC_CTX_new(EVP_MAC_fetch(NULL, "POLY1305", NULL));
}

void bench_poly1305(uint8_t *out, const uint8_t *in, size_t length) {
  size_t written;
  EVP_MAC_init(mac, in, 32, NULL);
  EVP_MAC_update(mac, in + 64, length);
  EVP_MAC_final(mac, out, &written, 16);
}

#elif defined(WITH_OPENSSL_CORE)
#include "openssl-core.h"

void bench_poly1305(uint8_t *out, const uint8_t *in, size_t length) {
  mac_context mac;
  Poly1305_Init(&mac, in);
  Poly1305_Update(&mac, in + 64, length);
  Poly1305_Final(&mac, out);
}

#elif defined(WITH_LIBSODIUM)
#include "sodium-start.h"
ENTRY(poly1305, crypto_onetimeauth_poly1305(out, in + 64, length, in))

#else
#include <fieldsmith/poly1305.h>
ENTRY(poly1305, fieldsmith_poly1305(out, in + 64, length, in))
#endif
