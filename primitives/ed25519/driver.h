#define FIELDSMITH_ED25519_SEED_BYTES 32
#define FIELDSMITH_ED25519_PUBLIC_KEY_BYTES 32
#define FIELDSMITH_ED25519_SECRET_KEY_BYTES 64
#define FIELDSMITH_ED25519_SIGNATURE_BYTES 64

/* The keys of a seed, which is 32 secret, random bytes. The secret key is the seed and then the public key. */
FS_LOCAL void fieldsmith_ed25519_keypair(uint8_t public_key[32], uint8_t secret_key[64], const uint8_t seed[32]);

/*
 * Signs a message, which may be null if it is empty, and must not change during the call. The secret key must be just
 * as fieldsmith_ed25519_keypair gave it: signatures made with another second half reveal the first.
 */
FS_LOCAL void fieldsmith_ed25519_sign(
    uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t secret_key[64]);

/*
 * Returns 1 if R = [S]B - [k]A, and else 0. It also returns 0 if S is not below the order of the group, or if the
 * public key A or the point R is not on the curve, is not in its canonical encoding or has small order.
 */
FS_LOCAL FS_CHECKED int fieldsmith_ed25519_verify(
    const uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t public_key[32]);

#pragma fieldsmith kernels

#include "../shared/curve-wipe.h"

#include "edwards-public.h"

#include "sha512.h"

FS_LOCAL void fs_encode(uint8_t out[32], const uint64_t point[FS_POINT_WORDS]) {
  fs_fe inverse, x, y;
  fs_invert(inverse, point + FS_Z);
  fs_mul_reduced(x, point + FS_X, inverse);
  fs_mul_reduced(y, point + FS_Y, inverse);
  y[3] |= x[0] << 63;
  fs_store_words(out, y, 4);
}

/* SHA-512 of the prefix and the message, modulo the order l of the group, in Montgomery form. */
FS_LOCAL void fs_hash_to_scalar(
    uint64_t out[4], const uint8_t *prefix, size_t prefix_length, const uint8_t *message, size_t length) {
  fs_sha512 hash;
  uint8_t digest[64];
  uint64_t wide[8];
  fs_sha512_start(&hash);
  fs_sha512_absorb(&hash, prefix, prefix_length);
  fs_sha512_absorb(&hash, message, length);
  fs_sha512_finish(&hash, digest);
  fs_load_words(wide, digest, 8);
  fs_scalar_reduce_wide(out, wide);
}

/* The secret scalar is the first half of the seed's hash, and the second half keys the nonces. */
FS_LOCAL void fs_expand_seed(uint64_t scalar[4], uint8_t digest[64], const uint8_t seed[32]) {
  fs_sha512 hash;
  fs_sha512_start(&hash);
  fs_sha512_absorb(&hash, seed, 32);
  fs_sha512_finish(&hash, digest);
  fs_clamp(scalar, digest);
}

FS_OUT_OF_LINE void fs_keypair(uint8_t public_key[32], uint8_t secret_key[64], const uint8_t seed[32]) {
  uint64_t a[4], point[FS_POINT_WORDS];
  uint8_t digest[64];
  fs_expand_seed(a, digest, seed);
  fs_multiply_base(point, a);
  memmove(secret_key, seed, 32);
  fs_encode(secret_key + 32, point);
  memmove(public_key, secret_key + 32, 32);
}

/* RFC 8032, section 5.1.6. The signature is written last, so it may overlap the message. */
FS_OUT_OF_LINE void fs_sign(uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t key[64]) {
  uint64_t a[8] = {0}, r[4], s[4], point[FS_POINT_WORDS];
  uint8_t digest[64], points[64];
  fs_expand_seed(a, digest, key);
  fs_hash_to_scalar(r, digest + 32, 32, message, length);
  fs_scalar_from_montgomery(s, r);
  fs_multiply_base(point, s);
  fs_encode(points, point);
  memcpy(points + 32, key + 32, 32);
  fs_hash_to_scalar(s, points, 64, message, length);
  fs_scalar_reduce_wide(a, a);
  fs_scalar_mul(s, s, a);
  fs_scalar_add(s, s, r);
  fs_scalar_from_montgomery(s, s);
  memcpy(signature, points, 32);
  fs_store_words(signature + 32, s, 4);
}

FS_LOCAL void fieldsmith_ed25519_keypair(uint8_t public_key[32], uint8_t secret_key[64], const uint8_t seed[32]) {
  fs_keypair(public_key, secret_key, seed);
  fs_wipe_stack();
}

FS_LOCAL void fieldsmith_ed25519_sign(
    uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t secret_key[64]) {
  fs_sign(signature, message, length, secret_key);
  fs_wipe_stack();
}

/* RFC 8032, section 5.1.7, without the cofactor. An R that equals a fresh encoding is a point, and is canonical. */
FS_LOCAL int fieldsmith_ed25519_verify(
    const uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t public_key[32]) {
  uint64_t canonical, s[4], k[4], point[FS_POINT_WORDS];
  uint8_t points[64];
  fs_fe r_y;
  fs_scalar_is_canonical(&canonical, signature + 32);
  fs_load_element(r_y, signature);
  if (!canonical || fs_has_small_order(r_y) || !fs_decode_negated(point, public_key)) return 0;
  memcpy(points, signature, 32);
  memcpy(points + 32, public_key, 32);
  fs_hash_to_scalar(k, points, 64, message, length);
  fs_scalar_from_montgomery(k, k);
  fs_load_words(s, signature + 32, 4);
  fs_multiply_two(point, k, s);
  fs_encode(points, point);
  return memcmp(points, signature, 32) == 0;
}
