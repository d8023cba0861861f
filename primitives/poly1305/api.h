#define FIELDSMITH_POLY1305_KEY_BYTES 32
#define FIELDSMITH_POLY1305_TAG_BYTES 16

/* The tag of a message. A key may authenticate one message only. A pointer to no bytes may be null. */
FS_LOCAL void fieldsmith_poly1305(uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]);

/* Returns 1 if the tag is that of the message, and 0 if not, in the same time. */
FS_LOCAL FS_CHECKED int fieldsmith_poly1305_verify(const uint8_t tag[16], const uint8_t *message, size_t length,
                                                   const uint8_t key[32]);

/*
 * The same for a message that comes in pieces. The members are private. A context may be copied, but tags from two
 * copies are two uses of its key. Giving update or final a context that is finished, or was never started, stops the
 * program with a trap.
 */
typedef struct {
  uint64_t words[10];
} fieldsmith_poly1305_context;

FS_LOCAL void fieldsmith_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]);

FS_LOCAL void fieldsmith_poly1305_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length);

/* Writes the tag and wipes the context. */
FS_LOCAL void fieldsmith_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]);
