/*
 * Preloaded into the harness, this gives it a cycle counter made from the time-stamp counter, and breaks its clocks.
 * FAULT names what goes wrong, and FAULT_AFTER how many readings of the counter are still good.
 */

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>
#include <x86intrin.h>

enum { CHAIN_STEPS = 4096, SPELL = 500 };
static int counter = -1;
static const char *fault;
static uint64_t good_readings, readings, last_ticks;
static double cycles_per_tick, count;

static bool is(const char *name) { return strcmp(fault, name) == 0; }

static uint64_t ticks(void) {
  _mm_lfence();
  uint64_t now = __rdtsc();
  _mm_lfence();
  return now;
}

/* Done again and again, since the core changes its speed. Its own time is not counted. */
static void calibrate(void) {
  cycles_per_tick = 0;
  for (int trial = 0; trial < 10; trial++) {
    uint64_t x = 3, start = ticks();
    for (int i = 0; i < CHAIN_STEPS / 8; i++) __asm__ volatile(".rept 8; imul %0, %0; .endr" : "+r"(x) : : "cc");
    double rate = 3.0 * CHAIN_STEPS / (double)(ticks() - start);
    if (rate > cycles_per_tick) cycles_per_tick = rate;
  }
  last_ticks = ticks();
}

/* The harness makes only one call this way, to perf_event_open. */
long syscall(long number, ...) {
  if (number != SYS_perf_event_open) abort();
  fault = getenv("FAULT");
  good_readings = strtoull(getenv("FAULT_AFTER"), NULL, 10);
  if (is("forbidden")) return errno = EACCES, -1;
  calibrate();
  return counter = open("/dev/zero", O_RDONLY);
}

static void answer_rdtsc(int number, siginfo_t *about, void *context) {
  (void)number, (void)about;
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  registers[REG_RAX] = registers[REG_RDX] = 1;
  registers[REG_RIP] += 2;
}

/* From now on `rdtsc` faults, and its handler gives the same time for ever. */
static void freeze_tsc(void) {
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = answer_rdtsc, .sa_flags = SA_SIGINFO}, NULL);
  prctl(PR_SET_TSC, PR_TSC_SIGSEGV);
}

/* The C library's own would read the time-stamp counter. */
int clock_gettime(clockid_t clock, struct timespec *time) {
  long result = SYS_clock_gettime;
  __asm__ volatile("syscall" : "+a"(result) : "D"((long)clock), "S"(time) : "rcx", "r11", "memory");
  return (int)result;
}

static double faulty_rate(void) {
  if (is("slow")) return 0.5;
  if (is("fast")) return 2;
  if (is("backwards")) return -1;
  if (is("flickering")) return (double)(readings / SPELL % 2);
  return is("none");
}

ssize_t read(int file, void *bytes, size_t length) {
  if (file != counter) return readv(file, &(struct iovec){bytes, length}, 1);
  const bool good = ++readings <= good_readings;
  if (!good && is("evicted")) return 0;
  if (!good && is("both stalled")) {
    freeze_tsc();
  } else {
    const uint64_t now = ticks();
    count += (double)(now - last_ticks) * cycles_per_tick * (good ? 1 : faulty_rate());
    last_ticks = now;
    if (readings % SPELL == 0) calibrate();
  }
  const int64_t value = (int64_t)count;
  memcpy(bytes, &value, sizeof value);
  return sizeof value;
}
