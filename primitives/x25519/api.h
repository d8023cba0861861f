#define FIELDSMITH_X25519_BYTES 32

/*
 * out = X25519(scalar, point). The scalar is any 32 secret, random bytes, and the point is the peer's public key.
 * Returns 1, or 0 if out is all zeros: the point then has small order, and the exchange must be abandoned.
 */
FS_LOCAL FS_CHECKED int fieldsmith_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t point[32]);

/* out = X25519(scalar, 9), the public key of the scalar. */
FS_LOCAL void fieldsmith_x25519_base(uint8_t out[32], const uint8_t scalar[32]);

/*
 * The same as fieldsmith_x25519 on count scalars and count points, of 32 bytes each. With AVX2 or AVX-512 it is faster from four on.
 * Returns 1, or 0 if any of the count results is all zeros. Each of the others is right all the same.
 */
FS_LOCAL FS_CHECKED int fieldsmith_x25519_batch(uint8_t *out, const uint8_t *scalars, const uint8_t *points, size_t count);
