// p521: arithmetic modulo p = 2^521 - 1, in the unsaturated representation (9 limbs).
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
        subq    $176, %rsp
        .cfi_def_cfa %rsp, 232
        xorl    %eax, %eax
        movq    $0x23ffffffffffffff, %rcx
        movq    (%rsi), %r8
        adcxq   %rcx, %r8
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)(%rip), %rcx
        shlxq   %rcx, 40(%rdx), %r9
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+8(%rip), %r10
        addq    40(%rsi), %r10
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+16(%rip), %r11
        addq    16(%rsi), %r11
        clc
        movq    48(%rsi), %rbx
        adcxq   FIELDSMITH_LOCAL(p521_mul_adx_constants)+24(%rip), %rbx
        movq    56(%rsi), %rbp
        addq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+32(%rip), %rbp
        movq    32(%rdx), %r12
        shlxq   %rcx, %r12, %r13
        movq    %r8, %r14
        subq    %rbx, %r14
        movq    %r11, %r15
        subq    %r10, %r15
        movq    64(%rdx), %rax
        addq    40(%rdx), %rax
        movq    %rdi, -128(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+8(%rip), %rdi
        addq    32(%rsi), %rdi
        movq    %r14, -120(%rsp)
        movq    24(%rsi), %r14
        movq    %r11, -112(%rsp)
        movq    $0x13fffffffffffff7, %r11
        addq    %r14, %r11
        movq    8(%rdx), %r14
        addq    %r12, %r14
        clc
        movq    64(%rsi), %r12
        movq    %r8, -104(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+40(%rip), %r8
        adcxq   %r12, %r8
        movq    %rdi, %r12
        subq    %rbp, %r12
        movq    %rbp, -96(%rsp)
        movq    %r10, %rbp
        subq    %r8, %rbp
        movq    %r10, -88(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+16(%rip), %r10
        addq    8(%rsi), %r10
        movq    56(%rdx), %rsi
        movq    %r8, -80(%rsp)
        shlxq   %rcx, %rsi, %r8
        movq    %rdx, %rcx
        movq    %r13, %rdx
        mulxq   %rbp, %r13, %rdx
        movq    %rdi, -72(%rsp)
        movq    %r11, %rdi
        subq    %rbx, %rdi
        leaq    (%r14,%rsi,1), %r14
        addq    %r14, %rsi
        movq    %r14, -64(%rsp)
        movq    %rdx, %r14
        movq    %r12, %rdx
        movq    %rbx, -56(%rsp)
        movq    %rsi, -48(%rsp)
        mulxq   %r9, %rbx, %rsi
        movq    8(%rcx), %rdx
        movq    %r11, -40(%rsp)
        movq    %r10, -32(%rsp)
        mulxq   %r15, %r11, %r10
        movq    %r8, %rdx
        movq    %r15, -24(%rsp)
        movq    %r10, -16(%rsp)
        mulxq   %rdi, %r15, %r10
        addq    %rbx, %r13
        adcq    %rsi, %r14
        addq    16(%rcx), %rax
        movq    64(%rcx), %rbx
        addq    %rax, %rbx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)(%rip), %rsi
        shlxq   %rsi, 48(%rcx), %rdx
        movq    %rax, -8(%rsp)
        xorl    %esi, %esi
        mulxq   %rdi, %rax, %rsi
        adcxq   %rax, %r13
        adcxq   %rsi, %r14
        mulxq   %rbp, %rax, %rsi
        movq    %r13, (%rsp)
        mulxq   %r12, %r13, %rdx
        addq    %r13, %r15
        adcq    %rdx, %r10
        xorl    %r13d, %r13d
        movq    %r14, 8(%rsp)
        movq    24(%rcx), %r14
        adcxq   (%rcx), %r14
        movq    %rax, %r13
        movq    %r8, %rax
        mulq    %r12
        addq    %r13, %rax
        adcq    %rdx, %rsi
        xorl    %r12d, %r12d
        movq    48(%rcx), %r13
        adcxq   %r13, %r14
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)(%rip), %r12
        movq    %r8, 16(%rsp)
        shlxq   %r12, 64(%rcx), %r8
        movq    %r9, %rdx
        mulxq   %rbp, %rbp, %rdx
        adoxq   %r15, %rbp
        adoxq   %rdx, %r10
        movq    -32(%rsp), %r9
        subq    -72(%rsp), %r9
        movq    16(%rcx), %rdx
        mulxq   %r9, %r12, %r15
        movq    %r9, 24(%rsp)
        movq    -104(%rsp), %r9
        subq    -40(%rsp), %r9
        movq    %rbp, 32(%rsp)
        movq    -32(%rsp), %rbp
        subq    -96(%rsp), %rbp
        addq    %r12, %r11
        adcq    -16(%rsp), %r15
        leaq    (%r14,%r13,1), %r13
        movq    -112(%rsp), %r12
        subq    -80(%rsp), %r12
        movq    24(%rcx), %rdx
        movq    %r10, -16(%rsp)
        movq    %r13, 40(%rsp)
        mulxq   %r9, %r10, %r13
        movq    %r8, %rdx
        movq    %r9, 48(%rsp)
        mulxq   %rdi, %rdi, %r9
        movq    %r14, 56(%rsp)
        movq    40(%rcx), %r14
        addq    %rbx, %r14
        addq    %rdi, %rax
        adcq    %r9, %rsi
        mulxq   %r12, %rdi, %r9
        movq    %rax, 64(%rsp)
        movq    -48(%rsp), %rax
        addq    32(%rcx), %rax
        movq    -32(%rsp), %rdx
        movq    %rsi, 72(%rsp)
        movq    %rdi, 80(%rsp)
        mulxq   %rbx, %rsi, %rdi
        movq    %r12, %rdx
        movq    %rbx, 88(%rsp)
        movq    (%rcx), %rbx
        movq    %r9, 96(%rsp)
        movq    %r14, 104(%rsp)
        mulxq   %rbx, %r9, %r14
        clc
        adcxq   %r11, %r10
        adcxq   %r15, %r13
        movq    -120(%rsp), %rdx
        mulxq   16(%rcx), %r11, %r15
        movq    8(%rcx), %rdx
        movq    %r10, 112(%rsp)
        movq    %r13, 120(%rsp)
        xorl    %r13d, %r13d
        mulxq   %rbp, %r10, %r13
        adcxq   %r11, %r10
        adcxq   %r15, %r13
        movq    -112(%rsp), %rdx
        mulxq   -48(%rsp), %r11, %r15
        movq    %rbp, %rdx
        mulxq   %r8, %r8, %rbx
        adoxq   %r9, %r10
        adoxq   %r14, %r13
        movq    16(%rsp), %rdx
        mulxq   %r12, %r12, %r9
        movq    (%rcx), %rdx
        movq    %r10, 16(%rsp)
        mulxq   -120(%rsp), %r14, %r10
        movq    %r13, 128(%rsp)
        movq    8(%rcx), %r13
        addq    %rax, %r13
        addq    %r8, %r12
        adcq    %rbx, %r9
        addq    %r12, %r14
        adcq    %r9, %r10
        movq    56(%rsp), %rdx
        mulxq   -104(%rsp), %rbx, %r8
        addq    %rsi, %r11
        adcq    %rdi, %r15
        addq    %r11, %rbx
        adcq    %r15, %r8
        movq    16(%rcx), %rsi
        addq    104(%rsp), %rsi
        movq    -80(%rsp), %rdx
        mulxq   %r13, %r13, %rdi
        movq    (%rcx), %rdx
        mulxq   %rbp, %rbp, %r9
        subq    %r14, %rbx
        movq    24(%rcx), %r11
        movq    40(%rsp), %r12
        leaq    (%r11,%r12,1), %r15
        movq    104(%rsp), %rdx
        movq    %rbx, 136(%rsp)
        mulxq   -88(%rsp), %rbx, %r12
        movq    -56(%rsp), %rdx
        movq    %rbx, 144(%rsp)
        movq    %r12, 152(%rsp)
        mulxq   %rax, %rbx, %r12
        sbbq    %r10, %r8
        movq    %rsi, %rdx
        movq    %r8, 160(%rsp)
        mulxq   -80(%rsp), %r8, %r11
        movq    %rax, 168(%rsp)
        movq    -56(%rsp), %rax
        mulq    %r15
        addq    (%rsp), %r14
        adcq    8(%rsp), %r10
        addq    %r14, %r13
        adcq    %r10, %rdi
        addq    %rax, %r13
        adcq    %rdx, %rdi
        movq    -96(%rsp), %rdx
        mulxq   %rsi, %rsi, %rax
        addq    %rsi, %r13
        adcq    %rax, %rdi
        addq    80(%rsp), %rbp
        adcq    96(%rsp), %r9
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+48(%rip), %rax
        shrxq   %rax, %r13, %rsi
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+56(%rip), %r10
        shlxq   %r10, %rdi, %r14
        addq    %r14, %rsi
        movq    -120(%rsp), %rdx
        movq    8(%rcx), %r14
        mulxq   %r14, %r14, %rdx
        addq    %r14, %rbp
        adcq    %rdx, %r9
        movq    -96(%rsp), %rdx
        movq    %r13, -120(%rsp)
        mulxq   %r15, %r14, %r13
        clc
        adcxq   32(%rsp), %rbx
        adcxq   -16(%rsp), %r12
        shrxq   %rax, %rdi, %rdi
        addq    %rbx, %r8
        adcq    %r12, %r11
        mulxq   168(%rsp), %rbx, %rdx
        addq    16(%rsp), %rbx
        adcq    128(%rsp), %rdx
        addq    %r8, %r14
        adcq    %r11, %r13
        addq    %r14, %rsi
        adcq    %r13, %rdi
        movq    %rdx, %r8
        movq    24(%rsp), %rdx
        mulxq   24(%rcx), %r11, %r12
        clc
        adcxq   %rbp, %rsi
        adcxq   %r9, %rdi
        movq    32(%rcx), %rdx
        movq    48(%rsp), %r13
        movq    %r9, -96(%rsp)
        mulxq   %r13, %r14, %r9
        movq    %rbp, 80(%rsp)
        shrxq   %rax, %rsi, %rbp
        shlxq   %r10, %rdi, %rdx
        addq    %rdx, %rbp
        movq    104(%rsp), %rdx
        movq    %rsi, 96(%rsp)
        mulxq   -56(%rsp), %r10, %rsi
        addq    %r10, %rbx
        adcq    %rsi, %r8
        movq    16(%rcx), %rdx
        mulxq   -24(%rsp), %rsi, %r10
        shrxq   %rax, %rdi, %rdi
        movq    104(%rsp), %rdx
        mulxq   -72(%rsp), %rax, %rdx
        addq    %rbx, %rbp
        adcq    %r8, %rdi
        movq    %rdx, %rbx
        movq    40(%rsp), %rdx
        mulxq   -40(%rsp), %r8, %r13
        addq    %r14, %rsi
        adcq    %r9, %r10
        movq    -80(%rsp), %rdx
        mulxq   %r15, %r15, %r9
        addq    %r11, %rsi
        adcq    %r12, %r10
        movq    40(%rcx), %rdx
        mulxq   48(%rsp), %r11, %r12
        movq    -24(%rsp), %rdx
        mulxq   24(%rcx), %r14, %rdx
        clc
        adcxq   %r8, %rax
        adcxq   %r13, %rbx
        movq    %rdx, %r8
        movq    24(%rsp), %rdx
        mulxq   32(%rcx), %r13, %rdx
        addq    %r13, %r14
        adcq    %rdx, %r8
        addq    %r15, %rbp
        adcq    %r9, %rdi
        movq    -88(%rsp), %rdx
        mulxq   168(%rsp), %rcx, %r9
        movq    -72(%rsp), %rdx
        mulxq   40(%rsp), %r13, %r15
        addq    64(%rsp), %rbp
        adcq    72(%rsp), %rdi
        addq    112(%rsp), %rax
        adcq    120(%rsp), %rbx
        addq    %rcx, %rax
        adcq    %r9, %rbx
        movq    -40(%rsp), %rdx
        mulxq   -48(%rsp), %rcx, %r9
        subq    (%rsp), %rax
        sbbq    8(%rsp), %rbx
        addq    144(%rsp), %r13
        adcq    152(%rsp), %r15
        addq    %rsi, %r13
        adcq    %r10, %r15
        movq    %r10, -80(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+48(%rip), %r10
        movq    %rsi, -56(%rsp)
        shrxq   %r10, %rdi, %rsi
        addq    %rcx, %r13
        adcq    %r9, %r15
        addq    %r11, %r14
        adcq    %r12, %r8
        movq    40(%rsp), %rdx
        mulxq   -88(%rsp), %rcx, %r9
        movq    -72(%rsp), %rdx
        mulxq   -48(%rsp), %r11, %r12
        shrxq   %r10, %rbp, %rdx
        movq    %r11, -88(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+56(%rip), %r11
        shlxq   %r11, %rdi, %rdi
        addq    %rdi, %rdx
        addq    %rdx, %rax
        adcq    %rsi, %rbx
        shrxq   %r10, %rax, %rsi
        shlxq   %r11, %rbx, %rdi
        addq    %rdi, %rsi
        movq    -40(%rsp), %rdx
        mulxq   88(%rsp), %rdi, %rdx
        subq    32(%rsp), %r13
        sbbq    -16(%rsp), %r15
        addq    %r14, %rcx
        adcq    %r8, %r9
        shrxq   %r10, %rbx, %rbx
        addq    -88(%rsp), %rcx
        adcq    %r12, %r9
        addq    %r13, %rsi
        adcq    %r15, %rbx
        shrxq   %r10, %rsi, %r12
        shlxq   %r11, %rbx, %r13
        addq    %r13, %r12
        shrq    $58, %rbx
        addq    %rcx, %rdi
        adcq    %rdx, %r9
        andq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+32(%rip), %rax
        movq    -104(%rsp), %rdx
        mulxq   -64(%rsp), %rcx, %r13
        movq    56(%rsp), %rdx
        mulxq   -112(%rsp), %r15, %r11
        movq    -64(%rsp), %rdx
        mulxq   -32(%rsp), %r10, %rdx
        subq    64(%rsp), %rdi
        sbbq    72(%rsp), %r9
        addq    %r15, %r10
        adcq    %rdx, %r11
        movq    88(%rsp), %rdx
        mulxq   -112(%rsp), %r15, %rdx
        addq    %rdi, %r12
        adcq    %r9, %rbx
        addq    %r15, %rcx
        adcq    %rdx, %r13
        movq    -32(%rsp), %rdx
        mulxq   56(%rsp), %rdi, %rdx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+48(%rip), %r9
        bzhiq   %r9, %rsi, %rsi
        bzhiq   %r9, %rbp, %rbp
        addq    %rcx, %rdi
        adcq    %rdx, %r13
        movq    136(%rsp), %rcx
        subq    112(%rsp), %rcx
        movq    160(%rsp), %r15
        sbbq    120(%rsp), %r15
        shrxq   %r9, %r12, %rdx
        movq    %rbp, -112(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+56(%rip), %rbp
        movq    %rsi, -88(%rsp)
        shlxq   %rbp, %rbx, %rsi
        addq    %rsi, %rdx
        shrq    $58, %rbx
        movq    -128(%rsp), %rsi
        movq    %rax, 24(%rsi)
        addq    %rdx, %rcx
        adcq    %r15, %rbx
        shrxq   %r9, %rcx, %rax
        shlxq   %rbp, %rbx, %r15
        addq    %r15, %rax
        movq    -104(%rsp), %rdx
        mulxq   -8(%rsp), %r15, %rdx
        addq    %r10, %r15
        adcq    %r11, %rdx
        subq    80(%rsp), %rdi
        sbbq    -96(%rsp), %r13
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+32(%rip), %r10
        movq    96(%rsp), %r11
        andq    %r10, %r11
        subq    -56(%rsp), %rdi
        sbbq    -80(%rsp), %r13
        shrxq   %r9, %rbx, %rbx
        addq    %rax, %rdi
        adcq    %rbx, %r13
        andq    %r10, %rcx
        shrxq   %r9, %rdi, %rax
        shlxq   %rbp, %r13, %rbx
        addq    %rbx, %rax
        subq    16(%rsp), %r15
        sbbq    128(%rsp), %rdx
        subq    %r14, %r15
        sbbq    %r8, %rdx
        andq    %r10, %rdi
        shrxq   %r9, %r13, %r13
        adcxq   %r15, %rax
        adcxq   %rdx, %r13
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+64(%rip), %rdx
        shrxq   %rdx, %rax, %rbx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_constants)+72(%rip), %r8
        shlxq   %r8, %r13, %r14
        adoxq   %r14, %rbx
        shrxq   %rdx, %r13, %r13
        bzhiq   %r9, -120(%rsp), %r8
        movq    %rdi, 56(%rsi)
        movq    %rcx, 48(%rsi)
        andq    %r10, %r12
        movq    %r12, 40(%rsi)
        movq    -88(%rsp), %rcx
        movq    %rcx, 32(%rsi)
        bzhiq   %rdx, %rax, %rax
        addq    %r8, %rbx
        adcq    $0, %r13
        movq    %rbx, %rcx
        shrq    $58, %rcx
        shlq    $6, %r13
        addq    %r13, %rcx
        leaq    (%r11,%rcx,1), %r11
        bzhiq   %r9, %rbx, %rbx
        movq    %rbx, (%rsi)
        bzhiq   %r9, %r11, %rcx
        shrxq   %r9, %r11, %r11
        clc
        adcxq   -112(%rsp), %r11
        movq    %rcx, 8(%rsi)
        movq    %rax, 64(%rsi)
        movq    %r11, 16(%rsi)
        addq    $176, %rsp
        .cfi_def_cfa %rsp, 56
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
        .quad 0x13fffffffffffffb
        .quad 0x23fffffffffffff7
        .quad 0x03fffffffffffffb
        .quad 0x03ffffffffffffff
        .quad 0x01ffffffffffffff
        .quad 0x000000000000003a
        .quad 0x0000000000000006
        .quad 0x0000000000000039
        .quad 0x0000000000000007

// void p521_mul_adx_zen3(uint64_t out[9], const uint64_t a[9], const uint64_t b[9]);
// Promises: out = a * b (mod p)
// p = 2^521 - 1
// out: output uint64_t[9], [0..7] at most 2^58, [8] at most 2^57
// a, b: input uint64_t[9], [0..7] at most 3*2^58, [8] at most 3*2^57
// The value of x = out, a, b is x[0] + x[1]*2^58 + ... + x[8]*2^464
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p521_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p521_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p521_mul_adx_zen3):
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
        subq    $176, %rsp
        .cfi_def_cfa %rsp, 232
        movq    48(%rdx), %rcx
        leaq    (%rcx,%rcx,1), %r8
        movq    8(%rsi), %r9
        addq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)(%rip), %r9
        movq    40(%rdx), %r10
        movq    64(%rdx), %r11
        addq    %r10, %r11
        movq    64(%rdx), %rax
        shlq    $1, %rax
        clc
        movq    16(%rdx), %rbx
        adcxq   %rax, %rbx
        movq    (%rsi), %rbp
        movq    $0x23ffffffffffffff, %r12
        addq    %rbp, %r12
        movq    $0x13fffffffffffff7, %rbp
        addq    24(%rsi), %rbp
        leaq    (%r10,%r10,1), %r13
        movq    16(%rdx), %r14
        addq    %rax, %r14
        movq    32(%rdx), %r15
        movq    %rdi, -128(%rsp)
        leaq    (%r15,%r15,1), %rdi
        clc
        adcxq   %r10, %r14
        movq    8(%rdx), %r10
        movq    %r14, -120(%rsp)
        leaq    (%r10,%r10,1), %r14
        movq    %rax, -112(%rsp)
        movq    24(%rdx), %rax
        movq    %r14, -104(%rsp)
        leaq    (%rax,%rax,1), %r14
        addq    16(%rdx), %r11
        movq    %r11, -96(%rsp)
        leaq    (%rax,%r8,1), %r11
        addq    %r13, %rbx
        addq    %r8, %r14
        movq    %rbx, -88(%rsp)
        movq    (%rdx), %rbx
        addq    %rbx, %r14
        movq    %r11, -80(%rsp)
        movq    $0x1ffffffffffffff, %r11
        addq    64(%rsi), %r11
        movq    %r14, -72(%rsp)
        movq    56(%rsi), %r14
        addq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+8(%rip), %r14
        movq    56(%rdx), %rbx
        movq    %r8, -64(%rsp)
        leaq    (%rbx,%rbx,1), %r8
        movq    %r13, -56(%rsp)
        movq    %r12, %r13
        subq    %rbp, %r13
        addq    %rax, %rcx
        addq    %r15, %rbx
        leaq    (%r10,%r15,1), %rax
        addq    %r8, %rax
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)(%rip), %r15
        addq    16(%rsi), %r15
        movq    %r13, -48(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+16(%rip), %r13
        movq    %rax, -40(%rsp)
        movq    32(%rsi), %rax
        addq    %r13, %rax
        movq    %r9, %r13
        subq    %r14, %r13
        movq    %r13, -32(%rsp)
        movq    %rax, %r13
        subq    %r14, %r13
        movq    %r14, -24(%rsp)
        leaq    (%r8,%rdi,1), %r14
        movq    %r8, -16(%rsp)
        movq    40(%rsi), %r8
        addq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+16(%rip), %r8
        addq    %r10, %rbx
        movq    %rbx, -8(%rsp)
        movq    %r15, %rbx
        subq    %r11, %rbx
        movq    %rbx, (%rsp)
        movq    %r8, %rbx
        subq    %r11, %rbx
        movq    %r11, 8(%rsp)
        movq    %r9, %r11
        subq    %rax, %r11
        addq    (%rdx), %rcx
        movq    %rax, 16(%rsp)
        movq    %rdi, %rax
        movq    %r11, 24(%rsp)
        movq    %rdx, %r11
        mulq    %rbx
        clc
        adcxq   %r10, %r14
        movq    $0x3fffffffffffffb, %r10
        addq    48(%rsi), %r10
        movq    %rbp, %rsi
        subq    %r10, %rsi
        movq    %rbx, 32(%rsp)
        movq    16(%r11), %rbx
        shlq    $1, %rbx
        clc
        adcxq   -104(%rsp), %rdi
        addq    -112(%rsp), %rbx
        movq    %r14, -104(%rsp)
        movq    %r12, %r14
        subq    %r10, %r14
        movq    %rbp, 40(%rsp)
        movq    %r15, %rbp
        subq    %r8, %rbp
        addq    -56(%rsp), %rbx
        movq    %r8, 48(%rsp)
        movq    %rdx, %r8
        movq    %r13, %rdx
        movq    %rbp, 56(%rsp)
        movq    %rcx, 64(%rsp)
        mulxq   -56(%rsp), %rbp, %rcx
        addq    %rax, %rbp
        adcq    %r8, %rcx
        movq    -64(%rsp), %rax
        mulq    %rsi
        xorl    %r8d, %r8d
        adcxq   %rax, %rbp
        adcxq   %rdx, %rcx
        movq    %r14, %rdx
        movq    (%r11), %rax
        movq    %r13, 72(%rsp)
        mulxq   %rax, %r8, %r13
        adoxq   -16(%rsp), %rdi
        movq    8(%rsp), %rdx
        movq    %r14, 80(%rsp)
        xorl    %r14d, %r14d
        mulxq   %rdi, %rdi, %r14
        adcxq   %rbp, %rdi
        adcxq   %rcx, %r14
        movq    -32(%rsp), %rdx
        movq    %rcx, 88(%rsp)
        movq    %rbp, 96(%rsp)
        mulxq   -112(%rsp), %rcx, %rbp
        adoxq   %rcx, %r8
        adoxq   %rbp, %r13
        movq    %r15, %rdx
        mulxq   -40(%rsp), %rcx, %rbp
        movq    %rbx, %rdx
        movq    %r15, 104(%rsp)
        mulxq   -24(%rsp), %r15, %rax
        clc
        adcxq   %rdi, %r15
        adcxq   %r14, %rax
        movq    %r10, %rdx
        mulxq   -72(%rsp), %rdi, %r14
        movq    (%rsp), %rdx
        movq    %rbx, 112(%rsp)
        movq    %r10, 120(%rsp)
        mulxq   -16(%rsp), %rbx, %r10
        clc
        adcxq   %r15, %rdi
        adcxq   %rax, %r14
        movq    %r9, %rdx
        xorl    %eax, %eax
        mulxq   -120(%rsp), %r15, %rax
        adcxq   %rcx, %r15
        adcxq   %rax, %rbp
        adoxq   %rbx, %r8
        adoxq   %r10, %r13
        movq    %r12, %rax
        mulq    -8(%rsp)
        movq    %rdx, %rcx
        movq    -16(%rsp), %rdx
        xorl    %r10d, %r10d
        mulxq   %rsi, %rbx, %r10
        adcxq   %r8, %rdi
        adcxq   %r13, %r14
        movq    -48(%rsp), %rdx
        movq    %rdi, 128(%rsp)
        movq    %r14, 136(%rsp)
        mulxq   24(%r11), %rdi, %r14
        movq    %r12, %rdx
        movq    %rax, 144(%rsp)
        movq    %rcx, 152(%rsp)
        mulxq   64(%rsp), %rax, %rcx
        movq    -80(%rsp), %r12
        adoxq   (%r11), %r12
        clc
        adcxq   %rax, %r15
        adcxq   %rbp, %rcx
        movq    16(%r11), %rax
        movq    %rdx, %rbp
        movq    %r9, -80(%rsp)
        movq    24(%rsp), %r9
        mulq    %r9
        clc
        adcxq   %rax, %rdi
        adcxq   %rdx, %r14
        movq    40(%rsp), %rdx
        movq    %rbp, 160(%rsp)
        mulxq   %r12, %rbp, %r9
        movq    8(%r11), %rax
        mulq    56(%rsp)
        clc
        adcxq   %rdi, %rax
        adcxq   %rdx, %r14
        movq    48(%rsp), %rdx
        movq    %r12, 168(%rsp)
        mulxq   -104(%rsp), %rdi, %r12
        addq    %rdi, %rbp
        adcq    %r12, %r9
        addq    %rax, %rbp
        adcq    %r14, %r9
        movq    16(%rsp), %rdx
        xorl    %r12d, %r12d
        mulxq   -88(%rsp), %rdi, %r12
        adcxq   %rdi, %rbp
        adcxq   %r12, %r9
        subq    %r8, %r15
        sbbq    %r13, %rcx
        movq    -64(%rsp), %rdx
        mulxq   72(%rsp), %rdi, %r8
        clc
        adcxq   %rbx, %rdi
        adcxq   %r10, %r8
        subq    %rax, %r15
        sbbq    %r14, %rcx
        movq    (%r11), %rdx
        mulxq   -32(%rsp), %rax, %rbx
        movq    72(%rsp), %rdx
        mulxq   -16(%rsp), %r10, %r12
        subq    96(%rsp), %rbp
        sbbq    88(%rsp), %r9
        movq    -112(%rsp), %rdx
        mulxq   %rsi, %rsi, %r13
        xorl    %r14d, %r14d
        adcxq   %rsi, %r10
        adcxq   %r13, %r12
        movq    24(%rsp), %rdx
        mulxq   32(%r11), %rsi, %r13
        movq    80(%rsp), %rdx
        movq    %rcx, -16(%rsp)
        mulxq   8(%r11), %r14, %rcx
        movq    32(%rsp), %rdx
        movq    %r15, 72(%rsp)
        movq    %rbp, 88(%rsp)
        mulxq   -64(%rsp), %r15, %rbp
        adoxq   %r15, %r10
        adoxq   %rbp, %r12
        movq    24(%r11), %rdx
        mulxq   24(%rsp), %rbp, %r15
        movq    (%rsp), %rdx
        movq    %r9, -64(%rsp)
        movq    %r10, 24(%rsp)
        xorl    %r10d, %r10d
        mulxq   -112(%rsp), %r9, %r10
        adcxq   %rax, %r9
        adcxq   %rbx, %r10
        movq    16(%r11), %rdx
        movq    56(%rsp), %rax
        movq    %r12, -112(%rsp)
        mulxq   %rax, %rbx, %r12
        adoxq   %rbx, %rbp
        adoxq   %r12, %r15
        movq    -120(%rsp), %rdx
        xorl    %r12d, %r12d
        mulxq   104(%rsp), %rbx, %r12
        adcxq   %r14, %r9
        adcxq   %rcx, %r10
        movq    32(%r11), %rax
        movq    -48(%rsp), %rcx
        mulq    %rcx
        xorl    %r14d, %r14d
        adcxq   %rbp, %rax
        adcxq   %rdx, %r15
        movq    -80(%rsp), %rdx
        mulxq   64(%rsp), %rbp, %r14
        adoxq   %rbx, %rbp
        adoxq   %r12, %r14
        movq    32(%rsp), %rdx
        mulxq   -56(%rsp), %rbx, %r12
        addq    144(%rsp), %rbp
        adcq    152(%rsp), %r14
        movq    40(%rsp), %rdx
        movq    %rsi, -56(%rsp)
        mulxq   -40(%rsp), %rcx, %rsi
        addq    %rax, %rcx
        adcq    %r15, %rsi
        subq    %r9, %rbp
        sbbq    %r10, %r14
        movq    48(%rsp), %rdx
        movq    %r9, 32(%rsp)
        movq    %r10, 96(%rsp)
        mulxq   -88(%rsp), %r9, %r10
        addq    %rdi, %rbx
        adcq    %r8, %r12
        addq    %r9, %rcx
        adcq    %r10, %rsi
        subq    %rax, %rbp
        sbbq    %r15, %r14
        movq    -48(%rsp), %rax
        mulq    40(%r11)
        movq    %rdx, %rdi
        movq    56(%rsp), %rdx
        mulxq   24(%r11), %r8, %r9
        movq    %rax, %r10
        movq    168(%rsp), %rax
        mulq    16(%rsp)
        addq    -56(%rsp), %r8
        adcq    %r13, %r9
        addq    %rax, %rcx
        adcq    %rdx, %rsi
        addq    %r8, %r10
        adcq    %r9, %rdi
        subq    %rbx, %rcx
        sbbq    %r12, %rsi
        movq    80(%rsp), %rdx
        movq    16(%r11), %r8
        mulxq   %r8, %r8, %r9
        movq    8(%rsp), %rax
        mulq    -72(%rsp)
        movq    %rax, %r13
        movq    -32(%rsp), %rax
        movq    %rdx, %r15
        mulq    8(%r11)
        clc
        adcxq   %rax, %r8
        adcxq   %rdx, %r9
        addq    24(%rsp), %r13
        adcq    -112(%rsp), %r15
        movq    (%rsp), %rdx
        mulxq   (%r11), %rax, %rdx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+24(%rip), %r11
        movq    %rbp, -56(%rsp)
        shrxq   %r11, 128(%rsp), %rbp
        movq    %r14, -48(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+32(%rip), %r14
        movq    %rdi, -32(%rsp)
        shlxq   %r14, 136(%rsp), %rdi
        addq    %rdi, %rbp
        clc
        adcxq   %rax, %r8
        adcxq   %rdx, %r9
        movq    -104(%rsp), %rdx
        xorl    %edi, %edi
        mulxq   120(%rsp), %rax, %rdi
        adcxq   %rbx, %rax
        adcxq   %r12, %rdi
        shrxq   %r11, 136(%rsp), %rbx
        movq    112(%rsp), %rdx
        mulxq   8(%rsp), %r12, %rdx
        adoxq   %r12, %rax
        adoxq   %rdx, %rdi
        movq    -24(%rsp), %rdx
        xorl    %r11d, %r11d
        mulxq   -72(%rsp), %r12, %r11
        adcxq   %rax, %r12
        adcxq   %r11, %rdi
        movq    -88(%rsp), %rax
        mulq    120(%rsp)
        addq    %rax, %r13
        adcq    %rdx, %r15
        clc
        adcxq   %r12, %rbp
        adcxq   %rdi, %rbx
        movq    -24(%rsp), %rax
        mulq    -104(%rsp)
        addq    32(%rsp), %rbp
        adcq    96(%rsp), %rbx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+24(%rip), %rdi
        shrxq   %rdi, %rbp, %r11
        shlxq   %r14, %rbx, %r12
        addq    %r12, %r11
        xorl    %r12d, %r12d
        adcxq   %r13, %rax
        adcxq   %rdx, %r15
        shrxq   %rdi, %rbx, %rbx
        adoxq   %r8, %rax
        adoxq   %r9, %r15
        movq    -96(%rsp), %rdx
        mulxq   160(%rsp), %r13, %rdx
        addq    %rax, %r11
        adcq    %r15, %rbx
        movq    64(%rsp), %rax
        movq    %rdx, %r15
        mulq    104(%rsp)
        movq    %rdx, %r12
        movq    -80(%rsp), %rdx
        movq    %rbp, -104(%rsp)
        xorl    %ebp, %ebp
        mulxq   -8(%rsp), %rbp, %rdx
        adcxq   %rax, %rbp
        adcxq   %rdx, %r12
        shrxq   %rdi, %r11, %rax
        shlxq   %r14, %rbx, %rdx
        adoxq   %rdx, %rax
        clc
        adcxq   %r13, %rbp
        adcxq   %r15, %r12
        movq    16(%rsp), %rdx
        mulxq   -40(%rsp), %r13, %r15
        shrxq   %rdi, %rbx, %rbx
        clc
        adcxq   88(%rsp), %rax
        adcxq   -64(%rsp), %rbx
        shrxq   %rdi, %rax, %rdx
        movq    %r11, -96(%rsp)
        shlxq   %r14, %rbx, %r11
        addq    %r11, %rdx
        subq    %r8, %rbp
        shrxq   %rdi, %rbx, %rbx
        sbbq    %r9, %r12
        addq    %rdx, %rcx
        adcq    %rsi, %rbx
        movq    40(%rsp), %rdx
        mulxq   -120(%rsp), %rsi, %rdx
        movq    %rcx, %r8
        shrq    $58, %r8
        movq    %rbx, %r9
        shlq    $6, %r9
        addq    %r9, %r8
        clc
        adcxq   %rsi, %r13
        adcxq   %rdx, %r15
        movq    128(%rsp), %rsi
        bzhiq   %rdi, %rsi, %rsi
        addq    %r10, %r13
        adcq    -32(%rsp), %r15
        movq    48(%rsp), %rdx
        mulxq   168(%rsp), %r9, %rdx
        xorl    %r11d, %r11d
        adcxq   %r13, %r9
        adcxq   %r15, %rdx
        subq    %r10, %rbp
        sbbq    -32(%rsp), %r12
        subq    24(%rsp), %r9
        sbbq    -112(%rsp), %rdx
        shrxq   %rdi, %rbx, %rbx
        addq    %r9, %r8
        adcq    %rdx, %rbx
        shrxq   %rdi, %r8, %rdx
        shlxq   %r14, %rbx, %r9
        addq    %r9, %rdx
        shrxq   %rdi, %rbx, %rbx
        addq    72(%rsp), %rdx
        adcq    -16(%rsp), %rbx
        shrxq   %rdi, %rdx, %r9
        shlxq   %r14, %rbx, %r10
        addq    %r10, %r9
        shrxq   %rdi, %rbx, %rbx
        addq    -56(%rsp), %r9
        adcq    -48(%rsp), %rbx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+8(%rip), %r10
        andq    %r9, %r10
        bzhiq   %rdi, -96(%rsp), %r13
        movq    $0x3ffffffffffffff, %r15
        andq    %r15, %r8
        movq    -128(%rsp), %r11
        movq    %r8, 40(%r11)
        andq    %r15, %rax
        movq    %rax, 24(%r11)
        movq    %rbx, %rax
        shrq    $58, %rax
        bzhiq   %rdi, %rcx, %rcx
        movq    -104(%rsp), %r8
        bzhiq   %rdi, %r8, %r8
        movq    %rcx, 32(%r11)
        shrxq   %rdi, %r9, %r9
        shlxq   %r14, %rbx, %rbx
        xorl    %ecx, %ecx
        adcxq   %rbx, %r9
        adoxq   %r9, %rbp
        adoxq   %rax, %r12
        andq    %r15, %rdx
        movq    %rbp, %rax
        shrq    $57, %rax
        movq    %r12, %rbx
        shlq    $7, %rbx
        xorl    %ecx, %ecx
        adcxq   %rbx, %rax
        shrq    $57, %r12
        movq    %rdx, 48(%r11)
        addq    %rsi, %rax
        adcq    $0, %r12
        shrxq   %rdi, %rax, %rcx
        shlxq   %r14, %r12, %r12
        addq    %r12, %rcx
        addq    %r8, %rcx
        shrxq   %rdi, %rcx, %rdx
        addq    %rdx, %r13
        andq    FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants)+40(%rip), %rbp
        bzhiq   %rdi, %rcx, %rcx
        movq    %rbp, 64(%r11)
        movq    %r13, 16(%r11)
        bzhiq   %rdi, %rax, %rax
        movq    %r10, 56(%r11)
        movq    %rcx, 8(%r11)
        movq    %rax, (%r11)
        addq    $176, %rsp
        .cfi_def_cfa %rsp, 56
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
        .type FIELDSMITH_SYMBOL(p521_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p521_mul_adx_zen3), .-FIELDSMITH_SYMBOL(p521_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p521_mul_adx_zen3_constants):
        .quad 0x23fffffffffffff7
        .quad 0x03ffffffffffffff
        .quad 0x13fffffffffffffb
        .quad 0x000000000000003a
        .quad 0x0000000000000006
        .quad 0x01ffffffffffffff

// void p521_mul_adx_zen5(uint64_t out[9], const uint64_t a[9], const uint64_t b[9]);
// Promises: out = a * b (mod p)
// p = 2^521 - 1
// out: output uint64_t[9], [0..7] at most 2^58, [8] at most 2^57
// a, b: input uint64_t[9], [0..7] at most 3*2^58, [8] at most 3*2^57
// The value of x = out, a, b is x[0] + x[1]*2^58 + ... + x[8]*2^464
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(p521_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p521_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(p521_mul_adx_zen5):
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
        subq    $176, %rsp
        .cfi_def_cfa %rsp, 232
        movq    $0x13fffffffffffff7, %rax
        movq    24(%rsi), %rcx
        addq    %rax, %rcx
        movq    56(%rsi), %rax
        addq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)(%rip), %rax
        movq    64(%rsi), %r8
        addq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+8(%rip), %r8
        movq    $0x23fffffffffffff7, %r9
        addq    8(%rsi), %r9
        movq    64(%rdx), %r10
        movq    16(%rdx), %r11
        addq    %r10, %r11
        movq    48(%rsi), %rbx
        addq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+16(%rip), %rbx
        movq    40(%rdx), %rbp
        shlq    $1, %rbp
        movq    $0x13fffffffffffffb, %r12
        movq    40(%rsi), %r13
        addq    %r12, %r13
        leaq    (%r10,%r10,1), %r14
        movq    (%rsi), %r15
        addq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+24(%rip), %r15
        clc
        movq    %rdi, -128(%rsp)
        movq    8(%rdx), %rdi
        adcxq   32(%rdx), %rdi
        movq    56(%rdx), %r10
        movq    %rbp, -120(%rsp)
        leaq    (%r10,%r10,1), %rbp
        addq    32(%rsi), %r12
        movq    %r15, -112(%rsp)
        movq    %r12, %r15
        subq    %rax, %r15
        leaq    (%rdi,%r10,1), %rdi
        movq    %rax, -104(%rsp)
        movq    %r13, %rax
        subq    %r8, %rax
        movq    %r8, -96(%rsp)
        movq    48(%rdx), %r8
        movq    %r13, -88(%rsp)
        leaq    (%r8,%r8,1), %r13
        clc
        movq    24(%rdx), %r10
        adcxq   %r8, %r10
        movq    %rcx, %r8
        subq    %rbx, %r8
        movq    %rbx, -80(%rsp)
        movq    %rdx, %rbx
        movq    %rax, %rdx
        movq    %rcx, -72(%rsp)
        movq    %r9, -64(%rsp)
        xorl    %r9d, %r9d
        mulxq   %r13, %rcx, %r9
        adcxq   40(%rbx), %r11
        movq    %rbp, %rdx
        movq    %rax, -56(%rsp)
        movq    %r11, -48(%rsp)
        mulxq   %r15, %rax, %r11
        movq    %r8, %rdx
        movq    %rbp, -40(%rsp)
        movq    %r15, -32(%rsp)
        mulxq   %r14, %rbp, %r15
        addq    %rbp, %rax
        adcq    %r15, %r11
        clc
        movq    $0x23fffffffffffff7, %rbp
        adcxq   16(%rsi), %rbp
        xorl    %r15d, %r15d
        mulxq   %r13, %rsi, %r15
        adcxq   (%rbx), %r10
        movq    %r13, -24(%rsp)
        movq    56(%rbx), %r13
        adoxq   %rdi, %r13
        movq    %rdi, -16(%rsp)
        movq    -64(%rsp), %rdi
        subq    %r12, %rdi
        movq    %r12, -8(%rsp)
        movq    48(%rbx), %r12
        addq    %r10, %r12
        movq    -112(%rsp), %r8
        subq    -72(%rsp), %r8
        movq    %r10, (%rsp)
        movq    -112(%rsp), %r10
        subq    -80(%rsp), %r10
        movq    %r14, 8(%rsp)
        movq    32(%rbx), %r14
        shlq    $1, %r14
        addq    %rcx, %rax
        adcq    %r9, %r11
        clc
        movq    -48(%rsp), %rcx
        adcxq   64(%rbx), %rcx
        movq    %rdx, %r9
        movq    -120(%rsp), %rdx
        movq    %rax, 16(%rsp)
        movq    %r11, 24(%rsp)
        mulxq   -32(%rsp), %rax, %r11
        addq    %rax, %rsi
        adcq    %r11, %r15
        movq    24(%rbx), %r11
        addq    %r12, %r11
        movq    16(%rbx), %rax
        mulq    %rdi
        movq    %r12, 32(%rsp)
        movq    32(%rbx), %r12
        addq    %r13, %r12
        movq    %rdi, 40(%rsp)
        movq    %rdx, %rdi
        movq    %r14, %rdx
        xorl    %r14d, %r14d
        mulxq   -56(%rsp), %r14, %rdx
        adcxq   %rsi, %r14
        adcxq   %rdx, %r15
        movq    %r8, %rdx
        movq    24(%rbx), %rsi
        movq    %r9, 48(%rsp)
        movq    %r14, 56(%rsp)
        mulxq   %rsi, %r9, %r14
        adoxq   %rax, %r9
        adoxq   %rdi, %r14
        movq    %rbp, %rax
        subq    -88(%rsp), %rax
        movq    40(%rbx), %rdi
        addq    %rcx, %rdi
        movq    -64(%rsp), %rdx
        movq    %r8, 64(%rsp)
        mulxq   %rcx, %rsi, %r8
        movq    %rbp, %rdx
        movq    %rcx, 72(%rsp)
        movq    %r15, 80(%rsp)
        mulxq   %r13, %rcx, %r15
        movq    %r13, 88(%rsp)
        movq    8(%rbx), %r13
        addq    %r12, %r13
        movq    %rax, 96(%rsp)
        mulq    8(%rbx)
        movq    %r12, 104(%rsp)
        movq    -64(%rsp), %r12
        subq    -104(%rsp), %r12
        movq    %r11, 112(%rsp)
        movq    %rbp, %r11
        subq    -96(%rsp), %r11
        addq    %r9, %rax
        adcq    %rdx, %r14
        clc
        adcxq   %rcx, %rsi
        adcxq   %r15, %r8
        movq    %r11, %rdx
        mulxq   -40(%rsp), %rcx, %r9
        movq    16(%rbx), %r15
        addq    %rdi, %r15
        movq    %r10, %rdx
        movq    %rbp, 120(%rsp)
        movq    %rax, 128(%rsp)
        mulxq   (%rbx), %rbp, %rax
        movq    8(%rsp), %rdx
        movq    %r14, 136(%rsp)
        movq    %rdi, 144(%rsp)
        mulxq   %r12, %r14, %rdi
        addq    %r14, %rcx
        adcq    %rdi, %r9
        movq    (%rsp), %rdx
        mulxq   -112(%rsp), %rdi, %r14
        addq    %rbp, %rcx
        adcq    %rax, %r9
        xorl    %eax, %eax
        adcxq   %rsi, %rdi
        adcxq   %r8, %r14
        movq    %r13, %rdx
        mulxq   -96(%rsp), %rbp, %rsi
        movq    112(%rsp), %rax
        mulq    -80(%rsp)
        addq    56(%rsp), %rax
        adcq    80(%rsp), %rdx
        subq    %rcx, %rdi
        sbbq    %r9, %r14
        xorl    %r8d, %r8d
        adcxq   %rbp, %rax
        adcxq   %rdx, %rsi
        movq    %r12, %rdx
        mulxq   (%rbx), %rbp, %r12
        mulxq   8(%rbx), %r13, %rdx
        movq    %rdx, %r8
        movq    %r15, %rdx
        movq    %r14, 152(%rsp)
        movq    %rdi, 160(%rsp)
        mulxq   -104(%rsp), %r14, %rdi
        movq    %r11, %rdx
        movq    %r10, 168(%rsp)
        mulxq   (%rbx), %r11, %r10
        adoxq   %rcx, %rax
        adoxq   %r9, %rsi
        mulxq   8(%rsp), %rcx, %r9
        clc
        adcxq   %rax, %r14
        adcxq   %rsi, %rdi
        movq    -96(%rsp), %rdx
        mulxq   %r15, %r15, %rsi
        clc
        adcxq   %rcx, %rbp
        adcxq   %r9, %r12
        addq    %r13, %r11
        adcq    %r8, %r10
        movq    168(%rsp), %rax
        mulq    8(%rbx)
        xorl    %ecx, %ecx
        adcxq   %rbp, %rax
        adcxq   %rdx, %r12
        movq    104(%rsp), %rdx
        mulxq   -80(%rsp), %rbp, %r8
        addq    %rbp, %r15
        adcq    %r8, %rsi
        movq    -56(%rsp), %rdx
        mulxq   -120(%rsp), %rbp, %r8
        movq    -40(%rsp), %rdx
        mulxq   48(%rsp), %r9, %r13
        movq    168(%rsp), %rdx
        mulxq   16(%rbx), %rcx, %rdx
        addq    %rcx, %r11
        adcq    %rdx, %r10
        movq    64(%rsp), %rdx
        movq    %rax, -120(%rsp)
        mulxq   32(%rbx), %rcx, %rax
        movq    40(%rsp), %rdx
        movq    %r12, -56(%rsp)
        movq    %r10, -40(%rsp)
        mulxq   24(%rbx), %r12, %r10
        addq    %rcx, %r12
        adcq    %rax, %r10
        addq    %rbp, %r9
        adcq    %r8, %r13
        movq    112(%rsp), %rax
        mulq    -104(%rsp)
        addq    %rax, %r15
        adcq    %rdx, %rsi
        movq    16(%rbx), %rax
        mulq    96(%rsp)
        clc
        adcxq   %rax, %r12
        adcxq   %rdx, %r10
        movq    -72(%rsp), %rax
        mulq    88(%rsp)
        movq    %rdi, %rcx
        shrq    $58, %rcx
        movq    %r14, %rbp
        shrq    $58, %rbp
        shlq    $6, %rdi
        addq    %rdi, %rbp
        movq    %rdx, %rdi
        movq    32(%rsp), %rdx
        movq    %r14, 8(%rsp)
        mulxq   -8(%rsp), %r8, %r14
        addq    %rax, %r8
        adcq    %r14, %rdi
        addq    %r12, %r8
        adcq    %r10, %rdi
        movq    -88(%rsp), %rax
        mulq    144(%rsp)
        addq    %r15, %rbp
        adcq    %rsi, %rcx
        clc
        adcxq   %rax, %r8
        adcxq   %rdx, %rdi
        movq    -24(%rsp), %rax
        mulq    -32(%rsp)
        addq    %rax, %r9
        adcq    %rdx, %r13
        movq    104(%rsp), %rdx
        mulxq   -104(%rsp), %rax, %rsi
        addq    %r9, %rbp
        adcq    %r13, %rcx
        addq    %r11, %rax
        adcq    -40(%rsp), %rsi
        movq    112(%rsp), %rdx
        mulxq   -96(%rsp), %r14, %r15
        movq    -80(%rsp), %rdx
        movq    %r10, -104(%rsp)
        mulxq   144(%rsp), %r10, %rdx
        addq    16(%rsp), %rax
        adcq    24(%rsp), %rsi
        addq    -120(%rsp), %rbp
        adcq    -56(%rsp), %rcx
        addq    %rax, %r10
        adcq    %rdx, %rsi
        addq    %r14, %r10
        adcq    %r15, %rsi
        movq    -8(%rsp), %rdx
        mulxq   144(%rsp), %rax, %r14
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+32(%rip), %r15
        movq    %r12, -96(%rsp)
        shrxq   %r15, %rbp, %r12
        movq    %r11, -80(%rsp)
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+40(%rip), %r11
        shlxq   %r11, %rcx, %rdx
        addq    %rdx, %r12
        addq    128(%rsp), %rax
        adcq    136(%rsp), %r14
        shrq    $58, %rcx
        subq    %r9, %r8
        sbbq    %r13, %rdi
        movq    -88(%rsp), %rdx
        xorl    %r13d, %r13d
        mulxq   104(%rsp), %r9, %r13
        adcxq   %r10, %r12
        adcxq   %rsi, %rcx
        movq    %rax, %rsi
        movq    64(%rsp), %rax
        mulq    40(%rbx)
        clc
        adcxq   %r9, %rsi
        adcxq   %r13, %r14
        shrxq   %r15, %r12, %r9
        shlxq   %r11, %rcx, %r10
        addq    %r10, %r9
        movq    %rdx, %r10
        movq    32(%rsp), %rdx
        mulxq   -72(%rsp), %r13, %r11
        addq    %r13, %rsi
        adcq    %r11, %r14
        shrxq   %r15, %rcx, %rcx
        subq    56(%rsp), %rsi
        sbbq    80(%rsp), %r14
        mulxq   -88(%rsp), %r11, %r13
        addq    %rsi, %r9
        adcq    %r14, %rcx
        shrxq   %r15, %rcx, %rsi
        movq    32(%rbx), %rdx
        movq    40(%rsp), %r14
        mulxq   %r14, %r14, %rdx
        movq    %r12, -88(%rsp)
        movq    %rdx, %r12
        movq    24(%rbx), %rdx
        mulxq   96(%rsp), %r15, %rdx
        movq    $0x3ffffffffffffff, %rbx
        andq    %r9, %rbx
        addq    %r14, %rax
        adcq    %r12, %r10
        movq    %rdx, %r12
        movq    88(%rsp), %rdx
        mulxq   -8(%rsp), %r14, %rdx
        addq    %r15, %rax
        adcq    %r12, %r10
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+32(%rip), %r12
        shrxq   %r12, %r9, %r9
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+40(%rip), %r15
        shlxq   %r15, %rcx, %rcx
        addq    %rcx, %r9
        addq    %r9, %r8
        adcq    %rsi, %rdi
        shrxq   %r12, %rdi, %rcx
        addq    %r14, %r11
        adcq    %rdx, %r13
        movq    72(%rsp), %rdx
        mulxq   -72(%rsp), %rsi, %r9
        xorl    %r14d, %r14d
        adcxq   %rax, %r11
        adcxq   %r10, %r13
        adoxq   %rsi, %r11
        adoxq   %r9, %r13
        subq    16(%rsp), %r11
        sbbq    24(%rsp), %r13
        movq    %r8, %rsi
        shrq    $58, %rsi
        shlq    $6, %rdi
        addq    %rdi, %rsi
        addq    %rsi, %r11
        adcq    %rcx, %r13
        bzhiq   %r12, %rbp, %rbp
        movq    160(%rsp), %rcx
        subq    128(%rsp), %rcx
        movq    -128(%rsp), %rsi
        movq    %rbx, 24(%rsi)
        movq    -48(%rsp), %rdx
        mulxq   -112(%rsp), %rbx, %rdi
        movq    152(%rsp), %r9
        sbbq    136(%rsp), %r9
        movq    -16(%rsp), %rdx
        mulxq   -64(%rsp), %r14, %r12
        movq    120(%rsp), %rdx
        movq    %rbp, -72(%rsp)
        xorl    %ebp, %ebp
        mulxq   (%rsp), %r15, %rbp
        adcxq   %rbx, %r14
        adcxq   %rdi, %r12
        movq    -112(%rsp), %rdx
        mulxq   -16(%rsp), %rbx, %rdi
        movq    (%rsp), %rdx
        mulxq   -64(%rsp), %rsi, %rdx
        adoxq   %r14, %r15
        adoxq   %r12, %rbp
        movq    %rax, %r12
        movq    120(%rsp), %rax
        movq    %rdx, %r14
        mulq    72(%rsp)
        addq    %rbx, %rsi
        adcq    %rdi, %r14
        addq    %rsi, %rax
        adcq    %r14, %rdx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+32(%rip), %rbx
        shrxq   %rbx, %r11, %rsi
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+40(%rip), %rdi
        shlxq   %rdi, %r13, %r14
        addq    %r14, %rsi
        subq    -80(%rsp), %r15
        sbbq    -40(%rsp), %rbp
        bzhiq   %rbx, %r8, %r8
        subq    -120(%rsp), %rax
        sbbq    -56(%rsp), %rdx
        bzhiq   %rbx, %r11, %r11
        movq    -128(%rsp), %r14
        movq    %r11, 40(%r14)
        shrxq   %rbx, %r13, %r13
        addq    %rcx, %rsi
        adcq    %r9, %r13
        subq    %r12, %r15
        sbbq    %r10, %rbp
        bzhiq   %rbx, %rsi, %rcx
        bzhiq   %rbx, 8(%rsp), %r9
        shrxq   %rbx, %rsi, %rsi
        shlxq   %rdi, %r13, %r10
        addq    %r10, %rsi
        movq    -88(%rsp), %r10
        bzhiq   %rbx, %r10, %r10
        movq    %r8, 32(%r14)
        shrxq   %rbx, %r13, %r13
        subq    -96(%rsp), %rax
        sbbq    -104(%rsp), %rdx
        addq    %rsi, %rax
        adcq    %r13, %rdx
        shrxq   %rbx, %rax, %rsi
        shlxq   %rdi, %rdx, %r8
        addq    %r8, %rsi
        bzhiq   %rbx, %rax, %rax
        shrxq   %rbx, %rdx, %rdx
        movq    %rax, 56(%r14)
        addq    %r15, %rsi
        adcq    %rbp, %rdx
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+48(%rip), %rax
        shrxq   %rax, %rsi, %rbp
        movq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+56(%rip), %r8
        shlxq   %r8, %rdx, %r11
        addq    %r11, %rbp
        shrxq   %rax, %rdx, %rdx
        addq    %r9, %rbp
        adcq    $0, %rdx
        shrxq   %rbx, %rbp, %r8
        shlxq   %rdi, %rdx, %rdx
        xorl    %r9d, %r9d
        adcxq   %rdx, %r8
        addq    -72(%rsp), %r8
        andq    FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants)+8(%rip), %rsi
        movq    %rsi, 64(%r14)
        movq    %rcx, 48(%r14)
        bzhiq   %rbx, %r8, %rax
        movq    %rax, 8(%r14)
        bzhiq   %rbx, %rbp, %rbp
        movq    %rbp, (%r14)
        shrxq   %rbx, %r8, %r8
        addq    %r8, %r10
        movq    %r10, 16(%r14)
        addq    $176, %rsp
        .cfi_def_cfa %rsp, 56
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
        .type FIELDSMITH_SYMBOL(p521_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(p521_mul_adx_zen5), .-FIELDSMITH_SYMBOL(p521_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p521_mul_adx_zen5_constants):
        .quad 0x03ffffffffffffff
        .quad 0x01ffffffffffffff
        .quad 0x03fffffffffffffb
        .quad 0x23ffffffffffffff
        .quad 0x000000000000003a
        .quad 0x0000000000000006
        .quad 0x0000000000000039
        .quad 0x0000000000000007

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
        movl    $1, %eax
        shlxq   %rax, 24(%rsi), %rcx
        movq    (%rsi), %rdx
        leaq    (%rdx,%rdx,1), %r8
        shlxq   %rax, 40(%rsi), %r9
        movq    48(%rsi), %r10
        leaq    (%r10,%r10,1), %r11
        mulxq   %rdx, %rbx, %rbp
        shlxq   %rax, 32(%rsi), %rdx
        shlxq   %rax, 56(%rsi), %r12
        shlxq   %rax, 16(%rsi), %r13
        movq    64(%rsi), %r14
        shlxq   %rax, %r14, %r15
        movq    8(%rsi), %r14
        movq    %rdi, -80(%rsp)
        shlxq   %rax, %r14, %rdi
        mulxq   %r9, %rax, %r10
        addq    %rax, %rbx
        adcq    %r10, %rbp
        movq    %rdx, %r10
        movq    %r11, %rdx
        movq    %r12, -72(%rsp)
        mulxq   %rcx, %r14, %r12
        movq    %rdi, %rax
        mulq    %r15
        addq    %rbx, %r14
        adcq    %rbp, %r12
        addq    %r14, %rax
        adcq    %rdx, %r12
        movq    %r8, %rdx
        mulxq   8(%rsi), %rbx, %rbp
        movq    %r9, %rdx
        movq    %rdi, -64(%rsp)
        mulxq   40(%rsi), %r14, %rdi
        addq    %r14, %rbx
        adcq    %rdi, %rbp
        movq    16(%rsi), %rdx
        mulxq   %r8, %rdi, %r14
        movq    -72(%rsp), %rdx
        movq    %r8, -56(%rsp)
        movq    %r9, -48(%rsp)
        xorl    %r9d, %r9d
        mulxq   %r13, %r8, %r9
        adcxq   %rax, %r8
        adcxq   %r12, %r9
        mulxq   %rcx, %r12, %rax
        adoxq   %r12, %rbx
        adoxq   %rax, %rbp
        movq    8(%rsi), %rax
        mulq    %rax
        addq    %rax, %rdi
        adcq    %rdx, %r14
        movq    %r15, %rdx
        mulxq   %r13, %rax, %r12
        addq    %rbx, %rax
        adcq    %rbp, %r12
        movq    %r11, %rdx
        mulxq   %r10, %rbx, %rbp
        movq    %r13, -40(%rsp)
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)(%rip), %r13
        movq    %rcx, -32(%rsp)
        shrxq   %r13, %r8, %rcx
        movq    %r15, -24(%rsp)
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+8(%rip), %r15
        shlxq   %r15, %r9, %rdx
        addq    %rdx, %rcx
        movq    -64(%rsp), %rdx
        movq    %r8, -16(%rsp)
        mulxq   16(%rsi), %r8, %r15
        addq    %rax, %rbx
        adcq    %r12, %rbp
        shrq    $58, %r9
        movq    %r10, %rax
        mulq    -72(%rsp)
        addq    %rdi, %rax
        adcq    %rdx, %r14
        movq    -48(%rsp), %rdx
        mulxq   -72(%rsp), %rdi, %r12
        addq    %rbx, %rcx
        adcq    %rbp, %r9
        addq    %rdi, %r8
        adcq    %r12, %r15
        mulxq   %r11, %rbx, %rbp
        movq    -24(%rsp), %rdx
        mulxq   -32(%rsp), %rdi, %r12
        addq    %rax, %rdi
        adcq    %r14, %r12
        mulxq   %r10, %r10, %rax
        addq    %rbx, %rdi
        adcq    %rbp, %r12
        shrxq   %r13, %r9, %rbx
        addq    %r8, %r10
        adcq    %r15, %rax
        movq    %rcx, %rbp
        shrq    $58, %rbp
        shlq    $6, %r9
        addq    %r9, %rbp
        addq    %rdi, %rbp
        adcq    %r12, %rbx
        movq    24(%rsi), %rdx
        mulxq   -64(%rsp), %rdi, %r8
        movq    -56(%rsp), %r9
        mulxq   %r9, %r12, %r14
        addq    %r12, %r10
        adcq    %r14, %rax
        movq    -72(%rsp), %rdx
        mulxq   %r11, %r12, %r14
        movq    %rcx, -8(%rsp)
        mulxq   56(%rsi), %r15, %rcx
        movq    48(%rsi), %rdx
        mulxq   %r11, %r13, %r9
        addq    %rdi, %r12
        adcq    %r8, %r14
        addq    %r10, %r13
        adcq    %rax, %r9
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)(%rip), %rdi
        shrxq   %rdi, %rbp, %r8
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+8(%rip), %r10
        shlxq   %r10, %rbx, %rax
        addq    %rax, %r8
        shrxq   %rdi, %rbx, %rbx
        addq    %r8, %r13
        adcq    %rbx, %r9
        movq    -56(%rsp), %rax
        mulq    32(%rsi)
        addq    %rax, %r12
        adcq    %rdx, %r14
        movq    24(%rsi), %rdx
        mulxq   -40(%rsp), %rbx, %r8
        movq    -24(%rsp), %rax
        mulq    -48(%rsp)
        addq    %rax, %r12
        adcq    %rdx, %r14
        addq    %r15, %rbx
        adcq    %rcx, %r8
        shrxq   %rdi, %r13, %rax
        shlxq   %r10, %r9, %rcx
        addq    %rcx, %rax
        shrxq   %rdi, %r9, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        addq    %rdx, %r12
        adcq    %r14, %rcx
        addq    %rax, %r12
        adcq    %r9, %rcx
        movq    %r11, %rdx
        mulxq   -24(%rsp), %rax, %rdx
        addq    %rax, %rbx
        adcq    %rdx, %r8
        movq    40(%rsi), %rdx
        mulxq   -56(%rsp), %r9, %r11
        movq    32(%rsi), %rax
        mulq    -64(%rsp)
        addq    %rax, %rbx
        adcq    %rdx, %r8
        shrxq   %rdi, %r12, %rax
        shlxq   %r10, %rcx, %r14
        addq    %r14, %rax
        shrxq   %rdi, %rcx, %rcx
        addq    %rbx, %r9
        adcq    %r8, %r11
        movq    -72(%rsp), %rdx
        mulxq   -24(%rsp), %rbx, %r8
        movq    -64(%rsp), %rdx
        mulxq   40(%rsi), %r14, %r15
        addq    %r9, %rax
        adcq    %r11, %rcx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %r9, %r11
        addq    %r14, %rbx
        adcq    %r15, %r8
        movq    -40(%rsp), %rdx
        mulxq   32(%rsi), %r14, %r15
        addq    %r9, %rbx
        adcq    %r11, %r8
        mulxq   40(%rsi), %r9, %r11
        addq    %r14, %rbx
        adcq    %r15, %r8
        shrxq   %rdi, %rax, %r14
        shlxq   %r10, %rcx, %r15
        addq    %r15, %r14
        movq    48(%rsi), %rdx
        mulxq   -56(%rsp), %r15, %r10
        addq    %r15, %rbx
        adcq    %r10, %r8
        mulxq   -64(%rsp), %r10, %r15
        shrxq   %rdi, %rcx, %rcx
        addq    %r14, %rbx
        adcq    %rcx, %r8
        movq    -32(%rsp), %rdx
        mulxq   32(%rsi), %rcx, %r14
        addq    %r9, %rcx
        adcq    %r11, %r14
        movq    -24(%rsp), %rdx
        mulxq   64(%rsi), %r9, %rdx
        shrxq   %rdi, %r8, %r11
        addq    %rcx, %r9
        adcq    %rdx, %r14
        addq    %r9, %r10
        adcq    %r14, %r15
        movq    -56(%rsp), %rdx
        mulxq   56(%rsi), %rcx, %r9
        addq    %rcx, %r10
        adcq    %r9, %r15
        shrxq   %rdi, %rbx, %rcx
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+8(%rip), %r9
        shlxq   %r9, %r8, %r8
        clc
        adcxq   %r8, %rcx
        bzhiq   %rdi, %r13, %r13
        addq    %r10, %rcx
        adcq    %r15, %r11
        mulxq   64(%rsi), %r8, %r10
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r14
        movq    -80(%rsp), %r15
        movq    %r13, 24(%r15)
        addq    %rdx, %r8
        adcq    %r10, %r14
        movq    -32(%rsp), %rdx
        mulxq   40(%rsi), %r10, %r13
        bzhiq   %rdi, %rcx, %r15
        shrxq   %rdi, %rcx, %rcx
        shlxq   %r9, %r11, %rdx
        addq    %rdx, %rcx
        movq    -64(%rsp), %rdx
        mulxq   56(%rsi), %r9, %rdx
        shrq    $58, %r11
        addq    %r8, %r9
        adcq    %rdx, %r14
        addq    %r9, %r10
        adcq    %r14, %r13
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+16(%rip), %rbx
        movq    %rax, %r8
        movq    -40(%rsp), %rax
        movq    48(%rsi), %r9
        mulq    %r9
        addq    %rax, %r10
        adcq    %rdx, %r13
        addq    %rcx, %r10
        adcq    %r11, %r13
        movq    -80(%rsp), %rax
        movq    %r15, 56(%rax)
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+24(%rip), %rcx
        shrxq   %rcx, %r10, %rdx
        movq    FIELDSMITH_LOCAL(p521_square_adx_constants)+32(%rip), %rsi
        shlxq   %rsi, %r13, %r9
        addq    %r9, %rdx
        bzhiq   %rdi, %r12, %r12
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+16(%rip), %r8
        movq    %r8, 40(%rax)
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+40(%rip), %r10
        movq    %r12, 32(%rax)
        movq    %rbx, 48(%rax)
        movq    -8(%rsp), %rbx
        bzhiq   %rdi, %rbx, %rbx
        shrq    $57, %r13
        bzhiq   %rdi, %rbp, %rbp
        movq    -16(%rsp), %rcx
        andq    FIELDSMITH_LOCAL(p521_square_adx_constants)+16(%rip), %rcx
        adcxq   %rdx, %rcx
        adcxq   FIELDSMITH_LOCAL(p521_square_adx_constants)+48(%rip), %r13
        shrxq   %rdi, %rcx, %rdx
        movl    $6, %esi
        shlxq   %rsi, %r13, %r13
        adoxq   %r13, %rdx
        addq    %rbx, %rdx
        bzhiq   %rdi, %rcx, %rcx
        movq    %rcx, (%rax)
        bzhiq   %rdi, %rdx, %rcx
        shrq    $58, %rdx
        movq    %r10, 64(%rax)
        leaq    (%rdx,%rbp,1), %rbp
        movq    %rbp, 16(%rax)
        movq    %rcx, 8(%rax)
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
        .quad 0x000000000000003a
        .quad 0x0000000000000006
        .quad 0x03ffffffffffffff
        .quad 0x0000000000000039
        .quad 0x0000000000000007
        .quad 0x01ffffffffffffff
        .quad 0x0000000000000000

// void p521_square_adx_zen3(uint64_t out[9], const uint64_t a[9]);
// Promises: out = a * a (mod p)
// p = 2^521 - 1
// out: output uint64_t[9], [0..7] at most 2^58, [8] at most 2^57
// a: input uint64_t[9], [0..7] at most 3*2^58, [8] at most 3*2^57
// The value of x = out, a is x[0] + x[1]*2^58 + ... + x[8]*2^464
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p521_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p521_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p521_square_adx_zen3):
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
        leaq    (%rax,%rax,1), %rcx
        movq    64(%rsi), %r8
        leaq    (%r8,%r8,1), %r9
        movq    8(%rsi), %r10
        shlq    $1, %r10
        movq    16(%rsi), %r11
        shlq    $1, %r11
        movq    (%rsi), %rbx
        shlq    $1, %rbx
        movq    32(%rsi), %rdx
        mulxq   %r10, %rbp, %r12
        movq    56(%rsi), %rdx
        leaq    (%rdx,%rdx,1), %r13
        mulxq   %r13, %r14, %r15
        movq    %rcx, %rdx
        movq    %rdi, -128(%rsp)
        mulxq   %r9, %rdi, %r8
        movq    %rbx, %rdx
        movq    40(%rsi), %rax
        movq    %rcx, -120(%rsp)
        movq    %r13, -112(%rsp)
        xorl    %r13d, %r13d
        mulxq   %rax, %rcx, %r13
        adcxq   %r14, %rcx
        adcxq   %r15, %r13
        adoxq   %rdi, %rcx
        adoxq   %r8, %r13
        movq    %r9, %rdx
        mulxq   %r11, %rdi, %r8
        xorl    %r14d, %r14d
        adcxq   %rcx, %rbp
        adcxq   %r13, %r12
        mulxq   %r10, %rcx, %r13
        movq    -112(%rsp), %rdx
        mulxq   %r11, %r15, %r14
        movq    %r9, -104(%rsp)
        movq    24(%rsi), %r9
        shlq    $1, %r9
        clc
        adcxq   %rcx, %r15
        adcxq   %r13, %r14
        leaq    (%rax,%rax,1), %rcx
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)(%rip), %r13
        movq    %r10, -96(%rsp)
        shlxq   %r13, 32(%rsi), %r10
        xorl    %eax, %eax
        mulxq   %r9, %r13, %rax
        adcxq   %r13, %rdi
        adcxq   %rax, %r8
        movq    -120(%rsp), %rdx
        mulxq   %r9, %rax, %r13
        movq    %r9, -88(%rsp)
        movq    %rbx, -80(%rsp)
        mulxq   %r10, %r9, %rbx
        adoxq   %r15, %rax
        adoxq   %r14, %r13
        movq    %rcx, %rdx
        mulxq   40(%rsi), %r14, %r15
        addq    %r14, %rdi
        adcq    %r15, %r8
        movq    %r11, %rdx
        mulxq   24(%rsi), %r14, %r15
        movq    (%rsi), %rdx
        movq    %r11, -72(%rsp)
        mulxq   %rdx, %rdx, %r11
        addq    %r9, %rdi
        adcq    %rbx, %r8
        xorl    %ebx, %ebx
        adcxq   %rdx, %rax
        adcxq   %r11, %r13
        adoxq   %rbp, %r14
        adoxq   %r12, %r15
        movq    %rax, %rbp
        movq    8(%rsi), %rax
        mulq    -80(%rsp)
        addq    %rax, %rdi
        adcq    %rdx, %r8
        movq    %r10, %rdx
        mulxq   %rcx, %rax, %r9
        addq    %rbp, %rax
        adcq    %r13, %r9
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+8(%rip), %rbp
        shrxq   %rbp, %r9, %r11
        shldq   $6, %rax, %r9
        movq    -80(%rsp), %rdx
        mulxq   56(%rsi), %r12, %r13
        andq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+16(%rip), %rax
        shrxq   %rbp, %r14, %rbx
        movq    %rax, -64(%rsp)
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+24(%rip), %rax
        movq    %rcx, -56(%rsp)
        shlxq   %rax, %r15, %rcx
        addq    %rcx, %rbx
        addq    %rdi, %r9
        adcq    %r8, %r11
        shrxq   %rbp, %r15, %r15
        shrxq   %rbp, %r9, %rcx
        shlxq   %rax, %r11, %rdi
        xorl    %r8d, %r8d
        adcxq   %rdi, %rcx
        mulxq   48(%rsi), %rdi, %r8
        movq    %r10, -48(%rsp)
        mulxq   24(%rsi), %rax, %r10
        shrxq   %rbp, %r11, %r11
        movq    40(%rsi), %rdx
        movq    %rax, -40(%rsp)
        movq    -96(%rsp), %rax
        movq    %r10, -32(%rsp)
        movq    %r12, -24(%rsp)
        mulxq   %rax, %r10, %r12
        andq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+16(%rip), %r9
        adcxq   %rdi, %r10
        adcxq   %r8, %r12
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdi, %r8
        adoxq   %rbx, %r10
        adoxq   %r15, %r12
        andq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+16(%rip), %r14
        movq    -112(%rsp), %rdx
        mulxq   -104(%rsp), %rbx, %r15
        movq    16(%rsi), %rdx
        movq    %r9, -16(%rsp)
        movq    %r14, -8(%rsp)
        mulxq   -80(%rsp), %r9, %r14
        adcxq   %rdi, %r10
        adcxq   %r8, %r12
        movq    -72(%rsp), %rdx
        mulxq   40(%rsi), %rdi, %r8
        adoxq   %r9, %rcx
        adoxq   %r14, %r11
        mulxq   32(%rsi), %r9, %r14
        clc
        adcxq   %r10, %rbx
        adcxq   %r12, %r15
        movq    -104(%rsp), %rdx
        xorl    %r12d, %r12d
        mulxq   64(%rsi), %r10, %r12
        adcxq   %rdi, %r10
        adcxq   %r8, %r12
        adoxq   %r9, %rbx
        adoxq   %r14, %r15
        movq    %rax, %rdx
        movq    48(%rsi), %rdi
        mulxq   %rdi, %r8, %r9
        addq    %r8, %r10
        adcq    %r9, %r12
        shrxq   %rbp, %r15, %r8
        movq    32(%rsi), %rdx
        movq    -88(%rsp), %r9
        mulxq   %r9, %r14, %rdi
        addq    %r10, %r14
        adcq    %r12, %rdi
        movq    %rbx, %r10
        shrq    $58, %r10
        shlq    $6, %r15
        xorl    %r12d, %r12d
        adcxq   %r15, %r10
        adoxq   -24(%rsp), %r14
        adoxq   %r13, %rdi
        addq    %r10, %r14
        adcq    %r8, %rdi
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+16(%rip), %r8
        andq    %r8, %rbx
        shrxq   %rbp, %rdi, %r10
        movq    -112(%rsp), %rdx
        mulxq   -48(%rsp), %r13, %r15
        addq    %r13, %rcx
        adcq    %r15, %r11
        movq    8(%rsi), %rdx
        mulxq   %rdx, %r13, %r15
        movq    %r9, %rdx
        mulxq   -104(%rsp), %r12, %r8
        addq    %rcx, %r13
        adcq    %r11, %r15
        addq    %r12, %r13
        adcq    %r8, %r15
        movq    -56(%rsp), %rdx
        mulxq   -120(%rsp), %rcx, %r8
        addq    %r13, %rcx
        adcq    %r15, %r8
        mulxq   -112(%rsp), %r11, %r12
        movq    32(%rsi), %rdx
        mulxq   -80(%rsp), %r13, %r15
        addq    -40(%rsp), %r11
        adcq    -32(%rsp), %r12
        shldq   $6, %r14, %rdi
        mulq    16(%rsi)
        movq    %rbx, -40(%rsp)
        movq    %rcx, %rbx
        shrdq   $58, %r8, %rbx
        bzhiq   %rbp, %rcx, %rcx
        addq    %r11, %rax
        adcq    %rdx, %r12
        movq    %r9, %rdx
        mulxq   40(%rsi), %r9, %r11
        andq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+16(%rip), %r14
        shrxq   %rbp, %r8, %r8
        movq    -96(%rsp), %rdx
        movq    %r14, -88(%rsp)
        mulxq   56(%rsi), %rbp, %r14
        adcxq   %rbp, %r9
        adcxq   %r14, %r11
        mulxq   24(%rsi), %rbp, %r14
        adoxq   %rax, %rbx
        adoxq   %r12, %r8
        movq    -48(%rsp), %rax
        mulq    -104(%rsp)
        clc
        adcxq   %rax, %rbx
        adcxq   %rdx, %r8
        movq    64(%rsi), %rdx
        mulxq   -80(%rsp), %rax, %rdx
        xorl    %r12d, %r12d
        adcxq   %rax, %r9
        adcxq   %rdx, %r11
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %rax
        adoxq   %rdx, %r9
        adoxq   %rax, %r11
        movq    -120(%rsp), %rdx
        xorl    %r12d, %r12d
        mulxq   48(%rsi), %rax, %r12
        adcxq   %rax, %rbx
        adcxq   %r12, %r8
        movq    -104(%rsp), %rdx
        mulxq   -56(%rsp), %rax, %r12
        movq    -72(%rsp), %rdx
        movq    %rcx, -104(%rsp)
        mulxq   48(%rsi), %rcx, %rdx
        adoxq   %r9, %rcx
        adoxq   %rdx, %r11
        xorl    %r9d, %r9d
        adcxq   %r13, %rax
        adcxq   %r15, %r12
        movq    -112(%rsp), %rdx
        mulxq   -120(%rsp), %r13, %rdx
        addq    %rax, %r13
        adcq    %rdx, %r12
        addq    %r13, %rbp
        adcq    %r12, %r14
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+8(%rip), %rax
        shrxq   %rax, %rbx, %r12
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+24(%rip), %r13
        shlxq   %r13, %r8, %r15
        addq    %r15, %r12
        addq    %rcx, %rdi
        adcq    %r11, %r10
        shrxq   %rax, %r8, %r8
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+16(%rip), %rcx
        andq    %rcx, %rbx
        movq    FIELDSMITH_LOCAL(p521_square_adx_zen3_constants)+32(%rip), %r11
        shrxq   %r11, %r10, %r15
        addq    %rbp, %r12
        adcq    %r14, %r8
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rbp
        addq    %r12, %rdx
        adcq    %r8, %rbp
        movq    -128(%rsp), %rsi
        movq    %rbx, 24(%rsi)
        shrxq   %rax, %rbp, %rbx
        bzhiq   %r11, %rdi, %r8
        shrdq   $57, %r10, %rdi
        shrxq   %rax, %rdx, %r10
        shlxq   %r13, %rbp, %rbp
        addq    %rbp, %r10
        addq    -64(%rsp), %rdi
        adcq    $0, %r15
        movq    %rdi, %rbp
        andq    %rcx, %rbp
        movq    -8(%rsp), %r11
        addq    %r11, %r10
        adcq    %rbx, %r9
        shrxq   %rax, %r10, %rbx
        shlxq   %r13, %r9, %r9
        addq    %r9, %rbx
        shrxq   %rax, %rdi, %rdi
        shlxq   %r13, %r15, %r15
        addq    %r15, %rdi
        andq    %rcx, %rdx
        adcxq   -40(%rsp), %rbx
        addq    -16(%rsp), %rdi
        movq    %r8, 64(%rsi)
        shrxq   %rax, %rbx, %r8
        bzhiq   %rax, %rdi, %r9
        movq    %r9, 8(%rsi)
        shrxq   %rax, %rdi, %rdi
        addq    -104(%rsp), %rdi
        andq    %rcx, %r10
        movq    %r10, 40(%rsi)
        movq    %rdx, 32(%rsi)
        movq    %rbp, (%rsi)
        movq    %rdi, 16(%rsi)
        adcxq   -88(%rsp), %r8
        movq    %r8, 56(%rsi)
        andq    %rcx, %rbx
        movq    %rbx, 48(%rsi)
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
        .type FIELDSMITH_SYMBOL(p521_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p521_square_adx_zen3), .-FIELDSMITH_SYMBOL(p521_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p521_square_adx_zen3_constants):
        .quad 0x0000000000000001
        .quad 0x000000000000003a
        .quad 0x03ffffffffffffff
        .quad 0x0000000000000006
        .quad 0x0000000000000039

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
