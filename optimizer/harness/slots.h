/* Executable memory: slots that each hold one function, and the loops that call it. */

#ifndef FIELDSMITH_SLOTS_H
#define FIELDSMITH_SLOTS_H

#include <stddef.h>

#include "clock.h"

/* optimizer/timing/protocol.ts has the same limits. */
enum { SLOTS = 32, MOST_ARGUMENTS = 32, ARENA_BYTES = 1 << 20, POOL_BYTES = 1 << 16, CODE_BYTES = 1 << 20 };
enum mode { LATENCY, THROUGHPUT, MODES };

struct argument {
  /* A scalar, or an offset into the arena. */
  uint64_t value;
  uint64_t is_pointer;
};

struct call {
  struct argument arguments[MOST_ARGUMENTS];
};

/* A timing loop makes two calls in turn. */
struct signature {
  uint32_t win64;
  uint32_t count;
  struct call calls[MODES][2];
};

/* The memory that arguments point into. */
extern uint8_t *arena;

bool map_slots(void);
void set_signature(const struct signature *signature);

/* Copies a pool of constants and the code after it into a slot. Placements differ by a cache line. */
void place_code(unsigned slot, unsigned placement, const uint8_t *image, size_t entry, size_t bytes);

/* Makes a slot stand for a function of a shared object. Fails if it is out of reach of a direct call. */
bool place_function(unsigned slot, const void *function);

/*
 * Gives the slot in which to time a slot's function in that round. The speed of a long function depends by a few
 * percent on its page, so all are copied in turn to the same one, which changes from round to round.
 */
unsigned on_track(unsigned slot, unsigned round);

workload timing_loop(unsigned slot, enum mode mode);
void call_once(unsigned slot, const struct call *call);

#endif
