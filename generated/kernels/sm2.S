// sm2: arithmetic modulo p = 2^256 - 2^224 - 2^96 + 2^64 - 1, in the montgomery representation (4 limbs).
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
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %r9
        adoxq   %rsi, %rbx
        clc
        adcxq   %rdi, %r14
        mulxq   %r10, %rsi, %rdi
        adoxq   %r9, %rsi
        adcxq   %rbx, %r13
        movq    24(%rax), %rdx
        mulxq   %rbp, %rbp, %rbx
        adcxq   %r15, %rsi
        adoxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %rdi
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %rdi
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
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+8(%rip), %rdx
        mulxq   %r12, %rax, %rdi
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+16(%rip), %r13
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
        .type FIELDSMITH_SYMBOL(sm2_mul_adx), @function
        .size FIELDSMITH_SYMBOL(sm2_mul_adx), .-FIELDSMITH_SYMBOL(sm2_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(sm2_mul_adx_constants):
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
        movq    FIELDSMITH_LOCAL(sm2_square_adx_constants)(%rip), %rdx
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
        movq    FIELDSMITH_LOCAL(sm2_square_adx_constants)(%rip), %rdx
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
        adcxq   FIELDSMITH_LOCAL(sm2_square_adx_constants)+8(%rip), %rsi
        adcxq   %rax, %rdx
        adcxq   %r13, %rcx
        adoxq   %r9, %rsi
        movq    FIELDSMITH_LOCAL(sm2_square_adx_constants)+16(%rip), %rdi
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
        .type FIELDSMITH_SYMBOL(sm2_square_adx), @function
        .size FIELDSMITH_SYMBOL(sm2_square_adx), .-FIELDSMITH_SYMBOL(sm2_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(sm2_square_adx_constants):
        .quad 0x00000000ffffffff
        .quad 0x0000000000000001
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
