/* Holds the slices of the field f against its single operations, on arrays that end at a guard page or start after one. */

#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include FIELD_HEADER

enum { PAGE = 4096, LONGEST = 1 << 15 };

#define CHECK(condition) \
  if (!(condition)) fprintf(stderr, "%s, at a count of %zu\n", #condition, count), exit(1)

static unsigned char *rooms[3];
static const size_t room_bytes = (size_t)LONGEST * PAGE / 32;

/* Every other count starts one limb into its room, and so at no multiple of 16. */
static f_fe *placed(int which, size_t count, int at_end) {
  return (f_fe *)(at_end ? rooms[which] + room_bytes - count * sizeof(f_fe) : rooms[which] + count % 2 * sizeof(f_limb));
}

/* Among them are 0, 1 and -1. */
static void fill(f_fe *a, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint8_t bytes[F_BYTES];
    for (size_t j = 0; j < sizeof bytes; j++) bytes[j] = (uint8_t)rand();
    f_from_bytes(a[i], bytes);
    const int kind = rand() % 16;
    if (kind == 0) f_set_zero(a[i]);
    if (kind == 1 || kind == 2) f_set_one(a[i]);
    if (kind == 2) f_neg(a[i], a[i]);
  }
}

static void check_elementwise(f_fe *out, f_fe *a, f_fe *b, size_t count) {
  void (*const slices[])(f_fe *, f_fe *, f_fe *, size_t) = {f_add_slice, f_sub_slice, f_mul_slice};
  void (*const singles[])(f_limb *, const f_limb *, const f_limb *) = {f_add, f_sub, f_mul};
  f_fe x, k, sum;
  for (int op = 0; op < 3; op++) {
    for (int over = 0; over < 3; over++) {
      if (over) memcpy(out, over == 1 ? a : b, count * sizeof x);
      slices[op](out, over == 1 ? out : a, over == 2 ? out : b, count);
      for (size_t i = 0; i < count; i++) CHECK((singles[op](x, a[i], b[i]), f_equal(x, out[i])));
    }
  }
  f_set_zero(sum);
  for (size_t i = 0; i < count; i++) f_mul(x, a[i], b[i]), f_add(sum, sum, x);
  CHECK((f_dot(x, a, b, count), f_equal(x, sum)));
  if (count == 0) return;

  memcpy(out, a, count * sizeof x);
  f_copy(k, out[0]);
  f_scale_slice(out, out, out[0], count);
  for (size_t i = 0; i < count; i++) CHECK((f_mul(x, a[i], k), f_equal(x, out[i])));
  memcpy(out, a, count * sizeof x);
  f_batch_inv(out, out, count);
  for (size_t i = 0; i < count; i++) CHECK((f_mul(x, a[i], out[i]), f_mul(x, x, a[i]), f_equal(x, a[i])));
  for (size_t i = 0; i < count; i++) CHECK(f_is_zero(a[i]) == f_is_zero(out[i]));
}

/* Some values by Horner's rule, and all by the inverse. */
static int check_transform(f_fe *out, f_fe *a, size_t count) {
  f_fe root, point, value;
  memcpy(out, a, count * sizeof root);
  if (!f_root_of_unity(root, count)) {
    CHECK(!f_ntt(out, out, count) && !f_inverse_ntt(out, out, count) && memcmp(out, a, count * sizeof root) == 0);
    return 0;
  }
  CHECK(f_ntt(out, a, count));
  f_set_one(point);
  for (size_t k = 0; k < count; k++, f_mul(point, point, root)) {
    if ((size_t)rand() % count >= 16) continue;
    f_set_zero(value);
    for (size_t i = count; i-- > 0;) f_mul(value, value, point), f_add(value, value, a[i]);
    CHECK(f_equal(value, out[k]));
  }
  CHECK(f_inverse_ntt(out, out, count));
  for (size_t i = 0; i < count; i++) CHECK(f_equal(out[i], a[i]));
  return 1;
}

/* Prints how many counts have a transform. */
int main(void) {
  int transforms = 0;
  f_fe zero;
  size_t count = 0;
  for (int i = 0; i < 3; i++) {
    rooms[i] = (unsigned char *)mmap(NULL, room_bytes + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + PAGE;
    CHECK(mprotect(rooms[i], room_bytes, PROT_READ | PROT_WRITE) == 0);
  }
  f_mul_slice(NULL, NULL, NULL, 0);
  CHECK((f_dot(zero, NULL, NULL, 0), f_is_zero(zero)) && !f_ntt(NULL, NULL, 0));
  for (; count <= LONGEST; count = count < 128 ? count + 1 : count % 2 ? 2 * (count - 1) : count + 1) {
    for (int at_end = 0; at_end < 2; at_end++) {
      f_fe *out = placed(0, count, at_end), *a = placed(1, count, at_end), *b = placed(2, count, at_end);
      fill(a, count);
      fill(b, count);
      if (count < 5000) check_elementwise(out, a, b, count);
      transforms += check_transform(out, a, count) && at_end;
    }
  }
  return printf("%d", transforms) < 0;
}
