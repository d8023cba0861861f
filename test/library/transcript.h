/*
 * What the exercisers share. They read cases from the standard input and write a transcript, which oracle.c checks
 * with GMP; so they also run where there is no GMP. Each line of the transcript is
 *
 *   FUNCTION OPERANDS COUNT WORD...
 *
 * OPERANDS has a letter for each input, and the words are the result. The function "let" gives a letter its value.
 *
 * With -DWITH_VALGRIND every input is marked as undefined, so memcheck reports each branch and each address that
 * depends on one, and the exit status is 3.
 */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include HEADER

#if defined(WITH_VALGRIND)
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_UNDEFINED(address, bytes) ((void)0)
#define VALGRIND_MAKE_MEM_DEFINED(address, bytes) ((void)0)
#define VALGRIND_COUNT_ERRORS 0u
#endif

#define PASTE(a, b) a##_##b
#define JOIN(a, b) PASTE(a, b)
#define F(name) JOIN(NAME, name)

#define MAX_WORDS 600

/* A statically linked C library has reports of its own, so only those from outside it count. */
static unsigned leaks, errors_seen;
static void enter_libc(void) { leaks += VALGRIND_COUNT_ERRORS - errors_seen; }
static void leave_libc(void) { errors_seen = VALGRIND_COUNT_ERRORS; }

static void show_words(const char *function, const char *operands, const uint64_t *words, size_t count) {
  uint64_t copy[MAX_WORDS];
  enter_libc();
  memcpy(copy, words, count * sizeof *words);
  (void)VALGRIND_MAKE_MEM_DEFINED(copy, sizeof copy);
  printf("%s %s %u", function, operands, (unsigned)count);
  for (size_t i = 0; i < count; i++) printf(" %" PRIx64, copy[i]);
  printf("\n");
  leave_libc();
}

static void show_word(const char *function, const char *operands, uint64_t word) {
  show_words(function, operands, &word, 1);
}

static void show_bytes(const char *function, const char *operands, const uint8_t *bytes, size_t count) {
  uint64_t words[MAX_WORDS] = {0};
  for (size_t i = 0; i < count; i++) words[i] = bytes[i];
  show_words(function, operands, words, count);
}

static void announce(const char *implementation) {
  fprintf(stderr, "%s\n", implementation);
  leave_libc();
}

/* One case. The letters are those of the transcript. */
typedef struct {
  uint64_t a[LIMBS], b[LIMBS], c[LIMBS], d[LIMBS]; /* tight */
  uint64_t A[LIMBS], B[LIMBS], C[LIMBS], D[LIMBS]; /* loose */
  uint64_t r[LIMBS];                               /* the limbs of a number below p */
  uint64_t w[2 * WORDS];
  uint64_t k, t; /* a multiplier and a condition */
  uint8_t s[BYTES];
  uint8_t m[MAX_WORDS]; /* a message */
  size_t length;
} test_case;

static size_t read_words(const char *letter, uint64_t *words) {
  unsigned count;
  enter_libc();
  if (scanf("%u", &count) != 1) exit(leaks > 0 ? 3 : 0);
  for (unsigned i = 0; i < count; i++) {
    if (scanf("%" SCNx64, &words[i]) != 1) abort();
  }
  (void)VALGRIND_MAKE_MEM_UNDEFINED(words, count * sizeof *words);
  leave_libc();
  show_words("let", letter, words, count);
  return count;
}

static size_t read_bytes(const char *letter, uint8_t *bytes) {
  uint64_t words[MAX_WORDS];
  const size_t count = read_words(letter, words);
  for (size_t i = 0; i < count; i++) bytes[i] = (uint8_t)words[i];
  return count;
}

/* Ends the program at the end of the input. */
static void read_case(test_case *x) {
#define READ(letter) read_words(#letter, x->letter)
  READ(a), READ(b), READ(c), READ(d), READ(A), READ(B), READ(C), READ(D), READ(r), READ(w);
  read_words("k", &x->k);
  read_words("t", &x->t);
  read_bytes("s", x->s);
  x->length = read_bytes("m", x->m);
}

/* Where results go, whatever their type, so that any of them can lie on top of an input. */
static uint64_t out[MAX_WORDS];
static uint8_t *const out_bytes = (uint8_t *)out;

#define PLACE(input) memcpy(out, input, sizeof(input))
#define SHOW(function, operands) show_words(#function, operands, out, LIMBS)

/* Each calls a function apart from its inputs, then on top of each. TO and FROM cast to the parameters' types. */
#define UNARY(function, TO, FROM, u)                          \
  F(function)(TO out, FROM x->u), SHOW(function, #u);         \
  PLACE(x->u), F(function)(TO out, FROM out), SHOW(function, #u)
#define BINARY(function, TO, FROM, u, v)                                        \
  F(function)(TO out, FROM x->u, FROM x->v), SHOW(function, #u #v);             \
  PLACE(x->u), F(function)(TO out, FROM out, FROM x->v), SHOW(function, #u #v); \
  PLACE(x->v), F(function)(TO out, FROM x->u, FROM out), SHOW(function, #u #v); \
  PLACE(x->u), F(function)(TO out, FROM out, FROM out), SHOW(function, #u #u)
#define PLAIN
