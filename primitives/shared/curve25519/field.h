/* The field of 2^255 - 19. An element is any four words; the fused kernels take those that fs_reduce or they give. */

#include "../bytes.h"

#pragma fieldsmith divsteps

typedef uint64_t fs_fe[4];

/* Drops bit 255. */
FS_INLINE void fs_load_element(fs_fe out, const uint8_t bytes[32]) {
  fs_load_words(out, bytes, 4);
  out[3] &= ~UINT64_C(0) >> 1;
}

/* out = 1 / a, or 0 for 0. */
FS_LOCAL void fs_invert(fs_fe out, const fs_fe a) {
  fs_reduce(out, a);
  fs_invert_words(out, out);
}

/* out = a * b, below p. */
FS_LOCAL void fs_mul_reduced(fs_fe out, const fs_fe a, const fs_fe b) {
  fs_mul(out, a, b);
  fs_reduce(out, out);
}

/* Makes a secret scalar of 32 bytes: a multiple of 8 from 2^254 to 2^255. */
FS_INLINE void fs_clamp(uint64_t scalar[4], const uint8_t bytes[32]) {
  fs_load_element(scalar, bytes);
  scalar[0] &= ~UINT64_C(7);
  scalar[3] |= UINT64_C(1) << 62;
}
