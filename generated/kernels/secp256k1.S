// secp256k1: arithmetic modulo p = 2^256 - 2^32 - 977, in the saturated representation (4 limbs).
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

// void secp256k1_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out = a * b (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_mul_adx):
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
        movq    %rdx, %rax
        movq    24(%rsi), %rdx
        movq    (%rax), %rcx
        mulxq   %rcx, %r8, %r9
        mulxq   8(%rax), %r10, %r11
        movq    16(%rsi), %rdx
        mulxq   8(%rax), %rbx, %rbp
        movq    16(%rax), %rdx
        mulxq   24(%rsi), %r12, %rcx
        addq    %r8, %rbx
        movq    %rdi, -16(%rsp)
        mulxq   8(%rsi), %r8, %rdi
        adcxq   %r10, %r9
        adcxq   FIELDSMITH_LOCAL(secp256k1_mul_adx_constants)(%rip), %r11
        addq    %rbp, %r9
        adcxq   FIELDSMITH_LOCAL(secp256k1_mul_adx_constants)(%rip), %r11
        mulxq   16(%rsi), %rbp, %r10
        addq    %r8, %rbx
        adcq    %rbp, %r9
        movq    24(%rax), %rdx
        mulxq   8(%rsi), %rbp, %r8
        adcxq   %r11, %r12
        adcq    $0, %rcx
        addq    %rdi, %r9
        mulxq   (%rsi), %rdi, %r11
        adcxq   %r10, %r12
        adcq    $0, %rcx
        xorl    %r10d, %r10d
        adoxq   %rbx, %rdi
        adoxq   %rbp, %r9
        adcxq   %r11, %r9
        mulxq   16(%rsi), %rbx, %rbp
        adoxq   %rbx, %r12
        mulxq   24(%rsi), %rbx, %r11
        adoxq   %rcx, %rbx
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rcx, %rdx
        adcxq   %r8, %r12
        adoxq   %r10, %r11
        adcxq   %rbp, %rbx
        adcxq   %r10, %r11
        addq    %rdx, %rdi
        movq    8(%rax), %rdx
        mulxq   (%rsi), %rbp, %r8
        setc    %r10b
        movq    %r11, -8(%rsp)
        mulxq   8(%rsi), %r11, %rdx
        addq    %r11, %rcx
        adcq    $0, %rdx
        addq    %rcx, %r8
        adcxq   %rdx, %rdi
        movq    (%rax), %rdx
        mulxq   8(%rsi), %rcx, %r11
        adcq    $0, %r10
        addq    %rcx, %rbp
        mulxq   16(%rsi), %rcx, %rax
        adcxq   %rcx, %r8
        adcq    $0, %rax
        mulxq   (%rsi), %rcx, %rdx
        addq    %rdx, %rbp
        adcq    %r8, %r11
        adcq    %rdi, %rax
        adcxq   FIELDSMITH_LOCAL(secp256k1_mul_adx_constants)(%rip), %r10
        movq    FIELDSMITH_LOCAL(secp256k1_mul_adx_constants)+8(%rip), %rdx
        mulxq   %r9, %r9, %rsi
        xorl    %edi, %edi
        adoxq   %r9, %rcx
        mulxq   %r12, %r12, %r8
        adoxq   %rbp, %r12
        mulxq   %rbx, %rbx, %rbp
        adoxq   %r11, %rbx
        adcxq   %rsi, %r12
        mulxq   -8(%rsp), %rsi, %r9
        adoxq   %rsi, %rax
        adoxq   %rdi, %r10
        adcq    %r8, %rbx
        adcxq   %rax, %rbp
        adcxq   %r9, %r10
        mulxq   %r10, %r10, %rax
        addq    %r10, %rcx
        adcq    %rax, %r12
        adcq    $0, %rbx
        adcxq   %rdi, %rbp
        movq    -16(%rsp), %rax
        movq    %rbx, 16(%rax)
        cmovncq %rdi, %rdx
        movq    %rbp, 24(%rax)
        addq    %rdx, %rcx
        adcxq   %rdi, %r12
        movq    %rcx, (%rax)
        movq    %r12, 8(%rax)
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
        .type FIELDSMITH_SYMBOL(secp256k1_mul_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_mul_adx), .-FIELDSMITH_SYMBOL(secp256k1_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_mul_adx_constants):
        .quad 0x0000000000000000
        .quad 0x00000001000003d1

// void secp256k1_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out = a * b (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_mul_adx_zen3):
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
        movq    (%rax), %rdx
        movq    16(%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        movq    (%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    8(%rsi), %rbp
        xorl    %r13d, %r13d
        mulxq   %rbp, %r12, %r13
        adcxq   %rbx, %r12
        adcxq   %r13, %r8
        movq    8(%rax), %rdx
        mulxq   %r10, %rbx, %r13
        mulxq   %rbp, %r14, %r15
        adoxq   %r12, %rbx
        adoxq   %r8, %r14
        movq    24(%rsi), %rdx
        movq    (%rax), %r8
        mulxq   %r8, %r8, %r12
        movq    8(%rax), %rdx
        movq    %rdi, -24(%rsp)
        movq    %rbx, -16(%rsp)
        mulxq   %rcx, %rdi, %rbx
        adcxq   %r8, %r9
        adoxq   %rdi, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_mul_adx_zen3_constants)(%rip), %rdi
        adcxq   %rdi, %r12
        mulxq   24(%rsi), %r8, %rdx
        adoxq   %r8, %r12
        adoxq   %rdi, %rdx
        clc
        adcxq   %r14, %r13
        movq    %rdx, %r8
        movq    16(%rax), %rdx
        movq    %r11, -8(%rsp)
        mulxq   %r10, %r14, %r11
        adcxq   %r15, %r9
        adcxq   %rbx, %r12
        adcxq   %rdi, %r8
        xorl    %edi, %edi
        adcxq   %r13, %r14
        mulxq   %rbp, %rbx, %r13
        mulxq   %rcx, %r15, %rdi
        adcxq   %r9, %rbx
        adoxq   %r11, %rbx
        adcxq   %r15, %r12
        mulxq   24(%rsi), %r9, %r11
        adcxq   %r8, %r9
        movq    24(%rax), %rdx
        mulxq   %r10, %r10, %r8
        adcxq   FIELDSMITH_LOCAL(secp256k1_mul_adx_zen3_constants)(%rip), %r11
        clc
        adcxq   %rbx, %r10
        adoxq   %r12, %r13
        adoxq   %r9, %rdi
        mulxq   %rbp, %rbp, %rbx
        adcxq   %r13, %rbp
        adoxq   FIELDSMITH_LOCAL(secp256k1_mul_adx_zen3_constants)(%rip), %r11
        mulxq   %rcx, %rcx, %r9
        adcxq   %rcx, %rdi
        mulxq   24(%rsi), %rcx, %rdx
        adcxq   %r11, %rcx
        adcxq   FIELDSMITH_LOCAL(secp256k1_mul_adx_zen3_constants)(%rip), %rdx
        addq    %rbp, %r8
        adcq    %rdi, %rbx
        adcxq   %rcx, %r9
        adcq    $0, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_mul_adx_zen3_constants)+8(%rip), %rax, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_mul_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %r8, %r8, %rbp
        mulxq   %rbx, %rbx, %rsi
        xorl    %edi, %edi
        adoxq   -8(%rsp), %r8
        adoxq   -16(%rsp), %rbx
        mulxq   %r9, %r9, %r11
        adoxq   %r9, %r14
        adcxq   %rbp, %rbx
        adoxq   %rax, %r10
        adcxq   %rsi, %r14
        adoxq   %rdi, %rcx
        adcxq   %r11, %r10
        adcq    $0, %rcx
        mulxq   %rcx, %rcx, %rax
        clc
        adcxq   %r8, %rcx
        adcq    %rax, %rbx
        adcxq   %rdi, %r14
        adcq    $0, %r10
        cmovncq %rdi, %rdx
        xorl    %edi, %edi
        adcxq   %rdx, %rcx
        movq    -24(%rsp), %rax
        movq    %rcx, (%rax)
        movq    %r14, 16(%rax)
        adcxq   %rdi, %rbx
        movq    %rbx, 8(%rax)
        movq    %r10, 24(%rax)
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
        .type FIELDSMITH_SYMBOL(secp256k1_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(secp256k1_mul_adx_zen3), .-FIELDSMITH_SYMBOL(secp256k1_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_mul_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x00000001000003d1

// void secp256k1_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out = a * a (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_square_adx):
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
        movq    16(%rsi), %rdx
        movq    8(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    24(%rsi), %rdx
        mulxq   (%rsi), %r9, %r10
        mulxq   %rax, %r11, %rbx
        addq    %r9, %rcx
        mulxq   %rdx, %r9, %rbp
        adcq    %r11, %r8
        movq    16(%rsi), %r11
        mulxq   %r11, %r12, %r13
        movq    (%rsi), %rdx
        movq    %rdi, -16(%rsp)
        movq    %r9, -8(%rsp)
        mulxq   %rax, %rdi, %r9
        adcq    $0, %rbx
        addq    %r8, %r10
        mulxq   %r11, %r8, %rsi
        adcq    %r12, %rbx
        adcq    $0, %r13
        addq    %r9, %r8
        adcxq   %rsi, %rcx
        movl    $0, %esi
        setc    %sil
        addq    %r10, %r10
        mulxq   %rdx, %r9, %r12
        adcxq   %rbx, %rbx
        adcxq   %r13, %r13
        movq    %r11, %rdx
        mulxq   %rdx, %rdx, %r11
        adcq    $0, %rbp
        addq    %rdx, %r10
        adcxq   %r11, %rbx
        movq    %rax, %rdx
        mulxq   %rdx, %rdx, %rax
        adcq    -8(%rsp), %r13
        adcq    $0, %rbp
        addq    %rdi, %rdi
        adcxq   %r8, %r8
        adcq    %rcx, %rcx
        movq    %rsi, %r11
        adcq    $0, %r11
        addq    %r12, %rdi
        adcq    %rdx, %r8
        movq    FIELDSMITH_LOCAL(secp256k1_square_adx_constants)(%rip), %rdx
        mulxq   %r10, %r10, %r12
        adcxq   %rax, %rcx
        mulxq   %r13, %r13, %rax
        adcxq   %rsi, %r11
        addq    %r10, %r9
        mulxq   %rbp, %rbp, %rsi
        mulxq   %rbx, %rbx, %r10
        adcq    %rbx, %rdi
        adcq    %r13, %r8
        adcxq   %rcx, %rbp
        adcq    $0, %r11
        addq    %r12, %rdi
        adcxq   %r8, %r10
        adcq    %rbp, %rax
        adcq    %rsi, %r11
        mulxq   %r11, %r11, %rcx
        xorl    %ebx, %ebx
        adcxq   %r11, %r9
        adcq    %rcx, %rdi
        adcq    $0, %r10
        adcxq   %rbx, %rax
        cmovncq %rbx, %rdx
        addq    %r9, %rdx
        adcxq   %rbx, %rdi
        movq    -16(%rsp), %rcx
        movq    %r10, 16(%rcx)
        movq    %rdx, (%rcx)
        movq    %rax, 24(%rcx)
        movq    %rdi, 8(%rcx)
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
        .type FIELDSMITH_SYMBOL(secp256k1_square_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_square_adx), .-FIELDSMITH_SYMBOL(secp256k1_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_square_adx_constants):
        .quad 0x00000001000003d1

// void secp256k1_square_adx_zen3(uint64_t out[4], const uint64_t a[4]);
// Promises: out = a * a (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_square_adx_zen3):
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
        movq    (%rsi), %rdx
        mulxq   16(%rsi), %rax, %rcx
        movq    8(%rsi), %r8
        mulxq   %r8, %r9, %r10
        movq    24(%rsi), %r11
        xorl    %ebp, %ebp
        mulxq   %r11, %rbx, %rbp
        adoxq   %r10, %rax
        movq    16(%rsi), %rdx
        mulxq   %r8, %r10, %r12
        adoxq   %r10, %rbx
        adcxq   %rbx, %rcx
        movq    %r11, %rdx
        mulxq   %r8, %rbx, %r10
        adoxq   %rbx, %r12
        mulxq   16(%rsi), %rbx, %r13
        adoxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen3_constants)(%rip), %r10
        adcxq   %rbp, %r12
        adcxq   %r10, %rbx
        adcxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen3_constants)(%rip), %r13
        xorl    %ebp, %ebp
        adoxq   %r9, %r9
        adoxq   %rax, %rax
        movq    (%rsi), %rdx
        mulxq   %rdx, %r10, %rdx
        adoxq   %rcx, %rcx
        adcxq   %rdx, %r9
        movq    %r8, %rdx
        mulxq   %rdx, %rdx, %r8
        adcxq   %rdx, %rax
        adcxq   %r8, %rcx
        adoxq   %r12, %r12
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r8
        adcxq   %rdx, %r12
        adoxq   %rbx, %rbx
        movq    %r11, %rdx
        mulxq   %rdx, %r11, %rsi
        adoxq   %r13, %r13
        adcxq   %r8, %rbx
        movq    FIELDSMITH_LOCAL(secp256k1_square_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %rbx, %rbx, %r8
        adcxq   %r13, %r11
        mulxq   %r12, %r12, %r13
        adoxq   %rbp, %rsi
        adcxq   %rbp, %rsi
        xorl    %ebp, %ebp
        adoxq   %r10, %r12
        mulxq   %r11, %r11, %r10
        adoxq   %rbx, %r9
        adoxq   %r11, %rax
        mulxq   %rsi, %rsi, %rbx
        adcxq   %r13, %r9
        adcxq   %r8, %rax
        adoxq   %rcx, %rsi
        adoxq   %rbp, %rbx
        adcxq   %r10, %rsi
        adcq    $0, %rbx
        mulxq   %rbx, %rbx, %rcx
        addq    %r12, %rbx
        adcq    %rcx, %r9
        adcq    $0, %rax
        adcq    $0, %rsi
        cmovncq %rbp, %rdx
        addq    %rdx, %rbx
        movq    %rbx, (%rdi)
        adcxq   %r9, %rbp
        movq    %rsi, 24(%rdi)
        movq    %rax, 16(%rdi)
        movq    %rbp, 8(%rdi)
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
        .type FIELDSMITH_SYMBOL(secp256k1_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(secp256k1_square_adx_zen3), .-FIELDSMITH_SYMBOL(secp256k1_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x00000001000003d1

// void secp256k1_square_adx_zen5(uint64_t out[4], const uint64_t a[4]);
// Promises: out = a * a (mod p)
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_square_adx_zen5):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        movq    (%rsi), %rdx
        mulxq   24(%rsi), %rax, %rcx
        mulxq   16(%rsi), %r8, %r9
        xorl    %r11d, %r11d
        mulxq   8(%rsi), %r10, %r11
        adcxq   %r11, %r8
        movq    16(%rsi), %rdx
        mulxq   8(%rsi), %r11, %rbx
        adcxq   %rax, %r11
        movq    24(%rsi), %rdx
        mulxq   8(%rsi), %rax, %rbp
        adoxq   %r9, %r11
        adcxq   %rax, %rbx
        adoxq   %rbx, %rcx
        mulxq   16(%rsi), %rax, %rbx
        adcxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %rbp
        adoxq   %rax, %rbp
        adoxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %rbx
        xorl    %eax, %eax
        adoxq   %r10, %r10
        adoxq   %r8, %r8
        adoxq   %r11, %r11
        movq    (%rsi), %rdx
        mulxq   %rdx, %r9, %rdx
        adcxq   %rdx, %r10
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %rax
        adcxq   %rdx, %r8
        adcxq   %rax, %r11
        adoxq   %rcx, %rcx
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rax
        adcxq   %rdx, %rcx
        adoxq   %rbp, %rbp
        adcxq   %rbp, %rax
        adoxq   %rbx, %rbx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adoxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %rbp
        adcxq   %rdx, %rbx
        adcxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %rbp
        movq    $0x1000003d1, %rdx
        xorl    %esi, %esi
        mulxq   %rcx, %rcx, %rsi
        adcxq   %rcx, %r9
        mulxq   %rax, %rax, %rcx
        adcxq   %rax, %r10
        mulxq   %rbx, %rbx, %rax
        adcxq   %r8, %rbx
        mulxq   %rbp, %rbp, %r8
        adcxq   %r11, %rbp
        adoxq   %rsi, %r10
        adoxq   %rbx, %rcx
        adoxq   %rbp, %rax
        adcxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %r8
        adoxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %r8
        mulxq   %r8, %r8, %rbx
        addq    %r9, %r8
        adcq    %rbx, %r10
        adcq    $0, %rcx
        adcq    $0, %rax
        cmovncq FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %rdx
        addq    %r8, %rdx
        adcxq   FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants)(%rip), %r10
        movq    %rcx, 16(%rdi)
        movq    %r10, 8(%rdi)
        movq    %rax, 24(%rdi)
        movq    %rdx, (%rdi)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(secp256k1_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(secp256k1_square_adx_zen5), .-FIELDSMITH_SYMBOL(secp256k1_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_square_adx_zen5_constants):
        .quad 0x0000000000000000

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
