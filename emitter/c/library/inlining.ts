/** The single operations of a field of one limb. A call would cost more than they do. */

export const INLINED_KERNELS: readonly string[] =
  "add sub neg mul square mul_add mul_small reduce select cswap is_zero equal to_montgomery from_montgomery".split(" ");

export const inliningRule =
  "An element is one word, so the operations on single elements are inline C, printed from proved programs. To have " +
  "them call their certified assembly, define FIELD_NO_INLINE_C, or for every header FIELDSMITH_NO_INLINE_C.";

/** Follows FIELD_RUN. */
export const inlining = `#if defined(FIELD_NO_INLINE_C) || defined(FIELDSMITH_NO_INLINE_C)
#define FIELD_SHORT FIELD_RUN
#else
#define FIELD_SHORT(kernel, ...) field_##kernel##_portable(__VA_ARGS__)
#endif`;
