/* As MSVC declares them. clang-cl knows them too. */
#pragma once

#if defined(__cplusplus)
extern "C" {
#endif
void __cpuidex(int registers[4], int leaf, int subleaf);
unsigned __int64 _xgetbv(unsigned int number);
unsigned __int64 _umul128(unsigned __int64 a, unsigned __int64 b, unsigned __int64 *high);
unsigned char _addcarry_u64(unsigned char carry, unsigned __int64 a, unsigned __int64 b, unsigned __int64 *sum);
unsigned char _subborrow_u64(unsigned char borrow, unsigned __int64 a, unsigned __int64 b, unsigned __int64 *rest);
#if defined(__cplusplus)
}
#endif
