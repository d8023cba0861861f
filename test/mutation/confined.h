/* Goes before the self-test's program. From its first call on, that has only its memory and the files that are open. */

#include <stdlib.h>

#include "system-calls.h"

static void confine(void) {
  static const unsigned calls[] = {SYS_read, SYS_write, SYS_close,  SYS_lseek,     SYS_fstat,     SYS_newfstatat,
                                   SYS_brk,  SYS_mmap,  SYS_munmap, SYS_getrandom, SYS_exit_group};
  static bool is_confined;
  if (!is_confined && !allow_only(calls, sizeof calls / sizeof *calls)) abort();
  is_confined = true;
}

#define SELF_TEST_HIDE(address, bytes) confine()
#define SELF_TEST_SHOW(address, bytes) ((void)0)
