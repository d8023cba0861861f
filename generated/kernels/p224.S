// p224: arithmetic modulo p = 2^224 - 2^96 + 1, in the montgomery representation (4 limbs).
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

// void p224_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^224 - 2^96 + 1
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p224_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p224_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p224_mul_adx):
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
        xorl    %ebx, %ebx
        mulxq   16(%rsi), %r11, %rbx
        adcxq   %r9, %r8
        adcxq   %r10, %r11
        mulxq   24(%rsi), %r9, %r10
        adcxq   %rbx, %r9
        movq    8(%rax), %rdx
        mulxq   (%rsi), %rbx, %rbp
        mulxq   24(%rsi), %r12, %r13
        adoxq   %rbx, %r8
        mulxq   8(%rsi), %rbx, %r14
        movq    %rdi, -16(%rsp)
        mulxq   16(%rsi), %rdi, %rdx
        adoxq   %rbx, %r11
        adoxq   %rdi, %r9
        movq    FIELDSMITH_LOCAL(p224_mul_adx_constants)(%rip), %rbx
        adcxq   %rbx, %r10
        adoxq   %r12, %r10
        adoxq   %rbx, %r13
        addq    %r11, %rbp
        adcxq   %r14, %r9
        adcq    %rdx, %r10
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rdi, %r11
        adcq    $0, %r13
        addq    %rbp, %rdi
        mulxq   8(%rsi), %rbp, %r12
        adcq    %r9, %rbp
        mulxq   16(%rsi), %r9, %r14
        adcxq   %r9, %r10
        mulxq   24(%rsi), %r9, %rdx
        adcxq   %r9, %r13
        adcq    $0, %rdx
        addq    %r11, %rbp
        adcxq   %r10, %r12
        adcq    %r14, %r13
        adcxq   %rbx, %rdx
        movq    %rcx, %r9
        negq    %r9
        movq    %rdx, %r10
        movq    24(%rax), %rdx
        mulxq   (%rsi), %r11, %r14
        movq    24(%rsi), %rax
        imulq   %rdx, %rax
        addq    %rbp, %r11
        movq    %r14, -8(%rsp)
        mulxq   8(%rsi), %rbp, %r14
        adcxq   %r12, %rbp
        movq    16(%rsi), %r12
        mulxq   %r12, %r12, %rdx
        adcq    %r12, %r13
        adcq    %rax, %r10
        addq    %r9, %rcx
        movl    $32, %eax
        shlxq   %rax, %r9, %rcx
        shrxq   %rax, %r9, %r9
        adcxq   %rbx, %r8
        adcxq   %rbx, %rdi
        adcq    %rcx, %r11
        movq    %r9, %rsi
        adcxq   %rbx, %rsi
        subq    %rcx, %r8
        sbbq    %r9, %rdi
        sbbq    $0, %r11
        sbbq    $0, %rsi
        movq    %r8, %rcx
        negq    %rcx
        addq    %rcx, %r8
        adcq    $0, %rdi
        shlxq   %rax, %rcx, %r8
        shrxq   %rax, %rcx, %rcx
        adcxq   %rbx, %r11
        adcq    %r8, %rsi
        movq    %rbx, %r9
        adcxq   %rcx, %r9
        subq    %r8, %rdi
        sbbq    %rcx, %r11
        sbbq    $0, %rsi
        sbbq    $0, %r9
        movq    %rdi, %rcx
        negq    %rcx
        addq    %rcx, %rdi
        adcxq   %rbx, %r11
        shlxq   %rax, %rcx, %rdi
        shrxq   %rax, %rcx, %rcx
        adcxq   %rbx, %rsi
        adcxq   %rdi, %r9
        adcxq   %rcx, %rbx
        subq    %rdi, %r11
        sbbq    %rcx, %rsi
        sbbq    $0, %r9
        sbbq    $0, %rbx
        movq    %r11, %rcx
        negq    %rcx
        addq    %rcx, %r11
        shlxq   %rax, %rcx, %rdi
        shrxq   %rax, %rcx, %rcx
        adcq    $0, %rsi
        movq    FIELDSMITH_LOCAL(p224_mul_adx_constants)(%rip), %rax
        adcxq   %rax, %r9
        adcq    %rdi, %rbx
        adcxq   %rcx, %rax
        subq    %rdi, %rsi
        sbbq    %rcx, %r9
        sbbq    $0, %rbx
        sbbq    $0, %rax
        addq    -8(%rsp), %rbp
        adcxq   %r14, %r13
        adcq    %rdx, %r10
        addq    %rbp, %rsi
        adcxq   %r9, %r13
        adcxq   %r10, %rbx
        adcq    $0, %rax
        movq    %rsi, %rcx
        subq    $1, %rcx
        movq    %r13, %rdx
        sbbq    FIELDSMITH_LOCAL(p224_mul_adx_constants)+8(%rip), %rdx
        movq    %rbx, %rbp
        sbbq    $-1, %rbp
        movq    %rax, %rdi
        sbbq    FIELDSMITH_LOCAL(p224_mul_adx_constants)+16(%rip), %rdi
        cmovncq %rdi, %rax
        cmovcq  %r13, %rdx
        movq    -16(%rsp), %rdi
        movq    %rax, 24(%rdi)
        movq    %rdx, 8(%rdi)
        cmovncq %rcx, %rsi
        cmovncq %rbp, %rbx
        movq    %rsi, (%rdi)
        movq    %rbx, 16(%rdi)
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
        .type FIELDSMITH_SYMBOL(p224_mul_adx), @function
        .size FIELDSMITH_SYMBOL(p224_mul_adx), .-FIELDSMITH_SYMBOL(p224_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p224_mul_adx_constants):
        .quad 0x0000000000000000
        .quad 0xffffffff00000000
        .quad 0x00000000ffffffff

// void p224_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^224 - 2^96 + 1
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p224_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p224_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p224_mul_adx_zen3):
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
        movq    8(%rsi), %r10
        xorl    %ebx, %ebx
        mulxq   %r10, %r11, %rbx
        adcxq   %r9, %r11
        movq    16(%rsi), %r9
        mulxq   %r9, %rbp, %r12
        adcxq   %rbp, %rbx
        movq    8(%rax), %rdx
        mulxq   %r10, %rbp, %r13
        mulxq   %rcx, %r14, %r15
        adoxq   %r11, %r14
        adoxq   %rbp, %rbx
        movq    24(%rsi), %rdx
        mulxq   (%rax), %rbp, %r11
        adcxq   %rbp, %r12
        adcxq   FIELDSMITH_LOCAL(p224_mul_adx_zen3_constants)(%rip), %r11
        movq    8(%rax), %rdx
        movq    %rdi, -16(%rsp)
        mulxq   %r9, %rbp, %rdi
        adoxq   %r12, %rbp
        mulxq   24(%rsi), %r12, %rdx
        adoxq   %r12, %r11
        adoxq   FIELDSMITH_LOCAL(p224_mul_adx_zen3_constants)(%rip), %rdx
        xorl    %r12d, %r12d
        adcxq   %rbx, %r15
        movq    %rdx, %rbx
        movq    16(%rax), %rdx
        movq    %r14, -8(%rsp)
        mulxq   %rcx, %r12, %r14
        adcxq   %r13, %rbp
        adoxq   %r15, %r12
        mulxq   %r10, %r13, %r15
        adoxq   %r13, %rbp
        adcxq   %r11, %rdi
        mulxq   %r9, %r11, %r13
        adcxq   FIELDSMITH_LOCAL(p224_mul_adx_zen3_constants)(%rip), %rbx
        mulxq   24(%rsi), %r9, %rdx
        adoxq   %rdi, %r11
        adoxq   %rbx, %r9
        adoxq   FIELDSMITH_LOCAL(p224_mul_adx_zen3_constants)(%rip), %rdx
        movq    24(%rsi), %rbx
        imulq   24(%rax), %rbx
        xorl    %edi, %edi
        adcxq   %rbp, %r14
        adcxq   %r15, %r11
        movq    %rdx, %rbp
        movq    24(%rax), %rdx
        mulxq   %rcx, %rcx, %r15
        mulxq   %r10, %r10, %rax
        adoxq   %rcx, %r14
        adoxq   %r11, %r10
        adcxq   %r9, %r13
        adcxq   %rdi, %rbp
        mulxq   16(%rsi), %rcx, %rdx
        adoxq   %rcx, %r13
        adoxq   %rbp, %rbx
        movq    %r8, %rcx
        negq    %rcx
        movl    $32, %ebp
        shlxq   %rbp, %rcx, %rsi
        shrxq   %rbp, %rcx, %r9
        addq    %rcx, %r8
        movq    -8(%rsp), %rcx
        adcq    $0, %rcx
        adcxq   %rdi, %r12
        adcxq   %rsi, %r14
        movq    %rdi, %r8
        adcq    %r9, %r8
        subq    %rsi, %rcx
        sbbq    %r9, %r12
        sbbq    $0, %r14
        sbbq    $0, %r8
        movq    %rcx, %rsi
        negq    %rsi
        addq    %rsi, %rcx
        adcxq   %rdi, %r12
        shlxq   %rbp, %rsi, %rcx
        shrxq   %rbp, %rsi, %rsi
        adcxq   %rdi, %r14
        adcq    %rcx, %r8
        movq    %rdi, %r9
        adcq    %rsi, %r9
        subq    %rcx, %r12
        sbbq    %rsi, %r14
        sbbq    $0, %r8
        sbbq    $0, %r9
        movq    %r12, %rcx
        negq    %rcx
        addq    %rcx, %r12
        adcq    $0, %r14
        shlxq   %rbp, %rcx, %rsi
        shrxq   %rbp, %rcx, %rcx
        adcxq   %rdi, %r8
        adcxq   %rsi, %r9
        adcxq   %rcx, %rdi
        subq    %rsi, %r14
        sbbq    %rcx, %r8
        sbbq    $0, %r9
        sbbq    $0, %rdi
        xorl    %ecx, %ecx
        adcxq   %r15, %r10
        adcq    %rax, %r13
        adcq    %rdx, %rbx
        movq    %r14, %rax
        negq    %rax
        addq    %rax, %r14
        adcxq   %rcx, %r8
        shlxq   %rbp, %rax, %rdx
        shrxq   %rbp, %rax, %rax
        adcq    $0, %r9
        adcxq   %rdx, %rdi
        adcq    %rax, %rcx
        subq    %rdx, %r8
        sbbq    %rax, %r9
        sbbq    $0, %rdi
        sbbq    $0, %rcx
        addq    %r10, %r8
        adcq    %r13, %r9
        adcq    %rdi, %rbx
        adcq    $0, %rcx
        movq    %r8, %rax
        subq    $1, %rax
        movq    %r9, %rdx
        sbbq    FIELDSMITH_LOCAL(p224_mul_adx_zen3_constants)+8(%rip), %rdx
        movq    %rbx, %rbp
        sbbq    $-1, %rbp
        movl    $0xffffffff, %esi
        movq    %rcx, %rdi
        sbbq    %rsi, %rdi
        cmovncq %rax, %r8
        movq    -16(%rsp), %rax
        movq    %r8, (%rax)
        cmovcq  %rbx, %rbp
        movq    %rbp, 16(%rax)
        cmovcq  %r9, %rdx
        cmovcq  %rcx, %rdi
        movq    %rdi, 24(%rax)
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
        .type FIELDSMITH_SYMBOL(p224_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p224_mul_adx_zen3), .-FIELDSMITH_SYMBOL(p224_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p224_mul_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0xffffffff00000000

// void p224_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^224 - 2^96 + 1
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(p224_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p224_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(p224_mul_adx_zen5):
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
        mulxq   16(%rsi), %r11, %rbx
        addq    %r8, %r9
        adcq    %r10, %r11
        mulxq   24(%rsi), %r8, %r10
        adcq    %rbx, %r8
        movq    8(%rax), %rdx
        mulxq   (%rsi), %rbx, %rbp
        adcq    $0, %r10
        mulxq   24(%rsi), %r12, %r13
        addq    %r9, %rbx
        mulxq   8(%rsi), %r9, %r14
        mulxq   16(%rsi), %r15, %rdx
        adcq    %r11, %r9
        adcxq   %r15, %r8
        adcq    %r12, %r10
        adcq    $0, %r13
        xorl    %r11d, %r11d
        adcxq   %rbp, %r9
        adcxq   %r8, %r14
        adcxq   %rdx, %r10
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rbp, %r8
        adoxq   %rbp, %r9
        mulxq   8(%rsi), %rbp, %r12
        adcxq   %r11, %r13
        adoxq   %r14, %rbp
        clc
        adcxq   %rbp, %r8
        mulxq   24(%rsi), %rbp, %r14
        mulxq   16(%rsi), %r15, %rdx
        adoxq   %r15, %r10
        adcxq   %r12, %r10
        adoxq   %rbp, %r13
        adcxq   %rdx, %r13
        movq    24(%rax), %rdx
        mulxq   (%rsi), %rbp, %r12
        adoxq   %r11, %r14
        adcxq   %r11, %r14
        movq    24(%rsi), %r15
        imulq   %rdx, %r15
        addq    %rbp, %r8
        mulxq   8(%rsi), %rbp, %rax
        adcxq   %r10, %rbp
        movq    16(%rsi), %r10
        mulxq   %r10, %r10, %rdx
        adcxq   %r10, %r13
        adcq    %r14, %r15
        movq    %rcx, %rsi
        negq    %rsi
        addq    %rsi, %rcx
        movq    FIELDSMITH_LOCAL(p224_mul_adx_zen5_constants)(%rip), %rcx
        shlxq   %rcx, %rsi, %r10
        shrxq   %rcx, %rsi, %rsi
        adcq    $0, %rbx
        adcq    $0, %r9
        adcxq   %r10, %r8
        movq    %rsi, %r14
        adcq    $0, %r14
        subq    %r10, %rbx
        sbbq    %rsi, %r9
        sbbq    $0, %r8
        sbbq    $0, %r14
        movq    %rbx, %rsi
        negq    %rsi
        addq    %rsi, %rbx
        adcq    $0, %r9
        shlxq   %rcx, %rsi, %rbx
        shrxq   %rcx, %rsi, %rsi
        adcq    $0, %r8
        adcxq   %rbx, %r14
        movq    %rsi, %r10
        adcxq   %r11, %r10
        subq    %rbx, %r9
        sbbq    %rsi, %r8
        sbbq    $0, %r14
        sbbq    $0, %r10
        movq    %r9, %rbx
        negq    %rbx
        xorl    %r11d, %r11d
        adoxq   %rbx, %r9
        adoxq   %r11, %r8
        adoxq   %r11, %r14
        adcxq   %r12, %rbp
        adcxq   %rax, %r13
        shlxq   %rcx, %rbx, %rax
        shrxq   %rcx, %rbx, %rbx
        adcxq   %r15, %rdx
        adoxq   %rax, %r10
        movq    %r11, %rsi
        adoxq   %rbx, %rsi
        subq    %rax, %r8
        sbbq    %rbx, %r14
        sbbq    $0, %r10
        sbbq    $0, %rsi
        movq    %r8, %rax
        negq    %rax
        addq    %rax, %r8
        adcxq   %r11, %r14
        adcxq   %r11, %r10
        shlxq   %rcx, %rax, %rbx
        shrxq   %rcx, %rax, %rax
        adcxq   %rbx, %rsi
        movq    %rax, %rcx
        adcq    $0, %rcx
        subq    %rbx, %r14
        sbbq    %rax, %r10
        sbbq    $0, %rsi
        sbbq    $0, %rcx
        addq    %rbp, %r14
        adcxq   %r13, %r10
        adcxq   %rdx, %rsi
        adcxq   %r11, %rcx
        movq    %r14, %rax
        subq    $1, %rax
        movq    %r10, %rdx
        sbbq    FIELDSMITH_LOCAL(p224_mul_adx_zen5_constants)+8(%rip), %rdx
        movq    %rsi, %rbx
        sbbq    $-1, %rbx
        movq    %rcx, %rbp
        sbbq    FIELDSMITH_LOCAL(p224_mul_adx_zen5_constants)+16(%rip), %rbp
        cmovncq %rax, %r14
        cmovncq %rbx, %rsi
        cmovncq %rdx, %r10
        movq    %rsi, 16(%rdi)
        movq    %r14, (%rdi)
        cmovncq %rbp, %rcx
        movq    %r10, 8(%rdi)
        movq    %rcx, 24(%rdi)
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
        .type FIELDSMITH_SYMBOL(p224_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(p224_mul_adx_zen5), .-FIELDSMITH_SYMBOL(p224_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p224_mul_adx_zen5_constants):
        .quad 0x0000000000000020
        .quad 0xffffffff00000000
        .quad 0x00000000ffffffff

// void p224_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^224 - 2^96 + 1
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p224_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p224_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p224_square_adx):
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
        movq    (%rsi), %rdx
        mulxq   %rdx, %rax, %rcx
        mulxq   8(%rsi), %r8, %r9
        mulxq   16(%rsi), %r10, %r11
        addq    %r10, %r9
        mulxq   24(%rsi), %r10, %rbx
        movq    8(%rsi), %rdx
        mulxq   16(%rsi), %rbp, %r12
        adcxq   %r10, %rbp
        movq    %rdi, -8(%rsp)
        mulxq   24(%rsi), %r10, %rdi
        adcq    %r10, %r12
        adcq    $0, %rdi
        addq    %rbp, %r11
        movq    24(%rsi), %rdx
        mulxq   16(%rsi), %rbp, %r10
        adcq    %r12, %rbx
        adcq    %rdi, %rbp
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        movq    FIELDSMITH_LOCAL(p224_square_adx_constants)(%rip), %r12
        adcxq   %r12, %r10
        addq    %r8, %r8
        adcxq   %r9, %r9
        adcq    %r11, %r11
        adcq    %rbx, %rbx
        adcxq   %rbp, %rbp
        adcq    %r10, %r10
        movq    24(%rsi), %r12
        imulq   24(%rsi), %r12
        addq    %rcx, %r8
        adcxq   %rdx, %r9
        adcq    %rdi, %r11
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        adcq    %rbx, %rdx
        adcq    %rcx, %rbp
        adcq    %r12, %r10
        movq    %rax, %rcx
        negq    %rcx
        addq    %rcx, %rax
        adcq    $0, %r8
        adcq    $0, %r9
        movq    FIELDSMITH_LOCAL(p224_square_adx_constants)+8(%rip), %rax
        shlxq   %rax, %rcx, %rbx
        shrxq   %rax, %rcx, %rcx
        adcq    %rbx, %r11
        movq    %rcx, %rsi
        adcq    $0, %rsi
        subq    %rbx, %r8
        sbbq    %rcx, %r9
        sbbq    $0, %r11
        sbbq    $0, %rsi
        movq    %r8, %rcx
        negq    %rcx
        addq    %rcx, %r8
        shlxq   %rax, %rcx, %rbx
        shrxq   %rax, %rcx, %rcx
        adcq    $0, %r9
        adcq    $0, %r11
        adcq    %rbx, %rsi
        movq    FIELDSMITH_LOCAL(p224_square_adx_constants)(%rip), %rdi
        movq    %rcx, %r8
        adcxq   %rdi, %r8
        subq    %rbx, %r9
        sbbq    %rcx, %r11
        sbbq    $0, %rsi
        sbbq    $0, %r8
        movq    %r9, %rcx
        negq    %rcx
        addq    %rcx, %r9
        shlxq   %rax, %rcx, %rbx
        shrxq   %rax, %rcx, %rcx
        adcq    $0, %r11
        adcxq   %rdi, %rsi
        adcxq   %rbx, %r8
        movq    %rdi, %r9
        adcxq   %rcx, %r9
        subq    %rbx, %r11
        sbbq    %rcx, %rsi
        sbbq    $0, %r8
        sbbq    $0, %r9
        movq    %r11, %rcx
        negq    %rcx
        addq    %rcx, %r11
        shlxq   %rax, %rcx, %rbx
        shrxq   %rax, %rcx, %rcx
        adcxq   %rdi, %rsi
        adcxq   %rdi, %r8
        adcxq   %rbx, %r9
        adcq    %rcx, %rdi
        subq    %rbx, %rsi
        sbbq    %rcx, %r8
        sbbq    $0, %r9
        sbbq    $0, %rdi
        addq    %rdx, %rsi
        adcxq   %r8, %rbp
        adcq    %r9, %r10
        adcq    $0, %rdi
        movq    %rsi, %rax
        subq    $1, %rax
        movq    %rbp, %rcx
        sbbq    FIELDSMITH_LOCAL(p224_square_adx_constants)+16(%rip), %rcx
        movq    %r10, %rdx
        sbbq    $-1, %rdx
        movq    %rdi, %rbx
        sbbq    FIELDSMITH_LOCAL(p224_square_adx_constants)+24(%rip), %rbx
        cmovncq %rdx, %r10
        movq    -8(%rsp), %rdx
        movq    %r10, 16(%rdx)
        cmovcq  %rbp, %rcx
        cmovncq %rbx, %rdi
        cmovcq  %rsi, %rax
        movq    %rcx, 8(%rdx)
        movq    %rdi, 24(%rdx)
        movq    %rax, (%rdx)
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
        .type FIELDSMITH_SYMBOL(p224_square_adx), @function
        .size FIELDSMITH_SYMBOL(p224_square_adx), .-FIELDSMITH_SYMBOL(p224_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p224_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0x0000000000000020
        .quad 0xffffffff00000000
        .quad 0x00000000ffffffff

// void p224_square_adx_zen3(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 2^224 - 2^96 + 1
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p224_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p224_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p224_square_adx_zen3):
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
        movq    (%rsi), %rdx
        movq    16(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    8(%rsi), %r9
        xorl    %r11d, %r11d
        mulxq   %r9, %r10, %r11
        adcxq   %rcx, %r11
        movq    24(%rsi), %rcx
        mulxq   %rcx, %rbx, %rbp
        adcxq   %r8, %rbx
        movq    %rax, %rdx
        mulxq   %r9, %r8, %r12
        adoxq   %r8, %rbx
        movq    %rcx, %rdx
        movq    %rdi, -16(%rsp)
        mulxq   %r9, %r8, %rdi
        adcxq   FIELDSMITH_LOCAL(p224_square_adx_zen3_constants)(%rip), %rbp
        adoxq   %rbp, %r8
        clc
        adcxq   %r12, %r8
        mulxq   %rax, %rbp, %r12
        movl    $0, %eax
        adoxq   %rax, %rdi
        adcq    $0, %rdi
        addq    %rdi, %rbp
        adcq    $0, %r12
        movq    (%rsi), %rdx
        mulxq   %rdx, %rdi, %rdx
        imulq   %rcx, %rcx
        xorl    %eax, %eax
        adcxq   %r10, %r10
        adoxq   %rdx, %r10
        adcxq   %r11, %r11
        movq    %r9, %rdx
        mulxq   %rdx, %r9, %rdx
        adcxq   %rbx, %rbx
        movq    %rdx, %rax
        movq    16(%rsi), %rdx
        movq    %r10, -8(%rsp)
        mulxq   %rdx, %rdx, %r10
        adcxq   %r8, %r8
        adoxq   %r9, %r11
        adoxq   %rbx, %rax
        adcxq   %rbp, %rbp
        adoxq   %rdx, %r8
        adcxq   %r12, %r12
        adoxq   %r10, %rbp
        adoxq   %rcx, %r12
        movq    %rdi, %rcx
        negq    %rcx
        xorl    %edx, %edx
        adcxq   %rcx, %rdi
        movq    FIELDSMITH_LOCAL(p224_square_adx_zen3_constants)+8(%rip), %rbx
        shlxq   %rbx, %rcx, %rsi
        shrxq   %rbx, %rcx, %rcx
        movq    -8(%rsp), %rdi
        adcq    $0, %rdi
        adcxq   %rdx, %r11
        adcxq   %rsi, %rax
        movq    %rdx, %r9
        adcq    %rcx, %r9
        subq    %rsi, %rdi
        sbbq    %rcx, %r11
        sbbq    $0, %rax
        sbbq    $0, %r9
        movq    %rdi, %rcx
        negq    %rcx
        addq    %rcx, %rdi
        adcxq   %rdx, %r11
        shlxq   %rbx, %rcx, %rsi
        shrxq   %rbx, %rcx, %rcx
        adcq    $0, %rax
        adcq    %rsi, %r9
        movq    %rdx, %rdi
        adcq    %rcx, %rdi
        subq    %rsi, %r11
        sbbq    %rcx, %rax
        sbbq    $0, %r9
        sbbq    $0, %rdi
        movq    %r11, %rcx
        negq    %rcx
        shlxq   %rbx, %rcx, %rsi
        shrxq   %rbx, %rcx, %r10
        addq    %rcx, %r11
        adcxq   %rdx, %rax
        adcq    $0, %r9
        adcq    %rsi, %rdi
        movq    %rdx, %rcx
        adcq    %r10, %rcx
        subq    %rsi, %rax
        sbbq    %r10, %r9
        sbbq    $0, %rdi
        sbbq    $0, %rcx
        movq    %rax, %rsi
        negq    %rsi
        shlxq   %rbx, %rsi, %r10
        shrxq   %rbx, %rsi, %r11
        addq    %rsi, %rax
        adcq    $0, %r9
        adcq    $0, %rdi
        adcq    %r10, %rcx
        movq    %rdx, %rax
        adcq    %r11, %rax
        subq    %r10, %r9
        sbbq    %r11, %rdi
        sbbq    $0, %rcx
        sbbq    $0, %rax
        addq    %r9, %r8
        adcq    %rbp, %rdi
        adcxq   %r12, %rcx
        adcxq   %rdx, %rax
        movq    %r8, %rdx
        subq    $1, %rdx
        movq    FIELDSMITH_LOCAL(p224_square_adx_zen3_constants)+16(%rip), %rbx
        movq    %rdi, %rbp
        sbbq    %rbx, %rbp
        movq    %rcx, %rbx
        sbbq    $-1, %rbx
        movq    %rax, %rsi
        sbbq    FIELDSMITH_LOCAL(p224_square_adx_zen3_constants)+24(%rip), %rsi
        cmovncq %rbx, %rcx
        cmovcq  %rdi, %rbp
        movq    -16(%rsp), %rbx
        movq    %rcx, 16(%rbx)
        movq    %rbp, 8(%rbx)
        cmovcq  %rax, %rsi
        cmovncq %rdx, %r8
        movq    %r8, (%rbx)
        movq    %rsi, 24(%rbx)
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
        .type FIELDSMITH_SYMBOL(p224_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p224_square_adx_zen3), .-FIELDSMITH_SYMBOL(p224_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p224_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x0000000000000020
        .quad 0xffffffff00000000
        .quad 0x00000000ffffffff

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
