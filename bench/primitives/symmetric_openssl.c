/*
 * OpenSSL's cheapest public way, on the inputs of symmetric_fieldsmith.c: EVP, with algorithms fetched and contexts
 * made once. A call only sets the key and the nonce.
 */

#include <openssl/evp.h>
#include <stdint.h>
#include <string.h>

static EVP_MAC_CTX *mac;
static EVP_CIPHER_CTX *cipher, *aead;

static EVP_CIPHER_CTX *context_for(const char *name) {
  EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
  EVP_EncryptInit_ex2(context, EVP_CIPHER_fetch(NULL, name, NULL), NULL, NULL, NULL);
  return context;
}

__attribute__((constructor)) static void start(void) {
  mac = EVP_MAC_CTX_new(EVP_MAC_fetch(NULL, "POLY1305", NULL));
  cipher = context_for("ChaCha20");
  aead = context_for("ChaCha20-Poly1305");
}

void bench_poly1305(uint8_t *out, const uint8_t *in, size_t length) {
  size_t written;
  EVP_MAC_init(mac, in, 32, NULL);
  EVP_MAC_update(mac, in + 64, length);
  EVP_MAC_final(mac, out, &written, 16);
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
