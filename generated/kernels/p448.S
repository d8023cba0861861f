// p448: arithmetic modulo p = 2^448 - 2^224 - 1, in the unsaturated representation (8 limbs).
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
        xorl    %eax, %eax
        movq    8(%rsi), %rcx
        adcxq   40(%rsi), %rcx
        movq    24(%rdx), %r8
        adoxq   56(%rdx), %r8
        movq    %rdx, %r9
        movq    %rcx, %rdx
        mulxq   %r8, %r10, %r11
        xorl    %eax, %eax
        movq    16(%rsi), %rdx
        adcxq   48(%rsi), %rdx
        movq    16(%r9), %rbx
        adoxq   48(%r9), %rbx
        mulxq   %rbx, %rbp, %r12
        xorl    %eax, %eax
        adcxq   %rbp, %r10
        adcxq   %r12, %r11
        movq    24(%rsi), %rbp
        adoxq   56(%rsi), %rbp
        xorl    %eax, %eax
        movq    8(%r9), %r12
        adcxq   40(%r9), %r12
        movq    %rdx, %r13
        movq    %rbp, %rdx
        mulxq   %r12, %r14, %r15
        adoxq   %r14, %r10
        adoxq   %r15, %r11
        xorl    %eax, %eax
        movq    (%rsi), %rdx
        adcxq   32(%rsi), %rdx
        movq    (%r9), %r14
        adoxq   32(%r9), %r14
        xorl    %eax, %eax
        mulxq   %r14, %r15, %rax
        adcxq   %r10, %r15
        adcxq   %r11, %rax
        movq    %rdi, -104(%rsp)
        movq    %rdx, %rdi
        movq    (%rsi), %rdx
        movq    %rcx, -96(%rsp)
        movq    %r14, -88(%rsp)
        mulxq   (%r9), %rcx, %r14
        subq    %rcx, %r15
        sbbq    %r14, %rax
        movq    40(%rsi), %rdx
        movq    %rdi, -80(%rsp)
        movq    %r12, -72(%rsp)
        mulxq   56(%r9), %rdi, %r12
        movq    48(%rsi), %rdx
        movq    %rbx, -64(%rsp)
        movq    %rbp, -56(%rsp)
        xorl    %ebp, %ebp
        mulxq   48(%r9), %rbx, %rbp
        adcxq   %rbx, %rdi
        adcxq   %rbp, %r12
        movq    56(%rsi), %rdx
        mulxq   40(%r9), %rbx, %rbp
        adoxq   %rbx, %rdi
        adoxq   %rbp, %r12
        xorl    %ebx, %ebx
        adcxq   %r15, %rdi
        adcxq   %rax, %r12
        movq    8(%rsi), %rdx
        mulxq   24(%r9), %rax, %rbp
        movq    16(%rsi), %rdx
        mulxq   16(%r9), %r15, %rbx
        adoxq   %r15, %rax
        adoxq   %rbx, %rbp
        movq    24(%rsi), %rdx
        xorl    %r15d, %r15d
        mulxq   8(%r9), %rbx, %r15
        adcxq   %rbx, %rax
        adcxq   %r15, %rbp
        subq    %rax, %r10
        sbbq    %rbp, %r11
        movq    32(%rsi), %rdx
        mulxq   32(%r9), %rax, %rbx
        xorl    %ebp, %ebp
        adcxq   %rax, %rcx
        adcxq   %rbx, %r14
        adoxq   %r10, %rcx
        adoxq   %r11, %r14
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %rax
        shrxq   %rax, %rcx, %rbx
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %r10
        shlxq   %r10, %r14, %r14
        xorl    %ebp, %ebp
        adcxq   %r14, %rbx
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rcx
        shrxq   %rax, %rdi, %r11
        shlxq   %r10, %r12, %r12
        adcxq   %r12, %r11
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rdi
        movq    (%rsi), %rdx
        mulxq   8(%r9), %r12, %r14
        movq    8(%rsi), %rdx
        mulxq   (%r9), %r15, %rax
        adcxq   %r15, %r12
        adcxq   %rax, %r14
        movq    %r13, %rdx
        mulxq   %r8, %rax, %r15
        movq    -56(%rsp), %rdx
        movq    %rdi, -48(%rsp)
        mulxq   -64(%rsp), %r10, %rdi
        adoxq   %r10, %rax
        adoxq   %rdi, %r15
        movq    -80(%rsp), %rdx
        mulxq   -72(%rsp), %rdi, %r10
        movq    -96(%rsp), %rdx
        movq    %rcx, -40(%rsp)
        xorl    %ebp, %ebp
        mulxq   -88(%rsp), %rcx, %rbp
        adcxq   %rcx, %rdi
        adcxq   %rbp, %r10
        adoxq   %rax, %rdi
        adoxq   %r15, %r10
        subq    %r12, %rdi
        sbbq    %r14, %r10
        movq    16(%rsi), %rdx
        mulxq   24(%r9), %rcx, %rbp
        movq    24(%rsi), %rdx
        movq    %r13, -32(%rsp)
        movq    %r8, -24(%rsp)
        xorl    %r8d, %r8d
        mulxq   16(%r9), %r13, %r8
        adcxq   %r13, %rcx
        adcxq   %r8, %rbp
        subq    %rcx, %rax
        sbbq    %rbp, %r15
        movq    32(%rsi), %rdx
        mulxq   40(%r9), %rcx, %rbp
        movq    40(%rsi), %rdx
        xorl    %r13d, %r13d
        mulxq   32(%r9), %r8, %r13
        adcxq   %r8, %rcx
        adcxq   %r13, %rbp
        adoxq   %rbx, %rcx
        adoxq   FIELDSMITH_LOCAL(p448_mul_adx_constants)+24(%rip), %rbp
        xorl    %ebx, %ebx
        adcxq   %rax, %rcx
        adcxq   %r15, %rbp
        adoxq   %r12, %rcx
        adoxq   %r14, %rbp
        movq    48(%rsi), %rdx
        mulxq   56(%r9), %rax, %r8
        movq    56(%rsi), %rdx
        mulxq   48(%r9), %r12, %r13
        xorl    %ebx, %ebx
        adcxq   %r12, %rax
        adcxq   %r13, %r8
        adoxq   %r11, %rax
        adoxq   %rbx, %r8
        xorl    %ebx, %ebx
        adcxq   %rdi, %rax
        adcxq   %r10, %r8
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %rdi
        shrxq   %rdi, %rcx, %r10
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %r11
        shlxq   %r11, %rbp, %rbp
        adoxq   %rbp, %r10
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rcx
        shrxq   %rdi, %rax, %rbp
        shlxq   %r11, %r8, %r8
        adcxq   %r8, %rbp
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rax
        movq    (%rsi), %rdx
        mulxq   16(%r9), %r8, %r12
        movq    8(%rsi), %rdx
        mulxq   8(%r9), %r13, %r14
        adcxq   %r13, %r8
        adcxq   %r14, %r12
        movq    16(%rsi), %rdx
        mulxq   (%r9), %r13, %r14
        adoxq   %r13, %r8
        adoxq   %r14, %r12
        movq    -56(%rsp), %rdx
        mulxq   -24(%rsp), %r13, %r14
        movq    -80(%rsp), %rdx
        mulxq   -64(%rsp), %r15, %rdi
        xorl    %ebx, %ebx
        adcxq   %r13, %r15
        adcxq   %r14, %rdi
        movq    -96(%rsp), %rdx
        mulxq   -72(%rsp), %r11, %rbx
        adoxq   %r11, %r15
        adoxq   %rbx, %rdi
        movq    -32(%rsp), %rdx
        xorl    %r11d, %r11d
        mulxq   -88(%rsp), %rbx, %r11
        adcxq   %rbx, %r15
        adcxq   %r11, %rdi
        subq    %r8, %r15
        sbbq    %r12, %rdi
        movq    24(%rsi), %rdx
        mulxq   24(%r9), %rbx, %r11
        subq    %rbx, %r13
        sbbq    %r11, %r14
        movq    32(%rsi), %rdx
        mulxq   48(%r9), %rbx, %r11
        movq    40(%rsi), %rdx
        movq    %rax, -16(%rsp)
        movq    %rcx, -8(%rsp)
        xorl    %ecx, %ecx
        mulxq   40(%r9), %rax, %rcx
        adcxq   %rax, %rbx
        adcxq   %rcx, %r11
        movq    48(%rsi), %rdx
        mulxq   32(%r9), %rax, %rcx
        adoxq   %rax, %rbx
        adoxq   %rcx, %r11
        xorl    %eax, %eax
        adcxq   %r10, %rbx
        adcxq   %rax, %r11
        adoxq   %r13, %rbx
        adoxq   %r14, %r11
        xorl    %eax, %eax
        adcxq   %r8, %rbx
        adcxq   %r12, %r11
        movq    56(%rsi), %rdx
        mulxq   56(%r9), %rcx, %r8
        adoxq   %rbp, %rcx
        adoxq   %rax, %r8
        xorl    %eax, %eax
        adcxq   %r15, %rcx
        adcxq   %rdi, %r8
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %rbp
        shrxq   %rbp, %rbx, %rdi
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %r10
        shlxq   %r10, %r11, %r11
        adoxq   %r11, %rdi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rbx
        shrxq   %rbp, %rcx, %r11
        shlxq   %r10, %r8, %r8
        adcxq   %r8, %r11
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rcx
        movq    (%rsi), %rdx
        mulxq   24(%r9), %r8, %r12
        movq    8(%rsi), %rdx
        mulxq   16(%r9), %r13, %rdx
        adcxq   %r13, %r8
        adcxq   %rdx, %r12
        movq    16(%rsi), %rdx
        mulxq   8(%r9), %r13, %rdx
        adoxq   %r13, %r8
        adoxq   %rdx, %r12
        movq    24(%rsi), %rdx
        mulxq   (%r9), %r13, %rdx
        xorl    %eax, %eax
        adcxq   %r13, %r8
        adcxq   %rdx, %r12
        movq    -80(%rsp), %rdx
        mulxq   -24(%rsp), %r13, %r14
        movq    -96(%rsp), %rdx
        mulxq   -64(%rsp), %r15, %rdx
        adoxq   %r15, %r13
        adoxq   %rdx, %r14
        movq    -32(%rsp), %rdx
        mulxq   -72(%rsp), %r15, %rdx
        xorl    %eax, %eax
        adcxq   %r15, %r13
        adcxq   %rdx, %r14
        movq    -56(%rsp), %rdx
        mulxq   -88(%rsp), %r15, %rdx
        adoxq   %r15, %r13
        adoxq   %rdx, %r14
        subq    %r8, %r13
        sbbq    %r12, %r14
        movq    32(%rsi), %rdx
        mulxq   56(%r9), %r15, %rdx
        movq    %rdx, %rbp
        movq    40(%rsi), %rdx
        mulxq   48(%r9), %r10, %rdx
        xorl    %eax, %eax
        adcxq   %r10, %r15
        adcxq   %rdx, %rbp
        movq    48(%rsi), %rdx
        mulxq   40(%r9), %r10, %rdx
        adoxq   %r10, %r15
        adoxq   %rdx, %rbp
        movq    56(%rsi), %rdx
        mulxq   32(%r9), %r10, %rdx
        xorl    %eax, %eax
        adcxq   %r10, %r15
        adcxq   %rdx, %rbp
        adoxq   %rdi, %r15
        adoxq   %rax, %rbp
        xorl    %eax, %eax
        adcxq   %r8, %r15
        adcxq   %r12, %rbp
        adoxq   %r13, %r11
        adoxq   %r14, %rax
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)(%rip), %rdx
        shrxq   %rdx, %r15, %rsi
        movq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+8(%rip), %rdi
        shlxq   %rdi, %rbp, %rbp
        xorl    %r8d, %r8d
        adcxq   %rbp, %rsi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %r15
        movq    -104(%rsp), %rbp
        movq    %r15, 24(%rbp)
        shrxq   %rdx, %r11, %r8
        shlxq   %rdi, %rax, %rax
        adcxq   %rax, %r8
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %r11
        movq    %r11, 56(%rbp)
        movq    -40(%rsp), %rax
        adcxq   %r8, %rax
        adoxq   -48(%rsp), %rsi
        xorl    %edi, %edi
        adcxq   %r8, %rsi
        shrxq   %rdx, %rax, %rdi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rax
        movq    %rax, (%rbp)
        adcxq   -8(%rsp), %rdi
        shrxq   %rdx, %rsi, %rax
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rsi
        movq    %rsi, 32(%rbp)
        adcxq   -16(%rsp), %rax
        shrxq   %rdx, %rdi, %rsi
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rdi
        movq    %rdi, 8(%rbp)
        adcxq   %rsi, %rbx
        movq    %rbx, 16(%rbp)
        shrxq   %rdx, %rax, %rbx
        andq    FIELDSMITH_LOCAL(p448_mul_adx_constants)+16(%rip), %rax
        movq    %rax, 40(%rbp)
        adcxq   %rbx, %rcx
        movq    %rcx, 48(%rbp)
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
        xorl    %eax, %eax
        movq    8(%rsi), %rcx
        adcxq   40(%rsi), %rcx
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)(%rip), %r8
        shlxq   %r8, %rcx, %rdx
        movq    24(%rsi), %r9
        adoxq   56(%rsi), %r9
        mulxq   %r9, %r10, %r11
        xorl    %eax, %eax
        movq    16(%rsi), %rbx
        adcxq   48(%rsi), %rbx
        movq    %rdx, %rbp
        movq    %rbx, %rdx
        mulxq   %rdx, %r12, %r13
        adoxq   %r12, %r10
        adoxq   %r13, %r11
        xorl    %eax, %eax
        movq    (%rsi), %rdx
        adcxq   32(%rsi), %rdx
        mulxq   %rdx, %r12, %r13
        adoxq   %r10, %r12
        adoxq   %r11, %r13
        movq    %rdx, %r14
        movq    (%rsi), %rdx
        mulxq   %rdx, %r15, %rax
        subq    %r15, %r12
        sbbq    %rax, %r13
        shlxq   %r8, 40(%rsi), %rdx
        movq    %rdi, -96(%rsp)
        movq    %rbp, -88(%rsp)
        mulxq   56(%rsi), %rdi, %rbp
        movq    %rdx, -80(%rsp)
        movq    48(%rsi), %rdx
        movq    %rcx, -72(%rsp)
        xorl    %ecx, %ecx
        mulxq   %rdx, %r8, %rcx
        adcxq   %r8, %rdi
        adcxq   %rcx, %rbp
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rcx, %r8
        adoxq   %rcx, %r15
        adoxq   %r8, %rax
        xorl    %ecx, %ecx
        adcxq   %r12, %rdi
        adcxq   %r13, %rbp
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)(%rip), %r8
        shlxq   %r8, 8(%rsi), %rdx
        mulxq   24(%rsi), %r12, %r13
        movq    %rdx, %rcx
        movq    16(%rsi), %rdx
        movq    %r9, -64(%rsp)
        mulxq   %rdx, %r8, %r9
        adoxq   %r8, %r12
        adoxq   %r9, %r13
        subq    %r12, %r10
        sbbq    %r13, %r11
        xorl    %r8d, %r8d
        adcxq   %r10, %r15
        adcxq   %r11, %rax
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+8(%rip), %r9
        shrxq   %r9, %r15, %r10
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+16(%rip), %r11
        shlxq   %r11, %rax, %rax
        adoxq   %rax, %r10
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %r15
        shrxq   %r9, %rdi, %rax
        shlxq   %r11, %rbp, %rbp
        adcxq   %rbp, %rax
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rdi
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)(%rip), %rbp
        shlxq   %rbp, %rbx, %rdx
        shlxq   %rbp, %r14, %r14
        mulxq   -64(%rsp), %r12, %r13
        movq    %r14, %rdx
        mulxq   -72(%rsp), %r9, %r11
        adcxq   %r12, %r9
        adcxq   %r13, %r11
        shlxq   %rbp, (%rsi), %rdx
        movq    %rdi, -56(%rsp)
        mulxq   8(%rsi), %rdi, %r8
        subq    %rdi, %r9
        sbbq    %r8, %r11
        movq    %r15, -48(%rsp)
        shlxq   %rbp, 16(%rsi), %r15
        movq    %rcx, -40(%rsp)
        movq    %rdx, %rcx
        movq    %r15, %rdx
        mulxq   24(%rsi), %r15, %rdx
        subq    %r15, %r12
        sbbq    %rdx, %r13
        shlxq   %rbp, 32(%rsi), %rdx
        xorl    %ebp, %ebp
        mulxq   40(%rsi), %r15, %rbp
        adcxq   %r15, %rdi
        adcxq   %rbp, %r8
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)(%rip), %rbp
        shlxq   %rbp, 48(%rsi), %r15
        movq    %rdx, %rbp
        movq    %r15, %rdx
        mulxq   56(%rsi), %r15, %rdx
        adoxq   %r10, %rdi
        adoxq   FIELDSMITH_LOCAL(p448_square_adx_constants)+32(%rip), %r8
        xorl    %r10d, %r10d
        adcxq   %r12, %rdi
        adcxq   %r13, %r8
        adoxq   %rax, %r15
        adoxq   %r10, %rdx
        xorl    %r10d, %r10d
        adcxq   %r9, %r15
        adcxq   %rdx, %r11
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+8(%rip), %rax
        shrxq   %rax, %rdi, %r9
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+16(%rip), %r12
        shlxq   %r12, %r8, %r8
        adoxq   %r8, %r9
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rdi
        shrxq   %rax, %r15, %r8
        shlxq   %r12, %r11, %r11
        adcxq   %r11, %r8
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %r15
        movq    %rcx, %rdx
        mulxq   16(%rsi), %r11, %r13
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %rax
        adcxq   %rdx, %r11
        adcxq   %rax, %r13
        movq    -64(%rsp), %rdx
        mulxq   %rdx, %rax, %r12
        movq    %r14, %rdx
        movq    %r15, -32(%rsp)
        mulxq   %rbx, %r10, %r15
        adoxq   %rax, %r10
        adoxq   %r12, %r15
        movq    -72(%rsp), %rdx
        movq    %rdi, -24(%rsp)
        xorl    %edi, %edi
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %r10
        adcxq   %rdi, %r15
        movq    %rbp, %rdx
        movq    %rbx, -72(%rsp)
        mulxq   48(%rsi), %rdi, %rbx
        movq    40(%rsi), %rdx
        movq    %r14, -16(%rsp)
        mulxq   %rdx, %rdx, %r14
        adoxq   %rdx, %rdi
        adoxq   %r14, %rbx
        subq    %r11, %r10
        sbbq    %r13, %r15
        movq    24(%rsi), %rdx
        movq    %rcx, -8(%rsp)
        mulxq   %rdx, %r14, %rcx
        subq    %r14, %rax
        sbbq    %rcx, %r12
        xorl    %ecx, %ecx
        adcxq   %r9, %rdi
        adcxq   %rcx, %rbx
        adoxq   %rax, %rdi
        adoxq   %r12, %rbx
        xorl    %ecx, %ecx
        adcxq   %r11, %rdi
        adcxq   %r13, %rbx
        movq    56(%rsi), %rdx
        mulxq   %rdx, %rax, %r9
        mulxq   %rbp, %rbp, %r11
        movq    -80(%rsp), %rdx
        mulxq   48(%rsi), %r12, %rdx
        adoxq   %r12, %rbp
        adoxq   %rdx, %r11
        xorl    %ecx, %ecx
        adcxq   %r8, %rax
        adcxq   %rcx, %r9
        adoxq   %r10, %rax
        adoxq   %r15, %r9
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+8(%rip), %r8
        shrxq   %r8, %rdi, %r10
        movq    FIELDSMITH_LOCAL(p448_square_adx_constants)+16(%rip), %r12
        shlxq   %r12, %rbx, %rbx
        xorl    %ecx, %ecx
        adcxq   %rbx, %r10
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rdi
        shrxq   %r8, %rax, %rbx
        shlxq   %r12, %r9, %r9
        adcxq   %r9, %rbx
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rax
        movq    -8(%rsp), %rdx
        mulxq   24(%rsi), %r9, %r13
        movq    -40(%rsp), %rdx
        mulxq   16(%rsi), %r14, %rdx
        adcxq   %r14, %r9
        adcxq   %rdx, %r13
        movq    -16(%rsp), %rdx
        mulxq   -64(%rsp), %rsi, %r14
        movq    -88(%rsp), %rdx
        mulxq   -72(%rsp), %r15, %rdx
        adoxq   %r15, %rsi
        adoxq   %rdx, %r14
        subq    %r9, %rsi
        sbbq    %r13, %r14
        xorl    %ecx, %ecx
        adcxq   %r10, %rbp
        adcxq   %rcx, %r11
        adoxq   %r9, %rbp
        adoxq   %r13, %r11
        xorl    %ecx, %ecx
        adcxq   %rsi, %rbx
        adcxq   %r14, %rcx
        shrxq   %r8, %rbp, %rdx
        shlxq   %r12, %r11, %r11
        adoxq   %r11, %rdx
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rbp
        movq    -96(%rsp), %rsi
        movq    %rbp, 24(%rsi)
        shrxq   %r8, %rbx, %rbp
        shlxq   %r12, %rcx, %rcx
        adcxq   %rcx, %rbp
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rbx
        movq    %rbx, 56(%rsi)
        movq    -48(%rsp), %rcx
        adcxq   %rbp, %rcx
        adoxq   -56(%rsp), %rdx
        xorl    %ebx, %ebx
        adcxq   %rbp, %rdx
        shrxq   %r8, %rcx, %rbx
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rcx
        movq    %rcx, (%rsi)
        adcxq   -24(%rsp), %rbx
        shrxq   %r8, %rdx, %rcx
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rdx
        movq    %rdx, 32(%rsi)
        adcxq   -32(%rsp), %rcx
        shrxq   %r8, %rbx, %rdx
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rbx
        movq    %rbx, 8(%rsi)
        adcxq   %rdx, %rdi
        movq    %rdi, 16(%rsi)
        shrxq   %r8, %rcx, %rdx
        andq    FIELDSMITH_LOCAL(p448_square_adx_constants)+24(%rip), %rcx
        movq    %rcx, 40(%rsi)
        adcxq   %rdx, %rax
        movq    %rax, 48(%rsi)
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
        .quad 0x0000000000000008
        .quad 0x00ffffffffffffff
        .quad 0x0000000000000000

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
