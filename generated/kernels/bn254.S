// bn254: arithmetic modulo p = 21888242871839275222246405745257275088696311157297823662689037894645226208583, in the montgomery representation (4 limbs).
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
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   8(%rsi), %rcx, %r8
        mulxq   (%rsi), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r10, %rcx
        mulxq   24(%rsi), %r10, %rbx
        mulxq   16(%rsi), %rbp, %r12
        movq    8(%rax), %rdx
        movq    %rdi, -8(%rsp)
        mulxq   (%rsi), %r13, %rdi
        adcxq   %rbp, %r8
        mulxq   8(%rsi), %rbp, %r11
        adoxq   %r13, %rcx
        adoxq   %rbp, %r8
        adcxq   %r12, %r10
        mulxq   16(%rsi), %rbp, %r12
        adoxq   %rbp, %r10
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %rbx
        mulxq   24(%rsi), %rbp, %rdx
        adoxq   %rbx, %rbp
        adoxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %rdx
        xorl    %ebx, %ebx
        adcxq   %r8, %rdi
        movq    %rdx, %r8
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+8(%rip), %r9, %r13
        adoxq   %rdi, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+16(%rip), %rdi, %rbx
        adcxq   %r10, %r11
        adoxq   %rdi, %r11
        adcxq   %rbp, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+24(%rip), %rbp, %rdi
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r8
        adoxq   %r12, %rbp
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+32(%rip), %r10, %r12
        adoxq   %r10, %r8
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+40(%rip), %rcx, %r10
        adoxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r12
        addq    %r13, %r11
        adcxq   %rbp, %rbx
        adcxq   %r8, %rdi
        adcq    $0, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+48(%rip), %rbp, %r8
        addq    %rbp, %r9
        adcxq   %rcx, %r11
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+56(%rip), %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+64(%rip), %r13, %rdx
        adcxq   %r13, %rbx
        adcxq   %rcx, %rdi
        adcq    $0, %rbp
        addq    %r8, %r11
        adcxq   %r10, %rbx
        adcxq   %rdx, %rdi
        movq    16(%rax), %rdx
        mulxq   8(%rsi), %rcx, %r8
        adcxq   %rbp, %r12
        mulxq   (%rsi), %rbp, %r10
        xorl    %r13d, %r13d
        adcxq   %r9, %rbp
        adcxq   %rcx, %r11
        adoxq   %r11, %r10
        mulxq   16(%rsi), %rcx, %r9
        adcxq   %rbx, %rcx
        mulxq   24(%rsi), %rbx, %r11
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+56(%rip), %rbp, %r13
        adoxq   %rcx, %r8
        adcxq   %rdi, %rbx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+48(%rip), %rcx, %rdi
        adoxq   %rbx, %r9
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r11
        adoxq   %r12, %r11
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+40(%rip), %rbx, %r12
        addq    %r10, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+64(%rip), %r10, %rdx
        adcq    %r8, %rbx
        adcxq   %r9, %r10
        adcxq   %r11, %rbp
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r13
        addq    %rdi, %rbx
        adcq    %r12, %r10
        adcq    %rdx, %rbp
        movq    24(%rax), %rdx
        mulxq   8(%rsi), %rdi, %r8
        mulxq   24(%rsi), %r9, %r11
        adcq    $0, %r13
        mulxq   (%rsi), %r12, %rax
        addq    %r12, %rcx
        adcq    %rdi, %rbx
        mulxq   16(%rsi), %rdi, %r12
        adcxq   %r10, %rdi
        adcxq   %rbp, %r9
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)(%rip), %r11
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+72(%rip), %rdx
        imulq   %rcx, %rdx
        addq    %rbx, %rax
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+80(%rip), %rbx, %rbp
        adcq    %rdi, %r8
        adcxq   %r12, %r9
        adcq    %r11, %r13
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+88(%rip), %rsi, %rdi
        xorl    %r10d, %r10d
        adoxq   %rbx, %rcx
        adoxq   %rax, %rsi
        adcxq   %rbp, %rsi
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+96(%rip), %rax
        mulxq   %rax, %rcx, %rbx
        adoxq   %r8, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_constants)+104(%rip), %rbp, %rdx
        adcxq   %rcx, %rdi
        adoxq   %r9, %rbp
        adoxq   %r10, %r13
        adcq    %rbx, %rbp
        adcxq   %r13, %rdx
        movq    %rsi, %rcx
        subq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+80(%rip), %rcx
        movq    %rdi, %rbx
        sbbq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+88(%rip), %rbx
        movq    %rbp, %r8
        sbbq    %rax, %r8
        movq    %rdx, %rax
        sbbq    FIELDSMITH_LOCAL(bn254_mul_adx_constants)+104(%rip), %rax
        cmovcq  %rsi, %rcx
        cmovncq %r8, %rbp
        cmovncq %rax, %rdx
        movq    -8(%rsp), %rax
        movq    %rbp, 16(%rax)
        cmovcq  %rdi, %rbx
        movq    %rbx, 8(%rax)
        movq    %rdx, 24(%rax)
        movq    %rcx, (%rax)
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
        .quad 0x1da790e434ade680
        .quad 0x27a2f342f9905883
        .quad 0xb5ab34890dfa3d61
        .quad 0x1e07f71b064ef9b1
        .quad 0xdb8ed52f824ed32f
        .quad 0x327d7c1b18f7bd41
        .quad 0x19ac99126b459dda
        .quad 0x29b67b05eb29a6a1
        .quad 0x87d20782e4866389
        .quad 0x3c208c16d87cfd47
        .quad 0x97816a916871ca8d
        .quad 0xb85045b68181585d
        .quad 0x30644e72e131a029

// void bn254_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(bn254_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bn254_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bn254_mul_adx_zen3):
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
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)(%rip), %r9
        movq    %rdi, -24(%rsp)
        mulxq   %r12, %r13, %rdi
        adoxq   %r8, %r13
        mulxq   %rcx, %r8, %rdx
        adoxq   %r9, %r8
        adoxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)(%rip), %rdx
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
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)(%rip), %rsi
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
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)(%rip), %rsi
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
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+8(%rip), %rax, %r8
        adcxq   %r14, %rcx
        adoxq   %r9, %rbx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+16(%rip), %r9, %r11
        adoxq   %rcx, %rdi
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+24(%rip), %rcx
        mulxq   %rcx, %rcx, %r12
        adcxq   %rsi, %r10
        adoxq   %rsi, %r10
        addq    -8(%rsp), %r9
        adcxq   %rcx, %r15
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+32(%rip), %rcx, %r13
        adcxq   %rsi, %r12
        movq    -16(%rsp), %rdx
        xorl    %esi, %esi
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+40(%rip), %r14, %rsi
        adcxq   %r11, %r15
        adoxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+48(%rip), %r9, %r11
        adoxq   %r9, %r15
        adcxq   %rax, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+56(%rip), %rax, %r9
        adoxq   %rax, %r12
        adcxq   %r8, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+64(%rip), %rax, %r8
        adcxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)(%rip), %r13
        adoxq   %rax, %rcx
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+40(%rip), %rax, %r14
        adoxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)(%rip), %r8
        testq   %r15, %r15
        adoxq   %r15, %rsi
        adoxq   %r12, %r11
        adoxq   %r9, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+64(%rip), %r9, %r12
        adcxq   %rsi, %rax
        adoxq   %r13, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+48(%rip), %rsi, %r13
        adcxq   %rsi, %r11
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+56(%rip), %rsi, %r15
        adcq    %rsi, %rcx
        adcq    %r9, %r8
        adcq    $0, %r12
        movq    $0x87d20782e4866389, %rdx
        imulq   %rax, %rdx
        addq    %r11, %r14
        movq    FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+72(%rip), %rsi
        mulxq   %rsi, %r9, %r11
        adcq    %rcx, %r13
        adcq    %r15, %r8
        adcq    $0, %r12
        xorl    %ecx, %ecx
        adcxq   %rax, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+80(%rip), %rax, %r9
        adcxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+88(%rip), %r14, %r15
        mulxq   FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+96(%rip), %rsi, %rdx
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
        subq    FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+72(%rip), %rax
        movq    %r9, %rcx
        sbbq    FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants)+80(%rip), %rcx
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
        .type FIELDSMITH_SYMBOL(bn254_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bn254_mul_adx_zen3), .-FIELDSMITH_SYMBOL(bn254_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bn254_mul_adx_zen3_constants):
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
        movq    (%rsi), %rdx
        mulxq   8(%rsi), %rax, %rcx
        mulxq   16(%rsi), %r8, %r9
        xorl    %r10d, %r10d
        adoxq   %r8, %rcx
        mulxq   %rdx, %r8, %r11
        movq    16(%rsi), %rdx
        mulxq   8(%rsi), %rbx, %rbp
        movq    24(%rsi), %rdx
        movq    (%rsi), %r12
        mulxq   %r12, %r12, %r13
        movq    %rdi, -32(%rsp)
        mulxq   8(%rsi), %r14, %rdi
        adoxq   %rbx, %r12
        adcxq   %r9, %r12
        adoxq   %r14, %rbp
        mulxq   16(%rsi), %rbx, %r9
        adcxq   %r13, %rbp
        adoxq   %r10, %rdi
        adcq    %rdi, %rbx
        adcq    $0, %r9
        addq    %rax, %rax
        adcq    %rcx, %rcx
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdi, %r13
        adcxq   %r12, %r12
        adcxq   %rbp, %rbp
        adcxq   %rbx, %rbx
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %r9, %r9
        addq    %rax, %r11
        adcxq   %rcx, %rdi
        adcq    %r13, %r12
        adcq    %rdx, %rbp
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rax, %rcx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)(%rip), %rsi, %r8
        adcq    %rbx, %r14
        movq    $0x1da790e434ade680, %rbx
        mulxq   %rbx, %rbx, %r13
        adcq    %r9, %rax
        movq    %rax, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+8(%rip), %r9, %rax
        adcq    $0, %rcx
        clc
        adcxq   %rbx, %rdi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+16(%rip), %rbx, %rdx
        adcxq   %rbx, %r12
        adcq    $0, %rdx
        addq    %r12, %r13
        adcxq   %rdx, %rsi
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+24(%rip), %rbx, %r11
        adcxq   %r9, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+32(%rip), %r9, %r12
        adcq    $0, %rax
        movq    %rcx, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+40(%rip), %r10, %rcx
        addq    %rbx, %rdi
        adcq    %r9, %r13
        adcq    %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+48(%rip), %rbx, %rsi
        movq    %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+24(%rip), %rdi, %r9
        adcq    %r8, %rbx
        movq    %r14, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+40(%rip), %r8, %r14
        adcq    $0, %rsi
        addq    %r13, %r11
        adcq    %r12, %r10
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+48(%rip), %r12, %r13
        adcxq   %rcx, %rbx
        adcq    %rax, %rsi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+32(%rip), %rax, %rcx
        addq    %rdi, %r11
        adcq    %r10, %rax
        adcq    %r8, %rbx
        adcq    %rsi, %r12
        adcq    $0, %r13
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+56(%rip), %rsi
        imulq   %r11, %rsi
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+64(%rip), %rdx
        mulxq   %rsi, %rdi, %r8
        movq    %rsi, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+72(%rip), %rsi, %r10
        addq    %rax, %r9
        adcxq   %rcx, %rbx
        adcq    %r14, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+80(%rip), %rax, %rcx
        adcq    $0, %r13
        addq    %r11, %rdi
        adcq    %r9, %rsi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_constants)+88(%rip), %rdi, %rdx
        adcxq   %rax, %rbx
        adcq    %r12, %rdi
        adcq    $0, %r13
        addq    %r8, %rsi
        adcxq   %r10, %rbx
        adcxq   %rdi, %rcx
        adcq    %rdx, %r13
        addq    %rsi, %rbp
        adcq    -8(%rsp), %rbx
        adcxq   -24(%rsp), %rcx
        adcq    -16(%rsp), %r13
        movq    $0x3c208c16d87cfd47, %rax
        movq    %rbp, %rdx
        subq    %rax, %rdx
        movq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+72(%rip), %rax
        movq    %rbx, %rsi
        sbbq    %rax, %rsi
        movq    %rcx, %rax
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+80(%rip), %rax
        movq    %r13, %rdi
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_constants)+88(%rip), %rdi
        cmovncq %rax, %rcx
        cmovcq  %r13, %rdi
        cmovcq  %rbx, %rsi
        cmovcq  %rbp, %rdx
        movq    -32(%rsp), %rax
        movq    %rsi, 8(%rax)
        movq    %rcx, 16(%rax)
        movq    %rdx, (%rax)
        movq    %rdi, 24(%rax)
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
        .quad 0xb5ab34890dfa3d61
        .quad 0x1e07f71b064ef9b1
        .quad 0x27a2f342f9905883
        .quad 0x327d7c1b18f7bd41
        .quad 0xdb8ed52f824ed32f
        .quad 0x29b67b05eb29a6a1
        .quad 0x19ac99126b459dda
        .quad 0x87d20782e4866389
        .quad 0x3c208c16d87cfd47
        .quad 0x97816a916871ca8d
        .quad 0xb85045b68181585d
        .quad 0x30644e72e131a029

// void bn254_square_adx_zen3(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(bn254_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bn254_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bn254_square_adx_zen3):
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
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)(%rip), %rdi, %r13
        clc
        adcxq   %r10, %rdi
        adoxq   %r14, %r9
        adcxq   %rax, %r11
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %rcx, %rax, %r10
        adcxq   %rbx, %rsi
        adoxq   %r8, %rbp
        adoxq   %rbx, %r12
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+16(%rip), %r8, %r14
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+24(%rip), %rbx
        movq    %r12, -16(%rsp)
        movq    %rbp, -8(%rsp)
        xorl    %ebp, %ebp
        mulxq   %rbx, %r12, %rbp
        adcxq   %r11, %r13
        adoxq   %r12, %rdi
        adoxq   %r8, %r13
        movq    %r15, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+32(%rip), %r8, %r11
        adcxq   %r8, %rsi
        adoxq   %rsi, %rax
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+40(%rip), %rsi, %r8
        adcxq   %rsi, %r11
        movq    %rbx, %rdx
        mulxq   %rdi, %rbx, %rsi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+48(%rip), %rcx, %r12
        adcxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+56(%rip), %r8
        adoxq   %r11, %rcx
        clc
        adcxq   %rbp, %r13
        movq    %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+48(%rip), %rbp, %r11
        adcxq   %rax, %r14
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+16(%rip), %rax, %rcx
        adoxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+56(%rip), %r12
        adcq    %r8, %r12
        clc
        adcxq   %rbx, %r13
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+64(%rip), %rdx
        mulxq   %r13, %rbx, %rdx
        adcxq   %r14, %rax
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %rdi, %rdi, %r8
        adcq    %r10, %rdi
        adcq    %rbp, %r12
        adcq    $0, %r11
        xorl    %ebp, %ebp
        adoxq   %rax, %rsi
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+72(%rip), %rdx
        mulxq   %rbx, %rax, %r10
        adcxq   %rax, %r13
        adoxq   %rcx, %rdi
        movq    %rbx, %rdx
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+80(%rip), %rax
        mulxq   %rax, %rcx, %rbx
        adcxq   %rsi, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+88(%rip), %rsi, %r13
        adcxq   %rdi, %rsi
        adoxq   %r8, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+96(%rip), %rdi, %rdx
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
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+88(%rip), %rax
        movq    %rdx, %rdi
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants)+96(%rip), %rdi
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
        .type FIELDSMITH_SYMBOL(bn254_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bn254_square_adx_zen3), .-FIELDSMITH_SYMBOL(bn254_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bn254_square_adx_zen3_constants):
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

// void bn254_square_adx_zen5(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(bn254_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bn254_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(bn254_square_adx_zen5):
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
        mulxq   8(%rsi), %rax, %rcx
        mulxq   16(%rsi), %r8, %r9
        mulxq   %rdx, %r10, %r11
        movq    8(%rsi), %rdx
        mulxq   16(%rsi), %rbx, %rbp
        movq    24(%rsi), %rdx
        mulxq   16(%rsi), %r12, %r13
        addq    %r8, %rcx
        mulxq   (%rsi), %r8, %r14
        adcxq   %rbx, %r8
        movq    %rdi, -8(%rsp)
        mulxq   8(%rsi), %rbx, %rdi
        adcq    %rbx, %rbp
        adcq    $0, %rdi
        addq    %r9, %r8
        adcxq   %r14, %rbp
        adcq    %r12, %rdi
        adcq    $0, %r13
        addq    %rax, %rax
        adcq    %rcx, %rcx
        adcxq   %r8, %r8
        adcq    %rbp, %rbp
        adcxq   %rdi, %rdi
        adcq    %r13, %r13
        addq    %rax, %r11
        mulxq   %rdx, %rax, %rbx
        movq    16(%rsi), %rdx
        mulxq   %rdx, %r9, %r12
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %rcx
        adcq    %r8, %r14
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)(%rip), %rsi, %r8
        adcq    %r9, %rbp
        adcxq   %r12, %rdi
        adcxq   %rax, %r13
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+8(%rip), %rax, %r9
        adcq    $0, %rbx
        xorl    %r12d, %r12d
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+16(%rip), %r10, %r12
        adoxq   %r10, %rcx
        adoxq   %r14, %rax
        adcxq   %rax, %r12
        adoxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+24(%rip), %r9
        adcxq   %rsi, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+32(%rip), %rax, %rsi
        adcxq   %r8, %rax
        movq    %r11, %rdx
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+40(%rip), %r8
        mulxq   %r8, %r10, %r11
        adcq    $0, %rsi
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+48(%rip), %r14, %r8
        addq    %rcx, %r10
        adcxq   %r14, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+56(%rip), %rcx, %r14
        adcq    %rcx, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+64(%rip), %rcx, %rdx
        adcq    %rcx, %rax
        adcq    $0, %rdx
        addq    %r12, %r11
        adcxq   %r9, %r8
        adcxq   %rax, %r14
        adcq    %rdx, %rsi
        movq    %r10, %rdx
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+64(%rip), %rax
        mulxq   %rax, %rax, %rcx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+40(%rip), %r9, %r10
        addq    %r11, %r9
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+48(%rip), %r11, %r12
        adcxq   %r11, %r8
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+56(%rip), %r11, %rdx
        adcxq   %r14, %r11
        adcxq   %rax, %rsi
        adcq    $0, %rcx
        clc
        adcxq   %r8, %r10
        adcxq   %r11, %r12
        adcxq   %rdx, %rsi
        adcq    $0, %rcx
        movq    FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+72(%rip), %rdx
        imulq   %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+80(%rip), %rax, %r8
        addq    %r9, %rax
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+88(%rip), %rax, %r9
        adcxq   %r10, %rax
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+96(%rip), %r10, %r11
        adcxq   %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+104(%rip), %r10, %rdx
        adcq    %r10, %rsi
        adcq    $0, %rcx
        xorl    %r10d, %r10d
        adoxq   %r8, %rax
        adoxq   %r9, %r12
        adcxq   %rax, %rbp
        adcxq   %rdi, %r12
        adoxq   %rsi, %r11
        adoxq   %rcx, %rdx
        adcxq   %r11, %r13
        adcxq   %rbx, %rdx
        movq    %rbp, %rax
        subq    FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+80(%rip), %rax
        movq    %r12, %rcx
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+88(%rip), %rcx
        movq    %r13, %rbx
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+96(%rip), %rbx
        movq    %rdx, %rsi
        sbbq    FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants)+104(%rip), %rsi
        cmovncq %rax, %rbp
        cmovncq %rcx, %r12
        cmovncq %rsi, %rdx
        movq    -8(%rsp), %rax
        movq    %rdx, 24(%rax)
        cmovncq %rbx, %r13
        movq    %rbp, (%rax)
        movq    %r12, 8(%rax)
        movq    %r13, 16(%rax)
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
        .type FIELDSMITH_SYMBOL(bn254_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(bn254_square_adx_zen5), .-FIELDSMITH_SYMBOL(bn254_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bn254_square_adx_zen5_constants):
        .quad 0xb5ab34890dfa3d61
        .quad 0x27a2f342f9905883
        .quad 0x1da790e434ade680
        .quad 0x0000000000000000
        .quad 0x1e07f71b064ef9b1
        .quad 0x327d7c1b18f7bd41
        .quad 0xdb8ed52f824ed32f
        .quad 0x29b67b05eb29a6a1
        .quad 0x19ac99126b459dda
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
