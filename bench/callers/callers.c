/*
 * The loops through which a product is timed, as a user would write them. callers.rs and callers.go have the same
 * loops, and expected.ts their meaning.
 *
 * What comes before this file defines LIMBS, SQUARE as 0 or 1, and PRODUCT(z, x, y), which ignores y for a square.
 */

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

enum { COUNT = 128 };

typedef uint64_t element[LIMBS];

struct operands {
  uint8_t left[COUNT], right[COUNT];
  element x[COUNT], y[COUNT];
};

/* The same code for every entrant with our limbs. Each takes products, and its result goes only into a product. */
#if !defined(OWN_ADDITIONS)
__attribute__((visibility("hidden"))) void shared_add(element z, const element x, const element y);
__attribute__((visibility("hidden"))) void shared_sub(element z, const element x, const element y);
#endif

/* Keeps a compiler from doing a pass only once. */
static inline void end_pass(void) { __asm__ volatile("" : : : "memory"); }

EXPORTED void chain(element *out, const struct operands *in, size_t passes) {
  element x;
  memcpy(x, in->x[0], sizeof x);
  for (size_t i = 0; i < passes * COUNT; i++) PRODUCT(x, x, in->y[0]);
  memcpy(out, x, sizeof x);
}

EXPORTED void arrays(element *out, const struct operands *in, size_t passes) {
  for (; passes > 0; passes--, end_pass()) {
    for (size_t i = 0; i < COUNT; i++) PRODUCT(out[i], in->x[i], in->y[i]);
  }
}

EXPORTED void gather(element *out, const struct operands *in, size_t passes) {
  for (; passes > 0; passes--, end_pass()) {
    for (size_t i = 0; i < COUNT; i++) PRODUCT(out[i], in->x[in->left[i] % COUNT], in->y[in->right[i] % COUNT]);
  }
}

EXPORTED void point(element *out, const struct operands *in, size_t passes) {
  element p[4], a, b, c, d;
  memcpy(p, in->x, sizeof p);
  for (; passes > 0; passes--) {
#if SQUARE
    for (size_t i = 0; i < COUNT; i += 4) {
      shared_add(a, p[0], p[1]);
      shared_sub(b, p[0], p[1]);
      shared_add(c, p[2], p[3]);
      shared_sub(d, p[2], p[3]);
      PRODUCT(p[0], a, a);
      PRODUCT(p[2], b, b);
      PRODUCT(p[1], c, c);
      PRODUCT(p[3], d, d);
    }
#else
    for (size_t i = 0; i < COUNT; i += 8) {
      element e, f, g, h;
      shared_sub(e, p[1], p[0]);
      shared_add(h, p[1], p[0]);
      PRODUCT(a, e, in->y[i]);
      PRODUCT(b, h, in->y[i + 1]);
      PRODUCT(c, p[3], in->y[i + 2]);
      PRODUCT(d, p[2], in->y[i + 3]);
      shared_sub(e, b, a);
      shared_add(h, b, a);
      shared_sub(f, d, c);
      shared_add(g, d, c);
      PRODUCT(p[0], e, f);
      PRODUCT(p[1], g, h);
      PRODUCT(p[2], f, g);
      PRODUCT(p[3], e, h);
    }
#endif
  }
  memcpy(out, p, sizeof p);
}

EXPORTED void header(element *out, const struct operands *in, size_t passes) {
  element p[2];
  memcpy(p, in->x, sizeof p);
  for (; passes > 0; passes--) {
    for (size_t i = 0; i < COUNT; i += 2) {
      PRODUCT(p[0], p[0], in->y[i]);
      PRODUCT(p[1], p[1], in->y[i + 1]);
    }
  }
  memcpy(out, p, sizeof p);
}

static __attribute__((noinline)) void one_product(element z, const element x, const element y) {
  (void)y;
  PRODUCT(z, x, y);
}

/* Calls a function that does one product, and gives its address, so that the call can be traced. */
EXPORTED void traced(uintptr_t *out, const struct operands *in, size_t passes) {
  void (*volatile product)(element, const element, const element) = one_product;
  (void)passes;
  product((uint64_t *)(out + 8), in->x[0], in->y[0]);
  *out = (uintptr_t)product;
}
