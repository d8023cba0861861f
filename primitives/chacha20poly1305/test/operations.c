/* The operations of chacha20poly1305.h. */

#include "exerciser.h"

#define FIELDSMITH_DECLASSIFY(bytes, length) ((void)VALGRIND_MAKE_MEM_DEFINED(bytes, length))
#include <fieldsmith/chacha20poly1305.h>

const char *implementation(void) {
  return fieldsmith_chacha20poly1305_implementation();
}

static uint64_t number(struct buffer in) {
  uint64_t value = 0;
  for (size_t i = in.length; i > 0; i--) value = value << 8 | in.bytes[i - 1];
  return value;
}

/* key, nonce, counter, message */
static int cipher(const struct buffer *in) {
  return fieldsmith_chacha20(output(in[3].length), START(in[3]), in[3].length, in[0].bytes, in[1].bytes,
                             (uint32_t)number(in[2]));
}

/*
 * As cipher, given as two halves. The second output is the context afterwards. The status has a bit for each half, and
 * one for a byte that is given after the end.
 */
static int cipher_halves(const struct buffer *in) {
  static fieldsmith_chacha20_context context;
  const size_t half = in[3].length / 2;
  uint8_t *out = output(in[3].length), spare = 0;
  fieldsmith_chacha20_init(&context, in[0].bytes, in[1].bytes, (uint32_t)number(in[2]));
  int accepted = fieldsmith_chacha20_update(&context, out, in[3].bytes, half);
  accepted |= fieldsmith_chacha20_update(&context, out + half, in[3].bytes + half, in[3].length - half) << 1;
  fieldsmith_chacha20_final(&context);
  copied(&context, sizeof context);
  return accepted | fieldsmith_chacha20_update(&context, &spare, &spare, 1) << 2;
}

/* key, nonce, additional data, plaintext */
static int seal(const struct buffer *in) {
  uint8_t *ciphertext = output(in[3].length);
  return fieldsmith_chacha20poly1305_encrypt(ciphertext, output(16), START(in[3]), in[3].length, START(in[2]),
                                             in[2].length, in[0].bytes, in[1].bytes);
}

/* key, nonce, additional data, ciphertext, tag */
static int unseal(const struct buffer *in) {
  return fieldsmith_chacha20poly1305_decrypt(output(in[3].length), in[4].bytes, START(in[3]), in[3].length,
                                             START(in[2]), in[2].length, in[0].bytes, in[1].bytes);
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
    {"cipher", "spps", cipher}, {"cipher_halves", "spps", cipher_halves}, {"seal", "spps", seal},
    {"open", "spppp", unseal},  {"too_long", "ppp", too_long},            {NULL, NULL, NULL}};
