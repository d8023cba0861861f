/*
 * The code beneath OpenSSL's EVP layer, which only the static libcrypto exports and no installed header declares. It
 * shows how much of a difference is in the kernels.
 */

#include <stdint.h>
#include <string.h>

void Poly1305_Init(void *context, const uint8_t key[32]);
void Poly1305_Update(void *context, const uint8_t *message, size_t length);
void Poly1305_Final(void *context, uint8_t tag[16]);
void ChaCha20_ctr32(uint8_t *out, const uint8_t *in, size_t length, const void *key, const void *counter_and_nonce);

/* More than its context takes. */
typedef struct {
  _Alignas(64) uint8_t bytes[512];
} mac_context;
