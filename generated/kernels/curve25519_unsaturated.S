// curve25519_unsaturated: arithmetic modulo p = 2^255 - 19, in the unsaturated representation (5 limbs).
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

// void curve25519_unsaturated_mul_adx(uint64_t out[5], const uint64_t a[5], const uint64_t b[5]);
// Promises: out = a * b (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a, b: input uint64_t[5], each at most 3*2^51
// The value of x = out, a, b is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx):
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
        movq    8(%rsi), %rax
        shlq    $6, %rax
        movq    32(%rdx), %rcx
        imulq   $0x980, %rcx, %r8
        movq    24(%rsi), %r9
        shlq    $6, %r9
        movq    %rdx, %r10
        movq    %r8, %rdx
        mulxq   %r9, %r11, %rbx
        movq    24(%r10), %rdx
        shlq    $7, %rdx
        movq    (%rsi), %rbp
        shlq    $6, %rbp
        mulxq   %rax, %r12, %r13
        mulxq   %rbp, %r14, %r15
        shlq    $7, %rcx
        movq    %rbp, %rdx
        movq    %rdi, -72(%rsp)
        mulxq   %rcx, %rcx, %rdi
        addq    %r12, %rcx
        adcq    %r13, %rdi
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)(%rip), %r12
        movq    16(%rsi), %r13
        shlxq   %r12, %r13, %r13
        movq    (%r10), %rdx
        shlq    $7, %rdx
        movq    %rbp, -64(%rsp)
        shlxq   %r12, 32(%rsi), %rbp
        mulxq   %r13, %rsi, %r12
        movq    %rax, -56(%rsp)
        movq    %r13, -48(%rsp)
        xorl    %r13d, %r13d
        mulxq   %rbp, %rax, %r13
        adcxq   %rsi, %r11
        adcxq   %r12, %rbx
        mulxq   %r9, %rsi, %r12
        adoxq   %rsi, %r14
        adoxq   %r12, %r15
        movq    %rdx, %rsi
        movq    %rbp, %rdx
        movq    %r9, -40(%rsp)
        mulxq   %r8, %r12, %r9
        addq    %r12, %r14
        adcq    %r9, %r15
        movq    16(%r10), %r9
        shlq    $7, %r9
        imulq   $0x980, 24(%r10), %r12
        addq    %rax, %rcx
        adcq    %r13, %rdi
        movq    %rbp, %rax
        mulq    %r12
        addq    %r11, %rax
        adcq    %rdx, %rbx
        movq    8(%r10), %rdx
        shlq    $7, %rdx
        mulxq   -48(%rsp), %r11, %r13
        movq    %r12, -32(%rsp)
        movq    %rsi, -24(%rsp)
        mulxq   -40(%rsp), %r12, %rsi
        addq    %r14, %r11
        adcq    %r15, %r13
        mulxq   -56(%rsp), %r14, %r15
        movq    %rdx, -16(%rsp)
        movq    %r9, %rdx
        movq    %rbp, -8(%rsp)
        mulxq   -56(%rsp), %r9, %rbp
        addq    %r14, %rax
        adcq    %r15, %rbx
        addq    %rcx, %r12
        adcq    %rdi, %rsi
        mulxq   -64(%rsp), %rcx, %rdi
        addq    %rax, %rcx
        adcq    %rbx, %rdi
        mulxq   -48(%rsp), %rax, %rbx
        addq    %r11, %r9
        adcq    %r13, %rbp
        movq    %r8, %rdx
        mulxq   -56(%rsp), %r8, %r11
        shrq    $13, %r9
        movq    8(%r10), %r13
        imulq   $0x980, %r13, %r13
        clc
        adcxq   %r12, %rax
        adcxq   %rsi, %rbx
        mulxq   -48(%rsp), %rsi, %r12
        movq    -8(%rsp), %rdx
        mulxq   %r13, %r13, %r14
        addq    %rdi, %r9
        imulq   $0x980, 16(%r10), %rdi
        movq    -24(%rsp), %rdx
        mulxq   -64(%rsp), %r10, %r15
        addq    %r13, %r10
        adcq    %r14, %r15
        shrq    $13, %rax
        movq    %rdi, %rdx
        mulxq   -8(%rsp), %rdi, %r13
        movq    %r9, %r14
        shrq    $51, %r14
        addq    %r10, %r8
        adcq    %r15, %r11
        mulxq   -40(%rsp), %r10, %r15
        addq    %rax, %rbp
        movq    -32(%rsp), %rax
        mulq    -48(%rsp)
        addq    %r10, %r8
        adcq    %r15, %r11
        addq    %rbp, %r14
        addq    %rax, %r8
        adcq    %rdx, %r11
        movq    -56(%rsp), %rdx
        mulxq   -24(%rsp), %rax, %rbp
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)+8(%rip), %r10
        shrxq   %r10, %r14, %r15
        addq    %rbx, %r15
        addq    %rsi, %rdi
        adcq    %r12, %r13
        movq    -40(%rsp), %rdx
        mulxq   -32(%rsp), %rbx, %rdx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants)+16(%rip), %rsi
        andq    %rsi, %r9
        adcxq   %rdi, %rax
        adcxq   %r13, %rbp
        addq    %rbx, %rax
        adcq    %rdx, %rbp
        movq    -64(%rsp), %rdx
        mulxq   -16(%rsp), %rbx, %rdx
        leaq    (%r15,%r15,8), %rdi
        leaq    (%r15,%rdi,2), %rdi
        addq    %rax, %rbx
        adcq    %rbp, %rdx
        shrq    $13, %rbx
        shrq    $13, %r8
        shrq    $13, %rcx
        addq    %r8, %rdi
        bzhiq   %r10, %rdi, %rax
        shrq    $51, %rdi
        addq    %rbx, %r11
        addq    %rdi, %r11
        movq    -72(%rsp), %rbx
        movq    %rax, (%rbx)
        shrxq   %r10, %r11, %rax
        andq    %rsi, %r11
        andq    %rsi, %r14
        movq    %r11, 8(%rbx)
        leaq    (%rdx,%rcx,1), %rdx
        adcxq   %rdx, %rax
        shrxq   %r10, %rax, %rcx
        adoxq   %rcx, %r9
        andq    %rsi, %rax
        movq    %rax, 16(%rbx)
        andq    %r9, %rsi
        shrxq   %r10, %r9, %r9
        movq    %rsi, 24(%rbx)
        adcxq   %r14, %r9
        movq    %r9, 32(%rbx)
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_constants):
        .quad 0x0000000000000006
        .quad 0x0000000000000033
        .quad 0x0007ffffffffffff

// void curve25519_unsaturated_mul_adx_zen3(uint64_t out[5], const uint64_t a[5], const uint64_t b[5]);
// Promises: out = a * b (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a, b: input uint64_t[5], each at most 3*2^51
// The value of x = out, a, b is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen3):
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
        movl    $6, %eax
        movq    8(%rsi), %rcx
        shlxq   %rax, %rcx, %rcx
        shlxq   %rax, (%rsi), %r8
        movq    24(%rdx), %r9
        shlq    $7, %r9
        movq    %rdx, %r10
        movq    %r8, %rdx
        mulxq   %r9, %r11, %rbx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen3_constants)(%rip), %rbp
        shlxq   %rbp, 32(%r10), %r12
        mulxq   %r12, %r12, %r13
        shlxq   %rbp, 16(%r10), %r14
        movq    %rdi, -72(%rsp)
        mulxq   %r14, %r15, %rdi
        shlxq   %rbp, 8(%r10), %rax
        movq    %r14, %rdx
        movq    %r8, -64(%rsp)
        mulxq   %rcx, %rbp, %r8
        movq    %rax, -56(%rsp)
        mulq    %rcx
        clc
        adcxq   %rax, %r15
        adcxq   %rdx, %rdi
        movq    %rcx, %rdx
        mulxq   %r9, %r9, %rax
        clc
        adcxq   %r9, %r12
        adcxq   %rax, %r13
        movq    16(%rsi), %rdx
        shlq    $6, %rdx
        mulxq   %r14, %r14, %r9
        addq    %r12, %r14
        adcq    %r13, %r9
        clc
        adcxq   %r11, %rbp
        adcxq   %rbx, %r8
        movq    32(%r10), %rbx
        imulq   $0x980, %rbx, %rbx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen3_constants)+8(%rip), %r11
        shlxq   %r11, 24(%rsi), %r12
        movq    -56(%rsp), %rax
        movq    %rdx, %r13
        mulq    %rdx
        addq    %rbp, %rax
        adcq    %rdx, %r8
        movq    24(%r10), %rbp
        imulq   $0x980, %rbp, %rbp
        movq    (%r10), %rdx
        shlq    $7, %rdx
        movq    %r10, -48(%rsp)
        movq    32(%rsi), %r10
        shlq    $6, %r10
        mulxq   %r10, %rsi, %r11
        movq    %rbp, -40(%rsp)
        movq    %rcx, -32(%rsp)
        xorl    %ecx, %ecx
        mulxq   %r13, %rbp, %rcx
        adcxq   %rsi, %r14
        adcxq   %r11, %r9
        mulxq   %r12, %rsi, %r11
        adoxq   %rax, %rsi
        adoxq   %r8, %r11
        xorl    %eax, %eax
        adcxq   %r15, %rbp
        adcxq   %rdi, %rcx
        movq    %rdx, %rax
        movq    %r10, %rdx
        mulxq   %rbx, %rdi, %r8
        movq    %rax, %rdx
        movq    %r13, -24(%rsp)
        mulxq   -32(%rsp), %r15, %r13
        adoxq   %rsi, %rdi
        adoxq   %r11, %r8
        shrq    $13, %rdi
        movq    %r12, %rdx
        xorl    %r11d, %r11d
        mulxq   -56(%rsp), %rsi, %r11
        adcxq   %r14, %rsi
        adcxq   %r9, %r11
        mulxq   %rbx, %r9, %r14
        movq    -40(%rsp), %rdx
        movq    %r11, -16(%rsp)
        movq    %r8, -8(%rsp)
        mulxq   %r10, %r11, %r8
        adoxq   %rbp, %r9
        adoxq   %rcx, %r14
        xorl    %ebp, %ebp
        mulxq   %r12, %rcx, %rbp
        adcxq   %r9, %r11
        adcxq   %r14, %r8
        adoxq   %r15, %rcx
        adoxq   %r13, %rbp
        movq    -24(%rsp), %rdx
        mulxq   %rbx, %r9, %r13
        movq    -56(%rsp), %rdx
        mulxq   -64(%rsp), %r14, %r15
        addq    %r9, %rcx
        adcq    %r13, %rbp
        addq    %r8, %rdi
        movq    %rdi, %r8
        shrq    $51, %r8
        movq    -24(%rsp), %rdx
        mulxq   -40(%rsp), %r9, %r13
        addq    %r14, %rcx
        adcq    %r15, %rbp
        movq    -32(%rsp), %rdx
        mulxq   %rbx, %rbx, %rdx
        addq    %r9, %rbx
        adcq    %rdx, %r13
        shrq    $13, %rsi
        movq    -48(%rsp), %r9
        imulq   $0x980, 16(%r9), %r14
        mulq    -64(%rsp)
        xorl    %r15d, %r15d
        adcxq   -8(%rsp), %rsi
        adoxq   %rax, %rbx
        adoxq   %rdx, %r13
        imulq   $0x980, 8(%r9), %rdx
        mulxq   %r10, %rax, %r9
        movq    %r14, %rdx
        mulxq   %r12, %r12, %r14
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen3_constants)+16(%rip), %r15
        shrxq   %r15, %r11, %r11
        addq    %rax, %rbx
        adcq    %r9, %r13
        xorl    %eax, %eax
        adcxq   %rbx, %r12
        adcxq   %r13, %r14
        adoxq   %rsi, %r8
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen3_constants)+24(%rip), %rax
        shrxq   %rax, %r8, %rbx
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen3_constants)+32(%rip), %r8
        mulxq   %r10, %r10, %rdx
        adcxq   %rcx, %r10
        adcxq   %rbp, %rdx
        addq    -16(%rsp), %rbx
        shrxq   %r15, %r12, %r12
        imulq   $19, %rbx, %rbx
        xorl    %ecx, %ecx
        adcxq   %rbx, %r12
        adoxq   %r11, %rdx
        movq    $0x7ffffffffffff, %rcx
        andq    %r12, %rcx
        shrxq   %rax, %r12, %r12
        movq    -72(%rsp), %rbx
        movq    %rcx, (%rbx)
        shrxq   %r15, %r10, %r10
        leaq    (%r14,%r12,1), %r14
        leaq    (%r10,%r14,1), %r10
        movq    %r10, %rcx
        shrq    $51, %rcx
        leaq    (%rcx,%rdx,1), %rcx
        bzhiq   %rax, %rcx, %rdx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen3_constants)+32(%rip), %rbp
        andq    %rbp, %r10
        shrq    $51, %rcx
        bzhiq   %rax, %rdi, %rdi
        movq    %r10, 8(%rbx)
        xorl    %esi, %esi
        adcxq   %rdi, %rcx
        shrxq   %rax, %rcx, %rsi
        movq    %rdx, 16(%rbx)
        adoxq   %r8, %rsi
        movq    %rsi, 32(%rbx)
        andq    %rbp, %rcx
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen3), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen3_constants):
        .quad 0x0000000000000007
        .quad 0x0000000000000006
        .quad 0x000000000000000d
        .quad 0x0000000000000033
        .quad 0x0007ffffffffffff

// void curve25519_unsaturated_mul_adx_zen5(uint64_t out[5], const uint64_t a[5], const uint64_t b[5]);
// Promises: out = a * b (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a, b: input uint64_t[5], each at most 3*2^51
// The value of x = out, a, b is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen5):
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
        movq    (%rsi), %rax
        shlq    $6, %rax
        movq    (%rdx), %rcx
        shlq    $7, %rcx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen5_constants)(%rip), %r8
        shlxq   %r8, 24(%rsi), %r9
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen5_constants)+8(%rip), %r10
        shlxq   %r10, 16(%rdx), %r11
        movq    8(%rsi), %rbx
        shlxq   %r8, %rbx, %rbx
        shlxq   %r10, 8(%rdx), %rbp
        movq    %rdx, %r12
        movq    %rbx, %rdx
        mulxq   %r11, %r13, %r14
        shlxq   %r8, 16(%rsi), %rdx
        movq    %rdi, -64(%rsp)
        movq    24(%r12), %rdi
        shlq    $7, %rdi
        mulxq   %rcx, %r10, %r8
        movq    %rcx, -56(%rsp)
        movq    32(%rsi), %rcx
        shlq    $6, %rcx
        movq    %r9, -48(%rsp)
        mulxq   %rbp, %rsi, %r9
        movq    %rdx, -40(%rsp)
        movq    %r11, %rdx
        movq    %rbx, -32(%rsp)
        movq    %rbp, -24(%rsp)
        mulxq   %rax, %rbx, %rbp
        imulq   $0x980, 32(%r12), %rdx
        addq    %r13, %rsi
        adcq    %r14, %r9
        mulxq   %rcx, %r13, %r14
        movq    %rax, -16(%rsp)
        movq    %rdx, -8(%rsp)
        mulq    %rdi
        addq    %rax, %rsi
        adcq    %rdx, %r9
        addq    %r10, %rbx
        adcq    %r8, %rbp
        movq    -24(%rsp), %rax
        mulq    -32(%rsp)
        addq    %rax, %rbx
        adcq    %rdx, %rbp
        movq    -40(%rsp), %rdx
        mulxq   %r11, %r11, %r8
        imulq   $0x980, 24(%r12), %rax
        movq    %rax, %r10
        mulq    %rcx
        addq    %rax, %rbx
        adcq    %rdx, %rbp
        addq    %r13, %rsi
        adcq    %r14, %r9
        movq    -48(%rsp), %rdx
        mulxq   -24(%rsp), %rax, %r13
        addq    %r11, %rax
        adcq    %r8, %r13
        mulxq   -56(%rsp), %r8, %r11
        addq    %rsi, %r8
        adcq    %r9, %r11
        movq    32(%r12), %rdx
        shlq    $7, %rdx
        mulxq   -16(%rsp), %rsi, %r9
        movq    %rdi, %rdx
        mulxq   -32(%rsp), %rdi, %rdx
        addq    %rdi, %rax
        adcq    %rdx, %r13
        addq    %rax, %rsi
        adcq    %r13, %r9
        shrq    $13, %r8
        movq    -8(%rsp), %rdx
        mulxq   -48(%rsp), %rax, %rdi
        addq    %rax, %rbx
        adcq    %rdi, %rbp
        mulxq   -32(%rsp), %rdi, %r13
        leaq    (%r8,%rbp,1), %rbp
        movq    -56(%rsp), %rax
        mulq    %rcx
        addq    %rax, %rsi
        adcq    %rdx, %r9
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen5_constants)+16(%rip), %r8
        shrxq   %r8, %rbp, %r14
        shrq    $13, %rsi
        addq    %rsi, %r11
        leaq    (%r14,%r11,1), %r14
        shrxq   %r8, %r14, %rsi
        imulq   $0x980, 16(%r12), %r11
        imulq   $0x980, 8(%r12), %rax
        mulq    %rcx
        addq    %rdi, %rax
        adcq    %rdx, %r13
        movq    -40(%rsp), %rdx
        mulxq   %r10, %rdi, %r12
        movq    %r11, %rdx
        mulxq   -48(%rsp), %r11, %r8
        shrq    $13, %rbx
        addq    %rax, %r11
        adcq    %r13, %r8
        leaq    (%r9,%rsi,1), %r9
        mulxq   %rcx, %rcx, %rax
        movq    %r10, %rdx
        mulxq   -48(%rsp), %rsi, %rdx
        xorl    %r10d, %r10d
        adcxq   %rsi, %rcx
        adcxq   %rdx, %rax
        addq    %rdi, %r11
        adcq    %r12, %r8
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen5_constants)+24(%rip), %rsi
        andq    %rsi, %r14
        movq    -32(%rsp), %rdx
        mulxq   -56(%rsp), %rdi, %r10
        leaq    (%r9,%r9,8), %r12
        leaq    (%r9,%r12,2), %r12
        movq    -40(%rsp), %rdx
        mulxq   -8(%rsp), %r9, %rdx
        adcxq   %r9, %rcx
        adcxq   %rdx, %rax
        movq    -56(%rsp), %rdx
        mulxq   -16(%rsp), %r9, %rdx
        adoxq   %r9, %r11
        adoxq   %rdx, %r8
        movq    -16(%rsp), %rdx
        mulxq   -24(%rsp), %r9, %rdx
        shrq    $13, %r11
        leaq    (%r12,%r11,1), %r12
        addq    %rcx, %r9
        adcq    %rax, %rdx
        addq    %rdi, %r9
        adcq    %r10, %rdx
        shrq    $13, %r9
        leaq    (%r8,%r9,1), %r8
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen5_constants)+16(%rip), %rax
        shrxq   %rax, %r12, %rcx
        leaq    (%r8,%rcx,1), %r8
        shrxq   %rax, %r8, %rcx
        andq    %rsi, %rbp
        andq    %rsi, %r12
        leaq    (%rbx,%rdx,1), %rbx
        addq    %rcx, %rbx
        movq    %rbx, %rcx
        shrq    $51, %rcx
        addq    %rcx, %rbp
        andq    %rsi, %rbx
        movq    -64(%rsp), %rcx
        movq    %r12, (%rcx)
        movq    %rbp, %rdx
        shrq    $51, %rdx
        bzhiq   %rax, %rbp, %rbp
        andq    %rsi, %r8
        adcxq   %r14, %rdx
        movq    %rdx, 32(%rcx)
        movq    %r8, 8(%rcx)
        movq    %rbp, 24(%rcx)
        movq    %rbx, 16(%rcx)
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen5), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_mul_adx_zen5_constants):
        .quad 0x0000000000000006
        .quad 0x0000000000000007
        .quad 0x0000000000000033
        .quad 0x0007ffffffffffff

// void curve25519_unsaturated_square_adx(uint64_t out[5], const uint64_t a[5]);
// Promises: out = a * a (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a: input uint64_t[5], each at most 3*2^51
// The value of x = out, a is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx):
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
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)(%rip), %rax
        shlxq   %rax, 8(%rsi), %rdx
        movq    8(%rsi), %rcx
        shlq    $7, %rcx
        mulxq   %rcx, %r8, %r9
        movq    16(%rsi), %rdx
        shlq    $7, %rdx
        movq    (%rsi), %r10
        shlq    $7, %r10
        mulxq   %r10, %r11, %rbx
        movq    16(%rsi), %rbp
        shlxq   %rax, %rbp, %rbp
        imulq   $0x980, 32(%rsi), %r12
        mulxq   %rcx, %r13, %r14
        movq    %rdi, -16(%rsp)
        shlxq   %rax, 32(%rsi), %rdi
        movq    %rdx, -8(%rsp)
        movq    %r12, %rdx
        mulxq   %rdi, %rdi, %rax
        addq    %r11, %r8
        adcq    %rbx, %r9
        movq    24(%rsi), %rdx
        shlq    $7, %rdx
        mulxq   %r10, %rbx, %r11
        addq    %rbx, %r13
        adcq    %r11, %r14
        mulxq   %r12, %rbx, %r11
        addq    %r13, %rdi
        adcq    %r14, %rax
        mulxq   %rcx, %r13, %r14
        addq    %r8, %rbx
        adcq    %r9, %r11
        movq    %rbp, %rdx
        mulxq   -8(%rsp), %rbp, %rdx
        movq    32(%rsi), %r8
        shlq    $7, %r8
        addq    %rbp, %r13
        adcq    %rdx, %r14
        shrq    $13, %rdi
        movq    %r10, %rdx
        mulxq   %r8, %r8, %rbp
        addq    %r8, %r13
        adcq    %rbp, %r14
        addq    %r11, %rdi
        shrq    $13, %r13
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+8(%rip), %rbp
        shrxq   %rbp, %rdi, %r8
        mulxq   %rcx, %r9, %r11
        addq    %r13, %rax
        movq    %r12, %rdx
        mulxq   -8(%rsp), %r12, %r13
        addq    %r8, %rax
        shrxq   %rbp, %rax, %r8
        addq    %r14, %r8
        mulxq   %rcx, %rcx, %r14
        movq    (%rsi), %rdx
        shlq    $6, %rdx
        addq    %r9, %r12
        adcq    %r11, %r13
        mulxq   %r10, %r10, %r9
        imulq   $0x980, 24(%rsi), %rdx
        movq    24(%rsi), %r11
        shlq    $6, %r11
        mulxq   %r11, %r11, %rsi
        addq    %r12, %r11
        adcq    %r13, %rsi
        mulxq   -8(%rsp), %r12, %rdx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+16(%rip), %r13
        shrxq   %r13, %r11, %r11
        addq    %rcx, %r10
        adcq    %r14, %r9
        addq    %r10, %r12
        adcq    %r9, %rdx
        shrq    $13, %r12
        leaq    (%r8,%r8,8), %rcx
        leaq    (%r8,%rcx,2), %rcx
        leaq    (%rcx,%r12,1), %rcx
        leaq    (%r11,%rdx,1), %r11
        shrxq   %rbp, %rcx, %rdx
        leaq    (%rdx,%r11,1), %rdx
        shrxq   %rbp, %rdx, %r8
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+24(%rip), %rdi
        shrxq   %r13, %rbx, %rbx
        adcxq   %rbx, %rsi
        bzhiq   %rbp, %rax, %rax
        bzhiq   %rbp, %rdx, %rdx
        addq    %rsi, %r8
        shrxq   %rbp, %r8, %rbx
        leaq    (%rbx,%rdi,1), %rbx
        bzhiq   %rbp, %rbx, %rsi
        movq    -16(%rsp), %rdi
        movq    %rdx, 8(%rdi)
        bzhiq   %rbp, %r8, %r8
        shrxq   %rbp, %rbx, %rbx
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants)+24(%rip), %rcx
        movq    %rcx, (%rdi)
        adcxq   %rax, %rbx
        movq    %r8, 16(%rdi)
        movq    %rbx, 32(%rdi)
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_constants):
        .quad 0x0000000000000006
        .quad 0x0000000000000033
        .quad 0x000000000000000d
        .quad 0x0007ffffffffffff

// void curve25519_unsaturated_square_adx_zen3(uint64_t out[5], const uint64_t a[5]);
// Promises: out = a * a (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a: input uint64_t[5], each at most 3*2^51
// The value of x = out, a is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen3):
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
        movq    (%rsi), %rax
        shlq    $7, %rax
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen3_constants)(%rip), %rcx
        shlxq   %rcx, 24(%rsi), %rdx
        movq    32(%rsi), %r8
        imulq   $0x980, %r8, %r9
        mulxq   %r9, %r10, %r11
        movq    16(%rsi), %rbx
        shlxq   %rcx, %rbx, %rbp
        movq    %rdx, %r12
        movq    %rbp, %rdx
        mulxq   %rax, %r13, %r14
        shlq    $7, %r8
        shlxq   %rcx, 8(%rsi), %r15
        movq    8(%rsi), %rcx
        shlq    $6, %rcx
        movq    %rax, %rdx
        movq    %rdi, -16(%rsp)
        xorl    %edi, %edi
        mulxq   %r8, %r8, %rdi
        adcxq   %r13, %r10
        adcxq   %r14, %r11
        movq    %r15, %rdx
        mulxq   %rbp, %r13, %r14
        mulxq   %rcx, %rcx, %rbx
        adoxq   %r10, %rcx
        adoxq   %r11, %rbx
        movq    %rax, %rdx
        mulxq   %r12, %r10, %r11
        clc
        adcxq   %r13, %r10
        adcxq   %r14, %r11
        movq    32(%rsi), %rdx
        shlq    $6, %rdx
        mulxq   %r9, %r13, %rdx
        addq    %r13, %r10
        adcq    %rdx, %r11
        movq    %r15, %rdx
        mulxq   %r12, %r12, %r13
        shrq    $13, %r10
        movq    16(%rsi), %rdx
        shlq    $6, %rdx
        mulxq   %rbp, %r14, %rdx
        clc
        adcxq   %rbx, %r10
        movl    $51, %ebx
        movq    %r15, -8(%rsp)
        shrxq   %rbx, %r10, %r15
        addq    %r12, %r8
        adcq    %r13, %rdi
        addq    %r14, %r8
        adcq    %rdx, %rdi
        xorl    %r12d, %r12d
        adcxq   %r15, %r11
        shrq    $13, %r8
        movq    24(%rsi), %r12
        shlq    $6, %r12
        clc
        adcxq   %r11, %r8
        shrxq   %rbx, %r8, %r11
        movq    24(%rsi), %r13
        imulq   $0x980, %r13, %rdx
        mulxq   %rbp, %r13, %r14
        mulxq   %r12, %r12, %r15
        movq    (%rsi), %rdx
        shlq    $6, %rdx
        mulxq   %rax, %rsi, %rdx
        addq    %rsi, %r13
        adcq    %rdx, %r14
        bzhiq   %rbx, %r8, %r8
        addq    %r11, %rdi
        movq    %r9, %rdx
        mulxq   %rbp, %rbp, %rsi
        movl    $13, %r9d
        shrxq   %r9, %rcx, %rcx
        mulxq   -8(%rsp), %r11, %rdx
        addq    %r11, %r13
        adcq    %rdx, %r14
        shrxq   %r9, %r13, %r13
        addq    %r12, %rbp
        adcq    %r15, %rsi
        imulq   $19, %rdi, %rdi
        mulq    -8(%rsp)
        addq    %rax, %rbp
        adcq    %rdx, %rsi
        shrq    $13, %rbp
        leaq    (%r14,%rbp,1), %r14
        addq    %rdi, %r13
        shrxq   %rbx, %r13, %rax
        addq    %r14, %rax
        bzhiq   %rbx, %r13, %r13
        movq    -16(%rsp), %rdx
        movq    %r13, (%rdx)
        addq    %rcx, %rsi
        shrxq   %rbx, %rax, %rcx
        leaq    (%rcx,%rsi,1), %rcx
        shrxq   %rbx, %rcx, %rbp
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen3_constants)+8(%rip), %rsi
        andq    %rsi, %rcx
        andq    %rsi, %r10
        addq    %r10, %rbp
        bzhiq   %rbx, %rax, %rax
        movq    %rax, 8(%rdx)
        andq    %rbp, %rsi
        shrxq   %rbx, %rbp, %rbp
        movq    %rcx, 16(%rdx)
        leaq    (%r8,%rbp,1), %r8
        movq    %r8, 32(%rdx)
        movq    %rsi, 24(%rdx)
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen3), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen3_constants):
        .quad 0x0000000000000007
        .quad 0x0007ffffffffffff

// void curve25519_unsaturated_square_adx_zen5(uint64_t out[5], const uint64_t a[5]);
// Promises: out = a * a (mod p)
// p = 2^255 - 19
// out: output uint64_t[5], each at most 2^51
// a: input uint64_t[5], each at most 3*2^51
// The value of x = out, a is x[0] + x[1]*2^51 + ... + x[4]*2^204
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen5):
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
        movl    $6, %eax
        shlxq   %rax, 8(%rsi), %rdx
        movq    8(%rsi), %rcx
        shlq    $7, %rcx
        mulxq   %rcx, %r8, %r9
        movq    (%rsi), %r10
        shlq    $7, %r10
        movq    16(%rsi), %rdx
        shlq    $7, %rdx
        mulxq   %rcx, %r11, %rbx
        mulxq   %r10, %rbp, %r12
        imulq   $0x980, 32(%rsi), %r13
        shlxq   %rax, 32(%rsi), %r14
        movq    %rdi, -16(%rsp)
        movq    16(%rsi), %rdi
        shlq    $6, %rdi
        movq    %rdx, -8(%rsp)
        movq    %r13, %rdx
        mulxq   %r14, %r14, %rax
        movq    24(%rsi), %rdx
        shlq    $7, %rdx
        addq    %rbp, %r8
        adcq    %r12, %r9
        mulxq   %r10, %rbp, %r12
        addq    %rbp, %r11
        adcq    %r12, %rbx
        mulxq   %r13, %rbp, %r12
        addq    %rbp, %r8
        adcq    %r12, %r9
        mulxq   %rcx, %rbp, %r12
        addq    %r14, %r11
        adcq    %rax, %rbx
        movq    -8(%rsp), %rdx
        mulxq   %rdi, %rdi, %rax
        addq    %rbp, %rdi
        adcq    %r12, %rax
        shrq    $13, %r11
        addq    %r11, %r9
        movq    32(%rsi), %rbp
        shlq    $7, %rbp
        movq    %r9, %r11
        shrq    $51, %r11
        movq    %r10, %rdx
        mulxq   %rbp, %rbp, %r10
        movq    24(%rsi), %r12
        shlq    $6, %r12
        movq    (%rsi), %r14
        shlq    $6, %r14
        addq    %rbp, %rdi
        adcq    %r10, %rax
        mulxq   %r14, %r14, %rbp
        shrq    $13, %rdi
        addq    %rdi, %rbx
        mulxq   %rcx, %rdi, %r10
        leaq    (%rbx,%r11,1), %rbx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants)(%rip), %r11
        shrxq   %r11, %rbx, %rdx
        leaq    (%rdx,%rax,1), %rdx
        movq    %r13, %rax
        movq    %rdx, %r11
        mulq    %rcx
        addq    %r14, %rax
        adcq    %rdx, %rbp
        imulq   $0x980, 24(%rsi), %rdx
        mulxq   -8(%rsp), %rcx, %rsi
        addq    %rax, %rcx
        adcq    %rbp, %rsi
        leaq    (%r11,%r11,8), %rax
        leaq    (%r11,%rax,2), %rax
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants)+8(%rip), %rbp
        shrxq   %rbp, %rcx, %rcx
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants)+16(%rip), %r9
        mulxq   %r12, %r12, %r11
        movq    %r13, %rdx
        mulxq   -8(%rsp), %r13, %rdx
        addq    %rdi, %r13
        adcq    %r10, %rdx
        shrxq   %rbp, %r8, %r8
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants)+16(%rip), %rbx
        adcxq   %rax, %rcx
        adoxq   %r12, %r13
        adoxq   %r11, %rdx
        movq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants)(%rip), %rax
        shrxq   %rax, %rcx, %rdi
        shrxq   %rbp, %r13, %r13
        addq    %r13, %rsi
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants)+16(%rip), %rcx
        addq    %rsi, %rdi
        shrxq   %rax, %rdi, %rbp
        andq    FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants)+16(%rip), %rdi
        addq    %r8, %rdx
        leaq    (%rdx,%rbp,1), %rdx
        bzhiq   %rax, %rdx, %rbp
        movq    -16(%rsp), %rsi
        movq    %rcx, (%rsi)
        movq    %rbp, 16(%rsi)
        shrq    $51, %rdx
        leaq    (%rdx,%r9,1), %rdx
        movq    %rdi, 8(%rsi)
        bzhiq   %rax, %rdx, %rcx
        shrxq   %rax, %rdx, %rdx
        movq    %rcx, 24(%rsi)
        addq    %rbx, %rdx
        movq    %rdx, 32(%rsi)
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
        .type FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen5), .-FIELDSMITH_SYMBOL(curve25519_unsaturated_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(curve25519_unsaturated_square_adx_zen5_constants):
        .quad 0x0000000000000033
        .quad 0x000000000000000d
        .quad 0x0007ffffffffffff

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
