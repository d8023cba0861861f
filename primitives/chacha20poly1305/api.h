#define FIELDSMITH_CHACHA20_KEY_BYTES 32
#define FIELDSMITH_CHACHA20_NONCE_BYTES 12
#define FIELDSMITH_CHACHA20POLY1305_TAG_BYTES 16
/* The longest message of the AEAD: 2^32 - 1 blocks. */
#define FIELDSMITH_CHACHA20POLY1305_MAX_BYTES UINT64_C(274877906880)

/*
 * Throughout, an output may be the input itself, and may not overlap it otherwise. A pointer to no bytes may be null.
 * Never use a nonce twice with one key.
 */

/* Encrypts the plaintext, and authenticates it with the additional data. Returns 1, or 0 if it is too long. */
FS_LOCAL FS_CHECKED int fieldsmith_chacha20poly1305_encrypt(uint8_t *ciphertext, uint8_t tag[16],
                                                            const uint8_t *plaintext, size_t length,
                                                            const uint8_t *aad, size_t aad_length,
                                                            const uint8_t key[32], const uint8_t nonce[12]);

/* Returns 1, or 0 if the tag is wrong or the ciphertext too long. After 0 it has written nothing. */
FS_LOCAL FS_CHECKED int fieldsmith_chacha20poly1305_decrypt(uint8_t *plaintext, const uint8_t tag[16],
                                                            const uint8_t *ciphertext, size_t length,
                                                            const uint8_t *aad, size_t aad_length,
                                                            const uint8_t key[32], const uint8_t nonce[12]);

/*
 * ChaCha20 alone, which authenticates nothing: out is in XOR the key stream from the block `counter` on. Returns 1,
 * or 0, having written nothing, if the counter would pass 2^32 - 1.
 */
FS_LOCAL FS_CHECKED int fieldsmith_chacha20(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32],
                                            const uint8_t nonce[12], uint32_t counter);

/* The same for a message that comes in pieces. The members are private. */
typedef struct {
  uint64_t words[15];
} fieldsmith_chacha20_context;

FS_LOCAL void fieldsmith_chacha20_init(fieldsmith_chacha20_context *context, const uint8_t key[32],
                                       const uint8_t nonce[12], uint32_t counter);

/* Returns 1, or 0 if the counter would pass 2^32 - 1. It has then changed nothing. */
FS_LOCAL FS_CHECKED int fieldsmith_chacha20_update(fieldsmith_chacha20_context *context, uint8_t *out,
                                                   const uint8_t *in, size_t length);

/* Wipes the context, which then refuses every byte. */
FS_LOCAL void fieldsmith_chacha20_final(fieldsmith_chacha20_context *context);
