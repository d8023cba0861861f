/*
 * Compares Poly1305, ChaCha20 and the AEAD with libsodium at every length up to LONGEST, under each of the ROWS rows of
 * options that its headers were printed for. It prints how many results it has compared.
 */

/* The headers declare the number of the row as a constant, which this makes a pointer to one. */
#define raced_version (*raced_row)

#include <fieldsmith/chacha20poly1305.h>
#include <fieldsmith/poly1305.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

/* Past two turns of the widest loop, and past the latest switch to Poly1305's. */
enum { LONGEST = 2300, PAINT = 0xa5, MARGIN = 1024 };

static unsigned row;
const unsigned *raced_row = &row;
static size_t length, aad_length, compared;
static uint8_t key[32], nonce[12], message[LONGEST], paint[MARGIN];
static uint8_t mac[16], encrypted[LONGEST], seal_tag[16];

static void require(int condition, const char *what) {
  compared++;
  if (condition) return;
  fprintf(stderr, "%s is wrong at length %zu, in row %u\n", what, length, row);
  exit(1);
}

static int is_text(const uint8_t *out, const uint8_t *expected) {
  return memcmp(out, expected, length) == 0 && memcmp(out + length, paint, MARGIN) == 0;
}

static void compare_pieces(uint8_t *out, size_t first) {
  fieldsmith_chacha20_context context;
  memcpy(out, message, length);
  fieldsmith_chacha20_init(&context, key, nonce, 1);
  const int accepted = fieldsmith_chacha20_update(&context, out, out, first) &&
                       fieldsmith_chacha20_update(&context, out + first, out + first, length - first);
  require(accepted && is_text(out, encrypted), "ChaCha20 in pieces");
}

static void compare(void) {
  static uint8_t out[LONGEST + MARGIN];
  uint8_t tag[16];
  memset(out, PAINT, sizeof out);
  fieldsmith_poly1305(tag, message, length, key);
  require(memcmp(tag, mac, 16) == 0, "Poly1305");
  require(fieldsmith_chacha20(out, message, length, key, nonce, 1) && is_text(out, encrypted), "ChaCha20");
  memset(out, PAINT, length);
  require(fieldsmith_chacha20poly1305_encrypt(out, tag, message, length, message, aad_length, key, nonce) &&
              is_text(out, encrypted) && memcmp(tag, seal_tag, 16) == 0,
          "encryption");
  require(fieldsmith_chacha20poly1305_decrypt(out, tag, out, length, message, aad_length, key, nonce) &&
              is_text(out, message),
          "decryption");
  /* The second piece reads the key stream that the first has kept. */
  compare_pieces(out, length - length % 61 / 2);
}

int main(void) {
  static const uint8_t seed[randombytes_SEEDBYTES] = {1};
  require(sodium_init() >= 0, "the start");
  randombytes_buf_deterministic(message, sizeof message, seed);
  memset(paint, PAINT, MARGIN);
  for (length = 0; length <= LONGEST; length++) {
    memcpy(key, message + length % 1000, sizeof key);
    memcpy(nonce, message + length % 999, sizeof nonce);
    aad_length = length * 7 % (length % 5 == 0 ? LONGEST : 40);
    crypto_onetimeauth_poly1305(mac, message, length, key);
    crypto_aead_chacha20poly1305_ietf_encrypt_detached(encrypted, seal_tag, NULL, message, length, message, aad_length,
                                                       NULL, nonce, key);
    for (row = 0; row < ROWS; row++) compare();
  }
  printf("%zu\n", compared);
  return 0;
}
