// p434: arithmetic modulo p = 2^216 * 3^137 - 1, in the montgomery representation (7 limbs).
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
        movq    16(%rsi), %rdx
        mulxq   32(%rsi), %rax, %rcx
        mulxq   24(%rsi), %r8, %r9
        xorl    %r10d, %r10d
        adcxq   %r9, %rax
        movq    24(%rsi), %rdx
        mulxq   32(%rsi), %r9, %r11
        adcxq   %rcx, %r9
        adcxq   %r10, %r11
        mulxq   8(%rsi), %rcx, %rbx
        movq    8(%rsi), %rdx
        mulxq   16(%rsi), %rbp, %r12
        xorl    %r10d, %r10d
        adcxq   %r12, %rcx
        mulxq   32(%rsi), %r12, %r13
        adcxq   %r12, %r8
        mulxq   40(%rsi), %r12, %r14
        adcxq   %r12, %rax
        movq    40(%rsi), %rdx
        mulxq   16(%rsi), %r12, %r15
        adcxq   %r12, %r9
        movq    %rdi, -32(%rsp)
        mulxq   24(%rsi), %r12, %rdi
        adcxq   %r12, %r11
        adcxq   %r10, %rdi
        xorl    %r10d, %r10d
        adcxq   %rbx, %r8
        adcxq   %r13, %rax
        adcxq   %r14, %r9
        adcxq   %r15, %r11
        mulxq   32(%rsi), %rbx, %r12
        adcxq   %rbx, %rdi
        adcxq   %r10, %r12
        movq    (%rsi), %rdx
        mulxq   16(%rsi), %rbx, %r13
        mulxq   8(%rsi), %r14, %r15
        xorl    %r10d, %r10d
        adcxq   %r15, %rbx
        mulxq   24(%rsi), %r15, %r10
        adcxq   %r15, %rbp
        adoxq   %r13, %rbp
        mulxq   32(%rsi), %r13, %r15
        adcxq   %r13, %rcx
        adoxq   %r10, %rcx
        mulxq   40(%rsi), %r10, %r13
        adcxq   %r10, %r8
        adoxq   %r15, %r8
        mulxq   48(%rsi), %r10, %r15
        adcxq   %r10, %rax
        adoxq   %r13, %rax
        movq    48(%rsi), %rdx
        mulxq   8(%rsi), %r10, %r13
        adcxq   %r10, %r9
        adoxq   %r15, %r9
        mulxq   16(%rsi), %r10, %r15
        adcxq   %r10, %r11
        adoxq   %r13, %r11
        mulxq   24(%rsi), %r10, %r13
        adcxq   %r10, %rdi
        adoxq   %r15, %rdi
        mulxq   32(%rsi), %r10, %r15
        adcxq   %r10, %r12
        adoxq   %r13, %r12
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r15
        mulxq   40(%rsi), %r10, %r13
        adoxq   %r10, %r15
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r13
        xorl    %r10d, %r10d
        adcxq   %r14, %r14
        adcxq   %rbx, %rbx
        adcxq   %rbp, %rbp
        adcxq   %rcx, %rcx
        adcxq   %r8, %r8
        adcxq   %rax, %rax
        adcxq   %r9, %r9
        adcxq   %r11, %r11
        adcxq   %rdi, %rdi
        adcxq   %r12, %r12
        adcxq   %r15, %r15
        adcxq   %r13, %r13
        movq    (%rsi), %rdx
        xorl    %r10d, %r10d
        mulxq   %rdx, %rdx, %r10
        adcxq   %r10, %r14
        movq    %rdx, %r10
        movq    8(%rsi), %rdx
        movq    %r14, -24(%rsp)
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %rbx
        adcxq   %r14, %rbp
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %rcx
        adcxq   %r14, %r8
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %rax
        adcxq   %r14, %r9
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %r11
        adcxq   %r14, %rdi
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %r12
        adcxq   %r14, %r15
        movq    48(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adcxq   %rdx, %r13
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %r14
        movq    %r10, %rdx
        xorl    %r10d, %r10d
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rsi, %r10
        adcxq   %rsi, %rbp
        movq    %r14, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rsi, %r14
        adcxq   %rsi, %rcx
        adoxq   %r10, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rsi, %r10
        adcxq   %rsi, %r8
        adoxq   %r14, %r8
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rsi, %rdx
        adcxq   %rsi, %rax
        adoxq   %r10, %rax
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rdx
        movq    %rdx, %rsi
        movq    -24(%rsp), %rdx
        xorl    %r14d, %r14d
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %r10, %r14
        adcxq   %r10, %rcx
        movq    %r13, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r10, %r13
        adcxq   %r10, %r8
        adoxq   %r14, %r8
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r10, %r14
        adcxq   %r10, %rax
        adoxq   %r13, %rax
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %r10, %rdx
        adcxq   %r10, %rsi
        adoxq   %r14, %rsi
        adcxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(p434_square_adx_constants)(%rip), %rdx
        movq    %rdx, %r10
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rbx, %r13
        xorl    %r14d, %r14d
        adcxq   %rbx, %r8
        movq    %r15, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rbx, %r15
        adcxq   %rbx, %rax
        adoxq   %r13, %rax
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rbx, %r13
        adcxq   %rbx, %rsi
        adoxq   %r15, %rsi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rbx, %rdx
        adcxq   %rbx, %r10
        adoxq   %r13, %r10
        adcxq   %r14, %rdx
        adoxq   %r14, %rdx
        movq    %rdx, %rbx
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rbp, %r13
        xorl    %r14d, %r14d
        adcxq   %rbp, %rax
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rbp, %r15
        adcxq   %rbp, %rsi
        adoxq   %r13, %rsi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rbp, %r13
        adcxq   %rbp, %r10
        adoxq   %r15, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rbp, %rdx
        adcxq   %rbp, %rbx
        adoxq   %r13, %rbx
        adcxq   %r14, %rdx
        adoxq   %r14, %rdx
        movq    %rdx, %rbp
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rcx, %r13
        xorl    %r14d, %r14d
        adcxq   %rcx, %rsi
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rcx, %r15
        adcxq   %rcx, %r10
        adoxq   %r13, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rcx, %r13
        adcxq   %rcx, %rbx
        adoxq   %r15, %rbx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rcx, %rdx
        adcxq   %rcx, %rbp
        adoxq   %r13, %rbp
        adcxq   %r14, %rdx
        adoxq   %r14, %rdx
        movq    %rdx, %rcx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %r8, %r13
        xorl    %r14d, %r14d
        adcxq   %r8, %r10
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r8, %r15
        adcxq   %r8, %rbx
        adoxq   %r13, %rbx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r8, %r13
        adcxq   %r8, %rbp
        adoxq   %r15, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %r8, %rdx
        adcxq   %r8, %rcx
        adoxq   %r13, %rcx
        adcxq   %r14, %rdx
        adoxq   %r14, %rdx
        movq    %rdx, %r8
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+8(%rip), %rax, %r13
        xorl    %r14d, %r14d
        adcxq   %rax, %rbx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %rax, %r15
        adcxq   %rax, %rbp
        adoxq   %r13, %rbp
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %rax, %r13
        adcxq   %rax, %rcx
        adoxq   %r15, %rcx
        mulxq   FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %rax, %rdx
        adcxq   %rax, %r8
        adoxq   %r13, %r8
        adcxq   %r14, %rdx
        adoxq   %r14, %rdx
        xorl    %eax, %eax
        adcxq   %rsi, %r9
        adcxq   %r10, %r11
        adcxq   %rbx, %rdi
        adcxq   %rbp, %r12
        adcxq   -24(%rsp), %rcx
        adcxq   -8(%rsp), %r8
        adcxq   -16(%rsp), %rdx
        movq    %r9, %rax
        subq    $-1, %rax
        movq    %r11, %rbx
        sbbq    $-1, %rbx
        movq    %rdi, %rbp
        sbbq    $-1, %rbp
        movq    %r12, %rsi
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+40(%rip), %rsi
        movq    %rcx, %r10
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+16(%rip), %r10
        movq    %r8, %r13
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+24(%rip), %r13
        movq    %rdx, %r14
        sbbq    FIELDSMITH_LOCAL(p434_square_adx_constants)+32(%rip), %r14
        cmovcq  %r9, %rax
        movq    -32(%rsp), %r9
        movq    %rax, (%r9)
        cmovcq  %r11, %rbx
        movq    %rbx, 8(%r9)
        cmovcq  %rdi, %rbp
        movq    %rbp, 16(%r9)
        cmovcq  %r12, %rsi
        movq    %rsi, 24(%r9)
        cmovcq  %rcx, %r10
        movq    %r10, 32(%r9)
        cmovcq  %r8, %r13
        movq    %r13, 40(%r9)
        cmovcq  %rdx, %r14
        movq    %r14, 48(%r9)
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
