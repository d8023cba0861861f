/*
 * Times callers that the compiler writes, once over a header's functions and once over the code that those pick.
 *
 * Usage: dispatch SECONDS CODE
 *
 * The header is that of a field NAME, with codes for zen3, zen5 and any other CPU in both instruction sets. It is made
 * to believe in a CPU that runs CODE, such as adx_zen3. For each caller this prints its name, the cycles of a direct
 * call, and how many more one through the header takes; then the share of quiet rounds.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../optimizer/harness/clock.h"

#define PASTE(a, b) a##_##b
#define JOIN(a, b) PASTE(a, b)
#define FIELD(name) JOIN(NAME, name)

enum { ELEMENTS = 64, CALLS = 512, PLACES = 4, CALLERS = 5, MOST_ROUNDS = 1024, FEWEST_ROUNDS = 15 };

static _Alignas(64) FIELD(fe) x[ELEMENTS], y[ELEMENTS], z[ELEMENTS];

#define CHAIN(call) \
  for (uint64_t i = 0; i < calls; i++) call(z[0], z[0], y[0])

#define ARRAY(call) \
  for (uint64_t i = 0; i < calls; i += ELEMENTS) \
    for (int j = 0; j < ELEMENTS; j++) call(z[j], x[j], y[j])

/* Adds the precomputed point in y to the one in z, on a twisted Edwards curve, and ends in a sixteenth call. */
#define FORMULA(add, sub, mul) \
  for (uint64_t i = 0; i < calls; i += 16) { \
    FIELD(fe) a, b, c, d, e, f, g, h; \
    sub(a, z[1], z[0]); add(b, z[1], z[0]); mul(a, a, y[0]); mul(b, b, y[1]); \
    mul(c, z[3], y[2]); mul(d, z[2], y[3]); add(d, d, d); \
    sub(e, b, a); sub(f, d, c); add(g, d, c); add(h, b, a); \
    mul(z[0], e, f); mul(z[1], g, h); mul(z[2], f, g); mul(z[3], e, h); add(z[4], z[0], z[1]); \
  }

/* Where a loop lies in its cache line can be worth a cycle either way, so each caller is there four times. */
#define PLACED(name, bytes, ...) \
  static __attribute__((noinline, aligned(64))) void name##_##bytes(uint64_t calls) { \
    __asm__ __volatile__(".fill " #bytes ", 1, 0x90"); \
    __VA_ARGS__; \
  }
#define CALLER(name, body) PLACED(name, 0, body) PLACED(name, 16, body) PLACED(name, 32, body) PLACED(name, 48, body)
#define PLACES_OF(name) {name##_0, name##_16, name##_32, name##_48}

typedef const workload callers[CALLERS][PLACES];
static const char *const caller_names[CALLERS] = {"add-chain", "add-array", "mul-chain", "mul-array", "formula"};

#define CALLERS_OVER(way, add, sub, mul) \
  CALLER(way##_add_chain, CHAIN(add)) \
  CALLER(way##_add_array, ARRAY(add)) \
  CALLER(way##_mul_chain, CHAIN(mul)) \
  CALLER(way##_mul_array, ARRAY(mul)) \
  CALLER(way##_formula, FORMULA(add, sub, mul)) \
  static callers way = {PLACES_OF(way##_add_chain), PLACES_OF(way##_add_array), PLACES_OF(way##_mul_chain), \
                        PLACES_OF(way##_mul_array), PLACES_OF(way##_formula)};

CALLERS_OVER(header, FIELD(add), FIELD(sub), FIELD(mul))

/* Each with the header's own numbers for its instruction set and its CPU. */
#define CODES(each) \
  each(adx_zen3, 2, 1) each(adx_zen5, 2, 2) each(adx_general, 2, 0) \
  each(baseline_zen3, 1, 1) each(baseline_zen5, 1, 2) each(baseline_general, 1, 0)
#define DIRECT(code, class, kind) CALLERS_OVER(code, FIELD(add_##code), FIELD(sub_##code), FIELD(mul_##code))
CODES(DIRECT)

static const struct code {
  const char *name;
  int class, kind;
  callers *direct;
  void (*mul)(uint64_t *, const uint64_t *, const uint64_t *);
} codes[] = {
#define CODE(code, class, kind) {#code, class, kind, &code, FIELD(mul_##code)},
    CODES(CODE)};

/* A call that has gone to two places may be predicted more slowly, so every caller gets to make a first call. */
static void forget_choices(void) {
#define FORGET(op) FIELD(op##_adx_or_baseline_pointer) = FIELD(op##_adx_or_baseline_first)
  FORGET(add), FORGET(sub), FORGET(mul);
}

static double warm_ticks(workload work) {
  work(ELEMENTS);
  return ticks_of(work, CALLS) / CALLS;
}

/* For all rounds and for the quiet ones: the direct call's cycles, and the extra ones. */
static struct samples {
  double cycles[2][MOST_ROUNDS];
  unsigned count;
} samples[CALLERS][PLACES][2];

static void time_pair(const struct code *code, int caller, int place, unsigned round) {
  const workload pair[2] = {(*code->direct)[caller][place], header[caller][place]};
  double ticks[2];
  const struct probe before = run_probe();
  for (unsigned i = round; i < round + 2; i++) ticks[i % 2] = warm_ticks(pair[i % 2]);
  const struct probe after = run_probe();
  const double rate = (before.cycles_per_tick + after.cycles_per_tick) / 2;
  if (!before.sound || !after.sound) return;
  for (int quiet = 0; quiet <= (before.quiet && after.quiet); quiet++) {
    struct samples *own = &samples[caller][place][quiet];
    own->cycles[0][own->count] = ticks[0] * rate;
    own->cycles[1][own->count++] = (ticks[1] - ticks[0]) * rate;
  }
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int fail(const char *message) {
  fprintf(stderr, "error: %s\n", message);
  return 1;
}

int main(int argc, char **argv) {
  const struct code *code = NULL;
  for (size_t i = 0; argc == 3 && i < sizeof codes / sizeof *codes; i++) {
    if (strcmp(argv[2], codes[i].name) == 0) code = &codes[i];
  }
  if (code == NULL) return fail("usage: dispatch SECONDS CODE");
  FIELD(cpu_class) = code->class;
  FIELD(cpu_kind) = code->kind;
  for (int i = 0; i < ELEMENTS; i++) x[i][0] = y[i][1] = z[i][2] = 3 + (uint64_t)i;
  for (int i = 0; i < CALLERS * PLACES; i++) {
    forget_choices();
    header[i / PLACES][i % PLACES](CALLS);
  }
  if (FIELD(mul_adx_or_baseline_pointer) != code->mul) return fail("the header has picked another code");

  start_clock();
  const double end = wall_seconds() + atof(argv[1]);
  unsigned rounds = 0, quiet_samples = 0;
  for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && wall_seconds() < end); rounds++) {
    for (int i = 0; i < CALLERS * PLACES; i++) time_pair(code, i / PLACES, i % PLACES, rounds);
  }
  for (int caller = 0; caller < CALLERS; caller++) {
    double means[2] = {0, 0};
    for (int place = 0; place < PLACES; place++) {
      struct samples *both = samples[caller][place], *own = &both[both[1].count >= FEWEST_ROUNDS];
      if (own->count == 0) return fail("no clock works on this machine");
      quiet_samples += both[1].count;
      for (int i = 0; i < 2; i++) {
        qsort(own->cycles[i], own->count, sizeof(double), ascending);
        means[i] += own->cycles[i][own->count / 2] / PLACES;
      }
    }
    printf("%s %.3f %.3f\n", caller_names[caller], means[0], means[1]);
  }
  printf("%.3f\n", (double)quiet_samples / (rounds * CALLERS * PLACES));
  return 0;
}
