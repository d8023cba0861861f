/* The loops that call a function to time it. Each number stands for one caller, the same in every process. */

#ifndef FIELDSMITH_CALLERS_H
#define FIELDSMITH_CALLERS_H

#include <stddef.h>
#include <stdint.h>

/* optimizer/timing/protocol.ts has the same limits. */
enum { MOST_ARGUMENTS = 32, PATTERNS = 4 };
enum { PAGE = 4096, CALLS_PER_REPEAT = 2, CALLER_BYTES = 2 * PAGE };
enum mode { LATENCY, THROUGHPUT, MODES };

struct argument {
  /* A scalar, or an offset into the arena. */
  uint64_t value;
  uint64_t is_pointer;
};

struct call {
  struct argument arguments[MOST_ARGUMENTS];
};

/* A loop makes the calls of one pattern in turn. */
struct signature {
  uint32_t win64;
  uint32_t count;
  struct call calls[MODES][PATTERNS][CALLS_PER_REPEAT];
};

/* Where a caller works. It moves the arena up and the stack down, each by less than a page. */
struct site {
  /* CALLER_BYTES of executable memory, and another mapping of them that can be written. */
  const uint8_t *executable;
  uint8_t *writable;
  uint8_t *arena, *stack_top;
  /* A page for the caller's own work. */
  uint8_t *scratch;
};

/* A number that looks random, for a choice about that caller. */
uint64_t scrambled(uint64_t caller);

/* Writes the caller's loop for that mode, and gives its entry. Only its calls depend on the target. */
const void *write_caller(uint32_t caller, enum mode, const struct signature *, const struct site *, const void *target);

#endif
