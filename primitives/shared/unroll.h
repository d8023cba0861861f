/*
 * Stands before a loop of at most 20 turns, whose count is a constant. Where a word takes two registers, gcc gives
 * every turn of an unrolled loop its own spills, which would need wiping.
 */
#if !defined(FS_UNROLL)
#if defined(__clang__)
#define FS_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && defined(__SIZEOF_INT128__)
#define FS_UNROLL _Pragma("GCC unroll 20")
#else
#define FS_UNROLL
#endif
#endif
