// brainpoolp256: arithmetic modulo p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377, in the montgomery representation (4 limbs).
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

// void brainpoolp256_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_mul_adx):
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
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)(%rip), %r9, %rbp
        xorl    %r11d, %r11d
        adcxq   %r9, %rcx
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+8(%rip), %r9, %rdi
        adcxq   %r9, %r10
        adoxq   %rbp, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+16(%rip), %rbp, %r9
        adcxq   %rbp, %r8
        adoxq   %rdi, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+24(%rip), %rbp, %rdx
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
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rbp
        adoxq   %rdx, %rbp
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rdi
        adoxq   %rdi, %rdi
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)(%rip), %rcx, %r9
        xorl    %r11d, %r11d
        adcxq   %rcx, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+8(%rip), %rcx, %r11
        adcxq   %rcx, %r8
        adoxq   %r9, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+16(%rip), %rcx, %r9
        adcxq   %rcx, %rbx
        adoxq   %r11, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+24(%rip), %rcx, %rdx
        adcxq   %rcx, %rbp
        adoxq   %r9, %rbp
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rdi
        adoxq   %rdx, %rdi
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rcx, %r9
        xorl    %r11d, %r11d
        adcxq   %rcx, %r10
        mulxq   8(%rsi), %rcx, %r11
        adcxq   %rcx, %r8
        adoxq   %r9, %r8
        mulxq   16(%rsi), %rcx, %r9
        adcxq   %rcx, %rbx
        adoxq   %r11, %rbx
        mulxq   24(%rsi), %rcx, %rdx
        adcxq   %rcx, %rbp
        adoxq   %r9, %rbp
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rdi
        adoxq   %rdx, %rdi
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rcx
        adoxq   %rcx, %rcx
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+40(%rip), %rdx
        imulq   %r10, %rdx
        xorl    %r11d, %r11d
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+48(%rip), %r9, %r11
        adcxq   %r9, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+56(%rip), %r9, %r10
        adcxq   %r9, %r8
        adoxq   %r11, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+64(%rip), %r9, %r11
        adcxq   %r9, %rbx
        adoxq   %r10, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+72(%rip), %r9, %rdx
        adcxq   %r9, %rbp
        adoxq   %r11, %rbp
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rdx
        adoxq   %rdx, %rdi
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rcx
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
        adcxq   %rax, %rdi
        adoxq   %r10, %rdi
        adcxq   %r11, %rcx
        adoxq   %rdx, %rcx
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+40(%rip), %rdx
        imulq   %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+48(%rip), %rax, %rsi
        xorl    %r11d, %r11d
        adcxq   %rax, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+56(%rip), %rax, %r8
        adcxq   %rax, %rbx
        adoxq   %rsi, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+64(%rip), %rax, %rsi
        adcxq   %rax, %rbp
        adoxq   %r8, %rbp
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+72(%rip), %rax, %rdx
        adcxq   %rax, %rdi
        adoxq   %rsi, %rdi
        adcxq   %r11, %rcx
        adoxq   %rdx, %rcx
        movq    %r11, %rax
        adoxq   %rax, %rax
        movq    %rbx, %rdx
        subq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+48(%rip), %rdx
        movq    %rbp, %rsi
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+56(%rip), %rsi
        movq    %rdi, %r8
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+64(%rip), %r8
        movq    %rcx, %r9
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+72(%rip), %r9
        sbbq    $0, %rax
        cmovcq  %rbx, %rdx
        movq    -8(%rsp), %rax
        movq    %rdx, (%rax)
        cmovcq  %rbp, %rsi
        movq    %rsi, 8(%rax)
        cmovcq  %rdi, %r8
        movq    %r8, 16(%rax)
        cmovcq  %rcx, %r9
        movq    %r9, 24(%rax)
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(brainpoolp256_mul_adx), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_mul_adx), .-FIELDSMITH_SYMBOL(brainpoolp256_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants):
        .quad 0x6817a1178452fe97
        .quad 0x91ef66174c3e88ae
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0x0000000000000000
        .quad 0xc6a75590cefd89b9
        .quad 0x2013481d1f6e5377
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc

// void brainpoolp256_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_square_adx):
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
        adoxq   %rdx, %r8
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %rdx, %rax
        adoxq   %r12, %r9
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %rdx, %r11
        adoxq   %r12, %rbx
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rdx, %r12
        adoxq   %rdx, %rbp
        adcxq   %r10, %r12
        adoxq   %r10, %r12
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)(%rip), %rcx, %rsi
        xorl    %r10d, %r10d
        adcxq   %rcx, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+8(%rip), %rcx, %r13
        adcxq   %rcx, %r9
        adoxq   %rsi, %r9
        adcxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+16(%rip), %rcx, %rsi
        adoxq   %rcx, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+24(%rip), %rcx, %rdx
        adoxq   %rcx, %rsi
        adoxq   %r10, %rdx
        movq    %rdx, %rcx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+32(%rip), %r8, %r14
        xorl    %r10d, %r10d
        adcxq   %r8, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+40(%rip), %r8, %r15
        adcxq   %r8, %r9
        adoxq   %r14, %r9
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+48(%rip), %r8, %r14
        adcxq   %r8, %r13
        adoxq   %r15, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+56(%rip), %r8, %rdx
        adcxq   %r8, %rsi
        adoxq   %r14, %rsi
        adcxq   %r10, %rdx
        adoxq   %rdx, %rcx
        movq    %r10, %r8
        adoxq   %r8, %r8
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+64(%rip), %r14, %r15
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+72(%rip), %rdx
        mulxq   %r9, %r15, %r10
        xorl    %r10d, %r10d
        mulxq   %rax, %r10, %rdx
        adcxq   %rdx, %r14
        adoxq   %r15, %r14
        movq    %r10, %rdx
        xorl    %r15d, %r15d
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+80(%rip), %r10, %r15
        adcxq   %r10, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+88(%rip), %rax, %r10
        adcxq   %rax, %r9
        adoxq   %r15, %r9
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+96(%rip), %rax, %r15
        adcxq   %rax, %r13
        adoxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+104(%rip), %rax, %rdx
        adcxq   %rax, %rsi
        adoxq   %r15, %rsi
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+112(%rip), %rdx
        adoxq   %rdx, %rcx
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+112(%rip), %r8
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+80(%rip), %rax, %r10
        xorl    %r14d, %r14d
        adcxq   %rax, %r9
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+88(%rip), %rax, %r9
        adcxq   %rax, %r13
        adoxq   %r10, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+96(%rip), %rax, %r10
        adcxq   %rax, %rsi
        adoxq   %r9, %rsi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+104(%rip), %rax, %rdx
        adcxq   %rax, %rcx
        adoxq   %r10, %rcx
        adcxq   %r14, %r8
        adoxq   %rdx, %r8
        xorl    %eax, %eax
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+120(%rip), %rdx
        adcxq   %r11, %rdx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+128(%rip), %rax
        adcxq   %rbx, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+136(%rip), %r9
        adcxq   %rbp, %r9
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+144(%rip), %r10
        adcxq   %r12, %r10
        xorl    %r14d, %r14d
        adcxq   %r13, %r11
        adcxq   %rsi, %rbx
        adcxq   %rcx, %rbp
        adcxq   %r8, %r12
        xorl    %r14d, %r14d
        adcxq   %r13, %rdx
        adcxq   %rsi, %rax
        adcxq   %rcx, %r9
        adcxq   %r8, %r10
        cmovcq  %rdx, %r11
        movq    %r11, (%rdi)
        cmovcq  %rax, %rbx
        movq    %rbx, 8(%rdi)
        cmovcq  %r9, %rbp
        movq    %rbp, 16(%rdi)
        cmovcq  %r10, %r12
        movq    %r12, 24(%rdi)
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
        .type FIELDSMITH_SYMBOL(brainpoolp256_square_adx), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_square_adx), .-FIELDSMITH_SYMBOL(brainpoolp256_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants):
        .quad 0xce50093248f2e5f8
        .quad 0xf13af3008edb2b05
        .quad 0x35b21317981e4dd9
        .quad 0x913b789701cc5afc
        .quad 0x6817a1178452fe97
        .quad 0x91ef66174c3e88ae
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0xdab9e6a22773ca1f
        .quad 0xc6a75590cefd89b9
        .quad 0x2013481d1f6e5377
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc
        .quad 0x0000000000000000
        .quad 0xdfecb7e2e091ac89
        .quad 0x91c409dc2ad9dfd7
        .quad 0xc199f56f627c728d
        .quad 0x5604a8245e115643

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
