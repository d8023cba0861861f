/* Timing of the functions in the slots. */

#ifndef FIELDSMITH_RACE_H
#define FIELDSMITH_RACE_H

#include "slots.h"

/* optimizer/timing/protocol.ts has the same numbers. */
enum { MEASURED_CALLERS = 32, STAGES = 4 };

/* A challenger goes on only if its score over these rounds and the earlier ones is at most its slack plus `margin`. */
struct stage {
  double rounds;
  double batch_cycles;
  double margin;
};

struct rules {
  /* How long `measure` takes. */
  double seconds;
  /* How long to wait for a quiet core, in seconds, before making do with a shared one. */
  double patience;
  /* The weight of latency in the score, from 0 to 1. */
  double latency_weight;
  /* What the contention probe is known to give on a quiet core, or infinity. */
  double quiet_ratio;
  struct stage stages[STAGES];
};

struct runner {
  bool in_race;
  double slack;
  /* The fewest cycles that a call can take. */
  double floor;
  /* The logarithm of its time over that of slot 0. */
  double score;
  /* The geometric mean over the callers, and the slowest of them. */
  double cycles[MODES], worst[MODES];
};

/*
 * Races the functions in slots 1 and up against the one in slot 0. Those still in the race at the end have won. This
 * and `measure` use the callers from `first` on. They end early if the clock is given up, and their results then mean
 * nothing.
 */
void race(unsigned count, struct runner *runners, const struct rules *rules, uint32_t first);

/* Finds the cycles of each function. Says whether the core was quiet. A figure below its floor ends the clock. */
bool measure(unsigned count, struct runner *runners, const struct rules *rules, uint32_t first);

/* The seconds so far in which the core was not known to be quiet, between requests too. */
extern double waited;

#endif
