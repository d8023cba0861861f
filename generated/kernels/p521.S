// p521: arithmetic modulo p = 2^521 - 1, in the unsaturated representation (9 limbs).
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

// void p521_mul_adx(uint64_t out[9], const uint64_t a[9], const uint64_t b[9]);
// Promises: out = a * b (mod p)
// p = 2^521 - 1
// out: output uint64_t[9], [0..7] at most 2^58, [8] at most 2^57
// a, b: input uint64_t[9], [0..7] at most 3*2^58, [8] at most 3*2^57
// The value of x = out, a, b is x[0] + x[1]*2^58 + ... + x[8]*2^464
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p521_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p521_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p521_mul_adx):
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
        movq    (%rsi), %rdx
        mulxq   (%rax), %rcx, %r8
        mulxq   8(%rax), %r9, %r10
        mulxq   16(%rax), %r11, %rbx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)(%rip), %rbp
        shlxq   %rbp, 64(%rax), %r12
        movq    8(%rsi), %rdx
        xorl    %r14d, %r14d
        mulxq   %r12, %r13, %r14
        adcxq   %r13, %rcx
        adcxq   %r14, %r8
        mulxq   (%rax), %r13, %r14
        adoxq   %r13, %r9
        adoxq   %r14, %r10
        xorl    %r14d, %r14d
        mulxq   8(%rax), %r13, %r14
        adcxq   %r13, %r11
        adcxq   %r14, %rbx
        shlxq   %rbp, 56(%rax), %r13
        movq    16(%rsi), %rdx
        mulxq   %r13, %r14, %r15
        adoxq   %r14, %rcx
        adoxq   %r15, %r8
        xorl    %r15d, %r15d
        mulxq   %r12, %r14, %r15
        adcxq   %r14, %r9
        adcxq   %r15, %r10
        mulxq   (%rax), %r14, %r15
        adoxq   %r14, %r11
        adoxq   %r15, %rbx
        shlxq   %rbp, 48(%rax), %r14
        movq    24(%rsi), %rdx
        movq    %rdi, -56(%rsp)
        xorl    %edi, %edi
        mulxq   %r14, %r15, %rdi
        adcxq   %r15, %rcx
        adcxq   %rdi, %r8
        mulxq   %r13, %rdi, %r15
        adoxq   %rdi, %r9
        adoxq   %r15, %r10
        xorl    %r15d, %r15d
        mulxq   %r12, %rdi, %r15
        adcxq   %rdi, %r11
        adcxq   %r15, %rbx
        shlxq   %rbp, 40(%rax), %rdi
        movq    32(%rsi), %rdx
        movq    %r12, -48(%rsp)
        mulxq   %rdi, %r15, %r12
        adoxq   %r15, %rcx
        adoxq   %r12, %r8
        xorl    %r15d, %r15d
        mulxq   %r14, %r12, %r15
        adcxq   %r12, %r9
        adcxq   %r15, %r10
        mulxq   %r13, %r12, %r15
        adoxq   %r12, %r11
        adoxq   %r15, %rbx
        shlxq   %rbp, 32(%rax), %r12
        movq    40(%rsi), %rdx
        movq    %r13, -40(%rsp)
        xorl    %r13d, %r13d
        mulxq   %r12, %r15, %r13
        adcxq   %r15, %rcx
        adcxq   %r13, %r8
        mulxq   %rdi, %r13, %r15
        adoxq   %r13, %r9
        adoxq   %r15, %r10
        xorl    %r15d, %r15d
        mulxq   %r14, %r13, %r15
        adcxq   %r13, %r11
        adcxq   %r15, %rbx
        shlxq   %rbp, 24(%rax), %r13
        movq    48(%rsi), %rdx
        movq    %r14, -32(%rsp)
        mulxq   %r13, %r15, %r14
        adoxq   %r15, %rcx
        adoxq   %r14, %r8
        xorl    %r15d, %r15d
        mulxq   %r12, %r14, %r15
        adcxq   %r14, %r9
        adcxq   %r15, %r10
        mulxq   %rdi, %r14, %r15
        adoxq   %r14, %r11
        adoxq   %r15, %rbx
        shlxq   %rbp, 16(%rax), %r14
        movq    56(%rsi), %rdx
        movq    %rdi, -24(%rsp)
        xorl    %edi, %edi
        mulxq   %r14, %r15, %rdi
        adcxq   %r15, %rcx
        adcxq   %rdi, %r8
        mulxq   %r13, %rdi, %r15
        adoxq   %rdi, %r9
        adoxq   %r15, %r10
        xorl    %r15d, %r15d
        mulxq   %r12, %rdi, %r15
        adcxq   %rdi, %r11
        adcxq   %r15, %rbx
        shlxq   %rbp, 8(%rax), %rdi
        movq    64(%rsi), %rdx
        mulxq   %rdi, %rdi, %rbp
        adoxq   %rdi, %rcx
        adoxq   %rbp, %r8
        mulxq   %r14, %r14, %rbp
        xorl    %edi, %edi
        adcxq   %r14, %r9
        adcxq   %rbp, %r10
        mulxq   %r13, %r13, %rbp
        adoxq   %r13, %r11
        adoxq   %rbp, %rbx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+8(%rip), %rbp
        shrxq   %rbp, %rcx, %r13
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+16(%rip), %r14
        shlxq   %r14, %r8, %r15
        xorl    %edi, %edi
        adcxq   %r15, %r13
        shrxq   %rbp, %r8, %r8
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %rcx
        adcxq   %r13, %r9
        adcxq   %r8, %r10
        shrxq   %rbp, %r9, %r8
        shlxq   %r14, %r10, %r13
        adoxq   %r13, %r8
        shrxq   %rbp, %r10, %r10
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %r9
        adcxq   %r8, %r11
        adcxq   %r10, %rbx
        shrxq   %rbp, %r11, %r8
        shlxq   %r14, %rbx, %r10
        adoxq   %r10, %r8
        shrxq   %rbp, %rbx, %rbx
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %r11
        movq    (%rsi), %rdx
        mulxq   24(%rax), %r10, %r13
        mulxq   32(%rax), %r15, %rdi
        mulxq   40(%rax), %rbp, %r14
        movq    8(%rsi), %rdx
        movq    %r11, -16(%rsp)
        movq    %r9, -8(%rsp)
        mulxq   16(%rax), %r11, %r9
        adcxq   %r11, %r10
        adcxq   %r9, %r13
        mulxq   24(%rax), %r9, %r11
        adoxq   %r9, %r15
        adoxq   %r11, %rdi
        xorl    %r11d, %r11d
        mulxq   32(%rax), %r9, %r11
        adcxq   %r9, %rbp
        adcxq   %r11, %r14
        movq    16(%rsi), %rdx
        mulxq   8(%rax), %r9, %r11
        adoxq   %r9, %r10
        adoxq   %r11, %r13
        xorl    %r11d, %r11d
        mulxq   16(%rax), %r9, %r11
        adcxq   %r9, %r15
        adcxq   %r11, %rdi
        mulxq   24(%rax), %r9, %r11
        adoxq   %r9, %rbp
        adoxq   %r11, %r14
        movq    24(%rsi), %rdx
        xorl    %r11d, %r11d
        mulxq   (%rax), %r9, %r11
        adcxq   %r9, %r10
        adcxq   %r11, %r13
        mulxq   8(%rax), %r9, %r11
        adoxq   %r9, %r15
        adoxq   %r11, %rdi
        xorl    %r11d, %r11d
        mulxq   16(%rax), %r9, %r11
        adcxq   %r9, %rbp
        adcxq   %r11, %r14
        movq    32(%rsi), %rdx
        mulxq   -48(%rsp), %r9, %r11
        adoxq   %r9, %r10
        adoxq   %r11, %r13
        xorl    %r11d, %r11d
        mulxq   (%rax), %r9, %r11
        adcxq   %r9, %r15
        adcxq   %r11, %rdi
        mulxq   8(%rax), %r9, %r11
        adoxq   %r9, %rbp
        adoxq   %r11, %r14
        movq    40(%rsi), %rdx
        xorl    %r11d, %r11d
        mulxq   -40(%rsp), %r9, %r11
        adcxq   %r9, %r10
        adcxq   %r11, %r13
        mulxq   -48(%rsp), %r9, %r11
        adoxq   %r9, %r15
        adoxq   %r11, %rdi
        xorl    %r11d, %r11d
        mulxq   (%rax), %r9, %r11
        adcxq   %r9, %rbp
        adcxq   %r11, %r14
        movq    48(%rsi), %rdx
        mulxq   -32(%rsp), %r9, %r11
        adoxq   %r9, %r10
        adoxq   %r11, %r13
        xorl    %r11d, %r11d
        mulxq   -40(%rsp), %r9, %r11
        adcxq   %r9, %r15
        adcxq   %r11, %rdi
        mulxq   -48(%rsp), %r9, %r11
        adoxq   %r9, %rbp
        adoxq   %r11, %r14
        movq    56(%rsi), %rdx
        xorl    %r11d, %r11d
        mulxq   -24(%rsp), %r9, %r11
        adcxq   %r9, %r10
        adcxq   %r11, %r13
        mulxq   -32(%rsp), %r9, %r11
        adoxq   %r9, %r15
        adoxq   %r11, %rdi
        xorl    %r11d, %r11d
        mulxq   -40(%rsp), %r9, %r11
        adcxq   %r9, %rbp
        adcxq   %r11, %r14
        movq    64(%rsi), %rdx
        mulxq   %r12, %r12, %r9
        adoxq   %r12, %r10
        adoxq   %r9, %r13
        mulxq   -24(%rsp), %r9, %r11
        xorl    %r12d, %r12d
        adcxq   %r9, %r15
        adcxq   %r11, %rdi
        mulxq   -32(%rsp), %r9, %r11
        adoxq   %r9, %rbp
        adoxq   %r11, %r14
        xorl    %r12d, %r12d
        adcxq   %r8, %r10
        adcxq   %rbx, %r13
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+8(%rip), %rbx
        shrxq   %rbx, %r10, %r8
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+16(%rip), %r9
        shlxq   %r9, %r13, %r11
        adoxq   %r11, %r8
        shrxq   %rbx, %r13, %r13
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %r10
        adcxq   %r8, %r15
        adcxq   %r13, %rdi
        shrxq   %rbx, %r15, %r8
        shlxq   %r9, %rdi, %r11
        adoxq   %r11, %r8
        shrxq   %rbx, %rdi, %rdi
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %r15
        adcxq   %r8, %rbp
        adcxq   %rdi, %r14
        shrxq   %rbx, %rbp, %rdi
        shlxq   %r9, %r14, %r8
        adoxq   %r8, %rdi
        shrxq   %rbx, %r14, %r14
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %rbp
        movq    (%rsi), %rdx
        mulxq   48(%rax), %r8, %r11
        mulxq   56(%rax), %r13, %r12
        mulxq   64(%rax), %rbx, %rdx
        movq    %rdx, %r9
        movq    8(%rsi), %rdx
        movq    %rcx, -32(%rsp)
        movq    %rdi, -24(%rsp)
        mulxq   40(%rax), %rcx, %rdi
        adcxq   %rcx, %r8
        adcxq   %rdi, %r11
        mulxq   48(%rax), %rcx, %rdi
        adoxq   %rcx, %r13
        adoxq   %rdi, %r12
        mulxq   56(%rax), %rcx, %rdx
        xorl    %edi, %edi
        adcxq   %rcx, %rbx
        adcxq   %rdx, %r9
        movq    16(%rsi), %rdx
        mulxq   32(%rax), %rcx, %rdi
        adoxq   %rcx, %r8
        adoxq   %rdi, %r11
        xorl    %edi, %edi
        mulxq   40(%rax), %rcx, %rdi
        adcxq   %rcx, %r13
        adcxq   %rdi, %r12
        mulxq   48(%rax), %rcx, %rdx
        adoxq   %rcx, %rbx
        adoxq   %rdx, %r9
        movq    24(%rsi), %rdx
        xorl    %edi, %edi
        mulxq   24(%rax), %rcx, %rdi
        adcxq   %rcx, %r8
        adcxq   %rdi, %r11
        mulxq   32(%rax), %rcx, %rdi
        adoxq   %rcx, %r13
        adoxq   %rdi, %r12
        mulxq   40(%rax), %rcx, %rdx
        xorl    %edi, %edi
        adcxq   %rcx, %rbx
        adcxq   %rdx, %r9
        movq    32(%rsi), %rdx
        mulxq   16(%rax), %rcx, %rdi
        adoxq   %rcx, %r8
        adoxq   %rdi, %r11
        xorl    %edi, %edi
        mulxq   24(%rax), %rcx, %rdi
        adcxq   %rcx, %r13
        adcxq   %rdi, %r12
        mulxq   32(%rax), %rcx, %rdx
        movq    -56(%rsp), %rdi
        movq    %r15, 32(%rdi)
        adoxq   %rcx, %rbx
        adoxq   %rdx, %r9
        movq    40(%rsi), %rdx
        xorl    %r15d, %r15d
        mulxq   8(%rax), %rcx, %r15
        adcxq   %rcx, %r8
        adcxq   %r15, %r11
        mulxq   16(%rax), %rcx, %r15
        adoxq   %rcx, %r13
        adoxq   %r15, %r12
        mulxq   24(%rax), %rcx, %rdx
        movq    %r10, 24(%rdi)
        movq    %rbp, 40(%rdi)
        xorl    %ebp, %ebp
        adcxq   %rcx, %rbx
        adcxq   %rdx, %r9
        movq    48(%rsi), %rdx
        mulxq   (%rax), %rcx, %r10
        adoxq   %rcx, %r8
        adoxq   %r10, %r11
        mulxq   8(%rax), %rcx, %r10
        xorl    %ebp, %ebp
        adcxq   %rcx, %r13
        adcxq   %r10, %r12
        mulxq   16(%rax), %rcx, %rdx
        adoxq   %rcx, %rbx
        adoxq   %rdx, %r9
        movq    56(%rsi), %rdx
        mulxq   -48(%rsp), %rcx, %r10
        xorl    %ebp, %ebp
        adcxq   %rcx, %r8
        adcxq   %r10, %r11
        mulxq   (%rax), %rcx, %r10
        adoxq   %rcx, %r13
        adoxq   %r10, %r12
        mulxq   8(%rax), %rcx, %rdx
        xorl    %ebp, %ebp
        adcxq   %rcx, %rbx
        adcxq   %rdx, %r9
        movq    64(%rsi), %rdx
        mulxq   -40(%rsp), %rcx, %r10
        adoxq   %rcx, %r8
        adoxq   %r10, %r11
        mulxq   -48(%rsp), %rcx, %r10
        xorl    %ebp, %ebp
        adcxq   %rcx, %r13
        adcxq   %r10, %r12
        mulxq   (%rax), %rcx, %rdx
        adoxq   %rcx, %rbx
        adoxq   %rdx, %r9
        xorl    %ebp, %ebp
        adcxq   -24(%rsp), %r8
        adcxq   %r14, %r11
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+8(%rip), %rax
        shrxq   %rax, %r8, %rcx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+16(%rip), %rdx
        shlxq   %rdx, %r11, %rsi
        adoxq   %rsi, %rcx
        shrxq   %rax, %r11, %r11
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %r8
        movq    %r8, 48(%rdi)
        adcxq   %rcx, %r13
        adcxq   %r11, %r12
        shrxq   %rax, %r13, %rcx
        shlxq   %rdx, %r12, %rsi
        adoxq   %rsi, %rcx
        shrxq   %rax, %r12, %r12
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %r13
        movq    %r13, 56(%rdi)
        adcxq   %rcx, %rbx
        adcxq   %r12, %r9
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+32(%rip), %rcx
        shrxq   %rcx, %rbx, %rsi
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+40(%rip), %r8
        shlxq   %r8, %r9, %r10
        adoxq   %r10, %rsi
        shrxq   %rcx, %r9, %r9
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+48(%rip), %rbx
        movq    %rbx, 64(%rdi)
        adcxq   -32(%rsp), %rsi
        adcxq   %r9, %rbp
        shrxq   %rax, %rsi, %rcx
        shlxq   %rdx, %rbp, %rbp
        adoxq   %rbp, %rcx
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %rsi
        movq    %rsi, (%rdi)
        adcxq   -8(%rsp), %rcx
        shrxq   %rax, %rcx, %rdx
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %rcx
        movq    %rcx, 8(%rdi)
        adcxq   -16(%rsp), %rdx
        movq    %rdx, 16(%rdi)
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
        .type FIELDSMITH_SYMBOL(p521_mul_adx), @function
        .size FIELDSMITH_SYMBOL(p521_mul_adx), .-FIELDSMITH_SYMBOL(p521_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p521_mul_adx_constants):
        .quad 0x0000000000000001
        .quad 0x000000000000003a
        .quad 0x0000000000000006
        .quad 0x03ffffffffffffff
        .quad 0x0000000000000039
        .quad 0x0000000000000007
        .quad 0x01ffffffffffffff

// void p521_square_adx(uint64_t out[9], const uint64_t a[9]);
// Promises: out = a * a (mod p)
// p = 2^521 - 1
// out: output uint64_t[9], [0..7] at most 2^58, [8] at most 2^57
// a: input uint64_t[9], [0..7] at most 3*2^58, [8] at most 3*2^57
// The value of x = out, a is x[0] + x[1]*2^58 + ... + x[8]*2^464
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p521_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p521_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p521_square_adx):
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
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)(%rip), %rax
        shlxq   %rax, 8(%rsi), %rcx
        shlxq   %rax, 64(%rsi), %rdx
        mulxq   %rcx, %r8, %r9
        shlxq   %rax, 16(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        shlxq   %rax, 24(%rsi), %rbp
        mulxq   %rbp, %r12, %r13
        shlxq   %rax, 56(%rsi), %r14
        movq    %rdx, %r15
        movq    %r14, %rdx
        movq    %rdi, -80(%rsp)
        movq    %rcx, -72(%rsp)
        xorl    %ecx, %ecx
        mulxq   %r10, %rdi, %rcx
        adcxq   %rdi, %r8
        adcxq   %rcx, %r9
        mulxq   %rbp, %rcx, %rdi
        adoxq   %rcx, %r11
        adoxq   %rdi, %rbx
        shlxq   %rax, 32(%rsi), %rcx
        movq    %r10, -64(%rsp)
        xorl    %r10d, %r10d
        mulxq   %rcx, %rdi, %r10
        adcxq   %rdi, %r12
        adcxq   %r10, %r13
        shlxq   %rax, 48(%rsi), %rdx
        mulxq   %rbp, %rdi, %r10
        adoxq   %rdi, %r8
        adoxq   %r10, %r9
        xorl    %r10d, %r10d
        mulxq   %rcx, %rdi, %r10
        adcxq   %rdi, %r11
        adcxq   %r10, %rbx
        shlxq   %rax, 40(%rsi), %rdi
        movq    %rbp, -56(%rsp)
        mulxq   %rdi, %r10, %rbp
        adoxq   %r10, %r12
        adoxq   %rbp, %r13
        movq    %rdx, %rbp
        movq    %rdi, %rdx
        movq    %r14, -48(%rsp)
        xorl    %r14d, %r14d
        mulxq   %rcx, %r10, %r14
        adcxq   %r10, %r8
        adcxq   %r14, %r9
        mulxq   40(%rsi), %r10, %r14
        adoxq   %r10, %r11
        adoxq   %r14, %rbx
        shlxq   %rax, (%rsi), %rdx
        mulxq   8(%rsi), %rax, %r10
        xorl    %r14d, %r14d
        adcxq   %rax, %r11
        adcxq   %r10, %rbx
        mulxq   16(%rsi), %rax, %r10
        adoxq   %rax, %r12
        adoxq   %r10, %r13
        movq    %rdx, %rax
        movq    (%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        xorl    %r14d, %r14d
        adcxq   %rdx, %r8
        adcxq   %r10, %r9
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        adoxq   %rdx, %r12
        adoxq   %r10, %r13
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+8(%rip), %r10
        shrxq   %r10, %r8, %rdx
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+16(%rip), %r14
        movq    %rbp, -40(%rsp)
        shlxq   %r14, %r9, %rbp
        clc
        adcxq   %rbp, %rdx
        shrxq   %r10, %r9, %r9
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %r8
        adcxq   %rdx, %r11
        adcxq   %r9, %rbx
        shrxq   %r10, %r11, %rbp
        shlxq   %r14, %rbx, %r9
        adoxq   %r9, %rbp
        shrxq   %r10, %rbx, %rbx
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %r11
        adcxq   %rbp, %r12
        adcxq   %rbx, %r13
        shrxq   %r10, %r12, %rbx
        shlxq   %r14, %r13, %rbp
        adoxq   %rbp, %rbx
        shrxq   %r10, %r13, %r13
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %r12
        movq    %rax, %rdx
        mulxq   24(%rsi), %rbp, %r9
        mulxq   32(%rsi), %r10, %r14
        movq    %r12, -32(%rsp)
        movq    %r11, -24(%rsp)
        mulxq   40(%rsi), %r12, %r11
        movq    -72(%rsp), %rdx
        movq    %r8, -16(%rsp)
        movq    %rax, -8(%rsp)
        mulxq   16(%rsi), %r8, %rax
        adcxq   %r8, %rbp
        adcxq   %rax, %r9
        mulxq   24(%rsi), %rax, %r8
        adoxq   %rax, %r10
        adoxq   %r8, %r14
        xorl    %r8d, %r8d
        mulxq   32(%rsi), %rax, %r8
        adcxq   %rax, %r12
        adcxq   %r8, %r11
        movq    %r15, %rdx
        mulxq   %rcx, %rcx, %rax
        adoxq   %rcx, %rbp
        adoxq   %rax, %r9
        mulxq   %rdi, %rax, %rcx
        xorl    %r8d, %r8d
        adcxq   %rax, %r10
        adcxq   %rcx, %r14
        mulxq   -40(%rsp), %rax, %rcx
        adoxq   %rax, %r12
        adoxq   %rcx, %r11
        movq    -48(%rsp), %rdx
        mulxq   %rdi, %rdi, %rax
        xorl    %r8d, %r8d
        adcxq   %rdi, %rbp
        adcxq   %rax, %r9
        mulxq   -40(%rsp), %rax, %rcx
        adoxq   %rax, %r10
        adoxq   %rcx, %r14
        mulxq   56(%rsi), %rax, %rcx
        xorl    %r8d, %r8d
        adcxq   %rax, %r12
        adcxq   %rcx, %r11
        movq    -40(%rsp), %rdx
        mulxq   48(%rsi), %rax, %rdx
        adoxq   %rax, %rbp
        adoxq   %rdx, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rax
        xorl    %r8d, %r8d
        adcxq   %rdx, %r10
        adcxq   %rax, %r14
        movq    -64(%rsp), %rdx
        mulxq   24(%rsi), %rax, %rcx
        adoxq   %rax, %r12
        adoxq   %rcx, %r11
        xorl    %r8d, %r8d
        adcxq   %rbx, %rbp
        adcxq   %r13, %r9
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+8(%rip), %rax
        shrxq   %rax, %rbp, %rcx
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+16(%rip), %rbx
        shlxq   %rbx, %r9, %rdi
        adoxq   %rdi, %rcx
        shrxq   %rax, %r9, %r9
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %rbp
        adcxq   %rcx, %r10
        adcxq   %r9, %r14
        shrxq   %rax, %r10, %rcx
        shlxq   %rbx, %r14, %rdi
        adoxq   %rdi, %rcx
        shrxq   %rax, %r14, %r14
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %r10
        adcxq   %rcx, %r12
        adcxq   %r14, %r11
        shrxq   %rax, %r12, %rcx
        shlxq   %rbx, %r11, %rdi
        adoxq   %rdi, %rcx
        shrxq   %rax, %r11, %r11
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %r12
        movq    -8(%rsp), %rdx
        mulxq   48(%rsi), %rdi, %r9
        mulxq   56(%rsi), %r13, %r14
        mulxq   64(%rsi), %r8, %rdx
        movq    %rdx, %rax
        movq    -72(%rsp), %rdx
        movq    %rcx, -40(%rsp)
        mulxq   40(%rsi), %rbx, %rcx
        adcxq   %rbx, %rdi
        adcxq   %rcx, %r9
        mulxq   48(%rsi), %rcx, %rbx
        adoxq   %rcx, %r13
        adoxq   %rbx, %r14
        mulxq   56(%rsi), %rcx, %rdx
        xorl    %ebx, %ebx
        adcxq   %rcx, %r8
        adcxq   %rdx, %rax
        movq    -64(%rsp), %rdx
        mulxq   32(%rsi), %rcx, %rbx
        adoxq   %rcx, %rdi
        adoxq   %rbx, %r9
        xorl    %ebx, %ebx
        mulxq   40(%rsi), %rcx, %rbx
        adcxq   %rcx, %r13
        adcxq   %rbx, %r14
        mulxq   48(%rsi), %rcx, %rdx
        adoxq   %rcx, %r8
        adoxq   %rdx, %rax
        movq    %r15, %rdx
        mulxq   -48(%rsp), %rcx, %rbx
        xorl    %r15d, %r15d
        adcxq   %rcx, %rdi
        adcxq   %rbx, %r9
        mulxq   64(%rsi), %rcx, %rdx
        adoxq   %rcx, %r13
        adoxq   %rdx, %r14
        movq    -56(%rsp), %rdx
        mulxq   32(%rsi), %rcx, %rbx
        xorl    %r15d, %r15d
        adcxq   %rcx, %r13
        adcxq   %rbx, %r14
        mulxq   40(%rsi), %rcx, %rdx
        movq    -80(%rsp), %rbx
        movq    %r12, 40(%rbx)
        adoxq   %rcx, %r8
        adoxq   %rdx, %rax
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        movq    %rbp, 24(%rbx)
        xorl    %r15d, %r15d
        adcxq   %rdx, %rdi
        adcxq   %rcx, %r9
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        movq    %r10, 32(%rbx)
        adoxq   %rdx, %r8
        adoxq   %rcx, %rax
        xorl    %r15d, %r15d
        adcxq   -40(%rsp), %rdi
        adcxq   %r11, %r9
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+8(%rip), %rcx
        shrxq   %rcx, %rdi, %rdx
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+16(%rip), %rbp
        shlxq   %rbp, %r9, %rsi
        adoxq   %rsi, %rdx
        shrxq   %rcx, %r9, %r9
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %rdi
        movq    %rdi, 48(%rbx)
        adcxq   %rdx, %r13
        adcxq   %r9, %r14
        shrxq   %rcx, %r13, %rdx
        shlxq   %rbp, %r14, %rsi
        adoxq   %rsi, %rdx
        shrxq   %rcx, %r14, %r14
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %r13
        movq    %r13, 56(%rbx)
        adcxq   %rdx, %r8
        adcxq   %r14, %rax
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+32(%rip), %rdx
        shrxq   %rdx, %r8, %rsi
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+40(%rip), %rdi
        shlxq   %rdi, %rax, %r9
        adoxq   %r9, %rsi
        shrxq   %rdx, %rax, %rax
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+48(%rip), %r8
        movq    %r8, 64(%rbx)
        adcxq   -16(%rsp), %rsi
        adcxq   %rax, %r15
        shrxq   %rcx, %rsi, %rax
        shlxq   %rbp, %r15, %r15
        adoxq   %r15, %rax
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %rsi
        movq    %rsi, (%rbx)
        adcxq   -24(%rsp), %rax
        shrxq   %rcx, %rax, %rdx
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %rax
        movq    %rax, 8(%rbx)
        adcxq   -32(%rsp), %rdx
        movq    %rdx, 16(%rbx)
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
        .type FIELDSMITH_SYMBOL(p521_square_adx), @function
        .size FIELDSMITH_SYMBOL(p521_square_adx), .-FIELDSMITH_SYMBOL(p521_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p521_square_adx_constants):
        .quad 0x0000000000000001
        .quad 0x000000000000003a
        .quad 0x0000000000000006
        .quad 0x03ffffffffffffff
        .quad 0x0000000000000039
        .quad 0x0000000000000007
        .quad 0x01ffffffffffffff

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
