// p448: arithmetic modulo p = 2^448 - 2^224 - 1, in the unsaturated representation (8 limbs).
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
        movq    24(%rsi), %rax
        movq    56(%rsi), %rcx
        addq    %rax, %rcx
        movq    %rdx, %r8
        movq    24(%r8), %rdx
        movq    8(%rsi), %r9
        mulxq   %r9, %r10, %r11
        movq    56(%r8), %rbx
        addq    %rdx, %rbx
        movq    8(%r8), %rbp
        movq    40(%r8), %r12
        addq    %rbp, %r12
        movq    %rcx, %rdx
        mulxq   %r12, %r13, %r14
        movq    40(%rsi), %r15
        addq    %r9, %r15
        movq    %rbp, %rdx
        movq    %rdi, -128(%rsp)
        mulxq   %rax, %rdi, %r9
        movq    %rbx, %rdx
        mulxq   %r15, %rbp, %rax
        addq    %rbp, %r13
        adcq    %rax, %r14
        movq    48(%r8), %rbp
        movq    16(%r8), %rax
        addq    %rbp, %rax
        movq    48(%rsi), %rbp
        addq    16(%rsi), %rbp
        movq    %r15, -120(%rsp)
        movq    %rax, %r15
        mulq    %rbp
        clc
        adcxq   %rax, %r13
        adcxq   %rdx, %r14
        movq    (%rsi), %rax
        addq    32(%rsi), %rax
        movq    16(%r8), %rdx
        movq    %r12, -112(%rsp)
        movq    %rbx, -104(%rsp)
        mulxq   16(%rsi), %r12, %rbx
        addq    %rdi, %r10
        adcq    %r9, %r11
        movq    32(%r8), %rdx
        addq    (%r8), %rdx
        mulxq   %rcx, %rdi, %r9
        movq    %rdi, -96(%rsp)
        movq    %r9, -88(%rsp)
        mulxq   %rax, %rdi, %r9
        movq    %rdx, -80(%rsp)
        movq    %r15, %rdx
        movq    %rax, -72(%rsp)
        movq    %rbp, -64(%rsp)
        mulxq   %rcx, %rax, %rbp
        movq    (%rsi), %rdx
        movq    %rcx, -56(%rsp)
        movq    %r15, -48(%rsp)
        mulxq   (%r8), %rcx, %r15
        addq    %r12, %r10
        adcq    %rbx, %r11
        movq    56(%r8), %rdx
        mulxq   40(%rsi), %rbx, %r12
        movq    %rax, -40(%rsp)
        movq    32(%r8), %rax
        mulq    32(%rsi)
        addq    %r13, %rdi
        adcq    %r14, %r9
        subq    %r10, %r13
        sbbq    %r11, %r14
        addq    %rcx, %r13
        adcq    %r15, %r14
        addq    %rax, %r13
        adcq    %rdx, %r14
        movq    56(%rsi), %rdx
        mulxq   40(%r8), %rax, %r10
        subq    %rcx, %rdi
        sbbq    %r15, %r9
        movq    24(%r8), %rdx
        mulxq   16(%rsi), %rcx, %r11
        addq    %rbx, %rdi
        adcq    %r12, %r9
        movq    24(%rsi), %rdx
        mulxq   16(%r8), %rbx, %r12
        addq    %rdi, %rax
        adcq    %r9, %r10
        movq    48(%r8), %rdx
        mulxq   48(%rsi), %rdi, %r9
        movq    -64(%rsp), %rdx
        movq    %r13, -32(%rsp)
        mulxq   -104(%rsp), %r15, %r13
        addq    %rdi, %rax
        adcq    %r9, %r10
        movq    8(%r8), %rdx
        mulxq   (%rsi), %rdi, %r9
        movq    %rax, -24(%rsp)
        movq    -112(%rsp), %rax
        mulq    -72(%rsp)
        clc
        adcxq   %rcx, %rbx
        adcxq   %r11, %r12
        addq    -40(%rsp), %r15
        adcq    %r13, %rbp
        movq    %rdx, %rcx
        movq    8(%rsi), %rdx
        mulxq   (%r8), %r11, %r13
        addq    %r11, %rdi
        adcq    %r13, %r9
        movq    40(%r8), %rdx
        mulxq   32(%rsi), %r11, %r13
        addq    %r15, %rax
        adcq    %rbp, %rcx
        subq    %rbx, %r15
        sbbq    %r12, %rbp
        movq    -120(%rsp), %rdx
        mulxq   -80(%rsp), %rbx, %r12
        addq    %rax, %rbx
        adcq    %rcx, %r12
        movq    -32(%rsp), %rax
        shrq    $56, %rax
        shlq    $8, %r14
        addq    %r14, %rax
        movq    40(%rsi), %rdx
        mulxq   32(%r8), %rcx, %r14
        addq    %r15, %r11
        adcq    %rbp, %r13
        addq    %r11, %rcx
        adcq    %r13, %r14
        movq    (%rsi), %rdx
        movq    16(%r8), %rbp
        mulxq   %rbp, %r11, %r13
        movq    56(%r8), %rdx
        mulxq   48(%rsi), %r15, %rbp
        movq    -112(%rsp), %rdx
        movq    %rbp, -40(%rsp)
        movq    %r15, -16(%rsp)
        mulxq   -120(%rsp), %rbp, %r15
        addq    %rax, %rcx
        adcq    $0, %r14
        addq    %rdi, %rcx
        adcq    %r9, %r14
        subq    %rdi, %rbx
        sbbq    %r9, %r12
        movq    (%r8), %rdx
        movq    16(%rsi), %rax
        mulxq   %rax, %rdi, %r9
        movq    -72(%rsp), %rdx
        movq    %rcx, -8(%rsp)
        mulxq   -48(%rsp), %rax, %rcx
        addq    %rdi, %r11
        adcq    %r9, %r13
        movq    -104(%rsp), %rdx
        mulxq   -56(%rsp), %rdi, %r9
        addq    %rbp, %rax
        adcq    %r15, %rcx
        movq    8(%rsi), %rdx
        mulxq   8(%r8), %rbp, %r15
        addq    %r11, %rbp
        adcq    %r13, %r15
        movq    -24(%rsp), %r11
        shrq    $56, %r11
        shlq    $8, %r10
        addq    %r10, %r11
        addq    %rdi, %rax
        adcq    %r9, %rcx
        addq    -16(%rsp), %rbx
        adcq    -40(%rsp), %r12
        addq    %r11, %rbx
        adcq    $0, %r12
        movq    56(%rsi), %rdx
        mulxq   48(%r8), %r10, %r11
        addq    %r10, %rbx
        adcq    %r11, %r12
        movq    -64(%rsp), %rdx
        mulxq   -80(%rsp), %r10, %r11
        addq    %r10, %rax
        adcq    %r11, %rcx
        movq    40(%r8), %rdx
        mulxq   40(%rsi), %r10, %r11
        subq    %rbp, %rax
        movq    56(%r8), %rdx
        movq    %rbp, -80(%rsp)
        mulxq   56(%rsi), %r13, %rbp
        sbbq    %r15, %rcx
        movq    %r15, -56(%rsp)
        movq    %rbx, %r15
        shrq    $56, %r15
        shlq    $8, %r12
        addq    %r12, %r15
        movq    -8(%rsp), %r12
        shrq    $56, %r12
        shlq    $8, %r14
        addq    %r14, %r12
        movq    24(%r8), %rdx
        movq    %rbx, -40(%rsp)
        mulxq   24(%rsi), %r14, %rbx
        subq    %r14, %rdi
        sbbq    %rbx, %r9
        movq    8(%rsi), %rdx
        mulxq   16(%r8), %rbx, %r14
        addq    %r15, %r13
        adcq    $0, %rbp
        addq    %r10, %r12
        adcq    $0, %r11
        movq    48(%rsi), %rdx
        mulxq   32(%r8), %r10, %r15
        addq    %r12, %rdi
        adcq    %r11, %r9
        movq    32(%rsi), %rdx
        xorl    %r12d, %r12d
        mulxq   48(%r8), %r11, %r12
        adcxq   %r10, %rdi
        adcxq   %r15, %r9
        movq    24(%r8), %rdx
        movq    (%rsi), %r10
        mulxq   %r10, %r10, %r15
        addq    %rax, %r13
        adcq    %rcx, %rbp
        movq    -64(%rsp), %rdx
        mulxq   -112(%rsp), %rax, %rcx
        movq    -48(%rsp), %rdx
        movq    %rbp, -112(%rsp)
        mulxq   -120(%rsp), %rbp, %rdx
        clc
        adcxq   %rax, %rbp
        adcxq   %rdx, %rcx
        addq    %rdi, %r11
        adcq    %r9, %r12
        movq    24(%rsi), %rdx
        mulxq   (%r8), %rax, %rdi
        movq    -72(%rsp), %rdx
        mulxq   -104(%rsp), %r9, %rdx
        addq    %r9, %rbp
        adcq    %rdx, %rcx
        addq    %r10, %rbx
        adcq    %r15, %r14
        addq    %rax, %rbx
        adcq    %rdi, %r14
        movq    48(%r8), %rdx
        mulxq   40(%rsi), %rax, %rdi
        movq    16(%rsi), %rdx
        movq    8(%r8), %r9
        mulxq   %r9, %r9, %rdx
        addq    -80(%rsp), %r11
        adcq    -56(%rsp), %r12
        addq    %r9, %rbx
        adcq    %rdx, %r14
        movq    56(%rsi), %rdx
        mulxq   32(%r8), %r9, %rdx
        addq    %rax, %r9
        adcq    %rdx, %rdi
        movq    56(%r8), %rdx
        mulxq   32(%rsi), %rax, %rdx
        addq    %r9, %rax
        adcq    %rdx, %rdi
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %r9
        shrxq   %r9, %r11, %r10
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %r15
        shlxq   %r15, %r12, %r12
        addq    %r12, %r10
        movq    40(%r8), %rdx
        mulxq   48(%rsi), %r12, %rdx
        clc
        adcxq   -96(%rsp), %rbp
        adcxq   -88(%rsp), %rcx
        subq    %rbx, %rbp
        sbbq    %r14, %rcx
        shrxq   %r9, %r13, %rsi
        shlxq   %r15, -112(%rsp), %r8
        addq    %r8, %rsi
        addq    %rbx, %rax
        adcq    %r14, %rdi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %r13
        movq    -24(%rsp), %rbx
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rbx
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %r8
        movq    -8(%rsp), %r14
        andq    %r8, %r14
        addq    %rsi, %rbp
        adcq    $0, %rcx
        movq    %rbp, %rsi
        shrq    $56, %rsi
        shlq    $8, %rcx
        addq    %rcx, %rsi
        addq    %rax, %r10
        adcq    $0, %rdi
        addq    %r10, %r12
        adcq    %rdi, %rdx
        andq    %r8, %rbp
        movq    %r12, %rax
        shrq    $56, %rax
        shlq    $8, %rdx
        addq    %rdx, %rax
        movq    -32(%rsp), %rcx
        andq    %r8, %rcx
        leaq    (%rcx,%rsi,1), %rcx
        shrxq   %r9, %rcx, %rdx
        leaq    (%r14,%rdx,1), %r14
        movq    -128(%rsp), %rdx
        movq    %rbp, 56(%rdx)
        bzhiq   %r9, -40(%rsp), %rbp
        andq    %r8, %rcx
        movq    %rcx, (%rdx)
        andq    %r8, %r11
        andq    %r8, %r12
        addq    %rsi, %rbx
        shrxq   %r9, %r14, %rcx
        addq    %rbx, %rax
        shrxq   %r9, %rax, %rbx
        addq    %rbp, %rbx
        andq    %r8, %rax
        movq    %rax, 32(%rdx)
        andq    %r8, %r14
        andq    %rbx, %r8
        movq    %r12, 24(%rdx)
        movq    %r14, 8(%rdx)
        leaq    (%r11,%rcx,1), %r11
        movq    %r11, 16(%rdx)
        shrxq   %r9, %rbx, %rbx
        adcxq   %rbx, %r13
        movq    %r13, 48(%rdx)
        movq    %r8, 40(%rdx)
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

// void p448_mul_adx_zen3(uint64_t out[8], const uint64_t a[8], const uint64_t b[8]);
// Promises: out = a * b (mod p)
// p = 2^448 - 2^224 - 1
// out: output uint64_t[8], each at most 2^56
// a, b: input uint64_t[8], each at most 3*2^56
// The value of x = out, a, b is x[0] + x[1]*2^56 + ... + x[7]*2^392
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p448_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p448_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p448_mul_adx_zen3):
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
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)(%rip), %r12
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
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+8(%rip), %rax
        shlxq   %rax, %r15, %r15
        clc
        adcxq   %r15, %r11
        movq    8(%r10), %rdx
        mulxq   (%rsi), %r15, %rax
        addq    %rbp, %rcx
        adcq    %r8, %rbx
        movq    -120(%rsp), %rdx
        mulxq   -80(%rsp), %rbp, %r8
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+16(%rip), %rdi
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
        adcxq   FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+24(%rip), %r12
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
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+16(%rip), %r15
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
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+16(%rip), %rbp
        adcxq   %rax, %r14
        adcxq   FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+24(%rip), %rdi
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
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)(%rip), %r14
        movq    %rcx, -32(%rsp)
        shrxq   %r14, %r12, %rcx
        movq    %rbx, -24(%rsp)
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+8(%rip), %rbx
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
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)(%rip), %rdi
        bzhiq   %rdi, %r15, %r15
        subq    %r14, %rbp
        sbbq    %r13, %r9
        addq    %rbx, %r11
        adcq    $0, %rcx
        addq    -120(%rsp), %rbp
        adcq    $0, %r9
        shrxq   %rdi, %rbp, %rbx
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+8(%rip), %r8
        shlxq   %r8, %r9, %r9
        addq    %r9, %rbx
        movq    -16(%rsp), %r9
        addq    %rbx, %r9
        movq    %r9, %r13
        shrq    $56, %r13
        movq    32(%r10), %rax
        mulq    56(%rsi)
        addq    -56(%rsp), %rbx
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+16(%rip), %r9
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
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants)+16(%rip), %rax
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
        .type FIELDSMITH_SYMBOL(p448_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p448_mul_adx_zen3), .-FIELDSMITH_SYMBOL(p448_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p448_mul_adx_zen3_constants):
        .quad 0x0000000000000038
        .quad 0x0000000000000008
        .quad 0x00ffffffffffffff
        .quad 0x0000000000000000

// void p448_mul_adx_zen5(uint64_t out[8], const uint64_t a[8], const uint64_t b[8]);
// Promises: out = a * b (mod p)
// p = 2^448 - 2^224 - 1
// out: output uint64_t[8], each at most 2^56
// a, b: input uint64_t[8], each at most 3*2^56
// The value of x = out, a, b is x[0] + x[1]*2^56 + ... + x[7]*2^392
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(p448_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p448_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(p448_mul_adx_zen5):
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
        movq    48(%rsi), %rax
        addq    16(%rsi), %rax
        movq    56(%rsi), %rcx
        movq    24(%rsi), %r8
        addq    %rcx, %r8
        movq    %rdx, %r9
        movq    8(%rsi), %rdx
        mulxq   24(%r9), %r10, %r11
        movq    40(%rsi), %rbx
        addq    %rdx, %rbx
        movq    24(%rsi), %rdx
        movq    8(%r9), %rbp
        mulxq   %rbp, %r12, %r13
        movq    40(%r9), %r14
        addq    %rbp, %r14
        movq    56(%r9), %rdx
        addq    24(%r9), %rdx
        clc
        movq    48(%r9), %r15
        adcxq   16(%r9), %r15
        movq    %rdi, -96(%rsp)
        mulxq   %rbx, %rdi, %rbp
        movq    32(%r9), %rcx
        addq    (%r9), %rcx
        addq    %r12, %r10
        adcq    %r13, %r11
        movq    %rax, %r12
        movq    %rdx, %r13
        mulq    %r15
        clc
        adcxq   %rax, %rdi
        adcxq   %rdx, %rbp
        movq    16(%rsi), %rax
        mulq    16(%r9)
        movq    %rbx, -88(%rsp)
        movq    %rdx, %rbx
        movq    %r14, %rdx
        movq    %r12, -80(%rsp)
        movq    %r13, -72(%rsp)
        mulxq   %r8, %r12, %r13
        addq    %r12, %rdi
        adcq    %r13, %rbp
        movq    32(%rsi), %r12
        addq    (%rsi), %r12
        movq    40(%rsi), %rdx
        movq    %r14, -64(%rsp)
        mulxq   56(%r9), %r13, %r14
        addq    %r10, %rax
        adcq    %r11, %rbx
        movq    %rcx, %rdx
        mulxq   %r12, %r10, %r11
        addq    %rdi, %r10
        adcq    %rbp, %r11
        movq    %r15, %rdx
        movq    %rcx, -56(%rsp)
        movq    %r12, -48(%rsp)
        mulxq   %r8, %rcx, %r12
        subq    %rax, %rdi
        sbbq    %rbx, %rbp
        movq    48(%rsi), %rdx
        mulxq   48(%r9), %rax, %rbx
        addq    %rax, %r13
        adcq    %rbx, %r14
        movq    24(%rsi), %rdx
        mulxq   16(%r9), %rax, %rbx
        movq    16(%rsi), %rdx
        movq    %r8, -40(%rsp)
        movq    %r15, -32(%rsp)
        mulxq   24(%r9), %r8, %r15
        addq    %rax, %r8
        adcq    %rbx, %r15
        movq    32(%r9), %rdx
        mulxq   32(%rsi), %rax, %rbx
        addq    %rax, %rdi
        adcq    %rbx, %rbp
        movq    40(%r9), %rdx
        mulxq   56(%rsi), %rax, %rbx
        addq    %rax, %r13
        adcq    %rbx, %r14
        movq    -80(%rsp), %rdx
        mulxq   -72(%rsp), %rbx, %rax
        addq    %rcx, %rbx
        adcq    %rax, %r12
        movq    (%r9), %rax
        mulq    (%rsi)
        addq    %rax, %rdi
        adcq    %rdx, %rbp
        subq    %rax, %r10
        sbbq    %rdx, %r11
        addq    %r10, %r13
        adcq    %r11, %r14
        movq    -64(%rsp), %rdx
        mulxq   -48(%rsp), %rax, %rcx
        addq    %rbx, %rax
        adcq    %r12, %rcx
        subq    %r8, %rbx
        movq    8(%rsi), %rdx
        mulxq   (%r9), %r8, %r10
        sbbq    %r15, %r12
        movq    %rdi, %r11
        shrq    $56, %r11
        shlq    $8, %rbp
        addq    %rbp, %r11
        movq    8(%r9), %rdx
        mulxq   (%rsi), %rbp, %r15
        movq    40(%rsi), %rdx
        movq    %rdi, -24(%rsp)
        movq    %r13, -16(%rsp)
        mulxq   32(%r9), %rdi, %r13
        addq    %r8, %rbp
        adcq    %r10, %r15
        addq    %rdi, %rbx
        adcq    %r13, %r12
        addq    %rbx, %r11
        adcq    $0, %r12
        movq    -56(%rsp), %rdx
        mulxq   -88(%rsp), %rbx, %rdi
        addq    %rbx, %rax
        adcq    %rdi, %rcx
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)(%rip), %rbx
        shrxq   %rbx, -16(%rsp), %rdi
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+8(%rip), %r8
        shlxq   %r8, %r14, %r14
        addq    %r14, %rdi
        subq    %rbp, %rax
        sbbq    %r15, %rcx
        movq    48(%rsi), %rdx
        mulxq   56(%r9), %r10, %r13
        addq    %rdi, %r10
        adcq    $0, %r13
        addq    %rax, %r10
        adcq    %rcx, %r13
        movq    48(%r9), %rax
        mulq    56(%rsi)
        clc
        adcxq   %r10, %rax
        adcxq   %rdx, %r13
        movq    32(%rsi), %rdx
        mulxq   40(%r9), %rcx, %rdi
        addq    %rcx, %r11
        adcq    %rdi, %r12
        addq    %rbp, %r11
        adcq    %r15, %r12
        movq    8(%rsi), %rdx
        mulxq   8(%r9), %rcx, %rbp
        movq    -64(%rsp), %rdx
        mulxq   -88(%rsp), %rdi, %r10
        shrxq   %rbx, %rax, %r14
        shlxq   %r8, %r13, %r13
        addq    %r13, %r14
        movq    %rax, %r13
        movq    -48(%rsp), %rax
        mulq    -32(%rsp)
        addq    %rax, %rdi
        adcq    %rdx, %r10
        shrxq   %rbx, %r11, %rax
        shlxq   %r8, %r12, %r12
        addq    %r12, %rax
        movq    -72(%rsp), %rdx
        mulxq   -40(%rsp), %r12, %r15
        movq    %rax, %rbx
        movq    16(%rsi), %rax
        mulq    (%r9)
        addq    %rax, %rcx
        adcq    %rdx, %rbp
        addq    %r12, %rdi
        adcq    %r15, %r10
        movq    24(%rsi), %rdx
        mulxq   24(%r9), %rax, %r8
        subq    %rax, %r12
        movq    16(%r9), %rdx
        movq    %r11, -8(%rsp)
        mulxq   (%rsi), %rax, %r11
        sbbq    %r8, %r15
        addq    %rax, %rcx
        adcq    %r11, %rbp
        movq    -80(%rsp), %rdx
        mulxq   -56(%rsp), %rax, %r8
        clc
        adcxq   %rax, %rdi
        adcxq   %r8, %r10
        movq    56(%r9), %rdx
        mulxq   56(%rsi), %rax, %r8
        xorl    %r11d, %r11d
        adcxq   %rcx, %r12
        adcxq   %rbp, %r15
        addq    %rax, %r14
        adcq    $0, %r8
        subq    %rcx, %rdi
        sbbq    %rbp, %r10
        addq    %r12, %rbx
        adcq    $0, %r15
        movq    32(%r9), %rdx
        mulxq   48(%rsi), %rax, %rcx
        addq    %rbx, %rax
        adcq    %r15, %rcx
        addq    %r14, %rdi
        adcq    %r8, %r10
        movq    -72(%rsp), %rdx
        mulxq   -48(%rsp), %rbx, %rbp
        movq    40(%rsi), %rdx
        mulxq   40(%r9), %r8, %r12
        addq    %r8, %rax
        adcq    %r12, %rcx
        movq    48(%r9), %rdx
        mulxq   32(%rsi), %r8, %r12
        addq    %rax, %r8
        adcq    %r12, %rcx
        movq    8(%r9), %rax
        movq    16(%rsi), %r12
        mulq    %r12
        movq    %rax, %r12
        movq    (%rsi), %rax
        movq    %rdx, %r14
        mulq    24(%r9)
        movq    %rdx, %r15
        movq    8(%rsi), %rdx
        mulxq   16(%r9), %r11, %rdx
        addq    %rax, %r12
        adcq    %r15, %r14
        addq    %r11, %r12
        adcq    %rdx, %r14
        movq    -64(%rsp), %rdx
        mulxq   -80(%rsp), %r11, %rdx
        addq    %rbx, %r11
        adcq    %rdx, %rbp
        movq    24(%rsi), %rax
        mulq    (%r9)
        clc
        adcxq   %rax, %r12
        adcxq   %rdx, %r14
        movq    32(%rsi), %rdx
        mulxq   56(%r9), %rbx, %r15
        movq    48(%r9), %rax
        mulq    40(%rsi)
        addq    %rax, %rbx
        adcq    %rdx, %r15
        movq    -88(%rsp), %rax
        mulq    -32(%rsp)
        addq    %rax, %r11
        adcq    %rdx, %rbp
        movq    32(%r9), %rdx
        movq    56(%rsi), %rax
        mulxq   %rax, %rax, %rdx
        addq    %rbx, %rax
        adcq    %rdx, %r15
        movq    40(%r9), %rdx
        mulxq   48(%rsi), %rbx, %rdx
        addq    %rbx, %rax
        adcq    %rdx, %r15
        movq    -56(%rsp), %rdx
        mulxq   -40(%rsp), %rbx, %rdx
        addq    %rbx, %r11
        adcq    %rdx, %rbp
        subq    %r12, %r11
        sbbq    %r14, %rbp
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)(%rip), %rdx
        shrxq   %rdx, %rdi, %rbx
        movq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+8(%rip), %rsi
        shlxq   %rsi, %r10, %r10
        addq    %r10, %rbx
        bzhiq   %rdx, -16(%rsp), %r9
        addq    %rax, %r12
        adcq    %r15, %r14
        clc
        adcxq   %r11, %rbx
        adcxq   FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+16(%rip), %rbp
        movq    -24(%rsp), %rax
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+24(%rip), %rax
        shrxq   %rdx, %rbx, %r10
        shlxq   %rsi, %rbp, %rbp
        addq    %rbp, %r10
        leaq    (%rax,%r10,1), %rax
        shrxq   %rdx, %r8, %rbp
        shlxq   %rsi, %rcx, %rcx
        addq    %rcx, %rbp
        addq    %r12, %rbp
        adcq    $0, %r14
        bzhiq   %rdx, %r13, %r13
        bzhiq   %rdx, %rax, %rcx
        shrxq   %rdx, %rbp, %r11
        shlxq   %rsi, %r14, %r14
        addq    %r14, %r11
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+24(%rip), %rdi
        adcxq   %r9, %r10
        movq    -8(%rsp), %rsi
        bzhiq   %rdx, %rsi, %rsi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+24(%rip), %r8
        adcxq   %r11, %r10
        shrxq   %rdx, %r10, %r9
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+24(%rip), %rbp
        movq    -96(%rsp), %r11
        movq    %rcx, (%r11)
        adcxq   %r9, %r13
        andq    FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants)+24(%rip), %rbx
        shrq    $56, %rax
        bzhiq   %rdx, %r13, %rcx
        leaq    (%rax,%rsi,1), %rax
        movq    %rbp, 24(%r11)
        shrxq   %rdx, %r13, %r13
        movq    %rbx, 56(%r11)
        bzhiq   %rdx, %r10, %r10
        movq    %r10, 32(%r11)
        shrxq   %rdx, %rax, %rbx
        movq    %rcx, 40(%r11)
        leaq    (%r8,%rbx,1), %r8
        movq    %r8, 16(%r11)
        movq    $0xffffffffffffff, %rcx
        andq    %rcx, %rax
        adcxq   %rdi, %r13
        movq    %rax, 8(%r11)
        movq    %r13, 48(%r11)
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
        .type FIELDSMITH_SYMBOL(p448_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(p448_mul_adx_zen5), .-FIELDSMITH_SYMBOL(p448_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p448_mul_adx_zen5_constants):
        .quad 0x0000000000000038
        .quad 0x0000000000000008
        .quad 0x0000000000000000
        .quad 0x00ffffffffffffff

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
        movq    16(%rsi), %rdx
        leaq    (%rdx,%rdx,1), %rax
        movq    8(%rsi), %rcx
        leaq    (%rcx,%rcx,1), %r8
        mulxq   %rdx, %r9, %r10
        movq    48(%rsi), %r11
        addq    %rdx, %r11
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)(%rip), %rbx
        shlxq   %rbx, 40(%rsi), %rbp
        movq    24(%rsi), %rdx
        mulxq   %rax, %rax, %r12
        movq    40(%rsi), %r13
        addq    %rcx, %r13
        movq    56(%rsi), %r14
        addq    %rdx, %r14
        shlxq   %rbx, %r13, %rdx
        movq    (%rsi), %r15
        addq    32(%rsi), %r15
        movq    %rdi, -112(%rsp)
        mulxq   %r14, %rdi, %rcx
        movq    %rdx, -104(%rsp)
        movq    %r11, %rdx
        movq    %r12, -96(%rsp)
        mulxq   %rdx, %rbx, %r12
        movq    48(%rsi), %rdx
        movq    %rax, -88(%rsp)
        movq    %r13, -80(%rsp)
        mulxq   %rdx, %rax, %r13
        addq    %rbx, %rdi
        adcq    %r12, %rcx
        movq    24(%rsi), %rdx
        mulxq   %r8, %rbx, %r12
        movq    %r8, -72(%rsp)
        leaq    (%r11,%r11,1), %r8
        addq    %rbx, %r9
        adcq    %r12, %r10
        movq    %r15, %rdx
        mulxq   %rdx, %rbx, %r12
        movq    (%rsi), %rdx
        movq    %r11, -64(%rsp)
        movq    %rbp, -56(%rsp)
        mulxq   %rdx, %r11, %rbp
        addq    %rdi, %rbx
        adcq    %rcx, %r12
        shlq    $1, %r15
        subq    %r11, %rbx
        sbbq    %rbp, %r12
        movq    %r15, -48(%rsp)
        movq    32(%rsi), %r15
        shlq    $1, %r15
        subq    %r9, %rdi
        sbbq    %r10, %rcx
        addq    %r11, %rdi
        adcq    %rbp, %rcx
        leaq    (%rdx,%rdx,1), %rbp
        movq    32(%rsi), %rdx
        mulxq   %rdx, %r9, %r10
        movq    %r14, %rdx
        mulxq   %r8, %r8, %r11
        movq    40(%rsi), %rdx
        movq    %r14, -40(%rsp)
        movq    %r8, -32(%rsp)
        mulxq   %r15, %r14, %r8
        addq    %rbx, %rax
        adcq    %r12, %r13
        movq    16(%rsi), %rdx
        mulxq   %rbp, %rbx, %r12
        addq    %rdi, %r9
        adcq    %rcx, %r10
        movq    -56(%rsp), %rdx
        mulxq   56(%rsi), %rcx, %rdi
        addq    %rax, %rcx
        adcq    %r13, %rdi
        movq    -48(%rsp), %rdx
        mulxq   -80(%rsp), %rax, %r13
        movq    8(%rsi), %rdx
        movq    %r15, -24(%rsp)
        movq    %rcx, -16(%rsp)
        mulxq   %rbp, %r15, %rcx
        movq    %rbp, -8(%rsp)
        mulxq   %rdx, %rdx, %rbp
        addq    %rdx, %rbx
        adcq    %r12, %rbp
        movq    %r9, %r12
        shrq    $56, %r12
        shlq    $8, %r10
        addq    %r10, %r12
        movq    48(%rsi), %r10
        shlq    $1, %r10
        addq    -32(%rsp), %rax
        adcq    %r11, %r13
        movq    -32(%rsp), %rdx
        subq    -88(%rsp), %rdx
        sbbq    -96(%rsp), %r11
        addq    %rdx, %r14
        adcq    %r11, %r8
        movq    56(%rsi), %rdx
        mulxq   %r10, %r10, %r11
        addq    %r15, %r14
        adcq    %rcx, %r8
        movq    %r9, -96(%rsp)
        movq    -16(%rsp), %r9
        shrq    $56, %r9
        shlq    $8, %rdi
        addq    %rdi, %r9
        subq    %r15, %rax
        sbbq    %rcx, %r13
        movq    -24(%rsp), %rdx
        mulxq   48(%rsi), %rcx, %rdi
        addq    %r12, %r14
        adcq    $0, %r8
        movq    -80(%rsp), %rdx
        mulxq   %rdx, %r12, %r15
        movq    %rcx, -88(%rsp)
        movq    %r14, %rcx
        shrq    $56, %rcx
        shlq    $8, %r8
        addq    %r8, %rcx
        movq    56(%rsi), %rdx
        movq    %r14, -80(%rsp)
        mulxq   %rdx, %r8, %r14
        addq    %r9, %rax
        adcq    $0, %r13
        movq    -48(%rsp), %rdx
        movq    %rdi, -32(%rsp)
        xorl    %edi, %edi
        mulxq   -64(%rsp), %r9, %rdi
        adcxq   %r12, %r9
        adcxq   %r15, %rdi
        movq    -40(%rsp), %rdx
        mulxq   %rdx, %r12, %r15
        addq    %r10, %rax
        adcq    %r11, %r13
        addq    %r12, %r9
        adcq    %r15, %rdi
        movq    24(%rsi), %rdx
        mulxq   %rdx, %r10, %r11
        subq    %r10, %r12
        sbbq    %r11, %r15
        subq    %rbx, %r9
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        sbbq    %rbp, %rdi
        addq    %rcx, %rbx
        adcq    $0, %rbp
        addq    %rdx, %rbx
        adcq    %r10, %rbp
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+8(%rip), %rcx
        andq    %rax, %rcx
        movq    -104(%rsp), %rdx
        mulxq   -64(%rsp), %r10, %r11
        shrq    $56, %rax
        shlq    $8, %r13
        addq    %r13, %rax
        addq    %r9, %r8
        adcq    %rdi, %r14
        movq    16(%rsi), %rdx
        movq    -72(%rsp), %rdi
        mulxq   %rdi, %rdi, %r9
        addq    %r12, %rbx
        adcq    %r15, %rbp
        movq    -8(%rsp), %rdx
        movq    24(%rsi), %r12
        mulxq   %r12, %r12, %rdx
        addq    %r8, %rax
        adcq    $0, %r14
        clc
        adcxq   %rdi, %r12
        adcxq   %rdx, %r9
        movq    -40(%rsp), %rdx
        mulxq   -48(%rsp), %rdi, %r8
        movq    48(%rsi), %rdx
        movq    -56(%rsp), %r13
        mulxq   %r13, %r13, %r15
        addq    -88(%rsp), %rbx
        adcq    -32(%rsp), %rbp
        addq    %r10, %rdi
        adcq    %r11, %r8
        subq    %r12, %rdi
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+16(%rip), %r10
        shrxq   %r10, %rbx, %r11
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rdx
        shlxq   %rdx, %rbp, %rbp
        leaq    (%r11,%rbp,1), %r11
        shrxq   %r10, %rax, %rbp
        shlxq   %rdx, %r14, %r14
        leaq    (%r14,%rbp,1), %rbp
        sbbq    %r9, %r8
        addq    %rbp, %rdi
        adcq    $0, %r8
        movq    -24(%rsp), %rdx
        mulxq   56(%rsi), %rbp, %rdx
        addq    %r13, %r12
        adcq    %r15, %r9
        shrxq   %r10, %rdi, %rsi
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %r13
        shlxq   %r13, %r8, %r8
        addq    %r8, %rsi
        bzhiq   %r10, -96(%rsp), %r8
        leaq    (%r8,%rsi,1), %r8
        addq    %r12, %r11
        adcq    $0, %r9
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+8(%rip), %r12
        movq    -80(%rsp), %r14
        andq    %r12, %r14
        addq    %rbp, %r11
        adcq    %rdx, %r9
        andq    %r12, %rdi
        movq    %r11, %rdx
        shrq    $56, %rdx
        shlq    $8, %r9
        addq    %r9, %rdx
        movq    -112(%rsp), %rbp
        movq    %rdi, 56(%rbp)
        movq    %r8, %rdi
        shrq    $56, %rdi
        addq    %r14, %rdi
        movq    -16(%rsp), %r9
        andq    %r12, %r9
        adcxq   %r9, %rsi
        leaq    (%rsi,%rdx,1), %rsi
        andq    %r12, %r8
        bzhiq   %r10, %rsi, %rdx
        andq    %r12, %r11
        movq    %r8, (%rbp)
        movq    %rdi, %r8
        shrq    $56, %r8
        shrq    $56, %rsi
        andq    %r12, %rdi
        andq    %r12, %rbx
        addq    %rcx, %rsi
        movq    %rdx, 32(%rbp)
        bzhiq   %r10, %rsi, %rcx
        shrq    $56, %rsi
        movq    %rdi, 8(%rbp)
        addq    %r8, %rbx
        movq    %rbx, 16(%rbp)
        movq    %rcx, 40(%rbp)
        movq    %r11, 24(%rbp)
        andq    %r12, %rax
        addq    %rax, %rsi
        movq    %rsi, 48(%rbp)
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
        .quad 0x00ffffffffffffff
        .quad 0x0000000000000038
        .quad 0x0000000000000008

// void p448_square_adx_zen3(uint64_t out[8], const uint64_t a[8]);
// Promises: out = a * a (mod p)
// p = 2^448 - 2^224 - 1
// out: output uint64_t[8], each at most 2^56
// a: input uint64_t[8], each at most 3*2^56
// The value of x = out, a is x[0] + x[1]*2^56 + ... + x[7]*2^392
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p448_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p448_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p448_square_adx_zen3):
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
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)(%rip), %r14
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
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)(%rip), %rax
        shlxq   %rax, (%rsi), %rdi
        movq    %r8, %rdx
        mulxq   %r13, %r9, %r10
        movq    %r13, -24(%rsp)
        shlxq   %rax, 48(%rsi), %r13
        subq    %rbx, %r11
        sbbq    %r14, %rcx
        addq    %rbp, %r11
        adcq    %r12, %rcx
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)+8(%rip), %rbx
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
        adcxq   FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)+16(%rip), %rbx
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
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)+24(%rip), %rcx
        movq    16(%rsi), %rdx
        mulxq   %rdi, %rdi, %r14
        mulxq   -40(%rsp), %r15, %rdx
        adcxq   %rbx, %r9
        adcxq   FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)+16(%rip), %r10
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
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)+8(%rip), %rax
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
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)+32(%rip), %r8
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
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen3_constants)+24(%rip), %rbp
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
        .type FIELDSMITH_SYMBOL(p448_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p448_square_adx_zen3), .-FIELDSMITH_SYMBOL(p448_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p448_square_adx_zen3_constants):
        .quad 0x0000000000000001
        .quad 0x0000000000000038
        .quad 0x0000000000000000
        .quad 0x00ffffffffffffff
        .quad 0x0000000000000008

// void p448_square_adx_zen5(uint64_t out[8], const uint64_t a[8]);
// Promises: out = a * a (mod p)
// p = 2^448 - 2^224 - 1
// out: output uint64_t[8], each at most 2^56
// a: input uint64_t[8], each at most 3*2^56
// The value of x = out, a is x[0] + x[1]*2^56 + ... + x[7]*2^392
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(p448_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p448_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(p448_square_adx_zen5):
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
        movq    8(%rsi), %rcx
        addq    %rax, %rcx
        movq    16(%rsi), %rdx
        mulxq   %rdx, %r8, %r9
        movq    (%rsi), %rdx
        mulxq   %rdx, %r10, %r11
        leaq    (%rcx,%rcx,1), %rbx
        movq    16(%rsi), %rbp
        movq    48(%rsi), %rdx
        addq    %rbp, %rdx
        movq    24(%rsi), %r12
        addq    56(%rsi), %r12
        leaq    (%rax,%rax,1), %r13
        movq    (%rsi), %r14
        addq    32(%rsi), %r14
        mulxq   %rdx, %r15, %rax
        movq    %rdi, -88(%rsp)
        movq    %rdx, %rdi
        movq    %r12, %rdx
        movq    %rcx, -80(%rsp)
        mulxq   %rbx, %rbp, %rcx
        movq    8(%rsi), %rdx
        shlq    $1, %rdx
        addq    %rbp, %r15
        adcq    %rcx, %rax
        mulxq   24(%rsi), %rcx, %rbp
        addq    %rcx, %r8
        adcq    %rbp, %r9
        movq    %rdx, %rcx
        movq    %r14, %rdx
        movq    %rbx, -72(%rsp)
        mulxq   %rdx, %rbp, %rbx
        addq    %r15, %rbp
        adcq    %rax, %rbx
        subq    %r8, %r15
        sbbq    %r9, %rax
        movq    32(%rsi), %rdx
        mulxq   %rdx, %r8, %r9
        addq    %r10, %r8
        adcq    %r11, %r9
        subq    %r10, %rbp
        movq    (%rsi), %r10
        leaq    (%r10,%r10,1), %r10
        sbbq    %r11, %rbx
        leaq    (%rdi,%rdi,1), %r11
        movq    48(%rsi), %rdx
        movq    %rcx, -64(%rsp)
        movq    %rdi, -56(%rsp)
        mulxq   %rdx, %rcx, %rdi
        addq    %rcx, %rbp
        adcq    %rdi, %rbx
        addq    %r15, %r8
        adcq    %rax, %r9
        movq    56(%rsi), %rdx
        mulxq   %r13, %rax, %rcx
        movq    %r11, %rdx
        mulxq   %r12, %rdi, %r11
        addq    %rbp, %rax
        adcq    %rbx, %rcx
        shlq    $1, %r14
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)(%rip), %rbx
        shlxq   %rbx, 16(%rsi), %rdx
        mulxq   24(%rsi), %rbp, %r15
        movq    %r13, -48(%rsp)
        movq    48(%rsi), %r13
        movq    %r12, -40(%rsp)
        shlxq   %rbx, %r13, %r12
        movq    -80(%rsp), %rdx
        mulxq   %r14, %r13, %rbx
        addq    %rdi, %r13
        adcq    %r11, %rbx
        subq    %rbp, %rdi
        sbbq    %r15, %r11
        movq    %r10, %rdx
        mulxq   8(%rsi), %rbp, %r15
        movq    %r12, %rdx
        mulxq   56(%rsi), %r12, %rdx
        movq    %r14, -32(%rsp)
        movq    32(%rsi), %r14
        leaq    (%r14,%r14,1), %r14
        subq    %rbp, %r13
        sbbq    %r15, %rbx
        addq    %r12, %r13
        adcq    %rdx, %rbx
        movq    %r8, %r12
        shrq    $56, %r12
        shlq    $8, %r9
        addq    %r9, %r12
        movq    %rax, %r9
        shrq    $56, %r9
        shlq    $8, %rcx
        addq    %rcx, %r9
        addq    %r9, %r13
        adcq    $0, %rbx
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rcx, %r9
        addq    %rbp, %r12
        adcq    $0, %r15
        movq    24(%rsi), %rdx
        movq    %r8, -24(%rsp)
        mulxq   %r10, %rbp, %r8
        movq    16(%rsi), %rdx
        movq    %rax, -16(%rsp)
        mulxq   %r10, %r10, %rax
        addq    %r12, %rdi
        adcq    %r15, %r11
        addq    %rcx, %r10
        adcq    %r9, %rax
        movq    -56(%rsp), %rdx
        mulxq   -32(%rsp), %rcx, %r9
        movq    %r13, %r12
        shrq    $56, %r12
        shlq    $8, %rbx
        addq    %rbx, %r12
        movq    40(%rsi), %rdx
        mulxq   %r14, %rbx, %r15
        addq    %rdi, %rbx
        adcq    %r11, %r15
        movq    -80(%rsp), %rdx
        mulxq   %rdx, %rdi, %r11
        movq    56(%rsi), %rdx
        movq    %r13, -80(%rsp)
        movq    %r14, -8(%rsp)
        xorl    %r14d, %r14d
        mulxq   %rdx, %r13, %r14
        adcxq   %rcx, %rdi
        adcxq   %r9, %r11
        addq    %r13, %r12
        adcq    $0, %r14
        movq    -40(%rsp), %rdx
        mulxq   %rdx, %rcx, %r9
        addq    %rcx, %rdi
        adcq    %r9, %r11
        movq    %rbx, %r13
        shrq    $56, %r13
        shlq    $8, %r15
        addq    %r15, %r13
        subq    %r10, %rdi
        sbbq    %rax, %r11
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r15
        subq    %rdx, %rcx
        sbbq    %r15, %r9
        addq    %r10, %r13
        adcq    $0, %rax
        movq    40(%rsi), %rdx
        mulxq   %rdx, %r10, %r15
        addq    %rdi, %r12
        adcq    %r11, %r14
        movq    -64(%rsp), %rdx
        movq    16(%rsi), %rdi
        mulxq   %rdi, %rdi, %rdx
        xorl    %r11d, %r11d
        adcxq   %r13, %rcx
        adcxq   %rax, %r9
        adoxq   %rbp, %rdi
        adoxq   %rdx, %r8
        addq    %r10, %rcx
        adcq    %r15, %r9
        movq    48(%rsi), %rdx
        mulxq   -8(%rsp), %rax, %rbp
        addq    %rax, %rcx
        adcq    %rbp, %r9
        movq    -56(%rsp), %rdx
        mulxq   -72(%rsp), %rax, %rbp
        movq    56(%rsi), %rdx
        mulxq   -8(%rsp), %r10, %r13
        movq    %rax, %r15
        movq    -32(%rsp), %rax
        mulq    -40(%rsp)
        addq    %rdi, %r10
        adcq    %r8, %r13
        addq    %rax, %r15
        adcq    %rdx, %rbp
        subq    %rdi, %r15
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+8(%rip), %rax
        shrxq   %rax, %r12, %rdi
        movq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+16(%rip), %r11
        shlxq   %r11, %r14, %r14
        leaq    (%rdi,%r14,1), %rdi
        sbbq    %r8, %rbp
        addq    %rdi, %r15
        adcq    $0, %rbp
        movq    -16(%rsp), %rdi
        bzhiq   %rax, %rdi, %rdi
        bzhiq   %rax, -24(%rsp), %r8
        movq    48(%rsi), %rdx
        movq    -48(%rsp), %r14
        mulxq   %r14, %r14, %rdx
        xorl    %esi, %esi
        adcxq   %r14, %r10
        adcxq   %rdx, %r13
        shrxq   %rax, %rcx, %rdx
        shlxq   %r11, %r9, %r9
        adoxq   %r9, %rdx
        addq    %rdx, %r10
        adcq    $0, %r13
        shrxq   %rax, %r10, %rdx
        shlxq   %r11, %r13, %r13
        addq    %r13, %rdx
        shrxq   %rax, %r15, %rsi
        shlxq   %r11, %rbp, %rbp
        addq    %rbp, %rsi
        addq    %rsi, %r8
        bzhiq   %rax, %rbx, %rbx
        leaq    (%rsi,%rdi,1), %rsi
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+24(%rip), %r12
        leaq    (%rsi,%rdx,1), %rsi
        shrxq   %rax, %r8, %rdx
        bzhiq   %rax, -80(%rsp), %rbp
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+24(%rip), %r8
        movq    -88(%rsp), %rdi
        movq    %r8, (%rdi)
        addq    %rbx, %rdx
        shrxq   %rax, %rdx, %rbx
        shrxq   %rax, %rsi, %r8
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+24(%rip), %r10
        movq    %r10, 24(%rdi)
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+24(%rip), %rcx
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+24(%rip), %r15
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+24(%rip), %rdx
        movq    %r15, 56(%rdi)
        adcxq   %rbp, %r8
        shrxq   %rax, %r8, %rbp
        adoxq   %rbx, %rcx
        addq    %r12, %rbp
        movq    %rdx, 8(%rdi)
        andq    FIELDSMITH_LOCAL(p448_square_adx_zen5_constants)+24(%rip), %rsi
        bzhiq   %rax, %r8, %r8
        movq    %rsi, 32(%rdi)
        movq    %rcx, 16(%rdi)
        movq    %rbp, 48(%rdi)
        movq    %r8, 40(%rdi)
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
        .type FIELDSMITH_SYMBOL(p448_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(p448_square_adx_zen5), .-FIELDSMITH_SYMBOL(p448_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p448_square_adx_zen5_constants):
        .quad 0x0000000000000001
        .quad 0x0000000000000038
        .quad 0x0000000000000008
        .quad 0x00ffffffffffffff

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
