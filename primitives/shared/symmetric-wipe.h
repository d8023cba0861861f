#include "wipe.h"

/*
 * Clears the registers, and that many bytes of the stack below its caller: a short message should not pay for what
 * only a long one uses. Unoptimized code, sanitizers and the portable kernels take more than a caller can say.
 */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(FS_USE_PORTABLE)
FS_OUT_OF_LINE void fs_wipe_stack(size_t bytes) {
  uint64_t used[FS_MOST_STACK / 8];
  fs_wipe_registers();
  fs_wipe((uint8_t *)used + sizeof used - bytes, (size_t)fs_barrier(bytes));
}
#else
#if defined(__OPTIMIZE__) || !defined(FS_USE_PORTABLE)
FS_DEFINE_STACK_WIPE(fs_wipe_whole_stack, 8192)
#else
FS_DEFINE_STACK_WIPE(fs_wipe_whole_stack, 32768)
#endif
#define fs_wipe_stack(bytes) ((void)(bytes), fs_wipe_whole_stack())
#endif
