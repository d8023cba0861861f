// secp256k1_montgomery: arithmetic modulo p = 2^256 - 2^32 - 977, in the montgomery representation (4 limbs).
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
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %r8
        mulxq   %r9, %r9, %rbx
        adoxq   %r9, %r8
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rbx
        movq    %rax, %r9
        movq    %r11, %rax
        mulq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+8(%rip)
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %r11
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
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rbx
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
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rcx
        adcq    %rdi, %rbx
        adcq    $0, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+8(%rip), %rdi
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
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+24(%rip), %rbx
        mulxq   %rbx, %rsi, %r14
        adcxq   %rax, %r9
        adcxq   %r10, %rcx
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %r8
        adcq    $0, %r8
        cmpq    %rsi, %r13
        sbbq    %r14, %rbp
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+8(%rip), %rdx
        mulxq   %rbp, %rax, %rsi
        sbbq    $0, %r12
        movq    -8(%rsp), %r10
        sbbq    $0, %r10
        sbbq    $0, %r11
        mulxq   %r12, %r13, %rdx
        addq    %rbx, %rdi
        adcq    $0, %r9
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rcx
        adcq    $0, %r8
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %rbp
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
        cmovcq  FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rbx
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
        .type FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx), .-FIELDSMITH_SYMBOL(secp256k1_montgomery_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants):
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
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)(%rip), %r12
        movq    %r9, %rdx
        mulxq   %r8, %rbx, %r13
        adcxq   %r12, %rbx
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)(%rip), %r13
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
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %r14
        addq    %r14, %rsi
        mulxq   %rcx, %r11, %r14
        leaq    (%r11,%rsi,1), %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+16(%rip), %rsi, %r11
        cmpq    %rsi, %rcx
        sbbq    %r11, %r10
        movq    %rdx, %rcx
        movq    $0xd838091dd2253531, %rdx
        mulxq   %r10, %rsi, %r11
        sbbq    $0, %rax
        sbbq    $0, %rbp
        sbbq    $0, %rcx
        imulq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %r10
        xorl    %r12d, %r12d
        adcxq   %r10, %r11
        imulq   %rax, %rdx
        clc
        adcxq   %rdx, %r11
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+16(%rip), %rdx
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
        .type FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx), @function
        .size FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx), .-FIELDSMITH_SYMBOL(secp256k1_montgomery_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants):
        .quad 0x0000000000000000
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
