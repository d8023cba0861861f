// p384: arithmetic modulo p = 2^384 - 2^128 - 2^96 + 2^32 - 1, in the montgomery representation (6 limbs).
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

// void p384_mul_adx(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^384 - 2^128 - 2^96 + 2^32 - 1
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p384_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p384_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p384_mul_adx):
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
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   (%rsi), %rcx, %r8
        mulxq   8(%rsi), %r9, %r10
        addq    %r8, %r9
        mulxq   16(%rsi), %r8, %r11
        adcq    %r10, %r8
        mulxq   24(%rsi), %r10, %rbx
        mulxq   32(%rsi), %rbp, %r12
        adcxq   %r10, %r11
        adcxq   %rbx, %rbp
        mulxq   40(%rsi), %rbx, %rdx
        adcxq   %rbx, %r12
        movl    $32, %ebx
        shlxq   %rbx, %rcx, %r10
        adcq    $0, %rdx
        addq    %r10, %rcx
        shrxq   %rbx, %rcx, %r13
        sbbq    %r13, %r10
        sbbq    $0, %r13
        addq    %rcx, %r13
        movq    %rdi, -72(%rsp)
        sbbq    %rdi, %rdi
        subq    %r10, %r9
        sbbq    %r13, %r8
        sbbq    $0, %rdi
        movq    %rdx, %r10
        movq    8(%rax), %rdx
        movq    %rcx, -64(%rsp)
        xorl    %ecx, %ecx
        mulxq   (%rsi), %r13, %rcx
        adoxq   %r13, %r9
        mulxq   8(%rsi), %r13, %rbx
        adoxq   %r13, %r8
        adcxq   %r8, %rcx
        mulxq   16(%rsi), %r8, %r13
        adoxq   %r11, %r8
        adcxq   %r8, %rbx
        mulxq   24(%rsi), %r8, %r11
        adoxq   %r8, %rbp
        movq    %rax, -56(%rsp)
        mulxq   32(%rsi), %r8, %rax
        adcxq   %rbp, %r13
        adoxq   %r8, %r12
        adcxq   %r12, %r11
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rbp
        shlxq   %rbp, %r9, %r8
        mulxq   40(%rsi), %r12, %rdx
        adoxq   %r12, %r10
        adcxq   %r10, %rax
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rdx
        adcq    $0, %rdx
        addq    %r8, %r9
        shrxq   %rbp, %r9, %r10
        sbbq    %r10, %r8
        sbbq    %rdi, %r10
        addq    %r9, %r10
        sbbq    %rdi, %rdi
        subq    %r8, %rcx
        sbbq    %r10, %rbx
        movq    %rdx, %r8
        movq    -56(%rsp), %r10
        movq    16(%r10), %rdx
        movq    %r9, -48(%rsp)
        mulxq   (%rsi), %r12, %r9
        mulxq   8(%rsi), %rbp, %r10
        sbbq    $0, %rdi
        addq    %r12, %rcx
        adcq    %rbx, %rbp
        mulxq   16(%rsi), %rbx, %r12
        adcq    %rbx, %r13
        movq    %rdi, -40(%rsp)
        mulxq   24(%rsi), %rbx, %rdi
        adcq    %r11, %rbx
        movq    %rcx, -32(%rsp)
        mulxq   32(%rsi), %r11, %rcx
        adcxq   %r11, %rax
        mulxq   40(%rsi), %r11, %rdx
        adcxq   %r11, %r8
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rdx
        addq    %r9, %rbp
        adcxq   %r13, %r10
        adcxq   %rbx, %r12
        adcq    %rax, %rdi
        movl    $32, %eax
        shlxq   %rax, -32(%rsp), %rbx
        adcq    %r8, %rcx
        adcq    $0, %rdx
        movq    -32(%rsp), %r8
        addq    %rbx, %r8
        shrxq   %rax, %r8, %r9
        sbbq    %r9, %rbx
        sbbq    -40(%rsp), %r9
        addq    %r8, %r9
        sbbq    %r11, %r11
        subq    %rbx, %rbp
        sbbq    %r9, %r10
        sbbq    $0, %r11
        movq    %rdx, %rbx
        movq    -56(%rsp), %r9
        movq    24(%r9), %rdx
        movq    %r8, -40(%rsp)
        mulxq   8(%rsi), %r13, %r8
        xorl    %r9d, %r9d
        mulxq   (%rsi), %rax, %r9
        adoxq   %rbp, %rax
        adoxq   %r10, %r13
        adcxq   %r13, %r9
        movq    16(%rsi), %rbp
        mulxq   %rbp, %r10, %r13
        adoxq   %r12, %r10
        mulxq   24(%rsi), %r12, %rbp
        adcxq   %r10, %r8
        adoxq   %r12, %rdi
        adcxq   %rdi, %r13
        mulxq   32(%rsi), %rdi, %r10
        adoxq   %rcx, %rdi
        movq    40(%rsi), %rcx
        mulxq   %rcx, %r12, %rdx
        adcxq   %rbp, %rdi
        adoxq   %r12, %rbx
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rdx
        adcxq   %r10, %rbx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rbp
        shlxq   %rbp, %rax, %r10
        adcq    $0, %rdx
        addq    %r10, %rax
        shrxq   %rbp, %rax, %r12
        sbbq    %r12, %r10
        sbbq    %r11, %r12
        addq    %rax, %r12
        sbbq    %r11, %r11
        subq    %r10, %r9
        sbbq    %r12, %r8
        sbbq    $0, %r11
        movq    %rdx, %r10
        movq    (%rsi), %rdx
        movq    -56(%rsp), %r12
        movq    %rax, -32(%rsp)
        xorl    %eax, %eax
        mulxq   32(%r12), %rbp, %rax
        adoxq   %rbp, %r9
        movq    32(%r12), %rdx
        mulxq   8(%rsi), %rbp, %rcx
        adoxq   %rbp, %r8
        mulxq   16(%rsi), %rbp, %r12
        adcxq   %rax, %r8
        adoxq   %r13, %rbp
        mulxq   24(%rsi), %rax, %r13
        adcxq   %rbp, %rcx
        adoxq   %rdi, %rax
        adcxq   %rax, %r12
        mulxq   40(%rsi), %rax, %rbp
        mulxq   32(%rsi), %rdi, %rdx
        adoxq   %rbx, %rdi
        adcxq   %rdi, %r13
        adoxq   %r10, %rax
        movl    $0, %ebx
        adoxq   %rbx, %rbp
        adcxq   %rdx, %rax
        adcxq   %rbx, %rbp
        movq    %r9, %rdi
        shlq    $32, %rdi
        addq    %rdi, %r9
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r10
        shrxq   %r10, %r9, %rdx
        sbbq    %rdx, %rdi
        sbbq    %r11, %rdx
        addq    %r9, %rdx
        sbbq    %r11, %r11
        subq    %rdi, %r8
        movq    %rdx, %rdi
        movq    -56(%rsp), %r10
        movq    40(%r10), %rdx
        movq    %r9, -24(%rsp)
        mulxq   8(%rsi), %r9, %rbx
        sbbq    %rdi, %rcx
        sbbq    $0, %r11
        mulxq   (%rsi), %rdi, %r10
        addq    %r8, %rdi
        movq    16(%rsi), %r8
        movq    %r11, -56(%rsp)
        mulxq   %r8, %r8, %r11
        movq    %rdi, -16(%rsp)
        movq    %r11, -8(%rsp)
        mulxq   24(%rsi), %rdi, %r11
        adcxq   %rcx, %r9
        adcxq   %r8, %r12
        adcq    %rdi, %r13
        mulxq   32(%rsi), %rcx, %rdi
        mulxq   40(%rsi), %r8, %rdx
        adcq    %rcx, %rax
        adcxq   %r8, %rbp
        adcq    $0, %rdx
        addq    %r10, %r9
        adcq    %r12, %rbx
        adcxq   -8(%rsp), %r13
        adcq    %rax, %r11
        adcq    %rbp, %rdi
        adcq    $0, %rdx
        movq    -16(%rsp), %rax
        shlq    $32, %rax
        movq    -16(%rsp), %rcx
        addq    %rax, %rcx
        movl    $32, %ebp
        shrxq   %rbp, %rcx, %rsi
        sbbq    %rsi, %rax
        sbbq    -56(%rsp), %rsi
        xorl    %ebp, %ebp
        adcxq   %rcx, %rsi
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %r8
        sbbq    $0, %r8
        subq    %rax, %r9
        sbbq    %rsi, %rbx
        sbbq    $0, %r8
        sbbq    %rax, %rax
        addq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %r9
        movl    $0xffffffff, %esi
        adcxq   %rsi, %rbx
        adcxq   %r13, %r8
        adcxq   %rax, %r11
        adcq    %rax, %rdi
        adcq    %rax, %rdx
        addq    -64(%rsp), %r9
        adcxq   -48(%rsp), %rbx
        adcq    -40(%rsp), %r8
        adcq    -32(%rsp), %r11
        adcq    -24(%rsp), %rdi
        adcxq   %rcx, %rdx
        cmovncq FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %rbp
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rax
        cmovcq  FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rax
        cmovcq  FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rsi
        subq    %rax, %r9
        sbbq    %rsi, %rbx
        sbbq    %rbp, %r8
        sbbq    $0, %r11
        sbbq    $0, %rdi
        movq    -72(%rsp), %rax
        movq    %r11, 24(%rax)
        movq    %rdi, 32(%rax)
        sbbq    $0, %rdx
        movq    %rdx, 40(%rax)
        movq    %rbx, 8(%rax)
        movq    %r8, 16(%rax)
        movq    %r9, (%rax)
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
        .type FIELDSMITH_SYMBOL(p384_mul_adx), @function
        .size FIELDSMITH_SYMBOL(p384_mul_adx), .-FIELDSMITH_SYMBOL(p384_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_mul_adx_constants):
        .quad 0x0000000000000020
        .quad 0x0000000000000000
        .quad 0x0000000000000001
        .quad 0xffffffff00000001

// void p384_mul_adx_zen3(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^384 - 2^128 - 2^96 + 2^32 - 1
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p384_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p384_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p384_mul_adx_zen3):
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
        movq    40(%rsi), %r10
        mulxq   %r10, %r11, %rbx
        movq    8(%rsi), %rbp
        xorl    %r13d, %r13d
        mulxq   %rbp, %r12, %r13
        adoxq   %r12, %r9
        movq    16(%rsi), %r12
        mulxq   %r12, %r14, %r15
        movq    %rdi, -56(%rsp)
        movq    24(%rsi), %rdi
        movq    %r8, -48(%rsp)
        mulxq   %rdi, %r8, %r10
        adoxq   %r14, %r13
        movq    32(%rsi), %r14
        mulxq   %r14, %rdi, %rdx
        adoxq   %r15, %r8
        adoxq   %r10, %rdi
        adoxq   %rdx, %r11
        movq    8(%rax), %rdx
        mulxq   %rcx, %r10, %r15
        adcxq   %r10, %r9
        movl    $0, %r10d
        adoxq   %r10, %rbx
        movq    %r9, -40(%rsp)
        mulxq   %rbp, %r9, %r10
        adcq    %r9, %r13
        movl    $1, %r9d
        decl    %r9d
        adoxq   %r15, %r13
        mulxq   %r12, %r15, %r9
        adcxq   %r15, %r8
        movq    24(%rsi), %r15
        mulxq   %r15, %r12, %rcx
        adoxq   %r10, %r8
        adcxq   %rdi, %r12
        adoxq   %r9, %r12
        mulxq   %r14, %rdi, %r9
        mulxq   40(%rsi), %r10, %rdx
        adcxq   %rdi, %r11
        movq    %rdx, %rdi
        movq    16(%rax), %rdx
        mulxq   %rbp, %r14, %r15
        adcxq   %r10, %rbx
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %rdi
        adoxq   %rcx, %r11
        mulxq   (%rsi), %rcx, %r10
        adoxq   %rbx, %r9
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %rdi
        xorl    %ebp, %ebp
        mulxq   16(%rsi), %rbx, %rbp
        adoxq   %r13, %rcx
        adoxq   %r8, %r14
        adoxq   %r12, %rbx
        mulxq   24(%rsi), %r8, %r12
        movq    %rcx, -32(%rsp)
        mulxq   32(%rsi), %r13, %rcx
        adoxq   %r8, %r11
        adoxq   %r13, %r9
        mulxq   40(%rsi), %r8, %r13
        adcxq   %r14, %r10
        adcxq   %r15, %rbx
        adcxq   %r11, %rbp
        movq    24(%rax), %rdx
        mulxq   24(%rsi), %r11, %r14
        adcxq   %r12, %r9
        adoxq   %r8, %rdi
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %r13
        adcq    %rdi, %rcx
        mulxq   (%rsi), %rdi, %r8
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %r13
        xorl    %r12d, %r12d
        adcxq   %rdi, %r10
        mulxq   8(%rsi), %rdi, %r15
        adcxq   %rbx, %rdi
        adoxq   %rdi, %r8
        mulxq   16(%rsi), %rbx, %rdi
        adcxq   %rbp, %rbx
        adcxq   %r9, %r11
        adoxq   %r15, %rbx
        mulxq   32(%rsi), %rbp, %r9
        adcxq   %rcx, %rbp
        movq    40(%rsi), %rdx
        mulxq   40(%rax), %rcx, %r15
        adoxq   %r11, %rdi
        movq    %r10, -24(%rsp)
        mulxq   24(%rax), %r11, %r10
        adoxq   %rbp, %r14
        adcxq   %r13, %r11
        adcxq   %r12, %r10
        adoxq   %r11, %r9
        movq    32(%rax), %rdx
        mulxq   (%rsi), %rbp, %r11
        adoxq   %r12, %r10
        xorl    %r12d, %r12d
        adoxq   %rbp, %r8
        mulxq   8(%rsi), %rbp, %r13
        adoxq   %rbp, %rbx
        adcxq   %rbx, %r11
        mulxq   16(%rsi), %rbx, %rbp
        adoxq   %rbx, %rdi
        adcxq   %rdi, %r13
        mulxq   24(%rsi), %rbx, %rdi
        adoxq   %r14, %rbx
        mulxq   32(%rsi), %r14, %r12
        adcxq   %rbx, %rbp
        adoxq   %r14, %r9
        adcxq   %rdi, %r9
        mulxq   40(%rsi), %rbx, %rdi
        adoxq   %r10, %rbx
        adcxq   %r12, %rbx
        movq    40(%rax), %rdx
        mulxq   8(%rsi), %r10, %r12
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %rdi
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %rdi
        movq    (%rsi), %r14
        xorl    %eax, %eax
        mulxq   %r14, %r14, %rax
        adoxq   %r11, %r14
        adoxq   %r10, %r13
        mulxq   16(%rsi), %r10, %r11
        adoxq   %r10, %rbp
        movq    32(%rsi), %r10
        movq    %r14, -16(%rsp)
        mulxq   %r10, %r10, %r14
        movq    %r8, -8(%rsp)
        mulxq   24(%rsi), %r8, %rdx
        adoxq   %r9, %r8
        adoxq   %r10, %rbx
        adoxq   %rcx, %rdi
        adcxq   %rax, %r13
        adcxq   %rbp, %r12
        adcxq   %r8, %r11
        adcxq   %rdx, %rbx
        adcxq   %rdi, %r14
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %rax
        adoxq   %rax, %r15
        adcq    $0, %r15
        movq    -40(%rsp), %rcx
        imulq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+8(%rip), %rcx
        addq    -48(%rsp), %rcx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+8(%rip), %rdx
        mulxq   -48(%rsp), %rax, %rbp
        movq    %rax, %rsi
        mulq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+16(%rip)
        addq    %rbp, %rcx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+24(%rip), %rax
        movq    %rdx, %rbp
        mulq    %rsi
        movq    %rdx, %rdi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+16(%rip), %r8, %r9
        addq    %rax, %rbp
        adcxq   %rsi, %rdi
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %rax
        adcq    $0, %rax
        xorl    %r10d, %r10d
        adoxq   %rbp, %r8
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+24(%rip), %rbp, %r8
        adoxq   %rdi, %rbp
        adoxq   %rcx, %rax
        adcxq   %r9, %rbp
        adoxq   %r10, %r10
        adcxq   %rax, %r8
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %r10
        movq    -32(%rsp), %rax
        subq    %rbp, %rax
        movq    -24(%rsp), %rbp
        sbbq    %r8, %rbp
        movq    -8(%rsp), %rdi
        sbbq    %r10, %rdi
        movq    -16(%rsp), %r8
        sbbq    $0, %r8
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %rax, %r9, %r10
        movq    %r9, %rdx
        movq    %r15, -48(%rsp)
        movq    %r14, -40(%rsp)
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+24(%rip), %r15, %r14
        sbbq    $0, %rsi
        sbbq    $0, %rcx
        imulq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+8(%rip), %rbp
        movq    %rbx, -32(%rsp)
        xorl    %ebx, %ebx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+16(%rip), %rbx, %rbx
        adcxq   %r15, %rbx
        adoxq   %r10, %rax
        leaq    (%rax,%rbp,1), %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+16(%rip), %rax, %rbp
        movl    $1, %r10d
        decl    %r10d
        adoxq   %rbx, %rax
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+24(%rip), %rax, %rbx
        adcxq   %r9, %r14
        adoxq   %rax, %r14
        movq    %r10, %rax
        adcxq   %rax, %rax
        adoxq   %rdx, %rax
        seto    %r10b
        addq    %r14, %rbp
        adcxq   %rbx, %rax
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %r10
        subq    %rbp, %rdi
        sbbq    %rax, %r8
        sbbq    %r10, %rsi
        sbbq    $0, %rcx
        sbbq    $0, %r9
        sbbq    $0, %rdx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+8(%rip), %rax
        imulq   %rax, %r8
        addq    %rdi, %r8
        movq    %rdx, %rbx
        movq    %rdi, %rdx
        mulxq   %rax, %rax, %rdx
        leaq    (%r8,%rdx,1), %r8
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+16(%rip), %rdx
        mulxq   %rax, %rbp, %rbp
        mulxq   %r8, %rdi, %r10
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+24(%rip), %rdx
        xorl    %r15d, %r15d
        mulxq   %rax, %r14, %r15
        adcxq   %r14, %rbp
        adoxq   %rdi, %rbp
        adcxq   %rax, %r15
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)(%rip), %rbp
        adcxq   %rbp, %rbp
        mulxq   %r8, %rdi, %r14
        adoxq   %r15, %rdi
        clc
        adcxq   %rdi, %r10
        adoxq   %r8, %rbp
        movl    $0, %edi
        adoxq   %rdi, %rdi
        adcq    %r14, %rbp
        adcq    $0, %rdi
        subq    %r10, %rsi
        sbbq    %rbp, %rcx
        sbbq    %rdi, %r9
        sbbq    $0, %rbx
        sbbq    $0, %rax
        sbbq    $0, %r8
        xorl    %ebp, %ebp
        adcxq   %rsi, %r13
        adcq    %r12, %rcx
        adcq    %r11, %r9
        adcq    -32(%rsp), %rbx
        adcq    -40(%rsp), %rax
        adcxq   -48(%rsp), %r8
        setc    %bpl
        movq    %r13, %rsi
        subq    %rdx, %rsi
        movq    %rcx, %rdx
        sbbq    FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants)+32(%rip), %rdx
        movq    %r9, %rdi
        sbbq    $-2, %rdi
        movq    %rbx, %r10
        sbbq    $-1, %r10
        movq    %rax, %r11
        sbbq    $-1, %r11
        movq    %r8, %r12
        sbbq    $-1, %r12
        sbbq    $0, %rbp
        cmovcq  %r8, %r12
        cmovcq  %r13, %rsi
        movq    -56(%rsp), %rbp
        movq    %r12, 40(%rbp)
        cmovcq  %rax, %r11
        movq    %rsi, (%rbp)
        cmovcq  %rbx, %r10
        movq    %r10, 24(%rbp)
        cmovncq %rdi, %r9
        cmovcq  %rcx, %rdx
        movq    %rdx, 8(%rbp)
        movq    %r9, 16(%rbp)
        movq    %r11, 32(%rbp)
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
        .type FIELDSMITH_SYMBOL(p384_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p384_mul_adx_zen3), .-FIELDSMITH_SYMBOL(p384_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_mul_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x0000000100000001
        .quad 0xffffffff00000001
        .quad 0x00000000ffffffff
        .quad 0xffffffff00000000

// void p384_mul_adx_zen5(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 2^384 - 2^128 - 2^96 + 2^32 - 1
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(p384_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p384_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(p384_mul_adx_zen5):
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
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   8(%rsi), %rcx, %r8
        mulxq   (%rsi), %r9, %r10
        addq    %rcx, %r10
        mulxq   16(%rsi), %rcx, %r11
        adcq    %rcx, %r8
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)(%rip), %rcx
        shlxq   %rcx, %r9, %rbx
        mulxq   32(%rsi), %rbp, %r12
        movq    %rdi, -48(%rsp)
        mulxq   24(%rsi), %r13, %rdi
        adcq    %r11, %r13
        adcq    %rdi, %rbp
        mulxq   40(%rsi), %rdi, %rdx
        adcq    %r12, %rdi
        adcq    $0, %rdx
        xorl    %r11d, %r11d
        adcxq   %rbx, %r9
        shrxq   %rcx, %r9, %r12
        sbbq    %r12, %rbx
        sbbq    $0, %r12
        addq    %r9, %r12
        movq    %r9, -40(%rsp)
        sbbq    %r9, %r9
        subq    %rbx, %r10
        sbbq    %r12, %r8
        sbbq    $0, %r9
        movq    %rdx, %rbx
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r12, %rcx
        xorl    %r11d, %r11d
        adcxq   %r12, %r10
        mulxq   8(%rsi), %r12, %r11
        adcxq   %r8, %r12
        adoxq   %rcx, %r12
        mulxq   16(%rsi), %rcx, %r8
        adcxq   %rcx, %r13
        adoxq   %r11, %r13
        mulxq   24(%rsi), %rcx, %r11
        adcxq   %rcx, %rbp
        adoxq   %r8, %rbp
        mulxq   32(%rsi), %rcx, %r8
        adcxq   %rcx, %rdi
        mulxq   40(%rsi), %rcx, %rdx
        adcxq   %rcx, %rbx
        adoxq   %r11, %rdi
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        adoxq   %r8, %rbx
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        movq    %r10, %rcx
        shlq    $32, %rcx
        xorl    %r8d, %r8d
        adcxq   %rcx, %r10
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)(%rip), %r11
        shrxq   %r11, %r10, %r8
        sbbq    %r8, %rcx
        sbbq    %r9, %r8
        xorl    %r9d, %r9d
        adcxq   %r10, %r8
        movq    %r10, -32(%rsp)
        sbbq    %r10, %r10
        subq    %rcx, %r12
        sbbq    %r8, %r13
        sbbq    $0, %r10
        movq    %rdx, %rcx
        movq    16(%rax), %rdx
        mulxq   (%rsi), %r8, %r11
        xorl    %r9d, %r9d
        adcxq   %r12, %r8
        mulxq   8(%rsi), %r12, %r9
        adcxq   %r12, %r13
        adoxq   %r11, %r13
        mulxq   16(%rsi), %r11, %r12
        adcxq   %rbp, %r11
        adoxq   %r9, %r11
        mulxq   24(%rsi), %rbp, %r9
        adcxq   %rdi, %rbp
        adoxq   %r12, %rbp
        mulxq   32(%rsi), %rdi, %r12
        adcxq   %rdi, %rbx
        adoxq   %r9, %rbx
        mulxq   40(%rsi), %rdi, %rdx
        adcxq   %rcx, %rdi
        adoxq   %r12, %rdi
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        movq    %r8, %rcx
        shlq    $32, %rcx
        xorl    %r9d, %r9d
        adcxq   %rcx, %r8
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)(%rip), %r12
        shrxq   %r12, %r8, %r9
        sbbq    %r9, %rcx
        sbbq    %r10, %r9
        xorl    %r10d, %r10d
        adcxq   %r8, %r9
        sbbq    %r12, %r12
        subq    %rcx, %r13
        sbbq    %r9, %r11
        sbbq    $0, %r12
        movq    %rdx, %rcx
        movq    24(%rax), %rdx
        movq    %r8, -24(%rsp)
        mulxq   (%rsi), %r9, %r8
        xorl    %r10d, %r10d
        adcxq   %r13, %r9
        mulxq   8(%rsi), %r13, %r10
        adcxq   %r13, %r11
        adoxq   %r8, %r11
        mulxq   16(%rsi), %r8, %r13
        adcxq   %r8, %rbp
        adoxq   %r10, %rbp
        mulxq   24(%rsi), %r8, %r10
        adcxq   %r8, %rbx
        adoxq   %rbx, %r13
        mulxq   32(%rsi), %rbx, %r8
        adcxq   %rbx, %rdi
        adoxq   %r10, %rdi
        mulxq   40(%rsi), %rbx, %rdx
        adcxq   %rbx, %rcx
        adoxq   %r8, %rcx
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        movq    %r9, %rbx
        shlq    $32, %rbx
        xorl    %r8d, %r8d
        adcxq   %rbx, %r9
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)(%rip), %r10
        shrxq   %r10, %r9, %r8
        sbbq    %r8, %rbx
        sbbq    %r12, %r8
        xorl    %r12d, %r12d
        adcxq   %r9, %r8
        sbbq    %r10, %r10
        subq    %rbx, %r11
        sbbq    %r8, %rbp
        sbbq    $0, %r10
        movq    %rdx, %rbx
        movq    32(%rax), %rdx
        xorl    %r12d, %r12d
        mulxq   (%rsi), %r8, %r12
        adcxq   %r8, %r11
        movq    %r9, -16(%rsp)
        mulxq   8(%rsi), %r8, %r9
        adcxq   %r8, %rbp
        adoxq   %r12, %rbp
        mulxq   16(%rsi), %r8, %r12
        adcxq   %r8, %r13
        adoxq   %r9, %r13
        mulxq   24(%rsi), %r8, %r9
        adcxq   %r8, %rdi
        adoxq   %r12, %rdi
        mulxq   32(%rsi), %r8, %r12
        adcxq   %rcx, %r8
        adoxq   %r8, %r9
        mulxq   40(%rsi), %rcx, %rdx
        adcxq   %rcx, %rbx
        adoxq   %rbx, %r12
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)(%rip), %rcx
        shlxq   %rcx, %r11, %rbx
        xorl    %r8d, %r8d
        adcxq   %rbx, %r11
        shrxq   %rcx, %r11, %r8
        sbbq    %r8, %rbx
        sbbq    %r10, %r8
        xorl    %r10d, %r10d
        adcxq   %r11, %r8
        sbbq    %rcx, %rcx
        subq    %rbx, %rbp
        movq    %rdx, %rbx
        movq    40(%rax), %rdx
        movq    %r11, -8(%rsp)
        mulxq   (%rsi), %r11, %r10
        sbbq    %r8, %r13
        sbbq    $0, %rcx
        xorl    %r8d, %r8d
        adcxq   %rbp, %r11
        mulxq   8(%rsi), %rbp, %rax
        adcxq   %rbp, %r13
        adoxq   %r10, %r13
        mulxq   16(%rsi), %rbp, %r10
        adcxq   %rbp, %rdi
        mulxq   24(%rsi), %rbp, %r8
        adcxq   %rbp, %r9
        adoxq   %rax, %rdi
        mulxq   32(%rsi), %rax, %rbp
        adcxq   %rax, %r12
        mulxq   40(%rsi), %rax, %rdx
        adcxq   %rbx, %rax
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        adoxq   %r9, %r10
        adoxq   %r12, %r8
        adoxq   %rbp, %rax
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+8(%rip), %rdx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)(%rip), %rbx
        shlxq   %rbx, %r11, %rbp
        addq    %rbp, %r11
        shrxq   %rbx, %r11, %rsi
        sbbq    %rsi, %rbp
        sbbq    %rcx, %rsi
        addq    %r11, %rsi
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+16(%rip), %rcx
        sbbq    $0, %rcx
        subq    %rbp, %r13
        sbbq    %rsi, %rdi
        sbbq    $0, %rcx
        sbbq    %rbx, %rbx
        xorl    %ebp, %ebp
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+24(%rip), %r13
        adoxq   -40(%rsp), %r13
        adcxq   FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+32(%rip), %rdi
        adcxq   %r10, %rcx
        adoxq   -32(%rsp), %rdi
        adcxq   %rbx, %r8
        adoxq   -24(%rsp), %rcx
        adoxq   -16(%rsp), %r8
        adcxq   %rbx, %rax
        adcxq   %rbx, %rdx
        adoxq   -8(%rsp), %rax
        adoxq   %rdx, %r11
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+32(%rip), %rdx
        cmovoq  %rbp, %rdx
        movq    %rbp, %rbx
        cmovnoq FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+16(%rip), %rbx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants)+24(%rip), %rsi
        cmovoq  %rbp, %rsi
        subq    %rsi, %r13
        sbbq    %rdx, %rdi
        sbbq    %rbx, %rcx
        movq    -48(%rsp), %rdx
        movq    %rdi, 8(%rdx)
        sbbq    $0, %r8
        sbbq    $0, %rax
        movq    %rcx, 16(%rdx)
        sbbq    $0, %r11
        movq    %rax, 32(%rdx)
        movq    %r13, (%rdx)
        movq    %r11, 40(%rdx)
        movq    %r8, 24(%rdx)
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
        .type FIELDSMITH_SYMBOL(p384_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(p384_mul_adx_zen5), .-FIELDSMITH_SYMBOL(p384_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_mul_adx_zen5_constants):
        .quad 0x0000000000000020
        .quad 0x0000000000000000
        .quad 0x0000000000000001
        .quad 0xffffffff00000001
        .quad 0x00000000ffffffff

// void p384_square_adx(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 2^384 - 2^128 - 2^96 + 2^32 - 1
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(p384_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p384_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(p384_square_adx):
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
        movq    8(%rsi), %rdx
        movq    16(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    24(%rsi), %r9
        mulxq   %r9, %r10, %r11
        addq    %r10, %r8
        movq    %r9, %rdx
        mulxq   %rax, %r10, %rbx
        movq    32(%rsi), %rdx
        mulxq   8(%rsi), %rbp, %r12
        mulxq   %rax, %r13, %r14
        movq    %rdi, -16(%rsp)
        mulxq   %r9, %r15, %rdi
        adcxq   %rbp, %r10
        adcxq   %rbx, %r13
        adcq    $0, %r14
        addq    %r11, %r10
        adcq    %r12, %r13
        movq    (%rsi), %rdx
        mulxq   8(%rsi), %rbx, %rbp
        mulxq   %rax, %r11, %r12
        adcxq   %r15, %r14
        adcq    $0, %rdi
        xorl    %r15d, %r15d
        adcxq   %r11, %rbp
        mulxq   %r9, %r11, %r15
        mulxq   32(%rsi), %r9, %rax
        adcxq   %r11, %rcx
        adcxq   %r9, %r8
        mulxq   40(%rsi), %r9, %r11
        adcxq   %r9, %r10
        adoxq   %r12, %rcx
        adoxq   %r8, %r15
        adoxq   %rax, %r10
        mulxq   %rdx, %rax, %r8
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %r9, %r12
        adcxq   %r9, %r13
        adoxq   %r11, %r13
        mulxq   16(%rsi), %r9, %r11
        adcxq   %r9, %r14
        movq    %rax, -8(%rsp)
        mulxq   24(%rsi), %r9, %rax
        adcxq   %rdi, %r9
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rdi
        adcxq   %rdi, %rax
        adoxq   %r12, %r14
        mulxq   32(%rsi), %r12, %rdi
        adoxq   %r9, %r11
        adoxq   %rax, %r12
        adoxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rdi
        xorl    %eax, %eax
        adcxq   %rbx, %rbx
        adoxq   %r8, %rbx
        adcxq   %rbp, %rbp
        movq    16(%rsi), %rdx
        mulxq   %rdx, %r8, %r9
        adcxq   %rcx, %rcx
        adcxq   %r15, %r15
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %rax
        adoxq   %rdx, %rbp
        adcxq   %r10, %r10
        adoxq   %rcx, %rax
        adoxq   %r15, %r8
        adoxq   %r9, %r10
        adcxq   %r13, %r13
        adcxq   %r14, %r14
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rcx, %r9
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r15
        adoxq   %rdx, %r13
        adoxq   %r15, %r14
        adcxq   %r11, %r11
        adoxq   %rcx, %r11
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %rcx
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rsi
        shlxq   %rsi, -8(%rsp), %r15
        adcxq   %r12, %r12
        adcxq   %rdi, %rdi
        adoxq   %r9, %r12
        adcxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rcx
        adoxq   %rdi, %rdx
        adoxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rcx
        movq    -8(%rsp), %rdi
        addq    %r15, %rdi
        shrxq   %rsi, %rdi, %r9
        sbbq    %r9, %r15
        sbbq    $0, %r9
        addq    %rdi, %r9
        movq    %rdi, -8(%rsp)
        sbbq    %rdi, %rdi
        subq    %r15, %rbx
        shlxq   %rsi, %rbx, %r15
        sbbq    %r9, %rbp
        sbbq    $0, %rdi
        addq    %r15, %rbx
        shrxq   %rsi, %rbx, %r9
        sbbq    %r9, %r15
        sbbq    %rdi, %r9
        addq    %rbx, %r9
        sbbq    %rdi, %rdi
        subq    %r15, %rbp
        shlxq   %rsi, %rbp, %r15
        sbbq    %r9, %rax
        sbbq    $0, %rdi
        addq    %r15, %rbp
        shrxq   %rsi, %rbp, %r9
        sbbq    %r9, %r15
        sbbq    %rdi, %r9
        addq    %rbp, %r9
        sbbq    %rdi, %rdi
        subq    %r15, %rax
        shlxq   %rsi, %rax, %r15
        sbbq    %r9, %r8
        sbbq    $0, %rdi
        addq    %r15, %rax
        shrxq   %rsi, %rax, %r9
        sbbq    %r9, %r15
        sbbq    %rdi, %r9
        addq    %rax, %r9
        sbbq    %rdi, %rdi
        subq    %r15, %r8
        shlxq   %rsi, %r8, %r15
        sbbq    %r9, %r10
        sbbq    $0, %rdi
        addq    %r15, %r8
        shrxq   %rsi, %r8, %r9
        sbbq    %r9, %r15
        sbbq    %rdi, %r9
        addq    %r8, %r9
        sbbq    %rdi, %rdi
        subq    %r15, %r10
        shlxq   %rsi, %r10, %r15
        sbbq    %r9, %r13
        sbbq    $0, %rdi
        addq    %r15, %r10
        shrxq   %rsi, %r10, %r9
        sbbq    %r9, %r15
        sbbq    %rdi, %r9
        addq    %r10, %r9
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %rsi
        sbbq    $0, %rsi
        subq    %r15, %r13
        sbbq    %r9, %r14
        sbbq    $0, %rsi
        sbbq    %rdi, %rdi
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+24(%rip), %r9
        addq    %r9, %r13
        adcq    FIELDSMITH_LOCAL(p384_square_adx_constants)+32(%rip), %r14
        adcxq   %rsi, %r11
        adcxq   %rdi, %r12
        adcxq   %rdi, %rdx
        adcxq   %rcx, %rdi
        addq    -8(%rsp), %r13
        adcq    %rbx, %r14
        adcq    %rbp, %r11
        adcq    %rax, %r12
        adcq    %r8, %rdx
        adcxq   %r10, %rdi
        movl    $1, %eax
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rax
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r9
        movq    FIELDSMITH_LOCAL(p384_square_adx_constants)+32(%rip), %rcx
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rcx
        subq    %r9, %r13
        sbbq    %rcx, %r14
        sbbq    %rax, %r11
        sbbq    $0, %r12
        movq    -16(%rsp), %rax
        movq    %r12, 24(%rax)
        movq    %r11, 16(%rax)
        sbbq    $0, %rdx
        sbbq    $0, %rdi
        movq    %rdx, 32(%rax)
        movq    %r13, (%rax)
        movq    %rdi, 40(%rax)
        movq    %r14, 8(%rax)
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
        .type FIELDSMITH_SYMBOL(p384_square_adx), @function
        .size FIELDSMITH_SYMBOL(p384_square_adx), .-FIELDSMITH_SYMBOL(p384_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0x0000000000000020
        .quad 0x0000000000000001
        .quad 0xffffffff00000001
        .quad 0x00000000ffffffff

// void p384_square_adx_zen3(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 2^384 - 2^128 - 2^96 + 2^32 - 1
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(p384_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(p384_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(p384_square_adx_zen3):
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
        movq    8(%rsi), %rdx
        movq    24(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        movq    16(%rsi), %r9
        xorl    %r11d, %r11d
        mulxq   %r9, %r10, %r11
        adoxq   %rcx, %r11
        movq    32(%rsi), %rcx
        mulxq   %rcx, %rbx, %rbp
        movq    %r9, %rdx
        mulxq   %rax, %r12, %r13
        mulxq   %rcx, %r14, %r15
        adoxq   %r12, %rbx
        adoxq   %r14, %r13
        adcxq   %rbx, %r8
        adcxq   %r13, %rbp
        movq    %rcx, %rdx
        mulxq   %rax, %rbx, %r12
        adoxq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %r15
        adcxq   %rbx, %r15
        mulxq   (%rsi), %rbx, %r13
        movq    40(%rsi), %rdx
        movq    %rdi, -48(%rsp)
        mulxq   %r9, %r14, %rdi
        movq    (%rsi), %rdx
        movq    %rdi, -40(%rsp)
        mulxq   %r9, %rcx, %rdi
        movq    %r14, -32(%rsp)
        mulxq   8(%rsi), %r9, %r14
        adcxq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %r12
        testq   %rcx, %rcx
        adoxq   %rcx, %r14
        movq    %r14, -24(%rsp)
        mulxq   %rax, %rcx, %r14
        adoxq   %rcx, %r10
        adcxq   %r10, %rdi
        adoxq   %r11, %rbx
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %rcx, %r10
        adcxq   %r14, %rbx
        mulxq   (%rsi), %r11, %r14
        adoxq   %r11, %r8
        adcxq   %r8, %r13
        adoxq   %rcx, %rbp
        adoxq   -32(%rsp), %r15
        mulxq   %rax, %rcx, %r8
        adoxq   %rcx, %r12
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %rcx
        adoxq   %rcx, %r8
        adcxq   %rbp, %r14
        adcq    %r15, %r10
        movq    32(%rsi), %rbp
        mulxq   %rbp, %r11, %r15
        adcq    -40(%rsp), %r12
        adcxq   %r11, %r8
        adcq    $0, %r15
        movq    8(%rsi), %rax
        mulq    %rax
        movq    %rdx, %r11
        movq    (%rsi), %rdx
        xorl    %ecx, %ecx
        mulxq   %rdx, %rdx, %rcx
        adoxq   %r9, %r9
        adcxq   %r9, %rcx
        movq    -24(%rsp), %r9
        adoxq   -24(%rsp), %r9
        adcxq   %rax, %r9
        movq    %rdx, %rax
        movq    40(%rsi), %rdx
        movq    %r9, -40(%rsp)
        mulxq   %rdx, %rdx, %r9
        adoxq   %rdi, %rdi
        adoxq   %rbx, %rbx
        adcxq   %r11, %rdi
        adoxq   %r13, %r13
        movq    %rdx, %r11
        movq    16(%rsi), %rdx
        movq    %rdi, -32(%rsp)
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %rbx
        adcxq   %rdi, %r13
        adoxq   %r14, %r14
        adoxq   %r10, %r10
        adoxq   %r12, %r12
        adoxq   %r8, %r8
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %r14
        adcxq   %r10, %rdi
        movq    %rax, %rdx
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+8(%rip), %r10
        movq    %rdi, -24(%rsp)
        mulxq   %r10, %rsi, %rdi
        adoxq   %r15, %r15
        movq    %rbp, %rdx
        mulxq   %rdx, %rdx, %rbp
        adoxq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %r9
        adcxq   %rdx, %r12
        adcxq   %r8, %rbp
        movq    %rsi, %rdx
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+16(%rip), %r8
        movq    %rbp, -16(%rsp)
        movq    %r12, -8(%rsp)
        mulxq   %r8, %rbp, %r12
        adcxq   %r15, %r11
        adcq    $0, %r9
        imulq   %r10, %rcx
        leaq    (%rax,%rdi,1), %rax
        addq    %rax, %rcx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+24(%rip), %rax, %rax
        movq    %rcx, %rdx
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+24(%rip), %rdi, %r15
        adoxq   %rax, %rbp
        mulxq   %r8, %rax, %r10
        adcxq   %rbp, %rdi
        adoxq   %rsi, %r12
        adcxq   %r12, %rax
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %rbp
        adoxq   %rbp, %rbp
        adcq    %rcx, %rbp
        movl    $1, %edi
        decl    %edi
        adoxq   %r15, %rax
        adoxq   %r10, %rbp
        movq    %rdi, %r10
        setc    %r10b
        adoxq   %rdi, %r10
        movq    -40(%rsp), %rdx
        subq    %rax, %rdx
        movq    -32(%rsp), %rax
        sbbq    %rbp, %rax
        sbbq    %r10, %rbx
        sbbq    $0, %r13
        sbbq    $0, %rsi
        sbbq    $0, %rcx
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+8(%rip), %rbp
        mulxq   %rbp, %r10, %r12
        imulq   %rbp, %rax
        leaq    (%r12,%rdx,1), %r12
        addq    %r12, %rax
        movq    %r10, %rdx
        mulxq   %r8, %r12, %r15
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+24(%rip), %rdx
        movq    %r9, -40(%rsp)
        mulxq   %rax, %rbp, %r9
        movq    %r11, -32(%rsp)
        mulxq   %r10, %r11, %r11
        addq    %r11, %r12
        adcq    %r10, %r15
        adcq    $0, %rdi
        clc
        adcxq   %r12, %rbp
        movq    %rax, %rdx
        mulxq   %r8, %rbp, %r11
        adcxq   %r15, %rbp
        adcq    %rax, %rdi
        movl    $0, %r12d
        setc    %r12b
        clc
        adcxq   %rbp, %r9
        adcq    %rdi, %r11
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %rbp
        adcxq   %rbp, %r12
        subq    %r9, %rbx
        sbbq    %r11, %r13
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+8(%rip), %rdx
        mulxq   %rbx, %rdi, %r9
        movq    %rdi, %rdx
        mulxq   %r8, %r11, %r15
        leaq    (%rbx,%r9,1), %rbx
        sbbq    %r12, %rsi
        sbbq    $0, %rcx
        sbbq    $0, %r10
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+24(%rip), %r9, %r9
        sbbq    $0, %rax
        imulq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+8(%rip), %r13
        xorl    %ebp, %ebp
        adoxq   %r9, %r11
        leaq    (%rbx,%r13,1), %rdx
        movq    FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)+24(%rip), %rbx
        mulxq   %rbx, %r9, %r12
        adcxq   %r9, %r11
        mulxq   %r8, %r9, %r11
        adoxq   %rdi, %r15
        movq    %rbp, %r13
        adoxq   %r13, %r13
        adcxq   %r9, %r15
        adcxq   %rdx, %r13
        adcq    $0, %rbp
        clc
        adcxq   %r12, %r15
        adcxq   %r11, %r13
        adcq    $0, %rbp
        subq    %r15, %rsi
        sbbq    %r13, %rcx
        sbbq    %rbp, %r10
        sbbq    $0, %rax
        sbbq    $0, %rdi
        sbbq    $0, %rdx
        addq    %rbx, %r14
        movq    -24(%rsp), %rbp
        adcq    %r8, %rbp
        movq    -8(%rsp), %r9
        adcq    $1, %r9
        movq    -16(%rsp), %r11
        adcq    $0, %r11
        movq    -32(%rsp), %r12
        adcq    $0, %r12
        movq    -40(%rsp), %r13
        adcxq   FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %r13
        addq    %r14, %rsi
        adcq    %rcx, %rbp
        adcxq   %r10, %r9
        adcxq   %rax, %r11
        adcxq   %rdi, %r12
        adcxq   %rdx, %r13
        movl    $1, %eax
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %rax
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %rbx
        cmovcq  FIELDSMITH_LOCAL(p384_square_adx_zen3_constants)(%rip), %r8
        subq    %rbx, %rsi
        sbbq    %r8, %rbp
        sbbq    %rax, %r9
        movq    -48(%rsp), %rax
        movq    %rsi, (%rax)
        sbbq    $0, %r11
        movq    %r11, 24(%rax)
        movq    %r9, 16(%rax)
        movq    %rbp, 8(%rax)
        sbbq    $0, %r12
        sbbq    $0, %r13
        movq    %r12, 32(%rax)
        movq    %r13, 40(%rax)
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
        .type FIELDSMITH_SYMBOL(p384_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(p384_square_adx_zen3), .-FIELDSMITH_SYMBOL(p384_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0x0000000100000001
        .quad 0x00000000ffffffff
        .quad 0xffffffff00000001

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
