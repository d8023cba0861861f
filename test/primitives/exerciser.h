/*
 * The main program of every exerciser. It reads one call a line: an operation and its inputs in hexadecimal, with "-"
 * for no bytes. It answers with the status, the bytes of stack that the call used, a hash of what it left there, and
 * its outputs. The stack is measured only with the argument "stack". Every input and output ends at an unmapped page.
 *
 * An exerciser includes this file first, and then defines `operations` and `implementation`.
 */

#define _DEFAULT_SOURCE 1
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

#if defined(WITH_VALGRIND)
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_UNDEFINED(bytes, length) ((void)0)
#define VALGRIND_MAKE_MEM_DEFINED(bytes, length) ((void)0)
#endif

enum { MOST_BUFFERS = 8, BUFFER_BYTES = 1 << 20, GUARD_BYTES = 1 << 16, STACK_BYTES = 1 << 17, PAINT = 0xa5 };

struct buffer {
  uint8_t *bytes;
  size_t length;
};

struct operation {
  const char *name;
  /* A letter for each input: s if it is secret, and p if it is public. */
  const char *secrecy;
  int (*run)(const struct buffer *in);
};

/* Ends with a null name. */
extern const struct operation operations[];
static const char *implementation(void);

static uint8_t *input_ends[MOST_BUFFERS], *output_ends[MOST_BUFFERS];
static struct buffer inputs[MOST_BUFFERS], outputs[MOST_BUFFERS];
static size_t output_count;
static const struct operation *current;
static int status;

/* The call's next output, filled with PAINT. */
static uint8_t *output(size_t length) {
  struct buffer *next = &outputs[output_count];
  next->bytes = output_ends[output_count++] - length;
  next->length = length;
  return (uint8_t *)memset(next->bytes, PAINT, length);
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

/* Each call starts with the same registers on a painted stack, so what differs afterwards came from its inputs. */
static void run_on_painted_stack(void) {
  static uint8_t stack[STACK_BYTES] __attribute__((aligned(64)));
  static ucontext_t caller, callee;
  uint32_t hash = 0;
  size_t unused = 0;
  memset(stack, PAINT, sizeof stack);
  callee = first_registers;
  callee.uc_stack.ss_sp = stack;
  callee.uc_stack.ss_size = sizeof stack;
  callee.uc_link = &caller;
  makecontext(&callee, run_call, 0);
  swapcontext(&caller, &callee);
  while (stack[unused] == PAINT) unused++;
  for (size_t i = unused; i < sizeof stack; i++) hash = (hash ^ stack[i]) * 16777619u + (hash >> 24);
  printf("%d %zu %lu", status, sizeof stack - unused, (unsigned long)hash);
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

int main(int argc, char **argv) {
  static int measuring;
  static char *line;
  static size_t capacity;
  measuring = argc > 1 && strcmp(argv[1], "stack") == 0;
  getcontext(&first_registers);
  for (size_t i = 0; i < MOST_BUFFERS; i++) {
    input_ends[i] = guarded_end();
    output_ends[i] = guarded_end();
  }
  puts(implementation());
  while (getline(&line, &capacity, stdin) > 1) {
    read_call(line);
    if (measuring) {
      run_on_painted_stack();
    } else {
      run_call();
      printf("%d 0 0", status);
    }
    print_outputs();
  }
  return 0;
}
