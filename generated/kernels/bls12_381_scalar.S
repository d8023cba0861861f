// bls12_381_scalar: arithmetic modulo p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001, in the montgomery representation (4 limbs).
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

// void bls12_381_scalar_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx):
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
        movq    %rdx, %rbx
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)(%rip), %r9, %rbp
        xorl    %r11d, %r11d
        adcxq   %r9, %rcx
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+8(%rip), %r9, %rdi
        adcxq   %r9, %r10
        adoxq   %rbp, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+16(%rip), %rbp, %r9
        adcxq   %rbp, %r8
        adoxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+24(%rip), %rbp, %rdx
        adcxq   %rbp, %rbx
        adoxq   %r9, %rbx
        adcxq   %r11, %rdx
        adoxq   %r11, %rdx
        movq    %rdx, %rbp
        movq    8(%rax), %rdx
        mulxq   (%rsi), %rdi, %r9
        xorl    %r11d, %r11d
        adcxq   %rdi, %rcx
        mulxq   8(%rsi), %rdi, %r11
        adcxq   %rdi, %r10
        adoxq   %r9, %r10
        mulxq   16(%rsi), %rdi, %r9
        adcxq   %rdi, %r8
        adoxq   %r11, %r8
        mulxq   24(%rsi), %rdi, %rdx
        adcxq   %rdi, %rbx
        adoxq   %r9, %rbx
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+32(%rip), %rbp
        adoxq   %rdx, %rbp
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)(%rip), %rcx, %rdi
        xorl    %r9d, %r9d
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+8(%rip), %rcx, %r11
        adcxq   %rcx, %r8
        adoxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+16(%rip), %rcx, %rdi
        adcxq   %rcx, %rbx
        adoxq   %r11, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+24(%rip), %rcx, %rdx
        adcxq   %rcx, %rbp
        adoxq   %rdi, %rbp
        adcxq   %r9, %rdx
        adoxq   %r9, %rdx
        movq    %rdx, %rcx
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rdi, %r11
        xorl    %r9d, %r9d
        adcxq   %rdi, %r10
        mulxq   8(%rsi), %rdi, %r9
        adcxq   %rdi, %r8
        adoxq   %r11, %r8
        mulxq   16(%rsi), %rdi, %r11
        adcxq   %rdi, %rbx
        adoxq   %r9, %rbx
        mulxq   24(%rsi), %rdi, %rdx
        adcxq   %rdi, %rbp
        adoxq   %r11, %rbp
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+32(%rip), %rcx
        adoxq   %rdx, %rcx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+40(%rip), %rdx
        imulq   %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+48(%rip), %rdi, %r9
        xorl    %r11d, %r11d
        adcxq   %rdi, %r10
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+56(%rip), %rdi, %r10
        adcxq   %rdi, %r8
        adoxq   %r9, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+64(%rip), %rdi, %r9
        adcxq   %rdi, %rbx
        adoxq   %r10, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+72(%rip), %rdi, %rdx
        adcxq   %rdi, %rbp
        adoxq   %r9, %rbp
        adcxq   %r11, %rdx
        adoxq   %rdx, %rcx
        movq    %r11, %rdi
        adoxq   %rdi, %rdi
        movq    24(%rax), %rdx
        mulxq   (%rsi), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r9, %r8
        mulxq   8(%rsi), %r9, %rax
        adcxq   %r9, %rbx
        adoxq   %r10, %rbx
        mulxq   16(%rsi), %r9, %r10
        adcxq   %r9, %rbp
        adoxq   %rax, %rbp
        mulxq   24(%rsi), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %r10, %rcx
        adcxq   %r11, %rdi
        adoxq   %rdx, %rdi
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+40(%rip), %rdx
        imulq   %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+48(%rip), %rax, %rsi
        xorl    %r11d, %r11d
        adcxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+56(%rip), %rax, %r8
        adcxq   %rax, %rbx
        adoxq   %rsi, %rbx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+64(%rip), %rax, %rsi
        adcxq   %rax, %rbp
        adoxq   %r8, %rbp
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+72(%rip), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %rsi, %rcx
        adcxq   %r11, %rdi
        adoxq   %rdx, %rdi
        movq    %rbx, %rax
        subq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+48(%rip), %rax
        movq    %rbp, %rdx
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+56(%rip), %rdx
        movq    %rcx, %rsi
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+64(%rip), %rsi
        movq    %rdi, %r8
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants)+72(%rip), %r8
        cmovcq  %rbx, %rax
        movq    -8(%rsp), %rbx
        movq    %rax, (%rbx)
        cmovcq  %rbp, %rdx
        movq    %rdx, 8(%rbx)
        cmovcq  %rcx, %rsi
        movq    %rsi, 16(%rbx)
        cmovcq  %rdi, %r8
        movq    %r8, 24(%rbx)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx), .-FIELDSMITH_SYMBOL(bls12_381_scalar_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_scalar_mul_adx_constants):
        .quad 0xac43fffd0001a403
        .quad 0x16e1f3f5a29edff6
        .quad 0x95aeb36cacca82b5
        .quad 0x73eda752b5afd5f4
        .quad 0x0000000000000000
        .quad 0xfffffffeffffffff
        .quad 0xffffffff00000001
        .quad 0x53bda402fffe5bfe
        .quad 0x3339d80809a1d805
        .quad 0x73eda753299d7d48

// void bls12_381_scalar_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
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
        xorl    %r10d, %r10d
        adcxq   %rdx, %r8
        movq    8(%rsi), %rdx
        movq    %rdi, -32(%rsp)
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %rax
        adcxq   %rdi, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %r11
        adcxq   %rdi, %rbx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adcxq   %rdx, %rbp
        adcxq   %r10, %rdi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)(%rip), %rcx, %rsi
        xorl    %r10d, %r10d
        adcxq   %rcx, %rax
        movq    %rdi, -24(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+8(%rip), %rcx, %rdi
        adcxq   %rcx, %r9
        adoxq   %rsi, %r9
        adcxq   %r10, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+16(%rip), %rcx, %rsi
        adoxq   %rcx, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+24(%rip), %rcx, %rdx
        adoxq   %rcx, %rsi
        adoxq   %r10, %rdx
        movq    %rdx, %rcx
        movq    %r8, %rdx
        xorl    %r10d, %r10d
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+32(%rip), %r8, %r10
        adcxq   %r8, %rax
        movq    %rbp, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+40(%rip), %r8, %rbp
        adcxq   %r8, %r9
        adoxq   %r10, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+48(%rip), %r8, %r10
        adcxq   %r8, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+56(%rip), %rbp, %rdx
        adcxq   %rbp, %rsi
        adoxq   %r10, %rsi
        adcxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+64(%rip), %rcx
        adoxq   %rdx, %rcx
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+72(%rip), %rbp
        imulq   %rax, %rbp
        movq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+80(%rip), %r8
        imulq   %r9, %r8
        movq    %rax, %rdx
        movq    %rbx, -8(%rsp)
        xorl    %ebx, %ebx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+80(%rip), %r10, %rbx
        adcxq   %rbp, %rbx
        adoxq   %r8, %rbx
        movq    %r10, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+88(%rip), %rbp, %r8
        xorl    %r10d, %r10d
        adcxq   %rbp, %rax
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+96(%rip), %rax, %rbp
        adcxq   %rax, %r9
        adoxq   %r8, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+104(%rip), %rax, %r8
        adcxq   %rax, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+112(%rip), %rax, %rdx
        adcxq   %rax, %rsi
        adoxq   %r8, %rsi
        adcxq   %r10, %rdx
        adoxq   %rdx, %rcx
        movq    %r10, %rax
        adoxq   %rax, %rax
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+88(%rip), %rbx, %rbp
        xorl    %r10d, %r10d
        adcxq   %rbx, %r9
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+96(%rip), %rbx, %r8
        adcxq   %rbx, %rdi
        adoxq   %rbp, %rdi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+104(%rip), %rbx, %rbp
        adcxq   %rbx, %rsi
        adoxq   %r8, %rsi
        mulxq   FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+112(%rip), %rbx, %rdx
        adcxq   %rbx, %rcx
        adoxq   %rbp, %rcx
        adcxq   %r10, %rax
        adoxq   %rdx, %rax
        xorl    %edx, %edx
        adcxq   %rdi, %r11
        adcxq   -8(%rsp), %rsi
        adcxq   -16(%rsp), %rcx
        adcxq   -24(%rsp), %rax
        movq    %r11, %rdx
        subq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+88(%rip), %rdx
        movq    %rsi, %rbx
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+96(%rip), %rbx
        movq    %rcx, %rbp
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+104(%rip), %rbp
        movq    %rax, %rdi
        sbbq    FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants)+112(%rip), %rdi
        cmovcq  %r11, %rdx
        movq    -32(%rsp), %r8
        movq    %rdx, (%r8)
        cmovcq  %rsi, %rbx
        movq    %rbx, 8(%r8)
        cmovcq  %rcx, %rbp
        movq    %rbp, 16(%r8)
        cmovcq  %rax, %rdi
        movq    %rdi, 24(%r8)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx), @function
        .size FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx), .-FIELDSMITH_SYMBOL(bls12_381_scalar_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(bls12_381_scalar_square_adx_constants):
        .quad 0xe7e9bfeefffb13fa
        .quad 0xed3b3995539ac7e3
        .quad 0x39b72c8d31e64627
        .quad 0x25ea7194f10b70cd
        .quad 0xac43fffd0001a403
        .quad 0x16e1f3f5a29edff6
        .quad 0x95aeb36cacca82b5
        .quad 0x73eda752b5afd5f4
        .quad 0x0000000000000000
        .quad 0x53ba5bfffffe5bfd
        .quad 0xfffffffeffffffff
        .quad 0xffffffff00000001
        .quad 0x53bda402fffe5bfe
        .quad 0x3339d80809a1d805
        .quad 0x73eda753299d7d48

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
