/* Exercises poly1305.h and chacha20poly1305.h, in one translation unit. */

#include "exerciser.h"

#define FIELDSMITH_DECLASSIFY(bytes, length) ((void)VALGRIND_MAKE_MEM_DEFINED(bytes, length))
#include <fieldsmith/chacha20poly1305.h>
#include <fieldsmith/poly1305.h>

static const char *implementation(void) {
  return fieldsmith_chacha20poly1305_implementation();
}

static uint64_t number(struct buffer in) {
  uint64_t value = 0;
  for (size_t i = in.length; i > 0; i--) value = value << 8 | in.bytes[i - 1];
  return value;
}

/* No bytes are passed as a null pointer. */
static uint8_t *start(struct buffer in) {
  return in.length > 0 ? in.bytes : NULL;
}

/* key, message */
static int mac(const struct buffer *in) {
  fieldsmith_poly1305(output(16), start(in[1]), in[1].length, in[0].bytes);
  return 1;
}

/* key, message, tag */
static int mac_verify(const struct buffer *in) {
  return fieldsmith_poly1305_verify(in[2].bytes, start(in[1]), in[1].length, in[0].bytes);
}

/* key, message. It is given as two halves, and the second output is the context afterwards. */
static int mac_halves(const struct buffer *in) {
  static fieldsmith_poly1305_context context;
  const size_t half = in[1].length / 2;
  fieldsmith_poly1305_init(&context, in[0].bytes);
  fieldsmith_poly1305_update(&context, in[1].bytes, half);
  fieldsmith_poly1305_update(&context, in[1].bytes + half, in[1].length - half);
  fieldsmith_poly1305_final(&context, output(16));
  memcpy(output(sizeof context), &context, sizeof context);
  return 1;
}

/* key, nonce, counter, message */
static int cipher(const struct buffer *in) {
  return fieldsmith_chacha20(output(in[3].length), start(in[3]), in[3].length, in[0].bytes, in[1].bytes,
                             (uint32_t)number(in[2]));
}

/* As mac_halves. The status has a bit for each half, and one for a byte that is given after the end. */
static int cipher_halves(const struct buffer *in) {
  static fieldsmith_chacha20_context context;
  const size_t half = in[3].length / 2;
  uint8_t *out = output(in[3].length), spare = 0;
  fieldsmith_chacha20_init(&context, in[0].bytes, in[1].bytes, (uint32_t)number(in[2]));
  int accepted = fieldsmith_chacha20_update(&context, out, in[3].bytes, half);
  accepted |= fieldsmith_chacha20_update(&context, out + half, in[3].bytes + half, in[3].length - half) << 1;
  fieldsmith_chacha20_final(&context);
  memcpy(output(sizeof context), &context, sizeof context);
  return accepted | fieldsmith_chacha20_update(&context, &spare, &spare, 1) << 2;
}

/* key, nonce, additional data, plaintext */
static int seal(const struct buffer *in) {
  uint8_t *ciphertext = output(in[3].length);
  return fieldsmith_chacha20poly1305_encrypt(ciphertext, output(16), start(in[3]), in[3].length, start(in[2]),
                                             in[2].length, in[0].bytes, in[1].bytes);
}

/* key, nonce, additional data, ciphertext, tag */
static int unseal(const struct buffer *in) {
  return fieldsmith_chacha20poly1305_decrypt(output(in[3].length), in[4].bytes, start(in[3]), in[3].length,
                                             start(in[2]), in[2].length, in[0].bytes, in[1].bytes);
}

/* key, nonce, a length that must be refused. Every array is empty, so a call that goes ahead faults. */
static int too_long(const struct buffer *in) {
  uint8_t *none = output(0), *tag = output(16);
  const size_t length = (size_t)number(in[2]);
  return fieldsmith_chacha20poly1305_encrypt(none, tag, none, length, NULL, 0, in[0].bytes, in[1].bytes) |
         fieldsmith_chacha20poly1305_decrypt(none, tag, none, length, NULL, 0, in[0].bytes, in[1].bytes) |
         fieldsmith_chacha20(none, none, length, in[0].bytes, in[1].bytes, 1);
}

const struct operation operations[] = {
    {"mac", "ss", mac},         {"mac_verify", "ssp", mac_verify},        {"mac_halves", "ss", mac_halves},
    {"cipher", "spps", cipher}, {"cipher_halves", "spps", cipher_halves}, {"seal", "spps", seal},
    {"open", "spppp", unseal},  {"too_long", "ppp", too_long},            {NULL, NULL, NULL}};
