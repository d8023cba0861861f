/*
 * Functions are timed in rounds, one short batch each from one caller, between two probes. A round counts only if both
 * probes were quiet. A figure is the geometric mean over callers, so that one in which a function is slow counts.
 */

#include "race.h"

#include <math.h>
#include <stdlib.h>

static const double MEASURE_BATCH_CYCLES = 8000;
/* Two timings that differ by more than this, as a logarithm, may be apart because one was interrupted. */
static const double SUSPECT = 0.06;
/* A function that is slower than this hardly feels its caller, and is measured from the fewest. */
static const double LONG_TICKS = 4000;
enum { FEWEST_REPEATS = 2, FEWEST_PASSES = 3, MOST_PASSES = 64 };

static struct probe last_probe;
static double waiting_since, round_began;
double waited;

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

/* It drops the rounds that were interrupted. */
static double interquartile_mean(double *samples, unsigned count) {
  qsort(samples, count, sizeof *samples, ascending);
  unsigned dropped = (count + 1) / 4;
  double total = 0;
  for (unsigned i = dropped; i < count - dropped; i++) total += samples[i];
  return total / (count - 2 * dropped);
}

/* Ticks a call, after a few calls to bring the code into the caches and the predictors. */
static double time_batch(workload loop, uint64_t repeats) {
  ticks_of(loop, 1 + repeats / 4);
  return ticks_of(loop, repeats) / (double)(CALLS_PER_REPEAT * repeats);
}

static double rough_ticks(unsigned slot, uint32_t caller) {
  workload loop = enter(slot, caller)[LATENCY];
  return fmin(time_batch(loop, 4), time_batch(loop, 4));
}

static uint64_t repeats_for(double ticks, double batch_cycles) {
  return (uint64_t)fmax(FEWEST_REPEATS, batch_cycles / (CALLS_PER_REPEAT * fmax(ticks, 4)));
}

/* Probes, and says whether the core was quiet at both ends of the time since the last probe. */
static bool open_round(void) {
  bool quiet_before = last_probe.quiet;
  double began = round_began;
  last_probe = run_probe();
  round_began = wall_seconds();
  if (quiet_before && last_probe.quiet) return true;
  if (began > 0) waited += round_began - began;
  return false;
}

/* Closes a round, and opens the next. Says whether it counts, and notes in `noisy` if only for want of a better one. */
static bool round_counts(double patience, bool *noisy) {
  bool sound_before = last_probe.sound;
  if (open_round()) {
    waiting_since = 0;
    return true;
  }
  if (!sound_before || !last_probe.sound) return false;
  if (waiting_since == 0) waiting_since = round_began;
  if (round_began - waiting_since < patience) return false;
  return *noisy = true;
}

static bool any_challenger(unsigned count, const struct runner *runners) {
  for (unsigned slot = 1; slot < count; slot++) {
    if (runners[slot].in_race) return true;
  }
  return false;
}

/* The logarithm of the score. */
static double time_round(unsigned slot, uint32_t caller, const double weights[MODES], uint64_t repeats) {
  const workload *loops = enter(slot, caller);
  double score = 0;
  for (enum mode mode = 0; mode < MODES; mode++) {
    if (weights[mode] > 0) score += weights[mode] * log(time_batch(loops[mode], repeats));
  }
  return score;
}

/* Gives each challenger's loss to the holder, whose time counts for them all and so is taken twice. */
static void race_round(unsigned count, const struct runner *runners, uint32_t caller, const double weights[MODES],
                       uint64_t repeats, double *losses) {
  /* The first function from a caller would pay for training the predictors on its loops. */
  time_round(0, caller, weights, repeats);
  double before = time_round(0, caller, weights, repeats);
  for (unsigned slot = 1; slot < count; slot++) {
    if (!runners[slot].in_race) continue;
    losses[slot] = time_round(slot, caller, weights, repeats);
    if (losses[slot] > before + SUSPECT) losses[slot] = fmin(losses[slot], time_round(slot, caller, weights, repeats));
  }
  double after = time_round(0, caller, weights, repeats);
  double holder = fabs(after - before) > SUSPECT ? fmin(before, after) : (before + after) / 2;
  for (unsigned slot = 1; slot < count; slot++) losses[slot] -= holder;
}

void race(unsigned count, struct runner *runners, const struct rules *rules, uint32_t caller) {
  const double weights[MODES] = {rules->latency_weight, 1 - rules->latency_weight};
  const enum clock clock = clock_in_use();
  bool noisy = false;
  double ticks = rough_ticks(0, caller), totals[SLOTS] = {0};
  unsigned rounds = 0;
  open_round();
  for (const struct stage *stage = rules->stages; stage < rules->stages + STAGES && stage->rounds >= 1; stage++) {
    for (double end = rounds + stage->rounds; rounds < end && any_challenger(count, runners);) {
      double losses[SLOTS] = {0};
      race_round(count, runners, caller + rounds, weights, repeats_for(ticks, stage->batch_cycles), losses);
      if (round_counts(rules->patience, &noisy)) {
        for (unsigned slot = 1; slot < count; slot++) totals[slot] += losses[slot];
        rounds++;
      }
      if (clock_in_use() != clock) return;
    }
    for (unsigned slot = 1; slot < count; slot++) {
      if (!runners[slot].in_race) continue;
      runners[slot].score = totals[slot] / rounds;
      runners[slot].in_race = runners[slot].score <= runners[slot].slack + stage->margin;
    }
  }
}

/* The cycles of one function from one caller, in a round that counts. Says whether the clock lasted. */
static bool measure_round(const workload *loops, uint64_t repeats, double patience, bool *noisy, double cycles[MODES]) {
  const enum clock clock = clock_in_use();
  double before;
  do {
    if (clock_in_use() != clock) return false;
    before = last_probe.cycles_per_tick;
    for (enum mode mode = 0; mode < MODES; mode++) cycles[mode] = time_batch(loops[mode], repeats);
  } while (!round_counts(patience, noisy));
  for (enum mode mode = 0; mode < MODES; mode++) cycles[mode] *= (before + last_probe.cycles_per_tick) / 2;
  return true;
}

/* Says whether the figures can be believed. */
static bool summarize(struct runner *runner, double samples[][MODES][MOST_PASSES], unsigned callers, unsigned passes) {
  for (enum mode mode = 0; mode < MODES; mode++) {
    double total = 0;
    for (unsigned caller = 0; caller < callers; caller++) {
      double cycles = interquartile_mean(samples[caller][mode], passes);
      total += log(cycles);
      runner->worst[mode] = fmax(runner->worst[mode], cycles);
    }
    runner->cycles[mode] = exp(total / callers);
  }
  return fmin(runner->cycles[LATENCY], runner->cycles[THROUGHPUT]) >= runner->floor;
}

bool measure(unsigned count, struct runner *runners, const struct rules *rules, uint32_t first) {
  static double samples[SLOTS][MEASURED_CALLERS][MODES][MOST_PASSES];
  uint64_t repeats[SLOTS];
  unsigned callers = PATTERNS, passes = 0;
  for (unsigned slot = 0; slot < count; slot++) {
    double ticks = rough_ticks(slot, first);
    repeats[slot] = repeats_for(ticks, MEASURE_BATCH_CYCLES);
    if (ticks < LONG_TICKS) callers = MEASURED_CALLERS;
  }
  double end = wall_seconds() + rules->seconds;
  bool noisy = false;
  open_round();
  for (; passes < FEWEST_PASSES || (passes < MOST_PASSES && wall_seconds() < end); passes++) {
    for (unsigned caller = 0; caller < callers; caller++) {
      time_round(0, first + caller, (const double[MODES]){1, 1}, repeats[0]);
      for (unsigned slot = 0; slot < count; slot++) {
        double cycles[MODES];
        if (!measure_round(enter(slot, first + caller), repeats[slot], rules->patience, &noisy, cycles)) return false;
        for (enum mode mode = 0; mode < MODES; mode++) samples[slot][caller][mode][passes] = cycles[mode];
      }
    }
  }
  for (unsigned slot = 0; slot < count; slot++) {
    if (summarize(&runners[slot], samples[slot], callers, passes)) continue;
    give_up_clock();
    return false;
  }
  return !noisy;
}
