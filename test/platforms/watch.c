/*
 * Watches the self-test's calls on Windows. Some run an instruction at a time, and at each one inside an entry, Windows
 * must unwind to the entry's caller with all its registers. The others run in a fresh thread, whose stack grows only by
 * its guard page. A fault ends the program with status 3.
 */

#include <stdint.h>
#include <windows.h>

typedef uint64_t call(unsigned function, void *const *pointers, const uint64_t *scalars);

#define PAGE 4096
#define TRAP_FLAG 0x100
#define ENDBR64 0xfa1e0ff3
#define KEPT_REGISTERS(each) each(Rbx) each(Rbp) each(Rsi) each(Rdi) each(R12) each(R13) each(R14) each(R15)

static void say(const char *text, uint64_t number) {
  char line[200], digits[20];
  DWORD length = 0, count = 0;
  while (*text) line[length++] = *text++;
  do digits[count++] = (char)('0' + number % 10);
  while (number /= 10);
  while (count) line[length++] = digits[--count];
  line[length++] = '\n';
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), line, length, &length, NULL);
}

static void fail(const char *text, uint64_t address) {
  say(text, address - (uint64_t)GetModuleHandleA(NULL));
  TerminateProcess(GetCurrentProcess(), 3);
}

/* `marked` is the state at the open entry's first instruction, with marks in the registers that it must keep. */
static CONTEXT original, marked;
static uint64_t return_address, checked;
static volatile int stepping;

static void copy_kept(CONTEXT *to, const CONTEXT *from) {
#define COPY(name) to->name = from->name;
  KEPT_REGISTERS(COPY)
  for (int n = 6; n < 16; n++) to->FltSave.XmmRegisters[n] = from->FltSave.XmmRegisters[n];
}

static int is_back(const CONTEXT *state) {
  int same = state->Rip == return_address && state->Rsp == marked.Rsp + 8;
#define COMPARE(name) same &= state->name == marked.name;
  KEPT_REGISTERS(COMPARE)
  for (int n = 6; n < 16; n++) {
    const M128A one = state->FltSave.XmmRegisters[n], other = marked.FltSave.XmmRegisters[n];
    same &= one.Low == other.Low && one.High == other.High;
  }
  return same;
}

static void enter(CONTEXT *state) {
  uint64_t mark = 0x5afe000000000000;
  original = *state;
#define MARK(name) state->name = mark++;
  KEPT_REGISTERS(MARK)
  for (int n = 6; n < 16; n++) state->FltSave.XmmRegisters[n] = (M128A){mark + n, (LONGLONG)mark - n};
  marked = *state;
  return_address = *(uint64_t *)state->Rsp;
}

static void check_unwinding(const CONTEXT *state) {
  CONTEXT frame = *state;
  for (int depth = 0; frame.Rsp <= marked.Rsp && depth < 32; depth++) {
    DWORD64 base, establisher;
    void *data;
    RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(frame.Rip, &base, NULL);
    if (function == NULL) fail("no unwind data leads on from offset ", state->Rip);
    RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, frame.Rip, function, &frame, &data, &establisher, NULL);
  }
  if (!is_back(&frame)) fail("unwinding is wrong at offset ", state->Rip);
  checked++;
}

/* A function that calls none is stepped through once. From then on it runs freely, and returns to a breakpoint. */
static uint64_t leaves[4096], leaf_count, latest_start, diverted;
void breakpoint(void);
__asm__(".text\nbreakpoint: int3");

static int is_known_leaf(const CONTEXT *state) {
  if (*(const uint32_t *)state->Rip == ENDBR64) {
    for (uint64_t i = 0; i < leaf_count; i++) {
      if (leaves[i] == state->Rip) return latest_start = 0, 1;
    }
    latest_start = state->Rip;
  } else if (*(const uint8_t *)state->Rip == 0xc3 && latest_start) {
    leaves[leaf_count++] = latest_start;
    latest_start = 0;
  }
  return 0;
}

static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
  CONTEXT *const state = exception->ContextRecord;
  const DWORD code = exception->ExceptionRecord->ExceptionCode;
  if (code == EXCEPTION_BREAKPOINT && diverted) state->Rip = diverted, diverted = 0;
  else if (code != EXCEPTION_SINGLE_STEP) fail("a fault at offset ", state->Rip);
  if (return_address == 0 && *(const uint32_t *)state->Rip == ENDBR64) enter(state);
  if (return_address != 0 && state->Rip == return_address) {
    if (!is_back(state)) fail("a register is not kept for the caller at offset ", state->Rip);
    copy_kept(state, &original);
    return_address = 0;
  } else if (return_address != 0) {
    check_unwinding(state);
    if (is_known_leaf(state)) {
      diverted = *(uint64_t *)state->Rsp;
      *(uint64_t *)state->Rsp = (uint64_t)breakpoint;
    }
  }
  state->EFlags = stepping && !diverted ? state->EFlags | TRAP_FLAG : state->EFlags & ~TRAP_FLAG;
  return EXCEPTION_CONTINUE_EXECUTION;
}

struct job {
  call *run;
  unsigned function;
  void *const *pointers;
  const uint64_t *scalars;
  uint64_t result;
  int is_done;
};

/* Wine maps a whole stack from the start. This leaves it as Windows does: a guard page, and nothing below that. */
static DWORD WINAPI on_small_stack(void *given) {
  struct job *const job = given;
  MEMORY_BASIC_INFORMATION stack = {0};
  char *const guard = (char *)((uint64_t)&stack & -(uint64_t)PAGE) - 2 * PAGE;
  char *bottom;
  VirtualQuery(&stack, &stack, sizeof stack);
  bottom = (char *)stack.AllocationBase + 4 * PAGE;
  if (!VirtualFree(bottom, (size_t)(guard - bottom), MEM_DECOMMIT)) return 1;
  if (!VirtualAlloc(guard, PAGE, MEM_COMMIT, PAGE_READWRITE | PAGE_GUARD)) return 1;
  job->result = job->run(job->function, job->pointers, job->scalars);
  job->is_done = VirtualAlloc(bottom, (size_t)(guard - bottom) + PAGE, MEM_COMMIT, PAGE_READWRITE) != NULL;
  return 0;
}

#define STEPPED_ONE_IN 32

uint64_t watched(call *run, unsigned function, void *const *pointers, const uint64_t *scalars) {
  static unsigned counts[1024];
  struct job job = {run, function, pointers, scalars, 0, 0};
  if (counts[function]++ % STEPPED_ONE_IN == 0) {
    void *const handler = AddVectoredExceptionHandler(1, on_exception);
    checked = 0, stepping = 1;
    __asm__ __volatile__("pushfq\norq %0, (%%rsp)\npopfq" : : "i"(TRAP_FLAG) : "cc", "memory");
    job.result = run(function, pointers, scalars);
    stepping = 0;
    RemoveVectoredExceptionHandler(handler);
    say("unwound ", checked);
  } else {
    HANDLE thread = CreateThread(NULL, 0, on_small_stack, &job, 0, NULL);
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
    if (!job.is_done) fail("a call skipped the guard page, from offset ", (uint64_t)run);
  }
  return job.result;
}
