// brainpoolp256: arithmetic modulo p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377, in the montgomery representation (4 limbs).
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
        movq    %rdx, %rcx
        movq    8(%rsi), %rdx
        movq    (%rcx), %r8
        mulxq   %r8, %r9, %r10
        movq    (%rsi), %rax
        mulq    %r8
        xorl    %r11d, %r11d
        adcxq   %rdx, %r9
        movq    16(%rsi), %rdx
        mulxq   %r8, %rbx, %rbp
        adcxq   %rbx, %r10
        movq    24(%rsi), %rdx
        mulxq   %r8, %r8, %rbx
        adcxq   %r8, %rbp
        adcxq   %r11, %rbx
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)(%rip), %rax, %r8
        xorl    %r11d, %r11d
        adoxq   %rax, %r9
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+8(%rip), %rax
        mulxq   %rax, %r12, %r13
        movq    $0x8faeb82bb0a0a3a3, %r14
        mulxq   %r14, %r15, %rax
        adoxq   %r10, %r12
        adoxq   %rbp, %r15
        adcxq   %r8, %r12
        adcxq   %r13, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+16(%rip), %rbp, %r8
        movq    8(%rcx), %rdx
        mulxq   16(%rsi), %r10, %r13
        adoxq   %rbp, %rbx
        adoxq   %r11, %r8
        adcxq   %rbx, %rax
        mulxq   (%rsi), %rbx, %rbp
        adcxq   %r11, %r8
        xorl    %r11d, %r11d
        adcxq   %r9, %rbx
        movq    %rdi, -8(%rsp)
        mulxq   8(%rsi), %r9, %rdi
        adcxq   %r9, %r12
        adcxq   %r10, %r15
        adoxq   %rbp, %r12
        mulxq   24(%rsi), %rbp, %r9
        movq    %rbx, %rdx
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)(%rip), %rbx
        mulxq   %rbx, %rbx, %r10
        adcxq   %rbp, %rax
        adoxq   %r15, %rdi
        adcxq   %r11, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+8(%rip), %rbp, %r15
        adoxq   %r13, %rax
        adoxq   %r8, %r9
        mulxq   %r14, %r14, %r8
        clc
        adcxq   %r12, %rbx
        adcxq   %rdi, %rbp
        adcxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+16(%rip), %rdi, %r12
        adoxq   %r11, %r11
        adcq    %rdi, %r9
        adcq    $0, %r11
        movq    (%rsi), %rdx
        movq    16(%rcx), %rdi
        xorl    %r14d, %r14d
        mulxq   %rdi, %r13, %r14
        adoxq   %rbp, %r10
        adoxq   %rax, %r15
        adoxq   %r8, %r9
        adcxq   %rbx, %r13
        movq    8(%rsi), %rdx
        mulxq   %rdi, %rax, %rbx
        movq    %rdi, %rdx
        mulxq   16(%rsi), %rbp, %rdi
        adcxq   %r10, %rax
        adcxq   %rbp, %r15
        movq    24(%rsi), %rbp
        mulxq   %rbp, %r8, %r10
        adcxq   %r8, %r9
        adoxq   %r12, %r11
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+24(%rip), %r11
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rdx
        imulq   %r13, %rdx
        xorl    %r8d, %r8d
        adcxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+40(%rip), %r12, %r14
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+48(%rip), %r8, %rbp
        adoxq   %r13, %r12
        adoxq   %r8, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+56(%rip), %r8
        mulxq   %r8, %r12, %r13
        adcxq   %rbx, %r15
        adoxq   %r15, %r12
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+64(%rip), %rbx, %r15
        adcxq   %rdi, %r9
        movq    24(%rcx), %rdx
        movq    16(%rsi), %rdi
        mulxq   %rdi, %rdi, %r8
        adoxq   %rbx, %r9
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+24(%rip), %r15
        adcxq   %r11, %r10
        movl    $0, %ebx
        setc    %bl
        xorl    %r11d, %r11d
        adcxq   %rax, %r14
        mulxq   (%rsi), %rax, %rcx
        adoxq   %r14, %rax
        adcxq   %rbp, %r12
        adcxq   %r9, %r13
        adcxq   %r10, %r15
        mulxq   8(%rsi), %rbp, %r9
        adoxq   %rbp, %r12
        mulxq   24(%rsi), %rbp, %r10
        adcxq   %r11, %rbx
        adoxq   %r13, %rdi
        adoxq   %r15, %rbp
        adoxq   %r11, %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rdx
        imulq   %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+40(%rip), %rsi, %r13
        xorl    %r11d, %r11d
        adoxq   %r12, %rcx
        adoxq   %r9, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+48(%rip), %r9, %r12
        adoxq   %r8, %rbp
        adcxq   %rsi, %rax
        adcxq   %rcx, %r9
        movq    $0x3e660a909d838d72, %rax
        mulxq   %rax, %rcx, %rsi
        adcxq   %rcx, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+64(%rip), %rcx, %rdx
        adcxq   %rbp, %rcx
        adoxq   %rbx, %r10
        movl    $1, %ebx
        decl    %ebx
        adoxq   %r9, %r13
        adoxq   %r12, %rdi
        adoxq   %rcx, %rsi
        adcxq   %r11, %r10
        adoxq   %rdx, %r10
        seto    %r11b
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+40(%rip), %rcx
        movq    %r13, %rdx
        subq    %rcx, %rdx
        movq    %rdi, %rcx
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+48(%rip), %rcx
        movq    %rsi, %rbx
        sbbq    %rax, %rbx
        movq    %r10, %rax
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+64(%rip), %rax
        sbbq    $0, %r11
        cmovcq  %rsi, %rbx
        cmovncq %rdx, %r13
        cmovcq  %r10, %rax
        cmovncq %rcx, %rdi
        movq    -8(%rsp), %rcx
        movq    %rbx, 16(%rcx)
        movq    %rdi, 8(%rcx)
        movq    %r13, (%rcx)
        movq    %rax, 24(%rcx)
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
        .type FIELDSMITH_SYMBOL(brainpoolp256_mul_adx), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_mul_adx), .-FIELDSMITH_SYMBOL(brainpoolp256_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants):
        .quad 0x6817a1178452fe97
        .quad 0x91ef66174c3e88ae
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
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rax, %rcx
        movq    (%rsi), %r8
        mulxq   %r8, %r9, %r10
        movq    8(%rsi), %rdx
        mulxq   %r8, %r11, %rbx
        movq    16(%rsi), %rdx
        xorl    %r12d, %r12d
        mulxq   %r8, %rbp, %r12
        adcxq   %rbx, %rbp
        movq    8(%rsi), %rdx
        movq    24(%rsi), %rbx
        mulxq   %rbx, %r13, %r14
        adcxq   %r9, %r12
        movq    16(%rsi), %r9
        movq    %rdi, -16(%rsp)
        mulxq   %r9, %r15, %rdi
        adoxq   %r12, %r15
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)(%rip), %r10
        adoxq   %r13, %r10
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)(%rip), %r14
        addq    %r10, %rdi
        adcq    $0, %r14
        movq    %r9, %rdx
        mulxq   %rbx, %rbx, %r9
        xorl    %r10d, %r10d
        adoxq   %r14, %rbx
        adcxq   %r11, %r11
        adcxq   %rbp, %rbp
        adcxq   %r15, %r15
        mulxq   %rdx, %r12, %r13
        adcxq   %rdi, %rdi
        movq    %r8, %rdx
        mulxq   %rdx, %r8, %r14
        adoxq   %r10, %r9
        adcq    %rbx, %rbx
        adcxq   %r9, %r9
        adcxq   %r10, %rcx
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        xorl    %esi, %esi
        adoxq   %r11, %r14
        adoxq   %rdx, %rbp
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+8(%rip), %r8, %r11
        adcxq   %rbp, %r8
        adoxq   %r10, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+16(%rip), %rbp, %r10
        adcxq   %r15, %rbp
        adcxq   %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+24(%rip), %r15, %rsi
        clc
        adcxq   %r11, %rbp
        adcxq   %r15, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+32(%rip), %r11, %r15
        adoxq   %rdi, %r12
        adoxq   %rbx, %r13
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+40(%rip), %rbx, %rdi
        movq    %r13, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+48(%rip), %r14, %r13
        adcxq   %rsi, %r11
        adoxq   %rax, %r9
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)(%rip), %rcx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+56(%rip), %rax, %rsi
        adcq    $0, %r15
        testq   %r8, %r8
        adoxq   %r14, %r8
        adoxq   %rbp, %rbx
        adoxq   %r10, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+64(%rip), %rbp, %r10
        adoxq   %rbp, %r11
        adcxq   %r13, %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+72(%rip), %rdx
        mulxq   %r8, %rbp, %r13
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)(%rip), %r10
        adcq    %rax, %rdi
        adcxq   %r11, %rsi
        adcxq   %r10, %r15
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)(%rip), %rax
        adcxq   %rax, %rax
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+80(%rip), %rbp, %r10
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+88(%rip), %r11
        imulq   %r8, %r11
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+72(%rip), %r14
        imulq   %rbx, %r14
        addq    %r13, %r11
        xorl    %r13d, %r13d
        adcxq   %r11, %r14
        xorl    %r13d, %r13d
        adcxq   %rbp, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+96(%rip), %rbp, %r8
        adcxq   %rbp, %rbx
        adoxq   %rbx, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+104(%rip), %rbx, %rbp
        adcxq   %rdi, %rbx
        adoxq   %r8, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+112(%rip), %rdi, %r8
        adcxq   %rsi, %rdi
        adoxq   %rdi, %rbp
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+96(%rip), %rsi, %rdi
        adcxq   %r13, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+80(%rip), %r11, %r14
        clc
        adcxq   %r11, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+104(%rip), %r10, %r11
        adcxq   %rsi, %rbx
        adcxq   %rbp, %r10
        adoxq   %r8, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+112(%rip), %rbp, %rdx
        adoxq   %r13, %rax
        adcxq   %rbp, %r15
        adcq    $0, %rax
        xorl    %ebp, %ebp
        adcxq   %rbx, %r14
        adcxq   %rdi, %r10
        adcxq   %r11, %r15
        adcq    %rdx, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+120(%rip), %rdx
        addq    %r12, %rdx
        movq    -8(%rsp), %rbx
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+128(%rip), %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+136(%rip), %rbp
        adcq    %r9, %rbp
        movq    $0x5604a8245e115643, %rsi
        adcq    %rcx, %rsi
        clc
        adcxq   %r14, %r12
        movq    -8(%rsp), %rdi
        adcxq   %r10, %rdi
        adcxq   %r15, %r9
        adcq    %rax, %rcx
        addq    %r14, %rdx
        adcq    %r10, %rbx
        adcq    %r15, %rbp
        adcq    %rax, %rsi
        cmovncq %rcx, %rsi
        cmovcq  %rdx, %r12
        movq    -16(%rsp), %rax
        movq    %rsi, 24(%rax)
        cmovncq %r9, %rbp
        movq    %rbp, 16(%rax)
        cmovncq %rdi, %rbx
        movq    %rbx, 8(%rax)
        movq    %r12, (%rax)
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
        .quad 0x0000000000000000
        .quad 0xce50093248f2e5f8
        .quad 0xf13af3008edb2b05
        .quad 0x35b21317981e4dd9
        .quad 0x913b789701cc5afc
        .quad 0x91ef66174c3e88ae
        .quad 0x6817a1178452fe97
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0xc6a75590cefd89b9
        .quad 0x2013481d1f6e5377
        .quad 0xdab9e6a22773ca1f
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc
        .quad 0xdfecb7e2e091ac89
        .quad 0x91c409dc2ad9dfd7
        .quad 0xc199f56f627c728d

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
