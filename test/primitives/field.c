/* The functions of a field library that clear the stack. HEADER and NAME say which library. An element is its limbs. */

#include "exerciser.h"

#include HEADER

#define JOIN(prefix, name) prefix##_##name
#define EXPAND(prefix, name) JOIN(prefix, name)
#define F(name) EXPAND(NAME, name)

typedef F(fe) element;

#define OUT ((uint64_t *)(void *)output(sizeof(element)))
#define IN ((const uint64_t *)(const void *)in[0].bytes)
#define MANY(bytes) ((element *)(void *)(bytes))
#define COUNT (in[0].length / sizeof(element))

#define OPERATIONS(X) \
  X(inv, (F(inv)(OUT, IN), 1)) \
  X(inv_by_power, (F(inv_by_power)(OUT, IN), 1)) \
  X(batch_inv, (F(batch_inv)(MANY(output(in[0].length)), MANY(in[0].bytes), COUNT), 1)) \
  X(batch_inv_in_place, (F(batch_inv)(MANY(in[0].bytes), MANY(in[0].bytes), COUNT), 1)) \
  X(sqrt, F(sqrt)(OUT, IN)) \
  X(is_odd, F(is_odd)(IN)) \
  X(from_canonical_bytes, F(from_canonical_bytes)(OUT, in[0].bytes)) \
  X(from_canonical_bytes_be, F(from_canonical_bytes_be)(OUT, in[0].bytes)) \
  X(reduce_bytes, (F(reduce_bytes)(OUT, in[0].bytes, in[0].length), 1)) \
  X(reduce_bytes_be, (F(reduce_bytes_be)(OUT, in[0].bytes, in[0].length), 1))

#define DEFINE(name, expression) \
  static int run_##name(const struct buffer *in) { \
    return expression; \
  }
#define LIST(name, expression) {#name, "s", run_##name},

OPERATIONS(DEFINE)

const struct operation operations[] = {OPERATIONS(LIST){NULL, NULL, NULL}};

const char *implementation(void) {
  return F(implementation)();
}
