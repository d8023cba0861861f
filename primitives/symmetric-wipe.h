#include "wipe.h"

/*
 * A short message should not pay for clearing the stack that only the vector loops use. Unoptimised code, sanitizers
 * and the portable kernels take more than either.
 */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(FS_USE_PORTABLE)
FS_DEFINE_STACK_WIPE(fs_wipe_shallow_stack, FS_SHALLOW_BYTES)
FS_DEFINE_STACK_WIPE(fs_wipe_deep_stack, FS_DEEP_BYTES)
#else
FS_DEFINE_STACK_WIPE(fs_wipe_deep_stack, 8192)
#define fs_wipe_shallow_stack fs_wipe_deep_stack
#endif

FS_INLINE void fs_wipe_stack(int deep) {
  if (deep) fs_wipe_deep_stack();
  else fs_wipe_shallow_stack();
}
