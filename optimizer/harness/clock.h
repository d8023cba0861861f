/* The clock, and the probe that tells whether this core is being shared. */

#ifndef FIELDSMITH_CLOCK_H
#define FIELDSMITH_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* Code that does its work `repeats` times. */
typedef void (*workload)(uint64_t repeats);

struct probe {
  bool quiet;
  double cycles_per_tick;
};

/* Opens the hardware cycle counter if there is one that works, and says so. Otherwise the clock is the TSC. */
bool start_clock(void);

/* The ticks that the work takes, less those of reading the clock. Always positive. */
double ticks_of(workload work, uint64_t repeats);

struct probe run_probe(void);

/* What the probe gives on a quiet core, as learnt so far. */
double quiet_ratio(void);

/* Takes over a ratio that was learnt elsewhere, in case this process never sees a quiet core. */
void limit_quiet_ratio(double ratio);

double wall_seconds(void);

#endif
