/* usage: call LIBRARY SYMBOL LIMBS OPERANDS
 * Reads OPERANDS numbers of LIMBS hexadecimal words at a time, calls the function, and prints a line with its result.
 * In a process of its own, so that a function that crashes ends nothing else. */

#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_LIMBS = 32 };

typedef void operation(uint64_t *out, const uint64_t *a, const uint64_t *b);

static int read_words(uint64_t *words, int count) {
  for (int i = 0; i < count; i++)
    if (scanf("%" SCNx64, &words[i]) != 1) return 0;
  return 1;
}

int main(int argc, char **argv) {
  if (argc != 5) return 2;
  int limbs = atoi(argv[3]), operands = atoi(argv[4]);
  if (limbs < 1 || limbs > MAX_LIMBS || operands < 1 || operands > 2) return 2;
  void *library = dlopen(argv[1], RTLD_NOW);
  operation *function = library ? (operation *)dlsym(library, argv[2]) : NULL;
  if (!function) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  uint64_t in[2 * MAX_LIMBS], out[MAX_LIMBS];
  while (read_words(in, limbs * operands)) {
    function(out, in, in + limbs);
    for (int i = 0; i < limbs; i++) printf("0x%" PRIx64 "%c", out[i], i + 1 < limbs ? ' ' : '\n');
  }
  return 0;
}
