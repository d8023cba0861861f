// p384: arithmetic modulo p = 2^384 - 2^128 - 2^96 + 2^32 - 1, in the montgomery representation (6 limbs).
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
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   8(%rsi), %rcx, %r8
        mulxq   (%rsi), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r10, %rcx
        mulxq   16(%rsi), %r10, %rbx
        adcxq   %r8, %r10
        mulxq   24(%rsi), %r8, %rbp
        adcxq   %rbx, %r8
        mulxq   32(%rsi), %rbx, %r12
        adcxq   %rbp, %rbx
        mulxq   40(%rsi), %rbp, %rdx
        adcxq   %r12, %rbp
        adcxq   %r11, %rdx
        movq    %rdx, %r12
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r13, %r14
        xorl    %r11d, %r11d
        adcxq   %r13, %rcx
        mulxq   8(%rsi), %r13, %r15
        adcxq   %r13, %r10
        adoxq   %r14, %r10
        mulxq   16(%rsi), %r13, %r14
        adcxq   %r13, %r8
        adoxq   %r15, %r8
        mulxq   24(%rsi), %r13, %r15
        adcxq   %r13, %rbx
        adoxq   %r14, %rbx
        mulxq   32(%rsi), %r13, %r14
        adcxq   %r13, %rbp
        adoxq   %r15, %rbp
        mulxq   40(%rsi), %r13, %rdx
        adcxq   %r13, %r12
        adoxq   %r14, %r12
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        imulq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rcx
        movq    %rdx, %r13
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r14, %r15
        xorl    %r11d, %r11d
        adcxq   %r9, %r15
        adoxq   %rcx, %r15
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rcx, %r9
        movq    %rdi, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %rdi, %rdi
        xorl    %r11d, %r11d
        adcxq   %rdi, %rcx
        adcxq   %r14, %r9
        movq    %r11, %rdi
        adcxq   %rdi, %rdi
        movq    %r15, %rdx
        movq    %rax, -16(%rsp)
        xorl    %eax, %eax
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %r11, %rax
        adcxq   %r11, %rcx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rcx, %r11
        adcxq   %rcx, %r9
        adoxq   %rax, %r9
        adcxq   %r15, %rdi
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rax
        adcxq   %rax, %rax
        adoxq   %r11, %rdi
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rax
        xorl    %ecx, %ecx
        adcxq   %r14, %r12
        adcxq   %rcx, %r13
        movq    %rcx, %r11
        adcxq   %r11, %r11
        xorl    %ecx, %ecx
        adcxq   %r15, %r13
        adcxq   %rcx, %r11
        subq    %r9, %r10
        sbbq    %rdi, %r8
        sbbq    %rax, %rbx
        sbbq    $0, %rbp
        sbbq    $0, %r12
        sbbq    $0, %r13
        sbbq    $0, %r11
        movq    -16(%rsp), %rax
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rdi, %r9
        xorl    %ecx, %ecx
        adcxq   %rdi, %r10
        mulxq   8(%rsi), %rdi, %r14
        adcxq   %rdi, %r8
        adoxq   %r9, %r8
        mulxq   16(%rsi), %rdi, %r9
        adcxq   %rdi, %rbx
        adoxq   %r14, %rbx
        mulxq   24(%rsi), %rdi, %r14
        adcxq   %rdi, %rbp
        adoxq   %r9, %rbp
        mulxq   32(%rsi), %rdi, %r9
        adcxq   %rdi, %r12
        adoxq   %r14, %r12
        mulxq   40(%rsi), %rdi, %rdx
        adcxq   %rdi, %r13
        adoxq   %r9, %r13
        adcxq   %rcx, %r11
        adoxq   %rdx, %r11
        movq    %rcx, %rdi
        adoxq   %rdi, %rdi
        movq    24(%rax), %rdx
        mulxq   (%rsi), %r9, %r14
        xorl    %ecx, %ecx
        adcxq   %r9, %r8
        mulxq   8(%rsi), %r9, %r15
        adcxq   %r9, %rbx
        adoxq   %r14, %rbx
        mulxq   16(%rsi), %r9, %r14
        adcxq   %r9, %rbp
        adoxq   %r15, %rbp
        mulxq   24(%rsi), %r9, %r15
        adcxq   %r9, %r12
        adoxq   %r14, %r12
        mulxq   32(%rsi), %r9, %r14
        adcxq   %r9, %r13
        adoxq   %r15, %r13
        mulxq   40(%rsi), %r9, %rdx
        adcxq   %r9, %r11
        adoxq   %r14, %r11
        adcxq   %rcx, %rdi
        adoxq   %rdx, %rdi
        movq    %rcx, %r9
        adoxq   %r9, %r9
        imulq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r8
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %r14, %r15
        xorl    %ecx, %ecx
        adcxq   %r10, %r15
        adoxq   %r8, %r15
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %r8, %r10
        xorl    %ecx, %ecx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %rcx, %rcx
        adcxq   %rcx, %r8
        adcxq   %r14, %r10
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rcx
        adcxq   %rcx, %rcx
        movq    %r15, %rdx
        movq    %rsi, -8(%rsp)
        xorl    %esi, %esi
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %rax, %rsi
        adcxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rax, %r8
        adcxq   %rax, %r10
        adoxq   %rsi, %r10
        adcxq   %r15, %rcx
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rax
        adcxq   %rax, %rax
        adoxq   %r8, %rcx
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rax
        xorl    %esi, %esi
        adcxq   %r14, %r11
        adcxq   %rsi, %rdi
        adcxq   %rsi, %r9
        xorl    %esi, %esi
        adcxq   %r15, %rdi
        adcxq   %rsi, %r9
        subq    %r10, %rbx
        sbbq    %rcx, %rbp
        sbbq    %rax, %r12
        sbbq    $0, %r13
        sbbq    $0, %r11
        sbbq    $0, %rdi
        sbbq    $0, %r9
        movq    -16(%rsp), %rax
        movq    32(%rax), %rdx
        movq    -8(%rsp), %rcx
        mulxq   (%rcx), %r8, %r10
        xorl    %esi, %esi
        adcxq   %r8, %rbx
        mulxq   8(%rcx), %r8, %r14
        adcxq   %r8, %rbp
        adoxq   %r10, %rbp
        mulxq   16(%rcx), %r8, %r10
        adcxq   %r8, %r12
        adoxq   %r14, %r12
        mulxq   24(%rcx), %r8, %r14
        adcxq   %r8, %r13
        adoxq   %r10, %r13
        mulxq   32(%rcx), %r8, %r10
        adcxq   %r8, %r11
        adoxq   %r14, %r11
        mulxq   40(%rcx), %r8, %rdx
        adcxq   %r8, %rdi
        adoxq   %r10, %rdi
        adcxq   %rsi, %r9
        adoxq   %rdx, %r9
        movq    %rsi, %r8
        adoxq   %r8, %r8
        movq    40(%rax), %rdx
        mulxq   (%rcx), %r10, %r14
        xorl    %esi, %esi
        adcxq   %r10, %rbp
        mulxq   8(%rcx), %r10, %r15
        adcxq   %r10, %r12
        adoxq   %r14, %r12
        mulxq   16(%rcx), %r10, %r14
        adcxq   %r10, %r13
        adoxq   %r15, %r13
        mulxq   24(%rcx), %r10, %r15
        adcxq   %r10, %r11
        adoxq   %r14, %r11
        mulxq   32(%rcx), %r10, %r14
        adcxq   %r10, %rdi
        adoxq   %r15, %rdi
        mulxq   40(%rcx), %r10, %rdx
        adcxq   %r10, %r9
        adoxq   %r14, %r9
        adcxq   %rsi, %r8
        adoxq   %rdx, %r8
        movq    %rsi, %rax
        adoxq   %rax, %rax
        imulq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rbp
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)(%rip), %rcx, %r10
        xorl    %esi, %esi
        adcxq   %rbx, %r10
        adoxq   %rbp, %r10
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rbx, %rbp
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %r14, %r14
        xorl    %esi, %esi
        adcxq   %r14, %rbx
        adcxq   %rcx, %rbp
        movq    %rsi, %r14
        adcxq   %r14, %r14
        movq    %r10, %rdx
        xorl    %esi, %esi
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+16(%rip), %r15, %rsi
        adcxq   %r15, %rbx
        mulxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rbx, %r15
        adcxq   %rbx, %rbp
        adoxq   %rsi, %rbp
        adcxq   %r10, %r14
        movq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rbx
        adcxq   %rbx, %rbx
        adoxq   %r15, %r14
        adoxq   FIELDSMITH_LOCAL(p384_mul_adx_constants)+24(%rip), %rbx
        xorl    %esi, %esi
        adcxq   %rcx, %r9
        adcxq   %rsi, %r8
        adcxq   %rsi, %rax
        xorl    %esi, %esi
        adcxq   %r10, %r8
        adcxq   %rsi, %rax
        subq    %rbp, %r12
        sbbq    %r14, %r13
        sbbq    %rbx, %r11
        sbbq    $0, %rdi
        sbbq    $0, %r9
        sbbq    $0, %r8
        sbbq    $0, %rax
        movq    %r12, %rcx
        subq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+8(%rip), %rcx
        movq    %r13, %rdx
        sbbq    FIELDSMITH_LOCAL(p384_mul_adx_constants)+32(%rip), %rdx
        movq    %r11, %rbx
        sbbq    $-2, %rbx
        movq    %rdi, %rbp
        sbbq    $-1, %rbp
        movq    %r9, %r10
        sbbq    $-1, %r10
        movq    %r8, %r14
        sbbq    $-1, %r14
        sbbq    $0, %rax
        cmovcq  %r12, %rcx
        movq    -24(%rsp), %rax
        movq    %rcx, (%rax)
        cmovcq  %r13, %rdx
        movq    %rdx, 8(%rax)
        cmovcq  %r11, %rbx
        movq    %rbx, 16(%rax)
        cmovcq  %rdi, %rbp
        movq    %rbp, 24(%rax)
        cmovcq  %r9, %r10
        movq    %r10, 32(%rax)
        cmovcq  %r8, %r14
        movq    %r14, 40(%rax)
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
        .type FIELDSMITH_SYMBOL(p384_mul_adx), @function
        .size FIELDSMITH_SYMBOL(p384_mul_adx), .-FIELDSMITH_SYMBOL(p384_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(p384_mul_adx_constants):
        .quad 0x0000000100000001
        .quad 0x00000000ffffffff
        .quad 0xffffffff00000001
        .quad 0x0000000000000000
        .quad 0xffffffff00000000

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
        mulxq   24(%rsi), %rax, %rcx
        mulxq   16(%rsi), %r8, %r9
        xorl    %r10d, %r10d
        adcxq   %r9, %rax
        movq    16(%rsi), %rdx
        mulxq   24(%rsi), %r9, %r11
        movq    32(%rsi), %rdx
        mulxq   8(%rsi), %rbx, %rbp
        adcxq   %rbx, %r9
        adoxq   %rcx, %r9
        mulxq   16(%rsi), %rcx, %rbx
        adcxq   %rcx, %r11
        adoxq   %rbp, %r11
        adcxq   %r10, %rbx
        mulxq   24(%rsi), %rcx, %rbp
        adoxq   %rcx, %rbx
        adoxq   %r10, %rbp
        movq    (%rsi), %rdx
        mulxq   16(%rsi), %rcx, %r12
        mulxq   8(%rsi), %r13, %r14
        xorl    %r10d, %r10d
        adcxq   %r14, %rcx
        mulxq   24(%rsi), %r14, %r15
        adcxq   %r14, %r8
        adoxq   %r12, %r8
        mulxq   32(%rsi), %r12, %r14
        adcxq   %r12, %rax
        adoxq   %r15, %rax
        mulxq   40(%rsi), %r12, %r15
        adcxq   %r12, %r9
        adoxq   %r14, %r9
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %r12, %r14
        adcxq   %r12, %r11
        adoxq   %r15, %r11
        mulxq   16(%rsi), %r12, %r15
        adcxq   %r12, %rbx
        adoxq   %r14, %rbx
        mulxq   24(%rsi), %r12, %r14
        adcxq   %r12, %rbp
        adoxq   %r15, %rbp
        adcxq   %r10, %r14
        mulxq   32(%rsi), %r12, %r15
        adoxq   %r12, %r14
        adoxq   %r10, %r15
        xorl    %r10d, %r10d
        adcxq   %r13, %r13
        adcxq   %rcx, %rcx
        adcxq   %r8, %r8
        adcxq   %rax, %rax
        adcxq   %r9, %r9
        adcxq   %r11, %r11
        adcxq   %rbx, %rbx
        adcxq   %rbp, %rbp
        adcxq   %r14, %r14
        adcxq   %r15, %r15
        movq    (%rsi), %rdx
        mulxq   %rdx, %r12, %rdx
        adoxq   %rdx, %r13
        movq    8(%rsi), %rdx
        movq    %rdi, -40(%rsp)
        mulxq   %rdx, %rdx, %rdi
        adoxq   %rdx, %rcx
        adoxq   %rdi, %r8
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adoxq   %rdx, %rax
        adoxq   %rdi, %r9
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adoxq   %rdx, %r11
        adoxq   %rdi, %rbx
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adoxq   %rdx, %rbp
        adoxq   %rdi, %r14
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adoxq   %rdx, %r15
        adcxq   %r10, %rdi
        adoxq   %r10, %rdi
        imulq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r13
        movq    %r12, %rdx
        movq    %rdi, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rsi, %rdi
        xorl    %r10d, %r10d
        adcxq   %r12, %rdi
        adoxq   %r13, %rdi
        movq    %rsi, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %r12, %r13
        movq    %r15, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %r15, %r15
        xorl    %r10d, %r10d
        adcxq   %r15, %r12
        adcxq   %rsi, %r13
        movq    %r10, %r15
        adcxq   %r15, %r15
        movq    %rdi, %rdx
        movq    %r14, -16(%rsp)
        movq    %rbp, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %r14, %rbp
        xorl    %r10d, %r10d
        adcxq   %r14, %r12
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %r12, %r14
        adcxq   %r12, %r13
        adoxq   %rbp, %r13
        adcxq   %rdi, %r15
        movq    %r10, %rbp
        adcxq   %rbp, %rbp
        adoxq   %r14, %r15
        adoxq   %r10, %rbp
        subq    %r13, %rcx
        sbbq    %r15, %r8
        sbbq    %rbp, %rax
        sbbq    $0, %r9
        sbbq    $0, %rsi
        sbbq    $0, %rdi
        imulq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r8
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rbp, %r12
        xorl    %r10d, %r10d
        adcxq   %rcx, %r12
        adoxq   %r8, %r12
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rcx, %r8
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %r13, %r13
        xorl    %r10d, %r10d
        adcxq   %r13, %rcx
        adcxq   %rbp, %r8
        movq    %r10, %r13
        adcxq   %r13, %r13
        movq    %r12, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %r14, %r15
        xorl    %r10d, %r10d
        adcxq   %r14, %rcx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rcx, %r14
        adcxq   %rcx, %r8
        adoxq   %r15, %r8
        adcxq   %r12, %r13
        movq    %r10, %rcx
        adcxq   %rcx, %rcx
        adoxq   %r14, %r13
        adoxq   %r10, %rcx
        subq    %r8, %rax
        sbbq    %r13, %r9
        sbbq    %rcx, %rsi
        sbbq    $0, %rdi
        sbbq    $0, %rbp
        sbbq    $0, %r12
        imulq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %r9
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)(%rip), %rcx, %r8
        xorl    %r10d, %r10d
        adcxq   %rax, %r8
        adoxq   %r9, %r8
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rax, %r9
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %r13, %r13
        xorl    %r10d, %r10d
        adcxq   %r13, %rax
        adcxq   %rcx, %r9
        movq    %r10, %r13
        adcxq   %r13, %r13
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+16(%rip), %r14, %r15
        xorl    %r10d, %r10d
        adcxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rax, %r14
        adcxq   %rax, %r9
        adoxq   %r15, %r9
        adcxq   %r8, %r13
        movq    %r10, %rax
        adcxq   %rax, %rax
        adoxq   %r14, %r13
        adoxq   %r10, %rax
        subq    %r9, %rsi
        sbbq    %r13, %rdi
        sbbq    %rax, %rbp
        sbbq    $0, %r12
        sbbq    $0, %rcx
        sbbq    $0, %r8
        xorl    %r10d, %r10d
        adcxq   %rsi, %r11
        adcxq   %rdi, %rbx
        adcxq   -8(%rsp), %rbp
        adcxq   -16(%rsp), %r12
        adcxq   -24(%rsp), %rcx
        adcxq   -32(%rsp), %r8
        movq    %r10, %rax
        adcxq   %rax, %rax
        movq    %r11, %rdx
        subq    FIELDSMITH_LOCAL(p384_square_adx_constants)+8(%rip), %rdx
        movq    %rbx, %rsi
        sbbq    FIELDSMITH_LOCAL(p384_square_adx_constants)+24(%rip), %rsi
        movq    %rbp, %rdi
        sbbq    $-2, %rdi
        movq    %r12, %r9
        sbbq    $-1, %r9
        movq    %rcx, %r13
        sbbq    $-1, %r13
        movq    %r8, %r14
        sbbq    $-1, %r14
        sbbq    $0, %rax
        cmovcq  %r11, %rdx
        movq    -40(%rsp), %rax
        movq    %rdx, (%rax)
        cmovcq  %rbx, %rsi
        movq    %rsi, 8(%rax)
        cmovcq  %rbp, %rdi
        movq    %rdi, 16(%rax)
        cmovcq  %r12, %r9
        movq    %r9, 24(%rax)
        cmovcq  %rcx, %r13
        movq    %r13, 32(%rax)
        cmovcq  %r8, %r14
        movq    %r14, 40(%rax)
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
        .quad 0x0000000100000001
        .quad 0x00000000ffffffff
        .quad 0xffffffff00000001
        .quad 0xffffffff00000000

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
