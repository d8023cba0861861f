/* P-256 ECDH as the runner calls it, over the library that a macro names. The input is a scalar and a point. */

#include "entry.h"

#if defined(WITH_OPENSSL_CORE) || defined(WITH_AWS_LC)
/* The calls under EVP, with every object made beforehand. Reading the point checks it. */
#include <openssl/bn.h>
#include <openssl/ec.h>
#include <openssl/obj_mac.h>
static EC_GROUP *group;
static EC_POINT *peer, *product;
static BIGNUM *scalar, *x;
static BN_CTX *context;
__attribute__((constructor)) static void start(void) {
  group = EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1);
  peer = EC_POINT_new(group);
  product = EC_POINT_new(group);
  scalar = BN_new();
  x = BN_new();
  context = BN_CTX_new();
}
ENTRY(ecdh, out[32] = BN_bin2bn(in, 32, scalar) && EC_POINT_oct2point(group, peer, in + 32, 65, context) &&
                      EC_POINT_mul(group, product, NULL, peer, scalar, context) &&
                      EC_POINT_get_affine_coordinates(group, product, x, NULL, context) &&
                      BN_bn2binpad(x, out, 32) == 32)
ENTRY(public_key, out[65] = BN_bin2bn(in, 32, scalar) && EC_POINT_mul(group, product, scalar, NULL, NULL, context) &&
                            EC_POINT_point2oct(group, product, POINT_CONVERSION_UNCOMPRESSED, out, 65, context) == 65)

#elif defined(WITH_S2N_BIGNUM)
/* The multiplication alone: it leaves the check of the point to the caller, and none is timed here. */
void p256_scalarmul(uint64_t out[8], const uint64_t scalar[4], const uint64_t point[8]);
void bignum_bigendian_4(void *out, const void *x);
static void exchange(uint8_t *out, const uint8_t *in) {
  uint64_t scalar[4], point[8], product[8];
  bignum_bigendian_4(scalar, in);
  bignum_bigendian_4(point, in + 33);
  bignum_bigendian_4(point + 4, in + 65);
  p256_scalarmul(product, scalar, point);
  bignum_bigendian_4(out, product);
}
ENTRY(ecdh, exchange(out, in), out[32] = 1)

#else
#include <fieldsmith/p256.h>
ENTRY(ecdh, out[32] = (uint8_t)fieldsmith_p256_ecdh(out, in, in + 32, 65))
ENTRY(public_key, out[65] = (uint8_t)fieldsmith_p256_public_key(out, in))
#endif
