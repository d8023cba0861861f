/* These headers stand in for the C libraries of Windows and macOS, which are not here. They have what the tests use. */
#pragma once
#include <stddef.h>

typedef struct file FILE;
FILE *fopen(const char *path, const char *mode);
size_t fread(void *to, size_t size, size_t count, FILE *file);
size_t fwrite(const void *from, size_t size, size_t count, FILE *file);
int fflush(FILE *file);
int puts(const char *text);
#define fputs(text, standard_output) puts(text)
