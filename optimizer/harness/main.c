/*
 * The process that runs candidates for the optimizer. It reads requests on its standard input, answers each on its
 * standard output, and exits when the input ends. optimizer/timing/protocol.ts describes the messages.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "race.h"

enum command { PREPARE, ADD_CASE, LOAD, CHALLENGE, LINK, MEASURE };
enum status { DONE, WRONG, CRASHED, ILLEGAL_INSTRUCTION, MALFORMED, NOT_LINKED };
enum { MOST_CASES = 64 };

static struct request {
  uint32_t command, payload_bytes, slot, other, placement, entry;
  double seconds;
  struct rules rules;
  uint8_t payload[sizeof(struct call) + 2 * ARENA_BYTES];
} request;

static struct reply {
  double status, has_counters;
  struct outcome outcome;
  double cycles[SLOTS][MODES];
} reply;

/* A call, the arena before it and the arena after it. */
static struct test_case {
  size_t bytes;
  struct call call;
  uint8_t images[];
} *cases[MOST_CASES];
static unsigned case_count;
static bool filled[SLOTS];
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
  memset(filled, 0, sizeof filled);
  while (case_count > 0) free(cases[--case_count]);
  return DONE;
}

static enum status add_case(void) {
  if (case_count == MOST_CASES || request.payload_bytes < sizeof(struct call)) return MALFORMED;
  struct test_case *added = malloc(offsetof(struct test_case, call) + request.payload_bytes);
  if (added == NULL) return MALFORMED;
  added->bytes = (request.payload_bytes - sizeof(struct call)) / 2;
  memcpy(&added->call, request.payload, sizeof(struct call));
  memcpy(added->images, request.payload + sizeof(struct call), 2 * added->bytes);
  cases[case_count++] = added;
  return DONE;
}

static enum status check_cases(unsigned slot) {
  for (unsigned i = 0; i < case_count; i++) {
    memcpy(arena, cases[i]->images, cases[i]->bytes);
    call_once(slot, &cases[i]->call);
    if (memcmp(arena, cases[i]->images + cases[i]->bytes, cases[i]->bytes) != 0) return WRONG;
  }
  return DONE;
}

static enum status load(void) {
  if (request.entry > POOL_BYTES || request.payload_bytes - request.entry > CODE_BYTES) return MALFORMED;
  place_code(request.slot, request.placement, request.payload, request.entry, request.payload_bytes);
  filled[request.slot] = true;
  return check_cases(request.slot);
}

static enum status challenge(void) {
  if (!filled[request.other] || request.rules.stages[0].rounds < 1) return MALFORMED;
  enum status status = load();
  if (status == DONE) reply.outcome = race(request.other, request.slot, &request.rules);
  return status;
}

/* The payload is the path of a shared object and, from `entry` on, a symbol. Both end in a zero byte. */
static enum status link_function(void) {
  if (request.entry >= request.payload_bytes || request.payload[request.payload_bytes - 1] != 0) return MALFORMED;
  void *library = dlopen((const char *)request.payload, RTLD_NOW | RTLD_LOCAL);
  void *function = library ? dlsym(library, (const char *)request.payload + request.entry) : NULL;
  if (function == NULL || !place_function(request.slot, function)) return NOT_LINKED;
  filled[request.slot] = true;
  return DONE;
}

static enum status measure_slots(void) {
  for (unsigned slot = 0; slot <= request.slot; slot++) {
    if (!filled[slot]) return MALFORMED;
  }
  reply.outcome.noisy = !measure(request.slot + 1, request.seconds, request.rules.patience, reply.cycles);
  return DONE;
}

static enum status serve(void) {
  if (request.slot >= SLOTS || request.other >= SLOTS) return MALFORMED;
  int fault = sigsetjmp(recovery, 0);
  if (fault != 0) return fault == SIGILL ? ILLEGAL_INSTRUCTION : CRASHED;
  switch (request.command) {
    case PREPARE: return prepare();
    case ADD_CASE: return add_case();
    case LOAD: return load();
    case CHALLENGE: return challenge();
    case LINK: return link_function();
    case MEASURE: return measure_slots();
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

int main(void) {
  signal(SIGINT, SIG_IGN);
  if (!map_slots() || !catch_faults()) {
    perror("fieldsmith-harness");
    return EXIT_FAILURE;
  }
  reply.has_counters = start_clock();
  while (read_request()) {
    running = true;
    reply.status = serve();
    running = false;
    if (write(STDOUT_FILENO, &reply, sizeof reply) != sizeof reply) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
