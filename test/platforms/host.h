/* The functions that macho-loader.c lends to a Mach-O program. */

#include <stdio.h>
#include <stdlib.h>

struct host {
  FILE *(*fopen)(const char *, const char *);
  size_t (*fread)(void *, size_t, size_t, FILE *);
  size_t (*fwrite)(const void *, size_t, size_t, FILE *);
  int (*fflush)(FILE *);
  int (*puts)(const char *);
  void *(*calloc)(size_t, size_t);
  void (*free)(void *);
  void (*abort)(void);
};
