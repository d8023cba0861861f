#include "wipe.h"

/* More than the deepest function of a curve uses. Portable kernels have larger frames, most of all if not optimized. */
#if !defined(FS_USE_PORTABLE)
FS_DEFINE_STACK_WIPE(fs_wipe_stack, 4096)
#elif defined(__OPTIMIZE__) || !defined(__GNUC__)
FS_DEFINE_STACK_WIPE(fs_wipe_stack, 12288)
#else
FS_DEFINE_STACK_WIPE(fs_wipe_stack, 65536)
#endif
