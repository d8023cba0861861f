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
  uint32_t state[12];
  uint8_t block[64];
  uint64_t bytes_left;
} fieldsmith_chacha20_context;

FS_LOCAL void fieldsmith_chacha20_init(fieldsmith_chacha20_context *context, const uint8_t key[32],
                                       const uint8_t nonce[12], uint32_t counter);

/* Returns 1, or 0 if the counter would pass 2^32 - 1. It has then changed nothing. */
FS_LOCAL FS_CHECKED int fieldsmith_chacha20_update(fieldsmith_chacha20_context *context, uint8_t *out,
                                                   const uint8_t *in, size_t length);

/* Wipes the context, which then refuses every byte. */
FS_LOCAL void fieldsmith_chacha20_final(fieldsmith_chacha20_context *context);

#pragma fieldsmith kernels

#include "../shared/bytes.h"

#include "core.h"

#include "../poly1305/core.h"

/* More than the frames of the functions below, without their key stream. */
enum { FS_BLOCK_FRAME = 256, FS_CIPHER_FRAME = 448, FS_AEAD_FRAME = 768 };
FS_DEFINE_STACK_WIPE(fs_wipe_stack, FS_AEAD_FRAME + FS_TURN_BYTES + FS_CHACHA_NARROW_STACK + FS_CHACHA_LOOP_STACK +
                                        FS_POLY_TURNS_STACK)

/* Tells a checker of secret dependence, such as valgrind, that these bytes are now public. */
#if !defined(FIELDSMITH_DECLASSIFY)
#define FIELDSMITH_DECLASSIFY(bytes, length) ((void)0)
#endif

FS_INLINE size_t fs_larger(size_t a, size_t b) {
  return a > b ? a : b;
}

/* The stack that key stream takes, with the kernels that can fill its room. */
FS_INLINE size_t fs_chacha_stack(size_t room) {
  return room + fs_larger(FS_CHACHA_NARROW_STACK, room == FS_TURN_BYTES && FS_HAS_AVX2 ? FS_CHACHA_LOOP_STACK : 0);
}

FS_INLINE size_t fs_cipher_stack(size_t length) {
  return FS_CIPHER_FRAME + fs_chacha_stack(length > FS_ROWS_BYTES ? FS_TURN_BYTES : FS_ROWS_BYTES);
}

/* Short messages have functions of their own, whose small frames are soon cleared. */
FS_SECRET_WORK void fs_cipher_block(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32],
                                    const uint8_t nonce[12], uint32_t counter) {
  uint32_t state[FS_CHACHA_WORDS], block[16];
  fs_chacha_start(state, key, nonce, counter);
  fs_make_stream(block, sizeof block, state, fs_next_kernel(FS_PLAN(fs_cipher_few(), 0), FS_BLOCK_BYTES));
  fs_xor(out, in, (const uint8_t *)block, length);
}

FS_SECRET_WORK void fs_cipher_short(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32],
                                    const uint8_t nonce[12], uint32_t counter) {
  FS_STREAM(stream, FS_ROWS_BYTES);
  uint32_t state[FS_CHACHA_WORDS];
  fs_chacha_start(state, key, nonce, counter);
  fs_chacha_xor(FS_PLAN(fs_cipher_few(), 0), state, stream, sizeof stream, out, in, length);
}

FS_SECRET_WORK void fs_cipher(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32],
                              const uint8_t nonce[12], uint32_t counter) {
  FS_STREAM(stream, FS_TURN_BYTES);
  uint32_t state[FS_CHACHA_WORDS];
  fs_chacha_start(state, key, nonce, counter);
  fs_chacha_xor(FS_PLAN(fs_cipher_few(), fs_cipher_many()), state, stream, sizeof stream, out, in, length);
}

FS_SECRET_WORK void fs_init(fieldsmith_chacha20_context *context, const uint8_t key[32], const uint8_t nonce[12],
                            uint32_t counter) {
  fs_chacha_start(context->state, key, nonce, counter);
  context->bytes_left = fs_bytes_from(counter);
}

/* The stream ends with a block, so the bytes that are left of it also tell how many are left of the current block. */
FS_INLINE void fs_update_with(uint32_t *stream, size_t room, fieldsmith_chacha20_context *context, uint8_t *out,
                              const uint8_t *in, size_t length) {
  const uint64_t plan = FS_PLAN(fs_cipher_few(), fs_cipher_many());
  const size_t unused = (size_t)(context->bytes_left % FS_BLOCK_BYTES), taken = length < unused ? length : unused;
  const size_t rest = length - taken;
  const uint8_t *last_block;
  fs_xor(out, in, context->block + FS_BLOCK_BYTES - unused, taken);
  last_block = fs_chacha_xor(plan, context->state, stream, room, out + taken, in + taken, rest);
  if (rest % FS_BLOCK_BYTES > 0) fs_copy_bytes(context->block, last_block, FS_BLOCK_BYTES);
  context->bytes_left -= length;
}

FS_SECRET_WORK void fs_update_short(fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in,
                                    size_t length) {
  FS_STREAM(stream, FS_ROWS_BYTES);
  fs_update_with(stream, sizeof stream, context, out, in, length);
}

FS_SECRET_WORK void fs_update(fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in, size_t length) {
  FS_STREAM(stream, FS_TURN_BYTES);
  fs_update_with(stream, sizeof stream, context, out, in, length);
}

/*
 * The block that holds Poly1305's key comes almost free with a few more. So the kernel that the plan would run last,
 * on all the blocks, runs first. It makes that block and the `head` of the message's key stream.
 */
typedef struct {
  uint32_t state[FS_CHACHA_WORDS];
  uint64_t mac[FS_POLY_WORDS], s[2];
} fs_aead;

FS_INLINE size_t fs_aead_start(fs_aead *aead, uint64_t plan, uint32_t *stream, size_t room, size_t length,
                               const uint8_t key[32], const uint8_t nonce[12]) {
  size_t odd = FS_BLOCK_BYTES * (1 + (plan == 0 ? 0 : fs_blocks_in(length) % (FS_TURN_BYTES / FS_BLOCK_BYTES)));
  unsigned kernel;
  while (fs_bytes_of(kernel = fs_next_kernel(plan, odd)) < odd) odd -= fs_bytes_of(kernel);
  fs_chacha_start(aead->state, key, nonce, 0);
  fs_make_stream(stream, room, aead->state, kernel);
  fs_advance(aead->state, odd);
  fs_poly_start(aead->mac, (const uint8_t *)stream);
  fs_load_words(aead->s, (const uint8_t *)stream + 16, 2);
  return length < odd - FS_BLOCK_BYTES ? length : odd - FS_BLOCK_BYTES;
}

FS_INLINE void fs_aead_xor(fs_aead *aead, uint64_t plan, uint32_t *stream, size_t room, size_t head, uint8_t *out,
                           const uint8_t *in, size_t length) {
  fs_xor(out, in, (const uint8_t *)stream + FS_BLOCK_BYTES, head);
  if (length > head) fs_chacha_xor(plan, aead->state, stream, room, out + head, in + head, length - head);
}

FS_INLINE void fs_aead_finish(uint64_t tag[2], fs_aead *aead, const uint8_t *text, size_t length, size_t aad_length) {
  fs_poly_bytes_then(aead->mac, text, 0, length, aad_length, length, 1);
  fs_poly_finish(tag, aead->mac, aead->s);
}

FS_INLINE void fs_seal_with(uint32_t *stream, size_t room, uint8_t *out, uint8_t tag[16], const uint8_t *in,
                            size_t length, const uint8_t *aad, size_t aad_length, const uint8_t key[32],
                            const uint8_t nonce[12]) {
  const uint64_t plan = FS_PLAN(fs_aead_few(), room == FS_TURN_BYTES ? fs_aead_many() : 0);
  fs_aead aead;
  uint64_t words[2];
  const size_t head = fs_aead_start(&aead, plan, stream, room, length, key, nonce);
  fs_poly_bytes(aead.mac, aad, fs_poly_first(aead.mac, aad, aad_length, 1), aad_length, 1);
  fs_aead_xor(&aead, plan, stream, room, head, out, in, length);
  fs_aead_finish(words, &aead, out, length, aad_length);
  fs_store_words(tag, words, 2);
}

FS_INLINE int fs_open_with(uint32_t *stream, size_t room, uint8_t *out, const uint8_t tag[16], const uint8_t *in,
                           size_t length, const uint8_t *aad, size_t aad_length, const uint8_t key[32],
                           const uint8_t nonce[12]) {
  const uint64_t plan = FS_PLAN(fs_aead_few(), room == FS_TURN_BYTES ? fs_aead_many() : 0);
  fs_aead aead;
  uint64_t words[2];
  const size_t head = fs_aead_start(&aead, plan, stream, room, length, key, nonce);
  fs_poly_bytes(aead.mac, aad, fs_poly_first(aead.mac, aad, aad_length, 1), aad_length, 1);
  fs_aead_finish(words, &aead, in, length, aad_length);
  int authentic = fs_tags_match(words, tag);
  FIELDSMITH_DECLASSIFY(&authentic, sizeof authentic);
  if (authentic) fs_aead_xor(&aead, plan, stream, room, head, out, in, length);
  return authentic;
}

FS_SECRET_WORK void fs_seal_short(uint8_t *out, uint8_t tag[16], const uint8_t *in, size_t length,
                                  const uint8_t *aad, size_t aad_length, const uint8_t key[32], const uint8_t nonce[12]) {
  FS_STREAM(stream, FS_ROWS_BYTES);
  fs_seal_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_SECRET_WORK void fs_seal(uint8_t *out, uint8_t tag[16], const uint8_t *in, size_t length,
                            const uint8_t *aad, size_t aad_length, const uint8_t key[32], const uint8_t nonce[12]) {
  FS_STREAM(stream, FS_TURN_BYTES);
  fs_seal_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_SECRET_WORK int fs_open_short(uint8_t *out, const uint8_t tag[16], const uint8_t *in, size_t length,
                                 const uint8_t *aad, size_t aad_length, const uint8_t key[32], const uint8_t nonce[12]) {
  FS_STREAM(stream, FS_ROWS_BYTES);
  return fs_open_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_SECRET_WORK int fs_open(uint8_t *out, const uint8_t tag[16], const uint8_t *in, size_t length,
                           const uint8_t *aad, size_t aad_length, const uint8_t key[32], const uint8_t nonce[12]) {
  FS_STREAM(stream, FS_TURN_BYTES);
  return fs_open_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_INLINE int fs_is_short(size_t length) {
  return length <= FS_ROWS_BYTES - FS_BLOCK_BYTES;
}

/* Poly1305's kernels lie below the key stream too. */
FS_INLINE size_t fs_aead_stack(size_t length, size_t aad_length) {
  const size_t room = fs_is_short(length) ? FS_ROWS_BYTES : FS_TURN_BYTES;
  return FS_AEAD_FRAME + fs_larger(fs_chacha_stack(room), room + fs_poly_stack(fs_larger(length, aad_length)));
}

FS_LOCAL int fieldsmith_chacha20poly1305_encrypt(uint8_t *ciphertext, uint8_t tag[16], const uint8_t *plaintext,
                                                 size_t length, const uint8_t *aad, size_t aad_length,
                                                 const uint8_t key[32], const uint8_t nonce[12]) {
  if (length > fs_bytes_from(1)) return 0;
  const size_t used = fs_aead_stack(length, aad_length);
  if (fs_is_short(length)) fs_seal_short(ciphertext, tag, plaintext, length, aad, aad_length, key, nonce);
  else fs_seal(ciphertext, tag, plaintext, length, aad, aad_length, key, nonce);
  fs_wipe_stack(used);
  return 1;
}

FS_LOCAL int fieldsmith_chacha20poly1305_decrypt(uint8_t *plaintext, const uint8_t tag[16], const uint8_t *ciphertext,
                                                 size_t length, const uint8_t *aad, size_t aad_length,
                                                 const uint8_t key[32], const uint8_t nonce[12]) {
  if (length > fs_bytes_from(1)) return 0;
  const size_t used = fs_aead_stack(length, aad_length);
  const int authentic = fs_is_short(length)
                            ? fs_open_short(plaintext, tag, ciphertext, length, aad, aad_length, key, nonce)
                            : fs_open(plaintext, tag, ciphertext, length, aad, aad_length, key, nonce);
  fs_wipe_stack(used);
  return authentic;
}

FS_LOCAL int fieldsmith_chacha20(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32],
                                 const uint8_t nonce[12], uint32_t counter) {
  if (length > fs_bytes_from(counter)) return 0;
  const size_t used = length <= FS_BLOCK_BYTES ? FS_BLOCK_FRAME + fs_chacha_stack(FS_BLOCK_BYTES) : fs_cipher_stack(length);
  if (length <= FS_BLOCK_BYTES) fs_cipher_block(out, in, length, key, nonce, counter);
  else if (length <= FS_ROWS_BYTES) fs_cipher_short(out, in, length, key, nonce, counter);
  else fs_cipher(out, in, length, key, nonce, counter);
  fs_wipe_stack(used);
  return 1;
}

FS_LOCAL void fieldsmith_chacha20_init(fieldsmith_chacha20_context *context, const uint8_t key[32],
                                       const uint8_t nonce[12], uint32_t counter) {
  fs_init(context, key, nonce, counter);
  fs_wipe_stack(FS_BLOCK_FRAME + FS_BLOCK_BYTES);
}

FS_LOCAL int fieldsmith_chacha20_update(fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in,
                                        size_t length) {
  if (length > context->bytes_left) return 0;
  const size_t used = fs_cipher_stack(length);
  if (length > FS_ROWS_BYTES) fs_update(context, out, in, length);
  else if (length > 0) fs_update_short(context, out, in, length);
  fs_wipe_stack(used);
  return 1;
}

FS_LOCAL void fieldsmith_chacha20_final(fieldsmith_chacha20_context *context) {
  fs_zero_bytes(context, sizeof *context);
}
