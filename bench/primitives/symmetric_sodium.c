/* libsodium's one-shot functions, on the inputs of symmetric_fieldsmith.c. */

#include <sodium.h>
#include <stdlib.h>

/* Without this libsodium keeps to its reference code. */
__attribute__((constructor)) static void start(void) {
  if (sodium_init() < 0) abort();
}

void bench_poly1305(uint8_t *out, const uint8_t *in, size_t length) {
  crypto_onetimeauth_poly1305(out, in + 64, length, in);
}

void bench_chacha20(uint8_t *out, const uint8_t *in, size_t length) {
  crypto_stream_chacha20_ietf_xor_ic(out, in + 64, length, in + 32, 1, in);
}

void bench_aead(uint8_t *out, const uint8_t *in, size_t length) {
  crypto_aead_chacha20poly1305_ietf_encrypt_detached(out, out + length, NULL, in + 64, length, in + 48, 13, NULL,
                                                     in + 32, in);
}
