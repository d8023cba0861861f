/*
 * The main program of every exerciser. It reads one call a line: an operation and its inputs in hexadecimal, with "-"
 * for no bytes. It answers with the status, the bytes of stack that the call used, a hash of what it left there and
 * one of what it left in registers. Those are measured only with the argument "stack"; without it the outputs follow.
 * With that argument semicolons part the calls into series, and each starts as a new program would.
 * Every input and output ends at an unmapped page.
 */

#define _DEFAULT_SOURCE 1
#include "exerciser.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

enum { MOST_BUFFERS = 8, BUFFER_BYTES = 1 << 20, GUARD_BYTES = 1 << 16, STACK_BYTES = 1 << 18, PAINT = 0xa5 };

static uint8_t *input_ends[MOST_BUFFERS], *output_ends[MOST_BUFFERS];
static struct buffer inputs[MOST_BUFFERS], outputs[MOST_BUFFERS];
static size_t output_count;
static const struct operation *current;
static int status;

uint8_t *output(size_t length) {
  struct buffer *next = &outputs[output_count];
  next->bytes = output_ends[output_count++] - length;
  next->length = length;
  for (size_t i = 0; i < length; i++) ((volatile uint8_t *)next->bytes)[i] = PAINT;
  return next->bytes;
}

uint8_t *copied(const void *bytes, size_t length) {
  uint8_t *const copy = output(length);
  for (size_t i = 0; i < length; i++) ((volatile uint8_t *)copy)[i] = ((const uint8_t *)bytes)[i];
  return copy;
}

static void require(int condition, const char *message) {
  if (condition) return;
  fprintf(stderr, "%s\n", message);
  exit(2);
}

static uint8_t *guarded_end(void) {
  void *area = mmap(NULL, BUFFER_BYTES + GUARD_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(area != MAP_FAILED && mprotect(area, BUFFER_BYTES, PROT_READ | PROT_WRITE) == 0, "no memory");
  return (uint8_t *)area + BUFFER_BYTES;
}

static int digit(char c) {
  return c <= '9' ? c - '0' : c - 'a' + 10;
}

static void read_call(char *line) {
  const char *name = strtok(line, " \n");
  for (current = operations; current->name && strcmp(current->name, name) != 0;) current++;
  require(current->name != NULL, "unknown operation");
  for (size_t i = 0; current->secrecy[i]; i++) {
    const char *hex = strtok(NULL, " \n");
    require(hex != NULL && strlen(hex) / 2 <= BUFFER_BYTES, "an input is missing or too long");
    inputs[i].length = strlen(hex) / 2;
    inputs[i].bytes = input_ends[i] - inputs[i].length;
    for (size_t j = 0; j < inputs[i].length; j++) {
      inputs[i].bytes[j] = (uint8_t)(digit(hex[2 * j]) << 4 | digit(hex[2 * j + 1]));
    }
    if (current->secrecy[i] == 's') (void)VALGRIND_MAKE_MEM_UNDEFINED(inputs[i].bytes, inputs[i].length);
  }
}

static void run_call(void) {
  output_count = 0;
  status = current->run(inputs);
  (void)VALGRIND_MAKE_MEM_DEFINED(&status, sizeof status);
}

static ucontext_t first_registers;

/* The registers that a call may change: words, and from byte 256 on vectors. */
static uint8_t registers[256 + 32 * 64];

#define LOW "0, 1, 2, 3, 4, 5, 6, 7"
#define MIDDLE "8, 9, 10, 11, 12, 13, 14, 15"
#define HIGH "16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31"
#define EACH(list, instruction) ".irp n, " list "\n" instruction "\n.endr\n"

/* Reading the input has left secrets in the vector registers, so they are first loaded with zeros. */
static void run_and_keep_registers(void) {
#if defined(__x86_64__)
#define RUN(text) __asm__ __volatile__(text : : "b"(registers) : "memory")
  const int wide = __builtin_cpu_supports("avx512f");
  if (wide) RUN(EACH(LOW "," MIDDLE "," HIGH, "vmovdqu64 256(%0), %%zmm\\n"));
  else RUN(EACH(LOW "," MIDDLE, "vmovdqu 256(%0), %%ymm\\n"));
  run_call();
  RUN(".set at, 0\n" EACH("rcx, rdx, rsi, rdi, r8, r9, r10, r11", "mov %%\\n, at(%0)\n.set at, at + 8"));
  if (wide) RUN(EACH(LOW "," MIDDLE "," HIGH, "vmovdqu64 %%zmm\\n, 256 + 64 * \\n(%0)"));
  else RUN(EACH(LOW "," MIDDLE, "vmovdqu %%ymm\\n, 256 + 64 * \\n(%0)"));
#elif defined(__aarch64__)
#define RUN(text) __asm__ __volatile__(text : : "r"(base) : "memory")
  register uint8_t *base __asm__("x28") = registers;
  RUN(EACH(LOW "," HIGH, "ldr q\\n, [%0]"));
  run_call();
  RUN(EACH(LOW "," MIDDLE ", 16, 17", "str x\\n, [%0, 8 * \\n]") EACH(LOW "," HIGH, "str q\\n, [%0, 256 + 64 * \\n]"));
#else
  run_call();
#endif
}

static unsigned long hash_of(const uint8_t *bytes, size_t length) {
  uint32_t hash = 0;
  for (size_t i = 0; i < length; i++) hash = (hash ^ bytes[i]) * 16777619u + (hash >> 24);
  return hash;
}

/* Each call starts with the same registers on a painted stack, so what differs afterwards came from its inputs. */
static void run_on_painted_stack(void) {
  static uint8_t stack[STACK_BYTES] __attribute__((aligned(64)));
  static ucontext_t caller, callee;
  size_t unused = 0;
  memset(stack, PAINT, sizeof stack);
  memset(registers, 0, sizeof registers);
  callee = first_registers;
  callee.uc_stack.ss_sp = stack;
  callee.uc_stack.ss_size = sizeof stack;
  callee.uc_link = &caller;
  makecontext(&callee, run_and_keep_registers, 0);
  swapcontext(&caller, &callee);
  while (stack[unused] == PAINT) unused++;
  const size_t used = sizeof stack - unused;
  printf("%d %zu %lu %lu\n", status, used, hash_of(stack + unused, used), hash_of(registers, sizeof registers));
}

static void print_outputs(void) {
  for (size_t i = 0; i < output_count; i++) {
    (void)VALGRIND_MAKE_MEM_DEFINED(outputs[i].bytes, outputs[i].length);
    fputs(outputs[i].length > 0 ? " " : " -", stdout);
    for (size_t j = 0; j < 2 * outputs[i].length; j++) {
      putchar("0123456789abcdef"[outputs[i].bytes[j / 2] >> (j % 2 ? 0 : 4) & 15]);
    }
  }
  putchar('\n');
}

static char *text;

static void measure_series(void) {
  for (char *line, *rest = text; (line = strsep(&rest, "\n;"))[0] != '\0';) {
    read_call(line);
    run_on_painted_stack();
  }
}

static void print_implementation(void) {
  puts(implementation());
}

/*
 * A header chooses its code during a first call, which takes more stack than a later one. Copies of this process all
 * have those calls still to make, and have the same addresses and canary.
 */
static void run_apart(void (*work)(void)) {
  int outcome;
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(fflush(stdout) != 0);
  }
  require(child > 0 && waitpid(child, &outcome, 0) == child && outcome == 0, "a call has failed");
}

int main(int argc, char **argv) {
  static int measuring;
  static size_t capacity;
  measuring = argc > 1 && strcmp(argv[1], "stack") == 0;
  getcontext(&first_registers);
  for (size_t i = 0; i < MOST_BUFFERS; i++) {
    input_ends[i] = guarded_end();
    output_ends[i] = guarded_end();
  }
  if (measuring) {
    run_apart(print_implementation);
    while (getdelim(&text, &capacity, ';', stdin) > 0) run_apart(measure_series);
    return 0;
  }
  print_implementation();
  while (getline(&text, &capacity, stdin) > 1) {
    read_call(text);
    run_call();
    printf("%d", status);
    print_outputs();
  }
  return 0;
}
