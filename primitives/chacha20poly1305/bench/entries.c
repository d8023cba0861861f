/*
 * ChaCha20 and the AEAD as the runner calls them, over the library that a macro names. All the calls of a race have
 * one key, which a library may set once, and each call sets the nonce. ChaCha20 starts at block 0.
 */

#include "entry.h"

#define KEY in
#define NONCE (in + 32)
#define AAD (in + 48)
#define AAD_BYTES 13
/* With this tag the message is a valid ciphertext. */
#define TAG (in + 64)
#define MESSAGE (in + 128)

#if defined(WITH_OPENSSL)
/* OpenSSL's cheapest public way. EVP_Cipher skips the checks and the buffering of EVP_CipherUpdate. */
#include <openssl/evp.h>

static EVP_CIPHER_CTX *context;

static void start(const char *name, const uint8_t *key, int encrypt) {
  context = EVP_CIPHER_CTX_new();
  MUST(EVP_CipherInit_ex2(context, EVP_CIPHER_fetch(NULL, name, NULL), key, NULL, encrypt, NULL));
}

void bench_chacha20(uint8_t *out, uint8_t *in, size_t length) {
  uint8_t position[16] = {0};
  ONCE(start("ChaCha20", KEY, 1));
  memcpy(position + 4, NONCE, 12);
  EVP_EncryptInit_ex2(context, NULL, NULL, position, NULL);
  MUST(EVP_Cipher(context, out, MESSAGE, (unsigned)length) > 0);
}

static void aead(uint8_t *out, uint8_t *in, size_t length, int encrypt, const OSSL_PARAM *parameters) {
  int written;
  ONCE(start("ChaCha20-Poly1305", KEY, encrypt));
  EVP_CipherInit_ex2(context, NULL, NULL, NONCE, encrypt, parameters);
  EVP_Cipher(context, NULL, AAD, AAD_BYTES);
  EVP_Cipher(context, out, MESSAGE, (unsigned)length);
  MUST(EVP_CipherFinal_ex(context, out + length, &written));
}

ENTRY(seal, OSSL_PARAM tag[] = {OSSL_PARAM_octet_string("tag", out + length, 16), OSSL_PARAM_END};
      aead(out, in, length, 1, NULL); EVP_CIPHER_CTX_get_params(context, tag))
ENTRY(open, OSSL_PARAM tag[] = {OSSL_PARAM_octet_string("tag", TAG, 16), OSSL_PARAM_END}; aead(out, in, length, 0, tag))

#elif defined(WITH_OPENSSL_CORE)
#include <openssl/crypto.h>

#include "openssl-core.h"

static const uint8_t zeros[64];

static void cipher(uint8_t *out, const uint8_t *message, size_t length, const uint8_t *in, uint32_t counter) {
  uint32_t position[4] = {counter};
  memcpy(position + 1, NONCE, 12);
  ChaCha20_ctr32(out, message, length, KEY, position);
}

static void authenticate(uint8_t tag[16], const uint8_t *ciphertext, size_t length, const uint8_t *in) {
  const uint64_t lengths[2] = {AAD_BYTES, length};
  uint8_t key[64], aad[16] = {0};
  mac_context mac;
  memcpy(aad, AAD, AAD_BYTES);
  cipher(key, zeros, 64, in, 0);
  Poly1305_Init(&mac, key);
  Poly1305_Update(&mac, aad, 16);
  Poly1305_Update(&mac, ciphertext, length);
  if (length % 16 > 0) Poly1305_Update(&mac, zeros, 16 - length % 16);
  Poly1305_Update(&mac, (const uint8_t *)lengths, 16);
  Poly1305_Final(&mac, tag);
}

ENTRY(chacha20, cipher(out, MESSAGE, length, in, 0))
ENTRY(seal, cipher(out, MESSAGE, length, in, 1), authenticate(out + length, out, length, in))
ENTRY(open, uint8_t tag[16]; authenticate(tag, MESSAGE, length, in); MUST(CRYPTO_memcmp(tag, TAG, 16) == 0);
      cipher(out, MESSAGE, length, in, 1))

#elif defined(WITH_AWS_LC)
#include <openssl/aead.h>
#include <openssl/chacha.h>

static const EVP_AEAD_CTX *keyed(const uint8_t *key) {
  static EVP_AEAD_CTX context;
  ONCE(MUST(EVP_AEAD_CTX_init(&context, EVP_aead_chacha20_poly1305(), key, 32, 16, NULL)));
  return &context;
}

ENTRY(chacha20, CRYPTO_chacha_20(out, MESSAGE, length, KEY, NONCE, 0))
ENTRY(seal, size_t written; MUST(EVP_AEAD_CTX_seal_scatter(keyed(KEY), out, out + length, &written, 16, NONCE, 12,
                                                           MESSAGE, length, NULL, 0, AAD, AAD_BYTES)))
ENTRY(open, MUST(EVP_AEAD_CTX_open_gather(keyed(KEY), out, NONCE, 12, MESSAGE, length, TAG, 16, AAD, AAD_BYTES)))

#elif defined(WITH_LIBSODIUM)
#include "sodium-start.h"
ENTRY(chacha20, crypto_stream_chacha20_ietf_xor(out, MESSAGE, length, NONCE, KEY))
ENTRY(seal, crypto_aead_chacha20poly1305_ietf_encrypt_detached(out, out + length, NULL, MESSAGE, length, AAD, AAD_BYTES,
                                                               NULL, NONCE, KEY))
ENTRY(open, MUST(!crypto_aead_chacha20poly1305_ietf_decrypt_detached(out, NULL, MESSAGE, length, TAG, AAD, AAD_BYTES,
                                                                     NONCE, KEY)))

#elif defined(WITH_LIBJADE)
#define CIPHER JADE(jade_stream_chacha_chacha20_ietf_amd64_, _xor)
int CIPHER(uint8_t *out, const uint8_t *message, uint64_t length, const uint8_t *nonce, const uint8_t *key);
ENTRY(chacha20, CIPHER(out, MESSAGE, length, NONCE, KEY))

#else
#include <fieldsmith/chacha20poly1305.h>
ENTRY(chacha20, MUST(fieldsmith_chacha20(out, MESSAGE, length, KEY, NONCE, 0)))
ENTRY(seal, MUST(fieldsmith_chacha20poly1305_encrypt(out, out + length, MESSAGE, length, AAD, AAD_BYTES, KEY, NONCE)))
ENTRY(open, MUST(fieldsmith_chacha20poly1305_decrypt(out, TAG, MESSAGE, length, AAD, AAD_BYTES, KEY, NONCE)))
#endif
