/*
 * The code beneath OpenSSL's EVP layer, which only the static libcrypto exports and no installed header declares. It
 * allocates nothing and looks up no parameters.
 */

#include <stddef.h>
#include <stdint.h>

int ossl_x25519(uint8_t *out, const uint8_t *scalar, const uint8_t *point);
void ossl_x25519_public_from_private(uint8_t *out, const uint8_t *scalar);
int ossl_ed25519_public_from_private(void *library, uint8_t *out, const uint8_t *seed, const char *properties);
int ossl_ed25519_sign(uint8_t *out, const uint8_t *message, size_t length, const uint8_t *public_key,
                      const uint8_t *seed, uint8_t has_domain, uint8_t prehashed, uint8_t has_context,
                      const uint8_t *context, size_t context_length, void *library, const char *properties);
int ossl_ed25519_verify(const uint8_t *message, size_t length, const uint8_t *signature, const uint8_t *public_key,
                        uint8_t has_domain, uint8_t prehashed, uint8_t has_context, const uint8_t *context,
                        size_t context_length, void *library, const char *properties);
void Poly1305_Init(void *context, const uint8_t key[32]);
void Poly1305_Update(void *context, const uint8_t *message, size_t length);
void Poly1305_Final(void *context, uint8_t tag[16]);
void ChaCha20_ctr32(uint8_t *out, const uint8_t *in, size_t length, const void *key, const void *counter_and_nonce);

/* More than its context takes. */
typedef struct {
  _Alignas(64) uint8_t bytes[512];
} mac_context;
