/*
 * Code that is timed from one loop comes to depend on that loop. So callers differ as compiled ones do: in what runs
 * between the calls, in how the pointers are made, and in where the loop, the operands and the stack lie. Sixteen
 * consecutive numbers have each pattern of arguments with each kind of neighbour, and the rest is drawn.
 */

#include "callers.h"

#include <string.h>

enum { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15 };
enum { ADD = 0x03, ADC = 0x13, CMP = 0x3b, STORE = 0x89, LOAD = 0x8b, LEA = 0x8d };
enum { MOST_FILLERS = 12, NEIGHBOUR_BYTES = 256, POINTER_CELLS = 0x800 };
enum neighbour { FILLERS_ONLY, FEW_FILLERS, SUM, ROW, NEIGHBOURS };

/* The function must restore these, so a pointer that comes from one waits for its `pop`. */
static const int BASES[] = {RBX, RBP, R12, R13};
/* Free between calls under both conventions. */
static const int SPARE[] = {RAX, RCX, R8, R9, R10, R11};

static const struct site *site;
static size_t written;
static uint64_t draws;

uint64_t scrambled(uint64_t x) {
  for (int round = 0; round < 3; round++) x = (x ^ x >> 29) * 0x9e3779b97f4a7c15 + 1;
  return x ^ x >> 32;
}

static unsigned below(unsigned limit) { return (unsigned)(scrambled(++draws) % limit); }

#define PICK(items) items[below(sizeof items / sizeof *items)]
#define PUT(...) put((const uint8_t[]){__VA_ARGS__}, sizeof (const uint8_t[]){__VA_ARGS__})

static const uint8_t *here(void) { return site->executable + written; }

static void put(const void *bytes, size_t count) {
  memcpy(site->writable + written, bytes, count);
  written += count;
}

static void put_word(int32_t word) { put(&word, 4); }

static void put_relative(const void *target) { put_word((int32_t)((const uint8_t *)target - (here() + 4))); }

/* An instruction on 64 bits, up to its ModRM byte. */
static void put_head(uint8_t opcode, int mode, int reg, int other) {
  PUT(0x48 | (reg >> 3) << 2 | other >> 3, opcode, mode << 6 | (reg & 7) << 3 | (other & 7));
}

static void put_registers(uint8_t opcode, int reg, int other) { put_head(opcode, 3, reg, other); }

static void put_absolute(uint8_t opcode, int reg, const void *address) {
  put_head(opcode, 0, reg, RBP);
  put_relative(address);
}

static void put_based(uint8_t opcode, int reg, int base, int32_t offset) {
  int is_short = offset == (int8_t)offset;
  put_head(opcode, is_short ? 1 : 2, reg, base);
  if ((base & 7) == RSP) PUT(0x24);
  put(&offset, is_short ? 1 : 4);
}

static void put_call(const void *target) {
  PUT(0xe8);
  put_relative(target);
}

/* What a loop does beside its calls. None of it waits for the function, and r15, the count, is never zero. */
static void put_filler(void) {
  int reg = PICK(SPARE), base = PICK(BASES);
  uint8_t *cell = site->scratch + 8 * below(8);
  switch (below(8)) {
    case 0: return put_absolute(LOAD, reg, cell);
    case 1: return put_absolute(STORE, base, cell + 64);
    case 2: return put_registers(LOAD, reg, base);
    case 3: return put_registers(CMP, R15, base);
    case 4: return PUT(0x4d, 0x85, 0xff, 0x74, 0x00); /* test r15, r15; jz to the next instruction */
    default: return put_based(LEA, reg, R14, (int32_t)below(256));
  }
}

/* Another kernel, on numbers of its own: a sum of two, or one times a word. */
static void put_neighbour(enum neighbour kind) {
  int limbs = 2 + (int)below(kind == SUM ? 5 : 3);
  put_absolute(LEA, R11, site->scratch + 256);
  put_based(LOAD, RCX, R11, 0);
  for (int32_t at = 0; at < 8 * limbs; at += 8) {
    put_based(LOAD, RAX, R11, at - 64);
    if (kind == SUM) {
      put_based(at == 0 ? ADD : ADC, RAX, R11, at);
    } else {
      put_registers(0xf7, 4, RCX); /* mul rcx */
      if (at > 0) put_registers(ADD, RAX, R8), put_registers(ADC, RDX, RCX);
      put_registers(LOAD, R8, RDX);
    }
    put_based(STORE, RAX, R11, at + 64);
  }
  PUT(0xc3);
}

/* `cell` is free to hold a pointer, as a spill slot does. */
static void put_argument(int reg, struct argument argument, uint8_t *arena, uint8_t *cell) {
  uint8_t *address = arena + argument.value;
  if (!argument.is_pointer) {
    PUT(0x48 | reg >> 3, 0xb8 | (reg & 7)); /* mov reg, value */
    return put(&argument.value, 8);
  }
  switch (below(4)) {
    case 0: return put_absolute(LEA, reg, address);
    case 1: memcpy(cell, &address, 8); return put_absolute(LOAD, reg, cell);
    default: return put_based(LEA, reg, PICK(BASES), (int32_t)argument.value);
  }
}

static void put_arguments(const struct signature *signature, const struct call *call, uint8_t *arena, uint8_t *cells) {
  static const int registers[2][6] = {{RDI, RSI, RDX, RCX, R8, R9}, {RCX, RDX, R8, R9}};
  unsigned in_registers = signature->win64 ? 4 : 6;
  for (unsigned i = 0; i < signature->count; i++) {
    put_argument(i < in_registers ? registers[signature->win64][i] : RAX, call->arguments[i], arena, cells + 8 * i);
    if (i >= in_registers) put_based(STORE, RAX, RSP, (int32_t)(8 * (signature->win64 ? i : i - in_registers)));
  }
}

const void *write_caller(uint32_t caller, enum mode mode, const struct signature *signature, const struct site *where,
                         const void *target) {
  site = where;
  draws = scrambled(MODES * (uint64_t)caller + mode);
  const struct call *calls = signature->calls[mode][caller % PATTERNS];
  const enum neighbour kind = caller / PATTERNS % NEIGHBOURS;
  /* Most arrays are aligned to 16 bytes. */
  uint8_t *arena = site->arena + 16 * below(PAGE / 16 - 1) + 8 * (below(4) == 0);

  written = mode * (CALLER_BYTES / MODES);
  const uint8_t *neighbour = here();
  if (kind >= SUM) put_neighbour(kind);
  written = mode * (CALLER_BYTES / MODES) + NEIGHBOUR_BYTES + below(64);
  const uint8_t *entry = here();
  PUT(0x53, 0x55, 0x41, 0x54, 0x41, 0x55, 0x41, 0x56, 0x41, 0x57); /* push rbx, rbp and r12 to r15 */
  put_registers(LOAD, R15, RDI);
  put_registers(LOAD, R14, RSP);
  put_absolute(LEA, RSP, site->stack_top - 8 * MOST_ARGUMENTS - 16 * below(PAGE / 16));
  for (size_t i = 0; i < sizeof BASES / sizeof *BASES; i++) put_absolute(LEA, BASES[i], arena);

  /* A loop over an array does the same between all its calls, and a formula does not. */
  const uint8_t *top = here();
  const uint64_t first_draw = draws + 2;
  const unsigned is_regular = below(2), has_neighbour = kind >= SUM ? 1 + below(3) : 0;
  for (unsigned i = 0; i < CALLS_PER_REPEAT; i++) {
    if (is_regular) draws = first_draw;
    if (has_neighbour >> i & 1) put_call(neighbour);
    for (unsigned left = below(kind == FILLERS_ONLY ? MOST_FILLERS + 1 : 6); left > 0; left--) put_filler();
    size_t cells = POINTER_CELLS + 8 * MOST_ARGUMENTS * (CALLS_PER_REPEAT * mode + i);
    put_arguments(signature, &calls[i], arena, site->scratch + cells);
    put_call(target);
  }
  PUT(0x49, 0xff, 0xcf, 0x0f, 0x85); /* dec r15; jnz */
  put_relative(top);
  put_registers(LOAD, RSP, R14);
  PUT(0x41, 0x5f, 0x41, 0x5e, 0x41, 0x5d, 0x41, 0x5c, 0x5d, 0x5b, 0xc3); /* pop them; ret */
  return entry;
}
