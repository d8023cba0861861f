#if !defined(__GNUC__) && !defined(__clang__)
#include <stdlib.h>
#endif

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
  uint64_t state[5], s[2];
  uint8_t pending[16];
  uint32_t pending_length, live;
} fieldsmith_poly1305_context;

FS_LOCAL void fieldsmith_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]);

FS_LOCAL void fieldsmith_poly1305_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length);

/* Writes the tag and wipes the context. */
FS_LOCAL void fieldsmith_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]);

#pragma fieldsmith kernels

#include "../shared/bytes.h"

#include "core.h"

/* More than the frame of any function below. */
enum { FS_FRAME = 320 };
FS_DEFINE_STACK_WIPE(fs_wipe_stack, FS_FRAME + FS_POLY_TURNS_STACK)

/* A wiped context has the key zero. Whatever tag it gave, or left in the caller's array, a forger could predict. */
FS_INLINE void fs_require_live(const fieldsmith_poly1305_context *context) {
#if defined(__GNUC__) || defined(__clang__)
  if (context->live != FS_LIVE) __builtin_trap();
#else
  if (context->live != FS_LIVE) abort();
#endif
}

FS_INLINE void fs_tag_words(uint64_t words[2], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t state[FS_POLY_WORDS], s[2];
  fs_poly_start(state, key);
  fs_load_words(s, key + 16, 2);
  fs_poly_bytes_then(state, message, fs_poly_first(state, message, length, 0), length, 0, 0, 0);
  fs_poly_tag(words, state, s);
}

FS_SECRET_WORK void fs_authenticate(uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t words[2];
  fs_tag_words(words, message, length, key);
  fs_store_words(tag, words, 2);
}

FS_SECRET_WORK int fs_verify(const uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t words[2];
  fs_tag_words(words, message, length, key);
  return fs_tags_match(words, tag);
}

FS_SECRET_WORK void fs_init(fieldsmith_poly1305_context *context, const uint8_t key[32]) {
  fs_poly_start(context->state, key);
  fs_load_words(context->s, key + 16, 2);
  context->pending_length = 0;
  context->live = FS_LIVE;
}

FS_SECRET_WORK void fs_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length) {
  if (context->pending_length > 0) {
    const size_t room = 16 - context->pending_length, taken = length < room ? length : room;
    fs_copy_bytes(context->pending + context->pending_length, piece, taken);
    context->pending_length += (uint32_t)taken;
    if (taken < room) return;
    fs_poly_absorb(context->state, fs_load64(context->pending), fs_load64(context->pending + 8), 1);
    piece += taken;
    length -= taken;
  }
  fs_poly_bytes(context->state, piece, 0, length - length % 16, 0);
  context->pending_length = (uint32_t)(length % 16);
  fs_copy_bytes(context->pending, piece + length - length % 16, length % 16);
}

FS_SECRET_WORK void fs_final(fieldsmith_poly1305_context *context, uint8_t tag[16]) {
  uint64_t words[2];
  fs_poly_few(context->state, context->pending, 0, context->pending_length % 16, 0);
  fs_poly_finish(words, context->state, context->s);
  fs_zero_bytes(context, sizeof *context);
  fs_store_words(tag, words, 2);
}

FS_LOCAL void fieldsmith_poly1305(uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  const size_t used = FS_FRAME + fs_poly_stack(length);
  fs_authenticate(tag, message, length, key);
  fs_wipe_stack(used);
}

FS_LOCAL int fieldsmith_poly1305_verify(const uint8_t tag[16], const uint8_t *message, size_t length,
                                        const uint8_t key[32]) {
  const size_t used = FS_FRAME + fs_poly_stack(length);
  const int matches = fs_verify(tag, message, length, key);
  fs_wipe_stack(used);
  return matches;
}

FS_LOCAL void fieldsmith_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]) {
  fs_init(context, key);
  fs_wipe_stack(FS_FRAME + fs_poly_stack(0));
}

FS_LOCAL void fieldsmith_poly1305_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length) {
  fs_require_live(context);
  if (length == 0) return;
  const size_t used = FS_FRAME + fs_poly_stack(length);
  fs_update(context, piece, length);
  fs_wipe_stack(used);
}

FS_LOCAL void fieldsmith_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]) {
  fs_require_live(context);
  fs_final(context, tag);
  fs_wipe_stack(FS_FRAME + fs_poly_stack(0));
}
