/*
 * Functions are timed in rounds, one short batch each, between two probes. A round counts only if both probes were
 * quiet. The estimate is the interquartile mean of the rounds, which drops those that were interrupted.
 */

#include "race.h"

#include <math.h>
#include <stdlib.h>

static const double MEASURE_BATCH_CYCLES = 20000;
enum { FEWEST_REPEATS = 3, FEWEST_ROUNDS = 5, CALLS_PER_REPEAT = 2 };

static struct probe last_probe;
static double waiting_since, round_began;
double waited;
/* Counts the rounds of all races. */
static unsigned lap;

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

/* Ticks a call, after a call or two to bring the code back into the caches and the predictors. */
static double time_batch(unsigned slot, enum mode mode, uint64_t repeats) {
  workload loop = timing_loop(slot, mode);
  ticks_of(loop, 1);
  return ticks_of(loop, repeats) / (double)(CALLS_PER_REPEAT * repeats);
}

/* The first function on a track would pay for training the branch predictor on its loops. */
static void warm_track(unsigned round, uint64_t repeats) {
  unsigned track = on_track(0, round);
  for (enum mode mode = 0; mode < MODES && track != 0; mode++) time_batch(track, mode, repeats);
}

static double rough_ticks(unsigned slot) { return fmin(time_batch(slot, LATENCY, 4), time_batch(slot, LATENCY, 4)); }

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

static double time_round(unsigned slot, const double weights[MODES], uint64_t repeats) {
  double score = 0;
  slot = on_track(slot, lap);
  for (enum mode mode = 0; mode < MODES; mode++) {
    if (weights[mode] > 0) score += weights[mode] * log(time_batch(slot, mode, repeats));
  }
  return score;
}

void race(unsigned count, struct runner *runners, const struct rules *rules) {
  static double scores[SLOTS][MOST_ROUNDS];
  const double weights[MODES] = {rules->latency_weight, 1 - rules->latency_weight};
  const enum clock clock = clock_in_use();
  bool noisy = false;
  double ticks = rough_ticks(0);
  open_round();
  for (const struct stage *stage = rules->stages; stage < rules->stages + STAGES; stage++) {
    if (stage->rounds < 1) break;
    uint64_t repeats = repeats_for(ticks, stage->batch_cycles);
    unsigned rounds = 0;
    while (rounds < stage->rounds && rounds < MOST_ROUNDS && any_challenger(count, runners)) {
      warm_track(++lap, repeats);
      double holder = time_round(0, weights, repeats);
      for (unsigned slot = 1; slot < count; slot++) {
        if (runners[slot].in_race) scores[slot][rounds] = time_round(slot, weights, repeats) - holder;
      }
      if (round_counts(rules->patience, &noisy)) rounds++;
      if (clock_in_use() != clock) return;
    }
    for (unsigned slot = 1; slot < count; slot++) {
      if (!runners[slot].in_race) continue;
      runners[slot].score = interquartile_mean(scores[slot], rounds);
      runners[slot].in_race = runners[slot].score <= runners[slot].slack + stage->margin;
    }
  }
}

bool measure(unsigned count, struct runner *runners, const struct rules *rules) {
  static double samples[SLOTS][MODES][MOST_ROUNDS];
  const enum clock clock = clock_in_use();
  uint64_t repeats[SLOTS];
  for (unsigned slot = 0; slot < count; slot++) repeats[slot] = repeats_for(rough_ticks(slot), MEASURE_BATCH_CYCLES);
  double end = wall_seconds() + rules->seconds;
  bool noisy = false;
  unsigned rounds = 0;
  open_round();
  for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && wall_seconds() < end); rounds++) {
    warm_track(++lap, repeats[0]);
    for (unsigned slot = 0; slot < count; slot++) {
      double ticks[MODES], before;
      unsigned track = on_track(slot, lap);
      do {
        if (clock_in_use() != clock) return false;
        before = last_probe.cycles_per_tick;
        for (enum mode mode = 0; mode < MODES; mode++) ticks[mode] = time_batch(track, mode, repeats[slot]);
      } while (!round_counts(rules->patience, &noisy));
      double cycles_per_tick = (before + last_probe.cycles_per_tick) / 2;
      for (enum mode mode = 0; mode < MODES; mode++) samples[slot][mode][rounds] = ticks[mode] * cycles_per_tick;
    }
  }
  for (unsigned slot = 0; slot < count; slot++) {
    for (enum mode mode = 0; mode < MODES; mode++) {
      runners[slot].cycles[mode] = interquartile_mean(samples[slot][mode], rounds);
      if (runners[slot].cycles[mode] >= runners[slot].floor) continue;
      give_up_clock();
      return false;
    }
  }
  return !noisy;
}
