/* Runs mutants on this CPU, each in a child process that can make no system call but write and exit.
 *
 *   runner first|all TRIALS ENTRY FILE...
 *
 * TRIALS is an array of `struct trial`. Each FILE is loaded as it is, and called at the offset ENTRY. For the first
 * trial that leaves other memory than expected, or for all of them, a line gives the trial's number and the arena in
 * hexadecimal. Then a line with one of `endings` ends that file's report.
 */

#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system-calls.h"

enum { PAGE = 4096, ARENA_BYTES = 512, STACK_BYTES = 4 * PAGE, CALLER_BYTES = 256, ARGUMENTS = 6 };
enum { CPU_LIMIT_MICROSECONDS = 200000, CARRY_ZERO_SIGN_OVERFLOW = 0x8c1, DIRECTION = 0x400 };

struct trial {
  uint64_t pointers; /* Bit i says that argument i is an offset into the arena. */
  uint64_t arguments[ARGUMENTS];
  uint8_t before[ARENA_BYTES], after[ARENA_BYTES];
};

enum ending { RETURNED, CRASHED, REGISTERS, GUARD, RUNNER_FAILED };
static const char *const endings[] = {"returned", "crashed", "registers", "guard"};

/* The six argument registers, the other caller-saved ones, and those that a callee must preserve. */
#define REGISTER_NAMES "rdi, rsi, rdx, rcx, r8, r9, rax, r10, r11, rbx, rbp, r12, r13, r14, r15, rsp"
enum { FIRST_PRESERVED = 9, RSP = 15, FLAGS = 16, STATE_WORDS = 17 };

uint64_t state_before[STATE_WORDS], state_after[STATE_WORDS], own_stack;
const uint8_t *mutant_entry;

/* Loads every register from state_before, calls mutant_entry, and saves every register in state_after. */
void call_mutant(void);
__asm__(".pushsection .text\n"
        "call_mutant:\n"
        "  .irp r, rbx, rbp, r12, r13, r14, r15\n  push %\\r\n  .endr\n"
        "  mov %rsp, own_stack(%rip)\n"
        "  pushq state_before + 128(%rip)\n"
        "  popfq\n"
        "  .set slot, 0\n"
        "  .irp r, " REGISTER_NAMES "\n  mov state_before + slot(%rip), %\\r\n  .set slot, slot + 8\n  .endr\n"
        "  call *mutant_entry(%rip)\n"
        "  .set slot, 0\n"
        "  .irp r, " REGISTER_NAMES "\n  mov %\\r, state_after + slot(%rip)\n  .set slot, slot + 8\n  .endr\n"
        "  mov own_stack(%rip), %rsp\n"
        "  pushfq\n"
        "  popq state_after + 128(%rip)\n"
        "  cld\n"
        "  .irp r, r15, r14, r13, r12, rbp, rbx\n  pop %\\r\n  .endr\n"
        "  ret\n"
        ".popsection\n");

static _Noreturn void end(enum ending ending) {
  for (;;) syscall(SYS_exit, ending);
}

static void on_signal(int number) {
  (void)number;
  end(CRASHED);
}

static void require(bool condition, const char *what) {
  if (condition) return;
  perror(what);
  end(RUNNER_FAILED);
}

/* Zeroed pages between two that fault. */
static uint8_t *fenced(size_t bytes) {
  uint8_t *start = mmap(NULL, bytes + 3 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(start != MAP_FAILED && mprotect(start + PAGE, bytes, PROT_READ | PROT_WRITE) == 0, "mmap");
  return start + PAGE;
}

static uint8_t *load(const char *path, size_t *bytes) {
  struct stat status;
  int file = open(path, O_RDONLY);
  require(file >= 0 && fstat(file, &status) == 0, path);
  uint8_t *contents = fenced(*bytes = (size_t)status.st_size);
  require(read(file, contents, *bytes) == status.st_size, path);
  close(file);
  return contents;
}

static uint64_t junk(void) {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state ^ (state >> 32);
}

static void report(size_t number, const uint8_t *arena) {
  char line[2 * ARENA_BYTES + 32];
  int length = sprintf(line, "%zu ", number);
  for (int i = 0; i < ARENA_BYTES; i++) length += sprintf(line + length, "%02x", arena[i]);
  line[length++] = '\n';
  if (write(STDOUT_FILENO, line, (size_t)length) != length) end(RUNNER_FAILED);
}

/* What the convention leaves open is different in every trial, so code that depends on it shows. */
static void call(const struct trial *trial, uint8_t *arena, uint64_t *stack_pointer) {
  for (int i = 0; i < RSP; i++) state_before[i] = junk();
  for (int i = 0; i < ARGUMENTS; i++)
    state_before[i] = trial->arguments[i] + (trial->pointers >> i & 1 ? (uintptr_t)arena : 0);
  state_before[RSP] = (uintptr_t)stack_pointer;
  state_before[FLAGS] = junk() & CARRY_ZERO_SIGN_OVERFLOW;
  for (int i = 1; i <= 64; i++) stack_pointer[-i] = junk();
  memcpy(arena, trial->before, ARENA_BYTES);
  call_mutant();
  for (int i = FIRST_PRESERVED; i <= RSP; i++)
    if (state_after[i] != state_before[i]) end(REGISTERS);
  if (state_after[FLAGS] & DIRECTION) end(REGISTERS);
}

static void confine(void) {
  static uint8_t signal_stack[1 << 16];
  stack_t alternate = {.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
  const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS, SIGVTALRM};
  require(sigaltstack(&alternate, NULL) == 0, "sigaltstack");
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
  struct itimerval limit = {.it_value.tv_usec = CPU_LIMIT_MICROSECONDS};
  require(setitimer(ITIMER_VIRTUAL, &limit, NULL) == 0, "setitimer");
  require(allow_only((const unsigned[]){SYS_write, SYS_exit}, 2), "seccomp");
}

static _Noreturn void run_mutant(const char *path, size_t entry, const struct trial *trials, size_t count, bool all) {
  size_t image_bytes;
  uint8_t *image = load(path, &image_bytes), *arena = fenced(PAGE), *stack = fenced(STACK_BYTES);
  uint8_t *caller = stack + STACK_BYTES - CALLER_BYTES;
  require(mprotect(image, image_bytes, PROT_READ | PROT_EXEC) == 0, "mprotect");
  mutant_entry = image + entry;
  memset(caller, 0xa5, CALLER_BYTES);
  memset(arena, 0xa5, PAGE);
  confine();
  for (size_t i = 0; i < count; i++) {
    call(&trials[i], arena, (uint64_t *)caller);
    if (memcmp(arena, trials[i].after, ARENA_BYTES) == 0) continue;
    report(i, arena);
    if (!all) break;
  }
  for (int i = 0; i < CALLER_BYTES; i++)
    if (caller[i] != 0xa5) end(GUARD);
  for (int i = ARENA_BYTES; i < PAGE; i++)
    if (arena[i] != 0xa5) end(GUARD);
  end(RETURNED);
}

int main(int argc, char **argv) {
  if (argc < 4) return fputs("usage: runner first|all TRIALS ENTRY FILE...\n", stderr), 2;
  size_t bytes, entry = strtoul(argv[3], NULL, 10);
  const struct trial *trials = (const struct trial *)load(argv[2], &bytes);
  for (int i = 4; i < argc; i++) {
    int status;
    pid_t child = fork();
    if (child == 0) run_mutant(argv[i], entry, trials, bytes / sizeof *trials, strcmp(argv[1], "all") == 0);
    require(child > 0 && waitpid(child, &status, 0) == child, "fork");
    int ending = WIFEXITED(status) ? WEXITSTATUS(status) : CRASHED;
    if (ending >= RUNNER_FAILED) return 1;
    dprintf(STDOUT_FILENO, "%s\n", endings[ending]);
  }
  return 0;
}
