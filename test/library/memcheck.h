/*
 * Comes before the self-test's program, and makes its secrets undefined to memcheck. The exit status is 3 if a branch
 * or an address depends on one during a call. A statically linked C library has reports of its own, between the calls.
 */

#include <stdlib.h>
#include <valgrind/memcheck.h>

static unsigned errors_before, in_call;

#define SELF_TEST_HIDE(address, bytes) \
  ((void)VALGRIND_MAKE_MEM_UNDEFINED(address, bytes), errors_before = VALGRIND_COUNT_ERRORS, in_call = 1)
#define SELF_TEST_SHOW(address, bytes)                                                \
  (in_call && VALGRIND_COUNT_ERRORS > errors_before ? exit(3) : (void)(in_call = 0), \
   (void)VALGRIND_MAKE_MEM_DEFINED(address, bytes))
