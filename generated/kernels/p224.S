// p224: arithmetic modulo p = 2^224 - 2^96 + 1, in the montgomery representation (4 limbs).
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
        mulxq   8(%rsi), %rcx, %r8
        mulxq   (%rsi), %r9, %r10
        addq    %r10, %rcx
        mulxq   16(%rsi), %r10, %r11
        adcq    %r8, %r10
        mulxq   24(%rsi), %r8, %rdx
        adcq    %r11, %r8
        adcq    $0, %rdx
        movq    %rdx, %r11
        movq    8(%rax), %rdx
        xorl    %ebp, %ebp
        mulxq   (%rsi), %rbx, %rbp
        adcxq   %rbx, %rcx
        mulxq   8(%rsi), %rbx, %r12
        adcxq   %rbx, %r10
        adoxq   %rbp, %r10
        mulxq   16(%rsi), %rbx, %rbp
        adcxq   %rbx, %r8
        adoxq   %r12, %r8
        mulxq   24(%rsi), %rbx, %rdx
        adcxq   %rbx, %r11
        adoxq   %rbp, %r11
        adcxq   FIELDSMITH_LOCAL(p224_mul_adx_constants)(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(p224_mul_adx_constants)(%rip), %rdx
        movq    %rdx, %rbx
        movq    16(%rax), %rdx
        xorl    %r12d, %r12d
        mulxq   (%rsi), %rbp, %r12
        adcxq   %rbp, %r10
        mulxq   8(%rsi), %rbp, %r13
        adcxq   %rbp, %r8
        adoxq   %r12, %r8
        mulxq   16(%rsi), %rbp, %r12
        adcxq   %rbp, %r11
        adoxq   %r13, %r11
        mulxq   24(%rsi), %rbp, %rdx
        adcxq   %rbp, %rbx
        adoxq   %r12, %rbx
        adcxq   FIELDSMITH_LOCAL(p224_mul_adx_constants)(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(p224_mul_adx_constants)(%rip), %rdx
        movq    24(%rax), %rbp
        imulq   24(%rsi), %rbp
        movq    %rdx, %r12
        movq    24(%rax), %rdx
        xorl    %r14d, %r14d
        mulxq   (%rsi), %r13, %r14
        adcxq   %r13, %r8
        mulxq   8(%rsi), %r13, %rax
        adcxq   %r13, %r11
        adoxq   %r14, %r11
        mulxq   16(%rsi), %r13, %rdx
        adcxq   %r13, %rbx
        adoxq   %rax, %rbx
        adcxq   %rbp, %r12
        adoxq   %rdx, %r12
        movq    %r9, %rax
        negq    %rax
        addq    %rax, %r9
        adcq    $0, %rcx
        adcq    $0, %r10
        movl    $32, %edx
        shlxq   %rdx, %rax, %rbp
        shrxq   %rdx, %rax, %rax
        adcq    %rbp, %r8
        movq    %rax, %rsi
        adcq    $0, %rsi
        subq    %rbp, %rcx
        sbbq    %rax, %r10
        sbbq    $0, %r8
        sbbq    $0, %rsi
        movq    %rcx, %rax
        negq    %rax
        addq    %rax, %rcx
        adcq    $0, %r10
        adcq    $0, %r8
        shlxq   %rdx, %rax, %rcx
        shrxq   %rdx, %rax, %rax
        adcq    %rcx, %rsi
        movq    %rax, %rbp
        adcq    $0, %rbp
        subq    %rcx, %r10
        sbbq    %rax, %r8
        sbbq    $0, %rsi
        sbbq    $0, %rbp
        movq    %r10, %rax
        negq    %rax
        addq    %rax, %r10
        adcq    $0, %r8
        adcq    $0, %rsi
        shlxq   %rdx, %rax, %rcx
        shrxq   %rdx, %rax, %rax
        adcq    %rcx, %rbp
        movq    %rax, %r9
        adcq    $0, %r9
        subq    %rcx, %r8
        sbbq    %rax, %rsi
        sbbq    $0, %rbp
        sbbq    $0, %r9
        movq    %r8, %rax
        negq    %rax
        addq    %rax, %r8
        adcq    $0, %rsi
        adcq    $0, %rbp
        shlxq   %rdx, %rax, %rcx
        shrxq   %rdx, %rax, %rax
        adcq    %rcx, %r9
        movq    %rax, %rdx
        adcq    $0, %rdx
        subq    %rcx, %rsi
        sbbq    %rax, %rbp
        sbbq    $0, %r9
        sbbq    $0, %rdx
        addq    %rsi, %r11
        adcq    %rbp, %rbx
        adcq    %r9, %r12
        adcq    $0, %rdx
        movq    %r11, %rax
        subq    $1, %rax
        movq    %rbx, %rcx
        sbbq    FIELDSMITH_LOCAL(p224_mul_adx_constants)+8(%rip), %rcx
        movq    %r12, %rbp
        sbbq    $-1, %rbp
        movq    %rdx, %rsi
        sbbq    FIELDSMITH_LOCAL(p224_mul_adx_constants)+16(%rip), %rsi
        cmovcq  %r11, %rax
        movq    %rax, (%rdi)
        cmovcq  %rbx, %rcx
        movq    %rcx, 8(%rdi)
        cmovcq  %r12, %rbp
        movq    %rbp, 16(%rdi)
        cmovcq  %rdx, %rsi
        movq    %rsi, 24(%rdi)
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
        movq    (%rsi), %rdx
        mulxq   16(%rsi), %rax, %rcx
        mulxq   8(%rsi), %r8, %r9
        xorl    %r10d, %r10d
        adcxq   %r9, %rax
        movq    8(%rsi), %rdx
        mulxq   16(%rsi), %r9, %r11
        movq    24(%rsi), %rdx
        mulxq   (%rsi), %rbx, %rbp
        adcxq   %rbx, %r9
        adoxq   %rcx, %r9
        mulxq   8(%rsi), %rcx, %rbx
        adcxq   %rcx, %r11
        adoxq   %rbp, %r11
        adcxq   %r10, %rbx
        mulxq   16(%rsi), %rcx, %rbp
        adoxq   %rcx, %rbx
        adoxq   %r10, %rbp
        imulq   %rdx, %rdx
        xorl    %r10d, %r10d
        adcxq   %r8, %r8
        adcxq   %rax, %rax
        adcxq   %r9, %r9
        adcxq   %r11, %r11
        adcxq   %rbx, %rbx
        adcxq   %rbp, %rbp
        movq    %rdx, %rcx
        movq    (%rsi), %rdx
        movq    %rdi, -8(%rsp)
        mulxq   %rdx, %rdx, %rdi
        xorl    %r10d, %r10d
        adcxq   %rdi, %r8
        movq    %rdx, %rdi
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        adcxq   %rdx, %rax
        adcxq   %r10, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        adcxq   %rdx, %r11
        adcxq   %r10, %rbx
        adcxq   %rcx, %rbp
        movq    %rdi, %rcx
        negq    %rcx
        xorl    %edx, %edx
        adcxq   %rcx, %rdi
        adcxq   %rdx, %r8
        adcxq   %rdx, %rax
        movq    FIELDSMITH_LOCAL(p224_square_adx_constants)(%rip), %rsi
        shlxq   %rsi, %rcx, %rdi
        shrxq   %rsi, %rcx, %rcx
        adcxq   %rdi, %r9
        movq    %rcx, %r10
        adcxq   %rdx, %r10
        subq    %rdi, %r8
        sbbq    %rcx, %rax
        sbbq    $0, %r9
        sbbq    $0, %r10
        movq    %r8, %rcx
        negq    %rcx
        xorl    %edx, %edx
        adcxq   %rcx, %r8
        adcxq   %rdx, %rax
        adcxq   %rdx, %r9
        shlxq   %rsi, %rcx, %rdi
        shrxq   %rsi, %rcx, %rcx
        adcxq   %rdi, %r10
        movq    %rcx, %r8
        adcxq   %rdx, %r8
        subq    %rdi, %rax
        sbbq    %rcx, %r9
        sbbq    $0, %r10
        sbbq    $0, %r8
        movq    %rax, %rcx
        negq    %rcx
        xorl    %edx, %edx
        adcxq   %rcx, %rax
        adcxq   %rdx, %r9
        adcxq   %rdx, %r10
        shlxq   %rsi, %rcx, %rax
        shrxq   %rsi, %rcx, %rcx
        adcxq   %rax, %r8
        movq    %rcx, %rdi
        adcxq   %rdx, %rdi
        subq    %rax, %r9
        sbbq    %rcx, %r10
        sbbq    $0, %r8
        sbbq    $0, %rdi
        movq    %r9, %rax
        negq    %rax
        xorl    %edx, %edx
        adcxq   %rax, %r9
        adcxq   %rdx, %r10
        adcxq   %rdx, %r8
        shlxq   %rsi, %rax, %rcx
        shrxq   %rsi, %rax, %rax
        adcxq   %rcx, %rdi
        movq    %rax, %rsi
        adcxq   %rdx, %rsi
        subq    %rcx, %r10
        sbbq    %rax, %r8
        sbbq    $0, %rdi
        sbbq    $0, %rsi
        xorl    %edx, %edx
        adcxq   %r10, %r11
        adcxq   %r8, %rbx
        adcxq   %rdi, %rbp
        adcxq   %rsi, %rdx
        movq    %r11, %rax
        subq    $1, %rax
        movq    %rbx, %rcx
        sbbq    FIELDSMITH_LOCAL(p224_square_adx_constants)+8(%rip), %rcx
        movq    %rbp, %rsi
        sbbq    $-1, %rsi
        movq    %rdx, %rdi
        sbbq    FIELDSMITH_LOCAL(p224_square_adx_constants)+16(%rip), %rdi
        cmovcq  %r11, %rax
        movq    -8(%rsp), %r8
        movq    %rax, (%r8)
        cmovcq  %rbx, %rcx
        movq    %rcx, 8(%r8)
        cmovcq  %rbp, %rsi
        movq    %rsi, 16(%r8)
        cmovcq  %rdx, %rdi
        movq    %rdi, 24(%r8)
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
