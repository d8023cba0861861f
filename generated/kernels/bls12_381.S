// bls12_381: arithmetic modulo p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab, in the montgomery representation (6 limbs).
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
        mulxq   (%rsi), %rcx, %r8
        movq    8(%rsi), %r9
        mulxq   %r9, %r10, %r11
        mulxq   40(%rsi), %rbx, %rbp
        movq    16(%rsi), %r12
        mulxq   %r12, %r13, %r14
        movq    %rdi, -32(%rsp)
        mulxq   32(%rsi), %r15, %rdi
        addq    %r8, %r10
        adcxq   %r11, %r13
        mulxq   24(%rsi), %r8, %rdx
        adcq    %r8, %r14
        adcq    %rdx, %r15
        adcxq   %rdi, %rbx
        adcq    $0, %rbp
        movq    8(%rax), %rdx
        mulxq   (%rsi), %rdi, %r8
        addq    %r10, %rdi
        mulxq   %r9, %r10, %r11
        movq    %rax, -24(%rsp)
        mulxq   %r12, %r9, %rax
        adcq    %r13, %r10
        mulxq   24(%rsi), %r13, %r12
        adcq    %r9, %r14
        adcxq   %r15, %r13
        mulxq   32(%rsi), %r9, %r15
        adcq    %rbx, %r9
        mulxq   40(%rsi), %rbx, %rdx
        adcq    %rbx, %rbp
        adcq    $0, %rdx
        addq    %r10, %r8
        adcxq   %r14, %r11
        adcq    %r13, %rax
        adcq    %r9, %r12
        movq    %rdx, %rbx
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rcx, %r9
        adcq    %r15, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+8(%rip), %r10, %r13
        adcq    $0, %rbx
        xorl    %r14d, %r14d
        adoxq   %rcx, %r8
        adoxq   %r11, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+16(%rip), %rcx, %r11
        adoxq   %rcx, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+24(%rip), %rcx, %r15
        adcxq   %r10, %r9
        adcxq   %r13, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+32(%rip), %r10, %r13
        adoxq   %rcx, %r12
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+40(%rip), %rcx
        mulxq   %rcx, %r14, %rdx
        adcxq   %r12, %r11
        adoxq   %rbp, %r10
        adcxq   %r10, %r15
        adoxq   %r14, %rbx
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rdx
        adcxq   %rbx, %r13
        movq    %rdx, %rbx
        movq    %rdi, %rdx
        movq    $0x6a4aaa14be07a408, %rbp
        mulxq   %rbp, %rdi, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+56(%rip), %r12, %r14
        movl    $0, %ebp
        adcxq   %rbp, %rbx
        xorl    %ebp, %ebp
        adoxq   %r8, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+64(%rip), %r8, %rcx
        adoxq   %r9, %r12
        adcxq   %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+72(%rip), %r9, %r10
        adoxq   %rax, %r8
        adoxq   %r11, %r9
        adcxq   %r14, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+80(%rip), %rax, %r11
        adcxq   %rcx, %r9
        adoxq   %rax, %r15
        adcxq   %r15, %r10
        movq    $0xe035b9b1e00bc8e, %rax
        mulxq   %rax, %rcx, %r14
        adoxq   %rcx, %r13
        adoxq   %rbp, %rbx
        movq    -24(%rsp), %rcx
        movq    16(%rcx), %rdx
        mulxq   (%rsi), %r15, %rax
        adcq    %r13, %r11
        mulxq   8(%rsi), %r13, %rbp
        adcq    %r14, %rbx
        addq    %rdi, %r15
        mulxq   16(%rsi), %rdi, %r14
        adcxq   %r13, %r12
        adcq    %rdi, %r8
        movq    24(%rsi), %rdi
        movq    %r15, -16(%rsp)
        mulxq   %rdi, %r13, %r15
        mulxq   32(%rsi), %rdi, %rcx
        adcxq   %r13, %r9
        mulxq   40(%rsi), %r13, %rdx
        adcxq   %r10, %rdi
        adcxq   %r11, %r13
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rbx
        addq    %rax, %r12
        adcq    %r8, %rbp
        adcxq   %r14, %r9
        adcq    %rdi, %r15
        adcxq   %rcx, %r13
        adcq    %rdx, %rbx
        movq    -24(%rsp), %rax
        movq    24(%rax), %rdx
        mulxq   16(%rsi), %rcx, %rdi
        mulxq   (%rsi), %r8, %r10
        xorl    %r14d, %r14d
        mulxq   8(%rsi), %r11, %r14
        adcxq   %r12, %r8
        adcxq   %r11, %rbp
        adcxq   %r9, %rcx
        mulxq   24(%rsi), %r9, %r11
        adcxq   %r9, %r15
        movq    32(%rsi), %r9
        mulxq   %r9, %r12, %rax
        adcxq   %r13, %r12
        mulxq   40(%rsi), %r13, %rdx
        adcxq   %rbx, %r13
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rdx
        clc
        adcxq   %rbp, %r10
        adcxq   %rcx, %r14
        adcxq   %rdi, %r15
        adcxq   %r11, %r12
        movq    %rdx, %rcx
        movq    -16(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+24(%rip), %rbx, %rbp
        adcxq   %r13, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)(%rip), %rdi, %r11
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %rcx
        clc
        adcxq   %r10, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+16(%rip), %r10, %r13
        movq    %rsi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+8(%rip), %r9, %rsi
        adcxq   %r14, %r9
        adcq    %r15, %r10
        adcq    %rbx, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+40(%rip), %rbx, %r14
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+32(%rip), %r15
        mulxq   %r15, %r15, %rdx
        adcxq   %rax, %r15
        adcq    %rcx, %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %r14
        movq    %rdx, %rax
        movq    %r8, %rdx
        xorl    %r8d, %r8d
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+88(%rip), %rcx, %r8
        adcxq   %r11, %r9
        adcxq   %r10, %rsi
        adcxq   %r12, %r13
        adcq    %r15, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+56(%rip), %r10, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+64(%rip), %r12, %r15
        adcxq   %rbx, %rax
        adcq    $0, %r14
        addq    %rdi, %rcx
        adcxq   %r9, %r10
        adcq    %rsi, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+72(%rip), %rbx, %rsi
        adcq    %r13, %rbx
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+96(%rip), %rdi
        mulxq   %rdi, %r9, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+80(%rip), %rdi, %rdx
        adcq    %rbp, %rdi
        adcq    %r9, %rax
        adcq    $0, %r14
        addq    %r8, %r10
        adcq    %r12, %r11
        adcq    %r15, %rbx
        movq    %rdx, %rbp
        movq    -24(%rsp), %r8
        movq    32(%r8), %rdx
        movq    -8(%rsp), %r9
        mulxq   (%r9), %r12, %r15
        adcq    %rdi, %rsi
        adcq    %rax, %rbp
        adcq    %r14, %r13
        mulxq   16(%r9), %rax, %rdi
        xorl    %r8d, %r8d
        mulxq   8(%r9), %r14, %r8
        adcxq   %rcx, %r12
        adcxq   %r14, %r10
        adcq    %rax, %r11
        mulxq   32(%r9), %rax, %rcx
        movq    %rcx, -16(%rsp)
        mulxq   24(%r9), %r14, %rcx
        adcq    %r14, %rbx
        adcxq   %rax, %rsi
        mulxq   40(%r9), %rax, %r14
        movq    %r12, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+88(%rip), %r12, %r9
        adcxq   %rbp, %rax
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %r13
        xorl    %ebp, %ebp
        adoxq   %r15, %r10
        adoxq   %r11, %r8
        adoxq   %rbx, %rdi
        adcxq   %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+56(%rip), %rbx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+64(%rip), %r11, %r15
        adcxq   %r8, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+72(%rip), %r8, %rbp
        adoxq   %rcx, %rsi
        adcxq   %r11, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+80(%rip), %rcx, %r11
        adoxq   -16(%rsp), %rax
        adcxq   %r8, %rsi
        adcxq   %rcx, %rax
        adoxq   %r13, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+96(%rip), %rcx, %rdx
        adcq    %rcx, %r14
        adcq    $0, %rdx
        addq    %rbx, %r9
        adcxq   %r10, %rdi
        adcxq   %rsi, %r15
        movq    %rdx, %rcx
        movq    -24(%rsp), %rbx
        movq    40(%rbx), %rdx
        movq    -8(%rsp), %rsi
        mulxq   (%rsi), %r8, %r10
        adcq    %rbp, %rax
        adcxq   %r14, %r11
        adcq    $0, %rcx
        addq    %r12, %r8
        movq    16(%rsi), %rbp
        mulxq   %rbp, %rbp, %r12
        mulxq   8(%rsi), %r13, %r14
        adcq    %r9, %r13
        adcq    %rbp, %rdi
        mulxq   40(%rsi), %rbp, %r9
        movq    24(%rsi), %rbx
        movq    %r8, -24(%rsp)
        mulxq   %rbx, %rbx, %r8
        adcq    %r15, %rbx
        mulxq   32(%rsi), %r15, %rdx
        adcq    %r15, %rax
        adcxq   %r11, %rbp
        adcq    $0, %r9
        clc
        adcxq   %r10, %r13
        adcxq   %rdi, %r14
        adcxq   %rbx, %r12
        adcxq   %rax, %r8
        adcq    %rdx, %rbp
        adcq    %rcx, %r9
        movq    -24(%rsp), %rdx
        imulq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+104(%rip), %rdx
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+112(%rip), %rax
        mulxq   %rax, %rcx, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+120(%rip), %rsi, %rdi
        addq    -24(%rsp), %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+128(%rip), %rsi, %r10
        adcxq   %r13, %rcx
        adcq    %rsi, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+136(%rip), %rsi, %r11
        adcq    %rsi, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+144(%rip), %rsi, %r13
        adcq    %rsi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+152(%rip), %rsi, %rdx
        adcxq   %rbp, %rsi
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+48(%rip), %r9
        addq    %rdi, %rcx
        adcq    %r14, %rbx
        adcxq   %r10, %r12
        adcxq   %r11, %r8
        adcxq   %rsi, %r13
        adcq    %rdx, %r9
        movq    %rcx, %rdx
        subq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+120(%rip), %rdx
        movq    %rbx, %rbp
        sbbq    %rax, %rbp
        movq    %r12, %rax
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+128(%rip), %rax
        movq    %r8, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+136(%rip), %rsi
        movq    %r13, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+144(%rip), %rdi
        movq    %r9, %r10
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_constants)+152(%rip), %r10
        cmovncq %rbp, %rbx
        cmovcq  %r13, %rdi
        movq    -32(%rsp), %rbp
        movq    %rbx, 8(%rbp)
        cmovncq %rax, %r12
        cmovncq %r10, %r9
        cmovcq  %r8, %rsi
        cmovcq  %rcx, %rdx
        movq    %rdx, (%rbp)
        movq    %r9, 40(%rbp)
        movq    %r12, 16(%rbp)
        movq    %rdi, 32(%rbp)
        movq    %rsi, 24(%rbp)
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
        .quad 0xc34888a61621a6e8
        .quad 0x8fc69b3f4e71f1d9
        .quad 0x04b3863a3c2dad79
        .quad 0x0d417a80d1424999
        .quad 0xab1d43ef2fe3308e
        .quad 0x041b058bd90786d7
        .quad 0x0000000000000000
        .quad 0x5d4f098d2923b9a3
        .quad 0x622385e49d0feeb0
        .quad 0x5fb6d192233b3b63
        .quad 0x2cffcd0f221a175b
        .quad 0x6a4aaa14be07a408
        .quad 0x0e035b9b1e00bc8e
        .quad 0x89f3fffcfffcfffd
        .quad 0x1eabfffeb153ffff
        .quad 0xb9feffffffffaaab
        .quad 0x6730d2a0f6b0f624
        .quad 0x64774b84f38512bf
        .quad 0x4b1ba7b6434bacd7
        .quad 0x1a0111ea397fe69a

// void bls12_381_mul_adx_zen3(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen3):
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
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %r15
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
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %r13
        mulxq   8(%rsi), %rcx, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %r13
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
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %r8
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
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rbp
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rbp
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
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %r11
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
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+8(%rip), %rbp, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+16(%rip), %r15
        movq    %rbx, -16(%rsp)
        movq    %rdi, -8(%rsp)
        mulxq   %r15, %rbx, %rdi
        adoxq   %r8, %r13
        adoxq   %rax, %rcx
        adcxq   %r11, %r14
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rax
        adcxq   %rax, %r12
        adoxq   %r14, %r10
        adoxq   %rax, %r12
        xorl    %eax, %eax
        adcxq   -48(%rsp), %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+24(%rip), %r8, %r11
        adcxq   -40(%rsp), %r8
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+32(%rip), %r8, %r14
        movq    %r12, -48(%rsp)
        movq    %r10, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+40(%rip), %r12, %r10
        adcxq   -32(%rsp), %rbx
        adcxq   -24(%rsp), %r8
        adoxq   %r11, %rbx
        adcxq   %r12, %r9
        adoxq   %rdi, %r8
        adoxq   %r9, %r14
        adcxq   %rax, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+48(%rip), %rdi, %r9
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+8(%rip), %rbp, %r11
        adoxq   %rdi, %r10
        adoxq   %rax, %r9
        xorl    %eax, %eax
        adcxq   %rsi, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+24(%rip), %rsi, %rdi
        adcxq   %rsi, %rbx
        adoxq   %rbx, %r11
        mulxq   %r15, %rbx, %rsi
        adcxq   %r8, %rbx
        adoxq   %rbx, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+32(%rip), %rbx, %r8
        adcxq   %r14, %rbx
        adoxq   %rbx, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+40(%rip), %rbx
        mulxq   %rbx, %r12, %r14
        adcxq   %r10, %r12
        adoxq   %r12, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+48(%rip), %r10, %r12
        adcxq   %r10, %r9
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+8(%rip), %rbp, %r10
        adoxq   %r9, %r14
        adcxq   %rax, %r12
        adoxq   %rax, %r12
        xorl    %eax, %eax
        adcxq   %r11, %rbp
        mulxq   %r15, %r9, %r11
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+24(%rip), %r15
        movq    %rcx, -56(%rsp)
        mulxq   %r15, %rcx, %rax
        adcxq   %rdi, %rcx
        adoxq   %r10, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+32(%rip), %rdi, %r10
        adcxq   %rsi, %r9
        adcxq   %r8, %rdi
        adoxq   %rax, %r9
        adoxq   %r11, %rdi
        mulxq   %rbx, %rax, %rsi
        adcxq   %rax, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+48(%rip), %rax, %r8
        adcxq   %r12, %rax
        movq    %rbp, %rdx
        mulxq   %rbx, %rbp, %r11
        adoxq   %r10, %r14
        adoxq   %rax, %rsi
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %r8
        mulxq   %r15, %rax, %r10
        xorl    %ebx, %ebx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+8(%rip), %r12, %rbx
        adcxq   %r12, %rcx
        adcxq   %r9, %rax
        adoxq   %rbx, %rax
        movq    $0x5fb6d192233b3b63, %rbx
        mulxq   %rbx, %r9, %r12
        movq    %r13, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+16(%rip), %r15, %r13
        adcxq   %rdi, %r15
        adcxq   %r9, %r14
        adcxq   %rbp, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+48(%rip), %rbp, %rdi
        adcxq   %rbp, %r8
        movq    %rcx, %rdx
        mulxq   %rbx, %rbx, %rcx
        adoxq   %r15, %r10
        adoxq   %r14, %r13
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+8(%rip), %rbp, %r9
        adoxq   %rsi, %r12
        adoxq   %r11, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+16(%rip), %rsi, %r11
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+24(%rip), %r14, %r15
        adoxq   %rax, %rbp
        adoxq   %r14, %r10
        adoxq   %rsi, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+40(%rip), %rax, %rsi
        adoxq   %rbx, %r12
        adoxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+48(%rip), %rax, %rbx
        adoxq   %rdi, %rax
        adcxq   %r9, %r10
        adcxq   %r15, %r13
        adcxq   %r12, %r11
        adcxq   %r8, %rcx
        adcxq   %rax, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+56(%rip), %rdx
        mulxq   %rbp, %rax, %rdx
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+64(%rip), %rax, %rdi
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+72(%rip), %r8, %r9
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+80(%rip), %r12
        xorl    %r15d, %r15d
        mulxq   %r12, %r14, %r15
        adoxq   %r8, %rbp
        adoxq   %r14, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+88(%rip), %rbp, %r8
        adoxq   %rbp, %r13
        adcxq   %r9, %r10
        adcxq   %r15, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+96(%rip), %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+104(%rip), %r14, %rdx
        adoxq   %rax, %r11
        adoxq   %r14, %rcx
        adoxq   %rsi, %rbp
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)(%rip), %rbx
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
        subq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+72(%rip), %rax
        movq    %r13, %rdx
        sbbq    %r12, %rdx
        movq    %r8, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+88(%rip), %rbx
        movq    %rcx, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+64(%rip), %rsi
        movq    %rbp, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+104(%rip), %rdi
        movq    %r9, %r11
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants)+96(%rip), %r11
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
        .type FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen3), .-FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_mul_adx_zen3_constants):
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

// void bls12_381_mul_adx_zen5(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen5):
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
        mulxq   24(%rsi), %r10, %r11
        mulxq   8(%rsi), %rbx, %rbp
        addq    %rbx, %r9
        mulxq   16(%rsi), %rbx, %r12
        mulxq   40(%rsi), %r13, %r14
        adcq    %rbp, %rbx
        mulxq   32(%rsi), %rbp, %rdx
        adcxq   %r12, %r10
        adcq    %r11, %rbp
        adcxq   %rdx, %r13
        movq    8(%rax), %rdx
        mulxq   %rcx, %r11, %r12
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %r14
        movq    8(%rsi), %r15
        movq    %rdi, -24(%rsp)
        xorl    %ecx, %ecx
        mulxq   %r15, %rdi, %rcx
        adoxq   %r9, %r11
        adoxq   %rbx, %rdi
        adcxq   %r12, %rdi
        mulxq   32(%rsi), %rbx, %r9
        mulxq   16(%rsi), %r12, %r15
        adoxq   %r12, %r10
        movq    %rax, -16(%rsp)
        mulxq   24(%rsi), %r12, %rax
        adcxq   %rcx, %r10
        adoxq   %rbp, %r12
        adcxq   %r15, %r12
        adoxq   %rbx, %r13
        adcxq   %r13, %rax
        mulxq   40(%rsi), %rcx, %rbx
        adoxq   %r14, %rcx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+8(%rip), %rbp, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %rbx
        adcq    %r9, %rcx
        adcq    $0, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+16(%rip), %r9, %r13
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+24(%rip), %r14, %r15
        adcxq   %r14, %rdi
        adcxq   %r10, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+32(%rip), %r10, %r14
        adoxq   %r15, %rbp
        adcxq   %r9, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+40(%rip), %r9, %r15
        adoxq   %r12, %r8
        adcxq   %rax, %r10
        movq    $0xab1d43ef2fe3308e, %rax
        mulxq   %rax, %r12, %rdx
        adcxq   %rcx, %r12
        movq    %rdx, %rcx
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+48(%rip), %r11, %rax
        adcxq   %r9, %rbx
        adoxq   %r13, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+56(%rip), %r9, %r13
        adoxq   %r12, %r14
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %r15
        adoxq   %rbx, %rcx
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %r15
        xorl    %ebx, %ebx
        adcxq   %rdi, %r9
        adcxq   %rbp, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+64(%rip), %rbp, %rdi
        adoxq   %r13, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+72(%rip), %r12, %r13
        adcxq   %r8, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+80(%rip), %r8, %rbx
        adcxq   %r10, %r8
        adoxq   %rax, %rbp
        adcxq   %r14, %r12
        adoxq   %r8, %rdi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+88(%rip), %rax
        mulxq   %rax, %r8, %rdx
        adoxq   %rbx, %r12
        adcxq   %rcx, %r8
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %r15
        adoxq   %r13, %r8
        adoxq   %rdx, %r15
        movq    -16(%rsp), %rcx
        movq    16(%rcx), %rdx
        movq    (%rsi), %rbx
        mulxq   %rbx, %r10, %r13
        movq    8(%rsi), %r14
        xorl    %ebx, %ebx
        mulxq   %r14, %rax, %rbx
        adoxq   %r9, %r10
        adoxq   %r11, %rax
        mulxq   24(%rsi), %r9, %r11
        adcxq   %rax, %r13
        mulxq   16(%rsi), %rax, %r14
        adoxq   %rbp, %rax
        adoxq   %rdi, %r9
        adcxq   %rbx, %rax
        adcxq   %r9, %r14
        mulxq   40(%rsi), %rbx, %rbp
        mulxq   32(%rsi), %rdi, %r9
        adoxq   %rdi, %r12
        adoxq   %r8, %rbx
        adcxq   %r12, %r11
        movq    24(%rcx), %rdx
        mulxq   (%rsi), %rdi, %r8
        adcxq   %rbx, %r9
        adoxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %r15
        mulxq   8(%rsi), %rbx, %r12
        adcxq   %r15, %rbp
        xorl    %r15d, %r15d
        adcxq   %rdi, %r13
        adcxq   %rbx, %rax
        adoxq   %r8, %rax
        mulxq   16(%rsi), %rbx, %rdi
        adcxq   %rbx, %r14
        mulxq   24(%rsi), %rbx, %r8
        adcxq   %rbx, %r11
        mulxq   32(%rsi), %rbx, %r15
        adoxq   %r14, %r12
        adcxq   %rbx, %r9
        adoxq   %rdi, %r11
        adoxq   %r8, %r9
        mulxq   40(%rsi), %rbx, %rdi
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+16(%rip), %r8, %r10
        adcxq   %rbp, %rbx
        adoxq   %r15, %rbx
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %rbp
        adcxq   %rbp, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+24(%rip), %r14, %r15
        addq    %rax, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+8(%rip), %rax, %rbp
        adcq    %r12, %rax
        adcq    %r11, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+96(%rip), %r11, %r12
        movq    %rsi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+32(%rip), %rcx, %rsi
        adcxq   %rcx, %r9
        adcq    %rbx, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+40(%rip), %rcx, %rdx
        adcq    %rcx, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %rdx
        addq    %rax, %r15
        movq    %rdx, %rax
        movq    %r13, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+56(%rip), %rcx, %rbx
        adcq    %rbp, %r8
        adcxq   %r9, %r10
        adcq    %rsi, %r11
        adcq    %r12, %rdi
        adcq    $0, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+64(%rip), %rbp, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+48(%rip), %r9, %r12
        xorl    %r13d, %r13d
        adcxq   %r14, %rcx
        adcxq   %r9, %r15
        adcxq   %r8, %rbp
        adoxq   %rbx, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+80(%rip), %rbx, %r8
        adcxq   %r10, %rbx
        adoxq   %r12, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+88(%rip), %r9, %r10
        adoxq   %rbx, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+72(%rip), %rbx, %rdx
        adcxq   %r11, %rbx
        adoxq   %rbx, %r8
        adcxq   %r9, %rdi
        adoxq   %rdx, %rdi
        adcxq   %r13, %rax
        movq    -16(%rsp), %rbx
        movq    32(%rbx), %rdx
        movq    -8(%rsp), %r9
        mulxq   16(%r9), %r11, %r12
        adoxq   %r10, %rax
        mulxq   (%r9), %r10, %r14
        xorl    %ebx, %ebx
        mulxq   8(%r9), %r13, %rbx
        adcxq   %rcx, %r10
        adcxq   %r15, %r13
        adoxq   %r14, %r13
        adcxq   %rbp, %r11
        mulxq   24(%r9), %rcx, %rbp
        adcxq   %rcx, %rsi
        adoxq   %rbx, %r11
        adoxq   %rsi, %r12
        mulxq   32(%r9), %rcx, %rbx
        adcxq   %r8, %rcx
        mulxq   40(%r9), %rsi, %r8
        adcxq   %rsi, %rdi
        adoxq   %rbp, %rcx
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+48(%rip), %rbp, %rsi
        adoxq   %rdi, %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+56(%rip), %rdi, %r10
        clc
        adcxq   %r13, %rdi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+64(%rip), %r13
        mulxq   %r13, %r13, %r14
        adcxq   %rbp, %r11
        adcxq   %r13, %r12
        adoxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+88(%rip), %rax, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+80(%rip), %r13, %r15
        adcxq   %r13, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+72(%rip), %r13, %rdx
        adcxq   %rbx, %r13
        adcxq   %rax, %r8
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %rbp
        xorl    %eax, %eax
        adoxq   %r10, %r11
        adoxq   %rsi, %r12
        adoxq   %rcx, %r14
        adoxq   %r13, %r15
        movq    %rdx, %rcx
        movq    -16(%rsp), %rbx
        movq    40(%rbx), %rdx
        mulxq   (%r9), %rsi, %r10
        adcxq   %rsi, %rdi
        mulxq   8(%r9), %rsi, %r13
        adcxq   %r11, %rsi
        adoxq   %rcx, %r8
        movq    16(%r9), %rcx
        mulxq   %rcx, %rcx, %r11
        adcxq   %rcx, %r12
        adoxq   %rax, %rbp
        mulxq   24(%r9), %rcx, %rbx
        adcxq   %r14, %rcx
        mulxq   32(%r9), %r14, %rax
        adcxq   %r14, %r15
        movq    40(%r9), %r14
        mulxq   %r14, %r14, %rdx
        adcq    %r8, %r14
        adcxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)(%rip), %rdx
        addq    %r10, %rsi
        adcq    %r12, %r13
        adcxq   %rcx, %r11
        adcxq   %r15, %rbx
        adcxq   %rax, %r14
        adcxq   %rdx, %rbp
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+104(%rip), %rdx
        imulq   %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+112(%rip), %rax, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+120(%rip), %r8, %r9
        xorl    %r10d, %r10d
        adoxq   %rdi, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+128(%rip), %rax, %rdi
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+136(%rip), %r8, %r12
        adoxq   %rax, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+144(%rip), %rax, %r15
        adcxq   %rsi, %rcx
        adcxq   %r13, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+152(%rip), %rsi, %rdx
        adoxq   %rsi, %r11
        adoxq   %r8, %rbx
        adcxq   %r11, %rdi
        adoxq   %rax, %r14
        adcxq   %rbx, %rdx
        adoxq   %r10, %rbp
        adcq    %r12, %r14
        adcxq   %r15, %rbp
        movq    %rcx, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+112(%rip), %rax
        movq    %r9, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+120(%rip), %rbx
        movq    %rdi, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+128(%rip), %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+152(%rip), %r8
        movq    %rdx, %r10
        sbbq    %r8, %r10
        movq    %r14, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+136(%rip), %r8
        movq    %rbp, %r11
        sbbq    FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants)+144(%rip), %r11
        cmovcq  %rcx, %rax
        cmovncq %rbx, %r9
        cmovcq  %rbp, %r11
        movq    -24(%rsp), %rcx
        movq    %r11, 40(%rcx)
        cmovcq  %rdx, %r10
        cmovcq  %rdi, %rsi
        cmovncq %r8, %r14
        movq    %r14, 32(%rcx)
        movq    %rax, (%rcx)
        movq    %r10, 24(%rcx)
        movq    %rsi, 16(%rcx)
        movq    %r9, 8(%rcx)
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
        .type FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen5), .-FIELDSMITH_SYMBOL(bls12_381_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_mul_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0x8fc69b3f4e71f1d9
        .quad 0x04b3863a3c2dad79
        .quad 0xc34888a61621a6e8
        .quad 0x0d417a80d1424999
        .quad 0x041b058bd90786d7
        .quad 0x5d4f098d2923b9a3
        .quad 0x6a4aaa14be07a408
        .quad 0x622385e49d0feeb0
        .quad 0x2cffcd0f221a175b
        .quad 0x5fb6d192233b3b63
        .quad 0x0e035b9b1e00bc8e
        .quad 0xab1d43ef2fe3308e
        .quad 0x89f3fffcfffcfffd
        .quad 0xb9feffffffffaaab
        .quad 0x1eabfffeb153ffff
        .quad 0x6730d2a0f6b0f624
        .quad 0x4b1ba7b6434bacd7
        .quad 0x1a0111ea397fe69a
        .quad 0x64774b84f38512bf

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
        movq    32(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    16(%rsi), %r9
        mulxq   %r9, %r10, %r11
        mulxq   (%rsi), %rbx, %rbp
        xorl    %r13d, %r13d
        mulxq   24(%rsi), %r12, %r13
        adcxq   %r11, %r12
        movq    24(%rsi), %rdx
        mulxq   %r9, %r11, %r14
        adcxq   %rcx, %r11
        adoxq   %r13, %r11
        movq    %rax, %rdx
        mulxq   %r9, %rcx, %r13
        movq    %rdi, -64(%rsp)
        mulxq   24(%rsi), %r15, %rdi
        adcxq   %r14, %rcx
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %r14
        adcxq   %r14, %r13
        adoxq   %r8, %rcx
        adoxq   %r13, %r15
        movq    (%rsi), %rdx
        mulxq   %r9, %r8, %r13
        adoxq   %r14, %rdi
        xorl    %r9d, %r9d
        mulxq   %rax, %r14, %r9
        adcxq   %rbp, %r8
        mulxq   24(%rsi), %rbp, %rax
        adcxq   %rbp, %r10
        adoxq   %r13, %r10
        adcxq   %r12, %r14
        mulxq   40(%rsi), %rbp, %r12
        adoxq   %r14, %rax
        adcxq   %r11, %rbp
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %r11, %r13
        adoxq   %rbp, %r9
        adcxq   %r11, %rcx
        mulxq   24(%rsi), %rbp, %r11
        adoxq   %r12, %rcx
        mulxq   16(%rsi), %r12, %r14
        adcxq   %r12, %r15
        adoxq   %r13, %r15
        adcxq   %rdi, %rbp
        adoxq   %rbp, %r14
        mulxq   32(%rsi), %rbp, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %r11
        adoxq   %r11, %rbp
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %rdi
        addq    %rbx, %rbx
        adcxq   %r8, %r8
        movq    (%rsi), %rdx
        mulxq   %rdx, %r11, %r12
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcq    %r10, %r10
        adcq    %rax, %rax
        adcq    %r9, %r9
        adcxq   %rcx, %rcx
        adcxq   %r15, %r15
        adcq    %r14, %r14
        adcq    %rbp, %rbp
        adcq    %rdi, %rdi
        addq    %r12, %rbx
        adcq    %rdx, %r8
        adcxq   %r13, %r10
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adcxq   %rdx, %rax
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcxq   %r9, %r12
        adcxq   %rdx, %rcx
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r9
        adcxq   %r13, %r15
        adcxq   %rdx, %r14
        adcxq   %r9, %rbp
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r9
        adcxq   %rdx, %rdi
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+8(%rip), %rsi, %r11
        movq    %rdi, -56(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+16(%rip), %r13, %rdi
        adcq    $0, %r9
        movq    %r9, -48(%rsp)
        movq    %rbp, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+24(%rip), %r9, %rbp
        addq    %rsi, %r8
        adcxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+32(%rip), %rsi, %r10
        adcq    %rax, %r9
        adcxq   %r12, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+40(%rip), %rax
        movq    %r14, -32(%rsp)
        mulxq   %rax, %r12, %r14
        adcq    $0, %r10
        addq    %r11, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+48(%rip), %r11, %rdx
        adcq    %r9, %rdi
        adcxq   %rbp, %rsi
        adcq    %r10, %r11
        adcxq   %rdx, %r12
        movq    %rbx, %rdx
        movq    $0x6a4aaa14be07a408, %rbx
        mulxq   %rbx, %rbp, %r9
        adcq    $0, %r14
        addq    %r8, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+56(%rip), %r8, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+64(%rip), %rbx, %rax
        movq    %r15, -24(%rsp)
        movq    %rcx, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+72(%rip), %r15, %rcx
        adcq    %rbx, %r13
        adcxq   %rdi, %r8
        adcxq   %rsi, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+80(%rip), %rbx, %rsi
        adcxq   %r11, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+88(%rip), %rdi, %r11
        adcxq   %r12, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %r14
        xorl    %r12d, %r12d
        adcxq   %r9, %r13
        adcxq   %rax, %r8
        adcxq   %r10, %r15
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+8(%rip), %rdx
        mulxq   %rbp, %rax, %r9
        adcxq   %rcx, %rbx
        adoxq   %rax, %r8
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+16(%rip), %rdx
        mulxq   %rbp, %rax, %rcx
        adoxq   %r15, %rax
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+24(%rip), %rbp, %r10
        adoxq   %rbp, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+32(%rip), %rbp, %r15
        adcxq   %rsi, %rdi
        adoxq   %rbp, %rdi
        adcxq   %r14, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+48(%rip), %rbp, %rsi
        adoxq   %r11, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+40(%rip), %r11, %r14
        adoxq   %r12, %rsi
        xorl    %r12d, %r12d
        adcxq   %r9, %rax
        adcxq   %rcx, %rbx
        movq    %r13, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+96(%rip), %rcx, %r9
        adoxq   %r8, %rcx
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+64(%rip), %r8
        mulxq   %r8, %r13, %r12
        adoxq   %rax, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+56(%rip), %rax, %r8
        adoxq   %rbx, %rax
        adcxq   %r10, %rdi
        adcxq   %rbp, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+72(%rip), %rbx, %rbp
        adoxq   %rdi, %rbx
        adcxq   %r11, %rsi
        adcxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %r14
        clc
        adcxq   %r13, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+80(%rip), %rdi, %r10
        adcxq   %rax, %r12
        adoxq   %rdi, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+88(%rip), %rax, %rdi
        adcxq   %r8, %rbx
        adcxq   %r15, %rbp
        adoxq   %rsi, %rax
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+96(%rip), %rcx, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+64(%rip), %r8, %r11
        adcxq   %rax, %r10
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)(%rip), %rax
        adoxq   %rax, %r14
        movq    $0x622385e49d0feeb0, %r13
        mulxq   %r13, %r13, %r15
        adcq    %r14, %rdi
        addq    %r9, %rcx
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+72(%rip), %r9
        mulxq   %r9, %r9, %r14
        movq    %rcx, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+88(%rip), %rax, %rcx
        adcq    %r12, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+80(%rip), %r12, %rdx
        adcxq   %rbx, %r13
        adcxq   %r9, %rbp
        adcxq   %r12, %r10
        adcxq   %rax, %rdi
        adcq    $0, %rcx
        addq    %rsi, %r8
        adcq    %r13, %r11
        adcxq   %r15, %rbp
        adcxq   %r10, %r14
        adcxq   %rdx, %rdi
        adcq    $0, %rcx
        movq    $0x89f3fffcfffcfffd, %rdx
        imulq   -8(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+104(%rip), %rax, %rbx
        addq    -8(%rsp), %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+112(%rip), %rax, %rsi
        adcq    %r8, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+120(%rip), %r8, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+128(%rip), %r10, %r12
        adcxq   %r11, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+136(%rip), %r11, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+144(%rip), %r15, %rdx
        adcq    %rbp, %r10
        adcxq   %r15, %r14
        adcxq   %rdi, %r11
        adcq    $0, %rcx
        addq    %rax, %rbx
        adcxq   %r8, %rsi
        adcxq   %r10, %r9
        adcq    %r14, %r12
        adcq    %r11, %rdx
        adcq    %r13, %rcx
        addq    -16(%rsp), %rbx
        adcq    -24(%rsp), %rsi
        adcq    -32(%rsp), %r9
        adcxq   -40(%rsp), %r12
        adcxq   -56(%rsp), %rdx
        adcq    -48(%rsp), %rcx
        movq    %rbx, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+104(%rip), %rax
        movq    %rsi, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+112(%rip), %rbp
        movq    %r9, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+120(%rip), %rdi
        movq    %r12, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+128(%rip), %r8
        movq    %rdx, %r10
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+144(%rip), %r10
        movq    %rcx, %r11
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_constants)+136(%rip), %r11
        cmovcq  %r12, %r8
        cmovncq %rax, %rbx
        movq    -64(%rsp), %rax
        movq    %r8, 24(%rax)
        cmovcq  %rdx, %r10
        cmovcq  %rsi, %rbp
        movq    %r10, 32(%rax)
        cmovncq %rdi, %r9
        movq    %r9, 16(%rax)
        movq    %rbx, (%rax)
        movq    %rbp, 8(%rax)
        cmovcq  %rcx, %r11
        movq    %r11, 40(%rax)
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
        .quad 0xc34888a61621a6e8
        .quad 0x8fc69b3f4e71f1d9
        .quad 0x04b3863a3c2dad79
        .quad 0x0d417a80d1424999
        .quad 0x041b058bd90786d7
        .quad 0xab1d43ef2fe3308e
        .quad 0x622385e49d0feeb0
        .quad 0x5d4f098d2923b9a3
        .quad 0x5fb6d192233b3b63
        .quad 0x2cffcd0f221a175b
        .quad 0x0e035b9b1e00bc8e
        .quad 0x6a4aaa14be07a408
        .quad 0xb9feffffffffaaab
        .quad 0x1eabfffeb153ffff
        .quad 0x6730d2a0f6b0f624
        .quad 0x64774b84f38512bf
        .quad 0x1a0111ea397fe69a
        .quad 0x4b1ba7b6434bacd7

// void bls12_381_square_adx_zen3(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_square_adx_zen3):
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
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)(%rip), %r10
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
        adcxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)(%rip), %r15
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+8(%rip), %rbp, %rsi
        xorl    %r11d, %r11d
        adcxq   %rbx, %rbp
        movq    %r15, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+16(%rip), %rbx, %r15
        movq    %r8, -40(%rsp)
        movq    %r10, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+24(%rip), %r8, %r10
        adcxq   %rax, %rbx
        adoxq   %rbx, %rsi
        adcxq   %r12, %r8
        adoxq   %r15, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+32(%rip), %rax, %rbx
        adcxq   %rdi, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+40(%rip), %rdi, %r12
        adcxq   %rdi, %r9
        adoxq   %r10, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+48(%rip), %rdi, %r10
        adcxq   %r11, %r12
        adoxq   %rbx, %r9
        movq    $0x6a4aaa14be07a408, %rdx
        mulxq   %rbp, %rbx, %r15
        clc
        adcxq   %rsi, %rbx
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+16(%rip), %rbp, %rsi
        adcxq   %r8, %rbp
        movq    %r13, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+40(%rip), %r8, %r13
        adoxq   %r12, %rdi
        adoxq   %r11, %r10
        movq    $0x622385e49d0feeb0, %r12
        movq    %r14, -16(%rsp)
        movq    %rcx, -8(%rsp)
        mulxq   %r12, %r14, %rcx
        movl    $1, %r12d
        decl    %r12d
        adoxq   %r15, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+32(%rip), %r12, %r15
        adcxq   %rax, %r14
        adcxq   %r9, %r12
        adoxq   %rsi, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+48(%rip), %rax, %rsi
        adoxq   %r12, %rcx
        adcxq   %rdi, %r8
        adoxq   %r8, %r15
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+48(%rip), %rbx, %rdi
        adcxq   %rax, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+8(%rip), %rax, %r8
        adcxq   %r11, %rsi
        adoxq   %r13, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+16(%rip), %r9, %r12
        adoxq   %r11, %rsi
        xorl    %r11d, %r11d
        adcxq   %rax, %rbp
        adcxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+24(%rip), %rax, %r9
        adcxq   %rcx, %rax
        adoxq   %r14, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+32(%rip), %rcx, %r13
        adcxq   %rcx, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+40(%rip), %rcx, %r14
        adoxq   %r12, %rax
        adcxq   %rcx, %r10
        adcxq   %rsi, %rbx
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+8(%rip), %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+24(%rip), %rsi, %r12
        adoxq   %r15, %r9
        adoxq   %r13, %r10
        adoxq   %r14, %rbx
        adcxq   %r11, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+40(%rip), %r13, %r14
        adoxq   %r11, %rdi
        xorl    %r11d, %r11d
        adoxq   %rcx, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+16(%rip), %rcx, %r15
        adoxq   %rcx, %rax
        adoxq   %r9, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+32(%rip), %rcx, %r9
        adoxq   %r10, %rcx
        adoxq   %r13, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+48(%rip), %r10, %r13
        adcxq   %rax, %rbp
        adcxq   %r15, %rsi
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+48(%rip), %rax, %r8
        adoxq   %r10, %rdi
        adcxq   %r12, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+8(%rip), %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+16(%rip), %r15, %r11
        adcxq   %r9, %rbx
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)(%rip), %r13
        adcq    %rdi, %r14
        adcq    $0, %r13
        xorl    %edi, %edi
        adoxq   %r10, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+24(%rip), %r9, %r10
        adoxq   %rsi, %r15
        adoxq   %rcx, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+32(%rip), %rcx, %rsi
        adoxq   %rcx, %rbx
        adcxq   %r15, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+40(%rip), %rcx, %rdx
        adcxq   %r11, %r9
        adoxq   %r14, %rcx
        adoxq   %r13, %rax
        adoxq   %rdi, %r8
        adcq    %r10, %rbx
        adcq    %rcx, %rsi
        adcq    %rdx, %rax
        adcq    $0, %r8
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+56(%rip), %rdx
        imulq   %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+64(%rip), %rcx, %r10
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+72(%rip), %r11
        mulxq   %r11, %r13, %r14
        xorl    %edi, %edi
        adoxq   %rcx, %rbp
        adoxq   %r13, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+80(%rip), %rcx, %rbp
        adcxq   %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+88(%rip), %r10, %r13
        adoxq   %rcx, %r9
        adcxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+96(%rip), %rcx, %r9
        adoxq   %rcx, %rbx
        adcxq   %rbp, %rbx
        adoxq   %r10, %rsi
        adcxq   %rsi, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+104(%rip), %rcx, %rdx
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
        subq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+64(%rip), %rax
        movq    %r14, %rcx
        sbbq    %r11, %rcx
        movq    %rbx, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+80(%rip), %rdx
        movq    %r9, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+96(%rip), %rbp
        movq    %r13, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+88(%rip), %rsi
        movq    %rdi, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants)+104(%rip), %r8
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
        .type FIELDSMITH_SYMBOL(bls12_381_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bls12_381_square_adx_zen3), .-FIELDSMITH_SYMBOL(bls12_381_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_square_adx_zen3_constants):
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

// void bls12_381_square_adx_zen5(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_square_adx_zen5):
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
        mulxq   24(%rsi), %rcx, %r8
        movq    %rdx, %rax
        mulq    16(%rsi)
        xorl    %r9d, %r9d
        adoxq   %rdx, %rcx
        movq    16(%rsi), %rdx
        mulxq   24(%rsi), %r10, %r11
        mulxq   32(%rsi), %rbx, %rbp
        movq    32(%rsi), %rdx
        mulxq   8(%rsi), %r12, %r13
        adoxq   %r12, %r10
        adcxq   %r8, %r10
        adoxq   %r11, %rbx
        adcxq   %r13, %rbx
        adoxq   %r9, %rbp
        mulxq   24(%rsi), %r8, %r11
        movq    (%rsi), %rdx
        mulxq   24(%rsi), %r12, %r13
        adcq    %r8, %rbp
        mulxq   8(%rsi), %r8, %r14
        movq    %rdi, -56(%rsp)
        mulxq   16(%rsi), %r15, %rdi
        adcq    $0, %r11
        xorl    %r9d, %r9d
        adcxq   %r14, %r15
        adcxq   %rax, %r12
        mulxq   32(%rsi), %rax, %r14
        adcxq   %rax, %rcx
        adoxq   %rdi, %r12
        mulxq   40(%rsi), %rax, %rdi
        adcxq   %rax, %r10
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %rax, %r9
        adoxq   %rcx, %r13
        adoxq   %r10, %r14
        adcxq   %rax, %rbx
        mulxq   16(%rsi), %rax, %rcx
        adoxq   %rbx, %rdi
        mulxq   24(%rsi), %rbx, %r10
        adcxq   %rax, %rbp
        adoxq   %r9, %rbp
        adcxq   %r11, %rbx
        adoxq   %rcx, %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)(%rip), %r10
        mulxq   32(%rsi), %rax, %rcx
        adoxq   %r10, %rax
        movq    (%rsi), %rdx
        mulxq   %rdx, %r9, %r10
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)(%rip), %rcx
        xorl    %r11d, %r11d
        adoxq   %r8, %r8
        adoxq   %r15, %r15
        adoxq   %r12, %r12
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r11
        adoxq   %r13, %r13
        adcxq   %r10, %r8
        adcxq   %rdx, %r15
        adcxq   %r12, %r11
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        adcxq   %rdx, %r13
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %r14, %r14
        adoxq   %rdi, %rdi
        adcxq   %r14, %r10
        adcxq   %rdx, %rdi
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adoxq   %rbp, %rbp
        adoxq   %rbx, %rbx
        adoxq   %rax, %rax
        adcxq   %r12, %rbp
        adcxq   %rdx, %rbx
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adcxq   %r14, %rax
        adoxq   %rcx, %rcx
        adcxq   %rdx, %rcx
        adcxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)(%rip), %r12
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+8(%rip), %rsi, %r9
        addq    %r15, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+16(%rip), %r14, %r15
        adcq    %r14, %r11
        movq    %r12, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+24(%rip), %r14, %r12
        movq    %rcx, -40(%rsp)
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+32(%rip), %rcx
        movq    %rax, -32(%rsp)
        movq    %rbx, -24(%rsp)
        mulxq   %rcx, %rax, %rbx
        adcxq   %r13, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+40(%rip), %r13, %rcx
        adcq    %r13, %r10
        adcq    $0, %rcx
        addq    %r9, %r11
        adcq    %rax, %r15
        adcxq   %r10, %rbx
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+48(%rip), %rax
        mulxq   %rax, %r9, %r10
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+56(%rip), %r8, %r13
        adcxq   %rcx, %r9
        adcq    %r10, %r14
        adcq    $0, %r12
        xorl    %r10d, %r10d
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+64(%rip), %rcx, %r10
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+72(%rip), %r8, %rax
        adoxq   %r11, %r8
        adcxq   %r8, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+80(%rip), %r8, %r11
        movq    %rbp, -16(%rsp)
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+88(%rip), %rbp, %rdi
        adoxq   %r8, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+96(%rip), %r8, %rdx
        adoxq   %rbx, %r8
        adoxq   %r9, %rcx
        adcxq   %r15, %rax
        adcxq   %r11, %r8
        adoxq   %rbp, %r14
        adcxq   %rdx, %rcx
        adcxq   %r10, %r14
        movq    %rsi, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+8(%rip), %rbx, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+16(%rip), %rsi, %r9
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)(%rip), %r12
        adcxq   %rdi, %r12
        addq    %rbx, %rax
        adcxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+40(%rip), %rbx, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+32(%rip), %r8, %r10
        adcq    %r8, %rcx
        adcxq   %r14, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+48(%rip), %r8, %r11
        adcq    %r8, %r12
        adcq    $0, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+24(%rip), %r8, %r14
        movq    %r13, %rdx
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+56(%rip), %r13, %r15
        adoxq   %rsi, %rbp
        adcxq   %r13, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+80(%rip), %rsi, %r13
        adoxq   %rcx, %r9
        adoxq   %r10, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+72(%rip), %rcx, %r10
        adcxq   %rcx, %rbp
        adcxq   %r9, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+96(%rip), %rcx, %r9
        adoxq   %rdi, %r12
        adoxq   %r8, %r11
        adcxq   %rcx, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+64(%rip), %rcx, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+88(%rip), %r8, %rdx
        adcxq   %rcx, %r12
        adcxq   %r11, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)(%rip), %r14
        adcq    $0, %r14
        movq    %rdx, %rcx
        movq    %rax, %rdx
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+56(%rip), %rax
        xorl    %r11d, %r11d
        mulxq   %rax, %rax, %r11
        adcxq   %r15, %rbp
        adoxq   %rax, %rbp
        adcxq   %r10, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+72(%rip), %rax, %r10
        adcxq   %r13, %rbx
        adcxq   %r12, %r9
        adoxq   %rax, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+88(%rip), %rax, %r12
        adcxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+80(%rip), %rdi, %r13
        adoxq   %rdi, %rbx
        adcxq   %rcx, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+64(%rip), %rcx, %rdi
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+96(%rip), %r15
        mulxq   %r15, %r15, %rdx
        adoxq   %r15, %r9
        adoxq   %r8, %rcx
        adoxq   %r14, %rax
        adoxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)(%rip), %r12
        addq    %rsi, %r11
        adcxq   %r10, %rbx
        adcxq   %r13, %r9
        adcq    %rdx, %rcx
        adcq    %rax, %rdi
        adcq    $0, %r12
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+104(%rip), %rdx
        imulq   %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+112(%rip), %rax, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+120(%rip), %r8, %r10
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+128(%rip), %r13
        xorl    %r15d, %r15d
        mulxq   %r13, %r14, %r15
        adcxq   %rbp, %rax
        adcq    %r14, %r11
        adcxq   %r8, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+136(%rip), %rax, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+144(%rip), %r8, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+152(%rip), %r13, %rdx
        adcxq   %r9, %r8
        adcxq   %rcx, %rax
        adcxq   %r13, %rdi
        adcq    $0, %r12
        addq    %rsi, %r11
        adcxq   %r15, %rbx
        adcxq   %r8, %r10
        adcxq   %r14, %rax
        adcq    %rbp, %rdi
        adcq    %r12, %rdx
        addq    -8(%rsp), %r11
        adcxq   -16(%rsp), %rbx
        adcxq   -24(%rsp), %r10
        adcxq   -32(%rsp), %rax
        adcq    -40(%rsp), %rdi
        adcxq   -48(%rsp), %rdx
        movq    %r11, %rcx
        subq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+112(%rip), %rcx
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+128(%rip), %rbp
        movq    %rbx, %rsi
        sbbq    %rbp, %rsi
        movq    %r10, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+120(%rip), %rbp
        movq    %rax, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+144(%rip), %r8
        movq    %rdi, %r9
        sbbq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+136(%rip), %r9
        movq    FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants)+152(%rip), %r12
        movq    %rdx, %r13
        sbbq    %r12, %r13
        cmovcq  %rbx, %rsi
        cmovncq %r8, %rax
        cmovcq  %r11, %rcx
        cmovncq %r9, %rdi
        movq    -56(%rsp), %rbx
        movq    %rcx, (%rbx)
        movq    %rax, 24(%rbx)
        movq    %rdi, 32(%rbx)
        cmovncq %r13, %rdx
        cmovncq %rbp, %r10
        movq    %rsi, 8(%rbx)
        movq    %rdx, 40(%rbx)
        movq    %r10, 16(%rbx)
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
        .type FIELDSMITH_SYMBOL(bls12_381_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(bls12_381_square_adx_zen5), .-FIELDSMITH_SYMBOL(bls12_381_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_square_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0xc34888a61621a6e8
        .quad 0x8fc69b3f4e71f1d9
        .quad 0x041b058bd90786d7
        .quad 0x04b3863a3c2dad79
        .quad 0x0d417a80d1424999
        .quad 0xab1d43ef2fe3308e
        .quad 0x6a4aaa14be07a408
        .quad 0x2cffcd0f221a175b
        .quad 0x5d4f098d2923b9a3
        .quad 0x622385e49d0feeb0
        .quad 0x0e035b9b1e00bc8e
        .quad 0x5fb6d192233b3b63
        .quad 0x89f3fffcfffcfffd
        .quad 0xb9feffffffffaaab
        .quad 0x6730d2a0f6b0f624
        .quad 0x1eabfffeb153ffff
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
