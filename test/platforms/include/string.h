#pragma once
#include <stddef.h>

#if defined(__cplusplus)
extern "C" {
#endif
void *memcpy(void *to, const void *from, size_t bytes);
void *memset(void *to, int byte, size_t bytes);
int memcmp(const void *one, const void *other, size_t bytes);
#if defined(__cplusplus)
}
#endif
