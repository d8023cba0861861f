/*
 * An inversion as the runner calls it. INVERT names the function, which is ours if HEADER names a field's header.
 * REDUCE follows it where its result may be p or more, since the peer's never is.
 */

#include "entry.h"

#if defined(HEADER)
#include HEADER
#else
void INVERT(uint64_t *out, const uint64_t *x);
#endif

#if !defined(REDUCE)
#define REDUCE(out, x)
#endif

ENTRY(invert, INVERT((uint64_t *)out, (uint64_t *)in); REDUCE((uint64_t *)out, (uint64_t *)out))
