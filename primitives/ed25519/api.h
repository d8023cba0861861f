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
 * What signing derives from a seed, which is nearly half of its work. Its contents are private and secret. Store the
 * seed and never this: a key that was altered reveals itself by signing.
 */
typedef struct {
  uint64_t words[13];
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
