/* ChaCha20 over its kernels. The state is twelve words: the key, the counter of the next block, and the nonce. */

enum { FS_COUNTER = 8, FS_CHACHA_WORDS = 12, FS_BLOCK_BYTES = 64, FS_ROWS_BYTES = 256, FS_TURN_BYTES = 1024 };

/* The kernels, numbered as in timing.ts. */
enum { FS_BLOCK, FS_ROWS1, FS_ROWS2, FS_ROWS4, FS_LOOP8, FS_LOOP16 };

FS_INLINE size_t fs_bytes_of(unsigned kernel) {
  return kernel == FS_BLOCK ? (size_t)FS_BLOCK_BYTES : (size_t)FS_BLOCK_BYTES / 2 << kernel;
}

FS_INLINE size_t fs_blocks_in(size_t length) {
  return (length + FS_BLOCK_BYTES - 1) / FS_BLOCK_BYTES;
}

/*
 * A plan says which kernel runs next, in four bits for each count of blocks that are left, from 1 to 16 or more. The
 * kernel makes fewer than twice that many. Each CPU may have its own plans, and without AVX2 they name only FS_BLOCK.
 */
#define FS_PLAN(few, many) (FS_HAS_AVX2 ? (uint64_t)(many) << 32 | (few) : 0)

/* `length` is not 0. */
FS_INLINE unsigned fs_next_kernel(uint64_t plan, size_t length) {
  return (unsigned)(plan >> 4 * ((length < FS_TURN_BYTES ? length - 1 : FS_TURN_BYTES - 1) / FS_BLOCK_BYTES)) & 15;
}

/*
 * Room for key stream, which kernels write as words. It holds FS_TURN_BYTES, or else as many bytes as the message,
 * rounded up to a power of two. Callers make it FS_ALIGNED. That also aligns the stack for the loops, which spill whole
 * vectors and are a third slower if it is not.
 */
#define FS_STREAM(name, bytes) FS_ALIGNED uint32_t name[(bytes) / 4]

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

/* Moves the counter past the blocks that hold `length` bytes. */
FS_INLINE void fs_advance(uint32_t state[FS_CHACHA_WORDS], size_t length) {
  state[FS_COUNTER] += (uint32_t)fs_blocks_in(length);
}

/* The bytes of key stream from that block to the last that the counter can name. */
FS_INLINE uint64_t fs_bytes_from(uint32_t counter) {
  return ((UINT64_C(1) << 32) - counter) * FS_BLOCK_BYTES;
}

#if !defined(FS_USE_PORTABLE)
FS_INLINE void fs_run_loop(unsigned kernel, uint32_t *state, const void *in, void *out, size_t turns) {
  if (kernel == FS_LOOP8) fs_chacha_loop8_avx2(state, (const uint32_t *)in, (uint32_t *)out, turns);
  else fs_chacha_loop16_avx2(state, (const uint32_t *)in, (uint32_t *)out, turns);
}
#endif

/* Makes all of a kernel's blocks, as bytes. `room` is a constant, by which the compiler drops the wider kernels. */
FS_INLINE void fs_make_stream(uint32_t *stream, size_t room, uint32_t state[FS_CHACHA_WORDS], unsigned kernel) {
#if !defined(FS_USE_PORTABLE)
  FS_ALIGNED static const uint32_t zeros[FS_TURN_BYTES / 4] = {0};
  if (kernel == FS_BLOCK) fs_chacha_block(stream, state);
  else if (kernel == FS_ROWS1 || room == FS_BLOCK_BYTES) fs_chacha_rows1_avx2(stream, state);
  else if (kernel == FS_ROWS2) fs_chacha_rows2_avx2(stream, state);
  else if (kernel == FS_ROWS4 || room == FS_ROWS_BYTES) fs_chacha_rows4_avx2(stream, state);
  else fs_run_loop(kernel, state, zeros, stream, 1);
#else
  (void)room;
  (void)kernel;
  fs_chacha_block(stream, state);
#if !defined(__BYTE_ORDER__) || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
  /* Reading each word's bytes as a little-endian number puts them in that order. */
  for (size_t i = 0; i < 16; i++) stream[i] = fs_load32((const uint8_t *)(stream + i));
#endif
#endif
}

FS_INLINE void fs_xor(uint8_t *out, const uint8_t *in, const uint8_t *stream, size_t length) {
  size_t done = 0;
  for (; length - done >= sizeof(fs_loose_chunk); done += sizeof(fs_loose_chunk)) {
    *(fs_loose_chunk *)(out + done) = *(const fs_loose_chunk *)(in + done) ^ *(const fs_loose_chunk *)(stream + done);
  }
  for (; done < length; done++) out[done] = in[done] ^ stream[done];
}

/* If the message ends within a block, this gives that block's key stream. */
FS_INLINE const uint8_t *fs_chacha_xor(uint64_t plan, uint32_t state[FS_CHACHA_WORDS], uint32_t *stream, size_t room,
                                       uint8_t *out, const uint8_t *in, size_t length) {
  size_t count = 0;
  for (; length > 0; out += count, in += count, length -= count) {
    const unsigned kernel = fs_next_kernel(plan, length);
    const size_t width = fs_bytes_of(kernel);
#if !defined(FS_USE_PORTABLE)
    if (room == FS_TURN_BYTES && kernel >= FS_LOOP8 && length >= width) {
      const size_t turns = kernel == FS_LOOP8 ? length / (FS_TURN_BYTES / 2) : length / FS_TURN_BYTES;
      fs_run_loop(kernel, state, in, out, turns);
      count = turns * width;
      fs_advance(state, count);
      continue;
    }
#endif
    count = length < width ? length : width;
    fs_make_stream(stream, room, state, kernel);
    fs_advance(state, count);
    fs_xor(out, in, (const uint8_t *)stream, count);
  }
  return (const uint8_t *)stream + count % FS_TURN_BYTES / FS_BLOCK_BYTES * FS_BLOCK_BYTES;
}
