// sm2: arithmetic modulo p = 2^256 - 2^224 - 2^96 + 2^64 - 1, in the montgomery representation (4 limbs).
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
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   8(%rsi), %rcx, %r8
        mulxq   (%rsi), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r10, %rcx
        mulxq   16(%rsi), %r10, %rbx
        adcxq   %r8, %r10
        mulxq   24(%rsi), %r8, %rdx
        adcxq   %rbx, %r8
        adcxq   %r11, %rdx
        xorl    %r11d, %r11d
        adcxq   %r9, %rdx
        movq    %r11, %rbx
        adcxq   %rbx, %rbx
        movq    %rdx, %rbp
        movq    %r9, %rdx
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %rdi, %r11
        subq    %rdi, %rcx
        sbbq    %r11, %r10
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+8(%rip), %rdi
        shlxq   %rdi, %r9, %r11
        shrxq   %rdi, %r9, %r9
        sbbq    %r11, %r8
        sbbq    %r9, %rbp
        sbbq    $0, %rbx
        movq    8(%rax), %rdx
        xorl    %r11d, %r11d
        mulxq   (%rsi), %r9, %r11
        adcxq   %r9, %rcx
        mulxq   8(%rsi), %r9, %rdi
        adcxq   %r9, %r10
        adoxq   %r11, %r10
        mulxq   16(%rsi), %r9, %r11
        adcxq   %r9, %r8
        adoxq   %rdi, %r8
        mulxq   24(%rsi), %rdi, %rdx
        adcxq   %rdi, %rbp
        adoxq   %r11, %rbp
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)+16(%rip), %rbx
        adoxq   %rdx, %rbx
        xorl    %edi, %edi
        adcxq   %rcx, %rbx
        movq    %rdi, %r9
        adcxq   %r9, %r9
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %r11, %rdi
        subq    %r11, %r10
        sbbq    %rdi, %r8
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+8(%rip), %rdi
        shlxq   %rdi, %rcx, %r11
        shrxq   %rdi, %rcx, %rcx
        sbbq    %r11, %rbp
        sbbq    %rcx, %rbx
        sbbq    $0, %r9
        movq    16(%rax), %rdx
        xorl    %r11d, %r11d
        mulxq   (%rsi), %rcx, %r11
        adcxq   %rcx, %r10
        mulxq   8(%rsi), %rcx, %rdi
        adcxq   %rcx, %r8
        adoxq   %r11, %r8
        mulxq   16(%rsi), %rcx, %r11
        adcxq   %rcx, %rbp
        adoxq   %rdi, %rbp
        mulxq   24(%rsi), %rcx, %rdx
        adcxq   %rcx, %rbx
        adoxq   %r11, %rbx
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)+16(%rip), %r9
        adoxq   %rdx, %r9
        xorl    %ecx, %ecx
        adcxq   %r10, %r9
        movq    %rcx, %rdi
        adcxq   %rdi, %rdi
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %r11, %rcx
        subq    %r11, %r8
        sbbq    %rcx, %rbp
        movq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+8(%rip), %rcx
        shlxq   %rcx, %r10, %r11
        shrxq   %rcx, %r10, %r10
        sbbq    %r11, %rbx
        sbbq    %r10, %r9
        sbbq    $0, %rdi
        movq    24(%rax), %rdx
        xorl    %r11d, %r11d
        mulxq   (%rsi), %r10, %r11
        adcxq   %r10, %r8
        mulxq   8(%rsi), %r10, %rax
        adcxq   %r10, %rbp
        adoxq   %r11, %rbp
        mulxq   16(%rsi), %r10, %r11
        adcxq   %r10, %rbx
        adoxq   %rax, %rbx
        mulxq   24(%rsi), %rax, %rdx
        adcxq   %rax, %r9
        adoxq   %r11, %r9
        adcxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)+16(%rip), %rdi
        adoxq   %rdx, %rdi
        xorl    %eax, %eax
        adcxq   %r8, %rdi
        movq    %rax, %rsi
        adcxq   %rsi, %rsi
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(sm2_mul_adx_constants)(%rip), %r10, %r11
        subq    %r10, %rbp
        sbbq    %r11, %rbx
        shlxq   %rcx, %r8, %r10
        shrxq   %rcx, %r8, %r8
        sbbq    %r10, %r9
        sbbq    %r8, %rdi
        sbbq    $0, %rsi
        movq    %rbp, %rcx
        subq    $-1, %rcx
        movq    %rbx, %rdx
        sbbq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+24(%rip), %rdx
        movq    %r9, %r8
        sbbq    $-1, %r8
        movq    %rdi, %r10
        sbbq    FIELDSMITH_LOCAL(sm2_mul_adx_constants)+32(%rip), %r10
        sbbq    $0, %rsi
        cmovcq  %rbp, %rcx
        movq    -8(%rsp), %rax
        movq    %rcx, (%rax)
        cmovcq  %rbx, %rdx
        movq    %rdx, 8(%rax)
        cmovcq  %r9, %r8
        movq    %r8, 16(%rax)
        cmovcq  %rdi, %r10
        movq    %r10, 24(%rax)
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
        .quad 0x00000000ffffffff
        .quad 0x0000000000000020
        .quad 0x0000000000000000
        .quad 0xffffffff00000000
        .quad 0xfffffffeffffffff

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
        xorl    %r10d, %r10d
        adcxq   %r8, %r8
        adcxq   %rax, %rax
        adcxq   %r9, %r9
        adcxq   %r11, %r11
        adcxq   %rbx, %rbx
        adcxq   %rbp, %rbp
        movq    (%rsi), %rdx
        mulxq   %rdx, %rcx, %rdx
        adoxq   %rdx, %r8
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %rdx, %rax
        adoxq   %r12, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %rdx, %r11
        adoxq   %r12, %rbx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %rdx, %rbp
        adcxq   %r10, %r12
        adoxq   %r10, %r12
        movl    $0xffffffff, %edx
        mulxq   %rcx, %rsi, %r13
        subq    %rsi, %r8
        sbbq    %r13, %rax
        movl    $32, %esi
        shlxq   %rsi, %rcx, %r13
        shrxq   %rsi, %rcx, %r10
        sbbq    %r13, %r9
        sbbq    %r10, %rcx
        mulxq   %r8, %r10, %r13
        subq    %r10, %rax
        sbbq    %r13, %r9
        shlxq   %rsi, %r8, %r10
        shrxq   %rsi, %r8, %r13
        sbbq    %r10, %rcx
        sbbq    %r13, %r8
        mulxq   %rax, %r10, %r13
        subq    %r10, %r9
        sbbq    %r13, %rcx
        shlxq   %rsi, %rax, %r10
        shrxq   %rsi, %rax, %r13
        sbbq    %r10, %r8
        sbbq    %r13, %rax
        mulxq   %r9, %r10, %r13
        subq    %r10, %rcx
        sbbq    %r13, %r8
        shlxq   %rsi, %r9, %r10
        shrxq   %rsi, %r9, %r13
        sbbq    %r10, %rax
        sbbq    %r13, %r9
        movq    %r11, %rsi
        addq    $1, %rsi
        adcq    %rbx, %rdx
        movq    %rbp, %r10
        adcq    $0, %r10
        movq    $0x100000000, %r13
        adcq    %r12, %r13
        addq    %rcx, %r11
        adcq    %r8, %rbx
        adcq    %rax, %rbp
        adcq    %r9, %r12
        addq    %rcx, %rsi
        adcq    %r8, %rdx
        adcq    %rax, %r10
        adcq    %r9, %r13
        cmovcq  %rsi, %r11
        movq    %r11, (%rdi)
        cmovcq  %rdx, %rbx
        movq    %rbx, 8(%rdi)
        cmovcq  %r10, %rbp
        movq    %rbp, 16(%rdi)
        cmovcq  %r13, %r12
        movq    %r12, 24(%rdi)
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
