/*
 * Runs callers once, in a process of their own, so that one that crashes ends nothing else. Each input is as long as
 * INPUT_BYTES, and they come one after another on the standard input.
 *
 * call INPUT_BYTES OUTPUT_BYTES PASSES (LIBRARY SYMBOL)...
 *   Each entry takes the next input, and its output is printed as a line of hexadecimal bytes.
 *
 * With PASSES 0, each entry is a `traced`, and its line has the bytes at every instruction that its product executes.
 */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>
#include <x86intrin.h>

enum { FIRST_ENTRY = 4, MOST_BYTES = 1 << 16, MOST_STEPS = 1 << 14, LONGEST_INSTRUCTION = 15, TRAP_FLAG = 1 << 8 };
enum { DEEPEST_FRAME = 1 << 13, ATTEMPTS = 100 };

typedef void entry_point(uint8_t *out, const uint8_t *in, size_t passes);

static _Alignas(64) uint8_t in[MOST_BYTES], out[MOST_BYTES];

/* Shared with the handler of the single steps. */
static volatile struct {
  greg_t function, stack_at_entry;
  bool returned;
  size_t count;
  const uint8_t *steps[MOST_STEPS];
} trace;

static void on_step(int signal, siginfo_t *info, void *context) {
  greg_t *const registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  (void)signal, (void)info;
  if (trace.stack_at_entry == 0) {
    if (registers[REG_RIP] != trace.function) return;
    trace.stack_at_entry = registers[REG_RSP];
  }
  const greg_t depth = trace.stack_at_entry - registers[REG_RSP];
  trace.returned = depth == -8;
  /* Go's runtime goes to another stack when it grows this one, or preempts what has run for long. */
  if (depth < 0 || depth > DEEPEST_FRAME || trace.count == MOST_STEPS) registers[REG_EFL] &= ~TRAP_FLAG;
  else trace.steps[trace.count++] = (const uint8_t *)registers[REG_RIP];
}

static void print_bytes(const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    putchar_unlocked("0123456789abcdef"[bytes[i] >> 4]);
    putchar_unlocked("0123456789abcdef"[bytes[i] & 15]);
  }
}

/* The first call gives the function's address, and does whatever happens only once. */
static bool print_trace(entry_point *entry) {
  /* Go's stacks have no room for a handler, so its runtime provides another. */
  const struct sigaction stepping = {.sa_sigaction = on_step, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  greg_t function;
  entry(out, in, 1);
  memcpy(&function, out, sizeof function);
  trace.function = function, trace.returned = false;
  if (sigaction(SIGTRAP, &stepping, NULL) != 0) return false;
  for (int attempt = 0; attempt < ATTEMPTS && !trace.returned; attempt++) {
    trace.stack_at_entry = 0, trace.count = 0;
    __writeeflags(__readeflags() | TRAP_FLAG);
    entry(out, in, 1);
    __writeeflags(__readeflags() & ~(uint64_t)TRAP_FLAG);
  }
  for (size_t i = 0; i < trace.count; i++) print_bytes(trace.steps[i], LONGEST_INSTRUCTION);
  return trace.returned;
}

static int fail(const char *message) {
  fprintf(stderr, "error: %s\n", message);
  return 1;
}

int main(int argc, char **argv) {
  if (argc < FIRST_ENTRY) return fail("an argument is missing");
  const size_t input_bytes = strtoul(argv[1], NULL, 10), output_bytes = strtoul(argv[2], NULL, 10);
  const size_t passes = strtoul(argv[3], NULL, 10);
  if (input_bytes > MOST_BYTES || output_bytes > MOST_BYTES) return fail("the operands are too long");
  for (int i = FIRST_ENTRY; i + 1 < argc; i += 2) {
    void *library = dlopen(argv[i], RTLD_NOW | RTLD_LOCAL);
    entry_point *entry = library ? (entry_point *)dlsym(library, argv[i + 1]) : NULL;
    if (!entry) return fail(dlerror());
    if (fread(in, 1, input_bytes, stdin) != input_bytes) return fail("an input is missing");
    if (passes > 0) {
      memset(out, 0, output_bytes);
      entry(out, in, passes);
      print_bytes(out, output_bytes);
    } else if (!print_trace(entry)) {
      return fail("the product could not be traced");
    }
    putchar('\n');
  }
  return 0;
}
