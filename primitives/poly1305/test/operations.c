/* The operations of poly1305.h. */

#include "exerciser.h"

#include <fieldsmith/poly1305.h>

const char *implementation(void) {
  return fieldsmith_poly1305_implementation();
}

/* key, message */
static int mac(const struct buffer *in) {
  fieldsmith_poly1305(output(16), START(in[1]), in[1].length, in[0].bytes);
  return 1;
}

/* key, message, tag */
static int verify(const struct buffer *in) {
  return fieldsmith_poly1305_verify(in[2].bytes, START(in[1]), in[1].length, in[0].bytes);
}

static fieldsmith_poly1305_context context;

static int init(const struct buffer *in) {
  fieldsmith_poly1305_init(&context, in[0].bytes);
  return 1;
}

static int update(const struct buffer *in) {
  fieldsmith_poly1305_update(&context, START(in[0]), in[0].length);
  return 1;
}

/* The second output is the context afterwards. */
static int finish(const struct buffer *in) {
  (void)in;
  fieldsmith_poly1305_final(&context, output(16));
  copied(&context, sizeof context);
  return 1;
}

const struct operation operations[] = {
    {"mac", "ss", mac},      {"verify", "ssp", verify}, {"init", "s", init},
    {"update", "s", update}, {"final", "", finish},     {NULL, NULL, NULL},
};
