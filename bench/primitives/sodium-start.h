#include <sodium.h>
#include <stdlib.h>

/* Without this libsodium keeps to its reference code. */
__attribute__((constructor)) static void start(void) {
  if (sodium_init() < 0) abort();
}
