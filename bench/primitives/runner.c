/*
 * Times functions of shared libraries, in turns, on the optimizer's clock.
 *
 * Usage: runner SECONDS LENGTH INPUTS INPUT_BYTES OUTPUT_BYTES (LIBRARY ENTRY OFFSET)... < inputs
 *
 * For each entry it prints the cycles of a call and a hash of its outputs; then the share of quiet rounds, and the
 * clock. Calls go through the inputs in a circle, so that branch predictors cannot learn one. An entry gets each input
 * from its OFFSET on.
 */

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../optimizer/harness/clock.h"

enum { MOST_ENTRIES = 256, MOST_ROUNDS = 4096, FEWEST_ROUNDS = 9, FIRST_ENTRY = 6 };
static const double BATCH_TICKS = 200000;

typedef void entry_point(uint8_t *out, const uint8_t *in, size_t length);

struct entrant {
  entry_point *entry;
  uint64_t repeats;
  size_t offset, next_input;
  /* The samples of all rounds, and of the quiet ones. */
  double samples[2][MOST_ROUNDS];
  unsigned counts[2];
};

static struct entrant entrants[MOST_ENTRIES], *current;
static uint8_t *inputs, *out;
static size_t length, input_count, stride;

static void calls(uint64_t repeats) {
  entry_point *const entry = current->entry;
  const uint8_t *const first = inputs + current->offset;
  size_t next = current->next_input;
  while (repeats-- > 0) {
    entry(out, first + stride * next, length);
    if (++next == input_count) next = 0;
  }
  current->next_input = next;
}

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

static double median(double *samples, unsigned count) {
  qsort(samples, count, sizeof *samples, ascending);
  return samples[count / 2];
}

static uint64_t outputs_hash(size_t output_bytes) {
  uint64_t hash = 0;
  for (size_t i = 0; i < input_count; i++) {
    memset(out, 0, output_bytes);
    calls(1);
    for (size_t j = 0; j < output_bytes; j++) hash = (hash ^ out[j]) * 0x100000001b3 + (hash >> 56) + 1;
  }
  return hash;
}

static void time_round(void) {
  calls(1 + current->repeats / 4);
  struct probe before = run_probe();
  double ticks = ticks_of(calls, current->repeats) / (double)current->repeats;
  struct probe after = run_probe();
  double cycles = ticks * (before.cycles_per_tick + after.cycles_per_tick) / 2;
  if (!before.sound || !after.sound) return;
  for (int quiet = 0; quiet <= (before.quiet && after.quiet); quiet++) {
    current->samples[quiet][current->counts[quiet]++] = cycles;
  }
}

static int fail(const char *message) {
  fprintf(stderr, "error: %s\n", message);
  return 1;
}

int main(int argc, char **argv) {
  const int count = (argc - FIRST_ENTRY) / 3;
  if (count < 1 || count > MOST_ENTRIES) return fail("the runner takes 1 to 256 entries");
  const size_t input_bytes = strtoul(argv[4], NULL, 10), output_bytes = strtoul(argv[5], NULL, 10);
  length = strtoul(argv[2], NULL, 10);
  input_count = strtoul(argv[3], NULL, 10);
  stride = (input_bytes / 64 + 1) * 64;
  inputs = aligned_alloc(64, stride * input_count);
  out = aligned_alloc(64, (output_bytes / 64 + 1) * 64);
  if (!inputs || !out) return fail("no memory for the inputs");
  for (size_t i = 0; i < input_count; i++) {
    if (fread(inputs + stride * i, 1, input_bytes, stdin) != input_bytes) return fail("an input is missing");
  }

  uint64_t hashes[MOST_ENTRIES];
  start_clock();
  for (int i = 0; i < count; i++) {
    char *const *const words = argv + FIRST_ENTRY + 3 * i;
    void *library = dlopen(words[0], RTLD_NOW | RTLD_LOCAL);
    current = &entrants[i];
    if (!library || !(current->entry = (entry_point *)dlsym(library, words[1]))) return fail(dlerror());
    current->offset = strtoul(words[2], NULL, 10);
    hashes[i] = outputs_hash(output_bytes);
    ticks_of(calls, 8);
    current->repeats = 1 + (uint64_t)(BATCH_TICKS / (ticks_of(calls, 8) / 8));
  }

  const double end = wall_seconds() + atof(argv[1]);
  unsigned rounds = 0, quiet_samples = 0;
  for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && wall_seconds() < end); rounds++) {
    for (current = entrants; current < entrants + count; current++) time_round();
  }
  if (clock_in_use() == NO_CLOCK) return fail("no clock works on this machine");
  for (int i = 0; i < count; i++) {
    const int quiet = entrants[i].counts[1] >= FEWEST_ROUNDS;
    quiet_samples += entrants[i].counts[1];
    printf("%.2f %016lx\n", median(entrants[i].samples[quiet], entrants[i].counts[quiet]), hashes[i]);
  }
  printf("%.3f %s\n", (double)quiet_samples / (rounds * (unsigned)count), clock_in_use() == TSC ? "tsc" : "counters");
  return 0;
}
