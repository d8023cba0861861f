/* Extracted code recurses once for each element of a list, which can outgrow the usual 8 MB of stack. */

#include <caml/mlvalues.h>
#include <sys/resource.h>
#include <unistd.h>

#define WANTED_STACK_BYTES ((rlim_t)1 << 30)

/* Linux lays out the address space when a program starts, so a raised limit needs a fresh start.
   If either step fails the checker goes on, and reports a stack overflow should it meet one. */
value fieldsmith_restart_with_deep_stack(value executable) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0) return Val_unit;
  rlim_t wanted = limit.rlim_max < WANTED_STACK_BYTES ? limit.rlim_max : WANTED_STACK_BYTES;
  if (limit.rlim_cur >= wanted) return Val_unit;
  limit.rlim_cur = wanted;
  /* Under an emulator the call can succeed and change nothing, so read the limit back. */
  if (setrlimit(RLIMIT_STACK, &limit) == 0 && getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur == wanted)
    execl(String_val(executable), String_val(executable), (char *)NULL);
  return Val_unit;
}
