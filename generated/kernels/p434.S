// p434: arithmetic modulo p = 2^216 * 3^137 - 1, in the montgomery representation (7 limbs).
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
        movq    8(%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        mulxq   16(%rsi), %r10, %r11
        mulxq   (%rsi), %rbx, %rbp
        addq    %rbp, %r8
        mulxq   24(%rsi), %rbp, %r12
        adcxq   %r10, %r9
        mulxq   32(%rsi), %r10, %r13
        mulxq   48(%rsi), %r14, %r15
        adcq    %rbp, %r11
        movq    40(%rsi), %rbp
        movq    %rdi, -24(%rsp)
        mulxq   %rbp, %rdi, %rdx
        adcq    %r12, %r10
        adcxq   %r13, %rdi
        adcq    %rdx, %r14
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rbx, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r13, %rbp
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rcx
        adcxq   %rcx, %r15
        xorl    %ecx, %ecx
        adcxq   %r11, %rbx
        adcxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r10, %r11
        adoxq   %r13, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %r13, %rdx
        adcxq   %rdi, %r10
        adoxq   %rbp, %r10
        adcxq   %r13, %r14
        adoxq   %r11, %r14
        movq    %rdx, %rbp
        movq    8(%rax), %rdx
        movq    (%rsi), %rdi
        mulxq   %rdi, %r11, %r13
        adcxq   %rcx, %rbp
        adoxq   %rbp, %r15
        xorl    %ecx, %ecx
        mulxq   8(%rsi), %rbp, %rcx
        adcxq   %r11, %r8
        adcxq   %r9, %rbp
        mulxq   16(%rsi), %r9, %r11
        adoxq   %r13, %rbp
        mulxq   24(%rsi), %r13, %rdi
        adcxq   %r9, %rbx
        adoxq   %rbx, %rcx
        adcxq   %r13, %r12
        mulxq   32(%rsi), %rbx, %r9
        adoxq   %r12, %r11
        mulxq   48(%rsi), %r12, %r13
        adcxq   %r10, %rbx
        mulxq   40(%rsi), %r10, %rdx
        adcxq   %r10, %r14
        adoxq   %rdi, %rbx
        adcxq   %r15, %r12
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rdi
        adcxq   %rdi, %r13
        adoxq   %r14, %r9
        adoxq   %rdx, %r12
        adoxq   %rdi, %r13
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rdx
        mulxq   %r8, %r10, %r14
        xorl    %edi, %edi
        adcxq   %r10, %r11
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r8, %r10
        adcxq   %r8, %rbx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r8, %r15
        adcxq   %r8, %r9
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %r8, %rdx
        adoxq   %r14, %rbx
        adcxq   %r8, %r12
        adoxq   %r10, %r9
        adoxq   %r15, %r12
        adcxq   %rdi, %rdx
        adoxq   %rdx, %r13
        movq    (%rsi), %rdx
        movq    16(%rax), %r8
        mulxq   %r8, %r10, %r14
        xorl    %edi, %edi
        adcxq   %r10, %rbp
        movq    %r8, %rdx
        mulxq   8(%rsi), %r8, %r10
        movq    16(%rsi), %r15
        movq    %rax, -16(%rsp)
        mulxq   %r15, %rdi, %rax
        adcxq   %r8, %rcx
        adoxq   %rcx, %r14
        adcxq   %rdi, %r11
        adoxq   %r10, %r11
        movq    24(%rsi), %rcx
        mulxq   %rcx, %rdi, %r8
        adcxq   %rbx, %rdi
        mulxq   32(%rsi), %rbx, %r10
        adoxq   %rdi, %rax
        mulxq   48(%rsi), %rdi, %rcx
        adcxq   %r9, %rbx
        mulxq   40(%rsi), %r9, %rdx
        adoxq   %rbx, %r8
        adcxq   %r9, %r12
        adcxq   %rdi, %r13
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rcx
        adoxq   %r10, %r12
        adoxq   %rdx, %r13
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rcx
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %rbx, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rdi, %r9
        xorl    %r10d, %r10d
        adoxq   %rdi, %rax
        adoxq   %rbx, %r8
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rbx, %rdi
        adoxq   %r12, %rbx
        adcxq   %r9, %r8
        adcxq   %rbx, %rbp
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %rbx
        mulxq   %rbx, %r9, %r12
        adoxq   %r13, %r9
        adcxq   %rdi, %r9
        movq    -16(%rsp), %rdi
        movq    24(%rdi), %rdx
        mulxq   (%rsi), %r13, %rbx
        adoxq   %r10, %r12
        adcq    %rcx, %r12
        xorl    %r10d, %r10d
        adcxq   %r14, %r13
        mulxq   8(%rsi), %rcx, %r14
        adcxq   %rcx, %r11
        adoxq   %rbx, %r11
        mulxq   %r15, %rcx, %rbx
        mulxq   32(%rsi), %r15, %r10
        adcxq   %rax, %rcx
        movq    24(%rsi), %rax
        movq    %r11, -8(%rsp)
        mulxq   %rax, %r11, %rdi
        adoxq   %rcx, %r14
        adcxq   %r8, %r11
        adcxq   %r15, %rbp
        adoxq   %r11, %rbx
        adoxq   %rbp, %rdi
        mulxq   48(%rsi), %rcx, %rbp
        mulxq   40(%rsi), %r8, %r11
        adcxq   %r8, %r9
        adcxq   %rcx, %r12
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rbp
        adoxq   %r10, %r9
        movq    %r13, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rcx, %r8
        adoxq   %r12, %r11
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r10, %r12
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %r13
        adoxq   %r13, %rbp
        xorl    %r13d, %r13d
        adcxq   %rcx, %rbx
        adcxq   %rdi, %r10
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %rcx, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r15, %rdx
        adcxq   %r9, %r15
        adcxq   %rcx, %r11
        adoxq   %r10, %r8
        adoxq   %r15, %r12
        adoxq   %rdx, %r11
        movq    -16(%rsp), %rcx
        movq    32(%rcx), %rdx
        mulxq   8(%rsi), %r9, %r10
        mulxq   (%rsi), %r15, %rcx
        adcxq   %r13, %rdi
        adoxq   %rbp, %rdi
        xorl    %r13d, %r13d
        mulxq   16(%rsi), %rbp, %r13
        adoxq   -8(%rsp), %r15
        adoxq   %r9, %r14
        adoxq   %rbp, %rbx
        mulxq   %rax, %rbp, %r9
        adoxq   %r8, %rbp
        adcxq   %rcx, %r14
        adcxq   %r10, %rbx
        mulxq   32(%rsi), %rcx, %r8
        mulxq   48(%rsi), %r10, %rax
        adcxq   %rbp, %r13
        adoxq   %rcx, %r12
        mulxq   40(%rsi), %rcx, %rdx
        adoxq   %rcx, %r11
        adcxq   %r12, %r9
        adcxq   %r8, %r11
        adoxq   %rdi, %r10
        adcxq   %rdx, %r10
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rax
        adcq    $0, %rax
        movq    %r15, %rdx
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %rcx
        mulxq   %rcx, %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %r8, %r12
        xorl    %r15d, %r15d
        adoxq   %r13, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r13, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %r15, %rdx
        adoxq   %r13, %r9
        adoxq   %r15, %r11
        adoxq   %r10, %r8
        adcxq   %r9, %rdi
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %r12
        adcxq   %r11, %rcx
        adcxq   %rdx, %r8
        adcxq   %r12, %rax
        movq    -16(%rsp), %r9
        movq    40(%r9), %rdx
        mulxq   (%rsi), %r10, %r11
        mulxq   8(%rsi), %r12, %r13
        addq    %r10, %r14
        movq    16(%rsi), %r10
        mulxq   %r10, %r15, %r9
        adcq    %r12, %rbx
        adcq    %r15, %rbp
        mulxq   24(%rsi), %r12, %r15
        movq    %r15, -8(%rsp)
        mulxq   32(%rsi), %r10, %r15
        adcq    %r12, %rdi
        adcq    %rcx, %r10
        mulxq   40(%rsi), %rcx, %r12
        adcq    %rcx, %r8
        mulxq   48(%rsi), %rcx, %rdx
        adcxq   %rax, %rcx
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rdx
        addq    %r11, %rbx
        adcq    %rbp, %r13
        movq    %rdx, %rax
        movq    %r14, %rdx
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rbp
        mulxq   %rbp, %r11, %r14
        adcxq   %r9, %rdi
        adcxq   -8(%rsp), %r10
        adcq    %r8, %r15
        adcxq   %r12, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %r8, %r9
        adcq    $0, %rax
        addq    %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %rdi, %r12
        adcxq   %rdi, %r10
        adcq    %r15, %r11
        movq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %rdi
        mulxq   %rdi, %r15, %rdx
        adcxq   %rcx, %r15
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+16(%rip), %rdx
        addq    %r10, %r9
        adcq    %r12, %r11
        adcxq   %r14, %r15
        adcxq   %rdx, %rax
        movq    -16(%rsp), %rcx
        movq    48(%rcx), %rdx
        mulxq   (%rsi), %r10, %r12
        addq    %rbx, %r10
        mulxq   8(%rsi), %rbx, %r14
        mulxq   16(%rsi), %rcx, %rbp
        adcxq   %rbx, %r13
        mulxq   32(%rsi), %rbx, %rdi
        adcq    %r8, %rcx
        movq    %r10, -16(%rsp)
        mulxq   24(%rsi), %r8, %r10
        adcq    %r9, %r8
        movq    %rdi, -8(%rsp)
        mulxq   48(%rsi), %r9, %rdi
        adcxq   %r11, %rbx
        movq    40(%rsi), %r11
        mulxq   %r11, %r11, %rdx
        adcxq   %r11, %r15
        adcq    %r9, %rax
        adcq    $0, %rdi
        addq    %r12, %r13
        adcq    %rcx, %r14
        adcxq   %rbp, %r8
        adcq    %r10, %rbx
        adcq    -8(%rsp), %r15
        adcq    %rdx, %rax
        movq    -16(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rsi, %r9
        adcq    $0, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)(%rip), %r10, %r11
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_constants)+8(%rip), %r12, %rdx
        addq    %r10, %r8
        adcxq   %r12, %rbx
        adcq    %rsi, %r15
        adcq    %rax, %rcx
        adcq    $0, %rdi
        addq    %r11, %rbx
        adcq    %rdx, %r15
        adcxq   %rcx, %r9
        adcq    %rdi, %rbp
        movq    %r13, %rax
        subq    $-1, %rax
        movq    %r14, %rcx
        sbbq    $-1, %rcx
        movq    %r8, %rdx
        sbbq    $-1, %rdx
        movq    $0xfdc1767ae2ffffff, %rsi
        movq    %rbx, %rdi
        sbbq    %rsi, %rdi
        movq    $0x7bc65c783158aea3, %rsi
        movq    %r15, %r10
        sbbq    %rsi, %r10
        movq    %r9, %rsi
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+24(%rip), %rsi
        movq    %rbp, %r11
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_constants)+32(%rip), %r11
        cmovcq  %r14, %rcx
        cmovcq  %r9, %rsi
        cmovcq  %r13, %rax
        cmovcq  %r15, %r10
        cmovcq  %rbp, %r11
        cmovncq %rdi, %rbx
        movq    -24(%rsp), %rbp
        movq    %rcx, 8(%rbp)
        movq    %r10, 32(%rbp)
        cmovncq %rdx, %r8
        movq    %rsi, 40(%rbp)
        movq    %r11, 48(%rbp)
        movq    %rbx, 24(%rbp)
        movq    %rax, (%rbp)
        movq    %r8, 16(%rbp)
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
        .quad 0x0000000000000000
        .quad 0x6cfc5fd681c52056
        .quad 0x0002341f27177344

// void p434_mul_adx_zen3(uint64_t out[7], const uint64_t a[7], const uint64_t b[7]);
// Promises: out * 2^448 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x2341f271773446cfc5fd681c520567bc65c783158aea3fdc1767ae2ffffffffffffffffffffffffffffffffffffffffffffffffffffff
// out: output uint64_t[7]
// a, b: input uint64_t[7]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[6]*2^384
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p434_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p434_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p434_mul_adx_zen3):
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
        movq    16(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    8(%rsi), %rbp
        xorl    %r13d, %r13d
        mulxq   %rbp, %r12, %r13
        adcxq   %r9, %r12
        movq    40(%rsi), %r9
        mulxq   %r9, %r14, %r15
        adcxq   %r11, %r13
        movq    32(%rsi), %r11
        movq    %rdi, -80(%rsp)
        movq    %r8, -72(%rsp)
        mulxq   %r11, %rdi, %r8
        movq    24(%rsi), %r9
        mulxq   %r9, %r11, %r10
        adcxq   %rbx, %r11
        adcxq   %r10, %rdi
        adcxq   %r8, %r14
        movq    8(%rax), %rdx
        mulxq   %rcx, %rbx, %r8
        mulxq   %rbp, %r10, %rcx
        mulxq   16(%rsi), %rbp, %r9
        adoxq   %r12, %rbx
        adoxq   %r10, %r13
        adoxq   %rbp, %r11
        movq    48(%rsi), %rdx
        mulxq   (%rax), %rbp, %r10
        adcxq   %r15, %rbp
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r10
        clc
        adcxq   %r8, %r13
        movq    32(%rsi), %rdx
        mulxq   8(%rax), %r8, %r12
        adcxq   %r11, %rcx
        movq    8(%rax), %rdx
        mulxq   24(%rsi), %r11, %r15
        adoxq   %rdi, %r11
        adoxq   %r14, %r8
        adcxq   %r9, %r11
        mulxq   40(%rsi), %rdi, %r9
        adoxq   %rbp, %rdi
        adcxq   %r8, %r15
        movq    48(%rsi), %rbp
        mulxq   %rbp, %r8, %r14
        adoxq   %r10, %r8
        adcxq   %rdi, %r12
        movq    16(%rax), %rdx
        movq    (%rsi), %rdi
        movq    %rbx, -64(%rsp)
        mulxq   %rdi, %r10, %rbx
        adcxq   %r9, %r8
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r14
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r14
        xorl    %r9d, %r9d
        adoxq   %r10, %r13
        movq    %r13, -56(%rsp)
        mulxq   8(%rsi), %r10, %r13
        adoxq   %rcx, %r10
        mulxq   16(%rsi), %rcx, %r9
        adcxq   %rbx, %r10
        adoxq   %r11, %rcx
        adcxq   %rcx, %r13
        mulxq   24(%rsi), %rcx, %rbx
        mulxq   %rbp, %r11, %rdi
        adoxq   %r15, %rcx
        adcxq   %r9, %rcx
        movq    32(%rsi), %r9
        mulxq   %r9, %r15, %rbp
        adoxq   %r12, %r15
        adcxq   %r15, %rbx
        mulxq   40(%rsi), %r12, %r15
        adoxq   %r12, %r8
        adoxq   %r14, %r11
        movq    24(%rax), %rdx
        mulxq   (%rsi), %r12, %r14
        adcxq   %rbp, %r8
        adcxq   %r15, %r11
        mulxq   %r9, %rbp, %r15
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %rdi
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %rdi
        movq    %r15, -48(%rsp)
        xorl    %r15d, %r15d
        mulxq   8(%rsi), %r9, %r15
        adoxq   %r10, %r12
        adoxq   %r13, %r9
        mulxq   16(%rsi), %r10, %r13
        adoxq   %r10, %rcx
        movq    %r12, -40(%rsp)
        mulxq   24(%rsi), %r10, %r12
        adoxq   %rbx, %r10
        adoxq   %r8, %rbp
        mulxq   40(%rsi), %rbx, %r8
        adoxq   %r11, %rbx
        adcxq   %r14, %r9
        mulxq   48(%rsi), %r11, %r14
        adcxq   %r15, %rcx
        adcxq   %r13, %r10
        adoxq   %r11, %rdi
        movq    32(%rax), %rdx
        movq    8(%rsi), %r11
        mulxq   %r11, %r13, %r15
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r14
        adcxq   %r12, %rbp
        adcq    -48(%rsp), %rbx
        adcq    %rdi, %r8
        mulxq   (%rsi), %rdi, %r12
        adcq    $0, %r14
        testq   %r9, %r9
        adcxq   %rdi, %r9
        adcxq   %r13, %rcx
        mulxq   16(%rsi), %rdi, %r13
        adoxq   %rcx, %r12
        adcxq   %rdi, %r10
        movq    24(%rsi), %rcx
        movq    %r9, -48(%rsp)
        mulxq   %rcx, %rdi, %r9
        adoxq   %r15, %r10
        adcxq   %rdi, %rbp
        adoxq   %rbp, %r13
        mulxq   40(%rsi), %rbp, %rdi
        movq    32(%rsi), %r15
        mulxq   %r15, %rcx, %r11
        adcxq   %rcx, %rbx
        adoxq   %r9, %rbx
        adcxq   %r8, %rbp
        mulxq   48(%rsi), %rcx, %r8
        adcxq   %r14, %rcx
        adoxq   %r11, %rbp
        adoxq   %rdi, %rcx
        movq    40(%rax), %rdx
        mulxq   (%rsi), %rdi, %r9
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r8
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r8
        xorl    %r14d, %r14d
        mulxq   8(%rsi), %r11, %r14
        adcxq   %rdi, %r12
        movq    %r12, -32(%rsp)
        mulxq   16(%rsi), %rdi, %r12
        adcxq   %r11, %r10
        adcxq   %rdi, %r13
        adoxq   %r9, %r10
        mulxq   %r15, %rdi, %r9
        adoxq   %r14, %r13
        mulxq   24(%rsi), %r11, %r14
        adcxq   %r11, %rbx
        adcxq   %rdi, %rbp
        adoxq   %r12, %rbx
        mulxq   40(%rsi), %rdi, %r11
        adcxq   %rdi, %rcx
        mulxq   48(%rsi), %rdi, %r12
        adoxq   %r14, %rbp
        movq    48(%rax), %rdx
        mulxq   16(%rsi), %r14, %r15
        adoxq   %r9, %rcx
        adcxq   %rdi, %r8
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r12
        adoxq   %r8, %r11
        mulxq   (%rsi), %rdi, %r8
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r12
        xorl    %eax, %eax
        mulxq   8(%rsi), %r9, %rax
        adcxq   %rdi, %r10
        adcxq   %r13, %r9
        adcxq   %rbx, %r14
        mulxq   24(%rsi), %rbx, %rdi
        adcxq   %rbp, %rbx
        adoxq   %r8, %r9
        mulxq   40(%rsi), %rbp, %r8
        movq    %r9, -24(%rsp)
        mulxq   32(%rsi), %r13, %r9
        adoxq   %rax, %r14
        adcxq   %rcx, %r13
        adoxq   %rbx, %r15
        adoxq   %rdi, %r13
        mulxq   48(%rsi), %rax, %rcx
        adcxq   %rbp, %r11
        movq    -72(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %rbx, %rbp
        adoxq   %r11, %r9
        adcxq   %rax, %r12
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %rcx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+16(%rip), %rax, %rsi
        adoxq   %r8, %r12
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+24(%rip), %rdi
        mulxq   %rdi, %r8, %r11
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %rcx
        movq    %rcx, -16(%rsp)
        xorl    %ecx, %ecx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+32(%rip), %rcx, %rdx
        adoxq   -40(%rsp), %rcx
        adoxq   -48(%rsp), %rax
        adcxq   %rdx, %rax
        movq    -56(%rsp), %rdx
        movq    %r12, -72(%rsp)
        movq    %r9, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+32(%rip), %r12, %r9
        adoxq   -32(%rsp), %r8
        adcxq   %r8, %rsi
        movq    -64(%rsp), %rdx
        movq    %r13, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+32(%rip), %r8, %r13
        movq    %r15, -32(%rsp)
        movq    %r14, -8(%rsp)
        mulxq   %rdi, %r15, %r14
        adoxq   %rbx, %r10
        adcxq   %r10, %r11
        movq    $0x7bc65c783158aea3, %rbx
        mulxq   %rbx, %r10, %rdi
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %rbp
        adcq    $0, %rbp
        testq   %rax, %rax
        adcxq   %r8, %rax
        adcxq   %rsi, %r10
        adcxq   %r15, %r11
        adoxq   %r13, %r10
        adoxq   %rdi, %r11
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %rsi, %rdi
        adcxq   %rbp, %rsi
        movq    -56(%rsp), %rdx
        mulxq   %rbx, %rbp, %r8
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)(%rip), %r13
        adcxq   %r13, %rdi
        clc
        adcxq   %r10, %r12
        adoxq   %rsi, %r14
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+24(%rip), %rsi, %r10
        adoxq   %r13, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %r15, %rdx
        adcq    %r11, %rbp
        adcxq   %r14, %rsi
        adcxq   %r15, %rdi
        adcxq   %r13, %rdx
        xorl    %r13d, %r13d
        adoxq   %rbp, %r9
        movq    %rdx, %rbp
        movq    %rcx, %rdx
        mulxq   %rbx, %rcx, %r11
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+24(%rip), %r8, %r14
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+32(%rip), %r15, %rbx
        adcxq   %r9, %r15
        adoxq   %r10, %rdi
        adcxq   %rsi, %rcx
        adcxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %rsi, %rdi
        adoxq   %r13, %rbp
        adcxq   %rbp, %rsi
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+32(%rip), %rax, %rbp
        adcq    $0, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+16(%rip), %r9, %r10
        addq    %rbx, %rcx
        adcq    %r8, %r11
        adcxq   %r14, %rsi
        adcxq   %r13, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %rbx, %r8
        xorl    %r13d, %r13d
        adcxq   %rcx, %rax
        adcxq   %r9, %r11
        adoxq   %r11, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+24(%rip), %rcx, %r9
        adcxq   %rcx, %rsi
        adoxq   %r10, %rsi
        movq    %r12, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+24(%rip), %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+32(%rip), %r11, %r12
        adcxq   %rbx, %rdi
        adcxq   %r13, %r8
        clc
        adcxq   %rbp, %r11
        movq    $0x7bc65c783158aea3, %rbx
        mulxq   %rbx, %rbp, %r14
        adcxq   %rbp, %rsi
        adoxq   %rdi, %r9
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %rbp, %rdi
        adcxq   %rcx, %r9
        adoxq   %r13, %r8
        movq    %r15, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+32(%rip), %rcx, %r15
        adcxq   %r8, %rbp
        adcq    $0, %rdi
        xorl    %r13d, %r13d
        adoxq   %r12, %rsi
        adoxq   %r9, %r14
        adoxq   %r10, %rbp
        adcxq   %rcx, %rsi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %rcx, %r8
        adoxq   %r13, %rdi
        mulxq   %rbx, %r9, %r10
        adcxq   %r14, %r9
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+24(%rip), %r12, %rdx
        adcq    %rbp, %r12
        adcxq   %rcx, %rdi
        adcq    $0, %r8
        xorl    %r13d, %r13d
        adcxq   -24(%rsp), %rax
        adoxq   %r9, %r15
        adcxq   -8(%rsp), %r11
        adoxq   %r12, %r10
        adoxq   %rdi, %rdx
        adoxq   %r8, %r13
        adcq    -32(%rsp), %rsi
        adcq    -40(%rsp), %r15
        adcq    -48(%rsp), %r10
        adcxq   -72(%rsp), %rdx
        adcq    -16(%rsp), %r13
        movq    %rax, %rcx
        subq    $-1, %rcx
        movq    %r11, %rbp
        sbbq    $-1, %rbp
        movq    %rsi, %rdi
        sbbq    $-1, %rdi
        movq    %r15, %r8
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+40(%rip), %r8
        movq    %r10, %r9
        sbbq    %rbx, %r9
        movq    %rdx, %rbx
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+24(%rip), %rbx
        movq    %r13, %r12
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants)+8(%rip), %r12
        cmovncq %rcx, %rax
        cmovcq  %r10, %r9
        movq    -80(%rsp), %rcx
        movq    %r9, 32(%rcx)
        cmovncq %r8, %r15
        movq    %r15, 24(%rcx)
        cmovcq  %rsi, %rdi
        movq    %rax, (%rcx)
        cmovcq  %r13, %r12
        movq    %rdi, 16(%rcx)
        movq    %r12, 48(%rcx)
        cmovcq  %rdx, %rbx
        movq    %rbx, 40(%rcx)
        cmovncq %rbp, %r11
        movq    %r11, 8(%rcx)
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
        .type FIELDSMITH_SYMBOL(p434_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p434_mul_adx_zen3), .-FIELDSMITH_SYMBOL(p434_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p434_mul_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x0002341f27177344
        .quad 0x7bc65c783158aea3
        .quad 0x6cfc5fd681c52056
        .quad 0xfdc1767ae3000000
        .quad 0xfdc1767ae2ffffff

// void p434_mul_adx_zen5(uint64_t out[7], const uint64_t a[7], const uint64_t b[7]);
// Promises: out * 2^448 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x2341f271773446cfc5fd681c520567bc65c783158aea3fdc1767ae2ffffffffffffffffffffffffffffffffffffffffffffffffffffff
// out: output uint64_t[7]
// a, b: input uint64_t[7]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[6]*2^384
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(p434_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p434_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(p434_mul_adx_zen5):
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
        addq    %r8, %r9
        mulxq   16(%rsi), %r8, %r11
        adcq    %r10, %r8
        mulxq   48(%rsi), %r10, %rbx
        mulxq   24(%rsi), %rbp, %r12
        adcq    %r11, %rbp
        mulxq   40(%rsi), %r11, %r13
        mulxq   32(%rsi), %r14, %r15
        adcxq   %r12, %r14
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)(%rip), %rcx, %r12
        adcxq   %r15, %r11
        movq    %rdi, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+8(%rip), %r15, %rdi
        adcxq   %r13, %r10
        adcq    $0, %rbx
        xorl    %r13d, %r13d
        adcxq   %rbp, %rcx
        adcxq   %r15, %r14
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+16(%rip), %rbp
        mulxq   %rbp, %r15, %r13
        adoxq   %r12, %r14
        adcxq   %r11, %r15
        adoxq   %rdi, %r15
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %rdi, %r11
        adcxq   %r10, %rdi
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r10, %r12
        movq    %rax, -8(%rsp)
        mulxq   8(%rsi), %rbp, %rax
        adoxq   %r13, %rdi
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %r11
        adoxq   %r11, %rbx
        xorl    %r11d, %r11d
        adcxq   %r9, %r10
        mulxq   16(%rsi), %r9, %r13
        adcxq   %r8, %rbp
        adcxq   %r9, %rcx
        adoxq   %r12, %rbp
        mulxq   24(%rsi), %r8, %r9
        adoxq   %rcx, %rax
        mulxq   32(%rsi), %rcx, %r12
        adcxq   %r8, %r14
        adcxq   %r15, %rcx
        mulxq   40(%rsi), %r8, %r15
        adoxq   %r13, %r14
        adcxq   %r8, %rdi
        adoxq   %r9, %rcx
        movq    48(%rsi), %r8
        mulxq   %r8, %r9, %rdx
        adcxq   %rbx, %r9
        adoxq   %r12, %rdi
        adcxq   %r11, %rdx
        adoxq   %r15, %r9
        adoxq   %r11, %rdx
        movq    %rdx, %rbx
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+8(%rip), %r10, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)(%rip), %r13, %r15
        xorl    %r11d, %r11d
        adcxq   %r13, %r14
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+16(%rip), %r13, %r8
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %rcx, %rdx
        adcxq   %rdi, %r13
        adcxq   %r9, %rcx
        adoxq   %r10, %r15
        adoxq   %r12, %r13
        adcxq   %r11, %rdx
        adoxq   %rcx, %r8
        adoxq   %rdx, %rbx
        movq    -8(%rsp), %rcx
        movq    16(%rcx), %rdx
        mulxq   8(%rsi), %rdi, %r9
        mulxq   16(%rsi), %r10, %r12
        xorl    %ecx, %ecx
        mulxq   (%rsi), %r11, %rcx
        adoxq   %r11, %rbp
        adoxq   %rdi, %rax
        adoxq   %r14, %r10
        adcxq   %rax, %rcx
        adcxq   %r10, %r9
        movq    24(%rsi), %rax
        mulxq   %rax, %rdi, %r10
        adoxq   %r15, %rdi
        adcxq   %r12, %rdi
        mulxq   32(%rsi), %r11, %r12
        adoxq   %r13, %r11
        adcxq   %r11, %r10
        mulxq   40(%rsi), %r11, %r13
        adoxq   %r11, %r8
        adcxq   %r8, %r12
        movq    48(%rsi), %r8
        mulxq   %r8, %r11, %r14
        adoxq   %rbx, %r11
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)(%rip), %rbx, %rbp
        adcxq   %r11, %r13
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %r14
        adcq    $0, %r14
        xorl    %r11d, %r11d
        adcxq   %rbx, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+16(%rip), %rbx, %r15
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+8(%rip), %r8, %r11
        adcxq   %r8, %r10
        adoxq   %rbp, %r10
        adcxq   %rbx, %r12
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %rbx
        mulxq   %rbx, %rbp, %rdx
        adcxq   %rbp, %r13
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %rdx
        adoxq   %r11, %r12
        adoxq   %r15, %r13
        adoxq   %rdx, %r14
        movq    -8(%rsp), %rbp
        movq    24(%rbp), %rdx
        movq    (%rsi), %r8
        mulxq   %r8, %r11, %r15
        xorl    %r8d, %r8d
        mulxq   8(%rsi), %rbx, %r8
        adcxq   %r11, %rcx
        adcxq   %r9, %rbx
        mulxq   16(%rsi), %r9, %r11
        adcxq   %r9, %rdi
        mulxq   %rax, %r9, %rbp
        adcxq   %r9, %r10
        mulxq   32(%rsi), %r9, %rax
        adoxq   %rbx, %r15
        adoxq   %r8, %rdi
        adoxq   %r11, %r10
        adcxq   %r12, %r9
        mulxq   40(%rsi), %rbx, %r8
        adoxq   %r9, %rbp
        adcxq   %r13, %rbx
        mulxq   48(%rsi), %r9, %rdx
        adoxq   %rax, %rbx
        adcxq   %r14, %r9
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %rdx
        movq    %rdx, %r11
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+8(%rip), %r12, %r13
        adoxq   %r9, %r8
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %r11
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)(%rip), %rax
        mulq    %rdx
        xorl    %r9d, %r9d
        adcxq   %rax, %r10
        movq    %rdx, %rax
        movq    %rcx, %rdx
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %rcx
        mulxq   %rcx, %r14, %r9
        adcxq   %rbp, %r12
        adoxq   %rax, %r12
        movq    $0x6cfc5fd681c52056, %rax
        mulxq   %rax, %rbp, %rdx
        adcxq   %rbp, %rbx
        adcxq   %r14, %r8
        adoxq   %rbx, %r13
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %rbx
        adcxq   %rbx, %r9
        adoxq   %rdx, %r8
        adoxq   %r11, %r9
        movq    -8(%rsp), %rbp
        movq    32(%rbp), %rdx
        movq    8(%rsi), %r11
        mulxq   %r11, %r14, %rcx
        xorl    %ebx, %ebx
        mulxq   (%rsi), %rax, %rbx
        adoxq   %rax, %r15
        adoxq   %r14, %rdi
        adcxq   %rbx, %rdi
        mulxq   16(%rsi), %rax, %rbx
        mulxq   24(%rsi), %r14, %r11
        adoxq   %rax, %r10
        adcxq   %rcx, %r10
        mulxq   32(%rsi), %rax, %rcx
        adoxq   %r14, %r12
        adcxq   %rbx, %r12
        adoxq   %rax, %r13
        movq    48(%rsi), %rax
        mulxq   %rax, %rbx, %r14
        mulxq   40(%rsi), %rax, %rdx
        adoxq   %r8, %rax
        adoxq   %rbx, %r9
        adcxq   %r13, %r11
        adcxq   %rax, %rcx
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %r14
        adcxq   %rdx, %r9
        movq    %r15, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)(%rip), %rax, %rbx
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %r14
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+16(%rip), %r8, %r13
        addq    %rax, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+8(%rip), %rax, %r15
        adcq    %r11, %rax
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %r11, %rdx
        adcq    %r8, %rcx
        adcxq   %r9, %r11
        adcq    $0, %rdx
        addq    %rbx, %rax
        adcq    %rcx, %r15
        adcxq   %r13, %r11
        adcq    %rdx, %r14
        movq    40(%rbp), %rdx
        movq    24(%rsi), %rcx
        mulxq   %rcx, %rbx, %r8
        mulxq   (%rsi), %r9, %r13
        xorl    %ebp, %ebp
        mulxq   8(%rsi), %rcx, %rbp
        adoxq   %r9, %rdi
        adoxq   %rcx, %r10
        mulxq   16(%rsi), %rcx, %r9
        adoxq   %rcx, %r12
        adoxq   %rax, %rbx
        adcxq   %r13, %r10
        adcxq   %r12, %rbp
        adcxq   %r9, %rbx
        mulxq   32(%rsi), %rax, %rcx
        adoxq   %rax, %r15
        movq    40(%rsi), %rax
        mulxq   %rax, %r9, %r12
        adoxq   %r9, %r11
        adcxq   %r8, %r15
        mulxq   48(%rsi), %r8, %r9
        adoxq   %r14, %r8
        adcxq   %rcx, %r11
        adcxq   %r12, %r8
        movq    %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %rcx, %rdi
        adoxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %r9
        adcxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+32(%rip), %r9
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+8(%rip), %r12, %r13
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)(%rip), %r14, %rax
        clc
        adcxq   %rbx, %r14
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+16(%rip), %rbx, %rdx
        adcxq   %r15, %r12
        adcxq   %rbx, %r11
        adcxq   %rcx, %r8
        adcq    $0, %rdi
        addq    %rax, %r12
        movq    %rdx, %rax
        movq    -8(%rsp), %rcx
        movq    48(%rcx), %rdx
        mulxq   (%rsi), %rbx, %r15
        adcxq   %r11, %r13
        adcxq   %rax, %r8
        movq    8(%rsi), %rax
        mulxq   %rax, %rax, %r11
        adcxq   %r9, %rdi
        xorl    %r9d, %r9d
        adcxq   %r10, %rbx
        adcxq   %rax, %rbp
        mulxq   24(%rsi), %rax, %r10
        adoxq   %rbp, %r15
        mulxq   16(%rsi), %rbp, %rcx
        adcxq   %r14, %rbp
        adoxq   %r11, %rbp
        adcxq   %rax, %r12
        adoxq   %rcx, %r12
        mulxq   32(%rsi), %rax, %rcx
        mulxq   40(%rsi), %r11, %r14
        adcxq   %rax, %r13
        adcxq   %r11, %r8
        movq    48(%rsi), %rax
        mulxq   %rax, %rax, %r11
        adcxq   %rax, %rdi
        adoxq   %r13, %r10
        adoxq   %r8, %rcx
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)(%rip), %rax, %rbx
        adcxq   %r9, %r11
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %rsi
        mulxq   %rsi, %r8, %r13
        adoxq   %rdi, %r14
        adoxq   %r9, %r11
        addq    %r12, %rax
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+8(%rip), %rdi
        mulxq   %rdi, %r12, %rsi
        adcq    %r10, %r12
        mulxq   FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+16(%rip), %r10, %rdx
        adcq    %rcx, %r10
        adcq    %r8, %r14
        adcq    %r11, %r9
        addq    %rbx, %r12
        adcxq   %r10, %rsi
        adcxq   %rdx, %r14
        adcxq   %r13, %r9
        movq    %r15, %rcx
        subq    $-1, %rcx
        movq    %rbp, %rdx
        sbbq    $-1, %rdx
        movq    %rax, %rbx
        sbbq    $-1, %rbx
        movq    %r12, %r8
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+40(%rip), %r8
        movq    %rsi, %r10
        sbbq    %rdi, %r10
        movq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+16(%rip), %rdi
        movq    %r14, %r11
        sbbq    %rdi, %r11
        movq    %r9, %rdi
        sbbq    FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants)+24(%rip), %rdi
        cmovcq  %rbp, %rdx
        cmovcq  %rsi, %r10
        cmovncq %rdi, %r9
        cmovcq  %r12, %r8
        cmovncq %r11, %r14
        movq    -16(%rsp), %rbp
        movq    %r8, 24(%rbp)
        cmovncq %rcx, %r15
        movq    %r9, 48(%rbp)
        movq    %r14, 40(%rbp)
        cmovcq  %rax, %rbx
        movq    %rdx, 8(%rbp)
        movq    %rbx, 16(%rbp)
        movq    %r15, (%rbp)
        movq    %r10, 32(%rbp)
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
        .type FIELDSMITH_SYMBOL(p434_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(p434_mul_adx_zen5), .-FIELDSMITH_SYMBOL(p434_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p434_mul_adx_zen5_constants):
        .quad 0xfdc1767ae3000000
        .quad 0x7bc65c783158aea3
        .quad 0x6cfc5fd681c52056
        .quad 0x0002341f27177344
        .quad 0x0000000000000000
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
        movq    16(%rsi), %rdx
        movq    24(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    8(%rsi), %r9
        mulxq   %r9, %r10, %r11
        movq    %rax, %rdx
        mulxq   %r9, %rbx, %rbp
        movq    32(%rsi), %rdx
        mulxq   %r9, %r12, %r13
        mulxq   %rax, %r14, %r15
        movq    %rdi, -72(%rsp)
        xorl    %eax, %eax
        mulxq   16(%rsi), %rdi, %rax
        adoxq   %r11, %rbx
        adoxq   %rcx, %r12
        movq    40(%rsi), %rdx
        mulxq   %r9, %rcx, %r11
        adcxq   %r8, %rdi
        adoxq   %rcx, %rdi
        adcxq   %rax, %r14
        mulxq   16(%rsi), %rax, %rcx
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r15
        clc
        adcxq   %rbp, %r12
        mulxq   24(%rsi), %rbp, %r8
        adoxq   %rax, %r14
        adoxq   %r15, %rbp
        mulxq   32(%rsi), %rax, %r15
        adcxq   %r13, %rdi
        adcxq   %r11, %r14
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r8
        adcxq   %rbp, %rcx
        movq    (%rsi), %rdx
        mulxq   %r9, %rbp, %r11
        adcq    %rax, %r8
        mulxq   16(%rsi), %rax, %r13
        adcq    $0, %r15
        movq    %rbp, -64(%rsp)
        xorl    %r9d, %r9d
        mulxq   24(%rsi), %rbp, %r9
        adcxq   %rax, %r11
        adcxq   %rbp, %r10
        mulxq   32(%rsi), %rax, %rbp
        adoxq   %r10, %r13
        adcxq   %rax, %rbx
        adoxq   %rbx, %r9
        mulxq   40(%rsi), %rax, %rbx
        adcxq   %rax, %r12
        mulxq   48(%rsi), %rax, %r10
        adoxq   %r12, %rbp
        adcxq   %rax, %rdi
        adoxq   %rdi, %rbx
        movq    48(%rsi), %rdx
        mulxq   8(%rsi), %rax, %rdi
        adcxq   %r14, %rax
        mulxq   16(%rsi), %r12, %r14
        adcxq   %rcx, %r12
        adoxq   %r10, %rax
        mulxq   24(%rsi), %rcx, %r10
        adoxq   %r12, %rdi
        adcxq   %r8, %rcx
        mulxq   32(%rsi), %r8, %r12
        adcxq   %r8, %r15
        adoxq   %rcx, %r14
        adoxq   %r15, %r10
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rcx
        adcxq   %rcx, %r12
        mulxq   40(%rsi), %r8, %r15
        adoxq   %r8, %r12
        adoxq   %rcx, %r15
        movq    (%rsi), %rdx
        mulxq   %rdx, %r8, %rdx
        xorl    %ecx, %ecx
        movq    -64(%rsp), %rcx
        adcxq   -64(%rsp), %rcx
        adcxq   %r11, %r11
        adcxq   %r13, %r13
        adcxq   %r9, %r9
        adcxq   %rbp, %rbp
        adcxq   %rbx, %rbx
        adcxq   %rax, %rax
        adcxq   %rdi, %rdi
        adoxq   %rdx, %rcx
        movq    8(%rsi), %rdx
        movq    %rcx, -64(%rsp)
        mulxq   %rdx, %rdx, %rcx
        adcxq   %r14, %r14
        adoxq   %rdx, %r11
        adoxq   %r13, %rcx
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adoxq   %rdx, %r9
        adoxq   %r13, %rbp
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adoxq   %rdx, %rbx
        adoxq   %r13, %rax
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adoxq   %rdx, %rdi
        adcxq   %r10, %r10
        adoxq   %r13, %r14
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcxq   %r12, %r12
        adoxq   %rdx, %r10
        adcxq   %r15, %r15
        movq    48(%rsi), %rdx
        movq    %r10, -56(%rsp)
        mulxq   %rdx, %rdx, %r10
        adoxq   %r12, %r13
        adoxq   %rdx, %r15
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rsi, %r8
        movq    %r15, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r12, %r15
        movq    %r13, -40(%rsp)
        movq    %r14, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r13, %r14
        clc
        adcxq   %rsi, %rcx
        adcxq   %r12, %r9
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rsi, %r12
        adcxq   %rbp, %rsi
        adcxq   %rbx, %r13
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rbx
        adcxq   %rbx, %r14
        movq    -64(%rsp), %rdx
        movq    %rdi, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rbp, %rdi
        adoxq   %rbx, %r10
        addq    %r8, %r9
        adcxq   %r15, %rsi
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r8
        movq    %r10, -16(%rsp)
        mulxq   %r8, %r15, %r10
        movq    %rax, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rax, %r8
        adcxq   %r13, %r12
        adcxq   %rbx, %r14
        addq    %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rbp, %r13
        adcq    %r15, %rsi
        movq    %r11, %rdx
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r11
        mulxq   %r11, %r15, %rbx
        adcxq   %r12, %rax
        adcxq   %r14, %rbp
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r13
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %r12, %r14
        addq    %rdi, %rsi
        adcq    %r10, %rax
        adcq    %r8, %rbp
        adcq    $0, %r13
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rdi, %r8
        addq    %rsi, %r12
        adcq    %rax, %r15
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rax, %rsi
        adcxq   %rax, %rbp
        adcxq   %r13, %rdi
        adcq    $0, %r8
        xorl    %eax, %eax
        adoxq   %r15, %r14
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rcx, %r10
        adoxq   %rbx, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rbx, %r13
        adcxq   %rbx, %r14
        adoxq   %rdi, %rsi
        mulxq   %r11, %rbx, %rdi
        adcxq   %rbx, %rbp
        adcxq   %rsi, %rcx
        adoxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rbx, %rsi
        adcq    %r8, %rbx
        movq    %r9, %rdx
        mulxq   %r11, %r8, %r9
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %r15, %r11
        adcq    $0, %rsi
        addq    %rbp, %r13
        adcq    %rdi, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rbp, %rdi
        adcq    %r10, %rbx
        adcxq   %rax, %rsi
        addq    %r13, %r15
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %r10, %r13
        adcxq   %r8, %rcx
        adcq    %rbx, %r10
        adcq    %rbp, %rsi
        adcq    $0, %rdi
        movq    %r12, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rbx, %rbp
        addq    %rcx, %r11
        adcxq   %r10, %r9
        adcxq   %rsi, %r13
        adcxq   %rax, %rdi
        movq    FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rcx
        mulxq   %rcx, %rsi, %r8
        addq    %rsi, %r11
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r12, %rdx
        adcq    %rbx, %r9
        adcq    %r13, %rsi
        adcxq   %rdi, %r12
        adcxq   %rax, %rdx
        addq    %r9, %r8
        movq    %rdx, %rbx
        movq    %r14, %rdx
        mulxq   %rcx, %rcx, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r9, %r13
        adcq    %rsi, %rbp
        adcq    %r10, %r12
        adcq    $0, %rbx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rsi, %r10
        addq    %rcx, %r8
        adcxq   %rbp, %rsi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rcx, %rdx
        adcq    %rcx, %r12
        adcxq   %rbx, %r9
        adcq    $0, %r13
        addq    %rdi, %rsi
        adcq    %r10, %r12
        adcq    %rdx, %r9
        adcq    %r13, %rax
        addq    -8(%rsp), %r15
        adcxq   -24(%rsp), %r11
        adcxq   -32(%rsp), %r8
        adcq    -56(%rsp), %rsi
        adcxq   -40(%rsp), %r12
        adcq    -48(%rsp), %r9
        adcq    -16(%rsp), %rax
        movq    %r15, %rcx
        subq    $-1, %rcx
        movq    %r11, %rdx
        sbbq    $-1, %rdx
        movq    %r8, %rbx
        sbbq    $-1, %rbx
        movq    %rsi, %rbp
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+40(%rip), %rbp
        movq    %r12, %rdi
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rdi
        movq    %r9, %r10
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %r10
        movq    %rax, %r13
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r13
        cmovcq  %r9, %r10
        cmovcq  %rsi, %rbp
        cmovncq %rcx, %r15
        cmovcq  %rax, %r13
        movq    -72(%rsp), %rax
        movq    %r13, 48(%rax)
        cmovncq %rbx, %r8
        cmovcq  %r12, %rdi
        movq    %r10, 40(%rax)
        movq    %rdi, 32(%rax)
        movq    %rbp, 24(%rax)
        movq    %r8, 16(%rax)
        cmovcq  %r11, %rdx
        movq    %r15, (%rax)
        movq    %rdx, 8(%rax)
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
        .quad 0x0002341f27177344
        .quad 0x6cfc5fd681c52056
        .quad 0xfdc1767ae2ffffff

// void p434_square_adx_zen3(uint64_t out[7], const uint64_t a[7]);
// Promises: out * 2^448 = a * a (mod p); out < p
// Requires: a < p
// p = 0x2341f271773446cfc5fd681c520567bc65c783158aea3fdc1767ae2ffffffffffffffffffffffffffffffffffffffffffffffffffffff
// out: output uint64_t[7]
// a: input uint64_t[7]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[6]*2^384
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p434_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p434_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p434_square_adx_zen3):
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
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)(%rip), %r12
        adcxq   %r12, %rdi
        mulxq   %r9, %r12, %rax
        adoxq   %r12, %rdi
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)(%rip), %rax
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
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)(%rip), %r9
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
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)(%rip), %rax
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
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)(%rip), %rax
        adcxq   %rax, %r12
        movq    %r13, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+8(%rip), %rsi, %r13
        movq    %r12, -64(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+16(%rip), %r14, %r12
        xorl    %eax, %eax
        adcxq   -72(%rsp), %rsi
        movq    %rbp, -72(%rsp)
        movq    %rcx, -56(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+24(%rip), %rbp, %rcx
        adcxq   %r14, %r8
        adcxq   %rbp, %r10
        adoxq   %r13, %r8
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+32(%rip), %rbp
        mulxq   %rbp, %r13, %r14
        adoxq   %r12, %r10
        adcxq   %r11, %r13
        adoxq   %rcx, %r13
        movq    -88(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+16(%rip), %rcx, %r11
        adcxq   %rax, %r14
        adoxq   %rax, %r14
        movq    %r9, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+8(%rip), %r12, %r9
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
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+8(%rip), %r11, %r14
        adoxq   %r10, %r8
        adoxq   %rax, %rbx
        xorl    %eax, %eax
        adcxq   %r9, %r11
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+16(%rip), %r9, %r10
        adcxq   %rdi, %r9
        mulxq   %rcx, %rdi, %rdx
        adcxq   %r8, %rdi
        adoxq   %r14, %r9
        adoxq   %r10, %rdi
        movq    %rdx, %r8
        movq    %rsi, %rdx
        mulxq   %rcx, %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+16(%rip), %r14, %rcx
        adcxq   %rbx, %r13
        adcxq   %rax, %r15
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+8(%rip), %rbx, %rax
        clc
        adcxq   %r9, %rbx
        adcxq   %r14, %rdi
        mulxq   %rbp, %r9, %r14
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+8(%rip), %rdx
        movq    %r11, -80(%rsp)
        mulxq   %r12, %rbp, %r11
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+24(%rip), %rdx
        movq    %r11, -24(%rsp)
        movq    %r10, -16(%rsp)
        mulxq   %rbx, %r11, %r10
        movq    %r12, %rdx
        movq    %r10, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+32(%rip), %r12, %r10
        adoxq   %r8, %r13
        adcxq   %rsi, %r13
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)(%rip), %r15
        adcq    %r15, %r9
        adcq    $0, %r14
        xorl    %esi, %esi
        adcxq   %rdi, %rax
        adoxq   %rbp, %rax
        adcxq   %rcx, %r13
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+16(%rip), %rcx
        mulxq   %rcx, %rbp, %rdi
        adcxq   -16(%rsp), %r9
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+24(%rip), %r8, %r15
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
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+8(%rip), %rdi, %r14
        adcxq   %r12, %r15
        adcq    $0, %r10
        xorl    %esi, %esi
        adcxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+32(%rip), %rbp, %r12
        adcxq   %r8, %r9
        adoxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+24(%rip), %r8, %r9
        adcxq   %r15, %r8
        adcxq   %r10, %rbp
        movq    %rbx, %rdx
        mulxq   %rcx, %rbx, %r10
        adoxq   %r13, %r8
        adcxq   %rsi, %r12
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+8(%rip), %r13
        mulxq   %r13, %r13, %r15
        clc
        adcxq   %r14, %r13
        adcxq   %rbx, %r8
        adoxq   %r9, %rbp
        adoxq   %rsi, %r12
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+32(%rip), %rbx, %rdx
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
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+40(%rip), %r9
        movq    %r10, %r11
        sbbq    %rcx, %r11
        movq    %r12, %rcx
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+24(%rip), %rcx
        movq    %rsi, %r14
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_zen3_constants)+32(%rip), %r14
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
        .type FIELDSMITH_SYMBOL(p434_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p434_square_adx_zen3), .-FIELDSMITH_SYMBOL(p434_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p434_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0xfdc1767ae3000000
        .quad 0x7bc65c783158aea3
        .quad 0x6cfc5fd681c52056
        .quad 0x0002341f27177344
        .quad 0xfdc1767ae2ffffff

// void p434_square_adx_zen5(uint64_t out[7], const uint64_t a[7]);
// Promises: out * 2^448 = a * a (mod p); out < p
// Requires: a < p
// p = 0x2341f271773446cfc5fd681c520567bc65c783158aea3fdc1767ae2ffffffffffffffffffffffffffffffffffffffffffffffffffffff
// out: output uint64_t[7]
// a: input uint64_t[7]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[6]*2^384
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(p434_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p434_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(p434_square_adx_zen5):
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
        mulq    24(%rsi)
        movq    %rdx, %rcx
        movq    16(%rsi), %rdx
        mulxq   24(%rsi), %r8, %r9
        movq    8(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    32(%rsi), %rdx
        mulxq   24(%rsi), %rbp, %r12
        mulxq   16(%rsi), %r13, %r14
        addq    %r13, %r9
        mulxq   %r10, %r13, %r15
        adcq    %r14, %rbp
        adcq    $0, %r12
        addq    %rbx, %rax
        movq    40(%rsi), %rdx
        mulxq   %r10, %rbx, %r14
        movq    %rdi, -72(%rsp)
        mulxq   16(%rsi), %rdi, %r10
        adcq    %r8, %r13
        adcxq   %rbx, %r9
        mulxq   24(%rsi), %rbx, %r8
        adcxq   %rdi, %rbp
        adcxq   %rbx, %r12
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)(%rip), %r8
        addq    %rcx, %r13
        mulxq   32(%rsi), %rcx, %rbx
        adcq    %r15, %r9
        adcxq   %r14, %rbp
        adcxq   %r12, %r10
        movq    (%rsi), %rdx
        mulxq   8(%rsi), %rdi, %r12
        mulxq   16(%rsi), %r14, %r15
        adcq    %r8, %rcx
        adcq    $0, %rbx
        movq    %rdi, -64(%rsp)
        xorl    %edi, %edi
        mulxq   24(%rsi), %r8, %rdi
        adoxq   %r14, %r12
        adoxq   %r11, %r8
        mulxq   32(%rsi), %r11, %r14
        adoxq   %rax, %r11
        adcxq   %r8, %r15
        mulxq   40(%rsi), %rax, %r8
        adoxq   %rax, %r13
        adcxq   %r11, %rdi
        mulxq   48(%rsi), %rax, %r11
        adoxq   %r9, %rax
        adcxq   %r13, %r14
        adcxq   %rax, %r8
        movq    48(%rsi), %rdx
        movq    8(%rsi), %rax
        mulxq   %rax, %r9, %r13
        adoxq   %rbp, %r9
        adcxq   %r11, %r9
        mulxq   16(%rsi), %rbp, %r11
        adoxq   %rbp, %r10
        mulxq   24(%rsi), %rbp, %rax
        adoxq   %rbp, %rcx
        adcxq   %r13, %r10
        mulxq   32(%rsi), %rbp, %r13
        adoxq   %rbp, %rbx
        adcxq   %r11, %rcx
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)(%rip), %r13
        mulxq   40(%rsi), %rbp, %r11
        adcq    %rax, %rbx
        adcq    %r13, %rbp
        adcq    $0, %r11
        movq    (%rsi), %rdx
        mulxq   %rdx, %rax, %rdx
        xorl    %r13d, %r13d
        movq    %rax, -56(%rsp)
        movq    -64(%rsp), %rax
        adcxq   -64(%rsp), %rax
        adoxq   %rdx, %rax
        adcxq   %r12, %r12
        adcxq   %r15, %r15
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adoxq   %rdx, %r12
        adcxq   %rdi, %rdi
        adcxq   %r14, %r14
        movq    16(%rsi), %rdx
        movq    %r12, -64(%rsp)
        mulxq   %rdx, %rdx, %r12
        adcxq   %r8, %r8
        adcxq   %r9, %r9
        adoxq   %r13, %r15
        adcxq   %r10, %r10
        adoxq   %rdx, %rdi
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adoxq   %r12, %r14
        adoxq   %rdx, %r8
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %r13, %r9
        adoxq   %rdx, %r10
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcxq   %rcx, %rcx
        adcxq   %rbx, %rbx
        adoxq   %r12, %rcx
        adoxq   %rdx, %rbx
        movq    48(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adcxq   %rbp, %rbp
        adcxq   %r11, %r11
        adoxq   %rbp, %r13
        adoxq   %rdx, %r11
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)(%rip), %rbp
        adoxq   %rbp, %r12
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+8(%rip), %rdx
        movq    %r12, -48(%rsp)
        mulxq   -56(%rsp), %rsi, %r12
        xorl    %ebp, %ebp
        adoxq   %rsi, %r15
        movq    -56(%rsp), %rdx
        movq    %r11, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %rsi, %r11
        adoxq   %rsi, %rdi
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+24(%rip), %rsi
        movq    %r13, -32(%rsp)
        movq    %rbx, -24(%rsp)
        mulxq   %rsi, %r13, %rbx
        adcxq   %r12, %rdi
        adoxq   %r13, %r14
        adcxq   %r14, %r11
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+32(%rip), %r12, %r13
        adoxq   %r12, %r8
        adcxq   %rbx, %r8
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+8(%rip), %rax, %rbx
        adoxq   %rbp, %r13
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %r12, %r14
        adcxq   %rbp, %r13
        xorl    %ebp, %ebp
        adcxq   %rdi, %rax
        adcxq   %r11, %r12
        adoxq   %r12, %rbx
        mulxq   %rsi, %rdi, %r11
        adcxq   %r8, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+32(%rip), %r8, %r12
        adcxq   %r13, %r8
        movq    -64(%rsp), %rdx
        movq    %rcx, -56(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %r13, %rcx
        adoxq   %r14, %rdi
        adcxq   %rbp, %r12
        movq    %r10, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+8(%rip), %r14, %r10
        adoxq   %r8, %r11
        movq    %r9, -8(%rsp)
        mulxq   %rsi, %r8, %r9
        adoxq   %rbp, %r12
        xorl    %ebp, %ebp
        adoxq   %r14, %rbx
        adoxq   %rdi, %r13
        adcxq   %r13, %r10
        adoxq   %r8, %r11
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+32(%rip), %rdi
        mulxq   %rdi, %r8, %r13
        adoxq   %r12, %r8
        adcxq   %r11, %rcx
        adcxq   %r9, %r8
        movq    %r15, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+8(%rip), %r9, %r11
        adoxq   %rbp, %r13
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %r12, %r14
        mulxq   %rsi, %r15, %rdi
        adcxq   %rbp, %r13
        xorl    %ebp, %ebp
        adcxq   %r10, %r9
        adcxq   %r12, %rcx
        adoxq   %r11, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+32(%rip), %r10, %r11
        adcxq   %r8, %r15
        adoxq   %r14, %r15
        adcxq   %r13, %r10
        adoxq   %rdi, %r10
        movq    %rax, %rdx
        mulxq   %rsi, %rax, %rdi
        adcxq   %rbp, %r11
        adoxq   %rbp, %r11
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+8(%rip), %r8, %r12
        xorl    %ebp, %ebp
        adcxq   %r8, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %r8, %r13
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+32(%rip), %r14, %rdx
        adcxq   %r15, %r8
        adcxq   %rax, %r10
        adoxq   %r8, %r12
        adoxq   %r13, %r10
        adcxq   %r11, %r14
        adoxq   %rdi, %r14
        movq    %rdx, %rax
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+8(%rip), %rbx, %rdi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %r8, %r11
        adcxq   %rbp, %rax
        adoxq   %rbp, %rax
        addq    %rbx, %r12
        adcq    %r8, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+32(%rip), %rbx, %r8
        mulxq   %rsi, %r13, %r15
        adcxq   %r13, %r14
        adcxq   %rax, %rbx
        adcq    $0, %r8
        addq    %rdi, %r10
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+8(%rip), %rax, %rdi
        adcxq   %r14, %r11
        adcq    %r15, %rbx
        adcxq   %rbp, %r8
        xorl    %ebp, %ebp
        adcxq   %rax, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %rax, %r9
        adcxq   %rax, %r11
        mulxq   %rsi, %rax, %r13
        adoxq   %rdi, %r11
        adcxq   %rbx, %rax
        adoxq   %rax, %r9
        movq    FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+32(%rip), %rax
        mulxq   %rax, %rbx, %rdx
        adcxq   %rbx, %r8
        adcxq   %rbp, %rdx
        clc
        adcxq   -8(%rsp), %rcx
        adoxq   %r13, %r8
        adoxq   %rbp, %rdx
        adcq    -16(%rsp), %r12
        adcxq   -56(%rsp), %r10
        adcxq   -24(%rsp), %r11
        adcq    -32(%rsp), %r9
        adcq    -40(%rsp), %r8
        adcq    -48(%rsp), %rdx
        movq    %rcx, %rbx
        subq    $-1, %rbx
        movq    %r12, %rbp
        sbbq    $-1, %rbp
        movq    %r10, %rdi
        sbbq    $-1, %rdi
        movq    %r11, %r13
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+40(%rip), %r13
        movq    %r9, %r14
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_zen5_constants)+16(%rip), %r14
        movq    %r8, %r15
        sbbq    %rsi, %r15
        movq    %rdx, %rsi
        sbbq    %rax, %rsi
        cmovcq  %rdx, %rsi
        movq    -72(%rsp), %rax
        movq    %rsi, 48(%rax)
        cmovncq %rbx, %rcx
        cmovcq  %r12, %rbp
        cmovcq  %r9, %r14
        cmovcq  %r8, %r15
        movq    %r15, 40(%rax)
        movq    %r14, 32(%rax)
        cmovncq %r13, %r11
        cmovcq  %r10, %rdi
        movq    %rcx, (%rax)
        movq    %rdi, 16(%rax)
        movq    %r11, 24(%rax)
        movq    %rbp, 8(%rax)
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
        .type FIELDSMITH_SYMBOL(p434_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(p434_square_adx_zen5), .-FIELDSMITH_SYMBOL(p434_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p434_square_adx_zen5_constants):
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
