/* Words from and to bytes, at any address. Compilers make each of these one move. */

FS_INLINE uint32_t fs_load32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

FS_INLINE uint64_t fs_load64(const uint8_t *bytes) {
  return fs_load32(bytes) | (uint64_t)fs_load32(bytes + 4) << 32;
}

FS_INLINE void fs_store64(uint8_t *bytes, uint64_t word) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  memcpy(bytes, &word, 8);
#else
  for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(word >> 8 * i);
#endif
}

FS_INLINE uint64_t fs_reverse_bytes(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

/* The least significant byte and word come first. */
FS_INLINE void fs_load_words(uint64_t *words, const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) words[i] = fs_load64(bytes + 8 * i);
}

FS_INLINE void fs_store_words(uint8_t *bytes, const uint64_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) fs_store64(bytes + 8 * i, words[i]);
}

/* 1 unless the word is zero, without a branch. */
FS_INLINE int fs_is_nonzero(uint64_t word) {
  return (int)(fs_barrier(word | (0 - word)) >> 63);
}
