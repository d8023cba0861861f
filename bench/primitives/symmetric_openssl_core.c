/*
 * The code beneath OpenSSL's EVP layer, which only the static libcrypto exports and no installed header declares. It
 * shows how much of a difference is in the kernels. The inputs are those of symmetric_fieldsmith.c.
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

void bench_poly1305(uint8_t *out, const uint8_t *in, size_t length) {
  mac_context mac;
  Poly1305_Init(&mac, in);
  Poly1305_Update(&mac, in + 64, length);
  Poly1305_Final(&mac, out);
}

static void cipher(uint8_t *out, const uint8_t *message, size_t length, const uint8_t *in, uint32_t counter) {
  uint32_t position[4] = {counter};
  memcpy(position + 1, in + 32, 12);
  ChaCha20_ctr32(out, message, length, in, position);
}

void bench_chacha20(uint8_t *out, const uint8_t *in, size_t length) {
  cipher(out, in + 64, length, in, 1);
}

void bench_aead(uint8_t *out, const uint8_t *in, size_t length) {
  static const uint8_t zeros[64];
  const uint64_t lengths[2] = {13, length};
  uint8_t key[64], aad[16] = {0};
  mac_context mac;
  memcpy(aad, in + 48, 13);
  cipher(key, zeros, 64, in, 0);
  cipher(out, in + 64, length, in, 1);
  Poly1305_Init(&mac, key);
  Poly1305_Update(&mac, aad, 16);
  Poly1305_Update(&mac, out, length);
  if (length % 16 > 0) Poly1305_Update(&mac, zeros, 16 - length % 16);
  Poly1305_Update(&mac, (const uint8_t *)lengths, 16);
  Poly1305_Final(&mac, out + length);
}
