// curve25519_unsaturated: arithmetic modulo p = 2^255 - 19, in the unsaturated representation (5 limbs).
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

// void curve25519_unsaturated_mul_adx(uint64_t out[5], const uint64_t a[5], const uint64_t b[5]);
// Promises: out = a * b (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a, b: input uint64_t[5], each at most 3*2^51
// The value of x = out, a, b is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx):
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
        mulxq   16(%rax), %rcx, %r8
        mulxq   24(%rax), %r9, %r10
        movq    8(%rsi), %rdx
        xorl    %ebx, %ebx
        mulxq   8(%rax), %r11, %rbx
        adcxq   %r11, %rcx
        adcxq   %rbx, %r8
        mulxq   16(%rax), %rbx, %r11
        adoxq   %rbx, %r9
        adoxq   %r11, %r10
        movq    16(%rsi), %rdx
        xorl    %r11d, %r11d
        mulxq   (%rax), %rbx, %r11
        adcxq   %rbx, %rcx
        adcxq   %r11, %r8
        mulxq   8(%rax), %rbx, %r11
        adoxq   %rbx, %r9
        adoxq   %r11, %r10
        imulq   $19, 32(%rax), %rbx
        movq    24(%rsi), %rdx
        xorl    %ebp, %ebp
        mulxq   %rbx, %r11, %rbp
        adcxq   %r11, %rcx
        adcxq   %rbp, %r8
        mulxq   (%rax), %rbp, %r11
        adoxq   %rbp, %r9
        adoxq   %r11, %r10
        imulq   $19, 24(%rax), %rbp
        movq    32(%rsi), %rdx
        xorl    %r12d, %r12d
        mulxq   %rbp, %r11, %r12
        adcxq   %r11, %rcx
        adcxq   %r12, %r8
        mulxq   %rbx, %r11, %r12
        adoxq   %r11, %r9
        adoxq   %r12, %r10
        movq    %rcx, %r11
        shrq    $51, %r11
        shlq    $13, %r8
        xorl    %r12d, %r12d
        adcxq   %r8, %r11
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %rcx
        adcxq   %r11, %r9
        adcxq   %r12, %r10
        movq    %r9, %r8
        shrq    $51, %r8
        shlq    $13, %r10
        xorl    %r12d, %r12d
        adcxq   %r10, %r8
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %r9
        movq    (%rsi), %rdx
        mulxq   32(%rax), %r10, %r11
        mulxq   (%rax), %r13, %r12
        movq    8(%rsi), %rdx
        movq    %r9, -24(%rsp)
        movq    %rcx, -16(%rsp)
        mulxq   24(%rax), %r9, %rcx
        adcxq   %r9, %r10
        adcxq   %rcx, %r11
        mulxq   %rbx, %rcx, %r9
        adoxq   %rcx, %r13
        adoxq   %r9, %r12
        movq    16(%rsi), %rdx
        xorl    %r9d, %r9d
        mulxq   16(%rax), %rcx, %r9
        adcxq   %rcx, %r10
        adcxq   %r9, %r11
        mulxq   %rbp, %rcx, %r9
        adoxq   %rcx, %r13
        adoxq   %r9, %r12
        movq    24(%rsi), %rdx
        xorl    %r9d, %r9d
        mulxq   8(%rax), %rcx, %r9
        adcxq   %rcx, %r10
        adcxq   %r9, %r11
        imulq   $19, 16(%rax), %rcx
        movq    %rbp, -8(%rsp)
        xorl    %ebp, %ebp
        mulxq   %rcx, %r9, %rbp
        adcxq   %r9, %r13
        adcxq   %rbp, %r12
        movq    32(%rsi), %rdx
        mulxq   (%rax), %rbp, %r9
        adoxq   %rbp, %r10
        adoxq   %r9, %r11
        imulq   $19, 8(%rax), %rbp
        xorl    %r9d, %r9d
        mulxq   %rbp, %rbp, %r9
        adcxq   %rbp, %r13
        adcxq   %r9, %r12
        adoxq   %r8, %r10
        adoxq   FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)+8(%rip), %r11
        movq    %r10, %rbp
        shrq    $51, %rbp
        shlq    $13, %r11
        xorl    %r8d, %r8d
        adcxq   %r11, %rbp
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %r10
        imulq   $19, %rbp, %rbp
        xorl    %r8d, %r8d
        adcxq   %rbp, %r13
        adcxq   %r8, %r12
        movq    %r13, %rbp
        shrq    $51, %rbp
        shlq    $13, %r12
        xorl    %r8d, %r8d
        adcxq   %r12, %rbp
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %r13
        movq    (%rsi), %rdx
        mulxq   8(%rax), %r9, %r11
        movq    8(%rsi), %rdx
        mulxq   (%rax), %r12, %rdx
        movq    %r13, (%rdi)
        adcxq   %r12, %r9
        adcxq   %rdx, %r11
        movq    %rbx, %rdx
        mulxq   16(%rsi), %rax, %rdx
        adoxq   %rax, %r9
        adoxq   %rdx, %r11
        movq    -8(%rsp), %rdx
        mulxq   24(%rsi), %rax, %rdx
        xorl    %r8d, %r8d
        adcxq   %rax, %r9
        adcxq   %rdx, %r11
        movq    %rcx, %rdx
        mulxq   32(%rsi), %rax, %rdx
        adoxq   %rax, %r9
        adoxq   %rdx, %r11
        xorl    %r8d, %r8d
        adcxq   %rbp, %r9
        adcxq   %r8, %r11
        movq    %r9, %rax
        shrq    $51, %rax
        shlq    $13, %r11
        xorl    %ecx, %ecx
        adcxq   %r11, %rax
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %r9
        movq    %r9, 8(%rdi)
        adcxq   -16(%rsp), %rax
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)+16(%rip), %rcx
        shrxq   %rcx, %rax, %rdx
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %rax
        movq    %rax, 16(%rdi)
        adcxq   -24(%rsp), %rdx
        shrxq   %rcx, %rdx, %rax
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %rdx
        movq    %rdx, 24(%rdi)
        adcxq   %rax, %r10
        movq    %r10, 32(%rdi)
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants):
        .quad 0x0007ffffffffffff
        .quad 0x0000000000000000
        .quad 0x0000000000000033

// void curve25519_unsaturated_square_adx(uint64_t out[5], const uint64_t a[5]);
// Promises: out = a * a (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a: input uint64_t[5], each at most 3*2^51
// The value of x = out, a is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx):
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
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)(%rip), %rax
        shlxq   %rax, (%rsi), %rdx
        shlxq   %rax, 16(%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        shlxq   %rax, 24(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        shlxq   %rax, 32(%rsi), %rbp
        mulxq   %rbp, %rbp, %r12
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+8(%rip), %r13
        shlxq   %r13, 8(%rsi), %r14
        shlxq   %rax, 8(%rsi), %r15
        movq    %rdx, %rax
        movq    %r15, %rdx
        xorl    %r13d, %r13d
        mulxq   %r14, %r14, %r13
        adcxq   %r14, %r8
        adcxq   %r13, %r9
        mulxq   %rcx, %r13, %r14
        adoxq   %r13, %r11
        adoxq   %r14, %rbx
        xorl    %r14d, %r14d
        mulxq   %r10, %r13, %r14
        adcxq   %r13, %rbp
        adcxq   %r14, %r12
        imulq   $0x980, 32(%rsi), %rdx
        mulxq   %r10, %r10, %r13
        xorl    %r14d, %r14d
        adcxq   %r10, %r8
        adcxq   %r13, %r9
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+8(%rip), %r10
        shlxq   %r10, 32(%rsi), %r13
        mulxq   %r13, %r13, %r14
        adoxq   %r13, %r11
        adoxq   %r14, %rbx
        shlxq   %r10, 16(%rsi), %r13
        movq    %rdx, %r14
        movq    %r13, %rdx
        xorl    %r13d, %r13d
        mulxq   %rcx, %r13, %rdx
        adcxq   %r13, %rbp
        adcxq   %rdx, %r12
        shrq    $13, %r8
        shrq    $13, %r11
        xorl    %r13d, %r13d
        adcxq   %r11, %r9
        movq    %r9, %r11
        shrq    $51, %r11
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+16(%rip), %r9
        shrq    $13, %rbp
        xorl    %r13d, %r13d
        adcxq   %r11, %rbx
        adoxq   %rbp, %rbx
        movq    %rbx, %rbp
        shrq    $51, %rbp
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+16(%rip), %rbx
        adcxq   %rbp, %r12
        imulq   $19, %r12, %r12
        shlxq   %r10, (%rsi), %rbp
        movq    %rax, %rdx
        mulxq   %rbp, %rbp, %rax
        mulxq   %r15, %r11, %r13
        movq    %r14, %rdx
        xorl    %r14d, %r14d
        mulxq   %r15, %r15, %r14
        adcxq   %r15, %rbp
        adcxq   %r14, %rax
        mulxq   %rcx, %r14, %rdx
        adoxq   %r14, %r11
        adoxq   %rdx, %r13
        imulq   $0x980, 24(%rsi), %rdx
        mulxq   %rcx, %rcx, %r14
        xorl    %r15d, %r15d
        adcxq   %rcx, %rbp
        adcxq   %r14, %rax
        shlxq   %r10, 24(%rsi), %rcx
        mulxq   %rcx, %rcx, %rdx
        adoxq   %rcx, %r11
        adoxq   %rdx, %r13
        shrq    $13, %rbp
        xorl    %ecx, %ecx
        adcxq   %rbp, %r12
        movq    %r12, %rcx
        shrq    $51, %rcx
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+16(%rip), %r12
        movq    %r12, (%rdi)
        shrq    $13, %r11
        xorl    %edx, %edx
        adcxq   %rcx, %rax
        adoxq   %r11, %rax
        movq    %rax, %rcx
        shrq    $51, %rcx
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+16(%rip), %rax
        movq    %rax, 8(%rdi)
        adcxq   %r13, %r8
        adoxq   %rcx, %r8
        movq    %r8, %rax
        shrq    $51, %rax
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+16(%rip), %r8
        movq    %r8, 16(%rdi)
        adcxq   %rax, %r9
        movq    %r9, %rax
        shrq    $51, %rax
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+16(%rip), %r9
        movq    %r9, 24(%rdi)
        adcxq   %rax, %rbx
        movq    %rbx, 32(%rdi)
        popq    %r15
        .cfi_def_cfa %rsp, 48
        .cfi_restore %r15
        popq    %r14
        .cfi_def_cfa %rsp, 40
        .cfi_restore %r14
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants):
        .quad 0x0000000000000007
        .quad 0x0000000000000006
        .quad 0x0007ffffffffffff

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
