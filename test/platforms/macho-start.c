/* The C library of a Mach-O program that macho-loader.c runs, so that it imports nothing. */

#include "host.h"
#include <string.h>

int main(int argc, char **argv);
static const struct host *host;

int start(int argc, char **argv, const struct host *given) {
  host = given;
  return main(argc, argv);
}

FILE *fopen(const char *path, const char *mode) { return host->fopen(path, mode); }
size_t fread(void *to, size_t size, size_t count, FILE *file) { return host->fread(to, size, count, file); }
size_t fwrite(const void *from, size_t size, size_t count, FILE *file) { return host->fwrite(from, size, count, file); }
int fflush(FILE *file) { return host->fflush(file); }
int puts(const char *text) { return host->puts(text); }
void *calloc(size_t count, size_t size) { return host->calloc(count, size); }
void free(void *block) { host->free(block); }
void abort(void) { host->abort(); }

size_t __stack_chk_guard = 0x595e9fbd94fda700;
void __stack_chk_fail(void) { abort(); }

void *memcpy(void *to, const void *from, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) ((char *)to)[i] = ((const char *)from)[i];
  return to;
}

void *memset(void *to, int byte, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) ((char *)to)[i] = (char)byte;
  return to;
}

int memcmp(const void *one, const void *other, size_t bytes) {
  const unsigned char *a = one, *b = other;
  for (; bytes > 0; bytes--, a++, b++) {
    if (*a != *b) return *a - *b;
  }
  return 0;
}
