/*
 * Compares Poly1305, ChaCha20 and the AEAD with OpenSSL and libsodium at every length up to LONGEST: at every
 * alignment, in place, between unmapped pages, and split across incremental calls.
 *
 * Usage: lengths STRIDE. A length is split at every STRIDE-th place, from a start that moves with the length,
 * and the longest at every place. It prints the implementation and how many results it has compared.
 */

#define _DEFAULT_SOURCE 1
#include <fieldsmith/chacha20poly1305.h>
#include <fieldsmith/poly1305.h>
#include <openssl/evp.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LONGEST = 1100, ALIGNMENTS = 32, PAINT = 0xa5, MARGIN = 32 };

/* One case, and what the peers make of it. */
static size_t length, aad_length;
static uint32_t counter;
static uint8_t key[32], nonce[12], message[LONGEST], aad[LONGEST];
static uint8_t mac[16], encrypted[LONGEST], sealed[LONGEST], seal_tag[16];

static size_t page, compared;
static uint8_t *in_page, *out_page;

static void require(int condition, const char *what, size_t place) {
  compared++;
  if (condition) return;
  fprintf(stderr, "%s is wrong at length %zu, place %zu\n", what, length, place);
  exit(1);
}

static int same(const uint8_t *a, const uint8_t *b, size_t count) {
  return memcmp(a, b, count) == 0;
}

static uint8_t *guarded_page(void) {
  uint8_t *area = mmap(NULL, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(area != MAP_FAILED && mprotect(area + page, page, PROT_READ | PROT_WRITE) == 0, "the memory", 0);
  return area + page;
}

static void fill(uint8_t *bytes, size_t count, int all_ones) {
  static uint64_t seed = 1;
  for (size_t i = 0; i < count; i++) {
    seed = seed * 6364136223846793005u + 1;
    bytes[i] = all_ones ? 0xff : (uint8_t)(seed >> 56);
  }
}

/* All ones give the largest limbs. */
static void make_case(int all_ones) {
  fill(key, sizeof key, all_ones);
  fill(nonce, sizeof nonce, all_ones);
  fill(message, length, all_ones);
  aad_length = length * 7 % 601;
  fill(aad, aad_length, all_ones);
  counter = all_ones ? 0 - (uint32_t)((length + 63) / 64) : (uint32_t)length * 2654435761u / 2;
}

static void ask_openssl(void) {
  EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
  uint8_t iv[16] = {(uint8_t)counter, (uint8_t)(counter >> 8), (uint8_t)(counter >> 16), (uint8_t)(counter >> 24)};
  int count;
  memcpy(iv + 4, nonce, 12);
  require(EVP_Q_mac(NULL, "POLY1305", NULL, NULL, NULL, key, 32, message, length, mac, 16, NULL) &&
              EVP_EncryptInit_ex(context, EVP_chacha20(), NULL, key, iv) &&
              EVP_EncryptUpdate(context, encrypted, &count, message, (int)length) &&
              EVP_EncryptInit_ex(context, EVP_chacha20_poly1305(), NULL, key, nonce) &&
              EVP_EncryptUpdate(context, NULL, &count, aad, (int)aad_length) &&
              EVP_EncryptUpdate(context, sealed, &count, message, (int)length) &&
              EVP_EncryptFinal_ex(context, iv, &count) &&
              EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, seal_tag),
          "OpenSSL", 0);
  EVP_CIPHER_CTX_free(context);
}

static void ask_libsodium(void) {
  uint8_t out[LONGEST], tag[16];
  crypto_onetimeauth_poly1305(tag, message, length, key);
  require(same(tag, mac, 16), "libsodium's Poly1305", 0);
  crypto_stream_chacha20_ietf_xor_ic(out, message, length, nonce, counter, key);
  require(same(out, encrypted, length), "libsodium's ChaCha20", 0);
  crypto_aead_chacha20poly1305_ietf_encrypt_detached(out, tag, NULL, message, length, aad, aad_length, NULL, nonce,
                                                     key);
  require(same(out, sealed, length) && same(tag, seal_tag, 16), "libsodium's AEAD", 0);
}

/* Each function, from `in` to `out`, which may be the same. */
static void compare_at(uint8_t *in, uint8_t *out, size_t place) {
  uint8_t tag[16];
  memcpy(in, message, length);
  fieldsmith_poly1305(tag, in, length, key);
  require(same(tag, mac, 16), "Poly1305", place);
  require(fieldsmith_chacha20(out, in, length, key, nonce, counter) && same(out, encrypted, length), "ChaCha20", place);
  memcpy(in, message, length);
  require(fieldsmith_chacha20poly1305_encrypt(out, tag, in, length, aad, aad_length, key, nonce) &&
              same(out, sealed, length) && same(tag, seal_tag, 16),
          "encryption", place);
  memcpy(in, sealed, length);
  require(fieldsmith_chacha20poly1305_decrypt(out, tag, in, length, aad, aad_length, key, nonce) &&
              same(out, message, length),
          "decryption", place);
}

static void compare_alignments(void) {
  uint8_t paint[MARGIN];
  memset(paint, PAINT, MARGIN);
  for (size_t place = 0; place < ALIGNMENTS; place++) {
    uint8_t *out = out_page + MARGIN + (place + length) % ALIGNMENTS;
    memset(out - MARGIN, PAINT, length + 2 * MARGIN);
    compare_at((place + length / 2) % 2 ? out : in_page + place, out, place);
    require(same(out - MARGIN, paint, MARGIN) && same(out + length, paint, MARGIN), "a byte beside the output", place);
  }
  compare_at(in_page, out_page, 0);
  compare_at(in_page + page - length, out_page + page - length, page - length);
  compare_at(out_page + page - length, out_page + page - length, page - length);
}

/* The first piece has `first` bytes, and every other has `later`, or what is left. */
static void compare_pieces(size_t first, size_t later) {
  fieldsmith_poly1305_context authenticator;
  fieldsmith_chacha20_context cipher;
  uint8_t tag[16], *text = memcpy(out_page + page - length, message, length);
  int accepted = 1;
  fieldsmith_poly1305_init(&authenticator, key);
  fieldsmith_chacha20_init(&cipher, key, nonce, counter);
  for (size_t done = 0, size = first; done < length; done += size, size = later) {
    if (size > length - done) size = length - done;
    fieldsmith_poly1305_update(&authenticator, text + done, size);
    accepted &= fieldsmith_chacha20_update(&cipher, text + done, text + done, size);
  }
  fieldsmith_poly1305_final(&authenticator, tag);
  require(same(tag, mac, 16), "Poly1305 in pieces", first);
  require(accepted && same(text, encrypted, length), "ChaCha20 in pieces", first);
}

int main(int argc, char **argv) {
  require(argc == 2 && atoi(argv[1]) > 0 && sodium_init() >= 0, "the start", 0);
  page = (size_t)sysconf(_SC_PAGESIZE);
  in_page = guarded_page();
  out_page = guarded_page();
  for (length = 0; length <= LONGEST; length++) {
    const size_t stride = length == LONGEST ? 1 : (size_t)atoi(argv[1]);
    for (int all_ones = 1; all_ones >= 0; all_ones--) {
      make_case(all_ones);
      ask_openssl();
      ask_libsodium();
      compare_at(in_page, out_page, 0);
      compare_pieces(length / 3, 1 + length % 67);
    }
    compare_alignments();
    for (size_t split = length % stride; split <= length; split += stride) compare_pieces(split, length);
  }
  printf("%s %zu\n", fieldsmith_chacha20poly1305_implementation(), compared);
  return 0;
}
