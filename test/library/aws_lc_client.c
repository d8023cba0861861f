/*
 * Serves AWS-LC's public API, one request a line: a name, then its arguments in hexadecimal, with "-" for an empty one.
 * The reply is a line of hexadecimal, or "refused".
 */

#include <openssl/bn.h>
#include <openssl/crypto.h>
#include <openssl/curve25519.h>
#include <openssl/ec.h>
#include <openssl/ec_key.h>
#include <openssl/ecdh.h>
#include <openssl/ecdsa.h>
#include <openssl/nid.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  uint8_t bytes[2048];
  size_t length;
} blob;

static blob in[5], out;

static int is(const char *request, const char *name) { return strcmp(request, name) == 0; }

static BIGNUM *number(const blob *x) { return BN_bin2bn(x->bytes, x->length, NULL); }

/* in[0] is the size of the curve's field in bytes. Nothing is freed: the process is short. */
static int nist_curve(const char *request) {
  const size_t size = in[0].bytes[0];
  EC_KEY *key = EC_KEY_new_by_curve_name(size == 32 ? NID_X9_62_prime256v1 : size == 48 ? NID_secp384r1 : NID_secp521r1);
  const EC_GROUP *group = EC_KEY_get0_group(key);
  EC_POINT *point = EC_POINT_new(group);
  if (is(request, "ec_public")) {
    if (!EC_POINT_mul(group, point, number(&in[1]), NULL, NULL, NULL)) return 0;
    out.length = EC_POINT_point2oct(group, point, POINT_CONVERSION_UNCOMPRESSED, out.bytes, sizeof out.bytes, NULL);
    return 1;
  }
  if (!EC_POINT_oct2point(group, point, in[1].bytes, in[1].length, NULL)) return 0;
  if (is(request, "ecdh")) {
    out.length = size;
    return EC_KEY_set_private_key(key, number(&in[2])) && ECDH_compute_key(out.bytes, size, point, key, NULL) > 0;
  }
  ECDSA_SIG *signature = ECDSA_SIG_new();
  return is(request, "ecdsa_verify") && EC_KEY_set_public_key(key, point) &&
         ECDSA_SIG_set0(signature, number(&in[3]), number(&in[4])) &&
         ECDSA_do_verify(in[2].bytes, in[2].length, signature, key);
}

static int serve(const char *request) {
  out.length = 0;
  if (is(request, "self_test")) return BORINGSSL_self_test();
  if (is(request, "x25519")) return out.length = 32, X25519(out.bytes, in[0].bytes, in[1].bytes);
  if (is(request, "x25519_iterated")) {
    uint8_t scalar[32] = {9}, point[32] = {9};
    for (int i = 0; i < 1000; i++) {
      if (!X25519(out.bytes, scalar, point)) return 0;
      memcpy(point, scalar, 32);
      memcpy(scalar, out.bytes, 32);
    }
    return out.length = 32, 1;
  }
  if (is(request, "ed25519_sign")) {
    uint8_t private_key[64];
    ED25519_keypair_from_seed(out.bytes, private_key, in[0].bytes);
    return out.length = 96, ED25519_sign(out.bytes + 32, in[1].bytes, in[1].length, private_key);
  }
  if (is(request, "ed25519_verify")) {
    return in[2].length == 64 && ED25519_verify(in[1].bytes, in[1].length, in[2].bytes, in[0].bytes);
  }
  return nist_curve(request);
}

int main(void) {
  static char line[16384];
  while (fgets(line, sizeof line, stdin)) {
    const char *request = strtok(line, " \n"), *word;
    for (blob *x = in; (word = strtok(NULL, " \n")) != NULL; x++) {
      for (x->length = 0; 2 * x->length + 1 < strlen(word); x->length++) {
        sscanf(word + 2 * x->length, "%2hhx", &x->bytes[x->length]);
      }
    }
    if (!serve(request)) out.length = 0, printf("refused");
    for (size_t i = 0; i < out.length; i++) printf("%02x", out.bytes[i]);
    printf("\n");
  }
  return 0;
}
