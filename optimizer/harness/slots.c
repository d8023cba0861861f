/*
 * A function's speed depends by a few percent on its address, so a caller has a place for code, and every function is
 * copied there in turn. Code is written through a second mapping of the same pages, which costs far less than changing
 * their protection. The loops call directly, on a stack of their own.
 */

#define _GNU_SOURCE
#include "slots.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  CACHE_LINE = 64,
  TRACKS = 16,
  TRACK_BYTES = CALLER_BYTES + POOL_BYTES + CODE_BYTES + PAGE,
  STACK_BYTES = 1 << 20,
  DATA_BYTES = STACK_BYTES + PAGE + ARENA_BYTES + PAGE,
};

uint8_t *arena;
static uint8_t *executable, *writable, *scratch;
static struct signature signature;
/* There is no image for a function of a shared object. */
static struct {
  const uint8_t *image;
  size_t entry, bytes;
  const void *linked;
} contents[SLOTS];
/* The loops that were written last. */
static struct {
  uint32_t caller;
  const void *target;
  workload loops[MODES];
} current;

bool map_slots(void) {
  size_t bytes = (size_t)TRACKS * TRACK_BYTES;
  int pages = memfd_create("fieldsmith-code", 0);
  if (pages < 0 || ftruncate(pages, (off_t)bytes) != 0) return false;
  uint8_t *data = mmap(NULL, DATA_BYTES + bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED) return false;
  executable = mmap(data + DATA_BYTES, bytes, PROT_READ | PROT_EXEC, MAP_SHARED | MAP_FIXED, pages, 0);
  writable = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, pages, 0);
  scratch = data + STACK_BYTES;
  arena = scratch + PAGE;
  return executable != MAP_FAILED && writable != MAP_FAILED;
}

void set_signature(const struct signature *new_signature) {
  signature = *new_signature;
  current.target = NULL;
}

void hold_code(unsigned slot, const uint8_t *image, size_t entry, size_t bytes) {
  contents[slot].image = image;
  contents[slot].entry = entry;
  contents[slot].bytes = bytes;
}

bool hold_function(unsigned slot, const void *function) {
  intptr_t distance = (intptr_t)function - (intptr_t)executable;
  contents[slot].image = NULL;
  contents[slot].linked = function;
  return distance > INT32_MIN / 2 && distance < INT32_MAX / 2;
}

/*
 * A core may go on running what it fetched before a write through another mapping, until an instruction serializes it.
 * This is an `iret` to the next instruction, since `cpuid` would trap to a hypervisor.
 */
static void serialize(void) {
  __asm__ volatile(
      "mov %%rsp, %%rdx; sub $128, %%rsp;" /* past the red zone */
      "mov %%ss, %%eax; push %%rax; push %%rdx; pushf; mov %%cs, %%eax; push %%rax;"
      "lea 1f(%%rip), %%rax; push %%rax; iretq; 1:"
      :
      :
      : "rax", "rdx", "memory");
}

static size_t track_of(uint32_t caller) { return scrambled(caller) % TRACKS * TRACK_BYTES; }

/* Shipped code starts a cache line, and so does this. */
static const void *placed(unsigned slot, uint32_t caller) {
  if (contents[slot].image == NULL) return contents[slot].linked;
  size_t line = scrambled(caller) / TRACKS % (PAGE / CACHE_LINE);
  size_t at = track_of(caller) + CALLER_BYTES + POOL_BYTES + CACHE_LINE * line;
  uint8_t *copy = writable + at - contents[slot].entry;
  if (memcmp(copy, contents[slot].image, contents[slot].bytes) != 0) {
    memcpy(copy, contents[slot].image, contents[slot].bytes);
    serialize();
  }
  return executable + at;
}

const workload *enter(unsigned slot, uint32_t caller) {
  const void *target = placed(slot, caller);
  if (current.caller == caller && current.target == target) return current.loops;
  const struct site site = {executable + track_of(caller), writable + track_of(caller), arena, scratch, scratch};
  for (enum mode mode = 0; mode < MODES; mode++) {
    current.loops[mode] = (workload)write_caller(caller, mode, &signature, &site, target);
  }
  serialize();
  current.caller = caller;
  current.target = target;
  return current.loops;
}

#define EIGHT(x, i) x[i], x[i + 1], x[i + 2], x[i + 3], x[i + 4], x[i + 5], x[i + 6], x[i + 7]
#define ALL(x) EIGHT(x, 0), EIGHT(x, 8), EIGHT(x, 16), EIGHT(x, 24)

/* Apart, since gcc merges two indirect calls that differ only in their convention. */
__attribute__((noinline)) static void call_win64(const void *target, const uint64_t *words) {
  ((__attribute__((ms_abi)) void (*)(uint64_t, ...))target)(ALL(words));
}

void call_once(unsigned slot, const struct call *call) {
  uint64_t words[MOST_ARGUMENTS] = {0};
  for (unsigned i = 0; i < signature.count; i++) {
    words[i] = call->arguments[i].value + (call->arguments[i].is_pointer ? (uintptr_t)arena : 0);
  }
  if (signature.win64) call_win64(placed(slot, 0), words);
  else ((void (*)(uint64_t, ...))placed(slot, 0))(ALL(words));
}
