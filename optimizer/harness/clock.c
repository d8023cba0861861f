/*
 * A busy sibling hyperthread takes issue slots but hardly delays a dependent chain. So the probe times a block of
 * independent additions against a chain of multiplications. The ratio of a quiet core is learnt as a low quantile of
 * the lowest cluster of ratios. The chain, at 3 cycles a step, also calibrates the clock and checks it.
 *
 * The counter is read with read(2), so the kernel deals with its width, with context switches and with migration. It
 * is pinned, so it is never multiplexed: if it loses its place, reads give end-of-file. On a core of another PMU it
 * stands still without a word, which only the chain shows.
 */

#define _GNU_SOURCE
#include "clock.h"

#include <linux/perf_event.h>
#include <math.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* AMD's time-stamp counter moves in steps of 10 ns, which must be small beside the tolerance for a quiet core. */
enum { CYCLES_PER_REPEAT = 48, PROBE_REPEATS = 50, CHAIN_CYCLES = CYCLES_PER_REPEAT * PROBE_REPEATS };
enum { RATIO_BINS = 512, LEARNING_PROBES = 1000, RELEARN_EVERY = 1024 };
/* A sound probe takes away one doubt, so a clock lasts only if fewer than about one probe in eight fails. */
enum { DOUBTS_PER_FAILURE = 7, MOST_DOUBTS = 128 };
static const double BINS_PER_UNIT = 100;
/* The lowest cluster of ratios begins at this quantile, and ends this many times as high. */
static const double LOWEST_QUANTILE = 0.01, CLUSTER_WIDTH = 1.2;
static const double QUIET_QUANTILE = 0.15;
static const double QUIET_TOLERANCE = 1.07;

/* The ticks that a cycle of the chain may take. The time-stamp counter has its own rate, and counts interruptions. */
static const struct {
  double least, most;
} PLAUSIBLE[] = {[COUNTERS] = {0.8, 1.5}, [TSC] = {1.0 / 16, INFINITY}, [NO_CLOCK] = {INFINITY, INFINITY}};

static enum clock in_use;
static int counter = -1;
static double overhead;
/* Whether a reading since the last probe was impossible. */
static bool misread;
static unsigned doubts;
static uint64_t ratios[RATIO_BINS], probes;
static double learnt_ratio, known_ratio = INFINITY;

static inline uint64_t now(void) {
  uint64_t low = 0, high = 0;
  if (in_use == COUNTERS) misread |= read(counter, &low, sizeof low) != sizeof low;
  else __asm__ volatile("lfence; rdtsc; lfence" : "=a"(low), "=d"(high) : : "memory");
  return high << 32 | low;
}

__attribute__((noinline)) double ticks_of(workload work, uint64_t repeats) {
  uint64_t start = now();
  work(repeats);
  int64_t elapsed = (int64_t)(now() - start);
  /* A single repeat may be shorter than a step of the clock. */
  misread |= elapsed < (repeats > 1);
  return fmax(1, (double)elapsed - overhead);
}

static void nothing(uint64_t repeats) { __asm__ volatile("" : : "r"(repeats)); }

static void multiplications(uint64_t repeats) {
  uint64_t x = 3;
  __asm__ volatile(".p2align 6; 1: .rept 16; imul %0, %0; .endr; dec %1; jnz 1b" : "+r"(x), "+r"(repeats) : : "cc");
}

/*
 * Eight chains fill every adder of any core. Four would not notice a sibling on a core that dispatches eight
 * instructions a cycle, such as Zen 5. On four adders this takes as long as the multiplications.
 */
static void additions(uint64_t repeats) {
  __asm__ volatile(".p2align 6; 1: .rept 24; .irp r, rax, rcx, rdx, rsi, r8, r9, r10, r11; add %%\\r, %%\\r; .endr; .endr;"
                   "dec %0; jnz 1b"
                   : "+r"(repeats)
                   :
                   : "cc", "rax", "rcx", "rdx", "rsi", "r8", "r9", "r10", "r11");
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

static struct probe probe_once(void) {
  additions(1);
  double wide = ticks_of(additions, PROBE_REPEATS);
  double serial = ticks_of(multiplications, PROBE_REPEATS);
  double ratio = wide / serial, ticks_per_cycle = serial / CHAIN_CYCLES;
  bool sound = !misread && ticks_per_cycle >= PLAUSIBLE[in_use].least && ticks_per_cycle <= PLAUSIBLE[in_use].most;
  misread = false;
  if (sound) {
    doubts -= doubts > 0;
    ratios[(int)fmin(ratio * BINS_PER_UNIT, RATIO_BINS - 1)]++;
    if (++probes % RELEARN_EVERY == 0) learn_quiet_ratio();
  } else {
    doubts += DOUBTS_PER_FAILURE;
  }
  return (struct probe){sound, sound && ratio <= quiet_ratio() * QUIET_TOLERANCE, 1 / ticks_per_cycle};
}

struct probe run_probe(void) {
  struct probe probe = probe_once();
  if (doubts > MOST_DOUBTS) give_up_clock();
  return probe;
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

/* Forgets what was learnt with another clock, and says whether this one works. */
static bool learn_clock(void) {
  memset(ratios, 0, sizeof ratios);
  probes = doubts = 0;
  learn_overhead();
  for (int i = 0; i < LEARNING_PROBES && doubts <= MOST_DOUBTS; i++) probe_once();
  learn_quiet_ratio();
  return doubts <= MOST_DOUBTS;
}

void give_up_clock(void) {
  if (counter >= 0) close(counter);
  counter = -1;
  while (in_use != NO_CLOCK && ++in_use != NO_CLOCK && !learn_clock()) continue;
}

enum clock clock_in_use(void) { return in_use; }

enum clock start_clock(void) {
  struct perf_event_attr cycles = {
      .type = PERF_TYPE_HARDWARE,
      .size = sizeof cycles,
      .config = PERF_COUNT_HW_CPU_CYCLES,
      .pinned = 1,
      .exclude_kernel = 1,
      .exclude_hv = 1,
  };
  counter = (int)syscall(SYS_perf_event_open, &cycles, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
  if (counter < 0 || !learn_clock()) give_up_clock();
  return in_use;
}

double wall_seconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}
