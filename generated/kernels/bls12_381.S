// bls12_381: arithmetic modulo p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab, in the montgomery representation (6 limbs).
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

// void bls12_381_mul_adx(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_mul_adx):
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
        movq    (%rsi), %r10
        xorl    %ebx, %ebx
        mulxq   %r10, %r11, %rbx
        adcxq   %r8, %rbx
        movq    16(%rsi), %r8
        mulxq   %r8, %rbp, %r12
        adcxq   %rbp, %r9
        movq    24(%rsi), %rbp
        mulxq   %rbp, %r13, %r14
        adcxq   %r13, %r12
        movq    32(%rsi), %r13
        movq    %rdi, -64(%rsp)
        mulxq   %r13, %r15, %rdi
        movq    8(%rax), %rdx
        movq    %r11, -56(%rsp)
        mulxq   %rcx, %r11, %r13
        mulxq   %r10, %rcx, %rbp
        adoxq   %rbx, %rcx
        adcxq   %r15, %r14
        movq    40(%rsi), %rdx
        mulxq   (%rax), %rbx, %r15
        adcxq   %rbx, %rdi
        adoxq   %r9, %r11
        movq    8(%rax), %rdx
        mulxq   %r8, %rbx, %r9
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %r15
        adoxq   %rbx, %r12
        clc
        adcxq   %r11, %rbp
        mulxq   24(%rsi), %rbx, %r11
        movq    %rcx, -48(%rsp)
        mulxq   32(%rsi), %rcx, %r8
        adcxq   %r13, %r12
        adoxq   %r14, %rbx
        adoxq   %rdi, %rcx
        mulxq   40(%rsi), %rdi, %r13
        adcxq   %rbx, %r9
        movq    16(%rax), %rdx
        mulxq   %r10, %rbx, %r14
        adoxq   %r15, %rdi
        adcxq   %rcx, %r11
        adcxq   %rdi, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %r13
        mulxq   8(%rsi), %rcx, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %r13
        xorl    %r15d, %r15d
        adoxq   %rbp, %rbx
        mulxq   24(%rsi), %rbp, %r15
        adoxq   %rcx, %r12
        adcxq   %r12, %r14
        mulxq   16(%rsi), %rcx, %r12
        adoxq   %r9, %rcx
        adcxq   %rdi, %rcx
        mulxq   32(%rsi), %rdi, %r9
        adoxq   %rbp, %r11
        adoxq   %r8, %rdi
        mulxq   40(%rsi), %rbp, %r8
        adcxq   %r12, %r11
        adoxq   %r13, %rbp
        adcxq   %r15, %rdi
        adcxq   %rbp, %r9
        movq    24(%rax), %rdx
        movq    32(%rsi), %rbp
        mulxq   %rbp, %r12, %r13
        movq    %rbx, -40(%rsp)
        mulxq   %r10, %r15, %rbx
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %r8
        adcq    $0, %r8
        testq   %r14, %r14
        adoxq   %r15, %r14
        movq    8(%rsi), %r15
        movq    %r14, -32(%rsp)
        mulxq   %r15, %r14, %rbp
        adoxq   %rcx, %r14
        mulxq   16(%rsi), %rcx, %r15
        adcxq   %rbx, %r14
        adoxq   %rcx, %r11
        adcxq   %rbp, %r11
        mulxq   24(%rsi), %rcx, %rbx
        adoxq   %rcx, %rdi
        adcxq   %r15, %rdi
        adoxq   %r12, %r9
        mulxq   40(%rsi), %rcx, %rbp
        adoxq   %r8, %rcx
        adcxq   %r9, %rbx
        movq    32(%rax), %rdx
        mulxq   %r10, %r8, %r9
        adcxq   %r13, %rcx
        mulxq   24(%rsi), %r12, %r13
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rbp
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rbp
        xorl    %r15d, %r15d
        adcxq   %r14, %r8
        mulxq   8(%rsi), %r14, %r15
        adcxq   %r14, %r11
        movq    %r8, -24(%rsp)
        mulxq   16(%rsi), %r14, %r8
        adcxq   %r14, %rdi
        adoxq   %r11, %r9
        adcxq   %r12, %rbx
        mulxq   32(%rsi), %r11, %r12
        adoxq   %r15, %rdi
        adcxq   %rcx, %r11
        mulxq   40(%rsi), %rcx, %r14
        movq    40(%rax), %rdx
        mulxq   %r10, %r10, %r15
        adcxq   %rcx, %rbp
        adoxq   %r8, %rbx
        adoxq   %r11, %r13
        mulxq   16(%rsi), %rcx, %r8
        adoxq   %r12, %rbp
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %r11
        adcxq   %r11, %r14
        adoxq   %r11, %r14
        movq    24(%rsi), %r12
        mulxq   %r12, %r12, %rax
        xorl    %r11d, %r11d
        adcxq   %r10, %r9
        mulxq   8(%rsi), %r10, %r11
        adcxq   %r10, %rdi
        adcxq   %rcx, %rbx
        adoxq   %r15, %rdi
        mulxq   32(%rsi), %rcx, %r10
        adoxq   %r11, %rbx
        adcxq   %r12, %r13
        mulxq   40(%rsi), %r11, %r12
        adcxq   %rbp, %rcx
        movq    -56(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+8(%rip), %rbp, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+16(%rip), %r15
        movq    %rbx, -16(%rsp)
        movq    %rdi, -8(%rsp)
        mulxq   %r15, %rbx, %rdi
        adoxq   %r8, %r13
        adoxq   %rax, %rcx
        adcxq   %r11, %r14
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rax
        adcxq   %rax, %r12
        adoxq   %r14, %r10
        adoxq   %rax, %r12
        xorl    %eax, %eax
        adcxq   -48(%rsp), %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+24(%rip), %r8, %r11
        adcxq   -40(%rsp), %r8
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+32(%rip), %r8, %r14
        movq    %r12, -48(%rsp)
        movq    %r10, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+40(%rip), %r12, %r10
        adcxq   -32(%rsp), %rbx
        adcxq   -24(%rsp), %r8
        adoxq   %r11, %rbx
        adcxq   %r12, %r9
        adoxq   %rdi, %r8
        adoxq   %r9, %r14
        adcxq   %rax, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rdi, %r9
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+8(%rip), %rbp, %r11
        adoxq   %rdi, %r10
        adoxq   %rax, %r9
        xorl    %eax, %eax
        adcxq   %rsi, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+24(%rip), %rsi, %rdi
        adcxq   %rsi, %rbx
        adoxq   %rbx, %r11
        mulxq   %r15, %rbx, %rsi
        adcxq   %r8, %rbx
        adoxq   %rbx, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+32(%rip), %rbx, %r8
        adcxq   %r14, %rbx
        adoxq   %rbx, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+40(%rip), %rbx
        mulxq   %rbx, %r12, %r14
        adcxq   %r10, %r12
        adoxq   %r12, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %r10, %r12
        adcxq   %r10, %r9
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+8(%rip), %rbp, %r10
        adoxq   %r9, %r14
        adcxq   %rax, %r12
        adoxq   %rax, %r12
        xorl    %eax, %eax
        adcxq   %r11, %rbp
        mulxq   %r15, %r9, %r11
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+24(%rip), %r15
        movq    %rcx, -56(%rsp)
        mulxq   %r15, %rcx, %rax
        adcxq   %rdi, %rcx
        adoxq   %r10, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+32(%rip), %rdi, %r10
        adcxq   %rsi, %r9
        adcxq   %r8, %rdi
        adoxq   %rax, %r9
        adoxq   %r11, %rdi
        mulxq   %rbx, %rax, %rsi
        adcxq   %rax, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rax, %r8
        adcxq   %r12, %rax
        movq    %rbp, %rdx
        mulxq   %rbx, %rbp, %r11
        adoxq   %r10, %r14
        adoxq   %rax, %rsi
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %r8
        mulxq   %r15, %rax, %r10
        xorl    %ebx, %ebx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+8(%rip), %r12, %rbx
        adcxq   %r12, %rcx
        adcxq   %r9, %rax
        adoxq   %rbx, %rax
        movq    $0x5fb6d192233b3b63, %rbx
        mulxq   %rbx, %r9, %r12
        movq    %r13, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+16(%rip), %r15, %r13
        adcxq   %rdi, %r15
        adcxq   %r9, %r14
        adcxq   %rbp, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rbp, %rdi
        adcxq   %rbp, %r8
        movq    %rcx, %rdx
        mulxq   %rbx, %rbx, %rcx
        adoxq   %r15, %r10
        adoxq   %r14, %r13
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+8(%rip), %rbp, %r9
        adoxq   %rsi, %r12
        adoxq   %r11, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+16(%rip), %rsi, %r11
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+24(%rip), %r14, %r15
        adoxq   %rax, %rbp
        adoxq   %r14, %r10
        adoxq   %rsi, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+40(%rip), %rax, %rsi
        adoxq   %rbx, %r12
        adoxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rax, %rbx
        adoxq   %rdi, %rax
        adcxq   %r9, %r10
        adcxq   %r15, %r13
        adcxq   %r12, %r11
        adcxq   %r8, %rcx
        adcxq   %rax, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+56(%rip), %rdx
        mulxq   %rbp, %rax, %rdx
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+64(%rip), %rax, %rdi
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+72(%rip), %r8, %r9
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+80(%rip), %r12
        xorl    %r15d, %r15d
        mulxq   %r12, %r14, %r15
        adoxq   %r8, %rbp
        adoxq   %r14, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+88(%rip), %rbp, %r8
        adoxq   %rbp, %r13
        adcxq   %r9, %r10
        adcxq   %r15, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+96(%rip), %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+104(%rip), %r14, %rdx
        adoxq   %rax, %r11
        adoxq   %r14, %rcx
        adoxq   %rsi, %rbp
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rbx
        adcq    %r11, %r8
        adcq    %rdi, %rcx
        adcq    %rdx, %rbp
        adcq    %rbx, %r9
        clc
        adcxq   -8(%rsp), %r10
        adcxq   -16(%rsp), %r13
        adcxq   -32(%rsp), %r8
        adcxq   -56(%rsp), %rcx
        adcxq   -40(%rsp), %rbp
        adcxq   -48(%rsp), %r9
        movq    %r10, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+72(%rip), %rax
        movq    %r13, %rdx
        sbbq    %r12, %rdx
        movq    %r8, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+88(%rip), %rbx
        movq    %rcx, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+64(%rip), %rsi
        movq    %rbp, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+104(%rip), %rdi
        movq    %r9, %r11
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+96(%rip), %r11
        cmovcq  %r13, %rdx
        cmovcq  %r8, %rbx
        movq    -64(%rsp), %r8
        movq    %rbx, 16(%r8)
        cmovcq  %rbp, %rdi
        movq    %rdx, 8(%r8)
        movq    %rdi, 32(%r8)
        cmovcq  %r10, %rax
        movq    %rax, (%r8)
        cmovncq %r11, %r9
        movq    %r9, 40(%r8)
        cmovcq  %rcx, %rsi
        movq    %rsi, 24(%r8)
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
        .type FIELDSMITH_SYMBOL(bls12_381_mul_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_381_mul_adx), .-FIELDSMITH_SYMBOL(bls12_381_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_mul_adx_constants):
        .quad 0x0000000000000000
        .quad 0x6a4aaa14be07a408
        .quad 0x622385e49d0feeb0
        .quad 0x5d4f098d2923b9a3
        .quad 0x5fb6d192233b3b63
        .quad 0x2cffcd0f221a175b
        .quad 0x0e035b9b1e00bc8e
        .quad 0x89f3fffcfffcfffd
        .quad 0x64774b84f38512bf
        .quad 0xb9feffffffffaaab
        .quad 0x1eabfffeb153ffff
        .quad 0x6730d2a0f6b0f624
        .quad 0x1a0111ea397fe69a
        .quad 0x4b1ba7b6434bacd7

// void bls12_381_square_adx(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_square_adx):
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
        movq    24(%rsi), %rdx
        mulxq   %rax, %r9, %r10
        movq    8(%rsi), %r11
        xorl    %ebp, %ebp
        mulxq   %r11, %rbx, %rbp
        adoxq   %rbx, %r8
        movq    32(%rsi), %rdx
        mulxq   %r11, %rbx, %r12
        mulxq   %rax, %r13, %r14
        adoxq   %rbx, %r9
        adcxq   %rbp, %r9
        adoxq   %r13, %r10
        movq    24(%rsi), %rbx
        mulxq   %rbx, %rbp, %r13
        movq    (%rsi), %rdx
        movq    %rdi, -56(%rsp)
        mulxq   %rbx, %r15, %rdi
        movl    $0, %ebx
        adoxq   %rbx, %r14
        adcxq   %r10, %r12
        adcxq   %r14, %rbp
        adcxq   %rbx, %r13
        mulxq   %rax, %r10, %r14
        xorl    %eax, %eax
        mulxq   %r11, %rbx, %rax
        adoxq   %r10, %rax
        adoxq   %rcx, %r15
        mulxq   32(%rsi), %rcx, %r10
        adcxq   %r15, %r14
        adoxq   %rcx, %r8
        movq    40(%rsi), %rdx
        mulxq   %r11, %rcx, %r15
        adcxq   %r8, %rdi
        mulxq   (%rsi), %r8, %r11
        adoxq   %r8, %r9
        adoxq   %r12, %rcx
        mulxq   16(%rsi), %r8, %r12
        adcxq   %r10, %r9
        adcxq   %r11, %rcx
        adoxq   %r8, %rbp
        mulxq   24(%rsi), %r8, %r10
        adcxq   %rbp, %r15
        adoxq   %r8, %r13
        mulxq   32(%rsi), %rbp, %r8
        adcxq   %r12, %r13
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %r10
        adcq    %rbp, %r10
        adcq    $0, %r8
        xorl    %ebp, %ebp
        adoxq   %rbx, %rbx
        movq    (%rsi), %rdx
        mulxq   %rdx, %r11, %rdx
        adcxq   %rdx, %rbx
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %rax, %rax
        adcxq   %rdx, %rax
        adoxq   %r14, %r14
        adoxq   %rdi, %rdi
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adcxq   %r14, %r12
        adcxq   %rdx, %rdi
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adoxq   %r9, %r9
        adoxq   %rcx, %rcx
        adoxq   %r15, %r15
        adcxq   %rbp, %r9
        adcxq   %rdx, %rcx
        adcxq   %r15, %r14
        adoxq   %r13, %r13
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adcxq   %rdx, %r13
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r15
        adoxq   %r10, %r10
        adoxq   %r8, %r8
        adcq    %rbp, %r10
        adcxq   %rdx, %r8
        adcxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %r15
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+8(%rip), %rbp, %rsi
        xorl    %r11d, %r11d
        adcxq   %rbx, %rbp
        movq    %r15, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+16(%rip), %rbx, %r15
        movq    %r8, -40(%rsp)
        movq    %r10, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+24(%rip), %r8, %r10
        adcxq   %rax, %rbx
        adoxq   %rbx, %rsi
        adcxq   %r12, %r8
        adoxq   %r15, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+32(%rip), %rax, %rbx
        adcxq   %rdi, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+40(%rip), %rdi, %r12
        adcxq   %rdi, %r9
        adoxq   %r10, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+48(%rip), %rdi, %r10
        adcxq   %r11, %r12
        adoxq   %rbx, %r9
        movq    $0x6a4aaa14be07a408, %rdx
        mulxq   %rbp, %rbx, %r15
        clc
        adcxq   %rsi, %rbx
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+16(%rip), %rbp, %rsi
        adcxq   %r8, %rbp
        movq    %r13, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+40(%rip), %r8, %r13
        adoxq   %r12, %rdi
        adoxq   %r11, %r10
        movq    $0x622385e49d0feeb0, %r12
        movq    %r14, -16(%rsp)
        movq    %rcx, -8(%rsp)
        mulxq   %r12, %r14, %rcx
        movl    $1, %r12d
        decl    %r12d
        adoxq   %r15, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+32(%rip), %r12, %r15
        adcxq   %rax, %r14
        adcxq   %r9, %r12
        adoxq   %rsi, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+48(%rip), %rax, %rsi
        adoxq   %r12, %rcx
        adcxq   %rdi, %r8
        adoxq   %r8, %r15
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+48(%rip), %rbx, %rdi
        adcxq   %rax, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+8(%rip), %rax, %r8
        adcxq   %r11, %rsi
        adoxq   %r13, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+16(%rip), %r9, %r12
        adoxq   %r11, %rsi
        xorl    %r11d, %r11d
        adcxq   %rax, %rbp
        adcxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+24(%rip), %rax, %r9
        adcxq   %rcx, %rax
        adoxq   %r14, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+32(%rip), %rcx, %r13
        adcxq   %rcx, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+40(%rip), %rcx, %r14
        adoxq   %r12, %rax
        adcxq   %rcx, %r10
        adcxq   %rsi, %rbx
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+8(%rip), %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+24(%rip), %rsi, %r12
        adoxq   %r15, %r9
        adoxq   %r13, %r10
        adoxq   %r14, %rbx
        adcxq   %r11, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+40(%rip), %r13, %r14
        adoxq   %r11, %rdi
        xorl    %r11d, %r11d
        adoxq   %rcx, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+16(%rip), %rcx, %r15
        adoxq   %rcx, %rax
        adoxq   %r9, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+32(%rip), %rcx, %r9
        adoxq   %r10, %rcx
        adoxq   %r13, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+48(%rip), %r10, %r13
        adcxq   %rax, %rbp
        adcxq   %r15, %rsi
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+48(%rip), %rax, %r8
        adoxq   %r10, %rdi
        adcxq   %r12, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+8(%rip), %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+16(%rip), %r15, %r11
        adcxq   %r9, %rbx
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %r13
        adcq    %rdi, %r14
        adcq    $0, %r13
        xorl    %edi, %edi
        adoxq   %r10, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+24(%rip), %r9, %r10
        adoxq   %rsi, %r15
        adoxq   %rcx, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+32(%rip), %rcx, %rsi
        adoxq   %rcx, %rbx
        adcxq   %r15, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+40(%rip), %rcx, %rdx
        adcxq   %r11, %r9
        adoxq   %r14, %rcx
        adoxq   %r13, %rax
        adoxq   %rdi, %r8
        adcq    %r10, %rbx
        adcq    %rcx, %rsi
        adcq    %rdx, %rax
        adcq    $0, %r8
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+56(%rip), %rdx
        imulq   %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+64(%rip), %rcx, %r10
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+72(%rip), %r11
        mulxq   %r11, %r13, %r14
        xorl    %edi, %edi
        adoxq   %rcx, %rbp
        adoxq   %r13, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+80(%rip), %rcx, %rbp
        adcxq   %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+88(%rip), %r10, %r13
        adoxq   %rcx, %r9
        adcxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+96(%rip), %rcx, %r9
        adoxq   %rcx, %rbx
        adcxq   %rbp, %rbx
        adoxq   %r10, %rsi
        adcxq   %rsi, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+104(%rip), %rcx, %rdx
        adoxq   %rcx, %rax
        adoxq   %r8, %rdi
        adcxq   %rax, %r13
        adcxq   %rdx, %rdi
        addq    -8(%rsp), %r12
        adcq    -16(%rsp), %r14
        adcxq   -24(%rsp), %rbx
        adcxq   -32(%rsp), %r9
        adcxq   -40(%rsp), %r13
        adcxq   -48(%rsp), %rdi
        movq    %r12, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+64(%rip), %rax
        movq    %r14, %rcx
        sbbq    %r11, %rcx
        movq    %rbx, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+80(%rip), %rdx
        movq    %r9, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+96(%rip), %rbp
        movq    %r13, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+88(%rip), %rsi
        movq    %rdi, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+104(%rip), %r8
        cmovcq  %rbx, %rdx
        cmovcq  %r14, %rcx
        cmovcq  %r12, %rax
        cmovcq  %r9, %rbp
        cmovcq  %rdi, %r8
        movq    -56(%rsp), %rbx
        movq    %rcx, 8(%rbx)
        cmovcq  %r13, %rsi
        movq    %rsi, 32(%rbx)
        movq    %rdx, 16(%rbx)
        movq    %rax, (%rbx)
        movq    %rbp, 24(%rbx)
        movq    %r8, 40(%rbx)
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
        .type FIELDSMITH_SYMBOL(bls12_381_square_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_381_square_adx), .-FIELDSMITH_SYMBOL(bls12_381_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0x6a4aaa14be07a408
        .quad 0x5d4f098d2923b9a3
        .quad 0x622385e49d0feeb0
        .quad 0x5fb6d192233b3b63
        .quad 0x2cffcd0f221a175b
        .quad 0x0e035b9b1e00bc8e
        .quad 0x89f3fffcfffcfffd
        .quad 0xb9feffffffffaaab
        .quad 0x1eabfffeb153ffff
        .quad 0x6730d2a0f6b0f624
        .quad 0x4b1ba7b6434bacd7
        .quad 0x64774b84f38512bf
        .quad 0x1a0111ea397fe69a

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
