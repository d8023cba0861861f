// bn254: arithmetic modulo p = 21888242871839275222246405745257275088696311157297823662689037894645226208583, in the montgomery representation (4 limbs).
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
        movq    24(%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        movq    (%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    8(%rsi), %rbp
        xorl    %r13d, %r13d
        mulxq   %rbp, %r12, %r13
        adcxq   %r12, %rbx
        movq    16(%rsi), %r12
        mulxq   %r12, %r14, %rdx
        adcxq   %r14, %r13
        adcxq   %rdx, %r8
        movq    8(%rax), %rdx
        mulxq   %r10, %r14, %rsi
        adoxq   %rbx, %r14
        mulxq   %rbp, %rbx, %r15
        adoxq   %r13, %rbx
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r9
        movq    %rdi, -24(%rsp)
        mulxq   %r12, %r13, %rdi
        adoxq   %r8, %r13
        mulxq   %rcx, %r8, %rdx
        adoxq   %r9, %r8
        adoxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %rdx
        xorl    %r9d, %r9d
        adcxq   %rsi, %rbx
        adcxq   %r15, %r13
        movq    %rdx, %rsi
        movq    16(%rax), %rdx
        mulxq   %rbp, %r15, %r9
        adcxq   %rdi, %r8
        movq    %r14, -16(%rsp)
        mulxq   %r10, %rdi, %r14
        adoxq   %rdi, %rbx
        movq    %rbx, -8(%rsp)
        mulxq   %r12, %rdi, %rbx
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %rsi
        adoxq   %r13, %r15
        clc
        adcxq   %r14, %r15
        mulxq   %rcx, %r13, %r14
        adoxq   %r8, %rdi
        movq    24(%rax), %rdx
        mulxq   %r10, %r10, %r8
        adoxq   %r13, %rsi
        adcxq   %r9, %rdi
        adcxq   %rsi, %rbx
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %rsi
        adoxq   %rsi, %r14
        mulxq   %rbp, %rbp, %r9
        adcxq   %rsi, %r14
        xorl    %esi, %esi
        adcxq   %r10, %r15
        mulxq   %rcx, %rcx, %r10
        adcxq   %rdi, %rbp
        mulxq   %r12, %r12, %rdi
        adoxq   %r8, %rbp
        adcxq   %r12, %rbx
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+8(%rip), %rax, %r8
        adcxq   %r14, %rcx
        adoxq   %r9, %rbx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+16(%rip), %r9, %r11
        adoxq   %rcx, %rdi
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+24(%rip), %rcx
        mulxq   %rcx, %rcx, %r12
        adcxq   %rsi, %r10
        adoxq   %rsi, %r10
        addq    -8(%rsp), %r9
        adcxq   %rcx, %r15
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+32(%rip), %rcx, %r13
        adcxq   %rsi, %r12
        movq    -16(%rsp), %rdx
        xorl    %esi, %esi
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+40(%rip), %r14, %rsi
        adcxq   %r11, %r15
        adoxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+48(%rip), %r9, %r11
        adoxq   %r9, %r15
        adcxq   %rax, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+56(%rip), %rax, %r9
        adoxq   %rax, %r12
        adcxq   %r8, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+64(%rip), %rax, %r8
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r13
        adoxq   %rax, %rcx
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+40(%rip), %rax, %r14
        adoxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r8
        testq   %r15, %r15
        adoxq   %r15, %rsi
        adoxq   %r12, %r11
        adoxq   %r9, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+64(%rip), %r9, %r12
        adcxq   %rsi, %rax
        adoxq   %r13, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+48(%rip), %rsi, %r13
        adcxq   %rsi, %r11
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+56(%rip), %rsi, %r15
        adcq    %rsi, %rcx
        adcq    %r9, %r8
        adcq    $0, %r12
        movq    $0x87d20782e4866389, %rdx
        imulq   %rax, %rdx
        addq    %r11, %r14
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+72(%rip), %rsi
        mulxq   %rsi, %r9, %r11
        adcq    %rcx, %r13
        adcq    %r15, %r8
        adcq    $0, %r12
        xorl    %ecx, %ecx
        adcxq   %rax, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+80(%rip), %rax, %r9
        adcxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+88(%rip), %r14, %r15
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+96(%rip), %rsi, %rdx
        adcxq   %r14, %r13
        adoxq   %r11, %rax
        adcxq   %r8, %rsi
        adoxq   %r13, %r9
        adcxq   %r12, %rcx
        adoxq   %rsi, %r15
        adoxq   %rcx, %rdx
        addq    %rax, %rbp
        adcq    %rbx, %r9
        adcq    %r15, %rdi
        adcq    %rdx, %r10
        movq    %rbp, %rax
        subq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+72(%rip), %rax
        movq    %r9, %rcx
        sbbq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+80(%rip), %rcx
        movq    $0xb85045b68181585d, %rdx
        movq    %rdi, %rbx
        sbbq    %rdx, %rbx
        movq    $0x30644e72e131a029, %rdx
        movq    %r10, %rsi
        sbbq    %rdx, %rsi
        cmovncq %rcx, %r9
        cmovcq  %rbp, %rax
        cmovncq %rbx, %rdi
        cmovcq  %r10, %rsi
        movq    -24(%rsp), %rcx
        movq    %r9, 8(%rcx)
        movq    %rax, (%rcx)
        movq    %rsi, 24(%rcx)
        movq    %rdi, 16(%rcx)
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
        .type FIELDSMITH_SYMBOL(bn254_mul_adx), @function
        .size FIELDSMITH_SYMBOL(bn254_mul_adx), .-FIELDSMITH_SYMBOL(bn254_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bn254_mul_adx_constants):
        .quad 0x0000000000000000
        .quad 0xb5ab34890dfa3d61
        .quad 0x1da790e434ade680
        .quad 0x27a2f342f9905883
        .quad 0x1e07f71b064ef9b1
        .quad 0x327d7c1b18f7bd41
        .quad 0xdb8ed52f824ed32f
        .quad 0x29b67b05eb29a6a1
        .quad 0x19ac99126b459dda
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
        movq    (%rsi), %rdx
        movq    8(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    16(%rsi), %r9
        xorl    %r11d, %r11d
        mulxq   %r9, %r10, %r11
        adoxq   %r8, %r10
        movq    24(%rsi), %r8
        mulxq   %r8, %rbx, %rbp
        movq    %rax, %rdx
        mulxq   %r9, %r12, %r13
        adoxq   %rbx, %r12
        mulxq   %r8, %rbx, %r14
        adcxq   %r12, %r11
        adoxq   %rbx, %r13
        adcxq   %rbp, %r13
        movl    $0, %ebx
        adoxq   %rbx, %r14
        movq    %r8, %rdx
        mulxq   %r9, %rbp, %r8
        adcxq   %rbp, %r14
        adcxq   %rbx, %r8
        mulxq   %rdx, %rbp, %r12
        movq    (%rsi), %rdx
        mulxq   %rdx, %r15, %rdx
        xorl    %ebx, %ebx
        adcxq   %rcx, %rcx
        adcxq   %r10, %r10
        adcxq   %r11, %r11
        adoxq   %rdx, %rcx
        movq    %rax, %rdx
        mulxq   %rdx, %rdx, %rax
        adoxq   %rdx, %r10
        adoxq   %r11, %rax
        movq    $0x27a2f342f9905883, %rdx
        mulxq   %r15, %r11, %rdx
        adcxq   %r13, %r13
        movq    %rdx, %rsi
        movq    %r9, %rdx
        mulxq   %rdx, %rdx, %r9
        adcxq   %r14, %r14
        adcxq   %r8, %r8
        adoxq   %rdx, %r13
        movq    %r15, %rdx
        movq    %rdi, -32(%rsp)
        movq    %r13, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)(%rip), %rdi, %r13
        clc
        adcxq   %r10, %rdi
        adoxq   %r14, %r9
        adcxq   %rax, %r11
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+8(%rip), %rdx
        mulxq   %rcx, %rax, %r10
        adcxq   %rbx, %rsi
        adoxq   %r8, %rbp
        adoxq   %rbx, %r12
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+16(%rip), %r8, %r14
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+24(%rip), %rbx
        movq    %r12, -16(%rsp)
        movq    %rbp, -8(%rsp)
        xorl    %ebp, %ebp
        mulxq   %rbx, %r12, %rbp
        adcxq   %r11, %r13
        adoxq   %r12, %rdi
        adoxq   %r8, %r13
        movq    %r15, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+32(%rip), %r8, %r11
        adcxq   %r8, %rsi
        adoxq   %rsi, %rax
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+40(%rip), %rsi, %r8
        adcxq   %rsi, %r11
        movq    %rbx, %rdx
        mulxq   %rdi, %rbx, %rsi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+48(%rip), %rcx, %r12
        adcxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+56(%rip), %r8
        adoxq   %r11, %rcx
        clc
        adcxq   %rbp, %r13
        movq    %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+48(%rip), %rbp, %r11
        adcxq   %rax, %r14
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+16(%rip), %rax, %rcx
        adoxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+56(%rip), %r12
        adcq    %r8, %r12
        clc
        adcxq   %rbx, %r13
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+64(%rip), %rdx
        mulxq   %r13, %rbx, %rdx
        adcxq   %r14, %rax
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+8(%rip), %rdx
        mulxq   %rdi, %rdi, %r8
        adcq    %r10, %rdi
        adcq    %rbp, %r12
        adcq    $0, %r11
        xorl    %ebp, %ebp
        adoxq   %rax, %rsi
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+72(%rip), %rdx
        mulxq   %rbx, %rax, %r10
        adcxq   %rax, %r13
        adoxq   %rcx, %rdi
        movq    %rbx, %rdx
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+80(%rip), %rax
        mulxq   %rax, %rcx, %rbx
        adcxq   %rsi, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+88(%rip), %rsi, %r13
        adcxq   %rdi, %rsi
        adoxq   %r8, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+96(%rip), %rdi, %rdx
        adoxq   %rbp, %r11
        adcq    %rdi, %r12
        adcq    $0, %r11
        xorl    %ebp, %ebp
        adcxq   %r10, %rcx
        adcxq   %rbx, %rsi
        adcxq   %r13, %r12
        adoxq   -24(%rsp), %rcx
        adoxq   %r9, %rsi
        adoxq   -8(%rsp), %r12
        adcxq   %r11, %rdx
        adoxq   -16(%rsp), %rdx
        movq    $0x3c208c16d87cfd47, %rbx
        movq    %rcx, %rbp
        subq    %rbx, %rbp
        movq    %rsi, %rbx
        sbbq    %rax, %rbx
        movq    %r12, %rax
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+88(%rip), %rax
        movq    %rdx, %rdi
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+96(%rip), %rdi
        cmovcq  %rcx, %rbp
        cmovcq  %rsi, %rbx
        movq    -32(%rsp), %rcx
        movq    %rbp, (%rcx)
        cmovcq  %r12, %rax
        cmovncq %rdi, %rdx
        movq    %rax, 16(%rcx)
        movq    %rdx, 24(%rcx)
        movq    %rbx, 8(%rcx)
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
        .type FIELDSMITH_SYMBOL(bn254_square_adx), @function
        .size FIELDSMITH_SYMBOL(bn254_square_adx), .-FIELDSMITH_SYMBOL(bn254_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bn254_square_adx_constants):
        .quad 0x1da790e434ade680
        .quad 0x29b67b05eb29a6a1
        .quad 0xdb8ed52f824ed32f
        .quad 0x327d7c1b18f7bd41
        .quad 0xb5ab34890dfa3d61
        .quad 0x1e07f71b064ef9b1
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
