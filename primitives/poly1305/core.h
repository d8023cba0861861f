/*
 * Poly1305 over whole blocks, in the order of calls that Poly1305ContractsProof.v proves right. Its state
 * is five words: the accumulator, which still lacks one multiplication by r, and then r.
 */

enum { FS_POLY_R = 3, FS_POLY_WORDS = 5, FS_POLY_TURN_BYTES = 128 };

FS_INLINE void fs_poly_start(uint64_t state[FS_POLY_WORDS], const uint8_t key[16]) {
  state[0] = state[1] = state[2] = 0;
  state[FS_POLY_R] = fs_load64(key) & UINT64_C(0x0ffffffc0fffffff);
  state[FS_POLY_R + 1] = (fs_load64(key + 8) & UINT64_C(0x0ffffffc0ffffffc)) >> 2;
}

FS_INLINE void fs_poly_absorb(uint64_t state[FS_POLY_WORDS], uint64_t low, uint64_t high, uint64_t pad) {
  fs_poly_block(state, state, state + FS_POLY_R, low, high, pad);
}

#if !defined(FS_USE_PORTABLE)
FS_OUT_OF_LINE void fs_poly_turns(uint64_t state[FS_POLY_WORDS], const uint8_t *blocks, size_t turns) {
  FS_ALIGNED uint64_t table[108];
  uint64_t powers[15];
  powers[0] = 1;
  powers[1] = powers[2] = powers[5] = 0;
  powers[3] = state[FS_POLY_R];
  powers[4] = 4 * state[FS_POLY_R + 1];
  for (int i = 3; i < 12; i += 3) fs_poly_block(powers + i + 3, powers + i, state + FS_POLY_R, 0, 0, 0);
  fs_poly_table_avx2(table, powers);
  fs_poly_loop_avx2(state, table, (const uint64_t *)(const void *)blocks, turns);
}
#endif

/* The stack that absorbing that many bytes can take below the caller's frame. */
#define FS_POLY_TURNS_STACK (1216 + FS_POLY_KERNEL_STACK)

/* Shorter runs of blocks do not repay the table of powers that the vector code needs. Each CPU may have its own limit. */
FS_INLINE int fs_poly_is_long(size_t length) {
#if defined(FIELDSMITH_POLY1305_VECTOR_BYTES)
  const size_t least = FIELDSMITH_POLY1305_VECTOR_BYTES;
  return length >= FS_POLY_TURN_BYTES && length >= least && FS_HAS_AVX2;
#else
  return length >= FS_POLY_TURN_BYTES && FS_HAS_AVX2 && length >= fs_poly_vector_bytes();
#endif
}

FS_INLINE size_t fs_poly_stack(size_t length) {
  return fs_poly_is_long(length) ? FS_POLY_TURNS_STACK : FS_POLY_KERNEL_STACK;
}

/* From 1 to 15 bytes as a block. With `pad` they are a whole block that ends in zeros. */
FS_INLINE void fs_poly_load_part(uint64_t block[2], const uint8_t *bytes, size_t count, uint64_t pad) {
  uint64_t word = 1 - pad;
  if (count < 8) {
    for (size_t i = 1; i <= count; i++) word = word << 8 | bytes[count - i];
    block[0] = word;
    block[1] = 0;
  } else {
    block[0] = fs_load64(bytes);
    block[1] = (fs_load64(bytes + count - 8) >> 8 | word << 56) >> 8 * (15 - count);
  }
}

/*
 * The functions below absorb a message from the byte `done` on. If it ends within a block, `pad` says whether zeros
 * make that a whole one. Those that may stop early give the place that they have reached.
 */

/* Into an accumulator of 0, the first block goes as it is. The vector code is left its whole turns. */
FS_INLINE size_t fs_poly_first(uint64_t state[FS_POLY_WORDS], const uint8_t *bytes, size_t length, uint64_t pad) {
  if (length == 0 || (length % FS_POLY_TURN_BYTES < 16 && fs_poly_is_long(length))) return 0;
  if (length < 16) {
    fs_poly_load_part(state, bytes, length, pad);
    state[2] = pad;
    return length;
  }
  fs_load_words(state, bytes, 2);
  state[2] = 1;
  return 16;
}

#if !defined(FS_USE_PORTABLE)
/* Three blocks from memory, and one more. */
FS_INLINE void fs_poly_absorb_four(uint64_t state[FS_POLY_WORDS], const void *three, uint64_t low, uint64_t high,
                                   uint64_t pad) {
  FS_RUN(poly_four, state, state + FS_POLY_R, (const uint64_t *)three, low, high, pad);
}

/* Leaves less than four blocks. */
FS_INLINE size_t fs_poly_many(uint64_t state[FS_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length) {
  if (fs_poly_is_long(length - done)) {
    fs_poly_turns(state, bytes + done, (length - done) / FS_POLY_TURN_BYTES);
    done = length - (length - done) % FS_POLY_TURN_BYTES;
  }
  for (; length - done >= 64; done += 64) {
    fs_poly_absorb_four(state, bytes + done, fs_load64(bytes + done + 48), fs_load64(bytes + done + 56), 1);
  }
  return done;
}
#endif

FS_INLINE void fs_poly_few(uint64_t state[FS_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length, uint64_t pad) {
  uint64_t part[2];
  for (; length - done >= 16; done += 16) {
    fs_poly_absorb(state, fs_load64(bytes + done), fs_load64(bytes + done + 8), 1);
  }
  if (done == length) return;
  fs_poly_load_part(part, bytes + done, length - done, pad);
  fs_poly_absorb(state, part[0], part[1], pad);
}

FS_INLINE void fs_poly_bytes(uint64_t state[FS_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length, uint64_t pad) {
#if !defined(FS_USE_PORTABLE)
  done = fs_poly_many(state, bytes, done, length);
#endif
  fs_poly_few(state, bytes, done, length, pad);
}

/* The same, and then a block with that same `pad`, which may be the fourth of four. */
FS_INLINE void fs_poly_bytes_then(uint64_t state[FS_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length,
                                  uint64_t low, uint64_t high, uint64_t pad) {
#if !defined(FS_USE_PORTABLE)
  done = fs_poly_many(state, bytes, done, length);
  if (length - done == 48) {
    fs_poly_absorb_four(state, bytes + done, low, high, pad);
    return;
  }
#endif
  fs_poly_few(state, bytes, done, length, pad);
  fs_poly_absorb(state, low, high, pad);
}

FS_INLINE void fs_poly_finish(uint64_t tag[2], uint64_t state[FS_POLY_WORDS], const uint64_t s[2]) {
  fs_poly_absorb(state, 0, 0, 0);
  fs_poly_tag(tag, state, s);
}

/* Whether the tag is the expected one. Only that answer depends on them: the time does not. */
FS_INLINE int fs_tags_match(const uint64_t tag[2], const uint8_t expected[16]) {
  return 1 - fs_is_nonzero((tag[0] ^ fs_load64(expected)) | (tag[1] ^ fs_load64(expected + 8)));
}
