/* Runs exactly one instruction on this processor, from a given state.

   A signal handler swaps the whole register file for that state and sets the trap flag. The trap after the instruction
   swaps it back. So the instruction may change any register, rsp and rip included. */

#define _GNU_SOURCE
#include <caml/fail.h>
#include <caml/mlvalues.h>
#include <cpuid.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

/* hardware.ml has the same layout. */
#define CODE_ADDRESS 0x70000000
#define DATA_ADDRESS 0x70001000
#define TRAP_FLAG 0x100

static struct {
  uint64_t registers[16], rip, rflags;
  uint8_t code[16], data[256], vectors[32][64], masks[8][8];
} state;

static const int slots[16] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                              REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};

static gregset_t saved;
static volatile sig_atomic_t stepping, ended_by;

/* A signal frame holds the vector registers as XSAVE lays them out, in several areas. A bit of its header is clear
   while an area is all zeros, and the area's bytes then mean nothing. */
#define XSAVE_HEADER 512

/* An area has `count` pieces of `bytes`, which lie `stride` apart in the state. Its offset is 0 if the CPU lacks it. */
static struct area {
  unsigned bit, offset, count, bytes, stride;
  uint8_t *first;
} areas[] = {{1, 160, 16, 16, 64, state.vectors[0]},
             {2, 0, 16, 16, 64, state.vectors[0] + 16},
             {5, 0, 8, 8, 8, state.masks[0]},
             {6, 0, 16, 32, 64, state.vectors[0] + 32},
             {7, 0, 16, 64, 64, state.vectors[16]}};

#define AREAS (sizeof areas / sizeof *areas)

/* Exchanges the frame's vector registers with the state's. */
static void swap_vectors(uint8_t *frame) {
  for (const struct area *a = areas; a < areas + AREAS && a->offset; a++) {
    uint8_t *area = frame + a->offset, in_use = (uint8_t)(1 << a->bit), old[64];
    if (areas[1].offset && !(frame[XSAVE_HEADER] & in_use)) memset(area, 0, a->count * a->bytes);
    if (areas[1].offset) frame[XSAVE_HEADER] |= in_use;
    for (unsigned i = 0; i < a->count; i++) {
      uint8_t *theirs = area + a->bytes * i, *own = a->first + a->stride * i;
      memcpy(old, theirs, a->bytes);
      memcpy(theirs, own, a->bytes);
      memcpy(own, old, a->bytes);
    }
  }
}

static int has_avx512(void) {
  return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512ifma") && __builtin_cpu_supports("avx512vbmi2");
}

static void on_signal(int number, siginfo_t *info, void *context) {
  (void)info;
  greg_t *live = ((ucontext_t *)context)->uc_mcontext.gregs;
  if (number == SIGUSR1 || stepping) swap_vectors((uint8_t *)((ucontext_t *)context)->uc_mcontext.fpregs);
  if (number == SIGUSR1) {
    memcpy(saved, live, sizeof saved);
    for (int i = 0; i < 16; i++) live[slots[i]] = (greg_t)state.registers[i];
    live[REG_RIP] = CODE_ADDRESS;
    live[REG_EFL] = (greg_t)(state.rflags | TRAP_FLAG);
    stepping = 1;
  } else if (stepping) {
    for (int i = 0; i < 16; i++) state.registers[i] = (uint64_t)live[slots[i]];
    state.rip = (uint64_t)live[REG_RIP];
    state.rflags = (uint64_t)live[REG_EFL];
    memcpy(live, saved, sizeof saved);
    stepping = 0;
    ended_by = number;
  } else {
    signal(number, SIG_DFL);
  }
}

static void map_page(uintptr_t address, int permissions) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;
  if (mmap((void *)address, 4096, permissions, flags, -1, 0) != (void *)address) caml_failwith("mmap");
}

value probe_prepare(value unit) {
  static char handler_stack[1 << 17];
  stack_t stack = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
  struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  const int numbers[] = {SIGUSR1, SIGTRAP, SIGSEGV, SIGBUS, SIGILL, SIGFPE};
  if (sigaltstack(&stack, NULL) != 0) caml_failwith("sigaltstack");
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) sigaction(numbers[i], &action, NULL);
  unsigned eax, ecx, edx;
  size_t present = has_avx512() ? AREAS : __builtin_cpu_supports("avx2") ? 2 : 1;
  for (size_t i = 1; i < present; i++) __get_cpuid_count(0xD, areas[i].bit, &eax, &areas[i].offset, &ecx, &edx);
  map_page(CODE_ADDRESS, PROT_READ | PROT_WRITE | PROT_EXEC);
  map_page(DATA_ADDRESS, PROT_READ | PROT_WRITE);
  return unit;
}

/* Replaces the state in `bytes` by the next one. False if the instruction faults. */
value probe_step(value bytes) {
  if (caml_string_length(bytes) != sizeof state) caml_invalid_argument("probe_step");
  memcpy(&state, Bytes_val(bytes), sizeof state);
  memcpy((void *)CODE_ADDRESS, state.code, sizeof state.code);
  memcpy((void *)DATA_ADDRESS, state.data, sizeof state.data);
  raise(SIGUSR1);
  __asm__ volatile("" ::: "memory");
  memcpy(state.data, (void *)DATA_ADDRESS, sizeof state.data);
  memcpy(Bytes_val(bytes), &state, sizeof state);
  return Val_bool(ended_by == SIGTRAP);
}

/* By the order of the constructors of Instruction.feature. */
value probe_has_feature(value feature) {
  switch (Int_val(feature)) {
    case 0: return Val_bool(__builtin_cpu_supports("bmi"));
    case 1: return Val_bool(__builtin_cpu_supports("bmi2"));
    case 2: return Val_bool(__builtin_cpu_supports("adx"));
    case 3: return Val_bool(__builtin_cpu_supports("avx2"));
    default: return Val_bool(has_avx512());
  }
}
