// secp256k1_montgomery: arithmetic modulo p = 2^256 - 2^32 - 977, in the montgomery representation (4 limbs).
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

// void secp256k1_montgomery_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx):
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
        mulxq   (%rsi), %rcx, %r8
        mulxq   8(%rsi), %r9, %r10
        addq    %r9, %r8
        mulxq   16(%rsi), %r9, %r11
        mulxq   24(%rsi), %rbx, %rbp
        movq    8(%rax), %rdx
        mulxq   8(%rsi), %r12, %r13
        adcxq   %r10, %r9
        adcxq   %r11, %rbx
        adcq    $0, %rbp
        mulxq   (%rsi), %r10, %r11
        mulxq   16(%rsi), %r14, %r15
        addq    %r8, %r10
        adcxq   %r12, %r9
        adcxq   %rbx, %r14
        mulxq   24(%rsi), %rbx, %r8
        adcq    %rbx, %rbp
        movq    $0xd838091dd2253531, %rdx
        mulxq   %rcx, %rbx, %r12
        adcq    $0, %r8
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rcx
        leaq    (%r12,%rcx,1), %r12
        imulq   %r10, %rdx
        leaq    (%r12,%rdx,1), %r12
        addq    %r11, %r9
        adcq    %r14, %r13
        adcq    %rbp, %r15
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rcx, %rbp
        adcq    $0, %r8
        mulxq   24(%rsi), %r11, %r14
        addq    %rcx, %r9
        movq    %rdi, -8(%rsp)
        mulxq   8(%rsi), %rcx, %rdi
        adcxq   %r13, %rcx
        mulxq   16(%rsi), %r13, %rdx
        adcq    %r15, %r13
        adcxq   %r11, %r8
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+8(%rip), %r14
        addq    %rcx, %rbp
        adcq    %rdi, %r13
        adcxq   %rdx, %r8
        movq    24(%rax), %rdx
        mulxq   (%rsi), %rcx, %rdi
        adcq    $0, %r14
        mulxq   16(%rsi), %r11, %r15
        addq    %rcx, %rbp
        mulxq   8(%rsi), %rcx, %rax
        adcxq   %rcx, %r13
        adcq    %r11, %r8
        mulxq   24(%rsi), %rcx, %r11
        adcq    %rcx, %r14
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %rdx
        mulxq   %r12, %rcx, %rsi
        adcq    $0, %r11
        cmpq    %rcx, %r10
        sbbq    %rsi, %r9
        sbbq    $0, %rbp
        sbbq    $0, %rdx
        movq    $0xbcb223fedc24a059, %rcx
        imulq   %r9, %rcx
        movq    %rdx, %rsi
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+24(%rip), %rdx
        mulxq   %r9, %r9, %r10
        leaq    (%r10,%rcx,1), %r10
        imulq   %rbp, %rdx
        addq    %r13, %rdi
        adcq    %rax, %r8
        adcxq   %r15, %r14
        adcq    $0, %r11
        addq    %rdx, %r10
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %rdx
        mulxq   %r10, %rax, %rcx
        cmpq    %rax, %rbp
        sbbq    %rcx, %rsi
        xorl    %eax, %eax
        adcxq   %rdi, %rbx
        adcxq   %r12, %r8
        adoxq   %rbx, %rsi
        adcxq   %r9, %r14
        adcxq   %r10, %r11
        cmovcq  %rax, %rdx
        adoxq   %rax, %r8
        adoxq   %rax, %r14
        adoxq   %rax, %r11
        cmovoq  %rax, %rdx
        subq    %rdx, %rsi
        sbbq    $0, %r8
        sbbq    $0, %r14
        sbbq    $0, %r11
        movq    -8(%rsp), %rax
        movq    %r11, 24(%rax)
        movq    %r8, 8(%rax)
        movq    %r14, 16(%rax)
        movq    %rsi, (%rax)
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
        .type FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx), .-FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants):
        .quad 0xbcb223fedc24a059
        .quad 0x0000000000000000
        .quad 0x00000001000003d1
        .quad 0xd838091dd2253531

// void secp256k1_montgomery_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx_zen3):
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
        movq    %rdx, %rax
        movq    (%rax), %rdx
        movq    8(%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        movq    (%rsi), %r10
        xorl    %ebx, %ebx
        mulxq   %r10, %r11, %rbx
        adcxq   %r8, %rbx
        movq    16(%rsi), %r8
        mulxq   %r8, %rbp, %r12
        adcxq   %r9, %rbp
        movq    %r10, %rdx
        movq    8(%rax), %r9
        mulxq   %r9, %r13, %r14
        movq    %r9, %rdx
        movq    %rdi, -16(%rsp)
        mulxq   %rcx, %rdi, %r10
        adoxq   %rbx, %r13
        mulxq   %r8, %rbx, %rcx
        adoxq   %rdi, %rbp
        movq    24(%rsi), %rdx
        mulxq   (%rax), %rdi, %r8
        adcxq   %r12, %rdi
        adoxq   %rbx, %rdi
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)(%rip), %r8
        mulxq   %r9, %r9, %rbx
        adoxq   %r9, %r8
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)(%rip), %rbx
        movq    %rax, %r9
        movq    %r11, %rax
        mulq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)+8(%rip)
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)+16(%rip), %r11
        xorl    %r12d, %r12d
        adcxq   %r14, %rbp
        movq    %rdx, %r14
        movq    16(%r9), %rdx
        movq    %rax, -8(%rsp)
        mulxq   (%rsi), %rax, %r12
        adcxq   %r10, %rdi
        adcxq   %r8, %rcx
        adoxq   %rax, %rbp
        mulxq   8(%rsi), %rax, %r8
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)(%rip), %rbx
        adoxq   %rdi, %rax
        clc
        adcxq   %rax, %r12
        mulxq   16(%rsi), %rax, %rdi
        adoxq   %rax, %rcx
        adcxq   %rcx, %r8
        mulxq   24(%rsi), %rax, %rcx
        adoxq   %rax, %rbx
        leaq    (%r11,%r14,1), %r11
        movq    24(%r9), %rdx
        mulxq   16(%rsi), %rax, %r10
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)(%rip), %rcx
        adcq    %rdi, %rbx
        adcq    $0, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)+8(%rip), %rdi
        imulq   %r13, %rdi
        addq    %rdi, %r11
        xorl    %r14d, %r14d
        mulxq   (%rsi), %rdi, %r14
        adoxq   %rdi, %r12
        mulxq   8(%rsi), %rdi, %r9
        adoxq   %r8, %rdi
        adoxq   %rbx, %rax
        adcxq   %r14, %rdi
        mulxq   24(%rsi), %rbx, %r8
        adoxq   %rbx, %rcx
        movq    %r11, %rdx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)+24(%rip), %rbx
        mulxq   %rbx, %rsi, %r14
        adcxq   %rax, %r9
        adcxq   %r10, %rcx
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)(%rip), %r8
        adcq    $0, %r8
        cmpq    %rsi, %r13
        sbbq    %r14, %rbp
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %rbp, %rax, %rsi
        sbbq    $0, %r12
        movq    -8(%rsp), %r10
        sbbq    $0, %r10
        sbbq    $0, %r11
        mulxq   %r12, %r13, %rdx
        addq    %rbx, %rdi
        adcq    $0, %r9
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)(%rip), %rcx
        adcq    $0, %r8
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)+16(%rip), %rbp
        addq    %r13, %rsi
        leaq    (%rsi,%rbp,1), %rdx
        mulxq   %rbx, %rbp, %rsi
        cmpq    %rbp, %r12
        sbbq    %rsi, %r10
        sbbq    $0, %r11
        sbbq    $0, %rax
        sbbq    $0, %rdx
        addq    %r10, %rdi
        adcq    %r9, %r11
        adcxq   %rcx, %rax
        adcxq   %rdx, %r8
        cmovcq  FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants)(%rip), %rbx
        subq    %rbx, %rdi
        sbbq    $0, %r11
        movq    -16(%rsp), %rcx
        movq    %r11, 8(%rcx)
        movq    %rdi, (%rcx)
        sbbq    $0, %rax
        sbbq    $0, %r8
        movq    %r8, 24(%rcx)
        movq    %rax, 16(%rcx)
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
        .type FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx_zen3), .-FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0xd838091dd2253531
        .quad 0xbcb223fedc24a059
        .quad 0x00000001000003d1

// void secp256k1_montgomery_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx):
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
        movq    8(%rsi), %rdx
        movq    (%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    16(%rsi), %rdx
        mulxq   %rax, %r9, %r10
        mulxq   8(%rsi), %r11, %rbx
        movq    %rax, %rdx
        mulxq   %rdx, %rbp, %r12
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)(%rip), %rdx
        movq    %rdi, -24(%rsp)
        mulxq   %rbp, %r13, %rdi
        movq    24(%rsi), %rdx
        movq    %r13, -16(%rsp)
        mulxq   %rax, %rax, %r13
        addq    %r9, %r8
        adcxq   %r11, %rax
        mulxq   8(%rsi), %r9, %r11
        adcq    %r9, %rbx
        movq    %r12, -8(%rsp)
        mulxq   16(%rsi), %r9, %r12
        adcq    $0, %r11
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %rbp
        addq    %rax, %r10
        adcxq   %r13, %rbx
        mulxq   %rdx, %rax, %r13
        adcq    %r9, %r11
        adcq    $0, %r12
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r9
        addq    %rcx, %rcx
        adcq    %r8, %r8
        adcq    %r10, %r10
        adcxq   %rbx, %rbx
        adcxq   %r11, %r11
        adcxq   %r12, %r12
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+16(%rip), %r13
        addq    %rbp, %rdi
        addq    -8(%rsp), %rcx
        adcxq   %rdx, %r8
        adcxq   %r9, %r10
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adcq    %rdx, %rbx
        adcq    %r11, %rbp
        adcxq   %r12, %rax
        adcq    $0, %r13
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)(%rip), %rsi
        imulq   %rcx, %rsi
        leaq    (%rsi,%rdi,1), %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+24(%rip), %rsi, %rdi
        cmpq    %rsi, %rcx
        sbbq    %rdi, %r8
        movq    %rdx, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)(%rip), %rdx
        mulxq   %r8, %rsi, %rdi
        sbbq    $0, %r10
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+24(%rip), %r9
        sbbq    $0, %r9
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %r8
        xorl    %r11d, %r11d
        adcxq   %rdi, %r8
        imulq   %r10, %rdx
        leaq    (%r8,%rdx,1), %r8
        addq    -16(%rsp), %rbx
        movq    $0x1000003d1, %rdx
        mulxq   %r8, %rdi, %r12
        adcq    %rbp, %rcx
        adcq    %rax, %rsi
        adcxq   %r8, %r13
        cmovcq  %r11, %rdx
        cmpq    %rdi, %r10
        sbbq    %r12, %r9
        addq    %r9, %rbx
        adcxq   %r11, %rcx
        adcq    $0, %rsi
        adcxq   %r11, %r13
        cmovcq  %r11, %rdx
        subq    %rdx, %rbx
        sbbq    $0, %rcx
        movq    -24(%rsp), %rax
        movq    %rbx, (%rax)
        sbbq    $0, %rsi
        sbbq    $0, %r13
        movq    %r13, 24(%rax)
        movq    %rcx, 8(%rax)
        movq    %rsi, 16(%rax)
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
        .type FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx), .-FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants):
        .quad 0xd838091dd2253531
        .quad 0xbcb223fedc24a059
        .quad 0x0000000000000000
        .quad 0x00000001000003d1

// void secp256k1_montgomery_square_adx_zen3(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen3):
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
        movq    (%rsi), %rdx
        movq    8(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    16(%rsi), %r9
        xorl    %r11d, %r11d
        mulxq   %r9, %r10, %r11
        adoxq   %r8, %r10
        movq    24(%rsi), %r8
        mulxq   %r8, %rbx, %rbp
        movq    %r9, %rdx
        mulxq   %rax, %r12, %r13
        adoxq   %r12, %rbx
        adcxq   %rbx, %r11
        movq    %rax, %rdx
        mulxq   %r8, %rbx, %r12
        adoxq   %rbx, %r13
        adcxq   %r13, %rbp
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen3_constants)(%rip), %r12
        movq    %r9, %rdx
        mulxq   %r8, %rbx, %r13
        adcxq   %r12, %rbx
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen3_constants)(%rip), %r13
        xorl    %r12d, %r12d
        adoxq   %rcx, %rcx
        movq    (%rsi), %rdx
        mulxq   %rdx, %r14, %rdx
        adoxq   %r10, %r10
        adcxq   %rdx, %rcx
        movq    %rax, %rdx
        mulxq   %rdx, %rdx, %rax
        adcxq   %rdx, %r10
        movq    %r9, %rdx
        mulxq   %rdx, %r9, %rsi
        adoxq   %r11, %r11
        adoxq   %rbp, %rbp
        adcxq   %r11, %rax
        adoxq   %rbx, %rbx
        adoxq   %r13, %r13
        movq    %r8, %rdx
        mulxq   %rdx, %rdx, %r8
        adoxq   %r12, %r8
        adcxq   %rbp, %r9
        adcq    %rsi, %rbx
        adcq    %rdx, %r13
        adcxq   %r12, %r8
        movq    $0xd838091dd2253531, %rdx
        mulxq   %r14, %rbp, %rsi
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen3_constants)+8(%rip), %r14
        addq    %r14, %rsi
        mulxq   %rcx, %r11, %r14
        leaq    (%r11,%rsi,1), %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen3_constants)+16(%rip), %rsi, %r11
        cmpq    %rsi, %rcx
        sbbq    %r11, %r10
        movq    %rdx, %rcx
        movq    $0xd838091dd2253531, %rdx
        mulxq   %r10, %rsi, %r11
        sbbq    $0, %rax
        sbbq    $0, %rbp
        sbbq    $0, %rcx
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen3_constants)+8(%rip), %r10
        xorl    %r12d, %r12d
        adcxq   %r10, %r11
        imulq   %rax, %rdx
        clc
        adcxq   %rdx, %r11
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen3_constants)+16(%rip), %rdx
        mulxq   %r11, %r10, %r14
        cmpq    %r10, %rax
        sbbq    %r14, %rbp
        sbbq    $0, %rcx
        sbbq    $0, %rsi
        sbbq    $0, %r11
        addq    %r9, %rdx
        movq    %rbx, %rax
        adcq    $0, %rax
        adcxq   %r13, %r12
        movq    %r8, %r10
        adcq    $0, %r10
        xorl    %r14d, %r14d
        adcxq   %rbp, %rdx
        adcxq   %rcx, %rax
        adoxq   %r9, %rbp
        adoxq   %rbx, %rcx
        adoxq   %rsi, %r13
        adcxq   %r12, %rsi
        adcxq   %r11, %r10
        cmovncq %r13, %rsi
        movq    %rsi, 16(%rdi)
        cmovcq  %rdx, %rbp
        cmovcq  %rax, %rcx
        adoxq   %r11, %r8
        cmovcq  %r10, %r8
        movq    %r8, 24(%rdi)
        movq    %rbp, (%rdi)
        movq    %rcx, 8(%rdi)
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
        .type FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen3), .-FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0xbcb223fedc24a059
        .quad 0x00000001000003d1

// void secp256k1_montgomery_square_adx_zen5(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^256 - 2^32 - 977
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen5):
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
        movq    8(%rsi), %rdx
        mulxq   (%rsi), %rax, %rcx
        movq    16(%rsi), %rdx
        movq    (%rsi), %r8
        mulxq   %r8, %r9, %r10
        xorl    %ebx, %ebx
        mulxq   8(%rsi), %r11, %rbx
        adcxq   %rcx, %r9
        movq    24(%rsi), %rdx
        mulxq   %r8, %rcx, %rbp
        adcxq   %rcx, %r11
        adoxq   %r11, %r10
        mulxq   8(%rsi), %rcx, %r11
        mulxq   16(%rsi), %r12, %r13
        adcxq   %rbx, %rcx
        movq    %r8, %rdx
        mulxq   %rdx, %rbx, %rdx
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)(%rip), %r11
        adoxq   %rcx, %rbp
        adoxq   %r11, %r12
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)(%rip), %r13
        xorl    %ecx, %ecx
        adcxq   %rax, %rax
        adoxq   %rdx, %rax
        adcxq   %r9, %r9
        adcxq   %r10, %r10
        adcxq   %rbp, %rbp
        adcxq   %r12, %r12
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r8
        adoxq   %rdx, %r9
        adoxq   %r10, %r8
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        adoxq   %rdx, %rbp
        adoxq   %r12, %r10
        adcxq   %r13, %r13
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r11
        adoxq   %rdx, %r13
        adcxq   %rcx, %r11
        adoxq   %rcx, %r11
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+8(%rip), %rdx
        mulxq   %rbx, %rsi, %r12
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+16(%rip), %rbx
        imulq   %rax, %rdx
        leaq    (%r12,%rbx,1), %r12
        leaq    (%r12,%rdx,1), %r12
        movq    %r12, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+24(%rip), %rbx, %rcx
        cmpq    %rbx, %rax
        sbbq    %rcx, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+8(%rip), %rdx
        mulxq   %r9, %rax, %rcx
        sbbq    $0, %r8
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+24(%rip), %rbx
        sbbq    $0, %rbx
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+16(%rip), %r9
        imulq   %r8, %rdx
        leaq    (%r9,%rcx,1), %r9
        addq    %rsi, %rbp
        adcxq   %r10, %r12
        adcq    %r13, %rax
        leaq    (%r9,%rdx,1), %r9
        adcxq   %r9, %r11
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+24(%rip), %rcx, %rdx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)(%rip), %rsi
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants)+24(%rip), %r9
        cmovcq  %rsi, %r9
        cmpq    %rcx, %r8
        sbbq    %rdx, %rbx
        addq    %rbx, %rbp
        adcxq   %rsi, %r12
        adcxq   %rsi, %rax
        adcq    $0, %r11
        cmovcq  %rsi, %r9
        subq    %r9, %rbp
        sbbq    $0, %r12
        sbbq    $0, %rax
        sbbq    $0, %r11
        movq    %rbp, (%rdi)
        movq    %r12, 8(%rdi)
        movq    %rax, 16(%rdi)
        movq    %r11, 24(%rdi)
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
        .type FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen5), .-FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0xd838091dd2253531
        .quad 0xbcb223fedc24a059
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
