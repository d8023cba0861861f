#pragma once
#include <stddef.h>

void *calloc(size_t count, size_t size);
void free(void *block);
#if defined(_MSC_VER)
__declspec(noreturn)
#endif
void abort(void);
