/* The clock, and the probe that checks it and tells whether this core is being shared. */

#ifndef FIELDSMITH_CLOCK_H
#define FIELDSMITH_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* Code that does its work `repeats` times. */
typedef void (*workload)(uint64_t repeats);

/* In the order in which they are tried. optimizer/timing/protocol.ts has the same list. */
enum clock { COUNTERS, TSC, NO_CLOCK };

struct probe {
  /* Whether the clock could be believed since the last probe. What was timed in between is worthless otherwise. */
  bool sound;
  /* Implies `sound`. */
  bool quiet;
  double cycles_per_tick;
};

/* Takes the first clock that times a chain of known length properly. */
enum clock start_clock(void);

/* The probe gives up a clock that keeps failing, so this can change with any probe. */
enum clock clock_in_use(void);

/* Goes on to the next clock that works. */
void give_up_clock(void);

/* The ticks that the work takes, less those of reading the clock. Always positive. */
double ticks_of(workload work, uint64_t repeats);

struct probe run_probe(void);

/* What the probe gives on a quiet core, as learnt so far. */
double quiet_ratio(void);

/* Takes over a ratio that is known from elsewhere, in case this process never sees a quiet core. */
void limit_quiet_ratio(double ratio);

double wall_seconds(void);

#endif
