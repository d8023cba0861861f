/*
 * One heat of a race inside a primitive. The contestants are patches: each is copied in turn over the same room in a
 * shared object, so they differ in nothing but their bytes. timer.ts is the other end.
 *
 * Usage: fieldsmith-workloads LIBRARY PATCHES COUNT QUIET_RATIO SECONDS WORKLOAD LENGTH [WORKLOAD LENGTH]...
 *
 * It prints as JSON each patch's cycles and a hash of its output, for each workload. With a COUNT of 0 it prints the
 * share of each workload's time that is spent in the room.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

#include "../../optimizer/harness/clock.h"

enum { MOST_PATCHES = 128, MOST_WORKLOADS = 16, MOST_ROUNDS = 256, FEWEST_ROUNDS = 3, MOST_FAILED_ROUNDS = 1000 };
enum { PAGE = 4096, BUFFER_BYTES = 8 * PAGE, BATCH_TICKS = 20000, SAMPLING_MICROSECONDS = 100 };

/* Returns 0 if the primitive refuses its input. */
typedef int (*primitive)(uint8_t *out, const uint8_t *in, size_t length);

static struct task {
  primitive call;
  size_t length;
  uint64_t repeats;
} tasks[MOST_WORKLOADS];
static const struct task *current;
static int task_count, patch_count;

/* Half a page apart, so that a load seldom waits for a store to the same offset of another page. */
static _Alignas(PAGE) uint8_t memory[2 * BUFFER_BYTES + PAGE];
static uint8_t *const input = memory, *const output = memory + BUFFER_BYTES + PAGE / 2;
static uint8_t *room, *patches;
static size_t room_bytes;

static struct round {
  bool quiet;
  double cycles[MOST_PATCHES][MOST_WORKLOADS];
} rounds[MOST_ROUNDS];

static void require(bool condition, const char *problem) {
  if (condition) return;
  fprintf(stderr, "%s\n", problem);
  exit(1);
}

static void *symbol_of(void *library, const char *name) {
  void *found = dlsym(library, name);
  require(found != NULL, "the library lacks a symbol");
  return found;
}

static void repeat(uint64_t repeats) {
  while (repeats-- > 0) current->call(output, input, current->length);
}

static void apply(int patch) {
  uint8_t *page = room - (uintptr_t)room % PAGE;
  const size_t bytes = (size_t)(room - page) + room_bytes;
  require(mprotect(page, bytes, PROT_READ | PROT_WRITE) == 0, "the library's code cannot be made writable");
  memcpy(room, patches + (size_t)patch * room_bytes, room_bytes);
  require(mprotect(page, bytes, PROT_READ | PROT_EXEC) == 0, "the library's code cannot be made executable");
}

/* FNV-1a. It is 0 if the input is refused. */
static uint32_t output_hash(const struct task *task) {
  uint32_t hash = 2166136261u;
  memset(output, 0, BUFFER_BYTES);
  if (!task->call(output, input, task->length)) return 0;
  for (size_t i = 0; i < BUFFER_BYTES; i++) hash = (hash ^ output[i]) * 16777619u;
  return hash | 1;
}

static volatile sig_atomic_t samples, samples_inside;

static void take_sample(int number, siginfo_t *information, void *context) {
  (void)number, (void)information;
  samples++;
  samples_inside += (uintptr_t)((ucontext_t *)context)->uc_mcontext.gregs[REG_RIP] - (uintptr_t)room < room_bytes;
}

static void print_shares(double seconds) {
  const struct sigaction action = {.sa_sigaction = take_sample, .sa_flags = SA_SIGINFO | SA_RESTART};
  const struct itimerval often = {{0, SAMPLING_MICROSECONDS}, {0, SAMPLING_MICROSECONDS}};
  require(sigaction(SIGALRM, &action, NULL) == 0 && setitimer(ITIMER_REAL, &often, NULL) == 0, "no timer starts");
  for (current = tasks; current < tasks + task_count; current++) {
    samples = samples_inside = 0;
    while (samples <= seconds / task_count * 1e6 / SAMPLING_MICROSECONDS) repeat(current->repeats);
    printf("%c%f", current == tasks ? '[' : ',', (double)samples_inside / samples);
  }
  puts("]");
}

/* Says whether the clock could be believed. The order turns, so that no patch always follows the same one. */
static bool time_round(struct round *round, int turn) {
  struct probe probe = run_probe();
  bool sound = probe.sound;
  round->quiet = probe.quiet;
  for (int i = 0; i < patch_count; i++) {
    const int patch = (i + turn) % patch_count;
    apply(patch);
    for (current = tasks; current < tasks + task_count; current++) {
      repeat(1 + current->repeats / 2);
      round->cycles[patch][current - tasks] = ticks_of(repeat, current->repeats) / (double)current->repeats;
    }
    probe = run_probe();
    sound &= probe.sound;
    round->quiet &= probe.quiet;
  }
  /* One rate for the whole round keeps the probe's own error out of the ratios. */
  for (int i = 0; i < patch_count * task_count; i++) round->cycles[i / task_count][i % task_count] *= probe.cycles_per_tick;
  return sound;
}

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The interquartile mean of the first patch's cycles, or of another's over the first's in the same round. */
static double typical(int count, bool only_quiet, int patch, int task) {
  double values[MOST_ROUNDS];
  size_t kept = 0;
  for (const struct round *round = rounds; round < rounds + count; round++) {
    if (round->quiet || !only_quiet) values[kept++] = round->cycles[patch][task] / (patch ? round->cycles[0][task] : 1);
  }
  qsort(values, kept, sizeof *values, by_value);
  const size_t dropped = (kept + 1) / 4;
  double sum = 0;
  for (size_t i = dropped; i < kept - dropped; i++) sum += values[i];
  return sum / (double)(kept - 2 * dropped);
}

static void print_heat(double seconds) {
  const double end = wall_seconds() + seconds;
  int count = 0, quiet_count = 0, failed = 0;
  while (count < FEWEST_ROUNDS || (count < MOST_ROUNDS && wall_seconds() < end)) {
    if (time_round(&rounds[count], count)) quiet_count += rounds[count++].quiet;
    else require(++failed < MOST_FAILED_ROUNDS, "the clock keeps failing");
  }
  const bool quiet = quiet_count >= FEWEST_ROUNDS;
  printf("{\"quiet\":%s,\"patches\":", quiet ? "true" : "false");
  for (int patch = 0; patch < patch_count; patch++) {
    apply(patch);
    putchar(patch ? ',' : '[');
    for (int task = 0; task < task_count; task++) {
      const double cycles = typical(count, quiet, 0, task) * (patch ? typical(count, quiet, patch, task) : 1);
      printf("%c{\"cycles\":%f,\"hash\":%u}", task ? ',' : '[', cycles, output_hash(&tasks[task]));
    }
    putchar(']');
  }
  puts("]}");
}

static void read_patches(const char *path) {
  FILE *file = fopen(path, "rb");
  patches = calloc((size_t)patch_count, room_bytes);
  require(file && patches && fread(patches, room_bytes, (size_t)patch_count, file) == (size_t)patch_count,
          "the patches cannot be read");
  fclose(file);
}

int main(int argc, char **argv) {
  enum { LIBRARY = 1, PATCHES, COUNT, QUIET_RATIO, SECONDS, WORKLOADS };
  task_count = (argc - WORKLOADS) / 2;
  require(task_count > 0 && task_count <= MOST_WORKLOADS, "there are too few or too many workloads");
  patch_count = atoi(argv[COUNT]);
  require(patch_count >= 0 && patch_count <= MOST_PATCHES, "there are too many patches");
  void *library = dlopen(argv[LIBRARY], RTLD_NOW);
  require(library != NULL, dlerror());
  room = symbol_of(library, "room_start");
  room_bytes = (size_t)((uint8_t *)symbol_of(library, "room_end") - room);
  if (patch_count > 0) read_patches(argv[PATCHES]);
  limit_quiet_ratio(atof(argv[QUIET_RATIO]));
  require(start_clock() != NO_CLOCK, "no clock works on this machine");

  for (size_t i = 0; i < BUFFER_BYTES; i++) input[i] = (uint8_t)((i + 1) * (i + 7) * 2654435761u >> 24);
  ((void (*)(const uint8_t *))symbol_of(library, "prepare"))(input);
  for (struct task *task = tasks; task < tasks + task_count; task++) {
    char **words = argv + WORKLOADS + 2 * (task - tasks);
    *task = (struct task){(primitive)symbol_of(library, words[0]), (size_t)atol(words[1]), 1};
    require(task->length <= BUFFER_BYTES - PAGE && output_hash(task) != 0, "a workload refuses its input");
    current = task;
    task->repeats += (uint64_t)(2 * BATCH_TICKS / ticks_of(repeat, 2));
  }
  if (patch_count > 0) print_heat(atof(argv[SECONDS]));
  else print_shares(atof(argv[SECONDS]));
  return 0;
}
