/*
 * poly1305: arithmetic modulo p = 2^130 - 5, in the unsaturated representation (3 limbs).
 *
 * Written by Fieldsmith 0.6.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
 * Command: fieldsmith retune
 * Tuned on: zen3, zen5
 * The assembly's ABI: System V AMD64; no frame pointer; no red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * Inversion, square roots, poly1305_is_odd, poly1305_from_canonical_bytes and poly1305_reduce_bytes clear the stack
 * that they have used. Any other function may leave there what its kernel spills.
 *
 * A 32-bit target gets 32-bit limbs, and any other 64-bit limbs. To choose, define POLY1305_WORD, or for every
 * header FIELDSMITH_WORD, as 32 or 64: alike in all the translation units that share elements.
 *
 * On any target, poly1305_to_montgomery and poly1305_from_montgomery also take an array of uint64_t, with the limbs
 * that a 64-bit target has.
 *
 * On x86-64 under gcc, clang or clang-cl (Linux, the BSDs, macOS, Windows), the first call asks CPUID and picks the
 * best assembly that can run. So it does under MSVC, if the header came with a file *_msvc.asm: link that, and
 * define FIELDSMITH_EXTERNAL_ASSEMBLY. Everywhere else the portable C is used. To force one, define
 * POLY1305_FORCE_ADX, POLY1305_FORCE_BASELINE or POLY1305_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX
 * and so on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define POLY1305_PIN_ZEN3 and so on, or POLY1305_PIN_GENERAL; or for every header, FIELDSMITH_PIN_
 * and the same.
 *
 * This header's assembly is certified as an ELF object has it, Win64 entries included. Builds for Windows and macOS
 * assemble the same instructions as COFF and Mach-O, and `fieldsmith verify --program` certifies what they make.
 *
 * The checker, extracted from Coq, has certified the machine code that this header embeds: each kernel against its
 * contract below, and each other function, from its entry to its return and with its tables, against its
 * specification. `fieldsmith verify` names those. The stub that picks the code is tested. So is the C that runs in
 * its place on other targets, which is printed from the same proved programs.
 *
 * poly1305_mul
 *   Promises: out = a * b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_square
 *   Promises: out = a * a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_mul_add
 *   Promises: out = a * b + c * d (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b, c, d: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a, b, c, d is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_mul_small
 *   Promises: out = k * a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   k: input uint32_t
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_add
 *   Promises: out = a + b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_sub
 *   Promises: out = a - b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_neg
 *   Promises: out = -a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44 - 1, [1..2] at most 2^43 - 1
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_select
 *   Promises:
 *     if bit = 0, then out = a
 *     if bit = 1, then out = b
 *   out: output uint64_t[3]
 *   bit: input uint8_t, at most 1
 *   a, b: input uint64_t[3]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_cswap
 *   Promises:
 *     if bit = 0, then new a = a; new b = b
 *     if bit = 1, then new a = b; new b = a
 *   bit: input uint8_t, at most 1
 *   a, b: input and output uint64_t[3]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128
 *   No array that is written overlaps another argument, or is given twice
 *
 * poly1305_is_zero
 *   Promises:
 *     if out = 1, then a = 0 (mod p)
 *     if a = 0, then out = 1
 *     if a = p, then out = 1
 *   p = 2^130 - 5
 *   out: output uint64_t[1], at most 1
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_equal
 *   Promises:
 *     if out = 1, then a - b = 0 (mod p)
 *     if a - b = -p, then out = 1
 *     if a - b = 0, then out = 1
 *     if a - b = p, then out = 1
 *   p = 2^130 - 5
 *   out: output uint64_t[1], at most 1
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_add_lazy
 *   Promises: out = a + b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_sub_lazy
 *   Promises: out = a - b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_neg_lazy
 *   Promises: out = -a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_carry
 *   Promises: out = a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_from_bytes
 *   Promises: out = bytes (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   bytes: input uint8_t[17]
 *   The value of x = out is x[0] + x[1]*2^44 + x[2]*2^87
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_to_bytes
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^130 - 5
 *   bytes: output uint8_t[17]
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   The value of x = a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_is_canonical
 *   Promises:
 *     if bytes < 2^130 - 5, then out = 1
 *     if 2^130 - 5 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[17]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_from_bytes_be
 *   Promises: out = bytes (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   bytes: input uint8_t[17]
 *   The value of x = out is x[0] + x[1]*2^44 + x[2]*2^87
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_to_bytes_be
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^130 - 5
 *   bytes: output uint8_t[17]
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   The value of x = a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_is_canonical_be
 *   Promises:
 *     if bytes < 2^130 - 5, then out = 1
 *     if 2^130 - 5 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[17]
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_reduce_wide
 *   Promises: out = x (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   x: input uint64_t[6]
 *   The value of x = out is x[0] + x[1]*2^44 + x[2]*2^87
 *   The value of x = x is x[0] + x[1]*2^64 + ... + x[5]*2^320
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * poly1305_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[6]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[6]
 *   No output overlaps another argument
 *
 * poly1305_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[6]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[6]
 *   No output overlaps another argument
 *
 * poly1305_divsteps_reduce
 *   Promises: out = a (mod p); out < p
 *   Requires: a < 2*p
 *   p = 2^130 - 5
 *   out: output uint64_t[3]
 *   a: input uint64_t[3]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128
 *   No output overlaps another argument
 *
 * On 32-bit limbs there is no assembly. The C is printed from programs that are proved, the kernels against the
 * contracts below. The printing and the compiler are tested and not proved. The representation is unsaturated, and
 * POLY1305_LIMBS is 5.
 *
 * poly1305_mul
 *   Promises: out = a * b (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a, b: input uint32_t[5], each at most 3*2^26
 *   The value of x = out, a, b is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_square
 *   Promises: out = a * a (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a: input uint32_t[5], each at most 3*2^26
 *   The value of x = out, a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_mul_add
 *   Promises: out = a * b + c * d (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a, b, c, d: input uint32_t[5], each at most 3*2^26
 *   The value of x = out, a, b, c, d is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_mul_small
 *   Promises: out = k * a (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a: input uint32_t[5], each at most 3*2^26
 *   k: input uint32_t
 *   The value of x = out, a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_add
 *   Promises: out = a + b (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a, b: input uint32_t[5], each at most 2^26
 *   The value of x = out, a, b is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_sub
 *   Promises: out = a - b (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a, b: input uint32_t[5], each at most 2^26
 *   The value of x = out, a, b is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_neg
 *   Promises: out = -a (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a: input uint32_t[5], each at most 2^26
 *   The value of x = out, a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26 - 1
 *   a: input uint32_t[5], each at most 3*2^26
 *   The value of x = out, a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_select
 *   Promises:
 *     if bit = 0, then out = a
 *     if bit = 1, then out = b
 *   out: output uint32_t[5]
 *   bit: input uint8_t, at most 1
 *   a, b: input uint32_t[5]
 *   The value of x = out, a, b is x[0] + x[1]*2^32 + ... + x[4]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_cswap
 *   Promises:
 *     if bit = 0, then new a = a; new b = b
 *     if bit = 1, then new a = b; new b = a
 *   bit: input uint8_t, at most 1
 *   a, b: input and output uint32_t[5]
 *   The value of x = a, b is x[0] + x[1]*2^32 + ... + x[4]*2^128
 *   No array that is written overlaps another argument, or is given twice
 *
 * poly1305_is_zero
 *   Promises:
 *     if out = 1, then a = 0 (mod p)
 *     if a = 0, then out = 1
 *     if a = p, then out = 1
 *   p = 2^130 - 5
 *   out: output uint64_t[1], at most 1
 *   a: input uint32_t[5], each at most 2^26
 *   The value of x = a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_equal
 *   Promises:
 *     if out = 1, then a - b = 0 (mod p)
 *     if a - b = -p, then out = 1
 *     if a - b = 0, then out = 1
 *     if a - b = p, then out = 1
 *   p = 2^130 - 5
 *   out: output uint64_t[1], at most 1
 *   a, b: input uint32_t[5], each at most 2^26
 *   The value of x = a, b is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_add_lazy
 *   Promises: out = a + b (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 3*2^26
 *   a, b: input uint32_t[5], each at most 2^26
 *   The value of x = out, a, b is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_sub_lazy
 *   Promises: out = a - b (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 3*2^26
 *   a, b: input uint32_t[5], each at most 2^26
 *   The value of x = out, a, b is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_neg_lazy
 *   Promises: out = -a (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 3*2^26
 *   a: input uint32_t[5], each at most 2^26
 *   The value of x = out, a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_carry
 *   Promises: out = a (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   a: input uint32_t[5], each at most 3*2^26
 *   The value of x = out, a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_from_bytes
 *   Promises: out = bytes (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   bytes: input uint8_t[17]
 *   The value of x = out is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_to_bytes
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^130 - 5
 *   bytes: output uint8_t[17]
 *   a: input uint32_t[5], each at most 2^26
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   The value of x = a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_is_canonical
 *   Promises:
 *     if bytes < 2^130 - 5, then out = 1
 *     if 2^130 - 5 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[17]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_from_bytes_be
 *   Promises: out = bytes (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   bytes: input uint8_t[17]
 *   The value of x = out is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_to_bytes_be
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^130 - 5
 *   bytes: output uint8_t[17]
 *   a: input uint32_t[5], each at most 2^26
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   The value of x = a is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_is_canonical_be
 *   Promises:
 *     if bytes < 2^130 - 5, then out = 1
 *     if 2^130 - 5 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[17]
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_reduce_wide
 *   Promises: out = x (mod p)
 *   p = 2^130 - 5
 *   out: output uint32_t[5], each at most 2^26
 *   x: input uint64_t[6]
 *   The value of x = out is x[0] + x[1]*2^26 + ... + x[4]*2^104
 *   The value of x = x is x[0] + x[1]*2^64 + ... + x[5]*2^320
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * poly1305_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[6]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[6]
 *   No output overlaps another argument
 *
 * poly1305_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[6]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[6]
 *   No output overlaps another argument
 *
 * poly1305_divsteps_reduce
 *   Promises: out = a (mod p); out < p
 *   Requires: a < 2*p
 *   p = 2^130 - 5
 *   out: output uint64_t[3]
 *   a: input uint64_t[3]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128
 *   No output overlaps another argument
 */

#if !defined(FIELDSMITH_POLY1305_H)
#define FIELDSMITH_POLY1305_H 0xf0db99cb6ef6

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_LOCAL static __inline__ __attribute__((unused))
#else
#define POLY1305_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define POLY1305_INLINE POLY1305_LOCAL __attribute__((always_inline))
#else
#define POLY1305_INLINE POLY1305_LOCAL
#endif
#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_CHECKED __attribute__((warn_unused_result))
#define POLY1305_OUT_OF_LINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define POLY1305_CHECKED
#define POLY1305_OUT_OF_LINE static __declspec(noinline)
#else
#define POLY1305_CHECKED
#define POLY1305_OUT_OF_LINE static
#endif

/* The size of a limb. */
#if defined(POLY1305_WORD)
#define POLY1305_LIMB_BITS POLY1305_WORD
#elif defined(FIELDSMITH_WORD)
#define POLY1305_LIMB_BITS FIELDSMITH_WORD
#elif SIZE_MAX > UINT32_MAX || defined(__x86_64__) || defined(__aarch64__) || defined(__mips64)
#define POLY1305_LIMB_BITS 64
#else
#define POLY1305_LIMB_BITS 32
#endif
#if POLY1305_LIMB_BITS + 0 != 32 && POLY1305_LIMB_BITS + 0 != 64
#error "POLY1305_WORD and FIELDSMITH_WORD can only be 32 or 64"
#endif

#if POLY1305_LIMB_BITS == 64
typedef uint64_t poly1305_limb;
#define POLY1305_LIMBS 3 /* In an element. */
#else /* 32-bit limbs */
typedef uint32_t poly1305_limb;
#define POLY1305_LIMBS 5 /* In an element. */
#endif /* 32-bit limbs */

/* The size of p in bits, bytes and 64-bit words. */
#define POLY1305_BITS 130
#define POLY1305_BYTES 17
#define POLY1305_WORDS 3

/* An element. Its limbs need not be unique: compare with poly1305_equal. */
typedef poly1305_limb poly1305_fe[POLY1305_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  poly1305_limb limbs[POLY1305_LIMBS];
} poly1305_lazy[1];

/* C before C23 cannot pass an array of elements as an array of const elements. */
#if defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L)
#define POLY1305_CONST const
#else
#define POLY1305_CONST
#endif

/* out = a. */
POLY1305_LOCAL void poly1305_copy(poly1305_fe out, const poly1305_fe a);

/* out = 0. */
POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out);

/* out = 1. */
POLY1305_LOCAL void poly1305_set_one(poly1305_fe out);

/* out = a + b. */
POLY1305_LOCAL void poly1305_add(poly1305_fe out, const poly1305_fe a, const poly1305_fe b);

/* out = a - b. */
POLY1305_LOCAL void poly1305_sub(poly1305_fe out, const poly1305_fe a, const poly1305_fe b);

/* out = -a. */
POLY1305_LOCAL void poly1305_neg(poly1305_fe out, const poly1305_fe a);

/* out = a * b. */
POLY1305_LOCAL void poly1305_mul(poly1305_fe out, const poly1305_fe a, const poly1305_fe b);

/* out = a * a. */
POLY1305_LOCAL void poly1305_square(poly1305_fe out, const poly1305_fe a);

/* out = a * b + c * d, with one reduction. */
POLY1305_LOCAL void poly1305_mul_add(
    poly1305_fe out, const poly1305_fe a, const poly1305_fe b, const poly1305_fe c, const poly1305_fe d);

/* out = k * a. */
POLY1305_LOCAL void poly1305_mul_small(poly1305_fe out, const poly1305_fe a, uint32_t k);

/* out = a, in the one form whose limbs are those of a number below p. */
POLY1305_LOCAL void poly1305_reduce(poly1305_fe out, const poly1305_fe a);

/* out = condition ? otherwise : if_zero. */
POLY1305_LOCAL void poly1305_select(
    poly1305_fe out, int condition, const poly1305_fe if_zero, const poly1305_fe otherwise);

/* Swaps a and b unless condition is zero. */
POLY1305_LOCAL void poly1305_cswap(int condition, poly1305_fe a, poly1305_fe b);

/* 1 if a is zero, and else 0. */
POLY1305_LOCAL int poly1305_is_zero(const poly1305_fe a);

/* 1 if a and b are the same element, and else 0. */
POLY1305_LOCAL int poly1305_equal(const poly1305_fe a, const poly1305_fe b);

/* The lowest bit of a, as a number below p. */
POLY1305_LOCAL int poly1305_is_odd(const poly1305_fe a);

/* out = a^(2^count). */
POLY1305_LOCAL void poly1305_square_times(poly1305_fe out, const poly1305_fe a, size_t count);

/* out = 1 / a, or zero if a is zero, by a fixed number of divsteps. */
POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a);

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
POLY1305_LOCAL void poly1305_inv_by_power(poly1305_fe out, const poly1305_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_sqrt(poly1305_fe out, const poly1305_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Writes a as a little-endian number below p. */
POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a);

/* 1 if the little-endian number is below p, and else 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Writes a as a big-endian number below p. */
POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a);

/* 1 if the big-endian number is below p, and else 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes_be(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Reduces any double-width number, given least significant word first. */
POLY1305_LOCAL void poly1305_reduce_wide(poly1305_fe out, const uint64_t x[2 * POLY1305_WORDS]);

/* Reduces a little-endian number of any length, such as a hash. */
POLY1305_LOCAL void poly1305_reduce_bytes(poly1305_fe out, const uint8_t *bytes, size_t length);

/* Reduces a big-endian number of any length, such as a hash. */
POLY1305_LOCAL void poly1305_reduce_bytes_be(poly1305_fe out, const uint8_t *bytes, size_t length);

/* The element for the number below p that has the limbs a. This field has no factor R, so it is a copy. */
POLY1305_LOCAL void poly1305_to_montgomery(poly1305_fe out, const poly1305_limb a[POLY1305_LIMBS]);

/* The limbs of the number below p that a stands for. */
POLY1305_LOCAL void poly1305_from_montgomery(poly1305_limb out[POLY1305_LIMBS], const poly1305_fe a);

/* out = a + b. */
POLY1305_LOCAL void poly1305_add_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b);

/* out = a - b. */
POLY1305_LOCAL void poly1305_sub_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b);

/* out = -a. */
POLY1305_LOCAL void poly1305_neg_lazy(poly1305_lazy out, const poly1305_fe a);

/* out = a. */
POLY1305_LOCAL void poly1305_relax(poly1305_lazy out, const poly1305_fe a);

/* out = a, reduced to an element. */
POLY1305_LOCAL void poly1305_carry(poly1305_fe out, const poly1305_lazy a);

/* out = a * b. */
POLY1305_LOCAL void poly1305_mul_lazy(poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b);

/* out = a * a. */
POLY1305_LOCAL void poly1305_square_lazy(poly1305_fe out, const poly1305_lazy a);

/* out = a * b + c * d. */
POLY1305_LOCAL void poly1305_mul_add_lazy(
    poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b, const poly1305_lazy c, const poly1305_lazy d);

/* out = k * a. */
POLY1305_LOCAL void poly1305_mul_small_lazy(poly1305_fe out, const poly1305_lazy a, uint32_t k);

/* The implementation in use: "adx", "baseline" or "portable". */
POLY1305_LOCAL const char *poly1305_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if POLY1305_LIMB_BITS == 64
#if defined(_MSC_VER) && !defined(__clang__) && defined(_M_X64) && !defined(_M_ARM64EC) && \
    (defined(FIELDSMITH_EXTERNAL_ASSEMBLY) || defined(POLY1305_EXTERNAL_ASSEMBLY))
#undef POLY1305_EXTERNAL_ASSEMBLY
#define POLY1305_MSVC_FILE
#endif

#if defined(POLY1305_FORCE_AVX2) + defined(POLY1305_FORCE_ADX) \
    + defined(POLY1305_FORCE_BASELINE) + defined(POLY1305_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(POLY1305_FORCE_AVX2)
#define POLY1305_USE_AVX2
#elif defined(POLY1305_FORCE_ADX)
#define POLY1305_USE_ADX
#elif defined(POLY1305_FORCE_BASELINE)
#define POLY1305_USE_BASELINE
#elif defined(POLY1305_FORCE_PORTABLE)
#define POLY1305_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define POLY1305_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define POLY1305_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define POLY1305_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define POLY1305_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define POLY1305_USE_PORTABLE
#endif
#endif

#if defined(_WIN64) && !defined(POLY1305_EXTERNAL_ASSEMBLY)
#define POLY1305_ENTRIES
#endif
#if !defined(POLY1305_MSVC_FILE) && \
    (!defined(__x86_64__) || defined(__ILP32__) || defined(__arm64ec__) || !(defined(__GNUC__) || defined(__clang__)) || \
     !(defined(__ELF__) || defined(__APPLE__) || defined(POLY1305_ENTRIES) || defined(POLY1305_EXTERNAL_ASSEMBLY)))
#if defined(POLY1305_USE_AVX2) || defined(POLY1305_USE_ADX) || defined(POLY1305_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define POLY1305_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
POLY1305_INLINE uint64_t poly1305_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
POLY1305_INLINE uint64_t poly1305_mask(uint64_t bit) {
  return poly1305_barrier(0 - bit);
}

/* 1 unless the word is zero. */
POLY1305_INLINE uint8_t poly1305_is_nonzero(uint64_t word) {
  return (uint8_t)(poly1305_barrier(word | poly1305_barrier(0 - word)) >> 63);
}

/* gcc would work out an operand in the middle of a chain of carries, and have to save the flag. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__x86_64__) || defined(__i386__))
#define POLY1305_EARLY(word) poly1305_barrier(word)
#else
#define POLY1305_EARLY(word) (word)
#endif

/* gcc would gather results from registers into a vector, which delays whatever reads them next. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2__)
#define POLY1305_ALONE(element) (*(volatile __typeof__(element) *)&(element))
#else
#define POLY1305_ALONE(element) element
#endif

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \
    (defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) || defined(__wasm__))
typedef uint64_t poly1305_unaligned __attribute__((may_alias, aligned(1)));
POLY1305_INLINE uint64_t poly1305_load_bytes(const uint8_t *at, int big_endian) {
  return big_endian ? __builtin_bswap64(*(const poly1305_unaligned *)at) : *(const poly1305_unaligned *)at;
}
POLY1305_INLINE void poly1305_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  *(poly1305_unaligned *)at = big_endian ? __builtin_bswap64(x) : x;
}
#else
POLY1305_INLINE uint64_t poly1305_load_bytes(const uint8_t *at, int big_endian) {
  uint64_t x = 0;
  for (int i = 0; i <= 7; i++) x = x << 8 | at[big_endian ? i : 7 - i];
  return x;
}
POLY1305_INLINE void poly1305_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  for (int i = 0; i <= 7; i++, x >>= 8) at[big_endian ? 7 - i : i] = (uint8_t)x;
}
#endif

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define POLY1305_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define POLY1305_HAS_INT128
__extension__ typedef unsigned __int128 poly1305_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define POLY1305_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define POLY1305_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
POLY1305_INLINE uint64_t poly1305_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(POLY1305_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(POLY1305_HAS_INT128)
  const poly1305_double_word sum = (poly1305_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = poly1305_barrier(a + b + carry);
  *carry_out = poly1305_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
POLY1305_INLINE uint64_t poly1305_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(POLY1305_SBB)
  unsigned long long difference;
  *borrow_out = POLY1305_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = poly1305_barrier(a - b - borrow);
  *borrow_out = poly1305_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(POLY1305_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define POLY1305_APART(word) poly1305_barrier(word)
#else
#define POLY1305_APART(word) (word)
#endif

#if defined(POLY1305_NO_MULTIPLIER)
POLY1305_LOCAL uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & poly1305_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
POLY1305_LOCAL uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)poly1305_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
POLY1305_INLINE uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)poly1305_barrier(a) * (uint32_t)poly1305_barrier(b);
}
#else
POLY1305_INLINE uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
POLY1305_INLINE uint64_t poly1305_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(POLY1305_HAS_INT128)
  const poly1305_double_word product = (poly1305_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = poly1305_half_product(a0, b0);
  const uint64_t first = poly1305_half_product(a1, b0) + (low >> 32);
  const uint64_t second = poly1305_half_product(a0, b1) + (uint32_t)first;
  *high = poly1305_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
POLY1305_INLINE uint64_t poly1305_low_product(uint64_t a, uint64_t b) {
#if defined(POLY1305_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = poly1305_half_product((uint32_t)(a >> 32), (uint32_t)b) + poly1305_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return poly1305_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(POLY1305_HAS_INT128)
#define POLY1305_PORTABLE static __attribute__((noinline, unused))
#else
#define POLY1305_PORTABLE POLY1305_LOCAL
#endif

#if defined(POLY1305_USE_PORTABLE)

POLY1305_PORTABLE void poly1305_mul_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] << 10);
  const uint64_t x1 = POLY1305_APART(b[0] << 10);
  uint64_t h2; const uint64_t x2 = poly1305_mulx(&h2, x0, x1);
  const uint64_t x3 = POLY1305_APART(a[1] << 10);
  const uint64_t x4 = poly1305_low_product(b[2], 0x2800);
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, x3, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, h2, h5);
  const uint64_t x8 = POLY1305_APART(a[2] << 10);
  const uint64_t x9 = poly1305_low_product(b[1], 0x2800);
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, x8, x9);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x6, x10);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, c11, x7, h10);
  const uint64_t x13 = x11 >> 20;
  const uint64_t x14 = POLY1305_APART(b[1] << 11);
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, x0, x14);
  const uint64_t x16 = POLY1305_APART(b[0] << 11);
  uint64_t h17; const uint64_t x17 = poly1305_mulx(&h17, x3, x16);
  uint64_t c18; const uint64_t x18 = poly1305_adc(&c18, 0, x15, x17);
  uint64_t c19; const uint64_t x19 = poly1305_adc(&c19, c18, h15, h17);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x8, x4);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x18, x20);
  uint64_t c22; const uint64_t x22 = poly1305_adc(&c22, c21, x19, h20);
  const uint64_t x23 = x21 >> 21;
  const uint64_t x24 = POLY1305_APART(x12 + x23);
  const uint64_t x25 = x24 >> 43;
  const uint64_t x26 = x24 & UINT64_C(0x7ffffffffff);
  const uint64_t x27 = POLY1305_APART(x22 + x25);
  const uint64_t x28 = POLY1305_APART(b[2] << 11);
  uint64_t h29; const uint64_t x29 = poly1305_mulx(&h29, x0, x28);
  const uint64_t x30 = POLY1305_APART(b[1] << 12);
  uint64_t h31; const uint64_t x31 = poly1305_mulx(&h31, x3, x30);
  uint64_t c32; const uint64_t x32 = poly1305_adc(&c32, 0, x29, x31);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, c32, h29, h31);
  uint64_t h34; const uint64_t x34 = poly1305_mulx(&h34, x8, x16);
  uint64_t c35; const uint64_t x35 = poly1305_adc(&c35, 0, x32, x34);
  uint64_t c36; const uint64_t x36 = poly1305_adc(&c36, c35, x33, h34);
  const uint64_t x37 = x35 >> 21;
  const uint64_t x38 = POLY1305_APART(x27 + x37);
  const uint64_t x39 = x38 >> 43;
  const uint64_t x40 = x38 & UINT64_C(0x7ffffffffff);
  const uint64_t x41 = POLY1305_APART(x36 + x39);
  const uint64_t x42 = poly1305_low_product(x41, 5);
  const uint64_t x43 = POLY1305_APART(x13 + x42);
  const uint64_t x44 = x43 >> 44;
  const uint64_t x45 = x43 & UINT64_C(0xfffffffffff);
  const uint64_t x46 = POLY1305_APART(x26 + x44);
  const uint64_t x47 = x46 >> 43;
  const uint64_t x48 = x46 & UINT64_C(0x7ffffffffff);
  const uint64_t x49 = POLY1305_APART(x40 + x47);
  POLY1305_ALONE(out[0]) = x45;
  POLY1305_ALONE(out[1]) = x48;
  POLY1305_ALONE(out[2]) = x49;
}

POLY1305_PORTABLE void poly1305_square_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] << 10);
  uint64_t h1; const uint64_t x1 = poly1305_mulx(&h1, x0, x0);
  const uint64_t x2 = POLY1305_APART(a[1] << 11);
  const uint64_t x3 = poly1305_low_product(a[2], 0x2800);
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, x2, x3);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x1, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, c5, h1, h4);
  const uint64_t x7 = x5 >> 20;
  const uint64_t x8 = POLY1305_APART(a[0] << 11);
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, x8, x2);
  const uint64_t x10 = POLY1305_APART(a[2] << 10);
  uint64_t h11; const uint64_t x11 = poly1305_mulx(&h11, x10, x3);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, 0, x9, x11);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, c12, h9, h11);
  const uint64_t x14 = x12 >> 21;
  const uint64_t x15 = POLY1305_APART(x6 + x14);
  const uint64_t x16 = x15 >> 43;
  const uint64_t x17 = x15 & UINT64_C(0x7ffffffffff);
  const uint64_t x18 = POLY1305_APART(x13 + x16);
  const uint64_t x19 = POLY1305_APART(a[2] << 11);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x8, x19);
  const uint64_t x21 = POLY1305_APART(a[1] << 10);
  const uint64_t x22 = POLY1305_APART(a[1] << 12);
  uint64_t h23; const uint64_t x23 = poly1305_mulx(&h23, x21, x22);
  uint64_t c24; const uint64_t x24 = poly1305_adc(&c24, 0, x20, x23);
  uint64_t c25; const uint64_t x25 = poly1305_adc(&c25, c24, h20, h23);
  const uint64_t x26 = x24 >> 21;
  const uint64_t x27 = POLY1305_APART(x18 + x26);
  const uint64_t x28 = x27 >> 43;
  const uint64_t x29 = x27 & UINT64_C(0x7ffffffffff);
  const uint64_t x30 = POLY1305_APART(x25 + x28);
  const uint64_t x31 = poly1305_low_product(x30, 5);
  const uint64_t x32 = POLY1305_APART(x7 + x31);
  const uint64_t x33 = x32 >> 44;
  const uint64_t x34 = x32 & UINT64_C(0xfffffffffff);
  const uint64_t x35 = POLY1305_APART(x17 + x33);
  const uint64_t x36 = x35 >> 43;
  const uint64_t x37 = x35 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = POLY1305_APART(x29 + x36);
  POLY1305_ALONE(out[0]) = x34;
  POLY1305_ALONE(out[1]) = x37;
  POLY1305_ALONE(out[2]) = x38;
}

POLY1305_PORTABLE void poly1305_mul_add_portable(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] << 10);
  const uint64_t x1 = POLY1305_APART(b[0] << 10);
  uint64_t h2; const uint64_t x2 = poly1305_mulx(&h2, x0, x1);
  const uint64_t x3 = POLY1305_APART(a[1] << 10);
  const uint64_t x4 = poly1305_low_product(b[2], 0x2800);
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, x3, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, h2, h5);
  const uint64_t x8 = POLY1305_APART(a[2] << 10);
  const uint64_t x9 = poly1305_low_product(b[1], 0x2800);
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, x8, x9);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x6, x10);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, c11, x7, h10);
  const uint64_t x13 = POLY1305_APART(c[0] << 10);
  const uint64_t x14 = POLY1305_APART(d[0] << 10);
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, x13, x14);
  uint64_t c16; const uint64_t x16 = poly1305_adc(&c16, 0, x11, x15);
  uint64_t c17; const uint64_t x17 = poly1305_adc(&c17, c16, x12, h15);
  const uint64_t x18 = POLY1305_APART(c[1] << 10);
  const uint64_t x19 = poly1305_low_product(d[2], 0x2800);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x18, x19);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x16, x20);
  uint64_t c22; const uint64_t x22 = poly1305_adc(&c22, c21, x17, h20);
  const uint64_t x23 = POLY1305_APART(c[2] << 10);
  const uint64_t x24 = poly1305_low_product(d[1], 0x2800);
  uint64_t h25; const uint64_t x25 = poly1305_mulx(&h25, x23, x24);
  uint64_t c26; const uint64_t x26 = poly1305_adc(&c26, 0, x21, x25);
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, c26, x22, h25);
  const uint64_t x28 = x26 >> 20;
  const uint64_t x29 = POLY1305_APART(b[1] << 11);
  uint64_t h30; const uint64_t x30 = poly1305_mulx(&h30, x0, x29);
  const uint64_t x31 = POLY1305_APART(b[0] << 11);
  uint64_t h32; const uint64_t x32 = poly1305_mulx(&h32, x3, x31);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, 0, x30, x32);
  uint64_t c34; const uint64_t x34 = poly1305_adc(&c34, c33, h30, h32);
  uint64_t h35; const uint64_t x35 = poly1305_mulx(&h35, x8, x4);
  uint64_t c36; const uint64_t x36 = poly1305_adc(&c36, 0, x33, x35);
  uint64_t c37; const uint64_t x37 = poly1305_adc(&c37, c36, x34, h35);
  const uint64_t x38 = POLY1305_APART(d[1] << 11);
  uint64_t h39; const uint64_t x39 = poly1305_mulx(&h39, x13, x38);
  uint64_t c40; const uint64_t x40 = poly1305_adc(&c40, 0, x36, x39);
  uint64_t c41; const uint64_t x41 = poly1305_adc(&c41, c40, x37, h39);
  const uint64_t x42 = POLY1305_APART(d[0] << 11);
  uint64_t h43; const uint64_t x43 = poly1305_mulx(&h43, x18, x42);
  uint64_t c44; const uint64_t x44 = poly1305_adc(&c44, 0, x40, x43);
  uint64_t c45; const uint64_t x45 = poly1305_adc(&c45, c44, x41, h43);
  uint64_t h46; const uint64_t x46 = poly1305_mulx(&h46, x23, x19);
  uint64_t c47; const uint64_t x47 = poly1305_adc(&c47, 0, x44, x46);
  uint64_t c48; const uint64_t x48 = poly1305_adc(&c48, c47, x45, h46);
  const uint64_t x49 = x47 >> 21;
  const uint64_t x50 = POLY1305_APART(x27 + x49);
  const uint64_t x51 = x50 >> 43;
  const uint64_t x52 = x50 & UINT64_C(0x7ffffffffff);
  const uint64_t x53 = POLY1305_APART(x48 + x51);
  const uint64_t x54 = POLY1305_APART(b[2] << 11);
  uint64_t h55; const uint64_t x55 = poly1305_mulx(&h55, x0, x54);
  const uint64_t x56 = POLY1305_APART(b[1] << 12);
  uint64_t h57; const uint64_t x57 = poly1305_mulx(&h57, x3, x56);
  uint64_t c58; const uint64_t x58 = poly1305_adc(&c58, 0, x55, x57);
  uint64_t c59; const uint64_t x59 = poly1305_adc(&c59, c58, h55, h57);
  uint64_t h60; const uint64_t x60 = poly1305_mulx(&h60, x8, x31);
  uint64_t c61; const uint64_t x61 = poly1305_adc(&c61, 0, x58, x60);
  uint64_t c62; const uint64_t x62 = poly1305_adc(&c62, c61, x59, h60);
  const uint64_t x63 = POLY1305_APART(d[2] << 11);
  uint64_t h64; const uint64_t x64 = poly1305_mulx(&h64, x13, x63);
  uint64_t c65; const uint64_t x65 = poly1305_adc(&c65, 0, x61, x64);
  uint64_t c66; const uint64_t x66 = poly1305_adc(&c66, c65, x62, h64);
  const uint64_t x67 = POLY1305_APART(d[1] << 12);
  uint64_t h68; const uint64_t x68 = poly1305_mulx(&h68, x18, x67);
  uint64_t c69; const uint64_t x69 = poly1305_adc(&c69, 0, x65, x68);
  uint64_t c70; const uint64_t x70 = poly1305_adc(&c70, c69, x66, h68);
  uint64_t h71; const uint64_t x71 = poly1305_mulx(&h71, x23, x42);
  uint64_t c72; const uint64_t x72 = poly1305_adc(&c72, 0, x69, x71);
  uint64_t c73; const uint64_t x73 = poly1305_adc(&c73, c72, x70, h71);
  const uint64_t x74 = x72 >> 21;
  const uint64_t x75 = POLY1305_APART(x53 + x74);
  const uint64_t x76 = x75 >> 43;
  const uint64_t x77 = x75 & UINT64_C(0x7ffffffffff);
  const uint64_t x78 = POLY1305_APART(x73 + x76);
  const uint64_t x79 = poly1305_low_product(x78, 5);
  const uint64_t x80 = POLY1305_APART(x28 + x79);
  const uint64_t x81 = x80 >> 44;
  const uint64_t x82 = x80 & UINT64_C(0xfffffffffff);
  const uint64_t x83 = POLY1305_APART(x52 + x81);
  const uint64_t x84 = x83 >> 43;
  const uint64_t x85 = x83 & UINT64_C(0x7ffffffffff);
  const uint64_t x86 = POLY1305_APART(x77 + x84);
  POLY1305_ALONE(out[0]) = x82;
  POLY1305_ALONE(out[1]) = x85;
  POLY1305_ALONE(out[2]) = x86;
}

POLY1305_PORTABLE void poly1305_mul_small_portable(uint64_t out[3], const uint64_t a[3], uint32_t k) {
  uint64_t h0; const uint64_t x0 = poly1305_mulx(&h0, a[2], (uint64_t)k);
  const uint64_t x1 = POLY1305_APART((x0 >> 43) | (h0 << 21));
  const uint64_t x2 = x0 & UINT64_C(0x7ffffffffff);
  const uint64_t x3 = poly1305_low_product(x1, 5);
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, a[0], (uint64_t)k);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x4, x3);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, c5, h4, 0);
  const uint64_t x7 = POLY1305_APART((x5 >> 44) | (x6 << 20));
  const uint64_t x8 = x5 & UINT64_C(0xfffffffffff);
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, a[1], (uint64_t)k);
  uint64_t c10; const uint64_t x10 = poly1305_adc(&c10, 0, x9, x7);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, c10, h9, 0);
  const uint64_t x12 = POLY1305_APART((x10 >> 43) | (x11 << 21));
  const uint64_t x13 = x10 & UINT64_C(0x7ffffffffff);
  const uint64_t x14 = POLY1305_APART(x2 + x12);
  const uint64_t x15 = x14 >> 43;
  const uint64_t x16 = x14 & UINT64_C(0x7ffffffffff);
  const uint64_t x17 = poly1305_barrier(x15);
  const uint64_t x18 = poly1305_low_product(x17, 5);
  const uint64_t x19 = POLY1305_APART(x8 + x18);
  const uint64_t x20 = x19 >> 44;
  const uint64_t x21 = x19 & UINT64_C(0xfffffffffff);
  const uint64_t x22 = POLY1305_APART(x13 + x20);
  POLY1305_ALONE(out[0]) = x21;
  POLY1305_ALONE(out[1]) = x22;
  POLY1305_ALONE(out[2]) = x16;
}

POLY1305_PORTABLE void poly1305_add_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + b[0]);
  const uint64_t x1 = POLY1305_APART(a[1] + b[1]);
  const uint64_t x2 = POLY1305_APART(a[2] + b[2]);
  const uint64_t x3 = x1 >> 43;
  const uint64_t x4 = x1 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = POLY1305_APART(x2 + x3);
  const uint64_t x6 = x5 >> 43;
  const uint64_t x7 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = poly1305_low_product(x6, 5);
  const uint64_t x9 = POLY1305_APART(x0 + x8);
  const uint64_t x10 = x9 >> 44;
  const uint64_t x11 = x9 & UINT64_C(0xfffffffffff);
  const uint64_t x12 = POLY1305_APART(x4 + x10);
  const uint64_t x13 = x12 >> 43;
  const uint64_t x14 = x12 & UINT64_C(0x7ffffffffff);
  const uint64_t x15 = POLY1305_APART(x7 + x13);
  POLY1305_ALONE(out[0]) = x11;
  POLY1305_ALONE(out[1]) = x14;
  POLY1305_ALONE(out[2]) = x15;
}

POLY1305_PORTABLE void poly1305_sub_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + UINT64_C(0x1ffffffffff6));
  const uint64_t x1 = POLY1305_APART(a[1] + UINT64_C(0xffffffffffe));
  const uint64_t x2 = POLY1305_APART(a[2] + UINT64_C(0xffffffffffe));
  const uint64_t x3 = POLY1305_APART(x0 - b[0]);
  const uint64_t x4 = POLY1305_APART(x1 - b[1]);
  const uint64_t x5 = POLY1305_APART(x2 - b[2]);
  const uint64_t x6 = x4 >> 43;
  const uint64_t x7 = x4 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = POLY1305_APART(x5 + x6);
  const uint64_t x9 = x8 >> 43;
  const uint64_t x10 = x8 & UINT64_C(0x7ffffffffff);
  const uint64_t x11 = poly1305_low_product(x9, 5);
  const uint64_t x12 = POLY1305_APART(x3 + x11);
  const uint64_t x13 = x12 >> 44;
  const uint64_t x14 = x12 & UINT64_C(0xfffffffffff);
  const uint64_t x15 = POLY1305_APART(x7 + x13);
  const uint64_t x16 = x15 >> 43;
  const uint64_t x17 = x15 & UINT64_C(0x7ffffffffff);
  const uint64_t x18 = POLY1305_APART(x10 + x16);
  POLY1305_ALONE(out[0]) = x14;
  POLY1305_ALONE(out[1]) = x17;
  POLY1305_ALONE(out[2]) = x18;
}

POLY1305_PORTABLE void poly1305_neg_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = POLY1305_APART(UINT64_C(0x1ffffffffff6) - a[0]);
  const uint64_t x1 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[1]);
  const uint64_t x2 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[2]);
  const uint64_t x3 = x2 >> 43;
  const uint64_t x4 = x2 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = poly1305_barrier(x3);
  const uint64_t x6 = poly1305_low_product(x5, 5);
  const uint64_t x7 = POLY1305_APART(x0 + x6);
  const uint64_t x8 = x7 >> 44;
  const uint64_t x9 = x7 & UINT64_C(0xfffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = x10 >> 43;
  const uint64_t x12 = x10 & UINT64_C(0x7ffffffffff);
  const uint64_t x13 = POLY1305_APART(x4 + x11);
  POLY1305_ALONE(out[0]) = x9;
  POLY1305_ALONE(out[1]) = x12;
  POLY1305_ALONE(out[2]) = x13;
}

POLY1305_PORTABLE void poly1305_reduce_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_low_product(x0, 5);
  const uint64_t x3 = POLY1305_APART(a[0] + x2);
  const uint64_t x4 = x3 >> 44;
  const uint64_t x5 = x3 & UINT64_C(0xfffffffffff);
  const uint64_t x6 = POLY1305_APART(a[1] + x4);
  const uint64_t x7 = x6 >> 43;
  const uint64_t x8 = x6 & UINT64_C(0x7ffffffffff);
  const uint64_t x9 = POLY1305_APART(x1 + x7);
  const uint64_t x10 = POLY1305_APART(x5 + 5);
  const uint64_t x11 = x10 >> 44;
  const uint64_t x12 = x10 & UINT64_C(0xfffffffffff);
  const uint64_t x13 = POLY1305_APART(x8 + x11);
  const uint64_t x14 = x13 >> 43;
  const uint64_t x15 = x13 & UINT64_C(0x7ffffffffff);
  const uint64_t x16 = POLY1305_APART(x9 + x14);
  const uint64_t x17 = x16 >> 43;
  const uint64_t x18 = x16 & UINT64_C(0x7ffffffffff);
  const uint64_t m19 = poly1305_mask(x17);
  const uint64_t x20 = x5 ^ (m19 & (x5 ^ x12));
  const uint64_t x21 = x8 ^ (m19 & (x8 ^ x15));
  const uint64_t x22 = x9 ^ (m19 & (x9 ^ x18));
  POLY1305_ALONE(out[0]) = x20;
  POLY1305_ALONE(out[1]) = x21;
  POLY1305_ALONE(out[2]) = x22;
}

POLY1305_PORTABLE void poly1305_select_portable(
    uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t m0 = poly1305_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
}

POLY1305_PORTABLE void poly1305_cswap_portable(uint8_t bit, uint64_t a[3], uint64_t b[3]) {
  const uint64_t m0 = poly1305_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = b[0] ^ (m0 & (b[0] ^ a[0]));
  const uint64_t x3 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x4 = b[1] ^ (m0 & (b[1] ^ a[1]));
  const uint64_t x5 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint64_t x6 = b[2] ^ (m0 & (b[2] ^ a[2]));
  a[0] = x1;
  a[1] = x3;
  a[2] = x5;
  b[0] = x2;
  b[1] = x4;
  b[2] = x6;
}

POLY1305_PORTABLE void poly1305_is_zero_portable(uint64_t out[1], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = poly1305_low_product(x2, 5);
  const uint64_t x4 = POLY1305_APART(a[0] + x3);
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = POLY1305_APART(a[1] + x5);
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = POLY1305_APART(x9 << 44);
  const uint64_t x12 = POLY1305_APART(x6 + x11);
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = POLY1305_APART(x10 << 23);
  const uint64_t x15 = POLY1305_APART(x13 + x14);
  const uint64_t x16 = POLY1305_EARLY(x10 >> 41);
  uint64_t c17; const uint64_t x17 = poly1305_sbb(&c17, 0, x12, UINT64_C(0xfffffffffffffffb));
  uint64_t c18; const uint64_t x18 = poly1305_sbb(&c18, c17, x15, UINT64_C(0xffffffffffffffff));
  uint64_t c19; const uint64_t x19 = poly1305_sbb(&c19, c18, x16, 3);
  const uint64_t m20 = poly1305_mask(c19);
  const uint64_t x21 = x17 ^ (m20 & (x17 ^ x12));
  const uint64_t x22 = x18 ^ (m20 & (x18 ^ x15));
  const uint64_t x23 = x19 ^ (m20 & (x19 ^ x16));
  const uint64_t x24 = x21 | x22;
  const uint64_t x25 = x24 | x23;
  const uint64_t x26 = poly1305_is_nonzero(x25);
  const uint64_t m27 = poly1305_mask(x26);
  const uint64_t x28 = 1 ^ (m27 & 1);
  out[0] = x28;
}

POLY1305_PORTABLE void poly1305_equal_portable(uint64_t out[1], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + UINT64_C(0x1ffffffffff6));
  const uint64_t x1 = POLY1305_APART(a[1] + UINT64_C(0xffffffffffe));
  const uint64_t x2 = POLY1305_APART(a[2] + UINT64_C(0xffffffffffe));
  const uint64_t x3 = POLY1305_APART(x0 - b[0]);
  const uint64_t x4 = POLY1305_APART(x1 - b[1]);
  const uint64_t x5 = POLY1305_APART(x2 - b[2]);
  const uint64_t x6 = x5 >> 43;
  const uint64_t x7 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = poly1305_low_product(x6, 5);
  const uint64_t x9 = POLY1305_APART(x3 + x8);
  const uint64_t x10 = x9 >> 44;
  const uint64_t x11 = x9 & UINT64_C(0xfffffffffff);
  const uint64_t x12 = POLY1305_APART(x4 + x10);
  const uint64_t x13 = x12 >> 43;
  const uint64_t x14 = x12 & UINT64_C(0x7ffffffffff);
  const uint64_t x15 = POLY1305_APART(x7 + x13);
  const uint64_t x16 = POLY1305_APART(x14 << 44);
  const uint64_t x17 = POLY1305_APART(x11 + x16);
  const uint64_t x18 = x14 >> 20;
  const uint64_t x19 = POLY1305_APART(x15 << 23);
  const uint64_t x20 = POLY1305_APART(x18 + x19);
  const uint64_t x21 = POLY1305_EARLY(x15 >> 41);
  uint64_t c22; const uint64_t x22 = poly1305_sbb(&c22, 0, x17, UINT64_C(0xfffffffffffffffb));
  uint64_t c23; const uint64_t x23 = poly1305_sbb(&c23, c22, x20, UINT64_C(0xffffffffffffffff));
  uint64_t c24; const uint64_t x24 = poly1305_sbb(&c24, c23, x21, 3);
  const uint64_t m25 = poly1305_mask(c24);
  const uint64_t x26 = x22 ^ (m25 & (x22 ^ x17));
  const uint64_t x27 = x23 ^ (m25 & (x23 ^ x20));
  const uint64_t x28 = x24 ^ (m25 & (x24 ^ x21));
  const uint64_t x29 = x26 | x27;
  const uint64_t x30 = x29 | x28;
  const uint64_t x31 = poly1305_is_nonzero(x30);
  const uint64_t m32 = poly1305_mask(x31);
  const uint64_t x33 = 1 ^ (m32 & 1);
  out[0] = x33;
}

POLY1305_PORTABLE void poly1305_add_lazy_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + b[0]);
  const uint64_t x1 = POLY1305_APART(a[1] + b[1]);
  const uint64_t x2 = POLY1305_APART(a[2] + b[2]);
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
}

POLY1305_PORTABLE void poly1305_sub_lazy_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + UINT64_C(0x1ffffffffff6));
  const uint64_t x1 = POLY1305_APART(a[1] + UINT64_C(0xffffffffffe));
  const uint64_t x2 = POLY1305_APART(a[2] + UINT64_C(0xffffffffffe));
  const uint64_t x3 = POLY1305_APART(x0 - b[0]);
  const uint64_t x4 = POLY1305_APART(x1 - b[1]);
  const uint64_t x5 = POLY1305_APART(x2 - b[2]);
  out[0] = x3;
  out[1] = x4;
  out[2] = x5;
}

POLY1305_PORTABLE void poly1305_neg_lazy_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = POLY1305_APART(UINT64_C(0x1ffffffffff6) - a[0]);
  const uint64_t x1 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[1]);
  const uint64_t x2 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[2]);
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
}

POLY1305_PORTABLE void poly1305_carry_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[1] >> 43;
  const uint64_t x1 = a[1] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = POLY1305_APART(a[2] + x0);
  const uint64_t x3 = x2 >> 43;
  const uint64_t x4 = x2 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = poly1305_low_product(x3, 5);
  const uint64_t x6 = POLY1305_APART(a[0] + x5);
  const uint64_t x7 = x6 >> 44;
  const uint64_t x8 = x6 & UINT64_C(0xfffffffffff);
  const uint64_t x9 = POLY1305_APART(x1 + x7);
  const uint64_t x10 = x9 >> 43;
  const uint64_t x11 = x9 & UINT64_C(0x7ffffffffff);
  const uint64_t x12 = POLY1305_APART(x4 + x10);
  POLY1305_ALONE(out[0]) = x8;
  POLY1305_ALONE(out[1]) = x11;
  POLY1305_ALONE(out[2]) = x12;
}

POLY1305_PORTABLE void poly1305_from_bytes_portable(uint64_t out[3], const uint8_t bytes[17]) {
  const uint64_t x14 = poly1305_load_bytes(&bytes[0], 0);
  const uint64_t x29 = poly1305_load_bytes(&bytes[8], 0);
  const uint64_t x30 = x14 & UINT64_C(0xfffffffffff);
  const uint64_t x31 = x14 >> 44;
  const uint64_t x32 = x29 & UINT64_C(0x7fffff);
  const uint64_t x33 = POLY1305_APART(x32 << 20);
  const uint64_t x34 = POLY1305_APART(x31 + x33);
  const uint64_t x35 = x29 >> 23;
  const uint64_t x36 = POLY1305_APART((uint64_t)bytes[16] << 41);
  const uint64_t x37 = POLY1305_APART(x35 + x36);
  const uint64_t x38 = x37 >> 43;
  const uint64_t x39 = x37 & UINT64_C(0x7ffffffffff);
  const uint64_t x40 = poly1305_low_product(x38, 5);
  const uint64_t x41 = POLY1305_APART(x30 + x40);
  const uint64_t x42 = x41 >> 44;
  const uint64_t x43 = x41 & UINT64_C(0xfffffffffff);
  const uint64_t x44 = POLY1305_APART(x34 + x42);
  const uint64_t x45 = x44 >> 43;
  const uint64_t x46 = x44 & UINT64_C(0x7ffffffffff);
  const uint64_t x47 = POLY1305_APART(x39 + x45);
  POLY1305_ALONE(out[0]) = x43;
  POLY1305_ALONE(out[1]) = x46;
  POLY1305_ALONE(out[2]) = x47;
}

POLY1305_PORTABLE void poly1305_to_bytes_portable(uint8_t bytes[17], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = poly1305_low_product(x2, 5);
  const uint64_t x4 = POLY1305_APART(a[0] + x3);
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = POLY1305_APART(a[1] + x5);
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = POLY1305_APART(x9 << 44);
  const uint64_t x12 = POLY1305_APART(x6 + x11);
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = POLY1305_APART(x10 << 23);
  const uint64_t x15 = POLY1305_APART(x13 + x14);
  const uint64_t x16 = POLY1305_EARLY(x10 >> 41);
  uint64_t c17; const uint64_t x17 = poly1305_sbb(&c17, 0, x12, UINT64_C(0xfffffffffffffffb));
  uint64_t c18; const uint64_t x18 = poly1305_sbb(&c18, c17, x15, UINT64_C(0xffffffffffffffff));
  uint64_t c19; const uint64_t x19 = poly1305_sbb(&c19, c18, x16, 3);
  const uint64_t m20 = poly1305_mask(c19);
  const uint64_t x21 = x17 ^ (m20 & (x17 ^ x12));
  const uint64_t x22 = x18 ^ (m20 & (x18 ^ x15));
  const uint64_t x23 = x19 ^ (m20 & (x19 ^ x16));
  poly1305_store_bytes(&bytes[0], 0, x21);
  poly1305_store_bytes(&bytes[8], 0, x22);
  bytes[16] = (uint8_t)x23;
}

POLY1305_PORTABLE void poly1305_is_canonical_portable(uint64_t out[1], const uint8_t bytes[17]) {
  const uint64_t x14 = poly1305_load_bytes(&bytes[0], 0);
  const uint64_t x29 = poly1305_load_bytes(&bytes[8], 0);
  uint64_t c30; (void)poly1305_sbb(&c30, 0, x14, UINT64_C(0xfffffffffffffffb));
  uint64_t c31; (void)poly1305_sbb(&c31, c30, x29, UINT64_C(0xffffffffffffffff));
  uint64_t c32; (void)poly1305_sbb(&c32, c31, (uint64_t)bytes[16], 3);
  out[0] = c32;
}

POLY1305_PORTABLE void poly1305_from_bytes_be_portable(uint64_t out[3], const uint8_t bytes[17]) {
  const uint64_t x14 = poly1305_load_bytes(&bytes[9], 1);
  const uint64_t x29 = poly1305_load_bytes(&bytes[1], 1);
  const uint64_t x30 = x14 & UINT64_C(0xfffffffffff);
  const uint64_t x31 = x14 >> 44;
  const uint64_t x32 = x29 & UINT64_C(0x7fffff);
  const uint64_t x33 = POLY1305_APART(x32 << 20);
  const uint64_t x34 = POLY1305_APART(x31 + x33);
  const uint64_t x35 = x29 >> 23;
  const uint64_t x36 = POLY1305_APART((uint64_t)bytes[0] << 41);
  const uint64_t x37 = POLY1305_APART(x35 + x36);
  const uint64_t x38 = x37 >> 43;
  const uint64_t x39 = x37 & UINT64_C(0x7ffffffffff);
  const uint64_t x40 = poly1305_low_product(x38, 5);
  const uint64_t x41 = POLY1305_APART(x30 + x40);
  const uint64_t x42 = x41 >> 44;
  const uint64_t x43 = x41 & UINT64_C(0xfffffffffff);
  const uint64_t x44 = POLY1305_APART(x34 + x42);
  const uint64_t x45 = x44 >> 43;
  const uint64_t x46 = x44 & UINT64_C(0x7ffffffffff);
  const uint64_t x47 = POLY1305_APART(x39 + x45);
  POLY1305_ALONE(out[0]) = x43;
  POLY1305_ALONE(out[1]) = x46;
  POLY1305_ALONE(out[2]) = x47;
}

POLY1305_PORTABLE void poly1305_to_bytes_be_portable(uint8_t bytes[17], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = poly1305_low_product(x2, 5);
  const uint64_t x4 = POLY1305_APART(a[0] + x3);
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = POLY1305_APART(a[1] + x5);
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = POLY1305_APART(x9 << 44);
  const uint64_t x12 = POLY1305_APART(x6 + x11);
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = POLY1305_APART(x10 << 23);
  const uint64_t x15 = POLY1305_APART(x13 + x14);
  const uint64_t x16 = POLY1305_EARLY(x10 >> 41);
  uint64_t c17; const uint64_t x17 = poly1305_sbb(&c17, 0, x12, UINT64_C(0xfffffffffffffffb));
  uint64_t c18; const uint64_t x18 = poly1305_sbb(&c18, c17, x15, UINT64_C(0xffffffffffffffff));
  uint64_t c19; const uint64_t x19 = poly1305_sbb(&c19, c18, x16, 3);
  const uint64_t m20 = poly1305_mask(c19);
  const uint64_t x21 = x17 ^ (m20 & (x17 ^ x12));
  const uint64_t x22 = x18 ^ (m20 & (x18 ^ x15));
  const uint64_t x23 = x19 ^ (m20 & (x19 ^ x16));
  bytes[0] = (uint8_t)x23;
  poly1305_store_bytes(&bytes[1], 1, x22);
  poly1305_store_bytes(&bytes[9], 1, x21);
}

POLY1305_PORTABLE void poly1305_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[17]) {
  const uint64_t x14 = poly1305_load_bytes(&bytes[9], 1);
  const uint64_t x29 = poly1305_load_bytes(&bytes[1], 1);
  uint64_t c30; (void)poly1305_sbb(&c30, 0, x14, UINT64_C(0xfffffffffffffffb));
  uint64_t c31; (void)poly1305_sbb(&c31, c30, x29, UINT64_C(0xffffffffffffffff));
  uint64_t c32; (void)poly1305_sbb(&c32, c31, (uint64_t)bytes[0], 3);
  out[0] = c32;
}

POLY1305_PORTABLE void poly1305_reduce_wide_portable(uint64_t out[3], const uint64_t x[6]) {
  const uint64_t x0 = x[5] >> 27;
  const uint64_t x1 = x[4] >> 4;
  const uint64_t x2 = x1 & UINT64_C(0xfffffffffff);
  const uint64_t x3 = POLY1305_APART((x[4] >> 48) | (x[5] << 16));
  const uint64_t x4 = x3 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = POLY1305_APART((x[3] >> 25) | (x[4] << 39));
  const uint64_t x6 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x7 = poly1305_low_product(x0, 5);
  const uint64_t x8 = POLY1305_APART(x7 + x6);
  const uint64_t x9 = x8 >> 43;
  const uint64_t x10 = x8 & UINT64_C(0x7ffffffffff);
  const uint64_t x11 = poly1305_barrier(x9);
  const uint64_t x12 = poly1305_low_product(x11, 5);
  const uint64_t x13 = x[2] >> 2;
  const uint64_t x14 = x13 & UINT64_C(0xfffffffffff);
  const uint64_t x15 = poly1305_low_product(x2, 5);
  const uint64_t x16 = POLY1305_APART(x15 + x14);
  const uint64_t x17 = POLY1305_APART(x16 + x12);
  const uint64_t x18 = x17 >> 44;
  const uint64_t x19 = x17 & UINT64_C(0xfffffffffff);
  const uint64_t x20 = POLY1305_APART((x[2] >> 46) | (x[3] << 18));
  const uint64_t x21 = x20 & UINT64_C(0x7ffffffffff);
  const uint64_t x22 = poly1305_low_product(x4, 5);
  const uint64_t x23 = POLY1305_APART(x22 + x21);
  const uint64_t x24 = POLY1305_APART(x23 + x18);
  const uint64_t x25 = x24 >> 43;
  const uint64_t x26 = x24 & UINT64_C(0x7ffffffffff);
  const uint64_t x27 = POLY1305_APART(x10 + x25);
  const uint64_t x28 = x27 >> 43;
  const uint64_t x29 = x27 & UINT64_C(0x7ffffffffff);
  const uint64_t x30 = poly1305_barrier(x28);
  const uint64_t x31 = poly1305_low_product(x30, 5);
  const uint64_t x32 = POLY1305_APART(x19 + x31);
  const uint64_t x33 = x32 >> 44;
  const uint64_t x34 = x32 & UINT64_C(0xfffffffffff);
  const uint64_t x35 = POLY1305_APART(x26 + x33);
  const uint64_t x36 = POLY1305_APART((x[1] >> 23) | (x[2] << 41));
  const uint64_t x37 = x36 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = poly1305_low_product(x29, 5);
  const uint64_t x39 = POLY1305_APART(x38 + x37);
  const uint64_t x40 = x39 >> 43;
  const uint64_t x41 = x39 & UINT64_C(0x7ffffffffff);
  const uint64_t x42 = poly1305_low_product(x40, 5);
  const uint64_t x43 = x[0] & UINT64_C(0xfffffffffff);
  const uint64_t x44 = poly1305_low_product(x34, 5);
  const uint64_t x45 = POLY1305_APART(x44 + x43);
  const uint64_t x46 = POLY1305_APART(x45 + x42);
  const uint64_t x47 = x46 >> 44;
  const uint64_t x48 = x46 & UINT64_C(0xfffffffffff);
  const uint64_t x49 = POLY1305_APART((x[0] >> 44) | (x[1] << 20));
  const uint64_t x50 = x49 & UINT64_C(0x7ffffffffff);
  const uint64_t x51 = poly1305_low_product(x35, 5);
  const uint64_t x52 = POLY1305_APART(x51 + x50);
  const uint64_t x53 = POLY1305_APART(x52 + x47);
  const uint64_t x54 = x53 >> 43;
  const uint64_t x55 = x53 & UINT64_C(0x7ffffffffff);
  const uint64_t x56 = POLY1305_APART(x41 + x54);
  const uint64_t x57 = x56 >> 43;
  const uint64_t x58 = x56 & UINT64_C(0x7ffffffffff);
  const uint64_t x59 = poly1305_barrier(x57);
  const uint64_t x60 = poly1305_low_product(x59, 5);
  const uint64_t x61 = POLY1305_APART(x48 + x60);
  const uint64_t x62 = x61 >> 44;
  const uint64_t x63 = x61 & UINT64_C(0xfffffffffff);
  const uint64_t x64 = POLY1305_APART(x55 + x62);
  POLY1305_ALONE(out[0]) = x63;
  POLY1305_ALONE(out[1]) = x64;
  POLY1305_ALONE(out[2]) = x58;
}

POLY1305_PORTABLE void poly1305_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint64_t x0 = state[1] & UINT64_C(0x7ffff);
  const uint64_t x1 = POLY1305_APART(x0 + UINT64_C(0x400001fffff80000));
  const uint64_t x2 = state[2] & UINT64_C(0xfffff);
  const uint64_t x3 = POLY1305_APART(x2 + UINT64_C(0xc00001fffff00000));
  const uint64_t x4 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x1);
  const uint64_t x5 = state[0] >> 63;
  const uint64_t m6 = poly1305_mask(x5);
  const uint64_t x7 = x1 ^ (m6 & (x1 ^ x4));
  const uint64_t x8 = x3 & 1;
  const uint64_t x9 = x3 >> 1;
  const uint64_t m10 = poly1305_mask(x8);
  const uint64_t x11 = UINT64_C(0x400000fffff80000) ^ (m10 & (UINT64_C(0x400000fffff80000) ^ x7));
  const uint64_t x12 = POLY1305_APART((x11 + x9) + x8);
  const uint64_t x13 = POLY1305_APART(0 - state[0]);
  const uint64_t x14 = POLY1305_APART(state[0] + 1);
  const uint64_t x15 = poly1305_barrier(x5);
  const uint64_t x16 = x15 & x3;
  const uint64_t m17 = poly1305_mask(x16);
  const uint64_t x18 = x14 ^ (m17 & (x14 ^ x13));
  const uint64_t x19 = x1 ^ (m17 & (x1 ^ x9));
  const uint64_t x20 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x19);
  const uint64_t x21 = x18 >> 63;
  const uint64_t m22 = poly1305_mask(x21);
  const uint64_t x23 = x19 ^ (m22 & (x19 ^ x20));
  const uint64_t x24 = x12 & 1;
  const uint64_t x25 = x12 >> 1;
  const uint64_t m26 = poly1305_mask(x24);
  const uint64_t x27 = UINT64_C(0x400000fffff80000) ^ (m26 & (UINT64_C(0x400000fffff80000) ^ x23));
  const uint64_t x28 = POLY1305_APART((x27 + x25) + x24);
  const uint64_t x29 = POLY1305_APART(0 - x18);
  const uint64_t x30 = POLY1305_APART(x18 + 1);
  const uint64_t x31 = poly1305_barrier(x21);
  const uint64_t x32 = x31 & x12;
  const uint64_t m33 = poly1305_mask(x32);
  const uint64_t x34 = x30 ^ (m33 & (x30 ^ x29));
  const uint64_t x35 = x19 ^ (m33 & (x19 ^ x25));
  const uint64_t x36 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x35);
  const uint64_t x37 = x34 >> 63;
  const uint64_t m38 = poly1305_mask(x37);
  const uint64_t x39 = x35 ^ (m38 & (x35 ^ x36));
  const uint64_t x40 = x28 & 1;
  const uint64_t x41 = x28 >> 1;
  const uint64_t m42 = poly1305_mask(x40);
  const uint64_t x43 = UINT64_C(0x400000fffff80000) ^ (m42 & (UINT64_C(0x400000fffff80000) ^ x39));
  const uint64_t x44 = POLY1305_APART((x43 + x41) + x40);
  const uint64_t x45 = POLY1305_APART(0 - x34);
  const uint64_t x46 = POLY1305_APART(x34 + 1);
  const uint64_t x47 = poly1305_barrier(x37);
  const uint64_t x48 = x47 & x28;
  const uint64_t m49 = poly1305_mask(x48);
  const uint64_t x50 = x46 ^ (m49 & (x46 ^ x45));
  const uint64_t x51 = x35 ^ (m49 & (x35 ^ x41));
  const uint64_t x52 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x51);
  const uint64_t x53 = x50 >> 63;
  const uint64_t m54 = poly1305_mask(x53);
  const uint64_t x55 = x51 ^ (m54 & (x51 ^ x52));
  const uint64_t x56 = x44 & 1;
  const uint64_t x57 = x44 >> 1;
  const uint64_t m58 = poly1305_mask(x56);
  const uint64_t x59 = UINT64_C(0x400000fffff80000) ^ (m58 & (UINT64_C(0x400000fffff80000) ^ x55));
  const uint64_t x60 = POLY1305_APART((x59 + x57) + x56);
  const uint64_t x61 = POLY1305_APART(0 - x50);
  const uint64_t x62 = POLY1305_APART(x50 + 1);
  const uint64_t x63 = poly1305_barrier(x53);
  const uint64_t x64 = x63 & x44;
  const uint64_t m65 = poly1305_mask(x64);
  const uint64_t x66 = x62 ^ (m65 & (x62 ^ x61));
  const uint64_t x67 = x51 ^ (m65 & (x51 ^ x57));
  const uint64_t x68 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x67);
  const uint64_t x69 = x66 >> 63;
  const uint64_t m70 = poly1305_mask(x69);
  const uint64_t x71 = x67 ^ (m70 & (x67 ^ x68));
  const uint64_t x72 = x60 & 1;
  const uint64_t x73 = x60 >> 1;
  const uint64_t m74 = poly1305_mask(x72);
  const uint64_t x75 = UINT64_C(0x400000fffff80000) ^ (m74 & (UINT64_C(0x400000fffff80000) ^ x71));
  const uint64_t x76 = POLY1305_APART((x75 + x73) + x72);
  const uint64_t x77 = POLY1305_APART(0 - x66);
  const uint64_t x78 = POLY1305_APART(x66 + 1);
  const uint64_t x79 = poly1305_barrier(x69);
  const uint64_t x80 = x79 & x60;
  const uint64_t m81 = poly1305_mask(x80);
  const uint64_t x82 = x78 ^ (m81 & (x78 ^ x77));
  const uint64_t x83 = x67 ^ (m81 & (x67 ^ x73));
  const uint64_t x84 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x83);
  const uint64_t x85 = x82 >> 63;
  const uint64_t m86 = poly1305_mask(x85);
  const uint64_t x87 = x83 ^ (m86 & (x83 ^ x84));
  const uint64_t x88 = x76 & 1;
  const uint64_t x89 = x76 >> 1;
  const uint64_t m90 = poly1305_mask(x88);
  const uint64_t x91 = UINT64_C(0x400000fffff80000) ^ (m90 & (UINT64_C(0x400000fffff80000) ^ x87));
  const uint64_t x92 = POLY1305_APART((x91 + x89) + x88);
  const uint64_t x93 = POLY1305_APART(0 - x82);
  const uint64_t x94 = POLY1305_APART(x82 + 1);
  const uint64_t x95 = poly1305_barrier(x85);
  const uint64_t x96 = x95 & x76;
  const uint64_t m97 = poly1305_mask(x96);
  const uint64_t x98 = x94 ^ (m97 & (x94 ^ x93));
  const uint64_t x99 = x83 ^ (m97 & (x83 ^ x89));
  const uint64_t x100 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x99);
  const uint64_t x101 = x98 >> 63;
  const uint64_t m102 = poly1305_mask(x101);
  const uint64_t x103 = x99 ^ (m102 & (x99 ^ x100));
  const uint64_t x104 = x92 & 1;
  const uint64_t x105 = x92 >> 1;
  const uint64_t m106 = poly1305_mask(x104);
  const uint64_t x107 = UINT64_C(0x400000fffff80000) ^ (m106 & (UINT64_C(0x400000fffff80000) ^ x103));
  const uint64_t x108 = POLY1305_APART((x107 + x105) + x104);
  const uint64_t x109 = POLY1305_APART(0 - x98);
  const uint64_t x110 = POLY1305_APART(x98 + 1);
  const uint64_t x111 = poly1305_barrier(x101);
  const uint64_t x112 = x111 & x92;
  const uint64_t m113 = poly1305_mask(x112);
  const uint64_t x114 = x110 ^ (m113 & (x110 ^ x109));
  const uint64_t x115 = x99 ^ (m113 & (x99 ^ x105));
  const uint64_t x116 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x115);
  const uint64_t x117 = x114 >> 63;
  const uint64_t m118 = poly1305_mask(x117);
  const uint64_t x119 = x115 ^ (m118 & (x115 ^ x116));
  const uint64_t x120 = x108 & 1;
  const uint64_t x121 = x108 >> 1;
  const uint64_t m122 = poly1305_mask(x120);
  const uint64_t x123 = UINT64_C(0x400000fffff80000) ^ (m122 & (UINT64_C(0x400000fffff80000) ^ x119));
  const uint64_t x124 = POLY1305_APART((x123 + x121) + x120);
  const uint64_t x125 = POLY1305_APART(0 - x114);
  const uint64_t x126 = POLY1305_APART(x114 + 1);
  const uint64_t x127 = poly1305_barrier(x117);
  const uint64_t x128 = x127 & x108;
  const uint64_t m129 = poly1305_mask(x128);
  const uint64_t x130 = x126 ^ (m129 & (x126 ^ x125));
  const uint64_t x131 = x115 ^ (m129 & (x115 ^ x121));
  const uint64_t x132 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x131);
  const uint64_t x133 = x130 >> 63;
  const uint64_t m134 = poly1305_mask(x133);
  const uint64_t x135 = x131 ^ (m134 & (x131 ^ x132));
  const uint64_t x136 = x124 & 1;
  const uint64_t x137 = x124 >> 1;
  const uint64_t m138 = poly1305_mask(x136);
  const uint64_t x139 = UINT64_C(0x400000fffff80000) ^ (m138 & (UINT64_C(0x400000fffff80000) ^ x135));
  const uint64_t x140 = POLY1305_APART((x139 + x137) + x136);
  const uint64_t x141 = POLY1305_APART(0 - x130);
  const uint64_t x142 = POLY1305_APART(x130 + 1);
  const uint64_t x143 = poly1305_barrier(x133);
  const uint64_t x144 = x143 & x124;
  const uint64_t m145 = poly1305_mask(x144);
  const uint64_t x146 = x142 ^ (m145 & (x142 ^ x141));
  const uint64_t x147 = x131 ^ (m145 & (x131 ^ x137));
  const uint64_t x148 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x147);
  const uint64_t x149 = x146 >> 63;
  const uint64_t m150 = poly1305_mask(x149);
  const uint64_t x151 = x147 ^ (m150 & (x147 ^ x148));
  const uint64_t x152 = x140 & 1;
  const uint64_t x153 = x140 >> 1;
  const uint64_t m154 = poly1305_mask(x152);
  const uint64_t x155 = UINT64_C(0x400000fffff80000) ^ (m154 & (UINT64_C(0x400000fffff80000) ^ x151));
  const uint64_t x156 = POLY1305_APART((x155 + x153) + x152);
  const uint64_t x157 = POLY1305_APART(0 - x146);
  const uint64_t x158 = POLY1305_APART(x146 + 1);
  const uint64_t x159 = poly1305_barrier(x149);
  const uint64_t x160 = x159 & x140;
  const uint64_t m161 = poly1305_mask(x160);
  const uint64_t x162 = x158 ^ (m161 & (x158 ^ x157));
  const uint64_t x163 = x147 ^ (m161 & (x147 ^ x153));
  const uint64_t x164 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x163);
  const uint64_t x165 = x162 >> 63;
  const uint64_t m166 = poly1305_mask(x165);
  const uint64_t x167 = x163 ^ (m166 & (x163 ^ x164));
  const uint64_t x168 = x156 & 1;
  const uint64_t x169 = x156 >> 1;
  const uint64_t m170 = poly1305_mask(x168);
  const uint64_t x171 = UINT64_C(0x400000fffff80000) ^ (m170 & (UINT64_C(0x400000fffff80000) ^ x167));
  const uint64_t x172 = POLY1305_APART((x171 + x169) + x168);
  const uint64_t x173 = POLY1305_APART(0 - x162);
  const uint64_t x174 = POLY1305_APART(x162 + 1);
  const uint64_t x175 = poly1305_barrier(x165);
  const uint64_t x176 = x175 & x156;
  const uint64_t m177 = poly1305_mask(x176);
  const uint64_t x178 = x174 ^ (m177 & (x174 ^ x173));
  const uint64_t x179 = x163 ^ (m177 & (x163 ^ x169));
  const uint64_t x180 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x179);
  const uint64_t x181 = x178 >> 63;
  const uint64_t m182 = poly1305_mask(x181);
  const uint64_t x183 = x179 ^ (m182 & (x179 ^ x180));
  const uint64_t x184 = x172 & 1;
  const uint64_t x185 = x172 >> 1;
  const uint64_t m186 = poly1305_mask(x184);
  const uint64_t x187 = UINT64_C(0x400000fffff80000) ^ (m186 & (UINT64_C(0x400000fffff80000) ^ x183));
  const uint64_t x188 = POLY1305_APART((x187 + x185) + x184);
  const uint64_t x189 = POLY1305_APART(0 - x178);
  const uint64_t x190 = POLY1305_APART(x178 + 1);
  const uint64_t x191 = poly1305_barrier(x181);
  const uint64_t x192 = x191 & x172;
  const uint64_t m193 = poly1305_mask(x192);
  const uint64_t x194 = x190 ^ (m193 & (x190 ^ x189));
  const uint64_t x195 = x179 ^ (m193 & (x179 ^ x185));
  const uint64_t x196 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x195);
  const uint64_t x197 = x194 >> 63;
  const uint64_t m198 = poly1305_mask(x197);
  const uint64_t x199 = x195 ^ (m198 & (x195 ^ x196));
  const uint64_t x200 = x188 & 1;
  const uint64_t x201 = x188 >> 1;
  const uint64_t m202 = poly1305_mask(x200);
  const uint64_t x203 = UINT64_C(0x400000fffff80000) ^ (m202 & (UINT64_C(0x400000fffff80000) ^ x199));
  const uint64_t x204 = POLY1305_APART((x203 + x201) + x200);
  const uint64_t x205 = POLY1305_APART(0 - x194);
  const uint64_t x206 = POLY1305_APART(x194 + 1);
  const uint64_t x207 = poly1305_barrier(x197);
  const uint64_t x208 = x207 & x188;
  const uint64_t m209 = poly1305_mask(x208);
  const uint64_t x210 = x206 ^ (m209 & (x206 ^ x205));
  const uint64_t x211 = x195 ^ (m209 & (x195 ^ x201));
  const uint64_t x212 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x211);
  const uint64_t x213 = x210 >> 63;
  const uint64_t m214 = poly1305_mask(x213);
  const uint64_t x215 = x211 ^ (m214 & (x211 ^ x212));
  const uint64_t x216 = x204 & 1;
  const uint64_t x217 = x204 >> 1;
  const uint64_t m218 = poly1305_mask(x216);
  const uint64_t x219 = UINT64_C(0x400000fffff80000) ^ (m218 & (UINT64_C(0x400000fffff80000) ^ x215));
  const uint64_t x220 = POLY1305_APART((x219 + x217) + x216);
  const uint64_t x221 = POLY1305_APART(0 - x210);
  const uint64_t x222 = POLY1305_APART(x210 + 1);
  const uint64_t x223 = poly1305_barrier(x213);
  const uint64_t x224 = x223 & x204;
  const uint64_t m225 = poly1305_mask(x224);
  const uint64_t x226 = x222 ^ (m225 & (x222 ^ x221));
  const uint64_t x227 = x211 ^ (m225 & (x211 ^ x217));
  const uint64_t x228 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x227);
  const uint64_t x229 = x226 >> 63;
  const uint64_t m230 = poly1305_mask(x229);
  const uint64_t x231 = x227 ^ (m230 & (x227 ^ x228));
  const uint64_t x232 = x220 & 1;
  const uint64_t x233 = x220 >> 1;
  const uint64_t m234 = poly1305_mask(x232);
  const uint64_t x235 = UINT64_C(0x400000fffff80000) ^ (m234 & (UINT64_C(0x400000fffff80000) ^ x231));
  const uint64_t x236 = POLY1305_APART((x235 + x233) + x232);
  const uint64_t x237 = POLY1305_APART(0 - x226);
  const uint64_t x238 = POLY1305_APART(x226 + 1);
  const uint64_t x239 = poly1305_barrier(x229);
  const uint64_t x240 = x239 & x220;
  const uint64_t m241 = poly1305_mask(x240);
  const uint64_t x242 = x238 ^ (m241 & (x238 ^ x237));
  const uint64_t x243 = x227 ^ (m241 & (x227 ^ x233));
  const uint64_t x244 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x243);
  const uint64_t x245 = x242 >> 63;
  const uint64_t m246 = poly1305_mask(x245);
  const uint64_t x247 = x243 ^ (m246 & (x243 ^ x244));
  const uint64_t x248 = x236 & 1;
  const uint64_t x249 = x236 >> 1;
  const uint64_t m250 = poly1305_mask(x248);
  const uint64_t x251 = UINT64_C(0x400000fffff80000) ^ (m250 & (UINT64_C(0x400000fffff80000) ^ x247));
  const uint64_t x252 = POLY1305_APART((x251 + x249) + x248);
  const uint64_t x253 = POLY1305_APART(0 - x242);
  const uint64_t x254 = POLY1305_APART(x242 + 1);
  const uint64_t x255 = poly1305_barrier(x245);
  const uint64_t x256 = x255 & x236;
  const uint64_t m257 = poly1305_mask(x256);
  const uint64_t x258 = x254 ^ (m257 & (x254 ^ x253));
  const uint64_t x259 = x243 ^ (m257 & (x243 ^ x249));
  const uint64_t x260 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x259);
  const uint64_t x261 = x258 >> 63;
  const uint64_t m262 = poly1305_mask(x261);
  const uint64_t x263 = x259 ^ (m262 & (x259 ^ x260));
  const uint64_t x264 = x252 & 1;
  const uint64_t x265 = x252 >> 1;
  const uint64_t m266 = poly1305_mask(x264);
  const uint64_t x267 = UINT64_C(0x400000fffff80000) ^ (m266 & (UINT64_C(0x400000fffff80000) ^ x263));
  const uint64_t x268 = POLY1305_APART((x267 + x265) + x264);
  const uint64_t x269 = POLY1305_APART(0 - x258);
  const uint64_t x270 = POLY1305_APART(x258 + 1);
  const uint64_t x271 = poly1305_barrier(x261);
  const uint64_t x272 = x271 & x252;
  const uint64_t m273 = poly1305_mask(x272);
  const uint64_t x274 = x270 ^ (m273 & (x270 ^ x269));
  const uint64_t x275 = x259 ^ (m273 & (x259 ^ x265));
  const uint64_t x276 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x275);
  const uint64_t x277 = x274 >> 63;
  const uint64_t m278 = poly1305_mask(x277);
  const uint64_t x279 = x275 ^ (m278 & (x275 ^ x276));
  const uint64_t x280 = x268 & 1;
  const uint64_t x281 = x268 >> 1;
  const uint64_t m282 = poly1305_mask(x280);
  const uint64_t x283 = UINT64_C(0x400000fffff80000) ^ (m282 & (UINT64_C(0x400000fffff80000) ^ x279));
  const uint64_t x284 = POLY1305_APART((x283 + x281) + x280);
  const uint64_t x285 = POLY1305_APART(0 - x274);
  const uint64_t x286 = POLY1305_APART(x274 + 1);
  const uint64_t x287 = poly1305_barrier(x277);
  const uint64_t x288 = x287 & x268;
  const uint64_t m289 = poly1305_mask(x288);
  const uint64_t x290 = x286 ^ (m289 & (x286 ^ x285));
  const uint64_t x291 = x275 ^ (m289 & (x275 ^ x281));
  const uint64_t x292 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x291);
  const uint64_t x293 = x290 >> 63;
  const uint64_t m294 = poly1305_mask(x293);
  const uint64_t x295 = x291 ^ (m294 & (x291 ^ x292));
  const uint64_t x296 = x284 & 1;
  const uint64_t x297 = x284 >> 1;
  const uint64_t m298 = poly1305_mask(x296);
  const uint64_t x299 = UINT64_C(0x400000fffff80000) ^ (m298 & (UINT64_C(0x400000fffff80000) ^ x295));
  const uint64_t x300 = POLY1305_APART((x299 + x297) + x296);
  const uint64_t x301 = POLY1305_APART(0 - x290);
  const uint64_t x302 = POLY1305_APART(x290 + 1);
  const uint64_t x303 = poly1305_barrier(x293);
  const uint64_t x304 = x303 & x284;
  const uint64_t m305 = poly1305_mask(x304);
  const uint64_t x306 = x302 ^ (m305 & (x302 ^ x301));
  const uint64_t x307 = x291 ^ (m305 & (x291 ^ x297));
  const uint64_t x308 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x307);
  const uint64_t x309 = x306 >> 63;
  const uint64_t m310 = poly1305_mask(x309);
  const uint64_t x311 = x307 ^ (m310 & (x307 ^ x308));
  const uint64_t x312 = x300 & 1;
  const uint64_t x313 = x300 >> 1;
  const uint64_t m314 = poly1305_mask(x312);
  const uint64_t x315 = UINT64_C(0x400000fffff80000) ^ (m314 & (UINT64_C(0x400000fffff80000) ^ x311));
  const uint64_t x316 = POLY1305_APART((x315 + x313) + x312);
  const uint64_t x317 = POLY1305_APART(0 - x306);
  const uint64_t x318 = POLY1305_APART(x306 + 1);
  const uint64_t x319 = poly1305_barrier(x309);
  const uint64_t x320 = x319 & x300;
  const uint64_t m321 = poly1305_mask(x320);
  const uint64_t x322 = x318 ^ (m321 & (x318 ^ x317));
  const uint64_t x323 = x307 ^ (m321 & (x307 ^ x313));
  const uint64_t x324 = x323 >> 20;
  const uint64_t x325 = x324 & UINT64_C(0x1fffff);
  const uint64_t x326 = POLY1305_APART(x325 - UINT64_C(0xfffff));
  const uint64_t x327 = x323 >> 41;
  const uint64_t x328 = POLY1305_APART(x327 - UINT64_C(0x200000));
  const uint64_t x329 = x316 >> 21;
  const uint64_t x330 = x329 & UINT64_C(0x1fffff);
  const uint64_t x331 = POLY1305_APART(x330 - UINT64_C(0xfffff));
  const uint64_t x332 = x316 >> 42;
  const uint64_t x333 = POLY1305_APART(x332 - UINT64_C(0x200000));
  const uint64_t x334 = POLY1305_APART(state[1] << 1);
  const uint64_t x335 = POLY1305_APART(x334 + 1);
  const uint64_t x336 = poly1305_low_product(x326, x335);
  const uint64_t x337 = poly1305_low_product(x328, state[2]);
  const uint64_t x338 = POLY1305_APART(x336 + x337);
  const uint64_t x339 = x338 >> 21;
  const uint64_t x340 = poly1305_low_product(x331, x335);
  const uint64_t x341 = poly1305_low_product(x333, state[2]);
  const uint64_t x342 = POLY1305_APART(x340 + x341);
  const uint64_t x343 = x342 >> 20;
  const uint64_t x344 = poly1305_low_product(x326, state[3]);
  const uint64_t x345 = poly1305_low_product(x328, state[5]);
  const uint64_t x346 = POLY1305_APART(x344 + x345);
  const uint64_t x347 = poly1305_low_product(x326, state[4]);
  const uint64_t x348 = poly1305_low_product(x328, state[6]);
  const uint64_t x349 = POLY1305_APART(x347 + x348);
  const uint64_t x350 = poly1305_low_product(x331, state[3]);
  const uint64_t x351 = poly1305_low_product(x333, state[5]);
  const uint64_t x352 = POLY1305_APART(x350 + x351);
  const uint64_t x353 = poly1305_low_product(x331, state[4]);
  const uint64_t x354 = poly1305_low_product(x333, state[6]);
  const uint64_t x355 = POLY1305_APART(x353 + x354);
  POLY1305_ALONE(next[0]) = x322;
  POLY1305_ALONE(next[1]) = x339;
  POLY1305_ALONE(next[2]) = x343;
  POLY1305_ALONE(next[3]) = x346;
  POLY1305_ALONE(next[4]) = x349;
  POLY1305_ALONE(next[5]) = x352;
  POLY1305_ALONE(next[6]) = x355;
}

POLY1305_PORTABLE void poly1305_divsteps_fg_portable(
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]) {
  uint64_t c0; const uint64_t x0 = poly1305_adc(&c0, 0, pair[0], pair[3]);
  uint64_t c1; const uint64_t x1 = poly1305_adc(&c1, c0, pair[1], pair[4]);
  uint64_t c2; const uint64_t x2 = poly1305_adc(&c2, c1, pair[2], pair[5]);
  uint64_t h3; const uint64_t x3 = poly1305_mulx(&h3, matrix[0], pair[0]);
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, matrix[0], pair[1]);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x4, h3);
  const uint64_t x6 = POLY1305_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = poly1305_mulx(&h7, matrix[0], pair[2]);
  uint64_t c8; const uint64_t x8 = poly1305_adc(&c8, 0, x7, x6);
  const uint64_t x9 = POLY1305_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, matrix[1], pair[3]);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x10, x3);
  const uint64_t x12 = POLY1305_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = poly1305_mulx(&h13, matrix[1], pair[4]);
  uint64_t c14; const uint64_t x14 = poly1305_adc(&c14, 0, x13, x5);
  const uint64_t x15 = POLY1305_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = poly1305_adc(&c16, 0, x14, x12);
  const uint64_t x17 = POLY1305_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = poly1305_mulx(&h18, matrix[1], pair[5]);
  uint64_t c19; const uint64_t x19 = poly1305_adc(&c19, 0, x18, x8);
  const uint64_t x20 = POLY1305_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x19, x17);
  const uint64_t x22 = POLY1305_APART(x20 + c21);
  const uint64_t x23 = POLY1305_APART(x9 + x22);
  const uint64_t x24 = POLY1305_APART(UINT64_C(0x5000000000000000) - matrix[0]);
  const uint64_t x25 = POLY1305_APART(x24 - matrix[1]);
  uint64_t h26; const uint64_t x26 = poly1305_mulx(&h26, x25, UINT64_C(0x8000000000000000));
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, 0, x21, x26);
  const uint64_t x28 = POLY1305_APART((x23 + h26) + c27);
  const uint64_t x29 = POLY1305_APART((x11 >> 60) | (x16 << 4));
  const uint64_t x30 = POLY1305_EARLY(POLY1305_APART((x16 >> 60) | (x27 << 4)));
  const uint64_t x31 = POLY1305_EARLY(POLY1305_APART((x27 >> 60) | (x28 << 4)));
  uint64_t c32; const uint64_t x32 = poly1305_sbb(&c32, 0, x29, x0);
  uint64_t c33; const uint64_t x33 = poly1305_sbb(&c33, c32, x30, x1);
  uint64_t c34; const uint64_t x34 = poly1305_sbb(&c34, c33, x31, x2);
  uint64_t h35; const uint64_t x35 = poly1305_mulx(&h35, matrix[2], pair[0]);
  uint64_t h36; const uint64_t x36 = poly1305_mulx(&h36, matrix[2], pair[1]);
  uint64_t c37; const uint64_t x37 = poly1305_adc(&c37, 0, x36, h35);
  const uint64_t x38 = POLY1305_APART(h36 + c37);
  uint64_t h39; const uint64_t x39 = poly1305_mulx(&h39, matrix[2], pair[2]);
  uint64_t c40; const uint64_t x40 = poly1305_adc(&c40, 0, x39, x38);
  const uint64_t x41 = POLY1305_APART(h39 + c40);
  uint64_t h42; const uint64_t x42 = poly1305_mulx(&h42, matrix[3], pair[3]);
  uint64_t c43; const uint64_t x43 = poly1305_adc(&c43, 0, x42, x35);
  const uint64_t x44 = POLY1305_APART(h42 + c43);
  uint64_t h45; const uint64_t x45 = poly1305_mulx(&h45, matrix[3], pair[4]);
  uint64_t c46; const uint64_t x46 = poly1305_adc(&c46, 0, x45, x37);
  const uint64_t x47 = POLY1305_APART(h45 + c46);
  uint64_t c48; const uint64_t x48 = poly1305_adc(&c48, 0, x46, x44);
  const uint64_t x49 = POLY1305_APART(x47 + c48);
  uint64_t h50; const uint64_t x50 = poly1305_mulx(&h50, matrix[3], pair[5]);
  uint64_t c51; const uint64_t x51 = poly1305_adc(&c51, 0, x50, x40);
  const uint64_t x52 = POLY1305_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = poly1305_adc(&c53, 0, x51, x49);
  const uint64_t x54 = POLY1305_APART(x52 + c53);
  const uint64_t x55 = POLY1305_APART(x41 + x54);
  const uint64_t x56 = POLY1305_APART(UINT64_C(0x5000000000000000) - matrix[2]);
  const uint64_t x57 = POLY1305_APART(x56 - matrix[3]);
  uint64_t h58; const uint64_t x58 = poly1305_mulx(&h58, x57, UINT64_C(0x8000000000000000));
  uint64_t c59; const uint64_t x59 = poly1305_adc(&c59, 0, x53, x58);
  const uint64_t x60 = POLY1305_APART((x55 + h58) + c59);
  const uint64_t x61 = POLY1305_APART((x43 >> 60) | (x48 << 4));
  const uint64_t x62 = POLY1305_EARLY(POLY1305_APART((x48 >> 60) | (x59 << 4)));
  const uint64_t x63 = POLY1305_EARLY(POLY1305_APART((x59 >> 60) | (x60 << 4)));
  uint64_t c64; const uint64_t x64 = poly1305_sbb(&c64, 0, x61, x0);
  uint64_t c65; const uint64_t x65 = poly1305_sbb(&c65, c64, x62, x1);
  uint64_t c66; const uint64_t x66 = poly1305_sbb(&c66, c65, x63, x2);
  POLY1305_ALONE(next[0]) = x32;
  POLY1305_ALONE(next[1]) = x33;
  POLY1305_ALONE(next[2]) = x34;
  POLY1305_ALONE(next[3]) = x64;
  POLY1305_ALONE(next[4]) = x65;
  POLY1305_ALONE(next[5]) = x66;
}

POLY1305_PORTABLE void poly1305_divsteps_de_portable(
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]) {
  uint64_t c0; const uint64_t x0 = poly1305_adc(&c0, 0, pair[0], pair[3]);
  uint64_t c1; const uint64_t x1 = poly1305_adc(&c1, c0, pair[1], pair[4]);
  uint64_t c2; const uint64_t x2 = poly1305_adc(&c2, c1, pair[2], pair[5]);
  uint64_t c3; const uint64_t x3 = poly1305_sbb(&c3, 0, UINT64_C(0xffffffffffffffec), x0);
  uint64_t c4; const uint64_t x4 = poly1305_sbb(&c4, c3, UINT64_C(0xffffffffffffffff), x1);
  uint64_t c5; const uint64_t x5 = poly1305_sbb(&c5, c4, 15, x2);
  const uint64_t x6 = POLY1305_APART(x3 << 60);
  const uint64_t x7 = POLY1305_APART((x3 >> 4) | (x4 << 60));
  const uint64_t x8 = POLY1305_APART((x4 >> 4) | (x5 << 60));
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, matrix[0], pair[0]);
  uint64_t c10; const uint64_t x10 = poly1305_adc(&c10, 0, x9, x6);
  const uint64_t x11 = POLY1305_APART(h9 + c10);
  uint64_t h12; const uint64_t x12 = poly1305_mulx(&h12, matrix[0], pair[1]);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, 0, x12, x7);
  const uint64_t x14 = POLY1305_APART(h12 + c13);
  uint64_t c15; const uint64_t x15 = poly1305_adc(&c15, 0, x13, x11);
  const uint64_t x16 = POLY1305_APART(x14 + c15);
  const uint64_t x17 = poly1305_low_product(matrix[0], pair[2]);
  uint64_t c18; const uint64_t x18 = poly1305_adc(&c18, 0, x17, x8);
  const uint64_t x19 = poly1305_barrier(c18);
  uint64_t c20; const uint64_t x20 = poly1305_adc(&c20, 0, x18, x16);
  const uint64_t x21 = poly1305_barrier(c20);
  const uint64_t x22 = POLY1305_APART(x19 + x21);
  uint64_t h23; const uint64_t x23 = poly1305_mulx(&h23, matrix[1], pair[3]);
  uint64_t c24; const uint64_t x24 = poly1305_adc(&c24, 0, x23, x10);
  const uint64_t x25 = POLY1305_APART(h23 + c24);
  uint64_t h26; const uint64_t x26 = poly1305_mulx(&h26, matrix[1], pair[4]);
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, 0, x26, x15);
  const uint64_t x28 = POLY1305_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = poly1305_adc(&c29, 0, x27, x25);
  const uint64_t x30 = POLY1305_APART(x28 + c29);
  const uint64_t x31 = poly1305_low_product(matrix[1], pair[5]);
  uint64_t c32; const uint64_t x32 = poly1305_adc(&c32, 0, x31, x20);
  const uint64_t x33 = poly1305_barrier(c32);
  uint64_t c34; const uint64_t x34 = poly1305_adc(&c34, 0, x32, x30);
  const uint64_t x35 = poly1305_barrier(c34);
  const uint64_t x36 = POLY1305_APART(x33 + x35);
  const uint64_t x37 = POLY1305_APART(x22 + x36);
  const uint64_t x38 = poly1305_low_product(x24, UINT64_C(0xcccccccccccccccd));
  uint64_t h39; (void)poly1305_mulx(&h39, x38, 5);
  uint64_t h40; const uint64_t x40 = poly1305_mulx(&h40, x38, UINT64_C(0xfffffffffffffffc));
  uint64_t c41; const uint64_t x41 = poly1305_adc(&c41, 0, x38, x37);
  uint64_t c42; const uint64_t x42 = poly1305_sbb(&c42, 0, x29, h39);
  uint64_t c43; const uint64_t x43 = poly1305_sbb(&c43, c42, x34, x40);
  uint64_t c44; const uint64_t x44 = poly1305_sbb(&c44, c43, x41, h40);
  uint64_t h45; const uint64_t x45 = poly1305_mulx(&h45, matrix[2], pair[0]);
  uint64_t c46; const uint64_t x46 = poly1305_adc(&c46, 0, x45, x6);
  const uint64_t x47 = POLY1305_APART(h45 + c46);
  uint64_t h48; const uint64_t x48 = poly1305_mulx(&h48, matrix[2], pair[1]);
  uint64_t c49; const uint64_t x49 = poly1305_adc(&c49, 0, x48, x7);
  const uint64_t x50 = POLY1305_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = poly1305_adc(&c51, 0, x49, x47);
  const uint64_t x52 = POLY1305_APART(x50 + c51);
  const uint64_t x53 = poly1305_low_product(matrix[2], pair[2]);
  uint64_t c54; const uint64_t x54 = poly1305_adc(&c54, 0, x53, x8);
  const uint64_t x55 = poly1305_barrier(c54);
  uint64_t c56; const uint64_t x56 = poly1305_adc(&c56, 0, x54, x52);
  const uint64_t x57 = poly1305_barrier(c56);
  const uint64_t x58 = POLY1305_APART(x55 + x57);
  uint64_t h59; const uint64_t x59 = poly1305_mulx(&h59, matrix[3], pair[3]);
  uint64_t c60; const uint64_t x60 = poly1305_adc(&c60, 0, x59, x46);
  const uint64_t x61 = POLY1305_APART(h59 + c60);
  uint64_t h62; const uint64_t x62 = poly1305_mulx(&h62, matrix[3], pair[4]);
  uint64_t c63; const uint64_t x63 = poly1305_adc(&c63, 0, x62, x51);
  const uint64_t x64 = POLY1305_APART(h62 + c63);
  uint64_t c65; const uint64_t x65 = poly1305_adc(&c65, 0, x63, x61);
  const uint64_t x66 = POLY1305_APART(x64 + c65);
  const uint64_t x67 = poly1305_low_product(matrix[3], pair[5]);
  uint64_t c68; const uint64_t x68 = poly1305_adc(&c68, 0, x67, x56);
  const uint64_t x69 = poly1305_barrier(c68);
  uint64_t c70; const uint64_t x70 = poly1305_adc(&c70, 0, x68, x66);
  const uint64_t x71 = poly1305_barrier(c70);
  const uint64_t x72 = POLY1305_APART(x69 + x71);
  const uint64_t x73 = POLY1305_APART(x58 + x72);
  const uint64_t x74 = poly1305_low_product(x60, UINT64_C(0xcccccccccccccccd));
  uint64_t h75; (void)poly1305_mulx(&h75, x74, 5);
  uint64_t h76; const uint64_t x76 = poly1305_mulx(&h76, x74, UINT64_C(0xfffffffffffffffc));
  uint64_t c77; const uint64_t x77 = poly1305_adc(&c77, 0, x74, x73);
  uint64_t c78; const uint64_t x78 = poly1305_sbb(&c78, 0, x65, h75);
  uint64_t c79; const uint64_t x79 = poly1305_sbb(&c79, c78, x70, x76);
  uint64_t c80; const uint64_t x80 = poly1305_sbb(&c80, c79, x77, h76);
  POLY1305_ALONE(next[0]) = x42;
  POLY1305_ALONE(next[1]) = x43;
  POLY1305_ALONE(next[2]) = x44;
  POLY1305_ALONE(next[3]) = x78;
  POLY1305_ALONE(next[4]) = x79;
  POLY1305_ALONE(next[5]) = x80;
}

POLY1305_PORTABLE void poly1305_divsteps_reduce_portable(uint64_t out[3], const uint64_t a[3]) {
  uint64_t c0; const uint64_t x0 = poly1305_sbb(&c0, 0, a[0], UINT64_C(0xfffffffffffffffb));
  uint64_t c1; const uint64_t x1 = poly1305_sbb(&c1, c0, a[1], UINT64_C(0xffffffffffffffff));
  uint64_t c2; const uint64_t x2 = poly1305_sbb(&c2, c1, a[2], 3);
  const uint64_t m3 = poly1305_mask(c2);
  const uint64_t x4 = x0 ^ (m3 & (x0 ^ a[0]));
  const uint64_t x5 = x1 ^ (m3 & (x1 ^ a[1]));
  const uint64_t x6 = x2 ^ (m3 & (x2 ^ a[2]));
  POLY1305_ALONE(out[0]) = x4;
  POLY1305_ALONE(out[1]) = x5;
  POLY1305_ALONE(out[2]) = x6;
}

#else /* assembly */

#if defined(POLY1305_MSVC_FILE)
#include <intrin.h>
#define POLY1305_SHARED volatile
#define POLY1305_LOAD(word) (word)
#define POLY1305_STORE(word, value) (void)((word) = (value))
#define POLY1305_EXPECT(condition, truth) (condition)
#define POLY1305_RARE static __declspec(noinline)
#define POLY1305_CPUID(leaf, a, b, c, d) do { \
    int poly1305_words[4]; \
    __cpuidex(poly1305_words, leaf, 0); \
    a = (uint32_t)poly1305_words[0], b = (uint32_t)poly1305_words[1]; \
    c = (uint32_t)poly1305_words[2], d = (uint32_t)poly1305_words[3]; \
    (void)a, (void)b, (void)c, (void)d; \
  } while (0)
#define POLY1305_XGETBV(a, d) (void)(a = (uint32_t)_xgetbv(0))
#else
#define POLY1305_SHARED
#define POLY1305_LOAD(word) __atomic_load_n(&word, __ATOMIC_RELAXED)
#define POLY1305_STORE(word, value) __atomic_store_n(&word, value, __ATOMIC_RELAXED)
#define POLY1305_EXPECT(condition, truth) __builtin_expect(condition, truth)
#define POLY1305_RARE static __attribute__((noinline, cold, unused))
#define POLY1305_CPUID(leaf, a, b, c, d) \
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0))
#define POLY1305_XGETBV(a, d) __asm__ __volatile__("xgetbv" : "=a"(a), "=d"(d) : "c"(0))
#endif

#if defined(POLY1305_EXTERNAL_ASSEMBLY)
#define POLY1305_PIN 0
#elif defined(POLY1305_PIN_GENERAL)
#define POLY1305_PIN 0
#elif defined(POLY1305_PIN_ZEN3)
#define POLY1305_PIN 1
#elif defined(POLY1305_PIN_ZEN5)
#define POLY1305_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define POLY1305_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define POLY1305_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define POLY1305_PIN 2
#endif

#if defined(POLY1305_PIN)
#define POLY1305_CPU POLY1305_PIN
#define POLY1305_BY_CPU POLY1305_FIXED
#else
/* Negative until CPUID has been asked. */
static POLY1305_SHARED int poly1305_cpu_kind = -1;

POLY1305_RARE int poly1305_detect_kind(void) {
  uint32_t vendor, family, model, a, b, c, d;
  int found = 0;
  POLY1305_CPUID(0, a, vendor, c, d);
  POLY1305_CPUID(1, a, b, c, d);
  family = a >> 8 & 15;
  model = (a >> 4 & 15) | (family >= 6 ? a >> 12 & 0xf0 : 0);
  family += family == 15 ? a >> 20 & 0xff : 0;
  (void)model;
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(25) && model - UINT32_C(0) <= UINT32_C(15)) found = 1; /* zen3 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(25) && model - UINT32_C(32) <= UINT32_C(63)) found = 1; /* zen3 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(0) <= UINT32_C(47)) found = 2; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(64) <= UINT32_C(15)) found = 2; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(96) <= UINT32_C(31)) found = 2; /* zen5 */
  POLY1305_STORE(poly1305_cpu_kind, found);
  return found;
}

POLY1305_INLINE int poly1305_which_cpu(void) {
  const int known = POLY1305_LOAD(poly1305_cpu_kind);
  return POLY1305_EXPECT(known >= 0, 1) ? known : poly1305_detect_kind();
}

#define POLY1305_CPU poly1305_which_cpu()
#define POLY1305_BY_CPU POLY1305_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define POLY1305_HIDDEN __attribute__((visibility("hidden")))
#else
#define POLY1305_HIDDEN
#endif
#if defined(__cplusplus)
#define POLY1305_EXTERN extern "C" POLY1305_HIDDEN
#else
#define POLY1305_EXTERN extern POLY1305_HIDDEN
#endif
#if defined(POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define POLY1305_KERNEL POLY1305_EXTERN __attribute__((ms_abi))
#else
#define POLY1305_KERNEL POLY1305_EXTERN
#endif
#define POLY1305_QUOTE(text) #text
#define POLY1305_TEXT(macro) POLY1305_QUOTE(macro)
#if defined(POLY1305_ENTRIES)
#define POLY1305_SYMBOL(name, embedded)
#elif !defined(POLY1305_EXTERNAL_ASSEMBLY)
#define POLY1305_SYMBOL(name, embedded) __asm__(POLY1305_TEXT(__USER_LABEL_PREFIX__) #embedded)
#elif defined(FIELDSMITH_PREFIX)
#define POLY1305_SYMBOL(name, embedded) __asm__(POLY1305_TEXT(__USER_LABEL_PREFIX__) POLY1305_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define POLY1305_SYMBOL(name, embedded) __asm__(POLY1305_TEXT(__USER_LABEL_PREFIX__) #name)
#endif

/*
 * Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it.
 * GIVE is the word return, or nothing if the type is void.
 */
#define POLY1305_FIXED(type, give, name, parameters, arguments) \
  POLY1305_INLINE type name parameters { give name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define POLY1305_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define POLY1305_NO_POINTERS
#endif
#endif
#if defined(POLY1305_NO_POINTERS)
#define POLY1305_DISPATCH(type, give, name, parameters, arguments) \
  POLY1305_LOCAL type name parameters { give name##_pick(arguments); }
#else
#define POLY1305_DISPATCH(type, give, name, parameters, arguments) \
  typedef type name##_type parameters; \
  POLY1305_RARE name##_type name##_first; \
  static name##_type *POLY1305_SHARED name##_pointer = name##_first; \
  POLY1305_INLINE type name parameters { give POLY1305_LOAD(name##_pointer) arguments; } \
  static type name##_first parameters { \
    name##_type *const poly1305_picked = name##_pick(); \
    POLY1305_STORE(name##_pointer, poly1305_picked); \
    give poly1305_picked arguments; \
  }
#endif

#if defined(POLY1305_ENTRIES)
#define poly1305_mul_adx_zen3 poly1305_mul_adx_0a1585a57f5f_win64
#define poly1305_mul_adx_zen5 poly1305_mul_adx_8bd728132429_win64
#define poly1305_mul_adx_general poly1305_mul_adx_67991285ede4_win64
#define poly1305_mul_baseline_zen5 poly1305_mul_baseline_61b492424764_win64
#define poly1305_mul_baseline_general poly1305_mul_baseline_c08699957581_win64
#define poly1305_square_adx_zen5 poly1305_square_adx_62833e847f7f_win64
#define poly1305_square_adx_general poly1305_square_adx_0dc5e50738d5_win64
#define poly1305_square_baseline_zen5 poly1305_square_baseline_3fd4443f3197_win64
#define poly1305_square_baseline_general poly1305_square_baseline_47fd8f5c6e8e_win64
#define poly1305_mul_add_adx_zen5 poly1305_mul_add_adx_e6a4b5e78815_win64
#define poly1305_mul_add_adx_general poly1305_mul_add_adx_7eb772d7dd87_win64
#define poly1305_mul_add_baseline_zen5 poly1305_mul_add_baseline_a925834621e6_win64
#define poly1305_mul_add_baseline_general poly1305_mul_add_baseline_dd4f9e76273b_win64
#define poly1305_mul_small_adx_zen5 poly1305_mul_small_adx_155ce4fc1469_win64
#define poly1305_mul_small_adx_general poly1305_mul_small_adx_0b163e712d0c_win64
#define poly1305_mul_small_baseline poly1305_mul_small_baseline_33d17dc2972c_win64
#define poly1305_add_adx_zen5 poly1305_add_adx_f1d99f0474ee_win64
#define poly1305_add_adx_general poly1305_add_adx_7bacd483572e_win64
#define poly1305_add_baseline poly1305_add_baseline_845d2cb51164_win64
#define poly1305_sub_adx_zen5 poly1305_sub_adx_4f449c59f57a_win64
#define poly1305_sub_adx_general poly1305_sub_adx_c3f4db07cf29_win64
#define poly1305_sub_baseline poly1305_sub_baseline_fe643cd328c2_win64
#define poly1305_neg_adx_zen5 poly1305_neg_adx_4fc29609c49b_win64
#define poly1305_neg_adx_general poly1305_neg_adx_5abebefc24a4_win64
#define poly1305_neg_baseline_zen5 poly1305_neg_baseline_9cbc1f8f9c8d_win64
#define poly1305_neg_baseline_general poly1305_neg_baseline_cc55d6a31267_win64
#define poly1305_reduce_adx_zen5 poly1305_reduce_adx_6801b5fcc77d_win64
#define poly1305_reduce_adx_general poly1305_reduce_adx_726d461789e4_win64
#define poly1305_reduce_baseline_zen5 poly1305_reduce_baseline_6730539058fe_win64
#define poly1305_reduce_baseline_general poly1305_reduce_baseline_d70a16424bb9_win64
#define poly1305_add_lazy_adx_zen5 poly1305_add_lazy_adx_5a3be92829f9_win64
#define poly1305_add_lazy_adx_general poly1305_add_lazy_adx_cafcd183d0e6_win64
#define poly1305_add_lazy_baseline_zen5 poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64
#define poly1305_add_lazy_baseline_general poly1305_add_lazy_baseline_6de31c64be27_win64
#define poly1305_sub_lazy_adx_zen5 poly1305_sub_lazy_adx_835be52ec62d_win64
#define poly1305_sub_lazy_adx_general poly1305_sub_lazy_adx_12a99f0c7bd4_win64
#define poly1305_sub_lazy_baseline poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64
#define poly1305_neg_lazy_adx_zen5 poly1305_neg_lazy_adx_62c7cf896cec_win64
#define poly1305_neg_lazy_adx_general poly1305_neg_lazy_adx_0cf29e7d8131_win64
#define poly1305_neg_lazy_baseline_zen5 poly1305_neg_lazy_baseline_aae4438eaaa0_win64
#define poly1305_neg_lazy_baseline_general poly1305_neg_lazy_baseline_05fba4be498a_win64
#define poly1305_carry_adx_zen5 poly1305_carry_adx_35d250b58bac_win64
#define poly1305_carry_adx_general poly1305_carry_adx_e6dd5ab930b9_win64
#define poly1305_carry_baseline poly1305_carry_baseline_1a6514b51d43_win64
#define poly1305_from_bytes_adx_zen5 poly1305_from_bytes_adx_5e184cf89430_win64
#define poly1305_from_bytes_adx_general poly1305_from_bytes_adx_a3e1d98c9838_win64
#define poly1305_from_bytes_baseline poly1305_from_bytes_baseline_b424081e9dfe_win64
#define poly1305_to_bytes_adx_zen5 poly1305_to_bytes_adx_df5b2097e0d2_win64
#define poly1305_to_bytes_adx_general poly1305_to_bytes_adx_99da0a56b320_win64
#define poly1305_to_bytes_baseline_zen5 poly1305_to_bytes_baseline_69d1d1fa8b84_win64
#define poly1305_to_bytes_baseline_general poly1305_to_bytes_baseline_a778eb161e96_win64
#define poly1305_from_bytes_be_adx_zen5 poly1305_from_bytes_be_adx_1ba3c79c9a46_win64
#define poly1305_from_bytes_be_adx_general poly1305_from_bytes_be_adx_5c81717f7302_win64
#define poly1305_from_bytes_be_baseline_zen5 poly1305_from_bytes_be_baseline_e2856bd82816_win64
#define poly1305_from_bytes_be_baseline_general poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64
#define poly1305_to_bytes_be_adx poly1305_to_bytes_be_adx_ad265eacd235_win64
#define poly1305_to_bytes_be_baseline poly1305_to_bytes_be_baseline_20bd05e79d7c_win64
#define poly1305_reduce_wide_adx_zen5 poly1305_reduce_wide_adx_288587582534_win64
#define poly1305_reduce_wide_adx_general poly1305_reduce_wide_adx_ea6718cc6d20_win64
#define poly1305_reduce_wide_baseline_zen5 poly1305_reduce_wide_baseline_db192918acfb_win64
#define poly1305_reduce_wide_baseline_general poly1305_reduce_wide_baseline_a71b5a18b803_win64
#endif

POLY1305_KERNEL void poly1305_mul_adx_zen3(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_0a1585a57f5f);
POLY1305_KERNEL void poly1305_mul_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_8bd728132429);
POLY1305_KERNEL void poly1305_mul_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_67991285ede4);
#define poly1305_mul_adx_pick(...) \
  (POLY1305_CPU == 1 ? poly1305_mul_adx_zen3 __VA_ARGS__ : \
   POLY1305_CPU == 2 ? poly1305_mul_adx_zen5 __VA_ARGS__ : \
   poly1305_mul_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_mul_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_mul_baseline_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_baseline, poly1305_mul_baseline_61b492424764);
POLY1305_KERNEL void poly1305_mul_baseline_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_baseline, poly1305_mul_baseline_c08699957581);
#define poly1305_mul_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_mul_baseline_zen5 __VA_ARGS__ : \
   poly1305_mul_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_mul_baseline, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_square_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_adx, poly1305_square_adx_62833e847f7f);
POLY1305_KERNEL void poly1305_square_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_adx, poly1305_square_adx_0dc5e50738d5);
#define poly1305_square_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_square_adx_zen5 __VA_ARGS__ : \
   poly1305_square_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_square_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_square_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_baseline, poly1305_square_baseline_3fd4443f3197);
POLY1305_KERNEL void poly1305_square_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_baseline, poly1305_square_baseline_47fd8f5c6e8e);
#define poly1305_square_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_square_baseline_zen5 __VA_ARGS__ : \
   poly1305_square_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_square_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_mul_add_adx_zen5(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_adx, poly1305_mul_add_adx_e6a4b5e78815);
POLY1305_KERNEL void poly1305_mul_add_adx_general(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_adx, poly1305_mul_add_adx_7eb772d7dd87);
#define poly1305_mul_add_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_mul_add_adx_zen5 __VA_ARGS__ : \
   poly1305_mul_add_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_mul_add_adx, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3],
    const uint64_t d[3]), (out, a, b, c, d))
POLY1305_KERNEL void poly1305_mul_add_baseline_zen5(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_baseline, poly1305_mul_add_baseline_a925834621e6);
POLY1305_KERNEL void poly1305_mul_add_baseline_general(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_baseline, poly1305_mul_add_baseline_dd4f9e76273b);
#define poly1305_mul_add_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_mul_add_baseline_zen5 __VA_ARGS__ : \
   poly1305_mul_add_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_mul_add_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3],
    const uint64_t d[3]), (out, a, b, c, d))
POLY1305_KERNEL void poly1305_mul_small_adx_zen5(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_adx, poly1305_mul_small_adx_155ce4fc1469);
POLY1305_KERNEL void poly1305_mul_small_adx_general(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_adx, poly1305_mul_small_adx_0b163e712d0c);
#define poly1305_mul_small_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_mul_small_adx_zen5 __VA_ARGS__ : \
   poly1305_mul_small_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_mul_small_adx, (uint64_t out[3], const uint64_t a[3], uint32_t k), (out, a, k))
POLY1305_KERNEL void poly1305_mul_small_baseline(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_baseline, poly1305_mul_small_baseline_33d17dc2972c);
POLY1305_KERNEL void poly1305_add_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_adx, poly1305_add_adx_f1d99f0474ee);
POLY1305_KERNEL void poly1305_add_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_adx, poly1305_add_adx_7bacd483572e);
#define poly1305_add_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_add_adx_zen5 __VA_ARGS__ : \
   poly1305_add_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_add_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_add_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_baseline, poly1305_add_baseline_845d2cb51164);
POLY1305_KERNEL void poly1305_sub_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_adx, poly1305_sub_adx_4f449c59f57a);
POLY1305_KERNEL void poly1305_sub_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_adx, poly1305_sub_adx_c3f4db07cf29);
#define poly1305_sub_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_sub_adx_zen5 __VA_ARGS__ : \
   poly1305_sub_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_sub_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_sub_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_baseline, poly1305_sub_baseline_fe643cd328c2);
POLY1305_KERNEL void poly1305_neg_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_adx, poly1305_neg_adx_4fc29609c49b);
POLY1305_KERNEL void poly1305_neg_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_adx, poly1305_neg_adx_5abebefc24a4);
#define poly1305_neg_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_neg_adx_zen5 __VA_ARGS__ : \
   poly1305_neg_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_neg_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_neg_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_baseline, poly1305_neg_baseline_9cbc1f8f9c8d);
POLY1305_KERNEL void poly1305_neg_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_baseline, poly1305_neg_baseline_cc55d6a31267);
#define poly1305_neg_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_neg_baseline_zen5 __VA_ARGS__ : \
   poly1305_neg_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_neg_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_reduce_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_adx, poly1305_reduce_adx_6801b5fcc77d);
POLY1305_KERNEL void poly1305_reduce_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_adx, poly1305_reduce_adx_726d461789e4);
#define poly1305_reduce_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_reduce_adx_zen5 __VA_ARGS__ : \
   poly1305_reduce_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_reduce_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_reduce_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_baseline, poly1305_reduce_baseline_6730539058fe);
POLY1305_KERNEL void poly1305_reduce_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_baseline, poly1305_reduce_baseline_d70a16424bb9);
#define poly1305_reduce_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_reduce_baseline_zen5 __VA_ARGS__ : \
   poly1305_reduce_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_reduce_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_add_lazy_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_adx, poly1305_add_lazy_adx_5a3be92829f9);
POLY1305_KERNEL void poly1305_add_lazy_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_adx, poly1305_add_lazy_adx_cafcd183d0e6);
#define poly1305_add_lazy_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_add_lazy_adx_zen5 __VA_ARGS__ : \
   poly1305_add_lazy_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_add_lazy_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_add_lazy_baseline_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_baseline, poly1305_add_lazy_baseline_b2b5c7aa4ccf);
POLY1305_KERNEL void poly1305_add_lazy_baseline_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_baseline, poly1305_add_lazy_baseline_6de31c64be27);
#define poly1305_add_lazy_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_add_lazy_baseline_zen5 __VA_ARGS__ : \
   poly1305_add_lazy_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_add_lazy_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_sub_lazy_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_adx, poly1305_sub_lazy_adx_835be52ec62d);
POLY1305_KERNEL void poly1305_sub_lazy_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_adx, poly1305_sub_lazy_adx_12a99f0c7bd4);
#define poly1305_sub_lazy_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_sub_lazy_adx_zen5 __VA_ARGS__ : \
   poly1305_sub_lazy_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_sub_lazy_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_sub_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_baseline, poly1305_sub_lazy_baseline_9d5b0a27cf5a);
POLY1305_KERNEL void poly1305_neg_lazy_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_adx, poly1305_neg_lazy_adx_62c7cf896cec);
POLY1305_KERNEL void poly1305_neg_lazy_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_adx, poly1305_neg_lazy_adx_0cf29e7d8131);
#define poly1305_neg_lazy_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_neg_lazy_adx_zen5 __VA_ARGS__ : \
   poly1305_neg_lazy_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_neg_lazy_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_neg_lazy_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_baseline, poly1305_neg_lazy_baseline_aae4438eaaa0);
POLY1305_KERNEL void poly1305_neg_lazy_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_baseline, poly1305_neg_lazy_baseline_05fba4be498a);
#define poly1305_neg_lazy_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_neg_lazy_baseline_zen5 __VA_ARGS__ : \
   poly1305_neg_lazy_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_neg_lazy_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_carry_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_adx, poly1305_carry_adx_35d250b58bac);
POLY1305_KERNEL void poly1305_carry_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_adx, poly1305_carry_adx_e6dd5ab930b9);
#define poly1305_carry_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_carry_adx_zen5 __VA_ARGS__ : \
   poly1305_carry_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_carry_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_carry_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_baseline, poly1305_carry_baseline_1a6514b51d43);
POLY1305_KERNEL void poly1305_from_bytes_adx_zen5(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_adx, poly1305_from_bytes_adx_5e184cf89430);
POLY1305_KERNEL void poly1305_from_bytes_adx_general(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_adx, poly1305_from_bytes_adx_a3e1d98c9838);
#define poly1305_from_bytes_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_from_bytes_adx_zen5 __VA_ARGS__ : \
   poly1305_from_bytes_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_from_bytes_adx, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_from_bytes_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_baseline, poly1305_from_bytes_baseline_b424081e9dfe);
POLY1305_KERNEL void poly1305_to_bytes_adx_zen5(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_adx, poly1305_to_bytes_adx_df5b2097e0d2);
POLY1305_KERNEL void poly1305_to_bytes_adx_general(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_adx, poly1305_to_bytes_adx_99da0a56b320);
#define poly1305_to_bytes_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_to_bytes_adx_zen5 __VA_ARGS__ : \
   poly1305_to_bytes_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_to_bytes_adx, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
POLY1305_KERNEL void poly1305_to_bytes_baseline_zen5(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_baseline, poly1305_to_bytes_baseline_69d1d1fa8b84);
POLY1305_KERNEL void poly1305_to_bytes_baseline_general(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_baseline, poly1305_to_bytes_baseline_a778eb161e96);
#define poly1305_to_bytes_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_to_bytes_baseline_zen5 __VA_ARGS__ : \
   poly1305_to_bytes_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_to_bytes_baseline, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
POLY1305_KERNEL void poly1305_from_bytes_be_adx_zen5(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_adx, poly1305_from_bytes_be_adx_1ba3c79c9a46);
POLY1305_KERNEL void poly1305_from_bytes_be_adx_general(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_adx, poly1305_from_bytes_be_adx_5c81717f7302);
#define poly1305_from_bytes_be_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_from_bytes_be_adx_zen5 __VA_ARGS__ : \
   poly1305_from_bytes_be_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_from_bytes_be_adx, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_from_bytes_be_baseline_zen5(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_baseline, poly1305_from_bytes_be_baseline_e2856bd82816);
POLY1305_KERNEL void poly1305_from_bytes_be_baseline_general(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_baseline, poly1305_from_bytes_be_baseline_5035e6fe1aaf);
#define poly1305_from_bytes_be_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_from_bytes_be_baseline_zen5 __VA_ARGS__ : \
   poly1305_from_bytes_be_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_from_bytes_be_baseline, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_to_bytes_be_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_adx, poly1305_to_bytes_be_adx_ad265eacd235);
POLY1305_KERNEL void poly1305_to_bytes_be_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_baseline, poly1305_to_bytes_be_baseline_20bd05e79d7c);
POLY1305_KERNEL void poly1305_reduce_wide_adx_zen5(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_adx, poly1305_reduce_wide_adx_288587582534);
POLY1305_KERNEL void poly1305_reduce_wide_adx_general(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_adx, poly1305_reduce_wide_adx_ea6718cc6d20);
#define poly1305_reduce_wide_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_reduce_wide_adx_zen5 __VA_ARGS__ : \
   poly1305_reduce_wide_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_reduce_wide_adx, (uint64_t out[3], const uint64_t x[6]), (out, x))
POLY1305_KERNEL void poly1305_reduce_wide_baseline_zen5(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_baseline, poly1305_reduce_wide_baseline_db192918acfb);
POLY1305_KERNEL void poly1305_reduce_wide_baseline_general(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_baseline, poly1305_reduce_wide_baseline_a71b5a18b803);
#define poly1305_reduce_wide_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_reduce_wide_baseline_zen5 __VA_ARGS__ : \
   poly1305_reduce_wide_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_reduce_wide_baseline, (uint64_t out[3], const uint64_t x[6]), (out, x))
#if !defined(POLY1305_ENTRIES)
POLY1305_KERNEL void poly1305_select_adx(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_adx, poly1305_select_adx_f43e7740b17d);
POLY1305_KERNEL void poly1305_select_baseline(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_baseline, poly1305_select_baseline_30f794450be4);
POLY1305_KERNEL void poly1305_cswap_adx(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_adx, poly1305_cswap_adx_deb98fa5fe44);
POLY1305_KERNEL void poly1305_cswap_baseline(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_baseline, poly1305_cswap_baseline_09f60dd5700e);
POLY1305_KERNEL void poly1305_is_zero_adx_zen5(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_adx, poly1305_is_zero_adx_ad59857cc8d0);
POLY1305_KERNEL void poly1305_is_zero_adx_general(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_adx, poly1305_is_zero_adx_d7422c43f58c);
#define poly1305_is_zero_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_is_zero_adx_zen5 __VA_ARGS__ : \
   poly1305_is_zero_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_is_zero_adx, (uint64_t out[1], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_is_zero_baseline_zen5(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_baseline, poly1305_is_zero_baseline_f8285987a220);
POLY1305_KERNEL void poly1305_is_zero_baseline_general(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_baseline, poly1305_is_zero_baseline_dd8dacb77c0d);
#define poly1305_is_zero_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_is_zero_baseline_zen5 __VA_ARGS__ : \
   poly1305_is_zero_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_is_zero_baseline, (uint64_t out[1], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_equal_adx_zen5(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_adx, poly1305_equal_adx_fde64b75130b);
POLY1305_KERNEL void poly1305_equal_adx_general(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_adx, poly1305_equal_adx_f8d9763e2ead);
#define poly1305_equal_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_equal_adx_zen5 __VA_ARGS__ : \
   poly1305_equal_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_equal_adx, (uint64_t out[1], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_equal_baseline_zen5(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_baseline, poly1305_equal_baseline_315f6d9e64bc);
POLY1305_KERNEL void poly1305_equal_baseline_general(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_baseline, poly1305_equal_baseline_742f921485d5);
#define poly1305_equal_baseline_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_equal_baseline_zen5 __VA_ARGS__ : \
   poly1305_equal_baseline_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_equal_baseline, (
    uint64_t out[1], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_is_canonical_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_adx, poly1305_is_canonical_adx_f2479047a940);
POLY1305_KERNEL void poly1305_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_baseline, poly1305_is_canonical_baseline_ae2478515b25);
POLY1305_KERNEL void poly1305_is_canonical_be_adx_zen5(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_adx, poly1305_is_canonical_be_adx_008d19696573);
POLY1305_KERNEL void poly1305_is_canonical_be_adx_general(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_adx, poly1305_is_canonical_be_adx_d80a6f0fd8e0);
#define poly1305_is_canonical_be_adx_pick(...) \
  (POLY1305_CPU == 2 ? poly1305_is_canonical_be_adx_zen5 __VA_ARGS__ : \
   poly1305_is_canonical_be_adx_general __VA_ARGS__)
POLY1305_BY_CPU(void, , poly1305_is_canonical_be_adx, (uint64_t out[1], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_baseline, poly1305_is_canonical_be_baseline_72343e451bf3);
POLY1305_KERNEL void poly1305_divsteps_adx(uint64_t next[7], const uint64_t state[7])
    POLY1305_SYMBOL(poly1305_divsteps_adx, poly1305_divsteps_adx_637c9ab00c95);
POLY1305_KERNEL void poly1305_divsteps_baseline(uint64_t next[7], const uint64_t state[7])
    POLY1305_SYMBOL(poly1305_divsteps_baseline, poly1305_divsteps_baseline_9905a08a5811);
POLY1305_KERNEL void poly1305_divsteps_fg_adx(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_fg_adx, poly1305_divsteps_fg_adx_db12b0ff2947);
POLY1305_KERNEL void poly1305_divsteps_fg_baseline(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_fg_baseline, poly1305_divsteps_fg_baseline_cddac68d1785);
POLY1305_KERNEL void poly1305_divsteps_de_adx(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_de_adx, poly1305_divsteps_de_adx_99b2766afa6b);
POLY1305_KERNEL void poly1305_divsteps_de_baseline(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_de_baseline, poly1305_divsteps_de_baseline_072fb47c0b1d);
POLY1305_KERNEL void poly1305_divsteps_reduce_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_divsteps_reduce_adx, poly1305_divsteps_reduce_adx_b52f00a521cb);
POLY1305_KERNEL void poly1305_divsteps_reduce_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_divsteps_reduce_baseline, poly1305_divsteps_reduce_baseline_936dc2b2fc72);
#endif

#if !defined(POLY1305_EXTERNAL_ASSEMBLY) && !defined(POLY1305_MSVC_FILE)
#if defined(__ELF__)
#define POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .text." symbol ",\"axG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @function\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".cfi_startproc\n"
#define POLY1305_ASM_ENTRY(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .text." symbol ",\"axG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @function\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".cfi_startproc\n"
#define POLY1305_ASM_END_FUNCTION(symbol) \
  ".cfi_endproc\n" \
  ".size " symbol ", .-" symbol "\n" \
  ".popsection\n"
#define POLY1305_ASM_CONSTANTS(symbol) ".pushsection .rodata." symbol ",\"aG\",@progbits," symbol ",comdat\n"
#define POLY1305_ASM_END_CONSTANTS() ".popsection\n"
#define POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .rodata." symbol ",\"aG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @object\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define POLY1305_ASM_END_TABLE(symbol) \
  ".size " symbol ", .-" symbol "\n" \
  ".popsection\n"
#define POLY1305_ASM_END() ".endif\n"
#define POLY1305_ASM_UNWIND(dwarf, seh) dwarf "\n"
#define POLY1305_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#elif defined(__APPLE__)
#define POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__text,regular,pure_instructions\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n" \
  ".cfi_startproc\n"
#define POLY1305_ASM_ENTRY(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__text,regular,pure_instructions\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n" \
  ".cfi_startproc\n"
#define POLY1305_ASM_END_FUNCTION(symbol) \
  ".cfi_endproc\n" \
  ".popsection\n"
#define POLY1305_ASM_CONSTANTS(symbol) ".pushsection __TEXT,__const\n"
#define POLY1305_ASM_END_CONSTANTS() ".popsection\n"
#define POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__const\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n"
#define POLY1305_ASM_END_TABLE(symbol) ".popsection\n"
#define POLY1305_ASM_END() ".endif\n"
#define POLY1305_ASM_UNWIND(dwarf, seh) dwarf "\n"
#define POLY1305_ASM_USE(before, symbol, after) before "_" symbol "" after "\n"
#elif defined(__clang__)
#define POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifdef \"@feat.00\"\n" \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\",discard," symbol "\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define POLY1305_ASM_ENTRY(symbol, alignment) \
  ".ifndef \"@feat.00\"\n" \
  ".weak " symbol "\n" \
  ".set " symbol ", 0\n" \
  ".endif\n" \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\",discard," symbol ".leader\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".ifdef " symbol "\n" \
  ".globl " symbol ".leader\n" \
  symbol ".leader:\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define POLY1305_ASM_END_FUNCTION(symbol) \
  ".seh_endproc\n" \
  ".text\n"
#define POLY1305_ASM_CONSTANTS(symbol) ".section .rdata$" symbol ",\"dr\",associative," symbol "\n"
#define POLY1305_ASM_END_CONSTANTS() ".text\n"
#define POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifdef \"@feat.00\"\n" \
  ".ifndef " symbol "\n" \
  ".section .rdata$" symbol ",\"dr\",discard," symbol "\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define POLY1305_ASM_END_TABLE(symbol) ".text\n"
#define POLY1305_ASM_END() \
  ".endif\n" \
  ".endif\n"
#define POLY1305_ASM_UNWIND(dwarf, seh) seh "\n"
#define POLY1305_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#else
#define POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define POLY1305_ASM_ENTRY(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define POLY1305_ASM_END_FUNCTION(symbol) \
  ".seh_endproc\n" \
  ".text\n"
#define POLY1305_ASM_CONSTANTS(symbol) \
  ".section .rdata$" symbol ",\"dr\"\n" \
  ".linkonce discard\n"
#define POLY1305_ASM_END_CONSTANTS() ".text\n"
#define POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .rdata$" symbol ",\"dr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define POLY1305_ASM_END_TABLE(symbol) ".text\n"
#define POLY1305_ASM_END() ".endif\n"
#define POLY1305_ASM_UNWIND(dwarf, seh) seh "\n"
#define POLY1305_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#endif

#if defined(__clang__) || defined(__ELF__) || defined(__APPLE__)
#define POLY1305_ENTER_TEXT(name)
#else
#define POLY1305_ENTER_TEXT(name) static __attribute__((used, no_reorder)) void name(void) {}
#endif
#if defined(__clang__) || defined(__APPLE__)
#define POLY1305_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
POLY1305_ENTER_TEXT(poly1305_before_probe)
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
#if defined(__ELF__)
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
#else
    ".section .fieldsmith.probe,\"e\"\n"
#endif
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    POLY1305_ASM_END_CONSTANTS()
    ".endif\n");
#define POLY1305_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if defined(POLY1305_ENTRIES) || defined(FIELDSMITH_KEEP_ENTRIES)
#define POLY1305_ENTRY(text) __asm__(".att_syntax\n" text POLY1305_RESTORE_SYNTAX);
#else
#define POLY1305_ENTRY(text)
#endif

#define POLY1305_ENTRY_7316525B(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rdi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rdi") \
  "pushq   %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rsi") \
  "subq    $8, %rsp\n" \
  POLY1305_ASM_UNWIND("", ".seh_stackalloc 8") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "addq    $8, %rsp\n" \
  "popq    %rsi\n" \
  "popq    %rdi\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_ECE505FD(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rdi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rdi") \
  "pushq   %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rsi") \
  "subq    $8, %rsp\n" \
  POLY1305_ASM_UNWIND("", ".seh_stackalloc 8") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "addq    $8, %rsp\n" \
  "popq    %rsi\n" \
  "popq    %rdi\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_5F5F120F(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rdi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rdi") \
  "pushq   %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rsi") \
  "subq    $8, %rsp\n" \
  POLY1305_ASM_UNWIND("", ".seh_stackalloc 8") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  "movq    %r9, %rcx\n" \
  "movq    64(%rsp), %r8\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "addq    $8, %rsp\n" \
  "popq    %rsi\n" \
  "popq    %rdi\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif
POLY1305_ENTER_TEXT(poly1305_before_kernels)

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_adx_0a1585a57f5f", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "subq    $24, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 56", ".seh_stackalloc 24")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rax\n"
    "shlq    $10, %rax\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rax, %rax, %r9\n"
    "movq    (%r8), %r10\n"
    "shlq    $11, %r10\n"
    "movq    8(%r8), %r11\n"
    "imulq   $0x2800, %r11, %rdx\n"
    "movq    8(%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    16(%r8), %rbp\n"
    "imulq   $0x2800, %rbp, %r12\n"
    "movq    16(%rsi), %r8\n"
    "shlq    $10, %r8\n"
    "xorl    %esi, %esi\n"
    "mulxq   %r8, %rsi, %rdx\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %rdx, %r9\n"
    "movq    %r11, %rsi\n"
    "shlq    $11, %rsi\n"
    "movq    %r10, %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %r11, 8(%rsp)\n"
    "mulxq   %rbx, %rdi, %r11\n"
    "movq    %rax, %r10\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, 16(%rsp)\n"
    "mulq    %rcx\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %rdx, %r11\n"
    "movq    %r8, %rax\n"
    "mulq    %r12\n"
    "clc\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %rdx, %r11\n"
    "shlq    $11, %rbp\n"
    "shrq    $21, %rdi\n"
    "movq    %rbx, %rax\n"
    "mulq    %r12\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %rdx, %r9\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %r8, %r8, %rax\n"
    "adoxq   %r9, %rdi\n"
    "movq    %rdi, %rsi\n"
    "shrq    $43, %rsi\n"
    "movq    .Lpoly1305_mul_adx_0a1585a57f5f_constants(%rip), %r9\n"
    "andq    %r9, %rdi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    %rdx, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "shlq    $12, %rdx\n"
    "mulxq   %rbx, %rbx, %rdx\n"
    "movq    .Lpoly1305_mul_adx_0a1585a57f5f_constants+8(%rip), %rcx\n"
    "shrxq   %rcx, %r10, %r10\n"
    "addq    %r8, %rbx\n"
    "adcq    %rax, %rdx\n"
    "shrq    $21, %rbx\n"
    "leaq    (%r11,%rsi,1), %r11\n"
    "leaq    (%rbx,%r11,1), %rbx\n"
    "movl    $43, %eax\n"
    "shrxq   %rax, %rbx, %rcx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "movq    .Lpoly1305_mul_adx_0a1585a57f5f_constants+16(%rip), %rdx\n"
    "shrxq   %rdx, %rcx, %rbp\n"
    "leaq    (%rdi,%rbp,1), %rbp\n"
    "andq    .Lpoly1305_mul_adx_0a1585a57f5f_constants+24(%rip), %rcx\n"
    "andq    %r9, %rbx\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rcx, (%rdx)\n"
    "shrxq   %rax, %rbp, %rcx\n"
    "andq    %r9, %rbp\n"
    "movq    %rbp, 8(%rdx)\n"
    "leaq    (%rbx,%rcx,1), %rbx\n"
    "movq    %rbx, 16(%rdx)\n"
    "addq    $24, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_adx_0a1585a57f5f")
    POLY1305_ASM_CONSTANTS("poly1305_mul_adx_0a1585a57f5f")
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_0a1585a57f5f_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000014\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_adx_0a1585a57f5f"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_adx_8bd728132429", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "imulq   $0x2800, 16(%rdx), %rax\n"
    "movq    .Lpoly1305_mul_adx_8bd728132429_constants(%rip), %rcx\n"
    "shlxq   %rcx, 16(%rsi), %r8\n"
    "movq    %rdx, %r9\n"
    "movq    %r8, %rdx\n"
    "mulxq   %rax, %r10, %r11\n"
    "shlxq   %rcx, (%r9), %rdx\n"
    "shlxq   %rcx, 8(%rsi), %rbx\n"
    "shlxq   %rcx, (%rsi), %rbp\n"
    "mulxq   %rbp, %rcx, %rsi\n"
    "mulq    %rbx\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "imulq   $0x2800, 8(%r9), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "movq    8(%r9), %rdx\n"
    "shlq    $11, %rdx\n"
    "mulxq   %rbp, %rax, %rdx\n"
    "addq    %r10, %rax\n"
    "adcq    %rdx, %r11\n"
    "movq    (%r9), %rdx\n"
    "shlq    $11, %rdx\n"
    "mulxq   %r8, %r8, %r10\n"
    "mulxq   %rbx, %r12, %rdx\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r11\n"
    "movq    16(%r9), %rax\n"
    "shlq    $11, %rax\n"
    "movq    8(%r9), %rdx\n"
    "shlq    $12, %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "mulq    %rbp\n"
    "shrq    $21, %r12\n"
    "leaq    (%rsi,%r12,1), %rsi\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r9\n"
    "addq    %r8, %rbx\n"
    "adcq    %r10, %r9\n"
    "shrq    $21, %rbx\n"
    "movq    .Lpoly1305_mul_adx_8bd728132429_constants+8(%rip), %rax\n"
    "shrxq   %rax, %rsi, %rdx\n"
    "addq    %rbx, %r11\n"
    "leaq    (%rdx,%r11,1), %rdx\n"
    "shrxq   %rax, %rdx, %rbx\n"
    "shrq    $20, %rcx\n"
    "addq    %r9, %rbx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "addq    %rcx, %rbx\n"
    "andq    .Lpoly1305_mul_adx_8bd728132429_constants+16(%rip), %rdx\n"
    "bzhiq   %rax, %rsi, %rsi\n"
    "movq    %rbx, %rcx\n"
    "shrq    $44, %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "shrxq   %rax, %rcx, %rbp\n"
    "addq    %rbp, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "andq    .Lpoly1305_mul_adx_8bd728132429_constants+24(%rip), %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_adx_8bd728132429")
    POLY1305_ASM_CONSTANTS("poly1305_mul_adx_8bd728132429")
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_8bd728132429_constants:\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_adx_8bd728132429"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_adx_67991285ede4", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "imulq   $0x2800, 16(%rdx), %rcx\n"
    "movq    (%rdx), %r8\n"
    "shlq    $10, %r8\n"
    "imulq   $0x2800, 8(%rdx), %r9\n"
    "movq    %rdx, %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   %r8, %r8, %r11\n"
    "movq    8(%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    16(%rsi), %rbp\n"
    "shlq    $10, %rbp\n"
    "movq    %rcx, %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   %rbx, %rsi, %r12\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %r12, %r11\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %r9, %r9, %rsi\n"
    "adoxq   %r8, %r9\n"
    "adoxq   %r11, %rsi\n"
    "movq    8(%r10), %r8\n"
    "shlq    $11, %r8\n"
    "mulxq   %rcx, %rcx, %r11\n"
    "movq    %rax, %rdx\n"
    "mulxq   %r8, %r8, %r12\n"
    "movq    (%r10), %rdx\n"
    "shlq    $11, %rdx\n"
    "clc\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %r11, %r12\n"
    "mulxq   %rbx, %rcx, %r11\n"
    "addq    %r8, %rcx\n"
    "adcq    %r12, %r11\n"
    "movq    8(%r10), %r8\n"
    "shlq    $12, %r8\n"
    "mulxq   %rbp, %rbp, %r12\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %r8, %r8, %rbx\n"
    "shrq    $21, %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "movq    .Lpoly1305_mul_adx_67991285ede4_constants(%rip), %rsi\n"
    "andq    %rcx, %rsi\n"
    "shrq    $43, %rcx\n"
    "movq    16(%r10), %rdx\n"
    "shlq    $11, %rdx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "addq    %rcx, %r11\n"
    "shrq    $20, %r9\n"
    "addq    %rbp, %r8\n"
    "adcq    %r12, %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "shrq    $21, %r8\n"
    "leaq    (%r8,%r11,1), %r8\n"
    "movq    .Lpoly1305_mul_adx_67991285ede4_constants(%rip), %rax\n"
    "andq    %r8, %rax\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%rbx,1), %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r8, %r9\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %r9, %rcx\n"
    "shrq    $44, %r9\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rsi, %r9\n"
    "movq    .Lpoly1305_mul_adx_67991285ede4_constants(%rip), %rdx\n"
    "andq    %r9, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "shrq    $43, %r9\n"
    "clc\n"
    "adcxq   %rax, %r9\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_adx_67991285ede4")
    POLY1305_ASM_CONSTANTS("poly1305_mul_adx_67991285ede4")
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_67991285ede4_constants:\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_adx_67991285ede4"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_baseline_61b492424764", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rcx\n"
    "shlq    $11, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "shlq    $12, %rax\n"
    "movq    (%rdx), %r8\n"
    "shlq    $10, %r8\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $10, %r9\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "movq    16(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "imulq   $0x2800, 8(%r10), %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r11\n"
    "movq    (%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    %rax, %rsi\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r8\n"
    "imulq   $0x2800, 16(%r10), %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r13\n"
    "movq    %r11, %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    16(%r10), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    8(%r10), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %rbx\n"
    "movq    %rax, %rbx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r13\n"
    "leaq    (%r12,%r12,4), %r12\n"
    "movq    %r11, %rax\n"
    "mulq    %r8\n"
    "shrq    $20, %rsi\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "leaq    (%r12,%rsi,1), %r12\n"
    "movq    %r12, %rsi\n"
    "shrq    $44, %rsi\n"
    "movq    %rcx, %rax\n"
    "mulq    %r9\n"
    "addq    %rbx, %rax\n"
    "adcq    %r10, %rdx\n"
    "shrq    $21, %rax\n"
    "addq    %rax, %r13\n"
    "shrq    $21, %rbp\n"
    "leaq    (%rsi,%r13,1), %r13\n"
    "leaq    (%rdx,%rbp,1), %rdx\n"
    "movq    %r13, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rcx, %r12\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r12,%rdx,1), %r12\n"
    "andq    %r12, %rcx\n"
    "andq    .Lpoly1305_mul_baseline_61b492424764_constants(%rip), %r13\n"
    "movq    .Lpoly1305_mul_baseline_61b492424764_constants(%rip), %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $44, %r12\n"
    "addq    %r13, %r12\n"
    "movq    %r12, 8(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "popq    %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_baseline_61b492424764")
    POLY1305_ASM_CONSTANTS("poly1305_mul_baseline_61b492424764")
    ".p2align 3\n"
    ".Lpoly1305_mul_baseline_61b492424764_constants:\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_baseline_61b492424764"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_baseline_c08699957581", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "subq    $32, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 56", ".seh_stackalloc 32")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rdx), %rcx\n"
    "imulq   $0x2800, %rcx, %r8\n"
    "movq    (%rsi), %r9\n"
    "shlq    $10, %r9\n"
    "movq    8(%rdx), %rax\n"
    "shlq    $11, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "movq    16(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "movq    %rax, %rbx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r8\n"
    "shlq    $11, %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    8(%r10), %rdi\n"
    "shlq    $12, %rdi\n"
    "movq    (%r10), %rax\n"
    "shlq    $10, %rax\n"
    "mulq    %r9\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    (%r10), %r8\n"
    "shlq    $11, %r8\n"
    "movq    %r11, 16(%rsp)\n"
    "imulq   $0x2800, 8(%r10), %r11\n"
    "movq    %rax, %r10\n"
    "movq    %r9, %rax\n"
    "movq    %r11, 24(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "movq    8(%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    %rax, %rsi\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rcx, %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %rcx\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    24(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %r10, %rax\n"
    "adcq    %r11, %rdx\n"
    "shrq    $21, %rbx\n"
    "addq    %rbx, %rdx\n"
    "shrq    $21, %rsi\n"
    "addq    %rsi, %rbp\n"
    "shrq    $20, %rax\n"
    "addq    %r9, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "addq    %rbp, %rcx\n"
    "andq    .Lpoly1305_mul_baseline_c08699957581_constants(%rip), %rax\n"
    "movq    .Lpoly1305_mul_baseline_c08699957581_constants+8(%rip), %rbx\n"
    "andq    %rcx, %rbx\n"
    "shrq    $43, %rcx\n"
    "movq    (%rsp), %rbp\n"
    "movq    %rbx, 16(%rbp)\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_mul_baseline_c08699957581_constants+8(%rip), %rdx\n"
    "addq    %rcx, %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $44, %rax\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, 8(%rbp)\n"
    "movq    %rcx, (%rbp)\n"
    "addq    $32, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_baseline_c08699957581")
    POLY1305_ASM_CONSTANTS("poly1305_mul_baseline_c08699957581")
    ".p2align 3\n"
    ".Lpoly1305_mul_baseline_c08699957581_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_baseline_c08699957581"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_adx_62833e847f7f", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "imulq   $0x2800, 16(%rsi), %rax\n"
    "movq    16(%rsi), %rdx\n"
    "shlq    $10, %rdx\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $11, %rdx\n"
    "movq    (%rsi), %r9\n"
    "shlq    $11, %r9\n"
    "mulxq   %rax, %rax, %r10\n"
    "mulxq   %r9, %r11, %rdx\n"
    "addq    %rcx, %r11\n"
    "adcq    %rdx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "shlq    $10, %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "addq    %rdx, %rax\n"
    "adcq    %r10, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "shlq    $11, %rdx\n"
    "shrq    $21, %r11\n"
    "leaq    (%rcx,%r11,1), %rcx\n"
    "mulxq   %r9, %r9, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $12, %rdx\n"
    "movq    8(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "mulxq   %r11, %r11, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    %rdx, %r10\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "shrq    $20, %rax\n"
    "addq    %r10, %rax\n"
    "movq    .Lpoly1305_square_adx_62833e847f7f_constants(%rip), %rdx\n"
    "shrxq   %rdx, %rax, %rsi\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "shrq    $21, %r9\n"
    "addq    %r8, %r9\n"
    "movq    .Lpoly1305_square_adx_62833e847f7f_constants+8(%rip), %rcx\n"
    "shrxq   %rcx, %rsi, %r8\n"
    "addq    %r8, %r9\n"
    "shrxq   %rcx, %r9, %r8\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+16(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "adcxq   %rax, %r8\n"
    "shrxq   %rdx, %r8, %rax\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+24(%rip), %r9\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+24(%rip), %rsi\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+16(%rip), %r8\n"
    "adcxq   %rax, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_adx_62833e847f7f")
    POLY1305_ASM_CONSTANTS("poly1305_square_adx_62833e847f7f")
    ".p2align 3\n"
    ".Lpoly1305_square_adx_62833e847f7f_constants:\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_square_adx_62833e847f7f"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_adx_0dc5e50738d5", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movl    $11, %eax\n"
    "movq    16(%rsi), %rcx\n"
    "shlxq   %rax, %rcx, %r8\n"
    "shlxq   %rax, (%rsi), %rdx\n"
    "mulxq   %r8, %r8, %r9\n"
    "shlxq   %rax, 8(%rsi), %r10\n"
    "movq    8(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "mulxq   %r10, %r11, %rbx\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $12, %rdx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "clc\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %rdx, %r9\n"
    "imulq   $0x2800, %rcx, %rdx\n"
    "shlq    $10, %rcx\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "addq    %rcx, %r11\n"
    "adcq    %r8, %rbx\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "shrq    $21, %r11\n"
    "mulxq   %r10, %r10, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "shlq    $10, %rdx\n"
    "mulxq   %rdx, %rdx, %rsi\n"
    "addq    %r10, %rdx\n"
    "adcq    %rcx, %rsi\n"
    "shrq    $20, %rdx\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "movl    $44, %ecx\n"
    "shrxq   %rcx, %rdx, %r8\n"
    "bzhiq   %rcx, %rdx, %rdx\n"
    "shrq    $21, %rax\n"
    "addq    %rsi, %r11\n"
    "addq    %r8, %r11\n"
    "movq    .Lpoly1305_square_adx_0dc5e50738d5_constants(%rip), %rsi\n"
    "shrxq   %rsi, %r11, %r8\n"
    "addq    %rbx, %rax\n"
    "leaq    (%rax,%r8,1), %rax\n"
    "shrxq   %rsi, %rax, %rbx\n"
    "bzhiq   %rsi, %r11, %r11\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "addq    %rbx, %rdx\n"
    "bzhiq   %rcx, %rdx, %rbx\n"
    "shrq    $44, %rdx\n"
    "addq    %r11, %rdx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "bzhiq   %rsi, %rax, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_adx_0dc5e50738d5")
    POLY1305_ASM_CONSTANTS("poly1305_square_adx_0dc5e50738d5")
    ".p2align 3\n"
    ".Lpoly1305_square_adx_0dc5e50738d5_constants:\n"
    ".quad 0x000000000000002b\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_square_adx_0dc5e50738d5"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_baseline_3fd4443f3197", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "shlq    $11, %rcx\n"
    "mulq    %rax\n"
    "imulq   $0x2800, 16(%rsi), %r8\n"
    "movq    %rax, %r9\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "mulq    %r8\n"
    "movq    (%rsi), %r8\n"
    "shlq    $11, %r8\n"
    "movq    %rax, %r11\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %r8\n"
    "movq    8(%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "shlq    $12, %r8\n"
    "shrq    $21, %r11\n"
    "leaq    (%r11,%r10,1), %r11\n"
    "movq    %rax, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rsi, %rax\n"
    "adcq    %r10, %rdx\n"
    "shrq    $20, %r9\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %r9, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $44, %rcx\n"
    "addq    %r11, %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "shrq    $21, %rax\n"
    "leaq    (%rax,%rbx,1), %rax\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rbx\n"
    "shrq    $43, %rbx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants(%rip), %rdx\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants+8(%rip), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rbx, %rax\n"
    "shrq    $44, %rax\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants+8(%rip), %rcx\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants(%rip), %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_baseline_3fd4443f3197")
    POLY1305_ASM_CONSTANTS("poly1305_square_baseline_3fd4443f3197")
    ".p2align 3\n"
    ".Lpoly1305_square_baseline_3fd4443f3197_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_square_baseline_3fd4443f3197"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_baseline_47fd8f5c6e8e", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "subq    $16, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32", ".seh_stackalloc 16")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "shlq    $12, %rax\n"
    "movq    16(%rsi), %r8\n"
    "imulq   $0x2800, %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "shlq    $11, %r10\n"
    "mulq    %rcx\n"
    "shlq    $11, %r8\n"
    "movq    %rax, %rcx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r11\n"
    "leaq    (%r11,%r11,4), %r11\n"
    "movq    8(%rsi), %r8\n"
    "shlq    $11, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    %r8\n"
    "shrq    $21, %rcx\n"
    "movq    16(%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %rbx, %rax\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r9\n"
    "movq    (%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    %rax, %rsi\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rcx\n"
    "shrq    $20, %rdi\n"
    "movq    %r10, %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "shrq    $21, %rsi\n"
    "addq    %rdi, %r11\n"
    "movq    %r11, %rax\n"
    "shrq    $44, %rax\n"
    "addq    %rcx, %rsi\n"
    "addq    %rsi, %rax\n"
    "andq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants(%rip), %r11\n"
    "addq    8(%rsp), %r9\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %r11\n"
    "movq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants(%rip), %rcx\n"
    "andq    %r11, %rcx\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rcx, (%rdx)\n"
    "andq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants+8(%rip), %r9\n"
    "andq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants+8(%rip), %rax\n"
    "shrq    $44, %r11\n"
    "leaq    (%rax,%r11,1), %rax\n"
    "movq    %r9, 16(%rdx)\n"
    "movq    %rax, 8(%rdx)\n"
    "addq    $16, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_baseline_47fd8f5c6e8e")
    POLY1305_ASM_CONSTANTS("poly1305_square_baseline_47fd8f5c6e8e")
    ".p2align 3\n"
    ".Lpoly1305_square_baseline_47fd8f5c6e8e_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_square_baseline_47fd8f5c6e8e"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_add_adx_e6a4b5e78815", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rdx), %rax\n"
    "leaq    (%rax,%rax,4), %r9\n"
    "movq    %rdx, %r10\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%r10), %r11, %rbx\n"
    "mulxq   8(%r10), %rbp, %r12\n"
    "movq    %r9, %rdx\n"
    "mulxq   16(%rsi), %r9, %r13\n"
    "imulq   $10, %rax, %rdx\n"
    "movq    %rdx, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "imulq   $10, 16(%r8), %rax\n"
    "imulq   $10, 8(%r8), %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    %r13, %r12\n"
    "mulxq   16(%rcx), %r9, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   (%r8), %r9, %r13\n"
    "addq    %r11, %r9\n"
    "adcq    %rbx, %r13\n"
    "movq    %rax, %rdx\n"
    "mulxq   8(%rcx), %rax, %rdx\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %r13\n"
    "imulq   $10, 8(%r10), %rbx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    %r13, %r9\n"
    "movq    8(%r8), %rdx\n"
    "mulxq   (%rcx), %r11, %r13\n"
    "addq    %r11, %rbp\n"
    "adcq    %r13, %r12\n"
    "movq    8(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    %rbx, %rax\n"
    "shrq    $44, %rax\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %rax\n"
    "movq    16(%r8), %r9\n"
    "leaq    (%r9,%r9,4), %r11\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   %r11, %r11, %r13\n"
    "addq    %rbp, %r11\n"
    "adcq    %r12, %r13\n"
    "movq    (%r10), %rdx\n"
    "mulxq   8(%rsi), %rbp, %r12\n"
    "addq    %rbp, %r11\n"
    "adcq    %r12, %r13\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %r13\n"
    "movq    8(%r10), %rax\n"
    "leaq    (%rax,%rax,1), %rdx\n"
    "mulxq   8(%rsi), %rbp, %r12\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r10)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%r10), %rax, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   (%r8), %r10, %rdx\n"
    "addq    %rbp, %rax\n"
    "adcq    %r12, %rsi\n"
    "addq    %r10, %rax\n"
    "adcq    %rdx, %rsi\n"
    "movq    8(%r8), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%rcx), %rbp, %rdx\n"
    "addq    %rbp, %rax\n"
    "adcq    %rdx, %rsi\n"
    "movq    %r11, %rbp\n"
    "shrq    $43, %rbp\n"
    "shlq    $21, %r13\n"
    "addq    %r13, %rbp\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   %r9, %r9, %rdx\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %rsi\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rsi\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "shlq    $21, %rsi\n"
    "addq    %rsi, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    .Lpoly1305_mul_add_adx_e6a4b5e78815_constants(%rip), %rdx\n"
    "andq    %rdx, %rbx\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "andq    %rcx, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "shrq    $44, %rcx\n"
    "movq    .Lpoly1305_mul_add_adx_e6a4b5e78815_constants+8(%rip), %rdx\n"
    "bzhiq   %rdx, %r11, %r11\n"
    "addq    %r11, %rcx\n"
    "bzhiq   %rdx, %rcx, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_mul_add_adx_e6a4b5e78815_constants+16(%rip), %rax\n"
    "adcxq   %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "popq    %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_add_adx_e6a4b5e78815")
    POLY1305_ASM_CONSTANTS("poly1305_mul_add_adx_e6a4b5e78815")
    ".p2align 3\n"
    ".Lpoly1305_mul_add_adx_e6a4b5e78815_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_5F5F120F("poly1305_mul_add_adx_e6a4b5e78815"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_add_adx_7eb772d7dd87", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %r9\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%r9), %r10, %r11\n"
    "movq    8(%r9), %rax\n"
    "mulq    %rdx\n"
    "imulq   $10, 16(%r9), %rbx\n"
    "movq    %rdx, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   %rbx, %rbx, %r12\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %r11, %r12\n"
    "mulxq   (%r9), %r10, %r11\n"
    "adoxq   %r10, %rax\n"
    "adoxq   %r11, %rbp\n"
    "movq    8(%r9), %rdx\n"
    "mulxq   .Lpoly1305_mul_add_adx_7eb772d7dd87_constants(%rip), %r10, %r11\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %r10, %r10, %r11\n"
    "clc\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %r11, %r12\n"
    "movq    16(%r9), %r10\n"
    "leaq    (%r10,%r10,4), %r11\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   %r11, %r11, %r10\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %rbp, %r10\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   8(%r8), %rax, %rbp\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %rbp, %r10\n"
    "mulxq   (%r8), %rax, %rbp\n"
    "addq    %rbx, %rax\n"
    "adcq    %r12, %rbp\n"
    "imulq   $10, 16(%r8), %rbx\n"
    "movq    8(%rcx), %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   %rbx, %rbx, %r12\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   %rbp, %r12\n"
    "mulxq   (%r8), %rax, %rbp\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %rbp, %r10\n"
    "imulq   $10, 8(%r8), %rax\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   %rax, %rax, %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    %rbp, %r12\n"
    "movq    16(%r8), %rax\n"
    "leaq    (%rax,%rax,4), %rbp\n"
    "mulxq   %rbp, %rbp, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $44, %rdx\n"
    "shlq    $20, %r12\n"
    "clc\n"
    "adcxq   %r12, %rdx\n"
    "clc\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r10, %rax\n"
    "andq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+8(%rip), %rbx\n"
    "adcxq   %rdx, %rbp\n"
    "adcxq   .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+16(%rip), %rax\n"
    "movq    %rbp, %r10\n"
    "shrq    $43, %r10\n"
    "shlq    $21, %rax\n"
    "addq    %rax, %r10\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   16(%r9), %r11, %r12\n"
    "andq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+24(%rip), %rbp\n"
    "movq    8(%r9), %rax\n"
    "shlq    $1, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %r11, %rax\n"
    "adcq    %rdx, %r12\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%r9), %r11, %rdx\n"
    "clc\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %rdx, %r12\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   (%rcx), %rsi, %rdx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %rdx, %r12\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %r12, %r9\n"
    "movq    8(%r8), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%rcx), %rsi, %r11\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rsi, %r10\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %rdx, %r9\n"
    "movq    %r10, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r9\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r9, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rax,%rbx,1), %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "movq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+32(%rip), %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rcx, (%rdi)\n"
    "adcxq   %rbp, %rax\n"
    "movl    $43, %ecx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "andq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+24(%rip), %r10\n"
    "adcxq   %rdx, %r10\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_add_adx_7eb772d7dd87")
    POLY1305_ASM_CONSTANTS("poly1305_mul_add_adx_7eb772d7dd87")
    ".p2align 3\n"
    ".Lpoly1305_mul_add_adx_7eb772d7dd87_constants:\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_5F5F120F("poly1305_mul_add_adx_7eb772d7dd87"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_add_baseline_a925834621e6", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "imulq   $10, 8(%r8), %r9\n"
    "movq    16(%rdx), %r10\n"
    "leaq    (%r10,%r10,4), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%r11)\n"
    "movq    16(%r8), %r12\n"
    "leaq    (%r12,%r12,4), %r13\n"
    "movq    %rax, %r14\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rcx)\n"
    "movq    8(%r8), %r9\n"
    "shlq    $1, %r9\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "imulq   $10, %r10, %rax\n"
    "movq    8(%rsi), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "imulq   $10, 8(%r11), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    (%r8), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "imulq   $10, %r12, %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    (%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    8(%r11), %r13\n"
    "shlq    $1, %r13\n"
    "movq    %r14, %r12\n"
    "shrq    $44, %r12\n"
    "shlq    $20, %r15\n"
    "addq    %r15, %r12\n"
    "movq    (%r8), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    %r13\n"
    "movq    %rax, %r13\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    (%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r11)\n"
    "movq    $0x7ffffffffff, %r10\n"
    "andq    %rbx, %r10\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "movq    %r9, %rax\n"
    "movq    8(%rcx), %r12\n"
    "mulq    %r12\n"
    "shrq    $43, %rbx\n"
    "shlq    $21, %rbp\n"
    "addq    %rbp, %rbx\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "movq    16(%r8), %rax\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %rbp\n"
    "movq    (%r11), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "addq    %rbp, %r13\n"
    "adcq    %r9, %r15\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r15\n"
    "addq    %r15, %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants(%rip), %r14\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants+8(%rip), %r13\n"
    "leaq    (%rax,%r14,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants(%rip), %rax\n"
    "movq    %r10, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants+8(%rip), %r10\n"
    "movq    %rax, (%rdi)\n"
    "addq    %r13, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "popq    %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_add_baseline_a925834621e6")
    POLY1305_ASM_CONSTANTS("poly1305_mul_add_baseline_a925834621e6")
    ".p2align 3\n"
    ".Lpoly1305_mul_add_baseline_a925834621e6_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_5F5F120F("poly1305_mul_add_baseline_a925834621e6"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_add_baseline_dd4f9e76273b", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "subq    $80, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 96", ".seh_stackalloc 80")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rdx), %rax\n"
    "shlq    $11, %rax\n"
    "movq    (%rsi), %r9\n"
    "shlq    $10, %r9\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "movq    8(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "movq    8(%r10), %rbx\n"
    "shlq    $12, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %r11, %rax\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%r8), %rax\n"
    "shlq    $11, %rax\n"
    "movq    (%rcx), %rbx\n"
    "shlq    $10, %rbx\n"
    "mulq    %rbx\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rcx), %rbx\n"
    "shlq    $10, %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "movq    (%r10), %rsi\n"
    "shlq    $11, %rsi\n"
    "movq    %r11, 24(%rsp)\n"
    "movq    16(%rcx), %r11\n"
    "shlq    $10, %r11\n"
    "movq    %rax, %rcx\n"
    "mulq    %rsi\n"
    "movq    %rsi, 32(%rsp)\n"
    "movq    (%r8), %rsi\n"
    "shlq    $11, %rsi\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    8(%r8), %rax\n"
    "shlq    $12, %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    %rsi, %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    %r11, 40(%rsp)\n"
    "movq    (%r10), %r11\n"
    "shlq    $10, %r11\n"
    "shrq    $21, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %r11\n"
    "imulq   $0x2800, 16(%r10), %r11\n"
    "movq    %rdi, 48(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %r11, %rax\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rbx, 64(%rsp)\n"
    "movq    8(%r10), %rbx\n"
    "shlq    $11, %rbx\n"
    "imulq   $0x2800, 8(%r10), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, 72(%rsp)\n"
    "mulq    8(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    8(%r8), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rsi, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    (%r8), %rcx\n"
    "shlq    $10, %rcx\n"
    "imulq   $0x2800, 16(%r8), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rcx\n"
    "addq    8(%rsp), %r10\n"
    "movq    64(%rsp), %rcx\n"
    "adcq    72(%rsp), %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rsi\n"
    "movq    8(%r8), %r11\n"
    "imulq   $0x2800, %r11, %r11\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "movq    %r11, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "shrq    $20, %r10\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rsi\n"
    "leaq    (%r9,%r10,1), %r9\n"
    "addq    %rbx, %rax\n"
    "adcq    %rdi, %rdx\n"
    "movq    %r9, %rbx\n"
    "shrq    $44, %rbx\n"
    "shrq    $21, %rax\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "addq    48(%rsp), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants(%rip), %r9\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants+8(%rip), %rcx\n"
    "movq    %rdx, %rbx\n"
    "shrq    $44, %rbx\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants(%rip), %rdx\n"
    "movq    (%rsp), %rbx\n"
    "movq    %rdx, (%rbx)\n"
    "movq    %rcx, 8(%rbx)\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants+8(%rip), %rax\n"
    "movq    %rax, 16(%rbx)\n"
    "addq    $80, %rsp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_add_baseline_dd4f9e76273b")
    POLY1305_ASM_CONSTANTS("poly1305_mul_add_baseline_dd4f9e76273b")
    ".p2align 3\n"
    ".Lpoly1305_mul_add_baseline_dd4f9e76273b_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_5F5F120F("poly1305_mul_add_baseline_dd4f9e76273b"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_small_adx_155ce4fc1469", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movl    %edx, %edx\n"
    "mulxq   16(%rsi), %rax, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "shlq    $21, %rcx\n"
    "addq    %rcx, %r8\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "mulxq   (%rsi), %rcx, %r9\n"
    "mulxq   8(%rsi), %r10, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %rsi\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rsi\n"
    "shrq    $43, %rsi\n"
    "shlq    $21, %rdx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rdx, %rsi\n"
    "adoxq   %rax, %rsi\n"
    "movq    %rsi, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants+8(%rip), %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rax, %rcx\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants(%rip), %r10\n"
    "movq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants+8(%rip), %rax\n"
    "andq    %rcx, %rax\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants(%rip), %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "addq    %rcx, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_small_adx_155ce4fc1469")
    POLY1305_ASM_CONSTANTS("poly1305_mul_small_adx_155ce4fc1469")
    ".p2align 3\n"
    ".Lpoly1305_mul_small_adx_155ce4fc1469_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_small_adx_155ce4fc1469"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_small_adx_0b163e712d0c", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movl    %edx, %eax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rax, %rcx, %rdx\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulq    %r10\n"
    "movq    .Lpoly1305_mul_small_adx_0b163e712d0c_constants(%rip), %r10\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "shrq    $44, %rax\n"
    "shlq    $20, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $44, %r11d\n"
    "bzhiq   %r11, %r8, %r8\n"
    "movq    %r9, %rdx\n"
    "movq    8(%rsi), %r9\n"
    "mulxq   %r9, %r9, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "shrxq   %r10, %rax, %rcx\n"
    "bzhiq   %r10, %r9, %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%r8,%rcx,1), %r8\n"
    "shrxq   %r11, %r8, %rcx\n"
    "andq    .Lpoly1305_mul_small_adx_0b163e712d0c_constants+8(%rip), %rax\n"
    "movq    .Lpoly1305_mul_small_adx_0b163e712d0c_constants+16(%rip), %rdx\n"
    "andq    %rdx, %r8\n"
    "movq    %r8, (%rdi)\n"
    "adcxq   %r9, %rcx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_small_adx_0b163e712d0c")
    POLY1305_ASM_CONSTANTS("poly1305_mul_small_adx_0b163e712d0c")
    ".p2align 3\n"
    ".Lpoly1305_mul_small_adx_0b163e712d0c_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_small_adx_0b163e712d0c"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_mul_small_baseline_33d17dc2972c", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movl    %edx, %ecx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %r8, %r10\n"
    "shrq    $43, %r10\n"
    "shlq    $21, %r9\n"
    "addq    %r9, %r10\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %r9\n"
    "shrq    $44, %r9\n"
    "shlq    $20, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants(%rip), %rcx\n"
    "andq    %rcx, %r10\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "andq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants+8(%rip), %r8\n"
    "movq    %rax, %rsi\n"
    "shrq    $43, %rsi\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rsi\n"
    "leaq    (%r8,%rsi,1), %r8\n"
    "andq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants+8(%rip), %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r10,%rdx,1), %r10\n"
    "andq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants+8(%rip), %r8\n"
    "andq    %r10, %rcx\n"
    "shrq    $44, %r10\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "addq    %r10, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_mul_small_baseline_33d17dc2972c")
    POLY1305_ASM_CONSTANTS("poly1305_mul_small_baseline_33d17dc2972c")
    ".p2align 3\n"
    ".Lpoly1305_mul_small_baseline_33d17dc2972c_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_mul_small_baseline_33d17dc2972c"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_add_adx_f1d99f0474ee", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "addq    8(%rdx), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "addq    16(%rsi), %rcx\n"
    "movq    .Lpoly1305_add_adx_f1d99f0474ee_constants(%rip), %r8\n"
    "shrxq   %r8, %rax, %r9\n"
    "addq    %r9, %rcx\n"
    "movq    (%rsi), %r9\n"
    "addq    (%rdx), %r9\n"
    "shrxq   %r8, %rcx, %rdx\n"
    "bzhiq   %r8, %rcx, %rcx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "movq    .Lpoly1305_add_adx_f1d99f0474ee_constants+8(%rip), %rdx\n"
    "shrxq   %rdx, %r9, %rsi\n"
    "bzhiq   %rdx, %r9, %r9\n"
    "andq    .Lpoly1305_add_adx_f1d99f0474ee_constants+16(%rip), %rax\n"
    "addq    %rsi, %rax\n"
    "bzhiq   %r8, %rax, %rdx\n"
    "shrxq   %r8, %rax, %rax\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_add_adx_f1d99f0474ee")
    POLY1305_ASM_CONSTANTS("poly1305_add_adx_f1d99f0474ee")
    ".p2align 3\n"
    ".Lpoly1305_add_adx_f1d99f0474ee_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_add_adx_f1d99f0474ee"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_add_adx_7bacd483572e", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    .Lpoly1305_add_adx_7bacd483572e_constants(%rip), %rax\n"
    "shrxq   %rax, %rcx, %r8\n"
    "movq    16(%rdx), %r9\n"
    "movq    16(%rsi), %r10\n"
    "addq    %r9, %r10\n"
    "addq    %r10, %r8\n"
    "shrxq   %rax, %r8, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    (%rsi), %r10\n"
    "addq    (%rdx), %r10\n"
    "leaq    (%r10,%r9,1), %r10\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $44, %rdx\n"
    "bzhiq   %rax, %r8, %r8\n"
    "andq    .Lpoly1305_add_adx_7bacd483572e_constants+8(%rip), %r10\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "movq    %r10, (%rdi)\n"
    "andq    .Lpoly1305_add_adx_7bacd483572e_constants+16(%rip), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_add_adx_7bacd483572e")
    POLY1305_ASM_CONSTANTS("poly1305_add_adx_7bacd483572e")
    ".p2align 3\n"
    ".Lpoly1305_add_adx_7bacd483572e_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_add_adx_7bacd483572e"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_add_baseline_845d2cb51164", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "addq    %r8, %r9\n"
    "addq    %r9, %rax\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants(%rip), %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    (%rdx), %r9\n"
    "addq    (%rsi), %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants+8(%rip), %r8\n"
    "movq    %r8, (%rdi)\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants(%rip), %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_add_baseline_845d2cb51164")
    POLY1305_ASM_CONSTANTS("poly1305_add_baseline_845d2cb51164")
    ".p2align 3\n"
    ".Lpoly1305_add_baseline_845d2cb51164_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_add_baseline_845d2cb51164"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sub_adx_4f449c59f57a", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_adx_4f449c59f57a_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_adx_4f449c59f57a_constants(%rip), %rcx\n"
    "subq    8(%rdx), %rax\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "subq    16(%rdx), %rcx\n"
    "addq    %rcx, %r8\n"
    "movq    $0x7ffffffffff, %rcx\n"
    "andq    %r8, %rcx\n"
    "shrq    $43, %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    .Lpoly1305_sub_adx_4f449c59f57a_constants+8(%rip), %r9\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "subq    (%rdx), %r9\n"
    "andq    .Lpoly1305_sub_adx_4f449c59f57a_constants+16(%rip), %rax\n"
    "adcxq   %r9, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_sub_adx_4f449c59f57a_constants+24(%rip), %r8\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %rcx\n"
    "andq    .Lpoly1305_sub_adx_4f449c59f57a_constants+16(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sub_adx_4f449c59f57a")
    POLY1305_ASM_CONSTANTS("poly1305_sub_adx_4f449c59f57a")
    ".p2align 3\n"
    ".Lpoly1305_sub_adx_4f449c59f57a_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_sub_adx_4f449c59f57a"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sub_adx_c3f4db07cf29", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_adx_c3f4db07cf29_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_adx_c3f4db07cf29_constants+8(%rip), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "addq    .Lpoly1305_sub_adx_c3f4db07cf29_constants(%rip), %r8\n"
    "movq    8(%rdx), %rsi\n"
    "subq    %rsi, %r8\n"
    "movq    (%rdx), %rsi\n"
    "subq    %rsi, %rcx\n"
    "movl    $43, %esi\n"
    "bzhiq   %rsi, %r8, %r9\n"
    "shrxq   %rsi, %r8, %r8\n"
    "movq    16(%rdx), %r10\n"
    "subq    %r10, %rax\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rax, %r8\n"
    "shrxq   %rsi, %r8, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "adoxq   %rcx, %rax\n"
    "movq    .Lpoly1305_sub_adx_c3f4db07cf29_constants+16(%rip), %rcx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "bzhiq   %rsi, %r8, %r8\n"
    "addq    %r9, %rdx\n"
    "andq    .Lpoly1305_sub_adx_c3f4db07cf29_constants+24(%rip), %rax\n"
    "bzhiq   %rsi, %rdx, %rcx\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sub_adx_c3f4db07cf29")
    POLY1305_ASM_CONSTANTS("poly1305_sub_adx_c3f4db07cf29")
    ".p2align 3\n"
    ".Lpoly1305_sub_adx_c3f4db07cf29_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_sub_adx_c3f4db07cf29"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sub_baseline_fe643cd328c2", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_baseline_fe643cd328c2_constants(%rip), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "subq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "movq    $0x1ffffffffff6, %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    %r8, %r9\n"
    "movq    $0xffffffffffe, %r8\n"
    "movq    16(%rsi), %r10\n"
    "addq    %r8, %r10\n"
    "movq    16(%rdx), %rsi\n"
    "subq    %rsi, %r10\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "movq    .Lpoly1305_sub_baseline_fe643cd328c2_constants+8(%rip), %rsi\n"
    "andq    %rsi, %rax\n"
    "movq    %rcx, %r8\n"
    "andq    %rsi, %r8\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "subq    (%rdx), %r9\n"
    "leaq    (%r9,%rcx,1), %r9\n"
    "movq    .Lpoly1305_sub_baseline_fe643cd328c2_constants+16(%rip), %rcx\n"
    "andq    %r9, %rcx\n"
    "shrq    $44, %r9\n"
    "leaq    (%r9,%rax,1), %r9\n"
    "andq    %r9, %rsi\n"
    "movq    %rcx, (%rdi)\n"
    "shrq    $43, %r9\n"
    "movq    %rsi, 8(%rdi)\n"
    "addq    %r8, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sub_baseline_fe643cd328c2")
    POLY1305_ASM_CONSTANTS("poly1305_sub_baseline_fe643cd328c2")
    ".p2align 3\n"
    ".Lpoly1305_sub_baseline_fe643cd328c2_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_sub_baseline_fe643cd328c2"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_adx_4fc29609c49b", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_neg_adx_4fc29609c49b_constants(%rip), %rax\n"
    "subq    8(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_adx_4fc29609c49b_constants+8(%rip), %rcx\n"
    "subq    (%rsi), %rcx\n"
    "movq    .Lpoly1305_neg_adx_4fc29609c49b_constants(%rip), %rdx\n"
    "subq    16(%rsi), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "andq    .Lpoly1305_neg_adx_4fc29609c49b_constants+16(%rip), %rdx\n"
    "adcxq   %rcx, %rsi\n"
    "movq    %rsi, %rcx\n"
    "shrq    $44, %rcx\n"
    "addq    %rcx, %rax\n"
    "andq    .Lpoly1305_neg_adx_4fc29609c49b_constants+24(%rip), %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_neg_adx_4fc29609c49b_constants+16(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "adcxq   %rcx, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_adx_4fc29609c49b")
    POLY1305_ASM_CONSTANTS("poly1305_neg_adx_4fc29609c49b")
    ".p2align 3\n"
    ".Lpoly1305_neg_adx_4fc29609c49b_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_adx_4fc29609c49b"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_adx_5abebefc24a4", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    $0x1ffffffffff6, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants+8(%rip), %rax\n"
    "shrxq   %rax, %rcx, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "leaq    (%rdx,%r8,1), %rdx\n"
    "movq    8(%rsi), %r8\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants(%rip), %r9\n"
    "subq    %r8, %r9\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants+16(%rip), %rsi\n"
    "shrxq   %rsi, %rdx, %r8\n"
    "andq    .Lpoly1305_neg_adx_5abebefc24a4_constants+24(%rip), %rdx\n"
    "addq    %r9, %r8\n"
    "bzhiq   %rax, %r8, %rsi\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "shrq    $43, %r8\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "addq    %r8, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_adx_5abebefc24a4")
    POLY1305_ASM_CONSTANTS("poly1305_neg_adx_5abebefc24a4")
    ".p2align 3\n"
    ".Lpoly1305_neg_adx_5abebefc24a4_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_adx_5abebefc24a4"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_baseline_9cbc1f8f9c8d", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants(%rip), %rax\n"
    "subq    16(%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants(%rip), %rdx\n"
    "subq    8(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    (%rsi), %r8\n"
    "movq    $0x1ffffffffff6, %r9\n"
    "subq    %r8, %r9\n"
    "leaq    (%rcx,%r9,1), %rcx\n"
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants+8(%rip), %rsi\n"
    "andq    %rsi, %rax\n"
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants+16(%rip), %r8\n"
    "andq    %rcx, %r8\n"
    "shrq    $44, %rcx\n"
    "addq    %rdx, %rcx\n"
    "andq    %rcx, %rsi\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "shrq    $43, %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_baseline_9cbc1f8f9c8d")
    POLY1305_ASM_CONSTANTS("poly1305_neg_baseline_9cbc1f8f9c8d")
    ".p2align 3\n"
    ".Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_baseline_9cbc1f8f9c8d"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_baseline_cc55d6a31267", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    .Lpoly1305_neg_baseline_cc55d6a31267_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rdx, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    8(%rsi), %r8\n"
    "movq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+8(%rip), %r9\n"
    "subq    %r8, %r9\n"
    "andq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+16(%rip), %rdx\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+24(%rip), %rax\n"
    "andq    %rcx, %rax\n"
    "shrq    $44, %rcx\n"
    "addq    %r9, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "addq    %rax, %rdx\n"
    "andq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+16(%rip), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_baseline_cc55d6a31267")
    POLY1305_ASM_CONSTANTS("poly1305_neg_baseline_cc55d6a31267")
    ".p2align 3\n"
    ".Lpoly1305_neg_baseline_cc55d6a31267_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_baseline_cc55d6a31267"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_adx_6801b5fcc77d", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants(%rip), %rax\n"
    "shrxq   %rax, 16(%rsi), %rcx\n"
    "bzhiq   %rax, 16(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    (%rsi), %rcx\n"
    "movq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+8(%rip), %r8\n"
    "andq    %rcx, %r8\n"
    "movq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+16(%rip), %r9\n"
    "shrxq   %r9, %rcx, %rcx\n"
    "leaq    5(%r8), %r10\n"
    "shrxq   %r9, %r10, %r11\n"
    "adcxq   8(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rsi\n"
    "addq    %rdx, %rsi\n"
    "andq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+24(%rip), %rcx\n"
    "leaq    (%r11,%rcx,1), %r11\n"
    "andq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+8(%rip), %r10\n"
    "shrxq   %rax, %r11, %rdx\n"
    "andq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+24(%rip), %r11\n"
    "leaq    (%rdx,%rsi,1), %rdx\n"
    "bzhiq   %rax, %rdx, %r9\n"
    "shrq    $43, %rdx\n"
    "cmovnzq %r9, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovzq  %rcx, %r11\n"
    "movq    %r11, 8(%rdi)\n"
    "cmovnzq %r10, %r8\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_adx_6801b5fcc77d")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_adx_6801b5fcc77d")
    ".p2align 3\n"
    ".Lpoly1305_reduce_adx_6801b5fcc77d_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_adx_6801b5fcc77d"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_adx_726d461789e4", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_reduce_adx_726d461789e4_constants(%rip), %rax\n"
    "shrxq   %rax, 16(%rsi), %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_reduce_adx_726d461789e4_constants+8(%rip), %rcx\n"
    "leaq    5(%rcx), %r8\n"
    "movq    8(%rsi), %r9\n"
    "addq    %r9, %rdx\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "bzhiq   %rax, %rdx, %r10\n"
    "bzhiq   %rax, 16(%rsi), %r11\n"
    "andq    .Lpoly1305_reduce_adx_726d461789e4_constants+8(%rip), %r8\n"
    "leaq    (%r9,%r10,1), %r9\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "leaq    (%rdx,%r11,1), %rdx\n"
    "shrxq   %rax, %r9, %rsi\n"
    "bzhiq   %rax, %r9, %r9\n"
    "leaq    (%rsi,%rdx,1), %rsi\n"
    "shrxq   %rax, %rsi, %r11\n"
    "bzhiq   %rax, %rsi, %rsi\n"
    "testq   %r11, %r11\n"
    "cmovzq  %rdx, %rsi\n"
    "cmovzq  %r10, %r9\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "cmovnzq %r8, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_adx_726d461789e4")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_adx_726d461789e4")
    ".p2align 3\n"
    ".Lpoly1305_reduce_adx_726d461789e4_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_adx_726d461789e4"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_baseline_6730539058fe", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants(%rip), %rcx\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    8(%rsi), %rdx\n"
    "movq    .Lpoly1305_reduce_baseline_6730539058fe_constants(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants+8(%rip), %rax\n"
    "leaq    5(%rax), %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "addq    %rsi, %r9\n"
    "movq    %r9, %r10\n"
    "shrq    $43, %r10\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %rcx\n"
    "addq    %rcx, %r10\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %r10, %rdx\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants+8(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants(%rip), %r9\n"
    "shrq    $43, %r10\n"
    "cmovzq  %rcx, %rdx\n"
    "cmovnzq %r9, %rsi\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovzq  %rax, %r8\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_baseline_6730539058fe")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_baseline_6730539058fe")
    ".p2align 3\n"
    ".Lpoly1305_reduce_baseline_6730539058fe_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_baseline_6730539058fe"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_baseline_d70a16424bb9", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants+8(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "leaq    5(%rdx), %r8\n"
    "shrq    $44, %rax\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "movq    8(%rsi), %r10\n"
    "addq    %r10, %rax\n"
    "movq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "shrq    $43, %rax\n"
    "addq    %rsi, %r9\n"
    "addq    %rax, %rcx\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %r10\n"
    "shrq    $43, %r10\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %rax\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants+8(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %r9\n"
    "testq   %r10, %r10\n"
    "cmovnzq %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "cmovzq  %rsi, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "cmovnzq %r8, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_baseline_d70a16424bb9")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_baseline_d70a16424bb9")
    ".p2align 3\n"
    ".Lpoly1305_reduce_baseline_d70a16424bb9_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_baseline_d70a16424bb9"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_select_adx_f43e7740b17d", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movzbl  %sil, %esi\n"
    "testq   %rsi, %rsi\n"
    "movq    (%rdx), %rax\n"
    "cmovnzq (%rcx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rdx), %rax\n"
    "cmovnzq 8(%rcx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rdx), %rax\n"
    "cmovnzq 16(%rcx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_select_adx_f43e7740b17d")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_select_baseline_30f794450be4", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movzbl  %sil, %esi\n"
    "testq   %rsi, %rsi\n"
    "movq    (%rdx), %rax\n"
    "cmovnzq (%rcx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rdx), %rax\n"
    "cmovnzq 8(%rcx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rdx), %rax\n"
    "cmovnzq 16(%rcx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_select_baseline_30f794450be4")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_cswap_adx_deb98fa5fe44", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    8(%rdx), %r8\n"
    "cmovnzq %r8, %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "movq    (%rdx), %r11\n"
    "cmovzq  %r10, %r11\n"
    "cmovnzq 16(%rsi), %r8\n"
    "movq    %r9, 16(%rsi)\n"
    "cmovzq  (%rdx), %r10\n"
    "movq    %r8, 16(%rdx)\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %r10, (%rdx)\n"
    "movq    %r11, (%rsi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_cswap_adx_deb98fa5fe44")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_cswap_baseline_09f60dd5700e", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "cmovnzq (%rdx), %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "cmovzq  %r8, %r9\n"
    "cmovzq  16(%rsi), %r8\n"
    "movq    %r9, 16(%rdx)\n"
    "movq    8(%rsi), %r9\n"
    "movq    8(%rdx), %r10\n"
    "cmovzq  %r9, %r10\n"
    "cmovzq  8(%rdx), %r9\n"
    "movq    %rax, (%rsi)\n"
    "movq    %r8, 16(%rsi)\n"
    "movq    %r9, 8(%rdx)\n"
    "movq    %r10, 8(%rsi)\n"
    "movq    %rcx, (%rdx)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_cswap_baseline_09f60dd5700e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_adx_ad59857cc8d0", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants(%rip), %rax\n"
    "shrxq   %rax, 16(%rsi), %rcx\n"
    "bzhiq   %rax, 16(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "clc\n"
    "adcxq   (%rsi), %rcx\n"
    "movq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+8(%rip), %r8\n"
    "shrxq   %r8, %rcx, %r9\n"
    "addq    8(%rsi), %r9\n"
    "bzhiq   %rax, %r9, %rsi\n"
    "andq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+16(%rip), %rcx\n"
    "shlxq   %r8, %rsi, %r10\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "shrxq   %rax, %r9, %r9\n"
    "addq    %r9, %rdx\n"
    "shrq    $20, %rsi\n"
    "movq    %rdx, %rax\n"
    "shlq    $23, %rax\n"
    "shrq    $41, %rdx\n"
    "leaq    (%rax,%rsi,1), %rax\n"
    "movq    %r10, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rdx, %r8\n"
    "sbbq    $3, %r8\n"
    "cmovcq  %rax, %rsi\n"
    "cmovncq %rcx, %r10\n"
    "cmovcq  %rdx, %r8\n"
    "orq     %rsi, %r10\n"
    "orq     %r10, %r8\n"
    "movq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+24(%rip), %rax\n"
    "cmovzq  .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+32(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_adx_ad59857cc8d0")
    POLY1305_ASM_CONSTANTS("poly1305_is_zero_adx_ad59857cc8d0")
    ".p2align 3\n"
    ".Lpoly1305_is_zero_adx_ad59857cc8d0_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_adx_d7422c43f58c", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_is_zero_adx_d7422c43f58c_constants(%rip), %rax\n"
    "bzhiq   %rax, 16(%rsi), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "xorl    %r8d, %r8d\n"
    "movq    (%rsi), %r9\n"
    "adcxq   %r9, %rdx\n"
    "movq    .Lpoly1305_is_zero_adx_d7422c43f58c_constants+8(%rip), %r9\n"
    "shrxq   %r9, %rdx, %r10\n"
    "adoxq   8(%rsi), %r10\n"
    "bzhiq   %rax, %r10, %rsi\n"
    "shrxq   %rax, %r10, %r10\n"
    "clc\n"
    "adcxq   %r10, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $41, %rax\n"
    "movq    %rsi, %r10\n"
    "shrq    $20, %r10\n"
    "shlq    $44, %rsi\n"
    "andq    .Lpoly1305_is_zero_adx_d7422c43f58c_constants+16(%rip), %rdx\n"
    "shlq    $23, %rcx\n"
    "addq    %rdx, %rsi\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "movq    %rsi, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %r10, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %rax, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %r10, %rdx\n"
    "cmovncq %rcx, %rsi\n"
    "cmovcq  %rax, %r9\n"
    "orq     %rsi, %rdx\n"
    "orq     %rdx, %r9\n"
    "testq   %r9, %r9\n"
    "cmovzq  .Lpoly1305_is_zero_adx_d7422c43f58c_constants+24(%rip), %r8\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_adx_d7422c43f58c")
    POLY1305_ASM_CONSTANTS("poly1305_is_zero_adx_d7422c43f58c")
    ".p2align 3\n"
    ".Lpoly1305_is_zero_adx_d7422c43f58c_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000001\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_baseline_f8285987a220", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_is_zero_baseline_f8285987a220_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_is_zero_baseline_f8285987a220_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_is_zero_baseline_f8285987a220_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %r8, %r9\n"
    "orq     %rsi, %rdx\n"
    "orq     %r9, %rdx\n"
    "movq    .Lpoly1305_is_zero_baseline_f8285987a220_constants+16(%rip), %rax\n"
    "cmovnzq .Lpoly1305_is_zero_baseline_f8285987a220_constants+24(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_baseline_f8285987a220")
    POLY1305_ASM_CONSTANTS("poly1305_is_zero_baseline_f8285987a220")
    ".p2align 3\n"
    ".Lpoly1305_is_zero_baseline_f8285987a220_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_baseline_dd8dacb77c0d", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants(%rip), %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    8(%rsi), %rdx\n"
    "movq    .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "movq    %rsi, %r8\n"
    "shlq    $44, %r8\n"
    "andq    .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants+8(%rip), %rax\n"
    "shrq    $43, %rdx\n"
    "shrq    $20, %rsi\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rcx, %rax\n"
    "shlq    $23, %rax\n"
    "shrq    $41, %rcx\n"
    "leaq    (%rsi,%rax,1), %rsi\n"
    "movq    %r8, %rax\n"
    "subq    $-5, %rax\n"
    "movq    %rsi, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %r8, %rax\n"
    "cmovncq %rdx, %rsi\n"
    "cmovcq  %rcx, %r9\n"
    "orq     %rax, %rsi\n"
    "orq     %rsi, %r9\n"
    "testq   %r9, %r9\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_baseline_dd8dacb77c0d")
    POLY1305_ASM_CONSTANTS("poly1305_is_zero_baseline_dd8dacb77c0d")
    ".p2align 3\n"
    ".Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_adx_fde64b75130b", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "xorl    %eax, %eax\n"
    "movq    .Lpoly1305_equal_adx_fde64b75130b_constants(%rip), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "adcxq   %rcx, %r8\n"
    "movq    8(%rdx), %r9\n"
    "subq    %r9, %r8\n"
    "addq    16(%rsi), %rcx\n"
    "xorl    %eax, %eax\n"
    "movq    (%rsi), %r9\n"
    "adcxq   .Lpoly1305_equal_adx_fde64b75130b_constants+8(%rip), %r9\n"
    "subq    16(%rdx), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "subq    (%rdx), %r9\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %r9\n"
    "andq    .Lpoly1305_equal_adx_fde64b75130b_constants+16(%rip), %rcx\n"
    "movq    .Lpoly1305_equal_adx_fde64b75130b_constants+24(%rip), %rdx\n"
    "bzhiq   %rdx, %r9, %rsi\n"
    "shrq    $44, %r9\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $43, %r9\n"
    "andq    .Lpoly1305_equal_adx_fde64b75130b_constants+16(%rip), %r8\n"
    "movq    %r8, %r10\n"
    "shlq    $44, %r10\n"
    "addq    %r10, %rsi\n"
    "leaq    (%r9,%rcx,1), %r9\n"
    "movq    %r9, %rcx\n"
    "shlq    $23, %rcx\n"
    "shrq    $41, %r9\n"
    "shrq    $20, %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %rsi, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %r8, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %r9, %r10\n"
    "sbbq    $3, %r10\n"
    "cmovcq  %rsi, %rcx\n"
    "cmovncq %rdx, %r8\n"
    "cmovncq %r10, %r9\n"
    "orq     %rcx, %r8\n"
    "orq     %r8, %r9\n"
    "cmovzq  .Lpoly1305_equal_adx_fde64b75130b_constants+32(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_adx_fde64b75130b")
    POLY1305_ASM_CONSTANTS("poly1305_equal_adx_fde64b75130b")
    ".p2align 3\n"
    ".Lpoly1305_equal_adx_fde64b75130b_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x0000000000000001\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_adx_f8d9763e2ead", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_equal_adx_f8d9763e2ead_constants(%rip), %rax\n"
    "xorl    %ecx, %ecx\n"
    "movq    $0xffffffffffe, %r8\n"
    "movq    16(%rsi), %r9\n"
    "adcxq   %r8, %r9\n"
    "addq    8(%rsi), %r8\n"
    "subq    16(%rdx), %r9\n"
    "movq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+8(%rip), %rsi\n"
    "bzhiq   %rsi, %r9, %r10\n"
    "subq    8(%rdx), %r8\n"
    "shrxq   %rsi, %r9, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    (%rdx), %r11\n"
    "subq    %r11, %rax\n"
    "addq    %r9, %rax\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %rax, %r9\n"
    "addq    %r9, %r8\n"
    "shrxq   %rsi, %r8, %r9\n"
    "addq    %r10, %r9\n"
    "bzhiq   %rdx, %rax, %rax\n"
    "movq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+16(%rip), %r10\n"
    "shlxq   %r10, %r9, %r11\n"
    "andq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+24(%rip), %r8\n"
    "shlxq   %rdx, %r8, %rsi\n"
    "addq    %rsi, %rax\n"
    "shrq    $20, %r8\n"
    "addq    %r11, %r8\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %r8, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+32(%rip), %r10\n"
    "shrxq   %r10, %r9, %r9\n"
    "movq    %r9, %r10\n"
    "sbbq    $3, %r10\n"
    "cmovcq  %r8, %rsi\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %r9, %r10\n"
    "orq     %rdx, %rsi\n"
    "orq     %r10, %rsi\n"
    "testq   %rsi, %rsi\n"
    "cmovzq  .Lpoly1305_equal_adx_f8d9763e2ead_constants+40(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_adx_f8d9763e2ead")
    POLY1305_ASM_CONSTANTS("poly1305_equal_adx_f8d9763e2ead")
    ".p2align 3\n"
    ".Lpoly1305_equal_adx_f8d9763e2ead_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x0000000000000017\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000029\n"
    ".quad 0x0000000000000001\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_baseline_315f6d9e64bc", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "subq    16(%rdx), %rcx\n"
    "movq    (%rsi), %r8\n"
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+8(%rip), %r9\n"
    "addq    %r8, %r9\n"
    "subq    (%rdx), %r9\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "addq    8(%rsi), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "subq    8(%rdx), %rax\n"
    "andq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+16(%rip), %rcx\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shlq    $23, %rdx\n"
    "andq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+16(%rip), %rax\n"
    "movq    %rax, %rsi\n"
    "shlq    $44, %rsi\n"
    "shrq    $20, %rax\n"
    "shrq    $41, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+24(%rip), %rdx\n"
    "andq    %rdx, %r8\n"
    "leaq    (%r8,%rsi,1), %r8\n"
    "movq    %r8, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovncq %rsi, %rax\n"
    "cmovncq %rdx, %r8\n"
    "cmovncq %r9, %rcx\n"
    "orq     %r8, %rax\n"
    "orq     %rax, %rcx\n"
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+32(%rip), %rax\n"
    "cmovnzq .Lpoly1305_equal_baseline_315f6d9e64bc_constants+40(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_baseline_315f6d9e64bc")
    POLY1305_ASM_CONSTANTS("poly1305_equal_baseline_315f6d9e64bc")
    ".p2align 3\n"
    ".Lpoly1305_equal_baseline_315f6d9e64bc_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_baseline_742f921485d5", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_equal_baseline_742f921485d5_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    16(%rdx), %r8\n"
    "subq    %r8, %rcx\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    .Lpoly1305_equal_baseline_742f921485d5_constants+8(%rip), %r9\n"
    "movq    (%rdx), %r10\n"
    "subq    %r10, %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "movq    8(%rsi), %r10\n"
    "addq    %r10, %rax\n"
    "subq    8(%rdx), %rax\n"
    "andq    .Lpoly1305_equal_baseline_742f921485d5_constants+16(%rip), %rcx\n"
    "addq    %rax, %r9\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shlq    $23, %rcx\n"
    "movq    .Lpoly1305_equal_baseline_742f921485d5_constants+16(%rip), %rdx\n"
    "andq    %rdx, %r9\n"
    "movq    %r9, %rdx\n"
    "shrq    $20, %rdx\n"
    "addq    %rdx, %rcx\n"
    "shlq    $44, %r9\n"
    "andq    .Lpoly1305_equal_baseline_742f921485d5_constants+24(%rip), %r8\n"
    "addq    %r9, %r8\n"
    "shrq    $41, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rax, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %rax, %r9\n"
    "cmovcq  %r8, %rdx\n"
    "orq     %rdx, %rsi\n"
    "orq     %r9, %rsi\n"
    "testq   %rsi, %rsi\n"
    "movq    .Lpoly1305_equal_baseline_742f921485d5_constants+32(%rip), %rax\n"
    "cmovnzq .Lpoly1305_equal_baseline_742f921485d5_constants+40(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_baseline_742f921485d5")
    POLY1305_ASM_CONSTANTS("poly1305_equal_baseline_742f921485d5")
    ".p2align 3\n"
    ".Lpoly1305_equal_baseline_742f921485d5_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_add_lazy_adx_5a3be92829f9", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "addq    8(%rdx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "addq    16(%rdx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_add_lazy_adx_5a3be92829f9")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_add_lazy_adx_5a3be92829f9"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_add_lazy_adx_cafcd183d0e6", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %r8\n"
    "addq    %rax, %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %r8\n"
    "addq    %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_add_lazy_adx_cafcd183d0e6")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_add_lazy_adx_cafcd183d0e6"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_add_lazy_baseline_b2b5c7aa4ccf", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    8(%rdx), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    16(%rdx), %rcx\n"
    "addq    16(%rsi), %rcx\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_add_lazy_baseline_b2b5c7aa4ccf")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_add_lazy_baseline_b2b5c7aa4ccf"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_add_lazy_baseline_6de31c64be27", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %r8\n"
    "addq    %rax, %r8\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r9\n"
    "addq    %rax, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_add_lazy_baseline_6de31c64be27")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_add_lazy_baseline_6de31c64be27"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sub_lazy_adx_835be52ec62d", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "xorl    %eax, %eax\n"
    "movq    $0xffffffffffe, %rcx\n"
    "adcxq   8(%rsi), %rcx\n"
    "movq    $0xffffffffffe, %rax\n"
    "adoxq   16(%rsi), %rax\n"
    "movq    16(%rdx), %r8\n"
    "subq    %r8, %rax\n"
    "movq    $0x1ffffffffff6, %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    %r8, %r9\n"
    "subq    (%rdx), %r9\n"
    "subq    8(%rdx), %rcx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sub_lazy_adx_835be52ec62d")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_sub_lazy_adx_835be52ec62d"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sub_lazy_adx_12a99f0c7bd4", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_adx_12a99f0c7bd4_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_lazy_adx_12a99f0c7bd4_constants+8(%rip), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "movq    $0xffffffffffe, %r9\n"
    "addq    %r8, %r9\n"
    "movq    8(%rdx), %rsi\n"
    "subq    %rsi, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    16(%rdx), %rsi\n"
    "subq    %rsi, %rax\n"
    "movq    (%rdx), %rsi\n"
    "subq    %rsi, %rcx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sub_lazy_adx_12a99f0c7bd4")
    POLY1305_ASM_CONSTANTS("poly1305_sub_lazy_adx_12a99f0c7bd4")
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_adx_12a99f0c7bd4_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_sub_lazy_adx_12a99f0c7bd4"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sub_lazy_baseline_9d5b0a27cf5a", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_sub_lazy_baseline_9d5b0a27cf5a_constants(%rip), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %r8\n"
    "subq    %r8, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "addq    %r8, %rax\n"
    "subq    16(%rdx), %rax\n"
    "movq    (%rsi), %r8\n"
    "addq    .Lpoly1305_sub_lazy_baseline_9d5b0a27cf5a_constants+8(%rip), %r8\n"
    "subq    (%rdx), %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sub_lazy_baseline_9d5b0a27cf5a")
    POLY1305_ASM_CONSTANTS("poly1305_sub_lazy_baseline_9d5b0a27cf5a")
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_baseline_9d5b0a27cf5a_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_sub_lazy_baseline_9d5b0a27cf5a"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_lazy_adx_62c7cf896cec", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    $0xffffffffffe, %rax\n"
    "subq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_adx_62c7cf896cec_constants(%rip), %rcx\n"
    "subq    (%rsi), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    8(%rsi), %rcx\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    %rcx, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_lazy_adx_62c7cf896cec")
    POLY1305_ASM_CONSTANTS("poly1305_neg_lazy_adx_62c7cf896cec")
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_adx_62c7cf896cec_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_lazy_adx_62c7cf896cec"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_lazy_adx_0cf29e7d8131", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    $0x1ffffffffff6, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_adx_0cf29e7d8131_constants(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_lazy_adx_0cf29e7d8131")
    POLY1305_ASM_CONSTANTS("poly1305_neg_lazy_adx_0cf29e7d8131")
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_adx_0cf29e7d8131_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_lazy_adx_0cf29e7d8131"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_lazy_baseline_aae4438eaaa0", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    $0xffffffffffe, %rax\n"
    "subq    8(%rsi), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    $0x1ffffffffff6, %rax\n"
    "subq    (%rsi), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "movq    .Lpoly1305_neg_lazy_baseline_aae4438eaaa0_constants(%rip), %rdx\n"
    "subq    %rcx, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_lazy_baseline_aae4438eaaa0")
    POLY1305_ASM_CONSTANTS("poly1305_neg_lazy_baseline_aae4438eaaa0")
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_baseline_aae4438eaaa0_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_lazy_baseline_aae4438eaaa0"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_neg_lazy_baseline_05fba4be498a", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    $0x1ffffffffff6, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_baseline_05fba4be498a_constants(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_baseline_05fba4be498a_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_neg_lazy_baseline_05fba4be498a")
    POLY1305_ASM_CONSTANTS("poly1305_neg_lazy_baseline_05fba4be498a")
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_baseline_05fba4be498a_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_neg_lazy_baseline_05fba4be498a"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_carry_adx_35d250b58bac", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_carry_adx_35d250b58bac_constants(%rip), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "addq    16(%rsi), %rdx\n"
    "movq    %rdx, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    .Lpoly1305_carry_adx_35d250b58bac_constants+8(%rip), %rcx\n"
    "adcxq   (%rsi), %r8\n"
    "movl    $44, %esi\n"
    "shrxq   %rsi, %r8, %r9\n"
    "adoxq   %r9, %rcx\n"
    "andq    .Lpoly1305_carry_adx_35d250b58bac_constants+8(%rip), %rdx\n"
    "shrxq   %rax, %rcx, %r9\n"
    "adcxq   %r9, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "andq    .Lpoly1305_carry_adx_35d250b58bac_constants+16(%rip), %r8\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_carry_adx_35d250b58bac")
    POLY1305_ASM_CONSTANTS("poly1305_carry_adx_35d250b58bac")
    ".p2align 3\n"
    ".Lpoly1305_carry_adx_35d250b58bac_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_carry_adx_35d250b58bac"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_carry_adx_e6dd5ab930b9", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movl    $43, %eax\n"
    "movq    8(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "addq    %r8, %rdx\n"
    "movq    .Lpoly1305_carry_adx_e6dd5ab930b9_constants(%rip), %r8\n"
    "andq    %rdx, %r8\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "adcxq   (%rsi), %rdx\n"
    "movq    .Lpoly1305_carry_adx_e6dd5ab930b9_constants+8(%rip), %rsi\n"
    "bzhiq   %rsi, %rdx, %r9\n"
    "shrxq   %rsi, %rdx, %rdx\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "bzhiq   %rax, %rdx, %rcx\n"
    "movq    %r9, (%rdi)\n"
    "shrq    $43, %rdx\n"
    "movq    %rcx, 8(%rdi)\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_carry_adx_e6dd5ab930b9")
    POLY1305_ASM_CONSTANTS("poly1305_carry_adx_e6dd5ab930b9")
    ".p2align 3\n"
    ".Lpoly1305_carry_adx_e6dd5ab930b9_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_carry_adx_e6dd5ab930b9"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_carry_baseline_1a6514b51d43", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    .Lpoly1305_carry_baseline_1a6514b51d43_constants(%rip), %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "andq    .Lpoly1305_carry_baseline_1a6514b51d43_constants(%rip), %rdx\n"
    "movq    %rax, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_carry_baseline_1a6514b51d43_constants+8(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "leaq    (%rsi,%rdx,1), %rsi\n"
    "movq    %rsi, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "andq    .Lpoly1305_carry_baseline_1a6514b51d43_constants(%rip), %rsi\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_carry_baseline_1a6514b51d43")
    POLY1305_ASM_CONSTANTS("poly1305_carry_baseline_1a6514b51d43")
    ".p2align 3\n"
    ".Lpoly1305_carry_baseline_1a6514b51d43_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_carry_baseline_1a6514b51d43"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_bytes_adx_5e184cf89430", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movzbl  16(%rsi), %eax\n"
    "shlq    $41, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "xorl    %edx, %edx\n"
    "adcxq   (%rsi), %rdx\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants(%rip), %rsi\n"
    "shrxq   %rsi, %rcx, %r8\n"
    "adoxq   %rax, %r8\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+8(%rip), %rax\n"
    "andq    %rdx, %rax\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+16(%rip), %r9\n"
    "shrxq   %r9, %r8, %r10\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "adcxq   %r10, %rax\n"
    "andq    $0x7fffff, %rcx\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+24(%rip), %rsi\n"
    "shrxq   %rsi, %rdx, %rdx\n"
    "shrxq   %rsi, %rax, %r10\n"
    "andq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+8(%rip), %rax\n"
    "shlq    $20, %rcx\n"
    "andq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+32(%rip), %r8\n"
    "addq    %rcx, %rdx\n"
    "addq    %rdx, %r10\n"
    "bzhiq   %r9, %r10, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "shrxq   %r9, %r10, %r10\n"
    "addq    %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_bytes_adx_5e184cf89430")
    POLY1305_ASM_CONSTANTS("poly1305_from_bytes_adx_5e184cf89430")
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_adx_5e184cf89430_constants:\n"
    ".quad 0x0000000000000017\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_from_bytes_adx_5e184cf89430"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_bytes_adx_a3e1d98c9838", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants(%rip), %rcx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "movzbl  16(%rsi), %r8d\n"
    "shlq    $41, %r8\n"
    "addq    %rdx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "movq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+8(%rip), %rsi\n"
    "shrxq   %rsi, %rdx, %r9\n"
    "andq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+16(%rip), %rdx\n"
    "movl    $43, %r10d\n"
    "shrxq   %r10, %r8, %r11\n"
    "leaq    (%r11,%r11,4), %r11\n"
    "adcxq   %r11, %rdx\n"
    "movq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+16(%rip), %r11\n"
    "andq    %rdx, %r11\n"
    "movq    %r11, (%rdi)\n"
    "bzhiq   %rcx, %rax, %rax\n"
    "shrxq   %rsi, %rdx, %rdx\n"
    "shlq    $20, %rax\n"
    "leaq    (%r9,%rax,1), %r9\n"
    "andq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+24(%rip), %r8\n"
    "addq    %r9, %rdx\n"
    "shrxq   %r10, %rdx, %rax\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "andq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+24(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_bytes_adx_a3e1d98c9838")
    POLY1305_ASM_CONSTANTS("poly1305_from_bytes_adx_a3e1d98c9838")
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_adx_a3e1d98c9838_constants:\n"
    ".quad 0x0000000000000017\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_from_bytes_adx_a3e1d98c9838"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_bytes_baseline_b424081e9dfe", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movzbl  16(%rsi), %eax\n"
    "shlq    $41, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movq    %rcx, %rdx\n"
    "andq    $0x7fffff, %rdx\n"
    "shlq    $20, %rdx\n"
    "movq    (%rsi), %r8\n"
    "addq    $0, %r8\n"
    "movq    $0xfffffffffff, %rsi\n"
    "andq    %r8, %rsi\n"
    "shrq    $23, %rcx\n"
    "shrq    $44, %r8\n"
    "addq    %rdx, %r8\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    %r8, %rdx\n"
    "andq    .Lpoly1305_from_bytes_baseline_b424081e9dfe_constants(%rip), %rax\n"
    "movq    .Lpoly1305_from_bytes_baseline_b424081e9dfe_constants+8(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "andq    .Lpoly1305_from_bytes_baseline_b424081e9dfe_constants+8(%rip), %rcx\n"
    "shrq    $43, %rdx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_bytes_baseline_b424081e9dfe")
    POLY1305_ASM_CONSTANTS("poly1305_from_bytes_baseline_b424081e9dfe")
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_baseline_b424081e9dfe_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_from_bytes_baseline_b424081e9dfe"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_to_bytes_adx_df5b2097e0d2", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    (%rsi), %rdx\n"
    "andq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+8(%rip), %rcx\n"
    "movq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+16(%rip), %r8\n"
    "shrxq   %r8, %rdx, %r9\n"
    "adcxq   8(%rsi), %r9\n"
    "shrxq   %rax, %r9, %rsi\n"
    "andq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+8(%rip), %r9\n"
    "adcxq   %rsi, %rcx\n"
    "movq    %r9, %rax\n"
    "shrq    $20, %rax\n"
    "movq    %rcx, %rsi\n"
    "shlq    $23, %rsi\n"
    "shrq    $41, %rcx\n"
    "andq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+24(%rip), %rdx\n"
    "shlxq   %r8, %r9, %r9\n"
    "addq    %r9, %rdx\n"
    "addq    %rsi, %rax\n"
    "movq    %rdx, %rsi\n"
    "subq    $-5, %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rdx, %rsi\n"
    "cmovncq %r9, %rcx\n"
    "cmovcq  %rax, %r8\n"
    "movb    %cl, 16(%rdi)\n"
    "movq    %rsi, (%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_to_bytes_adx_df5b2097e0d2")
    POLY1305_ASM_CONSTANTS("poly1305_to_bytes_adx_df5b2097e0d2")
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_adx_df5b2097e0d2_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_to_bytes_adx_df5b2097e0d2"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_to_bytes_adx_99da0a56b320", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_adx_99da0a56b320_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_adx_99da0a56b320_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_adx_99da0a56b320_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_to_bytes_adx_99da0a56b320")
    POLY1305_ASM_CONSTANTS("poly1305_to_bytes_adx_99da0a56b320")
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_adx_99da0a56b320_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_to_bytes_adx_99da0a56b320"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_to_bytes_baseline_69d1d1fa8b84", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants(%rip), %rcx\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    8(%rsi), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "andq    .Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants(%rip), %rdx\n"
    "movq    %rsi, %rcx\n"
    "shlq    $23, %rcx\n"
    "movq    %rdx, %r8\n"
    "shrq    $20, %r8\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "andq    .Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants+8(%rip), %rax\n"
    "shlq    $44, %rdx\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "shrq    $41, %rsi\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    %rsi, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovncq %r8, %rcx\n"
    "cmovcq  %rsi, %r9\n"
    "movb    %r9b, 16(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_to_bytes_baseline_69d1d1fa8b84")
    POLY1305_ASM_CONSTANTS("poly1305_to_bytes_baseline_69d1d1fa8b84")
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_to_bytes_baseline_69d1d1fa8b84"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_to_bytes_baseline_a778eb161e96", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_baseline_a778eb161e96_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_baseline_a778eb161e96_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_baseline_a778eb161e96_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_to_bytes_baseline_a778eb161e96")
    POLY1305_ASM_CONSTANTS("poly1305_to_bytes_baseline_a778eb161e96")
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_baseline_a778eb161e96_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_to_bytes_baseline_a778eb161e96"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_adx_f2479047a940", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-5, %rax\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  16(%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_adx_f2479047a940")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_baseline_ae2478515b25", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-5, %rax\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  16(%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_baseline_ae2478515b25")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_bytes_be_adx_1ba3c79c9a46", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants(%rip), %rax\n"
    "movzbl  (%rsi), %ecx\n"
    "shlxq   %rax, %rcx, %rcx\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    1(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "leaq    (%rax), %rax\n"
    "movq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+8(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "leaq    (%rdx), %rdx\n"
    "movq    %rdx, %r8\n"
    "shrq    $23, %r8\n"
    "addq    %rcx, %r8\n"
    "andq    $0x7fffff, %rdx\n"
    "shlq    $20, %rdx\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "shrq    $44, %rax\n"
    "addq    %rax, %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "movq    %rsi, %rax\n"
    "shrq    $44, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+16(%rip), %rcx\n"
    "bzhiq   %rcx, %rax, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+24(%rip), %r8\n"
    "andq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+8(%rip), %rsi\n"
    "shrq    $43, %rax\n"
    "movq    %rdx, 8(%rdi)\n"
    "addq    %rax, %r8\n"
    "movq    %rsi, (%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_bytes_be_adx_1ba3c79c9a46")
    POLY1305_ASM_CONSTANTS("poly1305_from_bytes_be_adx_1ba3c79c9a46")
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants:\n"
    ".quad 0x0000000000000029\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_from_bytes_be_adx_1ba3c79c9a46"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_bytes_be_adx_5c81717f7302", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "movq    $0xfffffffffff, %rdx\n"
    "andq    %rax, %rdx\n"
    "shrq    $44, %rax\n"
    "movq    %rcx, %r8\n"
    "andq    $0x7fffff, %r8\n"
    "shlq    $20, %r8\n"
    "shrq    $23, %rcx\n"
    "movzbl  (%rsi), %r9d\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_adx_5c81717f7302_constants(%rip), %rcx\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_adx_5c81717f7302_constants+8(%rip), %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "addq    %r8, %rax\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_adx_5c81717f7302_constants(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_bytes_be_adx_5c81717f7302")
    POLY1305_ASM_CONSTANTS("poly1305_from_bytes_be_adx_5c81717f7302")
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_adx_5c81717f7302_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_from_bytes_be_adx_5c81717f7302"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_bytes_be_baseline_e2856bd82816", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movzbl  (%rsi), %ecx\n"
    "shlq    $41, %rcx\n"
    "movq    9(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "leaq    (%rdx), %rdx\n"
    "movq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "movq    %rax, %r8\n"
    "shrq    $23, %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "shrq    $44, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    $0x7fffff, %rax\n"
    "shlq    $20, %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "leaq    (%rax,%rsi,1), %rax\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants+8(%rip), %r8\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants+8(%rip), %rax\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants(%rip), %rcx\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %r8, %rdx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_bytes_be_baseline_e2856bd82816")
    POLY1305_ASM_CONSTANTS("poly1305_from_bytes_be_baseline_e2856bd82816")
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_from_bytes_be_baseline_e2856bd82816"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_bytes_be_baseline_5035e6fe1aaf", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movzbl  (%rsi), %eax\n"
    "shlq    $41, %rax\n"
    "movq    9(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "movq    1(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "addq    $0, %rcx\n"
    "leaq    (%rdx), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $23, %rsi\n"
    "addq    %rsi, %rax\n"
    "andq    $0x7fffff, %rdx\n"
    "movq    %rax, %rsi\n"
    "shrq    $43, %rsi\n"
    "shlq    $20, %rdx\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "movq    %rcx, %r8\n"
    "shrq    $44, %r8\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants(%rip), %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants+8(%rip), %rax\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "addq    %rdx, %r8\n"
    "addq    %r8, %rsi\n"
    "movq    $0x7ffffffffff, %rcx\n"
    "andq    %rsi, %rcx\n"
    "shrq    $43, %rsi\n"
    "movq    %rcx, 8(%rdi)\n"
    "leaq    (%rsi,%rax,1), %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_bytes_be_baseline_5035e6fe1aaf")
    POLY1305_ASM_CONSTANTS("poly1305_from_bytes_be_baseline_5035e6fe1aaf")
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_from_bytes_be_baseline_5035e6fe1aaf"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_to_bytes_be_adx_ad265eacd235", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_be_adx_ad265eacd235_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_be_adx_ad265eacd235_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_be_adx_ad265eacd235_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, (%rdi)\n"
    "bswapq  %rsi\n"
    "movq    %rsi, 1(%rdi)\n"
    "bswapq  %rdx\n"
    "movq    %rdx, 9(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_to_bytes_be_adx_ad265eacd235")
    POLY1305_ASM_CONSTANTS("poly1305_to_bytes_be_adx_ad265eacd235")
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_be_adx_ad265eacd235_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_to_bytes_be_adx_ad265eacd235"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_to_bytes_be_baseline_20bd05e79d7c", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, (%rdi)\n"
    "bswapq  %rsi\n"
    "movq    %rsi, 1(%rdi)\n"
    "bswapq  %rdx\n"
    "movq    %rdx, 9(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_to_bytes_be_baseline_20bd05e79d7c")
    POLY1305_ASM_CONSTANTS("poly1305_to_bytes_be_baseline_20bd05e79d7c")
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_to_bytes_be_baseline_20bd05e79d7c"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_be_adx_008d19696573", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "cmpq    $-5, %rax\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movq    .Lpoly1305_is_canonical_be_adx_008d19696573_constants(%rip), %rax\n"
    "setc    %al\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_be_adx_008d19696573")
    POLY1305_ASM_CONSTANTS("poly1305_is_canonical_be_adx_008d19696573")
    ".p2align 3\n"
    ".Lpoly1305_is_canonical_be_adx_008d19696573_constants:\n"
    ".quad 0x0000000000000000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_be_adx_d80a6f0fd8e0", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rdx, %rax\n"
    "cmpq    $-5, %rax\n"
    "leaq    (%rcx), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_be_adx_d80a6f0fd8e0")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_be_baseline_72343e451bf3", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    9(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "cmpq    $-5, %rcx\n"
    "leaq    (%rax), %rax\n"
    "sbbq    $-1, %rax\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movq    .Lpoly1305_is_canonical_be_baseline_72343e451bf3_constants(%rip), %rax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_be_baseline_72343e451bf3")
    POLY1305_ASM_CONSTANTS("poly1305_is_canonical_be_baseline_72343e451bf3")
    ".p2align 3\n"
    ".Lpoly1305_is_canonical_be_baseline_72343e451bf3_constants:\n"
    ".quad 0x0000000000000000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_wide_adx_288587582534", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    40(%rsi), %rax\n"
    "shrq    $27, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "shrq    $25, %rcx\n"
    "movq    32(%rsi), %rdx\n"
    "shlq    $39, %rdx\n"
    "addq    %rdx, %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rcx\n"
    "addq    %rax, %rcx\n"
    "movl    $4, %eax\n"
    "shrxq   %rax, 32(%rsi), %rdx\n"
    "movl    $2, %eax\n"
    "shrxq   %rax, 16(%rsi), %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %rdx\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $46, %rax\n"
    "movq    24(%rsi), %r9\n"
    "shlq    $18, %r9\n"
    "addq    %r9, %rax\n"
    "movq    32(%rsi), %r9\n"
    "shrq    $48, %r9\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r9\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants+16(%rip), %r10\n"
    "shrxq   %r10, %rcx, %r11\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r11,%r11,4), %r11\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rcx\n"
    "adcxq   %r11, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %r9\n"
    "adcxq   %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "leaq    (%rax,%r9,1), %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "shrxq   %r10, %rax, %rdx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rdx\n"
    "andq    %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "shrxq   %r10, %rcx, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "andq    %rcx, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rax\n"
    "shrq    $44, %rcx\n"
    "addq    %rax, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    (%rsi), %rax\n"
    "shrq    $44, %rax\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %rax\n"
    "bzhiq   %r10, %rax, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "shrq    $23, %rcx\n"
    "movq    16(%rsi), %r9\n"
    "shlq    $41, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %rcx\n"
    "movq    (%rsi), %r9\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r9\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "shrxq   %r10, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %r8, %rsi\n"
    "addq    %rsi, %rax\n"
    "shrxq   %r10, %rax, %rsi\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rcx\n"
    "adcxq   %rsi, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "shrxq   %r10, %rcx, %rsi\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "leaq    (%rsi,%r8,1), %rsi\n"
    "shrxq   %rdx, %rsi, %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %rsi\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rsi, (%rdi)\n"
    "adcxq   %rax, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_wide_adx_288587582534")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_wide_adx_288587582534")
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_adx_288587582534_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_wide_adx_288587582534"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_wide_adx_ea6718cc6d20", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    32(%rsi), %rax\n"
    "shrq    $4, %rax\n"
    "movq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants(%rip), %rcx\n"
    "shrxq   %rcx, 40(%rsi), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+8(%rip), %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    24(%rsi), %rcx\n"
    "shrq    $25, %rcx\n"
    "movq    32(%rsi), %r8\n"
    "shlq    $39, %r8\n"
    "addq    %r8, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+16(%rip), %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+24(%rip), %r8\n"
    "shrxq   %r8, 16(%rsi), %r9\n"
    "movq    32(%rsi), %r8\n"
    "shrq    $48, %r8\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r8\n"
    "movl    $43, %r10d\n"
    "bzhiq   %r10, %r8, %r8\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movl    $44, %r11d\n"
    "bzhiq   %r11, %r9, %r9\n"
    "leaq    (%rax,%r9,1), %rax\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $46, %rax\n"
    "movq    24(%rsi), %r9\n"
    "shlq    $18, %r9\n"
    "addq    %r9, %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "bzhiq   %r10, %rax, %rax\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "shrxq   %r11, %rdx, %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+8(%rip), %rdx\n"
    "adcxq   %r8, %rax\n"
    "shrxq   %r10, %rax, %r8\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "shrxq   %r10, %rcx, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%rdx,%r8,1), %rdx\n"
    "movq    8(%rsi), %r8\n"
    "shrq    $23, %r8\n"
    "movq    16(%rsi), %r9\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %r8\n"
    "bzhiq   %r11, (%rsi), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "bzhiq   %r10, %r8, %r8\n"
    "bzhiq   %r11, %rdx, %rbx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "shrxq   %r10, %rcx, %r8\n"
    "leaq    (%r9,%rbx,1), %r9\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "leaq    (%r9,%r8,1), %r9\n"
    "shrxq   %r11, %rdx, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+16(%rip), %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "shrq    $44, %rdx\n"
    "movq    8(%rsi), %rbx\n"
    "shlq    $20, %rbx\n"
    "addq    %rbx, %rdx\n"
    "bzhiq   %r10, %rdx, %rdx\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $44, %rdx\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "shrxq   %r10, %rdx, %rax\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+8(%rip), %r9\n"
    "bzhiq   %r10, %rax, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+16(%rip), %rdx\n"
    "shrxq   %r10, %rax, %rax\n"
    "movq    %rcx, 16(%rdi)\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%r9,%rax,1), %r9\n"
    "shrxq   %r11, %r9, %rax\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "bzhiq   %r11, %r9, %r9\n"
    "movq    %r9, (%rdi)\n"
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_wide_adx_ea6718cc6d20")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_wide_adx_ea6718cc6d20")
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants:\n"
    ".quad 0x000000000000001b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000002\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_wide_adx_ea6718cc6d20"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_wide_baseline_db192918acfb", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    24(%rsi), %rax\n"
    "shrq    $25, %rax\n"
    "movq    32(%rsi), %rcx\n"
    "shlq    $39, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "shrq    $2, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "movq    32(%rsi), %rdx\n"
    "shrq    $4, %rdx\n"
    "movq    40(%rsi), %r8\n"
    "shrq    $27, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    32(%rsi), %r9\n"
    "shrq    $48, %r9\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r9\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %rcx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $46, %rax\n"
    "movq    24(%rsi), %r10\n"
    "shlq    $18, %r10\n"
    "addq    %r10, %rax\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "addq    %r9, %rax\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "addq    %r8, %rax\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    8(%rsi), %r9\n"
    "shrq    $23, %r9\n"
    "movq    16(%rsi), %r10\n"
    "shlq    $41, %r10\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rax,%r9,1), %rax\n"
    "movq    %rax, %r9\n"
    "shrq    $43, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %rdx\n"
    "leaq    (%rdx,%r8,1), %rdx\n"
    "movq    $0xfffffffffff, %r8\n"
    "andq    %rdx, %r8\n"
    "movq    (%rsi), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %r10\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rcx\n"
    "shrq    $44, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "shrq    $44, %rdx\n"
    "movq    8(%rsi), %r10\n"
    "shlq    $20, %r10\n"
    "addq    %r10, %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rdx\n"
    "addq    %r8, %r9\n"
    "movq    %r9, %rsi\n"
    "shrq    $44, %rsi\n"
    "addq    %rcx, %rdx\n"
    "addq    %rsi, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rdx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rax, %r9\n"
    "movq    %r9, %rax\n"
    "shrq    $44, %rax\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %r9\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_wide_baseline_db192918acfb")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_wide_baseline_db192918acfb")
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_baseline_db192918acfb_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_wide_baseline_db192918acfb"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_wide_baseline_a71b5a18b803", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    32(%rsi), %rax\n"
    "shrq    $4, %rax\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %rax\n"
    "movq    24(%rsi), %rcx\n"
    "shrq    $25, %rcx\n"
    "movq    32(%rsi), %rdx\n"
    "shlq    $39, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "shrq    $2, %rdx\n"
    "movq    40(%rsi), %r8\n"
    "shrq    $27, %r8\n"
    "movq    32(%rsi), %r9\n"
    "shrq    $48, %r9\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %rdx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    16(%rsi), %r10\n"
    "shrq    $46, %r10\n"
    "movq    24(%rsi), %r11\n"
    "shlq    $18, %r11\n"
    "addq    %r11, %r10\n"
    "leaq    (%r8,%rcx,1), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r10\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "leaq    (%r10,%r9,1), %r10\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r8\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %r8, %rdx\n"
    "movq    8(%rsi), %r9\n"
    "shrq    $23, %r9\n"
    "movq    16(%rsi), %r10\n"
    "shlq    $41, %r10\n"
    "addq    %r10, %r9\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r9\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "movq    %rdx, %r9\n"
    "shrq    $43, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    (%rsi), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %r10\n"
    "leaq    (%r10,%r9,1), %r10\n"
    "shrq    $43, %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rcx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %rax\n"
    "leaq    (%rax,%r8,1), %rax\n"
    "movq    $0xfffffffffff, %r8\n"
    "andq    %rax, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "leaq    (%r10,%r8,1), %r10\n"
    "movq    (%rsi), %r8\n"
    "shrq    $44, %r8\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %r8\n"
    "shrq    $44, %rax\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    %r10, %rax\n"
    "shrq    $44, %rax\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r8\n"
    "leaq    (%r8,%rcx,1), %r8\n"
    "leaq    (%rax,%r8,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rdx\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %r10, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rax\n"
    "movq    %r10, (%rdi)\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_wide_baseline_a71b5a18b803")
    POLY1305_ASM_CONSTANTS("poly1305_reduce_wide_baseline_a71b5a18b803")
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_reduce_wide_baseline_a71b5a18b803"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_adx_637c9ab00c95", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+8(%rip), %rcx\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovnzq %r10, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $20, %rcx\n"
    "andq    $0x1fffff, %rcx\n"
    "subq    $0xfffff, %rcx\n"
    "shrq    $41, %rax\n"
    "subq    $0x200000, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $21, %rdx\n"
    "andq    $0x1fffff, %rdx\n"
    "subq    $0xfffff, %rdx\n"
    "shrq    $42, %r8\n"
    "subq    $0x200000, %r8\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $1, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %r9\n"
    "movq    %rcx, %r10\n"
    "imulq   %r9, %r10\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "clc\n"
    "adcxq   %r11, %r10\n"
    "shrq    $21, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "imulq   %rdx, %r9\n"
    "movq    16(%rsi), %r10\n"
    "imulq   %r8, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %r9\n"
    "shrq    $20, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    24(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "movq    40(%rsi), %r10\n"
    "imulq   %rax, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "imulq   32(%rsi), %rcx\n"
    "imulq   48(%rsi), %rax\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rax, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "imulq   %rdx, %rax\n"
    "movq    40(%rsi), %rcx\n"
    "imulq   %r8, %rcx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rcx, %rax\n"
    "movq    %rax, 40(%rdi)\n"
    "imulq   32(%rsi), %rdx\n"
    "imulq   48(%rsi), %r8\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r8, %rdx\n"
    "movq    %rdx, 48(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_adx_637c9ab00c95")
    POLY1305_ASM_CONSTANTS("poly1305_divsteps_adx_637c9ab00c95")
    ".p2align 3\n"
    ".Lpoly1305_divsteps_adx_637c9ab00c95_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".quad 0x0000000000000001\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_baseline_9905a08a5811", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "addq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "addq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+8(%rip), %rcx\n"
    "movq    (%rsi), %rdx\n"
    "addq    $1, %rdx\n"
    "movq    (%rsi), %r8\n"
    "negq    %r8\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %r9\n"
    "subq    %rax, %r9\n"
    "movq    (%rsi), %r10\n"
    "shrq    $63, %r10\n"
    "cmovzq  %rax, %r9\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %r9\n"
    "adcq    %r11, %r9\n"
    "andq    %rcx, %r10\n"
    "cmovnzq %r11, %rax\n"
    "cmovnzq %r8, %rdx\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    %rdx, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rcx\n"
    "movq    %r9, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "movq    %rdx, %r11\n"
    "negq    %r11\n"
    "leaq    1(%rdx), %rdx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rdx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rdx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rdx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rdx\n"
    "andq    %rcx, %r9\n"
    "cmovnzq %r10, %rax\n"
    "cmovzq  %rdx, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    %r11, %r9\n"
    "negq    %r9\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "andq    %r8, %rdx\n"
    "cmovzq  %rax, %r10\n"
    "leaq    1(%r11), %r11\n"
    "cmovnzq %r9, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r10, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rax\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "leaq    1(%r11), %r11\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r10, %r9\n"
    "cmovnzq %r8, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "movq    %rax, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %r10, %r9\n"
    "leaq    1(%r11), %r11\n"
    "cmovnzq %r8, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "leaq    1(%r11), %r11\n"
    "adcq    %r10, %rax\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r8, %r11\n"
    "cmovnzq %r10, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "leaq    1(%r11), %r10\n"
    "negq    %r11\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r10, %r11\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r11, %r10\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "leaq    1(%r10), %r11\n"
    "negq    %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "andq    %rcx, %rdx\n"
    "leaq    1(%r11), %r11\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "cmovzq  %r9, %r8\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "leaq    1(%r11), %r10\n"
    "negq    %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r9, %r8\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r10), %r10\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r8, %r9\n"
    "cmovnzq %r11, %r10\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "andq    %rdx, %rax\n"
    "leaq    1(%r10), %r10\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  %r10, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "leaq    1(%r11), %r11\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r10, %rax\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r11, %r8\n"
    "cmovnzq %r10, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "movq    %r8, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r8), %r8\n"
    "andq    %rdx, %rax\n"
    "cmovzq  %r9, %r10\n"
    "cmovnzq %r11, %r8\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r10, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r8, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r8\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r8, %r11\n"
    "cmovnzq %r9, %r10\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r11, %r9\n"
    "negq    %r9\n"
    "leaq    1(%r11), %r11\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r11, %r9\n"
    "movq    %r9, (%rdi)\n"
    "cmovnzq %r8, %r10\n"
    "movq    %r10, %rax\n"
    "shrq    $20, %rax\n"
    "andq    $0x1fffff, %rax\n"
    "shrq    $41, %r10\n"
    "subq    $0x200000, %r10\n"
    "movq    %rcx, %rdx\n"
    "shrq    $21, %rdx\n"
    "subq    $0xfffff, %rax\n"
    "shrq    $42, %rcx\n"
    "andq    $0x1fffff, %rdx\n"
    "subq    $0xfffff, %rdx\n"
    "movq    8(%rsi), %r8\n"
    "leaq    (%r8,%r8,1), %r8\n"
    "addq    $1, %r8\n"
    "movq    %rax, %r9\n"
    "imulq   %r8, %r9\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %r10, %r11\n"
    "subq    $0x200000, %rcx\n"
    "addq    %r9, %r11\n"
    "shrq    $21, %r11\n"
    "movq    %r11, 8(%rdi)\n"
    "movq    16(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "imulq   %rdx, %r8\n"
    "addq    %r8, %r9\n"
    "shrq    $20, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    24(%rsi), %r8\n"
    "imulq   %rax, %r8\n"
    "movq    40(%rsi), %r9\n"
    "imulq   %r10, %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "imulq   48(%rsi), %r10\n"
    "movq    32(%rsi), %r8\n"
    "imulq   %rdx, %r8\n"
    "movq    48(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, 48(%rdi)\n"
    "imulq   32(%rsi), %rax\n"
    "imulq   40(%rsi), %rcx\n"
    "imulq   24(%rsi), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, 40(%rdi)\n"
    "addq    %r10, %rax\n"
    "movq    %rax, 32(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_baseline_9905a08a5811")
    POLY1305_ASM_CONSTANTS("poly1305_divsteps_baseline_9905a08a5811")
    ".p2align 3\n"
    ".Lpoly1305_divsteps_baseline_9905a08a5811_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_fg_adx_db12b0ff2947", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %rax\n"
    "movq    (%rsi), %rdx\n"
    "movq    (%rax), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "mulxq   8(%rax), %r10, %r11\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   16(%rax), %rbx, %rbp\n"
    "adcxq   %r9, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   24(%rax), %r9, %r12\n"
    "mulxq   32(%rax), %r13, %r14\n"
    "adoxq   %r9, %r8\n"
    "adoxq   %r13, %r10\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants(%rip), %rbp\n"
    "mulxq   40(%rax), %rbx, %r9\n"
    "adoxq   %r11, %rbx\n"
    "adoxq   .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants(%rip), %r9\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+8(%rip), %r11\n"
    "subq    (%rsi), %r11\n"
    "subq    %rdx, %r11\n"
    "addq    %r12, %r10\n"
    "adcxq   %rbx, %r14\n"
    "adcq    %rbp, %r9\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+16(%rip), %rbx, %rdx\n"
    "clc\n"
    "adcxq   %r14, %rbx\n"
    "adcq    %rdx, %r9\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+8(%rip), %rbp\n"
    "subq    16(%rsi), %rbp\n"
    "movq    %r10, %r11\n"
    "shrq    $60, %r11\n"
    "movq    %rbx, %r12\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %r11\n"
    "movq    24(%rax), %r12\n"
    "addq    %rcx, %r12\n"
    "movq    32(%rax), %r13\n"
    "adcq    8(%rax), %r13\n"
    "movq    16(%rax), %r14\n"
    "adcq    40(%rax), %r14\n"
    "shrq    $60, %r8\n"
    "shlq    $4, %r10\n"
    "addq    %r10, %r8\n"
    "subq    24(%rsi), %rbp\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %rbx\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   16(%rsi), %r9, %r10\n"
    "subq    %r12, %r8\n"
    "sbbq    %r13, %r11\n"
    "movq    %r8, (%rdi)\n"
    "movq    %r11, 8(%rdi)\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   16(%rsi), %r8, %r11\n"
    "sbbq    %r14, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   16(%rsi), %rcx, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    %r8, %r10\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   24(%rax), %r8, %r15\n"
    "movq    %rbx, 16(%rdi)\n"
    "mulxq   32(%rax), %rbx, %rsi\n"
    "adcq    $0, %r11\n"
    "addq    %rcx, %r8\n"
    "adcq    %r9, %rbx\n"
    "mulxq   40(%rax), %rcx, %r9\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+16(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %r9\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r15, %rbx\n"
    "adcxq   %rcx, %rsi\n"
    "adoxq   %rbp, %rsi\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %r9, %rdx\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+24(%rip), %rax\n"
    "shrxq   %rax, %r8, %r8\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+32(%rip), %rcx\n"
    "shlxq   %rcx, %rbx, %rbp\n"
    "addq    %rbp, %r8\n"
    "shrxq   %rax, %rsi, %rbp\n"
    "shlxq   %rcx, %rdx, %rdx\n"
    "addq    %rdx, %rbp\n"
    "subq    %r12, %r8\n"
    "shrxq   %rax, %rbx, %rbx\n"
    "shlxq   %rcx, %rsi, %rsi\n"
    "leaq    (%rbx,%rsi,1), %rbx\n"
    "sbbq    %r13, %rbx\n"
    "sbbq    %r14, %rbp\n"
    "movq    %r8, 24(%rdi)\n"
    "movq    %rbx, 32(%rdi)\n"
    "movq    %rbp, 40(%rdi)\n"
    "popq    %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_fg_adx_db12b0ff2947")
    POLY1305_ASM_CONSTANTS("poly1305_divsteps_fg_adx_db12b0ff2947")
    ".p2align 3\n"
    ".Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_fg_baseline_cddac68d1785", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    8(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    .Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants(%rip), %r10\n"
    "subq    (%rsi), %r10\n"
    "movq    %rax, %r11\n"
    "movq    8(%rsi), %rax\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%rsi)\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "subq    8(%rsi), %r10\n"
    "addq    %rdx, %r12\n"
    "movq    %r10, %rbx\n"
    "shlq    $63, %rbx\n"
    "shrq    $1, %r10\n"
    "shrq    $60, %r11\n"
    "movq    %rbp, %r8\n"
    "shlq    $4, %r8\n"
    "addq    %r8, %r11\n"
    "addq    %r9, %rbx\n"
    "adcq    %r10, %r12\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    (%rcx), %r10\n"
    "addq    24(%rcx), %r10\n"
    "movq    8(%rcx), %r13\n"
    "adcq    32(%rcx), %r13\n"
    "movq    16(%rcx), %r14\n"
    "adcq    40(%rcx), %r14\n"
    "shrq    $60, %rbp\n"
    "movq    %rbx, %rdx\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movq    %rax, %r15\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rcx)\n"
    "subq    %r10, %r11\n"
    "sbbq    %r13, %rbp\n"
    "sbbq    %r14, %rbx\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, 8(%rdi)\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, (%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "shrq    $60, %r15\n"
    "movq    %rbp, %rcx\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %r15\n"
    "movq    .Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants(%rip), %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "movq    24(%rsi), %r8\n"
    "subq    %r8, %rcx\n"
    "addq    %r12, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants+8(%rip)\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %r11\n"
    "movq    %rax, %rcx\n"
    "shrq    $60, %rcx\n"
    "shlq    $4, %r11\n"
    "addq    %r11, %rcx\n"
    "shrq    $60, %rbp\n"
    "shlq    $4, %rax\n"
    "addq    %rax, %rbp\n"
    "subq    %r10, %r15\n"
    "sbbq    %r13, %rbp\n"
    "sbbq    %r14, %rcx\n"
    "movq    %rbx, 16(%rdi)\n"
    "movq    %rcx, 40(%rdi)\n"
    "movq    %r15, 24(%rdi)\n"
    "movq    %rbp, 32(%rdi)\n"
    "popq    %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_fg_baseline_cddac68d1785")
    POLY1305_ASM_CONSTANTS("poly1305_divsteps_fg_baseline_cddac68d1785")
    ".p2align 3\n"
    ".Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants:\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_de_adx_99b2766afa6b", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    24(%rdx), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    32(%rdx), %rcx\n"
    "adcq    8(%rdx), %rcx\n"
    "movq    16(%rdx), %r8\n"
    "adcq    40(%rdx), %r8\n"
    "movq    .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants(%rip), %r9\n"
    "subq    %rax, %r9\n"
    "movq    %rdx, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   8(%rax), %r10, %r11\n"
    "movq    .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+8(%rip), %rbx\n"
    "sbbq    %rcx, %rbx\n"
    "movq    .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+16(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    16(%rax), %r8\n"
    "imulq   %rdx, %r8\n"
    "movq    %r9, %rbp\n"
    "shrq    $4, %rbp\n"
    "movq    %rbx, %r12\n"
    "shlq    $60, %r12\n"
    "addq    %r12, %rbp\n"
    "mulxq   (%rax), %r12, %r13\n"
    "shrq    $4, %rbx\n"
    "shlq    $60, %rcx\n"
    "addq    %rcx, %rbx\n"
    "shlq    $60, %r9\n"
    "xorl    %ecx, %ecx\n"
    "adoxq   %r9, %r12\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   %rbx, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   24(%rax), %r14, %r15\n"
    "adcxq   %r10, %r13\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %rcx, %rcx\n"
    "adcxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+24(%rip), %rcx\n"
    "movq    40(%rax), %r10\n"
    "imulq   %rdx, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r12, %r14\n"
    "mulxq   32(%rax), %r12, %rdx\n"
    "adcxq   %r12, %r13\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %r11, %rcx\n"
    "imulq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+32(%rip), %r14\n"
    "addq    %r13, %r15\n"
    "adcq    %rdx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%rax), %r10, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rax), %r13\n"
    "imulq   %rdx, %r13\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %r10\n"
    "movq    8(%rax), %r9\n"
    "mulxq   %r9, %r9, %rdx\n"
    "adcq    %rbp, %r9\n"
    "adcxq   %r13, %rbx\n"
    "adcxq   %r11, %r11\n"
    "addq    %r12, %r9\n"
    "adcxq   %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   32(%rax), %rbp, %r12\n"
    "movq    40(%rax), %r13\n"
    "imulq   %rdx, %r13\n"
    "mulxq   24(%rax), %rsi, %rdx\n"
    "addq    %r10, %rsi\n"
    "adcq    %r9, %rbp\n"
    "adcq    %rbx, %r13\n"
    "adcq    $0, %r11\n"
    "addq    %rdx, %rbp\n"
    "adcq    %r12, %r13\n"
    "adcxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+24(%rip), %r11\n"
    "imulq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+32(%rip), %rsi\n"
    "leaq    (%rcx,%r14,1), %rcx\n"
    "movq    %r14, %rdx\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+40(%rip), %rax, %rax\n"
    "subq    %rax, %r15\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+48(%rip), %rax, %rbx\n"
    "sbbq    %rax, %r8\n"
    "movq    %r8, 32(%rdi)\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+48(%rip), %rax, %r8\n"
    "sbbq    %rbx, %rcx\n"
    "movq    %rcx, 40(%rdi)\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+40(%rip), %rcx, %rcx\n"
    "addq    %r11, %rsi\n"
    "subq    %rcx, %rbp\n"
    "sbbq    %rax, %r13\n"
    "movq    %r15, 24(%rdi)\n"
    "sbbq    %r8, %rsi\n"
    "movq    %rbp, (%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %r13, 8(%rdi)\n"
    "popq    %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_de_adx_99b2766afa6b")
    POLY1305_ASM_CONSTANTS("poly1305_divsteps_de_adx_99b2766afa6b")
    ".p2align 3\n"
    ".Lpoly1305_divsteps_de_adx_99b2766afa6b_constants:\n"
    ".quad 0xffffffffffffffec\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xcccccccccccccccd\n"
    ".quad 0x0000000000000005\n"
    ".quad 0xfffffffffffffffc\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_de_baseline_072fb47c0b1d", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    24(%rdx), %rcx\n"
    "addq    (%rdx), %rcx\n"
    "movq    8(%rdx), %r8\n"
    "adcq    32(%rdx), %r8\n"
    "movq    40(%rdx), %r9\n"
    "adcq    16(%rdx), %r9\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants(%rip), %r10\n"
    "subq    %rcx, %r10\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+8(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+16(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    24(%r9), %r11\n"
    "mulq    %r11\n"
    "movq    %rax, %rbx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%r9)\n"
    "movq    %rax, %r12\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    (%r9)\n"
    "movq    %rcx, %r14\n"
    "shrq    $4, %r14\n"
    "shlq    $60, %r8\n"
    "addq    %r8, %r14\n"
    "movq    16(%rsi), %r8\n"
    "imulq   16(%r9), %r8\n"
    "movq    %r10, %r15\n"
    "shrq    $4, %r15\n"
    "shlq    $60, %rcx\n"
    "addq    %rcx, %r15\n"
    "movq    16(%r9), %rcx\n"
    "imulq   (%rsi), %rcx\n"
    "shlq    $60, %r10\n"
    "addq    %r14, %rcx\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+24(%rip), %r11\n"
    "setc    %r11b\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %r13\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsi), %rcx\n"
    "imulq   40(%r9), %rcx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    32(%r9)\n"
    "addq    %r13, %rcx\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r13\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r8\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+24(%rip), %rbp\n"
    "setc    %bpl\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+32(%rip), %rbx\n"
    "leaq    (%r11,%rbx,1), %r11\n"
    "addq    %r13, %r11\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rbp\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+40(%rip), %rax\n"
    "mulq    %rbx\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+48(%rip), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rbx\n"
    "subq    %r15, %r12\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %r11\n"
    "movq    24(%rsi), %rbx\n"
    "imulq   40(%r9), %rbx\n"
    "movq    %r11, 16(%rdi)\n"
    "addq    %rbx, %r8\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "imulq   .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+32(%rip), %r10\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r10, %rax\n"
    "mulq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+40(%rip)\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+48(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    32(%r9), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, (%rdi)\n"
    "addq    %r13, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "addq    %rbp, %r10\n"
    "subq    %rcx, %r14\n"
    "sbbq    %r11, %r8\n"
    "leaq    (%r10,%rbx,1), %r10\n"
    "sbbq    %r15, %r10\n"
    "movq    %r10, 40(%rdi)\n"
    "movq    %r14, 24(%rdi)\n"
    "movq    %r8, 32(%rdi)\n"
    "popq    %r15\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_de_baseline_072fb47c0b1d")
    POLY1305_ASM_CONSTANTS("poly1305_divsteps_de_baseline_072fb47c0b1d")
    ".p2align 3\n"
    ".Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants:\n"
    ".quad 0xffffffffffffffec\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xcccccccccccccccd\n"
    ".quad 0x0000000000000005\n"
    ".quad 0xfffffffffffffffc\n"
    POLY1305_ASM_END_CONSTANTS()
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_reduce_adx_b52f00a521cb", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "subq    $-5, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $3, %rdx\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_reduce_adx_b52f00a521cb")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_divsteps_reduce_baseline_936dc2b2fc72", "6")
    "endbr64\n"
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "subq    $-5, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $3, %rdx\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_divsteps_reduce_baseline_936dc2b2fc72")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* assembly */

#if defined(POLY1305_USE_PORTABLE)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_portable(__VA_ARGS__)
#define POLY1305_HAS_ADX 0
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "portable"
#elif defined(POLY1305_USE_AVX2)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_adx(__VA_ARGS__)
#define POLY1305_HAS_ADX 1
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "adx"
#elif defined(POLY1305_USE_ADX)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_adx(__VA_ARGS__)
#define POLY1305_HAS_ADX 1
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "adx"
#elif defined(POLY1305_USE_BASELINE)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_baseline(__VA_ARGS__)
#define POLY1305_HAS_ADX 0
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
POLY1305_EXTERN int poly1305_cpu_class;
__attribute__((weak)) int poly1305_cpu_class = 0;
#else
static POLY1305_SHARED int poly1305_cpu_class;
#endif

POLY1305_RARE int poly1305_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  POLY1305_CPUID(0, last_leaf, features, c, d);
  POLY1305_CPUID(7, a, features, c, d);
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  POLY1305_STORE(poly1305_cpu_class, found);
  return found;
}

POLY1305_INLINE int poly1305_detect_adx(void) {
  return poly1305_detect_class() >= 2;
}

POLY1305_INLINE int poly1305_has_adx(void) {
  const int known = POLY1305_LOAD(poly1305_cpu_class);
  if (POLY1305_EXPECT(known >= 2, 1)) return 1;
  return POLY1305_EXPECT(known == 0, 0) ? poly1305_detect_adx() : 0;
}

#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_adx_or_baseline(__VA_ARGS__)
#define POLY1305_HAS_ADX poly1305_has_adx()
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN (poly1305_has_adx() ? "adx" : "baseline")

#define poly1305_mul_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_mul_adx_pick(__VA_ARGS__) : \
   poly1305_mul_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_mul_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_square_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_square_adx_pick(__VA_ARGS__) : \
   poly1305_square_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_square_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_mul_add_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_mul_add_adx_pick(__VA_ARGS__) : \
   poly1305_mul_add_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_mul_add_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3],
    const uint64_t d[3]), (out, a, b, c, d))
#define poly1305_mul_small_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_mul_small_adx_pick(__VA_ARGS__) : \
   poly1305_mul_small_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_mul_small_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], uint32_t k), (out, a, k))
#define poly1305_add_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_add_adx_pick(__VA_ARGS__) : \
   poly1305_add_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_add_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_sub_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_sub_adx_pick(__VA_ARGS__) : \
   poly1305_sub_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_sub_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_neg_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_neg_adx_pick(__VA_ARGS__) : \
   poly1305_neg_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_neg_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_reduce_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_reduce_adx_pick(__VA_ARGS__) : \
   poly1305_reduce_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_reduce_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_add_lazy_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_add_lazy_adx_pick(__VA_ARGS__) : \
   poly1305_add_lazy_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_add_lazy_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_sub_lazy_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_sub_lazy_adx_pick(__VA_ARGS__) : \
   poly1305_sub_lazy_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_sub_lazy_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_neg_lazy_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_neg_lazy_adx_pick(__VA_ARGS__) : \
   poly1305_neg_lazy_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_neg_lazy_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_carry_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_carry_adx_pick(__VA_ARGS__) : \
   poly1305_carry_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_carry_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_from_bytes_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_from_bytes_adx_pick(__VA_ARGS__) : \
   poly1305_from_bytes_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_from_bytes_adx_or_baseline, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
#define poly1305_to_bytes_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_to_bytes_adx_pick(__VA_ARGS__) : \
   poly1305_to_bytes_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_to_bytes_adx_or_baseline, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
#define poly1305_from_bytes_be_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_from_bytes_be_adx_pick(__VA_ARGS__) : \
   poly1305_from_bytes_be_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_from_bytes_be_adx_or_baseline, (
    uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
#define poly1305_to_bytes_be_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_to_bytes_be_adx __VA_ARGS__ : \
   poly1305_to_bytes_be_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_to_bytes_be_adx_or_baseline, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
#define poly1305_reduce_wide_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_reduce_wide_adx_pick(__VA_ARGS__) : \
   poly1305_reduce_wide_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_reduce_wide_adx_or_baseline, (uint64_t out[3], const uint64_t x[6]), (out, x))
#if !defined(POLY1305_ENTRIES)
#define poly1305_select_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_select_adx __VA_ARGS__ : \
   poly1305_select_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_select_adx_or_baseline, (
    uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3]), (out, bit, a, b))
#define poly1305_cswap_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_cswap_adx __VA_ARGS__ : \
   poly1305_cswap_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_cswap_adx_or_baseline, (uint8_t bit, uint64_t a[3], uint64_t b[3]), (bit, a, b))
#define poly1305_is_zero_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_is_zero_adx_pick(__VA_ARGS__) : \
   poly1305_is_zero_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_is_zero_adx_or_baseline, (uint64_t out[1], const uint64_t a[3]), (out, a))
#define poly1305_equal_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_equal_adx_pick(__VA_ARGS__) : \
   poly1305_equal_baseline_pick(__VA_ARGS__))
POLY1305_DISPATCH(void, , poly1305_equal_adx_or_baseline, (
    uint64_t out[1], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_is_canonical_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_is_canonical_adx __VA_ARGS__ : \
   poly1305_is_canonical_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_is_canonical_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[17]), (out, bytes))
#define poly1305_is_canonical_be_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_is_canonical_be_adx_pick(__VA_ARGS__) : \
   poly1305_is_canonical_be_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_is_canonical_be_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[17]), (out, bytes))
#define poly1305_divsteps_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_adx __VA_ARGS__ : \
   poly1305_divsteps_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_divsteps_adx_or_baseline, (uint64_t next[7], const uint64_t state[7]), (next, state))
#define poly1305_divsteps_fg_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_fg_adx __VA_ARGS__ : \
   poly1305_divsteps_fg_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_divsteps_fg_adx_or_baseline, (
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]), (next, matrix, pair))
#define poly1305_divsteps_de_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_de_adx __VA_ARGS__ : \
   poly1305_divsteps_de_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_divsteps_de_adx_or_baseline, (
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]), (next, matrix, pair))
#define poly1305_divsteps_reduce_adx_or_baseline_pick(...) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_reduce_adx __VA_ARGS__ : \
   poly1305_divsteps_reduce_baseline __VA_ARGS__)
POLY1305_DISPATCH(void, , poly1305_divsteps_reduce_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#endif
#endif

#if defined(POLY1305_USE_PORTABLE) || defined(POLY1305_EXTERNAL_ASSEMBLY)

POLY1305_INLINE uint64_t poly1305_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

POLY1305_INLINE uint64_t poly1305_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
POLY1305_INLINE uint64_t poly1305_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? poly1305_barrier(x) : x;
}

/* Comparisons of secrets. */
POLY1305_INLINE uint64_t poly1305_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)poly1305_sbb(&borrow, 0, a, b);
  return borrow;
}

POLY1305_INLINE uint64_t poly1305_secret_same(uint64_t a, uint64_t b) {
  return poly1305_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
POLY1305_LOCAL uint64_t poly1305_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= poly1305_mask(poly1305_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

POLY1305_INLINE uint64_t poly1305_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define POLY1305_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t poly1305_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t poly1305_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t poly1305_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
POLY1305_INLINE size_t poly1305_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
POLY1305_INLINE uint64_t poly1305_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(POLY1305_LOOSE_WORDS)
  if (bytes == 8) return *(const poly1305_loose64 *)(start + at);
  if (bytes == 4) return *(const poly1305_loose32 *)(start + at);
  if (bytes == 2) return *(const poly1305_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[poly1305_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
POLY1305_INLINE void poly1305_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(POLY1305_LOOSE_WORDS)
  if (bytes == 8) *(volatile poly1305_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile poly1305_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile poly1305_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[poly1305_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define POLY1305_ADVANCED(pointer, count) (poly1305_is_same(count, 0) ? pointer : pointer + (count))

#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define POLY1305_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define POLY1305_TRAP() abort()
#define POLY1305_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define POLY1305_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define POLY1305_REVEAL(variable) (void)variable
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
POLY1305_INLINE void poly1305_wipe_registers(void) {
#if defined(__x86_64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp r, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d\n"
                       "{xorl %%\\r, %%\\r|xor \\r, \\r}\n.endr"
                       : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
#if defined(__SSE2__)
  __asm__ __volatile__(
#if defined(__AVX__)
      "vzeroall"
#else
      ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
      "{pxor %%xmm\\n, %%xmm\\n|pxor xmm\\n, xmm\\n}\n.endr"
#endif
      : : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12",
        "xmm13", "xmm14", "xmm15");
#endif
#if defined(__AVX512F__)
  __asm__ __volatile__(".irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "{vmovd %%eax, %%xmm\\n|vmovd xmm\\n, eax}\n.endr\n"
                       ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n{kmovw %%eax, %%k\\n|kmovw k\\n, eax}\n.endr"
                       : : "a"(0)
                       : "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",
                         "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",
                         "k6", "k7");
#endif
#elif defined(__i386__) && defined(__GNUC__)
  __asm__ __volatile__("" : : "a"(0), "c"(0), "d"(0));
#elif defined(__aarch64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17\nmov x\\n, xzr\n.endr"
                       : : : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13",
                         "x14", "x15", "x16", "x17");
#if defined(__ARM_NEON)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "movi v\\n\\().2d, #0\n.endr"
                       : : : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19", "v20", "v21",
                         "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31");
#endif
#endif
}

/* The most that one instruction stores. */
#if (defined(__GNUC__) || defined(__clang__)) && (defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON)))
typedef uint64_t poly1305_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t poly1305_chunk;
#endif

/* Unoptimized code keeps the words of every line in its frame, gcc without __int128 most of them, and other code few. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define POLY1305_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#elif !defined(POLY1305_HAS_INT128) && !defined(__clang__)
#define POLY1305_STACK(bytes, lines, steps) (bytes + 512 + (size_t)15 * lines + 8 * steps)
#elif !defined(POLY1305_HAS_INT128)
#define POLY1305_STACK(bytes, lines, steps) (bytes + 256 + (size_t)6 * lines)
#else
#define POLY1305_STACK(bytes, lines, steps) (bytes + 256 + (size_t)2 * lines)
#endif
#if defined(POLY1305_USE_PORTABLE)
#define POLY1305_BY_KERNELS(portable, assembly) portable
#else
#define POLY1305_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
POLY1305_INLINE void poly1305_wipe_chunks(volatile poly1305_chunk *at, size_t count) {
  const poly1305_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  poly1305_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define POLY1305_DEFINE_WIPE(name, bytes) \
  POLY1305_OUT_OF_LINE void name(void) { \
    poly1305_chunk used[(bytes + 63) / 64 * (64 / sizeof(poly1305_chunk))]; \
    poly1305_wipe_chunks(used, sizeof used / sizeof(poly1305_chunk)); \
  }

POLY1305_LOCAL void poly1305_copy_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
}

POLY1305_LOCAL void poly1305_set_zero_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(0);
  ((volatile uint64_t *)out)[1] = UINT64_C(0);
  ((volatile uint64_t *)out)[2] = UINT64_C(0);
}

POLY1305_LOCAL void poly1305_set_one_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(1);
  ((volatile uint64_t *)out)[1] = UINT64_C(0);
  ((volatile uint64_t *)out)[2] = UINT64_C(0);
}

POLY1305_LOCAL void poly1305_select_glue_portable(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise) {
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(poly1305_secret_below(UINT64_C(0), poly1305_barrier((&condition)[0]))), the_if_zero, otherwise);
}

POLY1305_LOCAL void poly1305_cswap_glue_portable(uint32_t condition, uint64_t *a, uint64_t *b) {
  POLY1305_RUN(cswap, (uint8_t)poly1305_barrier(poly1305_secret_below(UINT64_C(0), poly1305_barrier((&condition)[0]))), a, b);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_zero_glue_portable(const uint64_t *a) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(is_zero, answer, a);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_equal_glue_portable(const uint64_t *a, const uint64_t *b) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(equal, answer, a, b);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_odd_glue_portable_unwiped(const uint64_t *a) {
  uint8_t bytes[17];
  POLY1305_KEEP(bytes);
  POLY1305_RUN(to_bytes, bytes, a);
  return poly1305_barrier((poly1305_barrier(bytes[0]) & 1));
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_odd_glue_portable_below_gap(const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_is_odd_glue_portable_unwiped(a);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_is_odd_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(400, 29, 2), POLY1305_STACK(576, 0, 2)))

POLY1305_LOCAL uint64_t poly1305_is_odd_glue_portable(const uint64_t *a) {
  const uint64_t its_result = poly1305_is_odd_glue_portable_below_gap(a);
  poly1305_is_odd_glue_portable_wipe();
  return its_result;
}

POLY1305_LOCAL void poly1305_square_times_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t left = 0;
  if (!poly1305_is_same(count, 0)) {
    POLY1305_RUN(square, out, a);
    left = (count - 1);
    while (poly1305_opaque_if_narrow(!poly1305_is_same(left, 0))) {
      POLY1305_RUN(square, out, out);
      left = (left - 1);
    }
  } else {
    ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
    ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
    ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
  }
}

POLY1305_OUT_OF_LINE void poly1305_invert_words_glue_portable(uint64_t *out, const uint64_t *x) {
  uint64_t start[7];
  uint64_t first[7];
  uint64_t second[7];
  uint64_t third[7];
  uint64_t matrix[4];
  uint64_t negative[1];
  uint64_t fg[12];
  uint64_t de[12];
  uint64_t round = 0;
  uint64_t now = 0;
  uint64_t next = 0;
  POLY1305_KEEP(start);
  POLY1305_KEEP(first);
  POLY1305_KEEP(second);
  POLY1305_KEEP(third);
  POLY1305_KEEP(matrix);
  POLY1305_KEEP(negative);
  POLY1305_KEEP(fg);
  POLY1305_KEEP(de);
  ((volatile uint64_t *)start)[0] = UINT64_C(0x8000000000000000);
  ((volatile uint64_t *)start)[1] = UINT64_C(0x7ffffffffffffffd);
  ((volatile uint64_t *)start)[2] = poly1305_barrier(x[0]);
  ((volatile uint64_t *)start)[3] = UINT64_C(1);
  ((volatile uint64_t *)start)[4] = UINT64_C(0);
  ((volatile uint64_t *)start)[5] = UINT64_C(0);
  ((volatile uint64_t *)start)[6] = UINT64_C(1);
  POLY1305_RUN(divsteps, first, start);
  ((volatile uint64_t *)fg)[0] = UINT64_C(0xfffffffffffffffb);
  ((volatile uint64_t *)fg)[1] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[2] = UINT64_C(0x8000000000000003);
  ((volatile uint64_t *)fg)[3] = poly1305_barrier(x[0]);
  ((volatile uint64_t *)fg)[4] = poly1305_barrier(x[1]);
  ((volatile uint64_t *)fg)[5] = poly1305_barrier((poly1305_barrier(x[2]) + UINT64_C(0x8000000000000000)));
  POLY1305_RUN(divsteps, second, first);
  ((volatile uint64_t *)de)[0] = UINT64_C(0);
  ((volatile uint64_t *)de)[1] = UINT64_C(0);
  ((volatile uint64_t *)de)[2] = UINT64_C(0);
  ((volatile uint64_t *)de)[3] = UINT64_C(0x100000);
  ((volatile uint64_t *)de)[4] = UINT64_C(0);
  ((volatile uint64_t *)de)[5] = UINT64_C(0);
  POLY1305_RUN(divsteps, third, second);
  next = UINT64_C(48);
  round = UINT64_C(1);
  while (poly1305_opaque_if_narrow(poly1305_is_below(round, 5))) {
    ((volatile uint64_t *)matrix)[0] = poly1305_barrier((poly1305_barrier(third[3]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[1] = poly1305_barrier((poly1305_barrier(third[4]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[2] = poly1305_barrier((poly1305_barrier(third[5]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[3] = poly1305_barrier((poly1305_barrier(third[6]) + UINT64_C(0x1000000000000000)));
    POLY1305_RUN(divsteps_fg, fg + (size_t)next / 8, matrix, fg + (size_t)now / 8);
    ((volatile uint64_t *)start)[0] = poly1305_barrier(third[0]);
    ((volatile uint64_t *)start)[1] = poly1305_barrier((poly1305_barrier(fg[(size_t)next / 8]) >> 1));
    ((volatile uint64_t *)start)[2] = poly1305_barrier(fg[(size_t)(next + 24) / 8]);
    POLY1305_RUN(divsteps, first, start);
    POLY1305_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
    POLY1305_RUN(divsteps, second, first);
    POLY1305_RUN(divsteps, third, second);
    now = next;
    next = (UINT64_C(48) - now);
    round = (round + 1);
  }
  ((volatile uint64_t *)negative)[0] = poly1305_barrier((UINT64_C(0) - poly1305_barrier((poly1305_barrier(third[1]) & 1))));
  ((volatile uint64_t *)matrix)[0] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[3]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[1] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[4]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[2] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[5]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[3] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[6]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  POLY1305_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
  POLY1305_RUN(divsteps_reduce, out, de + (size_t)next / 8);
}

POLY1305_OUT_OF_LINE void poly1305_invert_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t words[3];
  uint8_t copy_0_8[17];
  POLY1305_KEEP(words);
  POLY1305_KEEP(copy_0_8);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  POLY1305_RUN(to_bytes, copy_0_8, a);
  for (size_t copy_at = 0; copy_at < 17; copy_at++)
    poly1305_put(words, 8, 1 * copy_at, 1, copy_0_8[copy_at]);
  poly1305_invert_words_glue_portable(words, words);
  for (size_t copy_at = 0; copy_at < 17; copy_at++)
    ((volatile uint8_t *)copy_0_8)[copy_at] = (uint8_t)poly1305_fetch(words, 8, 1 * copy_at, 1);
  POLY1305_RUN(from_bytes, out, copy_0_8);
}

POLY1305_OUT_OF_LINE void poly1305_inv_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  poly1305_invert_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE void poly1305_inv_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_inv_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_inv_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(1352, 365, 49), POLY1305_STACK(1560, 0, 49)))

POLY1305_LOCAL void poly1305_inv_glue_portable(uint64_t *out, const uint64_t *a) {
  poly1305_inv_glue_portable_below_gap(out, a);
  poly1305_inv_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_inverse_power_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[12];
  POLY1305_KEEP(t);
  ((volatile uint64_t *)t)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = poly1305_barrier(a[2]);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(1));
  poly1305_square_times_glue_portable(t + 6, t + 3, UINT64_C(1));
  poly1305_square_times_glue_portable(t + 6, t + 6, UINT64_C(1));
  POLY1305_RUN(mul, t + 6, t + 6, t);
  POLY1305_RUN(mul, t + 3, t + 6, t + 3);
  poly1305_square_times_glue_portable(t + 3, t + 3, UINT64_C(1));
  POLY1305_RUN(mul, t + 3, t + 3, t + 6);
  poly1305_square_times_glue_portable(t + 9, t + 3, UINT64_C(5));
  POLY1305_RUN(mul, t + 9, t + 9, t + 3);
  poly1305_square_times_glue_portable(t + 3, t + 9, UINT64_C(10));
  POLY1305_RUN(mul, t + 3, t + 3, t + 9);
  poly1305_square_times_glue_portable(t + 3, t + 3, UINT64_C(1));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(21));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(42));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t + 3, t + 3, UINT64_C(42));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(4));
  POLY1305_RUN(mul, t, t, t + 6);
  ((volatile uint64_t *)out)[0] = poly1305_barrier(t[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(t[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(t[2]);
}

POLY1305_OUT_OF_LINE void poly1305_inv_by_power_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  poly1305_inverse_power_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE void poly1305_inv_by_power_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_inv_by_power_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_inv_by_power_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(880, 55, 12), POLY1305_STACK(1056, 0, 12)))

POLY1305_LOCAL void poly1305_inv_by_power_glue_portable(uint64_t *out, const uint64_t *a) {
  poly1305_inv_by_power_glue_portable_below_gap(out, a);
  poly1305_inv_by_power_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_way_up_glue_portable(
    uint64_t *products, uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[3];
  uint64_t factor[3];
  uint64_t zero[3];
  uint64_t i = 0;
  POLY1305_KEEP(the_is_zero);
  POLY1305_KEEP(one);
  POLY1305_KEEP(factor);
  POLY1305_KEEP(zero);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0);
  ((volatile uint64_t *)one)[2] = UINT64_C(0);
  ((volatile uint64_t *)total)[0] = UINT64_C(1);
  ((volatile uint64_t *)total)[1] = UINT64_C(0);
  ((volatile uint64_t *)total)[2] = UINT64_C(0);
  i = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, count))) {
    POLY1305_RUN(is_zero, the_is_zero, POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8));
    POLY1305_RUN(select, POLY1305_ADVANCED(products, (size_t)(UINT64_C(24) * i) / 8), (uint8_t)poly1305_barrier(the_is_zero[0]), total, zero);
    POLY1305_RUN(select, factor, (uint8_t)poly1305_barrier(the_is_zero[0]), POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8), one);
    POLY1305_RUN(mul, total, total, factor);
    i = (i + 1);
  }
}

POLY1305_OUT_OF_LINE void poly1305_way_down_glue_portable(
    uint64_t *out, const uint64_t *products, const uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[3];
  uint64_t factor[3];
  uint64_t running[3];
  uint64_t i = 0;
  POLY1305_KEEP(the_is_zero);
  POLY1305_KEEP(one);
  POLY1305_KEEP(factor);
  POLY1305_KEEP(running);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0);
  ((volatile uint64_t *)one)[2] = UINT64_C(0);
  poly1305_invert_glue_portable(running, total);
  i = count;
  while (poly1305_opaque_if_narrow(!poly1305_is_same(i, 0))) {
    i = (i - 1);
    POLY1305_RUN(is_zero, the_is_zero, POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8));
    POLY1305_RUN(select, factor, (uint8_t)poly1305_barrier(the_is_zero[0]), POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8), one);
    POLY1305_RUN(mul, POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * i) / 8), running, POLY1305_ADVANCED(products, (size_t)(UINT64_C(24) * i) / 8));
    POLY1305_RUN(mul, running, running, factor);
  }
}

POLY1305_OUT_OF_LINE void poly1305_batch_inv_glue_portable_unwiped(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t total[3];
  uint64_t products[192];
  uint64_t done = 0;
  uint64_t run = 0;
  POLY1305_KEEP(total);
  POLY1305_KEEP(products);
  while (poly1305_opaque_if_narrow(poly1305_is_below(done, count))) {
    run = (count - done);
    if (!poly1305_is_same(poly1305_is_same((uintptr_t)out, (uintptr_t)a), 0)) {
      if (poly1305_is_below(UINT64_C(64), run)) {
        run = UINT64_C(64);
      }
      poly1305_way_up_glue_portable(products, total, POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
      poly1305_way_down_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8), products, total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
    } else {
      poly1305_way_up_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8), total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
      poly1305_way_down_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8),
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8), total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
    }
    done = (done + run);
  }
}

POLY1305_OUT_OF_LINE void poly1305_batch_inv_glue_portable_below_gap(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_batch_inv_glue_portable_unwiped(out, a, count);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_batch_inv_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(3288, 365, 57), POLY1305_STACK(3496, 0, 57)))

POLY1305_LOCAL void poly1305_batch_inv_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  poly1305_batch_inv_glue_portable_below_gap(out, a, count);
  poly1305_batch_inv_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_root_chain_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[6];
  POLY1305_KEEP(t);
  ((volatile uint64_t *)t)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = poly1305_barrier(a[2]);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(1));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(2));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(4));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(8));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(16));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(32));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(64));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  ((volatile uint64_t *)out)[0] = poly1305_barrier(t[3]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(t[4]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(t[5]);
}

POLY1305_LOCAL void poly1305_root_power_glue_portable(uint64_t *out, const uint64_t *a) {
  poly1305_root_chain_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_sqrt_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  uint64_t answer[1];
  uint64_t root[3];
  uint64_t t[3];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(root);
  POLY1305_KEEP(t);
  poly1305_root_power_glue_portable(root, a);
  POLY1305_RUN(square, t, root);
  POLY1305_RUN(equal, answer, t, a);
  ((volatile uint64_t *)t)[0] = UINT64_C(0);
  ((volatile uint64_t *)t)[1] = UINT64_C(0);
  ((volatile uint64_t *)t)[2] = UINT64_C(0);
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(answer[0]), t, root);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_sqrt_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_sqrt_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_sqrt_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(1104, 55, 14), POLY1305_STACK(1280, 0, 14)))

POLY1305_LOCAL uint64_t poly1305_sqrt_glue_portable(uint64_t *out, const uint64_t *a) {
  const uint64_t its_result = poly1305_sqrt_glue_portable_below_gap(out, a);
  poly1305_sqrt_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_canonical_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(is_canonical, answer, bytes);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_glue_portable_unwiped(uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[3];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(zero);
  POLY1305_RUN(is_canonical, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  POLY1305_RUN(from_bytes, out, bytes);
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(answer[0]), zero, out);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_from_canonical_bytes_glue_portable_unwiped(out, bytes);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_from_canonical_bytes_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(432, 25, 2), POLY1305_STACK(656, 0, 2)))

POLY1305_LOCAL uint64_t poly1305_from_canonical_bytes_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = poly1305_from_canonical_bytes_glue_portable_below_gap(out, bytes);
  poly1305_from_canonical_bytes_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_canonical_be_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(is_canonical_be, answer, bytes);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_be_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[3];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(zero);
  POLY1305_RUN(is_canonical_be, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  POLY1305_RUN(from_bytes_be, out, bytes);
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(answer[0]), zero, out);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_be_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_from_canonical_bytes_be_glue_portable_unwiped(out, bytes);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_from_canonical_bytes_be_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(432, 25, 2), POLY1305_STACK(656, 0, 2)))

POLY1305_LOCAL uint64_t poly1305_from_canonical_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = poly1305_from_canonical_bytes_be_glue_portable_below_gap(out, bytes);
  poly1305_from_canonical_bytes_be_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE void poly1305_reduce_block_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[6];
  uint64_t i = 0;
  POLY1305_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below((i + 7), length))) {
    poly1305_put(words, 8, (size_t)i, 8, poly1305_barrier(poly1305_fetch(bytes, 1, (size_t)i, 8)));
    i = (i + 8);
  }
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, length))) {
    poly1305_put(words, 8, (size_t)i, 1, poly1305_barrier(bytes[(size_t)i]));
    i = (i + 1);
  }
  POLY1305_RUN(reduce_wide, out, words);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[3];
  uint64_t t[3];
  uint64_t low = 0;
  POLY1305_KEEP(sum);
  POLY1305_KEEP(t);
  while (poly1305_opaque_if_narrow(poly1305_is_below((low + 48), length))) {
    low = (low + 48);
  }
  poly1305_reduce_block_glue_portable(sum, POLY1305_ADVANCED(bytes, (size_t)low), (length - low));
  while (poly1305_opaque_if_narrow(!poly1305_is_same(low, 0))) {
    low = (low - 48);
    ((volatile uint64_t *)t)[0] = UINT64_C(0);
    ((volatile uint64_t *)t)[1] = UINT64_C(0);
    ((volatile uint64_t *)t)[2] = UINT64_C(0x32000000000);
    POLY1305_RUN(mul, sum, sum, t);
    poly1305_reduce_block_glue_portable(t, POLY1305_ADVANCED(bytes, (size_t)low), UINT64_C(48));
    POLY1305_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = poly1305_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(sum[2]);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_reduce_bytes_glue_portable_unwiped(out, bytes, length);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_reduce_bytes_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(728, 70, 16), POLY1305_STACK(904, 0, 16)))

POLY1305_LOCAL void poly1305_reduce_bytes_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  poly1305_reduce_bytes_glue_portable_below_gap(out, bytes, length);
  poly1305_reduce_bytes_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_reduce_block_be_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[6];
  uint64_t i = 0;
  POLY1305_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below((i + 7), length))) {
    poly1305_put(words, 8, (size_t)i, 8, poly1305_barrier(poly1305_byte_swap(poly1305_barrier(poly1305_fetch(bytes, 1, (size_t)((length - i) - 8), 8)))));
    i = (i + 8);
  }
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, length))) {
    poly1305_put(words, 8, (size_t)i, 1, poly1305_barrier(bytes[(size_t)((length - i) - 1)]));
    i = (i + 1);
  }
  POLY1305_RUN(reduce_wide, out, words);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[3];
  uint64_t t[3];
  uint64_t low = 0;
  POLY1305_KEEP(sum);
  POLY1305_KEEP(t);
  while (poly1305_opaque_if_narrow(poly1305_is_below((low + 48), length))) {
    low = (low + 48);
  }
  poly1305_reduce_block_be_glue_portable(
      sum, POLY1305_ADVANCED(bytes, (size_t)((length - low) - (length - low))), (length - low));
  while (poly1305_opaque_if_narrow(!poly1305_is_same(low, 0))) {
    low = (low - 48);
    ((volatile uint64_t *)t)[0] = UINT64_C(0);
    ((volatile uint64_t *)t)[1] = UINT64_C(0);
    ((volatile uint64_t *)t)[2] = UINT64_C(0x32000000000);
    POLY1305_RUN(mul, sum, sum, t);
    poly1305_reduce_block_be_glue_portable(t, POLY1305_ADVANCED(bytes, (size_t)((length - low) - 48)), UINT64_C(48));
    POLY1305_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = poly1305_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(sum[2]);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_reduce_bytes_be_glue_portable_unwiped(out, bytes, length);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_reduce_bytes_be_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(728, 70, 18), POLY1305_STACK(904, 0, 18)))

POLY1305_LOCAL void poly1305_reduce_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  poly1305_reduce_bytes_be_glue_portable_below_gap(out, bytes, length);
  poly1305_reduce_bytes_be_glue_portable_wipe();
}

POLY1305_LOCAL void poly1305_to_montgomery_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
}

POLY1305_LOCAL void poly1305_relax_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
}

#define poly1305_copy_glue poly1305_copy_glue_portable
#define poly1305_set_zero_glue poly1305_set_zero_glue_portable
#define poly1305_set_one_glue poly1305_set_one_glue_portable
#define poly1305_select_glue poly1305_select_glue_portable
#define poly1305_cswap_glue poly1305_cswap_glue_portable
#define poly1305_is_zero_glue poly1305_is_zero_glue_portable
#define poly1305_equal_glue poly1305_equal_glue_portable
#define poly1305_is_odd_glue poly1305_is_odd_glue_portable
#define poly1305_square_times_glue poly1305_square_times_glue_portable
#define poly1305_inv_glue poly1305_inv_glue_portable
#define poly1305_inv_by_power_glue poly1305_inv_by_power_glue_portable
#define poly1305_batch_inv_glue poly1305_batch_inv_glue_portable
#define poly1305_sqrt_glue poly1305_sqrt_glue_portable
#define poly1305_is_canonical_glue poly1305_is_canonical_glue_portable
#define poly1305_from_canonical_bytes_glue poly1305_from_canonical_bytes_glue_portable
#define poly1305_is_canonical_be_glue poly1305_is_canonical_be_glue_portable
#define poly1305_from_canonical_bytes_be_glue poly1305_from_canonical_bytes_be_glue_portable
#define poly1305_reduce_bytes_glue poly1305_reduce_bytes_glue_portable
#define poly1305_reduce_bytes_be_glue poly1305_reduce_bytes_be_glue_portable
#define poly1305_to_montgomery_glue poly1305_to_montgomery_glue_portable
#define poly1305_relax_glue poly1305_relax_glue_portable

#else /* glue */

#if defined(POLY1305_USE_AVX2) || defined(POLY1305_USE_ADX) || defined(POLY1305_USE_BASELINE)
#define POLY1305_BY_SET POLY1305_FIXED
#define POLY1305_BY_SET_AND_CPU POLY1305_BY_CPU
#else
#define POLY1305_BY_SET POLY1305_DISPATCH
#define POLY1305_BY_SET_AND_CPU POLY1305_DISPATCH
#endif

#define POLY1305_LISTED(...) #__VA_ARGS__
#define POLY1305_LIST(elements) POLY1305_LISTED(elements)

#if defined(POLY1305_ENTRIES)
#define poly1305_set_zero_glue_baseline_e68cd73ba90f poly1305_set_zero_glue_baseline_e68cd73ba90f_win64
#define poly1305_set_one_glue_baseline_90593589b796 poly1305_set_one_glue_baseline_90593589b796_win64
#define poly1305_copy_glue_baseline_5581dd59c435 poly1305_copy_glue_baseline_5581dd59c435_win64
#define poly1305_select_glue_baseline_4bfaa94759ee poly1305_select_glue_baseline_4bfaa94759ee_win64
#define poly1305_cswap_glue_baseline_54ee92d594df poly1305_cswap_glue_baseline_54ee92d594df_win64
#define poly1305_is_zero_glue_baseline_3ffce6fd7e41 poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64
#define poly1305_equal_glue_baseline_fc0139d6e6d8 poly1305_equal_glue_baseline_fc0139d6e6d8_win64
#define poly1305_is_odd_glue_baseline_c3a2138cc6ba poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
#define poly1305_square_times_glue_baseline_2dcf0a5d5063 poly1305_square_times_glue_baseline_2dcf0a5d5063_win64
#define poly1305_inv_glue_baseline_fc5d6d869b11 poly1305_inv_glue_baseline_fc5d6d869b11_win64
#define poly1305_inv_by_power_glue_baseline_639d4cf670a7 poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
#define poly1305_batch_inv_glue_baseline_91f7eeded73c poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
#define poly1305_sqrt_glue_baseline_e922ffbefa16 poly1305_sqrt_glue_baseline_e922ffbefa16_win64
#define poly1305_is_canonical_glue_baseline_f0990fd2369e poly1305_is_canonical_glue_baseline_f0990fd2369e_win64
#define poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
#define poly1305_reduce_bytes_glue_baseline_91fab7385f50 poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
#define poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64
#define poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110 poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
#define poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
#define poly1305_to_montgomery_glue_baseline_5eaea9dbeadc poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64
#define poly1305_relax_glue_baseline_695363ad996c poly1305_relax_glue_baseline_695363ad996c_win64
#define poly1305_is_zero_glue_baseline_4a9a3eab584c poly1305_is_zero_glue_baseline_4a9a3eab584c_win64
#define poly1305_equal_glue_baseline_34b9bcf81a6c poly1305_equal_glue_baseline_34b9bcf81a6c_win64
#define poly1305_is_odd_glue_baseline_2cfc7591fa61 poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
#define poly1305_square_times_glue_baseline_7d3a66ce393e poly1305_square_times_glue_baseline_7d3a66ce393e_win64
#define poly1305_inv_glue_baseline_0e8f6e105892 poly1305_inv_glue_baseline_0e8f6e105892_win64
#define poly1305_inv_by_power_glue_baseline_72df3947b344 poly1305_inv_by_power_glue_baseline_72df3947b344_win64
#define poly1305_batch_inv_glue_baseline_3b00cf9f5660 poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
#define poly1305_sqrt_glue_baseline_457cef20a6ac poly1305_sqrt_glue_baseline_457cef20a6ac_win64
#define poly1305_reduce_bytes_glue_baseline_7061fb0b2725 poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
#define poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463 poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
#define poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
#define poly1305_select_glue_adx_ced453c93e10 poly1305_select_glue_adx_ced453c93e10_win64
#define poly1305_cswap_glue_adx_50387551623f poly1305_cswap_glue_adx_50387551623f_win64
#define poly1305_is_zero_glue_adx_ce3f086c425a poly1305_is_zero_glue_adx_ce3f086c425a_win64
#define poly1305_equal_glue_adx_e96abf08e00e poly1305_equal_glue_adx_e96abf08e00e_win64
#define poly1305_is_odd_glue_adx_4854a86ded32 poly1305_is_odd_glue_adx_4854a86ded32_win64
#define poly1305_square_times_glue_adx_49534fb5af51 poly1305_square_times_glue_adx_49534fb5af51_win64
#define poly1305_inv_glue_adx_e3716a820a0b poly1305_inv_glue_adx_e3716a820a0b_win64
#define poly1305_inv_by_power_glue_adx_a9bae97e70d8 poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
#define poly1305_batch_inv_glue_adx_73bde4af402f poly1305_batch_inv_glue_adx_73bde4af402f_win64
#define poly1305_sqrt_glue_adx_f093cc0b95c2 poly1305_sqrt_glue_adx_f093cc0b95c2_win64
#define poly1305_is_canonical_glue_adx_0dd8eafe0a00 poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64
#define poly1305_from_canonical_bytes_glue_adx_6246e81dcf80 poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
#define poly1305_reduce_bytes_glue_adx_c70028d41098 poly1305_reduce_bytes_glue_adx_c70028d41098_win64
#define poly1305_is_canonical_be_glue_adx_b71884a977e0 poly1305_is_canonical_be_glue_adx_b71884a977e0_win64
#define poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64 poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
#define poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
#define poly1305_inv_by_power_glue_adx_60502e53f55a poly1305_inv_by_power_glue_adx_60502e53f55a_win64
#define poly1305_batch_inv_glue_adx_e341c82ca21f poly1305_batch_inv_glue_adx_e341c82ca21f_win64
#define poly1305_sqrt_glue_adx_d6b910474282 poly1305_sqrt_glue_adx_d6b910474282_win64
#define poly1305_reduce_bytes_glue_adx_d12fc520332e poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
#define poly1305_reduce_bytes_be_glue_adx_85b36d59447a poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
#define poly1305_is_zero_glue_adx_1a76fc5522fe poly1305_is_zero_glue_adx_1a76fc5522fe_win64
#define poly1305_equal_glue_adx_b3a9af3f5771 poly1305_equal_glue_adx_b3a9af3f5771_win64
#define poly1305_is_odd_glue_adx_fd3f3bd97bf9 poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
#define poly1305_square_times_glue_adx_2fc8a7750e1b poly1305_square_times_glue_adx_2fc8a7750e1b_win64
#define poly1305_inv_glue_adx_8fd4aaf2f9b0 poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
#define poly1305_inv_by_power_glue_adx_9dfe5226dd73 poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
#define poly1305_batch_inv_glue_adx_6b8bd1cafff1 poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
#define poly1305_sqrt_glue_adx_d2dae455a379 poly1305_sqrt_glue_adx_d2dae455a379_win64
#define poly1305_from_canonical_bytes_glue_adx_b44712e67a59 poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
#define poly1305_reduce_bytes_glue_adx_50b72d3b4582 poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
#define poly1305_is_canonical_be_glue_adx_579330b722f4 poly1305_is_canonical_be_glue_adx_579330b722f4_win64
#define poly1305_from_canonical_bytes_be_glue_adx_970135292ead poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
#define poly1305_reduce_bytes_be_glue_adx_881e040112a6 poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
#endif

POLY1305_EXTERN void poly1305_copy_glue_baseline_5581dd59c435(uint64_t *out, const uint64_t *a);
#define poly1305_copy_glue_pick(...) \
  ((poly1305_copy_glue_baseline_5581dd59c435 __VA_ARGS__))
POLY1305_FIXED(void, , poly1305_copy_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_set_zero_glue_baseline_e68cd73ba90f(uint64_t *out);
#define poly1305_set_zero_glue_pick(...) \
  ((poly1305_set_zero_glue_baseline_e68cd73ba90f __VA_ARGS__))
POLY1305_FIXED(void, , poly1305_set_zero_glue, (uint64_t *out), (out))

POLY1305_EXTERN void poly1305_set_one_glue_baseline_90593589b796(uint64_t *out);
#define poly1305_set_one_glue_pick(...) \
  ((poly1305_set_one_glue_baseline_90593589b796 __VA_ARGS__))
POLY1305_FIXED(void, , poly1305_set_one_glue, (uint64_t *out), (out))

POLY1305_EXTERN void poly1305_select_glue_baseline_4bfaa94759ee(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
POLY1305_EXTERN void poly1305_select_glue_adx_ced453c93e10(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
#define poly1305_select_glue_pick(...) \
  (POLY1305_HAS_ADX ? (poly1305_select_glue_adx_ced453c93e10 __VA_ARGS__) : \
   (poly1305_select_glue_baseline_4bfaa94759ee __VA_ARGS__))
POLY1305_BY_SET(void, , poly1305_select_glue, (
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero,
    const uint64_t *otherwise), (out, condition, the_if_zero, otherwise))

POLY1305_EXTERN void poly1305_cswap_glue_baseline_54ee92d594df(uint32_t condition, uint64_t *a, uint64_t *b);
POLY1305_EXTERN void poly1305_cswap_glue_adx_50387551623f(uint32_t condition, uint64_t *a, uint64_t *b);
#define poly1305_cswap_glue_pick(...) \
  (POLY1305_HAS_ADX ? (poly1305_cswap_glue_adx_50387551623f __VA_ARGS__) : \
   (poly1305_cswap_glue_baseline_54ee92d594df __VA_ARGS__))
POLY1305_BY_SET(void, , poly1305_cswap_glue, (uint32_t condition, uint64_t *a, uint64_t *b), (condition, a, b))

POLY1305_EXTERN uint64_t poly1305_is_zero_glue_baseline_3ffce6fd7e41(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_zero_glue_baseline_4a9a3eab584c(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_zero_glue_adx_ce3f086c425a(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_zero_glue_adx_1a76fc5522fe(const uint64_t *a);
#define poly1305_is_zero_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_is_zero_glue_adx_1a76fc5522fe __VA_ARGS__ : \
     poly1305_is_zero_glue_adx_ce3f086c425a __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_is_zero_glue_baseline_4a9a3eab584c __VA_ARGS__ : \
     poly1305_is_zero_glue_baseline_3ffce6fd7e41 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_is_zero_glue, (const uint64_t *a), (a))

POLY1305_EXTERN uint64_t poly1305_equal_glue_baseline_fc0139d6e6d8(const uint64_t *a, const uint64_t *b);
POLY1305_EXTERN uint64_t poly1305_equal_glue_baseline_34b9bcf81a6c(const uint64_t *a, const uint64_t *b);
POLY1305_EXTERN uint64_t poly1305_equal_glue_adx_e96abf08e00e(const uint64_t *a, const uint64_t *b);
POLY1305_EXTERN uint64_t poly1305_equal_glue_adx_b3a9af3f5771(const uint64_t *a, const uint64_t *b);
#define poly1305_equal_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_equal_glue_adx_b3a9af3f5771 __VA_ARGS__ : \
     poly1305_equal_glue_adx_e96abf08e00e __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_equal_glue_baseline_34b9bcf81a6c __VA_ARGS__ : \
     poly1305_equal_glue_baseline_fc0139d6e6d8 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_equal_glue, (const uint64_t *a, const uint64_t *b), (a, b))

POLY1305_EXTERN uint64_t poly1305_is_odd_glue_baseline_c3a2138cc6ba(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_odd_glue_baseline_2cfc7591fa61(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_odd_glue_adx_4854a86ded32(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_odd_glue_adx_fd3f3bd97bf9(const uint64_t *a);
#define poly1305_is_odd_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_is_odd_glue_adx_fd3f3bd97bf9 __VA_ARGS__ : \
     poly1305_is_odd_glue_adx_4854a86ded32 __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_is_odd_glue_baseline_2cfc7591fa61 __VA_ARGS__ : \
     poly1305_is_odd_glue_baseline_c3a2138cc6ba __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_is_odd_glue, (const uint64_t *a), (a))

POLY1305_EXTERN void poly1305_square_times_glue_baseline_2dcf0a5d5063(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_square_times_glue_baseline_7d3a66ce393e(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_square_times_glue_adx_49534fb5af51(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_square_times_glue_adx_2fc8a7750e1b(uint64_t *out, const uint64_t *a, uint64_t count);
#define poly1305_square_times_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_square_times_glue_adx_2fc8a7750e1b __VA_ARGS__ : \
     poly1305_square_times_glue_adx_49534fb5af51 __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_square_times_glue_baseline_7d3a66ce393e __VA_ARGS__ : \
     poly1305_square_times_glue_baseline_2dcf0a5d5063 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(void, , poly1305_square_times_glue, (
    uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

POLY1305_EXTERN void poly1305_inv_glue_baseline_fc5d6d869b11(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_glue_baseline_0e8f6e105892(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_glue_adx_e3716a820a0b(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_glue_adx_8fd4aaf2f9b0(uint64_t *out, const uint64_t *a);
#define poly1305_inv_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_inv_glue_adx_8fd4aaf2f9b0 __VA_ARGS__ : \
     poly1305_inv_glue_adx_e3716a820a0b __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_inv_glue_baseline_0e8f6e105892 __VA_ARGS__ : \
     poly1305_inv_glue_baseline_fc5d6d869b11 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(void, , poly1305_inv_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_inv_by_power_glue_baseline_639d4cf670a7(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_baseline_72df3947b344(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_adx_a9bae97e70d8(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_adx_60502e53f55a(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_adx_9dfe5226dd73(uint64_t *out, const uint64_t *a);
#define poly1305_inv_by_power_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_inv_by_power_glue_adx_9dfe5226dd73 __VA_ARGS__ : \
     POLY1305_CPU == 1 ? poly1305_inv_by_power_glue_adx_60502e53f55a __VA_ARGS__ : \
     poly1305_inv_by_power_glue_adx_a9bae97e70d8 __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_inv_by_power_glue_baseline_72df3947b344 __VA_ARGS__ : \
     poly1305_inv_by_power_glue_baseline_639d4cf670a7 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(void, , poly1305_inv_by_power_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_batch_inv_glue_baseline_91f7eeded73c(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_baseline_3b00cf9f5660(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_adx_73bde4af402f(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_adx_e341c82ca21f(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_adx_6b8bd1cafff1(uint64_t *out, const uint64_t *a, uint64_t count);
#define poly1305_batch_inv_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_batch_inv_glue_adx_6b8bd1cafff1 __VA_ARGS__ : \
     POLY1305_CPU == 1 ? poly1305_batch_inv_glue_adx_e341c82ca21f __VA_ARGS__ : \
     poly1305_batch_inv_glue_adx_73bde4af402f __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_batch_inv_glue_baseline_3b00cf9f5660 __VA_ARGS__ : \
     poly1305_batch_inv_glue_baseline_91f7eeded73c __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(void, , poly1305_batch_inv_glue, (
    uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

POLY1305_EXTERN uint64_t poly1305_sqrt_glue_baseline_e922ffbefa16(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_baseline_457cef20a6ac(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_adx_f093cc0b95c2(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_adx_d6b910474282(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_adx_d2dae455a379(uint64_t *out, const uint64_t *a);
#define poly1305_sqrt_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_sqrt_glue_adx_d2dae455a379 __VA_ARGS__ : \
     POLY1305_CPU == 1 ? poly1305_sqrt_glue_adx_d6b910474282 __VA_ARGS__ : \
     poly1305_sqrt_glue_adx_f093cc0b95c2 __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_sqrt_glue_baseline_457cef20a6ac __VA_ARGS__ : \
     poly1305_sqrt_glue_baseline_e922ffbefa16 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_sqrt_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN uint64_t poly1305_is_canonical_glue_baseline_f0990fd2369e(const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_is_canonical_glue_adx_0dd8eafe0a00(const uint8_t *bytes);
#define poly1305_is_canonical_glue_pick(...) \
  (POLY1305_HAS_ADX ? (poly1305_is_canonical_glue_adx_0dd8eafe0a00 __VA_ARGS__) : \
   (poly1305_is_canonical_glue_baseline_f0990fd2369e __VA_ARGS__))
POLY1305_BY_SET(uint64_t, return, poly1305_is_canonical_glue, (const uint8_t *bytes), (bytes))

POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff(uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_glue_adx_6246e81dcf80(uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_glue_adx_b44712e67a59(uint64_t *out, const uint8_t *bytes);
#define poly1305_from_canonical_bytes_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_from_canonical_bytes_glue_adx_b44712e67a59 __VA_ARGS__ : \
     poly1305_from_canonical_bytes_glue_adx_6246e81dcf80 __VA_ARGS__) : \
   (poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_from_canonical_bytes_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

POLY1305_EXTERN uint64_t poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b(const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_is_canonical_be_glue_adx_b71884a977e0(const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_is_canonical_be_glue_adx_579330b722f4(const uint8_t *bytes);
#define poly1305_is_canonical_be_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_is_canonical_be_glue_adx_579330b722f4 __VA_ARGS__ : \
     poly1305_is_canonical_be_glue_adx_b71884a977e0 __VA_ARGS__) : \
   (poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_is_canonical_be_glue, (const uint8_t *bytes), (bytes))

POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110(
    uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463(
    uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64(uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_adx_970135292ead(uint64_t *out, const uint8_t *bytes);
#define poly1305_from_canonical_bytes_be_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_from_canonical_bytes_be_glue_adx_970135292ead __VA_ARGS__ : \
     poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64 __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463 __VA_ARGS__ : \
     poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_from_canonical_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

POLY1305_EXTERN void poly1305_reduce_bytes_glue_baseline_91fab7385f50(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_baseline_7061fb0b2725(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_adx_c70028d41098(uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_adx_d12fc520332e(uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_adx_50b72d3b4582(uint64_t *out, const uint8_t *bytes, uint64_t length);
#define poly1305_reduce_bytes_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_reduce_bytes_glue_adx_50b72d3b4582 __VA_ARGS__ : \
     POLY1305_CPU == 1 ? poly1305_reduce_bytes_glue_adx_d12fc520332e __VA_ARGS__ : \
     poly1305_reduce_bytes_glue_adx_c70028d41098 __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_reduce_bytes_glue_baseline_7061fb0b2725 __VA_ARGS__ : \
     poly1305_reduce_bytes_glue_baseline_91fab7385f50 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(void, , poly1305_reduce_bytes_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_adx_85b36d59447a(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_adx_881e040112a6(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
#define poly1305_reduce_bytes_be_glue_pick(...) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_reduce_bytes_be_glue_adx_881e040112a6 __VA_ARGS__ : \
     POLY1305_CPU == 1 ? poly1305_reduce_bytes_be_glue_adx_85b36d59447a __VA_ARGS__ : \
     poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 __VA_ARGS__) : \
   (POLY1305_CPU == 2 ? poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b __VA_ARGS__ : \
     poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 __VA_ARGS__))
POLY1305_BY_SET_AND_CPU(void, , poly1305_reduce_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

POLY1305_EXTERN void poly1305_to_montgomery_glue_baseline_5eaea9dbeadc(uint64_t *out, const uint64_t *a);
#define poly1305_to_montgomery_glue_pick(...) \
  ((poly1305_to_montgomery_glue_baseline_5eaea9dbeadc __VA_ARGS__))
POLY1305_FIXED(void, , poly1305_to_montgomery_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_relax_glue_baseline_695363ad996c(uint64_t *out, const uint64_t *a);
#define poly1305_relax_glue_pick(...) \
  ((poly1305_relax_glue_baseline_695363ad996c __VA_ARGS__))
POLY1305_FIXED(void, , poly1305_relax_glue, (uint64_t *out, const uint64_t *a), (out, a))

#if !defined(POLY1305_MSVC_FILE)

#define POLY1305_ENTRY_9B3B9CF6(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rdi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rdi") \
  "pushq   %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rsi") \
  "subq    $8, %rsp\n" \
  POLY1305_ASM_UNWIND("", ".seh_stackalloc 8") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "addq    $8, %rsp\n" \
  "popq    %rsi\n" \
  "popq    %rdi\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_ECE505FD(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rdi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rdi") \
  "pushq   %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rsi") \
  "subq    $8, %rsp\n" \
  POLY1305_ASM_UNWIND("", ".seh_stackalloc 8") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "addq    $8, %rsp\n" \
  "popq    %rsi\n" \
  "popq    %rdi\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_44180C85(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rdi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rdi") \
  "pushq   %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rsi") \
  "subq    $8, %rsp\n" \
  POLY1305_ASM_UNWIND("", ".seh_stackalloc 8") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  "movq    %r9, %rcx\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "addq    $8, %rsp\n" \
  "popq    %rsi\n" \
  "popq    %rdi\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_7316525B(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rdi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rdi") \
  "pushq   %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rsi") \
  "subq    $8, %rsp\n" \
  POLY1305_ASM_UNWIND("", ".seh_stackalloc 8") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "addq    $8, %rsp\n" \
  "popq    %rsi\n" \
  "popq    %rdi\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_29955CC2(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_EAD4F5E0(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#define POLY1305_ENTRY_2305F680(callee) \
  POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  POLY1305_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  POLY1305_ASM_END_FUNCTION(callee "_win64") \
  POLY1305_ASM_END()

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif
POLY1305_ENTER_TEXT(poly1305_before_procedures)

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_set_zero_glue_baseline_e68cd73ba90f", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_set_zero_glue_baseline_e68cd73ba90f")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_set_zero_glue_baseline_e68cd73ba90f"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_set_one_glue_baseline_90593589b796", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_set_one_glue_baseline_90593589b796")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_set_one_glue_baseline_90593589b796"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_copy_glue_baseline_5581dd59c435", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_copy_glue_baseline_5581dd59c435")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_copy_glue_baseline_5581dd59c435"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_select_glue_baseline_4bfaa94759ee", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movl    %esi, %eax\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movl    $0, %esi\n"
    "movl    8(%rsp), %eax\n"
    "cmpq    %rax, %rsi\n"
    "setb    %sil\n"
    "movzbl  %sil, %esi\n"
    "movq    16(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_select_glue_baseline_4bfaa94759ee")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_44180C85("poly1305_select_glue_baseline_4bfaa94759ee"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_cswap_glue_baseline_54ee92d594df", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movl    %edi, %eax\n"
    "movq    %rax, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movl    $0, %edi\n"
    "movl    (%rsp), %eax\n"
    "cmpq    %rax, %rdi\n"
    "setb    %dil\n"
    "movzbl  %dil, %edi\n"
    "movq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_cswap_baseline_09f60dd5700e", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_cswap_glue_baseline_54ee92d594df")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_cswap_glue_baseline_54ee92d594df"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_glue_baseline_3ffce6fd7e41", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_baseline_dd8dacb77c0d", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_glue_baseline_3ffce6fd7e41")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_zero_glue_baseline_3ffce6fd7e41"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_glue_baseline_fc0139d6e6d8", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_baseline_742f921485d5", "")
    "movq    16(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_glue_baseline_fc0139d6e6d8")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_equal_glue_baseline_fc0139d6e6d8"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_odd_glue_baseline_c3a2138cc6ba", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_baseline_a778eb161e96", "")
    "movzbl  16(%rsp), %eax\n"
    "andq    $1, %rax\n"
    "leaq    -56(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_odd_glue_baseline_c3a2138cc6ba")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_29955CC2("poly1305_is_odd_glue_baseline_c3a2138cc6ba"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_times_glue_baseline_2dcf0a5d5063", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_baseline_47fd8f5c6e8e", "")
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_baseline_47fd8f5c6e8e", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "22:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_times_glue_baseline_2dcf0a5d5063")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_square_times_glue_baseline_2dcf0a5d5063"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_invert_words_glue_baseline_0b8d31583cac", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x220, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7ffffffffffffffd, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $1, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $1, 96(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_baseline_9905a08a5811", "")
    "movq    $-5, 352(%rsp)\n"
    "movq    $-1, 360(%rsp)\n"
    "movq    $-0x7ffffffffffffffd, %rax\n"
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 376(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    $-0x8000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_baseline_9905a08a5811", "")
    "movq    $0, 448(%rsp)\n"
    "movq    $0, 456(%rsp)\n"
    "movq    $0, 464(%rsp)\n"
    "movq    $0x100000, 472(%rsp)\n"
    "movq    $0, 480(%rsp)\n"
    "movq    $0, 488(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_baseline_9905a08a5811", "")
    "movq    $48, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    264(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    352(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    352(%rsp,%rdx,1), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_fg_baseline_cddac68d1785", "")
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    376(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_baseline_9905a08a5811", "")
    "movq    32(%rsp), %rdi\n"
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_de_baseline_072fb47c0b1d", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_baseline_9905a08a5811", "")
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_baseline_9905a08a5811", "")
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $48, %eax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movl    $0, %eax\n"
    "movq    248(%rsp), %rdx\n"
    "andq    $1, %rdx\n"
    "subq    %rdx, %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    264(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_de_baseline_072fb47c0b1d", "")
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    448(%rsp,%rsi,1), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_reduce_baseline_936dc2b2fc72", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_invert_words_glue_baseline_0b8d31583cac")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_invert_glue_baseline_dfa3af5021e3", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_baseline_a778eb161e96", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_words_glue_baseline_0b8d31583cac", "")
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_baseline_b424081e9dfe", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_invert_glue_baseline_dfa3af5021e3")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_glue_baseline_fc5d6d869b11", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_baseline_dfa3af5021e3", "")
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_glue_baseline_fc5d6d869b11")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_glue_baseline_fc5d6d869b11"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inverse_power_glue_baseline_e0d143c37f69", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inverse_power_glue_baseline_e0d143c37f69")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_by_power_glue_baseline_639d4cf670a7", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_inverse_power_glue_baseline_e0d143c37f69", "")
    "leaq    -224(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_by_power_glue_baseline_639d4cf670a7")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_by_power_glue_baseline_639d4cf670a7"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_up_glue_baseline_96bb45a8e367", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_baseline_dd8dacb77c0d", "")
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_up_glue_baseline_96bb45a8e367")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_down_glue_baseline_41f7c4cf386e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_baseline_dfa3af5021e3", "")
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_baseline_dd8dacb77c0d", "")
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_down_glue_baseline_41f7c4cf386e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_batch_inv_glue_baseline_91f7eeded73c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x650, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     25f\n"
    "movq    $64, 32(%rsp)\n"
    "25:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_baseline_96bb45a8e367", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_baseline_41f7c4cf386e", "")
    "jmp     24f\n"
    "23:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_baseline_96bb45a8e367", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_baseline_41f7c4cf386e", "")
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_batch_inv_glue_baseline_91f7eeded73c")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_batch_inv_glue_baseline_91f7eeded73c"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_chain_glue_baseline_d3d3fc29dedc", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_2dcf0a5d5063", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_chain_glue_baseline_d3d3fc29dedc")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_power_glue_baseline_a6bed4b0de35", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_chain_glue_baseline_d3d3fc29dedc", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_power_glue_baseline_a6bed4b0de35")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sqrt_glue_baseline_e922ffbefa16", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_power_glue_baseline_a6bed4b0de35", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_baseline_47fd8f5c6e8e", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_baseline_742f921485d5", "")
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -288(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 280(%rsp)\n"
    "movq    %rdx, 272(%rsp)\n"
    "movq    %rdx, 264(%rsp)\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sqrt_glue_baseline_e922ffbefa16")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_sqrt_glue_baseline_e922ffbefa16"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_glue_baseline_f0990fd2369e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_baseline_ae2478515b25", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_glue_baseline_f0990fd2369e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_canonical_glue_baseline_f0990fd2369e"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_baseline_ae2478515b25", "")
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_baseline_b424081e9dfe", "")
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_glue_baseline_e10faf52acb2", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_baseline_a71b5a18b803", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_glue_baseline_e10faf52acb2")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_glue_baseline_91fab7385f50", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_baseline_e10faf52acb2", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_baseline_e10faf52acb2", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_baseline_845d2cb51164", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_glue_baseline_91fab7385f50")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_glue_baseline_91fab7385f50"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_be_baseline_72343e451bf3", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_be_baseline_72343e451bf3", "")
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_be_baseline_5035e6fe1aaf", "")
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_be_glue_baseline_e88bb8818ff2", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_baseline_a71b5a18b803", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_be_glue_baseline_e88bb8818ff2")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_baseline_e88bb8818ff2", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_c08699957581", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_baseline_e88bb8818ff2", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_baseline_845d2cb51164", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_to_montgomery_glue_baseline_5eaea9dbeadc", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_to_montgomery_glue_baseline_5eaea9dbeadc")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_to_montgomery_glue_baseline_5eaea9dbeadc"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_relax_glue_baseline_695363ad996c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_relax_glue_baseline_695363ad996c")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_relax_glue_baseline_695363ad996c"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_glue_baseline_4a9a3eab584c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_baseline_f8285987a220", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_glue_baseline_4a9a3eab584c")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_zero_glue_baseline_4a9a3eab584c"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_glue_baseline_34b9bcf81a6c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_baseline_315f6d9e64bc", "")
    "movq    16(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_glue_baseline_34b9bcf81a6c")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_equal_glue_baseline_34b9bcf81a6c"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_odd_glue_baseline_2cfc7591fa61", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_baseline_69d1d1fa8b84", "")
    "movzbl  16(%rsp), %eax\n"
    "andq    $1, %rax\n"
    "leaq    -56(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_odd_glue_baseline_2cfc7591fa61")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_29955CC2("poly1305_is_odd_glue_baseline_2cfc7591fa61"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_times_glue_baseline_7d3a66ce393e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_baseline_3fd4443f3197", "")
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_baseline_3fd4443f3197", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "22:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_times_glue_baseline_7d3a66ce393e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_square_times_glue_baseline_7d3a66ce393e"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_invert_glue_baseline_db663d9faef4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_baseline_69d1d1fa8b84", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_words_glue_baseline_0b8d31583cac", "")
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_baseline_b424081e9dfe", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_invert_glue_baseline_db663d9faef4")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_glue_baseline_0e8f6e105892", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_baseline_db663d9faef4", "")
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_glue_baseline_0e8f6e105892")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_glue_baseline_0e8f6e105892"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inverse_power_glue_baseline_cf75e2471ad3", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inverse_power_glue_baseline_cf75e2471ad3")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_by_power_glue_baseline_72df3947b344", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_inverse_power_glue_baseline_cf75e2471ad3", "")
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_by_power_glue_baseline_72df3947b344")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_by_power_glue_baseline_72df3947b344"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_up_glue_baseline_767aa1da4228", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_baseline_f8285987a220", "")
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_up_glue_baseline_767aa1da4228")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_down_glue_baseline_f5ae74afe163", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_baseline_db663d9faef4", "")
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_baseline_f8285987a220", "")
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_down_glue_baseline_f5ae74afe163")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_batch_inv_glue_baseline_3b00cf9f5660", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x650, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     25f\n"
    "movq    $64, 32(%rsp)\n"
    "25:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_baseline_767aa1da4228", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_baseline_f5ae74afe163", "")
    "jmp     24f\n"
    "23:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_baseline_767aa1da4228", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_baseline_f5ae74afe163", "")
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_batch_inv_glue_baseline_3b00cf9f5660")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_batch_inv_glue_baseline_3b00cf9f5660"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_chain_glue_baseline_0b8755ee5b2f", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_baseline_7d3a66ce393e", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_chain_glue_baseline_0b8755ee5b2f")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_power_glue_baseline_6adf4efcb100", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_chain_glue_baseline_0b8755ee5b2f", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_power_glue_baseline_6adf4efcb100")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sqrt_glue_baseline_457cef20a6ac", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_power_glue_baseline_6adf4efcb100", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_baseline_3fd4443f3197", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_baseline_315f6d9e64bc", "")
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -272(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 264(%rsp)\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sqrt_glue_baseline_457cef20a6ac")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_sqrt_glue_baseline_457cef20a6ac"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_glue_baseline_addee9e5bf19", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_baseline_db192918acfb", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_glue_baseline_addee9e5bf19")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_glue_baseline_7061fb0b2725", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_baseline_addee9e5bf19", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_baseline_addee9e5bf19", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_baseline_845d2cb51164", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_glue_baseline_7061fb0b2725")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_glue_baseline_7061fb0b2725"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_be_baseline_72343e451bf3", "")
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_be_baseline_e2856bd82816", "")
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_baseline_30f794450be4", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_be_glue_baseline_6f660ef97bf4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_baseline_db192918acfb", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_be_glue_baseline_6f660ef97bf4")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_baseline_6f660ef97bf4", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_baseline_61b492424764", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_baseline_6f660ef97bf4", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_baseline_845d2cb51164", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_select_glue_adx_ced453c93e10", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movl    %esi, %eax\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movl    $0, %esi\n"
    "movl    8(%rsp), %eax\n"
    "cmpq    %rax, %rsi\n"
    "setb    %sil\n"
    "movzbl  %sil, %esi\n"
    "movq    16(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_select_glue_adx_ced453c93e10")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_44180C85("poly1305_select_glue_adx_ced453c93e10"))

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_cswap_glue_adx_50387551623f", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movl    %edi, %eax\n"
    "movq    %rax, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movl    $0, %edi\n"
    "movl    (%rsp), %eax\n"
    "cmpq    %rax, %rdi\n"
    "setb    %dil\n"
    "movzbl  %dil, %edi\n"
    "movq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_cswap_adx_deb98fa5fe44", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_cswap_glue_adx_50387551623f")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_cswap_glue_adx_50387551623f"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_glue_adx_ce3f086c425a", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_d7422c43f58c", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_glue_adx_ce3f086c425a")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_zero_glue_adx_ce3f086c425a"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_glue_adx_e96abf08e00e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_adx_f8d9763e2ead", "")
    "movq    16(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_glue_adx_e96abf08e00e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_equal_glue_adx_e96abf08e00e"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_odd_glue_adx_4854a86ded32", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_adx_99da0a56b320", "")
    "movzbl  16(%rsp), %eax\n"
    "andq    $1, %rax\n"
    "leaq    -56(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_odd_glue_adx_4854a86ded32")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_29955CC2("poly1305_is_odd_glue_adx_4854a86ded32"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_times_glue_adx_49534fb5af51", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_adx_0dc5e50738d5", "")
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_adx_0dc5e50738d5", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "22:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_times_glue_adx_49534fb5af51")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_square_times_glue_adx_49534fb5af51"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_invert_words_glue_adx_29d320bb8ac6", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x220, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7ffffffffffffffd, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $1, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $1, 96(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_adx_637c9ab00c95", "")
    "movq    $-5, 352(%rsp)\n"
    "movq    $-1, 360(%rsp)\n"
    "movq    $-0x7ffffffffffffffd, %rax\n"
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 376(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    $-0x8000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_adx_637c9ab00c95", "")
    "movq    $0, 448(%rsp)\n"
    "movq    $0, 456(%rsp)\n"
    "movq    $0, 464(%rsp)\n"
    "movq    $0x100000, 472(%rsp)\n"
    "movq    $0, 480(%rsp)\n"
    "movq    $0, 488(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_adx_637c9ab00c95", "")
    "movq    $48, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    264(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    352(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    352(%rsp,%rdx,1), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_fg_adx_db12b0ff2947", "")
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    376(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_adx_637c9ab00c95", "")
    "movq    32(%rsp), %rdi\n"
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_de_adx_99b2766afa6b", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_adx_637c9ab00c95", "")
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_adx_637c9ab00c95", "")
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $48, %eax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movl    $0, %eax\n"
    "movq    248(%rsp), %rdx\n"
    "andq    $1, %rdx\n"
    "subq    %rdx, %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    264(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_de_adx_99b2766afa6b", "")
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    448(%rsp,%rsi,1), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_divsteps_reduce_adx_b52f00a521cb", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_invert_words_glue_adx_29d320bb8ac6")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_invert_glue_adx_95a5f3687e0c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_adx_99da0a56b320", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_words_glue_adx_29d320bb8ac6", "")
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_adx_a3e1d98c9838", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_invert_glue_adx_95a5f3687e0c")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_glue_adx_e3716a820a0b", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_adx_95a5f3687e0c", "")
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_glue_adx_e3716a820a0b")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_glue_adx_e3716a820a0b"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inverse_power_glue_adx_ade8f7518735", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inverse_power_glue_adx_ade8f7518735")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_by_power_glue_adx_a9bae97e70d8", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_inverse_power_glue_adx_ade8f7518735", "")
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_by_power_glue_adx_a9bae97e70d8")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_by_power_glue_adx_a9bae97e70d8"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_up_glue_adx_89c1513b7670", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_d7422c43f58c", "")
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_up_glue_adx_89c1513b7670")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_down_glue_adx_d0e1bc0fedf3", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_adx_95a5f3687e0c", "")
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_d7422c43f58c", "")
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_down_glue_adx_d0e1bc0fedf3")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_batch_inv_glue_adx_73bde4af402f", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x650, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     25f\n"
    "movq    $64, 32(%rsp)\n"
    "25:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_adx_89c1513b7670", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_adx_d0e1bc0fedf3", "")
    "jmp     24f\n"
    "23:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_adx_89c1513b7670", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_adx_d0e1bc0fedf3", "")
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_batch_inv_glue_adx_73bde4af402f")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_batch_inv_glue_adx_73bde4af402f"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_chain_glue_adx_34dbae347b19", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_chain_glue_adx_34dbae347b19")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_power_glue_adx_4e6d4a6af0a6", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_chain_glue_adx_34dbae347b19", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_power_glue_adx_4e6d4a6af0a6")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sqrt_glue_adx_f093cc0b95c2", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_power_glue_adx_4e6d4a6af0a6", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_adx_0dc5e50738d5", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_adx_f8d9763e2ead", "")
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -272(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 264(%rsp)\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sqrt_glue_adx_f093cc0b95c2")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_sqrt_glue_adx_f093cc0b95c2"))
#endif

__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_glue_adx_0dd8eafe0a00", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_adx_f2479047a940", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_glue_adx_0dd8eafe0a00")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_canonical_glue_adx_0dd8eafe0a00"))

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_canonical_bytes_glue_adx_6246e81dcf80", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_adx_f2479047a940", "")
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_adx_a3e1d98c9838", "")
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_canonical_bytes_glue_adx_6246e81dcf80")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_from_canonical_bytes_glue_adx_6246e81dcf80"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_glue_adx_cc2cfe6b24d3", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_adx_ea6718cc6d20", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_glue_adx_cc2cfe6b24d3")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_glue_adx_c70028d41098", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_adx_cc2cfe6b24d3", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_adx_cc2cfe6b24d3", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_adx_7bacd483572e", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_glue_adx_c70028d41098")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_glue_adx_c70028d41098"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_be_glue_adx_b71884a977e0", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_be_adx_d80a6f0fd8e0", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_be_glue_adx_b71884a977e0")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_canonical_be_glue_adx_b71884a977e0"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_be_adx_d80a6f0fd8e0", "")
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_be_adx_5c81717f7302", "")
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_be_glue_adx_e047723665c5", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_adx_ea6718cc6d20", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_be_glue_adx_e047723665c5")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_adx_e047723665c5", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_67991285ede4", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_adx_e047723665c5", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_adx_7bacd483572e", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inverse_power_glue_adx_d2a7167c974d", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inverse_power_glue_adx_d2a7167c974d")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_by_power_glue_adx_60502e53f55a", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_inverse_power_glue_adx_d2a7167c974d", "")
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_by_power_glue_adx_60502e53f55a")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_by_power_glue_adx_60502e53f55a"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_up_glue_adx_4dbc75d1e104", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_d7422c43f58c", "")
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_up_glue_adx_4dbc75d1e104")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_down_glue_adx_d29563b5c997", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_adx_95a5f3687e0c", "")
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_d7422c43f58c", "")
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_down_glue_adx_d29563b5c997")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_batch_inv_glue_adx_e341c82ca21f", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x650, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     25f\n"
    "movq    $64, 32(%rsp)\n"
    "25:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_adx_4dbc75d1e104", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_adx_d29563b5c997", "")
    "jmp     24f\n"
    "23:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_adx_4dbc75d1e104", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_adx_d29563b5c997", "")
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_batch_inv_glue_adx_e341c82ca21f")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_batch_inv_glue_adx_e341c82ca21f"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_chain_glue_adx_dfb46eb75a1e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_49534fb5af51", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_chain_glue_adx_dfb46eb75a1e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_power_glue_adx_67cc76d7fa3e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_chain_glue_adx_dfb46eb75a1e", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_power_glue_adx_67cc76d7fa3e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sqrt_glue_adx_d6b910474282", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_power_glue_adx_67cc76d7fa3e", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_adx_0dc5e50738d5", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_adx_f8d9763e2ead", "")
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -272(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 264(%rsp)\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sqrt_glue_adx_d6b910474282")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_sqrt_glue_adx_d6b910474282"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_glue_adx_d12fc520332e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_adx_cc2cfe6b24d3", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_adx_cc2cfe6b24d3", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_adx_7bacd483572e", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_glue_adx_d12fc520332e")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_glue_adx_d12fc520332e"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_be_glue_adx_85b36d59447a", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_adx_e047723665c5", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_0a1585a57f5f", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_adx_e047723665c5", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_adx_7bacd483572e", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_be_glue_adx_85b36d59447a")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_be_glue_adx_85b36d59447a"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_zero_glue_adx_1a76fc5522fe", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_ad59857cc8d0", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_zero_glue_adx_1a76fc5522fe")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_zero_glue_adx_1a76fc5522fe"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_equal_glue_adx_b3a9af3f5771", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_adx_fde64b75130b", "")
    "movq    16(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_equal_glue_adx_b3a9af3f5771")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_ECE505FD("poly1305_equal_glue_adx_b3a9af3f5771"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_odd_glue_adx_fd3f3bd97bf9", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_adx_df5b2097e0d2", "")
    "movzbl  16(%rsp), %eax\n"
    "andq    $1, %rax\n"
    "leaq    -56(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_odd_glue_adx_fd3f3bd97bf9")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_29955CC2("poly1305_is_odd_glue_adx_fd3f3bd97bf9"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_square_times_glue_adx_2fc8a7750e1b", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_adx_62833e847f7f", "")
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_adx_62833e847f7f", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "22:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_square_times_glue_adx_2fc8a7750e1b")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_7316525B("poly1305_square_times_glue_adx_2fc8a7750e1b"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_invert_glue_adx_02200be77a38", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_to_bytes_adx_df5b2097e0d2", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_words_glue_adx_29d320bb8ac6", "")
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_adx_5e184cf89430", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_invert_glue_adx_02200be77a38")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_glue_adx_8fd4aaf2f9b0", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_adx_02200be77a38", "")
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_glue_adx_8fd4aaf2f9b0")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_glue_adx_8fd4aaf2f9b0"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inverse_power_glue_adx_bc78ba5fa620", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inverse_power_glue_adx_bc78ba5fa620")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_inv_by_power_glue_adx_9dfe5226dd73", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_inverse_power_glue_adx_bc78ba5fa620", "")
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_inv_by_power_glue_adx_9dfe5226dd73")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_inv_by_power_glue_adx_9dfe5226dd73"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_up_glue_adx_1f286e49b141", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_ad59857cc8d0", "")
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_up_glue_adx_1f286e49b141")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_way_down_glue_adx_7292b493fd4f", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_invert_glue_adx_02200be77a38", "")
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_zero_adx_ad59857cc8d0", "")
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_way_down_glue_adx_7292b493fd4f")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_batch_inv_glue_adx_6b8bd1cafff1", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x650, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     25f\n"
    "movq    $64, 32(%rsp)\n"
    "25:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_adx_1f286e49b141", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_adx_7292b493fd4f", "")
    "jmp     24f\n"
    "23:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_up_glue_adx_1f286e49b141", "")
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_way_down_glue_adx_7292b493fd4f", "")
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_batch_inv_glue_adx_6b8bd1cafff1")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_batch_inv_glue_adx_6b8bd1cafff1"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_chain_glue_adx_93b5617df213", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_times_glue_adx_2fc8a7750e1b", "")
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_chain_glue_adx_93b5617df213")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_root_power_glue_adx_575156e0d316", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_chain_glue_adx_93b5617df213", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_root_power_glue_adx_575156e0d316")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_sqrt_glue_adx_d2dae455a379", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_root_power_glue_adx_575156e0d316", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_square_adx_62833e847f7f", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_equal_adx_fde64b75130b", "")
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -264(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "20:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_sqrt_glue_adx_d2dae455a379")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_sqrt_glue_adx_d2dae455a379"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_canonical_bytes_glue_adx_b44712e67a59", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_adx_f2479047a940", "")
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_adx_5e184cf89430", "")
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_canonical_bytes_glue_adx_b44712e67a59")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_from_canonical_bytes_glue_adx_b44712e67a59"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_glue_adx_a3a9c535f56b", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_adx_288587582534", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_glue_adx_a3a9c535f56b")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_glue_adx_50b72d3b4582", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_adx_a3a9c535f56b", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_glue_adx_a3a9c535f56b", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_adx_f1d99f0474ee", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_glue_adx_50b72d3b4582")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_glue_adx_50b72d3b4582"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_is_canonical_be_glue_adx_579330b722f4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_be_adx_008d19696573", "")
    "movq    8(%rsp), %rax\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_is_canonical_be_glue_adx_579330b722f4")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_9B3B9CF6("poly1305_is_canonical_be_glue_adx_579330b722f4"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_from_canonical_bytes_be_glue_adx_970135292ead", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_is_canonical_be_adx_008d19696573", "")
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_from_bytes_be_adx_1ba3c79c9a46", "")
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_select_adx_f43e7740b17d", "")
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_from_canonical_bytes_be_glue_adx_970135292ead")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_EAD4F5E0("poly1305_from_canonical_bytes_be_glue_adx_970135292ead"))
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_block_be_glue_adx_eb84544321fa", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $80, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "24:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      24b\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_wide_adx_288587582534", "")
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_block_be_glue_adx_eb84544321fa")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    POLY1305_ASM_FUNCTION("poly1305_reduce_bytes_be_glue_adx_881e040112a6", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      22b\n"
    "21:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_adx_eb84544321fa", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "24:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_mul_adx_8bd728132429", "")
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_reduce_block_be_glue_adx_eb84544321fa", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    POLY1305_ASM_USE("callq   ", "poly1305_add_adx_f1d99f0474ee", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     24b\n"
    "23:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    POLY1305_ASM_END_FUNCTION("poly1305_reduce_bytes_be_glue_adx_881e040112a6")
    POLY1305_ASM_END()
    POLY1305_RESTORE_SYNTAX);
POLY1305_ENTRY(POLY1305_ENTRY_2305F680("poly1305_reduce_bytes_be_glue_adx_881e040112a6"))
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* glue */

POLY1305_LOCAL void poly1305_copy(poly1305_fe out, const poly1305_fe a) {
  poly1305_copy_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out) {
  poly1305_set_zero_glue((uint64_t *)out);
}

POLY1305_LOCAL void poly1305_set_one(poly1305_fe out) {
  poly1305_set_one_glue((uint64_t *)out);
}

POLY1305_LOCAL void poly1305_add(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_sub(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(sub, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_neg(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(neg, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_square(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul_add(
    poly1305_fe out, const poly1305_fe a, const poly1305_fe b, const poly1305_fe c, const poly1305_fe d) {
  POLY1305_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

POLY1305_LOCAL void poly1305_mul_small(poly1305_fe out, const poly1305_fe a, uint32_t k) {
  POLY1305_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

POLY1305_LOCAL void poly1305_reduce(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(reduce, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_select(
    poly1305_fe out, int condition, const poly1305_fe if_zero, const poly1305_fe otherwise) {
  poly1305_select_glue((uint64_t *)out, (uint32_t)condition, (const uint64_t *)if_zero, (const uint64_t *)otherwise);
}

POLY1305_LOCAL void poly1305_cswap(int condition, poly1305_fe a, poly1305_fe b) {
  if (a != b) poly1305_cswap_glue((uint32_t)condition, (uint64_t *)a, (uint64_t *)b);
}

POLY1305_LOCAL int poly1305_is_zero(const poly1305_fe a) {
  return (int)poly1305_is_zero_glue((const uint64_t *)a);
}

POLY1305_LOCAL int poly1305_equal(const poly1305_fe a, const poly1305_fe b) {
  return (int)poly1305_equal_glue((const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL int poly1305_is_odd(const poly1305_fe a) {
  return (int)poly1305_is_odd_glue((const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_square_times(poly1305_fe out, const poly1305_fe a, size_t count) {
  poly1305_square_times_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_inv_by_power(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_by_power_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count) {
  poly1305_batch_inv_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_sqrt(poly1305_fe out, const poly1305_fe a) {
  return (int)poly1305_sqrt_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes, (uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes, bytes, (const uint64_t *)a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_is_canonical_glue(bytes);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_from_canonical_bytes_glue((uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes_be, (uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes_be, bytes, (const uint64_t *)a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_is_canonical_be_glue(bytes);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes_be(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_from_canonical_bytes_be_glue((uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_reduce_wide(poly1305_fe out, const uint64_t x[2 * POLY1305_WORDS]) {
  POLY1305_RUN(reduce_wide, (uint64_t *)out, x);
}

POLY1305_LOCAL void poly1305_reduce_bytes(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_glue((uint64_t *)out, bytes, (uint64_t)length);
}

POLY1305_LOCAL void poly1305_reduce_bytes_be(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_be_glue((uint64_t *)out, bytes, (uint64_t)length);
}

POLY1305_LOCAL void poly1305_to_montgomery(poly1305_fe out, const poly1305_limb a[POLY1305_LIMBS]) {
  poly1305_to_montgomery_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_from_montgomery(poly1305_limb out[POLY1305_LIMBS], const poly1305_fe a) {
  POLY1305_RUN(reduce, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_add_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(add_lazy, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_sub_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(sub_lazy, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_neg_lazy(poly1305_lazy out, const poly1305_fe a) {
  POLY1305_RUN(neg_lazy, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_relax(poly1305_lazy out, const poly1305_fe a) {
  poly1305_relax_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_carry(poly1305_fe out, const poly1305_lazy a) {
  POLY1305_RUN(carry, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul_lazy(poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b) {
  POLY1305_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_square_lazy(poly1305_fe out, const poly1305_lazy a) {
  POLY1305_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul_add_lazy(
    poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b, const poly1305_lazy c, const poly1305_lazy d) {
  POLY1305_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

POLY1305_LOCAL void poly1305_mul_small_lazy(poly1305_fe out, const poly1305_lazy a, uint32_t k) {
  POLY1305_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

POLY1305_LOCAL const char *poly1305_implementation(void) {
  return POLY1305_CHOSEN;
}
#else /* 32-bit limbs */
#if defined(POLY1305_FORCE_AVX2) + defined(POLY1305_FORCE_ADX) \
    + defined(POLY1305_FORCE_BASELINE) + defined(POLY1305_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(POLY1305_FORCE_AVX2)
#define POLY1305_USE_AVX2
#elif defined(POLY1305_FORCE_ADX)
#define POLY1305_USE_ADX
#elif defined(POLY1305_FORCE_BASELINE)
#define POLY1305_USE_BASELINE
#elif defined(POLY1305_FORCE_PORTABLE)
#define POLY1305_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define POLY1305_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define POLY1305_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define POLY1305_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define POLY1305_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define POLY1305_USE_PORTABLE
#endif
#endif
#if defined(POLY1305_USE_AVX2) || defined(POLY1305_USE_ADX) || defined(POLY1305_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define POLY1305_USE_PORTABLE
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_portable(__VA_ARGS__)
#define POLY1305_CHOSEN "portable"

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
POLY1305_INLINE uint64_t poly1305_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
POLY1305_INLINE uint64_t poly1305_mask(uint64_t bit) {
  return poly1305_barrier(0 - bit);
}

/* 1 unless the word is zero. */
POLY1305_INLINE uint8_t poly1305_is_nonzero(uint64_t word) {
  return (uint8_t)(poly1305_barrier(word | poly1305_barrier(0 - word)) >> 63);
}

/* gcc would work out an operand in the middle of a chain of carries, and have to save the flag. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__x86_64__) || defined(__i386__))
#define POLY1305_EARLY(word) poly1305_barrier(word)
#else
#define POLY1305_EARLY(word) (word)
#endif

/* gcc would gather results from registers into a vector, which delays whatever reads them next. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2__)
#define POLY1305_ALONE(element) (*(volatile __typeof__(element) *)&(element))
#else
#define POLY1305_ALONE(element) element
#endif

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \
    (defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) || defined(__wasm__))
typedef uint64_t poly1305_unaligned __attribute__((may_alias, aligned(1)));
POLY1305_INLINE uint64_t poly1305_load_bytes(const uint8_t *at, int big_endian) {
  return big_endian ? __builtin_bswap64(*(const poly1305_unaligned *)at) : *(const poly1305_unaligned *)at;
}
POLY1305_INLINE void poly1305_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  *(poly1305_unaligned *)at = big_endian ? __builtin_bswap64(x) : x;
}
#else
POLY1305_INLINE uint64_t poly1305_load_bytes(const uint8_t *at, int big_endian) {
  uint64_t x = 0;
  for (int i = 0; i <= 7; i++) x = x << 8 | at[big_endian ? i : 7 - i];
  return x;
}
POLY1305_INLINE void poly1305_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  for (int i = 0; i <= 7; i++, x >>= 8) at[big_endian ? 7 - i : i] = (uint8_t)x;
}
#endif

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define POLY1305_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define POLY1305_HAS_INT128
__extension__ typedef unsigned __int128 poly1305_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define POLY1305_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define POLY1305_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
POLY1305_INLINE uint64_t poly1305_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(POLY1305_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(POLY1305_HAS_INT128)
  const poly1305_double_word sum = (poly1305_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = poly1305_barrier(a + b + carry);
  *carry_out = poly1305_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
POLY1305_INLINE uint64_t poly1305_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(POLY1305_SBB)
  unsigned long long difference;
  *borrow_out = POLY1305_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = poly1305_barrier(a - b - borrow);
  *borrow_out = poly1305_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(POLY1305_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define POLY1305_APART(word) poly1305_barrier(word)
#else
#define POLY1305_APART(word) (word)
#endif

#if defined(POLY1305_NO_MULTIPLIER)
POLY1305_LOCAL uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & poly1305_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
POLY1305_LOCAL uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)poly1305_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
POLY1305_INLINE uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)poly1305_barrier(a) * (uint32_t)poly1305_barrier(b);
}
#else
POLY1305_INLINE uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
POLY1305_INLINE uint64_t poly1305_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(POLY1305_HAS_INT128)
  const poly1305_double_word product = (poly1305_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = poly1305_half_product(a0, b0);
  const uint64_t first = poly1305_half_product(a1, b0) + (low >> 32);
  const uint64_t second = poly1305_half_product(a0, b1) + (uint32_t)first;
  *high = poly1305_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
POLY1305_INLINE uint64_t poly1305_low_product(uint64_t a, uint64_t b) {
#if defined(POLY1305_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = poly1305_half_product((uint32_t)(a >> 32), (uint32_t)b) + poly1305_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return poly1305_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
POLY1305_INLINE uint32_t poly1305_barrier32(uint32_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint32_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
POLY1305_INLINE uint32_t poly1305_mask32(uint32_t bit) {
  return poly1305_barrier32(0 - bit);
}

/* 1 unless the word is zero. */
POLY1305_INLINE uint8_t poly1305_is_nonzero32(uint32_t word) {
  return (uint8_t)(poly1305_barrier32(word | poly1305_barrier32(0 - word)) >> 31);
}

/* gcc would work out an operand in the middle of a chain of carries, and have to save the flag. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__x86_64__) || defined(__i386__))
#define POLY1305_EARLY32(word) poly1305_barrier32(word)
#else
#define POLY1305_EARLY32(word) (word)
#endif

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \
    (defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) || defined(__wasm__))
typedef uint32_t poly1305_unaligned32 __attribute__((may_alias, aligned(1)));
POLY1305_INLINE uint32_t poly1305_load_bytes32(const uint8_t *at, int big_endian) {
  return big_endian ? __builtin_bswap32(*(const poly1305_unaligned32 *)at) : *(const poly1305_unaligned32 *)at;
}
POLY1305_INLINE void poly1305_store_bytes32(uint8_t *at, int big_endian, uint32_t x) {
  *(poly1305_unaligned32 *)at = big_endian ? __builtin_bswap32(x) : x;
}
#else
POLY1305_INLINE uint32_t poly1305_load_bytes32(const uint8_t *at, int big_endian) {
  uint32_t x = 0;
  for (int i = 0; i <= 3; i++) x = x << 8 | at[big_endian ? i : 3 - i];
  return x;
}
POLY1305_INLINE void poly1305_store_bytes32(uint8_t *at, int big_endian, uint32_t x) {
  for (int i = 0; i <= 3; i++, x >>= 8) at[big_endian ? 3 - i : i] = (uint8_t)x;
}
#endif

#if (defined(__i386__) || defined(__x86_64__)) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define POLY1305_SBB32 __builtin_ia32_subborrow_u32
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define POLY1305_SBB32 __builtin_ia32_sbb_u32
#endif
#endif

POLY1305_INLINE uint32_t poly1305_adc32(uint32_t *carry_out, uint32_t carry, uint32_t a, uint32_t b) {
#if defined(POLY1305_SBB32)
  unsigned sum;
  *carry_out = __builtin_ia32_addcarryx_u32((unsigned char)carry, a, b, &sum);
#else
  const uint64_t sum = poly1305_barrier((uint64_t)a + b + carry);
  *carry_out = (uint32_t)(sum >> 32);
#endif
  return (uint32_t)sum;
}

POLY1305_INLINE uint32_t poly1305_sbb32(uint32_t *borrow_out, uint32_t borrow, uint32_t a, uint32_t b) {
#if defined(POLY1305_SBB32)
  unsigned difference;
  *borrow_out = POLY1305_SBB32((unsigned char)borrow, a, b, &difference);
#else
  const uint64_t difference = poly1305_barrier((uint64_t)a - b - borrow);
  *borrow_out = poly1305_barrier32((uint32_t)(difference >> 63));
#endif
  return (uint32_t)difference;
}

/* Keeps loads before stores, where an output starts at an input of another type. */
#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_LOADED() __asm__ __volatile__("" : : : "memory")
#else
#define POLY1305_LOADED() ((void)0)
#endif

#if defined(POLY1305_NO_MULTIPLIER)
#define POLY1305_APART32(word) poly1305_barrier32(word)
#else
#define POLY1305_APART32(word) (word)
#endif

POLY1305_INLINE uint32_t poly1305_low_product32(uint32_t a, uint32_t b) {
#if defined(POLY1305_NO_MULTIPLIER)
  return (uint32_t)poly1305_half_product(a, b);
#else
  return a * b;
#endif
}

POLY1305_LOCAL void poly1305_mul_portable(uint32_t out[5], const uint32_t a[5], const uint32_t b[5]) {
  const uint64_t d0 = poly1305_half_product(a[0], b[0]);
  const uint32_t x3 = poly1305_low_product32(b[4], 5);
  const uint64_t d4 = poly1305_half_product(a[1], x3);
  const uint64_t d7 = POLY1305_APART(d0 + d4);
  const uint32_t x10 = poly1305_low_product32(b[3], 5);
  const uint64_t d11 = poly1305_half_product(a[2], x10);
  const uint64_t d14 = POLY1305_APART(d7 + d11);
  const uint32_t x17 = poly1305_low_product32(b[2], 5);
  const uint64_t d18 = poly1305_half_product(a[3], x17);
  const uint64_t d21 = POLY1305_APART(d14 + d18);
  const uint32_t x24 = poly1305_low_product32(b[1], 5);
  const uint64_t d25 = poly1305_half_product(a[4], x24);
  const uint64_t d28 = POLY1305_APART(d21 + d25);
  const uint32_t x29 = (uint32_t)d28;
  const uint64_t d31 = d28 >> 26;
  const uint32_t x37 = x29 & UINT32_C(0x3ffffff);
  const uint64_t d38 = poly1305_half_product(a[0], b[1]);
  const uint64_t d41 = poly1305_half_product(a[1], b[0]);
  const uint64_t d44 = POLY1305_APART(d38 + d41);
  const uint64_t d47 = poly1305_half_product(a[2], x3);
  const uint64_t d50 = POLY1305_APART(d44 + d47);
  const uint64_t d53 = poly1305_half_product(a[3], x10);
  const uint64_t d56 = POLY1305_APART(d50 + d53);
  const uint64_t d59 = poly1305_half_product(a[4], x17);
  const uint64_t d62 = POLY1305_APART(d56 + d59);
  const uint64_t d65 = POLY1305_APART(d62 + d31);
  const uint32_t x66 = (uint32_t)d65;
  const uint64_t d68 = d65 >> 26;
  const uint32_t x74 = x66 & UINT32_C(0x3ffffff);
  const uint64_t d75 = poly1305_half_product(a[0], b[2]);
  const uint64_t d78 = poly1305_half_product(a[1], b[1]);
  const uint64_t d81 = POLY1305_APART(d75 + d78);
  const uint64_t d84 = poly1305_half_product(a[2], b[0]);
  const uint64_t d87 = POLY1305_APART(d81 + d84);
  const uint64_t d90 = poly1305_half_product(a[3], x3);
  const uint64_t d93 = POLY1305_APART(d87 + d90);
  const uint64_t d96 = poly1305_half_product(a[4], x10);
  const uint64_t d99 = POLY1305_APART(d93 + d96);
  const uint64_t d102 = POLY1305_APART(d99 + d68);
  const uint32_t x103 = (uint32_t)d102;
  const uint64_t d105 = d102 >> 26;
  const uint32_t x111 = x103 & UINT32_C(0x3ffffff);
  const uint64_t d112 = poly1305_half_product(a[0], b[3]);
  const uint64_t d115 = poly1305_half_product(a[1], b[2]);
  const uint64_t d118 = POLY1305_APART(d112 + d115);
  const uint64_t d121 = poly1305_half_product(a[2], b[1]);
  const uint64_t d124 = POLY1305_APART(d118 + d121);
  const uint64_t d127 = poly1305_half_product(a[3], b[0]);
  const uint64_t d130 = POLY1305_APART(d124 + d127);
  const uint64_t d133 = poly1305_half_product(a[4], x3);
  const uint64_t d136 = POLY1305_APART(d130 + d133);
  const uint64_t d139 = POLY1305_APART(d136 + d105);
  const uint32_t x140 = (uint32_t)d139;
  const uint64_t d142 = d139 >> 26;
  const uint32_t x148 = x140 & UINT32_C(0x3ffffff);
  const uint64_t d149 = poly1305_half_product(a[0], b[4]);
  const uint64_t d152 = poly1305_half_product(a[1], b[3]);
  const uint64_t d155 = POLY1305_APART(d149 + d152);
  const uint64_t d158 = poly1305_half_product(a[2], b[2]);
  const uint64_t d161 = POLY1305_APART(d155 + d158);
  const uint64_t d164 = poly1305_half_product(a[3], b[1]);
  const uint64_t d167 = POLY1305_APART(d161 + d164);
  const uint64_t d170 = poly1305_half_product(a[4], b[0]);
  const uint64_t d173 = POLY1305_APART(d167 + d170);
  const uint64_t d176 = POLY1305_APART(d173 + d142);
  const uint32_t x177 = (uint32_t)d176;
  const uint64_t d179 = d176 >> 26;
  const uint32_t x180 = (uint32_t)d179;
  const uint32_t x185 = x177 & UINT32_C(0x3ffffff);
  const uint64_t d186 = poly1305_half_product(x180, 5);
  const uint64_t d189 = POLY1305_APART((uint64_t)x37 + d186);
  const uint32_t x190 = (uint32_t)d189;
  const uint64_t d192 = d189 >> 26;
  const uint32_t x193 = (uint32_t)d192;
  const uint32_t x198 = x190 & UINT32_C(0x3ffffff);
  const uint32_t x199 = POLY1305_APART32(x74 + x193);
  const uint32_t x200 = x199 >> 26;
  const uint32_t x201 = x199 & UINT32_C(0x3ffffff);
  const uint32_t x202 = POLY1305_APART32(x111 + x200);
  POLY1305_ALONE(out[0]) = x198;
  POLY1305_ALONE(out[1]) = x201;
  POLY1305_ALONE(out[2]) = x202;
  POLY1305_ALONE(out[3]) = x148;
  POLY1305_ALONE(out[4]) = x185;
}

POLY1305_LOCAL void poly1305_square_portable(uint32_t out[5], const uint32_t a[5]) {
  const uint64_t d0 = poly1305_half_product(a[0], a[0]);
  const uint32_t x3 = POLY1305_APART32(a[1] << 1);
  const uint32_t x4 = poly1305_low_product32(a[4], 5);
  const uint64_t d5 = poly1305_half_product(x3, x4);
  const uint64_t d8 = POLY1305_APART(d0 + d5);
  const uint32_t x11 = POLY1305_APART32(a[2] << 1);
  const uint32_t x12 = poly1305_low_product32(a[3], 5);
  const uint64_t d13 = poly1305_half_product(x11, x12);
  const uint64_t d16 = POLY1305_APART(d8 + d13);
  const uint32_t x17 = (uint32_t)d16;
  const uint64_t d19 = d16 >> 26;
  const uint32_t x25 = x17 & UINT32_C(0x3ffffff);
  const uint32_t x26 = POLY1305_APART32(a[0] << 1);
  const uint64_t d27 = poly1305_half_product(x26, a[1]);
  const uint64_t d30 = poly1305_half_product(x11, x4);
  const uint64_t d33 = POLY1305_APART(d27 + d30);
  const uint64_t d36 = poly1305_half_product(a[3], x12);
  const uint64_t d39 = POLY1305_APART(d33 + d36);
  const uint64_t d42 = POLY1305_APART(d39 + d19);
  const uint32_t x43 = (uint32_t)d42;
  const uint64_t d45 = d42 >> 26;
  const uint32_t x51 = x43 & UINT32_C(0x3ffffff);
  const uint64_t d52 = poly1305_half_product(x26, a[2]);
  const uint64_t d55 = poly1305_half_product(a[1], a[1]);
  const uint64_t d58 = POLY1305_APART(d52 + d55);
  const uint32_t x61 = POLY1305_APART32(a[3] << 1);
  const uint64_t d62 = poly1305_half_product(x61, x4);
  const uint64_t d65 = POLY1305_APART(d58 + d62);
  const uint64_t d68 = POLY1305_APART(d65 + d45);
  const uint32_t x69 = (uint32_t)d68;
  const uint64_t d71 = d68 >> 26;
  const uint32_t x77 = x69 & UINT32_C(0x3ffffff);
  const uint64_t d78 = poly1305_half_product(x26, a[3]);
  const uint64_t d81 = poly1305_half_product(x3, a[2]);
  const uint64_t d84 = POLY1305_APART(d78 + d81);
  const uint64_t d87 = poly1305_half_product(a[4], x4);
  const uint64_t d90 = POLY1305_APART(d84 + d87);
  const uint64_t d93 = POLY1305_APART(d90 + d71);
  const uint32_t x94 = (uint32_t)d93;
  const uint64_t d96 = d93 >> 26;
  const uint32_t x102 = x94 & UINT32_C(0x3ffffff);
  const uint64_t d103 = poly1305_half_product(x26, a[4]);
  const uint64_t d106 = poly1305_half_product(x3, a[3]);
  const uint64_t d109 = POLY1305_APART(d103 + d106);
  const uint64_t d112 = poly1305_half_product(a[2], a[2]);
  const uint64_t d115 = POLY1305_APART(d109 + d112);
  const uint64_t d118 = POLY1305_APART(d115 + d96);
  const uint32_t x119 = (uint32_t)d118;
  const uint64_t d121 = d118 >> 26;
  const uint32_t x122 = (uint32_t)d121;
  const uint32_t x127 = x119 & UINT32_C(0x3ffffff);
  const uint64_t d128 = poly1305_half_product(x122, 5);
  const uint64_t d131 = POLY1305_APART((uint64_t)x25 + d128);
  const uint32_t x132 = (uint32_t)d131;
  const uint64_t d134 = d131 >> 26;
  const uint32_t x135 = (uint32_t)d134;
  const uint32_t x140 = x132 & UINT32_C(0x3ffffff);
  const uint32_t x141 = POLY1305_APART32(x51 + x135);
  const uint32_t x142 = x141 >> 26;
  const uint32_t x143 = x141 & UINT32_C(0x3ffffff);
  const uint32_t x144 = POLY1305_APART32(x77 + x142);
  POLY1305_ALONE(out[0]) = x140;
  POLY1305_ALONE(out[1]) = x143;
  POLY1305_ALONE(out[2]) = x144;
  POLY1305_ALONE(out[3]) = x102;
  POLY1305_ALONE(out[4]) = x127;
}

POLY1305_LOCAL void poly1305_mul_add_portable(
    uint32_t out[5], const uint32_t a[5], const uint32_t b[5], const uint32_t c[5], const uint32_t d[5]) {
  const uint64_t d0 = poly1305_half_product(a[0], b[0]);
  const uint32_t x3 = poly1305_low_product32(b[4], 5);
  const uint64_t d4 = poly1305_half_product(a[1], x3);
  const uint64_t d7 = POLY1305_APART(d0 + d4);
  const uint32_t x10 = poly1305_low_product32(b[3], 5);
  const uint64_t d11 = poly1305_half_product(a[2], x10);
  const uint64_t d14 = POLY1305_APART(d7 + d11);
  const uint32_t x17 = poly1305_low_product32(b[2], 5);
  const uint64_t d18 = poly1305_half_product(a[3], x17);
  const uint64_t d21 = POLY1305_APART(d14 + d18);
  const uint32_t x24 = poly1305_low_product32(b[1], 5);
  const uint64_t d25 = poly1305_half_product(a[4], x24);
  const uint64_t d28 = POLY1305_APART(d21 + d25);
  const uint64_t d31 = poly1305_half_product(c[0], d[0]);
  const uint64_t d34 = POLY1305_APART(d28 + d31);
  const uint32_t x37 = poly1305_low_product32(d[4], 5);
  const uint64_t d38 = poly1305_half_product(c[1], x37);
  const uint64_t d41 = POLY1305_APART(d34 + d38);
  const uint32_t x44 = poly1305_low_product32(d[3], 5);
  const uint64_t d45 = poly1305_half_product(c[2], x44);
  const uint64_t d48 = POLY1305_APART(d41 + d45);
  const uint32_t x51 = poly1305_low_product32(d[2], 5);
  const uint64_t d52 = poly1305_half_product(c[3], x51);
  const uint64_t d55 = POLY1305_APART(d48 + d52);
  const uint32_t x58 = poly1305_low_product32(d[1], 5);
  const uint64_t d59 = poly1305_half_product(c[4], x58);
  const uint64_t d62 = POLY1305_APART(d55 + d59);
  const uint32_t x63 = (uint32_t)d62;
  const uint64_t d65 = d62 >> 26;
  const uint32_t x71 = x63 & UINT32_C(0x3ffffff);
  const uint64_t d72 = poly1305_half_product(a[0], b[1]);
  const uint64_t d75 = poly1305_half_product(a[1], b[0]);
  const uint64_t d78 = POLY1305_APART(d72 + d75);
  const uint64_t d81 = poly1305_half_product(a[2], x3);
  const uint64_t d84 = POLY1305_APART(d78 + d81);
  const uint64_t d87 = poly1305_half_product(a[3], x10);
  const uint64_t d90 = POLY1305_APART(d84 + d87);
  const uint64_t d93 = poly1305_half_product(a[4], x17);
  const uint64_t d96 = POLY1305_APART(d90 + d93);
  const uint64_t d99 = poly1305_half_product(c[0], d[1]);
  const uint64_t d102 = POLY1305_APART(d96 + d99);
  const uint64_t d105 = poly1305_half_product(c[1], d[0]);
  const uint64_t d108 = POLY1305_APART(d102 + d105);
  const uint64_t d111 = poly1305_half_product(c[2], x37);
  const uint64_t d114 = POLY1305_APART(d108 + d111);
  const uint64_t d117 = poly1305_half_product(c[3], x44);
  const uint64_t d120 = POLY1305_APART(d114 + d117);
  const uint64_t d123 = poly1305_half_product(c[4], x51);
  const uint64_t d126 = POLY1305_APART(d120 + d123);
  const uint64_t d129 = POLY1305_APART(d126 + d65);
  const uint32_t x130 = (uint32_t)d129;
  const uint64_t d132 = d129 >> 26;
  const uint32_t x138 = x130 & UINT32_C(0x3ffffff);
  const uint64_t d139 = poly1305_half_product(a[0], b[2]);
  const uint64_t d142 = poly1305_half_product(a[1], b[1]);
  const uint64_t d145 = POLY1305_APART(d139 + d142);
  const uint64_t d148 = poly1305_half_product(a[2], b[0]);
  const uint64_t d151 = POLY1305_APART(d145 + d148);
  const uint64_t d154 = poly1305_half_product(a[3], x3);
  const uint64_t d157 = POLY1305_APART(d151 + d154);
  const uint64_t d160 = poly1305_half_product(a[4], x10);
  const uint64_t d163 = POLY1305_APART(d157 + d160);
  const uint64_t d166 = poly1305_half_product(c[0], d[2]);
  const uint64_t d169 = POLY1305_APART(d163 + d166);
  const uint64_t d172 = poly1305_half_product(c[1], d[1]);
  const uint64_t d175 = POLY1305_APART(d169 + d172);
  const uint64_t d178 = poly1305_half_product(c[2], d[0]);
  const uint64_t d181 = POLY1305_APART(d175 + d178);
  const uint64_t d184 = poly1305_half_product(c[3], x37);
  const uint64_t d187 = POLY1305_APART(d181 + d184);
  const uint64_t d190 = poly1305_half_product(c[4], x44);
  const uint64_t d193 = POLY1305_APART(d187 + d190);
  const uint64_t d196 = POLY1305_APART(d193 + d132);
  const uint32_t x197 = (uint32_t)d196;
  const uint64_t d199 = d196 >> 26;
  const uint32_t x205 = x197 & UINT32_C(0x3ffffff);
  const uint64_t d206 = poly1305_half_product(a[0], b[3]);
  const uint64_t d209 = poly1305_half_product(a[1], b[2]);
  const uint64_t d212 = POLY1305_APART(d206 + d209);
  const uint64_t d215 = poly1305_half_product(a[2], b[1]);
  const uint64_t d218 = POLY1305_APART(d212 + d215);
  const uint64_t d221 = poly1305_half_product(a[3], b[0]);
  const uint64_t d224 = POLY1305_APART(d218 + d221);
  const uint64_t d227 = poly1305_half_product(a[4], x3);
  const uint64_t d230 = POLY1305_APART(d224 + d227);
  const uint64_t d233 = poly1305_half_product(c[0], d[3]);
  const uint64_t d236 = POLY1305_APART(d230 + d233);
  const uint64_t d239 = poly1305_half_product(c[1], d[2]);
  const uint64_t d242 = POLY1305_APART(d236 + d239);
  const uint64_t d245 = poly1305_half_product(c[2], d[1]);
  const uint64_t d248 = POLY1305_APART(d242 + d245);
  const uint64_t d251 = poly1305_half_product(c[3], d[0]);
  const uint64_t d254 = POLY1305_APART(d248 + d251);
  const uint64_t d257 = poly1305_half_product(c[4], x37);
  const uint64_t d260 = POLY1305_APART(d254 + d257);
  const uint64_t d263 = POLY1305_APART(d260 + d199);
  const uint32_t x264 = (uint32_t)d263;
  const uint64_t d266 = d263 >> 26;
  const uint32_t x272 = x264 & UINT32_C(0x3ffffff);
  const uint64_t d273 = poly1305_half_product(a[0], b[4]);
  const uint64_t d276 = poly1305_half_product(a[1], b[3]);
  const uint64_t d279 = POLY1305_APART(d273 + d276);
  const uint64_t d282 = poly1305_half_product(a[2], b[2]);
  const uint64_t d285 = POLY1305_APART(d279 + d282);
  const uint64_t d288 = poly1305_half_product(a[3], b[1]);
  const uint64_t d291 = POLY1305_APART(d285 + d288);
  const uint64_t d294 = poly1305_half_product(a[4], b[0]);
  const uint64_t d297 = POLY1305_APART(d291 + d294);
  const uint64_t d300 = poly1305_half_product(c[0], d[4]);
  const uint64_t d303 = POLY1305_APART(d297 + d300);
  const uint64_t d306 = poly1305_half_product(c[1], d[3]);
  const uint64_t d309 = POLY1305_APART(d303 + d306);
  const uint64_t d312 = poly1305_half_product(c[2], d[2]);
  const uint64_t d315 = POLY1305_APART(d309 + d312);
  const uint64_t d318 = poly1305_half_product(c[3], d[1]);
  const uint64_t d321 = POLY1305_APART(d315 + d318);
  const uint64_t d324 = poly1305_half_product(c[4], d[0]);
  const uint64_t d327 = POLY1305_APART(d321 + d324);
  const uint64_t d330 = POLY1305_APART(d327 + d266);
  const uint32_t x331 = (uint32_t)d330;
  const uint32_t x332 = (uint32_t)(d330 >> 32);
  const uint64_t d333 = d330 >> 26;
  const uint32_t x334 = (uint32_t)d333;
  const uint32_t x336 = x332 >> 26;
  const uint32_t x339 = x331 & UINT32_C(0x3ffffff);
  const uint64_t d340 = poly1305_half_product(x334, 5);
  const uint32_t x341 = (uint32_t)d340;
  const uint32_t x342 = (uint32_t)(d340 >> 32);
  const uint32_t x343 = poly1305_low_product32(x336, 5);
  const uint32_t x344 = POLY1305_APART32(x342 + x343);
  const uint64_t d345 = POLY1305_APART((uint64_t)x71 + ((uint64_t)x344 << 32 | (uint64_t)x341));
  const uint32_t x346 = (uint32_t)d345;
  const uint64_t d348 = d345 >> 26;
  const uint32_t x349 = (uint32_t)d348;
  const uint32_t x354 = x346 & UINT32_C(0x3ffffff);
  const uint32_t x355 = POLY1305_APART32(x138 + x349);
  const uint32_t x356 = x355 >> 26;
  const uint32_t x357 = x355 & UINT32_C(0x3ffffff);
  const uint32_t x358 = POLY1305_APART32(x205 + x356);
  POLY1305_ALONE(out[0]) = x354;
  POLY1305_ALONE(out[1]) = x357;
  POLY1305_ALONE(out[2]) = x358;
  POLY1305_ALONE(out[3]) = x272;
  POLY1305_ALONE(out[4]) = x339;
}

POLY1305_LOCAL void poly1305_mul_small_portable(uint32_t out[5], const uint32_t a[5], uint32_t k) {
  const uint64_t d0 = poly1305_half_product(a[4], k);
  const uint32_t x1 = (uint32_t)d0;
  const uint32_t x2 = (uint32_t)(d0 >> 32);
  const uint64_t d3 = d0 >> 26;
  const uint32_t x4 = (uint32_t)d3;
  const uint32_t x6 = x2 >> 26;
  const uint32_t x9 = x1 & UINT32_C(0x3ffffff);
  const uint64_t d10 = poly1305_half_product(x4, 5);
  const uint32_t x11 = (uint32_t)d10;
  const uint32_t x12 = (uint32_t)(d10 >> 32);
  const uint32_t x13 = poly1305_low_product32(x6, 5);
  const uint32_t x14 = POLY1305_APART32(x12 + x13);
  const uint64_t d15 = poly1305_half_product(a[0], k);
  const uint64_t d18 = POLY1305_APART(d15 + ((uint64_t)x14 << 32 | (uint64_t)x11));
  const uint32_t x19 = (uint32_t)d18;
  const uint64_t d21 = d18 >> 26;
  const uint32_t x27 = x19 & UINT32_C(0x3ffffff);
  const uint64_t d28 = poly1305_half_product(a[1], k);
  const uint64_t d31 = POLY1305_APART(d28 + d21);
  const uint32_t x32 = (uint32_t)d31;
  const uint64_t d34 = d31 >> 26;
  const uint32_t x40 = x32 & UINT32_C(0x3ffffff);
  const uint64_t d41 = poly1305_half_product(a[2], k);
  const uint64_t d44 = POLY1305_APART(d41 + d34);
  const uint32_t x45 = (uint32_t)d44;
  const uint64_t d47 = d44 >> 26;
  const uint32_t x53 = x45 & UINT32_C(0x3ffffff);
  const uint64_t d54 = poly1305_half_product(a[3], k);
  const uint64_t d57 = POLY1305_APART(d54 + d47);
  const uint32_t x58 = (uint32_t)d57;
  const uint64_t d60 = d57 >> 26;
  const uint32_t x66 = x58 & UINT32_C(0x3ffffff);
  const uint64_t d67 = POLY1305_APART((uint64_t)x9 + d60);
  const uint32_t x68 = (uint32_t)d67;
  const uint64_t d70 = d67 >> 26;
  const uint32_t x71 = (uint32_t)d70;
  const uint32_t x76 = x68 & UINT32_C(0x3ffffff);
  const uint32_t x77 = poly1305_low_product32(x71, 5);
  const uint32_t x78 = POLY1305_APART32(x27 + x77);
  const uint32_t x79 = x78 >> 26;
  const uint32_t x80 = x78 & UINT32_C(0x3ffffff);
  const uint32_t x81 = POLY1305_APART32(x40 + x79);
  POLY1305_ALONE(out[0]) = x80;
  POLY1305_ALONE(out[1]) = x81;
  POLY1305_ALONE(out[2]) = x53;
  POLY1305_ALONE(out[3]) = x66;
  POLY1305_ALONE(out[4]) = x76;
}

POLY1305_LOCAL void poly1305_add_portable(uint32_t out[5], const uint32_t a[5], const uint32_t b[5]) {
  const uint32_t x0 = POLY1305_APART32(a[0] + b[0]);
  const uint32_t x1 = POLY1305_APART32(a[1] + b[1]);
  const uint32_t x2 = POLY1305_APART32(a[2] + b[2]);
  const uint32_t x3 = POLY1305_APART32(a[3] + b[3]);
  const uint32_t x4 = POLY1305_APART32(a[4] + b[4]);
  const uint32_t x5 = x3 >> 26;
  const uint32_t x6 = x3 & UINT32_C(0x3ffffff);
  const uint32_t x7 = POLY1305_APART32(x4 + x5);
  const uint32_t x8 = x7 >> 26;
  const uint32_t x9 = x7 & UINT32_C(0x3ffffff);
  const uint32_t x10 = poly1305_low_product32(x8, 5);
  const uint32_t x11 = POLY1305_APART32(x0 + x10);
  const uint32_t x12 = x11 >> 26;
  const uint32_t x13 = x11 & UINT32_C(0x3ffffff);
  const uint32_t x14 = POLY1305_APART32(x1 + x12);
  const uint32_t x15 = x14 >> 26;
  const uint32_t x16 = x14 & UINT32_C(0x3ffffff);
  const uint32_t x17 = POLY1305_APART32(x2 + x15);
  const uint32_t x18 = x17 >> 26;
  const uint32_t x19 = x17 & UINT32_C(0x3ffffff);
  const uint32_t x20 = POLY1305_APART32(x6 + x18);
  const uint32_t x21 = x20 >> 26;
  const uint32_t x22 = x20 & UINT32_C(0x3ffffff);
  const uint32_t x23 = POLY1305_APART32(x9 + x21);
  POLY1305_ALONE(out[0]) = x13;
  POLY1305_ALONE(out[1]) = x16;
  POLY1305_ALONE(out[2]) = x19;
  POLY1305_ALONE(out[3]) = x22;
  POLY1305_ALONE(out[4]) = x23;
}

POLY1305_LOCAL void poly1305_sub_portable(uint32_t out[5], const uint32_t a[5], const uint32_t b[5]) {
  const uint32_t x0 = POLY1305_APART32(a[0] + UINT32_C(0x7fffff6));
  const uint32_t x1 = POLY1305_APART32(a[1] + UINT32_C(0x7fffffe));
  const uint32_t x2 = POLY1305_APART32(a[2] + UINT32_C(0x7fffffe));
  const uint32_t x3 = POLY1305_APART32(a[3] + UINT32_C(0x7fffffe));
  const uint32_t x4 = POLY1305_APART32(a[4] + UINT32_C(0x7fffffe));
  const uint32_t x5 = POLY1305_APART32(x0 - b[0]);
  const uint32_t x6 = POLY1305_APART32(x1 - b[1]);
  const uint32_t x7 = POLY1305_APART32(x2 - b[2]);
  const uint32_t x8 = POLY1305_APART32(x3 - b[3]);
  const uint32_t x9 = POLY1305_APART32(x4 - b[4]);
  const uint32_t x10 = x8 >> 26;
  const uint32_t x11 = x8 & UINT32_C(0x3ffffff);
  const uint32_t x12 = POLY1305_APART32(x9 + x10);
  const uint32_t x13 = x12 >> 26;
  const uint32_t x14 = x12 & UINT32_C(0x3ffffff);
  const uint32_t x15 = poly1305_low_product32(x13, 5);
  const uint32_t x16 = POLY1305_APART32(x5 + x15);
  const uint32_t x17 = x16 >> 26;
  const uint32_t x18 = x16 & UINT32_C(0x3ffffff);
  const uint32_t x19 = POLY1305_APART32(x6 + x17);
  const uint32_t x20 = x19 >> 26;
  const uint32_t x21 = x19 & UINT32_C(0x3ffffff);
  const uint32_t x22 = POLY1305_APART32(x7 + x20);
  const uint32_t x23 = x22 >> 26;
  const uint32_t x24 = x22 & UINT32_C(0x3ffffff);
  const uint32_t x25 = POLY1305_APART32(x11 + x23);
  const uint32_t x26 = x25 >> 26;
  const uint32_t x27 = x25 & UINT32_C(0x3ffffff);
  const uint32_t x28 = POLY1305_APART32(x14 + x26);
  POLY1305_ALONE(out[0]) = x18;
  POLY1305_ALONE(out[1]) = x21;
  POLY1305_ALONE(out[2]) = x24;
  POLY1305_ALONE(out[3]) = x27;
  POLY1305_ALONE(out[4]) = x28;
}

POLY1305_LOCAL void poly1305_neg_portable(uint32_t out[5], const uint32_t a[5]) {
  const uint32_t x0 = POLY1305_APART32(UINT32_C(0x7fffff6) - a[0]);
  const uint32_t x1 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[1]);
  const uint32_t x2 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[2]);
  const uint32_t x3 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[3]);
  const uint32_t x4 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[4]);
  const uint32_t x5 = x4 >> 26;
  const uint32_t x6 = x4 & UINT32_C(0x3ffffff);
  const uint32_t x7 = poly1305_barrier32(x5);
  const uint32_t x8 = poly1305_low_product32(x7, 5);
  const uint32_t x9 = POLY1305_APART32(x0 + x8);
  const uint32_t x10 = x9 >> 26;
  const uint32_t x11 = x9 & UINT32_C(0x3ffffff);
  const uint32_t x12 = POLY1305_APART32(x1 + x10);
  const uint32_t x13 = x12 >> 26;
  const uint32_t x14 = x12 & UINT32_C(0x3ffffff);
  const uint32_t x15 = POLY1305_APART32(x2 + x13);
  const uint32_t x16 = x15 >> 26;
  const uint32_t x17 = x15 & UINT32_C(0x3ffffff);
  const uint32_t x18 = POLY1305_APART32(x3 + x16);
  const uint32_t x19 = x18 >> 26;
  const uint32_t x20 = x18 & UINT32_C(0x3ffffff);
  const uint32_t x21 = POLY1305_APART32(x6 + x19);
  POLY1305_ALONE(out[0]) = x11;
  POLY1305_ALONE(out[1]) = x14;
  POLY1305_ALONE(out[2]) = x17;
  POLY1305_ALONE(out[3]) = x20;
  POLY1305_ALONE(out[4]) = x21;
}

POLY1305_LOCAL void poly1305_reduce_portable(uint32_t out[5], const uint32_t a[5]) {
  const uint32_t x0 = a[4] >> 26;
  const uint32_t x1 = a[4] & UINT32_C(0x3ffffff);
  const uint32_t x2 = poly1305_low_product32(x0, 5);
  const uint32_t x3 = POLY1305_APART32(a[0] + x2);
  const uint32_t x4 = x3 >> 26;
  const uint32_t x5 = x3 & UINT32_C(0x3ffffff);
  const uint32_t x6 = POLY1305_APART32(a[1] + x4);
  const uint32_t x7 = x6 >> 26;
  const uint32_t x8 = x6 & UINT32_C(0x3ffffff);
  const uint32_t x9 = POLY1305_APART32(a[2] + x7);
  const uint32_t x10 = x9 >> 26;
  const uint32_t x11 = x9 & UINT32_C(0x3ffffff);
  const uint32_t x12 = POLY1305_APART32(a[3] + x10);
  const uint32_t x13 = x12 >> 26;
  const uint32_t x14 = x12 & UINT32_C(0x3ffffff);
  const uint32_t x15 = POLY1305_APART32(x1 + x13);
  const uint32_t x16 = POLY1305_APART32(x5 + 5);
  const uint32_t x17 = x16 >> 26;
  const uint32_t x18 = x16 & UINT32_C(0x3ffffff);
  const uint32_t x19 = POLY1305_APART32(x8 + x17);
  const uint32_t x20 = x19 >> 26;
  const uint32_t x21 = x19 & UINT32_C(0x3ffffff);
  const uint32_t x22 = POLY1305_APART32(x11 + x20);
  const uint32_t x23 = x22 >> 26;
  const uint32_t x24 = x22 & UINT32_C(0x3ffffff);
  const uint32_t x25 = POLY1305_APART32(x14 + x23);
  const uint32_t x26 = x25 >> 26;
  const uint32_t x27 = x25 & UINT32_C(0x3ffffff);
  const uint32_t x28 = POLY1305_APART32(x15 + x26);
  const uint32_t x29 = x28 >> 26;
  const uint32_t x30 = x28 & UINT32_C(0x3ffffff);
  const uint32_t m31 = poly1305_mask32(x29);
  const uint32_t x32 = x5 ^ (m31 & (x5 ^ x18));
  const uint32_t x33 = x8 ^ (m31 & (x8 ^ x21));
  const uint32_t x34 = x11 ^ (m31 & (x11 ^ x24));
  const uint32_t x35 = x14 ^ (m31 & (x14 ^ x27));
  const uint32_t x36 = x15 ^ (m31 & (x15 ^ x30));
  POLY1305_ALONE(out[0]) = x32;
  POLY1305_ALONE(out[1]) = x33;
  POLY1305_ALONE(out[2]) = x34;
  POLY1305_ALONE(out[3]) = x35;
  POLY1305_ALONE(out[4]) = x36;
}

POLY1305_LOCAL void poly1305_select_portable(uint32_t out[5], uint8_t bit, const uint32_t a[5], const uint32_t b[5]) {
  const uint32_t m0 = poly1305_mask32((uint32_t)bit);
  const uint32_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint32_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint32_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint32_t x4 = a[3] ^ (m0 & (a[3] ^ b[3]));
  const uint32_t x5 = a[4] ^ (m0 & (a[4] ^ b[4]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
  out[3] = x4;
  out[4] = x5;
}

POLY1305_LOCAL void poly1305_cswap_portable(uint8_t bit, uint32_t a[5], uint32_t b[5]) {
  const uint32_t m0 = poly1305_mask32((uint32_t)bit);
  const uint32_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint32_t x2 = b[0] ^ (m0 & (b[0] ^ a[0]));
  const uint32_t x3 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint32_t x4 = b[1] ^ (m0 & (b[1] ^ a[1]));
  const uint32_t x5 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint32_t x6 = b[2] ^ (m0 & (b[2] ^ a[2]));
  const uint32_t x7 = a[3] ^ (m0 & (a[3] ^ b[3]));
  const uint32_t x8 = b[3] ^ (m0 & (b[3] ^ a[3]));
  const uint32_t x9 = a[4] ^ (m0 & (a[4] ^ b[4]));
  const uint32_t x10 = b[4] ^ (m0 & (b[4] ^ a[4]));
  a[0] = x1;
  a[1] = x3;
  a[2] = x5;
  a[3] = x7;
  a[4] = x9;
  b[0] = x2;
  b[1] = x4;
  b[2] = x6;
  b[3] = x8;
  b[4] = x10;
}

POLY1305_LOCAL void poly1305_is_zero_portable(uint64_t out[1], const uint32_t a[5]) {
  const uint32_t x0 = a[4] >> 26;
  const uint32_t x1 = a[4] & UINT32_C(0x3ffffff);
  const uint32_t x2 = poly1305_barrier32(x0);
  const uint32_t x3 = poly1305_low_product32(x2, 5);
  const uint32_t x4 = POLY1305_APART32(a[0] + x3);
  const uint32_t x5 = x4 >> 26;
  const uint32_t x6 = x4 & UINT32_C(0x3ffffff);
  const uint32_t x7 = POLY1305_APART32(a[1] + x5);
  const uint32_t x8 = x7 >> 26;
  const uint32_t x9 = x7 & UINT32_C(0x3ffffff);
  const uint32_t x10 = POLY1305_APART32(a[2] + x8);
  const uint32_t x11 = x10 >> 26;
  const uint32_t x12 = x10 & UINT32_C(0x3ffffff);
  const uint32_t x13 = POLY1305_APART32(a[3] + x11);
  const uint32_t x14 = x13 >> 26;
  const uint32_t x15 = x13 & UINT32_C(0x3ffffff);
  const uint32_t x16 = POLY1305_APART32(x1 + x14);
  const uint32_t x17 = POLY1305_APART32(x9 << 26);
  const uint32_t x18 = POLY1305_APART32(x6 + x17);
  const uint32_t x19 = x9 >> 6;
  const uint32_t x20 = POLY1305_APART32(x12 << 20);
  const uint32_t x21 = POLY1305_APART32(x19 + x20);
  const uint32_t x22 = x12 >> 12;
  const uint32_t x23 = POLY1305_APART32(x15 << 14);
  const uint32_t x24 = POLY1305_APART32(x22 + x23);
  const uint32_t x25 = x15 >> 18;
  const uint32_t x26 = POLY1305_APART32(x16 << 8);
  const uint32_t x27 = POLY1305_APART32(x25 + x26);
  const uint32_t x28 = POLY1305_EARLY32(x16 >> 24);
  uint32_t c29; const uint32_t x29 = poly1305_sbb32(&c29, 0, x18, UINT32_C(0xfffffffb));
  uint32_t c30; const uint32_t x30 = poly1305_sbb32(&c30, c29, x21, UINT32_C(0xffffffff));
  uint32_t c31; const uint32_t x31 = poly1305_sbb32(&c31, c30, x24, UINT32_C(0xffffffff));
  uint32_t c32; const uint32_t x32 = poly1305_sbb32(&c32, c31, x27, UINT32_C(0xffffffff));
  uint32_t c33; const uint32_t x33 = poly1305_sbb32(&c33, c32, x28, 3);
  const uint32_t m34 = poly1305_mask32(c33);
  const uint32_t x35 = x29 ^ (m34 & (x29 ^ x18));
  const uint32_t x36 = x30 ^ (m34 & (x30 ^ x21));
  const uint32_t x37 = x31 ^ (m34 & (x31 ^ x24));
  const uint32_t x38 = x32 ^ (m34 & (x32 ^ x27));
  const uint32_t x39 = x33 ^ (m34 & (x33 ^ x28));
  const uint32_t x40 = x35 | x36;
  const uint32_t x41 = x40 | x37;
  const uint32_t x42 = x41 | x38;
  const uint32_t x43 = x42 | x39;
  const uint32_t x44 = poly1305_is_nonzero32(x43);
  const uint32_t m45 = poly1305_mask32(x44);
  const uint32_t x46 = 1 ^ (m45 & 1);
  POLY1305_LOADED();
  out[0] = (uint64_t)x46;
}

POLY1305_LOCAL void poly1305_equal_portable(uint64_t out[1], const uint32_t a[5], const uint32_t b[5]) {
  const uint32_t x0 = POLY1305_APART32(a[0] + UINT32_C(0x7fffff6));
  const uint32_t x1 = POLY1305_APART32(a[1] + UINT32_C(0x7fffffe));
  const uint32_t x2 = POLY1305_APART32(a[2] + UINT32_C(0x7fffffe));
  const uint32_t x3 = POLY1305_APART32(a[3] + UINT32_C(0x7fffffe));
  const uint32_t x4 = POLY1305_APART32(a[4] + UINT32_C(0x7fffffe));
  const uint32_t x5 = POLY1305_APART32(x0 - b[0]);
  const uint32_t x6 = POLY1305_APART32(x1 - b[1]);
  const uint32_t x7 = POLY1305_APART32(x2 - b[2]);
  const uint32_t x8 = POLY1305_APART32(x3 - b[3]);
  const uint32_t x9 = POLY1305_APART32(x4 - b[4]);
  const uint32_t x10 = x9 >> 26;
  const uint32_t x11 = x9 & UINT32_C(0x3ffffff);
  const uint32_t x12 = poly1305_low_product32(x10, 5);
  const uint32_t x13 = POLY1305_APART32(x5 + x12);
  const uint32_t x14 = x13 >> 26;
  const uint32_t x15 = x13 & UINT32_C(0x3ffffff);
  const uint32_t x16 = POLY1305_APART32(x6 + x14);
  const uint32_t x17 = x16 >> 26;
  const uint32_t x18 = x16 & UINT32_C(0x3ffffff);
  const uint32_t x19 = POLY1305_APART32(x7 + x17);
  const uint32_t x20 = x19 >> 26;
  const uint32_t x21 = x19 & UINT32_C(0x3ffffff);
  const uint32_t x22 = POLY1305_APART32(x8 + x20);
  const uint32_t x23 = x22 >> 26;
  const uint32_t x24 = x22 & UINT32_C(0x3ffffff);
  const uint32_t x25 = POLY1305_APART32(x11 + x23);
  const uint32_t x26 = POLY1305_APART32(x18 << 26);
  const uint32_t x27 = POLY1305_APART32(x15 + x26);
  const uint32_t x28 = x18 >> 6;
  const uint32_t x29 = POLY1305_APART32(x21 << 20);
  const uint32_t x30 = POLY1305_APART32(x28 + x29);
  const uint32_t x31 = x21 >> 12;
  const uint32_t x32 = POLY1305_APART32(x24 << 14);
  const uint32_t x33 = POLY1305_APART32(x31 + x32);
  const uint32_t x34 = x24 >> 18;
  const uint32_t x35 = POLY1305_APART32(x25 << 8);
  const uint32_t x36 = POLY1305_APART32(x34 + x35);
  const uint32_t x37 = POLY1305_EARLY32(x25 >> 24);
  uint32_t c38; const uint32_t x38 = poly1305_sbb32(&c38, 0, x27, UINT32_C(0xfffffffb));
  uint32_t c39; const uint32_t x39 = poly1305_sbb32(&c39, c38, x30, UINT32_C(0xffffffff));
  uint32_t c40; const uint32_t x40 = poly1305_sbb32(&c40, c39, x33, UINT32_C(0xffffffff));
  uint32_t c41; const uint32_t x41 = poly1305_sbb32(&c41, c40, x36, UINT32_C(0xffffffff));
  uint32_t c42; const uint32_t x42 = poly1305_sbb32(&c42, c41, x37, 3);
  const uint32_t m43 = poly1305_mask32(c42);
  const uint32_t x44 = x38 ^ (m43 & (x38 ^ x27));
  const uint32_t x45 = x39 ^ (m43 & (x39 ^ x30));
  const uint32_t x46 = x40 ^ (m43 & (x40 ^ x33));
  const uint32_t x47 = x41 ^ (m43 & (x41 ^ x36));
  const uint32_t x48 = x42 ^ (m43 & (x42 ^ x37));
  const uint32_t x49 = x44 | x45;
  const uint32_t x50 = x49 | x46;
  const uint32_t x51 = x50 | x47;
  const uint32_t x52 = x51 | x48;
  const uint32_t x53 = poly1305_is_nonzero32(x52);
  const uint32_t m54 = poly1305_mask32(x53);
  const uint32_t x55 = 1 ^ (m54 & 1);
  POLY1305_LOADED();
  out[0] = (uint64_t)x55;
}

POLY1305_LOCAL void poly1305_add_lazy_portable(uint32_t out[5], const uint32_t a[5], const uint32_t b[5]) {
  const uint32_t x0 = POLY1305_APART32(a[0] + b[0]);
  const uint32_t x1 = POLY1305_APART32(a[1] + b[1]);
  const uint32_t x2 = POLY1305_APART32(a[2] + b[2]);
  const uint32_t x3 = POLY1305_APART32(a[3] + b[3]);
  const uint32_t x4 = POLY1305_APART32(a[4] + b[4]);
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
  out[3] = x3;
  out[4] = x4;
}

POLY1305_LOCAL void poly1305_sub_lazy_portable(uint32_t out[5], const uint32_t a[5], const uint32_t b[5]) {
  const uint32_t x0 = POLY1305_APART32(a[0] + UINT32_C(0x7fffff6));
  const uint32_t x1 = POLY1305_APART32(a[1] + UINT32_C(0x7fffffe));
  const uint32_t x2 = POLY1305_APART32(a[2] + UINT32_C(0x7fffffe));
  const uint32_t x3 = POLY1305_APART32(a[3] + UINT32_C(0x7fffffe));
  const uint32_t x4 = POLY1305_APART32(a[4] + UINT32_C(0x7fffffe));
  const uint32_t x5 = POLY1305_APART32(x0 - b[0]);
  const uint32_t x6 = POLY1305_APART32(x1 - b[1]);
  const uint32_t x7 = POLY1305_APART32(x2 - b[2]);
  const uint32_t x8 = POLY1305_APART32(x3 - b[3]);
  const uint32_t x9 = POLY1305_APART32(x4 - b[4]);
  out[0] = x5;
  out[1] = x6;
  out[2] = x7;
  out[3] = x8;
  out[4] = x9;
}

POLY1305_LOCAL void poly1305_neg_lazy_portable(uint32_t out[5], const uint32_t a[5]) {
  const uint32_t x0 = POLY1305_APART32(UINT32_C(0x7fffff6) - a[0]);
  const uint32_t x1 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[1]);
  const uint32_t x2 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[2]);
  const uint32_t x3 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[3]);
  const uint32_t x4 = POLY1305_APART32(UINT32_C(0x7fffffe) - a[4]);
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
  out[3] = x3;
  out[4] = x4;
}

POLY1305_LOCAL void poly1305_carry_portable(uint32_t out[5], const uint32_t a[5]) {
  const uint32_t x0 = a[3] >> 26;
  const uint32_t x1 = a[3] & UINT32_C(0x3ffffff);
  const uint32_t x2 = POLY1305_APART32(a[4] + x0);
  const uint32_t x3 = x2 >> 26;
  const uint32_t x4 = x2 & UINT32_C(0x3ffffff);
  const uint32_t x5 = poly1305_low_product32(x3, 5);
  const uint32_t x6 = POLY1305_APART32(a[0] + x5);
  const uint32_t x7 = x6 >> 26;
  const uint32_t x8 = x6 & UINT32_C(0x3ffffff);
  const uint32_t x9 = POLY1305_APART32(a[1] + x7);
  const uint32_t x10 = x9 >> 26;
  const uint32_t x11 = x9 & UINT32_C(0x3ffffff);
  const uint32_t x12 = POLY1305_APART32(a[2] + x10);
  const uint32_t x13 = x12 >> 26;
  const uint32_t x14 = x12 & UINT32_C(0x3ffffff);
  const uint32_t x15 = POLY1305_APART32(x1 + x13);
  const uint32_t x16 = x15 >> 26;
  const uint32_t x17 = x15 & UINT32_C(0x3ffffff);
  const uint32_t x18 = POLY1305_APART32(x4 + x16);
  POLY1305_ALONE(out[0]) = x8;
  POLY1305_ALONE(out[1]) = x11;
  POLY1305_ALONE(out[2]) = x14;
  POLY1305_ALONE(out[3]) = x17;
  POLY1305_ALONE(out[4]) = x18;
}

POLY1305_LOCAL void poly1305_from_bytes_portable(uint32_t out[5], const uint8_t bytes[17]) {
  const uint32_t x6 = poly1305_load_bytes32(&bytes[0], 0);
  const uint32_t x13 = poly1305_load_bytes32(&bytes[4], 0);
  const uint32_t x20 = poly1305_load_bytes32(&bytes[8], 0);
  const uint32_t x27 = poly1305_load_bytes32(&bytes[12], 0);
  const uint32_t x28 = x6 & UINT32_C(0x3ffffff);
  const uint32_t x29 = x6 >> 26;
  const uint32_t x30 = x13 & UINT32_C(0xfffff);
  const uint32_t x31 = POLY1305_APART32(x30 << 6);
  const uint32_t x32 = POLY1305_APART32(x29 + x31);
  const uint32_t x33 = x13 >> 20;
  const uint32_t x34 = x20 & 0x3fff;
  const uint32_t x35 = POLY1305_APART32(x34 << 12);
  const uint32_t x36 = POLY1305_APART32(x33 + x35);
  const uint32_t x37 = x20 >> 14;
  const uint32_t x38 = x27 & 0xff;
  const uint32_t x39 = POLY1305_APART32(x38 << 18);
  const uint32_t x40 = POLY1305_APART32(x37 + x39);
  const uint32_t x41 = x27 >> 8;
  const uint32_t x42 = POLY1305_APART32((uint32_t)bytes[16] << 24);
  const uint32_t x43 = POLY1305_APART32(x41 + x42);
  const uint32_t x44 = x43 >> 26;
  const uint32_t x45 = x43 & UINT32_C(0x3ffffff);
  const uint32_t x46 = poly1305_low_product32(x44, 5);
  const uint32_t x47 = POLY1305_APART32(x28 + x46);
  const uint32_t x48 = x47 >> 26;
  const uint32_t x49 = x47 & UINT32_C(0x3ffffff);
  const uint32_t x50 = POLY1305_APART32(x32 + x48);
  const uint32_t x51 = x50 >> 26;
  const uint32_t x52 = x50 & UINT32_C(0x3ffffff);
  const uint32_t x53 = POLY1305_APART32(x36 + x51);
  const uint32_t x54 = x53 >> 26;
  const uint32_t x55 = x53 & UINT32_C(0x3ffffff);
  const uint32_t x56 = POLY1305_APART32(x40 + x54);
  const uint32_t x57 = x56 >> 26;
  const uint32_t x58 = x56 & UINT32_C(0x3ffffff);
  const uint32_t x59 = POLY1305_APART32(x45 + x57);
  POLY1305_ALONE(out[0]) = x49;
  POLY1305_ALONE(out[1]) = x52;
  POLY1305_ALONE(out[2]) = x55;
  POLY1305_ALONE(out[3]) = x58;
  POLY1305_ALONE(out[4]) = x59;
}

POLY1305_LOCAL void poly1305_to_bytes_portable(uint8_t bytes[17], const uint32_t a[5]) {
  const uint32_t x0 = a[4] >> 26;
  const uint32_t x1 = a[4] & UINT32_C(0x3ffffff);
  const uint32_t x2 = poly1305_barrier32(x0);
  const uint32_t x3 = poly1305_low_product32(x2, 5);
  const uint32_t x4 = POLY1305_APART32(a[0] + x3);
  const uint32_t x5 = x4 >> 26;
  const uint32_t x6 = x4 & UINT32_C(0x3ffffff);
  const uint32_t x7 = POLY1305_APART32(a[1] + x5);
  const uint32_t x8 = x7 >> 26;
  const uint32_t x9 = x7 & UINT32_C(0x3ffffff);
  const uint32_t x10 = POLY1305_APART32(a[2] + x8);
  const uint32_t x11 = x10 >> 26;
  const uint32_t x12 = x10 & UINT32_C(0x3ffffff);
  const uint32_t x13 = POLY1305_APART32(a[3] + x11);
  const uint32_t x14 = x13 >> 26;
  const uint32_t x15 = x13 & UINT32_C(0x3ffffff);
  const uint32_t x16 = POLY1305_APART32(x1 + x14);
  const uint32_t x17 = POLY1305_APART32(x9 << 26);
  const uint32_t x18 = POLY1305_APART32(x6 + x17);
  const uint32_t x19 = x9 >> 6;
  const uint32_t x20 = POLY1305_APART32(x12 << 20);
  const uint32_t x21 = POLY1305_APART32(x19 + x20);
  const uint32_t x22 = x12 >> 12;
  const uint32_t x23 = POLY1305_APART32(x15 << 14);
  const uint32_t x24 = POLY1305_APART32(x22 + x23);
  const uint32_t x25 = x15 >> 18;
  const uint32_t x26 = POLY1305_APART32(x16 << 8);
  const uint32_t x27 = POLY1305_APART32(x25 + x26);
  const uint32_t x28 = POLY1305_EARLY32(x16 >> 24);
  uint32_t c29; const uint32_t x29 = poly1305_sbb32(&c29, 0, x18, UINT32_C(0xfffffffb));
  uint32_t c30; const uint32_t x30 = poly1305_sbb32(&c30, c29, x21, UINT32_C(0xffffffff));
  uint32_t c31; const uint32_t x31 = poly1305_sbb32(&c31, c30, x24, UINT32_C(0xffffffff));
  uint32_t c32; const uint32_t x32 = poly1305_sbb32(&c32, c31, x27, UINT32_C(0xffffffff));
  uint32_t c33; const uint32_t x33 = poly1305_sbb32(&c33, c32, x28, 3);
  const uint32_t m34 = poly1305_mask32(c33);
  const uint32_t x35 = x29 ^ (m34 & (x29 ^ x18));
  const uint32_t x36 = x30 ^ (m34 & (x30 ^ x21));
  const uint32_t x37 = x31 ^ (m34 & (x31 ^ x24));
  const uint32_t x38 = x32 ^ (m34 & (x32 ^ x27));
  const uint32_t x39 = x33 ^ (m34 & (x33 ^ x28));
  poly1305_store_bytes32(&bytes[0], 0, x35);
  poly1305_store_bytes32(&bytes[4], 0, x36);
  poly1305_store_bytes32(&bytes[8], 0, x37);
  poly1305_store_bytes32(&bytes[12], 0, x38);
  bytes[16] = (uint8_t)x39;
}

POLY1305_LOCAL void poly1305_is_canonical_portable(uint64_t out[1], const uint8_t bytes[17]) {
  const uint32_t x6 = poly1305_load_bytes32(&bytes[0], 0);
  const uint32_t x13 = poly1305_load_bytes32(&bytes[4], 0);
  const uint32_t x20 = poly1305_load_bytes32(&bytes[8], 0);
  const uint32_t x27 = poly1305_load_bytes32(&bytes[12], 0);
  uint32_t c28; (void)poly1305_sbb32(&c28, 0, x6, UINT32_C(0xfffffffb));
  uint32_t c29; (void)poly1305_sbb32(&c29, c28, x13, UINT32_C(0xffffffff));
  uint32_t c30; (void)poly1305_sbb32(&c30, c29, x20, UINT32_C(0xffffffff));
  uint32_t c31; (void)poly1305_sbb32(&c31, c30, x27, UINT32_C(0xffffffff));
  uint32_t c32; (void)poly1305_sbb32(&c32, c31, (uint32_t)bytes[16], 3);
  out[0] = (uint64_t)c32;
}

POLY1305_LOCAL void poly1305_from_bytes_be_portable(uint32_t out[5], const uint8_t bytes[17]) {
  const uint32_t x6 = poly1305_load_bytes32(&bytes[13], 1);
  const uint32_t x13 = poly1305_load_bytes32(&bytes[9], 1);
  const uint32_t x20 = poly1305_load_bytes32(&bytes[5], 1);
  const uint32_t x27 = poly1305_load_bytes32(&bytes[1], 1);
  const uint32_t x28 = x6 & UINT32_C(0x3ffffff);
  const uint32_t x29 = x6 >> 26;
  const uint32_t x30 = x13 & UINT32_C(0xfffff);
  const uint32_t x31 = POLY1305_APART32(x30 << 6);
  const uint32_t x32 = POLY1305_APART32(x29 + x31);
  const uint32_t x33 = x13 >> 20;
  const uint32_t x34 = x20 & 0x3fff;
  const uint32_t x35 = POLY1305_APART32(x34 << 12);
  const uint32_t x36 = POLY1305_APART32(x33 + x35);
  const uint32_t x37 = x20 >> 14;
  const uint32_t x38 = x27 & 0xff;
  const uint32_t x39 = POLY1305_APART32(x38 << 18);
  const uint32_t x40 = POLY1305_APART32(x37 + x39);
  const uint32_t x41 = x27 >> 8;
  const uint32_t x42 = POLY1305_APART32((uint32_t)bytes[0] << 24);
  const uint32_t x43 = POLY1305_APART32(x41 + x42);
  const uint32_t x44 = x43 >> 26;
  const uint32_t x45 = x43 & UINT32_C(0x3ffffff);
  const uint32_t x46 = poly1305_low_product32(x44, 5);
  const uint32_t x47 = POLY1305_APART32(x28 + x46);
  const uint32_t x48 = x47 >> 26;
  const uint32_t x49 = x47 & UINT32_C(0x3ffffff);
  const uint32_t x50 = POLY1305_APART32(x32 + x48);
  const uint32_t x51 = x50 >> 26;
  const uint32_t x52 = x50 & UINT32_C(0x3ffffff);
  const uint32_t x53 = POLY1305_APART32(x36 + x51);
  const uint32_t x54 = x53 >> 26;
  const uint32_t x55 = x53 & UINT32_C(0x3ffffff);
  const uint32_t x56 = POLY1305_APART32(x40 + x54);
  const uint32_t x57 = x56 >> 26;
  const uint32_t x58 = x56 & UINT32_C(0x3ffffff);
  const uint32_t x59 = POLY1305_APART32(x45 + x57);
  POLY1305_ALONE(out[0]) = x49;
  POLY1305_ALONE(out[1]) = x52;
  POLY1305_ALONE(out[2]) = x55;
  POLY1305_ALONE(out[3]) = x58;
  POLY1305_ALONE(out[4]) = x59;
}

POLY1305_LOCAL void poly1305_to_bytes_be_portable(uint8_t bytes[17], const uint32_t a[5]) {
  const uint32_t x0 = a[4] >> 26;
  const uint32_t x1 = a[4] & UINT32_C(0x3ffffff);
  const uint32_t x2 = poly1305_barrier32(x0);
  const uint32_t x3 = poly1305_low_product32(x2, 5);
  const uint32_t x4 = POLY1305_APART32(a[0] + x3);
  const uint32_t x5 = x4 >> 26;
  const uint32_t x6 = x4 & UINT32_C(0x3ffffff);
  const uint32_t x7 = POLY1305_APART32(a[1] + x5);
  const uint32_t x8 = x7 >> 26;
  const uint32_t x9 = x7 & UINT32_C(0x3ffffff);
  const uint32_t x10 = POLY1305_APART32(a[2] + x8);
  const uint32_t x11 = x10 >> 26;
  const uint32_t x12 = x10 & UINT32_C(0x3ffffff);
  const uint32_t x13 = POLY1305_APART32(a[3] + x11);
  const uint32_t x14 = x13 >> 26;
  const uint32_t x15 = x13 & UINT32_C(0x3ffffff);
  const uint32_t x16 = POLY1305_APART32(x1 + x14);
  const uint32_t x17 = POLY1305_APART32(x9 << 26);
  const uint32_t x18 = POLY1305_APART32(x6 + x17);
  const uint32_t x19 = x9 >> 6;
  const uint32_t x20 = POLY1305_APART32(x12 << 20);
  const uint32_t x21 = POLY1305_APART32(x19 + x20);
  const uint32_t x22 = x12 >> 12;
  const uint32_t x23 = POLY1305_APART32(x15 << 14);
  const uint32_t x24 = POLY1305_APART32(x22 + x23);
  const uint32_t x25 = x15 >> 18;
  const uint32_t x26 = POLY1305_APART32(x16 << 8);
  const uint32_t x27 = POLY1305_APART32(x25 + x26);
  const uint32_t x28 = POLY1305_EARLY32(x16 >> 24);
  uint32_t c29; const uint32_t x29 = poly1305_sbb32(&c29, 0, x18, UINT32_C(0xfffffffb));
  uint32_t c30; const uint32_t x30 = poly1305_sbb32(&c30, c29, x21, UINT32_C(0xffffffff));
  uint32_t c31; const uint32_t x31 = poly1305_sbb32(&c31, c30, x24, UINT32_C(0xffffffff));
  uint32_t c32; const uint32_t x32 = poly1305_sbb32(&c32, c31, x27, UINT32_C(0xffffffff));
  uint32_t c33; const uint32_t x33 = poly1305_sbb32(&c33, c32, x28, 3);
  const uint32_t m34 = poly1305_mask32(c33);
  const uint32_t x35 = x29 ^ (m34 & (x29 ^ x18));
  const uint32_t x36 = x30 ^ (m34 & (x30 ^ x21));
  const uint32_t x37 = x31 ^ (m34 & (x31 ^ x24));
  const uint32_t x38 = x32 ^ (m34 & (x32 ^ x27));
  const uint32_t x39 = x33 ^ (m34 & (x33 ^ x28));
  bytes[0] = (uint8_t)x39;
  poly1305_store_bytes32(&bytes[1], 1, x38);
  poly1305_store_bytes32(&bytes[5], 1, x37);
  poly1305_store_bytes32(&bytes[9], 1, x36);
  poly1305_store_bytes32(&bytes[13], 1, x35);
}

POLY1305_LOCAL void poly1305_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[17]) {
  const uint32_t x6 = poly1305_load_bytes32(&bytes[13], 1);
  const uint32_t x13 = poly1305_load_bytes32(&bytes[9], 1);
  const uint32_t x20 = poly1305_load_bytes32(&bytes[5], 1);
  const uint32_t x27 = poly1305_load_bytes32(&bytes[1], 1);
  uint32_t c28; (void)poly1305_sbb32(&c28, 0, x6, UINT32_C(0xfffffffb));
  uint32_t c29; (void)poly1305_sbb32(&c29, c28, x13, UINT32_C(0xffffffff));
  uint32_t c30; (void)poly1305_sbb32(&c30, c29, x20, UINT32_C(0xffffffff));
  uint32_t c31; (void)poly1305_sbb32(&c31, c30, x27, UINT32_C(0xffffffff));
  uint32_t c32; (void)poly1305_sbb32(&c32, c31, (uint32_t)bytes[0], 3);
  out[0] = (uint64_t)c32;
}

POLY1305_LOCAL void poly1305_reduce_wide_portable(uint32_t out[5], const uint64_t x[6]) {
  const uint32_t x0 = (uint32_t)x[5];
  const uint32_t x1 = (uint32_t)(x[5] >> 32);
  const uint32_t x2 = (uint32_t)x[4];
  const uint32_t x3 = (uint32_t)(x[4] >> 32);
  const uint32_t x4 = (uint32_t)x[3];
  const uint32_t x5 = (uint32_t)(x[3] >> 32);
  const uint32_t x6 = (uint32_t)x[2];
  const uint32_t x7 = (uint32_t)(x[2] >> 32);
  const uint32_t x8 = (uint32_t)x[1];
  const uint32_t x9 = (uint32_t)(x[1] >> 32);
  const uint32_t x10 = (uint32_t)x[0];
  const uint32_t x11 = (uint32_t)(x[0] >> 32);
  const uint32_t x12 = x1 >> 12;
  const uint32_t x13 = x2 >> 4;
  const uint32_t x14 = x13 & UINT32_C(0x3ffffff);
  const uint64_t d15 = x[4] >> 30;
  const uint32_t x16 = (uint32_t)d15;
  const uint32_t x21 = x16 & UINT32_C(0x3ffffff);
  const uint32_t x22 = POLY1305_APART32((x3 >> 24) | (x0 << 8));
  const uint32_t x23 = x22 & UINT32_C(0x3ffffff);
  const uint64_t d24 = x[5] >> 18;
  const uint32_t x25 = (uint32_t)d24;
  const uint32_t x30 = x25 & UINT32_C(0x3ffffff);
  const uint32_t x31 = POLY1305_APART32((x5 >> 10) | (x2 << 22));
  const uint32_t x32 = x31 & UINT32_C(0x3ffffff);
  const uint32_t x33 = poly1305_low_product32(x12, 5);
  const uint32_t x34 = POLY1305_APART32(x33 + x32);
  const uint32_t x35 = x34 >> 26;
  const uint32_t x36 = x34 & UINT32_C(0x3ffffff);
  const uint32_t x37 = poly1305_barrier32(x35);
  const uint32_t x38 = poly1305_low_product32(x37, 5);
  const uint32_t x39 = x6 >> 2;
  const uint32_t x40 = x39 & UINT32_C(0x3ffffff);
  const uint32_t x41 = poly1305_low_product32(x14, 5);
  const uint32_t x42 = POLY1305_APART32(x41 + x40);
  const uint32_t x43 = POLY1305_APART32(x42 + x38);
  const uint32_t x44 = x43 >> 26;
  const uint32_t x45 = x43 & UINT32_C(0x3ffffff);
  const uint64_t d46 = x[2] >> 28;
  const uint32_t x47 = (uint32_t)d46;
  const uint32_t x52 = x47 & UINT32_C(0x3ffffff);
  const uint32_t x53 = poly1305_low_product32(x21, 5);
  const uint32_t x54 = POLY1305_APART32(x53 + x52);
  const uint32_t x55 = POLY1305_APART32(x54 + x44);
  const uint32_t x56 = x55 >> 26;
  const uint32_t x57 = x55 & UINT32_C(0x3ffffff);
  const uint32_t x58 = POLY1305_APART32((x7 >> 22) | (x4 << 10));
  const uint32_t x59 = x58 & UINT32_C(0x3ffffff);
  const uint32_t x60 = poly1305_low_product32(x23, 5);
  const uint32_t x61 = POLY1305_APART32(x60 + x59);
  const uint32_t x62 = POLY1305_APART32(x61 + x56);
  const uint32_t x63 = x62 >> 26;
  const uint32_t x64 = x62 & UINT32_C(0x3ffffff);
  const uint64_t d65 = x[3] >> 16;
  const uint32_t x66 = (uint32_t)d65;
  const uint32_t x71 = x66 & UINT32_C(0x3ffffff);
  const uint32_t x72 = poly1305_low_product32(x30, 5);
  const uint32_t x73 = POLY1305_APART32(x72 + x71);
  const uint32_t x74 = POLY1305_APART32(x73 + x63);
  const uint32_t x75 = x74 >> 26;
  const uint32_t x76 = x74 & UINT32_C(0x3ffffff);
  const uint32_t x77 = POLY1305_APART32(x36 + x75);
  const uint32_t x78 = x77 >> 26;
  const uint32_t x79 = x77 & UINT32_C(0x3ffffff);
  const uint32_t x80 = poly1305_barrier32(x78);
  const uint32_t x81 = poly1305_low_product32(x80, 5);
  const uint32_t x82 = POLY1305_APART32(x45 + x81);
  const uint32_t x83 = x82 >> 26;
  const uint32_t x84 = x82 & UINT32_C(0x3ffffff);
  const uint32_t x85 = POLY1305_APART32(x57 + x83);
  const uint32_t x86 = POLY1305_APART32((x9 >> 8) | (x6 << 24));
  const uint32_t x87 = x86 & UINT32_C(0x3ffffff);
  const uint32_t x88 = poly1305_low_product32(x79, 5);
  const uint32_t x89 = POLY1305_APART32(x88 + x87);
  const uint32_t x90 = x89 >> 26;
  const uint32_t x91 = x89 & UINT32_C(0x3ffffff);
  const uint32_t x92 = poly1305_low_product32(x90, 5);
  const uint32_t x93 = x10 & UINT32_C(0x3ffffff);
  const uint32_t x94 = poly1305_low_product32(x84, 5);
  const uint32_t x95 = POLY1305_APART32(x94 + x93);
  const uint32_t x96 = POLY1305_APART32(x95 + x92);
  const uint32_t x97 = x96 >> 26;
  const uint32_t x98 = x96 & UINT32_C(0x3ffffff);
  const uint64_t d99 = x[0] >> 26;
  const uint32_t x100 = (uint32_t)d99;
  const uint32_t x105 = x100 & UINT32_C(0x3ffffff);
  const uint32_t x106 = poly1305_low_product32(x85, 5);
  const uint32_t x107 = POLY1305_APART32(x106 + x105);
  const uint32_t x108 = POLY1305_APART32(x107 + x97);
  const uint32_t x109 = x108 >> 26;
  const uint32_t x110 = x108 & UINT32_C(0x3ffffff);
  const uint32_t x111 = POLY1305_APART32((x11 >> 20) | (x8 << 12));
  const uint32_t x112 = x111 & UINT32_C(0x3ffffff);
  const uint32_t x113 = poly1305_low_product32(x64, 5);
  const uint32_t x114 = POLY1305_APART32(x113 + x112);
  const uint32_t x115 = POLY1305_APART32(x114 + x109);
  const uint32_t x116 = x115 >> 26;
  const uint32_t x117 = x115 & UINT32_C(0x3ffffff);
  const uint64_t d118 = x[1] >> 14;
  const uint32_t x119 = (uint32_t)d118;
  const uint32_t x124 = x119 & UINT32_C(0x3ffffff);
  const uint32_t x125 = poly1305_low_product32(x76, 5);
  const uint32_t x126 = POLY1305_APART32(x125 + x124);
  const uint32_t x127 = POLY1305_APART32(x126 + x116);
  const uint32_t x128 = x127 >> 26;
  const uint32_t x129 = x127 & UINT32_C(0x3ffffff);
  const uint32_t x130 = POLY1305_APART32(x91 + x128);
  const uint32_t x131 = x130 >> 26;
  const uint32_t x132 = x130 & UINT32_C(0x3ffffff);
  const uint32_t x133 = poly1305_barrier32(x131);
  const uint32_t x134 = poly1305_low_product32(x133, 5);
  const uint32_t x135 = POLY1305_APART32(x98 + x134);
  const uint32_t x136 = x135 >> 26;
  const uint32_t x137 = x135 & UINT32_C(0x3ffffff);
  const uint32_t x138 = POLY1305_APART32(x110 + x136);
  POLY1305_LOADED();
  POLY1305_ALONE(out[0]) = x137;
  POLY1305_ALONE(out[1]) = x138;
  POLY1305_ALONE(out[2]) = x117;
  POLY1305_ALONE(out[3]) = x129;
  POLY1305_ALONE(out[4]) = x132;
}

POLY1305_LOCAL void poly1305_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint32_t x0 = (uint32_t)state[6];
  const uint32_t x1 = (uint32_t)(state[6] >> 32);
  const uint32_t x2 = (uint32_t)state[5];
  const uint32_t x3 = (uint32_t)(state[5] >> 32);
  const uint32_t x4 = (uint32_t)state[4];
  const uint32_t x5 = (uint32_t)(state[4] >> 32);
  const uint32_t x6 = (uint32_t)state[3];
  const uint32_t x7 = (uint32_t)(state[3] >> 32);
  const uint32_t x8 = (uint32_t)state[2];
  const uint32_t x9 = (uint32_t)(state[2] >> 32);
  const uint32_t x10 = (uint32_t)state[1];
  const uint32_t x13 = (uint32_t)(state[0] >> 32);
  const uint32_t x14 = x10 & UINT32_C(0x7ffff);
  const uint64_t d15 = POLY1305_APART((uint64_t)x14 + UINT64_C(0x400001fffff80000));
  const uint32_t x16 = (uint32_t)d15;
  const uint32_t x17 = (uint32_t)(d15 >> 32);
  const uint32_t x18 = x8 & UINT32_C(0xfffff);
  const uint64_t d19 = POLY1305_APART((uint64_t)x18 + UINT64_C(0xc00001fffff00000));
  const uint32_t x20 = (uint32_t)d19;
  const uint32_t x21 = (uint32_t)(d19 >> 32);
  const uint64_t d22 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(d15));
  const uint32_t x23 = (uint32_t)d22;
  const uint32_t x24 = (uint32_t)(d22 >> 32);
  const uint32_t x25 = x13 >> 31;
  const uint32_t m26 = poly1305_mask32(x25);
  const uint32_t x27 = x16 ^ (m26 & (x16 ^ x23));
  const uint32_t x28 = x17 ^ (m26 & (x17 ^ x24));
  const uint32_t x29 = POLY1305_EARLY32(x20 & 1);
  const uint64_t d30 = d19 >> 1;
  const uint32_t x31 = (uint32_t)d30;
  const uint32_t x33 = POLY1305_EARLY32(x21 >> 1);
  const uint32_t m36 = poly1305_mask32(x29);
  const uint32_t x37 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m36 & (UINT32_C(0xfff80000) ^ x27)));
  const uint32_t x38 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m36 & (UINT32_C(0x400000ff) ^ x28)));
  uint32_t c39; const uint32_t x39 = poly1305_adc32(&c39, x29, x37, x31);
  uint32_t c40; const uint32_t x40 = poly1305_adc32(&c40, c39, x38, x33);
  const uint64_t d41 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(state[0]));
  const uint32_t x42 = (uint32_t)d41;
  const uint32_t x43 = (uint32_t)(d41 >> 32);
  const uint64_t d44 = POLY1305_APART(state[0] + UINT64_C(1));
  const uint32_t x45 = (uint32_t)d44;
  const uint32_t x46 = (uint32_t)(d44 >> 32);
  const uint32_t x47 = poly1305_barrier32(x25);
  const uint32_t x48 = x47 & x20;
  const uint32_t m49 = poly1305_mask32(x48);
  const uint32_t x50 = x45 ^ (m49 & (x45 ^ x42));
  const uint32_t x51 = x46 ^ (m49 & (x46 ^ x43));
  const uint32_t x52 = x16 ^ (m49 & (x16 ^ x31));
  const uint32_t x53 = x17 ^ (m49 & (x17 ^ x33));
  const uint64_t d54 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x53 << 32 | (uint64_t)x52)));
  const uint32_t x55 = (uint32_t)d54;
  const uint32_t x56 = (uint32_t)(d54 >> 32);
  const uint32_t x57 = x51 >> 31;
  const uint32_t m58 = poly1305_mask32(x57);
  const uint32_t x59 = x52 ^ (m58 & (x52 ^ x55));
  const uint32_t x60 = x53 ^ (m58 & (x53 ^ x56));
  const uint32_t x61 = POLY1305_EARLY32(x39 & 1);
  const uint32_t x62 = POLY1305_EARLY32(POLY1305_APART32((x39 >> 1) | (x40 << 31)));
  const uint32_t x63 = POLY1305_EARLY32(x40 >> 1);
  const uint32_t m64 = poly1305_mask32(x61);
  const uint32_t x65 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m64 & (UINT32_C(0xfff80000) ^ x59)));
  const uint32_t x66 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m64 & (UINT32_C(0x400000ff) ^ x60)));
  uint32_t c67; const uint32_t x67 = poly1305_adc32(&c67, x61, x65, x62);
  uint32_t c68; const uint32_t x68 = poly1305_adc32(&c68, c67, x66, x63);
  const uint64_t d69 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x51 << 32 | (uint64_t)x50)));
  const uint32_t x70 = (uint32_t)d69;
  const uint32_t x71 = (uint32_t)(d69 >> 32);
  const uint64_t d72 = POLY1305_APART(((uint64_t)x51 << 32 | (uint64_t)x50) + UINT64_C(1));
  const uint32_t x73 = (uint32_t)d72;
  const uint32_t x74 = (uint32_t)(d72 >> 32);
  const uint32_t x75 = poly1305_barrier32(x57);
  const uint32_t x76 = x75 & x39;
  const uint32_t m77 = poly1305_mask32(x76);
  const uint32_t x78 = x73 ^ (m77 & (x73 ^ x70));
  const uint32_t x79 = x74 ^ (m77 & (x74 ^ x71));
  const uint32_t x80 = x52 ^ (m77 & (x52 ^ x62));
  const uint32_t x81 = x53 ^ (m77 & (x53 ^ x63));
  const uint64_t d82 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x81 << 32 | (uint64_t)x80)));
  const uint32_t x83 = (uint32_t)d82;
  const uint32_t x84 = (uint32_t)(d82 >> 32);
  const uint32_t x85 = x79 >> 31;
  const uint32_t m86 = poly1305_mask32(x85);
  const uint32_t x87 = x80 ^ (m86 & (x80 ^ x83));
  const uint32_t x88 = x81 ^ (m86 & (x81 ^ x84));
  const uint32_t x89 = POLY1305_EARLY32(x67 & 1);
  const uint32_t x90 = POLY1305_EARLY32(POLY1305_APART32((x67 >> 1) | (x68 << 31)));
  const uint32_t x91 = POLY1305_EARLY32(x68 >> 1);
  const uint32_t m92 = poly1305_mask32(x89);
  const uint32_t x93 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m92 & (UINT32_C(0xfff80000) ^ x87)));
  const uint32_t x94 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m92 & (UINT32_C(0x400000ff) ^ x88)));
  uint32_t c95; const uint32_t x95 = poly1305_adc32(&c95, x89, x93, x90);
  uint32_t c96; const uint32_t x96 = poly1305_adc32(&c96, c95, x94, x91);
  const uint64_t d97 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x79 << 32 | (uint64_t)x78)));
  const uint32_t x98 = (uint32_t)d97;
  const uint32_t x99 = (uint32_t)(d97 >> 32);
  const uint64_t d100 = POLY1305_APART(((uint64_t)x79 << 32 | (uint64_t)x78) + UINT64_C(1));
  const uint32_t x101 = (uint32_t)d100;
  const uint32_t x102 = (uint32_t)(d100 >> 32);
  const uint32_t x103 = poly1305_barrier32(x85);
  const uint32_t x104 = x103 & x67;
  const uint32_t m105 = poly1305_mask32(x104);
  const uint32_t x106 = x101 ^ (m105 & (x101 ^ x98));
  const uint32_t x107 = x102 ^ (m105 & (x102 ^ x99));
  const uint32_t x108 = x80 ^ (m105 & (x80 ^ x90));
  const uint32_t x109 = x81 ^ (m105 & (x81 ^ x91));
  const uint64_t d110 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x109 << 32 | (uint64_t)x108)));
  const uint32_t x111 = (uint32_t)d110;
  const uint32_t x112 = (uint32_t)(d110 >> 32);
  const uint32_t x113 = x107 >> 31;
  const uint32_t m114 = poly1305_mask32(x113);
  const uint32_t x115 = x108 ^ (m114 & (x108 ^ x111));
  const uint32_t x116 = x109 ^ (m114 & (x109 ^ x112));
  const uint32_t x117 = POLY1305_EARLY32(x95 & 1);
  const uint32_t x118 = POLY1305_EARLY32(POLY1305_APART32((x95 >> 1) | (x96 << 31)));
  const uint32_t x119 = POLY1305_EARLY32(x96 >> 1);
  const uint32_t m120 = poly1305_mask32(x117);
  const uint32_t x121 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m120 & (UINT32_C(0xfff80000) ^ x115)));
  const uint32_t x122 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m120 & (UINT32_C(0x400000ff) ^ x116)));
  uint32_t c123; const uint32_t x123 = poly1305_adc32(&c123, x117, x121, x118);
  uint32_t c124; const uint32_t x124 = poly1305_adc32(&c124, c123, x122, x119);
  const uint64_t d125 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x107 << 32 | (uint64_t)x106)));
  const uint32_t x126 = (uint32_t)d125;
  const uint32_t x127 = (uint32_t)(d125 >> 32);
  const uint64_t d128 = POLY1305_APART(((uint64_t)x107 << 32 | (uint64_t)x106) + UINT64_C(1));
  const uint32_t x129 = (uint32_t)d128;
  const uint32_t x130 = (uint32_t)(d128 >> 32);
  const uint32_t x131 = poly1305_barrier32(x113);
  const uint32_t x132 = x131 & x95;
  const uint32_t m133 = poly1305_mask32(x132);
  const uint32_t x134 = x129 ^ (m133 & (x129 ^ x126));
  const uint32_t x135 = x130 ^ (m133 & (x130 ^ x127));
  const uint32_t x136 = x108 ^ (m133 & (x108 ^ x118));
  const uint32_t x137 = x109 ^ (m133 & (x109 ^ x119));
  const uint64_t d138 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x137 << 32 | (uint64_t)x136)));
  const uint32_t x139 = (uint32_t)d138;
  const uint32_t x140 = (uint32_t)(d138 >> 32);
  const uint32_t x141 = x135 >> 31;
  const uint32_t m142 = poly1305_mask32(x141);
  const uint32_t x143 = x136 ^ (m142 & (x136 ^ x139));
  const uint32_t x144 = x137 ^ (m142 & (x137 ^ x140));
  const uint32_t x145 = POLY1305_EARLY32(x123 & 1);
  const uint32_t x146 = POLY1305_EARLY32(POLY1305_APART32((x123 >> 1) | (x124 << 31)));
  const uint32_t x147 = POLY1305_EARLY32(x124 >> 1);
  const uint32_t m148 = poly1305_mask32(x145);
  const uint32_t x149 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m148 & (UINT32_C(0xfff80000) ^ x143)));
  const uint32_t x150 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m148 & (UINT32_C(0x400000ff) ^ x144)));
  uint32_t c151; const uint32_t x151 = poly1305_adc32(&c151, x145, x149, x146);
  uint32_t c152; const uint32_t x152 = poly1305_adc32(&c152, c151, x150, x147);
  const uint64_t d153 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x135 << 32 | (uint64_t)x134)));
  const uint32_t x154 = (uint32_t)d153;
  const uint32_t x155 = (uint32_t)(d153 >> 32);
  const uint64_t d156 = POLY1305_APART(((uint64_t)x135 << 32 | (uint64_t)x134) + UINT64_C(1));
  const uint32_t x157 = (uint32_t)d156;
  const uint32_t x158 = (uint32_t)(d156 >> 32);
  const uint32_t x159 = poly1305_barrier32(x141);
  const uint32_t x160 = x159 & x123;
  const uint32_t m161 = poly1305_mask32(x160);
  const uint32_t x162 = x157 ^ (m161 & (x157 ^ x154));
  const uint32_t x163 = x158 ^ (m161 & (x158 ^ x155));
  const uint32_t x164 = x136 ^ (m161 & (x136 ^ x146));
  const uint32_t x165 = x137 ^ (m161 & (x137 ^ x147));
  const uint64_t d166 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x165 << 32 | (uint64_t)x164)));
  const uint32_t x167 = (uint32_t)d166;
  const uint32_t x168 = (uint32_t)(d166 >> 32);
  const uint32_t x169 = x163 >> 31;
  const uint32_t m170 = poly1305_mask32(x169);
  const uint32_t x171 = x164 ^ (m170 & (x164 ^ x167));
  const uint32_t x172 = x165 ^ (m170 & (x165 ^ x168));
  const uint32_t x173 = POLY1305_EARLY32(x151 & 1);
  const uint32_t x174 = POLY1305_EARLY32(POLY1305_APART32((x151 >> 1) | (x152 << 31)));
  const uint32_t x175 = POLY1305_EARLY32(x152 >> 1);
  const uint32_t m176 = poly1305_mask32(x173);
  const uint32_t x177 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m176 & (UINT32_C(0xfff80000) ^ x171)));
  const uint32_t x178 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m176 & (UINT32_C(0x400000ff) ^ x172)));
  uint32_t c179; const uint32_t x179 = poly1305_adc32(&c179, x173, x177, x174);
  uint32_t c180; const uint32_t x180 = poly1305_adc32(&c180, c179, x178, x175);
  const uint64_t d181 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x163 << 32 | (uint64_t)x162)));
  const uint32_t x182 = (uint32_t)d181;
  const uint32_t x183 = (uint32_t)(d181 >> 32);
  const uint64_t d184 = POLY1305_APART(((uint64_t)x163 << 32 | (uint64_t)x162) + UINT64_C(1));
  const uint32_t x185 = (uint32_t)d184;
  const uint32_t x186 = (uint32_t)(d184 >> 32);
  const uint32_t x187 = poly1305_barrier32(x169);
  const uint32_t x188 = x187 & x151;
  const uint32_t m189 = poly1305_mask32(x188);
  const uint32_t x190 = x185 ^ (m189 & (x185 ^ x182));
  const uint32_t x191 = x186 ^ (m189 & (x186 ^ x183));
  const uint32_t x192 = x164 ^ (m189 & (x164 ^ x174));
  const uint32_t x193 = x165 ^ (m189 & (x165 ^ x175));
  const uint64_t d194 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x193 << 32 | (uint64_t)x192)));
  const uint32_t x195 = (uint32_t)d194;
  const uint32_t x196 = (uint32_t)(d194 >> 32);
  const uint32_t x197 = x191 >> 31;
  const uint32_t m198 = poly1305_mask32(x197);
  const uint32_t x199 = x192 ^ (m198 & (x192 ^ x195));
  const uint32_t x200 = x193 ^ (m198 & (x193 ^ x196));
  const uint32_t x201 = POLY1305_EARLY32(x179 & 1);
  const uint32_t x202 = POLY1305_EARLY32(POLY1305_APART32((x179 >> 1) | (x180 << 31)));
  const uint32_t x203 = POLY1305_EARLY32(x180 >> 1);
  const uint32_t m204 = poly1305_mask32(x201);
  const uint32_t x205 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m204 & (UINT32_C(0xfff80000) ^ x199)));
  const uint32_t x206 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m204 & (UINT32_C(0x400000ff) ^ x200)));
  uint32_t c207; const uint32_t x207 = poly1305_adc32(&c207, x201, x205, x202);
  uint32_t c208; const uint32_t x208 = poly1305_adc32(&c208, c207, x206, x203);
  const uint64_t d209 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x191 << 32 | (uint64_t)x190)));
  const uint32_t x210 = (uint32_t)d209;
  const uint32_t x211 = (uint32_t)(d209 >> 32);
  const uint64_t d212 = POLY1305_APART(((uint64_t)x191 << 32 | (uint64_t)x190) + UINT64_C(1));
  const uint32_t x213 = (uint32_t)d212;
  const uint32_t x214 = (uint32_t)(d212 >> 32);
  const uint32_t x215 = poly1305_barrier32(x197);
  const uint32_t x216 = x215 & x179;
  const uint32_t m217 = poly1305_mask32(x216);
  const uint32_t x218 = x213 ^ (m217 & (x213 ^ x210));
  const uint32_t x219 = x214 ^ (m217 & (x214 ^ x211));
  const uint32_t x220 = x192 ^ (m217 & (x192 ^ x202));
  const uint32_t x221 = x193 ^ (m217 & (x193 ^ x203));
  const uint64_t d222 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x221 << 32 | (uint64_t)x220)));
  const uint32_t x223 = (uint32_t)d222;
  const uint32_t x224 = (uint32_t)(d222 >> 32);
  const uint32_t x225 = x219 >> 31;
  const uint32_t m226 = poly1305_mask32(x225);
  const uint32_t x227 = x220 ^ (m226 & (x220 ^ x223));
  const uint32_t x228 = x221 ^ (m226 & (x221 ^ x224));
  const uint32_t x229 = POLY1305_EARLY32(x207 & 1);
  const uint32_t x230 = POLY1305_EARLY32(POLY1305_APART32((x207 >> 1) | (x208 << 31)));
  const uint32_t x231 = POLY1305_EARLY32(x208 >> 1);
  const uint32_t m232 = poly1305_mask32(x229);
  const uint32_t x233 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m232 & (UINT32_C(0xfff80000) ^ x227)));
  const uint32_t x234 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m232 & (UINT32_C(0x400000ff) ^ x228)));
  uint32_t c235; const uint32_t x235 = poly1305_adc32(&c235, x229, x233, x230);
  uint32_t c236; const uint32_t x236 = poly1305_adc32(&c236, c235, x234, x231);
  const uint64_t d237 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x219 << 32 | (uint64_t)x218)));
  const uint32_t x238 = (uint32_t)d237;
  const uint32_t x239 = (uint32_t)(d237 >> 32);
  const uint64_t d240 = POLY1305_APART(((uint64_t)x219 << 32 | (uint64_t)x218) + UINT64_C(1));
  const uint32_t x241 = (uint32_t)d240;
  const uint32_t x242 = (uint32_t)(d240 >> 32);
  const uint32_t x243 = poly1305_barrier32(x225);
  const uint32_t x244 = x243 & x207;
  const uint32_t m245 = poly1305_mask32(x244);
  const uint32_t x246 = x241 ^ (m245 & (x241 ^ x238));
  const uint32_t x247 = x242 ^ (m245 & (x242 ^ x239));
  const uint32_t x248 = x220 ^ (m245 & (x220 ^ x230));
  const uint32_t x249 = x221 ^ (m245 & (x221 ^ x231));
  const uint64_t d250 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x249 << 32 | (uint64_t)x248)));
  const uint32_t x251 = (uint32_t)d250;
  const uint32_t x252 = (uint32_t)(d250 >> 32);
  const uint32_t x253 = x247 >> 31;
  const uint32_t m254 = poly1305_mask32(x253);
  const uint32_t x255 = x248 ^ (m254 & (x248 ^ x251));
  const uint32_t x256 = x249 ^ (m254 & (x249 ^ x252));
  const uint32_t x257 = POLY1305_EARLY32(x235 & 1);
  const uint32_t x258 = POLY1305_EARLY32(POLY1305_APART32((x235 >> 1) | (x236 << 31)));
  const uint32_t x259 = POLY1305_EARLY32(x236 >> 1);
  const uint32_t m260 = poly1305_mask32(x257);
  const uint32_t x261 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m260 & (UINT32_C(0xfff80000) ^ x255)));
  const uint32_t x262 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m260 & (UINT32_C(0x400000ff) ^ x256)));
  uint32_t c263; const uint32_t x263 = poly1305_adc32(&c263, x257, x261, x258);
  uint32_t c264; const uint32_t x264 = poly1305_adc32(&c264, c263, x262, x259);
  const uint64_t d265 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x247 << 32 | (uint64_t)x246)));
  const uint32_t x266 = (uint32_t)d265;
  const uint32_t x267 = (uint32_t)(d265 >> 32);
  const uint64_t d268 = POLY1305_APART(((uint64_t)x247 << 32 | (uint64_t)x246) + UINT64_C(1));
  const uint32_t x269 = (uint32_t)d268;
  const uint32_t x270 = (uint32_t)(d268 >> 32);
  const uint32_t x271 = poly1305_barrier32(x253);
  const uint32_t x272 = x271 & x235;
  const uint32_t m273 = poly1305_mask32(x272);
  const uint32_t x274 = x269 ^ (m273 & (x269 ^ x266));
  const uint32_t x275 = x270 ^ (m273 & (x270 ^ x267));
  const uint32_t x276 = x248 ^ (m273 & (x248 ^ x258));
  const uint32_t x277 = x249 ^ (m273 & (x249 ^ x259));
  const uint64_t d278 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x277 << 32 | (uint64_t)x276)));
  const uint32_t x279 = (uint32_t)d278;
  const uint32_t x280 = (uint32_t)(d278 >> 32);
  const uint32_t x281 = x275 >> 31;
  const uint32_t m282 = poly1305_mask32(x281);
  const uint32_t x283 = x276 ^ (m282 & (x276 ^ x279));
  const uint32_t x284 = x277 ^ (m282 & (x277 ^ x280));
  const uint32_t x285 = POLY1305_EARLY32(x263 & 1);
  const uint32_t x286 = POLY1305_EARLY32(POLY1305_APART32((x263 >> 1) | (x264 << 31)));
  const uint32_t x287 = POLY1305_EARLY32(x264 >> 1);
  const uint32_t m288 = poly1305_mask32(x285);
  const uint32_t x289 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m288 & (UINT32_C(0xfff80000) ^ x283)));
  const uint32_t x290 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m288 & (UINT32_C(0x400000ff) ^ x284)));
  uint32_t c291; const uint32_t x291 = poly1305_adc32(&c291, x285, x289, x286);
  uint32_t c292; const uint32_t x292 = poly1305_adc32(&c292, c291, x290, x287);
  const uint64_t d293 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x275 << 32 | (uint64_t)x274)));
  const uint32_t x294 = (uint32_t)d293;
  const uint32_t x295 = (uint32_t)(d293 >> 32);
  const uint64_t d296 = POLY1305_APART(((uint64_t)x275 << 32 | (uint64_t)x274) + UINT64_C(1));
  const uint32_t x297 = (uint32_t)d296;
  const uint32_t x298 = (uint32_t)(d296 >> 32);
  const uint32_t x299 = poly1305_barrier32(x281);
  const uint32_t x300 = x299 & x263;
  const uint32_t m301 = poly1305_mask32(x300);
  const uint32_t x302 = x297 ^ (m301 & (x297 ^ x294));
  const uint32_t x303 = x298 ^ (m301 & (x298 ^ x295));
  const uint32_t x304 = x276 ^ (m301 & (x276 ^ x286));
  const uint32_t x305 = x277 ^ (m301 & (x277 ^ x287));
  const uint64_t d306 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x305 << 32 | (uint64_t)x304)));
  const uint32_t x307 = (uint32_t)d306;
  const uint32_t x308 = (uint32_t)(d306 >> 32);
  const uint32_t x309 = x303 >> 31;
  const uint32_t m310 = poly1305_mask32(x309);
  const uint32_t x311 = x304 ^ (m310 & (x304 ^ x307));
  const uint32_t x312 = x305 ^ (m310 & (x305 ^ x308));
  const uint32_t x313 = POLY1305_EARLY32(x291 & 1);
  const uint32_t x314 = POLY1305_EARLY32(POLY1305_APART32((x291 >> 1) | (x292 << 31)));
  const uint32_t x315 = POLY1305_EARLY32(x292 >> 1);
  const uint32_t m316 = poly1305_mask32(x313);
  const uint32_t x317 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m316 & (UINT32_C(0xfff80000) ^ x311)));
  const uint32_t x318 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m316 & (UINT32_C(0x400000ff) ^ x312)));
  uint32_t c319; const uint32_t x319 = poly1305_adc32(&c319, x313, x317, x314);
  uint32_t c320; const uint32_t x320 = poly1305_adc32(&c320, c319, x318, x315);
  const uint64_t d321 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x303 << 32 | (uint64_t)x302)));
  const uint32_t x322 = (uint32_t)d321;
  const uint32_t x323 = (uint32_t)(d321 >> 32);
  const uint64_t d324 = POLY1305_APART(((uint64_t)x303 << 32 | (uint64_t)x302) + UINT64_C(1));
  const uint32_t x325 = (uint32_t)d324;
  const uint32_t x326 = (uint32_t)(d324 >> 32);
  const uint32_t x327 = poly1305_barrier32(x309);
  const uint32_t x328 = x327 & x291;
  const uint32_t m329 = poly1305_mask32(x328);
  const uint32_t x330 = x325 ^ (m329 & (x325 ^ x322));
  const uint32_t x331 = x326 ^ (m329 & (x326 ^ x323));
  const uint32_t x332 = x304 ^ (m329 & (x304 ^ x314));
  const uint32_t x333 = x305 ^ (m329 & (x305 ^ x315));
  const uint64_t d334 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x333 << 32 | (uint64_t)x332)));
  const uint32_t x335 = (uint32_t)d334;
  const uint32_t x336 = (uint32_t)(d334 >> 32);
  const uint32_t x337 = x331 >> 31;
  const uint32_t m338 = poly1305_mask32(x337);
  const uint32_t x339 = x332 ^ (m338 & (x332 ^ x335));
  const uint32_t x340 = x333 ^ (m338 & (x333 ^ x336));
  const uint32_t x341 = POLY1305_EARLY32(x319 & 1);
  const uint32_t x342 = POLY1305_EARLY32(POLY1305_APART32((x319 >> 1) | (x320 << 31)));
  const uint32_t x343 = POLY1305_EARLY32(x320 >> 1);
  const uint32_t m344 = poly1305_mask32(x341);
  const uint32_t x345 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m344 & (UINT32_C(0xfff80000) ^ x339)));
  const uint32_t x346 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m344 & (UINT32_C(0x400000ff) ^ x340)));
  uint32_t c347; const uint32_t x347 = poly1305_adc32(&c347, x341, x345, x342);
  uint32_t c348; const uint32_t x348 = poly1305_adc32(&c348, c347, x346, x343);
  const uint64_t d349 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x331 << 32 | (uint64_t)x330)));
  const uint32_t x350 = (uint32_t)d349;
  const uint32_t x351 = (uint32_t)(d349 >> 32);
  const uint64_t d352 = POLY1305_APART(((uint64_t)x331 << 32 | (uint64_t)x330) + UINT64_C(1));
  const uint32_t x353 = (uint32_t)d352;
  const uint32_t x354 = (uint32_t)(d352 >> 32);
  const uint32_t x355 = poly1305_barrier32(x337);
  const uint32_t x356 = x355 & x319;
  const uint32_t m357 = poly1305_mask32(x356);
  const uint32_t x358 = x353 ^ (m357 & (x353 ^ x350));
  const uint32_t x359 = x354 ^ (m357 & (x354 ^ x351));
  const uint32_t x360 = x332 ^ (m357 & (x332 ^ x342));
  const uint32_t x361 = x333 ^ (m357 & (x333 ^ x343));
  const uint64_t d362 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x361 << 32 | (uint64_t)x360)));
  const uint32_t x363 = (uint32_t)d362;
  const uint32_t x364 = (uint32_t)(d362 >> 32);
  const uint32_t x365 = x359 >> 31;
  const uint32_t m366 = poly1305_mask32(x365);
  const uint32_t x367 = x360 ^ (m366 & (x360 ^ x363));
  const uint32_t x368 = x361 ^ (m366 & (x361 ^ x364));
  const uint32_t x369 = POLY1305_EARLY32(x347 & 1);
  const uint32_t x370 = POLY1305_EARLY32(POLY1305_APART32((x347 >> 1) | (x348 << 31)));
  const uint32_t x371 = POLY1305_EARLY32(x348 >> 1);
  const uint32_t m372 = poly1305_mask32(x369);
  const uint32_t x373 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m372 & (UINT32_C(0xfff80000) ^ x367)));
  const uint32_t x374 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m372 & (UINT32_C(0x400000ff) ^ x368)));
  uint32_t c375; const uint32_t x375 = poly1305_adc32(&c375, x369, x373, x370);
  uint32_t c376; const uint32_t x376 = poly1305_adc32(&c376, c375, x374, x371);
  const uint64_t d377 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x359 << 32 | (uint64_t)x358)));
  const uint32_t x378 = (uint32_t)d377;
  const uint32_t x379 = (uint32_t)(d377 >> 32);
  const uint64_t d380 = POLY1305_APART(((uint64_t)x359 << 32 | (uint64_t)x358) + UINT64_C(1));
  const uint32_t x381 = (uint32_t)d380;
  const uint32_t x382 = (uint32_t)(d380 >> 32);
  const uint32_t x383 = poly1305_barrier32(x365);
  const uint32_t x384 = x383 & x347;
  const uint32_t m385 = poly1305_mask32(x384);
  const uint32_t x386 = x381 ^ (m385 & (x381 ^ x378));
  const uint32_t x387 = x382 ^ (m385 & (x382 ^ x379));
  const uint32_t x388 = x360 ^ (m385 & (x360 ^ x370));
  const uint32_t x389 = x361 ^ (m385 & (x361 ^ x371));
  const uint64_t d390 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x389 << 32 | (uint64_t)x388)));
  const uint32_t x391 = (uint32_t)d390;
  const uint32_t x392 = (uint32_t)(d390 >> 32);
  const uint32_t x393 = x387 >> 31;
  const uint32_t m394 = poly1305_mask32(x393);
  const uint32_t x395 = x388 ^ (m394 & (x388 ^ x391));
  const uint32_t x396 = x389 ^ (m394 & (x389 ^ x392));
  const uint32_t x397 = POLY1305_EARLY32(x375 & 1);
  const uint32_t x398 = POLY1305_EARLY32(POLY1305_APART32((x375 >> 1) | (x376 << 31)));
  const uint32_t x399 = POLY1305_EARLY32(x376 >> 1);
  const uint32_t m400 = poly1305_mask32(x397);
  const uint32_t x401 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m400 & (UINT32_C(0xfff80000) ^ x395)));
  const uint32_t x402 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m400 & (UINT32_C(0x400000ff) ^ x396)));
  uint32_t c403; const uint32_t x403 = poly1305_adc32(&c403, x397, x401, x398);
  uint32_t c404; const uint32_t x404 = poly1305_adc32(&c404, c403, x402, x399);
  const uint64_t d405 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x387 << 32 | (uint64_t)x386)));
  const uint32_t x406 = (uint32_t)d405;
  const uint32_t x407 = (uint32_t)(d405 >> 32);
  const uint64_t d408 = POLY1305_APART(((uint64_t)x387 << 32 | (uint64_t)x386) + UINT64_C(1));
  const uint32_t x409 = (uint32_t)d408;
  const uint32_t x410 = (uint32_t)(d408 >> 32);
  const uint32_t x411 = poly1305_barrier32(x393);
  const uint32_t x412 = x411 & x375;
  const uint32_t m413 = poly1305_mask32(x412);
  const uint32_t x414 = x409 ^ (m413 & (x409 ^ x406));
  const uint32_t x415 = x410 ^ (m413 & (x410 ^ x407));
  const uint32_t x416 = x388 ^ (m413 & (x388 ^ x398));
  const uint32_t x417 = x389 ^ (m413 & (x389 ^ x399));
  const uint64_t d418 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x417 << 32 | (uint64_t)x416)));
  const uint32_t x419 = (uint32_t)d418;
  const uint32_t x420 = (uint32_t)(d418 >> 32);
  const uint32_t x421 = x415 >> 31;
  const uint32_t m422 = poly1305_mask32(x421);
  const uint32_t x423 = x416 ^ (m422 & (x416 ^ x419));
  const uint32_t x424 = x417 ^ (m422 & (x417 ^ x420));
  const uint32_t x425 = POLY1305_EARLY32(x403 & 1);
  const uint32_t x426 = POLY1305_EARLY32(POLY1305_APART32((x403 >> 1) | (x404 << 31)));
  const uint32_t x427 = POLY1305_EARLY32(x404 >> 1);
  const uint32_t m428 = poly1305_mask32(x425);
  const uint32_t x429 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m428 & (UINT32_C(0xfff80000) ^ x423)));
  const uint32_t x430 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m428 & (UINT32_C(0x400000ff) ^ x424)));
  uint32_t c431; const uint32_t x431 = poly1305_adc32(&c431, x425, x429, x426);
  uint32_t c432; const uint32_t x432 = poly1305_adc32(&c432, c431, x430, x427);
  const uint64_t d433 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x415 << 32 | (uint64_t)x414)));
  const uint32_t x434 = (uint32_t)d433;
  const uint32_t x435 = (uint32_t)(d433 >> 32);
  const uint64_t d436 = POLY1305_APART(((uint64_t)x415 << 32 | (uint64_t)x414) + UINT64_C(1));
  const uint32_t x437 = (uint32_t)d436;
  const uint32_t x438 = (uint32_t)(d436 >> 32);
  const uint32_t x439 = poly1305_barrier32(x421);
  const uint32_t x440 = x439 & x403;
  const uint32_t m441 = poly1305_mask32(x440);
  const uint32_t x442 = x437 ^ (m441 & (x437 ^ x434));
  const uint32_t x443 = x438 ^ (m441 & (x438 ^ x435));
  const uint32_t x444 = x416 ^ (m441 & (x416 ^ x426));
  const uint32_t x445 = x417 ^ (m441 & (x417 ^ x427));
  const uint64_t d446 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x445 << 32 | (uint64_t)x444)));
  const uint32_t x447 = (uint32_t)d446;
  const uint32_t x448 = (uint32_t)(d446 >> 32);
  const uint32_t x449 = x443 >> 31;
  const uint32_t m450 = poly1305_mask32(x449);
  const uint32_t x451 = x444 ^ (m450 & (x444 ^ x447));
  const uint32_t x452 = x445 ^ (m450 & (x445 ^ x448));
  const uint32_t x453 = POLY1305_EARLY32(x431 & 1);
  const uint32_t x454 = POLY1305_EARLY32(POLY1305_APART32((x431 >> 1) | (x432 << 31)));
  const uint32_t x455 = POLY1305_EARLY32(x432 >> 1);
  const uint32_t m456 = poly1305_mask32(x453);
  const uint32_t x457 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m456 & (UINT32_C(0xfff80000) ^ x451)));
  const uint32_t x458 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m456 & (UINT32_C(0x400000ff) ^ x452)));
  uint32_t c459; const uint32_t x459 = poly1305_adc32(&c459, x453, x457, x454);
  uint32_t c460; const uint32_t x460 = poly1305_adc32(&c460, c459, x458, x455);
  const uint64_t d461 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x443 << 32 | (uint64_t)x442)));
  const uint32_t x462 = (uint32_t)d461;
  const uint32_t x463 = (uint32_t)(d461 >> 32);
  const uint64_t d464 = POLY1305_APART(((uint64_t)x443 << 32 | (uint64_t)x442) + UINT64_C(1));
  const uint32_t x465 = (uint32_t)d464;
  const uint32_t x466 = (uint32_t)(d464 >> 32);
  const uint32_t x467 = poly1305_barrier32(x449);
  const uint32_t x468 = x467 & x431;
  const uint32_t m469 = poly1305_mask32(x468);
  const uint32_t x470 = x465 ^ (m469 & (x465 ^ x462));
  const uint32_t x471 = x466 ^ (m469 & (x466 ^ x463));
  const uint32_t x472 = x444 ^ (m469 & (x444 ^ x454));
  const uint32_t x473 = x445 ^ (m469 & (x445 ^ x455));
  const uint64_t d474 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x473 << 32 | (uint64_t)x472)));
  const uint32_t x475 = (uint32_t)d474;
  const uint32_t x476 = (uint32_t)(d474 >> 32);
  const uint32_t x477 = x471 >> 31;
  const uint32_t m478 = poly1305_mask32(x477);
  const uint32_t x479 = x472 ^ (m478 & (x472 ^ x475));
  const uint32_t x480 = x473 ^ (m478 & (x473 ^ x476));
  const uint32_t x481 = POLY1305_EARLY32(x459 & 1);
  const uint32_t x482 = POLY1305_EARLY32(POLY1305_APART32((x459 >> 1) | (x460 << 31)));
  const uint32_t x483 = POLY1305_EARLY32(x460 >> 1);
  const uint32_t m484 = poly1305_mask32(x481);
  const uint32_t x485 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m484 & (UINT32_C(0xfff80000) ^ x479)));
  const uint32_t x486 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m484 & (UINT32_C(0x400000ff) ^ x480)));
  uint32_t c487; const uint32_t x487 = poly1305_adc32(&c487, x481, x485, x482);
  uint32_t c488; const uint32_t x488 = poly1305_adc32(&c488, c487, x486, x483);
  const uint64_t d489 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x471 << 32 | (uint64_t)x470)));
  const uint32_t x490 = (uint32_t)d489;
  const uint32_t x491 = (uint32_t)(d489 >> 32);
  const uint64_t d492 = POLY1305_APART(((uint64_t)x471 << 32 | (uint64_t)x470) + UINT64_C(1));
  const uint32_t x493 = (uint32_t)d492;
  const uint32_t x494 = (uint32_t)(d492 >> 32);
  const uint32_t x495 = poly1305_barrier32(x477);
  const uint32_t x496 = x495 & x459;
  const uint32_t m497 = poly1305_mask32(x496);
  const uint32_t x498 = x493 ^ (m497 & (x493 ^ x490));
  const uint32_t x499 = x494 ^ (m497 & (x494 ^ x491));
  const uint32_t x500 = x472 ^ (m497 & (x472 ^ x482));
  const uint32_t x501 = x473 ^ (m497 & (x473 ^ x483));
  const uint64_t d502 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x501 << 32 | (uint64_t)x500)));
  const uint32_t x503 = (uint32_t)d502;
  const uint32_t x504 = (uint32_t)(d502 >> 32);
  const uint32_t x505 = x499 >> 31;
  const uint32_t m506 = poly1305_mask32(x505);
  const uint32_t x507 = x500 ^ (m506 & (x500 ^ x503));
  const uint32_t x508 = x501 ^ (m506 & (x501 ^ x504));
  const uint32_t x509 = POLY1305_EARLY32(x487 & 1);
  const uint32_t x510 = POLY1305_EARLY32(POLY1305_APART32((x487 >> 1) | (x488 << 31)));
  const uint32_t x511 = POLY1305_EARLY32(x488 >> 1);
  const uint32_t m512 = poly1305_mask32(x509);
  const uint32_t x513 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m512 & (UINT32_C(0xfff80000) ^ x507)));
  const uint32_t x514 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m512 & (UINT32_C(0x400000ff) ^ x508)));
  uint32_t c515; const uint32_t x515 = poly1305_adc32(&c515, x509, x513, x510);
  uint32_t c516; const uint32_t x516 = poly1305_adc32(&c516, c515, x514, x511);
  const uint64_t d517 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x499 << 32 | (uint64_t)x498)));
  const uint32_t x518 = (uint32_t)d517;
  const uint32_t x519 = (uint32_t)(d517 >> 32);
  const uint64_t d520 = POLY1305_APART(((uint64_t)x499 << 32 | (uint64_t)x498) + UINT64_C(1));
  const uint32_t x521 = (uint32_t)d520;
  const uint32_t x522 = (uint32_t)(d520 >> 32);
  const uint32_t x523 = poly1305_barrier32(x505);
  const uint32_t x524 = x523 & x487;
  const uint32_t m525 = poly1305_mask32(x524);
  const uint32_t x526 = x521 ^ (m525 & (x521 ^ x518));
  const uint32_t x527 = x522 ^ (m525 & (x522 ^ x519));
  const uint32_t x528 = x500 ^ (m525 & (x500 ^ x510));
  const uint32_t x529 = x501 ^ (m525 & (x501 ^ x511));
  const uint64_t d530 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x529 << 32 | (uint64_t)x528)));
  const uint32_t x531 = (uint32_t)d530;
  const uint32_t x532 = (uint32_t)(d530 >> 32);
  const uint32_t x533 = x527 >> 31;
  const uint32_t m534 = poly1305_mask32(x533);
  const uint32_t x535 = x528 ^ (m534 & (x528 ^ x531));
  const uint32_t x536 = x529 ^ (m534 & (x529 ^ x532));
  const uint32_t x537 = POLY1305_EARLY32(x515 & 1);
  const uint32_t x538 = POLY1305_EARLY32(POLY1305_APART32((x515 >> 1) | (x516 << 31)));
  const uint32_t x539 = POLY1305_EARLY32(x516 >> 1);
  const uint32_t m540 = poly1305_mask32(x537);
  const uint32_t x541 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m540 & (UINT32_C(0xfff80000) ^ x535)));
  const uint32_t x542 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m540 & (UINT32_C(0x400000ff) ^ x536)));
  uint32_t c543; const uint32_t x543 = poly1305_adc32(&c543, x537, x541, x538);
  uint32_t c544; const uint32_t x544 = poly1305_adc32(&c544, c543, x542, x539);
  const uint64_t d545 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x527 << 32 | (uint64_t)x526)));
  const uint32_t x546 = (uint32_t)d545;
  const uint32_t x547 = (uint32_t)(d545 >> 32);
  const uint64_t d548 = POLY1305_APART(((uint64_t)x527 << 32 | (uint64_t)x526) + UINT64_C(1));
  const uint32_t x549 = (uint32_t)d548;
  const uint32_t x550 = (uint32_t)(d548 >> 32);
  const uint32_t x551 = poly1305_barrier32(x533);
  const uint32_t x552 = x551 & x515;
  const uint32_t m553 = poly1305_mask32(x552);
  const uint32_t x554 = x549 ^ (m553 & (x549 ^ x546));
  const uint32_t x555 = x550 ^ (m553 & (x550 ^ x547));
  const uint32_t x556 = x528 ^ (m553 & (x528 ^ x538));
  const uint32_t x557 = x529 ^ (m553 & (x529 ^ x539));
  const uint64_t d558 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - POLY1305_APART(((uint64_t)x557 << 32 | (uint64_t)x556)));
  const uint32_t x559 = (uint32_t)d558;
  const uint32_t x560 = (uint32_t)(d558 >> 32);
  const uint32_t x561 = x555 >> 31;
  const uint32_t m562 = poly1305_mask32(x561);
  const uint32_t x563 = x556 ^ (m562 & (x556 ^ x559));
  const uint32_t x564 = x557 ^ (m562 & (x557 ^ x560));
  const uint32_t x565 = POLY1305_EARLY32(x543 & 1);
  const uint32_t x566 = POLY1305_EARLY32(POLY1305_APART32((x543 >> 1) | (x544 << 31)));
  const uint32_t x567 = POLY1305_EARLY32(x544 >> 1);
  const uint32_t m568 = poly1305_mask32(x565);
  const uint32_t x569 = POLY1305_EARLY32(UINT32_C(0xfff80000) ^ (m568 & (UINT32_C(0xfff80000) ^ x563)));
  const uint32_t x570 = POLY1305_EARLY32(UINT32_C(0x400000ff) ^ (m568 & (UINT32_C(0x400000ff) ^ x564)));
  uint32_t c571; const uint32_t x571 = poly1305_adc32(&c571, x565, x569, x566);
  uint32_t c572; const uint32_t x572 = poly1305_adc32(&c572, c571, x570, x567);
  const uint64_t d573 = POLY1305_APART(UINT64_C(0) - POLY1305_APART(((uint64_t)x555 << 32 | (uint64_t)x554)));
  const uint32_t x574 = (uint32_t)d573;
  const uint32_t x575 = (uint32_t)(d573 >> 32);
  const uint64_t d576 = POLY1305_APART(((uint64_t)x555 << 32 | (uint64_t)x554) + UINT64_C(1));
  const uint32_t x577 = (uint32_t)d576;
  const uint32_t x578 = (uint32_t)(d576 >> 32);
  const uint32_t x579 = poly1305_barrier32(x561);
  const uint32_t x580 = x579 & x543;
  const uint32_t m581 = poly1305_mask32(x580);
  const uint32_t x582 = x577 ^ (m581 & (x577 ^ x574));
  const uint32_t x583 = x578 ^ (m581 & (x578 ^ x575));
  const uint32_t x584 = x556 ^ (m581 & (x556 ^ x566));
  const uint32_t x585 = x557 ^ (m581 & (x557 ^ x567));
  const uint32_t x586 = POLY1305_APART32((x584 >> 20) | (x585 << 12));
  const uint32_t x588 = x586 & UINT32_C(0x1fffff);
  uint32_t c590; const uint32_t x590 = poly1305_sbb32(&c590, 0, x588, UINT32_C(0xfffff));
  const uint32_t x591 = POLY1305_APART32(0 - c590);
  const uint32_t x592 = x585 >> 9;
  uint32_t c594; const uint32_t x594 = poly1305_sbb32(&c594, 0, x592, UINT32_C(0x200000));
  const uint32_t x595 = POLY1305_APART32(0 - c594);
  const uint32_t x596 = POLY1305_APART32((x571 >> 21) | (x572 << 11));
  const uint32_t x598 = x596 & UINT32_C(0x1fffff);
  uint32_t c600; const uint32_t x600 = poly1305_sbb32(&c600, 0, x598, UINT32_C(0xfffff));
  const uint32_t x601 = POLY1305_APART32(0 - c600);
  const uint32_t x602 = x572 >> 10;
  uint32_t c604; const uint32_t x604 = poly1305_sbb32(&c604, 0, x602, UINT32_C(0x200000));
  const uint32_t x605 = POLY1305_APART32(0 - c604);
  const uint64_t d610 = POLY1305_APART(state[1] << 1);
  const uint64_t d612 = POLY1305_APART(d610 + UINT64_C(1));
  const uint32_t x613 = (uint32_t)d612;
  const uint32_t x614 = (uint32_t)(d612 >> 32);
  const uint64_t d615 = poly1305_half_product(x590, x613);
  const uint32_t x616 = (uint32_t)d615;
  const uint32_t x617 = (uint32_t)(d615 >> 32);
  const uint32_t x618 = poly1305_low_product32(x590, x614);
  const uint32_t x619 = poly1305_low_product32(x591, x613);
  const uint32_t x620 = POLY1305_APART32((x617 + x618) + x619);
  const uint64_t d621 = poly1305_half_product(x594, x8);
  const uint32_t x622 = (uint32_t)d621;
  const uint32_t x623 = (uint32_t)(d621 >> 32);
  const uint32_t x624 = poly1305_low_product32(x594, x9);
  const uint32_t x625 = poly1305_low_product32(x595, x8);
  const uint32_t x626 = POLY1305_APART32((x623 + x624) + x625);
  const uint64_t d627 = POLY1305_APART(((uint64_t)x620 << 32 | (uint64_t)x616) + ((uint64_t)x626 << 32 | (uint64_t)x622));
  const uint64_t d630 = d627 >> 21;
  const uint64_t d636 = poly1305_half_product(x600, x613);
  const uint32_t x637 = (uint32_t)d636;
  const uint32_t x638 = (uint32_t)(d636 >> 32);
  const uint32_t x639 = poly1305_low_product32(x600, x614);
  const uint32_t x640 = poly1305_low_product32(x601, x613);
  const uint32_t x641 = POLY1305_APART32((x638 + x639) + x640);
  const uint64_t d642 = poly1305_half_product(x604, x8);
  const uint32_t x643 = (uint32_t)d642;
  const uint32_t x644 = (uint32_t)(d642 >> 32);
  const uint32_t x645 = poly1305_low_product32(x604, x9);
  const uint32_t x646 = poly1305_low_product32(x605, x8);
  const uint32_t x647 = POLY1305_APART32((x644 + x645) + x646);
  const uint64_t d648 = POLY1305_APART(((uint64_t)x641 << 32 | (uint64_t)x637) + ((uint64_t)x647 << 32 | (uint64_t)x643));
  const uint64_t d651 = d648 >> 20;
  const uint64_t d657 = poly1305_half_product(x590, x6);
  const uint32_t x658 = (uint32_t)d657;
  const uint32_t x659 = (uint32_t)(d657 >> 32);
  const uint32_t x660 = poly1305_low_product32(x590, x7);
  const uint32_t x661 = poly1305_low_product32(x591, x6);
  const uint32_t x662 = POLY1305_APART32((x659 + x660) + x661);
  const uint64_t d663 = poly1305_half_product(x594, x2);
  const uint32_t x664 = (uint32_t)d663;
  const uint32_t x665 = (uint32_t)(d663 >> 32);
  const uint32_t x666 = poly1305_low_product32(x594, x3);
  const uint32_t x667 = poly1305_low_product32(x595, x2);
  const uint32_t x668 = POLY1305_APART32((x665 + x666) + x667);
  const uint64_t d669 = POLY1305_APART(((uint64_t)x662 << 32 | (uint64_t)x658) + ((uint64_t)x668 << 32 | (uint64_t)x664));
  const uint64_t d672 = poly1305_half_product(x590, x4);
  const uint32_t x673 = (uint32_t)d672;
  const uint32_t x674 = (uint32_t)(d672 >> 32);
  const uint32_t x675 = poly1305_low_product32(x590, x5);
  const uint32_t x676 = poly1305_low_product32(x591, x4);
  const uint32_t x677 = POLY1305_APART32((x674 + x675) + x676);
  const uint64_t d678 = poly1305_half_product(x594, x0);
  const uint32_t x679 = (uint32_t)d678;
  const uint32_t x680 = (uint32_t)(d678 >> 32);
  const uint32_t x681 = poly1305_low_product32(x594, x1);
  const uint32_t x682 = poly1305_low_product32(x595, x0);
  const uint32_t x683 = POLY1305_APART32((x680 + x681) + x682);
  const uint64_t d684 = POLY1305_APART(((uint64_t)x677 << 32 | (uint64_t)x673) + ((uint64_t)x683 << 32 | (uint64_t)x679));
  const uint64_t d687 = poly1305_half_product(x600, x6);
  const uint32_t x688 = (uint32_t)d687;
  const uint32_t x689 = (uint32_t)(d687 >> 32);
  const uint32_t x690 = poly1305_low_product32(x600, x7);
  const uint32_t x691 = poly1305_low_product32(x601, x6);
  const uint32_t x692 = POLY1305_APART32((x689 + x690) + x691);
  const uint64_t d693 = poly1305_half_product(x604, x2);
  const uint32_t x694 = (uint32_t)d693;
  const uint32_t x695 = (uint32_t)(d693 >> 32);
  const uint32_t x696 = poly1305_low_product32(x604, x3);
  const uint32_t x697 = poly1305_low_product32(x605, x2);
  const uint32_t x698 = POLY1305_APART32((x695 + x696) + x697);
  const uint64_t d699 = POLY1305_APART(((uint64_t)x692 << 32 | (uint64_t)x688) + ((uint64_t)x698 << 32 | (uint64_t)x694));
  const uint64_t d702 = poly1305_half_product(x600, x4);
  const uint32_t x703 = (uint32_t)d702;
  const uint32_t x704 = (uint32_t)(d702 >> 32);
  const uint32_t x705 = poly1305_low_product32(x600, x5);
  const uint32_t x706 = poly1305_low_product32(x601, x4);
  const uint32_t x707 = POLY1305_APART32((x704 + x705) + x706);
  const uint64_t d708 = poly1305_half_product(x604, x0);
  const uint32_t x709 = (uint32_t)d708;
  const uint32_t x710 = (uint32_t)(d708 >> 32);
  const uint32_t x711 = poly1305_low_product32(x604, x1);
  const uint32_t x712 = poly1305_low_product32(x605, x0);
  const uint32_t x713 = POLY1305_APART32((x710 + x711) + x712);
  const uint64_t d714 = POLY1305_APART(((uint64_t)x707 << 32 | (uint64_t)x703) + ((uint64_t)x713 << 32 | (uint64_t)x709));
  POLY1305_ALONE(next[0]) = ((uint64_t)x583 << 32 | (uint64_t)x582);
  POLY1305_ALONE(next[1]) = d630;
  POLY1305_ALONE(next[2]) = d651;
  POLY1305_ALONE(next[3]) = d669;
  POLY1305_ALONE(next[4]) = d684;
  POLY1305_ALONE(next[5]) = d699;
  POLY1305_ALONE(next[6]) = d714;
}

POLY1305_LOCAL void poly1305_divsteps_fg_portable(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]) {
  const uint32_t x0 = (uint32_t)pair[5];
  const uint32_t x1 = POLY1305_EARLY32((uint32_t)(pair[5] >> 32));
  const uint32_t x2 = (uint32_t)pair[4];
  const uint32_t x3 = POLY1305_EARLY32((uint32_t)(pair[4] >> 32));
  const uint32_t x4 = (uint32_t)pair[3];
  const uint32_t x5 = POLY1305_EARLY32((uint32_t)(pair[3] >> 32));
  const uint32_t x6 = (uint32_t)pair[2];
  const uint32_t x7 = POLY1305_EARLY32((uint32_t)(pair[2] >> 32));
  const uint32_t x8 = (uint32_t)pair[1];
  const uint32_t x9 = POLY1305_EARLY32((uint32_t)(pair[1] >> 32));
  const uint32_t x10 = (uint32_t)pair[0];
  const uint32_t x11 = POLY1305_EARLY32((uint32_t)(pair[0] >> 32));
  const uint32_t x12 = (uint32_t)matrix[3];
  const uint32_t x13 = (uint32_t)(matrix[3] >> 32);
  const uint32_t x14 = (uint32_t)matrix[2];
  const uint32_t x15 = (uint32_t)(matrix[2] >> 32);
  const uint32_t x16 = (uint32_t)matrix[1];
  const uint32_t x17 = (uint32_t)(matrix[1] >> 32);
  const uint32_t x18 = (uint32_t)matrix[0];
  const uint32_t x19 = (uint32_t)(matrix[0] >> 32);
  uint32_t c20; const uint32_t x20 = poly1305_adc32(&c20, 0, x10, x4);
  uint32_t c21; const uint32_t x21 = poly1305_adc32(&c21, c20, x11, x5);
  uint32_t c22; const uint32_t x22 = poly1305_adc32(&c22, c21, x8, x2);
  uint32_t c23; const uint32_t x23 = poly1305_adc32(&c23, c22, x9, x3);
  uint32_t c24; const uint32_t x24 = poly1305_adc32(&c24, c23, x6, x0);
  uint32_t c25; const uint32_t x25 = poly1305_adc32(&c25, c24, x7, x1);
  const uint64_t d26 = poly1305_half_product(x18, x10);
  const uint32_t x27 = (uint32_t)d26;
  const uint32_t x28 = (uint32_t)(d26 >> 32);
  const uint64_t d29 = poly1305_half_product(x18, x11);
  const uint32_t x30 = (uint32_t)d29;
  const uint32_t x31 = POLY1305_EARLY32((uint32_t)(d29 >> 32));
  uint32_t c32; const uint32_t x32 = poly1305_adc32(&c32, 0, x28, x30);
  uint32_t c33; const uint32_t x33 = poly1305_adc32(&c33, c32, 0, x31);
  const uint64_t d34 = poly1305_half_product(x19, x10);
  const uint32_t x35 = (uint32_t)d34;
  const uint32_t x36 = POLY1305_EARLY32((uint32_t)(d34 >> 32));
  uint32_t c37; const uint32_t x37 = poly1305_adc32(&c37, 0, x32, x35);
  uint32_t c38; const uint32_t x38 = poly1305_adc32(&c38, c37, x33, x36);
  uint32_t c39; const uint32_t x39 = poly1305_adc32(&c39, c38, c33, 0);
  const uint64_t d40 = poly1305_half_product(x19, x11);
  const uint32_t x41 = (uint32_t)d40;
  const uint32_t x42 = POLY1305_EARLY32((uint32_t)(d40 >> 32));
  uint32_t c43; const uint32_t x43 = poly1305_adc32(&c43, 0, x38, x41);
  uint32_t c44; const uint32_t x44 = poly1305_adc32(&c44, c43, x39, x42);
  const uint64_t d45 = poly1305_half_product(x18, x8);
  const uint32_t x46 = (uint32_t)d45;
  const uint32_t x47 = (uint32_t)(d45 >> 32);
  const uint64_t d48 = poly1305_half_product(x18, x9);
  const uint32_t x49 = (uint32_t)d48;
  const uint32_t x50 = POLY1305_EARLY32((uint32_t)(d48 >> 32));
  uint32_t c51; const uint32_t x51 = poly1305_adc32(&c51, 0, x47, x49);
  uint32_t c52; const uint32_t x52 = poly1305_adc32(&c52, c51, 0, x50);
  const uint64_t d53 = poly1305_half_product(x19, x8);
  const uint32_t x54 = (uint32_t)d53;
  const uint32_t x55 = POLY1305_EARLY32((uint32_t)(d53 >> 32));
  uint32_t c56; const uint32_t x56 = poly1305_adc32(&c56, 0, x51, x54);
  uint32_t c57; const uint32_t x57 = poly1305_adc32(&c57, c56, x52, x55);
  uint32_t c58; const uint32_t x58 = poly1305_adc32(&c58, c57, c52, 0);
  const uint64_t d59 = poly1305_half_product(x19, x9);
  const uint32_t x60 = (uint32_t)d59;
  const uint32_t x61 = POLY1305_EARLY32((uint32_t)(d59 >> 32));
  uint32_t c62; const uint32_t x62 = poly1305_adc32(&c62, 0, x57, x60);
  uint32_t c63; const uint32_t x63 = poly1305_adc32(&c63, c62, x58, x61);
  uint32_t c64; const uint32_t x64 = poly1305_adc32(&c64, 0, x46, x43);
  uint32_t c65; const uint32_t x65 = poly1305_adc32(&c65, c64, x56, x44);
  uint32_t c66; const uint32_t x66 = poly1305_adc32(&c66, c65, x62, 0);
  uint32_t c67; const uint32_t x67 = poly1305_adc32(&c67, c66, x63, 0);
  const uint64_t d68 = poly1305_half_product(x18, x6);
  const uint32_t x69 = (uint32_t)d68;
  const uint32_t x70 = (uint32_t)(d68 >> 32);
  const uint64_t d71 = poly1305_half_product(x18, x7);
  const uint32_t x72 = (uint32_t)d71;
  const uint32_t x73 = POLY1305_EARLY32((uint32_t)(d71 >> 32));
  uint32_t c74; const uint32_t x74 = poly1305_adc32(&c74, 0, x70, x72);
  uint32_t c75; const uint32_t x75 = poly1305_adc32(&c75, c74, 0, x73);
  const uint64_t d76 = poly1305_half_product(x19, x6);
  const uint32_t x77 = (uint32_t)d76;
  const uint32_t x78 = POLY1305_EARLY32((uint32_t)(d76 >> 32));
  uint32_t c79; const uint32_t x79 = poly1305_adc32(&c79, 0, x74, x77);
  uint32_t c80; const uint32_t x80 = poly1305_adc32(&c80, c79, x75, x78);
  uint32_t c81; const uint32_t x81 = poly1305_adc32(&c81, c80, c75, 0);
  const uint64_t d82 = poly1305_half_product(x19, x7);
  const uint32_t x83 = (uint32_t)d82;
  const uint32_t x84 = POLY1305_EARLY32((uint32_t)(d82 >> 32));
  uint32_t c85; const uint32_t x85 = poly1305_adc32(&c85, 0, x80, x83);
  uint32_t c86; const uint32_t x86 = poly1305_adc32(&c86, c85, x81, x84);
  uint32_t c87; const uint32_t x87 = poly1305_adc32(&c87, 0, x69, x66);
  uint32_t c88; const uint32_t x88 = poly1305_adc32(&c88, c87, x79, x67);
  uint32_t c89; const uint32_t x89 = poly1305_adc32(&c89, c88, x85, 0);
  uint32_t c90; const uint32_t x90 = poly1305_adc32(&c90, c89, x86, 0);
  const uint64_t d91 = poly1305_half_product(x16, x4);
  const uint32_t x92 = (uint32_t)d91;
  const uint32_t x93 = (uint32_t)(d91 >> 32);
  const uint64_t d94 = poly1305_half_product(x16, x5);
  const uint32_t x95 = (uint32_t)d94;
  const uint32_t x96 = POLY1305_EARLY32((uint32_t)(d94 >> 32));
  uint32_t c97; const uint32_t x97 = poly1305_adc32(&c97, 0, x93, x95);
  uint32_t c98; const uint32_t x98 = poly1305_adc32(&c98, c97, 0, x96);
  const uint64_t d99 = poly1305_half_product(x17, x4);
  const uint32_t x100 = (uint32_t)d99;
  const uint32_t x101 = POLY1305_EARLY32((uint32_t)(d99 >> 32));
  uint32_t c102; const uint32_t x102 = poly1305_adc32(&c102, 0, x97, x100);
  uint32_t c103; const uint32_t x103 = poly1305_adc32(&c103, c102, x98, x101);
  uint32_t c104; const uint32_t x104 = poly1305_adc32(&c104, c103, c98, 0);
  const uint64_t d105 = poly1305_half_product(x17, x5);
  const uint32_t x106 = (uint32_t)d105;
  const uint32_t x107 = POLY1305_EARLY32((uint32_t)(d105 >> 32));
  uint32_t c108; const uint32_t x108 = poly1305_adc32(&c108, 0, x103, x106);
  uint32_t c109; const uint32_t x109 = poly1305_adc32(&c109, c108, x104, x107);
  uint32_t c110; (void)poly1305_adc32(&c110, 0, x92, x27);
  uint32_t c111; const uint32_t x111 = poly1305_adc32(&c111, c110, x102, x37);
  uint32_t c112; const uint32_t x112 = poly1305_adc32(&c112, c111, x108, 0);
  uint32_t c113; const uint32_t x113 = poly1305_adc32(&c113, c112, x109, 0);
  const uint64_t d114 = poly1305_half_product(x16, x2);
  const uint32_t x115 = (uint32_t)d114;
  const uint32_t x116 = (uint32_t)(d114 >> 32);
  const uint64_t d117 = poly1305_half_product(x16, x3);
  const uint32_t x118 = (uint32_t)d117;
  const uint32_t x119 = POLY1305_EARLY32((uint32_t)(d117 >> 32));
  uint32_t c120; const uint32_t x120 = poly1305_adc32(&c120, 0, x116, x118);
  uint32_t c121; const uint32_t x121 = poly1305_adc32(&c121, c120, 0, x119);
  const uint64_t d122 = poly1305_half_product(x17, x2);
  const uint32_t x123 = (uint32_t)d122;
  const uint32_t x124 = POLY1305_EARLY32((uint32_t)(d122 >> 32));
  uint32_t c125; const uint32_t x125 = poly1305_adc32(&c125, 0, x120, x123);
  uint32_t c126; const uint32_t x126 = poly1305_adc32(&c126, c125, x121, x124);
  uint32_t c127; const uint32_t x127 = poly1305_adc32(&c127, c126, c121, 0);
  const uint64_t d128 = poly1305_half_product(x17, x3);
  const uint32_t x129 = (uint32_t)d128;
  const uint32_t x130 = POLY1305_EARLY32((uint32_t)(d128 >> 32));
  uint32_t c131; const uint32_t x131 = poly1305_adc32(&c131, 0, x126, x129);
  uint32_t c132; const uint32_t x132 = poly1305_adc32(&c132, c131, x127, x130);
  uint32_t c133; const uint32_t x133 = poly1305_adc32(&c133, 0, x115, x64);
  uint32_t c134; const uint32_t x134 = poly1305_adc32(&c134, c133, x125, x65);
  uint32_t c135; const uint32_t x135 = poly1305_adc32(&c135, c134, x131, 0);
  uint32_t c136; const uint32_t x136 = poly1305_adc32(&c136, c135, x132, 0);
  uint32_t c137; const uint32_t x137 = poly1305_adc32(&c137, 0, x133, x112);
  uint32_t c138; const uint32_t x138 = poly1305_adc32(&c138, c137, x134, x113);
  uint32_t c139; const uint32_t x139 = poly1305_adc32(&c139, c138, x135, 0);
  uint32_t c140; const uint32_t x140 = poly1305_adc32(&c140, c139, x136, 0);
  const uint64_t d141 = poly1305_half_product(x16, x0);
  const uint32_t x142 = (uint32_t)d141;
  const uint32_t x143 = (uint32_t)(d141 >> 32);
  const uint64_t d144 = poly1305_half_product(x16, x1);
  const uint32_t x145 = (uint32_t)d144;
  const uint32_t x146 = POLY1305_EARLY32((uint32_t)(d144 >> 32));
  uint32_t c147; const uint32_t x147 = poly1305_adc32(&c147, 0, x143, x145);
  uint32_t c148; const uint32_t x148 = poly1305_adc32(&c148, c147, 0, x146);
  const uint64_t d149 = poly1305_half_product(x17, x0);
  const uint32_t x150 = (uint32_t)d149;
  const uint32_t x151 = POLY1305_EARLY32((uint32_t)(d149 >> 32));
  uint32_t c152; const uint32_t x152 = poly1305_adc32(&c152, 0, x147, x150);
  uint32_t c153; const uint32_t x153 = poly1305_adc32(&c153, c152, x148, x151);
  uint32_t c154; const uint32_t x154 = poly1305_adc32(&c154, c153, c148, 0);
  const uint64_t d155 = poly1305_half_product(x17, x1);
  const uint32_t x156 = (uint32_t)d155;
  const uint32_t x157 = POLY1305_EARLY32((uint32_t)(d155 >> 32));
  uint32_t c158; const uint32_t x158 = poly1305_adc32(&c158, 0, x153, x156);
  uint32_t c159; const uint32_t x159 = poly1305_adc32(&c159, c158, x154, x157);
  uint32_t c160; const uint32_t x160 = poly1305_adc32(&c160, 0, x142, x87);
  uint32_t c161; const uint32_t x161 = poly1305_adc32(&c161, c160, x152, x88);
  uint32_t c162; const uint32_t x162 = poly1305_adc32(&c162, c161, x158, 0);
  uint32_t c163; const uint32_t x163 = poly1305_adc32(&c163, c162, x159, 0);
  uint32_t c164; const uint32_t x164 = poly1305_adc32(&c164, 0, x160, x139);
  uint32_t c165; const uint32_t x165 = poly1305_adc32(&c165, c164, x161, x140);
  uint32_t c166; const uint32_t x166 = poly1305_adc32(&c166, c165, x162, 0);
  uint32_t c167; const uint32_t x167 = poly1305_adc32(&c167, c166, x163, 0);
  const uint64_t d168 = POLY1305_APART(((uint64_t)x90 << 32 | (uint64_t)x89) + ((uint64_t)x167 << 32 | (uint64_t)x166));
  const uint32_t x169 = (uint32_t)d168;
  const uint32_t x170 = POLY1305_EARLY32((uint32_t)(d168 >> 32));
  const uint64_t d171 = POLY1305_APART(UINT64_C(0x5000000000000000) - POLY1305_APART(matrix[0]));
  const uint64_t d174 = POLY1305_APART(d171 - POLY1305_APART(matrix[1]));
  const uint32_t x175 = (uint32_t)d174;
  const uint32_t x176 = (uint32_t)(d174 >> 32);
  const uint64_t d177 = poly1305_half_product(x175, UINT32_C(0x80000000));
  const uint32_t x178 = (uint32_t)d177;
  const uint32_t x179 = (uint32_t)(d177 >> 32);
  const uint64_t d180 = poly1305_half_product(x176, UINT32_C(0x80000000));
  const uint32_t x181 = (uint32_t)d180;
  const uint32_t x182 = POLY1305_EARLY32((uint32_t)(d180 >> 32));
  uint32_t c183; const uint32_t x183 = poly1305_adc32(&c183, 0, x179, x181);
  uint32_t c184; const uint32_t x184 = poly1305_adc32(&c184, c183, 0, x182);
  uint32_t c185; const uint32_t x185 = poly1305_adc32(&c185, 0, x165, x178);
  uint32_t c186; const uint32_t x186 = poly1305_adc32(&c186, c185, x169, x183);
  uint32_t c187; const uint32_t x187 = poly1305_adc32(&c187, c186, x170, x184);
  const uint32_t x188 = POLY1305_APART32((x111 >> 28) | (x137 << 4));
  const uint32_t x189 = POLY1305_EARLY32(POLY1305_APART32((x137 >> 28) | (x138 << 4)));
  const uint32_t x190 = POLY1305_EARLY32(POLY1305_APART32((x138 >> 28) | (x164 << 4)));
  const uint32_t x191 = POLY1305_EARLY32(POLY1305_APART32((x164 >> 28) | (x185 << 4)));
  const uint32_t x192 = POLY1305_EARLY32(POLY1305_APART32((x185 >> 28) | (x186 << 4)));
  const uint32_t x193 = POLY1305_EARLY32(POLY1305_APART32((x186 >> 28) | (x187 << 4)));
  uint32_t c194; const uint32_t x194 = poly1305_sbb32(&c194, 0, x188, x20);
  uint32_t c195; const uint32_t x195 = poly1305_sbb32(&c195, c194, x189, x21);
  const uint32_t x196 = POLY1305_APART32(0 - c195);
  const uint32_t x198 = POLY1305_APART32(0 - x196);
  uint32_t c199; const uint32_t x199 = poly1305_sbb32(&c199, x198, x190, x22);
  uint32_t c200; const uint32_t x200 = poly1305_sbb32(&c200, c199, x191, x23);
  const uint32_t x201 = POLY1305_APART32(0 - c200);
  const uint32_t x203 = POLY1305_APART32(0 - x201);
  uint32_t c204; const uint32_t x204 = poly1305_sbb32(&c204, x203, x192, x24);
  uint32_t c205; const uint32_t x205 = poly1305_sbb32(&c205, c204, x193, x25);
  const uint64_t d209 = poly1305_half_product(x14, x10);
  const uint32_t x210 = (uint32_t)d209;
  const uint32_t x211 = (uint32_t)(d209 >> 32);
  const uint64_t d212 = poly1305_half_product(x14, x11);
  const uint32_t x213 = (uint32_t)d212;
  const uint32_t x214 = POLY1305_EARLY32((uint32_t)(d212 >> 32));
  uint32_t c215; const uint32_t x215 = poly1305_adc32(&c215, 0, x211, x213);
  uint32_t c216; const uint32_t x216 = poly1305_adc32(&c216, c215, 0, x214);
  const uint64_t d217 = poly1305_half_product(x15, x10);
  const uint32_t x218 = (uint32_t)d217;
  const uint32_t x219 = POLY1305_EARLY32((uint32_t)(d217 >> 32));
  uint32_t c220; const uint32_t x220 = poly1305_adc32(&c220, 0, x215, x218);
  uint32_t c221; const uint32_t x221 = poly1305_adc32(&c221, c220, x216, x219);
  uint32_t c222; const uint32_t x222 = poly1305_adc32(&c222, c221, c216, 0);
  const uint64_t d223 = poly1305_half_product(x15, x11);
  const uint32_t x224 = (uint32_t)d223;
  const uint32_t x225 = POLY1305_EARLY32((uint32_t)(d223 >> 32));
  uint32_t c226; const uint32_t x226 = poly1305_adc32(&c226, 0, x221, x224);
  uint32_t c227; const uint32_t x227 = poly1305_adc32(&c227, c226, x222, x225);
  const uint64_t d228 = poly1305_half_product(x14, x8);
  const uint32_t x229 = (uint32_t)d228;
  const uint32_t x230 = (uint32_t)(d228 >> 32);
  const uint64_t d231 = poly1305_half_product(x14, x9);
  const uint32_t x232 = (uint32_t)d231;
  const uint32_t x233 = POLY1305_EARLY32((uint32_t)(d231 >> 32));
  uint32_t c234; const uint32_t x234 = poly1305_adc32(&c234, 0, x230, x232);
  uint32_t c235; const uint32_t x235 = poly1305_adc32(&c235, c234, 0, x233);
  const uint64_t d236 = poly1305_half_product(x15, x8);
  const uint32_t x237 = (uint32_t)d236;
  const uint32_t x238 = POLY1305_EARLY32((uint32_t)(d236 >> 32));
  uint32_t c239; const uint32_t x239 = poly1305_adc32(&c239, 0, x234, x237);
  uint32_t c240; const uint32_t x240 = poly1305_adc32(&c240, c239, x235, x238);
  uint32_t c241; const uint32_t x241 = poly1305_adc32(&c241, c240, c235, 0);
  const uint64_t d242 = poly1305_half_product(x15, x9);
  const uint32_t x243 = (uint32_t)d242;
  const uint32_t x244 = POLY1305_EARLY32((uint32_t)(d242 >> 32));
  uint32_t c245; const uint32_t x245 = poly1305_adc32(&c245, 0, x240, x243);
  uint32_t c246; const uint32_t x246 = poly1305_adc32(&c246, c245, x241, x244);
  uint32_t c247; const uint32_t x247 = poly1305_adc32(&c247, 0, x229, x226);
  uint32_t c248; const uint32_t x248 = poly1305_adc32(&c248, c247, x239, x227);
  uint32_t c249; const uint32_t x249 = poly1305_adc32(&c249, c248, x245, 0);
  uint32_t c250; const uint32_t x250 = poly1305_adc32(&c250, c249, x246, 0);
  const uint64_t d251 = poly1305_half_product(x14, x6);
  const uint32_t x252 = (uint32_t)d251;
  const uint32_t x253 = (uint32_t)(d251 >> 32);
  const uint64_t d254 = poly1305_half_product(x14, x7);
  const uint32_t x255 = (uint32_t)d254;
  const uint32_t x256 = POLY1305_EARLY32((uint32_t)(d254 >> 32));
  uint32_t c257; const uint32_t x257 = poly1305_adc32(&c257, 0, x253, x255);
  uint32_t c258; const uint32_t x258 = poly1305_adc32(&c258, c257, 0, x256);
  const uint64_t d259 = poly1305_half_product(x15, x6);
  const uint32_t x260 = (uint32_t)d259;
  const uint32_t x261 = POLY1305_EARLY32((uint32_t)(d259 >> 32));
  uint32_t c262; const uint32_t x262 = poly1305_adc32(&c262, 0, x257, x260);
  uint32_t c263; const uint32_t x263 = poly1305_adc32(&c263, c262, x258, x261);
  uint32_t c264; const uint32_t x264 = poly1305_adc32(&c264, c263, c258, 0);
  const uint64_t d265 = poly1305_half_product(x15, x7);
  const uint32_t x266 = (uint32_t)d265;
  const uint32_t x267 = POLY1305_EARLY32((uint32_t)(d265 >> 32));
  uint32_t c268; const uint32_t x268 = poly1305_adc32(&c268, 0, x263, x266);
  uint32_t c269; const uint32_t x269 = poly1305_adc32(&c269, c268, x264, x267);
  uint32_t c270; const uint32_t x270 = poly1305_adc32(&c270, 0, x252, x249);
  uint32_t c271; const uint32_t x271 = poly1305_adc32(&c271, c270, x262, x250);
  uint32_t c272; const uint32_t x272 = poly1305_adc32(&c272, c271, x268, 0);
  uint32_t c273; const uint32_t x273 = poly1305_adc32(&c273, c272, x269, 0);
  const uint64_t d274 = poly1305_half_product(x12, x4);
  const uint32_t x275 = (uint32_t)d274;
  const uint32_t x276 = (uint32_t)(d274 >> 32);
  const uint64_t d277 = poly1305_half_product(x12, x5);
  const uint32_t x278 = (uint32_t)d277;
  const uint32_t x279 = POLY1305_EARLY32((uint32_t)(d277 >> 32));
  uint32_t c280; const uint32_t x280 = poly1305_adc32(&c280, 0, x276, x278);
  uint32_t c281; const uint32_t x281 = poly1305_adc32(&c281, c280, 0, x279);
  const uint64_t d282 = poly1305_half_product(x13, x4);
  const uint32_t x283 = (uint32_t)d282;
  const uint32_t x284 = POLY1305_EARLY32((uint32_t)(d282 >> 32));
  uint32_t c285; const uint32_t x285 = poly1305_adc32(&c285, 0, x280, x283);
  uint32_t c286; const uint32_t x286 = poly1305_adc32(&c286, c285, x281, x284);
  uint32_t c287; const uint32_t x287 = poly1305_adc32(&c287, c286, c281, 0);
  const uint64_t d288 = poly1305_half_product(x13, x5);
  const uint32_t x289 = (uint32_t)d288;
  const uint32_t x290 = POLY1305_EARLY32((uint32_t)(d288 >> 32));
  uint32_t c291; const uint32_t x291 = poly1305_adc32(&c291, 0, x286, x289);
  uint32_t c292; const uint32_t x292 = poly1305_adc32(&c292, c291, x287, x290);
  uint32_t c293; (void)poly1305_adc32(&c293, 0, x275, x210);
  uint32_t c294; const uint32_t x294 = poly1305_adc32(&c294, c293, x285, x220);
  uint32_t c295; const uint32_t x295 = poly1305_adc32(&c295, c294, x291, 0);
  uint32_t c296; const uint32_t x296 = poly1305_adc32(&c296, c295, x292, 0);
  const uint64_t d297 = poly1305_half_product(x12, x2);
  const uint32_t x298 = (uint32_t)d297;
  const uint32_t x299 = (uint32_t)(d297 >> 32);
  const uint64_t d300 = poly1305_half_product(x12, x3);
  const uint32_t x301 = (uint32_t)d300;
  const uint32_t x302 = POLY1305_EARLY32((uint32_t)(d300 >> 32));
  uint32_t c303; const uint32_t x303 = poly1305_adc32(&c303, 0, x299, x301);
  uint32_t c304; const uint32_t x304 = poly1305_adc32(&c304, c303, 0, x302);
  const uint64_t d305 = poly1305_half_product(x13, x2);
  const uint32_t x306 = (uint32_t)d305;
  const uint32_t x307 = POLY1305_EARLY32((uint32_t)(d305 >> 32));
  uint32_t c308; const uint32_t x308 = poly1305_adc32(&c308, 0, x303, x306);
  uint32_t c309; const uint32_t x309 = poly1305_adc32(&c309, c308, x304, x307);
  uint32_t c310; const uint32_t x310 = poly1305_adc32(&c310, c309, c304, 0);
  const uint64_t d311 = poly1305_half_product(x13, x3);
  const uint32_t x312 = (uint32_t)d311;
  const uint32_t x313 = POLY1305_EARLY32((uint32_t)(d311 >> 32));
  uint32_t c314; const uint32_t x314 = poly1305_adc32(&c314, 0, x309, x312);
  uint32_t c315; const uint32_t x315 = poly1305_adc32(&c315, c314, x310, x313);
  uint32_t c316; const uint32_t x316 = poly1305_adc32(&c316, 0, x298, x247);
  uint32_t c317; const uint32_t x317 = poly1305_adc32(&c317, c316, x308, x248);
  uint32_t c318; const uint32_t x318 = poly1305_adc32(&c318, c317, x314, 0);
  uint32_t c319; const uint32_t x319 = poly1305_adc32(&c319, c318, x315, 0);
  uint32_t c320; const uint32_t x320 = poly1305_adc32(&c320, 0, x316, x295);
  uint32_t c321; const uint32_t x321 = poly1305_adc32(&c321, c320, x317, x296);
  uint32_t c322; const uint32_t x322 = poly1305_adc32(&c322, c321, x318, 0);
  uint32_t c323; const uint32_t x323 = poly1305_adc32(&c323, c322, x319, 0);
  const uint64_t d324 = poly1305_half_product(x12, x0);
  const uint32_t x325 = (uint32_t)d324;
  const uint32_t x326 = (uint32_t)(d324 >> 32);
  const uint64_t d327 = poly1305_half_product(x12, x1);
  const uint32_t x328 = (uint32_t)d327;
  const uint32_t x329 = POLY1305_EARLY32((uint32_t)(d327 >> 32));
  uint32_t c330; const uint32_t x330 = poly1305_adc32(&c330, 0, x326, x328);
  uint32_t c331; const uint32_t x331 = poly1305_adc32(&c331, c330, 0, x329);
  const uint64_t d332 = poly1305_half_product(x13, x0);
  const uint32_t x333 = (uint32_t)d332;
  const uint32_t x334 = POLY1305_EARLY32((uint32_t)(d332 >> 32));
  uint32_t c335; const uint32_t x335 = poly1305_adc32(&c335, 0, x330, x333);
  uint32_t c336; const uint32_t x336 = poly1305_adc32(&c336, c335, x331, x334);
  uint32_t c337; const uint32_t x337 = poly1305_adc32(&c337, c336, c331, 0);
  const uint64_t d338 = poly1305_half_product(x13, x1);
  const uint32_t x339 = (uint32_t)d338;
  const uint32_t x340 = POLY1305_EARLY32((uint32_t)(d338 >> 32));
  uint32_t c341; const uint32_t x341 = poly1305_adc32(&c341, 0, x336, x339);
  uint32_t c342; const uint32_t x342 = poly1305_adc32(&c342, c341, x337, x340);
  uint32_t c343; const uint32_t x343 = poly1305_adc32(&c343, 0, x325, x270);
  uint32_t c344; const uint32_t x344 = poly1305_adc32(&c344, c343, x335, x271);
  uint32_t c345; const uint32_t x345 = poly1305_adc32(&c345, c344, x341, 0);
  uint32_t c346; const uint32_t x346 = poly1305_adc32(&c346, c345, x342, 0);
  uint32_t c347; const uint32_t x347 = poly1305_adc32(&c347, 0, x343, x322);
  uint32_t c348; const uint32_t x348 = poly1305_adc32(&c348, c347, x344, x323);
  uint32_t c349; const uint32_t x349 = poly1305_adc32(&c349, c348, x345, 0);
  uint32_t c350; const uint32_t x350 = poly1305_adc32(&c350, c349, x346, 0);
  const uint64_t d351 = POLY1305_APART(((uint64_t)x273 << 32 | (uint64_t)x272) + ((uint64_t)x350 << 32 | (uint64_t)x349));
  const uint32_t x352 = (uint32_t)d351;
  const uint32_t x353 = POLY1305_EARLY32((uint32_t)(d351 >> 32));
  const uint64_t d354 = POLY1305_APART(UINT64_C(0x5000000000000000) - POLY1305_APART(matrix[2]));
  const uint64_t d357 = POLY1305_APART(d354 - POLY1305_APART(matrix[3]));
  const uint32_t x358 = (uint32_t)d357;
  const uint32_t x359 = (uint32_t)(d357 >> 32);
  const uint64_t d360 = poly1305_half_product(x358, UINT32_C(0x80000000));
  const uint32_t x361 = (uint32_t)d360;
  const uint32_t x362 = (uint32_t)(d360 >> 32);
  const uint64_t d363 = poly1305_half_product(x359, UINT32_C(0x80000000));
  const uint32_t x364 = (uint32_t)d363;
  const uint32_t x365 = POLY1305_EARLY32((uint32_t)(d363 >> 32));
  uint32_t c366; const uint32_t x366 = poly1305_adc32(&c366, 0, x362, x364);
  uint32_t c367; const uint32_t x367 = poly1305_adc32(&c367, c366, 0, x365);
  uint32_t c368; const uint32_t x368 = poly1305_adc32(&c368, 0, x348, x361);
  uint32_t c369; const uint32_t x369 = poly1305_adc32(&c369, c368, x352, x366);
  uint32_t c370; const uint32_t x370 = poly1305_adc32(&c370, c369, x353, x367);
  const uint32_t x371 = POLY1305_APART32((x294 >> 28) | (x320 << 4));
  const uint32_t x372 = POLY1305_EARLY32(POLY1305_APART32((x320 >> 28) | (x321 << 4)));
  const uint32_t x373 = POLY1305_EARLY32(POLY1305_APART32((x321 >> 28) | (x347 << 4)));
  const uint32_t x374 = POLY1305_EARLY32(POLY1305_APART32((x347 >> 28) | (x368 << 4)));
  const uint32_t x375 = POLY1305_EARLY32(POLY1305_APART32((x368 >> 28) | (x369 << 4)));
  const uint32_t x376 = POLY1305_EARLY32(POLY1305_APART32((x369 >> 28) | (x370 << 4)));
  uint32_t c377; const uint32_t x377 = poly1305_sbb32(&c377, 0, x371, x20);
  uint32_t c378; const uint32_t x378 = poly1305_sbb32(&c378, c377, x372, x21);
  const uint32_t x379 = POLY1305_APART32(0 - c378);
  const uint32_t x381 = POLY1305_APART32(0 - x379);
  uint32_t c382; const uint32_t x382 = poly1305_sbb32(&c382, x381, x373, x22);
  uint32_t c383; const uint32_t x383 = poly1305_sbb32(&c383, c382, x374, x23);
  const uint32_t x384 = POLY1305_APART32(0 - c383);
  const uint32_t x386 = POLY1305_APART32(0 - x384);
  uint32_t c387; const uint32_t x387 = poly1305_sbb32(&c387, x386, x375, x24);
  uint32_t c388; const uint32_t x388 = poly1305_sbb32(&c388, c387, x376, x25);
  POLY1305_ALONE(next[0]) = ((uint64_t)x195 << 32 | (uint64_t)x194);
  POLY1305_ALONE(next[1]) = ((uint64_t)x200 << 32 | (uint64_t)x199);
  POLY1305_ALONE(next[2]) = ((uint64_t)x205 << 32 | (uint64_t)x204);
  POLY1305_ALONE(next[3]) = ((uint64_t)x378 << 32 | (uint64_t)x377);
  POLY1305_ALONE(next[4]) = ((uint64_t)x383 << 32 | (uint64_t)x382);
  POLY1305_ALONE(next[5]) = ((uint64_t)x388 << 32 | (uint64_t)x387);
}

POLY1305_LOCAL void poly1305_divsteps_de_portable(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]) {
  const uint32_t x0 = (uint32_t)pair[5];
  const uint32_t x1 = POLY1305_EARLY32((uint32_t)(pair[5] >> 32));
  const uint32_t x2 = (uint32_t)pair[4];
  const uint32_t x3 = POLY1305_EARLY32((uint32_t)(pair[4] >> 32));
  const uint32_t x4 = (uint32_t)pair[3];
  const uint32_t x5 = POLY1305_EARLY32((uint32_t)(pair[3] >> 32));
  const uint32_t x6 = (uint32_t)pair[2];
  const uint32_t x7 = POLY1305_EARLY32((uint32_t)(pair[2] >> 32));
  const uint32_t x8 = (uint32_t)pair[1];
  const uint32_t x9 = POLY1305_EARLY32((uint32_t)(pair[1] >> 32));
  const uint32_t x10 = (uint32_t)pair[0];
  const uint32_t x11 = POLY1305_EARLY32((uint32_t)(pair[0] >> 32));
  const uint32_t x12 = (uint32_t)matrix[3];
  const uint32_t x13 = (uint32_t)(matrix[3] >> 32);
  const uint32_t x14 = (uint32_t)matrix[2];
  const uint32_t x15 = (uint32_t)(matrix[2] >> 32);
  const uint32_t x16 = (uint32_t)matrix[1];
  const uint32_t x17 = (uint32_t)(matrix[1] >> 32);
  const uint32_t x18 = (uint32_t)matrix[0];
  const uint32_t x19 = (uint32_t)(matrix[0] >> 32);
  uint32_t c20; const uint32_t x20 = poly1305_adc32(&c20, 0, x10, x4);
  uint32_t c21; const uint32_t x21 = poly1305_adc32(&c21, c20, x11, x5);
  uint32_t c22; const uint32_t x22 = poly1305_adc32(&c22, c21, x8, x2);
  uint32_t c23; const uint32_t x23 = poly1305_adc32(&c23, c22, x9, x3);
  uint32_t c24; const uint32_t x24 = poly1305_adc32(&c24, c23, x6, x0);
  uint32_t c26; const uint32_t x26 = poly1305_sbb32(&c26, 0, UINT32_C(0xffffffec), x20);
  uint32_t c27; const uint32_t x27 = poly1305_sbb32(&c27, c26, UINT32_C(0xffffffff), x21);
  const uint32_t x28 = POLY1305_APART32(0 - c27);
  const uint32_t x30 = POLY1305_APART32(0 - x28);
  uint32_t c31; const uint32_t x31 = poly1305_sbb32(&c31, x30, UINT32_C(0xffffffff), x22);
  uint32_t c32; const uint32_t x32 = poly1305_sbb32(&c32, c31, UINT32_C(0xffffffff), x23);
  const uint32_t x33 = POLY1305_APART32(0 - c32);
  const uint32_t x35 = POLY1305_APART32(0 - x33);
  uint32_t c36; const uint32_t x36 = poly1305_sbb32(&c36, x35, 15, x24);
  const uint32_t x41 = POLY1305_APART32(x26 << 28);
  const uint32_t x42 = POLY1305_APART32((x26 >> 4) | (x27 << 28));
  const uint32_t x43 = POLY1305_EARLY32(POLY1305_APART32((x27 >> 4) | (x31 << 28)));
  const uint32_t x44 = POLY1305_APART32((x31 >> 4) | (x32 << 28));
  const uint32_t x45 = POLY1305_EARLY32(POLY1305_APART32((x32 >> 4) | (x36 << 28)));
  const uint64_t d46 = poly1305_half_product(x18, x10);
  const uint32_t x47 = (uint32_t)d46;
  const uint32_t x48 = (uint32_t)(d46 >> 32);
  const uint64_t d49 = poly1305_half_product(x18, x11);
  const uint32_t x50 = (uint32_t)d49;
  const uint32_t x51 = POLY1305_EARLY32((uint32_t)(d49 >> 32));
  uint32_t c52; const uint32_t x52 = poly1305_adc32(&c52, 0, x48, x50);
  uint32_t c53; const uint32_t x53 = poly1305_adc32(&c53, c52, 0, x51);
  const uint64_t d54 = poly1305_half_product(x19, x10);
  const uint32_t x55 = (uint32_t)d54;
  const uint32_t x56 = POLY1305_EARLY32((uint32_t)(d54 >> 32));
  uint32_t c57; const uint32_t x57 = poly1305_adc32(&c57, 0, x52, x55);
  uint32_t c58; const uint32_t x58 = poly1305_adc32(&c58, c57, x53, x56);
  uint32_t c59; const uint32_t x59 = poly1305_adc32(&c59, c58, c53, 0);
  const uint64_t d60 = poly1305_half_product(x19, x11);
  const uint32_t x61 = (uint32_t)d60;
  const uint32_t x62 = POLY1305_EARLY32((uint32_t)(d60 >> 32));
  uint32_t c63; const uint32_t x63 = poly1305_adc32(&c63, 0, x58, x61);
  uint32_t c64; const uint32_t x64 = poly1305_adc32(&c64, c63, x59, x62);
  uint32_t c65; const uint32_t x65 = poly1305_adc32(&c65, 0, x57, x41);
  uint32_t c66; const uint32_t x66 = poly1305_adc32(&c66, c65, x63, 0);
  uint32_t c67; const uint32_t x67 = poly1305_adc32(&c67, c66, x64, 0);
  const uint64_t d68 = poly1305_half_product(x18, x8);
  const uint32_t x69 = (uint32_t)d68;
  const uint32_t x70 = (uint32_t)(d68 >> 32);
  const uint64_t d71 = poly1305_half_product(x18, x9);
  const uint32_t x72 = (uint32_t)d71;
  const uint32_t x73 = POLY1305_EARLY32((uint32_t)(d71 >> 32));
  uint32_t c74; const uint32_t x74 = poly1305_adc32(&c74, 0, x70, x72);
  uint32_t c75; const uint32_t x75 = poly1305_adc32(&c75, c74, 0, x73);
  const uint64_t d76 = poly1305_half_product(x19, x8);
  const uint32_t x77 = (uint32_t)d76;
  const uint32_t x78 = POLY1305_EARLY32((uint32_t)(d76 >> 32));
  uint32_t c79; const uint32_t x79 = poly1305_adc32(&c79, 0, x74, x77);
  uint32_t c80; const uint32_t x80 = poly1305_adc32(&c80, c79, x75, x78);
  uint32_t c81; const uint32_t x81 = poly1305_adc32(&c81, c80, c75, 0);
  const uint64_t d82 = poly1305_half_product(x19, x9);
  const uint32_t x83 = (uint32_t)d82;
  const uint32_t x84 = POLY1305_EARLY32((uint32_t)(d82 >> 32));
  uint32_t c85; const uint32_t x85 = poly1305_adc32(&c85, 0, x80, x83);
  uint32_t c86; const uint32_t x86 = poly1305_adc32(&c86, c85, x81, x84);
  uint32_t c87; const uint32_t x87 = poly1305_adc32(&c87, 0, x69, x42);
  uint32_t c88; const uint32_t x88 = poly1305_adc32(&c88, c87, x79, x43);
  uint32_t c89; const uint32_t x89 = poly1305_adc32(&c89, c88, x85, 0);
  uint32_t c90; const uint32_t x90 = poly1305_adc32(&c90, c89, x86, 0);
  uint32_t c91; const uint32_t x91 = poly1305_adc32(&c91, 0, x87, x66);
  uint32_t c92; const uint32_t x92 = poly1305_adc32(&c92, c91, x88, x67);
  uint32_t c93; const uint32_t x93 = poly1305_adc32(&c93, c92, x89, 0);
  uint32_t c94; const uint32_t x94 = poly1305_adc32(&c94, c93, x90, 0);
  const uint64_t d95 = poly1305_half_product(x18, x6);
  const uint32_t x96 = (uint32_t)d95;
  const uint32_t x97 = (uint32_t)(d95 >> 32);
  const uint32_t x98 = poly1305_low_product32(x18, x7);
  const uint32_t x99 = poly1305_low_product32(x19, x6);
  const uint32_t x100 = POLY1305_APART32((x97 + x98) + x99);
  uint32_t c101; const uint32_t x101 = poly1305_adc32(&c101, 0, x96, x44);
  uint32_t c102; const uint32_t x102 = poly1305_adc32(&c102, c101, x100, x45);
  const uint32_t x103 = poly1305_barrier32(c102);
  uint32_t c104; const uint32_t x104 = poly1305_adc32(&c104, 0, x101, x93);
  uint32_t c105; const uint32_t x105 = poly1305_adc32(&c105, c104, x102, x94);
  const uint32_t x106 = poly1305_barrier32(c105);
  const uint32_t x107 = POLY1305_APART32(x103 + x106);
  const uint64_t d108 = poly1305_half_product(x16, x4);
  const uint32_t x109 = (uint32_t)d108;
  const uint32_t x110 = (uint32_t)(d108 >> 32);
  const uint64_t d111 = poly1305_half_product(x16, x5);
  const uint32_t x112 = (uint32_t)d111;
  const uint32_t x113 = POLY1305_EARLY32((uint32_t)(d111 >> 32));
  uint32_t c114; const uint32_t x114 = poly1305_adc32(&c114, 0, x110, x112);
  uint32_t c115; const uint32_t x115 = poly1305_adc32(&c115, c114, 0, x113);
  const uint64_t d116 = poly1305_half_product(x17, x4);
  const uint32_t x117 = (uint32_t)d116;
  const uint32_t x118 = POLY1305_EARLY32((uint32_t)(d116 >> 32));
  uint32_t c119; const uint32_t x119 = poly1305_adc32(&c119, 0, x114, x117);
  uint32_t c120; const uint32_t x120 = poly1305_adc32(&c120, c119, x115, x118);
  uint32_t c121; const uint32_t x121 = poly1305_adc32(&c121, c120, c115, 0);
  const uint64_t d122 = poly1305_half_product(x17, x5);
  const uint32_t x123 = (uint32_t)d122;
  const uint32_t x124 = POLY1305_EARLY32((uint32_t)(d122 >> 32));
  uint32_t c125; const uint32_t x125 = poly1305_adc32(&c125, 0, x120, x123);
  uint32_t c126; const uint32_t x126 = poly1305_adc32(&c126, c125, x121, x124);
  uint32_t c127; const uint32_t x127 = poly1305_adc32(&c127, 0, x109, x47);
  uint32_t c128; const uint32_t x128 = poly1305_adc32(&c128, c127, x119, x65);
  uint32_t c129; const uint32_t x129 = poly1305_adc32(&c129, c128, x125, 0);
  uint32_t c130; const uint32_t x130 = poly1305_adc32(&c130, c129, x126, 0);
  const uint64_t d131 = poly1305_half_product(x16, x2);
  const uint32_t x132 = (uint32_t)d131;
  const uint32_t x133 = (uint32_t)(d131 >> 32);
  const uint64_t d134 = poly1305_half_product(x16, x3);
  const uint32_t x135 = (uint32_t)d134;
  const uint32_t x136 = POLY1305_EARLY32((uint32_t)(d134 >> 32));
  uint32_t c137; const uint32_t x137 = poly1305_adc32(&c137, 0, x133, x135);
  uint32_t c138; const uint32_t x138 = poly1305_adc32(&c138, c137, 0, x136);
  const uint64_t d139 = poly1305_half_product(x17, x2);
  const uint32_t x140 = (uint32_t)d139;
  const uint32_t x141 = POLY1305_EARLY32((uint32_t)(d139 >> 32));
  uint32_t c142; const uint32_t x142 = poly1305_adc32(&c142, 0, x137, x140);
  uint32_t c143; const uint32_t x143 = poly1305_adc32(&c143, c142, x138, x141);
  uint32_t c144; const uint32_t x144 = poly1305_adc32(&c144, c143, c138, 0);
  const uint64_t d145 = poly1305_half_product(x17, x3);
  const uint32_t x146 = (uint32_t)d145;
  const uint32_t x147 = POLY1305_EARLY32((uint32_t)(d145 >> 32));
  uint32_t c148; const uint32_t x148 = poly1305_adc32(&c148, 0, x143, x146);
  uint32_t c149; const uint32_t x149 = poly1305_adc32(&c149, c148, x144, x147);
  uint32_t c150; const uint32_t x150 = poly1305_adc32(&c150, 0, x132, x91);
  uint32_t c151; const uint32_t x151 = poly1305_adc32(&c151, c150, x142, x92);
  uint32_t c152; const uint32_t x152 = poly1305_adc32(&c152, c151, x148, 0);
  uint32_t c153; const uint32_t x153 = poly1305_adc32(&c153, c152, x149, 0);
  uint32_t c154; const uint32_t x154 = poly1305_adc32(&c154, 0, x150, x129);
  uint32_t c155; const uint32_t x155 = poly1305_adc32(&c155, c154, x151, x130);
  uint32_t c156; const uint32_t x156 = poly1305_adc32(&c156, c155, x152, 0);
  uint32_t c157; const uint32_t x157 = poly1305_adc32(&c157, c156, x153, 0);
  const uint64_t d158 = poly1305_half_product(x16, x0);
  const uint32_t x159 = (uint32_t)d158;
  const uint32_t x160 = (uint32_t)(d158 >> 32);
  const uint32_t x161 = poly1305_low_product32(x16, x1);
  const uint32_t x162 = poly1305_low_product32(x17, x0);
  const uint32_t x163 = POLY1305_APART32((x160 + x161) + x162);
  uint32_t c164; const uint32_t x164 = poly1305_adc32(&c164, 0, x159, x104);
  uint32_t c165; const uint32_t x165 = poly1305_adc32(&c165, c164, x163, x105);
  const uint32_t x166 = poly1305_barrier32(c165);
  uint32_t c167; const uint32_t x167 = poly1305_adc32(&c167, 0, x164, x156);
  uint32_t c168; const uint32_t x168 = poly1305_adc32(&c168, c167, x165, x157);
  const uint32_t x169 = poly1305_barrier32(c168);
  const uint32_t x170 = POLY1305_APART32(x166 + x169);
  const uint32_t x171 = POLY1305_APART32(x107 + x170);
  const uint64_t d172 = poly1305_half_product(x127, UINT32_C(0xcccccccd));
  const uint32_t x173 = (uint32_t)d172;
  const uint32_t x174 = (uint32_t)(d172 >> 32);
  const uint32_t x175 = poly1305_low_product32(x127, UINT32_C(0xcccccccc));
  const uint32_t x176 = poly1305_low_product32(x128, UINT32_C(0xcccccccd));
  const uint32_t x177 = POLY1305_APART32((x174 + x175) + x176);
  const uint64_t d178 = poly1305_half_product(x173, 5);
  const uint32_t x180 = (uint32_t)(d178 >> 32);
  const uint64_t d181 = poly1305_half_product(x177, 5);
  const uint32_t x182 = (uint32_t)d181;
  const uint32_t x183 = POLY1305_EARLY32((uint32_t)(d181 >> 32));
  uint32_t c184; (void)poly1305_adc32(&c184, 0, x180, x182);
  uint32_t c185; const uint32_t x185 = poly1305_adc32(&c185, c184, 0, x183);
  const uint64_t d186 = poly1305_half_product(x173, UINT32_C(0xfffffffc));
  const uint32_t x187 = (uint32_t)d186;
  const uint32_t x188 = (uint32_t)(d186 >> 32);
  const uint64_t d189 = poly1305_half_product(x173, UINT32_C(0xffffffff));
  const uint32_t x190 = (uint32_t)d189;
  const uint32_t x191 = POLY1305_EARLY32((uint32_t)(d189 >> 32));
  uint32_t c192; const uint32_t x192 = poly1305_adc32(&c192, 0, x188, x190);
  uint32_t c193; const uint32_t x193 = poly1305_adc32(&c193, c192, 0, x191);
  const uint64_t d194 = poly1305_half_product(x177, UINT32_C(0xfffffffc));
  const uint32_t x195 = (uint32_t)d194;
  const uint32_t x196 = POLY1305_EARLY32((uint32_t)(d194 >> 32));
  uint32_t c197; const uint32_t x197 = poly1305_adc32(&c197, 0, x192, x195);
  uint32_t c198; const uint32_t x198 = poly1305_adc32(&c198, c197, x193, x196);
  uint32_t c199; const uint32_t x199 = poly1305_adc32(&c199, c198, c193, 0);
  const uint64_t d200 = poly1305_half_product(x177, UINT32_C(0xffffffff));
  const uint32_t x201 = (uint32_t)d200;
  const uint32_t x202 = POLY1305_EARLY32((uint32_t)(d200 >> 32));
  uint32_t c203; const uint32_t x203 = poly1305_adc32(&c203, 0, x198, x201);
  uint32_t c204; const uint32_t x204 = poly1305_adc32(&c204, c203, x199, x202);
  uint32_t c205; const uint32_t x205 = poly1305_adc32(&c205, 0, x173, x171);
  uint32_t c206; const uint32_t x206 = poly1305_adc32(&c206, c205, x177, 0);
  uint32_t c207; const uint32_t x207 = poly1305_sbb32(&c207, 0, x154, x185);
  uint32_t c208; const uint32_t x208 = poly1305_sbb32(&c208, c207, x155, 0);
  const uint32_t x209 = POLY1305_APART32(0 - c208);
  const uint32_t x211 = POLY1305_APART32(0 - x209);
  uint32_t c212; const uint32_t x212 = poly1305_sbb32(&c212, x211, x167, x187);
  uint32_t c213; const uint32_t x213 = poly1305_sbb32(&c213, c212, x168, x197);
  const uint32_t x214 = POLY1305_APART32(0 - c213);
  const uint32_t x216 = POLY1305_APART32(0 - x214);
  uint32_t c217; const uint32_t x217 = poly1305_sbb32(&c217, x216, x205, x203);
  uint32_t c218; const uint32_t x218 = poly1305_sbb32(&c218, c217, x206, x204);
  const uint64_t d222 = poly1305_half_product(x14, x10);
  const uint32_t x223 = (uint32_t)d222;
  const uint32_t x224 = (uint32_t)(d222 >> 32);
  const uint64_t d225 = poly1305_half_product(x14, x11);
  const uint32_t x226 = (uint32_t)d225;
  const uint32_t x227 = POLY1305_EARLY32((uint32_t)(d225 >> 32));
  uint32_t c228; const uint32_t x228 = poly1305_adc32(&c228, 0, x224, x226);
  uint32_t c229; const uint32_t x229 = poly1305_adc32(&c229, c228, 0, x227);
  const uint64_t d230 = poly1305_half_product(x15, x10);
  const uint32_t x231 = (uint32_t)d230;
  const uint32_t x232 = POLY1305_EARLY32((uint32_t)(d230 >> 32));
  uint32_t c233; const uint32_t x233 = poly1305_adc32(&c233, 0, x228, x231);
  uint32_t c234; const uint32_t x234 = poly1305_adc32(&c234, c233, x229, x232);
  uint32_t c235; const uint32_t x235 = poly1305_adc32(&c235, c234, c229, 0);
  const uint64_t d236 = poly1305_half_product(x15, x11);
  const uint32_t x237 = (uint32_t)d236;
  const uint32_t x238 = POLY1305_EARLY32((uint32_t)(d236 >> 32));
  uint32_t c239; const uint32_t x239 = poly1305_adc32(&c239, 0, x234, x237);
  uint32_t c240; const uint32_t x240 = poly1305_adc32(&c240, c239, x235, x238);
  uint32_t c241; const uint32_t x241 = poly1305_adc32(&c241, 0, x233, x41);
  uint32_t c242; const uint32_t x242 = poly1305_adc32(&c242, c241, x239, 0);
  uint32_t c243; const uint32_t x243 = poly1305_adc32(&c243, c242, x240, 0);
  const uint64_t d244 = poly1305_half_product(x14, x8);
  const uint32_t x245 = (uint32_t)d244;
  const uint32_t x246 = (uint32_t)(d244 >> 32);
  const uint64_t d247 = poly1305_half_product(x14, x9);
  const uint32_t x248 = (uint32_t)d247;
  const uint32_t x249 = POLY1305_EARLY32((uint32_t)(d247 >> 32));
  uint32_t c250; const uint32_t x250 = poly1305_adc32(&c250, 0, x246, x248);
  uint32_t c251; const uint32_t x251 = poly1305_adc32(&c251, c250, 0, x249);
  const uint64_t d252 = poly1305_half_product(x15, x8);
  const uint32_t x253 = (uint32_t)d252;
  const uint32_t x254 = POLY1305_EARLY32((uint32_t)(d252 >> 32));
  uint32_t c255; const uint32_t x255 = poly1305_adc32(&c255, 0, x250, x253);
  uint32_t c256; const uint32_t x256 = poly1305_adc32(&c256, c255, x251, x254);
  uint32_t c257; const uint32_t x257 = poly1305_adc32(&c257, c256, c251, 0);
  const uint64_t d258 = poly1305_half_product(x15, x9);
  const uint32_t x259 = (uint32_t)d258;
  const uint32_t x260 = POLY1305_EARLY32((uint32_t)(d258 >> 32));
  uint32_t c261; const uint32_t x261 = poly1305_adc32(&c261, 0, x256, x259);
  uint32_t c262; const uint32_t x262 = poly1305_adc32(&c262, c261, x257, x260);
  uint32_t c263; const uint32_t x263 = poly1305_adc32(&c263, 0, x245, x42);
  uint32_t c264; const uint32_t x264 = poly1305_adc32(&c264, c263, x255, x43);
  uint32_t c265; const uint32_t x265 = poly1305_adc32(&c265, c264, x261, 0);
  uint32_t c266; const uint32_t x266 = poly1305_adc32(&c266, c265, x262, 0);
  uint32_t c267; const uint32_t x267 = poly1305_adc32(&c267, 0, x263, x242);
  uint32_t c268; const uint32_t x268 = poly1305_adc32(&c268, c267, x264, x243);
  uint32_t c269; const uint32_t x269 = poly1305_adc32(&c269, c268, x265, 0);
  uint32_t c270; const uint32_t x270 = poly1305_adc32(&c270, c269, x266, 0);
  const uint64_t d271 = poly1305_half_product(x14, x6);
  const uint32_t x272 = (uint32_t)d271;
  const uint32_t x273 = (uint32_t)(d271 >> 32);
  const uint32_t x274 = poly1305_low_product32(x14, x7);
  const uint32_t x275 = poly1305_low_product32(x15, x6);
  const uint32_t x276 = POLY1305_APART32((x273 + x274) + x275);
  uint32_t c277; const uint32_t x277 = poly1305_adc32(&c277, 0, x272, x44);
  uint32_t c278; const uint32_t x278 = poly1305_adc32(&c278, c277, x276, x45);
  const uint32_t x279 = poly1305_barrier32(c278);
  uint32_t c280; const uint32_t x280 = poly1305_adc32(&c280, 0, x277, x269);
  uint32_t c281; const uint32_t x281 = poly1305_adc32(&c281, c280, x278, x270);
  const uint32_t x282 = poly1305_barrier32(c281);
  const uint32_t x283 = POLY1305_APART32(x279 + x282);
  const uint64_t d284 = poly1305_half_product(x12, x4);
  const uint32_t x285 = (uint32_t)d284;
  const uint32_t x286 = (uint32_t)(d284 >> 32);
  const uint64_t d287 = poly1305_half_product(x12, x5);
  const uint32_t x288 = (uint32_t)d287;
  const uint32_t x289 = POLY1305_EARLY32((uint32_t)(d287 >> 32));
  uint32_t c290; const uint32_t x290 = poly1305_adc32(&c290, 0, x286, x288);
  uint32_t c291; const uint32_t x291 = poly1305_adc32(&c291, c290, 0, x289);
  const uint64_t d292 = poly1305_half_product(x13, x4);
  const uint32_t x293 = (uint32_t)d292;
  const uint32_t x294 = POLY1305_EARLY32((uint32_t)(d292 >> 32));
  uint32_t c295; const uint32_t x295 = poly1305_adc32(&c295, 0, x290, x293);
  uint32_t c296; const uint32_t x296 = poly1305_adc32(&c296, c295, x291, x294);
  uint32_t c297; const uint32_t x297 = poly1305_adc32(&c297, c296, c291, 0);
  const uint64_t d298 = poly1305_half_product(x13, x5);
  const uint32_t x299 = (uint32_t)d298;
  const uint32_t x300 = POLY1305_EARLY32((uint32_t)(d298 >> 32));
  uint32_t c301; const uint32_t x301 = poly1305_adc32(&c301, 0, x296, x299);
  uint32_t c302; const uint32_t x302 = poly1305_adc32(&c302, c301, x297, x300);
  uint32_t c303; const uint32_t x303 = poly1305_adc32(&c303, 0, x285, x223);
  uint32_t c304; const uint32_t x304 = poly1305_adc32(&c304, c303, x295, x241);
  uint32_t c305; const uint32_t x305 = poly1305_adc32(&c305, c304, x301, 0);
  uint32_t c306; const uint32_t x306 = poly1305_adc32(&c306, c305, x302, 0);
  const uint64_t d307 = poly1305_half_product(x12, x2);
  const uint32_t x308 = (uint32_t)d307;
  const uint32_t x309 = (uint32_t)(d307 >> 32);
  const uint64_t d310 = poly1305_half_product(x12, x3);
  const uint32_t x311 = (uint32_t)d310;
  const uint32_t x312 = POLY1305_EARLY32((uint32_t)(d310 >> 32));
  uint32_t c313; const uint32_t x313 = poly1305_adc32(&c313, 0, x309, x311);
  uint32_t c314; const uint32_t x314 = poly1305_adc32(&c314, c313, 0, x312);
  const uint64_t d315 = poly1305_half_product(x13, x2);
  const uint32_t x316 = (uint32_t)d315;
  const uint32_t x317 = POLY1305_EARLY32((uint32_t)(d315 >> 32));
  uint32_t c318; const uint32_t x318 = poly1305_adc32(&c318, 0, x313, x316);
  uint32_t c319; const uint32_t x319 = poly1305_adc32(&c319, c318, x314, x317);
  uint32_t c320; const uint32_t x320 = poly1305_adc32(&c320, c319, c314, 0);
  const uint64_t d321 = poly1305_half_product(x13, x3);
  const uint32_t x322 = (uint32_t)d321;
  const uint32_t x323 = POLY1305_EARLY32((uint32_t)(d321 >> 32));
  uint32_t c324; const uint32_t x324 = poly1305_adc32(&c324, 0, x319, x322);
  uint32_t c325; const uint32_t x325 = poly1305_adc32(&c325, c324, x320, x323);
  uint32_t c326; const uint32_t x326 = poly1305_adc32(&c326, 0, x308, x267);
  uint32_t c327; const uint32_t x327 = poly1305_adc32(&c327, c326, x318, x268);
  uint32_t c328; const uint32_t x328 = poly1305_adc32(&c328, c327, x324, 0);
  uint32_t c329; const uint32_t x329 = poly1305_adc32(&c329, c328, x325, 0);
  uint32_t c330; const uint32_t x330 = poly1305_adc32(&c330, 0, x326, x305);
  uint32_t c331; const uint32_t x331 = poly1305_adc32(&c331, c330, x327, x306);
  uint32_t c332; const uint32_t x332 = poly1305_adc32(&c332, c331, x328, 0);
  uint32_t c333; const uint32_t x333 = poly1305_adc32(&c333, c332, x329, 0);
  const uint64_t d334 = poly1305_half_product(x12, x0);
  const uint32_t x335 = (uint32_t)d334;
  const uint32_t x336 = (uint32_t)(d334 >> 32);
  const uint32_t x337 = poly1305_low_product32(x12, x1);
  const uint32_t x338 = poly1305_low_product32(x13, x0);
  const uint32_t x339 = POLY1305_APART32((x336 + x337) + x338);
  uint32_t c340; const uint32_t x340 = poly1305_adc32(&c340, 0, x335, x280);
  uint32_t c341; const uint32_t x341 = poly1305_adc32(&c341, c340, x339, x281);
  const uint32_t x342 = poly1305_barrier32(c341);
  uint32_t c343; const uint32_t x343 = poly1305_adc32(&c343, 0, x340, x332);
  uint32_t c344; const uint32_t x344 = poly1305_adc32(&c344, c343, x341, x333);
  const uint32_t x345 = poly1305_barrier32(c344);
  const uint32_t x346 = POLY1305_APART32(x342 + x345);
  const uint32_t x347 = POLY1305_APART32(x283 + x346);
  const uint64_t d348 = poly1305_half_product(x303, UINT32_C(0xcccccccd));
  const uint32_t x349 = (uint32_t)d348;
  const uint32_t x350 = (uint32_t)(d348 >> 32);
  const uint32_t x351 = poly1305_low_product32(x303, UINT32_C(0xcccccccc));
  const uint32_t x352 = poly1305_low_product32(x304, UINT32_C(0xcccccccd));
  const uint32_t x353 = POLY1305_APART32((x350 + x351) + x352);
  const uint64_t d354 = poly1305_half_product(x349, 5);
  const uint32_t x356 = (uint32_t)(d354 >> 32);
  const uint64_t d357 = poly1305_half_product(x353, 5);
  const uint32_t x358 = (uint32_t)d357;
  const uint32_t x359 = POLY1305_EARLY32((uint32_t)(d357 >> 32));
  uint32_t c360; (void)poly1305_adc32(&c360, 0, x356, x358);
  uint32_t c361; const uint32_t x361 = poly1305_adc32(&c361, c360, 0, x359);
  const uint64_t d362 = poly1305_half_product(x349, UINT32_C(0xfffffffc));
  const uint32_t x363 = (uint32_t)d362;
  const uint32_t x364 = (uint32_t)(d362 >> 32);
  const uint64_t d365 = poly1305_half_product(x349, UINT32_C(0xffffffff));
  const uint32_t x366 = (uint32_t)d365;
  const uint32_t x367 = POLY1305_EARLY32((uint32_t)(d365 >> 32));
  uint32_t c368; const uint32_t x368 = poly1305_adc32(&c368, 0, x364, x366);
  uint32_t c369; const uint32_t x369 = poly1305_adc32(&c369, c368, 0, x367);
  const uint64_t d370 = poly1305_half_product(x353, UINT32_C(0xfffffffc));
  const uint32_t x371 = (uint32_t)d370;
  const uint32_t x372 = POLY1305_EARLY32((uint32_t)(d370 >> 32));
  uint32_t c373; const uint32_t x373 = poly1305_adc32(&c373, 0, x368, x371);
  uint32_t c374; const uint32_t x374 = poly1305_adc32(&c374, c373, x369, x372);
  uint32_t c375; const uint32_t x375 = poly1305_adc32(&c375, c374, c369, 0);
  const uint64_t d376 = poly1305_half_product(x353, UINT32_C(0xffffffff));
  const uint32_t x377 = (uint32_t)d376;
  const uint32_t x378 = POLY1305_EARLY32((uint32_t)(d376 >> 32));
  uint32_t c379; const uint32_t x379 = poly1305_adc32(&c379, 0, x374, x377);
  uint32_t c380; const uint32_t x380 = poly1305_adc32(&c380, c379, x375, x378);
  uint32_t c381; const uint32_t x381 = poly1305_adc32(&c381, 0, x349, x347);
  uint32_t c382; const uint32_t x382 = poly1305_adc32(&c382, c381, x353, 0);
  uint32_t c383; const uint32_t x383 = poly1305_sbb32(&c383, 0, x330, x361);
  uint32_t c384; const uint32_t x384 = poly1305_sbb32(&c384, c383, x331, 0);
  const uint32_t x385 = POLY1305_APART32(0 - c384);
  const uint32_t x387 = POLY1305_APART32(0 - x385);
  uint32_t c388; const uint32_t x388 = poly1305_sbb32(&c388, x387, x343, x363);
  uint32_t c389; const uint32_t x389 = poly1305_sbb32(&c389, c388, x344, x373);
  const uint32_t x390 = POLY1305_APART32(0 - c389);
  const uint32_t x392 = POLY1305_APART32(0 - x390);
  uint32_t c393; const uint32_t x393 = poly1305_sbb32(&c393, x392, x381, x379);
  uint32_t c394; const uint32_t x394 = poly1305_sbb32(&c394, c393, x382, x380);
  POLY1305_ALONE(next[0]) = ((uint64_t)x208 << 32 | (uint64_t)x207);
  POLY1305_ALONE(next[1]) = ((uint64_t)x213 << 32 | (uint64_t)x212);
  POLY1305_ALONE(next[2]) = ((uint64_t)x218 << 32 | (uint64_t)x217);
  POLY1305_ALONE(next[3]) = ((uint64_t)x384 << 32 | (uint64_t)x383);
  POLY1305_ALONE(next[4]) = ((uint64_t)x389 << 32 | (uint64_t)x388);
  POLY1305_ALONE(next[5]) = ((uint64_t)x394 << 32 | (uint64_t)x393);
}

POLY1305_LOCAL void poly1305_divsteps_reduce_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint32_t x0 = (uint32_t)a[2];
  const uint32_t x1 = POLY1305_EARLY32((uint32_t)(a[2] >> 32));
  const uint32_t x2 = (uint32_t)a[1];
  const uint32_t x3 = POLY1305_EARLY32((uint32_t)(a[1] >> 32));
  const uint32_t x4 = (uint32_t)a[0];
  const uint32_t x5 = POLY1305_EARLY32((uint32_t)(a[0] >> 32));
  uint32_t c6; const uint32_t x6 = poly1305_sbb32(&c6, 0, x4, UINT32_C(0xfffffffb));
  uint32_t c7; const uint32_t x7 = poly1305_sbb32(&c7, c6, x5, UINT32_C(0xffffffff));
  const uint32_t x8 = POLY1305_APART32(0 - c7);
  const uint32_t x10 = POLY1305_APART32(0 - x8);
  uint32_t c11; const uint32_t x11 = poly1305_sbb32(&c11, x10, x2, UINT32_C(0xffffffff));
  uint32_t c12; const uint32_t x12 = poly1305_sbb32(&c12, c11, x3, UINT32_C(0xffffffff));
  const uint32_t x13 = POLY1305_APART32(0 - c12);
  const uint32_t x15 = POLY1305_APART32(0 - x13);
  uint32_t c16; const uint32_t x16 = poly1305_sbb32(&c16, x15, x0, 3);
  uint32_t c17; const uint32_t x17 = poly1305_sbb32(&c17, c16, x1, 0);
  const uint32_t x18 = POLY1305_APART32(0 - c17);
  const uint32_t x20 = POLY1305_APART32(0 - x18);
  const uint32_t m21 = poly1305_mask32(x20);
  const uint32_t x22 = x6 ^ (m21 & (x6 ^ x4));
  const uint32_t x23 = x7 ^ (m21 & (x7 ^ x5));
  const uint32_t x24 = x11 ^ (m21 & (x11 ^ x2));
  const uint32_t x25 = x12 ^ (m21 & (x12 ^ x3));
  const uint32_t x26 = x16 ^ (m21 & (x16 ^ x0));
  const uint32_t x27 = x17 ^ (m21 & (x17 ^ x1));
  POLY1305_ALONE(out[0]) = ((uint64_t)x23 << 32 | (uint64_t)x22);
  POLY1305_ALONE(out[1]) = ((uint64_t)x25 << 32 | (uint64_t)x24);
  POLY1305_ALONE(out[2]) = ((uint64_t)x27 << 32 | (uint64_t)x26);
}

POLY1305_INLINE uint64_t poly1305_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

POLY1305_INLINE uint64_t poly1305_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
POLY1305_INLINE uint64_t poly1305_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? poly1305_barrier(x) : x;
}

/* Comparisons of secrets. */
POLY1305_INLINE uint64_t poly1305_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)poly1305_sbb(&borrow, 0, a, b);
  return borrow;
}

POLY1305_INLINE uint64_t poly1305_secret_same(uint64_t a, uint64_t b) {
  return poly1305_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
POLY1305_LOCAL uint64_t poly1305_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= poly1305_mask(poly1305_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

POLY1305_INLINE uint64_t poly1305_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define POLY1305_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t poly1305_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t poly1305_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t poly1305_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
POLY1305_INLINE size_t poly1305_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
POLY1305_INLINE uint64_t poly1305_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(POLY1305_LOOSE_WORDS)
  if (bytes == 8) return *(const poly1305_loose64 *)(start + at);
  if (bytes == 4) return *(const poly1305_loose32 *)(start + at);
  if (bytes == 2) return *(const poly1305_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[poly1305_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
POLY1305_INLINE void poly1305_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(POLY1305_LOOSE_WORDS)
  if (bytes == 8) *(volatile poly1305_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile poly1305_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile poly1305_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[poly1305_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define POLY1305_ADVANCED(pointer, count) (poly1305_is_same(count, 0) ? pointer : pointer + (count))

#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define POLY1305_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define POLY1305_TRAP() abort()
#define POLY1305_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define POLY1305_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define POLY1305_REVEAL(variable) (void)variable
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
POLY1305_INLINE void poly1305_wipe_registers(void) {
#if defined(__x86_64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp r, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d\n"
                       "{xorl %%\\r, %%\\r|xor \\r, \\r}\n.endr"
                       : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
#if defined(__SSE2__)
  __asm__ __volatile__(
#if defined(__AVX__)
      "vzeroall"
#else
      ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
      "{pxor %%xmm\\n, %%xmm\\n|pxor xmm\\n, xmm\\n}\n.endr"
#endif
      : : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12",
        "xmm13", "xmm14", "xmm15");
#endif
#if defined(__AVX512F__)
  __asm__ __volatile__(".irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "{vmovd %%eax, %%xmm\\n|vmovd xmm\\n, eax}\n.endr\n"
                       ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n{kmovw %%eax, %%k\\n|kmovw k\\n, eax}\n.endr"
                       : : "a"(0)
                       : "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",
                         "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",
                         "k6", "k7");
#endif
#elif defined(__i386__) && defined(__GNUC__)
  __asm__ __volatile__("" : : "a"(0), "c"(0), "d"(0));
#elif defined(__aarch64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17\nmov x\\n, xzr\n.endr"
                       : : : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13",
                         "x14", "x15", "x16", "x17");
#if defined(__ARM_NEON)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "movi v\\n\\().2d, #0\n.endr"
                       : : : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19", "v20", "v21",
                         "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31");
#endif
#endif
}

/* The most that one instruction stores. */
#if (defined(__GNUC__) || defined(__clang__)) && (defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON)))
typedef uint64_t poly1305_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t poly1305_chunk;
#endif

#define POLY1305_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#if defined(POLY1305_USE_PORTABLE)
#define POLY1305_BY_KERNELS(portable, assembly) portable
#else
#define POLY1305_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
POLY1305_INLINE void poly1305_wipe_chunks(volatile poly1305_chunk *at, size_t count) {
  const poly1305_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  poly1305_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define POLY1305_DEFINE_WIPE(name, bytes) \
  POLY1305_OUT_OF_LINE void name(void) { \
    poly1305_chunk used[(bytes + 63) / 64 * (64 / sizeof(poly1305_chunk))]; \
    poly1305_wipe_chunks(used, sizeof used / sizeof(poly1305_chunk)); \
  }

POLY1305_LOCAL void poly1305_copy_glue_portable(uint32_t *out, const uint32_t *a) {
  ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(a[0]);
  ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(a[1]);
  ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(a[2]);
  ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(a[3]);
  ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(a[4]);
}

POLY1305_LOCAL void poly1305_set_zero_glue_portable(uint32_t *out) {
  ((volatile uint32_t *)out)[0] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)out)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)out)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)out)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)out)[4] = (uint32_t)UINT64_C(0);
}

POLY1305_LOCAL void poly1305_set_one_glue_portable(uint32_t *out) {
  ((volatile uint32_t *)out)[0] = (uint32_t)UINT64_C(1);
  ((volatile uint32_t *)out)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)out)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)out)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)out)[4] = (uint32_t)UINT64_C(0);
}

POLY1305_LOCAL void poly1305_select_glue_portable(
    uint32_t *out, uint32_t condition, const uint32_t *the_if_zero, const uint32_t *otherwise) {
  poly1305_select_portable(out, (uint8_t)poly1305_barrier(poly1305_secret_below(UINT64_C(0), poly1305_barrier((&condition)[0]))), the_if_zero, otherwise);
}

POLY1305_LOCAL void poly1305_cswap_glue_portable(uint32_t condition, uint32_t *a, uint32_t *b) {
  poly1305_cswap_portable((uint8_t)poly1305_barrier(poly1305_secret_below(UINT64_C(0), poly1305_barrier((&condition)[0]))), a, b);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_zero_glue_portable(const uint32_t *a) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  poly1305_is_zero_portable(answer, a);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_equal_glue_portable(const uint32_t *a, const uint32_t *b) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  poly1305_equal_portable(answer, a, b);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_odd_glue_portable_unwiped(const uint32_t *a) {
  uint8_t bytes[17];
  POLY1305_KEEP(bytes);
  poly1305_to_bytes_portable(bytes, a);
  return poly1305_barrier((poly1305_barrier(bytes[0]) & 1));
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_odd_glue_portable_below_gap(const uint32_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_is_odd_glue_portable_unwiped(a);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_is_odd_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(400, 47, 2), POLY1305_STACK(576, 47, 2)))

POLY1305_LOCAL uint64_t poly1305_is_odd_glue_portable(const uint32_t *a) {
  const uint64_t its_result = poly1305_is_odd_glue_portable_below_gap(a);
  poly1305_is_odd_glue_portable_wipe();
  return its_result;
}

POLY1305_LOCAL void poly1305_square_times_glue_portable(uint32_t *out, const uint32_t *a, uint64_t count) {
  uint64_t left = 0;
  if (!poly1305_is_same(count, 0)) {
    poly1305_square_portable(out, a);
    left = (count - 1);
    while (poly1305_opaque_if_narrow(!poly1305_is_same(left, 0))) {
      poly1305_square_portable(out, out);
      left = (left - 1);
    }
  } else {
    ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(a[0]);
    ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(a[1]);
    ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(a[2]);
    ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(a[3]);
    ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(a[4]);
  }
}

POLY1305_OUT_OF_LINE void poly1305_invert_words_glue_portable(uint64_t *out, const uint64_t *x) {
  uint64_t start[7];
  uint64_t first[7];
  uint64_t second[7];
  uint64_t third[7];
  uint64_t matrix[4];
  uint64_t negative[1];
  uint64_t fg[12];
  uint64_t de[12];
  uint64_t round = 0;
  uint64_t now = 0;
  uint64_t next = 0;
  POLY1305_KEEP(start);
  POLY1305_KEEP(first);
  POLY1305_KEEP(second);
  POLY1305_KEEP(third);
  POLY1305_KEEP(matrix);
  POLY1305_KEEP(negative);
  POLY1305_KEEP(fg);
  POLY1305_KEEP(de);
  ((volatile uint64_t *)start)[0] = UINT64_C(0x8000000000000000);
  ((volatile uint64_t *)start)[1] = UINT64_C(0x7ffffffffffffffd);
  ((volatile uint64_t *)start)[2] = poly1305_barrier(x[0]);
  ((volatile uint64_t *)start)[3] = UINT64_C(1);
  ((volatile uint64_t *)start)[4] = UINT64_C(0);
  ((volatile uint64_t *)start)[5] = UINT64_C(0);
  ((volatile uint64_t *)start)[6] = UINT64_C(1);
  poly1305_divsteps_portable(first, start);
  ((volatile uint64_t *)fg)[0] = UINT64_C(0xfffffffffffffffb);
  ((volatile uint64_t *)fg)[1] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[2] = UINT64_C(0x8000000000000003);
  ((volatile uint64_t *)fg)[3] = poly1305_barrier(x[0]);
  ((volatile uint64_t *)fg)[4] = poly1305_barrier(x[1]);
  ((volatile uint64_t *)fg)[5] = poly1305_barrier((poly1305_barrier(x[2]) + UINT64_C(0x8000000000000000)));
  poly1305_divsteps_portable(second, first);
  ((volatile uint64_t *)de)[0] = UINT64_C(0);
  ((volatile uint64_t *)de)[1] = UINT64_C(0);
  ((volatile uint64_t *)de)[2] = UINT64_C(0);
  ((volatile uint64_t *)de)[3] = UINT64_C(0x100000);
  ((volatile uint64_t *)de)[4] = UINT64_C(0);
  ((volatile uint64_t *)de)[5] = UINT64_C(0);
  poly1305_divsteps_portable(third, second);
  next = UINT64_C(48);
  round = UINT64_C(1);
  while (poly1305_opaque_if_narrow(poly1305_is_below(round, 5))) {
    ((volatile uint64_t *)matrix)[0] = poly1305_barrier((poly1305_barrier(third[3]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[1] = poly1305_barrier((poly1305_barrier(third[4]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[2] = poly1305_barrier((poly1305_barrier(third[5]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[3] = poly1305_barrier((poly1305_barrier(third[6]) + UINT64_C(0x1000000000000000)));
    poly1305_divsteps_fg_portable(fg + (size_t)next / 8, matrix, fg + (size_t)now / 8);
    ((volatile uint64_t *)start)[0] = poly1305_barrier(third[0]);
    ((volatile uint64_t *)start)[1] = poly1305_barrier((poly1305_barrier(fg[(size_t)next / 8]) >> 1));
    ((volatile uint64_t *)start)[2] = poly1305_barrier(fg[(size_t)(next + 24) / 8]);
    poly1305_divsteps_portable(first, start);
    poly1305_divsteps_de_portable(de + (size_t)next / 8, matrix, de + (size_t)now / 8);
    poly1305_divsteps_portable(second, first);
    poly1305_divsteps_portable(third, second);
    now = next;
    next = (UINT64_C(48) - now);
    round = (round + 1);
  }
  ((volatile uint64_t *)negative)[0] = poly1305_barrier((UINT64_C(0) - poly1305_barrier((poly1305_barrier(third[1]) & 1))));
  ((volatile uint64_t *)matrix)[0] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[3]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[1] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[4]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[2] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[5]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[3] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[6]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  poly1305_divsteps_de_portable(de + (size_t)next / 8, matrix, de + (size_t)now / 8);
  poly1305_divsteps_reduce_portable(out, de + (size_t)next / 8);
}

POLY1305_OUT_OF_LINE void poly1305_invert_glue_portable(uint32_t *out, const uint32_t *a) {
  uint64_t words[3];
  uint8_t copy_0_8[17];
  POLY1305_KEEP(words);
  POLY1305_KEEP(copy_0_8);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  poly1305_to_bytes_portable(copy_0_8, a);
  for (size_t copy_at = 0; copy_at < 17; copy_at++)
    poly1305_put(words, 8, 1 * copy_at, 1, copy_0_8[copy_at]);
  poly1305_invert_words_glue_portable(words, words);
  for (size_t copy_at = 0; copy_at < 17; copy_at++)
    ((volatile uint8_t *)copy_0_8)[copy_at] = (uint8_t)poly1305_fetch(words, 8, 1 * copy_at, 1);
  poly1305_from_bytes_portable(out, copy_0_8);
}

POLY1305_OUT_OF_LINE void poly1305_inv_glue_portable_unwiped(uint32_t *out, const uint32_t *a) {
  poly1305_invert_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE void poly1305_inv_glue_portable_below_gap(uint32_t *out, const uint32_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_inv_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_inv_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(1352, 688, 49), POLY1305_STACK(1552, 688, 49)))

POLY1305_LOCAL void poly1305_inv_glue_portable(uint32_t *out, const uint32_t *a) {
  poly1305_inv_glue_portable_below_gap(out, a);
  poly1305_inv_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_inverse_power_glue_portable(uint32_t *out, const uint32_t *a) {
  uint32_t t[20];
  POLY1305_KEEP(t);
  ((volatile uint32_t *)t)[0] = (uint32_t)poly1305_barrier(a[0]);
  ((volatile uint32_t *)t)[1] = (uint32_t)poly1305_barrier(a[1]);
  ((volatile uint32_t *)t)[2] = (uint32_t)poly1305_barrier(a[2]);
  ((volatile uint32_t *)t)[3] = (uint32_t)poly1305_barrier(a[3]);
  ((volatile uint32_t *)t)[4] = (uint32_t)poly1305_barrier(a[4]);
  poly1305_square_times_glue_portable(t + 5, t, UINT64_C(1));
  poly1305_square_times_glue_portable(t + 10, t + 5, UINT64_C(1));
  poly1305_square_times_glue_portable(t + 10, t + 10, UINT64_C(1));
  poly1305_mul_portable(t + 10, t + 10, t);
  poly1305_mul_portable(t + 5, t + 10, t + 5);
  poly1305_square_times_glue_portable(t + 5, t + 5, UINT64_C(1));
  poly1305_mul_portable(t + 5, t + 5, t + 10);
  poly1305_square_times_glue_portable(t + 15, t + 5, UINT64_C(5));
  poly1305_mul_portable(t + 15, t + 15, t + 5);
  poly1305_square_times_glue_portable(t + 5, t + 15, UINT64_C(10));
  poly1305_mul_portable(t + 5, t + 5, t + 15);
  poly1305_square_times_glue_portable(t + 5, t + 5, UINT64_C(1));
  poly1305_mul_portable(t + 5, t + 5, t);
  poly1305_square_times_glue_portable(t, t + 5, UINT64_C(21));
  poly1305_mul_portable(t, t, t + 5);
  poly1305_square_times_glue_portable(t + 5, t, UINT64_C(42));
  poly1305_mul_portable(t + 5, t + 5, t);
  poly1305_square_times_glue_portable(t + 5, t + 5, UINT64_C(42));
  poly1305_mul_portable(t + 5, t + 5, t);
  poly1305_square_times_glue_portable(t, t + 5, UINT64_C(4));
  poly1305_mul_portable(t, t, t + 10);
  ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(t[0]);
  ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(t[1]);
  ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(t[2]);
  ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(t[3]);
  ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(t[4]);
}

POLY1305_OUT_OF_LINE void poly1305_inv_by_power_glue_portable_unwiped(uint32_t *out, const uint32_t *a) {
  poly1305_inverse_power_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE void poly1305_inv_by_power_glue_portable_below_gap(uint32_t *out, const uint32_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_inv_by_power_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_inv_by_power_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(864, 86, 18), POLY1305_STACK(1040, 86, 18)))

POLY1305_LOCAL void poly1305_inv_by_power_glue_portable(uint32_t *out, const uint32_t *a) {
  poly1305_inv_by_power_glue_portable_below_gap(out, a);
  poly1305_inv_by_power_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_way_up_glue_portable(
    uint32_t *products, uint32_t *total, const uint32_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint32_t one[5];
  uint32_t factor[5];
  uint32_t zero[5];
  uint64_t i = 0;
  POLY1305_KEEP(the_is_zero);
  POLY1305_KEEP(one);
  POLY1305_KEEP(factor);
  POLY1305_KEEP(zero);
  ((volatile uint32_t *)zero)[0] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[4] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)one)[0] = (uint32_t)UINT64_C(1);
  ((volatile uint32_t *)one)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)one)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)one)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)one)[4] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)total)[0] = (uint32_t)UINT64_C(1);
  ((volatile uint32_t *)total)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)total)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)total)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)total)[4] = (uint32_t)UINT64_C(0);
  i = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, count))) {
    poly1305_is_zero_portable(the_is_zero, POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * i) / 4));
    poly1305_select_portable(POLY1305_ADVANCED(products, (size_t)(UINT64_C(20) * i) / 4), (uint8_t)poly1305_barrier(the_is_zero[0]), total, zero);
    poly1305_select_portable(factor, (uint8_t)poly1305_barrier(the_is_zero[0]), POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * i) / 4), one);
    poly1305_mul_portable(total, total, factor);
    i = (i + 1);
  }
}

POLY1305_OUT_OF_LINE void poly1305_way_down_glue_portable(
    uint32_t *out, const uint32_t *products, const uint32_t *total, const uint32_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint32_t one[5];
  uint32_t factor[5];
  uint32_t running[5];
  uint64_t i = 0;
  POLY1305_KEEP(the_is_zero);
  POLY1305_KEEP(one);
  POLY1305_KEEP(factor);
  POLY1305_KEEP(running);
  ((volatile uint32_t *)one)[0] = (uint32_t)UINT64_C(1);
  ((volatile uint32_t *)one)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)one)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)one)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)one)[4] = (uint32_t)UINT64_C(0);
  poly1305_invert_glue_portable(running, total);
  i = count;
  while (poly1305_opaque_if_narrow(!poly1305_is_same(i, 0))) {
    i = (i - 1);
    poly1305_is_zero_portable(the_is_zero, POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * i) / 4));
    poly1305_select_portable(factor, (uint8_t)poly1305_barrier(the_is_zero[0]), POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * i) / 4), one);
    poly1305_mul_portable(POLY1305_ADVANCED(out, (size_t)(UINT64_C(20) * i) / 4), running, POLY1305_ADVANCED(products, (size_t)(UINT64_C(20) * i) / 4));
    poly1305_mul_portable(running, running, factor);
  }
}

POLY1305_OUT_OF_LINE void poly1305_batch_inv_glue_portable_unwiped(uint32_t *out, const uint32_t *a, uint64_t count) {
  uint32_t total[5];
  uint32_t products[320];
  uint64_t done = 0;
  uint64_t run = 0;
  POLY1305_KEEP(total);
  POLY1305_KEEP(products);
  while (poly1305_opaque_if_narrow(poly1305_is_below(done, count))) {
    run = (count - done);
    if (!poly1305_is_same(poly1305_is_same((uintptr_t)out, (uintptr_t)a), 0)) {
      if (poly1305_is_below(UINT64_C(64), run)) {
        run = UINT64_C(64);
      }
      poly1305_way_up_glue_portable(products, total, POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * done) / 4), run);
      poly1305_way_down_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(20) * done) / 4), products, total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * done) / 4), run);
    } else {
      poly1305_way_up_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(20) * done) / 4), total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * done) / 4), run);
      poly1305_way_down_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(20) * done) / 4),
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(20) * done) / 4), total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(20) * done) / 4), run);
    }
    done = (done + run);
  }
}

POLY1305_OUT_OF_LINE void poly1305_batch_inv_glue_portable_below_gap(uint32_t *out, const uint32_t *a, uint64_t count) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_batch_inv_glue_portable_unwiped(out, a, count);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_batch_inv_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(3032, 688, 57), POLY1305_STACK(3232, 688, 57)))

POLY1305_LOCAL void poly1305_batch_inv_glue_portable(uint32_t *out, const uint32_t *a, uint64_t count) {
  poly1305_batch_inv_glue_portable_below_gap(out, a, count);
  poly1305_batch_inv_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_root_chain_glue_portable(uint32_t *out, const uint32_t *a) {
  uint32_t t[10];
  POLY1305_KEEP(t);
  ((volatile uint32_t *)t)[0] = (uint32_t)poly1305_barrier(a[0]);
  ((volatile uint32_t *)t)[1] = (uint32_t)poly1305_barrier(a[1]);
  ((volatile uint32_t *)t)[2] = (uint32_t)poly1305_barrier(a[2]);
  ((volatile uint32_t *)t)[3] = (uint32_t)poly1305_barrier(a[3]);
  ((volatile uint32_t *)t)[4] = (uint32_t)poly1305_barrier(a[4]);
  poly1305_square_times_glue_portable(t + 5, t, UINT64_C(1));
  poly1305_mul_portable(t + 5, t + 5, t);
  poly1305_square_times_glue_portable(t, t + 5, UINT64_C(2));
  poly1305_mul_portable(t, t, t + 5);
  poly1305_square_times_glue_portable(t + 5, t, UINT64_C(4));
  poly1305_mul_portable(t + 5, t + 5, t);
  poly1305_square_times_glue_portable(t, t + 5, UINT64_C(8));
  poly1305_mul_portable(t, t, t + 5);
  poly1305_square_times_glue_portable(t + 5, t, UINT64_C(16));
  poly1305_mul_portable(t + 5, t + 5, t);
  poly1305_square_times_glue_portable(t, t + 5, UINT64_C(32));
  poly1305_mul_portable(t, t, t + 5);
  poly1305_square_times_glue_portable(t + 5, t, UINT64_C(64));
  poly1305_mul_portable(t + 5, t + 5, t);
  ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(t[5]);
  ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(t[6]);
  ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(t[7]);
  ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(t[8]);
  ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(t[9]);
}

POLY1305_LOCAL void poly1305_root_power_glue_portable(uint32_t *out, const uint32_t *a) {
  poly1305_root_chain_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_sqrt_glue_portable_unwiped(uint32_t *out, const uint32_t *a) {
  uint64_t answer[1];
  uint32_t root[5];
  uint32_t t[5];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(root);
  POLY1305_KEEP(t);
  poly1305_root_power_glue_portable(root, a);
  poly1305_square_portable(t, root);
  poly1305_equal_portable(answer, t, a);
  ((volatile uint32_t *)t)[0] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)t)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)t)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)t)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)t)[4] = (uint32_t)UINT64_C(0);
  poly1305_select_portable(out, (uint8_t)poly1305_barrier(answer[0]), t, root);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_sqrt_glue_portable_below_gap(uint32_t *out, const uint32_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_sqrt_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_sqrt_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(1104, 86, 20), POLY1305_STACK(1280, 86, 20)))

POLY1305_LOCAL uint64_t poly1305_sqrt_glue_portable(uint32_t *out, const uint32_t *a) {
  const uint64_t its_result = poly1305_sqrt_glue_portable_below_gap(out, a);
  poly1305_sqrt_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_canonical_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  poly1305_is_canonical_portable(answer, bytes);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_glue_portable_unwiped(uint32_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint32_t zero[5];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(zero);
  poly1305_is_canonical_portable(answer, bytes);
  ((volatile uint32_t *)zero)[0] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[4] = (uint32_t)UINT64_C(0);
  poly1305_from_bytes_portable(out, bytes);
  poly1305_select_portable(out, (uint8_t)poly1305_barrier(answer[0]), zero, out);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_glue_portable_below_gap(
    uint32_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_from_canonical_bytes_glue_portable_unwiped(out, bytes);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_from_canonical_bytes_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(432, 43, 2), POLY1305_STACK(656, 43, 2)))

POLY1305_LOCAL uint64_t poly1305_from_canonical_bytes_glue_portable(uint32_t *out, const uint8_t *bytes) {
  const uint64_t its_result = poly1305_from_canonical_bytes_glue_portable_below_gap(out, bytes);
  poly1305_from_canonical_bytes_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_canonical_be_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  poly1305_is_canonical_be_portable(answer, bytes);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_be_glue_portable_unwiped(
    uint32_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint32_t zero[5];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(zero);
  poly1305_is_canonical_be_portable(answer, bytes);
  ((volatile uint32_t *)zero)[0] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[1] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[2] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[3] = (uint32_t)UINT64_C(0);
  ((volatile uint32_t *)zero)[4] = (uint32_t)UINT64_C(0);
  poly1305_from_bytes_be_portable(out, bytes);
  poly1305_select_portable(out, (uint8_t)poly1305_barrier(answer[0]), zero, out);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_be_glue_portable_below_gap(
    uint32_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_from_canonical_bytes_be_glue_portable_unwiped(out, bytes);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_from_canonical_bytes_be_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(432, 43, 2), POLY1305_STACK(656, 43, 2)))

POLY1305_LOCAL uint64_t poly1305_from_canonical_bytes_be_glue_portable(uint32_t *out, const uint8_t *bytes) {
  const uint64_t its_result = poly1305_from_canonical_bytes_be_glue_portable_below_gap(out, bytes);
  poly1305_from_canonical_bytes_be_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE void poly1305_reduce_block_glue_portable(uint32_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[6];
  uint64_t i = 0;
  POLY1305_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below((i + 7), length))) {
    poly1305_put(words, 8, (size_t)i, 8, poly1305_barrier(poly1305_fetch(bytes, 1, (size_t)i, 8)));
    i = (i + 8);
  }
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, length))) {
    poly1305_put(words, 8, (size_t)i, 1, poly1305_barrier(bytes[(size_t)i]));
    i = (i + 1);
  }
  poly1305_reduce_wide_portable(out, words);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_glue_portable_unwiped(
    uint32_t *out, const uint8_t *bytes, uint64_t length) {
  uint32_t sum[5];
  uint32_t t[5];
  uint64_t low = 0;
  POLY1305_KEEP(sum);
  POLY1305_KEEP(t);
  while (poly1305_opaque_if_narrow(poly1305_is_below((low + 48), length))) {
    low = (low + 48);
  }
  poly1305_reduce_block_glue_portable(sum, POLY1305_ADVANCED(bytes, (size_t)low), (length - low));
  while (poly1305_opaque_if_narrow(!poly1305_is_same(low, 0))) {
    low = (low - 48);
    ((volatile uint32_t *)t)[0] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[1] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[2] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[3] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[4] = (uint32_t)UINT64_C(0x1900000);
    poly1305_mul_portable(sum, sum, t);
    poly1305_reduce_block_glue_portable(t, POLY1305_ADVANCED(bytes, (size_t)low), UINT64_C(48));
    poly1305_add_portable(sum, sum, t);
  }
  ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(sum[0]);
  ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(sum[1]);
  ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(sum[2]);
  ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(sum[3]);
  ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(sum[4]);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_glue_portable_below_gap(
    uint32_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_reduce_bytes_glue_portable_unwiped(out, bytes, length);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_reduce_bytes_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(728, 123, 18), POLY1305_STACK(904, 123, 18)))

POLY1305_LOCAL void poly1305_reduce_bytes_glue_portable(uint32_t *out, const uint8_t *bytes, uint64_t length) {
  poly1305_reduce_bytes_glue_portable_below_gap(out, bytes, length);
  poly1305_reduce_bytes_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_reduce_block_be_glue_portable(uint32_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[6];
  uint64_t i = 0;
  POLY1305_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below((i + 7), length))) {
    poly1305_put(words, 8, (size_t)i, 8, poly1305_barrier(poly1305_byte_swap(poly1305_barrier(poly1305_fetch(bytes, 1, (size_t)((length - i) - 8), 8)))));
    i = (i + 8);
  }
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, length))) {
    poly1305_put(words, 8, (size_t)i, 1, poly1305_barrier(bytes[(size_t)((length - i) - 1)]));
    i = (i + 1);
  }
  poly1305_reduce_wide_portable(out, words);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_glue_portable_unwiped(
    uint32_t *out, const uint8_t *bytes, uint64_t length) {
  uint32_t sum[5];
  uint32_t t[5];
  uint64_t low = 0;
  POLY1305_KEEP(sum);
  POLY1305_KEEP(t);
  while (poly1305_opaque_if_narrow(poly1305_is_below((low + 48), length))) {
    low = (low + 48);
  }
  poly1305_reduce_block_be_glue_portable(
      sum, POLY1305_ADVANCED(bytes, (size_t)((length - low) - (length - low))), (length - low));
  while (poly1305_opaque_if_narrow(!poly1305_is_same(low, 0))) {
    low = (low - 48);
    ((volatile uint32_t *)t)[0] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[1] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[2] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[3] = (uint32_t)UINT64_C(0);
    ((volatile uint32_t *)t)[4] = (uint32_t)UINT64_C(0x1900000);
    poly1305_mul_portable(sum, sum, t);
    poly1305_reduce_block_be_glue_portable(t, POLY1305_ADVANCED(bytes, (size_t)((length - low) - 48)), UINT64_C(48));
    poly1305_add_portable(sum, sum, t);
  }
  ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(sum[0]);
  ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(sum[1]);
  ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(sum[2]);
  ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(sum[3]);
  ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(sum[4]);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_glue_portable_below_gap(
    uint32_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_reduce_bytes_be_glue_portable_unwiped(out, bytes, length);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_reduce_bytes_be_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(728, 123, 20), POLY1305_STACK(904, 123, 20)))

POLY1305_LOCAL void poly1305_reduce_bytes_be_glue_portable(uint32_t *out, const uint8_t *bytes, uint64_t length) {
  poly1305_reduce_bytes_be_glue_portable_below_gap(out, bytes, length);
  poly1305_reduce_bytes_be_glue_portable_wipe();
}

POLY1305_LOCAL void poly1305_to_montgomery_glue_portable(uint32_t *out, const uint32_t *a) {
  ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(a[0]);
  ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(a[1]);
  ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(a[2]);
  ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(a[3]);
  ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(a[4]);
}

POLY1305_LOCAL void poly1305_relax_glue_portable(uint32_t *out, const uint32_t *a) {
  ((volatile uint32_t *)out)[0] = (uint32_t)poly1305_barrier(a[0]);
  ((volatile uint32_t *)out)[1] = (uint32_t)poly1305_barrier(a[1]);
  ((volatile uint32_t *)out)[2] = (uint32_t)poly1305_barrier(a[2]);
  ((volatile uint32_t *)out)[3] = (uint32_t)poly1305_barrier(a[3]);
  ((volatile uint32_t *)out)[4] = (uint32_t)poly1305_barrier(a[4]);
}

#define poly1305_copy_glue poly1305_copy_glue_portable
#define poly1305_set_zero_glue poly1305_set_zero_glue_portable
#define poly1305_set_one_glue poly1305_set_one_glue_portable
#define poly1305_select_glue poly1305_select_glue_portable
#define poly1305_cswap_glue poly1305_cswap_glue_portable
#define poly1305_is_zero_glue poly1305_is_zero_glue_portable
#define poly1305_equal_glue poly1305_equal_glue_portable
#define poly1305_is_odd_glue poly1305_is_odd_glue_portable
#define poly1305_square_times_glue poly1305_square_times_glue_portable
#define poly1305_inv_glue poly1305_inv_glue_portable
#define poly1305_inv_by_power_glue poly1305_inv_by_power_glue_portable
#define poly1305_batch_inv_glue poly1305_batch_inv_glue_portable
#define poly1305_sqrt_glue poly1305_sqrt_glue_portable
#define poly1305_is_canonical_glue poly1305_is_canonical_glue_portable
#define poly1305_from_canonical_bytes_glue poly1305_from_canonical_bytes_glue_portable
#define poly1305_is_canonical_be_glue poly1305_is_canonical_be_glue_portable
#define poly1305_from_canonical_bytes_be_glue poly1305_from_canonical_bytes_be_glue_portable
#define poly1305_reduce_bytes_glue poly1305_reduce_bytes_glue_portable
#define poly1305_reduce_bytes_be_glue poly1305_reduce_bytes_be_glue_portable
#define poly1305_to_montgomery_glue poly1305_to_montgomery_glue_portable
#define poly1305_relax_glue poly1305_relax_glue_portable

POLY1305_LOCAL void poly1305_copy(poly1305_fe out, const poly1305_fe a) {
  poly1305_copy_glue((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out) {
  poly1305_set_zero_glue((uint32_t *)out);
}

POLY1305_LOCAL void poly1305_set_one(poly1305_fe out) {
  poly1305_set_one_glue((uint32_t *)out);
}

POLY1305_LOCAL void poly1305_add(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  poly1305_add_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b);
}

POLY1305_LOCAL void poly1305_sub(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  poly1305_sub_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b);
}

POLY1305_LOCAL void poly1305_neg(poly1305_fe out, const poly1305_fe a) {
  poly1305_neg_portable((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_mul(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  poly1305_mul_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b);
}

POLY1305_LOCAL void poly1305_square(poly1305_fe out, const poly1305_fe a) {
  poly1305_square_portable((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_mul_add(
    poly1305_fe out, const poly1305_fe a, const poly1305_fe b, const poly1305_fe c, const poly1305_fe d) {
  poly1305_mul_add_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b, (const uint32_t *)c, (const uint32_t *)d);
}

POLY1305_LOCAL void poly1305_mul_small(poly1305_fe out, const poly1305_fe a, uint32_t k) {
  poly1305_mul_small_portable((uint32_t *)out, (const uint32_t *)a, k);
}

POLY1305_LOCAL void poly1305_reduce(poly1305_fe out, const poly1305_fe a) {
  poly1305_reduce_portable((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_select(
    poly1305_fe out, int condition, const poly1305_fe if_zero, const poly1305_fe otherwise) {
  poly1305_select_glue((uint32_t *)out, (uint32_t)condition, (const uint32_t *)if_zero, (const uint32_t *)otherwise);
}

POLY1305_LOCAL void poly1305_cswap(int condition, poly1305_fe a, poly1305_fe b) {
  if (a != b) poly1305_cswap_glue((uint32_t)condition, (uint32_t *)a, (uint32_t *)b);
}

POLY1305_LOCAL int poly1305_is_zero(const poly1305_fe a) {
  return (int)poly1305_is_zero_glue((const uint32_t *)a);
}

POLY1305_LOCAL int poly1305_equal(const poly1305_fe a, const poly1305_fe b) {
  return (int)poly1305_equal_glue((const uint32_t *)a, (const uint32_t *)b);
}

POLY1305_LOCAL int poly1305_is_odd(const poly1305_fe a) {
  return (int)poly1305_is_odd_glue((const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_square_times(poly1305_fe out, const poly1305_fe a, size_t count) {
  poly1305_square_times_glue((uint32_t *)out, (const uint32_t *)a, (uint64_t)count);
}

POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_glue((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_inv_by_power(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_by_power_glue((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count) {
  poly1305_batch_inv_glue((uint32_t *)out, (const uint32_t *)a, (uint64_t)count);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_sqrt(poly1305_fe out, const poly1305_fe a) {
  return (int)poly1305_sqrt_glue((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  poly1305_from_bytes_portable((uint32_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  poly1305_to_bytes_portable(bytes, (const uint32_t *)a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_is_canonical_glue(bytes);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_from_canonical_bytes_glue((uint32_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  poly1305_from_bytes_be_portable((uint32_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  poly1305_to_bytes_be_portable(bytes, (const uint32_t *)a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_is_canonical_be_glue(bytes);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes_be(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_from_canonical_bytes_be_glue((uint32_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_reduce_wide(poly1305_fe out, const uint64_t x[2 * POLY1305_WORDS]) {
  poly1305_reduce_wide_portable((uint32_t *)out, x);
}

POLY1305_LOCAL void poly1305_reduce_bytes(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_glue((uint32_t *)out, bytes, (uint64_t)length);
}

POLY1305_LOCAL void poly1305_reduce_bytes_be(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_be_glue((uint32_t *)out, bytes, (uint64_t)length);
}

POLY1305_LOCAL void poly1305_to_montgomery(poly1305_fe out, const poly1305_limb a[POLY1305_LIMBS]) {
  poly1305_to_montgomery_glue((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_from_montgomery(poly1305_limb out[POLY1305_LIMBS], const poly1305_fe a) {
  poly1305_reduce_portable((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_add_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  poly1305_add_lazy_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b);
}

POLY1305_LOCAL void poly1305_sub_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  poly1305_sub_lazy_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b);
}

POLY1305_LOCAL void poly1305_neg_lazy(poly1305_lazy out, const poly1305_fe a) {
  poly1305_neg_lazy_portable((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_relax(poly1305_lazy out, const poly1305_fe a) {
  poly1305_relax_glue((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_carry(poly1305_fe out, const poly1305_lazy a) {
  poly1305_carry_portable((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_mul_lazy(poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b) {
  poly1305_mul_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b);
}

POLY1305_LOCAL void poly1305_square_lazy(poly1305_fe out, const poly1305_lazy a) {
  poly1305_square_portable((uint32_t *)out, (const uint32_t *)a);
}

POLY1305_LOCAL void poly1305_mul_add_lazy(
    poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b, const poly1305_lazy c, const poly1305_lazy d) {
  poly1305_mul_add_portable((uint32_t *)out, (const uint32_t *)a, (const uint32_t *)b, (const uint32_t *)c, (const uint32_t *)d);
}

POLY1305_LOCAL void poly1305_mul_small_lazy(poly1305_fe out, const poly1305_lazy a, uint32_t k) {
  poly1305_mul_small_portable((uint32_t *)out, (const uint32_t *)a, k);
}

POLY1305_LOCAL const char *poly1305_implementation(void) {
  return POLY1305_CHOSEN;
}

POLY1305_LOCAL void poly1305_wide_to_bytes(uint8_t out[17], const uint64_t a[3]) {
  const uint32_t x0 = (uint32_t)a[2];
  const uint32_t x1 = (uint32_t)(a[2] >> 32);
  const uint32_t x2 = (uint32_t)a[1];
  const uint32_t x3 = (uint32_t)(a[1] >> 32);
  const uint32_t x4 = (uint32_t)a[0];
  const uint32_t x5 = (uint32_t)(a[0] >> 32);
  const uint32_t x6 = x4 & 0xff;
  const uint64_t d7 = a[0] >> 8;
  const uint32_t x8 = (uint32_t)d7;
  const uint32_t x10 = x5 >> 8;
  const uint64_t d29 = a[1] >> 28;
  const uint32_t x30 = (uint32_t)d29;
  const uint32_t x34 = POLY1305_APART32(x2 << 4);
  const uint32_t x35 = x10 | x34;
  const uint32_t x36 = x35 & 0xff;
  const uint64_t d37 = a[1] >> 4;
  const uint32_t x38 = (uint32_t)d37;
  const uint32_t x40 = x3 >> 4;
  const uint32_t x43 = x38 & 0xff;
  const uint64_t d44 = a[1] >> 12;
  const uint32_t x45 = (uint32_t)d44;
  const uint32_t x50 = x45 & 0xff;
  const uint64_t d51 = a[1] >> 20;
  const uint32_t x52 = (uint32_t)d51;
  const uint32_t x57 = x52 & 0xff;
  const uint32_t x58 = x30 & 0xff;
  const uint64_t d59 = a[2] >> 25;
  const uint32_t x60 = (uint32_t)d59;
  const uint32_t x64 = POLY1305_APART32(x0 << 7);
  const uint32_t x65 = x40 | x64;
  const uint32_t x66 = x65 & 0xff;
  const uint64_t d67 = a[2] >> 1;
  const uint32_t x68 = (uint32_t)d67;
  const uint32_t x70 = x1 >> 1;
  const uint32_t x73 = x68 & 0xff;
  const uint64_t d74 = a[2] >> 9;
  const uint32_t x75 = (uint32_t)d74;
  const uint32_t x77 = x1 >> 9;
  const uint32_t x80 = x75 & 0xff;
  const uint64_t d81 = a[2] >> 17;
  const uint32_t x82 = (uint32_t)d81;
  const uint32_t x87 = x82 & 0xff;
  const uint32_t x88 = x60 & 0xff;
  const uint32_t x89 = x70 & 0xff;
  const uint32_t x90 = x77 & 0xff;
  out[0] = (uint8_t)x6;
  poly1305_store_bytes32(&out[1], 0, x8);
  out[5] = (uint8_t)x36;
  out[6] = (uint8_t)x43;
  out[7] = (uint8_t)x50;
  out[8] = (uint8_t)x57;
  out[9] = (uint8_t)x58;
  out[10] = (uint8_t)x66;
  out[11] = (uint8_t)x73;
  out[12] = (uint8_t)x80;
  out[13] = (uint8_t)x87;
  out[14] = (uint8_t)x88;
  out[15] = (uint8_t)x89;
  out[16] = (uint8_t)x90;
}

POLY1305_LOCAL void poly1305_wide_from_bytes(uint64_t out[3], const uint8_t a[17]) {
  const uint32_t x3 = POLY1305_APART32((uint32_t)a[5] << 8);
  const uint32_t x7 = poly1305_load_bytes32(&a[0], 0);
  const uint32_t x8 = (uint32_t)a[4] | x3;
  const uint32_t x9 = x8 & 0xfff;
  const uint32_t x10 = (uint32_t)a[5] >> 4;
  const uint32_t x11 = POLY1305_APART32((uint32_t)a[6] << 4);
  const uint32_t x12 = POLY1305_APART32((uint32_t)a[7] << 12);
  const uint32_t x13 = POLY1305_APART32((uint32_t)a[8] << 20);
  const uint32_t x14 = POLY1305_APART32((uint32_t)a[9] << 28);
  const uint32_t x15 = (uint32_t)a[9] >> 4;
  const uint32_t x16 = POLY1305_APART32((uint32_t)a[10] << 4);
  const uint32_t x17 = x10 | x11;
  const uint32_t x18 = x17 | x12;
  const uint32_t x19 = x18 | x13;
  const uint32_t x20 = x19 | x14;
  const uint32_t x21 = x15 | x16;
  const uint32_t x22 = x21 & 0x7ff;
  const uint32_t x23 = (uint32_t)a[10] >> 7;
  const uint32_t x24 = POLY1305_APART32((uint32_t)a[11] << 1);
  const uint32_t x25 = POLY1305_APART32((uint32_t)a[12] << 9);
  const uint32_t x26 = POLY1305_APART32((uint32_t)a[13] << 17);
  const uint32_t x27 = POLY1305_APART32((uint32_t)a[14] << 25);
  const uint32_t x28 = (uint32_t)a[14] >> 7;
  const uint32_t x29 = POLY1305_APART32((uint32_t)a[15] << 1);
  const uint32_t x30 = POLY1305_APART32((uint32_t)a[16] << 9);
  const uint32_t x31 = poly1305_barrier32(x23);
  const uint32_t x32 = x31 | x24;
  const uint32_t x33 = x32 | x25;
  const uint32_t x34 = x33 | x26;
  const uint32_t x35 = x34 | x27;
  const uint32_t x36 = x28 | x29;
  const uint32_t x37 = x36 | x30;
  const uint32_t x38 = x37 & 0x7ff;
  POLY1305_ALONE(out[0]) = ((uint64_t)x9 << 32 | (uint64_t)x7);
  POLY1305_ALONE(out[1]) = ((uint64_t)x22 << 32 | (uint64_t)x20);
  POLY1305_ALONE(out[2]) = ((uint64_t)x38 << 32 | (uint64_t)x35);
}

POLY1305_INLINE void poly1305_import_limbs(poly1305_fe out, const void *a, int is_wide) {
  uint8_t bytes[POLY1305_BYTES];
  if (is_wide) {
    poly1305_wide_to_bytes(bytes, (const uint64_t *)a);
    poly1305_from_bytes(out, bytes);
  } else {
    poly1305_to_montgomery(out, (const poly1305_limb *)a);
  }
}

POLY1305_INLINE void poly1305_export_limbs(void *out, int is_wide, const poly1305_fe a) {
  uint8_t bytes[POLY1305_BYTES];
  if (is_wide) {
    poly1305_to_bytes(bytes, a);
    poly1305_wide_from_bytes((uint64_t *)out, bytes);
  } else {
    poly1305_from_montgomery((poly1305_limb *)out, a);
  }
}

#define POLY1305_IS_WIDE(size) (sizeof(char[size == 4 || size == 8 ? (int)size : -1]) == 8)
#define poly1305_to_montgomery(out, ...) poly1305_import_limbs(out, __VA_ARGS__, POLY1305_IS_WIDE(sizeof *(__VA_ARGS__)))
#define poly1305_from_montgomery(out, ...) poly1305_export_limbs(out, POLY1305_IS_WIDE(sizeof *(out)), __VA_ARGS__)
#endif /* 32-bit limbs */

#elif FIELDSMITH_POLY1305_H != 0xf0db99cb6ef6
#error "a different library named poly1305 is already included; give one of them another --name"
#endif
