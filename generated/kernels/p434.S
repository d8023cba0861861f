// p434: arithmetic modulo p = 2^216 * 3^137 - 1, in the montgomery representation (7 limbs).
//
// Written by Fieldsmith 0.2.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
// Command: fieldsmith retune
// Tuned on: zen3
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

// void p434_mul_adx(uint64_t out[7], const uint64_t a[7], const uint64_t b[7]);
// Promises: out * 2^448 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x2341f271773446cfc5fd681c520567bc65c783158aea3fdc1767ae2ffffffffffffffffffffffffffffffffffffffffffffffffffffff
// out: output uint64_t[7]
// a, b: input uint64_t[7]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[6]*2^384
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p434_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p434_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p434_mul_adx):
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
        mulxq   8(%rsi), %rcx, %r8
        mulxq   (%rsi), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r10, %rcx
        mulxq   16(%rsi), %r10, %rbx
        adcxq   %r8, %r10
        mulxq   24(%rsi), %r8, %rbp
        adcxq   %rbx, %r8
        mulxq   32(%rsi), %rbx, %r12
        adcxq   %rbp, %rbx
        mulxq   40(%rsi), %rbp, %r13
        adcxq   %r12, %rbp
        mulxq   48(%rsi), %r12, %rdx
        adcxq   %r13, %r12
        adcxq   %r11, %rdx
        movq    %rdx, %r13
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %r9, %r14
        xorl    %r11d, %r11d
        adcxq   %r9, %r8
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r9, %r15
        adcxq   %r9, %rbx
        adoxq   %r14, %rbx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %r9, %r14
        adcxq   %r9, %rbp
        adoxq   %r15, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r9, %rdx
        adcxq   %r9, %r12
        adoxq   %r14, %r12
        adcxq   %r11, %rdx
        adoxq   %rdx, %r13
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r9, %r14
        xorl    %r11d, %r11d
        adcxq   %r9, %rcx
        mulxq   8(%rsi), %r9, %r15
        adcxq   %r9, %r10
        adoxq   %r14, %r10
        mulxq   16(%rsi), %r9, %r14
        adcxq   %r9, %r8
        adoxq   %r15, %r8
        mulxq   24(%rsi), %r9, %r15
        adcxq   %r9, %rbx
        adoxq   %r14, %rbx
        mulxq   32(%rsi), %r9, %r14
        adcxq   %r9, %rbp
        adoxq   %r15, %rbp
        mulxq   40(%rsi), %r9, %r15
        adcxq   %r9, %r12
        adoxq   %r14, %r12
        mulxq   48(%rsi), %r9, %rdx
        adcxq   %r9, %r13
        adoxq   %r15, %r13
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %r9
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rcx, %r14
        xorl    %r11d, %r11d
        adcxq   %rcx, %rbx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %rcx, %r15
        adcxq   %rcx, %rbp
        adoxq   %r14, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rcx, %r14
        adcxq   %rcx, %r12
        adoxq   %r15, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rcx, %rdx
        adcxq   %rcx, %r13
        adoxq   %r14, %r13
        adcxq   %r11, %rdx
        adoxq   %rdx, %r9
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rcx, %r14
        xorl    %r11d, %r11d
        adcxq   %rcx, %r10
        mulxq   8(%rsi), %rcx, %r15
        adcxq   %rcx, %r8
        adoxq   %r14, %r8
        mulxq   16(%rsi), %rcx, %r14
        adcxq   %rcx, %rbx
        adoxq   %r15, %rbx
        mulxq   24(%rsi), %rcx, %r15
        adcxq   %rcx, %rbp
        adoxq   %r14, %rbp
        mulxq   32(%rsi), %rcx, %r14
        adcxq   %rcx, %r12
        adoxq   %r15, %r12
        mulxq   40(%rsi), %rcx, %r15
        adcxq   %rcx, %r13
        adoxq   %r14, %r13
        mulxq   48(%rsi), %rcx, %rdx
        adcxq   %rcx, %r9
        adoxq   %r15, %r9
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rcx
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %r10, %r14
        xorl    %r11d, %r11d
        adcxq   %r10, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r10, %r15
        adcxq   %r10, %r12
        adoxq   %r14, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %r10, %r14
        adcxq   %r10, %r13
        adoxq   %r15, %r13
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r10, %rdx
        adcxq   %r10, %r9
        adoxq   %r14, %r9
        adcxq   %r11, %rdx
        adoxq   %rdx, %rcx
        movq    24(%rax), %rdx
        mulxq   (%rsi), %r10, %r14
        xorl    %r11d, %r11d
        adcxq   %r10, %r8
        mulxq   8(%rsi), %r10, %r15
        adcxq   %r10, %rbx
        adoxq   %r14, %rbx
        mulxq   16(%rsi), %r10, %r14
        adcxq   %r10, %rbp
        adoxq   %r15, %rbp
        mulxq   24(%rsi), %r10, %r15
        adcxq   %r10, %r12
        adoxq   %r14, %r12
        mulxq   32(%rsi), %r10, %r14
        adcxq   %r10, %r13
        adoxq   %r15, %r13
        mulxq   40(%rsi), %r10, %r15
        adcxq   %r10, %r9
        adoxq   %r14, %r9
        mulxq   48(%rsi), %r10, %rdx
        adcxq   %r10, %rcx
        adoxq   %r15, %rcx
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %r10
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %r8, %r14
        xorl    %r11d, %r11d
        adcxq   %r8, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r8, %r15
        adcxq   %r8, %r13
        adoxq   %r14, %r13
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %r8, %r14
        adcxq   %r8, %r9
        adoxq   %r15, %r9
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r8, %rdx
        adcxq   %r8, %rcx
        adoxq   %r14, %rcx
        adcxq   %r11, %rdx
        adoxq   %rdx, %r10
        movq    32(%rax), %rdx
        mulxq   (%rsi), %r8, %r14
        xorl    %r11d, %r11d
        adcxq   %r8, %rbx
        mulxq   8(%rsi), %r8, %r15
        adcxq   %r8, %rbp
        adoxq   %r14, %rbp
        mulxq   16(%rsi), %r8, %r14
        adcxq   %r8, %r12
        adoxq   %r15, %r12
        mulxq   24(%rsi), %r8, %r15
        adcxq   %r8, %r13
        adoxq   %r14, %r13
        mulxq   32(%rsi), %r8, %r14
        adcxq   %r8, %r9
        adoxq   %r15, %r9
        mulxq   40(%rsi), %r8, %r15
        adcxq   %r8, %rcx
        adoxq   %r14, %rcx
        mulxq   48(%rsi), %r8, %rdx
        adcxq   %r8, %r10
        adoxq   %r15, %r10
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %r8
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rbx, %r14
        xorl    %r11d, %r11d
        adcxq   %rbx, %r13
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %rbx, %r15
        adcxq   %rbx, %r9
        adoxq   %r14, %r9
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rbx, %r14
        adcxq   %rbx, %rcx
        adoxq   %r15, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rbx, %rdx
        adcxq   %rbx, %r10
        adoxq   %r14, %r10
        adcxq   %r11, %rdx
        adoxq   %rdx, %r8
        movq    40(%rax), %rdx
        mulxq   (%rsi), %rbx, %r14
        xorl    %r11d, %r11d
        adcxq   %rbx, %rbp
        mulxq   8(%rsi), %rbx, %r15
        adcxq   %rbx, %r12
        adoxq   %r14, %r12
        mulxq   16(%rsi), %rbx, %r14
        adcxq   %rbx, %r13
        adoxq   %r15, %r13
        mulxq   24(%rsi), %rbx, %r15
        adcxq   %rbx, %r9
        adoxq   %r14, %r9
        mulxq   32(%rsi), %rbx, %r14
        adcxq   %rbx, %rcx
        adoxq   %r15, %rcx
        mulxq   40(%rsi), %rbx, %r15
        adcxq   %rbx, %r10
        adoxq   %r14, %r10
        mulxq   48(%rsi), %rbx, %rdx
        adcxq   %rbx, %r8
        adoxq   %r15, %r8
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rbx
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rbp, %r14
        xorl    %r11d, %r11d
        adcxq   %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %rbp, %r15
        adcxq   %rbp, %rcx
        adoxq   %r14, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rbp, %r14
        adcxq   %rbp, %r10
        adoxq   %r15, %r10
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rbp, %rdx
        adcxq   %rbp, %r8
        adoxq   %r14, %r8
        adcxq   %r11, %rdx
        adoxq   %rdx, %rbx
        movq    48(%rax), %rdx
        mulxq   (%rsi), %rbp, %r14
        xorl    %r11d, %r11d
        adcxq   %rbp, %r12
        mulxq   8(%rsi), %rbp, %r15
        adcxq   %rbp, %r13
        adoxq   %r14, %r13
        mulxq   16(%rsi), %rbp, %r14
        adcxq   %rbp, %r9
        adoxq   %r15, %r9
        mulxq   24(%rsi), %rbp, %r15
        adcxq   %rbp, %rcx
        adoxq   %r14, %rcx
        mulxq   32(%rsi), %rbp, %r14
        adcxq   %rbp, %r10
        adoxq   %r15, %r10
        mulxq   40(%rsi), %rbp, %r15
        adcxq   %rbp, %r8
        adoxq   %r14, %r8
        mulxq   48(%rsi), %rbp, %rdx
        adcxq   %rbp, %rbx
        adoxq   %r15, %rbx
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rax
        movq    %r12, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rbp, %rsi
        xorl    %r11d, %r11d
        adcxq   %rbp, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %rbp, %r12
        adcxq   %rbp, %r10
        adoxq   %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rbp, %rsi
        adcxq   %rbp, %r8
        adoxq   %r12, %r8
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rbp, %rdx
        adcxq   %rbp, %rbx
        adoxq   %rsi, %rbx
        adcxq   %r11, %rax
        adoxq   %rdx, %rax
        movq    %r13, %rdx
        subq    $-1, %rdx
        movq    %r9, %rbp
        sbbq    $-1, %rbp
        movq    %rcx, %rsi
        sbbq    $-1, %rsi
        movq    %r10, %r11
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %r11
        movq    %r8, %r12
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r12
        movq    %rbx, %r14
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %r14
        movq    %rax, %r15
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r15
        cmovcq  %r13, %rdx
        movq    %rdx, (%rdi)
        cmovcq  %r9, %rbp
        movq    %rbp, 8(%rdi)
        cmovcq  %rcx, %rsi
        movq    %rsi, 16(%rdi)
        cmovcq  %r10, %r11
        movq    %r11, 24(%rdi)
        cmovcq  %r8, %r12
        movq    %r12, 32(%rdi)
        cmovcq  %rbx, %r14
        movq    %r14, 40(%rdi)
        cmovcq  %rax, %r15
        movq    %r15, 48(%rdi)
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
        .type FIELDSMITH_SYMBOL(p434_mul_adx), @function
        .size FIELDSMITH_SYMBOL(p434_mul_adx), .-FIELDSMITH_SYMBOL(p434_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p434_mul_adx_constants):
        .quad 0xfdc1767ae3000000
        .quad 0x7bc65c783158aea3
        .quad 0x6cfc5fd681c52056
        .quad 0x0002341f27177344
        .quad 0xfdc1767ae2ffffff

// void p434_square_adx(uint64_t out[7], const uint64_t a[7]);
// Promises: out * 2^448 = a * a (mod p); out < p
// Requires: a < p
// p = 0x2341f271773446cfc5fd681c520567bc65c783158aea3fdc1767ae2ffffffffffffffffffffffffffffffffffffffffffffffffffffff
// out: output uint64_t[7]
// a: input uint64_t[7]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[6]*2^384
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p434_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p434_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p434_square_adx):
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
        movq    16(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    24(%rsi), %r9
        mulxq   %r9, %r10, %r11
        movq    %r9, %rdx
        mulxq   %rax, %rbx, %rbp
        movq    32(%rsi), %rdx
        xorl    %r13d, %r13d
        mulxq   %rax, %r12, %r13
        adoxq   %r10, %r8
        adcxq   %rbp, %r12
        movq    8(%rsi), %rbp
        mulxq   %rbp, %r10, %r14
        movq    %rdi, -96(%rsp)
        mulxq   %r9, %r15, %rdi
        adoxq   %rbx, %r10
        adcxq   %r13, %r15
        movq    40(%rsi), %rdx
        mulxq   %rbp, %rbx, %r13
        adoxq   %r12, %rbx
        mulxq   %rax, %r12, %rbp
        adoxq   %r12, %r15
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r12
        adcxq   %r12, %rdi
        mulxq   %r9, %r12, %rax
        adoxq   %r12, %rdi
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rax
        xorl    %r12d, %r12d
        adcxq   %r10, %r11
        movq    (%rsi), %rdx
        mulxq   %r9, %r10, %r12
        adcxq   %r14, %rbx
        adcxq   %r15, %r13
        movq    8(%rsi), %r14
        mulxq   %r14, %r15, %r9
        movq    16(%rsi), %r14
        movq    %r15, -88(%rsp)
        movq    %r13, -80(%rsp)
        mulxq   %r14, %r15, %r13
        adoxq   %r9, %r15
        adcxq   %rbp, %rdi
        movq    32(%rsi), %rdx
        mulxq   40(%rsi), %rbp, %r9
        adcxq   %rax, %rbp
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r9
        adoxq   %rcx, %r10
        clc
        adcxq   %r13, %r10
        movq    (%rsi), %rdx
        mulxq   40(%rsi), %rax, %rcx
        movq    %r10, -72(%rsp)
        mulxq   32(%rsi), %r13, %r10
        adoxq   %r13, %r8
        adcxq   %r12, %r8
        mulxq   48(%rsi), %r12, %r13
        adoxq   %r11, %rax
        adcxq   %rax, %r10
        adoxq   %rbx, %r12
        adcxq   %rcx, %r12
        movq    48(%rsi), %rdx
        mulxq   %r14, %rax, %rcx
        mulxq   8(%rsi), %rbx, %r11
        adoxq   -80(%rsp), %rbx
        adcxq   %r13, %rbx
        adoxq   %rax, %rdi
        adcxq   %r11, %rdi
        mulxq   24(%rsi), %rax, %r11
        adoxq   %rax, %rbp
        movq    40(%rsi), %rax
        mulxq   %rax, %r13, %r14
        adcxq   %rbp, %rcx
        mulxq   32(%rsi), %rbp, %rax
        adoxq   %rbp, %r9
        adcxq   %r11, %r9
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rax
        adcxq   %r13, %rax
        adcq    $0, %r14
        xorl    %ebp, %ebp
        movq    -88(%rsp), %r11
        adoxq   -88(%rsp), %r11
        movq    (%rsi), %rdx
        mulxq   %rdx, %r13, %rdx
        adcxq   %rdx, %r11
        adoxq   %r15, %r15
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        movq    %r11, -88(%rsp)
        movq    -72(%rsp), %r11
        adoxq   -72(%rsp), %r11
        adcxq   %rdx, %r15
        adoxq   %r8, %r8
        adcxq   %r11, %rbp
        movq    24(%rsi), %rdx
        mulxq   %rdx, %r11, %rdx
        adoxq   %r10, %r10
        movq    %r15, -80(%rsp)
        movq    %rdx, %r15
        movq    16(%rsi), %rdx
        movq    %rbp, -72(%rsp)
        mulxq   %rdx, %rdx, %rbp
        adcxq   %rdx, %r8
        adcxq   %rbp, %r10
        adoxq   %r12, %r12
        adoxq   %rbx, %rbx
        adcxq   %r12, %r11
        adoxq   %rdi, %rdi
        adcxq   %rbx, %r15
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbx
        adoxq   %rcx, %rcx
        adcxq   %rdx, %rdi
        adoxq   %r9, %r9
        adoxq   %rax, %rax
        movq    48(%rsi), %rdx
        mulxq   %rdx, %rbp, %r12
        adcxq   %rcx, %rbx
        adoxq   %r14, %r14
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        adcq    %rdx, %r9
        adcxq   %rax, %rcx
        adcxq   %r14, %rbp
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rax
        adcxq   %rax, %r12
        movq    %r13, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rsi, %r13
        movq    %r12, -64(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r14, %r12
        xorl    %eax, %eax
        adcxq   -72(%rsp), %rsi
        movq    %rbp, -72(%rsp)
        movq    %rcx, -56(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rbp, %rcx
        adcxq   %r14, %r8
        adcxq   %rbp, %r10
        adoxq   %r13, %r8
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rbp
        mulxq   %rbp, %r13, %r14
        adoxq   %r12, %r10
        adcxq   %r11, %r13
        adoxq   %rcx, %r13
        movq    -88(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rcx, %r11
        adcxq   %rax, %r14
        adoxq   %rax, %r14
        movq    %r9, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %r12, %r9
        xorl    %eax, %eax
        adcxq   %r8, %r12
        movq    %rbx, -40(%rsp)
        mulxq   %rbp, %r8, %rbx
        adcxq   %rcx, %r10
        movq    $0x6cfc5fd681c52056, %rcx
        movq    %rdi, -32(%rsp)
        mulxq   %rcx, %rdi, %rdx
        adoxq   %r10, %r9
        adcxq   %r13, %rdi
        movq    %rdx, %r10
        movq    -80(%rsp), %rdx
        movq    %r15, -88(%rsp)
        mulxq   %rbp, %r13, %r15
        adcxq   %r14, %r8
        adcxq   %rax, %rbx
        adoxq   %r11, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %r11, %r14
        adoxq   %r10, %r8
        adoxq   %rax, %rbx
        xorl    %eax, %eax
        adcxq   %r9, %r11
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r9, %r10
        adcxq   %rdi, %r9
        mulxq   %rcx, %rdi, %rdx
        adcxq   %r8, %rdi
        adoxq   %r14, %r9
        adoxq   %r10, %rdi
        movq    %rdx, %r8
        movq    %rsi, %rdx
        mulxq   %rcx, %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r14, %rcx
        adcxq   %rbx, %r13
        adcxq   %rax, %r15
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rbx, %rax
        clc
        adcxq   %r9, %rbx
        adcxq   %r14, %rdi
        mulxq   %rbp, %r9, %r14
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rdx
        movq    %r11, -80(%rsp)
        mulxq   %r12, %rbp, %r11
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rdx
        movq    %r11, -24(%rsp)
        movq    %r10, -16(%rsp)
        mulxq   %rbx, %r11, %r10
        movq    %r12, %rdx
        movq    %r10, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %r12, %r10
        adoxq   %r8, %r13
        adcxq   %rsi, %r13
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r15
        adcq    %r15, %r9
        adcq    $0, %r14
        xorl    %esi, %esi
        adcxq   %rdi, %rax
        adoxq   %rbp, %rax
        adcxq   %rcx, %r13
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rcx
        mulxq   %rcx, %rbp, %rdi
        adcxq   -16(%rsp), %r9
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r8, %r15
        adcxq   %rsi, %r14
        adoxq   %r13, %rbp
        adoxq   %r9, %r8
        adoxq   %r14, %r12
        clc
        adcxq   -24(%rsp), %rbp
        movq    -80(%rsp), %rdx
        mulxq   %rcx, %r9, %r13
        adoxq   %rsi, %r10
        adcq    %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rdi, %r14
        adcxq   %r12, %r15
        adcq    $0, %r10
        xorl    %esi, %esi
        adcxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rbp, %r12
        adcxq   %r8, %r9
        adoxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r8, %r9
        adcxq   %r15, %r8
        adcxq   %r10, %rbp
        movq    %rbx, %rdx
        mulxq   %rcx, %rbx, %r10
        adoxq   %r13, %r8
        adcxq   %rsi, %r12
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %r13
        mulxq   %r13, %r13, %r15
        clc
        adcxq   %r14, %r13
        adcxq   %rbx, %r8
        adoxq   %r9, %rbp
        adoxq   %rsi, %r12
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rbx, %rdx
        adcq    %rbp, %r11
        adcxq   %rbx, %r12
        adcq    $0, %rdx
        xorl    %esi, %esi
        adcxq   -88(%rsp), %rax
        adoxq   %r15, %r8
        adcxq   -32(%rsp), %rdi
        adcxq   -40(%rsp), %r13
        adoxq   %r11, %r10
        adoxq   -8(%rsp), %r12
        adcxq   -48(%rsp), %r8
        adcxq   -56(%rsp), %r10
        adcxq   -72(%rsp), %r12
        adoxq   %rdx, %rsi
        adcxq   -64(%rsp), %rsi
        movq    %rax, %rdx
        subq    $-1, %rdx
        movq    %rdi, %rbx
        sbbq    $-1, %rbx
        movq    %r13, %rbp
        sbbq    $-1, %rbp
        movq    %r8, %r9
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+40(%rip), %r9
        movq    %r10, %r11
        sbbq    %rcx, %r11
        movq    %r12, %rcx
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rcx
        movq    %rsi, %r14
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %r14
        cmovcq  %r12, %rcx
        cmovcq  %r13, %rbp
        cmovncq %rbx, %rdi
        movq    -96(%rsp), %rbx
        movq    %rdi, 8(%rbx)
        cmovncq %r14, %rsi
        cmovcq  %r8, %r9
        movq    %r9, 24(%rbx)
        movq    %rsi, 48(%rbx)
        movq    %rcx, 40(%rbx)
        movq    %rbp, 16(%rbx)
        cmovcq  %rax, %rdx
        cmovcq  %r10, %r11
        movq    %rdx, (%rbx)
        movq    %r11, 32(%rbx)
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
        .type FIELDSMITH_SYMBOL(p434_square_adx), @function
        .size FIELDSMITH_SYMBOL(p434_square_adx), .-FIELDSMITH_SYMBOL(p434_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p434_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0xfdc1767ae3000000
        .quad 0x7bc65c783158aea3
        .quad 0x6cfc5fd681c52056
        .quad 0x0002341f27177344
        .quad 0xfdc1767ae2ffffff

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
