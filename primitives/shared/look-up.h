/* Takes an entry at a secret index from a table, by reading all of them. */

#include "unroll.h"

enum { FS_ENTRY_WORDS = 12 };

/*
 * out = table[index], or zeros if the index is from `entries` to 2^63. An entry has an even number of `words`, and at
 * most FS_ENTRY_WORDS. The table and out must be aligned to 16 bytes.
 */
FS_INLINE void fs_look_up(uint64_t *out, const uint64_t *table, int entries, int words, uint64_t index) {
  enum { CHUNKS = 8 * FS_ENTRY_WORDS / sizeof(fs_chunk) };
  const int used = 8 * words / (int)sizeof(fs_chunk);
  const fs_chunk *chunks = (const fs_chunk *)(const void *)table;
  /* A compiler that knew the step could end the loop by a comparison with the countdown. */
  const fs_chunk zero = {0}, one = zero + fs_barrier(1);
  fs_chunk kept[CHUNKS], countdown = zero + fs_barrier(index), passed = zero;
  FS_UNROLL
  for (int j = 0; j < CHUNKS; j++) kept[j] = zero;
  for (int i = 0; i < entries; i++, chunks += used) {
    /* The countdown turns negative at the wanted entry. */
    const fs_chunk reached = (countdown -= one) >> 63, mask = passed - reached;
    passed = reached;
    FS_UNROLL
    for (int j = 0; j < CHUNKS; j++) {
      if (j < used) kept[j] |= chunks[j] & mask;
    }
  }
  FS_UNROLL
  for (int j = 0; j < CHUNKS; j++) {
    if (j < used) ((volatile fs_chunk *)(void *)out)[j] = kept[j];
  }
}
