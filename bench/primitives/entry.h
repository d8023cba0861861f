/* ENTRY(name, statements) defines bench_name, as the runner calls it. The statements have out, in and length. */

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define ENTRY(name, ...)                                        \
  void bench_##name(uint8_t *out, uint8_t *in, size_t length) { \
    (void)length;                                               \
    __VA_ARGS__;                                                \
  }

/* Only in the first call, which is not timed: for a key or a context that all the inputs of a race share. */
#define ONCE(...)                     \
  do {                                \
    static int done;                  \
    if (__builtin_expect(!done, 0)) { \
      done = 1;                       \
      __VA_ARGS__;                    \
    }                                 \
  } while (0)

/* Only outputs of the first pass are compared, and a later call that failed early would look fast. */
#define MUST(success) ((success) ? (void)0 : abort())
