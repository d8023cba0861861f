/* Each input is a key of 32 bytes, a nonce at 32, 13 bytes of additional data at 48, and the message at 64. */

#include <fieldsmith/chacha20poly1305.h>
#include <fieldsmith/poly1305.h>
#include <stdlib.h>

void bench_poly1305(uint8_t *out, const uint8_t *in, size_t length) {
  fieldsmith_poly1305(out, in + 64, length, in);
}

void bench_chacha20(uint8_t *out, const uint8_t *in, size_t length) {
  if (!fieldsmith_chacha20(out, in + 64, length, in, in + 32, 1)) abort();
}

void bench_aead(uint8_t *out, const uint8_t *in, size_t length) {
  if (!fieldsmith_chacha20poly1305_encrypt(out, out + length, in + 64, length, in + 48, 13, in, in + 32)) abort();
}
