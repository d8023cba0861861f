// bls12_377: arithmetic modulo p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001, in the montgomery representation (6 limbs).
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

// void bls12_377_mul_adx(uint64_t out[6], const uint64_t a[6], const uint64_t b[6]);
// Promises: out * 2^384 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a, b: input uint64_t[6]
// The value of x = out, a, b is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_mul_adx):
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
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %r9, %r13
        xorl    %r11d, %r11d
        adcxq   %r9, %rcx
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %r9, %rdi
        adcxq   %r9, %r10
        adoxq   %r13, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %r9, %r13
        adcxq   %r9, %r8
        adoxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %rdi, %r9
        adcxq   %rdi, %rbx
        adoxq   %r13, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %rdi, %r13
        adcxq   %rdi, %rbp
        adoxq   %r9, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %rdi, %rdx
        adcxq   %rdi, %r12
        adoxq   %r13, %r12
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rdi
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r9, %r13
        xorl    %r11d, %r11d
        adcxq   %r9, %rcx
        mulxq   8(%rsi), %r9, %r11
        adcxq   %r9, %r10
        adoxq   %r13, %r10
        mulxq   16(%rsi), %r9, %r13
        adcxq   %r9, %r8
        adoxq   %r11, %r8
        mulxq   24(%rsi), %r9, %r11
        adcxq   %r9, %rbx
        adoxq   %r13, %rbx
        mulxq   32(%rsi), %r9, %r13
        adcxq   %r9, %rbp
        adoxq   %r11, %rbp
        mulxq   40(%rsi), %r9, %rdx
        adcxq   %r9, %r12
        adoxq   %r13, %r12
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %rdi
        adoxq   %rdx, %rdi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %rcx, %r9
        xorl    %r11d, %r11d
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %rcx, %r13
        adcxq   %rcx, %r8
        adoxq   %r9, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %rcx, %r9
        adcxq   %rcx, %rbx
        adoxq   %r13, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %rcx, %r13
        adcxq   %rcx, %rbp
        adoxq   %r9, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %rcx, %r9
        adcxq   %rcx, %r12
        adoxq   %r13, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %rcx, %rdx
        adcxq   %rcx, %rdi
        adoxq   %r9, %rdi
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rcx
        movq    16(%rax), %rdx
        mulxq   (%rsi), %r9, %r13
        xorl    %r11d, %r11d
        adcxq   %r9, %r10
        mulxq   8(%rsi), %r9, %r11
        adcxq   %r9, %r8
        adoxq   %r13, %r8
        mulxq   16(%rsi), %r9, %r13
        adcxq   %r9, %rbx
        adoxq   %r11, %rbx
        mulxq   24(%rsi), %r9, %r11
        adcxq   %r9, %rbp
        adoxq   %r13, %rbp
        mulxq   32(%rsi), %r9, %r13
        adcxq   %r9, %r12
        adoxq   %r11, %r12
        mulxq   40(%rsi), %r9, %rdx
        adcxq   %r9, %rdi
        adoxq   %r13, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %rcx
        adoxq   %rdx, %rcx
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r9, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %r9, %r13
        adcxq   %r9, %rbx
        adoxq   %r10, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %r9, %r10
        adcxq   %r9, %rbp
        adoxq   %r13, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %r9, %r13
        adcxq   %r9, %r12
        adoxq   %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %r9, %r10
        adcxq   %r9, %rdi
        adoxq   %r13, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %r9, %rdx
        adcxq   %r9, %rcx
        adoxq   %r10, %rcx
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %r9
        movq    24(%rax), %rdx
        mulxq   (%rsi), %r10, %r13
        xorl    %r11d, %r11d
        adcxq   %r10, %r8
        mulxq   8(%rsi), %r10, %r11
        adcxq   %r10, %rbx
        adoxq   %r13, %rbx
        mulxq   16(%rsi), %r10, %r13
        adcxq   %r10, %rbp
        adoxq   %r11, %rbp
        mulxq   24(%rsi), %r10, %r11
        adcxq   %r10, %r12
        adoxq   %r13, %r12
        mulxq   32(%rsi), %r10, %r13
        adcxq   %r10, %rdi
        adoxq   %r11, %rdi
        mulxq   40(%rsi), %r10, %rdx
        adcxq   %r10, %rcx
        adoxq   %r13, %rcx
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %r9
        adoxq   %rdx, %r9
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %r8, %r10
        xorl    %r11d, %r11d
        adcxq   %r8, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %r8, %r13
        adcxq   %r8, %rbp
        adoxq   %r10, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %r8, %r10
        adcxq   %r8, %r12
        adoxq   %r13, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %r8, %r13
        adcxq   %r8, %rdi
        adoxq   %r10, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %r8, %r10
        adcxq   %r8, %rcx
        adoxq   %r13, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %r8, %rdx
        adcxq   %r8, %r9
        adoxq   %r10, %r9
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %r8
        movq    32(%rax), %rdx
        mulxq   (%rsi), %r10, %r13
        xorl    %r11d, %r11d
        adcxq   %r10, %rbx
        mulxq   8(%rsi), %r10, %r11
        adcxq   %r10, %rbp
        adoxq   %r13, %rbp
        mulxq   16(%rsi), %r10, %r13
        adcxq   %r10, %r12
        adoxq   %r11, %r12
        mulxq   24(%rsi), %r10, %r11
        adcxq   %r10, %rdi
        adoxq   %r13, %rdi
        mulxq   32(%rsi), %r10, %r13
        adcxq   %r10, %rcx
        adoxq   %r11, %rcx
        mulxq   40(%rsi), %r10, %rdx
        adcxq   %r10, %r9
        adoxq   %r13, %r9
        adcxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+48(%rip), %r8
        adoxq   %rdx, %r8
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)(%rip), %rbx, %r10
        xorl    %r11d, %r11d
        adcxq   %rbx, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+8(%rip), %rbx, %r13
        adcxq   %rbx, %r12
        adoxq   %r10, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+16(%rip), %rbx, %r10
        adcxq   %rbx, %rdi
        adoxq   %r13, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+24(%rip), %rbx, %r13
        adcxq   %rbx, %rcx
        adoxq   %r10, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+32(%rip), %rbx, %r10
        adcxq   %rbx, %r9
        adoxq   %r13, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+40(%rip), %rbx, %rdx
        adcxq   %rbx, %r8
        adoxq   %r10, %r8
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rbx
        movq    40(%rax), %rdx
        mulxq   (%rsi), %r10, %r13
        xorl    %r11d, %r11d
        adcxq   %r10, %rbp
        mulxq   8(%rsi), %r10, %rax
        adcxq   %r10, %r12
        adoxq   %r13, %r12
        mulxq   16(%rsi), %r10, %r13
        adcxq   %r10, %rdi
        adoxq   %rax, %rdi
        mulxq   24(%rsi), %rax, %r10
        adcxq   %rax, %rcx
        adoxq   %r13, %rcx
        mulxq   32(%rsi), %rax, %r13
        adcxq   %rax, %r9
        adoxq   %r10, %r9
        mulxq   40(%rsi), %rax, %rdx
        adcxq   %rax, %r8
        adoxq   %r13, %r8
        adcxq   %r11, %rdx
        adoxq   %rdx, %rbx
        movq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+56(%rip), %rdx
        imulq   %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+64(%rip), %rax, %rsi
        xorl    %r11d, %r11d
        adcxq   %rax, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+72(%rip), %rax, %rbp
        adcxq   %rax, %r12
        adoxq   %rsi, %r12
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+80(%rip), %rax, %rsi
        adcxq   %rax, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+88(%rip), %rax, %rbp
        adcxq   %rax, %rcx
        adoxq   %rsi, %rcx
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+96(%rip), %rax, %rsi
        adcxq   %rax, %r9
        adoxq   %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+104(%rip), %rax, %rdx
        adcxq   %rax, %r8
        adoxq   %rsi, %r8
        adcxq   %r11, %rbx
        adoxq   %rdx, %rbx
        movq    %r12, %rax
        subq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+64(%rip), %rax
        movq    %rdi, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+72(%rip), %rdx
        movq    %rcx, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+80(%rip), %rbp
        movq    %r9, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+88(%rip), %rsi
        movq    %r8, %r10
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+96(%rip), %r10
        movq    %rbx, %r11
        sbbq    FIELDSMITH_LOCAL(bls12_377_mul_adx_constants)+104(%rip), %r11
        cmovcq  %r12, %rax
        movq    -8(%rsp), %r12
        movq    %rax, (%r12)
        cmovcq  %rdi, %rdx
        movq    %rdx, 8(%r12)
        cmovcq  %rcx, %rbp
        movq    %rbp, 16(%r12)
        cmovcq  %r9, %rsi
        movq    %rsi, 24(%r12)
        cmovcq  %r8, %r10
        movq    %r10, 32(%r12)
        cmovcq  %rbx, %r11
        movq    %r11, 40(%r12)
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
        .type FIELDSMITH_SYMBOL(bls12_377_mul_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_377_mul_adx), .-FIELDSMITH_SYMBOL(bls12_377_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_mul_adx_constants):
        .quad 0x2e16ba8860000000
        .quad 0x23064ee822fb5c00
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x4b54b63b52fe70a4
        .quad 0x00df92fae83eb1c6
        .quad 0x0000000000000000
        .quad 0x8508bfffffffffff
        .quad 0x8508c00000000001
        .quad 0x170b5d4430000000
        .quad 0x1ef3622fba094800
        .quad 0x1a22d9f300f5138f
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

// void bls12_377_square_adx(uint64_t out[6], const uint64_t a[6]);
// Promises: out * 2^384 = a * a (mod p); out < p
// Requires: a < p
// p = 0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001
// out: output uint64_t[6]
// a: input uint64_t[6]
// The value of x = out, a is x[0] + x[1]*2^64 + ... + x[5]*2^320
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_377_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_377_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_377_square_adx):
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
        movq    %rdi, -48(%rsp)
        mulxq   8(%rsi), %r13, %rdi
        xorl    %r10d, %r10d
        adcxq   %rdi, %rcx
        mulxq   24(%rsi), %rdi, %r10
        adcxq   %rdi, %r8
        adoxq   %r12, %r8
        mulxq   32(%rsi), %rdi, %r12
        adcxq   %rdi, %rax
        adoxq   %r10, %rax
        mulxq   40(%rsi), %rdi, %r10
        adcxq   %rdi, %r9
        adoxq   %r12, %r9
        movq    40(%rsi), %rdx
        mulxq   8(%rsi), %rdi, %r12
        adcxq   %rdi, %r11
        adoxq   %r10, %r11
        mulxq   16(%rsi), %rdi, %r10
        adcxq   %rdi, %rbx
        adoxq   %r12, %rbx
        mulxq   24(%rsi), %rdi, %r12
        adcxq   %rdi, %rbp
        adoxq   %r10, %rbp
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %r12
        mulxq   32(%rsi), %rdi, %r10
        adoxq   %rdi, %r12
        adoxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %r10
        xorl    %edi, %edi
        adcxq   %r13, %r13
        adcxq   %rcx, %rcx
        adcxq   %r8, %r8
        adcxq   %rax, %rax
        adcxq   %r9, %r9
        adcxq   %r11, %r11
        adcxq   %rbx, %rbx
        adcxq   %rbp, %rbp
        adcxq   %r12, %r12
        adcxq   %r10, %r10
        movq    (%rsi), %rdx
        xorl    %edi, %edi
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdi, %r13
        movq    %rdx, %rdi
        movq    8(%rsi), %rdx
        movq    %r13, -40(%rsp)
        mulxq   %rdx, %rdx, %r13
        adcxq   %rdx, %rcx
        adcxq   %r13, %r8
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcxq   %rdx, %rax
        adcxq   %r13, %r9
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcxq   %rdx, %r11
        adcxq   %r13, %rbx
        movq    32(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcxq   %rdx, %rbp
        adcxq   %r13, %r12
        movq    40(%rsi), %rdx
        mulxq   %rdx, %rdx, %r13
        adcxq   %rdx, %r10
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %r13
        movq    %rdi, %rdx
        xorl    %edi, %edi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+8(%rip), %rsi, %rdi
        adcxq   %rsi, %rcx
        movq    %r13, -32(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+16(%rip), %rsi, %r13
        adcxq   %rsi, %r8
        adoxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+24(%rip), %rsi, %rdi
        adcxq   %rsi, %rax
        adoxq   %r13, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+32(%rip), %rsi, %r13
        adcxq   %rsi, %r9
        adoxq   %rdi, %r9
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+40(%rip), %rsi, %rdi
        adoxq   %rsi, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+48(%rip), %rsi, %rdx
        adoxq   %rsi, %rdi
        adoxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %rdx
        movq    %rdx, %rsi
        movq    -40(%rsp), %rdx
        movq    %r10, -24(%rsp)
        movq    %r12, -16(%rsp)
        xorl    %r12d, %r12d
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+56(%rip), %r10, %r12
        adcxq   %r10, %rcx
        movq    %rbp, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+64(%rip), %r10, %rbp
        adcxq   %r10, %r8
        adoxq   %r12, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+72(%rip), %r10, %r12
        adcxq   %r10, %rax
        adoxq   %rbp, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+80(%rip), %rbp, %r10
        adcxq   %rbp, %r9
        adoxq   %r12, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+88(%rip), %rbp, %r12
        adcxq   %rbp, %r13
        adoxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+96(%rip), %rbp, %rdx
        adcxq   %rbp, %rdi
        adoxq   %r12, %rdi
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %rdx
        adoxq   %rdx, %rsi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+8(%rip), %rcx, %rbp
        xorl    %r10d, %r10d
        adcxq   %rcx, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+16(%rip), %rcx, %r12
        adcxq   %rcx, %r9
        adoxq   %rbp, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+24(%rip), %rcx, %rbp
        adcxq   %rcx, %r13
        adoxq   %r12, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+32(%rip), %rcx, %r12
        adcxq   %rcx, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+40(%rip), %rcx, %rbp
        adcxq   %rcx, %rsi
        adoxq   %r12, %rsi
        adcxq   %r10, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+48(%rip), %rcx, %rdx
        adoxq   %rcx, %rbp
        adoxq   %r10, %rdx
        movq    %rdx, %rcx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+56(%rip), %r8, %r12
        xorl    %r10d, %r10d
        adcxq   %r8, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+64(%rip), %r8, %r10
        adcxq   %r8, %r9
        adoxq   %r12, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+72(%rip), %r8, %r12
        adcxq   %r8, %r13
        adoxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+80(%rip), %r8, %r10
        adcxq   %r8, %rdi
        adoxq   %r12, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+88(%rip), %r8, %r12
        adcxq   %r8, %rsi
        adoxq   %r10, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+96(%rip), %r8, %rdx
        adcxq   %r8, %rbp
        adoxq   %r12, %rbp
        adcxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)(%rip), %rdx
        adoxq   %rdx, %rcx
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+56(%rip), %rax, %r8
        xorl    %r10d, %r10d
        adcxq   %rax, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+64(%rip), %rax, %r12
        adcxq   %rax, %r13
        adoxq   %r8, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+72(%rip), %rax, %r8
        adcxq   %rax, %rdi
        adoxq   %r12, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+80(%rip), %rax, %r12
        adcxq   %rax, %rsi
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+88(%rip), %rax, %r8
        adcxq   %rax, %rbp
        adoxq   %r12, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+96(%rip), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %r8, %rcx
        adcxq   %r10, %rdx
        adoxq   %r10, %rdx
        movq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+104(%rip), %rax
        imulq   %r9, %rax
        movq    %rdx, %r8
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+112(%rip), %rax, %r12
        xorl    %r10d, %r10d
        adcxq   %rax, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+120(%rip), %rax, %r9
        adcxq   %rax, %r13
        adoxq   %r12, %r13
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+128(%rip), %rax, %r12
        adcxq   %rax, %rdi
        adoxq   %r9, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+136(%rip), %rax, %r9
        adcxq   %rax, %rsi
        adoxq   %r12, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+144(%rip), %rax, %r12
        adcxq   %rax, %rbp
        adoxq   %r9, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+152(%rip), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %r12, %rcx
        adcxq   %r10, %r8
        adoxq   %rdx, %r8
        xorl    %eax, %eax
        adcxq   %r13, %r11
        adcxq   %rdi, %rbx
        adcxq   -8(%rsp), %rsi
        adcxq   -16(%rsp), %rbp
        adcxq   -24(%rsp), %rcx
        adcxq   -32(%rsp), %r8
        movq    %r11, %rax
        subq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+112(%rip), %rax
        movq    %rbx, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+120(%rip), %rdx
        movq    %rsi, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+128(%rip), %rdi
        movq    %rbp, %r9
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+136(%rip), %r9
        movq    %rcx, %r10
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+144(%rip), %r10
        movq    %r8, %r12
        sbbq    FIELDSMITH_LOCAL(bls12_377_square_adx_constants)+152(%rip), %r12
        cmovcq  %r11, %rax
        movq    -48(%rsp), %r11
        movq    %rax, (%r11)
        cmovcq  %rbx, %rdx
        movq    %rdx, 8(%r11)
        cmovcq  %rsi, %rdi
        movq    %rdi, 16(%r11)
        cmovcq  %rbp, %r9
        movq    %r9, 24(%r11)
        cmovcq  %rcx, %r10
        movq    %r10, 32(%r11)
        cmovcq  %r8, %r12
        movq    %r12, 40(%r11)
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
        .type FIELDSMITH_SYMBOL(bls12_377_square_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_377_square_adx), .-FIELDSMITH_SYMBOL(bls12_377_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_377_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0x7e1bacb868f21401
        .quad 0x15f9729ec8e5e097
        .quad 0x3570eff18a2fd73b
        .quad 0x6e10ba2c9039fc1a
        .quad 0x0b697d8806f2aaad
        .quad 0x0160c59b01f26495
        .quad 0x2e16ba8860000000
        .quad 0x23064ee822fb5c00
        .quad 0xac15e6e165d35aaa
        .quad 0x2f1e3a2bc5ec524e
        .quad 0x4b54b63b52fe70a4
        .quad 0x00df92fae83eb1c6
        .quad 0x8508bfffffffffff
        .quad 0x8508c00000000001
        .quad 0x170b5d4430000000
        .quad 0x1ef3622fba094800
        .quad 0x1a22d9f300f5138f
        .quad 0xc63b05c06ca1493b
        .quad 0x01ae3a4617c510ea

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
