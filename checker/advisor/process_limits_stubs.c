/* The two limits of the process that OCaml's standard library cannot set. */

#include <caml/mlvalues.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

/* Extracted code recurses once for each element of a list, which can outgrow the usual 8 MB of stack. */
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

/* SIGVTALRM after so many seconds of this process's own work, and each second from then on. Zero cancels it. */
value fieldsmith_set_cpu_alarm(value seconds) {
  struct itimerval timer = {.it_value = {.tv_sec = Long_val(seconds)}, .it_interval = {.tv_sec = 1}};
  setitimer(ITIMER_VIRTUAL, &timer, NULL);
  return Val_unit;
}
