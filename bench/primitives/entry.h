/* ENTRY(name, expression) defines bench_name, as the runner calls it. The expression has out, in and length. */

#include <stddef.h>
#include <stdint.h>

#if defined(__cplusplus)
#define EXPORTED extern "C" __attribute__((visibility("default")))
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

#define ENTRY(name, ...)                                              \
  EXPORTED void bench_##name(uint8_t *out, uint8_t *in, size_t length) { \
    (void)length;                                                     \
    __VA_ARGS__;                                                      \
  }
