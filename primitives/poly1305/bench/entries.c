/* Poly1305 as the runner calls it, over the library that a macro names. The input is a key, and the message at 128. */

#include "entry.h"

#define MESSAGE (in + 128)

#if defined(WITH_OPENSSL)
/* OpenSSL's cheapest public way: the algorithm is fetched and the context made once, and a call only sets the key. */
#include <openssl/evp.h>

void bench_poly1305(uint8_t *out, const uint8_t *in, size_t length) {
  static EVP_MAC_CTX *mac;
  size_t written;
  ONCE(mac = EVP_MAC_CTX_new(EVP_MAC_fetch(NULL, "POLY1305", NULL)));
  EVP_MAC_init(mac, in, 32, NULL);
  EVP_MAC_update(mac, MESSAGE, length);
  MUST(EVP_MAC_final(mac, out, &written, 16));
}

#elif defined(WITH_OPENSSL_CORE)
#include "openssl-core.h"
ENTRY(poly1305, mac_context mac; Poly1305_Init(&mac, in); Poly1305_Update(&mac, MESSAGE, length);
      Poly1305_Final(&mac, out))

#elif defined(WITH_AWS_LC)
#include <openssl/poly1305.h>
ENTRY(poly1305, poly1305_state mac; CRYPTO_poly1305_init(&mac, in); CRYPTO_poly1305_update(&mac, MESSAGE, length);
      CRYPTO_poly1305_finish(&mac, out))

#elif defined(WITH_LIBSODIUM)
#include "sodium-start.h"
ENTRY(poly1305, crypto_onetimeauth_poly1305(out, MESSAGE, length, in))

#elif defined(WITH_LIBJADE)
int JADE(jade_onetimeauth_poly1305_amd64_, )(uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
ENTRY(poly1305, JADE(jade_onetimeauth_poly1305_amd64_, )(out, MESSAGE, length, in))

#else
#include <fieldsmith/poly1305.h>
ENTRY(poly1305, fieldsmith_poly1305(out, MESSAGE, length, in))
#endif
