// bls12_377: arithmetic modulo p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001, in the montgomery representation (6 limbs).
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

// void bls12_377_mul_adx(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_mul_adx):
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
        clc
        adcxq   %r8, %r9
        mulxq   16(%rsi), %r8, %r11
        mulxq   24(%rsi), %rbx, %rbp
        adcxq   %r10, %r8
        adcq    %rbx, %r11
        movq    32(%rsi), %rbx
        mulxq   %rbx, %r10, %r12
        mulxq   40(%rsi), %r13, %r14
        adcxq   %rbp, %r10
        movq    $0x2e16ba8860000000, %rdx
        mulxq   %rcx, %rbp, %r15
        movq    $0x23064ee822fb5c00, %rdx
        movq    %rdi, -24(%rsp)
        mulxq   %rcx, %rdi, %rbx
        adcxq   %r12, %r13
        adcq    $0, %r14
        xorl    %r12d, %r12d
        adoxq   %rbp, %r9
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %rcx, %rbp
        adoxq   %r8, %rdi
        adoxq   %rcx, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %rcx, %r8
        adcxq   %rdi, %r15
        adoxq   %r10, %rcx
        adcxq   %r11, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %rdi, %r10
        adoxq   %r13, %rdi
        adcxq   %rbp, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %rbp, %r11
        adcxq   %rdi, %r8
        adoxq   %r14, %rbp
        movq    8(%rax), %rdx
        movq    (%rsi), %rdi
        mulxq   %rdi, %r13, %r14
        adcxq   %rbp, %r10
        mulxq   8(%rsi), %rbp, %rdi
        adoxq   %r12, %r11
        adcq    $0, %r11
        xorl    %r12d, %r12d
        adcxq   %r13, %r9
        mulxq   16(%rsi), %r13, %r12
        adcxq   %r15, %rbp
        movq    %rax, -16(%rsp)
        mulxq   24(%rsi), %r15, %rax
        adoxq   %rbp, %r14
        adcxq   %r13, %rbx
        adcxq   %rcx, %r15
        adoxq   %rbx, %rdi
        adoxq   %r15, %r12
        mulxq   32(%rsi), %rcx, %rbx
        adcxq   %r8, %rcx
        adoxq   %rax, %rcx
        mulxq   40(%rsi), %rax, %rbp
        adcxq   %rax, %r10
        adoxq   %r10, %rbx
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %rax, %r8
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %r11
        adoxq   %r11, %rbp
        movq    $0xac15e6e165d35aaa, %r9
        mulxq   %r9, %r10, %r11
        addq    %rax, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %rax, %r13
        adcq    %rax, %rdi
        adcxq   %r12, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %rax, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %r15, %r9
        adcq    %rax, %rcx
        adcxq   %rbx, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %rax, %rdx
        adcxq   %rbp, %rax
        adcq    $0, %rdx
        addq    %r8, %rdi
        adcq    %r10, %r13
        movq    %rdx, %rbx
        movq    -16(%rsp), %rbp
        movq    16(%rbp), %rdx
        mulxq   (%rsi), %r8, %r10
        adcq    %rcx, %r11
        adcxq   %r12, %r15
        mulxq   8(%rsi), %rcx, %r12
        adcxq   %r9, %rax
        adcq    $0, %rbx
        mulxq   16(%rsi), %r9, %rbp
        addq    %r8, %r14
        adcxq   %rcx, %rdi
        adcq    %r9, %r13
        movq    24(%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        adcq    %r11, %r8
        mulxq   32(%rsi), %r11, %rcx
        adcq    %r11, %r15
        mulxq   40(%rsi), %r11, %rdx
        adcq    %r11, %rax
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %r11
        adcxq   %r11, %rbx
        addq    %r10, %rdi
        adcxq   %r12, %r13
        adcxq   %r8, %rbp
        adcxq   %r15, %r9
        adcq    %rcx, %rax
        adcxq   %rdx, %rbx
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %rdx
        mulxq   %r14, %rcx, %r8
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %r10, %r12
        xorl    %r11d, %r11d
        adoxq   %rcx, %rdi
        adoxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %r14, %r15
        adcxq   %r13, %r8
        adoxq   %r14, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %r13, %r14
        adcxq   %r12, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %r12, %rdx
        adoxq   %r12, %r9
        adoxq   %rcx, %rax
        adoxq   %rbx, %r13
        adcxq   %r9, %r15
        adcxq   %rdx, %rax
        adcxq   %r13, %r10
        adoxq   %r11, %r14
        adcq    $0, %r14
        movq    -16(%rsp), %rcx
        movq    24(%rcx), %rdx
        mulxq   (%rsi), %rbx, %r9
        clc
        adcxq   %rdi, %rbx
        movq    8(%rsi), %rdi
        mulxq   %rdi, %r12, %r13
        adcxq   %r12, %r8
        mulxq   16(%rsi), %r12, %rdi
        movq    32(%rsi), %r11
        movq    %rbx, -8(%rsp)
        mulxq   %r11, %rcx, %rbx
        adcxq   %rbp, %r12
        mulxq   24(%rsi), %rbp, %r11
        adcxq   %r15, %rbp
        mulxq   40(%rsi), %r15, %rdx
        adcxq   %rax, %rcx
        adcxq   %r15, %r10
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %r14
        addq    %r8, %r9
        adcq    %r13, %r12
        adcq    %rdi, %rbp
        adcxq   %rcx, %r11
        adcq    %r10, %rbx
        adcxq   %rdx, %r14
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %rdx
        mulxq   -8(%rsp), %rax, %rcx
        xorl    %edi, %edi
        adoxq   %r9, %rax
        movq    -8(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %r8, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %r10, %r13
        adoxq   %r12, %r10
        adcxq   %rcx, %r10
        adoxq   %rbp, %r8
        adcxq   %r13, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %r12, %r13
        adoxq   %r11, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %r11, %r15
        adcxq   %r9, %r12
        adoxq   %rbx, %r11
        adoxq   %rcx, %r14
        adcxq   %r11, %r13
        movq    -16(%rsp), %rcx
        movq    32(%rcx), %rdx
        movq    (%rsi), %rbx
        mulxq   %rbx, %r9, %r11
        adoxq   %rdi, %rbp
        adcxq   %r14, %r15
        adcq    $0, %rbp
        mulxq   16(%rsi), %r14, %rdi
        xorl    %ecx, %ecx
        mulxq   8(%rsi), %rbx, %rcx
        adcxq   %rax, %r9
        adcxq   %r10, %rbx
        adoxq   %rbx, %r11
        mulxq   24(%rsi), %rax, %rbx
        adcxq   %r14, %r8
        adcxq   %r12, %rax
        mulxq   32(%rsi), %r10, %r12
        adoxq   %r8, %rcx
        mulxq   40(%rsi), %r8, %r14
        adcxq   %r10, %r13
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %r9, %r10
        adcxq   %r8, %r15
        adoxq   %rax, %rdi
        adoxq   %r13, %rbx
        adoxq   %r15, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %r13, %r15
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %rbp
        adoxq   %r14, %rbp
        xorl    %r14d, %r14d
        adcxq   %rax, %r11
        adcxq   %r13, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %rax, %r13
        adoxq   %rcx, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %rcx, %r14
        adcxq   %rcx, %rdi
        adoxq   %r15, %rdi
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %rcx
        mulxq   %rcx, %rcx, %r15
        adcxq   %rbx, %rax
        adcxq   %r12, %r9
        adcxq   %rbp, %rcx
        movq    (%rsi), %rdx
        movq    -16(%rsp), %rbx
        mulxq   40(%rbx), %rbp, %r12
        adoxq   %r14, %rax
        adoxq   %r9, %r13
        adoxq   %rcx, %r10
        movq    40(%rbx), %rdx
        mulxq   8(%rsi), %rcx, %r9
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %r14
        adcxq   %r14, %r15
        adoxq   %r14, %r15
        mulxq   16(%rsi), %rbx, %r14
        addq    %r11, %rbp
        movq    24(%rsi), %r11
        movq    %rbp, -16(%rsp)
        mulxq   %r11, %r11, %rbp
        adcq    %rcx, %r8
        adcq    %rbx, %rdi
        mulxq   40(%rsi), %rcx, %rbx
        adcxq   %r11, %rax
        movq    32(%rsi), %r11
        mulxq   %r11, %r11, %rdx
        adcxq   %r11, %r13
        adcxq   %rcx, %r10
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %rbx
        addq    %r12, %r8
        adcq    %rdi, %r9
        adcxq   %r14, %rax
        adcq    %r13, %rbp
        adcq    %rdx, %r10
        adcq    %rbx, %r15
        movq    -16(%rsp), %rdx
        imulq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+56(%rip), %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+64(%rip), %rcx, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+72(%rip), %rsi, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+80(%rip), %r11, %r12
        addq    -16(%rsp), %rsi
        adcxq   %r8, %r11
        adcq    %rcx, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+88(%rip), %rcx, %rsi
        adcq    %rcx, %rax
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+96(%rip), %rcx
        mulxq   %rcx, %r8, %r13
        adcxq   %r8, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+104(%rip), %r8, %rdx
        adcxq   %r8, %r10
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %r15
        addq    %rdi, %r11
        adcq    %r9, %r12
        adcq    %rbx, %rax
        adcxq   %rbp, %rsi
        adcxq   %r10, %r13
        adcq    %r15, %rdx
        movq    %r11, %rbx
        subq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+72(%rip), %rbx
        movq    %r12, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+80(%rip), %rbp
        movq    %rax, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+64(%rip), %rdi
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+88(%rip), %r8
        movq    %rsi, %r9
        sbbq    %r8, %r9
        movq    %r13, %r8
        sbbq    %rcx, %r8
        movq    %rdx, %rcx
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+104(%rip), %rcx
        cmovncq %rbp, %r12
        cmovcq  %rdx, %rcx
        cmovcq  %rax, %rdi
        cmovncq %rbx, %r11
        cmovncq %r9, %rsi
        movq    -24(%rsp), %rax
        movq    %rcx, 40(%rax)
        movq    %rsi, 24(%rax)
        movq    %rdi, 16(%rax)
        movq    %r12, 8(%rax)
        movq    %r11, (%rax)
        cmovncq %r8, %r13
        movq    %r13, 32(%rax)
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
        .type FIELDSMITH_SYMBOL(bls12_377_mul_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_377_mul_adx), .-FIELDSMITH_SYMBOL(bls12_377_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_mul_adx_constants):
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x4b54b63b52fe70a4
        .quad 0x00df92fae83eb1c6
        .quad 0x2e16ba8860000000
        .quad 0x0000000000000000
        .quad 0x23064ee822fb5c00
        .quad 0x8508bfffffffffff
        .quad 0x1ef3622fba094800
        .quad 0x8508c00000000001
        .quad 0x170b5d4430000000
        .quad 0x1a22d9f300f5138f
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

// void bls12_377_mul_adx_zen3(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen3):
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
        movq    16(%rsi), %rcx
        mulxq   %rcx, %r8, %r9
        movq    24(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    (%rsi), %rbp
        mulxq   %rbp, %r12, %r13
        mulxq   8(%rsi), %r14, %r15
        movq    %rdi, -48(%rsp)
        movq    40(%rsi), %rdi
        movq    %r12, -40(%rsp)
        xorl    %r10d, %r10d
        mulxq   %rdi, %r12, %r10
        adcxq   %r13, %r14
        adcxq   %r15, %r8
        movq    32(%rsi), %r13
        mulxq   %r13, %r15, %rdx
        adcxq   %r11, %r9
        adcxq   %r15, %rbx
        adcxq   %rdx, %r12
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r10
        movq    %rax, %r11
        movq    8(%r11), %rax
        mulq    %rbp
        xorl    %r15d, %r15d
        adcxq   %r14, %rax
        movq    %rdx, %r14
        movq    8(%r11), %rdx
        movq    %rax, -32(%rsp)
        movq    8(%rsi), %rax
        mulxq   %rax, %r15, %rbp
        adcxq   %r8, %r15
        mulxq   %rcx, %r8, %rax
        adcxq   %r8, %r9
        adoxq   %r14, %r15
        adoxq   %r9, %rbp
        mulxq   %rdi, %r8, %r9
        movq    24(%rsi), %r14
        mulxq   %r14, %rdi, %rcx
        adcxq   %rbx, %rdi
        mulxq   %r13, %rbx, %rdx
        adcxq   %rbx, %r12
        adcxq   %r10, %r8
        adoxq   %rdi, %rax
        movq    %rdx, %rbx
        movq    16(%r11), %rdx
        mulxq   (%rsi), %rdi, %r10
        mulxq   8(%rsi), %r14, %r13
        adoxq   %r12, %rcx
        adoxq   %r8, %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r9
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r9
        movq    16(%rsi), %r8
        movq    %r11, -24(%rsp)
        xorl    %r11d, %r11d
        mulxq   %r8, %r12, %r11
        adoxq   %r15, %rdi
        adoxq   %r14, %rbp
        adcxq   %r10, %rbp
        adoxq   %r12, %rax
        mulxq   32(%rsi), %r10, %r12
        adcxq   %rax, %r13
        mulxq   24(%rsi), %rax, %r14
        adoxq   %rcx, %rax
        adcxq   %rax, %r11
        adoxq   %r10, %rbx
        mulxq   40(%rsi), %rax, %rdx
        adoxq   %rax, %r9
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %rdx
        movq    %rdx, %rax
        movq    24(%rsi), %rdx
        movq    -24(%rsp), %rcx
        mulxq   32(%rcx), %r10, %r15
        adcxq   %rbx, %r14
        adcxq   %r9, %r12
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %rax
        movq    24(%rcx), %rdx
        xorl    %r9d, %r9d
        mulxq   (%rsi), %rbx, %r9
        adcxq   %rbx, %rbp
        movq    8(%rsi), %rbx
        movq    %rbp, -16(%rsp)
        movq    %rdi, -8(%rsp)
        mulxq   %rbx, %rbp, %rdi
        adcxq   %r13, %rbp
        mulxq   %r8, %r13, %rbx
        adcxq   %r11, %r13
        adoxq   %r9, %rbp
        movq    24(%rsi), %r9
        mulxq   %r9, %r11, %r8
        adoxq   %r13, %rdi
        adcxq   %r14, %r11
        adoxq   %r11, %rbx
        mulxq   32(%rsi), %r11, %r13
        adcxq   %r12, %r11
        adoxq   %r8, %r11
        mulxq   40(%rsi), %r8, %r12
        adcxq   %rax, %r8
        adoxq   %r8, %r13
        movq    (%rsi), %rdx
        movq    32(%rcx), %rax
        mulxq   %rax, %r8, %r14
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r12
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r12
        movq    %rax, %rdx
        xorl    %r9d, %r9d
        mulxq   8(%rsi), %rax, %r9
        adcxq   %r8, %rbp
        adcxq   %rdi, %rax
        mulxq   16(%rsi), %rdi, %r8
        adcxq   %rdi, %rbx
        adcxq   %r11, %r10
        adoxq   %r14, %rax
        mulxq   32(%rsi), %rdi, %r11
        adcxq   %r13, %rdi
        movq    40(%rsi), %r13
        mulxq   %r13, %r14, %rdx
        adcxq   %r12, %r14
        adoxq   %rbx, %r9
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %rdx
        adoxq   %r8, %r10
        adoxq   %rdi, %r15
        movq    %rdx, %rbx
        movq    40(%rcx), %rdx
        mulxq   (%rsi), %rdi, %r8
        adoxq   %r11, %r14
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %rbx
        xorl    %r12d, %r12d
        mulxq   8(%rsi), %r11, %r12
        adcxq   %rdi, %rax
        adcxq   %r9, %r11
        mulxq   16(%rsi), %rdi, %r9
        adcxq   %r10, %rdi
        adoxq   %r11, %r8
        movq    32(%rsi), %r10
        mulxq   %r10, %r10, %r11
        movq    24(%rsi), %rcx
        movq    %r8, -24(%rsp)
        mulxq   %rcx, %rcx, %r8
        adcxq   %r15, %rcx
        adcxq   %r10, %r14
        adoxq   %r12, %rdi
        mulxq   %r13, %r13, %r10
        adoxq   %r9, %rcx
        movq    -40(%rsp), %rdx
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+8(%rip), %rsi
        mulxq   %rsi, %r9, %r12
        adcxq   %r13, %rbx
        adoxq   %r14, %r8
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+16(%rip), %r13, %r14
        adoxq   %r11, %rbx
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r10
        xorl    %r11d, %r11d
        adcxq   -8(%rsp), %r9
        adcxq   -16(%rsp), %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+24(%rip), %r15, %rsi
        adcxq   %r15, %rbp
        adoxq   %r12, %r13
        adoxq   %r14, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+32(%rip), %r12, %r14
        adcxq   %rax, %r12
        adcxq   %r11, %r14
        adoxq   %rsi, %r12
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+40(%rip), %rax
        mulxq   %rax, %rsi, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+48(%rip), %rax, %rdx
        adoxq   %rax, %r14
        adoxq   %rdx, %rsi
        adoxq   %r11, %r15
        movq    -32(%rsp), %rdx
        movq    %r10, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+56(%rip), %rax, %r10
        xorl    %r11d, %r11d
        adcxq   %r9, %rax
        movq    %rbx, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+64(%rip), %r9, %rbx
        adcxq   %r13, %r9
        movq    %r8, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+72(%rip), %r13, %r8
        adcxq   %rbp, %r13
        adoxq   %r10, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+80(%rip), %rbp, %r10
        adoxq   %r13, %rbx
        adcxq   %r12, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+88(%rip), %r12, %r13
        adoxq   %r8, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+96(%rip), %r8, %rdx
        adcxq   %r14, %r8
        adcxq   %rsi, %r12
        adcxq   %r11, %r13
        movq    %rdx, %rsi
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+8(%rip), %rax, %r14
        adoxq   %r10, %r8
        adoxq   %rsi, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+16(%rip), %rsi, %r10
        adoxq   %r15, %r13
        xorl    %r11d, %r11d
        adcxq   %rax, %rbx
        adcxq   %rbp, %rsi
        adoxq   %rsi, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+24(%rip), %rax, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+32(%rip), %rsi, %r15
        adcxq   %rax, %r8
        adcxq   %r12, %rsi
        adoxq   %r8, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+48(%rip), %rax, %r8
        adcxq   %rax, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+40(%rip), %rax, %r12
        adoxq   %rbp, %rsi
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+56(%rip), %rbp, %r9
        adoxq   %r15, %r13
        adcxq   %r11, %r8
        adoxq   %r8, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+64(%rip), %r8, %r15
        adoxq   %r11, %r12
        xorl    %r11d, %r11d
        adcxq   %rbx, %rbp
        adcxq   %r8, %r14
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+72(%rip), %rbx
        mulxq   %rbx, %r8, %r11
        adoxq   %r14, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+80(%rip), %r14, %rbx
        adcxq   %r8, %r10
        adcxq   %r14, %rsi
        adoxq   %r15, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+96(%rip), %r8, %r14
        adoxq   %rsi, %r11
        adcxq   %r8, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+88(%rip), %rsi, %r8
        adoxq   %rbx, %r13
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+64(%rip), %rbx, %rbp
        adcxq   %rsi, %rax
        adoxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+56(%rip), %rsi, %r14
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %r8
        adoxq   %r8, %r12
        xorl    %r8d, %r8d
        adoxq   %rsi, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+80(%rip), %rsi, %r15
        adoxq   %rbx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+72(%rip), %rbx, %r8
        adoxq   %r11, %rbx
        adoxq   %rsi, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+96(%rip), %rsi, %r11
        adoxq   %rax, %rsi
        adcxq   %r10, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+88(%rip), %rax, %rdx
        adoxq   %rax, %r12
        adcxq   %rbp, %rbx
        adcxq   %r8, %r13
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)(%rip), %rdx
        adcq    %r15, %rsi
        adcxq   %r11, %r12
        adcq    $0, %rdx
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+104(%rip), %rax
        imulq   %r9, %rax
        movq    %rdx, %rbp
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+112(%rip), %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+120(%rip), %r10, %r11
        xorl    %r15d, %r15d
        adcxq   %r9, %rax
        adcxq   %r10, %r14
        adoxq   %r8, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+128(%rip), %rax, %r8
        adcxq   %rax, %rbx
        adoxq   %r11, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+136(%rip), %rax, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+144(%rip), %r10, %r11
        adcxq   %r13, %rax
        adcxq   %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+152(%rip), %rsi, %rdx
        adcxq   %r12, %rsi
        adcxq   %r15, %rbp
        adoxq   %r8, %rax
        adoxq   %r10, %r9
        adoxq   %r11, %rsi
        adoxq   %rdx, %rbp
        addq    -24(%rsp), %r14
        adcq    %rbx, %rdi
        adcq    %rcx, %rax
        adcxq   -8(%rsp), %r9
        adcxq   -16(%rsp), %rsi
        adcxq   -40(%rsp), %rbp
        movq    %r14, %rcx
        subq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+112(%rip), %rcx
        movq    %rdi, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+120(%rip), %rdx
        movq    %rax, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+128(%rip), %rbx
        movq    $0x1a22d9f300f5138f, %r8
        movq    %r9, %r10
        sbbq    %r8, %r10
        movq    %rsi, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+144(%rip), %r8
        movq    %rbp, %r11
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants)+152(%rip), %r11
        cmovncq %rdx, %rdi
        cmovcq  %rax, %rbx
        cmovcq  %r14, %rcx
        cmovncq %r8, %rsi
        cmovcq  %r9, %r10
        cmovcq  %rbp, %r11
        movq    -48(%rsp), %rax
        movq    %rbx, 16(%rax)
        movq    %rdi, 8(%rax)
        movq    %r10, 24(%rax)
        movq    %rcx, (%rax)
        movq    %rsi, 32(%rax)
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
        .type FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen3), .-FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_mul_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x7e1bacb868f21401
        .quad 0x15f9729ec8e5e097
        .quad 0x3570eff18a2fd73b
        .quad 0x6e10ba2c9039fc1a
        .quad 0x0160c59b01f26495
        .quad 0x0b697d8806f2aaad
        .quad 0x2e16ba8860000000
        .quad 0x23064ee822fb5c00
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x00df92fae83eb1c6
        .quad 0x4b54b63b52fe70a4
        .quad 0x8508bfffffffffff
        .quad 0x8508c00000000001
        .quad 0x170b5d4430000000
        .quad 0x1ef3622fba094800
        .quad 0x1a22d9f300f5138f
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

// void bls12_377_mul_adx_zen5(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen5):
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
        mulxq   24(%rsi), %rcx, %r8
        movq    (%rsi), %r9
        mulxq   %r9, %r10, %r11
        movq    8(%rsi), %rbx
        mulxq   %rbx, %rbp, %r12
        xorl    %r14d, %r14d
        mulxq   16(%rsi), %r13, %r14
        adcxq   %r11, %rbp
        adcxq   %r12, %r13
        adcxq   %rcx, %r14
        movq    32(%rsi), %rcx
        mulxq   %rcx, %r11, %r12
        adcxq   %r8, %r11
        mulxq   40(%rsi), %r8, %r15
        adcxq   %r12, %r8
        movq    8(%rax), %rdx
        movq    24(%rsi), %r12
        movq    %rdi, -24(%rsp)
        mulxq   %r12, %rdi, %rcx
        movq    %rax, -16(%rsp)
        mulxq   %r9, %r12, %rax
        adoxq   %r12, %rbp
        mulxq   %rbx, %r12, %r9
        adoxq   %r12, %r13
        mulxq   16(%rsi), %r12, %rbx
        adoxq   %r14, %r12
        adoxq   %r11, %rdi
        mulxq   32(%rsi), %r11, %r14
        adoxq   %r11, %r8
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %r15
        clc
        adcxq   %r13, %rax
        adcxq   %r12, %r9
        adcxq   %rbx, %rdi
        mulxq   40(%rsi), %rbx, %r11
        adoxq   %rbx, %r15
        adcxq   %r8, %rcx
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+8(%rip), %rbx, %r8
        adcxq   %r14, %r15
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %r11
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+16(%rip), %r10, %r12
        adcq    $0, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+24(%rip), %r13, %r14
        addq    %r13, %rax
        adcq    %rbx, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+32(%rip), %rbx, %r13
        adcxq   %r10, %rdi
        movq    %rsi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+40(%rip), %r10, %rsi
        adcxq   %rbx, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+48(%rip), %rbx, %rdx
        adcq    %rbx, %r15
        adcq    %r10, %r11
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %rsi
        xorl    %ebx, %ebx
        adcxq   %r14, %r9
        adcxq   %rdi, %r8
        movq    %rdx, %rdi
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+56(%rip), %rbp, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+64(%rip), %r14, %rbx
        adoxq   %rax, %rbp
        adoxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+72(%rip), %rax, %r9
        adoxq   %rax, %r8
        adcxq   %rcx, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+80(%rip), %rax, %rcx
        adcxq   %r15, %r13
        adoxq   %r12, %rax
        adcxq   %r11, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+88(%rip), %r11, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+96(%rip), %r15, %rdx
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %rsi
        clc
        adcxq   %r10, %r14
        adcxq   %r8, %rbx
        adcxq   %r9, %rax
        adoxq   %r13, %r11
        adoxq   %rdi, %r15
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %rdx
        adcxq   %rcx, %r11
        adcxq   %r12, %r15
        adcxq   %rdx, %rsi
        movq    -16(%rsp), %rcx
        movq    16(%rcx), %rdx
        movq    -8(%rsp), %rdi
        mulxq   (%rdi), %r8, %r9
        xorl    %r10d, %r10d
        adoxq   %rbp, %r8
        mulxq   16(%rdi), %rbp, %r12
        mulxq   8(%rdi), %r13, %r10
        adoxq   %r14, %r13
        adoxq   %rbx, %rbp
        mulxq   24(%rdi), %rbx, %r14
        adcxq   %r13, %r9
        adcxq   %r10, %rbp
        adoxq   %rbx, %rax
        movq    32(%rdi), %rbx
        mulxq   %rbx, %r10, %r13
        adcxq   %r12, %rax
        adoxq   %r10, %r11
        adcxq   %r11, %r14
        mulxq   40(%rdi), %r10, %r11
        adoxq   %r15, %r10
        movq    24(%rcx), %rdx
        mulxq   8(%rdi), %r12, %r15
        adcxq   %r10, %r13
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %r10
        adoxq   %r10, %r11
        mulxq   16(%rdi), %r10, %rcx
        adcxq   %r11, %rsi
        xorl    %ebx, %ebx
        mulxq   (%rdi), %r11, %rbx
        adoxq   %r9, %r11
        adoxq   %rbp, %r12
        adoxq   %r10, %rax
        movq    24(%rdi), %rbp
        mulxq   %rbp, %r9, %r10
        adoxq   %r9, %r14
        mulxq   32(%rdi), %r9, %rbp
        adcxq   %rbx, %r12
        adcxq   %rax, %r15
        adcxq   %rcx, %r14
        mulxq   40(%rdi), %rax, %rcx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+8(%rip), %rbx, %r8
        adoxq   %r13, %r9
        adoxq   %rax, %rsi
        adcxq   %r10, %r9
        adcxq   %rbp, %rsi
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %rcx
        adcq    $0, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+24(%rip), %rax, %rbp
        xorl    %r10d, %r10d
        adoxq   %rax, %r12
        adoxq   %rbx, %r15
        adcxq   %rbp, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+16(%rip), %rax, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+32(%rip), %rbp, %r13
        adoxq   %r14, %rax
        adoxq   %r9, %rbp
        adcxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+40(%rip), %rax, %r9
        adcxq   %rbp, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+48(%rip), %rbp, %r14
        adoxq   %rsi, %rbp
        adoxq   %rcx, %rax
        adcxq   %rbp, %r13
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+72(%rip), %rdx
        mulxq   %r11, %rcx, %rbp
        adcxq   %rax, %r14
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+56(%rip), %rax, %rsi
        adoxq   %r10, %r9
        adcq    $0, %r9
        xorl    %r10d, %r10d
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+64(%rip), %r11, %r10
        adoxq   %r12, %rax
        adoxq   %r15, %r11
        adoxq   %r8, %rcx
        adcxq   %rsi, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+80(%rip), %rsi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+88(%rip), %r12, %r15
        adoxq   %rsi, %rbx
        adoxq   %r13, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+96(%rip), %rsi, %r13
        adoxq   %r14, %rsi
        adcxq   %r10, %rcx
        adcxq   %rbx, %rbp
        adcxq   %r8, %r12
        movq    -16(%rsp), %rbx
        movq    32(%rbx), %rdx
        mulxq   (%rdi), %r8, %r10
        adcxq   %r15, %rsi
        mulxq   8(%rdi), %r14, %r15
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %r13
        adcxq   %r9, %r13
        xorl    %r9d, %r9d
        adoxq   %rax, %r8
        adoxq   %r14, %r11
        mulxq   16(%rdi), %rax, %r14
        adcxq   %r11, %r10
        mulxq   24(%rdi), %r11, %r9
        adoxq   %rax, %rcx
        adoxq   %rbp, %r11
        movq    32(%rdi), %rax
        mulxq   %rax, %rbp, %rbx
        adcxq   %r15, %rcx
        adoxq   %rbp, %r12
        adcxq   %r11, %r14
        mulxq   40(%rdi), %rbp, %r11
        adoxq   %rbp, %rsi
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+80(%rip), %rbp, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %r11
        adcxq   %r9, %r12
        adcxq   %rbx, %rsi
        adcxq   %r11, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+56(%rip), %rbx, %r9
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+64(%rip), %r11, %r15
        adoxq   %r10, %rbx
        adoxq   %r11, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+72(%rip), %r10, %r11
        adoxq   %r14, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+88(%rip), %r14, %rax
        adoxq   %r12, %rbp
        adoxq   %rsi, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+96(%rip), %rsi, %r12
        adoxq   %rsi, %r13
        adcxq   %r9, %rcx
        adcxq   %r10, %r15
        movq    -16(%rsp), %rsi
        movq    40(%rsi), %rdx
        movq    8(%rdi), %r9
        mulxq   %r9, %r9, %r10
        adcxq   %r11, %rbp
        adcxq   %r14, %r8
        mulxq   (%rdi), %r11, %r14
        adcxq   %rax, %r13
        adoxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)(%rip), %r12
        adcq    $0, %r12
        addq    %rbx, %r11
        mulxq   16(%rdi), %rax, %rbx
        adcq    %rcx, %r9
        mulxq   24(%rdi), %rcx, %rsi
        adcxq   %r15, %rax
        adcq    %rcx, %rbp
        mulxq   32(%rdi), %rcx, %r15
        adcxq   %rcx, %r8
        mulxq   40(%rdi), %rcx, %rdx
        adcxq   %r13, %rcx
        adcq    $0, %rdx
        addq    %r9, %r14
        adcxq   %r10, %rax
        adcq    %rbp, %rbx
        adcxq   %r8, %rsi
        adcq    %rcx, %r15
        adcxq   %rdx, %r12
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+104(%rip), %rdx
        imulq   %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+112(%rip), %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+120(%rip), %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+128(%rip), %r9, %r10
        xorl    %r13d, %r13d
        adoxq   %rdi, %r11
        adoxq   %r9, %r14
        movq    $0x1ef3622fba094800, %rdi
        mulxq   %rdi, %r9, %r11
        adoxq   %rax, %r9
        adoxq   %rcx, %rbx
        adcxq   %r14, %r8
        adcxq   %r9, %r10
        adcxq   %r11, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+136(%rip), %rax, %rcx
        adoxq   %rax, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+144(%rip), %rax, %rdx
        adoxq   %r15, %rax
        adcxq   %rbp, %rsi
        adoxq   %r12, %r13
        adcxq   %rcx, %rax
        adcxq   %rdx, %r13
        movq    %r8, %rcx
        subq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+120(%rip), %rcx
        movq    %r10, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+128(%rip), %rdx
        movq    %rbx, %rbp
        sbbq    %rdi, %rbp
        movq    %rsi, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+112(%rip), %rdi
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+136(%rip), %r9
        movq    %rax, %r11
        sbbq    %r9, %r11
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants)+144(%rip), %r9
        movq    %r13, %r12
        sbbq    %r9, %r12
        cmovcq  %rbx, %rbp
        cmovcq  %r13, %r12
        movq    -24(%rsp), %rbx
        movq    %r12, 40(%rbx)
        cmovcq  %r10, %rdx
        cmovcq  %rsi, %rdi
        cmovcq  %r8, %rcx
        cmovncq %r11, %rax
        movq    %rax, 32(%rbx)
        movq    %rcx, (%rbx)
        movq    %rdi, 24(%rbx)
        movq    %rdx, 8(%rbx)
        movq    %rbp, 16(%rbx)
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
        .type FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen5), .-FIELDSMITH_SYMBOL(bls12_377_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_mul_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0x15f9729ec8e5e097
        .quad 0x3570eff18a2fd73b
        .quad 0x7e1bacb868f21401
        .quad 0x6e10ba2c9039fc1a
        .quad 0x0160c59b01f26495
        .quad 0x0b697d8806f2aaad
        .quad 0x2e16ba8860000000
        .quad 0x23064ee822fb5c00
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x4b54b63b52fe70a4
        .quad 0x00df92fae83eb1c6
        .quad 0x8508bfffffffffff
        .quad 0x1a22d9f300f5138f
        .quad 0x8508c00000000001
        .quad 0x170b5d4430000000
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

// void bls12_377_square_adx(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_square_adx):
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
        movq    24(%rsi), %rdx
        mulxq   8(%rsi), %rax, %rcx
        movq    16(%rsi), %rdx
        movq    8(%rsi), %r8
        mulxq   %r8, %r9, %r10
        xorl    %r11d, %r11d
        adoxq   %r10, %rax
        movq    24(%rsi), %r10
        mulxq   %r10, %rbx, %rbp
        movq    32(%rsi), %rdx
        mulxq   %r8, %r12, %r13
        adoxq   %r12, %rbx
        adcxq   %rbx, %rcx
        mulxq   16(%rsi), %rbx, %r12
        adoxq   %rbx, %rbp
        adoxq   %r11, %r12
        adcxq   %rbp, %r13
        mulxq   %r10, %rbx, %rbp
        movq    (%rsi), %rdx
        mulxq   %r8, %r14, %r15
        movq    %rdi, -56(%rsp)
        mulxq   16(%rsi), %rdi, %r8
        adcxq   %r12, %rbx
        adcxq   %r11, %rbp
        xorl    %r11d, %r11d
        adcxq   %r15, %rdi
        mulxq   %r10, %r12, %r15
        adcxq   %r9, %r12
        adoxq   %r8, %r12
        mulxq   40(%rsi), %r8, %r9
        mulxq   32(%rsi), %r11, %r10
        adcxq   %r11, %rax
        adoxq   %r15, %rax
        adcxq   %r8, %rcx
        adoxq   %r10, %rcx
        movq    40(%rsi), %rdx
        mulxq   16(%rsi), %r8, %r10
        mulxq   8(%rsi), %r11, %r15
        adcxq   %r11, %r13
        adoxq   %r9, %r13
        mulxq   24(%rsi), %r9, %r11
        adcxq   %rbx, %r8
        adcxq   %rbp, %r9
        adoxq   %r8, %r15
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %rbx
        adcxq   %rbx, %r11
        adoxq   %r9, %r10
        mulxq   32(%rsi), %rbp, %r8
        adoxq   %rbp, %r11
        adoxq   %rbx, %r8
        movq    (%rsi), %rdx
        mulxq   %rdx, %rbp, %r9
        movq    8(%rsi), %rdx
        xorl    %ebx, %ebx
        mulxq   %rdx, %rdx, %rbx
        adcxq   %r14, %r14
        adcxq   %rdi, %rdi
        adcxq   %r12, %r12
        adcxq   %rax, %rax
        adcxq   %rcx, %rcx
        adcxq   %r13, %r13
        adoxq   %r9, %r14
        adoxq   %rdx, %rdi
        adoxq   %rbx, %r12
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbx
        adoxq   %rdx, %rax
        adcxq   %r15, %r15
        adoxq   %rcx, %rbx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        adoxq   %rdx, %r13
        adcxq   %r10, %r10
        adoxq   %r15, %rcx
        adcxq   %r11, %r11
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r9
        adcxq   %r8, %r8
        adoxq   %rdx, %r10
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r15
        adoxq   %r11, %r9
        adoxq   %rdx, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %r15
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+8(%rip), %rbp, %rsi
        movq    %r15, -48(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+16(%rip), %r11, %r15
        movq    %r8, -40(%rsp)
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+24(%rip), %r8
        movq    %r9, -32(%rsp)
        movq    %r10, -24(%rsp)
        mulxq   %r8, %r9, %r10
        movq    %rcx, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+32(%rip), %r8, %rcx
        addq    %rbp, %rdi
        movq    %r13, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+40(%rip), %rbp, %r13
        adcxq   %r12, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+48(%rip), %r12, %rdx
        adcxq   %rax, %r9
        adcq    %r8, %rbx
        adcq    $0, %rcx
        movq    %rdx, %rax
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+56(%rip), %r8, %r14
        addq    %rsi, %r11
        adcq    %r9, %r15
        adcq    %r10, %rbx
        adcxq   %r12, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+64(%rip), %rsi, %r9
        adcxq   %rbp, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+72(%rip), %rbp, %r10
        adcq    $0, %r13
        addq    %r8, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+80(%rip), %r8, %r12
        adcxq   %r11, %rsi
        adcq    %rbp, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+88(%rip), %rbp, %r11
        adcxq   %rbx, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+96(%rip), %rbx, %rdx
        adcxq   %rcx, %rbp
        adcq    %rax, %rbx
        adcq    $0, %rdx
        xorl    %eax, %eax
        adcxq   %rsi, %r14
        adcxq   %r9, %r15
        movq    %rdx, %rcx
        movq    %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+8(%rip), %rsi, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+16(%rip), %r9, %rax
        adcxq   %r8, %r10
        adcxq   %r12, %rbp
        adcxq   %r11, %rbx
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+48(%rip), %r8
        mulxq   %r8, %r8, %r11
        adoxq   %rsi, %r15
        adoxq   %r9, %r10
        adcxq   %rcx, %r13
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+24(%rip), %rcx
        mulxq   %rcx, %rcx, %rsi
        adoxq   %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+32(%rip), %rcx, %r9
        adoxq   %rcx, %rbx
        adoxq   %r13, %r8
        clc
        adcxq   %rdi, %r10
        adcxq   %rbp, %rax
        adoxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %r11
        adcxq   %rbx, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+40(%rip), %rcx, %rbx
        adcq    %r9, %r8
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+56(%rip), %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+64(%rip), %r9, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+72(%rip), %r13, %r14
        adcxq   %rcx, %r11
        adcq    $0, %rbx
        addq    %r15, %rbp
        adcxq   %r9, %r10
        adcq    %r13, %rax
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+80(%rip), %rcx
        mulxq   %rcx, %r9, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+88(%rip), %r15, %rcx
        adcxq   %r9, %rsi
        adcxq   %r8, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+96(%rip), %r8, %r9
        adcq    %r8, %r11
        movq    %rbp, %rdx
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+56(%rip), %rbp
        mulxq   %rbp, %rbp, %r8
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %r9
        addq    %r10, %rdi
        adcq    %rax, %r12
        adcxq   %rsi, %r14
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+96(%rip), %rax
        mulxq   %rax, %rax, %rsi
        adcxq   %r13, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+72(%rip), %r10, %r13
        adcxq   %r11, %rcx
        adcxq   %r9, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+64(%rip), %r9, %r11
        addq    %rbp, %rdi
        adcxq   %r12, %r9
        adcq    %r10, %r14
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+80(%rip), %rbp
        mulxq   %rbp, %rbp, %r10
        adcq    %r15, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+88(%rip), %r12, %r15
        adcxq   %r12, %rcx
        adcxq   %rax, %rbx
        adcq    $0, %rsi
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+104(%rip), %rdx
        imulq   %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+112(%rip), %rax, %r12
        addq    %r8, %r9
        adcxq   %r11, %r14
        adcq    %rbp, %r13
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+120(%rip), %rbp
        mulxq   %rbp, %r8, %r11
        adcxq   %r10, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+128(%rip), %r10, %rbp
        adcxq   %r15, %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %rsi
        addq    %rdi, %rax
        adcxq   %r8, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+136(%rip), %rax, %rdi
        adcq    %r14, %r10
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+144(%rip), %r8
        mulxq   %r8, %r14, %r15
        adcxq   %rax, %r13
        adcxq   %r14, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+152(%rip), %rax, %rdx
        adcxq   %rbx, %rax
        adcq    $0, %rsi
        addq    %r9, %r12
        adcq    %r11, %r10
        adcq    %r13, %rbp
        adcq    %rdi, %rcx
        adcq    %rax, %r15
        adcxq   %rdx, %rsi
        addq    -8(%rsp), %r12
        adcq    -16(%rsp), %r10
        adcxq   -24(%rsp), %rbp
        adcxq   -32(%rsp), %rcx
        adcq    -40(%rsp), %r15
        adcq    -48(%rsp), %rsi
        movq    %r12, %rax
        subq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+112(%rip), %rax
        movq    %r10, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+120(%rip), %rdx
        movq    %rbp, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+128(%rip), %rbx
        movq    %rcx, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+136(%rip), %rdi
        movq    %r15, %r9
        sbbq    %r8, %r9
        movq    %rsi, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+152(%rip), %r8
        cmovncq %rdx, %r10
        cmovncq %rax, %r12
        movq    -56(%rsp), %rax
        movq    %r12, (%rax)
        cmovncq %rbx, %rbp
        cmovncq %rdi, %rcx
        cmovncq %r8, %rsi
        movq    %r10, 8(%rax)
        cmovcq  %r15, %r9
        movq    %rcx, 24(%rax)
        movq    %r9, 32(%rax)
        movq    %rbp, 16(%rax)
        movq    %rsi, 40(%rax)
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
        .type FIELDSMITH_SYMBOL(bls12_377_square_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_377_square_adx), .-FIELDSMITH_SYMBOL(bls12_377_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0x7e1bacb868f21401
        .quad 0x15f9729ec8e5e097
        .quad 0x3570eff18a2fd73b
        .quad 0x6e10ba2c9039fc1a
        .quad 0x0160c59b01f26495
        .quad 0x0b697d8806f2aaad
        .quad 0x2e16ba8860000000
        .quad 0x23064ee822fb5c00
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x4b54b63b52fe70a4
        .quad 0x00df92fae83eb1c6
        .quad 0x8508bfffffffffff
        .quad 0x8508c00000000001
        .quad 0x170b5d4430000000
        .quad 0x1ef3622fba094800
        .quad 0x1a22d9f300f5138f
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

// void bls12_377_square_adx_zen3(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_square_adx_zen3):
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
        movq    24(%rsi), %rdx
        movq    16(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    8(%rsi), %rdx
        mulxq   %rax, %r9, %r10
        movq    32(%rsi), %r11
        mulxq   %r11, %rbx, %rbp
        movq    24(%rsi), %r12
        movq    %rdi, -64(%rsp)
        xorl    %edi, %edi
        mulxq   %r12, %r13, %rdi
        adcxq   %r13, %r10
        adcxq   %rbx, %rcx
        adoxq   %rdi, %rcx
        movq    %rax, %rdx
        mulxq   %r11, %rbx, %rdi
        adcxq   %rbx, %r8
        movq    %r11, %rdx
        mulxq   %r12, %rbx, %r13
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)(%rip), %rdi
        adoxq   %r8, %rbp
        movq    8(%rsi), %rdx
        mulxq   %rdx, %r8, %r11
        adoxq   %rdi, %rbx
        movq    (%rsi), %rdx
        movq    %r11, -56(%rsp)
        mulxq   %rax, %rdi, %r11
        adoxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)(%rip), %r13
        movq    %r8, -48(%rsp)
        mulxq   %r12, %r8, %rax
        movq    %r13, -40(%rsp)
        xorl    %r13d, %r13d
        mulxq   8(%rsi), %r12, %r13
        adcxq   %rdi, %r13
        adcxq   %r8, %r9
        mulxq   32(%rsi), %rdi, %r8
        adoxq   %r9, %r11
        adcxq   %rdi, %r10
        mulxq   40(%rsi), %rdi, %r9
        adoxq   %r10, %rax
        adcxq   %rcx, %rdi
        movq    8(%rsi), %rdx
        mulxq   40(%rsi), %rcx, %r10
        adoxq   %r8, %rdi
        adcxq   %rcx, %rbp
        movq    40(%rsi), %rdx
        movq    16(%rsi), %rcx
        movq    %r10, -32(%rsp)
        mulxq   %rcx, %r8, %r10
        adcxq   %r8, %rbx
        movq    24(%rsi), %r8
        movq    %r10, -24(%rsp)
        mulxq   %r8, %rcx, %r10
        adcxq   -40(%rsp), %rcx
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)(%rip), %r10
        clc
        adcxq   %r12, %r12
        adcxq   %r13, %r13
        adcxq   %r11, %r11
        adcxq   %rax, %rax
        movq    %rax, -40(%rsp)
        mulxq   32(%rsi), %r8, %rax
        adcxq   %rdi, %rdi
        adoxq   %r9, %rbp
        adoxq   -32(%rsp), %rbx
        adoxq   -24(%rsp), %rcx
        adoxq   %r10, %r8
        adcxq   %rbp, %rbp
        movq    (%rsi), %rdx
        mulxq   %rdx, %r9, %rdx
        adoxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)(%rip), %rax
        adcq    %rbx, %rbx
        adcxq   %rcx, %rcx
        adcq    %r8, %r8
        adcq    %rax, %rax
        xorl    %r10d, %r10d
        adcxq   %rdx, %r12
        adcxq   -48(%rsp), %r13
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        adcxq   -56(%rsp), %r11
        adcxq   -40(%rsp), %rdx
        adcxq   %r10, %rdi
        movq    %rdx, %r10
        movq    24(%rsi), %rdx
        movq    %r12, -56(%rsp)
        mulxq   %rdx, %rdx, %r12
        adcxq   %rdx, %rbp
        movq    32(%rsi), %rdx
        movq    %rbp, -48(%rsp)
        mulxq   %rdx, %rdx, %rbp
        adcxq   %r12, %rbx
        adcxq   %rdx, %rcx
        adcxq   %rbp, %r8
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adcxq   %rdx, %rax
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+8(%rip), %rsi, %r9
        adoxq   %r13, %rsi
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)(%rip), %r12
        adcxq   %r12, %rbp
        movq    %rbp, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+16(%rip), %r13, %rbp
        adoxq   %r11, %r13
        movq    %rax, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+24(%rip), %r11, %rax
        adoxq   %r10, %r11
        movq    %r8, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+32(%rip), %r10, %r8
        adoxq   %r10, %rdi
        adoxq   %r12, %r8
        movq    %rcx, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+40(%rip), %r10, %rcx
        xorl    %r12d, %r12d
        adcxq   %r13, %r9
        adcxq   %r11, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+48(%rip), %r11, %r13
        adcxq   %rax, %rdi
        adcxq   %r8, %r11
        movq    -56(%rsp), %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+56(%rip), %rax, %r8
        adcxq   %r10, %r13
        movq    %rbx, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+64(%rip), %r10, %rbx
        adoxq   %rsi, %rax
        adoxq   %r9, %r10
        adcxq   %r12, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+72(%rip), %rsi, %r9
        adoxq   %rbp, %rsi
        clc
        adcxq   %r8, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+80(%rip), %rbp, %r8
        adcxq   %rsi, %rbx
        adoxq   %rdi, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+88(%rip), %rsi, %rdi
        adcxq   %r9, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+96(%rip), %r9, %rdx
        adoxq   %r9, %r11
        adoxq   %rsi, %r13
        adoxq   %r12, %rdi
        adcxq   %r11, %r8
        adcxq   %rdx, %r13
        adcq    %rcx, %rdi
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+8(%rip), %rax, %rcx
        xorl    %r12d, %r12d
        adcxq   %rbx, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+16(%rip), %rbx, %rsi
        adcxq   %rbx, %rbp
        adoxq   %rbp, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+24(%rip), %rbx, %rbp
        adcxq   %r8, %rbx
        adoxq   %rbx, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+32(%rip), %rbx, %r8
        adcxq   %r13, %rbx
        adoxq   %rbp, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+48(%rip), %rbp, %r9
        adcxq   %rdi, %rbp
        adcxq   %r12, %r9
        adoxq   %r8, %rbp
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+40(%rip), %rdi
        mulxq   %rdi, %rdi, %rdx
        adoxq   %rdi, %r9
        adoxq   %r12, %rdx
        movq    %rdx, %rdi
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+56(%rip), %rdx
        mulxq   %r10, %r8, %r11
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+64(%rip), %r10, %r13
        xorl    %r12d, %r12d
        adcxq   %rax, %r8
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+72(%rip), %rax, %rcx
        adoxq   %r11, %r10
        adcxq   %rax, %rsi
        adoxq   %rsi, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+80(%rip), %rax, %rsi
        adcxq   %rax, %rbx
        adoxq   %rcx, %rbx
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+96(%rip), %rax
        mulxq   %rax, %rcx, %r11
        adcxq   %rbp, %rcx
        adoxq   %rsi, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+88(%rip), %rbp, %rsi
        adcxq   %r9, %rbp
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+56(%rip), %r8, %r9
        adoxq   %rbp, %r11
        adcxq   %r12, %rsi
        adoxq   %rdi, %rsi
        xorl    %r12d, %r12d
        adcxq   %r10, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+64(%rip), %rbp, %rdi
        adcxq   %r13, %rbp
        adoxq   %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+72(%rip), %rbp, %r10
        adcxq   %rbp, %rbx
        adoxq   %rdi, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+80(%rip), %rbp, %rdi
        adcxq   %rbp, %rcx
        adoxq   %rcx, %r10
        mulxq   %rax, %rax, %rcx
        adcxq   %rax, %r11
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+88(%rip), %rax
        mulxq   %rax, %rax, %rdx
        adcxq   %rax, %rsi
        adcxq   %r12, %rdx
        adoxq   %r11, %rdi
        adoxq   %rcx, %rsi
        adoxq   %r12, %rdx
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+104(%rip), %rax
        imulq   %r8, %rax
        movq    %rdx, %rcx
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+112(%rip), %rax, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+120(%rip), %r11, %r13
        xorl    %r12d, %r12d
        adcxq   %r8, %rax
        adcxq   %r9, %r11
        adoxq   %rbp, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+128(%rip), %rax, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+136(%rip), %r8, %r9
        adcxq   %rax, %rbx
        adcxq   %r8, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+144(%rip), %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+152(%rip), %r12, %rdx
        adoxq   %r13, %rbx
        adcxq   %rax, %rdi
        adcxq   %r12, %rsi
        adoxq   %r10, %rbp
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)(%rip), %rcx
        adoxq   %r9, %rdi
        adoxq   %r8, %rsi
        adoxq   %rcx, %rdx
        xorl    %eax, %eax
        adcxq   -48(%rsp), %r11
        adcq    -8(%rsp), %rbx
        adcxq   -16(%rsp), %rbp
        adcq    -24(%rsp), %rdi
        adcxq   -32(%rsp), %rsi
        adcq    -40(%rsp), %rdx
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+112(%rip), %rax
        movq    %r11, %rcx
        subq    %rax, %rcx
        movq    %rbx, %rax
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+120(%rip), %rax
        movq    %rbp, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+128(%rip), %r8
        movq    %rdi, %r9
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+136(%rip), %r9
        movq    %rsi, %r10
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+144(%rip), %r10
        movq    %rdx, %r12
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants)+152(%rip), %r12
        cmovcq  %rbx, %rax
        cmovcq  %rbp, %r8
        movq    -64(%rsp), %rbx
        movq    %r8, 16(%rbx)
        movq    %rax, 8(%rbx)
        cmovncq %r9, %rdi
        cmovncq %r10, %rsi
        cmovcq  %r11, %rcx
        movq    %rsi, 32(%rbx)
        movq    %rcx, (%rbx)
        cmovcq  %rdx, %r12
        movq    %rdi, 24(%rbx)
        movq    %r12, 40(%rbx)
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
        .type FIELDSMITH_SYMBOL(bls12_377_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bls12_377_square_adx_zen3), .-FIELDSMITH_SYMBOL(bls12_377_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x7e1bacb868f21401
        .quad 0x15f9729ec8e5e097
        .quad 0x3570eff18a2fd73b
        .quad 0x6e10ba2c9039fc1a
        .quad 0x0160c59b01f26495
        .quad 0x0b697d8806f2aaad
        .quad 0x2e16ba8860000000
        .quad 0x23064ee822fb5c00
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x00df92fae83eb1c6
        .quad 0x4b54b63b52fe70a4
        .quad 0x8508bfffffffffff
        .quad 0x8508c00000000001
        .quad 0x170b5d4430000000
        .quad 0x1ef3622fba094800
        .quad 0x1a22d9f300f5138f
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

// void bls12_377_square_adx_zen5(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_square_adx_zen5):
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
        movq    24(%rsi), %r9
        mulxq   %r9, %r10, %r11
        mulxq   16(%rsi), %rbx, %rbp
        addq    %rbp, %r10
        movq    16(%rsi), %rdx
        mulxq   %r9, %rbp, %r12
        adcq    %rcx, %rbp
        mulxq   %rax, %rcx, %r13
        adcxq   %r12, %rcx
        adcq    $0, %r13
        mulq    %r9
        addq    %rbp, %r11
        movq    %rdx, %rbp
        movq    (%rsi), %rdx
        mulxq   %r9, %r12, %r14
        adcxq   %rcx, %r8
        mulxq   8(%rsi), %rcx, %r15
        movq    %rdi, -56(%rsp)
        mulxq   16(%rsi), %rdi, %r9
        adcq    %rax, %r13
        adcq    $0, %rbp
        xorl    %eax, %eax
        adcxq   %rdi, %r15
        adcxq   %rbx, %r12
        adoxq   %r9, %r12
        mulxq   32(%rsi), %rbx, %rdi
        adcxq   %r10, %rbx
        mulxq   40(%rsi), %r9, %r10
        adcxq   %r11, %r9
        adoxq   %r14, %rbx
        adoxq   %rdi, %r9
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %rdi, %r11
        adcxq   %rdi, %r8
        mulxq   24(%rsi), %rdi, %r14
        adoxq   %r10, %r8
        mulxq   16(%rsi), %r10, %rax
        adcxq   %r10, %r13
        adcxq   %rbp, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)(%rip), %r14
        mulxq   32(%rsi), %rbp, %r10
        adoxq   %r11, %r13
        adoxq   %rax, %rdi
        adoxq   %rbp, %r14
        movq    (%rsi), %rdx
        mulxq   %rdx, %rax, %rbp
        movl    $0, %r11d
        adoxq   %r11, %r10
        xorl    %r11d, %r11d
        adoxq   %rcx, %rcx
        adoxq   %r15, %r15
        adoxq   %r12, %r12
        adoxq   %rbx, %rbx
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r11
        adcxq   %rbp, %rcx
        adcxq   %rdx, %r15
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adcxq   %r11, %r12
        adoxq   %r9, %r9
        adoxq   %r8, %r8
        adcxq   %rdx, %rbx
        adcxq   %r9, %rbp
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r9
        adcxq   %rdx, %r8
        adoxq   %r13, %r13
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r11
        adoxq   %rdi, %rdi
        adcxq   %r13, %r9
        adcxq   %rdx, %rdi
        adoxq   %r14, %r14
        adoxq   %r10, %r10
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcq    %r14, %r11
        adcxq   %rdx, %r10
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+8(%rip), %rax, %rsi
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)(%rip), %r13
        xorl    %r14d, %r14d
        adoxq   %rax, %r15
        movq    $0x15f9729ec8e5e097, %rax
        movq    %r13, -48(%rsp)
        movq    %r10, -40(%rsp)
        mulxq   %rax, %r13, %r10
        movq    %r11, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+16(%rip), %rax, %r11
        adoxq   %r13, %r12
        adcxq   %r12, %rsi
        adoxq   %rbx, %rax
        adcxq   %r10, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+24(%rip), %rbx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+32(%rip), %r12, %r13
        adoxq   %r12, %rbp
        adoxq   %r14, %r13
        adcxq   %r11, %rbp
        adcq    %r13, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+40(%rip), %r11, %r12
        adcxq   %r10, %r11
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+48(%rip), %rcx, %r10
        adcxq   %r14, %r12
        xorl    %r14d, %r14d
        adcxq   %r15, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+56(%rip), %r13, %r15
        adcxq   %rsi, %r13
        movq    %rdi, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+64(%rip), %rsi, %rdi
        adcxq   %rax, %rsi
        adoxq   %r13, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+72(%rip), %rax, %r13
        adcxq   %rax, %rbp
        movq    %r9, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+80(%rip), %rax, %r9
        adoxq   %r15, %rsi
        adcxq   %rbx, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+88(%rip), %rbx, %r15
        adoxq   %rbp, %rdi
        adoxq   %rax, %r13
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+8(%rip), %rax, %rcx
        adcxq   %rbx, %r11
        adcxq   %r14, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+96(%rip), %rbx, %rbp
        adoxq   %r11, %r9
        adoxq   %r15, %r12
        addq    %rsi, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+32(%rip), %rsi, %r11
        adcxq   %rdi, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+16(%rip), %rdi, %r15
        adcxq   %rdi, %r13
        adcxq   %r9, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+24(%rip), %rdi, %r9
        adcq    %rdi, %r12
        adcq    $0, %r9
        xorl    %r14d, %r14d
        adoxq   %rcx, %rbx
        adoxq   %r13, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+40(%rip), %rcx, %rdi
        adoxq   %rsi, %r15
        adoxq   %r11, %r12
        adoxq   %rcx, %r9
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+48(%rip), %rcx, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+56(%rip), %r10, %r11
        adcxq   %rcx, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+72(%rip), %rcx, %r13
        adcxq   %r10, %rbx
        movq    %r8, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+64(%rip), %r10, %r8
        adcxq   %rbp, %r10
        adcxq   %r15, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+80(%rip), %rbp, %r15
        adcxq   %r12, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+88(%rip), %r12, %rdx
        adcxq   %r9, %r12
        adcxq   %r14, %rdx
        clc
        adcxq   %rsi, %rbx
        adcxq   %r11, %r10
        adcxq   %rcx, %r8
        adcxq   %rbp, %r13
        adoxq   %r14, %rdi
        adcxq   %r15, %r12
        adcxq   %rdx, %rdi
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+48(%rip), %rdx
        mulxq   %rax, %rcx, %rbp
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+56(%rip), %rax, %rsi
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+64(%rip), %r9
        mulxq   %r9, %r9, %r11
        addq    %rcx, %rbx
        adcq    %r10, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+72(%rip), %rcx, %r10
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+88(%rip), %r15
        mulxq   %r15, %r15, %r14
        adcq    %r8, %r9
        adcq    %rcx, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+80(%rip), %rcx, %r8
        adcxq   %rcx, %r12
        adcxq   %rdi, %r15
        adcq    $0, %r14
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+104(%rip), %rdx
        imulq   %rbx, %rdx
        xorl    %ecx, %ecx
        adoxq   %rax, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+112(%rip), %rax, %rdi
        adoxq   %rsi, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+120(%rip), %rsi, %rcx
        adcxq   %rbx, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+128(%rip), %rbx, %rsi
        adcxq   %rbp, %rax
        adcxq   %r9, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+136(%rip), %rbp, %r9
        adoxq   %r11, %r13
        adoxq   %r12, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+144(%rip), %r11, %r12
        adoxq   %r8, %r15
        adcxq   %r13, %rbp
        adoxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)(%rip), %r14
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+152(%rip), %r8, %rdx
        adcxq   %r11, %r10
        adcxq   %r8, %r15
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)(%rip), %r14
        addq    %rcx, %rax
        adcxq   %rbx, %rdi
        adcq    %rsi, %rbp
        adcq    %r9, %r10
        adcq    %r15, %r12
        adcxq   %rdx, %r14
        addq    -8(%rsp), %rax
        adcxq   -16(%rsp), %rdi
        adcq    -24(%rsp), %rbp
        adcxq   -32(%rsp), %r10
        adcq    -40(%rsp), %r12
        adcxq   -48(%rsp), %r14
        movq    %rax, %rcx
        subq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+120(%rip), %rcx
        movq    %rdi, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+112(%rip), %rdx
        movq    %rbp, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+128(%rip), %rbx
        movq    %r10, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+136(%rip), %rsi
        movq    %r12, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+144(%rip), %r8
        movq    %r14, %r9
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants)+152(%rip), %r9
        cmovncq %rsi, %r10
        cmovncq %rdx, %rdi
        cmovcq  %r14, %r9
        movq    -56(%rsp), %rdx
        movq    %r9, 40(%rdx)
        cmovcq  %r12, %r8
        movq    %r8, 32(%rdx)
        cmovncq %rcx, %rax
        movq    %r10, 24(%rdx)
        cmovncq %rbx, %rbp
        movq    %rax, (%rdx)
        movq    %rbp, 16(%rdx)
        movq    %rdi, 8(%rdx)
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
        .type FIELDSMITH_SYMBOL(bls12_377_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(bls12_377_square_adx_zen5), .-FIELDSMITH_SYMBOL(bls12_377_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_square_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0x7e1bacb868f21401
        .quad 0x3570eff18a2fd73b
        .quad 0x0b697d8806f2aaad
        .quad 0x6e10ba2c9039fc1a
        .quad 0x0160c59b01f26495
        .quad 0x2e16ba8860000000
        .quad 0x23064ee822fb5c00
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x4b54b63b52fe70a4
        .quad 0x00df92fae83eb1c6
        .quad 0x15f9729ec8e5e097
        .quad 0x8508bfffffffffff
        .quad 0x170b5d4430000000
        .quad 0x8508c00000000001
        .quad 0x1ef3622fba094800
        .quad 0x1a22d9f300f5138f
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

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
