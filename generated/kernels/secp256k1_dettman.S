// secp256k1_dettman: arithmetic modulo p = 2^256 - 2^32 - 977, in the dettman representation (5 limbs).
//
// Written by Fieldsmith 0.8.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
// Command: fieldsmith retune
// Tuned on: zen3, zen5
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
        movq    %rdx, %rax
        movq    (%rsi), %rdx
        mulxq   32(%rax), %rcx, %r8
        mulxq   24(%rax), %r9, %r10
        movq    16(%rax), %rdx
        mulxq   16(%rsi), %r11, %rbx
        mulxq   8(%rsi), %rbp, %r12
        movq    24(%rsi), %rdx
        mulxq   8(%rax), %r13, %r14
        movq    16(%rsi), %rdx
        movq    %rdi, -40(%rsp)
        mulxq   8(%rax), %r15, %rdi
        addq    %rcx, %r11
        adcq    %r8, %rbx
        movq    32(%rax), %rdx
        mulxq   32(%rsi), %rcx, %r8
        addq    %rbp, %r9
        adcq    %r12, %r10
        movq    (%rax), %rdx
        mulxq   32(%rsi), %rbp, %r12
        addq    %r11, %r13
        adcq    %rbx, %r14
        mulxq   24(%rsi), %rbx, %r11
        addq    %r9, %r15
        adcq    %r10, %rdi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %rdx
        mulxq   %rcx, %rcx, %r9
        clc
        adcxq   %rbx, %r15
        adcxq   %r11, %rdi
        movq    8(%rsi), %rdx
        mulxq   24(%rax), %rbx, %r10
        addq    %r13, %rbp
        adcq    %r14, %r12
        mulxq   32(%rax), %r11, %r13
        addq    %rbp, %rbx
        adcq    %r12, %r10
        movq    24(%rax), %rdx
        mulxq   16(%rsi), %rbp, %r12
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+8(%rip), %r8, %r14
        addq    %r15, %rcx
        adcq    %rdi, %r9
        movq    %rcx, %rdi
        shrq    $52, %rdi
        shlq    $12, %r9
        addq    %r9, %rdi
        movq    32(%rsi), %rdx
        mulxq   8(%rax), %r9, %r15
        addq    %r11, %rbp
        adcq    %r13, %r12
        mulxq   16(%rax), %r11, %r13
        addq    %r8, %rbx
        adcq    %r14, %r10
        movq    24(%rsi), %rdx
        movq    24(%rax), %r8
        movq    %rcx, -32(%rsp)
        mulxq   %r8, %r14, %rcx
        addq    %r9, %rbp
        adcq    %r15, %r12
        movq    16(%rax), %r9
        mulxq   %r9, %r15, %r8
        addq    %rdi, %rbx
        adcq    $0, %r10
        addq    %r15, %rbp
        adcq    %r8, %r12
        movq    16(%rsi), %rdx
        mulxq   32(%rax), %rdi, %r8
        addq    %rdi, %r14
        adcq    %r8, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+16(%rip), %rdi
        shlxq   %rdi, %r10, %r10
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+24(%rip), %r8
        shrxq   %r8, %rbx, %r15
        movq    (%rsi), %rdx
        mulxq   (%rax), %r8, %r9
        movq    %rbx, -24(%rsp)
        mulxq   8(%rax), %rdi, %rbx
        addq    %rbp, %r10
        adcq    $0, %r12
        movq    8(%rsi), %rdx
        movq    (%rax), %rbp
        movq    %rbx, -16(%rsp)
        movq    %rdi, -8(%rsp)
        mulxq   %rbp, %rbx, %rdi
        addq    %r14, %r11
        adcq    %rcx, %r13
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %rdx
        mulxq   %r10, %r10, %rcx
        shlq    $12, %r12
        movq    $0x1000003d1, %r14
        imulq   %r14, %r15
        addq    %r12, %r11
        adcq    $0, %r13
        movq    32(%rax), %rdx
        mulxq   24(%rsi), %r12, %r14
        movq    32(%rsi), %rdx
        mulxq   24(%rax), %rbp, %rdx
        addq    %r12, %rbp
        adcq    %rdx, %r14
        shlq    $12, %r13
        addq    %r15, %r8
        adcq    $0, %r9
        movq    16(%rsi), %rdx
        mulxq   (%rax), %r12, %r15
        addq    %r13, %rbp
        adcq    $0, %r14
        addq    %r10, %r8
        adcq    %rcx, %r9
        addq    -8(%rsp), %rbx
        adcq    -16(%rsp), %rdi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)(%rip), %rdx
        mulxq   %r11, %r11, %rcx
        mulxq   %rbp, %rbp, %r10
        movq    (%rsi), %rdx
        mulxq   16(%rax), %r13, %rdx
        addq    %r11, %rbx
        adcq    %rcx, %rdi
        movq    %r8, %rcx
        shrq    $52, %rcx
        shlq    $12, %r9
        addq    %r9, %rcx
        addq    %r13, %r12
        adcq    %rdx, %r15
        movq    8(%rax), %rdx
        mulxq   8(%rsi), %r9, %r11
        addq    %rcx, %rbx
        adcq    $0, %rdi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+8(%rip), %rdx
        mulxq   %r14, %r14, %rdx
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+32(%rip), %r8
        movq    -40(%rsp), %rax
        movq    %r8, (%rax)
        movq    %rbx, %rcx
        shrq    $52, %rcx
        shlq    $12, %rdi
        addq    %rdi, %rcx
        addq    %r9, %r12
        adcq    %r11, %r15
        movq    -24(%rsp), %rsi
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+40(%rip), %rsi
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+32(%rip), %rbx
        addq    %r12, %rbp
        adcq    %r15, %r10
        addq    %rcx, %rbp
        adcq    $0, %r10
        movq    %rbp, %rcx
        shrq    $52, %rcx
        shlq    $12, %r10
        xorl    %edi, %edi
        adcxq   %r10, %rcx
        movq    -32(%rsp), %r8
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+32(%rip), %r8
        adcxq   %r8, %r14
        adcxq   %rdi, %rdx
        adoxq   %rcx, %r14
        adoxq   %rdi, %rdx
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_constants)+32(%rip), %rcx
        andq    %rcx, %rbp
        andq    %r14, %rcx
        movq    %rbx, 8(%rax)
        shrq    $52, %r14
        shlq    $12, %rdx
        clc
        adcxq   %rdx, %r14
        movq    %rbp, 16(%rax)
        leaq    (%rsi,%r14,1), %rsi
        movq    %rcx, 24(%rax)
        movq    %rsi, 32(%rax)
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
        .quad 0x0000001000003d10
        .quad 0x0001000003d10000
        .quad 0x000000000000000c
        .quad 0x0000000000000030
        .quad 0x000fffffffffffff
        .quad 0x0000ffffffffffff

// void secp256k1_dettman_mul_adx_zen3(uint64_t out[5], const uint64_t a[5], const uint64_t b[5]);
// Promises: out = a * b (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[5], [0..3] at most 2^53 - 2, [4] at most 2^48 + 2^47 - 1
// a, b: input uint64_t[5], [0..3] at most 2^56 - 16, [4] at most 2^52 - 16
// The value of x = out, a, b is x[0] + x[1]*2^52 + ... + x[4]*2^208
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen3):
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
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)(%rip)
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
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+8(%rip), %rbp
        andq    %r14, %rbp
        movq    %r13, %rax
        mulq    24(%rsi)
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+16(%rip), %rbx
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
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+24(%rip), %r14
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
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+32(%rip), %rbp
        shlxq   %rbp, %r12, %r12
        xorl    %edi, %edi
        mulxq   %r13, %r13, %rdi
        adcxq   %r10, %r12
        adcxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+40(%rip), %r11
        shlxq   %rbp, %r11, %r11
        movq    %rax, %r10
        movq    %r12, %rax
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+48(%rip)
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
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+48(%rip), %rdx
        mulxq   %r15, %r15, %r10
        addq    %r8, %r15
        adcq    %r9, %r10
        addq    %r15, %r12
        adcq    $0, %r10
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+56(%rip), %r8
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
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)(%rip), %r13
        mulq    %r13
        addq    %r10, %rbx
        adcq    %rdi, %rsi
        addq    %rbx, %r9
        adcq    $0, %rsi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants)+16(%rip), %rbx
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
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen3), .-FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen3_constants):
        .quad 0x0001000003d10000
        .quad 0x0000ffffffffffff
        .quad 0x000fffffffffffff
        .quad 0x00000001000003d1
        .quad 0x000000000000000c
        .quad 0x0000000000000000
        .quad 0x0000001000003d10
        .quad 0x0000000000000034

// void secp256k1_dettman_mul_adx_zen5(uint64_t out[5], const uint64_t a[5], const uint64_t b[5]);
// Promises: out = a * b (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[5], [0..3] at most 2^53 - 2, [4] at most 2^48 + 2^47 - 1
// a, b: input uint64_t[5], [0..3] at most 2^56 - 16, [4] at most 2^52 - 16
// The value of x = out, a, b is x[0] + x[1]*2^52 + ... + x[4]*2^208
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen5):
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
        movq    %rdx, %rax
        movq    (%rsi), %rdx
        mulxq   24(%rax), %rcx, %r8
        movq    16(%rsi), %rdx
        mulxq   8(%rax), %r9, %r10
        movq    16(%rax), %r11
        mulxq   %r11, %rbx, %rbp
        movq    8(%rsi), %rdx
        mulxq   %r11, %r12, %r13
        mulxq   24(%rax), %r14, %r15
        addq    %rbx, %r14
        adcq    %rbp, %r15
        movq    32(%rax), %rdx
        mulxq   (%rsi), %rbx, %rbp
        addq    %rcx, %r9
        adcq    %r8, %r10
        addq    %r12, %r9
        adcq    %r13, %r10
        mulxq   32(%rsi), %rcx, %r8
        movq    24(%rsi), %rdx
        mulxq   8(%rax), %r12, %r13
        addq    %r14, %rbx
        adcq    %r15, %rbp
        addq    %r12, %rbx
        adcq    %r13, %rbp
        mulxq   (%rax), %r12, %r13
        movq    8(%rax), %rdx
        mulxq   32(%rsi), %r14, %r15
        addq    %r12, %r9
        adcq    %r13, %r10
        movq    %rcx, %rdx
        movq    $0x1000003d10, %rcx
        mulxq   %rcx, %r12, %r13
        movq    (%rax), %rdx
        movq    %rdi, -32(%rsp)
        mulxq   32(%rsi), %rcx, %rdi
        addq    %rcx, %rbx
        adcq    %rdi, %rbp
        movq    32(%rax), %rdx
        mulxq   8(%rsi), %rcx, %rdi
        addq    %r9, %r12
        adcq    %r10, %r13
        movq    %r11, %rdx
        mulxq   32(%rsi), %r9, %r10
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)(%rip), %r8, %rdx
        addq    %rbx, %r8
        adcq    %rdx, %rbp
        addq    %r14, %rcx
        adcq    %r15, %rdi
        movq    24(%rsi), %rdx
        mulxq   %r11, %rbx, %r14
        movq    %r12, %r15
        shrq    $52, %r15
        shlq    $12, %r13
        addq    %r13, %r15
        addq    %rbx, %rcx
        adcq    %r14, %rdi
        mulxq   32(%rax), %rbx, %r13
        addq    %r8, %r15
        adcq    $0, %rbp
        movq    (%rsi), %rdx
        movq    8(%rax), %r8
        movq    %r12, -24(%rsp)
        mulxq   %r8, %r14, %r12
        movq    24(%rax), %rdx
        mulxq   24(%rsi), %r8, %r11
        shlq    $12, %rbp
        movq    %r12, -16(%rsp)
        movq    32(%rsi), %r12
        movq    %r14, -8(%rsp)
        mulxq   %r12, %r12, %r14
        addq    %rbx, %r12
        adcq    %r13, %r14
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+8(%rip), %rbx
        shrxq   %rbx, %r15, %r13
        mulxq   16(%rsi), %rbx, %rdx
        addq    %r9, %r8
        adcq    %r10, %r11
        addq    %rcx, %rbx
        adcq    %rdx, %rdi
        movq    32(%rax), %rdx
        mulxq   16(%rsi), %rcx, %rdx
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+16(%rip), %r13
        addq    %rbp, %rbx
        adcq    $0, %rdi
        shlq    $12, %rdi
        addq    %rcx, %r8
        adcq    %rdx, %r11
        movq    (%rsi), %rdx
        mulxq   16(%rax), %rcx, %rbp
        addq    %r8, %rdi
        adcq    $0, %r11
        mulxq   (%rax), %r8, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+24(%rip), %rdx
        mulxq   %rbx, %rbx, %r10
        addq    %r8, %r13
        adcq    $0, %r9
        mulxq   %rdi, %rdi, %r8
        shlq    $12, %r11
        addq    %r13, %rbx
        adcq    %r9, %r10
        movq    8(%rsi), %rdx
        mulxq   (%rax), %r9, %r13
        addq    -8(%rsp), %r9
        adcq    -16(%rsp), %r13
        addq    %r11, %r12
        adcq    $0, %r14
        addq    %r9, %rdi
        adcq    %r13, %r8
        mulxq   8(%rax), %r9, %rdx
        addq    %r9, %rcx
        adcq    %rdx, %rbp
        movq    16(%rsi), %rdx
        mulxq   (%rax), %r9, %rdx
        addq    %r9, %rcx
        adcq    %rdx, %rbp
        movq    %r12, %rax
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+24(%rip)
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+32(%rip), %rsi
        shrxq   %rsi, %rbx, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+40(%rip), %r11
        shlxq   %r11, %r10, %r10
        clc
        adcxq   %r10, %r9
        addq    %rdi, %r9
        adcq    $0, %r8
        shrxq   %rsi, %r9, %rdi
        shlxq   %r11, %r8, %r8
        addq    %r8, %rdi
        addq    %rax, %rcx
        adcq    %rdx, %rbp
        bzhiq   %rsi, -24(%rsp), %r8
        addq    %rdi, %rcx
        adcq    $0, %rbp
        shrxq   %rsi, %rcx, %rdi
        shlxq   %r11, %rbp, %rbp
        addq    %rbp, %rdi
        movq    %r14, %rax
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)(%rip)
        addq    %r8, %rax
        adcq    $0, %rdx
        bzhiq   %rsi, %rbx, %rbx
        movq    -32(%rsp), %rbp
        movq    %rbx, (%rbp)
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+48(%rip), %r9
        movq    %r9, 8(%rbp)
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+56(%rip), %r15
        addq    %rdi, %rax
        adcq    $0, %rdx
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants)+48(%rip), %rcx
        bzhiq   %rsi, %rax, %rbx
        movq    %rcx, 16(%rbp)
        shrxq   %rsi, %rax, %rax
        shlxq   %r11, %rdx, %rdx
        addq    %rdx, %rax
        leaq    (%rax,%r15,1), %rax
        movq    %rax, 32(%rbp)
        movq    %rbx, 24(%rbp)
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
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen5), .-FIELDSMITH_SYMBOL(secp256k1_dettman_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_mul_adx_zen5_constants):
        .quad 0x0001000003d10000
        .quad 0x0000000000000030
        .quad 0x00000001000003d1
        .quad 0x0000001000003d10
        .quad 0x0000000000000034
        .quad 0x000000000000000c
        .quad 0x000fffffffffffff
        .quad 0x0000ffffffffffff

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
        shlq    $1, %rax
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rcx, %r8
        movq    16(%rsi), %rdx
        mulxq   %rax, %r9, %r10
        movq    (%rsi), %r11
        shlq    $1, %r11
        movq    24(%rsi), %rdx
        mulxq   %r11, %rbx, %rbp
        mulxq   %rax, %r12, %r13
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %rdx
        mulxq   %rcx, %rcx, %r14
        addq    %rbx, %r9
        adcq    %rbp, %r10
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rbx, %rbp
        addq    %rbx, %r12
        adcq    %rbp, %r13
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %rbx, %rbp
        movq    32(%rsi), %rdx
        mulxq   %r11, %r8, %r15
        movq    %rdi, -24(%rsp)
        movq    16(%rsi), %rdi
        movq    %r11, -16(%rsp)
        leaq    (%rdi,%rdi,1), %r11
        mulxq   %rax, %rax, %rdi
        addq    %r9, %rcx
        adcq    %r10, %r14
        movq    24(%rsi), %rdx
        mulxq   %r11, %r9, %r10
        addq    %r12, %rbx
        adcq    %r13, %rbp
        movq    %rcx, %r12
        shrq    $52, %r12
        shlq    $12, %r14
        addq    %r14, %r12
        movq    32(%rsi), %rdx
        mulxq   %r11, %r11, %r13
        movq    24(%rsi), %rdx
        movq    %rcx, -8(%rsp)
        mulxq   %rdx, %r14, %rcx
        addq    %r8, %rbx
        adcq    %r15, %rbp
        movq    (%rsi), %rdx
        mulxq   %rdx, %r8, %r15
        addq    %rbx, %r12
        adcq    $0, %rbp
        shlq    $12, %rbp
        addq    %r9, %rax
        adcq    %r10, %rdi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+16(%rip), %rbx
        shrxq   %rbx, %r12, %r9
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+24(%rip), %r9
        movq    -16(%rsp), %rdx
        mulxq   8(%rsi), %r10, %rbx
        addq    %rax, %rbp
        adcq    $0, %rdi
        shlq    $12, %rdi
        addq    %r11, %r14
        adcq    %r13, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %rdx
        mulxq   %rbp, %rbp, %rax
        addq    %r14, %rdi
        adcq    $0, %rcx
        shlq    $12, %rcx
        mulxq   %rdi, %rdi, %r11
        movq    24(%rsi), %r13
        leaq    (%r13,%r13,1), %rdx
        movq    32(%rsi), %r13
        mulxq   %r13, %r13, %r14
        addq    %r9, %r8
        adcq    $0, %r15
        addq    %r8, %rbp
        adcq    %r15, %rax
        movq    %rbp, %r8
        shrq    $52, %r8
        shlq    $12, %rax
        addq    %rax, %r8
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rax, %r9
        addq    %rcx, %r13
        adcq    $0, %r14
        movq    16(%rsi), %rdx
        mulxq   -16(%rsp), %rcx, %r15
        xorl    %esi, %esi
        adcxq   %rdi, %r10
        adcxq   %r11, %rbx
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)(%rip), %rdx
        mulxq   %r13, %r13, %rdi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+8(%rip), %rdx
        mulxq   %r14, %r14, %rdx
        adoxq   %r10, %r8
        adoxq   %rsi, %rbx
        movq    $0xfffffffffffff, %r10
        movq    -8(%rsp), %r11
        andq    %r10, %r11
        movq    %r8, %rsi
        shrq    $52, %rsi
        shlq    $12, %rbx
        addq    %rbx, %rsi
        andq    %r10, %rbp
        addq    %rax, %rcx
        adcq    %r9, %r15
        addq    %r13, %rcx
        adcq    %rdi, %r15
        addq    %rcx, %rsi
        adcq    $0, %r15
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+32(%rip), %rax
        shrxq   %rax, %rsi, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+40(%rip), %rbx
        shlxq   %rbx, %r15, %r15
        addq    %r15, %rcx
        addq    %r11, %r14
        adcq    $0, %rdx
        andq    %r10, %rsi
        adcxq   %rcx, %r14
        adcxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+48(%rip), %rdx
        movq    -24(%rsp), %rcx
        movq    %rbp, (%rcx)
        andq    %r10, %r8
        andq    %r14, %r10
        movq    %r8, 8(%rcx)
        shrq    $52, %r14
        shlq    $12, %rdx
        addq    %rdx, %r14
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants)+56(%rip), %rax
        andq    %rax, %r12
        movq    %rsi, 16(%rcx)
        adcxq   %r12, %r14
        movq    %r10, 24(%rcx)
        movq    %r14, 32(%rcx)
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
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx), .-FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_constants):
        .quad 0x0000001000003d10
        .quad 0x0001000003d10000
        .quad 0x0000000000000030
        .quad 0x00000001000003d1
        .quad 0x0000000000000034
        .quad 0x000000000000000c
        .quad 0x0000000000000000
        .quad 0x0000ffffffffffff

// void secp256k1_dettman_square_adx_zen3(uint64_t out[5], const uint64_t a[5]);
// Promises: out = a * a (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[5], [0..3] at most 2^53 - 2, [4] at most 2^48 + 2^47 - 1
// a: input uint64_t[5], [0..3] at most 2^56 - 16, [4] at most 2^52 - 16
// The value of x = out, a is x[0] + x[1]*2^52 + ... + x[4]*2^208
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen3):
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
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)(%rip)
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
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+8(%rip), %r10
        shrxq   %r10, %rbp, %r11
        movq    $0xfffffffffffff, %r10
        andq    %r10, %r12
        movq    32(%rsi), %rdx
        mulxq   %rcx, %rcx, %r10
        shlq    $12, %rdi
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+16(%rip), %rbp
        movq    24(%rsi), %rdx
        movq    %rbp, -16(%rsp)
        movq    %r12, -8(%rsp)
        mulxq   %rdx, %rbp, %r12
        adcxq   %rbp, %rcx
        adcxq   %r12, %r10
        addq    %rdi, %rcx
        adcq    $0, %r10
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+24(%rip), %r11
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+32(%rip), %rbp
        shlxq   %rbp, %rdx, %rdi
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)(%rip), %rdx
        mulxq   %rcx, %rcx, %rbp
        shlq    $12, %r10
        movq    32(%rsi), %rdx
        xorl    %r12d, %r12d
        mulxq   %rdi, %rdi, %r12
        adcxq   %rax, %rcx
        adcxq   %r9, %rbp
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)(%rip), %rbx, %r9
        movq    (%rsi), %rax
        mulq    %rax
        clc
        adcxq   %rbx, %r11
        adcxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+40(%rip), %r9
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
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+48(%rip), %r11
        addq    %rbp, %r8
        adcq    $0, %r9
        clc
        adcxq   %r8, %r10
        adcxq   %rdx, %r9
        movq    -24(%rsp), %rbp
        movq    %r11, (%rbp)
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+56(%rip), %rsi
        bzhiq   %rsi, %r10, %rdi
        movq    %rdi, 16(%rbp)
        bzhiq   %rsi, %rcx, %rcx
        movq    %rcx, 8(%rbp)
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+64(%rip), %rax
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
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants)+48(%rip), %r10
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
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen3), .-FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen3_constants):
        .quad 0x0000001000003d10
        .quad 0x0000000000000030
        .quad 0x0000ffffffffffff
        .quad 0x00000001000003d1
        .quad 0x0000000000000001
        .quad 0x0000000000000000
        .quad 0x000fffffffffffff
        .quad 0x0000000000000034
        .quad 0x0001000003d10000

// void secp256k1_dettman_square_adx_zen5(uint64_t out[5], const uint64_t a[5]);
// Promises: out = a * a (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[5], [0..3] at most 2^53 - 2, [4] at most 2^48 + 2^47 - 1
// a: input uint64_t[5], [0..3] at most 2^56 - 16, [4] at most 2^52 - 16
// The value of x = out, a is x[0] + x[1]*2^52 + ... + x[4]*2^208
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen5):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rax, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)(%rip), %r8
        shlxq   %r8, (%rsi), %r9
        shlxq   %r8, 8(%rsi), %r10
        mulxq   %r9, %r11, %rbx
        movq    24(%rsi), %rdx
        mulxq   %r9, %rbp, %r8
        movq    16(%rsi), %rdx
        movq    %rdi, -24(%rsp)
        movq    %r9, -16(%rsp)
        mulxq   %r10, %rdi, %r9
        addq    %rdi, %rbp
        adcq    %r9, %r8
        mulxq   %rdx, %rdi, %r9
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+8(%rip)
        addq    %rax, %rbp
        adcq    %rdx, %r8
        addq    %rdi, %r11
        adcq    %r9, %rbx
        movq    %r10, %rdx
        mulxq   24(%rsi), %rax, %rdi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+16(%rip), %rcx, %r9
        addq    %rax, %r11
        adcq    %rdi, %rbx
        movq    %rbp, %rax
        shrq    $52, %rax
        shlq    $12, %r8
        addq    %r8, %rax
        movq    16(%rsi), %rdx
        shlq    $1, %rdx
        mulxq   32(%rsi), %rdi, %r8
        addq    %rcx, %r11
        adcq    %r9, %rbx
        addq    %rax, %r11
        adcq    $0, %rbx
        mulxq   24(%rsi), %rcx, %r9
        shlq    $12, %rbx
        movq    %r10, %rax
        mulq    32(%rsi)
        addq    %rcx, %rax
        adcq    %rdx, %r9
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rcx, %r10
        addq    %rbx, %rax
        adcq    $0, %r9
        addq    %rdi, %rcx
        adcq    %r8, %r10
        shlq    $12, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+24(%rip), %rbx
        andq    %r11, %rbx
        addq    %r9, %rcx
        adcq    $0, %r10
        movq    (%rsi), %rdx
        mulxq   %rdx, %rdi, %r8
        shrq    $48, %r11
        imulq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+32(%rip), %r11
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+8(%rip)
        addq    %r11, %rdi
        adcq    $0, %r8
        addq    %rax, %rdi
        adcq    %rdx, %r8
        movq    %rdi, %rax
        shrq    $52, %rax
        shlq    $12, %r8
        addq    %r8, %rax
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+8(%rip), %rdx
        mulxq   %rcx, %rcx, %r8
        movq    8(%rsi), %rdx
        mulxq   %rdx, %r9, %r11
        shlq    $12, %r10
        movq    %rbx, -8(%rsp)
        mulxq   -16(%rsp), %rbx, %rdx
        addq    %rbx, %rcx
        adcq    %rdx, %r8
        movq    16(%rsi), %rdx
        movq    -16(%rsp), %rbx
        mulxq   %rbx, %rbx, %rdx
        addq    %rax, %rcx
        adcq    $0, %r8
        addq    %rbx, %r9
        adcq    %rdx, %r11
        movq    24(%rsi), %rax
        shlq    $1, %rax
        movq    $0xfffffffffffff, %rbx
        andq    %rcx, %rbx
        mulq    32(%rsi)
        addq    %r10, %rax
        adcq    $0, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+16(%rip), %rsi, %r10
        shrq    $52, %rcx
        shlq    $12, %r8
        addq    %r8, %rcx
        mulq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+8(%rip)
        movq    -24(%rsp), %r8
        movq    %rbx, 8(%r8)
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+40(%rip), %rbp
        andq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+40(%rip), %rdi
        addq    %r9, %rax
        adcq    %r11, %rdx
        addq    %rax, %rcx
        adcq    $0, %rdx
        addq    %rsi, %rbp
        adcq    $0, %r10
        movq    %rcx, %rax
        shrq    $52, %rax
        shlq    $12, %rdx
        addq    %rdx, %rax
        movq    FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants)+48(%rip), %rdx
        bzhiq   %rdx, %rcx, %rcx
        addq    %rax, %rbp
        adcq    $0, %r10
        movq    %rcx, 16(%r8)
        bzhiq   %rdx, %rbp, %rax
        shrq    $52, %rbp
        shlq    $12, %r10
        addq    %r10, %rbp
        movq    %rdi, (%r8)
        xorl    %ecx, %ecx
        adcxq   -8(%rsp), %rbp
        movq    %rax, 24(%r8)
        movq    %rbp, 32(%r8)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen5), .-FIELDSMITH_SYMBOL(secp256k1_dettman_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_dettman_square_adx_zen5_constants):
        .quad 0x0000000000000001
        .quad 0x0000001000003d10
        .quad 0x0001000003d10000
        .quad 0x0000ffffffffffff
        .quad 0x00000001000003d1
        .quad 0x000fffffffffffff
        .quad 0x0000000000000034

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
