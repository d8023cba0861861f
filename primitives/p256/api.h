#define FIELDSMITH_P256_SCALAR_BYTES 32
#define FIELDSMITH_P256_POINT_BYTES 65
#define FIELDSMITH_P256_SECRET_BYTES 32

/*
 * A scalar is a secret number from 1 to n - 1, where n is the order of the curve, in 32 big-endian bytes. To make one,
 * draw random bytes until fieldsmith_p256_public_key returns 1.
 *
 * A point is as SEC 1 has it: the byte 4 and then x and y, or the byte 2 + (y mod 2) and then x.
 */

/* out = the uncompressed public key of the scalar. Returns 1, or 0 with out all zeros if the scalar is out of range. */
FS_LOCAL FS_CHECKED int fieldsmith_p256_public_key(uint8_t out[65], const uint8_t scalar[32]);

/* 1 if the bytes are a point of the curve other than infinity, with coordinates below p, and otherwise 0. */
FS_LOCAL FS_CHECKED int fieldsmith_p256_is_valid_point(const uint8_t *point, size_t length);

/*
 * out = the x of scalar * point, in big-endian bytes. Returns 1, or 0 with out all zeros if the point is not valid or
 * the scalar is out of range.
 */
FS_LOCAL FS_CHECKED int fieldsmith_p256_ecdh(uint8_t out[32], const uint8_t scalar[32], const uint8_t *point,
                                             size_t length);
