// sm2: arithmetic modulo p = 2^256 - 2^224 - 2^96 + 2^64 - 1, in the montgomery representation (4 limbs).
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

// void sm2_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^256 - 2^224 - 2^96 + 2^64 - 1
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(sm2_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(sm2_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(sm2_mul_adx):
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
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   (%rsi), %rcx, %r8
        mulxq   8(%rsi), %r9, %r10
        addq    %r8, %r9
        mulxq   24(%rsi), %r8, %r11
        mulxq   16(%rsi), %rbx, %rbp
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r12, %r13
        adcxq   %r10, %rbx
        mulxq   24(%rsi), %r10, %r14
        adcq    %r8, %rbp
        movq    %rdi, -8(%rsp)
        mulxq   8(%rsi), %r8, %rdi
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %r11
        addq    %r12, %r9
        adcxq   %r8, %rbx
        mulxq   16(%rsi), %r8, %rdx
        adcq    %rbp, %r8
        adcxq   %r10, %r11
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+8(%rip), %rbp
        adcq    $0, %rbp
        addq    %r13, %rbx
        adcxq   %rdi, %r8
        adcxq   %rdx, %r11
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rdi, %r10
        adcxq   %rbp, %r14
        xorl    %ebp, %ebp
        adcxq   %rdi, %rbx
        mulxq   8(%rsi), %rdi, %r12
        adcxq   %r8, %rdi
        adoxq   %rdi, %r10
        mulxq   16(%rsi), %rdi, %r8
        adcxq   %rdi, %r11
        adoxq   %r11, %r12
        mulxq   24(%rsi), %rdi, %r11
        adcxq   %rdi, %r14
        adoxq   %r14, %r8
        movq    24(%rax), %rdx
        mulxq   8(%rsi), %rdi, %r13
        adcxq   %rbp, %r11
        mulxq   (%rsi), %r14, %rax
        adoxq   %rbp, %r11
        addq    %r14, %r10
        mulxq   16(%rsi), %r14, %rbp
        adcxq   %r12, %rdi
        adcxq   %r14, %r8
        mulxq   24(%rsi), %r12, %rdx
        adcq    %r12, %r11
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+16(%rip), %rsi
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)+24(%rip), %rsi
        addq    %rdi, %rax
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+32(%rip), %rdi
        shlxq   %rdi, %rcx, %r12
        shrxq   %rdi, %rcx, %r14
        adcq    %r8, %r13
        adcq    %r11, %rbp
        adcxq   %rsi, %rdx
        movq    %r12, %rsi
        subq    %rcx, %rsi
        movq    %r14, %r8
        sbbq    $0, %r8
        subq    %rsi, %r9
        shlxq   %rdi, %r9, %rsi
        shrxq   %rdi, %r9, %r11
        sbbq    %r8, %rbx
        sbbq    %r12, %r10
        sbbq    %r14, %rcx
        movq    %rsi, %r8
        subq    %r9, %r8
        movq    %r11, %r12
        sbbq    $0, %r12
        subq    %r8, %rbx
        sbbq    %r12, %r10
        sbbq    %rsi, %rcx
        shlxq   %rdi, %rbx, %rsi
        shrxq   %rdi, %rbx, %r8
        sbbq    %r11, %r9
        movq    %rsi, %r11
        subq    %rbx, %r11
        movq    %r8, %r12
        sbbq    $0, %r12
        subq    %r11, %r10
        sbbq    %r12, %rcx
        sbbq    %rsi, %r9
        sbbq    %r8, %rbx
        shlxq   %rdi, %r10, %rsi
        shrxq   %rdi, %r10, %r8
        movq    %rsi, %rdi
        subq    %r10, %rdi
        movq    %r8, %r11
        sbbq    $0, %r11
        subq    %rdi, %rcx
        sbbq    %r11, %r9
        sbbq    %rsi, %rbx
        sbbq    %r8, %r10
        xorl    %esi, %esi
        adoxq   %rax, %rcx
        adoxq   %r9, %r13
        adoxq   %rbp, %rbx
        movq    %rcx, %rax
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)+40(%rip), %rax
        adoxq   %rdx, %r10
        movq    $0xffffffff00000000, %rdx
        adcxq   %r13, %rdx
        cmovnoq %rax, %rcx
        movq    %rbx, %rax
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)+40(%rip), %rax
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+48(%rip), %rbp
        adcxq   %r10, %rbp
        cmovnoq %rax, %rbx
        cmovoq  %r10, %rbp
        cmovoq  %r13, %rdx
        movq    -8(%rsp), %rax
        movq    %rbp, 24(%rax)
        movq    %rcx, (%rax)
        movq    %rdx, 8(%rax)
        movq    %rbx, 16(%rax)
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
        .type FIELDSMITH_SYMBOL(sm2_mul_adx), @function
        .size FIELDSMITH_SYMBOL(sm2_mul_adx), .-FIELDSMITH_SYMBOL(sm2_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(sm2_mul_adx_constants):
        .quad 0x0000000000000001
        .quad 0x00000000ffffffff
        .quad 0x0000000100000000
        .quad 0x0000000000000000
        .quad 0x0000000000000020
        .quad 0xffffffffffffffff
        .quad 0xfffffffeffffffff

// void sm2_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^256 - 2^224 - 2^96 + 2^64 - 1
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(sm2_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(sm2_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(sm2_mul_adx_zen3):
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
        movq    24(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    (%rsi), %rbp
        xorl    %r13d, %r13d
        mulxq   %rbp, %r12, %r13
        adoxq   %r8, %r13
        movq    16(%rsi), %r8
        mulxq   %r8, %r14, %rdx
        adoxq   %r9, %r14
        adoxq   %rdx, %r11
        movq    8(%rax), %rdx
        mulxq   %rcx, %r9, %rsi
        movq    %rdi, -16(%rsp)
        mulxq   %rbp, %r15, %rdi
        adcxq   %r13, %r15
        movl    $0, %r13d
        adoxq   %r13, %rbx
        adcxq   %r9, %r14
        movq    %r15, -8(%rsp)
        mulxq   %r8, %r9, %r15
        adcxq   %r11, %r9
        mulxq   %r10, %r11, %rdx
        adcxq   %r11, %rbx
        adcxq   %r13, %rdx
        xorl    %r13d, %r13d
        adcxq   %r14, %rdi
        adcxq   %r9, %rsi
        movq    %rdx, %r9
        movq    16(%rax), %rdx
        mulxq   %rbp, %r11, %r14
        adoxq   %rdi, %r11
        mulxq   %rcx, %rdi, %r13
        adoxq   %rsi, %rdi
        adcxq   %r15, %rbx
        mulxq   %r8, %rsi, %r15
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_zen3_constants)(%rip), %r9
        adoxq   %rsi, %rbx
        clc
        adcxq   %rdi, %r14
        mulxq   %r10, %rsi, %rdi
        adoxq   %r9, %rsi
        adcxq   %rbx, %r13
        movq    24(%rax), %rdx
        mulxq   %rbp, %rbp, %rbx
        adcxq   %r15, %rsi
        adoxq   FIELDSMITH_LOCAL(sm2_mul_adx_zen3_constants)(%rip), %rdi
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_zen3_constants)(%rip), %rdi
        xorl    %r9d, %r9d
        adcxq   %r14, %rbp
        mulxq   %rcx, %rcx, %r14
        adcxq   %rcx, %r13
        adoxq   %r13, %rbx
        mulxq   %r8, %r8, %rcx
        adcxq   %rsi, %r8
        mulxq   %r10, %r10, %rsi
        adoxq   %r14, %r8
        adcxq   %rdi, %r10
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %r12, %rax, %rdi
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_zen3_constants)+16(%rip), %r13
        shlxq   %r13, %r12, %r14
        shrxq   %r13, %r12, %r15
        adcxq   %r9, %rsi
        adoxq   %rcx, %r10
        adoxq   %r9, %rsi
        movq    -8(%rsp), %rcx
        subq    %rax, %rcx
        mulxq   %rcx, %rax, %r9
        sbbq    %rdi, %r11
        sbbq    %r14, %rbp
        shlxq   %r13, %rcx, %rdi
        shrxq   %r13, %rcx, %r14
        sbbq    %r15, %r12
        subq    %rax, %r11
        sbbq    %r9, %rbp
        shlxq   %r13, %r11, %rax
        shrxq   %r13, %r11, %r9
        sbbq    %rdi, %r12
        mulxq   %r11, %rdi, %r15
        sbbq    %r14, %rcx
        subq    %rdi, %rbp
        sbbq    %r15, %r12
        sbbq    %rax, %rcx
        mulxq   %rbp, %rax, %rdi
        sbbq    %r9, %r11
        movq    %rbx, %r9
        addq    $1, %r9
        adcq    %r8, %rdx
        movq    %r10, %r14
        adcq    $0, %r14
        movq    $0x100000000, %r15
        adcq    %rsi, %r15
        subq    %rax, %r12
        sbbq    %rdi, %rcx
        shlxq   %r13, %rbp, %rax
        shrxq   %r13, %rbp, %rdi
        sbbq    %rax, %r11
        sbbq    %rdi, %rbp
        xorl    %eax, %eax
        adcxq   %r12, %r9
        adoxq   %r12, %rbx
        adcxq   %rcx, %rdx
        adcxq   %r11, %r14
        adoxq   %r8, %rcx
        adoxq   %r10, %r11
        adoxq   %rbp, %rsi
        adcxq   %r15, %rbp
        cmovcq  %rbp, %rsi
        cmovcq  %r9, %rbx
        movq    -16(%rsp), %rax
        movq    %rbx, (%rax)
        cmovncq %rcx, %rdx
        cmovcq  %r14, %r11
        movq    %rsi, 24(%rax)
        movq    %rdx, 8(%rax)
        movq    %r11, 16(%rax)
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
        .type FIELDSMITH_SYMBOL(sm2_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(sm2_mul_adx_zen3), .-FIELDSMITH_SYMBOL(sm2_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(sm2_mul_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x00000000ffffffff
        .quad 0x0000000000000020

// void sm2_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^256 - 2^224 - 2^96 + 2^64 - 1
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(sm2_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(sm2_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(sm2_square_adx):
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
        mulxq   %rdx, %rax, %rcx
        mulxq   8(%rsi), %r8, %r9
        movq    16(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        mulxq   24(%rsi), %rbp, %r12
        movq    8(%rsi), %rdx
        mulxq   %r10, %r13, %r14
        addq    %r11, %r9
        movq    %rdi, -8(%rsp)
        mulxq   24(%rsi), %r11, %rdi
        adcq    %rbp, %r13
        adcxq   %r11, %r14
        adcq    $0, %rdi
        movq    24(%rsi), %rdx
        mulxq   %r10, %rbp, %r11
        addq    %rbx, %r13
        adcxq   %r12, %r14
        adcxq   %rdi, %rbp
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rbx, %rdi
        movq    FIELDSMITH_LOCAL(sm2_square_adx_constants)(%rip), %r12
        adcxq   %r12, %r11
        xorl    %r12d, %r12d
        adoxq   %r8, %r8
        adcxq   %r8, %rcx
        adoxq   %r9, %r9
        adoxq   %r13, %r13
        adoxq   %r14, %r14
        movq    %r10, %rdx
        mulxq   %rdx, %rdx, %r8
        adcxq   %r9, %rbx
        adcxq   %rdi, %r13
        adoxq   %rbp, %rbp
        adcxq   %rdx, %r14
        adcxq   %rbp, %r8
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        movl    $32, %esi
        shlxq   %rsi, %rax, %rdi
        shrxq   %rsi, %rax, %r9
        adoxq   %r11, %r11
        adoxq   %r12, %rbp
        adcxq   %rdx, %r11
        adcxq   %r12, %rbp
        movq    %rdi, %rdx
        subq    %rax, %rdx
        movq    %r9, %r10
        sbbq    $0, %r10
        subq    %rdx, %rcx
        shlxq   %rsi, %rcx, %rdx
        shrxq   %rsi, %rcx, %r12
        sbbq    %r10, %rbx
        sbbq    %rdi, %r13
        sbbq    %r9, %rax
        movq    %rdx, %rdi
        subq    %rcx, %rdi
        movq    %r12, %r9
        sbbq    $0, %r9
        subq    %rdi, %rbx
        shlxq   %rsi, %rbx, %rdi
        shrxq   %rsi, %rbx, %r10
        sbbq    %r9, %r13
        sbbq    %rdx, %rax
        sbbq    %r12, %rcx
        movq    %rdi, %rdx
        subq    %rbx, %rdx
        movq    %r10, %r9
        sbbq    $0, %r9
        subq    %rdx, %r13
        shlxq   %rsi, %r13, %rdx
        shrxq   %rsi, %r13, %r12
        sbbq    %r9, %rax
        sbbq    %rdi, %rcx
        sbbq    %r10, %rbx
        movq    %rdx, %rsi
        subq    %r13, %rsi
        movq    %r12, %rdi
        sbbq    $0, %rdi
        subq    %rsi, %rax
        sbbq    %rdi, %rcx
        sbbq    %rdx, %rbx
        sbbq    %r12, %r13
        movq    %rax, %rdx
        addq    %r14, %rdx
        movq    %r8, %rsi
        adcxq   %rcx, %rsi
        movq    %r11, %rdi
        adcxq   %rbx, %rdi
        movq    %rbp, %r9
        adcq    %r13, %r9
        addq    $1, %r14
        adcxq   FIELDSMITH_LOCAL(sm2_square_adx_constants)+8(%rip), %r8
        adcq    $0, %r11
        adcq    FIELDSMITH_LOCAL(sm2_square_adx_constants)+16(%rip), %rbp
        addq    %rax, %r14
        adcq    %r8, %rcx
        adcxq   %r11, %rbx
        adcq    %r13, %rbp
        cmovcq  %r14, %rdx
        cmovncq %rdi, %rbx
        movq    -8(%rsp), %rax
        movq    %rdx, (%rax)
        movq    %rbx, 16(%rax)
        cmovcq  %rcx, %rsi
        cmovncq %r9, %rbp
        movq    %rbp, 24(%rax)
        movq    %rsi, 8(%rax)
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
        .type FIELDSMITH_SYMBOL(sm2_square_adx), @function
        .size FIELDSMITH_SYMBOL(sm2_square_adx), .-FIELDSMITH_SYMBOL(sm2_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(sm2_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0x00000000ffffffff
        .quad 0x0000000100000000

// void sm2_square_adx_zen3(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^256 - 2^224 - 2^96 + 2^64 - 1
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(sm2_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(sm2_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(sm2_square_adx_zen3):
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
        movq    (%rsi), %rdx
        movq    16(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    8(%rsi), %r9
        mulxq   %r9, %r10, %r11
        movq    24(%rsi), %rbx
        mulxq   %rbx, %rbp, %r12
        addq    %rcx, %r11
        adcq    %rbp, %r8
        movl    $0, %ecx
        adcxq   %rcx, %r12
        movq    %rax, %rdx
        mulxq   %r9, %rbp, %r13
        xorl    %ecx, %ecx
        adoxq   %rbp, %r8
        movq    %rbx, %rdx
        movq    %rdi, -8(%rsp)
        mulxq   %r9, %rbp, %rdi
        adoxq   %r12, %rbp
        adcxq   %r13, %rbp
        adoxq   %rcx, %rdi
        mulxq   %rax, %r12, %r13
        adcxq   %rcx, %rdi
        xorl    %ecx, %ecx
        adcxq   %r12, %rdi
        movq    %r9, %rdx
        mulxq   %rdx, %r9, %r12
        adoxq   %r10, %r10
        adoxq   %r11, %r11
        movq    (%rsi), %rdx
        mulxq   %rdx, %rdx, %rbx
        adcxq   %rcx, %r13
        adoxq   %r8, %r8
        clc
        adcxq   %r10, %rbx
        adcxq   %r9, %r11
        adoxq   %rbp, %rbp
        movq    %rdx, %r9
        movq    %rax, %rdx
        mulxq   %rdx, %rdx, %rax
        adcxq   %r8, %r12
        adcxq   %rdx, %rbp
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r8
        adoxq   %rdi, %rdi
        adoxq   %r13, %r13
        adcxq   %rdi, %rax
        adoxq   %rcx, %r8
        adcxq   %rdx, %r13
        adcxq   %rcx, %r8
        movq    FIELDSMITH_LOCAL(sm2_square_adx_zen3_constants)(%rip), %rdx
        mulxq   %r9, %rsi, %rdi
        subq    %rsi, %rbx
        movl    $32, %esi
        shlxq   %rsi, %r9, %r10
        shrxq   %rsi, %r9, %rcx
        sbbq    %rdi, %r11
        sbbq    %r10, %r12
        mulxq   %rbx, %rdi, %r10
        sbbq    %rcx, %r9
        shlxq   %rsi, %rbx, %rcx
        shrxq   %rsi, %rbx, %rdx
        subq    %rdi, %r11
        sbbq    %r10, %r12
        sbbq    %rcx, %r9
        sbbq    %rdx, %rbx
        movq    FIELDSMITH_LOCAL(sm2_square_adx_zen3_constants)(%rip), %rdx
        mulxq   %r11, %rcx, %rdi
        subq    %rcx, %r12
        sbbq    %rdi, %r9
        shlxq   %rsi, %r11, %rcx
        shrxq   %rsi, %r11, %rdi
        sbbq    %rcx, %rbx
        sbbq    %rdi, %r11
        mulxq   %r12, %rcx, %rdi
        subq    %rcx, %r9
        sbbq    %rdi, %rbx
        shlxq   %rsi, %r12, %rcx
        shrxq   %rsi, %r12, %rdi
        sbbq    %rcx, %r11
        sbbq    %rdi, %r12
        xorl    %ecx, %ecx
        movq    %rbp, %rsi
        adcxq   FIELDSMITH_LOCAL(sm2_square_adx_zen3_constants)+8(%rip), %rsi
        adcxq   %rax, %rdx
        adcxq   %r13, %rcx
        adoxq   %r9, %rsi
        movq    FIELDSMITH_LOCAL(sm2_square_adx_zen3_constants)+16(%rip), %rdi
        adcxq   %r8, %rdi
        adoxq   %rbx, %rdx
        adoxq   %r11, %rcx
        clc
        adcxq   %rbp, %r9
        adoxq   %r12, %rdi
        cmovnoq %r9, %rsi
        movq    -8(%rsp), %rbp
        movq    %rsi, (%rbp)
        adcxq   %rbx, %rax
        adcxq   %r13, %r11
        adcxq   %r12, %r8
        cmovnoq %rax, %rdx
        cmovnoq %r8, %rdi
        movq    %rdx, 8(%rbp)
        movq    %rdi, 24(%rbp)
        cmovoq  %rcx, %r11
        movq    %r11, 16(%rbp)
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
        .type FIELDSMITH_SYMBOL(sm2_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(sm2_square_adx_zen3), .-FIELDSMITH_SYMBOL(sm2_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(sm2_square_adx_zen3_constants):
        .quad 0x00000000ffffffff
        .quad 0x0000000000000001
        .quad 0x0000000100000000

// void sm2_square_adx_zen5(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^256 - 2^224 - 2^96 + 2^64 - 1
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(sm2_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(sm2_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(sm2_square_adx_zen5):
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
        movq    (%rsi), %rdx
        mulxq   %rdx, %rax, %rcx
        mulxq   8(%rsi), %r8, %r9
        mulxq   16(%rsi), %r10, %r11
        addq    %r9, %r10
        movq    8(%rsi), %rdx
        mulxq   24(%rsi), %r9, %rbx
        mulxq   16(%rsi), %rbp, %r12
        movq    24(%rsi), %rdx
        movq    %rdi, -8(%rsp)
        mulxq   (%rsi), %r13, %rdi
        adcxq   %rbp, %r13
        adcxq   %r9, %r12
        adcxq   FIELDSMITH_LOCAL(sm2_square_adx_zen5_constants)(%rip), %rbx
        xorl    %ebp, %ebp
        adcxq   %r8, %r8
        adoxq   %r13, %r11
        mulxq   16(%rsi), %r9, %r13
        adoxq   %rdi, %r12
        adoxq   %rbx, %r9
        adcxq   %r10, %r10
        mulxq   %rdx, %rbx, %rdi
        adcxq   %r11, %r11
        adcxq   %r12, %r12
        adoxq   %rbp, %r13
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        adcxq   %r9, %r9
        adcq    %r13, %r13
        adcxq   FIELDSMITH_LOCAL(sm2_square_adx_zen5_constants)(%rip), %rdi
        addq    %rcx, %r8
        adcq    %rdx, %r10
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        adcxq   %r11, %rbp
        adcxq   %rdx, %r12
        adcq    %r9, %rcx
        adcxq   %r13, %rbx
        adcxq   FIELDSMITH_LOCAL(sm2_square_adx_zen5_constants)(%rip), %rdi
        movq    FIELDSMITH_LOCAL(sm2_square_adx_zen5_constants)+8(%rip), %rdx
        shlxq   %rdx, %rax, %rsi
        shrxq   %rdx, %rax, %r9
        movq    %rsi, %r11
        subq    %rax, %r11
        movq    %r9, %r13
        sbbq    $0, %r13
        subq    %r11, %r8
        sbbq    %r13, %r10
        sbbq    %rsi, %rbp
        sbbq    %r9, %rax
        shlxq   %rdx, %r8, %rsi
        shrxq   %rdx, %r8, %r9
        movq    %rsi, %r11
        subq    %r8, %r11
        movq    %r9, %r13
        sbbq    $0, %r13
        subq    %r11, %r10
        sbbq    %r13, %rbp
        sbbq    %rsi, %rax
        sbbq    %r9, %r8
        shlxq   %rdx, %r10, %rsi
        shrxq   %rdx, %r10, %r9
        movq    %rsi, %r11
        subq    %r10, %r11
        movq    %r9, %r13
        sbbq    $0, %r13
        subq    %r11, %rbp
        sbbq    %r13, %rax
        sbbq    %rsi, %r8
        sbbq    %r9, %r10
        shlxq   %rdx, %rbp, %rsi
        shrxq   %rdx, %rbp, %r9
        movq    %rsi, %rdx
        subq    %rbp, %rdx
        movq    %r9, %r11
        sbbq    $0, %r11
        subq    %rdx, %rax
        sbbq    %r11, %r8
        sbbq    %rsi, %r10
        sbbq    %r9, %rbp
        movq    %rax, %rdx
        addq    %r12, %rdx
        movq    %rcx, %rsi
        adcxq   %r8, %rsi
        movq    %rbx, %r9
        adcq    %r10, %r9
        movq    %rbp, %r11
        adcq    %rdi, %r11
        addq    $1, %r12
        adcq    FIELDSMITH_LOCAL(sm2_square_adx_zen5_constants)+16(%rip), %rcx
        adcq    $0, %rbx
        adcxq   FIELDSMITH_LOCAL(sm2_square_adx_zen5_constants)+24(%rip), %rdi
        addq    %r12, %rax
        adcxq   %r8, %rcx
        adcxq   %rbx, %r10
        adcq    %rdi, %rbp
        cmovncq %rsi, %rcx
        cmovcq  %rax, %rdx
        movq    -8(%rsp), %rax
        movq    %rcx, 8(%rax)
        cmovcq  %r10, %r9
        movq    %rdx, (%rax)
        cmovcq  %rbp, %r11
        movq    %r9, 16(%rax)
        movq    %r11, 24(%rax)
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
        .type FIELDSMITH_SYMBOL(sm2_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(sm2_square_adx_zen5), .-FIELDSMITH_SYMBOL(sm2_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(sm2_square_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0x0000000000000020
        .quad 0x00000000ffffffff
        .quad 0x0000000100000000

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
