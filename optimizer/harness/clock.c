/*
 * A busy sibling hyperthread takes issue slots but hardly delays a dependent chain. So the probe times a block of
 * four-wide additions against a chain of multiplications of the same ideal length. The ratio of a quiet core is
 * learnt as a low quantile of the lowest cluster of ratios. The chain, at 3 cycles a step, also calibrates the clock.
 */

#define _GNU_SOURCE
#include "clock.h"

#include <linux/perf_event.h>
#include <math.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { CYCLES_PER_REPEAT = 48, PROBE_REPEATS = 25, RATIO_BINS = 512, LEARNING_PROBES = 2000, RELEARN_EVERY = 1024 };
static const double BINS_PER_UNIT = 100;
/* The lowest cluster of ratios begins at this quantile, and ends this many times as high. */
static const double LOWEST_QUANTILE = 0.01, CLUSTER_WIDTH = 1.2;
static const double QUIET_QUANTILE = 0.15;
static const double QUIET_TOLERANCE = 1.07;

static int counter = -1;
static double overhead;
static uint64_t ratios[RATIO_BINS], probes;
static double learnt_ratio, known_ratio = INFINITY;

static inline uint64_t now(void) {
  uint64_t low = 0, high = 0;
  if (counter >= 0) return read(counter, &low, sizeof low) == sizeof low ? low : 0;
  __asm__ volatile("lfence; rdtsc; lfence" : "=a"(low), "=d"(high) : : "memory");
  return high << 32 | low;
}

__attribute__((noinline)) double ticks_of(workload work, uint64_t repeats) {
  uint64_t start = now();
  work(repeats);
  double ticks = (double)(now() - start) - overhead;
  return ticks < 1 ? 1 : ticks;
}

static void nothing(uint64_t repeats) { __asm__ volatile("" : : "r"(repeats)); }

static void multiplications(uint64_t repeats) {
  uint64_t x = 3;
  __asm__ volatile(".p2align 6; 1: .rept 16; imul %0, %0; .endr; dec %1; jnz 1b" : "+r"(x), "+r"(repeats) : : "cc");
}

static void additions(uint64_t repeats) {
  uint64_t a = 1, b = 2, c = 3, d = 4;
  __asm__ volatile(".p2align 6; 1: .rept 48; add %0, %0; add %1, %1; add %2, %2; add %3, %3; .endr; dec %4; jnz 1b"
                   : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(repeats)
                   :
                   : "cc");
}

/* The bin that holds the ratio of that rank. */
static int bin_of(double rank) {
  uint64_t seen = 0;
  int bin = 0;
  while (bin < RATIO_BINS - 1 && (double)(seen += ratios[bin]) < rank) bin++;
  return bin;
}

static void learn_quiet_ratio(void) {
  double end = fmin(RATIO_BINS, CLUSTER_WIDTH * (bin_of(LOWEST_QUANTILE * (double)probes) + 1));
  uint64_t cluster = 0;
  for (int bin = 0; bin < end; bin++) cluster += ratios[bin];
  learnt_ratio = (bin_of(QUIET_QUANTILE * (double)cluster) + 1) / BINS_PER_UNIT;
}

double quiet_ratio(void) { return learnt_ratio > CLUSTER_WIDTH * known_ratio ? known_ratio : learnt_ratio; }

void limit_quiet_ratio(double ratio) { known_ratio = ratio; }

struct probe run_probe(void) {
  additions(1);
  double wide = ticks_of(additions, PROBE_REPEATS);
  double serial = ticks_of(multiplications, PROBE_REPEATS);
  double ratio = wide / serial;
  ratios[(int)fmin(ratio * BINS_PER_UNIT, RATIO_BINS - 1)]++;
  if (++probes % RELEARN_EVERY == 0) learn_quiet_ratio();
  return (struct probe){ratio <= quiet_ratio() * QUIET_TOLERANCE, CYCLES_PER_REPEAT * PROBE_REPEATS / serial};
}

/* The clock may move in steps, so this is a mean, without the readings that were interrupted. */
static void learn_overhead(void) {
  double least = INFINITY, total = 0, kept = 0;
  overhead = 0;
  for (int i = 0; i < 1000; i++) least = fmin(least, ticks_of(nothing, 0));
  for (int i = 0; i < 1000; i++) {
    double ticks = ticks_of(nothing, 0);
    if (ticks <= 2 * least + 40) total += ticks, kept++;
  }
  overhead = kept > 0 ? total / kept : least;
}

static bool counts_cycles(void) {
  double least = INFINITY;
  learn_overhead();
  for (int i = 0; i < 20; i++) least = fmin(least, ticks_of(multiplications, 1000));
  return fabs(least / (1000 * CYCLES_PER_REPEAT) - 1) < 0.05;
}

bool start_clock(void) {
  struct perf_event_attr cycles = {
      .type = PERF_TYPE_HARDWARE,
      .size = sizeof cycles,
      .config = PERF_COUNT_HW_CPU_CYCLES,
      .pinned = 1,
      .exclude_kernel = 1,
      .exclude_hv = 1,
  };
  counter = (int)syscall(SYS_perf_event_open, &cycles, 0, -1, -1, 0);
  if (counter >= 0 && !counts_cycles()) {
    close(counter);
    counter = -1;
  }
  learn_overhead();
  for (int i = 0; i < LEARNING_PROBES; i++) run_probe();
  learn_quiet_ratio();
  return counter >= 0;
}

double wall_seconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}
