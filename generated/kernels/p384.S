// p384: arithmetic modulo p = 2^384 - 2^128 - 2^96 + 2^32 - 1, in the montgomery representation (6 limbs).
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

// void p384_mul_adx(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^384 - 2^128 - 2^96 + 2^32 - 1
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p384_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p384_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p384_mul_adx):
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
        movq    (%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        movq    40(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    8(%rsi), %rbp
        xorl    %r13d, %r13d
        mulxq   %rbp, %r12, %r13
        adoxq   %r12, %r9
        movq    16(%rsi), %r12
        mulxq   %r12, %r14, %r15
        movq    %rdi, -56(%rsp)
        movq    24(%rsi), %rdi
        movq    %r8, -48(%rsp)
        mulxq   %rdi, %r8, %r10
        adoxq   %r14, %r13
        movq    32(%rsi), %r14
        mulxq   %r14, %rdi, %rdx
        adoxq   %r15, %r8
        adoxq   %r10, %rdi
        adoxq   %rdx, %r11
        movq    8(%rax), %rdx
        mulxq   %rcx, %r10, %r15
        adcxq   %r10, %r9
        movl    $0, %r10d
        adoxq   %r10, %rbx
        movq    %r9, -40(%rsp)
        mulxq   %rbp, %r9, %r10
        adcq    %r9, %r13
        movl    $1, %r9d
        decl    %r9d
        adoxq   %r15, %r13
        mulxq   %r12, %r15, %r9
        adcxq   %r15, %r8
        movq    24(%rsi), %r15
        mulxq   %r15, %r12, %rcx
        adoxq   %r10, %r8
        adcxq   %rdi, %r12
        adoxq   %r9, %r12
        mulxq   %r14, %rdi, %r9
        mulxq   40(%rsi), %r10, %rdx
        adcxq   %rdi, %r11
        movq    %rdx, %rdi
        movq    16(%rax), %rdx
        mulxq   %rbp, %r14, %r15
        adcxq   %r10, %rbx
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rdi
        adoxq   %rcx, %r11
        mulxq   (%rsi), %rcx, %r10
        adoxq   %rbx, %r9
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rdi
        xorl    %ebp, %ebp
        mulxq   16(%rsi), %rbx, %rbp
        adoxq   %r13, %rcx
        adoxq   %r8, %r14
        adoxq   %r12, %rbx
        mulxq   24(%rsi), %r8, %r12
        movq    %rcx, -32(%rsp)
        mulxq   32(%rsi), %r13, %rcx
        adoxq   %r8, %r11
        adoxq   %r13, %r9
        mulxq   40(%rsi), %r8, %r13
        adcxq   %r14, %r10
        adcxq   %r15, %rbx
        adcxq   %r11, %rbp
        movq    24(%rax), %rdx
        mulxq   24(%rsi), %r11, %r14
        adcxq   %r12, %r9
        adoxq   %r8, %rdi
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r13
        adcq    %rdi, %rcx
        mulxq   (%rsi), %rdi, %r8
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r13
        xorl    %r12d, %r12d
        adcxq   %rdi, %r10
        mulxq   8(%rsi), %rdi, %r15
        adcxq   %rbx, %rdi
        adoxq   %rdi, %r8
        mulxq   16(%rsi), %rbx, %rdi
        adcxq   %rbp, %rbx
        adcxq   %r9, %r11
        adoxq   %r15, %rbx
        mulxq   32(%rsi), %rbp, %r9
        adcxq   %rcx, %rbp
        movq    40(%rsi), %rdx
        mulxq   40(%rax), %rcx, %r15
        adoxq   %r11, %rdi
        movq    %r10, -24(%rsp)
        mulxq   24(%rax), %r11, %r10
        adoxq   %rbp, %r14
        adcxq   %r13, %r11
        adcxq   %r12, %r10
        adoxq   %r11, %r9
        movq    32(%rax), %rdx
        mulxq   (%rsi), %rbp, %r11
        adoxq   %r12, %r10
        xorl    %r12d, %r12d
        adoxq   %rbp, %r8
        mulxq   8(%rsi), %rbp, %r13
        adoxq   %rbp, %rbx
        adcxq   %rbx, %r11
        mulxq   16(%rsi), %rbx, %rbp
        adoxq   %rbx, %rdi
        adcxq   %rdi, %r13
        mulxq   24(%rsi), %rbx, %rdi
        adoxq   %r14, %rbx
        mulxq   32(%rsi), %r14, %r12
        adcxq   %rbx, %rbp
        adoxq   %r14, %r9
        adcxq   %rdi, %r9
        mulxq   40(%rsi), %rbx, %rdi
        adoxq   %r10, %rbx
        adcxq   %r12, %rbx
        movq    40(%rax), %rdx
        mulxq   8(%rsi), %r10, %r12
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rdi
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rdi
        movq    (%rsi), %r14
        xorl    %eax, %eax
        mulxq   %r14, %r14, %rax
        adoxq   %r11, %r14
        adoxq   %r10, %r13
        mulxq   16(%rsi), %r10, %r11
        adoxq   %r10, %rbp
        movq    32(%rsi), %r10
        movq    %r14, -16(%rsp)
        mulxq   %r10, %r10, %r14
        movq    %r8, -8(%rsp)
        mulxq   24(%rsi), %r8, %rdx
        adoxq   %r9, %r8
        adoxq   %r10, %rbx
        adoxq   %rcx, %rdi
        adcxq   %rax, %r13
        adcxq   %rbp, %r12
        adcxq   %r8, %r11
        adcxq   %rdx, %rbx
        adcxq   %rdi, %r14
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rax
        adoxq   %rax, %r15
        adcq    $0, %r15
        movq    -40(%rsp), %rcx
        imulq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rcx
        addq    -48(%rsp), %rcx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rdx
        mulxq   -48(%rsp), %rax, %rbp
        movq    %rax, %rsi
        mulq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip)
        addq    %rbp, %rcx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rax
        movq    %rdx, %rbp
        mulq    %rsi
        movq    %rdx, %rdi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %r8, %r9
        addq    %rax, %rbp
        adcxq   %rsi, %rdi
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rax
        adcq    $0, %rax
        xorl    %r10d, %r10d
        adoxq   %rbp, %r8
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rbp, %r8
        adoxq   %rdi, %rbp
        adoxq   %rcx, %rax
        adcxq   %r9, %rbp
        adoxq   %r10, %r10
        adcxq   %rax, %r8
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r10
        movq    -32(%rsp), %rax
        subq    %rbp, %rax
        movq    -24(%rsp), %rbp
        sbbq    %r8, %rbp
        movq    -8(%rsp), %rdi
        sbbq    %r10, %rdi
        movq    -16(%rsp), %r8
        sbbq    $0, %r8
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rdx
        mulxq   %rax, %r9, %r10
        movq    %r9, %rdx
        movq    %r15, -48(%rsp)
        movq    %r14, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %r15, %r14
        sbbq    $0, %rsi
        sbbq    $0, %rcx
        imulq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rbp
        movq    %rbx, -32(%rsp)
        xorl    %ebx, %ebx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %rbx, %rbx
        adcxq   %r15, %rbx
        adoxq   %r10, %rax
        leaq    (%rax,%rbp,1), %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %rax, %rbp
        movl    $1, %r10d
        decl    %r10d
        adoxq   %rbx, %rax
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rax, %rbx
        adcxq   %r9, %r14
        adoxq   %rax, %r14
        movq    %r10, %rax
        adcxq   %rax, %rax
        adoxq   %rdx, %rax
        seto    %r10b
        addq    %r14, %rbp
        adcxq   %rbx, %rax
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r10
        subq    %rbp, %rdi
        sbbq    %rax, %r8
        sbbq    %r10, %rsi
        sbbq    $0, %rcx
        sbbq    $0, %r9
        sbbq    $0, %rdx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rax
        imulq   %rax, %r8
        addq    %rdi, %r8
        movq    %rdx, %rbx
        movq    %rdi, %rdx
        mulxq   %rax, %rax, %rdx
        leaq    (%r8,%rdx,1), %r8
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %rdx
        mulxq   %rax, %rbp, %rbp
        mulxq   %r8, %rdi, %r10
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rdx
        xorl    %r15d, %r15d
        mulxq   %rax, %r14, %r15
        adcxq   %r14, %rbp
        adoxq   %rdi, %rbp
        adcxq   %rax, %r15
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rbp
        adcxq   %rbp, %rbp
        mulxq   %r8, %rdi, %r14
        adoxq   %r15, %rdi
        clc
        adcxq   %rdi, %r10
        adoxq   %r8, %rbp
        movl    $0, %edi
        adoxq   %rdi, %rdi
        adcq    %r14, %rbp
        adcq    $0, %rdi
        subq    %r10, %rsi
        sbbq    %rbp, %rcx
        sbbq    %rdi, %r9
        sbbq    $0, %rbx
        sbbq    $0, %rax
        sbbq    $0, %r8
        xorl    %ebp, %ebp
        adcxq   %rsi, %r13
        adcq    %r12, %rcx
        adcq    %r11, %r9
        adcq    -32(%rsp), %rbx
        adcq    -40(%rsp), %rax
        adcxq   -48(%rsp), %r8
        setc    %bpl
        movq    %r13, %rsi
        subq    %rdx, %rsi
        movq    %rcx, %rdx
        sbbq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+32(%rip), %rdx
        movq    %r9, %rdi
        sbbq    $-2, %rdi
        movq    %rbx, %r10
        sbbq    $-1, %r10
        movq    %rax, %r11
        sbbq    $-1, %r11
        movq    %r8, %r12
        sbbq    $-1, %r12
        sbbq    $0, %rbp
        cmovcq  %r8, %r12
        cmovcq  %r13, %rsi
        movq    -56(%rsp), %rbp
        movq    %r12, 40(%rbp)
        cmovcq  %rax, %r11
        movq    %rsi, (%rbp)
        cmovcq  %rbx, %r10
        movq    %r10, 24(%rbp)
        cmovncq %rdi, %r9
        cmovcq  %rcx, %rdx
        movq    %rdx, 8(%rbp)
        movq    %r9, 16(%rbp)
        movq    %r11, 32(%rbp)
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
        .type FIELDSMITH_SYMBOL(p384_mul_adx), @function
        .size FIELDSMITH_SYMBOL(p384_mul_adx), .-FIELDSMITH_SYMBOL(p384_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_mul_adx_constants):
        .quad 0x0000000000000000
        .quad 0x0000000100000001
        .quad 0xffffffff00000001
        .quad 0x00000000ffffffff
        .quad 0xffffffff00000000

// void p384_square_adx(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 2^384 - 2^128 - 2^96 + 2^32 - 1
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p384_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p384_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p384_square_adx):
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
        movq    8(%rsi), %rdx
        movq    24(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    16(%rsi), %r9
        xorl    %r11d, %r11d
        mulxq   %r9, %r10, %r11
        adoxq   %rcx, %r11
        movq    32(%rsi), %rcx
        mulxq   %rcx, %rbx, %rbp
        movq    %r9, %rdx
        mulxq   %rax, %r12, %r13
        mulxq   %rcx, %r14, %r15
        adoxq   %r12, %rbx
        adoxq   %r14, %r13
        adcxq   %rbx, %r8
        adcxq   %r13, %rbp
        movq    %rcx, %rdx
        mulxq   %rax, %rbx, %r12
        adoxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r15
        adcxq   %rbx, %r15
        mulxq   (%rsi), %rbx, %r13
        movq    40(%rsi), %rdx
        movq    %rdi, -48(%rsp)
        mulxq   %r9, %r14, %rdi
        movq    (%rsi), %rdx
        movq    %rdi, -40(%rsp)
        mulxq   %r9, %rcx, %rdi
        movq    %r14, -32(%rsp)
        mulxq   8(%rsi), %r9, %r14
        adcxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r12
        testq   %rcx, %rcx
        adoxq   %rcx, %r14
        movq    %r14, -24(%rsp)
        mulxq   %rax, %rcx, %r14
        adoxq   %rcx, %r10
        adcxq   %r10, %rdi
        adoxq   %r11, %rbx
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %rcx, %r10
        adcxq   %r14, %rbx
        mulxq   (%rsi), %r11, %r14
        adoxq   %r11, %r8
        adcxq   %r8, %r13
        adoxq   %rcx, %rbp
        adoxq   -32(%rsp), %r15
        mulxq   %rax, %rcx, %r8
        adoxq   %rcx, %r12
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rcx
        adoxq   %rcx, %r8
        adcxq   %rbp, %r14
        adcq    %r15, %r10
        movq    32(%rsi), %rbp
        mulxq   %rbp, %r11, %r15
        adcq    -40(%rsp), %r12
        adcxq   %r11, %r8
        adcq    $0, %r15
        movq    8(%rsi), %rax
        mulq    %rax
        movq    %rdx, %r11
        movq    (%rsi), %rdx
        xorl    %ecx, %ecx
        mulxq   %rdx, %rdx, %rcx
        adoxq   %r9, %r9
        adcxq   %r9, %rcx
        movq    -24(%rsp), %r9
        adoxq   -24(%rsp), %r9
        adcxq   %rax, %r9
        movq    %rdx, %rax
        movq    40(%rsi), %rdx
        movq    %r9, -40(%rsp)
        mulxq   %rdx, %rdx, %r9
        adoxq   %rdi, %rdi
        adoxq   %rbx, %rbx
        adcxq   %r11, %rdi
        adoxq   %r13, %r13
        movq    %rdx, %r11
        movq    16(%rsi), %rdx
        movq    %rdi, -32(%rsp)
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %rbx
        adcxq   %rdi, %r13
        adoxq   %r14, %r14
        adoxq   %r10, %r10
        adoxq   %r12, %r12
        adoxq   %r8, %r8
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %r14
        adcxq   %r10, %rdi
        movq    %rax, %rdx
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %r10
        movq    %rdi, -24(%rsp)
        mulxq   %r10, %rsi, %rdi
        adoxq   %r15, %r15
        movq    %rbp, %rdx
        mulxq   %rdx, %rdx, %rbp
        adoxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r9
        adcxq   %rdx, %r12
        adcxq   %r8, %rbp
        movq    %rsi, %rdx
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %r8
        movq    %rbp, -16(%rsp)
        movq    %r12, -8(%rsp)
        mulxq   %r8, %rbp, %r12
        adcxq   %r15, %r11
        adcq    $0, %r9
        imulq   %r10, %rcx
        leaq    (%rax,%rdi,1), %rax
        addq    %rax, %rcx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+24(%rip), %rax, %rax
        movq    %rcx, %rdx
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+24(%rip), %rdi, %r15
        adoxq   %rax, %rbp
        mulxq   %r8, %rax, %r10
        adcxq   %rbp, %rdi
        adoxq   %rsi, %r12
        adcxq   %r12, %rax
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rbp
        adoxq   %rbp, %rbp
        adcq    %rcx, %rbp
        movl    $1, %edi
        decl    %edi
        adoxq   %r15, %rax
        adoxq   %r10, %rbp
        movq    %rdi, %r10
        setc    %r10b
        adoxq   %rdi, %r10
        movq    -40(%rsp), %rdx
        subq    %rax, %rdx
        movq    -32(%rsp), %rax
        sbbq    %rbp, %rax
        sbbq    %r10, %rbx
        sbbq    $0, %r13
        sbbq    $0, %rsi
        sbbq    $0, %rcx
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rbp
        mulxq   %rbp, %r10, %r12
        imulq   %rbp, %rax
        leaq    (%r12,%rdx,1), %r12
        addq    %r12, %rax
        movq    %r10, %rdx
        mulxq   %r8, %r12, %r15
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+24(%rip), %rdx
        movq    %r9, -40(%rsp)
        mulxq   %rax, %rbp, %r9
        movq    %r11, -32(%rsp)
        mulxq   %r10, %r11, %r11
        addq    %r11, %r12
        adcq    %r10, %r15
        adcq    $0, %rdi
        clc
        adcxq   %r12, %rbp
        movq    %rax, %rdx
        mulxq   %r8, %rbp, %r11
        adcxq   %r15, %rbp
        adcq    %rax, %rdi
        movl    $0, %r12d
        setc    %r12b
        clc
        adcxq   %rbp, %r9
        adcq    %rdi, %r11
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rbp
        adcxq   %rbp, %r12
        subq    %r9, %rbx
        sbbq    %r11, %r13
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rdx
        mulxq   %rbx, %rdi, %r9
        movq    %rdi, %rdx
        mulxq   %r8, %r11, %r15
        leaq    (%rbx,%r9,1), %rbx
        sbbq    %r12, %rsi
        sbbq    $0, %rcx
        sbbq    $0, %r10
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+24(%rip), %r9, %r9
        sbbq    $0, %rax
        imulq   FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %r13
        xorl    %ebp, %ebp
        adoxq   %r9, %r11
        leaq    (%rbx,%r13,1), %rdx
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+24(%rip), %rbx
        mulxq   %rbx, %r9, %r12
        adcxq   %r9, %r11
        mulxq   %r8, %r9, %r11
        adoxq   %rdi, %r15
        movq    %rbp, %r13
        adoxq   %r13, %r13
        adcxq   %r9, %r15
        adcxq   %rdx, %r13
        adcq    $0, %rbp
        clc
        adcxq   %r12, %r15
        adcxq   %r11, %r13
        adcq    $0, %rbp
        subq    %r15, %rsi
        sbbq    %r13, %rcx
        sbbq    %rbp, %r10
        sbbq    $0, %rax
        sbbq    $0, %rdi
        sbbq    $0, %rdx
        addq    %rbx, %r14
        movq    -24(%rsp), %rbp
        adcq    %r8, %rbp
        movq    -8(%rsp), %r9
        adcq    $1, %r9
        movq    -16(%rsp), %r11
        adcq    $0, %r11
        movq    -32(%rsp), %r12
        adcq    $0, %r12
        movq    -40(%rsp), %r13
        adcxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r13
        addq    %r14, %rsi
        adcq    %rcx, %rbp
        adcxq   %r10, %r9
        adcxq   %rax, %r11
        adcxq   %rdi, %r12
        adcxq   %rdx, %r13
        movl    $1, %eax
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rax
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rbx
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r8
        subq    %rbx, %rsi
        sbbq    %r8, %rbp
        sbbq    %rax, %r9
        movq    -48(%rsp), %rax
        movq    %rsi, (%rax)
        sbbq    $0, %r11
        movq    %r11, 24(%rax)
        movq    %r9, 16(%rax)
        movq    %rbp, 8(%rax)
        sbbq    $0, %r12
        sbbq    $0, %r13
        movq    %r12, 32(%rax)
        movq    %r13, 40(%rax)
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
        .type FIELDSMITH_SYMBOL(p384_square_adx), @function
        .size FIELDSMITH_SYMBOL(p384_square_adx), .-FIELDSMITH_SYMBOL(p384_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0x0000000100000001
        .quad 0x00000000ffffffff
        .quad 0xffffffff00000001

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
