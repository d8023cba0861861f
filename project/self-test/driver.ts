/** A C program that makes the calls of `protocol.ts` into a header. */

import { type Calls, COUNT, callees, isBlock, SECRET } from "./protocol.js";

/** A header, and what to try on it. */
export interface Trial extends Calls {
  /** For messages. */
  readonly file: string;
  readonly text: string;
  /** The C function that names the implementation in use. */
  readonly reporter: string;
  /** C functions over the header's, for what one call cannot show. A function that they call counts as tried. */
  readonly wrappers?: string;
}

const MOST_ARGUMENTS = 1024;

/** Follows the header, as C or C++, and needs no C library. Defines `self_test_call`. */
export function dispatchSource(trial: Trial): string {
  const { text, wrappers = "" } = trial;
  const voids = new Set([...`${text}\n${wrappers}`.matchAll(/\bvoid\s+(\w+)\s*\(/g)].map(([, name]) => name));
  const cases = callees(trial).map((call, number) => {
    const args = call.arguments.map((given, i) => (isBlock(given) ? `SELF_TEST_ANY(pointers[${i}])` : `scalars[${i}]`));
    // The brackets keep off a macro of the same name.
    const made = `(${call.function})(${args.join(", ")})`;
    return `  case ${number}: ${voids.has(call.function) ? `${made}; break` : `return (uint64_t)${made}`};`;
  });
  return `${wrappers}
#if defined(__cplusplus)
struct self_test_any {
  void *pointer;
  template <class T> operator T *() const { return static_cast<T *>(pointer); }
};
#define SELF_TEST_ANY(pointer) self_test_any{pointer}
#else
#define SELF_TEST_ANY(pointer) pointer
#endif

uint64_t self_test_call(unsigned function, void *const *pointers, const uint64_t *scalars) {
  (void)pointers, (void)scalars;
  switch (function) {
${cases.join("\n")}
  }
  return 0;
}
`;
}

/**
 * Follows the header. The program takes the paths of the questions and of the answers, and prints the implementation's
 * name. A build may define SELF_TEST_HIDE and SELF_TEST_SHOW, to tell a tool which bytes are secret during a call.
 */
export function driverSource(trial: Trial): string {
  return `${dispatchSource(trial)}
#include <stdio.h>
#include <stdlib.h>

#if !defined(SELF_TEST_HIDE)
#define SELF_TEST_HIDE(address, bytes) ((void)0)
#define SELF_TEST_SHOW(address, bytes) ((void)0)
#endif

static FILE *questions, *answers;

static uint64_t next_word(void) {
  unsigned char bytes[8];
  uint64_t word = 0;
  if (fread(bytes, 8, 1, questions) != 1) abort();
  for (int i = 0; i < 8; i++) word |= (uint64_t)bytes[i] << 8 * i;
  return word;
}

static void answer(uint64_t word) {
  unsigned char bytes[8];
  for (int i = 0; i < 8; i++) bytes[i] = (unsigned char)(word >> 8 * i);
  fwrite(bytes, 8, 1, answers);
}

#define EACH_WIDTH(width, action) \\
  (width == 1 ? action(uint8_t) : width == 2 ? action(uint16_t) : width == 4 ? action(uint32_t) : action(uint64_t))
#define STORE(type) (void)(((type *)pointers[i])[j] = (type)next_word())
#define SEND(type) answer(((type *)pointers[i])[j])

static void one_call(void) {
  static void *pointers[${MOST_ARGUMENTS}];
  static uint64_t scalars[${MOST_ARGUMENTS}];
  static size_t widths[${MOST_ARGUMENTS}], lengths[${MOST_ARGUMENTS}], owners[${MOST_ARGUMENTS}];
  const size_t function = (size_t)next_word(), count = (size_t)next_word();
  uint64_t returned;
  for (size_t i = 0; i < count; i++) {
    widths[i] = (size_t)next_word(), lengths[i] = 0, owners[i] = i, pointers[i] = NULL;
    if (widths[i] == ${COUNT} || widths[i] == ${SECRET}) {
      scalars[i] = next_word();
      continue;
    }
    lengths[i] = (size_t)next_word(), owners[i] = (size_t)next_word();
    if (owners[i] != i) continue;
    pointers[i] = calloc((size_t)next_word(), 1);
    for (size_t j = 0; j < lengths[i]; j++) EACH_WIDTH(widths[i], STORE);
  }
  for (size_t i = 0; i < count; i++) {
    pointers[i] = pointers[owners[i]];
    SELF_TEST_HIDE(pointers[i], lengths[i] * widths[i]);
    if (widths[i] == ${SECRET}) SELF_TEST_HIDE(&scalars[i], 8);
  }
  returned = self_test_call((unsigned)function, pointers, scalars);
  SELF_TEST_SHOW(&returned, 8);
  answer(returned);
  for (size_t i = 0; i < count; i++) {
    SELF_TEST_SHOW(pointers[i], lengths[i] * widths[i]);
    for (size_t j = 0; j < lengths[i]; j++) EACH_WIDTH(widths[i], SEND);
  }
  for (size_t i = 0; i < count; i++) free(owners[i] == i ? pointers[i] : NULL);
  if (fflush(answers) != 0) abort(); /* After a crash, the first call with no answer is to blame. */
}

int main(int argc, char **argv) {
  if (argc != 3 || !(questions = fopen(argv[1], "rb")) || !(answers = fopen(argv[2], "wb"))) return 2;
  for (uint64_t left = next_word(); left > 0; left--) one_call();
  return fputs(${trial.reporter}(), stdout) < 0;
}
`;
}
