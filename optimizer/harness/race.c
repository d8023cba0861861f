/*
 * Functions are timed in rounds, one short batch each, between two probes. A round counts only if both probes were
 * quiet. The estimate is the interquartile mean of the rounds, which drops those that were interrupted.
 */

#include "race.h"

#include <math.h>
#include <stdlib.h>

static const double RACE_BATCH_CYCLES = 2500;
static const double MEASURE_BATCH_CYCLES = 20000;
enum { FEWEST_REPEATS = 3, FEWEST_ROUNDS = 8, CALLS_PER_REPEAT = 2 };

static struct probe last_probe;
static double waiting_since;

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

static double interquartile_mean(double *samples, unsigned count) {
  qsort(samples, count, sizeof *samples, ascending);
  unsigned dropped = (count + 1) / 4;
  double total = 0;
  for (unsigned i = dropped; i < count - dropped; i++) total += samples[i];
  return total / (count - 2 * dropped);
}

/* Ticks a call, after a call or two to bring the code back into the caches. */
static double time_batch(unsigned slot, enum mode mode, uint64_t repeats) {
  workload loop = timing_loop(slot, mode);
  loop(1);
  return ticks_of(loop, repeats) / (double)(CALLS_PER_REPEAT * repeats);
}

static uint64_t repeats_for(unsigned slot, double batch_cycles) {
  double ticks = fmin(time_batch(slot, LATENCY, 4), time_batch(slot, LATENCY, 4));
  return (uint64_t)fmax(FEWEST_REPEATS, batch_cycles / (CALLS_PER_REPEAT * fmax(ticks, 4)));
}

/* Closes a round: says whether it counts, and notes in `noisy` if it does only for want of a better one. */
static bool round_counts(double patience, bool *noisy) {
  bool quiet_before = last_probe.quiet;
  last_probe = run_probe();
  if (quiet_before && last_probe.quiet) {
    waiting_since = 0;
    return true;
  }
  if (waiting_since == 0) waiting_since = wall_seconds();
  if (wall_seconds() - waiting_since < patience) return false;
  return *noisy = true;
}

struct outcome race(unsigned holder, unsigned challenger, const struct rules *rules) {
  static double scores[MOST_ROUNDS], cycles[MODES][MOST_ROUNDS];
  const double weights[MODES] = {rules->latency_weight, 1 - rules->latency_weight};
  uint64_t repeats = repeats_for(holder, RACE_BATCH_CYCLES);
  struct outcome outcome = {.won = true};
  bool noisy = false;
  unsigned rounds = 0;
  last_probe = run_probe();
  for (const struct stage *stage = rules->stages; stage < rules->stages + STAGES && outcome.won; stage++) {
    while (rounds < stage->rounds && rounds < MOST_ROUNDS) {
      double score = 0, ticks[MODES];
      for (enum mode mode = 0; mode < MODES; mode++) {
        ticks[mode] = time_batch(challenger, mode, repeats);
        if (weights[mode] > 0) score += weights[mode] * log(ticks[mode] / time_batch(holder, mode, repeats));
      }
      if (!round_counts(rules->patience, &noisy)) continue;
      for (enum mode mode = 0; mode < MODES; mode++) cycles[mode][rounds] = ticks[mode] * last_probe.cycles_per_tick;
      scores[rounds++] = score;
    }
    outcome.score = interquartile_mean(scores, rounds);
    outcome.won = outcome.score <= stage->limit;
  }
  outcome.noisy = noisy;
  for (enum mode mode = 0; mode < MODES; mode++) outcome.cycles[mode] = interquartile_mean(cycles[mode], rounds);
  return outcome;
}

bool measure(unsigned count, double seconds, double patience, double cycles[][MODES]) {
  static double samples[SLOTS][MODES][MOST_ROUNDS];
  uint64_t repeats[SLOTS];
  for (unsigned slot = 0; slot < count; slot++) repeats[slot] = repeats_for(slot, MEASURE_BATCH_CYCLES);
  double end = wall_seconds() + seconds;
  bool noisy = false;
  unsigned rounds = 0;
  last_probe = run_probe();
  for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && wall_seconds() < end); rounds++) {
    for (unsigned slot = 0; slot < count; slot++) {
      double ticks[MODES], before;
      do {
        before = last_probe.cycles_per_tick;
        for (enum mode mode = 0; mode < MODES; mode++) ticks[mode] = time_batch(slot, mode, repeats[slot]);
      } while (!round_counts(patience, &noisy));
      double cycles_per_tick = (before + last_probe.cycles_per_tick) / 2;
      for (enum mode mode = 0; mode < MODES; mode++) samples[slot][mode][rounds] = ticks[mode] * cycles_per_tick;
    }
  }
  for (unsigned slot = 0; slot < count; slot++) {
    for (enum mode mode = 0; mode < MODES; mode++) cycles[slot][mode] = interquartile_mean(samples[slot][mode], rounds);
  }
  return !noisy;
}
