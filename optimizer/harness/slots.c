/*
 * Code is written through a second mapping of the same pages, which costs far less than changing their protection.
 * The loops call directly, on a stack of their own. The constants, the operands and that stack sit at different
 * offsets modulo 4 KiB, where a load would otherwise wait for an unrelated store.
 */

#define _GNU_SOURCE
#include "slots.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  PAGE = 4096,
  ENTRY_OFFSET = 0x200,
  ARENA_OFFSET = 0x400,
  STACK_OFFSET = 0xf80,
  LOOP_BYTES = 2048,
  SLOT_BYTES = MODES * LOOP_BYTES + POOL_BYTES + CODE_BYTES + 2 * PAGE,
  STACK_BYTES = 1 << 20,
  DATA_BYTES = STACK_BYTES + 2 * PAGE + ARENA_BYTES,
  TRACKS = 16,
  LONG_BYTES = 2000,
  RAX = 0,
};

uint8_t *arena;
static uint8_t *executable, *writable, *stack_top;
static struct signature signature;
static const uint8_t *targets[SLOTS + TRACKS];
/* What each slot holds. There are no bytes for a function of a shared object. */
static struct {
  size_t entry, bytes;
  unsigned placement;
} contents[SLOTS + TRACKS];
/* Where the next byte of a loop goes, in the executable mapping. */
static uint8_t *cursor;

bool map_slots(void) {
  size_t bytes = (size_t)(SLOTS + TRACKS) * SLOT_BYTES;
  int pages = memfd_create("fieldsmith-code", 0);
  if (pages < 0 || ftruncate(pages, (off_t)bytes) != 0) return false;
  uint8_t *data = mmap(NULL, DATA_BYTES + bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED) return false;
  executable = mmap(data + DATA_BYTES, bytes, PROT_READ | PROT_EXEC, MAP_SHARED | MAP_FIXED, pages, 0);
  writable = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, pages, 0);
  stack_top = data + STACK_BYTES + STACK_OFFSET;
  arena = data + STACK_BYTES + PAGE + ARENA_OFFSET;
  return executable != MAP_FAILED && writable != MAP_FAILED;
}

void set_signature(const struct signature *new_signature) {
  signature = *new_signature;
  memset(targets, 0, sizeof targets);
}

static void put(const void *bytes, size_t count) {
  memcpy(writable + (cursor - executable), bytes, count);
  cursor += count;
}

#define PUT(...) put((const uint8_t[]){__VA_ARGS__}, sizeof (const uint8_t[]){__VA_ARGS__})

static void put_relative(const uint8_t *target) {
  int32_t distance = (int32_t)(target - (cursor + 4));
  put(&distance, 4);
}

static void put_argument(int reg, struct argument argument) {
  if (argument.is_pointer) {
    PUT(0x48 | (reg >> 3) << 2, 0x8d, (reg & 7) << 3 | 5); /* lea reg, [rip + distance] */
    put_relative(arena + argument.value);
  } else {
    PUT(0x48 | reg >> 3, 0xb8 | (reg & 7)); /* mov reg, value */
    put(&argument.value, 8);
  }
}

static void put_call(const uint8_t *target, const struct call *call) {
  static const int registers[2][6] = {{7, 6, 2, 1, 8, 9}, {1, 2, 8, 9}};
  unsigned in_registers = signature.win64 ? 4 : 6;
  for (unsigned i = 0; i < signature.count; i++) {
    put_argument(i < in_registers ? registers[signature.win64][i] : RAX, call->arguments[i]);
    if (i < in_registers) continue;
    uint32_t offset = 8 * (signature.win64 ? i : i - in_registers);
    PUT(0x48, 0x89, 0x84, 0x24); /* mov [rsp + offset], rax */
    put(&offset, 4);
  }
  PUT(0xe8);
  put_relative(target);
}

static uint8_t *loop_address(unsigned slot, enum mode mode) {
  return executable + (size_t)slot * SLOT_BYTES + mode * LOOP_BYTES;
}

static void write_loops(unsigned slot, const uint8_t *target) {
  if (targets[slot] == target) return;
  targets[slot] = target;
  for (enum mode mode = 0; mode < MODES; mode++) {
    cursor = loop_address(slot, mode);
    PUT(0x41, 0x57, 0x41, 0x56); /* push r15; push r14 */
    PUT(0x49, 0x89, 0xff);       /* mov r15, rdi */
    PUT(0x49, 0x89, 0xe6);       /* mov r14, rsp */
    PUT(0x48, 0x8d, 0x25);       /* lea rsp, [rip + distance] */
    put_relative(stack_top - 8 * MOST_ARGUMENTS);
    PUT(0xeb, 64 - 19); /* jmp to the next cache line */
    const uint8_t *top = cursor = loop_address(slot, mode) + 64;
    put_call(target, &signature.calls[mode][0]);
    put_call(target, &signature.calls[mode][1]);
    PUT(0x49, 0xff, 0xcf, 0x0f, 0x85); /* dec r15; jnz */
    put_relative(top);
    PUT(0x4c, 0x89, 0xf4);             /* mov rsp, r14 */
    PUT(0x41, 0x5e, 0x41, 0x5f, 0xc3); /* pop r14; pop r15; ret */
  }
}

void place_code(unsigned slot, unsigned placement, const uint8_t *image, size_t entry, size_t bytes) {
  uint8_t *target = loop_address(slot, MODES) + POOL_BYTES + ENTRY_OFFSET + 64 * (placement % 8);
  cursor = target - entry;
  put(image, bytes);
  write_loops(slot, target);
  contents[slot].entry = entry;
  contents[slot].bytes = bytes;
  contents[slot].placement = placement;
}

unsigned on_track(unsigned slot, unsigned round) {
  size_t entry = contents[slot].entry, bytes = contents[slot].bytes;
  if (contents[0].bytes - contents[0].entry < LONG_BYTES || bytes == 0) return slot;
  place_code(SLOTS + round % TRACKS, contents[slot].placement, targets[slot] - entry, entry, bytes);
  return SLOTS + round % TRACKS;
}

bool place_function(unsigned slot, const void *function) {
  intptr_t distance = (intptr_t)function - (intptr_t)loop_address(slot, 0);
  if (distance < INT32_MIN / 2 || distance > INT32_MAX / 2) return false;
  write_loops(slot, function);
  contents[slot].entry = contents[slot].bytes = 0;
  return true;
}

workload timing_loop(unsigned slot, enum mode mode) { return (workload)loop_address(slot, mode); }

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
  if (signature.win64) call_win64(targets[slot], words);
  else ((void (*)(uint64_t, ...))targets[slot])(ALL(words));
}
