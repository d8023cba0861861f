// p448: arithmetic modulo p = 2^448 - 2^224 - 1, in the unsaturated representation (8 limbs).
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

// void p448_mul_adx(uint64_t out[8], const uint64_t a[8], const uint64_t b[8]);
// Promises: out = a * b (mod p)
// p = 2^448 - 2^224 - 1
// out: output uint64_t[8], each at most 2^56
// a, b: input uint64_t[8], each at most 3*2^56
// The value of x = out, a, b is x[0] + x[1]*2^56 + ... + x[7]*2^392
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p448_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p448_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p448_mul_adx):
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
        movq    56(%rsi), %rax
        addq    24(%rsi), %rax
        movq    40(%rsi), %rcx
        movq    8(%rsi), %r8
        addq    %rcx, %r8
        movq    8(%rdx), %r9
        addq    40(%rdx), %r9
        movq    %rdx, %r10
        movq    56(%r10), %rdx
        xorl    %ebx, %ebx
        mulxq   %rcx, %r11, %rbx
        movq    24(%r10), %rbp
        adcxq   %rdx, %rbp
        movq    %r9, %rdx
        mulxq   %rax, %r12, %r13
        movq    16(%rsi), %rdx
        mulxq   16(%r10), %r14, %r15
        movq    %rbp, %rdx
        movq    %rdi, -128(%rsp)
        mulxq   %r8, %rdi, %rcx
        movq    48(%r10), %rdx
        movq    %rbp, -120(%rsp)
        movq    %rax, -112(%rsp)
        mulxq   48(%rsi), %rbp, %rax
        adoxq   %r12, %rdi
        adoxq   %r13, %rcx
        movq    %r9, %rdx
        xorl    %r13d, %r13d
        mulxq   %r8, %r12, %r13
        movq    %r12, -104(%rsp)
        movq    48(%rsi), %r12
        adcxq   16(%rsi), %r12
        movq    16(%r10), %rdx
        addq    48(%r10), %rdx
        movq    %r13, -96(%rsp)
        movq    %r8, -88(%rsp)
        xorl    %r8d, %r8d
        mulxq   %r12, %r13, %r8
        adcxq   %rbp, %r11
        adcxq   %rax, %rbx
        movq    %rdx, %rax
        movq    8(%rsi), %rdx
        movq    %r12, -80(%rsp)
        mulxq   24(%r10), %rbp, %r12
        adoxq   %r13, %rdi
        adoxq   %r8, %rcx
        movq    24(%rsi), %rdx
        xorl    %r13d, %r13d
        mulxq   8(%r10), %r8, %r13
        adcxq   %r8, %r14
        adcxq   %r13, %r15
        adoxq   %r14, %rbp
        adoxq   %r15, %r12
        movq    56(%rsi), %rdx
        mulxq   40(%r10), %r8, %r13
        xorl    %r14d, %r14d
        adcxq   %r11, %r8
        adcxq   %rbx, %r13
        movq    32(%rsi), %rdx
        adoxq   (%rsi), %rdx
        movq    32(%r10), %rbx
        addq    (%r10), %rbx
        mulxq   %rbx, %r11, %r15
        movq    %rdx, %r14
        movq    (%rsi), %rdx
        movq    %rax, -72(%rsp)
        movq    %rbx, -64(%rsp)
        xorl    %ebx, %ebx
        mulxq   (%r10), %rax, %rbx
        adcxq   %rdi, %r11
        adcxq   %rcx, %r15
        subq    %rbp, %rdi
        sbbq    %r12, %rcx
        addq    %rax, %rdi
        adcq    %rbx, %rcx
        subq    %rax, %r11
        sbbq    %rbx, %r15
        movq    32(%r10), %rdx
        mulxq   32(%rsi), %rax, %rbx
        addq    %rax, %rdi
        adcq    %rbx, %rcx
        addq    %r8, %r11
        adcq    %r13, %r15
        movq    %rdi, %rax
        shrq    $56, %rax
        shlq    $8, %rcx
        addq    %rcx, %rax
        movq    %r14, %rdx
        mulxq   %r9, %rcx, %rbx
        movq    -64(%rsp), %rdx
        mulxq   -88(%rsp), %rbp, %r8
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %r12
        bzhiq   %r12, %r11, %r13
        movq    -72(%rsp), %rdx
        movq    %r13, -56(%rsp)
        movq    %r9, -48(%rsp)
        mulxq   -112(%rsp), %r13, %r9
        movq    24(%r10), %rdx
        movq    %r14, -40(%rsp)
        movq    %rax, -32(%rsp)
        mulxq   16(%rsi), %r14, %rax
        shrxq   %r12, %r11, %r11
        movq    %rax, -24(%rsp)
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %rax
        shlxq   %rax, %r15, %r15
        clc
        adcxq   %r15, %r11
        movq    8(%r10), %rdx
        mulxq   (%rsi), %r15, %rax
        addq    %rbp, %rcx
        adcq    %r8, %rbx
        movq    -120(%rsp), %rdx
        mulxq   -80(%rsp), %rbp, %r8
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rdi
        movq    32(%r10), %rdx
        movq    40(%rsi), %r12
        movq    %rdi, -16(%rsp)
        movq    %r11, -8(%rsp)
        mulxq   %r12, %rdi, %r11
        adcxq   %rbp, %r13
        adcxq   %r8, %r9
        movq    32(%rsi), %rdx
        mulxq   40(%r10), %rbp, %r8
        adoxq   %r13, %rcx
        adoxq   %r9, %rbx
        clc
        adcxq   %rbp, %rdi
        adcxq   %r8, %r11
        movq    16(%r10), %rdx
        xorl    %r8d, %r8d
        mulxq   24(%rsi), %rbp, %r8
        adcxq   %r14, %rbp
        adcxq   -24(%rsp), %r8
        movq    8(%rsi), %rdx
        mulxq   (%r10), %r14, %r12
        adoxq   %r14, %r15
        adoxq   %r12, %rax
        subq    %rbp, %r13
        movq    48(%r10), %rdx
        mulxq   56(%rsi), %rbp, %r12
        sbbq    %r8, %r9
        subq    %r15, %rcx
        sbbq    %rax, %rbx
        addq    %r13, %rdi
        adcq    %r9, %r11
        addq    %rcx, %rbp
        adcq    %rbx, %r12
        addq    %rdi, %r15
        adcq    %r11, %rax
        movq    8(%r10), %rdx
        mulxq   8(%rsi), %rcx, %rbx
        movq    48(%rsi), %rdx
        movq    56(%r10), %rdi
        mulxq   %rdi, %r8, %r9
        clc
        adcxq   %r8, %rbp
        adcxq   %r9, %r12
        movq    -32(%rsp), %r8
        addq    %r8, %r15
        adcq    $0, %rax
        movq    -120(%rsp), %rdx
        mulxq   -112(%rsp), %r8, %r9
        movq    %r15, %r11
        shrq    $56, %r11
        shlq    $8, %rax
        addq    %rax, %r11
        clc
        adcxq   -8(%rsp), %rbp
        adcxq   FIELDSMITH_LOCAL(p448_mul_adx_constants)+24(%rip), %r12
        movq    %rbp, %rax
        shrq    $56, %rax
        shlq    $8, %r12
        clc
        adcxq   %r12, %rax
        movq    -80(%rsp), %rdx
        mulxq   -64(%rsp), %r12, %r13
        movq    %rax, %r14
        movq    (%r10), %rax
        movq    16(%rsi), %rdi
        mulq    %rdi
        addq    %rax, %rcx
        adcq    %rdx, %rbx
        addq    %r8, %r12
        adcq    %r9, %r13
        movq    -40(%rsp), %rdx
        mulxq   -72(%rsp), %rax, %rdi
        addq    %r12, %rax
        adcq    %r13, %rdi
        xorl    %r12d, %r12d
        adcxq   -104(%rsp), %rax
        adcxq   -96(%rsp), %rdi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %r15
        movq    16(%r10), %rdx
        movq    (%rsi), %r13
        movq    %r15, -104(%rsp)
        mulxq   %r13, %r15, %r12
        addq    %r15, %rcx
        adcq    %r12, %rbx
        movq    56(%rsi), %rdx
        mulxq   56(%r10), %r12, %r15
        subq    %rcx, %rax
        sbbq    %rbx, %rdi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rbp
        adcxq   %rax, %r14
        adcxq   FIELDSMITH_LOCAL(p448_mul_adx_constants)+24(%rip), %rdi
        movq    40(%rsi), %rdx
        movq    %rbp, -96(%rsp)
        mulxq   40(%r10), %rbp, %r13
        movq    24(%rsi), %rax
        mulq    24(%r10)
        clc
        adcxq   %r14, %r12
        adcxq   %rdi, %r15
        subq    %rax, %r8
        sbbq    %rdx, %r9
        movq    32(%rsi), %rdx
        mulxq   48(%r10), %rax, %rdi
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %r14
        movq    %rcx, -32(%rsp)
        shrxq   %r14, %r12, %rcx
        movq    %rbx, -24(%rsp)
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %rbx
        shlxq   %rbx, %r15, %r15
        clc
        adcxq   %r15, %rcx
        movq    32(%r10), %rdx
        mulxq   48(%rsi), %r15, %rbx
        addq    %rax, %r11
        adcq    $0, %rdi
        xorl    %eax, %eax
        adcxq   %r11, %r8
        adcxq   %rdi, %r9
        movq    -64(%rsp), %rdx
        mulxq   -112(%rsp), %rdi, %r11
        adoxq   %r8, %rbp
        adoxq   %r9, %r13
        movq    -120(%rsp), %rdx
        mulxq   -40(%rsp), %r8, %r9
        movq    16(%rsi), %rax
        movq    %rcx, -120(%rsp)
        movq    8(%r10), %rcx
        mulq    %rcx
        bzhiq   %r14, %r12, %r12
        clc
        adcxq   %rbp, %r15
        adcxq   %r13, %rbx
        movq    %rdx, %rcx
        movq    8(%rsi), %rdx
        mulxq   16(%r10), %rbp, %r13
        movq    -80(%rsp), %rdx
        xorl    %r14d, %r14d
        mulxq   -48(%rsp), %r14, %rdx
        adcxq   %r14, %r8
        adcxq   %rdx, %r9
        movq    24(%rsi), %rdx
        mulxq   (%r10), %r14, %rdx
        adoxq   %rax, %rbp
        adoxq   %rcx, %r13
        xorl    %eax, %eax
        adcxq   %rbp, %r14
        adcxq   %rdx, %r13
        movq    (%rsi), %rdx
        mulxq   24(%r10), %rcx, %rbp
        movq    40(%rsi), %rdx
        mulxq   48(%r10), %rax, %rdx
        adoxq   %rcx, %r14
        adoxq   %rbp, %r13
        movq    %rdx, %rcx
        movq    -72(%rsp), %rdx
        xorl    %ebp, %ebp
        mulxq   -88(%rsp), %rbp, %rdx
        adcxq   %r8, %rbp
        adcxq   %rdx, %r9
        adoxq   %rdi, %rbp
        adoxq   %r11, %r9
        movq    32(%rsi), %rdx
        mulxq   56(%r10), %rdi, %r8
        xorl    %r11d, %r11d
        adcxq   -32(%rsp), %r15
        adcxq   -24(%rsp), %rbx
        addq    %r14, %rax
        adcq    %r13, %rcx
        movq    48(%rsi), %rdx
        xorl    %r11d, %r11d
        mulxq   40(%r10), %r11, %rdx
        adcxq   %rax, %r11
        adcxq   %rdx, %rcx
        shldq   $8, %r15, %rbx
        addq    %rdi, %r11
        adcq    %r8, %rcx
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %rdi
        bzhiq   %rdi, %r15, %r15
        subq    %r14, %rbp
        sbbq    %r13, %r9
        addq    %rbx, %r11
        adcq    $0, %rcx
        addq    -120(%rsp), %rbp
        adcq    $0, %r9
        shrxq   %rdi, %rbp, %rbx
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %r8
        shlxq   %r8, %r9, %r9
        addq    %r9, %rbx
        movq    -16(%rsp), %r9
        addq    %rbx, %r9
        movq    %r9, %r13
        shrq    $56, %r13
        movq    32(%r10), %rax
        mulq    56(%rsi)
        addq    -56(%rsp), %rbx
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %r9
        addq    %r11, %rax
        adcq    %rcx, %rdx
        addq    -104(%rsp), %r13
        movq    -128(%rsp), %rcx
        movq    %r9, (%rcx)
        shrxq   %rdi, %rax, %rsi
        shlxq   %r8, %rdx, %rdx
        addq    %rdx, %rsi
        leaq    (%rsi,%rbx,1), %rsi
        bzhiq   %rdi, %r13, %rdx
        shrxq   %rdi, %r13, %r13
        leaq    (%r15,%r13,1), %r13
        movq    %rdx, 8(%rcx)
        movq    %r13, 16(%rcx)
        shrxq   %rdi, %rsi, %rdx
        addq    -96(%rsp), %rdx
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rax
        bzhiq   %rdi, %rbp, %rbp
        movq    %rbp, 56(%rcx)
        bzhiq   %rdi, %rsi, %rsi
        movq    %rsi, 32(%rcx)
        shrxq   %rdi, %rdx, %rbx
        leaq    (%rbx,%r12,1), %rbx
        bzhiq   %rdi, %rdx, %rdx
        movq    %rax, 24(%rcx)
        movq    %rbx, 48(%rcx)
        movq    %rdx, 40(%rcx)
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
        .type FIELDSMITH_SYMBOL(p448_mul_adx), @function
        .size FIELDSMITH_SYMBOL(p448_mul_adx), .-FIELDSMITH_SYMBOL(p448_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p448_mul_adx_constants):
        .quad 0x0000000000000038
        .quad 0x0000000000000008
        .quad 0x00ffffffffffffff
        .quad 0x0000000000000000

// void p448_square_adx(uint64_t out[8], const uint64_t a[8]);
// Promises: out = a * a (mod p)
// p = 2^448 - 2^224 - 1
// out: output uint64_t[8], each at most 2^56
// a: input uint64_t[8], each at most 3*2^56
// The value of x = out, a is x[0] + x[1]*2^56 + ... + x[7]*2^392
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p448_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p448_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p448_square_adx):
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
        movq    40(%rsi), %rax
        leaq    (%rax,%rax,1), %rcx
        movq    8(%rsi), %r8
        addq    %rax, %r8
        movq    56(%rsi), %rdx
        mulxq   %rcx, %r9, %r10
        leaq    (%r8,%r8,1), %r11
        movq    24(%rsi), %rbx
        addq    %rdx, %rbx
        movq    (%rsi), %rdx
        mulxq   %rdx, %rbp, %r12
        clc
        movq    32(%rsi), %r13
        adcxq   %rdx, %r13
        movq    48(%rsi), %r14
        movq    16(%rsi), %r15
        addq    %r14, %r15
        movq    %rbx, %rdx
        movq    %rdi, -88(%rsp)
        movq    %rcx, -80(%rsp)
        mulxq   %r11, %rdi, %rcx
        movq    %r15, %rdx
        movq    %r11, -72(%rsp)
        mulxq   %rdx, %r11, %rax
        clc
        adcxq   %rdi, %r11
        adcxq   %rax, %rcx
        movq    %r14, %rax
        mulq    %rax
        clc
        adcxq   %rax, %r9
        adcxq   %rdx, %r10
        movq    %r13, %rdx
        mulxq   %rdx, %rax, %rdi
        addq    %r11, %rax
        adcq    %rcx, %rdi
        subq    %rbp, %rax
        sbbq    %r12, %rdi
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)(%rip), %r14
        movq    %rbx, -64(%rsp)
        shlxq   %r14, 8(%rsi), %rbx
        clc
        adcxq   %r9, %rax
        adcxq   %r10, %rdi
        movq    32(%rsi), %rdx
        mulxq   %rdx, %r9, %r10
        shlxq   %r14, %rdx, %rdx
        movq    %rdx, %r14
        movq    24(%rsi), %rdx
        movq    %rax, -56(%rsp)
        movq    %rdi, -48(%rsp)
        mulxq   %rbx, %rax, %rdi
        movq    16(%rsi), %rdx
        movq    %rbx, -40(%rsp)
        movq    %r14, -32(%rsp)
        mulxq   %rdx, %rbx, %r14
        shlq    $1, %r13
        clc
        adcxq   %r9, %rbp
        adcxq   %r10, %r12
        addq    %rax, %rbx
        adcq    %rdi, %r14
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)(%rip), %rax
        shlxq   %rax, (%rsi), %rdi
        movq    %r8, %rdx
        mulxq   %r13, %r9, %r10
        movq    %r13, -24(%rsp)
        shlxq   %rax, 48(%rsi), %r13
        subq    %rbx, %r11
        sbbq    %r14, %rcx
        addq    %rbp, %r11
        adcq    %r12, %rcx
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+8(%rip), %rbx
        bzhiq   %rbx, %r11, %rbp
        shlxq   %rax, 16(%rsi), %rdx
        mulxq   24(%rsi), %r12, %r14
        shlxq   %rax, %r15, %rdx
        mulxq   -64(%rsp), %rax, %rdx
        movq    %rbp, -16(%rsp)
        movq    -56(%rsp), %rbp
        shrq    $56, %rbp
        movq    %r15, -8(%rsp)
        movq    -48(%rsp), %r15
        shlq    $8, %r15
        addq    %r15, %rbp
        addq    %rax, %r9
        adcq    %rdx, %r10
        movq    %rdx, %r15
        movq    56(%rsi), %rdx
        xorl    %ebx, %ebx
        mulxq   %r13, %r13, %rbx
        adcxq   %rbp, %r13
        adcxq   FIELDSMITH_LOCAL(p448_square_adx_constants)+16(%rip), %rbx
        subq    %r12, %rax
        sbbq    %r14, %r15
        movq    40(%rsi), %rdx
        mulxq   -32(%rsp), %rbp, %r12
        shldq   $8, %r11, %rcx
        addq    %rax, %rcx
        adcq    $0, %r15
        movq    8(%rsi), %rdx
        mulxq   %rdi, %rax, %r11
        addq    %rbp, %rcx
        adcq    %r12, %r15
        subq    %rax, %r9
        movq    %rdi, %rdx
        mulxq   24(%rsi), %rbp, %r12
        sbbq    %r11, %r10
        addq    %rax, %rcx
        adcq    %r11, %r15
        movq    %r8, %rdx
        mulxq   %rdx, %rax, %r8
        xorl    %r11d, %r11d
        adcxq   %r9, %r13
        adcxq   %r10, %rbx
        movq    -64(%rsp), %rdx
        mulxq   %rdx, %r9, %r10
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        adoxq   %r9, %rax
        adoxq   %r10, %r8
        movq    %r13, %r11
        shrq    $56, %r11
        shlq    $8, %rbx
        clc
        adcxq   %rbx, %r11
        movq    %rcx, %rbx
        shrdq   $56, %r15, %rbx
        subq    %rdx, %r9
        sbbq    %r14, %r10
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rcx
        movq    16(%rsi), %rdx
        mulxq   %rdi, %rdi, %r14
        mulxq   -40(%rsp), %r15, %rdx
        adcxq   %rbx, %r9
        adcxq   FIELDSMITH_LOCAL(p448_square_adx_constants)+16(%rip), %r10
        adoxq   %r15, %rbp
        adoxq   %rdx, %r12
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbx
        clc
        adcxq   %rdx, %rdi
        adcxq   %r14, %rbx
        movl    $56, %r14d
        bzhiq   %r14, -56(%rsp), %r15
        movq    -8(%rsp), %rdx
        movq    %rcx, -56(%rsp)
        mulxq   -24(%rsp), %r14, %rcx
        addq    %rax, %r14
        adcq    %rcx, %r8
        addq    %rdi, %r9
        adcq    %rbx, %r10
        movq    40(%rsi), %rax
        mulq    %rax
        subq    %rdi, %r14
        sbbq    %rbx, %r8
        addq    %rax, %r9
        adcq    %rdx, %r10
        addq    %r14, %r11
        adcq    $0, %r8
        movq    48(%rsi), %rax
        mulq    -32(%rsp)
        clc
        adcxq   %rax, %r9
        adcxq   %rdx, %r10
        movq    56(%rsi), %rax
        mulq    %rax
        clc
        adcxq   %rax, %r11
        adcxq   %rdx, %r8
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+8(%rip), %rax
        bzhiq   %rax, %r11, %rcx
        movq    -64(%rsp), %rdx
        mulxq   -24(%rsp), %rbx, %rdi
        shrq    $56, %r11
        shlq    $8, %r8
        addq    %r8, %r11
        movq    -8(%rsp), %rdx
        mulxq   -72(%rsp), %r8, %rdx
        addq    %rbx, %r8
        adcq    %rdx, %rdi
        bzhiq   %rax, %r13, %r13
        subq    %rbp, %r8
        sbbq    %r12, %rdi
        addq    %r8, %r11
        adcq    $0, %rdi
        shldq   $8, %r11, %rdi
        bzhiq   %rax, %r11, %r11
        movq    -80(%rsp), %rdx
        mulxq   48(%rsi), %rbx, %rdx
        addq    %rbp, %rbx
        adcq    %rdx, %r12
        movq    -32(%rsp), %rdx
        mulxq   56(%rsi), %rbp, %rdx
        shrxq   %rax, %r9, %rsi
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+32(%rip), %r8
        shlxq   %r8, %r10, %r10
        addq    %r10, %rsi
        addq    %rbx, %rbp
        adcq    %r12, %rdx
        addq    %rsi, %rbp
        adcq    $0, %rdx
        bzhiq   %rax, %r9, %r9
        leaq    (%r15,%rdi,1), %r15
        shrxq   %rax, %rbp, %rbx
        shlxq   %r8, %rdx, %rdx
        clc
        adcxq   %rdx, %rbx
        addq    -16(%rsp), %rdi
        bzhiq   %rax, %rdi, %rdx
        movq    -88(%rsp), %rsi
        movq    %rdx, (%rsi)
        leaq    (%rbx,%r15,1), %rbx
        bzhiq   %rax, %rbp, %rbp
        bzhiq   %rax, %rbx, %rdx
        movq    %rbp, 24(%rsi)
        shrq    $56, %rdi
        movq    %rdx, 32(%rsi)
        addq    -56(%rsp), %rdi
        shrxq   %rax, %rdi, %rdx
        shrq    $56, %rbx
        leaq    (%rbx,%r13,1), %rbx
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rbp
        andq    %rbp, %rdi
        movq    %rdi, 8(%rsi)
        shrxq   %rax, %rbx, %rdi
        adcxq   %rcx, %rdi
        andq    %rbp, %rbx
        movq    %rdi, 48(%rsi)
        movq    %rbx, 40(%rsi)
        adcxq   %rdx, %r9
        movq    %r11, 56(%rsi)
        movq    %r9, 16(%rsi)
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
        .type FIELDSMITH_SYMBOL(p448_square_adx), @function
        .size FIELDSMITH_SYMBOL(p448_square_adx), .-FIELDSMITH_SYMBOL(p448_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p448_square_adx_constants):
        .quad 0x0000000000000001
        .quad 0x0000000000000038
        .quad 0x0000000000000000
        .quad 0x00ffffffffffffff
        .quad 0x0000000000000008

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
