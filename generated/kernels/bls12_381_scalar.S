// bls12_381_scalar: arithmetic modulo p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001, in the montgomery representation (4 limbs).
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

// void bls12_381_scalar_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx):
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
        xorl    %r11d, %r11d
        adoxq   %r9, %r8
        mulxq   16(%rsi), %r9, %rbx
        movq    8(%rax), %rdx
        mulxq   (%rsi), %rbp, %r12
        adoxq   %r10, %r9
        mulxq   16(%rsi), %r10, %r13
        mulxq   8(%rsi), %r14, %r15
        adcxq   %rbp, %r8
        adcxq   %r14, %r9
        movq    (%rax), %rdx
        mulxq   24(%rsi), %rbp, %r14
        adoxq   %rbp, %rbx
        movq    24(%rsi), %rdx
        movq    %rdi, -8(%rsp)
        mulxq   8(%rax), %rbp, %rdi
        adcxq   %rbx, %r10
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)(%rip), %rcx, %rbx
        adoxq   %r11, %r14
        adcq    %rbp, %r14
        adcxq   %r11, %rdi
        clc
        adcxq   %r9, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+8(%rip), %rbp, %r9
        adcxq   %r10, %r15
        adcxq   %r14, %r13
        adcxq   %r11, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+16(%rip), %r10, %r14
        xorl    %r11d, %r11d
        adcxq   %r12, %rcx
        adcq    %rbp, %r15
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+24(%rip), %rbp, %r12
        adcq    %rbp, %r13
        adcq    %r10, %rdi
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+32(%rip), %rbp, %r8
        adcq    $0, %r14
        addq    %r15, %rbx
        adcxq   %r13, %r9
        adcxq   %rdi, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+40(%rip), %rdi, %r10
        adcq    $0, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+48(%rip), %r13, %r15
        addq    %rcx, %rbp
        adcxq   %rbx, %rdi
        adcxq   %r13, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+56(%rip), %rcx, %rbx
        adcxq   %rcx, %r12
        adcxq   %r11, %r14
        addq    %rdi, %r8
        adcq    %r9, %r10
        adcq    %r15, %r12
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rcx, %rdi
        mulxq   24(%rsi), %r9, %r13
        adcxq   %rbx, %r14
        mulxq   8(%rsi), %rbx, %r15
        xorl    %r11d, %r11d
        adcxq   %rcx, %rbp
        adcxq   %r8, %rbx
        mulxq   16(%rsi), %rcx, %r8
        adcxq   %rcx, %r10
        adcxq   %r12, %r9
        movq    24(%rax), %rdx
        movq    24(%rsi), %rcx
        mulxq   %rcx, %rcx, %r12
        adoxq   %rbx, %rdi
        adoxq   %r15, %r10
        mulxq   16(%rsi), %rbx, %r15
        adoxq   %r8, %r9
        mulxq   (%rsi), %r8, %rax
        mulxq   8(%rsi), %r11, %rdx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+64(%rip), %rsi
        adcxq   %rsi, %r13
        adoxq   %r14, %r13
        seto    %sil
        addq    %r8, %rdi
        adcq    %r10, %r11
        adcxq   %r9, %rbx
        adcxq   %r13, %rcx
        adcq    $0, %rsi
        movq    %rdx, %r8
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+72(%rip), %rdx
        mulxq   %rbp, %r9, %r10
        addq    %r11, %rax
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+80(%rip), %r9, %r11
        adcxq   %rbx, %r8
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+88(%rip), %rbx
        mulxq   %rbx, %r13, %r14
        adcxq   %rcx, %r15
        adcxq   %rsi, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+96(%rip), %rcx, %rsi
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+104(%rip), %rbx
        imulq   %rbp, %rbx
        addq    %r10, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+112(%rip), %r10, %rdx
        addq    %rbp, %r9
        adcxq   %rdi, %r13
        adcq    %rax, %rcx
        adcq    %r8, %r10
        adcq    $0, %rdx
        imulq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+72(%rip), %rdi
        addq    %rbx, %rdi
        movq    %rdx, %rax
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+80(%rip), %rdx
        mulxq   %rdi, %rbx, %rbp
        xorl    %r8d, %r8d
        adcxq   %r11, %r13
        adcxq   %rcx, %r14
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+88(%rip), %rdx
        mulxq   %rdi, %rcx, %r9
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+96(%rip), %rdx
        mulxq   %rdi, %r11, %r8
        adcxq   %r10, %rsi
        adcxq   %r15, %rax
        adcq    $0, %r12
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+112(%rip), %rdx
        mulxq   %rdi, %rdi, %r10
        addq    %r13, %rbx
        adcq    %r14, %rcx
        adcxq   %rsi, %r11
        adcq    %rax, %rdi
        adcq    $0, %r12
        addq    %rbp, %rcx
        adcq    %r11, %r9
        adcxq   %r8, %rdi
        adcq    %r12, %r10
        movq    %rcx, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+80(%rip), %rax
        movq    %r9, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+88(%rip), %rbx
        movq    %rdi, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+96(%rip), %rbp
        movq    %r10, %rsi
        sbbq    %rdx, %rsi
        cmovncq %rax, %rcx
        cmovcq  %r9, %rbx
        cmovncq %rsi, %r10
        movq    -8(%rsp), %rax
        movq    %rbx, 8(%rax)
        cmovncq %rbp, %rdi
        movq    %r10, 24(%rax)
        movq    %rdi, 16(%rax)
        movq    %rcx, (%rax)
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
        .type FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx), .-FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants):
        .quad 0xe7e9bfeefffb13fa
        .quad 0xed3b3995539ac7e3
        .quad 0x25ea7194f10b70cd
        .quad 0x39b72c8d31e64627
        .quad 0xac43fffd0001a403
        .quad 0x16e1f3f5a29edff6
        .quad 0x95aeb36cacca82b5
        .quad 0x73eda752b5afd5f4
        .quad 0x0000000000000000
        .quad 0xfffffffeffffffff
        .quad 0xffffffff00000001
        .quad 0x53bda402fffe5bfe
        .quad 0x3339d80809a1d805
        .quad 0x53ba5bfffffe5bfd
        .quad 0x73eda753299d7d48

// void bls12_381_scalar_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen3):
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
        movq    16(%rsi), %rdx
        movq    (%rax), %rcx
        mulxq   %rcx, %r8, %r9
        movq    (%rsi), %rdx
        mulxq   %rcx, %r10, %r11
        movq    %rcx, %rdx
        movq    8(%rsi), %rbx
        xorl    %r12d, %r12d
        mulxq   %rbx, %rbp, %r12
        adcxq   %r11, %rbp
        adcxq   %r12, %r8
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)(%rip), %r11, %r12
        adoxq   %rbp, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+8(%rip), %rbp, %r13
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+16(%rip), %rdi, %rbx
        adoxq   %rbp, %r8
        movq    24(%rsi), %rdx
        mulxq   %rcx, %rcx, %rbp
        adcxq   %r9, %rcx
        adoxq   %rdi, %rcx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+24(%rip), %rdx
        mulxq   %r10, %r10, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+32(%rip), %rbp
        adoxq   %rbp, %r10
        adoxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+32(%rip), %rdi
        xorl    %ebp, %ebp
        adcxq   %r12, %r8
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r9, %r12
        adcxq   %rcx, %r13
        mulxq   8(%rsi), %rcx, %rbp
        adcxq   %r10, %rbx
        adoxq   %r11, %r9
        mulxq   24(%rsi), %r10, %r11
        adoxq   %r8, %rcx
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+32(%rip), %rdi
        mulxq   16(%rsi), %r8, %rdx
        adoxq   %r8, %r13
        adoxq   %r10, %rbx
        adoxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+32(%rip), %rdi
        movq    %rdx, %r8
        movq    %r9, %rdx
        movq    $0x16e1f3f5a29edff6, %r9
        xorl    %r10d, %r10d
        mulxq   %r9, %r9, %r10
        adcxq   %rcx, %r12
        adcxq   %r13, %rbp
        adcxq   %r8, %rbx
        adcxq   %r11, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)(%rip), %rcx, %r8
        xorl    %r11d, %r11d
        adoxq   %rcx, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+16(%rip), %rcx, %r13
        adoxq   %rbp, %r9
        adcxq   %r8, %r9
        adoxq   %rbx, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+24(%rip), %rbx, %rdx
        adoxq   %rbx, %rdi
        adoxq   %r11, %rdx
        movq    %rdx, %rbx
        movq    16(%rax), %rdx
        movq    (%rsi), %rbp
        mulxq   %rbp, %r8, %r11
        adcxq   %r10, %rcx
        adcq    %r13, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+32(%rip), %rbx
        xorl    %r13d, %r13d
        mulxq   8(%rsi), %r10, %r13
        adoxq   %r12, %r8
        adoxq   %r10, %r9
        adcxq   %r9, %r11
        mulxq   16(%rsi), %r9, %r10
        adoxq   %rcx, %r9
        adcxq   %r13, %r9
        mulxq   24(%rsi), %rcx, %rdx
        adoxq   %rdi, %rcx
        adcxq   %r10, %rcx
        adoxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+32(%rip), %rbx
        adcq    %rdx, %rbx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+40(%rip), %rdx
        imulq   %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+48(%rip), %rdi, %r10
        xorl    %r12d, %r12d
        adcxq   %r8, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+56(%rip), %rdi, %r8
        adcxq   %rdi, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+64(%rip), %rdi, %r13
        adcxq   %rdi, %r9
        adoxq   %r10, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+72(%rip), %rdi, %rdx
        adcxq   %rdi, %rcx
        adcxq   %r12, %rdx
        adoxq   %r9, %r8
        adoxq   %r13, %rcx
        adoxq   %rdx, %rbx
        adoxq   %r12, %r12
        movq    24(%rax), %rdx
        mulxq   8(%rsi), %rdi, %r9
        mulxq   %rbp, %rbp, %r10
        addq    %r11, %rbp
        adcq    %rdi, %r8
        mulxq   16(%rsi), %rdi, %r11
        adcq    %rdi, %rcx
        mulxq   24(%rsi), %rdi, %r13
        adcxq   %rbx, %rdi
        adcq    $0, %r12
        movq    $0xfffffffeffffffff, %rdx
        imulq   %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+48(%rip), %rax, %rbx
        addq    %r10, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+56(%rip), %rsi, %r10
        adcxq   %r9, %rcx
        adcxq   %r11, %rdi
        adcxq   %r12, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+64(%rip), %r9, %r11
        xorl    %r12d, %r12d
        adoxq   %rax, %rbp
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+72(%rip), %rax, %rdx
        adoxq   %rcx, %r9
        adcxq   %rsi, %rbx
        adoxq   %rdi, %rax
        adoxq   %r12, %r13
        adcxq   %r9, %r10
        adcq    %rax, %r11
        adcq    %r13, %rdx
        movq    %rbx, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+48(%rip), %rax
        movq    %r10, %rcx
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+56(%rip), %rcx
        movq    %r11, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants)+64(%rip), %rbp
        movq    $0x73eda753299d7d48, %rsi
        movq    %rdx, %rdi
        sbbq    %rsi, %rdi
        cmovncq %rax, %rbx
        movq    -8(%rsp), %rax
        movq    %rbx, (%rax)
        cmovcq  %r10, %rcx
        movq    %rcx, 8(%rax)
        cmovncq %rdi, %rdx
        cmovcq  %r11, %rbp
        movq    %rbp, 16(%rax)
        movq    %rdx, 24(%rax)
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
        .type FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen3), .-FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen3_constants):
        .quad 0xac43fffd0001a403
        .quad 0x16e1f3f5a29edff6
        .quad 0x95aeb36cacca82b5
        .quad 0x73eda752b5afd5f4
        .quad 0x0000000000000000
        .quad 0xfffffffeffffffff
        .quad 0xffffffff00000001
        .quad 0x53bda402fffe5bfe
        .quad 0x3339d80809a1d805
        .quad 0x73eda753299d7d48

// void bls12_381_scalar_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen5):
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
        mulxq   (%rsi), %r10, %r11
        xorl    %ebp, %ebp
        mulxq   16(%rsi), %rbx, %rbp
        adcxq   %r8, %r11
        mulxq   24(%rsi), %r8, %r12
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r13, %r14
        movq    %rdi, -8(%rsp)
        mulxq   %rcx, %r15, %rdi
        adcxq   %rbx, %r9
        mulxq   16(%rsi), %rbx, %rcx
        adoxq   %r13, %r11
        adcxq   %r8, %rbp
        adoxq   %r9, %r15
        mulxq   24(%rsi), %r8, %r9
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)(%rip), %r12
        adoxq   %rbp, %rbx
        clc
        adcxq   %r15, %r14
        adcxq   %rbx, %rdi
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+8(%rip), %rbx, %rbp
        adoxq   %r12, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)(%rip), %r9
        adcxq   %r8, %rcx
        adcq    $0, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+16(%rip), %r8, %r10
        xorl    %r12d, %r12d
        adoxq   %r8, %r14
        adoxq   %rdi, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+24(%rip), %rdi, %r8
        adcxq   %r10, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+32(%rip), %r10, %r13
        adoxq   %rcx, %r10
        adoxq   %rdi, %r9
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+40(%rip), %rcx, %rdi
        adoxq   %r12, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+48(%rip), %r11, %r15
        adcq    %r10, %rbp
        adcq    %r13, %r9
        adcxq   %r12, %r8
        addq    %r11, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+56(%rip), %r10, %r11
        adcxq   %rcx, %rbx
        adcxq   %r10, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+64(%rip), %rcx, %r10
        adcxq   %rcx, %r9
        adcq    $0, %r8
        xorl    %r12d, %r12d
        adcxq   %rbx, %r15
        adcxq   %rdi, %rbp
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rcx, %rbx
        adcxq   %r11, %r9
        adoxq   %r14, %rcx
        mulxq   8(%rsi), %rdi, %r11
        adoxq   %rdi, %r15
        movq    24(%rsi), %rdi
        mulxq   %rdi, %r13, %r14
        mulxq   16(%rsi), %rdi, %rdx
        adoxq   %rdi, %rbp
        adcxq   %r10, %r8
        adoxq   %r13, %r9
        adoxq   %r12, %r14
        addq    %rbx, %r15
        adcq    %rbp, %r11
        adcq    %rdx, %r9
        adcq    %r14, %r8
        adcq    $0, %r12
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+72(%rip), %rbx
        imulq   %rcx, %rbx
        movq    24(%rax), %rdx
        mulxq   16(%rsi), %rbp, %rdi
        mulxq   (%rsi), %r10, %r13
        addq    %r15, %r10
        mulxq   8(%rsi), %r14, %r15
        adcq    %r14, %r11
        adcxq   %r9, %rbp
        mulxq   24(%rsi), %r9, %r14
        adcq    %r8, %r9
        movq    %rcx, %rdx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+80(%rip), %rax
        mulxq   %rax, %rsi, %r8
        adcq    $0, %r12
        leaq    (%r8,%rbx,1), %r8
        imulq   %r10, %rax
        leaq    (%r8,%rax,1), %r8
        clc
        adcxq   %r11, %r13
        adcxq   %r15, %rbp
        adcxq   %r9, %rdi
        movq    %rsi, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+88(%rip), %rax, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+96(%rip), %rsi, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+104(%rip), %r11, %r15
        adcq    %r12, %r14
        xorl    %r12d, %r12d
        adcxq   %rcx, %rax
        adcxq   %rsi, %r10
        adoxq   %rbx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+112(%rip), %rax, %rcx
        adcxq   %r11, %r13
        adoxq   %r13, %r9
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+88(%rip), %rbx, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+104(%rip), %r8, %r11
        adcxq   %rax, %rbp
        adcxq   %r12, %rcx
        adoxq   %rbp, %r15
        adoxq   %rcx, %rdi
        adoxq   %r12, %r14
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+96(%rip), %rax, %rcx
        addq    %r10, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+112(%rip), %rbx, %rdx
        adcxq   %rax, %r9
        adcq    %r15, %r8
        adcq    %rdi, %rbx
        adcq    $0, %r14
        addq    %rsi, %r9
        adcq    %r8, %rcx
        adcxq   %r11, %rbx
        adcq    %r14, %rdx
        movq    %r9, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+88(%rip), %rax
        movq    %rcx, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+96(%rip), %rbp
        movq    %rbx, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+104(%rip), %rsi
        movq    %rdx, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants)+112(%rip), %rdi
        cmovncq %rdi, %rdx
        movq    -8(%rsp), %rdi
        movq    %rdx, 24(%rdi)
        cmovcq  %r9, %rax
        cmovncq %rsi, %rbx
        movq    %rax, (%rdi)
        movq    %rbx, 16(%rdi)
        cmovncq %rbp, %rcx
        movq    %rcx, 8(%rdi)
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
        .type FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen5), .-FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0xed3b3995539ac7e3
        .quad 0xe7e9bfeefffb13fa
        .quad 0x25ea7194f10b70cd
        .quad 0x39b72c8d31e64627
        .quad 0x16e1f3f5a29edff6
        .quad 0xac43fffd0001a403
        .quad 0x95aeb36cacca82b5
        .quad 0x73eda752b5afd5f4
        .quad 0x53ba5bfffffe5bfd
        .quad 0xfffffffeffffffff
        .quad 0xffffffff00000001
        .quad 0x53bda402fffe5bfe
        .quad 0x3339d80809a1d805
        .quad 0x73eda753299d7d48

// void bls12_381_scalar_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        movq    8(%rsi), %rdx
        mulxq   (%rsi), %rax, %rcx
        movq    16(%rsi), %rdx
        mulxq   (%rsi), %r8, %r9
        addq    %r8, %rcx
        mulxq   8(%rsi), %r8, %r10
        movq    24(%rsi), %rdx
        mulxq   8(%rsi), %r11, %rbx
        movq    %rdi, -32(%rsp)
        mulxq   (%rsi), %rbp, %rdi
        adcxq   %r8, %rbp
        adcq    %r10, %r11
        adcq    $0, %rbx
        addq    %r9, %rbp
        mulxq   16(%rsi), %r8, %r9
        adcq    %r11, %rdi
        adcq    %r8, %rbx
        adcq    $0, %r9
        addq    %rax, %rax
        adcxq   %rcx, %rcx
        adcxq   %rbp, %rbp
        adcxq   %rdi, %rdi
        adcxq   %rbx, %rbx
        movq    (%rsi), %rdx
        mulxq   %rdx, %r8, %r10
        adcxq   %r9, %r9
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r11
        addq    %r10, %rax
        adcq    %rdx, %rcx
        adcxq   %rbp, %r11
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adcq    %rdx, %rdi
        adcxq   %rbx, %rbp
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbx
        adcq    %rdx, %r9
        adcq    $0, %rbx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)(%rip), %rsi, %r8
        addq    %rsi, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+8(%rip), %rsi, %r10
        adcxq   %r11, %rsi
        movq    %rbx, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+16(%rip), %r11, %rbx
        adcq    $0, %r10
        addq    %r8, %rsi
        adcq    %r11, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+24(%rip), %r8, %r11
        adcq    %rbx, %r8
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+32(%rip), %rax, %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+40(%rip), %r11
        addq    %rax, %rcx
        movq    %r9, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+48(%rip), %rax, %r9
        adcxq   %rsi, %rax
        movq    %rbp, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+56(%rip), %rsi, %rbp
        adcq    %r10, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+64(%rip), %r10, %rdx
        adcq    %r10, %r8
        adcq    $0, %r11
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+72(%rip), %r10
        imulq   %rcx, %r10
        addq    %rax, %rbx
        adcq    %r9, %rsi
        adcxq   %r8, %rbp
        adcq    %rdx, %r11
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+80(%rip), %rdx
        mulxq   %rcx, %rax, %r8
        leaq    (%r10,%r8,1), %r10
        imulq   %rbx, %rdx
        addq    %rdx, %r10
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+88(%rip), %rax, %r8
        xorl    %r9d, %r9d
        adoxq   %rax, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+96(%rip), %rax, %rcx
        adoxq   %rax, %rbx
        adcxq   %rbx, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+104(%rip), %rax, %rbx
        adoxq   %rsi, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+112(%rip), %rsi, %rdx
        adcxq   %rcx, %rax
        adoxq   %rsi, %rbp
        adcxq   %rbx, %rbp
        adoxq   %r9, %rdx
        adcq    %rdx, %r11
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+88(%rip), %rcx, %rbx
        adcq    $0, %r9
        addq    %rcx, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+96(%rip), %rcx, %rsi
        adcq    %rax, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+112(%rip), %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+104(%rip), %r10, %rdx
        adcq    %r10, %rbp
        adcxq   %r11, %rax
        adcq    $0, %r9
        addq    %rcx, %rbx
        adcxq   %rsi, %rbp
        adcq    %rax, %rdx
        adcxq   %r8, %r9
        addq    %rbx, %rdi
        adcq    -8(%rsp), %rbp
        adcq    -16(%rsp), %rdx
        adcxq   -24(%rsp), %r9
        movq    %rdi, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+88(%rip), %rax
        movq    %rbp, %rcx
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+96(%rip), %rcx
        movq    %rdx, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+104(%rip), %rbx
        movq    %r9, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+112(%rip), %rsi
        cmovncq %rax, %rdi
        cmovcq  %rdx, %rbx
        movq    -32(%rsp), %rax
        movq    %rbx, 16(%rax)
        cmovncq %rcx, %rbp
        cmovncq %rsi, %r9
        movq    %rbp, 8(%rax)
        movq    %rdi, (%rax)
        movq    %r9, 24(%rax)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx), .-FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants):
        .quad 0xe7e9bfeefffb13fa
        .quad 0xed3b3995539ac7e3
        .quad 0x39b72c8d31e64627
        .quad 0x25ea7194f10b70cd
        .quad 0xac43fffd0001a403
        .quad 0x0000000000000000
        .quad 0x16e1f3f5a29edff6
        .quad 0x95aeb36cacca82b5
        .quad 0x73eda752b5afd5f4
        .quad 0x53ba5bfffffe5bfd
        .quad 0xfffffffeffffffff
        .quad 0xffffffff00000001
        .quad 0x53bda402fffe5bfe
        .quad 0x3339d80809a1d805
        .quad 0x73eda753299d7d48

// void bls12_381_scalar_square_adx_zen3(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3, zen5.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx_zen3):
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
        movq    16(%rsi), %rdx
        mulxq   %rax, %r9, %r10
        movq    (%rsi), %r11
        xorl    %ebp, %ebp
        mulxq   %r11, %rbx, %rbp
        adoxq   %rcx, %rcx
        adcxq   %r8, %rbx
        adoxq   %rbx, %rbx
        movq    24(%rsi), %rdx
        mulxq   %r11, %r8, %r12
        adcxq   %r9, %r8
        mulxq   %rax, %r9, %r13
        adcxq   %r9, %r10
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)(%rip), %r13
        clc
        adcxq   %rbp, %r8
        adcxq   %r12, %r10
        movq    %rax, %rdx
        mulxq   %rdx, %rax, %rbp
        movq    24(%rsi), %rdx
        mulxq   16(%rsi), %r9, %r12
        adcxq   %r9, %r13
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)(%rip), %r12
        adoxq   %r8, %r8
        adoxq   %r10, %r10
        movq    %r11, %rdx
        mulxq   %rdx, %r9, %r11
        adoxq   %r13, %r13
        adoxq   %r12, %r12
        movq    16(%rsi), %rdx
        xorl    %r15d, %r15d
        mulxq   %rdx, %r14, %r15
        adcxq   %rcx, %r11
        adcxq   %rbx, %rax
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+8(%rip), %rcx, %rbx
        adcxq   %rbp, %r8
        adoxq   %rcx, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+16(%rip), %rcx, %rbp
        adcxq   %r14, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+24(%rip), %r9, %r14
        adoxq   %r9, %r8
        adoxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)(%rip), %r14
        adcxq   %r15, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+32(%rip), %r9, %r15
        movq    24(%rsi), %rdx
        movq    %rdi, -16(%rsp)
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %r12
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)(%rip), %rdi
        xorl    %esi, %esi
        adcxq   %r8, %rbx
        movq    %r11, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+40(%rip), %r8, %r11
        adoxq   %rax, %r8
        adcxq   %r14, %rcx
        adcxq   %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+48(%rip), %rax, %rbp
        adcxq   %rsi, %r15
        adoxq   %rax, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+56(%rip), %rax, %r14
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+64(%rip), %rdi, %rdx
        adoxq   %rdi, %rcx
        adoxq   %rax, %r9
        adoxq   %rsi, %r15
        addq    %rbx, %r11
        adcq    %rbp, %rcx
        movq    %rdx, %rax
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+72(%rip), %rdx
        mulxq   %r8, %rbx, %rbp
        adcxq   %rax, %r9
        adcxq   %r15, %r14
        imulq   %r11, %rdx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+80(%rip), %rax
        imulq   %r8, %rax
        xorl    %esi, %esi
        adcxq   %rbp, %rax
        movq    %rdx, %rbp
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+88(%rip), %rbx, %rdi
        adoxq   %rax, %rbp
        xorl    %esi, %esi
        adcxq   %r8, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+96(%rip), %rax, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+104(%rip), %r8, %r15
        adcxq   %r11, %rax
        adcxq   %r8, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+112(%rip), %r8, %r11
        adcxq   %r8, %r9
        adoxq   %rax, %rdi
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+88(%rip), %rax, %rbp
        adoxq   %rcx, %rbx
        adcxq   %rsi, %r11
        adoxq   %r15, %r9
        adoxq   %r14, %r11
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+112(%rip), %rcx, %r8
        adoxq   %rsi, %rsi
        xorl    %r14d, %r14d
        adoxq   %rax, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+96(%rip), %rax, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+104(%rip), %r15, %rdx
        adoxq   %rax, %rbx
        adoxq   %r15, %r9
        adoxq   %rcx, %r11
        adcxq   %rbp, %rbx
        adoxq   %r14, %rsi
        adcq    %r9, %rdi
        adcxq   %rdx, %r11
        adcxq   %rsi, %r8
        addq    %rbx, %r10
        adcq    %r13, %rdi
        adcq    %r11, %r12
        adcq    -8(%rsp), %r8
        movq    %r10, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+88(%rip), %rax
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+96(%rip), %rcx
        movq    %rdi, %rdx
        sbbq    %rcx, %rdx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+104(%rip), %rcx
        movq    %r12, %rbx
        sbbq    %rcx, %rbx
        movq    %r8, %rcx
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants)+112(%rip), %rcx
        cmovncq %rbx, %r12
        cmovcq  %rdi, %rdx
        movq    -16(%rsp), %rbx
        movq    %rdx, 8(%rbx)
        movq    %r12, 16(%rbx)
        cmovcq  %r8, %rcx
        cmovcq  %r10, %rax
        movq    %rax, (%rbx)
        movq    %rcx, 24(%rbx)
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
        .type FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx_zen3), .-FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0xe7e9bfeefffb13fa
        .quad 0x39b72c8d31e64627
        .quad 0xed3b3995539ac7e3
        .quad 0x25ea7194f10b70cd
        .quad 0xac43fffd0001a403
        .quad 0x16e1f3f5a29edff6
        .quad 0x73eda752b5afd5f4
        .quad 0x95aeb36cacca82b5
        .quad 0xfffffffeffffffff
        .quad 0x53ba5bfffffe5bfd
        .quad 0xffffffff00000001
        .quad 0x53bda402fffe5bfe
        .quad 0x3339d80809a1d805
        .quad 0x73eda753299d7d48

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
