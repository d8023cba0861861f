/* A function that notes how it is called, in the file that WITNESS names: one line for each change. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *notes;

void witness(uint64_t *out, const uint64_t *a, const uint64_t *b);

void witness(uint64_t *out, const uint64_t *a, const uint64_t *b) {
  static uintptr_t seen[2];
  uintptr_t from = (uintptr_t)__builtin_return_address(0), stack = (uintptr_t)__builtin_frame_address(0);
  if (from == seen[0] || from == seen[1]) return;
  seen[1] = seen[0];
  seen[0] = from;
  if (notes == NULL) notes = fopen(getenv("WITNESS"), "w");
  fprintf(notes, "%d %d %d %d %d\n", (int)(from % 4096), (int)(stack % 4096), (int)((uintptr_t)out % 4096), out == a,
          out == b);
  fflush(notes);
}
