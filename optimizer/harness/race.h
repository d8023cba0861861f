/* Timing of the functions in the slots. */

#ifndef FIELDSMITH_RACE_H
#define FIELDSMITH_RACE_H

#include "slots.h"

enum { MOST_ROUNDS = 1024, STAGES = 4 };

/* After `rounds` rounds in all, a challenger goes on only if its score is at most `limit`. */
struct stage {
  double rounds;
  double limit;
};

struct rules {
  /* How long to wait for a quiet core, in seconds, before making do with a shared one. */
  double patience;
  /* The weight of latency in the score, from 0 to 1. */
  double latency_weight;
  struct stage stages[STAGES];
};

struct outcome {
  /* The logarithm of the challenger's time over the holder's. */
  double score;
  double won;
  double noisy;
  double cycles[MODES];
};

struct outcome race(unsigned holder, unsigned challenger, const struct rules *rules);

/* Times the first `count` slots in turn for about that long. Says whether the core was quiet. */
bool measure(unsigned count, double seconds, double patience, double cycles[][MODES]);

#endif
