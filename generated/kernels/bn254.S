// bn254: arithmetic modulo p = 21888242871839275222246405745257275088696311157297823662689037894645226208583, in the montgomery representation (4 limbs).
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

// void bn254_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bn254_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bn254_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bn254_mul_adx):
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
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r9, %rbp
        xorl    %r11d, %r11d
        adcxq   %r9, %rcx
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+8(%rip), %r9, %rdi
        adcxq   %r9, %r10
        adoxq   %rbp, %r10
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+16(%rip), %rbp, %r9
        adcxq   %rbp, %r8
        adoxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+24(%rip), %rbp, %rdx
        adcxq   %rbp, %rbx
        adoxq   %r9, %rbx
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rbp
        movq    8(%rax), %rdx
        mulxq   (%rsi), %rdi, %r9
        xorl    %r11d, %r11d
        adcxq   %rdi, %rcx
        mulxq   8(%rsi), %rdi, %r11
        adcxq   %rdi, %r10
        adoxq   %r9, %r10
        mulxq   16(%rsi), %rdi, %r9
        adcxq   %rdi, %r8
        adoxq   %r11, %r8
        mulxq   24(%rsi), %rdi, %rdx
        adcxq   %rdi, %rbx
        adoxq   %r9, %rbx
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+32(%rip), %rbp
        adoxq   %rdx, %rbp
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %rcx, %rdi
        xorl    %r9d, %r9d
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+8(%rip), %rcx, %r11
        adcxq   %rcx, %r8
        adoxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+16(%rip), %rcx, %rdi
        adcxq   %rcx, %rbx
        adoxq   %r11, %rbx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+24(%rip), %rcx, %rdx
        adcxq   %rcx, %rbp
        adoxq   %rdi, %rbp
        adcxq   %r9, %rdx
        adoxq   %r9, %rdx
        movq    %rdx, %rcx
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rdi, %r11
        xorl    %r9d, %r9d
        adcxq   %rdi, %r10
        mulxq   8(%rsi), %rdi, %r9
        adcxq   %rdi, %r8
        adoxq   %r11, %r8
        mulxq   16(%rsi), %rdi, %r11
        adcxq   %rdi, %rbx
        adoxq   %r9, %rbx
        mulxq   24(%rsi), %rdi, %rdx
        adcxq   %rdi, %rbp
        adoxq   %r11, %rbp
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+32(%rip), %rcx
        adoxq   %rdx, %rcx
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %rdi, %r9
        xorl    %r10d, %r10d
        adcxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+8(%rip), %rdi, %r11
        adcxq   %rdi, %rbx
        adoxq   %r9, %rbx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+16(%rip), %rdi, %r9
        adcxq   %rdi, %rbp
        adoxq   %r11, %rbp
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+24(%rip), %rdi, %rdx
        adcxq   %rdi, %rcx
        adoxq   %r9, %rcx
        adcxq   %r10, %rdx
        adoxq   %r10, %rdx
        movq    %rdx, %rdi
        movq    24(%rax), %rdx
        mulxq   (%rsi), %r9, %r11
        xorl    %r10d, %r10d
        adcxq   %r9, %r8
        mulxq   8(%rsi), %r9, %rax
        adcxq   %r9, %rbx
        adoxq   %r11, %rbx
        mulxq   16(%rsi), %r9, %r11
        adcxq   %r9, %rbp
        adoxq   %rax, %rbp
        mulxq   24(%rsi), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %r11, %rcx
        adcxq   %r10, %rdx
        adoxq   %rdx, %rdi
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+40(%rip), %rdx
        imulq   %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+48(%rip), %rax, %rsi
        xorl    %r10d, %r10d
        adcxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+56(%rip), %rax, %r8
        adcxq   %rax, %rbx
        adoxq   %rsi, %rbx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+64(%rip), %rax, %rsi
        adcxq   %rax, %rbp
        adoxq   %r8, %rbp
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+72(%rip), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %rsi, %rcx
        adcxq   %r10, %rdi
        adoxq   %rdx, %rdi
        movq    %rbx, %rax
        subq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+48(%rip), %rax
        movq    %rbp, %rdx
        sbbq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+56(%rip), %rdx
        movq    %rcx, %rsi
        sbbq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+64(%rip), %rsi
        movq    %rdi, %r8
        sbbq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+72(%rip), %r8
        cmovcq  %rbx, %rax
        movq    -8(%rsp), %rbx
        movq    %rax, (%rbx)
        cmovcq  %rbp, %rdx
        movq    %rdx, 8(%rbx)
        cmovcq  %rcx, %rsi
        movq    %rsi, 16(%rbx)
        cmovcq  %rdi, %r8
        movq    %r8, 24(%rbx)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(bn254_mul_adx), @function
        .size FIELDSMITH_SYMBOL(bn254_mul_adx), .-FIELDSMITH_SYMBOL(bn254_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bn254_mul_adx_constants):
        .quad 0x327d7c1b18f7bd41
        .quad 0xdb8ed52f824ed32f
        .quad 0x29b67b05eb29a6a1
        .quad 0x19ac99126b459dda
        .quad 0x0000000000000000
        .quad 0x87d20782e4866389
        .quad 0x3c208c16d87cfd47
        .quad 0x97816a916871ca8d
        .quad 0xb85045b68181585d
        .quad 0x30644e72e131a029

// void bn254_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bn254_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bn254_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bn254_square_adx):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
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
        adoxq   %rcx, %r9
        mulxq   8(%rsi), %rcx, %rbx
        adcxq   %rcx, %r11
        adoxq   %rbp, %r11
        adcxq   %r10, %rbx
        mulxq   16(%rsi), %rcx, %rbp
        adoxq   %rcx, %rbx
        adoxq   %r10, %rbp
        xorl    %r10d, %r10d
        adcxq   %r8, %r8
        adcxq   %rax, %rax
        adcxq   %r9, %r9
        adcxq   %r11, %r11
        adcxq   %rbx, %rbx
        adcxq   %rbp, %rbp
        movq    (%rsi), %rdx
        mulxq   %rdx, %rcx, %rdx
        xorl    %r10d, %r10d
        adcxq   %rdx, %r8
        movq    8(%rsi), %rdx
        movq    %rdi, -24(%rsp)
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %rax
        adcxq   %rdi, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %r11
        adcxq   %rdi, %rbx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %rbp
        adcxq   %r10, %rdi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)(%rip), %rcx, %rsi
        xorl    %r10d, %r10d
        adcxq   %rcx, %rax
        movq    %rdi, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+8(%rip), %rcx, %rdi
        adcxq   %rcx, %r9
        adoxq   %rsi, %r9
        adcxq   %r10, %rdi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+16(%rip), %rcx, %rsi
        adoxq   %rcx, %rdi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+24(%rip), %rcx, %rdx
        adoxq   %rcx, %rsi
        adoxq   %r10, %rdx
        movq    %rdx, %rcx
        movq    %r8, %rdx
        xorl    %r10d, %r10d
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+32(%rip), %r8, %r10
        adcxq   %r8, %rax
        movq    %rbp, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+40(%rip), %r8, %rbp
        adcxq   %r8, %r9
        adoxq   %r10, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+48(%rip), %r8, %r10
        adcxq   %r8, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+56(%rip), %rbp, %rdx
        adcxq   %rbp, %rsi
        adoxq   %r10, %rsi
        adcxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+64(%rip), %rdx
        adoxq   %rdx, %rcx
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+32(%rip), %rax, %rbp
        xorl    %r8d, %r8d
        adcxq   %rax, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+40(%rip), %rax, %r10
        adcxq   %rax, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+48(%rip), %rax, %rbp
        adcxq   %rax, %rsi
        adoxq   %r10, %rsi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+56(%rip), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %rbp, %rcx
        adcxq   %r8, %rdx
        adoxq   %r8, %rdx
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+72(%rip), %rax
        imulq   %r9, %rax
        movq    %rdx, %rbp
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+80(%rip), %rax, %r10
        xorl    %r8d, %r8d
        adcxq   %rax, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+88(%rip), %rax, %r9
        adcxq   %rax, %rdi
        adoxq   %r10, %rdi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+96(%rip), %rax, %r10
        adcxq   %rax, %rsi
        adoxq   %r9, %rsi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+104(%rip), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %r10, %rcx
        adcxq   %r8, %rbp
        adoxq   %rdx, %rbp
        xorl    %eax, %eax
        adcxq   %rdi, %r11
        adcxq   %rsi, %rbx
        adcxq   -8(%rsp), %rcx
        adcxq   -16(%rsp), %rbp
        movq    %r11, %rax
        subq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+80(%rip), %rax
        movq    %rbx, %rdx
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+88(%rip), %rdx
        movq    %rcx, %rsi
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+96(%rip), %rsi
        movq    %rbp, %rdi
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+104(%rip), %rdi
        cmovcq  %r11, %rax
        movq    -24(%rsp), %r8
        movq    %rax, (%r8)
        cmovcq  %rbx, %rdx
        movq    %rdx, 8(%r8)
        cmovcq  %rcx, %rsi
        movq    %rsi, 16(%r8)
        cmovcq  %rbp, %rdi
        movq    %rdi, 24(%r8)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(bn254_square_adx), @function
        .size FIELDSMITH_SYMBOL(bn254_square_adx), .-FIELDSMITH_SYMBOL(bn254_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bn254_square_adx_constants):
        .quad 0x1da790e434ade680
        .quad 0x27a2f342f9905883
        .quad 0xb5ab34890dfa3d61
        .quad 0x1e07f71b064ef9b1
        .quad 0x327d7c1b18f7bd41
        .quad 0xdb8ed52f824ed32f
        .quad 0x29b67b05eb29a6a1
        .quad 0x19ac99126b459dda
        .quad 0x0000000000000000
        .quad 0x87d20782e4866389
        .quad 0x3c208c16d87cfd47
        .quad 0x97816a916871ca8d
        .quad 0xb85045b68181585d
        .quad 0x30644e72e131a029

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
