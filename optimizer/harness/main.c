/*
 * The process that runs candidates for the optimizer. It reads requests on its standard input, answers each on its
 * standard output, and exits when the input ends. optimizer/timing/protocol.ts describes the messages.
 * Its arguments, if there are any, are the numbers of the CPUs to run on.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "race.h"

enum command { PREPARE, ADD_CASE, RACE, MEASURE };
enum status { DONE, WRONG, CRASHED, ILLEGAL_INSTRUCTION, MALFORMED, NOT_LINKED, NO_CLOCK_LEFT };
enum { MOST_CASES = 64, PAYLOAD_BYTES = 1 << 25 };

static struct request {
  uint32_t command, payload_bytes, count, first_caller;
  struct rules rules;
  uint8_t payload[PAYLOAD_BYTES];
} request;

/*
 * The payload of a race or a measurement is `count` of these, each padded to 8 bytes. The bytes are a pool and, from
 * `entry` on, code. If `linked`, they are the path of a shared object and a symbol, each ending in a zero byte.
 */
struct function {
  double slack;
  uint32_t bytes, entry, linked;
  float floor;
  uint8_t image[];
};

static struct reply {
  double status, clock, quiet, quiet_ratio, waited;
  struct {
    double status, won, score, cycles[MODES], worst[MODES];
  } slots[SLOTS];
} reply;

/* A call, the arena before it and the arena after it. */
static struct test_case {
  size_t bytes;
  struct call call;
  uint8_t images[];
} *cases[MOST_CASES];
static unsigned case_count;
static sigjmp_buf recovery;
static volatile sig_atomic_t running;

static void on_fault(int number) {
  if (!running) _exit(128 + number);
  siglongjmp(recovery, number);
}

static bool catch_faults(void) {
  static uint8_t room[1 << 16];
  stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
  struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_ONSTACK | SA_NODEFER};
  const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP};
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
    if (sigaction(faults[i], &action, NULL) != 0) return false;
  }
  return sigaltstack(&stack, NULL) == 0;
}

static enum status prepare(void) {
  const struct signature *signature = (const void *)request.payload;
  if (request.payload_bytes != sizeof *signature) return MALFORMED;
  if (signature->count > MOST_ARGUMENTS || signature->win64 > 1) return MALFORMED;
  set_signature(signature);
  while (case_count > 0) free(cases[--case_count]);
  return DONE;
}

static enum status add_case(void) {
  size_t bytes = (request.payload_bytes - sizeof(struct call)) / 2;
  if (case_count == MOST_CASES || bytes > ARENA_BYTES) return MALFORMED;
  struct test_case *added = malloc(offsetof(struct test_case, call) + request.payload_bytes);
  if (added == NULL) return MALFORMED;
  added->bytes = bytes;
  memcpy(&added->call, request.payload, sizeof(struct call));
  memcpy(added->images, request.payload + sizeof(struct call), 2 * added->bytes);
  cases[case_count++] = added;
  return DONE;
}

static enum status fault_status(int fault) { return fault == SIGILL ? ILLEGAL_INSTRUCTION : CRASHED; }

static enum status check_cases(unsigned slot) {
  int fault = sigsetjmp(recovery, 0);
  if (fault != 0) return fault_status(fault);
  for (unsigned i = 0; i < case_count; i++) {
    memcpy(arena, cases[i]->images, cases[i]->bytes);
    call_once(slot, &cases[i]->call);
    if (memcmp(arena, cases[i]->images + cases[i]->bytes, cases[i]->bytes) != 0) return WRONG;
  }
  return DONE;
}

static enum status load(unsigned slot, const struct function *function) {
  if (function->linked) {
    void *library = dlopen((const char *)function->image, RTLD_NOW | RTLD_LOCAL);
    void *address = library ? dlsym(library, (const char *)function->image + function->entry) : NULL;
    return address != NULL && hold_function(slot, address) ? DONE : NOT_LINKED;
  }
  if (function->entry > POOL_BYTES || function->bytes - function->entry > CODE_BYTES) return MALFORMED;
  hold_code(slot, function->image, function->entry, function->bytes);
  running = true;
  enum status status = check_cases(slot);
  running = false;
  return status;
}

static enum status time_loaded(struct runner *runners) {
  int fault = sigsetjmp(recovery, 0);
  if (fault != 0) return fault_status(fault);
  if (request.command == RACE) race(request.count, runners, &request.rules, request.first_caller);
  else reply.quiet = measure(request.count, runners, &request.rules, request.first_caller);
  return DONE;
}

/* A challenger that fails its cases is left out. Any other failure is that of the whole request. */
static enum status time_functions(void) {
  static struct runner runners[SLOTS];
  if (request.count == 0 || request.count > SLOTS) return MALFORMED;
  const uint8_t *next = request.payload;
  for (unsigned slot = 0; slot < request.count; slot++) {
    const struct function *function = (const void *)next;
    next = function->image + (function->bytes + 7) / 8 * 8;
    if (next > request.payload + request.payload_bytes) return MALFORMED;
    enum status status = load(slot, function);
    if (status != DONE && (slot == 0 || request.command != RACE)) return status;
    reply.slots[slot].status = status;
    runners[slot] = (struct runner){.in_race = status == DONE, .slack = function->slack, .floor = function->floor};
  }
  running = true;
  enum status status = time_loaded(runners);
  running = false;
  for (unsigned slot = 0; slot < request.count; slot++) {
    reply.slots[slot].won = runners[slot].in_race;
    reply.slots[slot].score = runners[slot].score;
    memcpy(reply.slots[slot].cycles, runners[slot].cycles, sizeof runners[slot].cycles);
    memcpy(reply.slots[slot].worst, runners[slot].worst, sizeof runners[slot].worst);
  }
  return status;
}

/* Nothing is kept of a request during which the clock was given up: it starts again with the next. */
static enum status time_on_sound_clock(void) {
  for (enum clock clock; (clock = clock_in_use()) != NO_CLOCK;) {
    enum status status = time_functions();
    if (clock_in_use() == clock) return status;
  }
  return NO_CLOCK_LEFT;
}

static enum status serve(void) {
  switch (request.command) {
    case PREPARE: return prepare();
    case ADD_CASE: return add_case();
    case RACE:
    case MEASURE: return time_on_sound_clock();
    default: return MALFORMED;
  }
}

/* Only one request is on its way at a time, so one read usually brings all of it. */
static bool read_request(void) {
  const size_t header = offsetof(struct request, payload);
  for (size_t have = 0; have < header || have < header + request.payload_bytes;) {
    ssize_t count = read(STDIN_FILENO, (uint8_t *)&request + have, sizeof request - have);
    if (count <= 0) return false;
    have += (size_t)count;
  }
  return true;
}

/* If the kernel refuses them, the probe still guards the clock. */
static void keep_to(char **numbers) {
  cpu_set_t cpus;
  CPU_ZERO(&cpus);
  for (; *numbers != NULL; numbers++) CPU_SET(strtoul(*numbers, NULL, 10), &cpus);
  sched_setaffinity(0, sizeof cpus, &cpus);
}

int main(int argc, char **argv) {
  if (argc > 1) keep_to(argv + 1);
  signal(SIGINT, SIG_IGN);
  if (!map_slots() || !catch_faults()) {
    perror("fieldsmith-harness");
    return EXIT_FAILURE;
  }
  start_clock();
  while (read_request()) {
    limit_quiet_ratio(request.rules.quiet_ratio);
    reply.status = serve();
    reply.clock = clock_in_use();
    reply.quiet_ratio = quiet_ratio();
    reply.waited = waited;
    if (write(STDOUT_FILENO, &reply, sizeof reply) != sizeof reply) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
