/*
 * Checks a transcript (see transcript.h) with GMP, and prints the name of each function that it has checked.
 *
 *   oracle P FACTOR [WEIGHT TIGHT LOOSE]...
 *
 * All are hexadecimal. An element stands for its value divided by FACTOR; each limb has a weight and two upper bounds.
 */

#include <stdio.h>

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WORDS 600

typedef struct {
  unsigned count;
  unsigned long words[MAX_WORDS];
} array;

static mpz_t p, factor, unfactor, weights[64], wanted, found, operand[4];
static unsigned long tight[64], loose[64];
static array letters[128], result;
static char function[64], operands[8];

/* Whether the function is one of a list, in which every name has a space on both sides. */
static int is(const char *names) {
  char padded[sizeof function + 2];
  sprintf(padded, " %s ", function);
  return strstr(names, padded) != NULL;
}

static int big_endian(void) { return strlen(function) > 3 && strcmp(function + strlen(function) - 3, "_be") == 0; }

static void require(int condition, const char *what) {
  if (condition) return;
  gmp_fprintf(stderr, "%s(%s): %s\n  first operand %Zx\n  wanted %Zx\n  found %Zx\n", function, operands, what,
              operand[0], wanted, found);
  exit(1);
}

static void digits_value(mpz_t value, const array *x, unsigned bits, int reversed) {
  mpz_set_ui(value, 0);
  for (unsigned i = 0; i < x->count; i++) {
    mpz_mul_2exp(value, value, bits);
    mpz_add_ui(value, value, x->words[reversed ? i : x->count - 1 - i]);
  }
}

static void limbs_value(mpz_t value, const array *x) {
  mpz_set_ui(value, 0);
  for (unsigned i = 0; i < x->count; i++) mpz_addmul_ui(value, weights[i], x->words[i]);
}

static void element_value(mpz_t value, const array *x) {
  limbs_value(value, x);
  mpz_mul(value, value, unfactor);
  mpz_mod(value, value, p);
}

static void letter_value(mpz_t value, char letter) {
  const array *x = &letters[(int)letter];
  if (letter >= '0' && letter <= '9') mpz_set_ui(value, (unsigned long)(letter - '0'));
  else if (strchr("abcdABCD", letter)) element_value(value, x);
  else if (letter == 'r') limbs_value(value, x);
  else if (letter == 's' || letter == 'm') digits_value(value, x, 8, big_endian());
  else digits_value(value, x, 64, 0);
}

static unsigned long first_word(int position) { return letters[(int)operands[position]].words[0]; }

/* Sets `wanted` for a function that gives a flag or whole words. */
static int expect_words(void) {
  mpz_ptr a = operand[0], b = operand[1];
  if (is(" is_zero ")) mpz_set_ui(wanted, mpz_sgn(a) == 0);
  else if (is(" is_odd ")) mpz_set_ui(wanted, mpz_odd_p(a) != 0);
  else if (is(" is_square ")) mpz_set_ui(wanted, mpz_legendre(a, p) >= 0);
  else if (is(" equal ")) mpz_set_ui(wanted, mpz_cmp(a, b) == 0);
  else if (is(" is_canonical is_canonical_be ")) mpz_set_ui(wanted, mpz_cmp(a, p) < 0);
  else if (is(" cmovznz ")) mpz_set_ui(wanted, first_word(first_word(0) ? 2 : 1));
  else if (is(" mulx ")) mpz_set_ui(wanted, first_word(0)), mpz_mul_ui(wanted, wanted, first_word(1));
  else if (is(" addcarryx ")) {
    mpz_set_ui(wanted, first_word(0) & 1);
    mpz_add_ui(wanted, wanted, first_word(1));
    mpz_add_ui(wanted, wanted, first_word(2));
  } else if (is(" subborrowx ")) {
    mpz_set_ui(wanted, first_word(1));
    mpz_sub_ui(wanted, wanted, first_word(2));
    mpz_sub_ui(wanted, wanted, first_word(0) & 1);
    mpz_fdiv_r_2exp(wanted, wanted, 65);
  } else return 0;
  return 1;
}

/* Sets `wanted`, up to a multiple of p, for a function that gives a number of the field. */
static void expect_number(void) {
  mpz_ptr a = operand[0], b = operand[1], c = operand[2], d = operand[3];
  if (is(" set_zero set_one ")) mpz_set_ui(wanted, is(" set_one ") ? 1 : 0);
  else if (is(" add add_lazy carry_add ")) mpz_add(wanted, a, b);
  else if (is(" sub sub_lazy carry_sub ")) mpz_sub(wanted, a, b);
  else if (is(" neg neg_lazy opp carry_opp ")) mpz_neg(wanted, a);
  else if (is(" mul mul_lazy carry_mul mul_small mul_small_lazy ")) mpz_mul(wanted, a, b);
  else if (is(" square square_lazy carry_square ")) mpz_mul(wanted, a, a);
  else if (is(" carry_scmul_121666 ")) mpz_mul_ui(wanted, a, 121666);
  else if (is(" mul_add mul_add_lazy ")) mpz_mul(wanted, a, b), mpz_addmul(wanted, c, d);
  else if (is(" square_times ")) mpz_powm_ui(wanted, a, 1ul << mpz_get_ui(b), p);
  else if (is(" select cswap ")) mpz_set(wanted, mpz_sgn(a) ? c : b);
  else if (is(" limbs_to_bytes ")) mpz_mul(wanted, a, factor);
  else if (is(" inv inv_by_power batch_inv ")) {
    if (!mpz_invert(wanted, a, p)) mpz_set_ui(wanted, 0);
  } else if (is(" sqrt ")) {
    /* The square of the result: of the operand, or of the product of two. */
    mpz_set(wanted, a);
    if (operands[1]) mpz_mul(wanted, a, b);
    if (mpz_legendre(wanted, p) < 0) mpz_set_ui(wanted, 0);
  } else if (is(" from_canonical_bytes from_canonical_bytes_be ")) mpz_mul_ui(wanted, a, mpz_cmp(a, p) < 0);
  else {
    require(is(" copy relax carry reduce reduce_wide reduce_bytes reduce_bytes_be from_bytes from_bytes_be to_bytes "
               "to_bytes_be to_montgomery from_montgomery "),
            "no such function");
    mpz_set(wanted, a);
  }
}

/* Sets `found` from limbs, which must be within the bounds of their type. */
static void read_limbs(void) {
  const int canonical = is(" reduce from_montgomery ");
  const unsigned long *bounds = is(" add_lazy sub_lazy neg_lazy relax ") ? loose : tight;
  limbs_value(found, &result);
  for (unsigned i = 0; i < result.count; i++) {
    require(result.words[i] <= bounds[i], "a limb is out of bounds");
    if (!canonical || i + 1 == result.count) continue;
    const mp_bitcnt_t width = mpz_scan1(weights[i + 1], 0) - mpz_scan1(weights[i], 0);
    require(width == 64 || result.words[i] >> width == 0, "a limb is not carried");
  }
  if (canonical || mpz_cmp_ui(factor, 1) != 0) require(mpz_cmp(found, p) < 0, "not below p");
  if (!is(" from_montgomery ")) element_value(found, &result);
  if (is(" sqrt ")) mpz_powm_ui(found, found, 2, p);
}

static void check_line(void) {
  for (int i = 0; operands[i] && operands[i] != '-'; i++) letter_value(operand[i], operands[i]);
  if (expect_words()) {
    digits_value(found, &result, 64, 0);
  } else {
    expect_number();
    mpz_mod(wanted, wanted, p);
    if (is(" to_bytes to_bytes_be limbs_to_bytes ")) digits_value(found, &result, 8, big_endian());
    else read_limbs();
  }
  require(mpz_cmp(wanted, found) == 0, "wrong result");
}

int main(int argc, char **argv) {
  static char checked[4096] = " ";
  mpz_inits(unfactor, wanted, found, operand[0], operand[1], operand[2], operand[3], NULL);
  mpz_init_set_str(p, argv[1], 16);
  mpz_init_set_str(factor, argv[2], 16);
  mpz_invert(unfactor, factor, p);
  for (int i = 0; 3 * i + 5 < argc; i++) {
    mpz_init_set_str(weights[i], argv[3 * i + 3], 16);
    tight[i] = strtoul(argv[3 * i + 4], NULL, 16);
    loose[i] = strtoul(argv[3 * i + 5], NULL, 16);
  }
  while (scanf("%63s %4s %u", function, operands, &result.count) == 3) {
    require(result.count <= MAX_WORDS, "too many words");
    for (unsigned i = 0; i < result.count; i++) require(scanf("%lx", &result.words[i]) == 1, "a short line");
    if (is(" let ")) {
      letters[(int)operands[0]] = result;
      continue;
    }
    check_line();
    if (!is(checked)) strcat(strcat(checked, function), " ");
  }
  require(feof(stdin), "a malformed line");
  puts(checked);
  return 0;
}
