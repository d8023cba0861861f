/*
 * Runs `kernel(out, a, b)` one instruction at a time, under the trap flag. At each stop it unwinds the kernel's frame
 * and checks that this gives back the caller's stack pointer and callee-saved registers. libgcc does the unwinding
 * from the DWARF data; with XDATA defined, the procedure that Windows documents runs on those bytes as well.
 *
 * Usage: single-step WORD... (the LIMBS words of a, then those of b). Prints the number of stops, then out.
 */
#define _GNU_SOURCE
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>
#include <unwind.h>

enum { RBX = 3, RSP, RBP, RSI, RDI, R12 = 12, R13, R14, R15 };
static const int saved[] = {RBX, RBP, R12, R13, R14, R15, RSI, RDI};
static const int saved_count = WIN64 ? 8 : 6;
static const int dwarf_number[16] = {0, 2, 1, 3, 7, 6, 4, 5, 8, 9, 10, 11, 12, 13, 14, 15};
static const int context_index[16] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                                      REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};

#if WIN64
__attribute__((ms_abi))
#endif
void kernel(uint64_t *out, const uint64_t *a, const uint64_t *b);

static uint64_t at_entry[16], return_address, stop_address;
static gregset_t callers;
/* At the stop, which unwinding may change, and on entry. Windows preserves xmm6 to xmm15. */
static struct _libc_xmmreg vectors[16], vectors_at_entry[16];
static int inside, stops, reached_caller;

static void expect(int holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "%s is wrong at offset %" PRIu64 "\n", what, stop_address - (uint64_t)kernel);
  _Exit(1);
}

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *frame, void *after_kernel) {
  if (!*(int *)after_kernel) {
    *(int *)after_kernel = _Unwind_GetIP(frame) == stop_address;
    return _URC_NO_REASON;
  }
  expect(_Unwind_GetIP(frame) == return_address, "DWARF's return address");
  expect(_Unwind_GetCFA(frame) == at_entry[RSP] + 8, "DWARF's stack pointer");
  for (int i = 0; i < saved_count; i++)
    expect(_Unwind_GetGR(frame, dwarf_number[saved[i]]) == at_entry[saved[i]], "DWARF's saved register");
  reached_caller = 1;
  return _URC_END_OF_STACK;
}

#ifdef XDATA
static void pop(uint64_t *registers, int target) {
  registers[target] = *(uint64_t *)registers[RSP];
  registers[RSP] += 8;
}

/* Carries out the rest of an epilogue, if that is what the code is: `add rsp, n`, pops and `ret`. */
static int finish_epilogue(const uint8_t *code, uint64_t *registers) {
  int32_t released = 0;
  if (!memcmp(code, "\x48\x83\xc4", 3)) released = (int8_t)code[3], code += 4;
  else if (!memcmp(code, "\x48\x81\xc4", 3)) memcpy(&released, code + 3, 4), code += 7;
  registers[RSP] += released;
  for (; *code != 0xc3; code++) {
    int extension = *code == 0x41 ? (code++, 8) : 0;
    if ((*code & 0xf8) != 0x58) return 0;
    pop(registers, extension + (*code & 7));
  }
  return 1;
}

static void undo_prologue(uint64_t offset, uint64_t *registers) {
  static const uint8_t info[] = {XDATA};
  for (const uint8_t *code = info + 4; code < info + 4 + 2 * info[2]; code += 2) {
    int done = offset >= info[1] || code[0] <= offset, operation = code[1] & 15, operand = code[1] >> 4;
    expect(operation <= 2 || operation == 8, "an unwind operation");
    if (done && operation == 0) pop(registers, operand);
    if (done && operation == 1) registers[RSP] += 8 * (code[2] + 256 * code[3]);
    if (done && operation == 2) registers[RSP] += 8 * operand + 8;
    if (done && operation == 8) memcpy(&vectors[operand], (char *)registers[RSP] + 16 * (code[2] + 256 * code[3]), 16);
    if (operation == 1 || operation == 8) code += 2;
  }
}

static void unwind_as_windows(const uint64_t *stopped) {
  uint64_t registers[16];
  memcpy(registers, stopped, sizeof registers);
  if (!finish_epilogue((const uint8_t *)stop_address, registers)) {
    memcpy(registers, stopped, sizeof registers);
    undo_prologue(stop_address - (uint64_t)kernel, registers);
  }
  expect(registers[RSP] == at_entry[RSP], "Windows' stack pointer");
  for (int i = 0; i < saved_count; i++) expect(registers[saved[i]] == at_entry[saved[i]], "Windows' saved register");
  expect(!memcmp(vectors + 6, vectors_at_entry + 6, 10 * sizeof *vectors), "Windows' saved xmm register");
}
#endif

static void on_step(int signal, siginfo_t *info, void *context) {
  (void)signal, (void)info;
  greg_t *machine = ((ucontext_t *)context)->uc_mcontext.gregs;
  struct _libc_xmmreg *xmm = ((ucontext_t *)context)->uc_mcontext.fpregs->_xmm;
  uint64_t registers[16];
  stop_address = machine[REG_RIP];
  if (stop_address == (uint64_t)kernel) {
    /* Distinct values, so that a register restored from another's slot shows. */
    memcpy(callers, machine, sizeof callers);
    for (int i = 0; i < saved_count; i++) machine[context_index[saved[i]]] = 0x5a5a0000 + i;
    for (int i = 0; i < 16; i++) at_entry[i] = machine[context_index[i]];
    for (int i = 6; i < 16; i++) memset(&xmm[i], 0x50 + i, sizeof *xmm);
    memcpy(vectors_at_entry, xmm, sizeof vectors);
    return_address = *(uint64_t *)at_entry[RSP];
    inside = 1;
  } else if (inside && stop_address == return_address) {
    for (int i = 0; i < saved_count; i++) machine[context_index[saved[i]]] = callers[context_index[saved[i]]];
    machine[REG_EFL] &= ~0x100;
    inside = 0;
  }
  if (!inside) return;
  for (int i = 0; i < 16; i++) registers[i] = machine[context_index[i]];
  memcpy(vectors, xmm, sizeof vectors);
  /* As an interrupt may. This also destroys the slot of a register that was just popped. */
  memset((char *)registers[RSP] - (RED_ZONE ? 128 : 0) - 128, 0xee, 128);
  int after_kernel = reached_caller = 0;
  _Unwind_Backtrace(visit_frame, &after_kernel);
  expect(reached_caller, "DWARF's chain of frames");
#ifdef XDATA
  unwind_as_windows(registers);
#endif
  stops++;
}

int main(int count, char **words) {
  static uint64_t in[2 * LIMBS], out[LIMBS];
  static char signal_stack[1 << 17];
  for (int i = 1; i < count && i <= 2 * LIMBS; i++) in[i - 1] = strtoull(words[i], NULL, 10);
  sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
  sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_step, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
  __asm__ volatile("pushfq; orq $0x100, (%%rsp); popfq" ::: "memory", "cc");
  kernel(out, in, in + LIMBS);
  printf("%d", stops);
  for (int i = 0; i < LIMBS; i++) printf(" %" PRIu64, out[i]);
  return 0;
}
