/* Bytes at any address, and words from and to them. None of this becomes a call of the C library. */

/* out may be in, and may not overlap it otherwise. */
FS_INLINE void fs_copy_bytes(void *out, const void *in, size_t length) {
  const size_t chunks = length / sizeof(fs_loose_chunk);
  for (size_t i = 0; i < chunks; i++) ((volatile fs_loose_chunk *)out)[i] = ((const fs_loose_chunk *)in)[i];
  for (size_t i = chunks * sizeof(fs_loose_chunk); i < length; i++) {
    ((volatile uint8_t *)out)[i] = ((const uint8_t *)in)[i];
  }
}

/* No compiler drops this, so it also serves to wipe a context. */
FS_INLINE void fs_zero_bytes(void *out, size_t length) {
  const fs_loose_chunk zero = {0};
  const size_t chunks = length / sizeof zero;
  for (size_t i = 0; i < chunks; i++) ((volatile fs_loose_chunk *)out)[i] = zero;
  for (size_t i = chunks * sizeof zero; i < length; i++) ((volatile uint8_t *)out)[i] = 0;
}

/* Marks a context or a key from its making to its wiping. Memory that was never set is unlikely to hold it. */
#define FS_LIVE UINT32_C(0x6c1f9e35)

FS_INLINE uint32_t fs_load32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

FS_INLINE uint64_t fs_load64(const uint8_t *bytes) {
  return fs_load32(bytes) | (uint64_t)fs_load32(bytes + 4) << 32;
}

FS_INLINE void fs_store64(uint8_t *bytes, uint64_t word) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  typedef uint64_t loose_word __attribute__((may_alias, aligned(1)));
  *(volatile loose_word *)bytes = word;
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
  for (size_t i = 0; i < count; i++) words[i] = fs_barrier(fs_load64(bytes + 8 * i));
}

FS_INLINE void fs_store_words(uint8_t *bytes, const uint64_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) fs_store64(bytes + 8 * i, words[i]);
}

FS_INLINE int fs_same_32_bytes(const void *a, const void *b) {
  uint64_t difference = 0;
  for (int i = 0; i < 32; i += 8) difference |= fs_load64((const uint8_t *)a + i) ^ fs_load64((const uint8_t *)b + i);
  return 1 - fs_is_nonzero(difference);
}
