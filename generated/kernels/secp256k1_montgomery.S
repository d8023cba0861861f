// secp256k1_montgomery: arithmetic modulo p = 2^256 - 2^32 - 977, in the montgomery representation (4 limbs).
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
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   8(%rsi), %rcx, %r8
        mulxq   (%rsi), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r10, %rcx
        mulxq   16(%rsi), %r10, %rbx
        adcxq   %r8, %r10
        mulxq   24(%rsi), %r8, %rdx
        adcxq   %rbx, %r8
        adcxq   %r11, %rdx
        movq    %rdx, %rbx
        movq    8(%rax), %rdx
        movq    %rdi, -8(%rsp)
        mulxq   (%rsi), %rbp, %rdi
        xorl    %r11d, %r11d
        adcxq   %rbp, %rcx
        mulxq   8(%rsi), %rbp, %r11
        adcxq   %rbp, %r10
        adoxq   %rdi, %r10
        mulxq   16(%rsi), %rbp, %rdi
        adcxq   %rbp, %r8
        adoxq   %r11, %r8
        mulxq   24(%rsi), %rbp, %rdx
        adcxq   %rbp, %rbx
        adoxq   %rdi, %rbx
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rdx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+8(%rip), %rbp
        imulq   %r9, %rbp
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %rdi
        imulq   %rcx, %rdi
        movq    %rdx, %r11
        movq    %r9, %rdx
        xorl    %r9d, %r9d
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %r9, %rdx
        adcxq   %rdx, %rbp
        adoxq   %rdi, %rbp
        xorl    %edi, %edi
        adcxq   %r9, %rbx
        adcxq   %rdi, %r11
        movq    %rdi, %r9
        adcxq   %r9, %r9
        xorl    %edi, %edi
        adcxq   %rbp, %r11
        adcxq   %rdi, %r9
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+24(%rip), %rbp, %rdx
        cmpq    %rbp, %rcx
        sbbq    %rdx, %r10
        sbbq    $0, %r8
        sbbq    $0, %rbx
        sbbq    $0, %r11
        sbbq    $0, %r9
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rcx, %rbp
        xorl    %edi, %edi
        adcxq   %rcx, %r10
        mulxq   8(%rsi), %rcx, %rdi
        adcxq   %rcx, %r8
        adoxq   %rbp, %r8
        mulxq   16(%rsi), %rcx, %rbp
        adcxq   %rcx, %rbx
        adoxq   %rdi, %rbx
        mulxq   24(%rsi), %rcx, %rdx
        adcxq   %rcx, %r11
        adoxq   %rbp, %r11
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %r9
        adoxq   %rdx, %r9
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rcx
        adoxq   %rcx, %rcx
        movq    24(%rax), %rdx
        xorl    %edi, %edi
        mulxq   (%rsi), %rbp, %rdi
        adcxq   %rbp, %r8
        mulxq   8(%rsi), %rbp, %rax
        adcxq   %rbp, %rbx
        adoxq   %rdi, %rbx
        mulxq   16(%rsi), %rbp, %rdi
        adcxq   %rbp, %r11
        adoxq   %rax, %r11
        mulxq   24(%rsi), %rax, %rdx
        adcxq   %rax, %r9
        adoxq   %rdi, %r9
        adcxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rcx
        adoxq   %rdx, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)(%rip), %rax
        adoxq   %rax, %rax
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+8(%rip), %rbp
        imulq   %r10, %rbp
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %rsi
        imulq   %r8, %rsi
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+16(%rip), %rdi, %rdx
        xorl    %r10d, %r10d
        adcxq   %rdx, %rbp
        adoxq   %rsi, %rbp
        xorl    %r10d, %r10d
        adcxq   %rdi, %r9
        adcxq   %r10, %rcx
        adcxq   %r10, %rax
        xorl    %r10d, %r10d
        adcxq   %rbp, %rcx
        adcxq   %r10, %rax
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+24(%rip), %rbp, %rdx
        cmpq    %rbp, %r8
        sbbq    %rdx, %rbx
        sbbq    $0, %r11
        sbbq    $0, %r9
        sbbq    $0, %rcx
        sbbq    $0, %rax
        movq    %rbx, %rdx
        subq    FIELDSMITH_LOCAL(secp256k1_montgomery_mul_adx_constants)+32(%rip), %rdx
        movq    %r11, %rbp
        sbbq    $-1, %rbp
        movq    %r9, %rsi
        sbbq    $-1, %rsi
        movq    %rcx, %rdi
        sbbq    $-1, %rdi
        sbbq    $0, %rax
        cmovcq  %rbx, %rdx
        movq    -8(%rsp), %rax
        movq    %rdx, (%rax)
        cmovcq  %r11, %rbp
        movq    %rbp, 8(%rax)
        cmovcq  %r9, %rsi
        movq    %rsi, 16(%rax)
        cmovcq  %rcx, %rdi
        movq    %rdi, 24(%rax)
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
        .quad 0xbcb223fedc24a059
        .quad 0xd838091dd2253531
        .quad 0x00000001000003d1
        .quad 0xfffffffefffffc2f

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
        mulxq   16(%rsi), %rax, %rcx
        mulxq   8(%rsi), %r8, %r9
        xorl    %r10d, %r10d
        adcxq   %r9, %rax
        movq    8(%rsi), %rdx
        mulxq   16(%rsi), %r9, %r11
        movq    24(%rsi), %rdx
        mulxq   (%rsi), %rbx, %rbp
        adcxq   %rbx, %r9
        mulxq   8(%rsi), %rbx, %r12
        adcxq   %rbx, %r11
        adcxq   %r10, %r12
        xorl    %r10d, %r10d
        adcxq   %rcx, %r9
        adcxq   %rbp, %r11
        mulxq   16(%rsi), %rcx, %rbx
        adcxq   %rcx, %r12
        adcxq   %r10, %rbx
        xorl    %r10d, %r10d
        adcxq   %r8, %r8
        adcxq   %rax, %rax
        adcxq   %r9, %r9
        adcxq   %r11, %r11
        adcxq   %r12, %r12
        adcxq   %rbx, %rbx
        mulxq   %rdx, %rcx, %rdx
        adcxq   %r10, %rdx
        movq    %rdx, %rbp
        movq    (%rsi), %rdx
        mulxq   %rdx, %r13, %rdx
        xorl    %r10d, %r10d
        adcxq   %rdx, %r8
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %rax
        adcxq   %r14, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %r11
        adcxq   %r14, %r12
        adcxq   %rcx, %rbx
        adcxq   %r10, %rbp
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)(%rip), %rcx
        imulq   %r13, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %rsi
        imulq   %r8, %rsi
        movq    %r13, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %r13, %rdx
        xorl    %r10d, %r10d
        adcxq   %rdx, %rcx
        adoxq   %rsi, %rcx
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+16(%rip), %rsi, %r14
        cmpq    %rsi, %r8
        sbbq    %r14, %rax
        sbbq    $0, %r9
        sbbq    $0, %r13
        sbbq    $0, %rcx
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)(%rip), %rsi
        imulq   %rax, %rsi
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %r8
        imulq   %r9, %r8
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+8(%rip), %rax, %rdx
        xorl    %r10d, %r10d
        adcxq   %rdx, %rsi
        adoxq   %r8, %rsi
        movq    %rsi, %rdx
        mulxq   FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+16(%rip), %r8, %r14
        cmpq    %r8, %r9
        sbbq    %r14, %r13
        sbbq    $0, %rcx
        sbbq    $0, %rax
        sbbq    $0, %rsi
        xorl    %r10d, %r10d
        movq    FIELDSMITH_LOCAL(secp256k1_montgomery_square_adx_constants)+16(%rip), %rdx
        adcxq   %r11, %rdx
        movq    %r12, %r8
        adcxq   %r10, %r8
        movq    %rbx, %r9
        adcxq   %r10, %r9
        adcxq   %rbp, %r10
        xorl    %r14d, %r14d
        adcxq   %r13, %r11
        adcxq   %rcx, %r12
        adcxq   %rax, %rbx
        adcxq   %rsi, %rbp
        xorl    %r14d, %r14d
        adcxq   %r13, %rdx
        adcxq   %rcx, %r8
        adcxq   %rax, %r9
        adcxq   %rsi, %r10
        cmovcq  %rdx, %r11
        movq    %r11, (%rdi)
        cmovcq  %r8, %r12
        movq    %r12, 8(%rdi)
        cmovcq  %r9, %rbx
        movq    %rbx, 16(%rdi)
        cmovcq  %r10, %rbp
        movq    %rbp, 24(%rdi)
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
        .quad 0xbcb223fedc24a059
        .quad 0xd838091dd2253531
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
