/* ChaCha20 over its kernels. The state is twelve words: the key, the counter of the next block, and the nonce. */

enum { FS_COUNTER = 8, FS_CHACHA_WORDS = 12, FS_BLOCK_BYTES = 64, FS_ROWS_BYTES = 256, FS_TURN_BYTES = 512 };

/*
 * Key stream: kernels write its words, and the rest reads its bytes. Callers make it FS_ALIGNED. That also aligns the
 * stack for the loops, which spill whole vectors and are a third slower if it is not.
 */
typedef struct {
  uint32_t words[FS_TURN_BYTES / 4];
} fs_stream;

FS_INLINE const uint8_t *fs_stream_bytes(const fs_stream *stream) {
  return (const uint8_t *)stream->words;
}

FS_INLINE void fs_chacha_start(uint32_t state[FS_CHACHA_WORDS], const uint8_t key[32], const uint8_t nonce[12],
                               uint32_t counter) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  fs_copy_bytes(state, key, 32);
#else
  for (size_t i = 0; i < 8; i++) ((volatile uint32_t *)state)[i] = fs_load32(key + 4 * i);
#endif
  state[FS_COUNTER] = counter;
  state[FS_COUNTER + 1] = fs_load32(nonce);
  state[FS_COUNTER + 2] = fs_load32(nonce + 4);
  state[FS_COUNTER + 3] = fs_load32(nonce + 8);
}

/* The bytes of key stream from that block to the last that the counter can name. */
FS_INLINE uint64_t fs_bytes_from(uint32_t counter) {
  return ((UINT64_C(1) << 32) - counter) * FS_BLOCK_BYTES;
}

/* The block of the counter, as bytes. */
FS_INLINE void fs_make_block(uint32_t block[16], const uint32_t state[FS_CHACHA_WORDS]) {
#if !defined(FS_USE_PORTABLE)
  if (FS_HAS_AVX2) fs_chacha_rows1_avx2(block, state);
  else fs_chacha_block(block, state);
#else
  fs_chacha_block(block, state);
#if !defined(__BYTE_ORDER__) || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
  /* Reading each word's bytes as a little-endian number puts them in that order. */
  for (size_t i = 0; i < 16; i++) block[i] = fs_load32((const uint8_t *)(block + i));
#endif
#endif
}

/* Makes the blocks that hold `length` bytes, from 1 to FS_TURN_BYTES, and moves the counter past them. */
FS_INLINE void fs_make_stream(fs_stream *stream, uint32_t state[FS_CHACHA_WORDS], size_t length) {
  const size_t blocks = (length + FS_BLOCK_BYTES - 1) / FS_BLOCK_BYTES;
#if !defined(FS_USE_PORTABLE)
  if (blocks > 1 && FS_HAS_AVX2) {
    FS_ALIGNED static const uint32_t zeros[FS_TURN_BYTES / 4] = {0};
    if (blocks == 2) fs_chacha_rows2_avx2(stream->words, state);
    else if (length <= FS_ROWS_BYTES) fs_chacha_rows4_avx2(stream->words, state);
    else fs_chacha_loop8_avx2(state, zeros, stream->words, 1);
    state[FS_COUNTER] += (uint32_t)blocks;
    return;
  }
#endif
  for (size_t i = 0; i < blocks; i++, state[FS_COUNTER]++) fs_make_block(stream->words + 16 * i, state);
}

FS_INLINE void fs_xor(uint8_t *out, const uint8_t *in, const uint8_t *stream, size_t length) {
  size_t done = 0;
  for (; length - done >= sizeof(fs_loose_chunk); done += sizeof(fs_loose_chunk)) {
    *(fs_loose_chunk *)(out + done) = *(const fs_loose_chunk *)(in + done) ^ *(const fs_loose_chunk *)(stream + done);
  }
  for (; done < length; done++) out[done] = in[done] ^ stream[done];
}

/* If the message ends within a block, `stream` is left with the key stream since the last multiple of FS_TURN_BYTES. */
FS_INLINE void fs_chacha_xor(uint32_t state[FS_CHACHA_WORDS], fs_stream *stream, uint8_t *out, const uint8_t *in,
                             size_t length) {
  size_t done = 0;
#if !defined(FS_USE_PORTABLE)
  if (length >= FS_TURN_BYTES && FS_HAS_AVX2) {
    const size_t pairs = length / (2 * FS_TURN_BYTES);
    if (pairs > 0) fs_chacha_loop16_avx2(state, (const uint32_t *)(const void *)in, (uint32_t *)(void *)out, pairs);
    state[FS_COUNTER] += (uint32_t)(16 * pairs);
    done = 2 * FS_TURN_BYTES * pairs;
    if (length - done >= FS_TURN_BYTES) {
      fs_chacha_loop8_avx2(state, (const uint32_t *)(const void *)(in + done), (uint32_t *)(void *)(out + done), 1);
      state[FS_COUNTER] += 8;
      done += FS_TURN_BYTES;
    }
  }
#endif
  while (done < length) {
    const size_t count = length - done < FS_TURN_BYTES ? length - done : (size_t)FS_TURN_BYTES;
    fs_make_stream(stream, state, count);
    fs_xor(out + done, in + done, fs_stream_bytes(stream), count);
    done += count;
  }
}
