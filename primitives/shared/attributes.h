#if defined(__GNUC__) || defined(__clang__)
#define FS_CHECKED __attribute__((warn_unused_result))
#define FS_OUT_OF_LINE static __attribute__((noinline, unused))
#define FS_ALIGNED __attribute__((aligned(64)))
#elif defined(_MSC_VER)
#define FS_CHECKED
#define FS_OUT_OF_LINE static __declspec(noinline)
#define FS_ALIGNED __declspec(align(64))
#else
#define FS_CHECKED
#define FS_OUT_OF_LINE static
#define FS_ALIGNED
#endif
