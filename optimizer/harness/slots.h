/* The functions to be timed, and the executable memory in which they take turns. */

#ifndef FIELDSMITH_SLOTS_H
#define FIELDSMITH_SLOTS_H

#include "callers.h"
#include "clock.h"

/* optimizer/timing/protocol.ts has the same limits. */
enum { SLOTS = 32, ARENA_BYTES = 1 << 20, POOL_BYTES = 1 << 16, CODE_BYTES = 1 << 20 };

/* The memory that arguments point into. */
extern uint8_t *arena;

bool map_slots(void);
void set_signature(const struct signature *signature);

/* Makes a slot stand for a pool of constants and the code after it. The image is not copied. */
void hold_code(unsigned slot, const uint8_t *image, size_t entry, size_t bytes);

/* Makes a slot stand for a function of a shared object. Fails if it is out of reach of a direct call. */
bool hold_function(unsigned slot, const void *function);

/* Gives the caller's loops around a slot's function, for each mode. They last until the next call of this. */
const workload *enter(unsigned slot, uint32_t caller);

void call_once(unsigned slot, const struct call *call);

#endif
