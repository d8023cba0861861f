/*
 * What a file of operations and exerciser.c know of each other. The operations call nothing in the C library, so any
 * such call in their object is the header's.
 */

#include <stddef.h>
#include <stdint.h>

#if defined(WITH_VALGRIND)
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_UNDEFINED(bytes, length) ((void)0)
#define VALGRIND_MAKE_MEM_DEFINED(bytes, length) ((void)0)
#endif

#if defined(__cplusplus)
extern "C" {
#endif

struct buffer {
  uint8_t *bytes;
  size_t length;
};

struct operation {
  const char *name;
  /* A letter for each input: s if it is secret, and p if it is public. */
  const char *secrecy;
  int (*run)(const struct buffer *in);
};

/* Ends with a null name. */
extern const struct operation operations[];
const char *implementation(void);

/* The call's next output, filled with the byte a5, or with a copy. */
uint8_t *output(size_t length);
uint8_t *copied(const void *bytes, size_t length);

#if defined(__cplusplus)
}
#endif

/* No bytes are passed as a null pointer. */
#define START(buffer) ((buffer).length > 0 ? (buffer).bytes : NULL)
