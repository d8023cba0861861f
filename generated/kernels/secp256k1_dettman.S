// secp256k1_dettman: arithmetic modulo p = 2^256 - 2^32 - 977, in the dettman representation (5 limbs).
//
// Written by Fieldsmith 0.4.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
// Command: fieldsmith retune
// Tuned on: zen3
//
// Each function is certified against the contract that stands before it.

#if defined(__x86_64__) && !defined(__ILP32__) && (defined(__ELF__) || defined(__APPLE__))

// With -DFIELDSMITH_PREFIX=my_ each symbol starts with my_.
#if defined(FIELDSMITH_PREFIX)
#define FIELDSMITH_PREFIXED(name) FIELDSMITH_JOIN(FIELDSMITH_PREFIX, name)
#else
#define FIELDSMITH_PREFIXED(name) name
#endif
#define FIELDSMITH_PASTE(a, b) a##b
#define FIELDSMITH_JOIN(a, b) FIELDSMITH_PASTE(a, b)

#if defined(__APPLE__)
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_JOIN(_, FIELDSMITH_PREFIXED(name))
#define FIELDSMITH_LOCAL(name) L##name
#define FIELDSMITH_HIDDEN .private_extern
#define FIELDSMITH_READ_ONLY .const
#else
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_PREFIXED(name)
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
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    8(%rsi), %rax
        movq    %rdx, %rcx
        mulq    16(%rcx)
        movq    %rdx, %r8
        movq    24(%rsi), %rdx
        movq    8(%rcx), %r9
        mulxq   %r9, %r10, %r11
        mulxq   (%rcx), %rbx, %rbp
        movq    24(%rcx), %rdx
        movq    (%rsi), %r12
        mulxq   %r12, %r13, %r14
        movq    %rdi, -24(%rsp)
        xorl    %edi, %edi
        mulxq   8(%rsi), %r15, %rdi
        adcxq   %r15, %r10
        adcxq   %rdi, %r11
        movq    32(%rcx), %rdx
        mulxq   %r12, %rdi, %r15
        adoxq   %r13, %rbx
        adoxq   %r14, %rbp
        movq    16(%rsi), %rdx
        movq    16(%rcx), %r13
        xorl    %r12d, %r12d
        mulxq   %r13, %r14, %r12
        adcxq   %rbx, %rax
        adcxq   %rbp, %r8
        mulxq   %r9, %rbx, %rbp
        adoxq   %rax, %rbx
        adoxq   %r8, %rbp
        movq    32(%rcx), %rdx
        movq    32(%rsi), %r8
        xorl    %eax, %eax
        mulxq   %r8, %r9, %rax
        adcxq   %rdi, %r10
        adcxq   %r15, %r11
        adoxq   %r10, %r14
        adoxq   %r11, %r12
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip)
        clc
        adcxq   %rax, %r14
        adcxq   %rdx, %r12
        movq    $0x1000003d10, %rdx
        mulxq   %r9, %r9, %rdi
        movq    %r8, %rax
        mulq    (%rcx)
        clc
        adcxq   %r9, %rbx
        adcxq   %rdi, %rbp
        shldq   $12, %rbx, %rbp
        addq    %rax, %r14
        adcq    %rdx, %r12
        addq    %rbp, %r14
        adcq    $0, %r12
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+8(%rip), %rbp
        andq    %r14, %rbp
        movq    %r13, %rax
        mulq    24(%rsi)
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %rbx
        movq    %rdx, %rdi
        movq    24(%rcx), %rdx
        movq    16(%rsi), %r9
        mulxq   %r9, %r10, %r11
        shrq    $48, %r14
        clc
        adcxq   %rax, %r10
        adcxq   %rdi, %r11
        movq    %r8, %rdx
        mulxq   8(%rcx), %rax, %rdi
        movq    %rbp, -16(%rsp)
        mulxq   %r13, %r15, %rbp
        movq    32(%rcx), %rdx
        movq    %rbx, -8(%rsp)
        mulxq   8(%rsi), %r8, %rbx
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+24(%rip), %r14
        clc
        adcxq   %rax, %r10
        adcxq   %rdi, %r11
        clc
        adcxq   %r8, %r10
        adcxq   %rbx, %r11
        mulxq   %r9, %rax, %rbx
        xorl    %edi, %edi
        adcxq   %rax, %r15
        adcxq   %rbx, %rbp
        movq    24(%rsi), %rdx
        mulxq   24(%rcx), %rax, %rbx
        movq    (%rcx), %rdx
        mulxq   8(%rsi), %r8, %r9
        adoxq   %rax, %r15
        adoxq   %rbp, %rbx
        movq    (%rsi), %rax
        mulq    %rdx
        clc
        adcxq   %rax, %r14
        adcxq   %rdi, %rdx
        movq    %rdx, %rax
        movq    (%rsi), %rdx
        mulxq   8(%rcx), %rbp, %rdi
        clc
        adcxq   %rbp, %r8
        adcxq   %rdi, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+32(%rip), %rbp
        shlxq   %rbp, %r12, %r12
        xorl    %edi, %edi
        mulxq   %r13, %r13, %rdi
        adcxq   %r10, %r12
        adcxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+40(%rip), %r11
        shlxq   %rbp, %r11, %r11
        movq    %rax, %r10
        movq    %r12, %rax
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+48(%rip)
        addq    %rax, %r14
        adcq    %rdx, %r10
        addq    %r11, %r15
        adcq    $0, %rbx
        movq    32(%rcx), %rdx
        movq    24(%rsi), %rax
        mulxq   %rax, %rax, %r11
        movq    %r14, %r12
        shrq    $52, %r12
        shlq    $12, %r10
        clc
        adcxq   %r10, %r12
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+48(%rip), %rdx
        mulxq   %r15, %r15, %r10
        addq    %r8, %r15
        adcq    %r9, %r10
        addq    %r15, %r12
        adcq    $0, %r10
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+56(%rip), %r8
        shrxq   %r8, %r12, %r9
        shlxq   %rbp, %r10, %r10
        xorl    %r15d, %r15d
        adcxq   %r10, %r9
        movq    24(%rcx), %rdx
        mulxq   32(%rsi), %r10, %rdx
        adoxq   %rax, %r10
        adoxq   %rdx, %r11
        movq    8(%rsi), %rax
        mulq    8(%rcx)
        shlxq   %rbp, %rbx, %rbx
        addq    %rax, %r13
        adcq    %rdx, %rdi
        addq    %r10, %rbx
        adcq    $0, %r11
        movq    $0x1000003d10, %rdx
        mulxq   %rbx, %rbx, %rax
        movq    (%rcx), %rdx
        mulxq   16(%rsi), %r10, %rdx
        addq    %r13, %r10
        adcq    %rdx, %rdi
        bzhiq   %r8, %r12, %r12
        bzhiq   %r8, %r14, %r14
        movq    -24(%rsp), %rcx
        movq    %r14, (%rcx)
        movq    %rax, %rsi
        movq    %r11, %rax
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %r13
        mulq    %r13
        addq    %r10, %rbx
        adcq    %rdi, %rsi
        addq    %rbx, %r9
        adcq    $0, %rsi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %rbx
        andq    %r9, %rbx
        shrq    $52, %r9
        shlq    $12, %rsi
        addq    %rsi, %r9
        addq    -8(%rsp), %rax
        adcq    $0, %rdx
        addq    %r9, %rax
        adcq    $0, %rdx
        shrxq   %r8, %rax, %rsi
        shlxq   %rbp, %rdx, %rdx
        addq    %rdx, %rsi
        movq    %rbx, 16(%rcx)
        addq    -16(%rsp), %rsi
        movq    %rsi, 32(%rcx)
        bzhiq   %r8, %rax, %rax
        movq    %rax, 24(%rcx)
        movq    %r12, 8(%rcx)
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
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx), .-FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants):
        .quad 0x0001000003d10000
        .quad 0x0000ffffffffffff
        .quad 0x000fffffffffffff
        .quad 0x00000001000003d1
        .quad 0x000000000000000c
        .quad 0x0000000000000000
        .quad 0x0000001000003d10
        .quad 0x0000000000000034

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
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        movq    (%rsi), %rcx
        leaq    (%rcx,%rcx,1), %r8
        movq    32(%rsi), %rax
        mulq    %rax
        movq    8(%rsi), %r9
        leaq    (%r9,%r9,1), %r10
        movq    %rdx, %r11
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rbx, %rbp
        mulxq   %r10, %r12, %rcx
        movq    24(%rsi), %rdx
        movq    %rdi, -24(%rsp)
        xorl    %r9d, %r9d
        mulxq   %r8, %rdi, %r9
        adcxq   %rdi, %r12
        adcxq   %r9, %rcx
        mulxq   %r10, %rdi, %r9
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip)
        clc
        adcxq   %rbx, %rdi
        adcxq   %rbp, %r9
        xorl    %ebx, %ebx
        adcxq   %rax, %r12
        adcxq   %rdx, %rcx
        movq    32(%rsi), %rdx
        mulxq   %r10, %r10, %rax
        mulxq   %r8, %rbp, %rbx
        adoxq   %rdi, %rbp
        adoxq   %r9, %rbx
        movq    %rax, %rdi
        movq    $0x1000003d10000, %rax
        mulq    %r11
        addq    %rax, %rbp
        adcq    %rdx, %rbx
        movq    %r12, %r9
        shrq    $52, %r9
        shlq    $12, %rcx
        xorl    %r11d, %r11d
        adcxq   %rcx, %r9
        movq    16(%rsi), %rcx
        shlq    $1, %rcx
        addq    %r9, %rbp
        adcq    $0, %rbx
        movq    24(%rsi), %rax
        mulq    %rcx
        shlq    $12, %rbx
        xorl    %r11d, %r11d
        adcxq   %rax, %r10
        adcxq   %rdx, %rdi
        adoxq   %r10, %rbx
        adoxq   %r11, %rdi
        movq    8(%rsi), %rdx
        mulxq   %r8, %rax, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %r10
        shrxq   %r10, %rbp, %r11
        movq    $0xfffffffffffff, %r10
        andq    %r10, %r12
        movq    32(%rsi), %rdx
        mulxq   %rcx, %rcx, %r10
        shlq    $12, %rdi
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+16(%rip), %rbp
        movq    24(%rsi), %rdx
        movq    %rbp, -16(%rsp)
        movq    %r12, -8(%rsp)
        mulxq   %rdx, %rbp, %r12
        adcxq   %rbp, %rcx
        adcxq   %r12, %r10
        addq    %rdi, %rcx
        adcq    $0, %r10
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+24(%rip), %r11
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+32(%rip), %rbp
        shlxq   %rbp, %rdx, %rdi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %rdx
        mulxq   %rcx, %rcx, %rbp
        shlq    $12, %r10
        movq    32(%rsi), %rdx
        xorl    %r12d, %r12d
        mulxq   %rdi, %rdi, %r12
        adcxq   %rax, %rcx
        adcxq   %r9, %rbp
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %rbx, %r9
        movq    (%rsi), %rax
        mulq    %rax
        clc
        adcxq   %rbx, %r11
        adcxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+40(%rip), %r9
        xorl    %ebx, %ebx
        adcxq   %rax, %r11
        adcxq   %rdx, %r9
        movq    16(%rsi), %rdx
        mulxq   %r8, %r8, %rax
        movq    %r11, %rdx
        shrq    $52, %rdx
        shlq    $12, %r9
        addq    %r9, %rdx
        addq    %rdx, %rcx
        adcq    $0, %rbp
        addq    %rdi, %r10
        adcq    $0, %r12
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdi, %r9
        movq    $0x1000003d10, %rdx
        mulxq   %r10, %r10, %rdx
        addq    %rdi, %r8
        adcq    %rax, %r9
        shldq   $12, %rcx, %rbp
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+48(%rip), %r11
        addq    %rbp, %r8
        adcq    $0, %r9
        clc
        adcxq   %r8, %r10
        adcxq   %rdx, %r9
        movq    -24(%rsp), %rbp
        movq    %r11, (%rbp)
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+56(%rip), %rsi
        bzhiq   %rsi, %r10, %rdi
        movq    %rdi, 16(%rbp)
        bzhiq   %rsi, %rcx, %rcx
        movq    %rcx, 8(%rbp)
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+64(%rip), %rax
        mulq    %r12
        shrq    $52, %r10
        shlq    $12, %r9
        xorl    %ebx, %ebx
        adcxq   %r9, %r10
        adoxq   -8(%rsp), %rax
        adoxq   %rbx, %rdx
        addq    %rax, %r10
        adcq    %rdx, %rbx
        movq    %r10, %rax
        shrq    $52, %rax
        shlq    $12, %rbx
        xorl    %ecx, %ecx
        adcxq   %rbx, %rax
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+48(%rip), %r10
        addq    -16(%rsp), %rax
        movq    %rax, 32(%rbp)
        movq    %r10, 24(%rbp)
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
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx), .-FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants):
        .quad 0x0000001000003d10
        .quad 0x0000000000000030
        .quad 0x0000ffffffffffff
        .quad 0x00000001000003d1
        .quad 0x0000000000000001
        .quad 0x0000000000000000
        .quad 0x000fffffffffffff
        .quad 0x0000000000000034
        .quad 0x0001000003d10000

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
