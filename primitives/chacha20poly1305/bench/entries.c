/*
 * ChaCha20 and the AEAD as the runner calls them, over the library that a macro names.
 * Each input is a key of 32 bytes, a nonce at 32, 13 bytes of additional data at 48, and the message at 64.
 */

#if defined(WITH_OPENSSL)
/* OpenSSL's cheapest public way: algorithms are fetched and contexts made once, and a call only sets the key. */
#include <openssl/evp.h>
#include <stdint.h>
#include <string.h>

static EVP_CIPHER_CTX *cipher, *aead;

static EVP_CIPHER_CTX *context_for(const char *name) {
  EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
  EVP_EncryptInit_ex2(context, EVP_CIPHER_fetch(NULL, name, NULL), NULL, NULL, NULL);
  return context;
}

__attribute__((constructor)) static void start(void) {
  cipher = context_for("ChaCha20");
  aead = context_for("ChaCha20-Poly1305");
}

void bench_chacha20(uint8_t *out, const uint8_t *in, size_t length) {
  uint8_t iv[16] = {1};
  memcpy(iv + 4, in + 32, 12);
  EVP_EncryptInit_ex2(cipher, NULL, in, iv, NULL);
  EVP_Cipher(cipher, out, in + 64, (unsigned)length);
}

void bench_aead(uint8_t *out, const uint8_t *in, size_t length) {
  int written;
  OSSL_PARAM tag[] = {OSSL_PARAM_octet_string("tag", out + length, 16), OSSL_PARAM_END};
  EVP_EncryptInit_ex2(aead, NULL, in, in + 32, NULL);
  EVP_EncryptUpdate(aead, NULL, &written, in + 48, 13);
  EVP_EncryptUpdate(aead, out, &written, in + 64, (int)length);
  EVP_EncryptFinal_ex(aead, out + length, &written);
  EVP_CIPHER_CTX_get_params(aead, tag);
}

#elif defined(WITH_OPENSSL_CORE)
#include "openssl-core.h"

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

#elif defined(WITH_LIBSODIUM)
#include "sodium-start.h"

void bench_chacha20(uint8_t *out, const uint8_t *in, size_t length) {
  crypto_stream_chacha20_ietf_xor_ic(out, in + 64, length, in + 32, 1, in);
}

void bench_aead(uint8_t *out, const uint8_t *in, size_t length) {
  crypto_aead_chacha20poly1305_ietf_encrypt_detached(out, out + length, NULL, in + 64, length, in + 48, 13, NULL,
                                                     in + 32, in);
}

#else
#include <fieldsmith/chacha20poly1305.h>
#include <stdlib.h>

void bench_chacha20(uint8_t *out, const uint8_t *in, size_t length) {
  if (!fieldsmith_chacha20(out, in + 64, length, in, in + 32, 1)) abort();
}

void bench_aead(uint8_t *out, const uint8_t *in, size_t length) {
  if (!fieldsmith_chacha20poly1305_encrypt(out, out + length, in + 64, length, in + 48, 13, in, in + 32)) abort();
}
#endif
