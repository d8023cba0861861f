// secp256k1_dettman: arithmetic modulo p = 2^256 - 2^32 - 977, in the dettman representation (5 limbs).
//
// Written by Fieldsmith 0.2.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
// Command: fieldsmith retune
// Not tuned: this is the search's starting point.
//
// Each function is certified against the contract that stands before it.

#if defined(__x86_64__) && !defined(__ILP32__) && (defined(__ELF__) || defined(__APPLE__))

// With -DFIELDSMITH_PREFIX=my_ each symbol starts with my_.
#if !defined(FIELDSMITH_PREFIX)
#define FIELDSMITH_PREFIX
#endif
#define FIELDSMITH_PASTE(a, b) a##b
#define FIELDSMITH_JOIN(a, b) FIELDSMITH_PASTE(a, b)

#if defined(__APPLE__)
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_JOIN(_, FIELDSMITH_JOIN(FIELDSMITH_PREFIX, name))
#define FIELDSMITH_LOCAL(name) L##name
#define FIELDSMITH_HIDDEN .private_extern
#define FIELDSMITH_READ_ONLY .const
#else
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_JOIN(FIELDSMITH_PREFIX, name)
#define FIELDSMITH_LOCAL(name) .L##name
#define FIELDSMITH_HIDDEN .hidden
#define FIELDSMITH_READ_ONLY .section .rodata
#endif

// void secp256k1_dettman_mul_adx(uint64_t out[5], const uint64_t a[5], const uint64_t b[5]);
// Promises: out = a * b (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[5], [0..3] at most 2^53 - 2, [4] at most 2^48 + 2^47 - 1
// a, b: input uint64_t[5], [0..3] at most 2^56 - 16, [4] at most 2^52 - 16
// The value of x = out, a, b is x[0] + x[1]*2^52 + ... + x[4]*2^208
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        pushq   %r13
        .cfi_def_cfa %rsp, 40
        .cfi_offset %r13, -40
        movq    %rdx, %rax
        movq    (%rsi), %rdx
        mulxq   24(%rax), %rcx, %r8
        mulxq   32(%rax), %r9, %r10
        movq    8(%rsi), %rdx
        xorl    %ebx, %ebx
        mulxq   16(%rax), %r11, %rbx
        adcxq   %r11, %rcx
        adcxq   %rbx, %r8
        mulxq   24(%rax), %rbx, %r11
        adoxq   %rbx, %r9
        adoxq   %r11, %r10
        movq    16(%rsi), %rdx
        xorl    %r11d, %r11d
        mulxq   8(%rax), %rbx, %r11
        adcxq   %rbx, %rcx
        adcxq   %r11, %r8
        mulxq   16(%rax), %rbx, %r11
        adoxq   %rbx, %r9
        adoxq   %r11, %r10
        movq    24(%rsi), %rdx
        xorl    %r11d, %r11d
        mulxq   (%rax), %rbx, %r11
        adcxq   %rbx, %rcx
        adcxq   %r11, %r8
        mulxq   8(%rax), %rbx, %r11
        adoxq   %rbx, %r9
        adoxq   %r11, %r10
        movq    32(%rsi), %rdx
        mulxq   32(%rax), %rbx, %r11
        movq    %rbx, %rdx
        xorl    %ebx, %ebx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %rbx, %rdx
        adcxq   %rbx, %rcx
        adcxq   %rdx, %r8
        movq    32(%rsi), %rdx
        mulxq   (%rax), %rbx, %rbp
        adoxq   %rbx, %r9
        adoxq   %rbp, %r10
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+8(%rip), %rbx, %rdx
        xorl    %ebp, %ebp
        adcxq   %rbx, %r9
        adcxq   %rdx, %r10
        movq    %rcx, %rbx
        shrq    $52, %rbx
        shlq    $12, %r8
        xorl    %ebp, %ebp
        adcxq   %r8, %rbx
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %rcx
        adcxq   %rbx, %r9
        adcxq   %rbp, %r10
        movq    %r9, %rbx
        shrq    $48, %rbx
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+24(%rip), %r9
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+32(%rip), %rbx
        shlq    $12, %r10
        movq    8(%rsi), %rdx
        mulxq   32(%rax), %r8, %r11
        movq    16(%rsi), %rdx
        mulxq   24(%rax), %r12, %r13
        xorl    %ebp, %ebp
        adcxq   %r12, %r8
        adcxq   %r13, %r11
        movq    24(%rsi), %rdx
        mulxq   16(%rax), %r12, %r13
        adoxq   %r12, %r8
        adoxq   %r13, %r11
        movq    32(%rsi), %rdx
        mulxq   8(%rax), %r12, %r13
        xorl    %ebp, %ebp
        adcxq   %r12, %r8
        adcxq   %r13, %r11
        movq    (%rsi), %rdx
        mulxq   (%rax), %r12, %r13
        adoxq   %r10, %r8
        adoxq   %rbp, %r11
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %r8, %rdx
        xorl    %ebp, %ebp
        adcxq   %r8, %r12
        adcxq   %rdx, %r13
        adoxq   %rbx, %r12
        adoxq   %rbp, %r13
        movq    %r12, %rbx
        shrq    $52, %rbx
        shlq    $12, %r13
        xorl    %ebp, %ebp
        adcxq   %r13, %rbx
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %r12
        shlq    $12, %r11
        movq    16(%rsi), %rdx
        mulxq   32(%rax), %r8, %r10
        movq    24(%rsi), %rdx
        xorl    %ebp, %ebp
        mulxq   24(%rax), %r13, %rbp
        adcxq   %r13, %r8
        adcxq   %rbp, %r10
        movq    32(%rsi), %rdx
        mulxq   16(%rax), %rbp, %r13
        adoxq   %rbp, %r8
        adoxq   %r13, %r10
        movq    (%rsi), %rdx
        mulxq   8(%rax), %rbp, %r13
        movq    8(%rsi), %rdx
        movq    %r9, -16(%rsp)
        movq    %rcx, -8(%rsp)
        xorl    %ecx, %ecx
        mulxq   (%rax), %r9, %rcx
        adcxq   %r9, %rbp
        adcxq   %rcx, %r13
        adoxq   %r11, %r8
        adoxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+40(%rip), %r10
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %rcx, %rdx
        xorl    %r8d, %r8d
        adcxq   %rcx, %rbp
        adcxq   %rdx, %r13
        adoxq   %rbx, %rbp
        adoxq   %r8, %r13
        movq    %rbp, %rcx
        shrq    $52, %rcx
        shlq    $12, %r13
        xorl    %r8d, %r8d
        adcxq   %r13, %rcx
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %rbp
        shlq    $12, %r10
        movq    24(%rsi), %rdx
        mulxq   32(%rax), %rbx, %r9
        movq    32(%rsi), %rdx
        mulxq   24(%rax), %r11, %rdx
        xorl    %r8d, %r8d
        adcxq   %r11, %rbx
        adcxq   %rdx, %r9
        movq    (%rsi), %rdx
        mulxq   16(%rax), %r11, %r13
        movq    8(%rsi), %rdx
        mulxq   8(%rax), %r8, %rdx
        movq    %rbp, 8(%rdi)
        adoxq   %r8, %r11
        adoxq   %rdx, %r13
        movq    16(%rsi), %rdx
        mulxq   (%rax), %rbp, %rdx
        movq    %r12, (%rdi)
        xorl    %eax, %eax
        adcxq   %rbp, %r11
        adcxq   %rdx, %r13
        adoxq   %r10, %rbx
        adoxq   %rax, %r9
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %rbx, %rdx
        xorl    %eax, %eax
        adcxq   %rbx, %r11
        adcxq   %rdx, %r13
        adoxq   %rcx, %r11
        adoxq   %rax, %r13
        movq    %r11, %rcx
        shrq    $52, %rcx
        shlq    $12, %r13
        xorl    %eax, %eax
        adcxq   %r13, %rcx
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %r11
        movq    %r11, 16(%rdi)
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+8(%rip), %rbx, %rdx
        adcxq   -8(%rsp), %rbx
        adcxq   %rax, %rdx
        adoxq   %rcx, %rbx
        adoxq   %rax, %rdx
        movq    %rbx, %rax
        shrq    $52, %rax
        shlq    $12, %rdx
        xorl    %ecx, %ecx
        adcxq   %rdx, %rax
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %rbx
        movq    %rbx, 24(%rdi)
        adcxq   -16(%rsp), %rax
        movq    %rax, 32(%rdi)
        popq    %r13
        .cfi_def_cfa %rsp, 32
        .cfi_restore %r13
        popq    %r12
        .cfi_def_cfa %rsp, 24
        .cfi_restore %r12
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx), .-FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants):
        .quad 0x0000001000003d10
        .quad 0x0001000003d10000
        .quad 0x000fffffffffffff
        .quad 0x0000ffffffffffff
        .quad 0x00000001000003d1
        .quad 0x0000000000000000

// void secp256k1_dettman_square_adx(uint64_t out[5], const uint64_t a[5]);
// Promises: out = a * a (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[5], [0..3] at most 2^53 - 2, [4] at most 2^48 + 2^47 - 1
// a: input uint64_t[5], [0..3] at most 2^56 - 16, [4] at most 2^52 - 16
// The value of x = out, a is x[0] + x[1]*2^52 + ... + x[4]*2^208
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        movq    (%rsi), %rdx
        shlq    $1, %rdx
        mulxq   24(%rsi), %rax, %rcx
        movq    8(%rsi), %r8
        shlq    $1, %r8
        movq    %rdx, %r9
        movq    %r8, %rdx
        xorl    %r11d, %r11d
        mulxq   16(%rsi), %r10, %r11
        adcxq   %r10, %rax
        adcxq   %r11, %rcx
        movq    32(%rsi), %rdx
        mulxq   %rdx, %r10, %r11
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %r10, %rdx
        adoxq   %r10, %rax
        adoxq   %rdx, %rcx
        movq    %rax, %r10
        shrq    $52, %r10
        shlq    $12, %rcx
        clc
        adcxq   %rcx, %r10
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %rax
        movq    %r9, %rdx
        mulxq   32(%rsi), %rcx, %rbx
        movq    %r8, %rdx
        movq    %rax, -16(%rsp)
        mulxq   24(%rsi), %rbp, %rax
        adcxq   %rbp, %rcx
        adcxq   %rax, %rbx
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rax, %rbp
        adoxq   %rax, %rcx
        adoxq   %rbp, %rbx
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+16(%rip), %rax, %rdx
        xorl    %ebp, %ebp
        adcxq   %rax, %rcx
        adcxq   %rdx, %rbx
        adoxq   %r10, %rcx
        adoxq   %rbp, %rbx
        movq    %rcx, %rax
        shrq    $48, %rax
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+24(%rip), %rcx
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+32(%rip), %rax
        shlq    $12, %rbx
        movq    %r8, %rdx
        mulxq   32(%rsi), %r8, %r10
        movq    16(%rsi), %rdx
        shlq    $1, %rdx
        movq    %rcx, -8(%rsp)
        mulxq   24(%rsi), %r11, %rcx
        xorl    %ebp, %ebp
        adcxq   %r11, %r8
        adcxq   %rcx, %r10
        adoxq   %rbx, %r8
        adoxq   %rbp, %r10
        movq    %rdx, %rcx
        movq    (%rsi), %rdx
        mulxq   %rdx, %rbx, %r11
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %r8, %rdx
        xorl    %ebp, %ebp
        adcxq   %r8, %rbx
        adcxq   %rdx, %r11
        adoxq   %rax, %rbx
        adoxq   %rbp, %r11
        movq    %rbx, %rax
        shrq    $52, %rax
        shlq    $12, %r11
        xorl    %ebp, %ebp
        adcxq   %r11, %rax
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %rbx
        movq    %rbx, (%rdi)
        shlq    $12, %r10
        movq    %rcx, %rdx
        mulxq   32(%rsi), %rcx, %rbx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %r8, %r11
        xorl    %ebp, %ebp
        adcxq   %r8, %rcx
        adcxq   %r11, %rbx
        adoxq   %r10, %rcx
        adoxq   %rbp, %rbx
        movq    %r9, %rdx
        mulxq   8(%rsi), %r8, %r10
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %rcx, %rdx
        xorl    %ebp, %ebp
        adcxq   %rcx, %r8
        adcxq   %rdx, %r10
        adoxq   %rax, %r8
        adoxq   %rbp, %r10
        movq    %r8, %rax
        shrq    $52, %rax
        shlq    $12, %r10
        xorl    %ebp, %ebp
        adcxq   %r10, %rax
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %r8
        shlq    $12, %rbx
        movq    24(%rsi), %rdx
        shlq    $1, %rdx
        mulxq   32(%rsi), %rcx, %rdx
        xorl    %ebp, %ebp
        adcxq   %rbx, %rcx
        adcxq   %rbp, %rdx
        movq    %rdx, %rbx
        movq    %r9, %rdx
        mulxq   16(%rsi), %r9, %r10
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r11
        movq    %r8, 8(%rdi)
        adoxq   %rdx, %r9
        adoxq   %r11, %r10
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %rcx, %rdx
        xorl    %ebp, %ebp
        adcxq   %rcx, %r9
        adcxq   %rdx, %r10
        adoxq   %rax, %r9
        adoxq   %rbp, %r10
        movq    %r9, %rax
        shrq    $52, %rax
        shlq    $12, %r10
        xorl    %ebp, %ebp
        adcxq   %r10, %rax
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %r9
        movq    %r9, 16(%rdi)
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+16(%rip), %rcx, %rdx
        adcxq   -16(%rsp), %rcx
        adcxq   %rbp, %rdx
        adoxq   %rax, %rcx
        adoxq   %rbp, %rdx
        movq    %rcx, %rax
        shrq    $52, %rax
        shlq    $12, %rdx
        xorl    %ebx, %ebx
        adcxq   %rdx, %rax
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %rcx
        movq    %rcx, 24(%rdi)
        adcxq   -8(%rsp), %rax
        movq    %rax, 32(%rdi)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx), .-FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants):
        .quad 0x0000001000003d10
        .quad 0x000fffffffffffff
        .quad 0x0001000003d10000
        .quad 0x0000ffffffffffff
        .quad 0x00000001000003d1

#if defined(__ELF__)
// GNU_PROPERTY_X86_FEATURE_1_AND: fit for indirect branch tracking and shadow stacks.
        .section .note.gnu.property, "a", @note
        .p2align 3
        .long 4, 16, 5
        .asciz "GNU"
        .long 0xc0000002, 4, 3, 0
#endif

#endif

#if defined(__ELF__)
        .section .note.GNU-stack, "", %progbits
#endif
