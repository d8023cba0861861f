#define FIELDSMITH_ED25519_SEED_BYTES 32
#define FIELDSMITH_ED25519_PUBLIC_KEY_BYTES 32
#define FIELDSMITH_ED25519_SECRET_KEY_BYTES 64
#define FIELDSMITH_ED25519_SIGNATURE_BYTES 64

/* The keys of a seed, which is 32 secret, random bytes. The secret key is the seed and then the public key. */
FS_LOCAL void fieldsmith_ed25519_keypair(uint8_t public_key[32], uint8_t secret_key[64], const uint8_t seed[32]);

/*
 * Signs a message, which may be null if it is empty, and must not change during the call. Only the seed is read, which
 * is the first half of the secret key: two signatures under different second halves would reveal it.
 */
FS_LOCAL void fieldsmith_ed25519_sign(
    uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t secret_key[64]);

/*
 * What signing derives from a seed, which is nearly half of its work. The members are private and secret. Store the
 * seed and never this: a key that was altered reveals itself by signing.
 */
typedef struct {
  uint64_t scalar[4];
  uint8_t nonce_key[32], public_key[32];
  uint32_t live;
} fieldsmith_ed25519_expanded_key;

/* The seed may be given as a secret key, which starts with it. */
FS_LOCAL void fieldsmith_ed25519_expand(fieldsmith_ed25519_expanded_key *key, const uint8_t seed[32]);

/* Signs as fieldsmith_ed25519_sign does. Returns 1, or 0 with a signature of zeros if the key has been wiped. */
FS_LOCAL FS_CHECKED int fieldsmith_ed25519_sign_expanded(
    uint8_t signature[64], const uint8_t *message, size_t length, const fieldsmith_ed25519_expanded_key *key);

FS_LOCAL void fieldsmith_ed25519_wipe_expanded(fieldsmith_ed25519_expanded_key *key);

/*
 * Returns 1 if R = [S]B - [k]A, and else 0. It also returns 0 if S is not below the order of the group, or if the
 * public key A or the point R is not on the curve, is not in its canonical encoding or has small order.
 */
FS_LOCAL FS_CHECKED int fieldsmith_ed25519_verify(
    const uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t public_key[32]);

#pragma fieldsmith kernels

/* More than the deepest function takes. */
#define FS_MOST_STACK (2752 + FS_KERNEL_STACK)
FS_DEFINE_STACK_WIPE(fs_wipe_stack, FS_MOST_STACK)

#include "edwards-public.h"

#include "sha512.h"

/* `inverse` is that of the point's Z. */
FS_LOCAL void fs_encode_with(uint8_t out[32], const uint64_t point[FS_POINT_WORDS], const fs_fe inverse) {
  fs_fe x, y;
  fs_mul_reduced(x, point + FS_X, inverse);
  fs_mul_reduced(y, point + FS_Y, inverse);
  y[3] |= x[0] << 63;
  fs_store_words(out, y, 4);
}

FS_LOCAL void fs_encode(uint8_t out[32], const uint64_t point[FS_POINT_WORDS]) {
  fs_fe inverse;
  fs_invert(inverse, point + FS_Z);
  fs_encode_with(out, point, inverse);
}

/* One inversion serves both. */
FS_LOCAL void fs_encode_two(uint8_t out[64], const uint64_t a[FS_POINT_WORDS], const uint64_t b[FS_POINT_WORDS]) {
  fs_fe both, inverse;
  fs_mul(both, a + FS_Z, b + FS_Z);
  fs_invert(both, both);
  fs_mul(inverse, both, b + FS_Z);
  fs_encode_with(out, a, inverse);
  fs_mul(inverse, both, a + FS_Z);
  fs_encode_with(out + 32, b, inverse);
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

/*
 * The secret scalar is the first half of the seed's hash, and the second half keys the nonces. The key gets the scalar
 * in Montgomery form, and `point` the public key, which is yet to be encoded.
 */
FS_LOCAL void fs_derive(fieldsmith_ed25519_expanded_key *key, uint64_t point[FS_POINT_WORDS], const uint8_t seed[32]) {
  fs_sha512 hash;
  uint8_t digest[64];
  uint64_t wide[8];
  fs_sha512_start(&hash);
  fs_sha512_absorb(&hash, seed, 32);
  fs_sha512_finish(&hash, digest);
  fs_copy_bytes(key->nonce_key, digest + 32, 32);
  fs_zero_bytes(wide, sizeof wide);
  fs_clamp(wide, digest);
  fs_scalar_reduce_wide(key->scalar, wide);
  fs_multiply_base(point, wide);
}

FS_SECRET_WORK void fs_expand(fieldsmith_ed25519_expanded_key *key, const uint8_t seed[32]) {
  uint64_t point[FS_POINT_WORDS];
  fs_derive(key, point, seed);
  fs_encode(key->public_key, point);
  key->live = FS_LIVE;
}

FS_SECRET_WORK void fs_keypair(uint8_t public_key[32], uint8_t secret_key[64], const uint8_t seed[32]) {
  fieldsmith_ed25519_expanded_key key;
  uint64_t words[4];
  fs_expand(&key, seed);
  fs_load_words(words, seed, 4);
  fs_store_words(secret_key, words, 4);
  fs_copy_bytes(secret_key + 32, key.public_key, 32);
  fs_copy_bytes(public_key, key.public_key, 32);
}

/*
 * RFC 8032, section 5.1.6. The public key is `public_point`, or if that is null the key's own. The signature is written
 * last, so it may overlap the message.
 */
FS_SECRET_WORK void fs_sign(uint8_t signature[64], const uint8_t *message, size_t length,
                            const fieldsmith_ed25519_expanded_key *key, const uint64_t *public_point) {
  uint64_t r[4], s[4], point[FS_POINT_WORDS];
  uint8_t points[64];
  fs_hash_to_scalar(r, key->nonce_key, 32, message, length);
  fs_scalar_from_montgomery(s, r);
  fs_multiply_base(point, s);
  if (public_point != NULL) {
    fs_encode_two(points, point, public_point);
  } else {
    fs_encode(points, point);
    fs_copy_bytes(points + 32, key->public_key, 32);
  }
  fs_hash_to_scalar(s, points, 64, message, length);
  fs_scalar_mul(s, s, key->scalar);
  fs_scalar_add(s, s, r);
  fs_scalar_from_montgomery(s, s);
  fs_copy_bytes(signature, points, 32);
  fs_store_words(signature + 32, s, 4);
}

FS_SECRET_WORK void fs_sign_from_seed(
    uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t seed[32]) {
  fieldsmith_ed25519_expanded_key key;
  uint64_t point[FS_POINT_WORDS];
  fs_derive(&key, point, seed);
  fs_sign(signature, message, length, &key, point);
}

FS_LOCAL void fieldsmith_ed25519_keypair(uint8_t public_key[32], uint8_t secret_key[64], const uint8_t seed[32]) {
  fs_keypair(public_key, secret_key, seed);
  fs_wipe_stack(FS_MOST_STACK);
}

FS_LOCAL void fieldsmith_ed25519_sign(
    uint8_t signature[64], const uint8_t *message, size_t length, const uint8_t secret_key[64]) {
  fs_sign_from_seed(signature, message, length, secret_key);
  fs_wipe_stack(FS_MOST_STACK);
}

FS_LOCAL void fieldsmith_ed25519_expand(fieldsmith_ed25519_expanded_key *key, const uint8_t seed[32]) {
  fs_expand(key, seed);
  fs_wipe_stack(FS_MOST_STACK);
}

FS_LOCAL int fieldsmith_ed25519_sign_expanded(
    uint8_t signature[64], const uint8_t *message, size_t length, const fieldsmith_ed25519_expanded_key *key) {
  if (key->live != FS_LIVE) {
    fs_zero_bytes(signature, 64);
    return 0;
  }
  fs_sign(signature, message, length, key, NULL);
  fs_wipe_stack(FS_MOST_STACK);
  return 1;
}

FS_LOCAL void fieldsmith_ed25519_wipe_expanded(fieldsmith_ed25519_expanded_key *key) {
  fs_zero_bytes(key, sizeof *key);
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
  fs_copy_bytes(points, signature, 32);
  fs_copy_bytes(points + 32, public_key, 32);
  fs_hash_to_scalar(k, points, 64, message, length);
  fs_scalar_from_montgomery(k, k);
  fs_load_words(s, signature + 32, 4);
  fs_multiply_two(point, k, s);
  fs_encode(points, point);
  return fs_same_32_bytes(points, signature);
}
